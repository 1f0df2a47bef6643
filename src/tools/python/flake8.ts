import { wordsWithout } from '../flags.js'
import { brokenBy } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import type { ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'

function read(output: ToolOutput): ParsedOutput {
  const { code, stdout } = output
  const problems = linesOf(stdout).flatMap((text): Problem[] => {
    const [, path, line, column, rule = '', message = ''] = /^(.+?):(\d+):(\d+): ([A-Z]+\d+):? (.*)/.exec(text) ?? []
    const place = { path, line: Number(line) || undefined, column: Number(column) || undefined }
    return path ? [{ ...place, rule, message, warning: code === 0 }] : []
  })
  return { problems, ...(code !== 0 && problems.length === 0 && brokenBy(output)) }
}

export const flake8 = (own: readonly string[]): Tool => ({
  name: 'flake8',
  install: 'pip install flake8',
  understands: ['.py'],
  check: ({ files }) => [...wordsWithout(own, /^(-q|--quiet)$/), '--format=default', ...files],
  read,
})
