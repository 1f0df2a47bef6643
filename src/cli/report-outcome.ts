import { escaped, printable, type Screen, UNPRINTABLE } from '../render/text/screen.js'
import type { Report } from '../types/report.js'
import type { CommandResult, Format, Invocation } from './invocation.js'
import { pathsFromHere } from './places.js'
import { inert, screenOf } from './terminal.js'

export const screenFor = ({ given, verbose }: Invocation, stream: NodeJS.WriteStream): Screen => ({
  ...screenOf(stream, verbose),
  pathOf: pathsFromHere(given),
})

/** JSON leaves some controls as they are. Escaped, they mean the same to a parser and nothing to a terminal or runner. */
const inertJson = (json: string): string =>
  `${json.trimEnd().replace(UNPRINTABLE, escaped).replaceAll('##[', '##\\u005b')}\n`

export const jsonOf = (value: unknown): string => inertJson(JSON.stringify(value, null, 2))

const prose = (text: string): string => `${inert(printable(text)).trimEnd()}\n`

const RENDERERS: Record<Exclude<Format, 'text'>, (report: Report) => Promise<string>> = {
  json: async (report) => inertJson((await import('../render/json.js')).renderJson(report)),
  sarif: async (report) => inertJson((await import('../render/sarif.js')).renderSarif(report)),
  markdown: async (report) => prose((await import('../render/markdown.js')).renderMarkdown(report)),
  agent: async (report) => prose((await import('../render/agent.js')).renderAgent(report)),
}

/** Errors are said on standard error in every format, so that they are seen when the result goes to a file. */
export async function reportOutcome(report: Report, invocation: Invocation): Promise<CommandResult> {
  const text = async (screen: Screen): Promise<string> =>
    inert((await import('../render/text.js')).renderText(report, screen))
  const rendered = invocation.format === 'text' ? undefined : await RENDERERS[invocation.format](report)
  if (report.errors) return { code: 2, stdout: rendered ?? '', stderr: await text(screenOf(process.stderr)) }
  return {
    code: report.status === 'pass' ? 0 : 1,
    stdout: rendered ?? (await text(screenFor(invocation, process.stdout))),
  }
}

/** For a command whose result is a few sentences. */
export const messageOutcome = (message: string, { format }: Invocation): CommandResult => ({
  code: 0,
  stdout: format === 'json' ? jsonOf({ status: 'pass', message }) : prose(message),
})
