// Which files name packages. Every run loads this, so it holds nothing but names.
import type { ChangedFile } from '../types/change.js'

/** As GitHub's advisories name them. `other` has none that vetgate reads. */
export type Registry = 'npm' | 'pip' | 'go' | 'rust' | 'rubygems' | 'composer' | 'maven' | 'nuget' | 'other'

/** A `manifest` is read only when no lockfile above it changed. A file of `checksums` also lists unused versions. */
type Role = 'lock' | 'manifest' | 'checksums'

const FORMATS = {
  npm: ['npm', 'lock', /\/(package-lock|npm-shrinkwrap)\.json$/],
  pnpm: ['npm', 'lock', /\/pnpm-lock\.yaml$/],
  yarn: ['npm', 'lock', /\/yarn\.lock$/],
  bun: ['npm', 'lock', /\/bun\.lock$/],
  packageJson: ['npm', 'manifest', /\/package\.json$/],
  uv: ['pip', 'lock', /\/uv\.lock$/],
  poetry: ['pip', 'lock', /\/poetry\.lock$/],
  pdm: ['pip', 'lock', /\/pdm\.lock$/],
  requirements: [
    'pip',
    'lock',
    /\/(([\w.-]+[-_])?(requirements|constraints)([-_.][\w.-]+)?|requirements\/[\w.-]+)\.txt$/,
  ],
  pyproject: ['pip', 'manifest', /\/pyproject\.toml$/],
  goMod: ['go', 'lock', /\/go\.mod$/],
  goSum: ['go', 'checksums', /\/go\.sum$/],
  cargo: ['rust', 'lock', /\/Cargo\.lock$/],
  cargoToml: ['rust', 'manifest', /\/Cargo\.toml$/],
  bundler: ['rubygems', 'lock', /\/(Gemfile\.lock|gems\.locked)$/],
  gemfile: ['rubygems', 'manifest', /\/(Gemfile|gems\.rb|[\w-]+\.gemspec)$/],
  composer: ['composer', 'lock', /\/composer\.lock$/],
  composerJson: ['composer', 'manifest', /\/composer\.json$/],
  maven: ['maven', 'lock', /\/pom\.xml$/],
  gradleScript: ['maven', 'lock', /\/build\.gradle(\.kts)?$/],
  gradleCatalog: ['maven', 'lock', /\.versions\.toml$/],
  gradleLock: ['maven', 'lock', /\/gradle\.lockfile$/],
  nuget: ['nuget', 'lock', /\/packages\.lock\.json$/],
  msbuild: ['nuget', 'manifest', /(\.(cs|fs|vb)proj|\/Directory\.(Packages|Build)\.props|\/packages\.config)$/],
  unknown: [
    'other',
    'lock',
    /\/(bun\.lockb|(deno|Pipfile|Podfile|mix|pubspec|paket)\.lock|Package\.resolved|pylock\.([\w-]+\.)?toml)$/,
  ],
} as const satisfies Record<string, readonly [Registry, Role, RegExp]>

export type FormatName = keyof typeof FORMATS

export interface Format {
  name: FormatName
  registry: Registry
  role: Role
}

const ROWS = Object.entries(FORMATS)
/** An installed package's own manifest says nothing about what the repository installs. */
const INSTALLED = /\/(node_modules|vendor|site-packages)\//

export function formatOf(path: string): Format | undefined {
  const rooted = `/${path}`
  const row = ROWS.find(([, [, , pattern]]) => pattern.test(rooted))
  return row && !INSTALLED.test(rooted)
    ? { name: row[0] as FormatName, registry: row[1][0], role: row[1][1] }
    : undefined
}

export const isDependencyFile = (path: string): boolean => formatOf(path) !== undefined

/** Lockfiles and migrations are often marked as generated, and are read all the same. */
export const isExcludedBySetting = ({ excluded, generated }: ChangedFile): boolean => !!excluded && !generated

export const MALICIOUS_DEPENDENCY = 'malicious-dependency'
