// What `ruff check` and `ruff format` share.
import picomatch from 'picomatch'
import { nearestConfig } from '../../projects/config-files.js'
import { stringsIn, tableOf } from '../../projects/documents.js'
import type { ProjectContext, Tree } from '../../projects/language.js'
import { pyproject, tomlAt } from '../../projects/python/declarations.js'
import { installedVersion } from '../../projects/python/environment.js'
import { folderOf, nameOf, relativeTo } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { skipped } from '../parsers/free-text.js'
import { narrowedToPaths } from '../path-arguments.js'
import type { Call, Tool } from '../tool.js'
import { ownInstall } from './own-install.js'

export interface RuffOptions {
  /** Extensions that the config adds to those that this version of Ruff finds by itself. */
  included: string
}

const CONFIG_FILES = ['.ruff.toml', 'ruff.toml', 'pyproject.toml#tool.ruff']
const REPLACED =
  /^(-[qsv]|--(fix|no-fix|fix-only|show-fixes|exit-non-zero-on-\w+|force-exclude|no-cache|check|diff|quiet|silent|verbose|statistics))$/
const VALUED = /^--(config|exclude|extend-exclude|cache-dir|output-file)$/

const usesRuff = ({ tree, project, dependsOn }: ProjectContext): boolean =>
  !!nearestConfig(tree, project.path, CONFIG_FILES) || dependsOn('ruff')

export const prefersRuff = (context: ProjectContext): boolean =>
  usesRuff(context) && !!context.environment().find('ruff')

/** A `chosenBy` for a tool whose work Ruff does too. Projects that move to Ruff often leave its config behind. */
export const unlessReplacedByRuff =
  (name: string, configFiles: readonly string[]): Tool['chosenBy'] =>
  (context) => {
    const config = nearestConfig(context.tree, context.project.path, configFiles)
    if (!config) return context.dependsOn(name) ? { place: `the dependency ${name}` } : undefined
    const isUsed = context.dependsOn(name) || !usesRuff(context) || context.environment().find(name)
    return isUsed ? { place: config.path, folder: config.folder } : undefined
  }

function configOf(tree: Tree, folder: string): { folder: string; settings: Record<string, unknown> } {
  const config = nearestConfig(tree, folder, CONFIG_FILES) ?? { path: '', folder }
  const settings =
    nameOf(config.path) === 'pyproject.toml'
      ? pyproject(tree, config.folder, 'tool', 'ruff')
      : tomlAt(tree, config.path)
  return { folder: config.folder, settings: tableOf(settings) }
}

/** Ruff takes any file that is named, though its `include` would not find it. */
function isIncluded(tree: Tree, path: string): boolean {
  const { folder, settings } = configOf(tree, folderOf(path))
  if (!settings.include) return true
  const globs = stringsIn([settings.include, settings['extend-include']]).filter(Boolean)
  // In Ruff's globs a `*` also matches a slash.
  return [relativeTo(folder, path), nameOf(path)].some((one) => picomatch(globs, { dot: true, bash: true })(one))
}

export const isAtLeast = (version: string | undefined, oldest: string): boolean =>
  !version || version.localeCompare(oldest, 'en', { numeric: true }) >= 0

/** The version from which Ruff finds files of a kind by itself. An older one would read Markdown as Python. */
const FOUND_SINCE: readonly [extension: string, version: string][] = [
  ['.ipynb', '0.6'],
  ['.md', '0.16'],
]

/** With no file left, Ruff must not start on the whole folder. */
export function ruffCommand(
  verb: readonly string[],
  { args, files, options, environment }: Call<RuffOptions>,
): string[] {
  const isFound = (path: string): boolean =>
    FOUND_SINCE.every(
      ([extension, since]) =>
        !path.endsWith(extension) ||
        options.included.includes(extension) ||
        isAtLeast(installedVersion(environment, 'ruff'), since),
    )
  const found = files.filter(isFound)
  if (found.length === 0 && files.length > 0) return ['--version']
  return [
    ...verb,
    ...wordsWithout(args, REPLACED, /^(-o|--output-(format|file))$/),
    '--force-exclude',
    '--no-cache',
    ...found,
  ]
}

export const tookNothing = ({ stdout, stderr }: ToolOutput): ParsedOutput | undefined =>
  /No Python files found/.test(stderr) || /^ruff \d\S*\s*$/.test(stdout)
    ? { problems: [], outcome: skipped('Ruff excludes the changed files.') }
    : undefined

export const ruff = {
  ecosystem: 'python',
  program: ['ruff'],
  install: 'pip install ruff',
  packages: ['ruff'],
  configFiles: CONFIG_FILES,
  configure(draft, context) {
    const { tree } = context
    const narrowed = narrowedToPaths(draft, tree, VALUED)
    const { settings } = configOf(tree, draft.folder)
    const included = stringsIn([settings.include, settings['extend-include']])
      .join(' ')
      .match(/\.(ipynb|md)\b/g)
    return {
      ...narrowed,
      takes: (path) => narrowed.takes(path) && (!!draft.hook || isIncluded(tree, path)),
      options: { included: included?.join(' ') ?? '' },
      // Ruff reads the excludes of the folder that it runs in. Arguments that hold paths tie it to theirs.
      ...(!narrowed.args.some((word) => /[./]|exclude/.test(word)) && {
        folderFor: (path: string) => nearestConfig(tree, folderOf(path), CONFIG_FILES)?.folder ?? draft.folder,
      }),
      ...ownInstall('ruff', draft, context),
    }
  },
} satisfies Partial<Tool<RuffOptions>>
