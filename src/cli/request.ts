import { createReadStream } from 'node:fs'
import { resolve } from 'node:path'
import { decodeText } from '../system/text.js'
import { InputError, messageOf } from '../types/input-error.js'
import type { RawSettings } from '../types/raw-settings.js'
import { readStream } from './read-stream.js'

const MAX_REQUEST_MB = 64

async function bytesOf(file: string, name: string): Promise<Buffer> {
  try {
    return await readStream(file === '-' ? process.stdin : createReadStream(file), MAX_REQUEST_MB)
  } catch (error) {
    throw new InputError(`${name} cannot be read: ${messageOf(error)}`)
  }
}

/** Comments and trailing commas are fine. The message never quotes the text, which may hold a key. */
async function parseLeniently(text: string, name: string): Promise<unknown> {
  const { parse, printParseErrorCode } = await import('jsonc-parser')
  const errors: Parameters<typeof parse>[1] = []
  let value: unknown
  try {
    value = parse(text, errors, { allowTrailingComma: true })
  } catch {
    throw new InputError(`${name} is not JSON: it is nested too deeply.`)
  }
  const [first] = errors
  if (!first) return value
  const before = text.slice(0, first.offset).split(/\r\n?|\n/)
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()
  throw new InputError(
    `${name} is not JSON: ${cause} at line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}.`,
  )
}

export async function parseRequest(bytes: Buffer, name: string): Promise<Record<string, unknown>> {
  const text = decodeText(bytes)
  if (!text?.trim())
    throw new InputError(`${name} is ${text === undefined ? 'not text' : 'empty'}: it must be a JSON object.`)
  // A file name with such a byte would match no file, and be taken for a deleted one.
  if (text.includes('\uFFFD')) throw new InputError(`${name} is not valid UTF-8. Save it as UTF-8.`)
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    value = await parseLeniently(text, name)
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new InputError(`${name} must be a JSON object of settings.`)
  return Object.fromEntries(Object.entries(value).filter(([key, setting]) => key !== '$schema' && setting !== null))
}

/** The settings in the file, under those of any flags beside `--request`. */
export async function readRequest(file: string, { values, problems = [] }: RawSettings): Promise<RawSettings> {
  const name = file === '-' ? 'The request on standard input' : `The request ${file}`
  const request = await bytesOf(file, name)
    .then((bytes) => parseRequest(bytes, name))
    .catch((error: unknown) => {
      throw error instanceof InputError ? new InputError([...problems, ...error.problems]) : error
    })
  const folder = values.working_directory
  return {
    source: 'request',
    values: {
      ...request,
      ...values,
      ...(typeof folder === 'string' && { working_directory: resolve(folder) }),
    },
    problems,
    defaults: { fix: 'apply' },
  }
}
