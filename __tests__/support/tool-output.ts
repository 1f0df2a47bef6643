import type { Language } from '../../src/projects/language.js'
import type { Call, Tool } from '../../src/tools/tool.js'
import type { ToolCheck } from '../../src/types/check-names.js'
import { argumentsOf, planned } from './choices.js'
import { tempFolder } from './repo.js'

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
