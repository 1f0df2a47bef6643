import { parse as parseJsonc } from 'jsonc-parser'
import { nearestConfig } from '../../projects/config-files.js'
import { parseWith, valueAt } from '../../projects/documents.js'
import { type Arguments, flagsWithout, splitArguments } from '../flags.js'
import { type ParsedOutput, type Problem, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { brokenBy, consoleOf, skipped } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { type JavaScriptTool, SCRIPT_FILES } from './support/javascript-tool.js'

const CONFIGS = ['{,.}biome.{json,jsonc}']
const OTHER_FILES =
  'json,jsonc,jsonld,webmanifest,code-snippets,code-workspace,css,scss,graphql,graphqls,gql,grit,vue,svelte,astro,htm,html,svg,md,yml,yaml'
/** Rules that follow imports or types, and the ways to switch many of them on. */
const READS_OTHER_FILES =
  /"(project|types|extends|all)"|no(ImportCycles|(Unresolved|Private|Deprecated)Imports|UndeclaredDependencies|(Floating|Misused)Promises|UnnecessaryConditions)|use(ImportExtensions|ExhaustiveSwitchCases|AwaitThenable)/
const VALUED =
  /^--(config-path|reporter(-file)?|max-diagnostics|diagnostic-level|log-\w+|colors|only|skip|since|threads|line-(width|ending)|indent-\w+|quote-\w+|semicolons|trailing-commas?|[\w-]+-enabled)$/
const REPLACED =
  /^--(write|fix|apply(-unsafe)?|unsafe|reporter.*|max-diagnostics|colors|changed|staged|since|threads|verbose|watch|no-errors-on-unmatched|files-ignore-unknown|formatter-enabled)$/
const LINT_ONLY = /^--(only|skip|error-on-warnings|enforce-assist|(linter|assists?|organize-imports)-enabled)$/

/** The first argument is the subcommand. */
const split = (args: readonly string[]): Arguments => splitArguments(args.slice(1), (flag) => VALUED.test(flag))

const ANNOTATION = /^::(\w+) title=(.*?),file=(.*),line=(\d+),endLine=(\d+),col=(\d+),endColumn=\d+::(.*)/
const unescaped = (text: string): string => text.replace(/%(25|0A|0D|3A|2C)/g, decodeURIComponent)

function parse(output: ToolOutput, warningsFail: boolean): ParsedOutput {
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
    return { problems, outcome: skipped('Biome ignores the changed files.') }
  return brokenBy(output)
}

function biome(
  kind: 'formatter' | 'linter',
  verb: string,
  subcommand: (args: readonly string[]) => string[],
): JavaScriptTool {
  // Its JSON report changes between patch releases; the annotations have stayed the same since version 1.
  const flags = ['--reporter=github', '--max-diagnostics=none', '--files-ignore-unknown=true']
  return {
    ecosystem: 'javascript',
    id: `biome-${verb}`,
    name: `biome ${verb}`,
    kind,
    program: ['biome'],
    install: 'npm install --save-dev @biomejs/biome',
    // Each version passes over those that it does not know.
    files: [SCRIPT_FILES, `*.{${OTHER_FILES}}`, '.*rc'],
    hookIds: [`biome-${verb}`, 'biome-check', 'biome-ci'],
    packages: ['@biomejs/biome'],
    configFiles: [...CONFIGS, '.editorconfig'],
    chosenWith: CONFIGS,
    isEnabledBy: (tree, config) =>
      valueAt(parseWith(parseJsonc, tree.text(config)), kind, 'enabled') as boolean | undefined,
    runsBeside: CONFIGS,
    recognize: ([program, ...args]) =>
      program === 'biome' && [verb, 'check', 'ci'].includes(args[0] ?? '') ? args : undefined,
    pathsIn: (args) => split(args).paths,
    doesMore: (args) => kind === 'linter' && args[0] !== 'lint',
    fixFlags: { '--write': '', '--apply': '', '--apply-unsafe': '', '--unsafe': '' },
    configure: ({ folder }, { tree }) => ({
      readsOtherFiles:
        kind === 'linter' && READS_OTHER_FILES.test(tree.text(nearestConfig(tree, folder, CONFIGS)?.path ?? '') ?? ''),
    }),
    command: ({ args, files }) => [...subcommand(args), ...flags, ...files],
    fix: ({ args, files }) => [...subcommand(args), ...flags, '--write', ...files],
    parse: (output, { args }) => parse(output, subcommand(args).includes('--error-on-warnings')),
  }
}

export const biomeFormat = biome('formatter', 'format', (args) => [
  'format',
  ...flagsWithout(split(args), new RegExp(`${REPLACED.source}|${LINT_ONLY.source}`)),
])

// `biome check` also holds the order of imports, which `biome lint` leaves alone.
export const biomeLint = biome('linter', 'lint', (args) => [
  ...(args[0] === 'check' || args[0] === 'ci' ? ['check', '--formatter-enabled=false'] : ['lint']),
  ...flagsWithout(split(args), REPLACED),
])
