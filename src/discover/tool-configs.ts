import { governedFolder } from '../projects/config-files.js'
import type { Language } from '../projects/language.js'
import { toolsOf } from '../tools/table.js'
import type { Ecosystem } from '../types/task.js'

/** The files of this ecosystem that hold nothing but a tool's config. A manifest with a table for one is not among them. */
export async function wholeConfigFiles(ecosystem: Ecosystem): Promise<string[]> {
  const tools = await toolsOf(ecosystem)
  return tools.flatMap(({ configFiles = [] }) => configFiles.filter((configFile) => !configFile.includes('#')))
}

/** A test of whether a file configures a tool of these languages, or one that belongs to no language. */
export async function toolConfigTest(
  languages: readonly Pick<Language, 'ecosystem'>[],
): Promise<(path: string) => boolean> {
  const ecosystems = new Set<Ecosystem>(['general', ...languages.map(({ ecosystem }) => ecosystem)])
  const configFiles = (await Promise.all([...ecosystems].map(wholeConfigFiles))).flat()
  return (path) => governedFolder(path, configFiles) !== undefined
}
