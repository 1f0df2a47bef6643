// Inputs and flags arrive as text, YAML and JSON as values. Each type here takes both.
import * as z from 'zod'

const lowered = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value)

export const text = z
  .string({ error: 'must be text' })
  .refine((value) => value.trim() !== '', { error: 'must not be blank' })
  .refine((value) => !value.includes('\0'), { error: 'must not hold a zero byte' })

/** Text that YAML may have read as a number or a boolean, such as the story `12` or the command `true`. */
export const word = z.preprocess(
  (value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value),
  text,
)

export const flag = z.preprocess(
  (value) => (lowered(value) === 'true' ? true : lowered(value) === 'false' ? false : value),
  z.boolean({ error: 'must be true or false' }),
)

export const oneOf = <const T extends readonly [string, ...string[]]>(
  choices: T,
  aliases: Readonly<Record<string, T[number]>> = {},
) =>
  z.preprocess(
    (value) => {
      const name = typeof value === 'object' ? '' : String(lowered(value))
      return Object.hasOwn(aliases, name) ? aliases[name] : lowered(value)
    },
    z.enum(choices, { error: `must be one of ${choices.join(', ')}` }),
  )

const numeric = (value: unknown): unknown =>
  typeof value === 'string' && /^\s*-?(\d+\.?\d*|\.\d+)\s*$/.test(value) ? Number(value) : value

export function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`
  return z.preprocess(numeric, z.int({ error }).min(min, { error }).max(max, { error }))
}

export function amount(min: number, max: number) {
  const error = `must be a number from ${min} to ${max}`
  return z.preprocess(numeric, z.number({ error }).min(min, { error }).max(max, { error }))
}

/** A list that is written as YAML has been read by now: see `fromYamlList`. */
const items = (value: unknown, separator: RegExp): unknown =>
  typeof value === 'string' ? value.split(separator).flatMap((item) => item.trim() || []) : value

export const listOf = <T extends z.ZodType>(item: T, separator = /[\r\n]/) =>
  z.preprocess(
    (value) => items(value, separator),
    z.array(item, { error: 'must be a list: an array, or one item per line' }),
  )
