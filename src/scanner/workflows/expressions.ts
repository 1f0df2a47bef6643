// What can come out of a `${{ … }}` expression.

export const OPEN = '${{'
/** GitHub refuses a longer expression. */
const LONGEST = 21_000

export function* expressionsIn(text: string): Generator<{ index: number; body: string }> {
  for (let index = text.indexOf(OPEN); index >= 0; ) {
    let [end, quoted] = [index + OPEN.length, false]
    // `}}` inside a string, as in format('{{0}}'), does not close it.
    for (; end < text.length && (quoted || !text.startsWith('}}', end)); end++) if (text[end] === "'") quoted = !quoted
    yield { index, body: text.slice(index + OPEN.length, Math.min(end, index + LONGEST)) }
    index = text.indexOf(OPEN, end)
  }
}

const NAME = String.raw`(?<![\w.*-])[\w.*-]+`
const COMPARISON = '(?:[=!]=|[<>]=?)'
/** Each yields true, false or nothing, whatever text goes in. */
const TESTS = new RegExp(`${NAME}${COMPARISON}${NAME}|!${NAME}|${NAME}&&`, 'g')
const INNERMOST = /(?<![\w.])(\w*)\(([^()]*)\)((?:\.[\w*-]+)*)/g
const MAX_NESTING = 50

/** The context paths whose text the expression can yield, in lower case; `json:` marks one that `toJSON` wrote. */
export function yieldedPaths(body: string): string[] {
  let rest = body
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/\['([\w-]+)'\]/g, '.$1')
    .replace(/'[^']*'/g, '0')
    .replace(/\[[^[\]]*\]/g, '.*')
  const groups: string[][] = []
  const pathsOf = (flat: string): string[] =>
    (flat.replace(TESTS, ',').match(/[\w.*-]+/g) ?? []).flatMap((name) =>
      name.startsWith('__') ? (groups[Number(name.slice(2))] ?? []) : name,
    )
  for (let depth = 0; depth < MAX_NESTING && rest.includes('('); depth++)
    rest = rest.replace(INNERMOST, (_, call: string, inside: string) => {
      const paths = /^(?:contains|startswith|endswith|hashfiles)$/.test(call) ? [] : pathsOf(inside)
      return `__${groups.push(call === 'tojson' ? paths.map((path) => `json:${path}`) : paths) - 1}`
    })
  return pathsOf(rest)
}
