// A command that is started in a copy must not find its way back to the work tree: it would show the change's
// problems as the base's, and rewrite the user's files.
import { delimiter, join, sep } from 'node:path'
import { isInstalled } from '../../change/walk.js'
import { childEnvironment } from '../../system/environment.js'
import { statOf } from '../../system/files.js'
import type { Command } from '../../system/process.js'
import type { Task } from '../../types/task.js'

interface Move {
  /** Absolute, as are the other two. */
  workTree: string
  copy: string
  cwd: string
}

function movedLine(line: string, { workTree, copy }: Move): string {
  const literal = workTree.replace(/[^\w/]/g, '\\$&')
  return line.replace(new RegExp(`(?<![\\w./])${literal}(?![\\w.-])`, 'g'), () => copy)
}

/** The variables that point into the work tree, such as GITHUB_WORKSPACE, where the copy has the same place. */
function movedVariables({ workTree, copy }: Move): Record<string, string> {
  const moved = (path: string): string => {
    const rest = path.slice(workTree.length)
    return `${path}${sep}`.startsWith(workTree + sep) && !isInstalled(rest) && statOf(copy + rest) ? copy + rest : path
  }
  const pointing = Object.entries(childEnvironment()).filter(
    ([name, value]) => name !== 'PWD' && value?.includes(workTree),
  )
  return Object.fromEntries(
    pointing.map(([name, value = '']) => [name, value.split(delimiter).map(moved).join(delimiter)]),
  )
}

/** A task's command, and the variables that it needs, for a start in a copy. */
export function relocated(task: Task, command: Command, move: Move): { command: Command; env: Record<string, string> } {
  const env = movedVariables(move)
  // An editable install imports from the work tree. Python's known test runners see to that themselves.
  if (task.line && task.check === 'tests')
    env.PYTHONPATH = [join(move.cwd, 'src'), move.cwd, env.PYTHONPATH ?? process.env.PYTHONPATH]
      .filter(Boolean)
      .join(delimiter)
  return { command: typeof command === 'string' ? movedLine(command, move) : command, env }
}
