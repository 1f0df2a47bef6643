"use strict";exports.id=6306,exports.ids=[6306,3578],exports.modules={43578:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{manifestOf:()=>manifestOf,swift:()=>swift});var $module0=__webpack_require__(46513);const manifestOf=(folder,tree)=>(tree.
text((0,$module0.ux)(folder,"Package.swift"))??"").replace(/^\s*\/\/.*/gm,""),swift={name:"swift",ecosystem:"swift",isMarker:name=>name==="Package.swift",extensions:[
".swift"],projects:(folders,tree)=>folders.map(path=>{const needs=[...manifestOf(path,tree).matchAll(/\.package\s*\([^()]*?\bpath:\s*"([^"]+)"/g)].map(([,folder=""])=>(0,$module0.
ux)(path,folder));return{path,workspace:path,dependsOn:needs.filter(folder=>folder!==path&&folders.includes(folder))}}),isShared:name=>name===".swift-version",summary:{
markers:"`Package.swift`; local packages link them"}}}),90691:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
"")}),75346:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{by:()=>COMPILE_ERROR,dM:()=>distinct,
i7:()=>jsonLines,mh:()=>problemsMatching});const distinct=problems=>[...new Map(problems.map(one=>[[one.path,one.line,one.column,one.message,one.test].join("\0"),
one])).values()],numberIn=digits=>Number(digits)||void 0,problemsMatching=(text,pattern,rule)=>distinct([...text.replaceAll(`\r
`,`
`).matchAll(pattern)].map(({groups={}})=>({path:groups.path,line:numberIn(groups.line),column:numberIn(groups.column),rule:groups.rule??rule,message:(groups.message??
"").replace(/\s*\n\s*/g," ").trim(),...groups.warning&&{warning:!0}}))),jsonLines=text=>text.split(`
`).flatMap(line=>{try{return line.startsWith("{")?[JSON.parse(line)]:[]}catch{return[]}}),COMPILE_ERROR="compile-error"}),46306:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{TOOLS:()=>TOOLS});var located_output=__webpack_require__(75346);const SWIFT={
ecosystem:"swift",program:["swift"],install:"install Swift from https://swift.org/install",untested:!0,artifacts:[".build","Package.resolved"],configure:(_,{project})=>({
lock:`swift ${project.path}`})},DIAGNOSTIC=/^(?<path>\S.*?\.(?:swift|[cmh]|cpp)):(?<line>\d+):(?<column>\d+): (?:error|(?<warning>warning)): (?:\[(?<rule>\w+)\] )?(?<message>.*)/gm,
readSwift=({stdout,stderr})=>(0,located_output.mh)(`${stdout}
${stderr}`,DIAGNOSTIC,located_output.by),swiftErrors=output=>output.code===0?[]:readSwift(output).filter(({warning})=>!warning),swiftBuild={...SWIFT,id:"swift-b\
uild",name:"swift build",kind:"build",chosenBy:()=>({place:"Package.swift"}),command:()=>["build","--build-tests"],parse:output=>({problems:swiftErrors(output)})};
var config_files=__webpack_require__(93200),parsed_output=__webpack_require__(28974),free_text=__webpack_require__(73993);const LAYOUT=/^(Indentation|Spacing|SpacingCharacter|TrailingWhitespace|AddLines|RemoveLine|TrailingComma)$/,
swiftFormat={ecosystem:"swift",id:"swift-format",name:"swift format",kind:"formatter",program:["swift","format"],install:`${SWIFT.install}; it has \`swift format\
\` from version 6`,untested:!0,files:["*.swift"],configFiles:[".swift-format"],isDefault:({project,tree})=>!(0,config_files.Fd)(tree,project.path,[".swiftformat"]),
configure:(_,{project,environment})=>({folder:project.path,...environment().find("swift-format")&&{program:["swift-format"]}}),command:({files})=>["lint","--str\
ict",...files],fix:({files})=>["format","--in-place",...files],parse(output){const problems=readSwift(output).map(problem=>({...problem,rule:LAYOUT.test(problem.
rule)?parsed_output.Kv:problem.rule,warning:!1})),absent=/unable to invoke subcommand|unknown or missing subcommand/i.test(output.stderr);return{problems,...absent&&
{outcome:(0,free_text.mw)("`swift format` needs Swift 6")}}}};var language=__webpack_require__(43578),paths=__webpack_require__(46513),checkout=__webpack_require__(
90691),failed_test=__webpack_require__(3746);const XCTEST_END=/^Test Case '(.+)' (passed|failed|skipped) \(/gm,XCTEST_FAILURE=/^(\S.*?\.swift):(\d+): error: (.+?) : (.*)/gm,
TESTING_END=/^\S+ +Test (?!run with|case )(.+?)(?: with \d+ test cases?)? (passed|failed|skipped)(?: after|[.:])/gm,TESTING_FAILURE=/^\S+ +Test (.+?) recorded an issue.*? at ([^:]+\.swift):(\d+):\d+: (.*)/gm,
plainName=(name="")=>name.replace(/^-\[(?:\w+\.)?(\w+) (\w+)\]$/,"$1.$2");function parse(output,{cwd}){const text=`${output.stdout}
${output.stderr}`;if(output.code!==0&&/^error: no tests found/m.test(text))return{problems:[],outcome:(0,free_text.hT)("the package has no tests")};const results=[
...text.matchAll(XCTEST_END),...text.matchAll(TESTING_END)].map(([,name,status])=>({name:plainName(name),status})),sources=output.code===0?[]:(0,checkout.$n)(cwd),
issues=[...[...text.matchAll(XCTEST_FAILURE)].map(([,path,line,name,said])=>({name:plainName(name),path,line,said})),...[...text.matchAll(TESTING_FAILURE)].map(
([,name,file,line,said])=>({name,path:sources.find(path=>(0,paths.Vb)(path)===file),line,said}))],failures=results.filter(({status})=>status==="failed").map(({name})=>{
const issue=issues.find(one=>one.name===name);return(0,failed_test.sf)(name,issue?.path?{path:issue.path,line:Number(issue.line)}:{},issue?.said??"")}),crashes=(text.
match(/^.*(Fatal error: |unexpected signal code).*/gm)??[]).slice(0,output.code===0?0:1),problems=[...swiftErrors(output),...failures,...crashes.map(message=>({
rule:"test-crash",message}))],tests=(0,parsed_output.Hi)(results);return tests.passed+tests.failed>0?{problems,tests}:output.code===0?{problems,tests,outcome:(0,free_text.
hT)("no tests ran")}:{problems}}const swiftTest={...SWIFT,id:"swift-test",name:"swift test",kind:"test-runner",chosenBy:({project,tree})=>/\.testTarget\b/.test(
(0,language.manifestOf)(project.path,tree))?{place:"Package.swift"}:void 0,command:()=>["test"],selectTests(tests){const names=tests.map(({name=""})=>/^(\w+\.)?\w+(?=\(|$)/.
exec(name)?.[0].replace(".","/"));return names.every(Boolean)?["test",...names.flatMap(name=>["--filter",name??""])]:void 0},parse},TOOLS=[swiftFormat,{ecosystem:"\
swift",id:"swiftlint",kind:"linter",program:["swiftlint"],install:"brew install swiftlint",untested:!0,files:["*.swift"],configFiles:[".swiftlint.yml"],command:({
files})=>["lint","--quiet","--force-exclude","--reporter","json",...files],fix:({files})=>["lint","--quiet","--force-exclude","--fix",...files],parse({stdout,stderr}){
return stderr.includes("No lintable files found")?{problems:[],outcome:(0,free_text.hT)("swiftlint excludes the changed files")}:{problems:JSON.parse(stdout).map(
violation=>({path:violation.file??void 0,line:violation.line??void 0,column:violation.character??void 0,rule:violation.rule_id,message:violation.reason,warning:violation.
severity!=="Error"}))}}},swiftBuild,swiftTest]})};
