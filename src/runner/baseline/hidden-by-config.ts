import { changedConfigsOf, editedToolConfigs } from '../../discover/config-edits.js'
import { governedFolder } from '../../projects/config-files.js'
import { type Problem, UNFORMATTED } from '../../tools/parsed-output.js'
import { isPresent } from '../../types/change.js'
import type { RawFinding } from '../../types/finding.js'
import { folderOf, isInside, nameOf } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import { type Attempt, failures, hasEnded } from '../attempt-outcome.js'
import { isUnknownCommand, type TaskContext } from '../context.js'
import type { Overlay } from '../copies/overlay.js'
import { runInCopy } from '../fixes/in-copy.js'
import { findingOf } from '../task-result.js'
import { readsFile } from './base-side.js'

/** A shell line may start a tool that vetgate does not know, with files such as these. */
const IGNORE_FILE = /^\.(?!gitignore$).*ignore$|suppressions|baseline|_todo\.yml$/

/** The base's versions of the task's config files that the change edits, adds or removes. */
async function baseConfigs({ change, repository, toolOf }: TaskContext, task: Task): Promise<Overlay> {
  const tool = toolOf(task)
  const paths = [...change.files, ...change.outside].flatMap(({ path, oldPath = path }) => [path, oldPath])
  const edited = isUnknownCommand(task, tool)
    ? [...(await editedToolConfigs(change, repository)), ...paths.filter((path) => IGNORE_FILE.test(nameOf(path)))]
    : await changedConfigsOf(change, [tool])
  const isNear = (folder: string): boolean => isInside(task.folder, folder) || isInside(folder, task.folder)
  return [...new Set(edited)]
    .filter((path) => isNear(governedFolder(path, tool.configFiles) ?? folderOf(path)))
    .map((path) => ({ path, from: 'base' }))
}

/** Problems in changed files that the base's settings report, and the change's settings do not. */
export async function hiddenByConfig(context: TaskContext, task: Task, onHead: Attempt): Promise<RawFinding[]> {
  const { change, settings } = context
  if (settings.proof === 'off' || !change.base || !hasEnded(onHead)) return []
  const overlay = await baseConfigs(context, task)
  if (overlay.length === 0 && !task.onBase) return []
  // A tool that the change brings in has no settings on the base.
  const onBase = await Promise.all(overlay.map(({ path }) => change.base?.size(path)))
  const isNested = overlay.some(({ path }) => path !== task.declaredBy.place)
  if (!task.onBase && !isNested && onBase.every((size) => size === undefined)) return []

  const given = new Set(task.files)
  const isTaken = (path: string): boolean =>
    task.scope === 'project' ? isInside(path, task.folder) && readsFile(context.toolOf(task), path) : given.has(path)
  const files = change.files
    .flatMap((file) => (isPresent(file) && !file.excluded && isTaken(file.path) ? file.path : []))
    .filter((path) => !overlay.some((config) => config.path === path))
  if (files.length === 0) return []
  const strict = await runInCopy(context, { ...task, ...task.onBase }, { side: 'head', files, overlay })

  const keyOf = ({ path, line, rule }: Problem): string => `${path} ${rule} ${rule === UNFORMATTED ? '' : line}`
  const rewritten = (run: Attempt & { rewrites?: { path: string }[] }): Problem[] =>
    (run.rewrites ?? []).map(({ path }) => ({ path, rule: UNFORMATTED, message: '' }))
  const shown = new Set([...failures(onHead.problems), ...rewritten(onHead)].map(keyOf))
  const where = overlay.map(({ path }) => path).join(', ') || task.declaredBy.place
  return [...failures(strict.problems), ...(hasEnded(strict) ? rewritten(strict) : [])]
    .filter((problem) => files.includes(problem.path ?? '') && !problem.suspected && !shown.has(keyOf(problem)))
    .map((problem) => {
      const said =
        problem.rule === UNFORMATTED
          ? 'This file is not formatted.'
          : `${problem.rule}: ${problem.message.split('\n')[0]}`
      const message = `The base's settings report this, and the change's do not. ${said}`
      return {
        ...findingOf(task, { ...problem, rule: 'hidden-by-config', message }),
        blocking: settings.proof === 'strict',
        advice: `Fix the problem, or make sure that the edit to ${where} is meant.`,
      }
    })
}
