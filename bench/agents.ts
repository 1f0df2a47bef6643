// Times the checking of completion reports, and the judging of 100 stories against a loopback API.
// Run: npx tsx bench/agents.ts
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { loadChange } from '../src/change/load.js'
import { createClaude } from '../src/claude/client.js'
import { verifyClaims } from '../src/completion/verify.js'
import { DIMENSIONS } from '../src/research/attempt.js'
import { validateResearch } from '../src/research/validate.js'
import { writeAtomically } from '../src/system/atomic-write.js'
import { scratchFolder } from '../src/system/scratch.js'
import { Settings } from '../src/types/settings.js'
import { errorReport } from '../src/types/skipped.js'
import { serveMessages } from './reviews/messages-server.js'

const [FILES, STORIES, LATENCY_MS] = [100, 100, 2000]

const root = scratchFolder()
const git = (...args: string[]): string =>
  execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...args], { cwd: root })
    .toString()
    .trim()
const paths = Array.from({ length: FILES }, (_, n) => `src/part${n}/module${n}.ts`)

async function timed<T>(work: () => Promise<T>): Promise<{ value: T; ms: number; cpu: number }> {
  const [began, before] = [performance.now(), process.cpuUsage()]
  const value = await work()
  const { user, system } = process.cpuUsage(before)
  return { value, ms: Math.round(performance.now() - began), cpu: Math.round((user + system) / 1000) }
}

async function reports(): Promise<void> {
  const block = (agent: string, status: string, ...body: string[]): string =>
    [`## AGENT COMPLETE\n\n**Agent:** ${agent}\n**Status:** ${status}\n`, ...body, '### Ready For\nNext\n'].join('\n')
  const list = paths.map((path) => `- ${path}`)
  const issues = paths.slice(0, 10).map((path, n) => `${n + 1}. [HIGH] ${path}:3 - Path traversal`)
  const text = [
    block('builder', 'SUCCESS', '### Files Created', ...list),
    block('inspector', 'PASS', '### Evidence', '- **Tests:** 31 passing, 0 failing', '### Files Verified', ...list),
    block('reviewer', 'ISSUES_FOUND', '### Must Fix', ...issues, '### Files Reviewed', ...list),
    block(
      'fixer',
      'SUCCESS',
      '### Fixes Applied',
      ...issues,
      '### Git Commit',
      `- **Hash:** ${git('rev-parse', 'HEAD')}`,
    ),
  ].join('\n')
  const change = await loadChange({ root, folder: '.', inGit: true, base: 'main' })
  // A run verifies once, so the first call is the one that counts.
  const { value, ms, cpu } = await timed(() =>
    verifyClaims({ texts: [{ source: 'done.md', text, required: true }], change, report: errorReport([]) }),
  )
  console.log(`4 reports, ${value?.check.claims.length} claims: ${ms} ms (${cpu} ms of CPU)`)
}

async function stories(): Promise<void> {
  for (let n = 0; n < STORIES; n++) {
    const research = paths.slice(0, 10).map((path) => `See \`${path}:1-20\`. ${`Finding ${n}. `.repeat(90)}`)
    const story = `---\nid: S-${n}\ntitle: Story ${n}\n---\n# Story\n## Research\n${research.join('\n\n')}\n`
    writeAtomically(join(root, `stories/${n}.md`), story)
  }
  const json = Object.fromEntries(DIMENSIONS.map((name) => [name, { reason: 'Good.', score: 4, suggestion: '' }]))
  const { url, close } = await serveMessages(async () => ({ json, after: sleep(LATENCY_MS) }))
  const settings = Settings.parse({ anthropic_api_key: 'dummy-key', anthropic_base_url: url })
  const claude = createClaude(settings)
  const { signal } = new AbortController()
  const { value, ms, cpu } = await timed(() =>
    validateResearch({ paths: ['stories'], cwd: root, root, settings, claude, signal }),
  )
  await close()
  const passed = value.stories.filter(({ status }) => status === 'pass').length
  console.log(`${passed} of ${STORIES} stories judged, ${LATENCY_MS} ms a reply: ${ms} ms (${cpu} ms of CPU)`)
  console.log(`Priced at $${claude?.usage().cost_usd} of the $${settings.max_cost_usd} ceiling`)
}

try {
  git('init', '--quiet', '--initial-branch', 'main')
  git('commit', '--quiet', '--allow-empty', '--message', 'Start')
  git('switch', '--quiet', '--create', 'topic')
  for (const path of paths) writeAtomically(join(root, path), 'export const value = compute(1, 2)\n'.repeat(40))
  git('add', '--all')
  git('commit', '--quiet', '--message', 'Work')
  await reports()
  await stories()
} finally {
  rmSync(root, { recursive: true, force: true })
}
