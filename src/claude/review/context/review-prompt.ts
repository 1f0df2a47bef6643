// What a reviewer is told before its first tool call.
import { placeOf, type RawFinding, REMOVED_PROTECTION } from '../../../types/finding.js'
import { sum } from '../../../types/lists.js'
import type { StoredFinding } from '../../../types/stored-reviews.js'
import { estimateTokens } from '../../prices.js'
import { prompts } from '../../prompts.js'
import type { Prompt } from '../conversation.js'
import { REVIEW_SCHEMA } from '../findings/replies.js'
import type { ReviewRun } from '../run.js'
import { showCallers } from './callers.js'
import { quoted, showExcerpts, tokensOf } from './excerpts.js'
import type { Excerpt } from './file-diff.js'
import type { Reader } from './reader.js'
import { TOOLS } from './tools.js'

/** Context fills a request up to this size for every 300 changed lines, and never beyond the second. */
const TOKENS_FOR_300_LINES = 14_000
const MAX_TOKENS = 36_000

/** Of the room that the changed lines leave. */
const CALLERS_SHARE = 0.3

const MAX_TITLE = 300
const MAX_BODY = 4000
const MAX_LISTED_FILES = 60
const MAX_LISTED_FINDINGS = 30
const MAX_LISTED_MESSAGE = 300

export interface PullRequestText {
  title: string
  body: string
}

const section = (tag: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [] : [`<${tag}>\n${lines.join('\n')}\n</${tag}>`]

const firstOf = (lines: readonly string[], count: number): readonly string[] =>
  lines.length > count ? [...lines.slice(0, count), `(${lines.length - count} more)`] : lines

export const systemPrompt = (role: string, { guidelines }: ReviewRun): string => `${role}\n\n${guidelines}`.trim()

/** What is the same for every batch. */
export async function showOverview(
  reader: Reader,
  pull: PullRequestText | undefined,
  facts: readonly RawFinding[],
): Promise<string> {
  // Masked before it is cut, since half a credential is not recognised.
  const said = pull && {
    title: (await reader.mask(pull.title)).slice(0, MAX_TITLE),
    body: (await reader.mask(pull.body)).slice(0, MAX_BODY),
  }
  const files = reader.change.files
    .filter((file) => !file.excluded)
    .map((file) => `${file.status} ${quoted(file.path)}`)
  return [
    ...section('pull_request', said ? [quoted(said)] : []),
    ...section('changed_files', firstOf(files, MAX_LISTED_FILES)),
    ...section('gate_facts', await listed(reader, facts)),
  ].join('\n\n')
}

async function listed(
  reader: Reader,
  findings: readonly Pick<RawFinding, 'path' | 'line' | 'message'>[],
): Promise<readonly string[]> {
  const lines = await Promise.all(findings.map((finding) => reader.mask(`${placeOf(finding)} ${finding.message}`)))
  return firstOf(
    lines.map((line) => quoted(line.slice(0, MAX_LISTED_MESSAGE))),
    MAX_LISTED_FINDINGS,
  )
}

const LOOK_AGAIN =
  'These were found before the code last changed. Report each again, at the same line, unless the code now prevents it.'

/** The role comes last, so that both reviews can read the rest from one cached prefix. */
export async function reviewPrompt(
  run: ReviewRun,
  overview: string,
  excerpts: readonly Excerpt[],
  earlier: readonly StoredFinding[],
): Promise<Prompt> {
  const { reader, check, scannerFindings } = run
  const paths = new Set(excerpts.map(({ diff }) => diff.path))
  const system = systemPrompt(prompts().reviewer, run)
  const scanner = section(
    'scanner_findings',
    await listed(
      reader,
      scannerFindings.filter(({ path, rule }) => path && paths.has(path) && rule !== REMOVED_PROTECTION),
    ),
  )
  const lookAgain = section(
    'earlier_findings',
    earlier.length > 0 ? [LOOK_AGAIN, ...(await listed(reader, earlier))] : [],
  )

  // The longer role counts for both, or they would be shown different context.
  const fixed = estimateTokens(
    JSON.stringify([TOOLS, REVIEW_SCHEMA, system, overview, scanner, prompts().security_review]),
  )
  const lines = sum(excerpts.map(({ focus }) => focus.length))
  const room = Math.min(MAX_TOKENS, TOKENS_FOR_300_LINES * Math.max(1, lines / 300)) - fixed
  const callers = await showCallers(reader, excerpts, CALLERS_SHARE * (room - sum(excerpts.map(tokensOf))))
  const code = await showExcerpts(reader, excerpts, room - estimateTokens(JSON.stringify(callers)))
  const last = [...scanner, ...lookAgain].join('\n\n')
  return {
    system,
    shared: [overview, `${code}\n${callers}`.trim()],
    last: `${last}\n\n${prompts()[check]}`.trim(),
    schema: REVIEW_SCHEMA,
    fresh: true,
  }
}
