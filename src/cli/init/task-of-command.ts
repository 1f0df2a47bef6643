// One command of an old workflow as a task of the config file.
import type { ToolUse } from '../../discover/commands/known-tools.js'
import { lineOfWords, taskLine } from '../../discover/commands/task-line.js'
import { RUST_TOOLCHAIN, taskVariables, toolVariables } from '../../discover/commands/variables.js'
import { checkOfDraft } from '../../discover/draft.js'
import { earlierInLeg, type JobCommand, makesSomething, type ReadJob } from '../../discover/workflows/job-command.js'
import { TOOL_CHECKS, type ToolCheck } from '../../types/check-names.js'
import type { ConfigTask } from '../../types/task-settings.js'

export type WrittenTask = Partial<ConfigTask>

const CHECK_NAMES: readonly [ToolCheck, RegExp][] = [
  ['linter', /lint|audit|spell|licen[sc]e|vuln|\btypes?\b|typing|typecheck|mypy|pyright|\bvet\b|static/i],
  [
    'tests',
    /(?<!la)test(?! )|(?<!la)test [^"$!]|spec|e2e|smoke|fuzz|bench|coverage|mvnw? (clean )?(verify|install)|\b(tox|nox|rake|ci)$/i,
  ],
  ['formatter', /fmt|format/i],
  ['build', /build|compile|\bdocs?\b|package|\bpack\b|\bdist\b/i],
]

const checkNamed = (text: string): ToolCheck | undefined => CHECK_NAMES.find(([, pattern]) => pattern.test(text))?.[0]

/** By its known tools, else by its words, its step's name or its job's. */
export function checkOfCommand(command: JobCommand, { job, commands }: ReadJob): ToolCheck {
  const { line, step, uses, role } = command
  if (role === 'generator' || command.generates) return 'build'
  const ofTools = TOOL_CHECKS.findLast((check) => uses.some(({ draft }) => checkOfDraft(draft) === check))
  if ((role === 'tool' || command.toolchain) && ofTools) return ofTools
  if (/^cargo (\+\S+ )?(hack |fuzz )?(check|build)\b/.test(line)) return 'build'
  const words = (line.split('\n')[0] ?? '').replace(/^(test|\[) .*| --?\w\S*/g, '')
  const named = checkNamed(words) ?? checkNamed(step.name) ?? (job.legs.length > 1 ? checkNamed(job.id) : undefined)
  const check = named ?? (makesSomething(command) ? 'build' : 'linter')
  // What follows a build may read its output, so it waits for the build as tests do.
  const followsBuild = earlierInLeg(command, commands).some(
    (one) => /^(tool|covered|check)$/.test(one.role) && /\b(build|compile|package|pack)\b/.test(one.line),
  )
  return role === 'check' && followsBuild && check !== 'build' ? 'tests' : check
}

const FILLER =
  /\b\w+=\S*|(^| )(--group \S+|-\S+)|\.(sh|py|[cm]?js)\b|\b(npm|pnpm|yarn|bunx?|env|make|npx|pipx|uvx?|run|exec|bundle|bash|sh|python3?|scripts?|vendor|bin)\b/g

export function nameOfCommand({ line, step, role, isScript, uses: [use] }: JobCommand): string {
  const hasName = role === 'check' && !isScript && /^[\w ]{1,30}$/.test(step.name)
  const text =
    step.uses && use
      ? use.draft.tool.id
      : hasName
        ? step.name.replace(/^(run|execute) /i, '')
        : line.replace(FILLER, ' ')
  return (text.toLowerCase().match(/[a-z][a-z\d]*/g) ?? ['check']).slice(0, 3).join('-')
}

/** The command that a lint action stands for. */
function lineOfAction({ draft: { tool, args } }: ToolUse): string | undefined {
  const spellings = [[], ['run'], ['check']].map((verb) => [...tool.program, ...verb, ...args])
  const argv = spellings.find((one) => tool.recognize?.(one))
  return argv && lineOfWords(argv)
}

/** Programs read these themselves, whoever else does. */
const OF_A_TOOLCHAIN = /^(RUST|CARGO_|C?GO|NODE_|PYTHON\w|JAVA_|MAVEN_|GRADLE_|RUBY\w|TZ$)/

/** Without the variables that only the workflow's own text uses, and those that pin one leg's toolchain. */
function variablesOf(
  { env, leg, toolchain }: JobCommand,
  run: string,
  isTool: boolean,
  { job }: ReadJob,
): Record<string, string> {
  const workflow = JSON.stringify(job.parent)
  const isUsedIn = (text: string, name: string): boolean =>
    ['env.', '$', '${'].some((lead) => text.includes(lead + name))
  const versions = Object.values(leg.versions).filter((version) => /\d\.\d/.test(version))
  const entries = Object.entries(isTool ? toolVariables(env) : taskVariables(env)).flatMap(([name, value]) => {
    const version = versions.find((one) => value.includes(one))
    if (name === RUST_TOOLCHAIN) return toolchain && !run.includes(`cargo +${toolchain} `) ? [[name, value]] : []
    if (isUsedIn(run, name)) return [[name, value]]
    // tox's `py` is whichever Python there is.
    if (version) return name.startsWith('TOX') ? [[name, value.replace(version, '')]] : []
    return value !== '' &&
      (OF_A_TOOLCHAIN.test(name) || !(isUsedIn(workflow, name) || workflow.includes(`"uses":"${value}"`)))
      ? [[name, value]]
      : []
  })
  return Object.fromEntries(entries)
}

export function taskOfCommand(command: JobCommand, read: ReadJob): WrittenTask | undefined {
  const { role, line, folder, step, uses } = command
  const generates = role === 'generator' || command.generates === true
  const isTool = !generates && role !== 'check' && !command.isPartial
  const run = step.uses && uses[0] ? lineOfAction(uses[0]) : taskLine(line)
  if (!run) return undefined
  const check = checkOfCommand(command, read)
  // In a task npx downloads nothing unasked.
  const env = { ...variablesOf(command, run, isTool, read), ...(command.downloads && { npm_config_yes: 'true' }) }
  return {
    run,
    ...(isTool && { as_tool: true }),
    ...(check !== 'linter' && { check }),
    ...(generates && { generates }),
    ...(folder !== '.' && { folder }),
    ...(read.job.files && !isTool && { files: read.job.files }),
    ...(Object.keys(env).length > 0 && { env }),
  }
}
