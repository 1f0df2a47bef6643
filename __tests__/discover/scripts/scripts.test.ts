import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { javascript } from '../../../src/projects/javascript/language.js'
import { quote } from '../../../src/system/shell.js'
import { argumentsOf, json, planned, taken, tools } from '../../support/choices.js'
import { seeded } from '../../support/fuzz.js'

const plan = (files: Record<string, string>, root?: string) => planned(javascript, files, root)
const withScripts = async (scripts: Record<string, string>, files = {}) =>
  (await plan({ 'package.json': json({ scripts }), ...files })).choose()

describe('scripts', () => {
  test('flags and variables are kept, and a fix is never the check', async () => {
    const { linter } = await withScripts({ lint: 'cross-env A=b npx eslint --fix --cache -c my.js -f unix src' })
    expect(argumentsOf(linter)).toEqual(['-c my.js --format=json --output-file=R F'])
    expect(linter[0]?.env).toMatchObject({ A: 'b' })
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
    expect(argumentsOf(chosen.linter)[1]).not.toContain('--fix')
    expect(argumentsOf(chosen.tests)[1]).toMatch(/^--no-bail .* --retries 2$/)
  })

  test.each([
    ['cd e2e && jest', 'run test'],
    ['jest | tee log', 'run test'],
    ['jest $MORE', 'run test'],
    ['npm test', 'run test'],
    ['tap --watch', 'tap'],
    ['jest --watchAll; node clean.js', 'jest; node clean.js'],
    ['tap || true', 'tap'],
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

  test('only an unquoted glob is left for the runner to expand', async () => {
    const { tests } = await withScripts({ test: 'node --test test/*.js "spec/*.js"' })
    expect(tests).toMatchObject([{ args: ['--test', 'test/*.js', 'spec/*.js'], globs: ['test/*.js'] }])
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
    expect((await plan(files)).choose().tests).toMatchObject([{ name: 'vitest', declaredBy: { source: 'default' } }])
  })

  test('quoted words reach the tool as they were', async () => {
    const word = fc.string({ minLength: 1 }).filter((text) => !/%/.test(text))
    await fc.assert(
      fc.asyncProperty(fc.array(word), async (words) => {
        const test = `A=b jest ${words.map((one) => quote(one, 'linux')).join(' ')} && next`
        const { tests } = (await plan({ 'package.json': json({ scripts: { test } }) }, '/absent')).choose()
        expect(tests).toMatchObject([{ name: 'jest', args: words }, { name: 'next' }])
      }),
      seeded(),
    )
  })

  test('no manifest makes choosing throw', async () => {
    const part = fc.constantFrom(
      ...'npm run test lint eslint run-s * && " ${ -- A=b ! [ ( --ext prettier biome pnpm yarn turbo nx -r -w --filter ... {} /(/ nyc'.split(
        ' ',
      ),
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
        const known = projects.flatMap(({ path }) => choose(path).linter).filter(({ tool }) => tool !== 'script')
        expect(taken(known, 'a.py')).toEqual([])
      }),
      seeded(),
    )
  })
})

describe('a check is found by what a script runs', () => {
  test.each([
    ['types:check', 'tsc --noEmit'],
    ['check', 'tsc --noEmit && node more.js'],
    ['tsc', 'tsc -p .'],
    ['verify', 'tsc --noEmit'],
  ])('the type check in `%s`', async (name, line) => {
    const { build } = await withScripts({ build: 'tsup', 'build:types': 'tsc', 'watch:types': 'tsc -w', [name]: line })
    expect(tools(build)).toEqual(['npm run build in .', 'tsc in .'])
  })

  test.each([
    { test: 'standard && mocha' },
    { test: 'pnpm run "/^test:.*/"', 'test:lint': 'standard', 'test:spec': 'mocha' },
    { test: 'concurrently -g "npm:test:*"', 'test:lint': 'standard', 'test:spec': 'mocha' },
  ])('a linter inside $test', async (scripts) => {
    const { linter, tests } = await withScripts(scripts)
    expect([tools(linter), tools(tests)]).toEqual([['standard in .'], ['mocha in .']])
  })

  test('a linter of the test script runs beside the lint script', async () => {
    const { linter } = await withScripts({ lint: 'eslint .', test: 'npm run lint && markdownlint . && mocha' })
    expect(tools(linter)).toEqual(['eslint in .', 'markdownlint in .'])
  })

  test('`biome check` in the format script lints too', async () => {
    const { linter } = await withScripts({ format: 'biome check --write', lint: 'biome lint --write' })
    expect(argumentsOf(linter)).toEqual([expect.stringMatching(/^check --formatter-enabled=false/)])
  })

  test('the files that `lint` checks count, not the wider ones that `format` writes', async () => {
    const { formatter } = await withScripts({ format: 'prettier -w .', lint: 'eslint . && prettier -c src' })
    expect(taken(formatter, 'src/a.js', 'README.md')).toEqual(['src/a.js'])
  })

  test('`test:unit` runs beside an end-to-end `test`', async () => {
    const { tests } = await withScripts({ test: 'playwright test', 'test:unit': 'vitest' })
    expect(tools(tests)).toEqual(['vitest in .', 'npm run test in .'])
  })

  test('a coverage tool stays around the runner of the script that it calls', async () => {
    const { tests } = await withScripts({ test: 'c8 --100 npm run unit', unit: 'A=b mocha spec' })
    expect(tests).toMatchObject([{ program: ['c8', '--100', 'mocha'], args: ['spec'], env: { A: 'b' } }])
  })

  test('a build does not migrate a database, and tests do not build again', async () => {
    const scripts = { build: 'prisma migrate deploy && next build', pretest: 'next build', test: 'jest' }
    expect(tools((await withScripts(scripts)).build)).toEqual(['next in .'])
    const rebuilding = { build: 'tsup', pretest: 'npm run build', test: 'jest' }
    expect(tools((await withScripts(rebuilding)).tests)).toEqual(['jest in .'])
    const unbuilt = await planned(javascript, { 'package.json': json({ scripts: rebuilding }) }, '/absent', {
      skip_build: true,
    })
    expect(tools(unbuilt.choose().tests)).toEqual(['tsup in .', 'jest in .'])
  })
})
