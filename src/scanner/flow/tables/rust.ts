import { bind } from '../engine/assign.js'
import { IS_HTML } from '../engine/report.js'
import type { Effect, Use } from '../engine/run.js'
import { lastName } from '../ir.js'
import { addItems, COLLECTIONS } from '../rules/collections.js'
import { command } from '../rules/commands.js'
import { codeMatches, is, textMatches, unless } from '../rules/conditions.js'
import {
  cleans,
  converts,
  exits,
  firstArgument,
  joinsPath,
  makesList,
  makesObject,
  normalisesPath,
  notable,
  nothing,
  only,
  ownAddress,
  passes,
  random,
  source,
  sources,
} from '../rules/effects.js'
import { ANY, anyOf, from, GLOBAL, type LanguageTable, METHOD, of, on } from '../rules/rule.js'
import {
  bareCookie,
  contentType,
  evidentLdap,
  evidentSql,
  evidentXpath,
  flags,
  html,
  secret,
  sink,
  sql,
  weakHash,
} from '../rules/sinks.js'
import { compiles, replaces, substitutes, TEXT } from '../rules/text.js'
import type { Handler } from '../unit.js'
import { isList, itemsOf, newList, taintsOfAll } from '../values/objects.js'
import { factsAbout, flawBits } from '../values/taint.js'
import { isHarmless } from '../values/types.js'
import { ANYTHING, constant, shapeOf } from '../values/value.js'

const REQUEST = of('HttpRequest Request ServiceRequest')
const DATABASE = anyOf(
  from('rusqlite postgres tokio_postgres mysql mysql_async'),
  of('Connection Transaction PooledConn'),
  /\?(?:conn|connection|db|tx)$/,
)
const PATH = anyOf(from('Path PathBuf'), /\?\w*(?:dir|path|root|base)$/i)

/** Each argument is judged as it is added, and then forgotten, so that one flaw makes one finding. */
const addsArguments: Effect = notable((use) => {
  command(({ receiver = ANYTHING, args }) => [receiver, ...args])(use)
  const forgotten = use.args.map((arg) => (taintsOfAll([arg]).length > 0 ? ANYTHING : arg))
  return addItems({ ...use, args: forgotten }) ?? use.receiver
})

const pushesPath: Effect = (use) => {
  if (use.object) bind(use.run, use.scope, use.object, { ...(joinsPath(use) ?? ANYTHING), name: 'PathBuf' })
  return ANYTHING
}

const isPage = (use: Use): boolean =>
  use.run.settings.has(IS_HTML) || codeMatches(/text\/html|ContentType::html|TEXT_HTML/)(use)

/** axum's response may be a tuple of a status, headers and a body. */
const answersWithTuple: Effect = (use) => {
  const tuple = use.receiver?.objects ? use.receiver : use.args[0]
  if (!tuple || !isList(tuple)) return undefined
  const parts = itemsOf(tuple)
  const site = { ...use, name: 'the response' }
  for (const [name, value = ANYTHING] of parts.filter(isList).flatMap(itemsOf).map(itemsOf)) {
    const header = name?.name ?? shapeOf(name)
    if (/location$/i.test(header)) sink('open-redirect')({ ...site, args: [value] })
    if (/content.type$/i.test(header) && /html/.test(shapeOf(value))) html(-1)({ ...site, args: parts })
  }
  return undefined
}

/** An upload's file name is whatever the client sent, where a path's is its last part. */
const isUpload = ({ receiver, object }: Use): boolean =>
  /field|multipart|disposition/i.test(`${receiver?.name}${object && lastName(object)}`)

const leavesPrefix: Effect = ({ receiver = ANYTHING }) => ({
  ...receiver,
  ifTrue: factsAbout(
    receiver.taints.filter(({ isNormalised }) => isNormalised),
    flawBits('path-traversal'),
  ),
})

