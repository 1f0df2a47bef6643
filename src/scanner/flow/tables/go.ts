import { IS_HTML, SIGNED } from '../engine/report.js'
import type { Effect, Use } from '../engine/run.js'
import { addItems, COLLECTIONS } from '../rules/collections.js'
import { command } from '../rules/commands.js'
import {
  both,
  type Condition,
  codeMatches,
  hasSetting,
  inFileWith,
  inFunctionWith,
  is,
  textMatches,
} from '../rules/conditions.js'
import {
  alsoRead,
  cleans,
  converts,
  cuts,
  entryName,
  exits,
  failure,
  fills,
  fillsWithInput,
  firstArgument,
  gives,
  harmless,
  makesBuilder,
  normalisesPath,
  nothing,
  only,
  ownAddress,
  passes,
  provesSafe,
  random,
  sets,
  source,
  sources,
} from '../rules/effects.js'
import { option } from '../rules/operands.js'
import { ANY, anyOf, from, GLOBAL, type LanguageTable, METHOD, of, on } from '../rules/rule.js'
import {
  builtSql,
  contentType,
  evidentFetch,
  evidentSql,
  evidentXpath,
  existenceCheck,
  flags,
  formattedHtml,
  header,
  html,
  htmlFrom,
  MARKUP,
  minorSink,
  secret,
  sink,
  sql,
  weakHash,
} from '../rules/sinks.js'
import { compiles, formats, replaces, substitutes, TEXT } from '../rules/text.js'
import type { Handler } from '../unit.js'
import {
  anyKey,
  asString,
  contentsOf,
  deepTaints,
  isList,
  itemsOf,
  listOf,
  newList,
  newObject,
  ownField,
} from '../values/objects.js'
import { concatenate, format } from '../values/strings.js'
import { ANYTHING, joinAll, shapeOf, tainted } from '../values/value.js'

const REQUEST = /^(?:request|(?:gin|echo)\.Context\.Request(?:\(\))?)$/
const CONTEXT =
  /^(?:gin\.Context|echo\.Context|fiber\.Ctx|iris\.Context|macaron\.Context|buffalo\.Context|web\.Controller|beego\.Controller|fasthttp\.RequestCtx)(?:\.(?:Status|Type)\(\))*$/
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

/** GORM reads a string after the destination as SQL, even where an id was meant. */
const isInlineCondition: Condition = ({ args: [, condition] }) =>
  condition?.taints.some(({ key, pasted }) => pasted ?? /(?:Param|Params|Query|Value|Vars)\.\w+$/.test(key)) ?? false

const results =
  (...effects: Effect[]): Effect =>
  (use) =>
    newList(effects.map((effect) => effect(use) ?? ANYTHING))

/** With no content type, a response is a page only if it starts as one, which plain words do not. */
const mayBePage =
  (first: number): Condition =>
  (use) =>
    use.run.settings.has(IS_HTML) || !/^[a-z][^<]*$/i.test(shapeOf(use.args[first])) || inFunctionWith(MARKUP)(use)

/** Only its host decides where a URL that is put together from parts leads. */
const spellsUrl: Effect = ({ receiver }) => {
  const host = ownField(receiver, 'Host')
  return host && tainted(host.taints)
}

const bytesToString: Effect = ({ args: [bytes = ANYTHING] }) =>
  bytes.objects && !bytes.instanceOf ? tainted(deepTaints(bytes)) : asString(bytes)

