import { type Arguments, flagsWithout, splitArguments } from '../flags.js'
import { type ParsedOutput, type Problem, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { brokenBy, skipped } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { type JavaScriptTool, SCRIPT_FILES, startedAs } from './support/javascript-tool.js'

const CONFIGS = ['.oxfmtrc.{json,jsonc}', 'oxfmt.config.*']
const SYNTAX_ERROR = /^ *[×x] (.*)\n *(?:╭─|,-)\[(.+):(\d+):(\d+)\]$/gm

const split = (args: readonly string[]): Arguments =>
  splitArguments(args, (flag) => /^(-c|--(config|ignore-path|threads))$/.test(flag))
const flagsOf = (args: readonly string[]): string[] =>
  flagsWithout(split(args), /^--(write|check|list-different|no-error-on-unmatched-pattern)$/)

function parse(output: ToolOutput): ParsedOutput {
  const { code, stdout, stderr } = output
  if (stderr.includes('Expected at least one target file'))
    return { problems: [], outcome: skipped('Oxfmt ignores the changed files.') }
  const unparsed = [...stderr.matchAll(SYNTAX_ERROR)].map(
    ([, message = '', path, line, column]): Problem => ({
      path,
      line: Number(line),
      column: Number(column),
      rule: 'syntax',
      message,
    }),
  )
  if (code > 1 && unparsed.length === 0) return brokenBy(output)
  const paths = code === 0 ? [] : linesOf(stdout).filter(Boolean)
  const message = 'Not formatted as Oxfmt would format it.'
  return { problems: [...paths.map((path) => ({ path, rule: UNFORMATTED, message })), ...unparsed] }
}

export const oxfmt: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'oxfmt',
  kind: 'formatter',
  program: ['oxfmt'],
  install: 'npm install --save-dev oxfmt',
  files: [SCRIPT_FILES, '*.{json,jsonc,json5,css,scss,less,html,vue,svelte,md,mdx,yml,yaml,toml,graphql,gql,hbs}'],
  packages: ['oxfmt'],
  hookIds: ['oxfmt'],
  configFiles: [...CONFIGS, '.prettierignore', '.editorconfig'],
  chosenWith: CONFIGS,
  runsBeside: CONFIGS,
  recognize: startedAs('oxfmt'),
  pathsIn: (args) => split(args).paths,
  fixFlags: { '--write': '--check' },
  command: ({ args, files }) => ['--list-different', ...flagsOf(args), ...files],
  fix: ({ args, files }) => ['--write', '--no-error-on-unmatched-pattern', ...flagsOf(args), ...files],
  parse,
}
