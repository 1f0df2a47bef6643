import type { Command } from '../commands/classify.js'
import { UNKNOWN } from './expressions.js'
import type { CiJob, CiStep, Leg } from './job.js'
import { placeOf } from './legs.js'

export interface JobCommand extends Omit<Command, 'role'> {
  /** `generator`: its output must be committed. `action`: one that vetgate does not know. */
  role: Command['role'] | 'generator' | 'action'
  /** A later command checks that it changed no file. */
  generates?: boolean
  /** It runs a part of the tests, and the gate cannot take the step that runs them all. */
  isPartial?: boolean
  /** A Rust toolchain that it names or that its job selects, other than the usual one. Only a task runs on it. */
  toolchain?: string
  step: CiStep
  leg: Leg
  /** Why it cannot be taken out of its job. */
  obstacle?: string
}

export interface ReadJob {
  job: CiJob
  /** Without those that do nothing. The most ordinary leg comes first. */
  commands: JobCommand[]
}

export const mayTest = ({ uses, role }: JobCommand): boolean =>
  role === 'covered' || role === 'check' || uses.some(({ draft }) => draft.tool.kind === 'test-runner')

export const NAMED_AS_CHECK = /(?<!la)test|lint|check(?!out|sum)/i

const MAKES = /\b((re)?build|compile|(re)?generate|create|start|configure|update|install|prepare|set ?up)\b/i

/** By its words or its step's name, it makes something that later commands may need. */
export const makesSomething = ({ line, step }: JobCommand): boolean => MAKES.test(`${step.name} ${line.split('\n')[0]}`)

/** The commands that ran before it on the same machine. */
export const earlierInLeg = (command: JobCommand, all: readonly JobCommand[]): JobCommand[] =>
  all.slice(0, all.indexOf(command)).filter(({ leg }) => leg === command.leg)

/** The first command that was read from the same step, if that was in a leg of another system or toolchain. */
export function firstElsewhere({ step, leg }: JobCommand, all: readonly JobCommand[]): JobCommand | undefined {
  const first = all.find((one) => one.step.index === step.index)
  return first && placeOf(first.leg) !== placeOf(leg) ? first : undefined
}

const MAX_SHOWN = 300

/** The command as its workflow has it, cut to a length that a report can show. */
export function shownLine({ line, step }: JobCommand): string {
  const text = (line.includes(UNKNOWN) ? String(step.definition.run ?? line) : line).trim()
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text
}
