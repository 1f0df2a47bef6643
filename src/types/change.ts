// Every path here is relative to `Change.root`, with forward slashes.

export interface ChangedFile {
  path: string
  status: 'added' | 'modified' | 'renamed' | 'deleted'
  /** Its path on the base; absent when it is added. */
  oldPath?: string
  kind: 'file' | 'link' | 'submodule'
  /** Why format, lint and reviews leave it out: `exclude`, or the base's `.gitattributes`. */
  excluded?: string
  /** Only `.gitattributes` leaves it out, so it is still searched for credentials. */
  generated?: true
}

/** The regular files of one side of a change. Links are never followed, and nothing that git ignores is in it. */
export interface Snapshot {
  paths(): Promise<readonly string[]>
  /** Undefined when there is no such regular file, or it is larger than MAX_FILE_BYTES. */
  read(path: string): Promise<Buffer | undefined>
  /** Decoded, without a byte-order mark, line ends as they are. Undefined for a binary file too. */
  text(path: string): Promise<string | undefined>
  /** In bytes; undefined when there is no such regular file. */
  size(path: string): Promise<number | undefined>
  /** Equal for equal content, without reading a committed file. */
  fingerprint(path: string): Promise<string | undefined>
}

export const MAX_FILE_BYTES = 64 * 1024 * 1024

/** Lines `oldStart…` became lines `newStart…`. With no lines on a side, its start is the line that follows the gap. */
export interface Hunk {
  oldStart: number
  oldLines: number
  newStart: number
  newLines: number
}

/** Text that the change holds and its files do not show. */
export interface PastVersion {
  /** A version of a file that a commit wrote or that is staged, or a commit's message. */
  kind: 'committed' | 'staged' | 'message'
  /** Empty for a staged version. */
  commit: string
  /** Empty for a message. */
  path: string
  text(): Promise<string | undefined>
}

/** What is being judged. It does not change when a tool rewrites the work tree. */
export interface Change {
  /** Absolute: the repository's root, or `working_directory` without git. */
  root: string
  /** `working_directory`; `.` for the root. */
  folder: string
  /** Inside `folder`, sorted by path. */
  files: readonly ChangedFile[]
  /** Changed files outside `folder`. They get no findings, but may affect the projects inside it. */
  outside: readonly ChangedFile[]
  /** The checked-out tree: on a pull request the merge commit, locally with uncommitted work. */
  head: Snapshot
  /** Absent without git, with `all`, and for a root commit. */
  base?: Snapshot
  /** The pull request's head commit, when the checked-out tree is a merge of it. Reported lines are its lines. */
  reported?: Snapshot
  /** The commit that the report is about. */
  commit?: string
  baseCommit?: string
  branch?: string
  inGit: boolean
  /** Every file counts as new, by `all` or because the event has no base. */
  whole: boolean
  /** From the base's text to the head's, with no context. Empty for a binary file. */
  hunks(file: ChangedFile): Promise<readonly Hunk[]>
  /** Empty where the history is not at hand. */
  history(): Promise<readonly PastVersion[]>
}

/** A changed regular file that is still there. */
export const isPresent = (file: ChangedFile): boolean => file.kind === 'file' && file.status !== 'deleted'

/** The commits that a CI event is about, already fetched. */
export interface Range {
  /** What the checked-out tree is compared with. Absent: every file is new. */
  base?: string
  /** The commit that findings are reported on. It differs from the checked-out one on a merge checkout. */
  head: string
  /** Read this commit in place of the work tree, which holds something else. No tool can run then. */
  detached?: string
  /** The commit that the config file, `.gitattributes` and review guidelines come from. Absent: the work tree. */
  policy?: string
  /** Said in the report, such as why everything was checked. */
  notes?: readonly string[]
}
