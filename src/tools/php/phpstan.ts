import * as z from 'zod'
import { configIn } from '../../projects/config-files.js'
import { once } from '../../system/once.js'
import { within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { isImplied } from '../path-arguments.js'
import type { Tool } from '../tool.js'

const reportSchema = once(() => {
  const message = z.object({ message: z.string(), line: z.number().nullish(), identifier: z.string().optional() })
  // PHP writes an empty map as a list.
  return z.object({
    files: z.preprocess(
      (files) => (Array.isArray(files) ? {} : files),
      z.record(z.string(), z.object({ messages: z.array(message) })),
    ),
    errors: z.array(z.string()),
  })
})

const CONFIG_FILES = ['phpstan.neon', 'phpstan.neon.dist', 'phpstan.dist.neon']

function parse(output: ToolOutput): ParsedOutput {
  const json = /^\{"totals".*/m.exec(output.stdout)?.[0]
  if (!json) return brokenBy(output)
  const { files, errors } = reportSchema().parse(JSON.parse(json))
  const problems = Object.entries(files).flatMap(([path, { messages }]) =>
    messages.map(({ message, line, identifier = 'type-error' }) => ({
      path: path.replace(/ \(in context of .*\)$/, ''),
      line: line && line > 0 ? line : undefined,
      rule: identifier,
      message,
    })),
  )
  // With a file that does not parse, or after a crash, it reports nothing else.
  const isPartial =
    problems.some(({ message }) => message.startsWith('Syntax error')) ||
    errors.some((error) => /^(Internal|Child process) error/.test(error))
  return {
    problems: [...problems, ...errors.map((message) => ({ rule: 'phpstan', message }))],
    ...(isPartial && { outcome: { type: 'stopped-early' } }),
  }
}

export const phpstan: Tool = {
  ecosystem: 'php',
  id: 'phpstan',
  kind: 'type-checker',
  program: ['phpstan'],
  install: 'composer require --dev phpstan/phpstan',
  untested: true,
  files: ['*.php'],
  scope: 'project',
  configFiles: [...CONFIG_FILES, 'phpstan-baseline.{neon,php}'],
  packages: ['phpstan/phpstan', 'larastan/larastan', 'nunomaduro/larastan'],
  recognize: ([program, ...args]) =>
    program === 'phpstan' &&
    /^(analy[sz]e$|-|$)/.test(args[0] ?? '') &&
    !args.some((word) => /^(-b|--(generate-baseline|version|pro))\b/.test(word))
      ? args.filter((word) => !/^analy[sz]e$/.test(word))
      : undefined,
  // It refuses to start with no path.
  configure(draft, { tree }) {
    if (!isImplied(draft) || /^\s*paths:/m.test(tree.text(configIn(tree, draft.folder, CONFIG_FILES) ?? '') ?? ''))
      return {}
    const args = ['src', 'app', 'lib'].filter((name) => tree.below(within(draft.folder, name)).length > 0)
    return args.length > 0 || configIn(tree, draft.folder, CONFIG_FILES) ? { args } : undefined
  },
  command: ({ args }) => [
    ...['analyse', '--error-format=json', '--no-progress', '--no-interaction', '--memory-limit=-1'],
    ...wordsWithout(args, /^(-v+|--(no-progress|no-interaction|ansi|debug))$/, /^--(error-format|memory-limit)$/),
  ],
  // It has one result cache for all projects in the temporary folder, which the base's run would share.
  env: ({ cacheFolder }) => ({ TMPDIR: cacheFolder }),
  parse,
}
