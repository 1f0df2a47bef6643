"use strict";exports.id=1642,exports.ids=[1642,8280,5899,8480,3518],exports.modules={65531:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{T:()=>composerJson});var $module0=__webpack_require__(46513),$module2=__webpack_require__(32564),$module1=__webpack_require__(52515);const composerJson=(0,$module1.
e)((tree,folder)=>(0,$module2.c_)((0,$module2.Ku)(JSON.parse,tree.text((0,$module0.ux)(folder,"composer.json")))))}),11428:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
resolve)(cwd,path),started)).map(path=>textAt(cwd,path)??"")}),98280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{IQ:()=>wordsWithout,i:()=>flagsWithout,sm:()=>valuesOf,vj:()=>splitArguments});function splitArguments(words,valued){const flags=[],paths=[];
for(let at=0;at<words.length;at++){const word=words[at]??"",equals=word.indexOf("=");if(word==="--")return{flags,paths:[...paths,...words.slice(at+1)]};word.startsWith(
"-")?equals>0?flags.push([word.slice(0,equals),word.slice(equals+1)]):flags.push(valued(word)?[word,words[++at]]:[word]):paths.push(word)}return{flags,paths}}const flagsWithout=({
flags},dropped)=>flags.flatMap(([name,value])=>dropped.test(name)?[]:value===void 0?[name]:name.startsWith("--")?[`${name}=${value}`]:[name,value]),valuesOf=({flags},wanted)=>flags.
flatMap(([name,value])=>name===wanted&&value!==void 0?[value]:[]);function wordsWithout(words,switches,valued){const name=(word="")=>word.split("=")[0]??"";return words.
filter((word,at)=>{const before=words[at-1]??"";return!(valued?.test(before)||switches.test(before)&&/^(true|false|\d+)$/.test(word))&&!switches.test(name(word))&&
!valued?.test(name(word))})}}),48480:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{parseJunit:()=>parseJunit,readJunit:()=>readJunit});var $module0=__webpack_require__(11428),$module4=__webpack_require__(28974),$module1=__webpack_require__(
73993),$module2=__webpack_require__(3746),$module3=__webpack_require__(4866);function toCase({attributes,children},suiteFile){const failure=children.find(({name})=>name===
"failure"||name==="error"),skip=children.find(({name})=>name==="skipped"),outcome=failure??skip;return{name:attributes.name??"",classname:attributes.classname??
"",file:attributes.file??suiteFile,line:/^\d+$/.test(attributes.line??"")?Number(attributes.line):void 0,status:failure?"failed":skip?"skipped":"passed",message:outcome?.
attributes.message??outcome?.attributes.type??"",text:outcome?.text??""}}const casesIn=(element,file)=>element.name==="testcase"?[toCase(element,file)]:element.
children.flatMap(child=>casesIn(child,element.attributes.file??file)),readJunit=xml=>casesIn((0,$module0.NO)(xml)),fullName=({classname,name})=>classname&&!name.
includes(classname)?`${classname} > ${name}`:name;function parseJunit(xml,nameOf=fullName,isExpectedFailure){const root=(0,$module0.NO)(xml);if(!/^testsuites?$/.
test(root.name))throw new Error(`<${root.name}> is not a JUnit report`);const cases=casesIn(root),problems=cases.filter(({status})=>status==="failed").map(test=>{
const{path,line=test.line||void 0}=(0,$module3.kw)(test.text,test.file);return(0,$module2.sf)(nameOf(test),{path,line},test.message||test.text)}),statusOf=test=>test.
status==="passed"&&isExpectedFailure?.(test)?"skipped":test.status,tests=(0,$module4.Hi)(cases.map(test=>({name:nameOf(test),path:test.file,status:statusOf(test)})));
return{problems,tests,...tests.passed+tests.failed===0&&{outcome:(0,$module1.hT)($module1.q0)}}}}),90453:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DZ:()=>splitPaths,VJ:()=>isImplied,ZB:()=>argumentsAfter,oy:()=>narrowedToPaths,y6:()=>flagValue});var $module1=__webpack_require__(
14006),$module1_default=__webpack_require__.n($module1),$module0=__webpack_require__(46513);const argumentsAfter=(argv,...start)=>start.every((word,at)=>argv[at]===
word)?argv.slice(start.length):void 0,isImplied=({declaredBy:{source}})=>source==="project"||source==="default";function splitPaths({args,folder,globs=[]},tree,valued){
const exists=path=>tree.has(path)||tree.below(path).length>0,isPath=(word,at)=>/^[^-]/.test(word)&&!valued.test(args[at-1]??"")&&(globs.includes(word)||exists((0,$module0.
ux)(folder,word)));return{paths:args.filter(isPath),flags:args.filter((word,at)=>word!=="--"&&!isPath(word,at))}}function narrowedToPaths(draft,tree,valued){const{
paths,flags}=splitPaths(draft,tree,valued),places=paths.map(word=>(0,$module0.ux)(draft.folder,word)),matches=$module1_default()(places.flatMap(place=>[place,`${place}\
/**`]),{dot:!0});return{args:flags,globs:[],takes:path=>places.length===0||places.some(place=>(0,$module0.FK)(path,place))||matches(path)}}const flagValue=(args,flag)=>args.
flatMap((word,at)=>word===flag?args[at+1]??[]:word.startsWith(`${flag}=`)?word.slice(flag.length+1):[]).at(-1)}),81642:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{TOOLS:()=>TOOLS});var external_node_fs_=__webpack_require__(73024),external_node_path_=__webpack_require__(
76760),path_arguments=__webpack_require__(90453),config_files=__webpack_require__(93200),shell=__webpack_require__(13255),paths=__webpack_require__(46513),flags=__webpack_require__(
98280),parsed_output=__webpack_require__(28974),free_text=__webpack_require__(73993),junit=__webpack_require__(48480),failed_test=__webpack_require__(3746),text_frames=__webpack_require__(
4866),totals=__webpack_require__(66711);const CONFIG_FILES=["phpunit.xml","phpunit.dist.xml","phpunit.xml.dist"],REPLACED=/^--(stop-on-\w+|bail|coverage(-text)?|min|colors|teamcity|testdox|compact)$/,
REPLACED_VALUES=/^--(log-\w+|coverage-(?!text|filter)\w+)$/,nameOf=({classname,name})=>`${classname.replaceAll(".","\\")}::${name}`,fileOf=({file})=>file?.replace(
/(?<=\.php)::.*/s,"");function toProblem(test){const{line,text}=test,file=fileOf(test),said=text.startsWith(test.name)?text.slice(test.name.length):text.slice(text.
indexOf(`
`)+1);return(0,failed_test.sf)(nameOf(test),file?{path:file,line:(0,text_frames.Wg)(text,file)??line}:(0,text_frames.kw)(text),said)}function parse(output,{options}){
const text=(0,free_text.Fl)(output);if(/^No tests executed!|^\s*INFO\s+No tests found/m.test(text))return{problems:[],outcome:(0,free_text.hT)(free_text.q0)};if(!output.
report?.trim()){if(output.code===0)return{problems:[],outcome:(0,free_text.mw)(free_text.$g)};const{problems:problems2}=(0,free_text.IB)(output);return problems2.
length>0?{problems:problems2}:(0,free_text.RA)(output)}const cases=(0,junit.readJunit)(output.report).map(test=>test.status==="failed"&&output.code===0?{...test,
status:"skipped"}:test),results=cases.map(test=>({name:nameOf(test),path:fileOf(test),line:test.line,status:test.status})),problems=cases.filter(({status})=>status===
"failed").map(toProblem);return{problems,tests:{...(0,parsed_output.Hi)(results),coverage:(0,totals.G)(text)},...options.stopsEarly&&problems.length>0&&{outcome:{
type:"stopped-early"}}}}const runArguments=({args,report})=>["--log-junit",report,...(0,flags.IQ)(args,REPLACED,REPLACED_VALUES)];function withCoverage(program,call){
const{coverageFolder,environment}=call;if(!coverageFolder||process.platform==="win32")return runArguments(call);const line=[...environment.find(program)??[program],
...runArguments(call)].map(word=>(0,shell.h)(word)).join(" "),report=(0,shell.h)((0,external_node_path_.join)(coverageFolder,"cobertura.xml"));return`if php -m \
| grep -qiE '^(pcov|xdebug)$'; then XDEBUG_MODE=coverage ${line} --coverage-cobertura ${report}; else ${line}; fi`}const phpunitRunner={ecosystem:"php",kind:"te\
st-runner",group:"php-tests",configFiles:CONFIG_FILES,configure(draft,{tree}){const{folder,args}=draft,named=(0,path_arguments.y6)(args,"-c")??(0,path_arguments.
y6)(args,"--configuration"),config=named?(0,paths.ux)(folder,named):(0,config_files.k$)(tree,folder,CONFIG_FILES),options={stopsEarly:/stopOn\w+=["']true/.test(
tree.text(config??"")??"")};if(config||!(0,path_arguments.VJ)(draft))return{options};const tests=["tests","test","Tests"].find(name=>tree.below((0,paths.ux)(folder,
name)).length>0);return tests?{args:[tests],options}:void 0},parse,artifacts:[".phpunit.cache",".phpunit.result.cache"]},pest={...phpunitRunner,id:"pest",program:[
"pest"],install:"composer require --dev pestphp/pest",untested:!0,packages:["pestphp/pest"],chosenBy:({dependsOn})=>dependsOn("pestphp/pest")?{place:"the depend\
ency pestphp/pest"}:void 0,recognize:argv=>argv.some(word=>/^--(type-coverage|mutate|update-snapshots|min|exactly)\b/.test(word))?void 0:(0,path_arguments.ZB)(argv,
"pest"),command:call=>withCoverage("pest",call),selectTests(tests,call){const files=[...new Set(tests.map(({path})=>path))];if(!files.every(path=>path!==void 0))
return;const present=files.filter(path=>(0,external_node_fs_.existsSync)((0,external_node_path_.join)(call.cwd,path)));return present.length>0?[...runArguments(
call).filter(word=>!/^(--parallel|-p|[Tt]ests?(\/.*)?)$/.test(word)),...present]:void 0}};var schemas=__webpack_require__(2503),once=__webpack_require__(16668);
const reportSchema=(0,once.O)(()=>{const file=schemas.KCZ([schemas.Ikc({name:schemas.YjP()}),schemas.Ikc({path:schemas.YjP()})]);return schemas.Ikc({files:schemas.
YOg(file).default([])})}),php_cs_fixer_CONFIG_FILES=[".php-cs-fixer.php",".php-cs-fixer.dist.php"],php_cs_fixer_REPLACED=/^(-v+|--(dry-run|diff|ansi|verbose|quiet|stop-on-violation))$/;
function parseFixerReport(output,name){const json=/^\{.*\}\r?$/m.exec(output.stdout)?.[0],files=json?reportSchema().parse(JSON.parse(json)).files:[];if(!json||files.
length===0&&output.code!==0)return(0,free_text.RA)({...output,stdout:json?"":output.stdout});const message=`Not formatted as ${name} would format it.`;return{problems:files.
map(file=>({path:"name"in file?file.name:file.path,rule:parsed_output.Kv,message}))}}const fix=({args,files})=>["fix","--using-cache=no","--no-interaction",...args,
"--",...files],phpCsFixer={ecosystem:"php",id:"php-cs-fixer",kind:"formatter",group:"php-layout",program:["php-cs-fixer"],install:"composer require --dev friend\
sofphp/php-cs-fixer",untested:!0,files:["*.php"],configFiles:php_cs_fixer_CONFIG_FILES,packages:["friendsofphp/php-cs-fixer","php-cs-fixer/shim"],hookIds:["php-\
cs-fixer"],recognize:([program,verb,...args])=>program==="php-cs-fixer"&&(verb==="fix"||verb==="check")?args:void 0,configure(draft,{tree}){const narrowed=(0,path_arguments.
oy)(draft,tree,/^--config$/),own=(0,flags.IQ)(narrowed.args,php_cs_fixer_REPLACED,/^--(config|format|using-cache|cache-file|path-mode|show-progress)$/),config=(0,path_arguments.
y6)(draft.args,"--config")??(0,config_files.k$)(tree,draft.folder,php_cs_fixer_CONFIG_FILES)?.split("/").at(-1);if(!config)return{...narrowed,args:own,scope:"ea\
ch"};const hasFinder=/->\s*(in|append)\(/.test(tree.text((0,paths.ux)(draft.folder,config))??"");return{...narrowed,args:[...own,`--config=${config}`,...hasFinder?
["--path-mode=intersection"]:[]]}},command:call=>fix({...call,args:[...call.args,"--dry-run","--format=json"]}),fix,parse:output=>parseFixerReport(output,"PHP-C\
S-Fixer")},SAMPLE=/(^|\/)(vendor|[Ff]ixtures?|_files|stubs)\//,phpLint={ecosystem:"php",id:"php-lint",name:"php -l",kind:"build",program:["php"],install:"instal\
l PHP",files:["*.php"],scope:"each",isDefault:()=>!0,configure:()=>({takes:path=>!SAMPLE.test(path)}),command:({files})=>["-d","display_errors=1","-d","log_erro\
rs=0","-l",...files],parse:output=>({problems:(0,free_text.IB)(output).problems.map(problem=>({...problem,rule:"syntax"}))})};var documents=__webpack_require__(
32564),composer=__webpack_require__(65531),xml=__webpack_require__(11428);const phpcs_reportSchema=(0,once.O)(()=>{const message=schemas.Ikc({message:schemas.YjP(),
source:schemas.YjP(),line:schemas.aig(),column:schemas.aig(),fixable:schemas.zMY()});return schemas.Ikc({files:schemas.g1P(schemas.YjP(),schemas.Ikc({messages:schemas.
YOg(message)}))})}),RULESETS=[".phpcs.xml","phpcs.xml",".phpcs.xml.dist","phpcs.xml.dist"],ALL_EXCLUDED=(0,free_text.hT)("phpcs excludes the changed files.");function phpcs_parse(output,fixable){
const{code,report}=output;if(!report?.trim())return code===0?{problems:[],outcome:ALL_EXCLUDED}:(0,free_text.RA)(output);const files=Object.entries(phpcs_reportSchema().
parse(JSON.parse(report)).files),all=files.flatMap(([path,{messages}])=>messages.map(message=>({path,...message}))),problems=all.filter(one=>one.fixable===fixable).
map(({path,line,column,source,message})=>({path,line:line||void 0,column:column||void 0,rule:source,message,warning:code===0}));return files.length===0?{problems,
outcome:ALL_EXCLUDED}:{problems,...all.length>0&&{outcome:{type:"harmless-exit"}}}}const shared={ecosystem:"php",program:["phpcs"],install:"composer require --d\
ev squizlabs/php_codesniffer",files:["*.{php,inc,module,install,theme,profile,phtml,ctp}"],configFiles:RULESETS,packages:["squizlabs/php_codesniffer"],hookIds:[
"phpcs","php-cs"],recognize:argv=>argv.some(word=>/^(-i|--(version|config-\w+))$/.test(word))?void 0:(0,path_arguments.ZB)(argv,"phpcs"),configure(draft,{tree}){
const{folder}=draft,script=(0,documents.QQ)((0,composer.T)(tree,folder).scripts).find(line=>/(^|[\s/])phpcs(\s|$)/.test(line))??"",narrowed=(0,path_arguments.oy)(
draft,tree,/^--runtime-set$/),own=(0,path_arguments.VJ)(draft)?script.match(/(?<=\s)(--(standard|ignore|exclude|sniffs|\w*-?severity)=[^\s'"]+|-n)(?=\s|$)/g)??[]:
(0,flags.IQ)(narrowed.args,/^(-[pqsv]+|--(report[\w-]*|colors|cache))$/),standard=(0,path_arguments.y6)(own,"--standard"),ruleset=standard?(0,paths.ux)(folder,standard):
(0,config_files.k$)(tree,folder,RULESETS),rules=(0,xml.ge)(tree.text(ruleset??"")),declared=(0,xml.jI)(rules,"arg").find(({attributes})=>attributes.name==="exte\
nsions")?.attributes.value,extensions=((0,path_arguments.y6)(own,"--extensions")??declared??"php,inc").split(",").map(one=>`.${one.split("/")[0]}`),listed=narrowed.
args.length<draft.args.length?[]:(0,xml.jI)(rules,"file").map(({text})=>(0,paths.ux)(folder,text));return{...narrowed,args:ruleset?own:[...own,"--standard=PSR12"],
takes:path=>narrowed.takes(path)&&extensions.includes((0,paths.je)(path))&&(listed.length===0||listed.some(place=>(0,paths.FK)(path,place)))}},command:({args,files,
report})=>["-q","--no-cache",`--report-json=${report}`,...args,...files]},phpcsFixable={...shared,id:"phpcs-fixable",name:"phpcs fixable",kind:"formatter",fix:({
args,files,environment})=>[...environment.find("phpcbf")??["phpcbf"],"--no-cache",...args,...files].map(word=>(0,shell.h)(word)).join(" "),parse:output=>phpcs_parse(
output,!0)},phpcs={...shared,id:"phpcs",kind:"linter",parse:output=>phpcs_parse(output,!1)},phpstan_reportSchema=(0,once.O)(()=>{const message=schemas.Ikc({message:schemas.
YjP(),line:schemas.aig().nullish(),identifier:schemas.YjP().optional()});return schemas.Ikc({files:schemas.vkY(files=>Array.isArray(files)?{}:files,schemas.g1P(
schemas.YjP(),schemas.Ikc({messages:schemas.YOg(message)}))),errors:schemas.YOg(schemas.YjP())})}),phpstan_CONFIG_FILES=["phpstan.neon","phpstan.neon.dist","php\
stan.dist.neon"];function phpstan_parse(output){const json=/^\{"totals".*/m.exec(output.stdout)?.[0];if(!json)return(0,free_text.RA)(output);const{files,errors}=phpstan_reportSchema().
parse(JSON.parse(json)),problems=Object.entries(files).flatMap(([path,{messages}])=>messages.map(({message,line,identifier="type-error"})=>({path:path.replace(/ \(in context of .*\)$/,
""),line:line&&line>0?line:void 0,rule:identifier,message}))),isPartial=problems.some(({message})=>message.startsWith("Syntax error"))||errors.some(error=>/^(Internal|Child process) error/.
test(error));return{problems:[...problems,...errors.map(message=>({rule:"phpstan",message}))],...isPartial&&{outcome:{type:"stopped-early"}}}}const phpstan={ecosystem:"\
php",id:"phpstan",kind:"type-checker",program:["phpstan"],install:"composer require --dev phpstan/phpstan",untested:!0,files:["*.php"],scope:"project",configFiles:[
...phpstan_CONFIG_FILES,"phpstan-baseline.{neon,php}"],packages:["phpstan/phpstan","larastan/larastan","nunomaduro/larastan"],recognize:([program,...args])=>program===
"phpstan"&&/^(analy[sz]e$|-|$)/.test(args[0]??"")&&!args.some(word=>/^(-b|--(generate-baseline|version|pro))\b/.test(word))?args.filter(word=>!/^analy[sz]e$/.test(
word)):void 0,configure(draft,{tree}){if(!(0,path_arguments.VJ)(draft)||/^\s*paths:/m.test(tree.text((0,config_files.k$)(tree,draft.folder,phpstan_CONFIG_FILES)??
"")??""))return{};const args=["src","app","lib"].filter(name=>tree.below((0,paths.ux)(draft.folder,name)).length>0);return args.length>0||(0,config_files.k$)(tree,
draft.folder,phpstan_CONFIG_FILES)?{args}:void 0},command:({args})=>["analyse","--error-format=json","--no-progress","--no-interaction","--memory-limit=-1",...(0,flags.
IQ)(args,/^(-v+|--(no-progress|no-interaction|ansi|debug))$/,/^--(error-format|memory-limit)$/)],env:({cacheFolder})=>({TMPDIR:cacheFolder}),parse:phpstan_parse};
var checkout=__webpack_require__(90691);const MAX_FILTER_LENGTH=6e3;function patternsOf({name,path=""},cwd){if(name)return[`^${(0,failed_test.Nt)(name)}(?: |$)`];
const classes=[...((0,checkout.$6)(cwd,path)??"").matchAll(/\bclass\s+(\w+)/g)].map(match=>match[1]??"");return[...new Set([(0,external_node_path_.basename)(path,
".php"),...classes])].map(one=>`(?:^|\\\\)${(0,failed_test.Nt)(one)}::`)}const phpunit={...phpunitRunner,id:"phpunit",program:["phpunit"],install:"composer requ\
ire --dev phpunit/phpunit",packages:["phpunit/phpunit"],chosenBy({tree,project,dependsOn}){const place=(0,config_files.k$)(tree,project.path,CONFIG_FILES)??(dependsOn(
"phpunit/phpunit")&&"the dependency phpunit/phpunit");return place?{place}:void 0},recognize:argv=>argv.some(word=>/^--(version|list-|migrate-|generate-)/.test(
word))?void 0:(0,path_arguments.ZB)(argv,"phpunit"),command:call=>withCoverage("phpunit",call),selectTests(tests,call){const filter=`/${tests.flatMap(test=>patternsOf(
test,call.cwd)).join("|")}/`;return filter.length>MAX_FILTER_LENGTH||call.args.some(word=>word.startsWith("--filter"))?void 0:["--filter",filter,...runArguments(
call)]}};var globs=__webpack_require__(83646);const LEFT_OUT=["vendor","node_modules","storage","build","bootstrap/cache","*.blade.php","_ide_helper*.php",".*"],
pint={ecosystem:"php",id:"pint",kind:"formatter",group:"php-layout",program:["pint"],install:"composer require --dev laravel/pint",untested:!0,files:["*.php"],configFiles:[
"pint.json"],packages:["laravel/pint"],actions:["aglipanci/laravel-pint-action"],recognize:argv=>(0,path_arguments.ZB)(argv,"pint"),configure(draft,{tree}){const narrowed=(0,path_arguments.
oy)(draft,tree,/^--config$/),config=(0,documents.c_)((0,documents.Ku)(JSON.parse,tree.text((0,paths.ux)(draft.folder,(0,path_arguments.y6)(draft.args,"--config")??
"pint.json")))),isExcluded=(0,globs.matcher)([...LEFT_OUT,...(0,documents.QQ)([config.exclude,config.notName])]),isIncluded=config.in?(0,globs.matcher)((0,documents.
QQ)(config.in)):()=>!0,isFound=path=>isIncluded(path)&&!isExcluded(path)&&!(0,documents.QQ)(config.notPath).some(part=>path.includes(part));return{...narrowed,args:(0,flags.
IQ)(narrowed.args,/^(-v+|-p|--(test|bail|repair|dirty|parallel|quiet))$/,/^--(format|diff|output-[\w-]+)$/),takes:path=>narrowed.takes(path)&&isFound((0,paths.Mf)(
draft.folder,path))}},command:({args,files})=>["--test","--format=json",...args,...files],fix:({args,files})=>[...args,...files],parse:output=>parseFixerReport(
output,"Pint")},psalm_reportSchema=(0,once.O)(()=>schemas.YOg(schemas.Ikc({severity:schemas.YjP(),type:schemas.YjP(),message:schemas.YjP(),file_path:schemas.YjP(),
line_from:schemas.aig(),column_from:schemas.aig()})));function psalm_parse(output){const json=/^\[(\{.*)?\]\r?$/m.exec(output.stdout)?.[0];return json?{problems:psalm_reportSchema().
parse(JSON.parse(json)).map(({severity,type,message,file_path,line_from,column_from})=>({path:file_path,line:line_from||void 0,column:column_from||void 0,rule:type,
message,warning:severity!=="error"}))}:output.code===0?{problems:[]}:(0,free_text.RA)(output)}const TOOLS=[phpCsFixer,pint,phpcsFixable,phpcs,phpstan,{ecosystem:"\
php",id:"psalm",kind:"type-checker",program:["psalm"],install:"composer require --dev vimeo/psalm",untested:!0,files:["*.php"],scope:"project",configFiles:["psa\
lm.xml","psalm.xml.dist","psalm.dist.xml","psalm-baseline.xml"],recognize:([program,...args])=>/^psalm(\.phar)?$/.test(program??"")&&!args.some(word=>/^--(alter|init|set-baseline|update-baseline|version)/.
test(word))?args:void 0,configure:(_,{dependsOn})=>dependsOn("psalm/phar")?{program:["psalm.phar"]}:{},command:({args})=>["--output-format=json","--no-progress",
...(0,flags.IQ)(args,/^--(shepherd|stats|output-format|report|no-progress|long-progress)$/)],parse:psalm_parse},phpLint,pest,phpunit]})};
