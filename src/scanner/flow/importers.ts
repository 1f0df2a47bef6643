// Which files use a given one, judged from their text. Nothing is parsed.

import pLimit from 'p-limit'
import type { Snapshot } from '../../types/change.js'
import { folderOf, nameOf } from '../../types/paths.js'
import { escapeRegExp, type Search } from '../search.js'
import { extensionsOf, type FlowLanguage, flowLanguageOf } from './languages.js'
import { MAX_CHARACTERS } from './limits.js'
import { indexOf, nearest, type PathIndex, resolve } from './resolve.js'

const READ_AT_ONCE = 32

/** The word that any file which uses this one must contain. */
function wordFor(path: string, language: FlowLanguage): string {
  const stem = nameOf(path).replace(/\.\w+$/, '')
  if (language === 'ruby') return stem.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())
  if (language === 'java') return stem.replace(/Impl$|^Default/, '')
  if (language === 'php') return stem
  const isFolder = language === 'go' || /^(?:index|__init__|mod|lib)$/.test(stem)
  return isFolder ? nameOf(folderOf(path)) : stem
}

function pythonModules(text: string): string[] {
  return [...text.matchAll(/^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]{0,5000}\)|.*)/gm)].flatMap(
    ([, from, names = '']) => {
      const each = names.match(/[\w.]+/g) ?? []
      return from ? [from, ...each.map((name) => (from.endsWith('.') ? from + name : `${from}.${name}`))] : each
    },
  )
}

const quotedAfter =
  (pattern: RegExp) =>
  (text: string): string[] =>
    [...text.matchAll(pattern)].map((match) => match[1] ?? '')

const quotedImports = quotedAfter(/\b(?:from|import|require)[\s(]{0,20}['"]([^'"\n]{1,300})['"]/g)

/** Each gives the modules that a file's text names outright. */
const IMPORTS: Record<FlowLanguage, (text: string) => string[]> = {
  javascript: quotedImports,
  python: pythonModules,
  go: quotedAfter(/^(?:import |\t)(?:[\w.]+ )?"([^"\n]+)"/gm),
  java: quotedAfter(/^import (?:static )?([\w.]+);/gm),
  ruby: quotedAfter(/^[ \t]*require(?:_relative)?[ (]['"]([^'"\n]+)/gm),
  php: (text) => [
    ...quotedAfter(/^use ([\w\\]+)/gm)(text),
    ...quotedAfter(/\b(?:require|include)(?:_once)?\b[^;'"\n]{0,80}['"]([^'"\n]+)/g)(text),
  ],
  rust: (text) =>
    quotedAfter(/(?<!#\[cfg\(.{0,40}test.{0,40}\s{1,20}(?:pub )?)\bmod (\w+);/g)(text).map((name) => `self.${name}`),
}

export const importsIn = (path: string, text: string): string[] => IMPORTS[flowLanguageOf(path) ?? 'javascript'](text)

/** The files that an import names. */
export function importedFiles(index: PathIndex, from: string, spec: string): string[] {
  const language = flowLanguageOf(from)
  if (language === 'ruby') return nearest(index, from, [`${spec.replace(/^(?:\.+\/)+|\.rb$/g, '')}.rb`])
  if (language === 'java') return nearest(index, from, [`${spec.replaceAll('.', '/')}.java`])
  if (language === 'php' && !spec.includes('.'))
    return nearest(index, from, [`${spec.split('\\').slice(-2).join('/')}.php`])
  return resolve(index, from, spec, '')
}

export interface Importer {
  path: string
  text: string
  /** Those of the given files that it uses. */
  uses: string[]
}

/** In these languages, naming a class or a module is using it. */
const USED_BY_NAME = /^(?:java|ruby|rust|php)$/

/**
 * The files that use the given ones. With `names`, only those that mention one of them. With `outright`, only those
 * that import one, even where the language needs no import.
 */
export async function importersOf(
  snapshot: Snapshot,
  search: Search,
  paths: readonly string[],
  { names, outright = false }: { names?: readonly string[]; outright?: boolean } = {},
): Promise<Importer[]> {
  const index = await indexOf(snapshot)
  const importers: Importer[] = []
  for (const language of new Set(paths.flatMap((path) => flowLanguageOf(path) ?? []))) {
    const words = new Map(
      paths.filter((path) => flowLanguageOf(path) === language).map((path) => [path, wordFor(path, language)]),
    )
    const spellings = [...words].flatMap(([path, word]) =>
      language === 'ruby' ? [word, nameOf(path).slice(0, -3)] : word,
    )
    // A Go package's own files use it without naming it.
    const neighbours =
      language === 'go' && !outright
        ? [...words.keys()].flatMap((path) => index.byFolder.get(folderOf(path)) ?? [])
        : []
    const find = (some: readonly string[]): Promise<string[]> => search([...new Set(some)], extensionsOf(language))
    const [mentioning, naming] = await Promise.all([
      find(spellings),
      names && find(names).then((found) => new Set(found)),
    ])
    const candidates = [...new Set([...mentioning, ...neighbours])].filter(
      (path) => flowLanguageOf(path) === language && (naming?.has(path) ?? true),
    )
    const texts = await pLimit(READ_AT_ONCE).map(candidates, (path) => snapshot.text(path))
    for (const [at, path] of candidates.entries()) {
      const text = texts[at] ?? ''
      if (text.length > MAX_CHARACTERS) continue
      const byName = !outright && USED_BY_NAME.test(language)
      const specs = byName ? [] : [...(language === 'go' && !outright ? [''] : []), ...importsIn(path, text)]
      const imported = new Set(specs.flatMap((spec) => importedFiles(index, path, spec)))
      const uses = [...words].flatMap(([target, word]) =>
        target !== path &&
        (byName
          ? new RegExp(`\\b${escapeRegExp(word)}\\b`, language === 'ruby' ? 'i' : '').test(text)
          : imported.has(target))
          ? target
          : [],
      )
      if (uses.length > 0) importers.push({ path, text, uses })
    }
  }
  return importers
}

/** The files that may render a template: those that name it, and its Rails controller. */
export async function renderersOf(snapshot: Snapshot, search: Search, template: string): Promise<string[]> {
  const stem = nameOf(template).replace(/\..*/, '')
  const names = new RegExp(`(?:['"/.]|erb :)${escapeRegExp(stem)}\\b(?:\\.\\w+){0,2}(?:['",]|$)`, 'm')
  const renderers = (await indexOf(snapshot)).byName.get(`${nameOf(folderOf(template))}_controller.rb`) ?? []
  const languages: FlowLanguage[] = /\.erb$/.test(template)
    ? ['ruby']
    : /\.(?:twig|php)$/.test(template)
      ? ['php']
      : ['javascript', 'python', 'java']
  const naming: string[] = []
  for (const path of await search([stem], languages.flatMap(extensionsOf))) {
    const text = (await snapshot.text(path)) ?? ''
    if (names.test(text) && /render|template|erb|Mapping|view\(/i.test(text)) naming.push(path)
  }
  return [...renderers, ...naming]
}
