import type { Use } from '../engine/library.js'
import { callBack } from '../engine/library.js'
import { contentsOf, newObject } from '../engine/objects.js'
import { test } from '../engine/operators.js'
import { inputAt } from '../engine/report.js'
import { partOf } from '../engine/taint.js'
import type { Value } from '../engine/value.js'
import { ANYTHING, negated, shapeOf, tainted } from '../engine/value.js'
import { COLLECTIONS } from './collections.js'
import {
  cleans,
  converts,
  cuts,
  exits,
  harmless,
  is,
  joinsPath,
  makesList,
  makesObject,
  normalisesPath,
  only,
  option,
  ownAddress,
  ownPath,
  passes,
  random,
  reads,
  source,
  sources,
  spells,
  unless,
  vouches,
} from './effects.js'
import { passesOn, routes, validatesField } from './routes.js'
import { ANY, anyOf, type Effect, from, GLOBAL, type Handler, type LanguageTable, METHOD, of, on } from './rule.js'
import {
  builtSql,
  contentType,
  cookie,
  evidentSql,
  flags,
  header,
  html,
  namedCipher,
  namedHash,
  probe,
  program,
  secret,
  sink,
  sql,
  weakHash,
} from './sinks.js'
import { compiles, formats, matches, replaces, TEXT } from './text.js'

const REQUEST = /^(?:request|request\.(?:raw|req|request)|context\.(?:req|request))$/
const CONTEXT = /^context$/
const RESPONSE =
  /^(?:response|context\.(?:res|response))(?:\.(?:status|code|type|set|header|contentType|cookie|raw|writeHead)(?:\(\))?)*$/
const DATABASE = anyOf(
  from(
    'pg mysql mysql2 mariadb mssql sqlite sqlite3 better-sqlite3 oracledb sequelize knex typeorm pg-promise tedious duckdb postgres',
  ),
  of('Pool PoolClient Connection Database DataSource EntityManager QueryRunner Sequelize Knex Repository'),
  /(?:^|[?.])_?(?:db|database|pool|conn|connection|sequelize|knex|trx|dataSource|queryRunner|entityManager|sqlite|mysql|pg)$/,
)
const FILES = anyOf(of('fs fs/promises fs.promises fs-extra graceful-fs Deno Bun'))
const HTTP_CLIENT = anyOf(
  of('axios axios.create got superagent needle ky undici http https HttpService'),
  /^\?httpService$/,
)

const requestData: Effect = (use) => {
  const callback = use.args[1]
  if (callback && is(0, 'data', 'message')(use))
    callBack(use, callback, [inputAt(use.run, use.scope.module.unit, use.at, 'request.body')])
  return undefined
}

const isNotANumber: Effect = (use) => negated(test(use.args[0]?.ifTrue ?? vouches()(use)?.ifTrue))

/** The second argument is the base, which an absolute first argument replaces. */
const address: Effect = (use) => ({
  taints: use.args.flatMap((arg, at) => (at === 0 || shapeOf(use.args[0]) === '' ? arg.taints : [])),
  name: 'URL()',
})

/** Of what a schema lets through, only free text is still input. */
function parsedBySchema({ receiver = ANYTHING, args: [input = ANYTHING] }: Use): Value {
  const isText = ({ name = '' }: Value): boolean =>
    /\.string\(\)/.test(name) && !/\.(?:regex|uuid|cuid2?|ulid|date|datetime|ip|refine|transform|pipe)\(\)/.test(name)
  const fields = contentsOf(receiver)[0]?.fields
  if (!fields) return isText(receiver) ? input : ANYTHING
  return newObject({
    fields: new Map(
      [...fields].filter(([, schema]) => isText(schema)).map(([name]) => [name, tainted(partOf(input.taints, name))]),
    ),
  })
}

