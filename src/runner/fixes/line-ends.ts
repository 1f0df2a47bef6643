// With core.autocrlf a checkout has CRLF where the commit has LF. Tools are to judge what is committed.
import { git, records, tryGit } from '../../system/git.js'
import { memoize } from '../../system/once.js'
import type { Change } from '../../types/change.js'
import { bytesOf, contentOf, type Rewrite } from '../rewrite.js'

/** Whether git turns a file's CRLF into LF as it commits, though no attribute asked for CRLF in the checkout. */
const conversionTest = memoize(async ({ root, inGit }: Change): Promise<(path: string) => boolean> => {
  if (!inGit) return () => false
  const autocrlf = await tryGit(root, ['config', '--type=bool-or-str', 'core.autocrlf'])
  const listing = await git(root, ['ls-files', '-z', '--eol', '--cached', '--others', '--exclude-standard'])
  const converted = records(listing).flatMap((record) => {
    const [, index, tree, attribute = '', path = ''] = /^i\/(\S*)\s+w\/(\S*)\s+attr\/([^\t]*)\t(.*)/s.exec(record) ?? []
    const isText =
      attribute.trim() === ''
        ? autocrlf === 'true'
        : /^text(=auto)?\s*$/.test(attribute) && (autocrlf === 'true' || process.platform === 'win32')
    return isText && tree === 'crlf' && index !== 'crlf' && index !== 'mixed' ? path : []
  })
  const paths = new Set(converted)
  return (path) => paths.has(path)
})

/** Those of these files whose line ends git will change, with the content that it will commit. */
export async function asCommitted(
  change: Change,
  files: readonly string[],
): Promise<{ path: string; content: Buffer }[]> {
  const withCrlf = files.flatMap((path) => {
    const content = contentOf(change.root, path)
    return content?.includes('\r\n') ? { path, content: bytesOf(content.replaceAll('\r\n', '\n')) } : []
  })
  if (withCrlf.length === 0) return []
  const isConverted = await conversionTest(change)
  return withCrlf.filter(({ path }) => isConverted(path))
}

/** A fix of the committed content, as a fix of the file in the work tree. */
export function asCheckedOut(root: string, { path, before, after }: Rewrite): Rewrite {
  const now = contentOf(root, path)
  const wasConverted = now && now !== before && now.replaceAll('\r\n', '\n') === before
  return wasConverted ? { path, before: now, after: after?.replace(/\r?\n/g, '\r\n') ?? null } : { path, before, after }
}
