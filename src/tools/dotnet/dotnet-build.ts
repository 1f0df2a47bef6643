import { BUILD_FILES, projectFiles } from '../../projects/dotnet/msbuild.js'
import type { Tool } from '../tool.js'
import { DOTNET, type DotnetOptions, parseBuild, taskPerProjectFile } from './dotnet.js'

export const dotnetBuild: Tool<DotnetOptions> = {
  ...DOTNET,
  id: 'dotnet-build',
  name: 'dotnet build',
  kind: 'build',
  configFiles: [...BUILD_FILES, '*.ruleset'],
  chosenBy: () => ({ place: 'the project file' }),
  configure: (_, { project, tree }) => taskPerProjectFile(projectFiles(project.path, tree)),
  command: ({ options }) => ['build', options.projectFile],
  parse: parseBuild,
}
