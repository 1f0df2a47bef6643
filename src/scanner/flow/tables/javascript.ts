import { callBack, pathOfUse } from '../engine/library.js'
import { IS_HTML, inputAt, NOT_HTML } from '../engine/report.js'
import type { Effect, Use } from '../engine/run.js'
import { addItems, COLLECTIONS } from '../rules/collections.js'
import { program } from '../rules/commands.js'
import { both, codeMatches, inFileWith, inFunctionWith, is, textMatches, unless } from '../rules/conditions.js'
import {
  alsoRead,
  cleans,
  converts,
  cuts,
  entryName,
  exits,
  harmless,
  joinsPath,
  makesList,
  makesObject,
  normalisesPath,
  nothing,
  only,
  ownAddress,
  ownPath,
  passes,
  provesSafe,
  random,
  sets,
  source,
  sources,
} from '../rules/effects.js'
import { option } from '../rules/operands.js'
import { checksParameter, passesOn, routes, validatesField } from '../rules/routes.js'
import { ANY, anyOf, from, GLOBAL, type LanguageTable, METHOD, of, on } from '../rules/rule.js'
import {
  builtSql,
  contentType,
  cookie,
  evidentFetch,
  evidentHtml,
  evidentLdap,
  evidentSql,
  evidentXpath,
  existenceCheck,
  flags,
  header,
  html,
  isPath,
  minorSink,
  mongoFilter,
  namedCipher,
  namedHash,
  secret,
  sink,
  sql,
  weakHash,
} from '../rules/sinks.js'
import { rendersTemplate } from '../rules/templates.js'
import { compiles, formats, matches, replaces, TEXT } from '../rules/text.js'
import { deepTaints, itemsOf, newList, newObject, ownField, stored, taintsOfPart } from '../values/objects.js'
import { containment, test } from '../values/operators.js'
import { partOf, URL_FLAWS } from '../values/taint.js'
import { ANYTHING, library, negated, shapeOf, tainted } from '../values/value.js'
import { checked, parameter } from './javascript-handlers.js'
import { SCHEMAS } from './schemas.js'

const REQUEST = /^(?:request|request\.(?:raw|req|request)|context\.(?:req|request))$/
const CONTEXT = /^context$/
const RESPONSE =
  /^(?:response|reply|context\.(?:res|response))(?:\.(?:status|code|attachment|type|set|header|contentType|cookie|raw|writeHead)(?:\(\))?)*$/
const DATABASE = anyOf(
  from(
    'pg mysql mysql2 mariadb mssql sqlite sqlite3 better-sqlite3 oracledb sequelize knex typeorm pg-promise tedious duckdb postgres cassandra-driver snowflake-sdk @libsql @planetscale @neondatabase @clickhouse @mikro-orm',
  ),
  of('Pool PoolClient Connection Database DataSource EntityManager QueryRunner Sequelize Knex Repository'),
  /(?:^|[?.])_?(?:db|DB|database|pool|conn|connection|sequelize|knex|trx|dataSource|queryRunner|entityManager|sqlite|mysql|pg)$/,
)
const FILES = anyOf(of('fs fs/promises fs.promises fs-extra graceful-fs Deno Bun'))
const HTTP_CLIENT = anyOf(
  of(
    'axios axios.create got got.extend superagent needle ky ky.create undici http https follow-redirects.http follow-redirects.https HttpService',
  ),
  /^\?httpService$/,
)

