// Adding a language is its lowering, its table and one line here. Each is loaded when a file first needs it.
import { memoize } from '../../system/once.js'
import type { Rules } from './engine/run.js'
import type { FlowLanguage } from './languages.js'
import type { Lower } from './lower/build.js'
import { compile, type LanguageTable } from './rules/rule.js'
import type { Conventions } from './unit.js'

const PARTS: Record<FlowLanguage, () => Promise<[Lower, LanguageTable, FrontEnd['preprocess']?]>> = {
  javascript: async () => [
    (await import('./lower/javascript.js')).lowerJavaScript,
    (await import('./tables/javascript.js')).JAVASCRIPT,
  ],
  python: async () => [(await import('./lower/python.js')).lowerPython, (await import('./tables/python.js')).PYTHON],
  go: async () => [(await import('./lower/go.js')).lowerGo, (await import('./tables/go.js')).GO],
  java: async () => [(await import('./lower/java.js')).lowerJava, (await import('./tables/java.js')).JAVA],
  ruby: async () => [(await import('./lower/ruby.js')).lowerRuby, (await import('./tables/ruby.js')).RUBY],
  php: async () => [(await import('./lower/php.js')).lowerPhp, (await import('./tables/php.js')).PHP],
  rust: async () => [
    (await import('./lower/rust.js')).lowerRust,
    (await import('./tables/rust.js')).RUST,
    (await import('./lower/rust-macros.js')).macrosAsCalls,
  ],
}

export interface FrontEnd {
  lower: Lower
  rules: Rules & Conventions
  /** Rewrites the text before it is parsed. Every offset stays the same. */
  preprocess?(text: string): string
}

export const frontEndFor = memoize(async (language: FlowLanguage): Promise<FrontEnd> => {
  const [lower, table, preprocess] = await PARTS[language]()
  return { lower, preprocess, rules: compile(table) }
})
