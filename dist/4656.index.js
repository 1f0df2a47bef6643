"use strict";exports.id=4656,exports.ids=[4656,8280,5899,4994,3518],exports.modules={79059:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{u:()=>withoutLaunchers});const UV_VALUED=/^(-[pw]|--(python|with(-\w+)?|from|extra|(only-|no-)?group|package|project|directory|index(-url)?|resolution|env-file|exclude-newer))$/,
LAUNCHERS=[{start:/^(npx|bunx|pnpx|(pnpm|yarn) dlx|npm exec|bun x) /,valued:/^(-p|--package)$/,fetches:!0},{start:/^(uvx|uv tool run) /,valued:UV_VALUED,fetches:!0},
{start:/^pipx run /,valued:/^--(spec|python)$/,fetches:!0},{start:/^go run (?=\S+@)/,fetches:!0},{start:/^uv run /,valued:UV_VALUED},{start:/^((pnpm|yarn|bundle|composer|mise) exec|(poetry|pdm|pipenv|rye) run|go tool) /},
{start:/^(python[\d.]*|py|pypy3?) ((-[bBEIuW]\S*|-[WX] \S+) )*-[bBEIu]*m /},{start:/^coverage run (--?[^m ]\S* )*-m /},{start:/^(xvfb-run|time|nice|exec|command) /,
valued:/^-[ns]$/},{start:/^timeout \d\S* /},{start:/^php (-d \S+ )*(?=(\.\/)?vendor\/bin\/)/}],INSTALLED=/^((\.\.?\/)*(vendor\/bin|node_modules\/\.bin|\.?venv\/bin))\/(?=[^/]+$)|^\$\{\w+\}(?=[a-z])/;
function withoutLaunchers(typed){let[words,fetches]=[[...typed],!1];for(;words.length>0;){words[0]=words[0]?.replace(INSTALLED,"")??"";const line=words.slice(0,
12).map(word=>word.replaceAll(" ","_")).join(" "),launcher=LAUNCHERS.find(({start})=>start.test(line));if(!launcher)return{words,fetches};let at=launcher.start.
exec(line)?.[0].trim().split(" ").length??1;for(;words[at]?.startsWith("-");)at+=launcher.valued?.test(words[at]??"")?2:1;if(at>=words.length)return{words,fetches};
if(words=words.slice(at),!launcher.fetches)continue;fetches=!0;const name=words[0]?.replace(/(?<=.)(@|==).*/,"")??"";words[0]=/^\w+\.\w+\//.test(name)?name.slice(
name.lastIndexOf("/")+1):name}return{words,fetches}}}),63043:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$s:()=>roleByName,AN:()=>publishes,f4:()=>startsServer,kp:()=>roleOf});const any=(...patterns)=>new RegExp(`^(?:${patterns.join("|")})(?= |$)`),PIP_INSTALL="(u\
v )?pip[\\d.]* install",NODE="(npm|pnpm|yarn|bun)",named=names=>`(((ba)?sh|make|just|task|rake|node|python[\\d.]*|composer( run(-script)?)?|${NODE}( run)?) (-\\S\
+ )*)?(\\S*[/:._-])?(${names})([:._-][^\\s/]*)?`,PUBLISH=any(`(?!.*--dry-run)(${NODE}|cargo|poetry|uv|flit|hatch|pdm|jsr|deno|lerna|changeset|vsce|pkg-pr-new) (\
\\S+ )*?(publish|deploy)`,"(twine upload|gem push|(docker|podman|helm|git|nuget|dotnet nuget) (\\S+ )*?(push|login)|gh|aws|gcloud|az|kubectl|scp|rsync|ssh|sftp)",
"(semantic-release|release-it|vercel|netlify|flyctl|heroku|surge|gh-pages|chromatic|goreleaser release|mkdocs gh-deploy|mike deploy)","(terraform|tofu|pulumi|he\
lm|serverless|sls|cdk|firebase|wrangler|fly|ansible-playbook) (\\S+ )*?(apply|destroy|up|upgrade|deploy|publish)","\\S*(mvnw?|gradlew?) (\\S+ )*?(\\S*:)?(deploy|pu\
blish(?!\\w*ToMavenLocal)\\w*|release:\\S+|sonar\\S*)","curl (?!.*(localhost|127\\.0\\.0\\.1)).*(-X ?(POST|PUT|PATCH|DELETE)|--data\\S*|--upload-file|-[dFT])",`\
(?!.*(--dry-run|check|test|lint|verify|lsb_release))${named("deploy|publish|release|upload")}`),ROLES=[["idle",any("exit 0$|cd|unset|pushd|popd|set|export|local\
|shift|echo|printf|true|:|pwd|ls|tree|env|printenv|which|type|date|site|uname|lsb_release|sleep|df|du|free|nproc|whoami|id|lscpu|cat|tee|head|tail","\\S+( --vers\
ion| -VV?| -version| version| --help)+$|(node|npm|ruby|php|go|rustc|cargo|java) -v+V?$|go (clean|env(?! -w))|(cargo|dotnet) clean|\\S*(mvnw?|gradlew?) (clean|--s\
top)$|rustup (show|toolchain list|default$)",`((uv )?pip[\\d.]*|${NODE}|bundle|composer|poetry|gem|conda) (list|ls|freeze|show|info|env|cache|config|store|set)|\
cargo (tree|metadata)|dotnet --\\S+`,"git (--no-pager )?(log|show|status|rev-parse|describe|branch|diff(?!.* --(exit-code|quiet|check)))","(?!.*--fail-under)cov\
erage (combine|xml|html|lcov|json|report|erase)|cover (-func|-html)\\S*|codecov|(php-)?coveralls|goveralls|lcov|genhtml|(?!.*--check-coverage)(nyc|c8) (report|me\
rge)|deno (coverage|cache)")],["filter",any("git (grep|ls-files|ls-tree|rev-list|merge-base|cat-file|check-attr|check-ignore)")],["check",any("cargo (update|gen\
erate-lockfile) (.* )?--locked")],["report",any("coverage report|diff-cover|(nyc|c8) (check-coverage|report)")],["diff",any("git (--no-pager )?diff(-index|-file\
s)? (.* )?--(exit-code|quiet)",named("diff-?check|check-(diff|clean|dirty)|git-(diff|dirty)"))],["hooks",any("(pre[-_]commit|prek)(?!.*--hook-stage)( run|$)")],
["variant",any(`(?!.* (-[a-z]*g[a-z]* |-g$|--global|--location=global))${NODE} (add|remove|uninstall|link|up|update|upgrade|(i|install)( -\\S+)* [^-\\s]\\S*)`,`\
(uv )?pip[\\d.]* uninstall|${PIP_INSTALL} .*(<|git\\+|--pre|--resolution|\\.whl|\\.tar\\.gz)\\S*|uv \\S+ .*--resolution[= ]lowest\\S*`,"gem install (.* )?\\S+\\.g\
em|(npm|pnpm) (i|install|add) (.* )?\\S+\\.tgz|(pipx|uv tool) install (.* )?\\S+\\.(whl|tar\\.gz)","(poetry|uv|pdm|cargo) (add|remove)|go mod edit|bundle (add|r\
emove|update)|composer (require|remove|.*--prefer-lowest)|cargo (\\S+ )*(update|generate-lockfile) .*(-Z|--precise)\\S*","rustup (default|override set) (?!stabl\
e)\\S+|git (checkout|switch|reset|merge|rebase|worktree|clone|apply|stash)")],["install",any(`(?!.* (-[a-z]*g[a-z]* |-g$|--global|--location=global))${NODE} (ci\
|i|install|clean-install|rebuild)|yarn( --\\S+)*$|uv (sync|venv)|(poetry|pdm|pipenv) (install|sync)|(venv|virtualenv)`,`${PIP_INSTALL}( (-[erc] \\S+|--group \\S+|\
-\\S+|\\.\\S*|pip|setuptools|wheel)(?= |$))+$`,"bundle( install|$)|composer (install|update)|go (mod download|get)|cargo fetch|dotnet restore|swift package reso\
lve")],["machine",any("sudo|apt(-get)?|apk|dnf|yum|brew|choco|snap|docker(-compose)?|podman|systemctl|service|sysctl|mount|kind|minikube|tmux|kill(all)?|pkill",
"\\S*gradlew? (\\S+ )*?\\S*publish\\w*ToMavenLocal|git|curl|wget|rustup|corepack|conda|mamba|nvm|pyenv|asdf|mise|go env",`${PIP_INSTALL}|(pipx|uv tool|uv python\
|go|cargo|gem|${NODE}|dotnet tool|dotnet workload|(${NODE} )?(playwright|cypress)|pre-commit) (b?install\\S*|i|add|update|global)|composer global`,"psql|mysql|m\
ongo(sh)?|redis-(cli|server)|sqlite3|createdb|dropdb|pg_\\w+|alembic (upgrade|downgrade)|prisma db|(flyway|liquibase|sqlx|diesel|goose|dbmate)","(?!.*--(check|d\
ry-run))(\\S+ )*?(\\S*[:_-])?(migrate|migration:run|seed|db:\\S+|(prepare|setup|create|reset|init)([_-]\\w+)?[_-]?(db|database)|db[_-](prepare|setup|create|reset|in\
it))([:_-]\\S*)?")],["files",any("rm|mv|cp|ln|mkdir|mktemp|chmod|chown|tar|unzip|install|sha\\d*sum|sed (.* )?-i\\S*")],["setup",any("go generate|go mod (tidy|v\
endor)(?!.* -diff)|(prisma|buf|sqlc) generate|composer (bin|dump-autoload)|maturin develop|dotnet tool restore")],["filter",any("test|\\[\\[?|exit|false|[ef]?grep\
|awk|sed|sort|uniq|wc|cut|tr|jq|xargs|find|dirname|basename|read|return")]],INSTALLS_BY_NAME=any(`(?!.*(check|test|lint|verify))${named("install|ensure|deps|dep\
endencies|bootstrap|setup|init|clean")}`),PREPARES_BY_NAME=any(`(?!.*(check|lint|verify|diff))${named("gen|generate|codegen|prepare|fixtures?")}`),lineOf=words=>words.
map(word=>word.replace(/\s/g,"_")).join(" ").slice(0,2e3),publishes=words=>PUBLISH.test(lineOf(words)),roleOf=words=>{const line=lineOf(words).replace(/^xargs( -\S+)* (?=[a-z])/,
"");return ROLES.find(([,pattern])=>pattern.test(line))?.[0]??"check"},roleByName=words=>INSTALLS_BY_NAME.test(lineOf(words))?"machine":PREPARES_BY_NAME.test(lineOf(
words))?"setup":"check",startsServer=line=>/[^&>|]&(?![&>])/.test(line.replace(/"[^"]*"|'[^']*'|#.*/g,""))}),34656:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{hookTasks:()=>hookTasks});var pre_commit_hooks=__webpack_require__(75813),
file_roles=__webpack_require__(94994),table=__webpack_require__(40019),paths=__webpack_require__(46513),discover_draft=__webpack_require__(99460),shell_line=__webpack_require__(
88319),check_names=__webpack_require__(82920),lists=__webpack_require__(12932),launchers=__webpack_require__(79059);const declarationOf=({id,folder})=>({source:"\
hook",place:`the ${id} hook in ${(0,paths.ux)(folder,pre_commit_hooks.eZ)}`});function wordsOf({entry="",args}){const[command,...more]=(0,shell_line.aV)(entry.trim().
replace(/\s*\n\s*/g,gap=>/['"]/.test(entry)?gap:" "));if(!command||more.length>0||command.words.length===0)return[];const assignments=Object.entries(command.env).
map(([name,value])=>`${name}=${value}`);return[...assignments.length>0?["env",...assignments]:[],...command.words,...args]}function argumentsFor(tool,hook){return hook.
repo!=="local"?tool.hookIds?.includes(hook.id)?hook.args:void 0:(0,check_names.J6)((0,discover_draft.C4)(tool))?tool.recognize?.((0,launchers.u)(wordsOf(hook)).
words):void 0}function draftsOf(tool,hooks,folder){return[...(0,lists.$z)(hooks,hook=>JSON.stringify(argumentsFor(tool,hook))).values()].map(alike=>{const hook=alike[0],
args=[...argumentsFor(tool,hook)??[]];return{tool,folder:args.length>0?hook.folder:folder,args,declaredBy:declarationOf(hook),...hook.repo!=="local"&&{hook},takes:path=>alike.
some(one=>!one.passFilenames||one.takes(path))}})}function projectDrafts(tool,tree,{path:project}){const draftsIn=folder=>draftsOf(tool,(0,pre_commit_hooks.aS)(
tree,folder).filter(hook=>argumentsFor(tool,hook)),project).filter(draft=>tree.below(project).some(path=>(0,discover_draft.ny)(draft,path)));return(0,paths.gE)(
project).map(draftsIn).find(drafts=>drafts.length>0)??[]}var tool_environment=__webpack_require__(30259),shell=__webpack_require__(13255),file_linter=__webpack_require__(
94359),general_hook=__webpack_require__(15757),general_pre_commit_hooks=__webpack_require__(53282),command_draft=__webpack_require__(14604),roles=__webpack_require__(
63043);const TEXT={types:["text"]},PYTHON={types:["python"]},COMMON_HOOKS=new Map([["check-added-large-files",{}],["check-ast",PYTHON],["check-builtin-literals",
PYTHON],["check-byte-order-marker",TEXT],["check-case-conflict",{}],["check-docstring-first",PYTHON],["check-executables-have-shebangs",{types:["text","executab\
le"]}],["check-json",{types:["json"]}],["check-merge-conflict",TEXT],["check-shebang-scripts-are-executable",TEXT],["check-toml",{types:["toml"]}],["check-vcs-p\
ermalinks",TEXT],["check-xml",{types:["xml"]}],["check-yaml",{types:["yaml"]}],["debug-statements",{...PYTHON,program:"debug-statement-hook"}],["detect-private-\
key",TEXT],["name-tests-test",{files:String.raw`(^|/)tests/.+\.py$`}],["double-quote-string-fixer",{...PYTHON,mends:!0}],["end-of-file-fixer",{...TEXT,mends:!0}],
["file-contents-sorter",{files:"^$",mends:!0}],["fix-byte-order-marker",{...TEXT,mends:!0}],["mixed-line-ending",{...TEXT,mends:!0}],["pretty-format-json",{types:[
"json"],mends:!0}],["requirements-txt-fixer",{files:String.raw`(requirements|constraints).*\.txt$`,mends:!0}],["sort-simple-yaml",{files:"^$",mends:!0}],["trail\
ing-whitespace",{...TEXT,program:"trailing-whitespace-fixer",mends:!0}]]),NEEDS_NO_ENVIRONMENT=/^(system|script|unsupported(_script)?)$/,GENERATES=/(^|[\W_])(gen|generate|sync|update|lock|export|compile|build|tidy)/i,
FORMATS=/format|fmt/i,installOf=(name,hook,{environments})=>(0,tool_environment.u)([hook.version?`${name}==${hook.version}`:name,...hook.additionalDependencies],
environments);function whyAbsent({program,tool,ownInstall},{environment,installs}){const[name=""]=program??tool.program;if(!(ownInstall&&(installs||ownInstall.commands.
length===0)||environment().find(name)))return`${name} is not installed.${ownInstall?" Set install to true.":""}`}function commonDraft(hook,context){const common=/\bpre-commit-hooks(\.git)?\/?$/.
test(hook.repo)?COMMON_HOOKS.get(hook.id):void 0;return common&&{tool:general_pre_commit_hooks.z,check:common.mends?"formatter":"linter",program:[common.program??
hook.id],args:[...hook.args],options:{id:hook.id},rewrites:!!common.mends,ownInstall:installOf("pre-commit-hooks",hook,context),takes:path=>hook.takes(path,common)}}
function localDraft(hook,context){const{id,entry="",language="",passFilenames,additionalDependencies}=hook;if(language==="pygrep")return{tool:general_hook.C$,args:[
entry,...hook.args]};if(language==="fail")return(0,command_draft.T)(`echo ${(0,shell.h)(entry.trim().replace(/\s+/g," "))} {files} && exit 1`,"linter");const words=wordsOf(
hook),[program="",...args]=words;if(!program)return"Its entry is not one command.";const calls=[words,.../^(ba)?sh$/.test(program)?(0,shell_line.aV)(words.at(words.
indexOf("-c")+1)??"").flatMap(one=>one.calls):[]];if(language.startsWith("docker")||calls.some(call=>(0,roles.AN)(call)||(0,roles.kp)(call)==="machine"))return"\
It needs Docker, or changes the machine, a database or git.";const check=FORMATS.test(id)?"formatter":"linter",generates=!passFilenames&&GENERATES.test(`${id} ${entry}`);
if(language==="python"&&additionalDependencies.length>0){const ownInstall=(0,tool_environment.u)(additionalDependencies,context.environments);return{tool:general_hook.
FH,check,program:[program],args,ownInstall,rewrites:!0,generates,...!passFilenames&&file_linter.o1}}const isScript=context.tree.has((0,paths.ux)(hook.folder,program)),
mayCome=context.installs&&NEEDS_NO_ENVIRONMENT.test(language)&&/^(uv|poetry|pdm|npx|npm|pnpm|yarn|bundle)$/.test(program);if(!isScript&&!mayCome&&!program.includes(
"/")&&!context.environment().find(program))return`${program} is not installed.`;if(additionalDependencies.length>0&&(isScript||program===language))return`It nee\
ds a ${language} environment of its own.`;const typed=[isScript&&!program.includes("/")?`./${program}`:program,...args].map(word=>(0,shell.h)(word));return{...(0,command_draft.
T)([...typed,...passFilenames?["{files}"]:[]].join(" "),check),generates}}function fetchedDraft(hook,{installs,environments}){return installs?{tool:general_hook.
vg,args:[hook.id],rewrites:!0,ownInstall:(0,tool_environment.u)(["pre-commit"],environments)}:"It needs an environment of its own. Set install to true."}function otherHookDraft(hook,context){
const draft=hook.repo==="local"?localDraft(hook,context):commonDraft(hook,context)??fetchedDraft(hook,context);if(typeof draft=="string")return draft;const takes=path=>hook.
alwaysRun&&!hook.passFilenames||hook.takes(path),whole={name:hook.id,folder:hook.folder,declaredBy:declarationOf(hook),takes,...draft};return draft.line===void 0&&
whyAbsent(draft,context)||whole}const neverRuns=({id,repo,entry=""})=>id==="no-commit-to-branch"||/^vetgate\b/.test(id)||/\/vetgate(\.git)?\/?$/.test(repo)||/(^|[\s/])vetgate(@\S+)?(\s|$)/.
test(entry),placeOf=({id,entry=id},folder=".")=>({workflow:(0,paths.ux)(folder,pre_commit_hooks.eZ),job:id,command:entry.trim().split(`
`,1)[0]??id});function unreadable(tree,folder){const reason=(0,pre_commit_hooks.Kl)(tree,folder);return reason?[{...placeOf({id:"pre-commit"},folder),reason}]:[]}
function ifOnlyHooked(draft,{dependsOn}){return draft.hook&&!draft.tool.packages?.some(dependsOn)?{...draft,ifUnavailable:placeOf(draft.hook)}:draft}function withOwnInstall(draft,hook,context){
const name=/^pipx install (\S+)$/.exec(draft.tool.install)?.[1];if(!hook||hook.repo==="local")return draft;if(!name)return ifOnlyHooked(draft,context);const isVersioned=name===
draft.tool.id||hook.repo.includes(name);return{...draft,ownInstall:installOf(name,isVersioned?hook:{...hook,version:void 0},context)}}function outsideProjects(tool,hook,{
graph,tree}){const homes=graph.projects.filter(({language})=>language?.ecosystem===tool.ecosystem),isOutside=path=>!homes.some(project=>(0,paths.FK)(path,project.
path));return!tool.files||tool.kind==="type-checker"||!isOutside(".")?[]:draftsOf(tool,[hook],".").map(draft=>({...draft,takes:path=>isOutside(path)&&!!draft.takes?.(
path)})).filter(draft=>tree.below(".").some(path=>(0,discover_draft.ny)(draft,path)))}function rootDrafts(hook,tools,repository,context){const tool=tools.find(one=>argumentsFor(
one,hook));if(tool?.ecosystem==="general")return[];const outside=tool?outsideProjects(tool,hook,repository):[],hasProjects=repository.graph.languages.some(({ecosystem})=>ecosystem===
tool?.ecosystem),[program=""]=tool?.program??[];if(outside.length>0&&context.environment().find(program))return outside;if(hasProjects)return outside.length>0?`${program}\
 is not installed for the files outside its projects.`:[];const draft=otherHookDraft(hook,context);return typeof draft=="string"?draft:[{...draft,ifUnavailable:placeOf(
hook)}]}function rootTasks(repository,tools,installs){const context={...repository.contextsIn(".")[0],installs},hooks=(0,pre_commit_hooks.aS)(repository.tree,".").
filter(hook=>!neverRuns(hook)),tasks=tools.filter(({ecosystem})=>ecosystem==="general").flatMap(tool=>{const own=hooks.filter(hook=>argumentsFor(tool,hook));return draftsOf(
tool,own,".").map(draft=>withOwnInstall(draft,own[0],context))}),notCovered=unreadable(repository.tree,".");for(const hook of hooks){const drafts=rootDrafts(hook,
tools,repository,context);typeof drafts=="string"?notCovered.push({...placeOf(hook),reason:drafts}):tasks.push(...drafts)}return{tasks,notCovered}}function nestedGaps({
tree,graph},tools,path){const folder=(0,paths.yS)(path),projects=graph.projects.filter(project=>(0,paths.FK)(project.path,folder));if(projects.length===0&&(0,file_roles.
RN)(path))return[];const own=tools.filter(tool=>projects.some(({language})=>language?.ecosystem===tool.ecosystem)),reason="Its config is not at the repository's\
 root. Declare it as a task.",left=(0,pre_commit_hooks.aS)(tree,folder).filter(hook=>!neverRuns(hook)&&!own.some(tool=>argumentsFor(tool,hook)));return[...unreadable(
tree,folder),...left.map(hook=>({...placeOf(hook,folder),reason}))]}const hookTasks=async(repository,{install})=>{const{tree,graph}=repository;await(0,pre_commit_hooks.
Oi)(tree);const ecosystems=new Set(["general","python","javascript",...graph.languages.map(({ecosystem})=>ecosystem)]),tools=(await Promise.all([...ecosystems].
map(table.Fu))).flat(),{tasks,notCovered=[]}=tree.has(pre_commit_hooks.eZ)?rootTasks(repository,tools,install):{},nested=tree.below(".").filter(path=>(0,paths.Vb)(
path)===pre_commit_hooks.eZ&&path!==pre_commit_hooks.eZ);return{forProject:(project,check)=>tools.filter(tool=>tool.ecosystem===project.language?.ecosystem&&(0,discover_draft.
C4)(tool)===check).flatMap(tool=>projectDrafts(tool,tree,project)).map(draft=>draft.tool.ecosystem==="python"?draft:ifOnlyHooked(draft,repository.contextOf(project))),
tasks,notCovered:[...notCovered,...nested.flatMap(path=>nestedGaps(repository,tools,path))]}}}),30259:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{u:()=>toolEnvironment,z:()=>isInToolEnvironment});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(97277),$module3=__webpack_require__(
3014);const FOLDER_PREFIX="python-tool-",isInToolEnvironment=program=>(0,$module1.basename)((0,$module1.dirname)((0,$module1.dirname)(program))).startsWith(FOLDER_PREFIX),
LINK_PACKAGES=`import subprocess, sys, sysconfig
ask = 'import site; print(ascii(site.getsitepackages()))'
folders = subprocess.check_output([sys.argv[1], '-c', ask], text=True).strip()
with open(sysconfig.get_path('purelib') + '/project.pth', 'w') as file:
    file.write('import site; list(map(site.addsitedir, %s))' % folders)`;function toolEnvironment(requirements,environments,project){const key=project?(0,$module2.
b)(requirements,project):(0,$module2.b)(requirements),folder=(0,$module1.join)(environments,`${FOLDER_PREFIX}${key.slice(0,16)}`),commands=[...project?[[(0,$module3.
we)(project),"-m","venv",folder],[(0,$module3.we)(folder),"-c",LINK_PACKAGES,(0,$module3.we)(project)]]:[(0,$module3.Ix)(folder)],(0,$module3.jf)(folder,requirements),
(0,$module3.Tu)(folder)];return{binFolder:(0,$module3.jU)(folder),commands:(0,$module0.existsSync)((0,$module1.join)(folder,$module3.Wz))?[]:commands}}}),3014:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ho:()=>distributionsIn,Ix:()=>creation,Tu:()=>markComplete,Wz:()=>COMPLETE,cu:()=>systemPython,jU:()=>binOf,jf:()=>pipInstall,
tJ:()=>sitePackages,we:()=>pythonOf});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),
$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module3=__webpack_require__(99784);const WINDOWS=process.platform==="win32",
COMPLETE="vetgate-complete",binOf=environment=>(0,$module1.join)(environment,WINDOWS?"Scripts":"bin"),pythonOf=environment=>(0,$module1.join)(binOf(environment),
WINDOWS?"python.exe":"python"),systemPython=()=>(WINDOWS?["python","py"]:["python3","python"]).map($module3.B).find(Boolean);function sitePackages(environment){
const lib=(0,$module1.join)(environment,WINDOWS?"Lib":"lib");return(WINDOWS?[""]:((0,$module2.bR)(()=>(0,$module0.readdirSync)(lib))??[]).filter(name=>/^(python|pypy)/.
test(name))).flatMap(version=>["site-packages","dist-packages"].map(name=>(0,$module1.join)(lib,version,name))).filter($module2.lQ)}const distributionsIn=environment=>sitePackages(
environment).flatMap(folder=>(0,$module0.readdirSync)(folder)).filter(name=>/\.(dist|egg)-info$/.test(name)).sort(),creation=(environment,...flags)=>[systemPython()??
"python3","-m","venv",...flags,environment],pipInstall=(environment,args)=>[pythonOf(environment),"-m","pip","install","--disable-pip-version-check","--no-input",
...args],markComplete=(environment,text="")=>[pythonOf(environment),"-c",'import sys; open(sys.argv[1], "w").write("".join(sys.argv[2:]))',(0,$module1.join)(environment,
COMPLETE),...text?[text]:[]]}),94994:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ee:()=>isVendored,
H7:()=>isShell,Nu:()=>isTest,RN:()=>isSample,YI:()=>isThirdParty,__:()=>isSource,em:()=>isLockfile,gD:()=>isTranslation,jV:()=>isForDevelopment,n9:()=>isForShow,
oM:()=>isMinified,po:()=>isTooling,rc:()=>isTestByName});var $module1=__webpack_require__(12932),$module0=__webpack_require__(46513);const TEST_FOLDER=/^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|projects?|configs?))$|[-_.](?:tests?|e2e)$/i,
SUFFIXED_TEST_FOLDER=/[a-z]Tests$|^(?:android|integration|functional|common|jvm|unit)Test$/,TEST_NAME=/[._](?:test|spec|e2e|cy|e2e-spec)\.\w+$|-test\.\w+$|^test_|^(?:tests?|conftest)\.(?:py|rs|[cm]?[jt]s)$|_tests\.(?:py|rs)$|(?:Tests?|[a-z]IT)\.(?:java|kt|cs|swift|php)$/,
SAMPLE_FOLDER=/^_?(?:examples?|samples|demos|(?:api-)?docs?|documentation)$|\w-(?:demos?|examples?|samples)$|^examples?[-_]/i,SAMPLE_NAME=/\.(?:md|mdx|mkd|markdown|rst|adoc|rdoc)$|(?:^|\/)README(?:\.txt)?$|[._-](?:example|sample)(?:\.\w+)?$|\.stories\.\w+$|env\.(?:template|dist)$/i,
ENVIRONMENT_FOR_TESTS=/(?:^|[._-])(?:test(?:ing|s)?|e2e|ci)\.(?:env|ya?ml|properties|json|toml|ini)$(?<!^ci\.ya?ml|gitlab-ci\.yml)|^\.env\.(?:test|e2e|ci\b)|^(?:(?:phpunit|behat|codeception|pytest|tox)\.|(?:jest|vitest|playwright|cypress|karma)\.conf)/i,
APPLICATION_FOLDER=/^(?:src|app|lib|pages|routes|controllers|api|internal|pkg|com|org|net|io)$/,SERVED=/(?:^|\/)(?:src\/main|pages\/api|app\/(?:api|controllers|views|Http))\/(?!.*(?:__tests__|\.(?:test|spec)\.))/;
function isTest(path){const served=SERVED.exec(path);return(served?path.slice(0,served.index):(0,$module0.yS)(path)).split("/").some(folder=>TEST_FOLDER.test(folder)||
SUFFIXED_TEST_FOLDER.test(folder))?!0:!served&&TEST_NAME.test((0,$module0.Vb)(path))}const isTestByName=path=>TEST_NAME.test((0,$module0.Vb)(path))&&isTest(path);
function isSample(path){if(isTest(path)||SAMPLE_NAME.test(path)||ENVIRONMENT_FOR_TESTS.test((0,$module0.Vb)(path)))return!0;const telling=(0,$module0.yS)(path).
split("/").find(folder=>SAMPLE_FOLDER.test(folder)||APPLICATION_FOLDER.test(folder));return telling!==void 0&&SAMPLE_FOLDER.test(telling)}const isTranslation=path=>/(?:^|\/)(?:locales?|lang(?:uage)?s?|i18n|l10n|locali[sz]ation|translations)\/.*\.(?:ya?ml|json|php|inc|po|properties|xlf|xml)$|(?:^|\/)messages[\w-]*\.properties$/i.
test(path);function tellingPart(path){const folders=(0,$module0.yS)(path).split("/"),end=folders.findIndex(folder=>APPLICATION_FOLDER.test(folder));return[...end<
0?folders:folders.slice(0,end),(0,$module0.Vb)(path)].join("/")}const FOR_SHOW=/(?:^|[/._-])(?:demos?|samples?|examples?|tutorials?|cypress|dredd|devcontainer)[/._-]|(?:^|\/)(?:\.ci|demo(?!cra|gra|n)\w+)\/|(?:^|\/)(?:test|mock)s?[-_]|compose[.-](?:dev\w*|local|ci)\b|\.(?:dist|template)(?:\.\w+)?$/i,
SEED_DATA=/(?:^|\/)(?:db|database|prisma)\/(?:seed(?:er)?s?|factories)[/.]/i,FOR_DEVELOPMENT=/(?:^|[/._-])(?:dev|devel|develop|development|(?<!env\.)local|ci|tests?|testing|e2e)[/._-]|^\.(?:github|circleci|travis|ddev|lando|gitpod|vscode)\b|(?:^|\/)(?:docker-)?compose(?!.*prod)[\w.-]*\.ya?ml$/i,
isForShow=path=>FOR_SHOW.test(tellingPart(path))||SEED_DATA.test(path),isForDevelopment=path=>FOR_DEVELOPMENT.test(tellingPart(path)),TOOLING=/(?:^|\/)(?:scripts?|tools?|tasks|bench\w*|\.\w+)\/|(?:\.conf(?:ig)?|[sS]etup\w*|(?:[gG]ulp|Grunt|nox|fab|mage)file)\.\w+$|\.rake$/,
isTooling=path=>TOOLING.test(tellingPart(path)),isLockfile=path=>/\.(?:lock|lockfile|sum)$|[-.]lock\.(?:json|ya?ml|hcl)$|(?:^|\/)(?:npm-shrinkwrap\.json|Package\.resolved)$/.
test(path),SHELLS="sh bash zsh ps1 bat cmd".split(" "),PROGRAMS=`js jsx mjs cjs ts tsx mts cts vue svelte astro py pyw go rs rb rake java jsp php phtml cs cshtm\
l razor vb
  fs kt kts swift scala groovy c h cc cpp cxx hpp m mm dart ex exs erl hs clj lua pl pm r jl zig nim ml sol`.split(/\s+/),isSource=path=>isShell(path)||PROGRAMS.
