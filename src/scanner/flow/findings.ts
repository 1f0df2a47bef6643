// Turns sink hits into findings, and merges those of all entry files into one for each sink.
import { type RawFinding, type Severity, severityRank } from '../../types/finding.js'
import type { SinkHit } from './engine/run.js'
import { FLAWS } from './flaws.js'
import type { Taint, TraceStep } from './values/taint.js'

/**
 * `anchor` identifies the sink alone. `sources` has a stable key for each source that reaches it, and
 * `entries` are the files from which they were found.
 */
export type FlowFinding = RawFinding & {
  anchor: string
  sources: string[]
  entries: string[]
  path: string
  line: number
}

/** A finding and its offset, which tells two sinks on a line apart. */
export interface FindingAtOffset {
  finding: FlowFinding
  at: number
  /** The finding is dropped if a caller of this function was analysed. */
  unlessCalled?: string
}

const MAX_STEPS = 12
const MAX_ANCHOR = 400

/** The longest trace, in lines, that blocks: by how many files it crosses. A critical flaw gets more room. */
const MAX_LINES = { high: [Infinity, 8, 5], critical: [Infinity, Infinity, 10] }

/** Each step may lose a check that was made on the way, so a long trace is more often the analysis's error than a flaw. */
function isLong({ step }: Taint, isCritical: boolean): boolean {
  const [lines, files] = [new Set<string>(), new Set<string>()]
  for (let at: TraceStep | undefined = step; at; at = at.previous) {
    lines.add(`${at.unit.path}:${at.unit.lineAt(at.at)}`)
    files.add(at.unit.path)
  }
  return lines.size > (MAX_LINES[isCritical ? 'critical' : 'high'][Math.min(files.size, 3) - 1] ?? 0)
}

/** How many things the engine does not know for sure: the sink, the source or a step, and that no check was missed. */
function doubtsAbout({ isMinor, within }: SinkHit, taint: Taint, isCritical: boolean): number {
  const isMixedUp = taint.hasComputedKey && !taint.source.startsWith(`${within}:`)
  const mayBeChecked = isLong(taint, isCritical) || (taint.isShared && !isCritical)
  return [isMinor, taint.isGuessed || isMixedUp, mayBeChecked].filter(Boolean).length
}

/** A database's list of its own tables and columns is asked with names that come from the program. */
const CATALOGUE = /information_schema|sqlite_master|\bpg_[a-z]+|\bpragma\b|\bshow (?:full )?(?:tables|columns|index)/i
const MAX_QUERY = 800
const SCHEMA_NAME = /\)\$?(?:table|column)(?:_?name)?$/i

/** With no doubt a flaw has its own severity. With one it informs, and with more only a critical one does. */
function severityOf(hit: SinkHit, taint: Taint | undefined, own: Severity): Severity | undefined {
  const { flaw, unit, within, isMinor } = hit
  if (taint?.kind === 'input') {
    const doubts = doubtsAbout(hit, taint, own === 'critical')
    if (doubts === 0 || own === 'low') return own
    return doubts === 1 || own === 'critical' ? 'medium' : undefined
  }
  if (taint?.kind !== 'parameter') return own
  if (isMinor) return undefined
  const isValue = taint.pasted === 'quoted' || (taint.pasted === 'compared' && taint.isString)
  const asksSchema =
    SCHEMA_NAME.test(taint.key) && CATALOGUE.test(unit.text.slice(Math.max(0, hit.at - MAX_QUERY), hit.end))
  if (flaw === 'sql-injection' && isValue && !asksSchema) return 'high'
  // Where the file calls the function itself, what it passes has been judged already.
  return unit.isMentionedTwice(within) ? undefined : 'medium'
}

function traceOf(hit: SinkHit, last: TraceStep): NonNullable<RawFinding['trace']> {
  const steps: TraceStep[] =
    hit.flaw === 'weak-random' ? [] : [{ unit: hit.unit, at: hit.place, note: `reaches ${hit.name}` }]
  for (let step: TraceStep | undefined = last; step; step = step.previous) steps.unshift(step)
  const trace = steps
    .map(({ unit, at, note }) => ({ path: unit.path, line: unit.lineAt(at), note }))
    .filter(
      (step, at, all) =>
        at === 0 || at === all.length - 1 || step.line !== all[at - 1]?.line || step.path !== all[at - 1]?.path,
    )
  return trace.length > MAX_STEPS ? [...trace.slice(0, MAX_STEPS / 2), ...trace.slice(-MAX_STEPS / 2)] : trace
}

