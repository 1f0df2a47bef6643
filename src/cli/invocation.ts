import type { RawSettings } from '../types/raw-settings.js'

export const FORMATS = ['text', 'json', 'markdown', 'sarif', 'agent'] as const
export type Format = (typeof FORMATS)[number]

export const NAMED_COMMANDS = [
  'init',
  'plan',
  'hook',
  'scan',
  'merge',
  'verify',
  'validate-research',
  'unblock',
] as const
export type CommandName = 'gate' | (typeof NAMED_COMMANDS)[number]

/** A command line, read but not yet validated. */
export interface Invocation {
  command: CommandName
  operands: readonly string[]
  given: RawSettings
  format: Format
  verbose: boolean
  help: boolean
  version: boolean
  request?: string
  shards?: string
  agent?: string
}

/** 0 pass, 1 fail, 2 the command could not do its job. */
export interface CommandResult {
  code: 0 | 1 | 2
  stdout: string
  stderr?: string
}
