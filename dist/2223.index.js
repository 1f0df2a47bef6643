"use strict";exports.id=2223,exports.ids=[2223,1008],exports.modules={98950:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{DM:()=>lowered,U7:()=>newlyDeployed,jy:()=>withDeployed,vA:()=>undeployedLines,vz:()=>sourceOf});var $module6=__webpack_require__(87173),$module0=__webpack_require__(
26680),$module1=__webpack_require__(94994),$module2=__webpack_require__(58516),$module3=__webpack_require__(50935),$module4=__webpack_require__(41896),$module5=__webpack_require__(
93003);const RUST_TESTS=/^#\[cfg\(test\)\]\s{1,9}(?:#\[.*\s{1,9})?(?:pub )?mod \w+ \{\r?$[\s\S]*?(?:^\}|$(?![\s\S]))/gm,GO_TESTING=/^(?:import |\t)"(?:testing|net\/http\/httptest|github\.com\/stretchr\/testify\/\w+)"/m,
helpsGoTests=(path,text)=>/test\/[^/]+\.go$/.test(path)&&(GO_TESTING.test(text)||/(?:^|\/)internal\//.test(path)&&!/^package main\b/m.test(text));function undeployedLines(path,text){
if((0,$module1.RN)(path)||(0,$module1.YI)(path,text)||helpsGoTests(path,text))return()=>!0;const source=path.endsWith(".rs")&&text.includes("#[cfg(test)]")?(0,$module4.
Et)(path,text):void 0;if(!source?.language)return()=>!1;const lineOf=(0,$module5.z)(text),modules=[...source.code.matchAll(RUST_TESTS)].map(({index,0:{length}})=>({
first:lineOf(index),last:lineOf(index+length)}));return line=>modules.some(({first,last})=>line>=first&&line<=last)}const sourceOf=flaw=>flaw.trace?.[0]??flaw,blocks=severity=>(0,$module0.
qs)(severity)>(0,$module0.qs)("medium"),lowered=finding=>({...finding,severity:blocks(finding.severity)?"medium":finding.severity,severityIfDeployed:finding.severity}),
MAX_IMPORT_DEPTH=4,isOwnCode=path=>!(0,$module1.RN)(path)&&!(0,$module1.Ee)(path),isApplication=path=>isOwnCode(path)&&!(0,$module1.po)(path),importing=()=>__webpack_require__.
e(9856).then(__webpack_require__.bind(__webpack_require__,9856));async function deployedAmong(snapshot,search,paths){const{importersOf}=await importing(),imports=new Map,
seen=new Set(paths);for(let[depth,waiting]=[0,paths];depth<MAX_IMPORT_DEPTH&&waiting.length>0;depth++){const importers=await importersOf(snapshot,search,waiting,
{outright:!0});for(const{path,uses}of importers)imports.set(path,[...imports.get(path)??[],...uses]);waiting=importers.map(({path})=>path).filter(path=>!isApplication(
path)&&!seen.has(path)&&seen.add(path))}const deployed=new Set;for(const path of[...imports.keys()].filter(isApplication))(!(0,$module1.oM)(path,await snapshot.
text(path)??"")||imports.get(path)?.some($module1.RN))&&deployed.add(path);for(const path of deployed)for(const used of imports.get(path)??[])deployed.add(used);
return deployed}async function withDeployed(snapshot,search,findings){const files=findings.flatMap(finding=>finding.severityIfDeployed&&finding.origin==="new"?sourceOf(
finding).path:[]),asked=[...new Set(files)].filter(path=>(0,$module2.QS)(path)&&!(isOwnCode(path)&&/\.(?:rs|min\.js)$/.test(path))),deployed=asked.length>0?await deployedAmong(
snapshot,search,asked):void 0;return findings.flatMap(finding=>{const[{severityIfDeployed:severity},{path}]=[finding,sourceOf(finding)];return severity&&asked.includes(
path)&&deployed?.has(path)?{...finding,severity}:!severity||blocks(severity)?finding:[]})}const SOUNDS_UNDEPLOYED=/test|spec|mock|fixture|e2e|bench|example|sample|demo|doc/i;
async function newlyDeployed({base,head,files:all},files){const code=files.filter(file=>(0,$module6.W)(file)&&(0,$module2.QS)(file.path)&&isApplication(file.path));
if(!base||code.length===0)return[];const{importedFiles,importsIn}=await importing(),found=new Set;for(const{path,oldPath}of code){const specs=importsIn(path,await head.
text(path)??"").filter(spec=>SOUNDS_UNDEPLOYED.test(spec)),old=specs.length>0&&oldPath?importsIn(path,await base.text(oldPath)??""):[];for(const spec of specs.filter(
one=>!old.includes(one)))for(const target of importedFiles(await(0,$module3.qh)(head),path,spec))(0,$module1.RN)(target)&&found.add(target)}return[...found].filter(
path=>!all.some(file=>file.path===path))}}),58516:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Fl:()=>isTemplate,Le:()=>grammarOf,QS:()=>hasFlowRules,ST:()=>flowLanguageOf,oQ:()=>extensionsOf});var $module0=__webpack_require__(46513);const GRAMMARS={".js":"\
javascript",".jsx":"javascript",".mjs":"javascript",".cjs":"javascript",".ts":"typescript",".mts":"typescript",".cts":"typescript",".tsx":"tsx",".py":"python","\
.pyw":"python",".go":"go",".java":"java",".rb":"ruby",".rake":"ruby",".ru":"ruby",".rs":"rust",".php":"php",".phtml":"php"},grammarOf=path=>GRAMMARS[(0,$module0.
je)(path)];function flowLanguageOf(path){const grammar=grammarOf(path);return grammar==="typescript"||grammar==="tsx"?"javascript":grammar}const extensionsOf=language=>Object.
keys(GRAMMARS).filter(extension=>flowLanguageOf(`a${extension}`)===language),hasFlowRules=path=>grammarOf(path)!==void 0,isTemplate=path=>/\.(?:html?|jinja2?|j2|njk|ejs|hbs|handlebars|mustache|pug|jade|erb|haml|slim|twig|blade\.php|jspf?|tag|ftl|vm|tmpl|tpl|gohtml|liquid)$/.
test(path)}),50935:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{hd:()=>resolve,pA:()=>nearest,
qh:()=>indexOf});var $module0=__webpack_require__(46513),$module1=__webpack_require__(58516);function indexPaths(paths){const index={all:new Set,byName:new Map,
byFolder:new Map},add=(map,key,path)=>map.get(key)?.push(path)??map.set(key,[path]);for(const path of paths)!(0,$module1.ST)(path)&&!path.endsWith(".properties")&&
!(0,$module1.Fl)(path)||(index.all.add(path),add(index.byName,(0,$module0.Vb)(path),path),add(index.byFolder,(0,$module0.yS)(path),path));return index}const indices=new WeakMap;
function indexOf(snapshot){const index=indices.get(snapshot)??snapshot.paths().then(indexPaths);return indices.set(snapshot,index),index}function sharedLength(a,b){
let length=0;for(;length<a.length&&a[length]===b[length];)length++;return length}function nearest(index,from,tails,fits=_root=>!0){return tails.flatMap(tail=>(index.
byName.get((0,$module0.Vb)(tail))??[]).filter(path=>`/${path}`.endsWith(`/${tail}`)&&fits(path.slice(0,-tail.length-1)||"."))).sort((a,b)=>sharedLength(b,from)-
sharedLength(a,from)).slice(0,1)}const firstOf=(index,paths)=>paths.filter(path=>index.all.has(path)).slice(0,1),SCRIPT_ENDINGS=[".ts",".tsx",".js",".jsx",".mjs",
".cjs",".mts",".cts"];function javascript(index,from,spec){const spellings=base=>[base,...[base.replace(/\.[cm]?jsx?$/,""),(0,$module0.ux)(base,"index")].flatMap(
stem=>SCRIPT_ENDINGS.map(ending=>stem+ending))];if(spec.startsWith("."))return firstOf(index,spellings((0,$module0.ux)((0,$module0.yS)(from),spec)));const inner=/^(?:[@~#]\/|[~#$]|(?=(?:src|app|lib|server)\/))(.+)/.
exec(spec)?.[1];return inner?firstOf(index,(0,$module0.gE)((0,$module0.yS)(from)).flatMap(folder=>[inner,`src/${inner}`].flatMap(base=>spellings((0,$module0.ux)(
folder,base))))):[]}function python(index,from,spec){const dots=/^\.*/.exec(spec)?.[0].length??0,spellings=base=>[`${base}.py`,(0,$module0.ux)(base,"__init__.py")],
tail=spec.slice(dots).replaceAll(".","/");if(dots>0)return firstOf(index,spellings((0,$module0.ux)((0,$module0.yS)(from),"../".repeat(dots-1)+tail)));const isRoot=root=>!index.
all.has((0,$module0.ux)(root,"__init__.py"))||root===".",isNear=root=>tail.includes("/")||(0,$module0.gE)((0,$module0.yS)(from)).includes(root.replace(/(^|\/)src$/,
"")||".");return nearest(index,from,spellings(tail),root=>isRoot(root)&&isNear(root)).filter(path=>path!==from)}function go(index,from,spec){const parts=spec.split(
"/"),roots=(0,$module0.gE)((0,$module0.yS)(from)),folders=spec===""?[(0,$module0.yS)(from)]:parts.slice(1).flatMap((_,at)=>roots.map(root=>(0,$module0.ux)(root,
parts.slice(at+1).join("/")))),folder=/^(?:net|os|io|path|text|html|crypto|encoding|database|math|log|go|sync|testing|runtime|mime|archive|compress)\//.test(spec)?
void 0:folders.find(one=>index.byFolder.has(one)&&(spec===""||one!==(0,$module0.yS)(from)));return(index.byFolder.get(folder??"")??[]).filter(path=>path.endsWith(
".go")&&!path.endsWith("_test.go"))}const java=(index,from,spec,name)=>spec===""?firstOf(index,[(0,$module0.ux)((0,$module0.yS)(from),`${name}.java`)]):nearest(
index,from,[`${spec.replaceAll(".","/")}/${name}.java`]),snakeCase=name=>name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g,"_").toLowerCase();function rust(index,from,spec){
const[first="",...rest]=spec.split("."),own=/(?:^|\/)(?:mod|lib|main)\.rs$/.test(from)?(0,$module0.yS)(from):from.slice(0,-3),start={crate:(0,$module0.gE)((0,$module0.
yS)(from)).find(folder=>["lib.rs","main.rs"].some(name=>index.all.has((0,$module0.ux)(folder,name))))??/^(?:.*\/)?src(?=\/)/.exec(from)?.[0]??(0,$module0.yS)(from),
super:(0,$module0.yS)(own),self:own,this:own}[first]??(0,$module0.ux)(own,first),base=(0,$module0.ux)(start,rest.map(part=>part==="super"?"..":part).join("/"));
return firstOf(index,[`${base}.rs`,...["mod.rs","lib.rs","main.rs"].map(name=>(0,$module0.ux)(base,name))])}function php(index,from,spec,name){if(spec.endsWith(
".php")){const beside=firstOf(index,[(0,$module0.ux)((0,$module0.yS)(from),spec.replace(/^\//,""))]);return beside.length>0?beside:nearest(index,from,[spec.replace(
/^[./]+/,"")])}const folder=spec.split(".").at(-1);return/^[A-Z]/.test(name)?folder?nearest(index,from,(spec.includes(".")?[folder]:[folder,"app","src"]).map(one=>`${one}\
/${name}.php`)):nearest(index,from,[`${name.replaceAll("_","/")}.php`,`${name}.php`]):[]}const RESOLVERS={javascript,python,go,java,ruby:(index,from,_spec,name)=>nearest(
index,from,[`${snakeCase(name)}.rb`]),rust,php};function resolve(index,from,spec,name){const language=(0,$module1.ST)(from);return language?RESOLVERS[language](
index,from,spec,name):[]}}),41896:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Et:()=>lexFile,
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
index)+" ".repeat(word.length),next=index+word.length;return kept+text.slice(next)}}),93003:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{z:()=>lineFinder});function lineFinder(text){const starts=[0];for(let at=text.indexOf(`
`);at>=0;at=text.indexOf(`
`,at+1))starts.push(at+1);return offset=>{let[low,high]=[0,starts.length];for(;low<high;){const middle=low+high>>>1;(starts[middle]??0)<=offset?low=middle+1:high=
middle}return low}}}),82223:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{isExcusable:()=>isExcusable,scanTexts:()=>scanTexts});var external_node_path_=__webpack_require__(76760),p_limit=__webpack_require__(70370),
change_snapshot=__webpack_require__(50658),system_text=__webpack_require__(36290),change=__webpack_require__(87173),file_roles=__webpack_require__(94994),languages=__webpack_require__(
58516),credentials=__webpack_require__(80819),paths=__webpack_require__(46513),deployed=__webpack_require__(98950),line_index=__webpack_require__(93003),search=__webpack_require__(
43072),text_rules=__webpack_require__(40949),templates_outputs=__webpack_require__(37260);const REQUEST=/(?<![\w.])(?!params\[[:'"](?:controller|action)\b)(?:params|cookies)(?:\[|\.(?:fetch|dig)\b)|\brequest\.(?:args|form|values|GET|POST|params|query\w*|cookies|headers|get(?:Parameter|Header|QueryString)?\b)|\breq\.(?:query|body|params)\b|(?<![\w.])(?:param|paramValues|header|cookie)[.[]|\$_(?:GET|POST|REQUEST|COOKIE)\b|(?<![\w>:])(?:request|old)\((?:['"]|\)->(?:input|get|query)\b)|(?:\$request->|Request::|Input::)(?:input|get|query)\(|\.(?:FormValue|URL\.Query\.Get)\b/,
TRANSPARENT=/^(?:get(?:Param\w*|Header|QueryString|list)?|fetch|dig|input|query|request|old|trim|strip|nl2br|upper|lower|default|join|toString)$/,CLEANED=/\.to_(?:i|f|json)\b|^(?:h|sanitize|render|link_to|j) |[=!]=|[-*/] ?\d|\bempty\b|\?(?!\?)/,
TYPED_TEXT=/(?:name|title|text|comment|description|message|body|bio|note|notes|subject|summary|email)$/i,ASSIGNMENT=/\b(\w+) ?= ?([^\n;%=]{1,200})|<c:set var="(\w+)" value="([^"]{1,200})"/g,
IN_OWN_TAG=/<(?!c:)\w+:\w+>$/,isRequest=code=>REQUEST.test(code)&&!CLEANED.test(code)&&(code.match(/\w+(?= ?\()|(?<=[^|]\| ?)\w+/g)??[]).every(name=>TRANSPARENT.
test(name));async function getsParameters(snapshot,path){const includes=new RegExp(`["'/]${(0,search.Nt)((0,paths.Vb)(path))}["'][^>]{0,200}>\\s*<(?:c|jsp):param\
\\b`);for(const other of path.includes("WEB-INF/")?await(0,search.cR)(snapshot)([(0,paths.Vb)(path)],[".jsp",".jspf",".tag"]):[])if(includes.test(await snapshot.
text(other)??""))return!0;return!1}function unescapedOutputs(path,text){if(/\.(?:te?xt|js|json|ya?ml|conf|sh|csv|md)\.\w+$/.test(path))return[];const outputs=(0,templates_outputs.
d)(path,text,!0);if(outputs.length===0)return[];const assignments=[...text.matchAll(ASSIGNMENT)].map(match=>match.slice(1).filter(Boolean)),holdsRequest=name=>{
const values=assignments.filter(([assigned])=>assigned===name);return values.length>0&&values.every(([,value=""])=>isRequest(value))},[lineOf,isUndeployed]=[(0,line_index.
z)(text),(0,deployed.vA)(path,text)];return outputs.flatMap(({at,expression,names=[]})=>{if(IN_OWN_TAG.test(text.slice(Math.max(0,at-60),at)))return[];const isInput=isRequest(
expression)||names.length===1&&holdsRequest(names[0]),isStored=names.length>1&&TYPED_TEXT.test(names.at(-1)??"")&&!/html|^form\b/i.test(expression)&&(path.endsWith(
".ejs")||!text.startsWith("<%-",at));if(!isInput&&!isStored)return[];const finding=(0,text_rules.d)("unescaped-output",{path,line:lineOf(at),severity:isInput?"h\
igh":"medium",message:`Cross-site scripting: the template prints ${isInput?"request input":"the stored value"} \`${expression.slice(0,80)}\` unescaped.`,anchor:expression.
replace(/[\s'"]/g,"")});return isUndeployed(lineOf(at))?(0,deployed.DM)(finding):finding})}const READS_AT_ONCE=8,WORKFLOW=/(?:^|\/)(?:\.github\/workflows\/[^/]+|action)\.ya?ml$/,
WORTH_PARSING=/\$\{\{|pull_request_target|workflow_run|issue_comment/;function whyUnread(path,size=0){const unsearched="so it was not searched for credentials e\
ither";return size>change.g?`it is larger than ${change.g/2**20} MB, ${unsearched}`:size>0&&(0,file_roles.__)(path)?`it is not text, ${unsearched}`:void 0}const VIDEO_PACKET={
size:188,firstByte:71};async function isExcusable(snapshot,path){if(!(0,file_roles.__)(path))return!WORKFLOW.test(path);const text=await snapshot.text(path);if(text!==
void 0)return(0,file_roles.oM)(path,text);const bytes=path.endsWith(".ts")?await snapshot.read(path):void 0;return bytes?.[0]===VIDEO_PACKET.firstByte&&bytes[VIDEO_PACKET.
size]===VIDEO_PACKET.firstByte}const LFS_POINTER=/^version https:\/\/git-lfs\S+\r?\n(?:ext-.*\n)*oid sha256:/;async function contentOf(snapshot,path,root){const text=await snapshot.
text(path);if(!root||!LFS_POINTER.test(text??""))return text;const bytes=(0,change_snapshot.XF)((0,external_node_path_.join)(root,path));return bytes?(0,system_text.
g)(bytes)??"":text}async function scanText(snapshot,path,root){const text=await contentOf(snapshot,path,root),unread=async reason=>({findings:[],secrets:[],notScanned:reason?
[{path,reason,isExcusable:await isExcusable(snapshot,path)}]:[]});if(text===void 0)return unread(whyUnread(path,await snapshot.size(path)));if(LFS_POINTER.test(
text))return unread("its content is in Git LFS and was not downloaded, so it was not searched for credentials");const{findings,secrets}=await(0,credentials.W)(path,
text),outputs=(0,languages.Fl)(path)?unescapedOutputs(path,text):[],isIncluded=outputs.length>0&&await getsParameters(snapshot,path);if(findings.push(...outputs.
map(output=>isIncluded?{...output,severity:"medium"}:output)),!WORKFLOW.test(path)||!WORTH_PARSING.test(text))return{findings,secrets,notScanned:[]};const workflow=(await Promise.
all([__webpack_require__.e(8815),__webpack_require__.e(7361)]).then(__webpack_require__.bind(__webpack_require__,87361))).scanWorkflow(path,text);return{findings:[
...findings,...workflow.findings],secrets,notScanned:workflow.notScanned}}async function scanTexts(snapshot,paths2,root){const results=await(0,p_limit.A)(READS_AT_ONCE).
map(paths2,path=>scanText(snapshot,path,root));return{findings:results.flatMap(({findings})=>findings),notScanned:results.flatMap(({notScanned})=>notScanned),secrets:results.
flatMap(({secrets})=>secrets)}}}),43072:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C7:()=>searchIn,
Nt:()=>escapeRegExp,cR:()=>searchByReading,wV:()=>anyOfNames});var $module3=__webpack_require__(70370),$module0=__webpack_require__(82005),$module1=__webpack_require__(
13222),$module2=__webpack_require__(46513);const READS_AT_ONCE=32,escapeRegExp=text=>text.replace(/\W/g,"\\$&"),anyOfNames=names=>new RegExp(`(?<![\\w$])(?:${[...names].
map(escapeRegExp).join("|")})(?![\\w$])`),searchByReading=snapshot=>async(words,extensions)=>{const pattern=new RegExp(words.map(escapeRegExp).join("|")),paths=(await snapshot.
paths()).filter(path=>extensions.includes((0,$module2.je)(path))),holds=await(0,$module3.A)(READS_AT_ONCE).map(paths,async path=>pattern.test(await snapshot.text(
path)??""));return paths.filter((_,at)=>holds[at])},FEW_FILES=200,MAX_WORDS=200,searchIn=({root,baseCommit,head,files,outside})=>async(words,extensions)=>{const paths=(await head.
paths()).filter(path=>extensions.includes((0,$module2.je)(path)));if(!baseCommit||paths.length<FEW_FILES||words.length>MAX_WORDS)return searchByReading(head)(words,
extensions);const args=["grep","-lzIF","--no-color",...words.flatMap(word=>["-e",word]),baseCommit,"--",...extensions.map(one=>`*${one}`)],listing=await(0,$module0.
$Y)(root,args,{env:{GIT_LITERAL_PATHSPECS:"0"}}).catch(error=>(0,$module1.b)(error).endsWith("exit status 1")?"":void 0);if(listing===void 0)return searchByReading(
head)(words,extensions);const found=new Set([...(0,$module0.V0)(listing).map(one=>one.slice(baseCommit.length+1)),...[...files,...outside].map(({path})=>path)]);
return paths.filter(path=>found.has(path))}}),80819:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{W:()=>credentialsIn});var hash=__webpack_require__(97277),deployed=__webpack_require__(98950),file_roles=__webpack_require__(94994),line_index=__webpack_require__(
93003),text_rules=__webpack_require__(40949),find=__webpack_require__(71187),once=__webpack_require__(16668),languages=__webpack_require__(58516),lexer=__webpack_require__(
41896),realism=__webpack_require__(4987);const NEAR=400,FAR=3e3,SETTINGS=/\.(?:ya?ml|json5?|jsonc|toml|ini|cfg|cnf|conf\w*|properties|xml|plist|tf\w*|hcl|gradle|txt|sql|html?|ipynb|service|j2|bak)$|(?:^|[/.])(?:env|Dockerfile|secrets?|credentials)\b[^/]*$|(?:^|\/)\.?[^./]*$/,
COMMENT_LINE=/^[ \t]*(?:#(?!define)|;|\/\/(?!\S*\/:)|\* |>>>|<!--)(?:(?!\*\/|-->).)*$/,SENTENCE=new RegExp("(?: \\p{L}{2,20}[,.:]?){5} ","u"),COMMENTED_OUT_CODE=/^[ \t]*(?:#|\/\/)[ \t]*(?:\w+ ){0,4}[\w$.]+(?:: \w+)? ?:?= ?\S*$/,
OWN_KEY=/(?:(?<!(?:client|api|app|consumer|webhook|access|stripe)[_.-]?)secret(?:[_.-]?(?:key(?:[_.-]?base)?|token))?|(?:app|jwt|signing|encryption|session|cookie)[_.-]?key)\W+(?:\w+\W+)?$/i,
TEST_ENVIRONMENT=/^[ \t-]*[A-Z]{2,12}_ENV[:=] ?["']?test/m,DEVELOPMENT=/^(?:DEBUG ?= ?True|[ \t-]*[A-Z]{2,12}_ENV[:=] ?["']?dev)/m,DEVELOPMENT_SECTION=/\n(?:development|test):.*(?:\r?\n(?:[ #].*)?)*$/,
PUBLIC_KEY_SETTING=/^[ \t]*["']?indexName["']?:|\b[bB]ugsnag\./m,EXAMPLE=/\b(?:examples?|sample|placeholder)(?:\d*\.[\w.]*\W+$|["']? ?[:=])/i,API_DESCRIPTION=/^[ \t]*"?(?:openapi|swagger|_postman_id|operationId)"?: ?["'\w]/m,
LINK=/\/\/|href=|src=/,PARAMETER=/[?&;][\w-]+=$/;function isProse({language,path,text,code,comments},{start,end},line){return path.endsWith(".json")&&(/\\n| = $/.
test(line)||text.startsWith("\\n",end))?!0:!language||!comments?COMMENT_LINE.test(line)||SENTENCE.test(line):comments[start]!==" "||code.slice(start-line.length,
start).trim()===""}function doubtsIn(path,text){const lexed=(0,once.O)(()=>(0,lexer.Et)(path,text)),isCode=(0,file_roles.__)(path)||(0,languages.Fl)(path);return secret=>{
const{rule,start,end}=secret,before=`
${text.slice(Math.max(0,start-FAR),start)}`;if((0,file_roles.n9)(path)||!isCode&&API_DESCRIPTION.test(text.slice(0,FAR)))return!0;if(rule==="private-key")return!1;
const line=before.slice(before.lastIndexOf(`
`)+1).slice(-NEAR),[value,around]=[text.slice(start,end),text.slice(Math.max(0,start-NEAR),end+NEAR)],isLocal=OWN_KEY.test(line)||!(0,realism.EZ)(value,12);return EXAMPLE.
test(line)?!0:isProse(lexed(),secret,line)?isLocal||!COMMENTED_OUT_CODE.test(line)||value.includes("&"):isLocal&&((0,file_roles.jV)(path)||DEVELOPMENT.test(around)||
DEVELOPMENT_SECTION.test(before))||!isCode&&(!SETTINGS.test(path)||TEST_ENVIRONMENT.test(around))||/\.(?:json|xml|html?|txt|sql)$/.test(path)&&LINK.test(line)&&
PARAMETER.test(line)||/^<\w/.test(before.match(/<\/?(?:pre|code|samp)(?=[\s>])/g)?.at(-1)??"")||/^[\da-f]{32}$/.test(value)&&PUBLIC_KEY_SETTING.test(around)}}async function credentialsIn(path,text,where="\
is written in the file"){const found=await(0,find.dL)(text,path);if(found.length===0)return{findings:[],secrets:[]};const[lineOf,inSample,doubts]=[(0,line_index.
z)(text),(0,deployed.vA)(path,text),doubtsIn(path,text)];return{findings:(0,find.dM)(found).flatMap(secret=>{const{rule,what,at,start}=secret,doubtful=secret.doubtful||
rule!=="provider-credential"&&!inSample(lineOf(start))&&doubts(secret),line=lineOf(at??start),value=(0,find.Xe)(text,secret).join("");if(doubtful&&inSample(line)&&
!(0,realism.EZ)(value))return[];const finding=(0,text_rules.d)(rule,{path,line,severity:doubtful?"medium":"critical",message:`${what} ${where}.`,anchor:(0,hash.
b)(value)}),isLibrarys=value.startsWith("AIza")&&(0,file_roles.Ee)(path);return inSample(line)&&(rule!=="provider-credential"||isLibrarys)?(0,deployed.DM)(finding):
finding}),secrets:structuredClone([...new Set(found.flatMap(secret=>(0,find.Xe)(text,secret)))])}}}),37260:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>rawOutputs});const VALUE=String.raw`([^\n]{1,300}?)`,forms=(...sources)=>new RegExp(sources.map(one=>one.replaceAll(
" ",String.raw`\s{0,20}`).replace("VALUE",VALUE)).join("|"),"g"),IN_TAG=String.raw`((?:(?!%>|\}\})[^\n]){1,300}?)`,ERB=forms("<%== VALUE -?%>",String.raw`<%= raw\b VALUE -?%>`,
String.raw`<%= ${IN_TAG}\.html_safe -?%>`),PLAIN_ERB=forms("<%==? VALUE -?%>"),HAML=forms(String.raw`(?<=^ (?:[%.#\w][\w.#-]*)? )(?:!=|==|= raw\b) VALUE(?=\r?\n|$)`,
String.raw`= ([^\n=]{1,300}?)\.html_safe`,String.raw`!\{ VALUE \}`),JSP=forms("<%= VALUE %>",String.raw`(?<!<\w{1,20}:[^<>]{0,300})\$\{ VALUE \}`,String.raw`<c:out value="\$\{VALUE\}"[^>]{0,80}escapeXml="false"`,
String.raw`\bout\.print(?:ln)?\(VALUE\);`),OTHERS=forms(String.raw`\{\{-? ${IN_TAG} \| (?:safe|raw|safeHTML|noescape) -?\}\}`,String.raw`\{\{-? safeHTML VALUE -?\}\}`,
String.raw`\{\{\{ VALUE \}\}\}`,String.raw`\{!! VALUE !!\}`,"<%- VALUE -?%>",String.raw`th:utext="\$\{VALUE\}"`,String.raw`\$\{([^\n}]{1,300})\?no_esc\}`),UNESCAPED_BLOCK=/\{%-? ?autoescape (?:off|false) ?-?%\}[\s\S]{0,5000}?\{%-? ?endautoescape/g,
ANY_OUTPUT=forms(String.raw`\{\{-? VALUE -?\}\}`);function patternFor(path,escapes){return path.endsWith(".erb")?escapes?ERB:PLAIN_ERB:/\.(?:haml|slim|pug|jade)$/.
test(path)?new RegExp(HAML.source,"gm"):/\.(?:jspf?|tag)$/.test(path)?JSP:OTHERS}function rawOutputs(path,text,escapes){const outputsIn=(part,pattern,offset)=>[
...part.matchAll(pattern)].map(match=>{const expression=match.slice(1).join("").replace(/^\((.*)\)$/,"$1").trim(),isVariable=/^[@$.]?\w+(?:(?:\.|->)\w+){0,4}$/.
test(expression),at=offset+match.index;return{at,end:at+match[0].length,expression,names:isVariable?expression.match(/\w+/g)??[]:void 0}}),inBlocks=[...text.matchAll(
UNESCAPED_BLOCK)].flatMap(({0:block,index})=>outputsIn(block,ANY_OUTPUT,index));return[...outputsIn(text,patternFor(path,escapes),0),...inBlocks]}}),40949:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>textFinding});const ROTATE="Revoke it, and read its replacement from the environment or a secret store.",TEXT_RULES={
"provider-credential":{cwe:798,severity:"critical",finds:"A token in the format of a known service. Critical in tests and docs too.",advice:ROTATE},"private-key":{
cwe:798,severity:"critical",finds:"An unencrypted PEM, OpenSSH or PGP key, also inside a string.",advice:"Replace the key pair, and load the new key from a secr\
et store or a file that git ignores."},"url-password":{cwe:798,severity:"critical",finds:"A real-looking password before the host of a URL.",advice:ROTATE},"gen\
eric-secret":{cwe:798,severity:"critical",finds:"A random value or a password under a secret's name, in an authorisation header, or a signed token.",advice:ROTATE},
"removed-protection":{cwe:693,severity:"high",finds:"A sanitiser, check, route guard, bound parameter or escaping that the change takes from code that remains. \
Medium where something else may have taken its place. It carries the CWE of the flaw at stake.",advice:"Restore it, or say in the pull request what protects thi\
s code now."},"unescaped-output":{cwe:79,severity:"high",finds:"A template that prints the request unescaped. Medium for a stored field such as a name or a comm\
ent.",advice:"Print the value with the template's escaping, or clean it with an HTML sanitiser."},"workflow-injection":{cwe:78,severity:"critical",finds:"Text t\
hat an outsider writes, expanded into `run` or github-script. High where the trigger gives an outsider's run no secrets, and in a composite action.",advice:'Pas\
s the value through `env:`, and read it as "$NAME" or `process.env.NAME`.'},"workflow-fork-checkout":{cwe:829,severity:"high",finds:"A checkout of a pull reques\
t's code under `pull_request_target`, `workflow_run` or `issue_comment`. Medium behind a label, an environment or a branch filter, or when no later step runs it\
.",advice:"Run a fork's code under `pull_request`, and hand its results to the privileged job as an artifact."}};function textFinding(rule,found){const{cwe,severity,
advice}=TEXT_RULES[rule];return{...{check:"security_review",blocking:!1,origin:"new",source:"builtin"},rule,cwe,severity,advice,...found}}}),70370:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>pLimit});class Node{value;next;constructor(value){this.value=value}}class Queue{#head;#tail;#size;constructor(){
this.clear()}enqueue(value){const node=new Node(value);this.#head?(this.#tail.next=node,this.#tail=node):(this.#head=node,this.#tail=node),this.#size++}dequeue(){
const current=this.#head;if(current)return this.#head=this.#head.next,this.#size--,this.#head||(this.#tail=void 0),current.value}peek(){if(this.#head)return this.#head.
value}clear(){this.#head=void 0,this.#tail=void 0,this.#size=0}get size(){return this.#size}*[Symbol.iterator](){let current=this.#head;for(;current;)yield current.
value,current=current.next}*drain(){for(;this.#head;)yield this.dequeue()}}function pLimit(concurrency){let rejectOnClear=!1;if(typeof concurrency=="object"&&({
concurrency,rejectOnClear=!1}=concurrency),validateConcurrency(concurrency),typeof rejectOnClear!="boolean")throw new TypeError("Expected `rejectOnClear` to be \
a boolean");const queue=new Queue;let activeCount=0;const resumeNext=()=>{activeCount<concurrency&&queue.size>0&&(activeCount++,queue.dequeue().run())},next=()=>{
activeCount--,resumeNext()},run=async(function_,resolve,arguments_)=>{const result=(async()=>function_(...arguments_))();resolve(result);try{await result}catch{}
next()},enqueue=(function_,resolve,reject,arguments_)=>{const queueItem={reject};new Promise(internalResolve=>{queueItem.run=internalResolve,queue.enqueue(queueItem)}).
then(run.bind(void 0,function_,resolve,arguments_)),activeCount<concurrency&&resumeNext()},generator=(function_,...arguments_)=>new Promise((resolve,reject)=>{enqueue(
function_,resolve,reject,arguments_)});return Object.defineProperties(generator,{activeCount:{get:()=>activeCount},pendingCount:{get:()=>queue.size},clearQueue:{
value(){if(!rejectOnClear){queue.clear();return}const abortError=AbortSignal.abort().reason;for(;queue.size>0;)queue.dequeue().reject(abortError)}},concurrency:{
get:()=>concurrency,set(newConcurrency){validateConcurrency(newConcurrency),concurrency=newConcurrency,queueMicrotask(()=>{for(;activeCount<concurrency&&queue.size>
0;)resumeNext()})}},map:{async value(iterable,function_){const promises=[];try{Array.from(iterable,(value,index)=>{const promise=generator(function_,value,index);
return promises.push(promise),promise})}catch(error){for(const promise of promises)promise.catch(()=>{});throw error}return Promise.all(promises)}}}),generator}
function limitFunction(function_,options){const limit=pLimit(options),limitedFunction=(...arguments_)=>limit(()=>function_(...arguments_));return Object.defineProperty(
limitedFunction,"clearQueue",{value:limit.clearQueue}),limitedFunction}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||concurrency===
Number.POSITIVE_INFINITY)&&concurrency>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})};
