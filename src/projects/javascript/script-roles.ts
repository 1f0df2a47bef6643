// Which check each command of a package's scripts belongs to.
import type { ToolCheck } from '../../types/check-names.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { manifestIn } from './manifest.js'
import { managerOf } from './package-managers.js'
import { type Invocation, invocationsOf } from './scripts.js'

/** A package's folder, in its tree. */
export interface Package {
  tree: Tree
  folder: string
  workspace: string
}

/** The part of a script that one check runs. */
export interface ScriptCommands {
  script: string
  commands: readonly Invocation[]
  /** Nothing of the script is left out. */
  whole: boolean
}

/** By preference: one that only checks comes before one that writes. */
export const SCRIPT_NAMES: Readonly<Record<ToolCheck, readonly string[]>> = {
  formatter:
    'format:check check:format format-check check-format fmt:check prettier:check lint:format lint:prettier format fmt prettier'.split(
      ' ',
    ),
  linter: ['lint:check', 'check:lint', 'lint', 'lint:ci', 'lint:eslint', 'lint:js', 'eslint'],
  build: ['build'],
  tests: ['test', 'test:ci', 'test:unit'],
}
export const TYPE_SCRIPTS = ['typecheck', 'type-check', 'check-types', 'check:types', 'check:type', 'test:types']
/** Scripts that often hold a formatter or a linter among other things. */
const MIXED = ['lint', 'check', 'test', 'format']

const FAN_OUT =
  /(^|[\s;&|(])(pnpm\s[^&|;]*?(?<=\s)(-r|--recursive|--filter|-F|recursive)|(npm|bun)\s[^&|;]*?(?<=\s)(--workspaces?|-ws?|--filter|-F)|yarn workspaces?|turbo|nx|lerna|wsrun|lage|moon)([\s=]|$)/
export const fansOut = ({ line }: Invocation): boolean => FAN_OUT.test(line)

const isPlaceholder = (line: string): boolean =>
  /^echo\b[^&|;>]*\bno tests?\b[^&|;>]*((&&|;)\s*exit \d)?\s*$/i.test(line)

export function hasScript({ tree, folder }: Package, script: string): boolean {
  const line = manifestIn(tree, folder).scripts.get(script)?.trim()
  return !!line && !isPlaceholder(line)
}

export const commandsOf = (at: Package, script: string): Invocation[] =>
  hasScript(at, script)
    ? invocationsOf(script, {
        lines: manifestIn(at.tree, at.folder).scripts,
        hooks: !managerOf(at.tree, at.workspace).berry,
      })
    : []

/** Whether it starts a known tool of this check. */
function serves({ tool, args: [command] }: Invocation, check: 'formatter' | 'linter'): boolean {
  if (tool !== 'biome') return tool === (check === 'formatter' ? 'prettier' : 'eslint')
  return command === 'check' || command === 'ci' || command === (check === 'formatter' ? 'format' : 'lint')
}

/** Whether another check's script led to this command. */
const comesThrough = ({ via }: Invocation, other: ToolCheck, at: Package): boolean =>
  via.slice(1).includes(SCRIPT_NAMES[other].find((name) => hasScript(at, name)) ?? '')

/** Old lint, or an old failed test, must not block as a broken build. What a later command may need stays. */
function builds(command: Invocation, at: Package): boolean {
  const { tool = '', via, args } = command
  if (tool === 'tsc') return true
  if (comesThrough(command, 'formatter', at) || comesThrough(command, 'linter', at)) return false
  if (/^(vitest|jest|mocha|node:test)$/.test(tool)) return !comesThrough(command, 'tests', at)
  if (!serves(command, 'formatter') && !serves(command, 'linter')) return true
  if (via[0] !== 'build' || comesThrough(command, 'tests', at)) return false
  // ESLint's config chooses it as the linter, unless a script has chosen another.
  const isTheLinter = shareOf(at, 'linter')?.commands.some((other) => other.tool === tool) ?? true
  return tool !== 'eslint' || !isTheLinter || args.some((word) => /^(-c|--config.*|--fix)$/.test(word))
}

/** A `test` that calls `lint` must not fail the tests for old lint, so each command goes to one check only. */
function belongs(command: Invocation, check: ToolCheck, at: Package): boolean {
  if (check === 'build') return builds(command, at)
  if (serves(command, 'formatter') || serves(command, 'linter')) return check !== 'tests' && serves(command, check)
  const through = (other: ToolCheck): boolean => other !== check && comesThrough(command, other, at)
  if (through('formatter') || (check === 'tests' && through('linter'))) return false
  // With no build script, the type check is the build.
  const checksTypes = command.tool === 'tsc' && (check !== 'tests' || command.args.includes('--noEmit'))
  return !checksTypes || hasScript(at, 'build')
}

function findShare(at: Package, check: ToolCheck, names: readonly string[]): ScriptCommands | undefined {
  for (const script of names) {
    const all = commandsOf(at, script)
    const commands = all.filter((command) => belongs(command, check, at))
    if (commands.length > 0) return { script, commands, whole: commands.length === all.length }
  }
  if (check !== 'formatter' && check !== 'linter') return undefined
  for (const script of MIXED) {
    const commands = commandsOf(at, script).filter((command) => serves(command, check))
    if (commands.length > 0) return { script, commands, whole: false }
  }
  return undefined
}

const sharesByScripts = perTree(() => new Map<string, ScriptCommands | undefined>())
/** Most members of a workspace have the same scripts. */
const sharesIn = perTree((tree: Tree, folder: string) =>
  sharesByScripts(tree, JSON.stringify([...manifestIn(tree, folder).scripts])),
)

/** The first of these scripts that has something for the check. */
export function shareOf(
  at: Package,
  check: ToolCheck,
  names: readonly string[] = SCRIPT_NAMES[check],
): ScriptCommands | undefined {
  const shares = sharesIn(at.tree, at.folder)
  const key = `${at.workspace} ${check} ${names === SCRIPT_NAMES[check] ? '' : names}`
  if (!shares.has(key)) shares.set(key, findShare(at, check, names))
  return shares.get(key)
}
