import { PRE_COMMIT } from '../../projects/pre-commit/hooks.js'
import { nameOf } from '../../types/paths.js'
import type { Source } from '../source.js'

/** Only a repository with hooks pays for loading the rest. */
export const preCommitSource: Source = async (repository, settings) =>
  repository.tree.below('.').some((path) => nameOf(path) === PRE_COMMIT)
    ? (await import('./hook-tasks.js')).hookTasks(repository, settings)
    : {}
