"use strict";exports.id=9304,exports.ids=[9304],exports.modules={44666:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{hB:()=>includedProjects,i2:()=>sharedScripts,io:()=>gradleProjects,lU:()=>scriptIn});var $module3=__webpack_require__(16668),$module0=__webpack_require__(46513),
$module2=__webpack_require__(52515),$module1=__webpack_require__(60204);const withoutComments=script=>script.replace(/("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[\s\S]*?\*\//g,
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
filter(folder=>folder!==path&&paths.has(folder))}})}}),49304:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{java:()=>java});var $module0=__webpack_require__(53089);const java={...(0,$module0.C)(holds=>holds(".java")||!holds("\
.kt")),name:"java",summary:{markers:"`pom.xml`, `build.gradle(.kts)`; modules and subprojects link them"}}}),53089:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>jvmLanguage,e:()=>usesMaven});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),
$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module6=__webpack_require__(16668),$module2=__webpack_require__(99784),$module3=__webpack_require__(
46513),$module4=__webpack_require__(44666),$module5=__webpack_require__(95067);const MARKER=/^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,WRAPPERS=process.platform===
"win32"?{mvn:"mvnw.cmd",gradle:"gradlew.bat"}:{mvn:"mvnw",gradle:"gradlew"};function usesMaven(folder,tree){const names=tree.namesIn(folder),hasGradle=names.some(
name=>MARKER.test(name)&&name!=="pom.xml");return names.includes("pom.xml")&&!(hasGradle&&names.includes("gradlew")&&!names.includes("mvnw"))}function allProjects(folders,tree){
const poms=folders.filter(folder=>tree.has((0,$module3.ux)(folder,"pom.xml"))),scripts=folders.filter(folder=>tree.namesIn(folder).some(name=>name!=="pom.xml"&&
MARKER.test(name))),gradle=(0,$module4.io)(scripts,tree).filter(({workspace})=>!usesMaven(workspace,tree)),taken=new Set(gradle.map(({path})=>path));return[...(0,$module5.
St)(poms,tree).filter(({path,workspace})=>!taken.has(path)&&usesMaven(workspace,tree)),...gradle]}const environment=({workspace},{tree})=>({env:{},find(program){
const wrapper=WRAPPERS[program],script=wrapper&&(0,$module3.gE)(workspace).map(folder=>(0,$module3.ux)(folder,wrapper)).find(tree.has);if(!script)return(0,$module2.
B)(program)?[program]:void 0;const path=(0,$module1.join)(tree.root,script);try{return(0,$module0.accessSync)(path,$module0.constants.X_OK),[path]}catch{return[
"sh",path]}}}),jvmLanguage=takes=>({ecosystem:"jvm",extensions:[".java",".kt",".kts"],isMarker:name=>MARKER.test(name),projects(folders,tree){const isTaken=(0,$module6.
B)(workspace=>{const files=tree.below(workspace).filter(path=>!/(^|\/)(buildSrc|build-logic|\.mvn|resources)\//.test(path));return takes(extension=>files.some(path=>path.
endsWith(extension)))});return allProjects(folders,tree).filter(({workspace})=>isTaken(workspace))},isShared:name=>MARKER.test(name)||name==="gradle.properties"||
name==="lombok.config",environment})}),95067:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Jg:()=>pomsOf,
St:()=>mavenProjects,cd:()=>interpolated,fK:()=>valueAt});var $module0=__webpack_require__(11428),$module1=__webpack_require__(46513),$module2=__webpack_require__(
52515);const pomIn=(0,$module2.e)((tree,folder)=>(0,$module0.ge)(tree.text((0,$module1.ux)(folder,"pom.xml")))),valueAt=(element,...names)=>(0,$module0.jI)(element,
...names)[0]?.text,toFolder=(from,path)=>{const named=(0,$module1.ux)(from,path.replaceAll("\\","/"));return named.endsWith(".xml")?(0,$module1.yS)(named):named};
function lineage(folder,tree){const folders=[folder];for(let at=folder;;){const[parent]=(0,$module0.jI)(pomIn(tree,at),"parent"),next=toFolder(at,valueAt(parent,
"relativePath")??"..");if(!parent||folders.includes(next)||valueAt(pomIn(tree,next),"artifactId")!==valueAt(parent,"artifactId"))return folders;folders.push(next),
at=next}}const pomsOf=(folder,tree)=>lineage(folder,tree).flatMap(at=>pomIn(tree,at)??[]),modulesOf=(folder,tree)=>{const pom=pomIn(tree,folder),byDefault=(0,$module0.
jI)(pom,"profiles","profile").filter(profile=>valueAt(profile,"activation","activeByDefault")==="true"||valueAt(profile,"activation","jdk"));return[pom,...byDefault].
flatMap(holder=>[...(0,$module0.jI)(holder,"modules","module"),...(0,$module0.jI)(holder,"subprojects","subproject")]).map(({text})=>toFolder(folder,text))};function artifactsNeeded(folder,tree){
const poms=pomsOf(folder,tree),holders=poms.flatMap(pom=>[pom,...(0,$module0.jI)(pom,"profiles","profile")]),plugins=holders.flatMap(holder=>(0,$module0.jI)(holder,
"build","plugins","plugin"));return[...poms.flatMap(pom=>(0,$module0.jI)(pom,"parent")),...plugins,...plugins.flatMap(plugin=>(0,$module0.jI)(plugin,"configurat\
ion","annotationProcessorPaths","path")),...[...holders,...plugins].flatMap(holder=>(0,$module0.jI)(holder,"dependencies","dependency")),...holders.flatMap(holder=>(0,$module0.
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
flatMap(child=>descendants(child,name))]})};
