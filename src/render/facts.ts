// What every rendering says of a report, in plain words that are all vetgate's own.
import { CHECKS, type CheckName, requestedAs } from '../types/check-names.js'
import type { CheckResult, Listing } from '../types/checks/check.js'
import { checkOf, resultsIn } from '../types/checks/table.js'
import { counted, number } from '../types/counts.js'
import { noteOn } from '../types/name-list.js'
import type { Checks, Report, Status, Usage } from '../types/report.js'
import { clippedLine } from './clip.js'

/** Why a check has no whole result, if it was meant to have one. */
export function shortfallOf({ checks }: Report, name: CheckName): 'incomplete' | 'stopped' | undefined {
  const result: CheckResult | undefined = checks[name]
  return result?.incomplete ? 'incomplete' : result?.stopped ? 'stopped' : undefined
}

/** `advisory`: it failed, and the verdict ignores that. */
export type Standing = Status | 'incomplete' | 'stopped' | 'advisory'

export function standingOf(report: Report, name: CheckName): Standing {
  const { status = 'skipped' } = report.checks[name] ?? {}
  const shortfall = shortfallOf(report, name)
  if (shortfall === 'incomplete' || (shortfall && status !== 'fail')) return shortfall
  const blocks = report.findings.some((finding) => finding.check === name && finding.blocking)
  const result = report.checks[name]
  const informs = !blocks && result && !(checkOf(name).failsAlone?.(result) ?? shortfall)
  return status === 'fail' && informs ? 'advisory' : status
}

/** Such as `build, tests stopped early`; empty when every check finished. */
export const shortfalls = (report: Report): string[] =>
  Object.entries({ incomplete: 'incomplete', stopped: 'stopped early' }).flatMap(([kind, words]) => {
    const names = CHECKS.filter((name) => shortfallOf(report, name) === kind)
    return names.length > 0 ? `${names.map((name) => checkOf(name).title.toLowerCase()).join(', ')} ${words}` : []
  })

/** A check that nobody asked for gets no row. */
export const isUnasked = ({ requested_checks, checks }: Report, name: CheckName): boolean =>
  !requested_checks.includes(requestedAs(name)) && checks[name]?.status === 'skipped'

const SHOWN_GAPS = 5
const COMMAND_LENGTH = 60

/** The report's notes, and in brief what no tool checked. They may quote users' text. */
export const notesOf = ({ notes, unchecked, not_covered }: Report): string[] => [
  ...notes,
  ...noteOn(
    unchecked.map(({ path }) => path),
    (names) => `No tool checked ${names}.`,
    SHOWN_GAPS,
  ),
  ...noteOn(
    [...new Set(not_covered.map(({ command }) => `\`${clippedLine(command, COMMAND_LENGTH).replaceAll('`', "'")}\``))],
    (commands) => `The repository's CI also runs these, and the gate does not: ${commands}.`,
    SHOWN_GAPS,
  ),
]

/** The reasons behind the last two of those notes. */
export const gapListings = ({ unchecked, not_covered }: Report): Listing[] =>
  [
    {
      title: 'Not checked',
      summary: counted(unchecked.length, 'file'),
      items: unchecked.map(({ path, reason }) => ({ subject: { path }, lines: [reason] })),
    },
    {
      title: 'Run by CI and not by the gate',
      summary: counted(not_covered.length, 'step'),
      items: not_covered.map(({ workflow, job, command, reason }) => ({
        subject: { name: command },
        lines: [`(${workflow}, ${job})`, reason],
      })),
    },
  ].filter(({ items }) => items.length > 0)

export const listingsOf = ({ checks }: { checks: Partial<Checks> }): Listing[] =>
  resultsIn(checks)
    .flatMap(({ check, result }) => check.listings?.(result) ?? [])
    .filter(({ items }) => items.length > 0)

export const usageFacts = ({ calls, input_tokens, output_tokens, cost_usd }: Usage): string =>
  `Claude: ${counted(calls, 'call')}, ${number(input_tokens)} tokens in, ${number(output_tokens)} out, $${cost_usd.toFixed(cost_usd < 0.1 ? 4 : 2)}`
