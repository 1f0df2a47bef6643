import { resolve } from 'node:path'
import { extensionOf, nameOf } from '../../types/paths.js'
import { type Arguments, flagsWithout, splitArguments } from '../flags.js'
import { type ParsedOutput, type Problem, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { brokenBy, consoleOf, skipped } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Call } from '../tool.js'
import { type JavaScriptTool, startedAs } from './support/javascript-tool.js'

const CONFIGS = ['.prettierrc', '.prettierrc.*', 'prettier.config.{js,mjs,cjs,ts,mts,cts}', 'package.json#prettier']
const BUILT_IN =
  'js,mjs,cjs,jsx,ts,mts,cts,tsx,json,json5,jsonc,css,scss,less,htm,html,vue,md,mdx,markdown,yml,yaml,graphql,graphqls,gql,hbs,handlebars,pcss,postcss,xhtml,mjml,webmanifest,geojson,importmap,code-snippets,code-workspace,cff'
/** Extensions that it reads with the plugin of that name. */
const PLUGINS = ['svelte', 'astro', 'toml', 'xml', 'sql', 'prisma', 'pug', 'php', 'java', 'sh']
const LOCKFILE = /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$/
const VALUED =
  /^--(config|config-precedence|ignore-path|plugin|plugin-search-dir|parser|log-?level|cache-(location|strategy)|(print|tab)-width|trailing-comma|arrow-parens|end-of-line|(prose|object)-wrap|quote-props|html-whitespace-sensitivity|embedded-language-formatting)$/
const REPLACED = /^(-[wcl]|--(write|check|list-different|log-?level|cache.*))$/

const split = (args: readonly string[]): Arguments => splitArguments(args, (flag) => VALUED.test(flag))

const withoutDebug = (text: string): string => text.replace(/^\[debug\].*\n?/gm, '')

/** The given files that it passed over. Undefined when its log does not say. */
function ignoredIn(log: string, { files, cwd }: Call): readonly string[] | undefined {
  // The experimental command line only counts them.
  const matched = /^\[debug\] Files matched: (\d+)/m.exec(log)?.[1]
  if (matched !== undefined) return matched === '0' ? files : undefined
  if (!/^\[debug\] normalized argv/m.test(log)) return undefined
  const read = new Set(
    Array.from(log.matchAll(/^\[debug\] resolve config from '(.*)'$/gm), ([, path = '']) => resolve(cwd, path)),
  )
  return /^\[debug\] load config/m.test(log) ? undefined : files.filter((file) => !read.has(resolve(cwd, file)))
}

function parse(all: ToolOutput, call: Call): ParsedOutput {
  const log = consoleOf(all)
  const ignored = all.code > 1 ? undefined : ignoredIn(log, call)
  if (all.code === 0 && ignored?.length === call.files.length)
    return { problems: [], ignored, outcome: skipped('Prettier ignores the changed files.') }
  const output = { ...all, stdout: withoutDebug(all.stdout), stderr: withoutDebug(all.stderr) }
  const { code, stdout, stderr } = output
  const unformatted = linesOf(stdout)
    .filter(Boolean)
    .map((path): Problem => ({ path, rule: UNFORMATTED, message: 'Not formatted as Prettier would format it.' }))
  const unparsed = [...stderr.matchAll(/^\[error\] (.+?): (\w*Error: .*?)(?: \((\d+):(\d+)\))?$/gm)].map(
    ([, path, message = '', line, column]): Problem => ({
      path,
      line: Number(line) || undefined,
      column: Number(column) || undefined,
      rule: 'syntax',
      message,
    }),
  )
  // The experimental command line only lists the files that it could not parse.
  const errored = /^\[debug\] Files errored: [1-9]\d*\n((?:\[debug\] .*\n?)+)/m.exec(all.stdout)?.[1] ?? ''
  for (const [, path] of errored.matchAll(/^\[debug\] (.*)/gm))
    unparsed.push({ path, rule: 'syntax', message: 'Prettier cannot parse it.' })
  if (code > 1 && unparsed.length === 0) return brokenBy(output)
  // A plugin or a config file may print too, and exit 0 means that no file differs.
  return { problems: code === 0 ? [] : [...unformatted, ...unparsed], ignored }
}

/** Only its debug log tells a file that it ignores from one that is formatted: it looks up a config for the latter. */
function debugFlag({ args, environment }: Call): string[] {
  if (args.includes('--no-config')) return []
  return [/^[12]\./.test(environment.version?.('prettier') ?? '') ? '--loglevel=debug' : '--log-level=debug']
}

const flagsOf = (args: readonly string[]): string[] => [
  ...flagsWithout(split(args), REPLACED),
  '--ignore-unknown',
  // The experimental command line keeps a cache unasked.
  ...(args.includes('--experimental-cli') && !args.includes('--no-cache') ? ['--no-cache'] : []),
]

export const prettier: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'prettier',
  kind: 'formatter',
  program: ['prettier'],
  install: 'npm install --save-dev prettier',
  files: [
    `*.{${BUILT_IN},${PLUGINS}}`,
    '.{babel,swc,prettier,stylelint,lintstaged,release,nyc,c8,jshint,all-contributors}rc',
  ],
  hookIds: ['prettier'],
  packages: ['prettier'],
  configFiles: [...CONFIGS, '.prettierignore', '.editorconfig'],
  chosenWith: CONFIGS,
  runsBeside: ['.prettierignore'],
  recognize: startedAs('prettier'),
  pathsIn: (args) => split(args).paths,
  fixFlags: { '--write': '--check', '-w': '--check' },
  configure(_, { dependsOn }) {
    const absent = PLUGINS.filter((name) => ![`prettier-plugin-${name}`, `@prettier/plugin-${name}`].some(dependsOn))
    return { takes: (path) => !absent.includes(extensionOf(path).slice(1)) && !LOCKFILE.test(nameOf(path)) }
  },
  command: (call) => ['--list-different', ...debugFlag(call), ...flagsOf(call.args), ...call.files],
  fix: ({ args, files }) => ['--write', ...flagsOf(args), ...files],
  parse,
}
