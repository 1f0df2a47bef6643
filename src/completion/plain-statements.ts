// Finds the few plain claims in prose that the gate can check. When in doubt, a statement is no claim.
import MarkdownIt, { type Token } from 'markdown-it'

export type ClaimKind =
  | 'tests-pass'
  | 'old-tests-pass'
  | 'lint-passes'
  | 'build-passes'
  | 'tests-added'
  | 'none-skipped'
  | 'same-behaviour'
  | 'no-new-dependency'

export interface PlainClaim {
  kind: ClaimKind
  /** The sentence that makes it. */
  text: string
}

/** GitHub allows a description 65,536 characters. What follows that in a longer text is not read. */
const MAX_TEXT = 100_000
const MAX_SENTENCE = 300

/** Stands where code or a quotation stood, so that the words around it are not joined into a claim. */
const GAP = '\ufffc'

/** What makes a sentence a question, a plan, a condition, a report of the past, or less than a plain statement. */
const QUALIFIED =
  /\?|\b(will|would|should|could|must|might|may|shall|need|needs|going to|todo|plan|please|ensure|make sure|verify|check that|confirm|if|once|when|unless|until|whether|after|before|previously|except|excluding|apart from|other than|besides|but|however|although|though|only|almost|mostly|most|some|probably|hopefully|likely|seems?|think|believe|assum\w+|expect|unrelated|pre-?existing|locally|on my|intended|said|says|claims?|claimed)\b|'ll\b/i

const ALL = String.raw`(?:(?:all|the|all the|all of the|the full|the whole|the entire) )?(?:\d[\d,]* )?`
const TESTS = '(?:unit )?(?:tests|test suites?)'
const LINT = '(?:lint|linter|linters|linting|lint checks?)'
const BUILD = '(?:build|builds)'
const PASS = `(?:(?:all|still|now|are|is|continues? to) ){0,3}(?:pass|passes|passed|passing|green|succeeds?|succeeded|successful|clean)(?: (?:successfully|cleanly|now))?`
const ITEM = `${ALL}(?:${TESTS}|${LINT}|${BUILD}|type ?checks?|types|formatting|format)`
const SUBJECTS = new RegExp(`^(${ITEM}(?:(?:,| and|, and) ${ITEM})*):? ${PASS}$`)
const I = "(?:(?:i|we|this|it|this (?:pr|change|pull request))(?: have| has|'ve)? )?(?:also )?"
const BEHAVIOUR = '(?:behaviou?r|behaviou?ral|functional|functionality)'

