import { wordsWithout } from './flags.js'
import { brokenBy } from './free-text.js'
import { linesOf } from './text/frames.js'
import type { Output, Problem, Reading, Tool } from './tool.js'

function read(output: Output): Reading {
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
