// Runs tables of flawed code and its repairs.
import { expect, test } from 'vitest'
import { memorySnapshot } from '../../../src/change/memory-snapshot.js'
import { analyseFlow } from '../../../src/scanner/flow/analyse.js'

export const analyse = (files: Record<string, string>, entries = Object.keys(files)) =>
  analyseFlow(memorySnapshot(files), entries)

/** A rule, with a severity after it where that is not the rule's own; the flawed code; and code that is not flawed. */
export type Pair = [rule: string, flawed: string, ...repaired: string[]]

/** Each piece of code takes the place of `HERE` in the files, of which the first `entries` are analysed. */
export function pairs(files: Record<string, string>, table: Pair[], entries?: number) {
  const rulesIn = async (code: string) => {
    const filled = Object.entries(files).map(([path, text]) => [path, text.replace('HERE', () => code)])
    const { findings, notScanned } = await analyse(Object.fromEntries(filled), Object.keys(files).slice(0, entries))
    expect(notScanned).toEqual([])
    return findings
  }
  for (const [expected, flawed, ...repairs] of table) {
    const [rule, severity] = expected.split(' ')
    test(`${expected}: ${flawed}`, async () => {
      expect(await rulesIn(flawed)).toMatchObject([severity ? { rule, severity } : { rule }])
    })
    for (const repaired of repairs)
      test(`quiet: ${repaired}`, async () => {
        expect((await rulesIn(repaired)).map(({ message }) => message)).toEqual([])
      })
  }
}
