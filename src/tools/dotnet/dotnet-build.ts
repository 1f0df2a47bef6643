import { COMPILE_ERROR, problemsMatching } from '../parsers/located-output.js'
import type { ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'

export const DOTNET: Pick<Tool, 'install' | 'litter' | 'env'> = {
  install: 'install the .NET SDK (in a workflow, add actions/setup-dotnet)',
  litter: ['bin', 'obj'],
  // English, since its output is read; and no build server left running.
  env: () => ({
    DOTNET_CLI_UI_LANGUAGE: 'en',
    DOTNET_NOLOGO: '1',
    MSBUILDTERMINALLOGGER: 'off',
    MSBUILDDISABLENODEREUSE: '1',
    DOTNET_CLI_USE_MSBUILD_SERVER: '0',
    UseSharedCompilation: 'false',
  }),
}

const MSBUILD =
  /^ *(?:\d+>)?(?<path>\S.*?)(?:\((?<line>\d+)(?:,(?<column>\d+))?[\d,]*\))? ?: (?:error|(?<warning>warning))(?: (?<rule>\w+))? ?: (?<message>.*?)(?: \[[^[\]\n]*proj(?:::[^\]\n]*)?\])?$/gm

/** A problem with no file has the name of the program in its place, such as `CSC`. */
export const readMsbuild = ({ stdout, stderr }: ToolOutput): Problem[] =>
  problemsMatching(`${stdout}\n${stderr}`, MSBUILD, COMPILE_ERROR).map((problem) =>
    /[\\/.]/.test(problem.path ?? '') ? problem : { ...problem, path: undefined },
  )

/** A feed out of reach, or an SDK that is absent or too old, is not the change's fault. */
export function buildReading(output: ToolOutput): ParsedOutput {
  const problems = output.code === 0 ? [] : readMsbuild(output).filter(({ warning }) => !warning)
  const cause =
    problems.find(({ rule }) => /^(NU1301|NETSDK1045|MSB3644)$/.test(rule))?.message ??
    /^.*(compatible \.NET SDK was not found|You must install or update \.NET).*/m.exec(
      output.stdout + output.stderr,
    )?.[0]
  return cause && output.code !== 0 ? { problems: [], broken: cause } : { problems }
}

export const dotnetBuild = (projectFile: string): Tool => ({
  ...DOTNET,
  name: 'dotnet build',
  check: () => ['build', projectFile],
  read: buildReading,
})
