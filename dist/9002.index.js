"use strict";exports.id=9002,exports.ids=[9002],exports.modules={19002:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{privateArtifacts:()=>privateArtifacts});var $module0=__webpack_require__(95067),$module1=__webpack_require__(11428),$module2=__webpack_require__(
46513),$module3=__webpack_require__(38641),$module4=__webpack_require__(98817),$module5=__webpack_require__(88842);const BUILD_FILE=/^(pom\.xml|(build|settings)\.gradle(\.kts)?|gradle\.properties)$/,
USER_FILES=[".m2/settings.xml",".gradle/init.gradle",".gradle/init.gradle.kts"],PUBLIC=/(^|\.)((maven|apache|sonatype|gradle|eclipse|jboss|jenkins-ci|clojars)\.org|(google|sonatype|redhat|jetbrains|atlassian|bintray)\.com|(jitpack|spring|confluent)\.io|maven-central[\w.-]*\.googleapis\.com)$/,
GRADLE_GROUP=/^[ \t]*(?:project\.)?group[ \t]*[= ][ \t]*["']?([\w.-]+)["']?[ \t\r]*$/gim,GRADLE_REPOSITORY=/\bmaven\s*(?:\(|\{[^}]{0,300}?(?:\burl|setUrl)\b)([^\n]*)/g,
BUILD_OUTPUT=/[bB]uildDir/,INCLUDED_GROUP=/\bincludeGroup(?:AndSubgroups)?[ (]+["']([\w.-]+)/g,SHARED=/^(org\.(apache|eclipse|springframework|jboss|codehaus)|com\.google|(io|com)\.git(hub|lab)|(uk|jp|nz|za|kr|il)\.co|(au|br|cn|mx|tr)\.com|uk\.(gov|ac|org))\./,
HOSTS_OTHERS=/^com\.(azure|amazonaws|microsoft)$/,ownerOf=group=>group.split(".",SHARED.test(group)?3:2).join("."),isWithin=(group,outer)=>`${group}.`.startsWith(
`${outer}.`),hostIn=address=>address.includes("://")&&/^[\w.-]+/.exec((0,$module3.w4)(address))?.[0]||"the build's own repository";function declaredIn(text){const xml=(0,$module1.
ge)(text);if(xml){const repositories2=["repository","snapshotRepository","mirror"].flatMap(name=>(0,$module1.DG)(xml,name)).map(one=>({host:hostIn((0,$module0.fK)(
one,"url")??""),includes:[]}));return{groups:[(0,$module4.groupOf)(xml)??[]].flat(),repositories:repositories2}}const repositories=[...text.matchAll(GRADLE_REPOSITORY)].
filter(([,address=""])=>!BUILD_OUTPUT.test(address)).map(({1:address="",index})=>{const[block=""]=text.slice(index+1,index+1e3).split(/\b(?:maven\w*|google|gradlePluginPortal)\s*[({]/,
1);return{host:hostIn(address),includes:[...block.matchAll(INCLUDED_GROUP)].map(([,group=""])=>group)}});return{groups:[...text.matchAll(GRADLE_GROUP)].map(([,group=""])=>group),
repositories}}const privateArtifacts=async(path,files)=>{const declared=[...await(0,$module5.CB)(files,await(0,$module5.ZZ)(files,(0,$module2.yS)(path),BUILD_FILE)),
...(0,$module5.WL)(...USER_FILES)].map(declaredIn),own=declared.flatMap(({groups})=>groups),repositories=declared.flatMap(one=>one.repositories).filter(({host})=>!PUBLIC.
test(host));return({name,version})=>{const[group=""]=name.split(":",1);if(own.some(outer=>isWithin(group,outer)))return"the group is the build's own";if(version.
endsWith("-SNAPSHOT"))return"the public registry has no snapshots";const owner=ownerOf(group),source=repositories.find(({host,includes})=>includes.some(outer=>isWithin(
group,outer))||own.some(one=>ownerOf(one)===owner)||owner.includes(".")&&!HOSTS_OTHERS.test(owner)&&isWithin(host.split(".").reverse().join("."),owner));return source&&
(0,$module3.XK)(source.host)}}}),88842:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{CB:()=>textsOf,
WL:()=>homeTexts,ZZ:()=>namedAbove});var $module0=__webpack_require__(48161),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(66820),
$module3=__webpack_require__(16668),$module4=__webpack_require__(12932),$module2=__webpack_require__(46513);const byFolder=(0,$module3.B)(async files=>(0,$module4.
$z)(await files.paths(),$module2.yS));async function namedAbove(files,folder,name){const paths=await byFolder(files);return(0,$module2.gE)(folder).flatMap(at=>paths.
get(at)?.filter(path=>name.test((0,$module2.Vb)(path)))??[])}const textsOf=(files,paths)=>Promise.all(paths.map(async path=>await files.text(path)??"")),homeTexts=(...paths)=>paths.
flatMap(path=>(0,$module1.c)((0,$module0.homedir)(),path)??[])}),37514:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{L9:()=>declaredBeside,eI:()=>declaredIn,tf:()=>namedBelow});var $module0=__webpack_require__(46513);const namedBelow=async({path,files},name)=>(await files.
paths()).filter(other=>(0,$module0.Vb)(other)===name&&(0,$module0.FK)(other,(0,$module0.yS)(path)));async function declaredIn({files},paths,read){const texts=await Promise.
all(paths.map(path=>files.text(path)));return paths.flatMap((path,index)=>{try{return read({path,text:texts[index]??"",files})}catch{return[]}})}const declaredBeside=(file,name,read)=>declaredIn(
file,[(0,$module0.ux)((0,$module0.yS)(file.path),name)],read)}),98817:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(
__webpack_exports__),__webpack_require__.d(__webpack_exports__,{groupOf:()=>groupOf,isMavenRange:()=>isMavenRange,readMaven:()=>readMaven});var $module0=__webpack_require__(
95067),$module1=__webpack_require__(11428),$module2=__webpack_require__(46513),$module3=__webpack_require__(38641),$module4=__webpack_require__(37514);const PROPERTY=/\$\{([^}]+)\}/g,
MAX_PROPERTY_DEPTH=5,isMavenRange=version=>!/^\d[\w.-]*$/.test(version),propertiesOf=pom=>(0,$module1.jI)(pom,"properties").flatMap(({children})=>children.map(({
name,text})=>[name,text])),groupOf=pom=>(0,$module0.fK)(pom,"groupId")??(0,$module0.fK)(pom,"parent","groupId"),readMaven=async file=>{const pom=(0,$module1.NO)(
file.text),pomAt=async path=>(0,$module1.ge)(await file.files.text(path)),above=await Promise.all((0,$module2.gE)((0,$module2.yS)(file.path)).slice(1).map(at=>pomAt(
(0,$module2.ux)(at,"pom.xml")))),properties=new Map([...above.reverse(),pom].flatMap(propertiesOf)),resolved=(text="",depth=0)=>text.replace(PROPERTY,(whole,name)=>{
const value=depth<MAX_PROPERTY_DEPTH?properties.get(name):void 0;return value===void 0?whole:resolved(value,depth+1)}),own=new Set(propertiesOf(pom).map(([name])=>`\
\${${name}}`)),ownVersion=resolved((0,$module0.fK)(pom,"version")??(0,$module0.fK)(pom,"parent","version"));function packageOf(dependency,dev){const[group,artifact,
written=""]=["groupId","artifactId","version"].map(name=>(0,$module0.fK)(dependency,name)),version=resolved(written),isOwn=/\$\{(project|pom)\./.test(`${group}${written}`)||
group===groupOf(pom)&&(dependency.name==="parent"||version===ownVersion||isMavenRange(version));return{name:`${resolved(group)}:${resolved(artifact)}`,version,isRange:isMavenRange(
version),direct:!0,dev:dev||(0,$module0.fK)(dependency,"scope")==="test",source:isOwn?$module3.gI:void 0,at:[own.has(written)?`<${written.slice(2,-1)}>`:`<artif\
actId>${artifact}<`]}}function declaredBy(one){const ofPlugins=new Set((0,$module1.DG)(one,"plugin").flatMap(plugin=>(0,$module1.DG)(plugin,"dependency")));return[
...(0,$module1.jI)(one,"parent"),...(0,$module1.DG)(one,"dependency")].filter(element=>(0,$module0.fK)(element,"artifactId")).map(element=>[element,ofPlugins.has(
element)])}const modules=(0,$module1.jI)(pom,"modules").length>0?await(0,$module4.tf)(file,"pom.xml"):[],inherited=(await Promise.all(modules.filter(path=>path!==
file.path).map(pomAt))).flatMap(module=>module?declaredBy(module):[]).filter(([element])=>own.has((0,$module0.fK)(element,"version")??""));return[...declaredBy(
pom),...inherited].map(([element,dev])=>packageOf(element,dev))}}),95067:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Jg:()=>pomsOf,St:()=>mavenProjects,cd:()=>interpolated,fK:()=>valueAt});var $module0=__webpack_require__(11428),$module1=__webpack_require__(
46513),$module2=__webpack_require__(52515);const pomIn=(0,$module2.e)((tree,folder)=>(0,$module0.ge)(tree.text((0,$module1.ux)(folder,"pom.xml")))),valueAt=(element,...names)=>(0,$module0.
jI)(element,...names)[0]?.text,toFolder=(from,path)=>{const named=(0,$module1.ux)(from,path.replaceAll("\\","/"));return named.endsWith(".xml")?(0,$module1.yS)(
named):named};function lineage(folder,tree){const folders=[folder];for(let at=folder;;){const[parent]=(0,$module0.jI)(pomIn(tree,at),"parent"),next=toFolder(at,
valueAt(parent,"relativePath")??"..");if(!parent||folders.includes(next)||valueAt(pomIn(tree,next),"artifactId")!==valueAt(parent,"artifactId"))return folders;folders.
push(next),at=next}}const pomsOf=(folder,tree)=>lineage(folder,tree).flatMap(at=>pomIn(tree,at)??[]),modulesOf=(folder,tree)=>{const pom=pomIn(tree,folder),byDefault=(0,$module0.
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
path);return{path,workspace:workspaceOf(path),dependsOn}})}}),11428:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{DG:()=>descendants,NO:()=>parseXml,ge:()=>tryParseXml,jI:()=>childrenAt});var $module0=__webpack_require__(69658),$module1=__webpack_require__(75824);const TEXT="\
#text",CDATA="#cdata",ATTRIBUTES=":@",PREFIX="@",parser=new $module0.A({preserveOrder:!0,ignoreAttributes:!1,attributeNamePrefix:PREFIX,cdataPropName:CDATA,removeNSPrefix:!0,
ignorePiTags:!0,parseTagValue:!1,trimValues:!1,processEntities:!1}),NAMED={lt:"<",gt:">",amp:"&",quot:'"',apos:"'"},decoded=text=>text.replace(/&(?:#x([\da-fA-F]+)|#(\d+)|(lt|gt|amp|quot|apos));/g,
(whole,hex,decimal,name)=>{if(name)return NAMED[name]??whole;const code=hex?Number.parseInt(hex,16):Number(decimal);return code<=1114111?String.fromCodePoint(code):
whole});function textOf(node){return CDATA in node?node[CDATA].map(part=>part[TEXT]).join(""):TEXT in node?decoded(String(node[TEXT])):""}const toElements=nodes=>nodes.
flatMap(node=>{const name=Object.keys(node).find(key=>key!==ATTRIBUTES);if(name===void 0||name===TEXT||name===CDATA)return[];const content=node[name],attributes=Object.
entries(node[ATTRIBUTES]??{}).map(([key,value])=>[key.slice(PREFIX.length),decoded(String(value))]);return{name,attributes:Object.fromEntries(attributes),children:toElements(
content),text:content.map(textOf).join("").trim()}});function parseXml(xml){const text=xml.trimStart(),verdict=$module1.iI.validate(text);if(verdict!==!0)throw new Error(
`invalid XML at line ${verdict.err.line}: ${verdict.err.msg}`);const[root]=toElements(parser.parse(text));if(!root)throw new Error("invalid XML: no element");return root}
function tryParseXml(xml){try{return xml===void 0?void 0:parseXml(xml)}catch{return}}const childrenAt=(element,...names)=>names.reduce((level,name)=>level.flatMap(
({children})=>children.filter(child=>child.name===name)),element?[element]:[]),descendants=(element,name)=>[...element.name===name?[element]:[],...element.children.
flatMap(child=>descendants(child,name))]})};
