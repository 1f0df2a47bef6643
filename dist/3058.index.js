"use strict";exports.id=3058,exports.ids=[3058],exports.modules={93058:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{privateNugetPackages:()=>privateNugetPackages});var $module0=__webpack_require__(11428),$module1=__webpack_require__(
46513),$module2=__webpack_require__(38641),$module3=__webpack_require__(88842);const USER_FILES=[".nuget/NuGet/NuGet.Config","AppData/Roaming/NuGet/NuGet.Config"],
PUBLIC=/^((api|www)\.)?nuget\.org$/i,PROJECT=/\.((cs|fs|vb)proj|slnx?)$/,firstPart=name=>name.toLowerCase().split(".",1)[0]??"";function merged(configs,section){
const entries=new Map;for(const entry of configs.flatMap(config=>(0,$module0.jI)(config,section)).flatMap(({children})=>children))entry.name==="clear"?entries.clear():
entries.set(entry.attributes.key?.toLowerCase()??"",entry);return entries}function closeness(pattern,name){return pattern===name?Number.POSITIVE_INFINITY:pattern.
endsWith("*")&&name.startsWith(pattern.slice(0,-1))?pattern.length:0}const DEFAULTS='<c><packageSources><add key="nuget.org" value="https://api.nuget.org/"/></p\
ackageSources></c>',privateNugetPackages=async(path,files)=>{const nearestFirst=await(0,$module3.CB)(files,await(0,$module3.ZZ)(files,(0,$module1.yS)(path),/^nuget\.config$/i)),
configs=[DEFAULTS,...(0,$module3.WL)(...USER_FILES),...nearestFirst.reverse()].map($module0.ge),mapping=merged(configs,"packageSourceMapping"),sources=[...merged(
configs,"packageSources")].map(([key,{attributes}])=>{const address=attributes.value??"";return{host:address.includes("://")?(0,$module2.w4)(address):key,words:`${key}\
 ${address}`.toLowerCase().split(/[^a-z\d]+/),patterns:(0,$module0.jI)(mapping.get(key),"package").map(one=>one.attributes.pattern?.toLowerCase()??"")}}),projects=(await(0,$module3.
ZZ)(files,(0,$module1.yS)(path),PROJECT)).map(one=>firstPart((0,$module1.Vb)(one)));return({name})=>{const scores=sources.map(({patterns})=>Math.max(0,...patterns.
map(one=>closeness(one,name.toLowerCase())))),possible=sources.filter((_,at)=>scores[at]===Math.max(...scores)),others=possible.filter(({host})=>!PUBLIC.test(host)),
owner=firstPart(name),isOwn=({words})=>!/^(microsoft|system|azure|nuget|dotnet)$/.test(owner)&&(projects.includes(owner)||words.includes(owner)),source=others.length===
possible.length?others[0]:others.find(isOwn);return source&&(0,$module2.XK)(source.host)}}}),88842:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{CB:()=>textsOf,WL:()=>homeTexts,ZZ:()=>namedAbove});var $module0=__webpack_require__(48161),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(66820),$module3=__webpack_require__(16668),$module4=__webpack_require__(12932),$module2=__webpack_require__(46513);const byFolder=(0,$module3.
B)(async files=>(0,$module4.$z)(await files.paths(),$module2.yS));async function namedAbove(files,folder,name){const paths=await byFolder(files);return(0,$module2.
gE)(folder).flatMap(at=>paths.get(at)?.filter(path=>name.test((0,$module2.Vb)(path)))??[])}const textsOf=(files,paths)=>Promise.all(paths.map(async path=>await files.
text(path)??"")),homeTexts=(...paths)=>paths.flatMap(path=>(0,$module1.c)((0,$module0.homedir)(),path)??[])}),11428:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
