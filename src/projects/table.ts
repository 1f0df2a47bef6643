import type { LanguageName } from '../types/language-names.js'
import type { Language } from './language.js'

interface Row {
  /** A language is loaded only when a file's name matches this. Its `isMarker` has the last word. */
  hint: RegExp
  load(): Promise<Language>
}

const JVM = /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/

export const LANGUAGES: Record<LanguageName, Row> = {
  javascript: {
    hint: /^(package\.json|pnpm-workspace\.yaml|deno\.jsonc?)$/,
    load: async () => (await import('./javascript/language.js')).javascript,
  },
  python: {
    hint: /^(pyproject\.toml|requirements.*\.txt|setup\.(py|cfg)|Pipfile)$/,
    load: async () => (await import('./python/language.js')).python,
  },
  go: { hint: /^go\.(mod|work)$/, load: async () => (await import('./go/language.js')).go },
  rust: { hint: /^Cargo\.toml$/, load: async () => (await import('./rust/language.js')).rust },
  ruby: { hint: /^(Gemfile|gems\.rb)$|\.gemspec$/, load: async () => (await import('./ruby/language.js')).ruby },
  java: { hint: JVM, load: async () => (await import('./jvm/java.js')).java },
  php: { hint: /^composer\.json$/, load: async () => (await import('./php/language.js')).php },
  csharp: { hint: /\.(csproj|slnx?)$/, load: async () => (await import('./dotnet/language.js')).csharp },
  kotlin: { hint: JVM, load: async () => (await import('./jvm/kotlin.js')).kotlin },
  swift: { hint: /^Package\.swift$/, load: async () => (await import('./swift/language.js')).swift },
}

export const allLanguages = (): Promise<Language[]> => Promise.all(Object.values(LANGUAGES).map((row) => row.load()))