const rules = [
  ...on(REQUEST, {
    'query body params headers cookies payload queryParams files json formData parseBody queries': sources,
    'param header get text queryParam rawBody': source,
    'url originalUrl nextUrl': ownAddress,
    'path pathname': ownPath,
    on: requestData,
  }),
  ...on(/^request\.file$/, { originalname: source }),
  ...on(CONTEXT, {
    'query params headers querystring': sources,
    get: source,
    throw: exits,
    html: html(),
    redirect: sink('open-redirect'),
    '=type': contentType(0),
    '=body': html(),
  }),
  ...on(/^event$/, {
    'queryStringParameters pathParameters multiValueQueryStringParameters headers': sources,
    body: source,
  }),
  ...on(anyOf(GLOBAL, of('h3')), { 'getQuery readBody getRouterParam getRouterParams': sources }),
  ...on(/^(?:(?:window|document)\.)?location$/, { 'search hash': source }),
  ...on(METHOD, {
    'get post put patch delete del all use route options head createServer': only(
      (use) =>
        use.name === 'createServer' ||
        use.name === 'use' ||
        use.name === 'route' ||
        spells(0, /^[/*]/)(use) ||
        /route\(\)|outer/.test(use.receiver?.name ?? ''),
      routes,
    ),
  }),

  ...on(DATABASE, {
    'query execute exec run all each prepare raw unsafe any one many none oneOrNone manyOrNone batch literal': sql(
      0,
      'text',
      'sql',
    ),
    get: builtSql(),
  }),
  ...on(ANY, {
    '$queryRawUnsafe $executeRawUnsafe whereRaw orWhereRaw andWhereRaw havingRaw orderByRaw groupByRaw joinRaw fromRaw':
      sql(),
    'query execute exec run all get each prepare raw unsafe queryAsync executeSql': evidentSql,
    'where andWhere orWhere having andHaving': builtSql(),
    'orderBy addOrderBy groupBy': only(({ receiver }) => /QueryBuilder/.test(receiver?.name ?? ''), sql()),
    '=$where': sink('code-injection'),
  }),
  ...on(anyOf(of('sql Prisma Sequelize sequelize'), from('drizzle-orm kysely')), { 'raw literal unsafe': sql() }),

  ...on(of('child_process shelljs'), { 'exec execSync': sink('command-injection') }),
  ...on(anyOf(of('child_process execa cross-spawn Bun'), GLOBAL), {
    'spawn spawnSync execFile execFileSync fork execa execaSync cross-spawn': program(
      (use) => option(use, 'shell')?.constants?.some(Boolean) ?? false,
    ),
  }),
  ...on(of('execa'), { 'execaCommand execaCommandSync command commandSync': program((use) => is('shell', true)(use)) }),
  ...on(of('util bluebird'), { promisify: ({ args }) => args[0], format: formats('percent') }),
  ...on(anyOf(GLOBAL, of('window global globalThis')), {
    eval: sink('code-injection'),
    Function: sink('code-injection', -1),
    'setTimeout setInterval': only(
      ({ args }) => !args[0]?.closures && args[0]?.text !== undefined,
      sink('code-injection'),
    ),
  }),
  ...on(of('vm vm2 vm2.VM vm2.NodeVM'), {
    'runInContext runInNewContext runInThisContext compileFunction Script run': sink('code-injection'),
  }),
  ...on(of('ejs pug jade handlebars Handlebars nunjucks lodash underscore dot'), {
    'compile renderString template': sink('code-injection'),
  }),
  ...on(of('ejs pug jade'), { render: sink('code-injection') }),
  ...on(of('node-serialize serialize-to-js funcster cryo'), {
    'unserialize deserialize deepDeserialize parse': sink('unsafe-deserialisation'),
  }),

  ...on(FILES, {
    'readFile readFileSync writeFile writeFileSync appendFile appendFileSync createReadStream createWriteStream open openSync unlink unlinkSync rm rmSync rmdir rmdirSync readdir readdirSync mkdir mkdirSync remove outputFile readJson readTextFile file':
      sink('path-traversal'),
    'rename renameSync copyFile copyFileSync cp cpSync copy move': sink('path-traversal', 0, 1),
    'realpath realpathSync': normalisesPath,
    'existsSync stat statSync access accessSync': probe(0),
  }),
  ...on(of('path path.posix path/posix path.win32 upath'), {
    'join resolve normalize': normalisesPath,
    relative: normalisesPath,
    format: joinsPath,
    'basename extname': cleans('path-traversal'),
    dirname: cuts,
  }),
  ...on(RESPONSE, {
    'sendFile sendfile download': only((use) => !option(use, 'root'), sink('path-traversal')),
    'type contentType': contentType(0),
    'set header setHeader': [
      ...header,
      only((use) => option(use, 'Content-Type') !== undefined, contentType('Content-Type')),
    ],
    writeHead: [
      only((use) => option(use, 'Content-Type') !== undefined, contentType('Content-Type')),
      only((use) => option(use, 'content-type') !== undefined, contentType('content-type')),
      sink('open-redirect', 'Location', 'location'),
    ],
    'send write end': html(),
    'redirect location': sink('open-redirect', -1),
    'cookie setCookie': [secret, cookie((use) => option(use, 'secure'))],
  }),
  ...on(anyOf(of('NextResponse Response next/navigation'), from('@remix-run @sveltejs')), {
    redirect: sink('open-redirect', 0),
  }),
  ...on(GLOBAL, { Response: only(reads(/text\/html/), html()) }),
  ...on(ANY, { '=innerHTML =outerHTML =__html bypassSecurityTrustHtml': html(), insertAdjacentHTML: html(1) }),
  ...on(of('document'), { 'write writeln': html() }),

  ...on(anyOf(GLOBAL, of('undici globalThis')), {
    'fetch node-fetch axios got request ky': sink('request-forgery', 0, 'url', 'uri'),
  }),
  ...on(anyOf(HTTP_CLIENT), {
    'get post put patch delete head request stream': sink('request-forgery', 0, 'url', 'host', 'hostname'),
  }),
  ...on(/^\?page$|newPage\(\)$/, { goto: sink('request-forgery') }),
  ...on(anyOf(from('ldapjs ldapts'), /ldap\w*$/i), { search: sink('ldap-injection', 'filter', 1) }),
  ...on(from('xpath'), { 'select select1 evaluate parse': sink('xpath-injection') }),
  ...on(from('libxmljs libxmljs2'), {
    'parseXml parseXmlString': only(is('noent', true), sink('xml-external-entity')),
    'find get': sink('xpath-injection'),
  }),

  ...on(of('crypto'), { createHash: namedHash, 'createCipher createCipheriv createDecipheriv': [namedCipher, secret] }),
  ...on(anyOf(GLOBAL, of('crypto-js CryptoJS')), { 'md5 sha1 MD5 SHA1': weakHash }),
  ...on(/(?:crypto-js|CryptoJS)\.(?:DES|TripleDES|RC4)$/, { encrypt: flags('weak-cipher') }),
  ...on(of('Math'), { random }),
  ...on(ANY, {
    '=rejectUnauthorized =strictSSL': only(is(0, false), flags('disabled-tls-check')),
    '=NODE_TLS_REJECT_UNAUTHORIZED': only(is(0, '0', 0), flags('disabled-tls-check')),
    '=cookie': only(is('secure', false), flags('insecure-cookie')),
  }),

  ...on(anyOf(GLOBAL, of('Number')), {
    'Number BigInt': converts('tells'),
    'parseInt parseFloat Boolean Date': harmless,
    isNaN: isNotANumber,
  }),
  ...on(GLOBAL, {
    'encodeURIComponent escape': cleans(
      'cross-site-scripting',
      'request-forgery',
      'open-redirect',
      'path-traversal',
      'ldap-injection',
    ),
    encodeURI: cleans('cross-site-scripting'),
    'decodeURIComponent decodeURI unescape atob structuredClone': passes,
    RegExp: compiles,
    'Map WeakMap': makesObject,
    'Set Array': makesList,
    Promise: settles,
  }),
  ...on(anyOf(GLOBAL, of('url')), { URL: address, URLSearchParams: cleans('request-forgery', 'open-redirect') }),
  ...on(of('JSON Buffer Array Promise url querystring qs'), {
    'parse from resolve all concat unescape': (use) => (use.args[0]?.objects ? use.args[0] : passes(use)),
  }),
  ...on(anyOf(GLOBAL, of('he lodash validator DOMPurify dompurify')), {
    'escape-html sanitize-html xss escape encode sanitize': cleans('cross-site-scripting'),
  }),
  ...on(anyOf(GLOBAL, of('marked')), {
    'marked parse': only(
      unless(({ receiver, name }) => !receiver && name === 'parse'),
      passes,
    ),
  }),
  ...on(GLOBAL, { next: passesOn }),
  ...on(of('express-validator'), { 'param query body check': validatesField }),
  ...on(from('zod'), {
    object: ({ args: [shape = ANYTHING] }) => ({ ...shape, name: 'zod.object()' }),
    'parse parseAsync': parsedBySchema,
    'safeParse safeParseAsync': (use) => newObject({ fields: new Map([['data', parsedBySchema(use)]]) }),
  }),
  ...on(of('process'), { exit: exits }),
  ...on(METHOD, { replace: replaces('first'), replaceAll: replaces('text'), match: matches() }),
  ...TEXT,
  ...COLLECTIONS,
]

/** A promise stands for what it is resolved with. */
function settles(use: Parameters<Effect>[0]): ReturnType<Effect> {
  callBack(use, use.args[0] ?? ANYTHING, [])
  return ANYTHING
}

const ROLES: [RegExp, string][] = [
  [
    /^(?:\w+\.)?(?:Request|NextRequest|NextApiRequest|FastifyRequest|IncomingMessage|HttpRequest|VercelRequest|Auth\w*Request)\b/,
    'request',
  ],
  [/^(?:\w+\.)?(?:Response|NextApiResponse|FastifyReply|ServerResponse|VercelResponse)\b/, 'response'],
  [/^(?:Koa\.\w*Context|HttpContext\w*|RouterContext)\b/, 'context'],
  [/^APIGateway\w*Event/, 'event'],
]

const RESPONDS = /^_?(?:res|resp|response|reply|h)$/

function parameter(
  given: Parameters<LanguageTable['parameter']>[0],
  { node, route, unit }: Handler,
): string | undefined {
  const { name, position, type = '', notes = [], target } = given
  const noted = notes.map((note) => note.name).join(' ')
  if (/\b(?:Query|Param|Body|Headers|Args|QueryParam|BodyParam|Path)\b/.test(noted)) return 'input'
  if (/\bReq(?:uest)?\b/.test(noted)) return 'request'
  if (
    /\bRes(?:ponse)?\b/.test(noted) ||
    (RESPONDS.test(name) && (position === 1 || position === 2 || ROLES[1]?.[0].test(type)))
  )
    return 'response'
  const second = node.parameters[position + 1]?.target
  const isPaired = second?.kind === 'name' && RESPONDS.test(second.name)
  const isVerb = /^(?:GET|POST|PUT|PATCH|DELETE|loader|action|load|getServerSideProps)$/.test(node.name)
  if (
    /^(?:ctx|c|context)$/.test(name) &&
    position === 0 &&
    (route !== undefined ||
      isVerb ||
      /\b(?:ctx\.(?:request|body\s*=|query)|c\.req\.)/.test(unit.text.slice(node.at, node.end)))
  )
    return 'context'
  if (isPaired && (/^_?req(?:uest)?$/.test(name) || target.kind === 'record')) return 'request'
  if (isVerb && (position === 0 || target.kind === 'record')) return 'request'
  if (route !== undefined && node.parameters.length < 4 && position < 2 && !route.startsWith('use'))
    return position === 0 ? 'request' : 'response'
  if (name === 'event' && /handler/i.test(node.name || unit.text.slice(Math.max(0, node.at - 40), node.at)))
    return 'event'
  // The standard `Request` type is also what clients send, so that only the conventional name settles it.
  const typed = ROLES.find(([pattern]) => pattern.test(type))?.[1]
  if (
    typed === 'response' ||
    (typed === 'request' && /^Request\b/.test(type) && name !== 'req' && !/['"]express['"]/.test(unit.text))
  )
    return undefined
  return typed ?? (name === 'req' && !type ? 'request' : undefined)
}

export const JAVASCRIPT: LanguageTable = {
  rules,
  parameter,
  isRequest: /^(?:request|context|event|response)$/,
  hint: /\b(?:req|request|ctx)\b|@(?:Query|Param|Body|Headers|Args)\b/,
}
