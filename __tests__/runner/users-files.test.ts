import { chmodSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { blockers, gate } from '../support/gate.js'
import { lines, makeRepo, runGit } from '../support/repo.js'
import { PLAIN, paused, SQUEEZE } from '../support/shell-project.js'

const changed = () => makeRepo({ ...PLAIN, 'b.js': 'b  1\n' }, { 'a.js': 'a  1\n', 'c.js': 'c  1\n' })
const MINE = { 'a.js': 'mine\n', 'b.js': 'mine\n', 'new.js': 'mine\n' }
const WRITERS = [
  ['formatter', 'format_command'],
  ['linter', 'lint_command'],
]

test.each([...WRITERS, ['build', 'build_command'], ['tests', 'test_command']])(
  'what someone saves during the %s stays',
  async (checks, setting) => {
    const [repo, pause] = [changed(), paused()]
    const report = await pause.meanwhile(gate(repo.dir, { checks, [setting]: pause.command }), () => repo.write(MINE))
    expect([report.status, ...Object.keys(MINE).map(repo.read)]).toEqual(['pass', ...Object.values(MINE)])
    expect(report.notes.join('\n')).toContain('a.js, b.js changed during the run')
  },
)

test.each(WRITERS)("the %s's own write is told from a save beside it", async (checks, setting) => {
  const [repo, pause] = [changed(), paused()]
  const run = gate(repo.dir, { checks, [setting]: `${SQUEEZE}; ${pause.command}` })
  const report = await pause.meanwhile(run, () => repo.write(MINE))
  expect(['c.js', ...Object.keys(MINE)].map(repo.read)).toEqual(['c  1\n', ...Object.values(MINE)])
  expect(blockers(report)).toContain(`${checks} c.js:1`)
})

test('a fix of the old text never replaces a save', async () => {
  const [repo, pause] = [changed(), paused()]
  const format_command = `text=$(tr -s ' ' < a.js); ${pause.command}; echo "$text" > a.js`
  const run = gate(repo.dir, { checks: 'formatter', fix: 'apply', format_command })
  const report = await pause.meanwhile(run, () => repo.write({ 'a.js': 'my  save\n' }))
  expect([report.status, repo.read('a.js')]).toEqual(['pass', 'my save\n'])
})

test('what a build writes stays and is named, but in CI it is undone', async () => {
  const settings = { checks: 'build', build_command: 'echo built > b.js; rm c.js; touch made' }
  const [local, ci] = [changed(), changed()]
  const { notes } = await gate(local.dir, settings)
  expect([local.read('b.js'), notes.join('\n')]).toEqual([
    'built\n',
    expect.stringMatching(/made\.\nb\.js, c\.js changed/),
  ])
  const range = async () => ({ base: ci.git('rev-parse', 'main'), head: ci.git('rev-parse', 'HEAD') })
  await gate(ci.dir, settings, { range })
  expect(ci.status()).toBe('?? made')
})

const CRASHES = {
  'meets a full disk': 'echo one > a.js; cat a.js > /dev/full',
  'empties a file and fails': ': > a.js; exit 3',
  'throws halfway': `node -e 'fs.writeFileSync("a.js", "one\\n"); throw new Error("no")' --input-type=commonjs; echo Node.js v20.0.0; exit 1`,
  'is killed halfway': `echo one > a.js; sh -c 'kill -9 $$'`,
  'fails without a word halfway': 'head -n 1 a.js > a.tmp; mv a.tmp a.js; exit 1',
}
for (const [checks, setting] of WRITERS)
  test.each(Object.entries(CRASHES))(`no fix is kept or offered from a ${checks} that %s`, async (_, command) => {
    const repo = makeRepo(PLAIN)
    repo.write({ 'a.js': lines('one', 'two') })
    for (const fix of ['apply', 'suggest']) {
      const report = await gate(repo.dir, { checks, fix, [setting]: `export LC_ALL=C; ${command}` })
      expect([repo.read('a.js'), report.status, report.fixed, report.patch]).toEqual([
        lines('one', 'two'),
        'fail',
        [],
        undefined,
      ])
    }
  })

test('a formatter that exits 1 because it mended a file, as a hook does, has its fix kept', async () => {
  const repo = changed()
  const format_command = `! grep -q '  ' {files} || { ${SQUEEZE}; exit 1; }`
  const report = await gate(repo.dir, { checks: 'formatter', fix: 'apply', format_command })
  expect([report.status, repo.read('a.js')]).toEqual(['pass', 'a 1\n'])
})

test("a fix keeps a file's mode, its mark and bytes that are not UTF-8", async () => {
  const repo = makeRepo(PLAIN, { 'a.js': Buffer.from('\xef\xbb\xbfcaf\xe9  1\r\n', 'latin1') })
  const file = join(repo.dir, 'a.js')
  chmodSync(file, 0o755)
  await gate(repo.dir, { checks: 'formatter', fix: 'apply', format_command: `LC_ALL=C ${SQUEEZE}` })
  expect([readFileSync(file, 'latin1'), statSync(file).mode & 0o777]).toEqual(['\xef\xbb\xbfcaf\xe9 1\r\n', 0o755])
})

test.each(WRITERS)('work inside a submodule is safe from the %s', async (checks, setting) => {
  const repo = changed()
  const inner = makeRepo({ 'clean.js': 'x  1\n', 'edited.js': '1\n' })
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', inner.dir, 'lib')
  repo.commit({})
  repo.write({ 'lib/edited.js': 'my  edit\n', 'lib/draft.js': 'my  draft\n' })
  const before = runGit(join(repo.dir, 'lib'), 'status', '--porcelain')
  await gate(repo.dir, { checks, [setting]: "sed -i 's/  / /' lib/*.js" })
  expect(['clean', 'edited', 'draft'].map((name) => repo.read(`lib/${name}.js`))).toEqual([
    'x  1\n',
    'my  edit\n',
    'my  draft\n',
  ])
  expect(runGit(join(repo.dir, 'lib'), 'status', '--porcelain')).toBe(before)
})

test('a format command that needs a folder beside the repository still runs', async () => {
  const repo = changed()
  const beside = makeRepo({ 'tidy.sh': `sed -i -E 's/ +/ /g' "$@"\n` }).dir.split('/').at(-1)
  const report = await gate(repo.dir, {
    checks: 'formatter',
    format_command: `bash ../${beside}/tidy.sh {files}`,
    baseline: 'off',
    max_retries: 0,
  })
  expect(blockers(report)).toEqual(['formatter a.js:1', 'formatter c.js:1'])
})
