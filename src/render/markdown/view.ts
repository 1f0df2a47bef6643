/** What changed since the push before. */
export interface Since {
  commit: string
  /** Ids of the findings that the earlier push did not have. */
  added: ReadonlySet<string>
  /** One entry for each finding that is gone: its description, where that was kept. */
  fixed: readonly (string | undefined)[]
}

/** What the Action knows beyond the report. */
export interface MarkdownOptions {
  name?: string
  maxBytes?: number
  /** The repository's address, which makes places links. */
  repositoryUrl?: string
  /** The workflow run's address. Its presence also means that fixed files are on a runner. */
  runUrl?: string
  since?: Since
  /** What could not be published, and why. */
  warnings?: readonly string[]
}

export interface View extends MarkdownOptions {
  commit?: string
  /** Most items in any one list. */
  limit: number
}
