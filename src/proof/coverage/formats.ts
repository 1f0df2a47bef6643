// Reads LCOV, Cobertura, JaCoCo and Go's profiles into one shape.
import { posix } from 'node:path'
import { lcovParser } from '@friedemannsommer/lcov-parser/sync'
import { descendants, parseXml, type XmlElement } from '../../system/xml.js'

export interface FileCoverage {
  /** As the report writes it, and as it may be meant: absolute, relative, or behind a module's name. */
  names: string[]
  /** Each line that can run, and whether it did. A line may be listed twice. */
  lines: [line: number, ran: boolean][]
}

/** No statement spans more lines, and a damaged profile must not fill the memory. */
const MAX_BLOCK_LINES = 10_000

const readLcov = (text: string): FileCoverage[] =>
  lcovParser({ from: `${text}\n` }).map(({ path, lines }) => ({
    names: [path],
    lines: lines.details.map(({ line, hit }) => [line, hit > 0]),
  }))

const readGoProfile = (text: string): FileCoverage[] =>
  [...text.matchAll(/^(.+):(\d+)\.\d+,(\d+)\.\d+ ([1-9]\d*) (\d+)$/gm)].map(([, name = '', first, last, , count]) => ({
    names: [name],
    lines: Array.from({ length: Math.min(Number(last) - Number(first) + 1, MAX_BLOCK_LINES) }, (_, index) => [
      Number(first) + index,
      count !== '0',
    ]),
  }))

const linesIn = (element: XmlElement, number: string, hits: string): FileCoverage['lines'] =>
  descendants(element, 'line').map(({ attributes }) => [Number(attributes[number]), Number(attributes[hits]) > 0])

function readXml(text: string): FileCoverage[] {
  const root = parseXml(text)
  if (root.name === 'report')
    return descendants(root, 'package').flatMap((folder) =>
      descendants(folder, 'sourcefile').map((file) => ({
        names: [posix.join(folder.attributes.name ?? '', file.attributes.name ?? '')],
        lines: linesIn(file, 'nr', 'ci'),
      })),
    )
  if (root.name !== 'coverage' || descendants(root, 'packages').length === 0)
    throw new Error('it is neither Cobertura nor JaCoCo')
  const sources = descendants(root, 'source').map(({ text: folder }) => folder)
  return descendants(root, 'class').map((file) => {
    const name = file.attributes.filename ?? ''
    return {
      names: [...sources.map((folder) => posix.join(folder, name)), name],
      lines: linesIn(file, 'number', 'hits'),
    }
  })
}

/** Throws when the text is in none of the formats. */
export function readCoverage(report: string): FileCoverage[] {
  const text = report
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .join('\n')
    .trim()
  if (text.startsWith('<')) return readXml(text)
  if (text.startsWith('mode:')) return readGoProfile(text)
  if (text === '' || /^(TN|SF):/m.test(text)) return readLcov(text)
  throw new Error('it is not LCOV, Cobertura, JaCoCo or a Go profile')
}
