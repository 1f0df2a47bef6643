import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'

testWith('rubocop')('Layout cops are the formatter, the rest the linter, and excludes hold', async () => {
  const config = lines(
    'AllCops:',
    '  DisabledByDefault: true',
    '  Exclude: [made.rb]',
    'Layout/SpaceAroundOperators:',
    '  Enabled: true',
    'Style/RedundantReturn:',
    '  Enabled: true',
  )
  const repo = makeRepo(
    { Gemfile: '', '.rubocop.yml': config },
    { 'a.rb': lines('def add(a)', '  b = a+1', '  return b', 'end'), 'made.rb': '1+1\n' },
  )
  expect(blockers(await gate(repo.dir, { checks: 'formatter,linter', fix: 'off' })).sort()).toEqual([
    'formatter a.rb:2',
    'linter a.rb:3',
  ])
  await gate(repo.dir, { checks: 'formatter', fix: 'apply' })
  expect(repo.read('a.rb')).toBe(lines('def add(a)', '  b = a + 1', '  return b', 'end'))
})
