// Which check a command of a script belongs to. A `test` that calls `lint` must not fail the tests for old lint.
import { hasScript } from '../../projects/javascript/manifest.js'
import { TOOLS } from '../../tools/javascript/table.js'
import type { ToolCheck } from '../../types/check-names.js'
import type { ToolKind } from '../../types/task.js'
import type { Invocation, Package } from './invocations.js'

export type StyleCheck = 'formatter' | 'linter'

/** The names, with `*` standing for the program of each tool of this kind that takes files. */
function scriptNames(kind: ToolKind, names: string): string[] {
  const programs = TOOLS.flatMap((tool) => (tool.kind === kind && tool.files ? tool.program : []))
  return [...new Set(names.split(' ').flatMap((name) => programs.map((program) => name.replace('*', program))))]
}

/** By preference. */
export const SCRIPT_NAMES: Readonly<Record<ToolCheck, readonly string[]>> = {
  formatter: scriptNames(
    'formatter',
    'format:check check:format format-check check-format fmt:check *:check lint:format lint:*',
  ),
  linter: scriptNames('linter', 'lint:check check:lint lint lint:ci lint:* lint:js *'),
  build: ['build'],
  tests: ['test', 'test:ci', 'test:unit'],
}
/** These usually rewrite files, and more of them than the project checks. */
export const FORMAT_WRITERS = scriptNames('formatter', 'format fmt *')

const FAN_OUT =
  /(^|[\s;&|(])(pnpm\s[^&|;]*?(?<=\s)(-r|--recursive|--filter|-F|recursive)|(npm|bun)\s[^&|;]*?(?<=\s)(--workspaces?|--?ws?|--filter|-F)|yarn workspaces?|turbo|nx|lerna|wsrun|lage|moon)([\s=]|$)/
/** Whether it runs something in a workspace's members, in a form that can be followed or not. */
export const fansOut = ({ line, call }: Invocation): boolean => !!call?.filters || FAN_OUT.test(line)

export const starts = ({ known }: Invocation, kind: ToolKind): boolean => known.some(({ tool }) => tool.kind === kind)

/** Whether it starts a known tool, and no later command can need what that writes. */
export const onlyChecks = ({ known }: Invocation): boolean =>
  known.some(({ tool, args }) => tool.isBuildStep?.(args) === false)

/** Linters that have no row. */
const LINTER = /lint(-cli2?)?$|^((semi|ts-)?standard|jshint|cspell|depcheck|sherif)$/
const NAMED: Record<StyleCheck, RegExp> = { formatter: /(^|:)(format|fmt)(:|$)/, linter: /(^|:)lint(:|$)/ }

/** Whether it is a formatter or a linter: by its tool, or for an unknown one by its own name or its script's. */
export function isStyle(command: Invocation, check: StyleCheck): boolean {
  if (command.known.length > 0) return starts(command, check)
  const isNamed = (one: StyleCheck): boolean => command.via.slice(1).some((script) => NAMED[one].test(script))
  if (check === 'formatter' || isNamed('formatter')) return check === 'formatter' && isNamed(check)
  return isNamed(check) || LINTER.test(command.words[0] ?? '')
}

/** Whether another check's script led to this command. */
function comesThrough({ via }: Invocation, other: ToolCheck, { tree, folder }: Package): boolean {
  const names = other === 'formatter' ? [...SCRIPT_NAMES[other], ...FORMAT_WRITERS] : SCRIPT_NAMES[other]
  return via.slice(1).includes(names.find((name) => hasScript(tree, folder, name)) ?? '')
}

/** A build that deploys may migrate its database first. The gate also runs on laptops, so it leaves that out. */
const MIGRATION =
  /\b(prisma|drizzle-kit|knex|sequelize(-cli)?|typeorm|payload|supabase) (db:)?(migrat|push|db (push|seed))/
const migrates = ({ line, via }: Invocation): boolean =>
  MIGRATION.test(line) ||
  /(^|[\s/])migrate\.[cm]?[jt]s$/.test(line) ||
  via.some((name) => /^(db:\w*(migrat|push|seed)|migrate)/.test(name))

/** Old lint, or an old failed test, must not block as a broken build. What a later command may need stays. */
function builds(command: Invocation, at: Package): boolean {
  if (starts(command, 'type-checker')) return true
  if (migrates(command) || comesThrough(command, 'formatter', at) || comesThrough(command, 'linter', at)) return false
  if (starts(command, 'test-runner')) return !comesThrough(command, 'tests', at)
  if (!starts(command, 'formatter') && !starts(command, 'linter')) return true
  return command.via[0] === 'build' && !comesThrough(command, 'tests', at) && !onlyChecks(command)
}

/** Whether this command of the check's own script runs as part of that check. */
export function belongs(command: Invocation, check: ToolCheck, at: Package): boolean {
  if (check === 'build') return builds(command, at)
  const isOther = (other: StyleCheck): boolean => other !== check && isStyle(command, other)
  if (check !== 'tests' && starts(command, check)) return true
  if (isOther('formatter') || (isOther('linter') && (check === 'tests' || command.known.length > 0))) return false
  if (check === 'tests' && comesThrough(command, 'linter', at)) return false
  // With no build script, the type check is the build.
  const checksTypes = starts(command, 'type-checker') && (check !== 'tests' || onlyChecks(command))
  return !checksTypes || hasScript(at.tree, at.folder, 'build')
}
