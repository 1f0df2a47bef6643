"use strict";exports.id=5079,exports.ids=[5079],exports.modules={55079:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{csharp:()=>csharp});var $module0=__webpack_require__(46513),$module1=__webpack_require__(64569);function projects(folders,tree){
const marked=new Set(folders),byName=new Map(folders.flatMap(folder=>(0,$module1.x6)(folder,tree).map(name=>[name,folder]))),hasSolution=folder=>tree.namesIn(folder).
some(name=>/\.slnx?$/.test(name));return folders.map(path=>{const needs=(0,$module1.x6)(path,tree).flatMap(name=>(0,$module1.Sf)(path,name,tree)).flatMap(({xml})=>[
...(0,$module1.S3)(xml,"ProjectReference").map(file=>file.includes("$(")?byName.get(file.replace(/.*[/)]/,"")):(0,$module0.yS)((0,$module0.ux)(path,file))),...(0,$module1.
S3)(xml,"Compile").map(file=>(0,$module0.gE)((0,$module0.ux)(path,file)).find(folder=>marked.has(folder)))]),dependsOn=[...new Set(needs)].flatMap(folder=>folder&&
folder!==path&&marked.has(folder)?folder:[]);return{path,workspace:(0,$module0.gE)(path).find(hasSolution)??path,dependsOn}})}const csharp={name:"csharp",ecosystem:"\
dotnet",isMarker:name=>name.endsWith(".csproj"),extensions:[".cs"],projects,isShared:name=>$module1.lD.includes(name)||/^(global\.json|nuget\.config|Directory\.Packages\.props)$/i.
test(name),summary:{markers:"`*.csproj`; `ProjectReference` links them"}}}),64569:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Hp:()=>filesAbove,S3:()=>itemsOf,Sf:()=>scriptsOf,lD:()=>BUILD_FILES,x6:()=>projectFiles});var $module0=__webpack_require__(11428),$module1=__webpack_require__(
46513);const BUILD_FILES=["Directory.Build.props","Directory.Build.targets"],projectFiles=(folder,tree)=>tree.namesIn(folder).filter(name=>name.endsWith(".cspro\
j")),filesAbove=(folder,names,tree)=>(0,$module1.gE)(folder).flatMap(above=>names.map(name=>(0,$module1.ux)(above,name)).filter(tree.has)),scriptsOf=(folder,name,tree)=>[
(0,$module1.ux)(folder,name),...filesAbove(folder,BUILD_FILES,tree)].flatMap(path=>{const xml=(0,$module0.ge)(tree.text(path));return xml?[{from:(0,$module1.yS)(
path),xml}]:[]}),itemsOf=(xml,item)=>(0,$module0.DG)(xml,item).flatMap(({attributes})=>attributes.Include?.replaceAll("\\","/").split(";")??[])}),11428:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
