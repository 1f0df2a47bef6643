// What a call of just would run.
import { orNothing } from '../../system/files.js'
import { quote } from '../../system/shell.js'
import { upwardFrom, within } from '../../types/paths.js'
import { evaluate, parseJustfile } from './justfile.js'
import { scriptsOf } from './make.js'
import type { TargetCall, TargetLine, TargetReader } from './target-reader.js'

const MAX_STEPS = 2000
const MAX_LENGTH = 100_000

function read({ args, folder: from, env, tree }: TargetCall): TargetLine[] | undefined {
  const nameIn = (folder: string): string | undefined =>
    tree.namesIn(folder).find((name) => /^\.?justfile$/i.test(name))
  const home = upwardFrom(from).find(nameIn)
  if (home === undefined || args[0]?.startsWith('-')) return undefined
  const textOf = (path = ''): string | undefined => tree.text(within(home, path))
  const { variables, exported, settings, recipes, aliases } = parseJustfile(textOf(nameIn(home)) ?? '', textOf)

  const words = [...args]
  const assignments: string[] = []
  while (/^[\w-]+=/.test(words[0] ?? '')) assignments.push(words.shift() ?? '')
  const overrides = new Map(assignments.map((word) => word.split(/=(.*)/s, 2) as [string, string]))
  let steps = 0
  function variable(name: string): string {
    const expression = variables.get(name)
    if (expression === undefined || ++steps > MAX_STEPS) throw new Error(`${name} is not known`)
    const value = overrides.get(name) ?? evaluate(expression, variable, env)
    if (value.length > MAX_LENGTH) throw new Error(`${name} is too long`)
    return value
  }

  const done = new Set<string>()
  function linesOf(target: string, values: readonly string[]): TargetLine[] {
    const recipe = recipes.get(target)
    if (!recipe || ++steps > MAX_STEPS) throw new Error(`there is no recipe ${target}`)
    const call = ['just', ...assignments, target, ...values].map((word) => quote(word, 'linux')).join(' ')
    if (done.has(call)) return []
    done.add(call)

    const readWhole = (): TargetLine[] | undefined => {
      const { parameters, attributes, before, after } = recipe
      const body = recipe.body.join('\n').trim()
      // A recipe may be one script in any language, or get its arguments as `$1`.
      if (body.startsWith('#!') || /\bscript\b/.test(attributes) || /\$\{?[\d@]/.test(body)) return undefined
      const own = new Map<string, string>()
      const lookUp = (name: string): string => own.get(name) ?? variable(name)
      const valueFor = (expression = ''): string => evaluate(expression, lookUp, env)
      for (const [index, { name, fallback, isVariadic }] of parameters.entries())
        own.set(
          name,
          index < values.length
            ? values.slice(index, isVariadic ? undefined : index + 1).join(' ')
            : valueFor(fallback),
        )

      const names =
        settings.get('export') === 'true'
          ? [...variables.keys(), ...own.keys()]
          : [...exported, ...parameters.filter(({ isExported }) => isExported).map(({ name }) => name)]
      const plain = names.map((name) => [name, lookUp(name)] as const).filter(([, value]) => !value.includes('$'))
      const moves = [
        settings.get('working-directory'),
        /working-directory\s*[(:]\s*('[^']*'|"[^"]*")/.exec(attributes)?.[1],
      ]
      const folder = /\bno-cd\b/.test(attributes)
        ? from
        : moves.flatMap((one) => (one ? [valueFor(one)] : [])).reduce(within, home ?? from)
      const scripts = scriptsOf(
        body.replace(/\{\{\{\{|\{\{(.*?)\}\}/g, (_, inner) => (inner === undefined ? '{{' : valueFor(inner))),
      )
      const follow = (needed: readonly string[][]): TargetLine[] =>
        needed.flatMap(([name = '', ...given]) => linesOf(name, given.map(valueFor)))
      return [
        ...follow(before),
        ...scripts.map((script) => ({ script, folder, env: { ...env, ...Object.fromEntries(plain) }, target })),
        ...follow(after),
      ]
    }
    return orNothing(readWhole) ?? [{ script: call, folder: from, env, target }]
  }

  const marked = [...recipes].find(([, { attributes }]) => /[[ ]default[\],]/.test(attributes))
  if (words.length === 0) words.push((marked ?? [...recipes][0])?.[0] ?? '')
  const lines: TargetLine[] = []
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const target = aliases.get(word) ?? word
    const parameters = recipes.get(target)?.parameters ?? []
    lines.push(...linesOf(target, words.splice(0, parameters.at(-1)?.isVariadic ? words.length : parameters.length)))
  }
  return lines
}

export const readJust: TargetReader = (call) => orNothing(() => read(call))
