import type { LanguageName } from '../model/language-names.js'
import type { Language } from './language.js'

interface Row {
  /** A language is loaded only when a file's name matches this. Its `isMarker` has the last word. */
  hint: RegExp
  load(): Promise<Language>
}

const JVM = /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/

export const LANGUAGES: Record<LanguageName, Row> = {
  javascript: {
    hint: /^(package\.json|pnpm-workspace\.yaml)$/,
    load: async () => (await import('./javascript.js')).javascript,
  },
  python: {
    hint: /^(pyproject\.toml|requirements.*\.txt|setup\.(py|cfg)|Pipfile)$/,
    load: async () => (await import('./python.js')).python,
  },
  go: { hint: /^go\.(mod|work)$/, load: async () => (await import('./go.js')).go },
  rust: { hint: /^Cargo\.toml$/, load: async () => (await import('./rust.js')).rust },
  ruby: { hint: /^(Gemfile|gems\.rb)$|\.gemspec$/, load: async () => (await import('./ruby.js')).ruby },
  java: { hint: JVM, load: async () => (await import('./java.js')).java },
  php: { hint: /^composer\.json$/, load: async () => (await import('./php.js')).php },
  csharp: { hint: /\.(csproj|slnx?)$/, load: async () => (await import('./csharp.js')).csharp },
  kotlin: { hint: JVM, load: async () => (await import('./kotlin.js')).kotlin },
  swift: { hint: /^Package\.swift$/, load: async () => (await import('./swift.js')).swift },
}

export const allLanguages = (): Promise<Language[]> => Promise.all(Object.values(LANGUAGES).map((row) => row.load()))
