import { type Arguments, flagsWithout, splitArguments, valuesOf } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { brokenBy, skipped } from '../parsers/free-text.js'
import type { Call } from '../tool.js'
import { ESLINTRC, eslintReadsOtherFiles, eslintTakes, FLAT_CONFIG } from './support/eslint-files.js'
import { parseEslintReport } from './support/eslint-report.js'
import { type JavaScriptTool, startedAs } from './support/javascript-tool.js'

const SUPPRESSIONS = 'eslint-suppressions.json'
const VALUED =
  /^(-[cfo]|--(config|env|ext|global|parser|parser-options|plugin|rule|rulesdir|resolve-plugins-relative-to|fix-type|ignore-(path|pattern)|max-warnings|format|output-file|cache-(file|location|strategy)|report-unused-(disable-directives-severity|inline-configs)|flag|concurrency|suppress-rule|suppressions-location))$/
// Its own count of warnings would include the notices about ignored files, which a folder argument never draws.
const REPLACED =
  /^(-[fo]|--(fix.*|format|output-file|cache.*|max-warnings|color|no-warn-ignored|suppress-(all|rule)|prune-suppressions))$/

const split = (args: readonly string[]): Arguments => splitArguments(args, (flag) => VALUED.test(flag))
const maxWarningsIn = (args: readonly string[]): number => Number(valuesOf(split(args), '--max-warnings').at(-1) ?? -1)
/** A limit above zero counts the warnings of the whole project. */
const countsProject = (args: readonly string[]): boolean => maxWarningsIn(args) > 0

function command({ args, files, report }: Call): string[] {
  const { paths } = split(args)
  // Its fixing command prunes what the check would call stale.
  const pruning = args.includes('--prune-suppressions') ? ['--pass-on-unpruned-suppressions'] : []
  const targets = !countsProject(args) ? files : paths.length > 0 ? paths : ['.']
  return [...flagsWithout(split(args), REPLACED), ...pruning, '--format=json', `--output-file=${report}`, ...targets]
}

function parse(output: ToolOutput, { args }: Call): ParsedOutput {
  const isStale = output.stderr.includes('suppressions left that do not occur')
  if ((output.code > 1 && !isStale) || output.report === undefined) return brokenBy(output)
  const { problems, ignored, linted } = parseEslintReport(output.report, maxWarningsIn(args))
  const stale: Problem = {
    path: valuesOf(split(args), '--suppressions-location')[0] ?? SUPPRESSIONS,
    rule: 'unused-suppressions',
    message: 'It suppresses problems that no longer occur. Run ESLint with --prune-suppressions.',
  }
  if (linted === 0 && ignored?.length)
    return { problems, ignored, outcome: skipped('ESLint ignores the changed files.') }
  return { problems: isStale ? [...problems, stale] : problems, ignored }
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
  hookIds: ['eslint'],
  configFiles: [...FLAT_CONFIG, ...ESLINTRC, '.eslintignore', SUPPRESSIONS],
  chosenWith: [...FLAT_CONFIG, ...ESLINTRC],
  needsConfig: true,
  runsBeside: [...FLAT_CONFIG, '.eslintignore', SUPPRESSIONS],
  recognize: startedAs('eslint'),
  pathsIn: (args) => split(args).paths,
  isBuildStep: (args) => args.some((word) => /^(-c|--config.*|--fix)$/.test(word)),
  configure: ({ args, folder }, context) => ({
    takes: eslintTakes(context.tree, split(args)),
    readsOtherFiles: eslintReadsOtherFiles(context, folder, split(args)),
    ...(countsProject(args) && { scope: 'project' }),
  }),
  command,
  fix: ({ args, files }) => [...flagsWithout(split(args), REPLACED), '--fix', ...files],
  parse,
  readsBuilds: true,
}
