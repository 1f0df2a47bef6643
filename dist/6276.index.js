"use strict";exports.id=6276,exports.ids=[6276],exports.modules={96276:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{recover:()=>recover});var $module0=__webpack_require__(73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(
76760),$module1_default=__webpack_require__.n($module1),$module9=__webpack_require__(2503),$module2=__webpack_require__(44502),$module3=__webpack_require__(31650),
$module4=__webpack_require__(13222),$module10=__webpack_require__(12932),$module11=__webpack_require__(42267),$module5=__webpack_require__(46513),$module6=__webpack_require__(
13890),$module7=__webpack_require__(55187),$module8=__webpack_require__(72935);const Journal=$module9.Ikc({version:$module9.euz([1,2]),saved:$module9.YOg($module9.
PVZ([$module9.YjP(),$module9.YjP().nullable()]))});function causedBy(root,folder,{version}){const beats=version===1?(0,$module0.readdirSync)(folder).filter(name=>name.
startsWith("owner-")):[],killedAt=(0,$module10.nQ)(beats.map(name=>(0,$module3._N)((0,$module1.join)(folder,name))?.mtimeMs??0));return({path,after})=>after===""||
((0,$module3._N)((0,$module1.join)(root,after===null?(0,$module5.yS)(path):path))?.mtimeMs??1/0)<=killedAt}function restore(root,folder,journal){const names=new Map(
journal.saved.flatMap(([path,name])=>name?[[path,name]]:[])),changed=(0,$module6.Jk)(root,[...names.keys()],path=>(0,$module6.$E)(folder,names.get(path)??"")??void 0),
isOurs=causedBy(root,folder,journal),[undone,left]=[changed.filter(isOurs),changed.filter(one=>!isOurs(one))],backups=(0,$module7.s)();for(const{path,before}of left)
backups.keep(`original/${path}`,before);for(const{path,before,after}of undone)after&&backups.keep(`replaced/${path}`,after),(0,$module2.v)((0,$module1.join)(root,
path),(0,$module6.$$)(before)),(0,$module0.chmodSync)((0,$module1.join)(root,path),(0,$module3._N)((0,$module1.join)(folder,names.get(path)??""))?.mode??420);const copies=()=>(0,$module11.
O)(left.map(({path})=>(0,$module1.join)(backups.folder(),"original",path))),replaced=undone.some(({after})=>after)?` What they replaced is in ${(0,$module1.join)(
backups.folder(),"replaced")}.`:"";return[...(0,$module11.k)(undone.map(({path})=>path),list=>`An earlier run was killed while a command was changing ${list}. T\
he originals are restored.${replaced}`),...(0,$module11.k)(left.map(({path})=>path),list=>`An earlier run was killed, and its command or someone else has change\
d ${list}. That stays. Copies from before that run: ${copies()}.`)]}async function recover(root,lock){const{folder}=lock,journal=(0,$module3.bR)(()=>Journal.parse(
JSON.parse((0,$module0.readFileSync)((0,$module1.join)(folder,$module8.R),"utf8"))));try{const notes=journal?restore(root,folder,journal):[];return(0,$module0.rmSync)(
folder,{recursive:!0,force:!0}),notes}catch(error){throw new $module4.d(`The files that a killed run left could not be restored (${(0,$module4.b)(error)}). The \
originals are safe in ${folder}.`)}}})};
