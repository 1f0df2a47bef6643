// Whether a package works only once it is built and installed, and what its build is made from.

import { digest } from '../../system/hash.js'
import { nameOf, within } from '../../types/paths.js'
import { stringsIn } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { packageName, pyproject } from './declarations.js'

const COMPILER = /^(maturin|setuptools-rust|cython|meson-python|scikit-build(-core)?|pybind11|nanobind|cffi)$/
const VERSION_WRITER = /^(setuptools-scm|hatch-vcs|versioningit)$/
const VERSION_HOLDER = /^(__init__|__about__|_*version_*)\.py$/

export const isNativeSource = (path: string): boolean =>
  /\.(c|cc|cpp|cxx|h|hpp|pyx|pxd|pxi|rs|f90)$|(^|\/)(Cargo\.(toml|lock)|CMakeLists\.txt|meson\.build)$/.test(path)

const buildsWith = (tree: Tree, folder: string, pattern: RegExp): boolean =>
  stringsIn(pyproject(tree, folder, 'build-system', 'requires')).some((one) => pattern.test(packageName(one)))

const isCompiled = (tree: Tree, folder: string): boolean =>
  buildsWith(tree, folder, COMPILER) ||
  pyproject(tree, folder, 'tool', 'setuptools', 'ext-modules') !== undefined ||
  /\b(ext|cffi)_modules\b|\brust_extensions\b/.test(tree.text(within(folder, 'setup.py')) ?? '')

/** Its sources alone cannot be imported: part of it is compiled, generated, or read from the installed metadata. */
export const needsInstalling = (tree: Tree, folder: string): boolean =>
  isCompiled(tree, folder) ||
  buildsWith(tree, folder, VERSION_WRITER) ||
  ['scripts', 'entry-points'].some((key) => pyproject(tree, folder, 'project', key)) ||
  tree
    .below(folder)
    .some(
      (path) => VERSION_HOLDER.test(nameOf(path)) && /\bimportlib([._]| import )metadata\b/.test(tree.text(path) ?? ''),
    )

/** Changes when an install of the package would be out of date. An editable install follows only its Python files. */
export const buildDigest = perTree((tree: Tree, folder: string): string => {
  const sources = isCompiled(tree, folder) ? tree.below(folder).filter(isNativeSource) : []
  return sources.length > 0 ? digest(...sources.flatMap((path) => [path, tree.text(path)])) : ''
})
