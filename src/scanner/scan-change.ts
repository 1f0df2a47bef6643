// The security rules on a change: what it brings in, and what protection it takes away.
import { collectSooner } from '../system/v8.js'
import { type Change, type ChangedFile, isPresent } from '../types/change.js'
import { severityRank } from '../types/finding.js'
import { isInside } from '../types/paths.js'
import { existingFlaws } from './baseline.js'
import { newlyDeployed, withDeployed } from './deployed.js'
import { isSample, isSource } from './file-roles.js'
import { hasFlowRules, isTemplate } from './flow/languages.js'
import type { ParsedFiles } from './flow/program.js'
import { isFromInput, type ScanFinding, type Scanned, type ScanResult } from './result.js'
import { eachOnce, resultOf } from './scan-files.js'
import { scanFlows } from './scan-flows.js'
import { scanTexts } from './scan-texts.js'
import { anyOfNames, type Search, searchIn } from './search.js'
import { pastCredentials } from './secrets/history.js'

const FEW_FILES = 100
const MANY_FILES = 1000

const filesOf = ({ path, trace = [], entries = [] }: ScanFinding): string[] => [
  path,
  ...trace.map((step) => step.path),
  ...entries,
]

/** The data flows that pass through the changed files, or that the change opened elsewhere. */
async function changedFlows(
  change: Change,
  files: readonly ChangedFile[],
  search: Search,
  baseline: boolean,
): Promise<Scanned & Pick<ScanResult, 'callersLeftOut'>> {
  const { base, head } = change
  const paths = files.filter(isPresent).map(({ path }) => path)
  if (!paths.some((path) => hasFlowRules(path) || isTemplate(path))) return { findings: [], notScanned: [] }
  const {
    paths: callers,
    focus,
    leftOut,
  } = change.whole
    ? { paths: [], focus: undefined, leftOut: [] }
    : await (await import('./callers.js')).callersOf(change, search, files, baseline)
  const parsed: ParsedFiles | undefined = files.length < FEW_FILES ? new Map() : undefined
  // Short of a whole repository, the cores and the memory are left to the project's tools.
  const { findings, notScanned } = await scanFlows(head, [...paths, ...callers], {
    workers: change.whole,
    focus,
    parsed,
  })
  const asked = new Set(paths)
  const isTouched = (flaw: ScanFinding): boolean => filesOf(flaw).some((path) => asked.has(path))
  const own = {
    findings: findings.filter(isTouched),
    notScanned: notScanned.filter(({ path }) => asked.has(path)),
    callersLeftOut: leftOut,
  }
  if (!base || findings.length === 0 || (!baseline && own.findings.length === findings.length)) return own

  // The base is analysed from the files where the head's flaws were found, and from those that a flaw may have left.
  const [changed, involved] = [new Set(change.files.map(({ path }) => path)), new Set(findings.flatMap(filesOf))]
  for (const { path, oldPath = path } of [...change.files, ...change.outside])
    for (const one of [path, oldPath]) parsed?.delete(one)
  const compare = async (some: readonly ChangedFile[], names?: RegExp): Promise<[ScanFinding[], Set<ScanFinding>]> => {
    const entries = [
      ...some.flatMap(({ oldPath }) => oldPath ?? []),
      ...[...involved].filter((path) => !changed.has(path)),
    ]
    const only = names && new Map(entries.map((path) => [path, names]))
    const before = (await scanFlows(base, entries, { focus: only ?? focus, parsed })).findings
    return [before, await existingFlaws(change, base, before, findings)]
  }
  const near = files.filter(({ path }) => involved.has(path))
  // Most flaws are old, which the functions where their input starts are enough to show.
  const starts = anyOfNames(
    new Set(
      findings.flatMap(({ sources = [], anchor = '' }) =>
        [...sources, anchor].map((key) => key.replace(/^\w+ |[:(].*/gs, '')),
      ),
    ),
  )
  let [before, existing] = await compare(near, starts)
  if (existing.size < findings.length) [before, existing] = await compare(near)
  if (near.length < files.length && own.findings.some((flaw) => !existing.has(flaw)))
    [before, existing] = await compare(files)

  // Away from the changed files, the change is to blame only if no input at all reached the sink before.
  const sinkOf = ({ rule, path, line }: ScanFinding): string => `${rule} ${path}:${line}`
  const reached = new Set(before.filter(isFromInput).map(sinkOf))
  const isOpened = (flaw: ScanFinding): boolean =>
    !existing.has(flaw) && !reached.has(sinkOf(flaw)) && filesOf(flaw).some((path) => isInside(path, change.folder))
  return {
    ...own,
    findings: marked(
      findings.filter((flaw) => isTouched(flaw) || isOpened(flaw)),
      baseline ? existing : undefined,
    ),
  }
}

const marked = (findings: readonly ScanFinding[], existing?: ReadonlySet<ScanFinding>): ScanFinding[] =>
  findings.map((flaw) => (existing?.has(flaw) ? { ...flaw, origin: 'existing' } : flaw))

async function changedTexts(
  change: Change,
  files: readonly ChangedFile[],
  baseline: boolean,
): ReturnType<typeof scanTexts> {
  const { base, head, root } = change
  const generated = change.files.filter((file) => file.generated)
  const all = [...new Set([...files, ...generated])]
  const scanned = await scanTexts(
    head,
    all.filter(isPresent).map(({ path }) => path),
    root,
  )
  // A file that the base marks as generated or vendored is searched for credentials alone.
  const isMarked = (path: string): boolean => generated.some((file) => file.path === path)
  const findings = scanned.findings.filter(({ path, cwe }) => cwe === 798 || !isMarked(path))
  const [past, before] = await Promise.all([
    pastCredentials(change, all, findings),
    base && baseline && findings.length > 0
      ? scanTexts(
          base,
          all.flatMap(({ oldPath }) => oldPath ?? []),
        )
      : undefined,
  ])
  const existing = base && before && (await existingFlaws(change, base, before.findings, findings))
  // Tests repeat their made-up tokens.
  const inTests = ({ cwe, path, anchor, severityIfDeployed }: ScanFinding): unknown =>
    cwe === 798 && severityIfDeployed && `${path}:${anchor}`
  const known = new Set(before?.findings.map(inTests).filter(Boolean))
  for (const finding of findings) if (known.has(inTests(finding))) existing?.add(finding)
  return {
    findings: [...marked(findings, existing), ...past.findings],
    notScanned: scanned.notScanned.map((file) => (isMarked(file.path) ? { ...file, isExcusable: true } : file)),
    secrets: [...scanned.secrets, ...past.secrets],
  }
}

/** A new data flow already tells of the protection that its code lost, and tells it better. */
function withLosses(found: readonly ScanFinding[], losses: readonly ScanFinding[]): ScanFinding[] {
  const isTold = (loss: ScanFinding): boolean =>
    found.some(
      (flaw) =>
        flaw.origin === 'new' &&
        flaw.cwe === loss.cwe &&
        severityRank(flaw.severity) >= severityRank(loss.severity) &&
        [flaw, ...(flaw.trace ?? [])].some(({ path }) => path === loss.path),
    )
  return eachOnce(
    found,
    losses.filter((loss) => !isTold(loss)),
  )
}

/** With `baseline`, flaws that the base has too are marked as existing. */
export async function scanChange(
  change: Change,
  files: readonly ChangedFile[],
  { baseline }: { baseline: boolean },
): Promise<ScanResult> {
  if (files.length >= MANY_FILES) await collectSooner()
  const search = searchIn(change)
  const [flows, texts, imported] = await Promise.all([
    changedFlows(change, files, search, baseline),
    changedTexts(change, files, baseline),
    newlyDeployed(change, files).then((paths) => scanFlows(change.head, paths)),
  ])
  const edited = files.some(({ path, oldPath }) => oldPath && (isSource(path) || isTemplate(path)))
  const losses = edited
    ? await (await import('./protection/removed.js')).removedProtection(change, files, flows.findings)
    : []
  const found = eachOnce(
    eachOnce(
      flows.findings,
      imported.findings.filter((one) => one.severityIfDeployed),
    ),
    texts.findings,
  )
  const isKept = ({ rule, path, severity }: ScanFinding): boolean =>
    rule !== 'removed-protection' || severity === 'high' || !isSample(path)
  const findings = (await withDeployed(change.head, search, withLosses(found, losses))).filter(isKept)
  const paths = files.filter(isPresent).map(({ path }) => path)
  const result = resultOf(paths, { findings, notScanned: [...flows.notScanned, ...texts.notScanned] }, texts.secrets)
  return { ...result, callersLeftOut: flows.callersLeftOut }
}
