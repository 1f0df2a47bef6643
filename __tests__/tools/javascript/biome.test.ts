import { describe, expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test, VERSIONS } from './project.js'

describe.each(VERSIONS)('in %s', (tools) => {
  test('biome formats and lints', async () => {
    const repo = project(
      { scripts: { lint: 'biome check --write .' } },
      { 'biome.json': '{}\n' },
      { 'a, b.js': lines('a( );', 'debugger;') },
      tools,
    )
    const report = await gate(repo.dir, { checks: 'formatter,linter' })
    expect(blockers(report).sort()).toEqual(['formatter a, b.js:1', 'linter a, b.js:2'])
    expect(repo.status()).toBe('')
  })
})

test('it gets the other kinds of file that it formats', async () => {
  const repo = project({}, { 'biome.json': '{}\n' }, { 'a.webmanifest': '{"a":   1}\n', 'a.yml': 'a:    1\n' })
  expect(blockers(await gate(repo.dir, { checks: 'formatter' })).sort()).toEqual([
    'formatter a.webmanifest:1',
    'formatter a.yml:1',
  ])
})
