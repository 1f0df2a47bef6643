"use strict";
exports.id = 9586;
exports.ids = [9586];
exports.modules = {

/***/ 49586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  isMeasured: () => (/* binding */ isMeasured),
  measureCoverage: () => (/* binding */ measureCoverage)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/lines.ts
var change_lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/change/listed-files.ts
var listed_files = __webpack_require__(98729);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/scanner/lexer.ts
var lexer = __webpack_require__(41896);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/change.ts
var change = __webpack_require__(87173);
// EXTERNAL MODULE: ./src/types/counts.ts
var counts = __webpack_require__(3193);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/name-list.ts
var name_list = __webpack_require__(42267);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
;// CONCATENATED MODULE: ./node_modules/@friedemannsommer/lcov-parser/dist/constants.mjs
function i(){return{branchHit:"BRH",branchInstrumented:"BRF",branchLocation:"BRDA",comment:"#",endOfRecord:"end_of_record",filePath:"SF",functionAlias:"FNA",functionExecution:"FNDA",functionHit:"FNH",functionInstrumented:"FNF",functionLeader:"FNL",functionLocation:"FN",lineHit:"LH",lineInstrumented:"LF",lineLocation:"DA",testName:"TN",version:"VER"}}var constants_t=(n=>(n[n.None=0]="None",n[n.BranchHit=1]="BranchHit",n[n.BranchInstrumented=2]="BranchInstrumented",n[n.BranchLocation=3]="BranchLocation",n[n.Comment=4]="Comment",n[n.EndOfRecord=5]="EndOfRecord",n[n.FilePath=6]="FilePath",n[n.FunctionAlias=7]="FunctionAlias",n[n.FunctionExecution=8]="FunctionExecution",n[n.FunctionHit=9]="FunctionHit",n[n.FunctionInstrumented=10]="FunctionInstrumented",n[n.FunctionLeader=11]="FunctionLeader",n[n.FunctionLocation=12]="FunctionLocation",n[n.LineHit=13]="LineHit",n[n.LineInstrumented=14]="LineInstrumented",n[n.LineLocation=15]="LineLocation",n[n.TestName=16]="TestName",n[n.Version=17]="Version",n))(constants_t||{});const o=Object.freeze(i());

;// CONCATENATED MODULE: ./node_modules/@friedemannsommer/lcov-parser/dist/shared/lcov-parser.D-O-H54z.mjs
function m(e,t,i,n){switch(e.variant){case constants_t.TestName:i.clear(),t.clear(),n.name=e.name;break;case constants_t.FilePath:n.path=e.path;break;case constants_t.EndOfRecord:return i.clear(),t.clear(),!0;case constants_t.FunctionAlias:case constants_t.FunctionLeader:p(t,i,n.functions.details,e);break;case constants_t.FunctionLocation:case constants_t.FunctionExecution:L(i,n.functions.details,e);break;case constants_t.BranchLocation:n.branches.details.push(b(e));break;case constants_t.LineLocation:n.lines.details.push(k(e));break;case constants_t.BranchInstrumented:case constants_t.BranchHit:lcov_parser_D_O_H54z_l(n.branches,e);break;case constants_t.FunctionInstrumented:case constants_t.FunctionHit:lcov_parser_D_O_H54z_l(n.functions,e);break;case constants_t.LineInstrumented:case constants_t.LineHit:lcov_parser_D_O_H54z_l(n.lines,e);break}return!1}function F(e,t,i,n,r){return e===r.length&&(r[e]=lcov_parser_D_O_H54z_h()),m(t,i,n,r[e])?e+1:e}function lcov_parser_D_O_H54z_h(e){return{branches:{details:[],hit:0,instrumented:0},functions:{details:[],hit:0,instrumented:0},lines:{details:[],hit:0,instrumented:0},name:e?e.name:"",path:""}}function p(e,t,i,n){let r=e.get(n.index);if(r||(r=g(n),e.set(n.index,r)),n.variant===constants_t.FunctionLeader){r.line=n.lineStart;for(const o of r.aliases)o.line=n.lineStart}else{const o=t.get(n.name);if(o===void 0){const c=x(r,n);r.aliases.push(c),t.set(n.name,c),i.push(c)}else o.hit+=n.hit,o.line=r.line}}function L(e,t,i){const n=e.get(i.name);if(n===void 0){const r=S(i);e.set(i.name,r),t.push(r)}else i.variant===constants_t.FunctionExecution?n.hit+=i.hit:n.line=i.lineStart}function lcov_parser_D_O_H54z_l(e,t){const i=t.variant;i===constants_t.BranchHit||i===constants_t.FunctionHit||i===constants_t.LineHit?e.hit+=t.hit:e.instrumented+=t.found}function b(e){return{block:e.block,branch:e.branch,hit:e.hit,isException:e.isException,line:e.line}}function S(e){return{hit:e.variant===constants_t.FunctionExecution?e.hit:0,line:e.variant===constants_t.FunctionLocation?e.lineStart:0,name:e.name}}function x(e,t){return{hit:t.hit,line:e.line,name:t.name}}function g(e){return{index:e.index,line:e.variant===constants_t.FunctionLeader?e.lineStart:0,aliases:[]}}function k(e){return{hit:e.hit,line:e.line}}function u(e){const t=Number.parseInt(e,10);return Number.isNaN(t)?0:t}function E(e){return e>=9&&e<=13||e===32||e===133||e===160}const I={[constants_t.BranchHit]:s,[constants_t.BranchInstrumented]:v,[constants_t.BranchLocation]:H,[constants_t.Comment]:T,[constants_t.EndOfRecord]:N,[constants_t.FilePath]:y,[constants_t.FunctionAlias]:V,[constants_t.FunctionExecution]:R,[constants_t.FunctionHit]:s,[constants_t.FunctionInstrumented]:v,[constants_t.FunctionLeader]:C,[constants_t.FunctionLocation]:A,[constants_t.LineHit]:s,[constants_t.LineInstrumented]:v,[constants_t.LineLocation]:j,[constants_t.TestName]:O,[constants_t.Version]:P};function B(e){if(e.incomplete)return d(e);const t=I[e.variant];return t?t(e):d(e)}function d(e){return{done:e.done,incomplete:e.incomplete,variant:constants_t.None}}function f(e){return e.value?.[0]!==void 0?u(e.value[0]):0}function s(e){return{done:e.done,hit:f(e),variant:e.variant}}function v(e){return{done:e.done,found:f(e),variant:e.variant}}function H(e){let t=0,i="",n=!1,r=0,o=0;if(e.value!==null&&e.value.length>=4){const c=e.value[e.value.length-1];r=u(e.value[0]),n=e.value[1].startsWith("e"),t=u(n?e.value[1].slice(1):e.value[1]),i=e.value.slice(2,-1).join(","),o=c==="-"?0:u(c)}return{block:t,branch:i,done:e.done,hit:o,isException:n,line:r,variant:e.variant}}function N(e){return{done:e.done,variant:e.variant}}function y(e){return{done:e.done,path:e.value?.join(",")??"",variant:e.variant}}function R(e){let t=0,i="";return e.value!==null&&e.value.length>=2&&(t=u(e.value[0]),i=e.value[1]),{hit:t,done:e.done,name:i,variant:e.variant}}function A(e){let t=0,i=0,n="";return e.value!==null&&e.value.length>=2&&(i=u(e.value[0]),t=u(e.value[1]),t<i||e.value.length===2?n=e.value[1]:e.value.length>=3&&(n=e.value[2])),{done:e.done,lineEnd:t,lineStart:i,name:n,variant:e.variant}}function j(e){let t="",i=0,n=0;return e.value!==null&&e.value.length>=2&&(n=u(e.value[0]),i=u(e.value[1]),e.value.length>=3&&(t=e.value[2])),{checksum:t,done:e.done,hit:i,line:n,variant:e.variant}}function O(e){return{done:e.done,name:e.value?.[0]??"",variant:e.variant}}function P(e){return{done:e.done,variant:e.variant,version:e.value?.[0]??""}}function T(e){return{done:e.done,variant:e.variant,comment:e.value!==null?e.value.join(","):""}}function V(e){let t="",i=0,n=0;return e.value!=null&&e.value.length>=3&&(n=u(e.value[0]),i=u(e.value[1]),t=e.value[2]),{done:e.done,hit:i,index:n,name:t,variant:e.variant}}function C(e){let t=0,i=0,n=0;return e.value!==null&&e.value.length>=2&&(n=u(e.value[0]),t=u(e.value[1]),e.value.length>=3&&(i=u(e.value[2]))),{done:e.done,lineEnd:i,lineStart:t,index:n,aliases:[],variant:e.variant}}

;// CONCATENATED MODULE: ./node_modules/@friedemannsommer/lcov-parser/dist/shared/lcov-parser.OYk40hOx.mjs
function M(o){const r=new Map,a=new Map,e=[];let t=0;for(const f of o){const s=B(f);s.variant!==constants_t.None&&(t=F(t,s,r,a,e))}return e}function lcov_parser_OYk40hOx_v(o,r){const a=new Map,e=new Map,t=[];let f=0;return new Promise((s,i)=>{function c(n){if(typeof n=="string")o.write(Buffer.from(n));else if(Buffer.isBuffer(n))o.write(n);else{u(),i(new Error("received unsupported chunk type."));return}for(const y of o.flush()){const m=l(y);m.variant!==w.None&&(f=h(f,m,a,e,t))}}function p(){u(),s(t)}function d(n){u(),i(n)}function u(){r.off("data",c),r.off("error",d),r.off("end",p)}r.on("data",c),r.once("error",d),r.once("end",p)})}

;// CONCATENATED MODULE: ./node_modules/@friedemannsommer/lcov-parser/dist/lib/field-variant.mjs
function t(n){return n===constants_t.EndOfRecord||n===constants_t.None}function field_variant_i(n){return!t(n)}

;// CONCATENATED MODULE: ./node_modules/@friedemannsommer/lcov-parser/dist/parser.mjs
class parser_b{_head=null;_tail=null;_size=0;append(t){const e={next:null,value:t};this._head===null?this._head=this._tail=e:(this._tail.next=e,this._tail=e),this._size++}remove(){const t=this._head;return t!==null?(this._head=t.next,this._size--,this._tail===t&&(this._tail=null),t.value):null}peek(){return this._head!==null?this._head.value:null}size(){return this._size}}class parser_L{constructor(t){this._buffer=t,this.size=t.byteLength}size;_offset=0;compare(t){return this._offset>=this.size&&(this._offset=0),this._buffer[this._offset]===t?(this._offset++,!0):!1}matched(){return this._offset===this.size}reset(){this._offset=0}}const parser_g={branchHit:constants_t.BranchHit,branchInstrumented:constants_t.BranchInstrumented,branchLocation:constants_t.BranchLocation,comment:constants_t.Comment,endOfRecord:constants_t.EndOfRecord,filePath:constants_t.FilePath,functionAlias:constants_t.FunctionAlias,functionExecution:constants_t.FunctionExecution,functionHit:constants_t.FunctionHit,functionInstrumented:constants_t.FunctionInstrumented,functionLeader:constants_t.FunctionLeader,functionLocation:constants_t.FunctionLocation,lineHit:constants_t.LineHit,lineInstrumented:constants_t.LineInstrumented,lineLocation:constants_t.LineLocation,testName:constants_t.TestName,version:constants_t.Version};function z(f){const t=new TextEncoder;return Object.entries(f).map(([e,n])=>({variant:parser_g[e],matcher:new parser_L(t.encode(n))})).sort(parser_F)}function parser_F(f,t){return t.matcher.size-f.matcher.size}const parser_m=10,parser_v=58,parser_x=44;class parser_u{_buffer=null;_offset=0;_chunks=new parser_b;_fields;_fieldsLength;constructor(t){this._fields=z(t),this._fieldsLength=this._fields.length}static _parseValue(t,e){const n=t.indexOf(parser_m,e);return n!==-1?{lastIndex:n,value:parser_u._parseSlice(t,e,n)}:null}static _parseSlice(t,e,n){const r=[];let l=e;for(let i=e;i<n;i++)t[i]===parser_x&&(r.push(t.toString("utf-8",l,i)),l=i+1);return r.push(t.toString("utf-8",l,n)),r}static _defaultResult(t,e){return{done:t,incomplete:e,value:null,variant:constants_t.None}}write(t){this._chunks.append(t)}read(){if(this._buffer===null){if(this._chunks.size()===0)return parser_u._defaultResult(!0,!1);this._buffer=this._chunks.remove()}else if(this._offset>=this._buffer.byteLength){if(this._chunks.size()===0)return parser_u._defaultResult(!0,!1);this._buffer=this._chunks.remove(),this._offset=0}let t=this._parseResult(this._buffer);for(;t.incomplete&&this._chunks.size()!==0;)this._buffer=Buffer.concat([this._buffer.subarray(this._offset),this._chunks.remove()]),this._offset=0,t=this._parseResult(this._buffer);return t}flush(){let t=this.read();const e=[t];for(;!t.done&&!t.incomplete;)t=this.read(),e.push(t);return e}getCurrentBuffer(){return this._buffer&&this._offset<this._buffer.byteLength?this._buffer.subarray(this._offset):null}_parseResult(t){const e=t.byteLength;for(let n=this._offset;n<e;n++){const r=this._matchFields(t,n);if(r!==null)return r}return this._resetMatcher(),parser_u._defaultResult(!1,!0)}_matchFields(t,e){const n=t[e],r=t.byteLength;for(let l=0;l<this._fieldsLength;l++){const i=this._fields[l];if(i.matcher.compare(n)&&i.matcher.matched()){const a=i.variant,h=field_variant_i(a),c=a===constants_t.Comment;if(h&&!c&&e+1<r&&t[e+1]!==parser_v)continue;const o=h?parser_u._parseValue(t,e+(c?1:2)):null;let _=null;if(o!==null)this._offset=o.lastIndex+1,_=o.value;else if(!h){const d=t.indexOf(parser_m,e+1);if(d!==-1)this._offset=d+1;else return parser_u._defaultResult(!1,!0)}return this._resetMatcher(),{done:!1,incomplete:h&&o===null,value:_,variant:a}}}return null}_resetMatcher(){for(let t=0;t<this._fieldsLength;t++)this._fields[t].matcher.reset()}}

;// CONCATENATED MODULE: ./node_modules/@friedemannsommer/lcov-parser/dist/sync/index.mjs
function sync_o(t){const{fieldNames:i,from:r,parser:s}=t,f=s??new parser_u(i??o);if(typeof r=="string"||r instanceof ArrayBuffer)return f.write(Buffer.from(r)),M(f.flush());if(Buffer.isBuffer(r))return f.write(r),M(f.flush());throw new Error("given `from` type isn't supported.")}

// EXTERNAL MODULE: ./src/system/xml.ts
var xml = __webpack_require__(11428);
;// CONCATENATED MODULE: ./src/proof/coverage/formats.ts
// Reads LCOV, Cobertura, JaCoCo and Go's profiles into one shape.



/** No statement spans more lines, and a damaged profile must not fill the memory. */
const MAX_BLOCK_LINES = 10_000;
const readLcov = (text) => sync_o({ from: `${text}\n` }).map(({ path, lines }) => ({
    names: [path],
    lines: lines.details.map(({ line, hit }) => [line, hit > 0]),
}));
const readGoProfile = (text) => [...text.matchAll(/^(.+):(\d+)\.\d+,(\d+)\.\d+ ([1-9]\d*) (\d+)$/gm)].map(([, name = '', first, last, , count]) => ({
    names: [name],
    lines: Array.from({ length: Math.min(Number(last) - Number(first) + 1, MAX_BLOCK_LINES) }, (_, index) => [
        Number(first) + index,
        count !== '0',
    ]),
}));
const linesIn = (element, number, hits) => (0,xml/* descendants */.DG)(element, 'line').map(({ attributes }) => [Number(attributes[number]), Number(attributes[hits]) > 0]);
function readXml(text) {
    const root = (0,xml/* parseXml */.NO)(text);
    if (root.name === 'report')
        return (0,xml/* descendants */.DG)(root, 'package').flatMap((folder) => (0,xml/* descendants */.DG)(folder, 'sourcefile').map((file) => ({
            names: [external_node_path_.posix.join(folder.attributes.name ?? '', file.attributes.name ?? '')],
            lines: linesIn(file, 'nr', 'ci'),
        })));
    if (root.name !== 'coverage' || (0,xml/* descendants */.DG)(root, 'packages').length === 0)
        throw new Error('it is neither Cobertura nor JaCoCo');
    const sources = (0,xml/* descendants */.DG)(root, 'source').map(({ text: folder }) => folder);
    return (0,xml/* descendants */.DG)(root, 'class').map((file) => {
        const name = file.attributes.filename ?? '';
        return {
            names: [...sources.map((folder) => external_node_path_.posix.join(folder, name)), name],
            lines: linesIn(file, 'number', 'hits'),
        };
    });
}
/** Throws when the text is in none of the formats. */
function readCoverage(report) {
    const text = report.replace(/\r\n?/g, '\n').trim();
    if (text.startsWith('<'))
        return readXml(text);
    if (text.startsWith('mode:'))
        return readGoProfile(text);
    if (text === '' || /^(TN|SF):/m.test(text))
        return readLcov(text);
    throw new Error('it is not LCOV, Cobertura, JaCoCo or a Go profile');
}

// EXTERNAL MODULE: ./src/proof/coverage/reports.ts
var coverage_reports = __webpack_require__(5930);
;// CONCATENATED MODULE: ./src/proof/coverage/changed-lines.ts
// Which of the changed lines the tests ran.














const isMeasured = (file) => (0,change/* isPresent */.W)(file) && !file.excluded && (0,file_roles/* isSource */.__)(file.path) && !(0,file_roles/* isSample */.RN)(file.path);
/** Finds the file that a report means. Go puts its module's name before a path, and JaCoCo leaves out the source folder. */
function pathFinder(root, folder, byName) {
    return (0,once/* memoize */.B)((written) => {
        const name = written.replaceAll('\\', '/');
        const candidates = byName.get((0,paths/* nameOf */.Vb)(name)) ?? [];
        const direct = (0,external_node_path_.isAbsolute)(written) ? [(0,listed_files/* pathFromRoot */._f)(root, written)] : [(0,paths/* within */.ux)(folder, name), (0,paths/* within */.ux)('.', name)];
        const inside = candidates.filter((path) => (0,paths/* isInside */.FK)(path, folder));
        const prefixed = inside
            .filter((path) => name.endsWith(`/${(0,paths/* relativeTo */.Mf)(folder, path)}`))
            .sort((a, b) => b.length - a.length);
        const shortened = inside.filter((path) => path.endsWith(`/${name}`));
        return (direct.find((path) => path && candidates.includes(path)) ?? (shortened.length === 1 ? shortened[0] : prefixed[0]));
    });
}
async function linesByPath(change, reports) {
    const byName = (0,lists/* groupBy */.$z)(await change.head.paths(), paths/* nameOf */.Vb);
    const files = new Map();
    const faults = [];
    for (const { name, folder, text } of reports) {
        const find = pathFinder(change.root, folder, byName);
        try {
            if (text === undefined)
                throw new Error(`it is no text file of at most ${coverage_reports/* MAX_REPORT_MB */.Q} MB`);
            for (const { names, lines } of readCoverage(text)) {
                const path = names.map(find).find(Boolean);
                if (!path)
                    continue;
                const known = files.get(path) ?? new Map();
                for (const [line, ran] of lines)
                    known.set(line, ran || known.get(line) === true);
                files.set(path, known);
            }
        }
        catch (error) {
            faults.push(`${name} cannot be read: ${(0,input_error/* messageOf */.b)(error)}.`);
        }
    }
    return { files, faults };
}
const DEFINES_FUNCTION = /\b(function|def|func|fn|fun)\b.*[{:]\s*$|=>\s*\{/m;
/** The changed lines of a file that can run, and whether each did. */
async function changedLinesOf(change, file, files) {
    const { path } = file;
    const { code } = (0,lexer/* lexFile */.Et)(path, (await change.head.text(path)) ?? '');
    // Many tools leave out a file that no test loaded. Beside files that they measured, it counts as not run.
    const isBesideMeasured = () => [...files.keys()].some((other) => (0,paths/* extensionOf */.je)(other) === (0,paths/* extensionOf */.je)(path) && (0,paths/* folderOf */.yS)(other) === (0,paths/* folderOf */.yS)(path));
    const known = files.get(path);
    if (!known && !(DEFINES_FUNCTION.test(code) && isBesideMeasured()))
        return [];
    const lines = (0,change_lines/* splitLines */.uz)(code);
    return (await change.hunks(file))
        .flatMap(({ newStart, newLines }) => Array.from({ length: newLines }, (_, index) => newStart + index))
        .filter((line) => /\w/.test(lines[line - 1] ?? '') && (known?.has(line) ?? true))
        .map((line) => [line, known?.get(line) ?? false]);
}
/** Such as `3-5, 9`. */
function rangesOf(lines) {
    const runs = (0,lists/* groupBy */.$z)(lines.entries(), ([index, line]) => line - index);
    return [...runs.values()].map((run) => [...new Set([run[0]?.[1], run.at(-1)?.[1]])].join('-'));
}
async function measureCoverage(change, reports, minimum) {
    const { files, faults } = await linesByPath(change, reports);
    if (files.size === 0)
        return { coverage: undefined, findings: [], faults };
    const measured = await Promise.all(change.files
        .filter(isMeasured)
        .map(async (file) => ({ path: file.path, lines: await changedLinesOf(change, file, files) })));
    const total = (0,lists/* sum */.cz)(measured.map(({ lines }) => lines.length));
    const covered = (0,lists/* sum */.cz)(measured.map(({ lines }) => lines.filter(([, ran]) => ran).length));
    const blocking = minimum !== undefined && covered * 100 < minimum * total;
    const shortfall = blocking
        ? ` The tests run ${Math.floor((covered * 100) / total)}% of the changed lines, and min_coverage is ${minimum}.`
        : '';
    const findings = measured.flatMap(({ path, lines }) => {
        const missed = lines.flatMap(([line, ran]) => (ran ? [] : line));
        if (missed.length === 0)
            return [];
        return [
            {
                check: 'proof',
                rule: 'uncovered-lines',
                severity: 'low',
                path,
                line: missed[0],
                message: `No test runs ${(0,counts/* counted */.hS)(missed.length, 'changed line')}: ${(0,name_list/* nameList */.O)(rangesOf(missed))}.${shortfall}`,
                advice: 'Add a test that runs them.',
                blocking,
                origin: 'new',
                source: 'vetgate',
                anchor: (0,paths/* nameOf */.Vb)(path),
            },
        ];
    });
    return { coverage: { covered, total }, findings, faults };
}


/***/ }),

/***/ 41896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ lexFile),
/* harmony export */   fx: () => (/* binding */ withoutComments)
/* harmony export */ });
/* unused harmony export MAX_REVIEWED_KB */
/* harmony import */ var _types_language_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92266);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
// Tells a file's code from its comments and strings. It needs no grammar, so it is quick and covers every language.


