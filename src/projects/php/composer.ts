import { within } from '../../types/paths.js'
import { parseWith, tableOf } from '../documents.js'
import { perTree } from '../remember.js'

export const composerJson = perTree((tree, folder) =>
  tableOf(parseWith(JSON.parse, tree.text(within(folder, 'composer.json')))),
)
