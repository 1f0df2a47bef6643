"use strict";exports.id=2839,exports.ids=[2839,8280,5899,3518],exports.modules={56404:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{K3:()=>nearestGoWork,Mw:()=>modulePath,TP:()=>goProjects,Zu:()=>goWorkMembers,pl:()=>directives});var $module1=__webpack_require__(16668),
$module0=__webpack_require__(46513);function directives(text,verb){const found=[];let block;for(const line of(text??"").split(`
`)){const words=(line.match(/"[^"]*"|`[^`]*`|\/\/.*|[()]|(?:(?!\/\/)[^\s()])+/g)??[]).filter(token=>!token.startsWith("//")).map(token=>token.replace(/^["`]|["`]$/g,
""));words.at(-1)==="("?block=words[0]:words[0]===")"?block=void 0:block===void 0&&words[0]===verb?found.push(words.slice(1)):block===verb&&words.length>0&&found.
push(words)}return found}const directivesIn=(tree,folder,file,verb)=>directives(tree.text((0,$module0.ux)(folder,file)),verb),modulePath=(folder,tree)=>directivesIn(
tree,folder,"go.mod","module")[0]?.[0]??"",toFolder=(from,path="")=>(0,$module0.ux)(from,path.replaceAll("\\","/")),nearestGoWork=(folder,tree)=>(0,$module0.gE)(
folder).find(above=>tree.has((0,$module0.ux)(above,"go.work"))),goWorkMembers=(work,tree)=>directivesIn(tree,work,"go.work","use").map(([path])=>toFolder(work,path)),
replacements=(folder,file,tree)=>directivesIn(tree,folder,file,"replace").flatMap(words=>{const target=words[words.indexOf("=>")+1]??"";return/^\.\.?([\\/]|$)/.
test(target)?[[words[0]??"",toFolder(folder,target)]]:[]});function imported(folder,modules,marked,tree){const isOwn=path=>(0,$module0.gE)(path).find(above=>marked.
has(above))===folder,sources=tree.below(folder).filter(path=>path.endsWith(".go")&&!/(^|\/)vendor\//.test(path)&&isOwn(path));return[...new Set(sources.flatMap(
path=>[...((tree.text(path)??"").split(/^(?:func|type|var|const)\b/m,1)[0]??"").matchAll(/"([\w.~-][\w.~/-]*)"/g)].map(([,name=""])=>name)))].flatMap(name=>(0,$module0.
gE)(name).find(prefix=>modules.has(prefix))??[])}function goProjects(folders,tree){const marked=new Set(folders),workspaceOf=(0,$module1.B)(work=>{const members=goWorkMembers(
work,tree),named=members.map(member=>[modulePath(member,tree),member]);return{members:new Set(members),modules:new Map([...named,...replacements(work,"go.work",
tree)])}});return folders.map(path=>{const needs=replacements(path,"go.mod",tree).map(([,folder])=>folder),work=nearestGoWork(path,tree),joined=work!==void 0&&workspaceOf(
work).members.has(path);if(joined){const{modules}=workspaceOf(work),required=directivesIn(tree,path,"go.mod","require").map(([name=""])=>name);needs.push(...[...required,
...imported(path,modules,marked,tree)].flatMap(name=>modules.get(name)??[]))}const dependsOn=[...new Set(needs)].filter(folder=>folder!==path&&marked.has(folder));
return{path,workspace:joined?work:path,dependsOn}})}}),90691:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$6:()=>textAt,$n:()=>sourcesUnder,A8:()=>freshReports,mz:()=>filesUnder,z$:()=>liesIn});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module4=__webpack_require__(
36290),$module3=__webpack_require__(46513);function liesIn(folder,path){const way=(0,$module1.relative)(folder,(0,$module1.resolve)(folder,path));return way.split(
$module1.sep)[0]!==".."&&!(0,$module1.isAbsolute)(way)}function textAt(cwd,path){try{return(0,$module4.g)((0,$module0.readFileSync)((0,$module1.resolve)(cwd,path)))}catch{
return}}function filesUnder(cwd,folder,depth=0){try{return(0,$module0.readdirSync)((0,$module1.resolve)(cwd,folder),{withFileTypes:!0}).flatMap(entry=>{const path=(0,$module1.
join)(folder,entry.name);return entry.isDirectory()?depth>0?filesUnder(cwd,path,depth-1):[]:[path]})}catch{return[]}}const isForeign=(name,siblings)=>name.startsWith(
".")||name==="node_modules"||/^(target|build|bin|obj)$/.test(name)&&siblings.some(one=>/^(Cargo\.toml|pom\.xml)$|\.(gradle(\.kts)?|csproj)$/.test(one));function sourcesUnder(cwd,folder="\
."){const entries=(0,$module2.bR)(()=>(0,$module0.readdirSync)((0,$module1.resolve)(cwd,folder),{withFileTypes:!0}))??[],names=entries.map(({name})=>name);return entries.
flatMap(entry=>{const path=(0,$module3.ux)(folder,entry.name);return entry.isDirectory()?isForeign(entry.name,names)?[]:sourcesUnder(cwd,path):[path]})}function isWrittenAfter(file,started){
const{mtimeMs}=(0,$module0.statSync)(file);return mtimeMs%1e3===0?mtimeMs+1e3>started:Math.floor(mtimeMs)>started}const freshReports=({cwd,started},folder,depth=0,extension="\
.xml")=>filesUnder(cwd,folder,depth).filter(path=>path.endsWith(extension)&&isWrittenAfter((0,$module1.resolve)(cwd,path),started)).map(path=>textAt(cwd,path)??
"")}),98280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{IQ:()=>wordsWithout,i:()=>flagsWithout,
sm:()=>valuesOf,vj:()=>splitArguments});function splitArguments(words,valued){const flags=[],paths=[];for(let at=0;at<words.length;at++){const word=words[at]??"",
equals=word.indexOf("=");if(word==="--")return{flags,paths:[...paths,...words.slice(at+1)]};word.startsWith("-")?equals>0?flags.push([word.slice(0,equals),word.
slice(equals+1)]):flags.push(valued(word)?[word,words[++at]]:[word]):paths.push(word)}return{flags,paths}}const flagsWithout=({flags},dropped)=>flags.flatMap(([
name,value])=>dropped.test(name)?[]:value===void 0?[name]:name.startsWith("--")?[`${name}=${value}`]:[name,value]),valuesOf=({flags},wanted)=>flags.flatMap(([name,
value])=>name===wanted&&value!==void 0?[value]:[]);function wordsWithout(words,switches,valued){const name=(word="")=>word.split("=")[0]??"";return words.filter(
(word,at)=>{const before=words[at-1]??"";return!(valued?.test(before)||switches.test(before)&&/^(true|false|\d+)$/.test(word))&&!switches.test(name(word))&&!valued?.
test(name(word))})}}),82839:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{TOOLS:()=>TOOLS});var external_node_path_=__webpack_require__(76760),paths=__webpack_require__(46513),tools_flags=__webpack_require__(98280),
free_text=__webpack_require__(73993),located_output=__webpack_require__(75346);const GO={ecosystem:"go",program:["go"],install:"install Go from https://go.dev/d\
l (in a workflow, add actions/setup-go)",versionArgs:["version"],artifacts:["go.work.sum"]},LINTED_FILES=["*.go","go.mod"],chosenByModule=()=>({place:"go.mod"}),
isOwnSource=path=>!/(^|\/)(testdata|vendor)\//.test(path),GO_ERROR=/^(?:vet: |\t)?(?<path>\S[^\n]*?\.(?:go|s|c|h)|go\.(?:mod|work)):(?<line>\d+)(?::(?<column>\d+))?: (?!warning:|note:)(?<message>.*(?:\n\t(?!.*\.go:\d+:\d+: ).*)*)/gm,
readGoErrors=text=>(0,located_output.mh)(text,GO_ERROR,located_output.by),JSON_OBJECT=/^\{\r?\n[\s\S]*?^\}/gm,jsonObjects=text=>(text.match(JSON_OBJECT)??[]).map(
one=>JSON.parse(one)),noGoPackages=({stderr})=>/"\.\/\.\.\." matched no packages|no go files to analyze/.test(stderr)?{problems:[],outcome:(0,free_text.hT)("the\
 module has no Go packages")}:void 0,OUT_OF_STEP=/(missing go\.sum entry|updates to go\.mod needed|inconsistent vendoring|checksum mismatch).*(\n\s+\S.*)?/;function parseBuild(output){
if(output.code===0)return noGoPackages(output)??{problems:[]};const problems=readGoErrors(output.stderr),message=OUT_OF_STEP.exec(output.stderr)?.[0].replace(/\s+/g,
" ");return problems.length===0&&message&&problems.push({path:"go.mod",rule:"stale-lockfile",message}),noGoPackages(output)??{problems}}const VALUED=/^--?([Cfop]|tags|run|skip|count|timeout|parallel|cpu|shuffle|list|exec|vet(tool)?|bench(time)?|fuzz(\w*time)?|cover(mode|pkg)|\w+profile(rate|fraction)?|trace|outputdir|\w+flags|mod(file)?|buildmode|compiler|overlay|pgo|toolexec|installsuffix|checks|fail|go|local|lang|modpath)$/;
function goArguments(args){const end=args.includes("-args")?args.indexOf("-args"):args.length,{flags,paths:paths2}=(0,tools_flags.vj)(args.slice(0,end),flag=>VALUED.
test(flag));return{flags:flags.map(([name,value])=>name.replace(/^--/,"-")+(value===void 0?"":`=${value}`)),packages:paths2.filter(Boolean),rest:args.slice(end)}}
function without(args,dropped){const{flags,packages,rest}=goArguments(args);return[...flags.filter(flag=>flag!=="-tags="&&!dropped.test(flag.split("=")[0]??"")),
...packages.length>0?packages:["."],...rest]}function verbArguments(argv,verb,refused){const[program,given,...args]=argv,{flags,packages}=goArguments(args),isPlain=packages.
every(word=>/^\.|^[\w-]+\.[\w.-]+\//.test(word)&&!word.endsWith(".go"))&&!flags.some(flag=>/^-(C|n|overlay|toolexec|modfile)(=|$)/.test(flag)||refused?.test(flag));
return program==="go"&&given===verb&&isPlain?args:void 0}function testArguments([program="",...args]){const refused=/^-(c|exec|fuzz|list)(=|$)|^-run=(\^\$|NONE|X+|x+)$|^-update/;
if(program==="go"||program==="richgo")return verbArguments(["go",...args],"test",refused);if(program!=="gotestsum"||args.some(word=>/^(--(raw-command|rerun-fails|packages|watch)|tool$)/.
test(word)))return;const own=args.includes("--")?args.slice(args.indexOf("--")+1):["./..."];return verbArguments(["go","test",...own],"test",refused)}function covers(pattern,folder,prefix){
const path=pattern.startsWith(".")?external_node_path_.posix.normalize(pattern):external_node_path_.posix.relative(`/${prefix}`,`/${pattern}`),root=(0,paths.ux)(
path.replace(/(^|\/)\.\.\.$/,""),".");return path.endsWith("...")?(0,paths.FK)(folder,root)&&!(0,paths.FK)(folder,".."):folder===root}function inModule(draft,{project}){
const{flags,packages,rest}=goArguments(draft.args),isWritten=["workflow","script"].includes(draft.declaredBy.source);if(!isWritten||packages.length===0)return!isWritten||
(0,paths.FK)(draft.folder,project.path)?{folder:isWritten?draft.folder:project.path,args:[...flags,"./...",...rest]}:void 0;if((0,paths.FK)(draft.folder,project.
path))return{folder:draft.folder,args:draft.args};const own=packages.map(pattern=>(0,paths.ux)(draft.folder,pattern)).filter(path=>(0,paths.FK)(path,project.path)),
patterns=own.map(path=>`./${(0,paths.Mf)(project.path,path)}`);return own.length>0?{folder:project.path,args:[...flags,...patterns,...rest]}:void 0}function lintedPackages(draft,context){
const placed=inModule(draft,context);return placed&&{...placed,takes:isOwnSource}}const goBuild={...GO,id:"go-build",name:"go build",kind:"build",hookIds:["go-b\
uild","go-build-mod"],chosenBy:chosenByModule,recognize(argv){const args=verbArguments(argv,"build",/^-buildmode=(?!pie|exe|default)/);return args&&without(args,
/^-([aovx]|json|buildvcs|ldflags|trimpath)$/)},configure:inModule,command:({args})=>["build","-buildvcs=false","-o",process.platform==="win32"?"NUL":"/dev/null",
...args],parse:parseBuild},FILE_LISTS=["GoFiles","CgoFiles"],SELECTS_FILES=/^-(tags|race|mod)(=|$)/,isTagged=({args,env={}})=>args.some(word=>word.startsWith("-\
tags="))||["GOOS","GOARCH","GOFLAGS","GOEXPERIMENT"].some(name=>env[name]),goList={...GO,id:"go-list",name:"go list",kind:"build",chosenBy:chosenByModule,recognize(argv){
const withTests=testArguments(argv)??verbArguments(argv,"vet"),args=withTests??verbArguments(argv,"build");if(!args)return;const{flags,packages}=goArguments(without(
args,/^$/));return[...withTests?["-test"]:[],...flags.filter(flag=>SELECTS_FILES.test(flag)),...packages]},configure(draft,context){const plain={folder:context.
project.path,args:["-test","./..."],env:{},options:{isTagged:!1}},tagged=isTagged(draft)&&inModule(draft,context);return tagged?[plain,{...tagged,options:{isTagged:!0}}]:
plain},command:({args})=>["list","-buildvcs=false","-export",`-json=Dir,${FILE_LISTS.join(",")}`,...args],parse(output,{options}){const{problems,outcome}=parseBuild(
output);if(output.code===0){const compiled=jsonObjects(output.stdout).flatMap(one=>FILE_LISTS.flatMap(list=>one[list]??[]).map(name=>(0,external_node_path_.join)(
one.Dir,name)));return{problems,outcome,compiled}}return options.isTagged||problems.length===0?{problems,outcome}:{problems:problems.filter(({path})=>path?.endsWith(
"_test.go")),outcome:{type:"harmless-exit"}}}};var modules=__webpack_require__(56404),lists=__webpack_require__(12932),failed_test=__webpack_require__(3746);const REACHES_ANYTHING=/"(os\/exec|go\/\w+|golang\.org\/x\/tools\/[\w/]+|[\w./-]+\/testscript|\.\.(\/.*)?)"|\.go["`]/,
PLATFORM_SUFFIX=/_(aix|android|darwin|dragonfly|\w+bsd|illumos|ios|js|linux|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x|wasm)(_test)?\.go$/,
isTest=path=>path.endsWith("_test.go");function affectedPackages(changed,{project,projects,tree}){const isOwn=path=>path.endsWith(".go")&&isOwnSource(path)&&(0,paths.
gE)((0,paths.yS)(path)).find(folder=>tree.has((0,paths.ux)(folder,"go.mod")))===project.path,importsItBack=projects.some(({path,dependsOn})=>project.dependsOn.includes(
path)&&dependsOn.length>0);if(!changed.every(isOwn)||importsItBack)return;const imported=new RegExp(`["\`]${(0,failed_test.Nt)((0,modules.Mw)(project.path,tree))}\
((?:/[^"\`\\s]+)?)["\`]`,"g"),sources=tree.below(project.path).filter(isOwn),imports=sources.flatMap(path=>[...(tree.text(path)??"").matchAll(imported)].map(([,
rest])=>({path,folder:(0,paths.ux)(project.path,`.${rest}`)}))),importers=(0,lists.$z)(imports,({folder})=>folder),reached=new Set(changed.filter(path=>!isTest(
path)).map(paths.yS)),tested=new Set(changed.map(paths.yS));for(const folder of reached)for(const{path}of importers.get(folder)??[])tested.add((0,paths.yS)(path)),
isTest(path)||reached.add((0,paths.yS)(path));const affected=sources.filter(path=>isTest(path)&&!/(^|\/)[_.]/.test((0,paths.Mf)(project.path,path))).filter(path=>tested.
has((0,paths.yS)(path))||REACHES_ANYTHING.test(tree.text(path)??"")),folders=[...new Set(affected.map(paths.yS))],isAlwaysBuilt=path=>!PLATFORM_SUFFIX.test(path)&&
!tree.text(path)?.includes("//go:build"),filesIn=(0,lists.$z)(sources,paths.yS);return folders.every(folder=>filesIn.get(folder)?.some(isAlwaysBuilt))?folders:void 0}
var once=__webpack_require__(16668),checkout=__webpack_require__(90691),parsed_output=__webpack_require__(28974);const DIED="ended the test binary",nameOf=({pkg,
test})=>`${test} (${pkg})`;function outcomesOf(events){const outcomes=new Map,reportedPassing=new Set;for(const{Action,Package:pkg,Test:test,Output}of events){if(typeof pkg!=
"string")continue;const name=nameOf({pkg,test}),outcome=outcomes.get(name)??{pkg,test,output:""};outcomes.set(name,outcome),/--- PASS: /.test(Output??"")&&reportedPassing.
add(name),!(Action==="pass"&&test&&!reportedPassing.has(name))&&(["pass","fail","skip"].includes(Action)?outcome.end=Action:Output&&!/^\s*(=== |--- |(FAIL|PASS|ok)(\s|$)|exit status )/.
test(Output)&&(outcome.output+=Output))}return[...outcomes.values()]}function testsIn(cwd,path){return((0,checkout.$6)(cwd,path)??"").split(`
`).flatMap((text,index)=>{const name=/^func ((?:Test|Example|Fuzz|Benchmark)[\p{L}\p{N}_]*)\(/u.exec(text)?.[1];return name?[{name,path,line:index+1}]:[]})}const folderOfPackage=(pkg,prefix)=>external_node_path_.
posix.relative(`/${prefix}`,`/${pkg}`)||".";function definitionFinder(cwd,prefix){const definedIn=(0,once.B)(pkg=>{const files=(0,checkout.mz)(cwd,folderOfPackage(
pkg,prefix)).filter(path=>path.endsWith("_test.go"));return(0,lists.$z)(files.flatMap(path=>testsIn(cwd,path)),({name})=>name)});return({pkg,test="TestMain"})=>{
const[found]=definedIn(pkg).get(test.split("/")[0]??"")??[];return found&&{path:found.path,line:found.line}}}function failingPlace({output},folder,cwd){const places=(pattern,base)=>[
...output.matchAll(pattern)].map(([,path="",line])=>({path:(0,external_node_path_.join)(base,path),line:Number(line)})),reported=places(/^ +([^\s/:][^/:\n]*\.go):(\d+): /gm,
folder).find(({path,line})=>{const source=(0,checkout.$6)(cwd,path)?.split(`
`)[line-1];return source!==void 0&&!/\.Logf?\(/.test(source)}),frames=places(/^(?:\t| {6})(\S.*\.go):(\d+)(?: \+0x\w+)?\r?$/gm,"").filter(({path})=>(0,checkout.
z$)(cwd,path));return reported??frames.find(({path})=>path.endsWith("_test.go"))??frames[0]}function toProblem(outcome,place){const{pkg,test,end,output}=outcome,
said=(0,failed_test.gK)(output.replace(/^goroutine \d+[\s\S]*/m,"").replace(/^ +\S+\.go:\d+: /gm,"")),died=!end||/^(panic|fatal error): /m.test(output);return{...place,
rule:parsed_output.RJ,message:`${test?nameOf(outcome):pkg} ${died?DIED:"failed"}${said&&`: ${said}`}`,...test&&{test:nameOf(outcome)}}}function choosesToRun(main,cwd){
const lines=main?.path&&(0,checkout.$6)(cwd,main.path)?.split(`
`).slice((main.line??1)-1)||[];return/\b(if|switch)\b[\s\S]*\.Run\b/.test(lines.join(`
`).split(/^\}/m)[0]??"")}function parseTestEvents(output,cwd,prefix){const events=(0,located_output.i7)(output.stdout),outcomes=outcomesOf(events),tests=outcomes.
filter(({test,end})=>test&&(end==="fail"||!test.startsWith("Benchmark"))),definitionOf=definitionFinder(cwd,prefix),placeOf=one=>failingPlace(one,folderOfPackage(
one.pkg,prefix),cwd)??definitionOf(one),unfinished=tests.filter(({end})=>end==="fail"||!end),isUnder=(child,{pkg,test})=>child.pkg===pkg&&!!child.test?.startsWith(
`${test}/`),failed=unfinished.filter(one=>!unfinished.some(other=>isUnder(other,one))).map(leaf=>{const above=unfinished.filter(other=>isUnder(leaf,other)&&/^panic: /m.
test(other.output));return{...leaf,output:[leaf,...above].map(one=>one.output).join("")}}),built=events.filter(({Action})=>Action==="build-output").map(event=>event.
Output),errors=output.code===0?[]:readGoErrors(`${built.join("")}
${output.stderr}`),unbuilt=new Set(events.filter(one=>/\[(build|setup) failed\]/.test(one.Output??"")).map(one=>one.Package)),failedPackages=outcomes.filter(({pkg,
test,end})=>!test&&end==="fail"&&!unbuilt.has(pkg)&&!failed.some(one=>one.pkg===pkg)),problems=[...errors,...[...failed,...failedPackages].map(one=>toProblem(one,
placeOf(one)))];if(errors.length===0)for(const pkg of unbuilt)problems.push({rule:"build-failed",message:`${pkg}: ${(0,failed_test.gK)(built.join(""))}`});const parents=new Set(
tests.map(({pkg,test=""})=>nameOf({pkg,test:test.replace(/(^|\/)[^/]*$/,"")}))),results=tests.map(one=>({name:nameOf(one),...definitionOf(one),status:one.end===
"pass"?"passed":one.end==="skip"?"skipped":"failed"})),run2={...(0,parsed_output.Hi)(results.filter(({name})=>!parents.has(name))),failed:failed.length,results},
started=new Set(events.filter(one=>one.Test||/PASS\r?\n$/.test(one.Output??"")).map(one=>one.Package)),early=outcomes.find(one=>!one.test&&one.end==="pass"&&!started.
has(one.pkg)&&!choosesToRun(definitionOf(one),cwd));if(early)return{problems,tests:run2,outcome:(0,free_text.mw)(`in ${early.pkg}, ${free_text.$g}`)};if(output.
code===0&&!tests.some(({end})=>end==="pass"))return{problems,tests:run2,outcome:(0,free_text.hT)("no Go tests ran")};const died=problems.some(({message})=>message.
includes(DIED));return{problems,tests:run2,outcome:{type:died?"stopped-early":"complete"}}}const REPLACED=/^-([ovx]|json|failfast|fullpath|outputdir|trace|cover\w*|\w+profile\w*|bench(mem|time))$/,
MAX_SELECTION_LENGTH=5e3;function run({args,coverageFolder},more=[],folders){const{flags,packages,rest}=goArguments(args);return["test","-json","-count=1",...flags,
...more,...flags.some(flag=>flag.startsWith("-bench="))?["-benchtime=1x"]:[],...coverageFolder?[`-coverprofile=${(0,external_node_path_.join)(coverageFolder,"go\
.out")}`,"-coverpkg=./..."]:[],...folders?.map(folder=>folder==="."?folder:`./${folder}`)??packages,...rest]}const isInScope=({args,options},folder)=>goArguments(
args).packages.some(pattern=>covers(pattern,folder,options.prefix)),goTest={...GO,id:"go-test",name:"go test",kind:"test-runner",hookIds:["go-unit-tests","go-te\
st-mod","go-test-repo-mod"],chosenBy:chosenByModule,recognize(argv){const args=testArguments(argv);return args&&without(args,REPLACED)},configure(draft,context){
const{project,tree}=context,placed=inModule(draft,context);if(!placed)return;const prefix=(0,paths.ux)((0,modules.Mw)(project.path,tree),(0,paths.Mf)(project.path,
placed.folder));return{...placed,options:{prefix,folder:placed.folder}}},command:call=>run(call),selectTests(selectors,call){const own=selectors.flatMap(({name,
path=""})=>{const[,top,pkg]=/^([^/ ]+).* \((\S+)\)$/s.exec(name??"")??[];return top&&pkg?[{name:top,folder:folderOfPackage(pkg,call.options.prefix)}]:(path.endsWith(
"_test.go")?testsIn(call.cwd,path):[]).map(one=>({name:one.name,folder:(0,paths.yS)(external_node_path_.posix.normalize(path))}))}).filter(({folder})=>isInScope(
call,folder)),pattern=`^(${[...new Set(own.map(({name})=>name))].join("|")})$`;if(pattern.length>MAX_SELECTION_LENGTH)return;const folders=[...new Set(own.map(({
folder})=>folder))],noBenchmarks=call.args.some(flag=>flag.startsWith("-bench="))?["-bench="]:[],filter=call.args.some(flag=>flag.startsWith("-run="))?[]:[`-run\
=${pattern}`];return run(call,[...filter,...noBenchmarks],folders.length>0?folders:void 0)},async affectedTests(changed,call,context){const folders=affectedPackages(
changed,context)?.map(folder=>(0,paths.Mf)(call.options.folder,folder)).filter(folder=>isInScope(call,folder));if(!(!folders||folders.join().length>MAX_SELECTION_LENGTH))
return folders.length>0?run(call,[],folders):"none"},parse:(output,{cwd,options})=>noGoPackages(output)??parseTestEvents(output,cwd,options.prefix)},toProblems=report=>Object.
values(report).flatMap(analysers=>Object.entries(analysers)).flatMap(([rule,found])=>Array.isArray(found)?found.map(({posn,message})=>{const[,path,line,column]=/^(.*?):(\d+)(?::(\d+))?$/.
exec(posn)??[];return{path,line:Number(line)||void 0,column:Number(column)||void 0,rule,message}}):[{rule,message:found.error}]),goVet={...GO,id:"go-vet",name:"\
go vet",kind:"linter",files:LINTED_FILES,scope:"project",hookIds:["go-vet","go-vet-mod","go-vet-repo-mod"],isDefault:()=>!0,recognize(argv){const args=verbArguments(
argv,"vet",/^-(vettool|fix|diff)\b/);return args&&without(args,/^-([vx]|json)$/)},configure:lintedPackages,command:({args})=>["vet","-json",...args],parse(output){
const found=jsonObjects(`${output.stdout}
${output.stderr}`).flatMap(toProblems),errors=readGoErrors(output.stderr.replace(JSON_OBJECT,"")),outcome={type:errors.length>0?"stopped-early":"complete"};return noGoPackages(
output)??{problems:(0,located_output.dM)([...found,...errors]),outcome}}},goFormatter=(id,skips)=>({...GO,id,kind:"formatter",program:[id],files:["*.go"],recognize:([
program,...args])=>program===id&&!args.includes("-r")?args:void 0,configure({args,folder},{tree}){const{flags,packages}=goArguments(args),roots=packages.map(path=>(0,paths.
ux)(folder,path.replace(/\.\.\.$/,"")));return{args:flags.filter(flag=>!/^-[delvw]$/.test(flag)),takes:path=>isOwnSource(path)&&(roots.length===0||roots.some(root=>(0,paths.
FK)(path,root)))&&!skips?.test(tree.text(path)??"")}},command:({args,files})=>[...args,"-l",...files],fix:({args,files})=>[...args,"-w",...files],parse:({stdout,
stderr})=>({problems:[...(stdout.match(/^.+$/gm)??[]).map(path=>({path,rule:parsed_output.Kv,message:`${id} would reformat this`})),...readGoErrors(stderr).map(
problem=>({...problem,rule:"syntax-error"}))]})}),formatter=goFormatter("gofmt"),gofmt={...formatter,hookIds:["go-fmt","gofmt"],isDefault:()=>!0,recognize:argv=>formatter.
recognize?.(argv)??verbArguments(argv,"fmt")},gofumpt={...goFormatter("gofumpt",/^\/\/ Code generated .* DO NOT EDIT\.\r?$/m),install:"go install mvdan.cc/gofum\
pt@latest",versionArgs:["-version"],packages:["gofumpt"],hookIds:["go-fumpt","gofumpt"]},goimports={...goFormatter("goimports"),install:"go install golang.org/x\
/tools/cmd/goimports@latest",hookIds:["go-imports","goimports"]};var config_files=__webpack_require__(93200);const CONFIGS=["yml","yaml","toml","json"].map(extension=>`\
.golangci.${extension}`),golangci_lint_VALUED=/^(-[cDEjp]|--(config|enable(-only)?|disable|default|presets|concurrency|timeout|deadline|build-tags|go|color|exclude(-\w+)?|skip-\w+|out-format|output\.\w[\w-]*\.path|path-\w+|modules-download-mode|issues-exit-code|max-[\w-]+|new-from-[\w-]+))$/,
golangci_lint_REPLACED=/^(-[nv]|--(verbose|fix|color|out[\w.-]+|path-\w+|max-[\w-]+|uniq-by-line|new[\w-]*|whole-files|show-stats|print-[\w-]+|allow-\w+-runners))$/,
ONLY_NEW={new:"false","new-from-rev":"","new-from-patch":"","new-from-merge-base":""};function configure(draft,context){const given=(0,tools_flags.vj)(draft.args,
flag=>golangci_lint_VALUED.test(flag)),placed=inModule({...draft,args:[...given.paths]},context);if(!placed||draft.args.some(word=>/^(-h|--help|--version)$/.test(
word)))return;const named=[...(0,tools_flags.sm)(given,"-c"),...(0,tools_flags.sm)(given,"--config")].map(path2=>(0,paths.ux)(draft.folder,path2)),path=named[0]??
(0,config_files.Fd)(context.tree,placed.folder,CONFIGS)?.path,config=path===void 0||draft.args.includes("--no-config")?void 0:context.tree.text(path),sets=(key,value="")=>new RegExp(
`(^|[{,])\\s*["']?${key}["']?\\s*[:=]\\s*["']?${value}`,"m").test(config??"");return{folder:placed.folder,takes:isOwnSource,args:[...named.map(one=>`--config=${external_node_path_.
posix.relative(`/${placed.folder}`,`/${one}`)}`),...(0,tools_flags.i)(given,new RegExp(`${golangci_lint_REPLACED.source}|^(-c|--config)$`)),...Object.entries(ONLY_NEW).
flatMap(([key,off])=>sets(key)?`--${key}=${off}`:[])],options:{version:config===void 0?void 0:sets("version","2\\b")?2:1,packages:placed.args}}}const SHOW_ALL=[
"--max-same-issues=0","--max-issues-per-linter=0","--uniq-by-line=false","--path-prefix="],TEXT_ISSUE=/^(?<path>\S.*?):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.*) \((?<rule>[\w-]+)\)$/gm;
function outputFlags({report,options:{version}}){return version===2?[`--output.json.path=${report}`,"--path-mode=abs"]:version===1?["--out-format=json"]:["--no-\
config","--color=never"]}function readJson(json){return(JSON.parse(json).Issues??[]).flatMap(({FromLinter:rule,Text:message,Pos})=>{const errors=rule==="typeche\
ck"?readGoErrors(message):[];return errors.length>0?errors:{path:Pos.Filename,line:Pos.Line||void 0,column:Pos.Column||void 0,rule,message}})}function readText(stdout){
if(!/ \(typecheck\)\r?$/m.test(stdout))return(0,located_output.mh)(stdout,TEXT_ISSUE,"golangci-lint");const compilerOutput=stdout.replace(/^(\t.*|.*: : # .*)$/gm,
"").replace(/ \(typecheck\)/g,"");return readGoErrors(compilerOutput)}function parse(output,{cwd,options:{version}}){const{code,stdout,stderr,report}=output,empty=noGoPackages(
output);if(empty)return empty;if(/unknown flag: --(out|path-mode)/.test(stderr))return{problems:[],outcome:(0,free_text.mw)(`its config is for version ${version}\
, and another version is installed`)};const json=version===2?report:stdout.match(/^\{.*/m)?.[0];if(version&&!json||code===3||code===7)return{problems:[],outcome:(0,free_text.
mw)(stderr.trim()||`exit ${code}`)};const problems=(0,located_output.dM)(version&&json?readJson(json):readText(stdout)),foreign=problems.find(({rule,path="."})=>/typecheck|compile/.
test(rule)&&!(0,checkout.z$)(cwd,path));return foreign&&/[\\/](pkg[\\/]mod|go[^\\/]*([\\/].*)?[\\/]src)[\\/]/.test(foreign.path??"")?{problems:[],outcome:(0,free_text.
mw)(`it cannot load ${foreign.path}; it may be older than this Go: ${foreign.message}`)}:problems.some(({rule})=>/typecheck|compile/.test(rule))?{problems,outcome:{
type:"stopped-early"}}:{problems:code===0?problems.map(problem=>({...problem,warning:!0})):problems}}const MAX_PACKAGES=50;function packagesOf({files,inCopy,options:{
packages}}){const patterns=new Set(files.map(file=>`./${external_node_path_.posix.join(external_node_path_.posix.dirname(file),"...")}`));return[...inCopy&&packages.
join()==="./..."&&patterns.size>0&&patterns.size<=MAX_PACKAGES?patterns:packages]}const golangci_lint_run=(call,fix)=>["run",...call.args,`--fix=${fix}`,"--allo\
w-parallel-runners",...SHOW_ALL,...outputFlags(call),...packagesOf(call)],golangciLint={ecosystem:"go",id:"golangci-lint",kind:"linter",program:["golangci-lint"],
install:"see https://golangci-lint.run/docs/welcome/install",files:LINTED_FILES,scope:"project",configFiles:CONFIGS,packages:["golangci-lint"],hookIds:["golangc\
i-lint","golangci-lint-full","golangci-lint-mod","golangci-lint-repo-mod"],actions:["golangci/golangci-lint-action"],isDefault:context=>context.environment().find(
"golangci-lint")!==void 0,recognize:([program,verb,...args])=>program==="golangci-lint"&&verb==="run"?args:void 0,configure,command:call=>golangci_lint_run(call,
!1),fix:call=>golangci_lint_run(call,!0),slowFix:!0,env:({cacheFolder})=>({GOLANGCI_LINT_CACHE:cacheFolder}),parse,artifacts:GO.artifacts};function staticcheck_toProblems({
code,severity,message,location}){const errors=code==="compile"?readGoErrors(message):[],place={path:location.file||void 0,line:location.line||void 0,column:location.
column||void 0};return errors.length>0?errors:[{...place,rule:code,message,warning:severity!=="error"}]}const staticcheck={...GO,id:"staticcheck",kind:"linter",
program:["staticcheck"],install:"go install honnef.co/go/tools/cmd/staticcheck@latest",versionArgs:["-version"],files:LINTED_FILES,scope:"project",configFiles:[
"staticcheck.conf"],packages:["staticcheck"],hookIds:["go-staticcheck-mod","go-staticcheck-repo-mod","staticcheck"],actions:["dominikh/staticcheck-action"],recognize([
program,...rest]){const refused=/^-(version|explain|list-checks|merge|matrix)\b/,args=program==="staticcheck"?verbArguments(["go","vet",...rest],"vet",refused):
void 0;return args&&without(args,/^-f$/)},configure:lintedPackages,command:({args})=>["-f=json",...args],parse(output){const found=(0,located_output.i7)(output.
stdout);if(found.length===0)return noGoPackages(output)??(output.code===0?{problems:[]}:(0,free_text.RA)(output));const compiles=found.every(({code})=>code!=="c\
ompile");return{problems:(0,located_output.dM)(found.flatMap(staticcheck_toProblems)),outcome:{type:compiles?"complete":"stopped-early"}}}},TOOLS=[gofmt,gofumpt,
goimports,golangciLint,staticcheck,goVet,goBuild,goList,goTest]}),75346:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{by:()=>COMPILE_ERROR,dM:()=>distinct,i7:()=>jsonLines,mh:()=>problemsMatching});const distinct=problems=>[...new Map(problems.map(one=>[[
one.path,one.line,one.column,one.message,one.test].join("\0"),one])).values()],numberIn=digits=>Number(digits)||void 0,problemsMatching=(text,pattern,rule)=>distinct(
[...text.replaceAll(`\r
`,`
`).matchAll(pattern)].map(({groups={}})=>({path:groups.path,line:numberIn(groups.line),column:numberIn(groups.column),rule:groups.rule??rule,message:(groups.message??
"").replace(/\s*\n\s*/g," ").trim(),...groups.warning&&{warning:!0}}))),jsonLines=text=>text.split(`
`).flatMap(line=>{try{return line.startsWith("{")?[JSON.parse(line)]:[]}catch{return[]}}),COMPILE_ERROR="compile-error"})};
