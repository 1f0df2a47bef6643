import { expect, test } from 'vitest'
import { csharp } from '../../../src/projects/dotnet/language.js'
import { dotnetTest } from '../../../src/tools/dotnet/dotnet-test.js'
import { platformTest } from '../../../src/tools/dotnet/platform-test.js'
import { argumentsOf, planned } from '../../support/choices.js'
import { project } from '../../support/dotnet.js'
import { lines } from '../../support/repo.js'
import { callWith, parsed, workflow } from '../../support/tool-output.js'

const onPlatform = { 'Tests.csproj': project('<PackageReference Include="TUnit"/>') }

test('a project on the testing platform is run on it, in either mode of dotnet test', async () => {
  const command = async (more = {}) => argumentsOf((await planned(csharp, { ...onPlatform, ...more })).choose().tests)
  expect(await command()).toEqual([
    expect.stringMatching(/^test .\/Tests.csproj -p:TestingPlatformDotnetTestSupport=true/),
  ])
  const global = { 'global.json': '{ "test": { "runner": "Microsoft.Testing.Platform" } }' }
  expect(await command({ ...global, ...workflow('dotnet test --no-build -c Release') })).toEqual([
    'test --project ./Tests.csproj -c Release',
  ])
})

test('its failures and totals are read', () => {
  const output = lines(
    ...['failed Adds (12ms)', '  Expected 5', '    at Sums.Adds() in /a/Sums.cs:9', ''],
    ...['Test run summary: Failed!', '  total: 3', '  failed: 1', '  succeeded: 2', '  skipped: 0'],
  )
  expect(parsed(platformTest, callWith({}), 2, output)).toMatchObject({
    problems: [{ path: '/a/Sums.cs', line: 9, message: 'Adds: Expected 5' }],
    tests: { passed: 2, failed: 1, skipped: 0 },
  })
})

test('a run on it that writes no report is not taken for one with no tests', () => {
  const { problems, outcome } = parsed(dotnetTest, callWith({}), 0, "  Tests succeeded: '/a/Tests.dll' [net9.0|x64]")
  expect([problems, outcome]).toEqual([[], undefined])
})
