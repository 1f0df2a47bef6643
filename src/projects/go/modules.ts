import { memoize } from '../../system/once.js'
import { upwardFrom, within } from '../../types/paths.js'
import type { Project, Tree } from '../language.js'

/** The words of each directive of that verb in a go.mod or go.work, whether it stands alone or in a block. */
export function directives(text: string | undefined, verb: string): string[][] {
  const found: string[][] = []
  let block: string | undefined
  for (const line of (text ?? '').split('\n')) {
    const tokens: string[] = line.match(/"[^"]*"|`[^`]*`|\/\/.*|[()]|(?:(?!\/\/)[^\s()])+/g) ?? []
    const words = tokens.filter((token) => !token.startsWith('//')).map((token) => token.replace(/^["`]|["`]$/g, ''))
    if (words.at(-1) === '(') block = words[0]
    else if (words[0] === ')') block = undefined
    else if (block === undefined && words[0] === verb) found.push(words.slice(1))
    else if (block === verb && words.length > 0) found.push(words)
  }
  return found
}

const directivesIn = (tree: Tree, folder: string, file: string, verb: string): string[][] =>
  directives(tree.text(within(folder, file)), verb)

export const modulePath = (folder: string, tree: Tree): string =>
  directivesIn(tree, folder, 'go.mod', 'module')[0]?.[0] ?? ''

const toFolder = (from: string, path = ''): string => within(from, path.replaceAll('\\', '/'))

/** The folder of the nearest go.work, which Go obeys whether or not it lists the module. */
export const nearestGoWork = (folder: string, tree: Tree): string | undefined =>
  upwardFrom(folder).find((above) => tree.has(within(above, 'go.work')))

export const goWorkMembers = (work: string, tree: Tree): string[] =>
  directivesIn(tree, work, 'go.work', 'use').map(([path]) => toFolder(work, path))

const replacements = (folder: string, file: string, tree: Tree): [module: string, folder: string][] =>
  directivesIn(tree, folder, file, 'replace').flatMap((words) => {
    const target = words[words.indexOf('=>') + 1] ?? ''
    return /^\.\.?([\\/]|$)/.test(target) ? [[words[0] ?? '', toFolder(folder, target)]] : []
  })

/** In a go.work, a module may import its sibling without requiring it, so the sources are the only record. */
function imported(folder: string, modules: ReadonlyMap<string, string>, marked: Set<string>, tree: Tree): string[] {
  const isOwn = (path: string): boolean => upwardFrom(path).find((above) => marked.has(above)) === folder
  const sources = tree
    .below(folder)
    .filter((path) => path.endsWith('.go') && !/(^|\/)vendor\//.test(path) && isOwn(path))
  const imports = new Set(
    sources.flatMap((path) => {
      const header = (tree.text(path) ?? '').split(/^(?:func|type|var|const)\b/m, 1)[0] ?? ''
      return [...header.matchAll(/"([\w.~-][\w.~/-]*)"/g)].map(([, name = '']) => name)
    }),
  )
  return [...imports].flatMap((name) => upwardFrom(name).find((prefix) => modules.has(prefix)) ?? [])
}

export function goProjects(folders: readonly string[], tree: Tree): Project[] {
  const marked = new Set(folders)
  const workspaceOf = memoize((work: string) => {
    const members = goWorkMembers(work, tree)
    const named = members.map((member) => [modulePath(member, tree), member] as const)
    return { members: new Set(members), modules: new Map([...named, ...replacements(work, 'go.work', tree)]) }
  })
  return folders.map((path) => {
    const needs = replacements(path, 'go.mod', tree).map(([, folder]) => folder)
    const work = nearestGoWork(path, tree)
    const joined = work !== undefined && workspaceOf(work).members.has(path)
    if (joined) {
      const { modules } = workspaceOf(work)
      const required = directivesIn(tree, path, 'go.mod', 'require').map(([name = '']) => name)
      needs.push(...[...required, ...imported(path, modules, marked, tree)].flatMap((name) => modules.get(name) ?? []))
    }
    const dependsOn = [...new Set(needs)].filter((folder) => folder !== path && marked.has(folder))
    return { path, workspace: joined ? work : path, dependsOn }
  })
}
