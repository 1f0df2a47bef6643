exports.id=546,exports.ids=[546],exports.modules={80546:((module,__unused_webpack_exports,__webpack_require__)=>{"use strict";const cp=__webpack_require__(35317),
parse=__webpack_require__(97877),enoent=__webpack_require__(16469);function spawn(command,args,options){const parsed=parse(command,args,options),spawned=cp.spawn(
parsed.command,parsed.args,parsed.options);return enoent.hookChildProcess(spawned,parsed),spawned}function spawnSync(command,args,options){const parsed=parse(command,
args,options),result=cp.spawnSync(parsed.command,parsed.args,parsed.options);return result.error=result.error||enoent.verifyENOENTSync(result.status,parsed),result}
module.exports=spawn,module.exports.spawn=spawn,module.exports.sync=spawnSync,module.exports._parse=parse,module.exports._enoent=enoent}),16469:(module=>{"use s\
trict";const isWin=process.platform==="win32";function notFoundError(original,syscall){return Object.assign(new Error(`${syscall} ${original.command} ENOENT`),{
code:"ENOENT",errno:"ENOENT",syscall:`${syscall} ${original.command}`,path:original.command,spawnargs:original.args})}function hookChildProcess(cp,parsed){if(!isWin)
return;const originalEmit=cp.emit;cp.emit=function(name,arg1){if(name==="exit"){const err=verifyENOENT(arg1,parsed);if(err)return originalEmit.call(cp,"error",err)}
return originalEmit.apply(cp,arguments)}}function verifyENOENT(status,parsed){return isWin&&status===1&&!parsed.file?notFoundError(parsed.original,"spawn"):null}
function verifyENOENTSync(status,parsed){return isWin&&status===1&&!parsed.file?notFoundError(parsed.original,"spawnSync"):null}module.exports={hookChildProcess,
verifyENOENT,verifyENOENTSync,notFoundError}}),97877:((module,__unused_webpack_exports,__webpack_require__)=>{"use strict";const path=__webpack_require__(16928),
resolveCommand=__webpack_require__(64866),escape=__webpack_require__(2164),readShebang=__webpack_require__(70599),isWin=process.platform==="win32",isExecutableRegExp=/\.(?:com|exe)$/i,
isBatchFileRegExp=/\.(?:bat|cmd)$/i,trailingDotsAndSpacesRegExp=/[.\s]+$/;function detectShebang(parsed){parsed.file=resolveCommand(parsed);const shebang=parsed.
file&&readShebang(parsed.file);return shebang?(parsed.args.unshift(parsed.file),parsed.command=shebang,resolveCommand(parsed)):parsed.file}function isBatchFile(parsed,commandFile){
if(commandFile)return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp,""));const command=parsed.command.replace(trailingDotsAndSpacesRegExp,
""),file=command!==parsed.command?resolveCommand(Object.assign({},parsed,{command})):null;return isBatchFileRegExp.test(file||command)}function parseNonShell(parsed){
if(!isWin)return parsed;parsed.command=parsed.command.replace(/"/g,"");const commandFile=detectShebang(parsed),needsShell=!isExecutableRegExp.test(commandFile);
if(parsed.options.forceShell||needsShell){parsed.command=path.normalize(parsed.command),isBatchFile(parsed,commandFile)?(parsed.command=escape.batchCommand(commandFile?
path.normalize(commandFile):parsed.command),parsed.args=parsed.args.map(arg=>escape.batchArgument(arg))):(parsed.command=escape.command(parsed.command),parsed.args=
parsed.args.map(arg=>escape.argument(arg)));const shellCommand=[parsed.command].concat(parsed.args).join(" ");parsed.args=["/d","/e:on","/v:off","/s","/c",`"${shellCommand}\
"`],parsed.command=process.env.comspec||"cmd.exe",parsed.options.windowsVerbatimArguments=!0}return parsed}function parse(command,args,options){args&&!Array.isArray(
args)&&(options=args,args=null),args=args?args.slice(0):[],options=Object.assign({},options);const parsed={command,args,options,file:void 0,original:{command,args}};
return options.shell?parsed:parseNonShell(parsed)}module.exports=parse}),2164:(module=>{"use strict";const metaCharsRegExp=/([()\][!^"`<>&|;, *?])/g,lineBreakRegExp=/[\r\n]/;
function assertNoLineBreaks(arg){if(lineBreakRegExp.test(arg))throw new TypeError("The command and its arguments cannot contain line breaks when executed throug\
h cmd.exe")}function escapePercent(arg){return arg.replace(/%/g,"%%cd:~,%")}function quoteArgument(arg,escapedQuote){let quoted='"',backslashes=0;for(const char of arg){
if(char==="\\"){backslashes+=1;continue}char==='"'?quoted+="\\".repeat(backslashes*2)+escapedQuote:quoted+="\\".repeat(backslashes)+char,backslashes=0}return`${quoted}${"\
\\".repeat(backslashes*2)}"`}function escapeCommand(arg){return assertNoLineBreaks(arg),`"${escapePercent(arg)}"`}function escapeArgument(arg){return arg=`${arg}`,
assertNoLineBreaks(arg),arg=quoteArgument(arg,'\\"'),arg=escapePercent(arg.replace(metaCharsRegExp,"^$1")),arg}function escapeBatchCommand(arg){return assertNoLineBreaks(
arg),`"${escapePercent(arg)}"`}function escapeBatchArgument(arg){return arg=`${arg}`,assertNoLineBreaks(arg),escapePercent(quoteArgument(arg,'""'))}module.exports.
command=escapeCommand,module.exports.argument=escapeArgument,module.exports.batchCommand=escapeBatchCommand,module.exports.batchArgument=escapeBatchArgument}),70599:((module,__unused_webpack_exports,__webpack_require__)=>{
"use strict";const fs=__webpack_require__(79896),shebangCommand=__webpack_require__(79152);function readShebang(command){const buffer=Buffer.alloc(150);let fd;try{
fd=fs.openSync(command,"r"),fs.readSync(fd,buffer,0,150,0)}catch{}finally{if(fd!==void 0)try{fs.closeSync(fd)}catch{}}return shebangCommand(buffer.toString())}module.
exports=readShebang}),64866:((module,__unused_webpack_exports,__webpack_require__)=>{"use strict";const path=__webpack_require__(16928),which=__webpack_require__(
38270),getPathKey=__webpack_require__(56689);function getPathExt(env){const key=Object.keys(env).find(name=>name.toUpperCase()==="PATHEXT");return key?env[key]:
void 0}function resolveCommandAttempt(parsed,withoutPathExt){const env=parsed.options.env||process.env,cwd=process.cwd(),hasCustomCwd=parsed.options.cwd!=null,shouldSwitchCwd=hasCustomCwd&&
process.chdir!==void 0&&!process.chdir.disabled;if(shouldSwitchCwd)try{process.chdir(parsed.options.cwd)}catch{}let resolved;try{resolved=which.sync(parsed.command,
{path:env[getPathKey({env})],pathExt:withoutPathExt?path.delimiter:getPathExt(env)})}catch{}finally{shouldSwitchCwd&&process.chdir(cwd)}return resolved&&(resolved=
path.resolve(hasCustomCwd?parsed.options.cwd:"",resolved)),resolved}function resolveCommand(parsed){return resolveCommandAttempt(parsed)||resolveCommandAttempt(
parsed,!0)}module.exports=resolveCommand}),94290:((module,__unused_webpack_exports,__webpack_require__)=>{var fs=__webpack_require__(79896),core;process.platform===
"win32"||global.TESTING_WINDOWS?core=__webpack_require__(94775):core=__webpack_require__(66035),module.exports=isexe,isexe.sync=sync;function isexe(path,options,cb){
if(typeof options=="function"&&(cb=options,options={}),!cb){if(typeof Promise!="function")throw new TypeError("callback not provided");return new Promise(function(resolve,reject){
isexe(path,options||{},function(er,is){er?reject(er):resolve(is)})})}core(path,options||{},function(er,is){er&&(er.code==="EACCES"||options&&options.ignoreErrors)&&
(er=null,is=!1),cb(er,is)})}function sync(path,options){try{return core.sync(path,options||{})}catch(er){if(options&&options.ignoreErrors||er.code==="EACCES")return!1;
throw er}}}),66035:((module,__unused_webpack_exports,__webpack_require__)=>{module.exports=isexe,isexe.sync=sync;var fs=__webpack_require__(79896);function isexe(path,options,cb){
fs.stat(path,function(er,stat){cb(er,er?!1:checkStat(stat,options))})}function sync(path,options){return checkStat(fs.statSync(path),options)}function checkStat(stat,options){
return stat.isFile()&&checkMode(stat,options)}function checkMode(stat,options){var mod=stat.mode,uid=stat.uid,gid=stat.gid,myUid=options.uid!==void 0?options.uid:
process.getuid&&process.getuid(),myGid=options.gid!==void 0?options.gid:process.getgid&&process.getgid(),u=parseInt("100",8),g=parseInt("010",8),o=parseInt("001",
8),ug=u|g,ret=mod&o||mod&g&&gid===myGid||mod&u&&uid===myUid||mod&ug&&myUid===0;return ret}}),94775:((module,__unused_webpack_exports,__webpack_require__)=>{module.
exports=isexe,isexe.sync=sync;var fs=__webpack_require__(79896);function checkPathExt(path,options){var pathext=options.pathExt!==void 0?options.pathExt:process.
env.PATHEXT;if(!pathext||(pathext=pathext.split(";"),pathext.indexOf("")!==-1))return!0;for(var i=0;i<pathext.length;i++){var p=pathext[i].toLowerCase();if(p&&path.
substr(-p.length).toLowerCase()===p)return!0}return!1}function checkStat(stat,path,options){return!stat.isSymbolicLink()&&!stat.isFile()?!1:checkPathExt(path,options)}
function isexe(path,options,cb){fs.stat(path,function(er,stat){cb(er,er?!1:checkStat(stat,path,options))})}function sync(path,options){return checkStat(fs.statSync(
path),path,options)}}),38270:((module,__unused_webpack_exports,__webpack_require__)=>{const isWindows=process.platform==="win32"||process.env.OSTYPE==="cygwin"||
process.env.OSTYPE==="msys",path=__webpack_require__(16928),COLON=isWindows?";":":",isexe=__webpack_require__(94290),getNotFoundError=cmd=>Object.assign(new Error(
`not found: ${cmd}`),{code:"ENOENT"}),getPathInfo=(cmd,opt)=>{const colon=opt.colon||COLON,pathEnv=cmd.match(/\//)||isWindows&&cmd.match(/\\/)?[""]:[...isWindows?
[process.cwd()]:[],...(opt.path||process.env.PATH||"").split(colon)],pathExtExe=isWindows?opt.pathExt||process.env.PATHEXT||".EXE;.CMD;.BAT;.COM":"",pathExt=isWindows?
pathExtExe.split(colon):[""];return isWindows&&cmd.indexOf(".")!==-1&&pathExt[0]!==""&&pathExt.unshift(""),{pathEnv,pathExt,pathExtExe}},which=(cmd,opt,cb)=>{typeof opt==
"function"&&(cb=opt,opt={}),opt||(opt={});const{pathEnv,pathExt,pathExtExe}=getPathInfo(cmd,opt),found=[],step=i=>new Promise((resolve,reject)=>{if(i===pathEnv.
length)return opt.all&&found.length?resolve(found):reject(getNotFoundError(cmd));const ppRaw=pathEnv[i],pathPart=/^".*"$/.test(ppRaw)?ppRaw.slice(1,-1):ppRaw,pCmd=path.
join(pathPart,cmd),p=!pathPart&&/^\.[\\\/]/.test(cmd)?cmd.slice(0,2)+pCmd:pCmd;resolve(subStep(p,i,0))}),subStep=(p,i,ii)=>new Promise((resolve,reject)=>{if(ii===
pathExt.length)return resolve(step(i+1));const ext=pathExt[ii];isexe(p+ext,{pathExt:pathExtExe},(er,is)=>{if(!er&&is)if(opt.all)found.push(p+ext);else return resolve(
p+ext);return resolve(subStep(p,i,ii+1))})});return cb?step(0).then(res=>cb(null,res),cb):step(0)},whichSync=(cmd,opt)=>{opt=opt||{};const{pathEnv,pathExt,pathExtExe}=getPathInfo(
cmd,opt),found=[];for(let i=0;i<pathEnv.length;i++){const ppRaw=pathEnv[i],pathPart=/^".*"$/.test(ppRaw)?ppRaw.slice(1,-1):ppRaw,pCmd=path.join(pathPart,cmd),p=!pathPart&&
/^\.[\\\/]/.test(cmd)?cmd.slice(0,2)+pCmd:pCmd;for(let j=0;j<pathExt.length;j++){const cur=p+pathExt[j];try{if(isexe.sync(cur,{pathExt:pathExtExe}))if(opt.all)found.
push(cur);else return cur}catch{}}}if(opt.all&&found.length)return found;if(opt.nothrow)return null;throw getNotFoundError(cmd)};module.exports=which,which.sync=
whichSync}),56689:(module=>{"use strict";const pathKey=(options={})=>{const environment=options.env||process.env;return(options.platform||process.platform)!=="w\
in32"?"PATH":Object.keys(environment).reverse().find(key=>key.toUpperCase()==="PATH")||"Path"};module.exports=pathKey,module.exports.default=pathKey}),79152:((module,__unused_webpack_exports,__webpack_require__)=>{
"use strict";const shebangRegex=__webpack_require__(77334);module.exports=(string="")=>{const match=string.match(shebangRegex);if(!match)return null;const[path,
argument]=match[0].replace(/#! ?/,"").split(" "),binary=path.split("/").pop();return binary==="env"?argument:argument?`${binary} ${argument}`:binary}}),77334:(module=>{
"use strict";module.exports=/^#!(.*)/})};
