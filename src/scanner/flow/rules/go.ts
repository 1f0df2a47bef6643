import type { Use } from '../engine/library.js'
import { asString, contentsOf, itemsOf, listOf, newList, newObject } from '../engine/objects.js'
import { concatenate, format } from '../engine/strings.js'
import { ANYTHING, joinAll, shapeOf } from '../engine/value.js'
import { addItems, COLLECTIONS } from './collections.js'
import {
  cleans,
  converts,
  cuts,
  exits,
  failure,
  fills,
  fillsWithInput,
  harmless,
  is,
  makesBuilder,
  normalisesPath,
  only,
  option,
  ownAddress,
  passes,
  random,
  reads,
  source,
  sources,
  spells,
  unless,
  vouches,
} from './effects.js'
import { ANY, anyOf, type Effect, from, GLOBAL, type LanguageTable, METHOD, of, on } from './rule.js'
import {
  builtSql,
  command,
  contentType,
  evidentSql,
  flags,
  formattedHtml,
  header,
  html,
  htmlFrom,
  probe,
  secret,
  sink,
  sql,
  weakHash,
} from './sinks.js'
import { compiles, formats, replaces, substitutes, TEXT } from './text.js'

const REQUEST = /^(?:request|(?:gin|echo)\.Context\.Request(?:\(\))?)$/
const CONTEXT =
  /^(?:gin\.Context|echo\.Context|fiber\.Ctx|iris\.Context|fasthttp\.RequestCtx)(?:\.(?:Status|Type)\(\))*$/
const WRITER = /^(?:http\.ResponseWriter|gin\.Context\.Writer|echo\.Context\.Response\(\)(?:\.Writer)?)$/
const DATABASE = anyOf(
  from('database/sql sqlx pgx pgxpool gorm bun'),
  of('sql.DB sql.Tx sql.Conn sqlx.DB sqlx.Tx pgx.Conn pgx.Tx pgxpool.Pool gorm.DB'),
  /(?:^|[?.])(?:db|DB|Db|tx|pool|database)$/,
)
const ORM = anyOf(from('gorm squirrel bun xorm'), /(?:^|[?.])(?:db|DB|tx)(?:$|\.)/)

const toWriter = ({ args }: Use): boolean => [args[0]?.name, args[0]?.type].some((name) => WRITER.test(name ?? ''))
const afterContext = (use: Use): number =>
  /^c(?:tx|ontext)\b|Context\(\)/.test(
    use.scope.module.unit.text.slice(use.at + use.name.length + 1, use.at + use.name.length + 20),
  )
    ? 1
    : 0
const query: Effect = Object.assign((use: Use) => sql(afterContext(use))(use), { notable: true })

const append: Effect = ({ args: [list = ANYTHING, ...more] }) =>
  contentsOf(list)[0]?.length === undefined
    ? listOf(joinAll([...itemsOf(list), ...more]))
    : newList([...itemsOf(list), ...more])

/** `fmt.Fprintf(&builder, …)` adds to the builder. */
const printsInto: Effect = (use) => {
  const [receiver, first = ANYTHING, ...rest] = use.args
  const text = use.name === 'Fprintf' ? format(first, rest, 'percent') : concatenate([first, ...rest])
  return addItems({ ...use, receiver, object: use.node?.args[0], args: [text] })
}

