// Adding a language is its lowering, its table and one line here. Each is loaded when a file first needs it.
import { memoize } from '../../system/once.js'
import type { FlowLanguage } from './languages.js'
import type { Lower } from './lower/build.js'
import { compile, type LanguageTable, type Rules } from './rules/rule.js'

const PARTS: Record<FlowLanguage, () => Promise<[Lower, LanguageTable, FrontEnd['respell']?]>> = {
  javascript: async () => [
    (await import('./lower/javascript.js')).lowerJavaScript,
    (await import('./rules/javascript.js')).JAVASCRIPT,
  ],
  python: async () => [(await import('./lower/python.js')).lowerPython, (await import('./rules/python.js')).PYTHON],
  go: async () => [(await import('./lower/go.js')).lowerGo, (await import('./rules/go.js')).GO],
  java: async () => [(await import('./lower/java.js')).lowerJava, (await import('./rules/java.js')).JAVA],
  ruby: async () => [(await import('./lower/ruby.js')).lowerRuby, (await import('./rules/ruby.js')).RUBY],
  rust: async () => [
    (await import('./lower/rust.js')).lowerRust,
    (await import('./rules/rust.js')).RUST,
    (await import('./lower/rust-macros.js')).macrosAsCalls,
  ],
}

export interface FrontEnd {
  lower: Lower
  rules: Rules
  /** The text that the grammar is shown, where that differs. Nothing in it moves. */
  respell?(text: string): string
}

export const frontEndFor = memoize(async (language: FlowLanguage): Promise<FrontEnd> => {
  const [lower, table, respell] = await PARTS[language]()
  return { lower, respell, rules: compile(table) }
})
