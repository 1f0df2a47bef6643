import { memoize } from '../system/once.js'
import type { Ecosystem, Task } from '../types/task.js'
import type { Tool } from './tool.js'

const TABLES: Record<Ecosystem, () => Promise<{ TOOLS: readonly Tool[] }>> = {
  general: () => import('./general/table.js'),
  javascript: () => import('./javascript/table.js'),
  python: () => import('./python/table.js'),
  go: () => import('./go/table.js'),
  rust: () => import('./rust/table.js'),
  ruby: () => import('./ruby/table.js'),
  jvm: () => import('./jvm/table.js'),
  php: () => import('./php/table.js'),
  dotnet: () => import('./dotnet/table.js'),
  swift: () => import('./swift/table.js'),
}

export const ECOSYSTEMS = Object.keys(TABLES) as Ecosystem[]

export const toolsOf = memoize(async (ecosystem: Ecosystem) => (await TABLES[ecosystem]()).TOOLS)

export async function toolFor({ ecosystem, tool }: Pick<Task, 'ecosystem' | 'tool'>): Promise<Tool> {
  const row = (await toolsOf(ecosystem)).find(({ id }) => id === tool)
  if (!row) throw new Error(`The ${ecosystem} table has no tool ${tool}.`)
  return row
}
