import { type Call, type Problem, type Tool, UNFORMATTED } from '../tool.js'
import { DOTNET, readMsbuild } from './dotnet-build.js'

const isLayout = ({ rule }: Problem): boolean => /^(WHITESPACE|FINALNEWLINE|ENDOFLINE|CHARSET)$/.test(rule)
const only = ({ files }: Call): string[] => ['--include', ...files]

/** With --folder it needs neither a restore nor a build. */
export const dotnetFormat: Tool = {
  ...DOTNET,
  name: 'dotnet format',
  understands: ['.cs'],
  check: (call) => ['format', 'whitespace', '--folder', '--verify-no-changes', ...only(call)],
  fix: (call) => ['format', 'whitespace', '--folder', ...only(call)],
  read: (output) => ({
    problems: readMsbuild(output).map((problem) =>
      isLayout(problem) ? { ...problem, rule: UNFORMATTED, message: 'dotnet format would reformat this' } : problem,
    ),
  }),
}

/** Code style and analysers. It exits non-zero for their warnings too, so those block. */
export const dotnetAnalyzers = (projectFile: string): Tool => ({
  ...DOTNET,
  name: 'dotnet format analyzers',
  understands: ['.cs'],
  check: (call) => ['format', projectFile, '--verify-no-changes', ...only(call)],
  fix: (call) => ['format', projectFile, ...only(call)],
  slowFix: true,
  read(output) {
    const all = readMsbuild(output)
    if (output.code !== 0 && output.code !== 2) return { problems: [], broken: output.stderr.trim().slice(0, 600) }
    const problems = all.filter((one) => !isLayout(one)).map((one) => ({ ...one, warning: output.code === 0 }))
    return { problems, harmlessExit: all.length > 0 }
  },
})
