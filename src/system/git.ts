import { spawn } from 'node:child_process'

export interface GitOptions {
  input?: string | Buffer
  env?: Readonly<Record<string, string>>
}

/** Without optional locks git never writes the user's index; without a prompt it never waits. */
export const gitEnvironment = (extra: Readonly<Record<string, string>> = {}): NodeJS.ProcessEnv => ({
  ...process.env,
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LITERAL_PATHSPECS: '1',
  LC_ALL: 'C',
  ...extra,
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
      else reject(new Error(`git ${args[0]}: ${Buffer.concat(err).toString().trim() || `exit status ${code}`}`))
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
