import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { ruby } from '../../../src/projects/ruby/language.js'
import { rspec } from '../../../src/tools/ruby/rspec.js'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo, tempFolder } from '../../support/repo.js'
import { taskFor } from '../../support/start-tool.js'
import { testWith } from '../../support/toolchains.js'
import { runnerCases } from './runner-cases.js'

runnerCases(
  rspec,
  { '.rspec': '--fail-fast\n' },
  {
    file: 'spec/a_spec.rb',
    suite: (bodies) => lines("describe 'sums' do", ...bodies.map((body, at) => `it('test_${at}') { ${body} }`), 'end'),
    skip: "pending; raise 'later'",
  },
)

testWith('rspec')('a syntax error in what .rspec requires is reported at its line', async () => {
  const base = { Gemfile: '', '.rspec': '--require spec_helper\n', 'spec/spec_helper.rb': "require 'add'\n" }
  const repo = makeRepo(base, { 'lib/add.rb': lines('', 'a = = 1') })
  expect(blockers(await gate(repo.dir, { checks: 'tests', max_retries: 0 }))).toEqual(['tests lib/add.rb:2'])
})

testWith('rspec')('what the project measures becomes a coverage report', async () => {
  const spec = lines("require 'coverage'; Coverage.start; require 'add'", "describe('it') { it('loads') {} }")
  const coverageFolder = tempFolder()
  ;(
    await taskFor(ruby, rspec, { Gemfile: '', 'spec/a_spec.rb': spec, 'lib/add.rb': lines('def add', '  1', 'end') })
  ).start({ coverageFolder })
  expect(readFileSync(join(coverageFolder, readdirSync(coverageFolder)[0]), 'utf8')).toBe(
    lines('SF:lib/add.rb', 'DA:1,1', 'DA:2,0', 'end_of_record'),
  )
})
