"use strict";exports.id=5889,exports.ids=[5889],exports.modules={48245:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{D:()=>parserFor,P:()=>besideBundle});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(98995),
$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(76760),$module2_default=__webpack_require__.n($module2),$module3=__webpack_require__(
73136),$module3_default=__webpack_require__.n($module3),$module4=__webpack_require__(16668);function besideBundle(name){const path=(0,$module2.join)((0,$module2.
dirname)((0,$module3.fileURLToPath)(require("url").pathToFileURL(__filename).href)),name);return(0,$module0.existsSync)(path)?path:void 0}const locate=(folder,name)=>besideBundle(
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
walk();try{return copyTree(cursor,kindsFor(parser),text,tree.rootNode.hasError)}finally{cursor.delete(),tree.delete()}}}),5889:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{withTestsOf:()=>withTestsOf});var $module0=__webpack_require__(48245),$module1=__webpack_require__(
15544),$module2=__webpack_require__(31650);const TEST_ATTRIBUTE=/^#\[\s*(cfg\(\s*(all\((?:[^()]*,)?\s*)?(doc)?test\b|([\w:]+::)?(test|rstest|test_case|quickcheck)\b)/,
ONLY_TESTS=/(^|\/)tests\/|(^|[/_])tests?\.rs$/,OUTER_DOCS=/^[ \t]*\/\/\/.*\n/gm,INNER_DOCS=/^[ \t]*\/\/!.*\n/gm,textOf=({source,start,end})=>source.slice(start,
end),bodyOf=node=>node.children.find(({type})=>type==="declaration_list");function itemsOf(container){const items=[],seen=new Map;let from=container.type==="dec\
laration_list"?container.start+1:0,isTest=!1;for(const node of container.children){if(node.type==="attribute_item"){isTest||=TEST_ATTRIBUTE.test(textOf(node));continue}
const names=node.children.filter(({field=""})=>["name","trait","type"].includes(field)).map(textOf),name=[node.type,isTest,...names].join(" ");seen.set(name,(seen.
get(name)??0)+1),items.push({node,lead:container.source.slice(from,node.start),key:`${name} ${seen.get(name)}`,isTest}),from=node.end,isTest=!1}return items}function docsFor(own,other,pattern){
const[ours,theirs]=[own,other].map(text=>(text.match(pattern)??[]).join(""));return(`${ours}${theirs}`.includes("```")?theirs:ours)??""}function mixed(code,tests){
const[ours,theirs]=[itemsOf(code),tests?itemsOf(tests):[]],twins=new Map(theirs.map(item=>[item.key,item])),leads=items=>items.map(({lead})=>lead).join(`
`),kept=ours.filter(({isTest})=>!isTest).map(({node,lead,key})=>{const twin=twins.get(key),docs=docsFor(lead,twin?.lead??lead,OUTER_DOCS),body=bodyOf(node),text=body?
`${node.source.slice(node.start,body.start)}{${mixed(body,twin&&bodyOf(twin.node))}}`:textOf(node);return`${docs&&`
${docs}`}${lead.replace(INNER_DOCS,"").replace(OUTER_DOCS,"")}${text}`}),laid=theirs.filter(({isTest})=>isTest).map(({node,lead})=>`
${lead.replace(INNER_DOCS,"")}${textOf(node)}`);return`${docsFor(leads(ours),leads(tests?theirs:ours),INNER_DOCS)}${[...kept,...laid].join("")}
`}async function withTestsOf({path,code,tests}){if(!path.endsWith(".rs"))return;if(ONLY_TESTS.test(path)||/^#!\[cfg\(test\)\]/m.test(tests))return tests;const parser=await(0,$module0.
D)("rust"),[ours,theirs]=[code,tests].map(text=>(0,$module2.bR)(()=>(0,$module1.q)(parser,text)));if(!ours||!theirs||ours.errors+theirs.errors>0)return;const result=mixed(
ours.root,theirs.root);return result===mixed(ours.root,ours.root)?code:result}})};
