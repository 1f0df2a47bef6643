// Which scripts of which packages a call runs.
import { parse as parseJsonc } from 'jsonc-parser'
import picomatch from 'picomatch'
import { parseWith, stringsIn, tableOf, valueAt } from '../../projects/documents.js'
import { fileIn, manifestIn } from '../../projects/javascript/manifest.js'
import type { LanguageContext, Project, Tree } from '../../projects/language.js'
import { perTree } from '../../projects/remember.js'
import { isInside, nameOf, upwardFrom, within } from '../../types/paths.js'
import { namedBy, type ScriptCall } from './manager-calls.js'

export interface Target {
  project: Project
  script: string
}

export const membersOf = (root: string, { projects }: LanguageContext): Project[] =>
  projects.filter(({ path, workspace }) => workspace === root && path !== root)

/** The package whose scripts a command in this folder would run. */
export function packageAt(folder: string, { projects }: LanguageContext): Project | undefined {
  if (isInside(folder, '..') || folder.startsWith('/')) return undefined
  return upwardFrom(folder).flatMap((above) => projects.find(({ path }) => path === above) ?? [])[0]
}

/** The members that one filter names. A filter by what changed, such as `[main]`, may name any of them. */
function matching(filter: string, from: string, members: readonly Project[], tree: Tree): Project[] {
  const selector = filter.replace(/^\.\.\.\^?|\^?\.\.\.$/g, '').replace(/\[.*\]$/, '')
  if (selector === '' || selector.startsWith('tag:')) return [...members]
  const path = /^\{([^,]*)\}$/.exec(selector)?.[1] ?? (/^\.\.?(\/|$)/.test(selector) ? selector : undefined)
  const isMatch = picomatch(path === undefined ? selector : within(from, path), { dot: true })
  const found = new Set(
    members.filter((member) => {
      const { name = nameOf(member.path) } = manifestIn(tree, member.path)
      return (path === undefined ? [name, nameOf(name), member.path] : [member.path]).some((text) => isMatch(text))
    }),
  )
  // `name...` takes in its dependencies, and `...name` its dependents.
  const isLinked = (one: Project, other: Project): boolean =>
    (filter.endsWith('...') && one.dependsOn.includes(other.path)) ||
    (filter.startsWith('...') && other.dependsOn.includes(one.path))
  if (filter.includes('...'))
    for (const one of found) for (const other of members) if (isLinked(one, other)) found.add(other)
  return [...found]
}

function selected(filters: readonly string[], from: Project, context: LanguageContext): Project[] {
  const members = membersOf(from.workspace, context)
  const named = (some: readonly string[]): Set<Project> =>
    new Set(some.flatMap((filter) => matching(filter, from.path, members, context.tree)))
  const wanted = filters.filter((filter) => !filter.startsWith('!'))
  const excluded = named(filters.filter((filter) => /^!(?!tag:|.*\[)/.test(filter)).map((filter) => filter.slice(1)))
  return [...(wanted.length > 0 ? named(wanted) : members)].filter((member) => !excluded.has(member))
}

const turboTasksIn = perTree((tree, folder) => {
  const config = parseWith(
    parseJsonc,
    tree.text(fileIn(folder, 'turbo.json')) ?? tree.text(fileIn(folder, 'turbo.jsonc')),
  )
  return tableOf(valueAt(config, 'tasks') ?? valueAt(config, 'pipeline'))
})

/** The tasks after those of the same package that Turborepo runs first. `//#name` is a script of the root. */
function withTurboTasks(scripts: ScriptCall['scripts'], tasks: Record<string, unknown>): string[] {
  const all = new Set(
    scripts.flatMap((name) => (`//#${name}` in tasks ? [`//#${name}`, `${name}`] : `${name}`)).reverse(),
  )
  for (const name of all) for (const first of stringsIn(valueAt(tasks, name, 'dependsOn'))) all.add(first)
  return [...all].reverse()
}

export function targetsOf(call: ScriptCall, folder: string, context: LanguageContext): Target[] {
  const { tree } = context
  const from = packageAt(within(folder, call.folder ?? '.'), context)
  if (!from) return []
  const targets = (project: Project, scripts: ScriptCall['scripts']): Target[] =>
    scripts
      .flatMap((one) => namedBy(one, manifestIn(tree, project.path).scripts))
      .map((script) => ({ project, script }))
  if (!call.filters) return targets(from, call.scripts)
  const scripts = call.isTurbo ? withTurboTasks(call.scripts, turboTasksIn(tree, from.workspace)) : call.scripts
  const rootScripts = scripts.flatMap((script) => /^\/\/#(.*)/.exec(`${script}`)?.[1] ?? [])
  return [
    ...targets(packageAt(from.workspace, context) ?? from, rootScripts),
    ...selected(call.filters, from, context).flatMap((member) => targets(member, scripts)),
  ]
}
