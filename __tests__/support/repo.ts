// Throw-away folders and real git repositories.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll } from 'vitest'

export type Files = Record<string, string | Buffer | null>

const parent = realpathSync(mkdtempSync(join(tmpdir(), 'vetgate-test-')))
afterAll(() => rmSync(parent, { recursive: true, force: true }))

export const lines = (...all: string[]) => all.map((line) => `${line}\n`).join('')

/** Writes the files under `dir`; null deletes one. */
export function writeFiles(dir: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    if (content === null) {
      rmSync(join(dir, path))
      continue
    }
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), content)
  }
}

export function tempFolder(files: Files = {}) {
  const dir = mkdtempSync(join(parent, 'f'))
  writeFiles(dir, files)
  return dir
}

export const runGit = (dir: string, ...args: string[]) =>
  execFileSync(
    'git',
    ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args],
    {
      cwd: dir,
      encoding: 'utf8',
      stdio: 'pipe',
    },
  ).trimEnd()

/** `base` committed on main, and `change` committed on the checked-out branch `topic`. */
export function makeRepo(base: Files, change: Files = {}) {
  const dir = tempFolder()
  const git = (...args: string[]) => runGit(dir, ...args)
  const commit = (files: Files) => {
    writeFiles(dir, files)
    git('add', '--all')
    git('commit', '--quiet', '--allow-empty', '--message', 'Work')
    return git('rev-parse', 'HEAD')
  }
  git('init', '--quiet', '--initial-branch', 'main')
  commit(base)
  git('switch', '--quiet', '--create', 'topic')
  commit(change)
  return {
    dir,
    git,
    commit,
    write: (files: Files) => writeFiles(dir, files),
    read: (path: string) => readFileSync(join(dir, path), 'utf8'),
    status: () => git('status', '--porcelain'),
  }
}
export type Repo = ReturnType<typeof makeRepo>
