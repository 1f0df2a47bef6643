import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { scratch, timed } from './measure.js'

export type Files = Record<string, string>

export const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`

/** The files that `make` gives for each number below `count`, together. */
export const many = (count: number, make: (index: number) => Files): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => Object.entries(make(index))).flat())

export function write(dir: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), text)
  }
}

const GIT_SETTINGS = ['user.name=Bench', 'user.email=bench@example.com', 'commit.gpgsign=false', 'gc.auto=0']

export const git = (dir: string, ...args: string[]): unknown =>
  timed(dir, ['git', ...GIT_SETTINGS.flatMap((setting) => ['-c', setting]), ...args])

/** What `dir` holds and `base` are committed on main; `change` is committed on a branch. */
export function repository(base: Files, change: Files, dir = scratch()): string {
  const commit = (files: Files): void => {
    write(dir, files)
    git(dir, 'add', '--all')
    git(dir, 'commit', '--quiet', '--allow-empty', '--message=Work')
  }
  git(dir, 'init', '--quiet', '--initial-branch=main')
  commit({ '.gitignore': 'node_modules\ndist\n.venv\n__pycache__\n.*_cache\n', ...base })
  git(dir, 'switch', '--quiet', '--create', 'topic')
  commit(change)
  return dir
}

/** Flags that give each of the four tool checks the same command. */
export const commandFlags = (command: string): string[] =>
  ['format', 'lint', 'build', 'test'].map((check) => `--${check}-command=${command}`)
