"use strict";
exports.id = 8480;
exports.ids = [8480];
exports.modules = {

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


/***/ }),

/***/ 48480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseJunit: () => (/* binding */ parseJunit),
/* harmony export */   readJunit: () => (/* binding */ readJunit)
/* harmony export */ });
/* harmony import */ var _system_xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11428);
/* harmony import */ var _parsed_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28974);
/* harmony import */ var _free_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73993);
/* harmony import */ var _text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3746);
/* harmony import */ var _text_frames_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4866);





function toCase({ attributes, children }, suiteFile) {
    const failure = children.find(({ name }) => name === 'failure' || name === 'error');
    const skip = children.find(({ name }) => name === 'skipped');
    const outcome = failure ?? skip;
    return {
        name: attributes.name ?? '',
        classname: attributes.classname ?? '',
        file: attributes.file ?? suiteFile,
        line: /^\d+$/.test(attributes.line ?? '') ? Number(attributes.line) : undefined,
        status: failure ? 'failed' : skip ? 'skipped' : 'passed',
        message: outcome?.attributes.message ?? outcome?.attributes.type ?? '',
        text: outcome?.text ?? '',
    };
}
/** A case takes the `file` of the nearest suite that has one. */
const casesIn = (element, file) => element.name === 'testcase'
    ? [toCase(element, file)]
    : element.children.flatMap((child) => casesIn(child, element.attributes.file ?? file));
/** Every test case of a JUnit report, through nested suites. Throws on XML that is malformed or cut short. */
const readJunit = (xml) => casesIn((0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseXml */ .NO)(xml));
const fullName = ({ classname, name }) => classname && !name.includes(classname) ? `${classname} > ${name}` : name;
/** The report of any runner. Throws on anything but a whole JUnit report. */
function parseJunit(xml, nameOf = fullName, isExpectedFailure) {
    const root = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseXml */ .NO)(xml);
    if (!/^testsuites?$/.test(root.name))
        throw new Error(`<${root.name}> is not a JUnit report`);
    const cases = casesIn(root);
    const problems = cases
        .filter(({ status }) => status === 'failed')
        .map((test) => {
        const { path, line = test.line || undefined } = (0,_text_frames_js__WEBPACK_IMPORTED_MODULE_3__/* .failingPlace */ .kw)(test.text, test.file);
        return (0,_text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__/* .failedTest */ .sf)(nameOf(test), { path, line }, test.message || test.text);
    });
    const statusOf = (test) => test.status === 'passed' && isExpectedFailure?.(test) ? 'skipped' : test.status;
    const tests = (0,_parsed_output_js__WEBPACK_IMPORTED_MODULE_4__/* .testRunOf */ .Hi)(cases.map((test) => ({ name: nameOf(test), path: test.file, status: statusOf(test) })));
    return { problems, tests, ...(tests.passed + tests.failed === 0 && { outcome: (0,_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0) }) };
}


/***/ })

};
;