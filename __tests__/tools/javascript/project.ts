import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { json } from '../../support/choices.js'
import { type Files, makeRepo } from '../../support/repo.js'
import { TOOLCHAINS, testWith } from '../../support/toolchains.js'

export const test = testWith('javascript/node_modules', 'javascript-old/node_modules')
export const VERSIONS = ['javascript', 'javascript-old']

/** A repository whose `node_modules` is one of the installed sets of tools. */
export function project(manifest: object, base: Files, change: Files, tools = 'javascript') {
  const repo = makeRepo({ 'package.json': json(manifest), '.gitignore': 'node_modules\ndist\n', ...base }, change)
  symlinkSync(join(TOOLCHAINS, tools, 'node_modules'), join(repo.dir, 'node_modules'), 'junction')
  return repo
}
