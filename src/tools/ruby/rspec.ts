import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { hasSpecs, testFolder } from '../../projects/ruby/layout.js'
import { within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { broken, brokenBy, consoleOf, ENDED_EARLY } from '../parsers/free-text.js'
import { escapeRegExp, gist, selectable } from '../parsers/text/failed-test.js'
import { failingPlace } from '../parsers/text/frames.js'
import { argumentsAfter } from '../path-arguments.js'
import { parseTestEvents } from '../test-events.js'
import type { Call, Tool } from '../tool.js'
import { missingGems } from './bundler.js'
import { reporterEnvironment, supportFiles } from './test-reporter.js'

/** RSpec words these only after the example has run, so they cannot be selected by name. */
const GENERATED_NAME = /\b(is expected|should|example at) /

function outsideExamples(text: string): Problem {
  const syntax = /^\s*(.+\.rb:\d+): syntax error/m.exec(text)?.[1]
  return { ...failingPlace(syntax ?? text), rule: 'test-run', message: gist(text.replace(/^Failure\/Error:.*/m, '')) }
}

function parse(output: ToolOutput): ParsedOutput {
  const parsed = parseTestEvents(output)
  if (output.code === 0) return parsed ?? { problems: [], outcome: broken(ENDED_EARLY) }
  // Only the console has the errors outside examples, such as a file that does not load.
  const errors = output.stdout
    .split(/^(?=An error occurred|While loading)/m)
    .slice(1)
    .map(outsideExamples)
  if (parsed) return { ...parsed, problems: [...parsed.problems, ...errors] }
  const problems = errors.length > 0 ? errors : [outsideExamples(consoleOf(output))]
  return missingGems(output) ?? (problems[0]?.path ? { problems } : brokenBy(output))
}

const command = ({ args }: Call): string[] => [
  ...wordsWithout(args, /^--(fail-fast|force-colou?r|profile)$/, /^(-[fo]|--(format|out))$/),
  ...['--no-fail-fast', '--format=progress'],
]

export const rspec: Tool = {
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
  recognize: (argv) => (argv.includes('--dry-run') ? undefined : argumentsAfter(argv, 'rspec')),
  command,
  selectTests(tests, call) {
    const files = [...new Set(tests.map(({ path }) => path))].filter(
      (path) => !path || existsSync(join(call.cwd, path)),
    )
    const names = selectable(tests)?.filter((name) => !GENERATED_NAME.test(name))
    const filter =
      names?.length === tests.length
        ? ['--example-matches', String.raw`\A\s*(${names.map(escapeRegExp).join('|')})\s*\z`]
        : []
    const isByFile = files.length > 0 && files.every((path) => path !== undefined)
    if (!isByFile) return filter.length > 0 ? [...command(call), ...filter] : undefined
    return [...command(call).filter((word) => !/^(\.\/)?spec\b/.test(word)), ...filter, ...files]
  },
  supportFiles,
  env: reporterEnvironment,
  parse,
  artifacts: ['Gemfile.lock'],
}
