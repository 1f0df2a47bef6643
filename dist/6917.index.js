"use strict";exports.id=6917,exports.ids=[6917],exports.modules={55593:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
yi)(args[at])),contexts)}}),66917:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{RUBY:()=>RUBY});var $module0=__webpack_require__(14586),$module1=__webpack_require__(9349),$module2=__webpack_require__(41358),$module16=__webpack_require__(
36556),$module3=__webpack_require__(60754),$module4=__webpack_require__(53913),$module5=__webpack_require__(37237),$module6=__webpack_require__(15309),$module7=__webpack_require__(
93965),$module8=__webpack_require__(55593),$module15=__webpack_require__(76317),$module9=__webpack_require__(62967),$module10=__webpack_require__(6180),$module11=__webpack_require__(
47960),$module12=__webpack_require__(69774),$module13=__webpack_require__(14326),$module14=__webpack_require__(44119);const SELF=/^$|^\?this$|Controller(?:\.\w+)?$/,
REQUEST=/^(?:request|Rack\.Request\.new\(\))$/,DATABASE=(0,$module15.EB)((0,$module15.HT)("PG Mysql2 SQLite3 Sequel TinyTds"),/(?:^|[?.@$])(?:connection|conn|db|DB|database)(?:\(\))?$/),
isOneString=use=>(0,$module7.n8)(use).length===1&&!(0,$module12.Lv)((0,$module7.n8)(use)[0]),inWebCode=({scope:{module:{unit}}})=>/controller|helper|\bapi\b|\.ru$/i.
test(unit.path)||unit.has(/Controller\b|Sinatra|sinatra|Grape|Roda|^[ \t]*(?:get|post|put|patch|delete)[ (]['"]\//m),asCollection=value=>({...value,taints:value.
taints.map(taint=>({...taint,isCollection:!0}))}),staysHash=({receiver})=>receiver?.taints[0]?.isCollection?receiver:void 0,isOwnName=({receiver})=>/^[A-Z]/.test(
receiver?.name??receiver?.isClass?.node.name??""),onModel=effect=>(0,$module6.gE)(use=>effect({...use,isGuess:use.isGuess&&!(isOwnName(use)&&inWebCode(use))})),
joinsPathname=use=>({...(0,$module6.LN)(use)??$module14.n0,name:"Pathname"}),callsByName=(0,$module6.j6)(({args,object})=>!args[0]?.text&&!/sock|ws$|conn|client|channel|mail|queue/i.
test(object?(0,$module16.U)(object):""),(0,$module9.xu)("code-injection",0)),performsJob=use=>{const job=use.receiver?.isClass,perform=job&&(0,$module0.YO)(use.
run,job,"perform");return perform&&(0,$module1.s4)(use,{...perform,self:{...(0,$module12.dV)(),instanceOf:job}},use.args)},keepsOnly=use=>(0,$module11.gx)("patt\
ern")({...use,args:[(0,$module14.dY)(`[${(0,$module14.F5)(use.args[0])}]`),...use.args.slice(1)]}),rendersSinatraView=({run,scope,args:[name,options]})=>{const{
unit}=scope.module,escapes=!unit.has(/require ['"]sinatra|Sinatra::/)||unit.has(/escape_html|escape:|erubi/i),contexts=[(0,$module13.Uv)(scope)??$module14.n0,(0,$module12.
hQ)(options,"locals")??$module14.n0];name?.constants&&(0,$module10.X)(run,unit,(0,$module14.F5)(name),contexts,escapes)},fillsArray=use=>{const block=use.args.find(
arg=>arg.closures);return block&&(0,$module12.c3)((0,$module1.s4)(use,block,[]))};function checked({node,unit}){return/_(?:controller|helper)\.rb$|\/controllers\/concerns\//.
test(unit.path)&&!unit.has(/Sinatra|Grape|Roda/)?["params.controller","params.action"]:unit.has(/\b(?:requires|optional) :/)?[...(unit.text.slice(Math.max(0,node.
at-2e3),node.at).split(/^[ \t]*(?:get|post|put|patch|delete)\b/m).at(-2)??"").matchAll(/\b(?:requires|optional) :(\w+),.*(?:values:|regexp:|type: (?:Integer|Float|Boolean|Date))/g)].
map(([,name])=>`params.${name}`):[]}function rendersView(run,{node,unit},self){const folder=/controllers\/(.+)_controller\.rb$/.exec(unit.path)?.[1];folder&&(0,$module12.
oU)(self).length>0&&(0,$module10.X)(run,unit,`views/${folder}/${node.name}`,[self])}const RUBY={rules:[...(0,$module15.on)(SELF,{"params cookies":(0,$module6.j6)(
inWebCode,$module6.Tj)}),...(0,$module15.on)($module15.Mx,{"require permit permit! to_unsafe_h expect to_sym":({receiver})=>receiver?.taints[0]&&asCollection(receiver),
"slice except compact_blank symbolize_keys with_indifferent_access reverse_merge with_defaults":staysHash,"signed encrypted tempfile path open":(0,$module6.j6)(
({receiver})=>/^(?:params|cookies)/.test(receiver?.taints[0]?.key??"")&&!receiver?.name,$module6.Is)}),...(0,$module15.on)(/^\?(?:r|req)$/,{params:(0,$module6.j6)(
inWebCode,$module6.Tj)}),...(0,$module15.on)($module15.x4,{"QUERY_STRING HTTP_USER_AGENT HTTP_REFERER HTTP_X_FORWARDED_FOR rack.input":$module6.sP}),...(0,$module15.
on)($module15.Mx,{original_filename:(0,$module6.j6)(({receiver})=>!receiver?.taints[0],$module6.sP)}),...(0,$module15.on)(/^\?entry$/,{"name full_name":(0,$module6.
j6)((0,$module5.Cg)(/Zip::|TarReader/),$module6.MB)}),...(0,$module15.on)(REQUEST,{"params query_parameters request_parameters GET POST headers cookies":$module6.
Tj,"body raw_post query_string user_agent":$module6.sP,"url fullpath original_url path path_info":$module6.Xj}),...(0,$module15.on)($module15.M_,{"get post put \
patch delete":(0,$module6.j6)(use=>(0,$module5.tV)(0,/^\//)(use)||(0,$module5.Cg)(/Grape/)(use),$module8.JZ),"declared to":$module6.Sx,halt:[(0,$module9.FQ)(-1),
$module6.co],"erb haml slim":[(0,$module6.j6)(({args})=>args[0]?.text!==void 0,(0,$module9.Qk)("code-injection")),rendersSinatraView],"exit abort":$module6.co,content_type:(0,$module9.
IM)(0)}),...(0,$module15.on)($module15.x4,{"find_by_sql count_by_sql from joins group having lock reorder pluck update_all delete_by destroy_by":(0,$module6.j6)(
({receiver,name})=>!/^(?:Array|Time|Date)/.test(receiver?.name??"")&&(name!=="pluck"||!receiver?.objects),onModel((0,$module9.ll)())),"where not rewhere find_by\
 find_by! exists? select delete_all destroy_all calculate sum":(0,$module9.Bk)(),"select minimum maximum average sum":(0,$module6.j6)(isOwnName,onModel((0,$module9.
ll)())),"where order":(0,$module6.j6)(use=>(0,$module7.n8)(use).length===1,onModel((0,$module9.ll)()))}),...(0,$module15.on)(/arel_table|^\?\w*table$/,{"matches\
 does_not_match":$module6.s6}),...(0,$module15.on)($module15.x4,{sanitize_sql_like:$module6.WE,"[]":(0,$module9.ll)()}),...(0,$module15.on)((0,$module15.of)("Ar\
el Sequel"),{"sql lit":[(0,$module9.ll)(),()=>$module14.n0]}),...(0,$module15.on)(DATABASE,{"execute exec exec_query exec_params query select_all select_one sel\
ect_value select_values select_rows prepare run fetch get_first_row get_first_value execute_batch":(0,$module9.ll)()}),...(0,$module15.on)($module15.x4,{"execut\
e exec exec_query query prepare select_all":$module9.YH}),...(0,$module15.on)((0,$module15.EB)($module15.M_,(0,$module15.of)("Kernel Process Open3 IO PTY")),{"`":(0,$module9.
Qk)("command-injection"),"system exec spawn popen popen2 popen2e popen3 capture2 capture2e capture3":(0,$module4.D)(isOneString),"pipeline pipeline_r pipeline_w\
 pipeline_rw pipeline_start":(0,$module9.Qk)("command-injection",0,1,2)}),...(0,$module15.on)((0,$module15.EB)($module15.M_,(0,$module15.of)("Kernel")),{open:(0,$module6.
j6)(({args})=>!args[0]?.text,(0,$module9.Qk)("command-injection"))}),...(0,$module15.on)($module15.x4,{"eval instance_eval class_eval module_eval":(0,$module9.Qk)(
"code-injection"),"=inline":(0,$module9.Qk)("code-injection")}),...(0,$module15.on)($module15.Mx,{"exec!":(0,$module9.Qk)("command-injection"),"send public_send\
 __send__":callsByName,"constantize safe_constantize":(0,$module9.xu)("code-injection",$module7.iu)}),...(0,$module15.on)((0,$module15.of)("ERB Erubi.Engine Ham\
l.Engine Haml.Template"),{new:(0,$module9.Qk)("code-injection")}),...(0,$module15.on)((0,$module15.of)("Marshal YAML Psych Oj"),{"load restore unsafe_load load_\
stream object_load":(0,$module6.j6)((0,$module5.NJ)((0,$module5.Ns)(/permitted_classes/)),(0,$module9.Qk)("unsafe-deserialisation")),safe_load:$module6.WE}),...(0,$module15.
on)((0,$module15.of)("File IO Dir FileUtils CSV"),{"read readlines binread write binwrite open new foreach delete unlink entries glob rm rm_f rm_r rm_rf mkdir m\
kdir_p children touch remove_entry":[(0,$module9.Qk)("path-traversal"),()=>$module14.n0],"cp mv copy rename":(0,$module9.Qk)("path-traversal",0,1)}),...(0,$module15.
on)(SELF,{send_file:(0,$module9.Qk)("path-traversal"),open:(0,$module9.Qk)("path-traversal")}),...(0,$module15.on)((0,$module15.of)("File"),{join:$module6.LN,"e\
xpand_path realpath absolute_path":$module6.BE,"basename extname":(0,$module6.hT)("path-traversal")}),...(0,$module15.on)((0,$module15.EB)((0,$module15.HT)("Pat\
hname"),/\broot\(\)/),{"join new":$module6.LN,"cleanpath realpath expand_path":$module6.BE,basename:(0,$module6.hT)("path-traversal"),"read binread readlines wr\
ite binwrite open delete unlink rmtree children":[(0,$module9.Qk)("path-traversal",$module7.iu),$module6.s6]}),...(0,$module15.on)($module15.Mx,{join:(0,$module6.
j6)(({receiver,args})=>!(0,$module12.Lv)(receiver)&&args[0]?.taints[0]!==void 0,joinsPathname)}),...(0,$module15.on)($module15.Mx,{html_safe:[(0,$module9.qy)($module7.
iu),()=>$module14.n0]}),...(0,$module15.on)((0,$module15.of)("SafeBuffer"),{new:[(0,$module9.qy)(),$module6.s6]}),...(0,$module15.on)(SELF,{raw:[(0,$module9.qy)(),
()=>$module14.n0],render:[(0,$module9.Qk)("path-traversal","file"),(0,$module6.j6)((0,$module5.Ns)(/text\/html/),(0,$module9.qy)("body","plain","text")),(0,$module9.
xu)("path-traversal","template")],"redirect_to redirect":(0,$module6.j6)(use=>!(0,$module5.is)("allow_other_host",!1)(use),(0,$module9.Qk)("open-redirect"))}),...(0,$module15.
on)((0,$module15.EB)((0,$module15.of)("Net.HTTP HTTParty RestClient RestClient.Request Faraday HTTP HTTPX Excon Typhoeus OpenURI Down"),/^HTTPX?\.[a-z]/),{"get \
get_response post post_form put delete head start new open_uri execute download":[(0,$module6.j6)((0,$module5.is)("verify",!1),(0,$module9.Mv)("disabled-tls-che\
ck")),(0,$module9.Qk)("request-forgery",0,"url"),()=>$module14.n0]}),...(0,$module15.on)(/^URI(?:\.parse)?\(\)$/,{"open read":[(0,$module9.Qk)("request-forgery",
$module7.iu),$module6.s6]}),...(0,$module15.on)($module15.Mx,{"get post":$module9.ch,search:$module9.zr,"search at":$module9.Zn}),...(0,$module15.on)((0,$module15.
of)("URI"),{open:(0,$module9.Qk)("request-forgery"),"parse join decode_www_form_component":$module6.WE,"encode_www_form_component encode_www_form":(0,$module6.hT)(
"cross-site-scripting","request-forgery","open-redirect")}),...(0,$module15.on)((0,$module15.of)("LDAP.Filter"),{"construct from_rfc2254":(0,$module9.Qk)("ldap-\
injection"),eq:[(0,$module9.Qk)("ldap-injection",1),()=>$module14.n0]}),...(0,$module15.on)(/ldap|LDAP/,{search:(0,$module9.Qk)("ldap-injection","filter")}),...(0,$module15.
on)($module15.Mx,{"xpath at_xpath":(0,$module9.Qk)("xpath-injection")}),...(0,$module15.on)((0,$module15.of)("XPath"),{"first match each":(0,$module9.Qk)("xpath\
-injection",1)}),...(0,$module15.on)((0,$module15.HT)("Nokogiri LibXML"),{"XML parse string":(0,$module6.j6)((0,$module5.Ns)(/noent|dtdload/i),(0,$module9.Qk)("\
xml-external-entity"))}),...(0,$module15.on)(/Digest\.(?:MD5|SHA1)$/,{"hexdigest digest base64digest new":$module9.$F}),...(0,$module15.on)((0,$module15.of)("Op\
enSSL.Digest"),{"new digest hexdigest":$module9.u3}),...(0,$module15.on)((0,$module15.of)("OpenSSL.Cipher Cipher.Cipher"),{new:$module9.RQ}),...(0,$module15.on)(
/Cipher\.[A-Z]\w+$/,{new:(0,$module6.j6)((0,$module5.Ns)(/DES|RC[24]|BF|ECB/),(0,$module9.Mv)("weak-cipher"))}),...(0,$module15.on)((0,$module15.EB)($module15.M_,
(0,$module15.of)("Random Random.new Kernel")),{rand:$module6.yT}),...(0,$module15.on)($module15.Mx,{sample:(0,$module6.j6)(({receiver})=>receiver?.taints.length===
0,$module6.yT)}),...(0,$module15.on)($module15.x4,{"=verify_mode =ssl_verify_mode":(0,$module6.j6)((0,$module5.tV)(0,/VERIFY_NONE$/),(0,$module9.Mv)("disabled-t\
ls-check")),"=ssl":(0,$module6.j6)((0,$module5.is)("verify",!1),(0,$module9.Mv)("disabled-tls-check")),"=verify_ssl":(0,$module6.j6)((0,$module5.is)(0,!1),(0,$module9.
Mv)("disabled-tls-check"))}),...(0,$module15.on)(/cookies/,{"=*":[$module9.rJ,(0,$module6.j6)((0,$module5.is)("secure",!1),(0,$module9.Mv)("insecure-cookie")),(0,$module9.
D0)(use=>(0,$module7.uK)(use,"value")!==void 0&&(0,$module5.tV)(1,$module9.fW)(use))]}),...(0,$module15.on)($module15.x4,{set_cookie:[$module9.rJ,(0,$module6.j6)(
use=>(0,$module7.uK)(use,"secure")!==void 0&&(0,$module5.is)("secure",!1)(use),(0,$module9.Mv)("insecure-cookie"))]}),...(0,$module15.on)($module15.M_,{"Integer\
 Float":(0,$module6.Rm)("throws"),"URI Pathname Array":$module6.WE,"format sprintf":(0,$module11.Fx)("percent")}),...(0,$module15.on)($module15.x4,{"h html_esca\
pe escape_html escapeHTML sanitize strip_tags":(0,$module6.hT)("cross-site-scripting"),shellescape:(0,$module6.hT)("command-injection"),parameterize:$module6.Is}),
...(0,$module15.on)((0,$module15.of)("Shellwords"),{"escape join shelljoin":(0,$module6.hT)("command-injection")}),...(0,$module15.on)((0,$module15.of)("JSON Ba\
se64 CGI Zlib Zlib.Inflate Rack.Utils"),{"inflate gunzip parse_query parse_nested_query parse decode64 strict_decode64 urlsafe_decode64 encode64 unescape":$module6.
WE}),...(0,$module15.on)((0,$module15.of)("Regexp"),{new:$module11.XU}),...(0,$module15.on)((0,$module15.of)("Hash"),{new:$module6.TQ}),...(0,$module15.on)((0,$module15.
of)("Array Set"),{new:[fillsArray,$module6.YR]}),...(0,$module15.on)($module15.Mx,{"gsub gsub!":(0,$module11.gx)("text"),sub:(0,$module11.gx)("first"),"tr delet\
e":(0,$module6.j6)((0,$module5.tV)(0,/^\^/),keepsOnly)}),...(0,$module15.on)(SELF,{"head render redirect_to":(0,$module6.j6)((0,$module5.VY)($module2.vZ),$module6.
co)}),...(0,$module15.on)($module15.Mx,{"perform_later perform_now perform_async":performsJob}),...$module11.a$,...$module3.I],parameter:(_parameter,{route})=>route===
void 0?void 0:"input",returnsHtml:({route,unit})=>route!==void 0&&!unit.has(/Grape|content_type[ (]+(?::json|['"]application\/json)/),checked,afterwards:rendersView,
standardLibrary:/^(?:Base64|CGI|URI|Zlib|StringIO|String|Shellwords|CSV)\b/,isRequest:REQUEST,hint:/`|%x|\b(?:params|request|cookies|env|original_filename|TarReader)\b|Zip::|\b(?:get|post|put|patch|delete)[ (]['"]\//,
implicitThis:!0}}),85170:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>SCHEMAS,W:()=>factsOfSchema});
var $module0=__webpack_require__(9349),$module1=__webpack_require__(41358),$module2=__webpack_require__(15309),$module6=__webpack_require__(76317),$module3=__webpack_require__(
69774),$module4=__webpack_require__(83418),$module5=__webpack_require__(44119);const NARROWS=/\.(?:regex|pattern|matches|uuid|guid|cuid2?|ulid|date|datetime|isoDate|ip|hostname|domain|alphanum|hex|token|valid|oneOf|refine|custom|test|transform|pipe)\(\)/;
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
