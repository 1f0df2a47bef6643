"use strict";exports.id=2652,exports.ids=[2652],exports.modules={72652:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{compareStory:()=>compareStory});var $module0=__webpack_require__(45609),$module1=__webpack_require__(52196),$module2=__webpack_require__(23469);async function siblingOf(change,snapshot,story){
const path=(0,$module0.oo)(story);if(!(!(await snapshot.size(path)!==void 0||snapshot===change.head&&change.files.some(file=>file.path===path&&file.status!=="de\
leted"))||!await(0,$module1.b)(snapshot,story)))return await snapshot.read(path)??"unreadable"}async function read(change,snapshot,{path,text}){const sibling=await siblingOf(
change,snapshot,path),story=(0,$module2.Iw)(text,sibling);return story&&"id"in story?{story,key:story.research.key}:{broken:story,key:(0,$module2.x8)(text,sibling).
research.key}}const LOST_ID={line:1,problem:"the research changed, and the front matter lost its id or title"};async function compareStory(change,version,old){const{
path}=version,head=await read(change,change.head,version),base=old&&change.base&&await read(change,change.base,old),rewritten=head.key!==base?.key;if(head.story){
const wasResearched=base?.broken!==void 0||base?.story?.researched===!0,{story}=head;return{path,id:story.id,story,researchChanged:story.researched&&(rewritten||
!wasResearched)}}return head.broken?{path,story:head.broken,researchChanged:rewritten||!base?.broken}:base?.story&&rewritten?{path,story:LOST_ID,researchChanged:!0}:
void 0}}),48504:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{J8:()=>withFrontMatter,Xz:()=>readFrontMatter,
mh:()=>lineAt});var $module0=__webpack_require__(57975),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(38815),$module2=__webpack_require__(
13222),$module3=__webpack_require__(45609);const lineAt=(text,offset)=>text.slice(0,offset).split(/\r{0,2}\n|\r/).length,parse=yaml=>(0,$module1.parseDocument)(
yaml.replace(/\r(?=\r\n)/g," ").replace(/\r(?!\n)/g,`
`),{prettyErrors:!1,logLevel:"silent"}),pairOf=({contents},key)=>(0,$module1.isMap)(contents)?contents.items.find(pair=>(0,$module1.isScalar)(pair.key)&&pair.key.
value===key):void 0,rangeOf=node=>((0,$module1.isNode)(node)?node.range:void 0)??[];function readFrontMatter(text,{start,end,body}){if(body===void 0)return{line:lineAt(
text,start)-1,problem:"the front matter has no closing ---"};const document=parse(text.slice(start,end)),lineOf=(offset=0)=>lineAt(text,Math.min(start+offset,end-
1)),broken=(why,offset)=>({line:lineOf(offset),problem:`the front matter is not valid YAML (${why})`}),[error]=document.errors;if(error)return broken(error.message,
error.pos[0]);try{return{values:(0,$module1.isMap)(document.contents)?document.toJS():{},lineOf:key=>lineOf(rangeOf(pairOf(document,key)?.key)[0])}}catch(cause){
return broken((0,$module2.b)(cause))}}const READABLE={version:"1.1",lineWidth:0},QUOTED={...READABLE,defaultStringType:"QUOTE_DOUBLE",defaultKeyType:"PLAIN",doubleQuotedAsJSON:!0},
escaped=yaml=>yaml.replace(/[^\n -~]/gu,character=>`\\U${character.codePointAt(0)?.toString(16).padStart(8,"0")}`),readable=values=>(0,$module1.stringify)(values,
{...READABLE,aliasDuplicateObjects:!1}),quoted=values=>escaped((0,$module1.stringify)(values,{...QUOTED,aliasDuplicateObjects:!1})),suitsBlocks=value=>typeof value==
"string"?!/\s$|(?!\n)[\p{Cc}\p{Zl}\p{Zp}]/u.test(value):Object.values(value??{}).every(suitsBlocks);function spliced(yaml,key,value,write,eol){const pair=pairOf(
parse(yaml),key),margin=/^ *(?=[^\s#])/m.exec(yaml)?.[0]??"",entry=value===void 0?"":write({[key]:value}).replace(/^(?=[^\n])(?<![^\n])/gm,margin).replaceAll(`
`,eol);if(!pair)return yaml+entry;const[keyStart=0,keyEnd=0]=rangeOf(pair.key),[start=keyEnd,end=keyEnd]=rangeOf(pair.value),old=yaml.slice(start,end);if((0,$module1.
isScalar)(pair.value)&&/^[^|>\r\n][^\r\n]*$/.test(old)&&value!==void 0){const word=readable({value}).slice(7,-1),mark=typeof value=="string"?/^["']/.exec(old)?.[0]??
"":"";if(/^\w[\w-]*$/.test(word))return yaml.slice(0,start)+mark+word+mark+yaml.slice(end)}const last=yaml.slice(0,Math.max(end,keyEnd)).trimEnd().length,lineEnd=last+
(/^[^\r\n]*(\r{0,2}\n|\r)?/.exec(yaml.slice(last))?.[0].length??0);return yaml.slice(0,keyStart-margin.length)+entry+yaml.slice(lineEnd)}function reprinted(yaml,changes,eol){
const document=parse(yaml);for(const[key,value]of Object.entries(changes))value===void 0?document.delete(key):document.set(key,value);return document.toString({
lineWidth:0}).replaceAll(`
`,eol)}function withFrontMatter(text,changes,ascii=!1){const parts=(0,$module3.EZ)(text),before=parts&&readFrontMatter(text,parts);if(!parts||!before||"problem"in
before)return;const yaml=text.slice(parts.start,parts.end),eol=/\r{0,2}\n|\r/.exec(text)?.[0]??`
`,plain=JSON.parse(JSON.stringify(changes)),wanted=Object.fromEntries(Object.entries({...before.values,...plain}).filter(([key])=>key in plain||!(key in changes))),
edits=Object.keys(changes).filter(key=>!(0,$module0.isDeepStrictEqual)(before.values[key],plain[key])),writers=ascii||!suitsBlocks(plain)?[quoted]:[readable,quoted],
{contents}=parse(yaml),ways=(0,$module1.isMap)(contents)&&contents.flow?[()=>reprinted(yaml,changes,eol)]:writers.map(write=>()=>edits.reduce((so,key)=>spliced(
so,key,plain[key],write,eol),yaml));for(const way of ways){const updated=text.slice(0,parts.start)+way()+text.slice(parts.end),after=readFrontMatter(updated,(0,$module3.
EZ)(updated)??parts);if("values"in after&&(0,$module0.isDeepStrictEqual)(after.values,wanted))return updated}}}),23469:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{V:()=>brokenAt,x8:()=>readBody,Iw:()=>readStory});var hash=__webpack_require__(97277),system_text=__webpack_require__(
36290),front_matter=__webpack_require__(48504),layout=__webpack_require__(45609),markdown_it=__webpack_require__(65251);const parser=new markdown_it.A("commonma\
rk",{html:!1}).disable("inline"),RESEARCH=/^research$/,AFTER_RESEARCH=/^(implementation plan|plan review|review notes)$/,REQUIREMENTS=/^(user story|acceptance criteria)$/,
RULE=/^\s*([-*_=])(\s*\1){2,}$/,MAX_OPEN_FENCES=20,cleanLines=text=>text.split(/\r{0,2}\n|\r/).map(line=>line.trimEnd());function withoutComments(text){const end=text.
lastIndexOf("-->")+3;return text.slice(0,end).replace(/^ {0,3}<!--[\s\S]*?-->/gm,comment=>comment.replace(/[^\n]/g,""))+text.slice(end)}function headingsOf(body){
const lines=withoutComments(body.join(`
`)).split(`
`);for(let pass=0;;pass++){const tokens=parser.parse(lines.join(`
`),{}),open=tokens.find(({type,level,map,markup,content})=>{if(type!=="fence"||level>0||!map)return!1;const closed=map[1]-map[0]>1&&lines[map[1]-1]?.trimStart().
startsWith(markup);return/^## /m.test(content)&&(!closed||new RegExp(`^${markup}\\w`,"m").test(content))});if(open?.map&&pass<MAX_OPEN_FENCES){lines[open.map[0]]=
"";continue}return new Map(tokens.flatMap(({type,tag,level,map},index)=>{if(type!=="heading_open"||tag!=="h2"||level>0||!map)return[];const title=(tokens[index+
1]?.content??"").replace(/[^\p{L}\p{N}]+/gu," ");return[[map[0],title.trim().toLowerCase()]]}))}}function sectionsOf(body){const lines=cleanLines(body),headings=headingsOf(
lines),parts={requirements:[],research:[],later:[]},seen=new Set;let part="requirements",researchLine;for(const[index,line]of lines.entries()){const title=headings.
get(index)??"";if(RESEARCH.test(title)&&researchLine===void 0){part="research",researchLine=index;continue}AFTER_RESEARCH.test(title)?part="later":part==="later"&&
REQUIREMENTS.test(title)&&!seen.has(title)&&(part="requirements"),part==="requirements"&&seen.add(title),RULE.test(line)||parts[part].push(line)}return{requirements:parts.
requirements.join(`
`).trim(),research:parts.research.join(`
`),researchLine}}const STAMP=/^[*_]*generated(?:[*_]*(?::.{0,60})?| (?:on |at )?\d.{0,40})$/i;function researchText(text){const kept=withoutComments(cleanLines(
text).join(`
`)).split(`
`).filter(line=>!RULE.test(line)&&!STAMP.test(line));return kept.some(line=>!line.startsWith("#")&&/[\p{L}\p{N}]/u.test(line))?kept.join(`
`).trim():""}const keyOf=text=>(0,hash.b)(text.normalize().replace(/\s+/g," ").trim()).slice(0,12),withoutTicks=text=>text.replace(/^([ \t>]*(?:[-*+]|\d+[.)])[ \t]+)\[[xX]\]/gm,
"$1[ ]");function readBody(text,sibling){const start=(0,layout.EZ)(text)?.body??0,{requirements,research:inline,researchLine}=sectionsOf(text.slice(start)),beside=sibling===
"unreadable"?void 0:sibling?(0,system_text.g)(sibling):"";if(beside===void 0)return{requirements,research:{text:"",unreadable:!0,key:(0,hash.b)(sibling).slice(0,
12)}};const own=researchText(beside),chosen=own||researchText(inline),line=own?void 0:researchLine===void 0?1:(0,front_matter.mh)(text,start)+researchLine;return{
requirements,research:{text:chosen,unreadable:!1,key:keyOf(chosen),line}}}const word=value=>value===null||typeof value=="object"?"":String(value??"").trim();function readStory(text,sibling){
const parts=(0,layout.EZ)(text);if(!parts||!((0,layout.OJ)(text,"id")||(0,layout.OJ)(text,"title")))return;const frontMatter=(0,front_matter.Xz)(text,parts);if("\
problem"in frontMatter)return frontMatter;const{values}=frontMatter,[id,title]=[word(values.id),word(values.title)];if(!id||!title)return;const{requirements,research}=readBody(
text,sibling),claimed=/^(true|yes)$/i.test(word(values.research_complete));return{id,title,requirements,requirementsKey:keyOf(`${title}
${withoutTicks(requirements)}`),research,researched:claimed||research.unreadable||research.text!=="",frontMatter}}const brokenAt=(path,{line,problem})=>`${path}\
:${line}: ${problem}.`})};
