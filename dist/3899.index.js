"use strict";exports.id=3899,exports.ids=[3899,7221],exports.modules={66501:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
"it does not state its format version");if(!known.test(String(version)))throw new Error(`its format version, ${String(version).slice(0,20)}, is unknown`)}}),3899:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{readNpm:()=>readNpm});var $module3=__webpack_require__(32564),$module0=__webpack_require__(
46513),$module4=__webpack_require__(66501),$module1=__webpack_require__(38641),$module2=__webpack_require__(87221);const MODULES="node_modules/",flattened=(nested,prefix="")=>Object.
entries((0,$module3.c_)(nested)).flatMap(([key,entry])=>{const{version="",resolved=version,requires}=entry,[name,exact]=version.startsWith("npm:")?(0,$module2.splitAt)(
version.slice(4)):[key,version],path=`${prefix}${MODULES}${key}`,own={...entry,name,version:exact,resolved,dependencies:requires};return[[path,own],...flattened(
entry.dependencies,`${path}/`)]}),holderOf=key=>key.slice(0,Math.max(0,key.lastIndexOf(`/${MODULES}`))),readNpm=async file=>{const lock=(0,$module3.c_)(JSON.parse(
file.text));(0,$module1.eU)(lock.lockfileVersion,/^[123]$/);const isNested=lock.lockfileVersion===1;if(!isNested&&!lock.packages)throw new Error("it has no list\
 of packages");const entries=new Map(isNested?flattened(lock.dependencies):Object.entries(lock.packages));isNested&&entries.set("",(0,$module3.c_)(await(0,$module2.
manifestAt)(file,(0,$module0.ux)((0,$module0.yS)(file.path),"package.json"))));const holders=new Set([...entries.keys()].map(holderOf));function finderFor(from){
const prefixes=[...(0,$module0.gE)(from||".").filter(folder=>holders.has(folder)).map(folder=>`${folder}/${MODULES}`),MODULES];return name=>prefixes.map(prefix=>prefix+
name).find(key=>entries.has(key))??[]}const nodes=new Map,members=[];for(const[key,entry]of entries){if(key.includes(MODULES)||members.push([key,entry]),!key.includes(
MODULES)||entry.link)continue;const folder=key.slice(key.lastIndexOf(MODULES)+MODULES.length),{name=folder,version=""}=entry;nodes.set(key,{name,version,dev:!!entry.
dev,source:(0,$module2.sourceOf)(entry.resolved,name,version),checksums:(0,$module1.Ar)(entry.integrity),installScript:isNested?void 0:!!entry.hasInstallScript,
needs:file.isBase?[]:(0,$module2.namesNeededBy)(entry).flatMap(finderFor(key)),at:[isNested?`"${folder}": {`:`"${key}"`]})}const roots=(0,$module4.pE)(members.map(
([key,entry])=>(0,$module2.rootsIn)(entry,finderFor(key))));return(0,$module2.withRegistries)(file,(0,$module4.DT)(nodes,roots))}}),87221:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
manifest,"devDependencies"),!0)])}})};
