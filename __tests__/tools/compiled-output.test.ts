// Output that the tests with real toolchains do not reach.
import { utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { freshReports } from '../../src/tools/checkout.js'
import { dotnetBuild } from '../../src/tools/dotnet/dotnet-build.js'
import { goBuild } from '../../src/tools/go/go-build.js'
import { goTest } from '../../src/tools/go/go-test.js'
import { type GradleProject, gradleBuild } from '../../src/tools/jvm/gradle.js'
import { mavenTest } from '../../src/tools/jvm/maven.js'
import { gradleSpotless } from '../../src/tools/jvm/spotless.js'
import { cargoTest } from '../../src/tools/rust/cargo-test.js'
import { rustfmt } from '../../src/tools/rust/rustfmt.js'
import { swiftFormat } from '../../src/tools/swift/swift-format.js'
import { swiftTest } from '../../src/tools/swift/swift-test.js'
import type { Tool } from '../../src/tools/tool.js'
import { seeded } from '../support/fuzz.js'
import { lines, tempFolder } from '../support/repo.js'

const call = { files: [], cwd: tempFolder(), report: '/none/report', started: 0 }
const read = (tool: Tool, code: number, stdout: string, stderr = '') => tool.read({ code, stdout, stderr }, call)
const places = (tool: Tool, stdout: string, stderr = '') =>
  read(tool, 1, stdout, stderr).problems.map(({ path, line }) => [path, line].filter(Boolean).join(':'))

const gradle: GradleProject = { folders: ['.'], tasks: (...names) => names, sources: () => ['A.java'], flavour: 'jvm' }
const maven = mavenTest({
  folder: '.',
  sources: () => [],
  flags: [],
  foreignTests: () => [],
  rewrites: false,
  failsFast: false,
})
const swift = swiftTest(() => ['Tests/ShopTests/Sums.swift'])

test("Gradle: javac's error, which it prints twice, and Kotlin's URL", () => {
  const output = lines(
    '/a/A.java:3: error: oops',
    'e: file:///a/b%20c/K.kt:1:14 Type mismatch.',
    '  /a/A.java:3: error: oops',
  )
  expect(places(gradleBuild(gradle), '', output)).toEqual(['/a/A.java:3', '/a/b c/K.kt:1'])
})

test('spotless names files above their diffs and after them', () => {
  const output = lines(
    ...[
      '> The following files had format violations:',
      '      src/A.java',
      '          -import·a.b',
      '      ... (5 more lines)',
    ],
    ...[
      '  Violations also present in:',
      '      src/B.java',
      "  Run './gradlew spotlessApply' to fix these violations.",
    ],
  )
  expect(places(gradleSpotless(gradle, ['.java']), '', output)).toEqual(['src/A.java', 'src/B.java'])
})

test('Maven: a test that ends the JVM fails even when Maven exits 0, and a missing artifact is not the code', () => {
  expect(read(maven, 0, '[ERROR] The forked VM terminated without properly saying goodbye.').problems).toHaveLength(1)
  expect(read(maven, 1, '[ERROR] Could not resolve dependencies for project a:b').broken).toContain('a:b')
})

test("MSBuild: Windows' paths, and errors with no file", () => {
  const output =
    'C:\\a (b)\\A.cs(3,7): error CS0029: no [C:\\a\\A.csproj]\r\nCSC : error CS5001: no Main [C:\\a\\A.csproj]\r\n'
  expect(read(dotnetBuild('A.csproj'), 1, output).problems).toMatchObject([
    { path: 'C:\\a (b)\\A.cs', line: 3, rule: 'CS0029', message: 'no' },
    { path: undefined, rule: 'CS5001' },
  ])
})

test('Swift: XCTest on both systems and Swift Testing, and their retry', () => {
  const output = lines(
    '/a/T.swift:8: error: -[ShopTests.T testApple] : XCTAssertEqual failed',
    "Test Case '-[ShopTests.T testApple]' failed (0.1 seconds).",
    '/a/T.swift:12: error: T.testLinux : XCTAssertTrue failed',
    "Test Case 'T.testLinux' failed (0.1 seconds)",
    '✘ Test adds() recorded an issue at Sums.swift:5:3: Expectation failed',
    '✘ Test adds() failed after 0.001 seconds with 1 issue.',
    '✔ Test other() passed after 0.001 seconds.',
    '✘ Test run with 2 tests failed after 0.002 seconds with 1 issue.',
  )
  expect(places(swift, output)).toEqual(['/a/T.swift:8', '/a/T.swift:12', 'Tests/ShopTests/Sums.swift:5'])
  const { problems, tests } = read(swift, 1, output)
  expect(tests).toMatchObject({ passed: 1, failed: 3 })
  expect(swift.retry?.(problems, call)).toEqual(
    'test --filter T/testApple --filter T/testLinux --filter adds'.split(' '),
  )
  expect(read(swiftFormat, 1, '', 'A.swift:2:1: error: [Indentation] unindent').problems[0]?.rule).toBe('unformatted')
})

test('whatever a failing tool prints, it is not skipped and its lines count from 1', () => {
  const crate = {
    name: 'a',
    flags: [],
    targets: [],
    sources: () => [],
    root: '/',
    workspace: '/',
    localPackages: () => [],
  }
  const tools = [
    goBuild,
    goTest('a'),
    cargoTest(crate),
    rustfmt('2021', () => true),
    maven,
    gradleBuild(gradle),
    dotnetBuild('a'),
    swift,
  ]
  const word = fc.constantFrom(
    ...[
      '\n',
      '\r\n',
      ' ',
      '\t',
      ':',
      ': ',
      '0',
      '7',
      'a.go',
      'a.go:0: ',
      'A.java:',
      'e: file://',
      'e: file:%/a.kt:1:1 x',
      '[ERROR] ',
      'error: ',
      '(0,0)',
    ],
    ...[
      '\n{"Action":"fail","Package":"a","Test":"T"}\n',
      '\n{"Package":"a","Output":1}\n',
      '\n{"reason":"compiler-message"}\n',
    ],
    ...[
      '\nfailures:\n    a\n\ntest result: FAILED',
      "\nthread 'a' panicked at a.rs:1:1:\n",
      "\nTest Case 'a' failed (",
    ],
  )
  const text = fc.array(word, { maxLength: 30 }).map((words) => words.join(''))
  const property = fc.property(text, text, (stdout, stderr) => {
    for (const tool of tools) {
      const { skipped, problems } = read(tool, 1, stdout, stderr)
      expect([skipped, problems.filter(({ line = 1 }) => !(line >= 1))]).toEqual([undefined, []])
    }
  })
  fc.assert(property, seeded())
})

test('a report from just before the start is stale, unless its stamp counts whole seconds', () => {
  const cwd = tempFolder()
  for (const [name, seconds] of Object.entries({ stale: 100.45, fresh: 100.55, coarse: 100, older: 99 })) {
    writeFileSync(join(cwd, `${name}.xml`), name)
    utimesSync(join(cwd, `${name}.xml`), seconds, seconds)
  }
  expect(freshReports({ ...call, cwd, started: 100_500 }, '.').sort()).toEqual(['coarse', 'fresh'])
})
