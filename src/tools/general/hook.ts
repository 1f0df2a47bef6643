// Hooks of .pre-commit-config.yaml that start no tool that vetgate knows.
import { dirname, join } from 'node:path'
import { consoleOf } from '../parsers/free-text.js'
import { gist } from '../parsers/text/failed-test.js'
import type { Tool } from '../tool.js'
import { givenFiles } from './file-linter.js'
import { parseShellOutput } from './shell-output.js'

const shared = { ecosystem: 'general', kind: 'linter', scope: 'files' } as const

/** A local hook whose program comes from its own Python packages. */
export const localHook: Tool = {
  ...shared,
  id: 'local-hook',
  program: [],
  install: "install the hook's additional_dependencies",
  command: (call) => [...call.args, ...givenFiles(call)],
  parse: (output, call) => parseShellOutput(output, '', call),
}

const GREP = `import re, sys
_, pattern, *rest = sys.argv
flags, files = rest[:rest.index('--')], rest[rest.index('--') + 1:]
whole = '--multiline' in flags
options = re.I if '-i' in flags or '--ignore-case' in flags else 0
search = re.compile(pattern.encode(), options | (re.M | re.S if whole else 0)).search
found = []
for name in files:
    with open(name, 'rb') as file:
        parts = [file.read()] if whole else list(file)
    lines = [at + part.count(b'\\n', 0, match.start()) for at, part in enumerate(parts, 1) for match in [search(part)] if match]
    if '--negate' in flags:
        found += [] if lines else [name + ':1: Nothing matches ' + pattern]
    else:
        found += ['%s:%d: It matches %s' % (name, line, pattern) for line in lines]
print('\\n'.join(' '.join(line.split('\\n')) for line in found))
sys.exit(1 if found else 0)
`

/** A hook of the language `pygrep`. Its first argument is a pattern, which only Python reads exactly. */
export const pygrep: Tool = {
  ...shared,
  id: 'pygrep',
  program: ['python3'],
  install: 'install Python 3',
  supportFiles: { 'pygrep.py': GREP },
  command: ({ args, files, report }) => [
    '-I',
    '-X',
    'utf8',
    join(dirname(report), 'pygrep.py'),
    ...args,
    '--',
    ...files,
  ],
  parse: (output, call) => parseShellOutput(output, '', call),
}

/** Any hook of another repository, through pre-commit, which fetches and installs it. Its argument is the hook's id. */
export const preCommit: Tool = {
  ...shared,
  id: 'pre-commit',
  program: ['pre-commit'],
  install: 'pipx install pre-commit',
  command: ({ args, files }) => ['run', ...args, '--color=never', '--files', ...files],
  parse(output, call) {
    const text = consoleOf(output)
    if (/^An (unexpected )?error has occurred/m.test(text)) {
      const reason = `pre-commit could not set it up: ${gist(text.slice(text.search(/^An /m)))}`
      return { problems: [], outcome: { type: 'unavailable', reason } }
    }
    if (/^No hook with id /m.test(text) || (output.code === 0 && !/Passed$/m.test(text)))
      return { problems: [], outcome: { type: 'skipped', reason: 'The hook takes none of the changed files.' } }
    const parsed = parseShellOutput(output, '', call)
    // The files that it changed are the findings.
    const onlyMended = parsed.problems.length === 0 && text.includes('- files were modified by this hook')
    return onlyMended ? { ...parsed, outcome: { type: 'harmless-exit' } } : parsed
  },
}
