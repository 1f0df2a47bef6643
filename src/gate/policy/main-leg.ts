// Whether any leg of a job runs the tasks that have `once`.
import { MAIN_LEG } from '../../discover/settings-source.js'
import { contextsOf, interpolate, UNKNOWN } from '../../discover/workflows/expressions.js'
import { expandMatrix } from '../../discover/workflows/matrix.js'
import { listOf, tableOf } from '../../projects/documents.js'

type Definition = Record<string, unknown>

export interface MainLegDoubt {
  /** The variable's value, as it is written. */
  value: string
  /** It is `false` in every leg. Otherwise only a run can tell. */
  isNever: boolean
}

const ASSIGNMENT = new RegExp(`\\b${MAIN_LEG}=["']?(\\$\\{\\{.*?\\}\\}|[^\\s"';]*)`)

function valueFor(workflow: Definition, job: Definition, step: Definition): unknown {
  const earlier = listOf(job.steps).slice(0, listOf(job.steps).indexOf(step))
  const inScript = ({ run }: Definition): string | undefined => ASSIGNMENT.exec(String(run))?.[1]
  const inEnv = ({ env }: Definition): unknown => tableOf(env)[MAIN_LEG]
  const exported = earlier.map(tableOf).flatMap((one) => (/GITHUB_ENV/.test(String(one.run)) && inScript(one)) || [])
  return inScript(step) ?? inEnv(step) ?? exported.at(-1) ?? inEnv(job) ?? inEnv(workflow)
}

/** Undefined when some leg is sure to be a main one. */
export function mainLegDoubt(workflow: Definition, job: Definition, step: Definition): MainLegDoubt | undefined {
  const value = valueFor(workflow, job, step)
  if (value === undefined) return undefined
  const legs = expandMatrix(tableOf(job.strategy).matrix, contextsOf({})) ?? [undefined]
  const values = legs.map((matrix) => interpolate(value, contextsOf({ matrix })))
  if (values.some((one) => one !== 'false' && !one.includes(UNKNOWN))) return undefined
  return { value: String(value), isNever: values.every((one) => one === 'false') }
}
