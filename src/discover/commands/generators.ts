// Finds the commands whose output a later `git diff --exit-code`, or the like, holds to be committed.
import { type CommandNode, hasContext, leavesOf } from './follow.js'
import { publishes, roleOf } from './roles.js'

const LOOKS_AT_CHANGES = /\bgit (--no-pager )?(status|diff|diff-index|diff-files|ls-files)\b/
const NAMED_AS_GENERATOR = /\b(gen|generate|codegen|build|bundle|package|tidy)\b/

/** Such as `git diff --exit-code`, or `test -z "$(git status --porcelain)"`. */
export function isDiff(node: CommandNode): boolean {
  if (/GITHUB_(OUTPUT|ENV)/.test(node.line)) return false
  if (roleOf(node.words) === 'diff') return !node.inner?.nodes.some(holdsDiff)
  if (!node.inner) return false
  const roles = node.inner.nodes.map(({ words, inner }) => (inner ? 'check' : roleOf(words)))
  const isPlumbing = roles.every((role) => role === 'idle' || role === 'filter' || role === 'diff')
  return isPlumbing && LOOKS_AT_CHANGES.test(node.line) && roles.some((role) => role !== 'idle')
}

const holdsDiff = (node: CommandNode): boolean => isDiff(node) || (node.inner?.nodes.some(holdsDiff) ?? false)

/** As in `… && git diff --quiet || exit 1`, where it only passes the failure on. */
const isExit = ({ words: [program] }: CommandNode): boolean => program === 'exit' || program === 'false'

/** The command, or its parts if one of them looks at git's changes. On a laptop that would always fail. */
export const opened = (node: CommandNode): CommandNode[] =>
  !isDiff(node) &&
  node.inner &&
  holdsDiff(node) &&
  !(node.words.length === 0 && node.inner.kind === 'parts' && hasContext(node.line))
    ? node.inner.nodes.filter((one) => !isExit(one)).flatMap(opened)
    : [node]

const mayGenerate = (node: CommandNode): boolean =>
  node.words.length > 0 &&
  !isDiff(node) &&
  leavesOf(node).some(({ words }) => !publishes(words) && /^(check|setup)$/.test(roleOf(words)))

/** For each such check in a job, given step by step, the commands that it is about. */
export function generatorsIn(steps: readonly (readonly CommandNode[])[]): CommandNode[][] {
  const groups: CommandNode[][] = []
  let earlier: CommandNode[] = []
  let latest: CommandNode[] = []
  for (const nodes of steps) {
    let own: CommandNode[] = []
    for (const node of nodes) {
      if (isDiff(node)) {
        const near = own.length > 0 ? own : latest
        const named = own.length > 0 ? [] : earlier.filter(({ line }) => NAMED_AS_GENERATOR.test(line))
        groups.push([...new Set([...named, ...near])])
        ;[earlier, latest, own] = [[], [], []]
      } else if (mayGenerate(node)) own.push(node)
    }
    if (own.length > 0) [earlier, latest] = [[...earlier, ...own], own]
  }
  return groups.filter((group) => group.length > 0)
}
