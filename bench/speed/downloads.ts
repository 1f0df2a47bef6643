// Rivals, tools and real projects come from npm and PyPI, once, into a folder outside the tree.
import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { defaultCacheFolder } from '../../src/system/cache-folder.js'
import { digest } from '../../src/system/hash.js'
import { ENVIRONMENT } from './measure.js'

const DOWNLOADS = resolve(process.env.VETGATE_BENCH_CACHE ?? `${defaultCacheFolder()}-bench`)

/** The folder in which these shell lines have run. Other lines get another folder. */
export function downloaded(name: string, lines: readonly string[]): string {
  const dir = join(DOWNLOADS, `${name}-${digest(lines).slice(0, 8)}`)
  const finished = `${dir}.done`
  if (existsSync(finished)) return dir
  console.error(`Installing ${name} in ${dir}`)
  rmSync(dir, { recursive: true, force: true })
  mkdirSync(dir, { recursive: true })
  for (const line of lines) execSync(line, { cwd: dir, env: ENVIRONMENT, stdio: ['ignore', 'ignore', 'inherit'] })
  writeFileSync(finished, '')
  return dir
}

export const PIP = '.venv/bin/pip --quiet --disable-pip-version-check'

const nodeModules = (name: string, packages: string): string =>
  join(downloaded(name, [`npm install --prefix . --no-audit --no-fund --loglevel=error ${packages}`]), 'node_modules')

export const javascriptTools = (): string => nodeModules('tools', 'prettier@3.10.3 eslint@10.17.0 typescript@5.9.3')

export const lintStaged = (): string => join(nodeModules('lint-staged', 'lint-staged@16.3.4'), '.bin/lint-staged')

/** The native program, without npm's launcher, which would cost it a start of Node. */
export function lefthook(): string {
  const build = `lefthook-${process.platform}-${process.arch}`
  return join(nodeModules('lefthook', `${build}@2.3.3`), build, 'bin/lefthook')
}

export const preCommit = (): string =>
  join(downloaded('pre-commit', ['python3 -m venv .venv', `${PIP} install pre-commit==4.7.0`]), '.venv/bin/pre-commit')

export const bandit = (): string =>
  join(downloaded('bandit', ['python3 -m venv .venv', `${PIP} install bandit==1.9.4`]), '.venv/bin/bandit')
