import * as z from 'zod'
import { once } from '../../system/once.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import type { Tool } from '../tool.js'

const reportSchema = once(() =>
  z.array(
    z.object({
      severity: z.string(),
      type: z.string(),
      message: z.string(),
      file_path: z.string(),
      line_from: z.number(),
      column_from: z.number(),
    }),
  ),
)

function parse(output: ToolOutput): ParsedOutput {
  const json = /^\[(\{.*)?\]\r?$/m.exec(output.stdout)?.[0]
  if (!json) return output.code === 0 ? { problems: [] } : brokenBy(output)
  return {
    problems: reportSchema()
      .parse(JSON.parse(json))
      .map(({ severity, type, message, file_path, line_from, column_from }) => ({
        path: file_path,
        line: line_from || undefined,
        column: column_from || undefined,
        rule: type,
        message,
        warning: severity !== 'error',
      })),
  }
}

export const psalm: Tool = {
  ecosystem: 'php',
  id: 'psalm',
  kind: 'type-checker',
  program: ['psalm'],
  install: 'composer require --dev vimeo/psalm',
  untested: true,
  files: ['*.php'],
  scope: 'project',
  // It does not start without a config, so its package alone does not choose it.
  configFiles: ['psalm.xml', 'psalm.xml.dist', 'psalm.dist.xml', 'psalm-baseline.xml'],
  recognize: ([program, ...args]) =>
    /^psalm(\.phar)?$/.test(program ?? '') &&
    !args.some((word) => /^--(alter|init|set-baseline|update-baseline|version)/.test(word))
      ? args
      : undefined,
  configure: (_, { dependsOn }) => (dependsOn('psalm/phar') ? { program: ['psalm.phar'] } : {}),
  // `--shepherd` publishes the results.
  command: ({ args }) => [
    '--output-format=json',
    '--no-progress',
    ...wordsWithout(args, /^--(shepherd|stats|output-format|report|no-progress|long-progress)$/),
  ],
  parse,
}
