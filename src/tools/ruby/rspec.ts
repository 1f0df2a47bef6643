import * as z from 'zod'
import { hasSpecs, needsWholeRun, testFolder } from '../../projects/ruby/layout.js'
import { within } from '../../types/paths.js'
import { type ParsedOutput, type Problem, type ToolOutput, testRunOf } from '../parsed-output.js'
import { brokenBy, consoleOf, NO_TESTS, skipped } from '../parsers/free-text.js'
import { escapeRegExp, failedTest, gist, selectable } from '../parsers/text/failed-test.js'
import { asPath, failingPlace, lineIn } from '../parsers/text/frames.js'
import { coverageIn } from '../parsers/text/totals.js'
import type { Call, Tool } from '../tool.js'
import { missingGems } from './bundler.js'

const Example = z.object({
  full_description: z.string(),
  status: z.string(),
  file_path: z.string(),
  line_number: z.number(),
  exception: z.object({ message: z.string(), backtrace: z.array(z.string()).nullish() }).optional(),
})
const Report = z.object({ examples: z.array(Example) })

function toProblem({ full_description, file_path, line_number, exception }: z.infer<typeof Example>): Problem {
  const line = lineIn(exception?.backtrace?.join('\n') ?? '', file_path) ?? line_number
  return failedTest(full_description.trim(), { path: asPath(file_path), line }, exception?.message ?? '')
}

function outsideExamples(text: string): Problem {
  const syntax = /^\s*(.+\.rb:\d+): syntax error/m.exec(text)?.[1]
  return { ...failingPlace(syntax ?? text), rule: 'test-run', message: gist(text.replace(/^Failure\/Error:.*/m, '')) }
}

function parse(output: ToolOutput): ParsedOutput {
  if (!output.report) {
    const problem = outsideExamples(consoleOf(output))
    return missingGems(output) ?? (problem.path ? { problems: [problem] } : brokenBy(output))
  }
  const { examples } = Report.parse(JSON.parse(output.report))
  const tests = testRunOf(
    examples.map(({ full_description, file_path, line_number, status }) => ({
      name: full_description.trim(),
      path: asPath(file_path),
      line: line_number,
      status: status === 'passed' || status === 'failed' ? status : 'skipped',
    })),
  )
  // What `.rspec` requires is loaded before the report is opened, so only the console has every such error.
  const errors = output.code === 0 ? [] : output.stdout.split(/^(?=An error occurred|While loading)/m).slice(1)
  return {
    problems: [...examples.filter(({ status }) => status === 'failed').map(toProblem), ...errors.map(outsideExamples)],
    tests: { ...tests, coverage: coverageIn(output.stdout) },
    ...(output.code === 0 && tests.passed === 0 && { outcome: skipped(NO_TESTS) }),
  }
}

const command = ({ report }: Call): string[] => [
  '--no-fail-fast',
  '--format=progress',
  '--format=json',
  '--out',
  report,
]

export const rspec: Tool<{ whole: boolean }> = {
  ecosystem: 'ruby',
  id: 'rspec',
  kind: 'test-runner',
  program: ['rspec'],
  install: 'bundle install, or gem install rspec',
  configFiles: ['.rspec'],
  chosenBy(context) {
    const { tree, project, dependsOn } = context
    const folder = tree.has(within(project.path, '.rspec')) ? project.path : testFolder(context)
    if (tree.has(within(folder, '.rspec'))) return { place: within(folder, '.rspec'), folder }
    return dependsOn('rspec') && hasSpecs(tree, folder) ? { place: 'a dependency', folder } : undefined
  },
  configure: ({ folder }, { tree }) => ({ options: { whole: needsWholeRun(tree, folder) } }),
  command,
  selectTests(tests, call) {
    const names = call.options.whole ? undefined : selectable(tests)
    return (
      names && [...command(call), '--example-matches', String.raw`\A\s*(${names.map(escapeRegExp).join('|')})\s*\z`]
    )
  },
  parse,
  artifacts: ['Gemfile.lock'],
}
