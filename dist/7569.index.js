"use strict";
exports.id = 7569;
exports.ids = [7569,8280,5899];
exports.modules = {

/***/ 98280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ wordsWithout),
/* harmony export */   i: () => (/* binding */ flagsWithout),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   vj: () => (/* binding */ splitArguments)
/* harmony export */ });
// A project's own arguments for a tool, which vetgate keeps apart from those it must replace.
/** `valued` names the flags that take the next word as their value. */
function splitArguments(words, valued) {
    const flags = [];
    const paths = [];
    for (let at = 0; at < words.length; at++) {
        const word = words[at] ?? '';
        const equals = word.indexOf('=');
        if (word === '--')
            return { flags, paths: [...paths, ...words.slice(at + 1)] };
        if (!word.startsWith('-'))
            paths.push(word);
        else if (equals > 0)
            flags.push([word.slice(0, equals), word.slice(equals + 1)]);
        else
            flags.push(valued(word) ? [word, words[++at]] : [word]);
    }
    return { flags, paths };
}
const flagsWithout = ({ flags }, dropped) => flags.flatMap(([name, value]) => dropped.test(name)
    ? []
    : value === undefined
        ? [name]
        : name.startsWith('--')
            ? [`${name}=${value}`]
            : [name, value]);
const valuesOf = ({ flags }, wanted) => flags.flatMap(([name, value]) => (name === wanted && value !== undefined ? [value] : []));
/** The words in their order, without these switches and without these flags and their values. */
function wordsWithout(words, switches, valued) {
    const name = (word = '') => word.split('=')[0] ?? '';
    return words.filter((word, at) => {
        const before = words[at - 1] ?? '';
        const isValue = valued?.test(before) || (switches.test(before) && /^(true|false|\d+)$/.test(word));
        return !isValue && !switches.test(name(word)) && !valued?.test(name(word));
    });
}


/***/ }),

/***/ 75346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   by: () => (/* binding */ COMPILE_ERROR),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   i7: () => (/* binding */ jsonLines),
/* harmony export */   mh: () => (/* binding */ problemsMatching)
/* harmony export */ });
/** Without repeats: compilers report one problem for each target that holds it, and again in their summary. */
const distinct = (problems) => [
    ...new Map(problems.map((one) => [[one.path, one.line, one.column, one.message, one.test].join('\0'), one])).values(),
];
const numberIn = (digits) => Number(digits) || undefined;
/**
 * A problem for each match of a global pattern with the groups `path` and `message`, and any of `line`, `column`,
 * `rule` and `warning`.
 */
const problemsMatching = (text, pattern, rule) => distinct([...text.replaceAll('\r\n', '\n').matchAll(pattern)].map(({ groups = {} }) => ({
    path: groups.path,
    line: numberIn(groups.line),
    column: numberIn(groups.column),
    rule: groups.rule ?? rule,
    message: (groups.message ?? '').replace(/\s*\n\s*/g, ' ').trim(),
    ...(groups.warning && { warning: true }),
})));
/** The objects of a stream with one on each line. Other lines are the project's own output. */
const jsonLines = (text) => text.split('\n').flatMap((line) => {
    try {
        return line.startsWith('{') ? [JSON.parse(line)] : [];
    }
    catch {
        return [];
    }
});
const COMPILE_ERROR = 'compile-error';


/***/ }),

/***/ 90453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ splitPaths),
/* harmony export */   VJ: () => (/* binding */ isImplied),
/* harmony export */   ZB: () => (/* binding */ argumentsAfter),
/* harmony export */   oy: () => (/* binding */ narrowedToPaths),
/* harmony export */   y6: () => (/* binding */ flagValue)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// A repository's command for a tool that takes files, such as `ruff check src tests`.


/** The words after these, if the command starts with them. */
const argumentsAfter = (argv, ...start) => start.every((word, at) => argv[at] === word) ? argv.slice(start.length) : undefined;
/** Whether only a config file, a dependency or nothing chose it, so that no command says where and how it runs. */
const isImplied = ({ declaredBy: { source } }) => source === 'project' || source === 'default';
/**
 * The arguments that name files or folders, and the others. A word is a path if the tree has it, unless it follows one
 * of the `valued` flags, whose values may look like paths.
 */
