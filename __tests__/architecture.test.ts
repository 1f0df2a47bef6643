import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { ECOSYSTEMS, toolsOf } from '../src/tools/table.js'
import { VERSION } from '../src/types/version.js'

const SOURCE = join(import.meta.dirname, '../src')

/** A folder may import itself and the folders of the rows below it. */
const LAYERS = [
  ['main.ts'],
  ['action', 'cli'],
  ['gate'],
  ['checks'],
  ['research', 'completion', 'proof', 'impact', 'github'],
  ['runner'],
  ['discover'],
  ['tools'],
  ['claude'],
  ['dependencies'],
  ['projects'],
  ['scanner'],
  ['render'],
  ['change'],
  ['system'],
  ['types'],
]

const files = (readdirSync(SOURCE, { recursive: true }) as string[])
  .filter((path) => path.endsWith('.ts'))
  .map((path) => path.replaceAll('\\', '/'))
const imports = new Map(
  files.map((file) => [
    file,
    [...readFileSync(join(SOURCE, file), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) =>
      name.startsWith('.') ? posix.join(posix.dirname(file), name.replace(/\.js$/, '.ts')) : name,
    ),
  ]),
)
const importsOf = (file: string) => imports.get(file) ?? []
const folderOf = (path: string) => path.split('/')[0]
const depthOf = (path: string) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)))

test('imports run one way', () => {
  const isAllowed = (file: string, target: string) =>
    !imports.has(target) || folderOf(file) === folderOf(target) || depthOf(target) > depthOf(file)
  const wrong = files.flatMap((file) =>
    importsOf(file).flatMap((target) => (isAllowed(file, target) ? [] : `${file} → ${target}`)),
  )
  expect([...files.filter((file) => depthOf(file) < 0), ...wrong]).toEqual([])
})

test('no files import each other in a cycle, not even for types', () => {
  const seen = new Set<string>()
  const cyclesFrom = (file: string, path: string[]): string[] => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(' → ')]
    if (seen.has(file)) return []
    seen.add(file)
    return importsOf(file).flatMap((target) => cyclesFrom(target, [...path, file]))
  }
  expect(files.flatMap((file) => cyclesFrom(file, []))).toEqual([])
})

test('types and render do no I/O', () => {
  const pure = files.filter((file) => ['types', 'render'].includes(folderOf(file)))
  const impure = /^node:(fs|child_process|net|http|os)|^(change\/|system\/(git|process|cache|scratch|programs|files))/
  expect(pure.filter((file) => importsOf(file).some((target) => impure.test(target)))).toEqual([])
})

test('each tool stands in the table of its ecosystem, under an id of its own', async () => {
  for (const ecosystem of ECOSYSTEMS) {
    const tools = await toolsOf(ecosystem)
    expect(new Set(tools.map((tool) => tool.ecosystem))).toEqual(new Set([ecosystem]))
    expect(new Set(tools.map((tool) => tool.id)).size).toBe(tools.length)
  }
})

test("the version is package.json's", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync(join(SOURCE, '../package.json'), 'utf8')).version)
})
