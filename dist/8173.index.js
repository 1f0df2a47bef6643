"use strict";exports.id=8173,exports.ids=[8173],exports.modules={18173:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{agentSettings:()=>agentSettings});var $module0=__webpack_require__(57975),$module0_default=__webpack_require__.n($module0),
$module1=__webpack_require__(99547),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(3292),$module7=__webpack_require__(32564),$module3=__webpack_require__(
94994),$module4=__webpack_require__(97277),$module8=__webpack_require__(12932),$module5=__webpack_require__(46513),$module6=__webpack_require__(76705),$module9=__webpack_require__(
22991);const SETTINGS_FILE=/^\.?(settings(\.local)?|mcp|hooks|cli|config|opencode|environment)\.(jsonc?|toml)$/,TOPICS=[["servers",/mcp|^servers$/i],["hooks",/hook|^notify$|^statusLine$/i],
["permissions",/permission|sandbox|approv|allow|trust|^tools$|(core|exclude)Tools|\.rules$/i]],HARMLESS=/^(\$schema|version|theme|ui|model.*|attribution|includeCoAuthoredBy|spinner.*|cleanupPeriodDays)$/,
topicOf=(text,otherwise)=>TOPICS.find(([,test])=>test.test(text))?.[0]??otherwise;function changedTopics(path,before="",after=""){if(before.replace(/\s+/g,"")===
after.replace(/\s+/g,""))return[];if(!SETTINGS_FILE.test((0,$module5.Vb)(path)))return[path.endsWith(".md")?"instructions":topicOf(path,"instructions")];const parse=path.
endsWith(".toml")?$module2.qg:$module1.parse,[old={},now={}]=[before,after].map(text=>(0,$module7.c_)((0,$module7.Ku)(parse,text))),keys=Object.keys({...old,...now}).
filter(key=>!HARMLESS.test(key)&&!(0,$module0.isDeepStrictEqual)(old[key],now[key]));return(0,$module8.dM)(keys.map(key=>topicOf(key,"settings")))}const isFixture=path=>(0,$module3.
Nu)((0,$module5.ux)((0,$module5.yS)((0,$module6.tt)(path)),"file"));async function agentSettings(change,files){const own=files.filter(({path,oldPath=path})=>((0,$module6.
sL)(path)||(0,$module6.sL)(oldPath))&&!isFixture(path)),changed=await Promise.all(own.map(async file=>{const{path,oldPath}=file,before=oldPath&&(0,$module6.sL)(
oldPath)?await change.base?.text(oldPath):void 0,after=(0,$module6.sL)(path)?await change.head.text(path):void 0,topics=file.kind==="file"?changedTopics(path,before,
after):[topicOf(path,"instructions")];return{file,topics:(0,$module9.r4)(topics),content:(0,$module4.b)(path,after)}})),groups=(0,$module8.$z)(changed.filter(({
topics})=>topics),({topics})=>topics);return Promise.all([...groups].map(async([topics,group])=>{const{file}=group[0];return(0,$module9.m0)("agent-settings",{path:file.
path,line:file.status==="modified"?(await change.hunks(file))[0]?.newStart:void 0,message:`Changes a coding agent's ${topics}${group.length>1?`, in ${group.length}\
 files`:""}.`,detail:group.length>1?group.map(one=>one.file.path).join(`
`):void 0,anchor:(0,$module4.b)(group.map(({content})=>content))})}))}}),22991:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{iu:()=>phraseList,m0:()=>impactFinding,mh:()=>lineAt,r4:()=>inWords});var $module0=__webpack_require__(42267);const impactFinding=(rule,facts)=>({
check:"impact",rule,severity:"medium",blocking:!1,origin:"new",source:"builtin",...facts}),lineAt=(text,index)=>index<0?void 0:text.slice(0,index).split(`
`).length,inWords=items=>items.length>1?`${items.slice(0,-1).join(", ")} and ${items.at(-1)}`:items.join("");function phraseList(phrases,most){const startOf=(phrase="")=>phrase.
slice(0,phrase.lastIndexOf(" ")+1),shortened=phrases.map((phrase,at)=>/\b(the \w+|of) $/.test(startOf(phrase))&&startOf(phrase)===startOf(phrases[at-1])?phrase.
slice(startOf(phrase).length):phrase);return(0,$module0.O)(shortened,most)}})};