function splitPaths({ args, folder, globs = [] }, tree, valued) {
    const exists = (path) => tree.has(path) || tree.below(path).length > 0;
    const isPath = (word, at) => /^[^-]/.test(word) && !valued.test(args[at - 1] ?? '') && (globs.includes(word) || exists((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, word)));
    return { paths: args.filter(isPath), flags: args.filter((word, at) => word !== '--' && !isPath(word, at)) };
}
/** For `configure`: the paths leave the arguments, and limit the files instead. */
function narrowedToPaths(draft, tree, valued) {
    const { paths, flags } = splitPaths(draft, tree, valued);
    const places = paths.map((word) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(draft.folder, word));
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1___default()(places.flatMap((place) => [place, `${place}/**`]), { dot: true });
    return {
        args: flags,
        globs: [],
        takes: (path) => places.length === 0 || places.some((place) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(path, place)) || matches(path),
    };
}
/** The last value of a flag, written as `--flag value` or `--flag=value`. */
const flagValue = (args, flag) => args
    .flatMap((word, at) => word === flag ? (args[at + 1] ?? []) : word.startsWith(`${flag}=`) ? word.slice(flag.length + 1) : [])
    .at(-1);


/***/ }),

/***/ 67569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLS: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/tools/flags.ts
var flags = __webpack_require__(98280);
// EXTERNAL MODULE: ./src/tools/parsers/free-text.ts + 1 modules
var free_text = __webpack_require__(73993);
// EXTERNAL MODULE: ./src/tools/path-arguments.ts
var path_arguments = __webpack_require__(90453);
;// CONCATENATED MODULE: ./src/tools/ruby/bundler.ts

const UNMET = /Bundler::(GemNotFound|ProductionError|RubyVersionMismatch)|^Could not find .* in (locally installed gems|any of the sources)|^bundler: command not found|^Your Ruby version is/m;
/** `bundle exec` with unmet gems exits as a failed test does. */
const missingGems = (output) => output.code !== 0 && UNMET.test((0,free_text/* consoleOf */.Fl)(output))
    ? { problems: [], outcome: (0,free_text/* broken */.mw)("the project's gems are not installed (bundle install)") }
    : undefined;

;// CONCATENATED MODULE: ./src/tools/ruby/brakeman.ts







const reportSchema = (0,once/* once */.O)(() => schemas/* object */.Ikc({
    warnings: schemas/* array */.YOg(schemas/* object */.Ikc({
        warning_type: schemas/* string */.YjP(),
        message: schemas/* string */.YjP(),
        file: schemas/* string */.YjP().nullish(),
        line: schemas/* number */.aig().nullish(),
    })),
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({ error: schemas/* string */.YjP() })),
}));
const [WARNINGS_FOUND, ERRORS_FOUND] = [3, 7];
function parse(output) {
    const { code, report } = output;
    if (!report || ![0, WARNINGS_FOUND, ERRORS_FOUND].includes(code))
        return missingGems(output) ?? (0,free_text/* brokenBy */.RA)(output);
    const { warnings, errors } = reportSchema().parse(JSON.parse(report));
    return {
        problems: [
            ...warnings.map(({ warning_type, message, file, line }) => ({
                path: file ?? undefined,
                line: line || undefined,
                rule: warning_type.toLowerCase().replace(/\W+/g, '-'),
                message,
                warning: code === 0,
            })),
            ...errors.map(({ error }) => ({ rule: 'parse-error', message: error, warning: code !== ERRORS_FOUND })),
        ],
    };
}
const brakeman = {
    ecosystem: 'ruby',
    id: 'brakeman',
    kind: 'linter',
    program: ['brakeman'],
    install: 'bundle install, or gem install brakeman',
    untested: true,
    files: ['*.{rb,erb,haml,slim,rhtml}', 'Gemfile', 'Gemfile.lock'],
    scope: 'project',
    configFiles: ['config/brakeman.yml', 'config/brakeman.ignore'],
    packages: ['brakeman'],
    recognize: (argv) => (0,path_arguments/* argumentsAfter */.ZB)(argv, 'brakeman'),
    // It refuses a folder that holds no Rails application.
    configure: (draft, { tree }) => (0,path_arguments/* isImplied */.VJ)(draft) && tree.below((0,paths/* within */.ux)(draft.folder, 'app')).length === 0 ? undefined : {},
    // `--ensure-latest` fails for a new release of Brakeman, which is no fault of the change.
    command: ({ args, report }) => [
        ...(0,flags/* wordsWithout */.IQ)(args, /^(-I|--(ensure-latest|interactive-ignore))$/, /^(-[fo]|--(format|output))$/),
        ...['--quiet', '--no-pager', '--format', 'json', '--output', report],
    ],
    parse,
};

