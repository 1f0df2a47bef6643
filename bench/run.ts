// The speed and scale benchmarks: `npm run bench`, or `npm run bench -- NAME...` for some of them.
import { availableParallelism, cpus } from 'node:os'
import { table } from '../scripts/docs/markdown.js'
import { messageOf } from '../src/types/input-error.js'
import { ci } from './adoption/read-ci.js'
import { dependencies } from './dependencies/limits.js'
import { handlers } from './scanner/handlers.js'
import { hook } from './speed/agent-loop.js'
import { files, memory } from './speed/large-changes.js'
import type { Row } from './speed/measure.js'
import { overhead } from './speed/overhead.js'
import { cache, single } from './speed/real-project.js'
import { leaf, plan, shards } from './speed/workspaces.js'

const BENCHMARKS: Record<string, () => Row[]> = {
  overhead,
  hook,
  ci,
  dependencies,
  handlers,
  single,
  leaf,
  cache,
  shards,
  memory,
  plan,
  files,
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)
const unknown = names.filter((name) => !Object.hasOwn(BENCHMARKS, name))
if (unknown.length > 0) {
  console.error(`No such benchmark: ${unknown.join(', ')}. There are ${Object.keys(BENCHMARKS).join(', ')}.`)
  process.exit(2)
}

function cells(name: string, { work, value, unit, against, atMost }: Row): string[] {
  const amount = (figure: number): string => `${Math.round(figure)} ${unit}`
  const judged = against ? value / against.value : value
  const missed = atMost !== undefined && judged > atMost
  if (missed) process.exitCode = 1
  return [
    name,
    work,
    amount(value),
    against ? `${against.name}: ${amount(against.value)}` : '',
    against ? judged.toFixed(2) : '',
    atMost === undefined ? '' : `${against ? atMost : amount(atMost)}, ${missed ? 'MISSED' : 'met'}`,
  ]
}

const rows = names.flatMap((name) => {
  const started = performance.now()
  try {
    return BENCHMARKS[name]?.().map((row) => cells(name, row)) ?? []
  } catch (error) {
    console.error(messageOf(error))
    process.exitCode = 1
    return [[name, 'Did not run as it should; see above', '', '', '', '']]
  } finally {
    console.error(`${name}: ${Math.round((performance.now() - started) / 1000)} s`)
  }
})

console.log(`\nMedians. Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}.\n`)
console.log(table(['Name', 'Work', 'vetgate', 'Against', 'Ratio', 'At most'], rows))
