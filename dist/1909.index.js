"use strict";exports.id=1909,exports.ids=[1909],exports.modules={61909:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{commandsIn:()=>commandsIn});var $module0=__webpack_require__(65251);const COMMAND=/^\/vetgate[ \t]+(waive|unblock)(?:[ \t]+(\S.*))?$/i,FINDING_ID=/^[0-9a-f]{12}$/,
ENCLOSING=/<(?:!--|(?:blockquote|code|del|details|div|pre|q|s|strike)\b)/i;function ownLines(body){const lines=[],tokens=new $module0.A({html:!0}).parse(body,{});
for(const[index,{type,level,content,children}]of tokens.entries()){if(type==="html_block"&&ENCLOSING.test(content.replace(/<!--[\s\S]*?-->/g,"")))break;if(type!==
"inline"||level!==1||tokens[index-1]?.type!=="paragraph_open")continue;const written=content.split(`
`).map(line=>line.trim()),breaks=children?.filter(child=>/^(soft|hard)break$/.test(child.type)).length??0;if(children?.some(child=>child.type==="html_inline"&&ENCLOSING.
test(child.content)))return[...lines,...written.slice(0,1)];lines.push(...breaks===written.length-1?written:written.slice(0,1))}return lines}function commandsIn(body,threadId){
return ownLines(body).flatMap(line=>{const[,verb,rest=""]=COMMAND.exec(line)??[];if(!verb||!rest&&!threadId)return[];if(verb.toLowerCase()==="unblock")return[{verb:"\
unblock",story:rest.replaceAll("`","")}];const[first="",...words]=rest.split(/\s+/),named=first.replaceAll("`","").toLowerCase(),[id,reason]=threadId&&!FINDING_ID.
test(named)?[threadId,rest]:[named,words.join(" ")];return[{verb:"waive",id,reason:reason==="<reason>"?"":reason}]})}})};
