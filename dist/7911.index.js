"use strict";exports.id=7911,exports.ids=[7911],exports.modules={87911:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{helpText:()=>helpText});var $module0=__webpack_require__(30644),$module1=__webpack_require__(2481),$module2=__webpack_require__(
86640),$module3=__webpack_require__(17266),$module4=__webpack_require__(95377),$module5=__webpack_require__(95230);const WIDEST=110,COLUMN=38,ROOM_FOR_COLUMNS=76;
function entry(term,meaning,screen){const lead=`  ${screen.colors.cyan(term)}`;return screen.width<ROOM_FOR_COLUMNS?[lead,...(0,$module0.lG)("      ",meaning,screen)]:
term.length+4>COLUMN?[lead,...(0,$module0.lG)(" ".repeat(COLUMN),meaning,screen)]:(0,$module0.lG)(lead+" ".repeat(COLUMN-term.length-2),meaning,screen)}const spelling=name=>($module4.
bV[name]?`-${$module4.bV[name]}, `:"")+(0,$module1.iP)(name);function settingEntry(name,screen){const{type,choices,fallback}=(0,$module1.qk)(name),value=choices.
length>0&&choices.length<=4?choices.join("|"):{array:"LIST",number:"N",enum:"NAME"}[type]??"TEXT",after=type==="boolean"?fallback?"=false":"":name==="fix"?`[=${value}\
]`:` ${value}`,usual=type==="boolean"?"":[fallback].flat().join(", "),meaning=[$module2.wB.shape[name].description,choices.length>4&&`One of ${choices.join(", ")}\
.`,fallback===!0&&"On unless turned off.",usual&&`Default: ${usual}.`];return entry(spelling(name)+after,meaning.filter(Boolean).join(" "),screen)}const FLAG_COMMANDS={
request:["gate"],shards:["plan"],agent:["init","hook"]},CLOSING=["Settings also come from .github/vetgate.yml. ANTHROPIC_API_KEY turns on the Claude reviewers.",
"Exit status: 0 pass, 1 fail, 2 invalid settings or no recognisable project."];function helpText(command,wide){const screen={...wide,width:Math.min(wide.width,WIDEST)},
whole=command==="gate",commands=[command,...whole?$module5.z:[]],options=Object.entries($module4.l1).filter(([name])=>whole||(FLAG_COMMANDS[name]?.includes(command)??
!0)).flatMap(([name,{value,summary}])=>{const shown=name==="format"?$module3.L[command].formats.join("|"):value;return entry(`${spelling(name)} ${shown}`.trim(),
summary,screen)}),usage=commands.flatMap(name=>entry((0,$module3.F)(name),$module3.L[name].summary,screen)),settings=(whole?$module2.OI.filter(name=>(0,$module2.
u0)(name).includes("flag")):[]).flatMap(name=>settingEntry(name,screen));return(0,$module0.MY)([whole?(0,$module0.lG)("","vetgate: may this change merge, and wh\
at is the evidence?",screen):[],(0,$module0.uW)("Usage",usage,screen),(0,$module0.uW)("Options",options,screen),(0,$module0.uW)("Settings",settings,screen),(whole?
CLOSING:['"vetgate --help" lists the settings.']).flatMap(text=>(0,$module0.lG)("",text,screen))])}})};
