// Reads a job's steps for one leg of its matrix.
import { listOf, tableOf, valueAt } from '../../projects/documents.js'
import { within } from '../../types/paths.js'
import { actionOf, scriptOfAction, withLocalPath } from './actions.js'
import { contextsOf, holds, interpolate, interpolateAll, type Scope, UNKNOWN, WORKSPACE } from './expressions.js'
import type { CiStep, Definition } from './job.js'
import { scriptOfLintAction } from './lint-actions.js'

/** GitHub's own limit for actions inside actions. */
const MAX_DEPTH = 10
/** For one leg. Actions that each call the next many times would otherwise multiply without end. */
const MAX_STEPS = 1000

export interface StepScope extends Scope {
  env: Record<string, string>
  /** The defaults of `run` steps. */
  defaults: Definition
  holdsSecret: boolean
  isUncertain: boolean
  /** Where the job checks the repository out. */
  checkout: string
  documentAt(path: string): Definition | undefined
}

export const holdsSecret = (value: unknown): boolean =>
  /\$\{\{[^}]*\b(secrets\b|github\.token)/i.test(JSON.stringify(value ?? null))

const RUN_TOKEN = /\b(secrets\.GITHUB_TOKEN|github\.token)\b/gi

/** GitHub hands the run's own token to every action that declares it, so naming it gives an action nothing more. */
const givesActionSecret = ({ with: inputs, env }: Definition): boolean =>
  holdsSecret(JSON.stringify([inputs, env]).replace(RUN_TOKEN, ''))

const FAILED = ["== 'failure'", "!= 'success'"]

/** A job's steps, with each `parallel` group opened. One whose failure a later step passes on fails by itself. */
export function stepsIn(job: Definition): Definition[] {
  const steps = listOf(job.steps)
    .flatMap((step) => valueAt(step, 'parallel') ?? [step])
    .map(tableOf)
  const failing = steps.filter((step) => /\bexit [1-9]|setFailed/.test(JSON.stringify([step.run, step.with])))
  return steps.map((step) => {
    const { 'continue-on-error': _, ...enforced } = step
    return failing.some((one) => FAILED.some((test) => String(one.if).includes(`steps.${step.id}.outcome ${test}`)))
      ? enforced
      : step
  })
}

/** Whether it runs on a pull request and can fail it. Undefined: it may. */
export function isEnforced(definition: Definition, scope: Scope): boolean | undefined {
  const { if: condition, 'continue-on-error': mayFail } = definition
  if (condition === undefined && mayFail === undefined) return true
  const contexts = contextsOf(scope)
  if (mayFail !== undefined && holds(mayFail, contexts)) return false
  return condition === undefined || holds(condition, contexts)
}

/** The inputs that a reusable workflow or an action gets: its defaults, under what the caller gives. */
export const inputsOf = (declared: unknown, given: Readonly<Record<string, unknown>>): Record<string, unknown> => ({
  ...Object.fromEntries(
    Object.entries(tableOf(declared)).map(([name, input]) => [name, valueAt(input, 'default') ?? '']),
  ),
  ...given,
})

/** The variables after a script that sets some for later steps. Where its text does not give a value, that is unknown. */
function withExports(env: Readonly<Record<string, string>>, script: string): Record<string, string> {
  const names = [...script.matchAll(/(\w+)(?==|<<)/g)].map(([name]) => [name, UNKNOWN])
  const lines = script.matchAll(/^echo +["']?(\w+)=([^"'$`\n]*?)["']? *>> *"?\$\{?GITHUB_ENV/gm)
  return { ...Object.fromEntries(names), ...env, ...Object.fromEntries([...lines].map((line) => line.slice(1))) }
}

function folderOf(typed: string, checkout: string): string {
  const path = typed.replace(`${WORKSPACE}/`, '').replace(WORKSPACE, '.')
  const inside = checkout && `${path}/`.startsWith(`${checkout}/`) ? path.slice(checkout.length + 1) : path
  return within('.', inside || '.')
}

/** Such as `php${{ matrix.php }}`, which is plain `php` in a leg that has set that version up. */
const VERSIONED_PROGRAM = /(?<![\w./-])(php|python)\$\{\{ *matrix\.[\w.-]+ *\}\}(?= -| \S*[/.]| artisan)/g

function stepOf(definition: Definition, index: number, scope: StepScope, isUncertain: boolean): CiStep {
  const outer = contextsOf(scope)
  const env = definition.env ? { ...scope.env, ...interpolateAll(definition.env, outer) } : scope.env
  const contexts = definition.env ? contextsOf({ ...scope, env }) : outer
  const inputs = interpolateAll(definition.with, contexts)
  const uses = typeof definition.uses === 'string' ? withLocalPath(definition.uses) : undefined
  const options: Definition = uses ? inputs : { ...scope.defaults, ...definition }
  const script = uses
    ? scriptOfAction(uses, inputs)
    : interpolate(String(definition.run ?? '').replace(VERSIONED_PROGRAM, '$1'), contexts)
  const run = script ?? scriptOfLintAction(actionOf(uses), inputs)
  const hasSecret =
    script === undefined && !uses?.startsWith('./')
      ? givesActionSecret(definition)
      : holdsSecret([definition.env, definition.run, !uses || definition.with])
  const shell = uses ? 'sh' : interpolate(options.shell ?? 'sh', contexts)
  return {
    index,
    definition,
    name: interpolate(definition.name, contexts),
    ...(run === undefined ? { uses } : { run }),
    with: inputs,
    env,
    folder: folderOf(interpolate(options['working-directory'] ?? options.workdir, contexts), scope.checkout),
    holdsSecret: scope.holdsSecret || hasSecret,
    isUncertain: scope.isUncertain || isUncertain,
    ...(!/^(ba)?sh\b/.test(shell) && { unreadable: `It is written for ${shell.split(' ')[0]}.` }),
    ...(definition.background === true && { unreadable: 'It runs in the background.' }),
  }
}

/** Adds the step to `steps`, or the steps of its composite action. What it exports goes into `scope.env`. */
export function readStep(definition: Definition, index: number, scope: StepScope, steps: CiStep[], depth = 0): void {
  const enforced = isEnforced(definition, scope)
  if (enforced === false || (definition.run ?? definition.uses) === undefined) return
  const step = stepOf(definition, index, scope, enforced === undefined)
  if (step.run?.includes('GITHUB_ENV')) scope.env = withExports(scope.env, step.run)
  if (actionOf(step.uses) === 'actions/checkout' && !step.with.repository)
    scope.checkout ||= (step.with.path ?? '').replace(`${WORKSPACE}/`, '')

  const actionPath = step.uses?.startsWith('./') ? folderOf(step.uses, scope.checkout) : undefined
  const action =
    actionPath && ['action.yml', 'action.yaml'].map((name) => scope.documentAt(within(actionPath, name))).find(Boolean)
  // The repository holds its own copy of the gate.
  if (valueAt(action, 'name') === 'vetgate') return void steps.push({ ...step, uses: 'vetgate/vetgate' })
  if (!action || valueAt(action, 'runs', 'using') !== 'composite') return void steps.push(step)
  if (depth >= MAX_DEPTH || steps.length >= MAX_STEPS)
    return void (steps.length <= MAX_STEPS && steps.push({ ...step, unreadable: 'Its actions are nested too deeply.' }))
  // Text such as `${{ github.token }}` may be an input's default.
  const inputs = inputsOf(action.inputs, step.with)
  const inner: StepScope = {
    ...scope,
    inputs: interpolateAll(inputs, contextsOf(scope)),
    env: step.env,
    defaults: {},
    actionPath,
    holdsSecret: step.holdsSecret,
    isUncertain: step.isUncertain,
  }
  steps.push({ ...step, uses: undefined, run: '' })
  for (const one of listOf(valueAt(action, 'runs', 'steps'))) readStep(tableOf(one), index, inner, steps, depth + 1)
}
