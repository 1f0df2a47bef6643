import { spawn, spawnSync } from 'node:child_process'
import { once } from './once.js'

export interface GitOptions {
  input?: string | Buffer
  env?: Readonly<Record<string, string>>
}

const addedVariables: Record<string, string> = {}

/** For every later git command that vetgate itself runs. The project's commands never get them. */
export function addGitVariables(variables: Readonly<Record<string, string>>): void {
  Object.assign(addedVariables, variables)
}

/** Without optional locks git never writes the user's index; without a prompt it never waits. */
export const gitEnvironment = (extra: Readonly<Record<string, string>> = {}): NodeJS.ProcessEnv => ({
  ...process.env,
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LITERAL_PATHSPECS: '1',
  LC_ALL: 'C',
  ...addedVariables,
  ...extra,
})

/** The first with GIT_CONFIG_COUNT, through which a fetch gets its token. */
const OLDEST_GIT = { major: 2, minor: 31 }

/** A sentence to follow one of git's errors, when git is too old. Otherwise empty. */
const oldGitAdvice = once((): string => {
  const [version, major = 0, minor = 0] =
    /(\d+)\.(\d+)\S*/.exec(spawnSync('git', ['--version']).stdout?.toString() ?? '') ?? []
  const isOld = version && (Number(major) - OLDEST_GIT.major || Number(minor) - OLDEST_GIT.minor) < 0
  return isOld
    ? `\nThis is git ${version}, and vetgate needs ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later. Upgrade git.`
    : ''
})

/** Standard output of a git command. Throws git's own message when it fails. */
export function git(cwd: string, args: readonly string[], { input, env }: GitOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn('git', args, { cwd, env: gitEnvironment(env), windowsHide: true })
    const out: Buffer[] = []
    const err: Buffer[] = []
    child.stdout.on('data', (chunk: Buffer) => out.push(chunk))
    child.stderr.on('data', (chunk: Buffer) => err.push(chunk))
    child.stdin.on('error', () => {}).end(input)
    child.on('error', reject)
    child.on('close', (code) => {
      if (code === 0) resolve(Buffer.concat(out).toString())
      else {
        const said = Buffer.concat(err).toString().trim() || `exit status ${code}`
        // Many calls only ask a question, and status 1 is their answer.
        reject(new Error(`git ${args[0]}: ${said}${code === 1 ? '' : oldGitAdvice()}`))
      }
    })
  })
}

/** Trimmed output, or undefined when git fails. */
export const tryGit = (cwd: string, args: readonly string[], options?: GitOptions): Promise<string | undefined> =>
  git(cwd, args, options).then(
    (output) => output.trim(),
    () => undefined,
  )

/** The records of `-z` output. */
export const records = (output: string): string[] => output.split('\0').slice(0, -1)
