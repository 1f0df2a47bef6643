// A second look, in a fresh conversation, at a finding that would block.
import type { StoredFinding } from '../types/stored-reviews.js'
import { systemPrompt } from './context.js'
import { squash } from './evidence.js'
import { quoted, showExcerpts } from './excerpts.js'
import { type Failure, failure } from './failure.js'
import { changedRows, type Excerpt, type FileDiff } from './file-diff.js'
import { converse } from './loop.js'
import { restingOn } from './memory.js'
import { prompts } from './prompts.js'
import { readVerdict, VERDICT_SCHEMA } from './replies.js'
import type { Session } from './session.js'

const MAX_CHANGED_ROWS = 150
const MAX_CODE_TOKENS = 8000
const ATTEMPTS = 2

/** The line in question, and the changes nearest to it. */
function excerptNear(diff: FileDiff, line: number): Excerpt {
  const at = Math.max(
    0,
    diff.rows.findIndex((row) => row.line === line && row.mark !== '-'),
  )
  const nearest = changedRows(diff).sort((a, b) => Math.abs(a - at) - Math.abs(b - at))
  return { diff, focus: [...new Set([at, ...nearest.slice(0, MAX_CHANGED_ROWS)])] }
}

/**
 * Writes the verdict into the finding, which `owner`'s change gave rise to. A verifier that fails clears nothing: the
 * finding stands, and the failure is returned.
 */
export async function verify(session: Session, finding: StoredFinding, owner: FileDiff): Promise<Failure | undefined> {
  const { reader } = session
  const { path, line = 1, quote, severity, cwe, message, rests = {} } = finding
  const own = (await reader.diff(path)) ?? owner
  const excerpts = [excerptNear(own, line), ...(own === owner ? [] : [excerptNear(owner, 1)])]
  const evidence = own.rows.find((row) => squash(row.text).startsWith(quote))?.text.trim()
  // The pull request's own account is left out: it can only plead.
  const claim = quoted({
    path,
    line,
    evidence,
    severity,
    cwe,
    message,
    see_also: Object.keys(rests).filter((other) => other !== path),
  })
  const opening = {
    system: systemPrompt(prompts().verifier, session),
    shared: [await showExcerpts(reader, excerpts, MAX_CODE_TOKENS)],
    last: `<claim>\n${claim}\n</claim>`,
    schema: VERDICT_SCHEMA,
    fresh: false,
  }

  let failed: Failure | undefined
  for (let attempt = 0; attempt < ATTEMPTS && (!failed || failed.kind === 'bad_reply'); attempt++) {
    const { text, consulted, failure: ended } = await converse(session, opening)
    const verdict = ended ? undefined : readVerdict(text)
    if (verdict) {
      const looked = await restingOn(reader.change.head, [...consulted.read, ...consulted.matched])
      Object.assign(finding, { verdict, rests: { ...rests, ...looked } })
      return undefined
    }
    failed = ended ?? failure('bad_reply', "Claude's reply held no verdict")
  }
  // Stopped by the ceiling or the clock, the verification is left for the next run. Otherwise it has had its chance.
  if (failed?.kind !== 'budget' && failed?.kind !== 'aborted') finding.verdict = 'failed'
  return failed
}
