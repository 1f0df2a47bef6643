import { describe, expect } from 'vitest'
import { json } from '../../support/choices.js'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test } from './project.js'

describe('TypeScript with no build script', () => {
  const options = { composite: true, types: [], lib: ['es5'], skipLibCheck: true, outDir: 'dist' }
  const wrong = lines('export {}', 'const a: number = ""')
  const build = (dir: string) => gate(dir, { checks: 'build', max_retries: 0 })

  test('is checked through a config that only has references, and nothing is written', async () => {
    const configs = {
      'tsconfig.json': json({ files: [], references: [{ path: './tsconfig.app.json' }] }),
      'tsconfig.app.json': json({ compilerOptions: { ...options, outDir: undefined }, include: ['src'] }),
    }
    const repo = project({}, configs, { 'src/a.ts': wrong })
    expect(blockers(await build(repo.dir))).toEqual(['build src/a.ts:2'])
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('!! node_modules')
  })

  test('is built when it needs the declarations of another project', async () => {
    const base = {
      'tsconfig.json': json({ compilerOptions: options, include: ['src'], references: [{ path: 'core' }] }),
      'core/tsconfig.json': json({ compilerOptions: options }),
      'core/one.ts': 'export const one = 1\n',
      'src/a.ts': lines('import { one } from "../core/one"', 'export const two: number = one'),
    }
    const repo = project({}, base, { 'core/one.ts': 'export const one = "1"\n' })
    expect(blockers(await build(repo.dir))).toEqual(['build src/a.ts:2'])
  })
})

test('tsc as a linter is incomplete behind an old syntax error', async () => {
  const base = {
    'tsconfig.json': json({ compilerOptions: { lib: ['es5'], types: [] } }),
    'old.ts': 'export const a = (\n',
  }
  const repo = project({ scripts: { lint: 'tsc --noEmit', build: 'node -v' } }, base, {
    'new.ts': 'export const b: number = ""\n',
  })
  expect((await gate(repo.dir, { checks: 'linter' })).checks.linter).toMatchObject({ status: 'fail', incomplete: true })
})
