import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { ruby } from '../../../src/projects/ruby/language.js'
import { planned, tools } from '../../support/choices.js'
import { gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'

test("gems in one repository have a graph, and use the root's tools", async () => {
  const { projects, choose } = await planned(ruby, {
    Gemfile: lines("gem 'rubocop-rake'", "gem 'a', path: 'gems/a'", "# gem 'rspec'"),
    'gems/a/a.gemspec': '',
    'spec/a_spec.rb': '',
  })
  expect(projects).toEqual([
    { path: '.', workspace: '.', dependsOn: ['gems/a'] },
    { path: 'gems/a', workspace: '.', dependsOn: [] },
  ])
  expect(Object.values(choose('gems/a')).flatMap(tools)).toEqual(['rubocop layout in gems/a', 'rubocop in gems/a'])
})

testWith('bundle', 'rspec')(
  'a lockfile is installed frozen and used; a gem that is missing is incomplete',
  async () => {
    const repo = makeRepo({
      Gemfile: "gem 'rspec'\n",
      'spec/a_spec.rb': "describe('it') { it('is bundled') { Bundler } }\n",
    })
    execFileSync('bundle', ['lock', '--local'], { cwd: repo.dir, stdio: 'pipe' })
    repo.commit({})
    expect((await gate(repo.dir, { checks: 'tests', install: true })).checks.tests).toMatchObject({ status: 'pass' })
    repo.commit({ 'Gemfile.lock': repo.read('Gemfile.lock').replace(/diff-lcs \([\d.]+\)/, 'diff-lcs (1.99)') })
    expect((await gate(repo.dir, { checks: 'tests' })).checks.tests).toMatchObject({
      incomplete: true,
      reason: expect.stringContaining('bundle install'),
    })
    expect(repo.status()).toBe('')
  },
)

testWith('bundle', 'rspec')('with no lockfile the gems are installed and used', async () => {
  const repo = makeRepo(
    { Gemfile: "gem 'rspec'\n", '.gitignore': 'Gemfile.lock\n' },
    { 'spec/a_spec.rb': "describe('it') { it('is bundled') { Bundler } }\n" },
  )
  expect([(await gate(repo.dir, { checks: 'tests', install: true })).checks.tests.status, repo.status()]).toEqual([
    'pass',
    '',
  ])
})