const SLASHES = String.raw `\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))`;
const HASH = '#.*';
const until = (close) => `[^]*?(?:${close}|$(?![^]))`;
/** A string that ends with its line at the latest, so that a stray quote costs one line. */
const line = (quote) => String.raw `${quote}(?:\\[^]|[^\\\n${quote}])*${quote}?`;
const block = (quote) => String.raw `${quote}(?:\\[^]|[^\\])*?(?:${quote}|\\?$(?![^]))`;
const CHARACTER = String.raw `'(?:\\.\w{0,5}|[^\\'\n])'`;
const REGEX = String.raw `\/(?<=(?:^|[(,=:[!&|?;{~]|=>|\breturn|\bwhen)[ \t]{0,20}.)(?:\\.|\[(?:\\.|[^\\\]\n]){0,100}\]|[^\\/[\n]){1,300}\/`;
const TEMPLATE = String.raw `\x60(?:\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]{0,500}\x60){0,500}\}|[^\\\x60])*\x60?`;
const heredoc = (start) => String.raw `${start}["']?(?<tag>[A-Z_]\w*)\b${until(String.raw `^[ \t]*\k<tag>\b`)}`;
const SYNTAX = {
    javascript: {
        extensions: 'js jsx mjs cjs ts tsx mts cts vue svelte',
        comment: SLASHES,
        strings: [line('"'), line("'"), TEMPLATE, REGEX],
    },
    python: { extensions: 'py pyi', comment: HASH, strings: [block('"""'), block("'''"), line('"'), line("'")] },
    go: { extensions: 'go', comment: SLASHES, strings: [line('"'), CHARACTER, `\`${until('`')}`] },
    rust: {
        extensions: 'rs',
        comment: SLASHES,
        strings: [String.raw `\bb?r(?<fence>#{0,9})"${until(String.raw `"\k<fence>`)}`, block('"'), CHARACTER],
    },
    ruby: {
        extensions: 'rb rake',
        comment: `${HASH}|^=begin${until('^=end')}`,
        strings: [
            heredoc('<<[~-]'),
            line('"'),
            line("'"),
            REGEX,
            String.raw `%[qQwWi](?:\(${until('\\)')}|\[${until('\\]')}|\{${until('\\}')})`,
        ],
    },
    java: { extensions: 'java', comment: SLASHES, strings: [block('"""'), line('"'), CHARACTER] },
    php: { extensions: 'php', comment: `${SLASHES}|#(?!\\[).*`, strings: [heredoc('<<<'), block('"'), block("'")] },
    csharp: {
        extensions: 'cs',
        comment: SLASHES,
        strings: [`"""${until('"""')}`, '@\\$?"(?:""|[^"])*"?', line('"'), CHARACTER],
    },
    kotlin: { extensions: 'kt kts', comment: SLASHES, strings: [`"""${until('"""')}`, line('"'), CHARACTER] },
    swift: { extensions: 'swift', comment: SLASHES, strings: [block('"""'), line('"')] },
};
/** Larger files are generated, and only conflict markers are looked for in them. */
const MAX_REVIEWED_KB = 1024;
const blank = (text) => text.replace(/[^\r\n]+/g, (run) => ' '.repeat(run.length));
function lexFile(path, text) {
    const extension = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path).slice(1);
    const language = _types_language_names_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGE_NAMES */ .G.find((name) => SYNTAX[name].extensions.split(' ').includes(extension));
    if (!language || text.length > MAX_REVIEWED_KB * 1024)
        return { path, text, code: text, comments: '' };
    const { comment, strings } = SYNTAX[language];
    let [code, comments, next] = ['', '', 0];
    for (const { 0: token, index, groups } of text.matchAll(new RegExp(`(?<comment>${comment})|${strings.join('|')}`, 'gm'))) {
        const between = text.slice(next, index);
        const blanked = blank(token);
        code += between + (groups?.comment ? blanked : blanked.replace(/^ /, '"').replace(/ $/, '"'));
        comments += blank(between) + (groups?.comment ?? blanked);
        next = index + token.length;
    }
    return { path, language, text, code: code + text.slice(next), comments: comments + blank(text.slice(next)) };
}
/** The text with its comments blanked and its strings kept. Every offset stays the same. */
function withoutComments({ text, comments }) {
    let [kept, next] = ['', 0];
    for (const { 0: word, index } of comments.matchAll(/\S+/g)) {
        kept += text.slice(next, index) + ' '.repeat(word.length);
        next = index + word.length;
    }
    return kept + text.slice(next);
}


/***/ }),

