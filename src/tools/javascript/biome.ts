import { type Arguments, flagsWithout, splitArguments } from '../flags.js'
import { brokenBy, consoleOf } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { type ParsedOutput, type Problem, type Tool, type ToolOutput, UNFORMATTED } from '../tool.js'

const EXTENSIONS = '.js .mjs .cjs .jsx .ts .mts .cts .tsx .json .jsonc .css .graphql .gql .vue .svelte .astro .html'
const VALUED =
  /^--(config-path|reporter(-file)?|max-diagnostics|diagnostic-level|log-\w+|colors|only|skip|since|threads|line-(width|ending)|indent-\w+|quote-\w+|semicolons|trailing-commas?|[\w-]+-enabled)$/
const REPLACED =
  /^--(write|fix|apply(-unsafe)?|unsafe|reporter.*|max-diagnostics|colors|changed|staged|since|threads|verbose|watch|no-errors-on-unmatched|files-ignore-unknown|formatter-enabled)$/
const LINT_ONLY = /^--(only|skip|error-on-warnings|enforce-assist|(linter|assists?|organize-imports)-enabled)$/

export const biomeArguments = (words: readonly string[]): Arguments =>
  splitArguments(words, (flag) => VALUED.test(flag))

const ANNOTATION = /^::(\w+) title=(.*?),file=(.*),line=(\d+),endLine=(\d+),col=(\d+),endColumn=\d+::(.*)/
const unescaped = (text: string): string => text.replace(/%(25|0A|0D|3A|2C)/g, decodeURIComponent)

function read(output: ToolOutput, warningsFail: boolean): ParsedOutput {
  const problems = linesOf(consoleOf(output)).flatMap((text): Problem[] => {
    const [, level, rule, file = '', line, endLine, column, message = ''] = ANNOTATION.exec(text) ?? []
    const path = unescaped(file)
    if (rule === undefined) return []
    if (rule === 'format') {
      const differs = !/aborted|parsing errors/.test(message)
      return differs ? [{ path, rule: UNFORMATTED, message: 'Not formatted as Biome would format it.' }] : []
    }
    const warning = level === 'notice' || (level === 'warning' && !warningsFail)
    const place = { path, line: Number(line) || undefined, endLine: Number(endLine) || undefined }
    return [{ ...place, column: Number(column) || undefined, rule, message: unescaped(message), warning }]
  })
  if (output.code === 0 || problems.some(({ warning }) => !warning)) return { problems }
  if (/No files were processed/.test(consoleOf(output)))
    return { problems, skipped: 'Biome ignores the changed files.' }
  return brokenBy(output)
}

function biome(name: string, command: readonly string[]): Tool {
  // Its JSON report changes between patch releases; the annotations have stayed the same since version 1.
  const flags = [...command, '--reporter=github', '--max-diagnostics=none', '--files-ignore-unknown=true']
  return {
    name,
    install: 'npm install --save-dev @biomejs/biome',
    understands: EXTENSIONS.split(' '),
    check: ({ files }) => [...flags, ...files],
    fix: ({ files }) => [...flags, '--write', ...files],
    read: (output) => read(output, command.includes('--error-on-warnings')),
  }
}

export const biomeFormat = (args: Arguments): Tool =>
  biome('biome format', ['format', ...flagsWithout(args, new RegExp(`${REPLACED.source}|${LINT_ONLY.source}`))])

/** `biome check` also holds the order of imports, which `biome lint` leaves alone. */
export const biomeLint = (args: Arguments, command: 'lint' | 'check'): Tool =>
  biome('biome lint', [
    ...(command === 'check' ? ['check', '--formatter-enabled=false'] : ['lint']),
    ...flagsWithout(args, REPLACED),
  ])
