// PHP_CodeSniffer is both checks: what phpcbf can mend is formatting, and the rest is lint.

import * as z from 'zod'
import { configIn } from '../../projects/config-files.js'
import { stringsIn } from '../../projects/documents.js'
import { composerJson } from '../../projects/php/composer.js'
import { once } from '../../system/once.js'
import { quote } from '../../system/shell.js'
import { childrenAt, tryParseXml } from '../../system/xml.js'
import { extensionOf, isInside, within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy, skipped } from '../parsers/free-text.js'
import { argumentsAfter, flagValue, isImplied, narrowedToPaths } from '../path-arguments.js'
import type { Tool } from '../tool.js'

const reportSchema = once(() => {
  const message = z.object({
    message: z.string(),
    source: z.string(),
    line: z.number(),
    column: z.number(),
    fixable: z.boolean(),
  })
  return z.object({ files: z.record(z.string(), z.object({ messages: z.array(message) })) })
})

const RULESETS = ['.phpcs.xml', 'phpcs.xml', '.phpcs.xml.dist', 'phpcs.xml.dist']
const ALL_EXCLUDED = skipped('phpcs excludes the changed files.')

function parse(output: ToolOutput, fixable: boolean): ParsedOutput {
  const { code, report } = output
  if (!report?.trim()) return code === 0 ? { problems: [], outcome: ALL_EXCLUDED } : brokenBy(output)
  const files = Object.entries(reportSchema().parse(JSON.parse(report)).files)
  const all = files.flatMap(([path, { messages }]) => messages.map((message) => ({ path, ...message })))
  const problems = all
    .filter((one) => one.fixable === fixable)
    .map(({ path, line, column, source, message }) => ({
      path,
      line: line || undefined,
      column: column || undefined,
      rule: source,
      message,
      warning: code === 0,
    }))
  if (files.length === 0) return { problems, outcome: ALL_EXCLUDED }
  return { problems, ...(all.length > 0 && { outcome: { type: 'harmless-exit' } }) }
}

const shared = {
  ecosystem: 'php',
  program: ['phpcs'],
  install: 'composer require --dev squizlabs/php_codesniffer',
  files: ['*.{php,inc,module,install,theme,profile,phtml,ctp}'],
  configFiles: RULESETS,
  packages: ['squizlabs/php_codesniffer'],
  hookIds: ['phpcs', 'php-cs'],
  recognize: (argv) =>
    argv.some((word) => /^(-i|--(version|config-\w+))$/.test(word)) ? undefined : argumentsAfter(argv, 'phpcs'),
  configure(draft, { tree }) {
    const { folder } = draft
    const script = stringsIn(composerJson(tree, folder).scripts).find((line) => /(^|[\s/])phpcs(\s|$)/.test(line)) ?? ''
    const narrowed = narrowedToPaths(draft, tree, /^--runtime-set$/)
    const own: string[] = isImplied(draft)
      ? (script.match(/(?<=\s)(--(standard|ignore|exclude|sniffs|\w*-?severity)=[^\s'"]+|-n)(?=\s|$)/g) ?? [])
      : wordsWithout(narrowed.args, /^(-[pqsv]+|--(report[\w-]*|colors|cache))$/)
    const standard = flagValue(own, '--standard')
    const ruleset = standard ? within(folder, standard) : configIn(tree, folder, RULESETS)
    const rules = tryParseXml(tree.text(ruleset ?? ''))
    const declared = childrenAt(rules, 'arg').find(({ attributes }) => attributes.name === 'extensions')?.attributes
      .value
    const extensions = (flagValue(own, '--extensions') ?? declared ?? 'php,inc')
      .split(',')
      .map((one) => `.${one.split('/')[0]}`)
    // Naming files overrides the ruleset's own list of them.
    const listed =
      narrowed.args.length < draft.args.length ? [] : childrenAt(rules, 'file').map(({ text }) => within(folder, text))
    return {
      ...narrowed,
      // With no ruleset it would hold the project to PEAR's style, which hardly any follows.
      args: ruleset ? own : [...own, '--standard=PSR12'],
      takes: (path) =>
        narrowed.takes(path) &&
        extensions.includes(extensionOf(path)) &&
        (listed.length === 0 || listed.some((place) => isInside(path, place))),
    }
  },
  command: ({ args, files, report }) => ['-q', '--no-cache', `--report-json=${report}`, ...args, ...files],
} satisfies Partial<Tool>

export const phpcsFixable: Tool = {
  ...shared,
  id: 'phpcs-fixable',
  name: 'phpcs fixable',
  kind: 'formatter',
  fix: ({ args, files, environment }) =>
    [...(environment.find('phpcbf') ?? ['phpcbf']), '--no-cache', ...args, ...files]
      .map((word) => quote(word))
      .join(' '),
  parse: (output) => parse(output, true),
}

export const phpcs: Tool = { ...shared, id: 'phpcs', kind: 'linter', parse: (output) => parse(output, false) }
