import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { programOnPath } from '../../system/programs.js'
import { NO_TESTS } from '../../tools/parsers/free-text.js'
import { rakeTest, rubyTests } from '../../tools/ruby/rake-test.js'
import { rspec } from '../../tools/ruby/rspec.js'
import { rubocopLayout, rubocopLint } from '../../tools/ruby/rubocop.js'
import type { Tool } from '../../tools/tool.js'
import { folderOf, upwardFrom, within } from '../../types/paths.js'
import type { Choice, Context, Language, Project, Step, Tree } from '../language.js'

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

const declares = (tree: Tree, { path, workspace }: Project, gem: string): boolean =>
  [path, workspace].some((folder) =>
    new RegExp(String.raw`(\bgem|_dependency)[ (]+(['"]|%q<)${gem}(-[\w-]+)?['">]`).test(declarations(tree, folder)),
  )

/** A gem with no Gemfile of its own uses the one above it. */
function projects(folders: readonly string[], tree: Tree): Project[] {
  return folders.map((path) => {
    const local = declarations(tree, path).matchAll(/(?:\bpath:|:path *=>|^\s*path) *['"]([^'"]+)['"]/gm)
    const places = [...local].map(([, place = '']) => within(path, place))
    const dependsOn = folders.filter(
      (other) =>
        other !== path && places.some((place) => place === other || (place !== path && place === folderOf(other))),
    )
    return { path, workspace: upwardFrom(path).find((folder) => gemfileIn(tree, folder)) ?? path, dependsOn }
  })
}

/** Gems that `install` adds go outside the tree, and those already on the machine still count. */
function gemEnvironment({ environments }: Context): Record<string, string> {
  const { GEM_HOME, GEM_PATH } = process.env
  const earlier = [GEM_HOME, GEM_PATH].filter(Boolean).map((path) => `${path}${delimiter}`)
  // An empty last entry stands for the default folders.
  return { GEM_HOME: join(environments, 'gems'), GEM_PATH: earlier.join('') || delimiter }
}

/** Through Bundler when a lockfile pins the program's gem; with none, Bundler would write one. */
function step(tool: Tool, name: string, folder: string, project: Project, context: Context): Step {
  const { tree } = context
  const lockfile = lockfileOf(tree, project.workspace)
  const locked = tree.text(lockfile)
  const pinned = locked
    ? name === 'ruby' || new RegExp(`^ {4}${name}(-core)? \\(`, 'm').test(locked)
    : existsSync(join(tree.root, lockfile)) && declares(tree, project, name)
  const [bundle, plain] = [programOnPath('bundle'), programOnPath(name)]
  if (!pinned || !bundle) return { tool, folder, program: plain ? [plain] : undefined, chosen: true }
  const env = {
    ...(existsSync(join(context.environments, 'gems')) && gemEnvironment(context)),
    ...(locked && { BUNDLE_FROZEN: 'true' }),
    // Elsewhere Bundler finds it by itself, also in a copy of the repository.
    ...(upwardFrom(folder).find((above) => gemfileIn(tree, above)) !== project.workspace && {
      BUNDLE_GEMFILE: join(tree.root, project.workspace, gemfileIn(tree, project.workspace) ?? 'Gemfile'),
    }),
  }
  return { tool, folder, program: [bundle, 'exec', name], env, chosen: true }
}

function rubocop(tool: Tool, project: Project, context: Context): Choice {
  const { tree } = context
  const config = upwardFrom(project.path).find((folder) => tree.has(within(folder, '.rubocop.yml')))
  if (config === undefined && !declares(tree, project, 'rubocop'))
    return { skip: 'The project has not chosen RuboCop.' }
  return [step(tool, 'rubocop', project.path, project, context)]
}

function tests(project: Project, context: Context): Choice {
  const { tree } = context
  const { path } = project
  const holds = (folder: string, pattern: RegExp): boolean =>
    tree.below(within(path, folder)).some((file) => pattern.test(file))
  const start = (tool: Tool, name: string): Step => step(tool, name, path, project, context)
  const helpers = ['.simplecov', 'spec/spec_helper.rb', 'test/test_helper.rb', 'Rakefile'].map((name) =>
    tree.text(within(path, name)),
  )
  // A few tests would miss a coverage minimum, and a run that stops at a failure leaves tests unrun.
  const whole = /minimum_coverage|maximum_coverage_drop|fail.fast/.test(helpers.join('\n'))
  const usesRspec =
    tree.has(within(path, '.rspec')) || (declares(tree, project, 'rspec') && holds('spec', /_spec\.rb$/))
  const hasTests = holds('test', /(\/test_[^/]*|_test)\.rb$/)
  const rakefile = tree.text(within(path, 'Rakefile')) ?? ''
  const hasTask =
    /TestTask\.(new|create)\b(?![ (]+[:'"](?!test\b))|\btask[ (]+[:'"]?test\b/.test(rakefile) ||
    (hasTests && /load_tasks/.test(rakefile))
  const steps = [
    ...(usesRspec ? [start(rspec(whole), 'rspec')] : []),
    // Beside RSpec, a `test` task is often only its other name.
    ...(hasTask && (hasTests || !usesRspec) ? [start(rakeTest(whole), 'rake')] : []),
    ...(!hasTask && hasTests ? [start(rubyTests, 'ruby')] : []),
  ]
  if (steps.length > 0) return steps
  const [member, root] = [path !== project.workspace, { ...project, path: project.workspace }]
  return member ? tests(root, context) : { skip: NO_TESTS }
}

const isToolConfig = (name: string): boolean => /^(\.rubocop(_\w+)?\.yml|\.rubocop|\.rspec|\.simplecov)$/.test(name)

export const ruby: Language = {
  name: 'ruby',
  isMarker: (name) => isGemfile(name) || name.endsWith('.gemspec'),
  extensions: ['.rb', '.rake', '.gemspec', '.ru'],
  projects,
  isShared: (name) =>
    isGemfile(name) || /^(Gemfile\.lock|gems\.locked|\.ruby-version)$/.test(name) || isToolConfig(name),
  isToolConfig,
  choose: (project, context) => ({
    formatter: rubocop(rubocopLayout, project, context),
    linter: rubocop(rubocopLint, project, context),
    build: { skip: 'Ruby has no build step.' },
    tests: tests(project, context),
  }),
  // Only Bundler can tell whether a gem is missing, and it fetches nothing when none is.
  install: ({ workspace }, context) =>
    context.tree.has(lockfileOf(context.tree, workspace))
      ? {
          folder: workspace,
          commands: [['bundle', 'install']],
          env: { ...gemEnvironment(context), BUNDLE_FROZEN: 'true' },
          install: 'gem install bundler',
        }
      : undefined,
  summary: {
    markers: '`Gemfile`, `*.gemspec`',
    formatter: "RuboCop's Layout cops",
    linter: "RuboCop's other cops",
    build: 'none',
    tests: 'RSpec; `rake test`',
    install: 'Bundler, from the lockfile',
  },
}
