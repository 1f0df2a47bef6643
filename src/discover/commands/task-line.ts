import { quote } from '../../system/shell.js'

/** A workflow's shell is bash, and stops at the first failure. A task's is sh, and does not. */
const NEEDS_BASH =
  /\n|\[\[|pipefail|<\(|<<<|&>|\|&|(?<![\w./-])(source|shopt|pushd|declare) |\$\{\w+[/^,:[]|\{\w*,\w*\}| == /

/** A command of a workflow as the `run` of a task. */
export function taskLine(line: string): string {
  const joined = withoutPython(line)
    .replace(/\s*\\\n\s*/g, ' ')
    .trim()
  return NEEDS_BASH.test(joined) ? `bash -ec ${quote(joined, 'linux')}` : joined
}

/**
 * In a task `python` is that of the project's environment, which lacks a module that a step installed with pip. The
 * module's own program is on PATH.
 */
const withoutPython = (line: string): string =>
  line.replace(/^python[\d.]* -m (build|twine|tox|nox|hatch)(?= |$)/, (_, name) =>
    name === 'build' ? 'pyproject-build' : name,
  )

/** These words as a shell line. `raw` are those that a shell is to expand. */
export const lineOfWords = (words: readonly string[], raw: readonly string[] = []): string =>
  words.map((word) => (raw.includes(word) ? word : quote(word, 'linux'))).join(' ')
