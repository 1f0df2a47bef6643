import { BUILD_FILES, projectFiles } from '../../projects/dotnet/msbuild.js'
import { textAt } from '../checkout.js'
import type { Tool } from '../tool.js'
import { DOTNET, type DotnetOptions, parseBuild, taskPerProjectFile, verbArguments } from './dotnet.js'

export const dotnetBuild: Tool<DotnetOptions> = {
  ...DOTNET,
  id: 'dotnet-build',
  name: 'dotnet build',
  kind: 'build',
  configFiles: [...BUILD_FILES, '*.ruleset'],
  chosenBy: () => ({ place: 'the project file' }),
  recognize: (argv) => verbArguments(argv, 'build'),
  configure: (draft, context) => taskPerProjectFile(draft, context, projectFiles(context.project.path, context.tree)),
  command: ({ options, args, cwd }) => [
    ...['build', options.projectFile, ...args],
    // Otherwise a restore rewrites a lockfile that is out of step.
    ...(textAt(cwd, 'packages.lock.json') === undefined ? [] : ['-p:RestoreLockedMode=true']),
  ],
  parse: parseBuild,
}
