// The settings by which a repository declares checks of its own.
import * as z from 'zod'
import { TOOL_CHECKS } from './check-names.js'
import { nearest } from './nearest-name.js'
import { isInside, within } from './paths.js'
import { flag, listOf, oneOf, text, word } from './setting-types.js'

const MAX_TASKS = 500

const staysInside = (typed: string): boolean => {
  const folder = typed.replaceAll('\\', '/')
  return !/^(\/|[a-z]:)/i.test(folder) && !isInside(within('.', folder), '..')
}

const ConfigTask = z.strictObject(
  {
    run: word.describe('Shell command. {files} becomes the changed files, and {report} a file for its report.'),
    check: oneOf(TOOL_CHECKS).default('linter').describe('The check that it counts toward.'),
    files: listOf(text)
      .refine((globs) => globs.length > 0, { error: 'must hold at least one glob' })
      .optional()
      .describe('Globs from the root. It runs when such a file changed. Default: any file.'),
    folder: text
      .refine(staysInside, { error: 'must be a folder inside the repository' })
      .default('.')
      .describe('Where it runs.'),
    output: oneOf(['text', 'sarif', 'junit', 'checkstyle'])
      .default('text')
      .describe('How to read {report}, or else its standard output.'),
    fix: word.optional().describe('Shell command that repairs what run reports.'),
    generates: flag.default(false).describe('It fails as stale-output when it changes a file.'),
    as_tool: flag
      .default(false)
      .describe('run starts tools that vetgate knows. They run with its arguments, in place of the detected ones.'),
    once: flag
      .default(false)
      .describe('In a matrix it runs in the main leg only: not where VETGATE_MAIN_LEG is false.'),
    after: listOf(word, /[\r\n,]/)
      .default([])
      .describe('Tasks that must end first.'),
    env: z
      .record(z.string().regex(/^[^=\0]+$/), z.coerce.string(), { error: 'must map names of variables to values' })
      .default({})
      .describe('Environment variables.'),
  },
  { error: 'must hold settings such as `run: make lint`' },
)
export type ConfigTask = z.infer<typeof ConfigTask>

/** A cycle of `after` that leads back to this task. */
function cycleFrom(start: string, waits: ReadonlyMap<string, readonly string[]>): string[] | undefined {
  // A Map's iteration also visits what is added on the way.
  const routes = new Map([[start, [start]]])
  for (const [name, route] of routes)
    for (const next of waits.get(name) ?? []) {
      if (next === start) return [...route, start]
      if (!routes.has(next)) routes.set(next, [...route, next])
    }
  return undefined
}

/** Faults in `after`. They are looked for even where other keys are wrong, so that all are named at once. */
function orderFaults(tasks: Readonly<Record<string, { after?: unknown } | null>>): [string, string][] {
  const names = Object.keys(tasks)
  const waits = new Map(names.map((name) => [name, ConfigTask.shape.after.safeParse(tasks[name]?.after).data ?? []]))
  const inCycle = new Set<string>()
  return [...waits].flatMap(([name, others]) => {
    const faults = others
      .filter((other) => !waits.has(other))
      .map((other) => `there is no task ${other}; the nearest name is ${nearest(other, names)}`)
    const cycle = inCycle.has(name) ? undefined : cycleFrom(name, waits)
    for (const member of cycle ?? []) inCycle.add(member)
    if (cycle) faults.push(`these tasks form a cycle: ${cycle.join(' after ')}`)
    return faults.map((fault): [string, string] => [name, fault])
  })
}

const isMap = (value: unknown): value is object => typeof value === 'object' && value !== null && !Array.isArray(value)

const tasks = z
  .record(z.string(), ConfigTask, { error: 'must map names to tasks' })
  .check(
    z.refine((all) => Object.keys(all as object).length <= MAX_TASKS, {
      error: `must hold at most ${MAX_TASKS} tasks`,
      abort: true,
    }),
  )
  .superRefine(
    (all, context) => {
      for (const [name, message] of orderFaults(all))
        context.issues.push({ code: 'custom', path: [name, 'after'], message, input: undefined })
    },
    { when: ({ value }) => isMap(value) && Object.keys(value).length <= MAX_TASKS },
  )

export const TASK_KEYS = Object.keys(ConfigTask.shape)

export const TaskSettings = {
  tasks: tasks.default({}).describe("The repository's own checks, by name. They run beside the detected tools."),
  setup: listOf(word).default([]).describe('Shell commands that run after install, before any tool or task.'),
  skip_tools: listOf(text, /[\r\n,]/)
    .default([])
    .describe('Detected tools to leave out, named as vetgate plan shows them.'),
}
