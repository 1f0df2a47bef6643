import { actionOf } from '../../discover/workflows/actions.js'
import type { CiStep } from '../../discover/workflows/job.js'
import type { Tree } from '../../projects/language.js'
import { folderOf, isInside, nameOf, upwardFrom } from '../../types/paths.js'

export interface WorkflowStep {
  if?: string
  uses?: string
  with?: Record<string, string | boolean>
  run?: string
  shell?: string
  'working-directory'?: string
  env?: Record<string, string>
}

export interface Toolchain {
  name: string
  steps: WorkflowStep[]
}

/** Files by the pattern of their name, the shallowest first. */
interface Files {
  first(name: RegExp): string | undefined
  /** The text of all that match, joined. */
  text(name: RegExp): string
}

type SetUp = (files: Files, marker: string, old: readonly CiStep[]) => WorkflowStep[]

const onlyIf = (condition: unknown, step: WorkflowStep): WorkflowStep[] => (condition ? [step] : [])

const version = (tool: string, file: string | undefined, fallback: string): Record<string, string> =>
  file ? { [`${tool}-version-file`]: file } : { [`${tool}-version`]: fallback }

/** The newest pnpm that reads each version of its lockfile. */
const PNPM_FOR_LOCKFILE: Record<string, string> = { 5: '7', 6: '8' }

const javascript: SetUp = (files, marker) => {
  const manifests = files.text(/^package\.json$/)
  const pinned = (manager: string): boolean => new RegExp(`"packageManager"\\s*:\\s*"${manager}@`).test(manifests)
  const lockVersion = /^lockfileVersion: '?(\d+)/m.exec(files.text(/^pnpm-lock\.yaml$/))?.[1]
  const pnpm: Record<string, string> = pinned('pnpm')
    ? { package_json_file: marker }
    : { version: PNPM_FOR_LOCKFILE[lockVersion ?? ''] ?? '10' }
  return [
    ...onlyIf(files.first(/^pnpm-lock\.yaml$/) || pinned('pnpm'), { uses: 'pnpm/action-setup@v6', with: pnpm }),
    { uses: 'actions/setup-node@v7', with: version('node', files.first(/^\.(nvmrc|node-version)$/), 'lts/*') },
    ...onlyIf(pinned('yarn'), { run: 'npm install --global corepack' }),
    ...onlyIf(files.first(/^bun\.lockb?$/) || pinned('bun'), { uses: 'oven-sh/setup-bun@v2' }),
  ]
}

const python: SetUp = (files, _, old) => {
  const isInstalled = (program: string): boolean =>
    old.some(({ uses, run }) => new RegExp(`(setup-|install.*)${program}`).test(uses ?? run ?? ''))
  const managers = ['poetry', 'pdm'].filter((name) => files.first(new RegExp(`^${name}\\.lock$`)) && !isInstalled(name))
  return [
    { uses: 'actions/setup-python@v6', with: version('python', files.first(/^\.python-version$/), '3.x') },
    ...onlyIf(files.first(/^uv\.lock$/), { uses: 'astral-sh/setup-uv@v10' }),
    ...managers.map((name) => ({ run: `pipx install ${name}` })),
  ]
}

const GOLANGCI_ACTION = 'golangci/golangci-lint-action'

/** Its action installs only version 2, which refuses the config of version 1. */
function golangciLint(files: Files, old: readonly CiStep[]): WorkflowStep[] {
  const config = files.text(/^\.golangci\./)
  const step = old.find(({ uses }) => actionOf(uses) === GOLANGCI_ACTION)
  const pin = /^v\d[\d.]*$/.exec(step?.with.version ?? '')?.[0]
  if (!files.first(/^\.golangci\./) && !step) return []
  if (config ? /(^|[{,])\s*["']?version["']?\s*[:=]\s*["']?2\b/m.test(config) : !pin?.startsWith('v1'))
    return [{ uses: `${GOLANGCI_ACTION}@v9`, with: { 'install-only': true, ...(pin && { version: pin }) } }]
  return [{ run: `go install github.com/golangci/golangci-lint/cmd/golangci-lint@${pin ?? 'v1.64.8'}` }]
}

const go: SetUp = (files, marker, old) => {
  const sum = files.first(/^go\.sum$/)
  const cache: Record<string, string | boolean> = sum ? { 'cache-dependency-path': sum } : { cache: false }
  return [{ uses: 'actions/setup-go@v6', with: { 'go-version-file': marker, ...cache } }, ...golangciLint(files, old)]
}

const ruby: SetUp = (files) => {
  const pin = files.first(/^\.ruby-version$/)
  const options: Record<string, string> = pin ? { 'working-directory': folderOf(pin) } : { 'ruby-version': 'ruby' }
  return [{ uses: 'ruby/setup-ruby@v1', with: options }]
}

const java: SetUp = (files) => {
  const jdk = version('java', files.first(/^\.java-version$/), '21')
  return [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...jdk } }]
}

