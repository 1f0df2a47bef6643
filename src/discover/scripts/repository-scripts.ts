import type { LanguageContext } from '../../projects/language.js'
import type { Repository } from '../../projects/repository.js'
import type { CiCommands } from '../source.js'
import { runChooser } from './choose-runs.js'
import { type CiScripts, ciScriptsOf } from './ci-scripts.js'

interface RepositoryScripts {
  context: LanguageContext
  ci: CiScripts
  choose: ReturnType<typeof runChooser>
}

const kept = new WeakMap<Repository, { commands?: CiCommands; scripts: RepositoryScripts }>()

/** Undefined when the repository has no JavaScript project. */
export function scriptsOf(repository: Repository, commands?: CiCommands): RepositoryScripts | undefined {
  const earlier = kept.get(repository)
  if (earlier && earlier.commands === commands) return earlier.scripts
  const project = repository.graph.projects.find(({ language }) => language?.ecosystem === 'javascript')
  if (!project) return undefined
  const context = repository.contextOf(project)
  const ci = ciScriptsOf(commands, context)
  const scripts = { context, ci, choose: runChooser(context, ci) }
  kept.set(repository, { commands, scripts })
  return scripts
}
