import { folderOf, upwardFrom, within } from '../../types/paths.js'
import type { Language, Project, Tree } from '../language.js'
import { BUILD_FILES, itemsOf, projectFiles, scriptsOf } from './msbuild.js'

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

export const csharp: Language = {
  name: 'csharp',
  ecosystem: 'dotnet',
  isMarker: (name) => name.endsWith('.csproj'),
  extensions: ['.cs'],
  projects,
  isShared: (name) =>
    BUILD_FILES.includes(name) || /^(global\.json|nuget\.config|Directory\.Packages\.props)$/i.test(name),
  summary: { markers: '`*.csproj`; `ProjectReference` links them' },
}
