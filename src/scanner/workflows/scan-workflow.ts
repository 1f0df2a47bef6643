import type { Scanned } from '../result.js'
import { readWorkflow } from './document.js'
import { forkCheckouts } from './fork-checkout.js'
import { injections } from './injection.js'

export const MAX_WORKFLOW_KB = 512

export function scanWorkflow(path: string, text: string): Scanned {
  const unread = (reason: string): Scanned => ({ findings: [], notScanned: [{ path, reason }] })
  if (text.length > MAX_WORKFLOW_KB * 1024) return unread(`The workflow is larger than ${MAX_WORKFLOW_KB} KB.`)
  try {
    const workflow = readWorkflow(text)
    return {
      findings: [...injections(path, workflow), ...forkCheckouts(path, workflow)],
      notScanned: workflow.damaged ? [{ path, reason: 'It is not valid YAML, so only part of it was read.' }] : [],
    }
  } catch (error) {
    if (error instanceof RangeError) return unread('The workflow is nested too deeply.')
    throw error
  }
}