/** Each must match a whole clause. */
const PATTERNS: [ClaimKind, RegExp][] = [
  ['old-tests-pass', new RegExp(`^${ALL}existing ${TESTS} ${PASS}$`)],
  [
    'tests-pass',
    new RegExp(
      `^(?:${ALL}(?:new and existing|existing and new) ${TESTS} ${PASS}|no (?:tests fail|failing tests|test failures))$`,
    ),
  ],
  [
    'build-passes',
    /^(?:it|the project|the code|everything) (?:builds|compiles)(?: (?:successfully|cleanly|without errors))?$/,
  ],
  ['lint-passes', /^(?:there are )?no (?:lint|linter|linting) errors$/],
  [
    'tests-added',
    new RegExp(
      `^${I}(?:added|adds|wrote|written) (?:(?:a|an|new|\\d+|comprehensive|unit|regression|integration) ){0,3}(?:tests?|test cases?)(?: (?:for|that|to cover|covering) .*)?$`,
    ),
  ],
  ['tests-added', /^(?:(?:new|unit|regression) ){0,2}tests (?:(?:were|are|have been) )?added(?: for .*)?$/],
  [
    'none-skipped',
    /^(?:no tests? (?:(?:is|are|was|were|have been) )?(?:skipped|disabled)(?: or \w+)?|(?:there are )?no skipped tests|none (?:is |are |were |was )?skipped|(?:i|we) (?:did not|didn't) skip any tests?)$/,
  ],
  [
    'same-behaviour',
    new RegExp(
      `^(?:(?:there (?:is|are) )?no (?:${BEHAVIOUR} changes?|changes? (?:in|to) ${BEHAVIOUR})|(?:the )?${BEHAVIOUR} (?:(?:is|remains|stays) )?(?:unchanged|the same|preserved)|${I}(?:does not|doesn't) change (?:any |the )?${BEHAVIOUR})$`,
    ),
  ],
  [
    'no-new-dependency',
    new RegExp(
      `^(?:(?:there are |${I}(?:adds|added|introduces) )?no new dependenc(?:y|ies)(?: (?:(?:is|are|was|were) )?(?:added|introduced|needed|required))?|no dependenc(?:y|ies) (?:(?:was|were) )?added|${I}(?:does not|doesn't) add (?:any )?(?:new )?dependencies)$`,
    ),
  ],
]

const SUBJECT_KINDS: [ClaimKind, RegExp][] = [
  ['tests-pass', new RegExp(TESTS)],
  ['lint-passes', new RegExp(LINT)],
  ['build-passes', new RegExp(BUILD)],
]

function kindsIn(sentence: string): ClaimKind[] {
  const plain = sentence
    .toLowerCase()
    .replace(/^[^\p{L}\p{N}\ufffc]+|[^\p{L}\p{N}\ufffc)]+$/gu, '')
    .replace(/ \(\d+\/\d+\)/, '')
  const clauses = [plain, ...plain.split(/, (?:and |with |so )?|; | [-–—] | and | with (?=no )/)]
  return clauses.flatMap((clause) => {
    const subjects = SUBJECTS.exec(clause)?.[1] ?? ''
    return [
      ...PATTERNS.filter(([, pattern]) => pattern.test(clause)),
      ...SUBJECT_KINDS.filter(([, pattern]) => pattern.test(subjects)),
    ].map(([kind]) => kind)
  })
}

function proseOf(children: readonly Token[]): string {
  let struck = false
  const parts = children.map(({ type, content }) => {
    if (type === 's_open' || type === 's_close') struck = type === 's_open'
    if (type === 'code_inline' || type === 'image' || struck) return GAP
    return type === 'text' ? content : type.endsWith('break') ? '\n' : ''
  })
  return parts
    .join('')
    .replaceAll('’', "'")
    .replace(/"[^"]*"|“[^”]*”/g, GAP)
}

/** A heading, or a line that ends in a colon, under which statements are aims and not facts. */
const AIMS =
  /\b(to-?do|next steps?|follow.?ups?|future|goals?|criteria|requirements?|expected|definition of done|how to|before|original prompt|remaining)\b/i

/** Each paragraph's text, without quotations, code, comments, unticked boxes and aims. */
function paragraphsOf(markdown: string): string[] {
  const paragraphs: string[] = []
  const tokens = new MarkdownIt({ html: true }).parse(markdown, {})
  let [quoteDepth, underAims, inAimsList] = [0, false, false]
  for (const [index, { type, level, children }] of tokens.entries()) {
    quoteDepth += Number(type === 'blockquote_open') - Number(type === 'blockquote_close')
    if (type.endsWith('list_close') && level === 0) inAimsList = false
    if (type !== 'inline' || quoteDepth > 0) continue
    const prose = proseOf(children ?? [])
    if (tokens[index - 1]?.type === 'heading_open') [underAims, inAimsList] = [AIMS.test(prose), false]
    else if (!underAims && !inAimsList)
      paragraphs.push(
        prose
          // A line that goes on in lower case was only wrapped.
          .replace(/\n(?=[a-z(])/g, ' ')
          .split('\n')
          .filter((line) => !/^\[ ?\]/.test(line))
          .join('\n'),
      )
    if (level === 1)
      inAimsList = /:\s*$/.test(prose) && (AIMS.test(prose) || QUALIFIED.test(prose.split(/[.!] /).at(-1) ?? ''))
  }
  return paragraphs
}

/** The first claim of each kind. */
export function plainClaimsIn(markdown: string): PlainClaim[] {
  const claims = new Map<ClaimKind, PlainClaim>()
  const lines = paragraphsOf(markdown.slice(0, MAX_TEXT)).flatMap((one) => one.split('\n'))
  for (const sentence of lines.flatMap((line) => line.replace(/^\[[xX]\] */, '').split(/(?<=[.!?]) +/))) {
    if (sentence.length > MAX_SENTENCE || QUALIFIED.test(sentence)) continue
    const text = sentence.replaceAll(GAP, '…').trim()
    for (const kind of kindsIn(sentence.replace(/\s+/g, ' '))) if (!claims.has(kind)) claims.set(kind, { kind, text })
  }
  return [...claims.values()]
}
