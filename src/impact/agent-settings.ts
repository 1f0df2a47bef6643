// Changes to what a coding agent may do, or is told to do.
import { isDeepStrictEqual } from 'node:util'
import { parse as parseJsonc } from 'jsonc-parser'
import { parse as parseToml } from 'smol-toml'
import { parseWith, tableOf } from '../projects/documents.js'
import { isTest } from '../scanner/file-roles.js'
import { digest } from '../system/hash.js'
import type { Change, ChangedFile } from '../types/change.js'
import type { RawFinding } from '../types/finding.js'
import { distinct, groupBy } from '../types/lists.js'
import { folderOf, nameOf, within } from '../types/paths.js'
import { agentFolderOf, isAgentFile } from './files.js'
import { impactFinding, inWords } from './finding.js'

const SETTINGS_FILE = /^\.?(settings(\.local)?|mcp|hooks|cli|config|opencode|environment)\.(jsonc?|toml)$/
/** What a key of the settings, or a file's path, is about. The first that matches holds. */
const TOPICS: readonly [string, RegExp][] = [
  ['servers', /mcp|^servers$/i],
  ['hooks', /hook|^notify$|^statusLine$/i],
  ['permissions', /permission|sandbox|approv|allow|trust|^tools$|(core|exclude)Tools|\.rules$/i],
]
/** Keys that only change how the agent looks or which model it is. */
const HARMLESS = /^(\$schema|version|theme|ui|model.*|attribution|includeCoAuthoredBy|spinner.*|cleanupPeriodDays)$/

const topicOf = (text: string, otherwise: string): string =>
  TOPICS.find(([, test]) => test.test(text))?.[0] ?? otherwise

function changedTopics(path: string, before = '', after = ''): string[] {
  if (before.replace(/\s+/g, '') === after.replace(/\s+/g, '')) return []
  if (!SETTINGS_FILE.test(nameOf(path))) return [path.endsWith('.md') ? 'instructions' : topicOf(path, 'instructions')]
  const parse = path.endsWith('.toml') ? parseToml : parseJsonc
  const [old = {}, now = {}] = [before, after].map((text) => tableOf(parseWith(parse, text)))
  const keys = Object.keys({ ...old, ...now }).filter(
    (key) => !HARMLESS.test(key) && !isDeepStrictEqual(old[key], now[key]),
  )
  return distinct(keys.map((key) => topicOf(key, 'settings')))
}

/** `tests/AGENTS.md` and a hook named `run-test.sh` are real. What lies in a folder below the tests' is test data. */
const isFixture = (path: string): boolean => isTest(within(folderOf(agentFolderOf(path)), 'file'))

export async function agentSettings(change: Change, files: readonly ChangedFile[]): Promise<RawFinding[]> {
  const own = files.filter(
    ({ path, oldPath = path }) => (isAgentFile(path) || isAgentFile(oldPath)) && !isFixture(path),
  )
  const changed = await Promise.all(
    own.map(async (file) => {
      const { path, oldPath } = file
      // A file that moves to where an agent reads it, or away from there, is new or gone.
      const before = oldPath && isAgentFile(oldPath) ? await change.base?.text(oldPath) : undefined
      const after = isAgentFile(path) ? await change.head.text(path) : undefined
      const topics = file.kind === 'file' ? changedTopics(path, before, after) : [topicOf(path, 'instructions')]
      return { file, topics: inWords(topics), content: digest(path, after) }
    }),
  )
  const groups = groupBy(
    changed.filter(({ topics }) => topics),
    ({ topics }) => topics,
  )
  return Promise.all(
    [...groups].map(async ([topics, group]) => {
      const { file } = group[0] as (typeof group)[number]
      return impactFinding('agent-settings', {
        path: file.path,
        line: file.status === 'modified' ? (await change.hunks(file))[0]?.newStart : undefined,
        message: `Changes a coding agent's ${topics}${group.length > 1 ? `, in ${group.length} files` : ''}.`,
        detail: group.length > 1 ? group.map((one) => one.file.path).join('\n') : undefined,
        anchor: digest(group.map(({ content }) => content)),
      })
    }),
  )
}
