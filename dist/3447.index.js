"use strict";exports.id=3447,exports.ids=[3447],exports.modules={36332:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Ay:()=>parseIni,EV:()=>tomlAt,bC:()=>pyproject,e4:()=>iniLines,fL:()=>iniList,kv:()=>iniAt,oZ:()=>packageName});var $module0=__webpack_require__(3292),$module1=__webpack_require__(
46513),$module3=__webpack_require__(32564),$module2=__webpack_require__(52515);const tomlAt=(0,$module2.e)((tree,path)=>(0,$module3.Ku)($module0.qg,tree.text(path))),
pyproject=(tree,folder,...keys)=>(0,$module3.fK)(tomlAt(tree,(0,$module1.ux)(folder,"pyproject.toml")),...keys);function parseIni(text=""){const sections=text.split(
/\r?\n/).filter(line=>!/^\s*([#;]|$)/.test(line)).join(`
`).split(/^(?=\[)/m);return new Map(sections.map(section=>{const entries=[...section.matchAll(/^([\w.-]+)[ \t]*[=:](.*(?:\n[ \t].*)*)/gm)];return[/^\[(.*)\]/.exec(
section)?.[1]??"",Object.fromEntries(entries.map(([,key,value])=>[key,value?.trim()]))]}))}const iniAt=(0,$module2.e)((tree,path)=>parseIni(tree.text(path))),iniList=(value="")=>value.
replace(/(^|\s)[#;].*/g,"").split(/[\s,]+/).filter(Boolean),iniLines=(value="")=>value.replace(/[ \t]*\\\r?\n\s*/g," ").split(`
`).map(line=>line.replace(/(^|\s)#.*/,"").trim()).filter(Boolean),packageName=requirement=>(/^\s*([A-Za-z0-9][\w.-]*)(?![\w.-]*[:/+])/.exec(requirement)?.[1]??"").
toLowerCase().replace(/[-_.]+/g,"-")}),6284:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{HW:()=>noxSessions,
e_:()=>noxSessionsIn});var $module0=__webpack_require__(41896),$module1=__webpack_require__(46513),$module2=__webpack_require__(52515);const MAX_NOXFILE_LENGTH=2e5,
MAX_DEPTH=4,slice=({text,code},from,to)=>({text:text.slice(from,to),code:code.slice(from,to)});function trimmed(source){return slice(source,source.text.length-source.
text.trimStart().length,source.text.trimEnd().length)}function split(source,separator){const parts=[];let[depth,from,end]=[0,0,source.code.length];for(const{0:mark,
index}of source.code.matchAll(new RegExp(`[()[\\]{}]|${separator.source}`,"g")))if("([{".includes(mark))depth++;else if(!")]}".includes(mark))depth===0&&parts.push(
slice(source,from,index)),depth===0&&(from=index+mark.length);else if(--depth<0){end=index;break}return[...parts,slice(source,from,end)].map(trimmed).filter(({text})=>text)}
function assigned(name,scope){const uses=[...scope.code.matchAll(new RegExp(String.raw`^([ \t]*)${name}(?: *:[^=\n]+)? *(=|\+=|\.(?:append|extend|insert)\()`,"g\
m"))],[use]=uses;return use?.[2]==="="&&uses.length===1?split(slice(scope,use.index+use[0].length),/\n/)[0]:void 0}function evaluate(source,scopes,posargs,depth=0){
const inner=part=>depth<MAX_DEPTH?evaluate(part,scopes,posargs,depth+1).slice(0,200):[void 0],{text,code}=source,[first,second]=split(source,/ or /);if(first&&second)
return inner(first).length>0?inner(first):inner(second);if(code.startsWith("*"))return inner(slice(source,1));if(/^(\w+\.)?posargs$/.test(code))return[...posargs];
const literal=/^(['"])((?:(?!\1)[^\\])*)\1$|^f(['"])([^\\{'"]*)\3$/.exec(text);if(literal)return[literal[2]??literal[4]];if(/^[[(]/.test(code)&&/[\])]$/.test(code)&&
split(source,/\+|\bif\b/).length===1)return split(slice(source,1),/,/).slice(0,50).flatMap(inner);const value=/^\w+$/.test(code)&&scopes.map(scope=>assigned(code,
scope)).find(Boolean);return value?inner(value):[void 0]}const isKeyword=({code})=>/^(\w+ *=(?!=)|\*\*)/.test(code);function keyword(args,name){const found=args.
find(({code})=>code.startsWith(`${name}=`));return found&&trimmed(slice(found,name.length+1))}const blockAround=({code},index,indent)=>code.slice(Math.max(0,index-
2e3),index).split(`
`).findLast(line=>/\S/.test(line.slice(0,indent.length)))?.trimEnd();function callsIn(body,session,module,posargs){const indent=/\n([ \t]+)\S/.exec(body.code)?.[1],
valuesOf=source=>evaluate(source,[body,module],posargs);return[...body.code.matchAll(new RegExp(String.raw`^(.*?)\b${session}\.(\w+)\(`,"gm"))].map(match=>{const args=split(
slice(body,match.index+match[0].length),/,/),env=keyword(args,"env"),pairs=env?.code.startsWith("{")?split(slice(env,1),/,/).map(pair=>split(pair,/:/).flatMap(valuesOf)):
[];return{method:match[2]??"",args:args.filter(arg=>!isKeyword(arg)).flatMap(valuesOf),env:Object.fromEntries(pairs.filter(pair=>pair.length===2&&!pair.includes(
void 0))),isFallback:!match[1]?.trim()&&blockAround(body,match.index,match[1]??"")===`${indent}else:`,isConditional:match[1]!==indent||!!keyword(args,"success_c\
odes")}})}const noxSessions=(0,$module2.e)((tree,path)=>{const text=tree.text(path)?.replaceAll(`\r
`,`
`)??"";if(text.length>MAX_NOXFILE_LENGTH)return[];const lexed=(0,$module0.Et)("noxfile.py",text),file={text:(0,$module0.fx)(lexed),code:lexed.code},stringsOf=source=>(source?
evaluate(source,[file],[]):[]).flatMap(one=>one??[]),listed=assigned(String.raw`(?:nox\.)?options\.sessions`,file);return[...file.code.matchAll(/^@(?:\w+\.)?session\b(\()?/gm)].
flatMap(decorator=>{const rest=slice(file,decorator.index+decorator[0].length),settings=decorator[1]?split(rest,/,/):[],head=/^def (\w+)\(\s*(\w+)[^)]*\)[^\n]*/m.
exec(rest.code);if(!head)return[];const[whole,functionName="",session=""]=head,after=slice(rest,head.index+whole.length),body=slice(after,0,/\n[^\s)\]}'"]/.exec(
after.code)?.index),name=stringsOf(keyword(settings,"name"))[0]??functionName,groups=[...body.code.matchAll(/\bdependency_groups\(/g)].flatMap(({0:start,index})=>split(
slice(body,index+start.length),/,/).slice(1));return[{name,tags:stringsOf(keyword(settings,"tags")),isDefault:listed?stringsOf(listed).includes(name):keyword(settings,
"default")?.code!=="False",delegates:new RegExp(String.raw`\(\s*${session}\s*[,)]`).test(body.code),groups:groups.flatMap(stringsOf),calls:(posargs=[])=>callsIn(
body,session,file,posargs)}]})}),noxSessionsIn=(tree,folder)=>noxSessions(tree,(0,$module1.ux)(folder,"noxfile.py"))}),64038:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{CU:()=>MAX_VALUE_LENGTH,HV:()=>UNKNOWN,JD:()=>expandNames,et:()=>factorsOf,oA:()=>MAX_NAMES,r:()=>iniLookup,ri:()=>tomlLookup});
var $module2=__webpack_require__(13255),$module1=__webpack_require__(32564),$module0=__webpack_require__(36332);const MAX_NAMES=2e3,MAX_VALUE_LENGTH=2e4,UNKNOWN="\
\0";function expandNames(list){const choicesIn=inner=>inner.split(",").flatMap(one=>{const[,from,to]=/^\s*(\d{1,3})-(\d{1,3})\s*$/.exec(one)??[];return from?Array.
from({length:Math.max(0,Number(to)-Number(from)+1)},(_,at)=>`${Number(from)+at}`):one.trim()}),expand=name=>name.split(/\{([^{}]*)\}/).reduce((names,part,at)=>names.
flatMap(start=>(at%2?choicesIn(part):[part]).map(end=>start+end)).slice(0,MAX_NAMES),[""]);return(list.slice(0,MAX_VALUE_LENGTH).match(/(?:\{[^{}]*\}|[^\s,{}])+/g)??
[]).flatMap(expand).slice(0,MAX_NAMES)}const factorsOf=name=>name.split("-");function forFactors(lines,name){const has=factor=>factorsOf(name).includes(factor.replace(
/^!/,""))!==factor.startsWith("!");return lines.flatMap(line=>{const[,condition,rest=""]=/^((?:[\w{}!.-]|, ?)+):(?:\s+(.*))?$/.exec(line)??[];return condition===
void 0?line:rest&&expandNames(condition).some(one=>factorsOf(one).every(has))?rest:[]})}function iniLookup(sections){const linesIn=(value,name,depth)=>forFactors(
(0,$module0.e4)(value),name).flatMap(line=>{let room=MAX_VALUE_LENGTH;return line.replace(/\{\[([^\]]+)\]([\w-]+)\}/g,(_,heading,key)=>{const other=depth<3&&room>
0?sections.get(heading)?.[key]:void 0,text=other===void 0?UNKNOWN:linesIn(other,name,depth+1).join(`
`);return room-=text.length,text}).split(`
`)}).slice(0,200);return(name,keys)=>{const values=[...[...sections].filter(([heading])=>heading.startsWith("testenv:")&&expandNames(heading.slice(8)).includes(
name)).map(([,section])=>section),sections.get("testenv")].flatMap(section=>keys.map(key=>section?.[key]));return linesIn(values.find(value=>value!==void 0),name,
0)}}function tomlLookup(root){const settingOf=(name,key)=>(0,$module1.fK)(root,"env",String(name),String(key))??(0,$module1.fK)(root,"env_run_base",String(key)),
word=value=>{const{replace,name,default:fallback}=(0,$module1.c_)(value);return replace==="posargs"?`{posargs:${(0,$module1.c3)(fallback).map(word).join(" ")}}`:
replace==="env"?`{env:${name}:${fallback??""}}`:typeof value=="object"?UNKNOWN:/^\{posargs/.test(String(value))?String(value):(0,$module2.h)(String(value),"linu\
x")},linesOf=(value,depth=0)=>{const{replace,of,env,key}=(0,$module1.c_)(value);return replace==="ref"&&depth<3?linesOf(of?(0,$module1.fK)(root,...(0,$module1.QQ)(
of)):settingOf(env,key),depth+1):replace?[word(value)]:Array.isArray(value)?value.slice(0,200).flatMap(one=>Array.isArray(one)?one.map(word).join(" "):linesOf(one,
depth)):typeof value!="object"?value===void 0?[]:[String(value)]:Object.entries((0,$module1.c_)(value)).map(([variable,text])=>`${variable}=${typeof text=="obje\
ct"?word(text):text}`)};return(name,[key])=>linesOf(settingOf(name,key))}}),51866:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{K:()=>toxConfig});var $module3=__webpack_require__(13255),$module0=__webpack_require__(46513),$module4=__webpack_require__(32564),$module5=__webpack_require__(
52515),$module1=__webpack_require__(36332),$module2=__webpack_require__(64038);const MAX_DEPTH=8;function substitute(line,name,root,posargs){const fillIn=(_,inner)=>{
const[key="",...rest]=inner.split(":"),plain=key.replaceAll("_","");return key==="posargs"?posargs.length>0?posargs.map(word=>(0,$module3.h)(word,"linux")).join(
" "):rest.join(":"):key==="env"?rest.slice(1).join(":"):/^(toxinidir|toxroot)$/.test(plain)?root:/^(toxworkdir|workdir|envdir|envlogdir)$/.test(plain)?(0,$module0.
ux)(root,".tox"):/^(tempdir|envtmpdir)$/.test(plain)?(0,$module0.ux)(root,".tox/tmp"):new Map([["envpython","python"],["envname",name],["/","/"],["",":"],["tty",
rest[1]??""]]).get(plain)??$module2.HV};let text=line.replace(/\{env_?bin_?dir\}(\/|\{\/\})/g,"").replace(/(^|\s)\[\](?=\s|$)/,"$1{posargs}");for(let depth=0;depth<
MAX_DEPTH;depth++)text=text.slice(0,$module2.CU).replace(/\{([^{}]*)\}/g,fillIn);return line.length>$module2.CU?$module2.HV:text.trim()}function environmentOf(lookup,home,name,posargs){
const lines=(root2,...keys)=>lookup(name,keys).map(line=>substitute(line,name,root2,posargs)).filter(Boolean),known=(root2,...keys)=>lines(root2,...keys).filter(
line=>!line.includes($module2.HV)),folder=(0,$module0.ux)(home,known(".","change_dir","changedir")[0]??"."),root=(0,$module0.Mf)(folder,home),variables=known(root,
"set_env","setenv").map(line=>/^(\w+)\s*=\s*(.+)/.exec(line)?.slice(1));return{commands:["commands_pre","commands","commands_post"].flatMap(key=>lines(root,key)).
map(line=>line.includes($module2.HV)?void 0:line.replace(/^-\s*(.*)/,"$1 || true")),deps:known(".","deps"),extras:known(".","extras").flatMap($module1.fL),groups:known(
".","dependency_groups").flatMap($module1.fL),labels:known(".","labels").flatMap($module1.fL),env:Object.fromEntries(variables.filter(pair=>pair!==void 0)),folder,
isOptional:/^true$/i.test(known(".","ignore_outcome")[0]??"")}}function fromIni(sections,folder){const core=sections.get("tox")??sections.get("tox:tox"),own=[...sections.
keys()].filter(heading=>/^testenv(:|$)/.test(heading));if(!core&&own.length===0)return;const namesIn=value=>(0,$module2.JD)((0,$module1.e4)(value).join(",")),pairsIn=value=>(0,$module1.
e4)(value).map(line=>[line.replace(/\s*[=:].*/,""),namesIn(line.replace(/^[^=:]*[=:]/,""))]),defaults=namesIn(core?.env_list??core?.envlist),lookup=(0,$module2.
r)(sections),conditions=(sections.get("testenv")?.deps?.match(/(?<=^\s*)[a-z]\w*(?=:\s)/gm)??[]).filter(factor=>!defaults.some(name=>(0,$module2.et)(name).includes(
factor)));return{defaults,names:[...new Set([...defaults,...own.flatMap(heading=>(0,$module2.JD)(heading.slice(8))),...conditions])].slice(0,$module2.oA),labels:Object.
fromEntries(pairsIn(core?.labels)),actionFactors:pairsIn((sections.get("gh-actions")??sections.get("gh"))?.python).flatMap(([,factors])=>factors),environment:(name,posargs=[])=>environmentOf(
lookup,folder,name,posargs)}}function fromToml(document,folder){const root=(0,$module4.c_)(document);if(typeof root.legacy_tox_ini=="string")return fromIni((0,$module1.
Ay)(root.legacy_tox_ini.replace(dedentOf(root.legacy_tox_ini),"")),folder);if(Object.keys(root).length===0)return;const defaults=(0,$module4.c3)(root.env_list).
filter(name=>typeof name=="string"),lookup=(0,$module2.ri)(root);return{defaults,names:[...new Set([...defaults,...Object.keys((0,$module4.c_)(root.env))])].slice(
0,$module2.oA),labels:Object.fromEntries(Object.entries((0,$module4.c_)(root.labels)).map(([label,names])=>[label,(0,$module4.QQ)(names)])),actionFactors:(0,$module4.
QQ)((0,$module4.fK)(root,"gh","python")),environment:(name,posargs=[])=>environmentOf(lookup,folder,name,posargs)}}const dedentOf=text=>new RegExp(`^${/^([ \t]*)\[/m.
exec(text)?.[1]??""}`,"gm"),toxConfig=(0,$module5.e)((tree,folder)=>fromIni((0,$module1.kv)(tree,(0,$module0.ux)(folder,"tox.ini")),folder)??fromIni((0,$module1.
kv)(tree,(0,$module0.ux)(folder,"setup.cfg")),folder)??fromToml((0,$module1.bC)(tree,folder,"tool","tox"),folder)??fromToml((0,$module1.EV)(tree,(0,$module0.ux)(
folder,"tox.toml")),folder))}),41896:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Et:()=>lexFile,
fx:()=>withoutComments});var $module0=__webpack_require__(92266),$module1=__webpack_require__(46513);const SLASHES=String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))`,
HASH="#.*",until=close=>`[^]*?(?:${close}|$(?![^]))`,line=quote=>String.raw`${quote}(?:\\[^]|[^\\\n${quote}])*${quote}?`,block=quote=>String.raw`${quote}(?:\\[^]|[^\\])*?(?:${quote}|\\?$(?![^]))`,
CHARACTER=String.raw`'(?:\\.\w{0,5}|[^\\'\n])'`,REGEX=String.raw`\/(?<=(?:^|[(,=:[!&|?;{~]|=>|\breturn|\bwhen)[ \t]{0,20}.)(?:\\.|\[(?:\\.|[^\\\]\n]){0,100}\]|[^\\/[\n]){1,300}\/`,
TEMPLATE=String.raw`\x60(?:\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]{0,500}\x60){0,500}\}|[^\\\x60])*\x60?`,heredoc=start=>String.raw`${start}["']?(?<tag>[A-Z_]\w*)\b${until(
String.raw`^[ \t]*\k<tag>\b`)}`,SYNTAX={javascript:{extensions:"js jsx mjs cjs ts tsx mts cts vue svelte",comment:SLASHES,strings:[line('"'),line("'"),TEMPLATE,
REGEX]},python:{extensions:"py pyi",comment:HASH,strings:[block('"""'),block("'''"),line('"'),line("'")]},go:{extensions:"go",comment:SLASHES,strings:[line('"'),
CHARACTER,`\`${until("`")}`]},rust:{extensions:"rs",comment:SLASHES,strings:[String.raw`\bb?r(?<fence>#{0,9})"${until(String.raw`"\k<fence>`)}`,block('"'),CHARACTER]},
ruby:{extensions:"rb rake",comment:`${HASH}|^=begin${until("^=end")}`,strings:[heredoc("<<[~-]"),line('"'),line("'"),REGEX,String.raw`%[qQwWi](?:\(${until("\\)")}|\[${until(
"\\]")}|\{${until("\\}")})`]},java:{extensions:"java",comment:SLASHES,strings:[block('"""'),line('"'),CHARACTER]},php:{extensions:"php",comment:`${SLASHES}|#(?!\
\\[).*`,strings:[heredoc("<<<"),block('"'),block("'")]},csharp:{extensions:"cs",comment:SLASHES,strings:[`"""${until('"""')}`,'@\\$?"(?:""|[^"])*"?',line('"'),CHARACTER]},
kotlin:{extensions:"kt kts",comment:SLASHES,strings:[`"""${until('"""')}`,line('"'),CHARACTER]},swift:{extensions:"swift",comment:SLASHES,strings:[block('"""'),
line('"')]}},MAX_REVIEWED_KB=1024,blank=text=>text.replace(/[^\r\n]+/g,run=>" ".repeat(run.length));function lexFile(path,text){const extension=(0,$module1.je)(
path).slice(1),language=$module0.G.find(name=>SYNTAX[name].extensions.split(" ").includes(extension));if(!language||text.length>MAX_REVIEWED_KB*1024)return{path,
text,code:text,comments:""};const{comment,strings}=SYNTAX[language];let[code,comments,next]=["","",0];for(const{0:token,index,groups}of text.matchAll(new RegExp(
`(?<comment>${comment})|${strings.join("|")}`,"gm"))){const between=text.slice(next,index),blanked=blank(token);code+=between+(groups?.comment?blanked:blanked.replace(
/^ /,'"').replace(/ $/,'"')),comments+=blank(between)+(groups?.comment??blanked),next=index+token.length}return{path,language,text,code:code+text.slice(next),comments:comments+
blank(text.slice(next))}}function withoutComments({text,comments}){let[kept,next]=["",0];for(const{0:word,index}of comments.matchAll(/\S+/g))kept+=text.slice(next,
index)+" ".repeat(word.length),next=index+word.length;return kept+text.slice(next)}})};