const dotnet: SetUp = (files) => {
  const pin = files.first(/^global\.json$/)
  const targets = [...files.text(/\.(csproj|props)$/).matchAll(/[>;]net(\d+\.\d)\b/g)]
  const sdks = [...new Set(targets.map(([, target]) => `${target}.x`))].join('\n') || '10.0.x'
  const options: Record<string, string> = pin ? { 'global-json-file': pin } : { 'dotnet-version': sdks }
  return [{ uses: 'actions/setup-dotnet@v5', with: options }]
}

const SET_UPS: readonly [name: string, marker: RegExp, setUp: SetUp][] = [
  ['Node.js', /^package\.json$/, javascript],
  ['Deno', /^deno\.jsonc?$/, () => [{ uses: 'denoland/setup-deno@v2' }]],
  ['Python', /^(pyproject\.toml|requirements\.txt|setup\.py)$/, python],
  ['Go', /^go\.mod$/, go],
  ['Rust', /^Cargo\.toml$/, () => [{ run: 'rustup component add rustfmt clippy' }]],
  ['Ruby', /^Gemfile$/, ruby],
  ['Java', /^(pom\.xml|build\.gradle(\.kts)?)$/, java],
  ['PHP', /^composer\.json$/, () => [{ uses: 'shivammathur/setup-php@v2', with: { 'php-version': 'latest' } }]],
  ['.NET', /\.csproj$/, dotnet],
  ['Swift', /^Package\.swift$/, () => [{ uses: 'swift-actions/setup-swift@v2' }]],
]

/** Other people's code and test data need no toolchain, and a workflow would evaluate `${{` in a path. */
const IGNORED = /(^|\/)(node_modules|vendor|third_party|testdata|tests?|__tests__|(__)?fixtures(__)?)\/|\$\{\{/

/** The toolchains that the projects in a folder need on a runner, told by their markers and lockfiles. */
export function toolchainsOf(tree: Tree, folder: string, old: readonly CiStep[]): Toolchain[] {
  const above = upwardFrom(folder)
  const paths = tree
    .below('.')
    .filter((path) => (isInside(path, folder) || above.includes(folderOf(path))) && !IGNORED.test(path))
    .toSorted((a, b) => a.split('/').length - b.split('/').length)
  const all = (name: RegExp): string[] => paths.filter((path) => name.test(nameOf(path)))
  const files: Files = {
    first: (name) => all(name)[0],
    text: (name) => all(name).map(tree.text).join('\n'),
  }
  const toolchains: Toolchain[] = []
  for (const [name, pattern, setUp] of SET_UPS) {
    const markers = all(pattern)
    const [marker] = markers
    if (marker && markers.some((path) => isInside(path, folder)))
      toolchains.push({ name, steps: setUp(files, marker, old) })
  }
  return toolchains
}

/** These actions cache unasked, and fail the job when the gate, which installs only what a change affects, left nothing to save. */
export function withoutCache(step: WorkflowStep): WorkflowStep {
  const action = actionOf(step.uses)
  const input = { 'actions/setup-node': 'package-manager-cache', 'astral-sh/setup-uv': 'enable-cache' }[action]
  return input ? { ...step, with: { ...step.with, [input]: false } } : step
}

const CURRENT_VERSIONS: Record<string, number> = {
  checkout: 7,
  'setup-node': 7,
  'setup-python': 6,
  'setup-go': 6,
  'setup-java': 5,
  'setup-dotnet': 5,
}

function withCurrentVersion(step: WorkflowStep): WorkflowStep {
  const [, action = '', major] = /^actions\/([\w-]+)@v(\d+)[\d.]*$/.exec(step.uses ?? '') ?? []
  const current = CURRENT_VERSIONS[action] ?? 0
  if (!(Number(major) < current)) return step
  // Version 1 had no other distribution, and later ones must be told.
  const inputs = action === 'setup-java' ? { distribution: 'zulu', ...step.with } : step.with
  return { ...step, uses: `actions/${action}@v${current}`, with: inputs }
}

/** GitHub no longer runs the old versions of its own actions. One that is pinned to a commit stays. */
export const withCurrentActions = <T>(jobs: T): T =>
  JSON.parse(JSON.stringify(jobs), (_, value) => (typeof value?.uses === 'string' ? withCurrentVersion(value) : value))
