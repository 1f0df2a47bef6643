"use strict";exports.id=2074,exports.ids=[2074],exports.modules={38641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$U:()=>fromAddress,Ar:()=>checksumsIn,KP:()=>fromRegistry,XK:()=>notPublic,eU:()=>requireVersion,gI:()=>PATH,w4:()=>hostOf});const notPublic=host=>`${host} is \
not the public registry`,PATH={type:"path",location:""},withoutCredentials=address=>address.replace(/\/\/[^/@]*@/,"//"),fromAddress=(type,address)=>({type,location:withoutCredentials(
address).replace(/[#?].*|@[\w.-]+(#.*)?$|\/(tar\.gz|tarball|archive)\/.*/,"")}),hostOf=address=>/\/\/([^/]+)/.exec(withoutCredentials(address))?.[1]??address,fromRegistry=(address,isPublic)=>isPublic.
test(hostOf(address))?void 0:{type:"registry",location:hostOf(address)};function checksumsIn(text,file=""){return typeof text!="string"?[]:text.split(" ").flatMap(
one=>{const at=one.search(/[-:=]/);return at>0?[[one.slice(0,at)+file,one.slice(at+1)]]:[]})}function requireVersion(version,known){if(version===void 0)throw new Error(
"it does not state its format version");if(!known.test(String(version)))throw new Error(`its format version, ${String(version).slice(0,20)}, is unknown`)}}),92074:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{readGoMod:()=>readGoMod,readGoSum:()=>readGoSum});var $module0=__webpack_require__(
56404),$module1=__webpack_require__(38641);const readGoMod=({text})=>{if((0,$module0.pl)(text,"module").length===0)throw new Error("it has no module line");if(/^<{7} /m.
test(text))throw new Error("it has a merge conflict");const indirect=new Set(text.match(/\S+(?=\s+v\S+\s*\/\/\s*indirect\b)/g)),replacements=(0,$module0.pl)(text,
"replace").map(words=>{const arrow=words.indexOf("=>");return{from:words.slice(0,arrow).join(" "),to:words.slice(arrow+1)}});return(0,$module0.pl)(text,"require").
map(([required="",wanted=""])=>{const replaced=replacements.find(({from})=>from===required||from===`${required} ${wanted}`),[name="",version]=replaced?.to??[required,
wanted],direct=!indirect.has(required)||name!==required;return version===void 0?{name:required,version:"",direct,dev:!1,source:$module1.gI,at:[name]}:{name,version:version.
replace(/^v/,""),direct,dev:!1,at:[`${name} ${version}`]}})},readGoSum=({text})=>text.split(`
`).filter(line=>line.trim()).map(line=>{const[,name,version="",part="module",value=""]=/^(\S+) v([^\s/]+)(\/go\.mod)? h1:(\S+)\s*$/.exec(line)??[];if(!name)throw new Error(
"it has a line that is no checksum");return{name,version,direct:!1,dev:!1,checksums:[[part,value]],at:[line.trim()]}})}),56404:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{K3:()=>nearestGoWork,Mw:()=>modulePath,TP:()=>goProjects,Zu:()=>goWorkMembers,pl:()=>directives});var $module1=__webpack_require__(
16668),$module0=__webpack_require__(46513);function directives(text,verb){const found=[];let block;for(const line of(text??"").split(`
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
