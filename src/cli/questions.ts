import { createInterface } from 'node:readline'
import { findingLines } from '../render/text/findings.js'
import { hang, mark, type Screen } from '../render/text/screen.js'
import { once } from '../system/once.js'
import type { Questions } from '../types/host.js'
import { LANGUAGE_NAMES } from '../types/language-names.js'
import { Settings } from '../types/settings.js'
import type { ProgressView } from './progress.js'

export interface Person {
  input: NodeJS.ReadableStream
  output: NodeJS.WritableStream
  screen: Screen
  view: Pick<ProgressView, 'hide' | 'resume'>
  signal: AbortSignal
}

const AT_CRITICAL = ['fix', 'skip', 'abort'] as const

const choiceOf = <T extends string>(answer: string, choices: readonly T[]): T | undefined =>
  answer === '' ? undefined : choices.find((choice) => choice.startsWith(answer) || answer.startsWith(`${choice} `))

/** The end of input, or an interrupt, answers each question in the way that waives nothing. */
export function questionsFor({ input, output, screen, view, signal }: Person): Questions {
  // The terminal keeps its own line editing, so Ctrl-C stays a signal.
  const answers = once(() => createInterface({ input, terminal: false, signal })[Symbol.asyncIterator]())
  const say = (lines: readonly string[]): unknown => output.write(`${lines.join('\n')}\n`)

  /** Asks until `read` accepts an answer. Undefined when there will be none. */
  async function ask<T>(prompt: string, read: (answer: string) => T | undefined): Promise<T | undefined> {
    while (!signal.aborted) {
      output.write(`${hang(`${screen.colors.cyan('?')} `, prompt, screen, screen.colors.bold).join('\n')} `)
      const { done, value } = await answers().next()
      if (done) break
      const meant = read(value.trim().toLowerCase())
      if (meant !== undefined) return meant
    }
    say([''])
    return undefined
  }

  // Checks run side by side, so two may have a question at once.
  let turn: Promise<unknown> = Promise.resolve()
  function inTurn<T>(talk: () => Promise<T>): Promise<T> {
    const mine = turn.then(() => {
      view.hide()
      return talk().finally(() => view.resume())
    })
    turn = mine.catch(() => {})
    return mine
  }

  return {
    critical: (finding) =>
      inTurn(async (): ReturnType<Questions['critical']> => {
        say([screen.colors.red('Critical security finding'), ...findingLines(finding, screen)])
        const choice = await ask('[f]ix now, [s]kip or [a]bort?', (text) => choiceOf(text, AT_CRITICAL))
        if (choice !== 'fix') return choice ?? 'abort'
        return (await ask('Edit the code, then press Enter to check again.', () => choice)) ?? 'abort'
      }),
    language: () =>
      inTurn(async () => {
        say(hang('', `No project was recognised here. vetgate knows ${LANGUAGE_NAMES.join(', ')}.`, screen))
        const language = await ask('Which language is it? (Enter to stop)', (text) =>
          text === '' ? null : Settings.shape.language.safeParse(text).data,
        )
        return language ?? undefined
      }),
    goOn: (failure) =>
      inTurn(async () => {
        say(hang(`${mark('fail', screen)} `, failure, screen))
        return (
          (await ask('Go on with the other checks? [Y/n]', (text) => choiceOf(text || 'y', ['yes', 'no']))) !== 'no'
        )
      }),
  }
}