const requestData: Effect = (use) => {
  const callback = use.args[1]
  if (
    callback &&
    (is(0, 'data', 'message')(use) ||
      (use.receiver?.name === 'socket' &&
        inFileWith(/['"]connection['"]|['"]socket\.io['"]/)(use) &&
        !is(0, 'error', 'close', 'disconnect')(use)))
  )
    callBack(use, callback, [inputAt(use.run, use.scope.module.unit, use.at, 'request.body')])
  return undefined
}

const isNotANumber: Effect = (use) => negated(test(use.args[0]?.ifTrue ?? provesSafe()(use)?.ifTrue))

/** The second argument is the base, which an absolute first argument replaces. */
const address: Effect = (use) => ({
  taints: use.args.flatMap((arg, at) => (at === 0 || /^(?:$|\/\w)/.test(shapeOf(use.args[0])) ? arg.taints : [])),
  name: 'URL()',
})

const encodedQuery: Effect = ({ receiver = ANYTHING }) =>
  tainted(taintsOfPart(receiver, 'search').map((taint) => ({ ...taint, isUrlEncoded: true })))

const decodes: Effect = (use) => {
  const result = passes(use) ?? ANYTHING
  return {
    ...result,
    taints: result.taints.flatMap((taint) => (taint.isUrlEncoded ? partOf([taint], '#decoded') : taint)),
  }
}

/** Given text it decodes a query, where given an object it encodes one. */
const parsesQuery: Effect = ({ args: [text = ANYTHING] }) =>
  text.taints.some(({ safe }) => safe & URL_FLAWS) ? tainted(taintsOfPart(text, 'searchParams')) : undefined

const picks: Effect = ({ args: [whole = ANYTHING, ...names] }) => {
  const keys = names.flatMap(itemsOf).flatMap(({ constants = [] }) => constants.map(String))
  return newObject({
    fields: new Map(keys.map((key) => [key, stored(whole, key) ?? tainted(partOf(whole.taints, key))])),
  })
}

const connects: Effect = (use) => {
  callBack(use, use.args[1] ?? ANYTHING, [library('socket'), library('request')])
  return ANYTHING
}

/** A function behind an API gateway returns its response as an object. */
const answersGateway: Effect = (use) => {
  const [body, headers] = ['body', 'headers'].map((name) => ownField(use.args[0], name))
  if (!headers) return undefined
  const isPage = ['Content-Type', 'content-type'].some((name) => /html/.test(shapeOf(ownField(headers, name))))
  if (body && isPage) html()({ ...use, name: 'the response', args: [body] })
  return sink('open-redirect', 'Location', 'location')({ ...use, name: 'the response', args: [headers] })
}

const isNestRoute = ({ run }: Use): boolean =>
  run.frame.node?.notes?.some(({ name }) => /^(?:Get|Post|Put|Patch|Delete|All)$/.test(name)) === true &&
  !run.frame.node.notes.some(({ name, text }) => name === 'Header' && /content-type/i.test(text) && !/html/.test(text))

const isNestRedirect = ({ run }: Use): boolean =>
  run.frame.node?.notes?.some(({ name }) => name === 'Redirect') === true

/** Fastify sends a string as plain text unless it is told otherwise. */
const sendsPage = ({ run, receiver }: Use): boolean => !receiver?.name?.startsWith('reply') || run.settings.has(IS_HTML)

const isEmptyFunction = ({ args, scope }: Use): boolean => {
  const { at = 0, end = 0 } = args[0]?.closures?.[0]?.node ?? {}
  return /\)\s*(?:=>\s*)?(?:undefined|null|\{\s*\})$/.test(scope.module.unit.text.slice(at, end))
}

/** A promise stands for what it is resolved with. */
const settles: Effect = (use) => {
  const results = { ...newList([]), name: '#resolve' }
  callBack(use, use.args[0] ?? ANYTHING, [results])
  return tainted(deepTaints(results))
}

const resolves: Effect = (use) =>
  use.node && (addItems({ ...use, receiver: use.run.evaluate(use.run, use.scope, use.node.callee) }) ?? ANYTHING)

const MONGO = anyOf(from('mongoose mongodb monk nedb'), of('Model Collection'), /\.collection\(\)$/)
const MONGO_QUERIES =
  'find findOne findOneAndUpdate findOneAndDelete findOneAndReplace updateOne updateMany deleteOne deleteMany countDocuments'

/** The function hands `target[key]` to itself, as a deep merge does. */
function descendsInto({ run, scope, object }: Use): boolean {
  const { name = '', at, end } = run.frame.node ?? {}
  const call = object?.kind === 'name' && name !== '' ? `${name}(${object.name}[` : undefined
  return call !== undefined && scope.module.unit.text.slice(at, end).includes(call)
}

/** In `a[b][c] = value`, `b` can be `__proto__`. So can any key that a deep merge follows. */
const writesThroughKey: Effect = (use) => {
  const { run, scope, object, args } = use
  if (args[1]?.taints[0]?.kind !== 'input' || inFunctionWith(/Object\.create\(null\)/)(use)) return undefined
  const isMerge = descendsInto(use) && !inFunctionWith(/__proto__|hasOwn/)(use)
  const key = object?.kind === 'index' ? run.evaluate(run, scope, object.key) : isMerge && args[1]
  return key ? sink('prototype-pollution')({ ...use, isGuess: false, args: [key] }) : undefined
}

const rules = [
  ...on(MONGO, { [MONGO_QUERIES]: only(unless(inFileWith(/sanitizeFilter|mongo-sanitize/)), mongoFilter) }),
  ...on(ANY, { '=*': writesThroughKey, isString: provesSafe('nosql-injection') }),
  ...on(of('lodash underscore'), { 'set setWith': minorSink('prototype-pollution', 1) }),
  ...on(METHOD, { entryName: entryName, originalname: source }),
  ...on(/^\?(?:zip|tar)?[eE]ntry$/, { 'fileName path': only(inFileWith(/yauzl|unzipper|tar-stream/), entryName) }),
  ...on(REQUEST, {
    'query body params headers cookies payload queryParams files json formData parseBody queries': sources,
    'param header get text queryParam rawBody querystring chunk arrayBuffer input': source,
    'file parts': only(({ node }) => node !== undefined, source),
    'url originalUrl nextUrl': ownAddress,
    'path pathname': ownPath,
    on: requestData,
  }),
  ...on(/^request\.file$/, { 'originalname buffer': source }),
  // The server chooses where an upload is put.
  ...on(METHOD, {
    'path filepath filename destination': alsoRead(
      only(({ receiver }) => receiver?.taints[0]?.key.startsWith('request.files') ?? false, nothing),
    ),
  }),
  ...on(/^page$/, { 'searchParams params': sources }),
  ...on(/^socket$/, { on: requestData, handshake: sources }),
  ...on(METHOD, {
    on: only(both(is(0, 'connection'), inFileWith(/socket\.io|['"]ws['"]|\b(?:io|wss)\.on\(/)), connects),
  }),
  ...on(CONTEXT, {
    'query params headers querystring': sources,
    get: source,
    'url originalUrl href': ownAddress,
    path: ownPath,
    throw: exits,
    'render view': rendersTemplate,
    html: html(),
    redirect: sink('open-redirect'),
    '=type': contentType(0),
    '=body': html(),
  }),
  ...on(/^event$/, {
    'queryStringParameters pathParameters multiValueQueryStringParameters headers': sources,
    body: source,
  }),
  ...on(anyOf(GLOBAL, of('h3')), {
    'getQuery readBody getRouterParam getRouterParams readFormData': sources,
    sendRedirect: sink('open-redirect', 1),
  }),
  ...on(/^(?:(?:window|document)\.)?location$/, { 'search hash': source }),
  ...on(METHOD, {
    'get post put patch delete del all use route options head createServer': only(
      (use) =>
        use.name === 'createServer' ||
        use.name === 'use' ||
        use.name === 'route' ||
        textMatches(0, /^[/*]/)(use) ||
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
    '$queryRawUnsafe $executeRawUnsafe whereRaw orHavingRaw orWhereRaw andWhereRaw havingRaw orderByRaw groupByRaw joinRaw fromRaw':
      sql(),
    'query execute exec run all get each prepare raw unsafe queryAsync executeSql executeQuery runAsync allAsync getAsync any one many none oneOrNone manyOrNone':
      evidentSql,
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
  ...on(anyOf(from('ssh2 node-ssh'), /^\?ssh\w*$/), { 'exec execCommand': sink('command-injection') }),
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
  ...on(anyOf(of('ejs pug jade handlebars Handlebars lodash underscore dot eta.Eta'), from('nunjucks')), {
    'compile renderString template': sink('code-injection'),
  }),
  ...on(of('ejs pug jade'), { render: sink('code-injection') }),
  ...on(of('node-serialize serialize-to-js funcster cryo'), {
    'unserialize deserialize deepDeserialize parse': sink('unsafe-deserialisation'),
  }),

  ...on(of('js-yaml'), {
    'load loadAll': [only(codeMatches(/js-types|FULL_SCHEMA|unsafe/), sink('unsafe-deserialisation')), passes],
  }),

  ...on(METHOD, { mv: only(({ receiver }) => receiver?.taints[0] !== undefined, sink('path-traversal')) }),
  // These take a file's name or its bytes.
  ...on(ANY, { 'sharp toFile adm-zip extractAllTo': only(isPath, sink('path-traversal')), 'adm-zip': passes }),
  ...on(FILES, {
    'readFile readFileSync writeFile writeFileSync appendFile appendFileSync createReadStream createWriteStream open openSync unlink unlinkSync rm rmSync rmdir rmdirSync readdir readdirSync mkdir mkdirSync remove removeSync emptyDir ensureDir outputFile outputFileSync outputJson readJson readJsonSync writeJson readTextFile writeTextFile opendir truncate chmod file':
      sink('path-traversal'),
    'rename renameSync copyFile copyFileSync cp cpSync copy move': sink('path-traversal', 0, 1),
    'realpath realpathSync': normalisesPath,
    'existsSync stat statSync access accessSync': existenceCheck(0),
  }),
  ...on(of('path path.posix path/posix path.win32 upath'), {
    // Normalising a rooted path leaves no `..` in it.
    normalize: only(({ args }) => /^\/\0/.test(shapeOf(args[0])), cleans('path-traversal')),
    'join resolve normalize': normalisesPath,
    relative: normalisesPath,
    format: joinsPath,
    'basename extname': cleans('path-traversal'),
    dirname: passes,
    parse: (use) => {
      const name = cleans('path-traversal')(use) ?? ANYTHING
      return newObject({
        fields: new Map([
          ['dir', passes(use) ?? ANYTHING],
          ...['base', 'name', 'ext'].map((key) => [key, name] as const),
        ]),
      })
    },
  }),
  ...on(RESPONSE, {
    'sendFile sendfile download': only((use) => !option(use, 'root'), sink('path-traversal')),
    'type contentType': contentType(0),
    attachment: sets(NOT_HTML),
    'set header setHeader': [
      ...header,
      only((use) => option(use, 'Content-Type') !== undefined, contentType('Content-Type')),
    ],
    writeHead: [
      only((use) => option(use, 'Content-Type') !== undefined, contentType('Content-Type')),
      only((use) => option(use, 'content-type') !== undefined, contentType('content-type')),
      sink('open-redirect', 'Location', 'location'),
    ],
    'send write end response': only(sendsPage, html()),
    'render view': rendersTemplate,
    'redirect location': sink('open-redirect', -1),
    'cookie setCookie': [secret, cookie((use) => option(use, 'secure'))],
  }),
  ...on(anyOf(of('NextResponse Response next/navigation'), from('@remix-run @sveltejs react-router')), {
    redirect: sink('open-redirect', 0, 1),
  }),
  ...on(ANY, {
    'Response NextResponse': only(codeMatches(/text\/html/), html()),
    '=return': [only(isNestRoute, evidentHtml()), only(isNestRedirect, sink('open-redirect', 'url')), answersGateway],
  }),
  ...on(/^(?:\$|jQuery)\(\)/, { 'html append prepend': html() }),
  ...on(ANY, { '=innerHTML =outerHTML =__html bypassSecurityTrustHtml': html(), insertAdjacentHTML: html(1) }),
  ...on(of('document'), { 'write writeln': html() }),

  ...on(anyOf(GLOBAL, of('undici globalThis')), {
    'fetch node-fetch cross-fetch $fetch ofetch axios got request request-promise ky ws': sink(
      'request-forgery',
      0,
      'url',
      'uri',
      'baseURL',
    ),
  }),
  ...on(anyOf(HTTP_CLIENT), {
    'get post put patch delete head request stream': sink('request-forgery', 0, 'url', 'host', 'hostname'),
    'create extend': sink('request-forgery', 'baseURL', 'prefixUrl'),
  }),
  ...on(METHOD, { 'get post put': evidentFetch, search: evidentLdap, 'select select1 evaluate': evidentXpath }),
  ...on(/^\?page$|newPage\(\)$/, { goto: sink('request-forgery') }),
  ...on(anyOf(from('ldapjs ldapts'), /ldap\w*$/i), { search: sink('ldap-injection', 'filter', 1) }),
  ...on(from('xpath'), { 'select select1 evaluate parse useNamespaces()': sink('xpath-injection') }),
  ...on(from('libxmljs libxmljs2'), {
    'parseXml parseXmlString': only(is('noent', true), sink('xml-external-entity')),
    'find get': sink('xpath-injection'),
  }),

  ...on(of('crypto'), {
    'createHash hash': namedHash,
    pseudoRandomBytes: random,
    'createCipher createCipheriv createDecipheriv': [namedCipher, secret],
  }),
  ...on(anyOf(GLOBAL, of('crypto-js CryptoJS')), { 'md5 sha1 MD5 SHA1': weakHash }),
  ...on(/(?:crypto-js|CryptoJS)\.(?:DES|TripleDES|RC4)$/, { encrypt: flags('weak-cipher') }),
  ...on(of('Math lodash underscore'), { 'random sample sampleSize': random }),
  ...on(ANY, {
    '=rejectUnauthorized =strictSSL': only(is(0, false), flags('disabled-tls-check')),
    '=checkServerIdentity': only(isEmptyFunction, flags('disabled-tls-check')),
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
    'decodeURIComponent decodeURI unescape atob structuredClone': decodes,
    RegExp: compiles,
    'Map WeakMap': makesObject,
    'Set Array': makesList,
    Promise: settles,
    '#resolve': resolves,
  }),
  ...on(anyOf(GLOBAL, of('url')), {
    URL: address,
    URLSearchParams: [parsesQuery, cleans('request-forgery', 'open-redirect')],
  }),
  ...on(of('JSON Buffer Array Promise url querystring qs'), {
    'parse from resolve all concat unescape': (use) => (use.args[0]?.objects ? use.args[0] : decodes(use)),
  }),
  ...on(of('URL'), { search: alsoRead(encodedQuery) }),
  ...on(anyOf(GLOBAL, of('he lodash validator DOMPurify dompurify')), {
    'escape-html sanitize-html xss escape encode sanitize': cleans('cross-site-scripting'),
  }),
  ...on(of('lodash underscore'), {
    pick: picks,
    'get omit cloneDeep defaults castArray': (use) => cuts({ ...use, receiver: undefined }),
  }),
  ...on(/^(?:markdown-it|showdown)/, { 'render makeHtml': only(inFileWith(/html: true|showdown/), passes) }),
  ...on(anyOf(GLOBAL, of('marked')), {
    'marked parse': only(
      unless(({ receiver, name }) => !receiver && name === 'parse'),
      passes,
    ),
  }),
  ...on(GLOBAL, { next: passesOn }),
  ...on(of('express-validator'), { 'param query body check': validatesField }),
  ...on(/^(?:param|query|body|check):/, { '*': (use) => library(`${pathOfUse(use)}()`) }),
  ...on(/^\?(?:app|\w*[rR]outer)$|^express/, { param: checksParameter }),
  ...on(/hasOwnProperty$/, { call: ({ args: [whole = ANYTHING, key = ANYTHING] }) => containment(whole, key) }),
  ...SCHEMAS,
  ...on(of('process'), { exit: exits }),
  ...on(ANY, {
    'escape escapeId escapeLiteral escapeIdentifier': only(
      ({ receiver }) => DATABASE.test(receiver?.name ?? ''),
      cleans('sql-injection'),
    ),
  }),
  ...on(METHOD, { replace: replaces('first'), replaceAll: replaces('text'), match: matches() }),
  ...TEXT,
  ...COLLECTIONS,
]

export const JAVASCRIPT: LanguageTable = {
  rules,
  parameter,
  checked,
  standardLibrary:
    /^(?:Buffer|Object|String|Array|TextDecoder|TextEncoder|zlib|util|querystring|url|punycode|btoa|string_decoder)\b/,
  isRequest: /^(?:request|context|event|response|reply|socket|page)$/,
  hint: /\b(?:req|request|ctx|res|event|socket|location|searchParams|use server|entryName|yauzl|unzipper|originalname|type Query|\w*[pP]rocedure|(?:app|router|fastify)\.\w+)\b|@(?:Query|Param|Body|Headers|Args)\b/,
}