/***/ 11428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ descendants),
/* harmony export */   NO: () => (/* binding */ parseXml),
/* harmony export */   ge: () => (/* binding */ tryParseXml),
/* harmony export */   jI: () => (/* binding */ childrenAt)
/* harmony export */ });
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69658);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75824);

const TEXT = '#text';
const CDATA = '#cdata';
const ATTRIBUTES = ':@';
/** Keeps names such as `constructor` and `__proto__` away from the parser's objects. */
const PREFIX = '@';
const parser = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: PREFIX,
    cdataPropName: CDATA,
    removeNSPrefix: true,
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    // Its own decoding stops at a count that large reports pass, and expands what a DOCTYPE declares.
    processEntities: false,
});
const NAMED = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
const decoded = (text) => text.replace(/&(?:#x([\da-fA-F]+)|#(\d+)|(lt|gt|amp|quot|apos));/g, (whole, hex, decimal, name) => {
    if (name)
        return NAMED[name] ?? whole;
    const code = hex ? Number.parseInt(hex, 16) : Number(decimal);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
});
function textOf(node) {
    if (CDATA in node)
        return node[CDATA].map((part) => part[TEXT]).join('');
    return TEXT in node ? decoded(String(node[TEXT])) : '';
}
const toElements = (nodes) => nodes.flatMap((node) => {
    const name = Object.keys(node).find((key) => key !== ATTRIBUTES);
    if (name === undefined || name === TEXT || name === CDATA)
        return [];
    const content = node[name];
    const attributes = Object.entries(node[ATTRIBUTES] ?? {}).map(([key, value]) => [
        key.slice(PREFIX.length),
        decoded(String(value)),
    ]);
    return {
        name,
        attributes: Object.fromEntries(attributes),
        children: toElements(content),
        text: content.map(textOf).join('').trim(),
    };
});
/** The root element. Throws on anything but well-formed XML, so that a report cut short is never read as clean. */
function parseXml(xml) {
    const text = xml.trimStart();
    const verdict = fast_xml_parser__WEBPACK_IMPORTED_MODULE_1__/* .XMLValidator */ .iI.validate(text);
    if (verdict !== true)
        throw new Error(`invalid XML at line ${verdict.err.line}: ${verdict.err.msg}`);
    const [root] = toElements(parser.parse(text));
    if (!root)
        throw new Error('invalid XML: no element');
    return root;
}
/** For manifests, where a broken one is its own tool's to report. */
function tryParseXml(xml) {
    try {
        return xml === undefined ? undefined : parseXml(xml);
    }
    catch {
        return undefined;
    }
}
/** The elements reached by following these names down, one level each. */
const childrenAt = (element, ...names) => names.reduce((level, name) => level.flatMap(({ children }) => children.filter((child) => child.name === name)), element ? [element] : []);
/** Every element of that name at any depth, the given one included, in document order. */
const descendants = (element, name) => [
    ...(element.name === name ? [element] : []),
    ...element.children.flatMap((child) => descendants(child, name)),
];


/***/ })

};
;