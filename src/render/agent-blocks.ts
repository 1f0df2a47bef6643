// The shape of a completion report.
import type { Agent } from '../types/completion.js'

export type Section = [heading: string, lines: readonly string[]]

export const numbered = (items: readonly string[]): string[] => items.map((item, index) => `${index + 1}. ${item}`)
export const orNone = (lines: readonly string[]): readonly string[] => (lines.length > 0 ? lines : ['None'])
export const ifAny = (heading: string, lines: readonly string[]): Section[] =>
  lines.length > 0 ? [[heading, lines]] : []

export interface Block {
  agent: Agent
  status: string
  sections: Section[]
  next: string
}

/** Lists get shorter until the whole fits. The counts stay whole. */
const LIST_LIMITS = [Number.POSITIVE_INFINITY, 1000, 300, 100, 30, 10, 5]

const written = ({ agent, status, sections, next }: Block, story: string, limit: number): string =>
  [
    '## AGENT COMPLETE',
    `**Agent:** ${agent}\n**Story:** ${story}\n**Status:** ${status}`,
    ...sections.map(([heading, lines]) => [`### ${heading}`, ...lines.slice(0, limit)].join('\n')),
    `### Ready For\n${next}\n`,
  ].join('\n\n')

export function writeBlocks(blocks: readonly Block[], story: string, maxBytes: number): string {
  let text = ''
  for (const limit of LIST_LIMITS) {
    text = blocks.map((block) => written(block, story, limit)).join('\n')
    if (Buffer.byteLength(text) <= maxBytes) break
  }
  return text
}
