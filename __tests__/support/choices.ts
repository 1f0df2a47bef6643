// What a language chooses for some files, without running anything.
import type { Choice, Language } from '../../src/projects/language.js'
import { treeOf } from '../../src/projects/tree.js'
import { folderOf, nameOf } from '../../src/types/paths.js'
import { tempFolder } from './repo.js'
import './toolchains.js'

export const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`

export async function planned(language: Language, files: Record<string, string>, root = tempFolder()) {
  const paths = Object.keys(files)
  const tree = treeOf(root, paths, (path) => files[path])
  await language.prepare?.(tree)
  const folders = new Set(paths.filter((path) => language.isMarker(nameOf(path), path, tree)).map(folderOf))
  const projects = language.projects([...folders], tree)
  const context = { tree, projects, environments: `${root}-environments` }
  const project = (path: string) => {
    const found = projects.find((one) => one.path === path)
    if (!found) throw new Error(`${path} is no project`)
    return found
  }
  return {
    projects,
    choose: (path = '.') => language.choose(project(path), context),
    install: (path = '.') => language.install?.(project(path), context),
    isUnbuilt: (path = '.') => language.isUnbuilt?.(project(path), context),
  }
}

export const steps = (choice: Choice) => ('skip' in choice ? [] : choice)

/** Each step as `tool in folder`. */
export const tools = (choice: Choice) => steps(choice).map(({ tool, folder }) => `${tool.name} in ${folder}`)

/** Each step's arguments for the file `F` and the report `R`. */
export const argumentsOf = (choice: Choice, cwd = '/') =>
  steps(choice).map(({ tool }) => [tool.check({ files: ['F'], cwd, report: 'R', started: 0 })].flat().join(' '))

/** Those of these files that the first step would be given. */
export function taken(choice: Choice, ...files: string[]) {
  const understands = steps(choice)[0]?.tool.understands
  return files.filter((file) => typeof understands === 'function' && understands(file))
}
