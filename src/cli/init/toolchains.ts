import type { Snapshot } from '../../types/change.js'
import { folderOf, isInside, nameOf, upwardFrom } from '../../types/paths.js'

export type WorkflowStep = { uses: string; with?: Record<string, string | boolean> } | { run: string }

export interface Toolchain {
  name: string
  steps: WorkflowStep[]
}

/** Files by the pattern of their name, the shallowest first. */
interface Files {
  first(name: RegExp): string | undefined
  /** The text of all that match, joined. */
  text(name: RegExp): Promise<string>
}

type SetUp = (files: Files, marker: string) => Promise<WorkflowStep[]> | WorkflowStep[]

const onlyIf = (condition: unknown, step: WorkflowStep): WorkflowStep[] => (condition ? [step] : [])

const version = (tool: string, file: string | undefined, fallback: string): Record<string, string> =>
  file ? { [`${tool}-version-file`]: file } : { [`${tool}-version`]: fallback }

const javascript: SetUp = async (files, marker) => {
  const pnpmLock = files.first(/^pnpm-lock\.yaml$/)
  const lock = pnpmLock ?? files.first(/^package-lock\.json$/)
  const manifests = await files.text(/^package\.json$/)
  const pinned = (manager: string): boolean => new RegExp(`"packageManager"\\s*:\\s*"${manager}@`).test(manifests)
  const node = {
    ...version('node', files.first(/^\.(nvmrc|node-version)$/), 'lts/*'),
    ...(lock && { cache: pnpmLock ? 'pnpm' : 'npm', 'cache-dependency-path': lock }),
  }
  const pnpm: Record<string, string> = pinned('pnpm') ? { package_json_file: marker } : { version: '10' }
  return [
    ...onlyIf(pnpmLock || pinned('pnpm'), { uses: 'pnpm/action-setup@v4', with: pnpm }),
    { uses: 'actions/setup-node@v6', with: node },
    ...onlyIf(pinned('yarn'), { run: 'npm install --global corepack' }),
    ...onlyIf(files.first(/^bun\.lockb?$/), { uses: 'oven-sh/setup-bun@v2' }),
  ]
}

const python: SetUp = async (files) => {
  const configs = await files.text(/^(pyproject\.toml|setup\.cfg|tox\.ini)$/)
  const declared = await files.text(/^(pyproject\.toml|.*requirements.*\.txt|(uv|poetry)\.lock)$/)
  // Tools that the project configures but leaves to the machine, as those who run them from pre-commit do.
  const undeclared = ['black', 'ruff', 'flake8'].filter(
    (tool) =>
      (files.first(new RegExp(`^\\.?${tool}(\\.toml)?$`)) ||
        new RegExp(`^\\[(tool\\.)?${tool}\\b`, 'm').test(configs)) &&
      !new RegExp(`(^|["'])${tool}\\b`, 'm').test(declared),
  )
  const programs = [...(files.first(/^poetry\.lock$/) ? ['poetry'] : []), ...undeclared]
  return [
    { uses: 'actions/setup-python@v6', with: version('python', files.first(/^\.python-version$/), '3.x') },
    ...onlyIf(files.first(/^uv\.lock$/), { uses: 'astral-sh/setup-uv@v7' }),
    ...programs.map((program) => ({ run: `pipx install ${program}` })),
  ]
}

const go: SetUp = (files, marker) => {
  const sum = files.first(/^go\.sum$/)
  const cache: Record<string, string | boolean> = sum ? { 'cache-dependency-path': sum } : { cache: false }
  return [
    { uses: 'actions/setup-go@v6', with: { 'go-version-file': marker, ...cache } },
    ...onlyIf(files.first(/^\.golangci\./), {
      uses: 'golangci/golangci-lint-action@v9',
      with: { 'install-only': true },
    }),
  ]
}

const ruby: SetUp = (files) => {
  const pin = files.first(/^\.ruby-version$/)
  const options: Record<string, string> = pin ? { 'working-directory': folderOf(pin) } : { 'ruby-version': 'ruby' }
  return [{ uses: 'ruby/setup-ruby@v1', with: options }]
}

const java: SetUp = (files, marker) => {
  const jdk = version('java', files.first(/^\.java-version$/), '21')
  const cache = nameOf(marker) === 'pom.xml' ? 'maven' : 'gradle'
  return [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...jdk, cache } }]
}

const dotnet: SetUp = async (files) => {
  const pin = files.first(/^global\.json$/)
  const targets = [...(await files.text(/\.(csproj|props)$/)).matchAll(/[>;]net(\d+\.\d)\b/g)]
  const sdks = [...new Set(targets.map(([, target]) => `${target}.x`))].join('\n') || '10.0.x'
  const options: Record<string, string> = pin ? { 'global-json-file': pin } : { 'dotnet-version': sdks }
  return [{ uses: 'actions/setup-dotnet@v5', with: options }]
}

const SET_UPS: readonly [name: string, marker: RegExp, setUp: SetUp][] = [
  ['Node.js', /^package\.json$/, javascript],
  ['Python', /^(pyproject\.toml|requirements\.txt|setup\.py)$/, python],
  ['Go', /^go\.mod$/, go],
  ['Rust', /^Cargo\.toml$/, () => [{ run: 'rustup component add rustfmt clippy' }]],
  ['Ruby', /^Gemfile$/, ruby],
  ['Java', /^(pom\.xml|build\.gradle(\.kts)?)$/, java],
  ['PHP', /^composer\.json$/, () => [{ uses: 'shivammathur/setup-php@v2', with: { 'php-version': 'latest' } }]],
  ['.NET', /\.csproj$/, dotnet],
  // GitHub's Ubuntu runners come with Swift.
  ['Swift', /^Package\.swift$/, () => []],
]

/** Other people's code and test data need no toolchain, and a workflow would evaluate `${{` in a path. */
const IGNORED = /(^|\/)(node_modules|vendor|third_party|testdata|tests?|__tests__|(__)?fixtures(__)?)\/|\$\{\{/

/** The toolchains that the projects in a folder need on a runner, told by their markers and lockfiles. */
export async function toolchainsOf(tree: Snapshot, folder: string): Promise<Toolchain[]> {
  const above = upwardFrom(folder)
  const paths = (await tree.paths())
    .filter((path) => (isInside(path, folder) || above.includes(folderOf(path))) && !IGNORED.test(path))
    .toSorted((a, b) => a.split('/').length - b.split('/').length)
  const all = (name: RegExp): string[] => paths.filter((path) => name.test(nameOf(path)))
  const files: Files = {
    first: (name) => all(name)[0],
    text: async (name) => (await Promise.all(all(name).map((path) => tree.text(path)))).join('\n'),
  }
  const toolchains: Toolchain[] = []
  for (const [name, pattern, setUp] of SET_UPS) {
    const markers = all(pattern)
    const [marker] = markers
    if (marker && markers.some((path) => isInside(path, folder)))
      toolchains.push({ name, steps: await setUp(files, marker) })
  }
  return toolchains
}
