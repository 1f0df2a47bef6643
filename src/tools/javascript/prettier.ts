import { extensionOf, nameOf } from '../../types/paths.js'
import { type Arguments, flagsWithout, splitArguments } from '../flags.js'
import { brokenBy, consoleOf } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { type ParsedOutput, type Problem, type Tool, type ToolOutput, UNFORMATTED } from '../tool.js'

const EXTENSIONS =
  /^\.([cm]?[jt]s|[jt]sx|json[5c]?|css|scss|less|html?|vue|mdx?|markdown|ya?ml|graphql|gql|hbs|handlebars)$/
const LOCKFILE = /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$/
const VALUED =
  /^--(config|config-precedence|ignore-path|plugin|plugin-search-dir|parser|log-?level|cache-(location|strategy)|(print|tab)-width|trailing-comma|arrow-parens|end-of-line|(prose|object)-wrap|quote-props|html-whitespace-sensitivity|embedded-language-formatting)$/
const REPLACED = /^(-[wcl]|--(write|check|list-different|log-?level|cache.*))$/

export const prettierArguments = (words: readonly string[]): Arguments =>
  splitArguments(words, (flag) => VALUED.test(flag))

const withoutDebug = (text: string): string => text.replace(/^\[debug\].*\n?/gm, '')

function read(all: ToolOutput): ParsedOutput {
  const log = consoleOf(all)
  if (all.code === 0 && /^\[debug\] /m.test(log) && !/^\[debug\] (resolve|load) config/m.test(log))
    return { problems: [], skipped: 'Prettier ignores the changed files.' }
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
  if (code > 1 && unparsed.length === 0) return brokenBy(output)
  // A plugin or a config file may print too, and exit 0 means that no file differs.
  return { problems: code === 0 ? [] : [...unformatted, ...unparsed] }
}

/** `plugged` are the extensions that the project's plugins add. */
export function prettier(args: Arguments, plugged: readonly string[], version: () => string | undefined): Tool {
  // Only its debug log tells a file that it ignores from one that is formatted: it looks up a config for the latter.
  const debug = (): string[] =>
    args.flags.flat().includes('--no-config')
      ? []
      : [/^[12]\./.test(version() ?? '') ? '--loglevel=debug' : '--log-level=debug']
  const flags = [...flagsWithout(args, REPLACED), '--ignore-unknown']
  return {
    name: 'prettier',
    install: 'npm install --save-dev prettier',
    understands: (path) =>
      (EXTENSIONS.test(extensionOf(path)) || plugged.includes(extensionOf(path))) && !LOCKFILE.test(nameOf(path)),
    check: ({ files }) => ['--list-different', ...debug(), ...flags, ...files],
    fix: ({ files }) => ['--write', ...flags, ...files],
    read,
  }
}
