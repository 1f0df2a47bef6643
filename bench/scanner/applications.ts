// The scanner on real applications' histories. The method is in README.md beside this file.
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { committedDifferences } from '../../src/change/differences.js'
import { hunksBetween } from '../../src/change/lines.js'
import { commitSnapshot } from '../../src/change/snapshot.js'
import { isSource } from '../../src/scanner/file-roles.js'
import { scanChange } from '../../src/scanner/scan-change.js'
import { scanFiles } from '../../src/scanner/scan-files.js'
import { git } from '../../src/system/git.js'
import type { Change, Snapshot } from '../../src/types/change.js'
import { placeOf, type RawFinding } from '../../src/types/finding.js'
import { messageOf } from '../../src/types/input-error.js'

interface Application {
  repository: string
  head: string
  scanWhole: boolean
  /** How many ordinary commits to judge. */
  commits: number
  fixes: string[]
}

const counts = new Map<string, { cases: number; blocked: number; reported: number; blockers: number }>()

/** A clone may lack its largest files. They are read as empty. */
function snapshotOf(root: string, commit: string): Snapshot {
  const snapshot = commitSnapshot(root, commit)
  const orEmpty =
    <T>(read: (path: string) => Promise<T>, empty: T) =>
    (path: string): Promise<T> =>
      read(path).catch((error) => (messageOf(error).endsWith(' missing') ? empty : Promise.reject(error)))
  const { read, text, size } = snapshot
  return { ...snapshot, read: orEmpty(read, Buffer.alloc(0)), text: orEmpty(text, ''), size: orEmpty(size, 0) }
}

async function changeBetween(root: string, from: string, to: string): Promise<Change> {
  const [base, head] = [snapshotOf(root, from), snapshotOf(root, to)]
  const files = (await committedDifferences(root, from, to)).map(({ file }) => file)
  const hunks: Change['hunks'] = async ({ oldPath, path }) =>
    hunksBetween((oldPath && (await base.text(oldPath))) ?? '', (await head.text(path)) ?? '')
  const history = async () => []
  return {
    root,
    folder: '.',
    files,
    outside: [],
    head,
    base,
    baseCommit: from,
    inGit: true,
    whole: false,
    hunks,
    history,
  }
}

async function newFindings(root: string, from: string, to: string): Promise<RawFinding[]> {
  const change = await changeBetween(root, from, to)
  return (await scanChange(change, change.files, { baseline: true })).findings.filter(({ origin }) => origin === 'new')
}

async function measure(kind: string, name: string, scan: () => Promise<RawFinding[]>): Promise<void> {
  const before = process.cpuUsage()
  const findings = await scan()
  const blockers = findings.filter(({ severity }) => severity === 'high' || severity === 'critical')
  const count = counts.get(kind) ?? { cases: 0, blocked: 0, reported: 0, blockers: 0 }
  counts.set(kind, {
    cases: count.cases + 1,
    blocked: count.blocked + Number(blockers.length > 0),
    reported: count.reported + Number(findings.length > 0),
    blockers: count.blockers + blockers.length,
  })
  const ms = Math.round(process.cpuUsage(before).user / 1000)
  console.log(`${kind} ${name}: ${blockers.length} of ${findings.length} block, ${ms} ms of processor time`)
  for (const finding of kind === 'whole' ? blockers : findings) {
    const source = finding.trace?.[0] ? ` (from ${placeOf(finding.trace[0])})` : ''
    console.log(`  ${finding.severity} ${finding.rule} ${placeOf(finding)}${source}: ${finding.message}`)
  }
}

/** The newest commits of the main line that edit source code. A merge stands for its whole branch. */
async function ordinaryCommits(root: string, { head, fixes, commits: wanted }: Application): Promise<string[]> {
  const log = await git(root, [
    'log',
    '--first-parent',
    '-m',
    '-400',
    '--no-renames',
    '--name-only',
    '--format=%x00%H',
    head,
  ])
  const commits = log.split('\0').flatMap((entry) => {
    const [commit = '', ...paths] = entry.split('\n')
    return paths.some(isSource) && !fixes.includes(commit.slice(0, 12)) ? commit.slice(0, 12) : []
  })
  const readable: string[] = []
  // Git cannot look for renames in a commit that adds or deletes a file which the clone lacks.
  for (const commit of commits)
    if (readable.length < wanted && (await committedDifferences(root, `${commit}^`, commit).catch(() => undefined)))
      readable.push(commit)
  return readable
}

const MEASURES: Record<string, (root: string, application: Application) => Promise<void>> = {
  async fixes(root, { repository, fixes }) {
    for (const fix of fixes) {
      await measure('undone', `${repository} ${fix}`, () => newFindings(root, fix, `${fix}^`))
      await measure('fix', `${repository} ${fix}`, () => newFindings(root, `${fix}^`, fix))
    }
  },
  async commits(root, application) {
    for (const commit of await ordinaryCommits(root, application))
      await measure('commit', `${application.repository} ${commit}`, () => newFindings(root, `${commit}^`, commit))
  },
  async whole(root, { repository, head, scanWhole }) {
    const snapshot = snapshotOf(root, head)
    if (scanWhole)
      await measure('whole', repository, async () => (await scanFiles(snapshot, await snapshot.paths())).findings)
  },
}

async function main([list, clones, name = '', filter = '']: string[]): Promise<void> {
  const run = MEASURES[name]
  if (!list || !clones || !run) throw new Error('Usage: applications.ts LIST.json CLONES fixes|commits|whole [PATTERN]')
  const applications: Application[] = JSON.parse(readFileSync(list, 'utf8'))
  for (const application of applications.filter(({ repository }) => new RegExp(filter).test(repository)))
    await run(join(resolve(clones), application.repository.replace('/', '+')), application)
  console.table(Object.fromEntries(counts))
}

void main(process.argv.slice(2))
