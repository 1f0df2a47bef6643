import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test } from './project.js'

test('it finds the unformatted line and the syntax error, and keeps its ignore list', async () => {
  const base = { '.oxfmtrc.json': '{ "ignorePatterns": ["made.js"] }\n' }
  const repo = project({}, base, { 'made.js': 'c( )' }, 'javascript-more')
  expect((await gate(repo.dir, { checks: 'formatter' })).checks.formatter.status).toBe('skipped')
  repo.commit({ 'a.js': lines('a();', 'b( );'), 'b.js': lines('a();', 'let = = 1;') })
  expect(blockers(await gate(repo.dir, { checks: 'formatter' })).sort()).toEqual([
    'formatter a.js:2',
    'formatter b.js:2',
  ])
  expect(repo.status()).toBe('')
})
