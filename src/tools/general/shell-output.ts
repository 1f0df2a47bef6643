// Reads the console output of a shell line.
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { consoleOf, readFreeText, readTestText } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { problemsInGiven } from '../parsers/text/given-files.js'
import type { Call } from '../tool.js'
import { stepsOf } from './early-stop.js'
import { fillPlaceholders } from './placeholders.js'

/** Task runners that end at their first failure, and a chain that a package manager echoes. */
const RUNNER_GAVE_UP =
  /^(g?make(\[\d+\])?: \*\*\* |error: [Rr]ecipe `|\S+: exit [1-9]\d* \(.*> |nox > Command .* failed|rake aborted!|Script .* returned with error code|task: Failed to run task|[>$] .* && |ERROR: ".*" exited with)|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/m
const FAIL_FAST_FLAG = /\s--?(bail|fail-?fast|stop-on-\w+)\b(?!=(0|false))/
const RAN_ONLY_SOME = /stopping after \d+ failures?|Interrupted: \d+ errors? during collection|^panic: |^Bail out!/m

/** What a launcher says first when it lacks what it was to start. A shell's own status for that is 127. */
const LAUNCHER_LACKS: readonly [said: RegExp, what: string][] = [
  [/^error: no such (?:sub)?command: `([\w-]+)`/, 'cargo-'],
  [/^error: toolchain '([\w.-]+)' is not installed/, 'the Rust toolchain '],
  [/^\S*python[\d.]*(?:\.exe)?: No module named ([\w.]+)\s*$/, 'the Python module '],
]

function lacking({ code, stderr }: ToolOutput): ParsedOutput | undefined {
  for (const [said, what] of code === 0 ? [] : LAUNCHER_LACKS) {
    const name = said.exec(stderr)?.[1]
    if (name) return { problems: [], outcome: { type: 'unavailable', reason: `${what}${name} is not installed` } }
  }
  return undefined
}

function parseTestOutput(output: ToolOutput, line: string, cwd: string): ParsedOutput {
  const [parsed, text] = [readTestText(output), consoleOf(output)]
  if (output.code === 0) return parsed
  // Cargo counts the failed targets only when it has been told to go on.
  const cargoStopped = /^error: test failed, to rerun/m.test(text) && !/^error: \d+ targets? failed/m.test(text)
  const saysSo = cargoStopped || RAN_ONLY_SOME.test(text) || RUNNER_GAVE_UP.test(text)
  const mayHaveStopped = saysSo || FAIL_FAST_FLAG.test(line) || stepsOf(line, cwd)?.length !== 1
  return mayHaveStopped ? { ...parsed, outcome: { type: 'stopped-early' } } : parsed
}

/** `line` is as the repository wrote it. A chain that failed asks to be run again, one command at a time. */
export function parseShellOutput(
  output: ToolOutput,
  line: string,
  call: Pick<Call, 'check' | 'cwd' | 'files' | 'report'>,
): ParsedOutput {
  const unavailable = lacking(output)
  if (unavailable) return unavailable
  if (call.check === 'tests') return parseTestOutput(output, line, call.cwd)
  const [located, text] = [readFreeText(output).problems, consoleOf(output)]
  if (output.code === 0) return { problems: located }
  const problems = [...located, ...problemsInGiven(linesOf(text), call.files, located)]
  const links = problems.length > 0 ? stepsOf(line, call.cwd) : [line]
  if (links && links.length > 1)
    return { problems, outcome: { type: 'stopped-early', rerunAs: links.map((link) => fillPlaceholders(link, call)) } }
  return !links || RUNNER_GAVE_UP.test(text) ? { problems, outcome: { type: 'stopped-early' } } : { problems }
}
