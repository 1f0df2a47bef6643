import type { AdvisorySource } from '../types/host.js'
import { type Connection, explain, statusOf } from './api.js'

const LOOK_UP_MS = 20_000

/** GitHub's global advisories, which need no permission. */
export const advisorySource =
  (connection: Connection, signal?: AbortSignal): AdvisorySource =>
  (query) =>
    connection(LOOK_UP_MS, signal)
      .listByCursor('GET /advisories', { ...query, is_withdrawn: false })
      .catch((error: unknown) => {
        // Enterprise Server has this API only with GitHub Connect.
        if (statusOf(error) === 404) return undefined
        throw new Error(explain(error))
      })
