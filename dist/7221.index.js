"use strict";exports.id=7221,exports.ids=[7221],exports.modules={38641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$U:()=>fromAddress,Ar:()=>checksumsIn,KP:()=>fromRegistry,XK:()=>notPublic,eU:()=>requireVersion,gI:()=>PATH,w4:()=>hostOf});const notPublic=host=>`${host} is \
not the public registry`,PATH={type:"path",location:""},withoutCredentials=address=>address.replace(/\/\/[^/@]*@/,"//"),fromAddress=(type,address)=>({type,location:withoutCredentials(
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
manifest,"devDependencies"),!0)])}})};
