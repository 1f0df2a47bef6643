"use strict";
exports.id = 582;
exports.ids = [582];
exports.modules = {

/***/ 20582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ruby: () => (/* binding */ ruby)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/tools/free-text.ts + 1 modules
var free_text = __webpack_require__(89731);
;// CONCATENATED MODULE: ./src/tools/bundler.ts

const UNMET = /Bundler::(GemNotFound|ProductionError|RubyVersionMismatch)|^Could not find .* in (locally installed gems|any of the sources)|^bundler: command not found|^Your Ruby version is/m;
/** `bundle exec` with unmet gems exits as a failed test does. */
const missingGems = (output) => output.code !== 0 && UNMET.test((0,free_text/* consoleOf */.Fl)(output))
    ? { problems: [], broken: "the project's gems are not installed (bundle install)" }
    : undefined;

// EXTERNAL MODULE: ./src/tools/text/failed-test.ts
var failed_test = __webpack_require__(75799);
;// CONCATENATED MODULE: ./src/tools/rake-test.ts
// Minitest and test-unit, through the project's Rake task or without one.



function read(output) {
    const broken = missingGems(output);
    if (broken)
        return broken;
    return output.code === 0 && !(0,free_text/* consoleOf */.Fl)(output).trim() ? { problems: [], skipped: free_text/* NO_TESTS */.q0 } : (0,free_text/* readTestText */.kq)(output);
}
/** By method alone, as both frameworks allow. Rake passes it through a shell, so it holds nothing that needs care. */
function nameFilter(failed) {
    const methods = (0,failed_test/* selectable */.rb)(failed)?.map((name) => name.slice(name.indexOf('#') + 1).replace(/\W/g, '.'));
    return methods && `/^(${methods.join('|')})$/`;
}
const shared = { install: 'bundle install, or gem install rake minitest', read, litter: ['Gemfile.lock'] };
/** `whole`: a retry must run everything. */
const rakeTest = (whole) => ({
    ...shared,
    name: 'rake test',
    check: () => ['test'],
    retry(failed) {
        const filter = whole ? undefined : nameFilter(failed);
        return filter ? ['test', `TESTOPTS=--name="${filter}"`] : undefined;
    },
});
const LOAD_TESTS = ['-Ilib', '-Itest', '-e', 'Dir["test/**/{test_*,*_test}.rb"].sort.each { require "./#{_1}" }', '--'];
const rubyTests = {
    ...shared,
    name: 'ruby tests',
    check: () => LOAD_TESTS,
    retry(failed) {
        const filter = nameFilter(failed);
        return filter ? [...LOAD_TESTS, `--name=${filter}`] : undefined;
    },
};

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
// EXTERNAL MODULE: ./src/tools/text/frames.ts
var text_frames = __webpack_require__(12037);
// EXTERNAL MODULE: ./src/tools/text/totals.ts
var totals = __webpack_require__(47200);
;// CONCATENATED MODULE: ./src/tools/rspec.ts






const Example = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    full_description: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    file_path: schemas/* string */.YjP(),
    line_number: schemas/* number */.aig(),
    exception: schemas/* object */.Ikc({ message: schemas/* string */.YjP(), backtrace: schemas/* array */.YOg(schemas/* string */.YjP()).nullish() }).optional(),
});
const Report = schemas/* object */.Ikc({ examples: schemas/* array */.YOg(Example) });
function toFailure({ id, full_description, file_path, line_number, exception }) {
    const line = (0,text_frames/* lineIn */.Wg)(exception?.backtrace?.join('\n') ?? '', file_path) ?? line_number;
    return { ...(0,failed_test/* failedTest */.sf)(full_description.trim(), { path: (0,text_frames/* asPath */.w2)(file_path), line }, exception?.message ?? ''), id };
}
function outsideExamples(text) {
    const syntax = /^\s*(.+\.rb:\d+): syntax error/m.exec(text)?.[1];
    return { ...(0,text_frames/* failingPlace */.kw)(syntax ?? text), rule: 'test-run', message: (0,failed_test/* gist */.gK)(text.replace(/^Failure\/Error:.*/m, '')) };
}
function rspec_read(output) {
    if (!output.report) {
        const problem = outsideExamples((0,free_text/* consoleOf */.Fl)(output));
        return missingGems(output) ?? (problem.path ? { problems: [problem] } : (0,free_text/* brokenBy */.RA)(output));
    }
    const { examples } = Report.parse(JSON.parse(output.report));
    const having = (status) => examples.filter((example) => example.status === status);
    const passedNames = having('passed').map(({ full_description }) => full_description.trim());
    const failures = having('failed').map(toFailure);
    // What `.rspec` requires is loaded before the report is opened, so only the console has every such error.
    const errors = output.code === 0 ? [] : output.stdout.split(/^(?=An error occurred|While loading)/m).slice(1);
    const coverage = (0,totals/* coverageIn */.G)(output.stdout);
    return {
        problems: [...failures, ...errors.map(outsideExamples)],
        tests: {
            passed: passedNames.length,
            failed: failures.length,
            skipped: having('pending').length,
            passedNames,
            coverage,
        },
        ...(output.code === 0 && passedNames.length === 0 && { skipped: free_text/* NO_TESTS */.q0 }),
    };
}
const check = ({ report }) => [
    '--no-fail-fast',
    '--format',
    'progress',
    '--format',
    'json',
    '--out',
    report,
];
/** `whole`: a retry must run everything. */
const rspec = (whole) => ({
    name: 'rspec',
    install: 'bundle install, or gem install rspec',
    check,
    retry(failed, call) {
        const ids = failed.flatMap(({ id }) => id ?? []);
        return !whole && (0,failed_test/* selectable */.rb)(failed)?.length === ids.length ? [...check(call), ...ids] : undefined;
    },
    read: rspec_read,
    litter: ['Gemfile.lock'],
});

