import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { stripVTControlCharacters } from 'node:util'
import { lastCharacters } from '../types/excerpt.js'
import { boundedOutput } from './bounded-output.js'
import { childEnvironment } from './environment.js'
import { endWithVetgate, startWatchdog } from './watchdog.js'

/** A program and its arguments, or one line for the shell. */
export type Command = readonly string[] | string

export interface RunOptions {
  cwd: string
  env?: Readonly<Record<string, string>>
  timeoutMs: number
  signal?: AbortSignal
}

export interface ProcessResult {
  /** `missing`: the program could not be started. `killed`: by a signal that was not ours. */
  end: 'exited' | 'timeout' | 'aborted' | 'missing' | 'killed'
  code: number | null
  /** Both without escape sequences. Past 32 MB or a million lines only the end is kept too, and `cut` is set. */
  stdout: string
  stderr: string
  /** The end of both streams, in the order written. */
  tail: string
  cut: boolean
}

const WINDOWS = process.platform === 'win32'
/** How long a background process that inherited the pipes may hold up a command that has exited. */
const DRAIN_MS = 1000
const TAIL_BYTES = 16 * 1024

// rustfmt writes ESC ( B, which Node's function leaves half of.
const plain = (text: string): string =>
  text.includes('\x1b') ? stripVTControlCharacters(text.replaceAll('\x1b(B', '')) : text

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL')
  } catch {
    // It has ended already.
  }
}

async function endTree({ pid }: ChildProcess): Promise<void> {
  if (pid === undefined) return
  if (WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' })
  // Descendants that left the process group can only be found while their parents live.
  const descendants = await import('pidtree').then(({ default: list }) => list(pid)).catch(() => [])
  for (const target of [-pid, ...descendants]) kill(target)
}

async function start(command: Command, { cwd, env }: RunOptions): Promise<ChildProcess> {
  const isLine = typeof command === 'string'
  // Only Windows needs cross-spawn, for `.cmd` shims. For a shell line it would take exit status 1 for a missing program.
  const launch = WINDOWS && !isLine ? (await import('cross-spawn')).default : spawn
  // A shell line waits for a word from vetgate, so that a kill cannot come between its start and the watchdog's notice.
  const waits = isLine && !WINDOWS
  const [program = '', ...args] = isLine
    ? [waits ? `read -r _ || exit; exec </dev/null; ${command}` : command]
    : command
  startWatchdog()
  const child = launch(program, args, {
    cwd,
    env: childEnvironment({ PWD: cwd, ...env }),
    shell: isLine,
    stdio: [waits ? 'pipe' : 'ignore', 'pipe', 'pipe'],
    detached: !WINDOWS,
    windowsHide: true,
  })
  const { pid } = child
  if (pid !== undefined) {
    endWithVetgate(pid)
    child.on('close', () => endWithVetgate(pid))
  }
  child.stdin?.on('error', () => {}).end('\n')
  return child
}

/** Runs a project's command with no input and no secrets. A time-out or the signal ends its whole process tree. */
export async function run(command: Command, options: RunOptions): Promise<ProcessResult> {
  const silent = { code: null, stdout: '', stderr: '', tail: '', cut: false }
  if (options.signal?.aborted) return { ...silent, end: 'aborted' }
  let child: ChildProcess
  try {
    child = await start(command, options)
  } catch (error) {
    return { ...silent, end: 'missing', tail: String(error) }
  }

  const [stdout, stderr, tail] = [boundedOutput(), boundedOutput(), boundedOutput(0, TAIL_BYTES)]
  for (const [stream, output] of [
    [child.stdout, stdout],
    [child.stderr, stderr],
  ] as const)
    stream?.on('data', (chunk: Buffer) => {
      output.add(chunk)
      tail.add(chunk)
    })

  let end: ProcessResult['end'] | undefined
  let ending: Promise<void> | undefined
  const stop = (why: ProcessResult['end']): void => {
    end ??= why
    ending ??= endTree(child)
  }
  const abort = (): void => stop('aborted')
  let timer = setTimeout(() => stop('timeout'), options.timeoutMs)
  options.signal?.addEventListener('abort', abort)
  if (options.signal?.aborted) abort()

  const code = await new Promise<number | null>((resolve) => {
    child.on('error', (error) => {
      end ??= 'missing'
      tail.add(Buffer.from(error.message))
      resolve(null)
    })
    child.on('exit', (status) => {
      clearTimeout(timer)
      timer = setTimeout(() => {
        if (child.pid !== undefined && !WINDOWS) kill(-child.pid)
        resolve(status)
      }, DRAIN_MS)
    })
    child.on('close', resolve)
  })
  clearTimeout(timer)
  options.signal?.removeEventListener('abort', abort)
  child.stdout?.destroy()
  child.stderr?.destroy()
  await ending

  return {
    end: end ?? (code === null ? 'killed' : 'exited'),
    code,
    stdout: plain(stdout.text()),
    stderr: plain(stderr.text()),
    tail: lastCharacters(plain(tail.text()), TAIL_BYTES),
    cut: stdout.cut() || stderr.cut(),
  }
}
