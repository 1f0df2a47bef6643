"use strict";exports.id=5306,exports.ids=[5306],exports.modules={10751:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{D3:()=>commitOf,hx:()=>workTreeHeads,wu:()=>mergeBase});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(82005),$module4=__webpack_require__(13222);
const USUAL_BASES=["refs/remotes/origin/HEAD","refs/remotes/origin/main","refs/remotes/origin/master","refs/heads/main","refs/heads/master"],commitOf=(root,name)=>(0,$module3.
Ii)(root,["rev-parse","--verify","--quiet","--end-of-options",`${name}^{commit}`]);function workTreeHeads(gitFolder=""){return["HEAD",...(0,$module2.bR)(()=>(0,$module0.
readFileSync)((0,$module1.join)(gitFolder,"MERGE_HEAD"),"utf8"))?.match(/^[0-9a-f]+$/gm)??[]]}async function usualBase(root){const present=(await(0,$module3.Ii)(
root,["for-each-ref","--format=%(refname)",...USUAL_BASES]))?.split(`
`);return USUAL_BASES.find(name=>present?.includes(name))}async function mergeBase(root,base,{heads,optional}){const name=base??await usualBase(root),found=name&&
await(0,$module3.Ii)(root,["merge-base","--end-of-options",name,...heads]);if(found)return found;const head=await commitOf(root,"HEAD");if(base===void 0&&(!head||
optional))return head;if(name===void 0)throw new $module4.d("base: there is no origin/HEAD, main or master to compare with. Set base, or all.");if(await commitOf(
root,name))throw new $module4.d(`base: ${name} has no commit in common with HEAD. In a shallow clone, run git fetch --unshallow first.`);if(await commitOf(root,
`origin/${name}`))return mergeBase(root,`origin/${name}`,{heads,optional});throw new $module4.d(`base: git knows no branch, tag or commit "${name}". Fetch it, o\
r set base to another.`)}}),26268:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{x:()=>locate});
var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(31650),$module2=__webpack_require__(82005),
$module3=__webpack_require__(13222);async function locate(directory){if(!(0,$module1.lQ)(directory))throw new $module3.d(`working_directory: ${directory} is not\
 an existing folder.`);const outsideGit={root:$module0.realpathSync.native(directory),folder:".",inGit:!1},answer=await(0,$module2.$Y)(directory,["rev-parse","-\
-show-toplevel","--absolute-git-dir","--show-prefix"]).catch(error=>{if(!/not a git repository|ENOENT/.test((0,$module3.b)(error)))throw new $module3.d(`working\
_directory: git cannot read ${directory}. ${(0,$module3.b)(error)}`)});if(answer===void 0)return outsideGit;const[top="",gitFolder,prefix=""]=answer.split(`
`);return prefix&&await(0,$module2.Ii)(directory,["check-ignore","--quiet","."],{env:{GIT_LITERAL_PATHSPECS:"0"}})!==void 0?outsideGit:{root:$module0.realpathSync.
native(top),folder:prefix.slice(0,-1)||".",inGit:!0,gitFolder}}}),97232:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{i:()=>objectsOf});var $module0=__webpack_require__(31421),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(82005),
$module3=__webpack_require__(16668),$module2=__webpack_require__(87173);const IDLE_MS=2e3,KEPT_BYTES=16*1024*1024;function replyReader(withContent,deliver){let header="",
body;return chunk=>{for(let at=0;at<chunk.length;){if(body){const end2=Math.min(chunk.length,at+body.size+1-body.received);if(body.bytes&&chunk.copy(body.bytes,
body.received,at,end2),body.received+=end2-at,at=end2,body.received<=body.size)return;deliver(body),body=void 0;continue}const end=chunk.indexOf(10,at);if(header+=
chunk.toString("latin1",at,end<0?void 0:end),end<0)return;at=end+1;const size=Number(header.split(" ")[2]);Number.isNaN(size)?deliver(new Error(`git cannot read\
 an object: ${header}`)):withContent?body={size,received:0,bytes:size>$module2.g?void 0:Buffer.allocUnsafe(size)}:deliver({size}),header=""}}}function catFile(root,mode){
let send;function start(){const child=(0,$module0.spawn)("git",["cat-file",mode],{cwd:root,env:(0,$module1._K)(),stdio:["pipe","pipe","ignore"]}),waiting=[],handles=[
child,child.stdin,child.stdout],retire=()=>{send===ask&&(send=void 0),child.stdin.end()},idle=setTimeout(()=>waiting.length===0&&retire(),IDLE_MS).unref(),fail=()=>{
retire();for(const request of waiting.splice(0))request.reject(new Error("git cat-file ended early"))};child.on("error",fail).on("close",fail),child.stdin.on("e\
rror",()=>{});const deliver=reply=>{const request=waiting.shift();if(reply instanceof Error?request?.reject(reply):request?.resolve(reply),!(waiting.length>0)){
for(const handle of handles)handle.unref();idle.refresh()}};child.stdout.on("data",replyReader(mode==="--batch",deliver));function ask(id,request){if(waiting.push(
request)===1)for(const handle of handles)handle.ref();child.stdin.write(`${id}
`)}return ask}return id=>new Promise((resolve,reject)=>{send??=start(),send(id,{resolve,reject})})}const objectsOf=(0,$module3.B)(root=>{const[content,header]=[
catFile(root,"--batch"),catFile(root,"--batch-check")],kept=new Map;let keptBytes=0;async function fetch(id){const reply=await content(id).catch(error=>{throw kept.
delete(id),error});return keptBytes+=reply.size,keptBytes>KEPT_BYTES&&(kept.clear(),keptBytes=0),reply}return{async read(id){const reply=kept.get(id)??fetch(id);
return kept.set(id,reply),(await reply).bytes},size:async id=>(await(kept.get(id)??header(id))).size}})}),50658:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ge:()=>commitSnapshot,Gk:()=>commitEntries,XF:()=>readRegularFile,ax:()=>fingerprintOf,eY:()=>snapshotOf,yO:()=>listedEntries,
z1:()=>kindOfMode,zA:()=>blobId});var $module0=__webpack_require__(77598),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(73024),$module1_default=__webpack_require__.
n($module1),$module2=__webpack_require__(76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(82005),$module6=__webpack_require__(
16668),$module7=__webpack_require__(36290),$module5=__webpack_require__(87173),$module4=__webpack_require__(97232);const kindOfMode=mode=>mode==="120000"?"link":
mode==="160000"?"submodule":"file";function sizeOnDisk(path){const stat=(0,$module1.lstatSync)(path,{throwIfNoEntry:!1});return stat?.isFile()?stat.size:void 0}
function readRegularFile(path){try{return(sizeOnDisk(path)??1/0)>$module5.g?void 0:(0,$module1.readFileSync)(path)}catch(error){if(error.code==="ENOTDIR")return;
throw error}}const blobId=bytes=>(0,$module0.createHash)("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");function fingerprintOf(root,path,entry){
if(entry.id)return entry.id;const bytes=entry.bytes??readRegularFile((0,$module2.join)(root,path));if(bytes)return blobId(bytes);const stat=(0,$module1.lstatSync)(
(0,$module2.join)(root,path),{throwIfNoEntry:!1});return entry.kind==="submodule"?`edited ${Math.random()}`:`${stat?.size} ${stat?.mtimeMs}`}function snapshotOf(root,entries){
const all=(0,$module6.O)(entries),fileAt=async path=>{const entry=(await all()).get(path);return entry?.kind==="file"?entry:void 0},read=async path=>{const entry=await fileAt(
path);return entry?.id?(0,$module4.i)(root).read(entry.id):entry&&(entry.bytes??readRegularFile((0,$module2.join)(root,path)))};return{paths:(0,$module6.O)(async()=>[
...await all()].flatMap(([path,{kind}])=>kind==="file"?[path]:[]).sort()),read,async text(path){const bytes=await read(path);return bytes&&(0,$module7.g)(bytes)},
async size(path){const entry=await fileAt(path);return entry?.id?(0,$module4.i)(root).size(entry.id):entry&&(entry.bytes?.length??sizeOnDisk((0,$module2.join)(root,
path)))},async fingerprint(path){const entry=await fileAt(path);return entry&&fingerprintOf(root,path,entry)}}}function listedEntries(listing,modeField){const entries=new Map;
for(const record of(0,$module3.V0)(listing)){const tab=record.indexOf("	"),fields=record.slice(0,tab).split(" ");entries.set(record.slice(tab+1),{kind:kindOfMode(
fields[modeField]??""),id:fields[2]})}return entries}const commitEntries=async(root,commit)=>listedEntries(await(0,$module3.$Y)(root,["ls-tree","-r","-z","--ful\
l-tree",commit]),0),commitSnapshot=(root,commit)=>snapshotOf(root,()=>commitEntries(root,commit))}),93392:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Fr:()=>configOnDisk,TT:()=>configInCommit,iE:()=>CONFIG_PATHS,wd:()=>MISPLACED_CONFIG});var $module0=__webpack_require__(
73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
97232),$module3=__webpack_require__(50658),$module4=__webpack_require__(31650),$module8=__webpack_require__(36290),$module5=__webpack_require__(13222),$module6=__webpack_require__(
46513),$module7=__webpack_require__(75419);const CONFIG_PATHS=[".github/vetgate.yml",".github/vetgate.yaml"],MISPLACED_CONFIG=/^(\.github\/)?\.?vetgate\.ya?ml$/i,
CONFIG_VERSION=1,MAX_CONFIG_BYTES=1024*1024,MAX_LINKS=8,invalid=(...problems)=>({values:{},problems}),withoutEmpty=(_,value)=>value??void 0;function inPlainWords(message){
if(message.includes("call stack"))return"is nested too deeply, or refers to itself.";if(message.includes("multiple documents"))return"holds more than one YAML d\
ocument. Remove the second `---` line.";const advice=message.includes("alias")?" Put a glob that starts with * in quotes.":"";return`${message.split(`
`)[0]?.replace(/:$/,"")}.${advice}`}async function parseConfig(bytes){if(!bytes)return invalid("is not a file of at most 1 MB, or a link to one in this reposito\
ry.");if(bytes.length>MAX_CONFIG_BYTES)return invalid("is larger than 1 MB.");const text=(0,$module8.g)(bytes)?.replace(/\r\n?/g,`
`);if(text===void 0)return invalid("is not a text file.");const{parseDocument}=await __webpack_require__.e(8815).then(__webpack_require__.t.bind(__webpack_require__,
38815,19)),document=parseDocument(text,{schema:"failsafe",customTags:["null"],merge:!0});if(document.errors.length>0)return invalid(...document.errors.map(({message})=>inPlainWords(
message)));let content;try{content=document.toJS({reviver:withoutEmpty})??{}}catch(error){return invalid(inPlainWords((0,$module5.b)(error)))}if(typeof content!=
"object"||Array.isArray(content))return invalid("must hold lines of the form `name: value`.");const{version=CONFIG_VERSION,...values}=content;return Number(version)===
CONFIG_VERSION?(0,$module7.sb)(values,"config"):invalid(`version: this vetgate reads version ${CONFIG_VERSION}, not ${JSON.stringify(version)}. Upgrade vetgate.`)}
async function configOf([first,second]){if(!first)return{values:{},problems:[]};const{path,source,bytes}=first,{values,problems}=second?invalid(`${second.path} \
exists too. Keep one.`):await parseConfig(bytes);return{path,source,values,problems:problems.map(problem=>`${path}: ${problem}`)}}async function readConfig(read){
const files=await Promise.all(CONFIG_PATHS.map(async path=>({path,bytes:await read(path)})));return configOf(files.filter(({bytes})=>bytes))}const configOnDisk=root=>readConfig(
async path=>(0,$module4.$r)((0,$module1.join)(root,path))?.isFile()?(0,$module0.readFileSync)((0,$module1.join)(root,path)):void 0);async function configInCommit(root,commit){
const entries=await(0,$module3.Gk)(root,commit);async function fileAt(path,source=path,links=0){const{kind,id}=entries.get(source)??{},bytes=id&&kind!=="submodu\
le"&&links<=MAX_LINKS?await(0,$module2.i)(root).read(id):void 0;return bytes&&kind==="link"?fileAt(path,(0,$module6.ux)((0,$module6.yS)(source),bytes.toString()),
links+1):{path,source,bytes}}return configOf(await Promise.all(CONFIG_PATHS.filter(path=>entries.has(path)).map(path=>fileAt(path))))}}),75306:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{y:()=>resolveRunConfig});var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
10751),$module2=__webpack_require__(26268),$module3=__webpack_require__(69364),$module4=__webpack_require__(31650),$module5=__webpack_require__(13222),$module6=__webpack_require__(
75419),$module7=__webpack_require__(86640),$module8=__webpack_require__(93392);function requestProblems({source,values}){if(source!=="request")return[];const missing=[
"working_directory","changed_files"].filter(name=>(values[name]??void 0)===void 0),folder=values.working_directory;return[...missing.map(name=>`${name}: is requ\
ired in a request.`),...typeof folder=="string"&&folder.trim()&&!(0,$module0.isAbsolute)(folder)?[`working_directory: must be an absolute path in a request, not\
 ${JSON.stringify(folder)}.`]:[]]}function environmentSettings(given){const names=Object.entries($module6.$c).filter(([name])=>!(name in given)),values=Object.fromEntries(
names.map(([name,variable])=>[name,process.env[variable]?.trim()||void 0]));return(0,$module6.sb)((0,$module7.Bu)({...values,...given})?values:{},"input")}async function governingConfig(root,policy,range){
if(!policy)return{config:await(0,$module8.Fr)(root),notes:[]};const[base,head]=await Promise.all([(0,$module8.TT)(root,policy),range?(0,$module8.TT)(root,range.
detached??"HEAD"):(0,$module8.Fr)(root)]);if(!base.path&&head.path){const{tasks={},setup=[]}=head.values;return{config:{values:{tasks,setup},problems:[]},configs:{
base,head},notes:[]}}return base.problems.length===0||head.problems.length>0?{config:base,configs:{base,head},notes:[]}:{config:{values:{},problems:[]},notes:[`\
The base's ${base.path} is invalid and this change repairs it, so default settings apply to this run.`]}}async function resolveRunConfig(given,findRange){const own=await(0,$module6.
sb)(given.values,given.source),environment=await environmentSettings(own.values),problems=[...given.problems??[],...requestProblems(given),...own.problems,...environment.
problems],{github_token,anthropic_api_key,anthropic_auth_token}={...environment.values,...own.values};for(const secret of[github_token,anthropic_api_key,anthropic_auth_token])
(0,$module3.s$)(secret);const cwd=given.cwd??process.cwd(),directory=(0,$module0.resolve)(cwd,own.values.working_directory??".");if((0,$module4.lQ)(directory)||
problems.push(`working_directory: ${directory} is not an existing folder.`),!(0,$module4.lQ)(directory)||given.source==="request"&&!own.values.working_directory)
throw new $module5.d(problems);let place=await(0,$module2.x)(directory);const range=await findRange?.(place.root,own.values).catch(error=>{throw error instanceof
$module5.d?new $module5.d([...problems,...error.problems]):error}),localBase=()=>(0,$module1.wu)(place.root,own.values.base,{heads:(0,$module1.hx)(place.gitFolder)}),
policy=place.inGit?given.rulesFromBase?await localBase():range?.policy:void 0,{config,configs,notes}=await governingConfig(place.root,policy,range);if(problems.
push(...config.problems),problems.length>0)throw new $module5.d(problems);config.values.working_directory&&!own.values.working_directory&&place.folder==="."&&(place=
await(0,$module2.x)((0,$module0.resolve)(place.root,config.values.working_directory)));const defaults=(await(0,$module6.sb)(given.defaults??{},"input")).values,
settings=(0,$module6.rO)(defaults,environment.values,config.values,own.values);return settings.cache_dir&&(settings.cache_dir=(0,$module0.resolve)(own.values.cache_dir?
cwd:place.root,settings.cache_dir)),{...place,settings,source:given.source,range,policy,configs,notes:[...notes,...range?.notes??[]]}}}),69364:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Qc:()=>childEnvironment,VX:()=>secretValues,s$:()=>withhold});const WITHHELD=/^(INPUT_.*|ANTHROPIC_.*|VETGATE_AUTH_TOKEN|ACTIONS_.*|STATE_.*|GH_(ENTERPRISE_)?TOKEN|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|(CLICOLOR_FORCE|FORCE_COLOR))$/i,
HOOK_VARIABLES=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY)$/,SECRET_NAME=/(SECRETS?|TOKEN|PASS(WORD|WD|PHRASE)|CREDENTIALS?|(API|ACCESS|PRIVATE)KEY|(^|_)(KEY|PASS|PAT|AUTH|DSN|WEBHOOK(_URL)?|CONNECTION_STRING))(_|$)/i,
NOT_SECRET=/_(FILE|PATH|DIR|SOCK|NAME|ID|TYPE|MODE|HEADER|HOST|USER(NAME)?|PROVIDER|BACKEND)$|PUBLI(C|SHABLE)|^GIT_CONFIG_KEY_/i,URL_PASSWORD=/:\/\/[^\s/:@]*:([^\s/@]+)@/g,
MIN_SECRET_LENGTH=8,withheldValues=new Set;function withhold(secret){secret&&secret.length>=MIN_SECRET_LENGTH&&withheldValues.add(secret)}function secretValues(){
const values=Object.entries(process.env).flatMap(([name,value=""])=>[...SECRET_NAME.test(name)&&!NOT_SECRET.test(name)?[value,...value.split(`
`).map(line=>line.trim())]:[],...[...value.matchAll(URL_PASSWORD)].map(([,password=""])=>password)]);return[...new Set([...withheldValues,...values])].filter(({
length})=>length>=MIN_SECRET_LENGTH)}function childEnvironment(extra={}){const secrets=[...withheldValues],kept=Object.entries(process.env).filter(([name,value])=>!WITHHELD.
test(name)&&!HOOK_VARIABLES.test(name)&&!secrets.some(secret=>value?.includes(secret)));return{...Object.fromEntries(kept),CI:"true",CARGO_TERM_COLOR:"never",...extra}}}),
87173:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{W:()=>isPresent,g:()=>MAX_FILE_BYTES});const MAX_FILE_BYTES=64*
1024*1024,isPresent=file=>file.kind==="file"&&file.status!=="deleted"}),75419:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$c:()=>FROM_ENVIRONMENT,rO:()=>withDefaults,sb:()=>readSettings});var $module0=__webpack_require__(18507),$module4=__webpack_require__(43381),
$module1=__webpack_require__(2481),$module2=__webpack_require__(86640),$module3=__webpack_require__(83248);const SOURCE_NAMES={input:"an Action input",flag:"a f\
lag",request:"a request",config:"the config file"},FROM_ENVIRONMENT={anthropic_api_key:"ANTHROPIC_API_KEY",anthropic_base_url:"ANTHROPIC_BASE_URL",anthropic_auth_token:"\
VETGATE_AUTH_TOKEN",anthropic_workspace_id:"ANTHROPIC_WORKSPACE_ID"},SECRET=["anthropic_api_key","anthropic_auth_token","anthropic_base_url","github_token"],INNER_KEYS={
projects:Object.keys($module2.bq.shape),tasks:$module3.$,waivers:["id","reason"],model_prices:["input","output"]},asFlag=name=>`--${name.replaceAll("_","-")}`;function shown(value){
let room=60;const text=JSON.stringify(value,(_,inner)=>room-- >0?inner:void 0)??String(value);return text.length>60?`${text.slice(0,57)}...`:text}function describeIssue(label,name,issue,value){
const place=[label,...issue.path.map(String)].join(".");if(issue.code==="unrecognized_keys"){const known=INNER_KEYS[name]??[];return issue.keys.map(key=>`${place}\
.${key}: unknown key. Did you mean ${(0,$module0.p)(key,known)}?`)}const given=issue.path.length===0?value:issue.input,message=name==="waivers"&&issue.path[1]===
"id"?"must be the id of a finding, in quotes":issue.message;return[`${place}: ${message}${SECRET.includes(name)||given===void 0?"":`, not ${shown(given)}`}.`]}function refusal(name,source){
const allowed=(0,$module2.u0)(name).map(one=>SOURCE_NAMES[one]),variable=FROM_ENVIRONMENT[name],ways=[...allowed,...variable?[`the environment variable ${variable}`]:
[]];return`cannot be set through ${SOURCE_NAMES[source]}. Use ${ways.join(" or ")}.`}async function readSettings(given,source){const values={},problems=[];for(const[
key,value]of Object.entries(given)){if(key==="$schema")continue;const name=$module2.OI.find(known=>known===key);if(!name){const suggestion=(0,$module0.p)(key,$module2.
OI),[typed,meant]=source==="flag"?[asFlag(key),`${asFlag(suggestion)} (${suggestion})`]:[key,suggestion];problems.push(`${typed}: unknown setting. Did you mean ${meant}\
?`);continue}if(value==null)continue;const label=source==="flag"&&name!=="changed_files"?`${name} (${asFlag(name)})`:name;if(!(0,$module2.u0)(name).includes(source)){
problems.push(`${label}: ${refusal(name,source)}`);continue}const isList=(0,$module1.qk)(name).type==="array",parsed=$module2.wB.shape[name].safeParse(isList?await(0,$module4.
Q)(value):value,{reportInput:!0});parsed.success?values[name]=parsed.data:problems.push(...parsed.error.issues.flatMap(issue=>describeIssue(label,name,issue,value)))}
return{values,problems}}const withDefaults=(...layers)=>Object.assign($module2.wB.parse({},{jitless:!0}),...layers)})};
