import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test } from './project.js'

test('it judges the package after its build', async () => {
  const scripts = { build: 'mkdir -p dist && cp *.js dist', 'lint:package': 'publint' }
  const manifest = { name: 'shop', version: '1.0.0', main: 'dist/index.js', files: ['dist'], scripts }
  const repo = project(manifest, { 'index.js': lines('') }, { 'other.js': '' }, 'javascript-more')
  expect((await gate(repo.dir, { checks: 'linter,build' })).checks.linter.status).toBe('pass')
  repo.commit({ 'package.json': JSON.stringify({ ...manifest, main: 'dist/gone.js' }) })
  expect(blockers(await gate(repo.dir, { checks: 'linter,build' }))).toEqual(['linter package.json'])
})
