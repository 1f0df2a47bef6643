"use strict";exports.id=7569,exports.ids=[7569,8280,5899,3518],exports.modules={98280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{IQ:()=>wordsWithout,i:()=>flagsWithout,sm:()=>valuesOf,vj:()=>splitArguments});function splitArguments(words,valued){const flags=[],paths=[];
for(let at=0;at<words.length;at++){const word=words[at]??"",equals=word.indexOf("=");if(word==="--")return{flags,paths:[...paths,...words.slice(at+1)]};word.startsWith(
"-")?equals>0?flags.push([word.slice(0,equals),word.slice(equals+1)]):flags.push(valued(word)?[word,words[++at]]:[word]):paths.push(word)}return{flags,paths}}const flagsWithout=({
flags},dropped)=>flags.flatMap(([name,value])=>dropped.test(name)?[]:value===void 0?[name]:name.startsWith("--")?[`${name}=${value}`]:[name,value]),valuesOf=({flags},wanted)=>flags.
flatMap(([name,value])=>name===wanted&&value!==void 0?[value]:[]);function wordsWithout(words,switches,valued){const name=(word="")=>word.split("=")[0]??"";return words.
filter((word,at)=>{const before=words[at-1]??"";return!(valued?.test(before)||switches.test(before)&&/^(true|false|\d+)$/.test(word))&&!switches.test(name(word))&&
!valued?.test(name(word))})}}),75346:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{by:()=>COMPILE_ERROR,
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
flatMap((word,at)=>word===flag?args[at+1]??[]:word.startsWith(`${flag}=`)?word.slice(flag.length+1):[]).at(-1)}),67569:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{TOOLS:()=>TOOLS});var schemas=__webpack_require__(2503),once=__webpack_require__(
16668),paths=__webpack_require__(46513),flags=__webpack_require__(98280),free_text=__webpack_require__(73993),path_arguments=__webpack_require__(90453);const UNMET=/Bundler::(GemNotFound|ProductionError|RubyVersionMismatch)|^Could not find .* in (locally installed gems|any of the sources)|^bundler: command not found|^Your Ruby version is/m,
missingGems=output=>output.code!==0&&UNMET.test((0,free_text.Fl)(output))?{problems:[],outcome:(0,free_text.mw)("the project's gems are not installed (bundle in\
stall)")}:void 0,reportSchema=(0,once.O)(()=>schemas.Ikc({warnings:schemas.YOg(schemas.Ikc({warning_type:schemas.YjP(),message:schemas.YjP(),file:schemas.YjP().
nullish(),line:schemas.aig().nullish()})),errors:schemas.YOg(schemas.Ikc({error:schemas.YjP()}))})),[WARNINGS_FOUND,ERRORS_FOUND]=[3,7];function parse(output){const{
code,report}=output;if(!report||![0,WARNINGS_FOUND,ERRORS_FOUND].includes(code))return missingGems(output)??(0,free_text.RA)(output);const{warnings,errors}=reportSchema().
parse(JSON.parse(report));return{problems:[...warnings.map(({warning_type,message,file,line})=>({path:file??void 0,line:line||void 0,rule:warning_type.toLowerCase().
replace(/\W+/g,"-"),message,warning:code===0})),...errors.map(({error})=>({rule:"parse-error",message:error,warning:code!==ERRORS_FOUND}))]}}const brakeman={ecosystem:"\
ruby",id:"brakeman",kind:"linter",program:["brakeman"],install:"bundle install, or gem install brakeman",untested:!0,files:["*.{rb,erb,haml,slim,rhtml}","Gemfil\
e","Gemfile.lock"],scope:"project",configFiles:["config/brakeman.yml","config/brakeman.ignore"],packages:["brakeman"],recognize:argv=>(0,path_arguments.ZB)(argv,
"brakeman"),configure:(draft,{tree})=>(0,path_arguments.VJ)(draft)&&tree.below((0,paths.ux)(draft.folder,"app")).length===0?void 0:{},command:({args,report})=>[
...(0,flags.IQ)(args,/^(-I|--(ensure-latest|interactive-ignore))$/,/^(-[fo]|--(format|output))$/),"--quiet","--no-pager","--format","json","--output",report],parse},
hasSpecs=(tree,folder)=>tree.below((0,paths.ux)(folder,"spec")).some(path=>path.endsWith("_spec.rb")),hasUnitTests=(tree,folder)=>tree.below((0,paths.ux)(folder,
"test")).some(path=>/(\/test_[^/]*|_test)\.rb$/.test(path));function hasTestTask(tree,folder){const rakefile=tree.text((0,paths.ux)(folder,"Rakefile"))??"";return/TestTask\.(new|create)\b(?![ (]+[:'"](?!test\b))|\btask[ (]+[:'"]?test\b/.
test(rakefile)||hasUnitTests(tree,folder)&&/load_tasks/.test(rakefile)}const testFolder=({tree,project:{path,workspace}})=>[hasSpecs,hasUnitTests,hasTestTask].some(
has=>has(tree,path))?path:workspace;var test_events=__webpack_require__(56257),external_node_path_=__webpack_require__(76760);const supportFiles={"vetgate_repor\
ter.rb":String.raw`
module Vetgate
  FOLDER = Dir.pwd
  REPORT = ENV["VETGATE_REPORT"]
  COVERAGE = ENV["VETGATE_COVERAGE"]

  class << self
    def write(event)
      require "json"
      @file.syswrite(JSON.generate(event.compact) + "\n") if @pid == Process.pid
    end

    def start
      # Tests that the tests themselves start are not reported.
      ENV.delete("VETGATE_REPORT")
      @pid, @file = Process.pid, File.open(REPORT, "a")
      write(event: "start")
    end

    def finish
      write_coverage if COVERAGE && defined?(::Coverage)
      write(event: "finish") unless @exited
    end

    # Tests run in at_exit, so they run also after a file has called exit and kept the rest from loading.
    def note_exit(error)
      @exited = error.is_a?(SystemExit) && error.backtrace.to_a.first.to_s.match?(%r{\A(#{Regexp.escape(FOLDER)}/|\./)?(app|lib|test|spec)/})
    end

    def relative(path)
      path && File.expand_path(path, FOLDER).delete_prefix(FOLDER + "/")
    end

    def record(name, (path, line), status, message = nil, trace = nil)
      text = ->(value) { value&.dup&.force_encoding("UTF-8")&.scrub&.slice(0, 20_000) }
      write(event: "test", name: text[name], path: relative(path), line: line, status: status,
            message: text[message], trace: text[trace&.join("\n")])
    end

    def only
      require "json"
      @only ||= File.exist?(REPORT + ".selection") ? JSON.parse(File.read(REPORT + ".selection", encoding: "UTF-8"))["only"] : []
    end

    def selected?(name, path)
      only.empty? || only.any? { |test| test["name"] ? test["name"] == name : test["path"] == relative(path) }
    end

    # Of what SimpleCov, or whatever else the project started, has measured.
    def write_coverage
      records = ::Coverage.peek_result.filter_map do |path, data|
        next unless path.start_with?(FOLDER + "/")
        hits = (data.is_a?(Hash) ? data[:lines].to_a : data).each_with_index.filter_map { |count, at| "DA:#{at + 1},#{count}\n" if count }
        "SF:#{relative(path)}\n#{hits.join}end_of_record\n"
      end
      File.write(File.join(COVERAGE, "#{Process.pid}.lcov"), records.join)
    rescue RuntimeError # nothing measures
      nil
    end
  end

  module MinitestRun
    def run(*)
      Vetgate.note_exit($!)
      super
    end
  end

  module MinitestReporter
    def start
      Vetgate.start
      super
    end

    def record(result)
      status = result.skipped? ? "skipped" : result.passed? ? "passed" : "failed"
      failure = result.failure if status == "failed"
      place = result.source_location if result.source_location&.last&.positive?
      Vetgate.record("#{result.klass}##{result.name}", place, status, failure&.message&.split(/\n {4}\S+:\d+:in /)&.first, failure&.backtrace)
      super
    end

    def report
      Vetgate.finish
      super
    end
  end

  module MinitestSelection
    def runnable_methods
      super.select { |method| Vetgate.selected?("#{name}##{method}", instance_method(method).source_location&.first) }
    end
  end

  module TestUnitCase
    def vetgate_place
      respond_to?(method_name, true) ? self.class.instance_method(method_name).source_location : nil
    rescue NameError
      nil
    end

    def valid?
      super && Vetgate.selected?("#{self.class.name}##{local_name}", vetgate_place&.first)
    end

    def run(result, *, **)
      before = result.faults.size
      super.tap do
        faults = result.faults.drop(before)
        failure = faults.find { |fault| fault.is_a?(Test::Unit::Failure) || fault.is_a?(Test::Unit::Error) }
        status = failure ? "failed" : faults.all? { |fault| fault.class.name.end_with?("Notification") } ? "passed" : "skipped"
        Vetgate.record("#{self.class.name}##{local_name}", vetgate_place, status, failure&.message, failure&.location)
      end
    end
  end

  module TestUnitRun
    def run(*)
      Vetgate.note_exit($!)
      Vetgate.start
      super.tap { Vetgate.finish }
    end
  end

  module RSpecReporter
    def start(*)
      Vetgate.start
      super
    end

    def example_finished(example)
      data, result = example.metadata, example.execution_result
      status = { passed: "passed", failed: "failed" }.fetch(result.status, "skipped")
      error = result.exception if status == "failed"
      # A shared example belongs to the file that includes it.
      path = data[:rerun_file_path] || data[:file_path]
      Vetgate.record(example.full_description.strip, [path, (data[:line_number] if path == data[:file_path])], status,
                     error&.message, (error.respond_to?(:all_exceptions) ? error.all_exceptions.first : error)&.backtrace)
      super
    end

    def finish
      Vetgate.finish unless $!.is_a?(SystemExit)
      super
    end
  end

  HOOKS = {
    "Minitest" => ->(found) { found.singleton_class.prepend(MinitestRun) },
    "Minitest::CompositeReporter" => ->(found) { found.prepend(MinitestReporter) },
    "Minitest::Test" => ->(found) { found.singleton_class.prepend(MinitestSelection) },
    "Test::Unit::TestCase" => ->(found) { found.prepend(TestUnitCase) },
    "Test::Unit::UI::TestRunnerMediator" => ->(found) { found.prepend(TestUnitRun) },
    "RSpec::Core::Reporter" => ->(found) { found.prepend(RSpecReporter) },
  }
  NAME = Module.instance_method(:name)
  TracePoint.new(:end) { |point| HOOKS.delete(NAME.bind(point.self).call)&.call(point.self) }.enable if REPORT
end
`},reporterEnvironment=({report,coverageFolder})=>({RUBYLIB:[(0,external_node_path_.dirname)(report),process.env.RUBYLIB].filter(Boolean).join(external_node_path_.
delimiter),RUBYOPT:`-rvetgate_reporter ${process.env.RUBYOPT??""}`.trim(),VETGATE_REPORT:report,...coverageFolder&&{VETGATE_COVERAGE:coverageFolder}});function minitest_parse(output,{
options}){const parsed=missingGems(output)??(0,test_events.n)(output);return parsed||(output.code!==0||(0,free_text.Fl)(output).trim()?(0,free_text.kq)(output):
{problems:[],outcome:options.hasTests?(0,free_text.mw)(free_text.$g):(0,free_text.hT)(free_text.q0)})}const minitestRunner=command2=>({ecosystem:"ruby",kind:"te\
st-runner",group:"minitest",install:"bundle install, or gem install rake minitest",configure:({folder},{tree})=>({options:{hasTests:hasUnitTests(tree,folder)}}),
command:command2,selectTests(only,call){return(0,test_events.G)(call,{only}),command2(call)},supportFiles,env:reporterEnvironment,parse:minitest_parse,artifacts:[
"Gemfile.lock"]}),railsTest={...minitestRunner(({args})=>(0,flags.IQ)(args,/^(-f|--fail-fast)$/)),id:"rails-test",name:"rails test",program:["ruby","bin/rails",
"test"],install:"install Ruby, then bundle install",chosenBy({tree,project:{path}}){const script=(0,paths.ux)(path,"bin/rails");return tree.has(script)&&hasUnitTests(
tree,path)?{place:script}:void 0},recognize([program="",...words]){const[verb,...args]=words.filter(word=>word!=="db:test:prepare");return/^((\.\/)?bin\/)?rails$/.
test(program)&&verb==="test"&&!args.some(word=>/^[a-z]+:[a-z]/.test(word))?args:void 0},env:call=>({...reporterEnvironment(call),DISABLE_SPRING:"1"})},rakeTest={
...minitestRunner(({args})=>args),id:"rake-test",name:"rake test",program:["rake","test"],chosenBy(context){const{tree}=context,folder=testFolder(context);return hasTestTask(
tree,folder)&&(hasUnitTests(tree,folder)||!hasSpecs(tree,folder))?{place:(0,paths.ux)(folder,"Rakefile"),folder}:void 0},recognize(argv){const args=(0,path_arguments.
ZB)(argv,"rake","test");return args?.every(word=>/^(\w+=|--trace$)/.test(word))?args:void 0}};var external_node_fs_=__webpack_require__(73024),failed_test=__webpack_require__(
3746),text_frames=__webpack_require__(4866);const GENERATED_NAME=/\b(is expected|should|example at) /;function outsideExamples(text){const syntax=/^\s*(.+\.rb:\d+): syntax error/m.
exec(text)?.[1];return{...(0,text_frames.kw)(syntax??text),rule:"test-run",message:(0,failed_test.gK)(text.replace(/^Failure\/Error:.*/m,""))}}function rspec_parse(output){
const parsed=(0,test_events.n)(output);if(output.code===0)return parsed??{problems:[],outcome:(0,free_text.mw)(free_text.$g)};const errors=output.stdout.split(/^(?=An error occurred|While loading)/m).
slice(1).map(outsideExamples);if(parsed)return{...parsed,problems:[...parsed.problems,...errors]};const problems=errors.length>0?errors:[outsideExamples((0,free_text.
Fl)(output))];return missingGems(output)??(problems[0]?.path?{problems}:(0,free_text.RA)(output))}const command=({args})=>[...(0,flags.IQ)(args,/^--(fail-fast|force-colou?r|profile)$/,
/^(-[fo]|--(format|out))$/),"--no-fail-fast","--format=progress"],rspec={ecosystem:"ruby",id:"rspec",kind:"test-runner",program:["rspec"],install:"bundle instal\
l, or gem install rspec",configFiles:[".rspec"],chosenBy(context){const{tree,project,dependsOn}=context,folder=tree.has((0,paths.ux)(project.path,".rspec"))?project.
path:testFolder(context);return tree.has((0,paths.ux)(folder,".rspec"))?{place:(0,paths.ux)(folder,".rspec"),folder}:dependsOn("rspec")&&hasSpecs(tree,folder)?{
place:"a dependency",folder}:void 0},recognize:argv=>argv.includes("--dry-run")?void 0:(0,path_arguments.ZB)(argv,"rspec"),command,selectTests(tests,call){const files=[
...new Set(tests.map(({path})=>path))].filter(path=>!path||(0,external_node_fs_.existsSync)((0,external_node_path_.join)(call.cwd,path))),names=(0,failed_test.rb)(
tests)?.filter(name=>!GENERATED_NAME.test(name)),filter=names?.length===tests.length?["--example-matches",String.raw`\A\s*(${names.map(failed_test.Nt).join("|")})\s*\z`]:
[];return files.length>0&&files.every(path=>path!==void 0)?[...command(call).filter(word=>!/^(\.\/)?spec\b/.test(word)),...filter,...files]:filter.length>0?[...command(
call),...filter]:void 0},supportFiles,env:reporterEnvironment,parse:rspec_parse,artifacts:["Gemfile.lock"]};var config_files=__webpack_require__(93200);const rubocop_report_reportSchema=(0,once.
O)(()=>{const offense=schemas.Ikc({severity:schemas.YjP(),message:schemas.YjP(),cop_name:schemas.YjP(),location:schemas.Ikc({start_line:schemas.aig(),last_line:schemas.
aig(),start_column:schemas.aig()})});return schemas.Ikc({files:schemas.YOg(schemas.Ikc({path:schemas.YjP(),offenses:schemas.YOg(offense)}))})}),SEVERITIES=["inf\
o","refactor","convention","warning","error","fatal"],REPLACED=/^(-[aAxPF]|--(auto-?correct(-all)?|safe-auto-?correct|fix(-layout|-unsafely)?|(no-)?parallel|fail-fast|force-exclusion|color))$/,
withFiles=({args,files})=>[...(0,flags.IQ)(args,REPLACED,/^(-[fo]|--(format|out))$/),"--force-exclusion",...files],reportFlags=({report})=>["--format","json","-\
-out",report];function parseOffenses(output,{args},counts=()=>!0){if(output.code>1||!output.report)return missingGems(output)??(0,free_text.RA)(output);const{files}=rubocop_report_reportSchema().
parse(JSON.parse(output.report));if(files.length===0)return{problems:[],outcome:(0,free_text.hT)("RuboCop excludes the changed files.")};const level=(0,path_arguments.
y6)(args,"--fail-level")?.[0]?.toLowerCase()??"r",mildest=Math.max(0,SEVERITIES.findIndex(name=>name.startsWith(level))),all=files.flatMap(({path,offenses})=>offenses.
map(({severity,message,cop_name,location})=>({path,line:location.start_line||void 0,endLine:location.last_line||void 0,column:location.start_column||void 0,rule:cop_name,
message:message.replace(`${cop_name}: `,"").split(`
`)[0]??"",warning:output.code===0||SEVERITIES.indexOf(severity)<mildest})));return{problems:all.filter(({rule})=>counts(rule)),...all.length>0&&{outcome:{type:"\
harmless-exit"}}}}const rubyLinter={ecosystem:"ruby",files:["*.{rb,rake,gemspec,ru,jbuilder,thor,builder,podspec,rabl,arb,axlsx}","{Gem,Rake,Guard,Cap,Danger,Fa\
st,Pod,Vagrant,Brew,Steep}file","Appraisals","{bin,exe,script}/*",".{irbrc,pryrc,simplecov}"],configure(draft,{tree,project}){const narrowed=(0,path_arguments.oy)(
draft,tree,/^(-[cr]|--(config|require|plugin))$/),isRuby=path=>!/(^|\/)(bin|exe|script)\/[^/]+$(?<!\.(rb|rake))/.test(path)||/^#!.*\b(ruby|rake)\b/.test(tree.text(
path)??"");return{...narrowed,takes:path=>narrowed.takes(path)&&isRuby(path),...(0,path_arguments.VJ)(draft)&&{folder:project.path}}}},CONFIG_FILES=[".rubocop.y\
ml",".rubocop_*.yml",".rubocop"],isLayout=cop=>cop.startsWith("Layout/"),cops=({args},...flags2)=>(0,path_arguments.y6)(args,"--only")||(0,path_arguments.y6)(args,
"--except")?[]:flags2,rubocop={...rubyLinter,program:["rubocop"],install:"bundle install, or gem install rubocop",configFiles:CONFIG_FILES,packages:["rubocop"],
hookIds:["rubocop"],chosenBy({tree,project,dependsOn}){const place=(0,config_files.Fd)(tree,project.path,CONFIG_FILES)?.path??(dependsOn("rubocop")&&!dependsOn(
"standard")&&"the dependency rubocop");return place?{place}:void 0},recognize:argv=>argv.some(word=>/^(-[vV]|--(version|auto-gen-config))$/.test(word))?void 0:(0,path_arguments.
ZB)(argv,"rubocop")},rubocopLayout={...rubocop,id:"rubocop-layout",name:"rubocop layout",kind:"formatter",command:call=>[...cops(call,"--only","Layout,Lint/Synt\
ax"),...reportFlags(call),...withFiles(call)],fix:call=>["-x",...withFiles(call)],parse:(output,call)=>parseOffenses(output,call,cop=>isLayout(cop)||cop==="Lint\
/Syntax")},rubocopLint={...rubocop,id:"rubocop",kind:"linter",command:call=>[...reportFlags(call),...withFiles(call)],fix:call=>["-a",...cops(call,"--except","L\
ayout"),...withFiles(call)],parse:(output,call)=>parseOffenses(output,call,cop=>!isLayout(cop))},rubyTests={...minitestRunner(()=>[]),id:"ruby-tests",name:"ruby\
 tests",program:["ruby","-Ilib","-Itest","-e",'Dir["test/**/{test_*,*_test}.rb"].sort.each { require "./#{_1}" }'],chosenBy(context){const folder=testFolder(context);
return hasUnitTests(context.tree,folder)&&!hasTestTask(context.tree,folder)?{place:(0,paths.ux)(folder,"test"),folder}:void 0}},standardrb={...rubyLinter,id:"st\
andardrb",kind:"linter",program:["standardrb"],install:"bundle install, or gem install standard",untested:!0,configFiles:[".standard.yml",".standard_todo.yml"],
packages:["standard"],hookIds:["standard","standardrb"],actions:["standardrb/standard-ruby-action"],recognize:argv=>argv.includes("--generate-todo")?void 0:(0,path_arguments.
ZB)(argv,"standardrb"),command:call=>["--no-fix",...reportFlags(call),...withFiles(call)],fix:call=>["--fix",...withFiles(call)],parse:(output,call)=>parseOffenses(
output,call)},TOOLS=[rubocopLayout,rubocopLint,standardrb,brakeman,rspec,railsTest,rakeTest,rubyTests]}),56257:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G:()=>writeSelection,n:()=>parseTestEvents});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.
n($module0),$module6=__webpack_require__(28974),$module1=__webpack_require__(73993),$module5=__webpack_require__(75346),$module2=__webpack_require__(3746),$module3=__webpack_require__(
4866),$module4=__webpack_require__(66711);const writeSelection=({report},selection)=>(0,$module0.writeFileSync)(`${report}.selection`,JSON.stringify(selection));
function toProblem(test){const{path,line}=test.source??test,{name,trace="",message=""}=test;return(0,$module2.sf)(name,path?{path,line:(0,$module3.Wg)(trace,path)??
line}:(0,$module3.kw)(trace),message)}function parseTestEvents(output){const events=(0,$module5.i7)(output.report??""),count=kind=>events.filter(({event})=>event===
kind).length;if(count("start")===0)return;const fault=events.find(one=>one.event==="broken");if(fault)return{problems:[],outcome:(0,$module1.mw)(fault.message)};
const all=events.filter(one=>one.event==="test"),problems=all.filter(({status})=>status==="failed").map(toProblem),results=all.map(({name,path,line,status})=>({
name,path,line,status})),tests={...(0,$module6.Hi)(results),coverage:(0,$module4.G)((0,$module1.Fl)(output))};if(count("finish")<count("start"))return{problems,
tests,outcome:problems.length>0?{type:"stopped-early"}:(0,$module1.mw)($module1.$g)};const isEmpty=output.code===0&&tests.passed+tests.failed===0;return{problems,
tests,...isEmpty&&{outcome:(0,$module1.hT)(tests.skipped>0?"Every test was skipped.":$module1.q0)}}}})};
