import { posix } from 'node:path'
import { nearestConfig } from '../../projects/config-files.js'
import type { ProjectContext } from '../../projects/language.js'
import { within } from '../../types/paths.js'
import { liesIn } from '../checkout.js'
import { flagsWithout, splitArguments, valuesOf } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { broken } from '../parsers/free-text.js'
import { distinct, problemsMatching } from '../parsers/located-output.js'
import type { Call, TaskDraft, Tool } from '../tool.js'
import { inModule } from './arguments.js'
import { GO, isOwnSource, LINTED_FILES, noGoPackages, readGoErrors } from './go.js'

interface Issue {
  FromLinter: string
  Text: string
  Pos: { Filename: string; Line: number; Column: number }
}

interface Options {
  /** The major version that the config is written for. Without a config, either may be installed. */
  version?: 1 | 2
  packages: readonly string[]
}

const CONFIGS = ['yml', 'yaml', 'toml', 'json'].map((extension) => `.golangci.${extension}`)

const VALUED =
  /^(-[cDEjp]|--(config|enable(-only)?|disable|default|presets|concurrency|timeout|deadline|build-tags|go|color|exclude(-\w+)?|skip-\w+|out-format|output\.\w[\w-]*\.path|path-\w+|modules-download-mode|issues-exit-code|max-[\w-]+|new-from-[\w-]+))$/
/** What only shapes its output, or limits it to new issues. */
const REPLACED =
  /^(-[nv]|--(verbose|fix|color|out[\w.-]+|path-\w+|max-[\w-]+|uniq-by-line|new[\w-]*|whole-files|show-stats|print-[\w-]+|allow-\w+-runners))$/
/**
 * These hide all but the issues on the lines of some commits. The baseline compares with the right commit, and sees
 * what a change causes on other lines. Older versions lack the last flag, so each is passed only if the config has it.
 */
const ONLY_NEW = { new: 'false', 'new-from-rev': '', 'new-from-patch': '', 'new-from-merge-base': '' }

function configure(draft: TaskDraft, context: ProjectContext): Partial<TaskDraft<Options>> | undefined {
  const given = splitArguments(draft.args, (flag) => VALUED.test(flag))
  const placed = inModule({ ...draft, args: [...given.paths] }, context)
  // A workflow may use the action only to install the program.
  if (!placed || draft.args.some((word) => /^(-h|--help|--version)$/.test(word))) return undefined
  const named = [...valuesOf(given, '-c'), ...valuesOf(given, '--config')].map((path) => within(draft.folder, path))
  const path = named[0] ?? nearestConfig(context.tree, placed.folder, CONFIGS)?.path
  const config = path === undefined || draft.args.includes('--no-config') ? undefined : context.tree.text(path)
  const sets = (key: string, value = ''): boolean =>
    new RegExp(`(^|[{,])\\s*["']?${key}["']?\\s*[:=]\\s*["']?${value}`, 'm').test(config ?? '')
  return {
    folder: placed.folder,
    takes: isOwnSource,
    args: [
      ...named.map((one) => `--config=${posix.relative(`/${placed.folder}`, `/${one}`)}`),
      ...flagsWithout(given, new RegExp(`${REPLACED.source}|^(-c|--config)$`)),
      ...Object.entries(ONLY_NEW).flatMap(([key, off]) => (sets(key) ? `--${key}=${off}` : [])),
    ],
    options: { version: config === undefined ? undefined : sets('version', '2\\b') ? 2 : 1, packages: placed.args },
  }
}

/** By default it shows three of each issue and one for each line, which would differ between the base and the head. */
const SHOW_ALL = ['--max-same-issues=0', '--max-issues-per-linter=0', '--uniq-by-line=false', '--path-prefix=']
const TEXT_ISSUE = /^(?<path>\S.*?):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.*) \((?<rule>[\w-]+)\)$/gm

/** Each version refuses the other's flags for a report. Their plain text is the same. */
function outputFlags({ report, options: { version } }: Call<Options>): string[] {
  if (version === 2) return [`--output.json.path=${report}`, '--path-mode=abs']
  return version === 1 ? ['--out-format=json'] : ['--no-config', '--color=never']
}

