// What the words of one simple command come to, as far as that is known without running a shell.
import type { Command, CommandArgument, WordPart } from 'unbash'

export type Variables = Readonly<Record<string, string>>

export interface SimpleCommand {
  /** The program and its arguments, without quotes. What only a shell can expand stands as it was written. */
  words: string[]
  /** The assignments before the program, those of `env` and `cross-env` too. */
  env: Variables
  /** The words that a shell would expand to file names. */
  globs: string[]
  /** It has a redirection, or a word that only a shell can expand. */
  needsShell: boolean
}

interface Expanded {
  value: string
  isGlob?: boolean
  isUnknown?: boolean
}

const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s
/** A home folder, or a variable of cmd.exe. */
const EXPANDED_ELSEWHERE = /^~|%\w+%/

const joined = (parts: readonly Expanded[]): Expanded => ({
  value: parts.map(({ value }) => value).join(''),
  isGlob: parts.some(({ isGlob }) => isGlob),
  isUnknown: parts.some(({ isUnknown }) => isUnknown),
})

function expandPart(part: WordPart, variables: Variables, isQuoted: boolean): Expanded {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return { value: part.value }
    case 'DoubleQuoted':
      return joined(part.parts.map((inner) => expandPart(inner, variables, true)))
    case 'Glob':
    case 'ExtendedGlob':
    case 'BraceExpansion':
      return { value: part.text, isGlob: true, isUnknown: /[$`]/.test(part.text) }
    default: {
      const name = /^\$(?:(\w+)|\{(\w+)\})$/.exec(part.text)?.slice(1).join('') ?? ''
      const value = Object.hasOwn(variables, name) ? variables[name] : undefined
      // Outside quotes, a shell splits a value into words and expands its globs.
      const isKnown = value !== undefined && (isQuoted || /^[^\s*?[]+$/.test(value))
      return isKnown ? { value } : { value: part.text, isUnknown: true }
    }
  }
}

function expand(word: CommandArgument, variables: Variables, isQuoted = false): Expanded {
  if (word.type === 'Assignment') {
    if (word.value.type !== 'Word' || word.append || word.index) return { value: word.text, isUnknown: true }
    const { value, isUnknown } = expand(word.value, variables, true)
    return { value: `${word.name}=${value}`, isUnknown }
  }
  const whole = word.parts ? joined(word.parts.map((part) => expandPart(part, variables, isQuoted))) : word
  return EXPANDED_ELSEWHERE.test(word.text) ? { value: whole.value, isUnknown: true } : whole
}

/** The variables that these words set, as in `A=1`. */
export const assignmentsIn = (words: readonly string[]): Variables =>
  Object.fromEntries(words.flatMap((word) => (ASSIGNMENT.test(word) ? [ASSIGNMENT.exec(word)?.slice(1) ?? []] : [])))

export function simpleCommand({ prefix, name, args, redirects }: Command, variables: Variables): SimpleCommand {
  const written = [...prefix.filter((part) => part.type === 'Assignment'), ...(name ? [name] : []), ...args]
  const expanded = written.map((word) => expand(word, variables))
  const all = expanded.map(({ value }) => value)
  const setsVariables = (word: string, at: number): boolean =>
    ASSIGNMENT.test(word) || (/^(cross-)?env$/.test(word) && /^[^-]/.test(all[at + 1] ?? ''))
  const program = all.findIndex((word, at) => !setsVariables(word, at))
  const start = program < 0 ? all.length : program
  return {
    words: all.slice(start),
    env: assignmentsIn(all.slice(0, start)),
    globs: expanded.slice(start).flatMap(({ value, isGlob }) => (isGlob ? [value] : [])),
    needsShell: redirects.length > 0 || expanded.some(({ isUnknown }) => isUnknown),
  }
}
