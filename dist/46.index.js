"use strict";exports.id=46,exports.ids=[46],exports.modules={78484:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{z:()=>developmentLists});var $module3=__webpack_require__(32564),$module2=__webpack_require__(52515),$module0=__webpack_require__(36332),$module1=__webpack_require__(
79641);const FOR_DEVELOPMENT=/^(|dev|devel|develop|development|local|tests?|testing|lint|linting|linters|typing|types|ci|base|common|main|default|prod|production|hatch-test)$/,
TEST_RUN=/^(py[\d.]*|[\d.]+|tests?|unit(_?tests?)?)(-|$)/,UNUSUAL_RUN=/\b(min|old|low|dev|main|master|latest|nightly|pre|doc|lint|typ|mypy)/;function testRunOf(lists){
const runs=lists.filter(({kind,name,lines})=>kind==="runner"&&TEST_RUN.test(name)&&!UNUSUAL_RUN.test(name)&&!lines.some(line=>line.includes("://")));return runs.
findLast(({name})=>name!=="py")??runs[0]}const workflowExtras=(0,$module2.e)(tree=>tree.below(".github/workflows").map(path=>tree.text(path)??"").flatMap(text=>text.
includes("pull_request")?text.split(/^\s+steps:/m):[]).filter(job=>/^(?!.*(name:|install)).*\b(\w*test|coverage run)\b/m.test(job)).flatMap(job=>[...job.matchAll(
/\.\[([\w, -]+)\]|--(?:extras?|group|with)[ =]["']?([\w,-]+)|--(all-extras)/g)]).flatMap(match=>match.slice(1).join("").split(/, */))),developmentLists=(0,$module2.
e)((tree,folder)=>{const lists=(0,$module1.fz)(tree,folder),testRun=testRunOf(lists),asked=[...testRun?.includes??[],...(0,$module3.QQ)((0,$module0.bC)(tree,folder,
"tool","uv","default-groups")),...workflowExtras(tree,".")];return lists.filter(list=>{const{kind,name}=list;return kind==="runner"?list===testRun:kind==="file"?
FOR_DEVELOPMENT.test(name.replace(/[-_./]?requirements[-_/]?|\.txt$/g,"").replace(/^\./,"")):kind==="main"||FOR_DEVELOPMENT.test(name)||asked.includes(name)||kind===
"extra"&&asked.includes("all-extras")})})}),94664:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{G:()=>virtualEnvironmentOf,_1:()=>managedFolder,aI:()=>packagesHiddenFrom,cA:()=>environment,nU:()=>installedVersion});var $module0=__webpack_require__(73024),
$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
31650),$module3=__webpack_require__(97277),$module4=__webpack_require__(99784),$module5=__webpack_require__(46513),$module13=__webpack_require__(52515),$module6=__webpack_require__(
66820),$module7=__webpack_require__(36332),$module8=__webpack_require__(78484),$module9=__webpack_require__(68567),$module10=__webpack_require__(35442),$module11=__webpack_require__(
79641),$module12=__webpack_require__(3014);const MANIFESTS=[...$module9.JA,"pyproject.toml","setup.py","setup.cfg","Pipfile"],manifestDigest=(0,$module13.e)((tree,workspace)=>{
const paths=[...MANIFESTS.map(name=>(0,$module5.ux)(workspace,name)),...(0,$module11.VH)(tree,workspace)];return(0,$module3.b)(tree.root,(0,$module12.cu)(),workspace,
(0,$module8.z)(tree,workspace),...paths.map(path=>tree.text(path))).slice(0,16)}),managedFolder=({workspace},{tree,environments})=>(0,$module1.join)(environments,
`python-${manifestDigest(tree,workspace)}`),ownEnvironment=(0,$module13.d)((tree,folder)=>[".venv","venv","env",".env"].map(name=>(0,$module1.join)(tree.root,folder,
name)).find(candidate=>candidate.endsWith(".venv")?(0,$module0.existsSync)((0,$module12.jU)(candidate)):(0,$module4.W)([(0,$module12.jU)(candidate)],"python")));
function virtualEnvironmentOf(project,context){const inTree=(0,$module5.gE)(project.path).map(folder=>ownEnvironment(context.tree,folder)),managed=managedFolder(
project,context),isCurrent=()=>{const built=(0,$module6.c)(managed,$module12.Wz);return built!==void 0&&built===(0,$module10.PW)(context.tree,project.workspace)};
return inTree.find(Boolean)??(process.env.VIRTUAL_ENV||(isCurrent()?managed:void 0))}function sharedBin(environment2){const config=(0,$module6.c)(environment2,"\
pyvenv.cfg")??"",home=/^home *= *(.+)/m.exec(config)?.[1];return home&&/^include-system-site-packages *= *true/m.test(config)?[home,(0,$module1.join)(home,"Scri\
pts")]:[]}const distributions=(0,$module13.d)((_,environment2)=>(0,$module12.Ho)(environment2));function environment(project,context){const folder=virtualEnvironmentOf(
project,context),bin=folder?[(0,$module12.jU)(folder)]:[],python=(0,$module4.W)(bin,"python")??(0,$module12.cu)();return{env:{...folder&&{VIRTUAL_ENV:folder,PATH:[
...bin,process.env.PATH].join($module1.delimiter)},...folder?.startsWith(context.environments)&&{UV_PROJECT_ENVIRONMENT:folder}},find(name){const own=name==="py\
thon"?python:(0,$module4.W)(bin,name);if(own)return[own];if(python&&folder&&(0,$module4.W)(sharedBin(folder),name))return[python,"-m",name];const found=(0,$module4.
B)(name);return found?[found]:void 0},version(name){const all=folder&&(0,$module4.W)(bin,name)?distributions(context.tree,folder):[];return folder&&all.some(one=>one.
startsWith(`${name}-`))?(0,$module3.b)(all,(0,$module6.c)(folder,"pyvenv.cfg")):void 0}}}function packagesHiddenFrom(program,{env,find}){const folder=env.VIRTUAL_ENV;
return folder&&!find(program)?.[0]?.startsWith((0,$module12.jU)(folder))?(0,$module12.tJ)(folder):[]}function installedVersion({env,find},program,name=program){
const[path]=find(program)??[],prefixes=[...path?[path,(0,$module2.bR)(()=>(0,$module0.realpathSync)(path))??path].map(one=>(0,$module1.dirname)((0,$module1.dirname)(
one))):[],env.VIRTUAL_ENV].flatMap(one=>one?[one,...sharedBin(one).map($module1.dirname)]:[]);for(const prefix of new Set(prefixes))for(const one of(0,$module12.
Ho)(prefix)){const[,found="",version]=/^([^-]+)-(\d[^-]*?)(?:-.*)?\.\w+-info$/.exec(one)??[];if((0,$module7.oZ)(found)===name)return version}}}),6874:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LG:()=>asArguments,Pz:()=>INDEX_OPTION,Zi:()=>installsFrom,ai:()=>install});var $module0=__webpack_require__(46513),$module8=__webpack_require__(
32564),$module1=__webpack_require__(36332),$module2=__webpack_require__(78484),$module3=__webpack_require__(94664),$module4=__webpack_require__(68567),$module5=__webpack_require__(
35442),$module6=__webpack_require__(79641),$module7=__webpack_require__(3014);const INDEX_OPTION=/^(-[if]|--(index-url|extra-index-url|find-links|no-index|trusted-host))\b/,
asArguments=lines=>[...new Set(lines)].flatMap(line=>INDEX_OPTION.test(line)?line.split(/\s+/):(0,$module1.oZ)(line)||line.startsWith("./")?line:[]);function pipfilePins(tree,folder){
const lock=(0,$module8.c_)((0,$module8.Ku)(JSON.parse,tree.text((0,$module0.ux)(folder,"Pipfile.lock"))));return Object.entries({...(0,$module8.c_)(lock.develop),
...(0,$module8.c_)(lock.default)}).flatMap(([name,entry])=>{const{version,markers}=(0,$module8.c_)(entry);return version?`${name}${version}${markers?`; ${markers}`:
""}`:[]})}function pipInstalls(tree,folder){const isPackage=((0,$module1.bC)(tree,folder,"build-system")!==void 0||tree.has((0,$module0.ux)(folder,"setup.py")))&&
(0,$module1.bC)(tree,folder,"tool","poetry","package-mode")!==!1;if(!(0,$module6.fz)(tree,folder).some(({lines})=>lines.length>0)&&!(isPackage&&(0,$module5.J7)(
tree,folder)))return[];const all=(0,$module2.z)(tree,folder).filter(({lines})=>lines.length>0),extras=isPackage?all.filter(({kind})=>kind==="extra"):[],lists=all.
filter(list=>!extras.includes(list)),itself=extras.length>0?`.[${extras.map(({name})=>name).join(",")}]`:".",files=lists.filter(({kind})=>kind==="file"),inFiles=new Set(
files.flatMap(({lines})=>lines.map($module1.oZ))),listed=lists.flatMap(({kind,lines})=>kind==="file"?[]:lines.filter(line=>kind!=="runner"||!inFiles.has((0,$module1.
oZ)(line)))),fileArguments=hasHashes=>files.flatMap(({name})=>!!tree.text((0,$module0.ux)(folder,name))?.includes("--hash=")===hasHashes?["-r",name]:[]),rest=[...fileArguments(
!1),...asArguments([...listed,...pipfilePins(tree,folder)]),...isPackage?["-e",itself]:[]];return[fileArguments(!0),rest].filter(args=>args.length>0)}function pipStep(tree,folder,target){
const installs=pipInstalls(tree,folder);if(installs.length===0)return;const isPinned=(0,$module2.z)(tree,folder).some(({lines})=>lines.some(line=>/^pytest\s*(==|<|~=|>.*<)/i.
test(line)));return{folder,commands:[(0,$module7.Ix)(target,...isPinned?[]:["--system-site-packages"]),...installs.map(args=>(0,$module7.jf)(target,args))],env:{
PIP_USE_PEP517:"1"},advice:"install Python 3.8 or later"}}function managerStep(manager,tree,folder,target){const lists=(0,$module2.z)(tree,folder),names=lists.map(
({name})=>name),rebuilt=(0,$module5.PW)(tree,folder)?(0,$module8.QQ)((0,$module1.bC)(tree,folder,"project","name")):[],unlocked=lists.flatMap(({kind,lines})=>kind===
"runner"?lines:[]).filter(line=>(0,$module1.oZ)(line)&&!(0,$module4.XX)(tree,folder,(0,$module1.oZ)(line))),add=manager.program==="uv"?["uv","pip","install","--\
python",(0,$module7.we)(target),...unlocked]:(0,$module7.jf)(target,unlocked);return{folder,commands:[...manager.commands({target,rebuilt,...(0,$module4.LV)(manager,
tree,folder,names)}),...unlocked.length>0?[add]:[]],env:manager.env(target),advice:manager.advice}}function install(project,context){const{tree,projects}=context,
folder=project.workspace,manager=(0,$module4.dM)(tree,folder),members=projects.filter(({workspace})=>workspace===folder).map(({path})=>path),check=manager&&{outOfStep:(0,$module4.
I1)(manager,folder,members)};if((0,$module3.G)(project,context))return check&&{folder,commands:[],...check};const target=(0,$module3._1)(project,context),step=manager?
managerStep(manager,tree,folder,target):pipStep(tree,folder,target);return step&&{...step,...check,commands:[...step.commands,(0,$module7.Tu)(target,(0,$module5.
PW)(tree,folder))]}}function installsFrom(path,{workspace},has){if(!(0,$module0.FK)(path,workspace))return!1;const locks=$module4.JA.map(name=>(0,$module0.ux)(workspace,
name)),declares=/^(pyproject\.toml|setup\.(py|cfg))$/.test((0,$module0.Vb)(path))||(0,$module6.R8)((0,$module0.Vb)(path))||(0,$module0.FK)(path,(0,$module0.ux)(
workspace,"requirements"));return(0,$module5.V5)(path)||(locks.some(has)?locks.includes(path):declares)}}),68567:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I1:()=>outOfStep,JA:()=>LOCKFILES,LV:()=>knownTo,XX:()=>lockedVersion,dM:()=>managerOf});var $module0=__webpack_require__(
99784),$module1=__webpack_require__(46513),$module4=__webpack_require__(32564),$module2=__webpack_require__(36332),$module3=__webpack_require__(3014);const each=(flag,names)=>names.
map(name=>`${flag}=${name}`),MANAGERS=[{program:"uv",advice:"pip install uv",commands:({extras,groups,rebuilt})=>[["uv","sync","--frozen","--all-packages","--co\
mpile-bytecode",...each("--extra",extras),...each("--group",groups),...each("--reinstall-package",rebuilt)]],env:target=>({UV_PROJECT_ENVIRONMENT:target,...process.
env.pythonLocation&&{UV_PYTHON:process.env.UV_PYTHON??process.env.pythonLocation}}),check:["uv","lock","--locked"],mismatch:"needs to be updated|No solution fou\
nd"},{program:"poetry",advice:"pipx install poetry",commands:({target,extras,groups})=>[(0,$module3.Ix)(target),["poetry","install","--no-interaction","--compil\
e",...each("--extras",extras),...each("--with",groups)]],env:target=>({VIRTUAL_ENV:target}),check:["poetry","check","--lock"],mismatch:"changed significantly|no\
t consistent with"},{program:"pdm",advice:"pipx install pdm",commands:({target,extras,groups})=>[(0,$module3.Ix)(target),["pdm","sync",...each("--group",[...extras,
...groups])]],env:target=>({PDM_PYTHON:target,VIRTUAL_ENV:target,PDM_IGNORE_SAVED_PYTHON:"1",PDM_CHECK_UPDATE:"false"}),check:["pdm","lock","--check"],mismatch:"\
out of date|does not satisfy"}],LOCKFILES=[...MANAGERS.map(({program})=>`${program}.lock`),"Pipfile.lock"],managerOf=(tree,folder)=>MANAGERS.find(({program})=>tree.
has((0,$module1.ux)(folder,`${program}.lock`))&&(program!=="pdm"||(0,$module0.B)(program)));function knownTo({program},tree,folder,names){const keysAt=(...keys)=>Object.
keys((0,$module4.c_)((0,$module2.bC)(tree,folder,...keys))),extras=[...keysAt("project","optional-dependencies"),...keysAt("tool",program,"extras")],groups=[...keysAt(
"dependency-groups"),...keysAt("tool",program,"group"),...keysAt("tool","pdm","dev-dependencies").filter(()=>program==="pdm")],locked=program==="pdm"?(0,$module4.
QQ)((0,$module4.fK)((0,$module2.EV)(tree,(0,$module1.ux)(folder,"pdm.lock")),"metadata","groups")):names,wanted=all=>[...new Set(all)].filter(name=>names.includes(
name)&&locked.includes(name));return{extras:wanted(extras),groups:wanted(groups)}}const outOfStep=({program,check,mismatch},folder,members)=>({check,pattern:mismatch,
lockfile:(0,$module1.ux)(folder,`${program}.lock`),manifests:members.map(member=>(0,$module1.ux)(member,"pyproject.toml")),fix:`${program} lock`});function lockedVersion(tree,folder,name){
const packages=MANAGERS.flatMap(({program})=>(0,$module4.c3)((0,$module4.fK)((0,$module2.EV)(tree,(0,$module1.ux)(folder,`${program}.lock`)),"package")));return(0,$module4.
QQ)((0,$module4.fK)(packages.findLast(one=>(0,$module2.oZ)(String((0,$module4.fK)(one,"name")))===name),"version"))[0]}}),35442:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J7:()=>needsInstalling,PW:()=>buildDigest,V5:()=>isNativeSource});var $module0=__webpack_require__(97277),$module1=__webpack_require__(
46513),$module3=__webpack_require__(32564),$module4=__webpack_require__(52515),$module2=__webpack_require__(36332);const COMPILER=/^(maturin|setuptools-rust|cython|meson-python|scikit-build(-core)?|pybind11|nanobind|cffi)$/,
VERSION_WRITER=/^(setuptools-scm|hatch-vcs|versioningit)$/,VERSION_HOLDER=/^(__init__|__about__|_*version_*)\.py$/,isNativeSource=path=>/\.(c|cc|cpp|cxx|h|hpp|pyx|pxd|pxi|rs|f90)$|(^|\/)(Cargo\.(toml|lock)|CMakeLists\.txt|meson\.build)$/.
test(path),buildsWith=(tree,folder,pattern)=>(0,$module3.QQ)((0,$module2.bC)(tree,folder,"build-system","requires")).some(one=>pattern.test((0,$module2.oZ)(one))),
isCompiled=(tree,folder)=>buildsWith(tree,folder,COMPILER)||(0,$module2.bC)(tree,folder,"tool","setuptools","ext-modules")!==void 0||/\b(ext|cffi)_modules\b|\brust_extensions\b/.
test(tree.text((0,$module1.ux)(folder,"setup.py"))??""),needsInstalling=(tree,folder)=>isCompiled(tree,folder)||buildsWith(tree,folder,VERSION_WRITER)||["script\
s","entry-points"].some(key=>(0,$module2.bC)(tree,folder,"project",key))||tree.below(folder).some(path=>VERSION_HOLDER.test((0,$module1.Vb)(path))&&/\bimportlib([._]| import )metadata\b/.
test(tree.text(path)??"")),buildDigest=(0,$module4.e)((tree,folder)=>{const sources=isCompiled(tree,folder)?tree.below(folder).filter(isNativeSource):[];return sources.
length>0?(0,$module0.b)(...sources.flatMap(path=>[path,tree.text(path)])):""})}),79641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{R8:()=>isRequirements,VH:()=>requirementFiles,fz:()=>requirementLists,mV:()=>requirementsIn});var paths=__webpack_require__(46513),remember=__webpack_require__(
52515),declarations=__webpack_require__(36332),documents=__webpack_require__(32564);function fromTable([name,value]){const entry=(0,documents.c_)((0,documents.c3)(
value).at(-1)??value);if(name==="python"||entry.optional)return[];if(entry.path)return[`./${entry.path}`];if(entry.git??entry.url??entry.source??entry.file)return[
`${name} @ ${entry.git?`git+${entry.git}`:entry.url??entry.file??"unknown:"}`];const wanted=String(typeof value=="string"?value:entry.version??"*").trim(),[,mark,
version=""]=/^([\^~])(\d+(?:\.\d+)*)$/.exec(wanted)??[],parts=version.split(".").map(Number),fixed=mark==="^"?Math.max(0,parts.findIndex(Boolean)):Math.min(1,parts.
length-1),range=mark?`>=${version},<${[...parts.slice(0,fixed),(parts[fixed]??0)+1].join(".")}`:/^\d[\w.*]*$/.test(wanted)?`==${wanted}`:/^[<>=!~]=?[^|^]*$/.test(
wanted)?wanted:"",extras=(0,documents.QQ)(entry.extras).join(",");return[`${name}${extras&&`[${extras}]`}${range}`]}function manifestLists(tree,folder){const at=(...keys)=>(0,declarations.
bC)(tree,folder,...keys),tabled=table=>Object.entries((0,documents.c_)(table)).flatMap(fromTable),each=(kind,table,linesOf)=>Object.entries((0,documents.c_)(table)).
map(([name,value])=>({kind,name,lines:linesOf(value)})),ownName=(0,declarations.oZ)(String(at("project","name")??"?")),filled=(list,seen=new Set)=>seen.has(list)?
[]:(0,documents.c3)(seen.add(list)&&list).flatMap(entry=>typeof entry!="string"?filled(at("dependency-groups",String((0,documents.fK)(entry,"include-group"))),seen):
!ownName||(0,declarations.oZ)(entry)!==ownName?entry:(/\[(.*?)\]/.exec(entry)?.[1]?.split(",")??[]).flatMap(extra=>filled(at("project","optional-dependencies",extra.
trim()),seen))),[pipfile,setupCfg]=[(0,documents.c_)((0,declarations.EV)(tree,(0,paths.ux)(folder,"Pipfile"))),(0,declarations.kv)(tree,(0,paths.ux)(folder,"set\
up.cfg"))],inSetupPy=[...(tree.text((0,paths.ux)(folder,"setup.py"))??"").matchAll(/([\w-]+)['"]? *([=:]) *\[((?:[^[\]]|\[[^\]]*\]){0,5000})\]/g)].flatMap(([,name="",
sign,list=""])=>{const lines=[...list.matchAll(/(['"])([A-Za-z].*?)\1/g)].map(match=>match[2]??"");return/_(requires?|deps|requirements)$/i.test(name)?[{kind:"g\
roup",name:name.replace(/_[a-z]+$/i,"").toLowerCase(),lines}]:sign===":"&&!name.endsWith("_scripts")&&!lines.some(line=>/[*/]| = /.test(line))?[{kind:"extra",name,
lines}]:[]}),main=[...filled(at("project","dependencies")),...tabled(at("tool","poetry","dependencies")),...tabled(pipfile.packages),...(0,declarations.e4)(setupCfg.
get("options")?.install_requires)],dev=[...filled(at("tool","uv","dev-dependencies")),...tabled(at("tool","poetry","dev-dependencies")),...tabled(pipfile["dev-p\
ackages"]),...(0,declarations.e4)(setupCfg.get("options")?.tests_require)];return[{kind:"main",name:"",lines:main},{kind:"main",name:"dev",lines:dev},...each("e\
xtra",at("project","optional-dependencies"),list=>filled(list)),...each("extra",setupCfg.get("options.extras_require"),value=>(0,declarations.e4)(String(value))),
...each("group",at("dependency-groups"),list=>filled(list)),...each("group",at("tool","pdm","dev-dependencies"),list=>filled(list)),...each("group",at("tool","p\
oetry","group"),group=>tabled((0,documents.fK)(group,"dependencies"))),...each("group",at("tool","hatch","envs"),env=>filled([(0,documents.fK)(env,"dependencies"),
(0,documents.fK)(env,"extra-dependencies")].flatMap(documents.c3))),...inSetupPy]}var nox=__webpack_require__(6284),python_tox=__webpack_require__(51866);const isRequirements=name=>/^([\w.]+[-_])?requirements([-_.][\w.-]+)?\.txt$/.
test(name),requirementFiles=(tree,folder)=>[...tree.namesIn(folder).filter(isRequirements).map(name=>(0,paths.ux)(folder,name)),...["tests","test"].map(name=>(0,paths.
ux)(folder,`${name}/requirements.txt`)).filter(path=>tree.has(path)),...tree.below((0,paths.ux)(folder,"requirements")).filter(path=>(0,paths.Vb)(path).endsWith(
".txt"))];function chosenLines(text=""){const entries=text.replace(/\\\r?\n/g," ").split(/^(?=[^\s#])/m),isChosen=entry=>!/#\s+via\b/.test(entry)||/#.*(\s-r |\(\S*(pyproject\.toml|setup\.(py|cfg))\))/.
test(entry);return entries.filter(isChosen).flatMap(declarations.e4).map(line=>line.replace(/\s+--hash.*/,""))}function withIncludes(tree,folder,lines,seen=new Set){
return lines.flatMap(line=>{const included=/^(?:-r|--requirement)[ =]?\s*(\S+)/.exec(line)?.[1];if(included===void 0)return line;const path=(0,paths.ux)(folder,
included);return seen.has(path)?[]:withIncludes(tree,(0,paths.yS)(path),chosenLines(tree.text(path)),seen.add(path))})}function runnerLists(tree,folder){const tox=(0,python_tox.
K)(tree,folder),environments=(tox?[...tox.names,"py"]:[]).flatMap(name=>{const{deps=[],extras=[],groups=[]}=tox?.environment(name)??{};return[{kind:"runner",name,
lines:withIncludes(tree,folder,deps),includes:[...extras,...groups]}]}),sessions=(0,nox.e_)(tree,folder).map(({name,groups,calls})=>{const lines=calls().flatMap(
({method,args})=>method==="install"?args:[]).map(word=>word??"").join(`
`).replace(/^(-[rcefi]|--(?!no-deps|upgrade|pre$|force|no-build|no-cache)[\w-]+)\n/gm,"$1 ").split(`
`),extras=lines.flatMap(line=>/^(?:-e ?)?\.\[(.*)\]/.exec(line)?.[1]?.split(/, */)??/^--group[ =](.*)/.exec(line)?.[1]??[]);return{kind:"runner",name,lines:withIncludes(
tree,folder,lines.filter(Boolean)),includes:[...extras,...groups]}});return[...environments,...sessions]}const requirementLists=(0,remember.e)((tree,folder)=>[...manifestLists(
tree,folder),...requirementFiles(tree,folder).map(path=>({kind:"file",name:(0,paths.Mf)(folder,path),lines:withIncludes(tree,".",[`-r ${path}`])})),...runnerLists(
tree,folder)]),requirementsIn=(0,remember.e)((tree,folder)=>new Set(requirementLists(tree,folder).flatMap(({lines})=>lines.map(declarations.oZ)).filter(Boolean)))}),
30259:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{u:()=>toolEnvironment,z:()=>isInToolEnvironment});
var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(97277),$module3=__webpack_require__(3014);const FOLDER_PREFIX="python-tool-",isInToolEnvironment=program=>(0,$module1.basename)(
(0,$module1.dirname)((0,$module1.dirname)(program))).startsWith(FOLDER_PREFIX),LINK_PACKAGES=`import subprocess, sys, sysconfig
ask = 'import site; print(ascii(site.getsitepackages()))'
folders = subprocess.check_output([sys.argv[1], '-c', ask], text=True).strip()
with open(sysconfig.get_path('purelib') + '/project.pth', 'w') as file:
    file.write('import site; list(map(site.addsitedir, %s))' % folders)`;function toolEnvironment(requirements,environments,project){const key=project?(0,$module2.
b)(requirements,project):(0,$module2.b)(requirements),folder=(0,$module1.join)(environments,`${FOLDER_PREFIX}${key.slice(0,16)}`),commands=[...project?[[(0,$module3.
we)(project),"-m","venv",folder],[(0,$module3.we)(folder),"-c",LINK_PACKAGES,(0,$module3.we)(project)]]:[(0,$module3.Ix)(folder)],(0,$module3.jf)(folder,requirements),
(0,$module3.Tu)(folder)];return{binFolder:(0,$module3.jU)(folder),commands:(0,$module0.existsSync)((0,$module1.join)(folder,$module3.Wz))?[]:commands}}}),22088:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{j:()=>comesWithProject,k:()=>listedRequirements});var $module5=__webpack_require__(32564),$module0=__webpack_require__(
36332),$module1=__webpack_require__(78484),$module2=__webpack_require__(6874),$module3=__webpack_require__(68567),$module4=__webpack_require__(79641);const PRIVATE_SOURCES=[
["uv","index"],["uv","sources"],["poetry","source"],["pdm","source"]],naming=name=>({lines})=>lines.some(line=>(0,$module0.oZ)(line)===name);function comesWithProject(name,{
workspace},{tree,environments},venv){return!(!!venv&&!venv.startsWith(environments))&&(0,$module1.z)(tree,workspace).some(naming(name))}function listedRequirements(name,{
path,workspace},tree){const lists=[path,workspace].flatMap(folder=>(0,$module4.fz)(tree,folder)).filter(naming(name)),[list]=lists.sort((a,b)=>a.lines.length-b.
lines.length);if(!list)return;const isAlone=PRIVATE_SOURCES.some(keys=>(0,$module5.QQ)((0,$module0.bC)(tree,workspace,"tool",...keys)).length>0),locked=list.kind!==
"runner"&&(0,$module3.XX)(tree,workspace,name),lines=list.lines.filter(line=>$module2.Pz.test(line)||(isAlone?(0,$module0.oZ)(line)===name:(0,$module0.oZ)(line)));
return(0,$module2.LG)([...lines,...locked?[`${name}==${locked}`]:[]])}}),3014:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ho:()=>distributionsIn,Ix:()=>creation,Tu:()=>markComplete,Wz:()=>COMPLETE,cu:()=>systemPython,jU:()=>binOf,jf:()=>pipInstall,tJ:()=>sitePackages,
we:()=>pythonOf});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(99784);const WINDOWS=process.platform==="win32",COMPLETE="vetgate-complete",binOf=environment=>(0,$module1.
join)(environment,WINDOWS?"Scripts":"bin"),pythonOf=environment=>(0,$module1.join)(binOf(environment),WINDOWS?"python.exe":"python"),systemPython=()=>(WINDOWS?[
"python","py"]:["python3","python"]).map($module3.B).find(Boolean);function sitePackages(environment){const lib=(0,$module1.join)(environment,WINDOWS?"Lib":"lib");
return(WINDOWS?[""]:((0,$module2.bR)(()=>(0,$module0.readdirSync)(lib))??[]).filter(name=>/^(python|pypy)/.test(name))).flatMap(version=>["site-packages","dist-\
packages"].map(name=>(0,$module1.join)(lib,version,name))).filter($module2.lQ)}const distributionsIn=environment=>sitePackages(environment).flatMap(folder=>(0,$module0.
readdirSync)(folder)).filter(name=>/\.(dist|egg)-info$/.test(name)).sort(),creation=(environment,...flags)=>[systemPython()??"python3","-m","venv",...flags,environment],
pipInstall=(environment,args)=>[pythonOf(environment),"-m","pip","install","--disable-pip-version-check","--no-input",...args],markComplete=(environment,text="")=>[
pythonOf(environment),"-c",'import sys; open(sys.argv[1], "w").write("".join(sys.argv[2:]))',(0,$module1.join)(environment,COMPLETE),...text?[text]:[]]}),97277:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>digest});var $module0=__webpack_require__(77598),$module0_default=__webpack_require__.n($module0);function digest(...parts){
const hash=(0,$module0.createHash)("sha256");for(const part of parts){const bytes=Buffer.isBuffer(part)?part:Buffer.from(JSON.stringify(part)??"");hash.update(`${bytes.
length}:`).update(bytes)}return hash.digest("hex")}})};
