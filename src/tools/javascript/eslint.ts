import * as z from 'zod'
import { once } from '../../system/once.js'
import { type Arguments, flagsWithout, splitArguments, valuesOf } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy, skipped } from '../parsers/free-text.js'
import { ESLINTRC, eslintTakes, FLAT_CONFIG } from './support/eslint-files.js'
import { type JavaScriptTool, startedAs } from './support/javascript-tool.js'

const VALUED =
  /^(-[cfo]|--(config|env|ext|global|parser|parser-options|plugin|rule|rulesdir|resolve-plugins-relative-to|fix-type|ignore-(path|pattern)|max-warnings|format|output-file|cache-(file|location|strategy)|report-unused-(disable-directives-severity|inline-configs)|flag|concurrency|suppress-rule|suppressions-location))$/
// Its own count of warnings would include the notices about ignored files, which a folder argument never draws.
const REPLACED =
  /^(-[fo]|--(fix.*|format|output-file|cache.*|max-warnings|color|no-warn-ignored|suppress-(all|rule)|prune-suppressions))$/

const split = (args: readonly string[]): Arguments => splitArguments(args, (flag) => VALUED.test(flag))

const reportSchema = once(() => {
  const message = z.object({
    ruleId: z.string().nullish(),
    severity: z.number(),
    message: z.string(),
    line: z.number().nullish(),
    endLine: z.number().nullish(),
    column: z.number().nullish(),
    fatal: z.boolean().optional(),
  })
  return z.array(z.object({ filePath: z.string(), messages: z.array(message) }))
})

const isIgnoredNotice = ({ ruleId, message }: { ruleId?: string | null; message: string }): boolean =>
  !ruleId && message.startsWith('File ignored')

function parse(output: ToolOutput, maxWarnings: number): ParsedOutput {
  const { code, report } = output
  if (code > 1 || report === undefined) return brokenBy(output)
  const linted = reportSchema()
    .parse(JSON.parse(report))
    .filter(({ messages }) => !messages.some(isIgnoredNotice))
  const messages = linted.flatMap(({ filePath, messages }) => messages.map((message) => ({ filePath, ...message })))
  const tooMany = maxWarnings >= 0 && messages.filter(({ severity }) => severity === 1).length > maxWarnings
  const problems = messages.map(({ filePath, ruleId, severity, message, line, endLine, column, fatal }) => ({
    path: filePath,
    line: line || undefined,
    endLine: endLine || undefined,
    column: column || undefined,
    rule: ruleId ?? (fatal ? 'syntax' : 'directive'),
    message,
    warning: severity === 1 && !tooMany,
  }))
  if (linted.length > 0 || report === '[]') return { problems }
  return { problems, outcome: skipped('ESLint ignores the changed files.') }
}

export const eslint: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'eslint',
  kind: 'linter',
  program: ['eslint'],
  install: 'npm install --save-dev eslint',
  // Its plugins and `--ext` can add any extension.
  files: ['*'],
  packages: ['eslint'],
  configFiles: [...FLAT_CONFIG, ...ESLINTRC, '.eslintignore', 'eslint-suppressions.json'],
  chosenWith: [...FLAT_CONFIG, ...ESLINTRC],
  needsConfig: true,
  runsBeside: [...FLAT_CONFIG, '.eslintignore'],
  recognize: startedAs('eslint'),
  pathsIn: (args) => split(args).paths,
  isBuildStep: (args) => args.some((word) => /^(-c|--config.*|--fix)$/.test(word)),
  configure: ({ args }, { tree }) => ({ takes: eslintTakes(tree, split(args)) }),
  command: ({ args, files, report }) => [
    ...flagsWithout(split(args), REPLACED),
    ...['--format=json', `--output-file=${report}`],
    ...files,
  ],
  fix: ({ args, files }) => [...flagsWithout(split(args), REPLACED), '--fix', ...files],
  parse: (output, { args }) => parse(output, Number(valuesOf(split(args), '--max-warnings').at(-1) ?? -1)),
  readsBuilds: true,
}
