// Inputs and flags arrive as text, so a list may be written there as YAML or JSON, or with one item on each line.

/** `[a, b]` and `- a` are YAML. `[slug].py` is a file name. */
const YAML_LIST = /^(\[\s*["'][\s\S]*\]|\[[^[\]]*\]|- [\s\S]*)$/

/** The items of a list that is written as YAML. Any other value comes back as it is. */
export async function fromYamlList(value: unknown): Promise<unknown> {
  const text = typeof value === 'string' ? value.trim() : ''
  if (!YAML_LIST.test(text)) return value
  const { isAlias, isScalar, isSeq, parseDocument } = await import('yaml')
  const { contents, errors } = parseDocument(text, { schema: 'failsafe' })
  if (errors.length > 0 || !isSeq(contents)) return { unreadable: text }
  // YAML takes the glob `*.js` for an alias, and `!dist` for a tag.
  return contents.items.map((item) =>
    isAlias(item) ? `*${item.source}` : isScalar(item) ? `${item.tag ?? ''}${item.value}` : item,
  )
}
