import { describe, expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test, VERSIONS } from './project.js'

describe.each(VERSIONS)('in %s', (tools) => {
  test('prettier finds the unformatted line and the syntax error, and keeps its ignore list', async () => {
    const change = { 'a.js': lines('a();', 'b( );'), 'b.js': lines('a();', 'let = = 1;'), 'made.js': 'c( )' }
    const repo = project({}, { '.prettierrc': '{}', '.prettierignore': 'made.js' }, change, tools)
    expect(blockers(await gate(repo.dir, { checks: 'formatter' }))).toEqual(['formatter a.js:2', 'formatter b.js:2'])
    expect(repo.status()).toBe('')
  })

  test('the formatter is skipped when prettier ignores every changed file', async () => {
    const repo = project({}, { '.prettierrc': '{}', '.prettierignore': 'made.js' }, { 'made.js': 'c( )' }, tools)
    expect((await gate(repo.dir, { checks: 'formatter' })).checks.formatter.status).toBe('skipped')
    repo.commit({ 'a.js': 'a();\n' })
    expect((await gate(repo.dir, { checks: 'formatter' })).checks.formatter.status).toBe('pass')
  })
})

test('with its experimental command line, a clean file passes and an ignored one is skipped', async () => {
  const repo = project(
    { scripts: { format: 'prettier --experimental-cli -w .' } },
    { '.prettierignore': 'made.js' },
    { 'made.js': 'c( )' },
  )
  const format = () => gate(repo.dir, { checks: 'formatter' })
  expect((await format()).checks.formatter.status).toBe('skipped')
  repo.commit({ 'a.js': 'a();\n' })
  expect((await format()).checks.formatter.status).toBe('pass')
  repo.commit({ 'a.js': 'a( );\n', 'b.js': 'let = = 1' })
  expect(blockers(await format()).sort()).toEqual(['formatter a.js:1', 'formatter b.js'])
})
