"use strict";exports.id=6051,exports.ids=[6051,8280,5899,3518],exports.modules={4928:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{J:()=>memberTest});var $module0=__webpack_require__(14006),$module0_default=__webpack_require__.n($module0);function memberTest(globs){const compile=some=>$module0_default()(
some.map(glob=>glob.replace(/^!?(\.\/)?/,"").replace(/\/+$/,"")).filter(Boolean),{dot:!0}),named=compile(globs.filter(glob=>!glob.startsWith("!"))),excluded=compile(
globs.filter(glob=>glob.startsWith("!")));return folder=>named(folder)&&!excluded(folder)}}),8252:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$V:()=>manifestOf,B3:()=>workspaceOf,Eo:()=>hasLibrary,FO:()=>cargoProjects,GM:()=>textsAbove,MX:()=>TOOLCHAIN_FILES,
hk:()=>dependenciesOf,oZ:()=>packageName,yU:()=>editionOf});var $module0=__webpack_require__(3292),$module1=__webpack_require__(46513),$module3=__webpack_require__(
32564),$module2=__webpack_require__(52515);const TOOLCHAIN_FILES=["rust-toolchain","rust-toolchain.toml"],textsAbove=(folder,names,tree)=>(0,$module1.gE)(folder).
flatMap(above=>names.flatMap(name=>tree.text((0,$module1.ux)(above,name))??[])),manifestIn=(0,$module2.e)((tree,folder)=>(0,$module3.Ku)($module0.qg,tree.text((0,$module1.
ux)(folder,"Cargo.toml")))??{}),manifestOf=(folder,tree)=>manifestIn(tree,folder),listed=(folder,paths,path)=>Array.isArray(paths)&&paths.some(entry=>(0,$module1.
FK)(path,(0,$module1.ux)(folder,String(entry))));function workspaceOf(path,tree){const named=manifestOf(path,tree).package?.workspace;return typeof named=="stri\
ng"&&tree.has((0,$module1.ux)((0,$module1.ux)(path,named),"Cargo.toml"))?(0,$module1.ux)(path,named):(0,$module1.gE)(path).find(folder=>{const{workspace}=manifestOf(
folder,tree);return workspace&&(!listed(folder,workspace.exclude,path)||listed(folder,workspace.members,path))})??path}const dependenciesOf=manifest=>[manifest,
...Object.values(manifest.target??{})].flatMap(tables=>Object.entries(tables)).flatMap(([table,entries])=>/^((dev|build)[-_])?dependencies$/.test(table)?Object.
entries(entries??{}):[]);function pathDependencies(path,workspace,tree){const root=manifestOf(workspace,tree),declared=dependenciesOf(manifestOf(path,tree)),folderIn=(from,spec)=>typeof spec==
"object"&&typeof spec.path=="string"?[(0,$module1.ux)(from,spec.path)]:[],patched=Object.values(root.patch??{}).flatMap(patches=>Object.entries(patches??{})).flatMap(
([name,spec])=>folderIn(workspace,spec).map(folder=>({name,folder}))).filter(({name,folder})=>workspaceOf(folder,tree)!==workspace||declared.some(([key])=>key===
name));return[...declared.flatMap(([name,spec])=>typeof spec=="object"&&spec.workspace?folderIn(workspace,root.workspace?.dependencies?.[name]):folderIn(path,spec)),
...patched.map(({folder})=>folder)]}function cargoProjects(folders,tree){const packages=new Set(folders.filter(folder=>manifestOf(folder,tree).package||!manifestOf(
folder,tree).workspace));return[...packages].map(path=>{const workspace=workspaceOf(path,tree),needs=new Set(pathDependencies(path,workspace,tree));return{path,
workspace,dependsOn:[...needs].filter(folder=>folder!==path&&packages.has(folder))}})}function editionOf({path,workspace},tree){const own=manifestOf(path,tree).
package?.edition,edition=typeof own=="object"?manifestOf(workspace,tree).workspace?.package?.edition:own;return typeof edition=="string"?edition:"2015"}const hasLibrary=(folder,tree)=>manifestOf(
folder,tree).lib!==void 0||tree.has((0,$module1.ux)(folder,"src/lib.rs")),packageName=(folder,tree)=>String(manifestOf(folder,tree).package?.name??(0,$module1.Vb)(
folder))}),90691:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$6:()=>textAt,$n:()=>sourcesUnder,
A8:()=>freshReports,mz:()=>filesUnder,z$:()=>liesIn});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module4=__webpack_require__(36290),$module3=__webpack_require__(46513);
function liesIn(folder,path){const way=(0,$module1.relative)(folder,(0,$module1.resolve)(folder,path));return way.split($module1.sep)[0]!==".."&&!(0,$module1.isAbsolute)(
way)}function textAt(cwd,path){try{return(0,$module4.g)((0,$module0.readFileSync)((0,$module1.resolve)(cwd,path)))}catch{return}}function filesUnder(cwd,folder,depth=0){
try{return(0,$module0.readdirSync)((0,$module1.resolve)(cwd,folder),{withFileTypes:!0}).flatMap(entry=>{const path=(0,$module1.join)(folder,entry.name);return entry.
isDirectory()?depth>0?filesUnder(cwd,path,depth-1):[]:[path]})}catch{return[]}}const isForeign=(name,siblings)=>name.startsWith(".")||name==="node_modules"||/^(target|build|bin|obj)$/.
test(name)&&siblings.some(one=>/^(Cargo\.toml|pom\.xml)$|\.(gradle(\.kts)?|csproj)$/.test(one));function sourcesUnder(cwd,folder="."){const entries=(0,$module2.
bR)(()=>(0,$module0.readdirSync)((0,$module1.resolve)(cwd,folder),{withFileTypes:!0}))??[],names=entries.map(({name})=>name);return entries.flatMap(entry=>{const path=(0,$module3.
ux)(folder,entry.name);return entry.isDirectory()?isForeign(entry.name,names)?[]:sourcesUnder(cwd,path):[path]})}function isWrittenAfter(file,started){const{mtimeMs}=(0,$module0.
statSync)(file);return mtimeMs%1e3===0?mtimeMs+1e3>started:Math.floor(mtimeMs)>started}const freshReports=({cwd,started},folder,depth=0,extension=".xml")=>filesUnder(
cwd,folder,depth).filter(path=>path.endsWith(extension)&&isWrittenAfter((0,$module1.resolve)(cwd,path),started)).map(path=>textAt(cwd,path)??"")}),98280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{IQ:()=>wordsWithout,i:()=>flagsWithout,sm:()=>valuesOf,vj:()=>splitArguments});function splitArguments(words,valued){
const flags=[],paths=[];for(let at=0;at<words.length;at++){const word=words[at]??"",equals=word.indexOf("=");if(word==="--")return{flags,paths:[...paths,...words.
slice(at+1)]};word.startsWith("-")?equals>0?flags.push([word.slice(0,equals),word.slice(equals+1)]):flags.push(valued(word)?[word,words[++at]]:[word]):paths.push(
word)}return{flags,paths}}const flagsWithout=({flags},dropped)=>flags.flatMap(([name,value])=>dropped.test(name)?[]:value===void 0?[name]:name.startsWith("--")?
[`${name}=${value}`]:[name,value]),valuesOf=({flags},wanted)=>flags.flatMap(([name,value])=>name===wanted&&value!==void 0?[value]:[]);function wordsWithout(words,switches,valued){
const name=(word="")=>word.split("=")[0]??"";return words.filter((word,at)=>{const before=words[at-1]??"";return!(valued?.test(before)||switches.test(before)&&/^(true|false|\d+)$/.
test(word))&&!switches.test(name(word))&&!valued?.test(name(word))})}}),75346:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{by:()=>COMPILE_ERROR,dM:()=>distinct,i7:()=>jsonLines,mh:()=>problemsMatching});const distinct=problems=>[...new Map(problems.map(one=>[[
one.path,one.line,one.column,one.message,one.test].join("\0"),one])).values()],numberIn=digits=>Number(digits)||void 0,problemsMatching=(text,pattern,rule)=>distinct(
[...text.replaceAll(`\r
`,`
`).matchAll(pattern)].map(({groups={}})=>({path:groups.path,line:numberIn(groups.line),column:numberIn(groups.column),rule:groups.rule??rule,message:(groups.message??
"").replace(/\s*\n\s*/g," ").trim(),...groups.warning&&{warning:!0}}))),jsonLines=text=>text.split(`
`).flatMap(line=>{try{return line.startsWith("{")?[JSON.parse(line)]:[]}catch{return[]}}),COMPILE_ERROR="compile-error"}),16051:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{TOOLS:()=>TOOLS});var picomatch=__webpack_require__(14006),picomatch_default=__webpack_require__.
n(picomatch),member_globs=__webpack_require__(4928),rust_manifest=__webpack_require__(8252),paths=__webpack_require__(46513),tools_flags=__webpack_require__(98280);
const VALUED=/^(-[EFPZjp]|--(package|exclude|features|target(-dir)?|manifest-path|bin|example|test|bench|(cargo-)?profile|jobs|color|config|[\w-]+-(format|level|output|file)|filterset|filter-expr|partition|retries|test-threads|run-ignored))$/,
REPLACED=/^(-[Fpq]|-v+|--(package|exclude|workspace|all|manifest-path|features|target(-dir)?|verbose|quiet|color|locked|keep-going|timings|(no-)?fail-fast|no-?capture|no-deps|[\w-]+-(format|level|output)))$/,
TARGET_FLAG=/^--(lib|doc|(bin|example|test|bench)(e?s)?|all-targets)(=|$)/;function cargoArguments(args){const end=args.includes("--")?args.indexOf("--"):args.length,
words=args.slice(0,end).flatMap(word=>/^(-[FZjp])([^=].*)$/.exec(word)?.slice(1)??word);return{...(0,tools_flags.vj)(words.filter((word,at)=>word||VALUED.test(words[at-
1]??"")),flag=>VALUED.test(flag)),rest:args.slice(end+1)}}const HOST=new RegExp(`^${process.arch==="arm64"?"aarch64":"x86_64"}-${{darwin:"apple-darwin",win32:"p\
c-windows-msvc"}[process.platform]??"unknown-linux-gnu"}$`);function verbArguments([program,...words],...verb){const isNeutral=(word="")=>/^(\+stable|-v+|-q|--(verbose|quiet|locked|offline|frozen))$/.
test(word);for(;isNeutral(words[0]);)words.shift();if(program!=="cargo"||!verb.every((word,at)=>words[at]===word))return;const args=words.slice(verb.length),parsed=cargoArguments(
args);return args.some(word=>/^(-Z.*|--(no-run|fix|open|list|help|version|archive-file.*))$/.test(word))||(0,tools_flags.sm)(parsed,"--target").some(target=>!HOST.
test(target))?void 0:args}const allValues=(parsed,...flags)=>flags.flatMap(flag=>(0,tools_flags.sm)(parsed,flag)),has=({flags},pattern)=>flags.some(([name])=>pattern.
test(name));function selection(parsed,folder,{project,tree}){const[named]=(0,tools_flags.sm)(parsed,"--manifest-path"),start=named?(0,paths.yS)((0,paths.ux)(folder,
named)):(0,paths.gE)(folder).find(above=>tree.has((0,paths.ux)(above,"Cargo.toml")));if(start===void 0||(0,rust_manifest.B3)(start,tree)!==project.workspace)return;
const isNamed=globs=>globs.some(glob=>glob&&picomatch_default().isMatch((0,rust_manifest.oZ)(project.path,tree),glob)),packages=allValues(parsed,"-p","--package");
if(has(parsed,/^--(workspace|all)$/))return isNamed((0,tools_flags.sm)(parsed,"--exclude"))?void 0:"among-others";if(packages.length>0)return isNamed(packages)?
/^[\w-]+$/.test(packages.join())?"alone":"among-others":void 0;const manifest=(0,rust_manifest.$V)(start,tree),defaults=manifest.workspace?.["default-members"];
if(Array.isArray(defaults)){const member=(0,paths.Mf)(start,project.path);return defaults.includes(member)||(0,member_globs.J)(defaults.map(String))(member)?"am\
ong-others":void 0}return manifest.package?start===project.path?"alone":void 0:"among-others"}function argumentsForPackage(parsed,folder,context){const selected=selection(
parsed,folder,context);if(!selected)return;const{project:{path},tree}=context,manifest=(0,rust_manifest.$V)(path,tree),own=new Set([(0,rust_manifest.oZ)(path,tree),
...Object.keys(manifest.features??{}),...(0,rust_manifest.hk)(manifest).map(([name])=>name)]),features=allValues(parsed,"-F","--features").flatMap(list=>list.split(
/[\s,]+/)).filter(feature=>feature&&(selected==="alone"||own.has(feature.split("/")[0]??""))),hasTarget=flag=>{const[kind,name]=flag.split("=");return name===void 0?
(0,rust_manifest.Eo)(path,tree)||kind!=="--lib"&&kind!=="--doc":tree.text((0,paths.ux)(path,"Cargo.toml"))?.includes(`"${name}"`)||tree.below(path).some(file=>file.
endsWith(`/${name}.rs`)||file.endsWith(`/${name}/main.rs`))},flags=(0,tools_flags.i)(parsed,REPLACED),kept=flags.filter(flag=>selected==="alone"||!TARGET_FLAG.test(
flag)||hasTarget(flag));if(!(kept.length<flags.length&&!kept.some(flag=>TARGET_FLAG.test(flag))))return[...features.length>0?[`--features=${features.join(",")}`]:
[],...kept,...parsed.paths]}var documents=__webpack_require__(32564),written=__webpack_require__(94692),external_node_fs_=__webpack_require__(73024),external_node_path_=__webpack_require__(
76760),dist=__webpack_require__(3292),files=__webpack_require__(31650),checkout=__webpack_require__(90691);const LINKED=/^(deps[\\/].*\.(rlib|rmeta|so|dylib)|build[\\/][^\\/]+[\\/]build[-_]script[\w-]*)$/,
MAX_DEPTH=20,targetOfCopy=({cacheFolder})=>(0,external_node_path_.join)(cacheFolder,"target"),namesIn=folder=>(0,files.bR)(()=>(0,external_node_fs_.readdirSync)(
folder))??[],hashOf=name=>/-([0-9a-f]{16})(\.|$)/.exec(name)?.[1];function fetchedPackages(workspace){const packages=(0,documents.c3)((0,documents.fK)((0,documents.
Ku)(dist.qg,(0,checkout.$6)(workspace,"Cargo.lock")),"package")),namesOf=isFetched=>packages.filter(one=>!!(0,documents.fK)(one,"source")===isFetched).map(one=>(0,documents.
fK)(one,"name")),local=new Set(namesOf(!1));return new Set(namesOf(!0).filter(name=>!local.has(name)))}function carry(from,to,path){const[source,destination]=[(0,external_node_path_.
join)(from,path),(0,external_node_path_.join)(to,path)];if(LINKED.test(path)&&process.platform!=="win32"){(0,external_node_fs_.mkdirSync)((0,external_node_path_.
dirname)(destination),{recursive:!0}),(0,external_node_fs_.symlinkSync)(source,destination);return}(0,files.m3)(source,destination);const{atimeMs,mtimeMs}=(0,external_node_fs_.
statSync)(source);(0,external_node_fs_.utimesSync)(destination,atimeMs/1e3,mtimeMs/1e3)}function linkDependencies(call){const target=(0,external_node_path_.resolve)(
call.workTree,process.env.CARGO_BUILD_BUILD_DIR??process.env.CARGO_TARGET_DIR??"target"),fetched=fetchedPackages(call.workTree);for(const profile of namesIn(target)){
const from=(0,external_node_path_.join)(target,profile),units=namesIn((0,external_node_path_.join)(from,".fingerprint")).filter(unit=>fetched.has(unit.replace(/-\w+$/,
""))),hashes=new Set(units.map(hashOf)),artifacts=[...(units.length>0?namesIn((0,external_node_path_.join)(from,"deps")):[]).flatMap(name=>hashes.has(hashOf(name))?
(0,external_node_path_.join)("deps",name):[]),...units.flatMap(unit=>(0,checkout.mz)(from,(0,external_node_path_.join)("build",unit),MAX_DEPTH))],fingerprints=units.
flatMap(unit=>(0,checkout.mz)(from,(0,external_node_path_.join)(".fingerprint",unit)));(0,files.bR)(()=>{for(const path of[...artifacts,...fingerprints])carry(from,
(0,external_node_path_.join)(targetOfCopy(call),profile),path)})}}function usualTargets({path},tree){const benches=tree.below((0,paths.ux)(path,"benches")).filter(
file=>file.endsWith(".rs")),stableBenches=benches.length>0&&!benches.some(file=>tree.text(file)?.includes("#![feature("));return[...(0,rust_manifest.Eo)(path,tree)?
["--lib"]:[],"--bins","--tests","--examples",...stableBenches?["--benches"]:[]]}function keepGoing({path},tree){const pinned=/^(?:channel\s*=\s*["'])?1\.(\d+)/m.
exec((0,rust_manifest.GM)(path,rust_manifest.MX,tree)[0]??"");return Number(pinned?.[1])<74?[]:["--keep-going"]}function crateTask(draft,context){const{project:{
path,workspace},tree}=context;if(!(0,written.Q)(draft)&&(0,documents.fK)((0,rust_manifest.$V)(path,tree),"package","metadata","cargo-fuzz"))return;const parsed=cargoArguments(
draft.args),args=(0,written.Q)(draft)?argumentsForPackage(parsed,draft.folder,context):[],name=(0,rust_manifest.oZ)(path,tree),folder=(0,paths.Mf)(workspace,path),
member=path===workspace?[]:[`--manifest-path=${folder}/Cargo.toml`],flags=[...(0,rust_manifest.$V)(path,tree).workspace?.["default-members"]?[`--package=${name}`]:
member,...tree.has((0,paths.ux)(workspace,"Cargo.lock"))?["--locked"]:[]];return args&&{folder:workspace,lock:`cargo ${workspace}`,args,options:{name,folder,flags,
rest:parsed.rest}}}function cargoCommand(verb,{options,args},more=[],rest=[]){const passed=[...options.rest,...rest];return[verb,...options.flags,"--message-for\
mat=json",...args,...more,...passed.length>0?["--",...passed]:[]]}const CARGO={ecosystem:"rust",program:["cargo"],install:"install Rust from https://rustup.rs",
artifacts:["Cargo.lock","target"],configure:crateTask,prepareCopy:linkDependencies,env:call=>call.inCopy?{CARGO_TARGET_DIR:targetOfCopy(call),CARGO_BUILD_BUILD_DIR:targetOfCopy(
call)}:{}},chosenByManifest=()=>({place:"Cargo.toml"});var free_text=__webpack_require__(73993),located_output=__webpack_require__(75346),failed_test=__webpack_require__(
3746);const ownSpan=(span,cwd)=>span.expansion&&(!(0,checkout.z$)(cwd,span.file_name)||span.file_name.startsWith("<"))?ownSpan(span.expansion.span,cwd):span;function compilerProblems(stdout,cwd,isDenied){
const problems=(0,located_output.i7)(stdout).flatMap(({reason,target,message:said})=>{if(reason!=="compiler-message"||!said||!/^(error|warning)/.test(said.level))
return[];const primary=said.spans.find(({is_primary})=>is_primary);if(!primary&&/^aborting due to|warnings? emitted$/.test(said.message))return[];const span=primary&&
ownSpan(primary,cwd),warning=said.level==="warning"&&!isDenied?.(said,target?.src_path??"");return[{...span&&{path:span.file_name,line:span.line_start,endLine:span.
line_end,column:span.column_start},rule:said.code?.code??(warning?"warning":located_output.by),message:primary?.label?`${said.message}: ${primary.label}`:said.message,
...warning&&{warning}}]});return(0,located_output.dM)(problems)}function cargoResult({code,stderr},problems){if(code===0||problems.some(({warning})=>!warning))return{
problems};const stale=/^error: .*(lock ?file|Cargo\.lock).*--locked was passed/m.test(stderr),message="Cargo.lock is out of step with the manifests. Run `cargo \
update --workspace`, and commit it.";if(stale)return{problems:[{path:"Cargo.lock",rule:"stale-lockfile",message}],outcome:{type:"stopped-early"}};const reason=(0,failed_test.
gK)(stderr.slice(Math.max(0,stderr.search(/^error/m))))||`exit ${code}`;return{problems,outcome:(0,free_text.mw)(reason)}}const failsToCompile=({rule,warning})=>!warning&&
(rule===located_output.by||/^E\d+$/.test(rule));function compiledFiles(stdout,cwd){const lists=(0,located_output.i7)(stdout).filter(({reason,package_id})=>reason===
"compiler-artifact"&&package_id?.includes("path+file:")).map(({filenames=[],target})=>filenames.flatMap(file=>{if(target?.kind?.includes("custom-build"))return(0,checkout.
mz)(cwd,(0,external_node_path_.dirname)(file)).filter(one=>one.endsWith(".d"));const stem=(0,external_node_path_.basename)(file).replace(/\.\w+$/,"");return[stem,
stem.replace(/^lib/,"")].map(name=>(0,external_node_path_.join)((0,external_node_path_.dirname)(file),`${name}.d`))}).flatMap(path=>(0,checkout.$6)(cwd,path)??[]).
join(`
`));if(lists.includes(""))return;const words=lists.flatMap(list=>list.split(/(?<!\\)\s+/)).filter(word=>word.endsWith(".rs"));return[...new Set(words)].map(word=>word.
replaceAll("\\ "," "))}const SELECTS_CODE=/^(-[Fp]|--(package|exclude|workspace|all|manifest-path|(all-|no-default-)?features))$/,CHECK_ONLY="--check-only";function recognize(argv){
const checked=verbArguments(argv,"check"),tested=verbArguments(argv,"test")??verbArguments(argv,"nextest","run");if(checked)return[CHECK_ONLY,...checked];if(!tested)
return verbArguments(argv,"build")?.filter(word=>word!=="--release"&&word!=="-r");const{flags}=cargoArguments(tested);return[...flags.filter(([name])=>SELECTS_CODE.
test(name)||TARGET_FLAG.test(name)&&name!=="--doc").flatMap(flag=>flag.filter(word=>word!==void 0)),...tested.includes("--doc")?["--lib"]:[]]}const cargoBuild={
...CARGO,id:"cargo-build",name:"cargo build",kind:"build",chosenBy:chosenByManifest,recognize,configure(draft,context){const{project,tree}=context,task=crateTask(
{...draft,args:draft.args.filter(word=>word!==CHECK_ONLY)},context);if(!task)return;const verb=draft.args.includes(CHECK_ONLY)?"check":"build",isNarrow=verb==="\
check"||task.args.some(flag=>TARGET_FLAG.test(flag)||flag==="--no-default-features"),args=[...task.args,...isNarrow?[]:usualTargets(project,tree),...keepGoing(project,
tree)];return{...task,args,options:{...task.options,verb}}},command:call=>cargoCommand(call.options.verb,call),parse(output,{cwd}){if(output.code===0)return{problems:[],
compiled:compiledFiles(output.stdout,cwd)};const errors=compilerProblems(output.stdout,cwd).filter(({warning})=>!warning);return cargoResult(output,errors)}},cargoDoc={
...CARGO,id:"cargo-doc",name:"cargo doc",kind:"linter",files:["*.rs"],scope:"project",recognize:argv=>verbArguments(argv,"doc"),command:call=>cargoCommand("doc",
call,["--no-deps"]),parse(output,{cwd}){const problems=compilerProblems(output.stdout,cwd);return{outcome:{type:problems.some(failsToCompile)?"stopped-early":"c\
omplete"},...cargoResult(output,problems)}}};var shell=__webpack_require__(13255),parsed_output=__webpack_require__(28974),once=__webpack_require__(16668);const DOC_TEST=/^(.+?) - (.*?) ?\(line (\d+)\)/,
PANIC=/^ *thread '.*' (?:\(\d+\) )?panicked at (?:'.*', )?(.+?):(\d+):\d+:?$/gm,testName=(crate,listed)=>`${crate}::${listed.replace(/ ?\(line \d+\)/,"").replace(
/ - (should panic|compile fail|compile)$/,"")}`;function definitionFinder(cwd){const linesOf=(0,once.B)(path=>(0,checkout.$6)(cwd,path)?.split(`
`));function under(root,names){const modules=names.slice(0,-1),filesAt=depth=>{const stem=(0,paths.ux)((0,paths.yS)(root),modules.slice(0,depth).join("/"));return depth===
0?[root]:[`${stem}.rs`,`${stem}/mod.rs`,...filesAt(depth-1)]},path=filesAt(modules.length).find(linesOf);if(path===void 0)return;const lines=linesOf(path)??[],opening=modules.
reduce((from,name)=>Math.max(from,lines.findIndex((line,at)=>at>=from&&line.includes(`mod ${name} {`))),0),index=lines.findIndex((line,at)=>at>=opening&&line.includes(
`fn ${names.at(-1)}(`));return index<0?{path}:{path,line:index+1}}return(listed,roots)=>{const[,file,,line]=DOC_TEST.exec(listed)??[];if(file)return{path:file,line:Number(
line)};const names=listed.replace(/ - .*/,"").split("::"),found=roots.flatMap(root=>under(root,names)??[]);return found.find(place=>place.line)??found[0]}}function failureOf(name,printed,definition,cwd){
const said=printed.slice(Math.max(0,printed.search(PANIC))).replace(PANIC,"").replace(/^ *(stack backtrace:[\s\S]*|note: run with `RUST_BACKTRACE.*)/m,""),panic=!name.
includes(" - ")&&[...printed.matchAll(PANIC)].findLast(([,path=""])=>(0,checkout.z$)(cwd,path));return(0,failed_test.sf)(name,panic?{path:panic[1],line:Number(panic[2])}:
definition??{},said)}function testsOf(run2){const list=/\nfailures:\n((?: {4}.+\n)+)\ntest result: FAILED/.exec(run2),sections=run2.slice(0,list?.index).split(/^---- (.+) stdout ----$/m),
failed=(list?.[1]?.match(/\S.*/g)??[]).map(listed=>{const printed=sections.includes(listed)?sections[sections.indexOf(listed)+1]??"":"";return{listed,status:"fa\
iled",printed}});return[...[...(sections[0]??"").matchAll(/^test (.+) \.\.\. (?:(ok)|ignored(?:, .*)?)$/gm)].map(([,listed="",ok])=>({listed,status:ok?"passed":
"skipped",printed:""})),...failed]}function unlisted(stdout,stderr){const failedBinaries=stderr.match(/^error: (doc)?test failed.*/gm)??[];if(failedBinaries.length<=
(stdout.match(/^test result: FAILED/gm)??[]).length)return[];const causes=stderr.match(/^(thread '.*' .*overflowed.*|fatal runtime error.*)|\((signal|exit \w+): .*\)$/gm)??
[];return[{rule:parsed_output.RJ,message:(0,failed_test.gK)([...failedBinaries,...causes].join(`
`))}]}function parseTestOutput(output,{cwd,options:crate,coverageFolder}){const stdout=output.stdout.replaceAll(`\r
`,`
`),runs=stdout.split(/^running \d+ tests?$/m).slice(1),roots=[...output.stderr.matchAll(/^ +Running (?:unittests )?(.+\.rs) \(/gm)].map(([,root=""])=>(0,paths.ux)(
crate.folder,root.replaceAll("\\","/"))),definitionOf=definitionFinder(cwd),found=runs.flatMap((run2,index)=>{const likely=[...roots.slice(index),...roots.slice(
0,index)];return testsOf(run2).map(({listed,status,printed})=>({result:{name:testName(crate.name,listed),status},place:definitionOf(listed,likely),printed}))}),
failures=found.flatMap(({result,place,printed})=>result.status==="failed"?failureOf(result.name,printed,place,cwd):[]),errors=compilerProblems(stdout.split(/^\{"reason":"build-finished"/m,
1)[0]??"",cwd),crashes=unlisted(stdout,output.stderr),problems=[...errors.filter(({warning})=>!warning),...failures,...crashes],totals=[...stdout.matchAll(/^test result: \w+\. (\d+) passed; \d+ failed; (\d+) ignored/gm)],
sum=group=>totals.reduce((total,one)=>total+Number(one[group]),0),results=found.map(({result,place})=>({...result,...place})),tests={passed:sum(1),failed:failures.
length,skipped:sum(2),results},isCutShort=runs.some(run2=>!run2.includes("test result: "));if(isCutShort&&crashes.length===0)return{problems,outcome:(0,free_text.
mw)(free_text.$g)};const withoutHarness=roots.length>totals.length;return output.code===0&&sum(1)===0&&!withoutHarness?{problems,tests,outcome:(0,free_text.hT)(
"no Rust tests ran")}:{...(isCutShort||coverageFolder!==void 0&&output.code!==0)&&{outcome:{type:"stopped-early"}},...cargoResult(output,problems),...sum(1)+failures.
length>0&&{tests}}}const MAX_SELECTION_LENGTH=5e3,RUST_TESTS={...CARGO,kind:"test-runner",group:"rust-tests",withTestsOf:async versions=>(await __webpack_require__.
e(5889).then(__webpack_require__.bind(__webpack_require__,5889))).withTestsOf(versions)};function nameFilters({name,path=""},crate){if(name!==void 0)return[name.
slice(`${crate.name}::`.length).split(" ")[0]??""];const module=/^(?:src|tests)\/.*?([^/]+?)(?:\/mod)?\.rs$/.exec((0,paths.Mf)(crate.folder,path))?.[1],isRoot=/(^|\/)(lib|main)\.rs$|^(tests|src\/bin)\/[^/]+$/.
test((0,paths.Mf)(crate.folder,path));return module&&!isRoot?[`${module}::`,path]:void 0}const run=(call,targets=[],filters=[])=>cargoCommand("test",call,["--no\
-fail-fast",...targets],filters);function command(call){const{coverageFolder,environment,args,options}=call;if(!coverageFolder||args.includes("--doc")||!environment.
find("cargo-llvm-cov"))return run(call);const report=["--lcov",`--output-path=${(0,external_node_path_.join)(coverageFolder,"lcov.info")}`],covered=cargoCommand(
"llvm-cov",call,["--no-fail-fast",...report]);return!options.hasLibrary||args.some(flag=>TARGET_FLAG.test(flag))?covered:[covered,run(call,["--doc"])].map(words=>[
"cargo",...words].map(word=>(0,shell.h)(word)).join(" ")).join(" && ")}function selectTests(tests,call){const{args,options}=call,binaries=tests.map(({path=""})=>/^tests\/([\w-]+)(?:\/main)?\.rs$/.
exec((0,paths.Mf)(options.folder,path))?.[1]),targets=options.namesTests||args.some(flag=>TARGET_FLAG.test(flag))||binaries.includes(void 0)?[]:binaries.map(name=>`\
--test=${name}`),filters=tests.map(test=>nameFilters(test,options)),canFilter=!(cargoArguments(args).paths.length>0||options.rest.some(word=>!/^(-|\d+$)/.test(word)))&&
!filters.includes(void 0)&&filters.join().length<=MAX_SELECTION_LENGTH;return run(call,[...new Set(targets)],canFilter?[...new Set(filters.flatMap(some=>some??[]))]:
[])}const cargoTest={...RUST_TESTS,id:"cargo-test",name:"cargo test",hookIds:["cargo-test"],chosenBy:chosenByManifest,recognize:argv=>verbArguments(argv,"test"),
configure(draft,context){const task=crateTask(draft,context);if(!task)return;const rest=(0,tools_flags.IQ)(task.options.rest,/^(-q|--(quiet|no-?capture|show-output))$/,
/^--(color|format)$/),{project,tree}=context,namesTests=(0,rust_manifest.$V)(project.path,tree).test!==void 0;return{...task,options:{...task.options,rest,namesTests,
hasLibrary:(0,rust_manifest.Eo)(project.path,tree)}}},command,selectTests,parse:parseTestOutput};var config_files=__webpack_require__(93200);const CONFIGS=["cli\
ppy.toml",".clippy.toml"];function deniesWarnings({args,env},{project:{path},tree}){const{RUSTFLAGS="",CARGO_BUILD_RUSTFLAGS=""}={...process.env,...env},settings=(0,rust_manifest.
GM)(path,["Cargo.toml",".cargo/config.toml",".cargo/config"],tree),denial=/^[^#\n]*((-D|--deny)[\s"',=]*warnings|\bwarnings\s*=.*["'](deny|forbid))/m;return[args.
join(" "),RUSTFLAGS,CARGO_BUILD_RUSTFLAGS,...settings].some(text=>denial.test(text))}const CARRY_ON=["--cap-lints=warn","-Dwarnings"],LEVEL_NOTE=/on by default$|^the lint level is defined here|^requested on the command line|` implied by `/;
function parseCapped(output,{cwd,options}){const denied=new Map,problems=compilerProblems(output.stdout,cwd,({code,children=[]},target)=>{const lint2=`${target}\
 ${code?.code}`,notes=children.map(({message})=>message).filter(note=>LEVEL_NOTE.test(note));return notes.length>0&&denied.set(lint2,options.deniesWarnings||!notes.
some(note=>note.endsWith("`-D warnings`"))),denied.get(lint2)??!1});return{outcome:{type:output.code===0?"complete":"stopped-early"},...cargoResult(output,problems)}}
const lint=(call,more=[],rest=[])=>cargoCommand("clippy",call,["--no-deps",...more],rest),clippy={...CARGO,id:"clippy",kind:"linter",install:"rustup component a\
dd clippy",files:["*.rs"],scope:"project",configFiles:[...CONFIGS,"Cargo.toml#lints","Cargo.toml#workspace.lints"],chosenBy({project:{path},tree}){const config=(0,config_files.
Fd)(tree,path,CONFIGS)?.path,setsLints=(0,rust_manifest.GM)(path,["Cargo.toml"],tree).some(text=>/lints\.clippy|^clippy\./m.test(text));return config||setsLints?
{place:config??"Cargo.toml"}:void 0},isDefault:()=>!0,hookIds:["clippy","cargo-clippy"],actions:["actions-rs/clippy-check","clechasseur/rs-clippy-check"],recognize:argv=>verbArguments(
argv,"clippy"),configure(draft,context){const{project,tree}=context,task=crateTask(draft,context);if(!task)return;const args=[...task.args,...(0,written.Q)(draft)?
[]:usualTargets(project,tree),...keepGoing(project,tree)];return{...task,args,options:{...task.options,deniesWarnings:deniesWarnings(draft,context)}}},command:call=>lint(
call),fix:call=>lint(call,["--fix","--allow-dirty","--allow-staged","--allow-no-vcs"]),slowFix:!0,parse(output,call){if(call.line)return parseCapped(output,call);
const result=cargoResult(output,compilerProblems(output.stdout,call.cwd));if(output.code===0||result.outcome)return result;const capped=["cargo",...lint(call,[],
CARRY_ON)].map(word=>(0,shell.h)(word)).join(" "),rerunAs=result.problems.some(failsToCompile)?void 0:[capped];return{...result,outcome:{type:"stopped-early",rerunAs}}}},
STATUS=/^ *(?:TRY \d+ )?(PASS|LEAK|SKIP|FAIL(?: \+ LEAK)?|FL\+LK|LEAK-FAIL|LKFAIL|XFAIL|TIMEOUT|TMT|ABORT(?: SIG \d+)?|SIG\w+|SEGV|ABRT) \[[^\]]*\] (?:\(.*?\) )?(\S+) (\S+)$/gm,
NO_TESTS_EXIT=4;function rootsOf(binary,folder){const[,kind="test",name]=/::(?:(\w+)\/)?(.+)/.exec(binary)??[],stem=`${{bin:"src/bin",bench:"benches"}[kind]??`${kind}\
s`}/${name}`;return(name?[`${stem}.rs`,`${stem}/main.rs`,"src/main.rs"]:["src/lib.rs"]).map(path=>(0,paths.ux)(folder,path))}function parse(output,{cwd,options:crate}){
const text=output.stderr.replaceAll(`\r
`,`
`),matches=[...text.matchAll(STATUS)],definitionOf=definitionFinder(cwd),found=[...new Map(matches.map((match,at)=>{const[line,word="",binary="",listed=""]=match,
status=word==="SKIP"?"skipped":/^(PASS|LEAK)$/.test(word)?"passed":"failed",printed=text.slice(match.index+line.length,matches[at+1]?.index).split(/^(?:─{5,}|-{5,})$/m)[0]??
"",place=definitionOf(listed,rootsOf(binary,crate.folder));return[`${binary} ${listed}`,{name:testName(crate.name,listed),status,place,printed}]})).values()],tests=(0,parsed_output.
Hi)(found.map(({name,status,place})=>({name,status,...place})));if(output.code===NO_TESTS_EXIT||output.code===0&&/\b0 tests run/.test(text))return{problems:[],tests,
outcome:(0,free_text.hT)("no Rust tests ran")};const problems=[...compilerProblems(output.stdout,cwd).filter(({warning})=>!warning),...found.flatMap(({name,status,
place,printed})=>status==="failed"?failureOf(name,printed,place,cwd):[])];return{...cargoResult(output,problems),...found.length>0&&{tests}}}const nextest_run=({
args,options},filters=[])=>["nextest","run",...options.flags,...args,...filters,"--no-fail-fast","--cargo-message-format=json","--color=never",`--status-level=${filters.
length>0?"pass":"all"}`,"--final-status-level=none","--failure-output=immediate","--success-output=never",...options.rest.length>0?["--",...options.rest]:[]],nextest={
...RUST_TESTS,id:"nextest",program:["cargo-nextest"],install:"cargo install cargo-nextest --locked",configFiles:[".config/nextest.toml"],recognize:argv=>verbArguments(
argv,"nextest","run"),configure(draft,context){const task=crateTask(draft,context);return!task||(0,written.Q)(draft)||!(0,rust_manifest.Eo)(context.project.path,
context.tree)?task:[task,{...task,tool:cargoTest,args:["--doc"]}]},command:call=>nextest_run(call),selectTests(tests,call){const filters=tests.map(test=>nameFilters(
test,call.options)),canFilter=!filters.includes(void 0)&&cargoArguments(call.args).paths.length+call.options.rest.length===0;return nextest_run(call,canFilter?[
...new Set(filters.flatMap(some=>some??[]))]:[])},parse},SYNTAX_ERROR=/^error(?:\[\w+\])?: (?<message>.*)\n\s*--> (?:\\\\\?\\)?(?<path>.+?):(?<line>\d+):(?<column>\d+)/gm,
CRATE_ROOT=/^(build|src\/(lib|main)|(src\/bin|tests|examples|benches)\/[^/]+(\/main)?)\.rs$/;function isModuleOf({path:crate},tree){const declaredIn=(0,once.B)(
folder=>{const found=tree.namesIn(folder).filter(name=>name.endsWith(".rs")||name==="Cargo.toml").map(name=>tree.text((0,paths.ux)(folder,name))).join(`
`).replace(/#\[rustfmt::skip\]\s*(#\[.*\]\s*)*(pub\S* )?mod \w+;/g,"").matchAll(/\bmod\s+(?:r#)?(\w+)\s*;|\bpath\s*=\s*["'](?:[^"'\n]*\/)?([^"'/\n]+)\.rs["']/g);
return new Set([...found].map(([,module,file])=>module??file??""))});return path=>{if(CRATE_ROOT.test((0,paths.Mf)(crate,path)))return!0;const module=(0,paths.Vb)(
path)==="mod.rs"?(0,paths.Vb)((0,paths.yS)(path)):(0,paths.Vb)(path).slice(0,-3);return[...(0,paths.gE)((0,paths.yS)(path)).filter(folder=>(0,paths.FK)(folder,crate)),
(0,paths.ux)(crate,"src")].some(folder=>declaredIn(folder).has(module))}}function argumentsFor(given,edition){const parsed=(0,tools_flags.vj)(given.slice(given.
indexOf("--")+1),flag=>/^--(config(-path)?|(style-)?edition|color|emit)$/.test(flag)),own=parsed.flags.filter(([name])=>/^--(config-path|style-edition|unstable-features)$/.
test(name));return[...given.filter(word=>word.startsWith("+")),...own.map(flag=>flag.join("=")),`--edition=${(0,tools_flags.sm)(parsed,"--edition")[0]??edition}`,
`--config=${[...(0,tools_flags.sm)(parsed,"--config"),"skip_children=true"].join(",")}`,"--color=never"]}function rustfmt_recognize([program,...words]){const[verb,
...args]=words.filter(word=>!word.startsWith("+")),toolchain=words.filter(word=>word.startsWith("+")&&word!=="+stable");return program==="rustfmt"?words:program===
"cargo"&&verb==="fmt"?[...toolchain,...args]:void 0}const TOOLS=[{ecosystem:"rust",id:"rustfmt",kind:"formatter",program:["rustfmt"],install:"rustup component a\
dd rustfmt",files:["*.rs"],configFiles:["rustfmt.toml",".rustfmt.toml"],isDefault:()=>!0,hookIds:["fmt","rustfmt","cargo-fmt"],actions:["actions-rust-lang/rustf\
mt"],recognize:rustfmt_recognize,configure:({args,folder},{project,tree})=>({folder:args.some(word=>word.startsWith("--config-path"))?folder:project.path,takes:isModuleOf(
project,tree),args:argumentsFor(args,(0,rust_manifest.yU)(project,tree))}),command:({args,files:files2})=>[...args,"--check","-l",...files2],fix:({args,files:files2})=>[
...args,...files2],parse({code,stdout,stderr}){const problems=[...[...stdout.matchAll(/^(?:Incorrect newline style in )?(?:\\\\\?\\)?(.+\.rs)\r?$/gm)].map(([,path])=>({
path,rule:parsed_output.Kv,message:"rustfmt would reformat this"})),...(0,located_output.mh)(stderr,SYNTAX_ERROR,"syntax-error")];return code===0||problems.length>
0?{problems}:{problems,outcome:(0,free_text.mw)((0,failed_test.gK)(stderr)||`exit ${code}`)}}},clippy,cargoDoc,cargoBuild,nextest,cargoTest]}),94692:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Q:()=>isWritten});const isWritten=({declaredBy:{source}})=>source!=="project"&&source!=="default"})};
