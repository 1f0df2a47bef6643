"use strict";exports.id=5162,exports.ids=[5162],exports.modules={23219:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
status:"added",kind}:{path,oldPath:path,status:"deleted",kind:"file"})})}}),364:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{T:()=>scanFacts,VY:()=>secretsIn,gw:()=>startBuiltIn,YB:()=>whyNoClaude,oo:()=>whyNoReview});var change=__webpack_require__(87173),finding=__webpack_require__(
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
 ${(0,name_list.O)(unfinished)}.`},...credentialsOnly.length>0&&{credentials_only:credentialsOnly},...notScanned.length>0&&{not_scanned:notScanned}}}}),25455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{o4:()=>inputMapper,rC:()=>affectedProjects,xA:()=>isDocumentation});var $module0=__webpack_require__(93200),$module1=__webpack_require__(
83414),$module4=__webpack_require__(12932),$module2=__webpack_require__(46513),$module3=__webpack_require__(87955);const PROSE=new Set([".md",".mdx",".markdown",
".rst",".adoc",".asciidoc"]),NOTICE=/^(readme|licen[sc]e|copying|notice|authors|contributors|changelog|changes|codeowners)(\.txt|-\w+)?$/i,ILLUSTRATION=/(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|drawio)$/i,
isDocumentation=path=>PROSE.has((0,$module2.je)(path))||NOTICE.test((0,$module2.Vb)(path))||ILLUSTRATION.test(path);async function inputMapper(projects){const mapped=projects.
filter(project=>project.overrides.inputs?.length);if(mapped.length===0)return()=>[];const{matcher}=await Promise.resolve().then(__webpack_require__.bind(__webpack_require__,
83646)),tests=mapped.map(project=>({project,matches:matcher(project.overrides.inputs??[])}));return path=>tests.filter(({matches})=>matches(path)).map(({project})=>project)}
async function reasonFinder(graph,tree){const mappedTo=await inputMapper(graph.projects),reasons=new Map,widened=new Set,languages=new Map;for(const language of graph.
languages)languages.set(language,await(0,$module3.X)(language.ecosystem));const members=(0,$module4.$z)(graph.projects,project=>project.workspace),folders=new Set(
graph.projects.map(({path})=>path)),loose=graph.projects.flatMap(project=>project.dependsOn.filter(folder=>!folders.has(folder)).map(folder=>({project,folder}))),
needing=(0,$module4.$z)(loose,({folder})=>folder),affect=(projects,reason)=>{for(const project of projects)reasons.has(project)||reasons.set(project,reason)},widen=(key,projects,reason)=>{
widened.has(key)||affect(projects(),reason),widened.add(key)};function reach(path,added){const[folder,name,owners,mapped]=[(0,$module2.yS)(path),(0,$module2.Vb)(
path),graph.ownersOf(path),mappedTo(path)];if(affect(owners,`${path} changed`),affect(mapped,`${path} is one of its inputs`),!isDocumentation(path)){for(const above of(0,$module2.
gE)(folder))affect(needing.get(above)?.map(({project})=>project)??[],`it depends on ${above}`);if(!(mapped.length>0)){for(const[language,configFiles]of languages){
const governed=language.isShared(name)?folder:(0,$module0.hd)(path,configFiles),isBelow=project=>project.language===language&&(0,$module2.FK)(project.path,governed??
folder);governed!==void 0&&widen(`${language.name} ${governed}`,()=>graph.projects.filter(isBelow),`${path} applies to it`),added&&folder!=="."&&language.isMarker(
name,path,tree)&&affect(graph.nearest((0,$module2.yS)(folder)),`${path} is a new project inside it`)}owners.length===0&&widen("all",()=>graph.projects,`${path} \
lies outside every project`);for(const{path:root}of owners)(0,$module2.FK)(path,(0,$module2.ux)(root,"src"))||widen(`workspace ${root}`,()=>members.get(root)??[],
`${path} belongs to its workspace`)}}}return{reasons,affect,reach}}function readersOf(graph,links){const reads=[...graph.projects.flatMap(project=>project.reads?.
map(target=>({project,target}))??[]),...links.flatMap(({path,target})=>graph.ownersOf(path).flatMap(project=>graph.ownersOf(`${target}/`).includes(project)?[]:{
project,target}))];return new Map([...(0,$module4.$z)(reads,({target})=>target)].map(([target,all])=>[target,all.map(({project})=>project)]))}async function affectedProjects(graph,tree,change,former,links=[]){
const{reasons,affect,reach}=await reasonFinder(graph,tree),held=change.files.flatMap(file=>graph.ownersOf(file.path).map(project=>({project,file})));for(const{project,
file}of held)affect([project],`${file.path} changed`);const all=[...change.files,...change.outside];for(const file of all)reach(file.path,file.status==="added"||
file.status==="renamed"),file.oldPath&&file.oldPath!==file.path&&reach(file.oldPath,!1);for(const{path,language,dependsOn}of former)for(const project of graph.nearest(
path).filter(one=>one.path===path&&one.language===language)){const lost=dependsOn.find(folder=>!project.dependsOn.includes(folder));lost!==void 0&&affect([project],
`it depended on ${lost}`)}all.length===0&&affect(graph.projects,"no file is named, so every project is built and tested");const readers=readersOf(graph,links),withChangedInput=new Set,
affectUsers=(users=[],reason)=>{affect(users,reason);for(const user of users)withChangedInput.add(user)};for(const path of readers.size>0?all.flatMap(({path:path2,
oldPath=path2})=>[path2,oldPath]):[])for(const read of isDocumentation(path)?[]:(0,$module2.gE)(path))affectUsers(readers.get(read),`it reads ${read}`);for(const project of reasons.
keys())affectUsers(graph.dependentsOf(project),`it depends on ${project.path}`),affectUsers(readers.get(project.path),`it reads ${project.path}`);const filesOf=(0,$module4.
$z)(held,({project})=>project),enclosing=graph.nearest(change.folder),isChecked=project=>(0,$module2.FK)(project.path,change.folder)||filesOf.has(project)||enclosing.
includes(project),chosen=graph.projects.filter(project=>reasons.has(project)&&isChecked(project));return(0,$module1.O)(graph,chosen).filter(project=>reasons.has(
project)&&isChecked(project)).map(project=>({project,reason:reasons.get(project)??"",files:filesOf.get(project)?.map(({file})=>file)??[],hasChangedInput:withChangedInput.
has(project)}))}}),90933:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{P:()=>onBaseTree});var $module0=__webpack_require__(
66820);async function onBaseTree(change,compute){const changed=[...change.files,...change.outside],paths=new Set(change.checkout.entries.keys());for(const{path}of changed)
paths.delete(path);const oldPaths=new Set(changed.flatMap(({oldPath})=>oldPath??[])),texts=new Map;for(;;){const wanted=new Set,read=path=>oldPaths.has(path)?(texts.
has(path)||wanted.add(path),texts.get(path)):(0,$module0.c)(change.root,path),result=await compute((0,$module0.g)(change.root,new Set([...paths,...oldPaths]),read));
if(wanted.size===0)return result;await Promise.all([...wanted].map(async path=>texts.set(path,await change.base?.text(path))))}}}),78705:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{BR:()=>changedConfigsOf,WK:()=>toolEdits,mr:()=>foldersToRecheck,pm:()=>editedToolConfigs});var $module0=__webpack_require__(
93200),$module1=__webpack_require__(46513),$module2=__webpack_require__(83811);const HOOKS=".pre-commit-config.yaml";async function editsOf({files,outside,base,
head},isWanted){if(!base)return[];const paths=new Set([...files,...outside].flatMap(({path,oldPath=path})=>[path,oldPath]));return Promise.all([...paths].filter(
isWanted).map(async path=>({path,before:await base.text(path),after:await head.text(path)})))}function reconfiguredFolder({path,before,after},{configFiles=[]}){
const edited=configFiles.filter(configFile=>{const table=configFile.split("#")[1];return(0,$module0.hd)(path,[configFile])===void 0?!1:table===void 0?before!==after:
(0,$module0.sV)(path,before,table)!==(0,$module0.sV)(path,after,table)});return(0,$module0.hd)(path,edited)}function mentionsOf(names,text=""){if(!names.some(name=>text.
includes(name)))return"";const lines=text.split(`
`),isMention=(line="")=>names.some(name=>line.includes(name));return lines.filter((line,at)=>isMention(line)||/^\s*"?(version|rev)\b/.test(line)&&isMention(lines[at-
1])).map(line=>line.trim().replace(/,$/,"")).join(`
`)}const foldersToRecheck=(edits,tool)=>edits.flatMap(edit=>{const names=[...tool.packages??[],...(0,$module1.Vb)(edit.path)===HOOKS?tool.hookIds??[]:[]],isRepinned=()=>mentionsOf(
names,edit.before)!==mentionsOf(names,edit.after);return reconfiguredFolder(edit,tool)??(isRepinned()?(0,$module1.yS)(edit.path):[])}),isConfigOf=tools=>{const configFiles=[
...new Set(tools.flatMap(({configFiles:configFiles2=[]})=>configFiles2))];return path=>(0,$module0.hd)(path,configFiles)!==void 0};async function toolEdits(change,repository){
const isConfig=isConfigOf(await(0,$module2.j)(repository)),{graph,tree}=repository,pinsVersions=(path,name)=>name===HOOKS||graph.languages.some(language=>language.
isShared(name)||language.isMarker(name,path,tree));return editsOf(change,path=>isConfig(path)||pinsVersions(path,(0,$module1.Vb)(path)))}async function changedConfigsOf(change,tools){
return(await editsOf(change,isConfigOf(tools))).filter(edit=>tools.some(tool=>reconfiguredFolder(edit,tool))).map(({path})=>path)}const editedToolConfigs=async(change,repository)=>changedConfigsOf(
change,await(0,$module2.j)(repository))}),48254:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
C:()=>makePlan});var find_projects=__webpack_require__(13516),projects_graph=__webpack_require__(83414),projects_repository=__webpack_require__(66404),check_names=__webpack_require__(
82920),lists=__webpack_require__(12932),types_paths=__webpack_require__(46513),types_settings=__webpack_require__(86640),choose=__webpack_require__(27118),discover_draft=__webpack_require__(
99460),discover_shards=__webpack_require__(63114),change=__webpack_require__(87173);const presentPaths=files=>files.filter(change.W).map(({path})=>path),concerns=(draft,{
path,oldPath=path})=>(0,discover_draft.ny)(draft,path)||(0,discover_draft.ny)(draft,oldPath);function filesToJudge(draft,{recheck,isExcluded},area){const known=area.
changed.filter(file=>file.kind==="file"&&!file.excluded&&concerns(draft,file)),isWhole=(0,discover_draft.Od)(draft)==="project",readsOthers=draft.readsOtherFiles??
draft.tool.readsOtherFiles??!1,isStirred=(known.length>0||area.hasChangedInput)&&(0,discover_draft.v5)(draft)==="linter",edited=recheck(draft.tool).filter(folder=>(0,types_paths.
FK)(area.folder,folder)||(0,types_paths.FK)(folder,area.folder)),folders=isStirred&&readsOthers?[area.folder]:edited,isOther=path=>folders.some(folder=>(0,types_paths.
FK)(path,folder))&&(0,discover_draft.ny)(draft,path)&&!isExcluded(path),others=folders.length>0?area.all().filter(isOther):[],files=[...new Set([...presentPaths(
known).filter(path=>(0,discover_draft.ny)(draft,path)),...others])],runsBare=isWhole&&(known.length>0?isStirred:isStirred&&area.all().some(path=>(0,discover_draft.
ny)(draft,path)));return files.length>0||runsBare?files:void 0}function projectFiles(draft,{project,files,hasChangedInput},rules){const{tree,graph}=rules.repository,
all=()=>tree.below(project.path).filter(path=>graph.ownersOf(path).includes(project));if((0,check_names.J6)((0,discover_draft.v5)(draft))){const area={folder:project.
path,changed:files,all,hasChangedInput:hasChangedInput&&!draft.line};return filesToJudge(draft,rules,area)}if((0,discover_draft.y9)(draft))return presentPaths(files);
if(!draft.tool.files)return[];const own=all().filter(path=>(0,discover_draft.ny)(draft,path));if(own.length!==0)return(0,discover_draft.Od)(draft)==="project"?[]:
own}function generalFiles(draft,changed,rules){if((0,check_names.J6)((0,discover_draft.v5)(draft))&&!draft.generates)return filesToJudge(draft,rules,{folder:draft.
folder,changed,all:()=>rules.repository.tree.below(draft.folder)});const known=changed.filter(file=>concerns(draft,file)),present=presentPaths(known);return((0,discover_draft.
Od)(draft)==="project"?known.length>0||changed.length===0:present.length>0)?present:void 0}const isProduct=({scope,line})=>scope==="project"||line!==void 0;function buildFinder(entries,graph){
const builds=entries.filter(({task,draft})=>task.check==="build"&&!task.configKey&&!draft.needsBuilds&&isProduct(task)),order=new Map(builds.map((build,index)=>[
build,index])),byProject=(0,lists.$z)(builds.flatMap(build=>[...build.projects].map(project=>({build,project}))),({project})=>project);return entry=>{const{task,
draft,projects}=entry,roots=[...(0,check_names.J6)(task.check)?draft.tool.readsBuilds?[...projects].flatMap(graph.dependenciesOf):[]:projects,...draft.needsBuilds?.
flatMap(graph.nearest)??[]];return(0,projects_graph.O)(graph,roots).flatMap(project=>byProject.get(project)??[]).map(({build})=>build).filter(build=>(order.get(
build)??0)<(order.get(entry)??1/0))}}function taskList(graph){const entries=new Map,uses=new Map;function newId({check,name,folder}){const id=`${check}:${name}:${folder}`,
count=(uses.get(id)??0)+1;return uses.set(id,count),count===1?id:`${id}:${count}`}function join(draft,folder,projects,files){const task=(0,discover_draft.Xb)(draft,
folder),{check,ecosystem,tool,name,program,args,line,options,env}=task,key=JSON.stringify([check,ecosystem,tool,name,folder,program,args,line,options,env]),entry=entries.
get(key)??{task:{...task,id:newId(task)},draft,projects:new Set,files:new Set};entries.set(key,entry);for(const project of projects)entry.projects.add(project);
for(const file of files)entry.files.add(file);return entry}return{add(draft,projects,files){return!draft.folderFor||files.length===0?[join(draft,draft.folder,projects,
files)]:[...(0,lists.$z)(files,draft.folderFor)].map(([folder,some])=>join(draft,folder,projects,some))},entries:()=>[...entries.values()],tasks(){const buildsFor=buildFinder(
[...entries.values()],graph),shared=new Set([...entries.values()].flatMap(({task})=>task.check==="tests"&&task.configKey?task.folder:[])),tasks=new Map,place=entry=>{
if(tasks.has(entry))return;const earlier=[...new Set([...buildsFor(entry),...entry.follows??[]])];earlier.forEach(place);const after=earlier.map(({task})=>task.
id),lock=entry.task.check==="tests"&&shared.has(entry.task.folder)&&{lock:entry.task.lock??`tests in ${entry.task.folder}`};tasks.set(entry,{...entry.task,...lock,
projects:[...entry.projects].map(projects_repository.T),files:[...entry.files],after})};return entries.forEach(place),[...tasks.values()]}}}const SOURCE=new Set(
`js mjs cjs jsx ts mts cts tsx vue svelte astro coffee py pyi pyx go rs rb rake java kt kts scala groovy clj cljs php cs
  fs vb swift m mm c h cc cpp cxx hpp hh cu zig nim d dart ex exs erl hs ml elm lua pl pm r jl sh bash zsh ps1 sql tf
  proto sol css scss sass less`.split(/\s+/).map(extension=>`.${extension}`)),readsCode=({draft:{tool,declaredBy,line}})=>tool.ecosystem!=="general"||line!==void 0&&
declaredBy.source!=="hook"||(tool.files??["*"]).every(glob=>glob!=="*");function uncheckedFiles(changed,entries,{graph}){const sources=changed.filter(file=>(0,change.
W)(file)&&!file.excluded&&SOURCE.has((0,types_paths.je)(file.path))),checking=entries.filter(entry=>readsCode(entry)&&(entry.task.check!=="tests"||entry.task.configKey)),
given=new Set(checking.flatMap(({files})=>[...files])),built=new Set(checking.flatMap(({task,projects})=>task.check==="build"&&task.scope==="project"?[...projects]:
[]));return sources.flatMap(({path})=>{const extension=(0,types_paths.je)(path),native=graph.ownersOf(path).filter(({language})=>language?.extensions.includes(extension));
if(given.has(path)||native.some(project=>built.has(project)))return[];const isKnown=graph.languages.some(({extensions})=>extensions.includes(extension)),reason=native.
length>0?"Its project has no formatter, linter or build that takes it.":isKnown?"It is in no project of its language.":`No tool or task takes ${extension} files\
.`;return{path,reason}})}const noFileFor=(check,drafts)=>`No ${(0,check_names.J6)(check)?"changed ":""}file for ${[...new Set(drafts.map(discover_draft.ES))].join(
" or ")}.`;function addProjectTasks(input,list,affected,check){const choice=input.choices.forProject(affected.project,check);if("skip"in choice)return choice;const added=choice.
drafts.flatMap(draft=>{const files=projectFiles(draft,affected,input)?.filter(input.isRegularFile);return files?list.add(draft,[affected.project],files):[]}),entries=[
...new Set(added)];if(check==="tests")for(const[at,entry]of entries.entries())entry.follows??=entries.slice(0,at);return entries.length>0?{tasks:entries.map(({task})=>task.
id)}:{skip:noFileFor(check,choice.drafts)}}function addGeneralTasks(input,list,drafts){const{choices,repository,changed,isRegularFile}=input,byTool=(0,lists.$z)(
list.entries(),({draft})=>draft.tool);function add(draft,isNeeded){const same=draft.line===void 0?byTool.get(draft.tool)??[]:[],open=changed.filter(({path})=>!same.
some(({files:files2})=>files2.has(path))),files=generalFiles(draft,open,input)??(isNeeded&&(0,discover_draft.Od)(draft)==="project"?[]:void 0);if(!files)return[];
const entries=list.add(draft,repository.graph.nearest(draft.folder),files.filter(isRegularFile));for(const entry of entries)entry.follows??=addNamed(draft.after);
return entries}const addNamed=(keys=[])=>choices.general.filter(({configKey=""})=>keys.includes(configKey)).flatMap(other=>add(other,!0)),tools=list.entries();for(const{
folder,check,after}of choices.waits)for(const entry of tools.filter(({task})=>task.check===check&&(0,types_paths.FK)(task.folder,(0,find_projects.UI)(folder))))
entry.follows=[...entry.follows??[],...addNamed(after)];for(const draft of drafts)add(draft,!1)}function installsFor(entries,{repository,changed}){const paths=new Set(
changed.map(({path})=>path)),ownerOf=({task},project)=>task.ecosystem==="javascript"&&/^(script|workflow)$/.test(task.declaredBy.source)&&!(0,types_paths.FK)(task.
folder,project.workspace)&&repository.graph.nearest(task.folder).find(({language})=>language===project.language)||project,users=entries.flatMap(entry=>[...entry.
projects].map(user=>({user,owner:ownerOf(entry,user)}))),needs=[...(0,lists.$z)(users,({owner})=>owner)].flatMap(([owner,own])=>{const step=owner.language?.install?.(
owner,repository.contextOf(owner),path=>paths.has(path));return step?(0,lists.dM)(own.map(({user})=>user)).map(project=>({step,project})):[]});return[...(0,lists.
$z)(needs,({step})=>JSON.stringify([step.folder,step.commands])).values()].flatMap(same=>same.slice(0,1).map(({step})=>({...step,projects:same.map(({project})=>(0,projects_repository.
T)(project))})))}function collectTasks(input,shard){const{repository,settings,choices,affected,changed}=input,{graph,tree}=repository,[index=1,count=1]=shard?.split(
"/").map(Number)??[],shards=(0,discover_shards.I)(affected,count,tree),mine=new Map(affected.filter(({project})=>shards.get(project)===index).map(one=>[one.project,
one])),shardOfFolder=folder=>graph.nearest(folder).flatMap(project=>shards.get(project)??[])[0]??1,general=choices.general.filter(({folder})=>shardOfFolder(folder)===
index),hosts=general.filter(draft=>!(0,check_names.J6)((0,discover_draft.v5)(draft))&&generalFiles(draft,changed,input)).flatMap(({folder})=>graph.nearest(folder)),
list=taskList(graph),projects=[],isUnbuilt=project=>!(0,choose.dw)("build",settings,project)&&project.language?.isUnbuilt?.(project,repository.contextOf(project)),
ordered=new Set((0,projects_graph.O)(graph,[...mine.keys(),...hosts]));for(const project of ordered){const own=mine.get(project);if(own){const checks=Object.fromEntries(
check_names.Lz.map(check=>[check,addProjectTasks(input,list,own,check)]));projects.push({...(0,projects_repository.T)(project),reason:own.reason,checks})}else isUnbuilt(
project)&&addProjectTasks(input,list,{project,files:[]},"build")}const read=new Set([...new Set(list.entries().map(({draft})=>draft.needsBuilds??[]))].flat());for(const project of(0,projects_graph.
O)(graph,[...read].flatMap(graph.nearest)))!ordered.has(project)&&isUnbuilt(project)&&addProjectTasks(input,list,{project,files:[]},"build");return addGeneralTasks(
input,list,general),{list,projects,general}}function makePlan(input){const{repository,settings,choices,changed}=input,{graph}=repository,{list,projects,general}=collectTasks(
input,settings.shard),namesGaps=(0,types_settings.TC)(settings)&&check_names.Lz.some(check=>check!=="tests"&&(0,types_settings.YN)(settings,check)),inAllShards=()=>(settings.
shard?collectTasks(input,void 0).list:list).entries(),tasks=list.tasks(),whySkipped=check=>{const idle=general.filter(draft=>(0,discover_draft.v5)(draft)===check),
off=(0,choose.dw)(check,settings);return off||projects.length>0?off:idle.length>0?noFileFor(check,idle):graph.projects.length===0?"There is no project, and no t\
ask for this check.":`No project ${settings.shard?"of this shard ":""}is affected.`},skipped=check_names.Lz.flatMap(check=>{const reason=!tasks.some(task=>task.
check===check)&&whySkipped(check);return reason?[[check,reason]]:[]});return{projects,installs:settings.install&&tasks.length>0?[...installsFor(list.entries(),input),
...choices.setup]:[],tasks,skipped:Object.fromEntries(skipped),notCovered:(0,types_settings.TC)(settings)?[...choices.notCovered]:[],unchecked:namesGaps?uncheckedFiles(
changed,inAllShards(),repository):[]}}}),38510:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{ji:()=>noProjectError,
bJ:()=>planFor,Di:()=>planWithRemovals,z6:()=>wantsTools});var external_node_path_=__webpack_require__(76760),find_projects=__webpack_require__(13516),projects_tree=__webpack_require__(
66820),once=__webpack_require__(16668),check_names=__webpack_require__(82920),input_error=__webpack_require__(13222),language_names=__webpack_require__(92266),paths=__webpack_require__(
46513),types_settings=__webpack_require__(86640),discover_affected=__webpack_require__(25455),base_tree=__webpack_require__(90933),choose=__webpack_require__(27118),
config_edits=__webpack_require__(78705),external_node_fs_=__webpack_require__(73024);const linksIn=({root,checkout})=>[...checkout.entries].flatMap(([path,{kind}])=>{
if(kind!=="link")return[];try{return{path,target:(0,paths.ux)((0,paths.yS)(path),(0,external_node_fs_.readlinkSync)((0,external_node_path_.join)(root,path)).replaceAll(
"\\","/"))}}catch{return[]}});var discover_plan=__webpack_require__(48254),read_repository=__webpack_require__(18840),load_ci=__webpack_require__(2145);const wantsTools=settings=>check_names.
Lz.some(check=>!(0,choose.dw)(check,settings));async function formerProjects(change,settings,{graph,tree}){const wasManifest=({oldPath})=>oldPath!==void 0&&graph.
languages.some(language=>language.isMarker((0,paths.Vb)(oldPath),oldPath,tree));return!change.base||graph.projects.length<2||![...change.files,...change.outside].
some(wasManifest)?[]:(await(0,base_tree.P)(change,base=>(0,read_repository.N)(base,settings,change.folder))).graph.projects}async function withoutExcluded(change,input){
const excluded=new Set(change.files.flatMap(file=>file.excluded?file.path:[])),planned=()=>(0,discover_plan.C)({...input,isExcluded:path=>excluded.has(path)}),plan=planned(),
changed=new Set(change.files.map(({path})=>path)),untouched=[...new Set(plan.tasks.flatMap(({check,files})=>(0,check_names.J6)(check)?files:[]))].filter(path=>!changed.
has(path)),unwanted=untouched.length>0?untouched.filter(await change.excludes(untouched)):[];for(const path of unwanted)excluded.add(path);return unwanted.length>
0?planned():plan}async function planFor(change,settings){const{root,folder,checkout}=change,consulted=new Set,paths2=[...checkout.entries].flatMap(([path,{kind}])=>kind===
"submodule"?[]:path),tree=(0,projects_tree.g)(root,paths2,path=>(consulted.add(path),(0,projects_tree.c)(root,path))),repository=await(0,read_repository.N)(tree,
settings,folder),{graph}=repository,ci=change.policy&&change.base?await(0,base_tree.P)(change,base=>(0,load_ci.R)(base,settings)):await(0,load_ci.R)(tree,settings),
choices=await(0,choose.cU)(repository,settings,ci),affected=await(0,discover_affected.rC)(graph,tree,change,await formerProjects(change,settings,repository),linksIn(
change)),isRegularFile=path=>checkout.entries.get(path)?.kind==="file",edits=await(0,config_edits.WK)(change,repository),recheck=(0,once.B)(tool=>(0,config_edits.
mr)(edits,tool)),plan=await withoutExcluded(change,{repository,settings,choices,affected,changed:change.files,isRegularFile,recheck}),recognized=graph.projects.
some(project=>(0,find_projects._E)(project,folder))||choices.general.length>0||Object.keys(settings.tasks).length>0;return{plan,repository,choices,affected,recognized,
consulted}}const noProjectError=({root,folder})=>new input_error.d(`No project was recognised in ${(0,external_node_path_.join)(root,folder)}. Set language (${language_names.
G.join(", ")}); or give format_command, lint_command, build_command or test_command; or declare tasks in the config file; or set checks to code_review,security_\
review, which need no project.`);async function planWithRemovals(change,settings,configs){const planning=await planFor(change,settings),mayRemove=[...change.files,
...change.outside].some(({path,status})=>status!=="modified"||planning.consulted.has(path)||path.startsWith(".github/")),replan=()=>planFor(change,settings);if(!change.
base||!mayRemove||!wantsTools(settings))return{...planning,removals:[],replan};const{compareWithBase}=await __webpack_require__.e(6471).then(__webpack_require__.
bind(__webpack_require__,26471)),{withBaseArguments}=await __webpack_require__.e(6990).then(__webpack_require__.bind(__webpack_require__,86990)),{removals,base}=await compareWithBase(
change,settings,planning,configs),compared=one=>base?{...one,plan:withBaseArguments(one.plan,base)}:one;return{...compared(planning),removals:(0,types_settings.
TC)(settings)?removals:[],baseTestTasks:base?.testTasks,replan:async()=>compared(await replan())}}}),63114:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>shardOf,m:()=>weightOf});var $module0=__webpack_require__(12932);const START_UP_FILES=20,weightOf=(folder,tree)=>START_UP_FILES+
tree.below(folder).length;function shardOf(affected,count,tree){if(count===1)return new Map(affected.map(({project})=>[project,1]));const folders=[...(0,$module0.
$z)(affected,({project})=>project.path)].map(([folder,projects])=>({folder,projects,weight:weightOf(folder,tree)})).sort((a,b)=>b.weight-a.weight||(a.folder<b.folder?
-1:1)),loads=Array(count).fill(0),shards=new Map;for(const{projects,weight}of folders){const lightest=loads.indexOf(Math.min(...loads));loads[lightest]=(loads[lightest]??
0)+weight;for(const{project}of projects)shards.set(project,lightest+1)}return shards}}),87955:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{X:()=>wholeConfigFiles,p:()=>toolConfigTest});var $module0=__webpack_require__(93200),$module1=__webpack_require__(40019);
async function wholeConfigFiles(ecosystem){return(await(0,$module1.Fu)(ecosystem)).flatMap(({configFiles=[]})=>configFiles.filter(configFile=>!configFile.includes(
"#")))}async function toolConfigTest(languages){const ecosystems=new Set(["general",...languages.map(({ecosystem})=>ecosystem)]),configFiles=(await Promise.all(
[...ecosystems].map(wholeConfigFiles))).flat();return path=>(0,$module0.hd)(path,configFiles)!==void 0}}),85664:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>changeOf});var once=__webpack_require__(16668),programs=__webpack_require__(99784),input_error=__webpack_require__(
13222),paths=__webpack_require__(46513),change_base=__webpack_require__(10751),git=__webpack_require__(82005),snapshot=__webpack_require__(50658);const RAW_DIFF=[
"--raw","-z","--no-abbrev","--find-renames","-l10000","--ignore-submodules=dirty"];function parseRawDiff(output){const parts=(0,git.V0)(output),differences=[];for(let at=0;at<
parts.length;){const[oldMode="",newMode="",oldId,,letter=""]=(parts[at++]??"").slice(1).split(" "),oldPath=parts[at++]??"",path=letter.startsWith("R")?parts[at++]??
"":oldPath,old={kind:(0,snapshot.z1)(oldMode),id:oldId},kind=letter==="D"?old.kind:(0,snapshot.z1)(newMode);if(letter==="A"||/^0+$/.test(oldId??""))differences.
push({file:{path,status:"added",kind}});else{const status=letter==="D"?"deleted":path===oldPath?"modified":"renamed";differences.push({file:{path,oldPath,status,
kind},old})}}return differences}const committedDifferences=async(root,base,head)=>parseRawDiff(await(0,git.$Y)(root,["diff-tree","-r",...RAW_DIFF,base,head])),stagedDifferences=async(root,base)=>parseRawDiff(
await(0,git.$Y)(root,["diff-index","--cached",...RAW_DIFF,base]));async function withUncommitted(staged,{entries,status},baseEntries){const byPath=new Map(staged.
map(difference=>[difference.file.path,difference]));for(const path of[...status?.modified??[],...status?.untracked??[]]){const earlier=byPath.get(path),old=earlier?
earlier.old:(await baseEntries()).get(path),oldPath=earlier?.file.oldPath??path,now=entries.get(path);byPath.delete(path),now?old?(oldPath!==path||!now.bytes||(0,snapshot.
zA)(now.bytes)!==old.id)&&byPath.set(path,{file:{path,oldPath,status:oldPath===path?"modified":"renamed",kind:now.kind},old}):byPath.set(path,{file:{path,status:"\
added",kind:now.kind}}):old&&byPath.set(oldPath,{file:{path:oldPath,oldPath,status:"deleted",kind:old.kind},old})}return[...byPath.values()]}function entriesBefore(head,differences){
const entries=new Map(head);for(const{file}of differences)entries.delete(file.path);for(const{file,old}of differences)old&&file.oldPath&&entries.set(file.oldPath,
old);return entries}var exclusions=__webpack_require__(23219),external_node_fs_=__webpack_require__(73024),external_node_path_=__webpack_require__(76760),files=__webpack_require__(
31650),system_text=__webpack_require__(36290),counts=__webpack_require__(3193),objects=__webpack_require__(97232);const MAX_COMMITS=1e3,textOf=(root,id)=>async()=>{
const bytes=await(0,objects.i)(root).read(id).catch(()=>{});return bytes&&(0,system_text.g)(bytes)};function shallowCommits(gitFolder){const read=(...path)=>(0,files.
bR)(()=>(0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(gitFolder,...path),"utf8"))??"";return read(read("commondir").trim(),"shallow")}async function committedHistory({
root,gitFolder=""},{base,head},final){const args=["--raw","-c","-z","--no-abbrev","--no-renames","--no-show-signature","--format=%H %B"],log=await(0,git.Ii)(root,
["log",...args,`--max-count=${MAX_COMMITS+1}`,`${base}..${head}`,"--"]);if(log===void 0)return{versions:[],gap:"Git could not list the change's commits"};const parts=(0,git.
V0)(log),shallow=shallowCommits(gitFolder),versions=new Map,commits=[];for(let at=0;at<parts.length;at++){const record=(parts[at]??"").trimStart(),commit=commits.
at(-1)??"";if(record.startsWith(":")){const parents=record.search(/[^:]/),fields=record.slice(parents).split(" "),[mode="",id="",path=""]=[fields[parents],fields[2*
parents+1],parts[++at]];mode.startsWith("100")&&final.get(path)?.id!==id&&!shallow.includes(commit)&&versions.set(`${id} ${path}`,{kind:"committed",commit,path,
text:textOf(root,id)})}else if(record!==""){const[own=""]=record.split(" ",1);commits.push(own),versions.set(own,{kind:"message",commit:own,path:"",text:async()=>record.
slice(own.length+1)})}}const gap=commits.length>MAX_COMMITS?`The change has more than ${(0,counts.ai)(MAX_COMMITS)} commits`:commits.some(commit=>shallow.includes(
commit))&&"The clone is shallow";return{versions:[...versions.values()],gap:gap||void 0}}const stagedVersions=(root,index)=>[...index].map(([path,id])=>({kind:"\
staged",commit:"",path,text:textOf(root,id)}));var lines=__webpack_require__(73631),listed_files=__webpack_require__(98729);const MIN_SIMILARITY=.5,MAX_PAIRS=25e4;
function similarity(a,b){let shared=0;for(const line of a)b.has(line)&&shared++;return shared/Math.max(a.size,b.size,1)}async function pairUntrackedMoves(differences,untracked,{
base,head}){const candidates=new Set(untracked),deleted=differences.filter(({file})=>file.status==="deleted"&&file.kind==="file"),added=differences.filter(({file})=>file.
status==="added"&&candidates.has(file.path));if(deleted.length===0||added.length===0||deleted.length*added.length>MAX_PAIRS)return differences;const withLines=(all,side)=>Promise.
all(all.map(async one=>({one,lines:new Set((0,lines.uz)(await side.text(one.file.path)??""))}))),[sources,targets]=await Promise.all([withLines(deleted,base),withLines(
added,head)]),pairs=sources.flatMap(from=>targets.filter(to=>(0,paths.je)(to.one.file.path)===(0,paths.je)(from.one.file.path)).map(to=>({from:from.one,to:to.one,
score:similarity(from.lines,to.lines)})).filter(({score})=>score>=MIN_SIMILARITY)),paired=new Set,moves=[];for(const{from,to}of pairs.sort((a,b)=>b.score-a.score))
paired.has(from)||paired.has(to)||(paired.add(from).add(to),moves.push({file:{...to.file,status:"renamed",oldPath:from.file.path},old:from.old}));return[...differences.
filter(difference=>!paired.has(difference)),...moves]}var work_tree=__webpack_require__(7152);async function committedSides({root,all},range){const tree=range.detached??
"HEAD",baseCommit=all?void 0:range.base,[checkout,entries,differences]=await Promise.all([(0,work_tree.b$)(root,!0),(0,snapshot.Gk)(root,tree),baseCommit?committedDifferences(
root,baseCommit,tree):[]]);return{checkout,entries,baseCommit,differences}}async function localSides({root,inGit,gitFolder,base,all,listed}){if(!inGit&&!listed&&
!all){const cause=(0,programs.B)("git")?`${root} is not in a git repository`:"git is not installed, or not on PATH";throw new input_error.d(`${cause}. Name the \
files to check (changed_files), or set all.`)}const compare=async()=>{const commit=inGit&&!all?await(0,change_base.wu)(root,base,{heads:(0,change_base.hx)(gitFolder),
optional:listed!==void 0}):void 0;return commit?{commit,staged:await stagedDifferences(root,commit)}:void 0},[checkout,compared]=await Promise.all([(0,work_tree.
b$)(root,inGit),compare()]),{entries,status}=checkout;if(!compared)return{checkout,entries,differences:[]};const baseEntries=(0,once.O)(()=>(0,snapshot.Gk)(root,
compared.commit)),differences=await pairUntrackedMoves(await withUncommitted(compared.staged,checkout,baseEntries),status?.untracked??[],{base:(0,snapshot.eY)(root,
baseEntries),head:(0,snapshot.eY)(root,()=>entries)});return{checkout,entries,baseCommit:compared.commit,differences}}function changedFiles(source,{checkout,entries,
baseCommit,differences}){if(source.listed&&!source.all){const paths2=(0,listed_files.AR)(source,source.listed,entries),unread=paths2.filter(path=>!entries.get(path)?.
id&&!entries.get(path)?.bytes);return(0,work_tree.nt)(source.root,unread,checkout.entries),(0,listed_files.Ho)(paths2,differences,entries)}return baseCommit?differences.
map(({file})=>file):[...entries].map(([path,{kind}])=>({path,status:"added",kind}))}async function hunksOf(file,head,base){const[before,after]=await Promise.all(
[file.oldPath&&base?.text(file.oldPath),head.text(file.path)]);return(0,lines.YK)(before??"",after??"")}async function loadChange(source){const{root,folder,inGit,
range}=source,sides=await(range&&inGit?committedSides(source,range):localSides(source)),{checkout,entries,baseCommit,differences}=sides,everything=changedFiles(
source,sides).sort((a,b)=>a.path<b.path?-1:1),inside=everything.filter(file=>(0,paths.FK)(file.path,folder)),head=(0,snapshot.eY)(root,()=>entries),base=baseCommit===
void 0?void 0:(0,snapshot.eY)(root,()=>entriesBefore(entries,differences)),checkedOut=range?.detached??checkout.status?.commit,commit=range?.head??checkedOut,isExcluded=await(0,exclusions.
UC)(source.exclude??[],folder),marking=baseCommit??source.policy??checkedOut,marked=async paths2=>marking?(0,exclusions.VB)(root,{commit:marking,files:base??(0,snapshot.
Ge)(root,marking)},paths2):new Map,files2=(0,exclusions.cp)(inside,isExcluded,await marked(inside.map(file=>file.path))),excludes=async paths2=>{const marks=await marked(
paths2);return path=>isExcluded(path)||marks.has(path)},history=(0,once.O)(async()=>{const isCommitted=baseCommit&&commit&&commit!==baseCommit&&!source.listed,{
versions,gap}=isCommitted?await committedHistory(source,{base:baseCommit,head:commit},entries):{versions:[]},listed=source.listed&&new Set(files2.map(({path})=>path)),
staged=range?[]:stagedVersions(root,checkout.staged??new Map),isAsked=path=>(0,paths.FK)(path,folder)&&!isExcluded(path)&&(listed?.has(path)??!0);return{versions:[
...staged,...versions].filter(({kind,path})=>kind==="message"||isAsked(path)),gap}});return{root,folder,files:files2,outside:everything.filter(file=>!(0,paths.FK)(
file.path,folder)),head,base,reported:inGit&&commit&&commit!==checkedOut?(0,snapshot.Ge)(root,commit):void 0,commit,baseCommit,branch:checkout.status?.branch,inGit,
whole:!baseCommit&&(!source.listed||source.all===!0),hunks:(0,once.B)(file=>hunksOf(file,head,base)),history:async()=>(await history()).versions,historyGap:async()=>(await history()).
gap,checkout,policy:inGit&&source.policy?(0,snapshot.Ge)(root,source.policy):void 0,excludes}}var nearest_name=__webpack_require__(18507);async function refuseUnknownFiles({
files:files2,base,head,folder}){const deleted=files2.filter(({status,kind})=>status==="deleted"&&kind==="file").map(({path})=>path),sizes=await Promise.all(deleted.
map(path=>base?.size(path))),unknown=deleted.filter((_,index)=>sizes[index]===void 0).slice(0,20);if(unknown.length===0)return;const known=(await head.paths()).
map(path=>(0,paths.Mf)(folder,path));throw new input_error.d(unknown.map(path=>{const typed=(0,paths.Mf)(folder,path),advice=known.length>0?` Did you mean ${(0,nearest_name.
p)(typed,known)}?`:"";return`${typed} is no command, and no file in the work tree or on the base.${advice}`}))}async function changeOf(config){const{base,all,changed_files:listed,
exclude}=config.settings,change=await loadChange({...config,base,all,listed,exclude});return listed&&config.source==="flag"&&await refuseUnknownFiles(change),change}}),
56775:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{K:()=>uncheckedNotes});var $module0=__webpack_require__(
13516),$module2=__webpack_require__(42267),$module1=__webpack_require__(93392);function absentFolders({projects},{tree}){const named=Object.entries(projects).flatMap(
([folder,{depends_on=[]}])=>[folder,...depends_on]);return[...new Set(named)].filter(folder=>tree.below((0,$module0.UI)(folder)).length===0)}async function uncheckedNotes(change,{
settings},repository){const deleted=settings.changed_files?change.files.filter(({status:status2})=>status2==="deleted"):[],unknown=await Promise.all(deleted.map(
async({path})=>await change.base?.size(path)===void 0?[path]:[])),{entries,status}=change.checkout,misnamed=status?.untracked.filter(path=>path.includes("\uFFFD")&&
!entries.has(path))??[],unread=[...entries.keys()].filter(path=>$module1.wd.test(path)&&!$module1.iE.includes(path));return[...(0,$module2.k)(unread,names=>`Not\
 read: ${names}. Settings come from ${$module1.iE[0]}, spelt exactly so.`),...(0,$module2.k)(unknown.flat(),names=>`Named in changed_files but absent, so taken \
as deleted: ${names}.`),...(0,$module2.k)(misnamed,names=>`Not checked, because the name is not UTF-8: ${names}.`),...(0,$module2.k)(repository?absentFolders(settings,
repository):[],names=>`The config file's projects name folders that hold no file: ${names}.`)]}}),91508:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>clip,m:()=>clippedLine});var $module0=__webpack_require__(30644);function clip(text,maxBytes){return text.length*
3<=maxBytes||Buffer.byteLength(text)<=maxBytes?text:`${Buffer.from(text.slice(0,maxBytes)).toString("utf8",0,Math.max(0,maxBytes-3)).replace(/\ufffd+$/,"")}\u2026`}
const clippedLine=(text,maxBytes)=>clip((0,$module0.g$)(clip(text,maxBytes*4)).replace(/\s+/g," ").trim(),maxBytes)}),57554:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J8:()=>fileBatches,Xg:()=>plannedLine,fK:()=>withProgram,h9:()=>shownCommand,oN:()=>reportedLine});var $module0=__webpack_require__(
48161),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
99784),$module7=__webpack_require__(13255),$module3=__webpack_require__(40019),$module4=__webpack_require__(46513),$module5=__webpack_require__(97896),$module6=__webpack_require__(
31209);const REPORTED_FILES=3,PLANNED_FILES=20,asArgument=path=>/^[-@+]/.test(path)?`./${path}`:path;function fileBatches({scope,line,options},folder,files){const names=files.
map(file=>asArgument((0,$module4.Mf)(folder,file)));return scope==="project"||names.length===0?[names]:scope==="each"?names.map(name=>[name]):(0,$module7.X)(names,
JSON.stringify([line,options]).match(/\{files\}/g)?.length??1)}const withProgram=(program,command)=>typeof command=="string"?command:[...program,...command],shownCommand=command=>typeof command==
"string"?command:command.map(word=>(0,$module7.h)(word)).join(" ");function reportedLine({line},command,{files,report},root){if(line)return line;if(typeof command==
"string")return(0,$module5.L)(command,root);const hidden=new Set(files.slice(REPORTED_FILES)),words=command.filter(word=>!hidden.has(word)).map((word,index)=>index===
0&&(0,$module1.isAbsolute)(word)?(0,$module1.basename)(word):word).map(word=>(0,$module5.L)(word.replaceAll((0,$module1.dirname)(report),"TMP"),root).replace(/\n[\s\S]*/,
"\u2026"));return shownCommand(words)+(words.length<command.length?` (and ${hidden.size} more files)`:"")}async function plannedLine(task,repository){const[tool,
environment]=[await(0,$module3.Sh)(task),(0,$module6.p)(repository,task)],{root}=repository.tree,cwd=(0,$module1.join)(root,task.folder),[batch=[]]=fileBatches(
task,task.folder,task.files.slice(0,PLANNED_FILES)),[report,cacheFolder]=[(0,$module1.join)((0,$module0.tmpdir)(),"vetgate-report"),(0,$module1.join)((0,$module0.
tmpdir)(),"vetgate-cache")],call={...task,files:batch,cwd,workTree:cwd,inCopy:!1,report,cacheFolder,started:0,environment},local=word=>(0,$module1.isAbsolute)(word)?
word.startsWith(root)?(0,$module1.relative)(cwd,word).replace(/^[^/\\]*$/,"./$&"):word===(0,$module2.B)((0,$module1.basename)(word))?(0,$module1.basename)(word):
word:word,program=(0,$module6.o)(task,environment)?.map(local)??task.program,command=withProgram(program,tool.supportFiles&&!task.line?task.args:tool.command(call)),
variables=Object.entries(task.env).map(([name,value])=>`${name}=${(0,$module7.h)(value)}`),prefix=variables.length===0?[]:typeof command=="string"?[`export ${variables.
join(" ")};`]:variables,more=task.scope==="project"?0:task.files.length-batch.length;return[...prefix,shownCommand(command),...more>0?[`# and ${more} more files`]:
[]].join(" ")}}),21953:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ns:()=>artifactsOf,Sb:()=>isUnknownCommand,
UW:()=>projectsOf});const projectsOf=(repository,task)=>task.projects.flatMap(id=>repository.project(id)??[]),artifactsOf=({repository,toolOf},task)=>[...toolOf(
task).artifacts??[],...projectsOf(repository,task).flatMap(({language})=>language?.artifacts??[])],isUnknownCommand=({line},{runsScripts=!1})=>line!==void 0||runsScripts}),
97896:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G:()=>placed,L:()=>withoutRoot});var $module0=__webpack_require__(
76760),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(73136),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
98729),$module3=__webpack_require__(24767),$module4=__webpack_require__(31650),$module6=__webpack_require__(16668),$module5=__webpack_require__(46513);function pathFinder({
root,folder,known}){const isFile=path=>path!==void 0&&!(0,$module3.j)(path)&&(0,$module4._N)((0,$module0.resolve)(root,path))?.isFile()===!0;return(0,$module6.B)(
named=>{const plain=named.startsWith("file:///")?(0,$module1.fileURLToPath)(named):named,direct=[(0,$module0.resolve)(root,folder,plain),(0,$module0.resolve)(root,
plain)].map(path=>(0,$module2._f)(root,path)).find(isFile);if(direct||(0,$module0.isAbsolute)(plain))return direct;const ending=`/${plain.replaceAll("\\","/").replace(
/^\.\//,"")}`,matches=[...known].filter(path=>path.endsWith(ending)&&(0,$module5.FK)(path,folder));return matches.length===1?matches[0]:void 0})}const withoutRoot=(text,root)=>text.
replaceAll(`file://${root}/`,"").replaceAll(`${root}/`,"").replaceAll(`${root}\\`,"");function placed(parsed,where,isFreeText){const find=pathFinder(where),seen=new Set,
problems=parsed.problems.flatMap(problem=>{const path=problem.path?find(problem.path):void 0;if(isFreeText&&!path&&!problem.test)return[];const lost=problem.path&&
!path&&!problem.test?`${[problem.path,problem.line].filter(Boolean).join(":")}: `:"",found={...problem,path,message:withoutRoot(withoutRoot(lost+problem.message,
where.root),where.workTree)},key=JSON.stringify([path,found.line,found.column,found.rule,found.message,found.test]);return seen.has(key)&&!found.test?[]:(seen.add(
key),[found])}),results=parsed.tests?.results?.map(test=>({...test,path:test.path&&find(test.path)})),changedOf=paths=>paths?.flatMap(path=>(0,$module2._f)(where.
root,(0,$module0.resolve)(where.root,where.folder,path))??[]).filter(where.isChanged),[compiled,ignored]=[changedOf(parsed.compiled),changedOf(parsed.ignored)];
return{...parsed,problems,compiled,ignored,tests:parsed.tests&&{...parsed.tests,results}}}}),31209:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{o:()=>programOf,p:()=>environmentOf});var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.n(
$module0),$module1=__webpack_require__(99784),$module2=__webpack_require__(12932),$module3=__webpack_require__(21953);function projectEnvironment(repository,task){
const all=(0,$module2.dM)((0,$module3.UW)(repository,task),({language})=>language?.name).map(project=>repository.environmentOf(project,task.folder));if(all.length<=
1)return all[0]??repository.environmentOf(void 0,task.folder);const inherited=process.env.PATH?.split($module0.delimiter)??[],own=all.flatMap(({env})=>env.PATH?.
split($module0.delimiter)??[]).filter(one=>!inherited.includes(one));return{env:Object.assign({},...all.map(({env})=>env),{PATH:[...own,...inherited].join($module0.
delimiter)}),find:program=>all.map(one=>one.find(program)).find(Boolean),version:program=>all.map(one=>one.version?.(program)).find(Boolean)}}function environmentOf(repository,task){
const shared=projectEnvironment(repository,task),{ownInstall}=task;if(!ownInstall)return shared;const own=program=>(0,$module1.W)([ownInstall.binFolder],program),
path=[ownInstall.binFolder,shared.env.PATH??process.env.PATH].join($module0.delimiter);return{env:task.line===void 0?shared.env:{...shared.env,PATH:path},find(program){
const found=own(program);return found?[found]:shared.find(program)},version:program=>own(program)?void 0:shared.version?.(program)}}function programOf({program:[
name,...rest],line},environment){if(name===void 0||line!==void 0)return[];const found=environment.find(name);return found&&[...found,...rest]}}),18655:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>scratchFolder});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
48161),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(
31704),$module4=__webpack_require__(31650);const newFolderIn=parent=>$module0.realpathSync.native((0,$module0.mkdtempSync)((0,$module2.join)(parent,"vetgate-"))),
scratchFolder=()=>(0,$module4.bR)(()=>newFolderIn(process.env.RUNNER_TEMP||(0,$module1.tmpdir)()))??newFolderIn((0,$module3.vZ)("scratch"))})};
