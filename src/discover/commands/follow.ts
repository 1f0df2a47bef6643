// Takes a step's shell text apart, and follows each command into the scripts and targets that it starts.
import type { Tree } from '../../projects/language.js'
import { parseShell, type ShellCommand, wholeScript } from '../../system/shell-line.js'
import { relativeTo, within } from '../../types/paths.js'
import { TARGET_READERS } from '../targets/table.js'
import type { TargetLine } from '../targets/target-reader.js'
import { joinedAfterExit } from './early-exit.js'
import { type Launched, withoutLaunchers } from './launchers.js'
import { lineOfWords } from './task-line.js'
import { RUST_TOOLCHAIN } from './variables.js'

type Variables = Readonly<Record<string, string>>

export interface CommandNode extends Launched {
  /** What to type in `folder`, with `env`, to run it alone. */
  line: string
  folder: string
  env: Variables
  /** As it was written, with any launcher. `words` is without. */
  typed: readonly string[]
  globs: readonly string[]
  /** Whether `words`, `folder` and `env` say all that matters about it. */
  isPlain: boolean
  /** The target of a task runner that it belongs to. */
  target?: string
  /**
   * What it runs. `lines` can each run alone, as a Make recipe's can. The commands of `environments`, such as tox's,
   * need their runner, and the `parts` of a script or a pipe need each other.
   */
  inner?: { kind: 'lines' | 'environments' | 'parts'; nodes: CommandNode[] }
}

export interface Following {
  tree: Tree
  python?: string
  /** How many more scripts and targets may be opened. Those that call each other could multiply without end. */
  budget: { left: number }
}

const MAX_DEPTH = 8
const ACTIVATION = /^[ \t]*(source|\.) +\S*(activate|VENV)\S*[ \t]*(&&|$)/gm
/** With these flags Gradle and Psalm send a record of every run to a service. */
const UPLOADS_RESULTS = / --scan(?=\s|$)(?<=gradlew? .*)| --shepherd(?=\s|$)/g
const EXPANDS = /[$`]/
const SHELL_FILE = /^#!.*\b(ba|da|z)?sh\b/

/** An unquoted variable whose value is known may be no word, or several. */
const withValues = (words: readonly string[], env: Variables): string[] =>
  words.flatMap((word) => {
    const filled = word.replace(/\$(?:\{(\w+)\}|(\w+))/g, (text, braced, bare) => {
      const value = env[braced ?? bare]
      return typeof value === 'string' && !/["']/.test(value) ? value : text
    })
    return /^\$\{?\w+\}?$/.test(word) ? filled.split(/\s+/).filter(Boolean) : filled
  })

/** A block that a script skips in CI: it asks whether it is outside CI, or whether a virtual environment is there. */
const NOT_IN_CI =
  /^if \[\[? (-z "?\$\{?(CI|GITHUB_ACTIONS)\}?"?|-d ["']?\.?venv["']?) \]\]? *; *then\n([ \t]+\S.*\n)+fi$/gm

/** Whether the `cd`s and `export`s before a command set something that is not known. A longer PATH does no harm. */
const hasUnknownStart = ({ line, text }: ShellCommand): boolean =>
  /[$`*]|\b(source|pushd|eval)\b|(^|& )\. /.test(line.slice(0, -text.length).replace(/\b(PATH|GOBIN)=\S+/g, ''))

