import type { CheckName } from './check-names.js'
import type { Status } from './report.js'

/** What a front door may show while the gate runs. Secrets in `text` are already masked. */
export type Progress =
  | { type: 'started'; check: CheckName }
  | { type: 'finished'; check: CheckName; status: Status; ms: number }
  /** One command has ended; `text` is the end of its output. */
  | {
      type: 'command'
      check: CheckName | 'install'
      folder: string
      command: string
      code: number | null
      text: string
    }
