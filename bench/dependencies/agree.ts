// Compares a reader with its package manager's own listing: `tsx bench/dependencies/agree.ts LOCKFILE...`.
// The package manager runs in the lockfile's folder, so use a folder that holds only manifests and the lockfile.
import { execSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { type FormatName, formatOf } from '../../src/dependencies/files.js'
import { READERS } from '../../src/dependencies/readers/table.js'
import { textOnDisk } from '../../src/projects/tree.js'

interface Listing {
  /** Shell lines that list every package, and those that are needed to run. */
  all: string
  production?: string
  /** Its groups are a name and a version. */
  entry: RegExp
}

const JSON_ENTRY = /"name":\s*"([^"]+)",\s*(?:"direct-dependency"[^}]*?)?"version":\s*"v?([^" ]+)/g
const AT_ENTRY = /((?:@[\w.-]+\/)?[\w.-]+)@(?:npm:)?(\d+\.[\w.+-]*)/g
const PIN = /^([\w.-]+)(?:\[.*\])?==([\w.!+]+)/gm
const npmQuery = (selector: string): string =>
  `npm query --package-lock-only '${selector}' | node -p 'JSON.parse(fs.readFileSync(0)).filter(p => p.location.includes("node_modules")).map(p => p.pkgid.replace(/.*@npm:/, "")).join("\\n")'`
const pnpmList = (flags: string): string =>
  `pnpm list -r --depth Infinity --lockfile-only --json ${flags} | node -p 'let a = []; JSON.parse(fs.readFileSync(0), (k, v) => (v?.from && a.push(v.from + "@" + v.version), v)); a.join("\\n")'`

const LISTINGS: Partial<Record<FormatName | 'berry', Listing>> = {
  npm: { all: npmQuery('*'), production: npmQuery('.prod'), entry: AT_ENTRY },
  pnpm: { all: pnpmList(''), production: pnpmList('--prod'), entry: AT_ENTRY },
  yarn: { all: 'yarn list --frozen-lockfile', production: 'yarn list --frozen-lockfile --prod', entry: AT_ENTRY },
  berry: { all: 'yarn info --all --recursive --name-only', entry: AT_ENTRY },
  bun: { all: 'bun pm ls --all', entry: AT_ENTRY },
  uv: {
    all: 'uv export --frozen --all-packages --all-groups --all-extras',
    production: 'uv export --frozen --all-packages --no-default-groups --all-extras',
    entry: PIN,
  },
  poetry: { all: 'poetry show --all --no-ansi', entry: /^([\w.-]+) +(?:\(!\) +)?(\d\S*)/gm },
  pdm: { all: 'pdm export -G :all --dev', production: 'pdm export -G :all --prod', entry: PIN },
  goMod: { all: 'go mod edit -json', entry: /"Path": "([^"]+)",\s*"Version": "v([^"]+)"/g },
  cargo: {
    all: 'cargo metadata --locked --all-features --format-version 1',
    entry: /"id":"registry[^"#]*#([\w-]+)@([^"]+)"/g,
  },
  bundler: {
    all: `ruby -rbundler -e 'Bundler::LockfileParser.new(File.read("Gemfile.lock")).specs.each { |s| puts "#{s.name}@#{s.version}" }'`,
    entry: AT_ENTRY,
  },
  composer: {
    all: 'composer show --locked --no-plugins --format=json',
    production: 'composer show --locked --no-plugins --no-dev --format=json',
    entry: JSON_ENTRY,
  },
  maven: {
    all: 'mvn -B dependency:list -DexcludeTransitive',
    entry: /^\[INFO\] +([\w.-]+:[\w.-]+):\w+:([\w.-]+):\w+/gm,
  },
}

for (const lockfile of process.argv.slice(2).map((path) => resolve(path))) {
  const [cwd, path] = [dirname(lockfile), basename(lockfile)]
  const [format, text = ''] = [formatOf(path)?.name ?? 'unknown', textOnDisk(cwd, path)]
  const listing = LISTINGS[text.includes('\n__metadata:') ? 'berry' : format]
  if (!listing) throw new Error(`No listing is known for ${path}.`)
  const files = {
    paths: async () => readdirSync(cwd, { recursive: true }) as string[],
    text: async (other: string) => textOnDisk(cwd, other),
  }
  const packages = (await (await READERS[format]())({ path, text, files })).filter(
    ({ source }) => source?.type !== 'path',
  )
  const keyOf = (name = '', version = ''): string => `${name.toLowerCase().replace(/[_.]/g, '-')} ${version}`
  for (const kind of ['all', 'production'] as const) {
    const command = listing[kind]
    if (!command) continue
    const printed = execSync(command, { cwd, encoding: 'utf8', maxBuffer: 1 << 30, stdio: 'pipe' })
    const theirs = new Set([...printed.matchAll(listing.entry)].map(([, name, version]) => keyOf(name, version)))
    const ours = new Set(
      packages.flatMap(({ name, version, dev }) => (dev && kind !== 'all' ? [] : keyOf(name, version))),
    )
    const only = (one: Set<string>, other: Set<string>): string[] => [...one].filter((key) => !other.has(key))
    const [missing, extra] = [only(theirs, ours), only(ours, theirs)]
    console.log(`${lockfile} ${kind}: ${theirs.size} listed, ${missing.length} missing, ${extra.length} extra`)
    if (missing.length + extra.length > 0)
      console.log(`  missing: ${missing.slice(0, 6)}\n  extra: ${extra.slice(0, 6)}`)
  }
}
