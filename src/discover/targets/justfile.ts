// Reads a justfile's variables and recipes, and the simple expressions in them. Any other expression throws.

interface Recipe {
  /** `fallback` is an expression. A variadic one takes all the arguments that are left. */
  parameters: { name: string; fallback?: string; isVariadic: boolean; isExported: boolean }[]
  /** Each is a name, then expressions for its arguments. Those after `&&` run after the body. */
  before: string[][]
  after: string[][]
  body: string[]
  attributes: string
}

export interface Justfile {
  /** Their expressions, by name. */
  variables: Map<string, string>
  exported: Set<string>
  settings: Map<string, string>
  recipes: Map<string, Recipe>
  aliases: Map<string, string>
}

const MAX_LINES = 20_000
const STRING = String.raw`"(?:\\.|[^"\\])*"|'[^']*'|${'`[^`]*`'}`
const TOKEN = new RegExp(String.raw`${STRING}|&&|[\w-]+|#.*|\S`, 'g')
const PARAMETER = new RegExp(String.raw`([*+]?)(\$?)([\w-]+)(?:\s*=\s*(${STRING}|\([^)]*\)|[\w-]+))?`, 'g')
const HEADER = new RegExp(String.raw`^@?([A-Za-z_][\w-]*)((?:${STRING}|[^:"'${'`'}])*):(?!=)(.*)$`)

const tokensOf = (text: string): string[] =>
  (text.match(TOKEN) ?? ([] as string[])).filter((token) => !token.startsWith('#'))

/** Strings, commands in backticks, names, `+`, `/`, and a variable of the environment with its default. */
export function evaluate(
  expression: string,
  variable: (name: string) => string,
  env: Readonly<Record<string, string>>,
): string {
  const tokens = tokensOf(expression)
  function term(): string {
    const token = tokens.shift() ?? ''
    if (/^'.*'$/s.test(token)) return token.slice(1, -1)
    if (/^".*"$/s.test(token)) return JSON.parse(token)
    if (/^`.+`$/s.test(token)) return `$(${token.slice(1, -1)})`
    if (token !== '(' && tokens[0] !== '(') return variable(token)
    if (token !== '(') tokens.shift()
    const values = [sum()]
    while (tokens.shift() === ',') values.push(sum())
    const [first = '', fallback] = values
    if (token === '(') return first
    if (/^env(_var(_or_default)?)?$/.test(token)) return env[first] ?? fallback ?? `\${${first}}`
    throw new Error(`${token} is not supported`)
  }
  function sum(): string {
    let value = term()
    while (tokens[0] === '+' || tokens[0] === '/') value += (tokens.shift() === '/' ? '/' : '') + term()
    return value
  }
  const value = sum()
  if (tokens.length > 0) throw new Error(`${expression} is not supported`)
  return value
}

function dependenciesIn(tokens: readonly string[]): string[][] {
  const found: string[][] = []
  let isOpen = false
  for (const token of tokens) {
    if (token === '(' || token === ')') isOpen = token === '('
    if (token === '(') found.push([])
    else if (isOpen) found.at(-1)?.push(token)
    else if (token !== ')') found.push([token])
  }
  return found
}

function recipeOf(parameters: string, dependencies: string, attributes: string): Recipe {
  const tokens = tokensOf(dependencies)
  const split = tokens.includes('&&') ? tokens.indexOf('&&') : tokens.length
  return {
    parameters: [...parameters.matchAll(PARAMETER)].map(([, many, dollar, name = '', fallback]) => ({
      name,
      fallback: fallback ?? (many === '*' ? "''" : undefined),
      isVariadic: many !== '',
      isExported: dollar !== '',
    })),
    before: dependenciesIn(tokens.slice(0, split)),
    after: dependenciesIn(tokens.slice(split + 1)),
    body: [],
    attributes,
  }
}

/** Of several recipes with one name, the one for Linux is read. `read` gives the text of a file that it imports. */
export function parseJustfile(text: string, read: (path: string) => string | undefined): Justfile {
  const file: Justfile = {
    variables: new Map(),
    exported: new Set(),
    settings: new Map(),
    recipes: new Map(),
    aliases: new Map(),
  }
  const lines = text.split(/\r?\n/)
  let attributes = ''
  let recipe: Recipe | undefined
  for (const line of lines) {
    if (lines.length > MAX_LINES) throw new Error('the justfile is too long')
    if (/^(\s|$)/.test(line)) {
      recipe?.body.push(line.trim())
      continue
    }
    recipe = undefined
    const [, keyword, name = '', value = ''] = /^(?:(export|alias|set)\s+)?([\w-]+)\s*(?::=\s*(.*))?$/.exec(line) ?? []
    const [, header, parameters = '', dependencies = ''] = HEADER.exec(line) ?? []
    const imported = /^import\??\s+["'](.+)["']/.exec(line)?.[1]
    if (line.startsWith('[')) attributes += line
    else if (imported) lines.push(...(read(imported) ?? '').split(/\r?\n/))
    else if (keyword === 'set') file.settings.set(name, value || 'true')
    else if (keyword === 'alias') file.aliases.set(name, value.trim())
    else if (value) {
      file.variables.set(name, value)
      if (keyword) file.exported.add(name)
    } else if (header) {
      recipe = recipeOf(parameters, dependencies, attributes)
      const isForOthers = /\b(windows|macos)\b(?!['"])/.test(attributes) && !/\b(linux|unix)\b/.test(attributes)
      if (!isForOthers) file.recipes.set(header, recipe)
    }
    if (!/^[[#]/.test(line)) attributes = ''
  }
  return file
}
