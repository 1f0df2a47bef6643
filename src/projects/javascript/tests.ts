import type { Choice, Context, Step } from '../language.js'
import { firstWithSteps, ownSteps, rootScriptOf } from './fan-out.js'
import { knownStep } from './known-steps.js'
import { manifestIn } from './manifest.js'
import { hasScript, type Package } from './script-roles.js'
import { plainly } from './scripts.js'

const RUNNER_CONFIGS = { vitest: /^vitest\.(config|workspace)\./, jest: /^jest\.config\./, mocha: /^\.mocharc\./ }
const RUNNERS = ['vitest', 'jest', 'mocha'] as const
const TEST_FILE = /(\.(test|spec)|(^|\/)(__tests__|test)\/.*)\.[cm]?[jt]sx?$/

/** A runner that only a config or a dependency names. It is not `chosen`, so that removing the script still shows. */
function unscripted(at: Package): Step[] {
  const { tree, folder } = at
  const { fields, dependencies, scripts } = manifestIn(tree, folder)
  if (scripts.has('test')) return []
  const isConfigured = (name: (typeof RUNNERS)[number]): boolean =>
    name in fields || tree.namesIn(folder).some((file) => RUNNER_CONFIGS[name].test(file))
  const runner = RUNNERS.find(isConfigured) ?? RUNNERS.find((name) => dependencies.has(name))
  if (!runner || !tree.below(folder).some((path) => TEST_FILE.test(path))) return []
  return [{ ...knownStep(at, plainly(runner), 'tests'), chosen: false }]
}

/** A member with no tests of its own gets the root's, which may cover it. */
export function chooseTests(at: Package, context: Context): Choice {
  const { folder, workspace } = at
  const isMember = folder !== workspace
  const steps = firstWithSteps(
    () => ownSteps(at, 'tests', context),
    () => (isMember ? rootScriptOf(workspace, 'tests', context).inherited : []),
    () => unscripted(at),
    () => (isMember ? unscripted({ ...at, folder: workspace }) : []),
  )
  return (
    steps ?? {
      skip: hasScript(at, 'test')
        ? 'The test script runs no tests of this package.'
        : 'The project has no test script.',
    }
  )
}
