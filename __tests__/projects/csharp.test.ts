import { expect } from 'vitest'
import { blockers, gate } from '../support/gate.js'
import { lines, makeRepo } from '../support/repo.js'
import { testWith } from '../support/toolchains.js'

const test = testWith('dotnet')
const project = (items = '', properties = '') =>
  `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net10.0</TargetFramework>${properties}</PropertyGroup>
  <ItemGroup>${items}</ItemGroup></Project>`
const offline = { 'nuget.config': '<configuration><packageSources><clear/></packageSources></configuration>' }
const sums = (body: string) => lines('public class Sums', '{', `    ${body}`, '}')

test('a formatting slip, and the compile error that it causes in a project that references it', async () => {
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
  expect([report.checks.tests.status, repo.status()]).toEqual(['skipped', ''])
})

/** No test framework ships with the SDK, so this is the least that its runner accepts as one. */
const ADAPTER = `using System; using System.Collections.Generic;
using Microsoft.VisualStudio.TestPlatform.ObjectModel; using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;
[FileExtension(".dll"), DefaultExecutorUri("executor://shop"), ExtensionUri("executor://shop")]
public class Adapter : ITestDiscoverer, ITestExecutor {
  public void DiscoverTests(IEnumerable<string> sources, IDiscoveryContext c, IMessageLogger l, ITestCaseDiscoverySink s) {}
  public void Cancel() {}
  public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle handle) {}
  public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle handle) {
    var filter = context.GetTestCaseFilter(new[] { "FullyQualifiedName" }, _ => TestCaseProperties.FullyQualifiedName);
    foreach (var source in sources) foreach (var method in typeof(Sums).GetMethods()) {
      var test = new TestCase("Sums." + method.Name, new Uri("executor://shop"), source);
      if (!method.IsStatic || filter?.MatchTestCase(test, _ => test.FullyQualifiedName) == false) continue;
      var result = new TestResult(test) { Outcome = TestOutcome.Passed };
      try { method.Invoke(null, null); } catch (Exception e) {
        (result.Outcome, result.ErrorMessage, result.ErrorStackTrace) = (TestOutcome.Failed, e.InnerException.Message, e.InnerException.StackTrace);
      }
      handle.RecordResult(result);
    }
  }
}`

test('dotnet test: a failure is placed at its line, and retried alone', async () => {
  const host =
    '<Reference Include="$(MSBuildExtensionsPath)Microsoft.VisualStudio.TestPlatform.ObjectModel.dll"/><Reference Include="$(MSBuildExtensionsPath)testhost.dll"/>'
  const properties =
    '<IsTestProject>true</IsTestProject><GenerateRuntimeConfigurationFiles>true</GenerateRuntimeConfigurationFiles>'
  const base = { ...offline, 'Shop.TestAdapter.csproj': project(host, properties), 'Adapter.cs': ADAPTER }
  const methods =
    'public static void Passes() {}\n    public static void Fails() { throw new System.Exception("wrong sum"); }'
  const report = await gate(makeRepo(base, { 'Sums.cs': sums(methods) }).dir, { checks: 'tests', baseline: 'off' })
  expect(blockers(report)).toEqual(['tests Sums.cs:4'])
  expect(report.checks.tests).toMatchObject({ failing_count: 1, retry_count: 1 })
  expect(report.findings[0]?.message).toBe('Sums.Fails: wrong sum')
})
