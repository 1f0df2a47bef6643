import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { analyse } from './pairs.js'

const idioms: { name: string; rule?: string; path: string; code: string }[] = parse(
  readFileSync(new URL('idioms.yml', import.meta.url), 'utf8'),
)

test.each(idioms)('$path: $name', async ({ rule, path, code }) => {
  const { findings, notScanned } = await analyse({ [path]: code })
  expect(notScanned).toEqual([])
  expect(findings.map((finding) => `${finding.rule} from ${finding.trace?.[0]?.note.slice(0, 13)}`)).toEqual(
    rule ? [`${rule} from request input`] : [],
  )
})
