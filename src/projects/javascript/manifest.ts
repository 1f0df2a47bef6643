import { parse as parseJsonc } from 'jsonc-parser'
import { parseWith, tableOf, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'

export interface Manifest {
  name?: string
  scripts: ReadonlyMap<string, string>
  /** Of every kind, with their ranges. */
  dependencies: ReadonlyMap<string, string>
  fields: Readonly<Record<string, unknown>>
  /** It is not JSON. */
  broken: boolean
}

/** `within` without its normalising, which shows when a thousand packages are planned. */
export const fileIn = (folder: string, name: string): string => (folder === '.' ? name : `${folder}/${name}`)

function textEntries(...tables: unknown[]): Map<string, string> {
  const entries = new Map<string, string>()
  for (const table of tables.filter(Boolean))
    for (const [name, value] of Object.entries(tableOf(table))) if (typeof value === 'string') entries.set(name, value)
  return entries
}

export const DENO_CONFIGS = ['deno.json', 'deno.jsonc']

/** Deno's config in the shape of a package.json: its tasks are the scripts. */
function denoFields(tree: Tree, folder: string): Record<string, unknown> {
  const text = DENO_CONFIGS.map((name) => tree.text(fileIn(folder, name))).find(Boolean)
  const { name, tasks, workspace } = tableOf(parseWith(parseJsonc, text))
  const scripts = Object.entries(tableOf(tasks)).map(([key, task]) => [key, valueAt(task, 'command') ?? task])
  return { name, scripts: Object.fromEntries(scripts), workspaces: valueAt(workspace, 'members') ?? workspace }
}

/** A folder with no manifest reads as an empty one. */
export const manifestIn = perTree((tree: Tree, folder: string): Manifest => {
  const text = tree.text(fileIn(folder, 'package.json'))
  const parsed = parseWith(JSON.parse, text)
  const fields = text === undefined ? denoFields(tree, folder) : tableOf(parsed)
  const { name, scripts, dependencies, devDependencies, peerDependencies, optionalDependencies } = fields
  return {
    name: typeof name === 'string' ? name : undefined,
    scripts: textEntries(scripts),
    dependencies: textEntries(peerDependencies, optionalDependencies, dependencies, devDependencies),
    fields,
    broken: text !== undefined && parsed === undefined,
  }
})

const PLACEHOLDER = /^echo\b[^&|;>]*\bno tests?\b[^&|;>]*((&&|;)\s*exit \d)?\s*$/i

/** The test script that `npm init` writes does not count. */
export function hasScript(tree: Tree, folder: string, script: string): boolean {
  const line = manifestIn(tree, folder).scripts.get(script)?.trim()
  return !!line && !PLACEHOLDER.test(line)
}
