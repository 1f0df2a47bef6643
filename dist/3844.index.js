"use strict";exports.id=3844,exports.ids=[3844],exports.modules={66501:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{DT:()=>packagesOf,RD:()=>rootsOf,ci:()=>packagesByName,pE:()=>joinedRoots});var $module0=__webpack_require__(12932);const joinedRoots=all=>({production:all.flatMap(
({production})=>production),development:all.flatMap(({development})=>development)});function reachedFrom(roots,nodes){const reached=new Map(roots.map(key=>[key,
nodes.get(key)?.name]));for(const[key,root]of reached)for(const needed of nodes.get(key)?.needs??[])reached.has(needed)||reached.set(needed,root);return reached}
function packagesOf(nodes,{production,development}){const[forRunning,forDevelopment]=[reachedFrom(production,nodes),reachedFrom(development,nodes)],roots=new Set(
[...production,...development]);return Array.from(nodes,([key,{name,version,source,checksums,installScript,dev,at}])=>{const direct=roots.has(key),via=direct?void 0:
forRunning.get(key)??forDevelopment.get(key);return{name,version,source,checksums,installScript,at,direct,via,dev:dev??(!forRunning.has(key)&&forDevelopment.has(
key))}})}function packagesByName(entries,{production,development}){const indexes=(0,$module0.$z)(entries.keys(),index=>entries[index]?.name),keys=names=>names.flatMap(
name=>indexes.get(name)??[]).map(String),nodes=new Map(entries.map((node,index)=>[String(index),{...node,needs:keys(node.needs)}]));return packagesOf(nodes,{production:keys(
production),development:keys(development)})}const rootsOf=declared=>({production:declared.flatMap(({name,dev})=>dev?[]:name),development:declared.flatMap(({name,
dev})=>dev?name:[])})}),38641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$U:()=>fromAddress,
Ar:()=>checksumsIn,KP:()=>fromRegistry,XK:()=>notPublic,eU:()=>requireVersion,gI:()=>PATH,w4:()=>hostOf});const notPublic=host=>`${host} is not the public regis\
try`,PATH={type:"path",location:""},withoutCredentials=address=>address.replace(/\/\/[^/@]*@/,"//"),fromAddress=(type,address)=>({type,location:withoutCredentials(
address).replace(/[#?].*|@[\w.-]+(#.*)?$|\/(tar\.gz|tarball|archive)\/.*/,"")}),hostOf=address=>/\/\/([^/]+)/.exec(withoutCredentials(address))?.[1]??address,fromRegistry=(address,isPublic)=>isPublic.
test(hostOf(address))?void 0:{type:"registry",location:hostOf(address)};function checksumsIn(text,file=""){return typeof text!="string"?[]:text.split(" ").flatMap(
one=>{const at=one.search(/[-:=]/);return at>0?[[one.slice(0,at)+file,one.slice(at+1)]]:[]})}function requireVersion(version,known){if(version===void 0)throw new Error(
"it does not state its format version");if(!known.test(String(version)))throw new Error(`its format version, ${String(version).slice(0,20)}, is unknown`)}}),37514:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L9:()=>declaredBeside,eI:()=>declaredIn,tf:()=>namedBelow});var $module0=__webpack_require__(46513);const namedBelow=async({
path,files},name)=>(await files.paths()).filter(other=>(0,$module0.Vb)(other)===name&&(0,$module0.FK)(other,(0,$module0.yS)(path)));async function declaredIn({files},paths,read){
const texts=await Promise.all(paths.map(path=>files.text(path)));return paths.flatMap((path,index)=>{try{return read({path,text:texts[index]??"",files})}catch{return[]}})}
const declaredBeside=(file,name,read)=>declaredIn(file,[(0,$module0.ux)((0,$module0.yS)(file.path),name)],read)}),33844:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{readBundler:()=>readBundler,readGemfile:()=>readGemfile});var $module0=__webpack_require__(
46513),$module3=__webpack_require__(66501),$module1=__webpack_require__(38641),$module2=__webpack_require__(37514);const GEM=/^\s*(?:gem|\w+\.add_(runtime_|development_)?dependency)[\s(]+['"]([\w.-]+)['"](?:\s*,\s*\[?['"]([^'"]+)['"])?(.*)/,
DEVELOPMENT_GROUP=/^(dev(elopment)?|test|docs?|lint|rubocop|ci)$/;function forDevelopment(groups){const names=groups?.replace(/%[iw]|,\s*\w+:\s.*/g,"").match(/\w+/g)??
[];return names.length>0&&names.every(name=>DEVELOPMENT_GROUP.test(name))}function readGemfile({text}){let group;return text.split(`
`).flatMap(line=>{const[,indent,groups]=/^(\s*)group\b(.*)\bdo\b/.exec(line)??[];indent!==void 0&&(group??={indent,dev:forDevelopment(groups)}),line.trimEnd()===
`${group?.indent}end`&&(group=void 0);const[,kind,name,range="",rest=""]=GEM.exec(line)??[];if(!name)return[];const inline=/\bgroups?(?::|\s*=>)\s*(%?\w?\[[^\]]*\]|\S+)/.
exec(rest)?.[1],[,from,address=""]=/\b(git|github|path)(?::|\s*=>)\s*['"]([^'"]+)/.exec(rest)??[];return[{name,version:range.replace(/^=\s*/,""),isRange:!/^(=\s*)?\d/.
test(range),direct:!0,dev:kind==="development_"||!!group?.dev||forDevelopment(inline),source:from==="path"?$module1.gI:from?(0,$module1.$U)("git",address):void 0,
at:[line]}]})}function sourceOf(heading,section){const remote=/^ {2}remote: (\S+)/m.exec(section)?.[1]??"rubygems.org";return heading==="GEM"?(0,$module1.KP)(remote,
/^(www\.|index\.)?rubygems\.org$/):heading==="GIT"?(0,$module1.$U)("git",remote):$module1.gI}const readBundler=async file=>{const sections=file.text.split(/\n+(?=\S)/),
headingOf=section2=>section2.trimStart().split(`
`,1)[0]??"",section=heading=>sections.find(one=>headingOf(one)===heading);if(sections.some(one=>!/^[A-Z ]+$/.test(headingOf(one))))throw new Error("it has a lin\
e of no known kind");if(section("DEPENDENCIES")===void 0)throw new Error("it has no DEPENDENCIES section");const sums=new Map([...(section("CHECKSUMS")??"").matchAll(
/^ {2}(\S+ \(\S+\)) (\S+)/gm)].map(([,gem,sum])=>[gem,sum])),nodes=sections.filter(one=>/^(GEM|GIT|PATH)$/.test(headingOf(one))).flatMap(one=>[...one.matchAll(/^ {4}((\S+) \(([^-)]+)-?([^)]*)\))((?:\n {6}.*)*)/gm)].
map(([,gem,name="",version="",platform,needs=""])=>({name,version,source:sourceOf(headingOf(one),one),checksums:(0,$module1.Ar)(sums.get(gem),platform),needs:needs.
match(/(?<=^ {6})\S+/gm)??[],at:[`
    ${gem}`]}))),gemfile=(0,$module0.Vb)(file.path)==="gems.locked"?"gems.rb":"Gemfile",{production,development}=(0,$module3.RD)(await(0,$module2.L9)(file,gemfile,
readGemfile)),own=nodes.filter(({source})=>source===$module1.gI).flatMap(({needs})=>needs),direct=section("DEPENDENCIES")?.match(/(?<=^ {2})[^\s!]+/gm)??[],running=direct.
filter(name=>production.includes(name)||!development.includes(name));return(0,$module3.ci)(nodes,{production:[...running,...own],development:direct})}})};
