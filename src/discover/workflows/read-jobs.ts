// Finds the workflows that run on pull requests, and reads their jobs.
import { CORE_SCHEMA, load, mergeTag, YAMLException } from 'js-yaml'
import { listOf, parseWith, stringsIn, tableOf, valueAt } from '../../projects/documents.js'
import type { Tree } from '../../projects/language.js'
import { memoize } from '../../system/once.js'
import { within } from '../../types/paths.js'
import { withLocalPath } from './actions.js'
import { contextsOf, interpolate, resolved } from './expressions.js'
import type { CiJob, Definition } from './job.js'
import { legsOf, type Start, scopesOf } from './legs.js'
import { MAX_LEGS } from './matrix.js'
import { holdsSecret, inputsOf } from './steps.js'

const MAX_WORKFLOW_LENGTH = 1024 * 1024
/** GitHub's own limits for reusable workflows: their depth, and their number in one run. */
const MAX_DEPTH = 10
const MAX_CALLS = 50

/** A few aliases can stand for millions of values, or refer to themselves. */
const MAX_VALUES = 200_000

const MAX_REINDENTED = 20

/**
 * js-yaml, since the `yaml` package would take longer than all the rest of planning. Unlike YAML 1.2, GitHub lets the
 * lines inside brackets or quotes start anywhere, so such a line is moved to the right.
 */
function loadAsGitHub(text: string, reindented = 0): unknown {
  try {
    return load(text, { schema: CORE_SCHEMA.withTags(mergeTag) })
  } catch (error) {
    const line = error instanceof YAMLException && error.reason === 'deficient indentation' && error.mark?.line
    if (!line || reindented === MAX_REINDENTED) throw error
    const lines = text.split('\n').map((one, at) => (at === line ? ' '.repeat(80) + one : one))
    return loadAsGitHub(lines.join('\n'), reindented + 1)
  }
}

function parse(text: string): unknown {
  let values = 0
  const counted = (_: string, value: unknown): unknown => {
    if (++values > MAX_VALUES) throw new Error('too many values')
    return value
  }
  return JSON.parse(JSON.stringify(loadAsGitHub(text), counted))
}

function documentOf(text: string | undefined): Definition | undefined {
  const document = text !== undefined && text.length <= MAX_WORKFLOW_LENGTH ? parseWith(parse, text) : undefined
  return document === undefined ? undefined : tableOf(document)
}

/** The `pull_request` trigger, if it fires for a new commit. */
function triggerOf({ on }: Definition): Definition | undefined {
  if (typeof on === 'string' || Array.isArray(on)) return stringsIn(on).includes('pull_request') ? {} : undefined
  if (!('pull_request' in tableOf(on))) return undefined
  const trigger = tableOf(valueAt(on, 'pull_request'))
  const types = stringsIn(trigger.types)
  return types.length === 0 || types.includes('opened') || types.includes('synchronize') ? trigger : undefined
}

/** GitHub's patterns start at the root, and its `**` also matches part of a name. */
function filesOf({ paths, 'paths-ignore': ignored }: Definition): string[] | undefined {
  const globOf = (pattern: string): string =>
    pattern
      .replace(/\*\*(?=[^/])/g, '**/*')
      .replace(/(\w)\?/g, '{$1,}')
      .replace(/^(!?)([^/]*)$/, '$1/$2')
  if (paths) return stringsIn(paths).map(globOf)
  return ignored ? ['**', ...stringsIn(ignored).map((pattern) => globOf(`!${pattern}`))] : undefined
}

export function readJobs(tree: Tree, paths: readonly string[]): CiJob[] {
  const documentAt = memoize((path: string) => documentOf(tree.text(path)))

  function jobsIn(origin: Pick<CiJob, 'workflow' | 'files'>, root: Definition): CiJob[] {
    let calls = 0
    const jobsOf = (parent: Definition, starts: readonly Start[], callers: readonly CiJob[]): CiJob[] =>
      Object.entries(tableOf(parent.jobs)).flatMap(([id, value]): CiJob[] => {
        const definition = tableOf(value)
        const job = {
          ...origin,
          id: callers.length > 0 ? `${callers.at(-1)?.id} / ${id}` : id,
          caller: callers[0],
          definition,
          parent,
          legs: [],
        }
        if (typeof definition.uses !== 'string')
          return [{ ...job, legs: legsOf(definition, parent, starts, documentAt) }]
        const uses = withLocalPath(definition.uses)
        const scopes = scopesOf(definition, starts)
        if (scopes.length === 0) return []
        const isLocal = uses.startsWith('./')
        const called = isLocal && callers.length < MAX_DEPTH && ++calls <= MAX_CALLS && documentAt(within('.', uses))
        const reason = isLocal ? 'The workflow that it calls cannot be read.' : "It is another repository's workflow."
        if (!called) return [{ ...job, unreadable: { command: uses, reason } }]
        const inner = scopes.slice(0, MAX_LEGS).map((scope): Start => {
          const given = Object.entries(tableOf(definition.with)).map(([name, one]) => [
            name,
            resolved(one, contextsOf(scope)) ?? interpolate(one, contextsOf(scope)),
          ])
          const inputs = inputsOf(valueAt(called, 'on', 'workflow_call', 'inputs'), Object.fromEntries(given))
          return { inputs, holdsSecret: scope.holdsSecret || holdsSecret(definition.with) }
        })
        return jobsOf(called, inner, [...callers, job])
      })
    return withoutSkipped(jobsOf(root, [{ inputs: {}, holdsSecret: false }], []))
  }

  return paths.flatMap((workflow): CiJob[] => {
    const root = documentAt(workflow)
    const unreadable = { command: workflow, reason: 'The file is not valid YAML, or is larger than 1 MB.' }
    if (!root) return [{ workflow, id: '', definition: {}, parent: {}, legs: [], unreadable }]
    const trigger = triggerOf(root)
    return trigger ? jobsIn({ workflow, files: filesOf(trigger) }, root) : []
  })
}

/** A job that needs a skipped one is skipped too, unless its `if` looks at the results itself. */
function withoutSkipped(jobs: readonly CiJob[]): CiJob[] {
  const isSkipped = ({ legs, unreadable, definition }: CiJob): boolean =>
    legs.length === 0 && !unreadable && definition['continue-on-error'] === undefined
  const skipped = new Set(jobs.filter(isSkipped).map(({ id }) => id))
  // A Set's iteration also visits what is added on the way.
  for (const id of skipped)
    for (const { id: other, definition } of jobs)
      if (listOf([definition.needs].flat()).includes(id) && !/(always|cancelled|failure)\(/.test(String(definition.if)))
        skipped.add(other)
  return jobs.filter(({ id }) => !skipped.has(id))
}
