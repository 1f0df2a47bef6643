// Small workflows, and what the planner makes of them.
import { stringify } from 'yaml'
import { go } from '../../../src/projects/go/language.js'
import { planned } from '../../support/choices.js'

export const CI = '.github/workflows/ci.yml'
export const GO = { 'go.mod': 'module shop\n', 'a.go': 'package shop\n' }

export const job = (steps: unknown[], more = {}) => ({
  'runs-on': 'ubuntu-latest',
  ...more,
  steps: steps.map((step) => (typeof step === 'string' ? { run: step } : step)),
})

export const workflow = (jobs: Record<string, unknown>, more = {}) => stringify({ on: 'pull_request', ...more, jobs })

export async function planOf(files: Record<string, string>, config = {}) {
  const plan = await (await planned(go, { ...GO, ...files }, undefined, config)).plan('a.go')
  return {
    ...plan,
    /** The arguments of each run of the tests. */
    tests: plan.tasks.filter(({ check }) => check === 'tests').map(({ args }) => args.join(' ')),
    uncovered: plan.notCovered.map(({ command }) => command),
  }
}

export const ofSteps = (steps: unknown[], more = {}, files = {}) =>
  planOf({ [CI]: workflow({ ci: job(steps, more) }), ...files })
