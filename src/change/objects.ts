import { spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { gitEnvironment } from '../system/git.js'
import { memoize } from '../system/once.js'
import { MAX_FILE_BYTES } from '../types/change.js'

export interface Objects {
  /** Undefined past MAX_FILE_BYTES. Throws when git does not have the object. */
  read(id: string): Promise<Buffer | undefined>
  size(id: string): Promise<number>
}

interface Reply {
  size: number
  bytes?: Buffer
}

interface Request {
  resolve(reply: Reply): void
  reject(error: Error): void
}

const IDLE_MS = 2000
const KEPT_BYTES = 16 * 1024 * 1024

/** Splits `git cat-file`'s stream into replies, in the order asked. */
function replyReader(withContent: boolean, deliver: (reply: Reply | Error) => void): (chunk: Buffer) => void {
  let header = ''
  let body: { size: number; received: number; bytes?: Buffer } | undefined
  return (chunk) => {
    for (let at = 0; at < chunk.length; ) {
      if (body) {
        // The content is followed by one line feed.
        const end = Math.min(chunk.length, at + body.size + 1 - body.received)
        if (body.bytes) chunk.copy(body.bytes, body.received, at, end)
        body.received += end - at
        at = end
        if (body.received <= body.size) return
        deliver(body)
        body = undefined
        continue
      }
      const end = chunk.indexOf(10, at)
      header += chunk.toString('latin1', at, end < 0 ? undefined : end)
      if (end < 0) return
      at = end + 1
      const size = Number(header.split(' ')[2])
      if (Number.isNaN(size)) deliver(new Error(`git cannot read an object: ${header}`))
      else if (!withContent) deliver({ size })
      else body = { size, received: 0, bytes: size > MAX_FILE_BYTES ? undefined : Buffer.allocUnsafe(size) }
      header = ''
    }
  }
}

/** One `git cat-file` answers every request. It ends when idle, and never keeps Node alive. */
function catFile(root: string, mode: '--batch' | '--batch-check'): (id: string) => Promise<Reply> {
  let send: ((id: string, request: Request) => void) | undefined

  function start(): (id: string, request: Request) => void {
    const child = spawn('git', ['cat-file', mode], {
      cwd: root,
      env: gitEnvironment(),
      stdio: ['pipe', 'pipe', 'ignore'],
    })
    const waiting: Request[] = []
    const handles = [child, child.stdin as Socket, child.stdout as Socket]
    const retire = (): void => {
      if (send === ask) send = undefined
      child.stdin.end()
    }
    const idle = setTimeout(() => waiting.length === 0 && retire(), IDLE_MS).unref()
    const fail = (): void => {
      retire()
      for (const request of waiting.splice(0)) request.reject(new Error('git cat-file ended early'))
    }
    child.on('error', fail).on('close', fail)
    child.stdin.on('error', () => {})
    const deliver = (reply: Reply | Error): void => {
      const request = waiting.shift()
      if (reply instanceof Error) request?.reject(reply)
      else request?.resolve(reply)
      if (waiting.length > 0) return
      for (const handle of handles) handle.unref()
      idle.refresh()
    }
    child.stdout.on('data', replyReader(mode === '--batch', deliver))

    function ask(id: string, request: Request): void {
      if (waiting.push(request) === 1) for (const handle of handles) handle.ref()
      child.stdin.write(`${id}\n`)
    }
    return ask
  }

  return (id) =>
    new Promise((resolve, reject) => {
      send ??= start()
      send(id, { resolve, reject })
    })
}

export const objectsOf = memoize((root: string): Objects => {
  const [content, header] = [catFile(root, '--batch'), catFile(root, '--batch-check')]
  // Several reviewers read the same files at nearly the same time.
  const kept = new Map<string, Promise<Reply>>()
  let keptBytes = 0

  async function fetch(id: string): Promise<Reply> {
    const reply = await content(id).catch((error) => {
      kept.delete(id)
      throw error
    })
    keptBytes += reply.size
    if (keptBytes > KEPT_BYTES) {
      kept.clear()
      keptBytes = 0
    }
    return reply
  }

  return {
    async read(id) {
      const reply = kept.get(id) ?? fetch(id)
      kept.set(id, reply)
      return (await reply).bytes
    },
    size: async (id) => (await (kept.get(id) ?? header(id))).size,
  }
})
