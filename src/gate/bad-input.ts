import { errorReport } from '../types/checks/table.js'
import { InputError } from '../types/input-error.js'
import type { Report } from '../types/report.js'

/** Turns bad input into the report that names it. Any other error is a fault of vetgate's, and is thrown. */
export async function reportingBadInput(run: () => Promise<Report>): Promise<Report> {
  try {
    return await run()
  } catch (error) {
    if (error instanceof InputError) return errorReport(error.problems)
    throw error
  }
}
