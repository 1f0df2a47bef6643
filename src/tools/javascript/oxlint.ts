import * as z from 'zod'
import { nearestConfig } from '../../projects/config-files.js'
import { once } from '../../system/once.js'
import { type Arguments, flagsWithout, splitArguments } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy, skipped } from '../parsers/free-text.js'
import type { Call } from '../tool.js'
import { type JavaScriptTool, SCRIPT_FILES, startedAs } from './support/javascript-tool.js'

interface Options {
  /** A limit on warnings counts those of the whole project. */
  isWhole: boolean
  deniesWarnings: boolean
}

const CONFIGS = ['.oxlintrc.{json,jsonc}', 'oxlint.config.*']
const VALUED =
  /^(-[cAWDf]|--(config|tsconfig|allow|warn|deny|ignore-(path|pattern)|max-warnings|format|threads|report-unused-disable-directives-severity))$/

const split = (args: readonly string[]): Arguments => splitArguments(args, (flag) => VALUED.test(flag))
const flagsOf = (args: readonly string[]): string[] => flagsWithout(split(args), /^(-f|--(fix.*|format|silent))$/)

const reportSchema = once(() => {
  const diagnostic = z.object({
    message: z.string(),
    code: z.string().optional(),
    severity: z.string(),
    filename: z.string(),
    labels: z.array(z.object({ span: z.object({ line: z.number().optional(), column: z.number().optional() }) })),
  })
  return z.object({ diagnostics: z.array(diagnostic), number_of_files: z.number() })
})

function parse(output: ToolOutput, { options }: Call<Options>): ParsedOutput {
  const start = output.stdout.indexOf('{ "diagnostics"')
  if (start < 0) return brokenBy(output)
  const { diagnostics, number_of_files } = reportSchema().parse(JSON.parse(output.stdout.slice(start)))
  if (number_of_files === 0) return { problems: [], outcome: skipped('Oxlint ignores the changed files.') }
  const warningsFail =
    output.code !== 0 && (options.deniesWarnings || diagnostics.every(({ severity }) => severity !== 'error'))
  const problems = diagnostics.map(({ message, code = 'syntax', severity, filename, labels: [label] }) => ({
    path: filename,
    ...label?.span,
    rule: code.replace(/^(.*)\((.*)\)$/, '$1/$2'),
    message,
    warning: severity !== 'error' && !warningsFail,
  }))
  return { problems }
}

export const oxlint: JavaScriptTool<Options> = {
  ecosystem: 'javascript',
  id: 'oxlint',
  kind: 'linter',
  program: ['oxlint'],
  install: 'npm install --save-dev oxlint',
  files: [SCRIPT_FILES, '*.{vue,svelte,astro}'],
  packages: ['oxlint'],
  hookIds: ['oxlint'],
  configFiles: [...CONFIGS, '.eslintignore'],
  chosenWith: CONFIGS,
  runsBeside: CONFIGS,
  recognize: startedAs('oxlint'),
  pathsIn: (args) => split(args).paths,
  isBuildStep: (args) => args.includes('--fix'),
  configure({ args, folder }, { tree }) {
    const settings = `${args} ${tree.text(nearestConfig(tree, folder, CONFIGS)?.path ?? '')}`
    const isWhole = /max-?warnings\W*[1-9]/i.test(settings)
    return {
      readsOtherFiles:
        /\bimport|type-?(aware|check)|extends/i.test(settings) || args.some((word) => /^(-c|--config)/.test(word)),
      options: { isWhole, deniesWarnings: /deny-?warnings|max-?warnings\W*0/i.test(settings) },
      ...(isWhole && { scope: 'project' }),
    }
  },
  command: ({ args, files, options }) => [
    ...flagsOf(args),
    '--format=json',
    ...(options.isWhole ? split(args).paths : files),
  ],
  fix: ({ args, files }) => [...flagsOf(args), '--fix', ...files],
  parse,
  readsBuilds: true,
}
