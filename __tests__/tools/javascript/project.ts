import { symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { afterAll, beforeAll, vi } from 'vitest'
import { json } from '../../support/choices.js'
import { type Files, makeRepo } from '../../support/repo.js'
import { TOOLCHAINS, testWith } from '../../support/toolchains.js'

export const test = testWith(...['', '-old', '-more', '-new'].map((set) => `javascript${set}/node_modules`))
export const VERSIONS = ['javascript', 'javascript-old']

/** A repository whose `node_modules` is one of the installed sets of tools. */
export function project(manifest: object | undefined, base: Files, change: Files, tools = 'javascript') {
  const repo = makeRepo(
    { ...(manifest && { 'package.json': json(manifest) }), '.gitignore': 'node_modules\ndist\n', ...base },
    change,
  )
  symlinkSync(join(TOOLCHAINS, tools, 'node_modules'), join(repo.dir, 'node_modules'), 'junction')
  return repo
}

/** For a suite whose tools need a newer Node.js than the one that runs the tests. */
export function withNewNode() {
  beforeAll(() => void vi.stubEnv('PATH', `${join(TOOLCHAINS, 'node-24/bin')}${delimiter}${process.env.PATH}`))
  afterAll(() => void vi.unstubAllEnvs())
}
