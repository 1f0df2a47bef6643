// Rust keeps unit tests and doc tests in the file that they test, so the two sides of a change are mixed item by item.
import { parserFor } from '../../scanner/flow/grammars.js'
import { parse, type Syntax } from '../../scanner/flow/parse.js'
import { orNothing } from '../../system/files.js'

interface Item {
  node: Syntax
  /** The comments and attributes before it. */
  lead: string
  /** Tells it from its siblings, such as `function_item add` or `impl_item Display Sum`. */
  key: string
  isTest: boolean
}

const TEST_ATTRIBUTE =
  /^#\[\s*(cfg\(\s*(all\((?:[^()]*,)?\s*)?(doc)?test\b|([\w:]+::)?(test|rstest|test_case|quickcheck)\b)/
const ONLY_TESTS = /(^|\/)tests\/|(^|[/_])tests?\.rs$/
const OUTER_DOCS = /^[ \t]*\/\/\/.*\n/gm
const INNER_DOCS = /^[ \t]*\/\/!.*\n/gm

const textOf = ({ source, start, end }: Syntax): string => source.slice(start, end)
const bodyOf = (node: Syntax): Syntax | undefined => node.children.find(({ type }) => type === 'declaration_list')

/** The items of a file, or between the braces of a module, an `impl` or a trait. */
function itemsOf(container: Syntax): Item[] {
  const items: Item[] = []
  const seen = new Map<string, number>()
  let from = container.type === 'declaration_list' ? container.start + 1 : 0
  let isTest = false
  for (const node of container.children) {
    if (node.type === 'attribute_item') {
      isTest ||= TEST_ATTRIBUTE.test(textOf(node))
      continue
    }
    const names = node.children.filter(({ field = '' }) => ['name', 'trait', 'type'].includes(field)).map(textOf)
    const name = [node.type, isTest, ...names].join(' ')
    seen.set(name, (seen.get(name) ?? 0) + 1)
    items.push({ node, lead: container.source.slice(from, node.start), key: `${name} ${seen.get(name)}`, isTest })
    from = node.end
    isTest = false
  }
  return items
}

/** The other side's docs, if either side's have an example in them. */
function docsFor(own: string, other: string, pattern: RegExp): string {
  const [ours, theirs] = [own, other].map((text) => (text.match(pattern) ?? []).join(''))
  return (`${ours}${theirs}`.includes('```') ? theirs : ours) ?? ''
}

function mixed(code: Syntax, tests: Syntax | undefined): string {
  const [ours, theirs] = [itemsOf(code), tests ? itemsOf(tests) : []]
  const twins = new Map(theirs.map((item) => [item.key, item]))
  const leads = (items: readonly Item[]): string => items.map(({ lead }) => lead).join('\n')

  const kept = ours
    .filter(({ isTest }) => !isTest)
    .map(({ node, lead, key }) => {
      const twin = twins.get(key)
      const docs = docsFor(lead, twin?.lead ?? lead, OUTER_DOCS)
      const body = bodyOf(node)
      const text = body
        ? `${node.source.slice(node.start, body.start)}{${mixed(body, twin && bodyOf(twin.node))}}`
        : textOf(node)
      return `${docs && `\n${docs}`}${lead.replace(INNER_DOCS, '').replace(OUTER_DOCS, '')}${text}`
    })
  const laid = theirs
    .filter(({ isTest }) => isTest)
    .map(({ node, lead }) => `\n${lead.replace(INNER_DOCS, '')}${textOf(node)}`)
  const innerDocs = docsFor(leads(ours), leads(tests ? theirs : ours), INNER_DOCS)
  return `${innerDocs}${[...kept, ...laid].join('')}\n`
}

/** Undefined when a version does not parse, or is past the scanner's limits. */
export async function withTestsOf({
  path,
  code,
  tests,
}: {
  path: string
  code: string
  tests: string
}): Promise<string | undefined> {
  if (!path.endsWith('.rs')) return undefined
  if (ONLY_TESTS.test(path) || /^#!\[cfg\(test\)\]/m.test(tests)) return tests
  const parser = await parserFor('rust')
  const [ours, theirs] = [code, tests].map((text) => orNothing(() => parse(parser, text)))
  if (!ours || !theirs || ours.errors + theirs.errors > 0) return undefined
  const result = mixed(ours.root, theirs.root)
  // Where the tests are the same, the file stays as it is.
  return result === mixed(ours.root, ours.root) ? code : result
}
