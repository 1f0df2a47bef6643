// Django finds its apps, URLs and models by their names in settings, so imports cannot tell which tests a change reaches.
import { sourcesOf, testFilesOf } from '../../projects/python/layout.js'
import { folderOf, within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import { writeSelection } from '../test-events.js'
import type { Call, Tool } from '../tool.js'
import { type TestPaths, testPaths } from './test-process.js'
import { unittestRunner } from './unittest-runner.js'

/** Without `--noinput` it asks before it replaces a test database. */
const command = ({ args }: Call): string[] => [...wordsWithout(args, /^--(failfast|no-?input)$/), '--noinput']

export const django: Tool<TestPaths> = {
  ...unittestRunner,
  id: 'django',
  name: 'django test',
  program: ['python', 'manage.py', 'test'],
  install: 'install Python 3.8 or later',
  chosenBy(context) {
    const { project, tree } = context
    // One that lies deeper, or among tests or examples, belongs to a sample site.
    const script = sourcesOf(project, context)
      .filter((path) => /^((?!tests?\b|examples?|demo|docs)[^/]+\/)?manage\.py$/.test(path))
      .map((path) => within(project.path, path))
      .find((path) => /django/i.test(tree.text(path) ?? '') || context.dependsOn('django'))
    return script && testFilesOf(project, context).length > 0 ? { place: script, folder: folderOf(script) } : undefined
  },
  // The script stays among the arguments, for `configure` to take out.
  recognize(argv) {
    const [script = '', verb, ...args] = /^python[\d.]*$/.test(argv[0] ?? '') ? argv.slice(1) : argv
    return verb === 'test' && /(^|\/)manage\.py$|^django(-admin)?$/.test(script) ? [script, ...args] : undefined
  },
  configure(draft, context) {
    const [script = 'manage.py', ...args] = draft.args
    const program = ['python', ...(script.endsWith('.py') ? [script] : ['-m', 'django']), 'test']
    return { program, args, options: testPaths(draft.folder, draft, context) }
  },
  command,
  selectTests(only, call) {
    writeSelection(call, { only })
    return wordsWithout(command(call), /^--parallel$/).filter((word) => word !== 'auto')
  },
}