const rules = [
  ...on(REQUEST, {
    'FormValue PostFormValue PathValue Cookie Cookies Referer UserAgent Body BasicAuth': source,
    'Form PostForm MultipartForm Header': sources,
    FormFile: (use) =>
      newList([ANYTHING, cleans('path-traversal')({ ...use, receiver: source(use) }) ?? ANYTHING, ANYTHING]),
    RequestURI: ownAddress,
  }),
  ...on(/^(?:request|(?:gin|echo)\.Context\.Request(?:\(\))?)\.URL$/, {
    'Query RawQuery': sources,
    'Path RawPath String RequestURI EscapedPath': ownAddress,
  }),
  ...on(CONTEXT, {
    'Query DefaultQuery GetQuery QueryArray QueryMap QueryParam QueryParams Param Params PostForm DefaultPostForm GetPostForm PostFormArray FormValue FormParams GetHeader Cookie Cookies GetRawData Body URLParam':
      source,
    'Bind BindJSON BindQuery BindUri BindXML ShouldBind ShouldBindJSON ShouldBindQuery ShouldBindUri ShouldBindXML BodyParser QueryParser ReadJSON':
      fillsWithInput(0),
    'File SendFile FileAttachment Attachment Download': sink('path-traversal'),
    'SaveUploadedFile SaveFile': sink('path-traversal', 1),
    Redirect: sink('open-redirect', 0, 1),
    'Data Blob': only(spells(1, /html/i), html(2)),
    HTML: only(({ args }) => args.length === 2, html(1)),
    SendString: only(
      ({ scope, run }) => /html/i.test(scope.module.unit.text.slice(run.frame.node?.at, run.frame.node?.end)),
      html(),
    ),
    SetCookie: [secret, only(is(5, false), flags('insecure-cookie'))],
  }),
  ...on(/^fiber\.Ctx$/, { Get: source }),
  ...on(from('mux chi'), { 'Vars URLParam': (use) => source({ ...use, args: use.args.slice(1) }) }),
  ...on(of('httprouter.Params'), { ByName: source }),

  ...on(DATABASE, {
    'Query QueryRow Exec Prepare Queryx QueryRowx MustExec NamedExec NamedQuery Preparex Raw': query,
    'QueryContext QueryRowContext ExecContext PrepareContext QueryxContext QueryRowxContext': sql(1),
  }),
  ...on(ORM, { 'Where Or Not Having Select Joins': builtSql(), 'Order Group OrderBy OrderExpr': sql() }),
  ...on(METHOD, {
    'Query QueryRow Exec Prepare QueryContext QueryRowContext ExecContext PrepareContext Queryx QueryRowx Get Select GetContext SelectContext Raw':
      [evidentSql],
  }),

  ...on(of('os/exec execabs'), {
    Command: command(({ args }) => args),
    CommandContext: command(({ args }) => args.slice(1)),
  }),
  ...on(of('syscall os'), { 'Exec StartProcess': command(({ args }) => args.slice(1, 2)) }),
  ...on(from('text/template html/template'), { Parse: sink('code-injection') }),
  ...on(from('goja otto gopher-lua interp'), { 'RunString Run Eval DoString': sink('code-injection') }),

  ...on(of('os ioutil'), {
    'Open OpenFile Create ReadFile WriteFile ReadDir Remove RemoveAll Mkdir MkdirAll': sink('path-traversal'),
    Rename: sink('path-traversal', 0, 1),
    Stat: probe(0),
    Exit: exits,
  }),
  ...on(of('path/filepath path'), {
    // Cleaning a rooted path leaves no `..` in it.
    Clean: only(({ args }) => /^\/\0/.test(shapeOf(args[0])), cleans('path-traversal')),
    'Join Clean Abs EvalSymlinks Rel': normalisesPath,
    'Base Ext': cleans('path-traversal'),
    IsLocal: vouches('path-traversal'),
    'Dir FromSlash ToSlash': passes,
  }),
  ...on(of('net/http'), {
    ServeFile: only(unless(reads(/URL\.Path\)+$/)), sink('path-traversal', 2)),
    Redirect: sink('open-redirect', 2),
    NewRequest: sink('request-forgery', 1),
    NewRequestWithContext: sink('request-forgery', 2),
    MaxBytesReader: ({ args }) => args[1],
  }),
  ...on(of('net/http http.Client http.DefaultClient'), {
    'Get Post Head PostForm': [sink('request-forgery'), () => ANYTHING],
  }),
  ...on(WRITER, { 'Write WriteString': [html(), () => ANYTHING] }),
  ...on(/(?:ResponseWriter|Writer|Response\(\))\.Header\(\)$/, { 'Set Add': header }),
  ...on(CONTEXT, { 'Header Set': only(spells(0, /content-type/i), contentType(1)) }),
  ...on(of('fmt io'), {
    Fprintf: only(toWriter, formattedHtml(1)),
    'Fprint Fprintln WriteString': only(toWriter, htmlFrom(1)),
    'Fprintf Fprint Fprintln WriteString': (use) => (toWriter(use) ? ANYTHING : printsInto(use)),
    Sprintf: formats('percent'),
    'Sprint Sprintln': ({ args }) => concatenate(args),
    Errorf: failure,
  }),
  ...on(of('html/template'), { 'HTML JS HTMLAttr': html() }),
  ...on(from('text/template'), { Execute: only(toWriter, htmlFrom(1)) }),
  ...on(from('ldap'), { NewSearchRequest: sink('ldap-injection', 6) }),
  ...on(of('ldap.SearchRequest'), { '=Filter': sink('ldap-injection') }),
  ...on(from('xmlquery htmlquery'), { 'Find FindOne Query QueryAll': sink('xpath-injection', 1) }),
  ...on(from('xpath xmlpath'), { 'Compile MustCompile': sink('xpath-injection') }),
  ...on(from('libxml2 gokogiri'), {
    'Parse ParseString ParseXml': only(
      ({ scope }) => /NoEnt|NOENT/.test(scope.module.unit.text),
      sink('xml-external-entity'),
    ),
  }),

  ...on(of('crypto/md5 crypto/sha1 md4'), { 'New Sum': weakHash }),
  ...on(of('crypto/des crypto/rc4 blowfish'), { 'NewCipher NewTripleDESCipher': flags('weak-cipher') }),
  ...on(of('crypto/aes'), { NewCipher: secret }),
  ...on(/^math\/rand(?:\/v2)?(?:\.New\(\))?$/, {
    'Int Intn IntN Int31 Int31n Int63 Int63n Int64 Uint32 Uint64 Float32 Float64 NormFloat64 Read Perm': random,
  }),
  ...on(ANY, { '=InsecureSkipVerify': only(is(0, true), flags('disabled-tls-check')) }),
  ...on(of('http.Cookie'), {
    '=Value': secret,
    '=Secure': only(is(0, false), flags('insecure-cookie')),
    '={}': only(
      ({ run, scope, ...use }) =>
        !option({ run, scope, ...use }, 'Secure') &&
        !/\.Secure\s*=|MaxAge:\s*-1|AddCookie/.test(
          scope.module.unit.text.slice(run.frame.node?.at, run.frame.node?.end),
        ) &&
        spells('Name', /sess|token|auth|jwt|sid\b/i)({ run, scope, ...use }),
      flags('insecure-cookie'),
    ),
  }),

  ...on(of('strconv uuid net time'), {
    'Atoi ParseInt ParseUint ParseFloat ParseBool Parse ParseIP': converts('tells'),
    'Itoa FormatInt FormatFloat FormatUint': harmless,
    'Quote Unquote': passes,
  }),
  ...on(GLOBAL, {
    'int int32 int64 uint uint64 float64': harmless,
    'string byte rune': ({ args }) => asString(args[0] ?? ANYTHING),
    append,
    'make new': (use) =>
      reads(/^make\(\[\]\w+, 0/)(use)
        ? newList([])
        : {
            ...newObject(),
            type: /^new\(([\w.]+)/.exec(use.scope.module.unit.text.slice(use.at, use.at + 80))?.[1],
            home: use.scope,
          },
    panic: exits,
  }),
  ...on(of('errors'), { 'New Wrap Wrapf Errorf': failure }),
  ...on(of('log'), { 'Fatal Fatalf Fatalln Panic Panicf': exits }),
  ...on(of('html html/template text/template'), {
    'EscapeString HTMLEscapeString JSEscapeString': cleans('cross-site-scripting', 'xpath-injection'),
    UnescapeString: passes,
  }),
  ...on(of('net/url'), {
    'QueryEscape PathEscape': cleans('cross-site-scripting', 'request-forgery', 'open-redirect', 'path-traversal'),
    'Parse ParseRequestURI ParseQuery QueryUnescape PathUnescape': passes,
  }),
  ...on(from('json xml yaml schema base64 hex io ioutil bufio'), {
    'NewDecoder NewReader NewScanner ReadAll LimitReader DecodeString EncodeToString': passes,
    Unmarshal: fills(-1),
  }),
  ...on(METHOD, {
    Decode: (use) => fills(0)(use),
    Encode: cleans('cross-site-scripting', 'request-forgery', 'open-redirect'),
    IsAbs: () => ANYTHING,
    ReplaceAllString: substitutes('text first'),
    Write: only(({ receiver }) => /Buffer|Builder/.test(receiver?.type ?? ''), addItems),
  }),
  ...on(of('regexp'), { 'MustCompile Compile': compiles }),
  ...on(of('strings bytes'), {
    'Replace ReplaceAll': replaces('text'),
    'NewBufferString NewBuffer': makesBuilder,
    'NewReader Title Repeat Clone': passes,
    'CutPrefix CutSuffix SplitAfter': cuts,
  }),
  ...TEXT,
  ...COLLECTIONS,
]

export const GO: LanguageTable = {
  rules,
  // Clients and transports take the same type, but only a server is also given a writer.
  parameter: ({ type }, { node }) =>
    type === '*http.Request' &&
    (node.parameters.some((one) => /ResponseWriter/.test(one.type ?? '')) ||
      !/http\.Response\b|RoundTrip/.test(`${node.returns} ${node.name}`)) &&
    !/^(?:Do|do|RoundTrip|send)/.test(node.name)
      ? 'request'
      : undefined,
  isRequest: anyOf(REQUEST, CONTEXT, WRITER),
  hint: /http\.Request|\.(?:Context|Ctx)\b/,
  enforcesTypes: true,
}
