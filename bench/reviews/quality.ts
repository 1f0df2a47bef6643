// Precision, recall, false blocks and cost of the reviews, on the model-labelled changes in cases/.
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { REVIEW_CHECKS } from '../../src/types/check-names.js'
import { loadCases } from './cases.js'
import { serveMessages } from './messages-server.js'
import { createReplay } from './replay.js'
import { withChange } from './repository.js'
import { detailsOf, totalsOf } from './score.js'

const text = { type: 'string' } as const
const { values: flags } = parseArgs({ options: { requests: text, answers: text, model: text, only: text } })
const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key } = process.env
const replay = flags.requests || flags.answers ? createReplay(flags) : undefined
const cases = loadCases().filter(({ name }) => name.includes(flags.only ?? ''))

function refuse(message: string): never {
  console.error(message)
  process.exit(2)
}
if (!replay && !(url && key))
  refuse(
    'This spends money. Name the endpoint in ANTHROPIC_BASE_URL and its key in ANTHROPIC_API_KEY, or replay with --requests DIR and --answers DIR.',
  )
if (cases.length === 0) refuse(`No case has ${flags.only} in its name.`)

const server = replay && (await serveMessages(replay.script))
const settings = {
  anthropic_base_url: server ? server.url : url,
  anthropic_api_key: server ? 'dummy-key-for-replay' : key,
  ...(flags.model && { model: flags.model }),
}
const outcomes = await pLimit(4).map(cases, async (labelled) => ({
  labelled,
  report: await withChange(labelled, (review) => review(settings)),
}))
server?.close()

const unfinished = outcomes.flatMap(({ report }) => [
  ...(report.errors ?? []),
  ...REVIEW_CHECKS.flatMap((check) => (report.checks[check].incomplete ? [report.checks[check].reason] : [])),
])
// No score is printed for part of the set, nor any case's name while requests are still to be answered.
if (replay?.unanswered.size) {
  console.log(
    `${replay.unanswered.size} requests have no answer yet.${flags.requests ? ` They are in ${flags.requests}.` : ''}`,
  )
  process.exitCode = 3
} else if (unfinished.length > 0) {
  console.log([`${unfinished.length} reviews did not finish:`, ...new Set(unfinished)].join('\n'))
  process.exitCode = 1
} else {
  const answeredBy = server
    ? 'replayed answers; cost is from the length of the texts, with no thinking or caching'
    : url
  const totals = Object.entries({ 'Answered by': answeredBy, ...totalsOf(outcomes) })
  console.log(
    [...outcomes.flatMap(detailsOf), '', ...totals.map(([name, value]) => `${name.padEnd(26)}${value}`)].join('\n'),
  )
}