;// CONCATENATED MODULE: ./src/projects/ruby/layout.ts
// Where a Ruby project keeps its tests.

const hasSpecs = (tree, folder) => tree.below((0,paths/* within */.ux)(folder, 'spec')).some((path) => path.endsWith('_spec.rb'));
const hasUnitTests = (tree, folder) => tree.below((0,paths/* within */.ux)(folder, 'test')).some((path) => /(\/test_[^/]*|_test)\.rb$/.test(path));
function hasTestTask(tree, folder) {
    const rakefile = tree.text((0,paths/* within */.ux)(folder, 'Rakefile')) ?? '';
    return (/TestTask\.(new|create)\b(?![ (]+[:'"](?!test\b))|\btask[ (]+[:'"]?test\b/.test(rakefile) ||
        (hasUnitTests(tree, folder) && /load_tasks/.test(rakefile)));
}
/** The project's folder, or for a gem with no tests of its own its workspace's root, whose tests may cover it. */
const testFolder = ({ tree, project: { path, workspace } }) => [hasSpecs, hasUnitTests, hasTestTask].some((has) => has(tree, path)) ? path : workspace;

// EXTERNAL MODULE: ./src/tools/test-events.ts
var test_events = __webpack_require__(56257);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/tools/ruby/test-reporter.ts

/**
 * Writes the events of `test-events.ts` for Minitest, test-unit and RSpec. Ruby loads it first, before Bundler has
 * chosen any versions, so it loads no gem: it waits for each framework to define its classes.
 */
const REPORTER = String.raw `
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
`;
const supportFiles = { 'vetgate_reporter.rb': REPORTER };
/** Through the environment, since Rake starts the tests in a process of their own. */
const reporterEnvironment = ({ report, coverageFolder }) => ({
    RUBYLIB: [(0,external_node_path_.dirname)(report), process.env.RUBYLIB].filter(Boolean).join(external_node_path_.delimiter),
    RUBYOPT: `-rvetgate_reporter ${process.env.RUBYOPT ?? ''}`.trim(),
    VETGATE_REPORT: report,
    ...(coverageFolder && { VETGATE_COVERAGE: coverageFolder }),
});

;// CONCATENATED MODULE: ./src/tools/ruby/minitest.ts
// What the ways of starting Minitest or test-unit share.





/** With no report, a file did not load, there was none, or the task runs some other framework. */
function minitest_parse(output, { options }) {
    const parsed = missingGems(output) ?? (0,test_events/* parseTestEvents */.n)(output);
    if (parsed)
        return parsed;
    if (output.code !== 0 || (0,free_text/* consoleOf */.Fl)(output).trim())
        return (0,free_text/* readTestText */.kq)(output);
    return { problems: [], outcome: options.hasTests ? (0,free_text/* broken */.mw)(free_text/* ENDED_EARLY */.$g) : (0,free_text/* skipped */.hT)(free_text/* NO_TESTS */.q0) };
}
const minitestRunner = (command) => ({
    ecosystem: 'ruby',
    kind: 'test-runner',
    group: 'minitest',
    install: 'bundle install, or gem install rake minitest',
    configure: ({ folder }, { tree }) => ({ options: { hasTests: hasUnitTests(tree, folder) } }),
    command,
    selectTests(only, call) {
        (0,test_events/* writeSelection */.G)(call, { only });
        return command(call);
    },
    supportFiles: supportFiles,
    env: reporterEnvironment,
    parse: minitest_parse,
    artifacts: ['Gemfile.lock'],
});

;// CONCATENATED MODULE: ./src/tools/ruby/rails-test.ts





const railsTest = {
    ...minitestRunner(({ args }) => (0,flags/* wordsWithout */.IQ)(args, /^(-f|--fail-fast)$/)),
    id: 'rails-test',
    name: 'rails test',
    program: ['ruby', 'bin/rails', 'test'],
    install: 'install Ruby, then bundle install',
    chosenBy({ tree, project: { path } }) {
        const script = (0,paths/* within */.ux)(path, 'bin/rails');
        return tree.has(script) && hasUnitTests(tree, path) ? { place: script } : undefined;
    },
    recognize([program = '', ...words]) {
        // The tests load the schema themselves when it is out of date.
        const [verb, ...args] = words.filter((word) => word !== 'db:test:prepare');
        return /^((\.\/)?bin\/)?rails$/.test(program) && verb === 'test' && !args.some((word) => /^[a-z]+:[a-z]/.test(word))
            ? args
            : undefined;
    },
    // Spring would run the tests in a server that outlives the gate.
    env: (call) => ({ ...reporterEnvironment(call), DISABLE_SPRING: '1' }),
};

;// CONCATENATED MODULE: ./src/tools/ruby/rake-test.ts




const rakeTest = {
    ...minitestRunner(({ args }) => args),
    id: 'rake-test',
    name: 'rake test',
    program: ['rake', 'test'],
    chosenBy(context) {
        const { tree } = context;
        const folder = testFolder(context);
        // Beside specs, a `test` task is often only another name for them.
        const isChosen = hasTestTask(tree, folder) && (hasUnitTests(tree, folder) || !hasSpecs(tree, folder));
        return isChosen ? { place: (0,paths/* within */.ux)(folder, 'Rakefile'), folder } : undefined;
    },
    recognize(argv) {
        const args = (0,path_arguments/* argumentsAfter */.ZB)(argv, 'rake', 'test');
        // Any other word is a further task.
        return args?.every((word) => /^(\w+=|--trace$)/.test(word)) ? args : undefined;
    },
};

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/tools/parsers/text/failed-test.ts
var failed_test = __webpack_require__(3746);
// EXTERNAL MODULE: ./src/tools/parsers/text/frames.ts
var text_frames = __webpack_require__(4866);
;// CONCATENATED MODULE: ./src/tools/ruby/rspec.ts












/** RSpec words these only after the example has run, so they cannot be selected by name. */
const GENERATED_NAME = /\b(is expected|should|example at) /;
function outsideExamples(text) {
    const syntax = /^\s*(.+\.rb:\d+): syntax error/m.exec(text)?.[1];
    return { ...(0,text_frames/* failingPlace */.kw)(syntax ?? text), rule: 'test-run', message: (0,failed_test/* gist */.gK)(text.replace(/^Failure\/Error:.*/m, '')) };
}
function rspec_parse(output) {
    const parsed = (0,test_events/* parseTestEvents */.n)(output);
    if (output.code === 0)
        return parsed ?? { problems: [], outcome: (0,free_text/* broken */.mw)(free_text/* ENDED_EARLY */.$g) };
    // Only the console has the errors outside examples, such as a file that does not load.
    const errors = output.stdout
        .split(/^(?=An error occurred|While loading)/m)
        .slice(1)
        .map(outsideExamples);
    if (parsed)
        return { ...parsed, problems: [...parsed.problems, ...errors] };
    const problems = errors.length > 0 ? errors : [outsideExamples((0,free_text/* consoleOf */.Fl)(output))];
    return missingGems(output) ?? (problems[0]?.path ? { problems } : (0,free_text/* brokenBy */.RA)(output));
}
const command = ({ args }) => [
    ...(0,flags/* wordsWithout */.IQ)(args, /^--(fail-fast|force-colou?r|profile)$/, /^(-[fo]|--(format|out))$/),
    ...['--no-fail-fast', '--format=progress'],
];
const rspec = {
    ecosystem: 'ruby',
    id: 'rspec',
    kind: 'test-runner',
    program: ['rspec'],
    install: 'bundle install, or gem install rspec',
    configFiles: ['.rspec'],
    chosenBy(context) {
        const { tree, project, dependsOn } = context;
        const folder = tree.has((0,paths/* within */.ux)(project.path, '.rspec')) ? project.path : testFolder(context);
        if (tree.has((0,paths/* within */.ux)(folder, '.rspec')))
            return { place: (0,paths/* within */.ux)(folder, '.rspec'), folder };
        return dependsOn('rspec') && hasSpecs(tree, folder) ? { place: 'a dependency', folder } : undefined;
    },
    recognize: (argv) => (argv.includes('--dry-run') ? undefined : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'rspec')),
    command,
    selectTests(tests, call) {
        const files = [...new Set(tests.map(({ path }) => path))].filter((path) => !path || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(call.cwd, path)));
        const names = (0,failed_test/* selectable */.rb)(tests)?.filter((name) => !GENERATED_NAME.test(name));
        const filter = names?.length === tests.length
            ? ['--example-matches', String.raw `\A\s*(${names.map(failed_test/* escapeRegExp */.Nt).join('|')})\s*\z`]
            : [];
        const isByFile = files.length > 0 && files.every((path) => path !== undefined);
        if (!isByFile)
            return filter.length > 0 ? [...command(call), ...filter] : undefined;
        return [...command(call).filter((word) => !/^(\.\/)?spec\b/.test(word)), ...filter, ...files];
    },
    supportFiles: supportFiles,
    env: reporterEnvironment,
    parse: rspec_parse,
    artifacts: ['Gemfile.lock'],
};

// EXTERNAL MODULE: ./src/projects/config-files.ts
var config_files = __webpack_require__(93200);
;// CONCATENATED MODULE: ./src/tools/ruby/rubocop-report.ts
// What RuboCop and Standard, which is built on it, share.






const rubocop_report_reportSchema = (0,once/* once */.O)(() => {
    const offense = schemas/* object */.Ikc({
        severity: schemas/* string */.YjP(),
        message: schemas/* string */.YjP(),
        cop_name: schemas/* string */.YjP(),
        location: schemas/* object */.Ikc({ start_line: schemas/* number */.aig(), last_line: schemas/* number */.aig(), start_column: schemas/* number */.aig() }),
    });
    return schemas/* object */.Ikc({ files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), offenses: schemas/* array */.YOg(offense) })) });
});
const SEVERITIES = ['info', 'refactor', 'convention', 'warning', 'error', 'fatal'];
const REPLACED = /^(-[aAxPF]|--(auto-?correct(-all)?|safe-auto-?correct|fix(-layout|-unsafely)?|(no-)?parallel|fail-fast|force-exclusion|color))$/;
/** The project's arguments, and the files. Without `--force-exclusion` it checks a named file that the config excludes. */
const withFiles = ({ args, files }) => [
    ...(0,flags/* wordsWithout */.IQ)(args, REPLACED, /^(-[fo]|--(format|out))$/),
    ...['--force-exclusion', ...files],
];
const reportFlags = ({ report }) => ['--format', 'json', '--out', report];
/** `counts` says which cops the task answers for. */
function parseOffenses(output, { args }, counts = () => true) {
    if (output.code > 1 || !output.report)
        return missingGems(output) ?? (0,free_text/* brokenBy */.RA)(output);
    const { files } = rubocop_report_reportSchema().parse(JSON.parse(output.report));
    if (files.length === 0)
        return { problems: [], outcome: (0,free_text/* skipped */.hT)('RuboCop excludes the changed files.') };
    const level = (0,path_arguments/* flagValue */.y6)(args, '--fail-level')?.[0]?.toLowerCase() ?? 'r';
    const mildest = Math.max(0, SEVERITIES.findIndex((name) => name.startsWith(level)));
    const all = files.flatMap(({ path, offenses }) => offenses.map(({ severity, message, cop_name, location }) => ({
        path,
        line: location.start_line || undefined,
        endLine: location.last_line || undefined,
        column: location.start_column || undefined,
        rule: cop_name,
        message: message.replace(`${cop_name}: `, '').split('\n')[0] ?? '',
        warning: output.code === 0 || SEVERITIES.indexOf(severity) < mildest,
    })));
    return {
        problems: all.filter(({ rule }) => counts(rule)),
        ...(all.length > 0 && { outcome: { type: 'harmless-exit' } }),
    };
}
const rubyLinter = {
    ecosystem: 'ruby',
    files: [
        '*.{rb,rake,gemspec,ru,jbuilder,thor,builder,podspec,rabl,arb,axlsx}',
        '{Gem,Rake,Guard,Cap,Danger,Fast,Pod,Vagrant,Brew,Steep}file',
        'Appraisals',
        '{bin,exe,script}/*',
        '.{irbrc,pryrc,simplecov}',
    ],
    configure(draft, { tree, project }) {
        const narrowed = (0,path_arguments/* narrowedToPaths */.oy)(draft, tree, /^(-[cr]|--(config|require|plugin))$/);
        const isRuby = (path) => !/(^|\/)(bin|exe|script)\/[^/]+$(?<!\.(rb|rake))/.test(path) || /^#!.*\b(ruby|rake)\b/.test(tree.text(path) ?? '');
        return {
            ...narrowed,
            takes: (path) => narrowed.takes(path) && isRuby(path),
            // The project's own Gemfile says which version runs, wherever the config lies.
            ...((0,path_arguments/* isImplied */.VJ)(draft) && { folder: project.path }),
        };
    },
};

