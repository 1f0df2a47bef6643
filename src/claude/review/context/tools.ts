// Claude's tools. They only read, and only through the Reader.
import { posix } from 'node:path'
import type { Tool } from '@anthropic-ai/sdk/resources/messages'
import * as z from 'zod'
import { matcher } from '../../../system/globs.js'
import { messageOf } from '../../../types/input-error.js'
import { field, objectOf } from '../findings/replies.js'
import { showRow } from './file-diff.js'
import type { Reader } from './reader.js'
import { searchFiles } from './search.js'

const under = field('string', 'A folder, file or glob. Default: everywhere.')

export const TOOLS: Tool[] = [
  {
    name: 'read_file',
    description: 'Reads a file, up to 400 lines at a time, with any changes marked.',
    input_schema: objectOf(
      {
        path: field('string', "From the repository's root."),
        start_line: field('integer', 'Default: 1.'),
        end_line: field('integer', 'Default: the end.'),
      },
      ['path'],
    ),
  },
  {
    name: 'search',
    description:
      'Finds a text, in any letter case, and shows the lines around each hit: the whole function, where the hit declares it. Code comes before tests and docs. Not a regular expression.',
    input_schema: objectOf({ text: field('string', 'Such as the name of a function.'), path: under }, ['text']),
  },
  { name: 'list_files', description: 'Lists file paths.', input_schema: objectOf({ path: under }, []) },
]

const MAX_LINES = 400
const MAX_CHARACTERS = 16_000
const MAX_LISTED = 200

/** The files that a conversation asked for, and those that its searches turned up. */
export interface ConsultedFiles {
  read: Set<string>
  matched: Set<string>
}

interface ToolContext {
  reader: Reader
  consulted: ConsultedFiles
  signal: AbortSignal
}

const Input = z.object({
  path: z.string().nullish(),
  text: z.string().nullish(),
  start_line: z.int().nullish(),
  end_line: z.int().nullish(),
})
type Input = z.infer<typeof Input>

export const normalizePath = (path: string): string => posix.normalize(path.trim())

async function pathsUnder(reader: Reader, given: Input['path']): Promise<string[]> {
  const paths = [...(await reader.paths())]
  const place = normalizePath(given ?? '').replace(/\/$/, '')
  if (place === '.' || place === '') return paths
  // Taken as it is first, since brackets are common in the names of routes.
  const exact = paths.filter((path) => path === place || path.startsWith(`${place}/`))
  if (exact.length > 0) return exact
  if (place.split('*').length > 8) throw new Error('That glob has too many wildcards.')
  return paths.filter(matcher([place]))
}

async function readFile({ reader, consulted }: ToolContext, input: Input): Promise<string> {
  const path = normalizePath(input.path ?? '')
  consulted.read.add(path)
  const diff = await reader.diff(path)
  if (!diff) throw new Error('There is no such text file in the reviewed commit. Try list_files.')
  const start = Math.max(1, input.start_line ?? 1)
  const shown: string[] = []
  let size = 0
  for (const row of diff.rows) {
    if (row.line < start) continue
    if (row.line > Math.max(start, input.end_line ?? row.line)) break
    if (shown.length >= MAX_LINES || size > MAX_CHARACTERS)
      return `${shown.join('\n')}\n(More follows from line ${row.line}, of ${diff.lineCount}.)`
    shown.push(showRow(row))
    size += row.text.length
  }
  return shown.join('\n') || `(The file has ${diff.lineCount} lines.)`
}

async function search({ reader, consulted, signal }: ToolContext, input: Input): Promise<string> {
  if (!input.text) throw new Error('Give the text to search for.')
  const { text, matched } = await searchFiles(reader, await pathsUnder(reader, input.path), input.text, signal)
  for (const path of matched) consulted.matched.add(path)
  return text
}

async function listFiles({ reader }: ToolContext, input: Input): Promise<string> {
  const paths = await pathsUnder(reader, input.path)
  if (paths.length <= MAX_LISTED) return paths.join('\n') || 'No files.'
  const depth = (path: string): number => path.split('/').length
  const shallowest = paths.sort((a, b) => depth(a) - depth(b)).slice(0, MAX_LISTED)
  return `${shallowest.join('\n')}\n(${paths.length - MAX_LISTED} more. Name a folder or a glob.)`
}

const RUNNERS = new Map([
  ['read_file', readFile],
  ['search', search],
  ['list_files', listFiles],
])

/** A mistake in the call is an answer too, so that the model can correct it. */
export async function runTool(
  access: ToolContext,
  name: string,
  input: unknown,
): Promise<{ text: string; failed: boolean }> {
  try {
    const run = RUNNERS.get(name)
    const given = Input.safeParse(input)
    if (!run || !given.success) throw new Error('There is no such tool, or its input does not fit its schema.')
    return { text: await run(access, given.data), failed: false }
  } catch (error) {
    return { text: messageOf(error), failed: true }
  }
}
