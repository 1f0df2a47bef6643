import { pathFromRoot } from '../../change/listed-files.js'
import type { ProjectContext } from '../../projects/language.js'
import { filesReaching } from '../../projects/python/imports.js'
import { isTestFile } from '../../projects/python/layout.js'
import { isInside, nameOf, relativeTo } from '../../types/paths.js'
import { writeSelection } from '../test-events.js'
import type { Call } from '../tool.js'

/** Leaves out the Python files that cannot reach a changed one. False when that cannot be told. */
export function selectAffected(changed: readonly string[], call: Call, context: ProjectContext): boolean {
  const { tree, dependsOn } = context
  // Any test may read a data file. Django and pytest load the modules that a config names.
  const loadsByName =
    dependsOn('django') ||
    dependsOn('pytest-django') ||
    context.projects.some(({ path }) =>
      ['pyproject.toml', 'setup.cfg', 'setup.py'].some((name) =>
        tree.text(path === '.' ? name : `${path}/${name}`)?.includes('pytest11'),
      ),
    )
  if (changed.length === 0 || loadsByName || !changed.every((path) => path.endsWith('.py'))) return false

  const folder = pathFromRoot(tree.root, call.workTree) || '.'
  const reaching = filesReaching(tree, changed)
  const isTest = (path: string): boolean => isInside(path, folder) && isTestFile(path) && tree.has(path)
  // A file that no test imports may be loaded in some other way, and the hooks of a conftest.py act on every test.
  const isTold = (files: readonly string[]): boolean =>
    files.some(isTest) && !files.some((path) => nameOf(path) === 'conftest.py')
  if (!reaching.every(isTold)) return false

  const kept = new Set(reaching.flat())
  const except = tree.below(folder).filter((path) => path.endsWith('.py') && !kept.has(path))
  writeSelection(call, { except: except.map((path) => relativeTo(folder, path)) })
  return true
}
