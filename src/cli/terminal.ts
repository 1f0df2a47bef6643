import picocolors from 'picocolors'
import { PLAIN, type Screen } from '../render/text/screen.js'

const isSet = (value: string | undefined): boolean => Boolean(value) && value !== '0' && value !== 'false'

/** Whether the stream is a window whose cursor can be moved. */
export const isWindow = (stream: NodeJS.WriteStream): boolean => Boolean(stream.isTTY) && process.env.TERM !== 'dumb'

/** Some CI services give a job a terminal that nobody sits at. */
export const isAttended = (): boolean => Boolean(process.stderr.isTTY && process.stdin.isTTY) && !isSet(process.env.CI)

export function screenOf(stream: NodeJS.WriteStream, verbose = false): Screen {
  const { NO_COLOR, FORCE_COLOR } = process.env
  const colored = !NO_COLOR && (FORCE_COLOR ? isSet(FORCE_COLOR) : isWindow(stream))
  return {
    ...PLAIN,
    colors: picocolors.createColors(colored),
    width: (stream.isTTY && stream.columns) || PLAIN.width,
    verbose,
  }
}

/** GitHub's runner obeys `::name::` at the start of a line and `##[name]` anywhere in one, whoever wrote it. */
export const inert = (text: string): string =>
  process.env.GITHUB_ACTIONS ? text.replaceAll('##[', '## [').replace(/^([^\S\n]*):(?=:)/gm, '$1: ') : text

/** Resolves once the text has left the process, with the error if it could not. A reader that has gone is no error. */
export function write(stream: NodeJS.WriteStream, text: string): Promise<Error | undefined> {
  return new Promise((resolve) => {
    stream.write(text, (error?: NodeJS.ErrnoException | null) =>
      resolve(error && !/^(EPIPE|EOF|EIO|ECONNRESET|ERR_STREAM_DESTROYED)$/.test(error.code ?? '') ? error : undefined),
    )
  })
}
