import type { FormatName } from '../files.js'
import type { Reader } from '../package.js'

const unknown: Reader = () => {
  throw new Error('vetgate has no reader for its format')
}

/** Each is loaded, with its parser, only when a file of its format changed. */
export const READERS: Record<FormatName, () => Promise<Reader>> = {
  npm: async () => (await import('./npm.js')).readNpm,
  pnpm: async () => (await import('./pnpm.js')).readPnpm,
  yarn: async () => (await import('./yarn.js')).readYarn,
  bun: async () => (await import('./bun.js')).readBun,
  packageJson: async () => (await import('./package-json.js')).readPackageJson,
  uv: async () => (await import('./python-locks.js')).readUv,
  poetry: async () => (await import('./python-locks.js')).readPoetry,
  pdm: async () => (await import('./python-locks.js')).readPdm,
  requirements: async () => (await import('./requirements.js')).readRequirements,
  pyproject: async () => (await import('./requirements.js')).readPyproject,
  goMod: async () => (await import('./go.js')).readGoMod,
  goSum: async () => (await import('./go.js')).readGoSum,
  cargo: async () => (await import('./cargo.js')).readCargo,
  cargoToml: async () => (await import('./cargo.js')).readCargoToml,
  bundler: async () => (await import('./bundler.js')).readBundler,
  gemfile: async () => (await import('./bundler.js')).readGemfile,
  composer: async () => (await import('./composer.js')).readComposer,
  composerJson: async () => (await import('./composer.js')).readComposerJson,
  maven: async () => (await import('./maven.js')).readMaven,
  gradleScript: async () => (await import('./gradle.js')).readGradleScript,
  gradleCatalog: async () => (await import('./gradle.js')).readGradleCatalog,
  gradleLock: async () => (await import('./gradle.js')).readGradleLock,
  nuget: async () => (await import('./nuget.js')).readNuget,
  msbuild: async () => (await import('./nuget.js')).readMsbuild,
  unknown: async () => unknown,
}
