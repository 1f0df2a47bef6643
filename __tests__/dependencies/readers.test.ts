import fc from 'fast-check'
import { expect, test } from 'vitest'
import { memorySnapshot } from '../../src/change/memory-snapshot.js'
import { compareDependencies, MAX_LOCKFILE_BYTES } from '../../src/dependencies/compare.js'
import type { Change } from '../../src/types/change.js'
import { seeded } from '../support/fuzz.js'
import { lines } from '../support/repo.js'
import { LOCKFILES } from './lockfiles.js'

/** Reads the first of these files. */
async function read(files: Record<string, string | Buffer>) {
  const [path = ''] = Object.keys(files)
  const change = { head: memorySnapshot(files), files: [{ path, kind: 'file', status: 'added' }] }
  const {
    files: [file],
    unreadable,
  } = await compareDependencies(change as unknown as Change)
  const packages = file?.packages ?? []
  const summary = packages.map(({ name, version, direct, dev, via, source, isRange }) =>
    [
      name,
      version,
      isRange && 'range',
      direct ? 'direct' : via && `via ${via}`,
      dev && 'dev',
      source?.type,
      source?.location,
    ]
      .filter(Boolean)
      .join(' '),
  )
  return { packages, summary: summary.sort(), lineOf: file?.lineOf, unreadable }
}

const EXPECTED = ['core 2.0.0 via web', 'probe 3.0.0 direct dev', 'web 1.0.0 direct']

test.each(Object.entries(LOCKFILES))('%s gives each package, what brings it in, and its line', async (_, files) => {
  const [[path = '', text = ''] = []] = Object.entries(files)
  const windows = text.replaceAll('\n', '\r\n')
  const others = [text.replaceAll('\n', '\r'), text.replaceAll('\n', ' \n')]
  for (const saved of [text, ...others, `\uFEFF${windows}`, Buffer.from(`\uFEFF${windows}`, 'utf16le')]) {
    const { summary, packages, lineOf, unreadable } = await read({ ...files, [path]: saved })
    expect([unreadable, summary.map((one) => one.replaceAll('a/', ''))]).toEqual([[], EXPECTED])
    const core = packages.find(({ name }) => name.endsWith('core'))
    expect(core?.checksums?.map(([, value]) => value)).toEqual(['SUM'])
    expect(text.split('\n')[((core && lineOf?.(core)) ?? 0) - 1]).toContain('core')
  }
})

test("Yarn 1's lockfile may end in a comment, and one that ends inside quotes is refused", async () => {
  const lock = lines('# yarn lockfile v1', 'web@^1:', '  version "1.0.0"')
  expect((await read({ 'yarn.lock': `${lock}# end` })).packages.map(({ name }) => name)).toEqual(['web'])
  expect((await read({ 'yarn.lock': `${lock}  resolved "https` })).unreadable).toHaveLength(1)
})

const dependency = (artifact: string, more: string) =>
  `<dependency><groupId>g</groupId><artifactId>${artifact}</artifactId>${more}</dependency>`

