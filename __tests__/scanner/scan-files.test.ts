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
