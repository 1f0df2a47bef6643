exports.id=1867,exports.ids=[1867],exports.modules={21916:((__unused_webpack_module,exports2)=>{"use strict";var __webpack_unused_export__;__webpack_unused_export__=
!0,exports2.Io=exports2.kp=void 0;var peq=new Uint32Array(65536),myers_32=function(a,b){for(var n=a.length,m=b.length,lst=1<<n-1,pv=-1,mv=0,sc=n,i=n;i--;)peq[a.
charCodeAt(i)]|=1<<i;for(i=0;i<m;i++){var eq=peq[b.charCodeAt(i)],xv=eq|mv;eq|=(eq&pv)+pv^pv,mv|=~(eq|pv),pv&=eq,mv&lst&&sc++,pv&lst&&sc--,mv=mv<<1|1,pv=pv<<1|~(xv|
mv),mv&=xv}for(i=n;i--;)peq[a.charCodeAt(i)]=0;return sc},myers_x=function(b,a){for(var n=a.length,m=b.length,mhc=[],phc=[],hsize=Math.ceil(n/32),vsize=Math.ceil(
m/32),i=0;i<hsize;i++)phc[i]=-1,mhc[i]=0;for(var j=0;j<vsize-1;j++){for(var mv_1=0,pv_1=-1,start_1=j*32,vlen_1=Math.min(32,m)+start_1,k=start_1;k<vlen_1;k++)peq[b.
charCodeAt(k)]|=1<<k;for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)],pb=phc[i/32|0]>>>i&1,mb=mhc[i/32|0]>>>i&1,xv=eq|mv_1,xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb,ph=mv_1|
~(xh|pv_1),mh=pv_1&xh;ph>>>31^pb&&(phc[i/32|0]^=1<<i),mh>>>31^mb&&(mhc[i/32|0]^=1<<i),ph=ph<<1|pb,mh=mh<<1|mb,pv_1=mh|~(xv|ph),mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++)
peq[b.charCodeAt(k)]=0}for(var mv=0,pv=-1,start=j*32,vlen=Math.min(32,m-start)+start,k=start;k<vlen;k++)peq[b.charCodeAt(k)]|=1<<k;for(var score=m,i=0;i<n;i++){
var eq=peq[a.charCodeAt(i)],pb=phc[i/32|0]>>>i&1,mb=mhc[i/32|0]>>>i&1,xv=eq|mv,xh=((eq|mb)&pv)+pv^pv|eq|mb,ph=mv|~(xh|pv),mh=pv&xh;score+=ph>>>m-1&1,score-=mh>>>
m-1&1,ph>>>31^pb&&(phc[i/32|0]^=1<<i),mh>>>31^mb&&(mhc[i/32|0]^=1<<i),ph=ph<<1|pb,mh=mh<<1|mb,pv=mh|~(xv|ph),mv=ph&xv}for(var k=start;k<vlen;k++)peq[b.charCodeAt(
k)]=0;return score},distance=function(a,b){if(a.length<b.length){var tmp=b;b=a,a=tmp}return b.length===0?a.length:a.length<=32?myers_32(a,b):myers_x(a,b)};exports2.
Io=distance;var closest=function(str,arr){for(var min_distance=1/0,min_index=0,i=0;i<arr.length;i++){var dist=distance(str,arr[i]);dist<min_distance&&(min_distance=
dist,min_index=i)}return arr[min_index]};exports2.kp=closest}),57336:(module=>{let p=process||{},argv=p.argv||[],env=p.env||{},isColorSupported=!(env.NO_COLOR||
argv.includes("--no-color"))&&(!!env.FORCE_COLOR||argv.includes("--color")||p.platform==="win32"||(p.stdout||{}).isTTY&&env.TERM!=="dumb"||!!env.CI),formatter=(open,close,replace=open)=>input=>{
let string=""+input,index=string.indexOf(close,open.length);return~index?open+replaceClose(string,close,replace,index)+close:open+string+close},replaceClose=(string,close,replace,index)=>{
let result="",cursor=0;do result+=string.substring(cursor,index)+replace,cursor=index+close.length,index=string.indexOf(close,cursor);while(~index);return result+
string.substring(cursor)},createColors=(enabled=isColorSupported)=>{let f=enabled?formatter:()=>String;return{isColorSupported:enabled,reset:f("\x1B[0m","\x1B[0m"),
bold:f("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:f("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:f("\x1B[3m","\x1B[23m"),underline:f("\x1B[4m","\x1B[24m"),inverse:f(
"\x1B[7m","\x1B[27m"),hidden:f("\x1B[8m","\x1B[28m"),strikethrough:f("\x1B[9m","\x1B[29m"),black:f("\x1B[30m","\x1B[39m"),red:f("\x1B[31m","\x1B[39m"),green:f("\
\x1B[32m","\x1B[39m"),yellow:f("\x1B[33m","\x1B[39m"),blue:f("\x1B[34m","\x1B[39m"),magenta:f("\x1B[35m","\x1B[39m"),cyan:f("\x1B[36m","\x1B[39m"),white:f("\x1B[37\
m","\x1B[39m"),gray:f("\x1B[90m","\x1B[39m"),bgBlack:f("\x1B[40m","\x1B[49m"),bgRed:f("\x1B[41m","\x1B[49m"),bgGreen:f("\x1B[42m","\x1B[49m"),bgYellow:f("\x1B[43m",
"\x1B[49m"),bgBlue:f("\x1B[44m","\x1B[49m"),bgMagenta:f("\x1B[45m","\x1B[49m"),bgCyan:f("\x1B[46m","\x1B[49m"),bgWhite:f("\x1B[47m","\x1B[49m"),blackBright:f("\x1B\
[90m","\x1B[39m"),redBright:f("\x1B[91m","\x1B[39m"),greenBright:f("\x1B[92m","\x1B[39m"),yellowBright:f("\x1B[93m","\x1B[39m"),blueBright:f("\x1B[94m","\x1B[39m"),
magentaBright:f("\x1B[95m","\x1B[39m"),cyanBright:f("\x1B[96m","\x1B[39m"),whiteBright:f("\x1B[97m","\x1B[39m"),bgBlackBright:f("\x1B[100m","\x1B[49m"),bgRedBright:f(
"\x1B[101m","\x1B[49m"),bgGreenBright:f("\x1B[102m","\x1B[49m"),bgYellowBright:f("\x1B[103m","\x1B[49m"),bgBlueBright:f("\x1B[104m","\x1B[49m"),bgMagentaBright:f(
"\x1B[105m","\x1B[49m"),bgCyanBright:f("\x1B[106m","\x1B[49m"),bgWhiteBright:f("\x1B[107m","\x1B[49m")}};module.exports=createColors(),module.exports.createColors=
createColors}),11506:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.d(__webpack_exports__,{l:()=>readArguments});
var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(17266),$module3=__webpack_require__(95377),$module4=__webpack_require__(95230);function mistypedCommand({operands:[first],
literal,settings}){const meant=first!==void 0&&!literal&&/^[a-z_-]+$/i.test(first)&&(0,$module3.Kg)(first,$module4.z);return!meant||(0,$module0.existsSync)((0,$module1.
resolve)(String(settings.working_directory??"."),first))?[]:[`${first} is neither a command nor a file. Did you mean "vetgate ${meant}"?`]}function misfits(command,operands,{
own},format){const{operands:wanted,formats}=$module2.L[command],least=wanted===""||wanted.startsWith("[")?0:1,most=wanted.includes("...")?operands.length:least;
return[operands.length<least&&`${wanted.replace("...","")} is missing. Usage: ${(0,$module2.F)(command)}`,operands.length>most&&`Too many arguments. Usage: ${(0,$module2.
F)(command)}`,!(format&&formats.includes(format))&&`--format must be one of ${formats.join(", ")}.`,own.shards!==void 0&&command!=="plan"&&'--shards belongs to \
"vetgate plan". Did you mean --shard?',own.agent!==void 0&&command!=="init"&&command!=="hook"&&'--agent belongs to "vetgate init" and "vetgate hook".',own.request!==
void 0&&command!=="gate"&&`--request cannot be used with "vetgate ${command}".`].filter(problem=>problem!==!1)}async function readArguments(args){const flags=await(0,$module3.
uW)(args[0]==="help"?["--help",...args.slice(1)]:args),{own,settings}=flags,named=flags.literal?void 0:$module4.z.find(name=>name===flags.operands[0]),command=named??
"gate",operands=flags.operands.slice(named?1:0),asked=own.format?.trim().toLowerCase()??(own.request===void 0?"text":"json"),format=$module4.h.find(name=>name===
asked),takesFiles=(command==="gate"||command==="plan")&&operands.length>0,isOn=(value="false")=>value.toLowerCase()!=="false";return{command,operands,given:{source:"\
flag",values:{...settings,...takesFiles&&{changed_files:[...await(0,$module3.KE)("changed_files",settings.changed_files),...operands]}},problems:[...new Set(flags.
problems),...named?[]:mistypedCommand(flags),...misfits(command,operands,flags,format)]},format:format??"text",verbose:isOn(own.verbose),help:isOn(own.help),version:isOn(
own.version),request:own.request,shards:own.shards,agent:own.agent}}}),17266:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.
d(__webpack_exports__,{F:()=>usageOf,L:()=>COMMANDS});var $module0=__webpack_require__(95230);const PLAIN_FORMATS=["text","json"],COMMANDS={gate:{operands:"[FIL\
E...]",summary:"Check the change: this branch and its uncommitted work, or the files named.",formats:$module0.h},plan:{operands:"[FILE...]",summary:"Show what w\
ould run, where and why. Runs nothing.",formats:PLAIN_FORMATS},scan:{operands:"[PATH...]",summary:"Run the built-in security scanner on whole files and folders.",
formats:$module0.h},merge:{operands:"REPORT...",summary:"Combine the JSON reports of shards, or of jobs that ran different checks.",formats:$module0.h},verify:{
operands:"REPORT.md...",summary:"Check the change, and the claims in agents' completion reports.",formats:$module0.h},"validate-research":{operands:"STORY...",summary:"\
Score the research in story files.",formats:PLAIN_FORMATS},unblock:{operands:"STORY",summary:"Let a story whose research failed three times be tried again.",formats:PLAIN_FORMATS},
init:{operands:"",summary:"Write the gate's workflow, and carry over the repository's checks. With --agent, add the stop hook instead.",formats:PLAIN_FORMATS},hook:{
operands:"",summary:"A coding agent's stop hook: check its work, and send it back if that fails.",formats:["text","json"]}},usageOf=name=>["vetgate",name!=="gat\
e"&&name,COMMANDS[name].operands].filter(Boolean).join(" ")}),95377:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.
d(__webpack_exports__,{KE:()=>listed,Kg:()=>closeName,bV:()=>SHORT_FLAGS,l1:()=>OWN_FLAGS,uW:()=>readFlags});var $module0=__webpack_require__(57975),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(21916),$module6=__webpack_require__(43381),$module2=__webpack_require__(2481),$module3=__webpack_require__(86640),$module4=__webpack_require__(
27776),$module5=__webpack_require__(95230);const OWN_FLAGS={format:{value:$module5.h.join("|"),summary:"How to print the result. Default: text."},request:{value:"\
FILE",summary:"Take the settings from a JSON file (- for standard input), and print JSON."},shards:{value:"N",summary:"For plan: the most shards in the matrix."},
agent:{value:Object.keys($module4.SL).join("|"),summary:"For init and hook: the coding agent."},verbose:{value:"",summary:"Show each command and its output, and\
 list every finding."},help:{value:"",summary:"Show this text."},version:{value:"",summary:"Show the version."}},SHORT_FLAGS={working_directory:"C",help:"h",version:"\
V"},isOwn=name=>Object.hasOwn(OWN_FLAGS,name),isSetting=name=>Object.hasOwn($module3.wB.shape,name),standsAlone=name=>isOwn(name)?!OWN_FLAGS[name].value:!isSetting(
name)||name==="fix"||(0,$module2.qk)(name).type==="boolean",canTurnOff=name=>isSetting(name)&&((0,$module2.qk)(name).type==="boolean"||(0,$module2.qk)(name).choices.
includes("off")),closeName=(word,names)=>names.find(name=>(0,$module1.Io)(word.toLowerCase(),name)<=(word.length>3?2:1));function tokensOf(args){const options=[
...$module3.OI,...Object.keys(OWN_FLAGS)].flatMap(name=>{const option={type:standsAlone(name)?"boolean":"string",...SHORT_FLAGS[name]&&{short:SHORT_FLAGS[name]}};
return[name,name.replaceAll("_","-")].map(spelling=>[spelling,option])});return(0,$module0.parseArgs)({args:[...args],options:Object.fromEntries(options),strict:!1,
tokens:!0}).tokens}async function listed(name,values=[]){return typeof values!="string"?[...values]:$module3.wB.shape[name].safeParse(await(0,$module6.Q)(values)).
data??[values]}async function readFlags(args){const flags={own:{},settings:Object.create(null),operands:[],literal:!1,problems:[]};async function take(name,value){
const earlier=flags.settings[name],meant=isOwn(name)||isSetting(name)?void 0:closeName(name,Object.keys(OWN_FLAGS));isOwn(name)?flags.own[name]=value:meant?flags.
problems.push(`${(0,$module2.iP)(name)} is not a flag. Did you mean --${meant}?`):earlier!==void 0&&isSetting(name)&&(0,$module2.qk)(name).type==="array"?flags.
settings[name]=[...await listed(name,earlier),...await listed(name,value)]:flags.settings[name]=value}let words=args,tokens=tokensOf(words);for(let at=0;at<tokens.
length;at++){const token=tokens[at];if(token?.kind==="positional"&&flags.operands.push(token.value),token?.kind==="option-terminator"&&(flags.literal=flags.operands.
length===0),token?.kind!=="option")continue;const{rawName,value,inlineValue}=token,name=token.name.replaceAll("-","_"),next=tokens[at+1];!rawName.startsWith("--")&&
!Object.hasOwn(SHORT_FLAGS,name)?flags.problems.push(`${rawName} is not a flag. A file whose name starts with a dash goes after --.`):value!==void 0&&!inlineValue&&
value.startsWith("--")?(flags.problems.push(`${rawName} needs a value.`),words=words.slice(token.index+1),tokens=tokensOf(words),at=-1):value!==void 0?await take(
name,value):standsAlone(name)?name.startsWith("no_")&&canTurnOff(name.slice(3))?await take(name.slice(3),"false"):isSetting(name)&&next?.kind==="positional"&&/^(true|false|off|suggest|apply)$/i.
test(next.value)?(flags.problems.push(`Write ${rawName}=${next.value}. For a file of that name, write ./${next.value}.`),at++):await take(name,"true"):flags.problems.
push(`${rawName} needs a value.`)}return flags}}),27776:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.d(
__webpack_exports__,{Ig:()=>unknownAgent,SL:()=>CODING_AGENTS,XC:()=>agentNamed,sI:()=>agentBehind,zd:()=>mayHoldReport});const mayHoldReport=(message="")=>/agent\s+complete/i.
test(message),TIMEOUT_SECONDS=1800,textOf=value=>typeof value=="string"&&value!==""?value:void 0,commandHook=(command,timeout)=>({hooks:[{type:"command",command,
timeout}]}),claude={title:"Claude Code",turnOf:payload=>({folder:textOf(payload.cwd),session:textOf(payload.session_id),lastMessage:textOf(payload.last_assistant_message),
isUnfinished:Array.isArray(payload.background_tasks)&&payload.background_tasks.length>0}),replyOf:({sendBack,tell})=>sendBack?{decision:"block",reason:sendBack}:
{systemMessage:tell},settingsFile:".claude/settings.json",event:"Stop",entryOf:command=>commandHook(command,TIMEOUT_SECONDS)},codex={...claude,title:"Codex",settingsFile:"\
.codex/hooks.json",nextStep:"Codex skips the hook until you trust it with /hooks."},gemini={...claude,title:"Gemini CLI",turnOf:payload=>({...claude.turnOf(payload),
lastMessage:textOf(payload.prompt_response)}),settingsFile:".gemini/settings.json",event:"AfterAgent",entryOf:command=>commandHook(`${command} || echo '{"system\
Message":"vetgate could not start."}'`,TIMEOUT_SECONDS*1e3)},cursor={title:"Cursor",turnOf:payload=>({folder:textOf([payload.workspace_roots].flat()[0]),session:textOf(
payload.conversation_id),isUnfinished:payload.status==="aborted"||payload.status==="error"}),replyOf:({sendBack})=>({followup_message:sendBack}),settingsFile:".\
cursor/hooks.json",initial:{version:1},event:"stop",entryOf:command=>({command,timeout:TIMEOUT_SECONDS})},CODING_AGENTS={claude,codex,gemini,cursor},agentNamed=name=>Object.
entries(CODING_AGENTS).find(([key])=>key===name.trim().toLowerCase())?.[1],unknownAgent=name=>`--agent must be one of ${Object.keys(CODING_AGENTS).join(", ")}, \
not ${JSON.stringify(name)}.`,agentBehind=payload=>"workspace_roots"in payload?cursor:"prompt_response"in payload?gemini:claude}),95230:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{h:()=>FORMATS,z:()=>NAMED_COMMANDS});const FORMATS=["text","json","markdown","sarif","agent"],NAMED_COMMANDS=[
"init","plan","hook","scan","merge","verify","validate-research","unblock"]}),12957:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use st\
rict";__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{main:()=>main});var $module0=__webpack_require__(79606),$module1=__webpack_require__(
13222),$module5=__webpack_require__(92025),$module2=__webpack_require__(11506),$module3=__webpack_require__(15587),$module4=__webpack_require__(71028);const LOADERS={
gate:()=>Promise.all([__webpack_require__.e(7333),__webpack_require__.e(1318),__webpack_require__.e(4006),__webpack_require__.e(3212),__webpack_require__.e(5306),
__webpack_require__.e(7698),__webpack_require__.e(5162),__webpack_require__.e(8545),__webpack_require__.e(8215)]).then(__webpack_require__.bind(__webpack_require__,
97598)),init:()=>Promise.all([__webpack_require__.e(7333),__webpack_require__.e(8815),__webpack_require__.e(4006),__webpack_require__.e(3212),__webpack_require__.
e(7928),__webpack_require__.e(5306),__webpack_require__.e(7698),__webpack_require__.e(3447),__webpack_require__.e(2294),__webpack_require__.e(6785),__webpack_require__.
e(4252),__webpack_require__.e(6663)]).then(__webpack_require__.bind(__webpack_require__,75295)),plan:()=>Promise.all([__webpack_require__.e(7333),__webpack_require__.
e(1318),__webpack_require__.e(4006),__webpack_require__.e(3212),__webpack_require__.e(5306),__webpack_require__.e(7698),__webpack_require__.e(5162),__webpack_require__.
e(5565)]).then(__webpack_require__.bind(__webpack_require__,29589)),scan:()=>Promise.all([__webpack_require__.e(7333),__webpack_require__.e(1318),__webpack_require__.
e(5306),__webpack_require__.e(1187),__webpack_require__.e(2223),__webpack_require__.e(8672)]).then(__webpack_require__.bind(__webpack_require__,59891)),merge:()=>Promise.
all([__webpack_require__.e(7333),__webpack_require__.e(1318),__webpack_require__.e(5306),__webpack_require__.e(1309),__webpack_require__.e(6328)]).then(__webpack_require__.
bind(__webpack_require__,60317)),verify:()=>Promise.all([__webpack_require__.e(7333),__webpack_require__.e(1318),__webpack_require__.e(4006),__webpack_require__.
e(3212),__webpack_require__.e(5306),__webpack_require__.e(7698),__webpack_require__.e(5162),__webpack_require__.e(8545),__webpack_require__.e(2337)]).then(__webpack_require__.
bind(__webpack_require__,63412)),"validate-research":()=>Promise.all([__webpack_require__.e(7333),__webpack_require__.e(8815),__webpack_require__.e(1318),__webpack_require__.
e(5251),__webpack_require__.e(3648),__webpack_require__.e(5671),__webpack_require__.e(5306),__webpack_require__.e(1187),__webpack_require__.e(5486),__webpack_require__.
e(4842)]).then(__webpack_require__.bind(__webpack_require__,44842)),unblock:()=>Promise.all([__webpack_require__.e(7333),__webpack_require__.e(8815),__webpack_require__.
e(5251),__webpack_require__.e(3648),__webpack_require__.e(5306),__webpack_require__.e(5486),__webpack_require__.e(6512)]).then(__webpack_require__.bind(__webpack_require__,
39354))};async function perform(invocation){return invocation.version?{code:0,stdout:`${$module5.x}
`}:invocation.help?{code:0,stdout:(await __webpack_require__.e(7911).then(__webpack_require__.bind(__webpack_require__,87911))).helpText(invocation.command,(0,$module4.
S)(process.stdout))}:invocation.command==="hook"?(await Promise.all([__webpack_require__.e(7333),__webpack_require__.e(9995)]).then(__webpack_require__.bind(__webpack_require__,
52376))).answerAgent(process.argv.slice(2)):invocation.command==="init"&&invocation.agent!==void 0?(await Promise.all([__webpack_require__.e(9547),__webpack_require__.
e(7333),__webpack_require__.e(2267)]).then(__webpack_require__.bind(__webpack_require__,12267))).installHook(invocation,invocation.agent):(await LOADERS[invocation.
command]()).run(invocation)}function problemsOf(error){return error instanceof $module1.d?error.problems:process.env.VETGATE_DEBUG&&error instanceof Error&&error.
stack?[error.stack]:[`vetgate could not finish: ${(0,$module1.b)(error)}
To see where, run again with VETGATE_DEBUG=1.`]}async function main(){for(const stream of[process.stdout,process.stderr])stream.on("error",()=>{});const invocation=await(0,$module2.
l)(process.argv.slice(2)),crashed=new Promise((_,reject)=>{process.on("uncaughtException",reject),process.on("beforeExit",()=>reject(new Error("it stopped with \
work unfinished")))}),{code,stdout,stderr}=await Promise.race([perform(invocation),crashed]).catch(error=>(0,$module3.Rq)((0,$module0.ZV)(problemsOf(error)),invocation)),
failure=await(0,$module4.M9)(process.stdout,stdout);await(0,$module4.M9)(process.stderr,failure?`The result could not be written: ${failure.message}
`:stderr??""),process.exit(failure?2:code)}}),44392:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.d(__webpack_exports__,
{Ic:()=>folderOfOperands,Sb:()=>absoluteOperands,lA:()=>pathsFromHere,p7:()=>workingDirectory});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650);const workingDirectory=({values})=>(0,$module1.
resolve)(typeof values.working_directory=="string"?values.working_directory:".");function folderOfOperands(given,paths){const folder=workingDirectory(given);return paths.
every(path=>(0,$module0.existsSync)((0,$module1.resolve)(folder,path)))?folder:process.cwd()}function absoluteOperands(given,paths){const folder=folderOfOperands(
given,paths);return paths.map(path=>(0,$module1.resolve)(folder,path))}function pathsFromHere(given){const typed=workingDirectory(given),folder=(0,$module0.existsSync)(
typed)?(0,$module0.realpathSync)(typed):typed,root=(0,$module2.WU)(folder)??folder,nearby=[(0,$module1.relative)(root,"."),(0,$module1.relative)(".",root)].some(
way=>!way.startsWith(".."));return path=>nearby?(0,$module1.relative)(".",(0,$module1.resolve)(root,path))||".":(0,$module1.resolve)(root,path)}}),15587:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{Ef:()=>screenFor,Rq:()=>reportOutcome,o_:()=>jsonOf,us:()=>messageOutcome});var $module0=__webpack_require__(
30644),$module1=__webpack_require__(44392),$module2=__webpack_require__(71028);const screenFor=({given,verbose},stream)=>({...(0,$module2.S)(stream,verbose),pathOf:(0,$module1.
lA)(given)}),inertJson=json=>`${json.trimEnd().replace($module0.bX,$module0.Mk).replaceAll("##[","##\\u005b")}
`,jsonOf=value=>inertJson(JSON.stringify(value,null,2)),prose=text=>`${(0,$module2.tJ)((0,$module0.g$)(text)).trimEnd()}
`,RENDERERS={json:async report=>inertJson((await __webpack_require__.e(5104).then(__webpack_require__.bind(__webpack_require__,15104))).renderJson(report)),sarif:async report=>inertJson(
(await __webpack_require__.e(3729).then(__webpack_require__.bind(__webpack_require__,43729))).renderSarif(report)),markdown:async report=>prose((await Promise.all(
[__webpack_require__.e(8631),__webpack_require__.e(4939)]).then(__webpack_require__.bind(__webpack_require__,98631))).renderMarkdown(report)),agent:async report=>prose(
(await __webpack_require__.e(3736).then(__webpack_require__.bind(__webpack_require__,23736))).renderAgent(report))};async function reportOutcome(report,invocation){
const text=async screen=>(0,$module2.tJ)((await __webpack_require__.e(893).then(__webpack_require__.bind(__webpack_require__,70893))).renderText(report,screen)),
rendered=invocation.format==="text"?void 0:await RENDERERS[invocation.format](report);return report.errors?{code:2,stdout:rendered??"",stderr:await text((0,$module2.
S)(process.stderr))}:{code:report.status==="pass"?0:1,stdout:rendered??await text(screenFor(invocation,process.stdout))}}const messageOutcome=(message,{format})=>({
code:0,stdout:format==="json"?jsonOf({status:"pass",message}):prose(message)})}),71028:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use\
 strict";__webpack_require__.d(__webpack_exports__,{M9:()=>write,Mh:()=>isAttended,S:()=>screenOf,l6:()=>isWindow,tJ:()=>inert});var $module1=__webpack_require__(
