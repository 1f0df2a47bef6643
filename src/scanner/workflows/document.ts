// A workflow or composite action, as far as the rules need it, with the line of each piece of text.
import { isAlias, isMap, isScalar, isSeq, parseDocument } from 'yaml'
import { lineFinder } from '../line-index.js'

export interface Text {
  value: string
  /** The line of the place in `value` where `part` starts at `index`; by default, where the text starts. */
  line(part?: string, index?: number): number
}

export interface Step {
  uses: string
  condition: string
  run?: Text
  /** Where its commands run. */
  folder: string
  inputs: Map<string, Text>
  /** The workflow's, the job's and its own, by lower-case name. */
  env: Map<string, Text>
}

export interface Job {
  /** Its own `if`, and those of the jobs it needs. */
  conditions: string[]
  hasEnvironment: boolean
  steps: Step[]
}

export interface Workflow {
  triggers: string[]
  /** Whether `workflow_run` is limited to some branches. */
  filtersBranches: boolean
  jobs: Job[]
  /** The parser met an error, and what follows it may be missing. */
  damaged: boolean
}

export function readWorkflow(source: string): Workflow {
  const document = parseDocument(source, { uniqueKeys: false, prettyErrors: false })
  const lineOf = lineFinder(source)
  const resolve = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node)
  const items = (node: unknown): unknown[] => (isSeq(node) ? node.items.map(resolve) : [node])
  const fields = (node: unknown): Map<string, unknown> =>
    new Map(isMap(node) ? node.items.map(({ key, value }) => [String(key).toLowerCase(), resolve(value)]) : [])

  function textOf(node: unknown): Text | undefined {
    if (!isScalar(node) || !node.range) return undefined
    const [start, end] = node.range
    const value = String(node.value ?? '')
    // Folding and indentation move offsets, but the nth occurrence in the value is the nth in the source.
    const line = (part = '', index = 0): number => {
      let at = source.indexOf(part, start)
      for (let n = part ? value.slice(0, index).split(part).length : 1; n > 1 && at >= 0; n--)
        at = source.indexOf(part, at + 1)
      return lineOf(at >= 0 && at < end ? at : start)
    }
    return { value, line }
  }
  const stringOf = (node: unknown): string => textOf(node)?.value ?? ''
  const texts = (...nodes: unknown[]): Map<string, Text> =>
    new Map(
      nodes
        .flatMap((node) => [...fields(node)])
        .flatMap(([name, node]) => [textOf(node)].flatMap((text) => (text ? [[name, text] as const] : []))),
    )

  const runDefaults = (parent: Map<string, unknown>): Map<string, unknown> =>
    fields(fields(parent.get('defaults')).get('run'))

  const top = fields(document.contents)
  const jobs = top.has('jobs') ? fields(top.get('jobs')) : new Map([['', top.get('runs')]])
  function conditionsOf(name: string): string[] {
    const names = new Set([name])
    for (const one of names)
      for (const needed of items(fields(jobs.get(one)).get('needs'))) names.add(stringOf(needed).toLowerCase())
    return [...names].map((one) => stringOf(fields(jobs.get(one)).get('if')))
  }
  const on = top.get('on')
  return {
    triggers: isMap(on) ? [...fields(on).keys()] : items(on).map(stringOf),
    filtersBranches: fields(fields(on).get('workflow_run')).has('branches'),
    damaged: document.errors.length > 0,
    jobs: [...jobs].map(([name, node]) => {
      const job = fields(node)
      const steps = items(job.get('steps'))
        .map(fields)
        .map((step) => ({
          uses: stringOf(step.get('uses')).toLowerCase(),
          condition: stringOf(step.get('if')),
          run: textOf(step.get('run')),
          folder:
            [step, runDefaults(job), runDefaults(top)]
              .map((one) => stringOf(one.get('working-directory')))
              .find(Boolean) ?? '',
          inputs: texts(step.get('with')),
          env: texts(top.get('env'), job.get('env'), step.get('env')),
        }))
      return { conditions: conditionsOf(name), hasEnvironment: job.has('environment'), steps }
    }),
  }
}
