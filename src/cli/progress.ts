import { checkTitle } from '../render/text/checks.js'
import { duration, mark, oneLine, quoted, type Screen } from '../render/text/screen.js'
import { CHECKS, type CheckName } from '../types/check-names.js'
import { checkOf } from '../types/checks/table.js'
import type { Progress } from '../types/progress.js'
import { inert, isWindow, screenOf } from './terminal.js'

export interface ProgressView {
  show(event: Progress): void
  /** Takes the live lines away, for a question or the result. */
  hide(): void
  resume(): void
}

type Finished = Extract<Progress, { type: 'finished' }>

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
const FRAME_MS = 100
// With wrapping off a narrow window cuts a line, so each takes one row and can be erased.
const [WRAP_OFF, WRAP_ON] = ['\x1b[?7l', '\x1b[?7h']
const erase = (rows: number): string => (rows > 0 ? `\r\x1b[${rows}A\x1b[J` : '')

function finishedLine({ check, status, ms }: Finished, screen: Screen): string {
  const informs = status === 'fail' && checkOf(check).informsOnly
  const time = status === 'skipped' ? '' : `, ${duration(ms)}`
  return `${mark(informs ? 'warn' : status, screen)} ${checkTitle(check)}  ${informs ? 'advisory' : status}${time}`
}

function commandText(event: Extract<Progress, { type: 'command' }>, screen: Screen): string {
  const { check, folder, command, code, text } = event
  const ending = `(${check}, in ${folder}, ${code === null ? 'stopped' : `exit status ${code}`})`
  const head = `${screen.colors.bold(`$ ${oneLine(command)}`)} ${screen.colors.dim(oneLine(ending))}`
  return inert(`${[head, ...(text.trim() ? quoted('  ', text, screen) : [])].join('\n')}\n`)
}

/** For a log: a line as each check starts and ends. */
function logView(stream: NodeJS.WriteStream, screen: Screen): ProgressView {
  let held: string[] | undefined
  const say = (text: string): unknown => (held ? held.push(text) : stream.write(text))
  return {
    show(event) {
      if (event.type === 'started') say(`… ${checkTitle(event.check)}  started\n`)
      else if (event.type === 'finished') say(`${finishedLine(event, screen)}\n`)
      else if (screen.verbose) say(commandText(event, screen))
    },
    hide() {
      held ??= []
    },
    resume() {
      stream.write(held?.join('') ?? '')
      held = undefined
    },
  }
}

/** For a window: one line for each check, redrawn in place. */
function liveView(stream: NodeJS.WriteStream, screen: Screen): ProgressView {
  const states = new Map<CheckName, number | Finished>()
  let [rows, hidden, waiting] = [0, false, '']

  function lineOf(check: CheckName): string[] {
    const state = states.get(check)
    if (typeof state !== 'number') return state ? [finishedLine(state, screen)] : []
    const ms = performance.now() - state
    const frame = screen.colors.cyan(FRAMES[Math.floor(ms / FRAME_MS) % FRAMES.length])
    return [`${frame} ${checkTitle(check)}  ${screen.colors.dim(ms < 1000 ? '' : duration(ms))}`]
  }

  function draw(): void {
    if (hidden || (states.size === 0 && !waiting)) return
    const lines = CHECKS.flatMap(lineOf).slice(0, Math.max(1, (stream.rows || Number.POSITIVE_INFINITY) - 1))
    stream.write(erase(rows) + waiting + WRAP_OFF + lines.map((line) => `  ${line}\n`).join('') + WRAP_ON)
    rows = lines.length
    waiting = ''
  }
  setInterval(draw, FRAME_MS).unref()

  return {
    show(event) {
      // After a question the gate may start again from the top.
      if (event.type === 'started' && typeof states.get(event.check) === 'object') states.clear()
      if (event.type !== 'command') states.set(event.check, event.type === 'started' ? performance.now() : event)
      else if (screen.verbose) waiting += commandText(event, screen)
    },
    hide() {
      stream.write(erase(rows) + waiting)
      ;[rows, hidden, waiting] = [0, true, '']
    },
    resume() {
      hidden = false
    },
  }
}

export function progressView(stream: NodeJS.WriteStream, verbose: boolean): ProgressView {
  return (isWindow(stream) && !process.env.CI ? liveView : logView)(stream, screenOf(stream, verbose))
}
