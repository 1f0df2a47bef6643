// rustup keeps toolchains side by side, so a job on nightly can become tasks that name theirs.
import { RUST_TOOLCHAIN } from '../commands/variables.js'
import type { CiJob, Leg } from './job.js'
import type { JobCommand } from './job-command.js'
import { unusualVersion } from './legs.js'

const SELECTS = /^rustup (?:default|override set) (\S+)$/
const PLAIN_NAME = /^(?!stable$|miri$)\w[\w.-]*$/

/** The unusual toolchain that a set-up action gives the leg. */
const ofAction = (leg: Leg): string | undefined =>
  Object.entries(leg.versions).find(([key, version]) => / toolchain$/.test(key) && version === unusualVersion(leg))?.[1]

function selectedBy({ line, env }: JobCommand): string | undefined {
  const name = SELECTS.exec(line)?.[1]?.replace(/^"?\$\{?(\w+)\}?"?$/, (text, variable) => env[variable] ?? text)
  return name && PLAIN_NAME.test(name) ? name : undefined
}

function onToolchain(command: JobCommand, toolchain: string): JobCommand {
  const env = { ...command.env, [RUST_TOOLCHAIN]: toolchain }
  // A formatter or linter takes the place of the usual one. Builds and tests run beside the usual ones.
  const isBeside = command.role === 'tool' && command.uses.some(({ draft }) => /build|test/.test(draft.tool.kind))
  return { ...command, toolchain, env, role: isBeside ? 'check' : command.role }
}

/** One leg's commands, each with the toolchain that it runs on where that is not the usual one. */
export function withRustToolchains(commands: readonly JobCommand[], { legs }: CiJob): JobCommand[] {
  let selected: string | undefined
  return commands.flatMap((command) => {
    const { leg, step, env, line } = command
    // A task runs on one system and toolchain, so it cannot stand for a step that has several.
    const isOnlyHere = legs.every(
      (other) => !other.active.has(step.index) || (other.system === 'Linux' && ofAction(other) === ofAction(leg)),
    )
    if (isOnlyHere && selectedBy(command)) {
      selected = selectedBy(command)
      return []
    }
    const ofJob = isOnlyHere && !/^cargo \+stable /.test(line) ? (selected ?? ofAction(leg)) : undefined
    const toolchain = env[RUST_TOOLCHAIN] ?? ofJob
    return toolchain && PLAIN_NAME.test(toolchain) ? onToolchain(command, toolchain) : command
  })
}
