import { expect, test } from 'vitest'
import { loadChange } from '../../src/change/load.js'
import { locate } from '../../src/change/locate.js'
import { makeRepo, type Repo, runGit, tempFolder } from '../support/repo.js'

const load = async ({ dir }: Pick<Repo, 'dir'>) => loadChange(await locate(dir))
const paths = async (repo: Repo) => (await load(repo)).files.map(({ path }) => path)

async function historyOf(repo: Repo, kind: string) {
  const versions = (await (await load(repo)).history()).filter((version) => version.kind === kind)
  return Promise.all(versions.map(async ({ path, text }) => `${path} ${await text()}`.trim()))
}

function advanceMain(repo: Repo) {
  repo.git('switch', '--quiet', 'main')
  repo.commit({ 'theirs.txt': 'theirs\n' })
  repo.git('switch', '--quiet', 'topic')
}

test("a stale local main is not the base when the remote's is ahead", async () => {
  const repo = makeRepo({ 'a.txt': 'a\n' }, { 'theirs.txt': 'theirs\n' })
  repo.git('update-ref', 'refs/remotes/origin/main', 'topic')
  repo.commit({ 'mine.txt': 'mine\n' })
  expect(await paths(repo)).toEqual(['mine.txt'])
})

test("before a merge is committed, the base's own commits are no part of the change", async () => {
  const repo = makeRepo({ 'a.txt': 'a\n' }, { 'mine.txt': 'mine\n' })
  advanceMain(repo)
  repo.git('merge', '--no-commit', '--no-ff', 'main')
  expect(await paths(repo)).toEqual(['mine.txt'])
})

test('the history holds what a merge itself wrote, every message, and what is only staged', async () => {
  const repo = makeRepo({ 'a.txt': 'a\n' }, { 'mine.txt': 'mine\n' })
  advanceMain(repo)
  repo.git('merge', '--no-commit', '--no-ff', 'main')
  repo.commit({ 'a.txt': 'in the merge\n' })
  repo.git('commit', '--amend', '--message', ':tada: Merge\n\nBody')
  repo.commit({ 'a.txt': 'last\n' })
  repo.write({ 'b.txt': 'staged\n' })
  repo.git('add', 'b.txt')
  repo.write({ 'b.txt': null })
  expect(await historyOf(repo, 'committed')).toEqual(['a.txt in the merge'])
  expect((await historyOf(repo, 'message')).sort()).toEqual([':tada: Merge\n\nBody', 'Work', 'Work'])
  expect(await historyOf(repo, 'staged')).toEqual(['b.txt staged'])
  expect(await (await load(repo)).historyGap()).toBeUndefined()
})

test('a shallow clone says that its history is cut', async () => {
  const repo = makeRepo({ 'a.txt': 'a\n' }, { 'a.txt': 'b\n' })
  repo.commit({ 'a.txt': 'c\n' })
  const dir = tempFolder()
  runGit(dir, 'clone', '--quiet', '--depth=1', '--no-single-branch', `file://${repo.dir}`, '.')
  const range = { base: repo.git('rev-parse', 'main'), head: repo.git('rev-parse', 'topic') }
  expect(await (await loadChange({ ...(await locate(dir)), range })).historyGap()).toBe('The clone is shallow')
})
