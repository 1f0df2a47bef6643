// Which scripts the repository's pull-request workflows lead to.
import { manifestIn } from '../../projects/javascript/manifest.js'
import type { LanguageContext, Project } from '../../projects/language.js'
import { parseShell } from '../../system/shell-line.js'
import { nameOf, within } from '../../types/paths.js'
import type { CiCommands } from '../source.js'
import { packageAt, targetsOf } from './call-targets.js'
import { coverageWrapperOf, toolsStartedBy, withoutLauncher } from './known-tools.js'
import { scriptCallOf } from './manager-calls.js'

export interface CiScripts {
  /** Whether the workflows run scripts of this workspace, and all that they run could be read. */
  knows(workspace: string): boolean
  runs(folder: string, script: string): boolean
  /** Whether they fail when the script changes a file. */
  generates(folder: string, script: string): boolean
  /** Whether they run scripts, and nothing that they lead to may build this workspace. */
  neverBuilds(workspace: string): boolean
  /** Whether they start a tool in this package themselves. */
  startsToolsIn(folder: string): boolean
}

const MAY_BUILD =
  /\b(build|compile|bundle|pack|publish|tsc|rollup|webpack|tsup|tsdown|unbuild|esbuild|turbo|nx|lerna)\b/

const mayBuild = (words: readonly string[]): boolean =>
  MAY_BUILD.test(words.join(' ')) &&
  !words.includes('--noEmit') &&
  !toolsStartedBy(words).some(({ tool }) => tool.kind === 'linter' || tool.kind === 'formatter')

/** An install runs these. */
const LIFECYCLE = ['postinstall', 'prepare']

export function ciScriptsOf(ci: CiCommands | undefined, context: LanguageContext): CiScripts {
  const reached = new Set<string>()
  const generating = new Set<string>()
  const known = new Set<string>()
  const building = new Set<string>()
  const withTools = new Set<string>()
  const texts: string[] = []
  let isComplete = ci?.isComplete ?? false

  function runScript(project: Project, script: string, generates: boolean): void {
    const key = `${project.path}\0${script}`
    if ((generates ? generating : reached).has(key)) return
    reached.add(key)
    if (generates) generating.add(key)
    const { scripts } = manifestIn(context.tree, project.path)
    for (const name of [`pre${script}`, script, `post${script}`])
      for (const { calls, folder } of parseShell(scripts.get(name) ?? ''))
        for (const words of calls) runCommand(words, within(project.path, folder), generates)
  }

  function runCommand(typed: readonly string[], folder: string, generates: boolean): boolean {
    const words = withoutLauncher(typed)
    texts.push(words.join(' '))
    const home = packageAt(folder, context)
    const call = scriptCallOf(words.slice(coverageWrapperOf(words).length))
    const targets = call ? targetsOf(call, folder, context) : []
    if (
      call &&
      [call.folder, ...call.scripts, ...(call.filters ?? [])].some(
        (word) => typeof word === 'string' && word.includes('$'),
      )
    )
      isComplete = false
    if (mayBuild(words))
      for (const { workspace } of home ? [home, ...targets.map(({ project }) => project)] : context.projects)
        building.add(workspace)
    for (const { project, script } of targets) {
      known.add(project.workspace)
      runScript(project, script, generates)
    }
    return targets.length > 0
  }

  for (const { words, folder, generates = false } of ci?.commands ?? []) {
    const isScript = runCommand(words, folder, generates)
    if (!isScript && toolsStartedBy(withoutLauncher(words)).length > 0) withTools.add(folder)
  }
  for (const project of context.projects.filter(({ workspace }) => known.has(workspace)))
    for (const script of LIFECYCLE)
      if (manifestIn(context.tree, project.path).scripts.has(script)) runScript(project, script, false)
  return {
    knows: (workspace) => isComplete && known.has(workspace),
    runs: (folder, script) => reached.has(`${folder}\0${script}`),
    generates: (folder, script) => generating.has(`${folder}\0${script}`),
    neverBuilds: (workspace) =>
      isComplete &&
      known.size > 0 &&
      !building.has(workspace) &&
      // A command elsewhere that names its folder may build it.
      (known.has(workspace) || !texts.some((text) => text.includes(nameOf(workspace)))),
    startsToolsIn: (folder) => withTools.has(folder),
  }
}
