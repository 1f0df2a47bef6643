import { readFileSync, renameSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type ChangeSource, loadChange } from '../../src/change/load.js'
import { locate } from '../../src/change/locate.js'
import { seeded } from '../support/fuzz.js'
import { lines, makeRepo, runGit, tempFolder } from '../support/repo.js'

const load = async (dir: string, source: Partial<ChangeSource> = {}) =>
  loadChange({ ...(await locate(dir)), ...source })
const statuses = async (dir: string, source: Partial<ChangeSource> = {}) =>
  (await load(dir, source)).files.map(({ path, status, oldPath }) =>
    status === 'renamed' ? `${oldPath} -> ${path}` : `${status} ${path}`,
  )
const long = lines(...'abcdefgh')

test('committed, staged, unstaged and untracked work make one change', async () => {
  const repo = makeRepo(
    { a: '1', b: '1', c: '1', gone: '1', undone: '1', '.gitignore': 'secret' },
    { a: '2', undone: '2' },
  )
  repo.write({ b: '2' })
  repo.git('add', 'b')
  repo.write({ c: '2', gone: null, fresh: 'x', secret: 'x', undone: '1', 'node_modules/x/index.js': '1' })
  expect(await statuses(repo.dir)).toEqual(['modified a', 'modified b', 'modified c', 'added fresh', 'deleted gone'])
  expect(await (await load(repo.dir)).head.read('secret')).toBeUndefined()
})

test('what the base gained since is not part of the change', async () => {
  const repo = makeRepo({ a: '1' }, { mine: '1' })
  repo.git('switch', '-q', 'main')
  repo.commit({ theirs: '1' })
  repo.git('switch', '-q', 'topic')
  expect(await statuses(repo.dir)).toEqual(['added mine'])
})

test('a move is a rename, even before it is added', async () => {
  const repo = makeRepo(
    { 'old.py': long, 'one.py': `1\n${long.toUpperCase()}` },
    { 'old.py': null, 'new.py': `${long}i\n` },
  )
  renameSync(join(repo.dir, 'one.py'), join(repo.dir, 'two.py'))
  expect(await statuses(repo.dir)).toEqual(['old.py -> new.py', 'one.py -> two.py'])
  const change = await load(repo.dir)
  expect(await change.hunks(change.files[0])).toEqual([{ oldStart: 9, oldLines: 0, newStart: 9, newLines: 1 }])
})

test('uncommitted files are held, whatever rewrites them later', async () => {
  const repo = makeRepo({ a: 'base' })
  repo.write({ a: 'mine' })
  const change = await load(repo.dir)
  repo.write({ a: 'rewritten' })
  expect([await change.head.text('a'), await change.base?.text('a')]).toEqual(['mine', 'base'])
})

test('reading a change leaves the index alone', async () => {
  const repo = makeRepo({ a: '1' }, { b: '1' })
  utimesSync(join(repo.dir, 'a'), 1, 1)
  const before = readFileSync(join(repo.dir, '.git/index'))
  expect(await statuses(repo.dir)).toEqual(['added b'])
  expect(readFileSync(join(repo.dir, '.git/index')).equals(before)).toBe(true)
})

test('a link is listed and never read', async () => {
  const repo = makeRepo({})
  symlinkSync(join(tempFolder({ note: 'outside' }), 'note'), join(repo.dir, 'link'))
  const change = await load(repo.dir)
  expect(change.files).toEqual([{ path: 'link', status: 'added', kind: 'link' }])
  expect(await change.head.read('link')).toBeUndefined()
})

test('a linked work tree and a sub-folder give paths from the root', async () => {
  const repo = makeRepo({ 'api/a': '1' }, { 'api/a': '2', 'web/b': '1' })
  const other = join(tempFolder(), 'linked')
  repo.git('worktree', 'add', '-q', '--detach', other, 'topic')
  const change = await load(join(other, 'api'))
  expect([change.folder, change.files[0].path, change.outside[0].path]).toEqual(['api', 'api/a', 'web/b'])
})

test("the base's .gitattributes mark generated files, and the change's own marks do not count", async () => {
  const marks = 'gen/** linguist-generated\ngen/keep.js -linguist-generated\n'
  const repo = makeRepo(
    { '.gitattributes': marks },
    {
      '.gitattributes': `${marks}mine.js linguist-vendored\n`,
      'gen/a.js': '1',
      'gen/keep.js': '1',
      'mine.js': '1',
      'x/b.snap': '1',
    },
  )
  const { files } = await load(repo.dir, { exclude: ['*.snap'] })
  expect(files.filter((file) => file.excluded).map((file) => file.path)).toEqual(['gen/a.js', 'x/b.snap'])
})

test('history holds what a commit wrote and a later one removed', async () => {
  const repo = makeRepo({}, { leak: 'first', kept: '1' })
  repo.commit({ leak: null })
  const versions = (await (await load(repo.dir)).history()).filter(({ kind }) => kind === 'committed')
  expect(await Promise.all(versions.map(async (one) => [one.path, await one.text()]))).toEqual([['leak', 'first']])
})

test('a listed file that equals the base counts as new', async () => {
  const repo = makeRepo({ a: '1', b: '1' }, { b: '2' })
  expect(await statuses(repo.dir, { listed: ['./a', 'b', 'absent'] })).toEqual([
    'added a',
    'deleted absent',
    'modified b',
  ])
})

test('a listed path cannot leave the folder, even through a link', async () => {
  const dir = tempFolder({ a: '1' })
  symlinkSync(tempFolder({ b: '1' }), join(dir, 'door'))
  await expect(load(dir, { listed: ['../x', 'door/b', 'a'] })).rejects.toMatchObject({
    problems: [expect.stringContaining('../x is outside'), expect.stringContaining('door/b is outside')],
  })
})

test('an unknown base, no usual base and no git each name the setting to change', async () => {
  const repo = makeRepo({ a: '1' })
  await expect(load(repo.dir, { base: '--nope' })).rejects.toThrow(/^base: git knows no/)
  repo.git('branch', '-m', 'main', 'trunk')
  await expect(load(repo.dir)).rejects.toThrow(/^base: there is no origin\/HEAD/)
  await expect(load(tempFolder())).rejects.toThrow(/changed_files/)
})

test('before the first commit every file is new', async () => {
  const dir = tempFolder({ a: '1' })
  runGit(dir, 'init', '-q')
  expect(await statuses(dir)).toEqual(['added a'])
})

test('any name and any content come back exactly, committed or not', async () => {
  const name = fc.string({ unit: fc.constantFrom(...' -$[]\'"\\\n\té日a:?*#'), minLength: 1, maxLength: 8 })
  const files = fc.dictionary(name, fc.uint8Array({ maxLength: 200_000, size: 'large' }).map(Buffer.from), {
    maxKeys: 5,
  })
  await fc.assert(
    fc.asyncProperty(files, files, async (committed, loose) => {
      const repo = makeRepo({}, committed)
      repo.write(loose)
      const [change, all] = [await load(repo.dir), { ...committed, ...loose }]
      expect(change.files.map((file) => file.path)).toEqual(Object.keys(all).sort())
      for (const [path, bytes] of Object.entries(all)) expect((await change.head.read(path))?.equals(bytes)).toBe(true)
    }),
    seeded(10),
  )
})
