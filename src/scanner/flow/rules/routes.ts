// Handlers that are passed to a router, and what the middleware before them has checked.

import { pathOfUse } from '../engine/library.js'
import { inputAt, REQUEST_CHECKED, VALIDATES_REQUEST } from '../engine/report.js'
import { type Effect, type MiddlewareResult, type Use, withRun } from '../engine/run.js'
import { factsOfSchema } from '../tables/schemas.js'
import { contentsOf, copyOf, deepTaints, itemsOf, newObject, ownField } from '../values/objects.js'
import { safeIfMatched } from '../values/patterns.js'
import { isolated } from '../values/state.js'
import { bothFacts, EVERY_FLAW, type Facts, NO_FACTS, sharedFacts } from '../values/taint.js'
import { ANYTHING, constantOf, library, shapeOf, type Value } from '../values/value.js'

const CHECKS_SHAPE =
  /\.(?:isInt|isFloat|isNumeric|isUUID|isIn|isAlpha|isAlphanumeric|isMongoId|isBoolean|toInt|matches)\(\)/
const PLACES: Record<string, string[]> = {
  param: ['params'],
  query: ['query'],
  body: ['body'],
  check: ['params', 'query', 'body'],
}

/** express-validator's chains, each of which keeps the field that it checks in its name. */
export const validatesField: Effect = ({ name, args }) => library(`${name}:${shapeOf(args[0])}:`)

function factsOfValidator({ name = '' }: Value): Facts {
  const [place = '', field] = name.split(':')
  return CHECKS_SHAPE.test(name)
    ? new Map((PLACES[place] ?? []).map((one) => [`request.${one}.${field}`, EVERY_FLAW]))
    : NO_FACTS
}

/** Fastify and hapi check a request against the schemas in a route's options. */
function factsOfOptions(options: Value): Facts {
  const schemas = ownField(options, 'schema') ?? ownField(ownField(options, 'options'), 'validate')
  return [...(contentsOf(schemas)[0]?.fields ?? [])]
    .map(([place, schema]) => factsOfSchema(schema, `request.${place.replace('querystring', 'query')}`))
    .reduce(bothFacts, NO_FACTS)
}

/** The fields that hold input, copied so that they outlive the run which wrote them. */
function inputIn(value: Value, depth = 2): Value {
  const fields = [...(contentsOf(value)[0]?.fields ?? [])]
    .filter(([name, held]) => !/^(?:query|body|params)$/.test(name) && deepTaints(held).length > 0)
    .map(([name, held]) => [name, held.objects && depth > 0 ? { ...held, ...inputIn(held, depth - 1) } : held] as const)
  return { ...newObject({ fields: new Map(fields) }), taints: value.taints }
}

const knowing = (before: MiddlewareResult, facts: Facts): MiddlewareResult => ({
  ...before,
  facts: bothFacts(before.facts, facts),
})

/** What holds whenever the middleware calls `next`. */
function through(
  { run, scope, at }: Use,
  before: MiddlewareResult,
  middleware: Value,
  more: Value[] = [],
): MiddlewareResult {
  if (middleware.closures?.[0]?.node.parameters.length !== 3 + more.length) {
    const mayHaveChecked = before.mayHaveChecked || VALIDATES_REQUEST.test(middleware.name ?? '')
    return knowing({ ...before, mayHaveChecked }, factsOfValidator(middleware))
  }
  const request = { ...copyOf(before.request ?? newObject()), name: 'request' }
  const response = { ...copyOf(before.response ?? newObject()), name: 'response' }
  const passed: MiddlewareResult[] = []
  const passes = (): void => {
    const mayHaveChecked = before.mayHaveChecked || settings.has(REQUEST_CHECKED)
    passed.push({ mayHaveChecked, facts: run.state.facts, request: inputIn(request), response: inputIn(response) })
  }
  const settings = new Set<string>()
  isolated(run.state, () =>
    withRun(run, { hits: [], settings, needsImports: false, passes }, () =>
      run.invoke(run, scope, middleware, [request, response, library('next'), ...more], at),
    ),
  )
  const last = passed.at(-1)
  return last ? knowing({ ...last, facts: passed.map(({ facts }) => facts).reduce(sharedFacts) }, before.facts) : before
}

export const passesOn: Effect = ({ run, args }) => {
  if (args.length === 0) run.passes?.()
  return undefined
}

/** Express checks a parameter for every route that has it. */
export const checksParameter: Effect = (use) => {
  const { run, scope, at, args } = use
  if (!args[1]?.closures) return undefined
  const value = inputAt(run, scope.module.unit, at, `request.params.${shapeOf(args[0])}`)
  run.everyRoute = through(use, run.everyRoute ?? { facts: NO_FACTS }, args[1], [value])
  return ANYTHING
}

const factsOfPath = (path: string): Facts =>
  new Map(
    [...path.matchAll(/:(\w+)\((.+?)\)/g)].map(([, name, pattern = '']) => [
      `request.params.${name}`,
      // Express reads a bare `*` as `.*`.
      safeIfMatched(pattern.replace(/(?<![.\])]|\\\w)\*/g, '.*'), { start: true, end: true }),
    ]),
  )

/** Its function arguments handle requests. */
export const routes: Effect = (use) => {
  const { run, name } = use
  if (run.summarising > 0) return undefined
  const args = use.args.flatMap(itemsOf)
  const path = args.map(constantOf).find((one) => typeof one === 'string') ?? ''
  const route = `${name} ${path}`
  // A handler or middleware may be in another file.
  run.needsImports ||= args.some((arg) => !arg.closures && !arg.constants)
  let middleware = [factsOfPath(path), ...args.map(factsOfOptions)].reduce(
    knowing,
    run.everyRoute ?? { facts: NO_FACTS },
  )
  const isForAll = name === 'use' && path === ''
  for (const arg of args) {
    for (const closure of arg.closures ?? ownField(arg, 'handler')?.closures ?? [])
      run.roots.push({ closure, route, middleware })
    if (isForAll || arg !== args.at(-1)) middleware = through(use, middleware, arg)
  }
  if (isForAll) run.everyRoute = middleware
  return library(`${pathOfUse(use)}()`)
}
