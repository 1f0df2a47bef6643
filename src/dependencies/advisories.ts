// Asks GitHub which advisories affect some packages.
import pLimit from 'p-limit'
import * as z from 'zod'
import type { AdvisorySource } from '../types/host.js'
import { groupBy } from '../types/lists.js'
import type { Registry } from './files.js'
import type { Package } from './package.js'
import { isInRange } from './versions.js'

const Reply = z.object({
  ghsa_id: z.string(),
  summary: z.string().nullish(),
  html_url: z.string().nullish(),
  severity: z.string().nullish(),
  withdrawn_at: z.string().nullish(),
  vulnerabilities: z
    .array(
      z.object({
        package: z.object({ ecosystem: z.string(), name: z.string().nullish() }).nullish(),
        vulnerable_version_range: z.string().nullish(),
        first_patched_version: z.string().nullish(),
      }),
    )
    .nullish(),
})

/** What one advisory says about one package. */
export interface Advisory extends Omit<z.infer<typeof Reply>, 'vulnerabilities'> {
  isMalware: boolean
  ranges: { range: string; repaired?: string }[]
}

/** Servers take about 8,000 characters in an address. */
const MAX_QUERY_LENGTH = 7000
const PARALLEL_REQUESTS = 4

/** PyPI takes `-`, `_` and `.` for one character. */
const keyOf = (registry: string, name: string): string =>
  (registry === 'pip' ? name.replace(/[-_.]+/g, '-') : name).toLowerCase()

function batchesOf(terms: Iterable<string>): string[][] {
  const batches: string[][] = []
  let room = 0
  for (const term of terms) {
    const length = encodeURIComponent(`${term},`).length
    if (length > room) {
      batches.push([])
      room = MAX_QUERY_LENGTH
    }
    batches.at(-1)?.push(term)
    room -= length
  }
  return batches
}

function byPackage(reply: z.infer<typeof Reply>, registry: Registry, isMalware: boolean): [string, Advisory][] {
  const { vulnerabilities, ...facts } = reply
  const own = (vulnerabilities ?? []).filter((one) => one.package?.ecosystem === registry)
  return [...groupBy(own, (one) => keyOf(registry, one.package?.name ?? ''))].map(([name, entries]) => {
    const ranges = entries.map((one) => ({
      range: one.vulnerable_version_range ?? '',
      repaired: one.first_patched_version ?? undefined,
    }))
    return [name, { ...facts, isMalware, ranges }]
  })
}

export const rangeWith = ({ ranges }: Advisory, version: string): Advisory['ranges'][number] | undefined =>
  ranges.find(({ range }) => isInRange(version, range))

/** Gives the advisories that affect each of these packages. Undefined when the server has none. Throws why it failed. */
export async function lookUp(
  source: AdvisorySource,
  registry: Registry,
  packages: readonly Package[],
): Promise<((one: Package) => Advisory[]) | undefined> {
  const batches = batchesOf(new Set(packages.map(({ name, version }) => `${name}@${version}`)))
  const queries = batches.flatMap((batch) =>
    (['malware', 'reviewed'] as const).map((type) => ({ ecosystem: registry, affects: batch.join(','), type })),
  )
  const limit = pLimit(PARALLEL_REQUESTS)
  const answers = await limit.map(queries, source).finally(limit.clearQueue)
  if (answers.includes(undefined)) return undefined

  const asked = groupBy(packages, ({ name }) => keyOf(registry, name))
  const found = new Map<string, Map<string, Advisory>>()
  for (const [index, answer] of answers.entries()) {
    const replies = z.array(Reply).safeParse(answer).data
    if (!replies) throw new Error("GitHub's reply was not understood")
    for (const reply of replies.filter(({ withdrawn_at }) => !withdrawn_at)) {
      const named = byPackage(reply, registry, queries[index]?.type === 'malware')
      const isExplained = named.some(([name, one]) => asked.get(name)?.some(({ version }) => rangeWith(one, version)))
      for (const [name, advisory] of named) {
        // The server matched something. If our order of versions disagrees, the server is right.
        const exact = (asked.get(name) ?? []).map(({ version }) => ({ range: `= ${version}` }))
        const ranges = isExplained ? advisory.ranges : [...advisory.ranges, ...exact]
        found.set(name, (found.get(name) ?? new Map()).set(reply.ghsa_id, { ...advisory, ranges }))
      }
    }
  }
  return ({ name, version }) =>
    [...(found.get(keyOf(registry, name))?.values() ?? [])].filter((advisory) => rangeWith(advisory, version))
}
