import { type Arguments, flagsWithout, splitArguments, valuesOf } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import type { Call } from '../tool.js'
import { parseEslintReport } from './support/eslint-report.js'
import { type JavaScriptTool, SCRIPT_FILES, startedAs } from './support/javascript-tool.js'

const CONFIGS = ['xo.config.*', '.xo-config', '.xo-config.*', 'package.json#xo']
const VALUED =
  /^--(reporter|env|global|ignores?|plugin|extend|extension|node-version|cwd|config|max-warnings|suppressions-location)$/

const split = (args: readonly string[]): Arguments => splitArguments(args, (flag) => VALUED.test(flag))
const flagsOf = (args: readonly string[]): string[] => flagsWithout(split(args), /^--(fix.*|reporter|open)$/)

function parse(output: ToolOutput, { args }: Call): ParsedOutput {
  const report = /^\[(\{.*)?\]$/m.exec(output.stdout)?.[0]
  if (report === undefined) return output.code === 0 ? { problems: [] } : brokenBy(output)
  return { problems: parseEslintReport(report, Number(valuesOf(split(args), '--max-warnings')[0] ?? -1)).problems }
}

export const xo: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'xo',
  kind: 'linter',
  program: ['xo'],
  install: 'npm install --save-dev xo',
  files: [SCRIPT_FILES, '*.{vue,svelte,astro,json,css,html,md}'],
  // Its rules follow imports and types, and it knows best which files it takes.
  scope: 'project',
  readsOtherFiles: true,
  packages: ['xo'],
  configFiles: CONFIGS,
  chosenWith: CONFIGS,
  recognize: startedAs('xo'),
  pathsIn: (args) => split(args).paths,
  isBuildStep: (args) => args.includes('--fix'),
  command: ({ args }) => [...flagsOf(args), '--reporter=json', ...split(args).paths],
  fix: ({ args, files }) => [...flagsOf(args), '--fix', ...files],
  parse,
  readsBuilds: true,
}
