// Says what a command comes to, once all that it starts is known.
import { groupBy } from '../../types/lists.js'
import type { TargetLine } from '../targets/target-reader.js'
import { type CommandNode, nodesOf } from './follow.js'
import { isDiff } from './generators.js'
import { type Recognizing, type ToolUse, toolsStartedBy } from './known-tools.js'
import { publishes, type Role, roleByName, roleOf, startsServer } from './roles.js'
import { lineOfWords } from './task-line.js'

/** A command that can run alone. */
export interface Command extends Pick<CommandNode, 'line' | 'folder' | 'env'> {
  /**
   * `tool`: it starts known tools and nothing else. `covered`: another source has all that it runs. `mixed`: it checks
   * something and also changes the machine. `withheld`: it checks something and also publishes.
   */
  role: Exclude<Role, 'hooks'> | 'tool' | 'covered' | 'mixed' | 'withheld'
  /** The known tools that it starts, whatever else it does. */
  uses: readonly ToolUse[]
  /** It stands for a script, so its tools cannot be told from its own words. */
  isScript?: boolean
  /** It has npx download a package that the project does not declare. */
  downloads?: boolean
}

export interface Classifying extends Recognizing {
  /** What a call of package scripts runs besides what the gate runs already. Undefined: it is no such call. */
  scriptCall(words: readonly string[], folder: string): readonly TargetLine[] | undefined
}

/** It cannot fail, so it enforces nothing. */
const EXCUSED = /\|\|\s*(true|:|exit 0|echo\b[^&|;]*)\s*$/

const isChecking = ({ role }: Command): boolean => role === 'check' || role === 'filter'
const isKnown = ({ role }: Command): boolean => role === 'tool' || role === 'covered'

/** The role of a script, from those of its commands. */
function roleOfWhole(node: CommandNode, parts: readonly Command[]): Command['role'] {
  const has = (...roles: Command['role'][]): boolean => parts.some(({ role }) => roles.includes(role))
  const byName = roleByName(node.words)
  const name = node.words.join(' ')
  const isNamedAsCheck = /test|check|lint|verify|e2e/.test(name) && !/[ .:_-](start|stop|up|down)$/.test(name)
  const buildsImage = parts.some(({ line }) => /^docker build/.test(line))
  const checks = isNamedAsCheck || ((has('check', 'tool', 'covered', 'mixed') || buildsImage) && byName === 'check')
  if (has('publish', 'withheld')) return checks && !publishes(node.words) ? 'withheld' : 'publish'
  if (has('variant')) return checks ? 'mixed' : 'variant'
  if (has('machine', 'mixed')) return checks ? 'mixed' : 'machine'
  if (has('diff')) return 'mixed'
  if (has('report')) return 'report'
  if (has('check')) return byName
  if (has('tool', 'covered', 'setup'))
    return has('setup') ? (has('tool', 'covered') ? 'check' : 'setup') : has('tool') ? 'tool' : 'covered'
  if (isNamedAsCheck && has('files', 'filter')) return 'check'
  if (has('install')) return 'install'
  if (has('files')) return has('filter') && byName === 'check' && node.words.length > 0 ? 'check' : 'files'
  // Printing is all that `if [ … ]; then echo …; fi` does, but `! grep …` and `test "$(…)"` can fail.
  const isQuiet = /\b(if|for|case) /.test(node.line) && !/\b(exit(?! 0)|false)\b/.test(node.line)
  const endsIdly =
    /\|[^&;|]*$/.test(node.line) &&
    !/&&|\|\|/.test(node.line) &&
    parts.at(-1)?.role === 'idle' &&
    node.words.length === 0
  return has('filter') && !isQuiet && !endsIdly ? 'check' : 'idle'
}

