// Makes a throw-away repository with a flawed change, gates it, mends it, and gates it again. Needs only Node and git.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'

const cli = resolve(process.env.VETGATE_DIST ?? join(import.meta.dirname, '../dist'), 'cli.js')
const dir = mkdtempSync(join(tmpdir(), 'vetgate-demo-'))
process.on('exit', () => rmSync(dir, { recursive: true, force: true }))
// With no key the demo costs nothing, and the user's own git settings (signing, hooks) stay out of it.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(ANTHROPIC|GIT)_/.test(name))),
  GIT_CONFIG_GLOBAL: join(dir, 'none'),
}

const total = (sum) => `export function total(items) {
  return items.reduce((sum, item) => sum + ${sum}, 0)
}
`

const orders = (query) => `import express from 'express'
import { pool } from './pool.js'

export const app = express()

app.get('/orders', async (req, res) => {
  const customer = req.query.customer
  res.json(await pool.query(${query}))
})
`

const SHOP = {
  'package.json': JSON.stringify({
    name: 'shop',
    type: 'module',
    scripts: { build: 'node --check src/total.js', test: 'node --test' },
  }),
  'src/total.js': total('item.price * item.count'),
  'test/total.test.js': `import assert from 'node:assert/strict'
import test from 'node:test'
import { total } from '../src/total.js'

test('counts every item', () => {
  assert.equal(total([{ price: 4, count: 3 }]), 12)
})
`,
}
const FLAWED = {
  'src/total.js': total('item.price - (item.discount ?? 0) * item.count'),
  'src/orders.js': orders("`SELECT * FROM orders WHERE customer = '${customer}'`"),
}
const MENDED = {
  'src/total.js': total('(item.price - (item.discount ?? 0)) * item.count'),
  'src/orders.js': orders("'SELECT * FROM orders WHERE customer = $1', [customer]"),
}

function write(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), text)
  }
}

function gate(story, files, expected) {
  console.log(`\n${story}\n\n$ vetgate --stop-on-critical=false\n`)
  write(files)
  const args = [cli, '--stop-on-critical=false', '--retry-delay-seconds=0', '--cache=off']
  const { status } = spawnSync(process.execPath, args, { cwd: dir, env, stdio: ['ignore', 'inherit', 'inherit'] })
  if (status === expected) return
  console.error(`\nThe demo expected exit status ${expected}, and got ${status}.`)
  process.exit(1)
}

const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=Demo', '-c', 'user.email=demo@example.com', ...args], { cwd: dir, env })

write(SHOP)
git('init', '--quiet', '--initial-branch=main')
git('add', '.')
git('commit', '--quiet', '--message=Open the shop')
gate('A change to a small shop adds discounts and an order search. It has two flaws.', FLAWED, 1)
gate('The same change, with brackets in the sum and a bound parameter in the query.', MENDED, 0)