includes((0,$module0.je)(path).slice(1)),isShell=path=>SHELLS.includes((0,$module0.je)(path).slice(1)),MINIFIED_LINE_LENGTH=500;function isMinified(path,text){return/\.[cm]?js$/.
test(path)?(0,$module1.cz)(text.split(`
`).map(({length})=>length>MINIFIED_LINE_LENGTH?length:0))>text.length/2:!1}const THIRD_PARTY_FOLDER=/(?:^|\/)(?:vendors?|third[-_]?party|3rdparty|node_modules|bower_components|site-packages|\.yarn)\//i,
SERVED_AS_IS=/(?:^|\/)(?:static|public|assets|dist|www|webapp)\/.*\.[cm]?js$/,RELEASE_BANNER=/^\s*\/[*/][\s\S]{0,600}?(?:\bv?\d+\.\d+\.\d+|@version\b)/,LICENCE=/licen[sc]e|copyright|\(c\)|©/i,
isVendored=path=>THIRD_PARTY_FOLDER.test(path);function isThirdParty(path,text){if(isVendored(path)||isMinified(path,text))return!0;const start=text.slice(0,1e3);
return SERVED_AS_IS.test(path)&&(/[-@/]v?\d+\.\d+\.\d+/.test(path)||RELEASE_BANNER.test(start)&&LICENCE.test(start))}}),97277:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>digest});var $module0=__webpack_require__(77598),$module0_default=__webpack_require__.n($module0);function digest(...parts){
const hash=(0,$module0.createHash)("sha256");for(const part of parts){const bytes=Buffer.isBuffer(part)?part:Buffer.from(JSON.stringify(part)??"");hash.update(`${bytes.
length}:`).update(bytes)}return hash.digest("hex")}}),98280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{IQ:()=>wordsWithout,i:()=>flagsWithout,sm:()=>valuesOf,vj:()=>splitArguments});function splitArguments(words,valued){const flags=[],paths=[];for(let at=0;at<words.
length;at++){const word=words[at]??"",equals=word.indexOf("=");if(word==="--")return{flags,paths:[...paths,...words.slice(at+1)]};word.startsWith("-")?equals>0?
flags.push([word.slice(0,equals),word.slice(equals+1)]):flags.push(valued(word)?[word,words[++at]]:[word]):paths.push(word)}return{flags,paths}}const flagsWithout=({
flags},dropped)=>flags.flatMap(([name,value])=>dropped.test(name)?[]:value===void 0?[name]:name.startsWith("--")?[`${name}=${value}`]:[name,value]),valuesOf=({flags},wanted)=>flags.
flatMap(([name,value])=>name===wanted&&value!==void 0?[value]:[]);function wordsWithout(words,switches,valued){const name=(word="")=>word.split("=")[0]??"";return words.
filter((word,at)=>{const before=words[at-1]??"";return!(valued?.test(before)||switches.test(before)&&/^(true|false|\d+)$/.test(word))&&!switches.test(name(word))&&
!valued?.test(name(word))})}}),94359:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EQ:()=>byExitStatus,
bp:()=>givenFiles,br:()=>ownArguments,jp:()=>fileLinter,o1:()=>ON_OWN_PATHS});var $module3=__webpack_require__(83646),$module0=__webpack_require__(46513),$module2=__webpack_require__(
98280),$module1=__webpack_require__(73993);const fileLinter=id=>({ecosystem:"general",id,kind:"linter",program:[id],recognize:([program="",...args])=>(0,$module0.
Vb)(program)===id&&!args.some(word=>/^--?(version|help)$/.test(word))?args:void 0});function ownArguments({args,folder},{valued,replaced}){const own=(0,$module2.
vj)(args,flag=>valued.test(flag)),anchored=own.paths.map(path=>path.replace(/^(!?)(.*)/s,(_,not,glob)=>`${not}/${(0,$module0.ux)(folder,glob)}`)),takes=anchored.
length===0?()=>!0:(0,$module3.matcher)(anchored.map(glob=>glob==="/."?"**":glob));return{args:(0,$module2.i)(own,replaced),globs:[],takes}}const ON_OWN_PATHS={scope:"\
project",options:{onOwnPaths:!0}},givenFiles=({files,options})=>options.onOwnPaths?[]:files;function byExitStatus(output,foundCodes,read){if(output.code===0)return{
problems:read().map(problem=>({...problem,warning:!0}))};try{const problems=foundCodes.includes(output.code)?read():[];return problems.length>0?{problems}:(0,$module1.
RA)(output)}catch{return(0,$module1.RA)(output)}}}),15757:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{C$:()=>pygrep,FH:()=>localHook,vg:()=>preCommit});var $module0=__webpack_require__(76760),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
73993),$module2=__webpack_require__(3746),$module3=__webpack_require__(94359),$module4=__webpack_require__(76127);const shared={ecosystem:"general",kind:"linter",
scope:"files"},localHook={...shared,id:"local-hook",program:[],install:"install the hook's additional_dependencies",command:call=>[...call.args,...(0,$module3.bp)(
call)],parse:(output,call)=>(0,$module4.B)(output,"",call)},pygrep={...shared,id:"pygrep",program:["python3"],install:"install Python 3",supportFiles:{"pygrep.p\
y":`import re, sys
_, pattern, *rest = sys.argv
flags, files = rest[:rest.index('--')], rest[rest.index('--') + 1:]
whole = '--multiline' in flags
options = re.I if '-i' in flags or '--ignore-case' in flags else 0
search = re.compile(pattern.encode(), options | (re.M | re.S if whole else 0)).search
found = []
for name in files:
    with open(name, 'rb') as file:
        parts = [file.read()] if whole else list(file)
    lines = [at + part.count(b'\\n', 0, match.start()) for at, part in enumerate(parts, 1) for match in [search(part)] if match]
    if '--negate' in flags:
        found += [] if lines else [name + ':1: Nothing matches ' + pattern]
    else:
        found += ['%s:%d: It matches %s' % (name, line, pattern) for line in lines]
print('\\n'.join(' '.join(line.split('\\n')) for line in found))
sys.exit(1 if found else 0)
`},command:({args,files,report})=>["-I","-X","utf8",(0,$module0.join)((0,$module0.dirname)(report),"pygrep.py"),...args,"--",...files],parse:(output,call)=>(0,$module4.
B)(output,"",call)},preCommit={...shared,id:"pre-commit",program:["pre-commit"],install:"pipx install pre-commit",command:({args,files})=>["run",...args,"--colo\
r=never","--files",...files],parse(output,call){const text=(0,$module1.Fl)(output);if(/^An (unexpected )?error has occurred/m.test(text)){const reason=`pre-comm\
it could not set it up: ${(0,$module2.gK)(text.slice(text.search(/^An /m)))}`;return{problems:[],outcome:{type:"unavailable",reason}}}if(/^No hook with id /m.test(
text)||output.code===0&&!/Passed$/m.test(text))return{problems:[],outcome:{type:"skipped",reason:"The hook takes none of the changed files."}};const parsed=(0,$module4.
B)(output,"",call);return parsed.problems.length===0&&text.includes("- files were modified by this hook")?{...parsed,outcome:{type:"harmless-exit"}}:parsed}}}),
53282:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{z:()=>preCommitHooks});var $module2=__webpack_require__(
28974),$module0=__webpack_require__(73993),$module1=__webpack_require__(4866);function problemsIn(lines,{files,options}){return lines.flatMap((text,at)=>{const path=files.
filter(file=>` ${text} `.split(file).slice(0,-1).some(before=>/[\s"']$/.test(before))).sort().at(-1),isPlace=/^\s+in "/.test(text);if(!path||isPlace&&lines[at-1]?.
startsWith("while "))return[];const rest=text.replace(path,""),message=isPlace?lines[at-1]??"":rest.replace(/^[:\d\s]+|:? ?\(?(at )?line \d+.*/g,""),line=Number(
/^:(\d+)|\bline (\d+)|\(:(\d+):/.exec(rest)?.slice(1).find(Boolean))||void 0;return{path,line,rule:options.id,message:message.trim()||options.id}})}function parse(output,call){
if(output.code===0)return{problems:[]};const problems=problemsIn((0,$module1.Dx)((0,$module0.Fl)(output)),call);return{problems:call.check==="formatter"&&!output.
stderr.includes("Traceback")?problems.map(({path})=>({path,rule:$module2.Kv,message:""})):problems}}const preCommitHooks={ecosystem:"general",id:"pre-commit-hoo\
ks",kind:"linter",program:[],install:"pipx install pre-commit-hooks",scope:"files",command:({args,files})=>[...args,...files],parse}})};
