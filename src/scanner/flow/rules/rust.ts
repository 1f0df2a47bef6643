import { bind } from '../engine/assign.js'
import type { Use } from '../engine/library.js'
import { newList, taintsOfAll } from '../engine/objects.js'
import { ANYTHING, constant } from '../engine/value.js'
import { addItems, COLLECTIONS } from './collections.js'
import {
  cleans,
  converts,
  exits,
  is,
  joinsPath,
  makesList,
  makesObject,
  normalisesPath,
  notable,
  only,
  ownAddress,
  passes,
  random,
  reads,
  source,
  sources,
  spells,
} from './effects.js'
import { ANY, anyOf, type Effect, from, GLOBAL, type Handler, type LanguageTable, METHOD, of, on } from './rule.js'
import { command, evidentSql, flags, html, secret, sink, sql, weakHash } from './sinks.js'
import { compiles, replaces, substitutes, TEXT } from './text.js'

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

const isPage = (use: Use): boolean => reads(/text\/html|ContentType::html|TEXT_HTML/)(use)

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
  ...on(from('QueryBuilder'), { 'new push': [sql(), () => ({ ...ANYTHING, name: 'QueryBuilder' })] }),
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
    'current_dir env envs stdin stdout stderr': ({ receiver }) => receiver,
  }),
  ...on(anyOf(from('rhai mlua rlua'), of('Engine.new Lua.new Engine Lua')), {
    'eval run load eval_expression': sink('code-injection'),
  }),
  ...on(of('Tera'), { 'one_off render_str': sink('code-injection') }),

  ...on(anyOf(of('fs File NamedFile'), from('OpenOptions')), {
    'read read_to_string write open open_async create remove_file remove_dir remove_dir_all read_dir create_dir create_dir_all':
      [sink('path-traversal'), () => ANYTHING],
    'copy rename': sink('path-traversal', 0, 1),
  }),
  ...on(of('Path PathBuf'), { 'new from': (use) => ({ ...ANYTHING, taints: taintsOfAll(use.args), name: 'PathBuf' }) }),
  ...on(from('PathBuf'), { push: pushesPath }),
  ...on(PATH, { join: only(({ receiver }) => !receiver?.objects?.[0]?.held?.isList, joinsPath) }),
  ...on(METHOD, {
    join: only(({ args }) => taintsOfAll(args).length > 0, joinsPath),
    canonicalize: normalisesPath,
    'file_name file_stem extension': cleans('path-traversal'),
  }),

  ...on(ANY, { 'Html RawHtml PreEscaped': html() }),
  ...on(of('reply'), { html: html() }),
  ...on(from('HttpResponse Response'), {
    body: only(isPage, html()),
    'header insert_header append_header': only(reads(/(?:"[Ll]ocation"|LOCATION)[^)]*\)+$/), (use) =>
      sink('open-redirect', 0)({ ...use, args: [{ ...ANYTHING, taints: taintsOfAll(use.args) }] }),
    ),
  }),
  ...on(of('Redirect'), { 'to temporary permanent found': sink('open-redirect') }),
  ...on(anyOf(from('reqwest ureq surf awc'), of('Client Client.new'), /\?(?:http_)?client$/), {
    'get post put patch delete head': [sink('request-forgery'), () => ({ ...ANYTHING, name: 'sent' })],
  }),
  ...on(/ldap/i, { search: sink('ldap-injection', 2) }),
  ...on(ANY, { evaluate_xpath: sink('xpath-injection', 1) }),

  ...on(of('md5 Md5 Sha1 Md4'), { 'compute new digest': weakHash }),
  ...on(of('Des TdesEde3 TdesEde2 Rc4 Blowfish'), { 'new new_from_slice': flags('weak-cipher') }),
  ...on(of('Cipher'), { 'des_cbc des_ecb des_ede3 rc4 aes_128_ecb aes_256_ecb': flags('weak-cipher') }),
  ...on(anyOf(from('fastrand SmallRng'), /seed_from_u64\(\)$/), {
    'gen gen_range random random_range next_u32 next_u64 fill_bytes u32 u64 usize alphanumeric': random,
  }),
  ...on(METHOD, {
    'danger_accept_invalid_certs danger_accept_invalid_hostnames': only(is(0, true), flags('disabled-tls-check')),
    set_verify: only(spells(0, /NONE$/), flags('disabled-tls-check')),
    'secure set_secure cookie_secure with_secure': only(is(0, false), flags('insecure-cookie')),
  }),
  ...on(of('Cookie'), { 'new build': secret }),

  ...on(of('Url Uri serde_json serde_urlencoded urlencoding base64 str'), {
    'parse from_str from_slice from_value from_utf8 decode': passes,
  }),
  ...on(of('urlencoding'), {
    encode: cleans('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal'),
  }),
  ...on(of('html_escape htmlescape ammonia'), {
    'encode_text encode_safe encode_minimal clean': cleans('cross-site-scripting'),
  }),
  ...on(ANY, { 'parse parse_str': only(({ receiver }) => !/Url/.test(receiver?.name ?? ''), converts('tells')) }),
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
  /^(?:\w+::)*(?:Option<(?:\w+::)*)?(?:(?:Path|Query|Json|Form|TypedHeader)<|(?:HeaderMap|RawQuery|Multipart|CookieJar)$)/
const ROUTE = /^(?:\w+::)?(?:get|post|put|patch|delete)$/

function parameter(
  { name, type = '' }: Parameters<LanguageTable['parameter']>[0],
  { node, unit }: Handler,
): string | undefined {
  if (EXTRACTOR.test(type) && (!/HeaderMap/.test(type) || /axum/.test(unit.text))) return 'input'
  const route = node.notes?.find((note) => ROUTE.test(note.name))
  // Rocket names its parameters in the route. Any type but text checks what it is made from.
  if (route && new RegExp(`<${name}(?:\\.\\.)?>`).test(route.text))
    return /\b(?:str|String|RawStr)\b/.test(type) ? 'input' : undefined
  const isHandler = route !== undefined || new RegExp(`\\b(?:get|post|put|patch|to)\\(${node.name}\\)`).test(unit.text)
  return isHandler && /^(?:String|(?:\w+::)*Bytes)$/.test(type) ? 'input' : undefined
}

export const RUST: LanguageTable = {
  rules,
  parameter,
  isRequest: REQUEST,
  hint: /\b(?:Path|Query|Json|Form)<|#\[(?:get|post|put|patch|delete)/,
  enforcesTypes: true,
}
