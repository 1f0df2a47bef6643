"use strict";exports.id=4509,exports.ids=[4509],exports.modules={14509:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{ruby:()=>ruby});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(99784),$module3=__webpack_require__(46513),$module4=__webpack_require__(66820);
const isGemfile=name=>name==="Gemfile"||name==="gems.rb",gemfileIn=(tree,folder)=>tree.namesIn(folder).find(isGemfile),lockfileOf=(tree,folder)=>(0,$module3.ux)(
folder,gemfileIn(tree,folder)==="gems.rb"?"gems.locked":"Gemfile.lock"),declarations=(tree,folder)=>tree.namesIn(folder).filter(name=>isGemfile(name)||name.endsWith(
".gemspec")).map(name=>tree.text((0,$module3.ux)(folder,name))?.replace(/^\s*#.*/gm,"")).join(`
`),dependsOn=({path,workspace},gem,tree)=>[path,workspace].some(folder=>new RegExp(String.raw`(\bgem|_dependency)[ (]+(['"]|%q<)${gem}(-[\w-]+)?['">]`).test(declarations(
tree,folder)));function projects(folders,tree){return folders.map(path=>{const places=[...declarations(tree,path).matchAll(/(?:\bpath:|:path *=>|^\s*path) *['"]([^'"]+)['"]/gm)].
map(([,place=""])=>(0,$module3.ux)(path,place)),needs=folders.filter(other=>other!==path&&places.some(place=>place===other||place!==path&&place===(0,$module3.yS)(
other)));return{path,workspace:(0,$module3.gE)(path).find(folder=>gemfileIn(tree,folder))??path,dependsOn:needs}})}function gemEnvironment({environments}){const{
GEM_HOME,GEM_PATH}=process.env,earlier=[GEM_HOME,GEM_PATH].filter(Boolean).map(path=>`${path}${$module1.delimiter}`);return{GEM_HOME:(0,$module1.join)(environments,
"gems"),GEM_PATH:earlier.join("")||$module1.delimiter}}function environment(project,context,folder){const{tree}=context,lockfile=lockfileOf(tree,project.workspace),
locked=tree.text(lockfile)??(0,$module4.c)(tree.root,lockfile),isPinned=name=>!!locked&&(name==="ruby"||new RegExp(`^ {4}${name.replace(/rb$/,"(rb)?")}(-core)? \
\\(`,"m").test(locked));return{env:{...(0,$module0.existsSync)((0,$module1.join)(context.environments,"gems"))&&gemEnvironment(context),...tree.has(lockfile)&&{
BUNDLE_FROZEN:"true"},...(0,$module3.gE)(folder).find(above=>gemfileIn(tree,above))!==project.workspace&&{BUNDLE_GEMFILE:(0,$module1.join)(tree.root,project.workspace,
gemfileIn(tree,project.workspace)??"Gemfile")}},find(name){const[bundle,plain]=[(0,$module2.B)("bundle"),(0,$module2.B)(name)];return bundle&&isPinned(name)?[bundle,
"exec",name]:plain?[plain]:void 0}}}const ruby={name:"ruby",ecosystem:"ruby",isMarker:name=>isGemfile(name)||name.endsWith(".gemspec"),extensions:[".rb",".rake",
".gemspec",".ru"],projects,isShared:name=>isGemfile(name)||/^(Gemfile\.lock|gems\.locked|\.ruby-version|\.simplecov)$/.test(name),dependsOn,environment,install:({
workspace:folder},context)=>{const lockfile=lockfileOf(context.tree,folder),step={folder,env:gemEnvironment(context),advice:"gem install bundler"};return context.
tree.has(lockfile)?{...step,commands:[["bundle","install"]],env:{...step.env,BUNDLE_FROZEN:"true"},outOfStep:{pattern:"after changing\\s+your Gemfile|(gemfile|ge\
mspecs for path gems) changed",lockfile,fix:"bundle install"}}:/^\s*gem(spec)?\b/m.test(declarations(context.tree,folder))?{...step,commands:["bundle check || b\
undle install"]}:void 0},artifacts:["Gemfile.lock","gems.locked"],summary:{markers:"`Gemfile`, `*.gemspec`",install:"Bundler, from the lockfile if there is one"}}})};
