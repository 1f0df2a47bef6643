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

test('a package reads what it imports by a relative path, an alias or an undeclared name', async () => {
  const files = {
    'package.json': json({ workspaces: ['packages/*'] }),
    'tsconfig.base.json': json({ compilerOptions: { paths: { '@shop/*': ['./packages/*/src'] } } }),
    'limits.ts': '',
    'shared/money.ts': '',
    ...member('a'),
    ...member('b'),
    ...member('c'),
    ...member('d'),
    'packages/b/tsconfig.json': json({ extends: '../../tsconfig.base' }),
    'packages/b/src/b.ts': 'import { a } from "@shop/a"\nimport "./own.js"\nimport "react"',
    'packages/c/c.js': 'require("../a/src/a.js"); import("../../shared/money.js"); import "../../limits.js"',
    'packages/d/d.js': 'export * from "c/part"',
  }
  const { projects } = await plan(files, tempFolder(files))
  expect(projects.map(({ reads }) => reads)).toEqual([
    [],
    [],
    ['packages/a'],
    ['packages/a', 'shared', 'limits.ts'],
    ['packages/c'],
  ])
})
