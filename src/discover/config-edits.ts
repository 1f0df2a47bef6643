// Which tools a change reconfigures, or moves to another version.
import { governedFolder, tableIn } from '../projects/config-files.js'
import type { Repository } from '../projects/repository.js'
import type { Tool } from '../tools/tool.js'
import type { Change } from '../types/change.js'
import { folderOf, nameOf } from '../types/paths.js'
import { toolsIn } from './language-tools.js'

export interface FileEdit {
  path: string
  before?: string
  after?: string
}

type Sides = Pick<Change, 'files' | 'outside' | 'base' | 'head'>

const HOOKS = '.pre-commit-config.yaml'

/** A renamed file is an edit at both ends. With no base, nothing is known to be edited. */
async function editsOf(
  { files, outside, base, head }: Sides,
  isWanted: (path: string) => boolean,
): Promise<FileEdit[]> {
  if (!base) return []
  const paths = new Set([...files, ...outside].flatMap(({ path, oldPath = path }) => [path, oldPath]))
  return Promise.all(
    [...paths]
      .filter(isWanted)
      .map(async (path) => ({ path, before: await base.text(path), after: await head.text(path) })),
  )
}

/** The folder whose config for this tool the edit changes. In a manifest only the tool's own table counts. */
function reconfiguredFolder({ path, before, after }: FileEdit, { configFiles = [] }: Tool): string | undefined {
  const edited = configFiles.filter((configFile) => {
    const table = configFile.split('#')[1]
    if (governedFolder(path, [configFile]) === undefined) return false
    return table === undefined ? before !== after : tableIn(path, before, table) !== tableIn(path, after, table)
  })
  return governedFolder(path, edited)
}

/** The lines that name a package or one of its plugins, each with the version that a lockfile puts on the next line. */
function mentionsOf(names: readonly string[], text = ''): string {
  if (!names.some((name) => text.includes(name))) return ''
  const lines = text.split('\n')
  const isMention = (line = ''): boolean => names.some((name) => line.includes(name))
  return lines
    .filter((line, at) => isMention(line) || (/^\s*"?(version|rev)\b/.test(line) && isMention(lines[at - 1])))
    .map((line) => line.trim().replace(/,$/, ''))
    .join('\n')
}

/** The folders in and below which these edits can change what the tool reports. */
export const foldersToRecheck = (edits: readonly FileEdit[], tool: Tool): string[] =>
  edits.flatMap((edit) => {
    const names = [...(tool.packages ?? []), ...(nameOf(edit.path) === HOOKS ? (tool.hookIds ?? []) : [])]
    const isRepinned = (): boolean => mentionsOf(names, edit.before) !== mentionsOf(names, edit.after)
    return reconfiguredFolder(edit, tool) ?? (isRepinned() ? folderOf(edit.path) : [])
  })

const isConfigOf = (tools: readonly Tool[]): ((path: string) => boolean) => {
  const configFiles = [...new Set(tools.flatMap(({ configFiles = [] }) => configFiles))]
  return (path) => governedFolder(path, configFiles) !== undefined
}

/** The change's edits of tools' configs, of manifests and of lockfiles. */
export async function toolEdits(change: Sides, repository: Repository): Promise<FileEdit[]> {
  const isConfig = isConfigOf(await toolsIn(repository))
  const { graph, tree } = repository
  const pinsVersions = (path: string, name: string): boolean =>
    name === HOOKS || graph.languages.some((language) => language.isShared(name) || language.isMarker(name, path, tree))
  return editsOf(change, (path) => isConfig(path) || pinsVersions(path, nameOf(path)))
}

/** The changed files in which the config of one of these tools differs from the base's. */
export async function changedConfigsOf(change: Sides, tools: readonly Tool[]): Promise<string[]> {
  const edits = await editsOf(change, isConfigOf(tools))
  return edits.filter((edit) => tools.some((tool) => reconfiguredFolder(edit, tool))).map(({ path }) => path)
}

export const editedToolConfigs = async (change: Sides, repository: Repository): Promise<string[]> =>
  changedConfigsOf(change, await toolsIn(repository))
