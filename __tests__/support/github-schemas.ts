// What GitHub and OASIS publish, as `.ci/toolchains/github.sh` extracts it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import { Ajv2020 } from 'ajv/dist/2020.js'
import formats from 'ajv-formats'
import { buildClientSchema, graphqlSync } from 'graphql'
import { memoize, once } from '../../src/system/once.js'
import { TOOLCHAINS, testWith } from './toolchains.js'

export const SCHEMAS = 'github/versions'
export const testWithSchemas = testWith(SCHEMAS)

const published = memoize((name: string) =>
  JSON.parse(readFileSync(join(TOOLCHAINS, 'github', `${name}.json`), 'utf8')),
)

const bodies = once(() => formats(new Ajv({ strict: false, logger: false })))
const queries = once(() => formats(new Ajv({ strict: false, logger: false, coerceTypes: true })))

const querySchema = memoize((operation) => ({
  type: 'object',
  additionalProperties: false,
  properties: Object.fromEntries(
    operation.parameters.filter((one) => one.in === 'query').map((one) => [one.name, one.schema]),
  ),
}))

/** The operation that a request means, its path's values, and where it departs from GitHub's OpenAPI description. */
export function readRequest(method: string, url: URL, path: string, body: unknown) {
  const operation = published('openapi')
    .filter((one) => one.method === method && new RegExp(`^${one.path.replace(/\{\w+\}/g, '[^/]+')}$`).test(path))
    .sort((a, b) => a.path.split('{').length - b.path.split('{').length)[0]
  if (!operation) return { route: '', values: [], faults: [`no operation ${method} ${path}`] }
  const faults: string[] = []
  if (!queries().validate(querySchema(operation), Object.fromEntries(url.searchParams)))
    faults.push(queries().errorsText())
  if (operation.body && !bodies().validate(operation.body, body ?? {})) faults.push(bodies().errorsText())
  faults.push(
    ...Object.keys(body ?? {})
      .filter((key) => !operation.body?.properties[key])
      .map((key) => `unknown field ${key}`),
  )
  const values = path.split('/').filter((_, index) => operation.path.split('/')[index].startsWith('{'))
  return {
    route: `${method} ${operation.path.replace('/repos/{owner}/{repo}', '').replace(/\{\w+\}/g, '*')}`,
    values: values.slice(2),
    faults,
  }
}

/** Every published example of an event's payload. */
export const realPayloads = (event: string) =>
  structuredClone(published('webhooks').find(({ name }) => name === event).examples)

const sarif = once(() =>
  formats(new Ajv2020({ strict: false, logger: false, unicodeRegExp: false })).compile(published('sarif')),
)

export const sarifFaults = (log: unknown) => (sarif()(log) ? [] : sarif().errors)

const graphqlSchema = once(() => buildClientSchema(published('graphql')))

/** Runs a request against GitHub's published GraphQL schema. `root` answers its top-level fields. */
export const runGraphql = ({ query, variables }, root) =>
  graphqlSync({ schema: graphqlSchema(), source: query, variableValues: variables, rootValue: root })
