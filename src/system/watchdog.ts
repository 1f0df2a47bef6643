// Nothing in this process runs after SIGKILL. So a small shell waits on a pipe, which the system closes when vetgate
// ends in any way, and then runs the last line that it was sent.
import { spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { orNothing } from './files.js'
import { quote } from './shell.js'

/** `end` kills process groups, and the descendants that have left them, which can be found only while their parents live. */
const SCRIPT = `end() {
  for group; do kill -s STOP -- "-$group"; done
  left=$(ps -A -o pid= -o ppid= -o pgid= | awk -v groups=" $* " '
    { parent[$1] = $2; if (index(groups, " " $3 " ")) ours[$1] }
    END { for (p in parent) { n = 0; for (q = p; q in parent && n++ < 99; q = parent[q]) if (q in ours) { print p; break } } }')
  for group; do kill -s KILL -- "-$group"; done
  [ -z "$left" ] || kill -s KILL $left
}
while IFS= read -r line; do last=$line; done
eval "$last"`

const groups = new Set<number>()
const paths = new Set<string>()
let pipe: Socket | undefined

const isAlive = (group: number): boolean => orNothing(() => process.kill(-group, 0)) === true

function send(): void {
  // The id of a group that has ended may be given to another.
  for (const group of groups) if (!isAlive(group)) groups.delete(group)
  const steps = [
    ...(groups.size > 0 ? [`end ${[...groups].join(' ')}`] : []),
    ...(paths.size > 0 ? [`rm -rf -- ${[...paths].map((path) => quote(path)).join(' ')}`] : []),
  ]
  pipe?.write(`${steps.join('; ')}\n`)
}

/** Call it before the first command starts, so that no command is ever unwatched. */
export function startWatchdog(): void {
  if (pipe || process.platform === 'win32') return
  const env = { PATH: `${process.env.PATH}:/usr/bin:/bin` }
  const child = spawn('/bin/sh', ['-c', SCRIPT], { cwd: '/', env, detached: true, stdio: ['pipe', 'ignore', 'ignore'] })
  child.on('error', () => {}).unref()
  pipe = (child.stdin as Socket | null)?.on('error', () => {}).unref()
}

/** Ends this process group when vetgate ends. Call it again once the group's leader has exited. */
export function endWithVetgate(group: number): void {
  if (!pipe) return
  groups.add(group)
  send()
}

/** Removes a temporary folder if vetgate is killed before the returned function is called. */
export function removeIfKilled(path: string): () => void {
  // The watchdog reads lines.
  if (!path.includes('\n')) paths.add(path)
  send()
  return () => {
    paths.delete(path)
    send()
  }
}
