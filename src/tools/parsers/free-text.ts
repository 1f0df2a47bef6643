// Reads the console output of a command that vetgate does not know. The exit status alone decides whether it failed.

import type { ParsedOutcome, ParsedOutput, ToolOutput } from '../parsed-output.js'
import { diagnosticsIn } from './text/diagnostics.js'
import { gist } from './text/failed-test.js'
import { failuresIn } from './text/failures.js'
import { linesOf } from './text/frames.js'
import { coverageIn, totalsIn } from './text/totals.js'

export const NO_TESTS = 'No tests were found.'
export const ENDED_EARLY = 'the code under test ended the process before the tests were done'

export const skipped = (reason: string): ParsedOutcome => ({ type: 'skipped', reason })
export const broken = (reason: string): ParsedOutcome => ({ type: 'broken', reason })

export const consoleOf = ({ stdout, stderr }: ToolOutput): string => `${stdout}\n${stderr}`

/** Problems in the shapes that compilers, linters and formatters print. */
export function readFreeText(output: ToolOutput): ParsedOutput {
  const text = consoleOf(output)
  const problems = diagnosticsIn(linesOf(text))
  if (output.code === 0) return { problems: problems.map((problem) => ({ ...problem, warning: true })) }
  const warningsFail = /found too many warnings|Max warnings exceeded/.test(text)
  return { problems: warningsFail ? problems.map(({ warning: _, ...problem }) => problem) : problems }
}

/** Totals, failed tests and coverage, as the common test runners print them. */
export function readTestText(output: ToolOutput): ParsedOutput {
  const text = consoleOf(output)
  const lines = linesOf(text)
  const totals = totalsIn(lines)
  const coverage = coverageIn(text)
  if (output.code === 0) {
    if (!totals) return { problems: [] }
    const ran = totals.passed + totals.failed > 0
    return { problems: [], tests: { ...totals, failed: 0, coverage }, ...(!ran && { outcome: skipped(NO_TESTS) }) }
  }
  const failures = failuresIn(lines)
  if (failures.length === 0) return { ...readFreeText(output), tests: totals && { ...totals, coverage } }
  return {
    problems: failures,
    tests: { passed: 0, skipped: 0, ...totals, failed: totals?.failed || failures.length, coverage },
  }
}

/** A tool that could not do its work, with the line of its output that best says why. */
export function brokenBy(output: ToolOutput): ParsedOutput {
  const lines = linesOf(`${output.stderr}\n${output.stdout}`).filter(
    (line) => /\w/.test(line) && !line.startsWith('Oops!'),
  )
  const cause = lines.find((line) =>
    /\berror\b|\wError\b|can(not|'t)|could ?n.t|invalid|unrecogni|not found/i.test(line),
  )
  return {
    problems: [],
    outcome: broken(gist(cause ?? lines[0] ?? `it ended with status ${output.code} and no report`)),
  }
}
