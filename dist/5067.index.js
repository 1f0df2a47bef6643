"use strict";exports.id=5067,exports.ids=[5067],exports.modules={4928:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{J:()=>memberTest});var $module0=__webpack_require__(14006),$module0_default=__webpack_require__.n($module0);function memberTest(globs){const compile=some=>$module0_default()(
some.map(glob=>glob.replace(/^!?(\.\/)?/,"").replace(/\/+$/,"")).filter(Boolean),{dot:!0}),named=compile(globs.filter(glob=>!glob.startsWith("!"))),excluded=compile(
globs.filter(glob=>glob.startsWith("!")));return folder=>named(folder)&&!excluded(folder)}}),65531:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>composerJson});var $module0=__webpack_require__(46513),$module2=__webpack_require__(32564),$module1=__webpack_require__(
52515);const composerJson=(0,$module1.e)((tree,folder)=>(0,$module2.c_)((0,$module2.Ku)(JSON.parse,tree.text((0,$module0.ux)(folder,"composer.json")))))}),15067:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{php:()=>php});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(99784),$module3=__webpack_require__(
46513),$module6=__webpack_require__(32564),$module7=__webpack_require__(4928),$module4=__webpack_require__(66820),$module5=__webpack_require__(65531);const requires=(tree,folder)=>[
"require","require-dev"].flatMap(key=>Object.keys((0,$module6.c_)((0,$module5.T)(tree,folder)[key]))),vendorOf=(tree,folder)=>(0,$module1.join)(tree.root,folder,
(0,$module6.QQ)((0,$module6.fK)((0,$module5.T)(tree,folder),"config","vendor-dir"))[0]??"vendor");function environment({path},{tree}){const binFolders=(0,$module3.
gE)(path).flatMap(above=>[...(0,$module6.QQ)((0,$module6.fK)((0,$module5.T)(tree,above),"config","bin-dir")).map(bin=>(0,$module1.join)(tree.root,above,bin)),(0,$module1.
join)(vendorOf(tree,above),"bin")]);return{env:{},find(name){const found=(0,$module2.W)(binFolders,name)??(0,$module2.B)(name);return found?[found]:void 0}}}function projects(folders,tree){
return folders.map(path=>{const{repositories}=(0,$module5.T)(tree,path),urls=[...(0,$module6.c3)(repositories),...Object.values((0,$module6.c_)(repositories))].
flatMap(one=>(0,$module6.QQ)((0,$module6.fK)(one,"url"))),isLocal=(0,$module7.J)(urls.map(url=>(0,$module3.ux)(path,url))),required=requires(tree,path),dependsOn=folders.
filter(other=>other!==path&&required.includes(String((0,$module5.T)(tree,other).name))&&isLocal(other));return{path,workspace:path,dependsOn}})}const versionsIn=text=>{
const record=(0,$module6.c_)((0,$module6.Ku)(JSON.parse,text));return[...(0,$module6.c3)(record.packages),...(0,$module6.c3)(record["packages-dev"])].map(one=>[
(0,$module6.fK)(one,"name"),(0,$module6.fK)(one,"version"),(0,$module6.fK)(one,"source","reference")].join(" "))};function lacksDependencies({path},tree){const vendor=vendorOf(
tree,path),installed=new Set(versionsIn((0,$module4.c)(vendor,"composer/installed.json"))),locked=versionsIn(tree.text((0,$module3.ux)(path,"composer.lock")));return!(0,$module0.
existsSync)((0,$module1.join)(vendor,"autoload.php"))||locked.some(one=>!installed.has(one))}const php={name:"php",ecosystem:"php",isMarker:name=>name==="compos\
er.json",extensions:[".php"],projects,isShared:name=>name==="composer.json"||name==="composer.lock",dependsOn:({path},name,tree)=>requires(tree,path).includes(name),
environment,install:(project,{tree})=>{const folder=project.path,lockfile=(0,$module3.ux)(folder,"composer.lock");if(!(tree.has(lockfile)||requires(tree,folder).
some(name=>name.includes("/"))))return;const commands=lacksDependencies(project,tree)?[["composer","install","--no-interaction","--no-progress"]]:[],step={folder,
commands,advice:"install Composer"};return tree.has(lockfile)?{...step,outOfStep:{check:["composer","validate","--no-check-all","--no-check-publish","--no-inter\
action","--no-plugins"],pattern:"lock file is not up to date|not present in the lock file",lockfile,manifests:[(0,$module3.ux)(folder,"composer.json")],fix:"com\
poser update"}}:commands.length>0?step:void 0},installsFrom:(path,project,has)=>path===(0,$module3.ux)(project.path,has((0,$module3.ux)(project.path,"composer.l\
ock"))?"composer.lock":"composer.json"),artifacts:["composer.lock"],summary:{markers:"`composer.json`",install:"Composer, from the lockfile if there is one"}}})};
