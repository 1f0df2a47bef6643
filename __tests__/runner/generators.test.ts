import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { blockers, gate } from '../support/gate.js'
import { lines, makeRepo, tempFolder } from '../support/repo.js'
import { config, paused } from '../support/shell-project.js'

const GENERATE = 'sort names > sorted; mkdir -p out; for n in $(cat names); do echo $n > out/$n; done; rm -f out/old'
const stale = (run = GENERATE) =>
  makeRepo(
    {
      names: 'b\n',
      sorted: 'b\n',
      'out/b': 'b\n',
      'out/old': 'x\n',
      ...config({ tasks: { names: { check: 'build', run, generates: true } } }),
    },
    { names: lines('b', 'a') },
  )

test('each file that a generator changes, creates or removes is stale, and the patch mends them all', async () => {
  const repo = stale()
  const report = await gate(repo.dir, { checks: 'build' })
  expect([blockers(report), repo.status()]).toEqual([['build out/a', 'build out/old:1', 'build sorted:1'], ''])
  expect(report.findings[0]).toMatchObject({ rule: 'stale-output', task: 'names' })
  const patch = join(tempFolder(), 'patch')
  writeFileSync(patch, report.patch ?? '')
  repo.git('apply', patch)
  expect((await gate(repo.dir, { checks: 'build' })).status).toBe('pass')
})

test('with fix: apply its output stays, unless it failed', async () => {
  const [repo, failing] = [stale(), stale(`${GENERATE}; exit 1`)]
  const report = await gate(repo.dir, { checks: 'build', fix: 'apply' })
  expect([report.status, report.fixed.map(({ path }) => path), repo.read('sorted')]).toEqual([
    'pass',
    ['out/a', 'out/old', 'sorted'],
    'a\nb\n',
  ])
  expect([(await gate(failing.dir, { checks: 'build', fix: 'apply' })).status, failing.status()]).toEqual(['fail', ''])
})

test('output that differs from run to run is undone too, and a save beside it is not', async () => {
  const pause = paused()
  const repo = stale(`echo $$ > sorted; ${pause.command}`)
  const report = await pause.meanwhile(gate(repo.dir, { checks: 'build' }), () => repo.write({ 'out/b': 'mine\n' }))
  expect([blockers(report), repo.status()]).toEqual([['build sorted:1'], ' M out/b'])
})

test('the fixes of two linters and a formatter of one file add up in the patch', async () => {
  const task = (check: string, from: string, to: string) => ({
    check,
    files: ['*.txt'],
    run: `! grep -nH ${from} {files} | sed 's/:[^:]*$/: ${from}/' | grep .`,
    fix: `sed -i s/${from}/${to}/ {files}`,
  })
  const tasks = { a: task('linter', 'one', '1'), b: task('linter', 'two', 'raw'), c: task('formatter', 'raw', 'neat') }
  const repo = makeRepo(config({ tasks }), { 'a.txt': 'one two\n' })
  expect((await gate(repo.dir, { checks: 'formatter,linter' })).patch).toContain('-one two\n+1 neat\n')
})