;// CONCATENATED MODULE: ./src/tools/ruby/rubocop.ts
// RuboCop is two checks: its Layout cops are the formatter, and the rest the linter.



const CONFIG_FILES = ['.rubocop.yml', '.rubocop_*.yml', '.rubocop'];
const isLayout = (cop) => cop.startsWith('Layout/');
/** A command that picks its own cops keeps them. */
const cops = ({ args }, ...flags) => (0,path_arguments/* flagValue */.y6)(args, '--only') || (0,path_arguments/* flagValue */.y6)(args, '--except') ? [] : flags;
const rubocop = {
    ...rubyLinter,
    program: ['rubocop'],
    install: 'bundle install, or gem install rubocop',
    configFiles: CONFIG_FILES,
    packages: ['rubocop'],
    hookIds: ['rubocop'],
    // Standard's users often add RuboCop's plugins, which without a config of its own do not choose RuboCop.
    chosenBy({ tree, project, dependsOn }) {
        const place = (0,config_files/* nearestConfig */.Fd)(tree, project.path, CONFIG_FILES)?.path ??
            (dependsOn('rubocop') && !dependsOn('standard') && 'the dependency rubocop');
        return place ? { place } : undefined;
    },
    recognize: (argv) => argv.some((word) => /^(-[vV]|--(version|auto-gen-config))$/.test(word))
        ? undefined
        : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'rubocop'),
};
const rubocopLayout = {
    ...rubocop,
    id: 'rubocop-layout',
    name: 'rubocop layout',
    kind: 'formatter',
    command: (call) => [...cops(call, '--only', 'Layout,Lint/Syntax'), ...reportFlags(call), ...withFiles(call)],
    fix: (call) => ['-x', ...withFiles(call)],
    parse: (output, call) => parseOffenses(output, call, (cop) => isLayout(cop) || cop === 'Lint/Syntax'),
};
const rubocopLint = {
    ...rubocop,
    id: 'rubocop',
    kind: 'linter',
    // Every cop runs: with some left out, RuboCop does not look for needless directives.
    command: (call) => [...reportFlags(call), ...withFiles(call)],
    fix: (call) => ['-a', ...cops(call, '--except', 'Layout'), ...withFiles(call)],
    parse: (output, call) => parseOffenses(output, call, (cop) => !isLayout(cop)),
};

