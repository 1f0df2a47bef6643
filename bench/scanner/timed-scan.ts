// Runs the built `vetgate scan` for the scanner's benchmarks.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { splitLines } from '../../src/change/lines.js'
import type { Report } from '../../src/types/report.js'
import { CLI, scratch, timed } from '../speed/measure.js'

export const filesUnder = (dir: string): string[] =>
  readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return entry.name === '.git' ? [] : filesUnder(join(dir, entry.name))
    return entry.isFile() ? join(dir, entry.name) : []
  })

export const linesIn = (files: readonly string[]): number =>
  files.reduce((sum, file) => sum + splitLines(readFileSync(file, 'latin1')).length, 0)

export const thousands = (count: number): string => Math.round(count).toLocaleString('en')

/** Exit status 1 only says that something was found. */
export const ALLOWING_FINDINGS = ['sh', '-c', '"$@"; [ $? -le 1 ]', 'sh']

/** Wall-clock time, and the peak resident memory of the process with its worker threads. */
export function scan(dir: string): { ms: number; mb: number; report: Report } {
  const peak = join(scratch(), 'peak')
  const record = `require('node:fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS))`
  writeFileSync(`${peak}.cjs`, `process.on('exit', () => ${record})`)
  const command = [process.execPath, '--require', `${peak}.cjs`, CLI, 'scan', '.', '--format=json']
  const { ms, stdout } = timed(dir, [...ALLOWING_FINDINGS, ...command])
  return { ms, mb: Number(readFileSync(peak, 'utf8')) / 1024, report: JSON.parse(stdout) }
}
