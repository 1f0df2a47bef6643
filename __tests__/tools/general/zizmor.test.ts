import { expect } from 'vitest'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { hooks, lint } from './lint.js'

const test = testWith('zizmor')
const step = `      - run: echo \${{ github.event.issue.title }}`
const change = {
  '.github/workflows/a.yml': lines(
    'on: issues',
    'permissions: {}',
    'jobs:',
    '  a:',
    '    runs-on: x',
    '    steps:',
    step,
  ),
}

test('its findings block', async () => {
  const { blocking } = await lint({ '.github/zizmor.yml': 'rules: {}\n' }, change)
  expect(blocking).toEqual(['template-injection .github/workflows/a.yml:7'])
})

test('they inform where the project has it write SARIF', async () => {
  expect(await lint(hooks({ id: 'zizmor', args: ['--format', 'sarif'] }), change)).toMatchObject({
    status: 'pass',
    informing: ['template-injection .github/workflows/a.yml:7'],
  })
})
