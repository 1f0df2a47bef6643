"use strict";exports.id=5546,exports.ids=[5546],exports.modules={98729:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{AR:()=>listedPaths,Ho:()=>listedFiles,_f:()=>pathFromRoot});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(13222),$module4=__webpack_require__(46513);
function throughLinks(path){const parent=(0,$module1.dirname)(path);return parent===path?path:(0,$module1.join)((0,$module0.existsSync)(parent)?$module0.realpathSync.
native(parent):throughLinks(parent),(0,$module1.basename)(path))}function pathFromRoot(root,absolute){return(path=>{const found=(0,$module1.relative)(root,path);
return found===".."||found.startsWith(`..${$module1.sep}`)||(0,$module1.isAbsolute)(found)?void 0:found.split($module1.sep).join("/")||"."})(throughLinks(absolute))}
function listedPaths({root,folder},listed,entries){const problems=[],paths=listed.flatMap(name=>{const path=name.includes("\0")?void 0:pathFromRoot(root,(0,$module1.
resolve)(root,folder,name));return path===void 0||!(0,$module4.FK)(path,folder)||/(^|\/)\.git(\/|$)/.test(path)?(problems.push(`changed_files: ${name} is outsid\
e working_directory (${(0,$module1.join)(root,folder)}).`),[]):entries.has(path)||!(0,$module2.lQ)((0,$module1.join)(root,path))?[path]:[...entries.keys()].filter(
inner=>(0,$module4.FK)(inner,path))});if(problems.length>0)throw new $module3.d(problems);return[...new Set(paths)]}function listedFiles(paths,differences,entries){
const known=new Map(differences.map(({file})=>[file.path,file]));return paths.map(path=>{const kind=entries.get(path)?.kind;return known.get(path)??(kind?{path,
status:"added",kind}:{path,oldPath:path,status:"deleted",kind:"file"})})}}),85546:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{selectAffected:()=>selectAffected});var listed_files=__webpack_require__(98729),lists=__webpack_require__(12932),paths=__webpack_require__(
46513),layout=__webpack_require__(17519);const NAME=String.raw`[\p{ID_Continue}]`,FROM=new RegExp(String.raw`\bfrom[ \t]*(\.*)[ \t]*((?:${NAME}|\.){0,300})[ \t]*\bimport\b[ \t]*(\([^)]{0,20000}\)|.*)`,
"gu"),IMPORT=/\bimport[ \t]+([^\n;#(]*)/g,DOTTED=new RegExp(String.raw`${NAME}+(?:\.${NAME}+)*`,"gu"),QUOTED=new RegExp(`(?<=['"])(?:${NAME}|[./-]){1,300}(?=['"\
:])`,"gu"),LOADS_ANYTHING=/\b(import_module|__import__|pkgutil|runpy|spec_from_\w+|SourceFileLoader|entry_points|import_string|lazy_loader|sys\.executable|pytester|testdir|discover)\b|(?<![\w.])exec\(|\*\.py\b|['"]\.py['"]/,
STARTS_PROGRAMS=/\b(subprocess|pexpect|script_runner|os\.(system|popen|exec\w+|spawn\w+))\b/,moduleOf=path=>path.replace(/(\/__(init|main)__)?\.py$/,""),supportsTests=path=>(0,layout.
hl)(path)||/(^|\/)(test(s|ing)?\/|conftest\.py$)/.test(path);function modulesNamedIn(path,source){const text=source.replace(/\\\r?\n/g," "),slashed=name=>name.replace(
/\.py$/,"").replaceAll(".","/"),namesIn=list=>(list.match(DOTTED)??[]).map(slashed),fromImports=[...text.replace(/#.*/g,comment=>comment.replaceAll(")","")).matchAll(
FROM)].flatMap(([,dots="",module="",names=""])=>{const base=(0,paths.ux)(dots?(0,paths.gE)((0,paths.yS)(path))[dots.length-1]??".":".",slashed(module));return[base,
...namesIn(names).map(name=>(0,paths.ux)(base,name))]}),imports=[...text.replace(FROM,whole=>whole.replace(/^[^;]*/,"")).matchAll(IMPORT)].flatMap(([,list=""])=>namesIn(
list)),quoted=(text.match(QUOTED)??[]).map(name=>slashed(name.replace(/^[./]+/,"")));return[...fromImports,...imports,...quoted].filter(Boolean)}function filesReaching(tree,changed){
const files=[...new Set([...tree.below(".").filter(path=>path.endsWith(".py")),...changed])],byLastName=(0,lists.$z)(files,path=>(0,paths.Vb)(moduleOf(path))),resolve=module=>(0,paths.
gE)(module).flatMap(name=>byLastName.get((0,paths.Vb)(name))?.filter(path=>`/${moduleOf(path)}`.endsWith(`/${name}`))??[]),known=new Set(files),loaders=new Map(
files.map(path=>[path,new Set])),opaque=[];for(const path of files){const text=tree.text(path);(text===void 0?tree.has(path):LOADS_ANYTHING.test(text)||supportsTests(
path)&&STARTS_PROGRAMS.test(text))&&opaque.push(path);const packages=(0,paths.gE)((0,paths.yS)(path)).map(folder=>(0,paths.ux)(folder,"__init__.py")).filter(one=>known.
has(one));for(const loaded of[...packages,...[...new Set(modulesNamedIn(path,text??""))].flatMap(resolve)])loaders.get(loaded)?.add(path)}return changed.map(start=>{
const found=new Set([start,...opaque]);for(const path of found)for(const loader of loaders.get(path)??[])found.add(loader);return[...found]})}var test_events=__webpack_require__(
56257);function selectAffected(changed,call,context){const{tree,dependsOn}=context,loadsByName=dependsOn("django")||dependsOn("pytest-django")||context.projects.
some(({path})=>["pyproject.toml","setup.cfg","setup.py"].some(name=>tree.text(path==="."?name:`${path}/${name}`)?.includes("pytest11")));if(changed.length===0||
loadsByName||!changed.every(path=>path.endsWith(".py")))return!1;const folder=(0,listed_files._f)(tree.root,call.workTree)||".",reaching=filesReaching(tree,changed),
isTest=path=>(0,paths.FK)(path,folder)&&(0,layout.hl)(path)&&tree.has(path),isTold=files=>files.some(isTest)&&!files.some(path=>(0,paths.Vb)(path)==="conftest.p\
y");if(!reaching.every(isTold))return!1;const kept=new Set(reaching.flat()),except=tree.below(folder).filter(path=>path.endsWith(".py")&&!kept.has(path));return(0,test_events.
G)(call,{except:except.map(path=>(0,paths.Mf)(folder,path))}),!0}})};
