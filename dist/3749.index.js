"use strict";exports.id=3749,exports.ids=[3749],exports.modules={45208:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
one=>!before(one).some(({version,source})=>version===one.version&&source?.type===one.source?.type))}),13749:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{dependencyChanges:()=>dependencyChanges});var $module0=__webpack_require__(
45208),$module3=__webpack_require__(12932),$module1=__webpack_require__(42267),$module2=__webpack_require__(22991);const SENTENCES={added:(list,many)=>`Adds the\
 ${many?"dependencies":"dependency"} ${list}.`,major:(list,many)=>`Moves to ${many?"other major versions":"another major version"}: ${list}.`,script:(list,many)=>`\
Brings in ${many?"new install scripts":"a new install script"}: ${list}.`,source:list=>`Takes ${list}.`},MAX_NAMED=8,FIRST_YEAR=1900,GO_MAJOR=/[/.]v\d+$/;function majorOf({
version}){const major=Number(/^(?:[\^~][>=]?\s*)?v?(\d+)(?!.*(\|| - ))/.exec(version)?.[1]);return major<FIRST_YEAR?major:void 0}function movedFrom(one,earlier){
const majors=earlier.map(majorOf);return majorOf(one)===void 0||majors.includes(void 0)||majors.includes(majorOf(one))?void 0:earlier[0]}function notesOn(file,one,knownHosts){
const earlier=file.before(one),direct=earlier.filter(old2=>old2.direct),stem=one.name.replace(GO_MAJOR,""),namesakes=file.format.registry==="go"&&direct.length===
0?file.allBefore.filter(old2=>old2.direct&&old2.name.replace(GO_MAJOR,"")===stem):direct,old=one.direct?movedFrom(one,namesakes):void 0,use=one.dev?" (for devel\
opment)":"",via=one.via?` (through ${one.via})`:"",{source}=one,isKnown=source?.type==="registry"?knownHosts.has(source.location):earlier.some(was=>was.source?.
location===source?.location),wentPublic=!source&&earlier.length>0&&earlier.every(was=>was.source?.type==="registry"||was.source?.type==="path"),words={added:one.
direct&&namesakes.length===0&&`${`${one.name} ${one.version}`.trim()}${use}`,major:old&&`${one.name} ${old.version} to ${one.version}${use}`,script:one.installScript&&
earlier.every(was=>was.installScript===!1)&&`${one.name}${via}`,source:(source?!isKnown:wentPublic)&&`${one.name}${via}`};return Object.keys(words).flatMap(kind=>{
const said=words[kind];return said?{kind,file,package:one,words:said}:[]})}const placeOf=({source})=>source?.location??"the public registry";function findingOf(notes){
const[first]=notes;if(!first)return[];const all=notes.map(({words})=>words),list=(0,$module1.O)(all,MAX_NAMED)+(first.kind==="source"?` from ${placeOf(first.package)}`:
"");return[(0,$module2.m0)("dependency-change",{path:first.file.path,line:first.file.lineOf(first.package),message:SENTENCES[first.kind](list,all.length>1),detail:all.
length>MAX_NAMED?all.join(`
`):void 0,anchor:JSON.stringify([first.kind,placeOf(first.package),notes.map(note=>note.package.name).sort()])})]}async function dependencyChanges(change){const{
files}=await(0,$module0.Dj)(change),own=files.filter(({isSample,format})=>!isSample&&format.role!=="checksums"),notes=own.flatMap(file=>{const hosts=new Set(file.
allBefore.map(({source})=>source?.location));return file.packages.flatMap(one=>notesOn(file,one,hosts)).sort((a,b)=>Number(a.package.dev)-Number(b.package.dev))}),
keyOf=(file,{name})=>`${file.format.registry} ${name}`,once=(0,$module3.dM)(notes,note=>[note.kind,keyOf(note.file,note.package)]),named=new Set(once.map(note=>keyOf(
note.file,note.package))),updated=new Set(own.flatMap(file=>(0,$module0.Vw)(file).map(one=>keyOf(file,one))));return{findings:[...(0,$module3.$z)(once,({kind,file,
package:one})=>`${kind} ${file.path} ${kind==="source"&&placeOf(one)}`).values()].flatMap(findingOf),updates:[...updated].filter(key=>!named.has(key)).length}}}),
22991:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{iu:()=>phraseList,m0:()=>impactFinding,mh:()=>lineAt,
r4:()=>inWords});var $module0=__webpack_require__(42267);const impactFinding=(rule,facts)=>({check:"impact",rule,severity:"medium",blocking:!1,origin:"new",source:"\
builtin",...facts}),lineAt=(text,index)=>index<0?void 0:text.slice(0,index).split(`
`).length,inWords=items=>items.length>1?`${items.slice(0,-1).join(", ")} and ${items.at(-1)}`:items.join("");function phraseList(phrases,most){const startOf=(phrase="")=>phrase.
slice(0,phrase.lastIndexOf(" ")+1),shortened=phrases.map((phrase,at)=>/\b(the \w+|of) $/.test(startOf(phrase))&&startOf(phrase)===startOf(phrases[at-1])?phrase.
slice(startOf(phrase).length):phrase);return(0,$module0.O)(shortened,most)}})};
