"use strict";exports.id=5275,exports.ids=[5275],exports.modules={65275:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{RUST:()=>RUST});var $module0=__webpack_require__(40113),$module1=__webpack_require__(41358),$module13=__webpack_require__(
36556),$module2=__webpack_require__(60754),$module3=__webpack_require__(53913),$module4=__webpack_require__(37237),$module5=__webpack_require__(15309),$module12=__webpack_require__(
76317),$module6=__webpack_require__(62967),$module7=__webpack_require__(47960),$module8=__webpack_require__(69774),$module9=__webpack_require__(83418),$module10=__webpack_require__(
86839),$module11=__webpack_require__(44119);const REQUEST=(0,$module12.of)("HttpRequest Request ServiceRequest"),DATABASE=(0,$module12.EB)((0,$module12.HT)("rus\
qlite postgres tokio_postgres mysql mysql_async"),(0,$module12.of)("Connection Transaction PooledConn"),/\?(?:conn|connection|db|tx)$/),PATH=(0,$module12.EB)((0,$module12.
HT)("Path PathBuf"),/\?\w*(?:dir|path|root|base)$/i),addsArguments=(0,$module5.gE)(use=>{(0,$module3.G)(({receiver=$module11.n0,args})=>[receiver,...args])(use);
const forgotten=use.args.map(arg=>(0,$module8.ao)([arg]).length>0?$module11.n0:arg);return(0,$module2.IP)({...use,args:forgotten})??use.receiver}),pushesPath=use=>(use.
object&&(0,$module0.oI)(use.run,use.scope,use.object,{...(0,$module5.LN)(use)??$module11.n0,name:"PathBuf"}),$module11.n0),isPage=use=>use.run.settings.has($module1.
jq)||(0,$module4.Ns)(/text\/html|ContentType::html|TEXT_HTML/)(use),answersWithTuple=use=>{const tuple=use.receiver?.objects?use.receiver:use.args[0];if(!tuple||
!(0,$module8.Lv)(tuple))return;const parts=(0,$module8.S3)(tuple),site={...use,name:"the response"};for(const[name,value=$module11.n0]of parts.filter($module8.Lv).
flatMap($module8.S3).map($module8.S3)){const header=name?.name??(0,$module11.F5)(name);/location$/i.test(header)&&(0,$module6.Qk)("open-redirect")({...site,args:[
value]}),/content.type$/i.test(header)&&/html/.test((0,$module11.F5)(value))&&(0,$module6.qy)(-1)({...site,args:parts})}},isUpload=({receiver,object})=>/field|multipart|disposition/i.
test(`${receiver?.name}${object&&(0,$module13.U)(object)}`),leavesPrefix=({receiver=$module11.n0})=>({...receiver,ifTrue:(0,$module9.T9)(receiver.taints.filter(
({isNormalised})=>isNormalised),(0,$module9.ZH)("path-traversal"))}),rules=[...(0,$module12.on)(REQUEST,{"match_info headers cookies":$module5.Tj,"query_string \
cookie param body into_body body_string":$module5.sP,"uri path":$module5.Xj}),...(0,$module12.on)((0,$module12.EB)((0,$module12.of)("sqlx diesel diesel.dsl"),$module12.
M_),{"query query_as query_scalar query_with raw_sql sql_query sql":[(0,$module6.ll)(),()=>({...$module11.n0,name:"sqlx.query()"})]}),...(0,$module12.on)((0,$module12.
HT)("QueryBuilder"),{"new push push_unseparated":[(0,$module6.ll)(),()=>({...$module11.n0,name:"QueryBuilder"})]}),...(0,$module12.on)((0,$module12.of)("Expr"),
{"cust cust_with_values":[(0,$module6.ll)(),$module5.s6]}),...(0,$module12.on)((0,$module12.of)("Statement"),{"from_string from_sql_and_values":(0,$module6.ll)(
1)}),...(0,$module12.on)(DATABASE,{"execute execute_batch batch_execute prepare prepare_cached query query_one query_opt query_row query_drop query_first simple\
_query execute_unprepared":(0,$module6.ll)()}),...(0,$module12.on)($module12.Mx,{"execute execute_batch batch_execute prepare query query_one query_opt query_ro\
w query_drop query_map query_first simple_query fetch_all fetch_one":$module6.YH}),...(0,$module12.on)((0,$module12.of)("Command"),{new:[(0,$module3.G)(({args})=>args),
({args:[program=$module11.n0]})=>({...(0,$module8.V8)([{...program,taints:[]}]),name:"Command"})],"arg args raw_arg":addsArguments,"current_dir env envs env_cle\
ar env_remove kill_on_drop creation_flags uid gid stdin stdout stderr":({receiver})=>receiver}),...(0,$module12.on)((0,$module12.EB)((0,$module12.HT)("rhai mlua\
 rlua"),(0,$module12.of)("Engine.new Lua.new Engine Lua")),{"eval run load eval_expression":(0,$module6.Qk)("code-injection")}),...(0,$module12.on)((0,$module12.
of)("Exec"),{shell:(0,$module6.Qk)("command-injection")}),...(0,$module12.on)((0,$module12.HT)("Tera Handlebars Environment"),{"one_off render_str render_templa\
te template_from_str":(0,$module6.Qk)("code-injection")}),...(0,$module12.on)((0,$module12.EB)((0,$module12.of)("fs File NamedFile"),(0,$module12.HT)("OpenOptio\
ns")),{"read read_to_string write open open_async create remove_file remove_dir remove_dir_all read_dir create_dir create_dir_all":[(0,$module6.Qk)("path-traver\
sal"),()=>$module11.n0],canonicalize:$module5.BE,"copy rename":(0,$module6.Qk)("path-traversal",0,1)}),...(0,$module12.on)((0,$module12.of)("ServeFile"),{new:(0,$module6.
Qk)("path-traversal")}),...(0,$module12.on)((0,$module12.of)("ZipArchive Archive GzDecoder Cursor BufReader"),{new:$module5.WE}),...(0,$module12.on)((0,$module12.
of)("Path PathBuf"),{"new from":use=>({...$module11.n0,taints:(0,$module8.ao)(use.args),name:"PathBuf"})}),...(0,$module12.on)((0,$module12.HT)("PathBuf"),{push:pushesPath}),
...(0,$module12.on)(PATH,{join:(0,$module5.j6)(({receiver})=>!receiver?.objects?.[0]?.held?.isList,$module5.LN)}),...(0,$module12.on)($module12.Mx,{join:(0,$module5.
j6)(({args})=>(0,$module8.ao)(args).length>0,$module5.LN),canonicalize:$module5.BE,"file_name file_stem extension enclosed_name mangled_name":(0,$module5.j6)((0,$module4.
NJ)(isUpload),(0,$module5.hT)("path-traversal")),"with_extension with_file_name":$module5.WE,"render render_once":$module5.s6,path:(0,$module5.j6)(({receiver})=>/file$/.
test(receiver?.taints[0]?.key??""),$module5.s6),strip_prefix:(0,$module5.j6)(({receiver})=>receiver?.taints.some(({isNormalised})=>isNormalised)??!1,leavesPrefix)}),
...(0,$module12.on)($module12.x4,{"Html RawHtml PreEscaped":(0,$module6.qy)(),"into_response =return":answersWithTuple}),...(0,$module12.on)((0,$module12.of)("H\
tml"),{"new from":(0,$module6.qy)()}),...(0,$module12.on)((0,$module12.of)("reply"),{html:(0,$module6.qy)()}),...(0,$module12.on)((0,$module12.HT)("HttpResponse\
 Response"),{content_type:(0,$module6.IM)(0),body:(0,$module5.j6)(isPage,(0,$module6.qy)()),"header insert_header append_header":(0,$module5.j6)((0,$module4.Ns)(
/(?:"[Ll]ocation"|LOCATION)[^)]*\)+$/),use=>(0,$module6.Qk)("open-redirect",0)({...use,args:[{...$module11.n0,taints:(0,$module8.ao)(use.args)}]}))}),...(0,$module12.
on)((0,$module12.of)("Redirect"),{"to temporary permanent found":(0,$module6.Qk)("open-redirect")}),...(0,$module12.on)((0,$module12.EB)((0,$module12.HT)("reqwe\
st ureq surf awc"),(0,$module12.of)("Client Client.new"),/\?(?:http_)?client$|Client\.builder\(\)/),{"get post put patch delete head":[(0,$module6.Qk)("request-\
forgery"),()=>({...$module11.n0,name:"sent"})],request:(0,$module6.Qk)("request-forgery",1)}),...(0,$module12.on)((0,$module12.of)("TcpStream"),{connect:(0,$module6.
Qk)("request-forgery")}),...(0,$module12.on)($module12.Mx,{search:$module6.zr,"build evaluate findnodes":$module6.Zn}),...(0,$module12.on)(/ldap/i,{search:(0,$module6.
Qk)("ldap-injection",2)}),...(0,$module12.on)($module12.x4,{evaluate_xpath:(0,$module6.Qk)("xpath-injection",1)}),...(0,$module12.on)((0,$module12.of)("md5 Md5 \
Sha1 Md4"),{"compute new digest":$module6.$F}),...(0,$module12.on)((0,$module12.of)("Des TdesEde3 TdesEde2 Rc4 Blowfish"),{"new new_from_slice":(0,$module6.Mv)(
"weak-cipher")}),...(0,$module12.on)(/\becb\.(?:En|De)cryptor$/,{"new new_from_slice":(0,$module6.Mv)("weak-cipher")}),...(0,$module12.on)((0,$module12.of)("Cip\
her"),{"des_cbc des_ecb des_ede3 rc4 aes_128_ecb aes_256_ecb":(0,$module6.Mv)("weak-cipher")}),...(0,$module12.on)((0,$module12.EB)((0,$module12.HT)("fastrand S\
mallRng"),/seed_from_u64\(\)$/),{"sample sample_iter gen gen_range random random_range next_u32 next_u64 fill_bytes u32 u64 usize alphanumeric":$module5.yT}),...(0,$module12.
on)($module12.Mx,{"danger_accept_invalid_certs danger_accept_invalid_hostnames":(0,$module5.j6)((0,$module4.is)(0,!0),(0,$module6.Mv)("disabled-tls-check")),set_verify:(0,$module5.
j6)((0,$module4.tV)(0,/NONE$/),(0,$module6.Mv)("disabled-tls-check")),"secure set_secure cookie_secure with_secure":(0,$module5.j6)((0,$module4.is)(0,!1),(0,$module6.
Mv)("insecure-cookie"))}),...(0,$module12.on)((0,$module12.of)("Cookie"),{"new build":[$module6.rJ,(0,$module6.D0)((0,$module4.Ns)(/\("\w*(?:sess|token|auth|jwt)/i))]}),
...(0,$module12.on)((0,$module12.of)("Url Uri serde_json serde_urlencoded urlencoding base64 str"),{"parse from_str from_slice from_value from_utf8 decode":$module5.
WE}),...(0,$module12.on)((0,$module12.of)("urlencoding"),{encode:(0,$module5.hT)("cross-site-scripting","request-forgery","open-redirect","path-traversal")}),...(0,$module12.
on)((0,$module12.of)("html_escape htmlescape ammonia"),{"encode_text encode_safe encode_minimal clean":(0,$module5.hT)("cross-site-scripting")}),...(0,$module12.
on)($module12.x4,{"parse parse_str":[(0,$module5.j6)((0,$module4.Ns)(/parse::<(?:\w+::)*(?:Ur[li]|PathBuf)>\(\)$/),$module5.WE),(0,$module5.j6)(({receiver})=>!/Url/.
test(receiver?.name??""),(0,$module5.Rm)("tells"))]}),...(0,$module12.on)((0,$module12.of)("Body Full Bytes"),{"from new":$module5.Sx}),...(0,$module12.on)((0,$module12.
of)("String"),{"new with_capacity":()=>(0,$module11.dY)(""),from:({args})=>args[0],"from_utf8 from_utf8_lossy":$module5.WE}),...(0,$module12.on)((0,$module12.of)(
"Vec VecDeque HashSet"),{"new with_capacity from":$module5.YR}),...(0,$module12.on)((0,$module12.of)("HashMap BTreeMap"),{new:$module5.TQ}),...(0,$module12.on)(
(0,$module12.of)("Regex"),{new:$module7.XU}),...(0,$module12.on)((0,$module12.of)("process"),{exit:$module5.co}),...(0,$module12.on)($module12.Mx,{replace:(0,$module7.
gx)("text"),replace_all:(0,$module7.cq)("text first")}),...$module7.a$,...$module2.I],EXTRACTOR=/^(?:\w+::)*(?:Option<(?:\w+::)*)?(?:(?:Path|Query|Json|Form|TypedHeader)<|(?:HeaderMap|RawQuery|Multipart|CookieJar)$|MultipartForm<)/,
unaliased=(type,text)=>type.replace(/^\w+(?=<)/,name=>new RegExp(`\\b(Path|Query|Json|Form) as ${name}\\b`).exec(text)?.[1]??name);function isExtractedByWarp(type,{
node,unit}){return unit.has(/warp::/)?(node.name?new RegExp(`\\.(?:map|then|and_then)\\(${node.name}\\)`).test(unit.text)||/Reply|Rejection/.test(node.returns??
""):/\)\s*\.(?:map|then|and_then)\((?:move )?$/.test(unit.text.slice(Math.max(0,node.at-60),node.at)))&&(/^(?:String|HashMap<String.*|[\w:]*(?:Bytes|Tail))$/.test(
type)||/^\w+$/.test(type)&&new RegExp(`Deserialize[^{;]*struct ${type}\\b|::<${type}>`).test(unit.text)):!1}const checked=({node})=>node.parameters.flatMap(({target,
type=""},position)=>(/<\((.*)\)>/.exec(type)?.[1]?.split(",")??[]).flatMap((part,at)=>(0,$module10.EW)(part)?`${(0,$module13.U)(target)||`argument ${position+1}`}\
.${at}`:[])),ROUTE=/^(?:\w+::)?(?:get|post|put|patch|delete)$/;function parameter({name,type=""},handler){const{node,unit}=handler;if(isExtractedByWarp(type,handler)||
EXTRACTOR.test(unaliased(type,unit.text))&&(!/HeaderMap/.test(type)||unit.has(/axum/)))return"input";const route=node.notes?.find(note=>ROUTE.test(note.name));return route&&
new RegExp(`<${name}(?:\\.\\.)?>`).test(route.text)?/\b(?:str|String|RawStr)\b/.test(type)||new RegExp(`[?&]<${name}\\.\\.>`).test(route.text)?"input":void 0:/^(?:String|(?:\w+::)*Bytes)$/.
test(type)&&(route!==void 0||/impl (?:IntoResponse|Responder)/.test(node.returns??"")&&unit.text.slice(node.at,node.end).startsWith("pub async")||new RegExp(`\\b\
(?:get|post|put|patch|to)\\(${node.name}\\)`).test(unit.text))?"input":void 0}const RUST={rules,parameter,checked,isRequest:REQUEST,hint:/\b(?:Path|Query|Json|Form)<|warp::|axum|actix|Request\b|Multipart|#\[(?:get|post|put|patch|delete)/,
enforcesTypes:!0}})};
