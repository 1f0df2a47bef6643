import type { Change, ChangedFile } from '../types/change.js'
import type { CompletionReport } from '../types/completion.js'
import type { MatchPath, PathMatch } from './match-path.js'
import { type CheckedClaim, confirmed, contradicted, unverified, type Verdict } from './verdicts.js'

type Verb = 'Created' | 'Modified' | 'Deleted'

const DOES = { added: 'adds', modified: 'modifies', renamed: 'renames a file to', deleted: 'deletes' } as const

const fact = ({ status, path }: ChangedFile): string => `The change ${DOES[status]} ${path}.`

export function whyNotInChange(located: Exclude<PathMatch, { is: 'changed' }>): string {
  if (located.is === 'absent') return 'There is no such file in the change or the repository.'
  if (located.is === 'unchanged') return `${located.path} exists, and the change does not touch it.`
  const some = located.files.slice(0, 3).map((file) => file.path)
  return `It could be ${located.is === 'folder' ? 'the folder of ' : ''}${some.join(', ')} or another file.`
}

function verdictOn(verb: Verb, claimed: string, located: PathMatch, change: Change): Verdict {
  if (located.is === 'ambiguous') return unverified(whyNotInChange(located))
  if (located.is === 'folder') return confirmed(`The change holds ${located.files.length} file(s) in this folder.`)
  if (located.is === 'absent' && /\*|\{.*,.*\}|\.\.\.|…/.test(claimed)) return unverified('It names no single file.')
  if (located.is === 'absent' && verb === 'Deleted' && !change.base)
    return unverified('It is not there, and there is no base to compare with.')
  if (located.is !== 'changed') return contradicted(whyNotInChange(located))

  const { file } = located
  if (change.whole) return unverified(`${file.path} exists, but there is no base to compare with.`)
  if (verb === 'Deleted')
    return (file.status === 'deleted' || file.status === 'renamed' ? confirmed : contradicted)(fact(file))
  if (verb === 'Created' && file.status === 'deleted') return contradicted(fact(file))
  if (!change.base) return confirmed(`${file.path} is among the changed files.`)
  // `Modified` holds for an added file: an earlier agent may have created it in the same change.
  if (verb === 'Created' && file.status === 'modified') return contradicted(`${file.path} existed before the change.`)
  return confirmed(fact(file))
}

/** The files that a report says were written, and those that it says were looked at. */
export async function fileClaims(report: CompletionReport, change: Change, locate: MatchPath): Promise<CheckedClaim[]> {
  const lists = { Created: report.files_created, Modified: report.files_modified, Deleted: report.files_deleted }
  const written = (['Created', 'Modified', 'Deleted'] as const).flatMap((verb) =>
    lists[verb].map(async (path) => ({
      claim: `${verb} ${path}`,
      ...verdictOn(verb, path, await locate(path), change),
    })),
  )
  const checked = report.files_checked.map(async (path): Promise<CheckedClaim> => {
    const located = await locate(path)
    const claim = `Lists ${path} as checked`
    if (located.is === 'changed') return { claim, ...confirmed(`${located.file.path} is in the change.`) }
    return { claim, ...(located.is === 'absent' ? contradicted : unverified)(whyNotInChange(located)) }
  })
  return Promise.all([...written, ...checked])
}

/** Changed files that no report mentions. The reports themselves are not counted. */
export async function unmentionedFiles(
  reports: readonly CompletionReport[],
  change: Change,
  locate: MatchPath,
): Promise<CheckedClaim[]> {
  if (change.whole) return []
  const named = reports.flatMap((report) => [
    report.source.replaceAll('\\', '/'),
    ...report.files_created,
    ...report.files_modified,
    ...report.files_deleted,
    ...report.fixes.flatMap((fix) => fix.path ?? []),
  ])
  const mentioned = new Set(
    (await Promise.all(named.map(locate))).flatMap((located) =>
      located.is === 'changed' ? [located.file] : located.is === 'folder' ? located.files : [],
    ),
  )
  return change.files
    .filter((file) => !mentioned.has(file))
    .map((file) => ({ claim: `No report mentions ${file.path}`, ...unverified(fact(file)) }))
}
