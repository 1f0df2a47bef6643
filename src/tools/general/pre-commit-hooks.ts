// The hooks of the package pre-commit-hooks, each a small program. The source of hooks names the program.
import { type ParsedOutput, type Problem, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { consoleOf } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Call, Tool } from '../tool.js'

/** Each prints in its own way, but names the file on the line that says what is wrong. check-yaml does so one line later. */
function problemsIn(lines: readonly string[], { files, options }: Call<{ id: string }>): Problem[] {
  return lines.flatMap((text, at) => {
    const path = files
      .filter((file) =>
        ` ${text} `
          .split(file)
          .slice(0, -1)
          .some((before) => /[\s"']$/.test(before)),
      )
      .sort()
      .at(-1)
    const isPlace = /^\s+in "/.test(text)
    if (!path || (isPlace && lines[at - 1]?.startsWith('while '))) return []
    const rest = text.replace(path, '')
    const message = isPlace ? (lines[at - 1] ?? '') : rest.replace(/^[:\d\s]+|:? ?\(?(at )?line \d+.*/g, '')
    const line = Number(/^:(\d+)|\bline (\d+)|\(:(\d+):/.exec(rest)?.slice(1).find(Boolean)) || undefined
    return { path, line, rule: options.id, message: message.trim() || options.id }
  })
}

function parse(output: ToolOutput, call: Call<{ id: string }>): ParsedOutput {
  if (output.code === 0) return { problems: [] }
  const problems = problemsIn(linesOf(consoleOf(output)), call)
  // A hook that mends files ends with status 1 when it has mended one.
  const isMended = call.check === 'formatter' && !output.stderr.includes('Traceback')
  return { problems: isMended ? problems.map(({ path }) => ({ path, rule: UNFORMATTED, message: '' })) : problems }
}

export const preCommitHooks: Tool<{ id: string }> = {
  ecosystem: 'general',
  id: 'pre-commit-hooks',
  kind: 'linter',
  program: [],
  install: 'pipx install pre-commit-hooks',
  scope: 'files',
  command: ({ args, files }) => [...args, ...files],
  parse,
}
