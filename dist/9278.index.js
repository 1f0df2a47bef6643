"use strict";exports.id=9278,exports.ids=[9278],exports.modules={10134:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Kz:()=>importsIn,Ui:()=>resolveImport,n3:()=>isRelative,n6:()=>SOURCE_FILE,wg:()=>packageOf});var $module0=__webpack_require__(46513);const SOURCE_FILE=/\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/,
IMPORT=/\b(?:from|import|require)\s{0,20}\(?\s{0,20}["'`]([^"'`\n]{1,500})["'`]/g,EXTENSIONS=[".ts",".tsx",".js",".jsx",".mts",".mjs",".cts",".cjs",".json",".vu\
e",".d.ts"],importsIn=text=>Array.from(text.matchAll(IMPORT),([,name=""])=>name),isRelative=name=>/^\.\.?(\/|$)/.test(name);function resolveImport(tree,importer,name){
const path=(0,$module0.ux)((0,$module0.yS)(importer),name.replace(/\?.*/,"")),stems=[path,path.replace(/\.[cm]?jsx?$/,""),(0,$module0.ux)(path,"index")];return[
path,...stems.flatMap(stem=>EXTENSIONS.map(extension=>stem+extension))].find(one=>tree.has(one))}const packageOf=name=>/^(@[^/]+\/)?[^/]*/.exec(name)?.[0]??name}),
91787:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$p:()=>DENO_CONFIGS,Ed:()=>fileIn,tn:()=>manifestIn,
yw:()=>hasScript});var $module0=__webpack_require__(99547),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(32564),$module2=__webpack_require__(
52515);const fileIn=(folder,name)=>folder==="."?name:`${folder}/${name}`;function textEntries(...tables){const entries=new Map;for(const table of tables.filter(
Boolean))for(const[name,value]of Object.entries((0,$module1.c_)(table)))typeof value=="string"&&entries.set(name,value);return entries}const DENO_CONFIGS=["deno\
.json","deno.jsonc"];function denoFields(tree,folder){const text=DENO_CONFIGS.map(name2=>tree.text(fileIn(folder,name2))).find(Boolean),{name,tasks,workspace}=(0,$module1.
c_)((0,$module1.Ku)($module0.parse,text)),scripts=Object.entries((0,$module1.c_)(tasks)).map(([key,task])=>[key,(0,$module1.fK)(task,"command")??task]);return{name,
scripts:Object.fromEntries(scripts),workspaces:(0,$module1.fK)(workspace,"members")??workspace}}const manifestIn=(0,$module2.e)((tree,folder)=>{const text=tree.
text(fileIn(folder,"package.json")),parsed=(0,$module1.Ku)(JSON.parse,text),fields=text===void 0?denoFields(tree,folder):(0,$module1.c_)(parsed),{name,scripts,dependencies,
devDependencies,peerDependencies,optionalDependencies}=fields;return{name:typeof name=="string"?name:void 0,scripts:textEntries(scripts),dependencies:textEntries(
peerDependencies,optionalDependencies,dependencies,devDependencies),fields,broken:text!==void 0&&parsed===void 0}}),PLACEHOLDER=/^echo\b[^&|;>]*\bno tests?\b[^&|;>]*((&&|;)\s*exit \d)?\s*$/i;
function hasScript(tree,folder,script){const line=manifestIn(tree,folder).scripts.get(script)?.trim();return!!line&&!PLACEHOLDER.test(line)}}),39689:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>mappedPaths,r:()=>tsconfigAt});var $module0=__webpack_require__(99547),$module0_default=__webpack_require__.n($module0),
$module1=__webpack_require__(46513),$module4=__webpack_require__(32564),$module3=__webpack_require__(52515),$module2=__webpack_require__(10134);const tsconfigAt=(0,$module3.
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
length,name.length-end.length))))}),53511:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{o:()=>packageScript});
var $module1=__webpack_require__(13255),$module0=__webpack_require__(76127);const inShell=(line,{environment})=>environment.find("node")?.[0]==="yarn"?`yarn exe\
c ${(0,$module1.h)(line)}`:line,packageScript={ecosystem:"javascript",id:"script",kind:"build",program:["npm"],install:"install Node.js and the package manager \
that the project uses",runsScripts:!0,command:call=>call.line?inShell(call.line,call):call.args,fix:call=>inShell(call.options.fix??"",call),parse:(output,call)=>(0,$module0.
B)(output,call.line?inShell(call.line,call):"",call)}}),77710:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{IQ:()=>withDefault,O$:()=>configuredIn,w8:()=>withChoice});var $module0=__webpack_require__(93200),$module1=__webpack_require__(91787),$module2=__webpack_require__(
46513),$module3=__webpack_require__(1549);const isDependency=({packages=[]},tree,folder)=>packages.some(name=>(0,$module1.tn)(tree,folder).dependencies.has(name)),
compatible=chosen=>chosen[0]?.tool.kind==="formatter"?chosen.slice(0,1):chosen;function configuredIn(tools,tree,folder){const found=tools.flatMap(tool=>{const place=(0,$module0.
k$)(tree,folder,tool.chosenWith),enabled=place?tool.isEnabledBy?.(tree,place):!1;return place&&enabled!==!1?[{tool,place,enabled}]:[]});return compatible(found.
sort((a,b)=>Number(b.enabled??!1)-Number(a.enabled??!1)))}function dependedOnIn(tools,tree,folder){const isSwitchedOff=tool=>!!(0,$module0.Fd)(tree,folder,tool.
chosenWith),found=tools.filter(tool=>!tool.needsConfig&&isDependency(tool,tree,folder)&&!isSwitchedOff(tool));return compatible(found.map(tool=>({tool,place:(0,$module1.
Ed)(folder,"package.json")})))}function firstChosen(folders,chosenIn){const folder=folders.find(one=>chosenIn(one).length>0);return folder===void 0?void 0:chosenIn(
folder)}const withChoice=(tool,rivals)=>({...tool,chosenBy({tree,project:{path,workspace}}){const place=(firstChosen((0,$module2.gE)(path),folder=>configuredIn(
rivals,tree,folder))??firstChosen([path,workspace],folder=>dependedOnIn(rivals,tree,folder)))?.find(one=>one.tool===tool)?.place;return place?{place,folder:isDependency(
tool,tree,path)?path:(0,$module2.yS)(place)}:void 0},configure(draft,context){const own=[tool.configure?.(draft,context)].flat()[0],isNamed=(0,$module3.$)(draft.
folder,tool.pathsIn?.(draft.args)??[]),folderFor=file=>(0,$module0.Fd)(context.tree,(0,$module2.yS)(file),tool.runsBeside)?.folder??draft.folder;return{...own,takes:file=>isNamed(
file)&&(own?.takes?.(file)??!0),...draft.declaredBy.source==="project"&&tool.runsBeside&&{folderFor}}}}),TEST_FILE=/((^|[._/])(test|spec)|(^|\/)(__tests__|test)\/.*)\.[cm]?[jt]sx?$/;
function unscriptedRunner(runners,tree,folder){if((0,$module1.tn)(tree,folder).scripts.has("test"))return;const runner=configuredIn(runners,tree,folder)[0]?.tool??
runners.find(tool=>isDependency(tool,tree,folder));return runner&&tree.below(folder).some(path=>TEST_FILE.test(path))?runner:void 0}function withDefault(tool,rivals){
const folderOfRunner=({tree,project})=>unscriptedRunner(rivals,tree,project.path)?project.path:project.workspace;return{...tool,chosenBy:()=>{},isDefault:context=>unscriptedRunner(
rivals,context.tree,folderOfRunner(context))===tool,configure:(draft,context)=>({...[tool.configure?.(draft,context)].flat()[0],...draft.declaredBy.source==="de\
fault"&&!draft.program&&{folder:folderOfRunner(context)}}),artifacts:[".nyc_output","coverage"]}}}),1549:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>limitTo,O:()=>reaches});var $module2=__webpack_require__(14006),$module2_default=__webpack_require__.n($module2),
$module1=__webpack_require__(16668),$module0=__webpack_require__(46513);function limitTo(folder,paths){const compile=globs=>{const full=globs.map(glob=>(0,$module0.
ux)(folder,glob.replaceAll("\\","/"))),matches=(0,$module1.O)(()=>$module2_default()(full.flatMap(glob=>[glob,`${glob}/**`]),{dot:!0}));return file=>full.some(path=>(0,$module0.
FK)(file,path))||matches()(file)},named=paths.filter(path=>!path.startsWith("!")),included=compile(named.length>0?named:["."]),excluded=compile(paths.filter(path=>path.
startsWith("!")).map(path=>path.slice(1)));return file=>included(file)&&!excluded(file)}const reaches=(folder,paths,project)=>paths.length===0||paths.some(path=>{
const base=(0,$module0.ux)(folder,$module2_default().scan(path).base||".");return!path.startsWith("!")&&((0,$module0.FK)(project,base)||(0,$module0.FK)(base,project))})}),
89278:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,
{TOOLS:()=>TOOLS});var documents=__webpack_require__(32564),tools_flags=__webpack_require__(98280),free_text=__webpack_require__(73993);const startedAs=name=>([
program,...args])=>program===name&&!args.some(word=>/^--(version|help|init|print-config|showConfig)$/.test(word))?args:void 0,SCRIPT_FILES="*.{js,mjs,cjs,jsx,ts\
,mts,cts,tsx}",checksPackage={ecosystem:"javascript",kind:"linter",chosenBy:()=>{},configure:({folder})=>({needsBuilds:[folder]}),isBuildStep:()=>!1};function problemOf(problem){
const{kind,entrypoint,resolutionKind,typesFileName,fileName,moduleSpecifier}=(0,documents.c_)(problem),where=(0,documents.QQ)([entrypoint,resolutionKind,typesFileName,
fileName,moduleSpecifier]),message=`The package's types are wrong (${kind}): ${where.join(", ").replaceAll("/node_modules/","")}`;return{path:"package.json",rule:String(
kind),message}}function parse(output){if(output.code===0)return{problems:[]};const start=output.stdout.indexOf(`{
  "analysis"`);return start<0?(0,free_text.RA)(output):{problems:(0,documents.c3)((0,documents.fK)(JSON.parse(output.stdout.slice(start)),"analysis","problems")).
map(problemOf)}}const attw={...checksPackage,id:"attw",program:["attw"],install:"npm install --save-dev @arethetypeswrong/cli",packages:["@arethetypeswrong/cli"],
configFiles:[".attw.json"],recognize:startedAs("attw"),command:({args})=>["--format=json",...(0,tools_flags.IQ)(args,/^(-q|--quiet)$/,/^(-f|--format)$/)],parse};
var shell=__webpack_require__(13255);const NAMES=["c8","nyc"],COVERAGE_CONFIGS=[".{nyc,c8}rc",".{nyc,c8}rc.*"],findCoverageTool=({tool,program=tool.program},{dependsOn})=>{
if(NAMES.includes(program[0]??""))return{options:{measured:program}};const name=NAMES.find(dependsOn);return{options:{measured:name&&[name,"--check-coverage=fal\
se",...program]}}};function withCoverage(args,{options,coverageFolder}){const[name,...rest]=options.measured??[];if(!name||!coverageFolder)return args;const own=rest.
filter(word=>!/^--reports?-dir=/.test(word)),flags=["--reporter=lcovonly",`--report-dir=${coverageFolder}`];return[name,...flags,...own,...args].map(word=>(0,shell.
h)(word)).join(" ")}var external_node_path_=__webpack_require__(76760),parsed_output=__webpack_require__(28974),failed_test=__webpack_require__(3746),text_frames=__webpack_require__(
4866),totals=__webpack_require__(66711);const fromFolder=(cwd,path)=>(0,external_node_path_.relative)(cwd,path).replaceAll("\\","/"),besideReport=({report},name)=>(0,external_node_path_.
join)((0,external_node_path_.dirname)(report),name),withoutReport=output=>output.code===0?{problems:[],outcome:(0,free_text.mw)(free_text.$g)}:(0,free_text.RA)(
output);function parsedTests(reported,output){const problems=reported.flatMap(({name,path,line,status,trace="",message=trace})=>{const place=status==="failed"?(0,text_frames.
kw)(trace,path):void 0;return place?[(0,failed_test.sf)(name,{...place,line:place.line??line},message)]:[]}),tests=(0,parsed_output.Hi)(reported.map(({name,path,
line,status})=>({name,path,line,status})));return{problems,tests:{...tests,coverage:(0,totals.G)((0,free_text.Fl)(output))},...output.code===0&&tests.passed+tests.
failed===0&&{outcome:(0,free_text.hT)(free_text.q0)}}}function filesOf(tests){const files=tests.flatMap(({path})=>path??[]);return files.length===tests.length?[
...new Set(files)]:void 0}const CONFIGS=["ava.config.*","package.json#ava"],RECORDER=String.raw`const { appendFileSync } = require('node:fs')
const { parentPort, workerData } = require('node:worker_threads')
let file = workerData?.options?.file
const [channel, method] = parentPort ? [parentPort, 'postMessage'] : [process, 'send']
const send = channel[method]
if (send) channel[method] = function (message, ...rest) {
  const { type, title, skip, todo, knownFailing, err, stack } = message?.ava ?? {}
  if (type === 'ready-for-options' && !file) process.on('message', (reply) => { file ??= reply?.ava?.options?.file })
  const details = (err?.formattedDetails ?? err?.values ?? []).map(({ label, formatted }) => label + ' ' + formatted)
  const event = { file, type, title, isSkipped: skip || todo || knownFailing, line: err?.source?.line, trace: err?.stack ?? stack,
    message: [err?.message, ...details, err?.formattedError].filter(Boolean).join('\n') }
  if (type && file) appendFileSync(__dirname + '/report', JSON.stringify(event) + '\n')
  return send.call(this, message, ...rest)
}
`,FAILURE=/^(test-failed|hook-failed|uncaught-exception|unhandled-rejection|internal-error|process-exit)$/;function ava_parse(output,{cwd}){if(/Couldn.t find any files to test/.
test((0,free_text.Fl)(output)))return{problems:[],outcome:(0,free_text.hT)(free_text.q0)};if(output.report===void 0)return(0,free_text.kq)(output);const tests=new Map;
for(const text of output.report.trim().split(`
`)){const{file,type,title,isSkipped,line,trace,message}=JSON.parse(text),path=fromFolder(cwd,file),test={name:title?`${path} > ${title}`:path,path};FAILURE.test(
type)?tests.set(test.name,{...test,status:"failed",line,trace,message:message||type}):type==="test-passed"?tests.set(test.name,{...test,status:isSkipped?"skippe\
d":"passed"}):type==="declared-test"&&tests.set(test.name,{...test,status:"skipped"})}return parsedTests([...tests.values()],output)}const flagsOf=call=>[`--nod\
e-arguments=--require ${JSON.stringify(besideReport(call,"recorder.cjs").replaceAll("\\","/"))}`,"--no-fail-fast",...(0,tools_flags.IQ)(call.args,/^(-[wut]|--(watch|update-snapshots|fail-fast|tap))$/)],
ava={ecosystem:"javascript",id:"ava",kind:"test-runner",program:["ava"],install:"npm install --save-dev ava",packages:["ava"],configFiles:[...CONFIGS,...COVERAGE_CONFIGS],
chosenWith:CONFIGS,recognize:([program,...args])=>program==="ava"&&!args.some(word=>/^(debug|reset-cache|--node-arguments.*)$/.test(word))?args:void 0,configure:findCoverageTool,
supportFiles:{"recorder.cjs":RECORDER},command:call=>withCoverage(flagsOf(call),call),selectTests(tests,call){const files=filesOf(tests);return files&&[...files,
...flagsOf(call)]},parse:ava_parse};var main=__webpack_require__(99547),config_files=__webpack_require__(93200);const biome_CONFIGS=["{,.}biome.{json,jsonc}"],OTHER_FILES="\
json,jsonc,jsonld,webmanifest,code-snippets,code-workspace,css,scss,graphql,graphqls,gql,grit,vue,svelte,astro,htm,html,svg,md,yml,yaml",READS_OTHER_FILES=/"(project|types|extends|all)"|no(ImportCycles|(Unresolved|Private|Deprecated)Imports|UndeclaredDependencies|(Floating|Misused)Promises|UnnecessaryConditions)|use(ImportExtensions|ExhaustiveSwitchCases|AwaitThenable)/,
VALUED=/^--(config-path|reporter(-file)?|max-diagnostics|diagnostic-level|log-\w+|colors|only|skip|since|threads|line-(width|ending)|indent-\w+|quote-\w+|semicolons|trailing-commas?|[\w-]+-enabled)$/,
REPLACED=/^--(write|fix|apply(-unsafe)?|unsafe|reporter.*|max-diagnostics|colors|changed|staged|since|threads|verbose|watch|no-errors-on-unmatched|files-ignore-unknown|formatter-enabled)$/,
LINT_ONLY=/^--(only|skip|error-on-warnings|enforce-assist|(linter|assists?|organize-imports)-enabled)$/,split=args=>(0,tools_flags.vj)(args.slice(1),flag=>VALUED.
test(flag)),ANNOTATION=/^::(\w+) title=(.*?),file=(.*),line=(\d+),endLine=(\d+),col=(\d+),endColumn=\d+::(.*)/,unescaped=text=>text.replace(/%(25|0A|0D|3A|2C)/g,
decodeURIComponent);function biome_parse(output,warningsFail){const problems=(0,text_frames.Dx)((0,free_text.Fl)(output)).flatMap(text=>{const[,level,rule,file="",
line,endLine,column,message=""]=ANNOTATION.exec(text)??[],path=unescaped(file);if(rule===void 0)return[];if(rule==="format")return!/aborted|parsing errors/.test(
message)?[{path,rule:parsed_output.Kv,message:"Not formatted as Biome would format it."}]:[];const warning=level==="notice"||level==="warning"&&!warningsFail;return[
{...{path,line:Number(line)||void 0,endLine:Number(endLine)||void 0},column:Number(column)||void 0,rule,message:unescaped(message),warning}]});return output.code===
0||problems.some(({warning})=>!warning)?{problems}:/No files were processed/.test((0,free_text.Fl)(output))?{problems,outcome:(0,free_text.hT)("Biome ignores th\
e changed files.")}:(0,free_text.RA)(output)}function biome(kind,verb,subcommand){const flags=["--reporter=github","--max-diagnostics=none","--files-ignore-unkn\
own=true"];return{ecosystem:"javascript",id:`biome-${verb}`,name:`biome ${verb}`,kind,program:["biome"],install:"npm install --save-dev @biomejs/biome",files:[SCRIPT_FILES,
`*.{${OTHER_FILES}}`,".*rc"],hookIds:[`biome-${verb}`,"biome-check","biome-ci"],packages:["@biomejs/biome"],configFiles:[...biome_CONFIGS,".editorconfig"],chosenWith:biome_CONFIGS,
isEnabledBy:(tree,config)=>(0,documents.fK)((0,documents.Ku)(main.parse,tree.text(config)),kind,"enabled"),runsBeside:biome_CONFIGS,recognize:([program,...args])=>program===
"biome"&&[verb,"check","ci"].includes(args[0]??"")?args:void 0,pathsIn:args=>split(args).paths,doesMore:args=>kind==="linter"&&args[0]!=="lint",fixFlags:{"--wri\
te":"","--apply":"","--apply-unsafe":"","--unsafe":""},configure:({folder},{tree})=>({readsOtherFiles:kind==="linter"&&READS_OTHER_FILES.test(tree.text((0,config_files.
Fd)(tree,folder,biome_CONFIGS)?.path??"")??"")}),command:({args,files})=>[...subcommand(args),...flags,...files],fix:({args,files})=>[...subcommand(args),...flags,
"--write",...files],parse:(output,{args})=>biome_parse(output,subcommand(args).includes("--error-on-warnings"))}}const biomeFormat=biome("formatter","format",args=>[
"format",...(0,tools_flags.i)(split(args),new RegExp(`${REPLACED.source}|${LINT_ONLY.source}`))]),biomeLint=biome("linter","lint",args=>[...args[0]==="check"||args[0]===
"ci"?["check","--formatter-enabled=false"]:["lint"],...(0,tools_flags.i)(split(args),REPLACED)]);var projects_tree=__webpack_require__(66820),once=__webpack_require__(
16668);const command=({args,report,coverageFolder})=>["test",...(0,tools_flags.IQ)(args,/^(-u|--(watch|hot|bail|update-snapshots))$/,/^--reporter(-outfile)?$/),
"--reporter=junit",`--reporter-outfile=${report}`,...coverageFolder?["--coverage","--coverage-reporter=lcov",`--coverage-dir=${coverageFolder}`]:[]],DECLARATION=/(?<![.\w])(?:test|it)((?:\s*\.\w+)*)\s*[(`]/g;
function isMarkedFailing(source,line){if(!source.includes(".failing"))return!1;const lines=source.split(`
`,line),marksIn=(text="")=>[...text.matchAll(DECLARATION)].map(([,marks=""])=>marks);return/\.failing/.test(marksIn(lines.at(-1))[0]??marksIn(lines.join(`
`)).at(-1)??"")}const nameOf=({file,classname,name})=>[file,...classname.split(" > ").reverse(),name].filter(Boolean).join(" > ");async function bun_test_parse(output,{
cwd}){if(/^(error: 0 test files matching|No tests found)/m.test(output.stderr))return{problems:[],outcome:(0,free_text.hT)(free_text.q0)};if(output.report===void 0)
return withoutReport(output);const{parseJunit}=await Promise.all([__webpack_require__.e(1893),__webpack_require__.e(8480)]).then(__webpack_require__.bind(__webpack_require__,
48480)),sourceOf=(0,once.B)(file=>(0,projects_tree.c)(cwd,file)??"");return parseJunit(output.report,nameOf,({file,line})=>!!file&&!!line&&isMarkedFailing(sourceOf(
file),line))}const bunTest={ecosystem:"javascript",id:"bun-test",name:"bun test",kind:"test-runner",program:["bun"],install:"npm install --global bun",packages:[
"@types/bun","bun-types"],configFiles:["bunfig.toml"],recognize:([program,verb,...args])=>program==="bun"&&verb==="test"?args:void 0,command,selectTests(tests,call){
const files=filesOf(tests);return files&&[...command(call),...files.map(file=>`./${file}`)]},parse:bun_test_parse};var schemas=__webpack_require__(2503),manifest=__webpack_require__(
91787),paths=__webpack_require__(46513);const deno_CONFIGS=["deno.{json,jsonc}"],deno_VALUED=/^(-c|--(config|import-map|lock|ext|filter|reporter|junit-path|preload|rules-\w+|line-width|indent-width))$/,
deno_REPLACED=/^--(check|fix|json|compact|watch.*|reporter|junit-path|fail-fast|permit-no-files)$/,PLACE=String.raw`[\s\S]*?^ *at (file:.*):(\d+):(\d+)$`,deno_split=args=>(0,tools_flags.
vj)(args,flag=>deno_VALUED.test(flag)),deno_flagsOf=args=>(0,tools_flags.i)(deno_split(args),deno_REPLACED),isEnabledBy=(tree,config)=>!tree.has((0,manifest.Ed)(
(0,paths.yS)(config),"package.json")),deno=verb=>({ecosystem:"javascript",id:`deno-${verb}`,name:`deno ${verb}`,program:["deno"],install:"npm install --global d\
eno",configFiles:deno_CONFIGS,chosenWith:deno_CONFIGS,runsBeside:deno_CONFIGS,isEnabledBy,recognize:([program,first,...args])=>program==="deno"&&first===verb?args:
void 0,pathsIn:args=>deno_split(args).paths,env:()=>({DENO_NO_UPDATE_CHECK:"1",RUST_BACKTRACE:"0"})}),errorsIn=text=>[...text.matchAll(new RegExp(String.raw`^(?:error:)? *(TS\d+|SyntaxError)(?: \[ERROR\])?: (.*)${PLACE}`,
"gm"))].map(([,code="",message="",path,line,column])=>({path,line:Number(line),column:Number(column),rule:code==="SyntaxError"?"syntax":code,message}));function orBroken(output,problems){
return output.stderr.includes("No target files found")?{problems,outcome:(0,free_text.hT)("Deno ignores the changed files.")}:output.code===0||problems.length>0?
{problems}:(0,free_text.RA)(output)}const denoFormat={...deno("fmt"),kind:"formatter",files:[SCRIPT_FILES,"*.{json,jsonc,md,markdown,css,scss,less,html,yml,yaml\
,ipynb}"],command:({args,files})=>["fmt","--check",...deno_flagsOf(args),...files],fix:({args,files})=>["fmt",...deno_flagsOf(args),...files],parse(output){const message="\
Not formatted as Deno would format it.",differing=[...output.stderr.matchAll(/^from (.+):$/gm)].map(([,path])=>({path,rule:parsed_output.Kv,message}));return orBroken(
output,[...differing,...errorsIn(output.stderr)])}},lintReport=(0,once.O)(()=>{const start=schemas.Ikc({line:schemas.aig(),col:schemas.aig()}),diagnostic=schemas.
Ikc({filename:schemas.YjP(),range:schemas.Ikc({start}).nullish(),message:schemas.YjP(),code:schemas.YjP()});return schemas.Ikc({diagnostics:schemas.YOg(diagnostic),
errors:schemas.YOg(schemas.Ikc({file_path:schemas.YjP(),message:schemas.YjP()}))})}),denoLint={...deno("lint"),kind:"linter",files:[SCRIPT_FILES],command:({args,
files})=>["lint","--json",...deno_flagsOf(args),...files],fix:({args,files})=>["lint","--fix",...deno_flagsOf(args),...files],parse(output){if(!output.stdout.startsWith(
"{"))return orBroken(output,[]);const{diagnostics,errors}=lintReport().parse(JSON.parse(output.stdout)),found=diagnostics.map(({filename,range,message,code})=>({
path:filename,line:range?.start.line,column:range?range.start.col+1:void 0,rule:code,message})),unparsed=errors.map(({file_path,message})=>errorsIn(message)[0]??
{path:file_path,rule:"syntax",message});return{problems:[...found,...unparsed]}}},denoCheck={...deno("check"),kind:"type-checker",check:"build",group:"types",chosenBy({
tree,project}){const config=(0,config_files.Fd)(tree,project.path,deno_CONFIGS);return config&&isEnabledBy(tree,config.path)?{place:config.path}:void 0},isBuildStep:()=>!1,
command:({args})=>["check",...args,...deno_split(args).paths.length>0?[]:["."]],parse:output=>orBroken(output,errorsIn(output.stderr))};function testCommand({args,
report,coverageFolder},paths2=deno_split(args).paths){const flags=(0,tools_flags.i)(deno_split(args),coverageFolder?new RegExp(`${deno_REPLACED.source}|^--cover\
age$`):deno_REPLACED),coverage=coverageFolder?[`--coverage=${coverageFolder}`]:[];return["test",...flags,...coverage,`--junit-path=${report}`,...paths2]}const denoTest={
...deno("test"),kind:"test-runner",command:call=>testCommand(call),selectTests:(tests,call)=>filesOf(tests)&&testCommand(call,filesOf(tests)),async parse(output){
if(output.stderr.includes("No test modules found"))return{problems:[],outcome:(0,free_text.hT)(free_text.q0)};if(!output.report)return{outcome:{type:"stopped-ea\
rly"},...orBroken(output,errorsIn(output.stderr))};const{parseJunit}=await Promise.all([__webpack_require__.e(1893),__webpack_require__.e(8480)]).then(__webpack_require__.
bind(__webpack_require__,48480));return parseJunit(output.report.replace(/(<testcase [^>]*?) classname="(?:\.\/)?/g,'$1 file="'))}};var remember=__webpack_require__(
52515);const FLAT_CONFIG=["eslint.config.{js,mjs,cjs,ts,mts,cts}"],ESLINTRC=[".eslintrc",".eslintrc.{js,cjs,json,yml,yaml}","package.json#eslintConfig"],SCRIPTS=[
".js",".mjs",".cjs",".jsx"],TYPED=[".ts",".tsx",".mts",".cts"],COMPONENTS=[".vue",".svelte",".astro"],PLUGGED=[".json",".jsonc",".md",".mdx",".css",".html",".ym\
l",".yaml",".graphql",".toml"],extensionsIn=(0,remember.e)((tree,folder)=>{const textOf=configFiles=>(0,paths.gE)(folder).flatMap(above=>{const config=(0,config_files.
k$)(tree,above,configFiles);return config?[tree.text(config)??""]:[]}),[flat]=textOf(FLAT_CONFIG);if(flat!==void 0){const named=extension=>new RegExp(String.raw`(\*\.|[{,])${extension.
slice(1)}\b`).test(flat);return[...SCRIPTS,...TYPED,...COMPONENTS,...PLUGGED.filter(one=>named(one)||one===".md"&&/markdown/.test(flat))]}const legacy=textOf(ESLINTRC).
join(`
`),typed=/typescript|\.tsx?\b/.test(legacy)||/next|react-app|expo/.test(legacy)&&tree.has((0,manifest.Ed)(folder,"tsconfig.json"));return[...SCRIPTS,...typed?TYPED:
[],...COMPONENTS.filter(one=>legacy.includes(one.slice(1)))]});function eslintTakes(tree,args){const asked=(0,tools_flags.sm)(args,"--ext").flatMap(list=>list.split(
",").map(one=>one.replace(/^\.?/,"."))),inGlobs=[...SCRIPTS,...TYPED,...COMPONENTS,...PLUGGED].filter(extension=>args.paths.some(path=>new RegExp(`[.{,(|]${extension.
slice(1)}([,})|]|$)`).test(path)));return file=>{const[extension,folder]=[(0,paths.je)(file),(0,paths.yS)(file)];return asked.includes(extension)||inGlobs.includes(
extension)?!0:((0,paths.gE)(folder).some(above=>(0,config_files.k$)(tree,above,FLAT_CONFIG))||asked.length===0)&&extensionsIn(tree,folder).includes(extension)}}
const ASKS_FOR_OTHER_FILES=/type-?checked|type-checking|projectService|\bproject["']?\s*:|["'](node:)?fs(\/promises)?["']|["'/:]import(-x)?\/|rulesdir|local-rules/i,
SHARED_RULES=/^(@[^/]+\/)?eslint-(plugin|config)|^neostandard$|-eslint-(plugin|config)$/,ONE_FILE_ONLY=/^@(typescript-eslint|stylistic|vitest|eslint-community)\/|^eslint-(config|plugin)-(prettier|react(-hooks|-refresh)?|jsx-a11y|jest(-dom)?|vitest|mocha|testing-library|jsdoc|regexp|promise|unicorn|perfectionist|simple-import-sort|unused-imports|markdown|vue|yml|jsonc|playwright|cypress)$/;
function eslintReadsOtherFiles({tree,project},folder,args){const folders=[...new Set([...(0,paths.gE)(project.path),...(0,paths.gE)(folder)])];return[...folders.
flatMap(at=>(0,config_files.k$)(tree,at,[...FLAT_CONFIG,...ESLINTRC])??[]),...["-c","--config"].flatMap(flag=>(0,tools_flags.sm)(args,flag)).map(name=>(0,paths.
ux)(folder,name))].map(path=>tree.text(path)??"").some(text=>ASKS_FOR_OTHER_FILES.test(text)||/(from|require\(|extends\W*)\s*["']\.\.?\//.test(text))?!0:folders.
flatMap(at=>[...(0,manifest.tn)(tree,at).dependencies.keys()]).some(name=>SHARED_RULES.test(name)&&!ONE_FILE_ONLY.test(name))}const reportSchema=(0,once.O)(()=>{
const message=schemas.Ikc({ruleId:schemas.YjP().nullish(),severity:schemas.aig(),message:schemas.YjP(),line:schemas.aig().nullish(),endLine:schemas.aig().nullish(),
column:schemas.aig().nullish(),fatal:schemas.zMY().optional()});return schemas.YOg(schemas.Ikc({filePath:schemas.YjP(),messages:schemas.YOg(message)}))});function parseEslintReport(report,maxWarnings){
const files=reportSchema().parse(JSON.parse(report)),isIgnored=({messages:messages2})=>messages2.some(({ruleId,message})=>!ruleId&&message.startsWith("File igno\
red")),linted=files.filter(file=>!isIgnored(file)),messages=linted.flatMap(({filePath,messages:messages2})=>messages2.map(message=>({filePath,...message}))),tooMany=maxWarnings>=
0&&messages.filter(({severity})=>severity===1).length>maxWarnings;return{problems:messages.map(({filePath,ruleId,severity,message,line,endLine,column,fatal})=>({
path:filePath,line:line||void 0,endLine:endLine||void 0,column:column||void 0,rule:ruleId??(fatal?"syntax":"directive"),message,warning:severity===1&&!tooMany})),
ignored:files.filter(isIgnored).map(({filePath})=>filePath),linted:linted.length}}const SUPPRESSIONS="eslint-suppressions.json",eslint_VALUED=/^(-[cfo]|--(config|env|ext|global|parser|parser-options|plugin|rule|rulesdir|resolve-plugins-relative-to|fix-type|ignore-(path|pattern)|max-warnings|format|output-file|cache-(file|location|strategy)|report-unused-(disable-directives-severity|inline-configs)|flag|concurrency|suppress-rule|suppressions-location))$/,
eslint_REPLACED=/^(-[fo]|--(fix.*|format|output-file|cache.*|max-warnings|color|no-warn-ignored|suppress-(all|rule)|prune-suppressions))$/,eslint_split=args=>(0,tools_flags.
vj)(args,flag=>eslint_VALUED.test(flag)),maxWarningsIn=args=>Number((0,tools_flags.sm)(eslint_split(args),"--max-warnings").at(-1)??-1),countsProject=args=>maxWarningsIn(
args)>0;function eslint_command({args,files,report}){const{paths:paths2}=eslint_split(args),pruning=args.includes("--prune-suppressions")?["--pass-on-unpruned-s\
uppressions"]:[],targets=countsProject(args)?paths2.length>0?paths2:["."]:files;return[...(0,tools_flags.i)(eslint_split(args),eslint_REPLACED),...pruning,"--fo\
rmat=json",`--output-file=${report}`,...targets]}function eslint_parse(output,{args}){const isStale=output.stderr.includes("suppressions left that do not occur");
if(output.code>1&&!isStale||output.report===void 0)return(0,free_text.RA)(output);const{problems,ignored,linted}=parseEslintReport(output.report,maxWarningsIn(args)),
stale={path:(0,tools_flags.sm)(eslint_split(args),"--suppressions-location")[0]??SUPPRESSIONS,rule:"unused-suppressions",message:"It suppresses problems that no\
 longer occur. Run ESLint with --prune-suppressions."};return linted===0&&ignored?.length?{problems,ignored,outcome:(0,free_text.hT)("ESLint ignores the changed\
 files.")}:{problems:isStale?[...problems,stale]:problems,ignored}}const eslint={ecosystem:"javascript",id:"eslint",kind:"linter",program:["eslint"],install:"np\
m install --save-dev eslint",files:["*"],packages:["eslint"],hookIds:["eslint"],configFiles:[...FLAT_CONFIG,...ESLINTRC,".eslintignore",SUPPRESSIONS],chosenWith:[
...FLAT_CONFIG,...ESLINTRC],needsConfig:!0,runsBeside:[...FLAT_CONFIG,".eslintignore",SUPPRESSIONS],recognize:startedAs("eslint"),pathsIn:args=>eslint_split(args).
paths,isBuildStep:args=>args.some(word=>/^(-c|--config.*|--fix)$/.test(word)),configure:({args,folder},context)=>({takes:eslintTakes(context.tree,eslint_split(args)),
readsOtherFiles:eslintReadsOtherFiles(context,folder,eslint_split(args)),...countsProject(args)&&{scope:"project"}}),command:eslint_command,fix:({args,files})=>[
...(0,tools_flags.i)(eslint_split(args),eslint_REPLACED),"--fix",...files],parse:eslint_parse,readsBuilds:!0},jest_report_reportSchema=(0,once.O)(()=>{const test=schemas.
Ikc({fullName:schemas.YjP(),status:schemas.YjP(),failing:schemas.zMY().optional(),location:schemas.Ikc({line:schemas.aig()}).nullish(),failureMessages:schemas.YOg(
schemas.YjP().nullable()).nullish()}),suite=schemas.Ikc({name:schemas.YjP(),status:schemas.YjP(),message:schemas.YjP().nullish(),assertionResults:schemas.YOg(test)});
return schemas.Ikc({testResults:schemas.YOg(suite)})}),OUTSIDE_TESTS=/^.*(?:coverage threshold for .* not met|does not meet .*threshold|Vitest caught \d+ unhandled).*/gim;
function testsOf({name:file,status,message,assertionResults},cwd,isFailing){const path=fromFolder(cwd,file),tests=assertionResults.map(({fullName,status:status2,
failing,location,failureMessages},index)=>{const counts=status2==="passed"&&!failing&&!isFailing(file,index);return{name:`${path} > ${fullName.trim()}`,path,line:location?.
line,status:status2==="failed"?status2:counts?"passed":"skipped",trace:failureMessages?.join(`
`)}});return status!=="failed"||tests.some(test=>test.status==="failed")?tests:[...tests,{name:path,path,status,trace:message?.replace(/^\s*● Test suite failed to run/,
"")}]}function parseJestReport(output,{cwd},isFailing=()=>!1){if(output.report===void 0)return withoutReport(output);const suites=jest_report_reportSchema().parse(
JSON.parse(output.report)).testResults,parsed=parsedTests(suites.flatMap(suite=>testsOf(suite,cwd,isFailing)),output),text=output.code===0?"":(0,free_text.Fl)(output),
others=[...text.matchAll(OUTSIDE_TESTS)].map(({index})=>({rule:"test-run",message:(0,failed_test.gK)(text.slice(index))}));return{...parsed,problems:[...parsed.
problems,...others]}}var imports=__webpack_require__(10134);const CONFIG=/(^|\/)([^/]*\.(config|workspace)\.[^/]+|\.\w+rc\.\w+|package\.json)$/,SETUP_SETTING=/\b(setupFiles\w*|global(Setup|Teardown)|snapshotSerializers|testEnvironment)\W*?(\[[^\]]*|["'`].*)/g,
LOADS_UNSEEN=/child_process|worker_threads|\b(execa|tinyexec|zx|cross-spawn|nano-spawn|createRequire|Worker)\b|import\.meta\.glob|\b(import|require)\s*\((?!\s*["'][^"']*["']\s*\))/,
READS_FILES=/["'](node:)?fs(\/promises|-extra)?["']/,ALIAS=/^(@\/|[~#$]|src\/)/;function sharedByAllTests(configs,tree){const files=new Set(configs);for(const file of files){
const text=tree.text(file)??"",setups=[...text.matchAll(SETUP_SETTING)].flatMap(([setting])=>setting.match(/[\w./@-]*[./][\w./-]+(?=["'`])/g)??[]);for(const name of setups)
files.add((0,imports.Ui)(tree,file,`./${name}`)??file);for(const name of(0,imports.Kz)(text)){if(ALIAS.test(name))return;(0,imports.n3)(name)&&files.add((0,imports.
Ui)(tree,file,name)??file)}}return files}function relatedFiles(changed,call,{tree,projects},blindTo){const folder=fromFolder(tree.root,call.workTree)||".",isPlainSource=path=>tree.
has(path)&&(0,paths.FK)(path,folder)&&imports.n6.test(path)&&!/__mocks__|\.d\.[cm]?ts$/.test(path);if(changed.length===0||!changed.every(isPlainSource))return;const configs=tree.
below(folder).filter(path=>CONFIG.test(path)),shared=sharedByAllTests(configs,tree);if(!shared||changed.some(path=>shared.has(path)))return;const settings=[...call.
args,...configs.map(path=>tree.text(path))].join(" ");if((call.args.some(word=>/coverage/i.test(word))||/(enabled|collectCoverage)\W+true/.test(settings))&&/threshold/i.
test(settings))return;const packages=new Set(projects.map(({path})=>(0,manifest.tn)(tree,path).name)),leadsToBuild=(file,name)=>(0,imports.n3)(name)?!(0,imports.
Ui)(tree,file,name):packages.has((0,imports.wg)(name)),isOpaque=file=>{const text=(0,projects_tree.c)(tree.root,file)??"";return LOADS_UNSEEN.test(text)||blindTo?.
test(text)||READS_FILES.test(text)?!0:(0,imports.Kz)(text).some(name=>leadsToBuild(file,name))},opaque=tree.below(folder).filter(path=>imports.n6.test(path)&&!CONFIG.
test(path)&&isOpaque(path));if(opaque.some(path=>shared.has(path)))return;const files=[...new Set([...changed,...opaque])].map(path=>`./${(0,paths.Mf)(folder,path)}`);
return(0,shell.X)(files).length===1?files:void 0}const jest_CONFIGS=["jest.config.*","package.json#jest"],SWITCHES=/^(-[ubo]|--(watch(All)?|updateSnapshot|bail|json|ci|onlyChanged|passWithNoTests))$/,
COVERAGE=/^--(coverage|collectCoverage)$/,jest_VALUED=/^(-[cwt]|--(config|env|maxWorkers|testTimeout|testNamePattern|rootDir|shard))$/;function coverageFlags({args,
coverageFolder}){return coverageFolder?[...args.some(word=>COVERAGE.test(word))?[]:["--coverage","--coverageThreshold={}"],"--coverageReporters=lcovonly",`--cov\
erageDirectory=${coverageFolder}`]:[]}const jest_command=call=>[...(0,tools_flags.IQ)(call.args,SWITCHES,/^--outputFile$/),"--ci","--bail=0","--passWithNoTests",
"--json","--testLocationInResults",`--outputFile=${call.report}`,...coverageFlags(call)],jest={ecosystem:"javascript",id:"jest",kind:"test-runner",program:["jes\
t"],install:"npm install --save-dev jest",packages:["jest"],configFiles:jest_CONFIGS,chosenWith:jest_CONFIGS,recognize:startedAs("jest"),command:jest_command,selectTests(tests,call){
const patterns=filesOf(tests)?.map(file=>`${(0,failed_test.Nt)(file).replaceAll("\\/","/")}$`),rest=jest_command({...call,args:(0,tools_flags.IQ)(call.args,COVERAGE),
coverageFolder:void 0});return patterns&&[...patterns,...rest,"--coverage=false"]},async affectedTests(changed,call,context){if((0,tools_flags.vj)(call.args,flag=>jest_VALUED.
test(flag)).paths.length>0)return;const files=relatedFiles(changed,call,context);return files&&["--findRelatedTests",...files,...jest_command(call)]},parse:(output,call)=>parseJestReport(
output,call)},knip_CONFIGS=["{,.}knip.{json,jsonc}","knip.{js,ts}","knip.config.*","package.json#knip"],REPORTER=`import { writeFileSync } from 'node:fs'
export default ({ report, issues }) => {
  const found = Object.keys(report).filter((type) => report[type]).flatMap((type) => {
    const byFile = issues[type] instanceof Set ? issues._files : issues[type]
    return Object.values(byFile ?? {}).flatMap(Object.values).map((issue) => ({ ...issue, type }))
  })
  writeFileSync(new URL('report', import.meta.url), JSON.stringify(found, ['type', 'filePath', 'symbol', 'line', 'severity']))
}
`;function knip_problemOf({type,filePath,symbol,line,severity}){const adjective=/^(unlisted|binaries)$/.test(type)?"Not a listed dependency":/^(unresolved|duplicates|cycles)$/.
test(type)?`Among the ${type}`:"Unused",message=type==="files"?"Nothing uses this file.":`${adjective}: ${symbol}`;return{path:filePath,line,rule:type,message,warning:severity===
"warn"}}const knip={ecosystem:"javascript",id:"knip",kind:"linter",program:["knip"],install:"npm install --save-dev knip",readsOtherFiles:!0,packages:["knip"],configFiles:knip_CONFIGS,
chosenBy({tree,project:{workspace:folder}}){const isListed=(0,manifest.tn)(tree,folder).dependencies.has("knip"),place=(0,config_files.k$)(tree,folder,knip_CONFIGS)??
(isListed?(0,manifest.Ed)(folder,"package.json"):void 0);return place?{place,folder}:void 0},recognize:startedAs("knip"),isBuildStep:()=>!1,supportFiles:{"repor\
ter.mjs":REPORTER},command:({args,report})=>[...(0,tools_flags.IQ)(args,/^(-f|--(fix|allow-remove-files|format|watch|cache))$/,/^--(reporter(-options)?|fix-type|output-file)$/),
"--no-progress",`--reporter=${(0,external_node_path_.join)((0,external_node_path_.dirname)(report),"reporter.mjs")}`],parse(output){if(output.report===void 0)return(0,free_text.
RA)(output);const problems=JSON.parse(output.report).map(knip_problemOf);return{problems:output.code===0?problems.map(problem=>({...problem,warning:!0})):problems}},
readsBuilds:!0},mocha_CONFIGS=[".mocharc.*","package.json#mocha"],mocha_SWITCHES=/^(-[wb]|--(watch|bail|exit))$/,mocha_VALUED=/^(-[RO]|--reporter(-options?)?)$/,
SELECTOR=`const { resolve } = require('node:path')
const words = process.argv.flatMap((word) => word.split(/(?<=^--only-file)=/))
const files = words.filter((_, at) => words[at - 1] === '--only-file').map((file) => resolve(file))
const isWanted = ({ file }) => !file || files.length === 0 || files.includes(file)
exports.mochaHooks = {
  beforeAll() {
    const root = this.test.parent
    root.suites = root.suites.filter(isWanted)
    root.tests = root.tests.filter(isWanted)
  },
}
`,mocha_reportSchema=(0,once.O)(()=>{const test=schemas.Ikc({fullTitle:schemas.YjP(),file:schemas.YjP().nullish(),err:schemas.Ikc({message:schemas.L5J().optional(),
stack:schemas.L5J().optional()}).optional()});return schemas.Ikc({passes:schemas.YOg(test),pending:schemas.YOg(test),failures:schemas.YOg(test)})});function printedReport(stdout){
const start=stdout.lastIndexOf(`{
  "stats": {`);return start<0?void 0:stdout.slice(start,stdout.indexOf(`
}`,start)+2)}function unloaded(output){const text=(0,free_text.Fl)(output);if(/^Error: No test files found/m.test(text))return{problems:[],outcome:(0,free_text.
hT)(free_text.q0)};if(output.code===0)return withoutReport(output);const place=(0,text_frames.kw)(text),error=/^.*\w*Error\b[\s\S]*/m.exec(text)?.[0];return{...place.
path&&error?{problems:[{...place,rule:"test-run",message:(0,failed_test.gK)(error)}]}:(0,free_text.kq)(output),outcome:{type:"stopped-early"}}}function mocha_parse(output,{
cwd}){const json=output.report??printedReport(output.stdout);if(json===void 0)return unloaded(output);const{passes,pending,failures:failures2}=mocha_reportSchema().
parse(JSON.parse(json)),as=(status,tests)=>tests.map(({fullTitle,file,err})=>({name:fullTitle,path:file?fromFolder(cwd,file):void 0,status,trace:String(err?.stack),
message:String(err?.message??"")}));return parsedTests([...as("passed",passes),...as("failed",failures2),...as("skipped",pending)],output)}const mocha_flagsOf=({
args,report})=>["--no-bail","--no-watch","--exit","--reporter=json",`--reporter-option=output=${report}`,...(0,tools_flags.IQ)(args,mocha_SWITCHES,mocha_VALUED)],
mocha={ecosystem:"javascript",id:"mocha",kind:"test-runner",program:["mocha"],install:"npm install --save-dev mocha",packages:["mocha"],configFiles:[...mocha_CONFIGS,
...COVERAGE_CONFIGS],chosenWith:mocha_CONFIGS,recognize:([program,...args])=>program==="mocha"||program==="_mocha"?args:void 0,configure:findCoverageTool,supportFiles:{
"selector.cjs":SELECTOR},command:call=>withCoverage(mocha_flagsOf(call),call),selectTests(tests,call){const files=filesOf(tests)?.map(file=>`--only-file=${file}`);
return files&&[`--require=${besideReport(call,"selector.cjs")}`,...files,...mocha_flagsOf(call)]},parse:mocha_parse};var external_node_url_=__webpack_require__(
73136),path_arguments=__webpack_require__(1549);const node_test_VALUED=/^(-[rC]|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|disable-warning|tsconfig|watch-path|(experimental-)?test-(reporter(-destination)?|(name|skip)-pattern|concurrency|timeout|shard|isolation|global-setup|coverage-\w+)))$/,
node_test_REPLACED=/^--(watch.*|test-reporter.*|test-update-snapshots)$/,node_test_REPORTER=`import { appendFileSync } from 'node:fs'
import { resolve } from 'node:path'
export default async function* (events) {
  const [report, suites, printed] = [new URL('report', import.meta.url), [], {}]
  appendFileSync(report, '')
  for await (const { type, data } of events) {
    const { name, nesting, file, line, skip, todo, expectFailure, details } = data ?? {}
    if (type === 'test:stderr') printed[resolve(file)] = ((printed[resolve(file)] ?? '') + data.message).slice(-20000)
    if (type === 'test:start') suites.splice(nesting, Infinity, name)
    if (type !== 'test:pass' && type !== 'test:fail') continue
    const isSkipped = [skip, todo, expectFailure].some((mark) => mark !== undefined && mark !== false)
    const status = isSkipped ? 'skipped' : type === 'test:pass' ? 'passed' : 'failed'
    if (status === 'passed' ? details?.type === 'suite' : details?.error?.failureType === 'subtestsFailed') continue
    const error = details?.error?.cause ?? details?.error
    const said = { message: String(error?.message ?? error ?? ''), trace: String(error?.stack ?? ''), printed: printed[resolve(file ?? name)] }
    const test = { name: [...suites.slice(0, nesting), name].join(' > '), file, line, status, ...(status === 'failed' && said) }
    appendFileSync(report, JSON.stringify(test) + '\\n')
  }
}
`,EXIT_WATCHER=String.raw`const exit = process.exit
if (process.env.NODE_TEST_CONTEXT) process.exit = function (code) {
  const isRunner = new Error().stack.split('\n')[2]?.includes('node:internal/test_runner')
  if (!(code ?? process.exitCode) && !isRunner && process.moduleLoadList.includes('NativeModule test'))
    require('node:fs').appendFileSync(__dirname + '/exited', process.argv[1] + '\n')
  return exit.apply(this, arguments)
}
`;function node_test_parse(output,call){if(output.report===void 0)return withoutReport(output);const tests=output.report.split(`
`).flatMap(line=>line?JSON.parse(line):[]).map(({file,printed,...test})=>{const source=file?(0,external_node_path_.resolve)(call.cwd,(0,text_frames.w2)(file)):(0,external_node_path_.
isAbsolute)(test.name)?test.name:void 0,path=source&&fromFolder(call.cwd,source);return!path||(0,external_node_path_.resolve)(call.cwd,test.name)!==source?{...test,
path}:{name:path,path,status:test.status,trace:printed,message:"failed outside its tests."}}),exited=(0,projects_tree.c)((0,external_node_path_.dirname)(call.report),
"exited")?.split(`
`)[0],parsed=parsedTests(tests,output);return!exited||output.code!==0?parsed:{...parsed,outcome:(0,free_text.mw)(`in ${fromFolder(call.cwd,exited)}, ${free_text.
$g}`)}}function node_test_command(call,files){const{args,coverageFolder}=call,split2=(0,tools_flags.vj)(args,flag=>node_test_VALUED.test(flag)),reporter=(name,to)=>[
`--test-reporter=${name}`,`--test-reporter-destination=${to}`];return[...(0,tools_flags.i)(split2,files?new RegExp(`${node_test_REPLACED.source}|coverage`):node_test_REPLACED),
`--require=${besideReport(call,"exit-watcher.cjs")}`,...reporter("spec","stdout"),...reporter((0,external_node_url_.pathToFileURL)(besideReport(call,"reporter.m\
js")).href,"stderr"),...coverageFolder&&!files?["--experimental-test-coverage",...reporter("lcov",(0,external_node_path_.join)(coverageFolder,"lcov.info"))]:[],
...files??split2.paths]}const nodeTest={ecosystem:"javascript",id:"node:test",kind:"test-runner",program:["node"],install:"install Node.js 20 or later",recognize:([
program="",...args])=>/^(node|tsx)$/.test(program)&&args.includes("--test")?args:void 0,supportFiles:{"reporter.mjs":node_test_REPORTER,"exit-watcher.cjs":EXIT_WATCHER},
command:call=>node_test_command(call),selectTests(tests,call){const files=filesOf(tests)?.filter((0,path_arguments.$)(".",(0,tools_flags.vj)(call.args,flag=>node_test_VALUED.
test(flag)).paths));return files?.length?node_test_command(call,files):void 0},parse:node_test_parse},oxfmt_CONFIGS=[".oxfmtrc.{json,jsonc}","oxfmt.config.*"],SYNTAX_ERROR=/^ *[×x] (.*)\n *(?:╭─|,-)\[(.+):(\d+):(\d+)\]$/gm,
oxfmt_split=args=>(0,tools_flags.vj)(args,flag=>/^(-c|--(config|ignore-path|threads))$/.test(flag)),oxfmt_flagsOf=args=>(0,tools_flags.i)(oxfmt_split(args),/^--(write|check|list-different|no-error-on-unmatched-pattern)$/);
function oxfmt_parse(output){const{code,stdout,stderr}=output;if(stderr.includes("Expected at least one target file"))return{problems:[],outcome:(0,free_text.hT)(
"Oxfmt ignores the changed files.")};const unparsed=[...stderr.matchAll(SYNTAX_ERROR)].map(([,message2="",path,line,column])=>({path,line:Number(line),column:Number(
column),rule:"syntax",message:message2}));if(code>1&&unparsed.length===0)return(0,free_text.RA)(output);const paths2=code===0?[]:(0,text_frames.Dx)(stdout).filter(
Boolean),message="Not formatted as Oxfmt would format it.";return{problems:[...paths2.map(path=>({path,rule:parsed_output.Kv,message})),...unparsed]}}const oxfmt={
ecosystem:"javascript",id:"oxfmt",kind:"formatter",program:["oxfmt"],install:"npm install --save-dev oxfmt",files:[SCRIPT_FILES,"*.{json,jsonc,json5,css,scss,le\
ss,html,vue,svelte,md,mdx,yml,yaml,toml,graphql,gql,hbs}"],packages:["oxfmt"],hookIds:["oxfmt"],configFiles:[...oxfmt_CONFIGS,".prettierignore",".editorconfig"],
chosenWith:oxfmt_CONFIGS,runsBeside:oxfmt_CONFIGS,recognize:startedAs("oxfmt"),pathsIn:args=>oxfmt_split(args).paths,fixFlags:{"--write":"--check"},command:({args,
files})=>["--list-different",...oxfmt_flagsOf(args),...files],fix:({args,files})=>["--write","--no-error-on-unmatched-pattern",...oxfmt_flagsOf(args),...files],
parse:oxfmt_parse},oxlint_CONFIGS=[".oxlintrc.{json,jsonc}","oxlint.config.*"],oxlint_VALUED=/^(-[cAWDf]|--(config|tsconfig|allow|warn|deny|ignore-(path|pattern)|max-warnings|format|threads|report-unused-disable-directives-severity))$/,
oxlint_split=args=>(0,tools_flags.vj)(args,flag=>oxlint_VALUED.test(flag)),oxlint_flagsOf=args=>(0,tools_flags.i)(oxlint_split(args),/^(-f|--(fix.*|format|silent))$/),
oxlint_reportSchema=(0,once.O)(()=>{const diagnostic=schemas.Ikc({message:schemas.YjP(),code:schemas.YjP().optional(),severity:schemas.YjP(),filename:schemas.YjP(),
labels:schemas.YOg(schemas.Ikc({span:schemas.Ikc({line:schemas.aig().optional(),column:schemas.aig().optional()})}))});return schemas.Ikc({diagnostics:schemas.YOg(
diagnostic),number_of_files:schemas.aig()})});function oxlint_parse(output,{options}){const start=output.stdout.indexOf('{ "diagnostics"');if(start<0)return(0,free_text.
RA)(output);const{diagnostics,number_of_files}=oxlint_reportSchema().parse(JSON.parse(output.stdout.slice(start)));if(number_of_files===0)return{problems:[],outcome:(0,free_text.
hT)("Oxlint ignores the changed files.")};const warningsFail=output.code!==0&&(options.deniesWarnings||diagnostics.every(({severity})=>severity!=="error"));return{
problems:diagnostics.map(({message,code="syntax",severity,filename,labels:[label]})=>({path:filename,...label?.span,rule:code.replace(/^(.*)\((.*)\)$/,"$1/$2"),
message,warning:severity!=="error"&&!warningsFail}))}}const oxlint={ecosystem:"javascript",id:"oxlint",kind:"linter",program:["oxlint"],install:"npm install --s\
ave-dev oxlint",files:[SCRIPT_FILES,"*.{vue,svelte,astro}"],packages:["oxlint"],hookIds:["oxlint"],configFiles:[...oxlint_CONFIGS,".eslintignore"],chosenWith:oxlint_CONFIGS,
runsBeside:oxlint_CONFIGS,recognize:startedAs("oxlint"),pathsIn:args=>oxlint_split(args).paths,isBuildStep:args=>args.includes("--fix"),configure({args,folder},{
tree}){const settings=`${args} ${tree.text((0,config_files.Fd)(tree,folder,oxlint_CONFIGS)?.path??"")}`,isWhole=/max-?warnings\W*[1-9]/i.test(settings);return{readsOtherFiles:/\bimport|type-?(aware|check)|extends/i.
test(settings)||args.some(word=>/^(-c|--config)/.test(word)),options:{isWhole,deniesWarnings:/deny-?warnings|max-?warnings\W*0/i.test(settings)},...isWhole&&{scope:"\
project"}}},command:({args,files,options})=>[...oxlint_flagsOf(args),"--format=json",...options.isWhole?oxlint_split(args).paths:files],fix:({args,files})=>[...oxlint_flagsOf(
args),"--fix",...files],parse:oxlint_parse,readsBuilds:!0};var package_script=__webpack_require__(53511);const prettier_CONFIGS=[".prettierrc",".prettierrc.*","\
prettier.config.{js,mjs,cjs,ts,mts,cts}","package.json#prettier"],BUILT_IN="js,mjs,cjs,jsx,ts,mts,cts,tsx,json,json5,jsonc,css,scss,less,htm,html,vue,md,mdx,mar\
kdown,yml,yaml,graphql,graphqls,gql,hbs,handlebars,pcss,postcss,xhtml,mjml,webmanifest,geojson,importmap,code-snippets,code-workspace,cff",PLUGINS=["svelte","as\
tro","toml","xml","sql","prisma","pug","php","java","sh"],LOCKFILE=/^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$/,prettier_VALUED=/^--(config|config-precedence|ignore-path|plugin|plugin-search-dir|parser|log-?level|cache-(location|strategy)|(print|tab)-width|trailing-comma|arrow-parens|end-of-line|(prose|object)-wrap|quote-props|html-whitespace-sensitivity|embedded-language-formatting)$/,
prettier_REPLACED=/^(-[wcl]|--(write|check|list-different|log-?level|cache.*))$/,prettier_split=args=>(0,tools_flags.vj)(args,flag=>prettier_VALUED.test(flag)),
withoutDebug=text=>text.replace(/^\[debug\].*\n?/gm,"");function ignoredIn(log,{files,cwd}){const matched=/^\[debug\] Files matched: (\d+)/m.exec(log)?.[1];if(matched!==
void 0)return matched==="0"?files:void 0;if(!/^\[debug\] normalized argv/m.test(log))return;const read=new Set(Array.from(log.matchAll(/^\[debug\] resolve config from '(.*)'$/gm),
([,path=""])=>(0,external_node_path_.resolve)(cwd,path)));return/^\[debug\] load config/m.test(log)?void 0:files.filter(file=>!read.has((0,external_node_path_.resolve)(
cwd,file)))}function prettier_parse(all,call){const log=(0,free_text.Fl)(all),ignored=all.code>1?void 0:ignoredIn(log,call);if(all.code===0&&ignored?.length===call.
files.length)return{problems:[],ignored,outcome:(0,free_text.hT)("Prettier ignores the changed files.")};const output={...all,stdout:withoutDebug(all.stdout),stderr:withoutDebug(
all.stderr)},{code,stdout,stderr}=output,unformatted=(0,text_frames.Dx)(stdout).filter(Boolean).map(path=>({path,rule:parsed_output.Kv,message:"Not formatted as\
 Prettier would format it."})),unparsed=[...stderr.matchAll(/^\[error\] (.+?): (\w*Error: .*?)(?: \((\d+):(\d+)\))?$/gm)].map(([,path,message="",line,column])=>({
path,line:Number(line)||void 0,column:Number(column)||void 0,rule:"syntax",message})),errored=/^\[debug\] Files errored: [1-9]\d*\n((?:\[debug\] .*\n?)+)/m.exec(
all.stdout)?.[1]??"";for(const[,path]of errored.matchAll(/^\[debug\] (.*)/gm))unparsed.push({path,rule:"syntax",message:"Prettier cannot parse it."});return code>
1&&unparsed.length===0?(0,free_text.RA)(output):{problems:code===0?[]:[...unformatted,...unparsed],ignored}}function debugFlag({args,environment}){return args.includes(
"--no-config")?[]:[/^[12]\./.test(environment.version?.("prettier")??"")?"--loglevel=debug":"--log-level=debug"]}const prettier_flagsOf=args=>[...(0,tools_flags.
i)(prettier_split(args),prettier_REPLACED),"--ignore-unknown",...args.includes("--experimental-cli")&&!args.includes("--no-cache")?["--no-cache"]:[]],prettier={
ecosystem:"javascript",id:"prettier",kind:"formatter",program:["prettier"],install:"npm install --save-dev prettier",files:[`*.{${BUILT_IN},${PLUGINS}}`,".{babe\
l,swc,prettier,stylelint,lintstaged,release,nyc,c8,jshint,all-contributors}rc"],hookIds:["prettier"],packages:["prettier"],configFiles:[...prettier_CONFIGS,".pr\
ettierignore",".editorconfig"],chosenWith:prettier_CONFIGS,runsBeside:[".prettierignore"],recognize:startedAs("prettier"),pathsIn:args=>prettier_split(args).paths,
fixFlags:{"--write":"--check","-w":"--check"},configure(_,{dependsOn}){const absent=PLUGINS.filter(name=>![`prettier-plugin-${name}`,`@prettier/plugin-${name}`].
some(dependsOn));return{takes:path=>!absent.includes((0,paths.je)(path).slice(1))&&!LOCKFILE.test((0,paths.Vb)(path))}},command:call=>["--list-different",...debugFlag(
call),...prettier_flagsOf(call.args),...call.files],fix:({args,files})=>["--write",...prettier_flagsOf(args),...files],parse:prettier_parse};function publint_parse(output,{
args}){const folder=(0,tools_flags.vj)(args,flag=>/^--(level|pack)$/.test(flag)).paths.find(word=>word!=="run"),path=external_node_path_.posix.join(folder??".",
"package.json"),problems=[];let heading="";for(const line of(0,text_frames.Dx)(output.stdout)){heading=/^(\w+):$/.exec(line)?.[1]??heading;const message=/^\d+\. (.*)/.
exec(line)?.[1];message&&problems.push({path,rule:"publint",message,warning:heading!=="Errors"})}return output.code===0||problems.some(({warning})=>!warning)?{problems}:
(0,free_text.RA)(output)}const publint={...checksPackage,id:"publint",program:["publint"],install:"npm install --save-dev publint",packages:["publint"],recognize:startedAs(
"publint"),command:({args})=>args,parse:publint_parse};var choose=__webpack_require__(77710);const DIAGNOSTIC=/^\d+ (ERROR|WARNING) (".*?") (\d+):(\d+) (".*")$/gm;
function svelte_check_parse(output,{args}){return/^\d+ COMPLETED /m.test(output.stdout)?{problems:[...output.stdout.matchAll(DIAGNOSTIC)].map(([,level,path="",line,
column,message=""])=>({path:JSON.parse(path),line:Number(line),column:Number(column),rule:"svelte-check",message:JSON.parse(message).replace(/\s*\n\s*/g," "),warning:level===
"WARNING"&&!args.includes("--fail-on-warnings")}))}:(0,free_text.RA)(output)}const svelteCheck={ecosystem:"javascript",id:"svelte-check",kind:"type-checker",check:"\
build",group:"types",program:["svelte-check"],install:"npm install --save-dev svelte-check",packages:["svelte-check"],chosenBy:({tree,project,dependsOn})=>dependsOn(
"svelte-check")&&tree.below(project.path).some(path=>path.endsWith(".svelte"))?{place:"the dependency svelte-check"}:void 0,recognize:startedAs("svelte-check"),
isBuildStep:()=>!1,command:({args})=>[...(0,tools_flags.IQ)(args,/^--(watch|preserveWatchOutput)$/,/^--output$/),"--output=machine"],parse:svelte_check_parse,readsBuilds:!0};
var tsconfig=__webpack_require__(39689);const tsc_DIAGNOSTIC=/^(?:(\S.*)\((\d+),(\d+)\): )?error (TS\d+): (.*)/,BEFORE_TYPES=/^TS(1[01]\d\d|143\d|170\d\d|5\d{3}|605[39]|2688)$/,
NO_INPUTS="TS18003";function tsc_parse({stdout},{options}){const problems=[];for(const text of(0,text_frames.Dx)(stdout)){const[,path,line,column,rule,message=""]=tsc_DIAGNOSTIC.
exec(text)??[],last=problems.at(-1);rule?problems.push({path,line:Number(line)||void 0,column:Number(column)||void 0,rule,message}):last&&/^ {2}\S/.test(text)&&
(last.message+=` ${text.trim()}`)}if(options?.config&&problems.length===1&&problems[0]?.rule===NO_INPUTS)return{problems:[],outcome:(0,free_text.hT)(`${options.
config} includes no files.`)};const stopped=problems.length>0&&problems.every(({rule})=>BEFORE_TYPES.test(rule));return{problems,...stopped&&{outcome:{type:"sto\
pped-early"}}}}function canBeChecked(folder,{tree,project,projects}){const path=(0,manifest.Ed)(folder,"tsconfig.json");if(!tree.has(path))return!1;const{references,
namesFiles}=(0,tsconfig.r)(tree,path);return namesFiles||folder!==project.workspace||references.length>0&&!(0,manifest.yw)(tree,folder,"build")?!0:!projects.some(
other=>other.workspace===folder&&other.path!==folder&&tree.has((0,manifest.Ed)(other.path,"tsconfig.json")))}function chosenBy(context){const{path,workspace}=context.
project,hasTypeScript=()=>context.tree.below(path).some(file=>/\.[cm]?tsx?$/.test(file)),folder=[path,workspace].find(at=>canBeChecked(at,context)&&(at===path||
hasTypeScript()));return folder===void 0?void 0:{place:(0,manifest.Ed)(folder,"tsconfig.json"),folder}}function configure({args,folder,declaredBy},{tree,project}){
const lock=`tsc ${project.workspace}`;if(declaredBy.source!=="project")return[/^(-b|--build)$/.test(args[0]??"")?{lock}:{}];const{references,isSolution}=(0,tsconfig.
r)(tree,(0,manifest.Ed)(folder,"tsconfig.json")),configs=isSolution?references:[(0,manifest.Ed)(folder,"tsconfig.json")];return configs.some(config=>(0,tsconfig.
r)(tree,config).references.length>0)?[{args:["--build"],lock}]:configs.map(path=>{const config=(0,paths.Mf)(folder,path);return{args:["--noEmit","--emitDeclarat\
ionOnly","false","--project",config],options:{config,incremental:/"(extends|composite|incremental)"/.test(tree.text(path)??"")}}})}const tsc={ecosystem:"javascr\
ipt",id:"tsc",kind:"type-checker",check:"build",group:"types",program:["tsc"],install:"npm install --save-dev typescript",packages:["typescript"],configFiles:["\
{ts,js}config.json","{ts,js}config.*.json"],chosenBy,recognize:startedAs("tsc"),isBuildStep:args=>!args.includes("--noEmit"),configure,command:({args,options,report})=>[
...(0,tools_flags.IQ)(args,/^(-w|--watch|--pretty|--preserveWatchOutput)$/),...options?.incremental?["--incremental","--tsBuildInfoFile",`${report}.tsbuildinfo`]:
[],"--pretty","false"],parse:tsc_parse,readsBuilds:!0,artifacts:["tsconfig.tsbuildinfo"]};var failures=__webpack_require__(27404);const vitest_CONFIGS=["vitest.\
{config,workspace}.*","package.json#vitest"],vitest_SWITCHES=/^(-[wu]|--(watch|run|ui|update|bail|passWithNoTests))$/,vitest_REPLACED=/^--(reporter|outputFile(\.\w+)?)$/,
vitest_VALUED=/^(-[crt]|--(config|root|dir|project|mode|environment|pool|exclude|shard|retry|testNamePattern|\w+Timeout|m\w+Workers|reporter|outputFile.*|coverage\.(provider|reporter|include|exclude)))$/,
vitest_COVERAGE=/^--coverage(\.enabled)?(=true)?$/,vitest_REPORTER=`import { writeFileSync } from 'node:fs'
const testsIn = (task) => (task.tasks ? task.tasks.flatMap(testsIn) : [task])
export default class {
  onFinished(files = []) {
    const failing = files.flatMap((file) => testsIn(file).flatMap((test, at) => (test.fails ? at + ' ' + file.filepath : [])))
    writeFileSync(new URL('failing.json', import.meta.url), JSON.stringify(failing))
  }
  onTestRunEnd(modules) {
    this.onFinished(modules.flatMap((module) => module.task ?? []))
  }
}
`,operandsIn=args=>args.flatMap((word,at)=>word.startsWith("-")||vitest_VALUED.test(args[at-1]??"")||/^(true|false|\d+)$/.test(word)?[]:at),subcommandOf=args=>args[operandsIn(
args)[0]??-1]??"";function vitest_coverageFlags({args,options,coverageFolder}){if(!coverageFolder||!options.provider)return[];const unasked=["--coverage.enabled",
`--coverage.provider=${options.provider}`,...["lines","functions","branches","statements"].map(kind=>`--coverage.thresholds.${kind}=0`)];return[...args.some(word=>vitest_COVERAGE.
test(word))?[]:unasked,"--coverage.reporter=lcovonly",`--coverage.reportsDirectory=${coverageFolder}`]}function vitest_flagsOf(call){const{args,report,environment}=call,
verb=/^(run|watch|dev)$/.test(subcommandOf(args))?operandsIn(args)[0]:-1,own=args.filter((_,at)=>at!==verb).map(word=>word==="--coverage"?"--coverage.enabled":word);
return[...(0,tools_flags.IQ)(own,vitest_SWITCHES,vitest_REPLACED),"--bail=0","--passWithNoTests","--reporter=dot","--reporter=json",`--outputFile.json=${report}`,
`--reporter=${besideReport(call,"reporter.mjs")}`,...Number.parseInt(environment.version?.("vitest")??"",10)>=3?["--includeTaskLocation"]:[],...vitest_coverageFlags(
call)]}function vitest_parse(output,call){const failing=new Set((0,documents.QQ)((0,documents.Ku)(JSON.parse,(0,projects_tree.c)((0,external_node_path_.dirname)(
call.report),"failing.json")))),parsed=parseJestReport(output,call,(file,index)=>failing.has(`${index} ${file}`));if(parsed.problems.every(({line})=>line!==void 0))
return parsed;const printed=(0,failures.x)((0,text_frames.Dx)((0,free_text.Fl)(output))),lineOf=path=>printed.find(one=>one.path===path&&one.line)?.line;return{
...parsed,problems:parsed.problems.map(one=>({...one,line:one.line??lineOf(one.path)}))}}const vitest={ecosystem:"javascript",id:"vitest",kind:"test-runner",program:[
"vitest"],install:"npm install --save-dev vitest",packages:["vitest"],configFiles:[...vitest_CONFIGS,"vite.config.*"],chosenWith:vitest_CONFIGS,recognize:([program,
...args])=>program==="vitest"&&!/^(bench|typecheck|related|list|init)$/.test(subcommandOf(args))?args:void 0,configure:(_,{dependsOn})=>({options:{provider:["v8",
"istanbul"].find(name=>dependsOn(`@vitest/coverage-${name}`))}}),supportFiles:{"reporter.mjs":vitest_REPORTER},command:call=>["run",...vitest_flagsOf(call)],selectTests(tests,call){
const files=filesOf(tests),flags=(0,tools_flags.IQ)(vitest_flagsOf({...call,coverageFolder:void 0}),vitest_COVERAGE);return files&&["run",...files,...flags,"--c\
overage.enabled=false"]},async affectedTests(changed,call,context){const flags=vitest_flagsOf(call);if(operandsIn(flags).length>0||flags.some(word=>/^(-r$|--(root|typecheck))/.
test(word)))return;const files=relatedFiles(changed,call,context,/\brequire\s*\(\s*["']\./);return files&&["related",...files,"--run",...flags]},parse:vitest_parse},
vueTsc={...tsc,id:"vue-tsc",program:["vue-tsc"],install:"npm install --save-dev vue-tsc",packages:["vue-tsc"],chosenBy:context=>context.dependsOn("vue-tsc")?tsc.
chosenBy?.(context):void 0,recognize:startedAs("vue-tsc")},xo_CONFIGS=["xo.config.*",".xo-config",".xo-config.*","package.json#xo"],xo_VALUED=/^--(reporter|env|global|ignores?|plugin|extend|extension|node-version|cwd|config|max-warnings|suppressions-location)$/,
xo_split=args=>(0,tools_flags.vj)(args,flag=>xo_VALUED.test(flag)),xo_flagsOf=args=>(0,tools_flags.i)(xo_split(args),/^--(fix.*|reporter|open)$/);function xo_parse(output,{
args}){const report=/^\[(\{.*)?\]$/m.exec(output.stdout)?.[0];return report===void 0?output.code===0?{problems:[]}:(0,free_text.RA)(output):{problems:parseEslintReport(
report,Number((0,tools_flags.sm)(xo_split(args),"--max-warnings")[0]??-1)).problems}}const xo={ecosystem:"javascript",id:"xo",kind:"linter",program:["xo"],install:"\
npm install --save-dev xo",files:[SCRIPT_FILES,"*.{vue,svelte,astro,json,css,html,md}"],scope:"project",readsOtherFiles:!0,packages:["xo"],configFiles:xo_CONFIGS,
chosenWith:xo_CONFIGS,recognize:startedAs("xo"),pathsIn:args=>xo_split(args).paths,isBuildStep:args=>args.includes("--fix"),command:({args})=>[...xo_flagsOf(args),
"--reporter=json",...xo_split(args).paths],fix:({args,files})=>[...xo_flagsOf(args),"--fix",...files],parse:xo_parse,readsBuilds:!0},FORMATTERS=[prettier,oxfmt,
biomeFormat,denoFormat],LINTERS=[eslint,biomeLint,oxlint,xo,denoLint],TYPE_CHECKERS=[denoCheck,vueTsc,svelteCheck,tsc],TEST_RUNNERS=[vitest,jest,mocha,ava,nodeTest,
denoTest,bunTest],TOOLS=[...FORMATTERS.map(tool=>(0,choose.w8)(tool,FORMATTERS)),...LINTERS.map(tool=>(0,choose.w8)(tool,LINTERS)),knip,publint,attw,...TYPE_CHECKERS,
...TEST_RUNNERS.map(tool=>(0,choose.IQ)(tool,TEST_RUNNERS)),package_script.o]})};
