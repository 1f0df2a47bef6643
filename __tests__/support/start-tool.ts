// Starts one tool on files on disk, without a gate or git around it.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { takes, taskOf } from '../../src/discover/draft.js'
import type { Language } from '../../src/projects/language.js'
import { programOf } from '../../src/runner/task-environment.js'
import type { Command } from '../../src/system/process.js'
import type { ParsedOutput } from '../../src/tools/parsed-output.js'
import type { Call, TaskDraft, Tool } from '../../src/tools/tool.js'
import { callOf, planned } from './choices.js'
import { tempFolder } from './repo.js'

/** `command` is as a workflow would have it. Without one, the project's files are what chose the tool. */
export async function taskFor(
  language: Language,
  tool: Tool,
  files: Record<string, string>,
  command?: string,
  more: Partial<TaskDraft> = {},
  dir = tempFolder(files),
) {
  const { repository, environment } = await planned(language, files, dir)
  const context = repository.contextOf(repository.graph.projects[0])
  const args = command ? tool.recognize?.(command.split(' ')) : []
  if (!args) throw new Error(`${tool.id} does not recognise ${command}`)
  const given: TaskDraft = {
    tool,
    folder: '.',
    args: [...args],
    declaredBy: { source: command ? 'workflow' : 'project', place: '' },
    ...more,
  }
  const draft = { ...given, ...[tool.configure?.(given, context)].flat()[0] }
  const task = { ...taskOf(draft), environment: () => environment() }
  const taken = Object.keys(files).filter((path) => takes(draft, path))

  const call = (overrides: Partial<Call> = {}): Call =>
    callOf(task as never, {
      cwd: dir,
      files: task.scope === 'project' ? [] : taken,
      report: join(tempFolder(tool.supportFiles), 'report'),
      cacheFolder: tempFolder(),
      ...overrides,
    })

  function run(one: Call, line: Command | undefined = tool.command(one)): ParsedOutput {
    const [program, ...words] =
      typeof line === 'string' ? ['sh', '-c', line] : [...(programOf(task, one.environment) ?? []), ...line]
    const env = { ...process.env, ...one.environment.env, ...tool.env?.(one) }
    const { status, stdout, stderr } = spawnSync(program, words, { cwd: one.cwd, env, encoding: 'utf8' })
    const report = existsSync(one.report) ? readFileSync(one.report, 'utf8') : undefined
    return tool.parse({ code: status ?? 1, stdout, stderr, report }, one)
  }

  return {
    dir,
    draft,
    context,
    taken,
    call,
    run,
    line: () => [tool.command(call({ report: 'R' }))].flat().join(' '),
    start: (overrides?: Partial<Call>) => run(call(overrides)),
    select(...tests: Parameters<NonNullable<Tool['selectTests']>>[0]) {
      const one = call()
      return run(one, tool.selectTests?.(tests, one))
    },
    /** Each blocking problem as `path:line rule`. */
    problems: (parsed: ParsedOutput = run(call())) =>
      parsed.problems
        .filter(({ warning }) => !warning)
        .map(({ path = '', line, rule }) => `${relative(dir, resolve(dir, path))}${line ? `:${line}` : ''} ${rule}`)
        .sort(),
  }
}

export const statuses = ({ tests }: ParsedOutput) =>
  Object.fromEntries(tests?.results?.map(({ name, status }) => [name, status]) ?? [])
