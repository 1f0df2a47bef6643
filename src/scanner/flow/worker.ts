// A worker thread's side: it analyses the batches that it is sent, and reads files by asking the main thread.
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads'
import { type BatchResult, entryAnalyser, type FileReader } from './entries.js'

export type FromWorker = { done: BatchResult } | { method: keyof FileReader; path: string }

/** The main thread posts its answer and then raises `workerData`'s one number, so the worker can wait in mid-analysis. */
function ask<T>(method: keyof FileReader, path = ''): T {
  const answered = workerData as Int32Array
  Atomics.store(answered, 0, 0)
  parentPort?.postMessage({ method, path } satisfies FromWorker)
  // The call that wakes it may be a late one for the question before.
  while (Atomics.load(answered, 0) === 0) Atomics.wait(answered, 0, 0)
  return (parentPort && receiveMessageOnPort(parentPort))?.message as T
}

export function serve(): void {
  const textNow = (path: string): string | undefined => ask('text', path)
  const analyse = entryAnalyser(
    { paths: async () => ask('paths'), text: async (path) => textNow(path), size: async (path) => ask('size', path) },
    { textNow },
  )
  parentPort?.on('message', async (batch: readonly string[]) => {
    parentPort?.postMessage({ done: await analyse(batch) } satisfies FromWorker)
  })
}
