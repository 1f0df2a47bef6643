import { expect, test } from 'vitest'
import { swift } from '../../../src/projects/swift/language.js'
import { graphIn } from '../../support/tool-output.js'

test('Swift: local packages', async () => {
  const { graph } = await graphIn(swift, {
    'A/Package.swift': '.package(name: "B", path: "../B")',
    'B/Package.swift': '',
  })
  expect(graph).toEqual({ A: ['A', 'B'], B: ['B'] })
})
