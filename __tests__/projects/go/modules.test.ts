import { expect, test } from 'vitest'
import { go } from '../../../src/projects/go/language.js'
import { blockers, gate } from '../../support/gate.js'
import { add, goMod, source } from '../../support/go.js'
import { lines, makeRepo } from '../../support/repo.js'
import { graphIn } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

test('go: quoted and replaced paths, with CRLF', async () => {
  const { graph } = await graphIn(go, {
    'go.work': 'use "./a"\r\nuse ./b\r\nreplace x.io/c => ./c\r\n',
    'a/go.mod': 'module "x.io/a" // old\r\nrequire (\r\n\tx.io/b v1.0.0\r\n\tx.io/c v1.0.0\r\n)\r\n',
    'b/go.mod': 'module x.io/b\n// require x.io/a v1.0.0\n',
    'c/go.mod': 'module x.io/c\nreplace (\n\tx.io/b v1.0.0 => ../b\n\tx.io/a => y.io/a v1.0.0\n)\n',
  })
  expect(graph).toEqual({ a: ['.', 'b', 'c'], b: ['.'], c: ['c', 'b'] })
})

testWith('go')('go.work: an importer is affected without a require, and a module it omits still works', async () => {
  const base = {
    'go.work': lines('go 1.21', 'use (', '\t./lib', '\t./app // the program', '\t./other', ')'),
    ...Object.fromEntries(['lib', 'app', 'other'].map((name) => [`${name}/go.mod`, goMod(name)])),
    'lib/add.go': add(),
    'app/a.go': source('import lib "example.com/lib"', '', 'var Sum int = lib.Add(1, 2)'),
    'other/a.go': source(),
    'tool/go.mod': goMod('tool', 'require example.com/lib v0.0.0', 'replace example.com/lib => ../lib'),
    'tool/a.go': source('import _ "example.com/lib"'),
  }
  const repo = makeRepo(base, { 'lib/add.go': add().replace('Add', 'Plus') })
  const report = await gate(repo.dir, { checks: 'build', max_retries: 0 })
  expect(report.projects.map(({ path }) => path).sort()).toEqual(['app', 'lib', 'tool'])
  expect(blockers(report)).toEqual(['build app/a.go:5'])
})
