import { pairs } from './pairs.js'

const express = `
import express from 'express'
import cp, { exec, execFile, spawn } from 'node:child_process'
import fs from 'fs/promises'
import path from 'path'
import crypto from 'crypto'
import axios from 'axios'
import { promisify } from 'util'
import { pool, prisma, knex } from './db'
const run = promisify(exec)
const SORTS = { name: 'name', age: 'age' }
const ALLOWED = new Set(['a', 'b'])
const ROOT = path.resolve('files')
function isName(text) { return /^[a-z]+$/.test(text) }
function insist(text) { if (!ALLOWED.has(text)) throw new Error('no') }
const escapeHtml = (text) => text.replace(/[&<>"']/g, (c) => ENTITIES[c])
express().post('/a', async (req, res) => {
  const { x } = req.query
  HERE
})`

pairs({ 'app.ts': express }, [
  [
    'sql-injection critical',
    'pool.query(`SELECT * FROM t WHERE a = ${x}`)',
    "pool.query('SELECT * FROM t WHERE a = $1', [x])",
    'pool.query(`SELECT * FROM t WHERE a = ${Number(x)}`)',
    'pool.query(`SELECT * FROM t LIMIT ${+x}`)',
  ],
  ['sql-injection', "pool.query({ text: 'SELECT ' + x })", "pool.query({ text: 'SELECT $1', values: [x] })"],
  [
    'sql-injection',
    'prisma.$queryRawUnsafe(`SELECT ${x}`)',
    'prisma.$queryRaw`SELECT ${x}`',
    'prisma.$queryRaw<Row[]>`SELECT ${x}`',
  ],
  ['sql-injection', "knex('t').whereRaw(`a = ${x}`)", "knex('t').where('a', x)", "knex('t').where({ a: x })"],
  [
    'sql-injection',
    'pool.query(`SELECT a FROM t ORDER BY ${SORTS[x] ?? x}`)',
    "pool.query(`SELECT a FROM t ORDER BY ${SORTS[x] ?? 'id'}`)",
    "pool.query(`SELECT a FROM t ORDER BY a ${x === 'up' ? 'ASC' : 'DESC'}`)",
  ],
  [
    'sql-injection',
    "const w = []; w.push(`a = '${x}'`); pool.query('SELECT a FROM t WHERE ' + w.join(' AND '))",
    "const w = [], v = []; v.push(x); w.push(`a = $${v.length}`); pool.query('SELECT a FROM t WHERE ' + w.join(' AND '), v)",
  ],
  [
    'sql-injection',
    "pool.query(`UPDATE t SET ${Object.keys(req.body).map((k) => k + ' = ?').join()}`)",
    "pool.query(`UPDATE t SET ${Object.keys(req.body).filter((k) => ALLOWED.has(k)).map((k) => k + ' = ?').join()}`)",
    "pool.query(`SELECT a FROM t WHERE a IN (${req.body.ids.map(() => '?').join()})`)",
    'pool.query(`SELECT a FROM t WHERE a IN (${req.body.ids.map(Number).join()})`)',
  ],
  [
    'sql-injection',
    'for (const [k, v] of Object.entries(req.body)) if (ALLOWED.has(k)) pool.query(`UPDATE t SET ${k} = ${v}`)',
    'for (const [k, v] of Object.entries(req.body)) if (ALLOWED.has(k)) pool.query(`UPDATE t SET ${k} = ?`, [v])',
  ],
  ['command-injection', "await run('ls ' + x)", "execFile('ls', ['--', x])", '/a/.exec(x)'],
  ['command-injection', "spawn('ls', [x], { shell: true })", "spawn('ls', [x], { shell: false })"],
  ['command-injection', "cp.spawn('sh', ['-c', 'ls ' + x])", "cp.spawn('sh', ['-c', 'ls \"$1\"', 'sh', x])"],
  [
    'command-injection',
    'if (!isName(x)) console.log(x); exec(x)',
    'if (!isName(x)) return; exec(x)',
    'const ok = isName(x); if (ok) exec(x)',
    'insist(x); exec(x)',
    "exec(isName(x) ? x : 'a')",
  ],
  [
    'command-injection',
    'if (/[a-z]+/.test(x)) exec(x)',
    'if (/^\\w+$/.test(x)) exec(x)',
    'if (!/[^\\w]/.test(x)) exec(x)',
    "exec(x.replace(/[^a-z]/g, ''))",
  ],
  [
    'command-injection',
    'if (/^.+$/.test(x)) exec(x)',
    "if (['a'].indexOf(x) === -1) return; exec(x)",
    "switch (x) { case 'a': case 'b': exec(x) }",
  ],
  [
    'command-injection',
    "let y = 'a'; if (2 * 3 > 5) y = x; exec(y)",
    "let y = 'a'; if (2 * 3 > 7) y = x; exec(y)",
    "let y = x; y = 'a'; exec(y)",
    "let y = x; if (!ALLOWED.has(y)) y = 'a'; exec(y)",
  ],
  ['command-injection', "const o = { a: x, b: 'b' }; exec(o.a)", "const o = { a: x, b: 'b' }; exec(o.b)"],
  [
    'command-injection',
    "const m = new Map(); m.set('a', x); exec(m.get('a'))",
    "const m = new Map(); m.set('a', x); m.set('b', 'b'); exec(m.get('b'))",
  ],
  [
    'command-injection',
    "const l = ['a', x, 'c']; l.shift(); exec(l[0])",
    "const l = ['a', x, 'c']; l.shift(); exec(l[1])",
  ],
  ['command-injection', 'const o = {}; const alias = o; alias.a = x; exec(o.a)'],
  ['command-injection', "let a = ''; for (let i = 0; i < 3; i++) { exec(a); a = x }"],
  ['command-injection', 'class Job { constructor(c) { this.c = c } go() { exec(this.c) } }; new Job(x).go()'],
  ['command-injection', 'await new Promise((done) => exec(x, done))'],
  ['command-injection', 'Promise.resolve(x).then((y) => exec(y))'],
  [
    'command-injection',
    "x.split(',').forEach((y) => exec(y))",
    "const all = x.split(','); if (all.every(isName)) exec(all.join(' '))",
  ],
  ['command-injection', "let body = ''; req.on('data', (chunk) => { body += chunk }); req.on('end', () => exec(body))"],
  [
    'command-injection',
    "exec(Buffer.from(req.headers['a'], 'base64').toString())",
    'exec(req.user.name)',
    'exec((await prisma.user.find(x)).name)',
  ],
  ['code-injection', 'eval(x)', 'JSON.parse(x)'],
  ['code-injection', "new Function('a', x)"],
  ['unsafe-deserialisation', "require('node-serialize').unserialize(req.cookies.a)"],
  [
    'path-traversal high',
    'fs.readFile(path.join(ROOT, x))',
    'fs.readFile(path.join(ROOT, path.basename(x)))',
    'const p = path.resolve(ROOT, x); if (!p.startsWith(ROOT + path.sep)) return; fs.readFile(p)',
    "if (x.includes('..')) return; fs.readFile(ROOT + x)",
  ],
  [
    'path-traversal',
    "const p = ROOT + '/' + x; if (p.startsWith(ROOT)) fs.readFile(p)",
    "const p = path.join(ROOT, x); if (path.relative(ROOT, p).startsWith('..')) return; fs.readFile(p)",
  ],
  ['path-traversal', "fs.readFile(ROOT + x.replace(/\\.\\.\\//g, ''))"],
  ['path-traversal', 'res.sendFile(ROOT + x)', 'res.sendFile(x, { root: ROOT })'],
  [
    'cross-site-scripting high',
    'res.status(404).send(`<p>${x}</p>`)',
    'res.send(`<p>${escapeHtml(x)}</p>`)',
    'res.send({ x })',
    'res.send(req.body)',
    "res.type('text/plain').send(x)",
    'res.json(x)',
  ],
  [
    'request-forgery',
    'fetch(x)',
    "fetch('https://api.example.com/a/' + x)",
    'fetch(`${process.env.API}/a/${x}`)',
    'if (!ALLOWED.has(new URL(x).hostname)) return; fetch(x)',
  ],
  ['request-forgery', 'axios.get(`http://${x}/a`)', "axios.get('http://a/', { params: { x } })"],
  [
    'open-redirect medium',
    'res.redirect(x)',
    "res.redirect('/a?b=' + x)",
    "if (x.startsWith('/') && !x.startsWith('//')) res.redirect(x)",
  ],
  ['ldap-injection', "ldapClient.search('o=a', { filter: `(uid=${x})` })"],
  ['xpath-injection', "require('xpath').select(`//a[@b='${x}']`, doc)"],
  [
    'xml-external-entity',
    "require('libxmljs').parseXml(req.body, { noent: true })",
    "require('libxmljs').parseXml(req.body)",
  ],
  [
    'weak-hash',
    "crypto.createHash('md5').update(req.body.password)",
    "crypto.createHash('sha256').update(req.body.password)",
    "const etag = crypto.createHash('md5').update(x)",
  ],
  ['weak-cipher', "crypto.createCipheriv('aes-128-ecb', key, null)", "crypto.createCipheriv('aes-256-gcm', key, iv)"],
  ['weak-random', 'const token = Math.random().toString(36).slice(2)', 'const delay = Math.random() * 100'],
  [
    'insecure-cookie',
    "res.cookie('a', 'b', { secure: false })",
    "res.cookie('session', 'b', { secure: true })",
    "res.cookie('theme', 'b')",
  ],
  ['disabled-tls-check', 'new Agent({ rejectUnauthorized: false })', 'new Agent({ rejectUnauthorized: true })'],
])

