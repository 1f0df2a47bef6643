// Runs the engine in this process, from source.
import { runGate } from '../../src/gate/gate.js'
import type { Host } from '../../src/types/host.js'
import type { Report } from '../../src/types/report.js'
import { tempFolder } from './repo.js'
import './toolchains.js'

// A developer's own key must never reach a test.
for (const name of Object.keys(process.env)) if (name.startsWith('ANTHROPIC_')) delete process.env[name]

/** The gate on a folder, with settings as Action inputs would give them. */
export const gate = (dir: string, settings: Record<string, unknown> = {}, host: Partial<Host> = {}) =>
  runGate(
    {
      source: 'input',
      values: { working_directory: dir, install: false, retry_delay_seconds: 0, cache_dir: tempFolder(), ...settings },
    },
    { signal: new AbortController().signal, ...host },
  )

/** The blocking findings, each as `check path:line`. */
export const blockers = (report: Report) =>
  report.findings
    .filter((finding) => finding.blocking)
    .map(({ check, path, line }) => `${check} ${[path, line].filter(Boolean).join(':')}`.trim())
