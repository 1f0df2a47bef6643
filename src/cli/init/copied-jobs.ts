// A job that cannot become tasks goes into the new workflow as it is, less what publishes or holds a secret.
import { actionOf, isSetUp, PUBLISHER } from '../../discover/workflows/actions.js'
import type { CiJob, Definition } from '../../discover/workflows/job.js'
import type { ReadJob } from '../../discover/workflows/job-command.js'
import { isWithheld, mayPush, PUSHING } from '../../discover/workflows/obstacles.js'
import { holdsSecret, stepsIn } from '../../discover/workflows/steps.js'
import { stringsIn, tableOf, valueAt } from '../../projects/documents.js'
import { distinct } from '../../types/lists.js'
import { nameOf } from '../../types/paths.js'

/** The job as it stands in the workflow that a pull request starts. */
const outerOf = (job: CiJob): Pick<CiJob, 'id' | 'definition' | 'parent'> => job.caller ?? job

/** The jobs whose outputs or files it reads. One that it only waits for is not among them. */
function inputsOf(job: CiJob): string[] {
  const { if: _, ...definition } = outerOf(job).definition
  const text = JSON.stringify(definition)
  const needs = stringsIn(definition.needs)
  const actions = job.legs.flatMap(({ steps }) => steps.map(({ uses }) => actionOf(uses)))
  return [text, ...actions].join().includes('actions/download-artifact')
    ? needs
    : needs.filter((id) => text.includes(`needs.${id}.`))
}

function isLeftOut({ job, commands }: ReadJob, index: number): boolean {
  const hasSecret = job.legs.some(({ steps }) => steps.some((step) => step.index === index && step.holdsSecret))
  const publishes = commands.some((one) => one.step.index === index && (one.role === 'publish' || isWithheld(one)))
  // It may fail, and a later step asks whether it did.
  const step = stepsIn(job.definition)[index] ?? {}
  const isAsked =
    step['continue-on-error'] && !holdsSecret(step) && JSON.stringify(job.definition).includes(`steps.${step.id}.`)
  return hasSecret || publishes || !(isAsked || job.legs.some(({ active }) => active.has(index)))
}

/** Whether the job would break without its steps that hold a secret. */
function needsSecretStep(read: ReadJob): boolean {
  const steps = stepsIn(read.job.definition)
  const rest = JSON.stringify([read.job.definition.outputs, steps.filter((_, index) => !isLeftOut(read, index))])
  const isNeeded = ({ id, uses, run }: Definition): boolean =>
    rest.includes(`steps.${id}.`) ||
    actionOf(uses) === 'actions/checkout' ||
    isSetUp(actionOf(uses)) ||
    /GITHUB_(ENV|PATH)|install|set_?up/.test(String(run))
  const runs = (index: number): boolean => read.job.legs.some(({ active }) => active.has(index))
  return steps.some((step, index) => runs(index) && isLeftOut(read, index) && isNeeded(step))
}

/** No step can be left out of a workflow that a job calls. */
const mayCallPublisher = (job: Pick<CiJob, 'definition' | 'parent'>): boolean =>
  job.definition.uses !== undefined && (mayPush(job) || PUBLISHER.test(nameOf(actionOf(job.definition.uses))))

/** A workflow of the repository can be called without its secrets, as for a fork, if they only serve to report. */
function needsItsSecrets({ job: { caller, parent } }: ReadJob, siblings: readonly ReadJob[]): boolean {
  const declared = Object.values(tableOf(valueAt(parent, 'on', 'workflow_call', 'secrets')))
  const called = siblings.flatMap(({ job, commands }) => (job.caller === caller ? commands : []))
  return (
    !caller ||
    declared.some((one) => valueAt(one, 'required')) ||
    called.some((one) => one.role === 'publish' || isWithheld(one))
  )
}

