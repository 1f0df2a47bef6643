"use strict";exports.id=8458,exports.ids=[8458,9856],exports.modules={68458:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{callersOf:()=>callersOf});var $module10=__webpack_require__(73631),$module8=__webpack_require__(87173),$module0=__webpack_require__(
46513),$module1=__webpack_require__(94994),$module2=__webpack_require__(59295),$module3=__webpack_require__(9856),$module4=__webpack_require__(58516),$module7=__webpack_require__(
84131),$module9=__webpack_require__(93003),$module5=__webpack_require__(43072),$module6=__webpack_require__(37260);const MAX_DISTANCE=3,MAX_CALLER_CHARACTERS=1e5,
MAX_EDITED_CHARACTERS=2e5,MAX_CALLERS=12,COST_WITHOUT_FOCUS=4,LONG_FILE_CHARACTERS=1e4,MAX_STEPPING_FILES=20,MAX_TEMPLATES=10,CALLED_IMPLICITLY=/^(?:constructor|initialize|__\w+|perform|call|handle)$/,
NO_CODE=/^\s*(?:#(?!\[)|\/?\*|\/\/|end\b|\W*$)/,IMPORT_OR_EXPORT=/^\s*(?:import|from|use|export \{|(?:module\.)?exports\b|[\w$]+,?\s*$)|\brequire\(/,LISTS_METHODS=/(?<=[ ,]):?\b(?:only|except)\b(?::| =>).*|^\s*(?!\w*(?:before|around)_)\w+ :\w+(?:, :\w+)*\s*$/,
linesUsing=(lines,names)=>lines.flatMap((line,at)=>names.test(line)&&names.test(line.replace(LISTS_METHODS,""))?at:[]);function affectedBy(lines,touched){const affected={
names:new Set,isEverywhere:!1};let waiting=touched;for(let round=0;round<MAX_DISTANCE&&waiting.length>0;round++){const found=waiting.flatMap(at=>{const line=lines[at]??
"";if(NO_CODE.test(line)&&!(0,$module7.OC)(lines,at).name)return[];const outline=(0,$module7.OC)(lines,at),name=outline.name||(0,$module7.op)(line)||decoratedName(
lines,at)||constantAround(lines,at),isIdentifier=/^[\w$]+[?!]?$/.test(name??""),isLoose=!isIdentifier||!outline.name&&!(0,$module7.op)(line);return affected.isEverywhere||=
isLoose&&!IMPORT_OR_EXPORT.test(line)&&!decoratedName(lines,at),name&&isIdentifier&&!affected.names.has(name)?name:[]});for(const name of found)affected.names.add(
name);const pattern=(0,$module5.wV)(found);waiting=found.length===0?[]:linesUsing(lines,pattern)}return affected}const decoratedName=(lines,at)=>/^\s*(?:@|#\[)/.
test(lines[at]??"")?lines.slice(at+1,at+10).map($module7.op).find(Boolean):void 0;function constantAround(lines,at){const declared=(line="")=>/\b(?:class|type|struct) (\w+)|^[\w\s<>,]*?(\w+)(?::[^=]+)? =/.
exec(line.slice(0,200))?.slice(1).find(Boolean),indent=(0,$module7._j)(lines[at]??"");return declared(lines[at])??declared(lines.slice(Math.max(0,at-100),at).findLast(
line=>(0,$module7._j)(line)>=0&&(0,$module7._j)(line)<indent))}function namesForCallers(text,{names}){return/\bexport default\b|\bmodule\.exports = (?!\{)/.test(
text)||[...names].some(name=>CALLED_IMPLICITLY.test(name))?void 0:[...names]}async function readsInput(path,text){const language=(0,$module4.ST)(path);return language!==
void 0&&(await(0,$module2.w)(language)).rules.hint.test(text)}async function printingRaw(change,files){const printing=[];for(const file of files.filter(one=>(0,$module8.
W)(one)&&(0,$module4.Fl)(one.path))){const text=await change.head.text(file.path)??"",outputs=(0,$module6.d)(file.path,text,file.path.includes("app/views/")).filter(
({names})=>names),[lineOf,hunks]=[(0,$module9.z)(text),outputs.length>0?await change.hunks(file):[]];outputs.some(({at})=>(0,$module10.aA)(hunks,lineOf(at)))&&printing.
push(file.path)}return printing}const touchedLines=(start,count)=>count===0?[start-2,start-1]:Array.from({length:count},(_,at)=>start-1+at),onlyRegisters=(path,text,pattern)=>path.
endsWith(".go")&&!new RegExp(`${pattern.source}(?![,)])`).test(text);async function callersOf(change,search,files,baseline){const known=new Set(change.files.map(
({path})=>path)),focus=new Map,paths=[],leftOut=[],firstOf=(all,most)=>(leftOut.push(...all.slice(most)),all.slice(0,most)),edited=files.filter(file=>(0,$module8.
W)(file)&&file.oldPath&&!(0,$module1.RN)(file.path)),narrowable=new Map;let called=new Map;for(const file of edited.filter(({path})=>(0,$module4.QS)(path))){const text=await change.
head.text(file.path)??"";if(text.length>MAX_EDITED_CHARACTERS){leftOut.push(file.path);continue}const hunks=await change.hunks(file),affected=affectedBy((0,$module10.
uz)(text),hunks.flatMap(({newStart,newLines})=>touchedLines(newStart,newLines)));if(called.set(file.path,namesForCallers(text,affected)),baseline&&text.length>LONG_FILE_CHARACTERS&&
file.oldPath===file.path){const old=(0,$module10.uz)(await change.base?.text(file.path)??""),before=affectedBy(old,hunks.flatMap(({oldStart,oldLines})=>touchedLines(
oldStart,oldLines)));narrowable.set(file.path,[affected,before])}}const editedNames=[...narrowable.values()].flat().flatMap(({names})=>[...names]),isSelfContained=[
...called.values()].every(Boolean),everyName=[...editedNames,...[...called.values()].flatMap((names=[])=>names)];for(const[path,sides]of isSelfContained?narrowable:
[]){const lines=(0,$module10.uz)(await change.head.text(path)??""),pattern=(0,$module5.wV)(everyName),users=affectedBy(lines,linesUsing(lines,pattern));[...sides,
users].some(({isEverywhere})=>isEverywhere)||focus.set(path,(0,$module5.wV)([...everyName,...users.names]))}let room=MAX_CALLER_CHARACTERS;for(let distance=1;distance<=
MAX_DISTANCE;distance++){const targets=[...called].filter(([,names])=>names?.length!==0);if(paths.length>=MAX_CALLERS&&leftOut.push(...targets.map(([path])=>path)),
targets.length===0||paths.length>=MAX_CALLERS)break;const wanted=targets.every(([,names])=>names)?targets.flatMap(([,names=[]])=>names):void 0,importers=await(0,$module3.
importersOf)(change.head,search,targets.map(([path])=>path),{names:wanted}),next=new Map;for(const{path,text,uses}of importers.sort((a,b)=>a.text.length-b.text.
length)){const names=uses.every(one=>called.get(one))?uses.flatMap(one=>called.get(one)??[]):void 0,pattern=names&&(0,$module5.wV)(names);if(known.has(path)||(0,$module1.
RN)(path)||pattern&&(!pattern.test(text)||onlyRegisters(path,text,pattern)))continue;known.add(path);const lines=(0,$module10.uz)(text),affected=pattern&&affectedBy(
lines,linesUsing(lines,pattern)),onward=affected&&[...names??[],...affected.names],isFocused=onward!==void 0&&!affected?.isEverywhere,cost=text.length*(isFocused?
1:COST_WITHOUT_FOCUS);if(await readsInput(path,text))cost<=room&&paths.length<MAX_CALLERS?(room-=cost,paths.push(path),isFocused&&focus.set(path,(0,$module5.wV)(
onward))):leftOut.push(path);else{const passedOn=affected&&namesForCallers(text,affected)&&onward;if(distance===MAX_DISTANCE||!passedOn&&distance>1)continue;next.
size<MAX_STEPPING_FILES?next.set(path,passedOn):leftOut.push(path)}}called=next}for(const template of firstOf(await printingRaw(change,files),MAX_TEMPLATES))for(const path of firstOf(
await(0,$module3.renderersOf)(change.head,search,template),MAX_TEMPLATES)){if((0,$module1.RN)(path))continue;const[stem,earlier]=[(0,$module5.wV)([(0,$module0.Vb)(
template).replace(/\..*/,"")]),focus.get(path)],isChanged=change.files.some(file=>file.path===path);earlier?focus.set(path,new RegExp(`${earlier.source}|${stem.
source}`)):!isChanged&&!paths.includes(path)&&focus.set(path,stem),isChanged||paths.push(path)}return{paths:[...new Set(paths)],focus,leftOut:[...new Set(leftOut)].
sort()}}}),59295:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{w:()=>frontEndFor});var $module0=__webpack_require__(
16668),$module1=__webpack_require__(76317);const PARTS={javascript:async()=>[(await __webpack_require__.e(3575).then(__webpack_require__.bind(__webpack_require__,
93575))).lowerJavaScript,(await Promise.all([__webpack_require__.e(2051),__webpack_require__.e(3028),__webpack_require__.e(1525)]).then(__webpack_require__.bind(
__webpack_require__,1525))).JAVASCRIPT],python:async()=>[(await __webpack_require__.e(6343).then(__webpack_require__.bind(__webpack_require__,86343))).lowerPython,
(await Promise.all([__webpack_require__.e(2051),__webpack_require__.e(3028),__webpack_require__.e(72)]).then(__webpack_require__.bind(__webpack_require__,80072))).
PYTHON],go:async()=>[(await __webpack_require__.e(6443).then(__webpack_require__.bind(__webpack_require__,26443))).lowerGo,(await Promise.all([__webpack_require__.
e(2051),__webpack_require__.e(3028),__webpack_require__.e(7867)]).then(__webpack_require__.bind(__webpack_require__,97867))).GO],java:async()=>[(await __webpack_require__.
e(8054).then(__webpack_require__.bind(__webpack_require__,8054))).lowerJava,(await Promise.all([__webpack_require__.e(2051),__webpack_require__.e(3028),__webpack_require__.
e(5709)]).then(__webpack_require__.bind(__webpack_require__,75709))).JAVA],ruby:async()=>[(await __webpack_require__.e(6789).then(__webpack_require__.bind(__webpack_require__,
26789))).lowerRuby,(await Promise.all([__webpack_require__.e(2051),__webpack_require__.e(3028),__webpack_require__.e(6917)]).then(__webpack_require__.bind(__webpack_require__,
66917))).RUBY],php:async()=>[(await __webpack_require__.e(607).then(__webpack_require__.bind(__webpack_require__,40607))).lowerPhp,(await Promise.all([__webpack_require__.
e(2051),__webpack_require__.e(3028),__webpack_require__.e(293)]).then(__webpack_require__.bind(__webpack_require__,20293))).PHP],rust:async()=>[(await __webpack_require__.
e(9001).then(__webpack_require__.bind(__webpack_require__,79001))).lowerRust,(await Promise.all([__webpack_require__.e(2051),__webpack_require__.e(3028),__webpack_require__.
e(5275)]).then(__webpack_require__.bind(__webpack_require__,65275))).RUST,(await __webpack_require__.e(6233).then(__webpack_require__.bind(__webpack_require__,6233))).
macrosAsCalls]},frontEndFor=(0,$module0.B)(async language=>{const[lower,table,preprocess]=await PARTS[language]();return{lower,preprocess,rules:(0,$module1.wE)(
table)}})}),9856:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,
{importedFiles:()=>importedFiles,importersOf:()=>importersOf,importsIn:()=>importsIn,renderersOf:()=>renderersOf});var $module4=__webpack_require__(70370),$module0=__webpack_require__(
46513),$module1=__webpack_require__(43072),$module2=__webpack_require__(58516),$module5=__webpack_require__(34755),$module3=__webpack_require__(50935);const READ_AT_ONCE=32;
function wordFor(path,language){const stem=(0,$module0.Vb)(path).replace(/\.\w+$/,"");return language==="ruby"?stem.replace(/(?:^|_)(.)/g,(_,letter)=>letter.toUpperCase()):
language==="java"?stem.replace(/Impl$|^Default/,""):language==="php"?stem:language==="go"||/^(?:index|__init__|mod|lib)$/.test(stem)?(0,$module0.Vb)((0,$module0.
yS)(path)):stem}function pythonModules(text){return[...text.matchAll(/^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]{0,5000}\)|.*)/gm)].flatMap(([,from,
names=""])=>{const each=names.match(/[\w.]+/g)??[];return from?[from,...each.map(name=>from.endsWith(".")?from+name:`${from}.${name}`)]:each})}const quotedAfter=pattern=>text=>[
...text.matchAll(pattern)].map(match=>match[1]??""),IMPORTS={javascript:quotedAfter(/\b(?:from|import|require)[\s(]{0,20}['"]([^'"\n]{1,300})['"]/g),python:pythonModules,
go:quotedAfter(/^(?:import |\t)(?:[\w.]+ )?"([^"\n]+)"/gm),java:quotedAfter(/^import (?:static )?([\w.]+);/gm),ruby:quotedAfter(/^[ \t]*require(?:_relative)?[ (]['"]([^'"\n]+)/gm),
php:text=>[...quotedAfter(/^use ([\w\\]+)/gm)(text),...quotedAfter(/\b(?:require|include)(?:_once)?\b[^;'"\n]{0,80}['"]([^'"\n]+)/g)(text)],rust:text=>quotedAfter(
/(?<!#\[cfg\(.{0,40}test.{0,40}\s{1,20}(?:pub )?)\bmod (\w+);/g)(text).map(name=>`self.${name}`)},importsIn=(path,text)=>IMPORTS[(0,$module2.ST)(path)??"javascr\
ipt"](text);function importedFiles(index,from,spec){const language=(0,$module2.ST)(from);return language==="ruby"?(0,$module3.pA)(index,from,[`${spec.replace(/^(?:\.+\/)+|\.rb$/g,
"")}.rb`]):language==="java"?(0,$module3.pA)(index,from,[`${spec.replaceAll(".","/")}.java`]):language==="php"&&!spec.includes(".")?(0,$module3.pA)(index,from,[
`${spec.split("\\").slice(-2).join("/")}.php`]):(0,$module3.hd)(index,from,spec,"")}const USED_BY_NAME=/^(?:java|ruby|rust|php)$/;async function importersOf(snapshot,search,paths,{
names,outright=!1}={}){const index=await(0,$module3.qh)(snapshot),importers=[];for(const language of new Set(paths.flatMap(path=>(0,$module2.ST)(path)??[]))){const words=new Map(
paths.filter(path=>(0,$module2.ST)(path)===language).map(path=>[path,wordFor(path,language)])),spellings=[...words].flatMap(([path,word])=>language==="ruby"?[word,
(0,$module0.Vb)(path).slice(0,-3)]:word),neighbours=language==="go"&&!outright?[...words.keys()].flatMap(path=>index.byFolder.get((0,$module0.yS)(path))??[]):[],
find=some=>search([...new Set(some)],(0,$module2.oQ)(language)),[mentioning,naming]=await Promise.all([find(spellings),names&&find(names).then(found=>new Set(found))]),
candidates=[...new Set([...mentioning,...neighbours])].filter(path=>(0,$module2.ST)(path)===language&&(naming?.has(path)??!0)),texts=await(0,$module4.A)(READ_AT_ONCE).
map(candidates,path=>snapshot.text(path));for(const[at,path]of candidates.entries()){const text=texts[at]??"";if(text.length>$module5.SF)continue;const byName=!outright&&
USED_BY_NAME.test(language),specs=byName?[]:[...language==="go"&&!outright?[""]:[],...importsIn(path,text)],imported=new Set(specs.flatMap(spec=>importedFiles(index,
path,spec))),uses=[...words].flatMap(([target,word])=>target!==path&&(byName?new RegExp(`\\b${(0,$module1.Nt)(word)}\\b`,language==="ruby"?"i":"").test(text):imported.
has(target))?target:[]);uses.length>0&&importers.push({path,text,uses})}}return importers}async function renderersOf(snapshot,search,template){const stem=(0,$module0.
Vb)(template).replace(/\..*/,""),names=new RegExp(`(?:['"/.]|erb :)${(0,$module1.Nt)(stem)}\\b(?:\\.\\w+){0,2}(?:['",]|$)`,"m"),renderers=(await(0,$module3.qh)(
snapshot)).byName.get(`${(0,$module0.Vb)((0,$module0.yS)(template))}_controller.rb`)??[],languages=/\.erb$/.test(template)?["ruby"]:/\.(?:twig|php)$/.test(template)?
["php"]:["javascript","python","java"],naming=[];for(const path of await search([stem],languages.flatMap($module2.oQ))){const text=await snapshot.text(path)??"";
names.test(text)&&/render|template|erb|Mapping|view\(/i.test(text)&&naming.push(path)}return[...renderers,...naming]}}),34755:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{IJ:()=>PastLimit,Lc:()=>startClock,M1:()=>MAX_NESTING,SF:()=>MAX_CHARACTERS,gn:()=>tooSlow,zG:()=>MAX_SYNTAX_NODES});
const MAX_CHARACTERS=2e6,MAX_NESTING=400,MAX_SYNTAX_NODES=1e6,MAX_SECONDS=20,UNCOUNTED_MS=500;class PastLimit extends Error{}function startClock(){const started=performance.
now();let used;return()=>performance.now()-started<UNCOUNTED_MS?!1:(used??=process.cpuUsage(),performance.now()-started>MAX_SECONDS*1e3&&process.cpuUsage(used).
user>MAX_SECONDS*1e6)}const tooSlow=()=>new PastLimit(`it took more than ${MAX_SECONDS} seconds to analyse`)}),76317:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EB:()=>anyOf,HT:()=>from,M_:()=>GLOBAL,Mx:()=>METHOD,of:()=>of,on:()=>on,wE:()=>compile,x4:()=>ANY});var $module0=__webpack_require__(
16668);const ANY=/(?:)/,GLOBAL=/^$/,METHOD=/./,named=(names,ending)=>Object.assign(new RegExp(`^(?!\\?)(?:.*[./])?(?:${names.replace(/[.()]/g,"\\$&").replaceAll(
" ","|")})${ending}`),{words:names.split(" ").map(name=>name.replace(/\..*/,""))}),of=names=>named(names,"(?:\\(\\))?$"),from=names=>named(names,"(?:$|[.(/])"),
anyOf=(...patterns)=>Object.assign(new RegExp(patterns.map(({source})=>source).join("|")),{words:patterns.every(({words})=>words)?patterns.flatMap(({words=[]})=>words):
void 0}),on=(receiver,effects)=>Object.entries(effects).flatMap(([names,some])=>names.split(" ").flatMap(name=>[some].flat().map(apply=>({on:receiver,name,apply})))),
SQL_TEXT=/\b(?:SELECT|INSERT|UPDATE|DELETE|WHERE)\s|['"`]\s{0,40}(?:select|insert|update|delete)\s|\b(?:where|and|or) [\w.]+ ?(?:=|like) ?'/g;function compile({
rules,...table}){const indexed=chosen=>{const index=new Map;for(const rule of chosen){const name=rule.name.replace(/^=(?!~)/,"");index.set(name,[...index.get(name)??
[],rule])}return index},isWrite=({name})=>/^=(?!~)/.test(name),notable=indexed(rules.filter(({apply})=>apply.notable)),names=[...notable.keys()].filter(name=>/^[\w$]/.
test(name)).map(name=>name.replace(/\W/g,"\\$&")),mentions=new RegExp(`(?<![\\w$])(?:${names.join("|")})(?=${table.afterName?.source??"(?!\\w)"})`,"g");return{...table,
calls:indexed(rules.filter(rule=>!isWrite(rule))),reads:indexed(rules.filter(rule=>rule.apply.reads)),writes:indexed(rules.filter(isWrite)),notablePlaces(text){
const isLive=(0,$module0.B)(name=>notable.get(name)?.some(({on:on2})=>on2.words?.some(word=>text.includes(word))??!0));return[...[...text.matchAll(mentions)].filter(
([name])=>isLive(name)),...text.matchAll(SQL_TEXT)].map(({index})=>index)}}}}),84131:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{OC:()=>functionAround,_j:()=>indentOf,lt:()=>blockEnd,op:()=>declaredName});const CONTROL=/^[\s})]*(?:if|else|elif|elsif|unless|for|foreach|while|switch|catch|try|with|return|case|when|match|synchronized|using|await|new)\b/,
NAMED=[/\b(?:def|fn|fun|function\*?|func(?: \([^)]*\))?) +&?(?:self\.)?([\w$]+[?!]?)/,/([\w$]+)["']?(?:: [\w.<>]+)? ?[=:] ?(?:async )?(?:function\b|\([^()]*(?:\)[^=]{0,60}=>|$)|\w+ =>)/,
/^\s*(?:[\w<>[\],.?@]+ )+([\w$]+)\([^;]*$/,/^\s*([\w$]+)\([^;"'`]*\)(?:: .*)? \{$/],ANONYMOUS=/\bfunc(?:tion)? ?\(.*\{\s*$|=> ?\{\s*$|^\s*(?:get|post|put|patch|delete)\b.* do\b/,
MAX_SEARCHED_LINES=400,indentOf=line=>line.search(/\S/);function declaredName(line){if(!(line.length>300||CONTROL.test(line)))return NAMED.map(pattern=>pattern.
exec(line)?.[1]).find(Boolean)}function blockEnd(lines,start){const[indent,last]=[indentOf(lines[start]??""),Math.min(lines.length,start+MAX_SEARCHED_LINES)];for(let at=start+
1;at<last;at++){const line=lines[at]??"";if(indentOf(line)>=0&&indentOf(line)<=indent&&!/^\s*(?:\{|\).*[{:]\s*$|rescue\b|ensure\b)/.test(line))return at}return last}
function functionAround(lines,index){const first=lines.slice(index,index+20).find(line=>indentOf(line)>=0);let indent=indentOf(first??""),found={name:"",start:0,
end:lines.length};for(let at=index-1;at>=Math.max(0,index-MAX_SEARCHED_LINES)&&indent>0;at--){const line=lines[at]??"";if(indentOf(line)<0||indentOf(line)>=indent||
/^\s*[{)]/.test(line))continue;indent=indentOf(line);const name=declaredName(line);if(name)return{name,start:at,end:blockEnd(lines,at)};if(!ANONYMOUS.test(line)||
CONTROL.test(line))continue;const route=/["'`]\/[^"'`]*/.exec(line)?.[0];if(found={name:route??line.trim(),start:at,end:blockEnd(lines,at)},route)break}return found}})};
