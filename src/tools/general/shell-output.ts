// Reads the console output of a shell line. `a && b` never reaches b while a has problems, however old they are.
import { parseShell, type ShellCommand } from '../../system/shell-line.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { consoleOf, readFreeText, readTestText } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { problemsInGiven } from '../parsers/text/given-files.js'
import type { Call } from '../tool.js'
import { fillPlaceholders } from './placeholders.js'

/** Task runners that end at their first failure, and a chain that a package manager echoes. */
const RUNNER_GAVE_UP =
  /^(g?make(\[\d+\])?: \*\*\* |error: Recipe `|task: Failed to run task|[>$] .* && |ERROR: ".*" exited with)|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/m
const FAIL_FAST_FLAG = /\s--?(bail|fail-?fast|stop-on-\w+)\b(?!=(0|false))/
const RAN_ONLY_SOME = /stopping after \d+ failures?|Interrupted: \d+ errors? during collection|^panic: |^Bail out!/m
const EXITS_ON_ERROR = /^\s*set -\w*e/

const hidesChain = ({ text, words }: ShellCommand): boolean =>
  text.includes('&&') && (words.length === 0 || /\b(sh|bash) -\w*c /.test(text))

/** The commands of a line that ends at its first failure, each as a line. Undefined when only a shell can tell. */
export function linksOf(line: string): string[] | undefined {
  const exitsOnError = EXITS_ON_ERROR.test(line)
  if (!line.includes('&&') && !exitsOnError) return [line]
  const commands = parseShell(line)
  const isChain = exitsOnError || commands.slice(1).every(({ isChained }) => isChained)
  const isOpaque = commands.some(hidesChain) || (exitsOnError && commands[0]?.text === line.trim())
  return isChain && !isOpaque ? commands.map((command) => command.line) : undefined
}

function parseTestOutput(output: ToolOutput, line: string): ParsedOutput {
  const [parsed, text] = [readTestText(output), consoleOf(output)]
  if (output.code === 0) return parsed
  // Cargo counts the failed targets only when it has been told to go on.
  const cargoStopped = /^error: test failed, to rerun/m.test(text) && !/^error: \d+ targets? failed/m.test(text)
  const saysSo = cargoStopped || RAN_ONLY_SOME.test(text) || RUNNER_GAVE_UP.test(text)
  const mayHaveStopped = saysSo || FAIL_FAST_FLAG.test(line) || linksOf(line)?.length !== 1
  return mayHaveStopped ? { ...parsed, outcome: { type: 'stopped-early' } } : parsed
}

/** `line` is as the repository wrote it. A chain that failed asks to be run again, one command at a time. */
export function parseShellOutput(
  output: ToolOutput,
  line: string,
  call: Pick<Call, 'check' | 'files' | 'report'>,
): ParsedOutput {
  if (call.check === 'tests') return parseTestOutput(output, line)
  const [located, text] = [readFreeText(output).problems, consoleOf(output)]
  if (output.code === 0) return { problems: located }
  const problems = [...located, ...problemsInGiven(linesOf(text), call.files, located)]
  const links = problems.length > 0 ? linksOf(line) : [line]
  if (links && links.length > 1)
    return { problems, outcome: { type: 'stopped-early', rerunAs: links.map((link) => fillPlaceholders(link, call)) } }
  return !links || RUNNER_GAVE_UP.test(text) ? { problems, outcome: { type: 'stopped-early' } } : { problems }
}