const rules = [
  ...on(REQUEST, {
    'FormValue PostFormValue PathValue Cookie Cookies Referer UserAgent Body MultipartReader': source,
    BasicAuth: results(source, source, nothing),
    'Form PostForm MultipartForm Header': sources,
    FormFile: (use) =>
      newList([
        source({ ...use, args: [] }) ?? ANYTHING,
        cleans('path-traversal')({ ...use, receiver: source(use) }) ?? ANYTHING,
        ANYTHING,
      ]),
    RequestURI: ownAddress,
  }),
  ...on(/^(?:request|(?:gin|echo)\.Context\.Request(?:\(\))?)\.URL$/, {
    'Query RawQuery': sources,
    'Path RawPath String RequestURI EscapedPath': ownAddress,
  }),
  ...on(/^fiber\.Ctx\.Bind\(\)$/, { 'Body JSON Query Form URI All': fillsWithInput(0) }),
  ...on(/^events\.(?:APIGateway|LambdaFunctionURL|ALB)\w*Request$/, {
    'PathParameters QueryStringParameters Headers': sources,
    Body: source,
  }),
  ...on(CONTEXT, {
    Bind: only(({ args }) => args.length === 0, gives('fiber.Ctx.Bind()')),
    'Query QueryTrim GetString DefaultQuery GetQuery QueryArray QueryMap QueryParam QueryParams Param Params PostForm DefaultPostForm GetPostForm PostFormArray FormValue FormParams GetHeader Cookie Cookies GetRawData Body URLParam Queries AllParams QueryString QueryArgs PostArgs PostBody UserValue PostFormMap GetQueryArray':
      source,
    'Bind BindJSON BindQuery BindUri BindXML ShouldBind ShouldBindJSON ShouldBindQuery ShouldBindUri ShouldBindXML ShouldBindWith ShouldBindBodyWith ShouldBindHeader MustBindWith BodyParser QueryParser ParamsParser ReadJSON':
      fillsWithInput(0),
    'File SendFile FileAttachment Attachment Download': sink('path-traversal'),
    FormFile: (use) => cleans('path-traversal')({ ...use, receiver: source(use) }),
    'SaveUploadedFile SaveFile': sink('path-traversal', 1),
    Redirect: sink('open-redirect', 0, 1),
    'Data Blob': only(textMatches(1, /html/i), html(2)),
    HTML: only(({ args }) => args.length === 2, html(1)),
    SendString: only(
      ({ scope, run }) => /html/i.test(scope.module.unit.text.slice(run.frame.node?.at, run.frame.node?.end)),
      html(),
    ),
    String: only(both(hasSetting(IS_HTML), inFileWith(/gin-gonic/)), formattedHtml(1)),
    SetCookie: [secret, only(is(5, false), flags('insecure-cookie'))],
  }),
  ...on(/^fiber\.Ctx$/, { Get: source }),
  ...on(/^macaron\.Context$/, { Req: alsoRead(gives('request')) }),
  ...on(anyOf(of('zip.File tar.Header'), /archive\/tar.*\.Next\(\)$|^tar\.Reader\.Next\(\)$/), { Name: entryName }),
  ...on(/^archive\/zip\.\w+Reader\(\)$|^zip\.Read(?:er|Closer)$/, {
    File: alsoRead(() => listOf({ ...ANYTHING, type: 'zip.File' })),
  }),
  ...on(from('mux chi'), { 'Vars URLParam': (use) => source({ ...use, args: use.args.slice(1) }) }),
  ...on(of('httprouter.Params'), { ByName: source }),

  ...on(DATABASE, {
    'Query QueryRow Exec Prepare Queryx QueryRowx MustExec NamedExec NamedQuery Preparex Raw': query,
    'QueryContext QueryRowContext ExecContext PrepareContext QueryxContext QueryRowxContext NamedExecContext': sql(1),
    'Select Get': only(codeMatches(/\.(?:Select|Get)\(&\w+,/), sql(1)),
    'SelectContext GetContext': sql(2),
    'In Rebind Named': firstArgument,
  }),
  ...on(ORM, {
    'First Last Take Find Delete': only(isInlineCondition, sql(1)),
    'Where Or Not Having Select Joins': builtSql(),
    'Order Group OrderBy GroupBy OrderExpr Table TableExpr ColumnExpr NewRaw': sql(),
    Expr: builtSql(),
  }),
  ...on(METHOD, {
    'Query QueryRow Exec Prepare QueryContext QueryRowContext ExecContext PrepareContext Queryx QueryRowx Get Select GetContext SelectContext Raw':
      [evidentSql],
  }),

  ...on(of('os/exec execabs'), {
    Command: command(({ args }) => args),
    CommandContext: command(({ args }) => args.slice(1)),
  }),
  ...on(of('syscall os'), { 'Exec StartProcess': command(({ args }) => args.slice(1, 2)) }),
  ...on(anyOf(from('crypto/ssh'), of('ssh.Session'), /^\?(?:ssh)?[sS]ession$/), {
    'Run Output CombinedOutput': sink('command-injection'),
  }),
  ...on(from('text/template html/template'), {
    // A template can call only the functions and methods that it is given, so what it can do is not known here.
    Parse: (use) => void minorSink('code-injection', 0)(use),
    'ParseFiles ParseGlob': sink('path-traversal'),
  }),
  ...on(from('goja otto gopher-lua interp expr pongo2'), {
    'RunString Run Eval DoString FromString': sink('code-injection'),
  }),

  ...on(of('os ioutil'), {
    'Open OpenFile Create ReadFile WriteFile ReadDir Remove RemoveAll Mkdir MkdirAll Chmod Truncate':
      sink('path-traversal'),
    'Rename Symlink Link': sink('path-traversal', 0, 1),
    Stat: existenceCheck(0),
    Exit: exits,
  }),
  ...on(of('path/filepath path'), {
    // Cleaning a rooted path leaves no `..` in it.
    Clean: only(({ args }) => /^\/\0/.test(shapeOf(args[0])), cleans('path-traversal')),
    'Join Clean Abs EvalSymlinks Rel': normalisesPath,
    'Base Ext': cleans('path-traversal'),
    IsLocal: provesSafe('path-traversal'),
    'Dir FromSlash ToSlash': passes,
    Split: results(passes, cleans('path-traversal')),
  }),
  ...on(of('net/http'), {
    // It refuses a request whose own path holds `..`.
    ServeFile: only(
      ({ args }) => args[2]?.taints.some(({ key }) => !key.startsWith('URL.Path')) ?? false,
      sink('path-traversal', 2),
    ),
    Redirect: sink('open-redirect', 2),
    NewRequest: sink('request-forgery', 1),
    NewRequestWithContext: sink('request-forgery', 2),
    MaxBytesReader: ({ args }) => args[1],
  }),
  ...on(of('net/http http.Client http.DefaultClient'), {
    'Get Post Head PostForm': [sink('request-forgery'), () => ANYTHING],
  }),
  ...on(anyOf(from('resty retryablehttp'), of('resty.Client')), {
    'Get Post Put Delete Head': [sink('request-forgery'), nothing],
  }),
  ...on(METHOD, { 'Get Post': evidentFetch, 'SelectElement SelectElements FindElement FindElements': evidentXpath }),
  ...on(of('httputil'), { NewSingleHostReverseProxy: sink('request-forgery') }),
  ...on(of('net'), { 'Dial DialTimeout': sink('request-forgery', 1), JoinHostPort: firstArgument }),
  ...on(of('url.URL url.Parse'), { String: spellsUrl }),
  ...on(WRITER, { 'Write WriteString': [only(mayBePage(0), html()), nothing] }),
  ...on(/(?:ResponseWriter|Writer|Response\(\))\.Header\(\)$/, { 'Set Add': header }),
  ...on(CONTEXT, { 'Header Set': header, Type: contentType(0) }),
  ...on(of('fmt io'), {
    Fprintf: only(both(toWriter, mayBePage(1)), formattedHtml(1)),
    'Fprint Fprintln WriteString': only(both(toWriter, mayBePage(1)), htmlFrom(1)),
    'Fprintf Fprint Fprintln WriteString': (use) => (toWriter(use) ? ANYTHING : printsInto(use)),
    Sprintf: formats('percent'),
    Appendf: ({ args: [, template = ANYTHING, ...rest] }) => format(template, rest, 'percent'),
    'Copy CopyN CopyBuffer': only(({ args }) => /Buffer|Builder/.test(`${args[0]?.type} ${args[0]?.name}`), fills(0)),
    ReadFull: fills(1),
    'Sprint Sprintln': ({ args }) => concatenate(args),
    Errorf: failure,
  }),
  ...on(of('html/template'), { 'HTML JS HTMLAttr URL': html() }),
  ...on(from('text/template'), { Execute: only(toWriter, htmlFrom(1)) }),
  ...on(from('ldap'), { NewSearchRequest: sink('ldap-injection', 6) }),
  ...on(of('ldap.SearchRequest'), { '=Filter': sink('ldap-injection') }),
  ...on(from('xmlquery htmlquery'), { 'Find FindOne Query QueryAll': sink('xpath-injection', 1) }),
  ...on(from('xpath xmlpath'), { 'Compile MustCompile': sink('xpath-injection') }),
  ...on(from('libxml2 gokogiri'), {
    'Parse ParseString ParseXml': only(
      ({ scope }) => scope.module.unit.has(/NoEnt|NOENT/),
      sink('xml-external-entity'),
    ),
  }),

  ...on(of('crypto/md5 crypto/sha1 md4'), { 'New Sum': weakHash }),
  ...on(of('crypto/des crypto/rc4 blowfish'), { 'NewCipher NewTripleDESCipher': flags('weak-cipher') }),
  ...on(METHOD, { 'CheckSignature VerifyPKCS1v15 VerifyPSS VerifyASN1': sets(SIGNED) }),
  ...on(of('crypto/aes'), { NewCipher: secret }),
  ...on(/^math\/rand(?:\/v2)?(?:\.New\(\))?$|^rand\.Rand$/, {
    'N Int Intn IntN Int32N Int64N UintN Int31 Int31n Int63 Int63n Int64 Uint32 Uint64 Float32 Float64 NormFloat64 Read Perm':
      random,
  }),
  ...on(ANY, { '=InsecureSkipVerify': only(is(0, true), flags('disabled-tls-check')) }),
  ...on(of('sessions.Options'), { '=Secure': only(is(0, false), flags('insecure-cookie')) }),
  ...on(of('http.Cookie fiber.Cookie'), {
    '=Value': secret,
    '=Secure': only(is(0, false), flags('insecure-cookie')),
    '={}': only(
      ({ run, scope, ...use }) =>
        !option({ run, scope, ...use }, 'Secure') &&
        !/\.Secure\s*=|MaxAge:\s*-1|AddCookie/.test(
          scope.module.unit.text.slice(run.frame.node?.at, run.frame.node?.end),
        ) &&
        textMatches('Name', /sess|token|auth|jwt|sid\b/i)({ run, scope, ...use }),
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
    'string byte rune': bytesToString,
    append,
    copy: fills(0),
    'make new': (use) =>
      codeMatches(/^make\(\[\]\w+, 0/)(use)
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
  ...on(from('json xml yaml schema base64 hex io ioutil bufio archive compress csv'), {
    'NewDecoder NewReader NewScanner ReadAll LimitReader DecodeString EncodeToString': passes,
    Unmarshal: fills(-1),
  }),
  ...on(METHOD, {
    Decode: fills(0),
    DecodeJSON: fills(1),
    ReadFrom: (use) => addItems(use),
    Encode: cleans('cross-site-scripting', 'request-forgery', 'open-redirect'),
    IsAbs: () => ANYTHING,
    Replace: only(({ receiver }) => receiver?.taints[0] !== undefined, passes),
    ReplaceAllString: substitutes('text first'),
    Write: only(({ receiver }) => /Buffer|Builder/.test(receiver?.type ?? ''), addItems),
  }),
  ...on(of('cmp'), { Or: ({ args }) => joinAll(args) }),
  ...on(of('slices'), { 'Clone Compact Sorted Collect Values': firstArgument }),
  ...on(of('maps'), { Keys: ({ args: [map = ANYTHING] }) => listOf(anyKey(map)) }),
  ...on(of('regexp'), { 'MustCompile Compile': compiles }),
  ...on(of('strings bytes'), {
    'Replace ReplaceAll': replaces('text'),
    'NewBufferString NewBuffer': makesBuilder,
    'NewReader NewReplacer Title Repeat Clone': passes,
    Cut: results(cuts, (use) => cuts({ ...use, name: 'After' }), nothing),
    'CutPrefix CutSuffix SplitAfter': cuts,
  }),
  ...TEXT,
  ...COLLECTIONS,
]

function parameter(
  { type = '', position }: Parameters<LanguageTable['parameter']>[0],
  { node }: Handler,
): string | undefined {
  // A gRPC service's method.
  if (position === 1 && node.owner && !node.isPrivate && /^\*\w*(?:pb|proto|v\d)\.\w+Request$/.test(type))
    return 'input'
  // Clients and transports take the same type, but only a server is also given a writer.
  const isServed =
    node.parameters.some((one) => /ResponseWriter/.test(one.type ?? '')) ||
    !/http\.Response\b|RoundTrip/.test(`${node.returns} ${node.name}`)
  return type === '*http.Request' && isServed && !/^(?:Do|do|RoundTrip|send)/.test(node.name) ? 'request' : undefined
}

/** Callers do not use the values that come with an error. */
const returned: LanguageTable['returned'] = ({ frame }, { module: { unit } }, value) => {
  const items = isList(value) ? itemsOf(value) : []
  if (items.length < 2 || items.at(-1)?.truthy !== true) return undefined
  const returnsError = /^[^{]*\berror,?\s*\)\s*\{/.test(unit.text.slice(frame.node?.at, frame.node?.end))
  return returnsError ? newList([...items.slice(0, -1).map(() => ANYTHING), ...items.slice(-1)]) : undefined
}

export const GO: LanguageTable = {
  rules,
  returned,
  parameter,
  // A route may give its parameter a pattern.
  checked: ({ unit, node }) =>
    node.parameters.length === 2 && unit.has(/\/\{\w+:/)
      ? [...unit.text.matchAll(/\/\{(\w+):[[\\]/g)].flatMap(([, name]) => [
          `mux.Vars.${name}`,
          `chi.URLParam.${name}`,
          `v5.URLParam.${name}`,
        ])
      : [],
  holdsRequest: ({ type }, owner) =>
    type === '*http.Request' &&
    (/Context|Ctx/i.test(owner.name) || owner.fields.some((one) => one.type === 'http.ResponseWriter')),
  standardLibrary: /^(?:strings|bytes|bufio|io|path|mime|unicode|slices|maps|encoding|compress|net\/url|html)\b/,
  isRequest: anyOf(REQUEST, CONTEXT, WRITER),
  hint: /\.\w*Request\b|(?<!context)\.(?:Context|\w*Ctx)\b|\*[\w.]*(?:Context|Ctx)\b|"archive\/(?:zip|tar)"/,
  enforcesTypes: true,
}
