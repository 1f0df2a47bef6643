"use strict";exports.id=8679,exports.ids=[8679],exports.modules={58679:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{go:()=>go});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(99784),$module3=__webpack_require__(46513),$module4=__webpack_require__(66820),
$module5=__webpack_require__(56404);const declaresTool=({path},program,tree)=>(0,$module5.pl)(tree.text((0,$module3.ux)(path,"go.mod")),"tool").some(([tool=""])=>(0,$module3.
Vb)(tool)===program);function environment(project,{tree}){const go2=(0,$module2.B)("go"),work=(0,$module5.K3)(project.path,tree),inToolchain=program=>go2&&(0,$module2.
W)([(0,$module1.dirname)((0,$module0.realpathSync)(go2))],program),ownFolders=(0,$module3.gE)(project.path).map(folder=>(0,$module1.join)(tree.root,folder,"bin"));
return{env:work===void 0||(0,$module5.Zu)(work,tree).includes(project.path)?{}:{GOWORK:"off"},find(program){if(go2&&declaresTool(project,program,tree))return["g\
o","tool",program];const found=(0,$module2.W)(ownFolders,program)??((0,$module2.B)(program)?program:inToolchain(program));return found?[found]:void 0},version(program){
const found=program!=="go"&&inToolchain(program);return found?(0,$module4.c)((0,$module1.dirname)(found),"../VERSION"):void 0}}}const go={name:"go",ecosystem:"g\
o",isMarker:name=>name==="go.mod",extensions:[".go"],projects:$module5.TP,isShared:name=>name==="go.work"||name==="go.work.sum",dependsOn:declaresTool,environment,
summary:{markers:"`go.mod`; `go.work` and `replace` link modules"}}}),56404:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