;// CONCATENATED MODULE: ./src/tools/ruby/ruby-tests.ts
// Minitest or test-unit in a project with no Rake task for them.



const rubyTests = {
    ...minitestRunner(() => []),
    id: 'ruby-tests',
    name: 'ruby tests',
    program: ['ruby', '-Ilib', '-Itest', '-e', 'Dir["test/**/{test_*,*_test}.rb"].sort.each { require "./#{_1}" }'],
    chosenBy(context) {
        const folder = testFolder(context);
        const isChosen = hasUnitTests(context.tree, folder) && !hasTestTask(context.tree, folder);
        return isChosen ? { place: (0,paths/* within */.ux)(folder, 'test'), folder } : undefined;
    },
};

;// CONCATENATED MODULE: ./src/tools/ruby/standardrb.ts


const standardrb = {
    ...rubyLinter,
    id: 'standardrb',
    kind: 'linter',
    program: ['standardrb'],
    install: 'bundle install, or gem install standard',
    untested: true,
    configFiles: ['.standard.yml', '.standard_todo.yml'],
    packages: ['standard'],
    hookIds: ['standard', 'standardrb'],
    actions: ['standardrb/standard-ruby-action'],
    recognize: (argv) => (argv.includes('--generate-todo') ? undefined : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'standardrb')),
    // A project's `fix: true` would make a plain check rewrite files.
    command: (call) => ['--no-fix', ...reportFlags(call), ...withFiles(call)],
    fix: (call) => ['--fix', ...withFiles(call)],
    parse: (output, call) => parseOffenses(output, call),
};

