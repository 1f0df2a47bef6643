"use strict";exports.id=6118,exports.ids=[6118],exports.modules={66501:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
const declaredBeside=(file,name,read)=>declaredIn(file,[(0,$module0.ux)((0,$module0.yS)(file.path),name)],read)}),16118:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{readCargo:()=>readCargo,readCargoToml:()=>readCargoToml});var $module0=__webpack_require__(
3292),$module3=__webpack_require__(32564),$module4=__webpack_require__(66501),$module1=__webpack_require__(38641),$module2=__webpack_require__(37514);const CRATES_IO=/^(registry\+https:\/\/github\.com\/rust-lang\/crates\.io-index|sparse\+https:\/\/index\.crates\.io\/?)$/;
function readCargoToml({text}){const manifest=(0,$module0.qg)(text),holders=[manifest,manifest.workspace,...Object.values((0,$module3.c_)(manifest.target))];return[
"dependencies","build-dependencies","dev-dependencies"].flatMap(table=>holders.flatMap(holder=>Object.entries((0,$module3.c_)((0,$module3.fK)(holder,table))).map(
([key,value])=>{const{package:name=key,version=value,git,path,registry}=(0,$module3.c_)(value),range=typeof version=="string"?version:"",other=registry?{type:"r\
egistry",location:String(registry)}:void 0;return{name:String(name),version:range.replace(/^=\s*/,""),isRange:!/^=\s*\d+\.\d+\.\d+[^,]*$/.test(range),direct:!0,
dev:table==="dev-dependencies"||holder===manifest.workspace,source:path?$module1.gI:git?(0,$module1.$U)("git",String(git)):other,at:["dependencies",key]}})))}function sourceOf(source){
if(CRATES_IO.test(source))return;const{location}=(0,$module1.$U)("git",source.replace(/^\w+\+/,""));return{type:source.startsWith("git+")?"git":"registry",location}}
const readCargo=async file=>{const lock=(0,$module0.qg)(file.text);(0,$module1.eU)(lock.version??(lock.package?2:void 0),/^[234]$/);const entries=(0,$module3.c3)(
lock.package).map($module3.c_),versions=new Map(entries.map(({name,version})=>[name,version])),needsOf=({dependencies})=>(0,$module3.QQ)(dependencies).map(needed=>{
const[name,version=versions.get(name)]=needed.split(" ");return`${name} ${version}`}),nodes=new Map;for(const entry of entries){const[name,version,source]=[String(
entry.name),String(entry.version),entry.source];if(typeof source!="string")continue;const checksum=entry.checksum??(0,$module3.fK)(lock,"metadata",`checksum ${name}\
 ${version} (${source})`),checksums=(0,$module3.QQ)(checksum).map(value=>["sha256",value]),at=[`
name = "${name}"
version = "${version}"`],key=`${name} ${version}`;nodes.set(nodes.has(key)?`${key} ${source}`:key,{name,version,source:sourceOf(source),checksums,needs:needsOf(
entry),at})}const declared=(0,$module4.RD)(await(0,$module2.eI)(file,await(0,$module2.tf)(file,"Cargo.toml"),readCargoToml)),devOnly=new Set(declared.development.
filter(name=>!declared.production.includes(name))),direct=entries.filter(({source})=>!source).flatMap(needsOf),production=direct.filter(key=>!devOnly.has(key.split(
" ")[0]??""));return(0,$module4.DT)(nodes,{production,development:direct})}})};
