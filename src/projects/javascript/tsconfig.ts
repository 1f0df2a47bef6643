import { parse } from 'jsonc-parser'
import { folderOf, within } from '../../types/paths.js'
import { listOf, parseWith, stringsIn, tableOf, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'

export interface Tsconfig {
  /** Paths of the configs that it refers to. */
  references: readonly string[]
  /** It says which files it covers. One that does not, beside other packages, is only there to be extended. */
  namesFiles: boolean
  /** It has references and no files, so that checking it alone checks nothing. */
  isSolution: boolean
}

export const tsconfigAt = perTree((tree: Tree, path: string): Tsconfig => {
  const text = tree.text(path)
  // Most are plain JSON, which is read many times faster.
  const { references, files, include } = tableOf(parseWith(JSON.parse, text) ?? parseWith(parse, text))
  const targets = listOf(references).flatMap((reference) => stringsIn(valueAt(reference, 'path')))
  const namesFiles = files !== undefined || include !== undefined
  return {
    references: targets.map((target) =>
      within(folderOf(path), target.endsWith('.json') ? target : `${target}/tsconfig.json`),
    ),
    namesFiles,
    isSolution: targets.length > 0 && namesFiles && listOf(files).length + listOf(include).length === 0,
  }
})
