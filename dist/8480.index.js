"use strict";exports.id=8480,exports.ids=[8480],exports.modules={11428:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
flatMap(child=>descendants(child,name))]}),48480:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{parseJunit:()=>parseJunit,readJunit:()=>readJunit});var $module0=__webpack_require__(11428),$module4=__webpack_require__(
28974),$module1=__webpack_require__(73993),$module2=__webpack_require__(3746),$module3=__webpack_require__(4866);function toCase({attributes,children},suiteFile){
const failure=children.find(({name})=>name==="failure"||name==="error"),skip=children.find(({name})=>name==="skipped"),outcome=failure??skip;return{name:attributes.
name??"",classname:attributes.classname??"",file:attributes.file??suiteFile,line:/^\d+$/.test(attributes.line??"")?Number(attributes.line):void 0,status:failure?
"failed":skip?"skipped":"passed",message:outcome?.attributes.message??outcome?.attributes.type??"",text:outcome?.text??""}}const casesIn=(element,file)=>element.
name==="testcase"?[toCase(element,file)]:element.children.flatMap(child=>casesIn(child,element.attributes.file??file)),readJunit=xml=>casesIn((0,$module0.NO)(xml)),
fullName=({classname,name})=>classname&&!name.includes(classname)?`${classname} > ${name}`:name;function parseJunit(xml,nameOf=fullName,isExpectedFailure){const root=(0,$module0.
NO)(xml);if(!/^testsuites?$/.test(root.name))throw new Error(`<${root.name}> is not a JUnit report`);const cases=casesIn(root),problems=cases.filter(({status})=>status===
"failed").map(test=>{const{path,line=test.line||void 0}=(0,$module3.kw)(test.text,test.file);return(0,$module2.sf)(nameOf(test),{path,line},test.message||test.text)}),
statusOf=test=>test.status==="passed"&&isExpectedFailure?.(test)?"skipped":test.status,tests=(0,$module4.Hi)(cases.map(test=>({name:nameOf(test),path:test.file,
status:statusOf(test)})));return{problems,tests,...tests.passed+tests.failed===0&&{outcome:(0,$module1.hT)($module1.q0)}}}})};
