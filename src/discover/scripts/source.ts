// The checks that the scripts of package.json declare.
import type { KnownProject } from '../../projects/find-projects.js'
import { manifestIn } from '../../projects/javascript/manifest.js'
import { memoize } from '../../system/once.js'
import type { TaskDraft, Tool } from '../../tools/tool.js'
import type { ToolCheck } from '../../types/check-names.js'
import { wants } from '../../types/settings.js'
import type { Source } from '../source.js'
import { membersOf } from './call-targets.js'
import type { PlacedRun } from './choose-runs.js'
import { besides } from './package-runs.js'
import { scriptsOf } from './repository-scripts.js'
import { managerTask, scriptTasks } from './script-tasks.js'

/** Tools that only a config or a dependency chose are left out where a script does their work. */
function replaces(drafts: readonly TaskDraft[], other: Tool): boolean {
  if (other.kind !== 'linter') return drafts.length > 0
  const isRival = ({ tool }: TaskDraft): boolean =>
    tool.kind !== 'type-checker' && (tool.kind !== 'linter' || (!!tool.files && tool.ecosystem === other.ecosystem))
  return drafts.some(({ tool }) => tool === other) || (!!other.files && drafts.some(isRival))
}

export const scriptsSource: Source = async (repository, settings, commands) => {
  const scripts = scriptsOf(repository, commands)
  if (!scripts) return {}
  const { context, ci, choose } = scripts
  const foldersIn = memoize((root: string) => membersOf(root, context).map(({ path }) => path))

  function draftsOf(run: PlacedRun, check: ToolCheck): TaskDraft[] {
    const { at, script } = run
    return scriptTasks(at, run, check).map((draft) => {
      const { tool, declaredBy } = draft
      // The root's tests and type check read what any member builds.
      const isCheck = check === 'tests' || (tool.kind === 'type-checker' && script !== 'build')
      const members = isCheck && at.folder === at.workspace ? foldersIn(at.folder) : []
      return {
        ...draft,
        // With a workflow's rank it runs beside another command of the same tool that a workflow names.
        ...(declaredBy.source === 'script' &&
          ci.runs(at.folder, script) && { declaredBy: { ...declaredBy, source: 'workflow' } }),
        ...(check === 'build' && ci.generates(at.folder, script) && { generates: true }),
        ...(members.length > 0 && { needsBuilds: members }),
      }
    })
  }

  /** Tests wait for the build, so a test script that builds first need not do it again. */
  function withoutBuild(run: PlacedRun, project: KnownProject): PlacedRun[] {
    const isReplaced = [settings, project.overrides].some((some) => some.skip_build || some.build_command)
    if (isReplaced || !wants(settings, 'build')) return [run]
    const builds = choose(project, 'build').runs.filter(
      ({ at, script }) => at.folder === run.at.folder && script === 'build',
    )
    const isBuild = run.commands.some(({ via }) => via.includes('build'))
    return isBuild ? besides([run], builds).map((rest) => ({ ...rest, at: run.at })) : [run]
  }

  /** A config whose tool nothing installs and CI never runs is there for editors. */
  function onlyForEditors(project: KnownProject, tool: Tool): string | false {
    if (project.language?.ecosystem !== 'javascript' || !tool.files || !ci.knows(project.workspace)) return false
    const own = repository.contextOf(project)
    const place =
      tool.packages?.some(own.dependsOn) === false &&
      !own.environment().find(tool.program[0] ?? '') &&
      tool.chosenBy?.(own)?.place
    return place
      ? `${place} configures ${tool.program[0]}, but the project does not install it and its workflows do not run it.`
      : false
  }

  const chosenFor = memoize((project: KnownProject) =>
    memoize((check: ToolCheck) => {
      if (project.language?.ecosystem !== 'javascript') return { drafts: [] }
      const at = { tree: context.tree, folder: project.path, workspace: project.workspace }
      // The package manager says best what is wrong with a broken manifest.
      if (check === 'build' && manifestIn(at.tree, at.folder).broken)
        return { drafts: [managerTask(at, 'build', check)] }
      const { runs, leftOut, isPartial } = choose(project, check)
      const needed = check === 'tests' ? runs.flatMap((run) => withoutBuild(run, project)) : runs
      return { drafts: needed.flatMap((run) => draftsOf(run, check)), leftOut, isPartial }
    }),
  )
  return {
    forProject: (project, check) => chosenFor(project)(check).drafts,
    replaces(project, check, tool) {
      const { drafts, leftOut, isPartial } = chosenFor(project)(check)
      return leftOut ?? ((!isPartial && replaces(drafts, tool)) || onlyForEditors(project, tool))
    },
  }
}
