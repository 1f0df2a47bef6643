import * as z from 'zod'
import { nearestConfig } from '../../projects/config-files.js'
import { fileIn } from '../../projects/javascript/manifest.js'
import type { Tree } from '../../projects/language.js'
import { once } from '../../system/once.js'
import { folderOf } from '../../types/paths.js'
import { type Arguments, flagsWithout, splitArguments } from '../flags.js'
import { type ParsedOutput, type Problem, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { brokenBy, NO_TESTS, skipped } from '../parsers/free-text.js'
import type { Call } from '../tool.js'
import { type JavaScriptTool, SCRIPT_FILES } from './support/javascript-tool.js'
import { filesOf } from './support/test-selection.js'

const CONFIGS = ['deno.{json,jsonc}']
const VALUED =
  /^(-c|--(config|import-map|lock|ext|filter|reporter|junit-path|preload|rules-\w+|line-width|indent-width))$/
const REPLACED = /^--(check|fix|json|compact|watch.*|reporter|junit-path|fail-fast|permit-no-files)$/
const PLACE = String.raw`[\s\S]*?^ *at (file:.*):(\d+):(\d+)$`

const split = (args: readonly string[]): Arguments => splitArguments(args, (flag) => VALUED.test(flag))
const flagsOf = (args: readonly string[]): string[] => flagsWithout(split(args), REPLACED)
/** Beside a package.json, its config often only serves to publish the package. */
const isEnabledBy = (tree: Tree, config: string): boolean => !tree.has(fileIn(folderOf(config), 'package.json'))

const deno = (verb: string) =>
  ({
    ecosystem: 'javascript',
    id: `deno-${verb}`,
    name: `deno ${verb}`,
    program: ['deno'],
    install: 'npm install --global deno',
    configFiles: CONFIGS,
    chosenWith: CONFIGS,
    runsBeside: CONFIGS,
    isEnabledBy,
    recognize: ([program, first, ...args]) => (program === 'deno' && first === verb ? args : undefined),
    pathsIn: (args) => split(args).paths,
    env: () => ({ DENO_NO_UPDATE_CHECK: '1', RUST_BACKTRACE: '0' }),
  }) satisfies Partial<JavaScriptTool>

/** Errors of syntax and of types, which it prints alike. */
const errorsIn = (text: string): Problem[] =>
  [...text.matchAll(new RegExp(String.raw`^(?:error:)? *(TS\d+|SyntaxError)(?: \[ERROR\])?: (.*)${PLACE}`, 'gm'))].map(
    ([, code = '', message = '', path, line, column]) => ({
      path,
      line: Number(line),
      column: Number(column),
      rule: code === 'SyntaxError' ? 'syntax' : code,
      message,
    }),
  )

function orBroken(output: ToolOutput, problems: Problem[]): ParsedOutput {
  if (output.stderr.includes('No target files found'))
    return { problems, outcome: skipped('Deno ignores the changed files.') }
  return output.code === 0 || problems.length > 0 ? { problems } : brokenBy(output)
}

export const denoFormat: JavaScriptTool = {
  ...deno('fmt'),
  kind: 'formatter',
  files: [SCRIPT_FILES, '*.{json,jsonc,md,markdown,css,scss,less,html,yml,yaml,ipynb}'],
  command: ({ args, files }) => ['fmt', '--check', ...flagsOf(args), ...files],
  fix: ({ args, files }) => ['fmt', ...flagsOf(args), ...files],
  parse(output) {
    const message = 'Not formatted as Deno would format it.'
    const differing = [...output.stderr.matchAll(/^from (.+):$/gm)].map(([, path]) => ({
      path,
      rule: UNFORMATTED,
      message,
    }))
    return orBroken(output, [...differing, ...errorsIn(output.stderr)])
  },
}

const lintReport = once(() => {
  const start = z.object({ line: z.number(), col: z.number() })
  const diagnostic = z.object({
    filename: z.string(),
    range: z.object({ start }).nullish(),
    message: z.string(),
    code: z.string(),
  })
  return z.object({
    diagnostics: z.array(diagnostic),
    errors: z.array(z.object({ file_path: z.string(), message: z.string() })),
  })
})

export const denoLint: JavaScriptTool = {
  ...deno('lint'),
  kind: 'linter',
  files: [SCRIPT_FILES],
  command: ({ args, files }) => ['lint', '--json', ...flagsOf(args), ...files],
  fix: ({ args, files }) => ['lint', '--fix', ...flagsOf(args), ...files],
  parse(output) {
    if (!output.stdout.startsWith('{')) return orBroken(output, [])
    const { diagnostics, errors } = lintReport().parse(JSON.parse(output.stdout))
    const found = diagnostics.map(({ filename, range, message, code }): Problem => {
      return {
        path: filename,
        line: range?.start.line,
        column: range ? range.start.col + 1 : undefined,
        rule: code,
        message,
      }
    })
    const unparsed = errors.map(
      ({ file_path, message }) => errorsIn(message)[0] ?? { path: file_path, rule: 'syntax', message },
    )
    return { problems: [...found, ...unparsed] }
  },
}

export const denoCheck: JavaScriptTool = {
  ...deno('check'),
  kind: 'type-checker',
  check: 'build',
  group: 'types',
  chosenBy({ tree, project }) {
    const config = nearestConfig(tree, project.path, CONFIGS)
    return config && isEnabledBy(tree, config.path) ? { place: config.path } : undefined
  },
  isBuildStep: () => false,
  command: ({ args }) => ['check', ...args, ...(split(args).paths.length > 0 ? [] : ['.'])],
  parse: (output) => orBroken(output, errorsIn(output.stderr)),
}

function testCommand({ args, report, coverageFolder }: Call, paths = split(args).paths): string[] {
  const flags = flagsWithout(split(args), coverageFolder ? new RegExp(`${REPLACED.source}|^--coverage$`) : REPLACED)
  // It writes `lcov.info` beside its raw data.
  const coverage = coverageFolder ? [`--coverage=${coverageFolder}`] : []
  return ['test', ...flags, ...coverage, `--junit-path=${report}`, ...paths]
}

export const denoTest: JavaScriptTool = {
  ...deno('test'),
  kind: 'test-runner',
  command: (call) => testCommand(call),
  selectTests: (tests, call) => filesOf(tests) && testCommand(call, filesOf(tests)),
  async parse(output) {
    if (output.stderr.includes('No test modules found')) return { problems: [], outcome: skipped(NO_TESTS) }
    // It checks the types of the tests before it runs any.
    if (!output.report) return { outcome: { type: 'stopped-early' }, ...orBroken(output, errorsIn(output.stderr)) }
    const { parseJunit } = await import('../parsers/junit.js')
    return parseJunit(output.report.replace(/(<testcase [^>]*?) classname="(?:\.\/)?/g, '$1 file="'))
  },
}
