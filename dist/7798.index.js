"use strict";exports.id=7798,exports.ids=[7798],exports.modules={45208:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
one=>!before(one).some(({version,source})=>version===one.version&&source?.type===one.source?.type))}),30259:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{u:()=>toolEnvironment,z:()=>isInToolEnvironment});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(97277),$module3=__webpack_require__(
3014);const FOLDER_PREFIX="python-tool-",isInToolEnvironment=program=>(0,$module1.basename)((0,$module1.dirname)((0,$module1.dirname)(program))).startsWith(FOLDER_PREFIX),
LINK_PACKAGES=`import subprocess, sys, sysconfig
ask = 'import site; print(ascii(site.getsitepackages()))'
folders = subprocess.check_output([sys.argv[1], '-c', ask], text=True).strip()
with open(sysconfig.get_path('purelib') + '/project.pth', 'w') as file:
    file.write('import site; list(map(site.addsitedir, %s))' % folders)`;function toolEnvironment(requirements,environments,project){const key=project?(0,$module2.
b)(requirements,project):(0,$module2.b)(requirements),folder=(0,$module1.join)(environments,`${FOLDER_PREFIX}${key.slice(0,16)}`),commands=[...project?[[(0,$module3.
we)(project),"-m","venv",folder],[(0,$module3.we)(folder),"-c",LINK_PACKAGES,(0,$module3.we)(project)]]:[(0,$module3.Ix)(folder)],(0,$module3.jf)(folder,requirements),
(0,$module3.Tu)(folder)];return{binFolder:(0,$module3.jU)(folder),commands:(0,$module0.existsSync)((0,$module1.join)(folder,$module3.Wz))?[]:commands}}}),3014:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ho:()=>distributionsIn,Ix:()=>creation,Tu:()=>markComplete,Wz:()=>COMPLETE,cu:()=>systemPython,jU:()=>binOf,jf:()=>pipInstall,
tJ:()=>sitePackages,we:()=>pythonOf});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),
$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(99784);const WINDOWS=process.platform==="win32",
COMPLETE="vetgate-complete",binOf=environment=>(0,$module1.join)(environment,WINDOWS?"Scripts":"bin"),pythonOf=environment=>(0,$module1.join)(binOf(environment),
WINDOWS?"python.exe":"python"),systemPython=()=>(WINDOWS?["python","py"]:["python3","python"]).map($module3.B).find(Boolean);function sitePackages(environment){
const lib=(0,$module1.join)(environment,WINDOWS?"Lib":"lib");return(WINDOWS?[""]:((0,$module2.bR)(()=>(0,$module0.readdirSync)(lib))??[]).filter(name=>/^(python|pypy)/.
test(name))).flatMap(version=>["site-packages","dist-packages"].map(name=>(0,$module1.join)(lib,version,name))).filter($module2.lQ)}const distributionsIn=environment=>sitePackages(
environment).flatMap(folder=>(0,$module0.readdirSync)(folder)).filter(name=>/\.(dist|egg)-info$/.test(name)).sort(),creation=(environment,...flags)=>[systemPython()??
"python3","-m","venv",...flags,environment],pipInstall=(environment,args)=>[pythonOf(environment),"-m","pip","install","--disable-pip-version-check","--no-input",
...args],markComplete=(environment,text="")=>[pythonOf(environment),"-c",'import sys; open(sys.argv[1], "w").write("".join(sys.argv[2:]))',(0,$module1.join)(environment,
COMPLETE),...text?[text]:[]]}),17798:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{movedVersion:()=>movedVersion});var $module0=__webpack_require__(45208),$module1=__webpack_require__(53542),$module2=__webpack_require__(
75813),$module3=__webpack_require__(30259),$module4=__webpack_require__(66820),$module8=__webpack_require__(16668),$module5=__webpack_require__(99784),$module9=__webpack_require__(
12932),$module6=__webpack_require__(46513),$module7=__webpack_require__(35405);const comparisonOf=(0,$module8.B)(change=>(0,$module0.Dj)({...change,files:[...change.
files,...change.outside].map(file=>({...file,excluded:void 0}))}));function belongsTo({packages=[],kind},{name,direct}){const isPluginOf=tool=>name.split("/").some(
part=>part.startsWith(`${tool}-`)||part===`@${tool}`)||name.replace(/^\w+-/,"")===tool;return packages.includes(name)||direct&&kind!=="type-checker"&&packages.some(
isPluginOf)}function versionsOf(copies){const direct=copies.filter(one=>one.direct);return(direct.length>0?direct:copies).map(({version})=>version)}function movedPackage(file,tool,editsOwnManifest){
const own=file.packages.filter(one=>belongsTo(tool,one));for(const[name,copies]of(0,$module9.$z)(own,one=>one.name)){const[first]=copies,earlier=file.before(first).
filter(({isRange})=>!isRange||first.isRange),[before,now]=[versionsOf(earlier),versionsOf(copies)];if(editsOwnManifest&&before.length>0&&now.some(version=>!before.
includes(version))||before.some(version=>!now.includes(version)))return name}}async function movedHook({change,repository},tool,path){const text=await change.base?.
text(path),base=(0,$module4.g)(change.root,[path],()=>text);await(0,$module2.Oi)(base);const hooksOf=tree=>(0,$module2.aS)(tree,(0,$module6.yS)(path)).filter(({
id})=>tool.hookIds?.includes(id));return hooksOf(base).find(old=>hooksOf(repository.tree).some(({id,version})=>old.id===id&&old.version!==version))}const installsOf=(0,$module8.
B)(_=>new Map);async function oldInstall(context,task,old){const[program=""]=task.program,hasProgram=install=>!!install&&!!(0,$module5.W)([install.binFolder],program);
if(!old.version||!hasProgram(task.ownInstall))return;const{environments}=context.repository.contextsIn(task.folder)[0],name=/^pipx? install (\S+)$/.exec(context.
toolOf(task).install)?.[1];if(!name)return;const ownInstall=(0,$module3.u)([`${name}==${old.version}`,...old.additionalDependencies],environments),installs=installsOf(
context.change);return context.settings.install&&!installs.has(ownInstall.binFolder)&&installs.set(ownInstall.binFolder,(0,$module7.M6)(context,[{...task,ownInstall}])),
await installs.get(ownInstall.binFolder),hasProgram(ownInstall)?ownInstall:void 0}async function movedVersion(context,task){const{change}=context,tool=context.toolOf(
task),folders=[task.folder,...task.projects.map(({path})=>path)],governs=path=>folders.some(folder=>(0,$module6.FK)(folder,(0,$module6.yS)(path))),edited=[...change.
files,...change.outside].map(({path})=>path).filter(governs);if(task.declaredBy.source==="hook")for(const path of edited.filter(one=>(0,$module6.Vb)(one)===$module2.
eZ)){const old=await movedHook(context,tool,path);if(old)return{name:old.id,oldInstall:await oldInstall(context,task,old)}}if(!tool.packages||!edited.some(path=>(0,$module1.
be)(path)))return;const editsOwnManifest=edited.some(path=>(0,$module6.yS)(path)===task.folder&&(0,$module1.be)(path)?.role==="manifest"),{files}=await comparisonOf(
change),[name]=files.flatMap(file=>governs(file.path)&&movedPackage(file,tool,editsOwnManifest)||[]);return name?{name}:void 0}})};
