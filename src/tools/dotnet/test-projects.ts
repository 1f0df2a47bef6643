// Which project files hold tests, and which of .NET's two test platforms runs them.
import { itemsOf, projectFiles, scriptsOf } from '../../projects/dotnet/msbuild.js'
import type { ProjectContext } from '../../projects/language.js'
import { descendants, type XmlElement } from '../../system/xml.js'
import { fileSaying } from './dotnet.js'

const TEST_PACKAGE = /^(Microsoft\.NET\.Test\.Sdk|xunit(\.v3.*)?|NUnit|MSTest(\.TestAdapter)?|TUnit)$/i

const sets = (xml: XmlElement, property: string): boolean =>
  descendants(xml, property).some(({ text }) => text.toLowerCase() === 'true')
const usesMstestSdk = (xml: XmlElement): boolean => /^MSTest\.Sdk/.test(xml.attributes.Sdk ?? '')

const hasTests = (xml: XmlElement): boolean =>
  usesMstestSdk(xml) ||
  sets(xml, 'IsTestProject') ||
  itemsOf(xml, 'PackageReference').some((name) => TEST_PACKAGE.test(name))

/** Whether global.json makes `dotnet test` itself a runner for Microsoft.Testing.Platform, with other flags. */
export const isPlatformMode = (context: ProjectContext): boolean =>
  fileSaying(context, ['global.json'], /"Microsoft\.Testing\.Platform"/) !== undefined

function needsPlatform(scripts: readonly XmlElement[]): boolean {
  const packages = scripts.flatMap((xml) => itemsOf(xml, 'PackageReference')).join(' ')
  const anySets = (property: string): boolean => scripts.some((xml) => sets(xml, property))
  return (
    anySets('TestingPlatformDotnetTestSupport') ||
    (scripts.some(usesMstestSdk) && !anySets('UseVSTest')) ||
    (/\b(TUnit|xunit\.v3)\b/i.test(packages) && !/Microsoft\.NET\.Test\.Sdk/i.test(packages))
  )
}

export function testProjects(context: ProjectContext, platform: 'vstest' | 'testing-platform'): string[] {
  const { project, tree } = context
  return projectFiles(project.path, tree).filter((name) => {
    const scripts = scriptsOf(project.path, name, tree).map(({ xml }) => xml)
    const own = isPlatformMode(context) || needsPlatform(scripts) ? 'testing-platform' : 'vstest'
    return own === platform && (/tests?\.csproj$/i.test(name) || scripts.some(hasTests))
  })
}
