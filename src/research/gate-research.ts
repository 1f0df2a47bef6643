// The `research` check. It reads only the Change, and trusts no count or score that the change's own files hold.
import { excludedBy } from '../change/exclusions.js'
import type { Claude } from '../claude/client.js'
import type { Cache } from '../system/cache.js'
import { quote } from '../system/shell.js'
import type { Change } from '../types/change.js'
import type { RawFinding } from '../types/finding.js'
import {
  MAX_ATTEMPTS,
  type ResearchCheck,
  type StoredResearch,
  type StoryResult,
  type Unblock,
} from '../types/research.js'
import type { Settings } from '../types/settings.js'
import {
  assess,
  blocked,
  checkOf,
  isExhausted,
  isFailed,
  keyOf,
  type StoryVerdict,
  verdictOf,
  withAttempt,
} from './attempt-rules.js'
import { createJudge, type Judge, NO_KEY, type NoJudge } from './judge.js'
import {
  matchStoredStories,
  type StoredStory,
  storedAttempts,
  toStoredResearch,
  toStoredStory,
} from './stored-attempts.js'
import { touchedStories } from './stories-in-change.js'
import type { TouchedStory } from './story/compare.js'
import { researchBeside } from './story/layout.js'
import { stateOf } from './story/state.js'
import { brokenAt, type Story } from './story/story.js'

export interface ResearchInput {
  change: Change
  settings: Settings
  claude: Claude | undefined
  cache: Cache
  memory?: StoredResearch
  unblocks: readonly Unblock[]
  signal: AbortSignal
}

const NOT_ASKED: NoJudge = { why: 'A run over every file has Claude score research only when checks names it.' }

async function judgeStory(
  path: string,
  story: Story,
  entry: StoredStory | undefined,
  unblocks: readonly Unblock[],
  judge: Judge | NoJudge,
): Promise<{ verdict: StoryVerdict; entry: StoredStory }> {
  const unblock = `comment \`/vetgate unblock ${story.id}\``
  const known = storedAttempts(entry, story.id, unblocks)
  const uncounted = (verdict: StoryVerdict): { verdict: StoryVerdict; entry: StoredStory } => ({
    verdict,
    entry: toStoredStory(story.id, path, known),
  })
  if (isExhausted(known)) return uncounted(blocked(known, unblock))
  // The change can edit a story's front matter, so it counts only when it says that the story is blocked.
  const own = stateOf(story)
  if ('blocked' in own && own.blocked && known.unblocked === undefined)
    return uncounted(blocked(own, `run \`vetgate unblock ${quote(path)}\``))

  const assessment = await assess(story, known, judge, known.unblocked)
  const count = assessment.is === 'new' ? withAttempt(known, assessment.attempt) : known
  return {
    verdict: verdictOf(assessment, count, unblock),
    entry: toStoredStory(story.id, path, { ...known, ...count }),
  }
}

function findingOf(
  { path, story }: TouchedStory,
  { status, reason, result, validationAttempts }: StoryResult,
): RawFinding {
  const common = { check: 'research', severity: 'high', blocking: true, origin: 'new', source: 'vetgate' } as const
  if ('problem' in story)
    return { ...common, rule: 'malformed-story', path, line: story.line, message: `Malformed story: ${story.problem}.` }
  const { line } = story.research
  const place = { path: line === undefined ? researchBeside(path) : path, line: line ?? 1 }
  const [summary, ...advice] = ((status === 'blocked' ? reason : (result?.feedback ?? reason)) ?? '').split('\n')
  const standing =
    status === 'blocked'
      ? 'is blocked'
      : result
        ? `failed attempt ${validationAttempts} of ${MAX_ATTEMPTS}`
        : 'was not judged'
  return {
    ...common,
    ...place,
    rule: status === 'blocked' ? 'blocked-story' : result ? 'weak-research' : 'unjudged-research',
    message: `Story ${story.id} ${standing}. ${summary}`,
    ...(advice.length > 0 && { detail: advice.join('\n') }),
    // A waiver is for this research, not for whatever replaces it.
    anchor: keyOf(story),
  }
}

/** Undefined when the change touches no story's research. */
export async function gateResearch(
  input: ResearchInput,
): Promise<{ check: ResearchCheck; findings: RawFinding[]; memory: StoredResearch } | undefined> {
  const { change, settings, claude, cache, memory, unblocks, signal } = input
  const touched = (await touchedStories(change, settings)).filter(({ researchChanged }) => researchChanged)
  if (touched.length === 0) return undefined
  const isExcluded = await excludedBy(settings.exclude, change.folder)
  const options = { model: settings.research_model, snapshot: async () => change.head, isExcluded, cache, signal }
  const unasked = change.whole && !settings.checks?.includes('research')
  const judge = !claude ? NO_KEY : unasked ? NOT_ASKED : createJudge({ claude, ...options })
  const earlier = memory?.stories ?? []
  const matched = matchStoredStories(earlier, touched)

  const judged = await Promise.all(
    touched.map(async (one, index) => {
      const { path, id, story } = one
      const known = matched[index]
      const { verdict, entry } =
        'problem' in story
          ? {
              verdict: {
                status: 'fail',
                reason: brokenAt(path, story),
                validationAttempts: known?.attempts ?? 0,
              } as const,
              entry: known,
            }
          : await judgeStory(path, story, known, unblocks, judge)
      const result: StoryResult = { path, id, ...verdict }
      return { result, entry, findings: isFailed(result) ? [findingOf(one, result)] : [] }
    }),
  )
  return {
    check: checkOf(
      judged.map(({ result }) => result),
      'skipped',
    ),
    findings: judged.flatMap(({ findings }) => findings),
    // A story that this push leaves alone keeps its count for the next.
    memory: toStoredResearch([
      ...judged.flatMap(({ entry }) => entry ?? []),
      ...earlier.filter((entry) => !matched.includes(entry)),
    ]),
  }
}
