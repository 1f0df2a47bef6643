// A second look, in a fresh conversation, at a finding that would block.
import type { StoredFinding } from '../../types/stored-reviews.js'
import { type Failure, failure } from '../failure.js'
import { prompts } from '../prompts.js'
import { quoted, showExcerpts } from './context/excerpts.js'
import { changedRows, type Excerpt, type FileDiff } from './context/file-diff.js'
import { systemPrompt } from './context/review-prompt.js'
import { runConversation } from './conversation.js'
import { withoutSpaces } from './findings/locate-quote.js'
import { readVerdict, VERDICT_SCHEMA } from './findings/replies.js'
import type { ReviewRun } from './run.js'
import { hashDependencies } from './store.js'

const MAX_CHANGED_ROWS = 150
const MAX_MENTIONS = 12
const MAX_CODE_TOKENS = 16_000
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

const WORDS = /[A-Za-z_$][\w$]{3,}/g

/** The rows of a file that share most words with the claim. Their functions are added as context. */
function excerptOn(diff: FileDiff, words: ReadonlySet<string>): Excerpt {
  const scored = diff.rows.map(({ text, mark }, index) => ({
    index,
    score: (text.match(WORDS) ?? []).filter((word) => words.has(word)).length + (mark === ' ' ? 0 : 1),
  }))
  const best = scored.sort((a, b) => b.score - a.score).slice(0, MAX_MENTIONS)
  return { diff, focus: best.filter(({ score }, at) => score > 0 || at === 0).map(({ index }) => index) }
}

/**
 * Writes the verdict into the finding. `owner` is the changed file that caused it. When the verifier fails, the finding
 * still blocks, and the failure is returned.
 */
export async function verify(run: ReviewRun, finding: StoredFinding, owner: FileDiff): Promise<Failure | undefined> {
  const { reader } = run
  const { path, line = 1, quote, severity, cwe, message, rests: dependencyHashes = {} } = finding
  const own = (await reader.diff(path)) ?? owner
  const evidence = own.rows.find((row) => withoutSpaces(row.text).startsWith(quote))?.text.trim()
  const others = await Promise.all([...new Set([owner.path, ...Object.keys(dependencyHashes)])].map(reader.diff))
  const words = new Set(`${evidence} ${message}`.match(WORDS))
  const excerpts = [
    excerptNear(own, line),
    ...others.flatMap((diff) =>
      !diff || diff === own ? [] : diff === owner ? excerptNear(diff, 1) : excerptOn(diff, words),
    ),
  ]
  // The pull request's description is left out: it is no evidence, and could talk the verifier round.
  const claim = quoted({
    path,
    line,
    evidence,
    severity,
    cwe,
    message,
  })
  const prompt = {
    system: systemPrompt(prompts().verifier, run),
    shared: [await showExcerpts(reader, excerpts, MAX_CODE_TOKENS)],
    last: `<claim>\n${claim}\n</claim>`,
    schema: VERDICT_SCHEMA,
    fresh: false,
  }

  let failed: Failure | undefined
  for (let attempt = 0; attempt < ATTEMPTS && (!failed || failed.kind === 'bad_reply'); attempt++) {
    const { text, consulted, failure: ended } = await runConversation(run, prompt)
    const verdict = ended ? undefined : readVerdict(text)
    if (verdict) {
      const looked = await hashDependencies(reader.change.head, [owner.path, ...consulted.read, ...consulted.matched])
      Object.assign(finding, { verdict, rests: { ...dependencyHashes, ...looked } })
      return undefined
    }
    failed = ended ?? failure('bad_reply', "Claude's reply held no verdict")
  }
  // After the cost ceiling or a time-out, the next run verifies it. Other failures are not tried again.
  if (failed?.kind !== 'budget' && failed?.kind !== 'aborted') finding.verdict = 'failed'
  return failed
}
