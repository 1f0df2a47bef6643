// The sinks that run a program: its name, a shell's script, and arguments that can be options.

import type { Effect, Use } from '../engine/run.js'
import { asString, deepTaints, isList, itemsOf, taintsOfAll } from '../values/objects.js'
import type { Taint } from '../values/taint.js'
import { ANYTHING, HOLE, shapeOf, type Value } from '../values/value.js'
import type { Condition } from './conditions.js'
import { notable } from './effects.js'
import { positional } from './operands.js'
import { reaches } from './sinks.js'

const SHELL = /(?:^|[/\\])(?:sh|bash|zsh|dash|ksh|ash|fish|cmd|powershell|pwsh)(?:\.exe)?$/i
const INTERPRETER = /(?:^|[/\\])(?:python[\d.]*|node|ruby|perl|php)$/
const SCRIPT_FLAG = /^(?:-[a-z]*c|\/[ck]|-command)$/i
const spelt = (value: Value, pattern: RegExp): boolean =>
  value.constants?.some((one) => pattern.test(String(one))) ?? false

/** In an array of arguments, input is a flaw only as the program, or as the script that a shell is given. */
function dangerousArguments(given: readonly Value[]): readonly Taint[] {
  const [program, ...rest] = given.flatMap(itemsOf)
  if (!program) return []
  const isShell = spelt(program, SHELL) || (shapeOf(program) === HOLE && program.taints.length === 0)
  const flag = rest.findIndex(
    (arg) => (isShell && spelt(arg, SCRIPT_FLAG)) || (spelt(program, INTERPRETER) && spelt(arg, /^-[cer]$/)),
  )
  // A POSIX shell takes one script; what follows are its parameters. Windows joins all that follows.
  const script = flag < 0 ? [] : rest.slice(flag + 1, spelt(program, /cmd|powershell|pwsh/i) ? undefined : flag + 2)
  return [...deepTaints(program).filter(({ kind }) => kind === 'input'), ...taintsOfAll(script)]
}

/** Programs with an option that runs a command or writes a file. */
const TAKES_DANGEROUS_OPTIONS =
  /(?:^|[/\\])(?:git|hg|svn|ssh|scp|rsync|curl|wget|tar|zip|find|rg|sendmail|yt-dlp|youtube-dl)$/

/** Input that starts an argument before any `--` can be an option. After an option, it is taken as that option's value. */
function optionArguments(given: readonly Value[]): readonly Taint[] {
  const [program, ...rest] = given.flatMap(itemsOf)
  if (!program || !spelt(program, TAKES_DANGEROUS_OPTIONS)) return []
  const end = rest.findIndex((arg) => spelt(arg, /^--(?:end-of-options)?$/))
  return rest
    .slice(0, end < 0 ? undefined : end)
    .filter(
      (arg, at) =>
        shapeOf(arg).startsWith(HOLE) &&
        !spelt(rest[at - 1] ?? ANYTHING, /^-[a-zA-Z]$|^--(?:branch|message|author|grep|url|output|data|header)$/),
    )
    .flatMap(({ taints }) => taints.filter(({ isNormalised }) => !isNormalised))
}

const runs =
  (argumentsOf: (use: Use) => readonly Value[], usesShell: Condition = () => false): Effect =>
  (use) => {
    const given = argumentsOf(use)
    if (usesShell(use)) return reaches('command-injection', () => taintsOfAll(given))(use)
    reaches('option-injection', () => optionArguments(given))(use)
    return reaches('command-injection', () => dangerousArguments(given))(use)
  }

export const command = (argumentsOf: (use: Use) => readonly Value[]): Effect => notable(runs(argumentsOf))

/** Runs a program with an array of arguments, unless the condition says that a shell reads them. */
export const program = (usesShell?: Condition): Effect =>
  notable(
    runs((use) => positional(use).filter((arg) => !arg.objects || isList(arg) || asString(arg) !== arg), usesShell),
  )
