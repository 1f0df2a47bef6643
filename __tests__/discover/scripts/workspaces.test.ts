import { expect, test } from 'vitest'
import { javascript } from '../../../src/projects/javascript/language.js'
import { json, planned, tools } from '../../support/choices.js'

const plan = (files: Record<string, string>, root?: string) => planned(javascript, files, root)

const member = (name: string, more = {}) => ({ [`packages/${name}/package.json`]: json({ name, ...more }) })
const workspace = (scripts: object, files: object) =>
  plan({ 'package.json': json({ workspaces: ['packages/*'], scripts }), ...files })

test.each(['pnpm -r run spec', 'npm run spec --workspaces', 'turbo run spec', 'nx run-many -t spec', 'lerna run spec'])(
  '`%s` leaves each member to its own script',
  async (line) => {
    const { choose } = await workspace(
      { test: line },
      { ...member('a', { scripts: { spec: 'jest' } }), ...member('b') },
    )
    expect(['.', 'packages/a', 'packages/b'].map((path) => tools(choose(path).tests))).toEqual([
      [],
      ['jest in packages/a'],
      [],
    ])
  },
)

test("the root's runner covers a member with no script, as does a fan-out to targets elsewhere", async () => {
  const { choose } = await workspace({ test: 'vitest', build: 'nx run-many -t build' }, member('a'))
  const { tests, build } = choose('packages/a')
  expect([tools(tests), tools(build)]).toEqual([['vitest in .'], ['npm run build in .']])
})

test("members inherit the root's tools, which run where a file's config is", async () => {
  const { choose } = await workspace(
    { lint: 'turbo run lint' },
    {
      '.prettierrc': '{}',
      'eslint.config.js': '',
      'packages/a/web/eslint.config.js': '',
      ...member('a'),
      ...member('b', { scripts: { lint: 'xo' } }),
    },
  )
  const { formatter, linter } = choose('packages/a')
  expect([tools(formatter), tools(linter)]).toEqual([['prettier in .'], ['eslint in .']])
  expect(['packages/a/x.js', 'packages/a/web/x.js'].map((file) => linter[0]?.folderFor?.(file))).toEqual([
    '.',
    'packages/a/web',
  ])
})

test("a root whose build script calls the members' does not compile them again through a shared tsconfig", async () => {
  const { choose } = await planned(javascript, {
    'package.json': json({ workspaces: ['p/*'], scripts: { build: 'turbo run build' } }),
    'tsconfig.json': json({ references: [{ path: 'p/a' }] }),
    'p/a/package.json': json({ scripts: { build: 'tsup' } }),
    'p/a/tsconfig.json': json({ extends: '../../tsconfig.json' }),
  })
  expect([tools(choose().build), tools(choose('p/a').build)]).toEqual([[], ['npm run build in p/a']])
})

test.each([
  'pnpm --filter "./packages/a*" test',
  'pnpm -r --filter=!example run test',
  'pnpm -F a... test',
  'npm test -w packages/a',
  'npm run test --prefix packages/a',
  'yarn workspace a test',
  'yarn workspaces foreach -Apt --exclude example run test',
  'bun run --filter a test',
  'pnpm turbo run test --filter=./packages/a',
  'nx run-many -t lint test --exclude=example',
  'lerna run test --ignore example',
])('`%s` leaves the other member out', async (line) => {
  const scripts = { scripts: { test: 'jest' } }
  const { choose } = await workspace({ test: line }, { ...member('a', scripts), ...member('example', scripts) })
  expect(tools(choose('packages/a').tests)).toContain('jest in packages/a')
  expect(tools(choose('packages/example').tests)).not.toContain('jest in packages/example')
})

test("the root's suite, type check and other linter run beside a member's own scripts", async () => {
  const { choose } = await workspace(
    { test: 'mocha spec && npm test -ws', build: 'npm run build -ws', types: 'tsc', lint: 'eslint . && biome lint' },
    member('a', { scripts: { test: 'jest', build: 'tsup', lint: 'eslint src' } }),
  )
  const { linter, build, tests } = choose('packages/a')
  expect([linter, build, tests].map(tools)).toEqual([
    ['eslint in packages/a', 'biome lint in .'],
    ['npm run build in packages/a', 'tsc in .'],
    ['mocha in .', 'jest in packages/a'],
  ])
})

test("the root's own checks run for a member in their place, but not its cleaning up", async () => {
  const { choose } = await workspace(
    { test: 'seed && pnpm -r test && smoke && rm -r tmp', lint: 'pnpm -r lint && licences' },
    member('a', { scripts: { test: 'jest', lint: 'eslint' } }),
  )
  const { linter, tests } = choose('packages/a')
  expect([linter, tests].map(tools)).toEqual([
    ['eslint in packages/a', 'licences in .'],
    ['seed in .', 'jest in packages/a', 'smoke in .'],
  ])
})

test.each([
  ['pnpm -r build && node bundle.js', ['npm run build in .']],
  ['node generate.js && pnpm -r build', ['npm run build in .']],
  ['rimraf dist && pnpm -r build && echo done', ['npm run build in packages/a', 'npm run build in packages/b']],
])("`%s` runs whole, and once, if a member's change can break one of its steps", async (build, expected) => {
  const scripts = { scripts: { build: 'tsup' } }
  const { plan } = await workspace({ build }, { ...member('a', scripts), ...member('b', scripts) })
  expect(tools((await plan('packages/a/x.js', 'packages/b/x.js')).tasks)).toEqual(expected)
})
