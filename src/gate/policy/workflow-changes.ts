// What a change does to the workflows. GitHub runs the change's version of them, so the gate compares them itself.
import { LineCounter, parseDocument } from 'yaml'
import type { Contribution } from '../../checks/run.js'
import { orNothing } from '../../system/files.js'
import type { Snapshot } from '../../types/change.js'
import type { RawFinding } from '../../types/finding.js'
import { noteOn } from '../../types/name-list.js'
import type { Settings } from '../../types/settings.js'
import { type GateStep, gateStepsIn } from './gate-steps.js'
import { loosenedBy } from './loosening.js'
import { lostJobs } from './lost-jobs.js'
import { policyFinding } from './policy-finding.js'

interface Workflow {
  path: string
  steps: GateStep[]
  content?: unknown
  fault?: { message: string; line?: number }
}

type Configs = Record<'base' | 'head', Partial<Settings>>

const WRITTEN_BY_INIT = /\/vetgate\.ya?ml$/
const MAX_WORKFLOW_BYTES = 1024 * 1024

async function readWorkflow(side: Snapshot, path: string): Promise<Workflow[]> {
  const text = await side.text(path)
  if (text === undefined) return []
  if (text.length > MAX_WORKFLOW_BYTES) return [{ path, steps: [], fault: { message: 'It is larger than 1 MB' } }]
  const lineCounter = new LineCounter()
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), { lineCounter, prettyErrors: false })
  const [error] = document.errors
  if (error)
    return [{ path, steps: [], fault: { message: error.message, line: lineCounter.linePos(error.pos[0]).line } }]
  const content: unknown = orNothing(() => document.toJS())
  // A file that is commented out whole is how people switch a workflow off.
  const lacks = ['on', 'jobs'].find((key) => content !== null && !Object.hasOwn(Object(content), key))
  return [
    { path, content, steps: gateStepsIn(content), fault: lacks ? { message: `It has no \`${lacks}\`` } : undefined },
  ]
}

function newFaults(before: readonly Workflow[], after: readonly Workflow[]): RawFinding[] {
  return after.flatMap(({ path, fault }) => {
    if (!fault || before.some((old) => old.path === path && old.fault)) return []
    const message = `This workflow no longer parses. ${fault.message.replace(/\.$/, '')}.`
    const advice = 'Correct it. GitHub runs none of its jobs until then.'
    return [policyFinding({ rule: 'invalid-workflow', path, line: fault.line, message, advice })]
  })
}

async function weakenedGate(
  before: readonly Workflow[],
  after: readonly Workflow[],
  configs: Configs,
): Promise<RawFinding[]> {
  const stepsOf = (side: readonly Workflow[]): GateStep[] => side.flatMap(({ steps }) => steps)
  const [base, head] = [stepsOf(before), stepsOf(after)]
  const removal = (path: string | undefined, message: string): RawFinding =>
    policyFinding({ rule: 'check-removed', path, message, advice: 'Restore the step, or have the change waived.' })
  if (head.length === 0)
    return before.flatMap(({ path, steps }) =>
      steps.length > 0 ? removal(path, 'Gate removed: this workflow no longer runs vetgate.') : [],
    )
  const written = before.find(({ path }) => WRITTEN_BY_INIT.test(path))?.content
  const ways = [
    ...(await loosenedBy({ base, head }, configs.base)),
    ...lostJobs(
      written,
      after.map(({ content }) => content),
      configs.head.tasks,
    ),
  ]
  const path = after.find(({ steps }) => steps.length > 0)?.path
  return ways.length > 0
    ? [removal(path, `Gate loosened: this change to its workflow lets more through (${ways.join('; ')}).`)]
    : []
}

/** `paths` are the workflows that differ. `configs` are given where the base's rules govern this run. */
export async function judgeWorkflows(
  sides: Record<'base' | 'head', Snapshot>,
  paths: readonly string[],
  configs: Configs | undefined,
): Promise<Contribution> {
  const readAll = async (side: Snapshot): Promise<Workflow[]> =>
    (await Promise.all(paths.map((path) => readWorkflow(side, path)))).flat()
  const [before, after] = await Promise.all([readAll(sides.base), readAll(sides.head)])
  const faults = newFaults(before, after)
  const gates = [...before, ...after].flatMap(({ path, steps }) => (steps.length > 0 ? path : []))
  return {
    findings: faults.length > 0 || !configs ? faults : await weakenedGate(before, after, configs),
    notes: noteOn([...new Set(gates)], (names) => `This change edits the gate's workflow: ${names}.`),
  }
}
