import { expect, test } from 'vitest'
import { gate } from '../support/gate.js'
import { makeRepo } from '../support/repo.js'
import { config, logFile } from '../support/shell-project.js'

const commands = { lint_command: 'true', build_command: 'true', test_command: 'true' }

test('a failed setup is one finding with its cause, and what needs it fails as incomplete', async () => {
  const log = logFile()
  const setup = ['echo fetching; echo "Error: no route to the mirror"; echo bye; exit 1', `echo later >> ${log.path}`]
  const repo = makeRepo(config({ setup }), { 'a.txt': '' })
  const { findings, checks } = await gate(repo.dir, { ...commands, checks: 'linter,build,tests', install: true })
  expect(findings).toMatchObject([
    { blocking: true, message: expect.stringMatching(/failed: Error: no route to the mirror\.$/) },
  ])
  for (const check of ['linter', 'build', 'tests'])
    expect(checks[check]).toMatchObject({ status: 'fail', incomplete: true })
  expect(log.lines()).toEqual([])
})

test('a hint on where to read more is not taken for the cause', async () => {
  const repo = makeRepo(config({ setup: ['LC_ALL=C mkdir'] }), { 'a.txt': '' })
  const { findings } = await gate(repo.dir, { ...commands, checks: 'build', install: true })
  expect(findings).toMatchObject([{ message: expect.stringMatching(/failed: mkdir: missing operand\.$/) }])
})