/** In a loop or a function, or after a `cd`, the same words may mean many things. */
export const hasContext = (text: string): boolean =>
  /\b(for|while|until|case|cd|pushd|export|source)\b|\(\) *\{/.test(text)

function scriptFile({ words, folder, env }: CommandNode, tree: Tree): TargetLine[] | undefined {
  const isPassed = /^(ba)?sh$/.test(words[0] ?? '')
  const [name = '', ...args] = isPassed ? words.slice(1).filter((word, at) => at > 0 || !/^-[eux]+$/.test(word)) : words
  if (isPassed && /^-\w*c$/.test(name)) return [{ script: args[0] ?? '', folder, env }]
  const text =
    (isPassed || name.includes('/')) && !/(gradlew|mvnw)$/.test(name) ? tree.text(within(folder, name)) : undefined
  if (text === undefined || !(isPassed || name.endsWith('.sh') || SHELL_FILE.test(text))) return undefined
  const inCi = text.replace(NOT_IN_CI, '')
  const script = args.some((word) => /[^\w./=:,-]/.test(word))
    ? inCi
    : inCi.replace(/"\$\{?@\}?"|\$\{?[@*]\}?/g, args.join(' '))
  return [{ script, folder, env: { ...env, ...Object.fromEntries(args.map((word, at) => [at + 1, word])) } }]
}

function innerOf(node: CommandNode, following: Following, depth: number): CommandNode['inner'] {
  const { tree, python, budget } = following
  if (depth >= MAX_DEPTH || budget.left <= 0) return undefined
  const [program = '', ...args] = node.words
  const reader = TARGET_READERS.get(program)
  const lines = reader
    ? reader.read({ args, folder: node.folder, env: node.env, tree, python })
    : scriptFile(node, tree)
  if (!lines) return undefined
  budget.left--
  const nodes = lines.flatMap((line) => {
    // A runner gives its own command for a part that it cannot read.
    const isOpaque =
      reader?.kind === 'environments' ? line.script.startsWith(`${program} `) : line.script === node.words.join(' ')
    return nodesOf(line, following, isOpaque ? MAX_DEPTH : depth + 1).map((one) => ({ ...one, target: line.target }))
  })
  return { kind: reader?.kind ?? 'parts', nodes }
}

/** The shell itself runs a script that has no `#!` line. In a workflow that is bash, and in a task it would be sh. */
function withBash(command: ShellCommand, folder: string, tree: Tree): ShellCommand {
  const { words, text, line } = command
  const [path = ''] = words
  const isScript = /\/([^./]+|[^/]+\.sh)$/.test(path) && text.startsWith(path)
  const source = isScript ? tree.text(within(within(folder, command.folder), path)) : undefined
  if (!source || /^#!|\0/.test(source)) return command
  return { ...command, text: `bash ${text}`, line: `${line.slice(0, -text.length)}bash ${text}` }
}

function nodeOf(command: ShellCommand, start: TargetLine, following: Following, depth: number): CommandNode {
  const given = { ...start.env, ...command.env }
  const words = command.needsShell ? withValues(command.words, given) : command.words
  // `cargo +nightly fmt` is `cargo fmt` with a variable.
  const toolchain = words[0] === 'cargo' ? /^\+(?!stable$)([\w.-]+)$/.exec(words[1] ?? '')?.[1] : undefined
  const [typed, env] = toolchain ? [words.toSpliced(1, 1), { ...given, [RUST_TOOLCHAIN]: toolchain }] : [words, given]
  const isPlain =
    typed.length > 0 &&
    (!command.needsShell ||
      !(typed.some((word) => EXPANDS.test(word)) || hasUnknownStart(command) || /</.test(command.text)))
  const folder = within(start.folder, command.folder)
  const node: CommandNode = {
    ...withoutLaunchers(typed),
    ...(isPlain ? { line: command.text, folder, env } : { line: command.line, folder: start.folder, env: start.env }),
    typed,
    globs: command.globs,
    isPlain,
  }
  if (command.words.length > 0 && command.calls.length <= 1)
    return { ...node, inner: innerOf({ ...node, folder }, following, depth) }
  const subshell = /^\((?!\()([^()]*)\)$/s.exec(command.text)?.[1]
  if (subshell && !hasUnknownStart(command) && depth < MAX_DEPTH)
    return {
      ...node,
      inner: { kind: 'lines', nodes: nodesOf({ script: subshell, folder, env }, following, depth + 1) },
    }
  const isStraight = !hasUnknownStart(command) && !hasContext(command.text)
  const parts = command.calls.map((call) => {
    const part = {
      ...wholeScript(
        lineOfWords(
          call,
          call.filter((word) => /[$`*]/.test(word)),
        ),
      ),
      words: call,
      env: command.env,
      folder: command.folder,
    }
    const inner = nodeOf(part, start, following, depth)
    return { ...inner, isPlain: inner.isPlain && isStraight }
  })
  return { ...node, inner: { kind: 'parts', nodes: parts } }
}

/** The commands of some shell text, in order. */
export function nodesOf(start: TargetLine, following: Following, depth = 0): CommandNode[] {
  const root = relativeTo(start.folder, '.')
  const withRoot = (text: string): string => text.replace(/\$\{GITHUB_WORKSPACE\}|\$GITHUB_WORKSPACE\b/g, root)
  // The task's environment is active already. After a `cd`, or in a later step, the way to the root is another.
  const script = (/\bcd\b|GITHUB_(PATH|ENV)/.test(start.script) ? start.script : withRoot(start.script))
    .replace(ACTIVATION, '')
    .replace(UPLOADS_RESULTS, '')
  const known = Object.fromEntries(Object.entries(start.env).filter(([, value]) => !EXPANDS.test(value)))
  return joinedAfterExit(parseShell(script, known), script).map((command) =>
    nodeOf(withBash(command, start.folder, following.tree), start, following, depth),
  )
}

export const leavesOf = (node: CommandNode): CommandNode[] => node.inner?.nodes.flatMap(leavesOf) ?? [node]
