import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { targetOf } from '../system/files.js'
import { decodeText } from '../system/text.js'
import type { Snapshot } from '../types/change.js'
import { messageOf } from '../types/input-error.js'
import { type ReadSettings, readSettings } from '../types/read-settings.js'

export const CONFIG_PATHS = ['.github/vetgate.yml', '.github/vetgate.yaml']
/** Where people put a config file that is not read. */
export const MISPLACED_CONFIG = /^(\.github\/)?\.?vetgate\.ya?ml$/i
const CONFIG_VERSION = 1
const MAX_CONFIG_BYTES = 1024 * 1024

export interface Config extends ReadSettings {
  /** Absent when there is no config file. */
  path?: string
}

type ReadFile = (path: string) => Promise<Buffer | undefined>

export const onDisk =
  (root: string): ReadFile =>
  async (path) =>
    targetOf(join(root, path))?.isFile() ? readFileSync(join(root, path)) : undefined

export const inSnapshot =
  (snapshot: Snapshot): ReadFile =>
  (path) =>
    snapshot.read(path)

const invalid = (...problems: string[]): ReadSettings => ({ values: {}, problems })

/** A key with no value is unset, at any depth. */
const withoutEmpty = (_: unknown, value: unknown): unknown => value ?? undefined

function inPlainWords(message: string): string {
  if (message.includes('call stack')) return 'is nested too deeply, or refers to itself.'
  if (message.includes('multiple documents')) return 'holds more than one YAML document. Remove the second `---` line.'
  const advice = message.includes('alias') ? ' Put a glob that starts with * in quotes.' : ''
  return `${message.split('\n')[0]?.replace(/:$/, '')}.${advice}`
}

async function parseConfig(bytes: Buffer): Promise<ReadSettings> {
  if (bytes.length > MAX_CONFIG_BYTES) return invalid('is larger than 1 MB.')
  // The YAML parser takes a lone carriage return for text, which would make a whole file one comment.
  const text = decodeText(bytes)?.replace(/\r\n?/g, '\n')
  if (text === undefined) return invalid('is not a text file.')

  const { parseDocument } = await import('yaml')
  // Every scalar stays text, as in a flag, so that an id such as 012345678901 is not read as a number.
  const document = parseDocument(text, { schema: 'failsafe', customTags: ['null'], merge: true })
  if (document.errors.length > 0) return invalid(...document.errors.map(({ message }) => inPlainWords(message)))
  let content: unknown
  try {
    content = document.toJS({ reviver: withoutEmpty }) ?? {}
  } catch (error) {
    return invalid(inPlainWords(messageOf(error)))
  }
  if (typeof content !== 'object' || Array.isArray(content))
    return invalid('must hold lines of the form `name: value`.')

  const { version = CONFIG_VERSION, ...values } = content as Record<string, unknown>
  if (Number(version) === CONFIG_VERSION) return readSettings(values, 'config')
  return invalid(
    `version: this vetgate reads version ${CONFIG_VERSION}, not ${JSON.stringify(version)}. Upgrade vetgate.`,
  )
}

/** Each problem names the file. */
export async function readConfig(read: ReadFile): Promise<Config> {
  const candidates = await Promise.all(CONFIG_PATHS.map(async (path) => ({ path, bytes: await read(path) })))
  const [first, second] = candidates.filter(({ bytes }) => bytes)
  if (!first?.bytes) return { values: {}, problems: [] }
  const { values, problems } = second ? invalid(`${second.path} exists too. Keep one.`) : await parseConfig(first.bytes)
  return { path: first.path, values, problems: problems.map((problem) => `${first.path}: ${problem}`) }
}