;// CONCATENATED MODULE: ./src/tools/ruby/table.ts







const TOOLS = [
    rubocopLayout,
    rubocopLint,
    standardrb,
    brakeman,
    rspec,
    railsTest,
    rakeTest,
    rubyTests,
];


/***/ }),

/***/ 56257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ writeSelection),
/* harmony export */   n: () => (/* binding */ parseTestEvents)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _parsed_output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28974);
/* harmony import */ var _parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73993);
/* harmony import */ var _parsers_located_output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75346);
/* harmony import */ var _parsers_text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3746);
/* harmony import */ var _parsers_text_frames_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4866);
/* harmony import */ var _parsers_text_totals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66711);
// What vetgate's own reporters for Python and Ruby tests read and write. The report has one JSON object on each line.







/** The reporter applies it. A command line could not hold a long list, and files named there escape the runner's excludes. */
const writeSelection = ({ report }, selection) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${report}.selection`, JSON.stringify(selection));
function toProblem(test) {
    const { path, line } = test.source ?? test;
    const { name, trace = '', message = '' } = test;
    return (0,_parsers_text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__/* .failedTest */ .sf)(name, path ? { path, line: (0,_parsers_text_frames_js__WEBPACK_IMPORTED_MODULE_3__/* .lineIn */ .Wg)(trace, path) ?? line } : (0,_parsers_text_frames_js__WEBPACK_IMPORTED_MODULE_3__/* .failingPlace */ .kw)(trace), message);
}
/** Undefined when no test process got as far as starting. */
function parseTestEvents(output) {
    const events = (0,_parsers_located_output_js__WEBPACK_IMPORTED_MODULE_5__/* .jsonLines */ .i7)(output.report ?? '');
    const count = (kind) => events.filter(({ event }) => event === kind).length;
    if (count('start') === 0)
        return undefined;
    const fault = events.find((one) => one.event === 'broken');
    if (fault)
        return { problems: [], outcome: (0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(fault.message) };
    const all = events.filter((one) => one.event === 'test');
    const problems = all.filter(({ status }) => status === 'failed').map(toProblem);
    const results = all.map(({ name, path, line, status }) => ({ name, path, line, status }));
    const tests = { ...(0,_parsed_output_js__WEBPACK_IMPORTED_MODULE_6__/* .testRunOf */ .Hi)(results), coverage: (0,_parsers_text_totals_js__WEBPACK_IMPORTED_MODULE_4__/* .coverageIn */ .G)((0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .consoleOf */ .Fl)(output)) };
    if (count('finish') < count('start'))
        return { problems, tests, outcome: problems.length > 0 ? { type: 'stopped-early' } : (0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ENDED_EARLY */ .$g) };
    const isEmpty = output.code === 0 && tests.passed + tests.failed === 0;
    return {
        problems,
        tests,
        ...(isEmpty && { outcome: (0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(tests.skipped > 0 ? 'Every test was skipped.' : _parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0) }),
    };
}


/***/ })

};
;