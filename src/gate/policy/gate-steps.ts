// Finds the steps of a workflow that run vetgate, and the settings that each gives it.
import { parseArgs } from 'node:util'
import { tableOf } from '../../projects/documents.js'
import { parseShell } from '../../system/shell-line.js'
import { settingShape } from '../../types/setting-shape.js'
import { SETTING_NAMES } from '../../types/settings.js'

export interface GateStep {
  /** By `snake_case` name, as they are written. */
  inputs: Record<string, unknown>
  /** The `if` and `continue-on-error` of the step and its job, either of which can let a failure through. */
  conditions: string[]
}

const PROGRAM = /(^|\/)vetgate(@[\w.^~-]+)?$/
/** A condition that only makes a step run after a failure too. */
const ALWAYS = /^(\$\{\{)?\s*(always\(\)|!\s*cancelled\(\)|success\(\) \|\| failure\(\))\s*(\}\})?$/

function flagsOf(args: readonly string[]): Record<string, unknown> {
  const valued = SETTING_NAMES.filter((name) => name !== 'fix' && settingShape(name).type !== 'boolean')
  const options = Object.fromEntries(
    [...valued, 'format'].map((name) => [name.replaceAll('_', '-'), { type: 'string' as const }]),
  )
  const { values, positionals } = parseArgs({ args: [...args], options, strict: false })
  const named = Object.entries(values).map(([flag, value]) => [flag.replaceAll('-', '_'), value])
  const [first] = positionals
  const operands =
    first === 'merge' ? { merge_reports: positionals } : first && first !== 'verify' && { changed_files: positionals }
  return { ...Object.fromEntries(named), ...operands }
}

function inputsOf({ uses, run, with: inputs }: Record<string, unknown>): GateStep['inputs'][] {
  if (typeof uses === 'string') return /vetgate/i.test(uses) ? [tableOf(inputs)] : []
  // The shell never sees an expression, and could not parse one.
  const script =
    typeof run === 'string' ? run.replace(/\$\{\{(.*?)\}\}/g, (_, inner: string) => `@${inner.replace(/\W/g, '')}`) : ''
  return parseShell(script)
    .flatMap(({ calls }) => calls)
    .flatMap((words) => {
      const at = words.findIndex((word) => PROGRAM.test(word))
      return at < 0 || words.slice(0, at).some((word) => /^(i|install|add)$/.test(word))
        ? []
        : [flagsOf(words.slice(at + 1))]
    })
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
        inputsOf(step).map((inputs) => ({ inputs, conditions: [...conditionsOf(job), ...conditionsOf(step)] })),
      ),
    )
}
