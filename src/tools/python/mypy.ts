import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { nearestConfig } from '../../projects/config-files.js'
import { tableOf } from '../../projects/documents.js'
import type { Tree } from '../../projects/language.js'
import { iniList, iniSection, pyproject } from '../../projects/python/declarations.js'
import { packagesHiddenFrom } from '../../projects/python/environment.js'
import { isTestFile, sourcesOf } from '../../projects/python/layout.js'
import { folderOf, relativeTo, within } from '../../types/paths.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Tool } from '../tool.js'

const CONFIG_FILES = ['mypy.ini', '.mypy.ini', 'pyproject.toml#tool.mypy', 'setup.cfg#mypy']
const HOOK_DEFAULTS = ['--ignore-missing-imports', '--scripts-are-modules']
const ERROR = /^(.+?\.pyi?):(?:(\d+):)?(?:(\d+):)?(?:\d+:\d+:)? error: (.*?)(?: {2}\[([\w-]+)\])?$/

function namesTargets(tree: Tree, folder: string): boolean {
  const { files, packages, modules } = tableOf(pyproject(tree, folder, 'tool', 'mypy'))
  const inIni = iniList(iniSection(tree, folder, 'mypy') ?? '', 'files|packages|modules')
  return !!(files ?? packages ?? modules) || inIni.length > 0
}

/** What mypy gets when its config names nothing: `.` would take in scripts whose module names collide. */
function defaultTargets(sources: readonly string[]): string[] {
  if (sources.some((path) => path.startsWith('src/'))) return ['src']
  const isCode = (name: string): boolean =>
    !/^(tests?|docs?|examples?|setup\.py|conftest\.py|noxfile\.py|-.*)$/.test(name)
  const packages = sources.filter((path) => /^[^/]+\/__init__\.py$/.test(path)).map(folderOf)
  const targets = [...packages, ...sources.filter((path) => !path.includes('/') && !isTestFile(path))].filter(isCode)
  return targets.length > 0 ? targets : ['.']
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

export const mypy: Tool<{ targets: string[] }> = {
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
  configure({ args, declaredBy }, context) {
    const { tree, project } = context
    const folder = nearestConfig(tree, project.path, CONFIG_FILES)?.folder ?? project.path
    const targets = namesTargets(tree, folder) ? [] : defaultTargets(sourcesOf(project, context))
    return {
      folder,
      args: declaredBy.source === 'hook' && args.length === 0 ? HOOK_DEFAULTS : args,
      options: { targets: targets.map((target) => relativeTo(folder, within(project.path, target))) },
    }
  },
  command: ({ args, options, cwd, environment }) => [
    '--no-pretty',
    '--hide-error-context',
    ...args,
    ...(packagesHiddenFrom('mypy', environment).length > 0
      ? [`--python-executable=${environment.find('python')}`]
      : []),
    // The base lacks a module that the change adds, and mypy would refuse to start there.
    ...options.targets.filter((target) => existsSync(join(cwd, target))),
  ],
  env: ({ cacheFolder }) => ({ MYPY_CACHE_DIR: cacheFolder }),
  parse,
}
