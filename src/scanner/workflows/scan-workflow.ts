import { isSample } from '../file-roles.js'
import type { Scanned } from '../result.js'
import { readWorkflow } from './document.js'
import { forkCheckouts } from './fork-checkout.js'
import { injections } from './injection.js'

export const MAX_WORKFLOW_KB = 512

export function scanWorkflow(path: string, text: string): Scanned {
  const unread = (reason: string): Scanned => ({ findings: [], notScanned: [{ path, reason }] })
  if (text.length > MAX_WORKFLOW_KB * 1024) return unread(`the workflow is larger than ${MAX_WORKFLOW_KB} KB`)
  try {
    const workflow = readWorkflow(text)
    const findings = [...injections(path, workflow), ...forkCheckouts(path, workflow)]
    // Only what stands before `.github` counts: the workflow that runs the tests is not a test.
    const sample = isSample(path.replace(/\.github\/.*/, ''))
    return {
      findings: sample ? findings.map((flaw) => ({ ...flaw, severity: 'medium' })) : findings,
      notScanned: workflow.damaged ? [{ path, reason: 'it is not valid YAML, so only part of it was read' }] : [],
    }
  } catch (error) {
    if (error instanceof RangeError) return unread('the workflow is nested too deeply')
    throw error
  }
}
