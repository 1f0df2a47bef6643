import * as z from 'zod'
import { configIn } from '../../projects/config-files.js'
import { once } from '../../system/once.js'
import { within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import { type ParsedOutput, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { flagValue, narrowedToPaths } from '../path-arguments.js'
import type { Call, Tool } from '../tool.js'

const reportSchema = once(() => {
  const file = z.union([z.object({ name: z.string() }), z.object({ path: z.string() })])
  return z.object({ files: z.array(file).default([]) })
})

const CONFIG_FILES = ['.php-cs-fixer.php', '.php-cs-fixer.dist.php']
const REPLACED = /^(-v+|--(dry-run|diff|ansi|verbose|quiet|stop-on-violation))$/

/** The JSON report of PHP-CS-Fixer, and of the tools that are built on it. */
export function parseFixerReport(output: ToolOutput, name: string): ParsedOutput {
  const json = /^\{.*\}\r?$/m.exec(output.stdout)?.[0]
  const files = json ? reportSchema().parse(JSON.parse(json)).files : []
  if (!json || (files.length === 0 && output.code !== 0))
    return brokenBy({ ...output, stdout: json ? '' : output.stdout })
  const message = `Not formatted as ${name} would format it.`
  return {
    problems: files.map((file) => ({ path: 'name' in file ? file.name : file.path, rule: UNFORMATTED, message })),
  }
}

const fix = ({ args, files }: Call): string[] => [
  'fix',
  '--using-cache=no',
  '--no-interaction',
  ...args,
  '--',
  ...files,
]

export const phpCsFixer: Tool = {
  ecosystem: 'php',
  id: 'php-cs-fixer',
  kind: 'formatter',
  group: 'php-layout',
  program: ['php-cs-fixer'],
  install: 'composer require --dev friendsofphp/php-cs-fixer',
  untested: true,
  files: ['*.php'],
  configFiles: CONFIG_FILES,
  packages: ['friendsofphp/php-cs-fixer', 'php-cs-fixer/shim'],
  hookIds: ['php-cs-fixer'],
  recognize: ([program, verb, ...args]) =>
    program === 'php-cs-fixer' && (verb === 'fix' || verb === 'check') ? args : undefined,
  configure(draft, { tree }) {
    const narrowed = narrowedToPaths(draft, tree, /^--config$/)
    const own = wordsWithout(
      narrowed.args,
      REPLACED,
      /^--(config|format|using-cache|cache-file|path-mode|show-progress)$/,
    )
    const config = flagValue(draft.args, '--config') ?? configIn(tree, draft.folder, CONFIG_FILES)?.split('/').at(-1)
    // It takes several files only with a config, whose finder a named file escapes unless the two are intersected.
    if (!config) return { ...narrowed, args: own, scope: 'each' }
    const hasFinder = /->\s*(in|append)\(/.test(tree.text(within(draft.folder, config)) ?? '')
    return { ...narrowed, args: [...own, `--config=${config}`, ...(hasFinder ? ['--path-mode=intersection'] : [])] }
  },
  command: (call) => fix({ ...call, args: [...call.args, '--dry-run', '--format=json'] }),
  fix,
  parse: (output) => parseFixerReport(output, 'PHP-CS-Fixer'),
}
