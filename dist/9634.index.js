"use strict";exports.id=9634,exports.ids=[9634],exports.modules={66501:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
const declaredBeside=(file,name,read)=>declaredIn(file,[(0,$module0.ux)((0,$module0.yS)(file.path),name)],read)}),29634:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{readComposer:()=>readComposer,readComposerJson:()=>readComposerJson});var $module2=__webpack_require__(
32564),$module3=__webpack_require__(66501),$module0=__webpack_require__(38641),$module1=__webpack_require__(37514);function readComposerJson({text}){const manifest=(0,$module2.
c_)(JSON.parse(text));return["require","require-dev"].flatMap(key=>Object.entries((0,$module2.c_)(manifest[key])).filter(([name])=>name.includes("/")).map(([name,
range])=>({name:name.toLowerCase(),version:String(range).replace(/^v/,""),isRange:!/^v?\d+(\.\d+){2,}$/.test(String(range)),direct:!0,dev:key==="require-dev",at:[
`"${name}"`]})))}function sourceOf({source,dist,"notification-url":registry}){return registry?(0,$module0.KP)(registry,/^(repo\.)?packagist\.org$/):dist?.type===
"path"?$module0.gI:source?(0,$module0.$U)("git",source.url):dist&&(0,$module0.$U)("url",dist.url)}function nodeOf(entry,dev){const{name,version,type,source,dist}=entry,
commit=/^dev-|-dev$/.test(version)?void 0:source?.reference,checksums=Object.entries({sha1:dist?.shasum,commit}).flatMap(([kind,value])=>value?[[kind,value]]:[]);
return{name:name.toLowerCase(),version:version.replace(/^v/,""),dev,source:sourceOf(entry),checksums,installScript:type==="composer-plugin",needs:Object.keys((0,$module2.
c_)(entry.require)),at:[`"name": "${name}"`]}}const readComposer=async file=>{const lock=(0,$module2.c_)(JSON.parse(file.text));if(!Array.isArray(lock.packages))
throw new Error("it has no list of packages");const nodes=["packages","packages-dev"].flatMap(key=>(0,$module2.c3)(lock[key]).map(entry=>nodeOf(entry,key==="pac\
kages-dev")));return(0,$module3.ci)(nodes,(0,$module3.RD)(await(0,$module1.L9)(file,"composer.json",readComposerJson)))}})};
