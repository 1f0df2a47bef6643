import { delimiter } from 'node:path'
import type { Environment } from '../projects/language.js'
import type { Repository } from '../projects/repository.js'
import { distinct } from '../types/lists.js'
import type { Task } from '../types/task.js'
import { projectsOf } from './context.js'

/** What is installed for a task. In a folder with projects of several languages, that is the programs of them all. */
export function environmentOf(repository: Repository, task: Task): Environment {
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

/** The words that start a task's program. Undefined when it is not installed. */
export function programOf({ program: [name, ...rest], line }: Task, environment: Environment): string[] | undefined {
  if (name === undefined || line !== undefined) return []
  const found = environment.find(name)
  return found && [...found, ...rest]
}
