// The `*_command` settings, and the config file's `tasks` and `setup`.
import { cleanFolder, type KnownProject } from '../projects/find-projects.js'
import { matcher } from '../system/globs.js'
import { COMMAND_SETTINGS, type ToolCheck } from '../types/check-names.js'
import type { ConfigTask } from '../types/task-settings.js'
import { commandDraft } from './command-draft.js'
import { RUST_TOOLCHAIN } from './commands/variables.js'
import type { Declared, GeneralDraft, Source } from './source.js'

/** A workflow sets this variable to `false` in all legs of its matrix but one. */
export const MAIN_LEG = 'VETGATE_MAIN_LEG'

/** sh would go on after a line that fails, and give the status of the last. */
const stoppingAtFailure = (run: string): string =>
  /\S\s*\n\s*\S/.test(run) && !run.startsWith('bash -ec ') && process.platform !== 'win32' ? `set -e\n${run}` : run

function configDraft(key: string, task: ConfigTask): GeneralDraft {
  const { run, check, files, folder, output, fix, generates, after, env } = task
  return {
    ...commandDraft(stoppingAtFailure(run), check, { output, fix }),
    name: key,
    configKey: key,
    declaredBy: { source: 'settings', place: `tasks.${key} in the config file` },
    folder: cleanFolder(folder),
    ...(generates && { rewrites: true }),
    takes: files && matcher(files),
    generates,
    after,
    env,
  }
}

/** rustup would download a toolchain that the machine lacks, and a task must not change the machine. */
const withoutDownloads = (task: ConfigTask): ConfigTask =>
  RUST_TOOLCHAIN in task.env || /\bcargo \+/.test(task.run)
    ? { ...task, env: { RUSTUP_AUTO_INSTALL: '0', ...task.env } }
    : task

export const settingsSource: Source = async (repository, settings, ci) => {
  const tasks: GeneralDraft[] = []
  const tools: Pick<Declared, 'forProject'>[] = []
  const waits: ConfigTask[] = []
  for (const [key, written] of Object.entries(settings.tasks)) {
    const task = withoutDownloads(written)
    if (task.once && process.env[MAIN_LEG] === 'false') continue
    const known = task.as_tool
      ? await (await import('./commands/task-tools.js')).toolsOfTask(key, task, repository, ci)
      : undefined
    tasks.push(...(known ? (known.tasks ?? []) : [configDraft(key, task)]))
    if (known) tools.push(known)
    // A task waits for its project's build, so that cannot wait for a task.
    if (known && task.check !== 'build') waits.push(task)
  }
  const lineOf = ({ overrides }: KnownProject, check: ToolCheck): string | undefined =>
    overrides[COMMAND_SETTINGS[check]] ?? settings[COMMAND_SETTINGS[check]]
  return {
    forProject(project, check) {
      const [line, name] = [lineOf(project, check), COMMAND_SETTINGS[check]]
      const place = project.overrides[name] ? `projects.${project.path}.${name}` : name
      const declaredBy = { source: 'settings', place } as const
      if (!line) return tools.flatMap((known) => known.forProject?.(project, check) ?? [])
      return [{ ...commandDraft(line, check), name, declaredBy, folder: project.path }]
    },
    replaces: (project, check) => lineOf(project, check) !== undefined,
    tasks,
    waits,
    setup: settings.setup.map((line) => ({ folder: '.', commands: [line], projects: [] })),
  }
}
