import { XMLParser, XMLValidator } from 'fast-xml-parser'

export interface XmlElement {
  name: string
  attributes: Readonly<Record<string, string>>
  children: readonly XmlElement[]
  /** Its own text and CDATA, trimmed, without its children's. */
  text: string
}

type Parsed = Record<string, unknown>

const TEXT = '#text'
const CDATA = '#cdata'
const ATTRIBUTES = ':@'
/** Keeps names such as `constructor` and `__proto__` away from the parser's objects. */
const PREFIX = '@'

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: PREFIX,
  cdataPropName: CDATA,
  removeNSPrefix: true,
  ignorePiTags: true,
  parseTagValue: false,
  trimValues: false,
  // Its own decoding stops at a count that large reports pass, and expands what a DOCTYPE declares.
  processEntities: false,
})

const NAMED: Readonly<Record<string, string>> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }

const decoded = (text: string): string =>
  text.replace(/&(?:#x([\da-fA-F]+)|#(\d+)|(lt|gt|amp|quot|apos));/g, (whole, hex, decimal, name) => {
    if (name) return NAMED[name] ?? whole
    const code = hex ? Number.parseInt(hex, 16) : Number(decimal)
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole
  })

function textOf(node: Parsed): string {
  if (CDATA in node) return (node[CDATA] as Parsed[]).map((part) => part[TEXT]).join('')
  return TEXT in node ? decoded(String(node[TEXT])) : ''
}

const toElements = (nodes: readonly Parsed[]): XmlElement[] =>
  nodes.flatMap((node) => {
    const name = Object.keys(node).find((key) => key !== ATTRIBUTES)
    if (name === undefined || name === TEXT || name === CDATA) return []
    const content = node[name] as Parsed[]
    const attributes = Object.entries(node[ATTRIBUTES] ?? {}).map(([key, value]) => [
      key.slice(PREFIX.length),
      decoded(String(value)),
    ])
    return {
      name,
      attributes: Object.fromEntries(attributes),
      children: toElements(content),
      text: content.map(textOf).join('').trim(),
    }
  })

/** The root element. Throws on anything but well-formed XML, so that a report cut short is never read as clean. */
export function parseXml(xml: string): XmlElement {
  const text = xml.trimStart()
  const verdict = XMLValidator.validate(text)
  if (verdict !== true) throw new Error(`invalid XML at line ${verdict.err.line}: ${verdict.err.msg}`)
  const [root] = toElements(parser.parse(text))
  if (!root) throw new Error('invalid XML: no element')
  return root
}

/** For manifests, where a broken one is its own tool's to report. */
export function tryParseXml(xml: string | undefined): XmlElement | undefined {
  try {
    return xml === undefined ? undefined : parseXml(xml)
  } catch {
    return undefined
  }
}

/** The elements reached by following these names down, one level each. */
export const childrenAt = (element: XmlElement | undefined, ...names: string[]): XmlElement[] =>
  names.reduce(
    (level, name) => level.flatMap(({ children }) => children.filter((child) => child.name === name)),
    element ? [element] : [],
  )

/** Every element of that name at any depth, the given one included, in document order. */
export const descendants = (element: XmlElement, name: string): XmlElement[] => [
  ...(element.name === name ? [element] : []),
  ...element.children.flatMap((child) => descendants(child, name)),
]
