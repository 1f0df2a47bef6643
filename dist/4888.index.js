exports.id=4888,exports.ids=[4888],exports.modules={21916:((__unused_webpack_module,exports2)=>{"use strict";var __webpack_unused_export__;__webpack_unused_export__=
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
push(`${rawName} needs a value.`)}return flags}}),82573:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.d(
__webpack_exports__,{judgeTurn:()=>judgeTurn});var gate=__webpack_require__(68545),load_change=__webpack_require__(85664),settings=__webpack_require__(75306),table=__webpack_require__(
79606),input_error=__webpack_require__(13222),cli_arguments=__webpack_require__(11506),interrupt=__webpack_require__(44741),agents=__webpack_require__(27776),clip=__webpack_require__(
91508),counts=__webpack_require__(3193),types_finding=__webpack_require__(26680),lists=__webpack_require__(12932);const MAX_LENGTH=7500,CLOSING="Correct the cau\
se. Do not skip, delete or loosen a test or a check to get past it. Paths are from the root of the repository. `vetgate` repeats this run.";function itemOf(finding,room){
const{check,rule,message,advice=(0,table.EG)(check).usualFix,detail,suggestion}=finding,replacement=suggestion&&`Replace lines ${suggestion.start_line}-${suggestion.
end_line} with:
${suggestion.lines.join(`
`)}`,quoted=replacement&&replacement.length<=room?replacement:detail&&(0,clip.$)(detail,room);return`- ${[`${(0,types_finding.$t)(finding)||(0,table.EG)(check).
title} (${rule}): ${(0,clip.$)(message,400)}`,`Fix: ${(0,clip.$)(advice,300)}`,room>0&&quoted].filter(Boolean).join(`
`).replaceAll(`
`,`
  `)}`}const summaryOf=blockers=>`${(0,counts.hS)(blockers.length,"finding blocks","findings block")} (${[...new Set(blockers.map(({check})=>(0,table.EG)(check).
title.toLowerCase()))].join(", ")}).`;function sendBackText(blockers){const ranked=[...(0,lists.$z)(blockers,({check})=>check).values()].flatMap(group=>group.map(
(finding,rank)=>({finding,rank}))).sort((a,b)=>a.rank-b.rank),opening=`vetgate fails on this change: ${summaryOf(blockers)}`,items=[];let room=MAX_LENGTH-opening.
length-CLOSING.length;for(const{finding,rank}of ranked){const item=itemOf(finding,rank<2?600:0);if(room-=item.length+1,room<0)break;items.push(item)}const rest=blockers.
length-items.length;return[opening,...items,...rest>0?[`\u2026 and ${rest} more.`]:[],CLOSING].join(`
`)}const failed=blockers=>({sendBack:sendBackText(blockers),summary:summaryOf(blockers)});async function judgeClaims(given,text,report){if(!(0,agents.zd)(text))
return{report};const[{verifyClaims},change]=await Promise.all([Promise.all([__webpack_require__.e(5251),__webpack_require__.e(9328)]).then(__webpack_require__.bind(
__webpack_require__,99328)),(0,settings.y)(given).then(load_change.C)]),verified=await verifyClaims({texts:[{source:"the last message",text,required:!1}],change,
report:report??{...(0,table.ZV)([]),status:"pass"}});return verified?.check.status==="fail"?failed(verified.findings):{report}}async function judgeTurn({folder,
lastMessage=""},args,passed){const{given:flags}=await(0,cli_arguments.l)(args),given={...flags,values:{...flags.values,fail_on_claims:!0},cwd:folder,rulesFromBase:!0};
if(passed)return judgeClaims(given,lastMessage,passed.report);const{files,outside}=await(0,load_change.C)(await(0,settings.y)(given));if(files.length+outside.length===
0)return judgeClaims(given,lastMessage,void 0);const report=await(0,interrupt.I)(async signal=>{const result=await(0,gate.R)(given,{signal,lastMessage});if(signal.
aborted)throw new input_error.d("it was interrupted.");return result});if(report.errors)throw new input_error.d(report.errors);return report.status==="pass"?{report}:
failed(report.findings.filter(({blocking})=>blocking))}}),44741:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.
d(__webpack_exports__,{I:()=>interruptible});const GRACE_MS=15e3;function interruptible(work){const controller=new AbortController;return new Promise((resolve,reject)=>{
let crash;function stop(){controller.abort(),setTimeout(()=>reject(crash??new Error("it was interrupted, and did not stop in time")),GRACE_MS)}for(const name of[
"SIGINT","SIGTERM","SIGHUP"])process.on(name,stop);process.removeAllListeners("uncaughtException").on("uncaughtException",error=>{crash??=error,stop()}),work(controller.
signal).then(result=>crash?reject(crash):resolve(result),reject)})}}),95230:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.
d(__webpack_exports__,{h:()=>FORMATS,z:()=>NAMED_COMMANDS});const FORMATS=["text","json","markdown","sarif","agent"],NAMED_COMMANDS=["init","plan","hook","scan",
"merge","verify","validate-research","unblock"]}),49567:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.
d(__webpack_exports__,{Yj:()=>string});var $module0=__webpack_require__(43759),$module1=__webpack_require__(2503);function string(params){return $module0.K_($module1.
NDH,params)}function number(params){return core._coercedNumber(schemas.ZodNumber,params)}function boolean(params){return core._coercedBoolean(schemas.ZodBoolean,
params)}function bigint(params){return core._coercedBigint(schemas.ZodBigInt,params)}function date(params){return core._coercedDate(schemas.ZodDate,params)}})};
