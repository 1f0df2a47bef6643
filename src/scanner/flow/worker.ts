// A worker thread's side: it analyses the batches that it is sent, and reads files by asking the main thread.
import { parentPort } from 'node:worker_threads'
import { type Analysed, entryAnalyser, type Files } from './entries.js'

export type ToWorker = { batch: readonly string[] } | { answers: number; value: unknown }
export type FromWorker = { done: Analysed } | { asks: number; method: keyof Files; path: string }

export function serve(): void {
  const waiting = new Map<number, (value: unknown) => void>()
  const send = (message: FromWorker): void => parentPort?.postMessage(message)
  let count = 0
  const ask = <T>(method: keyof Files, path = ''): Promise<T> =>
    new Promise((answer) => {
      waiting.set(++count, answer as (value: unknown) => void)
      send({ asks: count, method, path })
    })
  const analyse = entryAnalyser({
    paths: () => ask('paths'),
    text: (path) => ask('text', path),
    size: (path) => ask('size', path),
  })
  parentPort?.on('message', async (message: ToWorker) => {
    if ('batch' in message) return send({ done: await analyse(message.batch) })
    waiting.get(message.answers)?.(message.value)
    waiting.delete(message.answers)
  })
}
