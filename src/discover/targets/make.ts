// What a call of make would run.
import { orNothing } from '../../system/files.js'
import { quote } from '../../system/shell.js'
import { splitArguments, valuesOf } from '../../tools/flags.js'
import { within } from '../../types/paths.js'
import { expand, isDynamic, literal, type MakeVariable, stemOf } from './make-expand.js'
import { assign, type MakeScope, parseMakefile, type Rule } from './makefile.js'
import type { TargetCall, TargetLine, TargetReader } from './target-reader.js'

const BUILT_IN = {
  MAKE: 'make',
  RM: 'rm -f',
  CC: 'cc',
  CXX: 'g++',
  CURDIR: '$PWD',
  PWD: '$PWD',
  HOME: '$HOME',
  PATH: '$PATH',
}
const VALUED = /^(-[Cf]|--(directory|file|makefile))$/
const HARMLESS = /^(-[Bksw]+|-j\d*|--(jobs|keep-going|silent|quiet|always-make|(no-)?print-directory))$/
const MAX_TARGETS = 1000

const literals = (values: Readonly<Record<string, string>>): [string, MakeVariable][] =>
  Object.entries(values).map(([name, value]) => [name, literal(value)])

/** The target's own rule, or else the first pattern rule that fits it. */
function ruleFor(target: string, rules: ReadonlyMap<string, Rule>): (Rule & { stem: string }) | undefined {
  const own = rules.get(target)
  if (own) return { ...own, stem: '' }
  for (const [pattern, rule] of rules) {
    const stem = pattern.includes('%') ? stemOf(pattern, target) : undefined
    if (stem) return { ...rule, stem, prerequisites: rule.prerequisites.map((one) => one.replace('%', () => stem)) }
  }
  return undefined
}

/** A value that a command or the machine decides cannot be handed on as plain text. */
function exportedBy({ variables, exported }: MakeScope): Record<string, string> {
  const names = exported.has('*') ? [...variables.keys()].filter((name) => !(name in BUILT_IN)) : [...exported]
  const values = names.map((name) => [name, orNothing(() => expand(`$(${name})`, variables))] as const)
  return Object.fromEntries(
    values.flatMap(([name, value]) => (/^\w+$/.test(name) && value && !isDynamic(value) ? [[name, value]] : [])),
  )
}

/** Each line runs in a shell of its own. `@` only silences it, and `-` lets it fail. */
export const scriptsOf = (recipe: string): string[] =>
  recipe.split(/(?<!\\)\n/).flatMap((line) => {
    const [, marks = '', command = ''] = /^([\s@+-]*)(.*)$/s.exec(line.replace(/[ \t]*\\\n\s*/g, ' ')) ?? []
    if (command === '' || command.startsWith('#')) return []
    return marks.includes('-') ? `${command.trim()} || true` : command.trim()
  })

function read({ args, folder: from, env, tree }: TargetCall): TargetLine[] | undefined {
  const parsed = splitArguments(args, (flag) => VALUED.test(flag))
  if (!parsed.flags.every(([flag]) => VALUED.test(flag) || HARMLESS.test(flag))) return undefined
  const given = (...flags: string[]): string[] => flags.flatMap((flag) => valuesOf(parsed, flag))
  const folder = given('-C', '--directory').reduce(within, from)
  const files = given('-f', '--file', '--makefile')
  const textOf = (path: string): string | undefined => tree.text(within(folder, path))
  const text = (files.length > 0 ? files : ['GNUmakefile', 'makefile', 'Makefile'])
    .map(textOf)
    .find((one) => one !== undefined)
  if (text === undefined || files.length > 1) return undefined

  const settings = parsed.paths.filter((word) => word.includes('='))
  const overrides = Object.fromEntries(settings.map((word) => word.split(/:?=(.*)/s, 2)))
  const top: MakeScope = {
    variables: new Map(literals({ ...BUILT_IN, MAKEFILE_LIST: files[0] ?? 'Makefile', ...env, ...overrides })),
    exported: new Set([...Object.keys(env), ...Object.keys(overrides)]),
    fixed: new Set(Object.keys(overrides)),
  }
  const rules = parseMakefile(text, top, textOf)
  // A number is the count of `-j 4`.
  const goals = parsed.paths.filter((word) => !word.includes('=') && !/^\d+$/.test(word))
  const first = [...rules.keys()].find((target) => !/^\.|%/.test(target)) ?? ''
  if (goals.length === 0) goals.push(expand('$(.DEFAULT_GOAL)', top.variables) || first)
  if (!goals.every((goal) => ruleFor(goal, rules))) return undefined

  const done = new Set<string>()
  function linesOf(target: string, outer: MakeScope): TargetLine[] {
    const rule = ruleFor(target, rules)
    const isPhony = rules.get('.PHONY')?.prerequisites.includes(target)
    // A committed file is taken to be up to date, unless it is asked for by name.
    if (!rule || done.has(target) || (!isPhony && !goals.includes(target) && tree.has(within(folder, target))))
      return []
    if (done.add(target).size > MAX_TARGETS) throw new Error('too many targets')
    const scope = { ...outer, variables: new Map(outer.variables), exported: new Set(outer.exported) }
    for (const line of rule.assignments) assign(line, scope)

    const { prerequisites, stem, recipe, isUnknown } = rule
    const automatic = { '@': target, '<': prerequisites[0] ?? '', '^': prerequisites.join(' '), '*': stem }
    const variables = new Map([...scope.variables, ...literals(automatic)])
    const scripts = isUnknown ? undefined : orNothing(() => scriptsOf(expand(recipe.join('\n'), variables)))
    if (!scripts) {
      const words = ['make', ...files.flatMap((file) => ['-f', file]), target, ...settings]
      return [{ script: words.map((word) => quote(word, 'linux')).join(' '), folder, env, target }]
    }
    const own = rules.has('.ONESHELL') && scripts.length > 0 ? [scripts.join('\n')] : scripts
    const exported = { ...env, ...exportedBy(scope) }
    return [
      ...prerequisites.flatMap((needed) => linesOf(needed, scope)),
      ...own.map((script) => ({ script, folder, env: exported, target })),
    ]
  }
  return goals.flatMap((goal) => linesOf(goal, top))
}

export const readMake: TargetReader = (call) => orNothing(() => read(call))
