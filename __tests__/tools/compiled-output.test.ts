import { utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { freshReports } from '../../src/tools/checkout.js'
import { toolsOf } from '../../src/tools/table.js'
import { seeded } from '../support/fuzz.js'
import { tempFolder } from '../support/repo.js'
import { callWith, parsed } from '../support/tool-output.js'

test('whatever a failing tool prints, it is not skipped and its lines count from 1', async () => {
  const call = callWith({
    module: '.',
    name: 'a',
    folder: '.',
    folders: ['.'],
    flavour: 'jvm',
    tasks: [],
    hasSources: true,
  })
  const tables = await Promise.all((['go', 'rust', 'jvm', 'dotnet', 'swift'] as const).map(toolsOf))
  const tools = tables.flat().filter(({ id, kind }) => kind === 'build' || kind === 'test-runner' || id === 'rustfmt')
  const word = fc.constantFrom(
    ...[
      '\n',
      '\r\n',
      ' ',
      '\t',
      ':',
      ': ',
      '0',
      '7',
      'a.go',
      'a.go:0: ',
      'A.java:',
      'e: file://',
      'e: file:%/a.kt:1:1 x',
      '[ERROR] ',
      'error: ',
      '(0,0)',
    ],
    ...[
      '\n{"Action":"fail","Package":"a","Test":"T"}\n',
      '\n{"Package":"a","Output":1}\n',
      '\n{"reason":"compiler-message"}\n',
    ],
    ...[
      '\nfailures:\n    a\n\ntest result: FAILED',
      "\nthread 'a' panicked at a.rs:1:1:\n",
      "\nTest Case 'a' failed (",
    ],
  )
  const text = fc.array(word, { maxLength: 30 }).map((words) => words.join(''))
  const property = fc.property(text, text, (stdout, stderr) => {
    for (const tool of tools) {
      const { outcome, problems } = parsed(tool, call, 1, stdout, stderr)
      expect([outcome?.type === 'skipped', problems.filter(({ line = 1 }) => !(line >= 1))]).toEqual([false, []])
    }
  })
  fc.assert(property, seeded())
})

test('a report from just before the start is stale, unless its stamp counts whole seconds', () => {
  const cwd = tempFolder()
  for (const [name, seconds] of Object.entries({ stale: 100.45, fresh: 100.55, coarse: 100, older: 99 })) {
    writeFileSync(join(cwd, `${name}.xml`), name)
    utimesSync(join(cwd, `${name}.xml`), seconds, seconds)
  }
  expect(freshReports(callWith({}, { cwd, started: 100_500 }), '.').sort()).toEqual(['coarse', 'fresh'])
})
