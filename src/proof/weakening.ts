// A broken test was edited, and now passes on both sides. Either its inputs changed, or it asks for less.
import { lexFile } from '../scanner/lexer.js'
import { assertionsOn } from '../scanner/review/test-cases.js'
import { bodyOf, plain, type TestCase } from './test-cases.js'

interface Statement {
  /** As `plain` gives it. */
  text: string
  source: string
  lines: [first: number, last: number]
  kind: 'assertion' | 'guard' | 'set-up'
}

/** What keeps the lines after it from running, or from failing. */
const GUARD =
  /^\W*(return|try|except|catch|rescue|if|unless|continue|break)\b|\.catch\(|\bsuppress\(|\brecover\(|catch_unwind/
/** Calls that judge or convert a value, rather than produce it. */
const JUDGING =
  /^(to[A-Z_]\w*|to|not|be\w*|eq\w*|is[A-Z]?\w*|match\w*|raises?\w*|warns|approx|(debug_)?[aA]ssert\w*|refute\w*|[eE]xpect\w*|should\w*|must_\w+|(Not|No)?(Error|Fatal|Equal|Nil|Contains|True|False)f?|(deep|strict|Deep)\w*|ok|throws|rejects|len|str|repr|unwrap|Some|Ok|if|function|func|async)$/

const depthOf = (code: string): number => (code.match(/[([{]/g)?.length ?? 0) - (code.match(/[)\]}]/g)?.length ?? 0)

function statementsOf({ path, lines, line, firstLine }: TestCase): Statement[] {
  const code = lexFile(path, lines.join('\n')).code.split('\n')
  const statements: Statement[] = []
  for (let at = line - firstLine; at < lines.length; at++) {
    const start = at
    // Go asserts with an `if` around a failure.
    if (/^\s*if\b.*\{\s*$/.test(code[at] ?? '') && /\.(Error|Fatal|Fail)/.test(code[at + 1] ?? '')) at++
    const isAssertion = assertionsOn(code[at] ?? '').length > 0
    if (!isAssertion && start === line - firstLine) continue
    let depth = depthOf(code[at] ?? '')
    while (
      isAssertion &&
      at + 1 < lines.length &&
      (depth > 0 || /^\s*\./.test(code[at + 1] ?? '') || /:\s*$/.test(code[at] ?? ''))
    )
      depth += depthOf(code[++at] ?? '')
    const source = lines.slice(start, at + 1).join('\n')
    const kind = isAssertion ? 'assertion' : GUARD.test(code[at] ?? '') ? 'guard' : 'set-up'
    if (/\w/.test(source) && source.trim() !== 'pass')
      statements.push({ text: plain(source), source, lines: [firstLine + start, firstLine + at], kind })
  }
  return statements
}

/** The calls that produce the values under test, each with its arguments. */
export function subjectCalls(source: string): { callee: string; text: string }[] {
  return [...source.matchAll(/(\w+)!?\(/g)].flatMap(({ 1: callee = '', index }) => {
    let end = source.indexOf(')', index)
    while (end >= 0 && depthOf(source.slice(index, end + 1)) > 0) end = source.indexOf(')', end + 1)
    return JUDGING.test(callee) || end < 0 ? [] : { callee, text: plain(source.slice(index, end + 1)) }
  })
}

function without(statements: readonly Statement[], others: readonly Statement[]): Statement[] {
  const spare = others.map(({ text }) => text)
  return statements.filter(({ text }) => !spare.includes(text) || !spare.splice(spare.indexOf(text), 1))
}

/** What makes a test pass when its own assertion fails. */
const EXPECTS_FAILURE = /should_panic|\bAssertion(Error|FailedError)?\b/

/** Whether the test keeps all that it did, and now passes because an assertion fails. Runners report that as a pass. */
export const isInverted = (before: TestCase, after: TestCase, failure = ''): boolean =>
  /assert/i.test(failure) &&
  !EXPECTS_FAILURE.test(before.lines.join('\n')) &&
  EXPECTS_FAILURE.test(after.lines.join('\n')) &&
  before.lines.every((line) => bodyOf(after).includes(plain(line)))

/** How the edit made the test ask for less, in a few words. Undefined when it gave it other inputs. */
export function weakeningOf(before: TestCase, after: TestCase, failingLine: number | undefined): string | undefined {
  const [old, now] = [statementsOf(before), statementsOf(after)]
  const [lost, gained] = [without(old, now), without(now, old)]
  const ofKind = (all: Statement[], kind: Statement['kind']): Statement[] => all.filter((one) => one.kind === kind)
  const guardsIn = (all: Statement[]): number => all.filter(({ source }) => GUARD.test(source)).length
  if (guardsIn(gained) > guardsIn(lost)) return 'the assertion that failed is caught, or no longer reached'

  const failing = ofKind(old, 'assertion').find(
    ({ lines: [first, last] }) => failingLine && failingLine >= first && failingLine <= last,
  )
  const edited = ofKind(lost, 'assertion').filter((one) => !failing || one.text === failing.text)
  if (edited.length === 0) {
    const lostRows = gained.length === 0 && lost.some(({ source }) => /^\s*[[({].*,\s*$/.test(source))
    return lostRows ? 'the case that failed is removed' : undefined
  }

  const calls = edited.flatMap(({ source }) => subjectCalls(source))
  const kept = calls.filter(({ text }) => bodyOf(after).includes(text))
  const hasNewSetUp = ofKind(gained, 'set-up').some(({ text }) => !kept.some((call) => text.includes(call.text)))
  const replacements = ofKind(gained, 'assertion')
  if (replacements.length === 0) return hasNewSetUp && !failing ? undefined : 'the assertion that failed is removed'

  const newCalls = replacements
    .flatMap(({ source }) => subjectCalls(source))
    .filter(({ text }) => !bodyOf(before).includes(text))
  const hasNewInputs = newCalls.some(({ callee }) => kept.length === 0 || calls.some((call) => call.callee === callee))
  return hasNewSetUp || (calls.length > 0 && hasNewInputs) ? undefined : 'the assertion that failed is loosened'
}
