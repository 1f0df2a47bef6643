import * as z from 'zod'
import { brokenBy, consoleOf, NO_TESTS } from '../parsers/free-text.js'
import { failedTest, gist, selectable } from '../parsers/text/failed-test.js'
import { asPath, failingPlace, lineIn } from '../parsers/text/frames.js'
import { coverageIn } from '../parsers/text/totals.js'
import type { Call, ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'
import { missingGems } from './bundler.js'

const Example = z.object({
  id: z.string(),
  full_description: z.string(),
  status: z.string(),
  file_path: z.string(),
  line_number: z.number(),
  exception: z.object({ message: z.string(), backtrace: z.array(z.string()).nullish() }).optional(),
})
const Report = z.object({ examples: z.array(Example) })

/** RSpec selects by an example's position, which is no part of its name. */
type Failure = Problem & { id?: string }

function toFailure({ id, full_description, file_path, line_number, exception }: z.infer<typeof Example>): Failure {
  const line = lineIn(exception?.backtrace?.join('\n') ?? '', file_path) ?? line_number
  return { ...failedTest(full_description.trim(), { path: asPath(file_path), line }, exception?.message ?? ''), id }
}

function outsideExamples(text: string): Problem {
  const syntax = /^\s*(.+\.rb:\d+): syntax error/m.exec(text)?.[1]
  return { ...failingPlace(syntax ?? text), rule: 'test-run', message: gist(text.replace(/^Failure\/Error:.*/m, '')) }
}

function read(output: ToolOutput): ParsedOutput {
  if (!output.report) {
    const problem = outsideExamples(consoleOf(output))
    return missingGems(output) ?? (problem.path ? { problems: [problem] } : brokenBy(output))
  }
  const { examples } = Report.parse(JSON.parse(output.report))
  const having = (status: string): z.infer<typeof Example>[] => examples.filter((example) => example.status === status)
  const passedNames = having('passed').map(({ full_description }) => full_description.trim())
  const failures = having('failed').map(toFailure)
  // What `.rspec` requires is loaded before the report is opened, so only the console has every such error.
  const errors = output.code === 0 ? [] : output.stdout.split(/^(?=An error occurred|While loading)/m).slice(1)
  const coverage = coverageIn(output.stdout)
  return {
    problems: [...failures, ...errors.map(outsideExamples)],
    tests: {
      passed: passedNames.length,
      failed: failures.length,
      skipped: having('pending').length,
      passedNames,
      coverage,
    },
    ...(output.code === 0 && passedNames.length === 0 && { skipped: NO_TESTS }),
  }
}

const check = ({ report }: Call): string[] => [
  '--no-fail-fast',
  '--format',
  'progress',
  '--format',
  'json',
  '--out',
  report,
]

/** `whole`: a retry must run everything. */
export const rspec = (whole: boolean): Tool => ({
  name: 'rspec',
  install: 'bundle install, or gem install rspec',
  check,
  retry(failed: readonly Failure[], call) {
    const ids = failed.flatMap(({ id }) => id ?? [])
    return !whole && selectable(failed)?.length === ids.length ? [...check(call), ...ids] : undefined
  },
  read,
  litter: ['Gemfile.lock'],
})
