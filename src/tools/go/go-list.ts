import { join } from 'node:path'
import type { TaskDraft, Tool } from '../tool.js'
import { goArguments, inModule, testArguments, verbArguments, without } from './arguments.js'
import { chosenByModule, GO, jsonObjects, parseBuild } from './go.js'

const FILE_LISTS = ['GoFiles', 'CgoFiles'] as const
type Package = { Dir: string } & Partial<Record<(typeof FILE_LISTS)[number], string[]>>

/** The flags that decide which files are compiled. */
const SELECTS_FILES = /^-(tags|race|mod)(=|$)/

const isTagged = ({ args, env = {} }: TaskDraft): boolean =>
  args.some((word) => word.startsWith('-tags=')) ||
  ['GOOS', 'GOARCH', 'GOFLAGS', 'GOEXPERIMENT'].some((name) => env[name])

/**
 * `go build` never looks at test files, and does not say which files it took. Asking for the packages' export data
 * compiles them, and links and runs nothing. It runs once plainly, and once for each set of tags that CI uses.
 */
export const goList: Tool<{ isTagged: boolean }> = {
  ...GO,
  id: 'go-list',
  name: 'go list',
  kind: 'build',
  chosenBy: chosenByModule,
  recognize(argv) {
    const withTests = testArguments(argv) ?? verbArguments(argv, 'vet')
    const args = withTests ?? verbArguments(argv, 'build')
    if (!args) return undefined
    const { flags, packages } = goArguments(without(args, /^$/))
    return [...(withTests ? ['-test'] : []), ...flags.filter((flag) => SELECTS_FILES.test(flag)), ...packages]
  },
  configure(draft, context) {
    const plain = { folder: context.project.path, args: ['-test', './...'], env: {}, options: { isTagged: false } }
    const tagged = isTagged(draft) && inModule(draft, context)
    return tagged ? [plain, { ...tagged, options: { isTagged: true } }] : plain
  },
  command: ({ args }) => ['list', '-buildvcs=false', '-export', `-json=Dir,${FILE_LISTS.join(',')}`, ...args],
  parse(output, { options }) {
    const { problems, outcome } = parseBuild(output)
    if (output.code === 0) {
      const compiled = jsonObjects<Package>(output.stdout).flatMap((one) =>
        FILE_LISTS.flatMap((list) => one[list] ?? []).map((name) => join(one.Dir, name)),
      )
      return { problems, outcome, compiled }
    }
    if (options.isTagged || problems.length === 0) return { problems, outcome }
    // The errors in other files are the build's to report.
    return { problems: problems.filter(({ path }) => path?.endsWith('_test.go')), outcome: { type: 'harmless-exit' } }
  },
}
