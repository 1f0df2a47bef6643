import { loadYamlFor } from '../documents.js'
import type { Language } from '../language.js'
import { environment } from './environment.js'
import { install, installsFrom } from './install.js'
import { isUnbuilt } from './installed.js'
import { DENO_CONFIGS, manifestIn } from './manifest.js'
import { LOCKFILES } from './package-managers.js'
import { projects } from './workspaces.js'

const SHARED =
  /^(package\.json|pnpm-workspace\.yaml|(lerna|nx|turbo)\.json|\.(npmrc|nvmrc|node-version|yarnrc(\.yml)?|pnpmfile\.cjs|babelrc(\.\w+)?|swcrc)|bunfig\.toml|(babel|vite)\.config\.\w+)$/

export const javascript: Language = {
  name: 'javascript',
  ecosystem: 'javascript',
  isMarker: (name) => name === 'package.json' || name === 'pnpm-workspace.yaml' || DENO_CONFIGS.includes(name),
  extensions: ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx', '.vue', '.svelte', '.astro'],
  prepare: (tree) => loadYamlFor(tree, 'pnpm-workspace.yaml'),
  projects,
  isShared: (name) => LOCKFILES.has(name) || SHARED.test(name),
  dependsOn: ({ path, workspace }, name, tree) =>
    [path, workspace].some((folder) => manifestIn(tree, folder).dependencies.has(name)),
  environment,
  install,
  installsFrom,
  isUnbuilt,
  summary: {
    markers: '`package.json`, `deno.json`',
    install: 'npm, pnpm, Yarn or Bun, from the lockfile if there is one',
  },
}
