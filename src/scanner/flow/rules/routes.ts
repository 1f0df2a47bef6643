// Handlers that are passed to a router, and what the middleware before them has checked.

import type { Use } from '../engine/library.js'
import { pathOfUse } from '../engine/library.js'
import { contentsOf, itemsOf, ownField } from '../engine/objects.js'
import { withRun } from '../engine/run.js'
import { isolated } from '../engine/state.js'
import type { Facts } from '../engine/taint.js'
import { bothFacts, EVERY_FLAW, NO_FACTS, sharedFacts } from '../engine/taint.js'
import type { Value } from '../engine/value.js'
import { constantOf, library, shapeOf } from '../engine/value.js'
import { notable } from './effects.js'
import type { Effect } from './rule.js'
import { factsOfSchema } from './schemas.js'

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

/** What holds whenever the middleware calls `next`. */
function factsOfMiddleware({ run, scope, at }: Use, middleware: Value): Facts {
  if (middleware.closures?.[0]?.node.parameters.length !== 3) return factsOfValidator(middleware)
  const passes: Facts[] = []
  isolated(run.state, () =>
    withRun(run, { hits: [], settings: new Set(), matters: false, passes }, () =>
      run.invoke(run, scope, middleware, ['request', 'response', 'next'].map(library), at),
    ),
  )
  return passes.length > 0 ? passes.reduce(sharedFacts) : NO_FACTS
}

export const passesOn: Effect = ({ run, args }) => {
  if (args.length === 0) run.passes?.push(run.state.facts)
  return undefined
}

/** Its function arguments handle requests. */
export const routes: Effect = notable((use) => {
  const { run, name } = use
  if (run.summarising > 0) return undefined
  const args = use.args.flatMap(itemsOf)
  const route = `${name} ${args.map(constantOf).find((one) => typeof one === 'string') ?? ''}`
  // A handler or middleware may be in another file.
  run.matters ||= args.some((arg) => !arg.closures && !arg.constants)
  let facts = args.map(factsOfOptions).reduce(bothFacts, NO_FACTS)
  for (const arg of args) {
    for (const closure of arg.closures ?? ownField(arg, 'handler')?.closures ?? [])
      run.roots.push({ closure, route, facts: facts.size > 0 ? facts : undefined })
    if (arg !== args.at(-1)) facts = bothFacts(facts, factsOfMiddleware(use, arg))
  }
  return library(`${pathOfUse(use)}()`)
})
