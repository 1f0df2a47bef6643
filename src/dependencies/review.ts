// The security review's part on dependencies: advisories, malware and changed checksums.
import type { LoadedChange } from '../change/load.js'
import type { Change, Snapshot } from '../types/change.js'
import { counted } from '../types/counts.js'
import type { RawFinding, Severity } from '../types/finding.js'
import type { AdvisorySource } from '../types/host.js'
import { messageOf } from '../types/input-error.js'
import { distinct, groupBy } from '../types/lists.js'
import { nameList } from '../types/name-list.js'
import { type Advisory, lookUp, rangeWith } from './advisories.js'
import { broughtIn, type ComparedFile, compareDependencies } from './compare.js'
import { MALICIOUS_DEPENDENCY } from './files.js'
import { notPublic, type Package } from './package.js'
import { PRIVATE_TESTS } from './private/table.js'

export interface DependencyReview {
  findings: RawFinding[]
  unchecked: { path: string; reason: string }[]
  /** Why the look-up failed. */
  incomplete?: string
}

/** Anything else would change the meaning of a query, and names no published package. */
const IS_ASKABLE = /^[\w@][\w@./:~+!-]{0,300}$/

const findingAt = (file: ComparedFile, one: Package) =>
  ({
    check: 'security_review',
    path: file.path,
    line: file.lineOf(one),
    blocking: false,
    origin: 'new',
    source: 'builtin',
  }) as const

/** A release may gain an archive, and a lockfile may list fewer. Only a checksum that gave way to another counts. */
function hasOtherChecksum(one: Package, earlier: readonly Package[]): boolean {
  const old = earlier.flatMap(({ checksums = [] }) => checksums)
  const now = one.checksums ?? []
  const lacks = (list: typeof now, [kind, value]: (typeof now)[number]): boolean =>
    !list.some((other) => other[0] === kind && other[1] === value)
  return now.some((added) => lacks(old, added) && old.some((gone) => gone[0] === added[0] && lacks(now, gone)))
}

function tampered(file: ComparedFile): RawFinding[] {
  const changed = file.packages.filter((one) => {
    // What git or an address holds may change under one version number.
    const released = file
      .before(one)
      .filter(({ version, source }) => version === one.version && (!source || source.type === 'registry'))
    return one.source?.type !== 'git' && hasOtherChecksum(one, released)
  })
  return distinct(changed, ({ name, version }) => [name, version]).map((one) => ({
    ...findingAt(file, one),
    rule: 'tampered-lockfile',
    severity: 'high',
    cwe: 494,
    message: `${one.name} ${one.version} has another checksum than on the base, so other code would be installed under the same version.`,
    advice: "Restore the base's entry, and let the package manager write the lockfile again.",
    anchor: JSON.stringify([one.name, one.version, one.checksums]),
  }))
}

function severityOf({ severity }: Advisory, forDevelopment: boolean): Severity {
  if (severity === 'low') return 'low'
  return !forDevelopment && (severity === 'high' || severity === 'critical') ? 'high' : 'medium'
}

function advisoryFinding(file: ComparedFile, one: Package, advisory: Advisory): RawFinding {
  const { ghsa_id: id, summary, html_url, isMalware } = advisory
  const repaired = rangeWith(advisory, one.version)?.repaired
  const subject = `${one.name} ${one.version}${one.via ? `, which ${one.via} brings in,` : ''}`
  const title = summary ? `: ${summary.replace(/\s+/g, ' ').slice(0, 200).replace(/\.$/, '')}` : ''
  const shared = { ...findingAt(file, one), detail: html_url ?? undefined, anchor: `${id} ${one.name}` }
  if (isMalware)
    return {
      ...shared,
      rule: MALICIOUS_DEPENDENCY,
      severity: 'critical',
      cwe: 506,
      message: `${subject} is known malware (${id}).`,
      advice: 'Remove it. Replace the credentials of every machine that has installed it.',
    }
  return {
    ...shared,
    rule: 'vulnerable-dependency',
    severity: severityOf(advisory, one.dev || file.isSample),
    cwe: 1395,
    message: `${subject} has the flaw ${id}${title}. ${repaired ? `Repaired in ${repaired}.` : 'No version repairs it yet.'}`,
    advice: repaired
      ? `Update ${one.name} to ${repaired} or later.`
      : `Replace ${one.via ?? one.name}, or waive this if the flaw cannot be reached.`,
  }
}

