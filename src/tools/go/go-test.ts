import { join, posix } from 'node:path'
import { modulePath } from '../../projects/go/modules.js'
import { folderOf, relativeTo, within } from '../../types/paths.js'
import type { Call, Tool } from '../tool.js'
import { affectedPackages } from './affected-packages.js'
import { covers, goArguments, inModule, testArguments, without } from './arguments.js'
import { chosenByModule, GO, noGoPackages } from './go.js'
import { folderOfPackage, parseTestEvents, testsIn } from './test-events.js'

interface Options {
  /** The import path of the folder that it runs in, which turns a package into its folder. */
  prefix: string
  /** That folder, from the root. */
  folder: string
}

/** What only shapes the output, writes a file, or stops at the first failure. */
const REPLACED = /^-([ovx]|json|failfast|fullpath|outputdir|trace|cover\w*|\w+profile\w*|bench(mem|time))$/
const MAX_SELECTION_LENGTH = 5000

/** `more` are flags that win over the project's own, and `folders` stand in for its packages. */
function run({ args, coverageFolder }: Call<Options>, more: string[] = [], folders?: readonly string[]): string[] {
  const { flags, packages, rest } = goArguments(args)
  return [
    // Go's cache of passes does not see a change to a file outside the module.
    ...['test', '-json', '-count=1', ...flags, ...more],
    // One round shows whether a benchmark fails.
    ...(flags.some((flag) => flag.startsWith('-bench=')) ? ['-benchtime=1x'] : []),
    // Without -coverpkg, a package's tests count only for its own lines.
    ...(coverageFolder ? [`-coverprofile=${join(coverageFolder, 'go.out')}`, '-coverpkg=./...'] : []),
    ...(folders?.map((folder) => (folder === '.' ? folder : `./${folder}`)) ?? packages),
    ...rest,
  ]
}

const isInScope = ({ args, options }: Call<Options>, folder: string): boolean =>
  goArguments(args).packages.some((pattern) => covers(pattern, folder, options.prefix))

export const goTest: Tool<Options> = {
  ...GO,
  id: 'go-test',
  name: 'go test',
  kind: 'test-runner',
  hookIds: ['go-unit-tests', 'go-test-mod', 'go-test-repo-mod'],
  chosenBy: chosenByModule,
  recognize(argv) {
    const args = testArguments(argv)
    return args && without(args, REPLACED)
  },
  configure(draft, context) {
    const { project, tree } = context
    const placed = inModule(draft, context)
    if (!placed) return undefined
    const prefix = within(modulePath(project.path, tree), relativeTo(project.path, placed.folder))
    return { ...placed, options: { prefix, folder: placed.folder } }
  },
  command: (call) => run(call),
  // A subtest may need what its earlier siblings did, so its whole top-level test runs.
  selectTests(selectors, call) {
    const tests = selectors.flatMap(({ name, path = '' }) => {
      const [, top, pkg] = /^([^/ ]+).* \((\S+)\)$/s.exec(name ?? '') ?? []
      if (top && pkg) return [{ name: top, folder: folderOfPackage(pkg, call.options.prefix) }]
      const inFile = path.endsWith('_test.go') ? testsIn(call.cwd, path) : []
      return inFile.map((one) => ({ name: one.name, folder: folderOf(posix.normalize(path)) }))
    })
    const own = tests.filter(({ folder }) => isInScope(call, folder))
    const pattern = `^(${[...new Set(own.map(({ name }) => name))].join('|')})$`
    if (pattern.length > MAX_SELECTION_LENGTH) return undefined
    const folders = [...new Set(own.map(({ folder }) => folder))]
    const noBenchmarks = call.args.some((flag) => flag.startsWith('-bench=')) ? ['-bench='] : []
    // The project's own filter must still hold, and Go takes only one.
    const filter = call.args.some((flag) => flag.startsWith('-run=')) ? [] : [`-run=${pattern}`]
    return run(call, [...filter, ...noBenchmarks], folders.length > 0 ? folders : undefined)
  },
  async affectedTests(changed, call, context) {
    const folders = affectedPackages(changed, context)
      ?.map((folder) => relativeTo(call.options.folder, folder))
      .filter((folder) => isInScope(call, folder))
    if (!folders || folders.join().length > MAX_SELECTION_LENGTH) return undefined
    return folders.length > 0 ? run(call, [], folders) : 'none'
  },
  parse: (output, { cwd, options }) => noGoPackages(output) ?? parseTestEvents(output, cwd, options.prefix),
}
