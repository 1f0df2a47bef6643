import { expect, test } from 'vitest'
import { blockers } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { manifest, plan, run } from './fixtures.js'

test.each([
  { 'requirements-dev.txt': 'Flake8==7  # style\n' },
  { 'setup.cfg': lines('[metadata]', '[flake8]') },
  { 'setup.py': 'setup(extras_require={"dev": ["flake8>=7"]})' },
  { ...manifest(), 'tox.ini': lines('[testenv]', 'deps =', '    lint: flake8') },
  manifest('[dependency-groups]', 'dev = ["flake8"]'),
  manifest('[tool.poetry.group.dev.dependencies]', 'flake8 = "*"'),
])('flake8 is chosen by %j', async (files) => {
  expect((await plan(files)).choose().linter).toMatchObject([{ name: 'flake8', declaredBy: { source: 'project' } }])
})

testWith('flake8')("flake8's excluded folders hold", async () => {
  const config = { ...manifest(), '.flake8': lines('[flake8]', 'exclude =', '    made,') }
  const change = { 'a.py': 'import os\n', 'made/a.py': 'import os\n' }
  expect(blockers(await run(config, change, { checks: 'linter' }))).toEqual(['linter a.py:1'])
})