/** The job and those that it reads from, out of its workflow's. Undefined when one of them cannot be copied. */
export function withInputs(read: ReadJob, siblings: readonly ReadJob[]): ReadJob[] | undefined {
  // A Set's iteration also visits what is added on the way.
  const all = new Set([read])
  for (const member of all) {
    const { job } = member
    const { definition, parent } = outerOf(job)
    const { steps: _, secrets, ...rest } = definition
    if (
      job.id === '' ||
      (secrets !== undefined && needsItsSecrets(member, siblings)) ||
      rest.environment !== undefined ||
      holdsSecret([rest, parent.env]) ||
      mayCallPublisher(outerOf(job)) ||
      needsSecretStep(member)
    )
      return undefined
    for (const id of inputsOf(job)) {
      const needed = siblings.filter((one) => outerOf(one.job).id === id)
      if (needed.length === 0) return undefined
      for (const one of needed) all.add(one)
    }
  }
  return [...all]
}

/** Such a job may read the pull request's event, which a merge queue does not have. */
const ON_PULL_REQUEST = "github.event_name == 'pull_request'"

/** When the old workflow starts. It may be for the pull requests of a release branch alone. */
function startOf({ on }: Definition, onChange: string): string {
  const branches = stringsIn(valueAt(on, 'pull_request', 'branches'))
  if (branches.length > 0 && branches.every((name) => /^[\w./-]+$/.test(name) && !/^(main|master)$/.test(name)))
    return `${ON_PULL_REQUEST} && contains(fromJSON('${JSON.stringify(branches)}'), github.base_ref)`
  return JSON.stringify(on).includes('"merge_group"') ? onChange : ON_PULL_REQUEST
}

/** Its steps that publish are left out, so it needs no right to. */
const withoutPushing = (granted: unknown): Definition => ({
  contents: 'read',
  ...Object.fromEntries(
    Object.entries(tableOf(granted)).map(([name, level]) => [name, PUSHING.test(name) ? 'read' : level]),
  ),
})

function copyOf(read: ReadJob, onChange: string, newId: (id: string) => string): Definition {
  const { definition, parent } = outerOf(read.job)
  const { if: condition, needs: _, secrets: __, steps, ...rest } = definition
  const onlyIf = startOf(parent, onChange)
  const kept = stepsIn(definition).filter((_, index) => !isLeftOut(read, index))
  const own = String(condition ?? '')
    .trim()
    .replace(/^\$\{\{(.*)\}\}$/s, '$1')
    .trim()
  const env = { ...tableOf(parent.env), ...tableOf(rest.env) }
  const needs = inputsOf(read.job)
  const copy = {
    needs: needs.length > 0 ? needs.map(newId) : undefined,
    // A condition on other jobs only saved time.
    if: own && !/\bneeds\./.test(own) ? `(${onlyIf}) && (${own})` : onlyIf,
    permissions: parent.permissions ?? { contents: 'read', ...(holdsSecret(kept) && { 'pull-requests': 'read' }) },
    ...(steps !== undefined && { defaults: parent.defaults }),
    ...rest,
    ...(steps !== undefined && {
      ...(mayPush(read.job) && { permissions: withoutPushing(rest.permissions ?? parent.permissions) }),
      env: Object.keys(env).length > 0 ? env : undefined,
      // A job that only has outputs still needs a step.
      steps: kept.length > 0 ? kept : [{ run: 'exit 0' }],
    }),
  }
  return JSON.parse(JSON.stringify(copy).replace(/(?<=\bneeds\.)[\w-]+/g, newId))
}

export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted
  for (let count = 2; isTaken(name); count++) name = `${wanted}-${count}`
  return name
}

/** By their new ids, which are none of `taken`. */
export function copiedJobs(
  jobs: readonly ReadJob[],
  taken: readonly string[],
  onChange: string,
): Record<string, Definition> {
  const keyOf = ({ workflow }: CiJob, id: string): string => `${workflow} ${id}`
  const outer = distinct(jobs, ({ job }) => keyOf(job, outerOf(job).id))
  const ids = new Map<string, string>()
  for (const { job } of outer)
    ids.set(
      keyOf(job, outerOf(job).id),
      freeName(outerOf(job).id, (name) => [...taken, ...ids.values()].includes(name)),
    )
  return Object.fromEntries(
    outer.map((read) => {
      const newId = (id: string): string => ids.get(keyOf(read.job, id)) ?? id
      return [newId(outerOf(read.job).id), copyOf(read, onChange, newId)]
    }),
  )
}
