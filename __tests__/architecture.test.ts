import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { VERSION } from '../src/types/version.js'

const SOURCE = join(import.meta.dirname, '../src')
const SHARED = ['change', 'scanner', 'render', 'claude']
const FEATURES = [...SHARED, 'checks', 'languages', 'tools', 'research', 'completion', 'github']

/** What each folder may import, beside itself, `model` and `system`. */
const MAY_IMPORT: Record<string, string[]> = {
  cli: ['gate', ...FEATURES],
  action: ['gate', ...FEATURES],
  gate: FEATURES,
  checks: ['languages', 'tools', ...SHARED],
  languages: ['tools'],
  research: SHARED,
  completion: SHARED,
  github: SHARED,
  claude: ['change', 'scanner'],
  scanner: ['change'],
}

const files = (readdirSync(SOURCE, { recursive: true }) as string[])
  .filter((path) => path.endsWith('.ts'))
  .map((path) => path.replaceAll('\\', '/'))
const importsOf = (file: string, pattern: RegExp) =>
  [...readFileSync(join(SOURCE, file), 'utf8').matchAll(pattern)].map(([, name]) =>
    name.startsWith('.') ? posix.join(posix.dirname(file), name.replace(/\.js$/, '.ts')) : name,
  )
const ANY_IMPORT = /(?:from |import\()'([^']+)'/g
const layerOf = (path: string) => path.split('/')[0]

test('imports run one way', () => {
  const wrong = files
    .filter((file) => file !== 'main.ts')
    .flatMap((file) => {
      const allowed = [layerOf(file), 'model', 'system', ...(MAY_IMPORT[layerOf(file)] ?? [])]
      const targets = importsOf(file, ANY_IMPORT).filter((target) => files.includes(target))
      return targets.filter((target) => !allowed.includes(layerOf(target))).map((target) => `${file} → ${target}`)
    })
  expect(wrong).toEqual([])
})

test('model and render do no I/O', () => {
  const pure = files.filter((file) => ['model', 'render'].includes(layerOf(file)))
  const impure = /^node:(fs|child_process|net|http|os)|^system\/(git|process|cache|scratch|programs|atomic-write)/
  expect(pure.filter((file) => importsOf(file, ANY_IMPORT).some((target) => impure.test(target)))).toEqual([])
})

test("the version is package.json's", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync(join(SOURCE, '../package.json'), 'utf8')).version)
})
