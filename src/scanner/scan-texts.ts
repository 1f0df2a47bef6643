import { join } from 'node:path'
import pLimit from 'p-limit'
import { readRegularFile } from '../change/snapshot.js'
import { decodeText } from '../system/text.js'
import { MAX_FILE_BYTES, type Snapshot } from '../types/change.js'
import { isMinified, isSource } from './file-roles.js'
import { isTemplate } from './flow/languages.js'
import type { ScanFinding, Scanned } from './result.js'
import { credentialsIn } from './secrets/credentials.js'
import { getsParameters, unescapedOutputs } from './templates/unescaped.js'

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

const VIDEO_PACKET = { size: 188, firstByte: 0x47 }

/** Whether a review is complete without the file: it is minified, or no code. A `.ts` file may be a video. */
export async function isExcusable(snapshot: Snapshot, path: string): Promise<boolean> {
  if (!isSource(path)) return !WORKFLOW.test(path)
  const text = await snapshot.text(path)
  if (text !== undefined) return isMinified(path, text)
  const bytes = path.endsWith('.ts') ? await snapshot.read(path) : undefined
  return bytes?.[0] === VIDEO_PACKET.firstByte && bytes[VIDEO_PACKET.size] === VIDEO_PACKET.firstByte
}

const LFS_POINTER = /^version https:\/\/git-lfs\S+\r?\n(?:ext-.*\n)*oid sha256:/

/** Git holds only a pointer to a file in Git LFS. Its content is in the work tree, if it was downloaded. */
async function contentOf(snapshot: Snapshot, path: string, root?: string): Promise<string | undefined> {
  const text = await snapshot.text(path)
  if (!root || !LFS_POINTER.test(text ?? '')) return text
  const bytes = readRegularFile(join(root, path))
  return bytes ? (decodeText(bytes) ?? '') : text
}

async function scanText(snapshot: Snapshot, path: string, root?: string): Promise<ScannedTexts> {
  const text = await contentOf(snapshot, path, root)
  const unread = async (reason?: string): Promise<ScannedTexts> => ({
    findings: [],
    secrets: [],
    notScanned: reason ? [{ path, reason, isExcusable: await isExcusable(snapshot, path) }] : [],
  })
  if (text === undefined) return unread(whyUnread(path, await snapshot.size(path)))
  if (LFS_POINTER.test(text))
    return unread('its content is in Git LFS and was not downloaded, so it was not searched for credentials')
  const { findings, secrets } = await credentialsIn(path, text)
  const outputs = isTemplate(path) ? unescapedOutputs(path, text) : []
  const isIncluded = outputs.length > 0 && (await getsParameters(snapshot, path))
  findings.push(...outputs.map((output): ScanFinding => (isIncluded ? { ...output, severity: 'medium' } : output)))
  if (!WORKFLOW.test(path) || !WORTH_PARSING.test(text)) return { findings, secrets, notScanned: [] }
  const workflow = (await import('./workflows/scan-workflow.js')).scanWorkflow(path, text)
  return { findings: [...findings, ...workflow.findings], secrets, notScanned: workflow.notScanned }
}

/** The rules that read one file at a time: credentials, templates and workflows. `root` is the work tree's folder. */
export async function scanTexts(snapshot: Snapshot, paths: readonly string[], root?: string): Promise<ScannedTexts> {
  const results = await pLimit(READS_AT_ONCE).map(paths, (path) => scanText(snapshot, path, root))
  return {
    findings: results.flatMap(({ findings }) => findings),
    notScanned: results.flatMap(({ notScanned }) => notScanned),
    secrets: results.flatMap(({ secrets }) => secrets),
  }
}
