// Starts a known tool directly, as its script would have: that is faster, and gives a report to read.

import { biomeArguments, biomeFormat, biomeLint } from '../../tools/javascript/biome.js'
import { eslint, eslintArguments } from '../../tools/javascript/eslint.js'
import { jest } from '../../tools/javascript/jest.js'
import { mocha } from '../../tools/javascript/mocha.js'
import { nodeTest } from '../../tools/javascript/node-test.js'
import { prettier, prettierArguments } from '../../tools/javascript/prettier.js'
import { tsc } from '../../tools/javascript/tsc.js'
import { vitest } from '../../tools/javascript/vitest.js'
import type { Tool } from '../../tools/tool.js'
import type { ToolCheck } from '../../types/check-names.js'
import { extensionOf, folderOf } from '../../types/paths.js'
import type { Step } from '../language.js'
import { installedVersion, programFor, scriptPath } from './installed.js'
import { manifestIn } from './manifest.js'
import { RESTRAINED } from './package-managers.js'
import { eslintUnderstands, limitTo } from './reach.js'
import type { Package } from './script-roles.js'
import type { Invocation } from './scripts.js'
import { expandingGlobs } from './shell-globs.js'

/** The path arguments of a formatter or linter. */
export function pathsOf({ tool, args }: Invocation): readonly string[] {
  if (tool === 'biome') return biomeArguments(args.slice(1)).paths
  return tool === 'prettier' ? prettierArguments(args).paths : tool === 'eslint' ? eslintArguments(args).paths : []
}

function pluggedIntoPrettier({ tree, folder, workspace }: Package): string[] {
  const names = [folder, workspace].flatMap((at) => [...manifestIn(tree, at).dependencies.keys()])
  return names
    .flatMap((name) => /prettier.plugin-(svelte|astro|toml|xml|sql|prisma|pug)$/.exec(name)?.[1] ?? [])
    .map((one) => `.${one}`)
}

function styler(at: Package, { tool, args }: Invocation, check: ToolCheck): Tool {
  if (tool === 'prettier')
    return prettier(prettierArguments(args), pluggedIntoPrettier(at), () => installedVersion(at.tree, at.folder, tool))
  if (tool === 'eslint') {
    const split = eslintArguments(args)
    const understands = eslintUnderstands(at.tree, split)
    return eslint(split, (file) => understands(file, folderOf(file)))
  }
  const split = biomeArguments(args.slice(1))
  return check === 'formatter' ? biomeFormat(split) : biomeLint(split, args[0] === 'lint' ? 'lint' : 'check')
}

const RUNNERS = { tsc, vitest, jest, mocha, 'node:test': nodeTest }

function toolFor(at: Package, command: Invocation, check: ToolCheck): Tool {
  const { tool: name = '', launch, args, globs } = command
  if (name in RUNNERS) {
    const tool = expandingGlobs(RUNNERS[name as keyof typeof RUNNERS](args), globs)
    // A few tests would miss the wrapper's coverage threshold.
    return /^(nyc|c8)$/.test(launch[0] ?? '')
      ? { ...tool, retry: undefined, litter: ['.nyc_output', 'coverage'] }
      : tool
  }
  const { understands = [], ...tool } = styler(at, command, check)
  const isNamed = limitTo(at.folder, pathsOf(command))
  const isUnderstood = (file: string): boolean =>
    typeof understands === 'function' ? understands(file) : understands.includes(extensionOf(file))
  return { ...tool, understands: (file) => isNamed(file) && isUnderstood(file) }
}

/** What a package manager would have set. */
export function scriptEnvironment({ tree, folder }: Package, { env, via }: Invocation): Record<string, string> {
  const { name = '', fields } = manifestIn(tree, folder)
  const script = via.at(-1)
  const about = { npm_package_name: name, npm_package_version: String(fields.version ?? '') }
  return {
    ...RESTRAINED,
    PATH: scriptPath(tree, folder),
    ...about,
    ...(script && { npm_lifecycle_event: script }),
    ...env,
  }
}

export function knownStep(
  at: Package,
  command: Invocation,
  check: ToolCheck,
  tool = toolFor(at, command, check),
): Step {
  const [first = '', ...wrapped] = command.launch
  const program = programFor(at.tree, at.folder, at.workspace, first)
  return {
    tool,
    folder: at.folder,
    program: program && [...program, ...wrapped],
    key: JSON.stringify([command.args, command.env]),
    // Planning alone needs neither.
    get version() {
      return installedVersion(at.tree, at.folder, command.tool ?? first)
    },
    get env() {
      return scriptEnvironment(at, command)
    },
    chosen: true,
    // Two builds would write the outputs of the projects that both refer to.
    ...(command.tool === 'tsc' && /^(-b|--build)$/.test(command.args[0] ?? '') && { lock: `tsc ${at.workspace}` }),
  }
}
