import { expect, test } from 'vitest'
import { swiftTest } from '../../../src/tools/swift/swift-test.js'
import { lines, tempFolder } from '../../support/repo.js'
import { callWith, parsed, placesIn } from '../../support/tool-output.js'

const call = callWith({}, { cwd: tempFolder({ 'Tests/ShopTests/Sums.swift': '' }) })

test('Swift: XCTest on both systems and Swift Testing, and their selection', () => {
  const output = lines(
    '/a/T.swift:8: error: -[ShopTests.T testApple] : XCTAssertEqual failed',
    "Test Case '-[ShopTests.T testApple]' failed (0.1 seconds).",
    '/a/T.swift:12: error: T.testLinux : XCTAssertTrue failed',
    "Test Case 'T.testLinux' failed (0.1 seconds)",
    '✘ Test adds() recorded an issue at Sums.swift:5:3: Expectation failed',
    '✘ Test adds() failed after 0.001 seconds with 1 issue.',
    '✔ Test other() passed after 0.001 seconds.',
    '✘ Test run with 2 tests failed after 0.002 seconds with 1 issue.',
  )
  expect(placesIn(swiftTest, call, output)).toEqual(['/a/T.swift:8', '/a/T.swift:12', 'Tests/ShopTests/Sums.swift:5'])
  const { problems, tests } = parsed(swiftTest, call, 1, output)
  expect(tests).toMatchObject({ passed: 1, failed: 3 })
  expect(
    swiftTest.selectTests?.(
      problems.map(({ test }) => ({ name: test })),
      call,
    ),
  ).toEqual('test --filter T/testApple --filter T/testLinux --filter adds'.split(' '))
})
