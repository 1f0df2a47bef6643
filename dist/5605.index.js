"use strict";exports.id=5605,exports.ids=[5605,7221],exports.modules={66501:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
"it does not state its format version");if(!known.test(String(version)))throw new Error(`its format version, ${String(version).slice(0,20)}, is unknown`)}}),87221:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
manifest,"devDependencies"),!0)])}}),45605:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{readPnpm:()=>readPnpm});var $module0=__webpack_require__(33243),$module3=__webpack_require__(32564),$module4=__webpack_require__(66501),$module1=__webpack_require__(
38641),$module2=__webpack_require__(87221);const SNAPSHOTS=/^snapshots:\n[\s\S]*?(?=^\S|$(?![\s\S]))/gm,identityOf=(key,format)=>format<6?/^\/((?:@[^/]+\/)?[^/]+)\/([^_]+)/.
exec(key)?.slice(1)??[]:(0,$module2.splitAt)(key.replace(/^\/|\(.*/g,""));function packagesIn(document){const lock=(0,$module3.c_)(document);(0,$module1.eU)(lock.
lockfileVersion,/^[569](\.\d+)?$/);const format=Number(lock.lockfileVersion),packages=(0,$module3.c_)(lock.packages),snapshots=format<9?packages:(0,$module3.c_)(
lock.snapshots),packageKey=key=>format<9?key:key.replace(/\(.*/,""),keys=new Set(Object.keys(snapshots)),withSnapshot=new Set(Array.from(keys,packageKey));for(const key of Object.
keys(packages))withSnapshot.has(key)||keys.add(key);function find(name,reference){const version=String((0,$module3.c_)(reference).version??reference),spellings=format<
9?[`/${name}@${version}`,`/${name}/${version}`,version]:[`${name}@${version}`,version];return spellings.find(key=>keys.has(key))??spellings.map(packageKey).find(
key=>keys.has(key))??[]}const nodes=new Map;for(const key of keys){const own=packageKey(key),[keyName=key,keyVersion=""]=identityOf(own,format),{name=keyName,version=keyVersion,
resolution,requiresBuild}=packages[own]??{},{integrity,tarball,repo,directory}=resolution??{};nodes.set(key,{name,version,source:directory?$module1.gI:repo?(0,$module1.
$U)("git",repo):(0,$module2.sourceOf)(tarball,name,version),checksums:(0,$module1.Ar)(integrity),installScript:format<9?requiresBuild==="true":void 0,needs:(0,$module2.
productionNeeds)(snapshots[key]).flatMap(([needed,reference])=>find(needed,reference)),at:[`
packages:`,`  ${own.startsWith("@")?"'":""}${own}`]})}const importers=lock.importers?Object.values((0,$module3.c_)(lock.importers)):[lock];return(0,$module4.DT)(
nodes,(0,$module4.pE)(importers.map(importer=>(0,$module2.rootsIn)(importer,find))))}const readPnpm=file=>{const documents=(0,$module0.gh)(file.isBase?file.text.
replace(SNAPSHOTS,""):file.text,{schema:$module0.FAILSAFE_SCHEMA});return(0,$module2.withRegistries)(file,(documents.length>0?documents:[{}]).flatMap(packagesIn))}})};
