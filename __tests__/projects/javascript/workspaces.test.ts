import { expect, test } from 'vitest'
import { javascript } from '../../../src/projects/javascript/language.js'
import { json, planned } from '../../support/choices.js'
import { tempFolder } from '../../support/repo.js'

const plan = (files: Record<string, string>, root?: string) => planned(javascript, files, root)

const member = (name: string, more = {}) => ({ [`packages/${name}/package.json`]: json({ name, ...more }) })

test('the graph follows names, aliases, paths and references', async () => {
  const { projects } = await plan({
    'package.json': '{}',
    'pnpm-workspace.yaml': 'packages:\n  - packages/*\n  - "!packages/out"\n',
    ...member('a'),
    ...member('b', { dependencies: { other: 'workspace:a@*' } }),
    ...member('c', { devDependencies: { b: 'workspace:^' } }),
    ...member('out', { scripts: { test: 'x' }, dependencies: { a: '1', c: 'file:../c' } }),
    'packages/c/tsconfig.json': '{ /* note */ "references": [{ "path": "../a" }], }',
    'packages/a/esm/package.json': '{ "type": "module" }',
  })
  expect(projects.map(({ path, workspace, dependsOn }) => [path, workspace, ...dependsOn].join(' '))).toEqual([
    '. .',
    'packages/a .',
    'packages/b . packages/a',
    'packages/c . packages/b packages/a',
    'packages/out packages/out packages/c',
  ])
})

test('a package is unbuilt while a declared output is absent', async () => {
  const files = {
    'package.json': json({ scripts: { build: 'tsc' }, exports: { '.': './dist/a.js', './*': './dist/*.js' } }),
  }
  expect((await plan(files)).isUnbuilt()).toBe(true)
  expect((await plan(files, tempFolder({ 'dist/a.js': '' }))).isUnbuilt()).toBe(false)
})
