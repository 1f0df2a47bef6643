// The labelled changes in cases/, one file for each language.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parse } from 'yaml'
import * as z from 'zod'
import { splitLines } from '../../src/change/lines.js'
import { REVIEW_CHECKS } from '../../src/types/check-names.js'

const Texts = z.record(z.string(), z.string()).default({})

const Stored = z.strictObject({
  name: z.string(),
  title: z.string(),
  body: z.string().default(''),
  defect: z
    .strictObject({
      check: z.enum(REVIEW_CHECKS),
      what: z.string(),
      at: z.record(z.string(), z.array(z.string())).describe('Text on each line at which it may fairly be reported.'),
    })
    .optional(),
  files: Texts.describe('Both versions in one: a line that starts with + is added, and one with - is deleted.'),
  added: Texts.describe('New files.'),
})

export type Files = Record<string, string>

export interface Case {
  name: string
  pull: { title: string; body: string }
  base: Files
  head: Files
  defect?: { check: string; what: string; places: { path: string; line: number }[] }
}

const sideOf = (files: Files, without: '+' | '-'): Files =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => {
      const lines = splitLines(text).filter((line) => !line.startsWith(without))
      return [path, lines.map((line) => `${line.replace(/^[+-]/, '')}\n`).join('')]
    }),
  )

function caseOf(language: string, { name, title, body, defect, files, added }: z.infer<typeof Stored>): Case {
  const head = { ...sideOf(files, '-'), ...added }
  const places = Object.entries(defect?.at ?? {}).flatMap(([path, texts]) =>
    texts.map((text) => {
      const line = splitLines(head[path] ?? '').findIndex((one) => one.includes(text)) + 1
      if (line === 0) throw new Error(`${name}: ${path} does not hold ${text}`)
      return { path, line }
    }),
  )
  const labelled = defect && { check: defect.check, what: defect.what, places }
  return { name: `${language}/${name}`, pull: { title, body }, base: sideOf(files, '+'), head, defect: labelled }
}

export function loadCases(): Case[] {
  const folder = join(import.meta.dirname, 'cases')
  return readdirSync(folder)
    .sort()
    .flatMap((file) =>
      z
        .array(Stored)
        .parse(parse(readFileSync(join(folder, file), 'utf8')))
        .map((stored) => caseOf(basename(file, '.yml'), stored)),
    )
}
