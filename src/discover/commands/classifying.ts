import type { Repository } from '../../projects/repository.js'
import { within } from '../../types/paths.js'
import { toolsIn } from '../language-tools.js'
import type { CiCommands } from '../source.js'
import type { Classifying } from './classify.js'

/** Whether the folder has a package that is no project, as one among test data is. The gate runs none of its scripts. */
const isFixture = (folder: string, { tree, graph }: Repository): boolean =>
  tree.has(within(folder, 'package.json')) && graph.nearest(folder)[0]?.path !== folder

/** Loads what it takes to tell the commands of this repository apart. */
export async function classifyingFor(
  repository: Repository,
  ci?: CiCommands,
): Promise<Omit<Classifying, 'declaredBy'>> {
  const hasScripts = repository.graph.languages.some(({ ecosystem }) => ecosystem === 'javascript')
  const scripts = hasScripts ? await import('../scripts/script-call.js') : undefined
  const known = hasScripts ? await import('../scripts/known-tools.js') : undefined
  return {
    repository,
    wrapped: (words) => known?.toolsStartedBy(words) ?? [],
    tools: await toolsIn(repository),
    scriptCall: (words, folder) =>
      isFixture(folder, repository) ? undefined : scripts?.readScriptCall(words, folder, repository, ci),
  }
}
