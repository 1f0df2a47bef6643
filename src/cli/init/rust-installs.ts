// Steps that install the other Rust toolchains and the targets that the tasks name.
import { actionOf } from '../../discover/workflows/actions.js'
import type { CiStep } from '../../discover/workflows/job.js'
import type { JobCommand, ReadJob } from '../../discover/workflows/job-command.js'
import { RUNNER_TARGET } from '../../discover/workflows/obstacles.js'
import { distinct, groupBy } from '../../types/lists.js'
import { isTaken } from './sort-jobs.js'
import type { WorkflowStep } from './toolchains.js'

/** Whether `rustInstalls` does its work. */
export const isRustInstall = ({ toolchain, line, step }: JobCommand, { commands }: ReadJob): boolean =>
  /^rustup target add /.test(line) ||
  (/^rustup /.test(line) && commands.filter(isTaken).every((one) => one.toolchain)) ||
  (toolchain !== undefined && /toolchain/.test(actionOf(step.uses)))

const namesIn = (text = ''): string[] => text.match(/(?<![\w$-])[a-z][\w.-]*/g) ?? []

/** What these steps ask rustup for. */
const asked = (kind: 'component' | 'target', steps: readonly CiStep[]): string[] =>
  steps.flatMap(({ uses, with: inputs, run = '' }) =>
    /toolchain/.test(actionOf(uses))
      ? namesIn(inputs[`${kind}s`] ?? inputs[kind])
      : namesIn(new RegExp(`rustup ${kind} add ([\\w. ][\\w. -]*?)( -|$)`, 'm').exec(run)?.[1]),
  )

const componentsFor = ({ line }: JobCommand, { job }: ReadJob): string[] => [
  ...asked(
    'component',
    job.legs.flatMap(({ steps }) => steps),
  ),
  ...(/\bfmt\b/.test(line) ? ['rustfmt'] : []),
  ...(/\bclippy\b/.test(line) ? ['clippy'] : []),
]

const targetsOf = ({ line, leg }: JobCommand): string[] =>
  [...asked('target', leg.steps), ...(line.match(/(?<=\bcargo .*--target[= ]"?)\w[\w.-]+/g) ?? [])].filter(
    (target) => target !== RUNNER_TARGET,
  )

export function rustInstalls(jobs: readonly ReadJob[]): WorkflowStep[] {
  const all = jobs.flatMap((read) => read.commands.filter(isTaken).map((command) => ({ command, read })))
  const lines = [...groupBy(all, ({ command }) => command.toolchain)].flatMap(([toolchain, uses]) => {
    const targets = distinct(uses.flatMap(({ command }) => targetsOf(command)))
    if (!toolchain) return targets.length > 0 ? `rustup target add ${targets.join(' ')}` : []
    const components = distinct(uses.flatMap(({ command, read }) => componentsFor(command, read)))
    const extras = Object.entries({ component: components, target: targets }).flatMap(([flag, names]) =>
      names.length > 0 ? ` --${flag} ${names.join(',')}` : [],
    )
    return `rustup toolchain install ${toolchain} --profile minimal${extras.join('')}`
  })
  return lines.map((run) => ({ run }))
}
