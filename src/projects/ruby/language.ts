import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { programOnPath } from '../../system/programs.js'
import { folderOf, upwardFrom, within } from '../../types/paths.js'
import type { Environment, Language, LanguageContext, Project, Tree } from '../language.js'
import { textOnDisk } from '../tree.js'

const isGemfile = (name: string): boolean => name === 'Gemfile' || name === 'gems.rb'
const gemfileIn = (tree: Tree, folder: string): string | undefined => tree.namesIn(folder).find(isGemfile)
const lockfileOf = (tree: Tree, folder: string): string =>
  within(folder, gemfileIn(tree, folder) === 'gems.rb' ? 'gems.locked' : 'Gemfile.lock')

/** The folder's Gemfile and gemspecs, without comments. They are programs, so they can only be searched. */
const declarations = (tree: Tree, folder: string): string =>
  tree
    .namesIn(folder)
    .filter((name) => isGemfile(name) || name.endsWith('.gemspec'))
    .map((name) => tree.text(within(folder, name))?.replace(/^\s*#.*/gm, ''))
    .join('\n')

const dependsOn = ({ path, workspace }: Project, gem: string, tree: Tree): boolean =>
  [path, workspace].some((folder) =>
    new RegExp(String.raw`(\bgem|_dependency)[ (]+(['"]|%q<)${gem}(-[\w-]+)?['">]`).test(declarations(tree, folder)),
  )

/** A gem with no Gemfile of its own uses the one above it. */
function projects(folders: readonly string[], tree: Tree): Project[] {
  return folders.map((path) => {
    const local = declarations(tree, path).matchAll(/(?:\bpath:|:path *=>|^\s*path) *['"]([^'"]+)['"]/gm)
    const places = [...local].map(([, place = '']) => within(path, place))
    const needs = folders.filter(
      (other) =>
        other !== path && places.some((place) => place === other || (place !== path && place === folderOf(other))),
    )
    return { path, workspace: upwardFrom(path).find((folder) => gemfileIn(tree, folder)) ?? path, dependsOn: needs }
  })
}

/** Gems that `install` adds go outside the tree, and those already on the machine still count. */
function gemEnvironment({ environments }: LanguageContext): Record<string, string> {
  const { GEM_HOME, GEM_PATH } = process.env
  const earlier = [GEM_HOME, GEM_PATH].filter(Boolean).map((path) => `${path}${delimiter}`)
  // An empty last entry stands for the default folders.
  return { GEM_HOME: join(environments, 'gems'), GEM_PATH: earlier.join('') || delimiter }
}

/** A program starts through Bundler when a lockfile pins its gem; with none, Bundler would write one. */
function environment(project: Project, context: LanguageContext, folder: string): Environment {
  const { tree } = context
  const lockfile = lockfileOf(tree, project.workspace)
  // A library's lockfile is usually one that git ignores.
  const locked = tree.text(lockfile) ?? textOnDisk(tree.root, lockfile)
  // `rspec` comes from the gem `rspec-core`, and `standardrb` from `standard`.
  const isPinned = (name: string): boolean =>
    !!locked && (name === 'ruby' || new RegExp(`^ {4}${name.replace(/rb$/, '(rb)?')}(-core)? \\(`, 'm').test(locked))
  return {
    env: {
      ...(existsSync(join(context.environments, 'gems')) && gemEnvironment(context)),
      ...(tree.has(lockfile) && { BUNDLE_FROZEN: 'true' }),
      // Elsewhere Bundler finds it by itself, also in a copy of the repository.
      ...(upwardFrom(folder).find((above) => gemfileIn(tree, above)) !== project.workspace && {
        BUNDLE_GEMFILE: join(tree.root, project.workspace, gemfileIn(tree, project.workspace) ?? 'Gemfile'),
      }),
    },
    find(name) {
      const [bundle, plain] = [programOnPath('bundle'), programOnPath(name)]
      return bundle && isPinned(name) ? [bundle, 'exec', name] : plain ? [plain] : undefined
    },
  }
}

/** Only Bundler can tell whether a gem is missing, and it fetches nothing when none is. */
const install: Language['install'] = ({ workspace: folder }, context) => {
  const lockfile = lockfileOf(context.tree, folder)
  const step = { folder, env: gemEnvironment(context), advice: 'gem install bundler' }
  if (!context.tree.has(lockfile))
    return /^\s*gem(spec)?\b/m.test(declarations(context.tree, folder))
      ? { ...step, commands: ['bundle check || bundle install'] }
      : undefined
  return {
    ...step,
    commands: [['bundle', 'install']],
    env: { ...step.env, BUNDLE_FROZEN: 'true' },
    outOfStep: {
      pattern: 'after changing\\s+your Gemfile|(gemfile|gemspecs for path gems) changed',
      lockfile,
      fix: 'bundle install',
    },
  }
}

export const ruby: Language = {
  name: 'ruby',
  ecosystem: 'ruby',
  isMarker: (name) => isGemfile(name) || name.endsWith('.gemspec'),
  extensions: ['.rb', '.rake', '.gemspec', '.ru'],
  projects,
  isShared: (name) => isGemfile(name) || /^(Gemfile\.lock|gems\.locked|\.ruby-version|\.simplecov)$/.test(name),
  dependsOn,
  environment,
  install,
  artifacts: ['Gemfile.lock', 'gems.locked'],
  summary: { markers: '`Gemfile`, `*.gemspec`', install: 'Bundler, from the lockfile if there is one' },
}
