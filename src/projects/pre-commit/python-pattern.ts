/** A character class, an escape, or what verbose mode ignores. */
const VERBOSE_TOKEN = /(\[\^?\]?(?:\\.|[^\]\\])*\]|\\.)|#[^\n]*|\s+/gs
const ANCHORS: Readonly<Record<string, string>> = { '\\A': '^', '\\Z': '$', '\\z': '$' }

/** A regular expression in Python's spelling. Undefined when JavaScript has no equal of it. */
export function pythonPattern(pattern: string): RegExp | undefined {
  const [inline = '', flags = ''] = /^\s*\(\?([aimsux]+)\)/.exec(pattern) ?? []
  const body = pattern.slice(inline.length)
  const source = (flags.includes('x') ? body.replace(VERBOSE_TOKEN, '$1') : body)
    .replaceAll('(?P<', '(?<')
    .replace(/\(\?P=(\w+)\)/g, '\\k<$1>')
    .replace(/\\./g, (escaped) => ANCHORS[escaped] ?? escaped)
  try {
    return new RegExp(source, flags.replace(/[aux]/g, ''))
  } catch {
    return undefined
  }
}
