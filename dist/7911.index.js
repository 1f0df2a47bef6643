"use strict";
exports.id = 7911;
exports.ids = [7911];
exports.modules = {

/***/ 87911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   helpText: () => (/* binding */ helpText)
/* harmony export */ });
/* harmony import */ var _render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30644);
/* harmony import */ var _types_setting_shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2481);
/* harmony import */ var _types_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86640);
/* harmony import */ var _command_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17266);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95377);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95230);






const WIDEST = 110;
const COLUMN = 38;
const ROOM_FOR_COLUMNS = 76;
function entry(term, meaning, screen) {
    const lead = `  ${screen.colors.cyan(term)}`;
    if (screen.width < ROOM_FOR_COLUMNS)
        return [lead, ...(0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .hang */ .lG)('      ', meaning, screen)];
    if (term.length + 4 > COLUMN)
        return [lead, ...(0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .hang */ .lG)(' '.repeat(COLUMN), meaning, screen)];
    return (0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .hang */ .lG)(lead + ' '.repeat(COLUMN - term.length - 2), meaning, screen);
}
const spelling = (name) => (_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .SHORT_FLAGS */ .bV[name] ? `-${_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .SHORT_FLAGS */ .bV[name]}, ` : '') + (0,_types_setting_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .flagOf */ .iP)(name);
function settingEntry(name, screen) {
    const { type, choices, fallback } = (0,_types_setting_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .settingShape */ .qk)(name);
    const few = choices.length > 0 && choices.length <= 4;
    const value = few ? choices.join('|') : ({ array: 'LIST', number: 'N', enum: 'NAME' }[type] ?? 'TEXT');
    const after = type === 'boolean' ? (fallback ? '=false' : '') : name === 'fix' ? `[=${value}]` : ` ${value}`;
    const usual = type === 'boolean' ? '' : [fallback].flat().join(', ');
    const meaning = [
        _types_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .Settings */ .wB.shape[name].description,
        choices.length > 4 && `One of ${choices.join(', ')}.`,
        fallback === true && 'On unless turned off.',
        usual && `Default: ${usual}.`,
    ];
    return entry(spelling(name) + after, meaning.filter(Boolean).join(' '), screen);
}
/** The flags that only some commands take. */
const FLAG_COMMANDS = {
    request: ['gate'],
    shards: ['plan'],
    agent: ['init', 'hook'],
};
const CLOSING = [
    'Settings also come from .github/vetgate.yml. ANTHROPIC_API_KEY turns on the Claude reviewers.',
    'Exit status: 0 pass, 1 fail, 2 invalid settings or no recognisable project.',
];
/** For a named command its own usage; the settings are listed once, under `vetgate --help`. */
function helpText(command, wide) {
    const screen = { ...wide, width: Math.min(wide.width, WIDEST) };
    const whole = command === 'gate';
    const commands = [command, ...(whole ? _invocation_js__WEBPACK_IMPORTED_MODULE_5__/* .NAMED_COMMANDS */ .z : [])];
    const options = Object.entries(_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .OWN_FLAGS */ .l1)
        .filter(([name]) => whole || (FLAG_COMMANDS[name]?.includes(command) ?? true))
        .flatMap(([name, { value, summary }]) => {
        const shown = name === 'format' ? _command_table_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMANDS */ .L[command].formats.join('|') : value;
        return entry(`${spelling(name)} ${shown}`.trim(), summary, screen);
    });
    const usage = commands.flatMap((name) => entry((0,_command_table_js__WEBPACK_IMPORTED_MODULE_3__/* .usageOf */ .F)(name), _command_table_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMANDS */ .L[name].summary, screen));
    const flags = whole ? _types_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTING_NAMES */ .OI.filter((name) => (0,_types_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .sourcesOf */ .u0)(name).includes('flag')) : [];
    const settings = flags.flatMap((name) => settingEntry(name, screen));
    return (0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .page */ .MY)([
        whole ? (0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .hang */ .lG)('', 'vetgate: may this change merge, and what is the evidence?', screen) : [],
        (0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('Usage', usage, screen),
        (0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('Options', options, screen),
        (0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('Settings', settings, screen),
        (whole ? CLOSING : ['"vetgate --help" lists the settings.']).flatMap((text) => (0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .hang */ .lG)('', text, screen)),
    ]);
}


/***/ })

};
;