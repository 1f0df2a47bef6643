// A job that cannot become tasks goes into the new workflow as it is, less what publishes or holds a secret.
import type { CiJob, Definition } from '../../discover/workflows/job.js'
import type { ReadJob } from '../../discover/workflows/job-command.js'
import { MAY_PUBLISH } from '../../discover/workflows/obstacles.js'
import { holdsSecret } from '../../discover/workflows/steps.js'
import { listOf, tableOf } from '../../projects/documents.js'

const callerOf = (job: CiJob): Pick<CiJob, 'id' | 'definition' | 'parent'> => job.caller ?? job

export function whyNotCopied(job: CiJob): string | undefined {
  const { if: _, steps, ...rest } = callerOf(job).definition
  if (job.id === '') return ''
  if (rest.secrets !== undefined || holdsSecret([rest, callerOf(job).parent.env])) return 'Its job holds a secret.'
  const needsOthers = /\bneeds\.\w|actions\/download-artifact/.test(JSON.stringify([rest, steps]))
  return needsOthers ? 'Its job needs the output of another.' : undefined
}

function copyOf({ job, commands }: ReadJob, onlyIf: string): Definition {
  const { definition, parent } = callerOf(job)
  const { if: condition, needs: _, outputs: __, steps, ...rest } = definition
  const isLeftOut = (step: unknown, index: number): boolean =>
    holdsSecret(step) ||
    !job.legs.some(({ active }) => active.has(index)) ||
    commands.some((one) => one.step.index === index && (one.role === 'publish' || one.obstacle === MAY_PUBLISH))
  const own = String(condition ?? '')
    .trim()
    .replace(/^\$\{\{(.*)\}\}$/s, '$1')
    .trim()
  const env = { ...tableOf(parent.env), ...tableOf(rest.env) }
  return {
    // A condition on other jobs only saved time.
    if: own && !/\bneeds\./.test(own) ? `(${onlyIf}) && (${own})` : onlyIf,
    permissions: parent.permissions ?? { contents: 'read' },
    ...(steps !== undefined && { defaults: parent.defaults }),
    ...rest,
    ...(steps !== undefined && {
      env: Object.keys(env).length > 0 ? env : undefined,
      steps: listOf(steps).filter((step, index) => !isLeftOut(step, index)),
    }),
  }
}

/** By their new ids, which are none of `taken`. */
export function copiedJobs(
  jobs: readonly ReadJob[],
  taken: readonly string[],
  onlyIf: string,
): Record<string, Definition> {
  const copies = new Map<string, Definition>()
  const seen = new Set<Definition>()
  for (const read of jobs) {
    const { id, definition } = callerOf(read.job)
    if (seen.has(definition)) continue
    seen.add(definition)
    copies.set(
      freeName(id, (name) => taken.includes(name) || copies.has(name)),
      copyOf(read, onlyIf),
    )
  }
  return Object.fromEntries(copies)
}

export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted
  for (let count = 2; isTaken(name); count++) name = `${wanted}-${count}`
  return name
}
