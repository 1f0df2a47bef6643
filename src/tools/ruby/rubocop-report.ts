// What RuboCop and Standard, which is built on it, share.
import * as z from 'zod'
import { once } from '../../system/once.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy, skipped } from '../parsers/free-text.js'
import { flagValue, isImplied, narrowedToPaths } from '../path-arguments.js'
import type { Call, Tool } from '../tool.js'
import { missingGems } from './bundler.js'

const reportSchema = once(() => {
  const offense = z.object({
    severity: z.string(),
    message: z.string(),
    cop_name: z.string(),
    location: z.object({ start_line: z.number(), last_line: z.number(), start_column: z.number() }),
  })
  return z.object({ files: z.array(z.object({ path: z.string(), offenses: z.array(offense) })) })
})

const SEVERITIES = ['info', 'refactor', 'convention', 'warning', 'error', 'fatal']
const REPLACED =
  /^(-[aAxPF]|--(auto-?correct(-all)?|safe-auto-?correct|fix(-layout|-unsafely)?|(no-)?parallel|fail-fast|force-exclusion|color))$/

/** The project's arguments, and the files. Without `--force-exclusion` it checks a named file that the config excludes. */
export const withFiles = ({ args, files }: Call): string[] => [
  ...wordsWithout(args, REPLACED, /^(-[fo]|--(format|out))$/),
  ...['--force-exclusion', ...files],
]

export const reportFlags = ({ report }: Call): string[] => ['--format', 'json', '--out', report]

/** `counts` says which cops the task answers for. */
export function parseOffenses(
  output: ToolOutput,
  { args }: Call,
  counts: (cop: string) => boolean = () => true,
): ParsedOutput {
  if (output.code > 1 || !output.report) return missingGems(output) ?? brokenBy(output)
  const { files } = reportSchema().parse(JSON.parse(output.report))
  if (files.length === 0) return { problems: [], outcome: skipped('RuboCop excludes the changed files.') }
  const level = flagValue(args, '--fail-level')?.[0]?.toLowerCase() ?? 'r'
  const mildest = Math.max(
    0,
    SEVERITIES.findIndex((name) => name.startsWith(level)),
  )
  const all = files.flatMap(({ path, offenses }) =>
    offenses.map(({ severity, message, cop_name, location }) => ({
      path,
      line: location.start_line || undefined,
      endLine: location.last_line || undefined,
      column: location.start_column || undefined,
      rule: cop_name,
      message: message.replace(`${cop_name}: `, '').split('\n')[0] ?? '',
      warning: output.code === 0 || SEVERITIES.indexOf(severity) < mildest,
    })),
  )
  return {
    problems: all.filter(({ rule }) => counts(rule)),
    ...(all.length > 0 && { outcome: { type: 'harmless-exit' } }),
  }
}

export const rubyLinter = {
  ecosystem: 'ruby',
  files: [
    '*.{rb,rake,gemspec,ru,jbuilder,thor,builder,podspec,rabl,arb,axlsx}',
    '{Gem,Rake,Guard,Cap,Danger,Fast,Pod,Vagrant,Brew,Steep}file',
    'Appraisals',
    '{bin,exe,script}/*',
    '.{irbrc,pryrc,simplecov}',
  ],
  configure(draft, { tree, project }) {
    const narrowed = narrowedToPaths(draft, tree, /^(-[cr]|--(config|require|plugin))$/)
    const isRuby = (path: string): boolean =>
      !/(^|\/)(bin|exe|script)\/[^/]+$(?<!\.(rb|rake))/.test(path) || /^#!.*\b(ruby|rake)\b/.test(tree.text(path) ?? '')
    return {
      ...narrowed,
      takes: (path) => narrowed.takes(path) && isRuby(path),
      // The project's own Gemfile says which version runs, wherever the config lies.
      ...(isImplied(draft) && { folder: project.path }),
    }
  },
} satisfies Partial<Tool>
