"use strict";exports.id=9995,exports.ids=[9995],exports.modules={30238:((module,__unused_webpack_exports,__webpack_require__)=>{module.exports=writeFile,module.exports.sync=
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
files. Set working_directory to the project's folder.`)}}return files.sort()}}),52376:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{answerAgent:()=>answerAgent,main:()=>main});var external_node_path_=__webpack_require__(76760),
system_text=__webpack_require__(36290),excerpt=__webpack_require__(28092),input_error=__webpack_require__(13222),read_stream=__webpack_require__(4357),agents=__webpack_require__(
27776),external_node_fs_=__webpack_require__(73024),change_status=__webpack_require__(71572),atomic_write=__webpack_require__(44502),cache_folder=__webpack_require__(
31704),files=__webpack_require__(31650),git=__webpack_require__(82005),hash=__webpack_require__(97277),version=__webpack_require__(92025);const fileOf=(kind,key)=>(0,external_node_path_.
join)((0,cache_folder.I5)(),"hook-v1",`${kind}-${(0,hash.b)(key).slice(0,32)}`),recall=(kind,key)=>(0,files.bR)(()=>JSON.parse((0,external_node_fs_.readFileSync)(
fileOf(kind,key),"utf8")))??{},remember=(kind,key,value)=>(0,files.bR)(()=>(0,atomic_write.v)(fileOf(kind,key),JSON.stringify(value))??!0)??!1,MAX_HASHED_BYTES=16*
1024*1024;function contentOf(path){const stat=(0,files._N)(path);return stat?.isDirectory()?Math.random():stat?.isFile()&&stat.size<=MAX_HASHED_BYTES?(0,hash.b)(
(0,external_node_fs_.readFileSync)(path)):[stat?.size,stat?.mtimeMs]}async function workIn(folder,args){const status=await(0,git.Ii)(folder,change_status.s);if(status===
void 0)return;const root=(0,files.WU)(folder)??folder,paths=(0,git.V0)(status).flatMap(record=>/^(?:1(?: \S+){7}|u(?: \S+){9}|\?) (.*[^/])$/s.exec(record)?.[1]??
[]);return(0,hash.b)(version.x,args,status,paths.map(path=>contentOf((0,external_node_path_.join)(root,path))))}const MAX_PAYLOAD_MB=16,MAX_SEND_BACKS=3;async function readPayload(){
if(process.stdin.isTTY)throw new input_error.d("it reads a coding agent's payload on standard input. To add it to an agent, run vetgate init --agent NAME.");const bytes=await(0,read_stream.
b)(process.stdin,MAX_PAYLOAD_MB).catch(error=>{throw new input_error.d(`the hook's payload cannot be read: ${(0,input_error.b)(error)}.`)});try{return{...JSON.parse(
(0,system_text.g)(bytes)??"")}}catch{throw new input_error.d("the hook's payload is not valid JSON.")}}async function answerTo(turn,args){if(turn.isUnfinished)return{};
const folder=(0,external_node_path_.resolve)(turn.folder??"."),session=`${turn.session} ${folder}`,work=await workIn(folder,args),[pass,{failures=0,abandoned}]=[
recall("pass",folder),recall("session",session)],hasPassed=work!==void 0&&work===pass.work;if(hasPassed&&!(0,agents.zd)(turn.lastMessage)&&failures===0)return{};
if(work!==void 0&&work===abandoned)return{tell:"vetgate still fails on this change. Run vetgate to see why."};const{judgeTurn}=await Promise.all([__webpack_require__.
e(1318),__webpack_require__.e(4006),__webpack_require__.e(3212),__webpack_require__.e(2503),__webpack_require__.e(5306),__webpack_require__.e(7698),__webpack_require__.
e(5162),__webpack_require__.e(8545),__webpack_require__.e(435),__webpack_require__.e(4888)]).then(__webpack_require__.bind(__webpack_require__,82573)),{report,sendBack,
summary}=await judgeTurn({...turn,folder},args,hasPassed?pass:void 0);return sendBack?failures<MAX_SEND_BACKS&&remember("session",session,{failures:failures+1})?
{sendBack}:(remember("session",session,{failures:0,abandoned:hasPassed?void 0:work}),{tell:`vetgate still fails, and the agent has been let go: ${summary} Run v\
etgate to see it all.`}):(work!==void 0&&work===await workIn(folder,args)&&remember("pass",folder,{work,report}),failures>0&&remember("session",session,{failures:0}),
{})}async function answerAgent(args){const at=args.findIndex(word=>/^--agent(=|$)/.test(word)),name=at<0?void 0:args[at]?.split("=")[1]??args[at+1]??"";let agent=(0,agents.
XC)(name??"claude");const crashed=new Promise((_,reject)=>process.on("uncaughtException",reject)),answer=await Promise.race([crashed,readPayload().then(payload=>{
if(name===void 0&&(agent=(0,agents.sI)(payload)),!agent)throw new input_error.d((0,agents.Ig)(name??""));return answerTo(agent.turnOf(payload),args)})]).catch(error=>({
tell:`vetgate could not check this change: ${(0,excerpt.D)((0,input_error.b)(error),2e3)}`}));return{code:0,stdout:`${JSON.stringify((agent??(0,agents.sI)({})).
replyOf(answer))}
`,stderr:answer.tell&&`${answer.tell}
`}}async function main(args){const{stdout,stderr}=await answerAgent(args);stderr&&process.stderr.write(stderr),process.stdout.write(stdout,()=>process.exit(0))}}),
4357:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>readStream});async function readStream(stream,maxMegabytes){
const chunks=[];let size=0;for await(const chunk of stream){if(size+=chunk.length,size>maxMegabytes*2**20)throw new Error(`it is larger than ${maxMegabytes} MB`);
chunks.push(chunk)}return Buffer.concat(chunks)}}),44502:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{v:()=>writeAtomically});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(30238),$module2_default=__webpack_require__.n($module2);function writeAtomically(path,content){(0,$module0.mkdirSync)((0,$module1.
dirname)(path),{recursive:!0}),$module2_default().sync(path,"",{fsync:!1,tmpfileCreated:draft=>(0,$module0.writeFileSync)(draft,content)})}}),31704:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Bj:()=>makeHiddenFolder,I5:()=>defaultCacheFolder,Q$:()=>MARKERS,vZ:()=>expiringFolder});var $module0=__webpack_require__(
73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(48161),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(31650);const KEPT_MS=720*60*60*1e3,MARKERS={".gitignore":`*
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
