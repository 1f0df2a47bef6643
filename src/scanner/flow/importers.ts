import type { Snapshot } from '../../types/change.js'
import { folderOf, nameOf } from '../../types/paths.js'
import { type FlowLanguage, flowLanguageOf, isTemplate } from './languages.js'
import { MAX_CHARACTERS } from './limits.js'
import { rawOutputs } from './raw-outputs.js'
import { indexPaths, type PathIndex, resolve } from './resolve.js'

const READ_AT_ONCE = 32

/** The word that any file which uses this one must contain. */
function wordFor(path: string, language: FlowLanguage): string {
  const stem = nameOf(path).replace(/\.\w+$/, '')
  if (language === 'ruby') return stem.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())
  if (language === 'java') return stem.replace(/Impl$|^Default/, '')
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

/** For the languages whose imports name a file or folder. In the others, naming the class or module is using it. */
const IMPORTS: Partial<Record<FlowLanguage, (text: string) => string[]>> = {
  javascript: quotedAfter(/\b(?:from|import|require)[\s(]{0,20}['"]([^'"\n]{1,300})['"]/g),
  python: pythonModules,
  go: (text) => ['', ...quotedAfter(/^(?:import |\t)(?:[\w.]+ )?"([^"\n]+)"/gm)(text)],
}

function uses(index: PathIndex, path: string, text: string, targets: ReadonlySet<string>, words: RegExp): boolean {
  const specsOf = IMPORTS[flowLanguageOf(path) as FlowLanguage]
  if (!specsOf) return words.test(text)
  return specsOf(text).some((spec) => resolve(index, path, spec, '').some((found) => targets.has(found)))
}

/** The files that may render a template which prints something raw: those that name it, and its Rails controller. */
async function renderersOf(snapshot: Snapshot, template: string): Promise<string[]> {
  const source = (await snapshot.text(template)) ?? ''
  if (![true, false].some((escapes) => rawOutputs(template, source, escapes).length > 0)) return []
  const stem = nameOf(template).replace(/\..*/, '').replace(/\W/g, '\\$&')
  const names = new RegExp(`(?:['"/]|erb :)${stem}\\b(?:\\.\\w+)?(?:['",]|$)`, 'm')
  const controller = `${nameOf(folderOf(template))}_controller.rb`
  const renderers: string[] = []
  for (const path of (await snapshot.paths()).filter(flowLanguageOf)) {
    const text = (await snapshot.text(path)) ?? ''
    if (nameOf(path) === controller || (names.test(text) && /render|template|erb|Mapping/i.test(text)))
      renderers.push(path)
  }
  return renderers
}

/** The files that import the given ones, or that can call into them without an import. Nothing is parsed. */
export async function importersOf(snapshot: Snapshot, paths: readonly string[]): Promise<string[]> {
  const targets = new Set(paths.filter(flowLanguageOf))
  const importers: string[] = []
  for (const template of paths.filter(isTemplate)) importers.push(...(await renderersOf(snapshot, template)))
  if (targets.size === 0) return [...new Set(importers)]
  const index = indexPaths(await snapshot.paths())
  for (const language of new Set([...targets].map(flowLanguageOf))) {
    const names = [...targets].flatMap((path) =>
      language && flowLanguageOf(path) === language ? wordFor(path, language).replace(/\W/g, '\\$&') : [],
    )
    const words = new RegExp(`\\b(?:${names.join('|')})\\b`, language === 'ruby' ? 'i' : '')
    const others = [...index.all].filter((path) => flowLanguageOf(path) === language && !targets.has(path))
    for (let at = 0; at < others.length; at += READ_AT_ONCE) {
      const batch = others.slice(at, at + READ_AT_ONCE)
      const texts = await Promise.all(batch.map((path) => snapshot.text(path)))
      for (const [position, path] of batch.entries()) {
        const text = texts[position]
        if (text && text.length <= MAX_CHARACTERS && uses(index, path, text, targets, words)) importers.push(path)
      }
    }
  }
  return [...new Set(importers)].sort()
}
