import { expect, test } from 'vitest'
import { swiftFormat } from '../../../src/tools/swift/swift-format.js'
import { callWith, parsed } from '../../support/tool-output.js'

test('a layout rule is an unformatted line', () => {
  const { problems } = parsed(swiftFormat, callWith({}), 1, '', 'A.swift:2:1: error: [Indentation] unindent')
  expect(problems[0]?.rule).toBe('unformatted')
})
