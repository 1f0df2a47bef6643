// TAP as node:test and tape print it. Only the test lines and a few keys are read: the rest is the tests' own output.
import type { Problem, TestResult } from '../../parsed-output.js'
import { failedTest } from './failed-test.js'
import { failingPlace, framesIn, lineIn } from './frames.js'

const RESULT = /^( *)(not )?ok \d+ (?:- )?(.*?)( # (?:SKIP|TODO|skip|todo)\b.*)?$/
const SUBTEST = /^( *)# Subtest: (.*)/
const plain = (name: string): string => name.replace(/\\([\\#])/g, '$1')

function blockAfter(lines: readonly string[], at: number): string[] {
  if (lines[at + 1]?.trim() !== '---') return []
  let end = at + 2
  while (end < lines.length && lines[end]?.trim() !== '...' && !RESULT.test(lines[end] ?? '')) end++
  return lines.slice(at + 2, end)
}

function failure(name: string, block: readonly string[]): Problem {
  const text = block.join('\n')
  const [declared] = framesIn(block.find((line) => /^\s*location: /.test(line))?.replaceAll('\\\\', '\\') ?? '')
  const trace = block.filter((line) => !/^\s*location: /.test(line)).join('\n')
  const place = declared ? { ...declared, line: lineIn(trace, declared.path) ?? declared.line } : failingPlace(trace)
  const said = /^ *error: (?:\|-\n([\s\S]*?)\n *code: |['"]?(.*?)['"]?$)/m.exec(text)
  return failedTest(name, place, said?.[1] ?? said?.[2] ?? text)
}

/** Tests are named with the suites around them. A suite is listed only when it failed by itself. */
export function tapResults(lines: readonly string[]): { problems: Problem[]; results: TestResult[] } {
  const problems: Problem[] = []
  const results: TestResult[] = []
  let open: { depth: number; name: string }[] = []
  const outside = (indent: string): typeof open => open.filter(({ depth }) => depth < indent.length)
  for (const [at, line] of lines.entries()) {
    const [, subIndent, subtest] = SUBTEST.exec(line) ?? []
    if (subIndent !== undefined) open = [...outside(subIndent), { depth: subIndent.length, name: subtest ?? '' }]
    const [, indent, failed, title = '', directive] = RESULT.exec(line) ?? []
    if (indent === undefined) continue
    const name = plain([...outside(indent).map((suite) => suite.name), title].join(' > '))
    const block = blockAfter(lines, at)
    const says = (entry: string): boolean => block.some((text) => text.trim() === entry)
    if (directive) results.push({ name, status: 'skipped' })
    else if (!failed && !says("type: 'suite'")) results.push({ name, status: 'passed' })
    else if (failed && !says("failureType: 'subtestsFailed'")) {
      const problem = failure(name, block)
      problems.push(problem)
      results.push({ name, path: problem.path, status: 'failed' })
    }
  }
  return { problems, results }
}
