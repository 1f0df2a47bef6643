import { InputError } from '../types/input-error.js'
import { LANGUAGE_NAMES, type LanguageName } from '../types/language-names.js'
import { distinct } from '../types/lists.js'
import { folderOf, isInside, nameOf, relativeTo, upwardFrom, within } from '../types/paths.js'
import type { ProjectSettings, Settings } from '../types/settings.js'
import type { Language, Project, Tree } from './language.js'
import { LANGUAGES } from './table.js'

export interface KnownProject extends Project {
  /** Absent for a folder that has only override commands. */
  language?: Language
  /** Its entry under `projects` in the config file. */
  overrides: ProjectSettings
}

export const loneProject = (path: string, language?: Language, overrides: ProjectSettings = {}): KnownProject => ({
  path,
  workspace: path,
  dependsOn: [],
  language,
  overrides,
})

const TEST_FOLDER = /^(_*(tests?|specs?|fixtures?|mocks)_*|test[-_]?(data|fixtures?|cases|resources|projects))$/i
const FOREIGN_FOLDER = /(^|\/)(node_modules|bower_components|vendor|third[-_]party|site-packages)(\/|$)/
const ANY_HINT = new RegExp(LANGUAGE_NAMES.map((name) => LANGUAGES[name].hint.source).join('|'))

/** A manifest under a test folder is test data, unless a workspace lists it or it builds on a real project. */
function withoutFixtures(projects: readonly Project[], folder: string): Project[] {
  const paths = new Set(projects.map((project) => project.path))
  const looksLikeFixture = (path: string): boolean => {
    if (isInside(folder, path)) return false
    const inside = isInside(path, folder) ? relativeTo(folder, path) : path
    if (FOREIGN_FOLDER.test(inside)) return true
    if (
      inside
        .split('/')
        .slice(0, -1)
        .some((name) => TEST_FOLDER.test(name))
    )
      return true
    return TEST_FOLDER.test(nameOf(path)) && upwardFrom(folderOf(path)).some((above) => paths.has(above))
  }
  const isTestData = (path: string): boolean => /fixture|data|resources/i.test(path)
  return projects.filter(
    ({ path, workspace, dependsOn }) =>
      !looksLikeFixture(path) ||
      !looksLikeFixture(workspace) ||
      (!isTestData(path) && dependsOn.some((needed) => !looksLikeFixture(needed))),
  )
}

async function languageFor(name: LanguageName, tree: Tree): Promise<Language> {
  const language = await LANGUAGES[name].load()
  await language.prepare?.(tree)
  return language
}

async function markedProjects(name: LanguageName, candidates: readonly string[], tree: Tree, folder: string) {
  const hinted = candidates.filter((path) => LANGUAGES[name].hint.test(nameOf(path)))
  if (hinted.length === 0) return []
  const language = await languageFor(name, tree)
  const folders = new Set(hinted.filter((path) => language.isMarker(nameOf(path), path, tree)).map(folderOf))
  if (folders.size === 0) return []
  return withoutFixtures(language.projects([...folders], tree), folder).map(
    (project): KnownProject => ({ ...project, language, overrides: {} }),
  )
}

export const cleanFolder = (typed: string): string => within('.', typed.replaceAll('\\', '/'))

async function withOverrides(found: KnownProject[], configured: Settings['projects'], tree: Tree) {
  let projects = found
  for (const [typed, overrides] of Object.entries(configured)) {
    const path = cleanFolder(typed)
    if (path.startsWith('/') || isInside(path, '..'))
      throw new InputError(`projects.${typed}: must be a folder inside the repository.`)
    // The base's config may name a folder that this change deletes.
    if (tree.below(path).length === 0) continue
    const named = overrides.language && (await languageFor(overrides.language, tree))
    const here = projects.filter((project) => project.path === path && (!named || project.language === named))
    const needs = overrides.depends_on?.map(cleanFolder) ?? []
    projects = [
      ...projects.filter((project) => project.path !== path),
      ...(here.length > 0 ? here : [loneProject(path, named)]).map((project) => ({
        ...project,
        overrides,
        dependsOn: [...project.dependsOn, ...needs],
      })),
    ]
  }
  return projects
}

/** Whether the project lies in the checked folder, or the folder in it. */
export const touchesFolder = ({ path }: Project, folder: string): boolean =>
  isInside(path, folder) || isInside(folder, path)

/** Every project in the tree, by path. */
export async function discoverProjects(
  tree: Tree,
  settings: Pick<Settings, 'language' | 'projects'>,
  folder: string,
): Promise<KnownProject[]> {
  const candidates = tree.below('.').filter((path) => ANY_HINT.test(nameOf(path)))
  const only = settings.language
  const marked = await Promise.all(
    (only ? [only] : LANGUAGE_NAMES).map((name) => markedProjects(name, candidates, tree, folder)),
  )
  // A module with both Java and Kotlin has one build.
  const found = distinct(marked.flat(), ({ language, path }) => [language?.ecosystem, path])
  const projects = await withOverrides(found, settings.projects, tree)
  if (only && !projects.some((project) => touchesFolder(project, folder)))
    projects.push(loneProject(folder, await languageFor(only, tree)))
  return projects.sort((a, b) => (a.path < b.path ? -1 : a.path > b.path ? 1 : 0))
}
