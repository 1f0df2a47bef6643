"use strict";exports.id=2789,exports.ids=[2789],exports.modules={4928:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{J:()=>memberTest});var $module0=__webpack_require__(14006),$module0_default=__webpack_require__.n($module0);function memberTest(globs){const compile=some=>$module0_default()(
some.map(glob=>glob.replace(/^!?(\.\/)?/,"").replace(/\/+$/,"")).filter(Boolean),{dot:!0}),named=compile(globs.filter(glob=>!glob.startsWith("!"))),excluded=compile(
globs.filter(glob=>glob.startsWith("!")));return folder=>named(folder)&&!excluded(folder)}}),62789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{python:()=>python});var programs=__webpack_require__(99784),paths=__webpack_require__(
46513),declarations=__webpack_require__(36332),environment=__webpack_require__(94664),python_requirements=__webpack_require__(79641),tool_environment=__webpack_require__(
30259),tool_requirements=__webpack_require__(22088),virtual_environment=__webpack_require__(3014);function packagesOf([program="",flag,module=""]){const name=(0,declarations.
oZ)(/^python[\d.]*$/.test((0,paths.Vb)(program))&&flag==="-m"?module:program);return[name,name.replace(/-.*/,"")]}function installFor(calls,project,context){const{
tree,environments}=context,venv=(0,environment.G)(project,context),isDeclared=name=>[project.path,project.workspace].some(folder=>(0,python_requirements.mV)(tree,
folder).has(name)),isInstalled=name=>!!venv&&(!!(0,programs.W)([(0,virtual_environment.jU)(venv)],name)||(0,virtual_environment.Ho)(venv).some(one=>(0,declarations.
oZ)(one.split("-")[0]??"")===name)),lacking=calls.flatMap(call=>packagesOf(call).find(isDeclared)??[]).filter(name=>!isInstalled(name)&&!(0,tool_requirements.j)(
name,project,context,venv)),requirements=[...new Set(lacking.flatMap(name=>(0,tool_requirements.k)(name,project,tree)??[]))];return requirements.length>0?(0,tool_environment.
u)(requirements,environments,venv):void 0}var install=__webpack_require__(6874),documents=__webpack_require__(32564),member_globs=__webpack_require__(4928),remember=__webpack_require__(
52515);function isMarker(name,path,tree){return name==="pyproject.toml"||name==="Pipfile"?!0:name==="setup.cfg"?/^\[(metadata|options)\]/m.test(tree.text(path)??
""):name==="setup.py"?!tree.has((0,paths.ux)((0,paths.yS)(path),"__init__.py"))||/setuptools|distutils/.test(tree.text(path)??""):(0,python_requirements.R8)(name)&&
!/^(docs?|requirements|\.github|\.ci|binder)$/.test((0,paths.Vb)((0,paths.yS)(path)))}const membersOf=(0,remember.e)((tree,folder)=>{const{members,exclude}=(0,documents.
c_)((0,declarations.bC)(tree,folder,"tool","uv","workspace"));return(0,member_globs.J)([...(0,documents.QQ)(members),...(0,documents.QQ)(exclude).map(glob=>`!${glob}`)])});
function localPaths(tree,folder){const pathsIn=value=>typeof value=="object"&&value?[...(0,documents.QQ)((0,documents.fK)(value,"path")),...Object.values(value).
flatMap(pathsIn)]:[],editable=(0,python_requirements.fz)(tree,folder).flatMap(({kind,lines})=>kind==="file"?lines:[]).flatMap(line=>/^(?:-e +|--editable[ =])?(\.[^\s[;]*)/.
exec(line)?.[1]??[]),sources=[(0,declarations.bC)(tree,folder,"tool","uv","sources"),(0,declarations.bC)(tree,folder,"tool","poetry")];return[...pathsIn(sources),
...editable].map(path=>(0,paths.ux)(folder,path))}function projects(folders,tree){const found=folders.map(path=>{const root=(0,paths.gE)(path).find(above=>above!==
path&&membersOf(tree,above)((0,paths.Mf)(above,path)));return{path,workspace:root??path}}),marked=new Set(folders),nameIn=path=>(0,declarations.oZ)((0,documents.
QQ)((0,declarations.bC)(tree,path,"project","name"))[0]??""),named=new Map(found.map(({path,workspace})=>[`${workspace}\0${nameIn(path)}`,path]));return found.map(
({path,workspace})=>{const members=[...(0,python_requirements.mV)(tree,path)].flatMap(name=>named.get(`${workspace}\0${name}`)??[]),needs=new Set([...members,...localPaths(
tree,path)]);return{path,workspace,dependsOn:[...needs].filter(need=>need!==path&&marked.has(need))}})}const SHARED=/^(pyproject\.toml|setup\.cfg|tox\.(ini|toml)|(uv|poetry|pdm|Pipfile)\.lock|uv\.toml|conftest\.py|\.coveragerc|\.python-version)$/,
python={name:"python",ecosystem:"python",isMarker,extensions:[".py",".pyi"],projects,isShared:name=>SHARED.test(name)||(0,python_requirements.R8)(name),dependsOn:({
path,workspace},name,tree)=>[path,workspace].some(folder=>(0,python_requirements.mV)(tree,folder).has(name)),environment:environment.cA,install:install.ai,installFor,
installsFrom:install.Zi,artifacts:["*.egg-info"],summary:{markers:"`pyproject.toml`, `requirements.txt`, `setup.py`",install:"uv, Poetry, PDM or pip, into an en\
vironment outside the tree"}}})};
