"use strict";exports.id=72,exports.ids=[72],exports.modules={55593:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
yi)(args[at])),contexts)}}),80072:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{PYTHON:()=>PYTHON});var classes=__webpack_require__(14586),library=__webpack_require__(9349),engine_names=__webpack_require__(27623),report=__webpack_require__(
41358),ir=__webpack_require__(36556),collections=__webpack_require__(60754),commands=__webpack_require__(53913),conditions=__webpack_require__(37237),effects=__webpack_require__(
15309),operands=__webpack_require__(93965),routes=__webpack_require__(55593),rule=__webpack_require__(76317),sinks=__webpack_require__(62967),templates=__webpack_require__(
6180),rules_text=__webpack_require__(47960),objects=__webpack_require__(69774),operators=__webpack_require__(63063),strings=__webpack_require__(18628),values_taint=__webpack_require__(
83418),value=__webpack_require__(44119);const FREE_TEXT="text field",textFields=({run,scope,receiver,at,name:whole})=>{run.needsImports=!0;const form=receiver&&
(0,classes.Kl)(run,receiver);if(!form)return;const names=[...(0,classes.Rq)(run,form)].flatMap(({members})=>[...members.cells.keys()]),free=names.filter(name=>(0,classes.
YO)(run,form,name)?.name===FREE_TEXT&&!names.includes(`clean_${name}`)&&!names.includes(`validate_${name}`));if(free.length!==0)return(0,objects.dV)({fields:new Map(
free.map(name=>[name,(0,report.MU)(run,scope.module.unit,at,`${whole}.${name}`)]))})},FORMS=[...(0,rule.on)(/(?:forms|serializers|wtforms|fields)$/,{"CharField \
URLField StringField TextAreaField SearchField HiddenField Str String Url URL":(0,effects.j6)((0,conditions.NJ)((0,conditions.Ns)(/Regex|AnyOf|OneOf|IPAddress|UUID|validate_|read_only|validators=\[[a-z]\w*[,\]]/)),
()=>(0,value.Yv)(FREE_TEXT))}),...(0,rule.on)(rule.Mx,{"cleaned_data validated_data":(0,effects.Eq)(textFields),load:(0,effects.j6)(({receiver,args})=>receiver?.
instanceOf!==void 0&&args[0]?.taints[0]!==void 0,textFields)}),...(0,rule.on)(rule.x4,{validate_on_submit:({run})=>{run.needsImports=!0}}),...(0,rule.on)(new RegExp(
`^${FREE_TEXT}$`),{data:(0,effects.Eq)(({run,scope,at,object})=>(0,report.MU)(run,scope.module.unit,at,`form.${object?(0,ir.U)(object):"field"}`))})],REQUEST=/^(?:(?:flask|quart|bottle|cherrypy|flask\.globals)\.)?request$|(?:View|ViewSet|Handler|Mixin|Resource)\.request$/,
HANDLER=/(?:RequestHandler|BaseHandler)$/,DATABASE=(0,rule.EB)((0,rule.HT)("sqlite3 psycopg2 psycopg pymysql MySQLdb mysql pyodbc cx_Oracle oracledb asyncpg aio\
sqlite aiomysql pymssql duckdb sqlalchemy django.db peewee databases"),(0,rule.of)("Session AsyncSession Connection Cursor Engine cursor"),/(?:^|[?._])(?:db|database|conn|con|connection|cursor|cur|curs|engine|db\.session)$/),
PATH=(0,rule.EB)((0,rule.HT)("pathlib"),(0,rule.of)("Path")),HTTP_CLIENT=(0,rule.EB)((0,rule.of)("requests httpx requests.Session requests.session httpx.Client \
httpx.AsyncClient aiohttp.ClientSession urllib3 urllib3.PoolManager")),XML=(0,rule.HT)("xml lxml"),ENTITIES="resolves entities",usesShell=use=>(0,operands.uK)(use,
"shell")?.constants?.some(Boolean)??!1,commandLine=use=>(0,operands.uK)(use,"args")??use.args[0]??value.n0,isPage=use=>!["mimetype","content_type","media_type"].
some(name=>(0,sinks.f8)((0,operands.uK)(use,name)))&&!(0,conditions.Ns)(/application\/json|text\/plain/)(use);function isSafeLoader(use){const loader=(0,operands.
uK)(use,"Loader")??(0,operands.n8)(use)[1];if(!loader)return!1;const own=loader.isClass?[...(0,classes.Rq)(use.run,loader.isClass)]:[],names=own.flatMap(({node,
members})=>node.bases.map(base=>(0,engine_names.TE)(use.run,members,base,use.at).name??base));return use.run.needsImports=!0,!(own.length>0?names:[loader.name??
""]).some(name=>/yaml\.(?:\w+\.)?C?(?:Unsafe)?Loader$/.test(name))}const staysMarkup=({scope,node})=>!/^\.(?:unescape|striptags)\(/.test(scope.module.unit.text.
slice(node?.end,(node?.end??0)+12)),entries=use=>(0,objects.c3)((0,objects.dV)({fields:new Map(["name","filename"].map(name=>[name,(0,effects.MB)(use)??value.n0]))})),
isUpload=({receiver})=>receiver?.taints[0]?.key.startsWith("request.FILES")??!1,skipsTlsCheck=(0,effects.j6)((0,conditions.is)("verify",!1),(0,sinks.Mv)("disabl\
ed-tls-check")),retypes=({run,args,object,scope})=>{const from=run.frame.node?.at??0,isOwn=({flaw,unit,at})=>flaw==="cross-site-scripting"&&unit===scope.module.
unit&&at>=from;object&&((0,sinks.vg)(args[0])||/^attachment/.test((0,value.F5)(args[0])))&&run.hits[0]&&isOwn(run.hits.at(-1))&&run.hits.pop()},staysInside=use=>{
const facts=(0,values_taint.T9)(use.receiver?.taints.filter(({isNormalised})=>isNormalised)??[],(0,values_taint.ZH)("path-traversal"));return use.name==="relati\
ve_to"&&(use.run.state.facts=(0,values_taint.nz)(use.run.state.facts,facts)),(0,operators.t6)(facts)},rules=[...(0,rule.on)(REQUEST,{"args form values json get_\
json cookies headers files GET POST COOKIES META FILES data query_params path_params query params forms match_info matchdict view_args post arguments rel_url me\
dia get_media json_body multipart":effects.Tj,"body text get_data query_string stream read referrer user_agent get_param get_param_as_list get_header get_cookie\
 bounded_stream":effects.sP,"url full_path base_url":effects.Xj,"get_full_path build_absolute_uri":effects.Pc,"path path_info":effects.O4}),...(0,rule.on)(/(?:View|ViewSet)$/,
{kwargs:effects.Tj}),...(0,rule.on)(HANDLER,{"get_argument get_arguments get_query_argument get_body_argument get_cookie rfile":effects.sP,path:effects.Xj,headers:effects.
Tj,"write finish":(0,sinks.qy)(),redirect:(0,sinks.Qk)("open-redirect")}),...(0,rule.on)(/Handler\.wfile$/,{write:(0,sinks.qy)()}),...(0,rule.on)(/^event$/,{"qu\
eryStringParameters pathParameters headers body":effects.Tj,get:(0,effects.j6)((0,conditions.tV)(0,/Parameters$|^headers$|^body$/),use=>(0,effects.Tj)({...use,name:(0,value.
F5)(use.args[0]),args:[]}))}),...(0,rule.on)((0,rule.of)("WebSocket"),{"receive_text receive_json receive_bytes":effects.sP,"query_params path_params":effects.Tj}),
...(0,rule.on)(rule.x4,{"QUERY_STRING wsgi.input":effects.sP}),...FORMS,...(0,rule.on)(/RequestParser\(\)$/,{parse_args:effects.Tj}),...(0,rule.on)(rule.x4,{"ad\
d_task submit to_thread run_in_threadpool enqueue":(0,collections.ec)(0),run_in_executor:(0,collections.ec)(1),"Thread Process":use=>(0,library.s4)(use,(0,operands.
uK)(use,"target")??value.n0,(0,objects.S3)((0,operands.uK)(use,"args")??value.n0)),delay:use=>use.receiver?.closures?(0,library.s4)(use,use.receiver,use.args):void 0}),
...(0,rule.on)(rule.x4,{"add_url_rule add_api_route add_route add_get add_post":routes.JZ}),...(0,rule.on)(DATABASE,{"execute executemany executescript exec_dri\
ver_sql execute_sql fetch fetchrow fetchval fetch_all fetch_one":(0,sinks.ll)(0,"sql","query"),"text literal_column RawSQL":[(0,sinks.ll)(),use=>use.name==="tex\
t"?{...value.n0,name:"sqlalchemy.text()"}:void 0]}),...(0,rule.on)(/\.objects\b|^\?(?:objects|queryset|qs)$/,{raw:(0,sinks.ll)(),extra:(0,sinks.Qj)("sql-injecti\
on","where","select","tables","order_by")}),...(0,rule.on)((0,rule.of)("pandas"),{"read_sql read_sql_query":(0,sinks.ll)(0,"sql")}),...(0,rule.on)((0,rule.of)("\
psycopg2.sql psycopg.sql"),{SQL:[(0,sinks.ll)(),()=>({...value.n0,name:"sql.SQL()"})]}),...(0,rule.on)(rule.x4,{"execute executemany executescript query raw fet\
ch fetchall fetchone fetchrow fetchval fetch_all fetch_one exec sql text run execute_query execute_sql read_sql":sinks.YH}),...(0,rule.on)(/\.query\(\)/,{"filte\
r where having":(0,effects.kU)((0,sinks.Bk)())}),...(0,rule.on)((0,rule.EB)((0,rule.of)("os commands asyncio pexpect"),(0,rule.of)("subprocess")),{"system popen\
 getoutput getstatusoutput create_subprocess_shell":(0,sinks.Qk)("command-injection")}),...(0,rule.on)((0,rule.of)("subprocess"),{"run call check_call check_out\
put Popen":[(0,effects.j6)(usesShell,(0,commands.G)(use=>[{...value.n0,constants:["sh"]},{...value.n0,constants:["-c"]},(0,objects.S3)(commandLine(use))[0]??value.
n0])),(0,effects.j6)((0,conditions.NJ)(usesShell),(0,commands.G)(use=>[commandLine(use)]))]}),...(0,rule.on)((0,rule.of)("os asyncio"),{"execl execlp create_sub\
process_exec":(0,commands.G)(({args})=>args),"spawnl spawnlp":(0,commands.G)(({args})=>args.slice(1)),"execv execvp execve":(0,commands.G)(({args})=>args.slice(
1,2))}),...(0,rule.on)(rule.Mx,{exec_command:(0,sinks.Qk)("command-injection")}),...(0,rule.on)((0,rule.HT)("fabric invoke"),{"run sudo local":(0,sinks.Qk)("com\
mand-injection")}),...(0,rule.on)((0,rule.of)("pandas numexpr sympy"),{"eval evaluate sympify":(0,sinks.Qk)("code-injection")}),...(0,rule.on)((0,rule.EB)(rule.
M_,(0,rule.of)("builtins")),{"eval exec":(0,sinks.Qk)("code-injection"),compile:effects.WE}),...(0,rule.on)((0,rule.HT)("flask jinja2 mako django.template quart"),
{"render_template_string Template from_string":(0,effects.j6)(({receiver})=>!/Sandboxed/.test(receiver?.name??""),(0,sinks.Qk)("code-injection"))}),...(0,rule.on)(
(0,rule.of)("pickle cPickle _pickle dill cloudpickle marshal jsonpickle joblib"),{"load loads decode Unpickler":(0,sinks.Qk)("unsafe-deserialisation")}),...(0,rule.
on)((0,rule.of)("pickle"),{dumps:effects.Is}),...(0,rule.on)(rule.Mx,{"namelist getnames":use=>(0,objects.c3)((0,effects.MB)(use)??value.n0),"infolist getmember\
s":(0,effects.j6)(({args})=>args.length===0,entries)}),...(0,rule.on)((0,rule.of)("UploadFile FileStorage"),{filename:effects.sP}),...(0,rule.on)(rule.Mx,{name:(0,effects.
j6)(isUpload,(0,effects.Eq)((0,effects.hT)("path-traversal"))),temporary_file_path:effects.Is}),...(0,rule.on)((0,rule.EB)((0,rule.HT)("pymongo motor flask_pymo\
ngo"),/mongo/i),{"find update_one update_many delete_one delete_many":sinks.$v}),...(0,rule.on)(rule.Mx,{"find_one find_one_and_update":sinks.$v}),...(0,rule.on)(
rule.Mx,{is_valid:(0,effects.j6)((0,conditions.EY)(/\((?:data=)?(?:self\.)?request\.(?:GET|POST|data)\b/),(0,effects.cD)(report.YL))}),...(0,rule.on)((0,rule.of)(
"pandas"),{read_pickle:(0,sinks.Qk)("unsafe-deserialisation")}),...(0,rule.on)((0,rule.of)("numpy"),{load:(0,effects.j6)((0,conditions.is)("allow_pickle",!0),(0,sinks.
Qk)("unsafe-deserialisation"))}),...(0,rule.on)((0,rule.of)("torch"),{load:(0,effects.j6)((0,conditions.NJ)((0,conditions.is)("weights_only",!0)),(0,sinks.Qk)("\
unsafe-deserialisation"))}),...(0,rule.on)((0,rule.of)("yaml"),{"load load_all unsafe_load unsafe_load_all":(0,effects.j6)((0,conditions.NJ)(isSafeLoader),(0,sinks.
Qk)("unsafe-deserialisation")),"safe_load full_load":effects.WE}),...(0,rule.on)((0,rule.EB)(rule.M_,(0,rule.of)("io codecs os aiofiles")),{open:(0,sinks.Qk)("p\
ath-traversal",0,"file")}),...(0,rule.on)((0,rule.of)("pandas gzip tarfile zipfile Image shutil"),{"read_csv read_excel read_json read_parquet open ZipFile unpa\
ck_archive":(0,effects.j6)(sinks.uf,(0,sinks.Qk)("path-traversal"))}),...(0,rule.on)((0,rule.of)("tarfile zipfile"),{"open ZipFile":effects.WE}),...(0,rule.on)(
(0,rule.HT)("tarfile"),{extractall:(0,effects.j6)((0,conditions.NJ)((0,conditions.EY)(/filter|members/)),(0,sinks.Qk)("path-traversal",operands.iu))}),...(0,rule.
on)(rule.Mx,{"extractall to_csv to_excel savefig":(0,sinks.Qk)("path-traversal",0,"path")}),...(0,rule.on)((0,rule.of)("os shutil"),{"remove unlink rmdir listdi\
r scandir mkdir makedirs rmtree":(0,sinks.Qk)("path-traversal"),"rename replace copy copy2 copyfile copytree move":(0,sinks.Qk)("path-traversal",0,1)}),...(0,rule.
on)((0,rule.HT)("flask quart fastapi starlette aiohttp"),{"send_file FileResponse":(0,effects.j6)(({args})=>!/IO\(\)$/.test(args[0]?.name??""),(0,sinks.Qk)("pat\
h-traversal",0,"path")),send_from_directory:(0,sinks.Qk)("path-traversal")}),...(0,rule.on)(/^(?:flask\.)?request\.files/,{save:(0,sinks.Qk)("path-traversal")}),
...(0,rule.on)(rule.Mx,{save:(0,effects.j6)(({receiver})=>receiver?.taints.some(({key})=>/^request\.files/.test(key))??!1,(0,sinks.Qk)("path-traversal"))}),...(0,rule.
on)((0,rule.of)("os.path posixpath"),{"join expanduser":effects.LN,"abspath realpath normpath":effects.BE,basename:(0,effects.hT)("path-traversal"),"commonpath \
commonprefix dirname":effects.WE,splitext:use=>(0,objects.V8)([(0,effects._I)(use)??value.n0,(0,effects.hT)("path-traversal")(use)??value.n0]),split:use=>(0,objects.
V8)([(0,effects.WE)(use)??value.n0,(0,effects.hT)("path-traversal")(use)??value.n0]),"exists isfile":(0,sinks.Dt)(0)}),...(0,rule.on)((0,rule.of)("pathlib"),{"P\
ath PurePath PosixPath":effects.LN}),...(0,rule.on)(rule.Mx,{"read_text read_bytes write_text write_bytes iterdir":[(0,sinks.Qk)("path-traversal",operands.iu),()=>value.
n0],"is_relative_to relative_to":staysInside}),...(0,rule.on)(PATH,{"exists is_file":(0,sinks.Dt)(operands.iu),"open unlink rmdir mkdir touch":[(0,sinks.Qk)("pa\
th-traversal",operands.iu),()=>value.n0],joinpath:effects.LN,"parts parent":(0,effects.Eq)(effects.Bt),absolute:effects.Bt,resolve:effects.BE,"name stem suffix":Object.
assign((0,effects.hT)("path-traversal"),{reads:!0})}),...(0,rule.on)(rule.x4,{"secure_filename get_valid_filename slugify":effects.Is,safe_join:(0,effects.hT)("\
path-traversal")}),...(0,rule.on)((0,rule.HT)("flask quart django werkzeug markupsafe fastapi starlette jinja2"),{"make_response Response HttpResponse HttpRespo\
nseBadRequest HttpResponseNotFound HttpResponseForbidden":[(0,effects.j6)(use=>isPage(use)&&!/fastapi|starlette/.test(use.receiver?.name??""),(0,sinks.qy)(0,"co\
ntent","response"))],"render render_template TemplateResponse render_to_string":templates.q,"HTMLResponse Markup mark_safe SafeString format_html":[(0,effects.j6)(
staysMarkup,(0,sinks.qy)(0,"content")),()=>({...value.n0,name:"Markup()"})],"redirect HttpResponseRedirect HttpResponsePermanentRedirect RedirectResponse":(0,sinks.
Qk)("open-redirect",0,"url","location"),abort:effects.co,"url_has_allowed_host_and_scheme is_safe_url":(0,effects.VP)("open-redirect","request-forgery")}),...(0,rule.
on)(/^Markup\(\)$/,{"format join":effects.Bt}),...(0,rule.on)(/^\?templates$/,{TemplateResponse:templates.q}),...(0,rule.on)((0,rule.HT)("sanic bottle"),{html:(0,sinks.
qy)(),redirect:(0,sinks.Qk)("open-redirect"),"file file_stream":(0,sinks.Qk)("path-traversal"),template:(0,sinks.Qk)("code-injection")}),...(0,rule.on)(rule.x4,
{"=Location =location":(0,effects.j6)(({receiver,object})=>/resp|headers/i.test(`${receiver?.name}${object&&(0,ir.U)(object)}`),(0,sinks.Qk)("open-redirect"))}),
...(0,rule.on)(/^jinja2\.(?:Template|Environment\(\)\.from_string)\(\)$/,{render:(0,effects.j6)((0,conditions.NJ)((0,conditions.Cg)(/autoescape(?! ?= ?False)|\| ?e(?:scape)?\b/)),
effects.WE)}),...(0,rule.on)((0,rule.of)("markdown markdown2"),{markdown:effects.WE}),...(0,rule.on)((0,rule.HT)("aiohttp fastapi starlette"),{Response:(0,effects.
j6)((0,conditions.Ns)(/text\/html/),(0,sinks.qy)(0,"text","body","content")),"HTTPFound HTTPSeeOther":(0,sinks.Qk)("open-redirect",0,"location")}),...(0,rule.on)(
HTTP_CLIENT,{"get post put patch delete head options":[skipsTlsCheck,(0,sinks.Qk)("request-forgery",0,"url"),()=>({...value.n0,name:"Response"})],"request strea\
m":[skipsTlsCheck,(0,sinks.Qk)("request-forgery",1,"url")],"Client AsyncClient":[skipsTlsCheck,(0,sinks.Qk)("request-forgery","base_url")],"=verify":(0,effects.
j6)((0,conditions.is)(0,!1),(0,sinks.Mv)("disabled-tls-check"))}),...(0,rule.on)((0,rule.of)("urllib.request urllib2 urllib"),{"urlopen urlretrieve":(0,sinks.Qk)(
"request-forgery",0,"url"),Request:({args})=>args[0]}),...(0,rule.on)((0,rule.HT)("tornado.httpclient"),{fetch:(0,sinks.Qk)("request-forgery")}),...(0,rule.on)(
rule.Mx,{"get post put":sinks.ch,"search search_s":sinks.zr}),...(0,rule.on)((0,rule.of)("http.client"),{"HTTPConnection HTTPSConnection":(0,sinks.Qk)("request-\
forgery")}),...(0,rule.on)(rule.Mx,{"search_s search_ext_s search_st":(0,sinks.Qk)("ldap-injection",2,"filterstr"),"=search_filter":(0,sinks.Qk)("ldap-injection")}),
...(0,rule.on)((0,rule.EB)((0,rule.HT)("ldap3"),/ldap|^\?conn(?:ection)?$/),{search:(0,sinks.Qk)("ldap-injection",1)}),...(0,rule.on)(rule.Mx,{xpath:(0,sinks.Qk)(
"xpath-injection")}),...(0,rule.on)(XML,{"XPath ETXPath find findall iterfind findtext":(0,sinks.Qk)("xpath-injection"),XMLParser:(0,effects.j6)(use=>(0,conditions.
is)("resolve_entities",!0)(use)||(0,conditions.is)("load_dtd",!0)(use)&&!(0,conditions.is)("resolve_entities",!1)(use),(0,effects.cD)(ENTITIES)),setFeature:(0,effects.
j6)(use=>(0,conditions.tV)(0,/external/)(use)&&(0,conditions.is)(1,!0,1)(use),(0,effects.cD)(ENTITIES)),"parse parseString fromstring XML iterparse feed":[(0,effects.
j6)((0,conditions.VY)(ENTITIES),(0,sinks.Qk)("xml-external-entity")),use=>({...value.n0,name:`xml.${use.name}()`})]}),...(0,rule.on)((0,rule.of)("elementpath"),
{"select iter_select":(0,sinks.Qk)("xpath-injection",1)}),...(0,rule.on)((0,rule.of)("hashlib"),{"md5 sha1":sinks.$F,new:sinks.u3}),...(0,rule.on)(/Hash\.(?:MD[245]|SHA1?)$/,
{new:sinks.$F}),...(0,rule.on)((0,rule.of)("hashes"),{"MD5 SHA1":sinks.$F}),...(0,rule.on)(/Cipher\.(?:DES3?|ARC[24]|Blowfish)$/,{new:(0,sinks.Mv)("weak-cipher")}),
...(0,rule.on)(/Cipher\.AES$/,{new:[sinks.rJ,(0,effects.j6)((0,conditions.tV)(1,/MODE_ECB$/),(0,sinks.Mv)("weak-cipher"))]}),...(0,rule.on)((0,rule.of)("algorit\
hms modes"),{"TripleDES ARC4 Blowfish IDEA ECB":(0,sinks.Mv)("weak-cipher")}),...(0,rule.on)(/^(?:numpy\.)?random(?:\.Random\(\))?$/,{"random randint randrange \
choice choices sample getrandbits randbytes uniform normalvariate gauss":effects.yT}),...(0,rule.on)(rule.x4,{"=Content-Type =content-type =content_type =mimety\
pe =Content-Disposition":retypes}),...(0,rule.on)((0,rule.HT)("aiohttp"),{"TCPConnector get post":(0,effects.j6)((0,conditions.is)("ssl",!1),(0,sinks.Mv)("disab\
led-tls-check"))}),...(0,rule.on)((0,rule.of)("ssl"),{_create_unverified_context:(0,sinks.Mv)("disabled-tls-check")}),...(0,rule.on)(rule.x4,{"=verify_mode =cer\
t_reqs":(0,effects.j6)((0,conditions.tV)(0,/CERT_NONE$/),(0,sinks.Mv)("disabled-tls-check")),"=verify_certs =verify_ssl =validate_certs =validate_cert =ssl_veri\
fy":(0,effects.j6)((0,conditions.is)(0,!1),(0,sinks.Mv)("disabled-tls-check")),"=SESSION_COOKIE_SECURE":(0,effects.j6)((0,conditions.is)(0,!1),(0,sinks.Mv)("ins\
ecure-cookie"))}),...(0,rule.on)(rule.Mx,{set_cookie:[sinks.rJ,(0,sinks.lR)(use=>(0,operands.uK)(use,"secure"))]}),...(0,rule.on)(/^(?:flask\.session|request\.session)$/,
{"=*":(0,sinks.Tz)(1,0)}),...(0,rule.on)(/session/i,{"=*":sinks.rJ}),...(0,rule.on)((0,rule.EB)(rule.M_,(0,rule.of)("uuid decimal ipaddress")),{"int float UUID \
Decimal ip_address IPv4Address":(0,effects.Rm)("throws"),"bool ord hash":effects.Is,isinstance:[(0,effects.j6)((0,conditions.NJ)((0,conditions.Ns)(/,.*\b(?:str|bytes|dict|list|tuple|Mapping|Sequence)\b/)),
(0,effects.VP)()),(0,effects.j6)((0,conditions.Ns)(/, ?str\)/),(0,effects.VP)("nosql-injection"))]}),...(0,rule.on)(rule.M_,{"repr chr bytearray next":effects.WE,
"any all":({args})=>args[0]&&(0,objects.Lv)(args[0])?(0,operators.t6)((0,objects.Ym)(args[0]).ifTrue,(0,objects.Ym)(args[0]).ifFalse):void 0,set:effects.YR}),...(0,rule.
on)((0,rule.of)("html markupsafe flask cgi bleach django.utils.html saxutils nh3"),{"escape clean conditional_escape quoteattr strip_tags":use=>(0,effects.hT)("\
cross-site-scripting",...use.name==="escape"?["xpath-injection"]:[])(use),unescape:effects.WE}),...(0,rule.on)((0,rule.of)("string"),{Template:effects.Sx}),...(0,rule.
on)(rule.Mx,{"substitute safe_substitute format_map":use=>(0,strings.u1)((0,operands.bw)(use))}),...(0,rule.on)((0,rule.of)("shlex pipes"),{"quote join":(0,effects.
hT)("command-injection")}),...(0,rule.on)(rule.Mx,{urlencode:(0,effects.j6)(({args})=>args.length===0,(0,effects.hT)("cross-site-scripting","open-redirect"))}),
...(0,rule.on)((0,rule.of)("urllib.parse urllib urlparse"),{"quote quote_plus urlencode":(0,effects.hT)("cross-site-scripting","request-forgery","open-redirect",
"sql-injection","command-injection","ldap-injection","xpath-injection"),"unquote unquote_plus urlparse urlsplit parse_qs parse_qsl urljoin":effects.WE}),...(0,rule.
on)((0,rule.of)("json orjson bytes base64 binascii codecs zlib gzip ast copy"),{"fromhex loads load b64decode b64encode urlsafe_b64decode urlsafe_b64encode unhe\
xlify decompress literal_eval deepcopy":effects.WE}),...(0,rule.on)((0,rule.of)("io"),{BytesIO:effects.WE,StringIO:effects.nI}),...(0,rule.on)((0,rule.of)("conf\
igparser collections"),{"ConfigParser RawConfigParser defaultdict OrderedDict":effects.TQ,deque:effects.YR}),...(0,rule.on)((0,rule.of)("sys os"),{"exit _exit":effects.
co}),...(0,rule.on)((0,rule.of)("re regex"),{compile:rules_text.XU,escape:(0,effects.hT)("command-injection")}),...(0,rule.on)(rule.Mx,{match:(0,rules_text.cK)(
{start:!0}),"sub subn":(0,rules_text.cq)("text last"),replace:(0,rules_text.gx)("text"),format:(0,rules_text.Fx)("braces"),write:(0,effects.j6)(({receiver})=>receiver?.
objects?.[0]?.held?.built!==void 0,collections.IP),getvalue:effects.WE}),...rules_text.a$,...collections.I],ROUTE=/\.(?:route|get|post|put|patch|delete|api_route|websocket)$|^(?:route|get|post)$/,
routeOf=({node,route})=>route??node.notes?.find(({name,text})=>ROUTE.test(name)&&/\(\s*(?:path\s*=\s*)?[rf]?['"](?:\/|['"])/.test(text))?.text;function parameter({
name,position,type="",notes=[]},handler){const{node,owner,unit}=handler,route=routeOf(handler),isWeb=unit.has(/^[ \t]*(?:from|import) (?:django|rest_framework|fastapi|starlette|aiohttp|pyramid|sanic|falcon|flask)/m);
if(/^req(?:uest)?$/.test(name)&&(isWeb||route||unit.has(/\brequest\.(?:GET|POST)\b/)))return"request";if(name==="event"&&/handler/.test(node.name))return"event";
if(node.notes?.some(note=>/\bexpose$/.test(note.name))&&unit.has(/cherrypy|pecan|\btg\b|flask_a(?:dmin|ppbuilder)/))return"input";if(/^resolve_|^mutate$/.test(node.
name)&&unit.has(/graphene|graphql|ariadne|strawberry/)||node.notes?.some(note=>/^strawberry\.(?:field|mutation)$/.test(note.name)))return type==="str"||new RegExp(
`\\b${name.replace(/\W/g,"")} ?= ?(?:graphene\\.)?String\\(`).test(unit.text)?"input":void 0;if(route){if(new RegExp(`<(?!string\\b|str\\b|path\\b)[^<>:]+:${name}\
>`).test(route))return"number";const input=unit.has(/fastapi|flask/)&&new RegExp(`<(?:string:)?${name}>|\\{${name}\\}`).test(route)?"segment":"input";return unit.
has(/fastapi|litestar|ninja/)?/Depends|Security/.test(type+notes.map(({text})=>text).join())||/^(?:\w*(?:Session|Dep|Response|Tasks|WebSocket|Connection)|Current\w+)$/.
test(type)?void 0:input:new RegExp(`[<:{]${name}[>}:]`).test(route)?input:void 0}return owner?.bases.some(base=>HANDLER.test(base)||/(?:Resource|MethodView)$/.test(
base))&&/^(?:get|post|put|patch|delete)$/.test(node.name)?unit.text.includes(`<int:${name}>`)||/(?:^|_)id$/.test(name)?void 0:"input":position>0&&node.parameters[0]?.
target.kind==="name"&&node.parameters[0].target.name==="request"&&(owner?/^(?:get|post|put|patch|delete)$/.test(node.name):/views?(?:\.py$|\/)/.test(unit.path)&&
!unit.isMentionedTwice(node.name))&&isWeb&&!node.isPrivate&&!/(?:^|_)(?:id|pk)$|^k?w?args$/.test(name)&&(!type||type==="str")?captured(name,handler.nearby?.("ur\
ls.py")):void 0}function captured(name,routes2){if(routes2===void 0)return"input";const shapes=[...routes2.matchAll(new RegExp(`P<${name}>(\\[\\^|.)|<(?:(\\w+):)?${name}\
>`,"g"))];if(shapes.length===0)return"guess";const isOpen=([,start,converter="str"])=>start?/^(?:\.|\[\^)/.test(start):/^(?:str|path)$/.test(converter);return shapes.
some(isOpen)?"input":"number"}const PYTHON={rules,parameter,providerOf:({type="",notes=[]})=>/\bDepends\((\w+)\)/.exec([type,...notes.map(({text})=>text)].join())?.[1],
checked:({unit})=>unit.has(/RequestParser/)?[...unit.text.matchAll(/add_argument\(\s*['"](\w+)[^)]*(?:type=(?:int|float|bool)|choices=)/g)].map(([,name])=>`Requ\
estParser.parse_args.${name}`):[],returnsHtml:handler=>routeOf(handler)!==void 0&&(!handler.unit.has(/fastapi|litestar|ninja/)||/HTMLResponse/.test(routeOf(handler)??
"")),standardLibrary:/^(?:base64|binascii|codecs|copy|textwrap|unicodedata|urllib\.parse|os\.path|os\.fs\w+|posixpath|email|quopri|bz2|lzma|zlib|gzip|io|csv|shlex|string|itertools|html|tomllib|bytes|memoryview)\b/,
isRequest:REQUEST,readsInput:/\breq(?:uest)?\b|\bevent\b|[._]data\b|QUERY_STRING|wsgi\.input|parse_args|namelist|getnames|infolist|getmembers|\.filename\b|\breceive_|self\.(?:get_\w*(?:argument|cookie)|kwargs|path|headers|rfile)/g,
afterName:/\(| ?=|['"][\]:]| as /,hint:/\breq(?:uest)?\.\w|[(,]\s{0,40}req(?:uest)?[,:)]|Handler\)|handler\(event|(?:cleaned|validated)_data\b|self\.kwargs|@(?:\w+\.)?expose\b|\b(?:graphene|strawberry|flask\w*|fastapi|wtforms|namelist|getnames|infolist|getmembers|QUERY_STRING|wsgi\.input)\b|@[\w.]*\b(?:route|get|post|put|patch|delete)\(/}}),
85170:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>SCHEMAS,W:()=>factsOfSchema});var $module0=__webpack_require__(
9349),$module1=__webpack_require__(41358),$module2=__webpack_require__(15309),$module6=__webpack_require__(76317),$module3=__webpack_require__(69774),$module4=__webpack_require__(
83418),$module5=__webpack_require__(44119);const NARROWS=/\.(?:regex|pattern|matches|uuid|guid|cuid2?|ulid|date|datetime|isoDate|ip|hostname|domain|alphanum|hex|token|valid|oneOf|refine|custom|test|transform|pipe)\(\)/;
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
