import { nearestConfig } from '../../projects/config-files.js'
import { iniList, iniSection } from '../../projects/python/declarations.js'
import { matcher } from '../../system/globs.js'
import { relativeTo } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Tool } from '../tool.js'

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
  // Flake8 lets a file that is named escape the exclusion of its folder.
  configure(_, { tree, project }) {
    const folder = nearestConfig(tree, project.path, CONFIG_FILES)?.folder ?? project.path
    const section = iniSection(tree, folder, 'flake8') ?? ''
    const isExcluded = matcher([...iniList(section, 'exclude'), ...iniList(section, 'extend[-_]exclude')])
    return { takes: (path) => !isExcluded(relativeTo(folder, path)) }
  },
  command: ({ args, files }) => [...wordsWithout(args, /^(-q|--quiet)$/), '--format=default', ...files],
  parse,
}
