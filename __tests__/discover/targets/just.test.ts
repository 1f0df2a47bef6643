import { spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readJust } from '../../../src/discover/targets/just.js'
import { treeOf } from '../../../src/projects/tree.js'
import { seeded } from '../../support/fuzz.js'
import { lines, tempFolder } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'

const read = (justfile: string, args: string[], folder = '.') =>
  readJust({ args, folder, env: {}, tree: treeOf('/repo', ['justfile'], () => justfile) })
const scripts = (justfile: string, ...args: string[]) => read(justfile, args)?.map(({ script }) => script)

const JUSTFILE = lines(
  ...['mode := env("NO_SUCH_MODE", "dev") # a comment', "out := 'target' / mode + '.json'", 'alias t := test', ''],
  ...['# Everything', 'ci: lint (test "--all") && done', '    @echo {{ out }}', '', '    echo {{{{x}}'],
  ...['[windows]', 'lint:', '    lint.exe', '[unix]', 'lint:', '    lint \\', '      --strict'],
  ...['test scope="a:b" *rest: lint', '    cargo test {{scope}} {{rest}}', '@done:', '    echo done'],
)

testWith('just')('it finds the commands that just itself would run', () => {
  const cwd = tempFolder({ justfile: JUSTFILE })
  for (const args of [[], ['t'], ['mode=ci', 'lint', 'ci'], ['test', 'x', '-p', 'y']]) {
    const { stderr } = spawnSync('just', ['--dry-run', ...args], { cwd, encoding: 'utf8' })
    expect(scripts(JUSTFILE, ...args)).toEqual(stderr.trim().split(/ *\n/))
  }
})

test('the folder, exported variables and CRLF', () => {
  const justfile = lines("export A := '1'", "[working-directory: 'web']", 'test $B="2":', '  -run `pwd`')
  expect(read(justfile.replaceAll('\n', '\r\n'), ['test'], 'api')).toEqual([
    { script: 'run `pwd` || true', folder: 'web', env: { A: '1', B: '2' }, target: 'test' },
  ])
})

test('a script, or an expression that is not understood, is left to just', () => {
  const justfile = lines(
    'ci: a b c',
    'a:',
    '  #!/usr/bin/env python3',
    '  print(1)',
    'b:',
    '  x {{ arch() }}',
    'c:',
    '  y',
  )
  expect(scripts(justfile)).toEqual(['just a', 'just b', 'y'])
  expect([scripts(justfile, 'd'), scripts(justfile + '\n'.repeat(20_000))]).toEqual([undefined, undefined])
})

test('whatever the text, the recipe gives a command', () => {
  const parts = ['\n', '\n  ', 'b', ':', ' := ', ' ', '{{', '}}', '(', ')', '"', "'", '`', '&&', '+', '[']
  const text = fc.array(fc.constantFrom(...parts), { maxLength: 40 }).map((all) => `a: b\n  x${all.join('')}`)
  fc.assert(
    fc.property(text, (justfile) => void expect(scripts(justfile, 'a')?.length).toBeGreaterThan(0)),
    seeded(),
  )
})
