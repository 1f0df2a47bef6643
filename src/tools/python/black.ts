import { dirname } from 'node:path'
import { nearestConfig } from '../../projects/config-files.js'
import { stringsIn, tableOf, valueAt } from '../../projects/documents.js'
import { pythonPattern } from '../../projects/pre-commit/python-pattern.js'
import { tomlAt } from '../../projects/python/declarations.js'
import { relativeTo, within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import { type ParsedOutput, type Problem, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { brokenBy, skipped } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { argumentsAfter, flagValue, narrowedToPaths } from '../path-arguments.js'
import type { Call, Tool } from '../tool.js'
import { mayFormat } from './default-formatter.js'
import { ownInstall } from './own-install.js'
import { prefersRuff } from './ruff.js'

interface Options {
  excluded: string
}

const CONFIG_FILES = ['pyproject.toml#tool.black']
const PATTERNS = /^--(include|(extend-|force-)?exclude)$/
const DEFAULT_EXCLUDE = String.raw`/(\.\w*venv|\.tox|\.nox|\.eggs|venv|_?build|dist|__pypackages__)/`

/** Black skips its excludes for files that are named, unless they are forced. A pattern of several lines is verbose. */
function forcedExclude(setting: (name: string) => string | undefined): string {
  const [exclude = DEFAULT_EXCLUDE, ...others] = ['exclude', 'extend-exclude', 'force-exclude'].map(setting)
  const group = (pattern: string): string => {
    const [inline = '', flags = ''] = /^\s*\(\?([aimsx]+)\)/.exec(pattern) ?? []
    const body = pattern.slice(inline.length)
    return pattern.includes('\n') || flags.includes('x') ? `(?${flags}x:${body}\n)` : `(?${flags}-x:${body})`
  }
  return [exclude, ...others]
    .flatMap((pattern) => (pattern?.trim() ? pattern : []))
    .map(group)
    .join('|')
}

function parse(output: ToolOutput): ParsedOutput {
  const { code, stderr } = output
  const problems = linesOf(stderr).flatMap((text): Problem[] => {
    const differs = /^would reformat (.+)/.exec(text)?.[1]
    if (differs) return [{ path: differs, rule: UNFORMATTED, message: 'Not formatted as Black would format it.' }]
    const [, path, message = ''] = /^error: cannot (?:format|parse:?) (.+?\.(?:pyi?|ipynb)):? ?(.*)/.exec(text) ?? []
    const line = (!path?.endsWith('.ipynb') && Number(/(\d+):\d+/.exec(message)?.[1])) || undefined
    return path ? [{ path, line, rule: 'syntax', message: 'Black cannot parse this file.' }] : []
  })
  if (/^No Python files are present/m.test(stderr))
    return { problems, outcome: skipped('Black excludes the changed files.') }
  return { problems, ...(code !== 0 && problems.length === 0 && brokenBy(output)) }
}

const flags = ({ args, options: { excluded } }: Call<Options>): string[] => [
  ...wordsWithout(args, /^(-[qv]|--(quiet|verbose|check|diff|color))$/, PATTERNS),
  ...(excluded ? [`--force-exclude=${excluded}`] : []),
]

export const black: Tool<Options> = {
  ecosystem: 'python',
  id: 'black',
  kind: 'formatter',
  group: 'python-layout',
  program: ['black'],
  install: 'pip install black',
  files: ['*.py', '*.pyi', '*.ipynb'],
  configFiles: CONFIG_FILES,
  packages: ['black'],
  hookIds: ['black', 'black-jupyter'],
  isDefault: (context) => mayFormat('black', context) && !prefersRuff(context),
  actions: ['psf/black'],
  recognize: (argv) => (argv.includes('--version') ? undefined : argumentsAfter(argv, 'black')),
  configure(draft, context) {
    const { tree, project } = context
    const { path, folder } = nearestConfig(tree, project.path, CONFIG_FILES) ?? { path: '', folder: project.path }
    const named = flagValue(draft.args, '--config')
    const config = tableOf(valueAt(tomlAt(tree, named ? within(draft.folder, named) : path), 'tool', 'black'))
    const setting = (name: string): string | undefined =>
      flagValue(draft.args, `--${name}`) ?? stringsIn([config[name], config[name.replace('-', '_')]])[0]
    const narrowed = narrowedToPaths(draft, tree, /^--(config|include|[\w-]*exclude)$/)
    const include = setting('include')
    const pattern = include && pythonPattern(include.includes('\n') ? `(?x)${include}` : include)
    // A hook names its files itself. Black passes over notebooks unless it was installed with its `jupyter` extra.
    const isFound = (file: string): boolean =>
      draft.hook
        ? draft.hook.id !== 'black' || !file.endsWith('.ipynb')
        : !pattern || pattern.test(`/${relativeTo(folder, file)}`)
    const { hook } = draft
    const extra = hook?.id === 'black-jupyter' && {
      hook: {
        ...hook,
        additionalDependencies: [
          'black[jupyter]',
          ...hook.additionalDependencies.filter((one) => !one.startsWith('.')),
        ],
      },
    }
    return {
      ...narrowed,
      takes: (file) => narrowed.takes(file) && isFound(file),
      options: { excluded: forcedExclude(setting) },
      ...ownInstall('black', { ...draft, ...extra }, context),
    }
  },
  command: (call) => ['--check', ...flags(call), ...call.files],
  fix: (call) => [...flags(call), ...call.files],
  // Black will not start on a damaged cache, and trusts whatever an earlier run left in the user's.
  env: ({ report }) => ({ BLACK_CACHE_DIR: dirname(report) }),
  parse,
}
