"use strict";exports.id=7698,exports.ids=[7698,3646],exports.modules={7152:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{_E:()=>workTree,b$:()=>readCheckout,nt:()=>holdFromDisk});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(82005),$module4=__webpack_require__(26268),
$module5=__webpack_require__(50658),$module6=__webpack_require__(71572),$module7=__webpack_require__(24767);const HELD_BYTES=64*1024*1024;function holdFromDisk(root,paths,entries){
let room=HELD_BYTES;for(const path of paths){const stat=(0,$module2._N)((0,$module1.join)(root,path));stat?.isSymbolicLink()?entries.set(path,{kind:"link"}):stat?.
isDirectory()&&entries.get(path)?.kind==="submodule"?entries.set(path,{kind:"submodule"}):stat?.isFile()?stat.size>room?entries.set(path,{kind:"file"}):(room-=stat.
size,entries.set(path,{kind:"file",bytes:(0,$module0.readFileSync)((0,$module1.join)(root,path))})):entries.delete(path)}}async function readCheckout(root,inGit){
if(!inGit)return{entries:new Map((0,$module7.G)(root).map(path=>[path,{kind:"file"}]))};const[listing,status]=await Promise.all([(0,$module3.$Y)(root,["ls-files",
"--stage","-v","-z"]),(0,$module6.r)(root)]),entries=(0,$module5.yO)(listing,1),staged=new Map(status.staged.flatMap(path=>entries.get(path)?.kind==="file"?[[path,
entries.get(path)?.id??""]]:[]));holdFromDisk(root,[...status.modified,...status.untracked],entries);const unwatched=(0,$module3.V0)(listing).filter(record=>/^[a-zS]/.
test(record)).map(record=>record.slice(record.indexOf("	")+1));return{entries,status,staged,unwatched:unwatched.filter(path=>(0,$module2._N)((0,$module1.join)(root,
path)))}}async function workTree(root){const place=await(0,$module4.x)(root),{entries}=await readCheckout(root,place.inGit&&place.folder===".");return(0,$module5.
eY)(root,()=>entries)}}),27118:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{bb:()=>allDraftsOf,
cU:()=>choicesOf,eI:()=>draftsOf,dw:()=>switchedOff});var check_names=__webpack_require__(82920),types_settings=__webpack_require__(86640),discover_draft=__webpack_require__(
99460),language_tools=__webpack_require__(83811),task=__webpack_require__(36792);const rankOf=({declaredBy})=>task.d.indexOf(declaredBy.source),isImplied=draft=>rankOf(
draft)>=task.d.indexOf("project"),isOfTask=({declaredBy})=>declaredBy.place.startsWith("tasks."),standsFor=(task2,step)=>isOfTask(task2)&&!isOfTask(step)&&task2.
args.join()===step.args.join()&&Object.entries(task2.env??{}).every(([name,value])=>step.env?.[name]===value);function overrides(one,other,isEarlier){if(one.isPartial)
return!1;const isStronger=rankOf(one)<rankOf(other);if(one.tool===other.tool){const isSameRun=one.folder===other.folder&&one.line===other.line;return one.tool.kind===
"type-checker"&&!isImplied(other)&&one.args.join()!==other.args.join()?!1:isStronger?isSameRun||isImplied(other):isSameRun&&standsFor(one,other)}return one.tool.
group!==void 0&&one.tool.group===other.tool.group&&one.declaredBy!==other.declaredBy&&(isStronger||isEarlier&&isImplied(other)&&rankOf(one)===rankOf(other))}const mergeTasks=drafts=>drafts.
filter((draft,index)=>!drafts.some((other,at)=>overrides(other,draft,at<index)));var hooks=__webpack_require__(75813),paths=__webpack_require__(46513);const preCommitSource=async(repository,settings)=>repository.
tree.below(".").some(path=>(0,paths.Vb)(path)===hooks.eZ)?(await __webpack_require__.e(4656).then(__webpack_require__.bind(__webpack_require__,34656))).hookTasks(
repository,settings):{};var settings_source=__webpack_require__(67846),config_files=__webpack_require__(93200),table=__webpack_require__(40019);const draftOf=(tool,place,folder)=>({
tool,folder,args:[],declaredBy:{source:"project",place}});function chosenIn(context,tool){const{tree,project}=context;if(tool.chosenBy){const choice=tool.chosenBy(
context);return choice?[draftOf(tool,choice.place,choice.folder??project.path)]:[]}const config=(0,config_files.Fd)(tree,project.path,tool.configFiles);if(config)
return[draftOf(tool,config.path,config.folder)];const dependency=tool.packages?.find(context.dependsOn);return dependency?[draftOf(tool,`the dependency ${dependency}`,
project.path)]:[]}function generalDrafts(repository,tool,candidates){const{tree}=repository,atRoot=repository.contextsIn(".").flatMap(context=>chosenIn(context,
tool));if(tool.chosenBy)return atRoot.slice(0,1);const nested=[...new Set(candidates.flatMap(path=>(0,config_files.hd)(path,tool.configFiles)??[]))].flatMap(folder=>{
const config=folder!=="."&&(0,config_files.k$)(tree,folder,tool.configFiles);return config?draftOf(tool,config,folder):[]});return[...atRoot.slice(0,1),...nested].
map(draft=>({...draft,takes:path=>((0,config_files.Fd)(tree,(0,paths.yS)(path),tool.configFiles)?.folder??".")===draft.folder}))}const toolsSource=async repository=>{
const[general,toolsFor]=await Promise.all([(0,table.Fu)("general"),(0,language_tools.U)(repository)]),candidates=(0,config_files.J)(repository.tree,general.flatMap(
({configFiles=[]})=>configFiles));return{forProject:(project,check)=>toolsFor(project).filter(tool=>(0,discover_draft.C4)(tool)===check).flatMap(tool=>chosenIn(
repository.contextOf(project),tool)),tasks:general.flatMap(tool=>generalDrafts(repository,tool,candidates))}},scripts=async(repository,settings,ci)=>repository.
graph.languages.some(({name})=>name==="javascript")?(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(9278),__webpack_require__.e(3341),__webpack_require__.
e(4655),__webpack_require__.e(3245)]).then(__webpack_require__.bind(__webpack_require__,82944))).scriptsSource(repository,settings,ci):{},workflows=async(repository,settings,ci)=>ci?
(await Promise.all([__webpack_require__.e(7928),__webpack_require__.e(3447),__webpack_require__.e(2294),__webpack_require__.e(6785),__webpack_require__.e(4252),
__webpack_require__.e(4029)]).then(__webpack_require__.bind(__webpack_require__,34029))).workflowsSource(repository,settings,ci):{},SOURCES=[settings_source.d,workflows,
preCommitSource,scripts,toolsSource],NOUNS={formatter:"formatter",linter:"linter",build:"build",tests:"tests to run"},draftsOf=choice=>"skip"in choice?[]:choice.
drafts,allDraftsOf=(choices,project)=>check_names.Lz.flatMap(check=>draftsOf(choices.forProject(project,check)));function switchedOff(check,settings,project){if(!(0,types_settings.
YN)(settings,check))return"Not among the requested checks.";const setting=check==="build"?"skip_build":check==="tests"?"skip_tests":void 0;return setting&&(settings[setting]||
project?.overrides[setting])?`${setting} is set.`:void 0}function defaultDrafts(tools,kinds,context){return tools.flatMap(tool=>{if(kinds.has(tool.kind)||!tool.
isDefault?.(context))return[];kinds.add(tool.kind);const declaredBy={source:"default",place:"the language's usual tool"};return[{tool,folder:context.project.path,
args:[],declaredBy}]})}async function choicesOf(repository,settings,ci){const declared=await Promise.all(SOURCES.map(source=>source(repository,settings,ci))),toolsFor=await(0,language_tools.
U)(repository),isSkipped=draft=>!(0,discover_draft.y9)(draft)&&settings.skip_tools.some(name=>[(0,discover_draft.ES)(draft).toLowerCase(),draft.tool.id].includes(
name.toLowerCase()));function forProject(project,check){const off=switchedOff(check,settings,project);if(off)return{skip:off};const context=repository.contextOf(
project),isOpen=(stronger,tool)=>!stronger.some(source=>source.replaces?.(project,check,tool)),offered=declared.flatMap((source,at)=>source.forProject?.(project,
check).filter(({tool})=>isOpen(declared.slice(0,at),tool))??[]),chosen=mergeTasks(offered.flatMap(draft=>(0,discover_draft.tw)(draft,context))),tools=toolsFor(project).
filter(tool=>(0,discover_draft.C4)(tool)===check),kinds=[...chosen.filter(({isPartial})=>!isPartial),...offered.filter(({declaredBy})=>declaredBy.source!=="work\
flow")].map(discover_draft.I),usual=defaultDrafts(tools.filter(tool=>isOpen(declared,tool)),new Set(kinds),context),all=[...chosen,...usual.flatMap(draft=>(0,discover_draft.
tw)(draft,context))],drafts=all.filter(draft=>!isSkipped(draft));if(drafts.length>0)return{drafts};if(all.length>0)return{skip:`skip_tools leaves out ${[...new Set(
all.map(discover_draft.ES))].join(" and ")}.`};const reason=declared.flatMap(source=>tools.map(tool=>source.replaces?.(project,check,tool))).find(answer=>typeof answer==
"string");if(reason)return{skip:reason};const unset=`${check_names.sA[check]} is set.`;return{skip:project.language?`The project has no ${NOUNS[check]}, and no ${unset}`:
`No ${unset}`}}const isWanted=draft=>!switchedOff((0,discover_draft.v5)(draft),settings)&&!isSkipped(draft)&&!(!(0,discover_draft.y9)(draft)&&settings[check_names.
sA[(0,discover_draft.v5)(draft)]]),general=mergeTasks(declared.flatMap(({tasks=[]})=>tasks)).flatMap(draft=>(0,discover_draft.tw)(draft,repository.contextsIn(draft.
folder)[0])).filter(isWanted);return{forProject,general,waits:declared.flatMap(({waits=[]})=>waits),setup:declared.flatMap(({setup=[]})=>setup),notCovered:declared.
flatMap(({notCovered=[]})=>notCovered),portable:declared.flatMap(({portable=[]})=>portable)}}}),14604:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>commandDraft});var $module0=__webpack_require__(59070),$module1=__webpack_require__(82920);function commandDraft(line,check,{
output,fix}={}){return{tool:$module0.G,check,line,args:[],options:{...output&&{output},...fix&&{fix}},scope:line.includes("{files}")?"files":"project",canFix:fix!==
void 0,rewrites:(0,$module1.J6)(check)}}}),7911:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
BU:()=>jobVariables,Di:()=>RUST_TOOLCHAIN,f3:()=>taskVariables,kL:()=>toolVariables});const RUST_TOOLCHAIN="RUSTUP_TOOLCHAIN",OF_THE_RUNNER=/^(GITHUB_|RUNNER_|ACTIONS_|\d+$)|^(CI|PATH|HOME|GOPATH|GOBIN|TERM|LANG|LC_ALL|COLUMNS|RUST_BACKTRACE)$|COLORS?(_FORCE)?$|^(UV|PIP|POETRY|COVERAGE)_/,
OF_A_SERVICE=/(^|_)(DB|DATABASE|POSTGRES|MYSQL|REDIS|MONGO\w*|URL|URI|DSN|HOST|PORT|USER|PASS\w*|TOKEN|SECRET|KEY)(_|$)|^PG/i,OF_A_RUNNER_OF_TASKS=/^(TOX|NOX)/,
where=(env,isKept)=>Object.fromEntries(Object.entries(env).filter(([name,value])=>!/[$`]/.test(value)&&isKept(name))),taskVariables=env=>where(env,name=>!OF_THE_RUNNER.
test(name)&&!OF_A_SERVICE.test(name)),toolVariables=env=>where(taskVariables(env),name=>!OF_A_RUNNER_OF_TASKS.test(name)&&env[name]!==""),jobVariables=env=>where(
env,name=>OF_A_SERVICE.test(name))}),99460:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C4:()=>checkOfTool,
ES:()=>nameOfDraft,I:()=>kindOf,Od:()=>scopeOf,Xb:()=>taskOf,lf:()=>isChosen,ny:()=>takes,tw:()=>configured,v5:()=>checkOfDraft,y9:()=>isCommand});var $module2=__webpack_require__(
14006),$module2_default=__webpack_require__.n($module2),$module1=__webpack_require__(16668),$module0=__webpack_require__(46513);const CHECK_OF_KIND={formatter:"\
formatter",linter:"linter","type-checker":"linter",build:"build","test-runner":"tests"},KIND_OF_CHECK={formatter:"formatter",linter:"linter",build:"build",tests:"\
test-runner"},checkOfTool=({check,kind})=>check??CHECK_OF_KIND[kind],checkOfDraft=({check,tool})=>check??checkOfTool(tool),kindOf=draft=>draft.tool.kind==="type\
-checker"?"type-checker":KIND_OF_CHECK[checkOfDraft(draft)],nameOfDraft=({name,tool})=>name??tool.name??tool.id,scopeOf=({scope,tool})=>scope??tool.scope??(tool.
files?"files":"project"),isCommand=({declaredBy})=>declaredBy.source==="settings",isChosen=({declaredBy})=>declaredBy.source!=="default",fileTestOf=(0,$module1.
B)(({files})=>{if(!files)return()=>!0;const testOf=globs=>$module2_default()(globs,{dot:!0,nocase:!0}),isName=testOf(files.filter(glob=>!glob.includes("/"))),isPath=testOf(
files.flatMap(glob=>glob.includes("/")?`**/${glob}`:[]));return path=>isName((0,$module0.Vb)(path))||isPath(path)}),takes=(draft,path)=>fileTestOf(draft.tool)(path)&&
(draft.takes?.(path)??!0);function configured(draft,context){return draft.tool.configure?[draft.tool.configure(draft,context)??[]].flat().map(more=>{const[first,
second]=[draft.takes,more.takes];return{...draft,...more,takes:first&&second?path=>first(path)&&second(path):first??second}}):[draft]}function taskOf(draft,folder=draft.
folder){const{tool,declaredBy,configKey,line,lock,globs,ownInstall,ifUnavailable}=draft;return{id:"",ecosystem:tool.ecosystem,tool:tool.id,name:nameOfDraft(draft),
check:checkOfDraft(draft),kind:kindOf(draft),declaredBy,...configKey!==void 0&&{configKey},projects:[],folder,scope:scopeOf(draft),files:[],program:[...draft.program??
tool.program],args:[...draft.args],...globs?.length&&{globs},...line!==void 0&&{line},options:draft.options??{},env:draft.env??{},canFix:draft.canFix??tool.fix!==
void 0,rewrites:draft.rewrites??!1,generates:draft.generates??!1,after:[],...lock!==void 0&&{lock},...ownInstall&&{ownInstall},...ifUnavailable&&{ifUnavailable}}}}),
83811:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{U:()=>languageTools,j:()=>toolsIn});var $module0=__webpack_require__(
40019);async function languageTools({graph}){const tables=new Map;for(const language of graph.languages)tables.set(language,await(0,$module0.Fu)(language.ecosystem));
return({language})=>tables.get(language)??[]}async function toolsIn({graph}){const ecosystems=new Set(["general",...graph.languages.map(({ecosystem})=>ecosystem)]);
return(await Promise.all([...ecosystems].map($module0.Fu))).flat()}}),18840:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{N:()=>readRepository});var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
13516),$module2=__webpack_require__(66404),$module3=__webpack_require__(31704),$module4=__webpack_require__(82920);async function readRepository(tree,settings,folder){
const projects=await(0,$module1.qA)(tree,settings,folder);return $module4.Lz.some(check=>settings[$module4.sA[check]])&&!projects.some(project=>(0,$module1._E)(
project,folder))&&projects.push((0,$module1.uB)(folder)),(0,$module2._)(tree,projects,(0,$module0.join)((0,$module3.I5)(),"environments"))}}),67846:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>settingsSource,r:()=>MAIN_LEG});var $module0=__webpack_require__(13516),$module3=__webpack_require__(83646),$module1=__webpack_require__(
82920),$module2=__webpack_require__(14604),$module4=__webpack_require__(7911);const MAIN_LEG="VETGATE_MAIN_LEG",stoppingAtFailure=run=>/\S\s*\n\s*\S/.test(run)&&
!run.startsWith("bash -ec ")&&process.platform!=="win32"?`set -e
${run}`:run;function configDraft(key,task){const{run,check,files,folder,output,fix,generates,after,env}=task;return{...(0,$module2.T)(stoppingAtFailure(run),check,
{output,fix}),name:key,configKey:key,declaredBy:{source:"settings",place:`tasks.${key} in the config file`},folder:(0,$module0.UI)(folder),...generates&&{rewrites:!0},
takes:files&&(0,$module3.matcher)(files),generates,after,env}}const withoutDownloads=task=>$module4.Di in task.env||/\bcargo \+/.test(task.run)?{...task,env:{RUSTUP_AUTO_INSTALL:"\
0",...task.env}}:task,settingsSource=async(repository,settings,ci)=>{const tasks=[],tools=[],waits=[];for(const[key,written]of Object.entries(settings.tasks)){const task=withoutDownloads(
written);if(task.once&&process.env[MAIN_LEG]==="false")continue;const known=task.as_tool?await(await Promise.all([__webpack_require__.e(3447),__webpack_require__.
e(2294),__webpack_require__.e(7615)]).then(__webpack_require__.bind(__webpack_require__,77615))).toolsOfTask(key,task,repository,ci):void 0;tasks.push(...known?
known.tasks??[]:[configDraft(key,task)]),known&&tools.push(known),known&&task.check!=="build"&&waits.push(task)}const lineOf=({overrides},check)=>overrides[$module1.
sA[check]]??settings[$module1.sA[check]];return{forProject(project,check){const[line,name]=[lineOf(project,check),$module1.sA[check]],declaredBy={source:"settin\
gs",place:project.overrides[name]?`projects.${project.path}.${name}`:name};return line?[{...(0,$module2.T)(line,check),name,declaredBy,folder:project.path}]:tools.
flatMap(known=>known.forProject?.(project,check)??[])},replaces:(project,check)=>lineOf(project,check)!==void 0,tasks,waits,setup:settings.setup.map(line=>({folder:"\
.",commands:[line],projects:[]}))}}}),2145:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{R:()=>loadCi});
var $module0=__webpack_require__(88319),$module1=__webpack_require__(46513);const WORKFLOWS=".github/workflows";async function readWorkflows(tree){const paths=tree.
namesIn(WORKFLOWS).flatMap(name=>/\.ya?ml$/.test(name)?(0,$module1.ux)(WORKFLOWS,name):[]).filter(path=>/\bpull_request\b(?!\.)/.test(tree.text(path)??""));return paths.
length>0?(await Promise.all([__webpack_require__.e(7928),__webpack_require__.e(3243),__webpack_require__.e(3447),__webpack_require__.e(2294),__webpack_require__.
e(6785),__webpack_require__.e(8269)]).then(__webpack_require__.bind(__webpack_require__,98269))).readCi(tree,paths):void 0}async function loadCi(tree,{tasks}){const ci=await readWorkflows(
tree),commands=Object.values(tasks).filter(task=>task.as_tool).flatMap(({run,folder})=>(0,$module0.aV)(run).map(one=>({words:one.words,folder:(0,$module1.ux)((0,$module1.
ux)(".",folder),one.folder)})));return commands.length===0?ci:{jobs:[],nodes:new Map,generators:[],isComplete:!1,...ci,commands:[...ci?.commands??[],...commands]}}}),
93200:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Fd:()=>nearestConfig,J:()=>configCandidates,
Qr:()=>isBroken,hd:()=>governedFolder,k$:()=>configIn,sV:()=>tableIn});var $module3=__webpack_require__(14006),$module3_default=__webpack_require__.n($module3),
$module0=__webpack_require__(3292),$module2=__webpack_require__(16668),$module1=__webpack_require__(46513),$module5=__webpack_require__(32564),$module4=__webpack_require__(
52515);const patternOf=(0,$module2.B)(configFile=>{const[glob="",table]=configFile.split("#");return{inner:(0,$module1.yS)(glob),name:$module3_default().makeRe(
(0,$module1.Vb)(glob),{dot:!0}),table}}),PARSERS={".toml":$module0.qg,".json":JSON.parse},documentAt=(0,$module4.e)((tree,path)=>{const parse=PARSERS[(0,$module1.
je)(path)];return parse&&(0,$module5.Ku)(parse,tree.text(path))}),isBroken=(tree,path)=>/(\.toml|\b(package|composer)\.json)$/.test(path)&&tree.has(path)&&documentAt(
tree,path)===void 0;function hasTable(tree,path,table){const[text="",keys]=[tree.text(path),table.split(".")];if(!keys.every(key=>text.includes(key)))return!1;const document=documentAt(
tree,path);return document!==void 0?(0,$module5.fK)(document,...keys)!==void 0:[`[${table}]`,`[${table}.`,`"${table}":`].some(heading=>text.includes(heading))}function tableIn(path,text,table){
const parse=PARSERS[(0,$module1.je)(path)],document=parse&&(0,$module5.Ku)(parse,text);return document!==void 0?JSON.stringify((0,$module5.fK)(document,...table.
split("."))):text?.split(/^(?=\[)/m).filter(section=>section.startsWith(`[${table}`))?.map(section=>section.trim()).join(`
`)||void 0}const matchIn=(0,$module4.e)((tree,configFile)=>{const{inner,name,table}=patternOf(configFile);return(0,$module2.B)(folder=>{const holder=inner==="."?
folder:(0,$module1.ux)(folder,inner);return tree.namesIn(holder).flatMap(one=>name.test(one)?(0,$module1.ux)(holder,one):[]).find(path=>table===void 0||hasTable(
tree,path,table))})});function configIn(tree,folder,configFiles=[]){for(const configFile of configFiles){const path=matchIn(tree,configFile)(folder);if(path)return path}}
function nearestConfig(tree,from,configFiles){for(const folder of(0,$module1.gE)(from)){const path=configIn(tree,folder,configFiles);if(path)return{path,folder}}}
function governedFolder(path,configFiles=[]){const[holder,fileName]=[(0,$module1.yS)(path),(0,$module1.Vb)(path)];for(const configFile of configFiles){const{inner,
name}=patternOf(configFile);if(name.test(fileName)){if(inner===".")return holder;if(`/${holder}`.endsWith(`/${inner}`))return holder.slice(0,-inner.length-1)||"\
."}}}function configCandidates(tree,configFiles){if(configFiles.length===0)return[];const anyName=new RegExp(configFiles.map(one=>patternOf(one).name.source).join(
"|"));return tree.below(".").filter(path=>anyName.test((0,$module1.Vb)(path)))}}),32564:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ku:()=>parseWith,QQ:()=>stringsIn,c3:()=>listOf,c_:()=>tableOf,fK:()=>valueAt,hN:()=>parseYaml,pE:()=>loadYamlFor});function parseWith(parse,text){
try{return text===void 0?void 0:parse(text)}catch{return}}let yaml;async function loadYamlFor(tree,name){!yaml&&tree.below(".").some(path=>path.endsWith(name))&&
(yaml=await __webpack_require__.e(8815).then(__webpack_require__.t.bind(__webpack_require__,38815,19)))}function parseYaml(text){const parser=yaml;if(text!==void 0){
if(!parser)throw new Error("the language was not prepared for this tree");return parseWith(source=>parser.parse(source,{logLevel:"error"}),text)}}const tableOf=value=>typeof value==
"object"&&value!==null&&!Array.isArray(value)?value:{},listOf=value=>Array.isArray(value)?value:[],valueAt=(value,...keys)=>keys.reduce((inner,key)=>tableOf(inner)[key],
value),stringsIn=value=>typeof value=="string"?[value]:typeof value=="object"&&value?Object.values(value).flatMap(stringsIn):[]}),13516:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{UI:()=>cleanFolder,qA:()=>discoverProjects,uB:()=>loneProject,_E:()=>touchesFolder});var input_error=__webpack_require__(
13222),language_names=__webpack_require__(92266),lists=__webpack_require__(12932),types_paths=__webpack_require__(46513);const JVM=/^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,
LANGUAGES={javascript:{hint:/^(package\.json|pnpm-workspace\.yaml|deno\.jsonc?)$/,load:async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.
e(9)]).then(__webpack_require__.bind(__webpack_require__,9))).javascript},python:{hint:/^(pyproject\.toml|requirements.*\.txt|setup\.(py|cfg)|Pipfile)$/,load:async()=>(await Promise.
all([__webpack_require__.e(3447),__webpack_require__.e(46),__webpack_require__.e(2789)]).then(__webpack_require__.bind(__webpack_require__,62789))).python},go:{
hint:/^go\.(mod|work)$/,load:async()=>(await __webpack_require__.e(8679).then(__webpack_require__.bind(__webpack_require__,58679))).go},rust:{hint:/^Cargo\.toml$/,
load:async()=>(await __webpack_require__.e(627).then(__webpack_require__.bind(__webpack_require__,50627))).rust},ruby:{hint:/^(Gemfile|gems\.rb)$|\.gemspec$/,load:async()=>(await __webpack_require__.
e(4509).then(__webpack_require__.bind(__webpack_require__,14509))).ruby},java:{hint:JVM,load:async()=>(await Promise.all([__webpack_require__.e(1893),__webpack_require__.
e(9304)]).then(__webpack_require__.bind(__webpack_require__,49304))).java},php:{hint:/^composer\.json$/,load:async()=>(await __webpack_require__.e(5067).then(__webpack_require__.
bind(__webpack_require__,15067))).php},csharp:{hint:/\.(csproj|slnx?)$/,load:async()=>(await Promise.all([__webpack_require__.e(1893),__webpack_require__.e(5079)]).
then(__webpack_require__.bind(__webpack_require__,55079))).csharp},kotlin:{hint:JVM,load:async()=>(await Promise.all([__webpack_require__.e(1893),__webpack_require__.
e(5617)]).then(__webpack_require__.bind(__webpack_require__,65617))).kotlin},swift:{hint:/^Package\.swift$/,load:async()=>(await __webpack_require__.e(3578).then(
__webpack_require__.bind(__webpack_require__,43578))).swift}},allLanguages=()=>Promise.all(Object.values(LANGUAGES).map(row=>row.load())),loneProject=(path,language,overrides={})=>({
path,workspace:path,dependsOn:[],language,overrides}),TEST_FOLDER=/^(_*(tests?|specs?|fixtures?|mocks)_*|test[-_]?(data|fixtures?|cases|resources|projects))$/i,
FOREIGN_FOLDER=/(^|\/)(node_modules|bower_components|vendor|third[-_]party|site-packages)(\/|$)/,ANY_HINT=new RegExp(language_names.G.map(name=>LANGUAGES[name].
hint.source).join("|"));function withoutFixtures(projects,folder){const paths=new Set(projects.map(project=>project.path)),looksLikeFixture=path=>{if((0,types_paths.
FK)(folder,path))return!1;const inside=(0,types_paths.FK)(path,folder)?(0,types_paths.Mf)(folder,path):path;return FOREIGN_FOLDER.test(inside)||inside.split("/").
slice(0,-1).some(name=>TEST_FOLDER.test(name))?!0:TEST_FOLDER.test((0,types_paths.Vb)(path))&&(0,types_paths.gE)((0,types_paths.yS)(path)).some(above=>paths.has(
above))},isTestData=path=>/fixture|data|resources/i.test(path);return projects.filter(({path,workspace,dependsOn})=>!looksLikeFixture(path)||!looksLikeFixture(workspace)||
!isTestData(path)&&dependsOn.some(needed=>!looksLikeFixture(needed)))}async function languageFor(name,tree){const language=await LANGUAGES[name].load();return await language.
prepare?.(tree),language}async function markedProjects(name,candidates,tree,folder){const hinted=candidates.filter(path=>LANGUAGES[name].hint.test((0,types_paths.
Vb)(path)));if(hinted.length===0)return[];const language=await languageFor(name,tree),folders=new Set(hinted.filter(path=>language.isMarker((0,types_paths.Vb)(path),
path,tree)).map(types_paths.yS));return folders.size===0?[]:withoutFixtures(language.projects([...folders],tree),folder).map(project=>({...project,language,overrides:{}}))}
const cleanFolder=typed=>(0,types_paths.ux)(".",typed.replaceAll("\\","/"));async function withOverrides(found,configured,tree){let projects=found;for(const[typed,
overrides]of Object.entries(configured)){const path=cleanFolder(typed);if(path.startsWith("/")||(0,types_paths.FK)(path,".."))throw new input_error.d(`projects.${typed}\
: must be a folder inside the repository.`);if(tree.below(path).length===0)continue;const named=overrides.language&&await languageFor(overrides.language,tree),here=projects.
filter(project=>project.path===path&&(!named||project.language===named)),needs=overrides.depends_on?.map(cleanFolder)??[];projects=[...projects.filter(project=>project.
path!==path),...(here.length>0?here:[loneProject(path,named)]).map(project=>({...project,overrides,dependsOn:[...project.dependsOn,...needs]}))]}return projects}
const touchesFolder=({path},folder)=>(0,types_paths.FK)(path,folder)||(0,types_paths.FK)(folder,path);async function discoverProjects(tree,settings,folder){const candidates=tree.
below(".").filter(path=>ANY_HINT.test((0,types_paths.Vb)(path))),only=settings.language,marked=await Promise.all((only?[only]:language_names.G).map(name=>markedProjects(
name,candidates,tree,folder))),found=(0,lists.dM)(marked.flat(),({language,path})=>[language?.ecosystem,path]),projects=await withOverrides(found,settings.projects,
tree);return only&&!projects.some(project=>touchesFolder(project,folder))&&projects.push(loneProject(folder,await languageFor(only,tree))),projects.sort((a,b)=>a.
path<b.path?-1:a.path>b.path?1:0)}}),83414:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{O:()=>withDependencies,
c:()=>graphOf});var $module2=__webpack_require__(16668),$module1=__webpack_require__(12932),$module0=__webpack_require__(46513);function graphOf(projects){const byFolder=(0,$module1.
$z)(projects,project=>project.path),holders=(0,$module2.B)(folder=>(0,$module0.gE)(folder).flatMap(above=>byFolder.get(above)??[])),nearest=folder=>byFolder.get(
holders(folder)[0]?.path??"")??[],dependenciesOf=(0,$module2.B)(project=>project.dependsOn.flatMap(folder=>{const there=(byFolder.get(folder)??[]).filter(other=>other!==
project),alike=there.filter(other=>other.language===project.language);return alike.length>0?alike:there})),edges=projects.flatMap(project=>dependenciesOf(project).
map(needed=>({project,needed}))),dependents=(0,$module1.$z)(edges,edge=>edge.needed);return{projects,languages:[...new Set(projects.flatMap(({language})=>language??
[]))],nearest,ownersOf(path){const extension=(0,$module0.je)(path),near=nearest((0,$module0.yS)(path)),native=holders((0,$module0.yS)(path)).find(project=>project.
language?.extensions.includes(extension));return native&&!near.includes(native)?[...near,native]:near},dependenciesOf,dependentsOf:project=>dependents.get(project)?.
map(edge=>edge.project)??[]}}function withDependencies(graph,projects){const ordered=[],seen=new Set,stack=[...projects].reverse().map(project=>({project,opened:!1}));
for(let top=stack.pop();top;top=stack.pop())if(top.opened&&ordered.push(top.project),!seen.has(top.project)){seen.add(top.project),stack.push({project:top.project,
opened:!0});for(const project of graph.dependenciesOf(top.project))stack.push({project,opened:!1})}return ordered}}),75813:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{eZ:()=>PRE_COMMIT,Kl:()=>faultOf,aS:()=>hooksIn,Oi:()=>prepareHooks});var once=__webpack_require__(16668),paths=__webpack_require__(
46513),documents=__webpack_require__(32564),remember=__webpack_require__(52515),files=__webpack_require__(31650);const NAMES=new Map([["python",/\.(py|pyw|pyt|wsgi|tac)$/],
["jupyter",/\.ipynb$/],["cython",/\.(pyx|pxd|pxi)$/],["javascript",/\.[cm]?js$/],["ts",/\.[cm]?ts$/],["yaml",/\.(ya?ml|yamllint|clang-format|clang-tidy)$/],["js\
on",/\.(json|jsonld|ipynb|webmanifest|babelrc)$|^(composer|Pipfile)\.lock$/],["toml",/\.toml$|^(Cargo\.lock|poetry\.lock|uv\.lock|Pipfile)$/],["xml",/\.(xml|svg|xsd|xsl|xslt|xhtml|csproj|props|targets|plist)$/],
["html",/\.x?html?$/],["markdown",/\.(md|markdown)$/],["plain-text",/\.txt$/],["shell",/\.(sh|bash|zsh|bats)$/],["rust",/\.rs$/],["ruby",/\.(rb|rake|gemspec)$|^(Gemfile|Rakefile)$/],
["perl",/\.p[lm]$/],["kotlin",/\.kts?$/],["c",/\.[ch]$/],["c++",/\.(cc|cpp|cxx|hh|hpp|hxx)$/],["c#",/\.csx?$/],["terraform",/\.tf(vars)?$/],["go-mod",/^go\.mod$/],
["jinja",/\.(j2|jinja2?)$/],["pofile",/\.pot?$/],["diff",/\.(diff|patch)$/],["dockerfile",/^(Docker|Container)file|\.dockerfile$/],["makefile",/^(GNUm|M|m)akefile$|\.mk$/],
["image",/\.(png|jpe?g|gif|svg|ico|webp|bmp|tiff?|avif)$/]]),INTERPRETERS=new Map([["python","python[\\d.]*"],["shell","(ba|da|k|z)?sh"],["javascript","node"]]),
BINARY=/\.(pdf|eps|ai)$/i;function startsWithInterpreter(tree,path,type){return(/^#!.*/.exec(tree.text(path)??"")?.[0]??"").split(/[\s/]+/).some(word=>INTERPRETERS.
has(type)?new RegExp(`^${INTERPRETERS.get(type)}$`).test(word):word===type)}function hasType(tree,path,type){return type==="file"?!0:type==="text"||type==="bina\
ry"?(!BINARY.test(path)&&tree.text(path)!==void 0)==(type==="text"):type==="executable"||type==="non-executable"?(Number((0,files._N)(`${tree.root}/${path}`)?.mode)&
73)!==0==(type==="executable"):NAMES.get(type)?.test((0,paths.Vb)(path))??(0,paths.je)(path)===`.${type}`?!0:!(0,paths.je)(path)&&startsWithInterpreter(tree,path,
type)}var python_pattern=__webpack_require__(65509);const PRE_COMMIT=".pre-commit-config.yaml",MAX_CONFIG_LENGTH=1e5,prepareHooks=tree=>(0,documents.pE)(tree,PRE_COMMIT),
strings=value=>(0,documents.c3)(value).flatMap(item=>typeof item=="object"?[]:String(item)),compiled=(0,once.B)(pattern=>typeof pattern=="string"&&pattern?(0,python_pattern.
n)(pattern):void 0);function versionOf(rev,text){const frozen=text.split(`
`).find(line=>line.includes(rev)&&line.includes("#")),tag=/^[\da-f]{40}$/.test(rev)?/#\s*(?:frozen:\s*)?(\S+)/.exec(frozen??"")?.[1]:rev;return/^v?(\d[\w.]*)$/.
exec(tag??"")?.[1]}function selector(tree,folder,config,hook){return(path,defaults={})=>{const matches=pattern=>compiled(pattern)?.test((0,paths.Mf)(folder,path)),
has=type=>hasType(tree,path,type),either=strings(hook.types_or);return(0,paths.FK)(path,folder)&&[config.files,hook.files??defaults.files].every(pattern=>matches(
pattern)!==!1)&&![config.exclude,hook.exclude].some(matches)&&strings(hook.types??defaults.types).every(has)&&(either.length===0||either.some(has))&&!strings(hook.
exclude_types).some(has)}}function faultOf(tree,folder){const text=tree.text((0,paths.ux)(folder,PRE_COMMIT))??"";return text.length>MAX_CONFIG_LENGTH?`It is lo\
nger than ${MAX_CONFIG_LENGTH} characters.`:Array.isArray((0,documents.c_)((0,documents.hN)(text)).repos)?void 0:"It is not valid YAML, or has no list of repos."}
const hooksIn=(0,remember.e)((tree,folder)=>{const text=tree.text((0,paths.ux)(folder,PRE_COMMIT))??"";if(text.length>MAX_CONFIG_LENGTH)return[];const config=(0,documents.
c_)((0,documents.hN)(text)),runsOnCommit=hook=>[strings(hook.stages),strings(config.default_stages)].find(stages=>stages.length>0)?.some(stage=>/^(pre-)?commit$/.
test(stage))??!0;return(0,documents.c3)(config.repos).map(documents.c_).flatMap(({repo,rev,hooks})=>(0,documents.c3)(hooks).map(entry=>({...(0,documents.c_)((0,documents.
c_)(entry)["<<"]),...(0,documents.c_)(entry)})).filter(runsOnCommit).map(hook=>({id:strings([hook.id]).join(),repo:strings([repo]).join(),version:versionOf(strings(
[rev]).join(),text),folder,args:strings(hook.args),hasArgs:hook.args!==void 0,additionalDependencies:strings(hook.additional_dependencies),entry:typeof hook.entry==
"string"?hook.entry:void 0,language:typeof hook.language=="string"?hook.language:void 0,passFilenames:hook.pass_filenames!==!1,alwaysRun:hook.always_run===!0,takes:selector(
tree,folder,config,hook)})))})}),65509:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{n:()=>pythonPattern});
const VERBOSE_TOKEN=/(\[\^?\]?(?:\\.|[^\]\\])*\]|\\.)|#[^\n]*|\s+/gs,ANCHORS={"\\A":"^","\\Z":"$","\\z":"$"};function pythonPattern(pattern){const[inline="",flags=""]=/^\s*\(\?([aimsux]+)\)/.
exec(pattern)??[],body=pattern.slice(inline.length),source=(flags.includes("x")?body.replace(VERBOSE_TOKEN,"$1"):body).replaceAll("(?P<","(?<").replace(/\(\?P=(\w+)\)/g,
"\\k<$1>").replace(/\\./g,escaped=>ANCHORS[escaped]??escaped);try{return new RegExp(source,flags.replace(/[aux]/g,""))}catch{return}}}),52515:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>perPlanning,e:()=>perTree});var $module0=__webpack_require__(16668);function perTree(compute){const kept=new WeakMap;
return(tree,key)=>{let ofTree=kept.get(tree);return ofTree||(ofTree=(0,$module0.B)(one=>compute(tree,one)),kept.set(tree,ofTree)),ofTree(key)}}function perPlanning(compute){
let current;return(tree,key)=>(current||(current=perTree(compute),setImmediate(()=>{current=void 0}).unref()),current(tree,key))}}),66404:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>idOf,_:()=>repositoryOf});var $module3=__webpack_require__(16668),$module0=__webpack_require__(99784),$module4=__webpack_require__(
36792),$module1=__webpack_require__(13516),$module2=__webpack_require__(83414);const PATH_ONLY={env:{},find(program){const found=(0,$module0.B)(program);return found?
[found]:void 0}},idOf=({path,language})=>({path,...language&&{language:language.name}});function repositoryOf(tree,projects,environments){const byKey=(0,$module3.
O)(()=>new Map(projects.map(project=>[(0,$module4.$)(idOf(project)),project]))),languageContext=(0,$module3.B)(language=>({tree,environments,projects:projects.filter(
project=>project.language===language)})),environmentOf=(project,folder)=>project?.language?.environment?.(project,languageContext(project.language),folder)??PATH_ONLY,
graph=(0,$module2.c)(projects),contextOf=(0,$module3.B)(project=>({...languageContext(project.language),project,dependsOn:name=>project.language?.dependsOn?.(project,
name,tree)??!1,environment:(0,$module3.O)(()=>environmentOf(project,project.path)),installFor:calls=>graph.nearest(project.path).map(one=>one.language?.installFor?.(
calls,one,languageContext(one.language))).find(Boolean)}));return{tree,graph,project:id=>byKey().get((0,$module4.$)(id)),environmentOf,contextOf,contextsIn(folder){
const[first=(0,$module1.uB)(folder),...others]=graph.nearest(folder);return[contextOf(first),...others.map(contextOf)]}}}}),66820:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{c:()=>textOnDisk,g:()=>treeOf});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),
$module3=__webpack_require__(16668),$module2=__webpack_require__(36290),$module4=__webpack_require__(12932),$module1=__webpack_require__(46513);const MAX_MANIFEST_BYTES=16*
1024*1024;function textOnDisk(root,path){try{const stat=(0,$module0.statSync)(`${root}/${path}`);return stat.isFile()&&stat.size<=MAX_MANIFEST_BYTES?(0,$module2.
g)((0,$module0.readFileSync)(`${root}/${path}`)):void 0}catch{return}}function firstFrom(sorted,start){let[low,high]=[0,sorted.length];for(;low<high;){const middle=low+
high>>1;(sorted[middle]??"")<start?low=middle+1:high=middle}return low}function treeOf(root,paths,read=path=>textOnDisk(root,path)){const sorted=[...paths].sort(),
known=new Set(sorted),byFolder=(0,$module3.O)(()=>(0,$module4.$z)(sorted,$module1.yS));return{root,has:path=>known.has(path),text:(0,$module3.B)(path=>known.has(
path)?read(path):void 0),namesIn:(0,$module3.B)(folder=>byFolder().get(folder)?.map($module1.Vb)??[]),below:folder=>folder==="."?sorted:sorted.slice(firstFrom(sorted,
`${folder}/`),firstFrom(sorted,`${folder}0`))}}}),83646:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{matcher:()=>matcher});var $module0=__webpack_require__(14006),$module0_default=__webpack_require__.n($module0);function matcher(globs){
const rules=globs.map(glob=>{const negated=glob.startsWith("!"),pattern=(negated?glob.slice(1):glob).replace(/\/+$/,""),full=(pattern.includes("/")?pattern.replace(
/^\.?\//,""):`**/${pattern}`)||"**";return{negated,matches:$module0_default()([full,`${full}/**`],{dot:!0})}});return path=>rules.findLast(rule=>rule.matches(path))?.
negated===!1}}),99784:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{B:()=>programOnPath,W:()=>programIn});
var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1);const SUFFIXES=process.platform==="win32"?[".exe",".cmd",".bat",".com"]:[""];function isProgram(path){try{return(0,$module0.statSync)(path,{throwIfNoEntry:!1})?.
isFile()?((0,$module0.accessSync)(path,$module0.constants.X_OK),!0):!1}catch{return!1}}function programIn(folders,name){return folders.flatMap(folder=>SUFFIXES.
map(suffix=>(0,$module1.join)(folder,name+suffix))).find(isProgram)}const found=new Map;function programOnPath(name){const path=process.env.PATH??"",key=`${name}\
\0${path}`;return found.has(key)||found.set(key,programIn(path.split($module1.delimiter).filter(Boolean),name)),found.get(key)}}),88319:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{aV:()=>parseShell,Ff:()=>wholeScript});var external_node_path_=__webpack_require__(76760),parser=__webpack_require__(
88989);const ASSIGNMENT=/^([A-Za-z_]\w*)=(.*)$/s,EXPANDED_ELSEWHERE=/^~|%\w+%/,joined=parts=>({value:parts.map(({value})=>value).join(""),isGlob:parts.some(({isGlob})=>isGlob),
isUnknown:parts.some(({isUnknown})=>isUnknown)});function expandPart(part,variables,isQuoted){switch(part.type){case"Literal":case"SingleQuoted":case"AnsiCQuote\
d":return{value:part.value};case"DoubleQuoted":return joined(part.parts.map(inner=>expandPart(inner,variables,!0)));case"Glob":case"ExtendedGlob":case"BraceExpa\
nsion":return{value:part.text,isGlob:!0,isUnknown:/[$`]/.test(part.text)};default:{const name=/^\$(?:(\w+)|\{(\w+)\})$/.exec(part.text)?.slice(1).join("")??"",value=Object.
hasOwn(variables,name)?variables[name]:void 0;return value!==void 0&&(isQuoted||/^[^\s*?[]+$/.test(value))?{value}:{value:part.text,isUnknown:!0}}}}function expand(word,variables,isQuoted=!1){
if(word.type==="Assignment"){if(word.value.type!=="Word"||word.append||word.index)return{value:word.text,isUnknown:!0};const{value,isUnknown}=expand(word.value,
variables,!0);return{value:`${word.name}=${value}`,isUnknown}}const whole=word.parts?joined(word.parts.map(part=>expandPart(part,variables,isQuoted))):word;return EXPANDED_ELSEWHERE.
test(word.text)?{value:whole.value,isUnknown:!0}:whole}const assignmentsIn=words=>Object.fromEntries(words.flatMap(word=>ASSIGNMENT.test(word)?[ASSIGNMENT.exec(
word)?.slice(1)??[]]:[]));function simpleCommand({prefix,name,args,redirects},variables){const expanded=[...prefix.filter(part=>part.type==="Assignment"),...name?
[name]:[],...args].map(word=>expand(word,variables)),all=expanded.map(({value})=>value),setsVariables=(word,at)=>ASSIGNMENT.test(word)||/^(cross-)?env$/.test(word)&&
/^[^-]/.test(all[at+1]??""),program=all.findIndex((word,at)=>!setsVariables(word,at)),start=program<0?all.length:program;return{words:all.slice(start),env:assignmentsIn(
all.slice(0,start)),globs:expanded.slice(start).flatMap(({value,isGlob})=>isGlob?[value]:[]),needsShell:redirects.length>0||expanded.some(({isUnknown})=>isUnknown)}}
const MAX_SCRIPT_LENGTH=25e3,SETS_STATE=/^(cd|pushd|popd|export|set|shopt|unset|source|\.|eval|trap|umask|ulimit|alias|declare|readonly|read)$/,BUILT_IN=/^(exit|exec|return|wait|command|type|:)$/,
LOOKS_BACK=/^\$\{?([?!]|PIPESTATUS)/;function nodesIn(root,enters=()=>!0){const nodes=[root];for(const node of nodes)enters(node)&&(0,parser.dK)(node,child=>{nodes.
push(child)});return nodes.sort((a,b)=>a.pos-b.pos)}const commandsIn=nodes=>nodes.filter(node=>node.type==="Command"),callsIn=(root,variables)=>commandsIn(nodesIn(
root)).map(command=>simpleCommand(command,variables).words).filter(words=>words.length>0),setsState=({name})=>!name||SETS_STATE.test(name.value),leaksState=node=>commandsIn(
nodesIn(node,({type})=>!/^(Subshell|Pipeline|Word)$/.test(type))).some(setsState);function linksOf({command}){if(command.type!=="AndOr")return[command];if(!command.
operators.includes("||"))return command.commands;const[first,second,...more]=command.commands.map(link=>link.type==="Command"?link.name?.value:"");return first===
"cd"&&second==="exit"&&more.length===0?command.commands.slice(0,1):[command]}function stateAfter(before,text,{words,env,globs,needsShell}){const state={...before,
lines:[...before.lines,text]},[program,...args]=words,[target="-"]=args;if(needsShell||globs.length>0)return{...state,isUnknown:!0,variables:{}};if(program==="c\
d"&&args.length===1&&!/^[-/]/.test(target))return{...state,folder:external_node_path_.posix.join(state.folder,target,".")};if(program==="set"&&args.every(word=>/^([-+][euvxoE]+|pipefail|errexit|nounset|xtrace)$/.
test(word)))return state;const set=program?assignmentsIn(args):env,variables={...state.variables,...set};return program==="export"&&args.every(word=>word.includes(
"="))?{...state,variables,exported:{...state.exported,...set}}:{...state,isUnknown:!0,variables:program?{}:variables}}const wholeScript=text=>({text,line:text,words:[],
env:{},folder:".",globs:[],needsShell:!0,isChained:!1,calls:[]});function parseShell(script,variables={}){if(script.length>MAX_SCRIPT_LENGTH)return[wholeScript(
script)];const source=script.replaceAll(`\r
`,`
`),tree=(0,parser.qg)(source),whole=()=>[{...wholeScript(source.trim()),calls:callsIn(tree,variables)}],tiesCommands=node=>node.type==="HereDoc"||node.type==="F\
unction"||node.type==="Statement"&&!!node.background||(node.type==="SimpleExpansion"||node.type==="ParameterExpansion")&&LOOKS_BACK.test(node.text);if(tree.errors?.
length||nodesIn(tree).some(tiesCommands))return whole();const commands=[];let state={lines:[],folder:".",exported:{},variables,isUnknown:!1};for(const[index,node]of tree.
commands.flatMap(statement=>[...linksOf(statement).entries()])){const text=source.slice(node.pos,node.end),simple=node.type==="Command"?simpleCommand(node,state.
variables):void 0;if(simple&&node.type==="Command"&&setsState(node))state=stateAfter(state,text,simple);else{if(leaksState(node))return whole();commands.push({text,
line:[...state.lines,text].join(" && "),words:simple?.words??[],env:{...state.exported,...simple?.env},folder:state.folder,globs:simple?.globs??[],needsShell:state.
isUnknown||!simple||simple.needsShell||BUILT_IN.test(simple.words[0]??":"),isChained:index>0,calls:callsIn(node,state.variables)})}}const last=tree.commands.flatMap(
linksOf).at(-1);return last?.type==="Command"&&setsState(last)&&state.isUnknown?whole():commands}}),13255:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{X:()=>batches,h:()=>quote});const SAFE=/^[\w@%+=:,./-]+$/;function quote(word,platform=process.platform){return platform!==
"win32"?SAFE.test(word)?word:`'${word.replaceAll("'","'\\''")}'`:/^[\w@+:./\\-]+$/.test(word)?word:`"${word.replaceAll('"','""').replaceAll("%",'"^%"')}"`}const maxArgumentBytes=platform=>platform===
"win32"?6e3:1e5;function batches(files,copies=1,platform=process.platform){const parts=[];let room=0;for(const file of files){const bytes=(Buffer.byteLength(quote(
file,platform))+1)*copies;bytes>room&&(parts.push([]),room=maxArgumentBytes(platform)),parts.at(-1)?.push(file),room-=bytes}return parts}}),59070:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G:()=>command});var shell_line=__webpack_require__(88319),check_names=__webpack_require__(82920),free_text=__webpack_require__(
73993);const FORMATTERS=[[/(^|[\s/])(black|ruff format|isort|cargo fmt|deno fmt|dprint fmt|mix format)(\s|$)/,/\s--check(-only)?(?=\s|$)/,""],[/(^|[\s/])(prettier|oxfmt)\s/,
/\s(--check|-c|--list-different|-l)(?=\s|$)/," --write"]],ONLY_SHOWS=/\s--diff(?=\s|$)/;function derivedFix(line){const fixes=(0,shell_line.aV)(line).flatMap(({
line:alone,text,words})=>{const[,check,fix=""]=FORMATTERS.find(([program])=>program.test(words.slice(0,5).join(" ")))??[];return!check?.test(text)||/[<>]/.test(
text)?[]:alone.slice(0,-text.length)+text.replace(check,fix).replace(ONLY_SHOWS,"")});return fixes.length>1?fixes.map(fix=>`(${fix})`).join(" && "):fixes[0]}var placeholders=__webpack_require__(
54384),shell_output=__webpack_require__(76127);const REPORT_PARSERS={sarif:async()=>(await __webpack_require__.e(6305).then(__webpack_require__.bind(__webpack_require__,
96305))).parseSarif,junit:async()=>(await Promise.all([__webpack_require__.e(1893),__webpack_require__.e(8480)]).then(__webpack_require__.bind(__webpack_require__,
48480))).parseJunit,checkstyle:async()=>(await Promise.all([__webpack_require__.e(1893),__webpack_require__.e(4263)]).then(__webpack_require__.bind(__webpack_require__,
64263))).parseCheckstyle};async function parse(output,call){const{line="",options}=call,format=options?.output??"text",toFile=line.includes("{report}"),report=toFile?
output.report:output.stdout,missing={problems:[],outcome:(0,free_text.mw)(`it wrote no report to ${toFile?"{report}":"standard output"}`)};if(format==="text")return report===
void 0?missing:(0,shell_output.B)(toFile?{...output,stdout:`${report}
${output.stdout}`}:output,line,call);if(!report?.trim())return missing;const parsed=(await REPORT_PARSERS[format]())(report),onlyInforms=!parsed.outcome&&parsed.
problems.length>0&&parsed.problems.every(({warning})=>warning);return output.code!==0&&onlyInforms?{...parsed,outcome:{type:"harmless-exit"}}:output.code!==0&&parsed.
outcome?.type==="skipped"?{problems:[]}:parsed}const command={ecosystem:"general",id:"command",kind:"linter",program:[],install:"install what the command runs",
configure({line="",check,options},{installFor}){const own=options,fix=own?.fix===void 0&&check&&(0,check_names.J6)(check)?derivedFix(line):void 0,ownInstall=installFor(
(0,shell_line.aV)(line).flatMap(({calls})=>calls));return{...fix&&{options:{...own,fix},canFix:!0},...ownInstall&&{ownInstall}}},command:call=>(0,placeholders.C)(
call.line??"",call),fix:call=>(0,placeholders.C)(call.options?.fix??call.line??"",call),parse}}),54384:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>fillPlaceholders});var $module0=__webpack_require__(13255);const PLACEHOLDER=/\{(files|report)\}/g,TOKEN=/\{(?:files|report)\}|(?<!\S)#[^\n]*|\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs,
IN_SUBSTITUTION=/(\$\([^)]*|`[^`]*)\{(files|report)\}/;function escapedFor(token,names){return token.startsWith("#")?"":process.platform==="win32"?names:token.startsWith(
"'")?names.replaceAll("'","'\\''"):token.startsWith('"')&&!IN_SUBSTITUTION.test(token)?names.replace(/["$`\\]/g,"\\$&"):names}function fillPlaceholders(line,{files,
report}){const names=name=>(name==="files"?files:[report]).map(path=>(0,$module0.h)(path)).join(" ");return line.replace(/(["'])(\{(?:files|report)\})\1/g,"$2").
replace(TOKEN,token=>token.replace(PLACEHOLDER,(_,name)=>escapedFor(token,names(name))))}}),76127:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>parseShellOutput});var free_text=__webpack_require__(73993),text_frames=__webpack_require__(4866);const PLACED=/^(?:\.\/)?(?<path>.+?):(?<line>\d+)(?::(?<column>\d+))?:? *(?<message>\S.*)/;
function problemsInGiven(lines,files,known){const bare=(path="")=>path.replace(/^\.\//,""),unread=new Set(files.map(bare));for(const{path}of known)unread.delete(
bare(path));return lines.flatMap(text=>{const{path="",line,column,message=""}=PLACED.exec(text)?.groups??{};return unread.has(path)?{path,line:Number(line),column:Number(
column)||void 0,rule:"problem",message}:[]})}var tree=__webpack_require__(66820),shell=__webpack_require__(13255),shell_line=__webpack_require__(88319),paths=__webpack_require__(
46513);const EXITS_ON_ERROR=/^\s*set\s+(-\w+\s+)*(-\w*e|-o\s+errexit)|^#!.*sh\s+-\w*e/m,MAY_EXIT=/&&|\|\|\s*(exit|return|\{)|\bexit\s+[1-9$]/,SHELL=/^(ba|da|k|z)?sh$/,
INTERPRETER=/^(python[\d.]*|node|tsx|ruby|perl|php)$/,STARTS_PROGRAMS=/\b(subprocess|os\.system|child_process|execa|Open3|passthru|shell_exec)\b|^\s*(system|sh)[ (]/m,
PLUMBING=/^(echo|printf|cd|set|export|exit|true|dirname|pwd|readlink|realpath|test|\[)$/,hidesChain=({text,words})=>text.includes("&&")&&(words.length===0||/\b(sh|bash) -\w*c /.
test(text));function linksOf(line){const exitsOnError=EXITS_ON_ERROR.test(line);if(!line.includes("&&")&&!exitsOnError)return[line];const commands=(0,shell_line.
aV)(line),isChain=exitsOnError||commands.slice(1).every(({isChained})=>isChained),isOpaque=commands.some(hidesChain)||exitsOnError&&commands[0]?.text===line.trim();
return isChain&&!isOpaque?commands.map(command=>command.line):void 0}function scriptOf({words,folder},cwd){const start=words.findIndex(word=>SHELL.test((0,paths.
Vb)(word))||INTERPRETER.test((0,paths.Vb)(word))),at=start<0?0:words.findIndex((word,index)=>index>start&&!word.startsWith("-")),path=words[at]??"";if(at===0&&!path.
includes("/")||/^\/|node_modules|vendor\/|venv\//.test(path))return;const text=(0,tree.c)(cwd,(0,paths.ux)(folder,path)),program=(0,paths.Vb)(words[start]??/^#!\s*(?:\S*env\s+)?(\S+)/.
exec(text??"")?.[1]??"sh");return text===void 0?void 0:{text,isShell:SHELL.test(program),flags:words.slice(start+1,at)}}function linksInScript(command,cwd){const script=scriptOf(
command,cwd);if(!script?.isShell)return script&&STARTS_PROGRAMS.test(script.text)?void 0:[command.line];const{text,flags}=script,exitsOnError=EXITS_ON_ERROR.test(
text)||flags.some(flag=>/^-\w*e/.test(flag)),work=(0,shell_line.aV)(text).filter(({calls})=>calls.length===0||calls.some(([name=""])=>!PLUMBING.test(name)));if(work.
length<=1&&!work.some(one=>hidesChain(one)||/\n/.test(one.text.replaceAll(`\\
`,"")))||!(exitsOnError||MAY_EXIT.test(text)))return[command.line];const isPlain=({needsShell,globs})=>!needsShell&&!globs.join().includes("{");if(!(!exitsOnError||
![command,...work].every(isPlain)))return work.map(({folder,env,words,globs})=>{const variables=Object.entries({...command.env,...env}).map(([name,value])=>`${name}\
=${(0,shell.h)(value)}`),typed=words.map(word=>globs.includes(word)?word:(0,shell.h)(word));return["cd",(0,shell.h)((0,paths.ux)(command.folder,folder)),"&&",...variables,
...typed].join(" ")})}function stepsOf(line,cwd){const steps=linksOf(line)?.map(link=>{const[command,...more]=(0,shell_line.aV)(link);return command?more.length===
0?linksInScript(command,cwd):[command,...more].every(one=>linksInScript(one,cwd)?.length===1)?[link]:void 0:[link]});return steps?.every(step=>step!==void 0)?steps.
flat():void 0}var placeholders=__webpack_require__(54384);const RUNNER_GAVE_UP=/^(g?make(\[\d+\])?: \*\*\* |error: [Rr]ecipe `|\S+: exit [1-9]\d* \(.*> |nox > Command .* failed|rake aborted!|Script .* returned with error code|task: Failed to run task|[>$] .* && |ERROR: ".*" exited with)|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/m,
FAIL_FAST_FLAG=/\s--?(bail|fail-?fast|stop-on-\w+)\b(?!=(0|false))/,RAN_ONLY_SOME=/stopping after \d+ failures?|Interrupted: \d+ errors? during collection|^panic: |^Bail out!/m,
LAUNCHER_LACKS=[[/^error: no such (?:sub)?command: `([\w-]+)`/,"cargo-"],[/^error: toolchain '([\w.-]+)' is not installed/,"the Rust toolchain "],[/^\S*python[\d.]*(?:\.exe)?: No module named ([\w.]+)\s*$/,
"the Python module "]];function lacking({code,stderr}){for(const[said,what]of code===0?[]:LAUNCHER_LACKS){const name=said.exec(stderr)?.[1];if(name)return{problems:[],
outcome:{type:"unavailable",reason:`${what}${name} is not installed`}}}}function parseTestOutput(output,line,cwd){const[parsed,text]=[(0,free_text.kq)(output),(0,free_text.
Fl)(output)];return output.code===0?parsed:/^error: test failed, to rerun/m.test(text)&&!/^error: \d+ targets? failed/m.test(text)||RAN_ONLY_SOME.test(text)||RUNNER_GAVE_UP.
test(text)||FAIL_FAST_FLAG.test(line)||stepsOf(line,cwd)?.length!==1?{...parsed,outcome:{type:"stopped-early"}}:parsed}function parseShellOutput(output,line,call){
const unavailable=lacking(output);if(unavailable)return unavailable;if(call.check==="tests")return parseTestOutput(output,line,call.cwd);const[located,text]=[(0,free_text.
IB)(output).problems,(0,free_text.Fl)(output)];if(output.code===0)return{problems:located};const problems=[...located,...problemsInGiven((0,text_frames.Dx)(text),
call.files,located)],links=problems.length>0?stepsOf(line,call.cwd):[line];return links&&links.length>1?{problems,outcome:{type:"stopped-early",rerunAs:links.map(
link=>(0,placeholders.C)(link,call))}}:!links||RUNNER_GAVE_UP.test(text)?{problems,outcome:{type:"stopped-early"}}:{problems}}}),28974:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Hi:()=>testRunOf,Kv:()=>UNFORMATTED,RJ:()=>TEST_FAILED,aZ:()=>MAX_PROBLEMS});const UNFORMATTED="unformatted",TEST_FAILED="\
test-failed",MAX_PROBLEMS=5e4;function testRunOf(results){const count=status=>results.filter(test=>test.status===status).length;return{passed:count("passed"),failed:count(
"failed"),skipped:count("skipped"),results}}}),73993:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$g:()=>ENDED_EARLY,q0:()=>NO_TESTS,mw:()=>broken,RA:()=>brokenBy,Fl:()=>consoleOf,IB:()=>readFreeText,kq:()=>readTestText,hT:()=>skipped});var parsed_output=__webpack_require__(
28974),text_frames=__webpack_require__(4866);const FILE=String.raw`(?<path>(?:file:\/\/\/?)?(?:[A-Za-z]:[\\/])?[^\s:"<>|][^:"<>|]*?(?:\.[A-Za-z][\w+-]*|file|\w\/[A-Za-z][\w-]*))`,
PLACE=String.raw`${FILE}:(?<line>\d+)(?::(?<column>\d+))?`,shape=(source,around)=>({pattern:new RegExp(source),around}),REACH=12,first=(lines,pattern)=>lines.map(
line=>pattern.exec(line)?.groups).find(Boolean),below=pattern=>(lines,at)=>first(lines.slice(at+1,at+REACH),pattern),above=pattern=>(lines,at)=>first(lines.slice(
Math.max(0,at-2),at).reverse(),pattern),unformatted=()=>({rule:parsed_output.Kv,message:"Not formatted."});function traceback(lines,at){let start=at;for(;lines[start-
1]?.startsWith("  ")||lines[start-1]?.startsWith("***   File");)start--;const trace=lines.slice(start,at).map(line=>line.replace(/^\*\*\*/,"")),[frame]=(0,text_frames.
Ef)(trace.filter(line=>/^\s*File "/.test(line)).join(`
`));return frame&&{path:frame.path,line:String(frame.line)}}function backtrace(lines,at){const[frame]=(0,text_frames.Ef)(lines.slice(at,at+REACH).join(`
`));return frame&&{path:frame.path,line:String(frame.line)}}const SHAPES=[shape(String.raw`^\[error\] ${FILE}: (?<message>.*) \((?<line>\d+):(?<column>\d+)\)$`),
shape(String.raw`^(?:\[warn\]|[Ww]ould reformat:?) ${FILE}$`,unformatted),shape(String.raw`^--- ${FILE}(?:\t.*)?$`,(lines,at)=>lines[at+1]?.startsWith("+++ ")?unformatted():
void 0),shape(`^ERROR: ${FILE} Imports are incorrectly sorted`,unformatted),shape(String.raw`^Diff in ${FILE}(?::\d+| at line \d+):$`,unformatted),shape(`^${FILE}\
 format \u2501`,unformatted),shape(String.raw`^${PLACE} (?<rule>[\w/]+) .*━$`,below(/^\s+(?<level>[×✖!⚠iℹ]) (?<message>.+)/)),shape(String.raw`^\s*${FILE}\((?<line>\d+)(?:,(?<column>\d+))?[\d,]*\): ?(?<message>.+)`),
shape(String.raw`^\[(?<level>ERROR|WARNING)\] ${FILE}:\[(?<line>\d+)(?:,(?<column>\d+))?\] (?<message>.+)`),shape(String.raw`^(?:PHP )?(?:Parse|Fatal) error: +(?<message>.+) in ${FILE} on line (?<line>\d+)$`),
shape(String.raw`:in [\x60'][^']*': ${PLACE}: (?<message>syntax error.*)`),shape(String.raw`:\d+:in [\x60'][^']*': (?<message>.+ \([\w:]+\))$`,backtrace),shape(
String.raw`^\s*--> ${PLACE}$`,above(/^(?<message>\S.*)/)),shape(String.raw`^\s+${PLACE}:$`,above(/\[(?<level>ERROR|WARNING)\] (?<message>.+)/)),shape(`^${PLACE}\
$`,below(/^(?<message>\w*Error\b.*)/)),shape(String.raw`^(?<message>[\w.]*(?:Error|Exception)\b.*)`,traceback),shape(String.raw`^\s*(?!at |from )(?:\[?(?<level>ERROR|WARN(?:ING)?|[ew](?=:))[\]:] )?${PLACE}(?::? -|:|) +(?<message>\S.*)`),
shape(String.raw`^${PLACE}:(?!in )(?<message>[^\d\s].*)`)],STYLISH_FILE=new RegExp(String.raw`^\s{0,2}${FILE}(?::\d+:\d+)?$`),STYLISH_ROW=/^\s+(?:(?<mark>[✖⚠]) +)?(?<line>\d+):(?<column>\d+) +(?:(?<level>error|warning|[✖⚠]) +)?(?<rest>\S.*)/;
function stylishRow(text,path){const row=path===void 0?void 0:STYLISH_ROW.exec(text)?.groups,level=row?.level??row?.mark;if(!row||!level)return;const[message,rule]=(row.
rest??"").split(/ {2,}/);return{path,line:row.line,column:row.column,level,message,rule}}const LABEL=/^(?<level>(?:fatal )?error|warning|note|info|help)(?:\[(?<bracketed>[\w-]+)\]| (?<code>[A-Z]+\d+))?: +/i,
RULE=/^(?:[CWEFR]: (?:\[\w+\] )?)?([A-Z]+\d+|[A-Z]\w+\/[\w/]+):? |\s[[(]([a-z@][\w@/]*[-/][\w/-]+)[\])]$/,MILD=/^(w|warn|warning|note|info|help|[!⚠iℹ])$/i;function toProblem({
path,line,column,level,rule,message}){if(!path||!message||(0,text_frames.es)(path))return;if(message.startsWith("unformatted: "))return{path:(0,text_frames.w2)(
path),rule:parsed_output.Kv,message:"Not formatted."};const label=LABEL.exec(message),text=message.slice(label?.[0].length).trim(),named=RULE.exec(text),warning=MILD.
test(level??label?.groups?.level??"");return{path:(0,text_frames.w2)(path),line:Number(line)||void 0,column:Number(column)||void 0,rule:rule??label?.groups?.code??
label?.groups?.bracketed??named?.[1]??named?.[2]??"problem",message:text||message,...warning&&{warning}}}function partsAt(lines,at){for(const{pattern,around}of SHAPES){
const groups=pattern.exec(lines[at]??"")?.groups,rest=groups&&(around?around(lines,at):{});if(rest)return{...groups,...rest}}}function diagnosticsIn(lines){const found=new Map;
let heading;for(const[at,text]of lines.entries()){const parts=stylishRow(text,heading)??partsAt(lines,at);parts||(heading=STYLISH_FILE.exec(text)?.groups?.path??
heading);const problem=parts&&toProblem(parts);if(problem&&found.set(JSON.stringify(problem),problem),found.size>parsed_output.aZ)break}return[...found.values()]}
var failed_test=__webpack_require__(3746),text_failures=__webpack_require__(27404),text_totals=__webpack_require__(66711);const NO_TESTS="No tests were found.",
ENDED_EARLY="the code under test ended the process before the tests were done",skipped=reason=>({type:"skipped",reason}),broken=reason=>({type:"broken",reason}),
consoleOf=({stdout,stderr})=>`${stdout}
${stderr}`;function readFreeText(output){const text=consoleOf(output),problems=diagnosticsIn((0,text_frames.Dx)(text));return output.code===0?{problems:problems.
map(problem=>({...problem,warning:!0}))}:{problems:/found too many warnings|Max warnings exceeded/.test(text)?problems.map(({warning:_,...problem})=>problem):problems}}
function readTestText(output){const text=consoleOf(output),lines=(0,text_frames.Dx)(text),totals=(0,text_totals.d)(lines),coverage=(0,text_totals.G)(text);if(output.
code===0){if(!totals)return{problems:[]};const ran=totals.passed+totals.failed>0;return{problems:[],tests:{...totals,failed:0,coverage},...!ran&&{outcome:skipped(
NO_TESTS)}}}const failures=(0,text_failures.x)(lines);return failures.length===0?{...readFreeText(output),tests:totals&&{...totals,coverage}}:{problems:failures,
tests:{passed:0,skipped:0,...totals,failed:totals?.failed||failures.length,coverage}}}function brokenBy(output){const lines=(0,text_frames.Dx)(`${output.stderr}\

${output.stdout}`).filter(line=>/\w/.test(line)&&!line.startsWith("Oops!")),cause=lines.find(line=>/\berror\b|\wError\b|can(not|'t)|could ?n.t|invalid|unrecogni|not found/i.
test(line));return{problems:[],outcome:broken((0,failed_test.gK)(cause??lines[0]??`it ended with status ${output.code} and no report`))}}}),3746:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Nt:()=>escapeRegExp,gK:()=>gist,rb:()=>selectable,sf:()=>failedTest});var $module1=__webpack_require__(28092),$module2=__webpack_require__(
28974),$module0=__webpack_require__(4866);const LONGEST_GIST=300,TRACE=/^\s*(at |❯ |# \S+:\d|File "|>? *\d+ ?\||\S+:\d+(:in .*)?$)/;function gist(text){const lines=(0,$module0.
Dx)(text).filter(line=>line.trim()),end=lines.findIndex((line,at)=>at>0&&TRACE.test(line)),said=lines.slice(0,end<0?5:Math.min(end,5)).join(" ");return(0,$module1.
D)(said.replace(/\s+/g," ").trim(),LONGEST_GIST).trimEnd()}const failedTest=(test,place,said)=>({...place,rule:$module2.RJ,test,message:gist(said)?`${test}: ${gist(
said)}`:`${test} failed`}),MOST_SELECTED=40;function selectable(tests){const names=tests.flatMap(({name})=>name||[]);return names.length===tests.length&&names.length>
0&&names.length<=MOST_SELECTED?names:void 0}const escapeRegExp=text=>text.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&").replaceAll(`
`,"\\n")}),27404:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{x:()=>failuresIn});var failed_test=__webpack_require__(
3746),text_frames=__webpack_require__(4866);const RESULT=/^( *)(not )?ok \d+ (?:- )?(.*?)( # (?:SKIP|TODO|skip|todo)\b.*)?$/,SUBTEST=/^( *)# Subtest: (.*)/,plain=name=>name.
replace(/\\([\\#])/g,"$1");function blockAfter(lines,at){if(lines[at+1]?.trim()!=="---")return[];let end=at+2;for(;end<lines.length&&lines[end]?.trim()!=="..."&&
!RESULT.test(lines[end]??"");)end++;return lines.slice(at+2,end)}function failure(name,block){const text=block.join(`
`),[declared]=(0,text_frames.Ef)(block.find(line=>/^\s*location: /.test(line))?.replaceAll("\\\\","\\")??""),trace=block.filter(line=>!/^\s*location: /.test(line)).
join(`
`),place=declared?{...declared,line:(0,text_frames.Wg)(trace,declared.path)??declared.line}:(0,text_frames.kw)(trace),said=/^ *error: (?:\|-\n([\s\S]*?)\n *code: |['"]?(.*?)['"]?$)/m.
exec(text);return(0,failed_test.sf)(name,place,said?.[1]??said?.[2]??text)}function tapResults(lines){const problems=[],results=[];let open=[];const outside=indent=>open.
filter(({depth})=>depth<indent.length);for(const[at,line]of lines.entries()){const[,subIndent,subtest]=SUBTEST.exec(line)??[];subIndent!==void 0&&(open=[...outside(
subIndent),{depth:subIndent.length,name:subtest??""}]);const[,indent,failed,title="",directive]=RESULT.exec(line)??[];if(indent===void 0)continue;const name=plain(
[...outside(indent).map(suite=>suite.name),title].join(" > ")),block=blockAfter(lines,at),says=entry=>block.some(text=>text.trim()===entry);if(directive)results.
push({name,status:"skipped"});else if(!failed&&!says("type: 'suite'"))results.push({name,status:"passed"});else if(failed&&!says("failureType: 'subtestsFailed'")){
const problem=failure(name,block);problems.push(problem),results.push({name,path:problem.path,status:"failed"})}}return{problems,results}}const LONGEST_SECTION=400,
matching=(body,pattern)=>(body.match(pattern)??[]).join(`
`),vitest={heading:/^ FAIL {2}(?:\|\S+\| +)?((.+?)(?: > .+)?)(?: \[ .+ \])?$/,read:([,name="",file])=>({name,file})},jest={heading:/^ {2}● (?!Console$)(.+)/},
mocha={after:/^ +\d+ failing$/,heading:/^ {2}\d+\) (.+)/,read([,title],body){const[name="",...said]=`${title}
${body}`.split(/:\n/);return{name:name.replace(/\s+/g," "),said:said.join(`:
`)}}},nodeSpec={after:/^✖ failing tests:/,heading:/^✖ (.+?)(?: \([\d.]+ms\))?$/},bun={heading:/^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/,trailing:!0,read:([,name=""],body)=>({
name,said:body.slice(Math.max(0,body.lastIndexOf("error: ")))})},pytest={after:/^=+ (FAILURES|ERRORS) =+$/,heading:/^_+ (?!_ )(.+?) _+$/,read:([,name=""],body)=>({
name,said:matching(body,/(?<=^E {3}).*/gm)})},unittest={after:/^={70}$/,heading:/^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\S+) \(([\w.]+)\)/,read:([,method="",owner=""],body)=>({
name:owner.endsWith(`.${method}`)?owner:`${owner}.${method}`,said:matching(body,/^[\w.]*(Error|Exception|Exit)\b.*/gm)})};function go(lines){const failed=new Set(
lines.map(line=>/^\s*--- FAIL: (\S+)/.exec(line)?.[1]));return{heading:/^\s*(?:=== (?:RUN|CONT|NAME)|--- (?:FAIL|PASS|SKIP):) +(\S+)/,read:([,name=""],body)=>failed.
has(name)?{name,said:matching(body,/(?<=\.go:\d+: ).*|^panic: .*/gm)}:void 0}}const RUNNERS=[vitest,jest,mocha,nodeSpec,bun,pytest,unittest,{heading:/^---- (.+) stdout ----$/,
read:([,name=""],body)=>({name,said:/panicked at .*\n((?:(?!note:|stack back).+\n?)*)/.exec(body)?.[1]})},{after:/^Failures:$/,heading:/^ {2}\d+\) (.+)/},{heading:/^(?: +\d+\) )?(?:Failure|Error):$/,
read(_,body){const[title="",...said]=body.split(`
`),name=/^(.+#.+?)(?: \[.+\])?:$/.exec(title)?.[1];return name?{name,said:said.join(`
`).split(`

`)[0]}:void 0}},{heading:/^(?:Failure|Error): (.+?)\(([\w:]+)\)(?:: (.*))?/,read:([,method,owner,said],body)=>({name:`${owner}#${method}`,said:said??matching(body,
/^<.*/gm)})},{after:/^There (was|were) \d+ (failure|error)s?:$/,heading:/^\d+\) (\S+::.+)/}];function failuresOf({after,heading,read,trailing},all){const start=after?
all.findIndex(line=>after.test(line))+1:0;if(after&&start===0)return[];const lines=all.slice(start),headings=lines.flatMap((line,at)=>{const match=heading.exec(
line);return match?[{match,at}]:[]});return headings.flatMap(({match,at},index)=>{const body=(trailing?lines.slice(Math.max(at-LONGEST_SECTION,(headings[index-1]?.
at??-1)+1),at):lines.slice(at+1,Math.min(at+LONGEST_SECTION,headings[index+1]?.at??lines.length))).join(`
`),failure2=read?read(match,body):{name:match[1]??""};return failure2?[(0,failed_test.sf)(failure2.name,(0,text_frames.kw)(body,failure2.file),failure2.said??body)]:
[]})}function failuresIn(lines){const all=[...[...RUNNERS,go(lines)].flatMap(runner=>failuresOf(runner,lines)),...tapResults(lines).problems],placed=new Set(all.
flatMap(({test,path})=>path?[test,test?.split("/")[0]]:[])),kept=all.filter(({test,path})=>path||!placed.has(test));return[...new Map(kept.map(problem=>[`${problem.
path}\0${problem.test}`,problem])).values()]}}),4866:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Dx:()=>linesOf,Ef:()=>framesIn,Wg:()=>lineIn,es:()=>isLibrary,kw:()=>failingPlace,w2:()=>asPath});var $module0=__webpack_require__(73136),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(57975),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(28092);const LONGEST_LINE=2e3,linesOf=text=>(0,$module1.
stripVTControlCharacters)(text).split(/\r\n?|\n/).map(line=>(0,$module2.D)(line,LONGEST_LINE)),FRAMES=[/^\s*File "(.+)", line (\d+)/,/\(((?:[^()]|\([^()]*\))+\.[a-z]\w*)(?:\?[^:]*)?:(\d+)(?::\d+)?\)(?: \{)?$/i,
/\[([^[\]]+\.rb):(\d+)\]/,/panicked at (.+?\.rs):(\d+)/,/^\s*❯ (?:\S+ )?(\S+\.[a-z]\w*):(\d+):\d+$/i,/^\s*(?:(?:at:?|from|test at|location:|#|❯) )?(?:async )?'?([^\s'"](?:[^:"]|:[\\/])*?\.[a-z]\w*)(?:\?[^:]*)?:(\d+)(?::|'?$)/i],
LIBRARY=/^(node:|<|internal\/)|(^|[\\/])(node_modules|(site|dist)-packages|gems|\.cargo|rustc|lib[\\/](python|ruby)[\d.]*)[\\/]|^\/usr\/(share|lib|bin)\//,TEST_FILE=/(^|[\\/_.-])(tests?|specs?|__tests__)[\\/_.-]|Test\.\w+$/,
isLibrary=path=>LIBRARY.test(path);function asPath(text){try{return text.startsWith("file://")?(0,$module0.fileURLToPath)(text):text.replace(/^\.[\\/]/,"")}catch{
return text}}function framesIn(trace){const frames=linesOf(trace).flatMap(text=>{const[,path,line]=FRAMES.map(frame=>frame.exec(text)).find(Boolean)??[];return path&&
Number(line)>0&&!isLibrary(path)?[{path:asPath(path),line:Number(line)}]:[]});return frames[0]?.path.endsWith(".py")?frames.reverse():frames}const slashed=path=>`\
/${path.replaceAll("\\","/")}`;function lineIn(trace,file){const wanted=slashed(asPath(file));return framesIn(trace).find(({path})=>slashed(path).endsWith(wanted)||
wanted.endsWith(slashed(path)))?.line}function failingPlace(trace,file){if(file)return{path:asPath(file),line:lineIn(trace,file)};const frames=framesIn(trace),lastParts=path=>path.
split(/[\\/]/).slice(-2).join("/");return frames.find(({path})=>TEST_FILE.test(lastParts(path)))??frames[0]??{}}}),66711:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G:()=>coverageIn,d:()=>totalsIn});var $module0=__webpack_require__(12932);function count(line,words){const before=new RegExp(
String.raw`\b(\d+) (?:${words})\b`,"gi"),after=new RegExp(String.raw`(?<!expected )\b(?:${words})(?:=|:? +)(\d+)\b`,"gi"),matches=[...line.matchAll(before)];return(0,$module0.
cz)((matches.length>0?matches:[...line.matchAll(after)]).map(match=>Number(match[1])))}const stated=line=>({passed:count(line,"pass|passed|passing|xpassed"),failed:count(
line,"fail|failed|failing|failures?|errors?|cancelled|unexpected successes"),skipped:count(line,"skips?|skipped|pendings?|todo|ignored|xfailed|omissions|incompl\
ete")});function fromTotal(line){const{failed,skipped}=stated(line);return{passed:count(line,"examples?|runs|tests run|tests?")-failed-skipped,failed,skipped}}const SUMMARIES=[
[/^\s*Tests:? +\d+ (passed|failed|skipped|todo)/,stated],[/^ +\d+ (passing \(.*\)|failing|pending|pass|fail|skip|todo)$/,stated],[/^[#ℹ] (pass|fail|cancelled|skipped|todo) +\d+$/,
stated],[/^(=+ )?(\d+ \w+(, | ))+in [\d.]+s\b/,stated],[/^test result: /,stated],[/^\d+ examples?, \d+ failures?/,line=>fromTotal(line.replace(/\d+ errors? occurred.*/,
""))],[/^\d+ (runs|tests), \d+ assertions, /,fromTotal],[/^(OK \(\d+ tests?, |Tests: \d+, Assertions: )/,fromTotal],[/^\[\w+\] Tests run: \d+, .*Skipped: \d+$/,
fromTotal],[/^(Ran \d+ tests? in [\d.]+s|(OK|FAILED) \([a-z ]+=\d+.*\))$/,fromTotal],[/^--- (PASS|FAIL|SKIP): /,line=>({passed:+line.startsWith("--- P"),failed:+line.
startsWith("--- F"),skipped:+line.startsWith("--- S")})]];function totalsIn(lines){const all=lines.flatMap(line=>SUMMARIES.find(([pattern])=>pattern.test(line))?.[1](
line)??[]),total=key=>Math.max(0,(0,$module0.cz)(all.map(counts=>counts[key])));return all.length>0?{passed:total("passed"),failed:total("failed"),skipped:total(
"skipped")}:void 0}const COVERAGE=[/^All files +(?:\| +[\d.]+ +){3}\| +([\d.]+)/gm,/^[#ℹ] all files +\| +([\d.]+)/gm,/^ {0,4}(?:Lines|Line [Cc]overage) *: +([\d.]+)%/gm,
/^TOTAL +(?:\d+ +)+([\d.]+)%/gm,/LOC \(([\d.]+)%\) covered/g,/coverage: ([\d.]+)% of statements/g];function coverageIn(text){const figures=COVERAGE.map(pattern=>[
...text.matchAll(pattern)]).find(matches=>matches.length===1),percent=Number(figures?.[0]?.[1]);return percent<=100?percent:void 0}}),40019:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Fu:()=>toolsOf,Sh:()=>toolFor});var $module0=__webpack_require__(16668);const TABLES={general:()=>Promise.all([__webpack_require__.
e(3341),__webpack_require__.e(3518)]).then(__webpack_require__.bind(__webpack_require__,3341)),javascript:()=>Promise.all([__webpack_require__.e(9547),__webpack_require__.
e(9278),__webpack_require__.e(3518)]).then(__webpack_require__.bind(__webpack_require__,89278)),python:()=>Promise.all([__webpack_require__.e(3447),__webpack_require__.
e(46),__webpack_require__.e(9334)]).then(__webpack_require__.bind(__webpack_require__,59334)),go:()=>__webpack_require__.e(2839).then(__webpack_require__.bind(__webpack_require__,
82839)),rust:()=>__webpack_require__.e(6051).then(__webpack_require__.bind(__webpack_require__,16051)),ruby:()=>__webpack_require__.e(7569).then(__webpack_require__.
bind(__webpack_require__,67569)),jvm:()=>Promise.all([__webpack_require__.e(1893),__webpack_require__.e(6770)]).then(__webpack_require__.bind(__webpack_require__,
66770)),php:()=>Promise.all([__webpack_require__.e(1893),__webpack_require__.e(1642)]).then(__webpack_require__.bind(__webpack_require__,81642)),dotnet:()=>Promise.
all([__webpack_require__.e(1893),__webpack_require__.e(4087)]).then(__webpack_require__.bind(__webpack_require__,94087)),swift:()=>__webpack_require__.e(6306).then(
__webpack_require__.bind(__webpack_require__,46306))},ECOSYSTEMS=Object.keys(TABLES),toolsOf=(0,$module0.B)(async ecosystem=>(await TABLES[ecosystem]()).TOOLS);
async function toolFor({ecosystem,tool}){const row=(await toolsOf(ecosystem)).find(({id})=>id===tool);if(!row)throw new Error(`The ${ecosystem} table has no too\
l ${tool}.`);return row}}),36792:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>projectKey,
d:()=>TASK_SOURCES});const TASK_SOURCES=["settings","workflow","hook","script","project","default"],projectKey=({language,path})=>`${language} ${path}`})};
