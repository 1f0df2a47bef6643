// Puts the tools of no language on PATH, for the test files that import this one only.
import { delimiter, join } from 'node:path'
import { gate } from '../../support/gate.js'
import { type Files, makeRepo } from '../../support/repo.js'
import { TOOLCHAINS } from '../../support/toolchains.js'

const folders = ['general/bin', 'general/npm/node_modules/.bin'].map((folder) => join(TOOLCHAINS, folder))
process.env.PATH = [process.env.PATH, ...folders].join(delimiter)

/** The linter's result for a change, with each blocking finding as `rule path:line`. */
export async function lint(base: Files, change: Files, settings: object = {}) {
  const repo = makeRepo(base, change)
  const report = await gate(repo.dir, { checks: 'linter', ...settings })
  const listed = (blocks: boolean) =>
    report.findings
      .filter(({ blocking }) => blocking === blocks)
      .map(({ rule, path, line }) => `${rule} ${[path, line].filter(Boolean).join(':')}`)
      .sort()
  return { ...report.checks.linter, blocking: listed(true), informing: listed(false), dirty: repo.status(), report }
}

/** A pre-commit config with these hooks of one remote repository. */
export const hooks = (...all: object[]) => ({
  '.pre-commit-config.yaml': JSON.stringify({ repos: [{ repo: '../hooks', rev: 'v1', hooks: all }] }),
})
