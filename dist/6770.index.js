"use strict";exports.id=6770,exports.ids=[6770,8280,5899,8480,4263,3518],exports.modules={44666:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{hB:()=>includedProjects,i2:()=>sharedScripts,io:()=>gradleProjects,lU:()=>scriptIn});var $module3=__webpack_require__(16668),$module0=__webpack_require__(
46513),$module2=__webpack_require__(52515),$module1=__webpack_require__(60204);const withoutComments=script=>script.replace(/("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[\s\S]*?\*\//g,
(_,text)=>text??""),scriptIn=(folder,kind,tree)=>withoutComments(tree.text((0,$module0.ux)(folder,`${kind}.gradle`))??tree.text((0,$module0.ux)(folder,`${kind}.\
gradle.kts`))??""),groupsOf=(text,pattern)=>[...text.matchAll(pattern)].map(([,group=""])=>group),asProjectPath=name=>name.startsWith(":")?name:`:${name}`,includedProjects=(0,$module2.
e)((tree,workspace)=>{const settings=scriptIn(workspace,"settings",tree),names=groupsOf(settings,/\binclude\b\s*\(?((?:\s*["'][^"'\n]+["']\s*,?)+)/g).flatMap(list=>groupsOf(
list,/["']([^"'\n]+)["']/g)).filter(name=>!name.includes("$")),folders=new Map(names.map(name=>[asProjectPath(name),(0,$module0.ux)(workspace,`./${name.replaceAll(
":","/")}`)])),moved=/project\(\s*["']([^"']+)["']\s*\)\.projectDir\s*=[^"'\n]*["'](?:\$\{?\w+\}?\/)?([^"'$]+)["']/g;for(const[,name="",folder=""]of settings.matchAll(
moved))folders.set(asProjectPath(name),(0,$module0.ux)(workspace,folder));return folders.set(":",workspace)}),includedBuilds=(workspace,tree)=>groupsOf(scriptIn(
workspace,"settings",tree),/\bincludeBuild\s*\(?\s*["']([^"']+)["']/g).map(folder=>(0,$module0.ux)(workspace,folder));function sharedScripts({path,workspace},tree){
const above=(0,$module0.gE)(path).filter(folder=>folder!==path&&(0,$module0.FK)(folder,workspace)).map(folder=>scriptIn(folder,"build",tree)).filter(script=>/\b(subprojects|allprojects|configure)\b|^\s*project\([^)]*\)\s*\{/m.
test(script)),plugins=[...["buildSrc","gradle"].map(name=>(0,$module0.ux)(workspace,name)),...includedBuilds(workspace,tree)].filter(folder=>!(0,$module0.FK)(workspace,
folder)).flatMap(folder=>tree.below(folder)).filter(file=>/\.gradle(\.kts)?$/.test(file)&&!/^(build|settings)\./.test((0,$module0.Vb)(file)));return[...above,...plugins.
map(file=>withoutComments(tree.text(file)??""))].join(`
`)}const accessorOf=projectPath=>projectPath.replaceAll(":",".").replace(/[-_]/g,"").toLowerCase();function referenced(script,included){const paths=groupsOf(script,
/\bproject\s*\(\s*(?:path\s*[:=]\s*)?["']([^"']+)["'](?![^)]*\)\s*\{\s*\n(?!\s*exclude))/g).map(asProjectPath),accessors=groupsOf(script,/\bprojects((?:\.\w+)+)/g).
map(accessorOf),byAccessor=[...included].filter(([name])=>accessors.includes(accessorOf(name))).map(([,folder])=>folder);return[...paths.map(name=>included.get(
name)??(0,$module0.ux)(included.get(":")??".",`./${name.replaceAll(":","/")}`)),...byAccessor]}function gradleProjects(folders,tree){const marked=new Set(folders),
hasSettings=folder=>tree.namesIn(folder).some(name=>/^settings\.gradle(\.kts)?$/.test(name)),ownerOf=(0,$module3.B)(folder=>(0,$module0.gE)(folder).find(above=>marked.
has(above))),gatherers=new Set(folders.filter(folder=>folder!==".").map(folder=>ownerOf((0,$module0.yS)(folder)))),hasCode=folder=>tree.below(folder).some(path=>(0,$module1.
N)(path)&&ownerOf((0,$module0.yS)(path))===folder&&!/(^|\/)buildSrc\//.test(path)),kept=folders.filter(folder=>!folder.split("/").includes("buildSrc")&&(!gatherers.
has(folder)||hasCode(folder))).map(path=>({path,workspace:(0,$module0.gE)(path).find(hasSettings)??path})),paths=new Set(kept.map(({path})=>path));return kept.map(
({path,workspace})=>{const script=`${scriptIn(path,"build",tree)}
${sharedScripts({path,workspace},tree)}`,builds=includedBuilds(workspace,tree),needs=[...referenced(script,includedProjects(tree,workspace)).flatMap(folder=>ownerOf(
folder)??[]),...builds.length>0?kept.filter(other=>builds.includes(other.workspace)).map(other=>other.path):[]];return{path,workspace,dependsOn:[...new Set(needs)].
filter(folder=>folder!==path&&paths.has(folder))}})}}),53089:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{C:()=>jvmLanguage,e:()=>usesMaven});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),
$module1_default=__webpack_require__.n($module1),$module6=__webpack_require__(16668),$module2=__webpack_require__(99784),$module3=__webpack_require__(46513),$module4=__webpack_require__(
44666),$module5=__webpack_require__(95067);const MARKER=/^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,WRAPPERS=process.platform==="win32"?{mvn:"mvnw.cmd",gradle:"\
gradlew.bat"}:{mvn:"mvnw",gradle:"gradlew"};function usesMaven(folder,tree){const names=tree.namesIn(folder),hasGradle=names.some(name=>MARKER.test(name)&&name!==
"pom.xml");return names.includes("pom.xml")&&!(hasGradle&&names.includes("gradlew")&&!names.includes("mvnw"))}function allProjects(folders,tree){const poms=folders.
filter(folder=>tree.has((0,$module3.ux)(folder,"pom.xml"))),scripts=folders.filter(folder=>tree.namesIn(folder).some(name=>name!=="pom.xml"&&MARKER.test(name))),
gradle=(0,$module4.io)(scripts,tree).filter(({workspace})=>!usesMaven(workspace,tree)),taken=new Set(gradle.map(({path})=>path));return[...(0,$module5.St)(poms,
tree).filter(({path,workspace})=>!taken.has(path)&&usesMaven(workspace,tree)),...gradle]}const environment=({workspace},{tree})=>({env:{},find(program){const wrapper=WRAPPERS[program],
script=wrapper&&(0,$module3.gE)(workspace).map(folder=>(0,$module3.ux)(folder,wrapper)).find(tree.has);if(!script)return(0,$module2.B)(program)?[program]:void 0;
const path=(0,$module1.join)(tree.root,script);try{return(0,$module0.accessSync)(path,$module0.constants.X_OK),[path]}catch{return["sh",path]}}}),jvmLanguage=takes=>({
ecosystem:"jvm",extensions:[".java",".kt",".kts"],isMarker:name=>MARKER.test(name),projects(folders,tree){const isTaken=(0,$module6.B)(workspace=>{const files=tree.
below(workspace).filter(path=>!/(^|\/)(buildSrc|build-logic|\.mvn|resources)\//.test(path));return takes(extension=>files.some(path=>path.endsWith(extension)))});
return allProjects(folders,tree).filter(({workspace})=>isTaken(workspace))},isShared:name=>MARKER.test(name)||name==="gradle.properties"||name==="lombok.config",
environment})}),95067:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Jg:()=>pomsOf,St:()=>mavenProjects,
cd:()=>interpolated,fK:()=>valueAt});var $module0=__webpack_require__(11428),$module1=__webpack_require__(46513),$module2=__webpack_require__(52515);const pomIn=(0,$module2.
e)((tree,folder)=>(0,$module0.ge)(tree.text((0,$module1.ux)(folder,"pom.xml")))),valueAt=(element,...names)=>(0,$module0.jI)(element,...names)[0]?.text,toFolder=(from,path)=>{
const named=(0,$module1.ux)(from,path.replaceAll("\\","/"));return named.endsWith(".xml")?(0,$module1.yS)(named):named};function lineage(folder,tree){const folders=[
folder];for(let at=folder;;){const[parent]=(0,$module0.jI)(pomIn(tree,at),"parent"),next=toFolder(at,valueAt(parent,"relativePath")??"..");if(!parent||folders.includes(
next)||valueAt(pomIn(tree,next),"artifactId")!==valueAt(parent,"artifactId"))return folders;folders.push(next),at=next}}const pomsOf=(folder,tree)=>lineage(folder,
tree).flatMap(at=>pomIn(tree,at)??[]),modulesOf=(folder,tree)=>{const pom=pomIn(tree,folder),byDefault=(0,$module0.jI)(pom,"profiles","profile").filter(profile=>valueAt(
profile,"activation","activeByDefault")==="true"||valueAt(profile,"activation","jdk"));return[pom,...byDefault].flatMap(holder=>[...(0,$module0.jI)(holder,"modu\
les","module"),...(0,$module0.jI)(holder,"subprojects","subproject")]).map(({text})=>toFolder(folder,text))};function artifactsNeeded(folder,tree){const poms=pomsOf(
folder,tree),holders=poms.flatMap(pom=>[pom,...(0,$module0.jI)(pom,"profiles","profile")]),plugins=holders.flatMap(holder=>(0,$module0.jI)(holder,"build","plugi\
ns","plugin"));return[...poms.flatMap(pom=>(0,$module0.jI)(pom,"parent")),...plugins,...plugins.flatMap(plugin=>(0,$module0.jI)(plugin,"configuration","annotati\
onProcessorPaths","path")),...[...holders,...plugins].flatMap(holder=>(0,$module0.jI)(holder,"dependencies","dependency")),...holders.flatMap(holder=>(0,$module0.
jI)(holder,"dependencyManagement","dependencies","dependency")).filter(dependency=>valueAt(dependency,"scope")==="import")].map(element=>interpolated(valueAt(element,
"artifactId"),poms))}const interpolated=(text,poms)=>(text??"").replace(/\$\{([^}]+)\}/g,(whole,name)=>{const path=name.startsWith("project.")?name.split(".").slice(
1):["properties",name];return poms.map(pom=>valueAt(pom,...path)).find(value=>value!==void 0)??whole});function mavenProjects(folders,tree){const aggregators=new Map(
folders.flatMap(folder=>modulesOf(folder,tree).map(module=>[module,folder]))),workspaceOf=folder=>{const seen=new Set([folder]);for(const at of seen)seen.add(aggregators.
get(at)??at);return[...seen].at(-1)??folder},modules=folders.filter(folder=>!modulesOf(folder,tree).some(module=>folders.includes(module))),keyOf=(folder,artifact)=>`${workspaceOf(
folder)} ${artifact}`,byArtifact=new Map;for(const folder of modules){const key=keyOf(folder,interpolated(valueAt(pomIn(tree,folder),"artifactId"),pomsOf(folder,
tree)));byArtifact.set(key,[...byArtifact.get(key)??[],folder])}return modules.map(path=>{const needs=artifactsNeeded(path,tree).flatMap(artifact=>byArtifact.get(
keyOf(path,artifact))??[]),parents=lineage(path,tree).filter(folder=>modules.includes(folder)),dependsOn=[...new Set([...needs,...parents])].filter(folder=>folder!==
path);return{path,workspace:workspaceOf(path),dependsOn}})}}),60204:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{N:()=>isJvmSource});var $module0=__webpack_require__(46513);const JVM_SOURCES=[".java",".kt",".groovy",".scala"],isJvmSource=path=>JVM_SOURCES.includes((0,$module0.
je)(path))}),11428:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{DG:()=>descendants,NO:()=>parseXml,
ge:()=>tryParseXml,jI:()=>childrenAt});var $module0=__webpack_require__(69658),$module1=__webpack_require__(75824);const TEXT="#text",CDATA="#cdata",ATTRIBUTES="\
:@",PREFIX="@",parser=new $module0.A({preserveOrder:!0,ignoreAttributes:!1,attributeNamePrefix:PREFIX,cdataPropName:CDATA,removeNSPrefix:!0,ignorePiTags:!0,parseTagValue:!1,
trimValues:!1,processEntities:!1}),NAMED={lt:"<",gt:">",amp:"&",quot:'"',apos:"'"},decoded=text=>text.replace(/&(?:#x([\da-fA-F]+)|#(\d+)|(lt|gt|amp|quot|apos));/g,
(whole,hex,decimal,name)=>{if(name)return NAMED[name]??whole;const code=hex?Number.parseInt(hex,16):Number(decimal);return code<=1114111?String.fromCodePoint(code):
whole});function textOf(node){return CDATA in node?node[CDATA].map(part=>part[TEXT]).join(""):TEXT in node?decoded(String(node[TEXT])):""}const toElements=nodes=>nodes.
flatMap(node=>{const name=Object.keys(node).find(key=>key!==ATTRIBUTES);if(name===void 0||name===TEXT||name===CDATA)return[];const content=node[name],attributes=Object.
entries(node[ATTRIBUTES]??{}).map(([key,value])=>[key.slice(PREFIX.length),decoded(String(value))]);return{name,attributes:Object.fromEntries(attributes),children:toElements(
content),text:content.map(textOf).join("").trim()}});function parseXml(xml){const text=xml.trimStart(),verdict=$module1.iI.validate(text);if(verdict!==!0)throw new Error(
`invalid XML at line ${verdict.err.line}: ${verdict.err.msg}`);const[root]=toElements(parser.parse(text));if(!root)throw new Error("invalid XML: no element");return root}
function tryParseXml(xml){try{return xml===void 0?void 0:parseXml(xml)}catch{return}}const childrenAt=(element,...names)=>names.reduce((level,name)=>level.flatMap(
({children})=>children.filter(child=>child.name===name)),element?[element]:[]),descendants=(element,name)=>[...element.name===name?[element]:[],...element.children.
flatMap(child=>descendants(child,name))]}),90691:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$6:()=>textAt,$n:()=>sourcesUnder,A8:()=>freshReports,mz:()=>filesUnder,z$:()=>liesIn});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module4=__webpack_require__(
36290),$module3=__webpack_require__(46513);function liesIn(folder,path){const way=(0,$module1.relative)(folder,(0,$module1.resolve)(folder,path));return way.split(
$module1.sep)[0]!==".."&&!(0,$module1.isAbsolute)(way)}function textAt(cwd,path){try{return(0,$module4.g)((0,$module0.readFileSync)((0,$module1.resolve)(cwd,path)))}catch{
return}}function filesUnder(cwd,folder,depth=0){try{return(0,$module0.readdirSync)((0,$module1.resolve)(cwd,folder),{withFileTypes:!0}).flatMap(entry=>{const path=(0,$module1.
join)(folder,entry.name);return entry.isDirectory()?depth>0?filesUnder(cwd,path,depth-1):[]:[path]})}catch{return[]}}const isForeign=(name,siblings)=>name.startsWith(
".")||name==="node_modules"||/^(target|build|bin|obj)$/.test(name)&&siblings.some(one=>/^(Cargo\.toml|pom\.xml)$|\.(gradle(\.kts)?|csproj)$/.test(one));function sourcesUnder(cwd,folder="\
."){const entries=(0,$module2.bR)(()=>(0,$module0.readdirSync)((0,$module1.resolve)(cwd,folder),{withFileTypes:!0}))??[],names=entries.map(({name})=>name);return entries.
flatMap(entry=>{const path=(0,$module3.ux)(folder,entry.name);return entry.isDirectory()?isForeign(entry.name,names)?[]:sourcesUnder(cwd,path):[path]})}function isWrittenAfter(file,started){
const{mtimeMs}=(0,$module0.statSync)(file);return mtimeMs%1e3===0?mtimeMs+1e3>started:Math.floor(mtimeMs)>started}const freshReports=({cwd,started},folder,depth=0,extension="\
.xml")=>filesUnder(cwd,folder,depth).filter(path=>path.endsWith(extension)&&isWrittenAfter((0,$module1.resolve)(cwd,path),started)).map(path=>textAt(cwd,path)??
"")}),98280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{IQ:()=>wordsWithout,i:()=>flagsWithout,
sm:()=>valuesOf,vj:()=>splitArguments});function splitArguments(words,valued){const flags=[],paths=[];for(let at=0;at<words.length;at++){const word=words[at]??"",
equals=word.indexOf("=");if(word==="--")return{flags,paths:[...paths,...words.slice(at+1)]};word.startsWith("-")?equals>0?flags.push([word.slice(0,equals),word.
slice(equals+1)]):flags.push(valued(word)?[word,words[++at]]:[word]):paths.push(word)}return{flags,paths}}const flagsWithout=({flags},dropped)=>flags.flatMap(([
name,value])=>dropped.test(name)?[]:value===void 0?[name]:name.startsWith("--")?[`${name}=${value}`]:[name,value]),valuesOf=({flags},wanted)=>flags.flatMap(([name,
value])=>name===wanted&&value!==void 0?[value]:[]);function wordsWithout(words,switches,valued){const name=(word="")=>word.split("=")[0]??"";return words.filter(
(word,at)=>{const before=words[at-1]??"";return!(valued?.test(before)||switches.test(before)&&/^(true|false|\d+)$/.test(word))&&!switches.test(name(word))&&!valued?.
test(name(word))})}}),66770:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{TOOLS:()=>TOOLS});var external_node_path_=__webpack_require__(76760),xml=__webpack_require__(11428),maven_poms=__webpack_require__(95067);
function declaredPlugin({artifact},poms){const entries=(holders,...path)=>holders.flatMap(holder=>(0,xml.jI)(holder,"build",...path,"plugins","plugin")).filter(
plugin=>(0,maven_poms.fK)(plugin,"artifactId")===artifact),own=entries(poms.slice(0,1)),inherited=entries(poms.slice(1)).filter(plugin=>(0,maven_poms.fK)(plugin,
"inherited")!=="false");if(own.length+inherited.length===0)return;const plugins=[...own,...inherited,...entries(poms,"pluginManagement")],configured=plugins.flatMap(
plugin=>(0,xml.jI)(plugin,"executions","execution")).find(execution=>(0,xml.jI)(execution,"configuration").length>0);return{execution:configured?`@${(0,maven_poms.
fK)(configured,"id")??"default"}`:"",configurations:[configured,...plugins].flatMap(holder=>(0,xml.jI)(holder,"configuration"))}}const conditionalProfiles=poms=>poms.
flatMap(pom=>(0,xml.jI)(pom,"profiles","profile")).filter(profile=>(0,xml.jI)(profile,"activation")[0]);function isSwitchedOff(plugin,poms,config){const properties=plugin.
switches,switches=(declaredPlugin(plugin,poms)?.configurations??[]).flatMap(({children})=>children).filter(({name})=>/^skip(Tests)?$/.test(name)),profiles=conditionalProfiles(
poms);if([...switches,...profiles.flatMap(profile=>["skip",...properties].flatMap(name=>(0,xml.DG)(profile,name)))].some(({text})=>(0,maven_poms.cd)(text,poms)!==
"true"))return!1;const flags=config.split(/\s+/).map(flag=>flag.replace(/=true$/,""));return switches.length>0||properties.some(name=>flags.includes(`-D${name}`)||
(0,maven_poms.cd)(`\${${name}}`,poms)==="true")}var checkout=__webpack_require__(90691),checkstyle=__webpack_require__(64263),free_text=__webpack_require__(73993),
external_node_querystring_=__webpack_require__(41792),located_output=__webpack_require__(75346);const COMPILER_ERRORS=[/^\[ERROR\] (?<path>\S.*?\.(?:java|kt|groovy)): ?[[(](?<line>\d+)(?:, ?(?<column>\d+))?[\])]:? (?<message>.*(?:\n(?:\[ERROR\])? +symbol: .*)?)/gm,
/^ *(?<path>[^\s[].*?\.java):(?<line>\d+): error: (?<message>.*)/gm,/^(?:e:|\[ERROR\]) (?<path>\S.*?\.kts?):(?<line>\d+):(?<column>\d+):? (?<message>.*)/gm,/^e: (?<path>\S.*?\.kts?): \((?<line>\d+), (?<column>\d+)\): (?<message>.*)/gm],
asPath=(path="")=>(path.startsWith("file://")?(0,external_node_querystring_.unescape)(path.slice(7)):path).replace(/^\/([A-Za-z]:)/,"$1");function compileErrors({
code,stdout,stderr}){if(code===0)return[];const found=COMPILER_ERRORS.flatMap(pattern=>(0,located_output.mh)(`${stdout}
${stderr}`,pattern,located_output.by));return(0,located_output.dM)(found.map(one=>({...one,path:asPath(one.path),message:one.message.replace("[ERROR]","").replace(
/\s+/g," ")})))}var gradle_scripts=__webpack_require__(44666),jvm=__webpack_require__(53089),sources=__webpack_require__(60204),types_paths=__webpack_require__(
46513);const GRADLE={ecosystem:"jvm",program:["gradle"],install:"install a JDK and Gradle (in a workflow, add actions/setup-java), or commit the Gradle wrapper",
artifacts:[".gradle",".kotlin","build"]},appliedPart=script=>script.replace(/^.*(\bapply\s*\(?\s*false|\bclasspath\b).*$/gm,""),scriptsFor=({project,tree})=>appliedPart(
`${(0,gradle_scripts.lU)(project.path,"build",tree)}
${(0,gradle_scripts.i2)(project,tree)}`),chosenByScript=(context,plugin)=>!(0,jvm.e)(context.project.workspace,context.tree)&&(!plugin||plugin.test(scriptsFor(context)))?
{place:"the Gradle build"}:void 0;function flavourOf({path},tree){const script=appliedPart((0,gradle_scripts.lU)(path,"build",tree));return/multiplatform/i.test(
script)||tree.below((0,types_paths.ux)(path,"src/commonMain")).length>0?"multiplatform":/^\s*android\s*\{/m.test(script)?"android":"jvm"}function gradleTask({project,
tree,projects},more){const{path,workspace}=project,paths=new Set(projects.map(other=>other.path)),owned=tree.below(path).filter(file=>(0,sources.N)(file)&&!/(^|\/)buildSrc\//.
test(file)).map(file=>(0,types_paths.ux)(path,/^(.*?)\/src\//.exec(`./${(0,types_paths.Mf)(path,file)}`)?.[1]??".")),folders=[...new Set([path,...owned])].filter(
folder=>(0,types_paths.gE)(folder).find(above=>above===path||paths.has(above))===path&&(0,types_paths.FK)(folder,workspace)),name=[...(0,gradle_scripts.hB)(tree,
workspace)].find(([,folder])=>folder===path)?.[0],options={folders:folders.map(folder=>(0,types_paths.Mf)(workspace,folder)),path:folders.length===1?name:void 0,
hasSources:owned.length>0,flavour:flavourOf(project,tree)};return{folder:workspace,lock:`gradle ${workspace}`,args:[],options:{...options,...more}}}const gradleArguments=({
path,folders:[folder="."]},...tasks)=>["--no-daemon","--console=plain","--continue","-Pkotlin.compiler.execution.strategy=in-process",...path===void 0?[...folder===
"."?[]:["-p",folder],...tasks]:tasks.map(task=>`${path}:${task}`.replace("::",":"))],lacksTask=({stderr})=>/^(Task '\w+' not found in|Cannot locate tasks that match)/m.
test(stderr.replace(/^ +/gm,"")),CANNOT_RUN=/^.*(Could not (resolve|download|install Gradle)|Plugin \[.*was not found|JAVA_HOME|Cannot find a Java installation|No matching toolchains|SDK location not found|Unsupported class file major|UnknownHostException|GradleWrapperMain|Unable to access jarfile).*/m;
function gradleResult(output,parsed){if(output.code===0||parsed.problems.some(({warning})=>!warning))return parsed;const cause=CANNOT_RUN.exec(output.stderr||output.
stdout)?.[0];if(cause)return{...parsed,outcome:(0,free_text.mw)(cause.replace(/^[\s>]+/,""))};const script=/^\* Where:\r?\n.*? '(.+)' line: (\d+)\s+\* What went wrong:\r?\n([\s\S]*?)\r?\n\r?\n/m.
exec(output.stderr);if(!script)return parsed;const message=(script[3]??"").replace(/\s*\n[\s>]*/g," ");return{...parsed,outcome:(0,free_text.mw)(message),problems:[
{path:script[1],line:Number(script[2]),rule:"build-script",message}]}}const notApplied=plugin=>({problems:[],outcome:(0,free_text.hT)(`the Gradle project does n\
ot apply ${plugin}`)}),missingTask=({hasSources},task)=>({problems:[],outcome:hasSources?(0,free_text.mw)(`the Gradle project has no task ${task}`):(0,free_text.
hT)("the Gradle project has no Java or Kotlin code")});var tools_flags=__webpack_require__(98280),written=__webpack_require__(94692);const BUILD_TASK=/^(assemble|classes|testClasses|jar|javadoc|check|build)$/,
TEST_TASK=/^(test|check|build)$/,STYLE_TASK=/^(spotlessCheck|checkstyle(Main|Test)|ktlintCheck|lintKotlin)$/,HARMLESS_TASK=/^(clean|jacocoTestReport)$/,VALUED=/^(-[DPpxI]|--(exclude-task|project-dir|tests|console|warning-mode|max-workers|init-script))$/,
split=args=>(0,tools_flags.vj)(args.flatMap(word=>/^(-[DPx])(.+)$/s.exec(word)?.slice(1)??word),flag=>VALUED.test(flag)),bare=task=>task.slice(task.lastIndexOf(
":")+1),excluded=args=>["-x","--exclude-task"].flatMap(flag=>(0,tools_flags.sm)(split(args),flag)),leavesOutTests=args=>excluded(args).some(task=>task==="test"||
task==="check");function gradleArgumentsOf([program="",...args],wanted){const{flags,paths}=split(args),tasks=paths.map(bare),isKnown=tasks.every(task=>[BUILD_TASK,
TEST_TASK,STYLE_TASK,HARMLESS_TASK].some(known=>known.test(task)))&&!flags.some(([name])=>/^(-[Im]|--(tests|init-script|dry-run|write-[\w-]+))$/.test(name));return/(^|\/)gradlew?(\.bat)?$/.
test(program)&&isKnown&&tasks.some(task=>wanted.test(task))?args:void 0}function commandForProject(draft,{project,tree}){if(!(0,written.Q)(draft))return{flags:[],
tasks:[]};const parsed=split(draft.args),start=(0,types_paths.ux)(draft.folder,(0,tools_flags.sm)(parsed,"-p")[0]??(0,tools_flags.sm)(parsed,"--project-dir")[0]??
"."),reaches=task=>task.includes(":")?(0,gradle_scripts.hB)(tree,project.workspace).get(`:${task.replace(/^:|:?[^:]+$/g,"")}`)===project.path:(0,types_paths.FK)(
project.path,start),tasks=parsed.paths.filter(reaches).map(bare),flags=[...["-P","-D"].flatMap(flag=>(0,tools_flags.sm)(parsed,flag).map(value=>flag+value)),...excluded(
draft.args).flatMap(task=>["-x",task])];return(0,types_paths.FK)(start,project.workspace)&&tasks.length>0?{flags,tasks}:void 0}var excerpt=__webpack_require__(28092);
const MAVEN={ecosystem:"jvm",program:["mvn"],install:"install a JDK and Maven (in a workflow, add actions/setup-java), or commit the Maven wrapper",artifacts:["\
target"]},pomsFor=({project,tree})=>(0,maven_poms.Jg)(project.path,tree);function chosenByPom(context,plugin){const{project,tree}=context,config=tree.text((0,types_paths.
ux)(project.workspace,".mvn/maven.config"))??"";return(0,jvm.e)(project.workspace,tree)&&!(plugin&&isSwitchedOff(plugin,pomsFor(context),config))?{place:"pom.xm\
l"}:void 0}const mavenTask=({project:{path,workspace}},more)=>({folder:workspace,lock:`maven ${workspace}`,args:[],options:{module:(0,types_paths.Mf)(workspace,
path),...more}}),mavenArguments=({module})=>["-B",...module==="."?[]:["-pl",module]],maven_CANNOT_RUN=/^.*(Could not (resolve|transfer|find artifact|collect)|could not be resolved|Non-resolvable|No plugin found|JAVA_HOME|release version \d+ not supported|invalid (target|source) release|No compiler is provided).*/m;
function mavenResult({code,stdout,stderr},parsed){if(code===0||parsed.problems.some(({warning})=>!warning))return parsed;const cause=maven_CANNOT_RUN.exec(`${stdout.
replace(/^\[(INFO|WARNING)\].*/gm,"")}
${stderr}`)?.[0];if(cause)return{...parsed,outcome:(0,free_text.mw)((0,excerpt.D)(cause.replace("[ERROR] ",""),600))};const[,plugin,message]=/\[ERROR\] Failed to execute goal [\w.-]+:([\w.-]+):.*? on project [^:]+: (.*?)(?: -> \[Help|$)/m.
exec(stdout)??[];return plugin&&message&&!/surefire|failsafe|compiler|spotless|checkstyle/.test(plugin)?{...parsed,problems:[...parsed.problems,{rule:plugin,message}]}:
parsed}const PHASES=["validate","compile","test-compile","test","package","integration-test","verify","install"],CHECKING_GOAL=/:(\w+-)?(check|cmp|enforce|javadoc|analyze-only|validate)(@[\w-]+)?$|^javadoc:(test-)?jar$/,
HARMLESS_GOAL=/^clean$|jacoco.*:(prepare-agent|report[\w-]*)$|:(go-offline|tree)$/,maven_arguments_VALUED=/^(-[DPTfst]|-pl|-gs|--(define|activate-profiles|threads|file|settings|toolchains|projects|color))$/,
SKIPS_TESTS=/^-D(skipTests|maven\.test\.skip)(=true)?$/,maven_arguments_split=args=>(0,tools_flags.vj)(args.flatMap(word=>/^(-[DP])(.+)$/s.exec(word)?.slice(1)??
word),flag=>maven_arguments_VALUED.test(flag));function mavenCommand(args){const parsed=maven_arguments_split(args),given=(short,long)=>[...(0,tools_flags.sm)(parsed,
short),...(0,tools_flags.sm)(parsed,long)].filter(Boolean).map(value=>short+value),flags=[...given("-P","--activate-profiles"),...given("-D","--define")];return{
flags:flags.filter(flag=>!/^-D(style\.color|org\.slf4j|maven\.repo\.local)/.test(flag)),phase:PHASES.findLast(phase=>parsed.paths.includes(phase))?.replace("ins\
tall","verify"),goals:parsed.paths.filter(word=>CHECKING_GOAL.test(word)),skipsTests:flags.some(flag=>SKIPS_TESTS.test(flag))}}const runsTests=({phase="",skipsTests})=>!skipsTests&&
PHASES.indexOf(phase)>=PHASES.indexOf("test"),hasNoGoal=args=>maven_arguments_split(args).paths.length===0;function mavenArgumentsOf([program="",...args]){const isKnown=word=>PHASES.
includes(word)||CHECKING_GOAL.test(word)||HARMLESS_GOAL.test(word),isQuestion=args.some(word=>/^(-[vh]|--?(version|help))$/.test(word));return/(^|\/)mvnw?(\.cmd)?$/.
test(program)&&!isQuestion&&maven_arguments_split(args).paths.every(isKnown)?args:void 0}const namingGoal=(argv,plugin)=>{const args=mavenArgumentsOf(argv);return args&&
mavenCommand(args).goals.some(goal=>plugin.test(goal))?args:void 0};function commandForModule(draft,context){if(!(0,written.Q)(draft))return mavenCommand([]);const{
path,workspace}=context.project,poms=pomsFor(context),parsed=maven_arguments_split(draft.args),file=(0,types_paths.ux)(draft.folder,(0,tools_flags.sm)(parsed,"-\
f")[0]??(0,tools_flags.sm)(parsed,"--file")[0]??"."),start=file.endsWith(".xml")?(0,types_paths.yS)(file):file,listed=[...(0,tools_flags.sm)(parsed,"-pl"),...(0,tools_flags.
sm)(parsed,"--projects")].flatMap(list=>list.split(",")),names=entry=>entry.includes(":")?entry.split(":")[1]===(0,maven_poms.fK)(poms[0],"artifactId"):(0,types_paths.
ux)(start,entry)===path,[left,taken]=[listed.filter(one=>/^[!-]/.test(one)),listed.filter(one=>!/^[!-]/.test(one))];if(!(0,types_paths.FK)(start,workspace)||!(0,types_paths.
FK)(path,start)||left.some(one=>names(one.slice(1)))||taken.length>0&&!taken.some(names))return;const defaultGoal=hasNoGoal(draft.args)?poms.map(pom=>(0,maven_poms.
fK)(pom,"build","defaultGoal")).findLast(Boolean):"";return mavenCommand([...draft.args,...(defaultGoal??"verify").split(/\s+/)])}const PLUGIN={artifact:"maven-\
checkstyle-plugin",switches:["checkstyle.skip"]},CHECKSTYLE_GOAL=/checkstyle.*:check/,CHECKSTYLE={name:"checkstyle",kind:"linter",files:["*.java"],scope:"projec\
t",configFiles:["{,*[-_]}{checkstyle,checks}{,[-_]*}.xml","suppressions.xml"]},flagsToSkipCheckstyle=poms=>declaredPlugin(PLUGIN,poms)?["-Dcheckstyle.skip"]:[],
readCheckstyle=({code},reports,threshold)=>reports.flatMap(xml2=>(0,checkstyle.parseCheckstyle)(xml2,threshold).problems).map(problem=>code===0?{...problem,warning:!0}:
problem),mavenCheckstyle={...MAVEN,...CHECKSTYLE,id:"maven-checkstyle",chosenBy:context=>declaredPlugin(PLUGIN,pomsFor(context))&&chosenByPom(context,PLUGIN),recognize:argv=>namingGoal(
argv,CHECKSTYLE_GOAL),configure(draft,context){const command=commandForModule(draft,context);if(!command||!chosenByPom(context))return;const poms=pomsFor(context),
plugin=declaredPlugin(PLUGIN,poms),severity=plugin?.configurations.map(settings=>(0,maven_poms.fK)(settings,"violationSeverity")).find(Boolean),threshold=(0,maven_poms.
cd)(severity??"${checkstyle.violationSeverity}",poms),goal=`checkstyle:check${plugin?.execution??""}`;return{...mavenTask(context,{goal,threshold:threshold.includes(
"$")?"error":threshold}),args:command.flags}},command:({options,args,report})=>[...mavenArguments(options),...args,`-Dcheckstyle.output.file=${report}`,options.
goal],parse(output,call){const own=()=>(0,checkout.A8)(call,(0,external_node_path_.join)(call.options.module,"target"),1).filter(xml2=>xml2.includes("<checkstyl\
e")),reports=output.report?[output.report]:own();return output.code===0&&reports.length===0?{problems:[],outcome:(0,free_text.hT)("the POM skips checkstyle here")}:
mavenResult(output,{problems:readCheckstyle(output,reports,call.options.threshold)})}},gradleCheckstyle={...GRADLE,...CHECKSTYLE,id:"gradle-checkstyle",untested:"\
through Gradle",chosenBy:context=>chosenByScript(context,/\bcheckstyle\b/),recognize:argv=>gradleArgumentsOf(argv,/^checkstyle/),configure:(_,context)=>gradleTask(
context,{threshold:/maxWarnings\s*(=|\.set\()?\s*0\b/.test(scriptsFor(context))?"warning":"error"}),command:({options})=>gradleArguments(options,"cleanCheckstyl\
eMain","cleanCheckstyleTest","checkstyleMain","checkstyleTest"),parse(output,call){if(lacksTask(output))return notApplied("checkstyle");const{folders,threshold}=call.
options,reports=folders.flatMap(folder=>(0,checkout.A8)(call,(0,external_node_path_.join)(folder,"build/reports/checkstyle"))),errors=compileErrors(output),problems=[
...errors,...readCheckstyle(output,reports,threshold)];return gradleResult(output,{problems,outcome:{type:errors.length>0?"stopped-early":"complete"}})}};var parsed_output=__webpack_require__(
28974);const SPOTLESS={name:"spotless",kind:"formatter",files:["*.java","*.kt","*.kts","*.groovy","*.gradle","*.scala","pom.xml"]},SPOTLESS_GOAL=/spotless.*:check/,
spotless_PLUGIN={artifact:"spotless-maven-plugin",switches:["spotless.skip","spotless.check.skip"]},inPoms=poms=>declaredPlugin(spotless_PLUGIN,poms)??declaredPlugin(
spotless_PLUGIN,[...conditionalProfiles(poms),...poms]),flagsToSkipSpotless=poms=>inPoms(poms)?["-Dspotless.check.skip","-Dspotless.apply.skip"]:[];function covers(sections){
const known=Object.entries({java:/\.java$/,kotlin:/\.kts?$/,kotlinGradle:/\.gradle\.kts$/,groovy:/\.groovy$/,groovyGradle:/\.gradle$/,scala:/\.scala$/,pom:/(^|\/)pom\.xml$/}).
filter(([section])=>sections.includes(section));return path=>known.length===0?(0,sources.N)(path):known.some(([,pattern])=>pattern.test(path))}const mavenCovers=context=>covers(
inPoms(pomsFor(context))?.configurations.flatMap(({children})=>children.map(({name})=>name))??[]);function gradleCovers(context){const scripts=scriptsFor(context);
return covers([...scripts.slice(scripts.search(/\bspotless\s*\{/)).matchAll(/(\w+)\s*\{/g)].map(([,name=""])=>name))}const buildFormats=(context,path)=>!!(mavenSpotless.
chosenBy?.(context)&&mavenCovers(context)(path)||gradleSpotless.chosenBy?.(context)&&gradleCovers(context)(path)),LINT=/^(?:\[ERROR\])?[ >]*(?<path>\S.*?\.\w+):L(?<line>\d+)(?:-\d+)? \S+?\((?<rule>[^)]*)\) (?<message>.*)/gm;
function readSpotless({stdout,stderr},folder,call){const text=`${stdout}
${stderr}`.replaceAll(`\r
`,`
`).replace(/^\[ERROR\] /gm,""),named=(text.match(/had format violations:\n[\s\S]*?(?=^ *Run '|$(?![\s\S]))/gm)??[]).flatMap(list=>[...list.matchAll(/^ {4,6}([^\s.].*\.\w+)$/gm)].
map(([,path=""])=>(0,external_node_path_.join)(folder,path))),onlyCounted=/Violations also present in \d+ other files/.test(text),reached=new Set(named.map(types_paths.
je)),suspects=call.files.filter(path=>onlyCounted||reached.size>0&&!reached.has((0,types_paths.je)(path)));return[...[...new Set([...named,...suspects])].map(path=>({
path,rule:parsed_output.Kv,message:"spotless would reformat this",suspected:!named.includes(path)})),...(0,located_output.mh)(text,LINT,"spotless").map(one=>({...one,
path:(0,external_node_path_.join)(folder,one.path??"")}))]}const mavenGoal=(goal,{files,options,args})=>[...mavenArguments(options),...args,`-DspotlessFiles=${files.
map(file=>`.*${file.replace(/^\.\//,"").replace(/\W/gu,".")}`).join(",")}`,`spotless:${goal}${options.execution}`],mavenSpotless={...MAVEN,...SPOTLESS,id:"maven\
-spotless",chosenBy:context=>inPoms(pomsFor(context))&&chosenByPom(context,spotless_PLUGIN),recognize:argv=>namingGoal(argv,SPOTLESS_GOAL),configure(draft,context){
const command=commandForModule(draft,context);if(!command||!chosenByPom(context))return;const poms=pomsFor(context),options={execution:inPoms(poms)?.execution??
"",optional:!declaredPlugin(spotless_PLUGIN,poms)};return{...mavenTask(context,options),args:command.flags,takes:mavenCovers(context)}},command:call=>mavenGoal(
"check",call),fix:call=>mavenGoal("apply",call),parse(output,call){return call.options.optional&&output.stdout.includes("No plugin found for prefix 'spotless'")?
{problems:[],outcome:(0,free_text.hT)("the profile that declares spotless is not active")}:output.code===0&&/Spotless (check )?skipped/.test(output.stdout)?{problems:[],
outcome:(0,free_text.hT)("the POM skips spotless here")}:mavenResult(output,{problems:readSpotless(output,call.options.module,call)})}},gradleSpotless={...GRADLE,
...SPOTLESS,id:"gradle-spotless",untested:"through Gradle",scope:"project",chosenBy:context=>chosenByScript(context,/\bspotless\b/),recognize:argv=>gradleArgumentsOf(
argv,/^spotlessCheck$/),configure:(_,context)=>({...gradleTask(context,{}),takes:gradleCovers(context)}),command:({options})=>gradleArguments(options,"spotlessC\
heck"),fix:({options})=>gradleArguments(options,"spotlessApply"),parse:(output,call)=>lacksTask(output)?notApplied("spotless"):gradleResult(output,{problems:readSpotless(
output,call.options.folders[0]??".",call)})},KTLINT={name:"ktlint",files:["*.kt","*.kts"],configFiles:[".editorconfig"]},PLUGINS=[{named:/jlleitschuh\.gradle\.ktlint|plugins\.ktlint\b/,
check:"ktlintCheck",fix:"ktlintFormat"},{named:/\bkotlinter\b/,check:"lintKotlin",fix:"formatKotlin"}],NEEDS_A_PERSON=/naming$|-location$|:(filename|package-name|enum-entry-name-case|no-wildcard-imports|max-line-length|no-empty-file|no-consecutive-comments|kdoc|comment-wrapping|kdoc-wrapping|mixed-condition-operators|(type|value)-(argument|parameter)-comment)$/,
isLayout=({rule})=>rule.startsWith("standard:")&&!NEEDS_A_PERSON.test(rule),ktlintTasks=context=>PLUGINS.filter(({named})=>named.test(scriptsFor(context))),chosenAsPlugin=context=>PLUGINS.
map(({named})=>chosenByScript(context,named)).find(Boolean),needsProgram=context=>context.tree.below(context.project.workspace).some(path=>path.endsWith(".kt"))&&
!chosenAsPlugin(context)&&!buildFormats(context,"A.kt"),ktlint=(id,kind,pick)=>({...KTLINT,ecosystem:"jvm",id,kind,program:["ktlint"],install:"brew install ktli\
nt, or see https://pinterest.github.io/ktlint",chosenBy(context){const saying=(name,pattern)=>(0,types_paths.gE)(context.project.path).map(folder=>(0,types_paths.
ux)(folder,name)).find(path=>pattern.test(context.tree.text(path)??"")),place=saying(".editorconfig",/^\s*ktlint_/m)??saying("pom.xml",/ktlint/);return place&&needsProgram(
context)?{place}:void 0},isDefault:context=>context.environment().find("ktlint")!==void 0&&needsProgram(context),command:({files,report})=>[`--reporter=json,out\
put=${report}`,...files],parse({report,stdout,stderr}){if(report===void 0)return{problems:[],outcome:(0,free_text.mw)((0,excerpt.D)(`${stderr}
${stdout}`.trim(),600))};const all=JSON.parse(report).flatMap(({file,errors})=>errors.map(error=>({...error,path:file,rule:error.rule||"syntax-error"})));return{
problems:pick(all),outcome:{type:all.length>0?"harmless-exit":"complete"}}}}),ktlintFormat={...ktlint("ktlint-format","formatter",problems=>problems.filter(problem=>isLayout(
problem)||problem.rule==="syntax-error").map(problem=>isLayout(problem)?{...problem,rule:parsed_output.Kv}:problem)),fix:({files})=>["--format",...files]},ktlintCheck=ktlint(
"ktlint","linter",problems=>problems.filter(problem=>!isLayout(problem))),PLAIN=/^(?<path>\S.*?\.kts?):(?<line>\d+):(?<column>\d+):? (?<message>.+?)(?: \((?<rule>[\w:-]+)\))?$/gm,
gradleKtlint={...GRADLE,...KTLINT,id:"gradle-ktlint",kind:"linter",untested:"through Gradle",scope:"project",chosenBy:chosenAsPlugin,recognize:argv=>gradleArgumentsOf(
argv,/^(ktlintCheck|lintKotlin)$/),configure:(_,context)=>ktlintTasks(context).map(({check,fix})=>gradleTask(context,{check,fix})),command:({options})=>gradleArguments(
options,options.check),fix:({options})=>gradleArguments(options,options.fix),slowFix:!0,parse(output){if(lacksTask(output))return notApplied("ktlint");const text=`${output.
stdout}
${output.stderr}`.replace(/^[ew]: .*/gm,""),problems=(0,located_output.mh)(text,PLAIN,"ktlint").map(one=>({...one,warning:output.code===0}));return gradleResult(
output,{problems})}},COMPILES={jvm:"testClasses",android:"compileDebugUnitTestSources",multiplatform:"assemble"};function withoutStyleTasks(tasks,context){return!tasks.
includes("check")&&!tasks.includes("build")?[]:[...gradleSpotless.chosenBy?.(context)?["spotlessCheck"]:[],...gradleCheckstyle.chosenBy?.(context)?["checkstyleM\
ain","checkstyleTest"]:[],...gradleKtlint.chosenBy?.(context)?ktlintTasks(context).map(({check})=>check):[]].flatMap(task=>["-x",task])}const gradleBuild={...GRADLE,
id:"gradle-build",name:"gradle build",kind:"build",chosenBy:context=>chosenByScript(context),recognize:argv=>gradleArgumentsOf(argv,BUILD_TASK),configure(draft,context){
const command=commandForProject(draft,context);if(!command||!chosenByScript(context))return;const task=gradleTask(context,{}),named=command.tasks.filter(one=>BUILD_TASK.
test(one)&&(!TEST_TASK.test(one)||leavesOutTests(draft.args))),tasks=[...new Set([COMPILES[task.options.flavour],...named])];return{...task,args:[...command.flags,
...withoutStyleTasks(tasks,context)],options:{...task.options,tasks}}},command:({options,args})=>[...gradleArguments(options,...options.tasks),...args],parse:(output,{
options})=>lacksTask(output)?missingTask(options,options.tasks.join(" or ")):gradleResult(output,{problems:compileErrors(output)})};var once=__webpack_require__(
16668),lists=__webpack_require__(12932),junit=__webpack_require__(48480),failed_test=__webpack_require__(3746);const testName=({classname,name})=>`${classname}#${name}`;
function partsOfTest(test){const[,className="",method]=/^([\w.$]+)#(?:(\w+)(?:$|[([{]))?/.exec(test)??[];return{className,method}}function classesIn(cwd,path){const text=(0,checkout.
$6)(cwd,path)??"",prefix=/^package\s+([\w.]+)/m.exec(text)?.[1];return[...text.matchAll(/^(?:[a-z]+ )*class (\w+)/gm)].map(([,name=""])=>prefix?`${prefix}.${name}`:
name)}function placeFinder(cwd,folder){const byName=(0,lists.$z)((0,checkout.$n)(cwd,folder).filter(sources.N),types_paths.Vb),linesOf=(0,once.B)(path=>((0,checkout.
$6)(cwd,path)??"").split(`
`));function sourceOf(className,file){const named=byName.get(file)??[],end=["",...className.split(".").slice(0,-1),file].join("/");return named.find(path=>`/${path}`.
endsWith(end))??named.find(path=>path.endsWith(".kt"))}return{definition({classname,name}){const outer=classname.split("$")[0]??"",path=["java","kt","groovy","s\
cala"].map(extension=>`${outer.split(".").at(-1)}.${extension}`).map(file=>sourceOf(outer,file)).find(Boolean);if(path===void 0)return;const method=name.replace(
/[([{].*/s,""),index=linesOf(path).findIndex(line=>[` ${method}(`,`\`${method}\``,`"${name}"`].some(form=>line.includes(form)));return index<0?{path}:{path,line:index+
1}},failure({classname,text}){const frames=[...text.matchAll(/^\s*at (?:\S*\/)?([\w.$]+)\.[^.(]+\(([^:()]+):(\d+)\)/gm)].flatMap(([,className="",file="",line])=>{
const path=sourceOf(className,file);return path?[{inTest:className.split("$")[0]===classname.split("$")[0],place:{path,line:Number(line)}}]:[]});return(frames.find(
({inTest})=>inTest)??frames[0])?.place}}}const CRASH=/(The forked VM terminated without|There was (a timeout|an error) in the fork|Process 'Gradle Test Executor \d+' finished with non-zero).*/;
function parseJvmTests(output,reports,{cwd,folder,failsFast}){const cases=reports.filter(xml2=>xml2.includes("<testsuite")).flatMap(junit.readJunit),find=placeFinder(
cwd,folder),failures=cases.filter(({status})=>status==="failed").map(one=>(0,failed_test.sf)(testName(one),find.failure(one)??find.definition(one)??{},one.message)),
crash=CRASH.exec(`${output.stdout}
${output.stderr}`)?.[0],problems=[...compileErrors(output),...failures,...crash?[{rule:"test-crash",message:crash}]:[]],tests=(0,parsed_output.Hi)(cases.map(one=>({
name:testName(one),status:one.status,...find.definition(one)})));return tests.passed+tests.failed>0?{problems,tests,outcome:{type:failsFast&&tests.failed>0?"sto\
pped-early":"complete"}}:output.code===0&&!crash?{problems,tests,outcome:(0,free_text.hT)("no tests ran")}:{problems}}const TESTS={jvm:"test",android:"testDebug\
UnitTest",multiplatform:"allTests"},COVERAGE_SCRIPT=`allprojects { owner ->
  tasks.withType(JacocoReport).configureEach {
    reports.xml.required.set(true)
    reports.xml.outputLocation.set(new File(owner.property('vetgateCoverage'), owner.path.replace(':', '_') + name + '.xml'))
  }
}
`;function run({options,args},tasks){const clean=`clean${TESTS[options.flavour].replace(/^./,first=>first.toUpperCase())}`;return[...args,...gradleArguments(options,
clean,...tasks)]}const gradleTest={...GRADLE,id:"gradle-test",name:"gradle test",kind:"test-runner",supportFiles:{"coverage.gradle":COVERAGE_SCRIPT},chosenBy:context=>chosenByScript(
context),recognize:argv=>leavesOutTests(argv)?void 0:gradleArgumentsOf(argv,TEST_TASK),configure(draft,context){const command=commandForProject(draft,context),named=command?.
tasks.filter(task2=>TEST_TASK.test(task2))??[];if(!command||!chosenByScript(context)||(0,written.Q)(draft)&&named.length===0)return;const scripts=scriptsFor(context),
task=gradleTask(context,{failsFast:/\bfailFast\b/.test(scripts),hasJacoco:/\bjacoco\b/.test(scripts)}),tasks=named.length>0?named:[TESTS[task.options.flavour]];
return{...task,args:[...command.flags,...withoutStyleTasks(tasks,context)],options:{...task.options,tasks}}},command(call){const{options,coverageFolder,report}=call;
return!coverageFolder||!options.hasJacoco||options.flavour!=="jvm"?run(call,options.tasks):[...["-I",(0,external_node_path_.join)((0,external_node_path_.dirname)(
report),"coverage.gradle"),`-PvetgateCoverage=${coverageFolder}`],...run(call,[...options.tasks,"jacocoTestReport"])]},selectTests(tests,call){const{flavour,folders}=call.
options,classes=tests.flatMap(({name="",path})=>path?classesIn(call.cwd,path):partsOfTest(name).className);if(!(flavour==="multiplatform"||folders.length>1)&&!(classes.
length===0||!classes.every(name=>name.includes("."))))return[...run(call,[TESTS[flavour]]),...[...new Set(classes)].flatMap(name=>["--tests",name])]},parse(output,call){
const{folders,tasks,failsFast}=call.options;if(lacksTask(output))return missingTask(call.options,tasks.join(" or "));const reports=folders.flatMap(folder=>(0,checkout.
A8)(call,(0,external_node_path_.join)(folder,"build/test-results"),1));return gradleResult(output,parseJvmTests(output,reports,{cwd:call.cwd,folder:folders[0]??
".",failsFast}))}},REWRITING_GOALS=["format","sort","update-file-header","write"],otherGoals=({goals})=>goals.filter(goal=>!SPOTLESS_GOAL.test(goal)&&!CHECKSTYLE_GOAL.
test(goal));function lifecycleTask(context,args,more){const poms=pomsFor(context),flags=[...flagsToSkipSpotless(poms),...flagsToSkipCheckstyle(poms)],rewrites=poms.
some(pom=>(0,xml.DG)(pom,"goal").some(({text})=>REWRITING_GOALS.includes(text)));return{...mavenTask(context,{flags,...more}),args,rewrites}}const lifecycleArguments=({
options,args})=>[...mavenArguments(options),...options.module==="."?[]:["-am"],...args,...options.flags],mavenBuild={...MAVEN,id:"maven-build",name:"mvn test-co\
mpile",kind:"build",configFiles:["maven.config"],chosenBy:context=>chosenByPom(context),recognize(argv){const args=mavenArgumentsOf(argv),command=mavenCommand(args??
[]);return args&&(hasNoGoal(args)||command.phase||otherGoals(command).length>0)?args:void 0},configure(draft,context){const command=commandForModule(draft,context);
if(!command||!chosenByPom(context))return;const isLate=command.skipsTests&&runsTests({...command,skipsTests:!1}),goals=runsTests(command)?["test-compile"]:[isLate&&
command.phase||"test-compile",...otherGoals(command)];return lifecycleTask(context,command.flags,{goals})},command:call=>[...lifecycleArguments(call),...call.options.
goals],parse:output=>mavenResult(output,{problems:compileErrors(output)})},SUREFIRE={artifact:"maven-surefire-plugin",switches:["skipTests","maven.test.skip"]},
JACOCO={artifact:"jacoco-maven-plugin",switches:[]},MAX_EXCLUDES_LENGTH=4e3;function foreignTests({project,tree,projects},poms){const testsIn=folder=>tree.below(
(0,types_paths.ux)(folder,"src/test")).filter(sources.N).map(path=>(0,types_paths.Mf)(folder,path).replace(/^src\/test\/[^/]+\//,"")),own=testsIn(project.path);
if(poms.some(pom=>["dependenciesToScan","testSourceDirectory"].some(name=>(0,xml.DG)(pom,name)[0]))||own.some(path=>!path.endsWith(".java")))return[];const needed=new Set(
project.dependsOn);for(const folder of needed)for(const next of projects.find(({path})=>path===folder)?.dependsOn??[])needed.add(next);const endsAny=(paths,end)=>paths.
some(path=>`/${path}`.endsWith(`/${end}`)),classes=[...needed].flatMap(testsIn).filter(path=>/\/.*\.java$/.test(path)&&!endsAny(own,path)),ownPackages=[...new Set(
own.map(types_paths.yS))],packages=classes.map(path=>endsAny(ownPackages,(0,types_paths.yS)(path))?path:`${(0,types_paths.yS)(path)}/*.java`),patterns=[classes,
[...new Set(packages)]].find(list=>list.join().length<=MAX_EXCLUDES_LENGTH)??[];return patterns.length>0?["**/*$*",...patterns]:[]}const mavenTest={...MAVEN,id:"\
maven-test",name:"mvn test",kind:"test-runner",chosenBy:context=>chosenByPom(context,SUREFIRE),recognize(argv){const args=mavenArgumentsOf(argv),command=mavenCommand(
args??[]);return args&&(runsTests(command)||hasNoGoal(args)&&!command.skipsTests)?args:void 0},configure(draft,context){const command=commandForModule(draft,context);
if(!command||!chosenByPom(context)||(0,written.Q)(draft)&&!runsTests(command))return;const poms=pomsFor(context),goals=[command.phase??"test",...otherGoals(command)];
return lifecycleTask(context,command.flags,{goals,foreignTests:foreignTests(context,poms),failsFast:goals.join()!=="test"||poms.some(pom=>(0,xml.DG)(pom,"skipAf\
terFailureCount").length>0),hasJacoco:declaredPlugin(JACOCO,poms)!==void 0})},command(call){const{foreignTests:foreignTests2,goals,hasJacoco}=call.options,excludes=foreignTests2.
length>0?[`-Dsurefire.excludes=${foreignTests2.join(",")}`]:[],jacoco=goal=>call.coverageFolder&&hasJacoco?[`org.jacoco:${JACOCO.artifact}:${goal}`]:[];return[...lifecycleArguments(
call),...excludes,...jacoco("prepare-agent"),...goals,...jacoco("report")]},selectTests(selected,call){const patterns=selected.flatMap(({name,path=""})=>{if(name===
void 0)return classesIn(call.cwd,path).flatMap(one=>[one,`${one}$*`]);const{className,method}=partsOfTest(name);return method?`${className}#${method}`:className});
if(patterns.length===0||patterns.includes(""))return;const selection=[`-Dtest=${[...new Set(patterns)].join(",")}`,"-Dsurefire.failIfNoSpecifiedTests=false"];return[
...lifecycleArguments(call),...selection,"-DfailIfNoTests=false","test"]},parse(output,call){const{module,failsFast}=call.options,reports=["surefire","failsafe"].
flatMap(plugin=>(0,checkout.A8)(call,(0,external_node_path_.join)(module,`target/${plugin}-reports`),1)),summary=/^(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: (\d+), Errors: (\d+), Skipped: \d+\r?$/m.
exec(output.stdout);return reports.length===0&&summary&&module==="."?{problems:Number(summary[1])+Number(summary[2])>0?[{rule:"test-summary",message:summary[0]}]:
[]}:mavenResult(output,parseJvmTests(output,reports,{cwd:call.cwd,folder:module,failsFast}))}},TOOLS=[mavenSpotless,gradleSpotless,ktlintFormat,mavenCheckstyle,
gradleCheckstyle,gradleKtlint,ktlintCheck,mavenBuild,gradleBuild,mavenTest,gradleTest]}),64263:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{parseCheckstyle:()=>parseCheckstyle});var $module0=__webpack_require__(11428),
$module1=__webpack_require__(75346);const SEVERITIES=["ignore","info","warning","error"];function parseCheckstyle(xml,threshold="error"){const root=(0,$module0.
NO)(xml);if(root.name!=="checkstyle")throw new Error(`<${root.name}> is not a Checkstyle report`);const mild=SEVERITIES.slice(0,SEVERITIES.indexOf(threshold)),problems=(0,$module0.
jI)(root,"file").flatMap(file=>(0,$module0.jI)(file,"error").map(({attributes:{line,column,severity="",message="",source=""}})=>({path:file.attributes.name,line:Number(
line)||void 0,column:Number(column)||void 0,rule:source.replace(/^.*\.|Check$/g,"")||"checkstyle",message,warning:mild.includes(severity.toLowerCase())})));return{
problems:(0,$module1.dM)(problems)}}}),48480:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{parseJunit:()=>parseJunit,readJunit:()=>readJunit});var $module0=__webpack_require__(11428),$module4=__webpack_require__(28974),$module1=__webpack_require__(
73993),$module2=__webpack_require__(3746),$module3=__webpack_require__(4866);function toCase({attributes,children},suiteFile){const failure=children.find(({name})=>name===
"failure"||name==="error"),skip=children.find(({name})=>name==="skipped"),outcome=failure??skip;return{name:attributes.name??"",classname:attributes.classname??
"",file:attributes.file??suiteFile,line:/^\d+$/.test(attributes.line??"")?Number(attributes.line):void 0,status:failure?"failed":skip?"skipped":"passed",message:outcome?.
attributes.message??outcome?.attributes.type??"",text:outcome?.text??""}}const casesIn=(element,file)=>element.name==="testcase"?[toCase(element,file)]:element.
children.flatMap(child=>casesIn(child,element.attributes.file??file)),readJunit=xml=>casesIn((0,$module0.NO)(xml)),fullName=({classname,name})=>classname&&!name.
includes(classname)?`${classname} > ${name}`:name;function parseJunit(xml,nameOf=fullName,isExpectedFailure){const root=(0,$module0.NO)(xml);if(!/^testsuites?$/.
test(root.name))throw new Error(`<${root.name}> is not a JUnit report`);const cases=casesIn(root),problems=cases.filter(({status})=>status==="failed").map(test=>{
const{path,line=test.line||void 0}=(0,$module3.kw)(test.text,test.file);return(0,$module2.sf)(nameOf(test),{path,line},test.message||test.text)}),statusOf=test=>test.
status==="passed"&&isExpectedFailure?.(test)?"skipped":test.status,tests=(0,$module4.Hi)(cases.map(test=>({name:nameOf(test),path:test.file,status:statusOf(test)})));
return{problems,tests,...tests.passed+tests.failed===0&&{outcome:(0,$module1.hT)($module1.q0)}}}}),75346:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{by:()=>COMPILE_ERROR,dM:()=>distinct,i7:()=>jsonLines,mh:()=>problemsMatching});const distinct=problems=>[...new Map(
problems.map(one=>[[one.path,one.line,one.column,one.message,one.test].join("\0"),one])).values()],numberIn=digits=>Number(digits)||void 0,problemsMatching=(text,pattern,rule)=>distinct(
[...text.replaceAll(`\r
`,`
`).matchAll(pattern)].map(({groups={}})=>({path:groups.path,line:numberIn(groups.line),column:numberIn(groups.column),rule:groups.rule??rule,message:(groups.message??
"").replace(/\s*\n\s*/g," ").trim(),...groups.warning&&{warning:!0}}))),jsonLines=text=>text.split(`
`).flatMap(line=>{try{return line.startsWith("{")?[JSON.parse(line)]:[]}catch{return[]}}),COMPILE_ERROR="compile-error"}),94692:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Q:()=>isWritten});const isWritten=({declaredBy:{source}})=>source!=="project"&&source!=="default"})};
