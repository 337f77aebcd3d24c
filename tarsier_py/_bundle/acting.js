((reading) => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict"; if (reading.canAct) return;
var exported=(()=>{var we=Object.create;var I=Object.defineProperty;var ke=Object.getOwnPropertyDescriptor;var xe=Object.getOwnPropertyNames;var Se=Object.getPrototypeOf,Ce=Object.prototype.hasOwnProperty;var Me=(e,r)=>()=>{try{return r||e((r={exports:{}}).exports,r),r.exports}catch(n){throw r=0,n}},Ee=(e,r)=>{for(var n in r)I(e,n,{get:r[n],enumerable:!0})},Ct=(e,r,n,l)=>{
if(r&&typeof r=="object"||typeof r=="function")for(let o of xe(r))!Ce.call(e,o)&&o!==n&&I(e,o,{get:()=>r[o],enumerable:!(l=ke(r,o))||l.enumerable});return e};var We=(e,r,n)=>(n=e!=null?we(Se(e)):{},Ct(r||!e||!e.__esModule?I(n,"default",{value:e,enumerable:!0}):n,e)),$e=e=>Ct(I({},"__esModule",{value:!0}),e);var Et=Me((dl,Mt)=>{Mt.exports=reading.shared});var ul={};Ee(ul,{abandonDrag:()=>Un,activity:()=>kn,aim:()=>Fe,aimAtCanvas:()=>In,aimAtContainer:()=>Ie,askForPageAgain:()=>Fr,blockSubmits:()=>fr,blockSwipeNavigation:()=>ol,
blur:()=>pr,blurInDialog:()=>Ar,calendarStep:()=>On,checkedState:()=>gr,coveredLabels:()=>Ir,dateReading:()=>Tn,dropFiles:()=>Zn,dropPoint:()=>Vn,editorOf:()=>_e,
elementAtPixel:()=>Pn,endGuard:()=>ce,expanderOf:()=>Lr,fieldState:()=>rr,fileInputOf:()=>br,focus:()=>Ue,focusCanvas:()=>Gn,focusedElement:()=>Jt,gripOf:()=>Qn,
hasLostFocus:()=>tn,headlineOf:()=>Hr,holdSurroundingsStill:()=>qr,insertText:()=>nn,isExpanded:()=>Wr,isFieldOf:()=>Tr,isInACell:()=>Ve,isInAScrollingList:()=>Or,
isInATree:()=>$r,isLeaving:()=>jr,isMac:()=>en,isSliderHandle:()=>sl,layoutAt:()=>Kr,newReplies:()=>zr,noteAction:()=>vn,noteSecret:()=>ar,originOf:()=>sr,pageStatus:()=>fe,
paste:()=>dr,prepareToFill:()=>ir,screensBelow:()=>tl,scrollByScreens:()=>Zr,scrollerOf:()=>Qr,scrollerState:()=>el,selectOptions:()=>mr,sendsChanges:()=>Rr,shownChoices:()=>Er,
sidewaysPartOf:()=>Vr,sliderReadings:()=>al,startGuard:()=>wr,tagKeyOf:()=>Ze,throughFrame:()=>Ke,trackOf:()=>ye,viewportSize:()=>Bn,virtualScrollers:()=>Ur,watchNavigation:()=>Dr,
watchedMs:()=>wn});var t=We(Et()),mt="dialog,[role=dialog],[role=alertdialog],[aria-modal=true]",D=12,p=(e,r="*")=>[...(0,t.A)(e,r)],y=e=>(0,t.n)((0,t.e)(e)),X=e=>/\S/.test((0,t.d)(
e)??""),ht=e=>getComputedStyle(e).position==="fixed",Pt=e=>/auto|scroll/.test(getComputedStyle(e).overflow),S=e=>e.innerText??"";function m(e,r=1/0){let n=[];for(let l=e;l&&
n.length<r;l=(0,t.E)(l))n.push(l);return n}function Bt(e){let{innerWidth:r,innerHeight:n}=y(e);return{left:0,top:0,right:r,bottom:n}}function z(e,r,n=r){Element.
prototype.scrollIntoView.call(e,{block:r,inline:n,behavior:"instant"})}function gt(e){let r=e instanceof Range?e:new Range;return r!==e&&r.selectNodeContents(e),
[...r.getClientRects()].slice(0,D).map(t.$)}function bt(e){let r=Document.prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.SHOW_TEXT);for(let n=0;n<D*D&&
r.nextNode();n++){let l=r.currentNode,o=/\S/.test(l.data)&&gt(l)[0];if(o)return o}}function vt(e){e.preventDefault(),e.stopImmediatePropagation()}var Q=class{constructor(e){
this.controller=new AbortController,this.remove=()=>this.controller.abort(),(0,t.pa)(this.remove,e)}add(e,r,n){for(let l of r)e?.addEventListener(l,n,{capture:!0,
signal:this.controller.signal})}},Ae="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",Le=160,He=1e3,Te=2e3,Oe=["opacity","visibi\
lity","transform","height","maxHeight"];function Gt(){return[...p(document,Ae).filter(e=>(0,t.u)(e,"[aria-busy=true]")?(0,t.z)(e):Xt(e)),...Document.prototype.getAnimations.
call(document).filter(Ne)]}function Ne({effect:e,playState:r}){let n=e instanceof KeyframeEffect&&r==="running"?e.target:null;if(!n||!Yt(n))return!1;let l=e.getKeyframes(),
o=Number(e?.getComputedTiming().endTime);if(o!==1/0){let s=e?.getComputedTiming().delay??0;return l.some(u=>Oe.some(c=>c in u))&&X(n)&&s<=Te&&o-s<=He}if(!(0,t.z)(
n))return!1;let{width:i,height:a}=(0,t.s)(n);return l.some(s=>"rotate"in s||/rotate/.test(String(s.transform)))?Math.max(i,a)<=Le:!X(n)&&i>3*a&&a>6&&a<48}var Xt=e=>Yt(
e)&&(0,t.z)(e);function Yt(e){let{left:r,top:n,right:l,bottom:o}=(0,t.s)(e);return(0,t.ga)({left:r,top:n,right:l+1,bottom:o+1},Bt(e))}var De=.35,je="a[href],but\
ton,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function Re(e,r){if(!e)return!1;let n=(0,t.da)((0,t.s)(e))<(0,t.da)((0,t.s)(r))/2;
if((0,t.f)(e)!=="canvas"&&((0,t.I)(e)||n&&(0,t.xb)(e)!==void 0))return!1;for(let l=e;l&&!(0,t.F)(r,l);l=(0,t.E)(l)){let{position:o,backgroundColor:i}=getComputedStyle(
l);if(o==="fixed"||(0,t.Ca)(i)[3]>=De||(0,t.u)(l,je))return!1}return!0}function yt(e,r){if(!e)return{refused:"hidden"};if((0,t.F)(r,e))return{refused:"covered",
detail:"a layer that is drawn over its container"};let n=(0,t.v)(e,mt)??e,l=(0,t.W)((0,t.q)(n,"aria-label")??S(n));return{refused:"covered",detail:`<${(0,t.f)(n)}\
>${l?` "${l.slice(0,1e3)}"`:""}`}}var Wt=[null,"center","end","start"],ze=64,T=9;function H(e){let r=(0,t.Cb)(e);return(0,t.ib)(r)?r:(0,t.Ub)(U(r))?{refused:"di\
sabled"}:r}var U=e=>(0,t.f)(e)==="label"&&e.control||e;function Fe(e,r){let n=H(e);if((0,t.ib)(n))return n;if(t.Sa.has(n)&&!(0,t.zb)(e)){let u=(0,t.Ta)(n);return u?
C((0,t.e)(n),u):{refused:"hidden"}}let[l,o]=[(0,t.zb)(e),(0,t.Ab)(e)],i=l&&o?(0,t.Xb)(l,o):l?.isConnected?l:void 0;if(i===null)return{refused:"gone"};let a={refused:"\
hidden"},s=r?[Wt[1+r%3]??null,"center"]:Wt;for(let u of s)if(u&&z(qt(n),u,"center"),a=Pe(n,i),!(0,t.ib)(a))break;return a}function Ie(e){let r=(0,t.yb)(e),n=m(r).
find(l=>(0,t.z)(l)&&(0,t.da)((0,t.s)(l))>0);return!n||n===r||(0,t.ba)((0,t.s)(n))>innerHeight*.6?{refused:"hidden"}:(z(n,"nearest"),C((0,t.e)(n),(0,t.ea)((0,t.s)(
n))))}var qt=e=>(0,t.f)(e)==="area"&&(0,t.Oa)(e)||(0,t.La)(e);function Pe(e,r){let n=(0,t.e)(e),l=Bt(e),o=(r?gt(r):Xe(e)).map(a=>(0,t.fa)(a,l)).filter(a=>(0,t.aa)(
a)>=1&&(0,t.ba)(a)>=1),i;for(let a of[t.ka,qe])for(let s of o.flatMap(a)){let u=(0,t.Pa)(e,s),c=V(u,e)?C(n,s):yt(i?null:u,e);if(!(0,t.ib)(c))return c;i??=c}return i??
{refused:"hidden"}}function V(e,r){if(!(0,t.Qa)(e,r))return(0,t.f)(r)==="canvas"?Re(e,r):Be(e,r);let n=(0,t.La)(r);if(!(0,t.F)(e,n))return!0;for(let l=e;l&&l!==
n;l=(0,t.E)(l))if(l!==U(r)&&((0,t.xb)(l)!==void 0||Ge(l,n)))return!1;return!0}function Be(e,r){if(!e||!(0,t.Bb)(r))return!1;if((0,t.F)(r,e))return getComputedStyle(
r).pointerEvents==="none";let n=!X(e)&&(0,t.Ca)(getComputedStyle(e).backgroundColor)[3]===0,l=(0,t.da)((0,t.s)(e))<.5*innerWidth*innerHeight;return n&&l&&(0,t.xb)(
e)===void 0&&(0,t.F)(r,(0,t.E)(e)??e)}function Ge(e,r){return(0,t.u)(e,"a[href],button,input,select,[role=button],[role=link]")&&(0,t.da)((0,t.s)(e))<.8*(0,t.da)(
(0,t.s)(r))}function Xe(e){let r=qt(e);if((0,t.f)(e)==="area")return[(0,t.Na)(e,(0,t.s)(r))];if(r!==e)return[e,r].map(i=>(0,t.fa)((0,t.s)(i),(0,t.s)(r))).filter(
i=>(0,t.aa)(i)>8);let n=[...(0,t.t)(e)].slice(0,D),l=p(e).slice(0,D),o=[...e.labels??[]];return[...Ye(e,n),...n,...[...l,...o].map(t.s)].map(t.$)}function Ye(e,[
r]){let n=r&&(0,t.ba)(r)>ze&&!(0,t.u)(e,"a,button,textarea,[contenteditable]"),l=(0,t.u)(e,"tr,li,[role=row],[role=treeitem]")&&!!(0,t.g)(e),o=(n||l)&&bt(e);return o?
[o]:[]}function qe(e){let r=n=>(n+.5)/T;return Array.from({length:T*T},(n,l)=>[e.left+r(l%T)*(0,t.aa)(e),e.top+r(Math.floor(l/T))*(0,t.ba)(e)])}function C(e,r,n=!0){
let l=e===document?null:(0,t.n)(e).frameElement;return l?Kt(l,r,n):{point:r}}function Kt(e,[r,n],l=!0){let[o,i,a,s]=(0,t.ab)(e,(0,t.s)(e)),u=[o+r*a,i+n*s],c=(0,t.Pa)(
e,u);return c===e||!l?C((0,t.e)(e),u,l):yt(c,e)}function Ke(e,r){let n=(0,t.yb)(e);return n&&(0,t.c)(n)?Kt(n,r):{refused:"gone"}}var Je=64,x=null;function W(e){
let r=(0,t.e)(e).activeElement,n=(0,t.x)(e);for(n.activeElement&&(r=n.activeElement);r&&(0,t.D)(r)?.activeElement;)r=(0,t.D)(r)?.activeElement??null;return r}function _(e,r){
if(r&&x?.[2].deref()!==r)return!1;let n=x?.[0]===e?x[1].deref():void 0;return!!n&&W(n)===n}function Qe(e,r){let n=W(r);y(r).focus(),r.focus?.({preventScroll:!0});
let l=W(r),o=!!l&&((0,t.F)(l,r)||r.control===l);return!l||!(o||l!==n&&(0,t.ua)(l))?{refused:"unfocused"}:(x=[e,new WeakRef(l),new WeakRef(r)],l)}function Ue(e){
let r=H(e),n=(0,t.ib)(r)?r:Qe(e,r);return(0,t.ib)(n)?n:null}var Z=e=>x?.[0]===e&&x[2].deref()===(0,t.yb)(e)?x[1].deref():void 0;function tt(){let e=W(document.documentElement),
r=n=>n&&(0,t.eb)(n)?.documentElement;for(let n=r(e);n;n=r(e))e=W(n);return e}function Jt(){let e=tt(),r=!!e&&(0,t.ua)(e)&&!(0,t.u)(e,"[readonly]");return!e||!r&&
(0,t.f)(e)==="body"?null:[(0,t.wb)(e),(0,t.f)(e)==="iframe"?"frame":r?"field":"other"]}var Qt="td,[role=gridcell],[role=cell]";function Ve(e){let r=(0,t.yb)(e);
return!!r&&!!(0,t.v)(r,Qt)}var P=null;function _e(e){let r=(0,t.yb)(e),n=r?.isConnected?(0,t.v)(r,Qt)??r:null;if(n&&(0,t.da)((0,t.s)(n))&&(P=[e,new WeakRef(n),(0,t.s)(
n)]),P?.[0]!==e)return null;let[l,o]=[P[1].deref(),P[2]],i=[W(l??document.documentElement),...l?p(l,"input,textarea,select"):[]],a=u=>!!u&&((0,t.ua)(u)||(0,t.f)(
u)==="select")&&(0,t.z)(u)&&(0,t.da)((0,t.fa)((0,t.s)(u),o))>Je,s=i.find(a);return s?[(0,t.wb)(s),(0,t.f)(s)]:null}var Ze=e=>(0,t.xb)((0,t.yb)(e))??null;function tn(e){
let r=(0,t.yb)(e);if(r?.isConnected&&!(0,t.u)(r,":disabled"))return!1;let n=Jt();return!n||n[1]==="other"&&!(0,t.u)((0,t.yb)(n[0]),":enabled,a,[role],[tabindex=\
'0']")}var en=()=>/^(Mac|iP)/.test(navigator.platform);function nn(e){let r=x?.[1].deref();r&&Document.prototype.execCommand.call((0,t.e)(r),"insertText",!1,e)}
var rn=2e3,ln=4,on=[...[1,2,3,4,5,6].map(e=>[`h${e}`,`a heading of level ${e}`]),["li","a list item"],["blockquote","a quotation"],["pre,code","code"],["a[href]",
"a link"],["sub","subscript"],["sup","superscript"]],$t,an=class{constructor(e){this.selected=nt(),this.editor=At(e)??At(tt())??$t?.deref(),$t=this.editor&&new WeakRef(
this.editor),this.letters=this.editor?Ht(this.editor):[],this.atCaret=Lt(this.editor)}selection(){let e=nt();return e===this.selected?"":e}formatting(){if(!this.
editor||!(0,t.c)(this.editor))return[];let[e,r]=[this.letters,Ht(this.editor)],[n,l]=[0,0],o=Math.min(e.length,r.length);for(;n<o&&e[n]?.letter===r[n]?.letter;)
n++;for(;n+l<o&&e.at(-1-l)?.letter===r.at(-1-l)?.letter;)l++;let i=[],[a,s]=[r[0],""],u=et([],[]),c;r.forEach((f,h)=>{let w=(h<n?e[h]:h>=r.length-l?e.at(h-r.length):
void 0)?.formats;(!h||w!==c||f.formats!==a?.formats)&&(u=et(w??[],f.formats));let b=u.gained.length+u.lost.length?`${u.gained} ${u.lost}`:"",M=i.at(-1);b&&b===s&&
M?M.words+=(f.spaced?" ":"")+f.letter:b&&i.push({...u,words:f.letter}),[a,s,c]=[f,b,w]});let d=et(this.atCaret,Lt(this.editor));return!i.length&&n===r.length&&n===
e.length&&!nt()&&d.gained.length+d.lost.length?[d]:i.slice(0,ln)}},et=(e,r)=>({words:"",gained:r.filter(n=>!e.includes(n)),lost:e.filter(n=>!r.includes(n))});function At(e){
let r=m(e).findLast(n=>n.isContentEditable===!0);return r&&!/monospace$/.test(getComputedStyle(r).fontFamily)?r:void 0}function nt(){let e=tt();if(!e||(0,t.va)(
e))return"";let{value:r,selectionStart:n,selectionEnd:l}=e,o=(0,t.u)(e,"input,textarea"),i=Document.prototype.getSelection.call((0,t.e)(e));return(0,t.G)(o?r.slice(
n??0,l??0):i?.toString())}function Lt(e){let r=n=>!!e&&Document.prototype.queryCommandState.call((0,t.e)(e),n);return["bold","italic","underline"].filter(r).map(
n=>n.replace("line","lined"))}function Ht(e){let r=Document.prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.SHOW_TEXT),n=[],[l,o]=[!1,void 0];for(let i=0;i<
rn&&r.nextNode();i++){let a=r.currentNode,s=m(a.parentElement),u=s.slice(0,s.indexOf(e)),c=u.find(f=>getComputedStyle(f).display!=="inline"),d=sn(u,e);l||=c!==o,
o=c;for(let f of a.data.replaceAll("\u200B","")){let h=/\s/.test(f);h||n.push({letter:f,formats:d,spaced:l}),l=h}}return n}function sn(e,r){let n=e.map(c=>getComputedStyle(
c)),[l,o]=[n[0],getComputedStyle(r)];if(!l)return[];let i=on.filter(([c])=>e.some(d=>(0,t.u)(d,c))),a=n.map(c=>c.textDecorationLine).join(),s=n.find(c=>(0,t.Fa)(
c.backgroundColor))?.backgroundColor,u=n.reduce((c,d)=>c+(0,t.Ea)(d.paddingInlineStart)+(0,t.Ea)(d.marginInlineStart),0);return[...i.map(([,c])=>c),Number(l.fontWeight)>=
600&&"bold",l.fontStyle!=="normal"&&"italic",a.includes("underline")&&"underlined",a.includes("line-through")&&"struck out",l.textAlign!==o.textAlign&&`aligned ${l.
textAlign.replace("-webkit-","")}`,l.color!==o.color&&`coloured ${Tt(l.color)}`,s&&`highlighted in ${Tt(s)}`,l.fontSize!==o.fontSize&&`of size ${Math.round((0,t.Ea)(
l.fontSize))} px`,l.fontFamily!==o.fontFamily&&"in another font",u>0&&`indented ${Math.round(u)} px`].filter(c=>typeof c=="string")}var Tt=e=>`#${(0,t.Ca)(e).slice(
0,3).map(r=>Math.round(r).toString(16).padStart(2,"0")).join("")}`,un=5,cn=2,dn=class{constructor(e){this.target=e,this.places=new Map;for(let r of m(e,un)){if((0,t.u)(
r,"body,html"))break;for(let n of[r,(0,t.i)(r),(0,t.h)(r)])n&&this.places.set(n,rt(n))}}shift(){let[e,r]=[this.places.get(this.target),rt(this.target)],n=m(this.
target).some(l=>getComputedStyle(l).position==="sticky");return!e||!Ot(e)||!Ot(r)||n?[0,0]:[Math.round(r[0]-e[0]),Math.round(r[1]-e[1])]}resized(){let e=[];for(let[
r,n]of this.places){let[l=[],o=[]]=[n,rt(r)].map(i=>i.slice(2).map(Math.round));!e.some(([i])=>(0,t.F)(i,r))&&![...l,...o].includes(0)&&l.join()!==o.join()&&e.push(
[r,l,o])}return e.slice(0,cn)}},Ot=([,,e,r])=>e>0&&r>0;function rt(e){let{left:r,top:n,width:l,height:o}=(0,t.s)(e);for(let i of m(e))if(i!==e&&([r,n]=[r+i.scrollLeft,
n+i.scrollTop]),ht(i))break;return[r,n,l,o]}var fn=class{constructor(){this.count=0,this.countWhileIdle=0,this.wasInAction=!1,this.lastAt=-1/0,this.longestGapMs=
0,this.earlierWords=[],this.recentWords=[]}},pn=12,mn=1100,lt=300,hn=1500,gn=300,ct=12,bn=150,Nt="[role=alert],[role=status],[aria-live=polite],[aria-live=asser\
tive],output",Dt="[role=tooltip],[role=menu],[role=listbox],[role=option],[role=dialog],dialog,input",$=null,Ut=0,k=new Map,E=new Map,N=new Set,g=null,Y=null;function vn(e){
if(!$)return;Vt($.takeRecords());let r=e===null?null:(0,t.yb)(e);g={timers:(0,t.qa)(),busyBefore:new Set(Gt()),target:r,rewritten:new Set};let n=tt(),l=r??(n&&(0,t.f)(
n)!=="body"?n:Y?.target??null);Y={target:l,movement:l&&new dn(l),editing:new an(r)}}function yn(){if(!g||!Y)return;let{target:e,movement:r,editing:n}=Y,l=o=>o===
e?null:(0,t.x)(o)===document?kt(o):"";return{shift:r?.shift()??[0,0],resized:r?.resized().map(([o,i,a])=>[l(o),i,a])??[],selection:n.selection(),formatting:n.formatting()}}
var wn=()=>$?performance.now()-Ut:null;function kn(e){if(!$){$=new MutationObserver(Vt);let l=["class","style","hidden"];$.observe(document,{subtree:!0,childList:!0,
characterData:!0,attributeFilter:l}),Ut=performance.now()}let r=Mn().flatMap(([l,o])=>{let[i,a]=[o.earlierWords,[...wt([l]),...o.recentWords]];return e&&([o.earlierWords,
o.recentWords]=[a,[]]),[...i,...a]}),n={isAfterAction:g!==null,isBusy:document.readyState==="loading"||Gt().some(l=>!g?.busyBefore.has(l)),hasTimers:!!g&&(0,t.qa)()>
g.timers,mayFill:(0,t.A)(document,"script").length>0&&!(0,t.A)(document,"canvas,video,embed,object").length,tickerWords:r,offScreen:Sn(),notices:e?[...E.keys()]:
[],goneNotices:e?[...E.keys()].filter(xn):[],effects:e?yn():void 0};return e&&(g=null,E.clear()),n}function xn(e){let r=E.get(e),n=l=>(0,t.c)(l)&&kt(l).includes(
e);return!n(r)&&![...N].some(n)}function Sn(){let e=r=>(0,t.c)(r)&&(0,t.z)(r)&&!Xt(r);return[...g?.rewritten??[]].filter(e).map(r=>wt([r]).join(`
`)).join(`
`)}var wt=e=>(0,t.rb)(e).map(r=>r.raw);function Vt(e){let r=performance.now();for(let{target:n,type:l,addedNodes:o,removedNodes:i}of e.slice(0,lt)){let a=l==="c\
haracterData"?(0,t.b)(n):n;if(!a||(0,t.a)(a)!==t.p)continue;let s=k.get(a);s&&_t(s,r)&&k.delete(a);let u=(0,t.Y)(k,a,()=>new fn);r-u.lastAt>pn&&(u.count++&&(u.longestGapMs=
Math.max(u.longestGapMs,r-u.lastAt)),!g&&(u.countWhileIdle||!u.wasInAction)&&u.countWhileIdle++,u.wasInAction=!!g,u.lastAt=r),g&&l!=="attributes"&&!u.countWhileIdle&&
g.rewritten.size<ct&&g.rewritten.add(a),u.countWhileIdle&&(u.recentWords.push(...wt([...i,a]).slice(0,20)),u.recentWords.splice(20,u.recentWords.length-lt));let c=[
...o].filter(d=>(0,t.a)(d)===t.p);for(let d of c.length?c.slice(0,3):[a])Wn(d)}for(let n of k.keys())(k.size>lt||!(0,t.c)(n))&&k.delete(n)}var Cn=({count:e,countWhileIdle:r,
longestGapMs:n})=>r>1||r>0&&e>2&&n<mn,_t=({count:e,lastAt:r,longestGapMs:n},l)=>e>1&&l-r>2*n+100;function Mn(){let e=performance.now(),r=n=>((0,t.d)(n)?.length??
0)<hn;return[...k].filter(([n,l])=>Cn(l)&&!_t(l,e)&&!En(n)&&r(n))}function En(e){let[r,n]=[g?.target??null,(0,t.E)(e)];return(0,t.F)(r,e)?!0:!(0,t.g)(e)&&/\p{Nd}/u.
test((0,t.d)(e)??"")||!n||(0,t.u)(n,"body,main")||!(0,t.F)(r,n)?!1:(0,t.s)(n).height<1.5*(0,t.s)(e).height}function Wn(e){N.size>=ct||E.size>=ct||N.add(e).size>
1||(0,t.pa)(()=>{for(let r of[...N].flatMap($n))E.set(kt(r),r);E.delete(""),N.clear()},bn)}function $n(e){let r=(0,t.G)((0,t.d)(e)).length;if(!r||r>gn||!(0,t.c)(
e)||(0,t.x)(e)!==document)return[];if((0,t.v)(e,"[role=listbox],[role=dialog] [role=button],button"))return[];let n=(0,t.v)(e,Nt)?[e]:p(e,Nt);return n.length||(0,t.v)(
e,`${Dt},header,nav`)||(0,t.w)(e,Dt)?n:m(e,3).some(ht)&&!k.get(e)?.longestGapMs?[e]:[]}function kt(e){let r=[(0,t.kb)(e)],n=new t.Yb(document,{viewportOnly:!0,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:r,placement:null,window:null,scrolls:!0,blocked:!1}),l=i=>i.kind==="phrase"?
i.parts.filter(a=>typeof a=="string").join(""):i.children.map(l).join(" "),o=[n.run()??[],...n.layers.map(([,i])=>i)].flat();return(0,t.G)(o.map(l).join(" "))}var An=7,
Zt=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,Ln=/\p{Lo}$/u,te="button,a,[role=button]",Hn=e=>e>=2500?e-543:e;function Tn(e,r){let n=(0,t.yb)(e)??document.documentElement;
return[(0,t.ob)(r,n).at(-1)??null,(0,t.pb)(n)]}function On(e,r,n,l){let o=(0,t.yb)(e),i=o?Nn(o):[],a=i.find(f=>f.year===r&&f.month===n);if(a)return a.days[l-1]?
{key:(0,t.wb)(a.days[l-1]),does:"day"}:null;let[s]=i;if(!s)return null;let u=12*(r-s.year)+n-s.month,c=p(s.panel,"select,input").find(f=>(0,t.z)(f)&&ee(f)===String(
s.year));if(c&&Math.abs(u)>12){let f=(0,t.f)(c)==="select"?"choose":"type";return{key:(0,t.wb)(c),does:f,value:String(r)}}let d=Rn(s,u);return d?{key:(0,t.wb)(d),
does:"turn"}:null}var ee=e=>((0,t.f)(e)==="select"?e.selectedOptions[0]?.text:e.value)??"";function Nn(e){let r=[];for(let i of new Set([(0,t.x)(e),(0,t.e)(e)]))
for(let a of(0,t.A)(i,"td,span,div,a,button,abbr,time")){let s=(0,t.g)(a)?"":(0,t.lb)((0,t.d)(a)?.trim()??"").replace(Ln,"");!/^\d\d?$/.test(s)||!(0,t.z)(a)||(Number(
s)===1?r.push([a]):Number(s)===(r.at(-1)?.length??0)+1&&r.at(-1)?.push(a))}let[n,l]=(0,t.ea)((0,t.s)(e)),o=({panel:i})=>{let a=(0,t.s)(i);return Math.max(a.left-
n,n-a.right,0)+Math.max(a.top-l,l-a.bottom,0)};return r.filter(i=>i.length>=28&&i.length<=31).flatMap(i=>Dn(i,e)??[]).sort((i,a)=>o(i)-o(a))}function Dn(e,r){let n=e[0];
for(;n&&!n.contains(e.at(-1));)n=n.parentElement;for(let l=0;n&&l<An&&!n.contains(r);n=n.parentElement,l++){let o=(0,t.lb)(jn(n)),i=Zt.exec(o)?.[0],a=i&&(0,t.ob)(
o,n)[0];if(a)return{days:e,panel:n,year:Hn(Number(i)),month:a}}return null}function jn(e){let r=n=>(0,t.u)(n,"select,input")?ee(n):[...n.childNodes].map(l=>l.data??
"").join("");return p(e,":not(option,style)").filter(t.z).map(r).join(" ").toLowerCase()}function Rn({panel:e,days:r},n){let l=i=>(0,t.s)(i).bottom<=(0,t.s)(r[0]).
top&&(0,t.z)(i),o=i=>Math.abs((0,t.ea)((0,t.s)(i))[0]-(0,t.ea)((0,t.s)(e))[0]);for(let i of m(e,4)){let a=p(i).filter(l),s=zn(a,n),u=s.length||i!==e?s:Fn(a,n);if(u.
length)return u.sort((c,d)=>o(c)-o(d)).at(Math.abs(n)<12?0:-1)}}function zn(e,r){let n=r>0?/next|forward|right|[›»>→]/i:/prev|back(?!g)|left|[‹«<←]/i,
l=e.filter(o=>{let[{width:i},a]=[(0,t.s)(o),(0,t.d)(o)??""],s=["aria-label","title","class","data-action","name"].map(u=>(0,t.q)(o,u));return i>4&&i<100&&p(o,te).
length<2&&!Zt.test(a)&&n.test(`${s} ${(0,t.g)(o)?"":a}`)});return l.filter(o=>!l.some(i=>i!==o&&i.contains(o)))}function Fn(e,r){let n=e.filter(l=>(0,t.u)(l,te)&&
!/[\p{L}\p{N}×✕]/u.test((0,t.d)(l)??""));return n.length!==2&&n.length!==4?[]:r>0?n.slice(n.length/2):n.slice(0,n.length/2)}function In(e,r,n,l){let o=(0,t.Cb)(
e);if((0,t.ib)(o))return o;let i=ot(o,n,l);if(!r&&!(0,t.ib)(i))return i;z(o,"center");for(let a=(0,t.E)(o);a&&(0,t.ib)(ot(o,n,l));a=(0,t.E)(a)){let s=a===(0,t.o)(
(0,t.e)(a));if(!s&&!Pt(a))continue;let[u,c]=ne(o,n),{left:d,top:f}=s?{left:0,top:0}:(0,t.s)(a);a.scrollBy({left:u-d-a.clientWidth/2,top:c-f-a.clientHeight/2,behavior:"\
instant"})}return ot(o,n,[0,0])}function ne(e,[r,n]){let{left:l,top:o,width:i,height:a}=(0,t.s)(e);return[l+r*i,o+n*a]}function ot(e,r,[n,l]){let{innerWidth:o,innerHeight:i}=y(
e),a=ne(e,r),s={left:n/2,top:l/2,right:o-n/2,bottom:i-l/2},u=(0,t.ia)(s,a)?(0,t.Pa)(e,a):null;return V(u,e)?C((0,t.e)(e),a):yt(u,e)}function Pn([e,r]){let[n,l]=[
e/devicePixelRatio,r/devicePixelRatio],o=(0,t.B)(document,n,l);for(let c=o&&(0,t.D)(o);c;){let d=(0,t.B)(c,n,l);c=d&&d!==o?(0,t.D)(d):null,o=d??o}if(!o)return[-1,
innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:i,top:a,width:s,height:u}=(0,t.s)(o);return[(0,t.wb)(o),(n-i)/(s||1),(l-a)/(u||1)]}var Bn=()=>[
innerWidth,innerHeight];function Gn(e){let r=(0,t.Cb)(e);if((0,t.ib)(r))return;let n=(0,t.e)(r);n.activeElement!==r&&n.activeElement?.blur?.(),(0,t.n)(n).focus(),
r.focus({preventScroll:!0})}var Xn=([e,r,n])=>new File([Uint8Array.from(atob(n),l=>l.charCodeAt(0))],e,{type:r}),jt=40,Yn=6,qn=2e3,Kn=.15,Jn=.35,dt=e=>/grab|move/.
test(getComputedStyle(e).cursor);function Qn(e){let r=(0,t.yb)(e);if(!r||/grab|move|resize/.test(getComputedStyle(r).cursor)||(0,t.v)(r,"[draggable=true],[role=\
slider]"))return null;let n=i=>dt(i)&&(0,t.s)(i).width>0&&!dt(i.parentElement??i),[l,o]=p(re(r,null)).slice(0,200).filter(n);return l&&!o?(0,t.wb)(l):null}function Un(e){
let r=(0,t.yb)(e);if(!r)return!1;let n=new Q(qn);return n.add(y(r),["click"],vt),n.add(y(r),["pointerdown"],n.remove),!!(0,t.v)(r,"[draggable=true]")}function re(e,r){
let n=m(e,Yn).filter(a=>!(0,t.F)(r,a)),l=(a,s)=>!!s&&(0,t.f)(a)===(0,t.f)(s)&&a.classList[0]===s.classList[0],o=a=>(0,t.tb)(a)||(0,t.u)(a,"[draggable=true],[rol\
e=tab],[role=columnheader],th"),i=a=>l(a,(0,t.i)(a))||l(a,(0,t.h)(a));return n.find(o)??n.findLast(dt)??n.find(i)??e}function Vn(e,r,n,l){let o=(0,t.yb)(e),i=o?.
isConnected&&r!==null&&(0,t.F)((0,t.yb)(r),o)?o:(0,t.Cb)(e);if((0,t.ib)(i))return i;let a=n==="onto"?i:re(i,r===null?null:(0,t.yb)(r)),[,s]=(0,t.ea)((0,t.s)(a));
z(a,s<jt||s>y(a).innerHeight-jt?"center":"nearest","nearest");let u=n==="onto"?(0,t.zb)(e):void 0,c=u?.isConnected&&gt(u)[0]||(0,t.s)(a),d=[...(0,t.ea)(c)];if(n!==
"onto"){let f=_n(a)?0:1,h=f?(0,t.ba)(c):(0,t.aa)(c),w=h/2+Math.min(h,60)*(l?Jn:-Kn),b=!f&&getComputedStyle(a).direction==="rtl";d[f]+=n==="after"!==b?w:-w}return C(
(0,t.e)(a),d,!1)}function _n(e){let r=(0,t.s)(e),n=({width:l,top:o,left:i})=>l>0&&Math.abs(o-r.top)<4&&Math.abs(i-r.left)>r.width/3;return[(0,t.i)(e),(0,t.h)(e)].
some(l=>l&&n((0,t.s)(l)))}function Zn(e,r){let n=H(e);if((0,t.ib)(n))return n;let l=new DataTransfer;for(let u of r)l.items.add(Xn(u));let[o,i]=(0,t.ea)((0,t.s)(
n)),a=u=>!n.dispatchEvent(new DragEvent(u,{dataTransfer:l,clientX:o,clientY:i,bubbles:!0,cancelable:!0,composed:!0}));a("dragenter");let s=a("dragover");return a(
s?"drop":"dragleave"),s}var le=new Set(["date","time","month","week","datetime-local","color","range"]),tr=72,er=2e3,nr={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};
function rr(e){let r=(0,t.yb)(e);if(!r||!(0,t.H)(r))return{refused:"gone"};let n=Z(e)??r,l=oe(r),o=(0,t.Ka)(n),i=!o&&(0,t.Ja)(n)?.kind==="editor"?(0,t.Vb)((0,t.La)(
n)):null,a=l.length?"boxes":i?"code":lr(n),s=l.slice(0,3).map(or).join("");return{kind:a,text:i?.text??(l.length?l.map(ft).join(""):ft(n)),isPart:!!i?.undrawn||
a==="code"&&n.scrollHeight>innerHeight,isRelay:o,isSecret:(0,t.va)(n),isReadOnly:(0,t.u)(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!i,format:s||
((0,t.q)(n,"placeholder")??""),decimalMark:(0,t.u)(n,"input[type=number],input[type=range]")?".":(0,t.mb)(n),mostCharacters:l.length?-1:n.maxLength??-1}}function lr(e){
return(0,t.f)(e)==="input"?le.has(e.type)?"picker":"line":(0,t.f)(e)==="textarea"?"lines":(0,t.Ma)(e)?"code":"rich"}var or=e=>nr[(0,t.q)(e,"aria-valuemax")??""]??
((0,t.u)(e,"[role=spinbutton]")?"yyyy":""),ft=e=>e.value??S(e);function oe(e){let r=s=>(0,t.s)(s).width<=tr||s.maxLength===1;if(!r(e)||(0,t.u)(e,"[type=number],\
textarea")||(0,t.Ja)(e))return[];let n=s=>p(s,"input:not([type=hidden],[aria-hidden=true]),[role=spinbutton]"),l=m(e.parentElement,3).find(s=>n(s).length>1);if(!l||
(0,t.w)(l,"td"))return[];let o=n(l),i=o.every(s=>r(s)&&(0,t.ja)((0,t.s)(s),(0,t.s)(e))),a=(0,t.f)(e)!=="input"||!/\p{L}/u.test((0,t.d)(l)??"");return i&&a&&o.length>
2&&o.includes(e)?o.slice(o.indexOf(e)):[]}function ir(e,r,n,l){let o=H(e);if((0,t.ib)(o))return o;let i=_(e,o)?Z(e):void 0;if(!i)return!1;let a=i;return a.type===
"number"&&r.trim()&&!Number.isFinite(Number(r))?{refused:"value",detail:"a number"}:((0,t.ub)(o,l?ft(i)+r:r),(0,t.ra)(i,r,n,l),(0,t.f)(i)==="input"&&le.has(a.type)?
cr(a,r.trim())??!0:(!l&&(0,t.na)((0,t.f)(i))&&(0,t.Ja)(i)?.kind!=="editor"&&a.select(),!0))}function ar(e,r,n){let l=(0,t.yb)(e);l&&(0,t.ra)(l,r,n,!0)}function sr(e){
let r=H(e);if((0,t.ib)(r))return r;let n=(0,t.e)(r),l=(0,t.m)(n);return/^https?:/.test(l)?new URL(l).origin:(0,t.n)(n).origin}var ur={color:"a colour such as #f\
f8800",date:"a date such as 2030-12-31"};function cr(e,r){let n=Object.getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,l=e.value;n.call(e,r);let o=e.
type==="range";if(o?Number(e.value)!==Number(r):e.value.toLowerCase()!==r.toLowerCase()){n.call(e,l);let i=`a number from ${e.min||0} to ${e.max||100} in steps \
of ${e.step||1}`;return{refused:"value",detail:o?i:ur[e.type]??`an ISO 8601 ${e.type}`}}return ie(e),null}function ie(e){e.dispatchEvent(new Event("input",{bubbles:!0,
composed:!0})),e.dispatchEvent(new Event("change",{bubbles:!0}))}function dr(e,r){let n=new DataTransfer;n.setData("text/plain",r);let l=new ClipboardEvent("pas\
te",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return l.clipboardData?.setData("text/plain",r),_(e)&&Z(e)?.dispatchEvent(l)===!1}var it;function fr(e,r){
it?.remove();let n=(0,t.yb)(e);!r||!n||(it=new Q(er),it.add(y(n),["submit"],vt))}function pr(e){Z(e)?.blur?.()}function mr(e,r){let n=H(e);if((0,t.ib)(n))return n;
let l=n;if(r.length!==1&&!l.multiple)return{missing:null,options:[]};let o=[...l.options].filter(a=>!(0,t.u)(a,":disabled,[hidden]")),i=new Set;for(let a of r){
let s=o.find(u=>(0,t.ya)(u)===a)??o.find(u=>G((0,t.ya)(u))===G(a))??o.find(u=>u.value===a)??hr(G(a),o);if(!s)return{missing:a,options:o.map(t.ya)};i.add(s)}for(let a of l.
options)(l.multiple||i.has(a))&&(a.selected=i.has(a));return(0,t.ub)(l,(0,t.wa)(l)??""),ie(l),null}var G=e=>(0,t.W)(e).normalize().toLowerCase();function hr(e,r){
let n=o=>/.…$/.test(e)?o.startsWith(e.slice(0,-1)):o.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,"")===e,l=r.filter(o=>n(G((0,t.ya)(o))));return e&&l.length===1?l[0]:void 0}
function gr(e){let r=(0,t.yb)(e);if(!r?.isConnected)return null;let n=U(r);if((0,t.f)(n)==="input"&&/checkbox|radio/.test(n.type))return(0,t.Ba)(n);let l=/checkbox|radio|switch/.
test((0,t.q)(n,"role")??"")?"false":null;return(0,t.q)(n,"aria-checked")??(0,t.q)(n,"aria-pressed")??l??new t.Ib(new t.Gb(r.ownerDocument)).of(r)?.isOn.toString()??
null}function br(e,r){let n=(0,t.yb)(e);if(!n)return null;let l=U(n),o=(0,t.u)(l,"input[type=file]")?[l]:p(n,"input[type=file]"),i=o.filter(u=>u.webkitdirectory===
r),[a,s]=i.length?i:o;return a&&!s?[(0,t.wb)(a),a.webkitdirectory,a.multiple]:null}var ae=["click","dblclick","auxclick","contextmenu"],vr=["pointerdown","mouse\
down","pointerup","mouseup",...ae],se=["keydown","keypress","beforeinput","keyup"],yr=5e3,v="passed",q="passed",ue;function wr(e,r){ce();let n=new Q(yr);ue=n;let l=e===
null?null:(0,t.yb)(e),o=null,i=s=>{if(!(!s.isTrusted||r==="typing"&&s.type==="keyup")){if(v==="passed")try{!l||e===null?v="blocked":o&&r==="typing"?v=xr(e,l)?"p\
assed":"interrupted":o?v=Sr(s,e,l,o):kr(s,e,l)?o={box:(0,t.s)(l),outlasted:!1}:v="blocked"}catch{v=o?"broken":"blocked"}v!=="passed"?vt(s):(ae.includes(s.type)||
r==="keyboard"||r==="press")&&(e!==null&&(0,t.Eb)(e),n.remove())}},a=()=>{o&&l&&(o.outlasted||=(0,t.c)(l))};for(let s of de(l))n.add(s,["change","blur"],a),n.add(
s,r==="keyboard"||r==="typing"?se:vr,i)}function ce(){ue?.remove();let e=v==="passed"?q:v;return[v,q]=["passed","passed"],e}function de(e){let r=[window];for(let n=e;n&&
(0,t.e)(n)!==document;){let l=y(n);l&&r.push(l),n=l?.frameElement??null}return r}function kr(e,r,n){return(0,t.Cb)(r)!==n?!1:se.includes(e.type)?_(r,n):V(pt(e,n),
n)}function xr(e,r){let n=oe(r).includes(W(r));return(_(e)||n)&&(0,t.Db)(e)}function Sr(e,r,n,l){if(V(pt(e,n),n))return(0,t.Db)(r)?"passed":"broken";let o=(0,t.s)(
n);return(0,t.c)(n)?o.width>0&&(o.left!==l.box.left||o.top!==l.box.top)?"blocked":"passed":(q=l.outlasted?"blocked":"vanished",(0,t.xb)(pt(e,n))===void 0&&e.type!==
"click"?"passed":q)}function pt(e,r){let n=e.composedPath()[0];return t.C.has(n)?(0,t.Pa)(r,[e.clientX,e.clientY]):n}var Cr=36,Mr=40;function Er(e){let r=(0,t.yb)(
e);if(!r?.isConnected)return null;let n=(0,t.f)(r)==="input"?(0,t.wa)(r):"";return[...S((0,t.La)(r)).split(`
`),n].map(l=>(0,t.W)(l).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,Mr)}function j(e,r){let n=(0,t.yb)(e);return n&&(0,t.v)(n,r)}function Wr(e){
let r=j(e,"[aria-expanded]");return!!(r&&(r===(0,t.yb)(e)||(0,t.u)(r,"[role=combobox]")))&&(0,t.q)(r,"aria-expanded")==="true"}var $r=e=>!!j(e,"[role=treeitem]");
function Ar(e){let r=(0,t.yb)(e),n=r&&(0,t.x)(r).activeElement;return!r||!j(e,mt)||!(0,t.F)(n,(0,t.La)(r))?!1:(n.blur(),!0)}function Lr(e){let r=(0,t.yb)(e),n=j(
e,"[role=treeitem]"),l=n??j(e,"[aria-expanded],[aria-haspopup],li")??r?.parentElement;if(!r||!l||(0,t.u)(l,"[aria-expanded=true],[aria-haspopup=false]"))return null;
let o=bt(r),i=s=>{let u=(0,t.s)(s),c=u.width>4&&Math.max(u.width,u.height)<=Cr&&!X(s),d=(0,t.u)(s,"svg,i,button,:has(svg,i)")&&!(0,t.v)(s,"[role=checkbox],label");
return c&&d&&o&&(0,t.ja)(u,o)},a=p(l).find(i);return a?(0,t.wb)(a):!n&&(0,t.u)(l,"[aria-expanded],[aria-haspopup]")?(0,t.wb)(r):null}function Hr(e){let r=(0,t.yb)(
e),n=r&&bt(r);return!n||(0,t.s)(r).bottom-n.bottom<.7*(0,t.ba)(n)?null:(0,t.W)(S(r).trim().split(`
`)[0])}function Tr(e,r){let[n,l]=[(0,t.yb)(e),(0,t.yb)(r)];return!n||!l?!1:(0,t.F)(n,(0,t.La)(l))||(0,t.F)(l,(0,t.La)(n))}function Or(e){let r=n=>n.scrollHeight>
n.clientHeight+1&&getComputedStyle(n).overflowY!=="visible";return m((0,t.yb)(e)).some(n=>!(0,t.u)(n,"body,html")&&r(n))}var Nr=1e4,xt=null,O;function at(){xt=null}
function Dr(e){O?.remove(),O=new Q(Nr),at();for(let r of de(e===null?null:(0,t.yb)(e))){let{navigation:n}=r;O.add(n,["navigate"],l=>{let{destination:o,downloadRequest:i}=l;
!o.sameDocument&&i===null&&(xt=r)}),O.add(n,["navigateerror","navigatesuccess"],at),r!==window&&O.add(r,["pagehide"],at)}}function jr(){return new Promise(e=>{let{
port1:r,port2:n}=new MessageChannel;r.onmessage=()=>e(xt!==null),n.postMessage(null)})}function Rr(e){let r=(0,t.yb)(e),n=r&&(0,t.v)(r,"button,input,a");if(!n)return!1;
let l=/^(submit|image)$/.test(n.type)?n.form:null,o=(0,t.r)(n).find(a=>a.endsWith(l?"formmethod":"-method")),i=o?(0,t.q)(n,o):l&&(0,t.q)(l,"method");return/^(post|put|patch|delete)$/i.
test(i??"")}var st;function zr(){if(st)return st.splice(0);let e=[];return st=e,new PerformanceObserver(r=>{for(let{name:n,initiatorType:l,responseStatus:o}of r.
getEntries())o&&/^(fetch|xmlhttprequest)$/.test(l)&&e.push([n,o,"",!1])}).observe({type:"resource"}),[[location.href,fe(),"",!0]]}function fe(){let[e]=performance.
getEntriesByType("navigation");return e?.responseStatus||200}function Fr(){location.hash?location.reload():location.replace(location.href)}function Ir(){return p(
document,"a[href],button:enabled,[role=button]").filter(Pr).map(e=>(0,t.G)((0,t.q)(e,"aria-label")??(0,t.d)(e)))}function Pr(e){let r=(0,t.s)(e),n=(0,t.da)(r)>0&&
getComputedStyle(e).visibility==="visible"&&m((0,t.B)(document,...(0,t.ea)(r))).find(ht);return!!n&&!(0,t.F)(e,n)}var Br=100,Gr=4,Rt=4,Xr=6,zt=2e3,pe=e=>/hidden|clip/.
test(getComputedStyle(e).overflowY),R=()=>new Promise(e=>{requestAnimationFrame(e),(0,t.pa)(()=>e(0),50)});async function me(e){let r=o=>m(o).length,n=e.filter(
Yr).sort((o,i)=>i.clientHeight-o.clientHeight||r(o)-r(i)).slice(0,Xr),l=[];for(let o of n.reverse()){if(l.some(s=>(0,t.F)(s,o)))continue;let[i,a]=[await ut(o,1),
await ut(o,-1)];a&&(i||await ut(o,1))&&l.push(o)}for(let o of l)t.J.add(o)}function Yr(e){if(e.clientHeight<t.K||(0,t.u)(e,"html,body")||!pe(e)||(0,t.L)(e)||(0,t.w)(
e,"canvas"))return!1;if((0,t.M)(e))return!0;let r=he(e),n=r.reduce((l,o)=>l+(0,t.s)(o).height,0)>.8*e.clientHeight;return r.length>0&&(n||(0,t.P)(e).length>0)}function he(e){
for(let r of[e,...p(e).slice(0,40)]){let n=(0,t.N)(r,100),l=n[n.length>>1];if(!l||n.length<Rt||!/\S/.test((0,t.d)(r)??""))continue;let{left:o,top:i}=(0,t.s)(l),
a=u=>(0,t.s)(u).left===o&&(0,t.s)(u).top!==i,s=n.filter(u=>u===l||a(u));if(s.length>=Rt)return s}return[]}async function ut(e,r){let n=()=>`${Math.round((0,t.O)(
e)[0])} ${S(e)}`,[l,[o,i]]=[n(),(0,t.ea)((0,t.s)(e))],a={deltaY:r*Br,clientX:o,clientY:i,bubbles:!0,cancelable:!0,composed:!0};(he(e)[0]??e).dispatchEvent(new WheelEvent(
"wheel",a));for(let s=0;s<Gr&&n()===l;s++)await R();return n()!==l}var Ft=new WeakMap;async function qr(e){let r=(0,t.yb)(e);if(!r||!(0,t.L)(r)||performance.now()<
(Ft.get(r)??0))return;Ft.set(r,performance.now()+zt/2);let n=l=>l.composedPath().includes(r)&&l.preventDefault();y(r).addEventListener("wheel",n,{passive:!1,signal:AbortSignal.
timeout(zt)}),await R(),await R()}function Kr([e,r]){let n=(0,t.B)(document,e,r),l=p(document,"canvas,iframe,embed,object").map(t.s);return!n||(0,t.D)(n)||l.some(
o=>o.left<=e&&e<=o.right&&o.top<=r&&r<=o.bottom)?null:`${[n,...p(n).slice(0,200)].map(t.s).map(o=>[o.top,o.left,o.height])} ${S((0,t.E)(n)??n).replace(/\d+:[\d:]+/g,
"").slice(0,2e3)}`}var Jr=400,ge=6,B=new Map;async function Qr(e,r,n){let l=e===null?null:(0,t.Cb)(e),o=e===null?void 0:B.get(e)?.deref();if((0,t.ib)(l))return o?.
isConnected?K(o):l;let i=l&&(0,t.Ja)(l)?.kind==="editor"?(0,t.La)(l):null,a=()=>l?St(l,r,n):rl(r,n);if(r&&!i){let[u,c]=[m(l),a()],d=u.filter(f=>!c||!(0,t.F)(c,f));
await me(l||c?d:p(document))}let s=i??a();return B.size>ge&&B.clear(),s&&e!==null&&B.set(e,new WeakRef(s)),s&&K(s)}async function Ur(){let e=p(document);for(let n of e){
let l=(0,t.D)(n)??((0,t.f)(n)==="iframe"?(0,t.eb)(n):null);for(let o of l?p(l):[])e.push(o)}await me(e);let r=[];for(let n of e){let l=L(n,0,1)&&!r.some(o=>(0,t.F)(
n,o));(F(n)||(l||L(n,1,0))&&(0,t.Wb)(n).length)&&r.push(n)}return r.filter(n=>!r.some(l=>l!==n&&(0,t.F)(l,n))).sort((n,l)=>(0,t.da)(A(l))-(0,t.da)(A(n))).slice(
0,ge).map(K)}function Vr(e){let r=(0,t.yb)(e),n=o=>(0,t.Wb)(o).some(i=>i==="left"||i==="right"),l=r&&[r,...p(r)].find(o=>L(o,0,1)&&n(o));return l?K(l):null}function K(e){
let r=(0,t.e)(e),n=e===(0,t.o)(r),l=Math.min((0,t.da)((0,t.s)(e)),innerWidth*innerHeight/2);!n&&(0,t.da)(A(e))<.9*l&&z(e,"nearest");let o=C(r,(0,t.ea)(A(e)),!1),
i=!n&&(!Pt(e)||F(e));return{key:(0,t.wb)(e),takesWheel:i,point:o.point,screen:J(e)}}function A(e){let r=(0,t.e)(e),n=(0,t.o)(r)??e,l={left:0,top:0,right:n.clientWidth,
bottom:n.clientHeight};if(e===n)return l;let o=(0,t.s)(e),[i,a]=[o.left+e.clientLeft,o.top+e.clientTop];return(0,t.fa)(l,{left:i,top:a,right:i+e.clientWidth,bottom:a+
e.clientHeight})}function J(e){let r=A(e),[n,l]=(0,t.ea)(r),o=(s,u,c)=>{let d=s?(0,t.ba)(r):(0,t.aa)(r),f=0;for(let h=0;h<4;h++){let w=u+c*(f+2),b=_r(e,s?[n,w]:
[w,l]),M=b&&c*((s?c>0?b.bottom:b.top:c>0?b.right:b.left)-u);if(!M||M<=f||M>.45*d)break;f=M}return f},i=(0,t.aa)(r)-o(0,r.left,1)-o(0,r.right,-1),a=(0,t.ba)(r)-o(
1,r.top,1)-o(1,r.bottom,-1);return[Math.max(i,20),Math.max(a,20)]}function _r(e,r){let n=(0,t.Pa)(e,r);if(n&&!(0,t.F)(n,e)&&!(0,t.F)(e,n))return(0,t.s)(n);for(let l=n;l&&
l!==e&&!(0,t.F)(e,l);l=(0,t.E)(l))if(/fixed|sticky/.test(getComputedStyle(l).position))return(0,t.s)(l);return null}function Zr(e,r,n){let l=(0,t.yb)(e);if(!l||
r>0&&F(l)&&(0,t.Q)(l))return;let{scrollLeft:o,scrollTop:i}=l,a=([c,d])=>l.scrollTo({left:o+n*c,top:i+r*d,behavior:"instant"}),s=J(l);a(s);let u=J(l);(u[0]<s[0]||
u[1]<s[1])&&a([Math.min(s[0],u[0]),Math.min(s[1],u[1])])}function tl(e,r){let[n,l]=[(0,t.yb)(e),(0,t.yb)(r)];if(!n?.isConnected||!l)return 0;let[o,i]=[A(l),J(l)[1]],
a=[0,(0,t.s)(n).top],s=(0,t.e)(n);return((s===(0,t.e)(l)?a[1]:C(s,a,!1).point[1])-(o.bottom-i))/i}async function el(e,r,n){let l=(0,t.yb)(e);if(!l?.isConnected)
return{refused:"gone"};let o=F(l),i=()=>o?Math.round((0,t.O)(l)[0]):l.scrollTop,a=()=>(o?`${i()} `:"")+It(l),s=()=>a()!==n&&(!!a()||n==="");for(let d=performance.
now()+Jr;n!==null&&performance.now()<d;){let f=i();if(await R(),s()&&(!o||i()===f))break}let u=It(l),c=(0,t.X)(r,u)>=0||u.includes(r)&&nl(r,l);return{position:[
l.scrollLeft,i()],content:a(),hasWords:c}}var nl=(e,r)=>p(r,":not(:has(*))").some(n=>(0,t.X)(e,(0,t.G)((0,t.d)(n)).toLowerCase())>=0),It=e=>(0,t.G)(S(e)).toLowerCase().
slice(-2e5),F=e=>(0,t.L)(e)&&pe(e)&&!(0,t.u)(e,"html,body");function St(e,r,n){for(let l of m(e)){if(L(l,r,n))return l;let o=(0,t.u)(l,"[role=grid],[role=treegr\
id],[role=table]")&&be(l,r,n);if(o)return o}return e&&(0,t.e)(e)!==document?St(y(e).frameElement,r,n):null}function be(e,r,n){return p(e).filter(l=>L(l,r,n)).sort(
(l,o)=>o.clientWidth*o.clientHeight-l.clientWidth*l.clientHeight)[0]??null}function rl(e,r){let n=(0,t.B)(document,innerWidth/2,innerHeight/2),l=St(n,e,r),o=(0,t.o)(
document);return!(n&&(0,t.v)(n,mt))&&o&&L(o,e,r)?o:l||n&&(0,t.f)(n)==="iframe"?l:be(document,e,r)}function L(e,r,n){let l=r!==0&&e.scrollHeight>e.clientHeight+1,
o=n!==0&&e.scrollWidth>e.clientWidth+1;if((r||o)&&F(e))return!0;if(!l&&!o)return!1;let i=(0,t.e)(e);if(e===(0,t.o)(i))return!0;if(e===(0,t.k)(i)&&getComputedStyle(
i.documentElement).overflow==="visible")return!1;let{overflowX:a,overflowY:s}=getComputedStyle(e);return l&&/auto|scroll/.test(s)||o&&/auto|scroll/.test(a)?!0:l&&
s==="hidden"&&(0,t.Wb)(e).some(u=>u==="above"||u==="below")}var ll=2e3;function ol(){let e=(0,t.j)(document);Element.prototype.animate.call(e,{overscrollBehaviorX:[
"none","none"]},ll)}var ve=5,il=24;async function al(e){await R();let r=(0,t.yb)(e);if(!r?.isConnected)return{refused:"gone"};let n=(0,t.f)(r)==="input"?r.value:
(0,t.q)(r,"aria-valuenow");if(n!==null)return[Number(n)];for(let l of m(r,ve)){let o=p(l,"input:not([type=password])").map(a=>a.value),i=(0,t.lb)([S(l),...o].join(
" ")).replaceAll("\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3})*/g);if(i)return i.slice(0,il).map(a=>(0,t.nb)(a,(0,t.mb)(r)))}return[]}
function ye(e){for(let r of m((0,t.yb)(e),ve)){let n=(0,t.s)(r),l=n.height>n.width,[o,i]=l?[n.height,n.width]:[n.width,n.height];if(o>=50&&i<=70&&o>=2.5*i)return[
o,l]}return null}function sl(e){let r=(0,t.yb)(e);if(!r||getComputedStyle(r).position!=="absolute")return!1;let{width:n,height:l}=(0,t.s)(r);return Math.max(n,l)<=
48&&!!ye(e)}return $e(ul);})();
Object.assign(reading, exported, { canAct: true });
})
