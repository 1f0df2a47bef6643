import { readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathFromRoot } from '../change/listed-files.js'
import type { ClaimsInput } from '../completion/verify.js'
import { targetOf } from '../system/files.js'
import { decodeText } from '../system/text.js'
import { InputError } from '../types/input-error.js'
import type { Report } from '../types/report.js'
import { isFirstShard, wants } from '../types/settings.js'
import type { Contribution, Run } from './run.js'

const MAX_REPORT_BYTES = 16 * 1024 * 1024
/** Most descriptions claim nothing, and then no parser is loaded. */
const MAY_CLAIM = /agent\s+complete|test|lint|build|compile|behavio|functional|dependenc|skipped/i

/** The absolute paths that names and globs stand for. A glob may match nothing; a plain name must exist. */
async function namedFiles(patterns: readonly string[], cwd: string): Promise<string[]> {
  const { glob, isDynamicPattern } = await import('tinyglobby')
  const named = patterns.filter((name) => targetOf(resolve(cwd, name))?.isFile())
  const globs = patterns.filter((name) => !named.includes(name))
  const absent = globs.filter((name) => !isDynamicPattern(name))
  if (absent.length > 0) throw new InputError(absent.map((name) => `agent_reports: ${name} is not an existing file.`))
  const matches = await glob(globs, { cwd, absolute: true, dot: true, ignore: ['**/node_modules/**', '**/.git/**'] })
  return [...new Set([...named, ...matches.sort()].map((name) => resolve(cwd, name)))]
}

async function claimTexts({ settings, change, host }: Run): Promise<ClaimsInput['texts']> {
  if (!wants(settings, 'claims') || !isFirstShard(settings)) return []
  const prose = Object.entries({
    "the pull request's body": settings.agent_reports ? undefined : host.pull?.body,
    "the agent's last message": host.lastMessage,
  })
  const texts = prose.flatMap(([source, text]) =>
    text && MAY_CLAIM.test(text) ? { source, text, required: false } : [],
  )
  if (!settings.agent_reports) return texts
  const reports = (await namedFiles(settings.agent_reports, join(change.root, change.folder))).map((file) => {
    const text = statSync(file).size > MAX_REPORT_BYTES ? undefined : decodeText(readFileSync(file))
    if (text === undefined) throw new InputError(`agent_reports: ${file} is not a text file of at most 16 MB.`)
    return { source: pathFromRoot(change.root, file) ?? file, text, required: true }
  })
  return [...texts, ...reports]
}

/** Reads the claims before any tool can rewrite them. The function that it returns judges them by the run's report. */
export async function readClaims(run: Run): Promise<(report: Report) => Promise<Contribution>> {
  const texts = await claimTexts(run)
  return async (report) => {
    if (texts.length === 0) return {}
    const { verifyClaims } = await import('../completion/verify.js')
    const verified = await verifyClaims({ texts, change: run.change, report })
    return verified ? { checks: { claims: verified.check }, findings: verified.findings } : {}
  }
}
