// Reads a Makefile's variables and rules. What depends on a command's output is marked as unknown.
import { orNothing } from '../../system/files.js'
import { expand, indexOutside, isDynamic, type MakeVariable, wordsOf } from './make-expand.js'

export interface Rule {
  prerequisites: string[]
  recipe: string[]
  /** Its own variables, as lines such as `FLAGS += -race`. Its prerequisites inherit them. */
  assignments: string[]
  /** Some part of it stands under a condition that cannot be decided, or cannot be expanded. */
  isUnknown: boolean
}

export interface MakeScope {
  variables: Map<string, MakeVariable>
  exported: Set<string>
  /** Set on the command line, which the Makefile cannot change without `override`. */
  fixed: ReadonlySet<string>
}

const MAX_LINES = 20_000
const ASSIGNMENT = /^((?:(?:export|override)\s+)*)([^\s:=+?!]+)\s*(:{0,3}|[+?!])=\s*(.*)$/s

/** False if the line is no assignment. */
export function assign(line: string, { variables, exported, fixed }: MakeScope, isCertain = true): boolean {
  const [, keywords = '', name, operator, raw = ''] = ASSIGNMENT.exec(line) ?? []
  if (name === undefined) return false
  const old = variables.get(name)
  if (keywords.includes('export')) exported.add(name)
  if ((fixed.has(name) && !keywords.includes('override')) || (operator === '?' && old)) return true
  const isExpanded = operator === '+' ? (old?.isExpanded ?? false) : /[:!]/.test(operator ?? '')
  const added = isExpanded ? orNothing(() => expand(operator === '!' ? `$(shell ${raw})` : raw, variables)) : raw
  const parts = operator === '+' && old ? [old.value, added] : [added]
  variables.set(name, { value: isCertain && !parts.includes(undefined) ? parts.join(' ') : undefined, isExpanded })
  return true
}

/** Undefined: only a run of make can tell. */
function holds(keyword: string, condition: string, { variables }: MakeScope): boolean | undefined {
  const isNegated = keyword.startsWith('ifn')
  const comma = indexOutside(condition, ',', 1)
  const sides = keyword.endsWith('def')
    ? [`$(${condition})`, '']
    : condition.startsWith('(')
      ? [condition.slice(1, comma), condition.slice(comma + 1, -1)]
      : [...condition.matchAll(/(["'])(.*?)\1/g)].map(([, , side = '']) => side)
  const values = orNothing(() => sides.map((side) => expand(side, variables).trim()))
  if (!values || values.some(isDynamic)) return undefined
  return (values[0] === values[1]) !== (keyword.endsWith('def') !== isNegated)
}

const not = (value: boolean | undefined): boolean | undefined => (value === undefined ? value : !value)
const all = (values: readonly (boolean | undefined)[]): boolean | undefined =>
  values.includes(false) ? false : values.includes(undefined) ? undefined : true

/** The rules by target, in the order of the file. `read` gives the text of a file that it includes. */
export function parseMakefile(
  text: string,
  scope: MakeScope,
  read: (path: string) => string | undefined,
): Map<string, Rule> {
  const linesIn = (source: string): string[] =>
    source
      .replaceAll('\r\n', '\n')
      .split(/(?<!\\)\n/)
      .reverse()
  const pending = linesIn(text)
  const rules = new Map<string, Rule>()
  /** For each open `if`, the conditions of its branches so far. */
  const conditions: (boolean | undefined)[][] = []
  const words = (raw: string): string[] | undefined => orNothing(() => wordsOf(expand(raw, scope.variables)))
  let current: Rule[] = []

  function addRule(line: string, colon: number, isCertain: boolean): void {
    const rest = line.slice(colon).replace(/^:+\s*/, '')
    const semicolon = indexOutside(rest, ';')
    const isAssignment = ASSIGNMENT.test(rest)
    const needed = isAssignment ? [] : words(semicolon < 0 ? rest : rest.slice(0, semicolon))
    current = (words(line.slice(0, colon)) ?? []).map((target) => {
      const rule = rules.get(target) ?? { prerequisites: [], recipe: [], assignments: [], isUnknown: false }
      rules.set(target, rule)
      // A static pattern rule has a second colon.
      rule.isUnknown ||= !isCertain || !needed || needed.some((word) => word.includes(':'))
      rule.prerequisites.push(...(needed ?? []).filter((word) => word !== '|'))
      if (isAssignment) rule.assignments.push(rest)
      else if (semicolon >= 0) rule.recipe.push(rest.slice(semicolon + 1))
      return rule
    })
  }

  for (let count = 0; pending.length > 0; count++) {
    if (count + pending.length > MAX_LINES) throw new Error('the Makefile is too long')
    const raw = pending.pop() ?? ''
    const isActive = all(conditions.flatMap((branches) => [...branches.slice(0, -1).map(not), branches.at(-1)]))
    if (raw.startsWith('\t') && current.length > 0) {
      for (const rule of isActive === false ? [] : current) {
        rule.recipe.push(raw)
        rule.isUnknown ||= isActive === undefined
      }
      continue
    }
    const line = raw
      .replace(/[ \t]*\\\n\s*/g, ' ')
      .replace(/(?<!\\)#.*/, '')
      .replaceAll('\\#', '#')
      .trim()
    const [, otherwise, keyword, condition = ''] = /^(else\s+)?(ifn?eq|ifn?def)\b\s*(.*)/.exec(line) ?? []
    const defined = /^(?:(?:export|override)\s+)*define\s+([^\s:=]+)/.exec(line)?.[1]
    if (keyword && !otherwise) conditions.push([holds(keyword, condition, scope)])
    else if (keyword || line === 'else') conditions.at(-1)?.push(keyword ? holds(keyword, condition, scope) : true)
    else if (line === 'endif') conditions.pop()
    else if (defined) {
      const body = pending.splice(
        Math.max(
          0,
          pending.findLastIndex((one) => /^\s*endef\b/.test(one)),
        ),
      )
      if (isActive !== false) assign(`${defined} = ${body.slice(1).reverse().join('\n')}`, scope, isActive === true)
    } else if (line === '' || isActive === false) continue
    else if (assign(line, scope, isActive === true)) current = []
    else if (/^(-|s)?include\s/.test(line))
      for (const path of (words(line) ?? []).slice(1).reverse()) pending.push(...linesIn(read(path) ?? ''))
    else if (/^export\b/.test(line))
      for (const name of line === 'export' ? ['*'] : wordsOf(line).slice(1)) scope.exported.add(name)
    else if (indexOutside(line, ':') > 0) addRule(line, indexOutside(line, ':'), isActive === true)
  }
  return rules
}
