import { join } from 'node:path'
import type { Plan } from '../discover/plan.js'
import type { KnownProject } from '../projects/find-projects.js'
import type { Install } from '../projects/language.js'
import { run } from '../system/process.js'
import { quote } from '../system/shell.js'
import { groupBy } from '../types/lists.js'
import type { JobContext } from './job.js'
import { lastLines } from './parse-output.js'

export interface InstallFailure {
  reason: string
  tail: string
}

export const installOf = (project: KnownProject, plan: Plan): Install | undefined =>
  project.language?.install?.(project, plan.contexts(project.language))

export const shownCommand = (command: readonly string[]): string => command.map((word) => quote(word)).join(' ')

async function runInstall(
  context: JobContext,
  { folder, commands, env, install }: Install,
): Promise<InstallFailure | undefined> {
  const { change, settings, signal } = context
  context.guard.begin()
  for (const command of commands) {
    const options = { cwd: join(change.root, folder), env, timeoutMs: settings.timeout_seconds * 1000, signal }
    const { end, code, tail } = await run(command, options)
    const shown = shownCommand(command)
    context.progress({ type: 'command', check: 'install', folder, command: shown, code, text: tail })
    if (code === 0) continue
    const cause =
      end === 'missing'
        ? `${command[0]} is not installed (${install})`
        : `\`${shown}\` ${end === 'timeout' ? 'ran past timeout_seconds' : 'failed'}`
    return {
      reason: `Dependencies could not be installed: ${cause}. Repair that, or set install to false.`,
      tail: lastLines(tail),
    }
  }
  return undefined
}

/** Installs what the projects with work to do are missing. Undefined when nothing was. */
export async function installMissing(
  context: JobContext,
  plan: Plan,
): Promise<Map<string, InstallFailure> | undefined> {
  const busy = new Set(plan.jobs.flatMap((job) => job.projects))
  const needs = [...busy].flatMap((project) => {
    const install = installOf(project, plan)
    return install ? [{ project, install }] : []
  })
  if (needs.length === 0) return undefined

  const failures = new Map<string, InstallFailure>()
  // One at a time: package managers share their stores.
  for (const same of groupBy(needs, ({ install }) => JSON.stringify([install.folder, install.commands])).values()) {
    const failure = same[0] && (await runInstall(context, same[0].install))
    if (failure) for (const { project } of same) failures.set(projectKey(project), failure)
  }
  return failures
}

/** Names a project across two plans. */
export const projectKey = ({ language, path }: KnownProject): string => `${language?.name} ${path}`
