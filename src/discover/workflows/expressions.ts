// Evaluates a workflow's `${{ }}` for an ordinary pull request. What only a real run can tell is unknown.
import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions'
import { Grouping, Logical, Unary } from '@actions/expressions/ast'
import type { FunctionDefinition } from '@actions/expressions/funcs/info'
import { truthy } from '@actions/expressions/result'
import { tableOf } from '../../projects/documents.js'
import { memoize } from '../../system/once.js'

/** Stands in text for an unknown value. A shell takes it for a variable, which nothing else can resolve. */
export const UNKNOWN = '${GITHUB_EXPRESSION}'
/** Stands in text for the root of the repository. */
export const WORKSPACE = '${GITHUB_WORKSPACE}'

const NAMES = 'github env vars job jobs steps runner secrets strategy matrix needs inputs'.split(' ')
const PLACEHOLDER = /\$\{\{((?:'[^']*'|[^'}]|\}(?!\}))*)\}\}/g

const constant = (name: string, value: boolean): [string, FunctionDefinition] => [
  name,
  { name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(value) },
]
/** Every earlier step has passed. */
const STATUS = new Map([
  constant('success', true),
  constant('always', true),
  constant('failure', false),
  constant('cancelled', false),
])

export type Contexts = data.Dictionary
type Value = data.ExpressionData

const dataOf = (value: unknown): Value => JSON.parse(JSON.stringify(value ?? null), data.reviver)

/** A context whose values are looked up when an expression asks. What `find` does not give is unknown. */
function lookingUp(find: (key: string) => Value | undefined): data.Dictionary {
  const unknown = (): never => {
    throw new Error('only a run of the workflow has this value')
  }
  const get = (key: string): Value => find(key.toLowerCase()) ?? unknown()
  return Object.assign(new data.Dictionary(), { get, pairs: unknown, values: unknown })
}

/** A context of which only these keys are known. */
const partly = (known: Readonly<Record<string, unknown>>): data.Dictionary =>
  lookingUp((key) => {
    const value = Object.hasOwn(known, key) ? known[key] : undefined
    return value === undefined ? undefined : value instanceof data.Dictionary ? value : dataOf(value)
  })

/** A context of variables or inputs. A value that was made from an unknown one is unknown. */
const given = (values: unknown, ifAbsent?: Value): data.Dictionary =>
  lookingUp((key) => {
    const entry = Object.entries(tableOf(values)).find(([name]) => name.toLowerCase() === key)
    const value = entry ? dataOf(entry[1]) : ifAbsent
    return value?.coerceString().includes(UNKNOWN) ? undefined : value
  })

const PULL_REQUEST = partly({
  draft: false,
  merged: false,
  labels: [],
  title: '',
  body: '',
  user: { login: 'someone' },
})
const EVENT = partly({
  action: 'synchronize',
  inputs: null,
  label: null,
  head_commit: null,
  release: null,
  ref: null,
  schedule: null,
  pull_request: PULL_REQUEST,
})
const GITHUB = {
  event_name: 'pull_request',
  ref: 'refs/pull/1/merge',
  ref_name: '1/merge',
  ref_type: 'branch',
  head_ref: 'topic',
  actor: 'someone',
  workspace: WORKSPACE,
  event: EVENT,
}
const PASSED = lookingUp(() => partly({ outcome: 'success', conclusion: 'success', result: 'success' }))

export interface Scope {
  /** Undefined when the matrix is made during the run. */
  matrix?: unknown
  inputs?: unknown
  env?: Readonly<Record<string, string>>
  /** As `runner.os` names it. */
  system?: string
  /** The folder of the composite action that holds the step. */
  actionPath?: string
}

export const contextsOf = ({ matrix, inputs, env, system, actionPath }: Scope): Contexts =>
  partly({
    github: partly({ ...GITHUB, action_path: actionPath && `${WORKSPACE}/${actionPath}` }),
    runner: partly({ debug: null, os: system }),
    steps: PASSED,
    needs: PASSED,
    inputs: given(inputs, new data.Null()),
    // Any earlier step may have set a variable.
    env: given(env),
    matrix,
  })

const parsed = memoize((expression: string): Expr | undefined => {
  try {
    return new Parser(new Lexer(expression).lex().tokens, NAMES, [...STATUS.values()]).parse()
  } catch {
    return undefined
  }
})

/** `unknown && false` is false, whatever the unknown is, and `unknown || true` is true. */
function truthOf(tree: Expr, contexts: Contexts): boolean | undefined {
  if (tree instanceof Grouping) return truthOf(tree.group, contexts)
  if (tree instanceof Unary) {
    const inner = truthOf(tree.expr, contexts)
    return inner === undefined ? undefined : !inner
  }
  if (tree instanceof Logical) {
    const deciding = tree.operator.lexeme === '||'
    const parts = tree.args.map((part) => truthOf(part, contexts))
    return parts.includes(deciding) ? deciding : parts.includes(undefined) ? undefined : !deciding
  }
  const value = evaluated(tree, contexts)
  return value && truthy(value)
}

function evaluated(tree: Expr | undefined, contexts: Contexts): Value | undefined {
  try {
    return tree && new Evaluator(tree, contexts, STATUS).evaluate()
  } catch {
    return undefined
  }
}

const wholeExpression = (text: string): string | undefined => {
  const [first, second] = text.trim().matchAll(PLACEHOLDER)
  return first && !second && first[0] === text.trim() ? first[1] : undefined
}

/** Whether an `if`, or a flag such as `continue-on-error`, is true. */
export function holds(condition: unknown, contexts: Contexts): boolean | undefined {
  const text = String(condition)
  const tree = parsed(wholeExpression(text) ?? text)
  return tree && truthOf(tree, contexts)
}

export const interpolate = (value: unknown, contexts: Contexts): string =>
  String(value ?? '').replace(PLACEHOLDER, (_, inner) => evaluated(parsed(inner), contexts)?.coerceString() ?? UNKNOWN)

/** A YAML value with its expression filled in, which may make it a list or a map. Undefined when it is unknown. */
export function resolved(value: unknown, contexts: Contexts): unknown {
  if (typeof value !== 'string') return value
  const whole = wholeExpression(value)
  if (whole === undefined) return interpolate(value, contexts)
  const result = evaluated(parsed(whole), contexts)
  return result && JSON.parse(JSON.stringify(result, data.replacer))
}

/** A map of variables or inputs, which may itself be an expression. */
export const interpolateAll = (values: unknown, contexts: Contexts): Record<string, string> =>
  Object.fromEntries(
    Object.entries(tableOf(resolved(values, contexts))).map(([name, value]) => [name, interpolate(value, contexts)]),
  )
