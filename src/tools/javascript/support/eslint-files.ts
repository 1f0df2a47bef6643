// Which files ESLint lints and reads, as far as its config shows without running it.
import { configIn } from '../../../projects/config-files.js'
import { fileIn, manifestIn } from '../../../projects/javascript/manifest.js'
import type { ProjectContext, Tree } from '../../../projects/language.js'
import { perTree } from '../../../projects/remember.js'
import { extensionOf, folderOf, upwardFrom, within } from '../../../types/paths.js'
import { type Arguments, valuesOf } from '../../flags.js'

export const FLAT_CONFIG = ['eslint.config.{js,mjs,cjs,ts,mts,cts}']
export const ESLINTRC = ['.eslintrc', '.eslintrc.{js,cjs,json,yml,yaml}', 'package.json#eslintConfig']

const SCRIPTS = ['.js', '.mjs', '.cjs', '.jsx']
const TYPED = ['.ts', '.tsx', '.mts', '.cts']
const COMPONENTS = ['.vue', '.svelte', '.astro']
const PLUGGED = ['.json', '.jsonc', '.md', '.mdx', '.css', '.html', '.yml', '.yaml', '.graphql', '.toml']

const extensionsIn = perTree((tree: Tree, folder: string): readonly string[] => {
  const textOf = (configFiles: readonly string[]): string[] =>
    upwardFrom(folder).flatMap((above) => {
      const config = configIn(tree, above, configFiles)
      return config ? [tree.text(config) ?? ''] : []
    })
  const [flat] = textOf(FLAT_CONFIG)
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
  const legacy = textOf(ESLINTRC).join('\n')
  const typed =
    /typescript|\.tsx?\b/.test(legacy) ||
    (/next|react-app|expo/.test(legacy) && tree.has(fileIn(folder, 'tsconfig.json')))
  return [...SCRIPTS, ...(typed ? TYPED : []), ...COMPONENTS.filter((one) => legacy.includes(one.slice(1)))]
})

export function eslintTakes(tree: Tree, args: Arguments): (file: string) => boolean {
  const asked = valuesOf(args, '--ext').flatMap((list) => list.split(',').map((one) => one.replace(/^\.?/, '.')))
  const inGlobs = [...SCRIPTS, ...TYPED, ...COMPONENTS, ...PLUGGED].filter((extension) =>
    args.paths.some((path) => new RegExp(`[.{,(|]${extension.slice(1)}([,})|]|$)`).test(path)),
  )
  return (file) => {
    const [extension, folder] = [extensionOf(file), folderOf(file)]
    if (asked.includes(extension) || inGlobs.includes(extension)) return true
    const flat = upwardFrom(folder).some((above) => configIn(tree, above, FLAT_CONFIG))
    return (flat || asked.length === 0) && extensionsIn(tree, folder).includes(extension)
  }
}

/** Types, the rules of the import plugins, and a rule of the project's own that reads the disk. */
const ASKS_FOR_OTHER_FILES =
  /type-?checked|type-checking|projectService|\bproject["']?\s*:|["'](node:)?fs(\/promises)?["']|["'/:]import(-x)?\/|rulesdir|local-rules/i
const SHARED_RULES = /^(@[^/]+\/)?eslint-(plugin|config)|^neostandard$|-eslint-(plugin|config)$/
/** Plugins and shared configs whose rules all look at one file. Any other may bring in rules that do not. */
const ONE_FILE_ONLY =
  /^@(typescript-eslint|stylistic|vitest|eslint-community)\/|^eslint-(config|plugin)-(prettier|react(-hooks|-refresh)?|jsx-a11y|jest(-dom)?|vitest|mocha|testing-library|jsdoc|regexp|promise|unicorn|perfectionist|simple-import-sort|unused-imports|markdown|vue|yml|jsonc|playwright|cypress)$/

/** Whether a change to one file can cause a problem in another. */
export function eslintReadsOtherFiles({ tree, project }: ProjectContext, folder: string, args: Arguments): boolean {
  const folders = [...new Set([...upwardFrom(project.path), ...upwardFrom(folder)])]
  const configs = [
    ...folders.flatMap((at) => configIn(tree, at, [...FLAT_CONFIG, ...ESLINTRC]) ?? []),
    ...['-c', '--config'].flatMap((flag) => valuesOf(args, flag)).map((name) => within(folder, name)),
  ].map((path) => tree.text(path) ?? '')
  // A config that imports another of the repository may hold anything.
  if (configs.some((text) => ASKS_FOR_OTHER_FILES.test(text) || /(from|require\(|extends\W*)\s*["']\.\.?\//.test(text)))
    return true
  const packages = folders.flatMap((at) => [...manifestIn(tree, at).dependencies.keys()])
  return packages.some((name) => SHARED_RULES.test(name) && !ONE_FILE_ONLY.test(name))
}
