// Which Python files can reach which. It errs towards too many: text in comments and strings counts as code does.
import { groupBy } from '../../types/lists.js'
import { folderOf, nameOf, upwardFrom, within } from '../../types/paths.js'
import type { Tree } from '../language.js'
import { isTestFile } from './layout.js'

const NAME = String.raw`[\p{ID_Continue}]`
const FROM = new RegExp(
  String.raw`\bfrom[ \t]*(\.*)[ \t]*((?:${NAME}|\.){0,300})[ \t]*\bimport\b[ \t]*(\([^)]{0,20000}\)|.*)`,
  'gu',
)
const IMPORT = /\bimport[ \t]+([^\n;#(]*)/g
const DOTTED = new RegExp(String.raw`${NAME}+(?:\.${NAME}+)*`, 'gu')
/** Such as the target of `mock.patch`, an entry point or a script's path. */
const QUOTED = new RegExp(`(?<=['"])(?:${NAME}|[./-]){1,300}(?=['":])`, 'gu')
/** Ways to run or read code that no name in the file gives away. */
const LOADS_ANYTHING =
  /\b(import_module|__import__|pkgutil|runpy|spec_from_\w+|SourceFileLoader|entry_points|import_string|lazy_loader|sys\.executable|pytester|testdir|discover)\b|(?<![\w.])exec\(|\*\.py\b|['"]\.py['"]/
const STARTS_PROGRAMS = /\b(subprocess|pexpect|script_runner|os\.(system|popen|exec\w+|spawn\w+))\b/

/** `a/b/__init__.py` and `a/b.py` are both `a/b`. So is `a/b/__main__.py`, which starts under that name. */
const moduleOf = (path: string): string => path.replace(/(\/__(init|main)__)?\.py$/, '')

const supportsTests = (path: string): boolean => isTestFile(path) || /(^|\/)(test(s|ing)?\/|conftest\.py$)/.test(path)

/** The modules that a file may load, as paths from any folder. */
function modulesNamedIn(path: string, source: string): string[] {
  const text = source.replace(/\\\r?\n/g, ' ')
  const slashed = (name: string): string => name.replace(/\.py$/, '').replaceAll('.', '/')
  const namesIn = (list: string): string[] => (list.match(DOTTED) ?? []).map(slashed)
  // A bracket in a comment would end a list of names.
  const fromImports = [...text.replace(/#.*/g, (comment) => comment.replaceAll(')', '')).matchAll(FROM)].flatMap(
    ([, dots = '', module = '', names = '']) => {
      const base = within(dots ? (upwardFrom(folderOf(path))[dots.length - 1] ?? '.') : '.', slashed(module))
      // `import *` takes the submodules that the package lists in `__all__`, and those stand there in quotes.
      return [base, ...namesIn(names).map((name) => within(base, name))]
    },
  )
  const imports = [...text.replace(FROM, (whole) => whole.replace(/^[^;]*/, '')).matchAll(IMPORT)].flatMap(
    ([, list = '']) => namesIn(list),
  )
  const quoted = (text.match(QUOTED) ?? []).map((name) => slashed(name.replace(/^[./]+/, '')))
  return [...fromImports, ...imports, ...quoted].filter(Boolean)
}

/** For each changed file, which may be deleted: itself and the files that load it, however far away. */
export function filesReaching(tree: Tree, changed: readonly string[]): string[][] {
  const files = [...new Set([...tree.below('.').filter((path) => path.endsWith('.py')), ...changed])]
  const byLastName = groupBy(files, (path) => nameOf(moduleOf(path)))
  // Any folder may be on the import path. Loading `a.b` loads `a` first.
  const resolve = (module: string): string[] =>
    upwardFrom(module).flatMap(
      (name) => byLastName.get(nameOf(name))?.filter((path) => `/${moduleOf(path)}`.endsWith(`/${name}`)) ?? [],
    )

  const known = new Set(files)
  const loaders = new Map(files.map((path) => [path, new Set<string>()]))
  const opaque: string[] = []
  for (const path of files) {
    const text = tree.text(path)
    const isOpaque =
      text === undefined
        ? tree.has(path)
        : LOADS_ANYTHING.test(text) || (supportsTests(path) && STARTS_PROGRAMS.test(text))
    if (isOpaque) opaque.push(path)
    const packages = upwardFrom(folderOf(path))
      .map((folder) => within(folder, '__init__.py'))
      .filter((one) => known.has(one))
    for (const loaded of [...packages, ...[...new Set(modulesNamedIn(path, text ?? ''))].flatMap(resolve)])
      loaders.get(loaded)?.add(path)
  }
  return changed.map((start) => {
    const found = new Set([start, ...opaque])
    for (const path of found) for (const loader of loaders.get(path) ?? []) found.add(loader)
    return [...found]
  })
}
