import { appendFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setOutput } from '@actions/core'
import { renderAgent } from '../render/agent.js'
import { renderJson } from '../render/json.js'
import type { MarkdownOptions } from '../render/markdown/view.js'
import { renderMarkdown } from '../render/markdown.js'
import { renderSarif } from '../render/sarif.js'
import type { Report } from '../types/report.js'

/** An output usually reaches a later step as a variable, and Linux starts no program with one over 128 KiB. */
const MAX_OUTPUT_BYTES = 120_000
/** GitHub drops a step's whole summary past 1 MiB. */
const MAX_SUMMARY_BYTES = 500_000

/** Writes the files into a folder of this step's own, and sets the outputs. */
export function writeOutputs(report: Report, temp: string): void {
  setOutput('status', report.status)
  setOutput('critical_security_issue', report.critical_security_issue === true)
  setOutput('agent_report', renderAgent(report, MAX_OUTPUT_BYTES))

  mkdirSync(temp, { recursive: true })
  const folder = mkdtempSync(join(temp, 'vetgate-'))
  const save = (name: string, content: string): string => {
    writeFileSync(join(folder, name), content)
    return join(folder, name)
  }
  setOutput('report_path', save('report.json', renderJson(report)))
  setOutput('sarif_path', save('report.sarif', renderSarif(report)))
  setOutput('patch_path', report.patch ? save('fixes.patch', report.patch) : '')
}

export function writeSummary(report: Report, options: MarkdownOptions): void {
  const file = process.env.GITHUB_STEP_SUMMARY
  if (file) appendFileSync(file, renderMarkdown(report, { ...options, maxBytes: MAX_SUMMARY_BYTES }))
}
