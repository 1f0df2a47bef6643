import { join } from 'node:path'
import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo, tempFolder } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'

/** What every Ruby test runner must do. `suite` makes a file of tests from their bodies, one a line from line 2. */
export function runnerCases(
  program: string,
  config: Record<string, string>,
  file: string,
  suite: (tests: string[]) => string,
) {
  const run = (text: string, settings = {}) =>
    gate(makeRepo({ Gemfile: '', ...config }, { [file]: text }).dir, { checks: 'tests', ...settings })

  testWith(program)('a test that fails once is flaky', async () => {
    const make = () => `Dir.mkdir('${join(tempFolder(), 'mark')}')`
    const { tests } = (await run(suite([`raise 'once' if (${make()} rescue nil)`, '1']))).checks
    expect(tests).toMatchObject({ status: 'pass', flaky: [expect.stringContaining('test_0')] })
  })

  testWith(program)('reports a failure, and a file that does not load, at their lines', async () => {
    expect(blockers(await run(suite(['1', "\nraise 'no sum'"]), { max_retries: 0 }))).toEqual([`tests ${file}:4`])
    expect(blockers(await run(lines('', 'absent'), { max_retries: 0 }))).toEqual([`tests ${file}:2`])
  })
}
