import { pairs } from '../pairs.js'

const IMPORTS = `import fs from 'fs'; import path from 'path'; import cp from 'child_process'; import crypto from 'crypto'; import axios from 'axios'
import yaml from 'js-yaml'; import Joi from 'joi'; import { z } from 'zod'; import _ from 'lodash'; import validator from 'validator'; import mysql from 'mysql2'
const ROOT = path.resolve('files'); const HOSTS = new Set(['a.io']); const SORTS = { a: 'a', b: 'b' }
`

pairs({ 'app.ts': `${IMPORTS}app.get('/', async (req, res) => {\nconst x = req.query.x\nHERE\n})` }, [
  [
    'sql-injection',
    "const w = []; for (const f of ['a', 'b']) w.push(`${f} = ${req.query[f]}`); db.query(`SELECT ${w.join()}`)",
    "const w = [], v = []; for (const f of ['a', 'b']) { v.push(req.query[f]); w.push(`${f} = $${v.length}`) } db.query(`SELECT ${w.join()}`, v)",
    "db.query(`SELECT a IN (${x.split(',').map(() => '?').join()})`, x)",
    "db.query(`SELECT a IN (${x.split(',').map((_, i) => `$${i + 1}`).join()})`, x)",
    "db.query(`SELECT a IN (${x.split(',').map(Number).join()})`)",
    'db.query(`SELECT ${Object.keys(req.body).filter((k) => k in SORTS).join()}`)',
    "db.query(`SELECT ${Object.keys(_.pick(req.body, ['a'])).join()}`)",
    'db.query(`SELECT ${mysql.escape(x)} ${mysql.escapeId(x)}`)',
    'if (!Object.keys(SORTS).includes(x)) throw new Error(); db.query(`SELECT ${x}`)',
    'if (!Number.isInteger(Number(x))) return; db.query(`SELECT ${x}`)',
    'db.query(`SELECT ${Math.min(+x || 1, 5)}`)',
    "const d = x.toUpperCase(); db.query(`SELECT ${['ASC', 'DESC'].includes(d) ? d : 'ASC'}`)",
  ],
  ['sql-injection', "db.query(`UPDATE t SET ${Object.entries(req.body).map(([k]) => `${k} = ?`).join(',')}`)"],
  ['sql-injection', "const { a } = _.pick(req.body, ['a']); db.query(`SELECT ${a}`)"],
  ['sql-injection', "db.query(`SELECT ${_.get(req.body, 'a.b')}`)"],
  ['sql-injection', "const o = Object.assign({}, { a: 1 }, req.query); db.query('SELECT ' + o.b)"],
  ['sql-injection', "const s = x.split(',').reduce((all, one) => all + one, 'SELECT '); db.query(s)"],
  ['sql-injection', "req.app.locals.db.query('SELECT ' + x)"],
  ['sql-injection', "new sql.Request().query(`SELECT a FROM t WHERE a = '${x}'`)"],
  [
    'sql-injection',
    'const { value } = Joi.object({ a: Joi.string() }).validate(req.body); db.query(`SELECT ${value.a}`)',
    "const { value } = Joi.object({ a: Joi.string().valid('a') }).validate(req.body); db.query(`SELECT ${value.a}`)",
  ],
  [
    'sql-injection',
    'const { a } = z.object({ a: z.string() }).strict().parse(req.body); db.query(`SELECT ${a}`)',
    "const { a } = z.object({ a: z.enum(['a']) }).parse(req.body); db.query(`SELECT ${a}`)",
  ],
  [
    'command-injection',
    "cp.exec(['ls', x].join(' '))",
    "cp.exec(`ls ${require('shell-quote').quote([x])}`)",
    'if (!validator.isFQDN(x)) return; cp.exec(`dig ${x}`)',
    "if (!require('net').isIP(x)) return; cp.exec(`ping ${x}`)",
  ],
  ['command-injection', "require('execa').execaCommand(`ls ${x}`, { shell: true })"],
  ['command-injection', 'ssh.execCommand(`ls ${x}`)'],
  ['code-injection', "new (require('vm').Script)(x)"],
  ['code-injection', "require('nunjucks').configure('a').renderString(x)"],
  [
    'path-traversal',
    'fs.promises.readFile(path.join(ROOT, x))',
    "const p = path.resolve(ROOT, x); const r = path.relative(ROOT, p); if (r.startsWith('..') || path.isAbsolute(r)) return; fs.readFileSync(p)",
    'const p = path.resolve(ROOT, x); if (path.dirname(p) !== ROOT) return; fs.readFileSync(p)',
    'const p = path.resolve(ROOT, x); if (p !== ROOT && !p.startsWith(ROOT + path.sep)) return; fs.readFileSync(p)',
    'fs.readFileSync(path.join(ROOT, path.parse(x).base))',
  ],
  ['path-traversal', 'fs.readFileSync(path.join(ROOT, path.parse(x).dir))'],
  ['path-traversal', 'req.files.a.mv(path.join(ROOT, req.files.a.name))'],
  ['path-traversal', 'fs.writeFileSync(path.join(ROOT, (await req.file()).filename), 1)'],
  ['path-traversal', "require('sharp')(path.join(ROOT, x))", "require('sharp')(req.body)"],
  [
    'cross-site-scripting',
    "res.send(`<ul>${x.split(',').map((one) => `<li>${one}</li>`).join('')}</ul>`)",
    'res.send(`<p>${x.replace(/[&<>"\']/g, (c) => MAP[c])}</p>`)',
    'res.send({ x })',
  ],
  ['cross-site-scripting', "res.send(require('markdown-it')({ html: true }).render(x))"],
  [
    'request-forgery',
    'axios({ method: "get", url: x })',
    'const u = new URL(x); if (!HOSTS.has(u.hostname)) return; axios.get(u.toString())',
    "const u = new URL('https://a.io/b'); u.searchParams.set('q', x); fetch(u)",
    "axios.get('https://a.io', { params: { x } })",
    "fetch(new URL(`/a/${x}`, 'https://a.io'))",
  ],
  ['request-forgery', "fetch(new URL('/health', x))"],
  ['request-forgery', 'axios.create({ baseURL: x }).get("/a")'],
  ['request-forgery', "new (require('ws'))(x)"],
  [
    'open-redirect',
    "res.redirect(x.startsWith('/') ? x : '/')",
    "res.redirect(x.startsWith('/') && !x.startsWith('//') ? x : '/')",
    "const u = new URL(x, 'https://a.io'); res.redirect(u.origin === 'https://a.io' ? u.pathname + u.search : '/')",
  ],
  ['ldap-injection', "client.search('dc=a', { filter: `(uid=${x})` })"],
  ['xpath-injection', "require('xpath').useNamespaces({})(`//a[@b='${x}']`, doc)"],
  ['unsafe-deserialisation', "yaml.load(x, { schema: require('js-yaml-js-types').all })", 'yaml.load(x)'],
  ['weak-random', 'user.resetToken = Math.random().toString(36).slice(2)', 'const delay = Math.random() * 5'],
  ['weak-random', "let token = ''; for (let i = 0; i < 9; i++) token += CHARS.charAt(Math.floor(Math.random() * 9))"],
  ['weak-random', 'const otp = _.random(1000, 9999)'],
  ['weak-hash', "const password = crypto.hash('md5', x)"],
  ['insecure-cookie', "res.cookie('session', id, { httpOnly: true })", "res.cookie('theme', 'dark')"],
  ['disabled-tls-check', 'tls.connect({ checkServerIdentity: () => undefined })'],
])

