"use strict";exports.id=4655,exports.ids=[4655,9369],exports.modules={71453:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{MU:()=>packageAt,QR:()=>targetsOf,lS:()=>membersOf});var $module0=__webpack_require__(99547),$module0_default=__webpack_require__.n($module0),$module4=__webpack_require__(
14006),$module4_default=__webpack_require__.n($module4),$module6=__webpack_require__(32564),$module1=__webpack_require__(91787),$module5=__webpack_require__(52515),
$module2=__webpack_require__(46513),$module3=__webpack_require__(86507);const membersOf=(root,{projects})=>projects.filter(({path,workspace})=>workspace===root&&
path!==root);function packageAt(folder,{projects}){if(!((0,$module2.FK)(folder,"..")||folder.startsWith("/")))return(0,$module2.gE)(folder).flatMap(above=>projects.
find(({path})=>path===above)??[])[0]}function matching(filter,from,members,tree){const selector=filter.replace(/^\.\.\.\^?|\^?\.\.\.$/g,"").replace(/\[.*\]$/,"");
if(selector===""||selector.startsWith("tag:"))return[...members];const path=/^\{([^,]*)\}$/.exec(selector)?.[1]??(/^\.\.?(\/|$)/.test(selector)?selector:void 0),
isMatch=$module4_default()(path===void 0?selector:(0,$module2.ux)(from,path),{dot:!0}),found=new Set(members.filter(member=>{const{name=(0,$module2.Vb)(member.path)}=(0,$module1.
tn)(tree,member.path);return(path===void 0?[name,(0,$module2.Vb)(name),member.path]:[member.path]).some(text=>isMatch(text))})),isLinked=(one,other)=>filter.endsWith(
"...")&&one.dependsOn.includes(other.path)||filter.startsWith("...")&&other.dependsOn.includes(one.path);if(filter.includes("..."))for(const one of found)for(const other of members)
isLinked(one,other)&&found.add(other);return[...found]}function selected(filters,from,context){const members=membersOf(from.workspace,context),named=some=>new Set(
some.flatMap(filter=>matching(filter,from.path,members,context.tree))),wanted=filters.filter(filter=>!filter.startsWith("!")),excluded=named(filters.filter(filter=>/^!(?!tag:|.*\[)/.
test(filter)).map(filter=>filter.slice(1)));return[...wanted.length>0?named(wanted):members].filter(member=>!excluded.has(member))}const turboTasksIn=(0,$module5.
e)((tree,folder)=>{const config=(0,$module6.Ku)($module0.parse,tree.text((0,$module1.Ed)(folder,"turbo.json"))??tree.text((0,$module1.Ed)(folder,"turbo.jsonc")));
return(0,$module6.c_)((0,$module6.fK)(config,"tasks")??(0,$module6.fK)(config,"pipeline"))});function withTurboTasks(scripts,tasks){const all=new Set(scripts.flatMap(
name=>`//#${name}`in tasks?[`//#${name}`,`${name}`]:`${name}`).reverse());for(const name of all)for(const first of(0,$module6.QQ)((0,$module6.fK)(tasks,name,"de\
pendsOn")))all.add(first);return[...all].reverse()}function targetsOf(call,folder,context){const{tree}=context,from=packageAt((0,$module2.ux)(folder,call.folder??
"."),context);if(!from)return[];const targets=(project,scripts2)=>scripts2.flatMap(one=>(0,$module3.T)(one,(0,$module1.tn)(tree,project.path).scripts)).map(script=>({
project,script}));if(!call.filters)return targets(from,call.scripts);const scripts=call.isTurbo?withTurboTasks(call.scripts,turboTasksIn(tree,from.workspace)):call.
scripts,rootScripts=scripts.flatMap(script=>/^\/\/#(.*)/.exec(`${script}`)?.[1]??[]);return[...targets(packageAt(from.workspace,context)??from,rootScripts),...selected(
call.filters,from,context).flatMap(member=>targets(member,scripts))]}}),53325:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{DF:()=>SCRIPT_NAMES,FE:()=>FORMAT_WRITERS,Fz:()=>belongs,GJ:()=>isStyle,Yu:()=>onlyChecks,bv:()=>fansOut,eK:()=>starts});var $module0=__webpack_require__(
91787),$module1=__webpack_require__(89278);function scriptNames(kind,names){const programs=$module1.TOOLS.flatMap(tool=>tool.kind===kind&&tool.files?tool.program:
[]);return[...new Set(names.split(" ").flatMap(name=>programs.map(program=>name.replace("*",program))))]}const SCRIPT_NAMES={formatter:scriptNames("formatter","\
format:check check:format format-check check-format fmt:check *:check lint:format lint:*"),linter:scriptNames("linter","lint:check check:lint lint lint:ci lint:\
* lint:js *"),build:["build"],tests:["test","test:ci","test:unit"]},FORMAT_WRITERS=scriptNames("formatter","format fmt *"),FAN_OUT=/(^|[\s;&|(])(pnpm\s[^&|;]*?(?<=\s)(-r|--recursive|--filter|-F|recursive)|(npm|bun)\s[^&|;]*?(?<=\s)(--workspaces?|--?ws?|--filter|-F)|yarn workspaces?|turbo|nx|lerna|wsrun|lage|moon)([\s=]|$)/,
fansOut=({line,call})=>!!call?.filters||FAN_OUT.test(line),starts=({known},kind)=>known.some(({tool})=>tool.kind===kind),onlyChecks=({known})=>known.some(({tool,
args})=>tool.isBuildStep?.(args)===!1),LINTER=/lint(-cli2?)?$|^((semi|ts-)?standard|jshint|cspell|depcheck|sherif)$/,NAMED={formatter:/(^|:)(format|fmt)(:|$)/,linter:/(^|:)lint(:|$)/};
function isStyle(command,check){if(command.known.length>0)return starts(command,check);const isNamed=one=>command.via.slice(1).some(script=>NAMED[one].test(script));
return check==="formatter"||isNamed("formatter")?check==="formatter"&&isNamed(check):isNamed(check)||LINTER.test(command.words[0]??"")}function comesThrough({via},other,{
tree,folder}){const names=other==="formatter"?[...SCRIPT_NAMES[other],...FORMAT_WRITERS]:SCRIPT_NAMES[other];return via.slice(1).includes(names.find(name=>(0,$module0.
yw)(tree,folder,name))??"")}const MIGRATION=/\b(prisma|drizzle-kit|knex|sequelize(-cli)?|typeorm|payload|supabase) (db:)?(migrat|push|db (push|seed))/,migrates=({
line,via})=>MIGRATION.test(line)||/(^|[\s/])migrate\.[cm]?[jt]s$/.test(line)||via.some(name=>/^(db:\w*(migrat|push|seed)|migrate)/.test(name));function builds(command,at){
return starts(command,"type-checker")?!0:migrates(command)||comesThrough(command,"formatter",at)||comesThrough(command,"linter",at)?!1:starts(command,"test-runn\
er")?!comesThrough(command,"tests",at):!starts(command,"formatter")&&!starts(command,"linter")?!0:command.via[0]==="build"&&!comesThrough(command,"tests",at)&&!onlyChecks(
command)}function belongs(command,check,at){if(check==="build")return builds(command,at);const isOther=other=>other!==check&&isStyle(command,other);return check!==
"tests"&&starts(command,check)?!0:isOther("formatter")||isOther("linter")&&(check==="tests"||command.known.length>0)||check==="tests"&&comesThrough(command,"lin\
ter",at)?!1:!(starts(command,"type-checker")&&(check!=="tests"||onlyChecks(command)))||(0,$module0.yw)(at.tree,at.folder,"build")}}),86267:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{K:()=>commandsOf});var $module0=__webpack_require__(91787),$module1=__webpack_require__(43125),$module5=__webpack_require__(
16668),$module6=__webpack_require__(13255),$module2=__webpack_require__(88319),$module3=__webpack_require__(19369),$module4=__webpack_require__(86507);const MOST_CALLS=200,
split=(0,$module5.B)(line=>{const commands=(0,$module2.aV)(line);return commands.every(({needsShell,folder,isChained},at)=>!needsShell&&folder==="."&&(at===0||isChained))?
commands.map(command=>({...command,words:(0,$module3.withoutLauncher)(command.words)})):[(0,$module2.Ff)(line)]});function wrapped(wrapper,[only,...more]){const[
runner]=only?.known??[];if(!only||more.length>0||runner?.tool.kind!=="test-runner")return;const line=`${wrapper.map(word=>(0,$module6.h)(word)).join(" ")} ${only.
line.replace(/^(\w+=\S* )+/,"")}`;return[{...only,line,known:[{...runner,program:[...wrapper,...runner.program]}]}]}function commandsOf({tree,folder,workspace},script,extra=[]){
const lines=(0,$module0.tn)(tree,folder).scripts,{name:manager,berry}=(0,$module1.d)(tree,workspace);let calls=0;function resolve(command,via){const wrapper=(0,$module3.
coverageWrapperOf)(command.words),call=(0,$module4.B)(command.words.slice(wrapper.length));if(call?.filters||call?.folder)return[{...command,via,known:[],...wrapper.
length===0&&{call}}];const names=call?.scripts.map(one=>(0,$module4.T)(one,lines))??[[]];if(names.some(some=>some.length===0))return[{...command,via,known:(0,$module3.
toolsStartedBy)(command.words)}];const called=names.flat().filter(name=>!via.includes(name)),whole=[{...command,via,known:[]}];if(called.length===0||++calls>MOST_CALLS)
return whole;const commands=called.flatMap(name=>follow(name,call?.extra??[],command.env,via));return wrapper.length>0?wrapped(wrapper,commands)??whole:commands}
function follow(name,args,env,before){const own=(part,added=[])=>{const line=lines.get(part)?.trim();return line?split([line,...added.map(word=>(0,$module6.h)(word))].
join(" ")).flatMap(command=>resolve({...command,env:{...env,...command.env}},[...before,name])):[]};return!berry&&manager!=="deno"?[...own(`pre${name}`),...own(
name,args),...own(`post${name}`)]:own(name,args)}return(0,$module0.yw)(tree,folder,script)?follow(script,extra,{},[]):[]}}),19369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{coverageWrapperOf:()=>coverageWrapperOf,toolsStartedBy:()=>toolsStartedBy,
withoutLauncher:()=>withoutLauncher});var $module0=__webpack_require__(3341),$module1=__webpack_require__(89278);const LAUNCHER=/^((npx|bunx|pnpx|bun x)( (--no-install|--no|--yes|-y|--))*|(npm|pnpm|yarn) exec( --no)?( --)?) (?!-)/,
COVERAGE_WRAPPER=/^(nyc|c8)$/,INSTALLED_SCRIPT=/node_modules\/(?:\.bin|\w+(?:\/bin)?)\/(\w+)(?:\.m?js)?$/;function withoutLauncher(words){const launcher=LAUNCHER.
exec(words.join(" "))?.[0].trim().split(" ")??[],[program,...args]=words.slice(launcher.length);return program===void 0?[]:[program.replace(/^(\.\.?\/)*node_modules\/\.bin\//,
""),...args]}function coverageWrapperOf(words){const at=words.findIndex(word=>/^(npm|pnpm|yarn|bun)$/.test(word));return at>0&&COVERAGE_WRAPPER.test(words[0]??"")?
words.slice(0,at):[]}function startedAt(words,at){const word=words[at]??"",argv=[INSTALLED_SCRIPT.exec(word)?.[1]??word,...words.slice(at+1)];return[...$module1.
TOOLS,...$module0.TOOLS].flatMap(tool=>{const args=tool.recognize?.(argv);return args?[{tool,program:words.slice(0,at+1),args:[...args]}]:[]})}function toolsStartedBy(words){
const[program=""]=words,direct=startedAt(words,0);return direct.length>0?direct:/^(yarn|pnpm|bun)$/.test(program)?toolsStartedBy(words.slice(words[1]==="run"?2:
1)):program!=="node"&&!COVERAGE_WRAPPER.test(program)?[]:words.slice(0,100).map((_,at)=>startedAt(words,at).filter(({tool})=>tool.kind==="test-runner")).find(some=>some.
length>0)??[]}}),86507:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{B:()=>scriptCallOf,T:()=>namedBy});
var $module1=__webpack_require__(98280),$module0=__webpack_require__(3746);const excluding=filters=>filters.map(filter=>`!${filter}`);function beforeDashes(args){
const at=args.indexOf("--");return at<0?[args,[]]:[args.slice(0,at),args.slice(at+1)]}function split(args,valued){const parts=(0,$module1.vj)(args,flag=>valued.
test(flag));return{words:parts.paths,has:flag=>parts.flags.some(([name])=>flag.test(name)),values:(...names)=>names.flatMap(name=>(0,$module1.sm)(parts,name))}}
const npm=args=>{const[own,extra]=beforeDashes(args),{words,has,values}=split(own,/^(-[wC]|--(workspace|prefix|loglevel|script-shell))$/),[verb="",...rest]=words,
script=/^run(-script)?$/.test(verb)?rest.shift():/^t(est|st)?$/.test(verb)?"test":void 0,filters=values("-w","--workspace").flatMap(member=>[member,`./${member}`,
`./${member}/*`]),fansOut=filters.length>0||has(/^(--?ws|--workspaces)$/),folder=values("-C","--prefix")[0];return script?{scripts:[script],extra:[...rest,...extra],
folder,...fansOut&&{filters}}:void 0},VALUED=/^(-[FCj]|--(filter(-prod)?|dir|cwd|include|exclude|from|jobs|reporter|loglevel|workspace-concurrency))$/,VERB=/^(run|run-script|recursive|workspaces|foreach)$/,
BUILT_IN=/^(install|i|add|exec|dlx|x|audit|pack|publish|dedupe|link|config|version)$/;function manager(args,ownCommands=BUILT_IN){if(args[0]==="workspace")return manager(
[`--filter=${args[1]}`,...args.slice(2)]);const at=args.findIndex((word,index)=>!/^-/.test(word)&&!VERB.test(word)&&!VALUED.test(args[index-1]??"")),[name,after]=[
args[at],args.slice(at+1)],isForMembers=after[0]!=="--"&&after.some(word=>/^(-r|--recursive|--filter.*)$/.test(word)),{words,has,values}=split(isForMembers?args:
args.slice(0,at),VALUED);if(name===void 0||!words.includes("run")&&ownCommands.test(name))return;const filters=[...values("-F","--filter","--filter-prod","--inc\
lude"),...excluding(values("--exclude"))],fansOut=filters.length>0||has(/^(-r|--recursive|--workspaces)$/)||/recursive|workspaces/.test(`${words}`);return{scripts:[
patternOf(name)??name],extra:isForMembers?[]:after.slice(after[0]==="--"?1:0),folder:values("-C","--dir","--cwd")[0],...fansOut&&{filters}}}function patternOf(name){
const source=/^\/(.{1,100})\/$/.exec(name)?.[1];try{return source&&!/\)[*+{]/.test(source)?new RegExp(source):void 0}catch{return}}function globOf(pattern,star="\
[^:]*"){const parts=pattern.split(/\*{2,}/).map(part=>part.split("*").map($module0.Nt).join(star));return new RegExp(`^${parts.join(".*")}$`)}const runAll=args=>{
const own=/^(-[pclns]+|--(parallel|serial|sequential|silent|continue-on-error|print-\w+|aggregate-output))$/;return{scripts:args.filter(word=>!own.test(word)).map(
pattern=>globOf(pattern)),extra:[]}},concurrently=args=>{const{words}=split(args,/^(-[ncmp]|--(names|prefix(-colors)?|max-processes))$/),names=words.map(word=>/^(?:npm|pnpm|yarn|bun)(?::| run | )([\w:*-]+)$/.
exec(word)?.[1]??"");return names.every(Boolean)?{scripts:names.map(name=>globOf(name,".*")),extra:[]}:void 0},turbo=args=>{const{words,values}=split(beforeDashes(
args)[0],/^(-F|--(filter|concurrency|cache-dir|output-logs|log-\w+|ui))$/);return{scripts:words.slice(words[0]==="run"?1:0).map(task=>task.replace(/.*#/,"")),extra:[],
filters:values("-F","--filter"),isTurbo:!0}},nx=([verb="",...args])=>{const list=flag=>new RegExp(` ${flag}[= ](.*?)(?= -|$)`).exec(` ${args.join(" ")}`)?.at(-1)?.
split(/[, ]+/)??[];if(verb==="run")return{scripts:[args[0]?.replace(/.*?:/,"")??""],extra:[],filters:args[0]?.split(":",1)};if(verb!=="run-many"&&verb!=="affect\
ed")return;const filters=[...list("(-p|--projects)"),...excluding(list("--exclude"))];return{scripts:list("(-t|--targets?)"),extra:[],filters}},lerna=args=>{const{
words,values}=split(beforeDashes(args)[0],/^--(scope|ignore|concurrency)$/),filters=[...values("--scope"),...excluding(values("--ignore"))];return words[0]==="r\
un"?{scripts:words[1]?.split(",")??[],extra:[],filters}:void 0},byVerb=verb=>([first,name,...extra])=>first===verb&&name?{scripts:[name],extra:extra.slice(extra[0]===
"--"?1:0)}:void 0,READERS=new Map([["npm",npm],["pnpm",manager],["yarn",manager],["bun",args=>manager(args,/^(test|build|install|i|add|x|audit|publish|link)$/)],
["node",byVerb("--run")],["deno",byVerb("task")],...["run-s","run-p","npm-run-all","npm-run-all2"].map(name=>[name,runAll]),["concurrently",concurrently],["turb\
o",turbo],["nx",nx],["lerna",lerna]]);function scriptCallOf([program="",...args]){if(/^(pnpm|yarn|bun)$/.test(program)&&/^(turbo|nx|lerna|run-[sp])$/.test(args[0]??
""))return scriptCallOf(args);const call=READERS.get(program)?.(args);return call?.scripts.length?call:void 0}const namedBy=(script,lines)=>typeof script=="stri\
ng"?[script].filter(name=>lines.has(name)):[...lines.keys()].filter(name=>script.test(name))}),51619:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{F_:()=>ownRuns,Fh:()=>isGuessed,GO:()=>commandsIn,fQ:()=>narrowed,ng:()=>runOf,oN:()=>besides});var $module0=__webpack_require__(
91787),$module5=__webpack_require__(52515),$module1=__webpack_require__(82920),$module4=__webpack_require__(12932),$module2=__webpack_require__(53325),$module3=__webpack_require__(
86267);const MIXED=["lint","check","test","build"],TYPE_SCRIPTS=["typecheck","type-check","check-types","check:types","check:type","test:types"],ABOUT_TYPES=/(^|[:_-])(types?|tsc?|typescript|typecheck|typings?|check)([:_-]|$)/,
WRITES_TYPES=/^\S+ (sync|typegen|prepare|generate|codegen|types)\b/,NO_CHECK=/^(pre|post)|watch|dev|fix|build|gen|emit|clean|release|publish|docs/;function narrowed(run,keeps){
const commands=run.commands.filter(keeps);return commands.length>0?[{...run,commands,whole:run.whole&&commands.length===run.commands.length}]:[]}const partOf=(at,script,keeps)=>narrowed(
{script,commands:(0,$module3.K)(at,script),whole:!0},keeps),runOf=(at,script,check)=>partOf(at,script,command=>(0,$module2.Fz)(command,check,at));function firstOf(scripts,runs){
for(const script of scripts){const found=runs(script);if(found.length>0)return found}return[]}const commandsIn=runs=>runs.flatMap(({commands})=>commands),besides=(runs,others)=>runs.
flatMap(run=>narrowed(run,({line})=>!commandsIn(others).some(other=>other.line===line))),otherScripts=({tree,folder})=>[...(0,$module0.tn)(tree,folder).scripts.
keys()].filter(name=>!NO_CHECK.test(name));function styleRuns(at,check){const toolIn=({known})=>known.find(({tool})=>tool.kind===check),nameOf=command=>toolIn(command)?.
tool.id??command.line,doesMore=command=>toolIn(command)?.tool.doesMore?.(toolIn(command)?.args??[])??!1,isElsewhere=(script,command)=>script==="build"?(0,$module2.
eK)(command,check)&&(0,$module2.Yu)(command):MIXED.includes(script)?(0,$module2.GJ)(command,check):check==="linter"&&(0,$module2.eK)(command,check)&&($module2.FE.
includes(script)||!toolIn(command)?.tool.files);let runs=firstOf($module2.DF[check],script=>runOf(at,script,check));for(const script of(0,$module4.dM)([...MIXED,
...otherScripts(at)],name=>name)){const isNew=command=>!commandsIn(runs).some(other=>nameOf(other)===nameOf(command)&&(doesMore(other)||!doesMore(command))),added=partOf(
at,script,command=>isElsewhere(script,command)&&isNew(command)),names=commandsIn(added).map(nameOf);runs=[...runs.flatMap(run=>narrowed(run,command=>!names.includes(
nameOf(command)))),...added]}return runs.length>0||check==="linter"?runs:firstOf($module2.FE,script=>runOf(at,script,check))}function testRuns(at){const main=firstOf(
$module2.DF.tests,script=>runOf(at,script,"tests"));return commandsIn(main).some(({line})=>/\b(playwright|cypress|wdio|nightwatch|e2e)\b/.test(line))?[...besides(
runOf(at,"test:unit","tests"),main),...main]:main}function typeRuns(at){const isTypeCheck=command=>(0,$module2.eK)(command,"type-checker"),withSetup=(script,keeps)=>(0,$module3.
K)(at,script).some(keeps)?partOf(at,script,command=>keeps(command)||WRITES_TYPES.test(command.line)):[],scripts=otherScripts(at).filter(name=>!MIXED.includes(name)),
found=[...firstOf(TYPE_SCRIPTS,script=>runOf(at,script,"build")),...firstOf(["lint","check"],script=>withSetup(script,isTypeCheck)),...partOf(at,"test",command=>isTypeCheck(
command)&&(0,$module2.Yu)(command)),...firstOf(scripts,script=>withSetup(script,command=>isTypeCheck(command)&&((0,$module2.Yu)(command)||ABOUT_TYPES.test(script))))];
return besides(found.slice(0,1),$module1.Lz.flatMap(check=>ownRuns(at,check)))}const FINDERS={formatter:at=>styleRuns(at,"formatter"),linter:at=>styleRuns(at,"l\
inter"),build:at=>runOf(at,"build","build"),tests:testRuns,types:typeRuns},runsByScripts=(0,$module5.e)(()=>new Map),runsIn=(0,$module5.e)((tree,folder)=>runsByScripts(
tree,JSON.stringify([...(0,$module0.tn)(tree,folder).scripts])));function ownRuns(at,check){const[kept,key]=[runsIn(at.tree,at.folder),`${at.workspace} ${check}`],
runs=kept.get(key)??FINDERS[check](at);return kept.set(key,runs),runs}const isGuessed=({script})=>!TYPE_SCRIPTS.includes(script)&&!MIXED.includes(script)}),24655:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{rootScriptsOf:()=>rootScriptsOf});var $module3=__webpack_require__(12932),$module0=__webpack_require__(71453),$module1=__webpack_require__(
53325),$module2=__webpack_require__(51619);const CLEANS_UP=/^(rm|rimraf|del|del-cli|shx|docker)\b/,CANNOT_BREAK=/^(shx )?(rm|rimraf|del|del-cli|echo|mkdir)\b/;function rootScriptsOf(folder,check,context){
const runs=(0,$module2.F_)({tree:context.tree,folder,workspace:folder},check),commands=(0,$module2.GO)(runs),isMember=({project})=>project.workspace===folder&&project.
path!==folder,followed=new Map(commands.flatMap(command=>{const targets2=command.call?(0,$module0.QR)(command.call,folder,context).filter(isMember):[];return targets2.
length>0?[[command,targets2]]:[]})),targets=[...followed.values()].flat(),names=new Set(targets.map(({script})=>script)),own=runs.flatMap(run=>(0,$module2.fQ)(run,
command=>!followed.has(command))),firstCall=commands.findIndex(command=>followed.has(command)),isLate=command=>firstCall>=0&&commands.indexOf(command)>firstCall,
isShared=command=>firstCall<0||command.known.length>0||check!=="build"&&!(0,$module1.bv)(command)&&!(isLate(command)&&CLEANS_UP.test(command.line)),needsAll=check===
"build"&&!(0,$module2.GO)(own).every(isShared),isStep=command=>!isShared(command)&&!CANNOT_BREAK.test(command.line)&&!command.via.includes("clean");return{own:needsAll?
runs:own,shared:own.flatMap(run=>(0,$module2.fQ)(run,isShared)),isIndivisible:needsAll&&(0,$module2.GO)(own).some(isStep),isLate,called:(0,$module3.$z)(targets,
({project})=>project.path),callsElsewhere:script=>names.has(script)&&!(0,$module2.GO)(own).some($module1.bv),isUnderstood:runs.length>0&&(0,$module2.GO)(own).every(
({known})=>known.length>0)}}}),43125:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{J:()=>LOCKFILES,
d:()=>managerOf});var $module1=__webpack_require__(52515),$module0=__webpack_require__(91787);const LOCKFILES=new Map([["pnpm-lock.yaml","pnpm"],["yarn.lock","y\
arn"],["bun.lock","bun"],["bun.lockb","bun"],["package-lock.json","npm"],["npm-shrinkwrap.json","npm"],["deno.lock","deno"]]),managerOf=(0,$module1.e)((tree,folder)=>{
const has=name2=>tree.has((0,$module0.Ed)(folder,name2)),[,declared,major]=/^(npm|pnpm|yarn|bun)@(\d+)/.exec(String((0,$module0.tn)(tree,folder).fields.packageManager))??
[],lockers=[...LOCKFILES].flatMap(([file,name2])=>has(file)?[name2]:[]),name=!has("package.json")&&$module0.$p.some(has)?"deno":declared??lockers[0]??(has("pnpm\
-workspace.yaml")?"pnpm":"npm"),berryLock=()=>has("yarn.lock")&&/^__metadata:/m.test(tree.text((0,$module0.Ed)(folder,"yarn.lock"))??""),berry=name==="yarn"&&(major?
Number(major)>1:has(".yarnrc.yml")||berryLock()),[lockfile]=[...LOCKFILES].find(([file,owner])=>owner===name&&has(file))??[];return{name,berry,lockfile:lockfile&&
(0,$module0.Ed)(folder,lockfile)}})})};
