// A Python project's TOML and INI files, as data.
import { parse } from 'smol-toml'
import { within } from '../../types/paths.js'
import { parseWith, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'

export type IniSection = Readonly<Record<string, string | undefined>>

export const tomlAt = perTree((tree: Tree, path: string): unknown => parseWith(parse, tree.text(path)))

export const pyproject = (tree: Tree, folder: string, ...keys: string[]): unknown =>
  valueAt(tomlAt(tree, within(folder, 'pyproject.toml')), ...keys)

/** Sections by heading. The INI packages on npm do not know Python's dialect, where a value goes on over indented lines. */
export function parseIni(text = ''): ReadonlyMap<string, IniSection> {
  const lines = text.split(/\r?\n/).filter((line) => !/^\s*([#;]|$)/.test(line))
  const sections = lines.join('\n').split(/^(?=\[)/m)
  return new Map(
    sections.map((section) => {
      const entries = [...section.matchAll(/^([\w.-]+)[ \t]*[=:](.*(?:\n[ \t].*)*)/gm)]
      return [
        /^\[(.*)\]/.exec(section)?.[1] ?? '',
        Object.fromEntries(entries.map(([, key, value]) => [key, value?.trim()])),
      ]
    }),
  )
}

export const iniAt = perTree((tree: Tree, path: string) => parseIni(tree.text(path)))

/** The items of a value, between commas or white space. */
export const iniList = (value = ''): string[] =>
  value
    .replace(/(^|\s)[#;].*/g, '')
    .split(/[\s,]+/)
    .filter(Boolean)

export const iniLines = (value = ''): string[] =>
  value
    .replace(/[ \t]*\\\r?\n\s*/g, ' ')
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean)

/** A requirement's name, as PyPI compares names. Empty for an option, a path or a URL. */
export const packageName = (requirement: string): string =>
  (/^\s*([A-Za-z0-9][\w.-]*)(?![\w.-]*[:/+])/.exec(requirement)?.[1] ?? '').toLowerCase().replace(/[-_.]+/g, '-')
