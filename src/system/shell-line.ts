// Takes shell text apart into the commands that it runs one after another, where that keeps its meaning.
import { posix } from 'node:path'
import { type Command, forEachChild, parse, type Statement, type SyntaxNode } from 'unbash'
import { assignmentsIn, type SimpleCommand, simpleCommand, type Variables } from './shell-words.js'

/** A simple command, or anything larger that cannot be taken apart: a pipe, `a || b`, a loop, a subshell. */
export interface ShellCommand {
  /** As it was written. */
  text: string
  /** A shell line that runs it alone, from where the script starts: `text` behind the `cd`s and `export`s before it. */
  line: string
  /** The program and its arguments, without quotes. Empty unless it is one simple command. */
  words: readonly string[]
  /** What the script exported before it, and its own leading assignments. */
  env: Variables
  /** Where it runs, from the folder where the script starts: `.`, `web` or `../api`. */
  folder: string
  /** The words that a shell would expand to file names. */
  globs: readonly string[]
  /** `words`, `env` and `folder` do not say it all, so only `line` runs it faithfully. */
  needsShell: boolean
  /** It follows `&&`. After `;` or a new line, it runs even if the command before it failed, unless `-e` is set. */
  isChained: boolean
  /** The words of every simple command in it, at any depth. */
  calls: readonly (readonly string[])[]
}

/** Longer text is not parsed: it is one command that needs a shell. */
export const MAX_SCRIPT_LENGTH = 25_000

/** What these do lasts for the rest of the script. */
const SETS_STATE =
  /^(cd|pushd|popd|export|set|shopt|unset|source|\.|eval|trap|umask|ulimit|alias|declare|readonly|read)$/
const BUILT_IN = /^(exit|exec|return|wait|command|type|:)$/
/** The status or the process of an earlier command. */
const LOOKS_BACK = /^\$\{?([?!]|PIPESTATUS)/

type Node = Statement['command']

/** What the commands so far have set. */
interface State {
  lines: string[]
  folder: string
  exported: Variables
  variables: Variables
  /** Something was set that only a shell can follow. */
  isUnknown: boolean
}

function nodesIn(root: SyntaxNode, enters: (node: SyntaxNode) => boolean = () => true): SyntaxNode[] {
  const nodes = [root]
  for (const node of nodes) if (enters(node)) forEachChild(node, (child) => void nodes.push(child))
  return nodes.sort((a, b) => a.pos - b.pos)
}

const commandsIn = (nodes: readonly SyntaxNode[]): Command[] => nodes.filter((node) => node.type === 'Command')

const callsIn = (root: SyntaxNode, variables: Variables): string[][] =>
  commandsIn(nodesIn(root))
    .map((command) => simpleCommand(command, variables).words)
    .filter((words) => words.length > 0)

const setsState = ({ name }: Command): boolean => !name || SETS_STATE.test(name.value)

/** Whether a loop or a condition sets something for the commands after it. */
const leaksState = (node: Node): boolean =>
  commandsIn(nodesIn(node, ({ type }) => !/^(Subshell|Pipeline|Word)$/.test(type))).some(setsState)

/** The links of an `a && b` chain. `cd x || exit` is its `cd`. */
function linksOf({ command }: Statement): readonly Node[] {
  if (command.type !== 'AndOr') return [command]
  if (!command.operators.includes('||')) return command.commands
  const [first, second, ...more] = command.commands.map((link) => (link.type === 'Command' ? link.name?.value : ''))
  return first === 'cd' && second === 'exit' && more.length === 0 ? command.commands.slice(0, 1) : [command]
}

function stateAfter(before: State, text: string, { words, env, globs, needsShell }: SimpleCommand): State {
  const state = { ...before, lines: [...before.lines, text] }
  const [program, ...args] = words
  const [target = '-'] = args
  if (needsShell || globs.length > 0) return { ...state, isUnknown: true, variables: {} }
  if (program === 'cd' && args.length === 1 && !/^[-/]/.test(target))
    return { ...state, folder: posix.join(state.folder, target, '.') }
  if (program === 'set' && args.every((word) => /^([-+][euvxoE]+|pipefail|errexit|nounset|xtrace)$/.test(word)))
    return state
  const set = program ? assignmentsIn(args) : env
  const variables = { ...state.variables, ...set }
  if (program === 'export' && args.every((word) => word.includes('=')))
    return { ...state, variables, exported: { ...state.exported, ...set } }
  // A bare assignment reaches programs only if the variable is exported already, as PATH is.
  return { ...state, isUnknown: true, variables: program ? {} : variables }
}

/** Text as one command that only a shell can run. */
export const wholeScript = (text: string): ShellCommand => ({
  text,
  line: text,
  words: [],
  env: {},
  folder: '.',
  globs: [],
  needsShell: true,
  isChained: false,
  calls: [],
})

/**
 * The commands of a line or a script, in order. Those that only set something, such as `cd`, are not listed: they show
 * in the commands after them. Text that is invalid, or whose commands depend on each other in another way, is one
 * command. `variables` are those whose values are known. It never throws.
 */
export function parseShell(script: string, variables: Variables = {}): ShellCommand[] {
  if (script.length > MAX_SCRIPT_LENGTH) return [wholeScript(script)]
  const source = script.replaceAll('\r\n', '\n')
  const tree = parse(source)
  const whole = (): ShellCommand[] => [{ ...wholeScript(source.trim()), calls: callsIn(tree, variables) }]
  const tiesCommands = (node: SyntaxNode): boolean =>
    node.type === 'HereDoc' ||
    node.type === 'Function' ||
    (node.type === 'Statement' && !!node.background) ||
    ((node.type === 'SimpleExpansion' || node.type === 'ParameterExpansion') && LOOKS_BACK.test(node.text))
  if (tree.errors?.length || nodesIn(tree).some(tiesCommands)) return whole()

  const commands: ShellCommand[] = []
  let state: State = { lines: [], folder: '.', exported: {}, variables, isUnknown: false }
  for (const [index, node] of tree.commands.flatMap((statement) => [...linksOf(statement).entries()])) {
    const text = source.slice(node.pos, node.end)
    const simple = node.type === 'Command' ? simpleCommand(node, state.variables) : undefined
    if (simple && node.type === 'Command' && setsState(node)) state = stateAfter(state, text, simple)
    else if (leaksState(node)) return whole()
    else
      commands.push({
        text,
        line: [...state.lines, text].join(' && '),
        words: simple?.words ?? [],
        env: { ...state.exported, ...simple?.env },
        folder: state.folder,
        globs: simple?.globs ?? [],
        needsShell: state.isUnknown || !simple || simple.needsShell || BUILT_IN.test(simple.words[0] ?? ':'),
        isChained: index > 0,
        calls: callsIn(node, state.variables),
      })
  }
  // A script that ends in `source check.sh` does its work there.
  const last = tree.commands.flatMap(linksOf).at(-1)
  const endsInUnknownWork = last?.type === 'Command' && setsState(last) && state.isUnknown
  return endsInUnknownWork ? whole() : commands
}
