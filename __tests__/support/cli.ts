// Runs the built command as a user would.
import { type ChildProcess, spawn } from 'node:child_process'
import { join, resolve } from 'node:path'
import { tempFolder } from './repo.js'
import './toolchains.js'

export const DIST = resolve(process.env.VETGATE_DIST ?? join(import.meta.dirname, '../../dist'))

export interface Options {
  env?: Record<string, string>
  input?: string | Buffer
  started?: (child: ChildProcess) => void
}

/** This process's environment without anything that would point vetgate at a real service. */
export const cleanEnvironment = (extra: Record<string, string> = {}) => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(ANTHROPIC|GITHUB|INPUT|ACTIONS|RUNNER|VITEST)|^(CI|NODE_ENV)$/.test(name),
    ),
  ),
  XDG_CACHE_HOME: tempFolder(),
  ...extra,
})

export function runBundle(entry: string, cwd: string, args: string[], { env, input, started }: Options = {}) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((done) => {
    const child = spawn(process.execPath, [join(DIST, entry), ...args], { cwd, env: cleanEnvironment(env) })
    const output = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'] as const)
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text
      })
    child.stdin.on('error', () => {}).end(input)
    started?.(child)
    child.on('close', (code) => done({ code, ...output }))
  })
}

export const vetgate = (cwd: string, args: string[], options?: Options) => runBundle('cli.js', cwd, args, options)

export async function vetgateJson(cwd: string, args: string[], options?: Options) {
  const run = await vetgate(cwd, [...args, '--format', 'json'], options)
  if (!run.stdout.startsWith('{')) throw new Error(`no JSON (exit ${run.code}):\n${run.stdout}\n${run.stderr}`)
  return { ...run, report: JSON.parse(run.stdout) }
}
