import fc from 'fast-check'
import { expect, test } from 'vitest'
import { linksOf } from '../../../src/tools/general/early-stop.js'
import { seeded } from '../../support/fuzz.js'
import { blockers, gate } from '../../support/gate.js'
import { type Files, makeRepo } from '../../support/repo.js'
import { manifest, PLAIN } from '../../support/shell-project.js'
import { testWith } from '../../support/toolchains.js'

const base = {
  ...PLAIN,
  'objects.sh': `! grep -nH "$1" a.js | sed "s/:$1.*/: error: found $1/" | grep .\n`,
  'a.js': 'OLD\n',
}
const CHAIN = 'sh objects.sh OLD && sh objects.sh NEW'
const lint = (text: string, settings: object, more: Files = {}) =>
  gate(makeRepo({ ...base, ...more }, { 'a.js': text }).dir, { checks: 'linter', ...settings })

test.each([
  ['lint_command', { lint_command: CHAIN }, {}],
  ['a script', {}, { 'package.json': manifest({ scripts: { lint: CHAIN } }) }],
  ['a script that only a shell can run', {}, { 'package.json': manifest({ scripts: { lint: `cd . && ${CHAIN}` } }) }],
])("in %s, the first linter's old problem does not hide the second's new one", async (_, settings, files) => {
  expect(blockers(await lint('OLD\nNEW\n', settings, files))).toEqual(['linter a.js:2'])
  expect((await lint('OLD\nfine\n', settings, files)).status).toBe('pass')
})

test('a later command that fails without a word still blocks', async () => {
  const { findings } = await lint('OLD\nfine\n', { lint_command: 'sh objects.sh OLD && false' })
  expect(findings.filter(({ blocking }) => blocking)).toMatchObject([{ rule: 'command-failed' }])
})

testWith('make')('what cannot be taken apart is incomplete once it stops at an old problem', async () => {
  const Makefile = `lint:\n\t@sh objects.sh OLD\n\t@sh objects.sh NEW\n`
  for (const lint_command of [`(${CHAIN})`, 'make lint']) {
    const { checks } = await lint('OLD\nNEW\n', { lint_command }, { Makefile })
    expect(checks.linter).toMatchObject({ status: 'fail', incomplete: true })
    expect(checks.linter.reason).toContain('stopped at an old problem in a.js:1')
  }
})

testWith('cargo', 'python3')('what a launcher lacks is named, and is no fault of the change', async () => {
  for (const [lint_command, what] of [
    ['cargo absent-tool check', 'cargo-absent-tool'],
    ['RUSTUP_AUTO_INSTALL=0 cargo +1.20.0 check', 'the Rust toolchain 1.20.0'],
    ['python3 -m absent_tool .', 'the Python module absent_tool'],
  ]) {
    const { linter } = (await lint('fine\n', { lint_command })).checks
    expect([linter.incomplete, linter.reason]).toEqual([true, expect.stringContaining(`could not run: ${what}`)])
  }
})

test('each link keeps the folder and variables that were set before it', () => {
  expect(linksOf('a {files} && cd web && b "x && y" 2>&1')).toEqual(['a {files}', 'cd web && b "x && y" 2>&1'])
  expect(linksOf('a && b || c')).toBeUndefined()
})

test('quoted text never splits a chain', () => {
  const command = fc.string().map((text) => `lint '${text.replaceAll("'", '&&')}'`)
  const splitsBack = (commands: string[]) => void expect(linksOf(commands.join(' && '))).toEqual(commands)
  fc.assert(fc.property(fc.array(command, { minLength: 1 }), splitsBack), seeded())
})

test("a script's old problem does not hide its later steps", async () => {
  const script = (...steps: string[]) => ({ 'lint.sh': ['#!/bin/sh', 'set -eu', 'echo start', ...steps].join('\n') })
  const settings = { lint_command: 'sh lint.sh' }
  const plain = script('sh objects.sh OLD', 'sh objects.sh NEW')
  expect(blockers(await lint('OLD\nNEW\n', settings, plain))).toEqual(['linter a.js:2'])
  expect((await lint('OLD\nfine\n', settings, plain)).status).toBe('pass')
  const loop = script('for word in OLD NEW; do', 'sh objects.sh $word', 'done')
  expect((await lint('OLD\nNEW\n', settings, loop)).checks.linter.incomplete).toBe(true)
})

for (const format_command of ['black --check {files}', 'ruff format --check --diff .', 'ruff format --check {files}'])
  testWith('black', 'ruff')(`with \`${format_command}\`, only new unformatted lines block`, async () => {
    const old = 'x   =   1\n\n\ny = 2\n'
    const check = (added: string) =>
      gate(makeRepo({ 'a.py': old }, { 'a.py': old + added }).dir, { checks: 'formatter', format_command })
    expect((await check('z = 3\n')).status).toBe('pass')
    expect(blockers(await check('z   =   3\n'))).toEqual(['formatter a.py:5'])
  })
