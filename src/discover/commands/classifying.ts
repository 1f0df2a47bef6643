import type { Repository } from '../../projects/repository.js'
import { toolsIn } from '../language-tools.js'
import type { CiCommands } from '../source.js'
import type { Classifying } from './classify.js'

/** Loads what it takes to tell the commands of this repository apart. */
export async function classifyingFor(
  repository: Repository,
  ci?: CiCommands,
): Promise<Omit<Classifying, 'declaredBy'>> {
  const hasScripts = repository.graph.languages.some(({ ecosystem }) => ecosystem === 'javascript')
  const scripts = hasScripts ? await import('../scripts/script-call.js') : undefined
  return {
    repository,
    tools: await toolsIn(repository),
    scriptCall: (words, folder) => scripts?.readScriptCall(words, folder, repository, ci),
  }
}
