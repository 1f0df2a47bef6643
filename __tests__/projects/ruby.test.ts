import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ruby } from '../../src/projects/ruby/language.js'
import { planned, tools } from '../support/choices.js'
import { blockers, gate } from '../support/gate.js'
import { lines, makeRepo, tempFolder } from '../support/repo.js'
import { testWith } from '../support/toolchains.js'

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

// Vitest sets it, and Rake would take it for the one file to run.
delete process.env.TEST

const Rakefile = lines("require 'rake/testtask'", "Rake::TestTask.new { |t| t.pattern = 'test/*_test.rb' }")
const asClass = (head: string) => (tests: string[]) =>
  lines(head, ...tests.map((body, at) => `def test_${at}; ${body}; end`), 'end')
const minitest = asClass("require 'minitest/autorun'; class SumsTest < Minitest::Test")

describe.each([
  [
    'rspec',
    { '.rspec': '--fail-fast\n' },
    'spec/a_spec.rb',
    (tests: string[]) => lines("describe 'sums' do", ...tests.map((body, at) => `it('test_${at}') { ${body} }`), 'end'),
  ],
  ['rake', { Rakefile }, 'test/a_test.rb', minitest],
  ['rake', { Rakefile }, 'test/unit_test.rb', asClass("require 'test/unit'; class SumsTest < Test::Unit::TestCase")],
  ['ruby', {}, 'test/test_a.rb', minitest],
])('%s with %j on %s', (program, config, file, suite) => {
  const run = (text: string, settings = {}) =>
    gate(makeRepo({ Gemfile: '', ...config }, { [file]: text }).dir, { checks: 'tests', ...settings })

  testWith(program)('retries only what failed', async () => {
    const make = () => `Dir.mkdir('${join(tempFolder(), 'mark')}')`
    const { tests } = (await run(suite([`raise 'once' if (${make()} rescue nil)`, make()]))).checks
    expect(tests).toMatchObject({ status: 'pass', flaky: [expect.stringContaining('test_0')] })
  })

  testWith(program)('reports a failure, and a file that does not load, at their lines', async () => {
    expect(blockers(await run(suite(['1', "\nraise 'no sum'"]), { max_retries: 0 }))).toEqual([`tests ${file}:4`])
    expect(blockers(await run(lines('', 'absent'), { max_retries: 0 }))).toEqual([`tests ${file}:2`])
  })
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

testWith('rspec')('a syntax error in what .rspec requires is reported at its line', async () => {
  const base = { Gemfile: '', '.rspec': '--require spec_helper\n', 'spec/spec_helper.rb': "require 'add'\n" }
  const repo = makeRepo(base, { 'lib/add.rb': lines('', 'a = = 1') })
  expect(blockers(await gate(repo.dir, { checks: 'tests', max_retries: 0 }))).toEqual(['tests lib/add.rb:2'])
})
