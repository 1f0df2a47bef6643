import type { Registry } from '../files.js'
import type { PrivateTest } from '../package.js'

/** For the languages whose files do not say where each package comes from. */
export const PRIVATE_TESTS: Partial<Record<Registry, () => Promise<PrivateTest>>> = {
  npm: async () => (await import('./npm.js')).privateScopes,
  go: async () => (await import('./go.js')).privateModules,
  maven: async () => (await import('./jvm.js')).privateArtifacts,
  nuget: async () => (await import('./nuget.js')).privateNugetPackages,
}
