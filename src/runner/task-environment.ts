import { delimiter } from 'node:path'
import type { Environment } from '../projects/language.js'
import type { Repository } from '../projects/repository.js'
import { programIn } from '../system/programs.js'
import { distinct } from '../types/lists.js'
import type { Task } from '../types/task.js'
import { projectsOf } from './context.js'

/** In a folder with projects of several languages, a task gets the programs of them all. */
function projectEnvironment(repository: Repository, task: Task): Environment {
  const projects = distinct(projectsOf(repository, task), ({ language }) => language?.name)
  const all = projects.map((project) => repository.environmentOf(project, task.folder))
  if (all.length <= 1) return all[0] ?? repository.environmentOf(undefined, task.folder)

  const inherited = process.env.PATH?.split(delimiter) ?? []
  const own = all.flatMap(({ env }) => env.PATH?.split(delimiter) ?? []).filter((one) => !inherited.includes(one))
  return {
    env: Object.assign({}, ...all.map(({ env }) => env), { PATH: [...own, ...inherited].join(delimiter) }),
    find: (program) => all.map((one) => one.find(program)).find(Boolean),
    version: (program) => all.map((one) => one.version?.(program)).find(Boolean),
  }
}

/** What is installed for a task: in its own environment, then in its projects'. */
export function environmentOf(repository: Repository, task: Task): Environment {
  const shared = projectEnvironment(repository, task)
  const { ownInstall } = task
  if (!ownInstall) return shared
  const own = (program: string): string | undefined => programIn([ownInstall.binFolder], program)
  const path = [ownInstall.binFolder, shared.env.PATH ?? process.env.PATH].join(delimiter)
  return {
    // A shell line finds its programs by itself.
    env: task.line === undefined ? shared.env : { ...shared.env, PATH: path },
    find(program) {
      const found = own(program)
      return found ? [found] : shared.find(program)
    },
    version: (program) => (own(program) ? undefined : shared.version?.(program)),
  }
}

/** The words that start a task's program. Undefined when it is not installed. */
export function programOf({ program: [name, ...rest], line }: Task, environment: Environment): string[] | undefined {
  if (name === undefined || line !== undefined) return []
  const found = environment.find(name)
  return found && [...found, ...rest]
}
