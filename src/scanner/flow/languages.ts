import { extensionOf } from '../../types/paths.js'

export type FlowLanguage = 'javascript' | 'python' | 'go' | 'java' | 'ruby' | 'rust' | 'php'
export type Grammar = FlowLanguage | 'typescript' | 'tsx'

const GRAMMARS: Record<string, Grammar> = {
  '.js': 'javascript',
  '.jsx': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.ts': 'typescript',
  '.mts': 'typescript',
  '.cts': 'typescript',
  '.tsx': 'tsx',
  '.py': 'python',
  '.pyw': 'python',
  '.go': 'go',
  '.java': 'java',
  '.rb': 'ruby',
  '.rake': 'ruby',
  '.ru': 'ruby',
  '.rs': 'rust',
  '.php': 'php',
  '.phtml': 'php',
}

export const grammarOf = (path: string): Grammar | undefined => GRAMMARS[extensionOf(path)]

export function flowLanguageOf(path: string): FlowLanguage | undefined {
  const grammar = grammarOf(path)
  return grammar === 'typescript' || grammar === 'tsx' ? 'javascript' : grammar
}

export const extensionsOf = (language: FlowLanguage): string[] =>
  Object.keys(GRAMMARS).filter((extension) => flowLanguageOf(`a${extension}`) === language)

export const hasFlowRules = (path: string): boolean => grammarOf(path) !== undefined

export const isTemplate = (path: string): boolean =>
  /\.(?:html?|jinja2?|j2|njk|ejs|hbs|handlebars|mustache|pug|jade|erb|haml|slim|twig|blade\.php|jspf?|tag|ftl|vm|tmpl|tpl|gohtml|liquid)$/.test(
    path,
  )
