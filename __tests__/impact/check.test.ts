import { describe, expect, test } from 'vitest'
import { checkImpact } from '../../src/impact/check.js'
import { changeOf, npmLock } from '../dependencies/changes.js'
import { type Files, lines } from '../support/repo.js'

const impact = async (base: Files, change: Files) => checkImpact(await changeOf(base, change))
const said = async (base: Files, change: Files) => (await impact(base, change)).findings.map(({ message }) => message)

describe('dependencies', () => {
  test('new ones, major versions, scripts and sources are named, and the rest counted', async () => {
    const { findings, updates } = await impact(
      npmLock({ small: '1.0.0', big: '1.9.0', dated: '2024.1.0', built: '1.0.0', moved: '1.0.0' }),
      npmLock({
        small: '1.1.0',
        big: '2.0.0',
        dated: '2025.1.0',
        built: { version: '1.0.1', hasInstallScript: true },
        moved: { version: '1.0.0', resolved: 'https://registry.npmjs.org/other/-/other-1.0.0.tgz' },
        deep: { version: '1.0.0', indirect: true },
        probe: { version: '3.0.0', dev: true },
      }),
    )
    expect(findings.map(({ message }) => message)).toEqual([
      'Moves to another major version: big 1.9.0 to 2.0.0.',
      'Brings in a new install script: built.',
      'Takes moved from https://registry.npmjs.org/other/-/other-1.0.0.tgz.',
      'Adds the dependency probe 3.0.0 (for development).',
    ])
    expect(updates).toBe(3)
  })

  test('a manifest speaks where no lockfile does, and a first lockfile adds nothing', async () => {
    const manifest = (dependencies: object) => ({ 'package.json': JSON.stringify({ dependencies }) })
    expect(await said(manifest({ a: '^1.0.0' }), manifest({ a: '^1.2.0', b: '^1' }))).toEqual([
      'Adds the dependency b ^1.',
    ])
    expect(await said(manifest({ a: '^1.0.0' }), npmLock({ a: '1.4.0' }))).toEqual([])
  })

  test("a Go module's new major version is no new dependency", async () => {
    const mod = (module: string) => ({ 'go.mod': lines('module shop', `require ${module}`) })
    expect(await said(mod('a.test/b v1.0.0'), mod('a.test/b/v2 v2.0.0'))).toEqual([
      'Moves to another major version: a.test/b/v2 1.0.0 to 2.0.0.',
    ])
  })

  test('fixtures are passed over', async () => {
    expect(await said({}, npmLock({ a: '1.0.0' }, 'tests/fixtures/package-lock.json'))).toEqual([])
  })
})

describe('workflows', () => {
  const job = { permissions: { contents: 'read' }, steps: [{ uses: 'a/b@v1' }] }
  const flow = (more: object) => ({
    '.github/workflows/a.yml': JSON.stringify({ on: 'push', jobs: { one: job }, ...more }),
  })
  const withJob = (more: object) => flow({ jobs: { one: { ...job, ...more } } })

  test.each([
    [withJob({ permissions: 'write-all' }), 'write-all'],
    [withJob({ permissions: undefined }), "the repository's default permissions"],
    [withJob({ env: { A: `\${{ secrets.deploy || secrets.GITHUB_TOKEN }}` } }), 'the secret DEPLOY'],
    [withJob({ env: { A: `\${{ toJSON(secrets) }}` } }), 'every secret'],
    [withJob({ env: { A: `\${{ secrets.A }} \${{ secrets['B'] }}` } }), 'the secret A, B'],
    [withJob({ secrets: 'inherit' }), 'every secret'],
    [withJob({ steps: [{ uses: 'a/b@main' }, { uses: './own' }] }), 'a/b@main, which follows a branch'],
    [flow({ on: { pull_request_target: null } }), 'the trigger pull_request_target'],
  ])('%j', async (change, words) => {
    expect(await said(flow({}), change)).toEqual([`Gives the workflow ${words}.`])
  })

  test('a step that is called secrets is no secret', async () => {
    const env = { A: `\${{ steps.secrets.outputs.a }} \${{ needs.check-secrets.outputs.b }}` }
    expect(await said(flow({}), withJob({ env }))).toEqual([])
  })

  test('a renamed job, and less than write-all, are nothing new', async () => {
    const writes = { ...job, permissions: { contents: 'write' } }
    expect(await said(withJob(writes), flow({ jobs: { two: writes } }))).toEqual([])
    expect(await said(withJob({ permissions: 'write-all' }), withJob(writes))).toEqual([])
  })
})

test("an agent's settings are named by what they govern, and a new layout or model is not", async () => {
  const base = {
    '.claude/settings.json': '{"hooks": {}}',
    '.gemini/settings.json': '{}',
    'api/AGENTS.md': 'Be kind.\n',
  }
  expect(
    await said(base, { '.claude/settings.json': '{\n"hooks": {}, "model": "x"}', 'api/AGENTS.md': 'Be\nkind.\n' }),
  ).toEqual([])
  expect(
    await said(base, { '.gemini/settings.json': '{"mcpServers": {}, "hooks": {}}', 'api/AGENTS.md': null }),
  ).toEqual(["Changes a coding agent's servers and hooks.", "Changes a coding agent's instructions."])
})

test("an agent's files count though they are about tests, and test data does not", async () => {
  const change = { '.claude/hooks/run-test.sh': 'a', 'tests/AGENTS.md': 'a', 'tests/data/.claude/hooks/a.sh': 'a' }
  expect(await said({}, change)).toEqual(["Changes a coding agent's hooks.", "Changes a coding agent's instructions."])
})
