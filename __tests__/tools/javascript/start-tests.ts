import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { javascript } from '../../../src/projects/javascript/language.js'
import { childEnvironment } from '../../../src/system/environment.js'
import { expandGlobs } from '../../../src/system/expand-globs.js'
import { callOf, planned } from '../../support/choices.js'
import { tempFolder } from '../../support/repo.js'

interface Wanted {
  only?: string[]
  changed?: string[]
  coverage?: boolean
}

/** Starts a repository's test runner through its row. Undefined when the row cannot narrow the run as asked. */
export async function startTests(
  repo: { dir: string; git(...args: string[]): string },
  { only, changed, coverage }: Wanted = {},
) {
  const { dir: cwd } = repo
  const files = repo
    .git('ls-files')
    .split('\n')
    .map((path) => [path, readFileSync(join(cwd, path), 'utf8')])
  const { choose, repository } = await planned(javascript, Object.fromEntries(files), cwd)
  const [task] = choose().tests
  const { row } = task
  const [scratch, coverageFolder] = [tempFolder(), coverage ? tempFolder() : undefined]
  const args = expandGlobs(task.args, task.globs ?? [], cwd)
  const call = callOf(task, { args, cwd, files: [], report: join(scratch, 'report'), coverageFolder })
  for (const [name, text] of Object.entries(row.supportFiles ?? {})) writeFileSync(join(scratch, name), text)
  const command = only
    ? row.selectTests(
        only.map((path) => ({ path })),
        call,
      )
    : changed
      ? await row.affectedTests(changed, call, repository.contextsIn('.')[0])
      : row.command(call)
  if (!command) return undefined

  const options = { cwd, encoding: 'utf8', env: childEnvironment({ ...call.environment.env, NO_COLOR: '1' }) } as const
  const [program, ...words] = task.program
  const { status, stdout, stderr } =
    typeof command === 'string'
      ? spawnSync(command, { ...options, shell: true })
      : spawnSync(program, [...words, ...command], options)
  const report = existsSync(call.report) ? readFileSync(call.report, 'utf8') : undefined
  const { tests } = await row.parse({ code: status, stdout, stderr, report }, call)
  const lcov = coverageFolder && readdirSync(coverageFolder).find((name) => name === 'lcov.info')
  return {
    code: status,
    /** Each as `path last-word-of-name status`. */
    results: tests?.results?.map(({ path, name, status }) => `${path} ${name.split(' ').at(-1)} ${status}`).sort(),
    lcov: lcov && readFileSync(join(coverageFolder, lcov), 'utf8'),
  }
}
