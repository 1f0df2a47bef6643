"use strict";exports.id=2267,exports.ids=[2267],exports.modules={30238:((module,__unused_webpack_exports,__webpack_require__)=>{module.exports=writeFile,module.exports.sync=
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
closeSync(fd)}catch{}removeOnExitHandler(),threw&&cleanup()}}}),26268:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{x:()=>locate});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(31650),
$module2=__webpack_require__(82005),$module3=__webpack_require__(13222);async function locate(directory){if(!(0,$module1.lQ)(directory))throw new $module3.d(`wo\
rking_directory: ${directory} is not an existing folder.`);const outsideGit={root:$module0.realpathSync.native(directory),folder:".",inGit:!1},answer=await(0,$module2.
$Y)(directory,["rev-parse","--show-toplevel","--absolute-git-dir","--show-prefix"]).catch(error=>{if(!/not a git repository|ENOENT/.test((0,$module3.b)(error)))
throw new $module3.d(`working_directory: git cannot read ${directory}. ${(0,$module3.b)(error)}`)});if(answer===void 0)return outsideGit;const[top="",gitFolder,
prefix=""]=answer.split(`
`);return prefix&&await(0,$module2.Ii)(directory,["check-ignore","--quiet","."],{env:{GIT_LITERAL_PATHSPECS:"0"}})!==void 0?outsideGit:{root:$module0.realpathSync.
native(top),folder:prefix.slice(0,-1)||".",inGit:!0,gitFolder}}}),12267:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{installHook:()=>installHook,withHook:()=>withHook});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(99547),$module2_default=__webpack_require__.
n($module2),$module3=__webpack_require__(26268),$module11=__webpack_require__(32564),$module4=__webpack_require__(66820),$module5=__webpack_require__(44502),$module6=__webpack_require__(
31650),$module7=__webpack_require__(99784),$module8=__webpack_require__(13222),$module9=__webpack_require__(15587),$module10=__webpack_require__(27776);const MAX_SETTINGS_BYTES=1024*
1024,OUR_COMMAND=/\bvetgate\S* hook\b/,isTable=value=>(0,$module11.c_)(value)===value;function withHook(text,agent,command){const[,mark="",body=""]=/^(\uFEFF?)(.*)$/s.
exec(text)??[],json=body.trim()===""?`{}
`:body,errors=[],settings=(0,$module2.parse)(json,errors,{allowTrailingComma:!0}),[error]=errors;if(error)throw new Error(`line ${json.slice(0,error.offset).split(
`
`).length} is not valid JSON (${(0,$module2.printParseErrorCode)(error.error)})`);if(!isTable(settings)||!isTable((0,$module11.fK)(settings,"hooks")??{}))throw new Error(
"it, and its `hooks`, must be a JSON object");const present=(0,$module11.fK)(settings,"hooks",agent.event)??[];if(!Array.isArray(present))throw new Error(`its \`\
hooks.${agent.event}\` must be a list`);if((0,$module11.QQ)(present).some(value=>OUR_COMMAND.test(value)))return;const indent=/^[ \t]+(?=")/m.exec(json)?.[0]??"\
  ",formattingOptions={insertSpaces:indent[0]===" ",tabSize:indent.length},additions=[...Object.entries(agent.initial??{}).flatMap(([key,value])=>key in(0,$module11.
c_)(settings)?[]:[[[key],value]]),[["hooks",agent.event,-1],agent.entryOf(command)]];return mark+additions.reduce((edited,[path,value])=>(0,$module2.applyEdits)(
edited,(0,$module2.modify)(edited,path,value,{formattingOptions})),json)}function readSettingsFile(file){if(!(0,$module6._N)(file))return"";const stat=(0,$module6.
$r)(file);if(!stat?.isFile()||stat.size>MAX_SETTINGS_BYTES)throw new Error("it is no file of at most 1 MB");return new TextDecoder("utf-8",{fatal:!0,ignoreBOM:!0}).
decode((0,$module0.readFileSync)(file))}async function installHook(invocation,name){const agent=(0,$module10.XC)(name),problems=[...invocation.given.problems??[],
...agent?[]:[(0,$module10.Ig)(name)]];if(!agent||problems.length>0)throw new $module8.d(problems);const{root}=await(0,$module3.x)((0,$module1.resolve)(String(invocation.
given.values.working_directory??"."))),manifest=(0,$module11.Ku)(JSON.parse,(0,$module4.c)(root,"package.json")),isDependency=["dependencies","devDependencies"].
some(list=>(0,$module11.fK)(manifest,list,"vetgate")),command=`${isDependency?"npx --no-install ":""}vetgate hook --agent ${name.trim().toLowerCase()}`,file=(0,$module1.
join)(root,agent.settingsFile);try{const edited=withHook(readSettingsFile(file),agent,command);if(edited===void 0)return(0,$module9.us)(`${agent.settingsFile} h\
as the hook already.`,invocation);(0,$module5.v)(file,edited)}catch(error){throw new $module8.d(`${agent.settingsFile} was left as it is: ${error.message}.`)}const lines=[
`Added the hook to ${agent.settingsFile}. ${agent.title} now meets the gate at the end of each turn.`,!isDependency&&!(0,$module7.B)("vetgate")&&"vetgate is not\
 on PATH yet, so install it before the hook can run.",agent.nextStep];return(0,$module9.us)(lines.filter(Boolean).join(`
`),invocation)}}),32564:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ku:()=>parseWith,QQ:()=>stringsIn,
c3:()=>listOf,c_:()=>tableOf,fK:()=>valueAt,hN:()=>parseYaml,pE:()=>loadYamlFor});function parseWith(parse,text){try{return text===void 0?void 0:parse(text)}catch{
return}}let yaml;async function loadYamlFor(tree,name){!yaml&&tree.below(".").some(path=>path.endsWith(name))&&(yaml=await __webpack_require__.e(8815).then(__webpack_require__.
t.bind(__webpack_require__,38815,19)))}function parseYaml(text){const parser=yaml;if(text!==void 0){if(!parser)throw new Error("the language was not prepared fo\
r this tree");return parseWith(source=>parser.parse(source,{logLevel:"error"}),text)}}const tableOf=value=>typeof value=="object"&&value!==null&&!Array.isArray(
value)?value:{},listOf=value=>Array.isArray(value)?value:[],valueAt=(value,...keys)=>keys.reduce((inner,key)=>tableOf(inner)[key],value),stringsIn=value=>typeof value==
"string"?[value]:typeof value=="object"&&value?Object.values(value).flatMap(stringsIn):[]}),66820:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{c:()=>textOnDisk,g:()=>treeOf});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),
$module3=__webpack_require__(16668),$module2=__webpack_require__(36290),$module4=__webpack_require__(12932),$module1=__webpack_require__(46513);const MAX_MANIFEST_BYTES=16*
1024*1024;function textOnDisk(root,path){try{const stat=(0,$module0.statSync)(`${root}/${path}`);return stat.isFile()&&stat.size<=MAX_MANIFEST_BYTES?(0,$module2.
g)((0,$module0.readFileSync)(`${root}/${path}`)):void 0}catch{return}}function firstFrom(sorted,start){let[low,high]=[0,sorted.length];for(;low<high;){const middle=low+
high>>1;(sorted[middle]??"")<start?low=middle+1:high=middle}return low}function treeOf(root,paths,read=path=>textOnDisk(root,path)){const sorted=[...paths].sort(),
known=new Set(sorted),byFolder=(0,$module3.O)(()=>(0,$module4.$z)(sorted,$module1.yS));return{root,has:path=>known.has(path),text:(0,$module3.B)(path=>known.has(
path)?read(path):void 0),namesIn:(0,$module3.B)(folder=>byFolder().get(folder)?.map($module1.Vb)??[]),below:folder=>folder==="."?sorted:sorted.slice(firstFrom(sorted,
`${folder}/`),firstFrom(sorted,`${folder}0`))}}}),44502:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{v:()=>writeAtomically});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(30238),$module2_default=__webpack_require__.n($module2);function writeAtomically(path,content){(0,$module0.mkdirSync)((0,$module1.
dirname)(path),{recursive:!0}),$module2_default().sync(path,"",{fsync:!1,tmpfileCreated:draft=>(0,$module0.writeFileSync)(draft,content)})}}),82005:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
99784:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{B:()=>programOnPath,W:()=>programIn});var $module0=__webpack_require__(
73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1);const SUFFIXES=process.
platform==="win32"?[".exe",".cmd",".bat",".com"]:[""];function isProgram(path){try{return(0,$module0.statSync)(path,{throwIfNoEntry:!1})?.isFile()?((0,$module0.
accessSync)(path,$module0.constants.X_OK),!0):!1}catch{return!1}}function programIn(folders,name){return folders.flatMap(folder=>SUFFIXES.map(suffix=>(0,$module1.
join)(folder,name+suffix))).find(isProgram)}const found=new Map;function programOnPath(name){const path=process.env.PATH??"",key=`${name}\0${path}`;return found.
has(key)||found.set(key,programIn(path.split($module1.delimiter).filter(Boolean),name)),found.get(key)}}),36290:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
