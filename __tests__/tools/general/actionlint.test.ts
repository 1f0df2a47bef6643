import { expect } from 'vitest'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { lint } from './lint.js'

const workflow = (label: string) =>
  lines('on: push', 'jobs:', '  a:', `    runs-on: ${label}`, '    steps:', '      - run: echo')

testWith('actionlint')('it checks workflows by its config, and no other YAML', async () => {
  const base = { '.github/actionlint.yaml': 'self-hosted-runner: {labels: [own]}\n' }
  const change = {
    '.github/workflows/a.yml': workflow('own'),
    '.github/workflows/b.yml': workflow('other'),
    'c.yml': 'a: 1\n',
  }
  expect((await lint(base, change)).blocking).toEqual(['runner-label .github/workflows/b.yml:4'])
})
