import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test } from './project.js'

test('a type error in a component fails the build, and a warning does not', async () => {
  const change = { 'A.svelte': lines('<script lang="ts">', 'const a: number = ""', '</script>', '<img src="a">') }
  const repo = project({ devDependencies: { 'svelte-check': '*' } }, {}, change, 'javascript-more')
  expect(blockers(await gate(repo.dir, { checks: 'build', max_retries: 0 }))).toEqual(['build A.svelte:2'])
})
