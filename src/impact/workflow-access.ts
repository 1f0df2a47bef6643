// What a workflow may do after the change, and could not before.
import { parse } from 'yaml'
import { listOf, parseWith, stringsIn, tableOf, valueAt } from '../projects/documents.js'
import { type Change, type ChangedFile, isPresent } from '../types/change.js'
import type { RawFinding } from '../types/finding.js'
import { distinct } from '../types/lists.js'
import { isWorkflow } from './files.js'
import { impactFinding, lineAt, phraseList } from './finding.js'

interface Grant {
  /** Such as `contents: write`. */
  words: string
  /** Undefined: it is the whole workflow's. */
  job?: string
  /** Text on the line that gives it. */
  needle: string
}

/** These run with the repository's secrets on the word of someone outside. */
const PRIVILEGED = ['pull_request_target', 'workflow_run', 'issue_comment']
const SECRET = /(?<![\w.-])secrets\s*(?:\.\s*([\w-]+)|\[\s*'([\w-]+)'\s*\]|(?=[[)]))/gi
const PINNED = /^([\da-f]{40}|v?\d.*|.*[-/@]v?\d+\.\d+.*)$/
const WRITE_ALL = 'write-all'
const DEFAULT_TOKEN = "the repository's default permissions"

function permissionsIn(permissions: unknown, job: string): Grant[] {
  if (permissions === undefined) return [{ words: DEFAULT_TOKEN, job, needle: `${job}:` }]
  if (permissions === WRITE_ALL) return [{ words: WRITE_ALL, job, needle: WRITE_ALL }]
  return Object.entries(tableOf(permissions)).flatMap(([scope, level]) =>
    level === 'write' ? { words: `${scope}: write`, job, needle: `${scope}: write` } : [],
  )
}

const secretsIn = (value: unknown): Grant[] =>
  stringsIn(value)
    .flatMap((text) => text.match(/\$\{\{.*?\}\}/gs) ?? [])
    .flatMap((expression) => [...expression.matchAll(SECRET)])
    .flatMap(([needle, dotted, name = dotted]) =>
      /^github_token$/i.test(name ?? '')
        ? []
        : { words: name ? `the secret ${name.toUpperCase()}` : 'every secret', needle },
    )

function branchesIn(holder: unknown): Grant[] {
  const uses = [holder, ...listOf(valueAt(holder, 'steps'))].flatMap((step) => stringsIn(valueAt(step, 'uses')))
  return uses.flatMap((action) => {
    const reference = /^[\w-][^@:]*@(.+)/.exec(action)?.[1]
    return reference && !PINNED.test(reference) ? { words: `the branch ${action}`, needle: action } : []
  })
}

function grantsIn(workflow: Record<string, unknown>): Grant[] {
  const events =
    typeof workflow.on === 'object' && !Array.isArray(workflow.on)
      ? Object.keys(tableOf(workflow.on))
      : stringsIn(workflow.on)
  return [
    ...events
      .filter((event) => PRIVILEGED.includes(event))
      .map((event) => ({ words: `the trigger ${event}`, needle: event })),
    ...Object.entries(tableOf(workflow.jobs)).flatMap(([id, job]) => [
      ...permissionsIn(valueAt(job, 'permissions') ?? workflow.permissions, id),
      ...(valueAt(job, 'secrets') === 'inherit' ? [{ words: 'every secret', needle: 'inherit' }] : []),
      ...branchesIn(job),
    ]),
    ...branchesIn(workflow.runs),
    ...secretsIn(workflow),
  ]
}

const read = (text: string | undefined): Record<string, unknown> =>
  tableOf(parseWith((source) => parse(source, { logLevel: 'error', merge: true }), text))

function newGrants(base: Record<string, unknown>, head: Record<string, unknown>): Grant[] {
  const had = grantsIn(base)
  const hadJob = (job: string | undefined): boolean => job !== undefined && Object.hasOwn(tableOf(base.jobs), job)
  return grantsIn(head).filter(({ words, job }) => {
    // A new or renamed job is measured against the whole workflow.
    const earlier = had.filter((one) => !hadJob(job) || one.job === job).map((one) => one.words)
    if (earlier.includes(words) || (job !== undefined && earlier.includes(WRITE_ALL))) return false
    // Many workflows never name their permissions. It matters when a job that did name them stops.
    return words !== DEFAULT_TOKEN || hadJob(job)
  })
}

async function findingsOn({ base, head }: Change, { path, oldPath }: ChangedFile): Promise<RawFinding[]> {
  const text = (await head.text(path)) ?? ''
  const before = oldPath && isWorkflow(oldPath) ? await base?.text(oldPath) : undefined
  const grants = distinct(newGrants(read(before), read(text)), ({ words }) => words)
  const said = grants.map(({ words }) => words.replace(/^the branch (.*)/, '$1, which follows a branch'))
  const message = `Gives the workflow ${phraseList(said, 8)}.`
  const oldLines = new Set(before?.split('\n'))
  return grants.slice(0, 1).map(({ needle }) => {
    const added = text.split('\n').findIndex((line) => line.includes(needle) && !oldLines.has(line))
    const line = added < 0 ? lineAt(text, text.indexOf(needle)) : added + 1
    return impactFinding('workflow-access', { path, line, message, anchor: JSON.stringify([path, said]) })
  })
}

export async function workflowAccess(change: Change, files: readonly ChangedFile[]): Promise<RawFinding[]> {
  const workflows = files.filter((file) => isPresent(file) && isWorkflow(file.path))
  return (await Promise.all(workflows.map((file) => findingsOn(change, file)))).flat()
}
