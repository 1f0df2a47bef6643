import { expect } from 'vitest'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { lint } from './lint.js'

testWith('hadolint')('problems block from the failure threshold up', async () => {
  const change = {
    'api/Dockerfile.dev': lines('FROM debian', 'RUN apt-get install -y a=1'),
    'Dockerfile.dockerignore': '*\n',
  }
  expect(await lint({ '.hadolint.yaml': 'failure-threshold: warning\n' }, change)).toMatchObject({
    blocking: ['DL3006 api/Dockerfile.dev:1'],
    informing: ['DL3015 api/Dockerfile.dev:2'],
  })
})
