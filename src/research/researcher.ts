import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { maskSecrets } from '../scanner/mask.js'
import { secretValues } from '../system/environment.js'
import { type ProcessResult, type RunOptions, run } from '../system/process.js'
import { scratchFolder } from '../system/scratch.js'

/** Each is usually a whole coding agent. */
const CONCURRENT_COMMANDS = 8
const MAX_OUTPUT_LENGTH = 300

/** Runs `research_command` on a story. Resolves to what went wrong, or undefined when it ended well. */
export type Researcher = (file: string, feedback: string) => Promise<string | undefined>

async function failureOf({ end, code, tail }: ProcessResult, timeoutMs: number): Promise<string | undefined> {
  if (end === 'exited' && code === 0) return undefined
  const how = {
    exited: `exited with status ${code}`,
    timeout: `timed out after ${timeoutMs / 1000} seconds`,
    aborted: 'was interrupted',
    missing: 'could not be started',
    killed: 'was killed',
  }[end]
  const output = (await maskSecrets(tail, undefined, secretValues()))
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .slice(-MAX_OUTPUT_LENGTH)
  return `research_command ${how}${output ? `: ${output}` : '.'}`
}

export function createResearcher(command: string, options: RunOptions): Researcher {
  const limit = pLimit(CONCURRENT_COMMANDS)
  return (file, feedback) =>
    limit(async () => {
      const folder = scratchFolder()
      const env = { VETGATE_STORY: file, VETGATE_FEEDBACK: join(folder, 'feedback.md') }
      try {
        writeFileSync(env.VETGATE_FEEDBACK, `${feedback}\n`)
        return await failureOf(await run(command, { ...options, env }), options.timeoutMs)
      } finally {
        rmSync(folder, { recursive: true, force: true })
      }
    })
}
