import { type CommandName, FORMATS, type Format } from './invocation.js'

interface Command {
  operands: string
  summary: string
  formats: readonly Format[]
}

const PLAIN_FORMATS = ['text', 'json'] as const

/** Operands in square brackets may be left out. `gate` is the one with no name on the command line. */
export const COMMANDS: Record<CommandName, Command> = {
  gate: {
    operands: '[FILE...]',
    summary: 'Check the change: this branch and its uncommitted work, or the files named.',
    formats: FORMATS,
  },
  plan: {
    operands: '[FILE...]',
    summary: 'Show what would run, where and why. Runs nothing.',
    formats: PLAIN_FORMATS,
  },
  scan: {
    operands: '[PATH...]',
    summary: 'Run the built-in security scanner on whole files and folders.',
    formats: FORMATS,
  },
  merge: {
    operands: 'REPORT...',
    summary: 'Combine the JSON reports of shards, or of jobs that ran different checks.',
    formats: FORMATS,
  },
  verify: {
    operands: 'REPORT.md...',
    summary: "Check the change, and the claims in agents' completion reports.",
    formats: FORMATS,
  },
  'validate-research': {
    operands: 'STORY...',
    summary: 'Score the research in story files.',
    formats: PLAIN_FORMATS,
  },
  unblock: {
    operands: 'STORY',
    summary: 'Let a story whose research failed three times be tried again.',
    formats: PLAIN_FORMATS,
  },
  init: {
    operands: '',
    summary:
      "Write the gate's workflow, and carry over the repository's checks. With --agent, add the stop hook instead.",
    formats: PLAIN_FORMATS,
  },
  hook: {
    operands: '',
    summary: "A coding agent's stop hook: check its work, and send it back if that fails.",
    formats: ['text', 'json'],
  },
}

export const usageOf = (name: CommandName): string =>
  ['vetgate', name !== 'gate' && name, COMMANDS[name].operands].filter(Boolean).join(' ')
