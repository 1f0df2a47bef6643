import { configIn } from '../../projects/config-files.js'
import type { Problem } from '../parsed-output.js'
import type { Tool } from '../tool.js'
import { byExitStatus, fileLinter, ownArguments } from './file-linter.js'

const CONFIG_FILES = ['.github/zizmor.{yml,yaml}', 'zizmor.{yml,yaml}']
const FLAGS = {
  valued: /^(-c|--(persona|gh-\w+|format|render-links|show-audit-urls|color|config|min-\w+|cache-dir|collect))$/,
  replaced: /^(-o|--(offline|format|fix|gh-\w+))$/,
}
/** The status tells the highest severity. */
const FOUND = [10, 11, 12, 13, 14]

interface Audit {
  ident: string
  desc: string
  locations: {
    symbolic: { kind: string; annotation: string; key: { Local?: { given_path?: string } } }
    concrete: { location: { start_point: { row: number } } }
  }[]
}

function toProblem({ ident, desc, locations }: Audit): Problem {
  const { symbolic, concrete } = locations.find((one) => one.symbolic.kind === 'Primary') ?? locations[0] ?? {}
  return {
    path: symbolic?.key.Local?.given_path,
    line: concrete && concrete.location.start_point.row + 1,
    rule: ident,
    message: symbolic ? `${desc}: ${symbolic.annotation}` : desc,
  }
}

export const zizmor: Tool = {
  ...fileLinter('zizmor'),
  install: 'pipx install zizmor',
  files: ['.github/workflows/*.{yml,yaml}', 'action.{yml,yaml}', '.github/dependabot.{yml,yaml}'],
  configFiles: CONFIG_FILES,
  packages: ['zizmor'],
  hookIds: ['zizmor'],
  actions: ['zizmorcore/zizmor-action'],
  // It has one config for the whole repository.
  chosenBy({ tree, dependsOn }) {
    const place = configIn(tree, '.', CONFIG_FILES) ?? (dependsOn('zizmor') && 'the dependency zizmor')
    return place ? { place, folder: '.' } : undefined
  },
  configure(draft) {
    const own = ownArguments(draft, FLAGS)
    // It never fails when it writes SARIF, so such a project only wants to be told.
    return /--format[= ]sarif/.test(draft.args.join(' ')) ? { ...own, args: [...own.args, '--no-exit-codes'] } : own
  },
  // Its online audits need a token, which no tool is given.
  command: ({ args, files }) => [...args, '--offline', '--format=json', ...files],
  parse: (output) => byExitStatus(output, FOUND, () => (JSON.parse(output.stdout) as Audit[]).map(toProblem)),
}
