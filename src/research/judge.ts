import { setMaxListeners } from 'node:events'
import { readFileSync } from 'node:fs'
import pLimit from 'p-limit'
import * as z from 'zod'
import type { Claude, JsonReply } from '../claude/client.js'
import { maskSecrets } from '../scanner/mask.js'
import { type Cache, NO_CACHE } from '../system/cache.js'
import { secretValues } from '../system/environment.js'
import { digest } from '../system/hash.js'
import { once } from '../system/once.js'
import type { Snapshot } from '../types/change.js'
import { ResearchResult } from '../types/research.js'
import { DIMENSIONS, type Scores, scored, summaryOf, weakDimensions } from './attempt.js'
import { citationChecker } from './citations.js'
import type { Story } from './story/story.js'

/** About 10,000 tokens. */
const MAX_RESEARCH_BYTES = 40_000
const MAX_REQUIREMENTS_BYTES = 24_000
const MAX_REMARK_LENGTH = 800
const MAX_REPLY_TOKENS = 3000
const TIME_LIMIT_MS = 30_000
const CONCURRENT_CALLS = 50

type JudgeResult =
  | { is: 'scored'; result: ResearchResult }
  | { is: 'crashed'; reason: string }
  /** Through no fault of the story: the cost ceiling, or an interrupt. */
  | { is: 'stopped'; reason: string }

/** `round` keeps cached scores from before an unblock away. */
export type Judge = (story: Story, round?: number) => Promise<JudgeResult>

export interface NoJudge {
  why: string
}

export const NO_KEY: NoJudge = { why: 'No API key, so Claude did not score the research.' }

export interface JudgeOptions {
  claude: Claude
  model: string
  /** Where cited files are read. */
  snapshot: () => Promise<Snapshot>
  /** Whether `exclude` names a file. Its lines are then not quoted. */
  isExcluded?: (path: string) => boolean
  signal: AbortSignal
  cache?: Cache
  timeLimitMs?: number
}

const SCALE = new URL('./judge.md', import.meta.url)
const instructions = once(() => readFileSync(SCALE, 'utf8'))

const Remark = z.object({ reason: z.string(), score: z.literal([0, 1, 2, 3, 4, 5]), suggestion: z.string() })
const Reply = z.object({ factual: Remark, actionable: Remark, relevant: Remark })

const replySchema = once(() => {
  const { $schema: _, ...schema } = z.toJSONSchema(Reply)
  return schema
})

/** Masks before it cuts, so that the cut cannot leave half a secret that is no longer recognised. */
async function excerpt(
  text: string,
  maxBytes: number,
  known?: readonly string[],
): Promise<{ text: string; cut: boolean }> {
  const bytes = Buffer.from(await maskSecrets(text.slice(0, maxBytes * 2), undefined, known))
  const cut = bytes.length > maxBytes || text.length > maxBytes * 2
  return { text: bytes.subarray(0, maxBytes).toString() + (cut ? '\n[The rest was cut.]' : ''), cut }
}

function resultFrom(reply: z.infer<typeof Reply>, cut: boolean): ResearchResult {
  const scores = Object.fromEntries(DIMENSIONS.map((name) => [name, reply[name].score])) as Scores
  const brief = (text: string): string =>
    text
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim()
      .slice(0, MAX_REMARK_LENGTH)
  const advice = weakDimensions(scores).map(
    (name) => `- ${name} (${scores[name]}/5): ${brief(reply[name].reason)}\n  Next: ${brief(reply[name].suggestion)}`,
  )
  const feedback = [
    summaryOf(scores),
    ...advice,
    ...(cut ? ['The research was truncated: the judge saw about its first 10,000 tokens.'] : []),
  ].join('\n')
  return { ...scored(scores, feedback), ...(cut && { truncated: true }) }
}

export function createJudge(options: JudgeOptions): Judge {
  const { claude, model, signal, cache = NO_CACHE, timeLimitMs = TIME_LIMIT_MS } = options
  const evidenceFor = citationChecker(options.snapshot, options.isExcluded)
  const limit = pLimit(CONCURRENT_CALLS)
  setMaxListeners(0, signal)

  async function ask(prompt: string): Promise<JsonReply> {
    const late = new AbortController()
    let timer: NodeJS.Timeout | undefined
    const answer = await claude.ask({
      model,
      system: instructions(),
      prompt,
      schema: replySchema(),
      maxTokens: MAX_REPLY_TOKENS,
      signal: AbortSignal.any([signal, late.signal]),
      // Waiting for other calls to free the budget must not use up one of the story's attempts.
      onSend: () => {
        timer ??= setTimeout(() => late.abort(), timeLimitMs)
      },
    })
    clearTimeout(timer)
    return !answer.ok && late.signal.aborted
      ? { ok: false, reason: `it timed out after ${timeLimitMs / 1000} seconds` }
      : answer
  }

  return async (story, round = 0) => {
    const evidence = await evidenceFor((await excerpt(story.research.text, MAX_RESEARCH_BYTES)).text)
    const secrets = [...evidence.secrets, ...secretValues()]
    const research = await excerpt(story.research.text, MAX_RESEARCH_BYTES, secrets)
    const requirements = await excerpt(
      `Title: ${story.title}\n\n${story.requirements}`,
      MAX_REQUIREMENTS_BYTES,
      secrets,
    )
    const citations = await maskSecrets(evidence.text, undefined, secrets)
    const parts = { story: requirements.text, research: research.text, citations }
    // A text cannot hold its own digest, so it cannot close its tag and pose as the next part.
    const mark = digest(parts).slice(0, 8)
    const prompt = Object.entries(parts)
      .map(([name, text]) => `<${name}-${mark}>\n${text}\n</${name}-${mark}>`)
      .join('\n\n')

    const key = digest('research', model, instructions(), prompt, round)
    const cached = cache.get(key, ResearchResult)
    if (cached) return { is: 'scored', result: cached }

    const answer = await limit(() => ask(prompt))
    if (!answer.ok) return { is: answer.overBudget || signal.aborted ? 'stopped' : 'crashed', reason: answer.reason }
    const reply = Reply.safeParse(answer.value)
    if (!reply.success) return { is: 'crashed', reason: 'its reply did not hold three scores from 0 to 5' }
    const result = resultFrom(reply.data, research.cut)
    cache.set(key, result)
    return { is: 'scored', result }
  }
}
