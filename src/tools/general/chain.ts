// `a && b` never reaches b while a has problems, however old they are.

import { consoleOf, readFreeText, readTestText } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { problemsInGiven } from '../parsers/text/given-files.js'
import type { Call, ParsedOutput, Tool, ToolOutput } from '../tool.js'

const QUOTED = /\\.|'[^']*'|"(?:\\.|[^"\\])*"|\{files\}/gs
const SETS_STATE = /^(cd|pushd|export|set|unset|source|\.)\s|^\w+=\S*$/
/** Task runners that end at their first failure, and a chain that a package manager echoes. */
const RUNNER_GAVE_UP =
  /^(g?make(\[\d+\])?: \*\*\* |error: Recipe `|task: Failed to run task|[>$] .* && |ERROR: ".*" exited with)|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/m

/** Each command of a chain, after those that set its folder and variables. Undefined when only a shell can tell. */
export function linksOf(line: string): string[] | undefined {
  const bare = line.replace(QUOTED, (text) => '_'.repeat(text.length))
  if (!line.includes('&&')) return [line]
  if (/[;()`{}#\n]|\|\||\b(sh|bash) -\w*c /.test(bare.trim().replace(/&&\s+/g, '&&'))) return undefined
  const cuts = [-2, ...[...bare.matchAll(/&&/g)].map(({ index }) => index)]
  const commands = cuts.map((cut, index) => line.slice(cut + 2, cuts[index + 1]).trim())
  const setsState = (command: string): boolean => SETS_STATE.test(command)
  return commands.flatMap((command, index) =>
    setsState(command) ? [] : [...commands.slice(0, index).filter(setsState), command].join(' && '),
  )
}

function readLink(output: ToolOutput, { files }: Call): ParsedOutput {
  const [reading, text] = [readFreeText(output), consoleOf(output)]
  if (output.code === 0) return reading
  const problems = [...reading.problems, ...problemsInGiven(linesOf(text), files, reading.problems)]
  return { ...reading, problems, halted: RUNNER_GAVE_UP.test(text) }
}

/** Reads a shell line's output. A chain that failed is run again, one command at a time. */
export const readChain =
  (line: string, expand: (link: string, call: Call) => string = (link) => link): Tool['read'] =>
  (output, call) => {
    const [reading, links] = [readLink(output, call), linksOf(line)]
    if (output.code === 0 || links?.length === 1 || reading.problems.length === 0) return reading
    if (!links) return { ...reading, halted: true }
    return { ...reading, instead: links.map((link) => ({ check: (next) => expand(link, next), read: readLink })) }
  }

const FAIL_FAST_FLAG = /\s--?(bail|fail-?fast|stop-on-\w+)\b(?!=(0|false))/
const RAN_ONLY_SOME = /stopping after \d+ failures?|Interrupted: \d+ errors? during collection|^panic: |^Bail out!/m

/** Reads a shell line that runs tests, which may have ended at its first failure. */
export const readTestLine =
  (line: string): Tool['read'] =>
  (output) => {
    const reading = readTestText(output)
    if (output.code === 0) return reading
    const text = consoleOf(output)
    // Cargo counts the failed targets only when it has been told to go on.
    const cargoStopped = /^error: test failed, to rerun/m.test(text) && !/^error: \d+ targets? failed/m.test(text)
    const stopped = cargoStopped || RAN_ONLY_SOME.test(text) || RUNNER_GAVE_UP.test(text)
    return { ...reading, halted: stopped || FAIL_FAST_FLAG.test(line) || linksOf(line)?.length !== 1 }
  }
