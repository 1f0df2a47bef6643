// What Claude is asked to answer, and how its answers are read.
import { parse as parseLeniently } from 'jsonc-parser'
import * as z from 'zod'
import { SEVERITIES } from '../../../types/finding.js'
import { parseJson } from '../../client.js'

export const SECURITY_CATEGORIES = [
  'authorization',
  'authentication',
  'injection',
  'untrusted-input',
  'data-exposure',
  'cryptography',
  'insecure-configuration',
] as const
const CATEGORIES = [
  ...SECURITY_CATEGORIES,
  'logic-error',
  'error-handling',
  'broken-contract',
  'concurrency',
  'resource-use',
  'guideline',
  'unmet-description',
  'other',
] as const

// Written as plain JSON schemas, since the API refuses the bounds that zod would add.
export const objectOf = (properties: Record<string, object>, required = Object.keys(properties)) =>
  ({ type: 'object', properties, required, additionalProperties: false }) as const
export const field = (type: string, description: string): object => ({ type, description })
const nullable = (schema: object): object => ({ anyOf: [schema, { type: 'null' }] })

const place = {
  path: field('string', "The file's path, as shown."),
  evidence: field('string', 'The code at that place, copied exactly.'),
}

/** One schema for both reviews, because a different one would end the shared cached prefix. */
export const REVIEW_SCHEMA = objectOf({
  findings: {
    type: 'array',
    items: objectOf({
      ...place,
      line: field('integer', 'Its line in the new file; for deleted code, the nearest.'),
      message: field('string', 'What goes wrong, and when.'),
      cause: nullable(objectOf(place)),
      other_places: { type: 'array', items: objectOf(place), description: 'Where else the same defect stands.' },
      related_paths: { type: 'array', items: { type: 'string' }, description: 'Other files that this depends on.' },
      category: { type: 'string', enum: CATEGORIES },
      cwe: nullable({ type: 'integer' }),
      severity: { type: 'string', enum: SEVERITIES },
      advice: field('string', 'How to fix it, in one sentence.'),
      replacement: nullable({ type: 'string' }),
    }),
  },
})

export const VERDICT_SCHEMA = objectOf({
  reason: field('string', 'The code that decides it, in a few sentences.'),
  verdict: { type: 'string', enum: ['confirmed', 'rejected'] },
})

const MAX_PROSE = 600
const prose = z.string().transform((text) => {
  const line = text.replace(/\s+/g, ' ').trim()
  return line.length > MAX_PROSE ? `${line.slice(0, MAX_PROSE - 1)}…` : line
})
const caseless = z.string().toLowerCase()
const Quote = z.object({ path: z.string(), evidence: z.string() })

/** Only the location and the severity are required. A mistake in another field must not lose the finding. */
const ReportedFinding = Quote.extend({
  severity: caseless.pipe(z.enum(SEVERITIES)),
  line: z.number().catch(1),
  message: prose.pipe(z.string().min(1)).catch('Claude reported this code without saying why.'),
  cause: Quote.optional().catch(undefined),
  other_places: z.array(Quote).catch([]),
  related_paths: z.array(z.string()).catch([]),
  category: caseless.pipe(z.enum(CATEGORIES)).catch('other'),
  cwe: z.int().min(1).optional().catch(undefined),
  advice: prose.catch(''),
  replacement: z.string().catch(''),
})
export type ReportedFinding = z.infer<typeof ReportedFinding>

const Review = z.object({ findings: z.array(z.unknown()) })

function parsePartial(text: string): unknown {
  try {
    return parseLeniently(text)
  } catch {
    return undefined // nested too deeply
  }
}

/** Every finding that can be read, even from a reply that was cut off; `whole` when nothing was lost. */
export function readReview(text: string): { reported: ReportedFinding[]; whole: boolean } {
  const json = parseJson(text)
  const listed = Review.safeParse(json ?? parsePartial(text)).data?.findings
  const reported = (listed ?? []).flatMap((item) => ReportedFinding.safeParse(item).data ?? [])
  // Half a replacement may parse, and still be wrong.
  if (json === undefined)
    return { reported: reported.map((finding) => ({ ...finding, replacement: '' })), whole: false }
  return { reported, whole: reported.length === listed?.length }
}

const Verdict = z.object({ verdict: caseless.pipe(z.enum(['confirmed', 'rejected'])) })

export const readVerdict = (text: string): 'confirmed' | 'rejected' | undefined =>
  Verdict.safeParse(parseJson(text)).data?.verdict
