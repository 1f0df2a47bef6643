import { Document, isMap, isScalar, visit } from 'yaml'

/** It stands above the key at this path. */
export type Comment = [path: string[], text: string]

/** YAML as a person would write it: short lists on one line, and an empty line between the entries of these maps. */
export function yamlOf(value: unknown, spaced: readonly string[][], comments: readonly Comment[] = []): string {
  const document = new Document(value, { aliasDuplicateObjects: false })
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every((item) => isScalar(item) && /^\S{0,30}$/.test(String(item.value)))
    },
  })
  const keysIn = (path: readonly string[]) => {
    const map = document.getIn(path)
    return isMap(map) ? map.items.flatMap(({ key }) => (isScalar(key) ? key : [])) : []
  }
  for (const key of spaced.flatMap((path) => keysIn(path).slice(1))) key.spaceBefore = true
  for (const [path, comment] of comments)
    for (const key of keysIn(path.slice(0, -1))) if (key.value === path.at(-1)) key.commentBefore = ` ${comment}`
  return document.toString({ lineWidth: 0, singleQuote: true, flowCollectionPadding: false, nullStr: '' })
}
