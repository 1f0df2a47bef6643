import fc from 'fast-check'
import { expect, test } from 'vitest'
import { memorySnapshot } from '../../../src/change/memory-snapshot.js'
import { importersOf } from '../../../src/scanner/flow/importers.js'
import { searchByReading } from '../../../src/scanner/search.js'
import { seeded } from '../../support/fuzz.js'
import { lines } from '../../support/repo.js'
import { analyse } from './pairs.js'

const store = lines('export function sorted(by) {', '  return db.query("SELECT a FROM t ORDER BY " + by)', '}')
const route = (path: string, input: string) =>
  lines(
    "import { sorted } from './store.js'",
    `app.get('${path}', (req, res) => {`,
    `  const by = ${input}`,
    '  sorted(by)',
    '})',
  )

test('a finding stands at the sink, with the way to it', async () => {
  const { findings } = await analyse({ 'store.js': store, 'a.js': route('/a', 'req.query.by') }, ['a.js'])
  expect(findings).toMatchObject([
    {
      rule: 'sql-injection',
      cwe: 89,
      severity: 'critical',
      path: 'store.js',
      line: 2,
      message: 'SQL injection: request input request.query reaches query',
      trace: [
        { path: 'a.js', line: 3 },
        { path: 'a.js', line: 4 },
        { path: 'store.js', line: 1 },
        { path: 'store.js', line: 2 },
      ],
    },
  ])
})

test('a second source adds a key to the same finding', async () => {
  const files = { 'store.js': store, 'a.js': route('/a', 'req.query.by') }
  const [before] = (await analyse(files)).findings
  const { findings } = await analyse({ ...files, 'b.js': route('/b', 'req.query.by') })
  expect(findings.map(({ anchor, sources }) => ({ anchor, sources }))).toEqual([
    { anchor: before?.anchor, sources: ['get /a:request.query.by', 'get /b:request.query.by'] },
  ])
})

test('the anchor and sources survive moving, renaming and reformatting', async () => {
  const identity = async (path: string, text: string) =>
    (await analyse({ [path]: text })).findings.map(({ anchor, sources }) => ({ anchor, sources }))
  const before = await identity('a.js', "function f(req, res) { eval('a' + req.query.a) }")
  expect(before).toHaveLength(1)
  expect(await identity('b/c.ts', '\n\nfunction f(req, res) {\n  eval(\n    "a" + req.query.a,\n  );\n}')).toEqual(
    before,
  )
})

test('sinks that read alike have different anchors', async () => {
  const { findings } = await analyse({ 'a.js': 'function f(req, res) {\n eval(req.query.a)\n eval(req.query.a)\n}' })
  expect(new Set(findings.map(({ anchor }) => anchor)).size).toBe(2)
})

test.each([
  ['a.js', `x = ${'['.repeat(50_000)}${']'.repeat(50_000)}`, /nested/],
  ['a.py', `x = "${'a'.repeat(20_000_000)}"`, /longer than/],
  ['a.java', `class A { int a = ${'1 + '.repeat(20_000)}1; }`, /nested/],
])('%s past a limit is named', async (path, text, reason) => {
  const { notScanned, findings } = await analyse({ [path]: text, 'b.js': 'function f(req, res) { eval(req.query.a) }' })
  expect(notScanned).toEqual([{ path, reason: expect.stringMatching(reason) }])
  expect(findings).toHaveLength(1)
})

test.each<Record<string, string>>([
  { 'a.js': 'function f(req, res) { eval(req.query.a) }\nfunction ( {\n' },
  { 'a.js': 'const g = (a) => (a ? g(a) : a)\nfunction f(req, res) { eval(g(req.query.a) || req.query.a) }' },
  {
    'a.js': "import { b } from './b'\nfunction f(req, res) { eval(b() + req.query.a) }",
    'b.js': "export * from './c'",
    'c.js': "export * from './b'",
  },
  {
    'a.py':
      'from flask import request\nclass A(B): pass\nclass B(A):\n  def f(self): eval(self.g() + request.args["a"])',
  },
  {
    'a.go':
      'package a\nimport ("net/url"; "os")\nfunc f(w http.ResponseWriter, r *http.Request, url *url.URL) { os.Open(url.Path + r.FormValue("a")) }',
  },
])('broken, recursive and self-referring code is still analysed: %j', async (files) => {
  const { findings, notScanned } = await analyse(files)
  expect([findings.length, notScanned]).toEqual([1, []])
})

test.each([
  ['lib/db.ts', { 'a.js': "const db = require('./lib/db')", 'b.ts': "import db from 'db'" }],
  ['app/db.py', { 'app/a.py': 'from . import db', 'b.py': 'import db' }],
  ['db/db.go', { 'a.go': 'import (\n\t"example.com/m/db"\n)', 'b.go': 'import "database/sql"' }],
  ['Db.java', { 'A.java': 'class A { Db db; }', 'B.java': 'class B { Dbx db; }' }],
  ['user_db.rb', { 'a.rb': 'UserDb.find', 'b.rb': 'User.find' }],
  ['src/db.rs', { 'src/a.rs': 'use crate::db::find;', 'src/b.rs': 'use crate::dbx;' }],
])('the importers of %s are found', async (path, others) => {
  const snapshot = memorySnapshot({ [path]: '', ...others })
  const importers = await importersOf(snapshot, searchByReading(snapshot), [path])
  expect(importers.map((one) => one.path)).toEqual(Object.keys(others).slice(0, 1))
})

const WORDS =
  `( ) ( ) { } [ ] , . . ; : :: = := => -> + % ! && | "a" "%s{}" '[a-z' /[^a/ 1 a a b req request params self this
  query get format replace join push map eval exec if else for in while switch case match return break try catch def end do fn func
  function class struct impl import use new let var format! @a #{a} <<~A`.split(/\s+/)

test.each(['js', 'tsx', 'py', 'go', 'java', 'rb', 'rs', 'php'])(
  'any .%s text is analysed without failing',
  async (extension) => {
    const text = fc.array(fc.constantFrom(...WORDS, '\n', '\n  '), { maxLength: 60, size: 'max' })
    const survives = fc.asyncProperty(text, async (words) => {
      expect(
        (
          await analyse({
            [`a.${extension}`]: `${extension === 'php' ? '<?php $_GET; ' : ''}${words.join(' ')}\nselect a`,
          })
        ).notScanned,
      ).toEqual([])
    })
    await fc.assert(survives, seeded())
  },
)
