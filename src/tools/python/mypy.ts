import { delimiter } from 'node:path'
import { nearestConfig } from '../../projects/config-files.js'
import { tableOf, valueAt } from '../../projects/documents.js'
import type { Tree } from '../../projects/language.js'
import { iniAt, tomlAt } from '../../projects/python/declarations.js'
import { packagesHiddenFrom } from '../../projects/python/environment.js'
import { groupBy } from '../../types/lists.js'
import { folderOf, relativeTo, upwardFrom, within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { argumentsAfter, flagValue } from '../path-arguments.js'
import type { Call, TaskDraft, Tool } from '../tool.js'
import { hasOwnInstall, ownInstall } from './own-install.js'
import { type Targets, targetsOf, withTargets } from './whole-project.js'

const CONFIG_FILES = ['mypy.ini', '.mypy.ini', 'pyproject.toml#tool.mypy', 'setup.cfg#mypy']
const HOOK_DEFAULTS = ['--ignore-missing-imports', '--scripts-are-modules']
const ERROR = /^(.+?\.pyi?):(?:(\d+):)?(?:(\d+):)?(?:\d+:\d+:)? error: (.*?)(?: {2}\[([\w-]+)\])?$/

const VALUED =
  /^(-[pmc]|--(package|module|config-file|exclude|cache-dir|custom-typeshed-dir|junit-xml|\w+-report|.*-error-code))$/
/** `--install-types` would alter the user's environment. */
const REPLACED = /^--(pretty|show-error-context|install-types|non-interactive)$/
const REPLACED_VALUES = /^(-O|--(output|cache-dir|junit-xml|[\w-]+-report))$/

const settingsIn = (tree: Tree, path: string): Record<string, unknown> =>
  tableOf(path.endsWith('.toml') ? valueAt(tomlAt(tree, path), 'tool', 'mypy') : iniAt(tree, path).get('mypy'))

/** mypy refuses to start on two files with one module name, such as two `conftest.py`. A stub goes before its module. */
function shadowedFiles({ folder, takes }: TaskDraft, tree: Tree): Set<string> {
  const moduleOf = (path: string): string => {
    const root = upwardFrom(folderOf(path)).find(
      (above) => !['py', 'pyi'].some((end) => tree.has(within(above, `__init__.${end}`))),
    )
    return relativeTo(root ?? '.', path).replace(/(\/__init__)?\.pyi?$/, '')
  }
  const files = tree.below(folder).filter((path) => /\.pyi?$/.test(path) && (takes?.(path) ?? true))
  return new Set([...groupBy(files, moduleOf).values()].flatMap((same) => same.slice(0, -1)))
}

function parse(output: ToolOutput): ParsedOutput {
  const { code, stdout } = output
  const problems = linesOf(stdout).flatMap((text): Problem[] => {
    const [, path, line, column, message = '', rule = 'type-error'] = ERROR.exec(text) ?? []
    return path ? [{ path, line: Number(line) || undefined, column: Number(column) || undefined, rule, message }] : []
  })
  // It stops at the first such error, so one that the base has too would hide all that is new.
  if (code <= 1 && !stdout.includes('errors prevented further checking')) return { problems }
  return problems.some(({ rule }) => rule === 'syntax')
    ? { problems, outcome: { type: 'stopped-early' } }
    : brokenBy(output)
}

/** A mypy from PATH is told of the project's Python. One in an environment of its own keeps the stubs that are there. */
const interpreter = ({ environment }: Call): string[] =>
  packagesHiddenFrom('mypy', environment).length > 0 && !hasOwnInstall('mypy', environment)
    ? [`--python-executable=${environment.find('python')}`]
    : []

export const mypy: Tool<Targets> = {
  ecosystem: 'python',
  id: 'mypy',
  kind: 'type-checker',
  program: ['mypy'],
  install: 'pip install mypy',
  files: ['*.py', '*.pyi'],
  scope: 'project',
  configFiles: CONFIG_FILES,
  packages: ['mypy'],
  hookIds: ['mypy'],
  recognize: (argv) => (argv.includes('--version') ? undefined : argumentsAfter(argv, 'mypy')),
  configure(given, context) {
    const { tree } = context
    const { hook, args } = given
    const config = nearestConfig(tree, given.folder, CONFIG_FILES)
    const isMirror = hook && hook.repo !== 'local' && !hook.hasArgs
    const draft = isMirror ? { ...given, folder: config?.folder ?? given.folder, args: HOOK_DEFAULTS } : given
    const named = flagValue(args, '--config-file')
    const settings = settingsIn(tree, named ? within(draft.folder, named) : (config?.path ?? ''))
    const hasTargets =
      !!(settings.files ?? settings.packages ?? settings.modules) ||
      args.some((word) => /^(-[pm]$|--(package|module)\b|@)/.test(word))
    const hasBases = !!settings.explicit_package_bases || args.includes('--explicit-package-bases')
    const shadowed = hook?.passFilenames && !hasBases ? shadowedFiles(draft, tree) : undefined
    return {
      folder: draft.folder,
      args: draft.args,
      ...withTargets(draft, context, VALUED, hasTargets),
      takes: (path) => !shadowed?.has(path),
      ...ownInstall('mypy', draft, context),
    }
  },
  command: (call) => [
    '--no-pretty',
    '--hide-error-context',
    ...wordsWithout(call.args, REPLACED, REPLACED_VALUES),
    ...interpreter(call),
    ...targetsOf(call),
  ],
  env({ cacheFolder, environment, options }) {
    // A hook's environment holds all that its mypy may see.
    const packages =
      hasOwnInstall('mypy', environment) && options.targets ? packagesHiddenFrom('mypy', environment) : []
    return { MYPY_CACHE_DIR: cacheFolder, ...(packages.length > 0 && { PYTHONPATH: packages.join(delimiter) }) }
  },
  parse,
}
