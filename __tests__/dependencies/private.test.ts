import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { reviewDependencies } from '../../src/dependencies/review.js'
import { type Files, lines, makeRepo } from '../support/repo.js'
import { changeOf } from './changes.js'

const useHome = (files: Files) => vi.stubEnv('HOME', makeRepo({ 'a.txt': '', ...files }).dir)
beforeEach(() => {
  useHome({})
  vi.stubEnv('GOPRIVATE', '').stubEnv('GONOPROXY', '')
})
afterEach(() => vi.unstubAllEnvs())

/** The names that were sent, and what the review says about the rest. */
async function lookedUp(change: Files) {
  const sent = new Set<string>()
  const { unchecked } = await reviewDependencies(await changeOf({}, change), async ({ affects }) => {
    for (const term of affects.split(',')) sent.add(term.replace(/@.*/, ''))
    return []
  })
  return { sent: [...sent], said: unchecked.map(({ reason }) => reason).join() }
}

const goMod = (own: string, ...names: string[]) => ({
  'go.mod': lines(`module ${own}`, ...names.map((name) => `require ${name} v1.0.0`)),
})

test('Go modules that the environment, a workflow or their host marks as private are named, not sent', async () => {
  vi.stubEnv('GOPRIVATE', '*.acme.dev,github.com/acme/')
  useHome({ '.config/go/env': 'GONOPROXY=*,gitlab.com/acme\n' })
  const hidden = [
    'go.acme.dev/a/b',
    'github.com/acme/a',
    'gitlab.com/acme/a',
    'github.com/ours/a',
    'src.corp/a',
    'git.acme.com/b',
  ]
  const { sent, said } = await lookedUp({
    ...goMod('git.acme.com/a', ...hidden, 'github.com/acme-fans/a'),
    '.github/workflows/ci.yml': 'env:\n  GOPRIVATE: "github.com/ours/*"\n  # GOPRIVATE: github.com\n',
  })
  expect(sent).toEqual(['github.com/acme-fans/a'])
  expect(said).toMatch(/^6 new package versions were not looked up: .*go\.acme\.dev\/a\/b/)
  expect(await lookedUp(goMod('golang.org/x/tools', 'golang.org/x/net'))).toEqual({
    sent: ['golang.org/x/net'],
    said: '',
  })
})

test("a scope that the user's own settings give to another registry is private, and their mirror hides nothing", async () => {
  useHome({ '.npmrc': 'registry=https://mirror.test/\n@acme:registry=https://npm.acme.test/\n' })
  vi.stubEnv('NPM_CONFIG_USERCONFIG', '')
  const { sent, said } = await lookedUp({ 'package.json': '{"dependencies": {"@acme/a": "1.0.0", "b": "1.0.0"}}' })
  expect([sent, said]).toEqual([['b'], expect.stringContaining('npm.acme.test is not the public registry (@acme/a)')])
})

const GROUPS = ['com.acme.shop', 'com.acme.billing', 'com.partner', 'org.slf4j']
const pom = (url: string) => ({
  'pom.xml': `<project><groupId>com.acme.shop</groupId><version>9</version>
    <repositories><repository><url>${url}</url></repository></repositories>
    <dependencies>${GROUPS.map((group) => `<dependency><groupId>${group}</groupId><artifactId>a</artifactId><version>1</version></dependency>`).join('')}</dependencies></project>`,
})

test("a POM's own group is private, and with a private repository so are its owner's and the host's", async () => {
  expect(await lookedUp(pom('https://repo.maven.apache.org/maven2'))).toEqual({
    sent: ['com.acme.billing:a', 'com.partner:a', 'org.slf4j:a'],
    said: "1 new package version was not looked up: the group is the build's own (com.acme.shop:a).",
  })
  expect((await lookedUp(pom('https://me:word@nexus.partner.com:8443/all'))).sent).toEqual(['org.slf4j:a'])
})

test("a Gradle catalog is read with the build's group and repositories", async () => {
  const { sent } = await lookedUp({
    'gradle/libs.versions.toml': lines('[libraries]', ...GROUPS.map((group, at) => `a${at} = "${group}:a:1"`)),
    'build.gradle.kts': 'group = "com.acme.shop"\n',
    'settings.gradle.kts': lines(
      'maven {',
      '  url = uri(address)',
      '  content { includeGroup("com.partner") }',
      '}',
      'mavenCentral { content { includeGroup("org.slf4j") } }',
    ),
  })
  expect(sent).toEqual(['org.slf4j:a'])
  const script = lines('group = "com.acme.shop"', 'maven(layout.buildDirectory)', 'api("com.acme.billing:a:1")')
  expect((await lookedUp({ 'build.gradle.kts': script })).sent).toEqual(['com.acme.billing:a'])
})

const OURS = '<add key="ours" value="https://feed.test/partner/index.json"/>'
const mapped = (key: string, ...patterns: string[]) =>
  `<packageSource key="${key}">${patterns.map((one) => `<package pattern="${one}"/>`).join('')}</packageSource>`

test.each([
  ['no source of its own', '', '', ['Acme.Core', 'Partner.Api', 'Serilog']],
  ['a source beside nuget.org', OURS, '', ['Serilog']],
  ['a source in place of nuget.org', `<clear/>${OURS}`, '', []],
  [
    'a mapping',
    OURS,
    mapped('nuget.org', '*', 'Acme.Core') + mapped('ours', 'acme.*', 'Seri*'),
    ['Acme.Core', 'Partner.Api'],
  ],
])('NuGet with %s', async (_, sources, mapping, expected) => {
  const names = ['Acme.Core', 'Partner.Api', 'Serilog']
  const { sent, said } = await lookedUp({
    'NuGet.Config': `<configuration><packageSources>${sources}</packageSources><packageSourceMapping>${mapping}</packageSourceMapping></configuration>`,
    'src/Acme.Web.csproj': `<Project>${names.map((name) => `<PackageReference Include="${name}" Version="1.0.0"/>`).join('')}</Project>`,
  })
  expect([sent, names.filter((name) => !said.includes(name))]).toEqual([expected, expected])
})

test('a sign that covers a public host or a shared owner hides nothing', async () => {
  const ci = { '.github/workflows/ci.yml': 'env:\n  GOPRIVATE: github.com/${{ github.repository_owner }}/*\n' }
  expect((await lookedUp({ ...goMod('a', 'github.com/gin-gonic/gin'), ...ci })).sent).toHaveLength(1)
  const build = lines('group = "org.apache.shop"', 'maven("https://pkgs.dev.azure.com/acme")')
  const needs = lines('api("org.apache.logging.log4j:a:1")', 'api("com.azure:a:1")')
  expect((await lookedUp({ 'build.gradle.kts': build + needs })).sent).toHaveLength(2)
})

test('a pull request cannot mark its own packages as private', async () => {
  const change = await changeOf({}, { ...goMod('a', 'github.com/b/c'), Makefile: 'export GOPRIVATE=github.com/b\n' })
  expect((await reviewDependencies({ ...change, policy: change.base }, async () => [])).unchecked).toEqual([])
})
