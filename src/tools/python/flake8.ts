import { nearestConfig } from '../../projects/config-files.js'
import { iniAt, iniList } from '../../projects/python/declarations.js'
import { matcher } from '../../system/globs.js'
import { relativeTo, within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { argumentsAfter, flagValue, narrowedToPaths } from '../path-arguments.js'
import type { Tool } from '../tool.js'
import { ownInstall } from './own-install.js'

const CONFIG_FILES = ['.flake8', 'setup.cfg#flake8', 'tox.ini#flake8']

function parse(output: ToolOutput): ParsedOutput {
  const { code, stdout } = output
  const problems = linesOf(stdout).flatMap((text): Problem[] => {
    const [, path, line, column, rule = '', message = ''] = /^(.+?):(\d+):(\d+): ([A-Z]+\d+):? (.*)/.exec(text) ?? []
    const place = { path, line: Number(line) || undefined, column: Number(column) || undefined }
    return path ? [{ ...place, rule, message, warning: code === 0 }] : []
  })
  return { problems, ...(code !== 0 && problems.length === 0 && brokenBy(output)) }
}

export const flake8: Tool = {
  ecosystem: 'python',
  id: 'flake8',
  kind: 'linter',
  program: ['flake8'],
  install: 'pip install flake8',
  files: ['*.py'],
  configFiles: CONFIG_FILES,
  packages: ['flake8'],
  hookIds: ['flake8'],
  recognize: (argv) => (argv.includes('--version') ? undefined : argumentsAfter(argv, 'flake8')),
  configure(draft, context) {
    const { tree } = context
    const named = flagValue(draft.args, '--config')
    const config = named
      ? { path: within(draft.folder, named), folder: draft.folder }
      : nearestConfig(tree, draft.folder, CONFIG_FILES)
    const section = iniAt(tree, config?.path ?? '').get('flake8') ?? {}
    // Flake8 lets a file that is named escape the exclusion of its folder.
    const isExcluded = matcher(
      ['exclude', 'extend-exclude'].flatMap((key) =>
        iniList(flagValue(draft.args, `--${key}`) ?? section[key] ?? section[key.replace('-', '_')]),
      ),
    )
    const narrowed = narrowedToPaths(draft, tree, /^--([\w-]*(config|exclude|import-names)|output-file|filename)$/)
    return {
      ...narrowed,
      takes: (path) => narrowed.takes(path) && !isExcluded(relativeTo(config?.folder ?? draft.folder, path)),
      ...ownInstall('flake8', draft, context),
    }
  },
  command: ({ args, files }) => [
    ...wordsWithout(args, /^(-q+|--(quiet|tee))$/, /^--(format|output-file)$/),
    '--format=default',
    ...files,
  ],
  parse,
}
