import { wordsWithout } from '../flags.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Call, ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'

const DIAGNOSTIC = /^(?:(\S.*)\((\d+),(\d+)\): )?error (TS\d+): (.*)/
/** Errors of syntax and of options. After any of them it checks no types. */
const BEFORE_TYPES = /^TS(1[01]\d\d|143\d|170\d\d|5\d{3}|605[39]|2688)$/
const NO_INPUTS = 'TS18003'

function read({ stdout }: ToolOutput): ParsedOutput {
  const problems: Problem[] = []
  for (const text of linesOf(stdout)) {
    const [, path, line, column, rule, message = ''] = DIAGNOSTIC.exec(text) ?? []
    const last = problems.at(-1)
    if (rule)
      problems.push({ path, line: Number(line) || undefined, column: Number(column) || undefined, rule, message })
    else if (last && /^ {2}\S/.test(text)) last.message += ` ${text.trim()}`
  }
  return { problems, halted: problems.length > 0 && problems.every(({ rule }) => BEFORE_TYPES.test(rule)) }
}

const compiler = (args: (call: Call) => readonly string[]): Tool => ({
  name: 'tsc',
  install: 'npm install --save-dev typescript',
  scope: 'project',
  readsBuilds: true,
  check: (call) => [...args(call), '--pretty', 'false'],
  read,
  litter: ['tsconfig.tsbuildinfo'],
})

export function tsc(words: readonly string[]): Tool {
  const args = wordsWithout(words, /^(-w|--watch|--pretty|--preserveWatchOutput)$/)
  return compiler(() => args)
}

/** Checks types and writes nothing into the tree, where an incremental project would keep its state. */
export function typeCheck(config: string, incremental: boolean): Tool {
  const args = ['--noEmit', '--emitDeclarationOnly', 'false', '--project', config]
  return {
    ...compiler(({ report }) =>
      incremental ? [...args, '--incremental', '--tsBuildInfoFile', `${report}.tsbuildinfo`] : args,
    ),
    read(output) {
      const reading = read(output)
      const empty = reading.problems.length === 1 && reading.problems[0]?.rule === NO_INPUTS
      return empty ? { problems: [], skipped: `${config} includes no files.` } : reading
    },
  }
}
