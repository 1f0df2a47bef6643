import { isUtf8 } from 'node:buffer'
import { join } from 'node:path'
import { readRegularFile } from '../change/snapshot.js'
import { statOf } from '../system/files.js'

/** A file's bytes, one for each character, so that they compare exactly and survive JSON. Null: there is no file. */
export type Content = string | null

/** A file as it was, and as a command made it or would make it. */
export interface Rewrite {
  path: string
  before: Content
  after: Content
}

/** Undefined for what cannot be read as a file: a link, a folder, or a file past the size limit. */
export function contentOf(root: string, path: string): Content | undefined {
  const file = join(root, path)
  return statOf(file) ? readRegularFile(file)?.toString('latin1') : null
}

export const bytesOf = (content: Content): Buffer => Buffer.from(content ?? '', 'latin1')

/** With the byte-order mark and the line ends. It is exact only where `isText` holds. */
export const textsOf = ({ before, after }: Rewrite): { before: string; after: string } => ({
  before: bytesOf(before).toString(),
  after: bytesOf(after).toString(),
})

/** Whether a patch or a suggestion, which are UTF-8, can carry it. */
export const isText = ({ before, after }: Rewrite): boolean => isUtf8(bytesOf(before)) && isUtf8(bytesOf(after))

export const reversed = ({ path, before, after }: Rewrite): Rewrite => ({ path, before: after, after: before })

/** How these files of a tree differ from what `originalOf` gives. One with an unknown side is left out. */
export const rewritesOf = (
  root: string,
  paths: readonly string[],
  originalOf: (path: string) => Content | undefined,
): Rewrite[] =>
  paths.flatMap((path) => {
    const [before, after] = [originalOf(path), contentOf(root, path)]
    return before === undefined || after === undefined || before === after ? [] : { path, before, after }
  })
