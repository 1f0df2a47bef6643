// `vetgate hook`: whatever happens, it prints one JSON object and exits 0. Any other status would mislead the agent.

import { resolve } from 'node:path'
import { decodeText } from '../../system/text.js'
import { firstCharacters } from '../../types/excerpt.js'
import { InputError, messageOf } from '../../types/input-error.js'
import type { CommandResult } from '../invocation.js'
import { readStream } from '../read-stream.js'
import { type Answer, agentBehind, agentNamed, mayHoldReport, type Payload, type Turn, unknownAgent } from './agents.js'
import { recall, remember, workIn } from './state.js'

const MAX_PAYLOAD_MB = 16
const MAX_SEND_BACKS = 3

async function readPayload(): Promise<Payload> {
  if (process.stdin.isTTY)
    throw new InputError(
      "it reads a coding agent's payload on standard input. To add it to an agent, run vetgate init --agent NAME.",
    )
  const bytes = await readStream(process.stdin, MAX_PAYLOAD_MB).catch((error: unknown) => {
    throw new InputError(`the hook's payload cannot be read: ${messageOf(error)}.`)
  })
  try {
    return { ...JSON.parse(decodeText(bytes) ?? '') }
  } catch {
    throw new InputError("the hook's payload is not valid JSON.")
  }
}

async function answerTo(turn: Turn, args: readonly string[]): Promise<Answer> {
  if (turn.isUnfinished) return {}
  const folder = resolve(turn.folder ?? '.')
  const session = `${turn.session} ${folder}`
  const work = await workIn(folder, args)
  const [pass, { failures = 0, abandoned }] = [recall('pass', folder), recall('session', session)]
  const hasPassed = work !== undefined && work === pass.work
  if (hasPassed && !mayHoldReport(turn.lastMessage) && failures === 0) return {}
  if (work !== undefined && work === abandoned)
    return { tell: 'vetgate still fails on this change. Run vetgate to see why.' }

  const { judgeTurn } = await import('./judge-turn.js')
  const { report, sendBack, summary } = await judgeTurn({ ...turn, folder }, args, hasPassed ? pass : undefined)
  if (!sendBack) {
    if (work !== undefined && work === (await workIn(folder, args))) remember('pass', folder, { work, report })
    if (failures > 0) remember('session', session, { failures: 0 })
    return {}
  }
  // With no count, nothing would end the loop.
  if (failures < MAX_SEND_BACKS && remember('session', session, { failures: failures + 1 })) return { sendBack }
  remember('session', session, { failures: 0, abandoned: hasPassed ? undefined : work })
  return { tell: `vetgate still fails, and the agent has been let go: ${summary} Run vetgate to see it all.` }
}

/** `args` are all the words of the command line. */
export async function answerAgent(args: readonly string[]): Promise<CommandResult> {
  const at = args.findIndex((word) => /^--agent(=|$)/.test(word))
  const name = at < 0 ? undefined : (args[at]?.split('=')[1] ?? args[at + 1] ?? '')
  let agent = agentNamed(name ?? 'claude')
  const crashed = new Promise<never>((_, reject) => process.on('uncaughtException', reject))
  const answer = await Promise.race([
    crashed,
    readPayload().then((payload) => {
      if (name === undefined) agent = agentBehind(payload)
      if (!agent) throw new InputError(unknownAgent(name ?? ''))
      return answerTo(agent.turnOf(payload), args)
    }),
  ]).catch(
    (error: unknown): Answer => ({
      tell: `vetgate could not check this change: ${firstCharacters(messageOf(error), 2000)}`,
    }),
  )

  const stdout = `${JSON.stringify((agent ?? agentBehind({})).replyOf(answer))}\n`
  return { code: 0, stdout, stderr: answer.tell && `${answer.tell}\n` }
}

export async function main(args: readonly string[]): Promise<void> {
  const { stdout, stderr } = await answerAgent(args)
  if (stderr) process.stderr.write(stderr)
  process.stdout.write(stdout, () => process.exit(0))
}
