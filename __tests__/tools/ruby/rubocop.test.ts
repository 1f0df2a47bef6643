import { expect, test } from 'vitest'
import { ruby } from '../../../src/projects/ruby/language.js'
import { rubocopLint } from '../../../src/tools/ruby/rubocop.js'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { taskFor } from '../../support/start-tool.js'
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

testWith('rubocop')('a needless directive is a problem, and one that a Layout cop needs is not', async () => {
  const config = lines(
    'AllCops:',
    '  DisabledByDefault: true',
    ...['Layout/SpaceAroundOperators', 'Lint/UselessAssignment', 'Lint/RedundantCopDisableDirective'].map(
      (cop) => `${cop}: {Enabled: true}`,
    ),
  )
  const code = lines(
    'a+1 # rubocop:disable Layout/SpaceAroundOperators',
    'a # rubocop:disable Lint/UselessAssignment',
    'a+2',
  )
  const one = await taskFor(
    ruby,
    rubocopLint,
    { Gemfile: '', '.rubocop.yml': config, 'lib/a.rb': code, 'b.rb': code },
    'rubocop --parallel -f github lib',
  )
  expect(one.problems()).toEqual(['lib/a.rb:2 Lint/RedundantCopDisableDirective'])
})

test('a script is taken if Ruby runs it', async () => {
  const files = { Gemfile: '', 'exe/shop': '#!/usr/bin/env ruby\n', 'bin/setup': '#!/bin/sh\n', 'bin/a.rb': '' }
  expect((await taskFor(ruby, rubocopLint, files)).taken).toEqual(['Gemfile', 'exe/shop', 'bin/a.rb'])
})
