// Where a Ruby project keeps its tests.
import { within } from '../../types/paths.js'
import type { ProjectContext, Tree } from '../language.js'

export const hasSpecs = (tree: Tree, folder: string): boolean =>
  tree.below(within(folder, 'spec')).some((path) => path.endsWith('_spec.rb'))

export const hasUnitTests = (tree: Tree, folder: string): boolean =>
  tree.below(within(folder, 'test')).some((path) => /(\/test_[^/]*|_test)\.rb$/.test(path))

export function hasTestTask(tree: Tree, folder: string): boolean {
  const rakefile = tree.text(within(folder, 'Rakefile')) ?? ''
  return (
    /TestTask\.(new|create)\b(?![ (]+[:'"](?!test\b))|\btask[ (]+[:'"]?test\b/.test(rakefile) ||
    (hasUnitTests(tree, folder) && /load_tasks/.test(rakefile))
  )
}

/** The project's folder, or for a gem with no tests of its own its workspace's root, whose tests may cover it. */
export const testFolder = ({ tree, project: { path, workspace } }: ProjectContext): string =>
  [hasSpecs, hasUnitTests, hasTestTask].some((has) => has(tree, path)) ? path : workspace
