import { parseWith, stringsIn, valueAt } from '../../projects/documents.js'
import { quote } from '../../system/shell.js'
import { within } from '../../types/paths.js'
import type { TargetReader } from './target-reader.js'

/** The lines of a script in composer.json. `@name` calls another script. */
export const readComposer: TargetReader = ({ args, folder, env, tree }) => {
  const [name = '', ...rest] = /^run(-script)?$/.test(args[0] ?? '') ? args.slice(1) : args
  const lines = stringsIn(valueAt(parseWith(JSON.parse, tree.text(within(folder, 'composer.json'))), 'scripts', name))
  const added = rest.filter((word) => word !== '--').map((word) => quote(word, 'linux'))
  if (lines.length === 0 || lines.some((line) => /^@putenv|^(?!Composer\\Config::)[\w\\]+::\w+$/.test(line)))
    return undefined
  return lines
    .filter((line) => !line.startsWith('Composer\\'))
    .map((line) => [line.replace(/^@(?=php |composer )/, '').replace(/^@/, 'composer '), ...added].join(' '))
    .map((script) => ({ script, folder, env, target: name }))
}
