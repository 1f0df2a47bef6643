"use strict";exports.id=2949,exports.ids=[2949],exports.modules={45208:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Vw:()=>broughtIn,Dj:()=>compareDependencies});var file_roles=__webpack_require__(94994),types_change=__webpack_require__(87173),excerpt=__webpack_require__(28092),
input_error=__webpack_require__(13222),lists=__webpack_require__(12932),paths=__webpack_require__(46513),dependencies_files=__webpack_require__(53542);const unknown=()=>{
throw new Error("vetgate has no reader for its format")},READERS={npm:async()=>(await __webpack_require__.e(3899).then(__webpack_require__.bind(__webpack_require__,
3899))).readNpm,pnpm:async()=>(await Promise.all([__webpack_require__.e(3243),__webpack_require__.e(5605)]).then(__webpack_require__.bind(__webpack_require__,45605))).
readPnpm,yarn:async()=>(await __webpack_require__.e(9306).then(__webpack_require__.bind(__webpack_require__,69306))).readYarn,bun:async()=>(await Promise.all([__webpack_require__.
e(9547),__webpack_require__.e(7448)]).then(__webpack_require__.bind(__webpack_require__,85067))).readBun,packageJson:async()=>(await __webpack_require__.e(7221).
then(__webpack_require__.bind(__webpack_require__,87221))).readPackageJson,uv:async()=>(await __webpack_require__.e(4207).then(__webpack_require__.bind(__webpack_require__,
84207))).readUv,poetry:async()=>(await __webpack_require__.e(4207).then(__webpack_require__.bind(__webpack_require__,84207))).readPoetry,pdm:async()=>(await __webpack_require__.
e(4207).then(__webpack_require__.bind(__webpack_require__,84207))).readPdm,requirements:async()=>(await __webpack_require__.e(3488).then(__webpack_require__.bind(
__webpack_require__,53488))).readRequirements,pyproject:async()=>(await __webpack_require__.e(3488).then(__webpack_require__.bind(__webpack_require__,53488))).readPyproject,
goMod:async()=>(await __webpack_require__.e(2074).then(__webpack_require__.bind(__webpack_require__,92074))).readGoMod,goSum:async()=>(await __webpack_require__.
e(2074).then(__webpack_require__.bind(__webpack_require__,92074))).readGoSum,cargo:async()=>(await __webpack_require__.e(6118).then(__webpack_require__.bind(__webpack_require__,
16118))).readCargo,cargoToml:async()=>(await __webpack_require__.e(6118).then(__webpack_require__.bind(__webpack_require__,16118))).readCargoToml,bundler:async()=>(await __webpack_require__.
e(3844).then(__webpack_require__.bind(__webpack_require__,33844))).readBundler,gemfile:async()=>(await __webpack_require__.e(3844).then(__webpack_require__.bind(
__webpack_require__,33844))).readGemfile,composer:async()=>(await __webpack_require__.e(9634).then(__webpack_require__.bind(__webpack_require__,29634))).readComposer,
composerJson:async()=>(await __webpack_require__.e(9634).then(__webpack_require__.bind(__webpack_require__,29634))).readComposerJson,maven:async()=>(await Promise.
all([__webpack_require__.e(1893),__webpack_require__.e(8817)]).then(__webpack_require__.bind(__webpack_require__,98817))).readMaven,gradleScript:async()=>(await Promise.
all([__webpack_require__.e(1893),__webpack_require__.e(1439)]).then(__webpack_require__.bind(__webpack_require__,11439))).readGradleScript,gradleCatalog:async()=>(await Promise.
all([__webpack_require__.e(1893),__webpack_require__.e(1439)]).then(__webpack_require__.bind(__webpack_require__,11439))).readGradleCatalog,gradleLock:async()=>(await Promise.
all([__webpack_require__.e(1893),__webpack_require__.e(1439)]).then(__webpack_require__.bind(__webpack_require__,11439))).readGradleLock,nuget:async()=>(await Promise.
all([__webpack_require__.e(1893),__webpack_require__.e(5457)]).then(__webpack_require__.bind(__webpack_require__,15457))).readNuget,msbuild:async()=>(await Promise.
all([__webpack_require__.e(1893),__webpack_require__.e(5457)]).then(__webpack_require__.bind(__webpack_require__,15457))).readMsbuild,unknown:async()=>unknown},
MAX_LOCKFILE_BYTES=32*1024*1024,LINE_END=/(?<![ \t])[ \t]*\r\n?|(?<![ \t])[ \t]+\n/g;async function read(files,path,isBase=!1){const format=(0,dependencies_files.
be)(path);if(!format)return{text:"",packages:[]};const reader=await READERS[format.name]();if((await files.size(path)??0)>MAX_LOCKFILE_BYTES)throw new Error("it\
 is larger than 32 MB");const text=(await files.text(path))?.replace(LINE_END,`
`);if(text===void 0)throw new Error("it is not a text file");return{text,packages:await reader({path,text,files,isBase})}}const causeOf=error=>(0,excerpt.D)((0,input_error.
b)(error).split(`
`,1)[0]??"",120).replace(/\.$/,"");async function declaredBelow(base,path,{registry}){const manifests=(await base.paths()).filter(other=>{const format=(0,paths.
FK)(other,(0,paths.yS)(path))?(0,dependencies_files.be)(other):void 0;return format?.role==="manifest"&&format.registry===registry});return(await Promise.allSettled(
manifests.map(manifest=>read(base,manifest)))).flatMap(result=>result.status==="fulfilled"?result.value.packages:[])}async function sidesOf({base,head},file,format){
const failing=side=>error=>{throw new Error(`Its packages were not compared, as ${side} cannot be read: ${causeOf(error)}.`)},now=(0,types_change.W)(file)?await read(
head,file.path).catch(failing("it")):{text:"",packages:[]},sides={file,format,text:now.text,head:now.packages};return base?file.oldPath===void 0?{...sides,base:format.
role==="lock"?await declaredBelow(base,file.path,format):[]}:{...sides,base:(await read(base,file.oldPath,!0).catch(failing("the base's version of it"))).packages}:
{...sides,base:[]}}function lineIn(text,needles){const lined=`
${text}`;let at=0;for(const needle of needles)if(at=lined.indexOf(needle,at),at<0)return;let line=0;for(let end=0;end>=0&&end<=at;end=lined.indexOf(`
`,end+1))line++;return line}function compared({file:{path},format,text,head},all){const allBefore=all.filter(other=>other.format.registry===format.registry&&other.
format.role==="checksums"==(format.role==="checksums")&&((0,paths.yS)(other.file.path)===(0,paths.yS)(path)||other.file.status==="deleted")).flatMap(({base})=>base),
had=(0,lists.$z)(allBefore,({name})=>name.toLowerCase());return{path,format,isSample:(0,file_roles.RN)(path),packages:head.filter(({source})=>source?.type!=="pa\
th"),allBefore,before:({name})=>had.get(name.toLowerCase())??[],lineOf:({at})=>lineIn(text,at)}}async function compare(change){const all=[],unreadable=[],isLocked=(path,{
registry})=>all.some(({file,format})=>format.registry===registry&&format.role==="lock"&&format.name!=="requirements"&&(0,types_change.W)(file)&&(0,paths.FK)(path,
(0,paths.yS)(file.path)));for(const role of["lock","checksums","manifest"])for(const file of change.files){const format=(0,dependencies_files.be)(file.path);if(!(format?.
role!==role||(0,dependencies_files.UQ)(file)||role==="manifest"&&isLocked(file.path,format)))try{if(file.kind==="file")all.push(await sidesOf(change,file,format));else
throw new Error("Its packages were not compared, as it is a link.")}catch(error){file.status!=="deleted"&&unreadable.push({path:file.path,reason:(0,input_error.
b)(error)})}}return{files:all.filter(({file})=>(0,types_change.W)(file)).map(sides=>compared(sides,all)),unreadable}}const comparisons=new WeakMap;function compareDependencies(change){
const comparison=comparisons.get(change)??compare(change);return comparisons.set(change,comparison),comparison}const broughtIn=({packages,before})=>packages.filter(
one=>!before(one).some(({version,source})=>version===one.version&&source?.type===one.source?.type))}),38641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$U:()=>fromAddress,Ar:()=>checksumsIn,KP:()=>fromRegistry,XK:()=>notPublic,eU:()=>requireVersion,gI:()=>PATH,w4:()=>hostOf});
const notPublic=host=>`${host} is not the public registry`,PATH={type:"path",location:""},withoutCredentials=address=>address.replace(/\/\/[^/@]*@/,"//"),fromAddress=(type,address)=>({
type,location:withoutCredentials(address).replace(/[#?].*|@[\w.-]+(#.*)?$|\/(tar\.gz|tarball|archive)\/.*/,"")}),hostOf=address=>/\/\/([^/]+)/.exec(withoutCredentials(
address))?.[1]??address,fromRegistry=(address,isPublic)=>isPublic.test(hostOf(address))?void 0:{type:"registry",location:hostOf(address)};function checksumsIn(text,file=""){
return typeof text!="string"?[]:text.split(" ").flatMap(one=>{const at=one.search(/[-:=]/);return at>0?[[one.slice(0,at)+file,one.slice(at+1)]]:[]})}function requireVersion(version,known){
if(version===void 0)throw new Error("it does not state its format version");if(!known.test(String(version)))throw new Error(`its format version, ${String(version).
slice(0,20)}, is unknown`)}}),32949:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{reviewDependencies:()=>reviewDependencies});var counts=__webpack_require__(3193),input_error=__webpack_require__(13222),lists=__webpack_require__(
12932),name_list=__webpack_require__(42267),p_limit=__webpack_require__(70370),schemas=__webpack_require__(2503);const STAGES=[/^dev$/,/^(a|alpha)$/,/^(b|beta)$/,
/^(m|milestone)$/,/^(c|rc|cr|pre|preview)$/],AFTER_RELEASE=/^(post|p|pl|patch|sp|sec|security)$/,MEANS_RELEASE=/^(final|ga|release|jre|android)$/;function partsOf(version){
const[,epoch="0",release="",rest=""]=/^v?(?:(\d+)!)?([\d.]*)([^+]*)/.exec(version.toLowerCase())??[];return{release:[epoch,...release.split(".")].map(Number),rest:(rest.
match(/\d+|[a-z]+/g)??[]).filter(part=>!MEANS_RELEASE.test(part)).map(part=>/\d/.test(part)?Number(part):part)}}const sideOf=([first])=>first===void 0?0:AFTER_RELEASE.
test(String(first))?1:-1;function compareParts(a=0,b=0){if(typeof a=="number")return typeof b=="number"?a-b:-1;if(typeof b=="number")return 1;const[first=0,second=0]=[
a,b].map(word=>[...STAGES,/./].findIndex(stage=>stage.test(word)));return first-second||(first<STAGES.length?0:a.localeCompare(b,"en"))}function compareLists(a,b){
for(let at=0;at<Math.max(a.length,b.length);at++){const order=compareParts(a[at],b[at]);if(order!==0)return order}return 0}function compareVersions(first,second){
const[a,b]=[partsOf(first),partsOf(second)];return compareLists(a.release,b.release)||sideOf(a.rest)-sideOf(b.rest)||compareLists(a.rest,b.rest)}const isInRange=(version,range)=>range.
split(",").every(bound=>{const[,operator,limit=""]=/^\s*([<>]=?|=)\s*(\S+)\s*$/.exec(bound)??[];if(!operator||operator.startsWith(">")&&limit==="0")return!0;const order=compareVersions(
version,limit);return operator.includes(order<0?"<":order>0?">":"=")}),Reply=schemas.Ikc({ghsa_id:schemas.YjP(),summary:schemas.YjP().nullish(),html_url:schemas.
YjP().nullish(),severity:schemas.YjP().nullish(),withdrawn_at:schemas.YjP().nullish(),vulnerabilities:schemas.YOg(schemas.Ikc({package:schemas.Ikc({ecosystem:schemas.
YjP(),name:schemas.YjP().nullish()}).nullish(),vulnerable_version_range:schemas.YjP().nullish(),first_patched_version:schemas.YjP().nullish()})).nullish()}),MAX_QUERY_LENGTH=7e3,
PARALLEL_REQUESTS=4,keyOf=(registry,name)=>(registry==="pip"?name.replace(/[-_.]+/g,"-"):name).toLowerCase();function batchesOf(terms){const batches=[];let room=0;
for(const term of terms){const length=encodeURIComponent(`${term},`).length;length>room&&(batches.push([]),room=MAX_QUERY_LENGTH),batches.at(-1)?.push(term),room-=
length}return batches}function byPackage(reply,registry,isMalware){const{vulnerabilities,...facts}=reply,own=(vulnerabilities??[]).filter(one=>one.package?.ecosystem===
registry);return[...(0,lists.$z)(own,one=>keyOf(registry,one.package?.name??""))].map(([name,entries])=>{const ranges=entries.map(one=>({range:one.vulnerable_version_range??
"",repaired:one.first_patched_version??void 0}));return[name,{...facts,isMalware,ranges}]})}const rangeWith=({ranges},version)=>ranges.find(({range})=>isInRange(
version,range));async function lookUp(source,registry,packages){const queries=batchesOf(new Set(packages.map(({name,version})=>`${name}@${version}`))).flatMap(batch=>[
"malware","reviewed"].map(type=>({ecosystem:registry,affects:batch.join(","),type}))),limit=(0,p_limit.A)(PARALLEL_REQUESTS),answers=await limit.map(queries,source).
finally(limit.clearQueue);if(answers.includes(void 0))return;const asked=(0,lists.$z)(packages,({name})=>keyOf(registry,name)),found=new Map;for(const[index,answer]of answers.
entries()){const replies=schemas.YOg(Reply).safeParse(answer).data;if(!replies)throw new Error("GitHub's reply was not understood");for(const reply of replies.filter(
({withdrawn_at})=>!withdrawn_at)){const named=byPackage(reply,registry,queries[index]?.type==="malware"),isExplained=named.some(([name,one])=>asked.get(name)?.some(
({version})=>rangeWith(one,version)));for(const[name,advisory]of named){const exact=(asked.get(name)??[]).map(({version})=>({range:`= ${version}`})),ranges=isExplained?
advisory.ranges:[...advisory.ranges,...exact];found.set(name,(found.get(name)??new Map).set(reply.ghsa_id,{...advisory,ranges}))}}}return({name,version})=>[...found.
get(keyOf(registry,name))?.values()??[]].filter(advisory=>rangeWith(advisory,version))}var compare=__webpack_require__(45208),files=__webpack_require__(53542),dependencies_package=__webpack_require__(
38641);const PRIVATE_TESTS={npm:async()=>(await __webpack_require__.e(9588).then(__webpack_require__.bind(__webpack_require__,99588))).privateScopes,go:async()=>(await __webpack_require__.
e(6947).then(__webpack_require__.bind(__webpack_require__,36947))).privateModules,maven:async()=>(await Promise.all([__webpack_require__.e(1893),__webpack_require__.
e(9002)]).then(__webpack_require__.bind(__webpack_require__,19002))).privateArtifacts,nuget:async()=>(await Promise.all([__webpack_require__.e(1893),__webpack_require__.
e(3058)]).then(__webpack_require__.bind(__webpack_require__,93058))).privateNugetPackages},IS_ASKABLE=/^[\w@][\w@./:~+!-]{0,300}$/,findingAt=(file,one)=>({check:"\
security_review",path:file.path,line:file.lineOf(one),blocking:!1,origin:"new",source:"builtin"});function hasOtherChecksum(one,earlier){const old=earlier.flatMap(
({checksums=[]})=>checksums),now=one.checksums??[],lacks=(list,[kind,value])=>!list.some(other=>other[0]===kind&&other[1]===value);return now.some(added=>lacks(
old,added)&&old.some(gone=>gone[0]===added[0]&&lacks(now,gone)))}function tampered(file){const changed=file.packages.filter(one=>{const released=file.before(one).
filter(({version,source})=>version===one.version&&(!source||source.type==="registry"));return one.source?.type!=="git"&&hasOtherChecksum(one,released)});return(0,lists.
dM)(changed,({name,version})=>[name,version]).map(one=>({...findingAt(file,one),rule:"tampered-lockfile",severity:"high",cwe:494,message:`${one.name} ${one.version}\
 has another checksum than on the base, so other code would be installed under the same version.`,advice:"Restore the base's entry, and let the package manager \
write the lockfile again.",anchor:JSON.stringify([one.name,one.version,one.checksums])}))}function severityOf({severity},forDevelopment){return severity==="low"?
"low":!forDevelopment&&(severity==="high"||severity==="critical")?"high":"medium"}function advisoryFinding(file,one,advisory){const{ghsa_id:id,summary,html_url,
isMalware}=advisory,repaired=rangeWith(advisory,one.version)?.repaired,subject=`${one.name} ${one.version}${one.via?`, which ${one.via} brings in,`:""}`,title=summary?
`: ${summary.replace(/\s+/g," ").slice(0,200).replace(/\.$/,"")}`:"",shared={...findingAt(file,one),detail:html_url??void 0,anchor:`${id} ${one.name}`};return isMalware?
{...shared,rule:files.LE,severity:"critical",cwe:506,message:`${subject} is known malware (${id}).`,advice:"Remove it. Replace the credentials of every machine \
that has installed it."}:{...shared,rule:"vulnerable-dependency",severity:severityOf(advisory,one.dev||file.isSample),cwe:1395,message:`${subject} has the flaw ${id}${title}\
. ${repaired?`Repaired in ${repaired}.`:"No version repairs it yet."}`,advice:repaired?`Update ${one.name} to ${repaired} or later.`:`Replace ${one.via??one.name}\
, or waive this if the flaw cannot be reached.`}}const baseHadIt=(advisory,earlier)=>earlier.some(({version,isRange,source})=>!isRange&&!(advisory.isMalware&&source)&&
rangeWith(advisory,version));async function arrivalsIn(file,settings){const pinned=(0,compare.Vw)(file).filter(({isRange})=>!isRange),all=(0,lists.dM)(pinned.sort(
(a,b)=>Number(a.dev)-Number(b.dev)),({name,version,source})=>[name,version,source]),whyPrivate=await(all.length>0?await PRIVATE_TESTS[file.format.registry]?.():
void 0)?.(file.path,settings),arrivals={file,asked:[],withheld:[]};for(const one of all){const{name,version,source}=one;if(source&&source.type!=="registry")continue;
const why=source?(0,dependencies_package.XK)(source.location):whyPrivate?.(one);why?arrivals.withheld.push({one,why}):IS_ASKABLE.test(name)&&IS_ASKABLE.test(version)&&
arrivals.asked.push(one)}return arrivals}const notLookedUp=({path},count,why)=>({path,reason:`${(0,counts.hS)(count,"new package version")} ${count===1?"was":"w\
ere"} not looked up: ${why}.`});async function reviewDependencies(change,source){const{files:files2,unreadable}=await(0,compare.Dj)(change),review={findings:files2.
flatMap(tampered),unchecked:[...unreadable]},arrivals=await Promise.all(files2.filter(({format})=>format.role!=="checksums").map(file=>arrivalsIn(file,change.policy??
change.head)));for(const[registry,group]of(0,lists.$z)(arrivals.filter(({asked})=>asked.length>0),({file})=>file.format.registry))try{const advisoriesOf=source&&
await lookUp(source,registry,group.flatMap(({asked})=>asked)),why=source?"this GitHub server has no advisories":"the advisories setting is off";advisoriesOf||review.
unchecked.push(...group.map(({file,asked})=>notLookedUp(file,asked.length,why)));for(const{file,asked}of group)for(const one of asked)for(const advisory of advisoriesOf?.(
one)??[])baseHadIt(advisory,file.before(one))||review.findings.push(advisoryFinding(file,one,advisory))}catch(error){review.incomplete??=`The advisories could n\
ot be looked up: ${(0,input_error.b)(error).replace(/\.$/,"")}.`}for(const{file,withheld}of arrivals){const reasons=[...(0,lists.$z)(withheld,({why})=>why)].map(
([why,same])=>`${why} (${(0,name_list.O)((0,lists.dM)(same.map(({one})=>one.name)),3)})`);withheld.length>0&&review.unchecked.push(notLookedUp(file,withheld.length,
(0,name_list.O)(reasons,3)))}const unchecked=[...(0,lists.$z)(review.unchecked,({path})=>path)].map(([path,entries])=>({path,reason:entries.map(({reason})=>reason).
join(" ")}));return{...review,unchecked}}}),70370:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{A:()=>pLimit});class Node{value;next;constructor(value){this.value=value}}class Queue{#head;#tail;#size;constructor(){this.clear()}enqueue(value){const node=new Node(
value);this.#head?(this.#tail.next=node,this.#tail=node):(this.#head=node,this.#tail=node),this.#size++}dequeue(){const current=this.#head;if(current)return this.#head=
this.#head.next,this.#size--,this.#head||(this.#tail=void 0),current.value}peek(){if(this.#head)return this.#head.value}clear(){this.#head=void 0,this.#tail=void 0,
this.#size=0}get size(){return this.#size}*[Symbol.iterator](){let current=this.#head;for(;current;)yield current.value,current=current.next}*drain(){for(;this.#head;)
yield this.dequeue()}}function pLimit(concurrency){let rejectOnClear=!1;if(typeof concurrency=="object"&&({concurrency,rejectOnClear=!1}=concurrency),validateConcurrency(
concurrency),typeof rejectOnClear!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const queue=new Queue;let activeCount=0;const resumeNext=()=>{
activeCount<concurrency&&queue.size>0&&(activeCount++,queue.dequeue().run())},next=()=>{activeCount--,resumeNext()},run=async(function_,resolve,arguments_)=>{const result=(async()=>function_(
...arguments_))();resolve(result);try{await result}catch{}next()},enqueue=(function_,resolve,reject,arguments_)=>{const queueItem={reject};new Promise(internalResolve=>{
queueItem.run=internalResolve,queue.enqueue(queueItem)}).then(run.bind(void 0,function_,resolve,arguments_)),activeCount<concurrency&&resumeNext()},generator=(function_,...arguments_)=>new Promise(
(resolve,reject)=>{enqueue(function_,resolve,reject,arguments_)});return Object.defineProperties(generator,{activeCount:{get:()=>activeCount},pendingCount:{get:()=>queue.
size},clearQueue:{value(){if(!rejectOnClear){queue.clear();return}const abortError=AbortSignal.abort().reason;for(;queue.size>0;)queue.dequeue().reject(abortError)}},
concurrency:{get:()=>concurrency,set(newConcurrency){validateConcurrency(newConcurrency),concurrency=newConcurrency,queueMicrotask(()=>{for(;activeCount<concurrency&&
queue.size>0;)resumeNext()})}},map:{async value(iterable,function_){const promises=[];try{Array.from(iterable,(value,index)=>{const promise=generator(function_,
value,index);return promises.push(promise),promise})}catch(error){for(const promise of promises)promise.catch(()=>{});throw error}return Promise.all(promises)}}}),
generator}function limitFunction(function_,options){const limit=pLimit(options),limitedFunction=(...arguments_)=>limit(()=>function_(...arguments_));return Object.
defineProperty(limitedFunction,"clearQueue",{value:limit.clearQueue}),limitedFunction}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||
concurrency===Number.POSITIVE_INFINITY)&&concurrency>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})};