function readJson(json: string): Problem[] {
  const issues: Issue[] = JSON.parse(json).Issues ?? []
  return issues.flatMap(({ FromLinter: rule, Text: message, Pos }) => {
    // A package that does not compile is one issue at line 1, with the compiler's output as its text.
    const errors = rule === 'typecheck' ? readGoErrors(message) : []
    if (errors.length > 0) return errors
    return { path: Pos.Filename, line: Pos.Line || undefined, column: Pos.Column || undefined, rule, message }
  })
}

function readText(stdout: string): Problem[] {
  if (!/ \(typecheck\)\r?$/m.test(stdout)) return problemsMatching(stdout, TEXT_ISSUE, 'golangci-lint')
  const compilerOutput = stdout.replace(/^(\t.*|.*: : # .*)$/gm, '').replace(/ \(typecheck\)/g, '')
  return readGoErrors(compilerOutput)
}

function parse(output: ToolOutput, { cwd, options: { version } }: Call<Options>): ParsedOutput {
  const { code, stdout, stderr, report } = output
  const empty = noGoPackages(output)
  if (empty) return empty
  if (/unknown flag: --(out|path-mode)/.test(stderr))
    return { problems: [], outcome: broken(`its config is for version ${version}, and another version is installed`) }
  const json = version === 2 ? report : stdout.match(/^\{.*/m)?.[0]
  // Exit 7 comes with a report of no issues.
  if ((version && !json) || code === 3 || code === 7)
    return { problems: [], outcome: broken(stderr.trim() || `exit ${code}`) }

  const problems = distinct(version && json ? readJson(json) : readText(stdout))
  const foreign = problems.find(({ rule, path = '.' }) => /typecheck|compile/.test(rule) && !liesIn(cwd, path))
  if (foreign && /[\\/](pkg[\\/]mod|go[^\\/]*([\\/].*)?[\\/]src)[\\/]/.test(foreign.path ?? ''))
    return {
      problems: [],
      outcome: broken(`it cannot load ${foreign.path}; it may be older than this Go: ${foreign.message}`),
    }
  // One package that does not compile keeps it from reporting anything else, whatever its exit status.
  if (problems.some(({ rule }) => /typecheck|compile/.test(rule)))
    return { problems, outcome: { type: 'stopped-early' } }
  // With `issues-exit-code: 0` the project asks to be told and not stopped.
  return { problems: code === 0 ? problems.map((problem) => ({ ...problem, warning: true })) : problems }
}

const MAX_PACKAGES = 50

/** A change can cause an issue in any package. The base, which starts with no cache, is asked only about those in doubt. */
function packagesOf({ files, inCopy, options: { packages } }: Call<Options>): string[] {
  const patterns = new Set(files.map((file) => `./${posix.join(posix.dirname(file), '...')}`))
  const canNarrow = inCopy && packages.join() === './...' && patterns.size > 0 && patterns.size <= MAX_PACKAGES
  return [...(canNarrow ? patterns : packages)]
}

const run = (call: Call<Options>, fix: boolean): string[] => [
  ...['run', ...call.args, `--fix=${fix}`, '--allow-parallel-runners', ...SHOW_ALL],
  ...outputFlags(call),
  ...packagesOf(call),
]

export const golangciLint: Tool<Options> = {
  ecosystem: 'go',
  id: 'golangci-lint',
  kind: 'linter',
  program: ['golangci-lint'],
  install: 'see https://golangci-lint.run/docs/welcome/install',
  files: LINTED_FILES,
  scope: 'project',
  configFiles: CONFIGS,
  packages: ['golangci-lint'],
  hookIds: ['golangci-lint', 'golangci-lint-full', 'golangci-lint-mod', 'golangci-lint-repo-mod'],
  actions: ['golangci/golangci-lint-action'],
  isDefault: (context) => context.environment().find('golangci-lint') !== undefined,
  recognize: ([program, verb, ...args]) => (program === 'golangci-lint' && verb === 'run' ? args : undefined),
  configure,
  command: (call) => run(call, false),
  fix: (call) => run(call, true),
  slowFix: true,
  // Its cache is keyed on content but holds absolute paths: shared, it would report issues in another checkout.
  env: ({ cacheFolder }) => ({ GOLANGCI_LINT_CACHE: cacheFolder }),
  parse,
  artifacts: GO.artifacts,
}
