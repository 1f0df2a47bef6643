// The small forms inside a report's sections: fields, list items, paths, issues and figures.
import { parseWith } from '../projects/documents.js'
import type { Evidence, Issue } from '../types/completion.js'
import { SEVERITIES, type Severity } from '../types/finding.js'
import type { Line } from './blocks.js'

/** Longer than any path or sentence; it bounds the work on one line. */
const MAX_LINE = 4000
const BULLET = /^(\s*)(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\]\s+)?(\S.*)$/s
const FIELD = /^(?:[-*+•]\s+)?[\W_]{0,8}([a-z][a-z _-]{0,30}?)[*_]{0,2}(?: ?\([^()]*\)[*_]{0,2})? ?:(?:\*\*|__)?(.*)$/is
const NOTHING = /^[(_*]*(none|n\/a|nothing|no (new )?(files|issues|gaps)[\w ]*)[)_*.]*($|\s+[-–—(])/i
const TICK = /[\u2713\u2714\u2705\u2717\u2718\u274c\u2611]/
const LEADING_TICK = new RegExp(`^${TICK.source}\ufe0f?\\s*`)
const EXTENSION = /\.[a-z][\w-]{0,11}$/i
const LINES = /^(?::|#L)(\d+)(?:[-–:,]L?\d+)*/

export interface Field extends Line {
  /** In lower case, letters only. */
  name: string
}

/** Lines such as `- **Type Check:** PASS`. */
export const fieldsOf = (lines: readonly Line[]): Field[] =>
  lines.flatMap(({ text, number }) => {
    const [, label, value = ''] = FIELD.exec(text.slice(0, MAX_LINE).trim()) ?? []
    return label ? [{ name: label.replace(/[ _-]/g, '').toLowerCase(), text: value.trim(), number }] : []
  })

export interface ListItem extends Line {
  /** Indented under another item, or not bulleted at all. */
  loose: boolean
}

/** A section's lines without their bullets. `NONE` is no item. */
export function itemsOf(lines: readonly Line[]): ListItem[] {
  let margin = Number.POSITIVE_INFINITY
  return lines.flatMap(({ text, number }) => {
    const [, indent, item = text.trim()] = BULLET.exec(text.slice(0, MAX_LINE)) ?? []
    margin = Math.min(margin, indent?.length ?? margin)
    const loose = indent === undefined || indent.length > margin + 1
    return item === '' || NOTHING.test(item) ? [] : [{ text: item.slice(0, MAX_LINE), number, loose }]
  })
}

interface PathMention {
  path: string
  line?: number
  rest: string
  /** Its end was marked, so it is a path whatever it looks like. */
  quoted: boolean
}

function withLineNumber(path: string, rest: string, quoted: boolean): PathMention {
  const at = path.search(/(:|#L)\d[\d–:,L-]*$/)
  const [name, after] = at > 0 ? [path.slice(0, at), path.slice(at) + rest] : [path, rest]
  const [mark = '', line] = LINES.exec(after) ?? []
  return { path: name, line: line ? Number(line) : undefined, rest: after.slice(mark.length), quoted }
}

function barePath(text: string): string {
  const whole = text.split(TICK)[0]?.trimEnd() ?? ''
  // The first word with an extension or a line number ends the path, whatever spaces and brackets come before it.
  const named = /^.*?(\.[a-z][\w-]{0,11}(:\d[\d–:,-]*)?|:\d+)(?=[:,]?(\s|$))/is.exec(whole)?.[0]
  const beforeRemark = whole.split(/\s[-–—(]|:\s/)[0]?.trimEnd() ?? ''
  const inName = named && /^ \(\d+\)\.\S+$/.test(named.slice(beforeRemark.length))
  return named && (named.length <= beforeRemark.length || inName) ? named : beforeRemark
}

/** The path that a text starts with. */
function leadingPath(item: string): PathMention {
  const text = item.replace(LEADING_TICK, '').replace(/^\*\*(.+?):?\*\*/s, '$1')
  const [json = ''] = /^"(?:[^"\\]|\\.)*"/.exec(text) ?? []
  const exact = parseWith(JSON.parse, json) as string | undefined
  if (exact) return { ...withLineNumber('', text.slice(json.length), true), path: exact }
  const [marked, ...names] = /^(?:`([^`]+)`|\[`?([^\]`]+)`?\]\([^)]*\)(?=[\s:]|$)|[“"]([^”"]+)[”"])/.exec(text) ?? []
  if (marked) return withLineNumber(names.join('').replaceAll('\\', '/'), text.slice(marked.length), true)
  const path = barePath(text)
  return withLineNumber(path.replace(/\\(?=[_*[\]])/g, '').replaceAll('\\', '/'), text.slice(path.length), false)
}

const looksLikePath = ({ path, line, quoted }: PathMention): boolean =>
  quoted || line !== undefined || EXTENSION.test(path) || (path !== '' && !/\s|:$/.test(path))

/** The paths that an item of a file list names: usually one, and none for a remark. */
export function pathsOf({ text, loose }: ListItem): string[] {
  const paths: string[] = []
  for (let rest = text; ; ) {
    const place = leadingPath(rest)
    const isFile = EXTENSION.test(place.path) && (place.quoted || !/\s/.test(place.path))
    const isLabel = !isFile && /:(\*\*)?$/.test(text)
    if (isLabel || !(loose || paths.length > 0 ? isFile : looksLikePath(place))) return paths
    paths.push(place.path)
    const [separator] = /^(,\s*|,?\s+and\s+)/.exec(place.rest) ?? []
    if (!separator) return paths
    rest = place.rest.slice(separator.length)
  }
}

const TAG = /^[*_]*\[(critical|high|medium|low|must[_ ]fix|should[_ ]fix)\][*_]*:?\s*/i

/** `[CRITICAL] path:line - text`. Without a tag, it has the severity of its section. */
export function issueOf(item: string, section: { severity?: Severity; must_fix: boolean }): Issue {
  const tags: string[] = []
  let text = item
  for (let tag = TAG.exec(text); tag; tag = TAG.exec(text)) {
    tags.push(tag[1]?.toLowerCase() ?? '')
    text = text.slice(tag[0].length)
  }
  const tagged = SEVERITIES.find((severity) => tags.includes(severity))
  const rating = {
    severity: tagged ?? (tags.some((tag) => tag.startsWith('should')) ? 'medium' : section.severity),
    must_fix: tags.length > 0 ? tags.some((tag) => /^(critical|high|must)/.test(tag)) : section.must_fix,
  }
  const place = leadingPath(text)
  const [separator] = /^\s*([-–—:]\s*|$)/.exec(place.rest) ?? []
  const oneWord = !/\s/.test(place.path)
  const isPlace =
    place.line !== undefined
      ? oneWord || separator !== undefined
      : looksLikePath(place) &&
        (separator !== undefined ? oneWord || place.rest !== '' : oneWord && place.path.includes('/'))
  if (!isPlace || text.startsWith('(no file)')) return { ...rating, text: text.replace(/^\(no file\) -\s*/, '') }
  return { ...rating, path: place.path, line: place.line, text: place.rest.slice(separator?.length).trim() }
}

const NUMBER = String.raw`(?<![\d.,])(\d{1,3}(?:[, ]\d{3})+|\d+(?:\.\d+)?)`

/** The number at `#` in the first of the patterns that matches. */
export function figure(text: string, ...patterns: string[]): number | undefined {
  if (!/\d/.test(text)) return undefined
  for (const pattern of patterns) {
    const found = new RegExp(pattern.replace('#', NUMBER), 'i').exec(text)?.[1]
    if (found) return Number(found.replace(/[, ]/g, ''))
  }
  return undefined
}

const RESULTS = [
  ['PASS', /^(pass(ed|ing|es)?|ok|success(ful)?|clean|all (tests )?pass(ed|ing))\b/i],
  ['FAIL', /^fail(ed|ing|s|ure)?\b/i],
  ['SKIPPED', /^(skip(ped)?|not run|n\/a)\b/i],
] as const

/** `PASS (0 warnings)`, or `31 passing, 0 failing, 88% coverage`. */
export function evidenceOf(value: string): Evidence {
  const text = value.replace(/[*_`]/g, '').replace(/(?<=\d),(?=\d\d?\s*%)/, '.')
  const words = text.replace(/^\W+/, '')
  return {
    result: RESULTS.find(([, pattern]) => pattern.test(words))?.[0],
    errors: figure(text, '# errors?'),
    warnings: figure(text, '# warnings?'),
    passing: figure(
      text,
      '# ?(?:/|of) ?[\\d,]+\\s+(?:tests?\\s+)?pass',
      '#\\s+(?:tests?\\s+)?pass',
      'pass(?:ed|ing): #',
    ),
    failing: figure(text, '#\\s+(?:tests?\\s+)?fail', 'fail(?:ed|ing): #'),
    coverage: figure(text, '# ?%\\s+(?:\\w+ )?cov', 'coverage:? #'),
  }
}
