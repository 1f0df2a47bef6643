import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { javascript } from '../../src/projects/javascript/language.js'
import { splitLine } from '../../src/projects/javascript/script-line.js'
import { quote } from '../../src/system/shell.js'
import { argumentsOf, json, planned, steps, taken, tools } from '../support/choices.js'
import { seeded } from '../support/fuzz.js'
import { tempFolder } from '../support/repo.js'

const plan = (files: Record<string, string>, root?: string) => planned(javascript, files, root)
const withScripts = async (scripts: Record<string, string>, files = {}) =>
  (await plan({ 'package.json': json({ scripts }), ...files })).choose()

describe('scripts', () => {
  test('flags and variables are kept, and a fix is never the check', async () => {
    const { linter } = await withScripts({ lint: 'cross-env A=b npx eslint --fix --cache -c my.js -f unix src' })
    expect(argumentsOf(linter)).toEqual(['-c my.js --format=json --output-file=R F'])
    expect(steps(linter)[0]?.env).toMatchObject({ A: 'b' })
  })

  test("a type-check script runs after a bundler's build, unless another check runs it", async () => {
    const scripts = { build: 'tsup', typecheck: 'tsc --noEmit' }
    expect(tools((await withScripts(scripts)).build)).toEqual(['npm run build in .', 'tsc in .'])
    for (const caller of ['lint', 'test'])
      expect(tools((await withScripts({ ...scripts, [caller]: 'npm run typecheck' })).build)).toEqual([
        'npm run build in .',
      ])
  })

  test('a linter in a script that is named for types is no part of the build', async () => {
    const { build } = await withScripts({ build: 'tsup', lint: 'eslint --fix src', 'test:types': 'eslint src' })
    expect(tools(build)).toEqual(['npm run build in .'])
  })

  test.each([
    ['tsup && npm run lint && npm test', ['tsup in .', 'node in .']],
    ['eslint src && tsup', ['tsup in .']],
    ['tsup && prettier --write made', ['npm run build in .']],
    ['tsup && eslint -c made.js made', ['npm run build in .']],
  ])('the build `%s` leaves out what another check runs', async (line, expected) => {
    const scripts = { build: line, lint: 'eslint src && stylelint src', test: 'node seed.js && mocha' }
    expect(tools((await withScripts(scripts)).build)).toEqual(expected)
  })

  test('path arguments limit the files', async () => {
    const { linter, formatter } = await withScripts({
      lint: 'eslint src --ext .ts',
      format: 'prettier --write "{src,test}/**/*.ts" "!src/made/**"',
    })
    const files = ['src/a.ts', 'src/a.js', 'test/a.ts', 'src/made/a.ts', 'a.ts']
    expect(taken(linter, ...files)).toEqual(['src/a.ts', 'src/made/a.ts'])
    expect(taken(formatter, ...files)).toEqual(['src/a.ts', 'test/a.ts'])
    expect(argumentsOf(formatter)).toEqual(['--list-different --log-level=debug --ignore-unknown F'])
  })

  test('each command of a chain goes to one check', async () => {
    const chosen = await withScripts({
      pretest: 'node seed.js',
      test: 'npm run lint && npm run unit -- --retries 2',
      unit: 'nyc mocha --bail',
      lint: 'run-p lint:*',
      'lint:code': 'eslint .',
      'lint:css': 'stylelint --fix "**/*.css"',
      'lint:format': 'prettier -c .',
      'lint:types': 'tsc --noEmit',
    })
    expect(Object.values(chosen).map(tools)).toEqual([
      ['prettier in .'],
      ['eslint in .', 'stylelint in .'],
      ['tsc in .'],
      ['node in .', 'mocha in .'],
    ])
    expect(argumentsOf(chosen.linter)[1]).toBe(`stylelint ${quote('**/*.css')}`)
    expect(argumentsOf(chosen.tests)[1]).toMatch(/^--no-bail .* --retries 2$/)
  })

  test.each([
    ['cd e2e && jest', 'run test'],
    ['jest | tee log', 'run test'],
    ['jest $MORE', 'run test'],
    ['npm test', 'run test'],
    ['ava --watch', 'ava'],
    ['jest --watchAll; node clean.js', 'jest; node clean.js'],
    ['ava || true', 'ava'],
    ['rm -r test/tmp || true', 'run test'],
  ])('`%s` runs as `%s`', async (line, expected) => {
    expect(argumentsOf((await withScripts({ test: line })).tests)).toEqual([expected])
  })

  test.each(['vitest watch', 'vitest --watch -u', 'jest --watchAll -u', 'mocha -w', 'node --test --watch'])(
    '`%s` ends, and updates no snapshot',
    async (line) => {
      expect(argumentsOf((await withScripts({ test: line })).tests)[0]).not.toMatch(/(^| )(-*watch|-w\b|-u\b)/)
    },
  )

  test('an unquoted glob is expanded as the shell would', async () => {
    const cwd = tempFolder({ 'test/b.js': '', 'test/a.js': '', 'test/deep/c.js': '' })
    const { tests } = await withScripts({ test: 'node --test test/*.js' })
    expect(argumentsOf(tests, cwd)).toEqual(['--test --test-reporter=tap test/a.js test/b.js'])
  })

  test('no script, a placeholder and a linter with no config are skips', async () => {
    const devDependencies = { eslint: '*', vitest: '*' }
    for (const scripts of [{}, { test: 'echo "Error: no test specified" && exit 1' }]) {
      const chosen = (await plan({ 'package.json': json({ scripts, devDependencies }) })).choose()
      expect(Object.values(chosen).flatMap(tools)).toEqual([])
    }
  })

  test('with no script a runner still runs, but the script counts as removed', async () => {
    const files = { 'package.json': json({ devDependencies: { vitest: '*' } }), 'a.test.js': '' }
    expect(steps((await plan(files)).choose().tests)).toMatchObject([{ tool: { name: 'vitest' }, chosen: false }])
  })

  test('quoted words come back as they were', () => {
    const word = fc.string({ minLength: 1 }).filter((text) => !/[$`~%]/.test(text))
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const line = ['tool', ...words].map((one) => quote(one, 'linux')).join(' ')
        expect(splitLine(`A=b ${line} && next`).map((command) => command.words)).toEqual([['tool', ...words], ['next']])
      }),
      seeded(),
    )
  })

  test('no manifest makes choosing throw', async () => {
    const part = fc.constantFrom(
      ...'npm run test lint eslint run-s * && " ${ -- A=b ! [ ( --ext prettier biome'.split(' '),
    )
    const line = fc.array(fc.oneof(part, fc.string())).map((parts) => parts.join(' '))
    const manifest = fc.record({
      scripts: fc.record({ test: line, lint: line, format: line, build: line }),
      workspaces: fc.oneof(fc.jsonValue(), fc.array(line)),
      dependencies: fc.jsonValue(),
    })
    await fc.assert(
      fc.asyncProperty(manifest, fc.json(), async (fields, other) => {
        const files = { 'package.json': json(fields), 'tsconfig.json': other, 'a/package.json': other }
        const { projects, choose } = await plan(files, '/absent')
        for (const { path } of projects) expect(taken(choose(path).linter, 'a.py')).toEqual([])
      }),
      seeded(),
    )
  })
})

describe('workspaces', () => {
  const member = (name: string, more = {}) => ({ [`packages/${name}/package.json`]: json({ name, ...more }) })
  const workspace = (scripts: object, files: object) =>
    plan({ 'package.json': json({ workspaces: ['packages/*'], scripts }), ...files })

  test('the graph follows names, aliases, paths and references', async () => {
    const { projects } = await plan({
      'package.json': '{}',
      'pnpm-workspace.yaml': 'packages:\n  - packages/*\n  - "!packages/out"\n',
      ...member('a'),
      ...member('b', { dependencies: { other: 'workspace:a@*' } }),
      ...member('c', { devDependencies: { b: 'workspace:^' } }),
      ...member('out', { scripts: { test: 'x' }, dependencies: { a: '1', c: 'file:../c' } }),
      'packages/c/tsconfig.json': '{ /* note */ "references": [{ "path": "../a" }], }',
      'packages/a/esm/package.json': '{ "type": "module" }',
    })
    expect(projects.map(({ path, workspace, dependsOn }) => [path, workspace, ...dependsOn].join(' '))).toEqual([
      '. .',
      'packages/a .',
      'packages/b . packages/a',
      'packages/c . packages/b packages/a',
      'packages/out packages/out packages/c',
    ])
  })

  test.each([
    'pnpm -r run spec',
    'npm run spec --workspaces',
    'turbo run spec',
    'nx run-many -t spec',
    'lerna run spec',
  ])('`%s` leaves each member to its own script', async (line) => {
    const { choose } = await workspace(
      { test: line },
      { ...member('a', { scripts: { spec: 'jest' } }), ...member('b') },
    )
    expect(['.', 'packages/a', 'packages/b'].map((path) => tools(choose(path).tests))).toEqual([
      [],
      ['jest in packages/a'],
      [],
    ])
  })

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
    expect(['packages/a/x.js', 'packages/a/web/x.js'].map((file) => steps(linter)[0]?.folderFor?.(file))).toEqual([
      '.',
      'packages/a/web',
    ])
  })

  test('a package is unbuilt while a declared output is absent', async () => {
    const files = {
      'package.json': json({ scripts: { build: 'tsc' }, exports: { '.': './dist/a.js', './*': './dist/*.js' } }),
    }
    expect((await plan(files)).isUnbuilt()).toBe(true)
    expect((await plan(files, tempFolder({ 'dist/a.js': '' }))).isUnbuilt()).toBe(false)
  })
})

describe('install', () => {
  const manifest = { 'package.json': json({ dependencies: { ms: '2' } }) }

  test.each([
    ['package-lock.json', '{}', 'npm ci --no-audit --no-fund'],
    ['pnpm-lock.yaml', '', 'pnpm install --frozen-lockfile'],
    ['yarn.lock', '# yarn lockfile v1', 'yarn install --frozen-lockfile'],
    ['yarn.lock', '__metadata:\n  version: 8', 'yarn install --immutable'],
    ['bun.lock', '{}', 'bun install --frozen-lockfile'],
  ])('%s is installed frozen', async (lockfile, text, command) => {
    expect((await plan({ ...manifest, [lockfile]: text })).install()?.commands).toEqual([command.split(' ')])
  })

  test.each([
    ['package-lock.json', '.package-lock.json', (digit: string) => `{"integrity": "sha512-${digit.repeat(86)}=="}`],
    ['pnpm-lock.yaml', '.pnpm/lock.yaml', (digit: string) => `integrity: sha512-${digit.repeat(86)}==`],
    ['yarn.lock', '.yarn-integrity', (digit: string) => `resolved "ms.tgz#${digit.repeat(40)}"`],
  ])('an install that %s has moved on from is made again', async (lockfile, record, entry) => {
    const root = tempFolder({ 'node_modules/ms/package.json': '{}', [`node_modules/${record}`]: entry('1') })
    expect((await plan({ ...manifest, [lockfile]: entry('1') }, root)).install()).toBeUndefined()
    expect((await plan({ ...manifest, [lockfile]: entry('2') }, root)).install()?.folder).toBe('.')
  })

  test('nothing is installed with no lockfile, or when nothing is missing', async () => {
    expect((await plan(manifest)).install()).toBeUndefined()
    const root = tempFolder({ 'node_modules/ms/package.json': '{}' })
    expect((await plan({ ...manifest, 'package-lock.json': '{}' }, root)).install()).toBeUndefined()
  })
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