test.each<[Record<string, string>, string[]]>([
  [
    {
      'requirements.txt': lines(
        '-r base.txt',
        'Core_Lib==2.0 ; python_version > "3" \\',
        '    --hash=sha256:a',
        '    # via',
        '    #   -c pins.txt',
        '    #   web',
        'web[x]==1.0  # via -r requirements.in',
        'loose>=1',
        '-e git+https://name:word@host.test/tool.git@main#egg=tool',
        '-e .',
      ),
    },
    [
      'core-lib 2.0 via web',
      'loose >=1 range direct',
      'tool range direct git git+https://host.test/tool.git',
      'web 1.0 direct',
    ],
  ],
  [{ 'requirements/test.txt': '--index-url https://own.test/simple\na==1\n' }, ['a 1 direct dev registry own.test']],
  [
    {
      'go.mod': lines(
        'module shop',
        'require (',
        '  a.test/web v1.0.0',
        '  a.test/core v2.0.0+incompatible // indirect',
        '  a.test/own v0.0.0',
        '  a.test/old v1.0.0 // indirect',
        ')',
        'replace a.test/own => ../own',
        'replace a.test/old => b.test/fork v1.1.0',
      ),
    },
    ['a.test/core 2.0.0+incompatible', 'a.test/web 1.0.0 direct', 'b.test/fork 1.1.0 direct'],
  ],
  [
    {
      'pom.xml': `<project><groupId>shop</groupId><properties><v>2.1</v></properties><modules><module>m</module></modules>
        <dependencies>${dependency('probe', '<version>3</version><scope>test</scope>')}${dependency('managed', '')}</dependencies></project>`,
      'm/pom.xml': `<project><dependencies>${dependency('web', `<version>\${v}</version>`)}</dependencies></project>`,
    },
    ['g:managed range direct', 'g:probe 3 direct dev', 'g:web 2.1 direct'],
  ],
  [
    {
      'app/build.gradle.kts': lines(
        'implementation("g:web:$v")',
        "testImplementation group: 'g', name: 'probe', version: '3'",
        '// api("g:gone:1")',
      ),
      'gradle.properties': 'v=1.0\n',
    },
    ['g:probe 3 direct dev', 'g:web 1.0 direct'],
  ],
  [
    {
      'gradle/libs.versions.toml': lines(
        '[versions]',
        'v = "1"',
        '[libraries]',
        'a = { module = "g:a", version.ref = "v" }',
        'b = "g:b:2"',
      ),
    },
    ['g:a 1 direct', 'g:b 2 direct'],
  ],
  [
    { 'gradle.lockfile': lines('# x', 'g:a:1=runtimeClasspath', 'g:b:2=testRuntimeClasspath', 'empty=') },
    ['g:a 1', 'g:b 2 dev'],
  ],
  [
    {
      'packages.lock.json': JSON.stringify({
        version: 1,
        dependencies: {
          'net8.0': {
            Web: { type: 'Direct', resolved: '1.0.0', dependencies: { Core: '2' } },
            Core: { type: 'Transitive', resolved: '2.0.0' },
            Own: { type: 'Project' },
          },
        },
      }),
    },
    ['Core 2.0.0 via Web', 'Web 1.0.0 direct'],
  ],
  [
    {
      'Shop.csproj': `<Project><PropertyGroup><V>1.0</V></PropertyGroup><ItemGroup><PackageReference Include="Web" Version="$(V)"/>
        <PackageReference Include="Probe" Version="3.*" PrivateAssets="all"/></ItemGroup></Project>`,
    },
    ['Probe 3.* range direct dev', 'Web 1.0 direct'],
  ],
  [
    {
      'package.json': '{"dependencies": {"@own/a": "1.0.0", "b": "npm:c@^2", "d": "me/d#main", "e": "workspace:*"}}',
      '.npmrc': '@own:registry=https://own.test/\n',
    },
    ['@own/a 1.0.0 direct registry own.test', 'c ^2 range direct', 'd range direct git me/d'],
  ],
])('%j', async (files, expected) => {
  expect((await read(files)).summary).toEqual(expected)
})

test.each([
  ['package-lock.json', '{"lockfileVersion": 9, "packages": {}}', 'version, 9, is unknown'],
  ['package-lock.json', '{"lockfileVersion": 3, "packa', 'JSON'],
  ['pnpm-lock.yaml', '', 'does not state'],
  ['yarn.lock', '<<<<<<< a\nb@1:\n  version "1"\n=======\n>>>>>>> c\n', 'merge conflict'],
  ['uv.lock', 'version = 2\n', 'is unknown'],
  ['Gemfile.lock', 'hello\n', 'no known kind'],
  ['composer.lock', '{}', 'no list'],
  ['go.sum', 'a b\n', 'no checksum'],
  ['bun.lockb', 'x', 'no reader'],
  ['Cargo.lock', Buffer.alloc(MAX_LOCKFILE_BYTES + 1, 'a'), 'larger than 32 MB'],
])('an unreadable %s is named with the cause', async (path, text, cause) => {
  expect((await read({ [path]: text })).unreadable).toEqual([{ path, reason: expect.stringContaining(cause) }])
})

test('a lockfile with any damage is read as names and versions, or is named', async () => {
  const damage = fc.tuple(fc.constantFrom(...Object.values(LOCKFILES)), fc.nat(), fc.nat(12), fc.string())
  await fc.assert(
    fc.asyncProperty(damage, async ([files, at, length, insert]) => {
      const [[path = '', text = ''] = []] = Object.entries(files)
      const start = at % text.length
      const { packages, unreadable } = await read({
        ...files,
        [path]: text.slice(0, start) + insert + text.slice(start + length),
      })
      if (unreadable.length > 0) expect(packages).toEqual([])
      for (const { name, version } of packages) expect([typeof name, typeof version]).toEqual(['string', 'string'])
    }),
    seeded(),
  )
})
