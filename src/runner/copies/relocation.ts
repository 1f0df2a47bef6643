// A command that is started in a copy must not find its way back to the work tree: it would show the change's
// problems as the base's, and rewrite the user's files.
import { mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { childEnvironment } from '../../system/environment.js'
import { statOf } from '../../system/files.js'
import type { Command } from '../../system/process.js'
import { type Move, moved } from './clone.js'

/**
 * Python loads this at its start. An editable install, in any environment and made by any installer, then imports the
 * copy's code. The environment's own `sitecustomize` still runs.
 */
const SITE_CUSTOMIZE = `import os, sys

def _redirect():
    from importlib.machinery import PathFinder
    tree, copy = os.environ["VETGATE_WORK_TREE"], os.environ["VETGATE_COPY"]

    def moved(path):
        real = os.path.realpath(path)
        inside = os.path.isabs(path) and (real + os.sep).startswith(tree + os.sep)
        installed = "site-packages" in real or (real + os.sep).startswith(os.path.realpath(sys.base_prefix) + os.sep)
        return copy + real[len(tree):] if inside and not installed else path

    class Finder:
        @staticmethod
        def find_spec(name, path=None, target=None):
            others = [one for one in sys.meta_path if one not in (Finder, PathFinder) and hasattr(one, "find_spec")]
            for other in others if path is None else []:
                spec = "editable" in repr(other).lower() and other.find_spec(name, None)
                if spec and spec.origin and moved(spec.origin) != spec.origin:
                    from importlib.util import spec_from_file_location
                    if not os.path.exists(moved(spec.origin)):
                        raise ModuleNotFoundError("No module named %r" % name, name=name)
                    return spec_from_file_location(name, moved(spec.origin))

    here = os.path.dirname(__file__)
    sys.path[:] = [moved(path) for path in sys.path if path != here]
    sys.meta_path.insert(0, Finder)
    own = PathFinder.find_spec("sitecustomize")
    if own:
        from importlib.util import module_from_spec
        own.loader.exec_module(module_from_spec(own))
        sys.path[:] = [moved(path) for path in sys.path]

_redirect()
`

function movedLine(line: string, moves: readonly Move[]): string {
  const pattern = (from: string): RegExp => new RegExp(`(?<![\\w./])${from.replace(/[^\w/]/g, '\\$&')}(?![\\w.-])`, 'g')
  return moves.reduce((text, [from, to]) => text.replace(pattern(from), () => to), line)
}

/** A command and its variables for a start in a copy. `scratch` is a folder of that start's own. */
export function relocated(
  command: Command,
  variables: Readonly<Record<string, string>>,
  moves: readonly Move[],
  scratch: string,
): { command: Command; env: Record<string, string> } {
  const inCopy = (path: string): string => (statOf(moved(path, moves)) ? moved(path, moves) : path)
  const pointing = Object.entries(childEnvironment(variables)).flatMap(([name, value = '']) =>
    name !== 'PWD' && moves.some(([from]) => value.includes(from))
      ? [[name, value.split(delimiter).map(inCopy).join(delimiter)]]
      : [],
  )
  const env: Record<string, string> = { ...variables, ...Object.fromEntries(pointing) }

  const [workTree = '', copy = ''] = moves.at(-1) ?? []
  const python = join(scratch, 'python')
  mkdirSync(python)
  writeFileSync(join(python, 'sitecustomize.py'), SITE_CUSTOMIZE)
  const PYTHONPATH = [python, env.PYTHONPATH ?? process.env.PYTHONPATH].filter(Boolean).join(delimiter)
  // `uv run` would otherwise install the copy into the environment that it finds.
  const hasEnvironment = Boolean(
    env.VIRTUAL_ENV ?? process.env.VIRTUAL_ENV ?? process.env.UV_PROJECT_ENVIRONMENT ?? statOf(join(copy, '.venv')),
  )
  return {
    command: typeof command === 'string' ? movedLine(command, moves) : command.map(inCopy),
    env: {
      ...env,
      ...(hasEnvironment && { UV_NO_SYNC: '1' }),
      PYTHONPATH,
      VETGATE_WORK_TREE: workTree,
      VETGATE_COPY: copy,
    },
  }
}
