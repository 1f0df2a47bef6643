import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import type { Language } from '../../src/projects/language.js'
import type { Call, TestSelector, Tool } from '../../src/tools/tool.js'
import type { ToolCheck } from '../../src/types/check-names.js'
import { argumentsOf, type Chosen, callOf, planned } from './choices.js'
import { type Repo, runGit, tempFolder } from './repo.js'

/** A language's projects as `path: [workspace, ...dependsOn]`, with their tasks and first commands. */
export async function graphIn(language: Language, files: Record<string, string>) {
  const { projects, choose, environment } = await planned(language, files)
  return {
    graph: Object.fromEntries(projects.map(({ path, workspace, dependsOn }) => [path, [workspace, ...dependsOn]])),
    environment,
    steps: (path: string, check: ToolCheck) => choose(path)[check],
    command: (path: string, check: ToolCheck) => argumentsOf(choose(path)[check])[0],
  }
}

export const callWith = <Options>(options: Options, more: Partial<Call> = {}) =>
  ({ args: [], files: [], cwd: tempFolder(), report: '/none/report', started: 0, ...more, options }) as Call<Options>

export const parsed = (tool: Tool, call: Call, code: number, stdout: string, stderr = '') =>
  tool.parse({ code, stdout, stderr }, call)

/** The problems of a failed run, each as `path:line`. */
export const placesIn = (tool: Tool, call: Call, stdout: string, stderr = '') =>
  parsed(tool, call, 1, stdout, stderr).problems.map(({ path, line }) => [path, line].filter(Boolean).join(':'))

/** A workflow that runs these steps on pull requests. A string is a `run` step. */
export const workflow = (...steps: (string | object)[]) => ({
  '.github/workflows/ci.yml': JSON.stringify({
    on: 'pull_request',
    jobs: { ci: { 'runs-on': 'ubuntu-latest', steps: steps.map((run) => (typeof run === 'string' ? { run } : run)) } },
  }),
})

/** Really runs a task's command in a folder, and gives each test as `status name path:line`. */
export function resultsOf(task: Chosen, cwd: string, selected?: TestSelector[]) {
  const call = callOf(task, { cwd, files: [], report: join(tempFolder(), 'report'), started: Date.now() - 10 })
  const [program = '', ...args] = [
    ...task.program,
    ...((selected ? task.row.selectTests?.(selected, call) : task.row.command(call)) ?? []),
  ]
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' })
  const { results = [] } = task.row.parse({ code: status ?? 1, stdout, stderr }, call).tests ?? {}
  return results.map(({ status, name, path, line }) => `${status} ${name} ${path}:${line}`).sort()
}

/** The tracked files that a run changed. What a build adds beside them stays, as it would by hand. */
export const rewritten = ({ dir }: Repo) => runGit(dir, 'diff', '--name-only', 'HEAD').trim()
