import { extensionOf } from '../../types/paths.js'
import type { Problem } from '../parsed-output.js'
import type { Tool } from '../tool.js'
import { byExitStatus, fileLinter, givenFiles, ON_OWN_PATHS, ownArguments } from './file-linter.js'

const FLAGS = {
  valued:
    /^(-[cifo]|--(config(-basedir)?|ignore-path|ignore-pattern|ip|custom-syntax|cache-\w+|(custom-)?formatter|max-warnings|mw|output-file|globby-options|go))$/,
  replaced: /^(-[fo]|--(fix|cache.*|(custom-)?formatter|output-file|allow-empty-input|aei))$/,
}
const STYLE_SHEET = /\.(css|pcss|scss|sass|less)$/i

interface FileResult {
  source: string
  warnings: { line?: number; column?: number; rule: string; severity: string; text: string }[]
}

const problemsIn = (report: string, warningsBlock: boolean): Problem[] =>
  (JSON.parse(report) as FileResult[]).flatMap(({ source, warnings }) =>
    warnings.map(({ line, column, rule, severity, text }) => ({
      path: source,
      line,
      column,
      rule,
      message: text.replace(` (${rule})`, ''),
      warning: severity === 'warning' && !warningsBlock,
    })),
  )

const hasLimit = (args: readonly string[]): boolean => args.some((word) => /^--(max-warnings|mw)=/.test(word))

export const stylelint: Tool = {
  ...fileLinter('stylelint'),
  install: 'npm install --save-dev stylelint',
  files: ['*.{css,pcss,scss,sass,less}', '*.{vue,svelte,astro,html,js,jsx,ts,tsx}'],
  configFiles: ['.stylelintrc', '.stylelintrc.*', 'stylelint.config.*', 'package.json#stylelint'],
  packages: ['stylelint'],
  hookIds: ['stylelint'],
  configure(draft) {
    const own = ownArguments(draft, FLAGS)
    // Styles inside other files count only where the project's globs ask for that kind of file.
    const named = new Set(draft.args.flatMap((word) => (word.includes('*') ? word.split(/\W+/) : [])))
    const takes = (path: string): boolean =>
      own.takes(path) && (STYLE_SHEET.test(path) || named.has(extensionOf(path).slice(1)))
    // A limit on warnings counts those of the whole project.
    const paths = draft.args.filter((word) => word.includes('*'))
    return hasLimit(own.args) && paths.length > 0
      ? { args: [...own.args, ...paths], takes, ...ON_OWN_PATHS }
      : { ...own, takes }
  },
  command: (call) => [
    ...call.args,
    '--allow-empty-input',
    '--formatter=json',
    `--output-file=${call.report}`,
    ...givenFiles(call),
  ],
  fix: ({ args, files }) => [...args, '--allow-empty-input', '--fix', ...files],
  parse: (output, { args }) => byExitStatus(output, [2], () => problemsIn(output.report || '[]', hasLimit(args))),
}
