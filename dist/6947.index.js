"use strict";exports.id=6947,exports.ids=[6947],exports.modules={36947:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{privateModules:()=>privateModules});var $module3=__webpack_require__(14006),$module3_default=__webpack_require__.n($module3),
$module0=__webpack_require__(56404),$module1=__webpack_require__(46513),$module2=__webpack_require__(88842);const ASSIGNMENT=/^[^#\n]*?\bGO(?:PRIVATE|NOPROXY)["']?[ \t]*[:?]?[:= ][ \t]*["']?([\w.*?,/~-]+)/gm,
BUILD_FILE=/^(Makefile|Dockerfile|\.envrc|[jJ]ustfile|Taskfile\.ya?ml|\.?mise\.toml)$/,ENV_FILES=[".config","Library/Application Support","AppData/Roaming"].map(
folder=>`${folder}/go/env`),INTERNAL_HOST=/\.(internal|local|localdomain|lan|corp|intranet|private)$|^[\d.]+$/,OWN_SERVER=/^(git|gitlab|github|ghe|gitea|bitbucket)\.[^.]+\./,
TELLS_NOTHING=/^(\*?|(github\.com|gitlab\.com|bitbucket\.org)(\/\*)?)$/,hostOfModule=(name="")=>name.split("/",1)[0]??"",covers=(glob,name)=>$module3_default().
isMatch(name.split("/",glob.split("/").length).join("/"),glob),privateModules=async(path,files)=>{const workflows=(await files.paths()).filter(other=>other.startsWith(
".github/workflows/")),[own="",...texts]=await(0,$module2.CB)(files,[path,...workflows,...await(0,$module2.ZZ)(files,(0,$module1.yS)(path),BUILD_FILE)]),written=[
...[...texts,...(0,$module2.WL)(...ENV_FILES)].join(`
`).matchAll(ASSIGNMENT)].map(([,list])=>list),globs=[process.env.GOPRIVATE,process.env.GONOPROXY,...written].flatMap(list=>list?.split(",")??[]).map(glob=>glob.
trim().replace(/\/$/,"")).filter(glob=>!TELLS_NOTHING.test(glob)),ownHost=hostOfModule((0,$module0.pl)(own,"module")[0]?.[0]);return({name})=>{const glob=globs.
find(one=>covers(one,name));if(glob)return`GOPRIVATE or GONOPROXY has ${glob}`;const host=hostOfModule(name);return INTERNAL_HOST.test(host)||host===ownHost&&OWN_SERVER.
test(host)?`${host} is a private host`:void 0}}}),88842:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{CB:()=>textsOf,WL:()=>homeTexts,ZZ:()=>namedAbove});var $module0=__webpack_require__(48161),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
66820),$module3=__webpack_require__(16668),$module4=__webpack_require__(12932),$module2=__webpack_require__(46513);const byFolder=(0,$module3.B)(async files=>(0,$module4.
$z)(await files.paths(),$module2.yS));async function namedAbove(files,folder,name){const paths=await byFolder(files);return(0,$module2.gE)(folder).flatMap(at=>paths.
get(at)?.filter(path=>name.test((0,$module2.Vb)(path)))??[])}const textsOf=(files,paths)=>Promise.all(paths.map(async path=>await files.text(path)??"")),homeTexts=(...paths)=>paths.
flatMap(path=>(0,$module1.c)((0,$module0.homedir)(),path)??[])}),56404:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{K3:()=>nearestGoWork,Mw:()=>modulePath,TP:()=>goProjects,Zu:()=>goWorkMembers,pl:()=>directives});var $module1=__webpack_require__(16668),
$module0=__webpack_require__(46513);function directives(text,verb){const found=[];let block;for(const line of(text??"").split(`
`)){const words=(line.match(/"[^"]*"|`[^`]*`|\/\/.*|[()]|(?:(?!\/\/)[^\s()])+/g)??[]).filter(token=>!token.startsWith("//")).map(token=>token.replace(/^["`]|["`]$/g,
""));words.at(-1)==="("?block=words[0]:words[0]===")"?block=void 0:block===void 0&&words[0]===verb?found.push(words.slice(1)):block===verb&&words.length>0&&found.
push(words)}return found}const directivesIn=(tree,folder,file,verb)=>directives(tree.text((0,$module0.ux)(folder,file)),verb),modulePath=(folder,tree)=>directivesIn(
tree,folder,"go.mod","module")[0]?.[0]??"",toFolder=(from,path="")=>(0,$module0.ux)(from,path.replaceAll("\\","/")),nearestGoWork=(folder,tree)=>(0,$module0.gE)(
folder).find(above=>tree.has((0,$module0.ux)(above,"go.work"))),goWorkMembers=(work,tree)=>directivesIn(tree,work,"go.work","use").map(([path])=>toFolder(work,path)),
replacements=(folder,file,tree)=>directivesIn(tree,folder,file,"replace").flatMap(words=>{const target=words[words.indexOf("=>")+1]??"";return/^\.\.?([\\/]|$)/.
test(target)?[[words[0]??"",toFolder(folder,target)]]:[]});function imported(folder,modules,marked,tree){const isOwn=path=>(0,$module0.gE)(path).find(above=>marked.
has(above))===folder,sources=tree.below(folder).filter(path=>path.endsWith(".go")&&!/(^|\/)vendor\//.test(path)&&isOwn(path));return[...new Set(sources.flatMap(
path=>[...((tree.text(path)??"").split(/^(?:func|type|var|const)\b/m,1)[0]??"").matchAll(/"([\w.~-][\w.~/-]*)"/g)].map(([,name=""])=>name)))].flatMap(name=>(0,$module0.
gE)(name).find(prefix=>modules.has(prefix))??[])}function goProjects(folders,tree){const marked=new Set(folders),workspaceOf=(0,$module1.B)(work=>{const members=goWorkMembers(
work,tree),named=members.map(member=>[modulePath(member,tree),member]);return{members:new Set(members),modules:new Map([...named,...replacements(work,"go.work",
tree)])}});return folders.map(path=>{const needs=replacements(path,"go.mod",tree).map(([,folder])=>folder),work=nearestGoWork(path,tree),joined=work!==void 0&&workspaceOf(
work).members.has(path);if(joined){const{modules}=workspaceOf(work),required=directivesIn(tree,path,"go.mod","require").map(([name=""])=>name);needs.push(...[...required,
...imported(path,modules,marked,tree)].flatMap(name=>modules.get(name)??[]))}const dependsOn=[...new Set(needs)].filter(folder=>folder!==path&&marked.has(folder));
return{path,workspace:joined?work:path,dependsOn}})}})};
