import { isDependencyFile, isExcludedBySetting } from '../dependencies/files.js'
import type { Change, ChangedFile } from '../types/change.js'
import type { RawFinding } from '../types/finding.js'
import { isAgentFile, isMigration, isWorkflow } from './files.js'

type Rule = (change: Change, files: readonly ChangedFile[]) => Promise<RawFinding[]>

/** Each is loaded only when one of its files changed. */
const RULES: readonly [(path: string) => boolean, () => Promise<Rule>][] = [
  [isMigration, async () => (await import('./migrations.js')).migrations],
  [isWorkflow, async () => (await import('./workflow-access.js')).workflowAccess],
  [isAgentFile, async () => (await import('./agent-settings.js')).agentSettings],
]

/** `updates` counts the package updates that no finding names. */
export async function checkImpact(change: Change): Promise<{ findings: RawFinding[]; updates: number }> {
  const files = change.files.filter((file) => !isExcludedBySetting(file))
  const touches = (test: (path: string) => boolean): boolean =>
    files.some(({ path, oldPath = path }) => test(path) || test(oldPath))
  const packages = touches(isDependencyFile)
    ? await (await import('./dependency-changes.js')).dependencyChanges(change)
    : { findings: [], updates: 0 }
  const others = await Promise.all(
    RULES.map(async ([test, load]) => (touches(test) ? (await load())(change, files) : [])),
  )
  return { findings: [...packages.findings, ...others.flat()], updates: packages.updates }
}
