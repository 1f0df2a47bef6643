import { projectFiles } from '../../projects/dotnet/msbuild.js'
import { firstCharacters } from '../../types/excerpt.js'
import { type Problem, UNFORMATTED } from '../parsed-output.js'
import { broken } from '../parsers/free-text.js'
import type { Call, Tool } from '../tool.js'
import {
  DOTNET,
  type DotnetOptions,
  fileSaying,
  readMsbuild,
  STYLE_FILES,
  taskPerProjectFile,
  verbArguments,
} from './dotnet.js'

const CHOOSES_RULES = /^\s*(dotnet_(analyzer_)?diagnostic\.|(dotnet|csharp)_\w+\s*=.*:\s*(warning|error))/m

const isLayout = ({ rule }: Problem): boolean => /^(WHITESPACE|FINALNEWLINE|ENDOFLINE|CHARSET)$/.test(rule)
const only = ({ files }: Call): string[] => ['--include', ...files]

/** With --folder it needs neither a restore nor a build. */
export const dotnetFormat: Tool = {
  ...DOTNET,
  id: 'dotnet-format',
  name: 'dotnet format',
  kind: 'formatter',
  files: ['*.cs'],
  configFiles: STYLE_FILES,
  chosenBy(context) {
    const place = fileSaying(context, STYLE_FILES, /^\s*csharp_/m)
    return place ? { place } : undefined
  },
  isDefault: () => true,
  recognize: (argv) => (/^(style|analyzers)$/.test(argv[2] ?? '') ? undefined : verbArguments(argv, 'format') && []),
  configure: (_, { project }) => ({ folder: project.path }),
  command: (call) => ['format', 'whitespace', '--folder', '--verify-no-changes', ...only(call)],
  fix: (call) => ['format', 'whitespace', '--folder', ...only(call)],
  parse: (output) => ({
    problems: readMsbuild(output).map((problem) =>
      isLayout(problem) ? { ...problem, rule: UNFORMATTED, message: 'dotnet format would reformat this' } : problem,
    ),
  }),
}

/** Code style and analysers. It exits non-zero for their warnings too, so those block. */
export const dotnetAnalyzers: Tool<DotnetOptions> = {
  ...DOTNET,
  id: 'dotnet-analyzers',
  name: 'dotnet format analyzers',
  untested: true,
  kind: 'linter',
  files: ['*.cs'],
  configFiles: STYLE_FILES,
  chosenBy(context) {
    const place = fileSaying(context, STYLE_FILES, CHOOSES_RULES)
    return place ? { place } : undefined
  },
  // A change can cause a warning in a file that it leaves alone, such as a call of what is now obsolete.
  scope: 'project',
  recognize: (argv) =>
    argv[2] === 'whitespace'
      ? undefined
      : verbArguments(argv, 'format')?.filter((word) => !/^(style|analyzers)$/.test(word)),
  configure: (draft, context) => taskPerProjectFile(draft, context, projectFiles(context.project.path, context.tree)),
  command: ({ options, args }) => ['format', options.projectFile, ...args, '--verify-no-changes'],
  fix: (call) => ['format', call.options.projectFile, ...call.args, ...only(call)],
  slowFix: true,
  parse(output) {
    if (output.code !== 0 && output.code !== 2)
      return { problems: [], outcome: broken(firstCharacters(output.stderr.trim(), 600)) }
    const all = readMsbuild(output)
    const problems = all.filter((one) => !isLayout(one)).map((one) => ({ ...one, warning: output.code === 0 }))
    return { problems, outcome: { type: all.length > 0 ? 'harmless-exit' : 'complete' } }
  },
}
