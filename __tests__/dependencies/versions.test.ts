import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareVersions, isInRange } from '../../src/dependencies/versions.js'
import { seeded } from '../support/fuzz.js'

test.each([
  '1.0.0-1 1.0.0-alpha 1.0.0-alpha.2 1.0.0-alpha.10 1.0.0-beta 1.0.0-rc.1 1.0.0 1.0.1 1.10.0',
  '1.0.dev1 1.0a1 1.0b2 1.0rc1 1.0 1.0.post1 1.0.1 1!0.1',
  '6.0.0.beta1 6.0.0 6.0.0.1',
  '5.0.0.M1 5.0.0.RC1 5.0.0.RELEASE 5.0.0.SP1 5.0.1.Final',
  '0.0.0-20200101000000-ffff 0.0.0-20210101000000-0aaa 0.1.0',
])('%s are in order', (list) => {
  const versions = list.split(' ')
  expect(versions.toReversed().sort(compareVersions)).toEqual(versions)
})

test.each([
  ['1.2.0', '>= 1.0, < 1.2', false],
  ['1.1.9', '>= 1.0, < 1.2', true],
  ['2.0.0+incompatible', '<= 2', true],
  ['0.0.0-2020-a', '>= 0, < 0.1', true],
  ['1.0.1', '= 1.0.0', false],
  ['1', 'any', true],
])('%s in %s: %s', (version, range, expected) => {
  expect(isInRange(version, range)).toBe(expected)
})

test('the order is the same from both sides', () => {
  const version = fc.oneof(fc.string(), fc.stringMatching(/^\d(\.\d){0,3}([-.]?(a|rc|post|x)?\d?){0,2}$/))
  const agrees = (a: string, b: string) => Math.sign(compareVersions(a, b)) + Math.sign(compareVersions(b, a)) === 0
  fc.assert(fc.property(version, version, agrees), seeded())
})
