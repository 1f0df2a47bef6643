// Where a stack trace says that a test failed.
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { firstCharacters } from '../../../types/excerpt.js'

export interface Place {
  path: string
  line: number
}

/** Longer lines are data, such as a minified bundle, and would make the patterns slow. */
const LONGEST_LINE = 2000

/** Without colours, which a runner's report may hold. */
export const linesOf = (text: string): string[] =>
  stripVTControlCharacters(text)
    .split(/\r\n?|\n/)
    .map((line) => firstCharacters(line, LONGEST_LINE))

const FRAMES = [
  /^\s*File "(.+)", line (\d+)/,
  /\(((?:[^()]|\([^()]*\))+\.[a-z]\w*)(?:\?[^:]*)?:(\d+)(?::\d+)?\)(?: \{)?$/i,
  /\[([^[\]]+\.rb):(\d+)\]/,
  /panicked at (.+?\.rs):(\d+)/,
  /^\s*❯ (?:\S+ )?(\S+\.[a-z]\w*):(\d+):\d+$/i,
  /^\s*(?:(?:at:?|from|test at|location:|#|❯) )?(?:async )?'?([^\s'"](?:[^:"]|:[\\/])*?\.[a-z]\w*)(?:\?[^:]*)?:(\d+)(?::|'?$)/i,
]

const LIBRARY =
  /^(node:|<|internal\/)|(^|[\\/])(node_modules|(site|dist)-packages|gems|\.cargo|rustc|lib[\\/](python|ruby)[\d.]*)[\\/]|^\/usr\/(share|lib|bin)\//
const TEST_FILE = /(^|[\\/_.-])(tests?|specs?|__tests__)[\\/_.-]|Test\.\w+$/

export const isLibrary = (path: string): boolean => LIBRARY.test(path)

/** A path as a tool printed it, which may be a file URL. */
export function asPath(text: string): string {
  try {
    return text.startsWith('file://') ? fileURLToPath(text) : text.replace(/^\.[\\/]/, '')
  } catch {
    return text
  }
}

/** The places in the project's own code that a trace names, innermost first. */
export function framesIn(trace: string): Place[] {
  const frames = linesOf(trace).flatMap((text) => {
    const [, path, line] = FRAMES.map((frame) => frame.exec(text)).find(Boolean) ?? []
    return path && Number(line) > 0 && !isLibrary(path) ? [{ path: asPath(path), line: Number(line) }] : []
  })
  return frames[0]?.path.endsWith('.py') ? frames.reverse() : frames
}

const slashed = (path: string): string => `/${path.replaceAll('\\', '/')}`

/** The line of `file` in a trace, which may spell its path longer or shorter. */
export function lineIn(trace: string, file: string): number | undefined {
  const wanted = slashed(asPath(file))
  return framesIn(trace).find(({ path }) => slashed(path).endsWith(wanted) || wanted.endsWith(slashed(path)))?.line
}

/** The failing line: in the test's file when that is known, else in what looks like a test, else the innermost. */
export function failingPlace(trace: string, file?: string): Partial<Place> {
  if (file) return { path: asPath(file), line: lineIn(trace, file) }
  const frames = framesIn(trace)
  const lastParts = (path: string): string => path.split(/[\\/]/).slice(-2).join('/')
  return frames.find(({ path }) => TEST_FILE.test(lastParts(path))) ?? frames[0] ?? {}
}
