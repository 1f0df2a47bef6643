import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { objectsOf } from '../change/objects.js'
import { commitEntries } from '../change/snapshot.js'
import { targetOf } from '../system/files.js'
import { decodeText } from '../system/text.js'
import { messageOf } from '../types/input-error.js'
import { folderOf, within } from '../types/paths.js'
import { type ReadSettings, readSettings } from '../types/read-settings.js'

export const CONFIG_PATHS = ['.github/vetgate.yml', '.github/vetgate.yaml']
/** Where people put a config file that is not read. */
export const MISPLACED_CONFIG = /^(\.github\/)?\.?vetgate\.ya?ml$/i
const CONFIG_VERSION = 1
const MAX_CONFIG_BYTES = 1024 * 1024
const MAX_LINKS = 8

export interface Config extends ReadSettings {
  /** Absent when there is no config file. */
  path?: string
  /** In a commit: the file that holds the settings, which differs where `path` is a link. */
  source?: string
}

interface ConfigFile extends Pick<Config, 'source'> {
  path: string
  /** Absent for a link that leads to no file. */
  bytes?: Buffer
}

const invalid = (...problems: string[]): ReadSettings => ({ values: {}, problems })

/** A key with no value is unset, at any depth. */
const withoutEmpty = (_: unknown, value: unknown): unknown => value ?? undefined

function inPlainWords(message: string): string {
  if (message.includes('call stack')) return 'is nested too deeply, or refers to itself.'
  if (message.includes('multiple documents')) return 'holds more than one YAML document. Remove the second `---` line.'
  const advice = message.includes('alias') ? ' Put a glob that starts with * in quotes.' : ''
  return `${message.split('\n')[0]?.replace(/:$/, '')}.${advice}`
}

async function parseConfig(bytes: Buffer | undefined): Promise<ReadSettings> {
  if (!bytes) return invalid('is not a file of at most 1 MB, or a link to one in this repository.')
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
async function configOf([first, second]: readonly ConfigFile[]): Promise<Config> {
  if (!first) return { values: {}, problems: [] }
  const { path, source, bytes } = first
  const { values, problems } = second ? invalid(`${second.path} exists too. Keep one.`) : await parseConfig(bytes)
  return { path, source, values, problems: problems.map((problem) => `${path}: ${problem}`) }
}

export async function readConfig(read: (path: string) => Promise<Buffer | undefined>): Promise<Config> {
  const files = await Promise.all(CONFIG_PATHS.map(async (path) => ({ path, bytes: await read(path) })))
  return configOf(files.filter(({ bytes }) => bytes))
}

export const configOnDisk = (root: string): Promise<Config> =>
  readConfig(async (path) => (targetOf(join(root, path))?.isFile() ? readFileSync(join(root, path)) : undefined))

/** A link is followed as it is on disk. Taken for an absent file, it would silently turn the tasks off. */
export async function configInCommit(root: string, commit: string): Promise<Config> {
  const entries = await commitEntries(root, commit)
  async function fileAt(path: string, source = path, links = 0): Promise<ConfigFile> {
    const { kind, id } = entries.get(source) ?? {}
    const bytes = id && kind !== 'submodule' && links <= MAX_LINKS ? await objectsOf(root).read(id) : undefined
    return bytes && kind === 'link'
      ? fileAt(path, within(folderOf(source), bytes.toString()), links + 1)
      : { path, source, bytes }
  }
  return configOf(await Promise.all(CONFIG_PATHS.filter((path) => entries.has(path)).map((path) => fileAt(path))))
}
