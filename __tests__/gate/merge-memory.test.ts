import { expect, test } from 'vitest'
import { mergedMemory } from '../../src/gate/merge-parts.js'
import { aReport } from '../support/made-reports.js'

const entry = (check: string, salt: string) => ({ v: 1, check, salt, clean: '', results: [] })
const job = (requested_checks, reviews, shard?) => aReport([], { requested_checks, memory: { reviews }, shard })

test("a review's memory comes from the one job that ran it", () => {
  const [real, forged] = [entry('security_review', 'real'), entry('security_review', 'forged')]
  const reviewer = job(['security_review'], [real], '1/2')
  const bystanders = [job(['code_review'], [forged]), job(['security_review'], [forged], '2/2')]
  expect(mergedMemory([...bystanders, reviewer])?.reviews).toEqual([real])
  expect(mergedMemory([job(['tests', 'security_review'], [forged]), reviewer])).toBeUndefined()
})
