import { dirname, join } from 'node:path'
import type { Problem } from '../parsed-output.js'
import { jsonLines } from '../parsers/located-output.js'
import type { Tool } from '../tool.js'

/** Samples and templates, which need not be valid. */
const SAMPLE = /(^|\/)(fixtures?|test_?data|tests?\/(.+\/)?(data|cases|samples|resources))\/|\{\{/

/** As compileall, but it writes nothing, and loads little of Python's library. */
const CHECK_SYNTAX = `
import sys

failed = False
for path in sys.argv[1:]:
    try:
        with open(path, "rb") as file:
            compile(file.read(), path, "exec", dont_inherit=True)
    except Exception as error:
        import json

        message = "%s: %s" % (type(error).__name__, getattr(error, "msg", error))
        print(json.dumps({"path": path, "line": getattr(error, "lineno", None) or 0, "message": message}))
        failed = True
sys.exit(failed)
`

export const pythonCompile: Tool = {
  ecosystem: 'python',
  id: 'compileall',
  name: 'python compileall',
  kind: 'build',
  program: ['python'],
  install: 'install Python 3.8 or later',
  files: ['*.py'],
  isDefault: () => true,
  // The arguments are for the plan: they do the same by hand.
  configure: () => ({ args: ['-m', 'compileall', '-q', '.'], takes: (path) => !SAMPLE.test(path) }),
  supportFiles: { 'check_syntax.py': CHECK_SYNTAX },
  // Isolated, so that a project's `json.py` cannot stand in for Python's.
  command: ({ files, report }) => ['-IS', '-Wignore', join(dirname(report), 'check_syntax.py'), ...files],
  parse: ({ stdout }) => ({
    problems: jsonLines<Problem>(stdout).map((problem) => ({
      ...problem,
      line: problem.line || undefined,
      rule: 'syntax',
    })),
  }),
}