pairs({ 'app/a.ts': `${IMPORTS}HERE` }, [
  [
    'sql-injection critical',
    'server.route({ method: "GET", path: "/", handler: (request, h) => db.query(request.params.a) })',
  ],
  [
    'sql-injection critical',
    "app.get('/', { schema: { querystring: { properties: { a: { type: 'string' } } } } }, (q) => db.query(q.query.a))",
    "app.get('/', { schema: { querystring: { properties: { a: { enum: ['a'] } } } } }, (q) => db.query(q.query.a))",
    "app.get('/', { schema: { params: { properties: { a: { type: 'integer' } } } } }, (q) => db.query(q.params.a))",
  ],
  [
    'sql-injection critical',
    'gql`type Query { a(b: String): A }`; const resolvers = { Query: { a: (_, { b }, { db }) => db.query(`SELECT ${b}`) } }',
    'gql`type Query { a(b: Int): A }`; const resolvers = { Query: { a: (_, { b }, { db }) => db.query(`SELECT ${b}`) } }',
  ],
  ['sql-injection critical', "export const GET = ({ url }) => db.query(`SELECT ${url.searchParams.get('a')}`)"],
  [
    'sql-injection critical',
    "export const loader = ({ request }) => db.query(`SELECT ${new URL(request.url).searchParams.get('a')}`)",
  ],
  [
    'sql-injection critical',
    "export default { fetch(request, env) { env.DB.prepare(`SELECT ${new URL(request.url).searchParams.get('a')}`) } }",
  ],
  [
    'sql-injection critical',
    'publicProcedure.input(z.object({ a: z.string() })).query(({ input }) => db.query(`SELECT ${input.a}`))',
    'publicProcedure.input(z.object({ a: z.number() })).query(({ input }) => db.query(`SELECT ${input.a}`))',
  ],
  ['command-injection critical', "io.on('connection', (socket) => socket.on('run', ({ a }) => cp.exec(a)))"],
  ['command-injection critical', "router.post('/', async (ctx) => { const { a } = ctx.request.body; cp.exec(a) })"],
  ['cross-site-scripting', "app.get('/', (c) => c.html(`<p>${c.req.query('a')}</p>`))"],
  ['cross-site-scripting', "class A { @Get() a(@Query('a') a: string) { return `<p>${a}</p>` } }"],
  [
    'cross-site-scripting',
    "server.route({ path: '/', handler: (request, h) => h.response(`<p>${request.query.a}</p>`) })",
  ],
  [
    'cross-site-scripting',
    "export const handler = async (event) => ({ headers: { 'Content-Type': 'text/html' }, body: `<p>${event.pathParameters.a}` })",
    'export const handler = async (event) => ({ body: `a ${event.pathParameters.a}` })',
  ],
  [
    'cross-site-scripting',
    "export const GET = (request) => new NextResponse(`<p>${request.nextUrl.searchParams.get('a')}`, { headers: { 'content-type': 'text/html' } })",
  ],
  [
    'cross-site-scripting',
    "fastify.get('/', (request, reply) => reply.type('text/html').send(`<p>${request.query.a}`))",
    "fastify.get('/', (request, reply) => reply.send(`a ${request.query.a}`))",
  ],
  [
    'open-redirect',
    "export const GET = (request) => NextResponse.redirect(new URL(request.nextUrl.searchParams.get('a'), request.url))",
  ],
  [
    'open-redirect',
    'http.createServer((req, res) => res.writeHead(302, { Location: url.parse(req.url, true).query.a }))',
  ],
  ['path-traversal', 'http.createServer((req, res) => fs.readFile(path.join(ROOT, decodeURIComponent(req.url))))'],
  [
    'command-injection critical',
    "http.createServer(async (req, res) => { let b = ''; for await (const c of req) b += c; cp.exec(JSON.parse(b).a) })",
  ],
  [
    'command-injection critical',
    "http.createServer((req, res) => { let b = ''; req.on('data', (c) => { b += c }); req.on('end', () => cp.exec(b)) })",
  ],
  [
    'command-injection critical',
    "const read = (req) => new Promise((ok) => { const b = []; req.on('data', (c) => b.push(c)); req.on('end', () => ok(Buffer.concat(b).toString())) })\napp.post('/', async (req, res) => cp.exec(await read(req)))",
  ],
])

pairs({ 'app/actions.ts': 'HERE' }, [
  [
    'sql-injection critical',
    "'use server'\nexport async function a(form: FormData) { db.query(`SELECT ${form.get('a')}`) }",
  ],
])

pairs({ 'app/page.tsx': 'HERE' }, [
  [
    'sql-injection critical',
    'export default async function Page({ searchParams }) { db.query(`SELECT ${(await searchParams).a}`) }',
  ],
])

pairs({ 'routes/+page.server.ts': 'HERE' }, [
  [
    'sql-injection critical',
    "export const actions = { default: async ({ request }) => db.query(`SELECT ${(await request.formData()).get('a')}`) }",
  ],
])

pairs({ 'app.js': "app.get('/', (req, res) => res.render('a', { user: req.query, n: 1 }))", 'views/a.ejs': 'HERE' }, [
  ['cross-site-scripting', '<%- user.name %>', '<%= user.name %>', '<%- n %>'],
])