/** The commands of each of tox's or nox's environments, or one call of the runner where some are unknown. */
function ofEnvironments(node: CommandNode, nodes: readonly CommandNode[], how: Classifying): Command[] {
  const runner = node.typed.slice(0, node.typed.length - node.words.length + 1)
  const flag = node.words[0] === 'nox' ? '-s' : '-e'
  const targets = groupBy(nodes, ({ target }) => target)
  return [...targets].flatMap(([target, own]) => {
    const parts = own.flatMap((one) => classify(one, how)).filter(({ role }) => role !== 'report')
    if (!parts.some(({ role }) => !/^(tool|covered|idle|install|files|machine|variant)$/.test(role)))
      return parts.filter(isKnown)
    const line = target && targets.size > 1 ? lineOfWords([...runner, flag, target]) : node.line
    // What it installs goes into its own environment.
    const rest = parts.filter(({ line: text }) => !/\bpip\b/.test(text))
    return [{ ...node, line, role: roleOfWhole(node, rest), uses: parts.flatMap(({ uses }) => uses), isScript: true }]
  })
}

function commandsOf(node: CommandNode, how: Classifying): Command[] {
  const { line, folder, env, words, typed, inner } = node
  const downloads =
    typed[0] === 'npx' && !how.repository.contextsIn(folder).some((context) => context.dependsOn(words[0] ?? ''))
  const as = (role: Command['role']): Command[] => [{ line, folder, env, role, uses: [], downloads }]
  const whole = (parts: readonly Command[]): Command[] =>
    as(roleOfWhole(node, parts)).map((command) => ({
      ...command,
      uses: parts.flatMap(({ uses }) => uses),
      isScript: true,
      downloads: parts.some((one) => one.downloads),
    }))
  if (publishes(words)) return as('publish')
  if (isDiff(node)) return as('diff')
  if (startsServer(line)) {
    const checks = inner?.nodes.filter((one) => roleOf(one.words) === 'check').length ?? 0
    return as(checks > 1 && !/&\s*$/.test(line) ? 'mixed' : 'machine')
  }
  // A script that is named for a migration is one, whatever it starts.
  const role = words.length > 0 ? roleOf(words) : 'filter'
  const called = node.isPlain && role !== 'machine' ? how.scriptCall(typed, folder) : undefined
  if (called?.length === 0) return as('covered')
  if (called) {
    const following = { tree: how.repository.tree, budget: { left: called.length } }
    const nodes = called.flatMap((one) => nodesOf({ ...one, env: { ...env, ...one.env } }, following))
    return whole(nodes.flatMap((one) => classify(one, { ...how, scriptCall: () => undefined })))
  }
  const uses = toolsStartedBy(node, how)
  // With its variables filled in, it means the same wherever it is written down.
  if (uses.length > 0)
    return [{ line: line.includes('$') ? lineOfWords(typed, node.globs) : line, folder, env, role: 'tool', uses }]

  if (role === 'hooks') return as(how.repository.tree.has('.pre-commit-config.yaml') ? 'covered' : 'check')
  // vetgate installs only for its projects.
  if (role === 'install' && folder !== '.' && how.repository.graph.nearest(folder)[0]?.path !== folder)
    return as('setup')
  // An unknown program may install anywhere.
  if (role === 'check' && !inner)
    return as(roleByName(words) === 'check' && words.includes('install') ? 'mixed' : roleByName(words))
  if (!inner || (role !== 'filter' && role !== 'check')) return as(words.length > 0 ? role : 'check')

  if (inner.kind === 'environments') return ofEnvironments(node, inner.nodes, how)
  const parts = inner.nodes.flatMap((one) => classify(one, how))
  // A target that starts a server or prepares a database must stay in one piece.
  const tiesLines = ({ role, line: text }: Command): boolean =>
    role === 'publish' || (role === 'machine' && !/install/.test(text))
  if (inner.kind === 'lines') return parts.some(isKnown) && !parts.some(tiesLines) ? parts : whole(parts)
  const summary = whole(parts)
  return summary.every(isKnown) ? parts.filter(isKnown) : summary
}

export function classify(node: CommandNode, how: Classifying): Command[] {
  const commands = commandsOf(node, how)
  if (!EXCUSED.test(node.line)) return commands
  return commands.filter((command) => !isChecking(command) && !isKnown(command))
}
