"use strict";exports.id=4070,exports.ids=[4070],exports.modules={77373:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{CH:()=>changedRows,M7:()=>rowsBetween,hc:()=>rowsAround,mY:()=>showRow,o:()=>NO_LINES,tB:()=>focusedRows});var $module0=__webpack_require__(73631);const NO_LINES={
raw:[],masked:[]},MAX_ROW=2e3;function rowsBetween(before,after){const rows=[],add=(mark,line,text="")=>{for(let at=0;at===0||at<text.length;at+=MAX_ROW)rows.push(
{mark,line,text:text.slice(at,at+MAX_ROW)})};let next=1;const addUpTo=(end,mark)=>{for(;next<end;next++)add(mark,next,after.masked[next-1])};for(const{oldStart,
oldLines,newStart,newLines}of(0,$module0.Pp)(before.raw,after.raw)){addUpTo(newStart," ");for(const text of before.masked.slice(oldStart-1,oldStart-1+oldLines))
add("-",newStart,text);addUpTo(newStart+newLines,"+")}return addUpTo(after.raw.length+1," "),rows}const changedRows=({rows})=>rows.flatMap((row,index)=>row.mark===
" "?[]:[index]),focusedRows=({diff,focus})=>focus.flatMap(index=>diff.rows[index]??[]),rowsAround=({rows},index,distance)=>Array.from({length:2*distance+1},(_,offset)=>index-
distance+offset).filter(at=>at in rows),showRow=({mark,line,text})=>mark==="-"?`- ${text}`:`${line}${mark} ${text}`}),96434:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{o:()=>declaredName,v:()=>functionsIn});var $module2=__webpack_require__(73631),$module0=__webpack_require__(94994),$module1=__webpack_require__(
20603);const MAX_SIGNATURE_LENGTH=300,SIGNATURE_LINES=5,AFTER_KEYWORD=/\b(?:def|fn|fun|func|function\*?)\s+(?:\([^()]*\)\s*|self\.|<[^<>]*>\s*)?&?([\w$]+)/,ASSIGNED=/([\w$]+)(?::[^=]+)?\s*[=:]\s*(?:async\s*)?(?:function\b|[(<].*(?:=>|\($)|\($|[\w$]+\s*=>)/,
METHOD=/^\s*(?:[\w$<>[\],.?*&:]+\s+)*[*&#]?([\w$]+)(?:<[^()]*>)?\s*\((?![^()]*(?:=>|\bfunction\b|['"`]))(?:[^;]*\{\s*|[^;]*\)|[^;)]*)$/,STATEMENT=/^\W*(?:if|else|for|foreach|while|switch|when|catch|using|lock|return|new|throw|await|guard|try)\b/;
function declaredName(line){if(!(line.length>MAX_SIGNATURE_LENGTH||STATEMENT.test(line)))return(AFTER_KEYWORD.exec(line)??ASSIGNED.exec(line)??METHOD.exec(line))?.[1]}
function rangesByIndentation(lines){const ranges=[],open=[];for(const[index,line]of[...lines,"}"].entries()){const indent=line.search(/\S/);if(!(indent<0||/^\s*[{)]/.
test(line))){for(let last=open.at(-1);last&&last.indent>=indent;last=open.at(-1)){open.pop();const end=Math.min(lines.length,/^\s*(\}|end\b)/.test(line)?index+1:
index);index>last.start&&ranges.push({start:last.start,end})}declaredName(line)&&open.push({start:index+1,indent})}}return ranges.sort((a,b)=>a.start-b.start)}async function functionsIn(path,text){
const lines=(0,$module2.uz)(text),parsed=await(0,$module1.H)(path,text);return(parsed.length>0||!(0,$module0.__)(path)?parsed:rangesByIndentation(lines)).map(range=>{
const signature=lines.slice(range.start-1,range.start-1+SIGNATURE_LINES).find(line=>!/^\s*[@[]/.test(line));return{...range,name:declaredName(signature??"")}})}}),
95696:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{W:()=>createReader});var $module0=__webpack_require__(
23219),$module9=__webpack_require__(73631),$module1=__webpack_require__(50658),$module2=__webpack_require__(7168),$module3=__webpack_require__(69364),$module8=__webpack_require__(
16668),$module4=__webpack_require__(46513),$module5=__webpack_require__(14962),$module6=__webpack_require__(77373),$module7=__webpack_require__(96434);const INVISIBLE=/[\0-\x08\x0b-\x1f\x85\u2028-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu,
visible=line=>line.replace(INVISIBLE,char=>`<U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4,"0")}>`);async function textOf(snapshot,path){const text=await snapshot.
text(path);if(text!==void 0)return text;const bytes=await snapshot.read(path);return bytes&&(0,$module5.Vd)(path,bytes)?bytes.toString():void 0}async function committedPaths({
root,inGit,commit,base}){if(!inGit)return;const sides=[base,commit===void 0?void 0:(0,$module1.Ge)(root,commit)];return new Set((await Promise.all(sides.map(side=>side?.
paths()??[]))).flat())}function createReader(change,settings,secrets){const known=[...secrets,...(0,$module3.VX)(),settings.anthropic_api_key??[],settings.anthropic_auth_token??
[],settings.github_token??[]].flat(),mask=(text,path)=>(0,$module2.maskSecrets)(text,path,known),changed=new Map([...change.outside,...change.files].map(file=>[
file.path,file])),isWithheld=path=>(0,$module5.Hn)(path)||changed.get(path)?.excluded!==void 0,paths=(0,$module8.O)(async()=>{const[isExcluded,committed]=await Promise.
all([(0,$module0.UC)(settings.exclude,change.folder),committedPaths(change)]),belongs=path=>changed.has(path)||(committed?.has(path)??!0);return new Set((await change.
head.paths()).filter(path=>belongs(path)&&!isWithheld(path)&&!isExcluded(path)))});async function side(snapshot,path){const text=snapshot&&await textOf(snapshot,
path);if(text!==void 0)return{raw:(0,$module9.uz)(text),masked:(0,$module9.uz)(await mask(text,path)).map(visible)}}const diff=(0,$module8.B)(async path=>{const file=changed.
get(path),deleted=file?.status==="deleted";if(file&&(0,$module4.FK)(path,change.folder)?isWithheld(path):!(await paths()).has(path))return;const oldPath=file?.oldPath??
path,hasPast=file&&file.status!=="added"&&!(0,$module5.Hn)(oldPath),[after,before]=await Promise.all([deleted?$module6.o:side(change.head,path),hasPast?side(change.
base,oldPath):void 0]);if(!(!after||deleted&&!before))return{path,file,rows:(0,$module6.M7)(file?before??$module6.o:after,after),lineCount:after.raw.length}}),functions=(0,$module8.
B)(async path=>(0,$module7.v)(path,await change.head.text(path)??"").catch(()=>[]));return{change,mask,paths,diff,functions}}}),24070:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{earlierBlockers:()=>earlierBlockers,earlierFindings:()=>earlierFindings});
var $module0=__webpack_require__(95696),$module1=__webpack_require__(40454),$module3=__webpack_require__(56915),$module2=__webpack_require__(77114);async function relocated(reader,findings){
const moved=findings.map(async({suggestion,other_places,line,end_line,...finding})=>{const diff=await reader.diff(finding.path),match=diff&&(0,$module3.tS)(diff,
finding.quote,line??1);return match?[{...finding,...(0,$module3.hD)(match),stale:!0}]:[]});return(await Promise.all(moved)).flat()}async function earlierFindings(reader,store,{
path,status}){const known=store.findingsOf(path),current=await Promise.all(known.map(finding=>finding.blocks&&(0,$module2.Oz)(reader.change.head,finding))),unchanged=known.
filter((_,index)=>current[index]),standing=(0,$module1.OE)(unchanged.filter(finding=>finding.rests?.[path])),others=findings=>(0,$module1.OE)(findings).filter(finding=>!standing.
some(blocker=>(0,$module1.Xn)(blocker,finding))),moved=status==="added"||status==="renamed"?await store.findingsOfRemovedFiles():[];return{standing:standing.map(
({stale,...blocker})=>blocker),earlier:await relocated(reader,others([...known,...moved.map(finding=>({...finding,path}))])),undated:await relocated(reader,others(
unchanged))}}async function earlierBlockers(change,settings,stored){const added=change.files.filter(({status})=>status==="added"||status==="renamed"),changed=new Set(
change.files.flatMap(({path,oldPath})=>[path,oldPath])),candidates=stored.flatMap(({results})=>results).flatMap(({path,findings})=>findings.flatMap(finding=>finding.
blocks?{owner:path,finding}:[])).map(async({owner,finding})=>await change.head.size(finding.path)!==void 0?changed.has(owner)?[finding]:[]:[finding,...added.map(
({path})=>({...finding,path}))]),found=await relocated((0,$module0.W)(change,settings,[]),(await Promise.all(candidates)).flat());return(0,$module1.OE)(found)}}),
56915:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{LY:()=>isNearChange,eC:()=>withoutSpaces,gf:()=>touchesChange,
hD:()=>locationOf,tS:()=>locateQuote});const withoutSpaces=text=>text.replace(/\s+/g,""),hasWords=text=>/[\p{L}\p{N}]/u.test(text),isChanged=row=>row.mark!==" ",
MAX_OCCURRENCES=1e3;function occurrences(rows,wanted){const texts=rows.map(row=>withoutSpaces(row.text)),whole=texts.join(""),found=[];let[first,offset]=[0,0];for(let at=whole.
indexOf(wanted);at>=0&&found.length<MAX_OCCURRENCES;at=whole.indexOf(wanted,at+1)){for(;offset+(texts[first]?.length??0)<=at;)offset+=texts[first++]?.length??0;
let last=first;for(let end=offset;end<at+wanted.length;)end+=texts[last++]?.length??0;found.push(rows.slice(first,last))}return found}function find(diff,quote,line){
const wanted=withoutSpaces(quote);if(wanted.length<3||!hasWords(wanted))return;const without=mark=>diff.rows.filter(row=>row.mark!==mark),score=rows=>{const distance=rows.
reduce((least,row)=>Math.min(least,Math.abs(row.line-line)),Number.MAX_SAFE_INTEGER);return distance===0?0:(rows.some(isChanged)?1:3)+distance/(distance+1)};return[
without("-"),without("+"),diff.rows].flatMap(rows=>occurrences(rows,wanted)).sort((a,b)=>score(a)-score(b))[0]}const GUTTER=/^[ \t]*(\d+[+:]|\d+ |[-+])/gm,CODE_MARKS=/^\s*(```+\w*\n|`)|`+\s*$/g,
ELLIPSIS=/^[ \t]*(?:\.\.\.|…)[ \t]*$/m;function locateQuote(diff,quote,line){const bare=quote.replace(CODE_MARKS,"").replace(GUTTER,"");for(const pieces of[[quote],
[bare],bare.split(ELLIPSIS)]){const found=pieces.filter(hasWords).map(piece=>find(diff,piece,line)),[rows]=found;if(!rows||found.includes(void 0))continue;const withWords=rows.
filter(row2=>hasWords(row2.text)),present=withWords.filter(row2=>row2.mark!=="-"),row=present.find(one=>one.line===line)??present.find(isChanged)??withWords.find(
isChanged)??withWords[0];if(row)return{diff,rows,row}}}const touchesChange=({rows})=>rows.some(isChanged),NEARBY_LINES=3;async function isNearChange(reader,{diff,
row}){if(diff.rows.some((one,index)=>one.mark==="-"&&(diff.rows[index+1]?.mark??" ")===" "))return!0;const changed=diff.rows.filter(isChanged),functions=(await reader.
functions(diff.path)).filter(({start,end})=>start<=row.line&&row.line<=end),ranges=functions.length>0?functions:[{start:row.line-NEARBY_LINES,end:row.line+NEARBY_LINES}];
return changed.some(({line})=>ranges.some(({start,end})=>start<=line&&line<=end))}const MAX_QUOTE=100;function locationOf({diff,rows,row}){const line=Math.min(row.
line,diff.lineCount),end=rows.findLast(one=>one.mark!=="-")?.line??0;return{path:diff.path,quote:withoutSpaces(row.text).slice(0,MAX_QUOTE),...line>0&&{line},...end>
line&&{end_line:end}}}}),77114:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AT:()=>toStoredReviews,
Oz:()=>isCurrent,W3:()=>openReviewStore,aE:()=>hashDependencies});var $module0=__webpack_require__(97277),$module2=__webpack_require__(16668),$module1=__webpack_require__(
25226);const MAX_DEPENDENCIES=16,shortHash=(...parts)=>Buffer.from((0,$module0.b)(...parts),"hex").toString("base64url").slice(0,$module1.J4),fileHash=async(head,path)=>shortHash(
await head.fingerprint(path));async function hashDependencies(head,paths){const hashes=[...new Set(paths)].filter(path=>path.length<=300&&!/^(\/|\.\.?(\/|$))/.test(
path)).slice(0,MAX_DEPENDENCIES).map(async path=>[path,await fileHash(head,path)]);return Object.fromEntries(await Promise.all(hashes))}async function isCurrent(head,{
rests:dependencyHashes={}}){return(await Promise.all(Object.entries(dependencyHashes).map(async([path,hash])=>await fileHash(head,path)===hash))).every(Boolean)}
const KEYS=new RegExp(`.{${$module1.J4}}`,"g");function openReviewStore(head,cache,stored,secret){const entries=stored.map(({salt,clean,results})=>({salt,clean:new Set(
clean.match(KEYS)),results:new Map(results.map(result=>[result.key,result]))})),storedResults=stored.flatMap(entry=>entry.results),findingsOf=path=>storedResults.
flatMap(result=>result.path===path?result.findings:[]).filter(one=>one.blocks||one.severity!=="low"&&one.verdict!=="rejected");function resultsFor(key){return[...entries.
flatMap(({salt,clean,results})=>{const name=shortHash(secret,salt,key);return clean.has(name)?{findings:[]}:results.get(name)??[]}),cache.get(key,$module1.me)??
[]].flat()}return{async load(key){const findings=new Map;let done=!1;for(const result of resultsFor(key)){const current=await Promise.all(result.findings.map(finding=>!finding.
stale&&isCurrent(head,finding)));done||=!result.partial&&current.every(Boolean);for(const finding of result.findings.filter((_,index)=>current[index])){const name=(0,$module0.
b)(finding.path,finding.line,finding.quote,finding.rule,finding.severity);findings.get(name)?.verdict||findings.set(name,{...finding})}}return{done,findings:[...findings.
values()]}},findingsOf,findingsOfRemovedFiles:(0,$module2.O)(async()=>{const paths=[...new Set(storedResults.map(({path})=>path))],sizes=await Promise.all(paths.
map(path=>head.size(path)));return paths.filter((_,index)=>sizes[index]===void 0).flatMap(path=>findingsOf(path).filter(finding=>finding.path===path))}),save:result=>cache.
set(result.key,result)}}function toStoredReviews(check,all,secret){const known=all.filter(result=>!result.partial||result.findings.length>0);if(known.length===0)
return[];const salt=shortHash(known.map(result=>result.key)),named=known.map(result=>({...result,key:shortHash(secret,salt,result.key)})),clean=named.flatMap(({
key,findings})=>findings.length===0?[key]:[]).join("");return[{v:$module1.bE,check,salt,clean,results:named.filter(({findings})=>findings.length>0)}]}}),14962:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Hn:()=>holdsCredentials,Vd:()=>isProgram,ah:()=>exclusionOf});var $module0=__webpack_require__(94994),$module1=__webpack_require__(
46513);const SOURCE_MAP=/\.([cm]?[jt]s|css)\.map$/,CREDENTIALS=/^(\.(netrc|pgpass|pypirc|git-credentials|htpasswd)|id_(rsa|dsa|ecdsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/i,
VARIABLES=/^(?!.*(example|sample|template|dist|schema))(\.env[._-].*|.*\.env)$/i,holdsCredentials=path=>CREDENTIALS.test((0,$module1.Vb)(path))||VARIABLES.test(
(0,$module1.Vb)(path))&&!(0,$module0.__)(path),INTERPRETED=/\.(x?html?|svg|xml|erb|haml|slim|ejs|hbs|pug|njk|twig|jinja2?|j2|aspx?|sql|graphql|ya?ml|toml|json|ini|conf|tf|hcl|gradle|ru|mk)$|^(Dockerfile|Makefile|Gemfile|Rakefile|\.htaccess)\b/i,
isProgram=(path,bytes)=>bytes.toString("latin1",0,2)==="#!"||INTERPRETED.test((0,$module1.Vb)(path))||(0,$module0.__)(path)&&!isVideo(path,bytes),isVideo=(path,bytes)=>/\.m?ts$/i.
test(path)&&bytes.subarray(0,8).includes(0)&&[0,188,376].every(at=>bytes[at]===71);function exclusionOf({path,kind,excluded}){return excluded!==void 0?excluded:
kind==="link"?"It is a symbolic link.":kind==="submodule"?"It is a submodule.":(0,$module0.em)(path)?"It is a lockfile.":SOURCE_MAP.test(path)?"It is a source m\
ap.":holdsCredentials(path)?"It is a file for credentials, which only the scanner reads.":void 0}}),48245:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>parserFor,P:()=>besideBundle});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),
$module1=__webpack_require__(98995),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(76760),$module2_default=__webpack_require__.n(
$module2),$module3=__webpack_require__(73136),$module3_default=__webpack_require__.n($module3),$module4=__webpack_require__(16668);function besideBundle(name){const path=(0,$module2.
join)((0,$module2.dirname)((0,$module3.fileURLToPath)(require("url").pathToFileURL(__filename).href)),name);return(0,$module0.existsSync)(path)?path:void 0}const locate=(folder,name)=>besideBundle(
["tree-sitter",name].join("/"))??(0,$module2.join)((0,$module2.dirname)((0,$module3.fileURLToPath)(require("url").pathToFileURL(__filename).href)),["..","..",".\
.","node_modules",folder,name].join("/")),load=path=>(0,$module1.createRequire)(path)(path),runtime=(0,$module4.O)(async()=>{const loaded=load(locate("web-tree-\
sitter","web-tree-sitter.cjs"));return await loaded.Parser.init(),loaded}),parserFor=(0,$module4.B)(async grammar=>{const{Parser,Language}=await runtime(),language=await Language.
load(locate("@vscode/tree-sitter-wasm/wasm",`tree-sitter-${grammar}.wasm`));return new Parser().setLanguage(language)})}),34755:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{IJ:()=>PastLimit,Lc:()=>startClock,M1:()=>MAX_NESTING,SF:()=>MAX_CHARACTERS,gn:()=>tooSlow,zG:()=>MAX_SYNTAX_NODES});
const MAX_CHARACTERS=2e6,MAX_NESTING=400,MAX_SYNTAX_NODES=1e6,MAX_SECONDS=20,UNCOUNTED_MS=500;class PastLimit extends Error{}function startClock(){const started=performance.
now();let used;return()=>performance.now()-started<UNCOUNTED_MS?!1:(used??=process.cpuUsage(),performance.now()-started>MAX_SECONDS*1e3&&process.cpuUsage(used).
user>MAX_SECONDS*1e6)}const tooSlow=()=>new PastLimit(`it took more than ${MAX_SECONDS} seconds to analyse`)}),15544:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{q:()=>parse});var $module0=__webpack_require__(16668),$module1=__webpack_require__(34755);const LEAF=[],COMMENTS=new Set(
["comment","line_comment","block_comment"]),WORD=/^(?:(?:property_|field_|type_)?identifier|integer|number|string_start|string_end|string_fragment|constant|simple_symbol)$/,
kindsFor=(0,$module0.B)(_parser=>new Map);function kindAt(cursor){const type=cursor.nodeType;return{type,isNamed:cursor.nodeIsNamed,isComment:COMMENTS.has(type),
isWord:WORD.test(type)}}function copyTree(cursor,kinds,source,broken){const root={type:cursor.nodeType,field:void 0,start:0,end:cursor.endIndex,children:[],source},
parents=[root];let errors=root.type==="ERROR"?1:0,count=0;const depths=[0];for(let more=cursor.gotoFirstChild();more;){const parent=parents[parents.length-1],field=cursor.
currentFieldName??void 0;broken&&(cursor.nodeIsMissing||cursor.nodeType==="ERROR")&&errors++;const id=cursor.nodeTypeId;kinds.has(id)||kinds.set(id,kindAt(cursor));
const{type,isNamed,isComment,isWord}=kinds.get(id);if((isNamed||field!==void 0)&&!isComment){if(++count>$module1.zG)throw new $module1.IJ(`it has more than ${$module1.
zG} syntax nodes`);const node={type,field,start:cursor.startIndex,end:cursor.endIndex,children:LEAF,source};if(parent.children.push(node),!isWord&&cursor.gotoFirstChild()){
const depth=depths[depths.length-1]+(type===parent.type&&field?.25:1);if(depth>$module1.M1)throw new $module1.IJ(`it is nested more than ${$module1.M1} levels d\
eep`);node.children=[],parents.push(node),depths.push(depth);continue}}for(;more&&!cursor.gotoNextSibling();)parents.pop(),depths.pop(),more=parents.length>0&&cursor.
gotoParent()}return{root,errors}}function parse(parser,text,preprocessed=text){if(text.length>$module1.SF)throw new $module1.IJ(`it is longer than ${$module1.SF}\
 characters`);const tree=parser.parse(preprocessed,null,{progressCallback:(0,$module1.Lc)()});if(!tree)throw parser.reset(),(0,$module1.gn)();const cursor=tree.
walk();try{return copyTree(cursor,kindsFor(parser),text,tree.rootNode.hasError)}finally{cursor.delete(),tree.delete()}}}),7168:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{maskSecrets:()=>maskSecrets});var $module0=__webpack_require__(71187);const MASK="\
[REDACTED]",MAX_REPEATED_VALUES=500,SHORTEST_VALUE=4,BESIDE_ELLIPSIS=/[\w+/-]{6,100}(?=\.{3}|…)|(?<=\.{3}|…)[\w+/-]{6,100}/g,withoutEnds=(text,values)=>values.
length>0&&/\.{3}|…/.test(text)?text.replace(BESIDE_ELLIPSIS,end=>values.some(value=>value.includes(end))?MASK:end):text;async function maskSecrets(text,path,known=[]){
const found=await(0,$module0.dL)(text,path);let[masked,next]=["",0];for(const{start,end}of found)end<=next||(masked+=text.slice(next,start)+text.slice(Math.max(
start,next),end).replace(/[^\r\n]+/g,MASK),next=end);masked+=text.slice(next);const values=[...[...new Set(found.flatMap(secret=>(0,$module0.Xe)(text,secret)))].
slice(0,MAX_REPEATED_VALUES),...known.flatMap(value=>value.split(`
`).map(line=>line.trim()))].filter(value=>value.length>=SHORTEST_VALUE).sort((a,b)=>b.length-a.length);for(const value of values)masked=masked.replaceAll(value,
MASK);return withoutEnds(masked,values)}}),20603:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{B:()=>syntaxErrors,H:()=>functionRanges});var $module0=__webpack_require__(48245),$module1=__webpack_require__(58516),$module3=__webpack_require__(34755),$module2=__webpack_require__(
15544),$module4=__webpack_require__(93003);const FUNCTIONS=new Set(["anonymous_function","arrow_function","closure_expression","constructor_declaration","func_l\
iteral","function_declaration","function_definition","function_expression","function_item","generator_function","generator_function_declaration","lambda_express\
ion","method","method_declaration","method_definition","singleton_method"]);async function parsed(path,text){const grammar=(0,$module1.Le)(path);try{return grammar&&
(0,$module2.q)(await(0,$module0.D)(grammar),text)}catch(error){if(error instanceof $module3.IJ)return;throw error}}const syntaxErrors=async(path,text)=>(await parsed(
path,text))?.errors;async function functionRanges(path,text){const root=(await parsed(path,text))?.root,lineAt=(0,$module4.z)(text),ranges=[],waiting=root?[root]:
[];for(let node=waiting.pop();node;node=waiting.pop()){FUNCTIONS.has(node.type)&&ranges.push({start:lineAt(node.start),end:lineAt(node.end-1)});for(const child of node.
children.toReversed())waiting.push(child)}return ranges}}),25226:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{J4:()=>KEY_LENGTH,bE:()=>STORED_REVIEWS_VERSION,j8:()=>trimStoredReviews,me:()=>StoredFileReview,v8:()=>StoredReviews});var $module2=__webpack_require__(2503),
$module0=__webpack_require__(82920),$module1=__webpack_require__(26680);const STORED_REVIEWS_VERSION=1,KEY_LENGTH=11,StoredFinding=$module1.wI.pick({rule:!0,severity:!0,
cwe:!0,line:!0,end_line:!0,message:!0,advice:!0,other_places:!0,suggestion:!0}).extend({path:$module2.YjP(),quote:$module2.YjP().describe("The start of the firs\
t line quoted, without white space."),verdict:$module2.k5n(["confirmed","rejected","failed"]).optional().describe("Absent until a verifier is asked."),blocks:$module2.
euz(!0).optional(),rests:$module2.g1P($module2.YjP(),$module2.YjP()).optional().describe("The files that it depends on, and their hashes."),stale:$module2.euz(!0).
optional().describe("The code has changed since, and has not been reviewed again yet.")}),StoredFileReview=$module2.Ikc({key:$module2.YjP(),path:$module2.YjP(),
partial:$module2.euz(!0).optional().describe("These findings stand, but it must be reviewed again."),findings:$module2.YOg(StoredFinding)}),StoredReview=$module2.
Ikc({v:$module2.euz(STORED_REVIEWS_VERSION),check:$module2.k5n($module0.fc),salt:$module2.YjP(),clean:$module2.YjP().describe("The short keys of everything revi\
ewed with no finding, end to end."),results:$module2.YOg(StoredFileReview)}),StoredReviews=$module2.YOg(StoredReview),hasBlocker=result=>result.findings.some(finding=>finding.
blocks),withResults=(entry,change)=>({...entry,results:entry.results.map(change)}),withoutSuggestions=entry=>withResults(entry,result=>({...result,findings:result.
findings.map(({suggestion,...rest})=>rest)}));function shrunk(entry){const spare=entry.results.filter(result=>!hasBlocker(result)),dropped=new Set(spare.slice(Math.
floor(spare.length*.75)));if(dropped.size>0)return{...entry,results:entry.results.filter(result=>!dropped.has(result))};if(entry.clean!=="")return{...entry,clean:entry.
clean.slice(0,Math.floor(entry.clean.length/KEY_LENGTH*.75)*KEY_LENGTH)}}const blockersOnly=entry=>withResults(entry,result=>{const findings=result.findings.filter(
finding=>finding.blocks);return findings.length===result.findings.length?result:{...result,partial:!0,findings}}),withShortMessages=entry=>withResults(entry,result=>({
...result,findings:result.findings.map(({advice,rests,message,...rest})=>({...rest,message:message.slice(0,120),...rests&&{rests:Object.fromEntries(Object.entries(
rests).slice(0,3))}}))}));function*smallerThan(reviews){let entries=reviews.map(withoutSuggestions);yield entries;for(const check of["code_review","security_rev\
iew"])for(;;){const next=entries.map(entry=>entry.check===check&&shrunk(entry)||entry);if(next.every((entry,index)=>entry===entries[index]))break;entries=next,yield entries}
entries=entries.filter(entry=>entry.results.length>0).map(blockersOnly),yield entries,yield entries.map(withShortMessages)}function trimStoredReviews(reviews,fits){
let smallest=reviews;for(const smaller of smallerThan(reviews)){if(fits(smallest))break;smallest=smaller}return smallest}})};
