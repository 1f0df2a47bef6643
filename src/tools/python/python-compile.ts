import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { consoleOf } from '../parsers/free-text.js'
import type { Tool } from '../tool.js'

/** Samples and templates, which need not be valid. */
const SAMPLE = /(^|\/)(fixtures?|test_?data|tests?\/(.+\/)?(data|cases|samples|resources))\/|\{\{/

/** The compiled files go outside the tree. Set from the start, the prefix would make Python recompile its own library. */
const COMPILE = 'import sys,compileall;sys.pycache_prefix=sys.argv.pop(1);sys.exit(not compileall.main())'

function parse(output: ToolOutput): ParsedOutput {
  const sections = consoleOf(output)
    .split(/^\*\*\* Error compiling /m)
    .slice(1)
  const problems = sections.map((section): Problem => {
    const message = /\b\w+Error: .*/.exec(section.slice(section.search(/^(\*\*\* )?(Sorry: )?\w+Error: /m)))?.[0]
    const line = Number(/", line (\d+)|, line (\d+)\)/.exec(section)?.slice(1).find(Boolean)) || undefined
    const path = /^(['"])(.*)\1\.\.\./.exec(section)?.[2]?.replace(/\\([\\'])/g, '$1')
    return { path, line, rule: 'syntax', message: message?.replace(/ \(.*, line \d+\)$/, '') ?? 'It does not compile.' }
  })
  return { problems }
}

export const pythonCompile: Tool = {
  ecosystem: 'python',
  id: 'compileall',
  name: 'python compileall',
  kind: 'build',
  program: ['python'],
  install: 'install Python 3.8 or later',
  files: ['*.py'],
  isDefault: () => true,
  configure: () => ({ takes: (path) => !SAMPLE.test(path) }),
  // Isolated, so that a project's `struct.py` cannot stand in for Python's.
  command: ({ files, report }) => ['-IS', '-X', 'utf8', '-c', COMPILE, `${report}.cache`, '-q', ...files],
  parse,
}
