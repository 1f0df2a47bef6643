// The repository's files, as far as the analysis has asked for them. The analysis is synchronous: it notes what it
// missed, and is run again once that has been read.
import pLimit from 'p-limit'
import type { Parser } from 'web-tree-sitter'
import { memoize, once } from '../../system/once.js'
import type { Snapshot } from '../../types/change.js'
import { folderOf, within } from '../../types/paths.js'
import { lineFinder } from '../line-index.js'
import { type FrontEnd, frontEndFor } from './front-ends.js'
import { parserFor } from './grammars.js'
import { type FlowLanguage, flowLanguageOf, type Grammar, grammarOf } from './languages.js'
import { MAX_CHARACTERS, PastLimit } from './limits.js'
import { parse } from './parse.js'
import { nearest, type PathIndex, resolve } from './resolve.js'
import type { Program, Unit } from './unit.js'

/** Reads a file without giving up the thread. Where there is one, few files are missed. */
export type TextNow = (path: string) => string | undefined

/** Files that an earlier analysis parsed and that are the same in this one, which adds its own. */
export type ParsedFiles = Map<string, Unit>

type ParsingFrontEnd = FrontEnd & { parser: Parser; language: FlowLanguage }

interface LoadedFile {
  text: string
  tools?: ParsingFrontEnd
  unit?: Unit | PastLimit
  declares?: Set<string>
}

/** About 100,000 lines. Past it, what was read is dropped, so that memory does not grow with the repository. */
const MAX_HELD_CHARACTERS = 5_000_000
/** What a parsed file holds whatever its length, as characters. */
const UNIT_OVERHEAD = 5000
const GO_DECLARATION =
  /^(?:func (?:\([^)]*\) )?|type |var |const |\t(?=\w+ +(?:[\w.*[\]]+ +)?(?:=|struct|interface)))(\w+)/gm

function makeUnit(path: string, text: string, { parser, lower, preprocess, rules, language }: ParsingFrontEnd): Unit {
  // The grammars end a line only at a line feed, so a comment would swallow the rest of a file with CR line ends.
  const shown = text.replace(/\r(?!\n)/g, '\n')
  const lowered = lower(parse(parser, text, preprocess?.(shown) ?? shown).root)
  const lines = once(() => lineFinder(text))
  const repeated = once(() => {
    const seen = new Set<string>()
    return new Set((text.match(/[\w$]+/g) ?? []).filter((word) => seen.has(word) || !seen.add(word)))
  })
  const answers = new Map<string, boolean>()
  return {
    path,
    text,
    language,
    conventions: rules,
    body: lowered.kind === 'block' ? lowered.body : [lowered],
    lineAt: (offset) => lines()(offset),
    isMentionedTwice: (name) => repeated().has(name.replace(/\W/g, '')),
    has(pattern) {
      if (!answers.has(pattern.source)) answers.set(pattern.source, pattern.test(text))
      return answers.get(pattern.source) === true
    },
  }
}

/** By grammar, or undefined for a file that has none. */
const loaded = new Map<Grammar | undefined, ParsingFrontEnd | undefined>([[undefined, undefined]])

async function loadToolsFor(path: string): Promise<void> {
  const [grammar, language] = [grammarOf(path), flowLanguageOf(path)]
  if (!grammar || !language || loaded.has(grammar)) return
  loaded.set(grammar, { ...(await frontEndFor(language)), parser: await parserFor(grammar), language })
}

