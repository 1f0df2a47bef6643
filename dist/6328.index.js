"use strict";exports.id=6328,exports.ids=[6328,2273],exports.modules={73631:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Pp:()=>diffLines,YK:()=>hunksBetween,aA:()=>hunkAt,hi:()=>oldLineOf,uz:()=>splitLines});var $module0=__webpack_require__(61318);function splitLines(text){const lines=text.
split(/\r?\n/);return lines.at(-1)===""&&lines.pop(),lines}const MAX_EDITS=3e3;function diffLines(before,after){const sharedWith=(lines,other)=>{const known=new Set(
other);return lines.flatMap((line,index)=>known.has(line)?[index]:[])},[left,right]=[sharedWith(before,after),sharedWith(after,before)],parts=(0,$module0.E)(left,
right,{comparator:(a,b)=>before[a]===after[b],maxEditLength:MAX_EDITS});if(!parts)return[middleReplaced(before,after)];const hunks=[];let[oldNext,newNext,l,r]=[
0,0,0,0];const match=(oldIndex,newIndex)=>{(oldIndex>oldNext||newIndex>newNext)&&hunks.push({oldStart:oldNext+1,oldLines:oldIndex-oldNext,newStart:newNext+1,newLines:newIndex-
newNext}),oldNext=oldIndex+1,newNext=newIndex+1};for(const{added,removed,count}of parts)if(added)r+=count;else if(removed)l+=count;else for(let i=0;i<count;i++)
match(left[l++]??0,right[r++]??0);return match(before.length,after.length),hunks}function middleReplaced(before,after){const shortest=Math.min(before.length,after.
length);let start=0;for(;start<shortest&&before[start]===after[start];)start++;let end=0;for(;end<shortest-start&&before.at(-1-end)===after.at(-1-end);)end++;return{
oldStart:start+1,oldLines:before.length-start-end,newStart:start+1,newLines:after.length-start-end}}const hunksBetween=(before,after)=>diffLines(splitLines(before),
splitLines(after)),hunkAt=(hunks,line)=>hunks.find(hunk=>line>=hunk.newStart&&line<hunk.newStart+hunk.newLines);function oldLineOf(hunks,line){let shift=0;for(const hunk of hunks){
if(line<hunk.newStart)break;if(line<hunk.newStart+hunk.newLines)return;shift+=hunk.oldLines-hunk.newLines}return line+shift}}),60317:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{run:()=>run});var $module0=__webpack_require__(72273),$module1=__webpack_require__(
97134),$module2=__webpack_require__(44392);function run(invocation){const{given,operands}=invocation;return(0,$module1.o)(invocation,host=>(0,$module0.mergeGate)(
given,(0,$module2.Sb)(given,operands),host))}}),97134:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{o:()=>hosted});var interrupt=__webpack_require__(44741),checks=__webpack_require__(72329),text_screen=__webpack_require__(30644),check_names=__webpack_require__(
82920),table=__webpack_require__(79606),terminal=__webpack_require__(71028);const FRAMES="\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F",FRAME_MS=100,
[WRAP_OFF,WRAP_ON]=["\x1B[?7l","\x1B[?7h"],erase=rows=>rows>0?`\r\x1B[${rows}A\x1B[J`:"";function finishedLine({check,status,ms},screen){const informs=status===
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
stop()}),work(controller.signal).then(result=>crash?reject(crash):resolve(result),reject)})}}),38417:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G:()=>reportingBadInput});var $module0=__webpack_require__(79606),$module1=__webpack_require__(13222);async function reportingBadInput(run){
try{return await run()}catch(error){if(error instanceof $module1.d)return(0,$module0.ZV)(error.problems);throw error}}}),61238:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>identified});var $module3=__webpack_require__(73631),$module0=__webpack_require__(97277),$module2=__webpack_require__(
16668),$module1=__webpack_require__(26680);const ID_LENGTH=12;async function identified(drafts,textOf,commit){const sorted=drafts.toSorted((a,b)=>+(b.origin==="\
new")-+(a.origin==="new")||(0,$module1.hz)(a,b)),seen=new Map,findings=[];let lines=async()=>[],openPath;for(const{anchor,...draft}of sorted){const{check,path,line,
rule,message,project,source,severity}=draft;path!==openPath&&(lines=(0,$module2.B)(async one=>(0,$module3.uz)(await textOf({check:one,path})??""))),openPath=path;
const code=anchor===void 0&&line?(await lines(check))[line-1]?.trim():void 0,wording=(path?message.replaceAll(path,""):message).replace(/\b\d+\b/g,"#"),identity=(0,$module0.
b)(check,rule,project,anchor??[wording,code],source==="builtin"&&severity,(0,$module1.hd)(draft)&&commit),earlier=seen.get(identity)??0;seen.set(identity,earlier+
1),findings.push({id:(0,$module0.b)(identity,earlier).slice(0,ID_LENGTH),...draft})}return findings}}),82803:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>maskFor,p:()=>redacted});var $module0=__webpack_require__(69364),$module1=__webpack_require__(16668);function maskFor(found){
return(0,$module1.B)(async text=>text.trim()===""?text:(await Promise.all([__webpack_require__.e(1187),__webpack_require__.e(8097)]).then(__webpack_require__.bind(
__webpack_require__,7168))).maskSecrets(text,void 0,[...(0,$module0.VX)(),...await found]))}const PROSE=new Set(["message","detail","advice","note","notes","tes\
t","name","reason","command","flaky","claim","feedback","reports","errors"]);async function masked(value,mask,isProse){if(typeof value=="string")return isProse?
mask(value):value;if(typeof value!="object"||value===null)return value;const entries=[];for(const[key,inner]of Object.entries(value))inner!==void 0&&entries.push(
[key,await masked(inner,mask,isProse||PROSE.has(key))]);return Array.isArray(value)?entries.map(([,item])=>item):Object.fromEntries(entries)}async function redacted(report,mask){
const findings=await Promise.all(report.findings.map(async finding=>{const text=finding.suggestion?.lines.join(`
`);return text===void 0||await mask(text)===text?finding:{...finding,suggestion:void 0}}));return await masked({...report,findings},mask,!1)}}),13771:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{e:()=>failuresToStore,r:()=>waived});var $module0=__webpack_require__(97277);const MAX_STORED_FAILURES=100;function waived(findings,settings,{
waivers,memory}){const configured=new Map(settings.waivers.map(({id,reason})=>[id.toLowerCase(),{by:"the config file",reason}])),commented=new Map(waivers.map(({
id,by,reason})=>[id.toLowerCase(),{by,reason}]));return findings.map(finding=>{const agreed=commented.has(finding.id)&&!configured.has(finding.id)?memory.failures?.[finding.
id]:void 0,id=agreed&&agreed!==finding.failure?(0,$module0.b)(finding.id,finding.failure).slice(0,finding.id.length):finding.id,waiver=commented.get(id)??configured.
get(id);return waiver?{...finding,id,blocking:!1,waiver}:{...finding,id}})}function failuresToStore(findings,{waivers,memory}){const agreed=waivers.map(({id})=>id.
toLowerCase()).flatMap(id=>memory.failures?.[id]?[[id,memory.failures[id]]]:[]),current=findings.flatMap(({id,failure})=>failure?[[id,failure]]:[]).slice(0,MAX_STORED_FAILURES);
return agreed.length+current.length>0?Object.fromEntries([...current,...agreed]):void 0}}),72273:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{mergeGate:()=>mergeGate});var check_names=__webpack_require__(82920),finding=__webpack_require__(
26680),types_host=__webpack_require__(72863),lists=__webpack_require__(12932),types_version=__webpack_require__(92025),bad_input=__webpack_require__(38417),identity=__webpack_require__(
61238),redaction=__webpack_require__(82803),waivers=__webpack_require__(13771),external_node_path_=__webpack_require__(76760),table=__webpack_require__(79606),name_list=__webpack_require__(
42267);const shardOf=({report:report2})=>(report2.shard??"1/1").split("/").map(Number),merge_gaps_short=commit=>commit?.slice(0,12)??"no commit";function missingFor(check,all){
const reports=all.filter(({report:report2})=>report2.requested_checks.includes((0,check_names.nq)(check)));if(reports.length===0)return`No report was asked to r\
un ${check}. Add its job, or leave it out of checks.`;const counts=[...new Set(reports.map(one=>shardOf(one)[1]??1))];if(counts.length>1)return`The reports spli\
t the work in different ways: into ${counts.join(" and into ")} shards.`;const changeOf=({report:report2})=>JSON.stringify([report2.base,report2.changed_files]);
if(counts[0]!==1&&new Set(reports.map(changeOf)).size>1){const bases=[...new Set(reports.map(({report:report2})=>merge_gaps_short(report2.base)))];return`The sh\
ards judged different changes, so they may have left projects out. Their bases: ${(0,name_list.O)(bases)}.`}const count=Math.min(counts[0]??1,256),present=new Set(
reports.map(one=>shardOf(one)[0])),absent=Array.from({length:count},(_,index)=>index+1).filter(index=>!present.has(index)).map(index=>`${index}/${count}`);return absent.
length>0?`There is no report of shard ${(0,name_list.O)(absent)}.`:void 0}function faultOf({file,report:report2},commit){const name=(0,external_node_path_.basename)(
file);if(report2.errors)return`${name} is of a run that could not start: ${report2.errors[0]??""}`;if(report2.commit!==commit)return`${name} is a report of ${merge_gaps_short(
report2.commit)}, not of ${merge_gaps_short(commit)}.`;const failed=table.Yu.filter(check=>report2.checks[check]?.status==="fail"),blocks=check=>report2.findings.
some(one=>one.blocking&&(check??one.check)===one.check),bare=failed.find(check=>!blocks(check));return bare?`${name} says that ${(0,table.EG)(bare).title} faile\
d, and names no finding.`:report2.status==="fail"&&!blocks()?`${name} is of a run that failed or was interrupted.`:void 0}function gapsIn(reports,wanted,commit){
const deciding=wanted.filter(check=>table.Yu.includes(check)),[reportingCheck="security_review"]=deciding,faults=reports.flatMap(one=>faultOf(one,commit)??[]).map(
reason=>({check:reportingCheck,reason})),holes=wanted.flatMap(check=>{const reason=missingFor(check,reports);return reason?[{check:deciding.includes(check)?check:
reportingCheck,reason}]:[]});return[...faults,...holes]}var combine_results=__webpack_require__(59983),settings=__webpack_require__(86640);const mergedChecks=(reports,gaps)=>(0,table.
UL)((check,name)=>{const asked=reports.flatMap(report2=>report2.requested_checks.includes((0,check_names.nq)(name))&&report2.checks[name]||[]),reason=(0,combine_results.
oR)(gaps.flatMap(gap=>gap.check===name?gap.reason:[])," "),absent=check.skipped?.("No report was asked to run it."),results=reason&&absent?[...asked,{...absent,
status:"fail",incomplete:!0,reason}]:asked;return results.length>0?check.merge(results):absent});function mergedProjects(reports){const projects=new Map;for(const project of reports.
flatMap(report2=>report2.projects)){const key=`${project.path} ${project.language}`,decided=Object.entries(projects.get(key)?.checks??{}).filter(([,status])=>status!==
"skipped");projects.set(key,{...project,checks:{...project.checks,...Object.fromEntries(decided)}})}return[...projects.keys()].sort().flatMap(key=>projects.get(
key)??[])}function totalUsage(reports){const all=reports.flatMap(report2=>report2.usage??[]),total=key=>(0,lists.cz)(all.map(usage=>usage[key]));if(all.length!==
0)return{calls:total("calls"),input_tokens:total("input_tokens"),output_tokens:total("output_tokens"),cost_usd:total("cost_usd")}}function mergedMemory(reports){
const memoryOf=check=>{const asked=reports.filter(report2=>(0,settings.TC)(report2)&&report2.requested_checks.includes((0,check_names.nq)(check)));return asked.
length===1?asked[0]?.memory:void 0},reviews=check_names.fc.flatMap(check=>memoryOf(check)?.reviews?.filter(one=>one.check===check)??[]),research=memoryOf("resea\
rch")?.research;return reviews.length>0||research?{reviews:reviews.length>0?reviews:void 0,research}:void 0}const mergedFindings=reports=>(0,lists.dM)(reports.flatMap(
report2=>report2.findings).sort((a,b)=>Number(b.blocking)-Number(a.blocking)),({id,check,path,line})=>[id,check,path,line]);var external_node_fs_=__webpack_require__(
73024),system_text=__webpack_require__(36290),input_error=__webpack_require__(13222),report=__webpack_require__(16846);const MAX_REPORTS=1024,MAX_REPORT_BYTES=64*
1024*1024,MAX_TOTAL_BYTES=256*1024*1024,MAX_VALUES=2e6;function valuesIn(json){let count=0;for(const byte of Buffer.from(",[{"))for(let at=json.indexOf(byte);at>=
0&&count<=MAX_VALUES;at=json.indexOf(byte,at+1))count++;return count}function parsed(file,room){const stat=(0,external_node_fs_.statSync)(file,{throwIfNoEntry:!1});
if(!stat?.isFile())throw new Error("there is no such file");if(room.bytes-=stat.size,stat.size>MAX_REPORT_BYTES||room.bytes<0)throw new Error("a report may hold\
 64 MB, and all together 256 MB");const bytes=(0,external_node_fs_.readFileSync)(file);if(room.values-=valuesIn(bytes),room.values<0)throw new Error("the report\
s together may hold 2 million values");const json=JSON.parse((0,system_text.g)(bytes)??""),version=json?.schema_version;if(typeof version=="number"&&version>types_version.
A)throw new Error(`schema_version ${version} needs a newer vetgate`);const{data,error}=report.pl.safeParse(json);if(data)return data;throw new Error(`not a vetg\
ate report (${error.issues[0]?.path.join(".")||"the whole"}: ${error.issues[0]?.message})`)}function readReports(files){if(files.length>MAX_REPORTS)throw new input_error.
d(`merge_reports: at most ${MAX_REPORTS} reports can be merged, not ${files.length}.`);const room={bytes:MAX_TOTAL_BYTES,values:MAX_VALUES},problems=[],reports=[
...new Set(files)].flatMap(file=>{try{return[{file,report:parsed(file,room)}]}catch(error){return problems.push(`${file}: ${error instanceof SyntaxError?"not va\
lid JSON":(0,input_error.b)(error)}.`),[]}});if(problems.length>0)throw new input_error.d(problems);return reports}var gate_settings=__webpack_require__(75306),
verdict=__webpack_require__(15950);const gapFinding=({check,reason})=>({check,rule:finding.j5,severity:"high",message:reason,advice:"Run the job that should hav\
e made the report again.",blocking:!0,origin:"new",source:"vetgate",anchor:reason});function mergeGate(given,files,host){return(0,bad_input.G)(async()=>{const{settings:settings2,
range,notes}=await(0,gate_settings.y)(given,host.range),pullRequest=await(host.begin?.(settings2)??types_host.o),saved=readReports(files),commit=range?.head??saved.
find(({report:report3})=>!report3.errors)?.report.commit,gaps=(0,lists.dM)(gapsIn(saved,settings2.checks??check_names.u7,commit)),reports=saved.map(({report:report3})=>report3).
filter(report3=>!report3.errors&&report3.commit===commit),gapFindings=await(0,identity.A)(gaps.map(gapFinding),async()=>{},commit),findings=(0,waivers.r)([...mergedFindings(
reports),...gapFindings],settings2,pullRequest),failures=range&&(0,waivers.e)(findings,pullRequest),memory=mergedMemory(reports),ownNotes=report3=>report3.notes.
filter(note=>!(0,verdict.Vt)(report3.checks).includes(note)),report2=(0,verdict.LD)({execution_time_ms:(0,lists.nQ)(reports.map(one=>one.execution_time_ms)),checks:mergedChecks(
reports,gaps),schema_version:types_version.A,commit,base:reports[0]?.base,requested_checks:check_names.ml.filter(check=>reports.some(one=>one.requested_checks.includes(
check))),story:settings2.story??reports.find(one=>one.story)?.story,changed_files:(0,lists.dM)(reports.flatMap(one=>one.changed_files)),projects:mergedProjects(
reports),findings,unchecked:(0,lists.dM)(reports.flatMap(one=>one.unchecked),({path})=>path),not_covered:(0,lists.dM)(reports.flatMap(one=>one.not_covered)),fixed:(0,lists.
dM)(reports.flatMap(one=>one.fixed)),patch:(0,lists.dM)(reports.map(one=>one.patch??"")).join("")||void 0,notes:[...reports.flatMap(ownNotes),...notes,...pullRequest.
notes??[]],usage:totalUsage(reports),memory:failures?{...memory,failures}:memory});return(0,redaction.p)(report2,(0,redaction.A)(Promise.resolve([])))})}}),15950:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LD:()=>decide,Vt:()=>caveatsOf,XM:()=>NO_TOOL_RAN});var $module2=__webpack_require__(17103),$module0=__webpack_require__(
79606),$module1=__webpack_require__(26680),$module3=__webpack_require__(12932);function settledChecks(checks,findings){const of=name=>findings.filter(finding=>finding.
check===name);return(0,$module0.UL)((check,name)=>{const result=checks[name];return result&&(check.settle?.(result,of(name),findings)??{...result,status:(0,$module2.
y)(result,of(name))})})}const NO_TOOL_RAN="No tool ran: nothing was formatted, linted, built or tested.";function caveatsOf(checks){const results=(0,$module0.uj)(
checks);return[...results.some(({result})=>result.command)?[]:[NO_TOOL_RAN],...results.flatMap(({check,result})=>check.caveats?.(result)??[])]}function decide(undecided){
const findings=undecided.findings.toSorted($module1.md),checks=settledChecks(undecided.checks,findings),fails=findings.some(finding=>finding.blocking)||(0,$module0.
uj)(checks).some(({check,result})=>check.failsAlone?.(result)??result.stopped),{execution_time_ms,checks:_,...rest}=undecided;return{status:fails?"fail":"pass",
execution_time_ms,total_retries:(0,$module3.cz)((0,$module0.uj)(checks).map(({result})=>result.retry_count??0)),...findings.some($module1.Ko)&&{critical_security_issue:!0},
checks,...rest,findings,notes:[...new Set([...caveatsOf(checks),...undecided.notes])]}}}),91508:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>clip,m:()=>clippedLine});var $module0=__webpack_require__(30644);function clip(text,maxBytes){return text.length*
3<=maxBytes||Buffer.byteLength(text)<=maxBytes?text:`${Buffer.from(text.slice(0,maxBytes)).toString("utf8",0,Math.max(0,maxBytes-3)).replace(/\ufffd+$/,"")}\u2026`}
const clippedLine=(text,maxBytes)=>clip((0,$module0.g$)(clip(text,maxBytes*4)).replace(/\s+/g," ").trim(),maxBytes)}),72863:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{o:()=>NO_PULL_REQUEST});const NO_PULL_REQUEST={waivers:[],unblocks:[],memory:{}}})};
