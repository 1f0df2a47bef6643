import { loadYamlFor } from '../documents.js'
import type { Language } from '../language.js'
import { chooseBuild, isUnbuilt } from './build.js'
import { isToolConfig } from './config-files.js'
import { install, installsFrom, LOCKFILES } from './package-managers.js'
import { chooseStyle } from './style.js'
import { chooseTests } from './tests.js'
import { projects } from './workspaces.js'

const SHARED =
  /^(package\.json|pnpm-workspace\.yaml|(lerna|nx|turbo)\.json|\.(npmrc|nvmrc|node-version|yarnrc(\.yml)?|pnpmfile\.cjs|babelrc(\.\w+)?|swcrc)|bunfig\.toml|(babel|vite)\.config\.\w+)$/

export const javascript: Language = {
  name: 'javascript',
  isMarker: (name) => name === 'package.json' || name === 'pnpm-workspace.yaml',
  extensions: ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx', '.vue', '.svelte', '.astro'],
  prepare: (tree) => loadYamlFor(tree, 'pnpm-workspace.yaml'),
  projects,
  isShared: (name) => LOCKFILES.has(name) || SHARED.test(name) || isToolConfig(name),
  isToolConfig,
  choose({ path, workspace }, context) {
    const at = { tree: context.tree, folder: path, workspace }
    return {
      formatter: chooseStyle(at, 'formatter', context),
      linter: chooseStyle(at, 'linter', context),
      build: chooseBuild(at, context),
      tests: chooseTests(at, context),
    }
  },
  install,
  installsFrom,
  isUnbuilt,
  summary: {
    markers: '`package.json`',
    formatter: 'the `format:check` or `format` script; Prettier; Biome',
    linter: 'the `lint` script; ESLint; Biome',
    build: 'the `build` script, else `tsc`',
    tests: 'the `test` script: Vitest, Jest, Mocha, `node --test` or any other',
    install: 'npm, pnpm, Yarn or Bun, from the lockfile',
  },
}