pairs({ 'a.ts': "import { exec } from 'child_process'\nHERE" }, [
  [
    'sql-injection high',
    "export const find = (a: string) => pool.query(`SELECT * FROM t WHERE a = '${a}'`)",
    'export const find = (a: number) => pool.query(`SELECT * FROM t WHERE a = ${a}`)',
    "const find = (a) => pool.query(`SELECT * FROM t WHERE a = '${a}'`); find('fixed')",
    'export const query = (text: string) => pool.query(text)',
  ],
  ['sql-injection medium', 'export const all = (table: string) => pool.query(`SELECT * FROM ${table}`)'],
  ['command-injection medium', "export function list(folder) { exec('ls ' + folder) }"],
  [
    'command-injection critical',
    "@Controller() class A { @Get() a(@Query('a') a: string) { exec(a) } }",
    "@Controller() class A { @Get() a(@Query('a', ParseIntPipe) a: number) { exec('a' + a) } }",
  ],
  [
    'command-injection critical',
    "export async function GET(request: Request) { exec(new URL(request.url).searchParams.get('a')) }",
  ],
  [
    'command-injection critical',
    'export async function POST(request: Request) { const { a } = await request.json(); exec(a) }',
  ],
  ['command-injection critical', "router.get('/a', async (ctx) => { exec(ctx.query.a) })"],
  ['command-injection critical', "app.get('/a', (c) => exec(c.req.query('a')))"],
  ['command-injection critical', "fastify.get('/a', async (request) => exec(request.params.a))"],
  ['command-injection critical', 'exports.handler = async (event) => exec(JSON.parse(event.body).a)'],
  ['command-injection critical', 'module.exports = () => ({ query }, res) => exec(query.a)'],
  [
    'command-injection critical',
    "app.get('/', (req, res, next) => next(), (req, res) => exec(req.query.a))",
    "const ok = (req, res, next) => /^\\w+$/.test(req.query.a) ? next() : res.end(); app.get('/', ok, (req, res) => exec(req.query.a))",
    "import { query } from 'express-validator'; app.get('/', [query('a').isInt()], (req, res) => exec(req.query.a))",
  ],
  [
    'command-injection critical',
    "import { z } from 'zod'; const S = z.object({ a: z.string().min(1) }); app.get('/', (req) => exec(S.parse(req.body).a))",
    "import { z } from 'zod'; const S = z.object({ a: z.enum(['a']) }); app.get('/', (req) => exec(S.parse(req.body).a))",
  ],
  [
    'command-injection critical',
    "app.get('/', ({ body: { a } }) => typeof a === 'string' && exec(a))",
    "app.get('/', ({ body: { a } }) => typeof a === 'number' && exec(a))",
    "app.get('/', (req) => exec(jwt.decode(req.body.a).b))",
  ],
  ['cross-site-scripting', 'document.body.innerHTML = location.hash', 'document.body.textContent = location.hash'],
])

pairs(
  {
    'src/routes/a.js':
      "const store = require('../store')\nconst { Users } = require('../lib')\napp.get('/', (req, res) => { HERE })",
    'src/store.js':
      'module.exports = { sorted: (by) => db.query(`SELECT a FROM t ORDER BY ${by}`), safe: (a) => db.query("SELECT ?", [a]) }',
    'src/lib/index.js': "export * from './users.js'",
    'src/lib/users.ts':
      'export class Users { constructor(private db: Pool) {} page(n: any) { return this.db.query("SELECT a FROM t LIMIT " + n) } }',
  },
  [
    ['sql-injection critical', 'store.sorted(req.query.a)', 'store.safe(req.query.a)'],
    ['sql-injection critical', 'new Users(db).page(req.query.a)', 'new Users(db).page(parseInt(req.query.a))'],
  ],
  1,
)
