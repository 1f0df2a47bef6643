// Finds the steps of a workflow that run vetgate, and the settings that each gives it.
import { parseArgs } from 'node:util'
import { tableOf } from '../../projects/documents.js'
import { parseShell } from '../../system/shell-line.js'
import { settingShape } from '../../types/setting-shape.js'
import { SETTING_NAMES } from '../../types/settings.js'
import { type MainLegDoubt, mainLegDoubt } from './main-leg.js'

export interface GateStep {
  /** By `snake_case` name, as they are written. */
  inputs: Record<string, unknown>
  /** What can let a failure through: `if` and `continue-on-error` on the step or its job, or `||` in its script. */
  conditions: string[]
  /** The Action and the command have different defaults. */
  isAction: boolean
  /** Set unless some leg of its job is sure to run the tasks that have `once`. */
  mainLeg?: MainLegDoubt
}

const PROGRAM = /(^|\/)vetgate(@[\w.^~-]+)?$/
const CATCHES_FAILURE = /vetgate(?:\\\n|[^\n;])*?\|\|(?![\s\S]*\b(?:exit(?! +0\b)|false)\b)/
/** A condition that only makes a step run after a failure too. */
const ALWAYS = /^(\$\{\{)?\s*(always\(\)|!\s*cancelled\(\)|success\(\) \|\| failure\(\))\s*(\}\})?$/

function flagsOf(args: readonly string[]): Record<string, unknown> {
  const valued = SETTING_NAMES.filter((name) => name !== 'fix' && settingShape(name).type !== 'boolean')
  const options = Object.fromEntries(
    valued.map((name) => [
      name.replaceAll('_', '-'),
      { type: 'string' as const, multiple: settingShape(name).type === 'array' },
    ]),
  )
  const { values, positionals } = parseArgs({
    args: [...args],
    options: { ...options, format: { type: 'string' } },
    strict: false,
  })
  const named = Object.entries(values).map(([flag, value]) => [
    flag.replaceAll('-', '_'),
    Array.isArray(value) ? value.join('\n') : value,
  ])
  const [first] = positionals
  const operands =
    first === 'merge' ? { merge_reports: positionals } : first && first !== 'verify' && { changed_files: positionals }
  return { ...Object.fromEntries(named), ...operands }
}

function gateCallsIn({ uses, run, with: inputs }: Record<string, unknown>): GateStep[] {
  if (typeof uses === 'string')
    return /vetgate/i.test(uses) ? [{ inputs: tableOf(inputs), conditions: [], isAction: true }] : []
  // The shell never sees an expression, and could not parse one.
  const script =
    typeof run === 'string' ? run.replace(/\$\{\{(.*?)\}\}/g, (_, inner: string) => `@${inner.replace(/\W/g, '')}`) : ''
  return parseShell(script).flatMap(({ text, calls }) =>
    calls.flatMap((words) => {
      const at = words.findIndex((word) => PROGRAM.test(word))
      if (at < 0 || words.slice(0, at).some((word) => /^(i|install|add)$/.test(word))) return []
      const conditions = CATCHES_FAILURE.test(text) ? ['`||` after the command'] : []
      return { inputs: flagsOf(words.slice(at + 1)), conditions, isAction: false }
    }),
  )
}

const conditionsOf = (holder: Record<string, unknown>): string[] =>
  ['if', 'continue-on-error'].flatMap((key) => {
    const value = String(holder[key] ?? '').trim()
    return value === '' || ALWAYS.test(value) || value === String(key === 'if') ? [] : `${key}: ${value}`
  })

export function gateStepsIn(workflow: unknown): GateStep[] {
  // A reusable workflow is called by the job itself.
  return Object.values(tableOf(tableOf(workflow).jobs))
    .map(tableOf)
    .flatMap((job) =>
      (Array.isArray(job.steps) ? job.steps.map(tableOf) : [job]).flatMap((step) =>
        gateCallsIn(step).map((call) => ({
          ...call,
          conditions: [...conditionsOf(job), ...conditionsOf(step), ...call.conditions],
          mainLeg: mainLegDoubt(tableOf(workflow), job, step),
        })),
      ),
    )
}
