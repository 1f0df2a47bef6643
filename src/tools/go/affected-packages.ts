// Which packages' tests can reach a changed file. It reads every file, whatever its build tags, so it errs toward more.
import { modulePath } from '../../projects/go/modules.js'
import type { ProjectContext } from '../../projects/language.js'
import { groupBy } from '../../types/lists.js'
import { folderOf, relativeTo, upwardFrom, within } from '../../types/paths.js'
import { escapeRegExp } from '../parsers/text/failed-test.js'
import { isOwnSource } from './go.js'

/** A test that starts programs or reads source files can reach code that it does not import. */
const REACHES_ANYTHING = /"(os\/exec|go\/\w+|golang\.org\/x\/tools\/[\w/]+|[\w./-]+\/testscript|\.\.(\/.*)?)"|\.go["`]/

const PLATFORM_SUFFIX =
  /_(aix|android|darwin|dragonfly|\w+bsd|illumos|ios|js|linux|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x|wasm)(_test)?\.go$/

const isTest = (path: string): boolean => path.endsWith('_test.go')

/** Their folders, from the root. Undefined when any test may: the file is no Go source of this module. */
export function affectedPackages(
  changed: readonly string[],
  { project, projects, tree }: ProjectContext,
): string[] | undefined {
  const isOwn = (path: string): boolean =>
    path.endsWith('.go') &&
    isOwnSource(path) &&
    upwardFrom(folderOf(path)).find((folder) => tree.has(within(folder, 'go.mod'))) === project.path
  // Another local module may import this one back.
  const importsItBack = projects.some(({ path, dependsOn }) => project.dependsOn.includes(path) && dependsOn.length > 0)
  if (!changed.every(isOwn) || importsItBack) return undefined

  const imported = new RegExp(`["\`]${escapeRegExp(modulePath(project.path, tree))}((?:/[^"\`\\s]+)?)["\`]`, 'g')
  const sources = tree.below(project.path).filter(isOwn)
  const imports = sources.flatMap((path) =>
    [...(tree.text(path) ?? '').matchAll(imported)].map(([, rest]) => ({
      path,
      folder: within(project.path, `.${rest}`),
    })),
  )
  const importers = groupBy(imports, ({ folder }) => folder)

  const reached = new Set(changed.filter((path) => !isTest(path)).map(folderOf))
  const tested = new Set(changed.map(folderOf))
  for (const folder of reached)
    for (const { path } of importers.get(folder) ?? []) {
      tested.add(folderOf(path))
      if (!isTest(path)) reached.add(folderOf(path))
    }
  // `./...` leaves out what starts with `_` or `.`.
  const tests = sources.filter((path) => isTest(path) && !/(^|\/)[_.]/.test(relativeTo(project.path, path)))
  const affected = tests.filter((path) => tested.has(folderOf(path)) || REACHES_ANYTHING.test(tree.text(path) ?? ''))
  const folders = [...new Set(affected.map(folderOf))]
  // Go fails on a package that is named, if its constraints leave it no file. `./...` passes over it.
  const isAlwaysBuilt = (path: string): boolean =>
    !PLATFORM_SUFFIX.test(path) && !tree.text(path)?.includes('//go:build')
  const filesIn = groupBy(sources, folderOf)
  return folders.every((folder) => filesIn.get(folder)?.some(isAlwaysBuilt)) ? folders : undefined
}
