// The job's log. The runner obeys commands anywhere in it, so others' words appear only where it has been told not to.
import { randomUUID } from 'node:crypto'
import * as core from '@actions/core'
import type { Annotation } from '../github/annotations.js'
import { clippedLine } from '../render/clip.js'
import { duration, printable } from '../render/text/screen.js'
import { checkOf } from '../types/checks/table.js'
import type { Progress } from '../types/progress.js'

/** The runner shows this many annotations of each level for one step. */
const PER_LEVEL = 10

/** For the text of a command of our own, where commands cannot be stopped. */
const defused = (text: string): string => printable(text).replaceAll('##[', '## [')

export function logText(text: string): void {
  const token = randomUUID()
  core.info(`::stop-commands::${token}\n${printable(text).trimEnd()}\n::${token}::`)
}

export const logError = (text: string): void => core.error(defused(text), { title: 'vetgate' })

export const logWarning = (text: string): void => core.warning(defused(text), { title: 'vetgate' })

export function logProgress(event: Progress): void {
  if (event.type === 'started') core.info(`${checkOf(event.check).title}: started`)
  else if (event.type === 'finished' && checkOf(event.check).informsOnly)
    core.info(`${checkOf(event.check).title}: done (${duration(event.ms)})`)
  else if (event.type === 'finished')
    core.info(`${checkOf(event.check).title}: ${event.status} (${duration(event.ms)})`)
  else {
    const title = event.check === 'install' ? 'Install' : checkOf(event.check).title
    const end = event.code === null ? 'ended early' : `exit status ${event.code}`
    core.startGroup(defused(clippedLine(`${title} in ${event.folder} (${end}): ${event.command}`, 200)))
    logText(`$ ${event.command}\n${event.text}`)
    core.endGroup()
  }
}

/** Annotations that need no permission. One of each level is left for the verdict and for a warning. */
export function logAnnotations(annotations: readonly Annotation[]): void {
  const levels = { failure: core.error, warning: core.warning, notice: core.notice }
  for (const [level, say] of Object.entries(levels))
    for (const one of annotations.filter(({ annotation_level }) => annotation_level === level).slice(0, PER_LEVEL - 1))
      say(defused(one.message), {
        title: defused(one.title),
        file: defused(one.path),
        startLine: one.start_line,
        endLine: one.end_line,
        startColumn: one.start_column,
      })
}