;// CONCATENATED MODULE: ./src/tools/rubocop.ts



const Offense = schemas/* object */.Ikc({
    severity: schemas/* string */.YjP(),
    message: schemas/* string */.YjP(),
    cop_name: schemas/* string */.YjP(),
    location: schemas/* object */.Ikc({ start_line: schemas/* number */.aig(), last_line: schemas/* number */.aig(), start_column: schemas/* number */.aig() }),
});
const rubocop_Report = schemas/* object */.Ikc({ files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), offenses: schemas/* array */.YOg(Offense) })) });
const RUBY = /\.(rb|rake|gemspec|ru|jbuilder|thor)$|(^|\/)(Gemfile|Rakefile|Guardfile|Capfile)$/;
function rubocop_read(output) {
    if (output.code > 1 || !output.report)
        return missingGems(output) ?? (0,free_text/* brokenBy */.RA)(output);
    const { files } = rubocop_Report.parse(JSON.parse(output.report));
    const problems = files.flatMap(({ path, offenses }) => offenses.map(({ severity, message, cop_name, location }) => ({
        path,
        line: location.start_line || undefined,
        endLine: location.last_line || undefined,
        column: location.start_column || undefined,
        rule: cop_name,
        message: message.replace(`${cop_name}: `, '').split('\n')[0] ?? '',
        warning: output.code === 0 || severity === 'info',
    })));
    return { problems, ...(files.length === 0 && { skipped: 'RuboCop excludes the changed files.' }) };
}
const rubocop = (name, cops, fix) => ({
    name,
    install: 'bundle install, or gem install rubocop',
    understands: (path) => RUBY.test(path),
    // Without `--force-exclusion` it checks a named file that the config excludes.
    check: ({ files, report }) => [...cops, '--force-exclusion', '--format', 'json', '--out', report, ...files],
    fix: ({ files }) => [...fix, '--force-exclusion', ...files],
    read: rubocop_read,
});
const rubocopLayout = rubocop('rubocop layout', ['--only', 'Layout,Lint/Syntax'], ['-x']);
const rubocopLint = rubocop('rubocop', ['--except', 'Layout'], ['-a', '--except', 'Layout']);

