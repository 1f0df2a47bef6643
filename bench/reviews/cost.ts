// What a review sends, and what it adds to a run, against a scripted server that answers at once.
import { estimateTokens } from '../../src/claude/prices.js'
import type { Files } from './cases.js'
import { type Call, serveMessages } from './messages-server.js'
import { withChange } from './repository.js'

const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at))

/** A function of 20 lines. `version` changes one of them. */
const functionOf = (index: number, version: number): string =>
  [
    `export function settleOrder${index}(order: Order, ledger: Ledger): number {`,
    ...times(17, (step) => `  const amount${step} = ledger.balanceOf(order.lines[${step}]) * order.rate`),
    `  return Math.round(amount${version} + amount16)`,
    '}\n',
  ].join('\n')

const filesOf = (count: number, functions: number, version: number): Files =>
  Object.fromEntries(
    times(count, (file) => [
      `src/area${file % 20}/orders${file}.ts`,
      times(functions, (at) => functionOf(file * functions + at, version)).join(''),
    ]),
  )

const calls: Call[] = []
const server = await serveMessages((call) => {
  calls.push(call)
  return { json: { findings: [] } }
})
const claude = { anthropic_base_url: server.url, anthropic_api_key: 'dummy-key-for-bench', max_cost_usd: 100 }
const pull = { title: 'Settle orders', body: 'Rounds the right amount.' }
for (const name of ['ANTHROPIC_API_KEY', 'ANTHROPIC_BASE_URL']) delete process.env[name]

const guidelines = { 'AGENTS.md': 'Money is counted in whole cents, and rounded once.\n'.repeat(400) }
const SMALL = {
  '300 new lines': { base: {}, head: filesOf(3, 5, 0) },
  '300 lines changed in 150 functions': { base: filesOf(15, 10, 0), head: filesOf(15, 10, 1) },
  'the same, with 20 kB of guidelines': { base: { ...filesOf(15, 10, 0), ...guidelines }, head: filesOf(15, 10, 1) },
}
console.log(
  'Tokens sent to the security reviewer before its first tool call, at 4 and at 3 bytes a token (target: 15,000)',
)
for (const [name, sides] of Object.entries(SMALL)) {
  calls.length = 0
  await withChange({ ...sides, pull }, (review) => review({ ...claude, checks: ['security_review'] }))
  if (calls.length !== 1) throw new Error(`${name}: ${calls.length} calls, where one was expected`)
  const sent = calls.map((call) => call.text).join('')
  console.log(`  ${name.padEnd(40)}${Math.ceil(sent.length / 4)}\t${estimateTokens(sent)}`)
}

const RUNS = 3
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0
const LARGE = {
  '400 new files of 40 lines': { base: {}, head: filesOf(400, 2, 0) },
  '400 edited files of 100 lines': { base: filesOf(400, 5, 0), head: filesOf(400, 5, 1) },
}
console.log(`Time that both reviews add to a run, the server's included; median of ${RUNS} (target: 2,000 ms)`)
for (const [name, sides] of Object.entries(LARGE)) {
  await withChange({ ...sides, pull }, async (review) => {
    const [wall, cpu]: [number[], number[]] = [[], []]
    const timed = async (settings: object): Promise<[number, number]> => {
      const before = process.cpuUsage()
      const report = await review(settings)
      if (report.status !== 'pass')
        throw new Error(`the run failed: ${JSON.stringify(report.errors ?? report.findings[0])}`)
      const { user, system } = process.cpuUsage(before)
      return [report.execution_time_ms, (user + system) / 1000]
    }
    for (let run = 0; run < RUNS; run++) {
      calls.length = 0
      const [without, withClaude] = [await timed({}), await timed(claude)]
      wall.push(withClaude[0] - without[0])
      cpu.push(withClaude[1] - without[1])
    }
    console.log(`  ${name.padEnd(40)}${median(wall)} ms, ${Math.round(median(cpu))} ms of CPU, ${calls.length} calls`)
  })
}
server.close()
