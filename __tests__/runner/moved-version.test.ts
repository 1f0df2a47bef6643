import { expect } from 'vitest'
import { json } from '../support/choices.js'
import { blockers, gate } from '../support/gate.js'
import { project, test } from '../tools/javascript/project.js'

const devDependencies = { prettier: '*', 'prettier-plugin-x': '*', 'eslint-config-prettier': '*', other: '*' }
const NESTED = 'other/node_modules/prettier'

function lockfile(moved?: string) {
  const packages = [...Object.keys(devDependencies), NESTED].map((name) => [
    `node_modules/${name}`,
    { version: name === moved ? '3.1.0' : name === NESTED ? '2.0.0' : '3.0.0' },
  ])
  return {
    'package-lock.json': json({
      lockfileVersion: 3,
      packages: { '': { devDependencies }, ...Object.fromEntries(packages) },
    }),
  }
}

for (const [moved, expected] of [
  ['prettier', ['formatter a.js:1']],
  ['prettier-plugin-x', ['formatter a.js:1']],
  ['eslint-config-prettier', []],
  [NESTED, []],
] as const)
  test(`when ${moved} moves, the formatter's old problems ${expected.length > 0 ? 'block' : 'stay old'}`, async () => {
    const base = { '.prettierrc': '{}\n', 'a.js': 'a  = 1;\n', ...lockfile() }
    const { dir } = project({ devDependencies }, base, { 'a.js': 'a  = 1;\nb = 2;\n', ...lockfile(moved) })
    expect(blockers(await gate(dir, { checks: 'formatter', fix: 'off' }))).toEqual(expected)
  })
