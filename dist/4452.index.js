"use strict";exports.id=4452,exports.ids=[4452],exports.modules={22991:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{iu:()=>phraseList,m0:()=>impactFinding,mh:()=>lineAt,r4:()=>inWords});var $module0=__webpack_require__(42267);const impactFinding=(rule,facts)=>({check:"impact",
rule,severity:"medium",blocking:!1,origin:"new",source:"builtin",...facts}),lineAt=(text,index)=>index<0?void 0:text.slice(0,index).split(`
`).length,inWords=items=>items.length>1?`${items.slice(0,-1).join(", ")} and ${items.at(-1)}`:items.join("");function phraseList(phrases,most){const startOf=(phrase="")=>phrase.
slice(0,phrase.lastIndexOf(" ")+1),shortened=phrases.map((phrase,at)=>/\b(the \w+|of) $/.test(startOf(phrase))&&startOf(phrase)===startOf(phrases[at-1])?phrase.
slice(startOf(phrase).length):phrase);return(0,$module0.O)(shortened,most)}}),54452:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{MAX_MIGRATION_LENGTH:()=>MAX_MIGRATION_LENGTH,migrations:()=>migrations});var file_roles=__webpack_require__(
94994),hash=__webpack_require__(97277),types_change=__webpack_require__(87173),lists=__webpack_require__(12932),paths=__webpack_require__(46513),impact_files=__webpack_require__(
76705),finding=__webpack_require__(22991);const NAME=String.raw`((?:[\w$#{}.]|\\?["\x60[\]])+)`,ARGUMENT=String.raw`\s*(?:\w+\s*=\s*)?\[?\s*:?['"\x60]?([\w.]*)['"\x60]?\s*`,
SECOND=String.raw`\s*[^,\n]+,${ARGUMENT}`,IN_ALTER=String.raw`(?<=\balter\s+table\s[^;]{1,600})`,NOT_A_COLUMN="constraint|index|key|primary|foreign|default|not|\
check|unique|identity|expression|partition|trigger|view|type|sequence|function|if",rule=(words,...patterns)=>patterns.map(pattern=>[words,new RegExp(pattern,"gi")]),
RULES=[...rule("drops the table",String.raw`\bdrop\s+table\s+(?:if\s+exists\s+)?${NAME}?`,String.raw`\b(?:drop_(?:join_)?table[\s(]|(?:dropTable(?:IfExists)?|DeleteModel|(?:::|schema\w*(?:\(\))?->)(?:drop|dropIfExists))\()${ARGUMENT}`),
...rule("drops the schema",String.raw`\bdrop\s+(?:schema|database)\s+(?:if\s+exists\s+)?${NAME}`),...rule("drops the column",String.raw`\bdrop\s+column\s+(?:if\s+exists\s+)?${NAME}?`,
String.raw`(?<=[\s,])drop${IN_ALTER}\s+(?:if\s+exists\s+)?(?!(?:column|table|${NOT_A_COLUMN})\b)${NAME}`,String.raw`\b(?:remove_(?:columns?|reference|belongs_to)[\s(]|drop_column\(|(?:RemoveField|removeColumn|::dropColumns)\()(?:${SECOND}|${ARGUMENT})`,
String.raw`(?:\b(?:t|table)\.remove(?:_references)?[\s(]|(?:\.|->)(?:dropColumns?|dropConstrainedForeignId|drop(?:SoftDeletes|Timestamps|Morphs))\()${ARGUMENT}`,
String.raw`\bremove_timestamps\b`),...rule("renames the table",String.raw`\balter\s+table\s+(?:if\s+exists\s+)?${NAME}\s+rename\s+(?:to|as)\b`,String.raw`\brename\s+table\s+${NAME}`,
String.raw`\balter\s+table\s+['"][^;\n]{1,200}\srename\s+to\b`,String.raw`\b(?:rename_table[\s(]|(?:renameTable|RenameModel|AlterModelTable|Schema::rename)\()${ARGUMENT}`),
...rule("renames the column",String.raw`\brename${IN_ALTER}\s+(?:column\s+)?${NAME}\s+to\b`,String.raw`\bchange${IN_ALTER}\s+(?:column\s+)?(?!column\b)${NAME}\s+(?!\1\s)[\w"\x60]`,
String.raw`\b(?:rename_column[\s(]|(?:RenameField|queryInterface\.renameColumn)\()${SECOND}`,String.raw`(?:\b(?:t|table)\.rename[\s(]|(?<!queryInterface)(?:\.|->)renameColumn\()${ARGUMENT}`,
String.raw`\bnew_column_name\s*=`),...rule("deletes rows of",String.raw`\b(?:delete\s+(?:\w+\s+)?from|truncate\s+table|truncate(?=\s+[\w."]+\s*(?:;|cascade|restart)))\b\s*(?:only\s+)?${NAME}?`,
String.raw`\b([A-Z]\w*)\.objects\b(?:[^\n]|\n(?=\s*[.)]|(?<=[(,]\n)))*?\.delete\(\)`,String.raw`\b(?:knex|DB::table)\(${ARGUMENT}\)[^;]{0,300}?(?:\.|->)(?:del|delete|truncate)\(\)`),
...rule("deletes rows",String.raw`\.(?:delete_all|destroy_all|delete_by|destroy_by|bulkDelete)\b|(?:\.|->|::)(?:delete|truncate)\(\)`)],bare=(name="")=>name.replace(
/\\?["`[\]]/g,"");function scratchTables(text){const namesBy=pattern=>[...text.matchAll(new RegExp(pattern,"gi"))].map(match=>[bare(match[1]).toLowerCase(),match.
index]),created=namesBy(String.raw`\bcreate(?:\s+temp\w*)?[\s_]?table[\s(]+(?:if\s+not\s+exists\s+)?[:']?${NAME}`),renamedTo=namesBy(String.raw`\brename\s+(?:table\s+\S+\s+)?to\s+${NAME}`),
copies=/\b(insert\s+(or\s+\w+\s+)?into|create\s+(temp\w*\s+)?table\s+\S+\s+as)\b[^;]*\bselect\b/i.test(text);return({name,index,words})=>{const among=(list,before)=>list.
some(([other,at])=>other===name.toLowerCase()&&at<index===before),isRebuilt=copies&&(among(created,!1)||among(renamedTo,!1)||among(renamedTo,!0));return among(created,
!0)?"scratch":words.endsWith("the table")&&isRebuilt?"rebuilt":void 0}}function lossesIn(text,fileName){const copyingOf=scratchTables(text),saysRemoval=/drop|remove/i.
test(fileName),found=RULES.flatMap(([words,pattern])=>[...text.matchAll(pattern)].map(match=>({words,name:bare(match.slice(1).find(Boolean)),index:match.index,end:match.
index+match[0].length})));return found.filter((one,at)=>!found.slice(0,at).some(({index,end})=>index<=one.index&&one.index<end)).flatMap(loss=>{const copying=copyingOf(
loss);return copying==="rebuilt"&&saysRemoval?{...loss,words:"may drop columns in rebuilding the table"}:copying?[]:loss}).map(({words,name,index})=>({words:/^[\w.]+$/.
test(name)?`${words} ${name}`:words.replace(" the "," a ").replace(/ of$/,""),index})).sort((a,b)=>a.index-b.index)}const blank=text=>text.replace(/[^\n]/g," "),
STRING=String.raw`"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\x60[^\x60]*\x60`,commentsOr=comment=>new RegExp(`(${comment})|${STRING}`,"gm"),
COMMENTS={".sql":commentsOr(String.raw`--.*|^[ \t]*#.*|/\*[^]*?\*/`),".py":commentsOr(String.raw`#.*|^"""[^]*?"""|(?<=:\n[ \t]{1,16})"""[^]*?"""`),".rb":commentsOr(
String.raw`#(?!\{).*`)},C_COMMENTS=commentsOr(String.raw`//.*|^[ \t]*#.*|/\*[^]*?\*/`),withoutComments=(path,text)=>text.replace(COMMENTS[(0,paths.je)(path)]??C_COMMENTS,
(whole,comment)=>comment?blank(whole):whole),SQL_DOWN=/^[ \t]*(?:--|#)[ \t-]*(?:(?:\+goose |\+migrate |migrate:)down\b.*|\/\/ ?@undo|!downs|down)\s*$[\s\S]*?(?=^[ \t]*--.{0,12}\bups?\s*$|$(?![\s\S]))/gim,
DOWN=String.raw`(?:down|downgrade\w*|safeDown|postDown|preDown)`,WAY_BACK=new RegExp(String.raw`\b(?:def (?:self\.)?|function |const |\w+\.)${DOWN}\b|^[ \t]*(?:public )?(?:async )?${DOWN}\s*[(:]|\breverse_sql\s*=|\brevert do\b`),
NAMED_REVERSE=/RunPython\(\s*(?:code\s*=\s*)?\w+\s*,\s*(?:reverse_code\s*=\s*)?(\w+)|reverse_sql\s*=\s*(\w+)/g,REVERSE_ARGUMENT=new RegExp(String.raw`(RunSQL\(\s*(?:${STRING}|\[[^\]]*\]|\w+)\s*,\s*)(${STRING}|\[[^\]]*\])`,
"g"),TOKEN=new RegExp(String.raw`${STRING}|[()[\]{}\n]`,"g"),indentAt=(text,lineStart)=>/^[ \t]*/.exec(text.slice(lineStart,lineStart+200))?.[0].length??0;function endOfBlock(text,lineStart,start,path){
const indent=indentAt(text,lineStart);let depth=0;for(const{0:token,index}of text.slice(start).matchAll(TOKEN)){const next=start+index+1;if("([{".includes(token))
depth++;else{if(")]}".includes(token)&&--depth<0)return next-1;if(token===`
`&&depth===0){const line=text.slice(next,next+200).split(`
`,1)[0]?.trim();if(!(!line||line.startsWith("{")||indentAt(text,next)>indent)&&!(path.endsWith(".rb")&&indentAt(text,next)<indent&&line!=="end"))return next}}}return text.
length}function forwardPart(path,source){if((0,paths.je)(path)===".sql")return withoutComments(path,source.replace(SQL_DOWN,blank));let text=withoutComments(path,
source).replace(REVERSE_ARGUMENT,(_,before,reverse)=>before+blank(reverse));const names=[...text.matchAll(NAMED_REVERSE)].map(([,code,sql])=>code?`def ${code}\\b`:
`^${sql}\\s*=`),wayBack=new RegExp([WAY_BACK.source,...names].join("|"),"gm");for(let found=wayBack.exec(text);found;found=wayBack.exec(text)){const end=endOfBlock(
text,text.lastIndexOf(`
`,found.index)+1,found.index,path);text=text.slice(0,found.index)+blank(text.slice(found.index,end))+text.slice(end)}return text}const MAX_MIGRATION_LENGTH=5e5,
MAX_EDITS_NAMED=3,MAX_LOSSES_NAMED=5,PRISMA_WARNING=/about to drop the column `(\w+)`/g,IMPORT=/^[ \t]*(import\b.*|from \S+ import\b.*|use [\w\\]+.*;|declare\(strict_types.*|['"]use strict['"].*)$/gm,
substanceOf=(path,text)=>forwardPart(path,text).replace(IMPORT,"").replace(/(:|->)\s*(void|None)\b|[\s'"`,;()]/g,"");function losses(path,text,baseText=""){if(text.
length>MAX_MIGRATION_LENGTH)return[(0,finding.m0)("migration",{path,message:"Has a migration that is too long to read, so it may lose data.",anchor:(0,hash.b)(text)})];
const all=source=>[...lossesIn(forwardPart(path,source),(0,paths.Vb)(path)),...[...source.matchAll(PRISMA_WARNING)].map(({1:name,index})=>({words:`drops the col\
umn ${name}`,index}))],old=new Set(all(baseText.slice(0,MAX_MIGRATION_LENGTH)).map(({words})=>words)),found=(0,lists.dM)(all(text),({words})=>words).filter(({words})=>!old.
has(words)),said=found.map(({words})=>words),message=`The migration ${(0,finding.iu)(said,MAX_LOSSES_NAMED)}.`;return found.slice(0,1).map(({index})=>(0,finding.
m0)("migration",{path,line:(0,finding.mh)(text,index),message,anchor:said.join()}))}const identityOf=path=>path.split("/").slice(/^(migration|up)\./.test((0,paths.
Vb)(path))?-2:-1).join("/");async function findingsOn(change,file){const{path,oldPath}=file,text=(0,types_change.W)(file)?await change.head.text(path)??"":"",baseText=oldPath&&
(0,impact_files.b4)(oldPath)?await change.base?.text(oldPath):void 0,isSame=baseText!==void 0&&text.length<=MAX_MIGRATION_LENGTH&&substanceOf(path,text)===substanceOf(
path,baseText.slice(0,MAX_MIGRATION_LENGTH)),lost=isSame?[]:losses(path,text,baseText);if(baseText===void 0||isSame&&identityOf(oldPath??"")===identityOf(path))
return{lost};const verb=file.status==="deleted"?"Deletes":isSame?"Renames":"Edits",line=verb==="Edits"?(await change.hunks(file))[0]?.newStart:void 0,message=`${verb}\
 a migration that the base has, and that databases may have run already.`;return{lost,edit:(0,finding.m0)("migration",{path,line,message,anchor:(0,hash.b)(identityOf(
path),text)})}}async function migrations(change,files){const own=files.filter(({path,oldPath=path})=>((0,impact_files.b4)(path)||(0,impact_files.b4)(oldPath))&&
!(0,file_roles.RN)(path)),results=await Promise.all(own.map(file=>findingsOn(change,file))),edits=results.flatMap(({lost:lost2,edit})=>edit&&lost2.length===0?edit:
[]),lost=results.flatMap(result=>result.lost.map(one=>result.edit?{...one,message:`${result.edit.message} ${one.message}`}:one));if(edits.length<=MAX_EDITS_NAMED)
return[...lost,...edits];const sweep=(0,finding.m0)("migration",{path:edits[0]?.path,message:`Edits or deletes ${edits.length} migrations that the base has, and\
 that databases may have run already.`,detail:edits.map(({path})=>path).join(`
`),anchor:(0,hash.b)(edits.map(({anchor})=>anchor))});return[...lost,sweep]}})};
