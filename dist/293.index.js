"use strict";exports.id=293,exports.ids=[293],exports.modules={55593:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{JZ:()=>routes,VG:()=>passesOn,lD:()=>checksParameter,o1:()=>validatesField});var $module0=__webpack_require__(9349),$module1=__webpack_require__(41358),$module8=__webpack_require__(
9759),$module2=__webpack_require__(85170),$module3=__webpack_require__(69774),$module4=__webpack_require__(71859),$module5=__webpack_require__(42203),$module6=__webpack_require__(
83418),$module7=__webpack_require__(44119);const CHECKS_SHAPE=/\.(?:isInt|isFloat|isNumeric|isUUID|isIn|isAlpha|isAlphanumeric|isMongoId|isBoolean|toInt|matches)\(\)/,
PLACES={param:["params"],query:["query"],body:["body"],check:["params","query","body"]},validatesField=({name,args})=>(0,$module7.Yv)(`${name}:${(0,$module7.F5)(
args[0])}:`);function factsOfValidator({name=""}){const[place="",field]=name.split(":");return CHECKS_SHAPE.test(name)?new Map((PLACES[place]??[]).map(one=>[`re\
quest.${one}.${field}`,$module6.B5])):$module6.Kj}function factsOfOptions(options){const schemas=(0,$module3.hQ)(options,"schema")??(0,$module3.hQ)((0,$module3.
hQ)(options,"options"),"validate");return[...(0,$module3.KD)(schemas)[0]?.fields??[]].map(([place,schema])=>(0,$module2.W)(schema,`request.${place.replace("quer\
ystring","query")}`)).reduce($module6.nz,$module6.Kj)}function inputIn(value,depth=2){const fields=[...(0,$module3.KD)(value)[0]?.fields??[]].filter(([name,held])=>!/^(?:query|body|params)$/.
test(name)&&(0,$module3.oU)(held).length>0).map(([name,held])=>[name,held.objects&&depth>0?{...held,...inputIn(held,depth-1)}:held]);return{...(0,$module3.dV)({
fields:new Map(fields)}),taints:value.taints}}const knowing=(before,facts)=>({...before,facts:(0,$module6.nz)(before.facts,facts)});function through({run,scope,
at},before,middleware,more=[]){if(middleware.closures?.[0]?.node.parameters.length!==3+more.length){const mayHaveChecked=before.mayHaveChecked||$module1.qj.test(
middleware.name??"");return knowing({...before,mayHaveChecked},factsOfValidator(middleware))}const request={...(0,$module3.zP)(before.request??(0,$module3.dV)()),
name:"request"},response={...(0,$module3.zP)(before.response??(0,$module3.dV)()),name:"response"},passed=[],passes=()=>{const mayHaveChecked=before.mayHaveChecked||
settings.has($module1.YL);passed.push({mayHaveChecked,facts:run.state.facts,request:inputIn(request),response:inputIn(response)})},settings=new Set;(0,$module5.
My)(run.state,()=>(0,$module8.Yq)(run,{hits:[],settings,needsImports:!1,passes},()=>run.invoke(run,scope,middleware,[request,response,(0,$module7.Yv)("next"),...more],
at)));const last=passed.at(-1);return last?knowing({...last,facts:passed.map(({facts})=>facts).reduce($module6.TA)},before.facts):before}const passesOn=({run,args})=>{
args.length===0&&run.passes?.()},checksParameter=use=>{const{run,scope,at,args}=use;if(!args[1]?.closures)return;const value=(0,$module1.MU)(run,scope.module.unit,
at,`request.params.${(0,$module7.F5)(args[0])}`);return run.everyRoute=through(use,run.everyRoute??{facts:$module6.Kj},args[1],[value]),$module7.n0},factsOfPath=path=>new Map(
[...path.matchAll(/:(\w+)\((.+?)\)/g)].map(([,name,pattern=""])=>[`request.params.${name}`,(0,$module4.jR)(pattern.replace(/(?<![.\])]|\\\w)\*/g,".*"),{start:!0,
end:!0})])),routes=use=>{const{run,name}=use;if(run.summarising>0)return;const args=use.args.flatMap($module3.S3),path=args.map($module7.yi).find(one=>typeof one==
"string")??"",route=`${name} ${path}`;run.needsImports||=args.some(arg=>!arg.closures&&!arg.constants);let middleware=[factsOfPath(path),...args.map(factsOfOptions)].
reduce(knowing,run.everyRoute??{facts:$module6.Kj});const isForAll=name==="use"&&path==="";for(const arg of args){for(const closure of arg.closures??(0,$module3.
hQ)(arg,"handler")?.closures??[])run.roots.push({closure,route,middleware});(isForAll||arg!==args.at(-1))&&(middleware=through(use,middleware,arg))}return isForAll&&
(run.everyRoute=middleware),(0,$module7.Yv)(`${(0,$module0.gE)(use)}()`)}}),6180:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{X:()=>render,q:()=>rendersTemplate});var $module5=__webpack_require__(93003),$module0=__webpack_require__(37260),$module1=__webpack_require__(
41358),$module2=__webpack_require__(69774),$module3=__webpack_require__(83418),$module4=__webpack_require__(44119);const ENDINGS=["",".html",".ejs",".hbs",".han\
dlebars",".mustache",".njk",".pug",".html.erb",".erb",".blade.php",".jsp"];function render(run,from,name,contexts,escapes=!0){const endings=ENDINGS.map(ending=>name.
replace(/^\.?\//,"")+ending),template=run.program.resource(from,endings);if(!template)return;const unit={...from,...template,lineAt:(0,$module5.z)(template.text)};
for(const{names,at,end}of(0,$module0.d)(template.path,template.text,escapes))for(const context of names?contexts:[]){const{taints}=(names??[]).reduce((whole,part)=>(0,$module2.
su)(whole,part)??(0,$module4.aZ)((0,$module3.BU)(whole.taints,part)),context);(0,$module1.gl)(run,unit,"cross-site-scripting",{at,end,place:at,name:"unescaped o\
utput"},taints)}}const rendersTemplate=({run,scope,args})=>{const at=args.findIndex(arg=>typeof(0,$module4.yi)(arg)=="string"),contexts=args.slice(at+1).flatMap(
arg=>[arg,(0,$module2.su)(arg,"context")??(0,$module2.su)(arg,"locals")??$module4.n0]);at>=0&&run.needsImports&&render(run,scope.module.unit,String((0,$module4.
yi)(args[at])),contexts)}}),20293:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{PHP:()=>PHP});var $module0=__webpack_require__(9349),$module1=__webpack_require__(41358),$module2=__webpack_require__(60754),$module3=__webpack_require__(
53913),$module4=__webpack_require__(37237),$module5=__webpack_require__(15309),$module6=__webpack_require__(55593),$module15=__webpack_require__(76317),$module7=__webpack_require__(
62967),$module8=__webpack_require__(6180),$module9=__webpack_require__(47960),$module10=__webpack_require__(69774),$module11=__webpack_require__(63063),$module12=__webpack_require__(
18628),$module13=__webpack_require__(83418),$module14=__webpack_require__(44119);const REQUEST=/^(?:request(?:\(\))?|\?\$?request)$|(?:^|\.)(?:\w*Request|ServerRequestInterface|Input)$|\.get(?:Current|Main)?Request\(\)$/,
PARAMETER_BAG=/(?:[rR]equest(?:\(\))?)\.(?:query|request|cookies|headers|attributes|files|getPayload\(\))$/,DATABASE=(0,$module15.EB)((0,$module15.of)("PDO mysq\
li SQLite3 DB DB.connection Connection getConnection getPdo EntityManager EntityManagerInterface getEntityManager wpdb"),/(?:^|[?.$])(?:db|pdo|dbh|conn|connection|mysqli|wpdb|em)$/),
CLEANS_IN_PLACE=/\$_(?:GET|POST|REQUEST)\[\$\w+\]\s*=(?!=)/,ONLY_INCLUDED=/! ?defined ?\([^)]*\)\s*\)\s*\{?\s*(?:die|exit)\b/,QUERY_BUILDER=/QueryBuilder|[?$]qb\b/,
asMethod=(effect,subject=0)=>use=>effect({...use,receiver:use.args[subject]??$module14.n0,args:use.args.filter((_,at)=>at!==subject)}),asPattern=value=>({...$module14.
n0,regex:value?.constants&&/^(.)(.*)\1[a-zA-Z]*$/s.exec((0,$module14.F5)(value))?.[2]}),pregMatch=use=>{const[pattern,text=$module14.n0]=use.args,result=(0,$module9.
cK)()({...use,name:"match",receiver:void 0,args:[asPattern(pattern),text]});return result&&(0,$module5.GS)(use,2,result),(0,$module11.t6)(result?.ifTrue,result?.
ifFalse)},replacesText=use=>{const[old=$module14.n0,by=$module14.n0,text=$module14.n0]=use.args,olds=use.name.startsWith("preg")?[{...asPattern(old),name:"patte\
rn"}]:(0,$module10.S3)(old),style=use.name.startsWith("preg")?"pattern":"text";return olds.reduce((receiver,one)=>(0,$module9.gx)(style)({...use,receiver,args:[
one,by]})??receiver,text)},findsPart=({args:[whole=$module14.n0,part=$module14.n0]})=>({taints:$module13.Mc,isPosition:!0,ifTrue:(0,$module9.gV)(whole,part).ifTrue,
ifFalse:(0,$module11.R7)(whole,part).ifFalse}),hasEntry=({run,scope,node,args:[value=$module14.n0]})=>{const entry=node?.args[0];return entry?.kind!=="index"?(0,$module11.
t6)(void 0,(0,$module14.O9)(value)):(0,$module11.t6)((0,$module11.R7)(run.evaluate(run,scope,entry.object),run.evaluate(run,scope,entry.key)).ifTrue,(0,$module14.
O9)(value))},REFUSAL=/^_?(?:\w+_)?(?:die|abort|halt|fatal(?:_?error)?|deny(?:_access)?|access_?denied|forbidden|not_?found|bad_?request|404|(?:raise|throw)_?(?:error|exception))$/i,
FILTERS_TO_SHAPE=/FILTER_(?:VALIDATE_(?:INT|FLOAT|BOOL|IP|REGEXP|EMAIL)|SANITIZE_NUMBER)/,escapesHtml=(0,$module5.hT)("cross-site-scripting","xpath-injection"),
uploads=use=>{const name=(0,$module5.sP)({...use,name:"$_FILES.name"})??$module14.n0,file=(0,$module10.dV)({fields:new Map([["name",(0,$module12.uN)(name,(0,$module13.
ZH)("path-traversal"))],["full_path",name]])});return(0,$module10.dV)({fields:new Map,rest:file})},serverVariables=use=>{const entry=effect=>name=>[name,effect(
{...use,name:`$_SERVER.${name}`})??$module14.n0],own=[entry($module5.Xj)("REQUEST_URI"),...["PHP_SELF","PATH_INFO"].map(entry($module5.O4))];return(0,$module10.
dV)({fields:new Map([...own,...["QUERY_STRING","HTTP_REFERER","HTTP_USER_AGENT","HTTP_X_FORWARDED_FOR"].map(entry($module5.sP))])})},NARROWING_RULE=/\b(?:integer|numeric|boolean|uuid|ulid|alpha\w*|in:|regex:|date\w*|exists:|ip\w*|digits\w*|Rule::(?:in|enum|exists))/,
validates=use=>{const{run,scope,node}=use,narrowed=[...scope.module.unit.text.slice(node?.at,node?.end).matchAll(/['"](\w+)['"]\s*=>(.*)/g)].filter(([,,rule=""])=>NARROWING_RULE.
test(rule));return run.state.facts=(0,$module13.nz)(run.state.facts,new Map(narrowed.map(([,name])=>[`request.${name}`,$module13.B5]))),requestField({...use,args:[]})},
requestField=({run,scope,at,args})=>{const key=(0,$module14.yi)(args[0]),isKeyed=typeof key=="string";return{taints:(0,$module1.MU)(run,scope.module.unit,at,isKeyed?
`request.${key}`:"request",{isCollection:!isKeyed}).taints}},NOT_INPUT=/^(?:user|session|server|query|request|cookies|headers|attributes|files|route)$/,requestProperty=(0,$module5.
Eq)(use=>use.node||NOT_INPUT.test(use.name)?void 0:requestField({...use,args:[(0,$module14.dY)(use.name)]})),setsHeader=use=>{const text=(0,$module14.F5)(use.args[0]);
return/^content-type/i.test(text)?(0,$module7.IM)(0)(use):/^content-disposition: ?attachment/i.test(text)?(0,$module5.cD)($module1.Wr)(use):/^location: ?\0/i.test(
text)?(0,$module7.Qk)("open-redirect")({...use,args:[(0,$module14.aZ)(use.args[0]?.taints??[])]}):void 0},rendersView=({run,scope,args:[name,...contexts]})=>{const template=(0,$module14.
F5)(name);return name?.constants&&run.needsImports&&(0,$module8.X)(run,scope.module.unit,template.endsWith(".twig")?template:template.replaceAll(".","/"),contexts),
$module14.n0},compacts=({run,scope,at,args})=>(0,$module10.dV)({fields:new Map(args.map($module14.F5).map(name=>[name,run.evaluate(run,scope,{kind:"name",name:`\
$${name}`,at})]))}),piece=({args,name})=>(0,$module14.aZ)((0,$module13.BU)((0,$module10.ao)(args.slice(0,2)),`#${name}`)),rules=[...(0,$module15.on)($module15.M_,
{"$_GET $_POST $_REQUEST $_COOKIE":[(0,$module5.j6)((0,$module4.Cg)(CLEANS_IN_PLACE),$module5.NX),$module5.Tj],defined:(0,$module5.j6)((0,$module4.WP)((0,$module4.
Cg)(ONLY_INCLUDED),(0,$module4.NJ)((0,$module4.is)(0,"ABSPATH","WPINC"))),(0,$module5.cD)($module1.YL)),$_FILES:(0,$module5.Eq)(uploads),$_SERVER:(0,$module5.Eq)(
serverVariables),request:(0,$module5.j6)(({args})=>args.length>0,requestField),filter_input:use=>(0,$module4.Ns)(FILTERS_TO_SHAPE)(use)?$module14.n0:requestField(
{...use,args:use.args.slice(1)}),file_get_contents:(0,$module5.j6)((0,$module4.is)(0,"php://input"),use=>(0,$module5.sP)({...use,args:[]}))}),...(0,$module15.on)(
REQUEST,{"input get query post all only except json string str cookie header getContent getQueryParams getParsedBody toArray getVar getPost getGet getParam getQ\
uery getStringParam getValues":requestField,validate:validates,"getRequestUri getPathInfo fullUrl":$module5.Xj,"*":requestProperty}),...(0,$module15.on)(PARAMETER_BAG,
{"get all getString":requestField}),...(0,$module15.on)($module15.Mx,{validate:(0,$module5.j6)(({args})=>args.length>1&&REQUEST.test(args[0]?.name??""),validates),
getNameIndex:$module5.MB,"getRealPath getPathname path store hashName guessExtension":$module5.s6}),...(0,$module15.on)(DATABASE,{"query exec prepare multi_quer\
y real_query querySingle select selectOne statement unprepared raw executeQuery executeStatement executeUpdate fetchAllAssociative fetchAssociative fetchOne fet\
chAll createQuery createNativeQuery get_results get_row get_var get_col":[(0,$module7.ll)(),({name})=>(0,$module14.Yv)(`${name}()`)],"insert update delete":(0,$module7.
Bk)(),"quote escape real_escape_string escapeString quoteIdentifier":(0,$module5.hT)("sql-injection")}),...(0,$module15.on)($module15.M_,{"mysql_query pg_query \
sqlite_query":[(0,$module7.ll)(0,1),$module5.s6],"mysqli_query mysqli_multi_query mysqli_prepare sqlsrv_query oci_parse odbc_exec":[(0,$module7.ll)(1),$module5.
s6],"mysqli_real_escape_string mysql_real_escape_string pg_escape_string pg_escape_literal addslashes esc_sql":(0,$module5.hT)("sql-injection")}),...(0,$module15.
on)($module15.Mx,{"whereRaw orWhereRaw havingRaw orderByRaw groupByRaw selectRaw fromRaw":(0,$module7.ll)(),"query exec execute prepare fetchAll fetchOne":$module7.
YH}),...(0,$module15.on)(QUERY_BUILDER,{"where andWhere orWhere having andHaving":(0,$module7.Bk)(),"orderBy addOrderBy groupBy":(0,$module7.ll)()}),...(0,$module15.
on)($module15.M_,{"system exec shell_exec passthru popen":[(0,$module7.Qk)("command-injection"),$module5.s6],proc_open:(0,$module3.D)(({args})=>!(0,$module10.Lv)(
args[0])),"escapeshellarg escapeshellcmd":(0,$module5.hT)("command-injection"),"eval create_function":(0,$module7.Qk)("code-injection",-1),unserialize:(0,$module5.
j6)((0,$module4.NJ)((0,$module4.Ns)(/allowed_classes/)),(0,$module7.Qk)("unsafe-deserialisation")),"include fopen readfile file file_put_contents unlink rmdir m\
kdir scandir opendir show_source highlight_file":[(0,$module7.Qk)("path-traversal"),$module5.s6],file_get_contents:[(0,$module5.j6)((0,$module4.NJ)((0,$module4.
tV)(0,/^https?:/)),(0,$module7.Qk)("path-traversal")),(0,$module5.j6)((0,$module4.tV)(0,/^https?:/),(0,$module7.Qk)("request-forgery")),$module5.s6],"copy renam\
e":[(0,$module5.j6)((0,$module4.NJ)((0,$module4.tV)(0,/^zip:/)),(0,$module7.Qk)("path-traversal",0)),(0,$module7.Qk)("path-traversal",1)],move_uploaded_file:(0,$module7.
Qk)("path-traversal",1),"file_exists is_file is_dir":(0,$module7.Dt)(0),basename:(0,$module5.hT)("path-traversal"),realpath:$module5.BE,pathinfo:(0,$module5.j6)(
(0,$module4.Ns)(/PATHINFO_(?:EXTENSION|BASENAME|FILENAME)/),(0,$module5.hT)("path-traversal")),"storage_path public_path base_path resource_path":$module5.LN,"e\
cho print_r":(0,$module5.j6)(({args})=>args.length===1,(0,$module7.qy)()),printf:(0,$module7.ME)(0),header:setsHeader,"redirect wp_redirect":(0,$module7.Qk)("op\
en-redirect"),"curl_init fsockopen wp_remote_get wp_remote_post":[(0,$module7.Qk)("request-forgery"),$module5.s6],curl_setopt:[(0,$module5.j6)((0,$module4.tV)(1,
/CURLOPT_URL$/),(0,$module7.Qk)("request-forgery",2)),(0,$module5.j6)((0,$module4.WP)((0,$module4.tV)(1,/SSL_VERIFY/),(0,$module4.is)(2,!1,0)),(0,$module7.Mv)("\
disabled-tls-check"))],"ldap_search ldap_list":(0,$module7.Qk)("ldap-injection",2),ldap_escape:(0,$module5.hT)("ldap-injection"),simplexml_load_string:(0,$module5.
j6)((0,$module4.Ns)(/LIBXML_NOENT/),(0,$module7.Qk)("xml-external-entity")),"md5 sha1":[$module7.$F,$module5.Is],"rand mt_rand uniqid":$module5.yT,"*":(0,$module5.
j6)(({name})=>REFUSAL.test(name),$module5.co),abort_unless:$module5.kv,abort_if:use=>(0,$module5.kv)({...use,args:[(0,$module14.vR)(use.args[0]??$module14.n0)]}),
view:rendersView,compact:compacts,response:[(0,$module7.FQ)(),(0,$module5.$Z)("response()")]}),...(0,$module15.on)((0,$module15.of)("Process"),{"fromShellComman\
dline run":(0,$module5.j6)(({args})=>!(0,$module10.Lv)(args[0]),(0,$module7.Qk)("command-injection"))}),...(0,$module15.on)($module15.x4,{Process:(0,$module3.G)(
({args})=>args.slice(0,1)),Response:(0,$module5.j6)((0,$module4.NJ)((0,$module4.Ns)(/json|text\/plain/i)),(0,$module7.qy)()),HtmlString:(0,$module7.qy)(),RedirectResponse:(0,$module7.
Qk)("open-redirect"),BinaryFileResponse:(0,$module7.Qk)("path-traversal"),loadXML:(0,$module5.j6)((0,$module4.Ns)(/LIBXML_NOENT/),(0,$module7.Qk)("xml-external-\
entity")),createTemplate:(0,$module7.Qk)("code-injection")}),...(0,$module15.on)((0,$module15.of)("Blade"),{"render compileString":(0,$module7.Qk)("code-injecti\
on")}),...(0,$module15.on)((0,$module15.of)("DOMXPath"),{"query evaluate":(0,$module7.Qk)("xpath-injection")}),...(0,$module15.on)((0,$module15.of)("File respon\
se Response"),{"get put delete download file":(0,$module7.Qk)("path-traversal")}),...(0,$module15.on)((0,$module15.of)("redirect Redirect"),{"to away":(0,$module7.
Qk)("open-redirect")}),...(0,$module15.on)(/Controller(?:\(\))?$/,{redirect:(0,$module7.Qk)("open-redirect"),file:(0,$module7.Qk)("path-traversal"),"render rend\
erView":rendersView}),...(0,$module15.on)((0,$module15.EB)((0,$module15.HT)("Http GuzzleHttp"),(0,$module15.of)("HttpClientInterface")),{"get post put patch del\
ete head":[(0,$module7.Qk)("request-forgery"),$module5.s6],request:[(0,$module7.Qk)("request-forgery",1),$module5.s6]}),...(0,$module15.on)($module15.M_,{"htmls\
pecialchars htmlentities e strip_tags esc_html esc_attr esc_url wp_kses wp_kses_post sanitize_text_field json_encode":escapesHtml,"urlencode rawurlencode http_b\
uild_query":(0,$module5.hT)("cross-site-scripting","request-forgery","open-redirect","path-traversal","sql-injection"),"intval floatval absint boolval hash crc3\
2 bin2hex number_format date strtotime password_hash sanitize_key":$module5.Is,isset:hasEntry,empty:use=>(0,$module14.vR)(hasEntry(use)??$module14.n0),settype:(0,$module5.
j6)((0,$module4.tV)(1,/^(?:int|float|double|bool)/),(0,$module5.Rm)("throws")),"is_numeric is_int ctype_digit ctype_alnum ctype_alpha ctype_xdigit":(0,$module5.
VP)(),filter_var:[(0,$module5.j6)((0,$module4.Ns)(FILTERS_TO_SHAPE),(0,$module5.Rm)("tells")),(0,$module5.j6)((0,$module4.Ns)(/FILTER_SANITIZE/),escapesHtml),$module5.
Sx],"in_array array_key_exists":({args:[part=$module14.n0,whole=$module14.n0]})=>(0,$module11.R7)(whole,part),"str_contains strpos stripos strstr":findsPart,str_starts_with:({
args:[text=$module14.n0,prefix=$module14.n0]})=>(0,$module9.gV)(text,prefix),preg_match:pregMatch,"str_replace str_ireplace preg_replace":replacesText,"sprintf \
vsprintf":(0,$module9.Fx)("percent"),"implode join":$module2.Vp,"substr mb_substr":piece,"explode preg_split":use=>(0,$module10.c3)(piece(use)),"trim ltrim rtri\
m strtolower strtoupper mb_strtolower ucfirst ucwords nl2br stripslashes wp_unslash strval":asMethod($module5.l0),"urldecode rawurldecode base64_decode json_dec\
ode html_entity_decode htmlspecialchars_decode parse_url dirname gzinflate gzuncompress hex2bin iconv mb_convert_encoding array_merge array_values array_unique \
array_filter array_pop array_shift end reset":$module5.WE,array_keys:({args:[whole=$module14.n0]})=>(0,$module10.c3)((0,$module10.S4)(whole)),array_map:use=>{const[
callback=$module14.n0,items=$module14.n0]=use.args;return(0,$module4.is)(0,"trim","strtolower","strtoupper","strval","urldecode")(use)?items:callback.closures?(0,$module10.
c3)((0,$module0.s4)(use,callback,[(0,$module10.Ym)(items)])):$module14.n0}}),...(0,$module15.on)((0,$module15.of)("Route"),{"get post put patch delete any":$module6.
JZ}),...$module9.a$,...$module2.I];function parameter({name,type="",notes=[]},{node,owner,route,unit}){if(/Request(?:Interface)?$/.test(type)&&!/Guzzle|Psr7/.test(
type))return"request";if(notes.some(note=>/^Map(?:Query|Request)/.test(note.name)))return"input";if(type!==""&&type!=="string")return;const bare=name.slice(1).replace(
/\W/g,""),declared=route??node.notes?.find(note=>note.name==="Route")?.text;return declared?.includes(`{${bare}}`)?new RegExp(`['"]${bare}['"] ?(?:=>?|:|,)`).test(
route?unit.text:declared)?"number":"input":declared!==void 0?void 0:owner?.name.endsWith("Controller")&&unit.path.includes("Http/Controllers/")&&!node.isPrivate&&
!unit.isMentionedTwice(node.name)&&!/id$/i.test(bare)&&node.name!=="constructor"?"input":void 0}const PHP={rules,parameter,isRequest:/^request$/,hint:/\$_(?:GET|POST|REQUEST|COOKIE|FILES|SERVER)\b|\$request\b|->request\b|\brequest\(|\b(?:Request|Input|Route)::|Route\(|php:\/\/input|filter_input|Http.Controllers|ZipArchive/,
afterName:/\(/,enforcesTypes:!0}}),85170:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>SCHEMAS,
W:()=>factsOfSchema});var $module0=__webpack_require__(9349),$module1=__webpack_require__(41358),$module2=__webpack_require__(15309),$module6=__webpack_require__(
76317),$module3=__webpack_require__(69774),$module4=__webpack_require__(83418),$module5=__webpack_require__(44119);const NARROWS=/\.(?:regex|pattern|matches|uuid|guid|cuid2?|ulid|date|datetime|isoDate|ip|hostname|domain|alphanum|hex|token|valid|oneOf|refine|custom|test|transform|pipe)\(\)/;
function isFreeText(schema){const type=(0,$module5.yi)((0,$module3.hQ)(schema,"type"));return type?type==="string"&&!["enum","const","pattern","format"].some(key=>(0,$module3.
hQ)(schema,key)):/\.(?:string|url|String)\(\)/.test(schema.name??"")&&!NARROWS.test(schema.name??"")}const fieldsOf=schema=>[...(0,$module3.KD)((0,$module3.hQ)(
schema,"properties")??schema)[0]?.fields??[]],isObject=schema=>schema.name?.endsWith(".object()")??!1,factsOfSchema=(schema,key)=>new Map(fieldsOf(schema).filter(
([,field])=>!isFreeText(field)&&!isObject(field)).map(([name])=>[`${key}.${name}`,$module4.B5]));function letThrough(schema,input){if(!isObject(schema))return isFreeText(
schema)?input:$module5.n0;const part=name=>(0,$module3.hQ)(input,name)??(0,$module5.aZ)((0,$module4.BU)(input.taints,name));return(0,$module3.dV)({fields:new Map(
fieldsOf(schema).map(([name,field])=>[name,letThrough(field,part(name))]))})}function parsed({run,receiver=$module5.n0,args:[input=$module5.n0]}){for(const{key}of input.
taints)run.state.facts=(0,$module4.nz)(run.state.facts,factsOfSchema(receiver,key));return letThrough(receiver,input)}const parsedInto=name=>use=>(0,$module3.dV)(
{fields:new Map([[name,parsed(use)]])}),hasFields=({receiver})=>receiver?.objects!==void 0,procedure=use=>{const{run,scope,at,receiver,args}=use,input=letThrough(
(0,$module3.hQ)(receiver,"schema")??$module5.n0,(0,$module1.MU)(run,scope.module.unit,at,"input"));return(0,$module0.s4)(use,args[0]??$module5.n0,[(0,$module3.dV)(
{fields:new Map([["input",input]])})]),$module5.n0},SCHEMAS=[...(0,$module6.on)((0,$module6.HT)("zod joi yup typebox"),{"object Object keys shape":({args:[shape=$module5.
n0]})=>({...shape,name:"zod.object()"}),"array Array Optional":$module2.Sx,"strict strip passthrough partial optional required unknown":(0,$module2.j6)(hasFields,
$module2.Bt),"parse parseAsync validateAsync validateSync":parsed,"safeParse safeParseAsync":parsedInto("data"),validate:(0,$module2.j6)(hasFields,use=>{const value=parsed(
use);return(0,$module3.dV)({fields:new Map([...fieldsOf(value),["value",value]])})})}),...(0,$module6.on)(/procedure$/i,{input:({args:[schema=$module5.n0]})=>({
...(0,$module3.dV)({fields:new Map([["schema",schema]])}),name:"procedure.input()"})}),...(0,$module6.on)($module6.Mx,{"query mutation":(0,$module2.j6)(({receiver})=>receiver?.
name==="procedure.input()",procedure)})]}),37260:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{d:()=>rawOutputs});const VALUE=String.raw`([^\n]{1,300}?)`,forms=(...sources)=>new RegExp(sources.map(one=>one.replaceAll(" ",String.raw`\s{0,20}`).replace("VA\
LUE",VALUE)).join("|"),"g"),IN_TAG=String.raw`((?:(?!%>|\}\})[^\n]){1,300}?)`,ERB=forms("<%== VALUE -?%>",String.raw`<%= raw\b VALUE -?%>`,String.raw`<%= ${IN_TAG}\.html_safe -?%>`),
PLAIN_ERB=forms("<%==? VALUE -?%>"),HAML=forms(String.raw`(?<=^ (?:[%.#\w][\w.#-]*)? )(?:!=|==|= raw\b) VALUE(?=\r?\n|$)`,String.raw`= ([^\n=]{1,300}?)\.html_safe`,
String.raw`!\{ VALUE \}`),JSP=forms("<%= VALUE %>",String.raw`(?<!<\w{1,20}:[^<>]{0,300})\$\{ VALUE \}`,String.raw`<c:out value="\$\{VALUE\}"[^>]{0,80}escapeXml="false"`,
String.raw`\bout\.print(?:ln)?\(VALUE\);`),OTHERS=forms(String.raw`\{\{-? ${IN_TAG} \| (?:safe|raw|safeHTML|noescape) -?\}\}`,String.raw`\{\{-? safeHTML VALUE -?\}\}`,
String.raw`\{\{\{ VALUE \}\}\}`,String.raw`\{!! VALUE !!\}`,"<%- VALUE -?%>",String.raw`th:utext="\$\{VALUE\}"`,String.raw`\$\{([^\n}]{1,300})\?no_esc\}`),UNESCAPED_BLOCK=/\{%-? ?autoescape (?:off|false) ?-?%\}[\s\S]{0,5000}?\{%-? ?endautoescape/g,
ANY_OUTPUT=forms(String.raw`\{\{-? VALUE -?\}\}`);function patternFor(path,escapes){return path.endsWith(".erb")?escapes?ERB:PLAIN_ERB:/\.(?:haml|slim|pug|jade)$/.
test(path)?new RegExp(HAML.source,"gm"):/\.(?:jspf?|tag)$/.test(path)?JSP:OTHERS}function rawOutputs(path,text,escapes){const outputsIn=(part,pattern,offset)=>[
...part.matchAll(pattern)].map(match=>{const expression=match.slice(1).join("").replace(/^\((.*)\)$/,"$1").trim(),isVariable=/^[@$.]?\w+(?:(?:\.|->)\w+){0,4}$/.
test(expression),at=offset+match.index;return{at,end:at+match[0].length,expression,names:isVariable?expression.match(/\w+/g)??[]:void 0}}),inBlocks=[...text.matchAll(
UNESCAPED_BLOCK)].flatMap(({0:block,index})=>outputsIn(block,ANY_OUTPUT,index));return[...outputsIn(text,patternFor(path,escapes),0),...inBlocks]}})};
