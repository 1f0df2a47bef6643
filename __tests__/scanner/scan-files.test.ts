import { expect, test } from 'vitest'
import { memorySnapshot } from '../../src/change/memory-snapshot.js'
import { scanFiles } from '../../src/scanner/scan-files.js'
import { random } from './made-up.js'

test('a file whose analysis crashes blocks as incomplete, and the others are still scanned', async () => {
  const files = memorySnapshot({
    'a.js': "const { run } = require('./lost')\napp.get('/', (req) => run(req.query.a))",
    'b.js': "app.get('/', (req) => eval(req.query.a))",
    'lost.js': 'exports.run = () => {}',
  })
  const text = (path) => (path === 'lost.js' ? Promise.reject(new Error('bad object')) : files.text(path))
  const scan = await scanFiles({ ...files, text }, ['a.js', 'b.js'])
  expect(scan.findings).toMatchObject([
    { path: 'b.js', rule: 'code-injection' },
    { path: 'a.js', rule: 'incomplete', blocking: true },
  ])
})

test("a built bundle's chunks do not make each other deployed", async () => {
  const filler = ';f()'.repeat(200)
  const files = { 'dist/a.js': `import "./b.js"${filler}`, 'dist/b.js': `const apiKey="${random(32)}"${filler}` }
  const { findings } = await scanFiles(memorySnapshot(files), Object.keys(files))
  expect(findings.map(({ severity }) => severity)).toEqual(['medium'])
})

test.each([
  ['<c:import url="tip.jsp"><c:param name="topic" value="a"/></c:import>', 'medium'],
  ['<c:import url="tip.jsp"/>', 'high'],
])('a JSP that prints a parameter, after %s, is %s', async (page, severity) => {
  const files = { 'WEB-INF/page.jsp': page, 'WEB-INF/tip.jsp': '<b>${param.topic}</b>' }
  expect((await scanFiles(memorySnapshot(files), Object.keys(files))).findings).toMatchObject([{ severity }])
})

const scanned = async (files) => (await scanFiles(memorySnapshot(files), Object.keys(files))).findings
const listed = async (files) => (await scanned(files)).map(({ severity, path, line }) => `${severity} ${path}:${line}`)
const TOKEN = `token = "${random(32)}"\n`
const EVAL = "app.get('/', (req) => eval(req.query.a))"

test.each([
  ['dist/server.js', 'critical'],
  ['src/tools/server.js', 'critical'],
  ['web/profile.js', 'critical'],
  ['scripts/run.js', 'medium'],
])('a test that %s imports is %s', async (path, severity) => {
  const files = { [path]: `require('${'../'.repeat(path.split('/').length - 1)}test/a.js')`, 'test/a.js': EVAL }
  expect(await listed(files)).toEqual([`${severity} test/a.js:1`])
})

test('a test is deployed through a tool that the application imports', async () => {
  const files = { 'app.js': "require('./tools/a.js')", 'tools/a.js': "require('../test/a.js')", 'test/a.js': EVAL }
  expect(await listed(files)).toEqual(['critical test/a.js:1'])
})

test.each([
  ['', 'high'],
  ['import "testing"', 'medium'],
])('a Go package whose name ends in test, with %j, is %s', async (imports, severity) => {
  const code = `package backtest\n${imports}\nimport ("net/http"; "os")\nfunc A(r *http.Request) { os.Open(r.FormValue("a")) }`
  expect(await listed({ 'backtest/a.go': code })).toEqual([`${severity} backtest/a.go:4`])
})

test('an internal Go package whose name ends in test is deployed once it is imported', async () => {
  const code = 'package backtest\nimport ("net/http"; "os")\nfunc A(r *http.Request) { os.Open(r.FormValue("a")) }'
  const files = { 'go.mod': 'module shop.test/shop', 'internal/backtest/a.go': code }
  const main = 'package main\nimport "shop.test/shop/internal/backtest"\nvar a = backtest.A'
  expect(await listed(files)).toEqual(['medium internal/backtest/a.go:3'])
  expect(await listed({ ...files, 'main.go': main })).toEqual(['high internal/backtest/a.go:3'])
})

test('in a test, what would only have informed is left out, unless the test is deployed', async () => {
  const files = { 'test/a.js': "require('https').get({ rejectUnauthorized: false })" }
  expect(await listed(files)).toEqual([])
  expect(await listed({ ...files, 'app.js': "require('./test/a.js')" })).toEqual(['medium test/a.js:1'])
})

test('a value that a file repeats is one finding', async () => {
  const files = { 'a.js': `${TOKEN}${TOKEN}token = "${random(32, 'b')}"`, 'b.js': TOKEN }
  expect(await listed(files)).toEqual(['critical a.js:1', 'critical a.js:3', 'critical b.js:1'])
})

test('one input that reaches several sinks of a kind is one finding, with the anchor of the first', async () => {
  const route = (...body) => ({
    'a.js': ["const fs = require('fs'); app.get('/', (req) => { const { a, b } = req.query", ...body, '})'].join('\n'),
  })
  const [alone] = await scanned(route('fs.mkdirSync(a)'))
  expect(
    await scanned(route('fs.mkdirSync(a)', 'fs.rmSync(a)', 'fs.rmSync(b)', 'eval(a)', 'eval(a + 1)')),
  ).toMatchObject([
    { line: 2, anchor: alone.anchor, message: `${alone.message}; also at a.js:3` },
    { line: 4 },
    { line: 5 },
    { line: 6 },
  ])
})
