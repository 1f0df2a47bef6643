import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { runnerCases } from './runner-cases.js'

runnerCases('rspec', { '.rspec': '--fail-fast\n' }, 'spec/a_spec.rb', (tests) =>
  lines("describe 'sums' do", ...tests.map((body, at) => `it('test_${at}') { ${body} }`), 'end'),
)

testWith('rspec')('a syntax error in what .rspec requires is reported at its line', async () => {
  const base = { Gemfile: '', '.rspec': '--require spec_helper\n', 'spec/spec_helper.rb': "require 'add'\n" }
  const repo = makeRepo(base, { 'lib/add.rb': lines('', 'a = = 1') })
  expect(blockers(await gate(repo.dir, { checks: 'tests', max_retries: 0 }))).toEqual(['tests lib/add.rb:2'])
})
