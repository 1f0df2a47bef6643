import { resolve } from 'node:path'
import { commonFolder, scanGate } from '../../gate/scan.js'
import type { CommandResult, Invocation } from '../invocation.js'
import { workingDirectory } from '../places.js'
import { reportOutcome } from '../report-outcome.js'

export async function run(invocation: Invocation): Promise<CommandResult> {
  const { given, operands } = invocation
  const names = operands.length > 0 ? operands : ['.']
  const report = await scanGate(given, names)
  // A scan of another folder reports paths from there.
  const start = workingDirectory(given)
  const paths = names.map((name) => resolve(start, name))
  const values = { working_directory: commonFolder(start, paths) }
  return reportOutcome(report, { ...invocation, given: { ...given, values } })
}
