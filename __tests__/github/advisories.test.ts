import { expect } from 'vitest'
import { advisorySource } from '../../src/github/advisories.js'
import { loopbackGitHub } from '../support/github.js'
import { testWithSchemas as test } from '../support/github-schemas.js'

const QUERY = { ecosystem: 'npm', affects: '@tin/parse@1.0.0,other@2.0.0', type: 'reviewed' } as const

test('advisories are read to their last page', async () => {
  const github = await loopbackGitHub()
  github.advisories = Array(130).fill({ type: 'reviewed', vulnerabilities: [{ package: { name: '@tin/parse' } }] })
  expect(await advisorySource(github.api)(QUERY)).toHaveLength(130)
  expect(github.requests).toHaveLength(2)
})

test('a server with no advisories differs from one that refuses', async () => {
  const github = await loopbackGitHub()
  github.trouble = () => ({ status: 404 })
  expect(await advisorySource(github.api)(QUERY)).toBeUndefined()
  github.trouble = () => ({ status: 403 })
  await expect(advisorySource(github.api)(QUERY)).rejects.toThrow('403')
})
