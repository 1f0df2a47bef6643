"use strict";exports.id=9334,exports.ids=[9334,8280,5899,3518],exports.modules={17519:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$D:()=>testFilesOf,U7:()=>needsDjangoSettings,Xv:()=>nestedIn,Yp:()=>testedWith,bn:()=>importRoots,hl:()=>isTestFile,t9:()=>projectAt,u0:()=>sourcesOf});
var $module0=__webpack_require__(46513),$module2=__webpack_require__(32564),$module1=__webpack_require__(36332);const nestedIn=({path},{projects})=>projects.map(
other=>other.path).filter(other=>other!==path&&(0,$module0.FK)(other,path));function sourcesOf(project,context){const nested=nestedIn(project,context);return context.
tree.below(project.path).filter(path=>path.endsWith(".py")&&!nested.some(folder=>(0,$module0.FK)(path,folder))).map(path=>(0,$module0.Mf)(project.path,path))}function sourceFolders(tree,folder){
const at=(...keys)=>(0,$module1.bC)(tree,folder,"tool",...keys),declared=[...(0,$module2.QQ)([at("setuptools","package-dir",""),at("setuptools","packages","find",
"where"),at("maturin","python-source")]),...(0,$module2.QQ)([at("pdm","build","package-dir"),at("uv","build-backend","module-root")]),...(0,$module2.c3)(at("poe\
try","packages")).flatMap(one=>(0,$module2.QQ)((0,$module2.fK)(one,"from"))),...(0,$module2.QQ)(at("hatch","build","targets","wheel","packages")).map($module0.yS),
/^=\s*(\S+)/m.exec((0,$module1.kv)(tree,(0,$module0.ux)(folder,"setup.cfg")).get("options")?.package_dir??"")?.[1],/package_dir\s*=\s*\{\s*(?:''|"")\s*:\s*['"]([^'"]+)/.
exec(tree.text((0,$module0.ux)(folder,"setup.py"))??"")?.[1]].flatMap(path=>path?(0,$module0.ux)(folder,path):[]),usesSrc=!tree.has((0,$module0.ux)(folder,"src/\
__init__.py"))&&["pyproject.toml","setup.py","setup.cfg"].some(name=>tree.has((0,$module0.ux)(folder,name)))&&tree.below((0,$module0.ux)(folder,"src")).some(path=>path.
endsWith(".py"));return declared.length>0?declared:[usesSrc?(0,$module0.ux)(folder,"src"):folder]}function importRoots(project,{tree,projects}){const needed=new Set(
[project.path]);for(const path of needed)for(const next of projects.find(one=>one.path===path)?.dependsOn??[])needed.add(next);const roots=[...needed].flatMap(folder=>sourceFolders(
tree,folder));return[...new Set([project.path,...roots])].map(root=>(0,$module0.Mf)(project.path,root))}const isTestFile=path=>/^(test.*|.*_test)\.py$/.test((0,$module0.
Vb)(path)),testFilesOf=(project,context)=>sourcesOf(project,context).filter(isTestFile),testedWith=context=>testFilesOf(context.project,context).length>0?context.
project:projectAt(context.project.workspace,context),projectAt=(folder,{projects,project})=>projects.find(({path})=>path===folder)??project;function needsDjangoSettings(context){
const{project,tree,dependsOn}=context,usesDjango=path=>/^from django\.test\b/m.test(tree.text((0,$module0.ux)(project.path,path))??"");return dependsOn("django")&&
testFilesOf(project,context).some(usesDjango)}}),90691:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$6:()=>textAt,$n:()=>sourcesUnder,A8:()=>freshReports,mz:()=>filesUnder,z$:()=>liesIn});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(31650),$module4=__webpack_require__(
36290),$module3=__webpack_require__(46513);function liesIn(folder,path){const way=(0,$module1.relative)(folder,(0,$module1.resolve)(folder,path));return way.split(
$module1.sep)[0]!==".."&&!(0,$module1.isAbsolute)(way)}function textAt(cwd,path){try{return(0,$module4.g)((0,$module0.readFileSync)((0,$module1.resolve)(cwd,path)))}catch{
return}}function filesUnder(cwd,folder,depth=0){try{return(0,$module0.readdirSync)((0,$module1.resolve)(cwd,folder),{withFileTypes:!0}).flatMap(entry=>{const path=(0,$module1.
join)(folder,entry.name);return entry.isDirectory()?depth>0?filesUnder(cwd,path,depth-1):[]:[path]})}catch{return[]}}const isForeign=(name,siblings)=>name.startsWith(
".")||name==="node_modules"||/^(target|build|bin|obj)$/.test(name)&&siblings.some(one=>/^(Cargo\.toml|pom\.xml)$|\.(gradle(\.kts)?|csproj)$/.test(one));function sourcesUnder(cwd,folder="\
."){const entries=(0,$module2.bR)(()=>(0,$module0.readdirSync)((0,$module1.resolve)(cwd,folder),{withFileTypes:!0}))??[],names=entries.map(({name})=>name);return entries.
flatMap(entry=>{const path=(0,$module3.ux)(folder,entry.name);return entry.isDirectory()?isForeign(entry.name,names)?[]:sourcesUnder(cwd,path):[path]})}function isWrittenAfter(file,started){
const{mtimeMs}=(0,$module0.statSync)(file);return mtimeMs%1e3===0?mtimeMs+1e3>started:Math.floor(mtimeMs)>started}const freshReports=({cwd,started},folder,depth=0,extension="\
.xml")=>filesUnder(cwd,folder,depth).filter(path=>path.endsWith(extension)&&isWrittenAfter((0,$module1.resolve)(cwd,path),started)).map(path=>textAt(cwd,path)??
"")}),98280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{IQ:()=>wordsWithout,i:()=>flagsWithout,
sm:()=>valuesOf,vj:()=>splitArguments});function splitArguments(words,valued){const flags=[],paths=[];for(let at=0;at<words.length;at++){const word=words[at]??"",
equals=word.indexOf("=");if(word==="--")return{flags,paths:[...paths,...words.slice(at+1)]};word.startsWith("-")?equals>0?flags.push([word.slice(0,equals),word.
slice(equals+1)]):flags.push(valued(word)?[word,words[++at]]:[word]):paths.push(word)}return{flags,paths}}const flagsWithout=({flags},dropped)=>flags.flatMap(([
name,value])=>dropped.test(name)?[]:value===void 0?[name]:name.startsWith("--")?[`${name}=${value}`]:[name,value]),valuesOf=({flags},wanted)=>flags.flatMap(([name,
value])=>name===wanted&&value!==void 0?[value]:[]);function wordsWithout(words,switches,valued){const name=(word="")=>word.split("=")[0]??"";return words.filter(
(word,at)=>{const before=words[at-1]??"";return!(valued?.test(before)||switches.test(before)&&/^(true|false|\d+)$/.test(word))&&!switches.test(name(word))&&!valued?.
test(name(word))})}}),75346:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{by:()=>COMPILE_ERROR,
dM:()=>distinct,i7:()=>jsonLines,mh:()=>problemsMatching});const distinct=problems=>[...new Map(problems.map(one=>[[one.path,one.line,one.column,one.message,one.
test].join("\0"),one])).values()],numberIn=digits=>Number(digits)||void 0,problemsMatching=(text,pattern,rule)=>distinct([...text.replaceAll(`\r
`,`
`).matchAll(pattern)].map(({groups={}})=>({path:groups.path,line:numberIn(groups.line),column:numberIn(groups.column),rule:groups.rule??rule,message:(groups.message??
"").replace(/\s*\n\s*/g," ").trim(),...groups.warning&&{warning:!0}}))),jsonLines=text=>text.split(`
`).flatMap(line=>{try{return line.startsWith("{")?[JSON.parse(line)]:[]}catch{return[]}}),COMPILE_ERROR="compile-error"}),90453:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DZ:()=>splitPaths,VJ:()=>isImplied,ZB:()=>argumentsAfter,oy:()=>narrowedToPaths,y6:()=>flagValue});var $module1=__webpack_require__(
14006),$module1_default=__webpack_require__.n($module1),$module0=__webpack_require__(46513);const argumentsAfter=(argv,...start)=>start.every((word,at)=>argv[at]===
word)?argv.slice(start.length):void 0,isImplied=({declaredBy:{source}})=>source==="project"||source==="default";function splitPaths({args,folder,globs=[]},tree,valued){
const exists=path=>tree.has(path)||tree.below(path).length>0,isPath=(word,at)=>/^[^-]/.test(word)&&!valued.test(args[at-1]??"")&&(globs.includes(word)||exists((0,$module0.
ux)(folder,word)));return{paths:args.filter(isPath),flags:args.filter((word,at)=>word!=="--"&&!isPath(word,at))}}function narrowedToPaths(draft,tree,valued){const{
paths,flags}=splitPaths(draft,tree,valued),places=paths.map(word=>(0,$module0.ux)(draft.folder,word)),matches=$module1_default()(places.flatMap(place=>[place,`${place}\
/**`]),{dot:!0});return{args:flags,globs:[],takes:path=>places.length===0||places.some(place=>(0,$module0.FK)(path,place))||matches(path)}}const flagValue=(args,flag)=>args.
flatMap((word,at)=>word===flag?args[at+1]??[]:word.startsWith(`${flag}=`)?word.slice(flag.length+1):[]).at(-1)}),59334:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{TOOLS:()=>TOOLS});var external_node_path_=__webpack_require__(76760),config_files=__webpack_require__(
93200),documents=__webpack_require__(32564),python_pattern=__webpack_require__(65509),declarations=__webpack_require__(36332),types_paths=__webpack_require__(46513),
flags=__webpack_require__(98280),parsed_output=__webpack_require__(28974),free_text=__webpack_require__(73993),text_frames=__webpack_require__(4866),path_arguments=__webpack_require__(
90453);const WITHOUT_A_ROW=["pyproject.toml#tool.yapf",".style.yapf","pyproject.toml#tool.autopep8"],mayFormat=(program,{tree,project,dependsOn,environment})=>!!environment().
find(program)&&!(0,config_files.Fd)(tree,project.path,WITHOUT_A_ROW)&&!["yapf","autopep8"].some(dependsOn);var tool_environment=__webpack_require__(30259),tool_requirements=__webpack_require__(
22088);function requirementsFor(name,{hook,declaredBy},context){const{tree,project,environment}=context;if(hook?.repo.startsWith("https://")&&hook.version)return[
`${name}==${hook.version}`,...hook.additionalDependencies];const venv=environment().env.VIRTUAL_ENV,found=environment().find(name)?.[0];if(venv&&found?.startsWith(
venv)||(0,tool_requirements.j)(name,project,context,venv))return;const listed=(0,tool_requirements.k)(name,project,tree);if(listed)return found&&listed.join()===
name?void 0:listed;const isAskedFor=hook||declaredBy.source==="workflow";return!found&&isAskedFor?[name,...hook?.additionalDependencies??[]]:void 0}const hasOwnInstall=(name,{
find})=>(0,tool_environment.z)(find(name)?.[0]??"");function ownInstall(name,draft,context){const requirements=requirementsFor(name,draft,context);return requirements?
{ownInstall:(0,tool_environment.u)(requirements,context.environments)}:{}}var picomatch=__webpack_require__(14006),picomatch_default=__webpack_require__.n(picomatch),
python_environment=__webpack_require__(94664);const CONFIG_FILES=[".ruff.toml","ruff.toml","pyproject.toml#tool.ruff"],REPLACED=/^(-[qsv]|--(fix|no-fix|fix-only|show-fixes|exit-non-zero-on-\w+|force-exclude|no-cache|check|diff|quiet|silent|verbose|statistics))$/,
VALUED=/^--(config|exclude|extend-exclude|cache-dir|output-file)$/,usesRuff=({tree,project,dependsOn})=>!!(0,config_files.Fd)(tree,project.path,CONFIG_FILES)||dependsOn(
"ruff"),prefersRuff=context=>usesRuff(context)&&!!context.environment().find("ruff"),unlessReplacedByRuff=(name,configFiles)=>context=>{const config=(0,config_files.
Fd)(context.tree,context.project.path,configFiles);return config?context.dependsOn(name)||!usesRuff(context)||context.environment().find(name)?{place:config.path,
folder:config.folder}:void 0:context.dependsOn(name)?{place:`the dependency ${name}`}:void 0};function configOf(tree,folder){const config=(0,config_files.Fd)(tree,
folder,CONFIG_FILES)??{path:"",folder},settings=(0,types_paths.Vb)(config.path)==="pyproject.toml"?(0,declarations.bC)(tree,config.folder,"tool","ruff"):(0,declarations.
EV)(tree,config.path);return{folder:config.folder,settings:(0,documents.c_)(settings)}}function isIncluded(tree,path){const{folder,settings}=configOf(tree,(0,types_paths.
yS)(path));if(!settings.include)return!0;const globs2=(0,documents.QQ)([settings.include,settings["extend-include"]]).filter(Boolean);return[(0,types_paths.Mf)(
folder,path),(0,types_paths.Vb)(path)].some(one=>picomatch_default()(globs2,{dot:!0,bash:!0})(one))}const isAtLeast=(version,oldest)=>!version||version.localeCompare(
oldest,"en",{numeric:!0})>=0,FOUND_SINCE=[[".ipynb","0.6"],[".md","0.16"]];function ruffCommand(verb,{args,files,options,environment}){const isFound=path=>FOUND_SINCE.
every(([extension,since])=>!path.endsWith(extension)||options.included.includes(extension)||isAtLeast((0,python_environment.nU)(environment,"ruff"),since)),found=files.
filter(isFound);return found.length===0&&files.length>0?["--version"]:[...verb,...(0,flags.IQ)(args,REPLACED,/^(-o|--output-(format|file))$/),"--force-exclude",
"--no-cache",...found]}const tookNothing=({stdout,stderr})=>/No Python files found/.test(stderr)||/^ruff \d\S*\s*$/.test(stdout)?{problems:[],outcome:(0,free_text.
hT)("Ruff excludes the changed files.")}:void 0,ruff={ecosystem:"python",program:["ruff"],install:"pip install ruff",packages:["ruff"],configFiles:CONFIG_FILES,
configure(draft,context){const{tree}=context,narrowed=(0,path_arguments.oy)(draft,tree,VALUED),{settings}=configOf(tree,draft.folder),included=(0,documents.QQ)(
[settings.include,settings["extend-include"]]).join(" ").match(/\.(ipynb|md)\b/g);return{...narrowed,takes:path=>narrowed.takes(path)&&(!!draft.hook||isIncluded(
tree,path)),options:{included:included?.join(" ")??""},...!narrowed.args.some(word=>/[./]|exclude/.test(word))&&{folderFor:path=>(0,config_files.Fd)(tree,(0,types_paths.
yS)(path),CONFIG_FILES)?.folder??draft.folder},...ownInstall("ruff",draft,context)}}},black_CONFIG_FILES=["pyproject.toml#tool.black"],PATTERNS=/^--(include|(extend-|force-)?exclude)$/,
DEFAULT_EXCLUDE=String.raw`/(\.\w*venv|\.tox|\.nox|\.eggs|venv|_?build|dist|__pypackages__)/`;function forcedExclude(setting){const[exclude=DEFAULT_EXCLUDE,...others]=[
"exclude","extend-exclude","force-exclude"].map(setting),group=pattern=>{const[inline="",flags2=""]=/^\s*\(\?([aimsx]+)\)/.exec(pattern)??[],body=pattern.slice(
inline.length);return pattern.includes(`
`)||flags2.includes("x")?`(?${flags2}x:${body}
)`:`(?${flags2}-x:${body})`};return[exclude,...others].flatMap(pattern=>pattern?.trim()?pattern:[]).map(group).join("|")}function parse(output){const{code,stderr}=output,
problems=(0,text_frames.Dx)(stderr).flatMap(text=>{const differs=/^would reformat (.+)/.exec(text)?.[1];if(differs)return[{path:differs,rule:parsed_output.Kv,message:"\
Not formatted as Black would format it."}];const[,path,message=""]=/^error: cannot (?:format|parse:?) (.+?\.(?:pyi?|ipynb)):? ?(.*)/.exec(text)??[],line=!path?.
endsWith(".ipynb")&&Number(/(\d+):\d+/.exec(message)?.[1])||void 0;return path?[{path,line,rule:"syntax",message:"Black cannot parse this file."}]:[]});return/^No Python files are present/m.
test(stderr)?{problems,outcome:(0,free_text.hT)("Black excludes the changed files.")}:{problems,...code!==0&&problems.length===0&&(0,free_text.RA)(output)}}const black_flags=({
args,options:{excluded}})=>[...(0,flags.IQ)(args,/^(-[qv]|--(quiet|verbose|check|diff|color))$/,PATTERNS),...excluded?[`--force-exclude=${excluded}`]:[]],black={
ecosystem:"python",id:"black",kind:"formatter",group:"python-layout",program:["black"],install:"pip install black",files:["*.py","*.pyi","*.ipynb"],configFiles:black_CONFIG_FILES,
packages:["black"],hookIds:["black","black-jupyter"],isDefault:context=>mayFormat("black",context)&&!prefersRuff(context),actions:["psf/black"],recognize:argv=>argv.
includes("--version")?void 0:(0,path_arguments.ZB)(argv,"black"),configure(draft,context){const{tree,project}=context,{path,folder}=(0,config_files.Fd)(tree,project.
path,black_CONFIG_FILES)??{path:"",folder:project.path},named=(0,path_arguments.y6)(draft.args,"--config"),config=(0,documents.c_)((0,documents.fK)((0,declarations.
EV)(tree,named?(0,types_paths.ux)(draft.folder,named):path),"tool","black")),setting=name=>(0,path_arguments.y6)(draft.args,`--${name}`)??(0,documents.QQ)([config[name],
config[name.replace("-","_")]])[0],narrowed=(0,path_arguments.oy)(draft,tree,/^--(config|include|[\w-]*exclude)$/),include=setting("include"),pattern=include&&(0,python_pattern.
n)(include.includes(`
`)?`(?x)${include}`:include),isFound=file=>draft.hook?draft.hook.id!=="black"||!file.endsWith(".ipynb"):!pattern||pattern.test(`/${(0,types_paths.Mf)(folder,file)}`),
{hook}=draft,extra=hook?.id==="black-jupyter"&&{hook:{...hook,additionalDependencies:["black[jupyter]",...hook.additionalDependencies.filter(one=>!one.startsWith(
"."))]}};return{...narrowed,takes:file=>narrowed.takes(file)&&isFound(file),options:{excluded:forcedExclude(setting)},...ownInstall("black",{...draft,...extra},
context)}},command:call=>["--check",...black_flags(call),...call.files],fix:call=>[...black_flags(call),...call.files],env:({report})=>({BLACK_CACHE_DIR:(0,external_node_path_.
dirname)(report)}),parse};var layout=__webpack_require__(17519),test_events=__webpack_require__(56257);const SUPPORT_FILES={"vetgate_results.py":String.raw`
import json, os, sys

folder = os.getcwd()
pid = os.getpid()
report = None
selection = {}
meter = None
# Tests may replace these.
dumps, getpid, relpath = json.dumps, os.getpid, os.path.relpath


def read_selection(path):
    if os.path.exists(path + ".selection"):
        with open(path + ".selection", encoding="utf-8") as file:
            selection.update(json.load(file))


def relative(path):
    try:
        return relpath(os.path.join(folder, str(path)), folder).replace(os.sep, "/")
    except ValueError:  # on another drive
        return str(path)


def write(event, **fields):
    if report and getpid() == pid:
        fields = {key: value for key, value in fields.items() if value is not None}
        report.write(dumps(dict(fields, event=event)) + "\n")
        report.flush()


def start(path):
    global report
    report = open(path, "a", encoding="utf-8")
    write("start")


def measure_coverage():
    global meter
    target = os.environ.pop("VETGATE_COVERAGE", None)
    if not target:
        return
    try:
        import coverage
    except ImportError:
        return
    measured = coverage.Coverage()
    if not (measured.config.source or measured.config.run_include):
        measured = coverage.Coverage(source=["."])
    measured.start()
    meter = (measured, target)


def stray_import():
    """In a copy, a module that came from the work tree would give the other side's results."""
    tree = os.environ["VETGATE_WORK_TREE"] + os.sep
    installed = tuple(path + os.sep for path in (sys.prefix, sys.base_prefix, os.environ["VETGATE_COPY"]) if path.startswith(tree))
    for name, module in list(sys.modules.items()):
        # Read so, a module that loads lazily stays unloaded.
        path = object.__getattribute__(module, "__dict__").get("__file__") if isinstance(module, type(sys)) else None
        is_source = isinstance(path, str) and path.endswith(".py") and "site-packages" not in path
        if is_source and path.startswith(tree) and not path.startswith(installed):
            return name


def finish():
    if meter:
        measured, target = meter
        measured.stop()
        try:
            measured.xml_report(outfile=target, ignore_errors=True)
        except Exception as error:  # the tests' verdict stands without it
            print("No coverage report:", error, file=sys.stderr)
    stray = "VETGATE_COPY" in os.environ and stray_import()
    if stray:
        write("broken", message="in a copy of the repository, %s was imported from the work tree" % stray)
    write("finish")
`};function testPaths(folder,{env},context){const project=(0,layout.t9)(folder,context),own=(0,layout.bn)(project,context).map(root=>(0,types_paths.Mf)(folder,(0,types_paths.
ux)(project.path,root))),declared=env?.PYTHONPATH?.split(external_node_path_.delimiter).filter(Boolean)??[];return{roots:[...new Set([...declared,...own])]}}const coverageReport=({
coverageFolder})=>coverageFolder&&(0,external_node_path_.join)(coverageFolder,"coverage.xml");function testEnvironment(call,packages=[]){const{cwd,report,options}=call,
path=[(0,external_node_path_.dirname)(report),...options.roots.map(root=>(0,external_node_path_.resolve)(cwd,root)),...packages,process.env.PYTHONPATH],coverage=coverageReport(
call);return{PYTHONPATH:path.filter(Boolean).join(external_node_path_.delimiter),PYTHONDONTWRITEBYTECODE:"1",COVERAGE_FILE:`${report}.coverage`,...coverage&&{VETGATE_COVERAGE:coverage}}}
const UNITTEST_HOOK=String.raw`
import inspect, os, re, sys, traceback, unittest
import vetgate_results as results

# Taken out, so that tests which the tests themselves start are not reported.
report = os.environ.pop("VETGATE_UNITTEST")
results.read_selection(report)
results.measure_coverage()
plain_run = unittest.TextTestRunner.run
STATUSES = {
    "addSuccess": "passed", "addSkip": "skipped", "addExpectedFailure": "skipped",
    "addFailure": "failed", "addError": "failed", "addUnexpectedSuccess": "failed",
}
SEVERITY = ["skipped", "passed", "failed"]


def name_of(test):
    """A failed setUpClass calls itself "setUpClass (module.Class)"."""
    return re.sub(r"^(\w+) \((.+)\)$", r"\2.\1", test.id())


def path_of(test):
    module = type(test).__module__
    if module == "unittest.loader":  # it stands for a module that did not load
        places = [os.path.join(folder, *test._testMethodName.split(".")) + ".py" for folder in sys.path]
        path = next(filter(os.path.exists, places), None)
    elif module == "doctest":
        path = test._dt_test.filename
    else:
        path = isinstance(test, unittest.TestCase) and getattr(sys.modules.get(module), "__file__", None)
    return results.relative(path) if path else None


def describe(test, status, error):
    described = {"name": name_of(test), "path": path_of(test), "status": status}
    method = getattr(type(test), getattr(test, "_testMethodName", ""), None)
    code = getattr(inspect.unwrap(method), "__code__", None) if inspect.isfunction(method) else None
    source = code and results.relative(code.co_filename)
    if code and source == described["path"]:
        described["line"] = code.co_firstlineno
    elif code and not source.startswith("..") and "site-packages" not in source:
        described["source"] = {"path": source, "line": code.co_firstlineno}
    if status == "failed" and error:
        trace = "".join(traceback.format_exception(*error))
        raised = re.findall(r"^[\w.]*(?:Error|Exception|Exit)\b.*", trace, re.M)
        described.update(message="\n".join(raised or [str(error[1])])[:2000], trace=trace[:100000])
    elif status == "failed":
        described["message"] = "It was expected to fail."
    return described


def tests_in(suite):
    return [test for part in suite for test in tests_in(part)] if isinstance(suite, unittest.BaseTestSuite) else [suite]


def selected(suite):
    only = results.selection.get("only")
    names = {test["name"] for test in only or [] if test.get("name")}
    owners = tuple(name.rsplit(".", 1)[0] + "." for name in names if re.search(r"\.(setUp|tearDown)(Class|Module)$", name))
    files = {test["path"] for test in only or [] if not test.get("name")}
    holders = {test.get("path") for test in only or []}
    left_out = set(results.selection.get("except", []))

    def is_selected(test):
        name, path = name_of(test), path_of(test)
        if only is None:
            return path not in left_out
        is_unloaded = type(test).__module__ == "unittest.loader"
        return name in names or name.startswith(owners) or path in (holders if is_unloaded else files)

    return unittest.TestSuite(filter(is_selected, tests_in(suite)))


def watch(result, pending):
    def note(test, status, error=None):
        test = getattr(test, "test_case", test)  # a subtest counts for its test
        before = pending.get(name_of(test))
        if not before or SEVERITY.index(status) > SEVERITY.index(before["status"]):
            pending[name_of(test)] = describe(test, status, error)

    def before(method, action):
        plain = getattr(result, method)
        setattr(result, method, lambda *args: (action(*args), plain(*args))[1])

    for method, status in STATUSES.items():
        before(method, lambda test, error=None, status=status: note(test, status, error))
    before("addSubTest", lambda test, subtest, error: note(test, "failed" if error else "passed", error))
    before("stopTest", lambda test: flush(pending))
    return result


def flush(pending):
    for name in list(pending):
        results.write("test", **pending.pop(name))


def run(runner, suite):
    unittest.TextTestRunner.run = plain_run
    results.start(report)
    pending, make_result = {}, runner._makeResult
    runner.failfast = False
    runner._makeResult = lambda: watch(make_result(), pending)
    result = plain_run(runner, selected(suite) if results.selection else suite)
    flush(pending)
    if not result.shouldStop:
        results.finish()
    unittest.TextTestRunner.run = run
    return result


unittest.TextTestRunner.run = run
`,SITE_CUSTOMIZE=`
import os, sys
from importlib.machinery import PathFinder

if "VETGATE_UNITTEST" in os.environ:
    import vetgate_unittest

hidden = PathFinder.find_spec("sitecustomize", [path for path in sys.path if path != os.path.dirname(__file__)])
if hidden and hidden.origin:
    exec(hidden.loader.get_code("sitecustomize"), {"__name__": "sitecustomize", "__file__": hidden.origin})
`;function unittest_runner_parse(output){const{code,stderr}=output;if(/^Ran 0 tests/m.test(stderr)&&!/^FAILED/m.test(stderr))return{problems:[],outcome:(0,free_text.
hT)(free_text.q0)};const parsed=(0,test_events.n)(output);return parsed||(code===0&&!/^Ran \d+ tests?/m.test(stderr)?{problems:[],outcome:(0,free_text.mw)(free_text.
$g)}:(0,free_text.kq)(output))}const unittestRunner={ecosystem:"python",kind:"test-runner",group:"python-tests",supportFiles:{...SUPPORT_FILES,"vetgate_unittest\
.py":UNITTEST_HOOK,"sitecustomize.py":SITE_CUSTOMIZE},env:call=>({...testEnvironment(call),VETGATE_UNITTEST:call.report}),parse:unittest_runner_parse},command=({
args})=>[...(0,flags.IQ)(args,/^--(failfast|no-?input)$/),"--noinput"],django={...unittestRunner,id:"django",name:"django test",program:["python","manage.py","t\
est"],install:"install Python 3.8 or later",chosenBy(context){const{project,tree}=context,script=(0,layout.u0)(project,context).filter(path=>/^((?!tests?\b|examples?|demo|docs)[^/]+\/)?manage\.py$/.
test(path)).map(path=>(0,types_paths.ux)(project.path,path)).find(path=>/django/i.test(tree.text(path)??"")||context.dependsOn("django"));return script&&(0,layout.
$D)(project,context).length>0?{place:script,folder:(0,types_paths.yS)(script)}:void 0},recognize(argv){const[script="",verb,...args]=/^python[\d.]*$/.test(argv[0]??
"")?argv.slice(1):argv;return verb==="test"&&/(^|\/)manage\.py$|^django(-admin)?$/.test(script)?[script,...args]:void 0},configure(draft,context){const[script="\
manage.py",...args]=draft.args;return{program:["python",...script.endsWith(".py")?[script]:["-m","django"],"test"],args,options:testPaths(draft.folder,draft,context)}},
command,selectTests(only,call){return(0,test_events.G)(call,{only}),(0,flags.IQ)(command(call),/^--parallel$/).filter(word=>word!=="auto")}};var globs=__webpack_require__(
83646);const flake8_CONFIG_FILES=[".flake8","setup.cfg#flake8","tox.ini#flake8"];function flake8_parse(output){const{code,stdout}=output,problems=(0,text_frames.
Dx)(stdout).flatMap(text=>{const[,path,line,column,rule="",message=""]=/^(.+?):(\d+):(\d+): ([A-Z]+\d+):? (.*)/.exec(text)??[],place={path,line:Number(line)||void 0,
column:Number(column)||void 0};return path?[{...place,rule,message,warning:code===0}]:[]});return{problems,...code!==0&&problems.length===0&&(0,free_text.RA)(output)}}
const flake8={ecosystem:"python",id:"flake8",kind:"linter",program:["flake8"],install:"pip install flake8",files:["*.py"],configFiles:flake8_CONFIG_FILES,packages:[
"flake8"],hookIds:["flake8"],recognize:argv=>argv.includes("--version")?void 0:(0,path_arguments.ZB)(argv,"flake8"),configure(draft,context){const{tree}=context,
named=(0,path_arguments.y6)(draft.args,"--config"),config=named?{path:(0,types_paths.ux)(draft.folder,named),folder:draft.folder}:(0,config_files.Fd)(tree,draft.
folder,flake8_CONFIG_FILES),section=(0,declarations.kv)(tree,config?.path??"").get("flake8")??{},isExcluded=(0,globs.matcher)(["exclude","extend-exclude"].flatMap(
key=>(0,declarations.fL)((0,path_arguments.y6)(draft.args,`--${key}`)??section[key]??section[key.replace("-","_")]))),narrowed=(0,path_arguments.oy)(draft,tree,
/^--([\w-]*(config|exclude|import-names)|output-file|filename)$/);return{...narrowed,takes:path=>narrowed.takes(path)&&!isExcluded((0,types_paths.Mf)(config?.folder??
draft.folder,path)),...ownInstall("flake8",draft,context)}},command:({args,files})=>[...(0,flags.IQ)(args,/^(-q+|--(quiet|tee))$/,/^--(format|output-file)$/),"-\
-format=default",...files],parse:flake8_parse},isort_CONFIG_FILES=[".isort.cfg","pyproject.toml#tool.isort",...["setup.cfg","tox.ini"].flatMap(name=>[`${name}#i\
sort`,`${name}#tool:isort`])],isort_REPLACED=/^(-[cqv]|-df|-rc|--(check|check-only|diff|df|color|quiet|verbose|recursive|filter-files))$/,isort_VALUED=/^(-[spoab]|--(sp|src.*|sg|settings.*|.*skip(-glob)?|project|thirdparty|known-.*|virtual-env|config-root))$/,
fix=({args,files})=>[...(0,flags.IQ)(args,isort_REPLACED),"--filter-files",...files];function isort_parse(output){const problems=[...(0,free_text.Fl)(output).matchAll(
/^ERROR: (.+) Imports are incorrectly sorted/gm)].map(([,path])=>({path,rule:parsed_output.Kv,message:"The imports are not in the order that isort would give th\
em."}));return output.code!==0&&problems.length===0?(0,free_text.RA)(output):{problems}}const isort={ecosystem:"python",id:"isort",kind:"formatter",program:["is\
ort"],install:"pip install isort",files:["*.py","*.pyi"],configFiles:isort_CONFIG_FILES,packages:["isort"],hookIds:["isort"],actions:["isort/isort-action"],chosenBy:unlessReplacedByRuff(
"isort",isort_CONFIG_FILES),recognize:argv=>argv.includes("--version")?void 0:(0,path_arguments.ZB)(argv,"isort"),configure:(draft,context)=>({...(0,path_arguments.
oy)(draft,context.tree,isort_VALUED),...ownInstall("isort",draft,context)}),command:call=>["--check-only",...fix(call)],fix,parse:isort_parse};var lists=__webpack_require__(
12932),external_node_fs_=__webpack_require__(73024);function usualTargets(sources){if(sources.some(path=>path.startsWith("src/")))return["src"];const isCode=name=>!/^(tests?|docs?|examples?|setup\.py|conftest\.py|noxfile\.py|-.*)$/.
test(name),targets=[...sources.filter(path=>/^[^/]+\/__init__\.py$/.test(path)).map(types_paths.yS),...sources.filter(path=>!path.includes("/")&&!(0,layout.hl)(
path))].filter(isCode);return targets.length>0?targets:["."]}function withTargets(draft,context,valued,hasTargets){if(draft.hook?.passFilenames)return{scope:"fi\
les",readsOtherFiles:!0,options:{}};if(draft.globs?.length)return{options:{targets:[]}};const{paths,flags:flags2}=(0,path_arguments.DZ)(draft,context.tree,valued),
usual=()=>usualTargets((0,layout.u0)(context.project,context)).map(target=>(0,types_paths.Mf)(draft.folder,(0,types_paths.ux)(context.project.path,target)));return{
args:flags2,options:{targets:paths.length>0||hasTargets?paths:usual()}}}const targetsOf=({options,files,cwd})=>options.targets?.filter(target=>(0,external_node_fs_.
existsSync)((0,external_node_path_.join)(cwd,target)))??files,namesModules=args=>args.some((word,at)=>/^\w/.test(word)&&!/^-[^=]*$/.test(args[at-1]??"")),mypy_CONFIG_FILES=[
"mypy.ini",".mypy.ini","pyproject.toml#tool.mypy","setup.cfg#mypy"],HOOK_DEFAULTS=["--ignore-missing-imports","--scripts-are-modules"],ERROR=/^(.+?\.pyi?):(?:(\d+):)?(?:(\d+):)?(?:\d+:\d+:)? error: (.*?)(?: {2}\[([\w-]+)\])?$/,
mypy_VALUED=/^(-[pmc]|--(package|module|config-file|exclude|cache-dir|custom-typeshed-dir|junit-xml|\w+-report|.*-error-code))$/,mypy_REPLACED=/^--(pretty|show-error-context|install-types|non-interactive)$/,
REPLACED_VALUES=/^(-O|--(output|cache-dir|junit-xml|[\w-]+-report))$/,settingsIn=(tree,path)=>(0,documents.c_)(path.endsWith(".toml")?(0,documents.fK)((0,declarations.
EV)(tree,path),"tool","mypy"):(0,declarations.kv)(tree,path).get("mypy"));function shadowedFiles({folder,takes},tree){const moduleOf=path=>{const root=(0,types_paths.
gE)((0,types_paths.yS)(path)).find(above=>!["py","pyi"].some(end=>tree.has((0,types_paths.ux)(above,`__init__.${end}`))));return(0,types_paths.Mf)(root??".",path).
replace(/(\/__init__)?\.pyi?$/,"")},files=tree.below(folder).filter(path=>/\.pyi?$/.test(path)&&(takes?.(path)??!0));return new Set([...(0,lists.$z)(files,moduleOf).
values()].flatMap(same=>same.slice(0,-1)))}function mypy_parse(output){const{code,stdout}=output,problems=(0,text_frames.Dx)(stdout).flatMap(text=>{const[,path,
line,column,message="",rule="type-error"]=ERROR.exec(text)??[];return path?[{path,line:Number(line)||void 0,column:Number(column)||void 0,rule,message}]:[]});return code<=
1&&!stdout.includes("errors prevented further checking")?{problems}:problems.some(({rule})=>rule==="syntax")?{problems,outcome:{type:"stopped-early"}}:(0,free_text.
RA)(output)}const interpreter=({environment})=>(0,python_environment.aI)("mypy",environment).length>0&&!hasOwnInstall("mypy",environment)?[`--python-executable=${environment.
find("python")}`]:[],mypy={ecosystem:"python",id:"mypy",kind:"type-checker",program:["mypy"],install:"pip install mypy",files:["*.py","*.pyi"],scope:"project",configFiles:mypy_CONFIG_FILES,
packages:["mypy"],hookIds:["mypy"],recognize:argv=>argv.includes("--version")?void 0:(0,path_arguments.ZB)(argv,"mypy"),configure(given,context){const{tree}=context,
{hook,args}=given,config=(0,config_files.Fd)(tree,given.folder,mypy_CONFIG_FILES),draft=hook&&hook.repo!=="local"&&!hook.hasArgs?{...given,folder:config?.folder??
given.folder,args:HOOK_DEFAULTS}:given,named=(0,path_arguments.y6)(args,"--config-file"),settings=settingsIn(tree,named?(0,types_paths.ux)(draft.folder,named):config?.
path??""),hasTargets=!!(settings.files??settings.packages??settings.modules)||args.some(word=>/^(-[pm]$|--(package|module)\b|@)/.test(word)),hasBases=!!settings.
explicit_package_bases||args.includes("--explicit-package-bases"),shadowed=hook?.passFilenames&&!hasBases?shadowedFiles(draft,tree):void 0;return{folder:draft.folder,
args:draft.args,...withTargets(draft,context,mypy_VALUED,hasTargets),takes:path=>!shadowed?.has(path),...ownInstall("mypy",draft,context)}},command:call=>["--no\
-pretty","--hide-error-context",...(0,flags.IQ)(call.args,mypy_REPLACED,REPLACED_VALUES),...interpreter(call),...targetsOf(call)],env({cacheFolder,environment,options}){
const packages=hasOwnInstall("mypy",environment)&&options.targets?(0,python_environment.aI)("mypy",environment):[];return{MYPY_CACHE_DIR:cacheFolder,...packages.
length>0&&{PYTHONPATH:packages.join(external_node_path_.delimiter)}}},parse:mypy_parse};var schemas=__webpack_require__(2503),once=__webpack_require__(16668);const reportSchema=(0,once.
O)(()=>schemas.YOg(schemas.Ikc({type:schemas.YjP(),path:schemas.YjP(),line:schemas.aig(),column:schemas.aig(),symbol:schemas.YjP(),message:schemas.YjP()}))),pylint_CONFIG_FILES=[
"{.,}pylintrc","{.,}pylintrc.toml","pyproject.toml#tool.pylint","setup.cfg#pylint","tox.ini#pylint"],ABOUT_SEVERAL_FILES=/^(duplicate-code|cyclic-import)$/;function pylint_parse(output){
return output.report?{problems:reportSchema().parse(JSON.parse(output.report)).map(({type,path,line,column,symbol,message})=>({...ABOUT_SEVERAL_FILES.test(symbol)?
{message:message.split(`
`).filter((text,at)=>at===0||text.startsWith("==")).join(" ").replace(/==|:\[\d+:\d+\]/g,"")}:{path,line:line||void 0,column:column+1,message:message.split(`
`)[0]??""},rule:symbol,warning:output.code===0||type==="info"}))}:(0,free_text.RA)(output)}const pylint={ecosystem:"python",id:"pylint",kind:"linter",program:["\
pylint"],install:"pip install pylint",files:["*.py"],scope:"project",configFiles:pylint_CONFIG_FILES,packages:["pylint"],hookIds:["pylint"],chosenBy:unlessReplacedByRuff(
"pylint",pylint_CONFIG_FILES),recognize:argv=>argv.includes("--version")?void 0:(0,path_arguments.ZB)(argv,"pylint"),configure:(draft,context)=>({...withTargets(
draft,context,/^--(rcfile|ignore.*|source-roots|load-plugins|output)$/,namesModules(draft.args)),...ownInstall("pylint",draft,context)}),command:call=>[...(0,flags.
IQ)(call.args,/^-r[ny]$/,/^(-f|--(output-format|output|msg-template))$/),"--output-format=json",`--output=${call.report}`,"--persistent=n",...call.options.targets?.
includes(".")?["--recursive=y"]:[],...targetsOf(call)],env:({environment})=>({PYTHONPATH:[...(0,python_environment.aI)("pylint",environment),process.env.PYTHONPATH].
filter(Boolean).join(external_node_path_.delimiter)}),parse:pylint_parse};var failed_test=__webpack_require__(3746);const pyright_reportSchema=(0,once.O)(()=>schemas.
Ikc({generalDiagnostics:schemas.YOg(schemas.Ikc({file:schemas.YjP(),severity:schemas.YjP(),message:schemas.YjP(),rule:schemas.YjP().optional(),range:schemas.Ikc(
{start:schemas.Ikc({line:schemas.aig(),character:schemas.aig()})}).optional()}))}));function pyright_parse(output,{args}){const{code,stdout}=output;if(code>1)return(0,free_text.
RA)(output);const{generalDiagnostics}=pyright_reportSchema().parse(JSON.parse(stdout.slice(stdout.search(/^\{\r?$/m))));return{problems:generalDiagnostics.map(({
file,severity,message,rule="type-error",range})=>({path:file,...range&&{line:range.start.line+1,column:range.start.character+1},rule,message:(0,failed_test.gK)(
message),warning:severity!=="error"&&!(severity==="warning"&&args.includes("--warnings"))}))}}const pyright={ecosystem:"python",id:"pyright",kind:"type-checker",
program:["pyright"],install:"pip install pyright",files:["*.py","*.pyi"],scope:"project",configFiles:["pyrightconfig.json","pyproject.toml#tool.pyright"],packages:[
"pyright"],hookIds:["pyright"],actions:["jakebailey/pyright-action"],recognize:argv=>argv.some(word=>/^--(verifytypes|createstub|watch|version)/.test(word))?void 0:
(0,path_arguments.ZB)(argv,"pyright"),configure:(draft,context)=>ownInstall("pyright",draft,context),command:({args,environment})=>["--outputjson",...(environment.
find("python")??[]).flatMap(python=>["--pythonpath",python]),...(0,flags.IQ)(args,/^--(outputjson|stats|verbose|dependencies)$/,/^--(pythonpath|venvpath|venv-path)$/)],
env:()=>({PYRIGHT_PYTHON_IGNORE_WARNINGS:"1"}),parse:pyright_parse},pytest_command_CONFIG_FILES=["pytest.toml",".pytest.toml","pytest.ini",".pytest.ini","pyproj\
ect.toml#tool.pytest","tox.ini#pytest","setup.cfg#tool:pytest"],REPLACED_SWITCHES=/^(-[vqx]+|-r[a-zA-Z]+|--(verbose|quiet|exitfirst|lf|last-failed|sw|stepwise|showlocals))$/,
pytest_command_REPLACED_VALUES=/^--(junit-?xml|cov-report|html|basetemp|color|durations|tb|maxfail|splits|group|shard-id|num-shards)$/,COVERAGE_MINIMUM=/fail[-_]under/;
function settingsOf(tree,folder){const config=(0,config_files.Fd)(tree,folder,pytest_command_CONFIG_FILES)??{path:"",folder},sections=(0,declarations.kv)(tree,config.
path),own=config.path.endsWith("pyproject.toml")?(0,declarations.bC)(tree,config.folder,"tool","pytest"):config.path.endsWith(".toml")?tree.text(config.path):(0,documents.
c_)(sections.get("pytest")??sections.get("tool:pytest")),coverage=["pyproject.toml",".coveragerc","setup.cfg","tox.ini"].map(name=>/^fail_under\b/m.exec(tree.text(
(0,types_paths.ux)(folder,name))??"")),text=JSON.stringify([own,coverage]).replace(/\\[nrt"]|[",']+/g," ").replace(/ +/g," ");return[...new Set(text.match(/--cov\b|fail[-_]under|max[-_]warnings|no:cacheprovider|(?<= )-p ?(?!no:)\w+/g))].
join(" ")}const withoutCoverage=args=>args.filter((word,at)=>!word.startsWith("--cov")&&(word.startsWith("-")||!/^--cov(-config|-fail-under|-context)?$/.test(args[at-
1]??""))),asks=({args,options},pattern)=>pattern.test([...args,options.settings].join(" ")),hasPlugin=({environment},name)=>!!(0,python_environment.nU)(environment,
"pytest",name),hasMinimum=call=>asks(call,/--cov\b/)&&asks(call,COVERAGE_MINIMUM),needsWholeSuite=call=>hasMinimum(call)||asks(call,/max[-_]warnings|(^| )-p ?(?!no:)\w/),
hasCoveragePlugin=call=>hasPlugin(call,"pytest-cov");function coverageFlags(call,isPart){const report=coverageReport(call);return hasCoveragePlugin(call)?report?
[...asks(call,/--cov\b/)?[]:["--cov=."],`--cov-report=xml:${report}`,...isPart?["--cov-fail-under=0"]:[]]:isPart?["--no-cov"]:[]:[]}function pytestCommand(call,isPart=!1){
const own=(0,flags.IQ)(call.args,REPLACED_SWITCHES,pytest_command_REPLACED_VALUES),args=hasMinimum(call)||call.coverageFolder&&hasCoveragePlugin(call)?own:withoutCoverage(
own);return[...hasPlugin(call,"pytest-xdist")&&(!call.coverageFolder||hasCoveragePlugin(call))?args:(0,flags.IQ)(args,/^-n\w+$/,/^(-n|--numprocesses|--dist|--maxprocesses)$/),
...coverageFlags(call,isPart),"-q","--maxfail=0","--continue-on-collection-errors","--rootdir=.",...asks(call,/no:cacheprovider/)?[]:["-o",`cache_dir=${call.report}\
.cache`],"-p","vetgate_pytest",`--vetgate-report=${call.report}`]}const PYTEST_PLUGIN=`
import os, pytest
import vetgate_results as results

results.measure_coverage()
pending = {}
state = {"interrupted": False, "files": None}
SEVERITY = ["skipped", "passed", "failed"]


def pytest_addoption(parser):
    parser.addoption("--vetgate-report")


def pytest_configure(config):
    path = config.getoption("vetgate_report")
    results.read_selection(path)
    if "only" in results.selection:
        state["files"] = {file_of(test) for test in results.selection["only"]}
    state["except"] = set(results.selection.get("except", []))


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    if not hasattr(session.config, "workerinput"):  # xdist's workers report to their controller
        results.start(session.config.getoption("vetgate_report"))


def file_of(test):
    return test["name"].split("::")[0] if test.get("name") else test["path"]


def is_left_out(path):
    return path in state["except"] or (state["files"] is not None and path not in state["files"])


def ignore(path):
    is_package = os.path.basename(str(path)) == "__init__.py"
    if results.selection and not is_package and os.path.isfile(str(path)) and is_left_out(results.relative(path)):
        return True


if int(pytest.__version__.split(".")[0]) >= 7:
    def pytest_ignore_collect(collection_path):
        return ignore(collection_path)
else:
    def pytest_ignore_collect(path):
        return ignore(path)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    names = {test.get("name") or test["path"] for test in results.selection.get("only", [])}

    def is_selected(test):
        path = test.split("::")[0]
        return not is_left_out(path) and (state["files"] is None or test in names or path in names)

    if results.selection:
        items[:] = [item for item in items if is_selected(item.nodeid)]


def describe(report, status):
    path = report.nodeid.split("::")[0]
    source, line = (getattr(report, "location", None) or (path, None))[:2]
    source, line = results.relative(source), None if line is None else line + 1
    test = {"name": report.nodeid or ".", "path": path or None, "status": status}
    if source == path:
        test["line"] = line
    elif line and not source.startswith("..") and "site-packages" not in source:
        test["source"] = {"path": source, "line": line}
    if status == "failed":
        trace = report.longreprtext
        raised = [text[4:] for text in trace.splitlines() if text.startswith("E   ")]
        crash = getattr(getattr(report.longrepr, "reprcrash", None), "message", None)
        test.update(message=(crash or (raised[-1] if raised else trace))[:2000], trace=trace[:100000])
    return test


def pytest_collectreport(report):
    path = report.nodeid.split("::")[0]
    if not report.passed and not (path.endswith(".py") and is_left_out(path)):
        results.write("test", **describe(report, report.outcome))


def pytest_runtest_logreport(report):
    """A test has a report for each phase and each subtest, and one result."""
    status = "skipped" if hasattr(report, "wasxfail") and not report.failed else report.outcome
    before = pending.get(report.nodeid)
    counts = status in SEVERITY and (report.when == "call" or status != "passed")
    if counts and (not before or SEVERITY.index(status) > SEVERITY.index(before["status"])):
        pending[report.nodeid] = describe(report, status)
    if report.when == "teardown" and report.nodeid in pending:
        results.write("test", **pending.pop(report.nodeid))


def pytest_keyboard_interrupt():
    """pytest.exit() comes here too, whatever status it asks for."""
    state["interrupted"] = True


def pytest_sessionfinish(session):
    for test in pending.values():
        results.write("test", **test)
    if not (state["interrupted"] or session.shouldstop or session.shouldfail):
        results.finish()
`,SIGNS_OF_USE=[...pytest_command_CONFIG_FILES,"conftest.py","tests/conftest.py"],[INTERNAL_ERROR,USAGE_ERROR,NOTHING_COLLECTED,TOO_MANY_WARNINGS]=[3,4,5,6],NOT_A_CHECK=/^--(co|collect-only|version|help|fixtures|markers|codspeed|benchmark-only|snapshot-update|inline-snapshot)\b/;
function configured(draft,folder,context){const others=(0,path_arguments.VJ)(draft)?(0,layout.Xv)((0,layout.t9)(folder,context),context):[];return{folder,args:[
...draft.args,...others.map(other=>`--ignore=${(0,types_paths.Mf)(folder,other)}`)],options:{...testPaths(folder,draft,context),settings:settingsOf(context.tree,
folder)},...ownInstall("pytest",draft,context)}}function parseFailedStart(output){if(output.code===0)return{problems:[],outcome:(0,free_text.mw)(free_text.$g)};
const text=(0,free_text.Fl)(output),place=/^\w+ while loading conftest/m.test(text)?(0,text_frames.kw)(text):{},message=(0,failed_test.gK)(text.match(/(?<=^E {3}).*/gm)?.
at(-1)??text);return place.path?{problems:[{...place,rule:"test-run",message}]}:(0,free_text.RA)(output)}function pytest_parse(output){const{code}=output,parsed=(0,test_events.
n)(output);if(!parsed||code===INTERNAL_ERROR||code===USAGE_ERROR)return parseFailedStart(output);if(code===NOTHING_COLLECTED)return{...parsed,outcome:parsed.outcome??
(0,free_text.hT)(free_text.q0)};const broke=[...(0,free_text.Fl)(output).match(/^FAIL Required test coverage.*/m)??[],...code===TOO_MANY_WARNINGS?["The tests pa\
ssed, with more warnings than max_warnings allows."]:[]].map(message=>({rule:"test-run",message}));return{...parsed,problems:[...parsed.problems,...code===0?[]:
broke]}}const pytest={ecosystem:"python",id:"pytest",kind:"test-runner",group:"python-tests",program:["pytest"],install:"pip install pytest",configFiles:pytest_command_CONFIG_FILES,
packages:["pytest"],chosenBy({tree,project,dependsOn}){const place=(0,config_files.Fd)(tree,project.path,SIGNS_OF_USE)?.path??(dependsOn("pytest")&&"the depende\
ncy pytest");return place?{place}:void 0},isDefault:context=>!!context.environment().find("pytest")&&!(0,layout.U7)(context),recognize:([program="",...args])=>/^py\.?test$/.
test(program)&&!args.some(word=>NOT_A_CHECK.test(word))?args:void 0,configure(draft,context){if(!(0,path_arguments.VJ)(draft))return configured(draft,draft.folder,
context);const hasTests=project=>(0,layout.$D)(project,context).length>0||(0,config_files.Fd)(context.tree,project.path,SIGNS_OF_USE)?.folder===project.path;return[
...new Set([context.project,(0,layout.t9)(context.project.workspace,context)])].filter(hasTests).map(({path})=>configured(draft,path,context))},command:call=>pytestCommand(
call),selectTests(only,call){return(0,test_events.G)(call,{only}),pytestCommand(call,!0)},async affectedTests(changed,call,context){if(needsWholeSuite(call))return;
const{selectAffected}=await __webpack_require__.e(5546).then(__webpack_require__.bind(__webpack_require__,85546));return selectAffected(changed,call,context)?pytestCommand(
call,!0):void 0},supportFiles:{...SUPPORT_FILES,"vetgate_pytest.py":PYTEST_PLUGIN},env:call=>({...testEnvironment(call,(0,python_environment.aI)("pytest",call.environment)),
...call.coverageFolder&&hasCoveragePlugin(call)&&{VETGATE_COVERAGE:""}}),parse:pytest_parse};var located_output=__webpack_require__(75346);const SAMPLE=/(^|\/)(fixtures?|test_?data|tests?\/(.+\/)?(data|cases|samples|resources))\/|\{\{/,
pythonCompile={ecosystem:"python",id:"compileall",name:"python compileall",kind:"build",program:["python"],install:"install Python 3.8 or later",files:["*.py"],
isDefault:()=>!0,configure:()=>({args:["-m","compileall","-q","."],takes:path=>!SAMPLE.test(path)}),supportFiles:{"check_syntax.py":`
import sys

failed = False
for path in sys.argv[1:]:
    try:
        with open(path, "rb") as file:
            compile(file.read(), path, "exec", dont_inherit=True)
    except Exception as error:
        import json

        message = "%s: %s" % (type(error).__name__, getattr(error, "msg", error))
        print(json.dumps({"path": path, "line": getattr(error, "lineno", None) or 0, "message": message}))
        failed = True
sys.exit(failed)
`},command:({files,report})=>["-IS","-Wignore",(0,external_node_path_.join)((0,external_node_path_.dirname)(report),"check_syntax.py"),...files],parse:({stdout})=>({
problems:(0,located_output.i7)(stdout).map(problem=>({...problem,line:problem.line||void 0,rule:"syntax"}))})};var checkout=__webpack_require__(90691);const ruff_check_reportSchema=(0,once.
O)(()=>{const position=schemas.Ikc({row:schemas.aig(),column:schemas.aig()}).nullish();return schemas.YOg(schemas.Ikc({code:schemas.YjP().nullish(),message:schemas.
YjP(),filename:schemas.YjP(),cell:schemas.aig().nullish(),location:position,end_location:position}))}),OTHER_VERBS=/^(format|rule|config|linter|clean|server|analyze|version|help|--version|--help)$/,
ruff_check_NOT_A_CHECK=/^--(add-noqa|watch|show-files|show-settings)$/;function notebookLine(text="",cell,row){const lines=text.split(`
`),start=lines.flatMap((line,at)=>/^\s*"source":/.test(line)?at:[])[cell-1];return start===void 0?void 0:start+1+(/\[\s*$/.test(lines[start]??"")?row:0)}function ruff_check_parse(output,{
cwd}){return output.code>1?(0,free_text.RA)(output):tookNothing(output)??{problems:ruff_check_reportSchema().parse(JSON.parse(output.stdout)).map(({code,message,
filename,cell,location,end_location})=>({path:filename,...cell?{line:notebookLine((0,checkout.$6)(cwd,filename),cell,location?.row??1)}:{line:location?.row||void 0,
endLine:end_location?.row||void 0,column:location?.column||void 0},rule:code??"invalid-syntax",message,warning:output.code===0}))}}const ruffCheck={...ruff,id:"\
ruff",kind:"linter",files:["*.py","*.pyi","*.ipynb","pyproject.toml"],hookIds:["ruff","ruff-check"],actions:["astral-sh/ruff-action","chartboost/ruff-action"],isDefault:({
environment})=>!!environment().find("ruff"),recognize(argv){const args=(0,path_arguments.ZB)(argv,"ruff","check")??(OTHER_VERBS.test(argv[1]??"")?void 0:(0,path_arguments.
ZB)(argv,"ruff"));return args?.some(word=>ruff_check_NOT_A_CHECK.test(word))?void 0:args},command:call=>ruffCommand(["check","--no-fix","--no-fix-only","--outpu\
t-format=json"],call),fix:call=>ruffCommand(["check","--fix"],call),parse:ruff_check_parse},FORMAT_TABLES=[".ruff.toml#format","ruff.toml#format","pyproject.tom\
l#tool.ruff.format"],TASK_FILES=[...["check","lint","format"].flatMap(name=>[`scripts/${name}`,`scripts/${name}.sh`]),"tox.ini","tox.toml","noxfile.py","Makefil\
e","justfile","pyproject.toml"],UNFORMATTED_LINE=/^Would reformat: (.+)|^(.+?):(?:cell \d+:)?\d+:\d+: unformatted:/,SYNTAX_LINE=/^(?:error: Failed to parse )?(.+?\.(?:pyi?|ipynb|md)):(cell \d+:|\d+:(?=\d+:\d))?(\d+):\d+: (.*)/;
function ruff_format_parse(output){const problems=(0,text_frames.Dx)((0,free_text.Fl)(output)).flatMap(text=>{const[,old,recent]=UNFORMATTED_LINE.exec(text)??[];
if(old??recent)return[{path:old??recent,rule:parsed_output.Kv,message:"Not formatted as Ruff would format it."}];const[,path,cell,line,message=""]=SYNTAX_LINE.exec(
text)??[];return path?[{path,line:cell?void 0:Number(line)||void 0,rule:"syntax",message,warning:path.endsWith(".md")}]:[]});return problems.length===0?tookNothing(
output)??(output.code>1?(0,free_text.RA)(output):{problems}):{problems:problems.filter(({warning})=>!warning),outcome:{type:"harmless-exit"}}}const ruffFormat={
...ruff,id:"ruff-format",name:"ruff format",kind:"formatter",group:"python-layout",files:["*.py","*.pyi","*.ipynb","*.md"],hookIds:["ruff-format"],chosenBy({tree,
project}){const table=(0,config_files.Fd)(tree,project.path,FORMAT_TABLES),[mention]=(0,types_paths.gE)(project.path).flatMap(folder=>TASK_FILES.map(name=>({path:(0,types_paths.
ux)(folder,name),folder})).filter(({path})=>/\bruff["', ]+format\b/.test(tree.text(path)??""))),found=table??mention;return found&&{place:found.path,folder:found.
folder}},isDefault:context=>mayFormat("ruff",context),recognize:argv=>(0,path_arguments.ZB)(argv,"ruff","format"),configure(draft,context){const configured2=ruff.
configure(draft,context),takesMarkdown=draft.declaredBy.source!=="default"&&isAtLeast(draft.hook?.version,"0.16.5");return{...configured2,takes:path=>configured2.
takes(path)&&(takesMarkdown||!path.endsWith(".md"))}},command:call=>ruffCommand(["format","--check"],call),fix:call=>ruffCommand(["format"],call),env:()=>({RUFF_OUTPUT_FORMAT:"\
concise"}),parse:ruff_format_parse},DIAGNOSTIC=/^(?<path>.+?):(?:cell \d+:\d+:\d+|(?<line>\d+):(?<column>\d+)): (?:error|(?<warning>warning|info))\[(?<rule>[\w-]+)\]:? (?<message>.*)/gm;
function ty_parse(output){if(output.code>1)return(0,free_text.RA)(output);const problems=(0,located_output.mh)(output.stdout,DIAGNOSTIC,"type-error"),isAboutWarnings=problems.
every(({warning})=>warning);return{problems:problems.map(one=>({...one,warning:output.code===0||one.warning&&!isAboutWarnings}))}}const ty={ecosystem:"python",id:"\
ty",kind:"type-checker",program:["ty"],install:"pip install ty",files:["*.py","*.pyi","*.ipynb"],scope:"project",configFiles:["ty.toml","pyproject.toml#tool.ty"],
packages:["ty"],hookIds:["ty","ty-check"],recognize:argv=>argv.includes("--watch")?void 0:(0,path_arguments.ZB)(argv,"ty","check"),configure:(draft,context)=>({
...withTargets({...draft,hook:void 0},context,/^--(python|venv|project|config-file|exclude|extra-search-path|typeshed)$/,!0),...ownInstall("ty",draft,context)}),
command:call=>["check",...(0,flags.IQ)(call.args,/^(-q|--(fix|add-ignore|quiet))$/,/^--output-format$/),"--output-format=concise",...targetsOf(call)],parse:ty_parse},
unittest={...unittestRunner,id:"unittest",program:["python","-m","unittest"],install:"install Python 3.8 or later",isDefault(context){const{tree,environment}=context,
project=(0,layout.Yp)(context),texts=(0,layout.$D)(project,context).map(path=>tree.text((0,types_paths.ux)(project.path,path))??""),needsPytest=texts.some(text=>/^(import pytest|from pytest|(async )?def test)/m.
test(text)),hasPytest=environment().find("pytest")&&(0,python_environment.aI)("pytest",environment()).length===0;return texts.some(text=>/\bunittest\b|TestCase\b/.
test(text))&&!needsPytest&&!hasPytest&&!(0,layout.U7)(context)},recognize:argv=>(0,path_arguments.ZB)(argv,"unittest"),configure(draft,context){if(!(0,path_arguments.
VJ)(draft))return{options:testPaths(draft.folder,draft,context)};const{path:folder}=(0,layout.Yp)(context),tests=(0,layout.$D)((0,layout.t9)(folder,context),context),
start=["tests","test"].find(name=>tests.some(path=>(0,types_paths.FK)(path,name))&&!context.tree.has((0,types_paths.ux)(folder,`${name}/__init__.py`)));return{folder,
args:["discover",...start?["-s",start]:[]],options:testPaths(folder,draft,context)}},command:({args})=>args,selectTests(only,call){return(0,test_events.G)(call,
{only}),call.args},async affectedTests(changed,call,context){const{selectAffected}=await __webpack_require__.e(5546).then(__webpack_require__.bind(__webpack_require__,
85546));return selectAffected(changed,call,context)?call.args:void 0}},TOOLS=[isort,black,ruffFormat,ruffCheck,flake8,pylint,mypy,pyright,ty,pythonCompile,unittest,
pytest,django]}),56257:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G:()=>writeSelection,n:()=>parseTestEvents});
var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module6=__webpack_require__(28974),$module1=__webpack_require__(73993),
$module5=__webpack_require__(75346),$module2=__webpack_require__(3746),$module3=__webpack_require__(4866),$module4=__webpack_require__(66711);const writeSelection=({
report},selection)=>(0,$module0.writeFileSync)(`${report}.selection`,JSON.stringify(selection));function toProblem(test){const{path,line}=test.source??test,{name,
trace="",message=""}=test;return(0,$module2.sf)(name,path?{path,line:(0,$module3.Wg)(trace,path)??line}:(0,$module3.kw)(trace),message)}function parseTestEvents(output){
const events=(0,$module5.i7)(output.report??""),count=kind=>events.filter(({event})=>event===kind).length;if(count("start")===0)return;const fault=events.find(one=>one.
event==="broken");if(fault)return{problems:[],outcome:(0,$module1.mw)(fault.message)};const all=events.filter(one=>one.event==="test"),problems=all.filter(({status})=>status===
"failed").map(toProblem),results=all.map(({name,path,line,status})=>({name,path,line,status})),tests={...(0,$module6.Hi)(results),coverage:(0,$module4.G)((0,$module1.
Fl)(output))};if(count("finish")<count("start"))return{problems,tests,outcome:problems.length>0?{type:"stopped-early"}:(0,$module1.mw)($module1.$g)};const isEmpty=output.
code===0&&tests.passed+tests.failed===0;return{problems,tests,...isEmpty&&{outcome:(0,$module1.hT)(tests.skipped>0?"Every test was skipped.":$module1.q0)}}}})};
