/** TypeScript projects are `javascript`. */
export const LANGUAGE_NAMES = [
  'javascript',
  'python',
  'go',
  'rust',
  'ruby',
  'java',
  'php',
  'csharp',
  'kotlin',
  'swift',
] as const
export type LanguageName = (typeof LANGUAGE_NAMES)[number]

export const LANGUAGE_ALIASES: Readonly<Record<string, LanguageName>> = {
  typescript: 'javascript',
  js: 'javascript',
  ts: 'javascript',
  py: 'python',
  golang: 'go',
  rs: 'rust',
  rb: 'ruby',
}
