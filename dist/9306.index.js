"use strict";exports.id=9306,exports.ids=[9306,7221],exports.modules={66501:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
const declaredBeside=(file,name,read)=>declaredIn(file,[(0,$module0.ux)((0,$module0.yS)(file.path),name)],read)}),87221:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{manifestAt:()=>manifestAt,namesNeededBy:()=>namesNeededBy,productionNeeds:()=>productionNeeds,
readPackageJson:()=>readPackageJson,registriesIn:()=>registriesIn,rootsIn:()=>rootsIn,scopeOf:()=>scopeOf,sourceOf:()=>sourceOf,splitAt:()=>splitAt,withRegistries:()=>withRegistries});
var $module2=__webpack_require__(32564),$module0=__webpack_require__(46513),$module1=__webpack_require__(38641);const PUBLIC=/^registry\.(npmjs\.(org|com)|yarnpkg\.com)$/,
GIT=/^(git[+:@]|github:|gitlab:|bitbucket:|https:\/\/codeload\.|[\w.-]+\/[\w.-]+(#|$))|\.git(#|$)/,EXACT=/^\d+\.\d+\.\d+([-+][\w.+-]*)?$/;function splitAt(descriptor){
const at=descriptor.indexOf("@",1);return at<0?[descriptor,""]:[descriptor.slice(0,at),descriptor.slice(at+1)]}function sourceOf(address,name,version){if(!address)
return;if(/^((file|link|portal|workspace|patch|exec):|\.{0,2}\/)/.test(address))return $module1.gI;if(GIT.test(address))return(0,$module1.$U)("git",address);if(!/^https?:/.
test(address))return;const archive=address.replace(/%2f/gi,"/").replaceAll("%40","@");return archive.includes(`/${name}/`)&&archive.includes(version)&&/\/(-|download)\//.
test(archive)?(0,$module1.KP)(address,PUBLIC):(0,$module1.$U)("url",address)}const entriesOf=(holder,...keys)=>keys.flatMap(key=>Object.entries((0,$module2.c_)(
(0,$module2.c_)(holder)[key]))),productionNeeds=holder=>entriesOf(holder,"dependencies","optionalDependencies"),namesNeededBy=holder=>["dependencies","optionalD\
ependencies","peerDependencies"].flatMap(key=>Object.keys((0,$module2.c_)((0,$module2.c_)(holder)[key]))),rootsIn=(manifest,find)=>({production:productionNeeds(
manifest).flatMap(([name,range])=>find(name,range)),development:entriesOf(manifest,"devDependencies").flatMap(([name,range])=>find(name,range))}),manifestAt=async({
files},path)=>(0,$module2.Ku)(JSON.parse,await files.text(path)),scopeOf=name=>/^@([^/]+)/.exec(name)?.[1]??"";function registriesIn(text){const named=[...text.
matchAll(/^(?:@([\w.-]+):)?registry\s*=\s*"?([^\s"]+)/gm),...text.matchAll(/^(?: {2}"?([\w.-]+)"?:\r?\n(?: {4}.*\r?\n)*? {4})?npmRegistryServer:\s*["']?([^\s"']+)/gm)];
return new Map(named.reverse().map(([,scope="",address=""])=>[scope,(0,$module1.KP)(address,PUBLIC)]))}async function withRegistries({path,files},packages){const paths=(0,$module0.
gE)((0,$module0.yS)(path)).flatMap(at=>[(0,$module0.ux)(at,".npmrc"),(0,$module0.ux)(at,".yarnrc.yml")]),registries=registriesIn((await Promise.all(paths.map(one=>files.
text(one)))).join(`
`));return registries.size===0?packages:packages.map(one=>{const scope=scopeOf(one.name);return{...one,source:one.source??registries.get(registries.has(scope)?scope:
"")}})}function readPackageJson(file){const manifest=JSON.parse(file.text),declared=(entries,dev)=>entries.map(([key,range])=>{const[name,version]=/^npm:/.test(
String(range))?splitAt(String(range).slice(4)):[key,String(range)],source=sourceOf(version,name,version),isRange=!EXACT.test(version);return{name,version:source?
"":version,isRange,direct:!0,dev,source,at:['ependencies"',`"${key}"`]}});return withRegistries(file,[...declared(productionNeeds(manifest),!1),...declared(entriesOf(
manifest,"devDependencies"),!0)])}}),69306:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{readYarn:()=>readYarn});var $module4=__webpack_require__(32564),$module5=__webpack_require__(83646),$module0=__webpack_require__(46513),$module6=__webpack_require__(
66501),$module1=__webpack_require__(38641),$module2=__webpack_require__(37514),$module3=__webpack_require__(87221);async function parseLock(text){if(/^"?__metadata"?:/m.
test(text)){const{load,FAILSAFE_SCHEMA}=await __webpack_require__.e(3243).then(__webpack_require__.bind(__webpack_require__,33243)),lock=load(text,{schema:FAILSAFE_SCHEMA});
return(0,$module1.eU)(lock.__metadata?.version,/^([4-9]|10)$/),lock}const module=await __webpack_require__.e(7716).then(__webpack_require__.t.bind(__webpack_require__,
37716,23)),{type,object}=(module.parse??module.default.parse)(`${text}
# "
`);if(type!=="success")throw new Error("it has a merge conflict");if(Object.values(object).some(entry=>!(0,$module4.c_)(entry).version))throw new Error("an entr\
y has no version");return object}function identityOf(descriptor,entry,cacheKey){const{version="",resolved,integrity,resolution,checksum}=entry,[alias,reference]=(0,$module3.
splitAt)(resolution??descriptor),[name]=/^npm:.+@/.test(reference)&&!resolution?(0,$module3.splitAt)(reference.slice(4)):[alias];if(!resolution){const sha1=/\.tgz#(\w+)$/.
exec(resolved??"")?.[1],checksums2=[...(0,$module1.Ar)(integrity),...sha1?[["fragment",sha1]]:[]];return{name,version,source:(0,$module3.sourceOf)(resolved??reference,
name,version),checksums:checksums2}}const archive=new URLSearchParams(reference.split("::")[1]).get("__archiveUrl"),[value,kind=cacheKey]=checksum?.split("/").reverse()??
[],checksums=value?[[`cache ${kind}`,value]]:[];return{name,version,source:(0,$module3.sourceOf)(archive??reference,name,version),checksums}}async function manifestsOf(file){
const folder=(0,$module0.yS)(file.path),root=await(0,$module3.manifestAt)(file,(0,$module0.ux)(folder,"package.json")),globs=(0,$module4.QQ)((0,$module4.fK)(root,
"workspaces","packages")??(0,$module4.fK)(root,"workspaces"));if(globs.length===0)return[root];const isMember=(0,$module5.matcher)(globs.map(glob=>`${glob.replace(
/\/$/,"")}/package.json`)),members=(await(0,$module2.tf)(file,"package.json")).filter(path=>isMember((0,$module0.Mf)(folder,path)));return[root,...await Promise.
all(members.map(path=>(0,$module3.manifestAt)(file,path)))]}const readYarn=async file=>{const{__metadata,...entries}=await parseLock(file.text),keys=new Map,firstKeys=new Map;
for(const[key,entry]of Object.entries(entries)){firstKeys.has(entry)||firstKeys.set(entry,key);for(const descriptor of key.split(", "))for(const known of[descriptor,
(0,$module3.splitAt)(descriptor)[0]])keys.set(known,firstKeys.get(entry)??key)}const find=(name,range)=>keys.get(`${name}@${range}`)??keys.get(`${name}@npm:${range}`)??
keys.get(name)??[],nodes=new Map;for(const[entry,key]of firstKeys){if(entry.resolution?.includes("@workspace:"))continue;const needs=(0,$module3.productionNeeds)(
entry).flatMap(([name,range])=>find(name,range)),at=[key.startsWith("@")||__metadata||/[ :]/.test(key)?`
"${key}`:`
${key}`];nodes.set(key,{...identityOf(key,entry,__metadata?.cacheKey),needs,at})}const roots=(0,$module6.pE)((await manifestsOf(file)).map(manifest=>(0,$module3.
rootsIn)(manifest,find)));return(0,$module3.withRegistries)(file,(0,$module6.DT)(nodes,roots))}})};
