// Precision, recall, false blocks and cost of the reviews: on the changes in cases/, or on the real ones in commits.yml.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { REVIEW_CHECKS } from '../../src/types/check-names.js'
import type { Report } from '../../src/types/report.js'
import { loadCases } from './cases.js'
import { loadCommits, reviewCommit } from './commits.js'
import { serveMessages } from './messages-server.js'
import { createReplay } from './replay.js'
import { withChange } from './repository.js'
import { detailsOf, type Labels, totalsOf } from './score.js'

const text = { type: 'string' } as const
const { values: flags } = parseArgs({
  options: {
    requests: text,
    answers: text,
    wait: { type: 'boolean' },
    model: text,
    only: text,
    clones: text,
    dist: text,
  },
})
const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key } = process.env
const { clones, answers = '', dist = join(import.meta.dirname, '../../dist') } = flags
const replay = Boolean(flags.requests || flags.answers)

interface Trial {
  labelled: Labels
  review(settings: object): Promise<Report>
}

const all: Trial[] = clones
  ? loadCommits().map((one) => ({ labelled: one, review: (settings) => reviewCommit(one, clones, dist, settings) }))
  : loadCases().map((one) => ({ labelled: one, review: (settings) => withChange(one, (review) => review(settings)) }))
const cases = all.filter(({ labelled }) => labelled.name.includes(flags.only ?? ''))

function refuse(message: string): never {
  console.error(message)
  process.exit(2)
}
if (!replay && !(url && key))
  refuse(
    'This spends money. Name the endpoint in ANTHROPIC_BASE_URL and its key in ANTHROPIC_API_KEY, or replay with --requests DIR and --answers DIR.',
  )
if (cases.length === 0) refuse(`No case has ${flags.only} in its name.`)

const limit = pLimit(replay ? 1 : 4)
const settingsFor = (address?: string, secret?: string): object => ({
  anthropic_base_url: address,
  anthropic_api_key: secret,
  ...(flags.model && { model: flags.model }),
})

/** With --wait, the review is run again whenever one of its requests gets an answer. */
async function replayed({ review }: Trial): Promise<{ report: Report; unanswered: string[] }> {
  for (;;) {
    const { script, unanswered } = createReplay(flags)
    const server = await serveMessages(script)
    const report = await limit(() => review(settingsFor(server.url, 'dummy-key-for-replay'))).finally(server.close)
    if (!flags.wait || unanswered.size === 0) return { report, unanswered: [...unanswered] }
    while (![...unanswered].some((name) => existsSync(join(answers, `${name}.json`)))) await sleep(1000)
  }
}

const outcomes = await Promise.all(
  cases.map(async (trial) => ({
    labelled: trial.labelled,
    ...(replay
      ? await replayed(trial)
      : { report: await limit(() => trial.review(settingsFor(url, key))), unanswered: [] }),
  })),
)
const unanswered = outcomes.flatMap((outcome) => outcome.unanswered)

const unfinished = outcomes.flatMap(({ report }) => [
  ...(report.errors ?? []),
  ...REVIEW_CHECKS.flatMap((check) => (report.checks[check].incomplete ? [report.checks[check].reason] : [])),
])
// No score is printed for part of the set, nor any case's name while requests are still to be answered.
if (unanswered.length > 0) {
  console.log(
    `${unanswered.length} requests have no answer yet.${flags.requests ? ` They are in ${flags.requests}.` : ''}`,
  )
  process.exitCode = 3
} else if (unfinished.length > 0) {
  console.log([`${unfinished.length} reviews did not finish:`, ...new Set(unfinished)].join('\n'))
  process.exitCode = 1
} else {
  const answeredBy = replay
    ? 'replayed answers; cost is from the length of the texts, with no thinking or caching'
    : url
  const totals = Object.entries({ 'Answered by': answeredBy, ...totalsOf(outcomes) })
  console.log(
    [...outcomes.flatMap(detailsOf), '', ...totals.map(([name, value]) => `${name.padEnd(26)}${value}`)].join('\n'),
  )
}
