"use strict";exports.id=9856,exports.ids=[9856],exports.modules={9856:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{importedFiles:()=>importedFiles,importersOf:()=>importersOf,importsIn:()=>importsIn,renderersOf:()=>renderersOf});var $module4=__webpack_require__(
70370),$module0=__webpack_require__(46513),$module1=__webpack_require__(43072),$module2=__webpack_require__(58516),$module5=__webpack_require__(34755),$module3=__webpack_require__(
50935);const READ_AT_ONCE=32;function wordFor(path,language){const stem=(0,$module0.Vb)(path).replace(/\.\w+$/,"");return language==="ruby"?stem.replace(/(?:^|_)(.)/g,
(_,letter)=>letter.toUpperCase()):language==="java"?stem.replace(/Impl$|^Default/,""):language==="php"?stem:language==="go"||/^(?:index|__init__|mod|lib)$/.test(
stem)?(0,$module0.Vb)((0,$module0.yS)(path)):stem}function pythonModules(text){return[...text.matchAll(/^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]{0,5000}\)|.*)/gm)].
flatMap(([,from,names=""])=>{const each=names.match(/[\w.]+/g)??[];return from?[from,...each.map(name=>from.endsWith(".")?from+name:`${from}.${name}`)]:each})}const quotedAfter=pattern=>text=>[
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
user>MAX_SECONDS*1e6)}const tooSlow=()=>new PastLimit(`it took more than ${MAX_SECONDS} seconds to analyse`)})};
