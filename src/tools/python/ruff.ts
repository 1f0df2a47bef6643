import * as z from 'zod'
import { nearestConfig } from '../../projects/config-files.js'
import type { ProjectContext } from '../../projects/language.js'
import { folderOf, upwardFrom, within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import { type ParsedOutput, type Problem, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { brokenBy, skipped } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Tool } from '../tool.js'
import { mayFormat } from './default-formatter.js'

const Position = z.object({ row: z.number(), column: z.number() }).nullish()
const Report = z.array(
  z.object({
    code: z.string().nullish(),
    message: z.string(),
    filename: z.string(),
    location: Position,
    end_location: Position,
  }),
)

const ALWAYS = ['--force-exclude', '--no-cache']
const REPLACED = /^--(fix|fix-only|show-fixes|exit-non-zero-on-\w+|force-exclude|no-cache|check|diff|quiet)$/
const CONFIG_FILES = ['.ruff.toml', 'ruff.toml', 'pyproject.toml#tool.ruff']
const FORMAT_TABLES = ['.ruff.toml#format', 'ruff.toml#format', 'pyproject.toml#tool.ruff.format']
const TASK_FILES = ['tox.ini', 'noxfile.py', 'Makefile', 'justfile', 'pyproject.toml']

export const prefersRuff = ({ tree, project, dependsOn, environment }: ProjectContext): boolean =>
  (!!nearestConfig(tree, project.path, CONFIG_FILES) || dependsOn('ruff')) && !!environment().find('ruff')

const ruff = {
  ecosystem: 'python',
  program: ['ruff'],
  install: 'pip install ruff',
  files: ['*.py', '*.pyi'],
  configFiles: CONFIG_FILES,
  // Ruff reads the excludes of the folder that it runs in. Arguments that hold paths tie it to theirs.
  configure: ({ args, folder }, { tree }) =>
    args.some((word) => /[./]/.test(word))
      ? {}
      : { folderFor: (path) => nearestConfig(tree, folderOf(path), CONFIG_FILES)?.folder ?? folder },
} satisfies Partial<Tool>

const allExcluded = ({ stderr }: ToolOutput): Pick<ParsedOutput, 'outcome'> =>
  /No Python files found/.test(stderr) ? { outcome: skipped('Ruff excludes the changed files.') } : {}

function parseCheck(output: ToolOutput): ParsedOutput {
  if (output.code > 1) return brokenBy(output)
  const problems = Report.parse(JSON.parse(output.stdout)).map(
    ({ code, message, filename, location, end_location }) => ({
      path: filename,
      line: location?.row || undefined,
      endLine: end_location?.row || undefined,
      column: location?.column || undefined,
      rule: code ?? 'invalid-syntax',
      message,
      warning: output.code === 0,
    }),
  )
  return { problems, ...allExcluded(output) }
}

const checkFlags = (args: readonly string[]): string[] => [
  ...wordsWithout(args, REPLACED, /^--output-format$/),
  ...ALWAYS,
]

export const ruffCheck: Tool = {
  ...ruff,
  id: 'ruff',
  kind: 'linter',
  packages: ['ruff'],
  hookIds: ['ruff', 'ruff-check'],
  isDefault: ({ environment }) => !!environment().find('ruff'),
  // A project's `fix = true` or `fix-only = true` would make a plain check rewrite files.
  command: ({ args, files }) => [
    'check',
    '--no-fix',
    '--no-fix-only',
    '--output-format=json',
    ...checkFlags(args),
    ...files,
  ],
  fix: ({ args, files }) => ['check', '--fix', ...checkFlags(args), ...files],
  parse: parseCheck,
}

function parseFormat(output: ToolOutput): ParsedOutput {
  const problems = linesOf(`${output.stdout}\n${output.stderr}`).flatMap((text): Problem[] => {
    const [, old, recent] = /^Would reformat: (.+)|^(.+?):\d+:\d+: unformatted:/.exec(text) ?? []
    if (old ?? recent)
      return [{ path: old ?? recent, rule: UNFORMATTED, message: 'Not formatted as Ruff would format it.' }]
    const [, path, line, message = ''] = /^(?:error: Failed to parse )?(.+?\.pyi?):(\d+):\d+: (.*)/.exec(text) ?? []
    return path ? [{ path, line: Number(line) || undefined, rule: 'syntax', message }] : []
  })
  return {
    problems,
    ...allExcluded(output),
    ...(output.code > 1 && problems.length === 0 && brokenBy(output)),
  }
}

export const ruffFormat: Tool = {
  ...ruff,
  id: 'ruff-format',
  name: 'ruff format',
  kind: 'formatter',
  group: 'python-layout',
  hookIds: ['ruff-format'],
  // Many projects use Ruff as their linter only.
  chosenBy({ tree, project }) {
    const place =
      nearestConfig(tree, project.path, FORMAT_TABLES)?.path ??
      upwardFrom(project.path)
        .flatMap((folder) => TASK_FILES.map((name) => within(folder, name)))
        .find((path) => /\bruff["', ]+format\b/.test(tree.text(path) ?? ''))
    return place ? { place, folder: folderOf(place) } : undefined
  },
  isDefault: (context) => mayFormat('ruff', context),
  command: ({ args, files }) => ['format', '--check', ...wordsWithout(args, REPLACED), ...ALWAYS, ...files],
  fix: ({ args, files }) => ['format', ...wordsWithout(args, REPLACED), ...ALWAYS, ...files],
  // Older versions refuse the flag, and ignore the variable.
  env: () => ({ RUFF_OUTPUT_FORMAT: 'concise' }),
  parse: parseFormat,
}
