import { expect } from 'vitest'
import { offline, project, sums } from '../../support/dotnet.js'
import { blockers, gate } from '../../support/gate.js'
import { makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'

const test = testWith('dotnet')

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

test('dotnet test: a failure is placed at its line', async () => {
  const host =
    '<Reference Include="$(MSBuildExtensionsPath)Microsoft.VisualStudio.TestPlatform.ObjectModel.dll"/><Reference Include="$(MSBuildExtensionsPath)testhost.dll"/>'
  const properties =
    '<IsTestProject>true</IsTestProject><GenerateRuntimeConfigurationFiles>true</GenerateRuntimeConfigurationFiles>'
  const base = { ...offline, 'Shop.TestAdapter.csproj': project(host, properties), 'Adapter.cs': ADAPTER }
  const methods =
    'public static void Passes() {}\n    public static void Fails() { throw new System.Exception("wrong sum"); }'
  const report = await gate(makeRepo(base, { 'Sums.cs': sums(methods) }).dir, {
    checks: 'tests',
    baseline: 'off',
    max_retries: 0,
  })
  expect(blockers(report)).toEqual(['tests Sums.cs:4'])
  expect(report.checks.tests).toMatchObject({ failing_count: 1, passing_count: 1 })
  expect(report.findings[0]?.message).toBe('Sums.Fails: wrong sum')
})
