"use strict";exports.id=627,exports.ids=[627],exports.modules={50627:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{rust:()=>rust});var $module0=__webpack_require__(8252);const rust={name:"rust",ecosystem:"rust",isMarker:name=>name===
"Cargo.toml",extensions:[".rs"],projects:$module0.FO,isShared:name=>["Cargo.toml","Cargo.lock",...$module0.MX].includes(name),summary:{markers:"`Cargo.toml`; wo\
rkspaces and path dependencies link packages"}}}),8252:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$V:()=>manifestOf,B3:()=>workspaceOf,Eo:()=>hasLibrary,FO:()=>cargoProjects,GM:()=>textsAbove,MX:()=>TOOLCHAIN_FILES,hk:()=>dependenciesOf,oZ:()=>packageName,yU:()=>editionOf});
var $module0=__webpack_require__(3292),$module1=__webpack_require__(46513),$module3=__webpack_require__(32564),$module2=__webpack_require__(52515);const TOOLCHAIN_FILES=[
"rust-toolchain","rust-toolchain.toml"],textsAbove=(folder,names,tree)=>(0,$module1.gE)(folder).flatMap(above=>names.flatMap(name=>tree.text((0,$module1.ux)(above,
name))??[])),manifestIn=(0,$module2.e)((tree,folder)=>(0,$module3.Ku)($module0.qg,tree.text((0,$module1.ux)(folder,"Cargo.toml")))??{}),manifestOf=(folder,tree)=>manifestIn(
tree,folder),listed=(folder,paths,path)=>Array.isArray(paths)&&paths.some(entry=>(0,$module1.FK)(path,(0,$module1.ux)(folder,String(entry))));function workspaceOf(path,tree){
const named=manifestOf(path,tree).package?.workspace;return typeof named=="string"&&tree.has((0,$module1.ux)((0,$module1.ux)(path,named),"Cargo.toml"))?(0,$module1.
ux)(path,named):(0,$module1.gE)(path).find(folder=>{const{workspace}=manifestOf(folder,tree);return workspace&&(!listed(folder,workspace.exclude,path)||listed(folder,
workspace.members,path))})??path}const dependenciesOf=manifest=>[manifest,...Object.values(manifest.target??{})].flatMap(tables=>Object.entries(tables)).flatMap(
([table,entries])=>/^((dev|build)[-_])?dependencies$/.test(table)?Object.entries(entries??{}):[]);function pathDependencies(path,workspace,tree){const root=manifestOf(
workspace,tree),declared=dependenciesOf(manifestOf(path,tree)),folderIn=(from,spec)=>typeof spec=="object"&&typeof spec.path=="string"?[(0,$module1.ux)(from,spec.
path)]:[],patched=Object.values(root.patch??{}).flatMap(patches=>Object.entries(patches??{})).flatMap(([name,spec])=>folderIn(workspace,spec).map(folder=>({name,
folder}))).filter(({name,folder})=>workspaceOf(folder,tree)!==workspace||declared.some(([key])=>key===name));return[...declared.flatMap(([name,spec])=>typeof spec==
"object"&&spec.workspace?folderIn(workspace,root.workspace?.dependencies?.[name]):folderIn(path,spec)),...patched.map(({folder})=>folder)]}function cargoProjects(folders,tree){
const packages=new Set(folders.filter(folder=>manifestOf(folder,tree).package||!manifestOf(folder,tree).workspace));return[...packages].map(path=>{const workspace=workspaceOf(
path,tree),needs=new Set(pathDependencies(path,workspace,tree));return{path,workspace,dependsOn:[...needs].filter(folder=>folder!==path&&packages.has(folder))}})}
function editionOf({path,workspace},tree){const own=manifestOf(path,tree).package?.edition,edition=typeof own=="object"?manifestOf(workspace,tree).workspace?.package?.
edition:own;return typeof edition=="string"?edition:"2015"}const hasLibrary=(folder,tree)=>manifestOf(folder,tree).lib!==void 0||tree.has((0,$module1.ux)(folder,
"src/lib.rs")),packageName=(folder,tree)=>String(manifestOf(folder,tree).package?.name??(0,$module1.Vb)(folder))})};
