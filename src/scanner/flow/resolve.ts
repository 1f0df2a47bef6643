// Which of the repository's files an import may mean, judged from their paths alone.

import type { Snapshot } from '../../types/change.js'
import { folderOf, nameOf, upwardFrom, within } from '../../types/paths.js'
import { type FlowLanguage, flowLanguageOf, isTemplate } from './languages.js'

export interface PathIndex {
  all: Set<string>
  byName: Map<string, string[]>
  byFolder: Map<string, string[]>
}

function indexPaths(paths: readonly string[]): PathIndex {
  const index: PathIndex = { all: new Set(), byName: new Map(), byFolder: new Map() }
  const add = (map: Map<string, string[]>, key: string, path: string): unknown =>
    map.get(key)?.push(path) ?? map.set(key, [path])
  for (const path of paths) {
    if (!flowLanguageOf(path) && !path.endsWith('.properties') && !isTemplate(path)) continue
    index.all.add(path)
    add(index.byName, nameOf(path), path)
    add(index.byFolder, folderOf(path), path)
  }
  return index
}

const indices = new WeakMap<Pick<Snapshot, 'paths'>, Promise<PathIndex>>()

export function indexOf(snapshot: Pick<Snapshot, 'paths'>): Promise<PathIndex> {
  const index = indices.get(snapshot) ?? snapshot.paths().then(indexPaths)
  indices.set(snapshot, index)
  return index
}

function sharedLength(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}

/** Of the files whose path ends in one of the tails, the one nearest to `from`. */
export function nearest(
  index: PathIndex,
  from: string,
  tails: string[],
  fits = (_root: string): boolean => true,
): string[] {
  const found = tails.flatMap((tail) =>
    (index.byName.get(nameOf(tail)) ?? []).filter(
      (path) => `/${path}`.endsWith(`/${tail}`) && fits(path.slice(0, -tail.length - 1) || '.'),
    ),
  )
  return found.sort((a, b) => sharedLength(b, from) - sharedLength(a, from)).slice(0, 1)
}

const firstOf = (index: PathIndex, paths: string[]): string[] => paths.filter((path) => index.all.has(path)).slice(0, 1)

const SCRIPT_ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts']

function javascript(index: PathIndex, from: string, spec: string): string[] {
  const spellings = (base: string): string[] => [
    base,
    ...[base.replace(/\.[cm]?jsx?$/, ''), within(base, 'index')].flatMap((stem) =>
      SCRIPT_ENDINGS.map((ending) => stem + ending),
    ),
  ]
  if (spec.startsWith('.')) return firstOf(index, spellings(within(folderOf(from), spec)))
  // The usual aliases for a project's own source folder.
  const inner = /^(?:[@~#]\/|[~#$]|(?=(?:src|app|lib|server)\/))(.+)/.exec(spec)?.[1]
  if (!inner) return []
  return firstOf(
    index,
    upwardFrom(folderOf(from)).flatMap((folder) =>
      [inner, `src/${inner}`].flatMap((base) => spellings(within(folder, base))),
    ),
  )
}

function python(index: PathIndex, from: string, spec: string): string[] {
  const dots = /^\.*/.exec(spec)?.[0].length ?? 0
  const spellings = (base: string): string[] => [`${base}.py`, within(base, '__init__.py')]
  const tail = spec.slice(dots).replaceAll('.', '/')
  if (dots > 0) return firstOf(index, spellings(within(folderOf(from), '../'.repeat(dots - 1) + tail)))
  // A top-level name is found in a folder that is not itself a package.
  const isRoot = (root: string): boolean => !index.all.has(within(root, '__init__.py')) || root === '.'
  const isNear = (root: string): boolean =>
    tail.includes('/') || upwardFrom(folderOf(from)).includes(root.replace(/(^|\/)src$/, '') || '.')
  return nearest(index, from, spellings(tail), (root) => isRoot(root) && isNear(root)).filter((path) => path !== from)
}

function go(index: PathIndex, from: string, spec: string): string[] {
  const parts = spec.split('/')
  const roots = upwardFrom(folderOf(from))
  // The module's own path is not read: the longest ending of the import that is a folder above or beside the file is it.
  const folders =
    spec === ''
      ? [folderOf(from)]
      : parts.slice(1).flatMap((_, at) => roots.map((root) => within(root, parts.slice(at + 1).join('/'))))
  const isStandard =
    /^(?:net|os|io|path|text|html|crypto|encoding|database|math|log|go|sync|testing|runtime|mime|archive|compress)\//.test(
      spec,
    )
  const folder = isStandard
    ? undefined
    : folders.find((one) => index.byFolder.has(one) && (spec === '' || one !== folderOf(from)))
  return (index.byFolder.get(folder ?? '') ?? []).filter((path) => path.endsWith('.go') && !path.endsWith('_test.go'))
}

const java = (index: PathIndex, from: string, spec: string, name: string): string[] =>
  spec === ''
    ? firstOf(index, [within(folderOf(from), `${name}.java`)])
    : nearest(index, from, [`${spec.replaceAll('.', '/')}/${name}.java`])

const snakeCase = (name: string): string =>
  name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_').toLowerCase()

function rust(index: PathIndex, from: string, spec: string): string[] {
  const [first = '', ...rest] = spec.split('.')
  const own = /(?:^|\/)(?:mod|lib|main)\.rs$/.test(from) ? folderOf(from) : from.slice(0, -'.rs'.length)
  const crate =
    upwardFrom(folderOf(from)).find((folder) =>
      ['lib.rs', 'main.rs'].some((name) => index.all.has(within(folder, name))),
    ) ??
    /^(?:.*\/)?src(?=\/)/.exec(from)?.[0] ??
    folderOf(from)
  const start = { crate, super: folderOf(own), self: own, this: own }[first] ?? within(own, first)
  const base = within(start, rest.map((part) => (part === 'super' ? '..' : part)).join('/'))
  return firstOf(index, [`${base}.rs`, ...['mod.rs', 'lib.rs', 'main.rs'].map((name) => within(base, name))])
}

/** A class is in a file of its name, in folders that end as its namespace does. An include names its file. */
function php(index: PathIndex, from: string, spec: string, name: string): string[] {
  if (spec.endsWith('.php')) {
    const beside = firstOf(index, [within(folderOf(from), spec.replace(/^\//, ''))])
    return beside.length > 0 ? beside : nearest(index, from, [spec.replace(/^[./]+/, '')])
  }
  const folder = spec.split('.').at(-1)
  if (!/^[A-Z]/.test(name)) return []
  if (!folder) return nearest(index, from, [`${name.replaceAll('_', '/')}.php`, `${name}.php`])
  return nearest(
    index,
    from,
    (spec.includes('.') ? [folder] : [folder, 'app', 'src']).map((one) => `${one}/${name}.php`),
  )
}

const RESOLVERS: Record<FlowLanguage, (index: PathIndex, from: string, spec: string, name: string) => string[]> = {
  javascript,
  python,
  go,
  java,
  ruby: (index, from, _spec, name) => nearest(index, from, [`${snakeCase(name)}.rb`]),
  rust,
  php,
}

/** The files in which `name` may be declared, for the module `spec`; an empty `spec` means the file's own surroundings. */
export function resolve(index: PathIndex, from: string, spec: string, name: string): string[] {
  const language = flowLanguageOf(from)
  return language ? RESOLVERS[language](index, from, spec, name) : []
}
