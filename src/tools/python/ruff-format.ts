import { nearestConfig } from '../../projects/config-files.js'
import { upwardFrom, within } from '../../types/paths.js'
import { type ParsedOutput, type Problem, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { brokenBy, consoleOf } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { argumentsAfter } from '../path-arguments.js'
import type { Tool } from '../tool.js'
import { mayFormat } from './default-formatter.js'
import { isAtLeast, type RuffOptions, ruff, ruffCommand, tookNothing } from './ruff.js'

const FORMAT_TABLES = ['.ruff.toml#format', 'ruff.toml#format', 'pyproject.toml#tool.ruff.format']
const SCRIPTS = ['check', 'lint', 'format'].flatMap((name) => [`scripts/${name}`, `scripts/${name}.sh`])
const TASK_FILES = [...SCRIPTS, 'tox.ini', 'tox.toml', 'noxfile.py', 'Makefile', 'justfile', 'pyproject.toml']
const UNFORMATTED_LINE = /^Would reformat: (.+)|^(.+?):(?:cell \d+:)?\d+:\d+: unformatted:/
const SYNTAX_LINE = /^(?:error: Failed to parse )?(.+?\.(?:pyi?|ipynb|md)):(cell \d+:|\d+:(?=\d+:\d))?(\d+):\d+: (.*)/

function parse(output: ToolOutput): ParsedOutput {
  const problems = linesOf(consoleOf(output)).flatMap((text): Problem[] => {
    const [, old, recent] = UNFORMATTED_LINE.exec(text) ?? []
    if (old ?? recent)
      return [{ path: old ?? recent, rule: UNFORMATTED, message: 'Not formatted as Ruff would format it.' }]
    const [, path, cell, line, message = ''] = SYNTAX_LINE.exec(text) ?? []
    // Only a version that takes Markdown for Python fails to parse it.
    return path
      ? [
          {
            path,
            line: cell ? undefined : Number(line) || undefined,
            rule: 'syntax',
            message,
            warning: path.endsWith('.md'),
          },
        ]
      : []
  })
  if (problems.length === 0) return tookNothing(output) ?? (output.code > 1 ? brokenBy(output) : { problems })
  return { problems: problems.filter(({ warning }) => !warning), outcome: { type: 'harmless-exit' } }
}

export const ruffFormat: Tool<RuffOptions> = {
  ...ruff,
  id: 'ruff-format',
  name: 'ruff format',
  kind: 'formatter',
  group: 'python-layout',
  files: ['*.py', '*.pyi', '*.ipynb', '*.md'],
  hookIds: ['ruff-format'],
  // Many projects use Ruff as their linter only.
  chosenBy({ tree, project }) {
    const table = nearestConfig(tree, project.path, FORMAT_TABLES)
    const [mention] = upwardFrom(project.path).flatMap((folder) =>
      TASK_FILES.map((name) => ({ path: within(folder, name), folder })).filter(({ path }) =>
        /\bruff["', ]+format\b/.test(tree.text(path) ?? ''),
      ),
    )
    const found = table ?? mention
    return found && { place: found.path, folder: found.folder }
  },
  isDefault: (context) => mayFormat('ruff', context),
  recognize: (argv) => argumentsAfter(argv, 'ruff', 'format'),
  configure(draft, context) {
    const configured = ruff.configure(draft, context)
    // The hook passes Markdown on from 0.16.5. Where nobody chose Ruff, examples in prose are left alone.
    const takesMarkdown = draft.declaredBy.source !== 'default' && isAtLeast(draft.hook?.version, '0.16.5')
    return { ...configured, takes: (path) => configured.takes(path) && (takesMarkdown || !path.endsWith('.md')) }
  },
  command: (call) => ruffCommand(['format', '--check'], call),
  fix: (call) => ruffCommand(['format'], call),
  // Older versions refuse the flag, and ignore the variable.
  env: () => ({ RUFF_OUTPUT_FORMAT: 'concise' }),
  parse,
}