function describe({ name }: SinkHit, taint: Taint, severity: Severity): string {
  let first = taint.step
  while (first.previous) first = first.previous
  if (taint.kind === 'random') return `a ${first.note} ${taint.step.note}`
  if (taint.kind === 'input') return `${first.note} reaches ${name}`
  return severity === 'high'
    ? `${first.note} is pasted into a value in the query given to ${name}`
    : `${first.note} reaches ${name}, though no request input was traced to it`
}

const UNSAFE_USES: Partial<Record<SinkHit['flaw'], string>> = {
  'weak-hash': 'uses a hash that can no longer protect anything',
  'weak-cipher': 'uses a broken cipher or mode',
  'insecure-cookie': 'lets the cookie travel over plain HTTP',
  'disabled-tls-check': "turns off the check of the server's certificate",
}

function findingsAt(hit: SinkHit, entry: string): FindingAtOffset[] {
  const flaw = FLAWS.find(({ name }) => name === hit.flaw)
  const { unit } = hit
  // Formatters change spaces, quotes, brackets and trailing commas.
  const code = unit.text
    .slice(hit.at, Math.min(hit.end, hit.at + 20 * MAX_ANCHOR))
    .replace(/[\s'"`,;()]/g, '')
    .slice(0, MAX_ANCHOR)
  return (hit.taints.length > 0 ? hit.taints : [undefined]).flatMap((taint) => {
    const severity = flaw && severityOf(hit, taint, flaw.severity)
    if (!flaw || !severity) return []
    const finding: FlowFinding = {
      check: 'security_review',
      source: 'builtin',
      origin: 'new',
      blocking: false,
      rule: flaw.name,
      cwe: flaw.cwe,
      severity,
      path: unit.path,
      line: unit.lineAt(hit.place),
      message: `${flaw.title}: ${taint ? describe(hit, taint, severity) : `${hit.name === '{}' ? 'leaving out Secure' : hit.name} ${UNSAFE_USES[hit.flaw]}`}`,
      advice: flaw.advice,
      ...(taint && { trace: traceOf(hit, taint.step) }),
      anchor: `${hit.within}:${code}`,
      entries: [entry],
      sources: taint ? [taint.source] : [],
    }
    return [{ finding, at: hit.place, unlessCalled: severity === 'medium' ? taint?.of : undefined }]
  })
}

/** Looking for a file is not reported beside opening it. */
export function findingsOf(hits: readonly SinkHit[], entry: string): FindingAtOffset[] {
  const opens = hits.some(({ flaw, isMinor }) => flaw === 'path-traversal' && !isMinor)
  return hits
    .filter(
      ({ flaw, isMinor, name }) =>
        !(opens && isMinor && flaw === 'path-traversal' && /exist|stat|^is|access/i.test(name)),
    )
    .flatMap((hit) => findingsAt(hit, entry))
}

/** One finding for each sink: the worst way to it, with the sources of all that are as bad. */
export function mergeBySink(all: readonly FindingAtOffset[]): FindingAtOffset[] {
  const bySink = new Map<string, FindingAtOffset>()
  for (const one of all) {
    const { rule, path, severity, sources, entries } = one.finding
    const key = `${path}\0${one.at}\0${rule}`
    const other = bySink.get(key)?.finding
    if (!other || severityRank(severity) > severityRank(other.severity))
      bySink.set(key, { ...one, finding: { ...one.finding } })
    else if (severity === other.severity) {
      other.sources = [...new Set([...other.sources, ...sources])].sort()
      other.entries = [...new Set([...other.entries, ...entries])]
    }
  }
  return [...bySink.values()]
}

/** In order of place, with sinks that read alike in one function told apart by number. */
export function numbered(all: readonly FindingAtOffset[]): FlowFinding[] {
  const counts = new Map<string, number>()
  return all
    .toSorted((a, b) => (a.finding.path === b.finding.path ? a.at - b.at : a.finding.path < b.finding.path ? -1 : 1))
    .map(({ finding }) => {
      const key = `${finding.path}\0${finding.rule}\0${finding.anchor}`
      const count = counts.get(key) ?? 0
      counts.set(key, count + 1)
      return count === 0 ? finding : { ...finding, anchor: `${finding.anchor}:${count}` }
    })
}
