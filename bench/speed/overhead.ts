import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CORE_CHECKS } from '../../src/types/check-names.js'
import { lefthook, lintStaged, preCommit } from './downloads.js'
import { assertPassed, bareNode, type Row, scratch, sideBySide, timed, vetgate } from './measure.js'
import { commandFlags, git, json, repository, write } from './repositories.js'

const source = (rate: number): string => `export function withTax(price) {\n  return price * ${rate}\n}\n`

/** What each runner costs by itself. vetgate starts the no-op four times and reviews the file; the rivals start it once. */
export function overhead(): Row[] {
  const noOp = join(scratch(), 'no-op')
  const log = `${noOp}.log`
  writeFileSync(noOp, `#!/bin/sh\necho >> "$0.log"\n`, { mode: 0o755 })
  const hook = { id: 'no-op', name: 'no-op', language: 'system', entry: noOp }
  const changed = (configs: Record<string, string>): string => {
    const manifest = json({ name: 'shop', type: 'module', 'lint-staged': { '*.js': noOp } })
    const dir = repository({ 'package.json': manifest, 'tax.js': source(1.1), ...configs }, {})
    write(dir, { 'tax.js': source(1.2) })
    git(dir, 'add', 'tax.js')
    return dir
  }
  const dir = changed({})
  // vetgate reads pre-commit's config too, which is work that lint-staged is not asked to do.
  const withHooks = changed({
    'lefthook.yml': json({ 'pre-commit': { commands: { noop: { glob: '*.js', run: `${noOp} {staged_files}` } } } }),
    '.pre-commit-config.yaml': json({ repos: [{ repo: 'local', hooks: [hook] }] }),
  })

  const starting = (starts: number, run: () => number): (() => number) => {
    const counted = (): number => {
      writeFileSync(log, '')
      const ms = run()
      assert.equal(readFileSync(log).length, starts, `the no-op should have run ${starts} times`)
      return ms
    }
    counted()
    return counted
  }
  const rival = (cwd: string, ...command: string[]): (() => number) => starting(1, () => timed(cwd, command).ms)
  const { gate, ...others } = sideBySide(15, {
    gate: starting(4, () => {
      const { ms, report } = vetgate(dir, [...commandFlags(noOp), '--cache=off'])
      assertPassed(report, CORE_CHECKS)
      assert.deepEqual(report.changed_files, ['tax.js'])
      return ms
    }),
    'lint-staged 16': rival(dir, process.execPath, lintStaged()),
    'pre-commit': rival(withHooks, preCommit(), 'run'),
    lefthook: rival(withHooks, lefthook(), 'run', 'pre-commit', '--no-auto-install'),
    'bare Node': () => bareNode(dir),
  })
  return Object.entries(others).map(([name, value], index) => ({
    work: index === 0 ? 'One changed file, no-op commands, built-in reviewers, cache off' : 'The same',
    value: gate,
    unit: 'ms',
    against: { name, value },
    ...(index === 0 && { atMost: 0.9 }),
  }))
}
