exports.id=9,exports.ids=[9],exports.modules={22026:(function(__unused_webpack_module,exports2){(function(global,factory){factory(exports2)})(this,(function(exports3){
"use strict";const semver=/^[v^~<>=]*?(\d+)(?:\.([x*]|\d+)(?:\.([x*]|\d+)(?:\.([x*]|\d+))?(?:-([\da-z\-]+(?:\.[\da-z\-]+)*))?(?:\+[\da-z\-]+(?:\.[\da-z\-]+)*)?)?)?$/i,
validateAndParse=version=>{if(typeof version!="string")throw new TypeError("Invalid argument expected string");const match=version.match(semver);if(!match)throw new Error(
`Invalid argument not valid semver ('${version}' received)`);return match.shift(),match},isWildcard=s=>s==="*"||s==="x"||s==="X",tryParse=v=>{const n=parseInt(v,
10);return isNaN(n)?v:n},forceType=(a,b)=>typeof a!=typeof b?[String(a),String(b)]:[a,b],compareStrings=(a,b)=>{if(isWildcard(a)||isWildcard(b))return 0;const[ap,
bp]=forceType(tryParse(a),tryParse(b));return ap>bp?1:ap<bp?-1:0},compareSegments=(a,b)=>{for(let i=0;i<Math.max(a.length,b.length);i++){const r=compareStrings(
a[i]||"0",b[i]||"0");if(r!==0)return r}return 0},compareVersions=(v1,v2)=>{const n1=validateAndParse(v1),n2=validateAndParse(v2),p1=n1.pop(),p2=n2.pop(),r=compareSegments(
n1,n2);return r!==0?r:p1&&p2?compareSegments(p1.split("."),p2.split(".")):p1||p2?p1?-1:1:0},compare=(v1,v2,operator)=>{assertValidOperator(operator);const res=compareVersions(
v1,v2);return operatorResMap[operator].includes(res)},operatorResMap={">":[1],">=":[0,1],"=":[0],"<=":[-1,0],"<":[-1],"!=":[-1,1]},allowedOperators=Object.keys(
operatorResMap),assertValidOperator=op=>{if(typeof op!="string")throw new TypeError(`Invalid operator type, expected string but got ${typeof op}`);if(allowedOperators.
indexOf(op)===-1)throw new Error(`Invalid operator, expected one of ${allowedOperators.join("|")}`)},satisfies=(version,range)=>{if(range=range.replace(/([><=]+)\s+/g,
"$1"),range.includes("||"))return range.split("||").some(r4=>satisfies(version,r4));if(range.includes(" - ")){const[a,b]=range.split(" - ",2);return satisfies(version,
`>=${a} <=${b}`)}else if(range.includes(" "))return range.trim().replace(/\s{2,}/g," ").split(" ").every(r4=>satisfies(version,r4));const m=range.match(/^([<>=~^]+)/),
op=m?m[1]:"=";if(op!=="^"&&op!=="~")return compare(version,range,op);const[v1,v2,v3,,vp]=validateAndParse(version),[r1,r2,r3,,rp]=validateAndParse(range),v=[v1,
v2,v3],r=[r1,r2??"x",r3??"x"];if(rp&&(!vp||compareSegments(v,r)!==0||compareSegments(vp.split("."),rp.split("."))===-1))return!1;const nonZero=r.findIndex(v4=>v4!==
"0")+1,i=op==="~"?2:nonZero>1?nonZero:1;return!(compareSegments(v.slice(0,i),r.slice(0,i))!==0||compareSegments(v.slice(i),r.slice(i))===-1)},validate=version=>typeof version==
"string"&&/^[v\d]/.test(version)&&semver.test(version),validateStrict=version=>typeof version=="string"&&/^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(?:-((?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*)(?:\.(?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*))*))?(?:\+([0-9a-zA-Z-]+(?:\.[0-9a-zA-Z-]+)*))?$/.
test(version);exports3.compare=compare,exports3.compareVersions=compareVersions,exports3.satisfies=satisfies,exports3.validate=validate,exports3.validateStrict=
validateStrict}))}),10134:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.d(__webpack_exports__,{Kz:()=>importsIn,
Ui:()=>resolveImport,n3:()=>isRelative,n6:()=>SOURCE_FILE,wg:()=>packageOf});var $module0=__webpack_require__(46513);const SOURCE_FILE=/\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/,
IMPORT=/\b(?:from|import|require)\s{0,20}\(?\s{0,20}["'`]([^"'`\n]{1,500})["'`]/g,EXTENSIONS=[".ts",".tsx",".js",".jsx",".mts",".mjs",".cts",".cjs",".json",".vu\
e",".d.ts"],importsIn=text=>Array.from(text.matchAll(IMPORT),([,name=""])=>name),isRelative=name=>/^\.\.?(\/|$)/.test(name);function resolveImport(tree,importer,name){
const path=(0,$module0.ux)((0,$module0.yS)(importer),name.replace(/\?.*/,"")),stems=[path,path.replace(/\.[cm]?jsx?$/,""),(0,$module0.ux)(path,"index")];return[
path,...stems.flatMap(stem=>EXTENSIONS.map(extension=>stem+extension))].find(one=>tree.has(one))}const packageOf=name=>/^(@[^/]+\/)?[^/]*/.exec(name)?.[0]??name}),
9:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,
{javascript:()=>javascript});var documents=__webpack_require__(32564),external_node_path_=__webpack_require__(76760),programs=__webpack_require__(99784),projects_tree=__webpack_require__(
66820),external_node_fs_=__webpack_require__(73024),remember=__webpack_require__(52515),manifest=__webpack_require__(91787);const modulesAbove=(0,remember.d)((tree,absolute)=>{
const own=(0,external_node_path_.join)(absolute,"node_modules"),parent=(0,external_node_path_.dirname)(absolute);return[...(0,external_node_fs_.existsSync)(own)?
[own]:[],...parent===absolute?[]:modulesAbove(tree,parent)]}),modulesOf=(0,remember.d)((tree,folder)=>modulesAbove(tree,(0,external_node_path_.join)(tree.root,folder))),
exists=(0,remember.d)((_,absolute)=>(0,external_node_fs_.existsSync)(absolute)),hasPackage=(tree,folder,name)=>modulesOf(tree,folder).some(modules=>exists(tree,
(0,external_node_path_.join)(modules,name))),usesPlugAndPlay=(0,remember.d)((tree,workspace)=>[".pnp.cjs",".pnp.js"].some(name=>(0,external_node_fs_.existsSync)(
(0,external_node_path_.join)(tree.root,workspace,name))));function isUnbuilt({path,workspace},{tree}){if(![path,workspace].some(folder=>(0,manifest.yw)(tree,folder,
"build")))return!1;const{main,module,types,typings,exports:exports2,bin}=(0,manifest.tn)(tree,path).fields,isThere=output=>{const fixedPart=output.includes("*")?
output.replace(/[^/]*\*.*/,""):output;return["",".js",".d.ts"].some(suffix=>(0,external_node_fs_.existsSync)((0,external_node_path_.join)(tree.root,path,fixedPart+
suffix)))};return!(0,documents.QQ)([main,module,types,typings,exports2,bin]).every(isThere)}const NO_FETCHING={npm_config_yes:"false",npm_config_update_notifier:"\
false",pnpm_config_verify_deps_before_run:"false",COREPACK_ENABLE_AUTO_PIN:"0"};function throughYarn(program,tree,folder,workspace){if(program==="node")return["\
yarn","node"];const packages=(tree.text((0,manifest.Ed)(workspace,"yarn.lock"))?.split(/\r?\n\r?\n/)??[]).filter(entry=>/^ {2}bin:(\r?\n {4}.*)+/m.exec(entry)?.[0].
includes(` ${program}: `)).map(entry=>/^"?(@?[^@]+)/.exec(entry)?.[1]??""),isDeclaredIn=at=>packages.some(name=>(0,manifest.tn)(tree,at).dependencies.has(name));
return isDeclaredIn(folder)?["yarn","run","--binaries-only",program]:isDeclaredIn(workspace)?["yarn","run","--top-level","--binaries-only",program]:void 0}function versionIn(modules,program,packages){
for(const name of[program,...packages]){const{bin,version}=(0,documents.c_)((0,documents.Ku)(JSON.parse,(0,projects_tree.c)(modules,`${name}/package.json`)));if(typeof bin==
"string"?name===program:program in(0,documents.c_)(bin))return(0,documents.QQ)(version)[0]}}function environment({path,workspace},{tree},folder){const modules=[
...new Set([...modulesOf(tree,folder),...modulesOf(tree,path)])],bins=modules.map(one=>(0,external_node_path_.join)(one,".bin")),{name="",fields}=(0,manifest.tn)(
tree,folder);return{env:{...NO_FETCHING,PATH:[...bins,process.env.PATH].join(external_node_path_.delimiter),npm_package_name:name,npm_package_version:String(fields.
version??"")},find(program){const launcher=usesPlugAndPlay(tree,workspace)&&(0,programs.B)("yarn")?throughYarn(program,tree,folder,workspace):void 0,found=(0,programs.
W)(bins,program)??(0,programs.B)(program);return launcher??(found?[found]:program==="node"?[process.execPath]:void 0)},version(program){const home=modules.find(
one=>(0,programs.W)([(0,external_node_path_.join)(one,".bin")],program)),packages=[folder,path,workspace].flatMap(at=>[...(0,manifest.tn)(tree,at).dependencies.
keys()]);return home&&versionIn(home,program,packages)}}}var umd=__webpack_require__(22026),files=__webpack_require__(31650),types_paths=__webpack_require__(46513),
package_managers=__webpack_require__(43125);const QUIET=["--no-audit","--no-fund"],INSTALLERS={npm:{frozen:["ci",...QUIET],unlocked:["install","--no-package-loc\
k",...QUIET],outOfStep:"are in sync|ELSPROBLEMS",advice:"install Node.js, which includes npm",record:".package-lock.json"},pnpm:{frozen:["install","--frozen-loc\
kfile"],unlocked:["install","--no-lockfile","--no-frozen-lockfile"],outOfStep:"ERR_PNPM_(OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH)",advice:"corepack enable, o\
r npm install --global pnpm",record:".pnpm/lock.yaml"},yarn:{frozen:["install","--frozen-lockfile"],unlocked:["install","--no-lockfile"],outOfStep:"lockfile nee\
ds to be updated",advice:"corepack enable, or npm install --global yarn",record:".yarn-integrity"},berry:{frozen:["install","--immutable"],unlocked:["install","\
--no-immutable"],outOfStep:"YN0028",advice:"corepack enable"},bun:{frozen:["install","--frozen-lockfile"],unlocked:["install","--no-save"],outOfStep:"lockfile h\
ad changes",advice:"npm install --global bun"},deno:{frozen:["install","--frozen"],unlocked:["install","--no-lock"],outOfStep:"lockfile is out of date",advice:"\
npm install --global deno"}},installerOf=({name,berry})=>INSTALLERS[berry?"berry":name];function isInRange(tree,folder,name,range){const text=modulesOf(tree,folder).
flatMap(modules=>(0,projects_tree.c)(modules,`${name}/package.json`)??[])[0],version=String((0,documents.fK)((0,documents.Ku)(JSON.parse,text),"version"));return!/^[\^~>=<]*\d/.
test(range)||((0,files.bR)(()=>(0,umd.satisfies)(version,range))??!0)}function lacksDependencies({path,workspace},tree,isLocked){return usesPlugAndPlay(tree,workspace)?
!1:[...new Set([path,workspace])].some(folder=>{const{dependencies,devDependencies}=(0,manifest.tn)(tree,folder).fields;return Object.entries({...Object(dependencies),
...Object(devDependencies)}).some(([name,range])=>!hasPackage(tree,folder,name)||!(isLocked||isInRange(tree,folder,name,String(range))))})}const CHECKSUM=/\bsha512-[\w+/]{86}|(?<=\.tgz#)[\da-f]{40}/g,
isOutdated=(0,remember.d)((tree,workspace)=>{const manager=(0,package_managers.d)(tree,workspace),{record}=installerOf(manager),installed=record&&manager.lockfile&&
(0,projects_tree.c)(tree.root,(0,manifest.Ed)(workspace,`node_modules/${record}`));if(!installed)return!1;const locked=new Set(tree.text(manager.lockfile??"")?.
match(CHECKSUM));return locked.size>0&&(installed.match(CHECKSUM)??[]).some(checksum=>!locked.has(checksum))}),manifestsOf=(projects2,root)=>projects2.flatMap(({
path,workspace})=>workspace===root?(0,manifest.Ed)(path,"package.json"):[]);function install(project,{tree,projects:projects2},isChanged=()=>!1){const{workspace}=project,
manager=(0,package_managers.d)(tree,workspace),{name,lockfile}=manager,{frozen,unlocked,outOfStep,advice}=installerOf(manager),isEdited=lockfile!==void 0&&[lockfile,
...manifestsOf(projects2,workspace)].some(isChanged),isMissing=lacksDependencies(project,tree,lockfile!==void 0)||isOutdated(tree,workspace);if(!isMissing&&!isEdited)
return;const around=(0,types_paths.gE)(workspace).find(folder=>tree.has((0,manifest.Ed)(folder,"pnpm-workspace.yaml"))),alone=name==="pnpm"&&around&&around!==workspace?
["--ignore-workspace"]:[];function commands(){return!lockfile||name!=="npm"?[[name,...lockfile?frozen:unlocked,...alone]]:isMissing?[isEdited?[name,...frozen]:`\
npm ${frozen.join(" ")} || npm install --no-save ${QUIET.join(" ")}`]:[["npm","ls","--package-lock-only"]]}return{folder:workspace,commands:commands(),env:{NODE_ENV:"\
development",HUSKY:"0",COREPACK_ENABLE_AUTO_PIN:"0"},advice,...isEdited&&{outOfStep:{pattern:outOfStep,lockfile,fix:`${name} install`}}}}function installsFrom(path,{
workspace},has){const locks=[...package_managers.J.keys()].map(name=>(0,manifest.Ed)(workspace,name));return locks.includes(path)||(0,types_paths.Vb)(path)==="p\
ackage.json"&&(0,types_paths.FK)(path,workspace)&&!locks.some(has)}var member_globs=__webpack_require__(4928),once=__webpack_require__(16668),javascript_imports=__webpack_require__(
10134),tsconfig=__webpack_require__(39689);const MAX_SOURCE_BYTES=1024*1024,known=new Map;function importsOf(absolute){const stat=(0,files.$r)(absolute);if(!stat?.
isFile()||stat.size>MAX_SOURCE_BYTES)return[];const kept=known.get(absolute);if(kept?.modified===stat.mtimeMs)return kept.imports;const imports=(0,javascript_imports.
Kz)((0,files.bR)(()=>(0,external_node_fs_.readFileSync)(absolute,"utf8"))??"");return known.set(absolute,{modified:stat.mtimeMs,imports}),imports}function borrowedFiles(projects2,memberNamed,tree){
const borrowed=new Map;if(projects2.every(({path})=>path==="."))return borrowed;const byPath=new Map(projects2.map(project=>[project.path,project])),ownerOf=(0,once.
B)(path=>(0,types_paths.gE)(path).flatMap(above=>byPath.get(above)??[])[0]),holders=new Set(projects2.flatMap(({path})=>(0,types_paths.gE)(path).slice(1))),tsconfigOf=(0,once.
B)(folder=>(0,types_paths.gE)(folder).map(above=>(0,manifest.Ed)(above,"tsconfig.json")).find(path=>tree.has(path)));function targetsOf(name,file,{path,workspace}){
if(name.startsWith("./")&&!holders.has(path))return[];if((0,javascript_imports.n3)(name))return[(0,types_paths.ux)((0,types_paths.yS)(file),name)];const config=tsconfigOf(
(0,types_paths.yS)(file)),mapped=config?(0,tsconfig.C)(tree,config,name):[];return mapped.length>0?mapped:[memberNamed(workspace,(0,javascript_imports.wg)(name))??
[]].flat()}for(const file of tree.below(".")){const importer=javascript_imports.n6.test(file)?ownerOf((0,types_paths.yS)(file)):void 0;if(!importer)continue;const targets=importsOf(
`${tree.root}/${file}`).flatMap(name=>targetsOf(name,file,importer));for(const target of targets.filter(one=>!(0,types_paths.FK)(one,".."))){const owner=ownerOf(
target)?.path??".";if(owner===importer.path||importer.dependsOn.includes(owner))continue;const part=(0,types_paths.ux)(owner,(0,types_paths.Mf)(owner,target).split(
"/")[0]??""),isFolder=!(0,types_paths.FK)(importer.path,part)&&tree.below(part).length>0,read=(0,types_paths.FK)(importer.path,owner)?isFolder?part:(0,javascript_imports.
Ui)(tree,"root",`./${target}`):owner;read&&borrowed.set(importer.path,(borrowed.get(importer.path)??new Set).add(read))}}return borrowed}const membersOf=(0,remember.
e)((tree,folder)=>{const{workspaces}=(0,manifest.tn)(tree,folder).fields,own=(0,documents.QQ)(Array.isArray(workspaces)?workspaces:(0,documents.fK)(workspaces,"\
packages")),pnpm=(0,documents.hN)(tree.text((0,manifest.Ed)(folder,"pnpm-workspace.yaml"))),lerna=(0,documents.Ku)(JSON.parse,tree.text((0,manifest.Ed)(folder,"\
lerna.json"))),globs=[...own,...(0,documents.QQ)([(0,documents.fK)(pnpm,"packages"),(0,documents.fK)(lerna,"packages")])];return globs.length>0?(0,member_globs.
J)(globs):void 0});function workspaceOf(folder,marked,tree){const root=(0,types_paths.gE)(folder).find(above=>above!==folder&&marked.has(above)&&membersOf(tree,
above)?.(above==="."?folder:folder.slice(above.length+1)));return root===void 0?folder:workspaceOf(root,marked,tree)}const CONFIG_FILE=/^\.\w+(rc|ignore)\b|\.config\.\w+$|^(?!package\.).*\.jsonc?$/;
function isStub(folder,marked,tree){const{scripts,broken,dependencies}=(0,manifest.tn)(tree,folder);return scripts.size===0&&!broken&&!membersOf(tree,folder)&&(0,types_paths.
gE)(folder).some(above=>above!==folder&&marked.has(above))&&!tree.namesIn(folder).some(name=>package_managers.J.has(name)||dependencies.size>0&&CONFIG_FILE.test(
name))}function namedByConfig(folder,config,packages){return[...config.matchAll(/"(\.\.\/(?:\.\.\/)*[^"/.][^"/]*\/[^"]*)"/g)].map(([,place=""])=>(0,types_paths.
ux)(folder,place)).flatMap(place=>(0,types_paths.gE)(place).find(above=>packages.has(above))??[]).filter(other=>!(0,types_paths.FK)(folder,other))}function projects(folders,tree){
const marked=new Set(folders),found=folders.map(path=>({path,workspace:workspaceOf(path,marked,tree)})).filter(({path,workspace})=>workspace!==path||!isStub(path,
marked,tree)),paths=new Set(found.map(({path})=>path)),named=new Map(found.map(({path,workspace})=>[`${workspace}\0${(0,manifest.tn)(tree,path).name}`,path])),declaring=found.
map(({path,workspace})=>{const declared=[...(0,manifest.tn)(tree,path).dependencies].map(([name,range])=>{const local=/^(?:(?:file|link|portal):|workspace:(?=\.)|(?=\.\.?\/))(.+)/.
exec(range)?.[1],alias=/^(?:workspace|npm):(@?[^@]+)@/.exec(range)?.[1];return local?(0,types_paths.ux)(path,local):named.get(`${workspace}\0${alias??name}`)}),
config=(0,manifest.Ed)(path,"tsconfig.json"),referenced=!tree.text(config)?.includes("references")||membersOf(tree,path)?[]:(0,tsconfig.r)(tree,config).references.
map(types_paths.yS),needs=[...new Set([...declared,...referenced,...namedByConfig(path,tree.text(config)??"",paths)])];return{path,workspace,dependsOn:needs.filter(
need=>need!==path&&paths.has(need??""))}}),borrowed=borrowedFiles(declaring,(workspace,name)=>named.get(`${workspace}\0${name}`),tree);return declaring.map(project=>({
...project,reads:[...borrowed.get(project.path)??[]]}))}const SHARED=/^(package\.json|pnpm-workspace\.yaml|(lerna|nx|turbo)\.json|\.(npmrc|nvmrc|node-version|yarnrc(\.yml)?|pnpmfile\.cjs|babelrc(\.\w+)?|swcrc)|bunfig\.toml|(babel|vite)\.config\.\w+)$/,
javascript={name:"javascript",ecosystem:"javascript",isMarker:name=>name==="package.json"||name==="pnpm-workspace.yaml"||manifest.$p.includes(name),extensions:[
".js",".mjs",".cjs",".jsx",".ts",".mts",".cts",".tsx",".vue",".svelte",".astro"],prepare:tree=>(0,documents.pE)(tree,"pnpm-workspace.yaml"),projects,isShared:name=>package_managers.
J.has(name)||SHARED.test(name),dependsOn:({path,workspace},name,tree)=>[path,workspace].some(folder=>(0,manifest.tn)(tree,folder).dependencies.has(name)),environment,
install,installsFrom,isUnbuilt,summary:{markers:"`package.json`, `deno.json`",install:"npm, pnpm, Yarn or Bun, from the lockfile if there is one"}}}),91787:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{$p:()=>DENO_CONFIGS,Ed:()=>fileIn,tn:()=>manifestIn,yw:()=>hasScript});var $module0=__webpack_require__(
99547),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(32564),$module2=__webpack_require__(52515);const fileIn=(folder,name)=>folder===
"."?name:`${folder}/${name}`;function textEntries(...tables){const entries=new Map;for(const table of tables.filter(Boolean))for(const[name,value]of Object.entries(
(0,$module1.c_)(table)))typeof value=="string"&&entries.set(name,value);return entries}const DENO_CONFIGS=["deno.json","deno.jsonc"];function denoFields(tree,folder){
const text=DENO_CONFIGS.map(name2=>tree.text(fileIn(folder,name2))).find(Boolean),{name,tasks,workspace}=(0,$module1.c_)((0,$module1.Ku)($module0.parse,text)),scripts=Object.
entries((0,$module1.c_)(tasks)).map(([key,task])=>[key,(0,$module1.fK)(task,"command")??task]);return{name,scripts:Object.fromEntries(scripts),workspaces:(0,$module1.
fK)(workspace,"members")??workspace}}const manifestIn=(0,$module2.e)((tree,folder)=>{const text=tree.text(fileIn(folder,"package.json")),parsed=(0,$module1.Ku)(
JSON.parse,text),fields=text===void 0?denoFields(tree,folder):(0,$module1.c_)(parsed),{name,scripts,dependencies,devDependencies,peerDependencies,optionalDependencies}=fields;
return{name:typeof name=="string"?name:void 0,scripts:textEntries(scripts),dependencies:textEntries(peerDependencies,optionalDependencies,dependencies,devDependencies),
fields,broken:text!==void 0&&parsed===void 0}}),PLACEHOLDER=/^echo\b[^&|;>]*\bno tests?\b[^&|;>]*((&&|;)\s*exit \d)?\s*$/i;function hasScript(tree,folder,script){
const line=manifestIn(tree,folder).scripts.get(script)?.trim();return!!line&&!PLACEHOLDER.test(line)}}),43125:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{J:()=>LOCKFILES,d:()=>managerOf});var $module1=__webpack_require__(52515),$module0=__webpack_require__(91787);
const LOCKFILES=new Map([["pnpm-lock.yaml","pnpm"],["yarn.lock","yarn"],["bun.lock","bun"],["bun.lockb","bun"],["package-lock.json","npm"],["npm-shrinkwrap.json",
"npm"],["deno.lock","deno"]]),managerOf=(0,$module1.e)((tree,folder)=>{const has=name2=>tree.has((0,$module0.Ed)(folder,name2)),[,declared,major]=/^(npm|pnpm|yarn|bun)@(\d+)/.
exec(String((0,$module0.tn)(tree,folder).fields.packageManager))??[],lockers=[...LOCKFILES].flatMap(([file,name2])=>has(file)?[name2]:[]),name=!has("package.jso\
n")&&$module0.$p.some(has)?"deno":declared??lockers[0]??(has("pnpm-workspace.yaml")?"pnpm":"npm"),berryLock=()=>has("yarn.lock")&&/^__metadata:/m.test(tree.text(
(0,$module0.Ed)(folder,"yarn.lock"))??""),berry=name==="yarn"&&(major?Number(major)>1:has(".yarnrc.yml")||berryLock()),[lockfile]=[...LOCKFILES].find(([file,owner])=>owner===
name&&has(file))??[];return{name,berry,lockfile:lockfile&&(0,$module0.Ed)(folder,lockfile)}})}),39689:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{C:()=>mappedPaths,r:()=>tsconfigAt});var $module0=__webpack_require__(99547),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(46513),$module4=__webpack_require__(32564),$module3=__webpack_require__(52515),$module2=__webpack_require__(10134);const tsconfigAt=(0,$module3.
e)((tree,path)=>{const text=tree.text(path),config=(0,$module4.c_)((0,$module4.Ku)(JSON.parse,text)??(0,$module4.Ku)($module0.parse,text)),{references,files,include}=config,
{baseUrl,paths}=(0,$module4.c_)(config.compilerOptions),targets=(0,$module4.c3)(references).flatMap(reference=>(0,$module4.QQ)((0,$module4.fK)(reference,"path"))),
namesFiles=files!==void 0||include!==void 0;return{references:targets.map(target=>(0,$module1.ux)((0,$module1.yS)(path),target.endsWith(".json")?target:`${target}\
/tsconfig.json`)),namesFiles,bases:(0,$module4.QQ)(config.extends).flatMap(name=>(0,$module2.n3)(name)&&(0,$module2.Ui)(tree,path,name)||[]),baseUrl:typeof baseUrl==
"string"?(0,$module1.ux)((0,$module1.yS)(path),baseUrl):void 0,paths:paths===void 0?void 0:(0,$module4.c_)(paths),isSolution:targets.length>0&&namesFiles&&(0,$module4.
c3)(files).length+(0,$module4.c3)(include).length===0}}),aliasesOf=(0,$module3.e)((tree,path)=>{const chain=new Set([path]);for(const config of chain)for(const base of tsconfigAt(
tree,config).bases.toReversed())chain.add(base);const holder=[...chain].find(config=>tsconfigAt(tree,config).paths)??path,from=[...chain].map(config=>tsconfigAt(
tree,config).baseUrl).find(Boolean)??(0,$module1.yS)(holder);return Object.entries(tsconfigAt(tree,holder).paths??{}).map(([pattern,targets])=>({parts:pattern.split(
"*"),targets:(0,$module4.QQ)(targets).map(target=>(0,$module1.ux)(from,target))}))}),mappedPaths=(tree,config,name)=>aliasesOf(tree,config).flatMap(({parts:[start="",
end],targets})=>end===void 0?name===start?targets:[]:!name.startsWith(start)||!name.endsWith(end)?[]:targets.map(target=>target.replace("*",()=>name.slice(start.
length,name.length-end.length))))}),4928:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.d(__webpack_exports__,
{J:()=>memberTest});var $module0=__webpack_require__(14006),$module0_default=__webpack_require__.n($module0);function memberTest(globs){const compile=some=>$module0_default()(
some.map(glob=>glob.replace(/^!?(\.\/)?/,"").replace(/\/+$/,"")).filter(Boolean),{dot:!0}),named=compile(globs.filter(glob=>!glob.startsWith("!"))),excluded=compile(
globs.filter(glob=>glob.startsWith("!")));return folder=>named(folder)&&!excluded(folder)}})};
