import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { runGate } from '../../src/gate/gate.js'
import { git } from '../../src/system/git.js'
import { REVIEW_CHECKS } from '../../src/types/check-names.js'
import type { Report } from '../../src/types/report.js'
import type { Case, Files } from './cases.js'

async function commit(dir: string, files: Files): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), text)
  }
  await git(dir, ['add', '--all'])
  const identity = ['user.name=Bench', 'user.email=bench@example.com', 'commit.gpgsign=false']
  await git(dir, [...identity.flatMap((pair) => ['-c', pair]), 'commit', '--allow-empty', '--message', 'Work'])
}

/** Commits the change in a throw-away repository, and hands `use` a way to run both reviews on it. */
export async function withChange<T>(
  { base, head, pull }: Pick<Case, 'base' | 'head' | 'pull'>,
  use: (review: (settings: object) => Promise<Report>) => Promise<T>,
): Promise<T> {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'vetgate-reviews-')))
  try {
    await git(dir, ['init', '--initial-branch', 'main'])
    await commit(dir, base)
    await git(dir, ['switch', '--create', 'topic'])
    await commit(dir, head)
    const fixed = {
      working_directory: dir,
      base: 'main',
      checks: [...REVIEW_CHECKS],
      cache: 'off',
      stop_on_critical: false,
    }
    const host = { signal: new AbortController().signal, pull: { number: 1, ...pull } }
    return await use((settings) => runGate({ source: 'input', values: { ...fixed, ...settings } }, host))
  } finally {
    rmSync(dir, { recursive: true, force: true })
  }
}
