"use strict";exports.id=4207,exports.ids=[4207,3488],exports.modules={66501:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{DT:()=>packagesOf,RD:()=>rootsOf,ci:()=>packagesByName,pE:()=>joinedRoots});var $module0=__webpack_require__(12932);const joinedRoots=all=>({production:all.flatMap(
({production})=>production),development:all.flatMap(({development})=>development)});function reachedFrom(roots,nodes){const reached=new Map(roots.map(key=>[key,
nodes.get(key)?.name]));for(const[key,root]of reached)for(const needed of nodes.get(key)?.needs??[])reached.has(needed)||reached.set(needed,root);return reached}
function packagesOf(nodes,{production,development}){const[forRunning,forDevelopment]=[reachedFrom(production,nodes),reachedFrom(development,nodes)],roots=new Set(
[...production,...development]);return Array.from(nodes,([key,{name,version,source,checksums,installScript,dev,at}])=>{const direct=roots.has(key),via=direct?void 0:
forRunning.get(key)??forDevelopment.get(key);return{name,version,source,checksums,installScript,at,direct,via,dev:dev??(!forRunning.has(key)&&forDevelopment.has(
key))}})}function packagesByName(entries,{production,development}){const indexes=(0,$module0.$z)(entries.keys(),index=>entries[index]?.name),keys=names=>names.flatMap(
name=>indexes.get(name)??[]).map(String),nodes=new Map(entries.map((node,index)=>[String(index),{...node,needs:keys(node.needs)}]));return packagesOf(nodes,{production:keys(
production),development:keys(development)})}const rootsOf=declared=>({production:declared.flatMap(({name,dev})=>dev?[]:name),development:declared.flatMap(({name,
dev})=>dev?name:[])})}),38641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$U:()=>fromAddress,
Ar:()=>checksumsIn,KP:()=>fromRegistry,XK:()=>notPublic,eU:()=>requireVersion,gI:()=>PATH,w4:()=>hostOf});const notPublic=host=>`${host} is not the public regis\
try`,PATH={type:"path",location:""},withoutCredentials=address=>address.replace(/\/\/[^/@]*@/,"//"),fromAddress=(type,address)=>({type,location:withoutCredentials(
address).replace(/[#?].*|@[\w.-]+(#.*)?$|\/(tar\.gz|tarball|archive)\/.*/,"")}),hostOf=address=>/\/\/([^/]+)/.exec(withoutCredentials(address))?.[1]??address,fromRegistry=(address,isPublic)=>isPublic.
test(hostOf(address))?void 0:{type:"registry",location:hostOf(address)};function checksumsIn(text,file=""){return typeof text!="string"?[]:text.split(" ").flatMap(
one=>{const at=one.search(/[-:=]/);return at>0?[[one.slice(0,at)+file,one.slice(at+1)]]:[]})}function requireVersion(version,known){if(version===void 0)throw new Error(
"it does not state its format version");if(!known.test(String(version)))throw new Error(`its format version, ${String(version).slice(0,20)}, is unknown`)}}),37514:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L9:()=>declaredBeside,eI:()=>declaredIn,tf:()=>namedBelow});var $module0=__webpack_require__(46513);const namedBelow=async({
path,files},name)=>(await files.paths()).filter(other=>(0,$module0.Vb)(other)===name&&(0,$module0.FK)(other,(0,$module0.yS)(path)));async function declaredIn({files},paths,read){
const texts=await Promise.all(paths.map(path=>files.text(path)));return paths.flatMap((path,index)=>{try{return read({path,text:texts[index]??"",files})}catch{return[]}})}
const declaredBeside=(file,name,read)=>declaredIn(file,[(0,$module0.ux)((0,$module0.yS)(file.path),name)],read)}),84207:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{readPdm:()=>readPdm,readPoetry:()=>readPoetry,readUv:()=>readUv});var $module0=__webpack_require__(
3292),$module6=__webpack_require__(32564),$module1=__webpack_require__(36332),$module2=__webpack_require__(46513),$module7=__webpack_require__(66501),$module3=__webpack_require__(
38641),$module4=__webpack_require__(37514),$module5=__webpack_require__(53488);const tablesIn=list=>(0,$module6.c3)(list).map($module6.c_),nodeOf=(entry,source,archives,needs)=>({
name:(0,$module1.oZ)(String(entry.name)),version:String(entry.version??""),source,checksums:tablesIn(archives).flatMap(({hash,file,url})=>(0,$module3.Ar)(hash,(0,$module2.
Vb)(String(file??url)))),needs:needs.map($module1.oZ),at:[`
name = "${entry.name}"
version = "${entry.version}"`]});function sourceIn({git,url,registry},otherwise){return git?(0,$module3.$U)("git",String(git)):url?(0,$module3.$U)("url",String(
url)):registry?(0,$module3.KP)(String(registry),$module5.PYPI):otherwise}const readUv=({text})=>{const lock=(0,$module0.qg)(text);(0,$module3.eU)(lock.version,/^1$/);
const names=(...lists)=>tablesIn(lists.flat()).flatMap(({name})=>(0,$module6.QQ)(name)),extras=entry=>Object.entries((0,$module6.c_)(entry["optional-dependencie\
s"])),isMember=({source})=>!!((0,$module6.fK)(source,"editable")??(0,$module6.fK)(source,"virtual")),entries=tablesIn(lock.package),nodes=entries.filter(entry=>!isMember(
entry)).map(entry=>{const needs=names(entry.dependencies,...extras(entry).map(([,list])=>list));return nodeOf(entry,sourceIn((0,$module6.c_)(entry.source),$module3.
gI),[entry.sdist,entry.wheels].flat(),needs)}),roots=entries.filter(isMember).map(entry=>{const extrasFor=dev=>extras(entry).flatMap(([extra,list])=>$module5.FOR_DEVELOPMENT.
test(extra)===dev?list:[]);return{production:names(entry.dependencies,extrasFor(!1)),development:names(...Object.values((0,$module6.c_)(entry["dev-dependencies"])),
extrasFor(!0))}});return(0,$module7.ci)(nodes,(0,$module7.pE)(roots))},readPoetry=async file=>{const lock=(0,$module0.qg)(file.text);(0,$module3.eU)((0,$module6.
fK)(lock,"metadata","lock-version"),/^[12]\.\d+$/);const nodes=tablesIn(lock.package).map(entry=>{const{type,url}=(0,$module6.c_)(entry.source),source=type?sourceIn(
{[type==="legacy"?"registry":String(type)]:url},$module3.gI):void 0,archives=entry.files??(0,$module6.fK)(lock,"metadata","files",String(entry.name));return nodeOf(
entry,source,archives,Object.keys((0,$module6.c_)(entry.dependencies)))});return(0,$module7.ci)(nodes,(0,$module7.RD)(await(0,$module4.L9)(file,"pyproject.toml",
$module5.readPyproject)))},readPdm=async file=>{const lock=(0,$module0.qg)(file.text);(0,$module3.eU)((0,$module6.fK)(lock,"metadata","lock_version"),/^4\.[\d.]+$/);
const nodes=tablesIn(lock.package).map(entry=>nodeOf(entry,sourceIn(entry,entry.path?$module3.gI:void 0),entry.files,(0,$module6.QQ)(entry.dependencies)));return(0,$module7.
ci)(nodes,(0,$module7.RD)(await(0,$module4.L9)(file,"pyproject.toml",$module5.readPyproject)))}}),53488:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{FOR_DEVELOPMENT:()=>FOR_DEVELOPMENT,PYPI:()=>PYPI,readPyproject:()=>readPyproject,
readRequirements:()=>readRequirements});var $module0=__webpack_require__(3292),$module3=__webpack_require__(32564),$module1=__webpack_require__(36332),$module2=__webpack_require__(
38641);const PYPI=/^(pypi\.(python\.)?org|files\.pythonhosted\.org)$/,FOR_DEVELOPMENT=/(^|[\W_])(dev|develop(ment)?|tests?|testing|docs?|lint(ing)?|typing|ci|build)([\W_]|$)/i,
REQUIREMENT=/^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@\s*(\S+)|\(?([<>=!~][^;)]*?)?\)?)\s*(?:;|\s--|$)/,addressed=address=>address.startsWith("git+")?(0,$module2.
$U)("git",address):/^https?:/.test(address)?(0,$module2.$U)("url",address):$module2.gI;function declared(written,range,dev,source){const pinned=/^(?:===?\s*)(\d[^\s,*]*)$/.
exec(range)?.[1];return{name:(0,$module1.oZ)(written),version:pinned??range,isRange:!pinned,direct:!0,dev,source,at:[written]}}function requirement(text,dev){const address=/^(?:(?:-e|--editable)[\s=]+)?((?:git\+\w+|https?):\S+)/.
exec(text)?.[1];if(address){const source=addressed(address),name2=/[#&]egg=([\w.-]+)/.exec(address)?.[1]??source.location.replace(/.*\/|\.git$/g,"");return{...declared(
name2,"",dev,source),at:[address]}}const[,name,url,range=""]=REQUIREMENT.exec(text)??[];return name?declared(name,range,dev,url?addressed(url):void 0):void 0}function viaIn(block){
const named=(/# via\b(.*)/s.exec(block)?.[1]?.split(/\n\s*#/).map(line=>line.trim())??[]).filter(asker=>asker&&!asker.startsWith("-c "));return named.some(asker=>/^-r |\(.*\)/.
test(asker))?void 0:named[0]?.split(/[\s,]/)[0]}function readRequirements({path,text}){const dev=FOR_DEVELOPMENT.test(path.split("/").slice(-2).join("/")),index=/^(?:-i|--index-url)[\s=]+(\S+)/m.
exec(text)?.[1],registry=index?(0,$module2.KP)(index,PYPI):void 0;return text.replace(/\\\n/g," ").split(/\n(?![ \t]+#)/).flatMap(block=>{const line=block.replace(
/(^|\s)#.*/s,"").trim(),found=requirement(line,dev);if(!found&&/^(<{7}|>{7})/.test(line))throw new Error("it has a merge conflict");if(!found)return[];const via=viaIn(
block),checksums=(0,$module2.Ar)(line.match(/(?<=--hash[= ])\S+/g)?.join(" ")),at=[line.startsWith("-")?found.at[0]??"":`
${line.split(/\s/)[0]}`];return{...found,source:found.source??registry,direct:!via,via,checksums,at}})}function poetryEntry([name,value],dev){const{version=value,
git,url,path,source}=(0,$module3.c_)((0,$module3.c3)(value)[0]??value),range=typeof version=="string"?version.replace(/^(?=\d)/,"=="):"",registry=typeof source==
"string"&&!/^pypi$/i.test(source)?{type:"registry",location:source}:void 0,from=git?(0,$module2.$U)("git",String(git)):url?(0,$module2.$U)("url",String(url)):path?
$module2.gI:registry;return declared(name,range,dev,from)}function readPyproject({text}){const document=(0,$module0.qg)(text),at=(...keys)=>(0,$module3.fK)(document,
...keys),entries=(...keys)=>Object.entries((0,$module3.c_)(at(...keys))),listed=(list,dev)=>(0,$module3.c3)(list).flatMap(item=>typeof item=="string"&&requirement(
item.trim(),dev)||[]),groups=[...entries("dependency-groups"),...entries("tool","pdm","dev-dependencies")],poetryGroups=entries("tool","poetry","group").flatMap(
([,group])=>Object.entries((0,$module3.c_)((0,$module3.fK)(group,"dependencies")))),own=(0,$module3.QQ)(at("project","name")).map($module1.oZ);return[...listed(
at("project","dependencies"),!1),...entries("project","optional-dependencies").flatMap(([extra,list])=>listed(list,FOR_DEVELOPMENT.test(extra))),...listed([...groups.
flatMap(([,list])=>list),...(0,$module3.c3)(at("tool","uv","dev-dependencies"))],!0),...entries("tool","poetry","dependencies").map(entry=>poetryEntry(entry,!1)),
...[...entries("tool","poetry","dev-dependencies"),...poetryGroups].map(entry=>poetryEntry(entry,!0))].filter(({name})=>name!=="python"&&!own.includes(name))}}),
36332:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ay:()=>parseIni,EV:()=>tomlAt,bC:()=>pyproject,
e4:()=>iniLines,fL:()=>iniList,kv:()=>iniAt,oZ:()=>packageName});var $module0=__webpack_require__(3292),$module1=__webpack_require__(46513),$module3=__webpack_require__(
32564),$module2=__webpack_require__(52515);const tomlAt=(0,$module2.e)((tree,path)=>(0,$module3.Ku)($module0.qg,tree.text(path))),pyproject=(tree,folder,...keys)=>(0,$module3.
fK)(tomlAt(tree,(0,$module1.ux)(folder,"pyproject.toml")),...keys);function parseIni(text=""){const sections=text.split(/\r?\n/).filter(line=>!/^\s*([#;]|$)/.test(
line)).join(`
`).split(/^(?=\[)/m);return new Map(sections.map(section=>{const entries=[...section.matchAll(/^([\w.-]+)[ \t]*[=:](.*(?:\n[ \t].*)*)/gm)];return[/^\[(.*)\]/.exec(
section)?.[1]??"",Object.fromEntries(entries.map(([,key,value])=>[key,value?.trim()]))]}))}const iniAt=(0,$module2.e)((tree,path)=>parseIni(tree.text(path))),iniList=(value="")=>value.
replace(/(^|\s)[#;].*/g,"").split(/[\s,]+/).filter(Boolean),iniLines=(value="")=>value.replace(/[ \t]*\\\r?\n\s*/g," ").split(`
`).map(line=>line.replace(/(^|\s)#.*/,"").trim()).filter(Boolean),packageName=requirement=>(/^\s*([A-Za-z0-9][\w.-]*)(?![\w.-]*[:/+])/.exec(requirement)?.[1]??"").
toLowerCase().replace(/[-_.]+/g,"-")})};
