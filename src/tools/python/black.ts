import { dirname } from 'node:path'
import { nearestConfig } from '../../projects/config-files.js'
import { stringsIn, tableOf } from '../../projects/documents.js'
import { pyproject } from '../../projects/python/declarations.js'
import { wordsWithout } from '../flags.js'
import { type ParsedOutput, type Problem, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { brokenBy, skipped } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Call, Tool } from '../tool.js'
import { mayFormat } from './default-formatter.js'
import { prefersRuff } from './ruff.js'

interface Options {
  excluded: string
}

const CONFIG_FILES = ['pyproject.toml#tool.black']
const DEFAULT_EXCLUDE = String.raw`/(\.\w*venv|\.tox|\.nox|\.eggs|venv|_?build|dist|__pypackages__)/`

/** Black skips its excludes for files that are named, unless they are forced. A pattern of several lines is verbose. */
function forcedExclude(config: Record<string, unknown>): string {
  const [exclude = DEFAULT_EXCLUDE] = stringsIn(config.exclude)
  const others = stringsIn(
    ['extend-exclude', 'extend_exclude', 'force-exclude', 'force_exclude'].map((key) => config[key]),
  )
  const group = (pattern: string): string => {
    const [inline = '', flags = ''] = /^\s*\(\?([aimsx]+)\)/.exec(pattern) ?? []
    const body = pattern.slice(inline.length)
    return pattern.includes('\n') || flags.includes('x') ? `(?${flags}x:${body}\n)` : `(?${flags}-x:${body})`
  }
  return [exclude, ...others]
    .filter((pattern) => pattern.trim())
    .map(group)
    .join('|')
}

function parse(output: ToolOutput): ParsedOutput {
  const { code, stderr } = output
  const problems = linesOf(stderr).flatMap((text): Problem[] => {
    const differs = /^would reformat (.+)/.exec(text)?.[1]
    if (differs) return [{ path: differs, rule: UNFORMATTED, message: 'Not formatted as Black would format it.' }]
    const [, path, message = ''] = /^error: cannot (?:format|parse:?) (.+?\.pyi?):? ?(.*)/.exec(text) ?? []
    const line = Number(/(\d+):\d+/.exec(message)?.[1]) || undefined
    return path ? [{ path, line, rule: 'syntax', message: 'Black cannot parse this file.' }] : []
  })
  if (/^No Python files are present/m.test(stderr))
    return { problems, outcome: skipped('Black excludes the changed files.') }
  return { problems, ...(code !== 0 && problems.length === 0 && brokenBy(output)) }
}

const flags = ({ args, options: { excluded } }: Call<Options>): string[] => [
  ...wordsWithout(args, /^(-q|--(quiet|check|diff))$/),
  ...(excluded ? [`--force-exclude=${excluded}`] : []),
]

export const black: Tool<Options> = {
  ecosystem: 'python',
  id: 'black',
  kind: 'formatter',
  group: 'python-layout',
  program: ['black'],
  install: 'pip install black',
  files: ['*.py', '*.pyi'],
  configFiles: CONFIG_FILES,
  packages: ['black'],
  hookIds: ['black', 'black-jupyter'],
  isDefault: (context) => mayFormat('black', context) && !prefersRuff(context),
  configure(_, { tree, project }) {
    const folder = nearestConfig(tree, project.path, CONFIG_FILES)?.folder ?? project.path
    return { options: { excluded: forcedExclude(tableOf(pyproject(tree, folder, 'tool', 'black'))) } }
  },
  command: (call) => ['--check', ...flags(call), ...call.files],
  fix: (call) => [...flags(call), ...call.files],
  // Black will not start on a damaged cache, and trusts whatever an earlier run left in the user's.
  env: ({ report }) => ({ BLACK_CACHE_DIR: dirname(report) }),
  parse,
}
