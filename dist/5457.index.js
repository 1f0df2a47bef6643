"use strict";exports.id=5457,exports.ids=[5457],exports.modules={66501:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{DT:()=>packagesOf,RD:()=>rootsOf,ci:()=>packagesByName,pE:()=>joinedRoots});var $module0=__webpack_require__(12932);const joinedRoots=all=>({production:all.flatMap(
({production})=>production),development:all.flatMap(({development})=>development)});function reachedFrom(roots,nodes){const reached=new Map(roots.map(key=>[key,
nodes.get(key)?.name]));for(const[key,root]of reached)for(const needed of nodes.get(key)?.needs??[])reached.has(needed)||reached.set(needed,root);return reached}
function packagesOf(nodes,{production,development}){const[forRunning,forDevelopment]=[reachedFrom(production,nodes),reachedFrom(development,nodes)],roots=new Set(
[...production,...development]);return Array.from(nodes,([key,{name,version,source,checksums,installScript,dev,at}])=>{const direct=roots.has(key),via=direct?void 0:
forRunning.get(key)??forDevelopment.get(key);return{name,version,source,checksums,installScript,at,direct,via,dev:dev??(!forRunning.has(key)&&forDevelopment.has(
key))}})}function packagesByName(entries,{production,development}){const indexes=(0,$module0.$z)(entries.keys(),index=>entries[index]?.name),keys=names=>names.flatMap(
name=>indexes.get(name)??[]).map(String),nodes=new Map(entries.map((node,index)=>[String(index),{...node,needs:keys(node.needs)}]));return packagesOf(nodes,{production:keys(
production),development:keys(development)})}const rootsOf=declared=>({production:declared.flatMap(({name,dev})=>dev?[]:name),development:declared.flatMap(({name,
dev})=>dev?name:[])})}),38641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$U:()=>fromAddress,
Ar:()=>checksumsIn,KP:()=>fromRegistry,XK:()=>notPublic,eU:()=>requireVersion,gI:()=>PATH,w4:()=>hostOf});const notPublic=host=>`${host} is not the public regis\
try`,PATH={type:"path",location:""},withoutCredentials=address=>address.replace(/\/\/[^/@]*@/,"//"),fromAddress=(type,address)=>({type,location:withoutCredentials(
address).replace(/[#?].*|@[\w.-]+(#.*)?$|\/(tar\.gz|tarball|archive)\/.*/,"")}),hostOf=address=>/\/\/([^/]+)/.exec(withoutCredentials(address))?.[1]??address,fromRegistry=(address,isPublic)=>isPublic.
test(hostOf(address))?void 0:{type:"registry",location:hostOf(address)};function checksumsIn(text,file=""){return typeof text!="string"?[]:text.split(" ").flatMap(
one=>{const at=one.search(/[-:=]/);return at>0?[[one.slice(0,at)+file,one.slice(at+1)]]:[]})}function requireVersion(version,known){if(version===void 0)throw new Error(
"it does not state its format version");if(!known.test(String(version)))throw new Error(`its format version, ${String(version).slice(0,20)}, is unknown`)}}),15457:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{readMsbuild:()=>readMsbuild,readNuget:()=>readNuget});var $module2=__webpack_require__(
32564),$module0=__webpack_require__(11428),$module3=__webpack_require__(66501),$module1=__webpack_require__(38641);const TEST_PROJECT=/(^|[./])(\w*tests?|specs?|benchmarks?)[./]/i,
readNuget=({path,text})=>{const lock=(0,$module2.c_)(JSON.parse(text));(0,$module1.eU)(lock.version,/^[123]$/);const entries=Object.values((0,$module2.c_)(lock.
dependencies)).flatMap(framework=>Object.entries((0,$module2.c_)(framework))).filter(([,{type}])=>type!=="Project"),nodes=entries.map(([name,{resolved="",contentHash,
dependencies}])=>({name,version:resolved,checksums:contentHash?[["sha512",contentHash]]:[],needs:Object.keys((0,$module2.c_)(dependencies)),at:[`"${name}": {`]})),
production=entries.flatMap(([name,{type}])=>type==="Direct"?name:[]);return(0,$module3.ci)(nodes,{production,development:[]}).map(one=>({...one,dev:TEST_PROJECT.
test(path)}))},REFERENCES=["PackageReference","PackageVersion","GlobalPackageReference","package"],readMsbuild=({path,text})=>{const project=(0,$module0.NO)(text),
properties=new Map((0,$module0.DG)(project,"PropertyGroup").flatMap(({children})=>children.map(({name,text:text2})=>[name,text2])));return REFERENCES.flatMap(kind=>(0,$module0.
DG)(project,kind)).flatMap(element=>{const value=(...names)=>names.map(name2=>element.attributes[name2]??(0,$module0.jI)(element,name2)[0]?.text).find(Boolean),
name=value("Include","Update","id"),version=(value("VersionOverride","Version","version")??"").replace(/\$\((\w+)\)/g,(whole,property)=>properties.get(property)??
whole).replace(/^\[([^,]+)\]$/,"$1"),isPrivate=/^all$/i.test(value("PrivateAssets")??"")||value("developmentDependency")==="true",isRange=!/^\d[\w.+-]*$/.test(version);
return name?[{name,version,isRange,direct:!0,dev:isPrivate||TEST_PROJECT.test(path),at:[`"${name}"`]}]:[]})}}),11428:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
