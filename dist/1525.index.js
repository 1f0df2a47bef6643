"use strict";exports.id=1525,exports.ids=[1525],exports.modules={55593:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
yi)(args[at])),contexts)}}),1525:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{JAVASCRIPT:()=>JAVASCRIPT});var library=__webpack_require__(9349),report=__webpack_require__(41358),collections=__webpack_require__(60754),
commands=__webpack_require__(53913),conditions=__webpack_require__(37237),effects=__webpack_require__(15309),operands=__webpack_require__(93965),routes=__webpack_require__(
55593),rule=__webpack_require__(76317),sinks=__webpack_require__(62967),templates=__webpack_require__(6180),rules_text=__webpack_require__(47960),objects=__webpack_require__(
69774),operators=__webpack_require__(63063),values_taint=__webpack_require__(83418),value=__webpack_require__(44119),ir=__webpack_require__(36556);const ROLES=[
[/^(?:\w+\.)?(?:Request|NextRequest|NextApiRequest|FastifyRequest|IncomingMessage|HttpRequest|VercelRequest|Auth\w*Request|\w+Request(?=$))\b/,"request"],[/^(?:\w+\.)?(?:Response|NextApiResponse|FastifyReply|ServerResponse|VercelResponse)\b/,
"response"],[/^(?:Koa\.\w*Context|API\w*Context|HttpContext\w*|RouterContext)\b/,"context"],[/^APIGateway\w*Event/,"event"]],RESPONDS=/^_?(?:res|resp|response|reply|h)$/,
isResolver=({node,unit})=>node.parameters.length>1&&/^_*(?:parent|root|obj|source)?$/.test(node.parameters[0]?.target.kind==="name"?node.parameters[0].target.name:
"?")&&unit.has(/\btype (?:Query|Mutation) \{/);function checked(handler){if(!isResolver(handler))return[];const args=handler.node.parameters[1],whole=args&&(0,ir.
U)(args.target)||"argument 2";return[...handler.unit.text.matchAll(/(\w+): \[?(?!String|ID|\w*Input)[A-Z]/g)].map(([,name])=>`${whole}.${name}`)}function byConvention({
name,position,type=""},handler){const{node,unit}=handler,isExported=/\bexport (?:default )?$/.test(unit.text.slice(Math.max(0,node.at-15),node.at));return position===
0&&isExported&&/(?:^|\/)(?:page|layout)\.[jt]sx?$/.test(unit.path)?"page":isExported&&unit.has(/^\s*['"]use server['"]/)&&/^(?:FormData|string)$/.test(type)?"in\
put":position===0&&node.name&&/\+(?:page\.)?server\./.test(unit.path)&&name.startsWith("argument ")||position===0&&node.name==="fetch"&&(0,ir.U)(node.parameters[1]?.
target??node)==="env"?"request":position===1&&isResolver(handler)?"input":void 0}function parameter(given,handler){const role=byConvention(given,handler)??byShape(
given,handler);return role==="response"&&(given.name==="reply"||given.type==="FastifyReply")?"reply":role}function byShape(given,{node,route,unit}){const{name,position,
type="",notes=[],target}=given,noted=notes.map(note=>note.name).join(" ");if(/\b(?:Query|Param|Body|Headers|Args|QueryParam|BodyParam|Path)\b/.test(noted))return"\
input";if(/\bReq(?:uest)?\b/.test(noted))return"request";if(/\bRes(?:ponse)?\b/.test(noted)||RESPONDS.test(name)&&(position===1||position===2||ROLES[1]?.[0].test(
type)))return"response";const second=node.parameters[position+1]?.target,isPaired=second?.kind==="name"&&RESPONDS.test(second.name),isVerb=/^(?:GET|POST|PUT|PATCH|DELETE|loader|action|load|getServerSideProps)$/.
test(node.name);if(/^(?:ctx|c|context)$/.test(name)&&position===0&&(route!==void 0||isVerb||/\b(?:ctx\.(?:request|body\s*=|query)|c\.req\.)/.test(unit.text.slice(
node.at,node.end))))return"context";if(isPaired&&(/^_?req(?:uest)?$/.test(name)||target.kind==="record")||isVerb&&(position===0||target.kind==="record"))return"\
request";if(route!==void 0&&node.parameters.length<4&&position<2&&!route.startsWith("use"))return position===0?"request":"response";if(name==="event"&&/handler/i.
test(node.name||unit.text.slice(Math.max(0,node.at-40),node.at)))return"event";const typed=ROLES.find(([pattern])=>pattern.test(type))?.[1];if(!(typed==="respon\
se"||typed==="request"&&/^Request\b/.test(type)&&name!=="req"&&!unit.has(/['"]express['"]/)||typed==="request"&&name!=="req"&&!/Next|Fastify|Incoming|Http|Vercel|Auth|^(?:\w+\.)?Request/.
test(type)))return typed??(name==="req"&&!type?"request":void 0)}var schemas=__webpack_require__(85170);const REQUEST=/^(?:request|request\.(?:raw|req|request)|context\.(?:req|request))$/,
CONTEXT=/^context$/,RESPONSE=/^(?:response|reply|context\.(?:res|response))(?:\.(?:status|code|attachment|type|set|header|contentType|cookie|raw|writeHead)(?:\(\))?)*$/,
DATABASE=(0,rule.EB)((0,rule.HT)("pg mysql mysql2 mariadb mssql sqlite sqlite3 better-sqlite3 oracledb sequelize knex typeorm pg-promise tedious duckdb postgres\
 cassandra-driver snowflake-sdk @libsql @planetscale @neondatabase @clickhouse @mikro-orm"),(0,rule.of)("Pool PoolClient Connection Database DataSource EntityMa\
nager QueryRunner Sequelize Knex Repository"),/(?:^|[?.])_?(?:db|DB|database|pool|conn|connection|sequelize|knex|trx|dataSource|queryRunner|entityManager|sqlite|mysql|pg)$/),
FILES=(0,rule.EB)((0,rule.of)("fs fs/promises fs.promises fs-extra graceful-fs Deno Bun")),HTTP_CLIENT=(0,rule.EB)((0,rule.of)("axios axios.create got got.exten\
d superagent needle ky ky.create undici http https follow-redirects.http follow-redirects.https HttpService"),/^\?httpService$/),requestData=use=>{const callback=use.
args[1];callback&&((0,conditions.is)(0,"data","message")(use)||use.receiver?.name==="socket"&&(0,conditions.Cg)(/['"]connection['"]|['"]socket\.io['"]/)(use)&&!(0,conditions.
is)(0,"error","close","disconnect")(use))&&(0,library.s4)(use,callback,[(0,report.MU)(use.run,use.scope.module.unit,use.at,"request.body")])},isNotANumber=use=>(0,value.
vR)((0,operators.t6)(use.args[0]?.ifTrue??(0,effects.VP)()(use)?.ifTrue)),address=use=>({taints:use.args.flatMap((arg,at)=>at===0||/^(?:$|\/\w)/.test((0,value.F5)(
use.args[0]))?arg.taints:[]),name:"URL()"}),encodedQuery=({receiver=value.n0})=>(0,value.aZ)((0,objects.Ax)(receiver,"search").map(taint=>({...taint,isUrlEncoded:!0}))),
decodes=use=>{const result=(0,effects.WE)(use)??value.n0;return{...result,taints:result.taints.flatMap(taint=>taint.isUrlEncoded?(0,values_taint.BU)([taint],"#d\
ecoded"):taint)}},parsesQuery=({args:[text=value.n0]})=>text.taints.some(({safe})=>safe&values_taint.SR)?(0,value.aZ)((0,objects.Ax)(text,"searchParams")):void 0,
picks=({args:[whole=value.n0,...names]})=>{const keys=names.flatMap(objects.S3).flatMap(({constants=[]})=>constants.map(String));return(0,objects.dV)({fields:new Map(
keys.map(key=>[key,(0,objects.su)(whole,key)??(0,value.aZ)((0,values_taint.BU)(whole.taints,key))]))})},connects=use=>((0,library.s4)(use,use.args[1]??value.n0,
[(0,value.Yv)("socket"),(0,value.Yv)("request")]),value.n0),answersGateway=use=>{const[body,headers]=["body","headers"].map(name=>(0,objects.hQ)(use.args[0],name));
if(!headers)return;const isPage=["Content-Type","content-type"].some(name=>/html/.test((0,value.F5)((0,objects.hQ)(headers,name))));return body&&isPage&&(0,sinks.
qy)()({...use,name:"the response",args:[body]}),(0,sinks.Qk)("open-redirect","Location","location")({...use,name:"the response",args:[headers]})},isNestRoute=({
run})=>run.frame.node?.notes?.some(({name})=>/^(?:Get|Post|Put|Patch|Delete|All)$/.test(name))===!0&&!run.frame.node.notes.some(({name,text})=>name==="Header"&&
/content-type/i.test(text)&&!/html/.test(text)),isNestRedirect=({run})=>run.frame.node?.notes?.some(({name})=>name==="Redirect")===!0,sendsPage=({run,receiver})=>!receiver?.
name?.startsWith("reply")||run.settings.has(report.jq),isEmptyFunction=({args,scope})=>{const{at=0,end=0}=args[0]?.closures?.[0]?.node??{};return/\)\s*(?:=>\s*)?(?:undefined|null|\{\s*\})$/.
test(scope.module.unit.text.slice(at,end))},settles=use=>{const results={...(0,objects.V8)([]),name:"#resolve"};return(0,library.s4)(use,use.args[0]??value.n0,[
results]),(0,value.aZ)((0,objects.oU)(results))},resolves=use=>use.node&&((0,collections.IP)({...use,receiver:use.run.evaluate(use.run,use.scope,use.node.callee)})??
value.n0),MONGO=(0,rule.EB)((0,rule.HT)("mongoose mongodb monk nedb"),(0,rule.of)("Model Collection"),/\.collection\(\)$/),MONGO_QUERIES="find findOne findOneAn\
dUpdate findOneAndDelete findOneAndReplace updateOne updateMany deleteOne deleteMany countDocuments";function descendsInto({run,scope,object}){const{name="",at,
end}=run.frame.node??{},call=object?.kind==="name"&&name!==""?`${name}(${object.name}[`:void 0;return call!==void 0&&scope.module.unit.text.slice(at,end).includes(
call)}const writesThroughKey=use=>{const{run,scope,object,args}=use;if(args[1]?.taints[0]?.kind!=="input"||(0,conditions.EY)(/Object\.create\(null\)/)(use))return;
const isMerge=descendsInto(use)&&!(0,conditions.EY)(/__proto__|hasOwn/)(use),key=object?.kind==="index"?run.evaluate(run,scope,object.key):isMerge&&args[1];return key?
(0,sinks.Qk)("prototype-pollution")({...use,isGuess:!1,args:[key]}):void 0},JAVASCRIPT={rules:[...(0,rule.on)(MONGO,{[MONGO_QUERIES]:(0,effects.j6)((0,conditions.
NJ)((0,conditions.Cg)(/sanitizeFilter|mongo-sanitize/)),sinks.$v)}),...(0,rule.on)(rule.x4,{"=*":writesThroughKey,isString:(0,effects.VP)("nosql-injection")}),...(0,rule.
on)((0,rule.of)("lodash underscore"),{"set setWith":(0,sinks.xu)("prototype-pollution",1)}),...(0,rule.on)(rule.Mx,{entryName:effects.MB,originalname:effects.sP}),
...(0,rule.on)(/^\?(?:zip|tar)?[eE]ntry$/,{"fileName path":(0,effects.j6)((0,conditions.Cg)(/yauzl|unzipper|tar-stream/),effects.MB)}),...(0,rule.on)(REQUEST,{"\
query body params headers cookies payload queryParams files json formData parseBody queries":effects.Tj,"param header get text queryParam rawBody querystring ch\
unk arrayBuffer input":effects.sP,"file parts":(0,effects.j6)(({node})=>node!==void 0,effects.sP),"url originalUrl nextUrl":effects.Xj,"path pathname":effects.O4,
on:requestData}),...(0,rule.on)(/^request\.file$/,{"originalname buffer":effects.sP}),...(0,rule.on)(rule.Mx,{"path filepath filename destination":(0,effects.Eq)(
(0,effects.j6)(({receiver})=>receiver?.taints[0]?.key.startsWith("request.files")??!1,effects.s6))}),...(0,rule.on)(/^page$/,{"searchParams params":effects.Tj}),
...(0,rule.on)(/^socket$/,{on:requestData,handshake:effects.Tj}),...(0,rule.on)(rule.Mx,{on:(0,effects.j6)((0,conditions.WP)((0,conditions.is)(0,"connection"),(0,conditions.
Cg)(/socket\.io|['"]ws['"]|\b(?:io|wss)\.on\(/)),connects)}),...(0,rule.on)(CONTEXT,{"query params headers querystring":effects.Tj,get:effects.sP,"url originalU\
rl href":effects.Xj,path:effects.O4,throw:effects.co,"render view":templates.q,html:(0,sinks.qy)(),redirect:(0,sinks.Qk)("open-redirect"),"=type":(0,sinks.IM)(0),
"=body":(0,sinks.qy)()}),...(0,rule.on)(/^event$/,{"queryStringParameters pathParameters multiValueQueryStringParameters headers":effects.Tj,body:effects.sP}),...(0,rule.
on)((0,rule.EB)(rule.M_,(0,rule.of)("h3")),{"getQuery readBody getRouterParam getRouterParams readFormData":effects.Tj,sendRedirect:(0,sinks.Qk)("open-redirect",
1)}),...(0,rule.on)(/^(?:(?:window|document)\.)?location$/,{"search hash":effects.sP}),...(0,rule.on)(rule.Mx,{"get post put patch delete del all use route opti\
ons head createServer":(0,effects.j6)(use=>use.name==="createServer"||use.name==="use"||use.name==="route"||(0,conditions.tV)(0,/^[/*]/)(use)||/route\(\)|outer/.
test(use.receiver?.name??""),routes.JZ)}),...(0,rule.on)(DATABASE,{"query execute exec run all each prepare raw unsafe any one many none oneOrNone manyOrNone ba\
tch literal":(0,sinks.ll)(0,"text","sql"),get:(0,sinks.Bk)()}),...(0,rule.on)(rule.x4,{"$queryRawUnsafe $executeRawUnsafe whereRaw orHavingRaw orWhereRaw andWhe\
reRaw havingRaw orderByRaw groupByRaw joinRaw fromRaw":(0,sinks.ll)(),"query execute exec run all get each prepare raw unsafe queryAsync executeSql executeQuery\
 runAsync allAsync getAsync any one many none oneOrNone manyOrNone":sinks.YH,"where andWhere orWhere having andHaving":(0,sinks.Bk)(),"orderBy addOrderBy groupB\
y":(0,effects.j6)(({receiver})=>/QueryBuilder/.test(receiver?.name??""),(0,sinks.ll)()),"=$where":(0,sinks.Qk)("code-injection")}),...(0,rule.on)((0,rule.EB)((0,rule.
of)("sql Prisma Sequelize sequelize"),(0,rule.HT)("drizzle-orm kysely")),{"raw literal unsafe":(0,sinks.ll)()}),...(0,rule.on)((0,rule.of)("child_process shellj\
s"),{"exec execSync":(0,sinks.Qk)("command-injection")}),...(0,rule.on)((0,rule.EB)((0,rule.of)("child_process execa cross-spawn Bun"),rule.M_),{"spawn spawnSyn\
c execFile execFileSync fork execa execaSync cross-spawn":(0,commands.D)(use=>(0,operands.uK)(use,"shell")?.constants?.some(Boolean)??!1)}),...(0,rule.on)((0,rule.
of)("execa"),{"execaCommand execaCommandSync command commandSync":(0,commands.D)(use=>(0,conditions.is)("shell",!0)(use))}),...(0,rule.on)((0,rule.EB)((0,rule.HT)(
"ssh2 node-ssh"),/^\?ssh\w*$/),{"exec execCommand":(0,sinks.Qk)("command-injection")}),...(0,rule.on)((0,rule.of)("util bluebird"),{promisify:({args})=>args[0],
format:(0,rules_text.Fx)("percent")}),...(0,rule.on)((0,rule.EB)(rule.M_,(0,rule.of)("window global globalThis")),{eval:(0,sinks.Qk)("code-injection"),Function:(0,sinks.
Qk)("code-injection",-1),"setTimeout setInterval":(0,effects.j6)(({args})=>!args[0]?.closures&&args[0]?.text!==void 0,(0,sinks.Qk)("code-injection"))}),...(0,rule.
on)((0,rule.of)("vm vm2 vm2.VM vm2.NodeVM"),{"runInContext runInNewContext runInThisContext compileFunction Script run":(0,sinks.Qk)("code-injection")}),...(0,rule.
on)((0,rule.EB)((0,rule.of)("ejs pug jade handlebars Handlebars lodash underscore dot eta.Eta"),(0,rule.HT)("nunjucks")),{"compile renderString template":(0,sinks.
Qk)("code-injection")}),...(0,rule.on)((0,rule.of)("ejs pug jade"),{render:(0,sinks.Qk)("code-injection")}),...(0,rule.on)((0,rule.of)("node-serialize serialize\
-to-js funcster cryo"),{"unserialize deserialize deepDeserialize parse":(0,sinks.Qk)("unsafe-deserialisation")}),...(0,rule.on)((0,rule.of)("js-yaml"),{"load lo\
adAll":[(0,effects.j6)((0,conditions.Ns)(/js-types|FULL_SCHEMA|unsafe/),(0,sinks.Qk)("unsafe-deserialisation")),effects.WE]}),...(0,rule.on)(rule.Mx,{mv:(0,effects.
j6)(({receiver})=>receiver?.taints[0]!==void 0,(0,sinks.Qk)("path-traversal"))}),...(0,rule.on)(rule.x4,{"sharp toFile adm-zip extractAllTo":(0,effects.j6)(sinks.
uf,(0,sinks.Qk)("path-traversal")),"adm-zip":effects.WE}),...(0,rule.on)(FILES,{"readFile readFileSync writeFile writeFileSync appendFile appendFileSync createR\
eadStream createWriteStream open openSync unlink unlinkSync rm rmSync rmdir rmdirSync readdir readdirSync mkdir mkdirSync remove removeSync emptyDir ensureDir o\
utputFile outputFileSync outputJson readJson readJsonSync writeJson readTextFile writeTextFile opendir truncate chmod file":(0,sinks.Qk)("path-traversal"),"rena\
me renameSync copyFile copyFileSync cp cpSync copy move":(0,sinks.Qk)("path-traversal",0,1),"realpath realpathSync":effects.BE,"existsSync stat statSync access \
accessSync":(0,sinks.Dt)(0)}),...(0,rule.on)((0,rule.of)("path path.posix path/posix path.win32 upath"),{normalize:(0,effects.j6)(({args})=>/^\/\0/.test((0,value.
F5)(args[0])),(0,effects.hT)("path-traversal")),"join resolve normalize":effects.BE,relative:effects.BE,format:effects.LN,"basename extname":(0,effects.hT)("pat\
h-traversal"),dirname:effects.WE,parse:use=>{const name=(0,effects.hT)("path-traversal")(use)??value.n0;return(0,objects.dV)({fields:new Map([["dir",(0,effects.
WE)(use)??value.n0],...["base","name","ext"].map(key=>[key,name])])})}}),...(0,rule.on)(RESPONSE,{"sendFile sendfile download":(0,effects.j6)(use=>!(0,operands.
uK)(use,"root"),(0,sinks.Qk)("path-traversal")),"type contentType":(0,sinks.IM)(0),attachment:(0,effects.cD)(report.Wr),"set header setHeader":[...sinks.wx,(0,effects.
j6)(use=>(0,operands.uK)(use,"Content-Type")!==void 0,(0,sinks.IM)("Content-Type"))],writeHead:[(0,effects.j6)(use=>(0,operands.uK)(use,"Content-Type")!==void 0,
(0,sinks.IM)("Content-Type")),(0,effects.j6)(use=>(0,operands.uK)(use,"content-type")!==void 0,(0,sinks.IM)("content-type")),(0,sinks.Qk)("open-redirect","Locat\
ion","location")],"send write end response":(0,effects.j6)(sendsPage,(0,sinks.qy)()),"render view":templates.q,"redirect location":(0,sinks.Qk)("open-redirect",
-1),"cookie setCookie":[sinks.rJ,(0,sinks.lR)(use=>(0,operands.uK)(use,"secure"))]}),...(0,rule.on)((0,rule.EB)((0,rule.of)("NextResponse Response next/navigati\
on"),(0,rule.HT)("@remix-run @sveltejs react-router")),{redirect:(0,sinks.Qk)("open-redirect",0,1)}),...(0,rule.on)(rule.x4,{"Response NextResponse":(0,effects.
j6)((0,conditions.Ns)(/text\/html/),(0,sinks.qy)()),"=return":[(0,effects.j6)(isNestRoute,(0,sinks.FQ)()),(0,effects.j6)(isNestRedirect,(0,sinks.Qk)("open-redir\
ect","url")),answersGateway]}),...(0,rule.on)(/^(?:\$|jQuery)\(\)/,{"html append prepend":(0,sinks.qy)()}),...(0,rule.on)(rule.x4,{"=innerHTML =outerHTML =__htm\
l bypassSecurityTrustHtml":(0,sinks.qy)(),insertAdjacentHTML:(0,sinks.qy)(1)}),...(0,rule.on)((0,rule.of)("document"),{"write writeln":(0,sinks.qy)()}),...(0,rule.
on)((0,rule.EB)(rule.M_,(0,rule.of)("undici globalThis")),{"fetch node-fetch cross-fetch $fetch ofetch axios got request request-promise ky ws":(0,sinks.Qk)("re\
quest-forgery",0,"url","uri","baseURL")}),...(0,rule.on)((0,rule.EB)(HTTP_CLIENT),{"get post put patch delete head request stream":(0,sinks.Qk)("request-forgery",
0,"url","host","hostname"),"create extend":(0,sinks.Qk)("request-forgery","baseURL","prefixUrl")}),...(0,rule.on)(rule.Mx,{"get post put":sinks.ch,search:sinks.
zr,"select select1 evaluate":sinks.Zn}),...(0,rule.on)(/^\?page$|newPage\(\)$/,{goto:(0,sinks.Qk)("request-forgery")}),...(0,rule.on)((0,rule.EB)((0,rule.HT)("l\
dapjs ldapts"),/ldap\w*$/i),{search:(0,sinks.Qk)("ldap-injection","filter",1)}),...(0,rule.on)((0,rule.HT)("xpath"),{"select select1 evaluate parse useNamespace\
s()":(0,sinks.Qk)("xpath-injection")}),...(0,rule.on)((0,rule.HT)("libxmljs libxmljs2"),{"parseXml parseXmlString":(0,effects.j6)((0,conditions.is)("noent",!0),
(0,sinks.Qk)("xml-external-entity")),"find get":(0,sinks.Qk)("xpath-injection")}),...(0,rule.on)((0,rule.of)("crypto"),{"createHash hash":sinks.u3,pseudoRandomBytes:effects.
yT,"createCipher createCipheriv createDecipheriv":[sinks.RQ,sinks.rJ]}),...(0,rule.on)((0,rule.EB)(rule.M_,(0,rule.of)("crypto-js CryptoJS")),{"md5 sha1 MD5 SHA\
1":sinks.$F}),...(0,rule.on)(/(?:crypto-js|CryptoJS)\.(?:DES|TripleDES|RC4)$/,{encrypt:(0,sinks.Mv)("weak-cipher")}),...(0,rule.on)((0,rule.of)("Math lodash und\
erscore"),{"random sample sampleSize":effects.yT}),...(0,rule.on)(rule.x4,{"=rejectUnauthorized =strictSSL":(0,effects.j6)((0,conditions.is)(0,!1),(0,sinks.Mv)(
"disabled-tls-check")),"=checkServerIdentity":(0,effects.j6)(isEmptyFunction,(0,sinks.Mv)("disabled-tls-check")),"=NODE_TLS_REJECT_UNAUTHORIZED":(0,effects.j6)(
(0,conditions.is)(0,"0",0),(0,sinks.Mv)("disabled-tls-check")),"=cookie":(0,effects.j6)((0,conditions.is)("secure",!1),(0,sinks.Mv)("insecure-cookie"))}),...(0,rule.
on)((0,rule.EB)(rule.M_,(0,rule.of)("Number")),{"Number BigInt":(0,effects.Rm)("tells"),"parseInt parseFloat Boolean Date":effects.Is,isNaN:isNotANumber}),...(0,rule.
on)(rule.M_,{"encodeURIComponent escape":(0,effects.hT)("cross-site-scripting","request-forgery","open-redirect","path-traversal","ldap-injection"),encodeURI:(0,effects.
hT)("cross-site-scripting"),"decodeURIComponent decodeURI unescape atob structuredClone":decodes,RegExp:rules_text.XU,"Map WeakMap":effects.TQ,"Set Array":effects.
YR,Promise:settles,"#resolve":resolves}),...(0,rule.on)((0,rule.EB)(rule.M_,(0,rule.of)("url")),{URL:address,URLSearchParams:[parsesQuery,(0,effects.hT)("reques\
t-forgery","open-redirect")]}),...(0,rule.on)((0,rule.of)("JSON Buffer Array Promise url querystring qs"),{"parse from resolve all concat unescape":use=>use.args[0]?.
objects?use.args[0]:decodes(use)}),...(0,rule.on)((0,rule.of)("URL"),{search:(0,effects.Eq)(encodedQuery)}),...(0,rule.on)((0,rule.EB)(rule.M_,(0,rule.of)("he l\
odash validator DOMPurify dompurify")),{"escape-html sanitize-html xss escape encode sanitize":(0,effects.hT)("cross-site-scripting")}),...(0,rule.on)((0,rule.of)(
"lodash underscore"),{pick:picks,"get omit cloneDeep defaults castArray":use=>(0,effects._I)({...use,receiver:void 0})}),...(0,rule.on)(/^(?:markdown-it|showdown)/,
{"render makeHtml":(0,effects.j6)((0,conditions.Cg)(/html: true|showdown/),effects.WE)}),...(0,rule.on)((0,rule.EB)(rule.M_,(0,rule.of)("marked")),{"marked pars\
e":(0,effects.j6)((0,conditions.NJ)(({receiver,name})=>!receiver&&name==="parse"),effects.WE)}),...(0,rule.on)(rule.M_,{next:routes.VG}),...(0,rule.on)((0,rule.
of)("express-validator"),{"param query body check":routes.o1}),...(0,rule.on)(/^(?:param|query|body|check):/,{"*":use=>(0,value.Yv)(`${(0,library.gE)(use)}()`)}),
...(0,rule.on)(/^\?(?:app|\w*[rR]outer)$|^express/,{param:routes.lD}),...(0,rule.on)(/hasOwnProperty$/,{call:({args:[whole=value.n0,key=value.n0]})=>(0,operators.
R7)(whole,key)}),...schemas.H,...(0,rule.on)((0,rule.of)("process"),{exit:effects.co}),...(0,rule.on)(rule.x4,{"escape escapeId escapeLiteral escapeIdentifier":(0,effects.
j6)(({receiver})=>DATABASE.test(receiver?.name??""),(0,effects.hT)("sql-injection"))}),...(0,rule.on)(rule.Mx,{replace:(0,rules_text.gx)("first"),replaceAll:(0,rules_text.
gx)("text"),match:(0,rules_text.cK)()}),...rules_text.a$,...collections.I],parameter,checked,standardLibrary:/^(?:Buffer|Object|String|Array|TextDecoder|TextEncoder|zlib|util|querystring|url|punycode|btoa|string_decoder)\b/,
isRequest:/^(?:request|context|event|response|reply|socket|page)$/,hint:/\b(?:req|request|ctx|res|event|socket|location|searchParams|use server|entryName|yauzl|unzipper|originalname|type Query|\w*[pP]rocedure|(?:app|router|fastify)\.\w+)\b|@(?:Query|Param|Body|Headers|Args)\b/}}),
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
