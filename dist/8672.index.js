"use strict";exports.id=8672,exports.ids=[8672,4994],exports.modules={23219:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{UC:()=>excludedBy,VB:()=>markedPaths,cp:()=>withExclusions});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(82005),$module3=__webpack_require__(18655),$module4=__webpack_require__(46513);
const MARKS=["linguist-generated","linguist-vendored"];async function excludedBy(globs,folder){if(globs.length===0)return()=>!1;const matches=(await Promise.all(
[__webpack_require__.e(4006),__webpack_require__.e(3646)]).then(__webpack_require__.bind(__webpack_require__,83646))).matcher(globs);return path=>matches(path)||
folder!=="."&&matches((0,$module4.Mf)(folder,path))}async function markedPaths(root,{commit,files},paths){const marked=new Map,attributeFiles=(await files.paths()).
filter(path=>(0,$module4.Vb)(path)===".gitattributes"),texts=await Promise.all(attributeFiles.map(path=>files.text(path)));if(paths.length===0||!texts.some(text=>text?.
includes("linguist-")))return marked;const scratch=(0,$module3.$)();try{const env={GIT_INDEX_FILE:(0,$module1.join)(scratch,"index")};await(0,$module2.$Y)(root,
["read-tree","--no-sparse-checkout",commit],{env});const input=paths.map(path=>`${path}\0`).join(""),answer=(0,$module2.V0)(await(0,$module2.$Y)(root,["check-at\
tr","--cached","--stdin","-z",...MARKS],{env,input}));for(let at=0;at<answer.length;at+=3){const[path="",mark="",value]=answer.slice(at,at+3);(value==="set"||value===
"true")&&marked.set(path,mark)}return marked}finally{(0,$module0.rmSync)(scratch,{recursive:!0,force:!0})}}function withExclusions(files,isExcluded,marked){return files.
map(file=>{const mark=marked.get(file.path);return isExcluded(file.path)?{...file,excluded:"It matches the exclude setting."}:mark?{...file,excluded:`.gitattrib\
utes marks it ${mark}.`,generated:!0}:file})}}),73631:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
if(line<hunk.newStart)break;if(line<hunk.newStart+hunk.newLines)return;shift+=hunk.oldLines-hunk.newLines}return line+shift}}),98729:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AR:()=>listedPaths,Ho:()=>listedFiles,_f:()=>pathFromRoot});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(
13222),$module4=__webpack_require__(46513);function throughLinks(path){const parent=(0,$module1.dirname)(path);return parent===path?path:(0,$module1.join)((0,$module0.
existsSync)(parent)?$module0.realpathSync.native(parent):throughLinks(parent),(0,$module1.basename)(path))}function pathFromRoot(root,absolute){return(path=>{const found=(0,$module1.
relative)(root,path);return found===".."||found.startsWith(`..${$module1.sep}`)||(0,$module1.isAbsolute)(found)?void 0:found.split($module1.sep).join("/")||"."})(
throughLinks(absolute))}function listedPaths({root,folder},listed,entries){const problems=[],paths=listed.flatMap(name=>{const path=name.includes("\0")?void 0:pathFromRoot(
root,(0,$module1.resolve)(root,folder,name));return path===void 0||!(0,$module4.FK)(path,folder)||/(^|\/)\.git(\/|$)/.test(path)?(problems.push(`changed_files: ${name}\
 is outside working_directory (${(0,$module1.join)(root,folder)}).`),[]):entries.has(path)||!(0,$module2.lQ)((0,$module1.join)(root,path))?[path]:[...entries.keys()].
filter(inner=>(0,$module4.FK)(inner,path))});if(problems.length>0)throw new $module3.d(problems);return[...new Set(paths)]}function listedFiles(paths,differences,entries){
const known=new Map(differences.map(({file})=>[file.path,file]));return paths.map(path=>{const kind=entries.get(path)?.kind;return known.get(path)??(kind?{path,
status:"added",kind}:{path,oldPath:path,status:"deleted",kind:"file"})})}}),71572:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{r:()=>readStatus,s:()=>STATUS_ARGUMENTS});var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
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
files. Set working_directory to the project's folder.`)}}return files.sort()}}),7152:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{_E:()=>workTree,b$:()=>readCheckout,nt:()=>holdFromDisk});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n(
$module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(
82005),$module4=__webpack_require__(26268),$module5=__webpack_require__(50658),$module6=__webpack_require__(71572),$module7=__webpack_require__(24767);const HELD_BYTES=64*
1024*1024;function holdFromDisk(root,paths,entries){let room=HELD_BYTES;for(const path of paths){const stat=(0,$module2._N)((0,$module1.join)(root,path));stat?.
isSymbolicLink()?entries.set(path,{kind:"link"}):stat?.isDirectory()&&entries.get(path)?.kind==="submodule"?entries.set(path,{kind:"submodule"}):stat?.isFile()?
stat.size>room?entries.set(path,{kind:"file"}):(room-=stat.size,entries.set(path,{kind:"file",bytes:(0,$module0.readFileSync)((0,$module1.join)(root,path))})):entries.
delete(path)}}async function readCheckout(root,inGit){if(!inGit)return{entries:new Map((0,$module7.G)(root).map(path=>[path,{kind:"file"}]))};const[listing,status]=await Promise.
all([(0,$module3.$Y)(root,["ls-files","--stage","-v","-z"]),(0,$module6.r)(root)]),entries=(0,$module5.yO)(listing,1),staged=new Map(status.staged.flatMap(path=>entries.
get(path)?.kind==="file"?[[path,entries.get(path)?.id??""]]:[]));holdFromDisk(root,[...status.modified,...status.untracked],entries);const unwatched=(0,$module3.
V0)(listing).filter(record=>/^[a-zS]/.test(record)).map(record=>record.slice(record.indexOf("	")+1));return{entries,status,staged,unwatched:unwatched.filter(path=>(0,$module2.
_N)((0,$module1.join)(root,path)))}}async function workTree(root){const place=await(0,$module4.x)(root),{entries}=await readCheckout(root,place.inGit&&place.folder===
".");return(0,$module5.eY)(root,()=>entries)}}),364:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{T:()=>scanFacts,VY:()=>secretsIn,gw:()=>startBuiltIn,YB:()=>whyNoClaude,oo:()=>whyNoReview});var change=__webpack_require__(87173),finding=__webpack_require__(
26680),name_list=__webpack_require__(42267),types_settings=__webpack_require__(86640),schemas=__webpack_require__(2503),snapshot=__webpack_require__(50658),hash=__webpack_require__(
97277),once=__webpack_require__(16668),version=__webpack_require__(92025);const Entry=schemas.Ikc({findings:schemas.YOg(finding.yf),credentialsOnly:schemas.YOg(
schemas.YjP()),callersLeftOut:schemas.YOg(schemas.YjP()).optional()});function reviewCache({change:change2,settings,cache,range}){const subject=(0,once.O)(()=>{
const{entries,status}=change2.checkout,tree=[...entries].map(([path,entry])=>`${path} ${(0,snapshot.ax)(change2.root,path,entry)}`);return(0,hash.b)(version.x,tree,
status?.commit,range?.detached,change2.commit,change2.baseCommit,change2.folder,change2.files,settings.baseline,settings.exclude,!!settings.changed_files)});return async(name,review)=>{
if(settings.cache==="off"||!change2.inGit)return review();const key=(0,hash.b)(name,subject()),kept=cache.get(key,Entry);if(kept)return{...kept,notScanned:[],secrets:[],
cached:!0};const result=await review();return result.secrets.length===0&&result.notScanned.length===0&&cache.set(key,Entry.parse(result)),result}}const NOTHING_FOUND={
findings:[],notScanned:[],credentialsOnly:[],secrets:[]},reviewable=({change:change2})=>change2.files.filter(file=>!file.excluded);function whyNoReview(check,subject){
if(!(0,types_settings.YN)(subject.settings,check))return"Not among the requested checks.";if(!(0,types_settings.TC)(subject.settings))return"Shard 1 reviews the\
 change.";if(!(check==="security_review"&&(subject.onlyHistory||subject.change.files.some(({generated})=>generated))))return subject.change.files.length===0?"No\
 file changed.":reviewable(subject).length===0?"Every changed file is excluded.":void 0}function whyNoClaude(check,{settings,change:change2}){return(0,types_settings.
Bu)(settings)?change2.whole&&!settings.checks?.includes(check)?"a run over every file asks it only when checks names a review":void 0:"there is no API key"}const scans=run=>!whyNoReview(
"security_review",run)||!whyNoReview("code_review",run)&&!whyNoClaude("code_review",run);function startBuiltIn(run){const{change:change2,settings}=run,through=reviewCache(
run),reviewsCode=!whyNoReview("code_review",run),scan=async()=>(await Promise.all([__webpack_require__.e(1187),__webpack_require__.e(2223),__webpack_require__.e(
5426)]).then(__webpack_require__.bind(__webpack_require__,65426))).scanChange(change2,reviewable(run),{baseline:settings.baseline!=="off"}),review=async()=>({...NOTHING_FOUND,
findings:await(await __webpack_require__.e(5322).then(__webpack_require__.bind(__webpack_require__,55322))).reviewCode(change2,reviewable(run))});return{security_review:scans(
run)?through("scan",scan):Promise.resolve(NOTHING_FOUND),code_review:reviewsCode?through("code review",review):Promise.resolve(NOTHING_FOUND)}}async function secretsIn(run,{
security_review}){const paths=run.change.files.flatMap(file=>(0,change.W)(file)&&(!file.excluded||file.generated)?file.path:[]),search=async()=>(await Promise.all(
[__webpack_require__.e(1187),__webpack_require__.e(2223),__webpack_require__.e(4994)]).then(__webpack_require__.bind(__webpack_require__,82223))).scanTexts(run.
change.head,paths);return(await(scans(run)?security_review:search()).catch(()=>NOTHING_FOUND)).secrets}function scanFacts({findings,notScanned,credentialsOnly}){
const unfinished=findings.flatMap(({rule,path})=>rule===finding.j5&&path||[]);return{...unfinished.length>0&&{incomplete:!0,reason:`The scanner could not finish\
 ${(0,name_list.O)(unfinished)}.`},...credentialsOnly.length>0&&{credentials_only:credentialsOnly},...notScanned.length>0&&{not_scanned:notScanned}}}}),21416:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{l:()=>elapsedSince});const elapsedSince=start=>Math.round(performance.now()-start)}),59891:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{run:()=>scan_run});var external_node_path_=__webpack_require__(76760),exclusions=__webpack_require__(
23219),listed_files=__webpack_require__(98729),change_snapshot=__webpack_require__(50658),work_tree=__webpack_require__(7152),built_in=__webpack_require__(364),
run=__webpack_require__(21416),scan_files=__webpack_require__(59263),files=__webpack_require__(31650),table=__webpack_require__(79606),host=__webpack_require__(
72863),input_error=__webpack_require__(13222),version=__webpack_require__(92025),bad_input=__webpack_require__(38417),blocking=__webpack_require__(24051),identity=__webpack_require__(
61238),redaction=__webpack_require__(82803),waivers=__webpack_require__(13771),gate_settings=__webpack_require__(75306),verdict=__webpack_require__(15950);function commonFolder(cwd,paths){
const holds=folder2=>paths.every(path=>(0,external_node_path_.join)(path,"/").startsWith((0,external_node_path_.join)(folder2,"/")));let folder=holds(cwd)?cwd:paths[0]??
cwd;for(;!((0,files.lQ)(folder)&&holds(folder))&&(0,external_node_path_.resolve)(folder,"..")!==folder;)folder=(0,external_node_path_.resolve)(folder,"..");return folder}
function scanGate(given,names){const began=performance.now();return(0,bad_input.G)(async()=>{const cwd=(0,external_node_path_.resolve)(given.cwd??".",String(given.
values.working_directory??".")),absolute=names.map(name=>(0,external_node_path_.resolve)(cwd,name)),absent=names.filter(name=>!(0,files._N)((0,external_node_path_.
resolve)(cwd,name))).map(name=>`${name}: there is no such file or folder.`);if(absent.length>0)throw new input_error.d([...given.problems??[],...absent]);const working_directory=commonFolder(
cwd,absolute),resolved=await(0,gate_settings.y)({...given,values:{...given.values,working_directory}}),{settings,root}=resolved,{entries}=await(0,work_tree.b$)(
root,resolved.inGit),isExcluded=await(0,exclusions.UC)(settings.exclude,resolved.folder),listed=(0,listed_files.AR)(resolved,absolute,entries).filter(path=>!isExcluded(
path));for(const path of listed)!entries.has(path)&&(0,files._N)((0,external_node_path_.join)(root,path))?.isFile()&&entries.set(path,{kind:"file"});const paths=listed.
filter(path=>entries.get(path)?.kind==="file"),snapshot=(0,change_snapshot.eY)(root,()=>entries),scan=await(0,scan_files.Tu)(snapshot,paths,root),findings=await(0,identity.
A)(scan.findings,({path=""})=>snapshot.text(path),void 0),execution_time_ms=(0,run.l)(began),skipped=(0,table.kW)("A scan runs the built-in scanner alone."),ran={
status:"pass",severity:"none",reviewers:["builtin"],execution_time_ms,...(0,built_in.T)(scan)},report=(0,verdict.LD)({execution_time_ms,checks:{...skipped,security_review:paths.
length>0?ran:(0,table.kW)("There is no file to scan.").security_review},schema_version:version.A,requested_checks:["security_review"],changed_files:paths,projects:[],
findings:(0,waivers.r)((0,blocking.K)(findings,settings),settings,host.o),unchecked:[],not_covered:[],fixed:[],notes:["Claude did not review: a scan runs the bu\
ilt-in scanner alone."]}),notes=report.notes.filter(note=>note!==verdict.XM);return(0,redaction.p)({...report,notes},(0,redaction.A)(Promise.resolve(scan.secrets)))})}
var places=__webpack_require__(44392),report_outcome=__webpack_require__(15587);async function scan_run(invocation){const{given,operands}=invocation,names=operands.
length>0?operands:["."],report=await scanGate(given,names),start=(0,places.p7)(given),paths=names.map(name=>(0,external_node_path_.resolve)(start,name)),values={
working_directory:commonFolder(start,paths)};return(0,report_outcome.Rq)(report,{...invocation,given:{...given,values}})}}),38417:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G:()=>reportingBadInput});var $module0=__webpack_require__(79606),$module1=__webpack_require__(13222);async function reportingBadInput(run){
try{return await run()}catch(error){if(error instanceof $module1.d)return(0,$module0.ZV)(error.problems);throw error}}}),24051:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>withApprovals,K:()=>withBlocking});var $module0=__webpack_require__(79606);const withBlocking=(findings,settings)=>findings.
map(finding=>({...finding,blocking:(0,$module0.EG)(finding.check).blocks?.(finding,settings)??finding.blocking}));function withApprovals(findings,rules,{approverOf}){
return Promise.all(findings.map(async finding=>{if(!(rules.includes(finding.rule)&&finding.origin==="new"&&!finding.blocking)||await approverOf?.(finding.path))
return finding;const advice=`require_approval names ${finding.rule}, so someone with write access, other than the author, must approve the latest commit.`;return{
...finding,blocking:!0,advice}}))}}),61238:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>identified});
var $module3=__webpack_require__(73631),$module0=__webpack_require__(97277),$module2=__webpack_require__(16668),$module1=__webpack_require__(26680);const ID_LENGTH=12;
async function identified(drafts,textOf,commit){const sorted=drafts.toSorted((a,b)=>+(b.origin==="new")-+(a.origin==="new")||(0,$module1.hz)(a,b)),seen=new Map,
findings=[];let lines=async()=>[],openPath;for(const{anchor,...draft}of sorted){const{check,path,line,rule,message,project,source,severity}=draft;path!==openPath&&
(lines=(0,$module2.B)(async one=>(0,$module3.uz)(await textOf({check:one,path})??""))),openPath=path;const code=anchor===void 0&&line?(await lines(check))[line-
1]?.trim():void 0,wording=(path?message.replaceAll(path,""):message).replace(/\b\d+\b/g,"#"),identity=(0,$module0.b)(check,rule,project,anchor??[wording,code],source===
"builtin"&&severity,(0,$module1.hd)(draft)&&commit),earlier=seen.get(identity)??0;seen.set(identity,earlier+1),findings.push({id:(0,$module0.b)(identity,earlier).
slice(0,ID_LENGTH),...draft})}return findings}}),82803:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{A:()=>maskFor,p:()=>redacted});var $module0=__webpack_require__(69364),$module1=__webpack_require__(16668);function maskFor(found){return(0,$module1.B)(async text=>text.
trim()===""?text:(await Promise.all([__webpack_require__.e(1187),__webpack_require__.e(8097)]).then(__webpack_require__.bind(__webpack_require__,7168))).maskSecrets(
text,void 0,[...(0,$module0.VX)(),...await found]))}const PROSE=new Set(["message","detail","advice","note","notes","test","name","reason","command","flaky","cl\
aim","feedback","reports","errors"]);async function masked(value,mask,isProse){if(typeof value=="string")return isProse?mask(value):value;if(typeof value!="obje\
ct"||value===null)return value;const entries=[];for(const[key,inner]of Object.entries(value))inner!==void 0&&entries.push([key,await masked(inner,mask,isProse||
PROSE.has(key))]);return Array.isArray(value)?entries.map(([,item])=>item):Object.fromEntries(entries)}async function redacted(report,mask){const findings=await Promise.
all(report.findings.map(async finding=>{const text=finding.suggestion?.lines.join(`
`);return text===void 0||await mask(text)===text?finding:{...finding,suggestion:void 0}}));return await masked({...report,findings},mask,!1)}}),13771:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{e:()=>failuresToStore,r:()=>waived});var $module0=__webpack_require__(97277);const MAX_STORED_FAILURES=100;function waived(findings,settings,{
waivers,memory}){const configured=new Map(settings.waivers.map(({id,reason})=>[id.toLowerCase(),{by:"the config file",reason}])),commented=new Map(waivers.map(({
id,by,reason})=>[id.toLowerCase(),{by,reason}]));return findings.map(finding=>{const agreed=commented.has(finding.id)&&!configured.has(finding.id)?memory.failures?.[finding.
id]:void 0,id=agreed&&agreed!==finding.failure?(0,$module0.b)(finding.id,finding.failure).slice(0,finding.id.length):finding.id,waiver=commented.get(id)??configured.
get(id);return waiver?{...finding,id,blocking:!1,waiver}:{...finding,id}})}function failuresToStore(findings,{waivers,memory}){const agreed=waivers.map(({id})=>id.
toLowerCase()).flatMap(id=>memory.failures?.[id]?[[id,memory.failures[id]]]:[]),current=findings.flatMap(({id,failure})=>failure?[[id,failure]]:[]).slice(0,MAX_STORED_FAILURES);
return agreed.length+current.length>0?Object.fromEntries([...current,...agreed]):void 0}}),15950:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LD:()=>decide,Vt:()=>caveatsOf,XM:()=>NO_TOOL_RAN});var $module2=__webpack_require__(17103),$module0=__webpack_require__(
79606),$module1=__webpack_require__(26680),$module3=__webpack_require__(12932);function settledChecks(checks,findings){const of=name=>findings.filter(finding=>finding.
check===name);return(0,$module0.UL)((check,name)=>{const result=checks[name];return result&&(check.settle?.(result,of(name),findings)??{...result,status:(0,$module2.
y)(result,of(name))})})}const NO_TOOL_RAN="No tool ran: nothing was formatted, linted, built or tested.";function caveatsOf(checks){const results=(0,$module0.uj)(
checks);return[...results.some(({result})=>result.command)?[]:[NO_TOOL_RAN],...results.flatMap(({check,result})=>check.caveats?.(result)??[])]}function decide(undecided){
const findings=undecided.findings.toSorted($module1.md),checks=settledChecks(undecided.checks,findings),fails=findings.some(finding=>finding.blocking)||(0,$module0.
uj)(checks).some(({check,result})=>check.failsAlone?.(result)??result.stopped),{execution_time_ms,checks:_,...rest}=undecided;return{status:fails?"fail":"pass",
execution_time_ms,total_retries:(0,$module3.cz)((0,$module0.uj)(checks).map(({result})=>result.retry_count??0)),...findings.some($module1.Ko)&&{critical_security_issue:!0},
checks,...rest,findings,notes:[...new Set([...caveatsOf(checks),...undecided.notes])]}}}),94994:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ee:()=>isVendored,H7:()=>isShell,Nu:()=>isTest,RN:()=>isSample,YI:()=>isThirdParty,__:()=>isSource,em:()=>isLockfile,
gD:()=>isTranslation,jV:()=>isForDevelopment,n9:()=>isForShow,oM:()=>isMinified,po:()=>isTooling,rc:()=>isTestByName});var $module1=__webpack_require__(12932),$module0=__webpack_require__(
46513);const TEST_FOLDER=/^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|projects?|configs?))$|[-_.](?:tests?|e2e)$/i,
SUFFIXED_TEST_FOLDER=/[a-z]Tests$|^(?:android|integration|functional|common|jvm|unit)Test$/,TEST_NAME=/[._](?:test|spec|e2e|cy|e2e-spec)\.\w+$|-test\.\w+$|^test_|^(?:tests?|conftest)\.(?:py|rs|[cm]?[jt]s)$|_tests\.(?:py|rs)$|(?:Tests?|[a-z]IT)\.(?:java|kt|cs|swift|php)$/,
SAMPLE_FOLDER=/^_?(?:examples?|samples|demos|(?:api-)?docs?|documentation)$|\w-(?:demos?|examples?|samples)$|^examples?[-_]/i,SAMPLE_NAME=/\.(?:md|mdx|mkd|markdown|rst|adoc|rdoc)$|(?:^|\/)README(?:\.txt)?$|[._-](?:example|sample)(?:\.\w+)?$|\.stories\.\w+$|env\.(?:template|dist)$/i,
ENVIRONMENT_FOR_TESTS=/(?:^|[._-])(?:test(?:ing|s)?|e2e|ci)\.(?:env|ya?ml|properties|json|toml|ini)$(?<!^ci\.ya?ml|gitlab-ci\.yml)|^\.env\.(?:test|e2e|ci\b)|^(?:(?:phpunit|behat|codeception|pytest|tox)\.|(?:jest|vitest|playwright|cypress|karma)\.conf)/i,
APPLICATION_FOLDER=/^(?:src|app|lib|pages|routes|controllers|api|internal|pkg|com|org|net|io)$/,SERVED=/(?:^|\/)(?:src\/main|pages\/api|app\/(?:api|controllers|views|Http))\/(?!.*(?:__tests__|\.(?:test|spec)\.))/;
function isTest(path){const served=SERVED.exec(path);return(served?path.slice(0,served.index):(0,$module0.yS)(path)).split("/").some(folder=>TEST_FOLDER.test(folder)||
SUFFIXED_TEST_FOLDER.test(folder))?!0:!served&&TEST_NAME.test((0,$module0.Vb)(path))}const isTestByName=path=>TEST_NAME.test((0,$module0.Vb)(path))&&isTest(path);
function isSample(path){if(isTest(path)||SAMPLE_NAME.test(path)||ENVIRONMENT_FOR_TESTS.test((0,$module0.Vb)(path)))return!0;const telling=(0,$module0.yS)(path).
split("/").find(folder=>SAMPLE_FOLDER.test(folder)||APPLICATION_FOLDER.test(folder));return telling!==void 0&&SAMPLE_FOLDER.test(telling)}const isTranslation=path=>/(?:^|\/)(?:locales?|lang(?:uage)?s?|i18n|l10n|locali[sz]ation|translations)\/.*\.(?:ya?ml|json|php|inc|po|properties|xlf|xml)$|(?:^|\/)messages[\w-]*\.properties$/i.
test(path);function tellingPart(path){const folders=(0,$module0.yS)(path).split("/"),end=folders.findIndex(folder=>APPLICATION_FOLDER.test(folder));return[...end<
0?folders:folders.slice(0,end),(0,$module0.Vb)(path)].join("/")}const FOR_SHOW=/(?:^|[/._-])(?:demos?|samples?|examples?|tutorials?|cypress|dredd|devcontainer)[/._-]|(?:^|\/)(?:\.ci|demo(?!cra|gra|n)\w+)\/|(?:^|\/)(?:test|mock)s?[-_]|compose[.-](?:dev\w*|local|ci)\b|\.(?:dist|template)(?:\.\w+)?$/i,
SEED_DATA=/(?:^|\/)(?:db|database|prisma)\/(?:seed(?:er)?s?|factories)[/.]/i,FOR_DEVELOPMENT=/(?:^|[/._-])(?:dev|devel|develop|development|(?<!env\.)local|ci|tests?|testing|e2e)[/._-]|^\.(?:github|circleci|travis|ddev|lando|gitpod|vscode)\b|(?:^|\/)(?:docker-)?compose(?!.*prod)[\w.-]*\.ya?ml$/i,
isForShow=path=>FOR_SHOW.test(tellingPart(path))||SEED_DATA.test(path),isForDevelopment=path=>FOR_DEVELOPMENT.test(tellingPart(path)),TOOLING=/(?:^|\/)(?:scripts?|tools?|tasks|bench\w*|\.\w+)\/|(?:\.conf(?:ig)?|[sS]etup\w*|(?:[gG]ulp|Grunt|nox|fab|mage)file)\.\w+$|\.rake$/,
isTooling=path=>TOOLING.test(tellingPart(path)),isLockfile=path=>/\.(?:lock|lockfile|sum)$|[-.]lock\.(?:json|ya?ml|hcl)$|(?:^|\/)(?:npm-shrinkwrap\.json|Package\.resolved)$/.
test(path),SHELLS="sh bash zsh ps1 bat cmd".split(" "),PROGRAMS=`js jsx mjs cjs ts tsx mts cts vue svelte astro py pyw go rs rb rake java jsp php phtml cs cshtm\
l razor vb
  fs kt kts swift scala groovy c h cc cpp cxx hpp m mm dart ex exs erl hs clj lua pl pm r jl zig nim ml sol`.split(/\s+/),isSource=path=>isShell(path)||PROGRAMS.
