import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_RAKEFILE_LENGTH, readRake } from '../../../src/discover/targets/rake.js'
import { treeOf } from '../../../src/projects/tree.js'
import { seeded } from '../../support/fuzz.js'
import { lines } from '../../support/repo.js'

const scripts = (text: string, ...args: string[]) =>
  readRake({ args, folder: '.', env: {}, tree: treeOf('/', ['Rakefile'], () => text) })?.map(({ script }) =>
    script.replace('bundle exec ', ''),
  )

const RAKEFILE = lines(
  'require "standard/rake"',
  'RSpec::Core::RakeTask.new(:spec)',
  'RuboCop::RakeTask.new(:style) do |task|',
  'end',
  'task :lint => [:standard, "style"] # both',
  'task docs: :lint do',
  'end',
  'task default: %i[spec test lint]',
)

test.each([
  [[], ['rspec', 'rake test', 'standardrb', 'rake style']],
  [
    ['spec', 'docs'],
    ['rspec', 'rake docs'],
  ],
  [['docs'], undefined],
  [['spec', 'SPEC=a'], undefined],
])('rake %j', (args, expected) => {
  for (const text of [RAKEFILE, RAKEFILE.replaceAll('\n', '\r\n')]) expect(scripts(text, ...args)).toEqual(expected)
})

test('a file past the limit is not read', () => {
  expect(scripts(RAKEFILE + ' '.repeat(MAX_RAKEFILE_LENGTH))).toBeUndefined()
})

test('any file gives plain commands', () => {
  const part = fc.oneof(fc.constantFrom(...RAKEFILE.split('\n'), 'task lint: :default'), fc.string())
  fc.assert(
    fc.property(fc.array(part), (parts) =>
      (scripts(parts.join('\n')) ?? []).every((script) => /^[\w: ]+$/.test(script)),
    ),
    seeded(),
  )
})
