import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { typeCheck } from '../../tools/javascript/tsc.js'
import { TOOL_CHECKS } from '../../types/check-names.js'
import { relativeTo } from '../../types/paths.js'
import { stringsIn } from '../documents.js'
import type { Choice, Context, Project, Step } from '../language.js'
import { firstWithSteps, ownSteps, rootScriptOf } from './fan-out.js'
import { knownStep } from './known-steps.js'
import { fileIn, manifestIn } from './manifest.js'
import { commandsOf, fansOut, hasScript, type Package, shareOf, TYPE_SCRIPTS } from './script-roles.js'
import { managerStep, scriptSteps } from './script-steps.js'
import { plainly } from './scripts.js'
import { tsconfigAt } from './tsconfig.js'

/** What the package's scripts do to check types, such as `vue-tsc`, or a `tsc` inside `lint`. */
function scriptedTypeCheck(at: Package): Step[] {
  const share = shareOf(at, 'build', TYPE_SCRIPTS)
  if (share && !share.commands.some(fansOut)) return scriptSteps(at, share, 'build')
  const [commands = []] = ['lint', 'check', 'test']
    .map((script) =>
      commandsOf(at, script).filter(
        ({ tool, args }) => tool === 'tsc' && (script !== 'test' || args.includes('--noEmit')),
      ),
    )
    .filter((some) => some.length > 0)
  return commands.map((command) => knownStep(at, command, 'build'))
}

/** A bundler checks no types, so a project that builds with one has a script for that, which nothing else may call. */
function uncalledTypeCheck(at: Package): Step[] {
  const share = shareOf(at, 'build', TYPE_SCRIPTS)
  if (!share || share.commands.some(fansOut)) return []
  const others = TOOL_CHECKS.flatMap((check) => shareOf(at, check)?.commands ?? [])
  const commands = share.commands.filter(({ line }) => !others.some((other) => other.line === line))
  const whole = share.whole && commands.length === share.commands.length
  return commands.length > 0 ? scriptSteps(at, { ...share, commands, whole }, 'build') : []
}

function ownBuild(at: Package, context: Context): readonly Step[] {
  const steps = ownSteps(at, 'build', context)
  return steps.length > 0 ? [...steps, ...uncalledTypeCheck(at)] : []
}

function defaultTypeCheck(at: Package, { projects }: Context): Step[] {
  const { tree, folder } = at
  const path = fileIn(folder, 'tsconfig.json')
  if (!tree.has(path)) return []
  const { references, isSolution, namesFiles } = tsconfigAt(tree, path)
  const isExtended = (): boolean =>
    projects.some(
      (other) => other.workspace === folder && other.path !== folder && tree.has(fileIn(other.path, 'tsconfig.json')),
    )
  // With no list of files it would take in the members' sources, before their own builds and with other options.
  const isEntry = references.length > 0 && !hasScript(at, 'build')
  if (!namesFiles && !isEntry && folder === at.workspace && isExtended()) return []
  const configs = isSolution ? references : [path]
  // A project is checked against the declarations of those that it refers to, which only a build writes.
  if (configs.some((config) => tsconfigAt(tree, config).references.length > 0))
    return [knownStep(at, plainly('tsc', '--build'), 'build')]
  return configs.map((config) => {
    const name = relativeTo(folder, config)
    const incremental = /"(extends|composite|incremental)"/.test(tree.text(config) ?? '')
    return knownStep(at, plainly('tsc', name), 'build', typeCheck(name, incremental))
  })
}

function typeCheckSteps(at: Package, context: Context): Step[] {
  const scripted = scriptedTypeCheck(at)
  return scripted.length > 0 ? scripted : defaultTypeCheck(at, context)
}

export function chooseBuild(at: Package, context: Context): Choice {
  const { tree, folder, workspace } = at
  // The package manager says best what is wrong with it.
  if (manifestIn(tree, folder).broken) return [managerStep(at, 'build', 'build')]
  const isMember = folder !== workspace
  const hasTypeScript = (): boolean => tree.below(folder).some((path) => /\.[cm]?tsx?$/.test(path))
  const steps = firstWithSteps(
    () => ownBuild(at, context),
    () => (isMember ? rootScriptOf(workspace, 'build', context).inherited : []),
    () => typeCheckSteps(at, context),
    () => (isMember && hasTypeScript() ? typeCheckSteps({ ...at, folder: workspace }, context) : []),
  )
  return (
    steps ?? {
      skip: hasScript(at, 'build')
        ? "The build script only calls the members' own."
        : 'The project has no build script and no tsconfig.json.',
    }
  )
}

export function isUnbuilt({ path, workspace }: Project, { tree }: Context): boolean {
  if (![path, workspace].some((folder) => hasScript({ tree, folder, workspace }, 'build'))) return false
  const { main, module, types, typings, exports, bin } = manifestIn(tree, path).fields
  const isThere = (output: string): boolean => {
    const fixedPart = output.includes('*') ? output.replace(/[^/]*\*.*/, '') : output
    return ['', '.js', '.d.ts'].some((suffix) => existsSync(join(tree.root, path, fixedPart + suffix)))
  }
  return !stringsIn([main, module, types, typings, exports, bin]).every(isThere)
}
