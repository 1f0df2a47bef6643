import { programOnPath } from '../../system/programs.js'
import { descendants, tryParseXml, type XmlElement } from '../../system/xml.js'
import { dotnetBuild } from '../../tools/dotnet/dotnet-build.js'
import { dotnetAnalyzers, dotnetFormat } from '../../tools/dotnet/dotnet-format.js'
import { dotnetPlatformTest, dotnetTest } from '../../tools/dotnet/dotnet-test.js'
import type { Tool } from '../../tools/tool.js'
import { folderOf, upwardFrom, within } from '../../types/paths.js'
import type { Context, Language, Project, Step, Tree } from '../language.js'

const BUILD_FILES = ['Directory.Build.props', 'Directory.Build.targets']
const STYLE_FILES = ['.editorconfig', '.globalconfig']
const TEST_PACKAGE = /^(Microsoft\.NET\.Test\.Sdk|xunit(\.v3)?|NUnit|MSTest(\.TestAdapter)?|TUnit)$/i
const CHOOSES_RULES = /^\s*(dotnet_(analyzer_)?diagnostic\.|(dotnet|csharp)_\w+\s*=.*:\s*(warning|error))/m

const projectFiles = (folder: string, tree: Tree): string[] =>
  tree.namesIn(folder).filter((name) => name.endsWith('.csproj'))

const filesAbove = (folder: string, names: readonly string[], tree: Tree): string[] =>
  upwardFrom(folder).flatMap((above) => names.map((name) => within(above, name)).filter(tree.has))

/** The project file, and those that MSBuild imports into it unasked. */
const scriptsOf = (folder: string, name: string, tree: Tree): { from: string; xml: XmlElement }[] =>
  [within(folder, name), ...filesAbove(folder, BUILD_FILES, tree)].flatMap((path) => {
    const xml = tryParseXml(tree.text(path))
    return xml ? [{ from: folderOf(path), xml }] : []
  })

const itemsOf = (xml: XmlElement, item: string): string[] =>
  descendants(xml, item).flatMap(({ attributes }) => attributes.Include?.replaceAll('\\', '/').split(';') ?? [])

function projects(folders: readonly string[], tree: Tree): Project[] {
  const marked = new Set(folders)
  const byName = new Map(folders.flatMap((folder) => projectFiles(folder, tree).map((name) => [name, folder])))
  const hasSolution = (folder: string): boolean => tree.namesIn(folder).some((name) => /\.slnx?$/.test(name))
  return folders.map((path) => {
    const scripts = projectFiles(path, tree).flatMap((name) => scriptsOf(path, name, tree))
    const needs = scripts.flatMap(({ xml }) => [
      // A path that starts with a property, such as $(RepoRoot), is known by its file's name.
      ...itemsOf(xml, 'ProjectReference').map((file) =>
        file.includes('$(') ? byName.get(file.replace(/.*[/)]/, '')) : folderOf(within(path, file)),
      ),
      ...itemsOf(xml, 'Compile').map((file) => upwardFrom(within(path, file)).find((folder) => marked.has(folder))),
    ])
    const dependsOn = [...new Set(needs)].flatMap((folder) =>
      folder && folder !== path && marked.has(folder) ? folder : [],
    )
    return { path, workspace: upwardFrom(path).find(hasSolution) ?? path, dependsOn }
  })
}

const hasTests = (xml: XmlElement): boolean =>
  /^MSTest\.Sdk/.test(xml.attributes.Sdk ?? '') ||
  descendants(xml, 'IsTestProject').some(({ text }) => text.toLowerCase() === 'true') ||
  itemsOf(xml, 'PackageReference').some((name) => TEST_PACKAGE.test(name))

function choose({ path }: Project, { tree }: Context): ReturnType<Language['choose']> {
  const program = programOnPath('dotnet') ? ['dotnet'] : undefined
  // A project builds those that it references, in their own folders, wherever in the repository they lie.
  const step = (tool: Tool, key: string): Step => ({ tool, folder: path, program, key, chosen: true, lock: 'dotnet' })
  const says = (names: readonly string[], pattern: RegExp): boolean =>
    filesAbove(path, names, tree).some((file) => pattern.test(tree.text(file) ?? ''))
  const files = projectFiles(path, tree)
  const steps = (names: readonly string[], tool: (file: string) => Tool, skip: string): Step[] | { skip: string } =>
    names.length > 0 ? names.map((name) => step(tool(`./${name}`), name)) : { skip }

  const tested = files.filter(
    (name) => /tests?\.csproj$/i.test(name) || scriptsOf(path, name, tree).some(({ xml }) => hasTests(xml)),
  )
  const runner = says(['global.json'], /"Microsoft\.Testing\.Platform"/) ? dotnetPlatformTest : dotnetTest
  return {
    formatter: [{ tool: dotnetFormat, folder: path, program, chosen: says(STYLE_FILES, /^\s*csharp_/m) }],
    linter: steps(
      says(STYLE_FILES, CHOOSES_RULES) ? files : [],
      dotnetAnalyzers,
      'No .editorconfig sets a severity for C# rules.',
    ),
    build: steps(files, dotnetBuild, 'There is no .csproj file.'),
    tests: steps(tested, runner, 'It is not a test project.'),
  }
}

export const csharp: Language = {
  name: 'csharp',
  isMarker: (name) => name.endsWith('.csproj'),
  extensions: ['.cs'],
  projects,
  isShared: (name) =>
    [...BUILD_FILES, ...STYLE_FILES].includes(name) ||
    /^(global\.json|nuget\.config|Directory\.Packages\.props)$/i.test(name),
  isToolConfig: (name) => [...BUILD_FILES, ...STYLE_FILES].includes(name) || /\.(ruleset|runsettings)$/.test(name),
  choose,
  summary: {
    markers: '`*.csproj`; `ProjectReference` links them',
    formatter: '`dotnet format whitespace`',
    linter: "`dotnet format`'s style rules and analysers, where `.editorconfig` gives them a severity",
    build: '`dotnet build`',
    tests: '`dotnet test`, for test projects',
    untested: '`dotnet test` with xUnit, NUnit, MSTest or Microsoft.Testing.Platform',
  },
}
