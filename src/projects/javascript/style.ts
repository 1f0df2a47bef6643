// Which formatter and linter a package chose: by its own script, a script above it, a config, or a dependency.
import { parse } from 'jsonc-parser'
import { folderOf, isInside, upwardFrom } from '../../types/paths.js'
import { parseWith, valueAt } from '../documents.js'
import type { Choice, Context, Step, Tree } from '../language.js'
import { perPlanning, perTree } from '../remember.js'
import { configIn } from './config-files.js'
import { ownSteps, rootScriptOf } from './fan-out.js'
import { programFor } from './installed.js'
import { knownStep, pathsOf } from './known-steps.js'
import { fileIn, manifestIn } from './manifest.js'
import { reaches } from './reach.js'
import type { Package } from './script-roles.js'
import { type Invocation, plainly } from './scripts.js'

type Style = 'formatter' | 'linter'

function configured(tree: Tree, folder: string, check: Style): Invocation[] {
  const biome = configIn(tree, folder, 'biome')
  const enabled = biome ? valueAt(parseWith(parse, tree.text(biome)), check, 'enabled') : false
  if (check === 'linter') {
    const eslint = configIn(tree, folder, 'eslint') ?? configIn(tree, folder, 'eslintrc')
    return [...(eslint ? [plainly('eslint')] : []), ...(enabled === false ? [] : [plainly('biome', 'lint')])]
  }
  // Two formatters would never agree.
  if (enabled !== true && configIn(tree, folder, 'prettier')) return [plainly('prettier')]
  return enabled === false ? [] : [plainly('biome', 'format')]
}

const configuredIn = {
  formatter: perTree((tree, folder) => configured(tree, folder, 'formatter')),
  linter: perTree((tree, folder) => configured(tree, folder, 'linter')),
}

/** ESLint needs a config, so a dependency alone does not choose it. */
function dependedOn({ tree, folder }: Package, check: Style): Invocation[] {
  const { dependencies } = manifestIn(tree, folder)
  if (check === 'formatter' && dependencies.has('prettier')) return [plainly('prettier')]
  const unconfigured =
    dependencies.has('@biomejs/biome') && !upwardFrom(folder).some((at) => configIn(tree, at, 'biome'))
  return unconfigured ? [plainly('biome', check === 'linter' ? 'lint' : 'format')] : []
}

/** Each of these tools reads a config or an ignore file from the folder that it runs in. */
function governs(tree: Tree, folder: string, { tool }: Invocation): boolean {
  if (tool === 'prettier') return tree.has(fileIn(folder, '.prettierignore'))
  if (tool === 'biome') return !!configIn(tree, folder, 'biome')
  return !!configIn(tree, folder, 'eslint') || tree.has(fileIn(folder, '.eslintignore'))
}

const kept = perPlanning(() => new Map<string, Step>())

/** The config in `from` chose the tool, which the package may still have installed for itself. */
function configStep(at: Package, from: string, command: Invocation, check: Style): Step {
  const { tree } = at
  const name = command.tool === 'biome' ? '@biomejs/biome' : (command.tool ?? '')
  const folder = manifestIn(tree, at.folder).dependencies.has(name) ? at.folder : from
  const steps = kept(tree, check)
  const key = `${folder}\0${at.workspace}\0${name}`
  const step = steps.get(key) ?? {
    ...knownStep({ ...at, folder }, command, check),
    folderFor: (file: string) => upwardFrom(folderOf(file)).find((above) => governs(tree, above, command)) ?? folder,
  }
  steps.set(key, step)
  // A package that is installed on its own has the tool when the folder above does not.
  const program = step.program ?? programFor(tree, at.folder, at.workspace, command.tool ?? '')
  return program === step.program ? step : { ...step, program }
}

export function chooseStyle(at: Package, check: Style, context: Context): Choice {
  const own = ownSteps(at, check, context)
  if (own.length > 0) return own

  const { tree, folder, workspace } = at
  const folders = upwardFrom(folder)
  const from = folders.find((above) => configuredIn[check](tree, above).length > 0)
  for (const above of folders.slice(1)) {
    const { inherited, commands } = rootScriptOf(above, check, context)
    if (inherited.length === 0) continue
    const hasNearerConfig = from !== undefined && from !== above && isInside(from, above)
    const covers =
      above === workspace
        ? !hasNearerConfig || commands.some((command) => reaches(above, pathsOf(command), folder))
        : !hasNearerConfig && commands.every(({ tool }) => tool && tool !== 'tsc')
    if (covers) return inherited
  }
  if (from !== undefined) return configuredIn[check](tree, from).map((command) => configStep(at, from, command, check))
  for (const above of new Set([folder, workspace])) {
    const commands = dependedOn({ ...at, folder: above }, check)
    if (commands.length > 0) return commands.map((command) => configStep(at, above, command, check))
  }
  return {
    skip:
      check === 'formatter'
        ? 'The project has no format script, and has not chosen Prettier or Biome.'
        : 'The project has no lint script, and no ESLint or Biome config.',
  }
}
