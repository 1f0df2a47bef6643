import { expect, test } from 'vitest'
import { dotnetBuild } from '../../../src/tools/dotnet/dotnet-build.js'
import { offline, project, sums } from '../../support/dotnet.js'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { callWith, parsed, rewritten } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

testWith('dotnet')(
  'a formatting slip, and the compile error that it causes in a project that references it',
  async () => {
    const base = {
      ...offline,
      'Core/Core.csproj': project(),
      'Core/Sums.cs': sums('public const int Two = 2;'),
      'App/App.csproj': project('<ProjectReference Include="..\\Core\\Core.csproj"/>'),
      'App/App.cs': lines('class App', '{', '    const int Four = Sums.Two * 2;', '}'),
    }
    const repo = makeRepo(base, { 'Core/Sums.cs': sums('public const int Pair=2;') })
    const report = await gate(repo.dir, { max_retries: 0, baseline: 'off' })
    expect(blockers(report)).toEqual(['build App/App.cs:3', 'formatter Core/Sums.cs:3'])
    expect([report.checks.tests.status, rewritten(repo)]).toEqual(['skipped', ''])
  },
)

test("MSBuild: Windows' paths, and errors with no file", () => {
  const output =
    'C:\\a (b)\\A.cs(3,7): error CS0029: no [C:\\a\\A.csproj]\r\nCSC : error CS5001: no Main [C:\\a\\A.csproj]\r\n'
  expect(parsed(dotnetBuild, callWith({}), 1, output).problems).toMatchObject([
    { path: 'C:\\a (b)\\A.cs', line: 3, rule: 'CS0029', message: 'no' },
    { path: undefined, rule: 'CS5001' },
  ])
})
