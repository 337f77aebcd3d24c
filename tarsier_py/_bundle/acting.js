((reading) => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict"; if (reading.canAct) return;
var exported=(()=>{var Mn=Object.create;var V=Object.defineProperty;var En=Object.getOwnPropertyDescriptor;var Wn=Object.getOwnPropertyNames;var $n=Object.getPrototypeOf,An=Object.prototype.hasOwnProperty;var Tn=(e,r)=>()=>{try{return r||e((r={exports:{}}).exports,r),r.exports}catch(n){throw r=0,n}},Nn=(e,r)=>{for(var n in r)V(e,n,{get:r[n],enumerable:!0})},se=(e,r,n,l)=>{
if(r&&typeof r=="object"||typeof r=="function")for(let i of Wn(r))!An.call(e,i)&&i!==n&&V(e,i,{get:()=>r[i],enumerable:!(l=En(r,i))||l.enumerable});return e};var Hn=(e,r,n)=>(n=e!=null?Mn($n(e)):{},se(r||!e||!e.__esModule?V(n,"default",{value:e,enumerable:!0}):n,e)),Ln=e=>se(V({},"__esModule",{value:!0}),e);var de=Tn((bo,ue)=>{ue.exports=reading.shared});var ho={};Nn(ho,{abandonDrag:()=>Fl,activity:()=>wl,aim:()=>qn,aimAtCanvas:()=>Al,aimAtContainer:()=>Jn,askForPageAgain:()=>Ei,blockSubmits:()=>ei,blockSwipeNavigation:()=>Pi,
blur:()=>ni,blurInDialog:()=>Nr,calendarButtons:()=>zr,calendarStep:()=>Pr,checkedState:()=>dn,choicesAround:()=>si,clockStep:()=>jr,coveredLabels:()=>Wi,dateReading:()=>Fr,
dropFiles:()=>zl,dropPoint:()=>Pl,editorOf:()=>ar,elementAtPixel:()=>Tl,endGuard:()=>hn,expanderOf:()=>Hr,fieldState:()=>_l,fileInputOf:()=>ii,floatingAmong:()=>Ar,
focus:()=>ir,focusCanvas:()=>Hl,focusedElement:()=>Ge,gripOf:()=>Bl,hasLostFocus:()=>dr,headlineOf:()=>Lr,holdSurroundingsStill:()=>br,insertText:()=>fr,isCalendarInTheWay:()=>Gr,
isExpanded:()=>Sr,isFieldOf:()=>Rr,isInACell:()=>or,isInAScrollingList:()=>Or,isInATree:()=>Cr,isLeaving:()=>Si,isMac:()=>cr,isSliderHandle:()=>Xi,layoutAt:()=>vr,
makeRoomBelow:()=>sr,newReplies:()=>Mi,noteAction:()=>hl,noteSecret:()=>Ul,originOf:()=>Ql,ownerOf:()=>Mr,pageStatus:()=>bn,paste:()=>ti,prepareToFill:()=>Jl,screensBelow:()=>Oi,
scrollByScreens:()=>Ri,scrollerOf:()=>Ti,scrollerState:()=>Di,selectOptions:()=>ri,selectionOf:()=>Tr,sendsChanges:()=>Ci,shownChoices:()=>qe,shownDate:()=>Xr,sideOfRange:()=>Yr,
sidewaysPartOf:()=>Hi,sliderState:()=>zi,startGuard:()=>bi,strangersAmong:()=>Er,tagKeyOf:()=>ur,throughFrame:()=>nr,trackOf:()=>kn,viewportSize:()=>Nl,virtualScrollers:()=>Ni,
visualFaults:()=>fo,watchNavigation:()=>xi,watchedMs:()=>yl});var t=Hn(de()),z="dialog,[role=dialog],[role=alertdialog],[aria-modal=true]",K=12,p=(e,r="*")=>[...(0,t.B)(e,r)],S=e=>(0,t.n)((0,t.e)(e)),rt=e=>/\S/.test((0,t.d)(
e)??""),It=e=>getComputedStyle(e).position==="fixed",Bt=e=>/auto|scroll/.test(getComputedStyle(e).overflow),k=e=>e.innerText??"",C=e=>((0,t.f)(e)==="select"?e.selectedOptions[0]?.
text:e.value)??"";function g(e,r=1/0){let n=[];for(let l=e;l&&n.length<r;l=(0,t.F)(l))n.push(l);return n}function dt(e,r){let n=l=>(0,t.v)(l,z)||/absolute|fixed/.
test(getComputedStyle(l).position);return g(e).findLast(l=>n(l)&&!(0,t.G)(r,l))}function Be(e){let{innerWidth:r,innerHeight:n}=S(e);return{left:0,top:0,right:r,
bottom:n}}function J(e,r,n=r){Element.prototype.scrollIntoView.call(e,{block:r,inline:n,behavior:"instant"})}function Ft(e){let r=e instanceof Range?e:new Range;
return r!==e&&r.selectNodeContents(e),[...r.getClientRects()].slice(0,K).map(t.ha)}function Pt(e){let r=Document.prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.
SHOW_TEXT);for(let n=0;n<K*K&&r.nextNode();n++){let l=r.currentNode,i=/\S/.test(l.data)&&Ft(l)[0];if(i)return i}}function jt(e){e.preventDefault(),e.stopImmediatePropagation()}
var U=class{constructor(e){this.controller=new AbortController,this.remove=()=>this.controller.abort(),(0,t.za)(this.remove,e)}add(e,r,n){for(let l of r)e?.addEventListener(
l,n,{capture:!0,signal:this.controller.signal})}},Rn="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",On=160,Dn=1e3,In=2e3,Bn=["\
opacity","visibility","transform","height","maxHeight"];function Fe(){return[...p(document,Rn).filter(e=>(0,t.v)(e,"[aria-busy=true]")?(0,t.A)(e):zt(e)),...Document.
prototype.getAnimations.call(document).filter(Fn)]}function Fn({effect:e,playState:r}){let n=e instanceof KeyframeEffect&&r==="running"?e.target:null;if(!n||!Pe(
n))return!1;let l=e.getKeyframes(),i=Number(e?.getComputedTiming().endTime);if(i!==1/0){let s=e?.getComputedTiming().delay??0;return l.some(u=>Bn.some(d=>d in u))&&
rt(n)&&s<=In&&i-s<=Dn}if(!(0,t.A)(n))return!1;let{width:o,height:a}=(0,t.t)(n);return l.some(s=>"rotate"in s||/rotate/.test(String(s.transform)))?Math.max(o,a)<=
On:!rt(n)&&o>3*a&&a>6&&a<48}var zt=e=>Pe(e)&&(0,t.A)(e);function Pe(e){let{left:r,top:n,right:l,bottom:i}=(0,t.t)(e);return(0,t.oa)({left:r,top:n,right:l+1,bottom:i+
1},Be(e))}var Pn=/(?<![\d.:])(\d\d?)(?::|h|時|시 )(\d\d)(?::\d\d)?(?![\d.]\d)/g,ce=/^\d\d?$/,fe=4,jn=7,W=e=>(0,t.Z)((0,t.H)((0,t.d)(e))),q=e=>e.toLowerCase().
replace(/[.\s]/g,"");function je(e){let r=new Intl.DateTimeFormat((0,t.Y)(e),{hour:"numeric",hour12:!0}),n=l=>r.formatToParts(new Date(2001,0,1,l)).find(({type:i})=>i===
"dayPeriod")?.value;return[["am",q(n(9)??"am")],["pm",q(n(15)??"pm")]]}function Tt(e,r){let[n,l]=[(0,t.Z)(e),je(r)];return[...n.matchAll(Pn)].map(({0:i,1:o,2:a,
index:s})=>{let[u,d]=[n.slice(0,s),n.slice(s+i.length).slice(0,jn)],c=l.findIndex(v=>v.some(b=>q(d).startsWith(b))),f=l.findIndex(([v,b=""])=>b!==v&&q(u).endsWith(
b)),m=c<0?f:c;return 60*(m<0||Number(o)>12?Number(o):Number(o)%12+12*m)+Number(a)})}function zn(e,r,n,l,i){let o=h=>(0,t.A)(h)&&!r.some(L=>L.contains(h)),a=p(e,
":not(:has(*),option,input,style)").filter(o),s=p(e,"input,select").filter(o),u=(h,L)=>i&&h.length>L?h.slice(h.length/2):h,d=Math.floor(l/60),c=u(s.filter(h=>Yn(
h)),1)[0],f=a.filter(h=>/\d\D{1,2}\d\d/.test(W(h))&&Tt(W(h),e).length===1);if(c||f.length>=fe){let h=G=>Tt(G,e)[0]===l,L=[d,l%60].map(G=>String(G).padStart(2,"0")).
join(":");return n!=="hour"?null:c?vt(c,L+(/:\d\d:/.test(C(c))?":00":""),h):bt(f.find(G=>h(W(G))))}let m=je(e),v=h=>m.findIndex(L=>L.includes(q(h))),b=h=>v(h)===
Math.floor(d/12),w=u(s.filter(h=>v(C(h))>=0),1)[0],M=a.filter(h=>v(W(h))>=0),E=u(s.filter(h=>ce.test((0,t.Z)(C(h)))),3),ne=(0,t.X)(a.filter(h=>ce.test(W(h))),h=>Math.
round((0,t.ma)((0,t.t)(h))[0]/4)).filter(h=>h.length>=fe),Cn=E[0]?p(E[0],"option"):ne[0]??[],re=Math.max(Number(E[0]?.max)||0,...Cn.map(h=>+W(h)))<=12&&(!!w||M.
length>0);if(n==="half")return re?w?vt(w,d<12?"AM":"PM",b):bt(M.find(h=>b(W(h))===M.length>1)):null;let[le,ie]=n==="hour"?[0,re?d%12||12:d]:[1,l%60],oe=h=>Number(
(0,t.Z)(h))===ie,ae=E[le];return ae?vt(ae,String(ie),oe):bt(ne[le]?.find(h=>oe(W(h))))}var Yn=e=>(0,t.v)(e,"[type=time]")||/^\d\d?:\d\d/.test(C(e)),bt=e=>e?{key:(0,t.Gb)(
e),does:"turn"}:null;function vt(e,r,n){if(C(e)&&n(C(e)))return null;if((0,t.f)(e)!=="select")return{key:(0,t.Gb)(e),does:"type",value:r};let l=[...e.options].find(
i=>n(i.text))?.text;return l?{key:(0,t.Gb)(e),does:"choose",value:l}:null}var Gn=.35,Xn="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dia\
log],[role=menu]";function _n(e,r){if(!e)return!1;let n=(0,t.la)((0,t.t)(e))<(0,t.la)((0,t.t)(r))/2;if((0,t.f)(e)!=="canvas"&&((0,t.J)(e)||n&&(0,t.Hb)(e)!==void 0))
return!1;for(let l=e;l&&!(0,t.G)(r,l);l=(0,t.F)(l)){let{position:i,backgroundColor:o}=getComputedStyle(l);if(i==="fixed"||(0,t.Oa)(o)[3]>=Gn||(0,t.v)(l,Xn))return!1}
return!0}function Yt(e,r){if(!e)return{refused:"hidden"};if((0,t.G)(r,e))return{refused:"covered",detail:"a layer that is drawn over its container"};let n=(0,t.w)(
e,z)??e,l=(0,t.ea)((0,t.r)(n,"aria-label")??k(n));return{refused:"covered",detail:`<${(0,t.f)(n)}>${l?` "${l.slice(0,1e3)}"`:""}`}}var pe=[null,"center","end","\
start"],Kn=64,X=9;function Y(e){let r=(0,t.Mb)(e);return(0,t.xb)(r)?r:(0,t.cc)(B(r))?{refused:"disabled"}:r}var B=e=>(0,t.f)(e)==="label"&&e.control||e;function qn(e,r){
let n=Y(e);if((0,t.xb)(n))return n;if(t.fb.has(n)&&!(0,t.Jb)(e)){let u=(0,t.gb)(n);return u?H((0,t.e)(n),u):{refused:"hidden"}}let[l,i]=[(0,t.Jb)(e),(0,t.Kb)(e)],
o=l&&i?(0,t.fc)(l,i):l?.isConnected?l:void 0;if(o===null)return{refused:"gone"};let a={refused:"hidden"},s=r?[pe[1+r%3]??null,"center"]:pe;for(let u of s)if(u&&
J(ze(n),u,"center"),a=Un(n,o),!(0,t.xb)(a))break;return a}function Jn(e){let r=(0,t.Ib)(e),n=g(r).find(l=>(0,t.A)(l)&&(0,t.la)((0,t.t)(l))>0);return!n||n===r||(0,t.ja)(
(0,t.t)(n))>innerHeight*.6?{refused:"hidden"}:(J(n,"nearest"),H((0,t.e)(n),(0,t.ma)((0,t.t)(n))))}var ze=e=>(0,t.f)(e)==="area"&&(0,t.bb)(e)||(0,t._a)(e);function Un(e,r){
let n=(0,t.e)(e),l=Be(e),i=(r?Ft(r):Zn(e)).map(a=>(0,t.na)(a,l)).filter(a=>(0,t.ia)(a)>=1&&(0,t.ja)(a)>=1),o;for(let a of[t.sa,er])for(let s of i.flatMap(a)){let u=(0,t.cb)(
e,s),d=ct(u,e)?H(n,s):Yt(o?null:u,e);if(!(0,t.xb)(d))return d;o??=d}return o??{refused:"hidden"}}function ct(e,r){if(!(0,t.db)(e,r))return(0,t.f)(r)==="canvas"?
_n(e,r):Qn(e,r);let n=(0,t._a)(r);if(!(0,t.G)(e,n))return!0;for(let l=e;l&&l!==n;l=(0,t.F)(l))if(l!==B(r)&&((0,t.Hb)(l)!==void 0||Vn(l,n)))return!1;return!0}function Qn(e,r){
if(!e||!(0,t.Lb)(r))return!1;if((0,t.G)(r,e))return getComputedStyle(r).pointerEvents==="none";let n=!rt(e)&&(0,t.Oa)(getComputedStyle(e).backgroundColor)[3]===
0,l=(0,t.la)((0,t.t)(e))<.5*innerWidth*innerHeight;return n&&l&&(0,t.Hb)(e)===void 0&&(0,t.G)(r,(0,t.F)(e)??e)}function Vn(e,r){let n=(0,t.v)(e,"a[href],button,\
input,select,[role=button],[role=link]"),l=(0,t.v)(r,"[role=combobox]")&&(0,t.f)(e)==="input";return n&&!l&&(0,t.la)((0,t.t)(e))<.8*(0,t.la)((0,t.t)(r))}function Zn(e){
let r=ze(e);if((0,t.f)(e)==="area")return[(0,t.ab)(e,(0,t.t)(r))];if(r!==e)return[e,r].map(o=>(0,t.na)((0,t.t)(o),(0,t.t)(r))).filter(o=>(0,t.ia)(o)>8);let n=[...(0,t.u)(
e)].slice(0,K),l=p(e).slice(0,K),i=[...e.labels??[]];return[...tr(e,n),...n,...[...l,...i].map(t.t)].map(t.ha)}function tr(e,[r]){let n=r&&(0,t.ja)(r)>Kn&&!(0,t.v)(
e,"a,button,textarea,[contenteditable]"),l=(0,t.v)(e,"tr,li,[role=row],[role=treeitem]")&&!!(0,t.g)(e),i=(n||l)&&Pt(e);return i?[i]:[]}function er(e){let r=n=>(n+
.5)/X;return Array.from({length:X*X},(n,l)=>[e.left+r(l%X)*(0,t.ia)(e),e.top+r(Math.floor(l/X))*(0,t.ja)(e)])}function H(e,r,n=!0){let l=e===document?null:(0,t.n)(
e).frameElement;return l?Ye(l,r,n):{point:r}}function Ye(e,[r,n],l=!0){let[i,o,a,s]=(0,t.pb)(e,(0,t.t)(e)),u=[i+r*a,o+n*s],d=(0,t.cb)(e,u);return d===e||!l?H((0,t.e)(
e),u,l):Yt(d,e)}function nr(e,r){let n=(0,t.Ib)(e);return n&&(0,t.c)(n)?Ye(n,r):{refused:"gone"}}var rr=64,T=null;function N(e){let r=(0,t.e)(e).activeElement,n=(0,t.y)(
e);for(n.activeElement&&(r=n.activeElement);r&&(0,t.E)(r)?.activeElement;)r=(0,t.E)(r)?.activeElement??null;return r}function ft(e,r){if(r&&T?.[2].deref()!==r)return!1;
let n=T?.[0]===e?T[1].deref():void 0;return!!n&&N(n)===n}function lr(e,r){let n=N(r);S(r).focus(),r.focus?.({preventScroll:!0});let l=N(r),i=!!l&&((0,t.G)(l,r)||
r.control===l);return!l||!(i||l!==n&&(0,t.Ga)(l))?{refused:"unfocused"}:(T=[e,new WeakRef(l),new WeakRef(r)],l)}function ir(e){let r=Y(e),n=(0,t.xb)(r)?r:lr(e,r);
return(0,t.xb)(n)?n:null}var pt=e=>T?.[0]===e&&T[2].deref()===(0,t.Ib)(e)?T[1].deref():void 0;function mt(){let e=N(document.documentElement),r=n=>n&&(0,t.tb)(n)?.
documentElement;for(let n=r(e);n;n=r(e))e=N(n);return e}function Ge(){let e=mt(),r=!!e&&(0,t.Ga)(e)&&!(0,t.v)(e,"[readonly]");return!e||!r&&(0,t.f)(e)==="body"?
null:[(0,t.Gb)(e),(0,t.f)(e)==="iframe"?"frame":r?"field":"other"]}var yt="select,input[readonly],[role=combobox]:not(input)",Xe="td,[role=gridcell],[role=cell]";
function or(e){let r=(0,t.Ib)(e);return!!r&&!!(0,t.w)(r,Xe)}var Z=null;function ar(e){let r=(0,t.Ib)(e),n=r?.isConnected?(0,t.w)(r,Xe)??r:null;if(n&&(0,t.la)((0,t.t)(
n))&&(Z=[e,new WeakRef(n),(0,t.t)(n)]),Z?.[0]!==e)return null;let[l,i]=[Z[1].deref(),Z[2]],o=[N(l??document.documentElement),...l?p(l,`input,textarea,${yt}`):[]],
a=u=>!!u&&((0,t.Ga)(u)||(0,t.v)(u,yt))&&(0,t.A)(u)&&(0,t.la)((0,t.na)((0,t.t)(u),i))>rr,s=o.find(a);return s?[(0,t.Gb)(s),(0,t.f)(s),(0,t.v)(s,yt)]:null}function sr(e){
let r=(0,t.Ib)(e),n=g(r).find(i=>Bt(i)&&i.scrollHeight>i.clientHeight);if(!r||!n||(0,t.v)(n,"html,body"))return;let l=(0,t.t)(r).top-(0,t.ma)((0,t.t)(n))[1];l>0&&
n.scrollBy({top:l,behavior:"instant"})}var ur=e=>(0,t.Hb)((0,t.Ib)(e))??null;function dr(e){let r=(0,t.Ib)(e);if(r?.isConnected&&!(0,t.v)(r,":disabled"))return!1;
let n=Ge();return!n||n[1]==="other"&&!(0,t.v)((0,t.Ib)(n[0]),":enabled,a,[role],[tabindex='0']")}var cr=()=>/^(Mac|iP)/.test(navigator.platform);function fr(e){
let r=T?.[1].deref();r&&Document.prototype.execCommand.call((0,t.e)(r),"insertText",!1,e)}var pr=100,mr=4,me=4,hr=6,he=2e3,_e=e=>/hidden|clip/.test(getComputedStyle(
e).overflowY);async function Gt(e){let r=i=>g(i).length,n=e.filter(gr).sort((i,o)=>o.clientHeight-i.clientHeight||r(i)-r(o)).slice(0,hr),l=[];for(let i of n.reverse()){
if(l.some(s=>(0,t.G)(s,i)))continue;let[o,a]=[await wt(i,1),await wt(i,-1)];a&&(o||await wt(i,1))&&l.push(i)}for(let i of l)t.K.add(i)}function gr(e){if(e.clientHeight<
t.L||(0,t.v)(e,"html,body")||!_e(e)||(0,t.M)(e)||(0,t.x)(e,"canvas"))return!1;if((0,t.N)(e))return!0;let r=Ke(e),n=r.reduce((l,i)=>l+(0,t.t)(i).height,0)>.8*e.clientHeight;
return r.length>0&&(n||(0,t.Q)(e).length>0)}function Ke(e){for(let r of[e,...p(e).slice(0,40)]){let n=(0,t.O)(r,100),l=n[n.length>>1];if(!l||n.length<me||!/\S/.
test((0,t.d)(r)??""))continue;let{left:i,top:o}=(0,t.t)(l),a=u=>(0,t.t)(u).left===i&&(0,t.t)(u).top!==o,s=n.filter(u=>u===l||a(u));if(s.length>=me)return s}return[]}
async function wt(e,r){let n=()=>`${Math.round((0,t.P)(e)[0])} ${k(e)}`,[l,[i,o]]=[n(),(0,t.ma)((0,t.t)(e))],a={deltaY:r*pr,clientX:i,clientY:o,bubbles:!0,cancelable:!0,
composed:!0};(Ke(e)[0]??e).dispatchEvent(new WheelEvent("wheel",a));for(let s=0;s<mr&&n()===l;s++)await(0,t.Aa)();return n()!==l}var ge=new WeakMap;async function br(e){
let r=(0,t.Ib)(e);if(!r||!(0,t.M)(r)||performance.now()<(ge.get(r)??0))return;ge.set(r,performance.now()+he/2);let n=l=>l.composedPath().includes(r)&&l.preventDefault();
S(r).addEventListener("wheel",n,{passive:!1,signal:AbortSignal.timeout(he)}),await(0,t.Aa)(),await(0,t.Aa)()}function vr([e,r]){let n=(0,t.C)(document,e,r),l=p(
document,"canvas,iframe,embed,object").map(t.t);return!n||(0,t.E)(n)||l.some(i=>i.left<=e&&e<=i.right&&i.top<=r&&r<=i.bottom)?null:`${[n,...p(n).slice(0,200)].map(
t.t).map(i=>[i.top,i.left,i.height])} ${k((0,t.F)(n)??n).replace(/\d+:[\d:]+/g,"").slice(0,2e3)}`}var yr=36,wr=40,kr=60;function qe(e){let r=(0,t.Ib)(e);if(!r?.
isConnected)return null;let n=(0,t.f)(r)==="input"?(0,t.Ia)(r):"";return[...k(xr(r)).split(`
`),n].map(l=>(0,t.ea)(l).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,wr)}function xr(e){let[r,n]=[(0,t._a)(e),(0,t.w)(e,"[role=combobox]")];return r===
e&&n&&!(0,t.x)(n,"[role=listbox],[role=option]")?n:r}function F(e,r){let n=(0,t.Ib)(e);return n&&(0,t.w)(n,r)}function Sr(e){let r=F(e,"[aria-expanded]");return!!(r&&
(r===(0,t.Ib)(e)||(0,t.v)(r,"[role=combobox]")))&&(0,t.r)(r,"aria-expanded")==="true"}var Cr=e=>!!F(e,"[role=treeitem]"),Je="[role=combobox],[role=listbox][aria\
-haspopup]";function Mr(e){let[r,n]=[(0,t.Ib)(e),F(e,Je)];return r&&n&&Ue(r,n)?(0,t.Hb)(n)??(0,t.Gb)(n):null}function Ue(e,r){if(!(0,t.v)(e,"[role=option]")||!(0,t.v)(
r,Je))return!1;let[n,l]=[(0,t.t)(e),(0,t.t)(r)];if(!(0,t.qa)(l,(0,t.ma)(n))||!(0,t.G)(e,r)||Qe(e,r))return!1;let i=(0,t.x)(r,"input");return(0,t.r)(r,"aria-expa\
nded")==="false"||l.height<2*n.height||!!i&&n.top<(0,t.t)(i).bottom}function Er(e,r){let n=(0,t.Ib)(e);if(!n)return[];let[l,i]=[$r(n),N(n)],o=d=>!(0,t.G)(n,d)&&
!(0,t.G)(d,n)&&!(0,t.G)(i,d)&&!(0,t.G)(l,d),a=new Set(p((0,t.y)(n),"input,[role=combobox]").filter(Wr).map(t._a).filter(o)),s=new Map,u=d=>d&&(0,t.W)(s,d,()=>a.
has(d)?d:u((0,t.F)(d)));return r.filter(d=>{let c=(0,t.Ib)(d);if(!c||Ue(c,n))return!0;if(l&&(0,t.v)(c,"[role=option]"))return!(0,t.G)(c,l)&&!Qe(c,n);let f=u(c);
return!!f&&(0,t.qa)((0,t.t)(f),(0,t.ma)((0,t.t)(c)))})}var Wr=e=>(0,t.Ga)(e)||(0,t.v)(e,"[role=combobox]");function $r(e){let r=["aria-controls","aria-owns"].flatMap(
n=>(0,t.r)(e,n)?.split(" ")??[]);return[(0,t.w)(e,"[role=listbox]"),...r.map(n=>(0,t.y)(e).getElementById(n))].find(n=>n&&(0,t.A)(n)&&(0,t.t)(n).height>8)??null}
var Qe=(e,r)=>!!dt(e,r);function Ar(e,r){let n=(0,t.Ib)(e);if(!n)return[];let l=(0,t.t)(n);return r.filter(i=>{let o=(0,t.Ib)(i),a=o&&dt(o,n)?.getBoundingClientRect();
return!!a&&Math.max(a.top-l.bottom,l.top-a.bottom,a.left-l.right,l.left-a.right)<kr})}function Tr(e){let r=(0,t.Ib)(e);if(!r?.isConnected||!(0,t.A)(r))return null;
let n=(0,t.w)(r,"[aria-selected]")??r,l=p((0,t.y)(r),"[aria-activedescendant]").map(o=>(0,t.r)(o,"aria-activedescendant")),i=(n.parentElement?p(n.parentElement,
":scope > [aria-selected=true]"):[]).length>1||!!(0,t.w)(r,"[aria-multiselectable=true]");return[(0,t.r)(n,"aria-selected")==="true",i,!!n.id&&l.includes(n.id)]}
function Nr(e){let r=(0,t.Ib)(e),n=r&&(0,t.y)(r).activeElement;return!r||!F(e,z)||!(0,t.G)(n,(0,t._a)(r))?!1:(n.blur(),!0)}function Hr(e){let r=(0,t.Ib)(e),n=F(
e,"[role=treeitem]"),l=n??F(e,"[aria-expanded],[aria-haspopup],li")??r?.parentElement;if(!r||!l||(0,t.v)(l,"[aria-expanded=true],[aria-haspopup=false]"))return null;
let i=Pt(r),o=s=>{let u=(0,t.t)(s),d=u.width>4&&Math.max(u.width,u.height)<=yr&&!rt(s),c=(0,t.v)(s,"svg,i,button,:has(svg,i)")&&!(0,t.w)(s,"[role=checkbox],labe\
l");return d&&c&&i&&(0,t.ra)(u,i)},a=p(l).find(o);return a?(0,t.Gb)(a):!n&&(0,t.v)(l,"[aria-expanded],[aria-haspopup]")?(0,t.Gb)(r):null}function Lr(e){let r=(0,t.Ib)(
e),n=r&&Pt(r);return n?(0,t.t)(r).bottom-n.bottom<.7*(0,t.ja)(n)?(0,t.ea)(k(r)):(0,t.ea)(k(r).trim().split(`
`)[0]):null}function Rr(e,r){let[n,l]=[(0,t.Ib)(e),(0,t.Ib)(r)];return!n||!l?!1:(0,t.G)(n,(0,t._a)(l))||(0,t.G)(l,(0,t._a)(n))}async function Or(e){let r=l=>l.scrollHeight>
l.clientHeight+1&&getComputedStyle(l).overflowY!=="visible",n=g((0,t.Ib)(e)).filter(l=>!(0,t.v)(l,"body,html"));return n.some(r)?!0:(await Gt(n),n.some(t.M))}var Dr=7,
Xt=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,Ir=/\p{Lo}$/u,_t="button,a,[role=button]",Br=e=>e>=2500?e-543:e,Kt=null;function Fr(e,r){let n=(0,t.Ib)(e)??document.documentElement;
return[(0,t.aa)(r,n),(0,t.ba)(n),Tt(r,n)]}function Pr(e,r,n,l){let i=(0,t.Ib)(e),o=i?gt(i):[],a=o.find(f=>f.year===r&&f.month===n);if(i&&a){let f=dt(a.panel,i)??
a.panel;Kt={field:new WeakRef(i),popup:new WeakRef(f)}}if(a)return a.days[l-1]?{key:(0,t.Gb)(a.days[l-1]),does:"day"}:null;let[s]=o;if(!s)return null;let u=12*(r-
s.year)+n-s.month,d=p(s.panel,"select,input").find(f=>(0,t.A)(f)&&C(f)===String(s.year));if(d&&Math.abs(u)>12){let f=(0,t.f)(d)==="select"?"choose":"type";return{
key:(0,t.Gb)(d),does:f,value:String(r)}}let c=Jr(s,u);return c?{key:(0,t.Gb)(c),does:"turn"}:null}function jr(e,r,n){let l=ht(),i=l?gt(l,null).map(({days:o})=>Ve(
o)):[];return l?zn(l,i,e,r,n):null}function zr(){let e=ht(),r=e?p(e,`${_t},input[type=button],[class*=confirm],[class*=apply]`):[];return r.filter(n=>!r.some(l=>l!==
n&&n.contains(l))).filter(n=>(0,t.A)(n)&&!(0,t.cc)(n)).map(n=>[(0,t.Gb)(n),k(n)||C(n)])}function Yr(e){let[r,n,l]=[(0,t.Ib)(e),Kt?.field.deref(),ht()];if(!r||!n||
!l||gt(l,null).filter(({panel:d})=>l.contains(d)).length<2)return null;let i=d=>(0,t.A)(d)&&!l.contains(d)&&(0,t.ra)((0,t.t)(d),(0,t.t)(n)),o=g(n,5).map(d=>p(d,
(0,t.f)(n)).filter(i)),[a,s,u]=o.find(d=>d.length>1)??[];return a!==n||u?null:r===a?"start":r===s?"end":null}function Gr(e){let[r,n]=[(0,t.Ib)(e),ht()];return!!r&&
!!n&&!!dt(n,r)&&!(0,t.w)(r,z)}function Xr(e){let[r,n]=[qe(e),(0,t.Ib)(e)];return!n||(0,t.f)(n)==="input"||/\p{N}/u.test(String(r))?r:g(n,4).map(l=>p(l,"input").
filter(t.A)).find(l=>l.length)?.map(l=>(0,t.Ia)(l)??"")??r}function _r(e){let r=(0,t.Z)(k(e)||Ze(e));return!Xt.test(r)&&!(0,t.aa)(r.toLowerCase(),e).length?!1:gt(
e,null).some(({panel:n})=>n.contains(e))}function ht(){let e=Kt?.popup.deref();return e&&p(e,":not(:has(*))").some(t.A)?e:void 0}function Ve(e){return g(e[0]).find(
r=>(0,t.G)(e.at(-1),r))}function Kr(e){let r=[];for(let n of(0,t.B)(e,"td,span,div,a,button,abbr,time")){let l=(0,t.g)(n)?"":(0,t.Z)((0,t.d)(n)?.trim()??"").replace(
Ir,"");if(!/^\d\d?$/.test(l)||!(0,t.A)(n))continue;let i=r.at(-1);i?.[0]?.[1]===Number(l)+1?i.unshift([n,Number(l)]):r.push([[n,Number(l)]])}return r.flat()}function gt(e,r=e){
let n=[];for(let a of new Set([(0,t.y)(e),(0,t.e)(e)]))for(let[s,u]of Kr(a))u===1?n.push([s]):u===(n.at(-1)?.length??0)+1&&n.at(-1)?.push(s);let[l,i]=(0,t.ma)((0,t.t)(
e)),o=({panel:a})=>{let s=(0,t.t)(a);return Math.max(s.left-l,l-s.right,0)+Math.max(s.top-i,i-s.bottom,0)};return n.filter(a=>a.length>=28&&a.length<=31).flatMap(
a=>qr(a,r)??[]).sort((a,s)=>o(a)-o(s))}function qr(e,r){let n=Ve(e);for(let l=0;n&&l<Dr&&!n.contains(r);n=n.parentElement,l++){let i=(0,t.Z)(Ze(n)),o=Xt.exec(i)?.[0],
a=o&&(0,t.aa)(i,n)[0];if(a)return{days:e,panel:n,year:Br(Number(o)),month:a}}return null}function Ze(e){let r=n=>(0,t.v)(n,"select,input")?C(n):[...n.childNodes].
map(l=>l.data??"").join("");return p(e,":not(option,style)").filter(t.A).map(r).join(" ").toLowerCase()}function Jr({panel:e,days:r},n){let l=o=>(0,t.t)(o).bottom<=
(0,t.t)(r[0]).top&&(0,t.A)(o),i=o=>Math.abs((0,t.ma)((0,t.t)(o))[0]-(0,t.ma)((0,t.t)(e))[0]);for(let o of g(e,4)){let a=p(o).filter(l),s=be(a,n),u=o===e&&!s.length&&
!be(a,-n).length?Ur(a,n):s;if(u.length)return u.sort((d,c)=>i(d)-i(c)).at(Math.abs(n)<12?0:-1)}}function be(e,r){let n=r>0?/next|forward|right|[›»>→]/i:/prev|back(?!g)|left|[‹«<←]/i,
l=e.filter(i=>{let[{width:o},a]=[(0,t.t)(i),(0,t.d)(i)??""],s=["aria-label","title","class","data-action","name"].map(u=>(0,t.r)(i,u));return o>4&&o<100&&p(i,_t).
length<2&&!Xt.test(a)&&n.test(`${s} ${(0,t.g)(i)?"":a}`)});return l.filter(i=>!l.some(o=>o!==i&&o.contains(i)))}function Ur(e,r){let n=e.filter(l=>(0,t.v)(l,_t)&&
!/[\p{L}\p{N}×✕]/u.test((0,t.d)(l)??""));return n.length!==2&&n.length!==4?[]:r>0?n.slice(n.length/2):n.slice(0,n.length/2)}var Qr=2e3,Vr=4,Zr=[...[1,2,3,4,5,
6].map(e=>[`h${e}`,`a heading of level ${e}`]),["li","a list item"],["blockquote","a quotation"],["pre,code","code"],["a[href]","a link"],["sub","subscript"],["\
sup","superscript"]],ve,tl=class{constructor(e){this.selected=xt(),this.editor=ye(e)??ye(mt())??ve?.deref(),ve=this.editor&&new WeakRef(this.editor),this.letters=
this.editor?ke(this.editor):[],this.atCaret=we(this.editor)}selection(){let e=xt();return e===this.selected?"":e}formatting(){if(!this.editor||!(0,t.c)(this.editor))
return[];let[e,r]=[this.letters,ke(this.editor)],[n,l]=[0,0],i=Math.min(e.length,r.length);for(;n<i&&e[n]?.letter===r[n]?.letter;)n++;for(;n+l<i&&e.at(-1-l)?.letter===
r.at(-1-l)?.letter;)l++;let o=[],[a,s]=[r[0],""],u=kt([],[]),d;r.forEach((f,m)=>{let v=(m<n?e[m]:m>=r.length-l?e.at(m-r.length):void 0)?.formats;(!m||v!==d||f.formats!==
a?.formats)&&(u=kt(v??[],f.formats));let b=u.gained.length+u.lost.length?`${u.gained} ${u.lost}`:"",w=o.at(-1);b&&b===s&&w?w.words+=(f.spaced?" ":"")+f.letter:b&&
o.push({...u,words:f.letter}),[a,s,d]=[f,b,v]});let c=kt(this.atCaret,we(this.editor));return!o.length&&n===r.length&&n===e.length&&!xt()&&c.gained.length+c.lost.
length?[c]:o.slice(0,Vr)}},kt=(e,r)=>({words:"",gained:r.filter(n=>!e.includes(n)),lost:e.filter(n=>!r.includes(n))});function ye(e){let r=g(e).findLast(n=>n.isContentEditable===
!0);return r&&!/monospace$/.test(getComputedStyle(r).fontFamily)?r:void 0}function xt(){let e=mt();if(!e||(0,t.Ha)(e))return"";let{value:r,selectionStart:n,selectionEnd:l}=e,
i=(0,t.v)(e,"input,textarea"),o=Document.prototype.getSelection.call((0,t.e)(e));return(0,t.H)(i?r.slice(n??0,l??0):o?.toString())}function we(e){let r=n=>!!e&&
Document.prototype.queryCommandState.call((0,t.e)(e),n);return["bold","italic","underline"].filter(r).map(n=>n.replace("line","lined"))}function ke(e){let r=Document.
prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.SHOW_TEXT),n=[],[l,i]=[!1,void 0];for(let o=0;o<Qr&&r.nextNode();o++){let a=r.currentNode,s=g(a.parentElement),
u=s.slice(0,s.indexOf(e)),d=u.find(f=>getComputedStyle(f).display!=="inline"),c=el(u,e);l||=d!==i,i=d;for(let f of a.data.replaceAll("\u200B","")){let m=/\s/.test(
f);m||n.push({letter:f,formats:c,spaced:l}),l=m}}return n}function el(e,r){let n=e.map(d=>getComputedStyle(d)),[l,i]=[n[0],getComputedStyle(r)];if(!l)return[];let o=Zr.
filter(([d])=>e.some(c=>(0,t.v)(c,d))),a=n.map(d=>d.textDecorationLine).join(),s=n.find(d=>(0,t.Ra)(d.backgroundColor))?.backgroundColor,u=n.reduce((d,c)=>d+(0,t.Qa)(
c.paddingInlineStart)+(0,t.Qa)(c.marginInlineStart),0);return[...o.map(([,d])=>d),Number(l.fontWeight)>=600&&"bold",l.fontStyle!=="normal"&&"italic",a.includes(
"underline")&&"underlined",a.includes("line-through")&&"struck out",l.textAlign!==i.textAlign&&`aligned ${l.textAlign.replace("-webkit-","")}`,l.color!==i.color&&
`coloured ${xe(l.color)}`,s&&`highlighted in ${xe(s)}`,l.fontSize!==i.fontSize&&`of size ${Math.round((0,t.Qa)(l.fontSize))} px`,l.fontFamily!==i.fontFamily&&"i\
n another font",u>0&&`indented ${Math.round(u)} px`].filter(d=>typeof d=="string")}var xe=e=>`#${(0,t.Oa)(e).slice(0,3).map(r=>Math.round(r).toString(16).padStart(
2,"0")).join("")}`,nl=5,rl=2,ll=class{constructor(e){this.target=e,this.places=new Map;for(let r of g(e,nl)){if((0,t.v)(r,"body,html"))break;for(let n of[r,(0,t.i)(
r),(0,t.h)(r)])n&&this.places.set(n,St(n))}}shift(){let[e,r]=[this.places.get(this.target),St(this.target)],n=g(this.target).some(l=>getComputedStyle(l).position===
"sticky");return!e||!Se(e)||!Se(r)||n?[0,0]:[Math.round(r[0]-e[0]),Math.round(r[1]-e[1])]}resized(){let e=[];for(let[r,n]of this.places){let[l=[],i=[]]=[n,St(r)].
map(o=>o.slice(2).map(Math.round));!e.some(([o])=>(0,t.G)(o,r))&&![...l,...i].includes(0)&&l.join()!==i.join()&&e.push([r,l,i])}return e.slice(0,rl)}},Se=([,,e,
r])=>e>0&&r>0;function St(e){let{left:r,top:n,width:l,height:i}=(0,t.t)(e);for(let o of g(e))if(o!==e&&([r,n]=[r+o.scrollLeft,n+o.scrollTop]),It(o))break;return[
r,n,l,i]}var Ce=6e4,il=50,ol=/color|shadow|outline|fill|stroke|decoration|background/,al=class{constructor(){this.hasReacted=!1,this.listeners=new U(Ce),this.untracedBefore=
Me(Ct(!0)),this.animationsBefore=new Set(Ee()),this.departures=[],this.startedAt=performance.now(),this.scrolledAt=-1/0,this.listeners.add(window,["input","scro\
ll"],({type:e})=>{this.hasReacted=!0,e==="scroll"&&(this.scrolledAt=performance.now())}),this.listeners.add(window,["click","auxclick","submit"],e=>{let r=n=>n instanceof
Element&&(0,t.v)(n,":any-link:not([href^='#'])");(e.type==="submit"||e.composedPath().some(r))&&this.departures.push(e)}),this.listeners.add(window.navigation,[
"navigate"],e=>{e.destination.sameDocument||this.departures.push(e)})}nextMs(){let e=Ct(!0),r=performance.now()-this.startedAt>Ce||Me(e)!==this.untracedBefore||
this.departures.some(l=>!l.defaultPrevented)||performance.now()-this.scrolledAt<il||p(document,"iframe,frame").some(zt),n=Ee().flatMap(l=>this.animationsBefore.
has(l)?[]:sl(l));return e&&!r?Math.min(e.nextMs,...n):0}end(){this.listeners.remove(),Ct(!1)}};function Ct(e){let r,n=l=>{r=JSON.parse(l.detail)};return addEventListener(
t.ya,n),dispatchEvent(new CustomEvent(t.xa,{detail:e})),removeEventListener(t.ya,n),r}var Me=e=>(0,t.Ba)()+(0,t.Ca)()-(e?.started??0),sl=({effect:e,currentTime:r,
playbackRate:n})=>n===1?Math.max(1,Number(e?.getComputedTiming().endTime)-Number(r)):0;function Ee(){let e=n=>n instanceof CSSTransition&&ol.test(n.transitionProperty),
r=n=>n.playState==="running"&&n.effect?.getComputedTiming().endTime!==1/0;return Document.prototype.getAnimations.call(document).filter(n=>r(n)&&!e(n))}var ul=class{constructor(){
this.count=0,this.countWhileIdle=0,this.wasInAction=!1,this.lastAt=-1/0,this.longestGapMs=0,this.earlierWords=[],this.recentWords=[]}},dl=12,cl=1100,et=300,fl=1500,
pl=300,Nt=12,ml=150,Ht="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",We="[role=tooltip],[role=menu],[role=listbox],[role=option],\
[role=dialog],dialog,input",$e="[role=slider],input[type=range]",R=null,tn=0,$=new Map,A=new Map,lt=new Set,I=new Set,Mt=0,y=null,O=null,it=null;function hl(e){
if(!R)return;en(R.takeRecords());let r=e===null?null:(0,t.Ib)(e);O??=new al,y={timers:(0,t.Ba)(),busyBefore:new Set(Fe()),target:r,rewritten:new Set};let n=mt(),
l=r??(n&&(0,t.f)(n)!=="body"?n:it?.target??null);it={target:l,movement:l&&new ll(l),editing:new tl(r)}}function gl(e){R&&lt.size<et&&lt.add(e)}function bl(e,r){
let n=/\p{N}/u.test(e)&&e.split(" ").length<3;return[...lt].some(l=>n&&((0,t.v)(l,$e)||!!(0,t.x)(l,$e))||(0,t.G)(l,r)&&!((0,t.c)(l)&&(0,t.A)(l)))}function vl(){
if(!y||!it)return;let{target:e,movement:r,editing:n}=it,l=i=>i===e?null:(0,t.y)(i)===document?Jt(i):"";return{shift:r?.shift()??[0,0],resized:r?.resized().map(([
i,o,a])=>[l(i),o,a])??[],selection:n.selection(),formatting:n.formatting()}}var yl=()=>R?performance.now()-tn:null;async function wl(e){if(O&&!e&&await(0,t.Aa)().
then(t.Aa),e&&rn(),!R){R=new MutationObserver(en);let l=["class","style","hidden"];R.observe(document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:l}),
tn=performance.now()}let r=Cl().flatMap(([l,i])=>{let[o,a]=[i.earlierWords,[...qt([l]),...i.recentWords]];return e&&([i.earlierWords,i.recentWords]=[a,[]]),[...o,
...a]});for(let[l,i]of e?A:[])bl(l,i)&&A.delete(l);let n={isAfterAction:y!==null,isBusy:document.readyState==="loading"||Fe().some(l=>!y?.busyBefore.has(l)),hasTimers:!!y&&
(0,t.Ba)()>y.timers,hasReacted:!!y?.rewritten.size||!!O?.hasReacted,nextMs:O?.nextMs()??0,mayFill:(0,t.B)(document,"script").length>0&&!(0,t.B)(document,"canvas\
,video,embed,object").length,tickerWords:r,offScreen:xl(),notices:e?[...A.keys()]:[],goneNotices:e?[...A.keys()].filter(kl):[],effects:e?vl():void 0};return e&&
(O?.end(),[y,O]=[null,null],A.clear(),lt.clear()),n}function kl(e){let r=A.get(e),n=l=>(0,t.c)(l)&&Jt(l).includes(e);return!n(r)&&![...I].some(n)}function xl(){
let e=r=>(0,t.c)(r)&&(0,t.A)(r)&&!zt(r);return[...y?.rewritten??[]].filter(e).map(r=>qt([r]).join(`
`)).join(`
`)}var qt=e=>(0,t.Bb)(e).map(r=>r.raw);function en(e){let r=performance.now();for(let{target:n,type:l,addedNodes:i,removedNodes:o}of e.slice(0,et)){let a=l==="c\
haracterData"?(0,t.b)(n):n;if(!a||(0,t.a)(a)!==t.p)continue;let s=$.get(a);s&&nn(s,r)&&$.delete(a);let u=(0,t.W)($,a,()=>new ul);r-u.lastAt>dl&&(u.count++&&(u.longestGapMs=
Math.max(u.longestGapMs,r-u.lastAt)),!y&&(u.countWhileIdle||!u.wasInAction)&&u.countWhileIdle++,u.wasInAction=!!y,u.lastAt=r),y&&l!=="attributes"&&!u.countWhileIdle&&
y.rewritten.size<Nt&&y.rewritten.add(a),u.countWhileIdle&&(u.recentWords.push(...qt([...o,a]).slice(0,20)),u.recentWords.splice(20,u.recentWords.length-et));let d=[
...i].filter(c=>(0,t.a)(c)===t.p);for(let c of d.length?d.slice(0,3):[a])El(c)}for(let n of $.keys())($.size>et||!(0,t.c)(n))&&$.delete(n)}var Sl=({count:e,countWhileIdle:r,
longestGapMs:n})=>r>1||r>0&&e>2&&n<cl,nn=({count:e,lastAt:r,longestGapMs:n},l)=>e>1&&l-r>2*n+100;function Cl(){let e=performance.now(),r=n=>((0,t.d)(n)?.length??
0)<fl;return[...$].filter(([n,l])=>Sl(l)&&!nn(l,e)&&!Ml(n)&&r(n))}function Ml(e){let[r,n]=[y?.target??null,(0,t.F)(e)];return(0,t.G)(r,e)?!0:!(0,t.g)(e)&&/\p{Nd}/u.
test((0,t.d)(e)??"")||!n||(0,t.v)(n,"body,main")||!(0,t.G)(r,n)?!1:(0,t.t)(n).height<1.5*(0,t.t)(e).height}function El(e){I.size>=Nt||A.size>=Nt||(I.add(e),!Mt&&
(Mt=(0,t.za)(()=>{rn(),I.clear(),Mt=0},ml)))}function rn(){for(let e of I)for(let r of $l(e).filter(Wl)){let n=Jt(r);n&&A.set(n,r)&&I.delete(e)}}function Wl(e){
let r=(0,t.w)(e,Ht)??e;return!((0,t.v)(r,z)&&p(r,"input,button").some(t.A))&&!(0,t.v)(e,"[role=listbox],[role=menu],[role=option],:has([role=option])")&&!_r(e)}
function $l(e){let r=(0,t.H)((0,t.d)(e)).length;if(!r||r>pl||!(0,t.c)(e)||(0,t.y)(e)!==document)return[];if((0,t.w)(e,"[role=listbox],[role=dialog] [role=button\
],button"))return[];let n=(0,t.w)(e,Ht)?[e]:p(e,Ht);return n.length||(0,t.w)(e,`${We},header,nav`)||(0,t.x)(e,We)?n:g(e,3).some(It)&&!$.get(e)?.longestGapMs?[e]:
[]}function Jt(e){let r=new t.hc(document,{...t.gc,viewportOnly:!0,scope:[(0,t.zb)(e)]}),n=i=>i.kind==="phrase"?i.parts.filter(o=>typeof o=="string").join(""):i.
children.map(n).join(" "),l=[r.run()??[],...r.layers.map(([,i])=>i)].flat();return(0,t.H)(l.map(n).join(" "))}function Al(e,r,n,l){let i=(0,t.Mb)(e);if((0,t.xb)(
i))return i;let o=Et(i,n,l);if(!r&&!(0,t.xb)(o))return o;J(i,"center");for(let a=(0,t.F)(i);a&&(0,t.xb)(Et(i,n,l));a=(0,t.F)(a)){let s=a===(0,t.o)((0,t.e)(a));if(!s&&
!Bt(a))continue;let[u,d]=ln(i,n),{left:c,top:f}=s?{left:0,top:0}:(0,t.t)(a);a.scrollBy({left:u-c-a.clientWidth/2,top:d-f-a.clientHeight/2,behavior:"instant"})}return Et(
i,n,[0,0])}function ln(e,[r,n]){let{left:l,top:i,width:o,height:a}=(0,t.t)(e);return[l+r*o,i+n*a]}function Et(e,r,[n,l]){let{innerWidth:i,innerHeight:o}=S(e),a=ln(
e,r),s={left:n/2,top:l/2,right:i-n/2,bottom:o-l/2},u=(0,t.qa)(s,a)?(0,t.cb)(e,a):null;return ct(u,e)?H((0,t.e)(e),a):Yt(u,e)}function Tl([e,r]){let[n,l]=[e/devicePixelRatio,
r/devicePixelRatio],i=(0,t.C)(document,n,l);for(let d=i&&(0,t.E)(i);d;){let c=(0,t.C)(d,n,l);d=c&&c!==i?(0,t.E)(c):null,i=c??i}if(!i)return[-1,innerWidth*devicePixelRatio,
innerHeight*devicePixelRatio];let{left:o,top:a,width:s,height:u}=(0,t.t)(i);return[(0,t.Gb)(i),(n-o)/(s||1),(l-a)/(u||1)]}var Nl=()=>[innerWidth,innerHeight];function Hl(e){
let r=(0,t.Mb)(e);if((0,t.xb)(r))return;let n=(0,t.e)(r);n.activeElement!==r&&n.activeElement?.blur?.(),(0,t.n)(n).focus(),r.focus({preventScroll:!0})}var Ll=([
e,r,n])=>new File([Uint8Array.from(atob(n),l=>l.charCodeAt(0))],e,{type:r}),Ae=40,Rl=6,Ol=2e3,Dl=.15,Il=.35,Lt=e=>/grab|move/.test(getComputedStyle(e).cursor);function Bl(e){
let r=(0,t.Ib)(e);if(!r||/grab|move|resize/.test(getComputedStyle(r).cursor)||(0,t.w)(r,"[draggable=true],[role=slider]"))return null;let n=o=>Lt(o)&&(0,t.t)(o).
width>0&&!Lt(o.parentElement??o),[l,i]=p(on(r,null)).slice(0,200).filter(n);return l&&!i?(0,t.Gb)(l):null}function Fl(e){let r=(0,t.Ib)(e);if(!r)return!1;let n=new U(
Ol);return n.add(S(r),["click"],jt),n.add(S(r),["pointerdown"],n.remove),!!(0,t.w)(r,"[draggable=true]")}function on(e,r){let n=g(e,Rl).filter(a=>!(0,t.G)(r,a)),
l=(a,s)=>!!s&&(0,t.f)(a)===(0,t.f)(s)&&a.classList[0]===s.classList[0],i=a=>(0,t.Db)(a)||(0,t.v)(a,"[draggable=true],[role=tab],[role=columnheader],th"),o=a=>l(
a,(0,t.i)(a))||l(a,(0,t.h)(a));return n.find(i)??n.findLast(Lt)??n.find(o)??e}function Pl(e,r,n,l){let i=(0,t.Ib)(e),o=i?.isConnected&&r!==null&&(0,t.G)((0,t.Ib)(
r),i)?i:(0,t.Mb)(e);if((0,t.xb)(o))return o;let a=n==="onto"?o:on(o,r===null?null:(0,t.Ib)(r)),[,s]=(0,t.ma)((0,t.t)(a));J(a,s<Ae||s>S(a).innerHeight-Ae?"center":
"nearest","nearest");let u=n==="onto"?(0,t.Jb)(e):void 0,d=u?.isConnected&&Ft(u)[0]||(0,t.t)(a),c=[...(0,t.ma)(d)];if(n!=="onto"){let f=jl(a)?0:1,m=f?(0,t.ja)(d):
(0,t.ia)(d),v=m/2+Math.min(m,60)*(l?Il:-Dl),b=!f&&getComputedStyle(a).direction==="rtl";c[f]+=n==="after"!==b?v:-v}return H((0,t.e)(a),c,!1)}function jl(e){let r=(0,t.t)(
e),n=({width:l,top:i,left:o})=>l>0&&Math.abs(i-r.top)<4&&Math.abs(o-r.left)>r.width/3;return[(0,t.i)(e),(0,t.h)(e)].some(l=>l&&n((0,t.t)(l)))}function zl(e,r){let n=Y(
e);if((0,t.xb)(n))return n;let l=new DataTransfer;for(let u of r)l.items.add(Ll(u));let[i,o]=(0,t.ma)((0,t.t)(n)),a=u=>!n.dispatchEvent(new DragEvent(u,{dataTransfer:l,
clientX:i,clientY:o,bubbles:!0,cancelable:!0,composed:!0}));a("dragenter");let s=a("dragover");return a(s?"drop":"dragleave"),s}var an=new Set(["date","time","m\
onth","week","datetime-local","color","range"]),Yl=72,Gl=2e3,Xl={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};function _l(e){let r=(0,t.Ib)(e);if(!r||!(0,t.I)(r))return{
refused:"gone"};let n=pt(e)??r,l=sn(r),i=(0,t.Za)(n),o=!i&&(0,t.Ya)(n)?.kind==="editor"?(0,t.dc)((0,t._a)(n)):null,a=l.length?"boxes":o?"code":Kl(n),s=l.slice(0,
3).map(ql).join("");return{kind:a,text:o?.text??(l.length?l.map(Rt).join(""):Rt(n)),isPart:!!o?.undrawn||a==="code"&&n.scrollHeight>innerHeight,isRelay:i,isSecret:(0,t.Ha)(
n),isReadOnly:(0,t.v)(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!o,format:s||((0,t.r)(n,"placeholder")??""),decimalMark:(0,t.v)(n,"input[typ\
e=number],input[type=range]")?".":(0,t._)(n),mostCharacters:l.length?-1:n.maxLength??-1}}function Kl(e){return(0,t.f)(e)==="input"?an.has(e.type)?"picker":"line":
(0,t.f)(e)==="textarea"?"lines":(0,t.$a)(e)?"code":"rich"}var ql=e=>Xl[(0,t.r)(e,"aria-valuemax")??""]??((0,t.v)(e,"[role=spinbutton]")?"yyyy":""),Rt=e=>e.value??
k(e);function sn(e){let r=s=>(0,t.t)(s).width<=Yl||s.maxLength===1;if(!r(e)||(0,t.v)(e,"[type=number],textarea")||(0,t.Ya)(e))return[];let n=s=>p(s,"input:not([\
type=hidden],[aria-hidden=true]),[role=spinbutton]"),l=g(e.parentElement,3).find(s=>n(s).length>1);if(!l||(0,t.x)(l,"td"))return[];let i=n(l),o=i.every(s=>r(s)&&
(0,t.ra)((0,t.t)(s),(0,t.t)(e))),a=(0,t.f)(e)!=="input"||!/\p{L}/u.test((0,t.d)(l)??"");return o&&a&&i.length>2&&i.includes(e)?i.slice(i.indexOf(e)):[]}function Jl(e,r,n,l){
let i=Y(e);if((0,t.xb)(i))return i;let o=ft(e,i)?pt(e):void 0;if(!o)return!1;let a=o;return a.type==="number"&&r.trim()&&!Number.isFinite(Number(r))?{refused:"v\
alue",detail:"a number"}:((0,t.Eb)(i,l?Rt(o)+r:r),(0,t.Da)(o,r,n,l),(0,t.f)(o)==="input"&&an.has(a.type)?Zl(a,r.trim())??!0:(!l&&(0,t.va)((0,t.f)(o))&&(0,t.Ya)(
o)?.kind!=="editor"&&a.select(),!0))}function Ul(e,r,n){let l=(0,t.Ib)(e);l&&(0,t.Da)(l,r,n,!0)}function Ql(e){let r=Y(e);if((0,t.xb)(r))return r;let n=(0,t.e)(
r),l=(0,t.m)(n);return/^https?:/.test(l)?new URL(l).origin:(0,t.n)(n).origin}var Vl={color:"a colour such as #ff8800",date:"a date such as 2030-12-31"};function Zl(e,r){
let n=Object.getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,l=e.value;n.call(e,r);let i=e.type==="range";if(i?Number(e.value)!==Number(r):e.value.
toLowerCase()!==r.toLowerCase()){n.call(e,l);let o=`a number from ${e.min||0} to ${e.max||100} in steps of ${e.step||1}`;return{refused:"value",detail:i?o:Vl[e.
type]??`an ISO 8601 ${e.type}`}}return un(e),null}function un(e){e.dispatchEvent(new Event("input",{bubbles:!0,composed:!0})),e.dispatchEvent(new Event("change",
{bubbles:!0}))}function ti(e,r){let n=new DataTransfer;n.setData("text/plain",r);let l=new ClipboardEvent("paste",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});
return l.clipboardData?.setData("text/plain",r),ft(e)&&pt(e)?.dispatchEvent(l)===!1}var Wt;function ei(e,r){Wt?.remove();let n=(0,t.Ib)(e);!r||!n||(Wt=new U(Gl),
Wt.add(S(n),["submit"],jt))}function ni(e){pt(e)?.blur?.()}function ri(e,r){let n=Y(e);if((0,t.xb)(n))return n;let l=n;if(r.length!==1&&!l.multiple)return{missing:null,
options:[]};let i=[...l.options].filter(a=>!(0,t.v)(a,":disabled,[hidden]")),o=new Set;for(let a of r){let s=i.find(u=>(0,t.Ka)(u)===a)??i.find(u=>nt((0,t.Ka)(u))===
nt(a))??i.find(u=>u.value===a)??li(nt(a),i);if(!s)return{missing:a,options:i.map(t.Ka)};o.add(s)}for(let a of l.options)(l.multiple||o.has(a))&&(a.selected=o.has(
a));return(0,t.Eb)(l,(0,t.Ia)(l)??""),un(l),null}var nt=e=>(0,t.ea)(e).normalize().toLowerCase();function li(e,r){let n=i=>/.…$/.test(e)?i.startsWith(e.slice(
0,-1)):i.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,"")===e,l=r.filter(i=>n(nt((0,t.Ka)(i))));return e&&l.length===1?l[0]:void 0}function dn(e){let r=(0,t.Ib)(e);if(!r?.
isConnected)return null;let n=B(r);if((0,t.f)(n)==="input"&&/checkbox|radio/.test(n.type))return(0,t.Na)(n);let l=/checkbox|radio|switch/.test((0,t.r)(n,"role")??
"")?"false":null,i=(0,t.r)(n,"aria-checked")??(0,t.r)(n,"aria-pressed")??l,o=(0,t.f)(r)==="label"?r.previousElementSibling:r.firstElementChild;return!i&&o&&(0,t.v)(
o,"input[type=checkbox]:only-of-type")?(0,t.Na)(o):i??new t.Sb(new t.Qb(r.ownerDocument)).of(r)?.isOn.toString()??null}function ii(e,r){let n=(0,t.Ib)(e);if(!n)
return null;let l=B(n),i=(0,t.v)(l,"input[type=file]")?[l]:p(n,"input[type=file]"),o=i.filter(u=>u.webkitdirectory===r),[a,s]=o.length?o:i;return a&&!s?[(0,t.Gb)(
a),a.webkitdirectory,a.multiple]:null}var D="input[type=radio],[role=radio]",Te={least:3,most:10},oi=72,ai=3,Ot=4;function si(e){let r=(0,t.Ib)(e);if(!r||(0,t.w)(
r,"[aria-haspopup]:not([aria-haspopup=false])"))return[];let n=ui(B(r)),l=(n.length?n:di(r)).map(a=>({member:a,shown:pi(a)}));if(!l.every(({shown:a})=>(0,t.A)(a))&&
!(0,t.v)(B(r),D))return[];let i=a=>(0,t.t)(a?.shown??r),o=(0,t.v)(r,":dir(rtl)")?-1:1;return(0,t.ra)(i(l[0]),i(l.at(-1)))&&l.sort((a,s)=>o*(i(a).left-i(s).left)),
l.map(({member:a,shown:s})=>({key:(0,t.Hb)(s)??(0,t.Gb)(s),label:mi(a),isChecked:dn((0,t.Gb)(a))==="true",isSign:cn(s)&&(0,t.f)(s)!=="input"}))}function ui(e){if(!(0,t.v)(
e,D))return(0,t.v)(e,"[aria-expanded]")?[]:p(e,D);let{name:r,form:n}=e,l=o=>o.name===r&&o.form===n;if(r)return p((0,t.y)(e),D).filter(l);let i=g(e,Ot).find(o=>p(
o,D).length>1);return i?p(i,D):[e]}function di(e){return[...g(e,Ot),...p(e).slice(0,Ot)].map(r=>[...r.children].filter(cn)).find(ci(e))??[]}var ci=e=>r=>r.length>=
Te.least&&r.length<=Te.most&&r.some(n=>(0,t.G)(e,n)||(0,t.G)(n,e))&&!r.some(n=>/[\p{L}\p{N}]/u.test(k(n)))&&new Set(r.map(fi)).size<=Math.min(ai,r.length-1);function fi(e){
let r=[e,...p(e)].flatMap(n=>["class","d","src","href"].map(l=>(0,t.r)(n,l)));return`${(0,t.d)(e)} ${r}`.replace(/\d/g,"")}function cn(e){let{width:r,height:n}=(0,t.t)(
e);return Math.min(r,n)>4&&Math.max(r,n)<=oi&&r<1.6*n}function pi(e){let r=[e,...e.labels??[],...p(e)].filter(n=>(0,t.A)(n)&&(0,t.t)(n).width>4);return r.find(n=>(0,t.Hb)(
n)!==void 0)??r[0]??e}function mi(e){let r=e.labels?.[0]??e;return[(0,t.r)(e,"aria-label"),k(r),(0,t.r)(r,"title")].map(t.ea).find(n=>/[\p{L}\p{N}]/u.test(n))??
""}var fn=["click","dblclick","auxclick","contextmenu"],hi=["pointerdown","mousedown","pointerup","mouseup",...fn],pn=["keydown","keypress","beforeinput","keyup"],
gi=5e3,x="passed",ot="passed",mn;function bi(e,r){hn();let n=new U(gi);mn=n;let l=e===null?null:(0,t.Ib)(e);l&&gl(l);let i=null,o=s=>{if(!(!s.isTrusted||r==="ty\
ping"&&s.type==="keyup")){if(x==="passed")try{!l||e===null?x="blocked":i&&r==="typing"?x=yi(e,l)?"passed":"interrupted":i?x=wi(s,e,l,i):vi(s,e,l)?i={box:(0,t.t)(
l),outlasted:!1}:x="blocked"}catch{x=i?"broken":"blocked"}x!=="passed"?jt(s):(fn.includes(s.type)||r==="keyboard"||r==="press")&&(e!==null&&(0,t.Ob)(e),n.remove())}},
a=()=>{i&&l&&(i.outlasted||=(0,t.c)(l))};for(let s of gn(l))n.add(s,["change","blur"],a),n.add(s,r==="keyboard"||r==="typing"?pn:hi,o)}function hn(){mn?.remove();
let e=x==="passed"?ot:x;return[x,ot]=["passed","passed"],e}function gn(e){let r=[window];for(let n=e;n&&(0,t.e)(n)!==document;){let l=S(n);l&&r.push(l),n=l?.frameElement??
null}return r}function vi(e,r,n){return(0,t.Mb)(r)!==n?!1:pn.includes(e.type)?ft(r,n):ct(Dt(e,n),n)}function yi(e,r){let n=sn(r).includes(N(r));return(ft(e)||n)&&
(0,t.Nb)(e)}function wi(e,r,n,l){if(ct(Dt(e,n),n))return(0,t.Nb)(r)?"passed":"broken";let i=(0,t.t)(n);return(0,t.c)(n)?i.width>0&&(i.left!==l.box.left||i.top!==
l.box.top)?"blocked":"passed":(ot=l.outlasted?"blocked":"vanished",(0,t.Hb)(Dt(e,n))===void 0&&e.type!=="click"?"passed":ot)}function Dt(e,r){let n=e.composedPath()[0];
return t.D.has(n)?(0,t.cb)(r,[e.clientX,e.clientY]):n}var ki=1e4,Ut=null,_;function $t(){Ut=null}function xi(e){_?.remove(),_=new U(ki),$t();for(let r of gn(e===
null?null:(0,t.Ib)(e))){let{navigation:n}=r;_.add(n,["navigate"],l=>{let{destination:i,downloadRequest:o}=l;!i.sameDocument&&o===null&&(Ut=r)}),_.add(n,["naviga\
teerror","navigatesuccess"],$t),r!==window&&_.add(r,["pagehide"],$t)}}function Si(){return new Promise(e=>{let{port1:r,port2:n}=new MessageChannel;r.onmessage=()=>e(
Ut!==null),n.postMessage(null)})}function Ci(e){let r=(0,t.Ib)(e),n=r&&(0,t.w)(r,"button,input,a");if(!n)return!1;let l=/^(submit|image)$/.test(n.type)?n.form:null,
i=(0,t.s)(n).find(a=>a.endsWith(l?"formmethod":"-method")),o=i?(0,t.r)(n,i):l&&(0,t.r)(l,"method");return/^(post|put|patch|delete)$/i.test(o??"")}var At;function Mi(){
if(At)return At.splice(0);let e=[];return At=e,new PerformanceObserver(r=>{for(let{name:n,initiatorType:l,responseStatus:i}of r.getEntries())i&&/^(fetch|xmlhttprequest)$/.
test(l)&&e.push([n,i,"",!1])}).observe({type:"resource"}),[[location.href,bn(),"",!0]]}function bn(){let[e]=performance.getEntriesByType("navigation");return e?.
responseStatus||200}function Ei(){location.hash?location.reload():location.replace(location.href)}function Wi(){return p(document,"a[href],button:enabled,[role=\
button]").filter($i).map(e=>(0,t.H)((0,t.r)(e,"aria-label")??(0,t.d)(e)))}function $i(e){let r=(0,t.t)(e),n=(0,t.la)(r)>0&&getComputedStyle(e).visibility==="vis\
ible"&&g((0,t.C)(document,...(0,t.ma)(r))).find(It);return!!n&&!(0,t.G)(e,n)}var Ai=400,vn=6,tt=new Map;async function Ti(e,r,n){let l=e===null?null:(0,t.Mb)(e),
i=e===null?void 0:tt.get(e)?.deref();if((0,t.xb)(l))return i?.isConnected?at(i):l;let o=l&&(0,t.Ya)(l)?.kind==="editor"?(0,t._a)(l):null,a=g(l),s=()=>l?Qt(a.find(
t.c)??null,r,n):Bi(r,n);if(r&&!o){let d=s(),c=a.filter(f=>!d||!(0,t.G)(d,f));await Gt(l||d?c:p(document))}let u=o??s();return tt.size>vn&&tt.clear(),u&&e!==null&&
tt.set(e,new WeakRef(u)),u&&at(u)}async function Ni(){let e=p(document);for(let n of e){let l=(0,t.E)(n)??((0,t.f)(n)==="iframe"?(0,t.tb)(n):null);for(let i of l?
p(l):[])e.push(i)}await Gt(e);let r=[];for(let n of e){let l=j(n,0,1)&&!r.some(i=>(0,t.G)(n,i));(Q(n)||(l||j(n,1,0))&&(0,t.ec)(n).length)&&r.push(n)}return r.filter(
n=>!r.some(l=>l!==n&&(0,t.G)(l,n))).sort((n,l)=>(0,t.la)(P(l))-(0,t.la)(P(n))).slice(0,vn).map(at)}function Hi(e){let r=(0,t.Ib)(e),n=i=>(0,t.ec)(i).some(o=>o===
"left"||o==="right"),l=r&&[r,...p(r)].find(i=>j(i,0,1)&&n(i));return l?at(l):null}function at(e){let r=(0,t.e)(e),n=e===(0,t.o)(r),l=Math.min((0,t.la)((0,t.t)(e)),
innerWidth*innerHeight/2);!n&&(0,t.la)(P(e))<.9*l&&J(e,"nearest");let i=H(r,(0,t.ma)(P(e)),!1),o=!n&&(!Bt(e)||Q(e));return{key:(0,t.Gb)(e),takesWheel:o,point:i.
point,screen:st(e)}}function P(e){let r=(0,t.e)(e),n=(0,t.o)(r)??e,l={left:0,top:0,right:n.clientWidth,bottom:n.clientHeight};if(e===n)return l;let i=(0,t.t)(e),
[o,a]=[i.left+e.clientLeft,i.top+e.clientTop];return(0,t.na)(l,{left:o,top:a,right:o+e.clientWidth,bottom:a+e.clientHeight})}function st(e){let r=P(e),[n,l]=(0,t.ma)(
r),i=(s,u,d)=>{let c=s?(0,t.ja)(r):(0,t.ia)(r),f=0;for(let m=0;m<4;m++){let v=u+d*(f+2),b=Li(e,s?[n,v]:[v,l]),w=b&&d*((s?d>0?b.bottom:b.top:d>0?b.right:b.left)-
u);if(!w||w<=f||w>.45*c)break;f=w}return f},o=(0,t.ia)(r)-i(0,r.left,1)-i(0,r.right,-1),a=(0,t.ja)(r)-i(1,r.top,1)-i(1,r.bottom,-1);return[Math.max(o,20),Math.max(
a,20)]}function Li(e,r){let n=(0,t.cb)(e,r);if(n&&!(0,t.G)(n,e)&&!(0,t.G)(e,n))return(0,t.t)(n);for(let l=n;l&&l!==e&&!(0,t.G)(e,l);l=(0,t.F)(l))if(/fixed|sticky/.
test(getComputedStyle(l).position))return(0,t.t)(l);return null}function Ri(e,r,n){let l=(0,t.Ib)(e);if(!l||r>0&&Q(l)&&(0,t.R)(l))return;let{scrollLeft:i,scrollTop:o}=l,
a=([d,c])=>l.scrollTo({left:i+n*d,top:o+r*c,behavior:"instant"}),s=st(l);a(s);let u=st(l);(u[0]<s[0]||u[1]<s[1])&&a([Math.min(s[0],u[0]),Math.min(s[1],u[1])])}function Oi(e,r){
let[n,l]=[(0,t.Ib)(e),(0,t.Ib)(r)];if(!n?.isConnected||!l)return 0;let[i,o]=[P(l),st(l)[1]],a=[0,(0,t.t)(n).top],s=(0,t.e)(n);return((s===(0,t.e)(l)?a[1]:H(s,a,
!1).point[1])-(i.bottom-o))/o}async function Di(e,r,n){let l=(0,t.Ib)(e);if(!l?.isConnected)return{refused:"gone"};let i=Q(l),o=()=>i?Math.round((0,t.P)(l)[0]):
l.scrollTop,a=()=>(i?`${o()} `:"")+Ne(l),s=()=>a()!==n&&(!!a()||n==="");for(let c=performance.now()+Ai;n!==null&&performance.now()<c;){let f=o();if(await(0,t.Aa)(),
s()&&(!i||o()===f))break}let u=Ne(l),d=(0,t.fa)(r,u)>=0||u.includes(r)&&Ii(r,l);return{position:[l.scrollLeft,o()],content:a(),hasWords:d}}var Ii=(e,r)=>p(r,":n\
ot(:has(*))").some(n=>(0,t.fa)(e,(0,t.H)((0,t.d)(n)).toLowerCase())>=0),Ne=e=>(0,t.H)(k(e)).toLowerCase().slice(-2e5),Q=e=>(0,t.M)(e)&&_e(e)&&!(0,t.v)(e,"html,b\
ody");function Qt(e,r,n){for(let l of g(e)){if(j(l,r,n))return l;let i=(0,t.v)(l,"[role=grid],[role=treegrid],[role=table]")&&yn(l,r,n);if(i)return i}return e&&
(0,t.e)(e)!==document?Qt(S(e).frameElement,r,n):null}function yn(e,r,n){return p(e).filter(l=>j(l,r,n)).sort((l,i)=>i.clientWidth*i.clientHeight-l.clientWidth*l.
clientHeight)[0]??null}function Bi(e,r){let n=(0,t.C)(document,innerWidth/2,innerHeight/2),l=Qt(n,e,r),i=(0,t.o)(document);return!(n&&(0,t.w)(n,z))&&i&&j(i,e,r)?
i:l||n&&(0,t.f)(n)==="iframe"?l:yn(document,e,r)}function j(e,r,n){let l=r!==0&&e.scrollHeight>e.clientHeight+1,i=n!==0&&e.scrollWidth>e.clientWidth+1;if((r||i)&&
Q(e))return!0;if(!l&&!i)return!1;let o=(0,t.e)(e);if(e===(0,t.o)(o))return!0;if(e===(0,t.k)(o)&&getComputedStyle(o.documentElement).overflow==="visible")return!1;
let{overflowX:a,overflowY:s}=getComputedStyle(e);return l&&/auto|scroll/.test(s)||i&&/auto|scroll/.test(a)?!0:l&&s==="hidden"&&(0,t.ec)(e).some(u=>u==="above"||
u==="below")}var Fi=2e3;function Pi(){let e=(0,t.j)(document);Element.prototype.animate.call(e,{overscrollBehaviorX:["none","none"]},Fi)}var wn=5,ji=24;async function zi(e){
await(0,t.Aa)();let r=(0,t.Ib)(e);if(!r?.isConnected)return{refused:"gone"};let n=(0,t.f)(r)==="input"?r.value:(0,t.r)(r,"aria-valuenow"),l=g(r,3).map(a=>p(a,"o\
utput").filter(s=>Yi(s,r,a))),i=(0,t.r)(r,"aria-valuetext")??l.flat().map(k)[0]??"",o=g(r,wn).map(a=>He(Gi(a,r),r));return{own:n===null?null:Number(n),ends:(0,t.Ja)(
r)?.map(Number)??[],words:i,named:He(i,r),around:o.find(a=>a.length)??[],decimalMark:(0,t._)(r)}}function Yi(e,r,n){let l=(0,t.r)(e,"for");return l?l===(0,t.r)(
r,"id"):p(n,"input,[role=slider]").length===1}function Gi(e,r){let n=p(e,"input:not([type=password],[type=range])").filter(l=>l!==r);return[k(e),...n.map(l=>l.value)].
join(`
`)}function He(e,r){return(0,t.Z)(e).replaceAll("\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3}| 000(?!\d))*/g)?.slice(0,ji).map(
n=>(0,t.$)(n,(0,t._)(r)))??[]}function kn(e){for(let r of g((0,t.Ib)(e),wn)){let n=(0,t.t)(r),l=n.height>n.width,[i,o]=l?[n.height,n.width]:[n.width,n.height];if(i>=
50&&o<=70&&i>=2.5*o)return[i,l]}return null}function Xi(e){let r=(0,t.Ib)(e);if(!r||getComputedStyle(r).position!=="absolute")return!1;let{width:n,height:l}=(0,t.t)(
r);return Math.max(n,l)<=48&&!!kn(e)}var _i="img,video,canvas,svg,svg *,iframe,object,embed",Ki=5,qi=.55,Ji=class{constructor(){this.walk=new t.hc(document,t.gc),
this.start=[scrollX,scrollY],this.walk.run();for(let e of this.walk.allRendered)e.rect,this.walk.clipping.ofContent(e);this.controls=this.walk.controls.filter(({
rendered:e})=>e.style.visibility==="visible"),this.lines=this.walk.allRendered.flatMap(Ui).sort((e,r)=>e.ink.top-r.ink.top)}stackAt(e,[r,n]){if(!(0,t.qa)(this.walk.
clipping.ofContent(e).drawn,[r,n]))return null;let l=!!e.pinned,i=n+this.start[1]-scrollY;l?this.scrollBack():Math.abs(i-innerHeight/2)>innerHeight/6&&scrollTo(
{top:scrollY+i-innerHeight/2,behavior:"instant"});let o=(0,t.y)(e.element).elementsFromPoint(r,n+this.start[1]-scrollY);return o.length?o:null}beneath({at:e,ink:r},n=(0,t.ma)(
r)){let l=this.stackAt(e,n)??[],i=l.indexOf(e.element);return i<0||l.slice(0,i).some(Le)?null:l.slice(i)}hasAnIntangibleBackdrop({at:e,ink:r}){return this.intangible??=
this.walk.allRendered.filter(({style:n,element:l})=>n.pointerEvents==="none"&&Le(l)),this.intangible.some(n=>!n.within(e)&&(0,t.qa)(n.rect,(0,t.ma)(r)))}scrollBack(){
scrollY!==this.start[1]&&scrollTo({top:this.start[1],behavior:"instant"})}};function Ui(e){let r=e.children.filter(i=>(0,t.a)(i)===t.q&&/[\p{L}\p{N}]/u.test(i.data)),
n=r.length&&Number.parseFloat(e.style.fontSize);if(n<Ki||(0,t.Va)(e)==="invisible")return[];let l=document.createRange();return r.flatMap(i=>(l.selectNodeContents(
i),[...l.getClientRects()].map(t.ha).filter(o=>(0,t.ia)(o)>2&&(0,t.ja)(o)<2*n).map(o=>{let a=((0,t.ja)(o)-qi*Math.min(n,(0,t.ja)(o)))/2;return{at:e,node:i,ink:{
...o,top:o.top+a,bottom:o.bottom-a}}})))}function Vt(e){let{backgroundImage:r,boxShadow:n,filter:l,mixBlendMode:i}=getComputedStyle(e),o=l!=="none"&&!l.startsWith(
"drop-shadow")||i!=="normal",a=s=>s.backgroundImage!=="none"||s.position==="absolute"&&(0,t.Oa)(s.backgroundColor)[3]>0;return(0,t.v)(e,_i)||r!=="none"||n.includes(
"inset")||o||(0,t.Ta)(e).some(a)}var Le=e=>(0,t.A)(e)&&((0,t.Oa)(getComputedStyle(e).backgroundColor)[3]>.3||Vt(e));function ut({node:e,at:r}){return(0,t.Va)(r)===
"visible"?(0,t.H)(e.data):""}function Zt(e){let r=(0,t.r)(e,"id"),[n]=((0,t.r)(e,"class")??"").trim().split(/\s+/),l=r?`#${r}`:n?`.${n}`:"";return(0,t.f)(e)+(/^[#.][\w-]{1,40}$/.
test(l)?l:"")}var xn=8,Qi="[aria-hidden=true],[inert],[tabindex='-1']:is(a,button,input)",Re="dialog,:popover-open,[aria-modal=true],[role$=dialog],[role=menu],\
[role=listbox],[role=tooltip]";function te(e){return e.controls.filter(({usable:r,transparent:n,box:l,element:i,reason:o})=>r&&!n&&(o==="native"||o==="role")&&Math.
min((0,t.ia)(l),(0,t.ja)(l))>=xn&&!(0,t.w)(i,Qi))}function ee(e,r,n,l){let i=r.text||n.given(r.subject)||n.implied(r.element);return{kind:e,at:r.rendered,box:r.
box,words:(0,t.H)(i),detail:l}}function*Vi(e,r){let{positioned:n,clipping:l}=e.walk;for(let i of te(e).sort((o,a)=>o.box.top-a.box.top)){let{element:o,rendered:a,
content:s,box:u,text:d}=i,c=a.level==="inline"&&(0,t.u)(o).length!==1,f=(0,t.pa)(l.ofBox(a).drawn,u,xn);if(!d&&a.name==="a"||c||i.inner.length||!f)continue;let m=(0,t.ma)(
s??u),v=m[1]<l.page.top+innerHeight||m[1]>l.page.bottom-innerHeight,b=E=>(0,t.qa)(E.rect,m)&&!a.within(E)&&!E.within(a);if(!v&&!n.some(b))continue;let w=e.stackAt(
a,m),M=w?.[0];!M||!w.includes(o)||(0,t.db)(M,o)||Zi(M,i)||(yield ee("covered",i,r,`is covered by ${Zt(M)}, which takes its clicks`))}}function Zi(e,{element:r,text:n,
rendered:l}){let i=(0,t.w)(e,"a[href],button");if(i&&(!n||i.href&&i.href===r.href)||(0,t.w)(e,Re))return!0;let o=e;for(let c=e;c&&!(0,t.G)(r,c);c=(0,t.F)(c)){let{
position:f}=getComputedStyle(c),m=(0,t.t)(c),v=(0,t.la)(m)>.5*innerWidth*innerHeight&&!!(0,t.x)(document.documentElement,Re),b=!l.pinned&&scrollY>0&&scrollY+innerHeight<
document.body.scrollHeight-1;if(/fixed|sticky/.test(f)&&(v||b))return!0;o=c}let a=(0,t.F)(o),s=r;for(;(0,t.F)(s)&&(0,t.F)(s)!==a;)s=(0,t.F)(s);let[u,d]=[(0,t.t)(
s),(0,t.t)(o)];return(0,t.Cb)(s)===(0,t.Cb)(o)&&(0,t.la)((0,t.na)(u,d))>.8*Math.max((0,t.la)(u),(0,t.la)(d))}function*to(e,r){let{clipping:n}=e.walk;for(let l of te(
e)){let{rendered:i,box:o}=l,a=i.pinned?.position==="fixed"?n.viewport:n.page,s=(0,t.la)((0,t.na)(o,a))/(0,t.la)(o);if(s>.5||(0,t.oa)(n.ofBox(i).reach,o)!==s>0)continue;
let u=i.parent,d=i.outOfFlow;for(;u&&!(0,t.oa)(u.rect,a);u=u.parent)d||=u.outOfFlow||u.style.transform!=="none"||u.position==="relative";let c=!1;for(let m=i.parent;m?.
parent?.parent;m=m.parent)c||=m.style.overflow!=="visible"&&!(m.position==="fixed"&&m.style.overflow==="hidden");if(!u||c||!s&&(d||i.style.transform!=="none"))continue;
let f=e.stackAt(u,(0,t.ma)((0,t.na)(u.rect,a)))?.[0];f&&(0,t.G)(f,u.element)&&(yield ee("off-screen",l,r,"lies off the screen, where no scrolling reaches it"))}}
function*eo(e,r){let n=({text:a,subject:s,element:u})=>!!(a||r.given(s)||r.implied(u)||(0,t.r)(u,"placeholder"))||(0,t.v)(u,"input:is([type=submit],[type=reset]\
,[type=button][value]),[role=option],[role$=cell]"),l=({element:a})=>a.href,i=te(e).filter(({placed:a})=>a),o=new Set(e.controls.filter(n).map(l));for(let a of i){
let s=/^[^#]+$/.test(l(a)??"")&&o.has(l(a));!n(a)&&!s&&(yield ee("no-name",a,r,"has no name for a screen reader"))}}var Oe=2,no=5;function*ro(e){for(let r of(0,t.X)(
e.lines,n=>n.node)){let n=r[0],{reach:l}=e.walk.clipping.ofContent(n.at),i=r.find(({ink:s})=>(0,t.ia)((0,t.na)(s,l))>12&&(0,t.oa)(s,l)),o=i&&r.find(({ink:s})=>lo(
s,l));if(!i||!o||io(n.at,o.ink))continue;let a=(0,t.na)(i.ink,l);e.beneath(i,(0,t.ma)(a))&&(yield{kind:"cut-off",at:n.at,box:a,words:ut(n),detail:"is cut off by\
 the edge of its box"})}}function lo(e,r){let n=(0,t.na)(e,r);return(0,t.ia)(e)-(0,t.ia)(n)>no||(0,t.ja)(n)<.7*(0,t.ja)(e)}function io(e,r){for(let n=e,l=0;n;n=
n.parent,l++){let{style:i}=n;if(i.textOverflow==="ellipsis"||i.webkitLineClamp!=="none"||i.maskImage!=="none"||i.animationName!=="none")return!0;if(i.overflow!==
"visible"&&!(0,t.pa)(n.rect,r)){let o=r.right>n.rect.right||r.left<n.rect.left;return!!(o&&l>0&&n.element.scrollWidth>1.3*(0,t.ia)(n.rect)&&n.parent?.parent)||!o&&
(i.maxHeight!=="none"||Vt(n.element))&&!n.control}if(i.transform!=="none"&&Math.abs(new DOMMatrixReadOnly(i.transform).e)>(0,t.ia)(r))return!0}return!1}function*oo(e){
let{lines:r,walk:n}=e,l=new Set;for(let[i,o]of r.entries())for(let a=i+1;!l.has(o.node)&&(r[a]?.ink.top??1/0)<o.ink.bottom;a++){let s=r[a];if(s.node===o.node||s.
at.pinned!==o.at.pinned||!(0,t.oa)(o.ink,s.ink))continue;let u=[o,s].map(m=>n.clipping.ofContent(m.at).drawn).reduce(t.na,(0,t.na)(o.ink,s.ink)),d=Math.min((0,t.ja)(
o.ink),(0,t.ja)(s.ink));if((0,t.ka)(u)||(0,t.ia)(u)<d||(0,t.ja)(u)<.4*d)continue;let[c,f]=[ut(o),ut(s)];!c||!f||c.includes(f)&&(0,t.pa)(o.ink,s.ink,3)||[o,s].some(
m=>m.at.opacity<.3||!e.beneath(m,(0,t.ma)(u)))||(l.add(o.node).add(s.node),yield{kind:"overlap",at:o.at,box:u,words:c,detail:`overlaps the text of ${Zt(s.at.element)}`})}}
function*ao(e){for(let[r]of(0,t.X)(e.lines,n=>n.at)){let{at:n,ink:l}=r;if(n.control?.disabled||n.ariaDisabled||(0,t.w)(n.element,"svg,:disabled,[aria-hidden=tru\
e]")||(0,t.Wa)(n.style)||(0,t.Oa)(n.style.webkitTextFillColor)[3]<.05)continue;let i=[];for(let u=n;u;u=u.parent)i.push(u.element);if(De(n,i)>=Oe)continue;let o=[
.2,.8].map(u=>[l.left+u*(0,t.ia)(l),(0,t.ma)(l)[1]]),a=Math.max(...o.map(u=>De(n,e.beneath(r,u))));if(a>=Oe||e.hasAnIntangibleBackdrop(r))continue;let s=`has a \
contrast of only ${a.toFixed(1)} to 1`;yield{kind:"contrast",at:n,box:l,words:ut(r),detail:s}}}function De(e,r){let n=[];for(let s of r??[]){if(Vt(s))return 1/0;
if(n.push((0,t.Oa)(getComputedStyle(s).backgroundColor))&&n.at(-1)?.[3]===1)break}let l=n.reduceRight((s,u)=>Ie(u,u[3],s),(0,t.Oa)((0,t.Ua)(e))),i=(0,t.Oa)(e.style.
webkitTextFillColor),[o,a]=[Ie(i,i[3]*e.opacity,l),l].map(so);return r?(Math.max(o,a)+.05)/(Math.min(o,a)+.05):1/0}function Ie(e,r,n){let l=i=>r*e[i]+(1-r)*n[i];
return[l(0),l(1),l(2),1]}function so([e,r,n]){let l=i=>i<=10?i/255/12.92:((i/255+.055)/1.055)**2.4;return .2126*l(e)+.7152*l(r)+.0722*l(n)}var uo=2**30,Sn=60,co=8;
function fo(){let[e,r,n]=[new Ji,new t.ga,new t.yb],l=[po,Vi,to,ro,oo,ao],i;try{i=[...l,mo,eo].flatMap(u=>[...u(e,r)])}finally{e.scrollBack()}let o=[...new Set(
i.map(({at:u})=>u))],a=(0,t.Fb)(o.map(u=>({element:u.element,shown:u.element,rendered:u,identifiedByAddress:!1,part:uo})),0,r),s=new Map(o.map((u,d)=>[u,a[d]]));
return i.map(({kind:u,at:d,box:c,words:f,detail:m})=>({kind:u,detail:m,words:f.slice(0,4*Sn),selector:Zt(d.element),box:(0,t.rb)([scrollX,scrollY,1,1],c),key:s.
get(d),controlKey:(d.control&&(0,t.Hb)(d.control.element))??null,path:n.of(d.element)}))}function*po({walk:{clipping:e,allRendered:r}}){let{clientWidth:n}=(0,t.o)(
document)??document.documentElement,{page:l}=e,i=Math.round((0,t.ia)(l)-Math.max(n,Math.min(innerWidth,outerWidth||innerWidth)));if(i<=2)return;let o=getComputedStyle(
document.documentElement).direction==="rtl",a=r.filter(d=>{let{reach:c}=e.ofBox(d);return(o?Math.max(d.rect.left,c.left)-l.left:l.right-Math.min(d.rect.right,c.
right))<2&&d.pinned?.position!=="fixed"}),s=r.findLast(d=>d.textCount&&d.element.scrollWidth>=i+(0,t.ia)(d.rect)),u=a[0]??s??r[0];u&&(yield{kind:"sideways",at:u,
box:u.rect,words:"",detail:`makes the page scroll sideways by ${i} px`})}function*mo({walk:e}){for(let r of e.allRendered.filter(({name:n})=>n==="img")){let{complete:n,
naturalWidth:l,currentSrc:i,alt:o}=r.element,a=r.style.visibility==="visible"&&(0,t.oa)(r.rect,e.clipping.ofBox(r).reach);if(!n||l||!i||!a)continue;let s=/^http/.
test(i)?` (${new URL(i).pathname.slice(-Sn)})`:"";Math.min((0,t.ia)(r.rect),(0,t.ja)(r.rect))>=co&&(yield{kind:"broken-picture",at:r,box:r.rect,words:(0,t.H)(o),
detail:`did not load${s}`})}}return Ln(ho);})();
Object.assign(reading, exported, { canAct: true });
})
