import { expect, test } from 'vitest'
import { csharp } from '../../../src/projects/dotnet/language.js'
import { graphIn } from '../../support/tool-output.js'

test('C#: references and linked sources; only a test project is tested', async () => {
  const { graph, steps } = await graphIn(csharp, {
    'Shop.sln': '',
    'src/Core/Core.csproj': '<Project/>',
    'src/App/App.csproj': '<Project><ItemGroup><Compile Include="..\\Core\\Sums.cs"/></ItemGroup></Project>',
    'Specs/Specs.csproj':
      '<Project><ItemGroup><ProjectReference Include="$(Root)App.csproj"/><PackageReference Include="NUnit"/></ItemGroup></Project>',
  })
  expect(graph).toEqual({ 'src/Core': ['.'], 'src/App': ['.', 'src/Core'], Specs: ['.', 'src/App'] })
  expect([steps('Specs', 'tests').length, steps('src/App', 'tests').length]).toEqual([1, 0])
})
