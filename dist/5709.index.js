"use strict";exports.id=5709,exports.ids=[5709],exports.modules={55593:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
yi)(args[at])),contexts)}}),75709:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{JAVA:()=>JAVA});var $module0=__webpack_require__(40113),$module1=__webpack_require__(14586),$module2=__webpack_require__(41358),$module16=__webpack_require__(
36556),$module3=__webpack_require__(60754),$module4=__webpack_require__(53913),$module5=__webpack_require__(37237),$module6=__webpack_require__(15309),$module7=__webpack_require__(
93965),$module8=__webpack_require__(55593),$module15=__webpack_require__(76317),$module9=__webpack_require__(62967),$module10=__webpack_require__(6180),$module11=__webpack_require__(
47960),$module12=__webpack_require__(69774),$module13=__webpack_require__(18628),$module14=__webpack_require__(44119);const REQUEST=(0,$module15.of)("HttpServle\
tRequest ServletRequest HttpServletRequestWrapper WebRequest NativeWebRequest MultipartHttpServletRequest ServerRequest ServerHttpRequest HttpServerRequest Rout\
ingContext RoutingContext.request UriInfo HttpExchange ContainerRequestContext"),RESPONSE=(0,$module15.of)("HttpServletResponse ServletResponse"),WRITER=/(?:ServletResponse|^\?resp?(?:onse)?)\.get(?:Writer|OutputStream)\(\)(?:\.append\(\))*$/,
DATABASE=(0,$module15.EB)((0,$module15.of)("Statement Connection JdbcTemplate JdbcOperations NamedParameterJdbcTemplate JdbcClient DatabaseClient EntityManager \
Session Handle DSLContext QueryRunner SQLiteDatabase createStatement getConnection"),/(?:jdbc(?:template)?|entitymanager|\?stmt|\?statement)$/i),FILE=(0,$module15.
of)("File Path toFile toPath getCanonicalFile"),XML_PARSER=(0,$module15.EB)((0,$module15.of)("Transformer newTransformer newValidator DocumentBuilder SAXParser \
XMLReader SAXReader SAXBuilder XMLInputFactory newDocumentBuilder newSAXParser getXMLReader createXMLReader XMLInputFactory.newInstance XMLInputFactory.newFacto\
ry")),HARDENED="hardened XML parser",path=(...picks)=>[(0,$module9.Qk)("path-traversal",...picks),use=>({...$module14.n0,name:`${use.name}()`})],newProcess=({args})=>({
...(0,$module12.V8)(args.flatMap($module12.S3)),name:"ProcessBuilder()"}),setsCommand=({run,receiver=$module14.n0,args})=>(args.length>0&&(0,$module12.gc)(run.state,
receiver,()=>(0,$module12.HI)(args.flatMap($module12.S3))),receiver),started=({receiver})=>receiver&&(0,$module12.Lv)(receiver)?[receiver]:[],loadsProperties=({
run,scope,receiver,args})=>{const name=(0,$module14.F5)(args[0]).replace(/^\//,""),text=name.endsWith(".properties")?run.program.resource(scope.module.unit,[name])?.
text:void 0;for(const[,key="",value=""]of receiver?text?.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:][ \t]*(.*)$/gm)??[]:[])receiver&&(0,$module0.M_)(run,receiver,(0,$module14.
dY)(key),{...$module14.n0,text:value.trim()});return $module14.n0},wraps=(0,$module6.j6)(({name})=>/^[A-Z]/.test(name)&&!/Exception$|Error$/.test(name),$module6.
WE),isPage=use=>!(0,$module5.Ns)(/TEXT_PLAIN|JSON|text\/plain|json"/)(use)&&((0,$module5.Ns)(/TEXT_HTML|text\/html/)(use)||(0,$module5.EY)(/[pP]roduces[ (={]+(?:"text\/html|\w+\.TEXT_HTML)/)(
use)||(0,$module5.tV)(0,$module9.Lt)(use)),rendersView=({run,scope,args})=>{const model=run.frame.node?.parameters.find(({type})=>/^Model(?:Map)?$/.test(type??"")),
name=(0,$module14.yi)(args[0]);model&&typeof name=="string"&&(0,$module10.X)(run,scope.module.unit,name,[run.evaluate(run,scope,model.target)])},runsAnnotatedQuery=use=>{
const mapper=(0,$module12.ao)(use.args).length>0&&use.receiver&&(0,$module1.Kl)(use.run,use.receiver),method=mapper?(0,$module1.YO)(use.run,mapper,use.name)?.closures?.[0]?.
node:void 0,query=method?.notes?.find(({name})=>/^(?:Select|Update|Delete|Insert)$/.test(name))?.text,pasted=method?.parameters.flatMap(({target,notes},at)=>query?.
includes(`\${${/"(\w+)"/.exec(notes?.[0]?.text??"")?.[1]??(0,$module16.U)(target)}}`)?at:[]);return pasted?.length?(0,$module9.ll)(...pasted)(use):void 0},isOwnPath=({
args})=>args[0]?.taints.every(({key})=>/\.get(?:RequestURI|ServletPath|PathInfo)\b/.test(key))??!1,rules=[...(0,$module15.on)(REQUEST,{"getParameter getParamete\
rValues getHeader getHeaders getQueryString getCookies getReader getInputStream getPart getParts getParam param queryParam pathVariable pathParam getBodyAsStrin\
g getRequestBody getFormAttribute getHeaderString getEntityStream bodyToMono":$module6.sP,"getParameterMap getParameterNames getHeaderNames getQueryParams getQu\
eryParameters getPathParameters getRequestHeaders queryParams pathParams":$module6.Tj,"getRequestURI getRequestURL getPathInfo getServletPath":$module6.Xj}),...(0,$module15.
on)(/(?:Zip|Jar|Archive|Tar)Entry(?:\(\))?$|\.getNext\w*Entry\(\)$/,{getName:$module6.MB}),...(0,$module15.on)($module15.Mx,{"getOriginalFilename getSubmittedFi\
leName":(0,$module6.j6)(({receiver})=>!receiver?.taints[0],$module6.sP)}),...(0,$module15.on)((0,$module15.of)("io.javalin.http.Context spark.Request"),{"header\
 cookie":(0,$module6.j6)(({args})=>args.length>1,$module6.s6),"queryParam queryParams formParam formParams pathParam params header headers cookie body bodyAsCla\
ss uploadedFile":$module6.sP}),...(0,$module15.on)((0,$module15.of)("io.javalin.http.Context spark.Response"),{html:(0,$module9.qy)(),redirect:(0,$module9.Qk)("\
open-redirect"),type:(0,$module9.IM)(0)}),...(0,$module15.on)($module15.x4,{"get post put patch delete":(0,$module6.j6)((0,$module5.WP)((0,$module5.tV)(0,/^\//),
(0,$module5.Cg)(/io\.javalin|\bspark\./)),$module8.JZ)}),...(0,$module15.on)($module15.x4,{"GET POST PUT PATCH DELETE route andRoute handler blockingHandler":(0,$module6.
j6)((0,$module5.Cg)(/RouterFunction|io\.vertx\.ext\.web/),$module8.JZ)}),...(0,$module15.on)(/(?:RoutingContext\.response|HttpServerResponse)/,{putHeader:$module9.
wx,end:(0,$module6.j6)((0,$module5.VY)($module2.jq),(0,$module9.qy)()),sendFile:(0,$module9.Qk)("path-traversal")}),...(0,$module15.on)(DATABASE,{"execute execu\
teQuery executeUpdate executeLargeUpdate addBatch prepareStatement prepareCall nativeSQL query queryForObject queryForList queryForMap queryForRowSet queryForIn\
t queryForLong queryForStream update batchUpdate createQuery createNativeQuery createSQLQuery createUpdate sql fetch rawQuery execSQL":(0,$module9.ll)()}),...(0,$module15.
on)($module15.Mx,{"execute executeQuery executeUpdate addBatch prepareStatement prepareCall query queryForObject queryForList queryForMap queryForRowSet update \
batchUpdate createQuery createNativeQuery createSQLQuery":$module9.YH,createQuery:(0,$module9.Bk)()}),...(0,$module15.on)((0,$module15.HT)("DSLContext DSL"),{"w\
here and or having":(0,$module9.Bk)()}),...(0,$module15.on)((0,$module15.of)("DSL JpaSort"),{"field condition table sql unsafe":[(0,$module9.ll)(),$module6.s6]}),
...(0,$module15.on)((0,$module15.EB)((0,$module15.of)("Runtime getRuntime")),{exec:[(0,$module6.j6)(({args})=>!(0,$module12.Lv)(args[0]),(0,$module9.Qk)("comman\
d-injection")),(0,$module4.G)(({args})=>args.slice(0,1)),(0,$module9.Qj)("command-injection",1)]}),...(0,$module15.on)($module15.x4,{ProcessBuilder:[(0,$module4.
G)(({args})=>args),use=>(0,$module12.ao)(use.args).length>0?newProcess({...use,args:use.args.flatMap($module12.S3).map(arg=>({...arg,taints:[]}))}):use.args[0]?.
objects?{...use.args[0],name:"ProcessBuilder()"}:newProcess(use)]}),...(0,$module15.on)((0,$module15.HT)("ProcessBuilder"),{command:(0,$module6.j6)(({args})=>args.
length>0,(0,$module4.G)(({args})=>args)),start:(0,$module4.G)(started)}),...(0,$module15.on)((0,$module15.of)("ProcessBuilder"),{command:use=>(0,$module12.ao)(use.
args).length>0?use.receiver:setsCommand(use)}),...(0,$module15.on)((0,$module15.of)("CommandLine"),{parse:(0,$module9.Qk)("command-injection")}),...(0,$module15.
on)((0,$module15.of)("ScriptEngine getEngineByName getEngineByExtension GroovyShell Eval MVEL Ognl ExpressionParser SpelExpressionParser ELProcessor JexlEngine \
Interpreter"),{"eval evaluate me parseExpression parseRaw createExpression createScript getValue":(0,$module6.j6)((0,$module5.NJ)((0,$module5.EY)(/SimpleEvaluationContext/)),
(0,$module9.Qk)("code-injection"))}),...(0,$module15.on)((0,$module15.of)("Velocity VelocityEngine"),{evaluate:(0,$module9.Qk)("code-injection",3)}),...(0,$module15.
on)((0,$module15.of)("Context Context.create"),{eval:(0,$module9.Qk)("code-injection",1)}),...(0,$module15.on)((0,$module15.of)("Jinjava Handlebars"),{"render c\
ompileInline":(0,$module9.Qk)("code-injection")}),...(0,$module15.on)($module15.x4,{Template:(0,$module6.j6)(({args})=>args.length>2,(0,$module9.Qk)("code-injec\
tion",1))}),...(0,$module15.on)((0,$module15.of)("Kryo"),{readClassAndObject:(0,$module6.j6)((0,$module5.Cg)(/setRegistrationRequired\(false/),(0,$module9.Qk)("\
unsafe-deserialisation"))}),...(0,$module15.on)((0,$module15.EB)((0,$module15.of)("InitialContext Context")),{lookup:(0,$module9.Qk)("code-injection")}),...(0,$module15.
on)((0,$module15.of)("ObjectInputStream XMLDecoder"),{setObjectInputFilter:(0,$module6.cD)("filtered"),"readObject readUnshared":[(0,$module6.j6)((0,$module5.NJ)(
(0,$module5.VY)("filtered")),(0,$module9.Qk)("unsafe-deserialisation",$module7.iu)),()=>$module14.n0]}),...(0,$module15.on)((0,$module15.of)("XStream Serializat\
ionUtils"),{"allowTypes allowTypesByWildcard addPermission":(0,$module6.cD)("filtered"),"fromXML deserialize":(0,$module6.j6)((0,$module5.NJ)((0,$module5.VY)("f\
iltered")),(0,$module9.Qk)("unsafe-deserialisation"))}),...(0,$module15.on)((0,$module15.of)("ObjectMapper"),{readValue:(0,$module6.kU)((0,$module6.j6)((0,$module5.
Cg)(/enableDefaultTyping\(|LaissezFaire/),(0,$module9.Qk)("unsafe-deserialisation")))}),...(0,$module15.on)((0,$module15.of)("Yaml"),{"load loadAll":(0,$module6.
j6)(({scope})=>!scope.module.unit.has(/SafeConstructor/),(0,$module9.Qk)("unsafe-deserialisation"))}),...(0,$module15.on)($module15.x4,{"FileInputStream FileOut\
putStream FileReader FileWriter RandomAccessFile FileSystemResource PathResource ClassPathResource ZipFile":path(),UrlResource:(0,$module6.j6)($module9.uf,(0,$module9.
Qk)("path-traversal")),"getResource getResourceAsStream getRequestDispatcher":(0,$module6.j6)((0,$module5.WP)($module9.uf,(0,$module5.NJ)(isOwnPath),(0,$module5.
NJ)((0,$module5.tV)(0,/\?/))),(0,$module9.Qk)("path-traversal")),File:$module6.LN}),...(0,$module15.on)((0,$module15.of)("Paths Path"),{"get of":use=>({...(0,$module6.
LN)({...use,receiver:void 0})??$module14.n0,name:"Path"})}),...(0,$module15.on)((0,$module15.EB)(FILE,/\bPath\b|^\?\w*(?:DIR|Dir|ROOT|[rR]oot|Location)$/),{"exi\
sts isFile isDirectory":(0,$module9.Dt)($module7.iu),"delete createNewFile listFiles list mkdir mkdirs renameTo":path($module7.iu),"getName getFileName":(0,$module6.
hT)("path-traversal"),"resolve resolveSibling":use=>({...(0,$module6.LN)(use)??$module14.n0,name:"Path"})}),...(0,$module15.on)($module15.Mx,{"getCanonicalPath \
getCanonicalFile toRealPath":$module6.BE,normalize:use=>({...(0,$module6.BE)(use)??$module14.n0,name:"Path"}),"toPath toFile toAbsolutePath getAbsolutePath getP\
ath toURI toUri toURL":$module6.WE,transferTo:(0,$module6.j6)(({args})=>FILE.test(args[0]?.type??args[0]?.name??""),(0,$module9.Qk)("path-traversal"))}),...(0,$module15.
on)((0,$module15.of)("Files FileUtils FileSystemUtils"),{"readAllBytes readString readAllLines lines newInputStream newOutputStream newBufferedReader newBuffere\
dWriter newByteChannel write writeString delete deleteIfExists createFile createDirectories list walk readFileToString readFileToByteArray writeStringToFile wri\
teByteArrayToFile forceDelete deleteDirectory deleteRecursively deleteQuietly createDirectory newDirectoryStream":path(),"copy move copyFile":[(0,$module6.j6)(({
args})=>!/Stream/.test(`${args[0]?.name}${args[0]?.type}${args[0]?.taints[0]?.key}`),(0,$module9.Qk)("path-traversal")),...path(1)]}),...(0,$module15.on)((0,$module15.
of)("FilenameUtils"),{"getName getBaseName getExtension":(0,$module6.hT)("path-traversal")}),...(0,$module15.on)(RESPONSE,{sendRedirect:(0,$module9.Qk)("open-re\
direct"),setContentType:(0,$module9.IM)(0),"setHeader addHeader":$module9.wx}),...(0,$module15.on)(WRITER,{"print println write append printf format":[(0,$module9.
Ks)(0),({receiver})=>receiver]}),...(0,$module15.on)($module15.x4,{RedirectView:(0,$module9.Qk)("open-redirect"),"ModelAndView =return":(0,$module6.j6)((0,$module5.
tV)(0,/^redirect:/),(0,$module9.Qk)("open-redirect")),"=return":rendersView}),...(0,$module15.on)((0,$module15.of)("Model ModelMap"),{addAttribute:$module3.yJ}),
...(0,$module15.on)((0,$module15.EB)((0,$module15.HT)("ResponseEntity Response ServerResponse"),(0,$module15.of)("HttpHeaders")),{"ok body entity":(0,$module6.j6)(
isPage,(0,$module9.qy)()),ok:(0,$module6.$Z)("ResponseEntity.ok()"),"location setLocation seeOther temporaryRedirect":(0,$module9.Qk)("open-redirect"),"header a\
dd set":(0,$module6.j6)((0,$module5.tV)(0,/(^|\.)location$/i),(0,$module9.Qk)("open-redirect",1))}),...(0,$module15.on)((0,$module15.of)("ImageIO"),{read:(0,$module6.
j6)(({args})=>/URL/.test(`${args[0]?.name}${args[0]?.type}`),(0,$module9.Qk)("request-forgery"))}),...(0,$module15.on)((0,$module15.EB)((0,$module15.HT)("Client\
Builder"),(0,$module15.of)("Client")),{target:(0,$module9.Qk)("request-forgery")}),...(0,$module15.on)((0,$module15.of)("UriComponentsBuilder UriBuilder"),{"fro\
mHttpUrl fromUriString fromUri":$module6.WE}),...(0,$module15.on)((0,$module15.HT)("UriComponentsBuilder UriBuilder"),{host:$module6.WE}),...(0,$module15.on)((0,$module15.
EB)((0,$module15.of)("URL toURL")),{"openConnection openStream getContent":[(0,$module9.Qk)("request-forgery",$module7.iu),()=>$module14.n0]}),...(0,$module15.on)(
(0,$module15.EB)((0,$module15.of)("RestTemplate RestOperations Jsoup"),/^\?restTemplate$/),{"getForObject getForEntity postForObject postForEntity postForLocati\
on headForHeaders exchange connect":(0,$module9.Qk)("request-forgery")}),...(0,$module15.on)((0,$module15.HT)("HttpRequest WebClient RestClient Request.Builder"),
{"uri url newBuilder create":[(0,$module9.Qk)("request-forgery"),use=>({...$module14.n0,name:`HttpRequest.${use.name}()`})]}),...(0,$module15.on)($module15.x4,{
"HttpGet HttpPost HttpPut HttpDelete":(0,$module9.Qk)("request-forgery")}),...(0,$module15.on)((0,$module15.of)("DirContext InitialDirContext LdapContext Initia\
lLdapContext LdapTemplate"),{"search authenticate":(0,$module9.Qk)("ldap-injection",1)}),...(0,$module15.on)($module15.Mx,{"search filter searchForObject search\
ForEntry":$module9.zr,"evaluate compile":$module9.Zn}),...(0,$module15.on)((0,$module15.of)("XPath newXPath"),{"evaluate compile evaluateExpression":[(0,$module9.
Qk)("xpath-injection"),()=>$module14.n0]}),...(0,$module15.on)($module15.Mx,{"selectNodes selectSingleNode":(0,$module9.Qk)("xpath-injection"),"setFeature setPr\
operty setAttribute":(0,$module6.j6)(use=>(0,$module5.tV)(0,/disallow-doctype|SECURE_PROCESSING/)(use)&&(0,$module5.is)(1,!0)(use)||(0,$module5.tV)(0,/external|SUPPORT_?DTD/i)(
use)&&!(0,$module5.is)(1,!0)(use),(0,$module6.cD)(HARDENED)),setEntityResolver:(0,$module6.cD)(HARDENED)}),...(0,$module15.on)(XML_PARSER,{"transform validate p\
arse read build createXMLStreamReader createXMLEventReader":[(0,$module6.j6)((0,$module5.NJ)((0,$module5.VY)(HARDENED)),(0,$module9.Qk)("xml-external-entity")),
()=>$module14.n0]}),...(0,$module15.on)((0,$module15.of)("MessageDigest"),{getInstance:$module9.u3}),...(0,$module15.on)((0,$module15.of)("DigestUtils Hashing"),
{"md5 md5Hex md5DigestAsHex sha1 sha1Hex shaHex":$module9.$F}),...(0,$module15.on)((0,$module15.of)("Cipher"),{getInstance:$module9.RQ}),...(0,$module15.on)((0,$module15.
EB)(/(?:^|\.)(?:Random\(\)|Math|ThreadLocalRandom\.current\(\)|RandomStringUtils|RandomUtils)$/),{"ints longs doubles random nextInt nextLong nextFloat nextDoub\
le nextGaussian nextBytes randomAlphanumeric randomNumeric randomAlphabetic":$module6.yT}),...(0,$module15.on)($module15.x4,{"Cookie SecretKeySpec IvParameterSp\
ec GCMParameterSpec PBEKeySpec":$module9.rJ,"NoopHostnameVerifier TrustAllStrategy":(0,$module9.Mv)("disabled-tls-check"),Cookie:(0,$module6.j6)((0,$module5.EY)(
/addCookie/),(0,$module9.D0)((0,$module5.tV)(0,$module9.fW)))}),...(0,$module15.on)($module15.Mx,{"setSecure secure":(0,$module6.j6)((0,$module5.is)(0,!1),(0,$module9.
Mv)("insecure-cookie")),"loadTrustMaterial trustManager setHostnameVerifier setDefaultHostnameVerifier hostnameVerifier setSSLHostnameVerifier":(0,$module6.j6)(
({scope,node})=>/->\s*true|Noop|ALLOW_ALL|Insecure|TrustAllStrategy\.|\{\s*return true;/.test(scope.module.unit.text.slice(node?.at,node?.end)),(0,$module9.Mv)(
"disabled-tls-check")),init:(0,$module6.j6)(({scope,args})=>args.length===3&&scope.module.unit.has(/checkServerTrusted\([^)]*\)[^{;]*\{\s*(?:\/\/.*\s*)*\}/),(0,$module9.
Mv)("disabled-tls-check"))}),...(0,$module15.on)((0,$module15.of)("ResponseCookie"),{from:[$module9.rJ,(0,$module9.D0)((0,$module5.tV)(0,$module9.fW))]}),...(0,$module15.
on)((0,$module15.of)("HttpSession getSession"),{"setAttribute putValue":[$module9.rJ,(0,$module9.Tz)(0,1)]}),...(0,$module15.on)((0,$module15.of)("Integer Long \
Short Double Float UUID LocalDate"),{"parseInt parseLong parseShort parseDouble parseFloat valueOf fromString parse":(0,$module6.Rm)("throws"),"toString toHexSt\
ring":$module6.Is}),...(0,$module15.on)($module15.x4,{valueOf:(0,$module6.j6)(({receiver})=>!/String$/.test(receiver?.name??""),use=>(0,$module6.Rm)("throws")({
...use,receiver:void 0})),"BigDecimal BigInteger parseBoolean":$module6.Is,"htmlEscape escapeHtml escapeHtml3 escapeHtml4 escapeXml escapeXml10 escapeXml11 enco\
deForHTML encodeForHTMLAttribute encodeForJavaScript forHtml forHtmlContent forHtmlAttribute forJavaScript escapeEcmaScript":(0,$module6.hT)("cross-site-scripti\
ng"),"StringBuilder StringBuffer StringWriter StringJoiner":$module6.nI,"ArrayList LinkedList Vector ArrayDeque HashSet LinkedHashSet TreeSet Stack":$module6.YR,
"HashMap LinkedHashMap TreeMap Hashtable ConcurrentHashMap Properties":$module6.TQ,getResourceAsStream:({args})=>({...$module14.n0,text:(0,$module14.F5)(args[0])})}),
...(0,$module15.on)((0,$module15.of)("Properties"),{load:loadsProperties}),...(0,$module15.on)((0,$module15.of)("URLEncoder UriUtils"),{encode:(0,$module6.hT)("\
cross-site-scripting","request-forgery","open-redirect","path-traversal")}),...(0,$module15.on)((0,$module15.of)("Arrays List Set Stream Collections ImmutableLi\
st ImmutableSet Lists Sets"),{"asList of singletonList singleton newArrayList newHashSet":$module6.Cj}),...(0,$module15.on)((0,$module15.of)("Map ImmutableMap"),
{of:({args})=>(0,$module12.dV)({fields:new Map(args.flatMap((key,at)=>at%2===0?[[String((0,$module14.yi)(key)),args[at+1]??$module14.n0]]:[]))})}),...(0,$module15.
on)((0,$module15.of)("Optional Objects"),{"of ofNullable requireNonNull requireNonNullElse":({args})=>args[0]}),...(0,$module15.on)((0,$module15.of)("URI IOUtil\
s StreamUtils StringUtils FileCopyUtils FilenameUtils"),{"create toByteArray toInputStream copyToString copyToByteArray cleanPath concat":$module6.WE}),...(0,$module15.
on)((0,$module15.of)("String"),{format:(0,$module11.Fx)("percent"),join:({args:[separator=$module14.n0,...items]})=>(0,$module13.u1)(items.flatMap($module12.S3).
flatMap((item,at)=>at>0?[separator,item]:[item])),copyValueOf:$module6.WE}),...(0,$module15.on)((0,$module15.of)("MessageFormat"),{format:(0,$module11.Fx)("brac\
es")}),...(0,$module15.on)((0,$module15.of)("Pattern"),{compile:$module11.XU}),...(0,$module15.on)((0,$module15.of)("System"),{exit:$module6.co}),...(0,$module15.
on)($module15.Mx,{formatted:(0,$module11.Fx)("percent"),replace:use=>use.args.length===3&&typeof(0,$module14.yi)(use.args[1])!="string"?(0,$module6.WE)(use):(0,$module11.
gx)("text")(use),replaceAll:(0,$module11.gx)("pattern"),replaceFirst:(0,$module11.gx)("first"),"decodeBase64 encodeBase64 encodeBase64String encodeToString read\
Value readTree fromJson":$module6.WE}),...(0,$module15.on)($module15.Mx,{"*":runsAnnotatedQuery}),...(0,$module15.on)($module15.x4,{"*":wraps}),...$module11.a$,
...$module3.I],INPUT=/^(?:RequestParam|PathVariable|RequestBody|RequestHeader|CookieValue|ModelAttribute|RequestPart|MatrixVariable|QueryParam|PathParam|FormParam|HeaderParam|CookieParam|BeanParam|QueryValue|Body)$/,
mappingOf=({node})=>node.notes?.find(({name})=>/^(?:Get|Post|Put|Patch|Delete)(?:Mapping)?$|^RequestMapping$|^(?:GET|POST|PUT|PATCH|DELETE)$/.test(name))?.text,
BOUND=/^(?:String|MultipartFile|InputStream|Reader|(?:Http|Request)Entity<.*|(?!Page)\w+(?:Form|Dto|DTO|Request|Criteria|Filter|Query|Params|Command))$/;function parameter({
name,notes=[],type="",position},handler){const{node,route,unit}=handler,variable=/^@PathParam\W+(\w+)|^@PathVariable\W+(\w+)"/.exec(notes[0]?.text??"")?.slice(1).
find(Boolean)??name.replace(/\W/g,""),declared=[...node.notes??[],...handler.owner?.notes??[]].map(({text})=>text).join();if(new RegExp(`\\{${variable}: ?(?:[\\\\\
\\w]|\\[(?!\\^))`).test(declared))return;if(notes.some(({name:name2})=>INPUT.test(name2.replace(/.*\./,""))))return"input";if(unit.has(/io\.javalin/)&&(route!==
void 0||type==="Context"))return"io.javalin.http.Context";if(route!==void 0&&node.parameters.length===1&&!type)return unit.has(/io\.vertx/)?"RoutingContext":"Se\
rverRequest";if(route!==void 0&&node.parameters.length===2)return position===0?"spark.Request":"spark.Response";const mapping=mappingOf(handler);if(!(!mapping||
REQUEST.test(type)||notes.some(({name:name2})=>!/^(?:Valid|Validated|NotNull|Nullable)$/.test(name2))))return BOUND.test(type)||/^@(?:POST|PUT|PATCH)/.test(mapping)&&
type!=="File"?"input":void 0}const JAVA={rules,parameter,returnsHtml:handler=>{const notes=[...handler.node.notes??[],...handler.owner?.notes??[]].map(({text})=>text).
join();return handler.route!==void 0?handler.node.parameters.length===2:mappingOf(handler)!==void 0&&handler.node.returns==="String"&&(/produces/i.test(notes)?/html/i.
test(notes):/@ResponseBody|@RestController/.test(notes))},standardLibrary:/^(?:java\.\w+\.)*(?:Arrays|Base64|URLDecoder|Normalizer|Objects|String|ByteBuffer|StandardCharsets|Charset|HexFormat|IDN)\./,
isRequest:REQUEST,hint:/(?:Request|Mapping|Param|RoutingContext|HttpExchange|UriInfo|(?:Zip|Jar|Archive)Entry|MultipartFile)\b|javalin|spark|vertx|RouterFunction|@(?:POST|PUT|PATCH|Get|Post|Put)\b/,
implicitThis:!0,enforcesTypes:!0}}),85170:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>SCHEMAS,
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
