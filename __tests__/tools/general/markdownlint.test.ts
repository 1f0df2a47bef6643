import { expect } from 'vitest'
import { testWith } from '../../support/toolchains.js'
import { hooks, lint } from './lint.js'

const test = testWith('markdownlint', 'markdownlint-cli2')
const change = { 'docs/[a].md': '# A\n\nText \n', 'b.md': 'Text\n' }

test('markdownlint reads its config, and offers a patch', async () => {
  const { blocking, report, dirty } = await lint({ '.markdownlint.json': '{"MD041": false}' }, change)
  expect([blocking, dirty]).toEqual([['MD009 docs/[a].md:3'], ''])
  expect(report.patch).toContain('+Text\n')
})

test('a list of rules holds no path', async () => {
  const { blocking } = await lint(hooks({ id: 'markdownlint', args: ['--disable', 'MD013', 'MD009', '--'] }), change)
  expect(blocking).toEqual(['MD041 b.md:1'])
})

test("markdownlint-cli2 keeps to its config's globs and ignores", async () => {
  for (const config of ['{"globs": ["docs/**"]}', '{"ignores": ["b.md"]}'])
    expect((await lint({ '.markdownlint-cli2.jsonc': config }, change)).blocking).toEqual(['MD009 docs/[a].md:3'])
})
