"use strict";exports.id=4263,exports.ids=[4263],exports.modules={11428:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{DG:()=>descendants,NO:()=>parseXml,ge:()=>tryParseXml,jI:()=>childrenAt});var $module0=__webpack_require__(69658),$module1=__webpack_require__(75824);const TEXT="\
#text",CDATA="#cdata",ATTRIBUTES=":@",PREFIX="@",parser=new $module0.A({preserveOrder:!0,ignoreAttributes:!1,attributeNamePrefix:PREFIX,cdataPropName:CDATA,removeNSPrefix:!0,
ignorePiTags:!0,parseTagValue:!1,trimValues:!1,processEntities:!1}),NAMED={lt:"<",gt:">",amp:"&",quot:'"',apos:"'"},decoded=text=>text.replace(/&(?:#x([\da-fA-F]+)|#(\d+)|(lt|gt|amp|quot|apos));/g,
(whole,hex,decimal,name)=>{if(name)return NAMED[name]??whole;const code=hex?Number.parseInt(hex,16):Number(decimal);return code<=1114111?String.fromCodePoint(code):
whole});function textOf(node){return CDATA in node?node[CDATA].map(part=>part[TEXT]).join(""):TEXT in node?decoded(String(node[TEXT])):""}const toElements=nodes=>nodes.
flatMap(node=>{const name=Object.keys(node).find(key=>key!==ATTRIBUTES);if(name===void 0||name===TEXT||name===CDATA)return[];const content=node[name],attributes=Object.
entries(node[ATTRIBUTES]??{}).map(([key,value])=>[key.slice(PREFIX.length),decoded(String(value))]);return{name,attributes:Object.fromEntries(attributes),children:toElements(
content),text:content.map(textOf).join("").trim()}});function parseXml(xml){const text=xml.trimStart(),verdict=$module1.iI.validate(text);if(verdict!==!0)throw new Error(
`invalid XML at line ${verdict.err.line}: ${verdict.err.msg}`);const[root]=toElements(parser.parse(text));if(!root)throw new Error("invalid XML: no element");return root}
function tryParseXml(xml){try{return xml===void 0?void 0:parseXml(xml)}catch{return}}const childrenAt=(element,...names)=>names.reduce((level,name)=>level.flatMap(
({children})=>children.filter(child=>child.name===name)),element?[element]:[]),descendants=(element,name)=>[...element.name===name?[element]:[],...element.children.
flatMap(child=>descendants(child,name))]}),64263:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{parseCheckstyle:()=>parseCheckstyle});var $module0=__webpack_require__(11428),$module1=__webpack_require__(75346);const SEVERITIES=[
"ignore","info","warning","error"];function parseCheckstyle(xml,threshold="error"){const root=(0,$module0.NO)(xml);if(root.name!=="checkstyle")throw new Error(`\
<${root.name}> is not a Checkstyle report`);const mild=SEVERITIES.slice(0,SEVERITIES.indexOf(threshold)),problems=(0,$module0.jI)(root,"file").flatMap(file=>(0,$module0.
jI)(file,"error").map(({attributes:{line,column,severity="",message="",source=""}})=>({path:file.attributes.name,line:Number(line)||void 0,column:Number(column)||
void 0,rule:source.replace(/^.*\.|Check$/g,"")||"checkstyle",message,warning:mild.includes(severity.toLowerCase())})));return{problems:(0,$module1.dM)(problems)}}}),
75346:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{by:()=>COMPILE_ERROR,dM:()=>distinct,i7:()=>jsonLines,
mh:()=>problemsMatching});const distinct=problems=>[...new Map(problems.map(one=>[[one.path,one.line,one.column,one.message,one.test].join("\0"),one])).values()],
numberIn=digits=>Number(digits)||void 0,problemsMatching=(text,pattern,rule)=>distinct([...text.replaceAll(`\r
`,`
`).matchAll(pattern)].map(({groups={}})=>({path:groups.path,line:numberIn(groups.line),column:numberIn(groups.column),rule:groups.rule??rule,message:(groups.message??
"").replace(/\s*\n\s*/g," ").trim(),...groups.warning&&{warning:!0}}))),jsonLines=text=>text.split(`
`).flatMap(line=>{try{return line.startsWith("{")?[JSON.parse(line)]:[]}catch{return[]}}),COMPILE_ERROR="compile-error"})};
