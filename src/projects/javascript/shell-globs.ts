import { existsSync, readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import picomatch from 'picomatch'
import type { Command } from '../../system/process.js'
import type { Call, Tool } from '../../tools/tool.js'

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort()
  } catch {
    return []
  }
}

/** As `sh` does it: one folder for each part, and the word itself when nothing matches. */
function expand(glob: string, cwd: string): string[] {
  const [first = '', ...parts] = glob.split('/')
  const matching = (prefix: string, part: string): string[] =>
    /[*?[]/.test(part)
      ? namesIn(resolve(cwd, prefix))
          .filter((name) => picomatch.isMatch(name, part, { nobrace: true, noextglob: true }))
          .map((name) => prefix + name)
      : [prefix + part]
  const paths = parts.reduce((found, part) => found.flatMap((path) => matching(`${path}/`, part)), matching('', first))
  const existing = paths.filter((path) => existsSync(resolve(cwd, path)))
  return existing.length > 0 ? existing : [glob]
}

/** A script's unquoted globs are expanded as the tool starts, since they may name what the build wrote. */
export function expandingGlobs(tool: Tool, globs: readonly string[]): Tool {
  if (globs.length === 0) return tool
  const expanded = <T extends Command | undefined>(command: T, { cwd }: Call): T | string[] =>
    typeof command === 'object'
      ? command.flatMap((word) => (globs.includes(word) ? expand(word, cwd) : [word]))
      : command
  return {
    ...tool,
    check: (call) => expanded(tool.check(call), call),
    retry: (failed, call) => expanded(tool.retry?.(failed, call), call),
  }
}