export function newProgram(
  snapshot: Pick<Snapshot, 'text'>,
  index: PathIndex,
  textNow?: TextNow,
  parsed?: ParsedFiles,
): Program {
  const sources = new Map<string, LoadedFile>()
  const missed = new Set<string>()
  const found = new Map<string, Unit[]>()
  const reading = pLimit(16)
  let held = 0
  let resolved = memoize((key: string) => resolve(index, ...(key.split('\0') as [string, string, string])))

  function keep(path: string, text = ''): void {
    held += text.length / 10
    sources.set(path, { text: text.length > MAX_CHARACTERS ? '' : text, tools: loaded.get(grammarOf(path)) })
  }

  function known(path: string): LoadedFile | undefined {
    const earlier = sources.has(path) ? undefined : parsed?.get(path)
    if (earlier) keep(path, earlier.text)
    if (textNow && !program.entryOnly && !sources.has(path) && loaded.has(grammarOf(path))) keep(path, textNow(path))
    const source = program.entryOnly ? undefined : sources.get(path)
    if (!source && !program.complete) {
      if (!program.entryOnly) missed.add(path)
      program.misses++
    }
    return source
  }

  function unitOf(path: string, source: LoadedFile | undefined): Unit[] {
    if (source?.tools && !source.unit) {
      held += source.text.length + UNIT_OVERHEAD
      try {
        const earlier = parsed?.get(path)
        // A copy, because what a file's imports resolve to is remembered by its unit.
        source.unit = earlier ? { ...earlier } : makeUnit(path, source.text, source.tools)
        parsed?.set(path, source.unit)
      } catch (error) {
        if (!(error instanceof PastLimit)) throw error
        source.unit = error
      }
    }
    return source?.unit && !(source.unit instanceof PastLimit) ? [source.unit] : []
  }

  /** A Go package is a whole folder, of which only the files that declare the name are parsed. */
  function mayDeclare(path: string, source: LoadedFile, name: string): boolean {
    if (!path.endsWith('.go')) return true
    source.declares ??= new Set([...source.text.matchAll(GO_DECLARATION)].map((match) => match[1] ?? ''))
    return source.declares.has(name)
  }

  const implementers = memoize((key: string): string[] => {
    const [folder = '', name = ''] = key.split('\0')
    const near = [folder, within(folder, 'impl')].flatMap((one) => index.byFolder.get(one) ?? [])
    return [
      ...new Set([
        ...nearest(index, folder, [`${name}Impl.java`, `Default${name}.java`]),
        ...(near.length <= 60 ? near : []),
      ]),
    ]
  })

  const program: Program = {
    misses: 0,
    called: new Set(),
    entered: new Set(),
    unitsFor(from, spec, name) {
      const isByName = /^(?:java|ruby|php)$/.test(from.language) && !spec.endsWith('.php')
      const key = `${from.path}\0${spec}\0${isByName || from.language === 'go' ? name : ''}`
      const kept = program.entryOnly ? undefined : found.get(key)
      if (kept) return kept
      const units: Unit[] = []
      let isWhole = true
      for (const path of resolved(`${from.path}\0${spec}\0${isByName ? name : ''}`)) {
        if (path === from.path && spec === '') continue
        const source = known(path)
        isWhole &&= source !== undefined
        if (source && mayDeclare(path, source, name)) units.push(...unitOf(path, source))
      }
      if (isWhole) found.set(key, units)
      return units
    },
    implementersOf: (from, name) => {
      const declares = new RegExp(`\\b(?:implements|extends)\\b[^{;]{0,200}\\b${name.replace(/\W/g, '')}\\b`)
      return implementers(`${folderOf(from.path)}\0${name}`).flatMap((path) =>
        declares.test(known(path)?.text ?? '') ? unitOf(path, known(path)) : [],
      )
    },
    resource(from, endings) {
      const [path] = nearest(index, from.path, endings)
      const source = path ? known(path) : undefined
      return path && source ? { path, text: source.text } : undefined
    },
    async open(path, text) {
      await loadToolsFor(path)
      const source = sources.get(path) ?? { text, tools: loaded.get(grammarOf(path)) }
      sources.set(path, source)
      const [unit] = unitOf(path, source)
      if (!unit) throw source.unit
      return unit
    },
    async readMissed() {
      const paths = [...missed]
      missed.clear()
      const texts = await Promise.all(paths.map((path) => reading(() => snapshot.text(path))))
      for (const [at, path] of paths.entries()) {
        await loadToolsFor(path)
        keep(path, texts[at])
      }
    },
    startEntry() {
      program.called.clear()
      program.entered.clear()
      missed.clear()
      if (held < MAX_HELD_CHARACTERS) return
      held = 0
      sources.clear()
      found.clear()
      parsed?.clear()
      resolved = memoize((key: string) => resolve(index, ...(key.split('\0') as [string, string, string])))
    },
  }
  return program
}
