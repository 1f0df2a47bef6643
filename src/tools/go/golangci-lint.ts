import { posix } from 'node:path'
import { nearestConfig } from '../../projects/config-files.js'
import type { ProjectContext } from '../../projects/language.js'
import { liesIn } from '../checkout.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { broken } from '../parsers/free-text.js'
import { distinct, problemsMatching } from '../parsers/located-output.js'
import type { Call, Tool } from '../tool.js'
import { GO, isOwnSource, noGoPackages, readGoErrors } from './go.js'

interface Issue {
  FromLinter: string
  Text: string
  Pos: { Filename: string; Line: number; Column: number }
}

interface Options {
  /** The major version that the config is written for. Without a config, either may be installed. */
  version?: 1 | 2
}

const CONFIGS = ['yml', 'yaml', 'toml', 'json'].map((extension) => `.golangci.${extension}`)

function configVersion({ project, tree }: ProjectContext): Options['version'] {
  const config = nearestConfig(tree, project.path, CONFIGS)?.path
  if (config === undefined) return undefined
  return /(^|[{,])\s*["']?version["']?\s*[:=]\s*["']?2\b/m.test(tree.text(config) ?? '') ? 2 : 1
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
function packagesOf({ files, inCopy }: Call): string[] {
  const patterns = new Set(files.map((file) => `./${posix.join(posix.dirname(file), '...')}`))
  return inCopy && patterns.size > 0 && patterns.size <= MAX_PACKAGES ? [...patterns] : ['./...']
}

const run = (call: Call<Options>, fix: boolean): string[] => [
  ...['run', `--fix=${fix}`, '--allow-parallel-runners', ...SHOW_ALL],
  ...outputFlags(call),
  ...packagesOf(call),
]

export const golangciLint: Tool<Options> = {
  ecosystem: 'go',
  id: 'golangci-lint',
  kind: 'linter',
  program: ['golangci-lint'],
  install: 'see https://golangci-lint.run/docs/welcome/install',
  files: ['*.go'],
  scope: 'project',
  configFiles: CONFIGS,
  packages: ['golangci-lint'],
  isDefault: (context) => context.environment().find('golangci-lint') !== undefined,
  configure: (_, context) => ({ takes: isOwnSource, options: { version: configVersion(context) } }),
  command: (call) => run(call, false),
  fix: (call) => run(call, true),
  slowFix: true,
  // Its cache is keyed on content but holds absolute paths: shared, it would report issues in another checkout.
  env: ({ cacheFolder }) => ({ GOLANGCI_LINT_CACHE: cacheFolder }),
  parse,
  artifacts: GO.artifacts,
}
