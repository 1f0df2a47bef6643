// nyc and c8 measure the runners that cannot do it themselves.
import type { Command } from '../../../system/process.js'
import { quote } from '../../../system/shell.js'
import type { Call, Tool } from '../../tool.js'

export interface CoverageOptions {
  /** The project's coverage tool with its flags, and then the runner. */
  measured?: readonly string[]
}

const NAMES = ['c8', 'nyc']
export const COVERAGE_CONFIGS = ['.{nyc,c8}rc', '.{nyc,c8}rc.*']

export const findCoverageTool: Tool<CoverageOptions>['configure'] = (
  { tool, program = tool.program },
  { dependsOn },
) => {
  if (NAMES.includes(program[0] ?? '')) return { options: { measured: program } }
  const name = NAMES.find(dependsOn)
  // A threshold holds only where the project's own command measures coverage.
  return { options: { measured: name && [name, '--check-coverage=false', ...program] } as CoverageOptions }
}

/** The runner's arguments, or when coverage is asked for, a whole line that starts it through the coverage tool. */
export function withCoverage(args: readonly string[], { options, coverageFolder }: Call<CoverageOptions>): Command {
  const [name, ...rest] = options.measured ?? []
  if (!name || !coverageFolder) return args
  // The project's own flags may name the folder of reports too.
  const own = rest.filter((word) => !/^--reports?-dir=/.test(word))
  const flags = ['--reporter=lcovonly', `--report-dir=${coverageFolder}`]
  return [name, ...flags, ...own, ...args].map((word) => quote(word)).join(' ')
}
