// Holds plain claims to what the run measured. A claim is listed only when a fact contradicts it.
import { splitLines } from '../change/lines.js'
import { measuredEvidence } from '../render/agent-evidence.js'
import { isTest } from '../scanner/file-roles.js'
import { type Change, type ChangedFile, isPresent } from '../types/change.js'
import type { Claim } from '../types/claims.js'
import type { Finding } from '../types/finding.js'
import type { Report } from '../types/report.js'
import { type ClaimKind, plainClaimsIn } from './plain-statements.js'
import { contradicted, described } from './verdicts.js'

/** The fact that contradicts a claim, if there is one. */
type Contradiction = (run: Report, change: Change) => string | undefined | Promise<string | undefined>

const firstNew = ({ findings }: Report, test: (finding: Finding) => boolean): string | undefined => {
  const found = findings.find((finding) => finding.origin === 'new' && test(finding))
  return found && described(found)
}

const failure =
  (name: 'tests' | 'lint' | 'build') =>
  (run: Report): string | undefined => {
    const found = measuredEvidence(run)[name].failure
    return found && `It fails: ${described(found)}`
  }

/** A test that fails and was skipped or weakened does not pass. */
const bentTest = (run: Report): string | undefined =>
  firstNew(run, ({ rule }) => rule === 'silenced-test' || rule === 'weakened-test')

/** Wide, since it only keeps a true claim from being contradicted. Rust's tests and doctests stand in source files. */
const TEST_PATH = /test|spec|\.(feature|t|bats|snap)$/i
const TEST_CODE = /\btest|\bassert|\bexpect\(|>>>|```/

async function mayAddTests(change: Change, file: ChangedFile): Promise<boolean> {
  const lines = splitLines((await change.head.text(file.path)) ?? '')
  const added = (await change.hunks(file)).flatMap(({ newStart, newLines }) =>
    lines.slice(newStart - 1, newStart - 1 + newLines),
  )
  if (isTest(file.path) || TEST_PATH.test(file.path)) return added.length > 0 || lines.length === 0
  if (/\.(md|txt|rst)$/i.test(file.path)) return added.some((line) => line.includes('>>>'))
  return added.some((line) => TEST_CODE.test(line))
}

async function noTestAdded(_: Report, change: Change): Promise<string | undefined> {
  if (change.whole || !change.base || change.outside.length > 0) return undefined
  for (const file of change.files.filter(isPresent)) if (await mayAddTests(change, file)) return undefined
  return 'The change adds nothing to any test.'
}

const CONTRADICTIONS: Record<ClaimKind, Contradiction> = {
  'tests-pass': (run) => failure('tests')(run) ?? bentTest(run),
  'old-tests-pass': (run) =>
    bentTest(run) ??
    firstNew(run, ({ check, blocking, test, path }) =>
      Boolean(check === 'tests' && blocking && test && path && isTest(path) && !run.changed_files.includes(path)),
    ),
  'lint-passes': failure('lint'),
  'build-passes': failure('build'),
  'tests-added': noTestAdded,
  'none-skipped': (run) =>
    firstNew(run, ({ rule, severity }) => rule === 'silenced-test' || (rule === 'skipped-test' && severity !== 'low')),
  // A test that only follows a new name shows no new behaviour.
  'same-behaviour': (run) =>
    bentTest(run) ??
    firstNew(run, ({ rule, message }) => rule === 'changed-expectation' && !message.includes('renames or removes')),
  'no-new-dependency': (run) =>
    firstNew(run, ({ rule, message }) => rule === 'dependency-change' && message.startsWith('Adds ')),
}

export async function contradictedPlainClaims(text: string, change: Change, run: Report): Promise<Claim[]> {
  const claims = await Promise.all(
    plainClaimsIn(text).map(async ({ kind, text: claim }) => {
      const fact = await CONTRADICTIONS[kind](run, change)
      return fact ? [{ agent: 'description', claim, ...contradicted(fact) }] : []
    }),
  )
  return claims.flat()
}
