import pLimit from 'p-limit'
import { MAX_FILE_BYTES, type Snapshot } from '../types/change.js'
import { isSource } from './file-roles.js'
import type { Scanned } from './result.js'
import { credentialsIn } from './secrets/credentials.js'

type ScannedTexts = Scanned & { secrets: string[] }

const READS_AT_ONCE = 8
const WORKFLOW = /(?:^|\/)(?:\.github\/workflows\/[^/]+|action)\.ya?ml$/
/** Every workflow flaw needs one of these, so most changes never load the YAML parser. */
const WORTH_PARSING = /\$\{\{|pull_request_target|workflow_run|issue_comment/

function whyUnread(path: string, size = 0): string | undefined {
  const unsearched = 'so it was not searched for credentials either'
  if (size > MAX_FILE_BYTES) return `it is larger than ${MAX_FILE_BYTES / 2 ** 20} MB, ${unsearched}`
  return size > 0 && isSource(path) ? `it is not text, ${unsearched}` : undefined
}

async function scanText(snapshot: Snapshot, path: string): Promise<ScannedTexts> {
  const text = await snapshot.text(path)
  if (text === undefined) {
    const reason = whyUnread(path, await snapshot.size(path))
    return { findings: [], secrets: [], notScanned: reason ? [{ path, reason }] : [] }
  }
  const credentials = await credentialsIn(path, text)
  if (!WORKFLOW.test(path) || !WORTH_PARSING.test(text)) return { ...credentials, notScanned: [] }
  const { findings, notScanned } = (await import('./workflows/scan-workflow.js')).scanWorkflow(path, text)
  return { findings: [...credentials.findings, ...findings], secrets: credentials.secrets, notScanned }
}

/** The rules that read one file at a time: credentials and workflows. */
export async function scanTexts(snapshot: Snapshot, paths: readonly string[]): Promise<ScannedTexts> {
  const results = await pLimit(READS_AT_ONCE).map(paths, (path) => scanText(snapshot, path))
  return {
    findings: results.flatMap(({ findings }) => findings),
    notScanned: results.flatMap(({ notScanned }) => notScanned),
    secrets: results.flatMap(({ secrets }) => secrets),
  }
}
