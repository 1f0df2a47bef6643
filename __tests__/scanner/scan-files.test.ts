import { expect, test } from 'vitest'
import { memorySnapshot } from '../../src/change/memory-snapshot.js'
import { scanFiles } from '../../src/scanner/scan-files.js'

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
