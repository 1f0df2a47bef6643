// Claude's reviews on real repositories, against a scripted server.
import { loadChange } from '../../src/change/load.js'
import { createClaude } from '../../src/claude/client.js'
import { type ReviewInput, reviewWithClaude } from '../../src/claude/review/review.js'
import { scanChange } from '../../src/scanner/scan-change.js'
import { NO_CACHE } from '../../src/system/cache.js'
import { Settings } from '../../src/types/settings.js'
import type { Call, fakeClaude, Scripted } from '../support/claude.js'
import { lines, type Repo } from '../support/repo.js'

export type Server = Awaited<ReturnType<typeof fakeClaude>>
type Options = Partial<ReviewInput> & { given?: Record<string, unknown> }

export function clientOf(server: Server, given = {}) {
  const settings = Settings.parse({ ...server.settings, ...given })
  const claude = createClaude(settings)
  if (!claude) throw new Error('no client')
  return { claude, settings }
}

export async function inputFor(repo: Repo, server: Server, { given, ...rest }: Options = {}): Promise<ReviewInput> {
  const { claude, settings } = clientOf(server, given)
  const { exclude, changed_files: listed } = settings
  const change = await loadChange({ root: repo.dir, folder: '.', inGit: true, base: 'main', exclude, listed })
  const scanned = change.files.filter((file) => !file.excluded)
  return {
    claude,
    settings,
    change,
    check: 'security_review',
    scan: scanChange(change, scanned, { baseline: true }),
    policy: change.base ?? change.head,
    cache: NO_CACHE,
    signal: new AbortController().signal,
    ...rest,
  }
}

export const review = async (repo: Repo, server: Server, options?: Options) =>
  reviewWithClaude(await inputFor(repo, server, options))

export const README = { 'README.md': 'Notes\n' }

export const REMOVE = lines('export function remove(note, user) {', '  return store.delete(note.id)', '}')

/** A finding on line 2 of REMOVE. */
export const claim = (more = {}) => ({
  path: 'notes.js',
  line: 2,
  evidence: 'return store.delete(note.id)',
  message: 'Any user can delete any note.',
  category: 'authorization',
  cwe: 862,
  severity: 'high',
  ...more,
})

/** A script whose reviewer reports these, and whose verifier answers as given. */
export const reporting =
  (findings: object[], verifier: Scripted = {}) =>
  ({ kind }: Call): Scripted =>
    kind === 'review' ? { json: { findings } } : verifier

export const REJECTS = { json: { reason: 'The caller checks.', verdict: 'rejected' } }

export const places = ({ findings }: { findings: { path?: string; line?: number; blocking: boolean }[] }) =>
  findings.map(({ path, line, blocking }) => `${path}:${line}${blocking ? ' blocks' : ''}`)

export const statuses = ({ files }: { files: { path: string; status: string }[] }) =>
  Object.fromEntries(files.map(({ path, status }) => [path, status]))

export const constants = (name: string, count: number) =>
  lines(...Array.from({ length: count }, (_, index) => `export const ${name}_${index} = ${index}`))

export const manyFiles = (count: number, size: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`part${index}.txt`, constants(`p${index}`, size)]))

/** The text of the first message, as the model reads it. */
export const openingOf = (call?: Call) =>
  ((call?.body.messages[0]?.content ?? []) as { text: string }[]).map((block) => block.text).join('\n')
