import type { Parser, TreeCursor } from 'web-tree-sitter'
import { memoize } from '../../system/once.js'
import { MAX_CHARACTERS, MAX_NESTING, MAX_SYNTAX_NODES, PastLimit, startClock, tooSlow } from './limits.js'

/** A node of the syntax tree, copied out of WebAssembly. Comments and tokens that fill no field are left out. */
export interface Syntax {
  type: string
  field: string | undefined
  start: number
  end: number
  children: Syntax[]
  /** The whole file's text. */
  source: string
}

export interface SyntaxTree {
  root: Syntax
  errors: number
}

const LEAF: Syntax[] = []
const COMMENTS = new Set(['comment', 'line_comment', 'block_comment'])

/** Kinds that never have children, and are half of all nodes. */
const WORD =
  /^(?:(?:property_|field_|type_)?identifier|integer|number|string_start|string_end|string_fragment|constant|simple_symbol)$/

interface SyntaxKind {
  type: string
  isNamed: boolean
  isComment: boolean
  isWord: boolean
}

/** By a grammar's number for the kind. Every question to the cursor crosses into WebAssembly, so each is asked once. */
const kindsFor = memoize((_parser: Parser) => new Map<number, SyntaxKind>())

function kindAt(cursor: TreeCursor): SyntaxKind {
  const type = cursor.nodeType
  return { type, isNamed: cursor.nodeIsNamed, isComment: COMMENTS.has(type), isWord: WORD.test(type) }
}

function copyTree(cursor: TreeCursor, kinds: Map<number, SyntaxKind>, source: string, broken: boolean): SyntaxTree {
  const root: Syntax = { type: cursor.nodeType, field: undefined, start: 0, end: cursor.endIndex, children: [], source }
  const parents = [root]
  let errors = root.type === 'ERROR' ? 1 : 0
  let count = 0
  // Long chains such as `a + b + c …` or `else if` nest one level a link, and get more room than brackets do.
  const depths = [0]
  for (let more = cursor.gotoFirstChild(); more; ) {
    const parent = parents[parents.length - 1] as Syntax
    const field = cursor.currentFieldName ?? undefined
    if (broken && (cursor.nodeIsMissing || cursor.nodeType === 'ERROR')) errors++
    const id = cursor.nodeTypeId
    if (!kinds.has(id)) kinds.set(id, kindAt(cursor))
    const { type, isNamed, isComment, isWord } = kinds.get(id) as SyntaxKind
    if ((isNamed || field !== undefined) && !isComment) {
      if (++count > MAX_SYNTAX_NODES) throw new PastLimit(`it has more than ${MAX_SYNTAX_NODES} syntax nodes`)
      const node: Syntax = { type, field, start: cursor.startIndex, end: cursor.endIndex, children: LEAF, source }
      parent.children.push(node)
      if (!isWord && cursor.gotoFirstChild()) {
        const depth = (depths[depths.length - 1] as number) + (type === parent.type && field ? 0.25 : 1)
        if (depth > MAX_NESTING) throw new PastLimit(`it is nested more than ${MAX_NESTING} levels deep`)
        node.children = []
        parents.push(node)
        depths.push(depth)
        continue
      }
    }
    while (more && !cursor.gotoNextSibling()) {
      parents.pop()
      depths.pop()
      more = parents.length > 0 && cursor.gotoParent()
    }
  }
  return { root, errors }
}

/** Throws PastLimit for a text that is too large, too deep or too slow. */
export function parse(parser: Parser, text: string, preprocessed = text): SyntaxTree {
  if (text.length > MAX_CHARACTERS) throw new PastLimit(`it is longer than ${MAX_CHARACTERS} characters`)

  const tree = parser.parse(preprocessed, null, { progressCallback: startClock() })
  if (!tree) {
    parser.reset()
    throw tooSlow()
  }
  const cursor = tree.walk()
  try {
    return copyTree(cursor, kindsFor(parser), text, tree.rootNode.hasError)
  } finally {
    cursor.delete()
    tree.delete()
  }
}
