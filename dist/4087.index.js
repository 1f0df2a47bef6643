"use strict";exports.id=4087,exports.ids=[4087,8280,5899,3518],exports.modules={64569:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Hp:()=>filesAbove,S3:()=>itemsOf,Sf:()=>scriptsOf,lD:()=>BUILD_FILES,x6:()=>projectFiles});var $module0=__webpack_require__(11428),$module1=__webpack_require__(
46513);const BUILD_FILES=["Directory.Build.props","Directory.Build.targets"],projectFiles=(folder,tree)=>tree.namesIn(folder).filter(name=>name.endsWith(".cspro\
j")),filesAbove=(folder,names,tree)=>(0,$module1.gE)(folder).flatMap(above=>names.map(name=>(0,$module1.ux)(above,name)).filter(tree.has)),scriptsOf=(folder,name,tree)=>[
(0,$module1.ux)(folder,name),...filesAbove(folder,BUILD_FILES,tree)].flatMap(path=>{const xml=(0,$module0.ge)(tree.text(path));return xml?[{from:(0,$module1.yS)(
path),xml}]:[]}),itemsOf=(xml,item)=>(0,$module0.DG)(xml,item).flatMap(({attributes})=>attributes.Include?.replaceAll("\\","/").split(";")??[])}),11428:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DG:()=>descendants,NO:()=>parseXml,ge:()=>tryParseXml,jI:()=>childrenAt});var $module0=__webpack_require__(69658),$module1=__webpack_require__(
75824);const TEXT="#text",CDATA="#cdata",ATTRIBUTES=":@",PREFIX="@",parser=new $module0.A({preserveOrder:!0,ignoreAttributes:!1,attributeNamePrefix:PREFIX,cdataPropName:CDATA,
removeNSPrefix:!0,ignorePiTags:!0,parseTagValue:!1,trimValues:!1,processEntities:!1}),NAMED={lt:"<",gt:">",amp:"&",quot:'"',apos:"'"},decoded=text=>text.replace(
/&(?:#x([\da-fA-F]+)|#(\d+)|(lt|gt|amp|quot|apos));/g,(whole,hex,decimal,name)=>{if(name)return NAMED[name]??whole;const code=hex?Number.parseInt(hex,16):Number(
decimal);return code<=1114111?String.fromCodePoint(code):whole});function textOf(node){return CDATA in node?node[CDATA].map(part=>part[TEXT]).join(""):TEXT in node?
decoded(String(node[TEXT])):""}const toElements=nodes=>nodes.flatMap(node=>{const name=Object.keys(node).find(key=>key!==ATTRIBUTES);if(name===void 0||name===TEXT||
name===CDATA)return[];const content=node[name],attributes=Object.entries(node[ATTRIBUTES]??{}).map(([key,value])=>[key.slice(PREFIX.length),decoded(String(value))]);
return{name,attributes:Object.fromEntries(attributes),children:toElements(content),text:content.map(textOf).join("").trim()}});function parseXml(xml){const text=xml.
trimStart(),verdict=$module1.iI.validate(text);if(verdict!==!0)throw new Error(`invalid XML at line ${verdict.err.line}: ${verdict.err.msg}`);const[root]=toElements(
parser.parse(text));if(!root)throw new Error("invalid XML: no element");return root}function tryParseXml(xml){try{return xml===void 0?void 0:parseXml(xml)}catch{
return}}const childrenAt=(element,...names)=>names.reduce((level,name)=>level.flatMap(({children})=>children.filter(child=>child.name===name)),element?[element]:
[]),descendants=(element,name)=>[...element.name===name?[element]:[],...element.children.flatMap(child=>descendants(child,name))]}),90691:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$6:()=>textAt,$n:()=>sourcesUnder,A8:()=>freshReports,mz:()=>filesUnder,z$:()=>liesIn});var $module0=__webpack_require__(
73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(
31650),$module4=__webpack_require__(36290),$module3=__webpack_require__(46513);function liesIn(folder,path){const way=(0,$module1.relative)(folder,(0,$module1.resolve)(
folder,path));return way.split($module1.sep)[0]!==".."&&!(0,$module1.isAbsolute)(way)}function textAt(cwd,path){try{return(0,$module4.g)((0,$module0.readFileSync)(
(0,$module1.resolve)(cwd,path)))}catch{return}}function filesUnder(cwd,folder,depth=0){try{return(0,$module0.readdirSync)((0,$module1.resolve)(cwd,folder),{withFileTypes:!0}).
flatMap(entry=>{const path=(0,$module1.join)(folder,entry.name);return entry.isDirectory()?depth>0?filesUnder(cwd,path,depth-1):[]:[path]})}catch{return[]}}const isForeign=(name,siblings)=>name.
startsWith(".")||name==="node_modules"||/^(target|build|bin|obj)$/.test(name)&&siblings.some(one=>/^(Cargo\.toml|pom\.xml)$|\.(gradle(\.kts)?|csproj)$/.test(one));
function sourcesUnder(cwd,folder="."){const entries=(0,$module2.bR)(()=>(0,$module0.readdirSync)((0,$module1.resolve)(cwd,folder),{withFileTypes:!0}))??[],names=entries.
map(({name})=>name);return entries.flatMap(entry=>{const path=(0,$module3.ux)(folder,entry.name);return entry.isDirectory()?isForeign(entry.name,names)?[]:sourcesUnder(
cwd,path):[path]})}function isWrittenAfter(file,started){const{mtimeMs}=(0,$module0.statSync)(file);return mtimeMs%1e3===0?mtimeMs+1e3>started:Math.floor(mtimeMs)>
started}const freshReports=({cwd,started},folder,depth=0,extension=".xml")=>filesUnder(cwd,folder,depth).filter(path=>path.endsWith(extension)&&isWrittenAfter((0,$module1.
resolve)(cwd,path),started)).map(path=>textAt(cwd,path)??"")}),94087:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(
__webpack_exports__),__webpack_require__.d(__webpack_exports__,{TOOLS:()=>TOOLS});var msbuild=__webpack_require__(64569),checkout=__webpack_require__(90691),paths=__webpack_require__(
46513),flags=__webpack_require__(98280),free_text=__webpack_require__(73993),located_output=__webpack_require__(75346),written=__webpack_require__(94692);const DOTNET={
ecosystem:"dotnet",program:["dotnet"],install:"install the .NET SDK (in a workflow, add actions/setup-dotnet)",artifacts:["bin","obj"],env:()=>({DOTNET_CLI_UI_LANGUAGE:"\
en",DOTNET_NOLOGO:"1",MSBUILDTERMINALLOGGER:"off",MSBUILDDISABLENODEREUSE:"1",DOTNET_CLI_USE_MSBUILD_SERVER:"0",UseSharedCompilation:"false"})},STYLE_FILES=[".e\
ditorconfig",".globalconfig"],fileSaying=({project,tree},names,pattern)=>(0,msbuild.Hp)(project.path,names,tree).find(file=>pattern.test(tree.text(file)??"")),VALUED=/^(-[acflorpsv]|--(configuration|framework|filter|logger|verbosity|settings|results-directory|collect|project|solution|output|runtime|arch|os|property|severity|blame-hang-timeout|include|exclude|diagnostics|exclude-diagnostics))$/,
KEPT=/^(-[cfp]|--(configuration|framework|filter|property|severity|exclude-diagnostics)|--?(p|property|warnaserror):.*|--?warnaserror)$/i,split=args=>(0,flags.vj)(
args.map(word=>word.replace(/^\/(?=(p|property):|warnaserror)/i,"-")),flag=>VALUED.test(flag)),verbArguments=([program,given,...args],verb)=>program==="dotnet"&&
given===verb&&!args.some(word=>/^(--|-[rs]|--(runtime|os|arch|settings))$/.test(word))?args:void 0;function taskPerProjectFile(draft,{project,tree},names){const parsed=split(
draft.args),[named="."]=[...(0,flags.sm)(parsed,"--project"),...(0,flags.sm)(parsed,"--solution"),...parsed.paths],target=(0,paths.ux)(draft.folder,named.replaceAll(
"\\","/")),entry=/\.(csproj|sln[xf]?)$/.test(target)?target:(0,paths.ux)(target,tree.namesIn(target).find(name=>/\.(csproj|slnx?)$/.test(name))??"."),isTaken=name=>!(0,written.
Q)(draft)||entry===(0,paths.ux)(project.path,name)||/\.sln[xf]?$/.test(entry)&&!!tree.text(entry)?.includes(name),args=parsed.flags.filter(([name])=>KEPT.test(name)).
flatMap(([name,value])=>value===void 0?name:name.includes(":")?`${name}=${value}`:[name,value]);return names.filter(isTaken).map(name=>({folder:project.path,lock:"\
dotnet",args,options:{projectFile:`./${name}`}}))}const MSBUILD=/^ *(?:\d+>)?(?<path>\S.*?)(?:\((?<line>\d+)(?:,(?<column>\d+))?[\d,]*\))? ?: (?:error|(?<warning>warning))(?: (?<rule>\w+))? ?: (?<message>.*?)(?: \[[^[\]\n]*proj(?:::[^\]\n]*)?\])?$/gm,
readMsbuild=({stdout,stderr})=>(0,located_output.mh)(`${stdout}
${stderr}`,MSBUILD,located_output.by).map(problem=>/[\\/.]/.test(problem.path??"")?problem:{...problem,path:void 0});function parseBuild(output){const problems=output.
code===0?[]:readMsbuild(output).filter(({warning})=>!warning),cause=problems.find(({rule})=>/^(NU1301|NETSDK1045|MSB3644)$/.test(rule))?.message??/^.*(compatible \.NET SDK was not found|You must install or update \.NET).*/m.
exec(output.stdout+output.stderr)?.[0];return cause&&output.code!==0?{problems:[],outcome:(0,free_text.mw)(cause)}:{problems}}const dotnetBuild={...DOTNET,id:"d\
otnet-build",name:"dotnet build",kind:"build",configFiles:[...msbuild.lD,"*.ruleset"],chosenBy:()=>({place:"the project file"}),recognize:argv=>verbArguments(argv,
"build"),configure:(draft,context)=>taskPerProjectFile(draft,context,(0,msbuild.x6)(context.project.path,context.tree)),command:({options,args,cwd})=>["build",options.
projectFile,...args,...(0,checkout.$6)(cwd,"packages.lock.json")===void 0?[]:["-p:RestoreLockedMode=true"]],parse:parseBuild};var excerpt=__webpack_require__(28092),
parsed_output=__webpack_require__(28974);const CHOOSES_RULES=/^\s*(dotnet_(analyzer_)?diagnostic\.|(dotnet|csharp)_\w+\s*=.*:\s*(warning|error))/m,isLayout=({rule})=>/^(WHITESPACE|FINALNEWLINE|ENDOFLINE|CHARSET)$/.
test(rule),only=({files})=>["--include",...files],dotnetFormat={...DOTNET,id:"dotnet-format",name:"dotnet format",kind:"formatter",files:["*.cs"],configFiles:STYLE_FILES,
chosenBy(context){const place=fileSaying(context,STYLE_FILES,/^\s*csharp_/m);return place?{place}:void 0},isDefault:()=>!0,recognize:argv=>/^(style|analyzers)$/.
test(argv[2]??"")?void 0:verbArguments(argv,"format")&&[],configure:(_,{project})=>({folder:project.path}),command:call=>["format","whitespace","--folder","--ve\
rify-no-changes",...only(call)],fix:call=>["format","whitespace","--folder",...only(call)],parse:output=>({problems:readMsbuild(output).map(problem=>isLayout(problem)?
{...problem,rule:parsed_output.Kv,message:"dotnet format would reformat this"}:problem)})},dotnetAnalyzers={...DOTNET,id:"dotnet-analyzers",name:"dotnet format \
analyzers",untested:!0,kind:"linter",files:["*.cs"],configFiles:STYLE_FILES,chosenBy(context){const place=fileSaying(context,STYLE_FILES,CHOOSES_RULES);return place?
{place}:void 0},scope:"project",recognize:argv=>argv[2]==="whitespace"?void 0:verbArguments(argv,"format")?.filter(word=>!/^(style|analyzers)$/.test(word)),configure:(draft,context)=>taskPerProjectFile(
draft,context,(0,msbuild.x6)(context.project.path,context.tree)),command:({options,args})=>["format",options.projectFile,...args,"--verify-no-changes"],fix:call=>[
"format",call.options.projectFile,...call.args,...only(call)],slowFix:!0,parse(output){if(output.code!==0&&output.code!==2)return{problems:[],outcome:(0,free_text.
mw)((0,excerpt.D)(output.stderr.trim(),600))};const all=readMsbuild(output);return{problems:all.filter(one=>!isLayout(one)).map(one=>({...one,warning:output.code===
0})),outcome:{type:all.length>0?"harmless-exit":"complete"}}}};var external_node_path_=__webpack_require__(76760),once=__webpack_require__(16668),system_xml=__webpack_require__(
11428),failed_test=__webpack_require__(3746);const TEST_PACKAGE=/^(Microsoft\.NET\.Test\.Sdk|xunit(\.v3.*)?|NUnit|MSTest(\.TestAdapter)?|TUnit)$/i,sets=(xml,property)=>(0,system_xml.
DG)(xml,property).some(({text})=>text.toLowerCase()==="true"),usesMstestSdk=xml=>/^MSTest\.Sdk/.test(xml.attributes.Sdk??""),hasTests=xml=>usesMstestSdk(xml)||sets(
xml,"IsTestProject")||(0,msbuild.S3)(xml,"PackageReference").some(name=>TEST_PACKAGE.test(name)),isPlatformMode=context=>fileSaying(context,["global.json"],/"Microsoft\.Testing\.Platform"/)!==
void 0;function needsPlatform(scripts){const packages=scripts.flatMap(xml=>(0,msbuild.S3)(xml,"PackageReference")).join(" "),anySets=property=>scripts.some(xml=>sets(
xml,property));return anySets("TestingPlatformDotnetTestSupport")||scripts.some(usesMstestSdk)&&!anySets("UseVSTest")||/\b(TUnit|xunit\.v3)\b/i.test(packages)&&
!/Microsoft\.NET\.Test\.Sdk/i.test(packages)}function testProjects(context,platform){const{project,tree}=context;return(0,msbuild.x6)(project.path,tree).filter(
name=>{const scripts=(0,msbuild.Sf)(project.path,name,tree).map(({xml})=>xml);return(isPlatformMode(context)||needsPlatform(scripts)?"testing-platform":"vstest")===
platform&&(/tests?\.csproj$/i.test(name)||scripts.some(hasTests))})}const NO_TESTS_EXIT=8,FAILURE=/^ *failed (.+) \([\dhms ]+\)\n((?: +.*\n)*?)(?= *(?:failed |skipped |passed |Test run summary)|\n|$(?![\s\S]))/gm,
SUMMARY=/^ *total: \d+\s+failed: (\d+)\s+succeeded: (\d+)\s+skipped: (\d+)|! - Failed: (\d+), Passed: (\d+), Skipped: (\d+)/gm,ranOnPlatform=output=>/^ *(Tests (succeeded|failed): '|Test run summary: )/m.
test((0,free_text.Fl)(output));function parsePlatformOutput(output){if(output.code===NO_TESTS_EXIT)return{problems:[],outcome:(0,free_text.hT)("no tests ran")};
const text=(0,free_text.Fl)(output).replaceAll(`\r
`,`
`),totals=[...text.matchAll(SUMMARY)].map(match=>match.slice(1).filter(Boolean).map(Number)),sum=at=>totals.reduce((total,counts)=>total+(counts[at]??0),0),failures=[
...text.matchAll(FAILURE)].map(([,name="",said=""])=>{const[,path,line]=/^ +at .* in (?!\/_\/)(.+):(?:line )?(\d+)$/m.exec(said)??[];return(0,failed_test.sf)(name,
path?{path,line:Number(line)}:{},said.replace(/^ *from .*\n/,""))}),tests=totals.length>0?{failed:sum(0),passed:sum(1),skipped:sum(2)}:void 0;return{...output.code!==
0&&failures.length>0?{problems:failures}:parseBuild(output),tests}}const platformTest={...DOTNET,id:"dotnet-platform-test",name:"dotnet test",kind:"test-runner",
untested:"on Microsoft.Testing.Platform",chosenBy:()=>({place:"the project file"}),recognize:argv=>verbArguments(argv,"test"),configure:(draft,context)=>taskPerProjectFile(
draft,context,testProjects(context,"testing-platform")).map(task=>({...task,options:{...task.options,isPlatformMode:isPlatformMode(context)}})),command:({options,
args})=>options.isPlatformMode?["test","--project",options.projectFile,...args]:["test",options.projectFile,...args,"-p:TestingPlatformDotnetTestSupport=true","\
-p:TestingPlatformCaptureOutput=false"],parse:parsePlatformOutput};function readTrx(run2){const methods=new Map((0,system_xml.jI)(run2,"TestDefinitions","UnitTe\
st").map(test=>{const{className="",name=""}=(0,system_xml.jI)(test,"TestMethod")[0]?.attributes??{};return[test.attributes.id,`${className.split(",")[0]}.${name.
split("(")[0]}`]}));return(0,system_xml.jI)(run2,"Results","UnitTestResult").map(result=>{const{testId,testName="",outcome=""}=result.attributes;return{name:`${methods.
get(testId)??""}${/\(.*/.exec(testName)?.[0]??""}`,status:outcome==="Passed"?"passed":/^(Failed|Error|Timeout|Aborted)$/.test(outcome)?"failed":"skipped",error:(0,system_xml.
DG)(result,"ErrorInfo")[0]}})}function toProblem({name,error}){const part=element=>(0,system_xml.jI)(error,element)[0]?.text??"",frames=[...part("StackTrace").matchAll(
/^\s*at (.*) in (?!\/_\/)(.+):line (\d+)\s*$/gm)],frame=frames.find(([,method])=>method?.startsWith(`${name.split("(")[0]}(`))??frames.at(-1);return(0,failed_test.
sf)(name,frame?{path:frame[2],line:Number(frame[3])}:{},part("Message"))}const classesIn=(text="")=>[...text.matchAll(/\bclass\s+(\w+)/g)].map(([,name=""])=>name);
function definitionFinder(cwd){const files=(0,checkout.$n)(cwd).filter(path=>path.endsWith(".cs")).map(path=>{const text=(0,checkout.$6)(cwd,path)??"";return{path,
lines:text.split(`
`),classes:classesIn(text)}}),holding=(0,once.B)(name=>files.filter(({classes})=>classes.includes(name)));return name=>{const[method,className=""]=name.replace(
/\(.*/s,"").split(/[.+]/).reverse();return holding(className).map(({path,lines})=>({path,line:lines.findIndex(text=>text.includes(` ${method}(`))+1})).find(({line})=>line>
0)}}function parse(output,call){const results=(0,checkout.A8)(call,(0,external_node_path_.dirname)(call.report),0,".trx").flatMap(xml=>readTrx((0,system_xml.NO)(
xml)));if(results.length===0&&ranOnPlatform(output))return parsePlatformOutput(output);if(results.length===0&&output.code===0)return{problems:[],outcome:(0,free_text.
hT)("no tests ran")};const aborted=/^The active test run was aborted.*/m.exec(output.stderr+output.stdout)?.[0],crash=aborted?[{rule:"test-crash",message:(0,failed_test.
gK)(aborted)}]:[];if(results.length===0)return aborted?{problems:crash}:parseBuild(output);const definitionOf=definitionFinder(call.cwd),tests=(0,parsed_output.
Hi)(results.map(({name,status})=>({name,status,...definitionOf(name)})));return tests.passed+tests.failed===0&&output.code===0?{problems:[],tests,outcome:(0,free_text.
hT)("every test was skipped")}:{problems:[...results.filter(({status})=>status==="failed").map(toProblem),...crash],tests,outcome:{type:aborted?"stopped-early":
"complete"}}}const run=({options,report},args)=>["test",options.projectFile,...args,"--logger","trx","--results-directory",(0,external_node_path_.dirname)(report)],
dotnetTest={...DOTNET,id:"dotnet-test",name:"dotnet test",kind:"test-runner",configFiles:["*.runsettings"],chosenBy:()=>({place:"the project file"}),recognize:argv=>verbArguments(
argv,"test"),configure:(draft,context)=>taskPerProjectFile(draft,context,testProjects(context,"vstest")),command:call=>run(call,call.args),selectTests(tests,call){
const parts=tests.flatMap(({name,path=""})=>name?.replace(/\(.*/s,"")??classesIn((0,checkout.$6)(call.cwd,path)));if(parts.length===0||!parts.every(part=>/^[\w.+]+$/.
test(part)))return;const selection=[...new Set(parts)].map(part=>`FullyQualifiedName~${part}`).join("|"),own=call.args.includes("--filter")?call.args[call.args.
indexOf("--filter")+1]:void 0,others=(0,flags.IQ)(call.args,/^$/,/^--filter$/);return run(call,[...others,"--filter",own?`(${own})&(${selection})`:selection])},
parse},TOOLS=[dotnetFormat,dotnetAnalyzers,dotnetBuild,dotnetTest,platformTest]}),98280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{IQ:()=>wordsWithout,i:()=>flagsWithout,sm:()=>valuesOf,vj:()=>splitArguments});function splitArguments(words,valued){const flags=[],paths=[];
for(let at=0;at<words.length;at++){const word=words[at]??"",equals=word.indexOf("=");if(word==="--")return{flags,paths:[...paths,...words.slice(at+1)]};word.startsWith(
"-")?equals>0?flags.push([word.slice(0,equals),word.slice(equals+1)]):flags.push(valued(word)?[word,words[++at]]:[word]):paths.push(word)}return{flags,paths}}const flagsWithout=({
flags},dropped)=>flags.flatMap(([name,value])=>dropped.test(name)?[]:value===void 0?[name]:name.startsWith("--")?[`${name}=${value}`]:[name,value]),valuesOf=({flags},wanted)=>flags.
flatMap(([name,value])=>name===wanted&&value!==void 0?[value]:[]);function wordsWithout(words,switches,valued){const name=(word="")=>word.split("=")[0]??"";return words.
filter((word,at)=>{const before=words[at-1]??"";return!(valued?.test(before)||switches.test(before)&&/^(true|false|\d+)$/.test(word))&&!switches.test(name(word))&&
!valued?.test(name(word))})}}),75346:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{by:()=>COMPILE_ERROR,
dM:()=>distinct,i7:()=>jsonLines,mh:()=>problemsMatching});const distinct=problems=>[...new Map(problems.map(one=>[[one.path,one.line,one.column,one.message,one.
test].join("\0"),one])).values()],numberIn=digits=>Number(digits)||void 0,problemsMatching=(text,pattern,rule)=>distinct([...text.replaceAll(`\r
`,`
`).matchAll(pattern)].map(({groups={}})=>({path:groups.path,line:numberIn(groups.line),column:numberIn(groups.column),rule:groups.rule??rule,message:(groups.message??
"").replace(/\s*\n\s*/g," ").trim(),...groups.warning&&{warning:!0}}))),jsonLines=text=>text.split(`
`).flatMap(line=>{try{return line.startsWith("{")?[JSON.parse(line)]:[]}catch{return[]}}),COMPILE_ERROR="compile-error"}),94692:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Q:()=>isWritten});const isWritten=({declaredBy:{source}})=>source!=="project"&&source!=="default"})};
