"use strict";exports.id=7867,exports.ids=[7867],exports.modules={97867:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{GO:()=>GO});var $module0=__webpack_require__(41358),$module1=__webpack_require__(60754),$module2=__webpack_require__(
53913),$module3=__webpack_require__(37237),$module4=__webpack_require__(15309),$module5=__webpack_require__(93965),$module11=__webpack_require__(76317),$module6=__webpack_require__(
62967),$module7=__webpack_require__(47960),$module8=__webpack_require__(69774),$module9=__webpack_require__(18628),$module10=__webpack_require__(44119);const REQUEST=/^(?:request|(?:gin|echo)\.Context\.Request(?:\(\))?)$/,
CONTEXT=/^(?:gin\.Context|echo\.Context|fiber\.Ctx|iris\.Context|macaron\.Context|buffalo\.Context|web\.Controller|beego\.Controller|fasthttp\.RequestCtx)(?:\.(?:Status|Type)\(\))*$/,
WRITER=/^(?:http\.ResponseWriter|gin\.Context\.Writer|echo\.Context\.Response\(\)(?:\.Writer)?)$/,DATABASE=(0,$module11.EB)((0,$module11.HT)("database/sql sqlx \
pgx pgxpool gorm bun"),(0,$module11.of)("sql.DB sql.Tx sql.Conn sqlx.DB sqlx.Tx pgx.Conn pgx.Tx pgxpool.Pool gorm.DB"),/(?:^|[?.])(?:db|DB|Db|tx|pool|database)$/),
ORM=(0,$module11.EB)((0,$module11.HT)("gorm squirrel bun xorm"),/(?:^|[?.])(?:db|DB|tx)(?:$|\.)/),toWriter=({args})=>[args[0]?.name,args[0]?.type].some(name=>WRITER.
test(name??"")),afterContext=use=>/^c(?:tx|ontext)\b|Context\(\)/.test(use.scope.module.unit.text.slice(use.at+use.name.length+1,use.at+use.name.length+20))?1:0,
query=Object.assign(use=>(0,$module6.ll)(afterContext(use))(use),{notable:!0}),append=({args:[list=$module10.n0,...more]})=>(0,$module8.KD)(list)[0]?.length===void 0?
(0,$module8.c3)((0,$module10.If)([...(0,$module8.S3)(list),...more])):(0,$module8.V8)([...(0,$module8.S3)(list),...more]),printsInto=use=>{const[receiver,first=$module10.
n0,...rest]=use.args,text=use.name==="Fprintf"?(0,$module9.GP)(first,rest,"percent"):(0,$module9.u1)([first,...rest]);return(0,$module1.IP)({...use,receiver,object:use.
node?.args[0],args:[text]})},isInlineCondition=({args:[,condition]})=>condition?.taints.some(({key,pasted})=>pasted??/(?:Param|Params|Query|Value|Vars)\.\w+$/.test(
key))??!1,results=(...effects)=>use=>(0,$module8.V8)(effects.map(effect=>effect(use)??$module10.n0)),mayBePage=first=>use=>use.run.settings.has($module0.jq)||!/^[a-z][^<]*$/i.
test((0,$module10.F5)(use.args[first]))||(0,$module3.EY)($module6.Lt)(use),spellsUrl=({receiver})=>{const host=(0,$module8.hQ)(receiver,"Host");return host&&(0,$module10.
aZ)(host.taints)},bytesToString=({args:[bytes=$module10.n0]})=>bytes.objects&&!bytes.instanceOf?(0,$module10.aZ)((0,$module8.oU)(bytes)):(0,$module8.oJ)(bytes),
rules=[...(0,$module11.on)(REQUEST,{"FormValue PostFormValue PathValue Cookie Cookies Referer UserAgent Body MultipartReader":$module4.sP,BasicAuth:results($module4.
sP,$module4.sP,$module4.s6),"Form PostForm MultipartForm Header":$module4.Tj,FormFile:use=>(0,$module8.V8)([(0,$module4.sP)({...use,args:[]})??$module10.n0,(0,$module4.
hT)("path-traversal")({...use,receiver:(0,$module4.sP)(use)})??$module10.n0,$module10.n0]),RequestURI:$module4.Xj}),...(0,$module11.on)(/^(?:request|(?:gin|echo)\.Context\.Request(?:\(\))?)\.URL$/,
{"Query RawQuery":$module4.Tj,"Path RawPath String RequestURI EscapedPath":$module4.Xj}),...(0,$module11.on)(/^fiber\.Ctx\.Bind\(\)$/,{"Body JSON Query Form URI\
 All":(0,$module4.vI)(0)}),...(0,$module11.on)(/^events\.(?:APIGateway|LambdaFunctionURL|ALB)\w*Request$/,{"PathParameters QueryStringParameters Headers":$module4.
Tj,Body:$module4.sP}),...(0,$module11.on)(CONTEXT,{Bind:(0,$module4.j6)(({args})=>args.length===0,(0,$module4.$Z)("fiber.Ctx.Bind()")),"Query QueryTrim GetStrin\
g DefaultQuery GetQuery QueryArray QueryMap QueryParam QueryParams Param Params PostForm DefaultPostForm GetPostForm PostFormArray FormValue FormParams GetHeade\
r Cookie Cookies GetRawData Body URLParam Queries AllParams QueryString QueryArgs PostArgs PostBody UserValue PostFormMap GetQueryArray":$module4.sP,"Bind BindJ\
SON BindQuery BindUri BindXML ShouldBind ShouldBindJSON ShouldBindQuery ShouldBindUri ShouldBindXML ShouldBindWith ShouldBindBodyWith ShouldBindHeader MustBindW\
ith BodyParser QueryParser ParamsParser ReadJSON":(0,$module4.vI)(0),"File SendFile FileAttachment Attachment Download":(0,$module6.Qk)("path-traversal"),FormFile:use=>(0,$module4.
hT)("path-traversal")({...use,receiver:(0,$module4.sP)(use)}),"SaveUploadedFile SaveFile":(0,$module6.Qk)("path-traversal",1),Redirect:(0,$module6.Qk)("open-red\
irect",0,1),"Data Blob":(0,$module4.j6)((0,$module3.tV)(1,/html/i),(0,$module6.qy)(2)),HTML:(0,$module4.j6)(({args})=>args.length===2,(0,$module6.qy)(1)),SendString:(0,$module4.
j6)(({scope,run})=>/html/i.test(scope.module.unit.text.slice(run.frame.node?.at,run.frame.node?.end)),(0,$module6.qy)()),String:(0,$module4.j6)((0,$module3.WP)(
(0,$module3.VY)($module0.jq),(0,$module3.Cg)(/gin-gonic/)),(0,$module6.ME)(1)),SetCookie:[$module6.rJ,(0,$module4.j6)((0,$module3.is)(5,!1),(0,$module6.Mv)("ins\
ecure-cookie"))]}),...(0,$module11.on)(/^fiber\.Ctx$/,{Get:$module4.sP}),...(0,$module11.on)(/^macaron\.Context$/,{Req:(0,$module4.Eq)((0,$module4.$Z)("request"))}),
...(0,$module11.on)((0,$module11.EB)((0,$module11.of)("zip.File tar.Header"),/archive\/tar.*\.Next\(\)$|^tar\.Reader\.Next\(\)$/),{Name:$module4.MB}),...(0,$module11.
on)(/^archive\/zip\.\w+Reader\(\)$|^zip\.Read(?:er|Closer)$/,{File:(0,$module4.Eq)(()=>(0,$module8.c3)({...$module10.n0,type:"zip.File"}))}),...(0,$module11.on)(
(0,$module11.HT)("mux chi"),{"Vars URLParam":use=>(0,$module4.sP)({...use,args:use.args.slice(1)})}),...(0,$module11.on)((0,$module11.of)("httprouter.Params"),{
ByName:$module4.sP}),...(0,$module11.on)(DATABASE,{"Query QueryRow Exec Prepare Queryx QueryRowx MustExec NamedExec NamedQuery Preparex Raw":query,"QueryContext\
 QueryRowContext ExecContext PrepareContext QueryxContext QueryRowxContext NamedExecContext":(0,$module6.ll)(1),"Select Get":(0,$module4.j6)((0,$module3.Ns)(/\.(?:Select|Get)\(&\w+,/),
(0,$module6.ll)(1)),"SelectContext GetContext":(0,$module6.ll)(2),"In Rebind Named":$module4.Sx}),...(0,$module11.on)(ORM,{"First Last Take Find Delete":(0,$module4.
j6)(isInlineCondition,(0,$module6.ll)(1)),"Where Or Not Having Select Joins":(0,$module6.Bk)(),"Order Group OrderBy GroupBy OrderExpr Table TableExpr ColumnExpr\
 NewRaw":(0,$module6.ll)(),Expr:(0,$module6.Bk)()}),...(0,$module11.on)($module11.Mx,{"Query QueryRow Exec Prepare QueryContext QueryRowContext ExecContext Prep\
areContext Queryx QueryRowx Get Select GetContext SelectContext Raw":[$module6.YH]}),...(0,$module11.on)((0,$module11.of)("os/exec execabs"),{Command:(0,$module2.
G)(({args})=>args),CommandContext:(0,$module2.G)(({args})=>args.slice(1))}),...(0,$module11.on)((0,$module11.of)("syscall os"),{"Exec StartProcess":(0,$module2.
G)(({args})=>args.slice(1,2))}),...(0,$module11.on)((0,$module11.EB)((0,$module11.HT)("crypto/ssh"),(0,$module11.of)("ssh.Session"),/^\?(?:ssh)?[sS]ession$/),{"\
Run Output CombinedOutput":(0,$module6.Qk)("command-injection")}),...(0,$module11.on)((0,$module11.HT)("text/template html/template"),{Parse:use=>{(0,$module6.xu)(
"code-injection",0)(use)},"ParseFiles ParseGlob":(0,$module6.Qk)("path-traversal")}),...(0,$module11.on)((0,$module11.HT)("goja otto gopher-lua interp expr pong\
o2"),{"RunString Run Eval DoString FromString":(0,$module6.Qk)("code-injection")}),...(0,$module11.on)((0,$module11.of)("os ioutil"),{"Open OpenFile Create Read\
File WriteFile ReadDir Remove RemoveAll Mkdir MkdirAll Chmod Truncate":(0,$module6.Qk)("path-traversal"),"Rename Symlink Link":(0,$module6.Qk)("path-traversal",
0,1),Stat:(0,$module6.Dt)(0),Exit:$module4.co}),...(0,$module11.on)((0,$module11.of)("path/filepath path"),{Clean:(0,$module4.j6)(({args})=>/^\/\0/.test((0,$module10.
F5)(args[0])),(0,$module4.hT)("path-traversal")),"Join Clean Abs EvalSymlinks Rel":$module4.BE,"Base Ext":(0,$module4.hT)("path-traversal"),IsLocal:(0,$module4.
VP)("path-traversal"),"Dir FromSlash ToSlash":$module4.WE,Split:results($module4.WE,(0,$module4.hT)("path-traversal"))}),...(0,$module11.on)((0,$module11.of)("n\
et/http"),{ServeFile:(0,$module4.j6)(({args})=>args[2]?.taints.some(({key})=>!key.startsWith("URL.Path"))??!1,(0,$module6.Qk)("path-traversal",2)),Redirect:(0,$module6.
Qk)("open-redirect",2),NewRequest:(0,$module6.Qk)("request-forgery",1),NewRequestWithContext:(0,$module6.Qk)("request-forgery",2),MaxBytesReader:({args})=>args[1]}),
...(0,$module11.on)((0,$module11.of)("net/http http.Client http.DefaultClient"),{"Get Post Head PostForm":[(0,$module6.Qk)("request-forgery"),()=>$module10.n0]}),
...(0,$module11.on)((0,$module11.EB)((0,$module11.HT)("resty retryablehttp"),(0,$module11.of)("resty.Client")),{"Get Post Put Delete Head":[(0,$module6.Qk)("req\
uest-forgery"),$module4.s6]}),...(0,$module11.on)($module11.Mx,{"Get Post":$module6.ch,"SelectElement SelectElements FindElement FindElements":$module6.Zn}),...(0,$module11.
on)((0,$module11.of)("httputil"),{NewSingleHostReverseProxy:(0,$module6.Qk)("request-forgery")}),...(0,$module11.on)((0,$module11.of)("net"),{"Dial DialTimeout":(0,$module6.
Qk)("request-forgery",1),JoinHostPort:$module4.Sx}),...(0,$module11.on)((0,$module11.of)("url.URL url.Parse"),{String:spellsUrl}),...(0,$module11.on)(WRITER,{"W\
rite WriteString":[(0,$module4.j6)(mayBePage(0),(0,$module6.qy)()),$module4.s6]}),...(0,$module11.on)(/(?:ResponseWriter|Writer|Response\(\))\.Header\(\)$/,{"Se\
t Add":$module6.wx}),...(0,$module11.on)(CONTEXT,{"Header Set":$module6.wx,Type:(0,$module6.IM)(0)}),...(0,$module11.on)((0,$module11.of)("fmt io"),{Fprintf:(0,$module4.
j6)((0,$module3.WP)(toWriter,mayBePage(1)),(0,$module6.ME)(1)),"Fprint Fprintln WriteString":(0,$module4.j6)((0,$module3.WP)(toWriter,mayBePage(1)),(0,$module6.
Ks)(1)),"Fprintf Fprint Fprintln WriteString":use=>toWriter(use)?$module10.n0:printsInto(use),Sprintf:(0,$module7.Fx)("percent"),Appendf:({args:[,template=$module10.
n0,...rest]})=>(0,$module9.GP)(template,rest,"percent"),"Copy CopyN CopyBuffer":(0,$module4.j6)(({args})=>/Buffer|Builder/.test(`${args[0]?.type} ${args[0]?.name}`),
(0,$module4.tO)(0)),ReadFull:(0,$module4.tO)(1),"Sprint Sprintln":({args})=>(0,$module9.u1)(args),Errorf:$module4.V2}),...(0,$module11.on)((0,$module11.of)("htm\
l/template"),{"HTML JS HTMLAttr URL":(0,$module6.qy)()}),...(0,$module11.on)((0,$module11.HT)("text/template"),{Execute:(0,$module4.j6)(toWriter,(0,$module6.Ks)(
1))}),...(0,$module11.on)((0,$module11.HT)("ldap"),{NewSearchRequest:(0,$module6.Qk)("ldap-injection",6)}),...(0,$module11.on)((0,$module11.of)("ldap.SearchRequ\
est"),{"=Filter":(0,$module6.Qk)("ldap-injection")}),...(0,$module11.on)((0,$module11.HT)("xmlquery htmlquery"),{"Find FindOne Query QueryAll":(0,$module6.Qk)("\
xpath-injection",1)}),...(0,$module11.on)((0,$module11.HT)("xpath xmlpath"),{"Compile MustCompile":(0,$module6.Qk)("xpath-injection")}),...(0,$module11.on)((0,$module11.
HT)("libxml2 gokogiri"),{"Parse ParseString ParseXml":(0,$module4.j6)(({scope})=>scope.module.unit.has(/NoEnt|NOENT/),(0,$module6.Qk)("xml-external-entity"))}),
...(0,$module11.on)((0,$module11.of)("crypto/md5 crypto/sha1 md4"),{"New Sum":$module6.$F}),...(0,$module11.on)((0,$module11.of)("crypto/des crypto/rc4 blowfish"),
{"NewCipher NewTripleDESCipher":(0,$module6.Mv)("weak-cipher")}),...(0,$module11.on)($module11.Mx,{"CheckSignature VerifyPKCS1v15 VerifyPSS VerifyASN1":(0,$module4.
cD)($module0.rv)}),...(0,$module11.on)((0,$module11.of)("crypto/aes"),{NewCipher:$module6.rJ}),...(0,$module11.on)(/^math\/rand(?:\/v2)?(?:\.New\(\))?$|^rand\.Rand$/,
{"N Int Intn IntN Int32N Int64N UintN Int31 Int31n Int63 Int63n Int64 Uint32 Uint64 Float32 Float64 NormFloat64 Read Perm":$module4.yT}),...(0,$module11.on)($module11.
x4,{"=InsecureSkipVerify":(0,$module4.j6)((0,$module3.is)(0,!0),(0,$module6.Mv)("disabled-tls-check"))}),...(0,$module11.on)((0,$module11.of)("sessions.Options"),
{"=Secure":(0,$module4.j6)((0,$module3.is)(0,!1),(0,$module6.Mv)("insecure-cookie"))}),...(0,$module11.on)((0,$module11.of)("http.Cookie fiber.Cookie"),{"=Value":$module6.
rJ,"=Secure":(0,$module4.j6)((0,$module3.is)(0,!1),(0,$module6.Mv)("insecure-cookie")),"={}":(0,$module4.j6)(({run,scope,...use})=>!(0,$module5.uK)({run,scope,...use},
"Secure")&&!/\.Secure\s*=|MaxAge:\s*-1|AddCookie/.test(scope.module.unit.text.slice(run.frame.node?.at,run.frame.node?.end))&&(0,$module3.tV)("Name",/sess|token|auth|jwt|sid\b/i)(
{run,scope,...use}),(0,$module6.Mv)("insecure-cookie"))}),...(0,$module11.on)((0,$module11.of)("strconv uuid net time"),{"Atoi ParseInt ParseUint ParseFloat Par\
seBool Parse ParseIP":(0,$module4.Rm)("tells"),"Itoa FormatInt FormatFloat FormatUint":$module4.Is,"Quote Unquote":$module4.WE}),...(0,$module11.on)($module11.M_,
{"int int32 int64 uint uint64 float64":$module4.Is,"string byte rune":bytesToString,append,copy:(0,$module4.tO)(0),"make new":use=>(0,$module3.Ns)(/^make\(\[\]\w+, 0/)(
use)?(0,$module8.V8)([]):{...(0,$module8.dV)(),type:/^new\(([\w.]+)/.exec(use.scope.module.unit.text.slice(use.at,use.at+80))?.[1],home:use.scope},panic:$module4.
co}),...(0,$module11.on)((0,$module11.of)("errors"),{"New Wrap Wrapf Errorf":$module4.V2}),...(0,$module11.on)((0,$module11.of)("log"),{"Fatal Fatalf Fatalln Pa\
nic Panicf":$module4.co}),...(0,$module11.on)((0,$module11.of)("html html/template text/template"),{"EscapeString HTMLEscapeString JSEscapeString":(0,$module4.hT)(
"cross-site-scripting","xpath-injection"),UnescapeString:$module4.WE}),...(0,$module11.on)((0,$module11.of)("net/url"),{"QueryEscape PathEscape":(0,$module4.hT)(
"cross-site-scripting","request-forgery","open-redirect","path-traversal"),"Parse ParseRequestURI ParseQuery QueryUnescape PathUnescape":$module4.WE}),...(0,$module11.
on)((0,$module11.HT)("json xml yaml schema base64 hex io ioutil bufio archive compress csv"),{"NewDecoder NewReader NewScanner ReadAll LimitReader DecodeString \
EncodeToString":$module4.WE,Unmarshal:(0,$module4.tO)(-1)}),...(0,$module11.on)($module11.Mx,{Decode:(0,$module4.tO)(0),DecodeJSON:(0,$module4.tO)(1),ReadFrom:use=>(0,$module1.
IP)(use),Encode:(0,$module4.hT)("cross-site-scripting","request-forgery","open-redirect"),IsAbs:()=>$module10.n0,Replace:(0,$module4.j6)(({receiver})=>receiver?.
taints[0]!==void 0,$module4.WE),ReplaceAllString:(0,$module7.cq)("text first"),Write:(0,$module4.j6)(({receiver})=>/Buffer|Builder/.test(receiver?.type??""),$module1.
IP)}),...(0,$module11.on)((0,$module11.of)("cmp"),{Or:({args})=>(0,$module10.If)(args)}),...(0,$module11.on)((0,$module11.of)("slices"),{"Clone Compact Sorted C\
ollect Values":$module4.Sx}),...(0,$module11.on)((0,$module11.of)("maps"),{Keys:({args:[map=$module10.n0]})=>(0,$module8.c3)((0,$module8.S4)(map))}),...(0,$module11.
on)((0,$module11.of)("regexp"),{"MustCompile Compile":$module7.XU}),...(0,$module11.on)((0,$module11.of)("strings bytes"),{"Replace ReplaceAll":(0,$module7.gx)(
"text"),"NewBufferString NewBuffer":$module4.nI,"NewReader NewReplacer Title Repeat Clone":$module4.WE,Cut:results($module4._I,use=>(0,$module4._I)({...use,name:"\
After"}),$module4.s6),"CutPrefix CutSuffix SplitAfter":$module4._I}),...$module7.a$,...$module1.I];function parameter({type="",position},{node}){if(position===1&&
node.owner&&!node.isPrivate&&/^\*\w*(?:pb|proto|v\d)\.\w+Request$/.test(type))return"input";const isServed=node.parameters.some(one=>/ResponseWriter/.test(one.type??
""))||!/http\.Response\b|RoundTrip/.test(`${node.returns} ${node.name}`);return type==="*http.Request"&&isServed&&!/^(?:Do|do|RoundTrip|send)/.test(node.name)?"\
request":void 0}const GO={rules,returned:({frame},{module:{unit}},value)=>{const items=(0,$module8.Lv)(value)?(0,$module8.S3)(value):[];return items.length<2||items.
at(-1)?.truthy!==!0?void 0:/^[^{]*\berror,?\s*\)\s*\{/.test(unit.text.slice(frame.node?.at,frame.node?.end))?(0,$module8.V8)([...items.slice(0,-1).map(()=>$module10.
n0),...items.slice(-1)]):void 0},parameter,checked:({unit,node})=>node.parameters.length===2&&unit.has(/\/\{\w+:/)?[...unit.text.matchAll(/\/\{(\w+):[[\\]/g)].flatMap(
([,name])=>[`mux.Vars.${name}`,`chi.URLParam.${name}`,`v5.URLParam.${name}`]):[],holdsRequest:({type},owner)=>type==="*http.Request"&&(/Context|Ctx/i.test(owner.
name)||owner.fields.some(one=>one.type==="http.ResponseWriter")),standardLibrary:/^(?:strings|bytes|bufio|io|path|mime|unicode|slices|maps|encoding|compress|net\/url|html)\b/,
isRequest:(0,$module11.EB)(REQUEST,CONTEXT,WRITER),hint:/\.\w*Request\b|(?<!context)\.(?:Context|\w*Ctx)\b|\*[\w.]*(?:Context|Ctx)\b|"archive\/(?:zip|tar)"/,enforcesTypes:!0}})};
