// Vitest and Jest find the tests that import a file. This finds what they cannot see.
import { importsIn, isRelative, packageOf, resolveImport, SOURCE_FILE } from '../../../projects/javascript/imports.js'
import { manifestIn } from '../../../projects/javascript/manifest.js'
import type { ProjectContext, Tree } from '../../../projects/language.js'
import { textOnDisk } from '../../../projects/tree.js'
import { batches } from '../../../system/shell.js'
import { isInside, relativeTo } from '../../../types/paths.js'
import type { Call } from '../../tool.js'
import { fromFolder } from './test-report.js'

const CONFIG = /(^|\/)([^/]*\.(config|workspace)\.[^/]+|\.\w+rc\.\w+|package\.json)$/
const SETUP_SETTING =
  /\b(setupFiles\w*|global(Setup|Teardown)|snapshotSerializers|testEnvironment)\W*?(\[[^\]]*|["'`].*)/g
/** Starts another process or thread, or loads a module whose name is computed. */
const LOADS_UNSEEN =
  /child_process|worker_threads|\b(execa|tinyexec|zx|cross-spawn|nano-spawn|createRequire|Worker)\b|import\.meta\.glob|\b(import|require)\s*\((?!\s*["'][^"']*["']\s*\))/
const READS_FILES = /["'](node:)?fs(\/promises|-extra)?["']/
const ALIAS = /^(@\/|[~#$]|src\/)/

/** The runner's configs and setup files, with all that they import. Undefined when some of that cannot be followed. */
function sharedByAllTests(configs: readonly string[], tree: Tree): Set<string> | undefined {
  const files = new Set(configs)
  for (const file of files) {
    const text = tree.text(file) ?? ''
    const setups = [...text.matchAll(SETUP_SETTING)].flatMap(
      ([setting]) => setting.match(/[\w./@-]*[./][\w./-]+(?=["'`])/g) ?? [],
    )
    for (const name of setups) files.add(resolveImport(tree, file, `./${name}`) ?? file)
    for (const name of importsIn(text)) {
      if (ALIAS.test(name)) return undefined
      if (isRelative(name)) files.add(resolveImport(tree, file, name) ?? file)
    }
  }
  return files
}

/**
 * The files, from the call's folder, whose related tests must run: the changed ones, and those that may reach them in a
 * way that no import shows. Undefined when every test must run. `blindTo` matches imports that the runner cannot follow.
 */
export function relatedFiles(
  changed: readonly string[],
  call: Call<unknown>,
  { tree, projects }: ProjectContext,
  blindTo?: RegExp,
): string[] | undefined {
  const folder = fromFolder(tree.root, call.workTree) || '.'
  const isPlainSource = (path: string): boolean =>
    tree.has(path) && isInside(path, folder) && SOURCE_FILE.test(path) && !/__mocks__|\.d\.[cm]?ts$/.test(path)
  if (changed.length === 0 || !changed.every(isPlainSource)) return undefined
  const configs = tree.below(folder).filter((path) => CONFIG.test(path))
  const shared = sharedByAllTests(configs, tree)
  if (!shared || changed.some((path) => shared.has(path))) return undefined
  // A few tests would miss a coverage threshold that the whole suite keeps, or keep one that it misses.
  const settings = [...call.args, ...configs.map((path) => tree.text(path))].join(' ')
  const measures = call.args.some((word) => /coverage/i.test(word)) || /(enabled|collectCoverage)\W+true/.test(settings)
  if (measures && /threshold/i.test(settings)) return undefined

  // An import of a package of the repository, or of a file that is not in it, leads to a build's output.
  const packages = new Set(projects.map(({ path }) => manifestIn(tree, path).name))
  const leadsToBuild = (file: string, name: string): boolean =>
    isRelative(name) ? !resolveImport(tree, file, name) : packages.has(packageOf(name))
  const isOpaque = (file: string): boolean => {
    const text = textOnDisk(tree.root, file) ?? ''
    if (LOADS_UNSEEN.test(text) || blindTo?.test(text) || READS_FILES.test(text)) return true
    return importsIn(text).some((name) => leadsToBuild(file, name))
  }
  const opaque = tree.below(folder).filter((path) => SOURCE_FILE.test(path) && !CONFIG.test(path) && isOpaque(path))
  if (opaque.some((path) => shared.has(path))) return undefined
  const files = [...new Set([...changed, ...opaque])].map((path) => `./${relativeTo(folder, path)}`)
  return batches(files).length === 1 ? files : undefined
}
