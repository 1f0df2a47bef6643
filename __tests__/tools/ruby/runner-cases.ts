import { expect } from 'vitest'
import { ruby } from '../../../src/projects/ruby/language.js'
import type { Tool } from '../../../src/tools/tool.js'
import { lines } from '../../support/repo.js'
import { taskFor } from '../../support/start-tool.js'
import { testWith } from '../../support/toolchains.js'

// Vitest sets it, and Rake would take it for the one file to run.
delete process.env.TEST

export interface Framework {
  file: string
  /** A file of tests from their bodies, one a line from line 2. */
  suite(bodies: string[]): string
  skip: string
}

const inClass = (head: string) => (bodies: string[]) =>
  lines(head, ...bodies.map((body, at) => `def test_${at}; ${body}; end`), 'end')

export const minitest = {
  file: 'test/a_test.rb',
  suite: inClass("require 'minitest/autorun'; class SumsTest < Minitest::Test"),
  skip: 'skip',
}
export const testUnit = {
  file: 'test/a_test.rb',
  suite: inClass("require 'test/unit'; class SumsTest < Test::Unit::TestCase"),
  skip: 'omit',
}

/** What every Ruby test runner must do. */
export function runnerCases(
  tool: Tool,
  config: Record<string, string>,
  { file, suite, skip }: Framework,
  needs = tool.program[0],
) {
  const task = (text: string, more = {}) => taskFor(ruby, tool, { Gemfile: '', ...config, [file]: text, ...more })
  const other = file.replace('a_', 'b_')

  testWith(needs)(
    'each test has a result, a failure its line, and tests are selected by name and by file',
    async () => {
      const one = await task(suite(['1', "\nraise 'no sum'", skip]), {
        [other]: suite(['1']).replace(/Sums|sums/, 'Other'),
      })
      const parsed = one.start()
      const results = [...(parsed.tests?.results ?? [])].sort((a, b) =>
        `${a.path}${a.name}`.localeCompare(`${b.path}${b.name}`),
      )
      expect(results.map(({ path, line, status }) => `${path}:${line} ${status}`)).toEqual([
        `${file}:2 passed`,
        `${file}:3 failed`,
        `${file}:5 skipped`,
        `${other}:2 passed`,
      ])
      expect([one.problems(parsed), parsed.problems[0]?.message, parsed.outcome]).toEqual([
        [`${file}:4 test-failed`],
        expect.stringContaining('no sum'),
        undefined,
      ])
      expect(one.select(results[0]).tests?.results).toEqual([results[0]])
      expect(one.select({ path: other }).tests?.results).toEqual([results[3]])
    },
  )

  testWith(needs)('a file that does not load is reported at its line', async () => {
    expect((await task(lines('', 'absent'))).problems()).toEqual([expect.stringContaining(`${file}:2`)])
  })

  testWith(needs)('a process that ends early with status 0 has not passed', async () => {
    for (const text of [suite(['exit 0']), `${suite(['1'])}exit 0\n`]) {
      const { outcome, problems } = (await task(text)).start()
      expect(outcome?.type === 'broken' || problems.length > 0).toBe(true)
    }
  })
}
