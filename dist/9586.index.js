"use strict";exports.id=9586,exports.ids=[9586],exports.modules={49586:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{isMeasured:()=>isMeasured,measureCoverage:()=>measureCoverage});var external_node_path_=__webpack_require__(76760),change_lines=__webpack_require__(73631),listed_files=__webpack_require__(
98729),file_roles=__webpack_require__(94994),lexer=__webpack_require__(41896),once=__webpack_require__(16668),change=__webpack_require__(87173),counts=__webpack_require__(
3193),input_error=__webpack_require__(13222),lists=__webpack_require__(12932),name_list=__webpack_require__(42267),paths=__webpack_require__(46513);function i(){
return{branchHit:"BRH",branchInstrumented:"BRF",branchLocation:"BRDA",comment:"#",endOfRecord:"end_of_record",filePath:"SF",functionAlias:"FNA",functionExecution:"\
FNDA",functionHit:"FNH",functionInstrumented:"FNF",functionLeader:"FNL",functionLocation:"FN",lineHit:"LH",lineInstrumented:"LF",lineLocation:"DA",testName:"TN",
version:"VER"}}var constants_t=(n=>(n[n.None=0]="None",n[n.BranchHit=1]="BranchHit",n[n.BranchInstrumented=2]="BranchInstrumented",n[n.BranchLocation=3]="Branch\
Location",n[n.Comment=4]="Comment",n[n.EndOfRecord=5]="EndOfRecord",n[n.FilePath=6]="FilePath",n[n.FunctionAlias=7]="FunctionAlias",n[n.FunctionExecution=8]="Fu\
nctionExecution",n[n.FunctionHit=9]="FunctionHit",n[n.FunctionInstrumented=10]="FunctionInstrumented",n[n.FunctionLeader=11]="FunctionLeader",n[n.FunctionLocation=
12]="FunctionLocation",n[n.LineHit=13]="LineHit",n[n.LineInstrumented=14]="LineInstrumented",n[n.LineLocation=15]="LineLocation",n[n.TestName=16]="TestName",n[n.
Version=17]="Version",n))(constants_t||{});const o=Object.freeze(i());function m(e,t2,i2,n){switch(e.variant){case constants_t.TestName:i2.clear(),t2.clear(),n.
name=e.name;break;case constants_t.FilePath:n.path=e.path;break;case constants_t.EndOfRecord:return i2.clear(),t2.clear(),!0;case constants_t.FunctionAlias:case constants_t.
FunctionLeader:p(t2,i2,n.functions.details,e);break;case constants_t.FunctionLocation:case constants_t.FunctionExecution:L(i2,n.functions.details,e);break;case constants_t.
BranchLocation:n.branches.details.push(b(e));break;case constants_t.LineLocation:n.lines.details.push(k(e));break;case constants_t.BranchInstrumented:case constants_t.
BranchHit:lcov_parser_D_O_H54z_l(n.branches,e);break;case constants_t.FunctionInstrumented:case constants_t.FunctionHit:lcov_parser_D_O_H54z_l(n.functions,e);break;case constants_t.
LineInstrumented:case constants_t.LineHit:lcov_parser_D_O_H54z_l(n.lines,e);break}return!1}function F(e,t2,i2,n,r){return e===r.length&&(r[e]=lcov_parser_D_O_H54z_h()),
m(t2,i2,n,r[e])?e+1:e}function lcov_parser_D_O_H54z_h(e){return{branches:{details:[],hit:0,instrumented:0},functions:{details:[],hit:0,instrumented:0},lines:{details:[],
hit:0,instrumented:0},name:e?e.name:"",path:""}}function p(e,t2,i2,n){let r=e.get(n.index);if(r||(r=g(n),e.set(n.index,r)),n.variant===constants_t.FunctionLeader){
r.line=n.lineStart;for(const o2 of r.aliases)o2.line=n.lineStart}else{const o2=t2.get(n.name);if(o2===void 0){const c=x(r,n);r.aliases.push(c),t2.set(n.name,c),
i2.push(c)}else o2.hit+=n.hit,o2.line=r.line}}function L(e,t2,i2){const n=e.get(i2.name);if(n===void 0){const r=S(i2);e.set(i2.name,r),t2.push(r)}else i2.variant===
constants_t.FunctionExecution?n.hit+=i2.hit:n.line=i2.lineStart}function lcov_parser_D_O_H54z_l(e,t2){const i2=t2.variant;i2===constants_t.BranchHit||i2===constants_t.
FunctionHit||i2===constants_t.LineHit?e.hit+=t2.hit:e.instrumented+=t2.found}function b(e){return{block:e.block,branch:e.branch,hit:e.hit,isException:e.isException,
line:e.line}}function S(e){return{hit:e.variant===constants_t.FunctionExecution?e.hit:0,line:e.variant===constants_t.FunctionLocation?e.lineStart:0,name:e.name}}
function x(e,t2){return{hit:t2.hit,line:e.line,name:t2.name}}function g(e){return{index:e.index,line:e.variant===constants_t.FunctionLeader?e.lineStart:0,aliases:[]}}
function k(e){return{hit:e.hit,line:e.line}}function u(e){const t2=Number.parseInt(e,10);return Number.isNaN(t2)?0:t2}function E(e){return e>=9&&e<=13||e===32||
e===133||e===160}const I={[constants_t.BranchHit]:s,[constants_t.BranchInstrumented]:v,[constants_t.BranchLocation]:H,[constants_t.Comment]:T,[constants_t.EndOfRecord]:N,
[constants_t.FilePath]:y,[constants_t.FunctionAlias]:V,[constants_t.FunctionExecution]:R,[constants_t.FunctionHit]:s,[constants_t.FunctionInstrumented]:v,[constants_t.
FunctionLeader]:C,[constants_t.FunctionLocation]:A,[constants_t.LineHit]:s,[constants_t.LineInstrumented]:v,[constants_t.LineLocation]:j,[constants_t.TestName]:O,
[constants_t.Version]:P};function B(e){if(e.incomplete)return d(e);const t2=I[e.variant];return t2?t2(e):d(e)}function d(e){return{done:e.done,incomplete:e.incomplete,
variant:constants_t.None}}function f(e){return e.value?.[0]!==void 0?u(e.value[0]):0}function s(e){return{done:e.done,hit:f(e),variant:e.variant}}function v(e){
return{done:e.done,found:f(e),variant:e.variant}}function H(e){let t2=0,i2="",n=!1,r=0,o2=0;if(e.value!==null&&e.value.length>=4){const c=e.value[e.value.length-
1];r=u(e.value[0]),n=e.value[1].startsWith("e"),t2=u(n?e.value[1].slice(1):e.value[1]),i2=e.value.slice(2,-1).join(","),o2=c==="-"?0:u(c)}return{block:t2,branch:i2,
done:e.done,hit:o2,isException:n,line:r,variant:e.variant}}function N(e){return{done:e.done,variant:e.variant}}function y(e){return{done:e.done,path:e.value?.join(
",")??"",variant:e.variant}}function R(e){let t2=0,i2="";return e.value!==null&&e.value.length>=2&&(t2=u(e.value[0]),i2=e.value[1]),{hit:t2,done:e.done,name:i2,
variant:e.variant}}function A(e){let t2=0,i2=0,n="";return e.value!==null&&e.value.length>=2&&(i2=u(e.value[0]),t2=u(e.value[1]),t2<i2||e.value.length===2?n=e.value[1]:
e.value.length>=3&&(n=e.value[2])),{done:e.done,lineEnd:t2,lineStart:i2,name:n,variant:e.variant}}function j(e){let t2="",i2=0,n=0;return e.value!==null&&e.value.
length>=2&&(n=u(e.value[0]),i2=u(e.value[1]),e.value.length>=3&&(t2=e.value[2])),{checksum:t2,done:e.done,hit:i2,line:n,variant:e.variant}}function O(e){return{
done:e.done,name:e.value?.[0]??"",variant:e.variant}}function P(e){return{done:e.done,variant:e.variant,version:e.value?.[0]??""}}function T(e){return{done:e.done,
variant:e.variant,comment:e.value!==null?e.value.join(","):""}}function V(e){let t2="",i2=0,n=0;return e.value!=null&&e.value.length>=3&&(n=u(e.value[0]),i2=u(e.
value[1]),t2=e.value[2]),{done:e.done,hit:i2,index:n,name:t2,variant:e.variant}}function C(e){let t2=0,i2=0,n=0;return e.value!==null&&e.value.length>=2&&(n=u(e.
value[0]),t2=u(e.value[1]),e.value.length>=3&&(i2=u(e.value[2]))),{done:e.done,lineEnd:i2,lineStart:t2,index:n,aliases:[],variant:e.variant}}function M(o2){const r=new Map,
a=new Map,e=[];let t2=0;for(const f2 of o2){const s2=B(f2);s2.variant!==constants_t.None&&(t2=F(t2,s2,r,a,e))}return e}function lcov_parser_OYk40hOx_v(o2,r){const a=new Map,
e=new Map,t2=[];let f2=0;return new Promise((s2,i2)=>{function c(n){if(typeof n=="string")o2.write(Buffer.from(n));else if(Buffer.isBuffer(n))o2.write(n);else{u2(),
i2(new Error("received unsupported chunk type."));return}for(const y2 of o2.flush()){const m2=l(y2);m2.variant!==w.None&&(f2=h(f2,m2,a,e,t2))}}function p2(){u2(),
s2(t2)}function d2(n){u2(),i2(n)}function u2(){r.off("data",c),r.off("error",d2),r.off("end",p2)}r.on("data",c),r.once("error",d2),r.once("end",p2)})}function t(n){
return n===constants_t.EndOfRecord||n===constants_t.None}function field_variant_i(n){return!t(n)}class parser_b{_head=null;_tail=null;_size=0;append(t2){const e={
next:null,value:t2};this._head===null?this._head=this._tail=e:(this._tail.next=e,this._tail=e),this._size++}remove(){const t2=this._head;return t2!==null?(this.
_head=t2.next,this._size--,this._tail===t2&&(this._tail=null),t2.value):null}peek(){return this._head!==null?this._head.value:null}size(){return this._size}}class parser_L{constructor(t2){
this._buffer=t2,this.size=t2.byteLength}size;_offset=0;compare(t2){return this._offset>=this.size&&(this._offset=0),this._buffer[this._offset]===t2?(this._offset++,
!0):!1}matched(){return this._offset===this.size}reset(){this._offset=0}}const parser_g={branchHit:constants_t.BranchHit,branchInstrumented:constants_t.BranchInstrumented,
branchLocation:constants_t.BranchLocation,comment:constants_t.Comment,endOfRecord:constants_t.EndOfRecord,filePath:constants_t.FilePath,functionAlias:constants_t.
FunctionAlias,functionExecution:constants_t.FunctionExecution,functionHit:constants_t.FunctionHit,functionInstrumented:constants_t.FunctionInstrumented,functionLeader:constants_t.
FunctionLeader,functionLocation:constants_t.FunctionLocation,lineHit:constants_t.LineHit,lineInstrumented:constants_t.LineInstrumented,lineLocation:constants_t.
LineLocation,testName:constants_t.TestName,version:constants_t.Version};function z(f2){const t2=new TextEncoder;return Object.entries(f2).map(([e,n])=>({variant:parser_g[e],
matcher:new parser_L(t2.encode(n))})).sort(parser_F)}function parser_F(f2,t2){return t2.matcher.size-f2.matcher.size}const parser_m=10,parser_v=58,parser_x=44;class parser_u{_buffer=null;_offset=0;_chunks=new parser_b;_fields;_fieldsLength;constructor(t2){
this._fields=z(t2),this._fieldsLength=this._fields.length}static _parseValue(t2,e){const n=t2.indexOf(parser_m,e);return n!==-1?{lastIndex:n,value:parser_u._parseSlice(
t2,e,n)}:null}static _parseSlice(t2,e,n){const r=[];let l2=e;for(let i2=e;i2<n;i2++)t2[i2]===parser_x&&(r.push(t2.toString("utf-8",l2,i2)),l2=i2+1);return r.push(
t2.toString("utf-8",l2,n)),r}static _defaultResult(t2,e){return{done:t2,incomplete:e,value:null,variant:constants_t.None}}write(t2){this._chunks.append(t2)}read(){
if(this._buffer===null){if(this._chunks.size()===0)return parser_u._defaultResult(!0,!1);this._buffer=this._chunks.remove()}else if(this._offset>=this._buffer.byteLength){
if(this._chunks.size()===0)return parser_u._defaultResult(!0,!1);this._buffer=this._chunks.remove(),this._offset=0}let t2=this._parseResult(this._buffer);for(;t2.
incomplete&&this._chunks.size()!==0;)this._buffer=Buffer.concat([this._buffer.subarray(this._offset),this._chunks.remove()]),this._offset=0,t2=this._parseResult(
this._buffer);return t2}flush(){let t2=this.read();const e=[t2];for(;!t2.done&&!t2.incomplete;)t2=this.read(),e.push(t2);return e}getCurrentBuffer(){return this.
_buffer&&this._offset<this._buffer.byteLength?this._buffer.subarray(this._offset):null}_parseResult(t2){const e=t2.byteLength;for(let n=this._offset;n<e;n++){const r=this.
_matchFields(t2,n);if(r!==null)return r}return this._resetMatcher(),parser_u._defaultResult(!1,!0)}_matchFields(t2,e){const n=t2[e],r=t2.byteLength;for(let l2=0;l2<
this._fieldsLength;l2++){const i2=this._fields[l2];if(i2.matcher.compare(n)&&i2.matcher.matched()){const a=i2.variant,h2=field_variant_i(a),c=a===constants_t.Comment;
if(h2&&!c&&e+1<r&&t2[e+1]!==parser_v)continue;const o2=h2?parser_u._parseValue(t2,e+(c?1:2)):null;let _=null;if(o2!==null)this._offset=o2.lastIndex+1,_=o2.value;else if(!h2){
const d2=t2.indexOf(parser_m,e+1);if(d2!==-1)this._offset=d2+1;else return parser_u._defaultResult(!1,!0)}return this._resetMatcher(),{done:!1,incomplete:h2&&o2===
null,value:_,variant:a}}}return null}_resetMatcher(){for(let t2=0;t2<this._fieldsLength;t2++)this._fields[t2].matcher.reset()}}function sync_o(t2){const{fieldNames:i2,
from:r,parser:s2}=t2,f2=s2??new parser_u(i2??o);if(typeof r=="string"||r instanceof ArrayBuffer)return f2.write(Buffer.from(r)),M(f2.flush());if(Buffer.isBuffer(
r))return f2.write(r),M(f2.flush());throw new Error("given `from` type isn't supported.")}var xml=__webpack_require__(11428);const MAX_BLOCK_LINES=1e4,readLcov=text=>sync_o(
{from:`${text}
`}).map(({path,lines})=>({names:[path],lines:lines.details.map(({line,hit})=>[line,hit>0])})),readGoProfile=text=>[...text.matchAll(/^(.+):(\d+)\.\d+,(\d+)\.\d+ ([1-9]\d*) (\d+)$/gm)].
map(([,name="",first,last,,count])=>({names:[name],lines:Array.from({length:Math.min(Number(last)-Number(first)+1,MAX_BLOCK_LINES)},(_,index)=>[Number(first)+index,
count!=="0"])})),linesIn=(element,number,hits)=>(0,xml.DG)(element,"line").map(({attributes})=>[Number(attributes[number]),Number(attributes[hits])>0]);function readXml(text){
const root=(0,xml.NO)(text);if(root.name==="report")return(0,xml.DG)(root,"package").flatMap(folder=>(0,xml.DG)(folder,"sourcefile").map(file=>({names:[external_node_path_.
posix.join(folder.attributes.name??"",file.attributes.name??"")],lines:linesIn(file,"nr","ci")})));if(root.name!=="coverage"||(0,xml.DG)(root,"packages").length===
0)throw new Error("it is neither Cobertura nor JaCoCo");const sources=(0,xml.DG)(root,"source").map(({text:folder})=>folder);return(0,xml.DG)(root,"class").map(
file=>{const name=file.attributes.filename??"";return{names:[...sources.map(folder=>external_node_path_.posix.join(folder,name)),name],lines:linesIn(file,"numbe\
r","hits")}})}function readCoverage(report){const text=report.split(/\r\n?|\n/).map(line=>line.trim()).join(`
`).trim();if(text.startsWith("<"))return readXml(text);if(text.startsWith("mode:"))return readGoProfile(text);if(text===""||/^(TN|SF):/m.test(text))return readLcov(
text);throw new Error("it is not LCOV, Cobertura, JaCoCo or a Go profile")}var coverage_reports=__webpack_require__(5930);const isMeasured=file=>(0,change.W)(file)&&
!file.excluded&&(0,file_roles.__)(file.path)&&!(0,file_roles.RN)(file.path);function pathFinder(root,folder,byName){return(0,once.B)(written=>{const name=written.
replaceAll("\\","/"),candidates=byName.get((0,paths.Vb)(name))??[],direct=(0,external_node_path_.isAbsolute)(written)?[(0,listed_files._f)(root,written)]:[(0,paths.
ux)(folder,name),(0,paths.ux)(".",name)],inside=candidates.filter(path=>(0,paths.FK)(path,folder)),prefixed=inside.filter(path=>name.endsWith(`/${(0,paths.Mf)(folder,
path)}`)).sort((a,b2)=>b2.length-a.length),shortened=inside.filter(path=>path.endsWith(`/${name}`));return direct.find(path=>path&&candidates.includes(path))??(shortened.
length===1?shortened[0]:prefixed[0])})}async function linesByPath(change2,reports){const byName=(0,lists.$z)(await change2.head.paths(),paths.Vb),files=new Map,
faults=[];for(const{name,folder,text}of reports){const find=pathFinder(change2.root,folder,byName);try{if(text===void 0)throw new Error(`it is no text file of a\
t most ${coverage_reports.Q} MB`);for(const{names,lines}of readCoverage(text)){const path=names.map(find).find(Boolean);if(!path)continue;const known=files.get(
path)??new Map;for(const[line,ran]of lines)known.set(line,ran||known.get(line)===!0);files.set(path,known)}}catch(error){faults.push(`${name} cannot be read: ${(0,input_error.
b)(error)}.`)}}return{files,faults}}const DEFINES_FUNCTION=/\b(function|def|func|fn|fun)\b.*[{:]\s*$|=>\s*\{/m;async function changedLinesOf(change2,file,files){
const{path}=file,{code}=(0,lexer.Et)(path,await change2.head.text(path)??""),isBesideMeasured=()=>[...files.keys()].some(other=>(0,paths.je)(other)===(0,paths.je)(
path)&&(0,paths.yS)(other)===(0,paths.yS)(path)),known=files.get(path);if(!known&&!(DEFINES_FUNCTION.test(code)&&isBesideMeasured()))return[];const lines=(0,change_lines.
uz)(code);return(await change2.hunks(file)).flatMap(({newStart,newLines})=>Array.from({length:newLines},(_,index)=>newStart+index)).filter(line=>/\w/.test(lines[line-
1]??"")&&(known?.has(line)??!0)).map(line=>[line,known?.get(line)??!1])}function rangesOf(lines){return[...(0,lists.$z)(lines.entries(),([index,line])=>line-index).
values()].map(run=>[...new Set([run[0]?.[1],run.at(-1)?.[1]])].join("-"))}async function measureCoverage(change2,reports,minimum){const{files,faults}=await linesByPath(
change2,reports);if(files.size===0)return{coverage:void 0,findings:[],faults};const measured=await Promise.all(change2.files.filter(isMeasured).map(async file=>({
path:file.path,lines:await changedLinesOf(change2,file,files)}))),total=(0,lists.cz)(measured.map(({lines})=>lines.length)),covered=(0,lists.cz)(measured.map(({
lines})=>lines.filter(([,ran])=>ran).length)),blocking=minimum!==void 0&&covered*100<minimum*total,shortfall=blocking?` The tests run ${Math.floor(covered*100/total)}\
% of the changed lines, and min_coverage is ${minimum}.`:"",findings=measured.flatMap(({path,lines})=>{const missed=lines.flatMap(([line,ran])=>ran?[]:line);return missed.
length===0?[]:[{check:"proof",rule:"uncovered-lines",severity:"low",path,line:missed[0],message:`No test runs ${(0,counts.hS)(missed.length,"changed line")}: ${(0,name_list.
O)(rangesOf(missed))}.${shortfall}`,advice:"Add a test that runs them.",blocking,origin:"new",source:"vetgate",anchor:(0,paths.Vb)(path)}]});return{coverage:{covered,
total},findings,faults}}}),41896:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Et:()=>lexFile,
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
index)+" ".repeat(word.length),next=index+word.length;return kept+text.slice(next)}}),11428:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
[]),descendants=(element,name)=>[...element.name===name?[element]:[],...element.children.flatMap(child=>descendants(child,name))]})};
