// Which files a formatter or linter would get from the project's own script.
import picomatch from 'picomatch'
import { once } from '../../system/once.js'
import { type Arguments, valuesOf } from '../../tools/flags.js'
import { extensionOf, isInside, upwardFrom, within } from '../../types/paths.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { configIn } from './config-files.js'
import { fileIn } from './manifest.js'

/** Whether a file lies in what these path arguments name. With none, that is the whole folder. */
export function limitTo(folder: string, paths: readonly string[]): (file: string) => boolean {
  const compile = (globs: readonly string[]): ((file: string) => boolean) => {
    const full = globs.map((glob) => within(folder, glob.replaceAll('\\', '/')))
    const matches = once(() =>
      picomatch(
        full.flatMap((glob) => [glob, `${glob}/**`]),
        { dot: true },
      ),
    )
    return (file) => full.some((path) => isInside(file, path)) || matches()(file)
  }
  const named = paths.filter((path) => !path.startsWith('!'))
  const included = compile(named.length > 0 ? named : ['.'])
  const excluded = compile(paths.filter((path) => path.startsWith('!')).map((path) => path.slice(1)))
  return (file) => included(file) && !excluded(file)
}

/** Whether these path arguments can name a file of the project. */
export const reaches = (folder: string, paths: readonly string[], project: string): boolean =>
  paths.length === 0 ||
  paths.some((path) => {
    const base = within(folder, picomatch.scan(path).base || '.')
    return !path.startsWith('!') && (isInside(project, base) || isInside(base, project))
  })

const SCRIPTS = ['.js', '.mjs', '.cjs', '.jsx']
const TYPED = ['.ts', '.tsx', '.mts', '.cts']
const COMPONENTS = ['.vue', '.svelte', '.astro']
const PLUGGED = ['.json', '.jsonc', '.md', '.mdx', '.css', '.html', '.yml', '.yaml', '.graphql', '.toml']

const extensionsIn = perTree((tree: Tree, folder: string): readonly string[] => {
  const textOf = (kind: 'eslint' | 'eslintrc'): string[] =>
    upwardFrom(folder).flatMap((above) => {
      const config = configIn(tree, above, kind)
      return config ? [tree.text(config) ?? ''] : []
    })
  const [flat] = textOf('eslint')
  // A flat config declines the files that it has no rules for, so too many only cost a start.
  if (flat !== undefined) {
    const named = (extension: string): boolean => new RegExp(String.raw`(\*\.|[{,])${extension.slice(1)}\b`).test(flat)
    return [
      ...SCRIPTS,
      ...TYPED,
      ...COMPONENTS,
      ...PLUGGED.filter((one) => named(one) || (one === '.md' && /markdown/.test(flat))),
    ]
  }
  // With an eslintrc, any file that is named is parsed as JavaScript.
  const legacy = textOf('eslintrc').join('\n')
  const typed =
    /typescript|\.tsx?\b/.test(legacy) ||
    (/next|react-app|expo/.test(legacy) && tree.has(fileIn(folder, 'tsconfig.json')))
  return [...SCRIPTS, ...(typed ? TYPED : []), ...COMPONENTS.filter((one) => legacy.includes(one.slice(1)))]
})

export function eslintUnderstands(tree: Tree, args: Arguments): (file: string, folder: string) => boolean {
  const asked = valuesOf(args, '--ext').flatMap((list) => list.split(',').map((one) => one.replace(/^\.?/, '.')))
  const inGlobs = [...SCRIPTS, ...TYPED, ...COMPONENTS, ...PLUGGED].filter((extension) =>
    args.paths.some((path) => new RegExp(`[.{,(|]${extension.slice(1)}([,})|]|$)`).test(path)),
  )
  return (file, folder) => {
    const extension = extensionOf(file)
    if (asked.includes(extension) || inGlobs.includes(extension)) return true
    const flat = upwardFrom(folder).some((above) => configIn(tree, above, 'eslint'))
    return (flat || asked.length === 0) && extensionsIn(tree, folder).includes(extension)
  }
}
