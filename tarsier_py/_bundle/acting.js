((reading) => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict"; if (reading.canAct) return;
var exported=(()=>{var En=Object.create;var Q=Object.defineProperty;var Wn=Object.getOwnPropertyDescriptor;var $n=Object.getOwnPropertyNames;var An=Object.getPrototypeOf,Tn=Object.prototype.hasOwnProperty;var Nn=(e,r)=>()=>{try{return r||e((r={exports:{}}).exports,r),r.exports}catch(n){throw r=0,n}},Ln=(e,r)=>{for(var n in r)Q(e,n,{get:r[n],enumerable:!0})},se=(e,r,n,l)=>{
if(r&&typeof r=="object"||typeof r=="function")for(let i of $n(r))!Tn.call(e,i)&&i!==n&&Q(e,i,{get:()=>r[i],enumerable:!(l=Wn(r,i))||l.enumerable});return e};var Hn=(e,r,n)=>(n=e!=null?En(An(e)):{},se(r||!e||!e.__esModule?Q(n,"default",{value:e,enumerable:!0}):n,e)),Rn=e=>se(Q({},"__esModule",{value:!0}),e);var de=Nn((vo,ue)=>{ue.exports=reading.shared});var go={};Ln(go,{abandonDrag:()=>Pl,activity:()=>kl,aim:()=>Un,aimAtCanvas:()=>Tl,aimAtContainer:()=>Jn,askForPageAgain:()=>Wi,blockSubmits:()=>ni,blockSwipeNavigation:()=>ji,
blur:()=>ri,blurInDialog:()=>Lr,calendarButtons:()=>Yr,calendarStep:()=>jr,checkedState:()=>cn,choicesAround:()=>ui,clockStep:()=>zr,coveredLabels:()=>$i,dateReading:()=>Pr,
dropFiles:()=>Yl,dropPoint:()=>jl,editorOf:()=>sr,elementAtPixel:()=>Nl,endGuard:()=>gn,expanderOf:()=>Hr,fieldState:()=>_l,fileInputOf:()=>oi,floatingAmong:()=>Tr,
focus:()=>or,focusCanvas:()=>Hl,focusedElement:()=>Xe,gripOf:()=>Fl,hasLostFocus:()=>cr,headlineOf:()=>Rr,holdSurroundingsStill:()=>vr,insertText:()=>pr,isCalendarInTheWay:()=>Xr,
isExpanded:()=>Cr,isFieldOf:()=>Or,isInACell:()=>ar,isInAScrollingList:()=>Dr,isInATree:()=>Mr,isLeaving:()=>Ci,isMac:()=>fr,isSliderHandle:()=>qi,layoutAt:()=>wr,
makeRoomBelow:()=>ur,newReplies:()=>Ei,noteAction:()=>gl,noteSecret:()=>Vl,originOf:()=>Ql,ownerOf:()=>Er,pageStatus:()=>vn,paste:()=>ei,prepareToFill:()=>Jl,screensBelow:()=>Di,
scrollByScreens:()=>Oi,scrollerOf:()=>Ni,scrollerState:()=>Ii,selectOptions:()=>li,selectionOf:()=>Nr,sendsChanges:()=>Mi,shownChoices:()=>Ue,shownDate:()=>qr,sideOfRange:()=>Gr,
sidewaysPartOf:()=>Hi,sliderState:()=>Yi,startGuard:()=>vi,strangersAmong:()=>Wr,tagKeyOf:()=>dr,throughFrame:()=>rr,trackOf:()=>xn,viewportSize:()=>Ll,virtualScrollers:()=>Li,
visualFaults:()=>po,watchNavigation:()=>Si,watchedMs:()=>yl});var t=Hn(de()),z="dialog,[role=dialog],[role=alertdialog],[aria-modal=true]",_=12,p=(e,r="*")=>[...(0,t.O)(e,r)],S=e=>(0,t.A)((0,t.r)(e)),rt=e=>/\S/.test((0,t.q)(
e)??""),Bt=e=>getComputedStyle(e).position==="fixed",Ft=e=>/auto|scroll/.test(getComputedStyle(e).overflow),k=e=>e.innerText??"",C=e=>((0,t.s)(e)==="select"?e.selectedOptions[0]?.
text:e.value)??"";function g(e,r=1/0){let n=[];for(let l=e;l&&n.length<r;l=(0,t.S)(l))n.push(l);return n}function dt(e,r){let n=l=>(0,t.I)(l,z)||/absolute|fixed/.
test(getComputedStyle(l).position);return g(e).findLast(l=>n(l)&&!(0,t.T)(r,l))}function Be(e){let{innerWidth:r,innerHeight:n}=S(e);return{left:0,top:0,right:r,
bottom:n}}function U(e,r,n=r){Element.prototype.scrollIntoView.call(e,{block:r,inline:n,behavior:"instant"})}function Pt(e){let r=e instanceof Range?e:new Range;
return r!==e&&r.selectNodeContents(e),[...r.getClientRects()].slice(0,_).map(t.a)}function jt(e){let r=Document.prototype.createTreeWalker.call((0,t.r)(e),e,NodeFilter.
SHOW_TEXT);for(let n=0;n<_*_&&r.nextNode();n++){let l=r.currentNode,i=/\S/.test(l.data)&&Pt(l)[0];if(i)return i}}function zt(e){e.preventDefault(),e.stopImmediatePropagation()}
var J=class{constructor(e){this.controller=new AbortController,this.remove=()=>this.controller.abort(),(0,t.aa)(this.remove,e)}add(e,r,n){for(let l of r)e?.addEventListener(
l,n,{capture:!0,signal:this.controller.signal})}},On="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",Dn=160,In=1e3,Bn=2e3,Fn=["\
opacity","visibility","transform","height","maxHeight"];function Fe(){return[...p(document,On).filter(e=>(0,t.I)(e,"[aria-busy=true]")?(0,t.N)(e):Pe(e)),...Document.
prototype.getAnimations.call(document).filter(Pn)]}function Pn({effect:e,playState:r}){let n=e instanceof KeyframeEffect&&r==="running"?e.target:null;if(!n||!je(
n))return!1;let l=e.getKeyframes(),i=Number(e?.getComputedTiming().endTime);if(i!==1/0){let s=e?.getComputedTiming().delay??0;return l.some(u=>Fn.some(d=>d in u))&&
rt(n)&&s<=Bn&&i-s<=In}if(!(0,t.N)(n))return!1;let{width:o,height:a}=(0,t.G)(n);return l.some(s=>"rotate"in s||/rotate/.test(String(s.transform)))?Math.max(o,a)<=
Dn:!rt(n)&&o>3*a&&a>6&&a<48}var Pe=e=>je(e)&&(0,t.N)(e);function je(e){let{left:r,top:n,right:l,bottom:i}=(0,t.G)(e);return(0,t.h)({left:r,top:n,right:l+1,bottom:i+
1},Be(e))}var jn=/(?<![\d.:])(\d\d?)(?::|h|時|시 )(\d\d)(?::\d\d)?(?![\d.]\d)/g,ce=/^\d\d?$/,fe=4,zn=7,W=e=>(0,t.Fa)((0,t.U)((0,t.q)(e))),K=e=>e.toLowerCase().
replace(/[.\s]/g,"");function ze(e){let r=new Intl.DateTimeFormat((0,t.Ea)(e),{hour:"numeric",hour12:!0}),n=l=>r.formatToParts(new Date(2001,0,1,l)).find(({type:i})=>i===
"dayPeriod")?.value;return[["am",K(n(9)??"am")],["pm",K(n(15)??"pm")]]}function Tt(e,r){let[n,l]=[(0,t.Fa)(e),ze(r)];return[...n.matchAll(jn)].map(({0:i,1:o,2:a,
index:s})=>{let[u,d]=[n.slice(0,s),n.slice(s+i.length).slice(0,zn)],c=l.findIndex(v=>v.some(b=>K(d).startsWith(b))),f=l.findIndex(([v,b=""])=>b!==v&&K(u).endsWith(
b)),m=c<0?f:c;return 60*(m<0||Number(o)>12?Number(o):Number(o)%12+12*m)+Number(a)})}function Yn(e,r,n,l,i){let o=h=>(0,t.N)(h)&&!r.some(H=>H.contains(h)),a=p(e,
":not(:has(*),option,input,style)").filter(o),s=p(e,"input,select").filter(o),u=(h,H)=>i&&h.length>H?h.slice(h.length/2):h,d=Math.floor(l/60),c=u(s.filter(h=>Gn(
h)),1)[0],f=a.filter(h=>/\d\D{1,2}\d\d/.test(W(h))&&Tt(W(h),e).length===1);if(c||f.length>=fe){let h=G=>Tt(G,e)[0]===l,H=[d,l%60].map(G=>String(G).padStart(2,"0")).
join(":");return n!=="hour"?null:c?vt(c,H+(/:\d\d:/.test(C(c))?":00":""),h):bt(f.find(G=>h(W(G))))}let m=ze(e),v=h=>m.findIndex(H=>H.includes(K(h))),b=h=>v(h)===
Math.floor(d/12),y=u(s.filter(h=>v(C(h))>=0),1)[0],M=a.filter(h=>v(W(h))>=0),E=u(s.filter(h=>ce.test((0,t.Fa)(C(h)))),3),ne=(0,t.Da)(a.filter(h=>ce.test(W(h))),
h=>Math.round((0,t.f)((0,t.G)(h))[0]/4)).filter(h=>h.length>=fe),Mn=E[0]?p(E[0],"option"):ne[0]??[],re=Math.max(Number(E[0]?.max)||0,...Mn.map(h=>+W(h)))<=12&&(!!y||
M.length>0);if(n==="half")return re?y?vt(y,d<12?"AM":"PM",b):bt(M.find(h=>b(W(h))===M.length>1)):null;let[le,ie]=n==="hour"?[0,re?d%12||12:d]:[1,l%60],oe=h=>Number(
(0,t.Fa)(h))===ie,ae=E[le];return ae?vt(ae,String(ie),oe):bt(ne[le]?.find(h=>oe(W(h))))}var Gn=e=>(0,t.I)(e,"[type=time]")||/^\d\d?:\d\d/.test(C(e)),bt=e=>e?{key:(0,t.gb)(
e),does:"turn"}:null;function vt(e,r,n){if(C(e)&&n(C(e)))return null;if((0,t.s)(e)!=="select")return{key:(0,t.gb)(e),does:"type",value:r};let l=[...e.options].find(
i=>n(i.text))?.text;return l?{key:(0,t.gb)(e),does:"choose",value:l}:null}var Xn=.35,qn="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dia\
log],[role=menu]";function _n(e,r){if(!e)return!1;let n=(0,t.e)((0,t.G)(e))<(0,t.e)((0,t.G)(r))/2;if((0,t.s)(e)!=="canvas"&&((0,t.W)(e)||n&&(0,t.hb)(e)!==void 0))
return!1;for(let l=e;l&&!(0,t.T)(r,l);l=(0,t.S)(l)){let{position:i,backgroundColor:o}=getComputedStyle(l);if(i==="fixed"||(0,t.qb)(o)[3]>=Xn||(0,t.I)(l,qn))return!1}
return!0}function Yt(e,r){if(!e)return{refused:"hidden"};if((0,t.T)(r,e))return{refused:"covered",detail:"a layer that is drawn over its container"};let n=(0,t.J)(
e,z)??e,l=(0,t.Ra)((0,t.E)(n,"aria-label")??k(n));return{refused:"covered",detail:`<${(0,t.s)(n)}>${l?` "${l.slice(0,1e3)}"`:""}`}}var pe=[null,"center","end","\
start"],Kn=64,X=9;function Y(e){let r=(0,t.mb)(e);return(0,t.Xa)(r)?r:(0,t.gc)(B(r))?{refused:"disabled"}:r}var B=e=>(0,t.s)(e)==="label"&&e.control||e;function Un(e,r){
let n=Y(e);if((0,t.Xa)(n))return n;if(t.Fb.has(n)&&!(0,t.jb)(e)){let u=(0,t.Gb)(n);return u?L((0,t.r)(n),u):{refused:"hidden"}}let[l,i]=[(0,t.jb)(e),(0,t.kb)(e)],
o=l&&i?(0,t.jc)(l,i):l?.isConnected?l:void 0;if(o===null)return{refused:"gone"};let a={refused:"hidden"},s=r?[pe[1+r%3]??null,"center"]:pe;for(let u of s)if(u&&
U(Ye(n),u,"center"),a=Vn(n,o),!(0,t.Xa)(a))break;return a}function Jn(e){let r=(0,t.ib)(e),n=g(r).find(l=>(0,t.N)(l)&&(0,t.e)((0,t.G)(l))>0);return!n||n===r||(0,t.c)(
(0,t.G)(n))>innerHeight*.6?{refused:"hidden"}:(U(n,"nearest"),L((0,t.r)(n),(0,t.f)((0,t.G)(n))))}var Ye=e=>(0,t.s)(e)==="area"&&(0,t.Bb)(e)||(0,t.bb)(e);function Vn(e,r){
let n=(0,t.r)(e),l=Be(e),i=(r?Pt(r):tr(e)).map(a=>(0,t.g)(a,l)).filter(a=>(0,t.b)(a)>=1&&(0,t.c)(a)>=1),o;for(let a of[t.l,nr])for(let s of i.flatMap(a)){let u=(0,t.Cb)(
e,s),d=ct(u,e)?L(n,s):Yt(o?null:u,e);if(!(0,t.Xa)(d))return d;o??=d}return o??{refused:"hidden"}}function ct(e,r){if(!(0,t.Db)(e,r))return(0,t.s)(r)==="canvas"?
_n(e,r):Qn(e,r);let n=(0,t.bb)(r);if(!(0,t.T)(e,n))return!0;for(let l=e;l&&l!==n;l=(0,t.S)(l))if(l!==B(r)&&((0,t.hb)(l)!==void 0||Zn(l,n)))return!1;return!0}function Qn(e,r){
if(!e||!(0,t.lb)(r))return!1;if((0,t.T)(r,e))return getComputedStyle(r).pointerEvents==="none";let n=!rt(e)&&(0,t.qb)(getComputedStyle(e).backgroundColor)[3]===
0,l=(0,t.e)((0,t.G)(e))<.5*innerWidth*innerHeight;return n&&l&&(0,t.hb)(e)===void 0&&(0,t.T)(r,(0,t.S)(e)??e)}function Zn(e,r){let n=(0,t.I)(e,"a[href],button,i\
nput,select,[role=button],[role=link]"),l=(0,t.I)(r,"[role=combobox]")&&(0,t.s)(e)==="input";return n&&!l&&(0,t.e)((0,t.G)(e))<.8*(0,t.e)((0,t.G)(r))}function tr(e){
let r=Ye(e);if((0,t.s)(e)==="area")return[(0,t.Ab)(e,(0,t.G)(r))];if(r!==e)return[e,r].map(o=>(0,t.g)((0,t.G)(o),(0,t.G)(r))).filter(o=>(0,t.b)(o)>8);let n=[...(0,t.H)(
e)].slice(0,_),l=p(e).slice(0,_),i=[...e.labels??[]];return[...er(e,n),...n,...[...l,...i].map(t.G)].map(t.a)}function er(e,[r]){let n=r&&(0,t.c)(r)>Kn&&!(0,t.I)(
e,"a,button,textarea,[contenteditable]"),l=(0,t.I)(e,"tr,li,[role=row],[role=treeitem]")&&!!(0,t.t)(e),i=(n||l)&&jt(e);return i?[i]:[]}function nr(e){let r=n=>(n+
.5)/X;return Array.from({length:X*X},(n,l)=>[e.left+r(l%X)*(0,t.b)(e),e.top+r(Math.floor(l/X))*(0,t.c)(e)])}function L(e,r,n=!0){let l=e===document?null:(0,t.A)(
e).frameElement;return l?Ge(l,r,n):{point:r}}function Ge(e,[r,n],l=!0){let[i,o,a,s]=(0,t.Pb)(e,(0,t.G)(e)),u=[i+r*a,o+n*s],d=(0,t.Cb)(e,u);return d===e||!l?L((0,t.r)(
e),u,l):Yt(d,e)}function rr(e,r){let n=(0,t.ib)(e);return n&&(0,t.p)(n)?Ge(n,r):{refused:"gone"}}var lr=64,T=null;function N(e){let r=(0,t.r)(e).activeElement,n=(0,t.L)(
e);for(n.activeElement&&(r=n.activeElement);r&&(0,t.R)(r)?.activeElement;)r=(0,t.R)(r)?.activeElement??null;return r}function ft(e,r){if(r&&T?.[2].deref()!==r)return!1;
let n=T?.[0]===e?T[1].deref():void 0;return!!n&&N(n)===n}function ir(e,r){let n=N(r);S(r).focus(),r.focus?.({preventScroll:!0});let l=N(r),i=!!l&&((0,t.T)(l,r)||
r.control===l);return!l||!(i||l!==n&&(0,t.ia)(l))?{refused:"unfocused"}:(T=[e,new WeakRef(l),new WeakRef(r)],l)}function or(e){let r=Y(e),n=(0,t.Xa)(r)?r:ir(e,r);
return(0,t.Xa)(n)?n:null}var pt=e=>T?.[0]===e&&T[2].deref()===(0,t.ib)(e)?T[1].deref():void 0;function mt(){let e=N(document.documentElement),r=n=>n&&(0,t.Tb)(n)?.
documentElement;for(let n=r(e);n;n=r(e))e=N(n);return e}function Xe(){let e=mt(),r=!!e&&(0,t.ia)(e)&&!(0,t.I)(e,"[readonly]");return!e||!r&&(0,t.s)(e)==="body"?
null:[(0,t.gb)(e),(0,t.s)(e)==="iframe"?"frame":r?"field":"other"]}var wt="select,input[readonly],[role=combobox]:not(input)",qe="td,[role=gridcell],[role=cell]";
function ar(e){let r=(0,t.ib)(e);return!!r&&!!(0,t.J)(r,qe)}var Z=null;function sr(e){let r=(0,t.ib)(e),n=r?.isConnected?(0,t.J)(r,qe)??r:null;if(n&&(0,t.e)((0,t.G)(
n))&&(Z=[e,new WeakRef(n),(0,t.G)(n)]),Z?.[0]!==e)return null;let[l,i]=[Z[1].deref(),Z[2]],o=[N(l??document.documentElement),...l?p(l,`input,textarea,${wt}`):[]],
a=u=>!!u&&((0,t.ia)(u)||(0,t.I)(u,wt))&&(0,t.N)(u)&&(0,t.e)((0,t.g)((0,t.G)(u),i))>lr,s=o.find(a);return s?[(0,t.gb)(s),(0,t.s)(s),(0,t.I)(s,wt)]:null}function ur(e){
let r=(0,t.ib)(e),n=g(r).find(i=>Ft(i)&&i.scrollHeight>i.clientHeight);if(!r||!n||(0,t.I)(n,"html,body"))return;let l=(0,t.G)(r).top-(0,t.f)((0,t.G)(n))[1];l>0&&
n.scrollBy({top:l,behavior:"instant"})}var dr=e=>(0,t.hb)((0,t.ib)(e))??null;function cr(e){let r=(0,t.ib)(e);if(r?.isConnected&&!(0,t.I)(r,":disabled"))return!1;
let n=Xe();return!n||n[1]==="other"&&!(0,t.I)((0,t.ib)(n[0]),":enabled,a,[role],[tabindex='0']")}var fr=()=>/^(Mac|iP)/.test(navigator.platform);function pr(e){
let r=T?.[1].deref();r&&Document.prototype.execCommand.call((0,t.r)(r),"insertText",!1,e)}var mr=100,hr=4,me=4,gr=6,he=2e3,_e=e=>/hidden|clip/.test(getComputedStyle(
e).overflowY);async function Gt(e){let r=i=>g(i).length,n=e.filter(br).sort((i,o)=>o.clientHeight-i.clientHeight||r(i)-r(o)).slice(0,gr),l=[];for(let i of n.reverse()){
if(l.some(s=>(0,t.T)(s,i)))continue;let[o,a]=[await yt(i,1),await yt(i,-1)];a&&(o||await yt(i,1))&&l.push(i)}for(let i of l)t.qa.add(i)}function br(e){if(e.clientHeight<
t.ra||(0,t.I)(e,"html,body")||!_e(e)||(0,t.sa)(e)||(0,t.K)(e,"canvas"))return!1;if((0,t.ta)(e))return!0;let r=Ke(e),n=r.reduce((l,i)=>l+(0,t.G)(i).height,0)>.8*
e.clientHeight;return r.length>0&&(n||(0,t.wa)(e).length>0)}function Ke(e){for(let r of[e,...p(e).slice(0,40)]){let n=(0,t.ua)(r,100),l=n[n.length>>1];if(!l||n.
length<me||!/\S/.test((0,t.q)(r)??""))continue;let{left:i,top:o}=(0,t.G)(l),a=u=>(0,t.G)(u).left===i&&(0,t.G)(u).top!==o,s=n.filter(u=>u===l||a(u));if(s.length>=
me)return s}return[]}async function yt(e,r){let n=()=>`${Math.round((0,t.va)(e)[0])} ${k(e)}`,[l,[i,o]]=[n(),(0,t.f)((0,t.G)(e))],a={deltaY:r*mr,clientX:i,clientY:o,
bubbles:!0,cancelable:!0,composed:!0};(Ke(e)[0]??e).dispatchEvent(new WheelEvent("wheel",a));for(let s=0;s<hr&&n()===l;s++)await(0,t.ba)();return n()!==l}var ge=new WeakMap;
async function vr(e){let r=(0,t.ib)(e);if(!r||!(0,t.sa)(r)||performance.now()<(ge.get(r)??0))return;ge.set(r,performance.now()+he/2);let n=l=>l.composedPath().includes(
r)&&l.preventDefault();S(r).addEventListener("wheel",n,{passive:!1,signal:AbortSignal.timeout(he)}),await(0,t.ba)(),await(0,t.ba)()}function wr([e,r]){let n=(0,t.P)(
document,e,r),l=p(document,"canvas,iframe,embed,object").map(t.G);return!n||(0,t.R)(n)||l.some(i=>i.left<=e&&e<=i.right&&i.top<=r&&r<=i.bottom)?null:`${[n,...p(
n).slice(0,200)].map(t.G).map(i=>[i.top,i.left,i.height])} ${k((0,t.S)(n)??n).replace(/\d+:[\d:]+/g,"").slice(0,2e3)}`}var yr=36,kr=40,xr=60;function Ue(e){let r=(0,t.ib)(
e);if(!r?.isConnected)return null;let n=(0,t.s)(r)==="input"?(0,t.ka)(r):"";return[...k(Sr(r)).split(`
`),n].map(l=>(0,t.Ra)(l).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,kr)}function Sr(e){let[r,n]=[(0,t.bb)(e),(0,t.J)(e,"[role=combobox]")];return r===
e&&n&&!(0,t.K)(n,"[role=listbox],[role=option]")?n:r}function F(e,r){let n=(0,t.ib)(e);return n&&(0,t.J)(n,r)}function Cr(e){let r=F(e,"[aria-expanded]");return!!(r&&
(r===(0,t.ib)(e)||(0,t.I)(r,"[role=combobox]")))&&(0,t.E)(r,"aria-expanded")==="true"}var Mr=e=>!!F(e,"[role=treeitem]"),Je="[role=combobox],[role=listbox][aria\
-haspopup]";function Er(e){let[r,n]=[(0,t.ib)(e),F(e,Je)];return r&&n&&Ve(r,n)?(0,t.hb)(n)??(0,t.gb)(n):null}function Ve(e,r){if(!(0,t.I)(e,"[role=option]")||!(0,t.I)(
r,Je))return!1;let[n,l]=[(0,t.G)(e),(0,t.G)(r)];if(!(0,t.j)(l,(0,t.f)(n))||!(0,t.T)(e,r)||Qe(e,r))return!1;let i=(0,t.K)(r,"input");return(0,t.E)(r,"aria-expand\
ed")==="false"||l.height<2*n.height||!!i&&n.top<(0,t.G)(i).bottom}function Wr(e,r){let n=(0,t.ib)(e);if(!n)return[];let[l,i]=[Ar(n),N(n)],o=d=>!(0,t.T)(n,d)&&!(0,t.T)(
d,n)&&!(0,t.T)(i,d)&&!(0,t.T)(l,d),a=new Set(p((0,t.L)(n),"input,[role=combobox]").filter($r).map(t.bb).filter(o)),s=new Map,u=d=>d&&(0,t.Ca)(s,d,()=>a.has(d)?d:
u((0,t.S)(d)));return r.filter(d=>{let c=(0,t.ib)(d);if(!c||Ve(c,n))return!0;if(l&&(0,t.I)(c,"[role=option]"))return!(0,t.T)(c,l)&&!Qe(c,n);let f=u(c);return!!f&&
(0,t.j)((0,t.G)(f),(0,t.f)((0,t.G)(c)))})}var $r=e=>(0,t.ia)(e)||(0,t.I)(e,"[role=combobox]");function Ar(e){let r=["aria-controls","aria-owns"].flatMap(n=>(0,t.E)(
e,n)?.split(" ")??[]);return[(0,t.J)(e,"[role=listbox]"),...r.map(n=>(0,t.L)(e).getElementById(n))].find(n=>n&&(0,t.N)(n)&&(0,t.G)(n).height>8)??null}var Qe=(e,r)=>!!dt(
e,r);function Tr(e,r){let n=(0,t.ib)(e);if(!n)return[];let l=(0,t.G)(n);return r.filter(i=>{let o=(0,t.ib)(i),a=o&&dt(o,n)?.getBoundingClientRect();return!!a&&Math.
max(a.top-l.bottom,l.top-a.bottom,a.left-l.right,l.left-a.right)<xr})}function Nr(e){let r=(0,t.ib)(e);if(!r?.isConnected||!(0,t.N)(r))return null;let n=(0,t.J)(
r,"[aria-selected]")??r,l=p((0,t.L)(r),"[aria-activedescendant]").map(o=>(0,t.E)(o,"aria-activedescendant")),i=(n.parentElement?p(n.parentElement,":scope > [ari\
a-selected=true]"):[]).length>1||!!(0,t.J)(r,"[aria-multiselectable=true]");return[(0,t.E)(n,"aria-selected")==="true",i,!!n.id&&l.includes(n.id)]}function Lr(e){
let r=(0,t.ib)(e),n=r&&(0,t.L)(r).activeElement;return!r||!F(e,z)||!(0,t.T)(n,(0,t.bb)(r))?!1:(n.blur(),!0)}function Hr(e){let r=(0,t.ib)(e),n=F(e,"[role=treeit\
em]"),l=n??F(e,"[aria-expanded],[aria-haspopup],li")??r?.parentElement;if(!r||!l||(0,t.I)(l,"[aria-expanded=true],[aria-haspopup=false]"))return null;let i=jt(r),
o=s=>{let u=(0,t.G)(s),d=u.width>4&&Math.max(u.width,u.height)<=yr&&!rt(s),c=(0,t.I)(s,"svg,i,button,:has(svg,i)")&&!(0,t.J)(s,"[role=checkbox],label");return d&&
c&&i&&(0,t.k)(u,i)},a=p(l).find(o);return a?(0,t.gb)(a):!n&&(0,t.I)(l,"[aria-expanded],[aria-haspopup]")?(0,t.gb)(r):null}function Rr(e){let r=(0,t.ib)(e),n=r&&
jt(r);return n?(0,t.G)(r).bottom-n.bottom<.7*(0,t.c)(n)?(0,t.Ra)(k(r)):(0,t.Ra)(k(r).trim().split(`
`)[0]):null}function Or(e,r){let[n,l]=[(0,t.ib)(e),(0,t.ib)(r)];return!n||!l?!1:(0,t.T)(n,(0,t.bb)(l))||(0,t.T)(l,(0,t.bb)(n))}async function Dr(e){let r=l=>l.scrollHeight>
l.clientHeight+1&&getComputedStyle(l).overflowY!=="visible",n=g((0,t.ib)(e)).filter(l=>!(0,t.I)(l,"body,html"));return n.some(r)?!0:(await Gt(n),n.some(t.sa))}var Ir=7,
Xt=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,Br=/\p{Lo}$/u,qt="button,a,[role=button]",Fr=e=>e>=2500?e-543:e,_t=null;function Pr(e,r){let n=(0,t.ib)(e)??document.documentElement;
return[(0,t.Ia)(r,n),(0,t.Ja)(n),Tt(r,n)]}function jr(e,r,n,l){let i=(0,t.ib)(e),o=i?gt(i):[],a=o.find(f=>f.year===r&&f.month===n);if(i&&a){let f=dt(a.panel,i)??
a.panel;_t={field:new WeakRef(i),popup:new WeakRef(f)}}if(a)return a.days[l-1]?{key:(0,t.gb)(a.days[l-1]),does:"day"}:null;let[s]=o;if(!s)return null;let u=12*(r-
s.year)+n-s.month,d=p(s.panel,"select,input").find(f=>(0,t.N)(f)&&C(f)===String(s.year));if(d&&Math.abs(u)>12){let f=(0,t.s)(d)==="select"?"choose":"type";return{
key:(0,t.gb)(d),does:f,value:String(r)}}let c=Jr(s,u);return c?{key:(0,t.gb)(c),does:"turn"}:null}function zr(e,r,n){let l=ht(),i=l?gt(l,null).map(({days:o})=>Ze(
o)):[];return l?Yn(l,i,e,r,n):null}function Yr(){let e=ht(),r=e?p(e,`${qt},input[type=button],[class*=confirm],[class*=apply]`):[];return r.filter(n=>!r.some(l=>l!==
n&&n.contains(l))).filter(n=>(0,t.N)(n)&&!(0,t.gc)(n)).map(n=>[(0,t.gb)(n),k(n)||C(n)])}function Gr(e){let[r,n,l]=[(0,t.ib)(e),_t?.field.deref(),ht()];if(!r||!n||
!l||gt(l,null).filter(({panel:d})=>l.contains(d)).length<2)return null;let i=d=>(0,t.N)(d)&&!l.contains(d)&&(0,t.k)((0,t.G)(d),(0,t.G)(n)),o=g(n,5).map(d=>p(d,(0,t.s)(
n)).filter(i)),[a,s,u]=o.find(d=>d.length>1)??[];return a!==n||u?null:r===a?"start":r===s?"end":null}function Xr(e){let[r,n]=[(0,t.ib)(e),ht()];return!!r&&!!n&&
!!dt(n,r)&&!(0,t.J)(r,z)}function qr(e){let[r,n]=[Ue(e),(0,t.ib)(e)];return!n||(0,t.s)(n)==="input"||/\p{N}/u.test(String(r))?r:g(n,4).map(l=>p(l,"input").filter(
t.N)).find(l=>l.length)?.map(l=>(0,t.ka)(l)??"")??r}function _r(e){let r=(0,t.Fa)(k(e)||tn(e));return!Xt.test(r)&&!(0,t.Ia)(r.toLowerCase(),e).length?!1:gt(e,null).
some(({panel:n})=>n.contains(e))}function ht(){let e=_t?.popup.deref();return e&&p(e,":not(:has(*))").some(t.N)?e:void 0}function Ze(e){return g(e[0]).find(r=>(0,t.T)(
e.at(-1),r))}function Kr(e){let r=[];for(let n of(0,t.O)(e,"td,span,div,a,button,abbr,time")){let l=(0,t.t)(n)?"":(0,t.Fa)((0,t.q)(n)?.trim()??"").replace(Br,"");
if(!/^\d\d?$/.test(l)||!(0,t.N)(n))continue;let i=r.at(-1);i?.[0]?.[1]===Number(l)+1?i.unshift([n,Number(l)]):r.push([[n,Number(l)]])}return r.flat()}function gt(e,r=e){
let n=[];for(let a of new Set([(0,t.L)(e),(0,t.r)(e)]))for(let[s,u]of Kr(a))u===1?n.push([s]):u===(n.at(-1)?.length??0)+1&&n.at(-1)?.push(s);let[l,i]=(0,t.f)((0,t.G)(
e)),o=({panel:a})=>{let s=(0,t.G)(a);return Math.max(s.left-l,l-s.right,0)+Math.max(s.top-i,i-s.bottom,0)};return n.filter(a=>a.length>=28&&a.length<=31).flatMap(
a=>Ur(a,r)??[]).sort((a,s)=>o(a)-o(s))}function Ur(e,r){let n=Ze(e);for(let l=0;n&&l<Ir&&!n.contains(r);n=n.parentElement,l++){let i=(0,t.Fa)(tn(n)),o=Xt.exec(i)?.[0],
a=o&&(0,t.Ia)(i,n)[0];if(a)return{days:e,panel:n,year:Fr(Number(o)),month:a}}return null}function tn(e){let r=n=>(0,t.I)(n,"select,input")?C(n):[...n.childNodes].
map(l=>l.data??"").join("");return p(e,":not(option,style)").filter(t.N).map(r).join(" ").toLowerCase()}function Jr({panel:e,days:r},n){let l=o=>(0,t.G)(o).bottom<=
(0,t.G)(r[0]).top&&(0,t.N)(o),i=o=>Math.abs((0,t.f)((0,t.G)(o))[0]-(0,t.f)((0,t.G)(e))[0]);for(let o of g(e,4)){let a=p(o).filter(l),s=be(a,n),u=o===e&&!s.length&&
!be(a,-n).length?Vr(a,n):s;if(u.length)return u.sort((d,c)=>i(d)-i(c)).at(Math.abs(n)<12?0:-1)}}function be(e,r){let n=r>0?/next|forward|right|[›»>→]/i:/prev|back(?!g)|left|[‹«<←]/i,
l=e.filter(i=>{let[{width:o},a]=[(0,t.G)(i),(0,t.q)(i)??""],s=["aria-label","title","class","data-action","name"].map(u=>(0,t.E)(i,u));return o>4&&o<100&&p(i,qt).
length<2&&!Xt.test(a)&&n.test(`${s} ${(0,t.t)(i)?"":a}`)});return l.filter(i=>!l.some(o=>o!==i&&o.contains(i)))}function Vr(e,r){let n=e.filter(l=>(0,t.I)(l,qt)&&
!/[\p{L}\p{N}×✕]/u.test((0,t.q)(l)??""));return n.length!==2&&n.length!==4?[]:r>0?n.slice(n.length/2):n.slice(0,n.length/2)}var Qr=2e3,Zr=4,tl=[...[1,2,3,4,5,
6].map(e=>[`h${e}`,`a heading of level ${e}`]),["li","a list item"],["blockquote","a quotation"],["pre,code","code"],["a[href]","a link"],["sub","subscript"],["\
sup","superscript"]],ve,el=class{constructor(e){this.selected=xt(),this.editor=we(e)??we(mt())??ve?.deref(),ve=this.editor&&new WeakRef(this.editor),this.letters=
this.editor?ke(this.editor):[],this.atCaret=ye(this.editor)}selection(){let e=xt();return e===this.selected?"":e}formatting(){if(!this.editor||!(0,t.p)(this.editor))
return[];let[e,r]=[this.letters,ke(this.editor)],[n,l]=[0,0],i=Math.min(e.length,r.length);for(;n<i&&e[n]?.letter===r[n]?.letter;)n++;for(;n+l<i&&e.at(-1-l)?.letter===
r.at(-1-l)?.letter;)l++;let o=[],[a,s]=[r[0],""],u=kt([],[]),d;r.forEach((f,m)=>{let v=(m<n?e[m]:m>=r.length-l?e.at(m-r.length):void 0)?.formats;(!m||v!==d||f.formats!==
a?.formats)&&(u=kt(v??[],f.formats));let b=u.gained.length+u.lost.length?`${u.gained} ${u.lost}`:"",y=o.at(-1);b&&b===s&&y?y.words+=(f.spaced?" ":"")+f.letter:b&&
o.push({...u,words:f.letter}),[a,s,d]=[f,b,v]});let c=kt(this.atCaret,ye(this.editor));return!o.length&&n===r.length&&n===e.length&&!xt()&&c.gained.length+c.lost.
length?[c]:o.slice(0,Zr)}},kt=(e,r)=>({words:"",gained:r.filter(n=>!e.includes(n)),lost:e.filter(n=>!r.includes(n))});function we(e){let r=g(e).findLast(n=>n.isContentEditable===
!0);return r&&!/monospace$/.test(getComputedStyle(r).fontFamily)?r:void 0}function xt(){let e=mt();if(!e||(0,t.ja)(e))return"";let{value:r,selectionStart:n,selectionEnd:l}=e,
i=(0,t.I)(e,"input,textarea"),o=Document.prototype.getSelection.call((0,t.r)(e));return(0,t.U)(i?r.slice(n??0,l??0):o?.toString())}function ye(e){let r=n=>!!e&&
Document.prototype.queryCommandState.call((0,t.r)(e),n);return["bold","italic","underline"].filter(r).map(n=>n.replace("line","lined"))}function ke(e){let r=Document.
prototype.createTreeWalker.call((0,t.r)(e),e,NodeFilter.SHOW_TEXT),n=[],[l,i]=[!1,void 0];for(let o=0;o<Qr&&r.nextNode();o++){let a=r.currentNode,s=g(a.parentElement),
u=s.slice(0,s.indexOf(e)),d=u.find(f=>getComputedStyle(f).display!=="inline"),c=nl(u,e);l||=d!==i,i=d;for(let f of a.data.replaceAll("\u200B","")){let m=/\s/.test(
f);m||n.push({letter:f,formats:c,spaced:l}),l=m}}return n}function nl(e,r){let n=e.map(d=>getComputedStyle(d)),[l,i]=[n[0],getComputedStyle(r)];if(!l)return[];let o=tl.
filter(([d])=>e.some(c=>(0,t.I)(c,d))),a=n.map(d=>d.textDecorationLine).join(),s=n.find(d=>(0,t.tb)(d.backgroundColor))?.backgroundColor,u=n.reduce((d,c)=>d+(0,t.sb)(
c.paddingInlineStart)+(0,t.sb)(c.marginInlineStart),0);return[...o.map(([,d])=>d),Number(l.fontWeight)>=600&&"bold",l.fontStyle!=="normal"&&"italic",a.includes(
"underline")&&"underlined",a.includes("line-through")&&"struck out",l.textAlign!==i.textAlign&&`aligned ${l.textAlign.replace("-webkit-","")}`,l.color!==i.color&&
`coloured ${xe(l.color)}`,s&&`highlighted in ${xe(s)}`,l.fontSize!==i.fontSize&&`of size ${Math.round((0,t.sb)(l.fontSize))} px`,l.fontFamily!==i.fontFamily&&"i\
n another font",u>0&&`indented ${Math.round(u)} px`].filter(d=>typeof d=="string")}var xe=e=>`#${(0,t.qb)(e).slice(0,3).map(r=>Math.round(r).toString(16).padStart(
2,"0")).join("")}`,rl=5,ll=2,il=class{constructor(e){this.target=e,this.places=new Map;for(let r of g(e,rl)){if((0,t.I)(r,"body,html"))break;for(let n of[r,(0,t.v)(
r),(0,t.u)(r)])n&&this.places.set(n,St(n))}}shift(){let[e,r]=[this.places.get(this.target),St(this.target)],n=g(this.target).some(l=>getComputedStyle(l).position===
"sticky");return!e||!Se(e)||!Se(r)||n?[0,0]:[Math.round(r[0]-e[0]),Math.round(r[1]-e[1])]}resized(){let e=[];for(let[r,n]of this.places){let[l=[],i=[]]=[n,St(r)].
map(o=>o.slice(2).map(Math.round));!e.some(([o])=>(0,t.T)(o,r))&&![...l,...i].includes(0)&&l.join()!==i.join()&&e.push([r,l,i])}return e.slice(0,ll)}},Se=([,,e,
r])=>e>0&&r>0;function St(e){let{left:r,top:n,width:l,height:i}=(0,t.G)(e);for(let o of g(e))if(o!==e&&([r,n]=[r+o.scrollLeft,n+o.scrollTop]),Bt(o))break;return[
r,n,l,i]}var Ce=6e4,ol=50,al=/color|shadow|outline|fill|stroke|decoration|background/,sl=class{constructor(){this.hasReacted=!1,this.listeners=new J(Ce),this.untracedBefore=
Me(Ct(!0)),this.animationsBefore=new Set(Ee(Nt(document))),this.departures=[],this.startedAt=performance.now(),this.scrolledAt=-1/0,this.listeners.add(window,["\
input","scroll"],({type:e})=>{this.hasReacted=!0,e==="scroll"&&(this.scrolledAt=performance.now())}),this.listeners.add(window,["click","auxclick","submit"],e=>{
let r=n=>n instanceof Element&&(0,t.I)(n,":any-link:not([href^='#'])");(e.type==="submit"||e.composedPath().some(r))&&this.departures.push(e)}),this.listeners.add(
window.navigation,["navigate"],e=>{e.destination.sameDocument||this.departures.push(e)})}nextMs(){let e=Ct(!0);if(!e)return 0;let r=Nt(document);if(performance.
now()-this.startedAt>Ce||Me(e)!==this.untracedBefore||this.departures.some(l=>!l.defaultPrevented)||performance.now()-this.scrolledAt<ol||r.some(l=>(0,t.O)(l,"i\
frame,frame").length>0))return 0;let n=Ee(r).flatMap(l=>this.animationsBefore.has(l)?[]:ul(l));return Math.min(e.nextMs,...n)}end(){this.listeners.remove(),Ct(!1)}};
function Ct(e){let r,n=l=>{r=JSON.parse(l.detail)};return addEventListener(t.$,n),dispatchEvent(new CustomEvent(t._,{detail:e})),removeEventListener(t.$,n),r}var Me=e=>(0,t.ca)()+
(0,t.da)()-(e?.started??0),ul=({effect:e,currentTime:r,playbackRate:n})=>n===1?Math.max(1,Number(e?.getComputedTiming().endTime)-Number(r)):0;function Nt(e){let r=p(
e).flatMap(n=>(0,t.R)(n)??[]);return[e,...r.flatMap(Nt)]}function Ee(e){let r=l=>l instanceof CSSTransition&&al.test(l.transitionProperty)&&(0,t.I)(l.effect.target,
":hover,:focus"),n=l=>l.playState==="running"&&l.effect?.getComputedTiming().endTime!==1/0;return e.flatMap(l=>Object.getPrototypeOf(l).getAnimations.call(l)).filter(
l=>n(l)&&!r(l))}var dl=class{constructor(){this.count=0,this.countWhileIdle=0,this.wasInAction=!1,this.lastAt=-1/0,this.longestGapMs=0,this.earlierWords=[],this.
recentWords=[]}},cl=12,fl=1100,et=300,pl=1500,ml=300,Lt=12,hl=150,Ht="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",We="[role=tool\
tip],[role=menu],[role=listbox],[role=option],[role=dialog],dialog,input",$e="[role=slider],input[type=range]",R=null,en=0,$=new Map,A=new Map,lt=new Set,I=new Set,
Mt=0,w=null,O=null,it=null;function gl(e){if(!R)return;nn(R.takeRecords());let r=e===null?null:(0,t.ib)(e);O??=new sl,w={timers:(0,t.ca)(),busyBefore:new Set(Fe()),
target:r,rewritten:new Set};let n=mt(),l=r??(n&&(0,t.s)(n)!=="body"?n:it?.target??null);it={target:l,movement:l&&new il(l),editing:new el(r)}}function bl(e){R&&
lt.size<et&&lt.add(e)}function vl(e,r){let n=/\p{N}/u.test(e)&&e.split(" ").length<3;return[...lt].some(l=>n&&((0,t.I)(l,$e)||!!(0,t.K)(l,$e))||(0,t.T)(l,r)&&!((0,t.p)(
l)&&(0,t.N)(l)))}function wl(){if(!w||!it)return;let{target:e,movement:r,editing:n}=it,l=i=>i===e?null:(0,t.L)(i)===document?Ut(i):"";return{shift:r?.shift()??[
0,0],resized:r?.resized().map(([i,o,a])=>[l(i),o,a])??[],selection:n.selection(),formatting:n.formatting()}}var yl=()=>R?performance.now()-en:null;async function kl(e){
if(O&&!e&&await(0,t.ba)().then(t.ba),e&&ln(),!R){R=new MutationObserver(nn);let l=["class","style","hidden"];R.observe(document,{subtree:!0,childList:!0,characterData:!0,
attributeFilter:l}),en=performance.now()}let r=Ml().flatMap(([l,i])=>{let[o,a]=[i.earlierWords,[...Kt([l]),...i.recentWords]];return e&&([i.earlierWords,i.recentWords]=
[a,[]]),[...o,...a]});for(let[l,i]of e?A:[])vl(l,i)&&A.delete(l);let n={isAfterAction:w!==null,isBusy:document.readyState==="loading"||Fe().some(l=>!w?.busyBefore.
has(l)),hasTimers:!!w&&(0,t.ca)()>w.timers,hasReacted:!!w?.rewritten.size||!!O?.hasReacted,nextMs:O?.nextMs()??0,mayFill:(0,t.O)(document,"script").length>0&&!(0,t.O)(
document,"canvas,video,embed,object").length,tickerWords:r,offScreen:Sl(),notices:e?[...A.keys()]:[],goneNotices:e?[...A.keys()].filter(xl):[],effects:e?wl():void 0};
return e&&(O?.end(),[w,O]=[null,null],A.clear(),lt.clear()),n}function xl(e){let r=A.get(e),n=l=>(0,t.p)(l)&&Ut(l).includes(e);return!n(r)&&![...I].some(n)}function Sl(){
let e=r=>(0,t.p)(r)&&(0,t.N)(r)&&!Pe(r);return[...w?.rewritten??[]].filter(e).map(r=>Kt([r]).join(`
`)).join(`
`)}var Kt=e=>(0,t.Na)(e).map(r=>r.raw);function nn(e){let r=performance.now();for(let{target:n,type:l,addedNodes:i,removedNodes:o}of e.slice(0,et)){let a=l==="c\
haracterData"?(0,t.o)(n):n;if(!a||(0,t.n)(a)!==t.C)continue;let s=$.get(a);s&&rn(s,r)&&$.delete(a);let u=(0,t.Ca)($,a,()=>new dl);r-u.lastAt>cl&&(u.count++&&(u.
longestGapMs=Math.max(u.longestGapMs,r-u.lastAt)),!w&&(u.countWhileIdle||!u.wasInAction)&&u.countWhileIdle++,u.wasInAction=!!w,u.lastAt=r),w&&l!=="attributes"&&
!u.countWhileIdle&&w.rewritten.size<Lt&&w.rewritten.add(a),u.countWhileIdle&&(u.recentWords.push(...Kt([...o,a]).slice(0,20)),u.recentWords.splice(20,u.recentWords.
length-et));let d=[...i].filter(c=>(0,t.n)(c)===t.C);for(let c of d.length?d.slice(0,3):[a])Wl(c)}for(let n of $.keys())($.size>et||!(0,t.p)(n))&&$.delete(n)}var Cl=({
count:e,countWhileIdle:r,longestGapMs:n})=>r>1||r>0&&e>2&&n<fl,rn=({count:e,lastAt:r,longestGapMs:n},l)=>e>1&&l-r>2*n+100;function Ml(){let e=performance.now(),
r=n=>((0,t.q)(n)?.length??0)<pl;return[...$].filter(([n,l])=>Cl(l)&&!rn(l,e)&&!El(n)&&r(n))}function El(e){let[r,n]=[w?.target??null,(0,t.S)(e)];return(0,t.T)(r,
e)?!0:!(0,t.t)(e)&&/\p{Nd}/u.test((0,t.q)(e)??"")||!n||(0,t.I)(n,"body,main")||!(0,t.T)(r,n)?!1:(0,t.G)(n).height<1.5*(0,t.G)(e).height}function Wl(e){I.size>=Lt||
A.size>=Lt||(I.add(e),!Mt&&(Mt=(0,t.aa)(()=>{ln(),I.clear(),Mt=0},hl)))}function ln(){for(let e of I)for(let r of Al(e).filter($l)){let n=Ut(r);n&&A.set(n,r)&&I.
delete(e)}}function $l(e){let r=(0,t.J)(e,Ht)??e;return!((0,t.I)(r,z)&&p(r,"input,button").some(t.N))&&!(0,t.I)(e,"[role=listbox],[role=menu],[role=option],:has\
([role=option])")&&!_r(e)}function Al(e){let r=(0,t.U)((0,t.q)(e)).length;if(!r||r>ml||!(0,t.p)(e)||(0,t.L)(e)!==document)return[];if((0,t.J)(e,"[role=listbox],\
[role=dialog] [role=button],button"))return[];let n=(0,t.J)(e,Ht)?[e]:p(e,Ht);return n.length||(0,t.J)(e,`${We},header,nav`)||(0,t.K)(e,We)?n:g(e,3).some(Bt)&&!$.
get(e)?.longestGapMs?[e]:[]}function Ut(e){let r=new t.lc(document,{...t.kc,viewportOnly:!0,scope:[(0,t.Za)(e)]}),n=i=>i.kind==="phrase"?i.parts.filter(o=>typeof o==
"string").join(""):i.children.map(n).join(" "),l=[r.run()??[],...r.layers.map(([,i])=>i)].flat();return(0,t.U)(l.map(n).join(" "))}function Tl(e,r,n,l){let i=(0,t.mb)(
e);if((0,t.Xa)(i))return i;let o=Et(i,n,l);if(!r&&!(0,t.Xa)(o))return o;U(i,"center");for(let a=(0,t.S)(i);a&&(0,t.Xa)(Et(i,n,l));a=(0,t.S)(a)){let s=a===(0,t.B)(
(0,t.r)(a));if(!s&&!Ft(a))continue;let[u,d]=on(i,n),{left:c,top:f}=s?{left:0,top:0}:(0,t.G)(a);a.scrollBy({left:u-c-a.clientWidth/2,top:d-f-a.clientHeight/2,behavior:"\
instant"})}return Et(i,n,[0,0])}function on(e,[r,n]){let{left:l,top:i,width:o,height:a}=(0,t.G)(e);return[l+r*o,i+n*a]}function Et(e,r,[n,l]){let{innerWidth:i,innerHeight:o}=S(
e),a=on(e,r),s={left:n/2,top:l/2,right:i-n/2,bottom:o-l/2},u=(0,t.j)(s,a)?(0,t.Cb)(e,a):null;return ct(u,e)?L((0,t.r)(e),a):Yt(u,e)}function Nl([e,r]){let[n,l]=[
e/devicePixelRatio,r/devicePixelRatio],i=(0,t.P)(document,n,l);for(let d=i&&(0,t.R)(i);d;){let c=(0,t.P)(d,n,l);d=c&&c!==i?(0,t.R)(c):null,i=c??i}if(!i)return[-1,
innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:o,top:a,width:s,height:u}=(0,t.G)(i);return[(0,t.gb)(i),(n-o)/(s||1),(l-a)/(u||1)]}var Ll=()=>[
innerWidth,innerHeight];function Hl(e){let r=(0,t.mb)(e);if((0,t.Xa)(r))return;let n=(0,t.r)(r);n.activeElement!==r&&n.activeElement?.blur?.(),(0,t.A)(n).focus(),
r.focus({preventScroll:!0})}var Rl=([e,r,n])=>new File([Uint8Array.from(atob(n),l=>l.charCodeAt(0))],e,{type:r}),Ae=40,Ol=6,Dl=2e3,Il=.15,Bl=.35,Rt=e=>/grab|move/.
test(getComputedStyle(e).cursor);function Fl(e){let r=(0,t.ib)(e);if(!r||/grab|move|resize/.test(getComputedStyle(r).cursor)||(0,t.J)(r,"[draggable=true],[role=\
slider]"))return null;let n=o=>Rt(o)&&(0,t.G)(o).width>0&&!Rt(o.parentElement??o),[l,i]=p(an(r,null)).slice(0,200).filter(n);return l&&!i?(0,t.gb)(l):null}function Pl(e){
let r=(0,t.ib)(e);if(!r)return!1;let n=new J(Dl);return n.add(S(r),["click"],zt),n.add(S(r),["pointerdown"],n.remove),!!(0,t.J)(r,"[draggable=true]")}function an(e,r){
let n=g(e,Ol).filter(a=>!(0,t.T)(r,a)),l=(a,s)=>!!s&&(0,t.s)(a)===(0,t.s)(s)&&a.classList[0]===s.classList[0],i=a=>(0,t.Pa)(a)||(0,t.I)(a,"[draggable=true],[rol\
e=tab],[role=columnheader],th"),o=a=>l(a,(0,t.v)(a))||l(a,(0,t.u)(a));return n.find(i)??n.findLast(Rt)??n.find(o)??e}function jl(e,r,n,l){let i=(0,t.ib)(e),o=i?.
isConnected&&r!==null&&(0,t.T)((0,t.ib)(r),i)?i:(0,t.mb)(e);if((0,t.Xa)(o))return o;let a=n==="onto"?o:an(o,r===null?null:(0,t.ib)(r)),[,s]=(0,t.f)((0,t.G)(a));
U(a,s<Ae||s>S(a).innerHeight-Ae?"center":"nearest","nearest");let u=n==="onto"?(0,t.jb)(e):void 0,d=u?.isConnected&&Pt(u)[0]||(0,t.G)(a),c=[...(0,t.f)(d)];if(n!==
"onto"){let f=zl(a)?0:1,m=f?(0,t.c)(d):(0,t.b)(d),v=m/2+Math.min(m,60)*(l?Bl:-Il),b=!f&&getComputedStyle(a).direction==="rtl";c[f]+=n==="after"!==b?v:-v}return L(
(0,t.r)(a),c,!1)}function zl(e){let r=(0,t.G)(e),n=({width:l,top:i,left:o})=>l>0&&Math.abs(i-r.top)<4&&Math.abs(o-r.left)>r.width/3;return[(0,t.v)(e),(0,t.u)(e)].
some(l=>l&&n((0,t.G)(l)))}function Yl(e,r){let n=Y(e);if((0,t.Xa)(n))return n;let l=new DataTransfer;for(let u of r)l.items.add(Rl(u));let[i,o]=(0,t.f)((0,t.G)(
n)),a=u=>!n.dispatchEvent(new DragEvent(u,{dataTransfer:l,clientX:i,clientY:o,bubbles:!0,cancelable:!0,composed:!0}));a("dragenter");let s=a("dragover");return a(
s?"drop":"dragleave"),s}var sn=new Set(["date","time","month","week","datetime-local","color","range"]),Gl=72,Xl=2e3,ql={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};
function _l(e){let r=(0,t.ib)(e);if(!r||!(0,t.V)(r))return{refused:"gone"};let n=pt(e)??r,l=un(r),i=(0,t.ab)(n),o=!i&&(0,t.$a)(n)?.kind==="editor"?(0,t.hc)((0,t.bb)(
n)):null,a=l.length?"boxes":o?"code":Kl(n),s=l.slice(0,3).map(Ul).join("");return{kind:a,text:o?.text??(l.length?l.map(Ot).join(""):Ot(n)),isPart:!!o?.undrawn||
a==="code"&&n.scrollHeight>innerHeight,isRelay:i,isSecret:(0,t.ja)(n),isReadOnly:(0,t.I)(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!o,format:s||
((0,t.E)(n,"placeholder")??""),decimalMark:(0,t.I)(n,"input[type=number],input[type=range]")?".":(0,t.Ga)(n),mostCharacters:l.length?-1:n.maxLength??-1}}function Kl(e){
return(0,t.s)(e)==="input"?sn.has(e.type)?"picker":"line":(0,t.s)(e)==="textarea"?"lines":(0,t.cb)(e)?"code":"rich"}var Ul=e=>ql[(0,t.E)(e,"aria-valuemax")??""]??
((0,t.I)(e,"[role=spinbutton]")?"yyyy":""),Ot=e=>e.value??k(e);function un(e){let r=s=>(0,t.G)(s).width<=Gl||s.maxLength===1;if(!r(e)||(0,t.I)(e,"[type=number],\
textarea")||(0,t.$a)(e))return[];let n=s=>p(s,"input:not([type=hidden],[aria-hidden=true]),[role=spinbutton]"),l=g(e.parentElement,3).find(s=>n(s).length>1);if(!l||
(0,t.K)(l,"td"))return[];let i=n(l),o=i.every(s=>r(s)&&(0,t.k)((0,t.G)(s),(0,t.G)(e))),a=(0,t.s)(e)!=="input"||!/\p{L}/u.test((0,t.q)(l)??"");return o&&a&&i.length>
2&&i.includes(e)?i.slice(i.indexOf(e)):[]}function Jl(e,r,n,l){let i=Y(e);if((0,t.Xa)(i))return i;let o=ft(e,i)?pt(e):void 0;if(!o)return!1;let a=o;return a.type===
"number"&&r.trim()&&!Number.isFinite(Number(r))?{refused:"value",detail:"a number"}:((0,t._a)(i,l?Ot(o)+r:r),(0,t.ea)(o,r,n,l),(0,t.s)(o)==="input"&&sn.has(a.type)?
ti(a,r.trim())??!0:(!l&&(0,t.Y)((0,t.s)(o))&&(0,t.$a)(o)?.kind!=="editor"&&a.select(),!0))}function Vl(e,r,n){let l=(0,t.ib)(e);l&&(0,t.ea)(l,r,n,!0)}function Ql(e){
let r=Y(e);if((0,t.Xa)(r))return r;let n=(0,t.r)(r),l=(0,t.z)(n);return/^https?:/.test(l)?new URL(l).origin:(0,t.A)(n).origin}var Zl={color:"a colour such as #f\
f8800",date:"a date such as 2030-12-31"};function ti(e,r){let n=Object.getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,l=e.value;n.call(e,r);let i=e.
type==="range";if(i?Number(e.value)!==Number(r):e.value.toLowerCase()!==r.toLowerCase()){n.call(e,l);let o=`a number from ${e.min||0} to ${e.max||100} in steps \
of ${e.step||1}`;return{refused:"value",detail:i?o:Zl[e.type]??`an ISO 8601 ${e.type}`}}return dn(e),null}function dn(e){e.dispatchEvent(new Event("input",{bubbles:!0,
composed:!0})),e.dispatchEvent(new Event("change",{bubbles:!0}))}function ei(e,r){let n=new DataTransfer;n.setData("text/plain",r);let l=new ClipboardEvent("pas\
te",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return l.clipboardData?.setData("text/plain",r),ft(e)&&pt(e)?.dispatchEvent(l)===!1}var Wt;function ni(e,r){
Wt?.remove();let n=(0,t.ib)(e);!r||!n||(Wt=new J(Xl),Wt.add(S(n),["submit"],zt))}function ri(e){pt(e)?.blur?.()}function li(e,r){let n=Y(e);if((0,t.Xa)(n))return n;
let l=n;if(r.length!==1&&!l.multiple)return{missing:null,options:[]};let i=[...l.options].filter(a=>!(0,t.I)(a,":disabled,[hidden]")),o=new Set;for(let a of r){
let s=i.find(u=>(0,t.ma)(u)===a)??i.find(u=>nt((0,t.ma)(u))===nt(a))??i.find(u=>u.value===a)??ii(nt(a),i);if(!s)return{missing:a,options:i.map(t.ma)};o.add(s)}for(let a of l.
options)(l.multiple||o.has(a))&&(a.selected=o.has(a));return(0,t._a)(l,(0,t.ka)(l)??""),dn(l),null}var nt=e=>(0,t.Ra)(e).normalize().toLowerCase();function ii(e,r){
let n=i=>/.…$/.test(e)?i.startsWith(e.slice(0,-1)):i.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,"")===e,l=r.filter(i=>n(nt((0,t.ma)(i))));return e&&l.length===1?l[0]:
void 0}function cn(e){let r=(0,t.ib)(e);if(!r?.isConnected)return null;let n=B(r);if((0,t.s)(n)==="input"&&/checkbox|radio/.test(n.type))return(0,t.pa)(n);let l=/checkbox|radio|switch/.
test((0,t.E)(n,"role")??"")?"false":null,i=(0,t.E)(n,"aria-checked")??(0,t.E)(n,"aria-pressed")??l,o=(0,t.s)(r)==="label"?r.previousElementSibling:r.firstElementChild;
return!i&&o&&(0,t.I)(o,"input[type=checkbox]:only-of-type")?(0,t.pa)(o):i??new t.Wb(new t.Ub(r.ownerDocument)).of(r)?.isOn.toString()??null}function oi(e,r){let n=(0,t.ib)(
e);if(!n)return null;let l=B(n),i=(0,t.I)(l,"input[type=file]")?[l]:p(n,"input[type=file]"),o=i.filter(u=>u.webkitdirectory===r),[a,s]=o.length?o:i;return a&&!s?
[(0,t.gb)(a),a.webkitdirectory,a.multiple]:null}var D="input[type=radio],[role=radio]",Te={least:3,most:10},ai=72,si=3,Dt=4;function ui(e){let r=(0,t.ib)(e);if(!r||
(0,t.J)(r,"[aria-haspopup]:not([aria-haspopup=false])"))return[];let n=di(B(r)),l=(n.length?n:ci(r)).map(a=>({member:a,shown:mi(a)}));if(!l.every(({shown:a})=>(0,t.N)(
a))&&!(0,t.I)(B(r),D))return[];let i=a=>(0,t.G)(a?.shown??r),o=(0,t.I)(r,":dir(rtl)")?-1:1;return(0,t.k)(i(l[0]),i(l.at(-1)))&&l.sort((a,s)=>o*(i(a).left-i(s).left)),
l.map(({member:a,shown:s})=>({key:(0,t.hb)(s)??(0,t.gb)(s),label:hi(a),isChecked:cn((0,t.gb)(a))==="true",isSign:fn(s)&&(0,t.s)(s)!=="input"}))}function di(e){if(!(0,t.I)(
e,D))return(0,t.I)(e,"[aria-expanded]")?[]:p(e,D);let{name:r,form:n}=e,l=o=>o.name===r&&o.form===n;if(r)return p((0,t.L)(e),D).filter(l);let i=g(e,Dt).find(o=>p(
o,D).length>1);return i?p(i,D):[e]}function ci(e){return[...g(e,Dt),...p(e).slice(0,Dt)].map(r=>[...r.children].filter(fn)).find(fi(e))??[]}var fi=e=>r=>r.length>=
Te.least&&r.length<=Te.most&&r.some(n=>(0,t.T)(e,n)||(0,t.T)(n,e))&&!r.some(n=>/[\p{L}\p{N}]/u.test(k(n)))&&new Set(r.map(pi)).size<=Math.min(si,r.length-1);function pi(e){
let r=[e,...p(e)].flatMap(n=>["class","d","src","href"].map(l=>(0,t.E)(n,l)));return`${(0,t.q)(e)} ${r}`.replace(/\d/g,"")}function fn(e){let{width:r,height:n}=(0,t.G)(
e);return Math.min(r,n)>4&&Math.max(r,n)<=ai&&r<1.6*n}function mi(e){let r=[e,...e.labels??[],...p(e)].filter(n=>(0,t.N)(n)&&(0,t.G)(n).width>4);return r.find(n=>(0,t.hb)(
n)!==void 0)??r[0]??e}function hi(e){let r=e.labels?.[0]??e;return[(0,t.E)(e,"aria-label"),k(r),(0,t.E)(r,"title")].map(t.Ra).find(n=>/[\p{L}\p{N}]/u.test(n))??
""}var pn=["click","dblclick","auxclick","contextmenu"],gi=["pointerdown","mousedown","pointerup","mouseup",...pn],mn=["keydown","keypress","beforeinput","keyup"],
bi=5e3,x="passed",ot="passed",hn;function vi(e,r){gn();let n=new J(bi);hn=n;let l=e===null?null:(0,t.ib)(e);l&&bl(l);let i=null,o=s=>{if(!(!s.isTrusted||r==="ty\
ping"&&s.type==="keyup")){if(x==="passed")try{!l||e===null?x="blocked":i&&r==="typing"?x=yi(e,l)?"passed":"interrupted":i?x=ki(s,e,l,i):wi(s,e,l)?i={box:(0,t.G)(
l),outlasted:!1}:x="blocked"}catch{x=i?"broken":"blocked"}x!=="passed"?zt(s):(pn.includes(s.type)||r==="keyboard"||r==="press")&&(e!==null&&(0,t.ob)(e),n.remove())}},
a=()=>{i&&l&&(i.outlasted||=(0,t.p)(l))};for(let s of bn(l))n.add(s,["change","blur"],a),n.add(s,r==="keyboard"||r==="typing"?mn:gi,o)}function gn(){hn?.remove();
let e=x==="passed"?ot:x;return[x,ot]=["passed","passed"],e}function bn(e){let r=[window];for(let n=e;n&&(0,t.r)(n)!==document;){let l=S(n);l&&r.push(l),n=l?.frameElement??
null}return r}function wi(e,r,n){return(0,t.mb)(r)!==n?!1:mn.includes(e.type)?ft(r,n):ct(It(e,n),n)}function yi(e,r){let n=un(r).includes(N(r));return(ft(e)||n)&&
(0,t.nb)(e)}function ki(e,r,n,l){if(ct(It(e,n),n))return(0,t.nb)(r)?"passed":"broken";let i=(0,t.G)(n);return(0,t.p)(n)?i.width>0&&(i.left!==l.box.left||i.top!==
l.box.top)?"blocked":"passed":(ot=l.outlasted?"blocked":"vanished",(0,t.hb)(It(e,n))===void 0&&e.type!=="click"?"passed":ot)}function It(e,r){let n=e.composedPath()[0];
return t.Q.has(n)?(0,t.Cb)(r,[e.clientX,e.clientY]):n}var xi=1e4,Jt=null,q;function $t(){Jt=null}function Si(e){q?.remove(),q=new J(xi),$t();for(let r of bn(e===
null?null:(0,t.ib)(e))){let{navigation:n}=r;q.add(n,["navigate"],l=>{let{destination:i,downloadRequest:o}=l;!i.sameDocument&&o===null&&(Jt=r)}),q.add(n,["naviga\
teerror","navigatesuccess"],$t),r!==window&&q.add(r,["pagehide"],$t)}}function Ci(){return new Promise(e=>{let{port1:r,port2:n}=new MessageChannel;r.onmessage=()=>e(
Jt!==null),n.postMessage(null)})}function Mi(e){let r=(0,t.ib)(e),n=r&&(0,t.J)(r,"button,input,a");if(!n)return!1;let l=/^(submit|image)$/.test(n.type)?n.form:null,
i=(0,t.F)(n).find(a=>a.endsWith(l?"formmethod":"-method")),o=i?(0,t.E)(n,i):l&&(0,t.E)(l,"method");return/^(post|put|patch|delete)$/i.test(o??"")}var At;function Ei(){
if(At)return At.splice(0);let e=[];return At=e,new PerformanceObserver(r=>{for(let{name:n,initiatorType:l,responseStatus:i}of r.getEntries())i&&/^(fetch|xmlhttprequest)$/.
test(l)&&e.push([n,i,"",!1])}).observe({type:"resource"}),[[location.href,vn(),"",!0]]}function vn(){let[e]=performance.getEntriesByType("navigation");return e?.
responseStatus||200}function Wi(){location.hash?location.reload():location.replace(location.href)}function $i(){return p(document,"a[href],button:enabled,[role=\
button]").filter(Ai).map(e=>(0,t.U)((0,t.E)(e,"aria-label")??(0,t.q)(e)))}function Ai(e){let r=(0,t.G)(e),n=(0,t.e)(r)>0&&getComputedStyle(e).visibility==="visi\
ble"&&g((0,t.P)(document,...(0,t.f)(r))).find(Bt);return!!n&&!(0,t.T)(e,n)}var Ti=400,wn=6,tt=new Map;async function Ni(e,r,n){let l=e===null?null:(0,t.mb)(e),i=e===
null?void 0:tt.get(e)?.deref();if((0,t.Xa)(l))return i?.isConnected?at(i):l;let o=l&&(0,t.$a)(l)?.kind==="editor"?(0,t.bb)(l):null,a=g(l),s=()=>l?Vt(a.find(t.p)??
null,r,n):Fi(r,n);if(r&&!o){let d=s(),c=a.filter(f=>!d||!(0,t.T)(d,f));await Gt(l||d?c:p(document))}let u=o??s();return tt.size>wn&&tt.clear(),u&&e!==null&&tt.set(
e,new WeakRef(u)),u&&at(u)}async function Li(){let e=p(document);for(let n of e){let l=(0,t.R)(n)??((0,t.s)(n)==="iframe"?(0,t.Tb)(n):null);for(let i of l?p(l):
[])e.push(i)}await Gt(e);let r=[];for(let n of e){let l=j(n,0,1)&&!r.some(i=>(0,t.T)(n,i));(V(n)||(l||j(n,1,0))&&(0,t.ic)(n).length)&&r.push(n)}return r.filter(
n=>!r.some(l=>l!==n&&(0,t.T)(l,n))).sort((n,l)=>(0,t.e)(P(l))-(0,t.e)(P(n))).slice(0,wn).map(at)}function Hi(e){let r=(0,t.ib)(e),n=i=>(0,t.ic)(i).some(o=>o==="\
left"||o==="right"),l=r&&[r,...p(r)].find(i=>j(i,0,1)&&n(i));return l?at(l):null}function at(e){let r=(0,t.r)(e),n=e===(0,t.B)(r),l=Math.min((0,t.e)((0,t.G)(e)),
innerWidth*innerHeight/2);!n&&(0,t.e)(P(e))<.9*l&&U(e,"nearest");let i=L(r,(0,t.f)(P(e)),!1),o=!n&&(!Ft(e)||V(e));return{key:(0,t.gb)(e),takesWheel:o,point:i.point,
screen:st(e)}}function P(e){let r=(0,t.r)(e),n=(0,t.B)(r)??e,l={left:0,top:0,right:n.clientWidth,bottom:n.clientHeight};if(e===n)return l;let i=(0,t.G)(e),[o,a]=[
i.left+e.clientLeft,i.top+e.clientTop];return(0,t.g)(l,{left:o,top:a,right:o+e.clientWidth,bottom:a+e.clientHeight})}function st(e){let r=P(e),[n,l]=(0,t.f)(r),
i=(s,u,d)=>{let c=s?(0,t.c)(r):(0,t.b)(r),f=0;for(let m=0;m<4;m++){let v=u+d*(f+2),b=Ri(e,s?[n,v]:[v,l]),y=b&&d*((s?d>0?b.bottom:b.top:d>0?b.right:b.left)-u);if(!y||
y<=f||y>.45*c)break;f=y}return f},o=(0,t.b)(r)-i(0,r.left,1)-i(0,r.right,-1),a=(0,t.c)(r)-i(1,r.top,1)-i(1,r.bottom,-1);return[Math.max(o,20),Math.max(a,20)]}function Ri(e,r){
let n=(0,t.Cb)(e,r);if(n&&!(0,t.T)(n,e)&&!(0,t.T)(e,n))return(0,t.G)(n);for(let l=n;l&&l!==e&&!(0,t.T)(e,l);l=(0,t.S)(l))if(/fixed|sticky/.test(getComputedStyle(
l).position))return(0,t.G)(l);return null}function Oi(e,r,n){let l=(0,t.ib)(e);if(!l||r>0&&V(l)&&(0,t.xa)(l))return;let{scrollLeft:i,scrollTop:o}=l,a=([d,c])=>l.
scrollTo({left:i+n*d,top:o+r*c,behavior:"instant"}),s=st(l);a(s);let u=st(l);(u[0]<s[0]||u[1]<s[1])&&a([Math.min(s[0],u[0]),Math.min(s[1],u[1])])}function Di(e,r){
let[n,l]=[(0,t.ib)(e),(0,t.ib)(r)];if(!n?.isConnected||!l)return 0;let[i,o]=[P(l),st(l)[1]],a=[0,(0,t.G)(n).top],s=(0,t.r)(n);return((s===(0,t.r)(l)?a[1]:L(s,a,
!1).point[1])-(i.bottom-o))/o}async function Ii(e,r,n){let l=(0,t.ib)(e);if(!l?.isConnected)return{refused:"gone"};let i=V(l),o=()=>i?Math.round((0,t.va)(l)[0]):
l.scrollTop,a=()=>(i?`${o()} `:"")+Ne(l),s=()=>a()!==n&&(!!a()||n==="");for(let c=performance.now()+Ti;n!==null&&performance.now()<c;){let f=o();if(await(0,t.ba)(),
s()&&(!i||o()===f))break}let u=Ne(l),d=(0,t.Sa)(r,u)>=0||u.includes(r)&&Bi(r,l);return{position:[l.scrollLeft,o()],content:a(),hasWords:d}}var Bi=(e,r)=>p(r,":n\
ot(:has(*))").some(n=>(0,t.Sa)(e,(0,t.U)((0,t.q)(n)).toLowerCase())>=0),Ne=e=>(0,t.U)(k(e)).toLowerCase().slice(-2e5),V=e=>(0,t.sa)(e)&&_e(e)&&!(0,t.I)(e,"html,\
body");function Vt(e,r,n){for(let l of g(e)){if(j(l,r,n))return l;let i=(0,t.I)(l,"[role=grid],[role=treegrid],[role=table]")&&yn(l,r,n);if(i)return i}return e&&
(0,t.r)(e)!==document?Vt(S(e).frameElement,r,n):null}function yn(e,r,n){return p(e).filter(l=>j(l,r,n)).sort((l,i)=>i.clientWidth*i.clientHeight-l.clientWidth*l.
clientHeight)[0]??null}function Fi(e,r){let n=(0,t.P)(document,innerWidth/2,innerHeight/2),l=Vt(n,e,r),i=(0,t.B)(document);return!(n&&(0,t.J)(n,z))&&i&&j(i,e,r)?
i:l||n&&(0,t.s)(n)==="iframe"?l:yn(document,e,r)}function j(e,r,n){let l=r!==0&&e.scrollHeight>e.clientHeight+1,i=n!==0&&e.scrollWidth>e.clientWidth+1;if((r||i)&&
V(e))return!0;if(!l&&!i)return!1;let o=(0,t.r)(e);if(e===(0,t.B)(o))return!0;if(e===(0,t.x)(o)&&getComputedStyle(o.documentElement).overflow==="visible")return!1;
let{overflowX:a,overflowY:s}=getComputedStyle(e);return l&&/auto|scroll/.test(s)||i&&/auto|scroll/.test(a)?!0:l&&s==="hidden"&&(0,t.ic)(e).some(u=>u==="above"||
u==="below")}var Pi=2e3;function ji(){let e=(0,t.w)(document);Element.prototype.animate.call(e,{overscrollBehaviorX:["none","none"]},Pi)}var kn=5,zi=24;async function Yi(e){
await(0,t.ba)();let r=(0,t.ib)(e);if(!r?.isConnected)return{refused:"gone"};let n=(0,t.s)(r)==="input"?r.value:(0,t.E)(r,"aria-valuenow"),l=g(r,3).map(a=>p(a,"o\
utput").filter(s=>Gi(s,r,a))),i=(0,t.E)(r,"aria-valuetext")??l.flat().map(k)[0]??"",o=g(r,kn).map(a=>Le(Xi(a,r),r));return{own:n===null?null:Number(n),ends:(0,t.la)(
r)?.map(Number)??[],words:i,named:Le(i,r),around:o.find(a=>a.length)??[],decimalMark:(0,t.Ga)(r)}}function Gi(e,r,n){let l=(0,t.E)(e,"for");return l?l===(0,t.E)(
r,"id"):p(n,"input,[role=slider]").length===1}function Xi(e,r){let n=p(e,"input:not([type=password],[type=range])").filter(l=>l!==r);return[k(e),...n.map(l=>l.value)].
join(`
`)}function Le(e,r){return(0,t.Fa)(e).replaceAll("\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3}| 000(?!\d))*/g)?.slice(0,zi).map(
n=>(0,t.Ha)(n,(0,t.Ga)(r)))??[]}function xn(e){for(let r of g((0,t.ib)(e),kn)){let n=(0,t.G)(r),l=n.height>n.width,[i,o]=l?[n.height,n.width]:[n.width,n.height];
if(i>=50&&o<=70&&i>=2.5*o)return[i,l]}return null}function qi(e){let r=(0,t.ib)(e);if(!r||getComputedStyle(r).position!=="absolute")return!1;let{width:n,height:l}=(0,t.G)(
r);return Math.max(n,l)<=48&&!!xn(e)}var _i="img,video,canvas,svg,svg *,iframe,object,embed",Ki=5,Ui=.55,Ji=class{constructor(){this.walk=new t.lc(document,t.kc),
this.start=[scrollX,scrollY],this.walk.run();for(let e of this.walk.allRendered)e.rect,this.walk.clipping.ofContent(e);this.controls=this.walk.controls.filter(({
rendered:e})=>e.style.visibility==="visible"),this.lines=this.walk.allRendered.flatMap(Vi).sort((e,r)=>e.ink.top-r.ink.top)}stackAt(e,[r,n]){if(!(0,t.j)(this.walk.
clipping.ofContent(e).drawn,[r,n]))return null;let l=!!e.pinned,i=n+this.start[1]-scrollY;l?this.scrollBack():Math.abs(i-innerHeight/2)>innerHeight/6&&scrollTo(
{top:scrollY+i-innerHeight/2,behavior:"instant"});let o=(0,t.L)(e.element).elementsFromPoint(r,n+this.start[1]-scrollY);return o.length?o:null}beneath({at:e,ink:r},n=(0,t.f)(
r)){let l=this.stackAt(e,n)??[],i=l.indexOf(e.element);return i<0||l.slice(0,i).some(He)?null:l.slice(i)}hasAnIntangibleBackdrop({at:e,ink:r}){return this.intangible??=
this.walk.allRendered.filter(({style:n,element:l})=>n.pointerEvents==="none"&&He(l)),this.intangible.some(n=>!n.within(e)&&(0,t.j)(n.rect,(0,t.f)(r)))}scrollBack(){
scrollY!==this.start[1]&&scrollTo({top:this.start[1],behavior:"instant"})}};function Vi(e){let r=e.children.filter(i=>(0,t.n)(i)===t.D&&/[\p{L}\p{N}]/u.test(i.data)),
n=r.length&&Number.parseFloat(e.style.fontSize);if(n<Ki||(0,t.xb)(e)==="invisible")return[];let l=document.createRange();return r.flatMap(i=>(l.selectNodeContents(
i),[...l.getClientRects()].map(t.a).filter(o=>(0,t.b)(o)>2&&(0,t.c)(o)<2*n).map(o=>{let a=((0,t.c)(o)-Ui*Math.min(n,(0,t.c)(o)))/2;return{at:e,node:i,ink:{...o,
top:o.top+a,bottom:o.bottom-a}}})))}function Qt(e){let{backgroundImage:r,boxShadow:n,filter:l,mixBlendMode:i}=getComputedStyle(e),o=l!=="none"&&!l.startsWith("d\
rop-shadow")||i!=="normal",a=s=>s.backgroundImage!=="none"||s.position==="absolute"&&(0,t.qb)(s.backgroundColor)[3]>0;return(0,t.I)(e,_i)||r!=="none"||n.includes(
"inset")||o||(0,t.vb)(e).some(a)}var He=e=>(0,t.N)(e)&&((0,t.qb)(getComputedStyle(e).backgroundColor)[3]>.3||Qt(e));function ut({node:e,at:r}){return(0,t.xb)(r)===
"visible"?(0,t.U)(e.data):""}function Zt(e){let r=(0,t.E)(e,"id"),[n]=((0,t.E)(e,"class")??"").trim().split(/\s+/),l=r?`#${r}`:n?`.${n}`:"";return(0,t.s)(e)+(/^[#.][\w-]{1,40}$/.
test(l)?l:"")}var Sn=8,Qi="[aria-hidden=true],[inert],[tabindex='-1']:is(a,button,input)",Re="dialog,:popover-open,[aria-modal=true],[role$=dialog],[role=menu],\
[role=listbox],[role=tooltip]";function te(e){return e.controls.filter(({usable:r,transparent:n,box:l,element:i,reason:o})=>r&&!n&&(o==="native"||o==="role")&&Math.
min((0,t.b)(l),(0,t.c)(l))>=Sn&&!(0,t.J)(i,Qi))}function ee(e,r,n,l){let i=r.text||n.given(r.subject)||n.implied(r.element);return{kind:e,at:r.rendered,box:r.box,
words:(0,t.U)(i),detail:l}}function*Zi(e,r){let{positioned:n,clipping:l}=e.walk;for(let i of te(e).sort((o,a)=>o.box.top-a.box.top)){let{element:o,rendered:a,content:s,
box:u,text:d}=i,c=a.level==="inline"&&(0,t.H)(o).length!==1,f=(0,t.i)(l.ofBox(a).drawn,u,Sn);if(!d&&a.name==="a"||c||i.inner.length||!f)continue;let m=(0,t.f)(s??
u),v=m[1]<l.page.top+innerHeight||m[1]>l.page.bottom-innerHeight,b=E=>(0,t.j)(E.rect,m)&&!a.within(E)&&!E.within(a);if(!v&&!n.some(b))continue;let y=e.stackAt(a,
m),M=y?.[0];!M||!y.includes(o)||(0,t.Db)(M,o)||to(M,i)||(yield ee("covered",i,r,`is covered by ${Zt(M)}, which takes its clicks`))}}function to(e,{element:r,text:n,
rendered:l}){let i=(0,t.J)(e,"a[href],button");if(i&&(!n||i.href&&i.href===r.href)||(0,t.J)(e,Re))return!0;let o=e;for(let c=e;c&&!(0,t.T)(r,c);c=(0,t.S)(c)){let{
position:f}=getComputedStyle(c),m=(0,t.G)(c),v=(0,t.e)(m)>.5*innerWidth*innerHeight&&!!(0,t.K)(document.documentElement,Re),b=!l.pinned&&scrollY>0&&scrollY+innerHeight<
document.body.scrollHeight-1;if(/fixed|sticky/.test(f)&&(v||b))return!0;o=c}let a=(0,t.S)(o),s=r;for(;(0,t.S)(s)&&(0,t.S)(s)!==a;)s=(0,t.S)(s);let[u,d]=[(0,t.G)(
s),(0,t.G)(o)];return(0,t.La)(s)===(0,t.La)(o)&&(0,t.e)((0,t.g)(u,d))>.8*Math.max((0,t.e)(u),(0,t.e)(d))}function*eo(e,r){let{clipping:n}=e.walk;for(let l of te(
e)){let{rendered:i,box:o}=l,a=i.pinned?.position==="fixed"?n.viewport:n.page,s=(0,t.e)((0,t.g)(o,a))/(0,t.e)(o);if(s>.5||(0,t.h)(n.ofBox(i).reach,o)!==s>0)continue;
let u=i.parent,d=i.outOfFlow;for(;u&&!(0,t.h)(u.rect,a);u=u.parent)d||=u.outOfFlow||u.style.transform!=="none"||u.position==="relative";let c=!1;for(let m=i.parent;m?.
parent?.parent;m=m.parent)c||=m.style.overflow!=="visible"&&!(m.position==="fixed"&&m.style.overflow==="hidden");if(!u||c||!s&&(d||i.style.transform!=="none"))continue;
let f=e.stackAt(u,(0,t.f)((0,t.g)(u.rect,a)))?.[0];f&&(0,t.T)(f,u.element)&&(yield ee("off-screen",l,r,"lies off the screen, where no scrolling reaches it"))}}function*no(e,r){
let n=({text:a,subject:s,element:u})=>!!(a||r.given(s)||r.implied(u)||(0,t.E)(u,"placeholder"))||(0,t.I)(u,"input:is([type=submit],[type=reset],[type=button][va\
lue]),[role=option],[role$=cell]"),l=({element:a})=>a.href,i=te(e).filter(({placed:a})=>a),o=new Set(e.controls.filter(n).map(l));for(let a of i){let s=/^[^#]+$/.
test(l(a)??"")&&o.has(l(a));!n(a)&&!s&&(yield ee("no-name",a,r,"has no name for a screen reader"))}}var Oe=2,ro=5;function*lo(e){for(let r of(0,t.Da)(e.lines,n=>n.
node)){let n=r[0],{reach:l}=e.walk.clipping.ofContent(n.at),i=r.find(({ink:s})=>(0,t.b)((0,t.g)(s,l))>12&&(0,t.h)(s,l)),o=i&&r.find(({ink:s})=>io(s,l));if(!i||!o||
oo(n.at,o.ink))continue;let a=(0,t.g)(i.ink,l);e.beneath(i,(0,t.f)(a))&&(yield{kind:"cut-off",at:n.at,box:a,words:ut(n),detail:"is cut off by the edge of its bo\
x"})}}function io(e,r){let n=(0,t.g)(e,r);return(0,t.b)(e)-(0,t.b)(n)>ro||(0,t.c)(n)<.7*(0,t.c)(e)}function oo(e,r){for(let n=e,l=0;n;n=n.parent,l++){let{style:i}=n;
if(i.textOverflow==="ellipsis"||i.webkitLineClamp!=="none"||i.maskImage!=="none"||i.animationName!=="none")return!0;if(i.overflow!=="visible"&&!(0,t.i)(n.rect,r)){
let o=r.right>n.rect.right||r.left<n.rect.left;return!!(o&&l>0&&n.element.scrollWidth>1.3*(0,t.b)(n.rect)&&n.parent?.parent)||!o&&(i.maxHeight!=="none"||Qt(n.element))&&
!n.control}if(i.transform!=="none"&&Math.abs(new DOMMatrixReadOnly(i.transform).e)>(0,t.b)(r))return!0}return!1}function*ao(e){let{lines:r,walk:n}=e,l=new Set;for(let[
i,o]of r.entries())for(let a=i+1;!l.has(o.node)&&(r[a]?.ink.top??1/0)<o.ink.bottom;a++){let s=r[a];if(s.node===o.node||s.at.pinned!==o.at.pinned||!(0,t.h)(o.ink,
s.ink))continue;let u=[o,s].map(m=>n.clipping.ofContent(m.at).drawn).reduce(t.g,(0,t.g)(o.ink,s.ink)),d=Math.min((0,t.c)(o.ink),(0,t.c)(s.ink));if((0,t.d)(u)||(0,t.b)(
u)<d||(0,t.c)(u)<.4*d)continue;let[c,f]=[ut(o),ut(s)];!c||!f||c.includes(f)&&(0,t.i)(o.ink,s.ink,3)||[o,s].some(m=>m.at.opacity<.3||!e.beneath(m,(0,t.f)(u)))||(l.
add(o.node).add(s.node),yield{kind:"overlap",at:o.at,box:u,words:c,detail:`overlaps the text of ${Zt(s.at.element)}`})}}function*so(e){for(let[r]of(0,t.Da)(e.lines,
n=>n.at)){let{at:n,ink:l}=r;if(n.control?.disabled||n.ariaDisabled||(0,t.J)(n.element,"svg,:disabled,[aria-hidden=true]")||(0,t.yb)(n.style)||(0,t.qb)(n.style.webkitTextFillColor)[3]<
.05)continue;let i=[];for(let u=n;u;u=u.parent)i.push(u.element);if(De(n,i)>=Oe)continue;let o=[.2,.8].map(u=>[l.left+u*(0,t.b)(l),(0,t.f)(l)[1]]),a=Math.max(...o.
map(u=>De(n,e.beneath(r,u))));if(a>=Oe||e.hasAnIntangibleBackdrop(r))continue;let s=`has a contrast of only ${a.toFixed(1)} to 1`;yield{kind:"contrast",at:n,box:l,
words:ut(r),detail:s}}}function De(e,r){let n=[];for(let s of r??[]){if(Qt(s))return 1/0;if(n.push((0,t.qb)(getComputedStyle(s).backgroundColor))&&n.at(-1)?.[3]===
1)break}let l=n.reduceRight((s,u)=>Ie(u,u[3],s),(0,t.qb)((0,t.wb)(e))),i=(0,t.qb)(e.style.webkitTextFillColor),[o,a]=[Ie(i,i[3]*e.opacity,l),l].map(uo);return r?
(Math.max(o,a)+.05)/(Math.min(o,a)+.05):1/0}function Ie(e,r,n){let l=i=>r*e[i]+(1-r)*n[i];return[l(0),l(1),l(2),1]}function uo([e,r,n]){let l=i=>i<=10?i/255/12.92:
((i/255+.055)/1.055)**2.4;return .2126*l(e)+.7152*l(r)+.0722*l(n)}var co=2**30,Cn=60,fo=8;function po(){let[e,r,n]=[new Ji,new t.Ta,new t.Ya],l=[mo,Zi,eo,lo,ao,
so],i;try{i=[...l,ho,no].flatMap(u=>[...u(e,r)])}finally{e.scrollBack()}let o=[...new Set(i.map(({at:u})=>u))],a=(0,t.fb)(o.map(u=>({element:u.element,shown:u.element,
rendered:u,identifiedByAddress:!1,part:co})),0,r),s=new Map(o.map((u,d)=>[u,a[d]]));return i.map(({kind:u,at:d,box:c,words:f,detail:m})=>({kind:u,detail:m,words:f.
slice(0,4*Cn),selector:Zt(d.element),box:(0,t.Rb)([scrollX,scrollY,1,1],c),key:s.get(d),controlKey:(d.control&&(0,t.hb)(d.control.element))??null,path:n.of(d.element)}))}
function*mo({walk:{clipping:e,allRendered:r}}){let{clientWidth:n}=(0,t.B)(document)??document.documentElement,{page:l}=e,i=Math.round((0,t.b)(l)-Math.max(n,Math.
min(innerWidth,outerWidth||innerWidth)));if(i<=2)return;let o=getComputedStyle(document.documentElement).direction==="rtl",a=r.filter(d=>{let{reach:c}=e.ofBox(d);
return(o?Math.max(d.rect.left,c.left)-l.left:l.right-Math.min(d.rect.right,c.right))<2&&d.pinned?.position!=="fixed"}),s=r.findLast(d=>d.textCount&&d.element.scrollWidth>=
i+(0,t.b)(d.rect)),u=a[0]??s??r[0];u&&(yield{kind:"sideways",at:u,box:u.rect,words:"",detail:`makes the page scroll sideways by ${i} px`})}function*ho({walk:e}){
for(let r of e.allRendered.filter(({name:n})=>n==="img")){let{complete:n,naturalWidth:l,currentSrc:i,alt:o}=r.element,a=r.style.visibility==="visible"&&(0,t.h)(
r.rect,e.clipping.ofBox(r).reach);if(!n||l||!i||!a)continue;let s=/^http/.test(i)?` (${new URL(i).pathname.slice(-Cn)})`:"";Math.min((0,t.b)(r.rect),(0,t.c)(r.rect))>=
fo&&(yield{kind:"broken-picture",at:r,box:r.rect,words:(0,t.U)(o),detail:`did not load${s}`})}}return Rn(go);})();
Object.assign(reading, exported, { canAct: true });
})
