import assert from 'node:assert/strict'
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { CORE_CHECKS } from '../../src/types/check-names.js'
import type { PlanSummary } from '../../src/types/plan.js'
import { javascriptTools } from './downloads.js'
import { assertPassed, bareNode, type Row, shell, sideBySide, vetgate } from './measure.js'
import { type Files, json, many, repository } from './repositories.js'

const ROOT = { 'package.json': json({ name: 'shop', private: true, type: 'module', workspaces: ['packages/*'] }) }

const nameOf = (index: number): string => `p${String(index).padStart(4, '0')}`
const sourceOf = (index: number): string => `packages/${nameOf(index)}/src/price.js`
const price = (note = ''): string =>
  `${note}/** @param {number} net */\nexport function price(net) {\n  return net * 2;\n}\n`

/** A package that depends on the one at half its number, so that the graph is a tree and the last is a leaf. */
function member(index: number, build: string, linked = true): Files {
  const dependencies = linked && index > 0 ? { [nameOf(index >> 1)]: '*' } : {}
  const scripts = { build, test: 'node --test' }
  return {
    [`packages/${nameOf(index)}/package.json`]: json({ name: nameOf(index), type: 'module', scripts, dependencies }),
    [sourceOf(index)]: price(),
    [`packages/${nameOf(index)}/price.test.js`]: [
      'import assert from "node:assert";',
      'import test from "node:test";',
      'import { price } from "./src/price.js";',
      'test("doubles", () => assert.equal(price(2), 4));\n',
    ].join('\n'),
  }
}

const edited = (index: number): Files => ({ [sourceOf(index)]: price('// Prices include tax.\n') })

/** Lays out node_modules as `npm install` would: the tools, and a link to each member. */
function install(dir: string): void {
  mkdirSync(join(dir, 'node_modules'))
  for (const from of [javascriptTools(), join(dir, 'packages')])
    for (const name of readdirSync(from)) symlinkSync(join(from, name), join(dir, 'node_modules', name))
}

export function leaf(): Row[] {
  const compilerOptions = {
    checkJs: true,
    strict: true,
    outDir: 'dist',
    module: 'nodenext',
    lib: ['es2022'],
    types: [],
  }
  const base = {
    ...ROOT,
    '.prettierrc': '{}\n',
    'eslint.config.js': 'export default [{ rules: { "prefer-const": "error", "no-unused-vars": "error" } }];\n',
    ...many(20, (index) => ({
      ...member(index, 'tsc'),
      [`packages/${nameOf(index)}/tsconfig.json`]: json({ compilerOptions, include: ['src'] }),
    })),
  }
  const dir = repository(base, edited(19))
  install(dir)
  // The whole build goes first, so that the leaf's dependencies are built, as they are on a developer's machine.
  const { whole, value } = sideBySide(3, {
    whole: () => shell(dir, 'npm run build --workspaces && npm test --workspaces'),
    value: () => {
      const { ms, report } = vetgate(dir, ['--cache=off'])
      assertPassed(report, CORE_CHECKS)
      assert.equal(report.projects.map(({ path }) => path).join(), `packages/${nameOf(19)}`)
      return ms
    },
  })
  const work = 'One leaf changed in a 20-package workspace (prettier, eslint, tsc, node:test)'
  return [{ work, value, unit: 'ms', against: { name: 'its build and tests alone', value: whole }, atMost: 0.15 }]
}

export function shards(): Row[] {
  const base = { ...ROOT, ...many(40, (index) => member(index, 'node --check src/price.js', false)) }
  const dir = repository(base, many(40, edited))
  const covering = (parts: string[][]): number => {
    const runs = parts.map((args) => vetgate(dir, [...args, '--cache=off']))
    for (const { report } of runs) assertPassed(report, ['build', 'tests'])
    const tested = runs.flatMap(({ report }) => report.projects.filter(({ checks }) => checks?.tests === 'pass'))
    assert.deepEqual([tested.length, new Set(tested.map(({ path }) => path)).size], [40, 40])
    return Math.max(...runs.map(({ ms }) => ms))
  }
  const { whole, value } = sideBySide(3, {
    whole: () => covering([[]]),
    value: () => covering([1, 2, 3, 4].map((shard) => [`--shard=${shard}/4`])),
  })
  const work = '40 affected projects in 4 shards: the slowest, each timed alone'
  return [{ work, value, unit: 'ms', against: { name: 'one unsharded run', value: whole }, atMost: 0.35 }]
}

export function plan(): Row[] {
  const dir = repository({ ...ROOT, ...many(1000, (index) => member(index, 'node --check src/price.js')) }, edited(100))
  const { node, value } = sideBySide(11, {
    node: () => bareNode(dir),
    value: () => {
      const { ms, report } = vetgate<PlanSummary>(dir, ['plan'])
      // The edited package, and the three levels of the tree below it.
      assert.equal(report.projects.length, 1 + 2 + 4 + 8)
      return ms
    },
  })
  const against = { name: 'bare Node', value: node }
  return [{ work: 'Planning a 1,000-package workspace', value, unit: 'ms', against, atMost: 5 }]
}
