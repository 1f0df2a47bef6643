// GitHub does not say which of the versions that it was asked about an advisory affects, so the ranges are read here.
// One order serves semantic versions, PEP 440, RubyGems, Composer, Maven and NuGet, whose spellings do not clash.

type Part = number | string

/** From the earliest to the latest. Any other word comes just before the release. */
const STAGES = [/^dev$/, /^(a|alpha)$/, /^(b|beta)$/, /^(m|milestone)$/, /^(c|rc|cr|pre|preview)$/]
const AFTER_RELEASE = /^(post|p|pl|patch|sp|sec|security)$/
const MEANS_RELEASE = /^(final|ga|release|jre|android)$/

function partsOf(version: string): { release: number[]; rest: Part[] } {
  const [, epoch = '0', release = '', rest = ''] = /^v?(?:(\d+)!)?([\d.]*)([^+]*)/.exec(version.toLowerCase()) ?? []
  return {
    release: [epoch, ...release.split('.')].map(Number),
    rest: (rest.match(/\d+|[a-z]+/g) ?? [])
      .filter((part) => !MEANS_RELEASE.test(part))
      .map((part) => (/\d/.test(part) ? Number(part) : part)),
  }
}

/** The first part after the release's numbers tells whether the version comes before that release or after it. */
const sideOf = ([first]: readonly Part[]): number =>
  first === undefined ? 0 : AFTER_RELEASE.test(String(first)) ? 1 : -1

function compareParts(a: Part = 0, b: Part = 0): number {
  if (typeof a === 'number') return typeof b === 'number' ? a - b : -1
  if (typeof b === 'number') return 1
  const [first = 0, second = 0] = [a, b].map((word) => [...STAGES, /./].findIndex((stage) => stage.test(word)))
  return first - second || (first < STAGES.length ? 0 : a.localeCompare(b, 'en'))
}

function compareLists(a: readonly Part[], b: readonly Part[]): number {
  for (let at = 0; at < Math.max(a.length, b.length); at++) {
    const order = compareParts(a[at], b[at])
    if (order !== 0) return order
  }
  return 0
}

export function compareVersions(first: string, second: string): number {
  const [a, b] = [partsOf(first), partsOf(second)]
  return compareLists(a.release, b.release) || sideOf(a.rest) - sideOf(b.rest) || compareLists(a.rest, b.rest)
}

/** A range as GitHub writes it: `>= 1.0, < 1.2`, `<= 2` or `= 3.1`. One that cannot be read holds every version. */
export const isInRange = (version: string, range: string): boolean =>
  range.split(',').every((bound) => {
    const [, operator, limit = ''] = /^\s*([<>]=?|=)\s*(\S+)\s*$/.exec(bound) ?? []
    // `>= 0` means every version, also Go's 0.0.0-date-commit.
    if (!operator || (operator.startsWith('>') && limit === '0')) return true
    const order = compareVersions(version, limit)
    return operator.includes(order < 0 ? '<' : order > 0 ? '>' : '=')
  })
