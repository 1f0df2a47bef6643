"use strict";exports.id=7359,exports.ids=[7359],exports.modules={17359:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(
__webpack_exports__),__webpack_require__.d(__webpack_exports__,{default:()=>node_modules_pidtree,pidtree:()=>pidtree});var external_node_util_=__webpack_require__(
57975),external_node_os_=__webpack_require__(48161),external_node_child_process_=__webpack_require__(31421);function stripStderr(stderr){if(!stderr)return;stderr=
stderr.trim();const regex=/your \d+x\d+ screen size is bogus\. expect trouble/gi;return stderr=stderr.replaceAll(regex,""),stderr.trim()}function bin_run(cmd,args,options,done){
typeof options=="function"&&(done=options,options=void 0);let executed=!1;const child=(0,external_node_child_process_.spawn)(cmd,args,options);let stdout="",stderr="";
child.stdout.on("data",data=>{stdout+=data.toString()}),child.stderr.on("data",data=>{stderr+=data.toString()}),child.on("error",error=>{executed||(executed=!0,
done(error))}),child.on("close",code=>{if(!executed){if(executed=!0,stderr=stripStderr(stderr),stderr){done(new Error(stderr));return}done(null,stdout,code)}})}
function parse(stdout){const list=[];for(const rawLine of stdout.split(/\r*\n/)){const line=rawLine.trim();if(!line)continue;const[rawPpid,rawPid]=line.split(/\s+/),
ppid=Number.parseInt(rawPpid,10),pid=Number.parseInt(rawPid,10);Number.isNaN(ppid)||Number.isNaN(pid)||list.push([ppid,pid])}return list}function ps(callback,run=bin_run){
run("ps",["-A","-o","ppid,pid"],(error,stdout,code)=>{if(error){callback(error);return}if(code!==0){callback(new Error("pidtree ps command exited with code "+code));
return}try{callback(null,parse(stdout))}catch(error2){callback(error2)}})}function wmic(callback,run=bin_run){run("wmic",["PROCESS","get","ParentProcessId,Proce\
ssId"],{windowsHide:!0,windowsVerbatimArguments:!0},(error,stdout,code)=>{if(error){callback(error);return}if(code!==0){callback(new Error("pidtree wmic command\
 exited with code "+code));return}try{callback(null,parse(stdout))}catch(error2){callback(error2)}})}const ENCODED=Buffer.from(`$ProgressPreference = 'SilentlyC\
ontinue'; Get-CimInstance -ClassName Win32_Process | ForEach-Object { "$($_.ParentProcessId) $($_.ProcessId)" }`,"utf16le").toString("base64");function powershell(callback,run=bin_run){
run("powershell",["-NoProfile","-NonInteractive","-EncodedCommand",ENCODED],{windowsHide:!0},(error,stdout,code)=>{if(error){callback(error);return}if(code!==0){
callback(new Error("pidtree powershell command exited with code "+code));return}try{callback(null,parse(stdout))}catch(error2){callback(error2)}})}const platformToMethod={
darwin:"ps",sunos:"ps",freebsd:"ps",netbsd:"ps",win:"win",linux:"ps",aix:"ps"};let platform=external_node_os_.platform();platform.startsWith("win")&&(platform="\
win");const method=platformToMethod[platform];function getWindows(callback,wmicFn=wmic,powershellFn=powershell){wmicFn((error,list)=>{if(error&&error.code==="EN\
OENT"){powershellFn(callback);return}callback(error,list)})}function get(callback){if(method===void 0){callback(new Error(external_node_os_.platform()+" is not \
supported yet, please open an issue (https://github.com/simonepri/pidtree)"));return}if(method==="win"){getWindows(callback);return}ps(callback)}function pidtreeCallback(pid,options,callback){
if(typeof options=="function"&&(callback=options,options={}),(typeof options!="object"||options===null)&&(options={}),pid=Number.parseInt(pid,10),Number.isNaN(pid)||
pid<-1){callback(new TypeError("The pid provided is invalid"));return}get((error,list)=>{if(error){callback(error);return}if(pid===-1){const all=list.map(entry=>options.
advanced?{ppid:entry[0],pid:entry[1]}:entry[1]);callback(null,all);return}let root;for(const entry of list){if(entry[1]===pid){root=options.advanced?{ppid:entry[0],
pid}:pid;break}entry[0]===pid&&(root=options.advanced?{pid}:pid)}if(root===void 0){callback(new Error("No matching pid found"));return}const tree={};for(const[parentPid,
childPid]of list)tree[parentPid]?tree[parentPid].push(childPid):tree[parentPid]=[childPid];const pids=[root];let index=0;for(;index<pids.length;){const current=options.
advanced?pids[index].pid:pids[index];index++;const children=tree[current];if(children){for(const childPid of children)pids.push(options.advanced?{ppid:current,pid:childPid}:
childPid);delete tree[current]}}options.root||pids.shift(),callback(null,pids)})}const pidtreeAsync=(0,external_node_util_.promisify)(pidtreeCallback);function pidtree(pid,options,callback){
if(typeof options=="function"&&(callback=options,options=void 0),typeof callback=="function"){pidtreeCallback(pid,options,callback);return}return pidtreeAsync(pid,
options)}const node_modules_pidtree=pidtree})};
