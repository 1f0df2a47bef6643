"use strict";exports.id=7362,exports.ids=[7362],exports.modules={27362:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{assembleReview:()=>assembleReview,notReviewed:()=>notReviewed,toRawFinding:()=>toRawFinding});var $module0=__webpack_require__(
64656),$module1=__webpack_require__(14962),$module2=__webpack_require__(40454),$module3=__webpack_require__(77114);function toRawFinding(check,finding){const{quote,
verdict,blocks,rests,stale,...shown}=finding,unsure=stale?"Found in an earlier run. It stands until Claude has reviewed the code again.":blocks&&verdict!=="conf\
irmed"&&"It could not be verified, so it stands.";return{...shown,check,blocking:blocks??!1,origin:"new",source:"claude",anchor:quote,...unsure&&{detail:unsure,
unverified:!0}}}function whyIncomplete(files,unverified){const causes=all=>[...new Set(all.map(({reason})=>(0,$module0.KG)(reason??"")))].filter((reason,index)=>index<
3||reason.includes("max_cost_usd")).join(" "),failed=files.filter(file=>file.status==="failed"),due=files.filter(file=>file.status!=="excluded").length;return[failed.
length>0&&`Claude did not review ${failed.length} of ${due} file${due===1?"":"s"}. ${causes(failed)}`,unverified.length>0&&`Claude could not verify ${unverified.
length} of its findings. ${causes(unverified)}`].filter(Boolean).join(" ")||void 0}function assembleReview(check,results,files,{dropped,unverified},secret){const found=results.
flatMap(result=>result.findings),standing=found.filter(finding=>finding.verdict!=="rejected");return{findings:(0,$module2.EH)((0,$module2.OE)(standing).map(finding=>toRawFinding(
check,finding))),files,incomplete:whyIncomplete(files,unverified),dropped:dropped+found.length-standing.length,memory:(0,$module3.AT)(check,results,secret)}}function notReviewed({
change,check,memory=[]},reason){const files=change.files.map(file=>{const excluded=(0,$module1.ah)(file);return{path:file.path,status:excluded===void 0?"failed":
"excluded",reason:excluded??(0,$module0.KG)(reason)}}),kept=memory.filter(entry=>entry.check===check);return{findings:kept.flatMap(entry=>entry.results.flatMap(
result=>result.findings)).filter(one=>one.blocks).map(({suggestion,...finding})=>toRawFinding(check,{...finding,stale:!0})),files,incomplete:whyIncomplete(files,
[]),dropped:0,memory:kept}}}),77114:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AT:()=>toStoredReviews,
Oz:()=>isCurrent,W3:()=>openReviewStore,aE:()=>hashDependencies});var $module0=__webpack_require__(97277),$module2=__webpack_require__(16668),$module1=__webpack_require__(
25226);const MAX_DEPENDENCIES=16,shortHash=(...parts)=>Buffer.from((0,$module0.b)(...parts),"hex").toString("base64url").slice(0,$module1.J4),fileHash=async(head,path)=>shortHash(
await head.fingerprint(path));async function hashDependencies(head,paths){const hashes=[...new Set(paths)].filter(path=>path.length<=300&&!/^(\/|\.\.?(\/|$))/.test(
path)).slice(0,MAX_DEPENDENCIES).map(async path=>[path,await fileHash(head,path)]);return Object.fromEntries(await Promise.all(hashes))}async function isCurrent(head,{
rests:dependencyHashes={}}){return(await Promise.all(Object.entries(dependencyHashes).map(async([path,hash])=>await fileHash(head,path)===hash))).every(Boolean)}
const KEYS=new RegExp(`.{${$module1.J4}}`,"g");function openReviewStore(head,cache,stored,secret){const entries=stored.map(({salt,clean,results})=>({salt,clean:new Set(
clean.match(KEYS)),results:new Map(results.map(result=>[result.key,result]))})),storedResults=stored.flatMap(entry=>entry.results),findingsOf=path=>storedResults.
flatMap(result=>result.path===path?result.findings:[]).filter(one=>one.blocks||one.severity!=="low"&&one.verdict!=="rejected");function resultsFor(key){return[...entries.
flatMap(({salt,clean,results})=>{const name=shortHash(secret,salt,key);return clean.has(name)?{findings:[]}:results.get(name)??[]}),cache.get(key,$module1.me)??
[]].flat()}return{async load(key){const findings=new Map;let done=!1;for(const result of resultsFor(key)){const current=await Promise.all(result.findings.map(finding=>!finding.
stale&&isCurrent(head,finding)));done||=!result.partial&&current.every(Boolean);for(const finding of result.findings.filter((_,index)=>current[index])){const name=(0,$module0.
b)(finding.path,finding.line,finding.quote,finding.rule,finding.severity);findings.get(name)?.verdict||findings.set(name,{...finding})}}return{done,findings:[...findings.
values()]}},findingsOf,findingsOfRemovedFiles:(0,$module2.O)(async()=>{const paths=[...new Set(storedResults.map(({path})=>path))],sizes=await Promise.all(paths.
map(path=>head.size(path)));return paths.filter((_,index)=>sizes[index]===void 0).flatMap(path=>findingsOf(path).filter(finding=>finding.path===path))}),save:result=>cache.
set(result.key,result)}}function toStoredReviews(check,all,secret){const known=all.filter(result=>!result.partial||result.findings.length>0);if(known.length===0)
return[];const salt=shortHash(known.map(result=>result.key)),named=known.map(result=>({...result,key:shortHash(secret,salt,result.key)})),clean=named.flatMap(({
key,findings})=>findings.length===0?[key]:[]).join("");return[{v:$module1.bE,check,salt,clean,results:named.filter(({findings})=>findings.length>0)}]}}),14962:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Hn:()=>holdsCredentials,Vd:()=>isProgram,ah:()=>exclusionOf});var $module0=__webpack_require__(94994),$module1=__webpack_require__(
46513);const SOURCE_MAP=/\.([cm]?[jt]s|css)\.map$/,CREDENTIALS=/^(\.(netrc|pgpass|pypirc|git-credentials|htpasswd)|id_(rsa|dsa|ecdsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/i,
VARIABLES=/^(?!.*(example|sample|template|dist|schema))(\.env[._-].*|.*\.env)$/i,holdsCredentials=path=>CREDENTIALS.test((0,$module1.Vb)(path))||VARIABLES.test(
(0,$module1.Vb)(path))&&!(0,$module0.__)(path),INTERPRETED=/\.(x?html?|svg|xml|erb|haml|slim|ejs|hbs|pug|njk|twig|jinja2?|j2|aspx?|sql|graphql|ya?ml|toml|json|ini|conf|tf|hcl|gradle|ru|mk)$|^(Dockerfile|Makefile|Gemfile|Rakefile|\.htaccess)\b/i,
isProgram=(path,bytes)=>bytes.toString("latin1",0,2)==="#!"||INTERPRETED.test((0,$module1.Vb)(path))||(0,$module0.__)(path)&&!isVideo(path,bytes),isVideo=(path,bytes)=>/\.m?ts$/i.
test(path)&&bytes.subarray(0,8).includes(0)&&[0,188,376].every(at=>bytes[at]===71);function exclusionOf({path,kind,excluded}){return excluded!==void 0?excluded:
kind==="link"?"It is a symbolic link.":kind==="submodule"?"It is a submodule.":(0,$module0.em)(path)?"It is a lockfile.":SOURCE_MAP.test(path)?"It is a source m\
ap.":holdsCredentials(path)?"It is a file for credentials, which only the scanner reads.":void 0}}),25226:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J4:()=>KEY_LENGTH,bE:()=>STORED_REVIEWS_VERSION,j8:()=>trimStoredReviews,me:()=>StoredFileReview,v8:()=>StoredReviews});
var $module2=__webpack_require__(2503),$module0=__webpack_require__(82920),$module1=__webpack_require__(26680);const STORED_REVIEWS_VERSION=1,KEY_LENGTH=11,StoredFinding=$module1.
wI.pick({rule:!0,severity:!0,cwe:!0,line:!0,end_line:!0,message:!0,advice:!0,other_places:!0,suggestion:!0}).extend({path:$module2.YjP(),quote:$module2.YjP().describe(
"The start of the first line quoted, without white space."),verdict:$module2.k5n(["confirmed","rejected","failed"]).optional().describe("Absent until a verifier\
 is asked."),blocks:$module2.euz(!0).optional(),rests:$module2.g1P($module2.YjP(),$module2.YjP()).optional().describe("The files that it depends on, and their h\
ashes."),stale:$module2.euz(!0).optional().describe("The code has changed since, and has not been reviewed again yet.")}),StoredFileReview=$module2.Ikc({key:$module2.
YjP(),path:$module2.YjP(),partial:$module2.euz(!0).optional().describe("These findings stand, but it must be reviewed again."),findings:$module2.YOg(StoredFinding)}),
StoredReview=$module2.Ikc({v:$module2.euz(STORED_REVIEWS_VERSION),check:$module2.k5n($module0.fc),salt:$module2.YjP(),clean:$module2.YjP().describe("The short k\
eys of everything reviewed with no finding, end to end."),results:$module2.YOg(StoredFileReview)}),StoredReviews=$module2.YOg(StoredReview),hasBlocker=result=>result.
findings.some(finding=>finding.blocks),withResults=(entry,change)=>({...entry,results:entry.results.map(change)}),withoutSuggestions=entry=>withResults(entry,result=>({
...result,findings:result.findings.map(({suggestion,...rest})=>rest)}));function shrunk(entry){const spare=entry.results.filter(result=>!hasBlocker(result)),dropped=new Set(
spare.slice(Math.floor(spare.length*.75)));if(dropped.size>0)return{...entry,results:entry.results.filter(result=>!dropped.has(result))};if(entry.clean!=="")return{
...entry,clean:entry.clean.slice(0,Math.floor(entry.clean.length/KEY_LENGTH*.75)*KEY_LENGTH)}}const blockersOnly=entry=>withResults(entry,result=>{const findings=result.
findings.filter(finding=>finding.blocks);return findings.length===result.findings.length?result:{...result,partial:!0,findings}}),withShortMessages=entry=>withResults(
entry,result=>({...result,findings:result.findings.map(({advice,rests,message,...rest})=>({...rest,message:message.slice(0,120),...rests&&{rests:Object.fromEntries(
Object.entries(rests).slice(0,3))}}))}));function*smallerThan(reviews){let entries=reviews.map(withoutSuggestions);yield entries;for(const check of["code_review",
"security_review"])for(;;){const next=entries.map(entry=>entry.check===check&&shrunk(entry)||entry);if(next.every((entry,index)=>entry===entries[index]))break;entries=
next,yield entries}entries=entries.filter(entry=>entry.results.length>0).map(blockersOnly),yield entries,yield entries.map(withShortMessages)}function trimStoredReviews(reviews,fits){
let smallest=reviews;for(const smaller of smallerThan(reviews)){if(fits(smallest))break;smallest=smaller}return smallest}})};