/** A private package of the same name is another package, so it excuses no malware. */
const baseHadIt = (advisory: Advisory, earlier: readonly Package[]): boolean =>
  earlier.some(
    ({ version, isRange, source }) => !isRange && !(advisory.isMalware && source) && rangeWith(advisory, version),
  )

interface Arrivals {
  file: ComparedFile
  /** Those from the public registry. A package that is there for running too comes first. */
  asked: Package[]
  /** Those that may be private, each with the reason to think so. */
  withheld: { one: Package; why: string }[]
}

/** `settings` say what is private. On a pull request they are the base's, so that it cannot hide its own packages. */
async function arrivalsIn(file: ComparedFile, settings: Snapshot): Promise<Arrivals> {
  const pinned = broughtIn(file).filter(({ isRange }) => !isRange)
  const all = distinct(
    pinned.sort((a, b) => Number(a.dev) - Number(b.dev)),
    ({ name, version, source }) => [name, version, source],
  )
  const privateTest = all.length > 0 ? await PRIVATE_TESTS[file.format.registry]?.() : undefined
  const whyPrivate = await privateTest?.(file.path, settings)
  const arrivals: Arrivals = { file, asked: [], withheld: [] }
  for (const one of all) {
    const { name, version, source } = one
    if (source && source.type !== 'registry') continue
    const why = source ? notPublic(source.location) : whyPrivate?.(one)
    if (why) arrivals.withheld.push({ one, why })
    else if (IS_ASKABLE.test(name) && IS_ASKABLE.test(version)) arrivals.asked.push(one)
  }
  return arrivals
}

const notLookedUp = ({ path }: ComparedFile, count: number, why: string) => ({
  path,
  reason: `${counted(count, 'new package version')} ${count === 1 ? 'was' : 'were'} not looked up: ${why}.`,
})

/** Without a source of advisories it compares checksums only. It runs none of the packages' code, and never rejects. */
export async function reviewDependencies(
  change: Change & Pick<LoadedChange, 'policy'>,
  source?: AdvisorySource,
): Promise<DependencyReview> {
  const { files, unreadable } = await compareDependencies(change)
  const review: DependencyReview = { findings: files.flatMap(tampered), unchecked: [...unreadable] }
  const arrivals = await Promise.all(
    files
      .filter(({ format }) => format.role !== 'checksums')
      .map((file) => arrivalsIn(file, change.policy ?? change.head)),
  )

  for (const [registry, group] of groupBy(
    arrivals.filter(({ asked }) => asked.length > 0),
    ({ file }) => file.format.registry,
  ))
    try {
      const advisoriesOf =
        source &&
        (await lookUp(
          source,
          registry,
          group.flatMap(({ asked }) => asked),
        ))
      const why = source ? 'this GitHub server has no advisories' : 'the advisories setting is off'
      if (!advisoriesOf) review.unchecked.push(...group.map(({ file, asked }) => notLookedUp(file, asked.length, why)))
      for (const { file, asked } of group)
        for (const one of asked)
          for (const advisory of advisoriesOf?.(one) ?? [])
            if (!baseHadIt(advisory, file.before(one))) review.findings.push(advisoryFinding(file, one, advisory))
    } catch (error) {
      review.incomplete ??= `The advisories could not be looked up: ${messageOf(error).replace(/\.$/, '')}.`
    }

  for (const { file, withheld } of arrivals) {
    const reasons = [...groupBy(withheld, ({ why }) => why)].map(
      ([why, same]) => `${why} (${nameList(distinct(same.map(({ one }) => one.name)), 3)})`,
    )
    if (withheld.length > 0) review.unchecked.push(notLookedUp(file, withheld.length, nameList(reasons, 3)))
  }
  const unchecked = [...groupBy(review.unchecked, ({ path }) => path)].map(([path, entries]) => ({
    path,
    reason: entries.map(({ reason }) => reason).join(' '),
  }))
  return { ...review, unchecked }
}
