// Shares many entry files among worker threads.
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { type BatchResult, entryAnalyser, type FileReader, type Focus } from './entries.js'
import { besideBundle } from './grammars.js'
import type { ParsedFiles } from './program.js'
import type { FromWorker } from './worker.js'

const BATCH = 8
/** A worker compiles the grammars and the engine anew, which less code than this does not repay. */
const MIN_BYTES = 2_000_000
const MIN_FILES = 32
/** Each holds its own parsed files, so more would break the bound on memory. */
const WORKERS = 2

export interface FlowOptions {
  workers?: boolean
  focus?: Focus
  parsed?: ParsedFiles
}

interface Thread {
  analyse(batch: readonly string[]): Promise<BatchResult>
  stop?(): Promise<unknown>
}

function startWorker(script: string, files: FileReader): Thread {
  const answered = new Int32Array(new SharedArrayBuffer(4))
  const worker = new Worker(script, {
    workerData: answered,
    resourceLimits: { stackSizeMb: 4, maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 256 },
  })
  const answer = (value: unknown): void => {
    worker.postMessage(value)
    Atomics.store(answered, 0, 1)
    Atomics.notify(answered, 0)
  }
  let finish = (_done: BatchResult): void => {}
  const failed = new Promise<never>((_, reject) => {
    worker.on('error', reject).on('exit', reject)
    worker.on('message', (message: FromWorker) => {
      if ('done' in message) finish(message.done)
      else files[message.method](message.path).then(answer, reject)
    })
  })
  failed.catch(() => {})
  return {
    analyse(batch) {
      worker.postMessage(batch)
      return Promise.race([
        failed,
        new Promise<BatchResult>((resolve) => {
          finish = resolve
        }),
      ])
    },
    stop: () => worker.terminate(),
  }
}

async function isMuch(files: FileReader, paths: readonly string[]): Promise<boolean> {
  if (paths.length < MIN_FILES) return false
  let bytes = 0
  for (const path of paths) {
    bytes += (await files.size(path)) ?? 0
    if (bytes >= MIN_BYTES) return true
  }
  return false
}

/** The results of consecutive batches, in the order of the paths whichever thread took them. */
export async function analyseInBatches(
  files: FileReader,
  paths: readonly string[],
  { workers: mayUseWorkers, focus, parsed }: FlowOptions,
): Promise<BatchResult[]> {
  const script = besideBundle('flow-worker.js')
  const pays = mayUseWorkers && script && availableParallelism() >= WORKERS && (await isMuch(files, paths))
  const workers = pays ? Array.from({ length: WORKERS }, () => startWorker(script, files)) : []
  const here: Thread = { analyse: entryAnalyser(files, { focus, parsed }) }
  const batches = Array.from({ length: Math.ceil(paths.length / BATCH) }, (_, at) =>
    paths.slice(at * BATCH, (at + 1) * BATCH),
  )
  const waiting = [...batches.entries()]
  const results: BatchResult[] = []

  // Neighbouring files import the same ones, so the threads work from opposite ends.
  async function work(thread: Thread): Promise<void> {
    for (;;) {
      const next = thread === workers[1] ? waiting.pop() : waiting.shift()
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
    // This thread stays free meanwhile: the workers read files through it, and would wait while it analysed one.
    await Promise.all(workers.map(work))
    // Everything when there are no workers, else what failed ones gave back.
    await work(here)
    return results
  } finally {
    await Promise.all(workers.map((worker) => worker.stop?.()))
  }
}
