// Finds a file's imports by their look. It may find one too many, as in a comment, which costs only time.
import { folderOf, within } from '../../types/paths.js'
import type { Tree } from '../language.js'

export const SOURCE_FILE = /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/

const IMPORT = /\b(?:from|import|require)\s{0,20}\(?\s{0,20}["'`]([^"'`\n]{1,500})["'`]/g
const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.json', '.vue', '.d.ts']

export const importsIn = (text: string): string[] => Array.from(text.matchAll(IMPORT), ([, name = '']) => name)

export const isRelative = (name: string): boolean => /^\.\.?(\/|$)/.test(name)

/** The file of the tree that a relative import names. TypeScript writes `./a.js` for `a.ts`. */
export function resolveImport(tree: Tree, importer: string, name: string): string | undefined {
  const path = within(folderOf(importer), name.replace(/\?.*/, ''))
  const stems = [path, path.replace(/\.[cm]?jsx?$/, ''), within(path, 'index')]
  return [path, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))].find((one) =>
    tree.has(one),
  )
}

/** The package that an import such as `@scope/name/part` names. */
export const packageOf = (name: string): string => /^(@[^/]+\/)?[^/]*/.exec(name)?.[0] ?? name