const rules = [
  ...on(REQUEST, {
    'match_info headers cookies': sources,
    'query_string cookie param body into_body body_string': source,
    'uri path': ownAddress,
  }),

  ...on(anyOf(of('sqlx diesel diesel.dsl'), GLOBAL), {
    'query query_as query_scalar query_with raw_sql sql_query sql': [
      sql(),
      () => ({ ...ANYTHING, name: 'sqlx.query()' }),
    ],
  }),
  ...on(from('QueryBuilder'), { 'new push push_unseparated': [sql(), () => ({ ...ANYTHING, name: 'QueryBuilder' })] }),
  ...on(of('Expr'), { 'cust cust_with_values': [sql(), nothing] }),
  ...on(of('Statement'), { 'from_string from_sql_and_values': sql(1) }),
  ...on(DATABASE, {
    'execute execute_batch batch_execute prepare prepare_cached query query_one query_opt query_row query_drop query_first simple_query execute_unprepared':
      sql(),
  }),
  ...on(METHOD, {
    'execute execute_batch batch_execute prepare query query_one query_opt query_row query_drop query_map query_first simple_query fetch_all fetch_one':
      evidentSql,
  }),

  ...on(of('Command'), {
    new: [
      command(({ args }) => args),
      ({ args: [program = ANYTHING] }) => ({ ...newList([{ ...program, taints: [] }]), name: 'Command' }),
    ],
    'arg args raw_arg': addsArguments,
    'current_dir env envs env_clear env_remove kill_on_drop creation_flags uid gid stdin stdout stderr': ({
      receiver,
    }) => receiver,
  }),
  ...on(anyOf(from('rhai mlua rlua'), of('Engine.new Lua.new Engine Lua')), {
    'eval run load eval_expression': sink('code-injection'),
  }),
  ...on(of('Exec'), { shell: sink('command-injection') }),
  ...on(from('Tera Handlebars Environment'), {
    'one_off render_str render_template template_from_str': sink('code-injection'),
  }),

  ...on(anyOf(of('fs File NamedFile'), from('OpenOptions')), {
    'read read_to_string write open open_async create remove_file remove_dir remove_dir_all read_dir create_dir create_dir_all':
      [sink('path-traversal'), () => ANYTHING],
    canonicalize: normalisesPath,
    'copy rename': sink('path-traversal', 0, 1),
  }),
  ...on(of('ServeFile'), { new: sink('path-traversal') }),
  ...on(of('ZipArchive Archive GzDecoder Cursor BufReader'), { new: passes }),
  ...on(of('Path PathBuf'), { 'new from': (use) => ({ ...ANYTHING, taints: taintsOfAll(use.args), name: 'PathBuf' }) }),
  ...on(from('PathBuf'), { push: pushesPath }),
  ...on(PATH, { join: only(({ receiver }) => !receiver?.objects?.[0]?.held?.isList, joinsPath) }),
  ...on(METHOD, {
    join: only(({ args }) => taintsOfAll(args).length > 0, joinsPath),
    canonicalize: normalisesPath,
    'file_name file_stem extension enclosed_name mangled_name': only(unless(isUpload), cleans('path-traversal')),
    'with_extension with_file_name': passes,
    // A template escapes its fields, and the server chooses where an upload is put.
    'render render_once': nothing,
    path: only(({ receiver }) => /file$/.test(receiver?.taints[0]?.key ?? ''), nothing),
    strip_prefix: only(
      ({ receiver }) => receiver?.taints.some(({ isNormalised }) => isNormalised) ?? false,
      leavesPrefix,
    ),
  }),

  ...on(ANY, { 'Html RawHtml PreEscaped': html(), 'into_response =return': answersWithTuple }),
  ...on(of('Html'), { 'new from': html() }),
  ...on(of('reply'), { html: html() }),
  ...on(from('HttpResponse Response'), {
    content_type: contentType(0),
    body: only(isPage, html()),
    'header insert_header append_header': only(codeMatches(/(?:"[Ll]ocation"|LOCATION)[^)]*\)+$/), (use) =>
      sink('open-redirect', 0)({ ...use, args: [{ ...ANYTHING, taints: taintsOfAll(use.args) }] }),
    ),
  }),
  ...on(of('Redirect'), { 'to temporary permanent found': sink('open-redirect') }),
  ...on(anyOf(from('reqwest ureq surf awc'), of('Client Client.new'), /\?(?:http_)?client$|Client\.builder\(\)/), {
    'get post put patch delete head': [sink('request-forgery'), () => ({ ...ANYTHING, name: 'sent' })],
    request: sink('request-forgery', 1),
  }),
  ...on(of('TcpStream'), { connect: sink('request-forgery') }),
  ...on(METHOD, { search: evidentLdap, 'build evaluate findnodes': evidentXpath }),
  ...on(/ldap/i, { search: sink('ldap-injection', 2) }),
  ...on(ANY, { evaluate_xpath: sink('xpath-injection', 1) }),

  ...on(of('md5 Md5 Sha1 Md4'), { 'compute new digest': weakHash }),
  ...on(of('Des TdesEde3 TdesEde2 Rc4 Blowfish'), { 'new new_from_slice': flags('weak-cipher') }),
  ...on(/\becb\.(?:En|De)cryptor$/, { 'new new_from_slice': flags('weak-cipher') }),
  ...on(of('Cipher'), { 'des_cbc des_ecb des_ede3 rc4 aes_128_ecb aes_256_ecb': flags('weak-cipher') }),
  ...on(anyOf(from('fastrand SmallRng'), /seed_from_u64\(\)$/), {
    'sample sample_iter gen gen_range random random_range next_u32 next_u64 fill_bytes u32 u64 usize alphanumeric':
      random,
  }),
  ...on(METHOD, {
    'danger_accept_invalid_certs danger_accept_invalid_hostnames': only(is(0, true), flags('disabled-tls-check')),
    set_verify: only(textMatches(0, /NONE$/), flags('disabled-tls-check')),
    'secure set_secure cookie_secure with_secure': only(is(0, false), flags('insecure-cookie')),
  }),
  ...on(of('Cookie'), { 'new build': [secret, bareCookie(codeMatches(/\("\w*(?:sess|token|auth|jwt)/i))] }),

  ...on(of('Url Uri serde_json serde_urlencoded urlencoding base64 str'), {
    'parse from_str from_slice from_value from_utf8 decode': passes,
  }),
  ...on(of('urlencoding'), {
    encode: cleans('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal'),
  }),
  ...on(of('html_escape htmlescape ammonia'), {
    'encode_text encode_safe encode_minimal clean': cleans('cross-site-scripting'),
  }),
  ...on(ANY, {
    'parse parse_str': [
      only(codeMatches(/parse::<(?:\w+::)*(?:Ur[li]|PathBuf)>\(\)$/), passes),
      only(({ receiver }) => !/Url/.test(receiver?.name ?? ''), converts('tells')),
    ],
  }),
  ...on(of('Body Full Bytes'), { 'from new': firstArgument }),
  ...on(of('String'), {
    'new with_capacity': () => constant(''),
    from: ({ args }) => args[0],
    'from_utf8 from_utf8_lossy': passes,
  }),
  ...on(of('Vec VecDeque HashSet'), { 'new with_capacity from': makesList }),
  ...on(of('HashMap BTreeMap'), { new: makesObject }),
  ...on(of('Regex'), { new: compiles }),
  ...on(of('process'), { exit: exits }),
  ...on(METHOD, { replace: replaces('text'), replace_all: substitutes('text first') }),
  ...TEXT,
  ...COLLECTIONS,
]

const EXTRACTOR =
  /^(?:\w+::)*(?:Option<(?:\w+::)*)?(?:(?:Path|Query|Json|Form|TypedHeader)<|(?:HeaderMap|RawQuery|Multipart|CookieJar)$|MultipartForm<)/
/** An extractor is often imported under another name, since `Path` is also the file system's. */
const unaliased = (type: string, text: string): string =>
  type.replace(/^\w+(?=<)/, (name) => new RegExp(`\\b(Path|Query|Json|Form) as ${name}\\b`).exec(text)?.[1] ?? name)

/** warp passes what its filters extracted, and state too, which is not read from a request. */
function isExtractedByWarp(type: string, { node, unit }: Handler): boolean {
  if (!unit.has(/warp::/)) return false
  const isHandler = node.name
    ? new RegExp(`\\.(?:map|then|and_then)\\(${node.name}\\)`).test(unit.text) ||
      /Reply|Rejection/.test(node.returns ?? '')
    : /\)\s*\.(?:map|then|and_then)\((?:move )?$/.test(unit.text.slice(Math.max(0, node.at - 60), node.at))
  return (
    isHandler &&
    (/^(?:String|HashMap<String.*|[\w:]*(?:Bytes|Tail))$/.test(type) ||
      (/^\w+$/.test(type) && new RegExp(`Deserialize[^{;]*struct ${type}\\b|::<${type}>`).test(unit.text)))
  )
}

/** The numbers in an extracted tuple. */
const checked = ({ node }: Handler): string[] =>
  node.parameters.flatMap(({ target, type = '' }, position) =>
    (/<\((.*)\)>/.exec(type)?.[1]?.split(',') ?? []).flatMap((part, at) =>
      isHarmless(part) ? `${lastName(target) || `argument ${position + 1}`}.${at}` : [],
    ),
  )

const ROUTE = /^(?:\w+::)?(?:get|post|put|patch|delete)$/

function parameter(
  { name, type = '' }: Parameters<LanguageTable['parameter']>[0],
  handler: Handler,
): string | undefined {
  const { node, unit } = handler
  if (isExtractedByWarp(type, handler)) return 'input'
  if (EXTRACTOR.test(unaliased(type, unit.text)) && (!/HeaderMap/.test(type) || unit.has(/axum/))) return 'input'
  const route = node.notes?.find((note) => ROUTE.test(note.name))
  // Rocket names its parameters in the route. Any type but text checks what it is made from.
  if (route && new RegExp(`<${name}(?:\\.\\.)?>`).test(route.text))
    return /\b(?:str|String|RawStr)\b/.test(type) || new RegExp(`[?&]<${name}\\.\\.>`).test(route.text)
      ? 'input'
      : undefined
  if (!/^(?:String|(?:\w+::)*Bytes)$/.test(type)) return undefined
  const isHandler =
    route !== undefined ||
    (/impl (?:IntoResponse|Responder)/.test(node.returns ?? '') &&
      unit.text.slice(node.at, node.end).startsWith('pub async')) ||
    new RegExp(`\\b(?:get|post|put|patch|to)\\(${node.name}\\)`).test(unit.text)
  return isHandler ? 'input' : undefined
}

export const RUST: LanguageTable = {
  rules,
  parameter,
  checked,
  isRequest: REQUEST,
  hint: /\b(?:Path|Query|Json|Form)<|warp::|axum|actix|Request\b|Multipart|#\[(?:get|post|put|patch|delete)/,
  enforcesTypes: true,
}