;// CONCATENATED MODULE: ./src/languages/ruby.ts








const isGemfile = (name) => name === 'Gemfile' || name === 'gems.rb';
const gemfileIn = (tree, folder) => tree.namesIn(folder).find(isGemfile);
const lockfileOf = (tree, folder) => (0,paths/* within */.ux)(folder, gemfileIn(tree, folder) === 'gems.rb' ? 'gems.locked' : 'Gemfile.lock');
/** The folder's Gemfile and gemspecs, without comments. They are programs, so they can only be searched. */
const declarations = (tree, folder) => tree
    .namesIn(folder)
    .filter((name) => isGemfile(name) || name.endsWith('.gemspec'))
    .map((name) => tree.text((0,paths/* within */.ux)(folder, name))?.replace(/^\s*#.*/gm, ''))
    .join('\n');
const declares = (tree, { path, workspace }, gem) => [path, workspace].some((folder) => new RegExp(String.raw `(\bgem|_dependency)[ (]+(['"]|%q<)${gem}(-[\w-]+)?['">]`).test(declarations(tree, folder)));
/** A gem with no Gemfile of its own uses the one above it. */
function projects(folders, tree) {
    return folders.map((path) => {
        const local = declarations(tree, path).matchAll(/(?:\bpath:|:path *=>|^\s*path) *['"]([^'"]+)['"]/gm);
        const places = [...local].map(([, place = '']) => (0,paths/* within */.ux)(path, place));
        const dependsOn = folders.filter((other) => other !== path && places.some((place) => place === other || (place !== path && place === (0,paths/* folderOf */.yS)(other))));
        return { path, workspace: (0,paths/* upwardFrom */.gE)(path).find((folder) => gemfileIn(tree, folder)) ?? path, dependsOn };
    });
}
/** Gems that `install` adds go outside the tree, and those already on the machine still count. */
function gemEnvironment({ environments }) {
    const { GEM_HOME, GEM_PATH } = process.env;
    const earlier = [GEM_HOME, GEM_PATH].filter(Boolean).map((path) => `${path}${external_node_path_.delimiter}`);
    // An empty last entry stands for the default folders.
    return { GEM_HOME: (0,external_node_path_.join)(environments, 'gems'), GEM_PATH: earlier.join('') || external_node_path_.delimiter };
}
/** Through Bundler when a lockfile pins the program's gem; with none, Bundler would write one. */
function step(tool, name, folder, project, context) {
    const { tree } = context;
    const lockfile = lockfileOf(tree, project.workspace);
    const locked = tree.text(lockfile);
    const pinned = locked
        ? name === 'ruby' || new RegExp(`^ {4}${name}(-core)? \\(`, 'm').test(locked)
        : (0,external_node_fs_.existsSync)((0,external_node_path_.join)(tree.root, lockfile)) && declares(tree, project, name);
    const [bundle, plain] = [(0,programs/* programOnPath */.B)('bundle'), (0,programs/* programOnPath */.B)(name)];
    if (!pinned || !bundle)
        return { tool, folder, program: plain ? [plain] : undefined, chosen: true };
    const env = {
        ...((0,external_node_fs_.existsSync)((0,external_node_path_.join)(context.environments, 'gems')) && gemEnvironment(context)),
        ...(locked && { BUNDLE_FROZEN: 'true' }),
        // Elsewhere Bundler finds it by itself, also in a copy of the repository.
        ...((0,paths/* upwardFrom */.gE)(folder).find((above) => gemfileIn(tree, above)) !== project.workspace && {
            BUNDLE_GEMFILE: (0,external_node_path_.join)(tree.root, project.workspace, gemfileIn(tree, project.workspace) ?? 'Gemfile'),
        }),
    };
    return { tool, folder, program: [bundle, 'exec', name], env, chosen: true };
}
function ruby_rubocop(tool, project, context) {
    const { tree } = context;
    const config = (0,paths/* upwardFrom */.gE)(project.path).find((folder) => tree.has((0,paths/* within */.ux)(folder, '.rubocop.yml')));
    if (config === undefined && !declares(tree, project, 'rubocop'))
        return { skip: 'The project has not chosen RuboCop.' };
    return [step(tool, 'rubocop', project.path, project, context)];
}
function tests(project, context) {
    const { tree } = context;
    const { path } = project;
    const holds = (folder, pattern) => tree.below((0,paths/* within */.ux)(path, folder)).some((file) => pattern.test(file));
    const start = (tool, name) => step(tool, name, path, project, context);
    const helpers = ['.simplecov', 'spec/spec_helper.rb', 'test/test_helper.rb', 'Rakefile'].map((name) => tree.text((0,paths/* within */.ux)(path, name)));
    // A few tests would miss a coverage minimum, and a run that stops at a failure leaves tests unrun.
    const whole = /minimum_coverage|maximum_coverage_drop|fail.fast/.test(helpers.join('\n'));
    const usesRspec = tree.has((0,paths/* within */.ux)(path, '.rspec')) || (declares(tree, project, 'rspec') && holds('spec', /_spec\.rb$/));
    const hasTests = holds('test', /(\/test_[^/]*|_test)\.rb$/);
    const rakefile = tree.text((0,paths/* within */.ux)(path, 'Rakefile')) ?? '';
    const hasTask = /TestTask\.(new|create)\b(?![ (]+[:'"](?!test\b))|\btask[ (]+[:'"]?test\b/.test(rakefile) ||
        (hasTests && /load_tasks/.test(rakefile));
    const steps = [
        ...(usesRspec ? [start(rspec(whole), 'rspec')] : []),
        // Beside RSpec, a `test` task is often only its other name.
        ...(hasTask && (hasTests || !usesRspec) ? [start(rakeTest(whole), 'rake')] : []),
        ...(!hasTask && hasTests ? [start(rubyTests, 'ruby')] : []),
    ];
    if (steps.length > 0)
        return steps;
    const [member, root] = [path !== project.workspace, { ...project, path: project.workspace }];
    return member ? tests(root, context) : { skip: free_text/* NO_TESTS */.q0 };
}
const isToolConfig = (name) => /^(\.rubocop(_\w+)?\.yml|\.rubocop|\.rspec|\.simplecov)$/.test(name);
const ruby = {
    name: 'ruby',
    isMarker: (name) => isGemfile(name) || name.endsWith('.gemspec'),
    extensions: ['.rb', '.rake', '.gemspec', '.ru'],
    projects,
    isShared: (name) => isGemfile(name) || /^(Gemfile\.lock|gems\.locked|\.ruby-version)$/.test(name) || isToolConfig(name),
    isToolConfig,
    choose: (project, context) => ({
        formatter: ruby_rubocop(rubocopLayout, project, context),
        linter: ruby_rubocop(rubocopLint, project, context),
        build: { skip: 'Ruby has no build step.' },
        tests: tests(project, context),
    }),
    // Only Bundler can tell whether a gem is missing, and it fetches nothing when none is.
    install: ({ workspace }, context) => context.tree.has(lockfileOf(context.tree, workspace))
        ? {
            folder: workspace,
            commands: [['bundle', 'install']],
            env: { ...gemEnvironment(context), BUNDLE_FROZEN: 'true' },
            install: 'gem install bundler',
        }
        : undefined,
    summary: {
        markers: '`Gemfile`, `*.gemspec`',
        formatter: "RuboCop's Layout cops",
        linter: "RuboCop's other cops",
        build: 'none',
        tests: 'RSpec; `rake test`',
        install: 'Bundler, from the lockfile',
    },
};


/***/ })

};
;