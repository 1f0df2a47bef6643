import type { KnownProject } from '../projects/find-projects.js'
import type { Language } from '../projects/language.js'
import type { Repository } from '../projects/repository.js'
import { toolsOf } from '../tools/table.js'
import type { Tool } from '../tools/tool.js'

/** Loads the tables that the repository's languages need, and then gives each project's at once. */
export async function languageTools({ graph }: Repository): Promise<(project: KnownProject) => readonly Tool[]> {
  const tables = new Map<Language | undefined, readonly Tool[]>()
  for (const language of graph.languages) tables.set(language, await toolsOf(language.ecosystem))
  return ({ language }) => tables.get(language) ?? []
}

/** The tools of the repository's languages, and those of no language. */
export async function toolsIn({ graph }: Repository): Promise<Tool[]> {
  const ecosystems = new Set(['general' as const, ...graph.languages.map(({ ecosystem }) => ecosystem)])
  return (await Promise.all([...ecosystems].map(toolsOf))).flat()
}
