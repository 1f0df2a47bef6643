"use strict";exports.id=2337,exports.ids=[2337],exports.modules={30238:((module,__unused_webpack_exports,__webpack_require__)=>{module.exports=writeFile,module.exports.sync=
writeFileSync,module.exports._getTmpname=getTmpname,module.exports._cleanupOnExit=cleanupOnExit;const fs=__webpack_require__(79896),crypto=__webpack_require__(77598),
{onExit}=__webpack_require__(88608),path=__webpack_require__(16928),{promisify}=__webpack_require__(39023),activeFiles={},threadId=(function(){try{return __webpack_require__(
28167).threadId}catch{return 0}})();let invocations=0;function getTmpname(filename){return filename+"."+crypto.createHash("sha1").update(__filename).update(String(
process.pid)).update(String(threadId)).update(String(++invocations)).digest().readUInt32BE(0)}function cleanupOnExit(tmpfile){return()=>{try{fs.unlinkSync(typeof tmpfile==
"function"?tmpfile():tmpfile)}catch{}}}function serializeActiveFile(absoluteName){return new Promise(resolve=>{activeFiles[absoluteName]||(activeFiles[absoluteName]=
[]),activeFiles[absoluteName].push(resolve),activeFiles[absoluteName].length===1&&resolve()})}function isChownErrOk(err){return err.code==="ENOSYS"||(!process.getuid||
process.getuid()!==0)&&(err.code==="EINVAL"||err.code==="EPERM")}async function writeFileAsync(filename,data,options={}){typeof options=="string"&&(options={encoding:options});
let fd,tmpfile;const removeOnExitHandler=onExit(cleanupOnExit(()=>tmpfile)),absoluteName=path.resolve(filename);try{await serializeActiveFile(absoluteName);const truename=await promisify(
fs.realpath)(filename).catch(()=>filename);if(tmpfile=getTmpname(truename),!options.mode||!options.chown){const stats=await promisify(fs.stat)(truename).catch(()=>{});
stats&&(options.mode==null&&(options.mode=stats.mode),options.chown==null&&process.getuid&&(options.chown={uid:stats.uid,gid:stats.gid}))}fd=await promisify(fs.
open)(tmpfile,"w",options.mode),options.tmpfileCreated&&await options.tmpfileCreated(tmpfile),ArrayBuffer.isView(data)?await promisify(fs.write)(fd,data,0,data.
length,0):data!=null&&await promisify(fs.write)(fd,String(data),0,String(options.encoding||"utf8")),options.fsync!==!1&&await promisify(fs.fsync)(fd),await promisify(
fs.close)(fd),fd=null,options.chown&&await promisify(fs.chown)(tmpfile,options.chown.uid,options.chown.gid).catch(err=>{if(!isChownErrOk(err))throw err}),options.
mode&&await promisify(fs.chmod)(tmpfile,options.mode).catch(err=>{if(!isChownErrOk(err))throw err}),await promisify(fs.rename)(tmpfile,truename)}finally{fd&&await promisify(
fs.close)(fd).catch(()=>{}),removeOnExitHandler(),await promisify(fs.unlink)(tmpfile).catch(()=>{}),activeFiles[absoluteName].shift(),activeFiles[absoluteName].
length>0?activeFiles[absoluteName][0]():delete activeFiles[absoluteName]}}async function writeFile(filename,data,options,callback){options instanceof Function&&
(callback=options,options={});const promise=writeFileAsync(filename,data,options);if(callback)try{const result=await promise;return callback(result)}catch(err){
return callback(err)}return promise}function writeFileSync(filename,data,options){typeof options=="string"?options={encoding:options}:options||(options={});try{
filename=fs.realpathSync(filename)}catch{}const tmpfile=getTmpname(filename);if(!options.mode||!options.chown)try{const stats=fs.statSync(filename);options=Object.
assign({},options),options.mode||(options.mode=stats.mode),!options.chown&&process.getuid&&(options.chown={uid:stats.uid,gid:stats.gid})}catch{}let fd;const cleanup=cleanupOnExit(
tmpfile),removeOnExitHandler=onExit(cleanup);let threw=!0;try{if(fd=fs.openSync(tmpfile,"w",options.mode||438),options.tmpfileCreated&&options.tmpfileCreated(tmpfile),
ArrayBuffer.isView(data)?fs.writeSync(fd,data,0,data.length,0):data!=null&&fs.writeSync(fd,String(data),0,String(options.encoding||"utf8")),options.fsync!==!1&&
fs.fsyncSync(fd),fs.closeSync(fd),fd=null,options.chown)try{fs.chownSync(tmpfile,options.chown.uid,options.chown.gid)}catch(err){if(!isChownErrOk(err))throw err}
if(options.mode)try{fs.chmodSync(tmpfile,options.mode)}catch(err){if(!isChownErrOk(err))throw err}fs.renameSync(tmpfile,filename),threw=!1}finally{if(fd)try{fs.
closeSync(fd)}catch{}removeOnExitHandler(),threw&&cleanup()}}}),71572:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{r:()=>readStatus,s:()=>STATUS_ARGUMENTS});var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
31650),$module2=__webpack_require__(82005),$module3=__webpack_require__(24767);const FIELDS={1:8,u:10},STATUS_ARGUMENTS=["status","--porcelain=v2","-z","--branc\
h","--no-ahead-behind","--no-renames","--untracked-files=all"];async function readStatus(root){const output=await(0,$module2.$Y)(root,STATUS_ARGUMENTS),status={
modified:[],staged:[],untracked:[],installed:[]};for(const record of(0,$module2.V0)(output)){const fields=record.split(" "),[kind="",name="",value=""]=fields;if(kind===
"#"&&name==="branch.oid"&&value!=="(initial)"&&(status.commit=value),kind==="#"&&name==="branch.head"&&value!=="(detached)"&&(status.branch=value),kind==="?"&&!record.
endsWith("/")&&status[(0,$module3.j)(record.slice(2))?"installed":"untracked"].push(record.slice(2)),!(kind in FIELDS)||name[1]===".")continue;const path=fields.
slice(FIELDS[kind]).join(" ");status.modified.push(path),kind==="1"&&name[0]!=="."&&status.staged.push(path)}return{...status,untracked:status.untracked.filter(
path=>!(0,$module1.Qs)((0,$module0.join)(root,path)))}}}),24767:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{G:()=>walk,j:()=>isInstalled});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(13222);const INSTALLED=/(^|\/)(\.git|\.hg|\.svn|node_modules|\.venv|venv|\.tox|\.gradle|__pycache__|\.(ruff|mypy|pytest)_cache)(\/|$)/,
isInstalled=path=>INSTALLED.test(path),MAX_FILES=5e5;function walk(root){const files=[],folders=[""];for(let folder=folders.pop();folder!==void 0;folder=folders.
pop()){const entries=(0,$module0.readdirSync)((0,$module1.join)(root,folder),{withFileTypes:!0});if(!(folder&&entries.some(({name})=>name==="CACHEDIR.TAG"||name===
"pyvenv.cfg"))){for(const entry of entries)isInstalled(entry.name)||(entry.isDirectory()?folders.push(`${folder}${entry.name}/`):entry.isFile()&&!(0,$module2.Qs)(
(0,$module1.join)(root,folder,entry.name))&&files.push(folder+entry.name));if(files.length>MAX_FILES)throw new $module3.d(`${root} holds more than ${MAX_FILES} \
files. Set working_directory to the project's folder.`)}}return files.sort()}}),63412:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{run:()=>run});var $module0=__webpack_require__(68545),$module1=__webpack_require__(75306),$module2=__webpack_require__(
95377),$module3=__webpack_require__(97134),$module4=__webpack_require__(44392);async function run(invocation){const{given,operands}=invocation,{checks}=(await(0,$module1.
y)(given)).settings,more=await(0,$module2.KE)("agent_reports",given.values.agent_reports),values={fail_on_claims:!0,...given.values,agent_reports:[...more,...(0,$module4.
Sb)(given,operands)],...checks&&{checks:[...new Set([...checks,"claims"])]}};return(0,$module3.o)(invocation,host=>(0,$module0.R)({...given,values},host))}}),97134:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{o:()=>hosted});var interrupt=__webpack_require__(44741),checks=__webpack_require__(72329),text_screen=__webpack_require__(
30644),check_names=__webpack_require__(82920),table=__webpack_require__(79606),terminal=__webpack_require__(71028);const FRAMES="\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F",
FRAME_MS=100,[WRAP_OFF,WRAP_ON]=["\x1B[?7l","\x1B[?7h"],erase=rows=>rows>0?`\r\x1B[${rows}A\x1B[J`:"";function finishedLine({check,status,ms},screen){const informs=status===
"fail"&&(0,table.EG)(check).informsOnly,time=status==="skipped"?"":`, ${(0,text_screen.p0)(ms)}`;return`${(0,text_screen.Gy)(informs?"warn":status,screen)} ${(0,checks.
Tq)(check)}  ${informs?"advisory":status}${time}`}function commandText(event,screen){const{check,folder,command,code,text}=event,ending=`(${check}, in ${folder}\
, ${code===null?"stopped":`exit status ${code}`})`,head=`${screen.colors.bold(`$ ${(0,text_screen.TN)(command)}`)} ${screen.colors.dim((0,text_screen.TN)(ending))}`;
return(0,terminal.tJ)(`${[head,...text.trim()?(0,text_screen.TL)("  ",text,screen):[]].join(`
`)}
`)}function logView(stream,screen){let held;const say=text=>held?held.push(text):stream.write(text);return{show(event){event.type==="started"?say(`\u2026 ${(0,checks.
Tq)(event.check)}  started
`):event.type==="finished"?say(`${finishedLine(event,screen)}
`):screen.verbose&&say(commandText(event,screen))},hide(){held??=[]},resume(){stream.write(held?.join("")??""),held=void 0}}}function liveView(stream,screen){const states=new Map;
let[rows,hidden,waiting]=[0,!1,""];function lineOf(check){const state=states.get(check);if(typeof state!="number")return state?[finishedLine(state,screen)]:[];const ms=performance.
now()-state;return[`${screen.colors.cyan(FRAMES[Math.floor(ms/FRAME_MS)%FRAMES.length])} ${(0,checks.Tq)(check)}  ${screen.colors.dim(ms<1e3?"":(0,text_screen.p0)(
ms))}`]}function draw(){if(hidden||states.size===0&&!waiting)return;const lines=check_names.ui.flatMap(lineOf).slice(0,Math.max(1,(stream.rows||Number.POSITIVE_INFINITY)-
1));stream.write(erase(rows)+waiting+WRAP_OFF+lines.map(line=>`  ${line}
`).join("")+WRAP_ON),rows=lines.length,waiting=""}return setInterval(draw,FRAME_MS).unref(),{show(event){event.type==="started"&&typeof states.get(event.check)==
"object"&&states.clear(),event.type!=="command"?states.set(event.check,event.type==="started"?performance.now():event):screen.verbose&&(waiting+=commandText(event,
screen))},hide(){stream.write(erase(rows)+waiting),[rows,hidden,waiting]=[0,!0,""]},resume(){hidden=!1}}}function progressView(stream,verbose){return((0,terminal.
l6)(stream)&&!process.env.CI?liveView:logView)(stream,(0,terminal.S)(stream,verbose))}var report_outcome=__webpack_require__(15587);function hosted(invocation,gate){
const{stderr}=process;return(0,interrupt.I)(async signal=>{const view=progressView(stderr,invocation.verbose),host={signal,progress:view.show};if(process.env.PRE_COMMIT_REMOTE_BRANCH){
const{pushedRange}=await __webpack_require__.e(6414).then(__webpack_require__.bind(__webpack_require__,46414)),range=await pushedRange(process.cwd(),invocation.
given.values.base);range&&(host.range=async()=>range)}if(invocation.request===void 0&&(0,terminal.Mh)()){const{questionsFor}=await __webpack_require__.e(2207).then(
__webpack_require__.bind(__webpack_require__,42207)),screen=(0,report_outcome.Ef)(invocation,stderr);host.questions=questionsFor({input:process.stdin,output:stderr,
screen,view,signal})}return(0,report_outcome.Rq)(await gate(host).finally(view.hide),invocation)})}}),44741:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>interruptible});const GRACE_MS=15e3;function interruptible(work){const controller=new AbortController;return new Promise(
(resolve,reject)=>{let crash;function stop(){controller.abort(),setTimeout(()=>reject(crash??new Error("it was interrupted, and did not stop in time")),GRACE_MS)}
for(const name of["SIGINT","SIGTERM","SIGHUP"])process.on(name,stop);process.removeAllListeners("uncaughtException").on("uncaughtException",error=>{crash??=error,
stop()}),work(controller.signal).then(result=>crash?reject(crash):resolve(result),reject)})}}),64939:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G7:()=>isUnasked,GR:()=>gapListings,HR:()=>shortfallOf,Tn:()=>shortfalls,Vy:()=>listingsOf,YP:()=>standingOf,fC:()=>usageFacts,
h$:()=>notesOf});var $module0=__webpack_require__(82920),$module1=__webpack_require__(79606),$module4=__webpack_require__(3193),$module3=__webpack_require__(42267),
$module2=__webpack_require__(91508);function shortfallOf({checks},name){const result=checks[name];return result?.incomplete?"incomplete":result?.stopped?"stoppe\
d":void 0}function standingOf(report,name){const{status="skipped"}=report.checks[name]??{},shortfall=shortfallOf(report,name);if(shortfall==="incomplete"||shortfall&&
status!=="fail")return shortfall;const blocks=report.findings.some(finding=>finding.check===name&&finding.blocking),result=report.checks[name],informs=!blocks&&
result&&!((0,$module1.EG)(name).failsAlone?.(result)??shortfall);return status==="fail"&&informs?"advisory":status}const shortfalls=report=>Object.entries({incomplete:"\
incomplete",stopped:"stopped early"}).flatMap(([kind,words])=>{const names=$module0.ui.filter(name=>shortfallOf(report,name)===kind);return names.length>0?`${names.
map(name=>(0,$module1.EG)(name).title.toLowerCase()).join(", ")} ${words}`:[]}),isUnasked=({requested_checks,checks},name)=>!requested_checks.includes((0,$module0.
nq)(name))&&checks[name]?.status==="skipped",SHOWN_GAPS=5,COMMAND_LENGTH=60,notesOf=({notes,unchecked,not_covered})=>[...notes,...(0,$module3.k)(unchecked.map(({
path})=>path),names=>`No tool checked ${names}.`,SHOWN_GAPS),...(0,$module3.k)([...new Set(not_covered.map(({command})=>`\`${(0,$module2.m)(command,COMMAND_LENGTH).
replaceAll("`","'")}\``))],commands=>`The repository's CI also runs these, and the gate does not: ${commands}.`,SHOWN_GAPS)],gapListings=({unchecked,not_covered})=>[
{title:"Not checked",summary:(0,$module4.hS)(unchecked.length,"file"),items:unchecked.map(({path,reason})=>({subject:{path},lines:[reason]}))},{title:"Run by CI\
 and not by the gate",summary:(0,$module4.hS)(not_covered.length,"step"),items:not_covered.map(({workflow,job,command,reason})=>({subject:{name:command},lines:[
`(${workflow}, ${job})`,reason]}))}].filter(({items})=>items.length>0),listingsOf=({checks})=>(0,$module1.uj)(checks).flatMap(({check,result})=>check.listings?.(
result)??[]).filter(({items})=>items.length>0),usageFacts=({calls,input_tokens,output_tokens,cost_usd})=>`Claude: ${(0,$module4.hS)(calls,"call")}, ${(0,$module4.
ai)(input_tokens)} tokens in, ${(0,$module4.ai)(output_tokens)} out, $${cost_usd.toFixed(cost_usd<.1?4:2)}`}),72329:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DR:()=>projectLines,Tq:()=>checkTitle,Wb:()=>checkLines});var $module0=__webpack_require__(82920),$module1=__webpack_require__(
79606),$module4=__webpack_require__(3193),$module2=__webpack_require__(64939),$module3=__webpack_require__(30644);const TITLE_WIDTH=Math.max(...$module0.ui.map(
check=>(0,$module1.EG)(check).title.length)),SHOWN_PROJECTS=30,COMMAND_LENGTH=60,NARROW=64,checkTitle=check=>(0,$module1.EG)(check).title.padEnd(TITLE_WIDTH),shortened=command=>command.
length>COMMAND_LENGTH?`${command.slice(0,COMMAND_LENGTH-1)}\u2026`:command;function facts(check,report,{verbose}){const result=report.checks[check];if(!result)return"";
if(result.status==="skipped")return result.reason??"";const findings=report.findings.filter(finding=>finding.check===check),existing=findings.filter(({origin})=>origin===
"existing").length,fresh=findings.length-existing;return[fresh>0&&(0,$module4.hS)(fresh,"finding"),existing>0&&`${existing} existing`,...(0,$module1.EG)(check).
facts?.(result)??[],result.cached&&"cached",result.execution_time_ms!==void 0&&(0,$module3.p0)(result.execution_time_ms),result.command&&(verbose?result.command:
shortened(result.command)),result.reason].filter(Boolean).join(" \xB7 ")}function row(check,report,screen){const result=report.checks[check];if(!result)return[];
const word=(0,$module2.YP)(report,check),informs=word==="advisory"||word==="incomplete"&&(0,$module1.EG)(check).informsOnly,lead=`  ${(0,$module3.Gy)(informs?"w\
arn":result.status,screen)} ${checkTitle(check)}  ${word.padEnd(11)}`,details=facts(check,report,screen),paint=result.status==="fail"?void 0:screen.colors.dim;return screen.
width>=NARROW?(0,$module3.lG)(lead,details,screen,paint):[lead.trimEnd(),...details?(0,$module3.lG)("    ",details,screen,paint):[]]}function checkLines(report,screen){
const unasked=$module0.ui.filter(check=>(0,$module2.G7)(report,check)),names=unasked.map(check=>(0,$module1.EG)(check).title.toLowerCase()).join(", ");return[...$module0.
ui.filter(check=>!unasked.includes(check)).flatMap(check=>row(check,report,screen)),...names?(0,$module3.lG)(`  ${(0,$module3.Gy)("skipped",screen)} `,`Skipped,\
 not asked for: ${names}`,screen,screen.colors.dim):[]]}const failed=({checks={}})=>Object.values(checks).includes("fail");function projectLines({projects},screen){
if(projects.length<2)return[];const nameOf=({path,language})=>(0,$module3.TN)(`${path} (${language})`),column=projects.reduce((widest,project)=>Math.max(widest,
nameOf(project).length),0),failedFirst=projects.toSorted((a,b)=>Number(failed(b))-Number(failed(a)));return(0,$module3.uo)(failedFirst,SHOWN_PROJECTS,screen,project=>{
const results=$module0.Lz.map(check=>`${(0,$module3.Gy)(project.checks?.[check]??"skipped",screen)} ${(0,$module1.EG)(check).title.toLowerCase()}`).join("  ");return column+
40<=screen.width?[`  ${nameOf(project).padEnd(column)}  ${results}`]:[`  ${nameOf(project)}`,`    ${results}`]})}}),44502:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{v:()=>writeAtomically});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(30238),$module2_default=__webpack_require__.n($module2);function writeAtomically(path,content){
(0,$module0.mkdirSync)((0,$module1.dirname)(path),{recursive:!0}),$module2_default().sync(path,"",{fsync:!1,tmpfileCreated:draft=>(0,$module0.writeFileSync)(draft,
content)})}}),31704:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bj:()=>makeHiddenFolder,I5:()=>defaultCacheFolder,
Q$:()=>MARKERS,vZ:()=>expiringFolder});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(48161),
$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(
31650);const KEPT_MS=720*60*60*1e3,MARKERS={".gitignore":`*
`,"CACHEDIR.TAG":`Signature: 8a477f597d28d172789f06886806bc55
`};function defaultCacheFolder(){const{XDG_CACHE_HOME,LOCALAPPDATA}=process.env;return XDG_CACHE_HOME?(0,$module2.join)(XDG_CACHE_HOME,"vetgate"):process.platform===
"win32"&&LOCALAPPDATA?(0,$module2.join)(LOCALAPPDATA,"vetgate","Cache"):(0,$module2.join)((0,$module1.homedir)(),process.platform==="darwin"?"Library/Caches":".\
cache","vetgate")}function expiringFolder(name){const folder=(0,$module2.join)(defaultCacheFolder(),name);(0,$module0.mkdirSync)(folder,{recursive:!0});for(const old of(0,$module0.
readdirSync)(folder).map(entry=>(0,$module2.join)(folder,entry)))Date.now()-((0,$module3._N)(old)?.mtimeMs??Date.now())>KEPT_MS&&(0,$module0.rmSync)(old,{recursive:!0,
force:!0});return folder}function makeHiddenFolder(folder){(0,$module0.mkdirSync)(folder,{recursive:!0});for(const[name,content]of Object.entries(MARKERS))(0,$module3.
_N)((0,$module2.join)(folder,name))?.size!==content.length&&(0,$module0.writeFileSync)((0,$module2.join)(folder,name),content)}}),82005:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$Y:()=>git,Ii:()=>tryGit,V:()=>addGitVariables,V0:()=>records,_K:()=>gitEnvironment});var $module0=__webpack_require__(
31421),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(16668);const addedVariables={};function addGitVariables(variables){Object.assign(
addedVariables,variables)}const gitEnvironment=(extra={})=>({...process.env,GIT_OPTIONAL_LOCKS:"0",GIT_TERMINAL_PROMPT:"0",GIT_LITERAL_PATHSPECS:"1",LC_ALL:"C",
...addedVariables,...extra}),OLDEST_GIT={major:2,minor:31},oldGitAdvice=(0,$module1.O)(()=>{const[version,major=0,minor=0]=/(\d+)\.(\d+)\S*/.exec((0,$module0.spawnSync)(
"git",["--version"]).stdout?.toString()??"")??[];return version&&(Number(major)-OLDEST_GIT.major||Number(minor)-OLDEST_GIT.minor)<0?`
This is git ${version}, and vetgate needs ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later. Upgrade git.`:""});function git(cwd,args,{input,env}={}){return new Promise(
(resolve,reject)=>{const child=(0,$module0.spawn)("git",args,{cwd,env:gitEnvironment(env),windowsHide:!0}),out=[],err=[];child.stdout.on("data",chunk=>out.push(
chunk)),child.stderr.on("data",chunk=>err.push(chunk)),child.stdin.on("error",()=>{}).end(input),child.on("error",reject),child.on("close",code=>{if(code===0)resolve(
Buffer.concat(out).toString());else{const said=Buffer.concat(err).toString().trim()||`exit status ${code}`;reject(new Error(`git ${args[0]}: ${said}${code===1?"":
oldGitAdvice()}`))}})})}const tryGit=(cwd,args,options)=>git(cwd,args,options).then(output=>output.trim(),()=>{}),records=output=>output.split("\0").slice(0,-1)}),
97277:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>digest});var $module0=__webpack_require__(
77598),$module0_default=__webpack_require__.n($module0);function digest(...parts){const hash=(0,$module0.createHash)("sha256");for(const part of parts){const bytes=Buffer.
isBuffer(part)?part:Buffer.from(JSON.stringify(part)??"");hash.update(`${bytes.length}:`).update(bytes)}return hash.digest("hex")}}),36290:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>decodeText});var $module0=__webpack_require__(37333);const isBinary=text=>text.includes("\0")&&(text.includes("\
\0\0")||text.includes("\uFFFD"));function decodeText(bytes){const text=(0,$module0.Jv)(bytes);return isBinary(text)?void 0:text}}),28092:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>firstCharacters,p:()=>lastCharacters});const WORD_CHARACTER=/[^\s"',]/,LONGEST_WORD=200;function boundaryFrom(text,start,step){
const isInWord=at2=>WORD_CHARACTER.test(text[at2-1]??"")&&WORD_CHARACTER.test(text[at2]??"");let at=start;for(;isInWord(at)&&Math.abs(at-start)<LONGEST_WORD;)at+=
step;return at}const firstCharacters=(text,most)=>text.slice(0,boundaryFrom(text,most,-1)),lastCharacters=(text,most)=>text.slice(boundaryFrom(text,Math.max(0,text.
length-most),1))}),88608:((__unused_webpack_module,exports2,__webpack_require__)=>{var _a;Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.unload=
exports2.load=exports2.onExit=exports2.signals=void 0;const signals_js_1=__webpack_require__(7577);Object.defineProperty(exports2,"signals",{enumerable:!0,get:function(){
return signals_js_1.signals}});const processOk=process3=>!!process3&&typeof process3=="object"&&typeof process3.removeListener=="function"&&typeof process3.emit==
"function"&&typeof process3.reallyExit=="function"&&typeof process3.listeners=="function"&&typeof process3.kill=="function"&&typeof process3.pid=="number"&&typeof process3.
on=="function",kExitEmitter=Symbol.for("signal-exit emitter"),global=globalThis,ObjectDefineProperty=Object.defineProperty.bind(Object);class Emitter{emitted={afterExit:!1,
exit:!1};listeners={afterExit:[],exit:[]};count=0;id=Math.random();constructor(){if(global[kExitEmitter])return global[kExitEmitter];ObjectDefineProperty(global,
kExitEmitter,{value:this,writable:!1,enumerable:!1,configurable:!1})}on(ev,fn){this.listeners[ev].push(fn)}removeListener(ev,fn){const list=this.listeners[ev],i=list.
indexOf(fn);i!==-1&&(i===0&&list.length===1?list.length=0:list.splice(i,1))}emit(ev,code,signal){if(this.emitted[ev])return!1;this.emitted[ev]=!0;let ret=!1;for(const fn of this.
listeners[ev])ret=fn(code,signal)===!0||ret;return ev==="exit"&&(ret=this.emit("afterExit",code,signal)||ret),ret}}class SignalExitBase{}const signalExitWrap=handler=>({
onExit(cb,opts){return handler.onExit(cb,opts)},load(){return handler.load()},unload(){return handler.unload()}});class SignalExitFallback extends SignalExitBase{onExit(){
return()=>{}}load(){}unload(){}}class SignalExit extends SignalExitBase{#hupSig=process2.platform==="win32"?"SIGINT":"SIGHUP";#emitter=new Emitter;#process;#originalProcessEmit;#originalProcessReallyExit;#sigListeners={};#loaded=!1;constructor(process3){
super(),this.#process=process3,this.#sigListeners={};for(const sig of signals_js_1.signals)this.#sigListeners[sig]=()=>{const listeners=this.#process.listeners(
sig);let{count}=this.#emitter;const p=process3;if(typeof p.__signal_exit_emitter__=="object"&&typeof p.__signal_exit_emitter__.count=="number"&&(count+=p.__signal_exit_emitter__.
count),listeners.length===count){this.unload();const ret=this.#emitter.emit("exit",null,sig),s=sig==="SIGHUP"?this.#hupSig:sig;ret||process3.kill(process3.pid,s)}};
this.#originalProcessReallyExit=process3.reallyExit,this.#originalProcessEmit=process3.emit}onExit(cb,opts){if(!processOk(this.#process))return()=>{};this.#loaded===
!1&&this.load();const ev=opts?.alwaysLast?"afterExit":"exit";return this.#emitter.on(ev,cb),()=>{this.#emitter.removeListener(ev,cb),this.#emitter.listeners.exit.
length===0&&this.#emitter.listeners.afterExit.length===0&&this.unload()}}load(){if(!this.#loaded){this.#loaded=!0,this.#emitter.count+=1;for(const sig of signals_js_1.
signals)try{const fn=this.#sigListeners[sig];fn&&this.#process.on(sig,fn)}catch{}this.#process.emit=(ev,...a)=>this.#processEmit(ev,...a),this.#process.reallyExit=
code=>this.#processReallyExit(code)}}unload(){this.#loaded&&(this.#loaded=!1,signals_js_1.signals.forEach(sig=>{const listener=this.#sigListeners[sig];if(!listener)
throw new Error("Listener not defined for signal: "+sig);try{this.#process.removeListener(sig,listener)}catch{}}),this.#process.emit=this.#originalProcessEmit,this.#process.
reallyExit=this.#originalProcessReallyExit,this.#emitter.count-=1)}#processReallyExit(code){return processOk(this.#process)?(this.#process.exitCode=code||0,this.#emitter.
emit("exit",this.#process.exitCode,null),this.#originalProcessReallyExit.call(this.#process,this.#process.exitCode)):0}#processEmit(ev,...args){const og=this.#originalProcessEmit;
if(ev==="exit"&&processOk(this.#process)){typeof args[0]=="number"&&(this.#process.exitCode=args[0]);const ret=og.call(this.#process,ev,...args);return this.#emitter.
emit("exit",this.#process.exitCode,null),ret}else return og.call(this.#process,ev,...args)}}const process2=globalThis.process;_a=signalExitWrap(processOk(process2)?
new SignalExit(process2):new SignalExitFallback),exports2.onExit=_a.onExit,exports2.load=_a.load,exports2.unload=_a.unload}),7577:((__unused_webpack_module,exports2)=>{
Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.signals=void 0,exports2.signals=[],exports2.signals.push("SIGHUP","SIGINT","SIGTERM"),process.platform!==
"win32"&&exports2.signals.push("SIGALRM","SIGABRT","SIGVTALRM","SIGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","SIGQUIT","SIGIOT"),process.platform==="linux"&&
exports2.signals.push("SIGIO","SIGPOLL","SIGPWR","SIGSTKFLT")})};