57336),$module1_default=__webpack_require__.n($module1),$module0=__webpack_require__(30644);const isSet=value=>!!value&&value!=="0"&&value!=="false",isWindow=stream=>!!stream.
isTTY&&process.env.TERM!=="dumb",isAttended=()=>!!(process.stderr.isTTY&&process.stdin.isTTY)&&!isSet(process.env.CI);function screenOf(stream,verbose=!1){const{
NO_COLOR,FORCE_COLOR}=process.env,colored=!NO_COLOR&&(FORCE_COLOR?isSet(FORCE_COLOR):isWindow(stream));return{...$module0.tZ,colors:$module1_default().createColors(
colored),width:stream.isTTY&&stream.columns||$module0.tZ.width,verbose}}const inert=text=>process.env.GITHUB_ACTIONS?text.replaceAll("##[","## [").replace(/^([^\S\n]*):(?=:)/gm,
"$1: "):text;function write(stream,text){return new Promise(resolve=>{stream.write(text,error=>resolve(error&&!/^(EPIPE|EOF|EIO|ECONNRESET|ERR_STREAM_DESTROYED)$/.
test(error.code??"")?error:void 0))})}}),31650:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.d(__webpack_exports__,
{$r:()=>targetOf,Qs:()=>isOwnOutput,WU:()=>repositoryAround,_N:()=>statOf,b$:()=>isDiskFull,bR:()=>orNothing,lQ:()=>isFolder,m3:()=>copyFile});var $module0=__webpack_require__(
73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
16668);function orNothing(action){try{return action()}catch{return}}const statOf=path=>orNothing(()=>(0,$module0.lstatSync)(path,{throwIfNoEntry:!1})),targetOf=path=>orNothing(
()=>(0,$module0.statSync)(path,{throwIfNoEntry:!1})),isFolder=path=>targetOf(path)?.isDirectory()===!0;function repositoryAround(folder){return statOf((0,$module1.
join)(folder,".git"))?folder:(0,$module1.dirname)(folder)===folder?void 0:repositoryAround((0,$module1.dirname)(folder))}function isDiskFull(folder){const disk=orNothing(
()=>(0,$module0.statfsSync)(folder));return disk!==void 0&&disk.blocks>0&&disk.bavail===0}function copyFile(from,to){(0,$module0.mkdirSync)((0,$module1.dirname)(
to),{recursive:!0}),(0,$module0.copyFileSync)(from,to,$module0.constants.COPYFILE_FICLONE)}const outputFiles=(0,$module2.O)(()=>[1,2].flatMap(stream=>orNothing(
()=>(0,$module0.fstatSync)(stream,{bigint:!0}))??[]).filter(stat=>stat.isFile())),isOwnOutput=path=>outputFiles().some(({dev,ino})=>{const stat=orNothing(()=>(0,$module0.
lstatSync)(path,{bigint:!0}));return stat?.ino===ino&&stat.dev===dev})}),16668:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";
__webpack_require__.d(__webpack_exports__,{B:()=>memoize,O:()=>once});function once(compute){let kept;return()=>(kept??={value:compute()},kept.value)}function memoize(compute){
const kept=new Map;return key=>(kept.has(key)||kept.set(key,compute(key)),kept.get(key))}}),13222:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{b:()=>messageOf,d:()=>InputError});class InputError extends Error{problems;constructor(problems){const all=typeof problems==
"string"?[problems]:problems;super(all.join(`
`)),this.name="InputError",this.problems=all}}const messageOf=error=>error instanceof Error?error.message:String(error)}),92025:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{A:()=>REPORT_VERSION,x:()=>VERSION});const VERSION="1.1.0",REPORT_VERSION=1}),49567:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{Yj:()=>string});var $module0=__webpack_require__(43759),$module1=__webpack_require__(2503);function string(params){
return $module0.K_($module1.NDH,params)}function number(params){return core._coercedNumber(schemas.ZodNumber,params)}function boolean(params){return core._coercedBoolean(
schemas.ZodBoolean,params)}function bigint(params){return core._coercedBigint(schemas.ZodBigInt,params)}function date(params){return core._coercedDate(schemas.ZodDate,
params)}})};
