import fc from 'fast-check'
import { expect } from 'vitest'
import { seeded } from '../../support/fuzz.js'
import { lines } from '../../support/repo.js'
import { project, test } from './project.js'
import { startTests } from './start-tests.js'

/** The ways in which a file can get the `value` of another one in its folder. */
const LINKS = [
  (file: string) => `import { value } from './${file}'`,
  (file: string) => `const { value } = await import('./${file}')`,
  (file: string) => `const name = './${file}'\nconst { value } = await import(/* @vite-ignore */ name)`,
  (file: string) => `const [{ value }] = Object.values(import.meta.glob('./${file}', { eager: true }))`,
  (file: string) =>
    lines(
      `import { readFileSync } from 'node:fs'`,
      `const value = !readFileSync('src/${file}', 'utf8').includes('= false')`,
    ),
  (file: string) =>
    lines(
      `import { spawnSync } from 'node:child_process'`,
      `const value = !spawnSync('cat', ['src/${file}']).stdout.includes('= false')`,
    ),
]

// Module 0 is the changed one. Each other module uses an earlier one, and some have a test.
const graphs = fc.array(fc.record({ link: fc.constantFrom(...LINKS), target: fc.nat(), isTested: fc.boolean() }), {
  minLength: 12,
  maxLength: 12,
})

test('every test that fails in the whole suite fails among the affected tests too', async () => {
  await fc.assert(
    fc.asyncProperty(graphs, async (graph) => {
      const files: Record<string, string> = { 'src/m0.js': 'export const value = false\n' }
      const check = (at: number, link: string) =>
        (files[`src/m${at}.test.js`] = lines(link, `it('m${at}', () => expect(value).toBe(true))`))
      check(0, LINKS[0]('m0.js'))
      for (const [at, { link, target, isTested }] of graph.entries()) {
        const uses = link(`m${target % Math.ceil((at + 1) / 3)}.js`)
        files[`src/m${at + 1}.js`] = lines(uses, 'export { value }')
        if (isTested) check(at + 1, LINKS[0](`m${at + 1}.js`))
      }
      const repo = project({ type: 'module', scripts: { test: 'vitest run --globals --no-isolate' } }, {}, files)
      const failed = async (changed?: string[]) =>
        (await startTests(repo, { changed }))?.results?.filter((result) => result.endsWith('failed'))
      const whole = await failed()
      expect(whole).toContain('src/m0.test.js m0 failed')
      expect(await failed(['src/m0.js'])).toEqual(whole)
    }),
    { ...seeded(2), endOnFailure: true },
  )
})
