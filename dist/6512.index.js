"use strict";exports.id=6512,exports.ids=[6512],exports.modules={30238:((module,__unused_webpack_exports,__webpack_require__)=>{module.exports=writeFile,module.exports.sync=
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
closeSync(fd)}catch{}removeOnExitHandler(),threw&&cleanup()}}}),39354:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(
__webpack_exports__),__webpack_require__.d(__webpack_exports__,{run:()=>run});var settings=__webpack_require__(75306),input_error=__webpack_require__(13222),named_stories=__webpack_require__(
29830),story_state=__webpack_require__(31546),story_story=__webpack_require__(23469),story_file=__webpack_require__(1573);function unblock(target){const open=(0,story_file.
o)(target);if(!open)throw new Error(`${target.path} is not a story: its front matter has no id and title.`);const{story,update}=open,state=(0,story_state.L4)(story);
if("problem"in state)throw new Error((0,story_story.V)(target.path,state));const{status}=story.frontMatter.values;if(state.blocked){const changes=(0,story_state.
be)(story);return update({...story_state.Bd,...changes}),`Unblocked ${story.id}: its status is ${{status,...changes}.status??"unset"}, and its count is 0.`}return(state.
attempts>0||state.history.length>0)&&update(story_state.Bd),`${story.id} is not blocked by its research, so its status stays ${status??"unset"}. Its count is 0.`}
async function unblockStory(path){const[target,...more]=(0,named_stories.R)([path],process.cwd(),process.cwd());if(!target||more.length>0)throw new input_error.
d(`${path} holds several stories. Name one.`);return(0,story_file.k)(target,()=>unblock(target)).catch(error=>{throw new input_error.d((0,input_error.b)(error))})}
var places=__webpack_require__(44392),report_outcome=__webpack_require__(15587);async function run(invocation){await(0,settings.y)(invocation.given);const[story=""]=(0,places.
Sb)(invocation.given,invocation.operands);return(0,report_outcome.us)(await unblockStory(story),invocation)}}),45609:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EZ:()=>frontMatterOf,KA:()=>mayBeStory,KF:()=>isResearchFile,OJ:()=>mentionsKeys,QL:()=>NOT_TEXT,U2:()=>holdsStory,fR:()=>hasOwnFolder,
oo:()=>researchBeside,pk:()=>looksLikeStory});var $module1=__webpack_require__(36290),$module0=__webpack_require__(46513);const RESEARCH_FILE="research.md";function frontMatterOf(text){
const start=/^\s*---[ \t]*(\r{0,2}\n|\r)/.exec(text)?.[0].length;if(start===void 0)return;const close=/(?<![^\r\n])(---|\.\.\.)[ \t]*(\r{0,2}\n|\r|$)/.exec(text.
slice(start));return close?{start,end:start+close.index,body:start+close.index+close[0].length}:{start,end:text.length}}function mentionsKeys(text,...keys){const parts=frontMatterOf(
text),yaml=parts?text.slice(parts.start,parts.end):"";return yaml.trimStart().startsWith("*")?!1:keys.every(key=>new RegExp(`(^|[{,])[ \\t]*["']?${key}["']?[ \\t\
]*:`,"m").test(yaml))}const looksLikeStory=text=>text!==void 0&&mentionsKeys(text,"id","title"),holdsStory=bytes=>looksLikeStory((0,$module1.g)(bytes)??bytes.toString()),
NOT_TEXT={line:1,problem:"the story is not text"},isResearchFile=path=>(0,$module0.Vb)(path)===RESEARCH_FILE,mayBeStory=path=>/\.(md|markdown|mdx)$/i.test(path)&&
!isResearchFile(path),hasOwnFolder=story=>["story.md",`${(0,$module0.Vb)((0,$module0.yS)(story))}.md`.toLowerCase()].includes((0,$module0.Vb)(story).toLowerCase()),
researchBeside=story=>(0,$module0.ux)((0,$module0.yS)(story),RESEARCH_FILE)}),29830:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{R:()=>namedStories});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(13222),$module3=__webpack_require__(45609),$module4=__webpack_require__(40739);
const storiesUnder=folder=>[...(0,$module4.Zo)(folder),...(0,$module0.readdirSync)(folder,{withFileTypes:!0}).filter(entry=>entry.isDirectory()&&![".git","node_\
modules"].includes(entry.name)).flatMap(entry=>storiesUnder((0,$module1.join)(folder,entry.name)))];function filesNamed(path){return(0,$module0.statSync)(path).
isDirectory()?storiesUnder(path).sort():[((0,$module3.KF)((0,$module4.df)(path))?(0,$module4.Zo)((0,$module1.dirname)(path)).find($module4.v5):void 0)??path]}function namedStories(paths,cwd,root){
const problems=[],files=paths.flatMap(typed=>{const path=(0,$module1.resolve)(cwd,typed),found=(0,$module0.existsSync)(path)?filesNamed(path):void 0;return found?.
length||problems.push(`${typed}: ${found?"this folder holds no story":"no such file"}.`),(found??[]).map(file=>(0,$module0.realpathSync)(file))});if(problems.length>
0)throw new $module2.d(problems);return[...new Set(files)].map(file=>{const path=(0,$module1.relative)((0,$module0.realpathSync)(root),file);return{file,path:(0,$module4.
df)(path.startsWith(`..${$module1.sep}`)||(0,$module1.isAbsolute)(path)?file:path)}})}}),1573:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{k:()=>withLock,o:()=>openStory});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),
$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(58500),$module2_default=__webpack_require__.n(
$module2),$module10=__webpack_require__(27775),$module3=__webpack_require__(83648),$module3_default=__webpack_require__.n($module3),$module4=__webpack_require__(
44502),$module11=__webpack_require__(36290),$module9=__webpack_require__(87173),$module5=__webpack_require__(48504),$module6=__webpack_require__(45609),$module7=__webpack_require__(
23469),$module8=__webpack_require__(40739);const STALE_LOCK_MS=5e3,LOCK_POLL_MS=40;function readBytes(file){if((0,$module0.statSync)(file).size>$module9.g)throw new Error(
`${file} is larger than ${$module9.g/2**20} MB.`);return(0,$module0.readFileSync)(file)}function encodeLike(original,text){const marked=(0,$module10.s)(original);
if(!marked)return Buffer.from(text);const bytes=Buffer.from(`\uFEFF${text}`,marked==="utf-8"?"utf8":"utf16le");return marked==="utf-16be"?bytes.swap16():bytes}function withKeys(bytes,text,changes){
const decodes=encodeLike(bytes,text).equals(bytes),updated=(0,$module5.J8)(decodes?text:bytes.toString("latin1"),changes,!decodes);if(updated!==void 0)return decodes?
encodeLike(bytes,updated):Buffer.from(updated,"latin1")}function openStory({file,path}){const bytes=readBytes(file),text=(0,$module11.g)(bytes);if(text===void 0)
throw new Error((0,$module7.V)(path,$module6.QL));const story=(0,$module7.Iw)(text,(0,$module8.SS)(file));if(!story)return;if("problem"in story)throw new Error(
(0,$module7.V)(path,story));return{story,update:changes=>{const updated=withKeys(bytes,text,changes);if(!updated)throw new Error(`${path}:1: the count cannot be\
 saved without changing something else in the story.`);updated.equals(bytes)||(0,$module4.v)(file,updated)}}}async function withLock({file},work,signal){const options={
lockfilePath:(0,$module1.join)((0,$module1.dirname)(file),`.${(0,$module1.basename)(file)}.lock`),realpath:!1,stale:STALE_LOCK_MS,onCompromised:()=>{}};for(;;){
const release=await $module3_default().lock(file,options).catch(error=>{if(error.code!=="ELOCKED")throw error});if(release)try{return await work()}finally{await release().
catch(()=>{})}await(0,$module2.setTimeout)(LOCK_POLL_MS,void 0,{signal})}}}),40739:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{SS:()=>siblingOf,Zo:()=>storiesIn,df:()=>slashed,v5:()=>ownsResearchOnDisk});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module3=__webpack_require__(87173),$module2=__webpack_require__(
45609);const slashed=path=>path.replaceAll($module1.sep,"/"),storiesIn=folder=>(0,$module0.readdirSync)(folder,{withFileTypes:!0}).filter(entry=>entry.isFile()&&
(0,$module2.KA)(entry.name)).map(entry=>(0,$module1.join)(folder,entry.name)).filter(file=>(0,$module2.U2)((0,$module0.readFileSync)(file))),ownsResearchOnDisk=file=>(0,$module2.
fR)(slashed(file))||storiesIn((0,$module1.dirname)(file)).every(other=>other===file);function siblingOf(file){const sibling=(0,$module2.oo)(slashed(file)),stat=(0,$module0.
lstatSync)(sibling,{throwIfNoEntry:!1});if(!(!stat||!ownsResearchOnDisk(file)))return stat.isFile()&&stat.size<=$module3.g?(0,$module0.readFileSync)(sibling):"u\
nreadable"}}),44502:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{v:()=>writeAtomically});var $module0=__webpack_require__(
73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
30238),$module2_default=__webpack_require__.n($module2);function writeAtomically(path,content){(0,$module0.mkdirSync)((0,$module1.dirname)(path),{recursive:!0}),
$module2_default().sync(path,"",{fsync:!1,tmpfileCreated:draft=>(0,$module0.writeFileSync)(draft,content)})}}),82005:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
\0\0")||text.includes("\uFFFD"));function decodeText(bytes){const text=(0,$module0.Jv)(bytes);return isBinary(text)?void 0:text}}),88608:((__unused_webpack_module,exports2,__webpack_require__)=>{
var _a;Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.unload=exports2.load=exports2.onExit=exports2.signals=void 0;const signals_js_1=__webpack_require__(
7577);Object.defineProperty(exports2,"signals",{enumerable:!0,get:function(){return signals_js_1.signals}});const processOk=process3=>!!process3&&typeof process3==
"object"&&typeof process3.removeListener=="function"&&typeof process3.emit=="function"&&typeof process3.reallyExit=="function"&&typeof process3.listeners=="func\
tion"&&typeof process3.kill=="function"&&typeof process3.pid=="number"&&typeof process3.on=="function",kExitEmitter=Symbol.for("signal-exit emitter"),global=globalThis,
ObjectDefineProperty=Object.defineProperty.bind(Object);class Emitter{emitted={afterExit:!1,exit:!1};listeners={afterExit:[],exit:[]};count=0;id=Math.random();constructor(){
if(global[kExitEmitter])return global[kExitEmitter];ObjectDefineProperty(global,kExitEmitter,{value:this,writable:!1,enumerable:!1,configurable:!1})}on(ev,fn){this.
listeners[ev].push(fn)}removeListener(ev,fn){const list=this.listeners[ev],i=list.indexOf(fn);i!==-1&&(i===0&&list.length===1?list.length=0:list.splice(i,1))}emit(ev,code,signal){
if(this.emitted[ev])return!1;this.emitted[ev]=!0;let ret=!1;for(const fn of this.listeners[ev])ret=fn(code,signal)===!0||ret;return ev==="exit"&&(ret=this.emit(
"afterExit",code,signal)||ret),ret}}class SignalExitBase{}const signalExitWrap=handler=>({onExit(cb,opts){return handler.onExit(cb,opts)},load(){return handler.
load()},unload(){return handler.unload()}});class SignalExitFallback extends SignalExitBase{onExit(){return()=>{}}load(){}unload(){}}class SignalExit extends SignalExitBase{#hupSig=process2.
platform==="win32"?"SIGINT":"SIGHUP";#emitter=new Emitter;#process;#originalProcessEmit;#originalProcessReallyExit;#sigListeners={};#loaded=!1;constructor(process3){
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
