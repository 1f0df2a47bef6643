"use strict";exports.id=2273,exports.ids=[2273],exports.modules={72273:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{mergeGate:()=>mergeGate});var check_names=__webpack_require__(82920),finding=__webpack_require__(26680),types_host=__webpack_require__(
72863),lists=__webpack_require__(12932),types_version=__webpack_require__(92025),bad_input=__webpack_require__(38417),identity=__webpack_require__(61238),redaction=__webpack_require__(
82803),waivers=__webpack_require__(13771),external_node_path_=__webpack_require__(76760),table=__webpack_require__(79606),name_list=__webpack_require__(42267);const shardOf=({
report:report2})=>(report2.shard??"1/1").split("/").map(Number),merge_gaps_short=commit=>commit?.slice(0,12)??"no commit";function missingFor(check,all){const reports=all.
filter(({report:report2})=>report2.requested_checks.includes((0,check_names.nq)(check)));if(reports.length===0)return`No report was asked to run ${check}. Add i\
ts job, or leave it out of checks.`;const counts=[...new Set(reports.map(one=>shardOf(one)[1]??1))];if(counts.length>1)return`The reports split the work in diff\
erent ways: into ${counts.join(" and into ")} shards.`;const changeOf=({report:report2})=>JSON.stringify([report2.base,report2.changed_files]);if(counts[0]!==1&&
new Set(reports.map(changeOf)).size>1){const bases=[...new Set(reports.map(({report:report2})=>merge_gaps_short(report2.base)))];return`The shards judged differ\
ent changes, so they may have left projects out. Their bases: ${(0,name_list.O)(bases)}.`}const count=Math.min(counts[0]??1,256),present=new Set(reports.map(one=>shardOf(
one)[0])),absent=Array.from({length:count},(_,index)=>index+1).filter(index=>!present.has(index)).map(index=>`${index}/${count}`);return absent.length>0?`There \
is no report of shard ${(0,name_list.O)(absent)}.`:void 0}function faultOf({file,report:report2},commit){const name=(0,external_node_path_.basename)(file);if(report2.
errors)return`${name} is of a run that could not start: ${report2.errors[0]??""}`;if(report2.commit!==commit)return`${name} is a report of ${merge_gaps_short(report2.
commit)}, not of ${merge_gaps_short(commit)}.`;const failed=table.Yu.filter(check=>report2.checks[check]?.status==="fail"),blocks=check=>report2.findings.some(one=>one.
blocking&&(check??one.check)===one.check),bare=failed.find(check=>!blocks(check));return bare?`${name} says that ${(0,table.EG)(bare).title} failed, and names n\
o finding.`:report2.status==="fail"&&!blocks()?`${name} is of a run that failed or was interrupted.`:void 0}function gapsIn(reports,wanted,commit){const deciding=wanted.
filter(check=>table.Yu.includes(check)),[reportingCheck="security_review"]=deciding,faults=reports.flatMap(one=>faultOf(one,commit)??[]).map(reason=>({check:reportingCheck,
reason})),holes=wanted.flatMap(check=>{const reason=missingFor(check,reports);return reason?[{check:deciding.includes(check)?check:reportingCheck,reason}]:[]});
return[...faults,...holes]}var combine_results=__webpack_require__(59983),settings=__webpack_require__(86640);const mergedChecks=(reports,gaps)=>(0,table.UL)((check,name)=>{
const asked=reports.flatMap(report2=>report2.requested_checks.includes((0,check_names.nq)(name))&&report2.checks[name]||[]),reason=(0,combine_results.oR)(gaps.flatMap(
gap=>gap.check===name?gap.reason:[])," "),absent=check.skipped?.("No report was asked to run it."),results=reason&&absent?[...asked,{...absent,status:"fail",incomplete:!0,
reason}]:asked;return results.length>0?check.merge(results):absent});function mergedProjects(reports){const projects=new Map;for(const project of reports.flatMap(
report2=>report2.projects)){const key=`${project.path} ${project.language}`,decided=Object.entries(projects.get(key)?.checks??{}).filter(([,status])=>status!=="\
skipped");projects.set(key,{...project,checks:{...project.checks,...Object.fromEntries(decided)}})}return[...projects.keys()].sort().flatMap(key=>projects.get(key)??
[])}function totalUsage(reports){const all=reports.flatMap(report2=>report2.usage??[]),total=key=>(0,lists.cz)(all.map(usage=>usage[key]));if(all.length!==0)return{
calls:total("calls"),input_tokens:total("input_tokens"),output_tokens:total("output_tokens"),cost_usd:total("cost_usd")}}function mergedMemory(reports){const memoryOf=check=>{
const asked=reports.filter(report2=>(0,settings.TC)(report2)&&report2.requested_checks.includes((0,check_names.nq)(check)));return asked.length===1?asked[0]?.memory:
void 0},reviews=check_names.fc.flatMap(check=>memoryOf(check)?.reviews?.filter(one=>one.check===check)??[]),research=memoryOf("research")?.research;return reviews.
length>0||research?{reviews:reviews.length>0?reviews:void 0,research}:void 0}const mergedFindings=reports=>(0,lists.dM)(reports.flatMap(report2=>report2.findings).
sort((a,b)=>Number(b.blocking)-Number(a.blocking)),({id,check,path,line})=>[id,check,path,line]);var external_node_fs_=__webpack_require__(73024),system_text=__webpack_require__(
36290),input_error=__webpack_require__(13222),report=__webpack_require__(16846);const MAX_REPORTS=1024,MAX_REPORT_BYTES=64*1024*1024,MAX_TOTAL_BYTES=256*1024*1024,
MAX_VALUES=2e6;function valuesIn(json){let count=0;for(const byte of Buffer.from(",[{"))for(let at=json.indexOf(byte);at>=0&&count<=MAX_VALUES;at=json.indexOf(byte,
at+1))count++;return count}function parsed(file,room){const stat=(0,external_node_fs_.statSync)(file,{throwIfNoEntry:!1});if(!stat?.isFile())throw new Error("th\
ere is no such file");if(room.bytes-=stat.size,stat.size>MAX_REPORT_BYTES||room.bytes<0)throw new Error("a report may hold 64 MB, and all together 256 MB");const bytes=(0,external_node_fs_.
readFileSync)(file);if(room.values-=valuesIn(bytes),room.values<0)throw new Error("the reports together may hold 2 million values");const json=JSON.parse((0,system_text.
g)(bytes)??""),version=json?.schema_version;if(typeof version=="number"&&version>types_version.A)throw new Error(`schema_version ${version} needs a newer vetgat\
e`);const{data,error}=report.pl.safeParse(json);if(data)return data;throw new Error(`not a vetgate report (${error.issues[0]?.path.join(".")||"the whole"}: ${error.
issues[0]?.message})`)}function readReports(files){if(files.length>MAX_REPORTS)throw new input_error.d(`merge_reports: at most ${MAX_REPORTS} reports can be mer\
ged, not ${files.length}.`);const room={bytes:MAX_TOTAL_BYTES,values:MAX_VALUES},problems=[],reports=[...new Set(files)].flatMap(file=>{try{return[{file,report:parsed(
file,room)}]}catch(error){return problems.push(`${file}: ${error instanceof SyntaxError?"not valid JSON":(0,input_error.b)(error)}.`),[]}});if(problems.length>0)
throw new input_error.d(problems);return reports}var gate_settings=__webpack_require__(75306),verdict=__webpack_require__(15950);const gapFinding=({check,reason})=>({
check,rule:finding.j5,severity:"high",message:reason,advice:"Run the job that should have made the report again.",blocking:!0,origin:"new",source:"vetgate",anchor:reason});
function mergeGate(given,files,host){return(0,bad_input.G)(async()=>{const{settings:settings2,range,notes}=await(0,gate_settings.y)(given,host.range),pullRequest=await(host.
begin?.(settings2)??types_host.o),saved=readReports(files),commit=range?.head??saved.find(({report:report3})=>!report3.errors)?.report.commit,gaps=(0,lists.dM)(
gapsIn(saved,settings2.checks??check_names.u7,commit)),reports=saved.map(({report:report3})=>report3).filter(report3=>!report3.errors&&report3.commit===commit),
gapFindings=await(0,identity.A)(gaps.map(gapFinding),async()=>{},commit),findings=(0,waivers.r)([...mergedFindings(reports),...gapFindings],settings2,pullRequest),
failures=range&&(0,waivers.e)(findings,pullRequest),memory=mergedMemory(reports),ownNotes=report3=>report3.notes.filter(note=>!(0,verdict.Vt)(report3.checks).includes(
note)),report2=(0,verdict.LD)({execution_time_ms:(0,lists.nQ)(reports.map(one=>one.execution_time_ms)),checks:mergedChecks(reports,gaps),schema_version:types_version.
A,commit,base:reports[0]?.base,requested_checks:check_names.ml.filter(check=>reports.some(one=>one.requested_checks.includes(check))),story:settings2.story??reports.
find(one=>one.story)?.story,changed_files:(0,lists.dM)(reports.flatMap(one=>one.changed_files)),projects:mergedProjects(reports),findings,unchecked:(0,lists.dM)(
reports.flatMap(one=>one.unchecked),({path})=>path),not_covered:(0,lists.dM)(reports.flatMap(one=>one.not_covered)),fixed:(0,lists.dM)(reports.flatMap(one=>one.
fixed)),patch:(0,lists.dM)(reports.map(one=>one.patch??"")).join("")||void 0,notes:[...reports.flatMap(ownNotes),...notes,...pullRequest.notes??[]],usage:totalUsage(
reports),memory:failures?{...memory,failures}:memory});return(0,redaction.p)(report2,(0,redaction.A)(Promise.resolve([])))})}})};