includes((0,$module0.je)(path).slice(1)),isShell=path=>SHELLS.includes((0,$module0.je)(path).slice(1)),MINIFIED_LINE_LENGTH=500;function isMinified(path,text){return/\.[cm]?js$/.
test(path)?(0,$module1.cz)(text.split(`
`).map(({length})=>length>MINIFIED_LINE_LENGTH?length:0))>text.length/2:!1}const THIRD_PARTY_FOLDER=/(?:^|\/)(?:vendors?|third[-_]?party|3rdparty|node_modules|bower_components|site-packages|\.yarn)\//i,
SERVED_AS_IS=/(?:^|\/)(?:static|public|assets|dist|www|webapp)\/.*\.[cm]?js$/,RELEASE_BANNER=/^\s*\/[*/][\s\S]{0,600}?(?:\bv?\d+\.\d+\.\d+|@version\b)/,LICENCE=/licen[sc]e|copyright|\(c\)|©/i,
isVendored=path=>THIRD_PARTY_FOLDER.test(path);function isThirdParty(path,text){if(isVendored(path)||isMinified(path,text))return!0;const start=text.slice(0,1e3);
return SERVED_AS_IS.test(path)&&(/[-@/]v?\d+\.\d+\.\d+/.test(path)||RELEASE_BANNER.test(start)&&LICENCE.test(start))}}),28965:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>isFromInput,U:()=>INPUT_NOTE});const INPUT_NOTE="request input",isFromInput=({trace})=>trace?.[0]?.note.startsWith(
INPUT_NOTE)===!0}),59263:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{B:()=>eachOnce,Bg:()=>resultOf,
Tu:()=>scanFiles});var $module0=__webpack_require__(26680),$module8=__webpack_require__(12932),$module1=__webpack_require__(98950),$module2=__webpack_require__(
94994),$module3=__webpack_require__(58516),$module7=__webpack_require__(28965),$module4=__webpack_require__(51241),$module5=__webpack_require__(82223),$module6=__webpack_require__(
43072);const incomplete=({path,reason,crashed})=>({check:"security_review",rule:$module0.j5,severity:"high",path,message:`Security review incomplete: ${reason}`,
advice:crashed?"This is a fault in vetgate. Report it, and have the finding waived once a person has read the file.":"Split or simplify the file, or have the fi\
nding waived once a person has read it. If it is generated, mark it `linguist-generated` in `.gitattributes` on the base branch.",blocking:!0,origin:"new",source:"\
vetgate",anchor:path}),MAX_PLACES=5;function causeOf(finding){const{rule,severity,origin,path,anchor,sources,trace}=finding;return rule==="generic-secret"?JSON.
stringify([severity,origin,path,anchor]):(0,$module7.$)(finding)&&severity!=="critical"?JSON.stringify([rule,severity,origin,sources,trace?.[0]]):finding}function onePerCause(findings){
return[...(0,$module8.$z)(findings,causeOf).values()].flatMap(([first,...others])=>{if(!first||others.length===0)return first??[];const more=others.length>MAX_PLACES?
` and ${others.length-MAX_PLACES} more`:"",places=others.slice(0,MAX_PLACES).map($module0.$t).join(", ");return{...first,message:`${first.message.replace(/\.$/,
"")}; also at ${places}${more}`}})}function resultOf(paths,{findings,notScanned},secrets){const unscanned=new Map(notScanned.map(file=>[file.path,file]));return{
findings:[...onePerCause(findings).map(({sources:_,entries:__,severityIfDeployed:___,path,...finding})=>({...finding,...path&&{path}})),...[...unscanned.values()].
filter(({crashed,isExcusable})=>crashed||!isExcusable).map(incomplete)],notScanned:[...unscanned.values()].map(({path,reason})=>({path,reason})),credentialsOnly:paths.
filter(path=>(0,$module2.__)(path)&&!(0,$module3.QS)(path)&&!unscanned.has(path)),secrets:[...new Set(secrets)]}}async function scanFiles(snapshot,paths,root){const[
flows,texts]=await Promise.all([(0,$module4.R)(snapshot,paths,{workers:!0}),(0,$module5.scanTexts)(snapshot,paths,root)]),findings=await(0,$module1.jy)(snapshot,
(0,$module6.cR)(snapshot),eachOnce(flows.findings,texts.findings));return resultOf(paths,{findings,notScanned:[...flows.notScanned,...texts.notScanned]},texts.secrets)}
function eachOnce(first,others){const keyOf=({path,line,cwe})=>`${path}:${line}:${cwe}`,weightOf=({origin,severity})=>origin==="new"?(0,$module0.qs)(severity):0,
weights=some=>new Map(some.toSorted((a,b)=>weightOf(a)-weightOf(b)).map(one=>[keyOf(one),weightOf(one)])),[ofFirst,ofOthers]=[weights(first),weights(others)];return[
...first.filter(one=>weightOf(one)>=(ofOthers.get(keyOf(one))??0)),...others.filter(one=>weightOf(one)>(ofFirst.get(keyOf(one))??-1))]}}),51241:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{R:()=>scanFlows});var $module4=__webpack_require__(16668),$module0=__webpack_require__(98950),$module1=__webpack_require__(
94994),$module2=__webpack_require__(58516),$module3=__webpack_require__(82223);async function scanFlows(snapshot,paths,options={}){const code=paths.filter($module2.
QS);if(code.length===0)return{findings:[],notScanned:[]};const{analyseFlow}=await __webpack_require__.e(3098).then(__webpack_require__.bind(__webpack_require__,
3098)),{findings,notScanned}=await analyseFlow(snapshot,code,options),shadowed=flaw=>(0,$module1.RN)((0,$module0.vz)(flaw).path)&&!(0,$module1.RN)(flaw.path),deployed=findings.
some(shadowed)?(await analyseFlow(snapshot,code.filter(path=>!(0,$module1.RN)(path)),options)).findings:[],placeOf=({rule,path,line,anchor})=>JSON.stringify([rule,
path,line,anchor]),byPlace=new Map(deployed.map(flaw=>[placeOf(flaw),flaw])),samplesOf=(0,$module4.B)(async path=>(0,$module0.vA)(path,await snapshot.text(path)??
"")),capped=async found=>{const flaw=shadowed(found)&&byPlace.get(placeOf(found))||found,{path,line=0}=(0,$module0.vz)(flaw);return(await samplesOf(path))(line)?
(0,$module0.DM)(flaw):flaw},excused=async file=>({...file,isExcusable:await(0,$module3.isExcusable)(snapshot,file.path)});return{findings:await Promise.all(findings.
map(capped)),notScanned:await Promise.all(notScanned.map(excused))}}}),31704:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Bj:()=>makeHiddenFolder,I5:()=>defaultCacheFolder,Q$:()=>MARKERS,vZ:()=>expiringFolder});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(48161),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(76760),$module2_default=__webpack_require__.
n($module2),$module3=__webpack_require__(31650);const KEPT_MS=720*60*60*1e3,MARKERS={".gitignore":`*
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
isBuffer(part)?part:Buffer.from(JSON.stringify(part)??"");hash.update(`${bytes.length}:`).update(bytes)}return hash.digest("hex")}}),18655:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>scratchFolder});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
48161),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(
31704),$module4=__webpack_require__(31650);const newFolderIn=parent=>$module0.realpathSync.native((0,$module0.mkdtempSync)((0,$module2.join)(parent,"vetgate-"))),
scratchFolder=()=>(0,$module4.bR)(()=>newFolderIn(process.env.RUNNER_TEMP||(0,$module1.tmpdir)()))??newFolderIn((0,$module3.vZ)("scratch"))}),36290:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>decodeText});var $module0=__webpack_require__(37333);const isBinary=text=>text.includes("\0")&&(text.includes("\
\0\0")||text.includes("\uFFFD"));function decodeText(bytes){const text=(0,$module0.Jv)(bytes);return isBinary(text)?void 0:text}}),72863:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{o:()=>NO_PULL_REQUEST});const NO_PULL_REQUEST={waivers:[],unblocks:[],memory:{}}})};
