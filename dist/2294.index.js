"use strict";exports.id=2294,exports.ids=[2294,8280,5899,3518],exports.modules={47690:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{WT:()=>hasContext,wf:()=>leavesOf,Nh:()=>nodesOf});var shell_line=__webpack_require__(88319),paths=__webpack_require__(46513),documents=__webpack_require__(
32564),shell=__webpack_require__(13255);const readComposer=({args,folder,env,tree})=>{const[name="",...rest]=/^run(-script)?$/.test(args[0]??"")?args.slice(1):args,
lines=(0,documents.QQ)((0,documents.fK)((0,documents.Ku)(JSON.parse,tree.text((0,paths.ux)(folder,"composer.json"))),"scripts",name)),added=rest.filter(word=>word!==
"--").map(word=>(0,shell.h)(word,"linux"));if(!(lines.length===0||lines.some(line=>/^@putenv|^(?!Composer\\Config::)[\w\\]+::\w+$/.test(line))))return lines.filter(
line=>!line.startsWith("Composer\\")).map(line=>[line.replace(/^@(?=php |composer )/,"").replace(/^@/,"composer "),...added].join(" ")).map(script=>({script,folder,
env,target:name}))};var system_files=__webpack_require__(31650);const MAX_LINES=2e4,STRING=String.raw`"(?:\\.|[^"\\])*"|'[^']*'|${"`[^`]*`"}`,TOKEN=new RegExp(String.
raw`${STRING}|&&|[\w-]+|#.*|\S`,"g"),PARAMETER=new RegExp(String.raw`([*+]?)(\$?)([\w-]+)(?:\s*=\s*(${STRING}|\([^)]*\)|[\w-]+))?`,"g"),HEADER=new RegExp(String.
raw`^@?([A-Za-z_][\w-]*)((?:${STRING}|[^:"'${"`"}])*):(?!=)(.*)$`),tokensOf=text=>(text.match(TOKEN)??[]).filter(token=>!token.startsWith("#"));function evaluate(expression,variable,env){
const tokens=tokensOf(expression);function term(){const token=tokens.shift()??"";if(/^'.*'$/s.test(token))return token.slice(1,-1);if(/^".*"$/s.test(token))return JSON.
parse(token);if(/^`.+`$/s.test(token))return`$(${token.slice(1,-1)})`;if(token!=="("&&tokens[0]!=="(")return variable(token);token!=="("&&tokens.shift();const values=[
sum()];for(;tokens.shift()===",";)values.push(sum());const[first="",fallback]=values;if(token==="(")return first;if(/^env(_var(_or_default)?)?$/.test(token))return env[first]??
fallback??`\${${first}}`;throw new Error(`${token} is not supported`)}function sum(){let value2=term();for(;tokens[0]==="+"||tokens[0]==="/";)value2+=(tokens.shift()===
"/"?"/":"")+term();return value2}const value=sum();if(tokens.length>0)throw new Error(`${expression} is not supported`);return value}function dependenciesIn(tokens){
const found=[];let isOpen=!1;for(const token of tokens)(token==="("||token===")")&&(isOpen=token==="("),token==="("?found.push([]):isOpen?found.at(-1)?.push(token):
token!==")"&&found.push([token]);return found}function recipeOf(parameters,dependencies,attributes){const tokens=tokensOf(dependencies),split=tokens.includes("&\
&")?tokens.indexOf("&&"):tokens.length;return{parameters:[...parameters.matchAll(PARAMETER)].map(([,many,dollar,name="",fallback])=>({name,fallback:fallback??(many===
"*"?"''":void 0),isVariadic:many!=="",isExported:dollar!==""})),before:dependenciesIn(tokens.slice(0,split)),after:dependenciesIn(tokens.slice(split+1)),body:[],
attributes}}function parseJustfile(text,read2){const file={variables:new Map,exported:new Set,settings:new Map,recipes:new Map,aliases:new Map},lines=text.split(
/\r?\n/);let attributes="",recipe;for(const line of lines){if(lines.length>MAX_LINES)throw new Error("the justfile is too long");if(/^(\s|$)/.test(line)){recipe?.
body.push(line.trim());continue}recipe=void 0;const[,keyword,name="",value=""]=/^(?:(export|alias|set)\s+)?([\w-]+)\s*(?::=\s*(.*))?$/.exec(line)??[],[,header,parameters="",
dependencies=""]=HEADER.exec(line)??[],imported=/^import\??\s+["'](.+)["']/.exec(line)?.[1];line.startsWith("[")?attributes+=line:imported?lines.push(...(read2(
imported)??"").split(/\r?\n/)):keyword==="set"?file.settings.set(name,value||"true"):keyword==="alias"?file.aliases.set(name,value.trim()):value?(file.variables.
set(name,value),keyword&&file.exported.add(name)):header&&(recipe=recipeOf(parameters,dependencies,attributes),/\b(windows|macos)\b(?!['"])/.test(attributes)&&!/\b(linux|unix)\b/.
test(attributes)||file.recipes.set(header,recipe)),/^[[#]/.test(line)||(attributes="")}return file}var tools_flags=__webpack_require__(98280);const MAX_DEPTH=40,
MAX_STEPS=2e4,MAX_LENGTH=1e5,literal=value=>({value,isExpanded:!0}),wordsOf=text=>text.split(/\s+/).filter(Boolean),isDynamic=text=>text.includes("$");function indexOutside(text,characters,from=0){
for(let at=from,depth=0;at<text.length;at++){const character=text.charAt(at);if(depth===0&&characters.includes(character))return at;"({".includes(character)?depth++:
")}".includes(character)&&depth--}return-1}function splitAtCommas(text){const comma=indexOutside(text,",");return comma<0?[text]:[text.slice(0,comma),...splitAtCommas(
text.slice(comma+1))]}function stemOf(pattern,word){const[start="",end]=pattern.split("%");return end===void 0?word===start?"":void 0:word.length>=start.length+
end.length&&word.startsWith(start)&&word.endsWith(end)?word.slice(start.length,word.length-end.length):void 0}const eachWord=(text,change)=>wordsOf(text).flatMap(
change).join(" "),matchesAny=(patterns,word)=>wordsOf(patterns).some(pattern=>stemOf(pattern,word)!==void 0),patsubst=(pattern="",replacement="",text="")=>eachWord(
text,word=>{const stem=stemOf(pattern.trim(),word);return stem===void 0?word:replacement.trim().replace("%",()=>stem)}),absolute=(text="")=>eachWord(text,word=>word.
startsWith("/")?word:`$PWD/${word}`),TEXT_FUNCTIONS={patsubst,subst:(from="",to="",text="")=>text.split(from).join(to),strip:(text="")=>wordsOf(text).join(" "),
findstring:(part="",text="")=>text.includes(part)?part:"",filter:(patterns="",text="")=>eachWord(text,word=>matchesAny(patterns,word)?word:[]),"filter-out":(patterns="",text="")=>eachWord(
text,word=>matchesAny(patterns,word)?[]:word),addprefix:(prefix="",text="")=>eachWord(text,word=>prefix+word),addsuffix:(suffix="",text="")=>eachWord(text,word=>word+
suffix),firstword:(text="")=>wordsOf(text)[0]??"",lastword:(text="")=>wordsOf(text).at(-1)??"",dir:(text="")=>eachWord(text,word=>word.replace(/[^/]*$/,"")||"./"),
notdir:(text="")=>eachWord(text,word=>word.replace(/.*\//,"")),wildcard:(text="")=>`$(ls -d ${text})`,abspath:absolute,realpath:absolute,sort:(text="")=>[...new Set(
wordsOf(text))].sort().join(" "),or:(...values)=>values.find(value=>value.trim())??""};function shellOutput(command){return/^uname( -s)?$/.test(command)?"Linux":
/^(?:which|command -v) ([\w.-]+)( 2> ?\/dev\/null)?$/.exec(command)?.[1]??`$(${command})`}function expand(source,known){let steps=0;function text(raw,variables2,depth){
let result="",at=0;for(let dollar=raw.indexOf("$");dollar>=0;dollar=raw.indexOf("$",at)){const next=raw.charAt(dollar+1),closing={"(":")","{":"}"}[next],end=closing?
indexOutside(raw,closing,dollar+2):dollar+1;if(end<0||depth>MAX_DEPTH||++steps>MAX_STEPS||result.length>MAX_LENGTH)throw new Error("too deep");const inner=closing?
raw.slice(dollar+2,end):next;result+=raw.slice(at,dollar)+(next==="$"?"$":reference(inner,variables2,depth+1)),at=end+1}return result+raw.slice(at)}function lookUp(name,variables2,depth){
const{value,isExpanded}=variables2.get(name)??literal("");if(value===void 0)throw new Error(`${name} is not known`);return isExpanded?value:text(value,variables2,
depth)}function reference(inner,variables2,depth){const expanded=(raw="",more=[])=>text(raw,more.length?new Map([...variables2,...more.map(([key,one])=>[key,literal(
one)])]):variables2,depth),fixed=value=>{if(isDynamic(value))throw new Error("it depends on a command");return value},[,name,rest=""]=/^([a-z-]+)\s+([\s\S]*)$/.
exec(inner)??[];if(name===void 0){const[,variable="",from,to]=/^([^:]*)(?::(.*?)=(.*))?$/s.exec(expanded(inner))??[],value=lookUp(variable,variables2,depth),mark=from?.
includes("%")?"":"%";return from===void 0?value:patsubst(mark+from,mark+to,fixed(value))}if(name==="shell")return shellOutput(expanded(rest).trim());if(name==="\
info"||name==="warning")return"";const[first="",...others]=splitAtCommas(rest);if(name==="if")return expanded(fixed(expanded(first)).trim()?others[0]:others.slice(
1).join(","));if(name==="call")return expanded(`$(${first.trim()})`,others.map((one,index)=>[`${index+1}`,expanded(one)]));if(name==="foreach")return eachWord(fixed(
expanded(others[0])),word=>expanded(others.slice(1).join(","),[[first.trim(),word]]));const apply=Object.hasOwn(TEXT_FUNCTIONS,name)?TEXT_FUNCTIONS[name]:void 0;
if(!apply)throw new Error(`${name} is not supported`);return apply(...[first,...others].map(one=>fixed(expanded(one))))}return text(source,known,0)}const makefile_MAX_LINES=2e4,
ASSIGNMENT=/^((?:(?:export|override)\s+)*)([^\s:=+?!]+)\s*(:{0,3}|[+?!])=\s*(.*)$/s;function makefile_assign(line,{variables:variables2,exported,fixed},isCertain=!0){
const[,keywords="",name,operator,raw=""]=ASSIGNMENT.exec(line)??[];if(name===void 0)return!1;const old=variables2.get(name);if(keywords.includes("export")&&exported.
add(name),fixed.has(name)&&!keywords.includes("override")||operator==="?"&&old)return!0;const isExpanded=operator==="+"?old?.isExpanded??!1:/[:!]/.test(operator??
""),added=isExpanded?(0,system_files.bR)(()=>expand(operator==="!"?`$(shell ${raw})`:raw,variables2)):raw,parts=operator==="+"&&old?[old.value,added]:[added];return variables2.
set(name,{value:isCertain&&!parts.includes(void 0)?parts.join(" "):void 0,isExpanded}),!0}function holds(keyword,condition,{variables:variables2}){const isNegated=keyword.
startsWith("ifn"),comma=indexOutside(condition,",",1),sides=keyword.endsWith("def")?[`$(${condition})`,""]:condition.startsWith("(")?[condition.slice(1,comma),condition.
slice(comma+1,-1)]:[...condition.matchAll(/(["'])(.*?)\1/g)].map(([,,side=""])=>side),values=(0,system_files.bR)(()=>sides.map(side=>expand(side,variables2).trim()));
if(!(!values||values.some(isDynamic)))return values[0]===values[1]!=(keyword.endsWith("def")!==isNegated)}const not=value=>value===void 0?value:!value,makefile_all=values=>values.
includes(!1)?!1:values.includes(void 0)?void 0:!0;function parseMakefile(text,scope,read2){const linesIn=source=>source.replaceAll(`\r
`,`
`).split(/(?<!\\)\n/).reverse(),pending=linesIn(text),rules=new Map,conditions=[],words=raw=>(0,system_files.bR)(()=>wordsOf(expand(raw,scope.variables)));let current=[];
function addRule(line,colon,isCertain){const rest=line.slice(colon).replace(/^:+\s*/,""),semicolon=indexOutside(rest,";"),isAssignment=ASSIGNMENT.test(rest),needed=isAssignment?
[]:words(semicolon<0?rest:rest.slice(0,semicolon));current=(words(line.slice(0,colon))??[]).map(target=>{const rule=rules.get(target)??{prerequisites:[],recipe:[],
assignments:[],isUnknown:!1};return rules.set(target,rule),rule.isUnknown||=!isCertain||!needed||needed.some(word=>word.includes(":")),rule.prerequisites.push(...(needed??
[]).filter(word=>word!=="|")),isAssignment?rule.assignments.push(rest):semicolon>=0&&rule.recipe.push(rest.slice(semicolon+1)),rule})}for(let count=0;pending.length>
0;count++){if(count+pending.length>makefile_MAX_LINES)throw new Error("the Makefile is too long");const raw=pending.pop()??"",isActive=makefile_all(conditions.flatMap(
branches=>[...branches.slice(0,-1).map(not),branches.at(-1)]));if(raw.startsWith("	")&&current.length>0){for(const rule of isActive===!1?[]:current)rule.recipe.
push(raw),rule.isUnknown||=isActive===void 0;continue}const line=raw.replace(/[ \t]*\\\n\s*/g," ").replace(/(?<!\\)#.*/,"").replaceAll("\\#","#").trim(),[,otherwise,
keyword,condition=""]=/^(else\s+)?(ifn?eq|ifn?def)\b\s*(.*)/.exec(line)??[],defined=/^(?:(?:export|override)\s+)*define\s+([^\s:=]+)/.exec(line)?.[1];if(keyword&&
!otherwise)conditions.push([holds(keyword,condition,scope)]);else if(keyword||line==="else")conditions.at(-1)?.push(keyword?holds(keyword,condition,scope):!0);else if(line===
"endif")conditions.pop();else if(defined){const body=pending.splice(Math.max(0,pending.findLastIndex(one=>/^\s*endef\b/.test(one))));isActive!==!1&&makefile_assign(
`${defined} = ${body.slice(1).reverse().join(`
`)}`,scope,isActive===!0)}else{if(line===""||isActive===!1)continue;if(makefile_assign(line,scope,isActive===!0))current=[];else if(/^(-|s)?include\s/.test(line))
for(const path of(words(line)??[]).slice(1).reverse())pending.push(...linesIn(read2(path)??""));else if(/^export\b/.test(line))for(const name of line==="export"?
["*"]:wordsOf(line).slice(1))scope.exported.add(name);else indexOutside(line,":")>0&&addRule(line,indexOutside(line,":"),isActive===!0)}}return rules}const BUILT_IN={
MAKE:"make",RM:"rm -f",CC:"cc",CXX:"g++",CURDIR:"$PWD",PWD:"$PWD",HOME:"$HOME",PATH:"$PATH"},VALUED=/^(-[Cf]|--(directory|file|makefile))$/,HARMLESS=/^(-[Bksw]+|-j\d*|--(jobs|keep-going|silent|quiet|always-make|(no-)?print-directory))$/,
MAX_TARGETS=1e3,literals=values=>Object.entries(values).map(([name,value])=>[name,literal(value)]);function ruleFor(target,rules){const own=rules.get(target);if(own)
return{...own,stem:""};for(const[pattern,rule]of rules){const stem=pattern.includes("%")?stemOf(pattern,target):void 0;if(stem)return{...rule,stem,prerequisites:rule.
prerequisites.map(one=>one.replace("%",()=>stem))}}}function exportedBy({variables:variables2,exported}){const values=(exported.has("*")?[...variables2.keys()].
filter(name=>!(name in BUILT_IN)):[...exported]).map(name=>[name,(0,system_files.bR)(()=>expand(`$(${name})`,variables2))]);return Object.fromEntries(values.flatMap(
([name,value])=>/^\w+$/.test(name)&&value&&!isDynamic(value)?[[name,value]]:[]))}const scriptsOf=recipe=>recipe.split(/(?<!\\)\n/).flatMap(line=>{const[,marks="",
command=""]=/^([\s@+-]*)(.*)$/s.exec(line.replace(/[ \t]*\\\n\s*/g," "))??[];return command===""||command.startsWith("#")?[]:marks.includes("-")?`${command.trim()}\
 || true`:command.trim()});function read({args,folder:from,env,tree}){const parsed=(0,tools_flags.vj)(args,flag=>VALUED.test(flag));if(!parsed.flags.every(([flag])=>VALUED.
test(flag)||HARMLESS.test(flag)))return;const given=(...flags)=>flags.flatMap(flag=>(0,tools_flags.sm)(parsed,flag)),folder=given("-C","--directory").reduce(paths.
ux,from),files=given("-f","--file","--makefile"),textOf=path=>tree.text((0,paths.ux)(folder,path)),text=(files.length>0?files:["GNUmakefile","makefile","Makefil\
e"]).map(textOf).find(one=>one!==void 0);if(text===void 0||files.length>1)return;const settings=parsed.paths.filter(word=>word.includes("=")),overrides=Object.fromEntries(
settings.map(word=>word.split(/:?=(.*)/s,2))),top={variables:new Map(literals({...BUILT_IN,MAKEFILE_LIST:files[0]??"Makefile",...env,...overrides})),exported:new Set(
[...Object.keys(env),...Object.keys(overrides)]),fixed:new Set(Object.keys(overrides))},rules=parseMakefile(text,top,textOf),goals=parsed.paths.filter(word=>!word.
includes("=")&&!/^\d+$/.test(word)),first=[...rules.keys()].find(target=>!/^\.|%/.test(target))??"";if(goals.length===0&&goals.push(expand("$(.DEFAULT_GOAL)",top.
variables)||first),!goals.every(goal=>ruleFor(goal,rules)))return;const done=new Set;function linesOf(target,outer){const rule=ruleFor(target,rules),isPhony=rules.
get(".PHONY")?.prerequisites.includes(target);if(!rule||done.has(target)||!isPhony&&!goals.includes(target)&&tree.has((0,paths.ux)(folder,target)))return[];if(done.
add(target).size>MAX_TARGETS)throw new Error("too many targets");const scope={...outer,variables:new Map(outer.variables),exported:new Set(outer.exported)};for(const line of rule.
assignments)makefile_assign(line,scope);const{prerequisites,stem,recipe,isUnknown}=rule,automatic={"@":target,"<":prerequisites[0]??"","^":prerequisites.join(" "),
"*":stem},variables2=new Map([...scope.variables,...literals(automatic)]),scripts=isUnknown?void 0:(0,system_files.bR)(()=>scriptsOf(expand(recipe.join(`
`),variables2)));if(!scripts)return[{script:["make",...files.flatMap(file=>["-f",file]),target,...settings].map(word=>(0,shell.h)(word,"linux")).join(" "),folder,
env,target}];const own=rules.has(".ONESHELL")&&scripts.length>0?[scripts.join(`
`)]:scripts,exported={...env,...exportedBy(scope)};return[...prerequisites.flatMap(needed=>linesOf(needed,scope)),...own.map(script=>({script,folder,env:exported,
target}))]}return goals.flatMap(goal=>linesOf(goal,top))}const readMake=call=>(0,system_files.bR)(()=>read(call)),just_MAX_STEPS=2e3,just_MAX_LENGTH=1e5;function just_read({
args,folder:from,env,tree}){const nameIn=folder=>tree.namesIn(folder).find(name=>/^\.?justfile$/i.test(name)),home=(0,paths.gE)(from).find(nameIn);if(home===void 0||
args[0]?.startsWith("-"))return;const textOf=(path="")=>tree.text((0,paths.ux)(home,path)),{variables:variables2,exported,settings,recipes,aliases}=parseJustfile(
textOf(nameIn(home))??"",textOf),words=[...args],assignments=[];for(;/^[\w-]+=/.test(words[0]??"");)assignments.push(words.shift()??"");const overrides=new Map(
assignments.map(word=>word.split(/=(.*)/s,2)));let steps=0;function variable(name){const expression=variables2.get(name);if(expression===void 0||++steps>just_MAX_STEPS)
throw new Error(`${name} is not known`);const value=overrides.get(name)??evaluate(expression,variable,env);if(value.length>just_MAX_LENGTH)throw new Error(`${name}\
 is too long`);return value}const done=new Set;function linesOf(target,values){const recipe=recipes.get(target);if(!recipe||++steps>just_MAX_STEPS)throw new Error(
`there is no recipe ${target}`);const call=["just",...assignments,target,...values].map(word=>(0,shell.h)(word,"linux")).join(" ");if(done.has(call))return[];done.
add(call);const readWhole=()=>{const{parameters,attributes,before,after}=recipe,body=recipe.body.join(`
`).trim();if(body.startsWith("#!")||/\bscript\b/.test(attributes)||/\$\{?[\d@]/.test(body))return;const own=new Map,lookUp=name=>own.get(name)??variable(name),valueFor=(expression="")=>evaluate(
expression,lookUp,env);for(const[index,{name,fallback,isVariadic}]of parameters.entries())own.set(name,index<values.length?values.slice(index,isVariadic?void 0:
index+1).join(" "):valueFor(fallback));const plain=(settings.get("export")==="true"?[...variables2.keys(),...own.keys()]:[...exported,...parameters.filter(({isExported})=>isExported).
map(({name})=>name)]).map(name=>[name,lookUp(name)]).filter(([,value])=>!value.includes("$")),moves=[settings.get("working-directory"),/working-directory\s*[(:]\s*('[^']*'|"[^"]*")/.
exec(attributes)?.[1]],folder=/\bno-cd\b/.test(attributes)?from:moves.flatMap(one=>one?[valueFor(one)]:[]).reduce(paths.ux,home??from),scripts=scriptsOf(body.replace(
/\{\{\{\{|\{\{(.*?)\}\}/g,(_,inner)=>inner===void 0?"{{":valueFor(inner))),follow=needed=>needed.flatMap(([name="",...given])=>linesOf(name,given.map(valueFor)));
return[...follow(before),...scripts.map(script=>({script,folder,env:{...env,...Object.fromEntries(plain)},target})),...follow(after)]};return(0,system_files.bR)(
readWhole)??[{script:call,folder:from,env,target}]}const marked=[...recipes].find(([,{attributes}])=>/[[ ]default[\],]/.test(attributes));words.length===0&&words.
push((marked??[...recipes][0])?.[0]??"");const lines=[];for(let word=words.shift();word!==void 0;word=words.shift()){const target=aliases.get(word)??word,parameters=recipes.
get(target)?.parameters??[];lines.push(...linesOf(target,words.splice(0,parameters.at(-1)?.isVariadic?words.length:parameters.length)))}return lines}const readJust=call=>(0,system_files.
bR)(()=>just_read(call));var nox=__webpack_require__(6284),lists=__webpack_require__(12932),tox=__webpack_require__(51866),tox_settings=__webpack_require__(64038);
const tox_VALUED=/^(-[efmcxi]|--(conf|override|installpkg|py|workdir|root|runner|result-json|discover|hashseed|skip-env|colored))$/,RUNS_NOTHING=/^(--(notest|version|help|showconfig|listenvs.*|devenv|pkg-only)|-[lahn]v*)$/,
INSTALL=/^(python -I?m |uv )?(pip|poetry|pdm) (install|uninstall|sync|list|freeze)\b|^uv sync\b/,VERSION=/^(?:py|cpython)?(\d)\.?(\d+)$/,versionOf=name=>(0,tox_settings.
et)(name).map(factor=>VERSION.exec(factor)?.slice(1).join(".")).find(Boolean);function forOnePython(names,python){const plain=names.filter(name=>!(0,tox_settings.
et)(name).some(factor=>/^(pypy|graalpy|(py)?[\d.]+t$)/.test(factor))),versions=plain.flatMap(name=>versionOf(name)??[]),version=versions.find(one=>one===python)??
versions.at(-1);return plain.filter(name=>(versionOf(name)??version)===version)}function selection(config,words,{env,python}){const listAfter2=flag=>words.flatMap(
(word,at)=>{const end=words.findIndex((later,index)=>index>at&&later.startsWith("-"));return word===flag?[words.slice(at+1,end<0?void 0:end)]:[]}),parsed=(0,tools_flags.
vj)(words.flatMap(word=>/^(-e)([^=].*)/.exec(word)?.slice(1)??word),flag=>tox_VALUED.test(flag)),named=(0,tox_settings.JD)((0,tools_flags.sm)(parsed,"-e").join(
",")||(env.TOXENV??env.TOX_ENV??""));if(named.length>0)return named.includes("ALL")?forOnePython(config.names,python):named;const[labels,factors]=[listAfter2("-\
m").flat(),listAfter2("-f")],hasAll=(name,some)=>some.flatMap(tox_settings.et).every(factor=>(0,tox_settings.et)(name).includes(factor)),isSelected=name=>factors.
some(some=>hasAll(name,some))||labels.some(label=>config.labels[label]?.includes(name)||config.environment(name).labels.includes(label));if(labels.length+factors.
length>0)return forOnePython(config.names.filter(isSelected),python);const isMapped=name=>config.actionFactors.some(factor=>hasAll(name,[factor])),byVersion=parsed.
flags.some(([flag])=>flag==="--py"),defaults=config.defaults.filter(name=>(config.actionFactors.length===0||isMapped(name))&&(!byVersion||versionOf(name)));return defaults.
length>0?forOnePython(defaults,python):["py"]}const readTox=call=>{const dashes=call.args.includes("--")?call.args.indexOf("--"):call.args.length,[words,posargs]=[
call.args.slice(0,dashes),call.args.slice(dashes+1)],parsed=(0,tools_flags.vj)(words,flag=>tox_VALUED.test(flag));if(words.some(word=>RUNS_NOTHING.test(word))||
/^(list|l|config|c|devenv|d|depends|de)$/.test(words[0]??""))return[];if(words[0]==="exec"||parsed.flags.some(([flag])=>/^(-x|--override)$/.test(flag)))return;const[
file]=[...(0,tools_flags.sm)(parsed,"-c"),...(0,tools_flags.sm)(parsed,"--conf")].map(path=>(0,paths.ux)(call.folder,path));if(file&&call.tree.has(file)&&!/(^|\/)(tox\.(ini|toml)|pyproject\.toml|setup\.cfg)$/.
test(file))return;const home=file?call.tree.has(file)?(0,paths.yS)(file):file:call.folder,config=(0,tox.K)(call.tree,home);if(!config)return;const lines=selection(
config,words,call).flatMap(target=>{const{commands,env,folder,isOptional}=config.environment(target,posargs);return(isOptional?[]:commands.length>0?commands:[void 0]).
filter(script=>!script||!INSTALL.test(script)).map(script=>script?{script,folder,env:{...call.env,...env},target}:{script:`tox -e ${target}`,folder:home,env:call.
env,target})});return(0,lists.dM)(lines,({script,folder})=>[script,folder])};function listAfter(words,flags){let flag="";return words.flatMap(word=>word.startsWith(
"--")?word.split(/=(.*)/s,2):word).filter(word=>(word.startsWith("-")&&(flag=word),!word.startsWith("-")&&flags.test(flag)))}const readNox=({args,folder,env,tree})=>{
const dashes=args.includes("--")?args.indexOf("--"):args.length,[words,posargs]=[args.slice(0,dashes),args.slice(dashes+1)];if(words.some(word=>/^(-l|--(list(-sessions)?|install-only|version|help))$/.
test(word)))return[];const file=(0,paths.ux)(folder,listAfter(words,/^(-f|--noxfile)$/)[0]??"noxfile.py"),sessions=(0,nox.HW)(tree,file);if(sessions.length===0||
words.some(word=>/^(-k|--keywords)/.test(word)))return;const sessionOf=(name="")=>sessions.find(one=>one.name===name)??sessions.find(one=>one.name===name.replace(
/(-(\d|pypy)[^(]*)?(\(.*)?$/,"")),named=listAfter(words,/^(-s|-e|--sessions?)$/),names=named.length>0?named:env.NOXSESSION?.split(",")??[],tags=listAfter(words,
/^(-t|--tags)$/),isWanted=one=>tags.length>0?one.tags.some(tag=>tags.includes(tag)):one.isDefault,queue=new Set(names.length>0?names.map(name=>sessionOf(name)):
sessions.filter(isWanted)),lines=[];for(const session of queue){if(!session)return;const whole={script:`nox -s ${(0,shell.h)(session.name,"linux")}`,folder:(0,paths.
yS)(file),env,target:session.name};let at=whole.folder;const calls=session.calls(posargs);(session.delegates||calls.length===0)&&lines.push(whole);for(const call of calls){
const known=call.isConditional&&!call.isFallback||call.args.includes(void 0)?void 0:call.args.map(String),script=known?.map(word=>(0,shell.h)(word,"linux")).join(
" ");if(call.method==="notify"&&sessionOf(known?.[0]))queue.add(sessionOf(known?.[0]));else if(call.method==="chdir"||call.method==="cd")at=at&&known?.[0]&&(0,paths.
ux)(at,known[0]);else{if(call.method!=="run"&&call.method!=="notify")continue;!script||!at||call.method==="notify"?lines.push(whole):INSTALL.test(script)||lines.
push({...whole,script,folder:at,env:{...env,...call.env}})}}}return(0,lists.dM)(lines,({script,folder:place})=>[script,place])},TOOL_TASKS=[{declaration:/^\s*RSpec::Core::RakeTask\.new(?:[ (]+[:'"](\w+)['"]?\)?)?\s*$/gm,
name:"spec",script:"rspec"},{declaration:/^\s*RuboCop::RakeTask\.new(?:[ (]+[:'"](\w+)['"]?\)?)?\s*$/gm,name:"rubocop",script:"rubocop"},{declaration:/^\s*require ['"]standard\/rake['"]/gm,
name:"standard",script:"standardrb"}],TASK=/^task[ (]+[:'"]?([\w:]*\w)['"]?(?: *=>|:) *(%[iw][[(][^\])]*[\])]|\[[^\]]*\]|[:'"][\w:]+['"]?)\)?(.*)/gm,MAX_RAKEFILE_LENGTH=1e5,
readRake=({args,folder,env,tree})=>{const text=tree.text((0,paths.ux)(folder,"Rakefile"))?.replace(/\r|(^|\s)#.*/g,"");if(!text||text.length>MAX_RAKEFILE_LENGTH||
args.some(word=>!/^[\w:]+$/.test(word)))return;const declared=[...text.matchAll(TASK)],seen=new Set;function scriptsOf2(task){if(seen.has(task))return[];seen.add(
task);const own=declared.filter(([,name])=>name===task),tool=TOOL_TASKS.find(({declaration,name})=>[...(text??"").matchAll(declaration)].some(match=>(match[1]??
name)===task));return own.length===0?[tool?.script??`rake ${task}`]:tool||task==="test"||own.some(([,,,rest])=>rest?.trim())?[`rake ${task}`]:own.flatMap(([,,list=""])=>list.
replace(/^%[iw]/,"").match(/\w[\w:]*/g)??[]).flatMap(scriptsOf2)}const scripts=(args.length>0?args:["default"]).flatMap(scriptsOf2);if(!(scripts.length===1&&scripts[0]===
`rake ${args[0]??"default"}`))return scripts.map(script=>({script:`bundle exec ${script}`,folder,env}))},TARGET_READERS=new Map([["make",{read:readMake,kind:"li\
nes"}],["gmake",{read:readMake,kind:"lines"}],["just",{read:readJust,kind:"lines"}],["tox",{read:readTox,kind:"environments"}],["nox",{read:readNox,kind:"enviro\
nments"}],["rake",{read:readRake,kind:"lines"}],["composer",{read:readComposer,kind:"lines"}]]),mayPassEarly=({calls})=>calls.some(([program,status="0"])=>program===
"exit"&&status==="0");function joinedAfterExit(commands,script){const exit=commands.slice(0,-1).findIndex(mayPassEarly),at=commands.findLastIndex(({isChained},index)=>index<=
exit&&!isChained),first=commands[at],isPrecondition=at===0&&/^if \[/.test(first?.text??"")&&commands.at(-1)?.words[0]!=="exit";if(!first||isPrecondition)return[
...commands];const source=script.replaceAll(`\r
`,`
`),from=commands.slice(0,at).reduce((end,{text:text2})=>source.indexOf(text2,end)+text2.length,0),text=source.slice(source.indexOf(first.text,from)).trim(),line=first.
line.slice(0,-first.text.length)+text,calls=commands.slice(at).flatMap(one=>one.calls);return[...commands.slice(0,at),{...(0,shell_line.Ff)(text),line,calls,env:first.
env,folder:first.folder}]}var launchers=__webpack_require__(79059),task_line=__webpack_require__(59420),variables=__webpack_require__(7911);const follow_MAX_DEPTH=8,
ACTIVATION=/^[ \t]*(source|\.) +\S*(activate|VENV)\S*[ \t]*(&&|$)/gm,UPLOADS_RESULTS=/ --scan(?=\s|$)(?<=gradlew? .*)| --shepherd(?=\s|$)/g,EXPANDS=/[$`]/,SHELL_FILE=/^#!.*\b(ba|da|z)?sh\b/,
withValues=(words,env)=>words.flatMap(word=>{const filled=word.replace(/\$(?:\{(\w+)\}|(\w+))/g,(text,braced,bare)=>{const value=env[braced??bare];return typeof value==
"string"&&!/["']/.test(value)?value:text});return/^\$\{?\w+\}?$/.test(word)?filled.split(/\s+/).filter(Boolean):filled}),NOT_IN_CI=/^if \[\[? (-z "?\$\{?(CI|GITHUB_ACTIONS)\}?"?|-d ["']?\.?venv["']?) \]\]? *; *then\n([ \t]+\S.*\n)+fi$/gm,
hasUnknownStart=({line,text})=>/[$`*]|\b(source|pushd|eval)\b|(^|& )\. /.test(line.slice(0,-text.length).replace(/\b(PATH|GOBIN)=\S+/g,"")),hasContext=text=>/\b(for|while|until|case|cd|pushd|export|source)\b|\(\) *\{/.
test(text);function scriptFile({words,folder,env},tree){const isPassed=/^(ba)?sh$/.test(words[0]??""),[name="",...args]=isPassed?words.slice(1).filter((word,at)=>at>
0||!/^-[eux]+$/.test(word)):words;if(isPassed&&/^-\w*c$/.test(name))return[{script:args[0]??"",folder,env}];const text=(isPassed||name.includes("/"))&&!/(gradlew|mvnw)$/.
test(name)?tree.text((0,paths.ux)(folder,name)):void 0;if(text===void 0||!(isPassed||name.endsWith(".sh")||SHELL_FILE.test(text)))return;const inCi=text.replace(
NOT_IN_CI,"");return[{script:args.some(word=>/[^\w./=:,-]/.test(word))?inCi:inCi.replace(/"\$\{?@\}?"|\$\{?[@*]\}?/g,args.join(" ")),folder,env:{...env,...Object.
fromEntries(args.map((word,at)=>[at+1,word]))}}]}function innerOf(node,following,depth){const{tree,python,budget}=following;if(depth>=follow_MAX_DEPTH||budget.left<=
0)return;const[program="",...args]=node.words,reader=TARGET_READERS.get(program),lines=reader?reader.read({args,folder:node.folder,env:node.env,tree,python}):scriptFile(
node,tree);if(!lines)return;budget.left--;const nodes=lines.flatMap(line=>{const isOpaque=reader?.kind==="environments"?line.script.startsWith(`${program} `):line.
script===node.words.join(" ");return nodesOf(line,following,isOpaque?follow_MAX_DEPTH:depth+1).map(one=>({...one,target:line.target}))});return{kind:reader?.kind??
"parts",nodes}}function withBash(command,folder,tree){const{words,text,line}=command,[path=""]=words,source=/\/([^./]+|[^/]+\.sh)$/.test(path)&&text.startsWith(
path)?tree.text((0,paths.ux)((0,paths.ux)(folder,command.folder),path)):void 0;return!source||/^#!|\0/.test(source)?command:{...command,text:`bash ${text}`,line:`${line.
slice(0,-text.length)}bash ${text}`}}function nodeOf(command,start,following,depth){const given={...start.env,...command.env},words=command.needsShell?withValues(
command.words,given):command.words,toolchain=words[0]==="cargo"?/^\+(?!stable$)([\w.-]+)$/.exec(words[1]??"")?.[1]:void 0,[typed,env]=toolchain?[words.toSpliced(
1,1),{...given,[variables.Di]:toolchain}]:[words,given],isPlain=typed.length>0&&(!command.needsShell||!(typed.some(word=>EXPANDS.test(word))||hasUnknownStart(command)||
/</.test(command.text))),folder=(0,paths.ux)(start.folder,command.folder),node={...(0,launchers.u)(typed),...isPlain?{line:command.text,folder,env}:{line:command.
line,folder:start.folder,env:start.env},typed,globs:command.globs,isPlain};if(command.words.length>0&&command.calls.length<=1)return{...node,inner:innerOf({...node,
folder},following,depth)};const subshell=/^\((?!\()([^()]*)\)$/s.exec(command.text)?.[1];if(subshell&&!hasUnknownStart(command)&&depth<follow_MAX_DEPTH)return{...node,
inner:{kind:"lines",nodes:nodesOf({script:subshell,folder,env},following,depth+1)}};const isStraight=!hasUnknownStart(command)&&!hasContext(command.text),parts=command.
calls.map(call=>{const part={...(0,shell_line.Ff)((0,task_line.$)(call,call.filter(word=>/[$`*]/.test(word)))),words:call,env:command.env,folder:command.folder},
inner=nodeOf(part,start,following,depth);return{...inner,isPlain:inner.isPlain&&isStraight}});return{...node,inner:{kind:"parts",nodes:parts}}}function nodesOf(start,following,depth=0){
const root=(0,paths.Mf)(start.folder,"."),withRoot=text=>text.replace(/\$\{GITHUB_WORKSPACE\}|\$GITHUB_WORKSPACE\b/g,root),script=(/\bcd\b|GITHUB_(PATH|ENV)/.test(
start.script)?start.script:withRoot(start.script)).replace(ACTIVATION,"").replace(UPLOADS_RESULTS,""),known=Object.fromEntries(Object.entries(start.env).filter(
([,value])=>!EXPANDS.test(value)));return joinedAfterExit((0,shell_line.aV)(script,known),script).map(command=>nodeOf(withBash(command,start.folder,following.tree),
start,following,depth))}const leavesOf=node=>node.inner?.nodes.flatMap(leavesOf)??[node]}),2294:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Sg:()=>opened,_x:()=>isDiff,c9:()=>generatorsIn});var $module0=__webpack_require__(47690),$module1=__webpack_require__(
63043);const LOOKS_AT_CHANGES=/\bgit (--no-pager )?(status|diff|diff-index|diff-files|ls-files)\b/,NAMED_AS_GENERATOR=/\b(gen|generate|codegen|build|bundle|package|tidy)\b/;
function isDiff(node){if(/GITHUB_(OUTPUT|ENV)/.test(node.line))return!1;if((0,$module1.kp)(node.words)==="diff")return!node.inner?.nodes.some(holdsDiff);if(!node.
inner)return!1;const roles=node.inner.nodes.map(({words,inner})=>inner?"check":(0,$module1.kp)(words));return roles.every(role=>role==="idle"||role==="filter"||
role==="diff")&&LOOKS_AT_CHANGES.test(node.line)&&roles.some(role=>role!=="idle")}const holdsDiff=node=>isDiff(node)||(node.inner?.nodes.some(holdsDiff)??!1),isExit=({
words:[program]})=>program==="exit"||program==="false",opened=node=>!isDiff(node)&&node.inner&&holdsDiff(node)&&!(node.words.length===0&&node.inner.kind==="part\
s"&&(0,$module0.WT)(node.line))?node.inner.nodes.filter(one=>!isExit(one)).flatMap(opened):[node],mayGenerate=node=>node.words.length>0&&!isDiff(node)&&(0,$module0.
wf)(node).some(({words})=>!(0,$module1.AN)(words)&&/^(check|setup)$/.test((0,$module1.kp)(words)));function generatorsIn(steps){const groups=[];let earlier=[],latest=[];
for(const nodes of steps){let own=[];for(const node of nodes)if(isDiff(node)){const near=own.length>0?own:latest,named=own.length>0?[]:earlier.filter(({line})=>NAMED_AS_GENERATOR.
test(line));groups.push([...new Set([...named,...near])]),[earlier,latest,own]=[[],[],[]]}else mayGenerate(node)&&own.push(node);own.length>0&&([earlier,latest]=
[[...earlier,...own],own])}return groups.filter(group=>group.length>0)}}),79059:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{u:()=>withoutLaunchers});const UV_VALUED=/^(-[pw]|--(python|with(-\w+)?|from|extra|(only-|no-)?group|package|project|directory|index(-url)?|resolution|env-file|exclude-newer))$/,
LAUNCHERS=[{start:/^(npx|bunx|pnpx|(pnpm|yarn) dlx|npm exec|bun x) /,valued:/^(-p|--package)$/,fetches:!0},{start:/^(uvx|uv tool run) /,valued:UV_VALUED,fetches:!0},
{start:/^pipx run /,valued:/^--(spec|python)$/,fetches:!0},{start:/^go run (?=\S+@)/,fetches:!0},{start:/^uv run /,valued:UV_VALUED},{start:/^((pnpm|yarn|bundle|composer|mise) exec|(poetry|pdm|pipenv|rye) run|go tool) /},
{start:/^(python[\d.]*|py|pypy3?) ((-[bBEIuW]\S*|-[WX] \S+) )*-[bBEIu]*m /},{start:/^coverage run (--?[^m ]\S* )*-m /},{start:/^(xvfb-run|time|nice|exec|command) /,
valued:/^-[ns]$/},{start:/^timeout \d\S* /},{start:/^php (-d \S+ )*(?=(\.\/)?vendor\/bin\/)/}],INSTALLED=/^((\.\.?\/)*(vendor\/bin|node_modules\/\.bin|\.?venv\/bin))\/(?=[^/]+$)|^\$\{\w+\}(?=[a-z])/;
function withoutLaunchers(typed){let[words,fetches]=[[...typed],!1];for(;words.length>0;){words[0]=words[0]?.replace(INSTALLED,"")??"";const line=words.slice(0,
12).map(word=>word.replaceAll(" ","_")).join(" "),launcher=LAUNCHERS.find(({start})=>start.test(line));if(!launcher)return{words,fetches};let at=launcher.start.
exec(line)?.[0].trim().split(" ").length??1;for(;words[at]?.startsWith("-");)at+=launcher.valued?.test(words[at]??"")?2:1;if(at>=words.length)return{words,fetches};
if(words=words.slice(at),!launcher.fetches)continue;fetches=!0;const name=words[0]?.replace(/(?<=.)(@|==).*/,"")??"";words[0]=/^\w+\.\w+\//.test(name)?name.slice(
name.lastIndexOf("/")+1):name}return{words,fetches}}}),63043:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$s:()=>roleByName,AN:()=>publishes,f4:()=>startsServer,kp:()=>roleOf});const any=(...patterns)=>new RegExp(`^(?:${patterns.join("|")})(?= |$)`),PIP_INSTALL="(u\
v )?pip[\\d.]* install",NODE="(npm|pnpm|yarn|bun)",named=names=>`(((ba)?sh|make|just|task|rake|node|python[\\d.]*|composer( run(-script)?)?|${NODE}( run)?) (-\\S\
+ )*)?(\\S*[/:._-])?(${names})([:._-][^\\s/]*)?`,PUBLISH=any(`(?!.*--dry-run)(${NODE}|cargo|poetry|uv|flit|hatch|pdm|jsr|deno|lerna|changeset|vsce|pkg-pr-new) (\
\\S+ )*?(publish|deploy)`,"(twine upload|gem push|(docker|podman|helm|git|nuget|dotnet nuget) (\\S+ )*?(push|login)|gh|aws|gcloud|az|kubectl|scp|rsync|ssh|sftp)",
"(semantic-release|release-it|vercel|netlify|flyctl|heroku|surge|gh-pages|chromatic|goreleaser release|mkdocs gh-deploy|mike deploy)","(terraform|tofu|pulumi|he\
lm|serverless|sls|cdk|firebase|wrangler|fly|ansible-playbook) (\\S+ )*?(apply|destroy|up|upgrade|deploy|publish)","\\S*(mvnw?|gradlew?) (\\S+ )*?(\\S*:)?(deploy|pu\
blish(?!\\w*ToMavenLocal)\\w*|release:\\S+|sonar\\S*)","curl (?!.*(localhost|127\\.0\\.0\\.1)).*(-X ?(POST|PUT|PATCH|DELETE)|--data\\S*|--upload-file|-[dFT])",`\
(?!.*(--dry-run|check|test|lint|verify|lsb_release))${named("deploy|publish|release|upload")}`),ROLES=[["idle",any("exit 0$|cd|unset|pushd|popd|set|export|local\
|shift|echo|printf|true|:|pwd|ls|tree|env|printenv|which|type|date|site|uname|lsb_release|sleep|df|du|free|nproc|whoami|id|lscpu|cat|tee|head|tail","\\S+( --vers\
ion| -VV?| -version| version| --help)+$|(node|npm|ruby|php|go|rustc|cargo|java) -v+V?$|go (clean|env(?! -w))|(cargo|dotnet) clean|\\S*(mvnw?|gradlew?) (clean|--s\
top)$|rustup (show|toolchain list|default$)",`((uv )?pip[\\d.]*|${NODE}|bundle|composer|poetry|gem|conda) (list|ls|freeze|show|info|env|cache|config|store|set)|\
cargo (tree|metadata)|dotnet --\\S+`,"git (--no-pager )?(log|show|status|rev-parse|describe|branch|diff(?!.* --(exit-code|quiet|check)))","(?!.*--fail-under)cov\
erage (combine|xml|html|lcov|json|report|erase)|cover (-func|-html)\\S*|codecov|(php-)?coveralls|goveralls|lcov|genhtml|(?!.*--check-coverage)(nyc|c8) (report|me\
rge)|deno (coverage|cache)")],["filter",any("git (grep|ls-files|ls-tree|rev-list|merge-base|cat-file|check-attr|check-ignore)")],["check",any("cargo (update|gen\
erate-lockfile) (.* )?--locked")],["report",any("coverage report|diff-cover|(nyc|c8) (check-coverage|report)")],["diff",any("git (--no-pager )?diff(-index|-file\
s)? (.* )?--(exit-code|quiet)",named("diff-?check|check-(diff|clean|dirty)|git-(diff|dirty)"))],["hooks",any("(pre[-_]commit|prek)(?!.*--hook-stage)( run|$)")],
["variant",any(`(?!.* (-[a-z]*g[a-z]* |-g$|--global|--location=global))${NODE} (add|remove|uninstall|link|up|update|upgrade|(i|install)( -\\S+)* [^-\\s]\\S*)`,`\
(uv )?pip[\\d.]* uninstall|${PIP_INSTALL} .*(<|git\\+|--pre|--resolution|\\.whl|\\.tar\\.gz)\\S*|uv \\S+ .*--resolution[= ]lowest\\S*`,"gem install (.* )?\\S+\\.g\
em|(npm|pnpm) (i|install|add) (.* )?\\S+\\.tgz|(pipx|uv tool) install (.* )?\\S+\\.(whl|tar\\.gz)","(poetry|uv|pdm|cargo) (add|remove)|go mod edit|bundle (add|r\
emove|update)|composer (require|remove|.*--prefer-lowest)|cargo (\\S+ )*(update|generate-lockfile) .*(-Z|--precise)\\S*","rustup (default|override set) (?!stabl\
e)\\S+|git (checkout|switch|reset|merge|rebase|worktree|clone|apply|stash)")],["install",any(`(?!.* (-[a-z]*g[a-z]* |-g$|--global|--location=global))${NODE} (ci\
|i|install|clean-install|rebuild)|yarn( --\\S+)*$|uv (sync|venv)|(poetry|pdm|pipenv) (install|sync)|(venv|virtualenv)`,`${PIP_INSTALL}( (-[erc] \\S+|--group \\S+|\
-\\S+|\\.\\S*|pip|setuptools|wheel)(?= |$))+$`,"bundle( install|$)|composer (install|update)|go (mod download|get)|cargo fetch|dotnet restore|swift package reso\
lve")],["machine",any("sudo|apt(-get)?|apk|dnf|yum|brew|choco|snap|docker(-compose)?|podman|systemctl|service|sysctl|mount|kind|minikube|tmux|kill(all)?|pkill",
"\\S*gradlew? (\\S+ )*?\\S*publish\\w*ToMavenLocal|git|curl|wget|rustup|corepack|conda|mamba|nvm|pyenv|asdf|mise|go env",`${PIP_INSTALL}|(pipx|uv tool|uv python\
|go|cargo|gem|${NODE}|dotnet tool|dotnet workload|(${NODE} )?(playwright|cypress)|pre-commit) (b?install\\S*|i|add|update|global)|composer global`,"psql|mysql|m\
ongo(sh)?|redis-(cli|server)|sqlite3|createdb|dropdb|pg_\\w+|alembic (upgrade|downgrade)|prisma db|(flyway|liquibase|sqlx|diesel|goose|dbmate)","(?!.*--(check|d\
ry-run))(\\S+ )*?(\\S*[:_-])?(migrate|migration:run|seed|db:\\S+|(prepare|setup|create|reset|init)([_-]\\w+)?[_-]?(db|database)|db[_-](prepare|setup|create|reset|in\
it))([:_-]\\S*)?")],["files",any("rm|mv|cp|ln|mkdir|mktemp|chmod|chown|tar|unzip|install|sha\\d*sum|sed (.* )?-i\\S*")],["setup",any("go generate|go mod (tidy|v\
endor)(?!.* -diff)|(prisma|buf|sqlc) generate|composer (bin|dump-autoload)|maturin develop|dotnet tool restore")],["filter",any("test|\\[\\[?|exit|false|[ef]?grep\
|awk|sed|sort|uniq|wc|cut|tr|jq|xargs|find|dirname|basename|read|return")]],INSTALLS_BY_NAME=any(`(?!.*(check|test|lint|verify))${named("install|ensure|deps|dep\
endencies|bootstrap|setup|init|clean")}`),PREPARES_BY_NAME=any(`(?!.*(check|lint|verify|diff))${named("gen|generate|codegen|prepare|fixtures?")}`),lineOf=words=>words.
map(word=>word.replace(/\s/g,"_")).join(" ").slice(0,2e3),publishes=words=>PUBLISH.test(lineOf(words)),roleOf=words=>{const line=lineOf(words).replace(/^xargs( -\S+)* (?=[a-z])/,
"");return ROLES.find(([,pattern])=>pattern.test(line))?.[0]??"check"},roleByName=words=>INSTALLS_BY_NAME.test(lineOf(words))?"machine":PREPARES_BY_NAME.test(lineOf(
words))?"setup":"check",startsServer=line=>/[^&>|]&(?![&>])/.test(line.replace(/"[^"]*"|'[^']*'|#.*/g,""))}),59420:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>lineOfWords,e:()=>taskLine});var $module0=__webpack_require__(13255);const NEEDS_BASH=/\n|\[\[|pipefail|<\(|<<<|&>|\|&|(?<![\w./-])(source|shopt|pushd|declare) |\$\{\w+[/^,:[]|\{\w*,\w*\}| == /;
function taskLine(line){const joined=withoutPython(line).replace(/\s*\\\n\s*/g," ").trim();return NEEDS_BASH.test(joined)?`bash -ec ${(0,$module0.h)(joined,"lin\
ux")}`:joined}const withoutPython=line=>line.replace(/^python[\d.]* -m (build|twine|tox|nox|hatch)(?= |$)/,(_,name)=>name==="build"?"pyproject-build":name),lineOfWords=(words,raw=[])=>words.
map(word=>raw.includes(word)?word:(0,$module0.h)(word,"linux")).join(" ")}),98280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{IQ:()=>wordsWithout,i:()=>flagsWithout,sm:()=>valuesOf,vj:()=>splitArguments});function splitArguments(words,valued){const flags=[],paths=[];
for(let at=0;at<words.length;at++){const word=words[at]??"",equals=word.indexOf("=");if(word==="--")return{flags,paths:[...paths,...words.slice(at+1)]};word.startsWith(
"-")?equals>0?flags.push([word.slice(0,equals),word.slice(equals+1)]):flags.push(valued(word)?[word,words[++at]]:[word]):paths.push(word)}return{flags,paths}}const flagsWithout=({
flags},dropped)=>flags.flatMap(([name,value])=>dropped.test(name)?[]:value===void 0?[name]:name.startsWith("--")?[`${name}=${value}`]:[name,value]),valuesOf=({flags},wanted)=>flags.
flatMap(([name,value])=>name===wanted&&value!==void 0?[value]:[]);function wordsWithout(words,switches,valued){const name=(word="")=>word.split("=")[0]??"";return words.
filter((word,at)=>{const before=words[at-1]??"";return!(valued?.test(before)||switches.test(before)&&/^(true|false|\d+)$/.test(word))&&!switches.test(name(word))&&
!valued?.test(name(word))})}})};
