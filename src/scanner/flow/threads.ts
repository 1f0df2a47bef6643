// Shares many entry files between this thread and workers.
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { type Analysed, entryAnalyser, type Files } from './entries.js'
import { besideBundle } from './grammars.js'
import type { FromWorker, ToWorker } from './worker.js'

const BATCH = 32
/** A worker compiles the grammars and the engine anew, which fewer files than this do not repay. */
const FILES_PER_WORKER = 400
/** Each thread holds its own parsed files, so more would break the bound on memory. */
const MAX_WORKERS = 1

interface Thread {
  analyse(batch: readonly string[]): Promise<Analysed>
  stop?(): Promise<unknown>
}

function startWorker(script: string, files: Files): Thread {
  const worker = new Worker(script, {
    resourceLimits: { stackSizeMb: 4, maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 256 },
  })
  const send = (message: ToWorker): void => worker.postMessage(message)
  let finish = (_done: Analysed): void => {}
  const failed = new Promise<never>((_, reject) => {
    worker.on('error', reject).on('exit', reject)
    worker.on('message', (message: FromWorker) => {
      if ('done' in message) finish(message.done)
      else files[message.method](message.path).then((value) => send({ answers: message.asks, value }), reject)
    })
  })
  failed.catch(() => {})
  return {
    analyse(batch) {
      send({ batch })
      return Promise.race([
        failed,
        new Promise<Analysed>((resolve) => {
          finish = resolve
        }),
      ])
    },
    stop: () => worker.terminate(),
  }
}

/** The results of consecutive batches, in the order of the paths whichever thread took them. */
export async function analyseInBatches(files: Files, paths: readonly string[]): Promise<Analysed[]> {
  const script = besideBundle('flow-worker.js')
  const count = Math.min(MAX_WORKERS, availableParallelism() - 1, Math.floor(paths.length / FILES_PER_WORKER))
  const here: Thread = { analyse: entryAnalyser(files) }
  const workers = script ? Array.from({ length: count }, () => startWorker(script, files)) : []
  const batches = Array.from({ length: Math.ceil(paths.length / BATCH) }, (_, at) =>
    paths.slice(at * BATCH, (at + 1) * BATCH),
  )
  const waiting = [...batches.entries()]
  const results: Analysed[] = []

  // Neighbouring files import the same ones, so the threads work from opposite ends.
  async function work(thread: Thread): Promise<void> {
    for (;;) {
      const next = thread === here ? waiting.shift() : waiting.pop()
      if (!next) return
      try {
        results[next[0]] = await thread.analyse(next[1])
      } catch (error) {
        if (thread === here) throw error
        waiting.push(next)
        return
      }
    }
  }

  try {
    await Promise.all([here, ...workers].map(work))
    // What a failed worker gave back.
    await work(here)
    return results
  } finally {
    await Promise.all(workers.map((worker) => worker.stop?.()))
  }
}
