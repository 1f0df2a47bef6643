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

test('what one method does to an instance is not seen by the next, and what the constructor did is seen by both', async () => {
  const code = `import os
class Jobs:
    def __init__(self):
        self.options = {'command': 'ls'}
        self.run = os.system
    def first(self, request):
        self.options['command'] = request.GET['a']
        self.run(self.options['command'])
    def second(self, request):
        self.run(self.options['command'])
        self.run(request.GET['b'])
`
  const { findings } = await analyse({ 'jobs.py': code })
  expect(findings.map(({ rule, line }) => `${rule}:${line}`)).toEqual(['command-injection:8', 'command-injection:11'])
})
