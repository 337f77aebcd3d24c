((reading) => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict"; if (reading.canAct) return;
var exported=(()=>{var yn=Object.create;var V=Object.defineProperty;var wn=Object.getOwnPropertyDescriptor;var kn=Object.getOwnPropertyNames;var xn=Object.getPrototypeOf,Sn=Object.prototype.hasOwnProperty;var Cn=(e,r)=>()=>{try{return r||e((r={exports:{}}).exports,r),r.exports}catch(n){throw r=0,n}},Mn=(e,r)=>{for(var n in r)V(e,n,{get:r[n],enumerable:!0})},ie=(e,r,n,l)=>{
if(r&&typeof r=="object"||typeof r=="function")for(let i of kn(r))!Sn.call(e,i)&&i!==n&&V(e,i,{get:()=>r[i],enumerable:!(l=wn(r,i))||l.enumerable});return e};var Wn=(e,r,n)=>(n=e!=null?yn(xn(e)):{},ie(r||!e||!e.__esModule?V(n,"default",{value:e,enumerable:!0}):n,e)),En=e=>ie(V({},"__esModule",{value:!0}),e);var ae=Cn((ao,oe)=>{oe.exports=reading.shared});var io={};Mn(io,{abandonDrag:()=>Hl,activity:()=>cl,aim:()=>zn,aimAtCanvas:()=>yl,aimAtContainer:()=>Yn,askForPageAgain:()=>gi,blockSubmits:()=>Gl,blockSwipeNavigation:()=>Ai,
blur:()=>ql,blurInDialog:()=>Mr,calendarButtons:()=>Dr,calendarStep:()=>Or,checkedState:()=>rn,choicesAround:()=>Zl,clockStep:()=>Rr,coveredLabels:()=>bi,dateReading:()=>Lr,
dropFiles:()=>Nl,dropPoint:()=>Al,editorOf:()=>er,elementAtPixel:()=>wl,endGuard:()=>un,expanderOf:()=>Wr,fieldState:()=>Dl,fileInputOf:()=>Ul,floatingAmong:()=>Sr,
focus:()=>Qn,focusCanvas:()=>xl,focusedElement:()=>Be,gripOf:()=>$l,hasLostFocus:()=>lr,headlineOf:()=>Er,holdSurroundingsStill:()=>dr,insertText:()=>or,isCalendarInTheWay:()=>Fr,
isExpanded:()=>br,isFieldOf:()=>$r,isInACell:()=>tr,isInAScrollingList:()=>Hr,isInATree:()=>vr,isLeaving:()=>pi,isMac:()=>ir,isSliderHandle:()=>Ri,layoutAt:()=>fr,
makeRoomBelow:()=>nr,newReplies:()=>hi,noteAction:()=>il,noteSecret:()=>jl,originOf:()=>Pl,ownerOf:()=>yr,pageStatus:()=>dn,paste:()=>Xl,prepareToFill:()=>Bl,screensBelow:()=>Mi,
scrollByScreens:()=>Ci,scrollerOf:()=>wi,scrollerState:()=>Wi,selectOptions:()=>Kl,selectionOf:()=>Cr,sendsChanges:()=>mi,shownChoices:()=>Ye,shownDate:()=>Br,sideOfRange:()=>Ir,
sidewaysPartOf:()=>xi,sliderState:()=>Ni,startGuard:()=>ai,strangersAmong:()=>wr,tagKeyOf:()=>rr,throughFrame:()=>_n,trackOf:()=>hn,viewportSize:()=>kl,virtualScrollers:()=>ki,
visualFaults:()=>no,watchNavigation:()=>fi,watchedMs:()=>ul});var t=Wn(ae()),j="dialog,[role=dialog],[role=alertdialog],[aria-modal=true]",q=12,p=(e,r="*")=>[...(0,t.B)(e,r)],S=e=>(0,t.n)((0,t.e)(e)),nt=e=>/\S/.test((0,t.d)(
e)??""),Rt=e=>getComputedStyle(e).position==="fixed",Dt=e=>/auto|scroll/.test(getComputedStyle(e).overflow),k=e=>e.innerText??"",M=e=>((0,t.f)(e)==="select"?e.selectedOptions[0]?.
text:e.value)??"";function g(e,r=1/0){let n=[];for(let l=e;l&&n.length<r;l=(0,t.F)(l))n.push(l);return n}function ut(e,r){let n=l=>(0,t.v)(l,j)||/absolute|fixed/.
test(getComputedStyle(l).position);return g(e).findLast(l=>n(l)&&!(0,t.G)(r,l))}function Ne(e){let{innerWidth:r,innerHeight:n}=S(e);return{left:0,top:0,right:r,
bottom:n}}function U(e,r,n=r){Element.prototype.scrollIntoView.call(e,{block:r,inline:n,behavior:"instant"})}function It(e){let r=e instanceof Range?e:new Range;
return r!==e&&r.selectNodeContents(e),[...r.getClientRects()].slice(0,q).map(t.aa)}function Ft(e){let r=Document.prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.
SHOW_TEXT);for(let n=0;n<q*q&&r.nextNode();n++){let l=r.currentNode,i=/\S/.test(l.data)&&It(l)[0];if(i)return i}}function Bt(e){e.preventDefault(),e.stopImmediatePropagation()}
var ct=class{constructor(e){this.controller=new AbortController,this.remove=()=>this.controller.abort(),(0,t.qa)(this.remove,e)}add(e,r,n){for(let l of r)e?.addEventListener(
l,n,{capture:!0,signal:this.controller.signal})}},$n="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",Hn=160,An=1e3,Tn=2e3,Nn=["\
opacity","visibility","transform","height","maxHeight"];function Le(){return[...p(document,$n).filter(e=>(0,t.v)(e,"[aria-busy=true]")?(0,t.A)(e):Oe(e)),...Document.
prototype.getAnimations.call(document).filter(Ln)]}function Ln({effect:e,playState:r}){let n=e instanceof KeyframeEffect&&r==="running"?e.target:null;if(!n||!Re(
n))return!1;let l=e.getKeyframes(),i=Number(e?.getComputedTiming().endTime);if(i!==1/0){let s=e?.getComputedTiming().delay??0;return l.some(u=>Nn.some(c=>c in u))&&
nt(n)&&s<=Tn&&i-s<=An}if(!(0,t.A)(n))return!1;let{width:o,height:a}=(0,t.t)(n);return l.some(s=>"rotate"in s||/rotate/.test(String(s.transform)))?Math.max(o,a)<=
Hn:!nt(n)&&o>3*a&&a>6&&a<48}var Oe=e=>Re(e)&&(0,t.A)(e);function Re(e){let{left:r,top:n,right:l,bottom:i}=(0,t.t)(e);return(0,t.ha)({left:r,top:n,right:l+1,bottom:i+
1},Ne(e))}var On=/(?<![\d.:])(\d\d?)(?::|h|時|시 )(\d\d)(?::\d\d)?(?![\d.]\d)/g,se=/^\d\d?$/,ue=4,Rn=7,$=e=>(0,t.qb)((0,t.H)((0,t.d)(e))),K=e=>e.toLowerCase().
replace(/[.\s]/g,"");function De(e){let r=new Intl.DateTimeFormat((0,t.pb)(e),{hour:"numeric",hour12:!0}),n=l=>r.formatToParts(new Date(2001,0,1,l)).find(({type:i})=>i===
"dayPeriod")?.value;return[["am",K(n(9)??"am")],["pm",K(n(15)??"pm")]]}function $t(e,r){let[n,l]=[(0,t.qb)(e),De(r)];return[...n.matchAll(On)].map(({0:i,1:o,2:a,
index:s})=>{let[u,c]=[n.slice(0,s),n.slice(s+i.length).slice(0,Rn)],d=l.findIndex(v=>v.some(b=>K(c).startsWith(b))),f=l.findIndex(([v,b=""])=>b!==v&&K(u).endsWith(
b)),m=d<0?f:d;return 60*(m<0||Number(o)>12?Number(o):Number(o)%12+12*m)+Number(a)})}function Dn(e,r,n,l,i){let o=h=>(0,t.A)(h)&&!r.some(L=>L.contains(h)),a=p(e,
":not(:has(*),option,input,style)").filter(o),s=p(e,"input,select").filter(o),u=(h,L)=>i&&h.length>L?h.slice(h.length/2):h,c=Math.floor(l/60),d=u(s.filter(h=>In(
h)),1)[0],f=a.filter(h=>/\d\D{1,2}\d\d/.test($(h))&&$t($(h),e).length===1);if(d||f.length>=ue){let h=z=>$t(z,e)[0]===l,L=[c,l%60].map(z=>String(z).padStart(2,"0")).
join(":");return n!=="hour"?null:d?vt(d,L+(/:\d\d:/.test(M(d))?":00":""),h):bt(f.find(z=>h($(z))))}let m=De(e),v=h=>m.findIndex(L=>L.includes(K(h))),b=h=>v(h)===
Math.floor(c/12),y=u(s.filter(h=>v(M(h))>=0),1)[0],W=a.filter(h=>v($(h))>=0),E=u(s.filter(h=>se.test((0,t.qb)(M(h)))),3),Qt=(0,t._)(a.filter(h=>se.test($(h))),h=>Math.
round((0,t.fa)((0,t.t)(h))[0]/4)).filter(h=>h.length>=ue),vn=E[0]?p(E[0],"option"):Qt[0]??[],te=Math.max(Number(E[0]?.max)||0,...vn.map(h=>+$(h)))<=12&&(!!y||W.
length>0);if(n==="half")return te?y?vt(y,c<12?"AM":"PM",b):bt(W.find(h=>b($(h))===W.length>1)):null;let[ee,ne]=n==="hour"?[0,te?c%12||12:c]:[1,l%60],re=h=>Number(
(0,t.qb)(h))===ne,le=E[ee];return le?vt(le,String(ne),re):bt(Qt[ee]?.find(h=>re($(h))))}var In=e=>(0,t.v)(e,"[type=time]")||/^\d\d?:\d\d/.test(M(e)),bt=e=>e?{key:(0,t.Bb)(
e),does:"turn"}:null;function vt(e,r,n){if(M(e)&&n(M(e)))return null;if((0,t.f)(e)!=="select")return{key:(0,t.Bb)(e),does:"type",value:r};let l=[...e.options].find(
i=>n(i.text))?.text;return l?{key:(0,t.Bb)(e),does:"choose",value:l}:null}var Fn=.35,Bn="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dia\
log],[role=menu]";function jn(e,r){if(!e)return!1;let n=(0,t.ea)((0,t.t)(e))<(0,t.ea)((0,t.t)(r))/2;if((0,t.f)(e)!=="canvas"&&((0,t.J)(e)||n&&(0,t.Cb)(e)!==void 0))
return!1;for(let l=e;l&&!(0,t.G)(r,l);l=(0,t.F)(l)){let{position:i,backgroundColor:o}=getComputedStyle(l);if(i==="fixed"||(0,t.Da)(o)[3]>=Fn||(0,t.v)(l,Bn))return!1}
return!0}function jt(e,r){if(!e)return{refused:"hidden"};if((0,t.G)(r,e))return{refused:"covered",detail:"a layer that is drawn over its container"};let n=(0,t.w)(
e,j)??e,l=(0,t.X)((0,t.r)(n,"aria-label")??k(n));return{refused:"covered",detail:`<${(0,t.f)(n)}>${l?` "${l.slice(0,1e3)}"`:""}`}}var ce=[null,"center","end","s\
tart"],Pn=64,Y=9;function P(e){let r=(0,t.Hb)(e);return(0,t.mb)(r)?r:(0,t.Zb)(D(r))?{refused:"disabled"}:r}var D=e=>(0,t.f)(e)==="label"&&e.control||e;function zn(e,r){
let n=P(e);if((0,t.mb)(n))return n;if(t.Wa.has(n)&&!(0,t.Eb)(e)){let u=(0,t.Xa)(n);return u?N((0,t.e)(n),u):{refused:"hidden"}}let[l,i]=[(0,t.Eb)(e),(0,t.Fb)(e)],
o=l&&i?(0,t.ac)(l,i):l?.isConnected?l:void 0;if(o===null)return{refused:"gone"};let a={refused:"hidden"},s=r?[ce[1+r%3]??null,"center"]:ce;for(let u of s)if(u&&
U(Ie(n),u,"center"),a=Xn(n,o),!(0,t.mb)(a))break;return a}function Yn(e){let r=(0,t.Db)(e),n=g(r).find(l=>(0,t.A)(l)&&(0,t.ea)((0,t.t)(l))>0);return!n||n===r||(0,t.ca)(
(0,t.t)(n))>innerHeight*.6?{refused:"hidden"}:(U(n,"nearest"),N((0,t.e)(n),(0,t.fa)((0,t.t)(n))))}var Ie=e=>(0,t.f)(e)==="area"&&(0,t.Sa)(e)||(0,t.Pa)(e);function Xn(e,r){
let n=(0,t.e)(e),l=Ne(e),i=(r?It(r):Kn(e)).map(a=>(0,t.ga)(a,l)).filter(a=>(0,t.ba)(a)>=1&&(0,t.ca)(a)>=1),o;for(let a of[t.la,Un])for(let s of i.flatMap(a)){let u=(0,t.Ta)(
e,s),c=dt(u,e)?N(n,s):jt(o?null:u,e);if(!(0,t.mb)(c))return c;o??=c}return o??{refused:"hidden"}}function dt(e,r){if(!(0,t.Ua)(e,r))return(0,t.f)(r)==="canvas"?
jn(e,r):Gn(e,r);let n=(0,t.Pa)(r);if(!(0,t.G)(e,n))return!0;for(let l=e;l&&l!==n;l=(0,t.F)(l))if(l!==D(r)&&((0,t.Cb)(l)!==void 0||qn(l,n)))return!1;return!0}function Gn(e,r){
if(!e||!(0,t.Gb)(r))return!1;if((0,t.G)(r,e))return getComputedStyle(r).pointerEvents==="none";let n=!nt(e)&&(0,t.Da)(getComputedStyle(e).backgroundColor)[3]===
0,l=(0,t.ea)((0,t.t)(e))<.5*innerWidth*innerHeight;return n&&l&&(0,t.Cb)(e)===void 0&&(0,t.G)(r,(0,t.F)(e)??e)}function qn(e,r){let n=(0,t.v)(e,"a[href],button,\
input,select,[role=button],[role=link]"),l=(0,t.v)(r,"[role=combobox]")&&(0,t.f)(e)==="input";return n&&!l&&(0,t.ea)((0,t.t)(e))<.8*(0,t.ea)((0,t.t)(r))}function Kn(e){
let r=Ie(e);if((0,t.f)(e)==="area")return[(0,t.Ra)(e,(0,t.t)(r))];if(r!==e)return[e,r].map(o=>(0,t.ga)((0,t.t)(o),(0,t.t)(r))).filter(o=>(0,t.ba)(o)>8);let n=[...(0,t.u)(
e)].slice(0,q),l=p(e).slice(0,q),i=[...e.labels??[]];return[...Jn(e,n),...n,...[...l,...i].map(t.t)].map(t.aa)}function Jn(e,[r]){let n=r&&(0,t.ca)(r)>Pn&&!(0,t.v)(
e,"a,button,textarea,[contenteditable]"),l=(0,t.v)(e,"tr,li,[role=row],[role=treeitem]")&&!!(0,t.g)(e),i=(n||l)&&Ft(e);return i?[i]:[]}function Un(e){let r=n=>(n+
.5)/Y;return Array.from({length:Y*Y},(n,l)=>[e.left+r(l%Y)*(0,t.ba)(e),e.top+r(Math.floor(l/Y))*(0,t.ca)(e)])}function N(e,r,n=!0){let l=e===document?null:(0,t.n)(
e).frameElement;return l?Fe(l,r,n):{point:r}}function Fe(e,[r,n],l=!0){let[i,o,a,s]=(0,t.eb)(e,(0,t.t)(e)),u=[i+r*a,o+n*s],c=(0,t.Ta)(e,u);return c===e||!l?N((0,t.e)(
e),u,l):jt(c,e)}function _n(e,r){let n=(0,t.Db)(e);return n&&(0,t.c)(n)?Fe(n,r):{refused:"gone"}}var Vn=64,A=null;function T(e){let r=(0,t.e)(e).activeElement,n=(0,t.y)(
e);for(n.activeElement&&(r=n.activeElement);r&&(0,t.E)(r)?.activeElement;)r=(0,t.E)(r)?.activeElement??null;return r}function ft(e,r){if(r&&A?.[2].deref()!==r)return!1;
let n=A?.[0]===e?A[1].deref():void 0;return!!n&&T(n)===n}function Zn(e,r){let n=T(r);S(r).focus(),r.focus?.({preventScroll:!0});let l=T(r),i=!!l&&((0,t.G)(l,r)||
r.control===l);return!l||!(i||l!==n&&(0,t.va)(l))?{refused:"unfocused"}:(A=[e,new WeakRef(l),new WeakRef(r)],l)}function Qn(e){let r=P(e),n=(0,t.mb)(r)?r:Zn(e,r);
return(0,t.mb)(n)?n:null}var pt=e=>A?.[0]===e&&A[2].deref()===(0,t.Db)(e)?A[1].deref():void 0;function mt(){let e=T(document.documentElement),r=n=>n&&(0,t.ib)(n)?.
documentElement;for(let n=r(e);n;n=r(e))e=T(n);return e}function Be(){let e=mt(),r=!!e&&(0,t.va)(e)&&!(0,t.v)(e,"[readonly]");return!e||!r&&(0,t.f)(e)==="body"?
null:[(0,t.Bb)(e),(0,t.f)(e)==="iframe"?"frame":r?"field":"other"]}var yt="select,input[readonly],[role=combobox]:not(input)",je="td,[role=gridcell],[role=cell]";
function tr(e){let r=(0,t.Db)(e);return!!r&&!!(0,t.w)(r,je)}var Z=null;function er(e){let r=(0,t.Db)(e),n=r?.isConnected?(0,t.w)(r,je)??r:null;if(n&&(0,t.ea)((0,t.t)(
n))&&(Z=[e,new WeakRef(n),(0,t.t)(n)]),Z?.[0]!==e)return null;let[l,i]=[Z[1].deref(),Z[2]],o=[T(l??document.documentElement),...l?p(l,`input,textarea,${yt}`):[]],
a=u=>!!u&&((0,t.va)(u)||(0,t.v)(u,yt))&&(0,t.A)(u)&&(0,t.ea)((0,t.ga)((0,t.t)(u),i))>Vn,s=o.find(a);return s?[(0,t.Bb)(s),(0,t.f)(s),(0,t.v)(s,yt)]:null}function nr(e){
let r=(0,t.Db)(e),n=g(r).find(i=>Dt(i)&&i.scrollHeight>i.clientHeight);if(!r||!n||(0,t.v)(n,"html,body"))return;let l=(0,t.t)(r).top-(0,t.fa)((0,t.t)(n))[1];l>0&&
n.scrollBy({top:l,behavior:"instant"})}var rr=e=>(0,t.Cb)((0,t.Db)(e))??null;function lr(e){let r=(0,t.Db)(e);if(r?.isConnected&&!(0,t.v)(r,":disabled"))return!1;
let n=Be();return!n||n[1]==="other"&&!(0,t.v)((0,t.Db)(n[0]),":enabled,a,[role],[tabindex='0']")}var ir=()=>/^(Mac|iP)/.test(navigator.platform);function or(e){
let r=A?.[1].deref();r&&Document.prototype.execCommand.call((0,t.e)(r),"insertText",!1,e)}var ar=100,sr=4,de=4,ur=6,fe=2e3,Pe=e=>/hidden|clip/.test(getComputedStyle(
e).overflowY),J=()=>new Promise(e=>{requestAnimationFrame(e),(0,t.qa)(()=>e(0),50)});async function Pt(e){let r=i=>g(i).length,n=e.filter(cr).sort((i,o)=>o.clientHeight-
i.clientHeight||r(i)-r(o)).slice(0,ur),l=[];for(let i of n.reverse()){if(l.some(s=>(0,t.G)(s,i)))continue;let[o,a]=[await wt(i,1),await wt(i,-1)];a&&(o||await wt(
i,1))&&l.push(i)}for(let i of l)t.K.add(i)}function cr(e){if(e.clientHeight<t.L||(0,t.v)(e,"html,body")||!Pe(e)||(0,t.M)(e)||(0,t.x)(e,"canvas"))return!1;if((0,t.N)(
e))return!0;let r=ze(e),n=r.reduce((l,i)=>l+(0,t.t)(i).height,0)>.8*e.clientHeight;return r.length>0&&(n||(0,t.Q)(e).length>0)}function ze(e){for(let r of[e,...p(
e).slice(0,40)]){let n=(0,t.O)(r,100),l=n[n.length>>1];if(!l||n.length<de||!/\S/.test((0,t.d)(r)??""))continue;let{left:i,top:o}=(0,t.t)(l),a=u=>(0,t.t)(u).left===
i&&(0,t.t)(u).top!==o,s=n.filter(u=>u===l||a(u));if(s.length>=de)return s}return[]}async function wt(e,r){let n=()=>`${Math.round((0,t.P)(e)[0])} ${k(e)}`,[l,[i,
o]]=[n(),(0,t.fa)((0,t.t)(e))],a={deltaY:r*ar,clientX:i,clientY:o,bubbles:!0,cancelable:!0,composed:!0};(ze(e)[0]??e).dispatchEvent(new WheelEvent("wheel",a));for(let s=0;s<
sr&&n()===l;s++)await J();return n()!==l}var pe=new WeakMap;async function dr(e){let r=(0,t.Db)(e);if(!r||!(0,t.M)(r)||performance.now()<(pe.get(r)??0))return;pe.
set(r,performance.now()+fe/2);let n=l=>l.composedPath().includes(r)&&l.preventDefault();S(r).addEventListener("wheel",n,{passive:!1,signal:AbortSignal.timeout(fe)}),
await J(),await J()}function fr([e,r]){let n=(0,t.C)(document,e,r),l=p(document,"canvas,iframe,embed,object").map(t.t);return!n||(0,t.E)(n)||l.some(i=>i.left<=e&&
e<=i.right&&i.top<=r&&r<=i.bottom)?null:`${[n,...p(n).slice(0,200)].map(t.t).map(i=>[i.top,i.left,i.height])} ${k((0,t.F)(n)??n).replace(/\d+:[\d:]+/g,"").slice(
0,2e3)}`}var pr=36,mr=40,hr=60;function Ye(e){let r=(0,t.Db)(e);if(!r?.isConnected)return null;let n=(0,t.f)(r)==="input"?(0,t.xa)(r):"";return[...k(gr(r)).split(
`
`),n].map(l=>(0,t.X)(l).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,mr)}function gr(e){let[r,n]=[(0,t.Pa)(e),(0,t.w)(e,"[role=combobox]")];return r===
e&&n&&!(0,t.x)(n,"[role=listbox],[role=option]")?n:r}function I(e,r){let n=(0,t.Db)(e);return n&&(0,t.w)(n,r)}function br(e){let r=I(e,"[aria-expanded]");return!!(r&&
(r===(0,t.Db)(e)||(0,t.v)(r,"[role=combobox]")))&&(0,t.r)(r,"aria-expanded")==="true"}var vr=e=>!!I(e,"[role=treeitem]"),Xe="[role=combobox],[role=listbox][aria\
-haspopup]";function yr(e){let[r,n]=[(0,t.Db)(e),I(e,Xe)];return r&&n&&Ge(r,n)?(0,t.Cb)(n)??(0,t.Bb)(n):null}function Ge(e,r){if(!(0,t.v)(e,"[role=option]")||!(0,t.v)(
r,Xe))return!1;let[n,l]=[(0,t.t)(e),(0,t.t)(r)];if(!(0,t.ja)(l,(0,t.fa)(n))||!(0,t.G)(e,r)||qe(e,r))return!1;let i=(0,t.x)(r,"input");return(0,t.r)(r,"aria-expa\
nded")==="false"||l.height<2*n.height||!!i&&n.top<(0,t.t)(i).bottom}function wr(e,r){let n=(0,t.Db)(e);if(!n)return[];let[l,i]=[xr(n),T(n)],o=c=>!(0,t.G)(n,c)&&
!(0,t.G)(c,n)&&!(0,t.G)(i,c)&&!(0,t.G)(l,c),a=new Set(p((0,t.y)(n),"input,[role=combobox]").filter(kr).map(t.Pa).filter(o)),s=new Map,u=c=>c&&(0,t.Z)(s,c,()=>a.
has(c)?c:u((0,t.F)(c)));return r.filter(c=>{let d=(0,t.Db)(c);if(!d||Ge(d,n))return!0;if(l&&(0,t.v)(d,"[role=option]"))return!(0,t.G)(d,l)&&!qe(d,n);let f=u(d);
return!!f&&(0,t.ja)((0,t.t)(f),(0,t.fa)((0,t.t)(d)))})}var kr=e=>(0,t.va)(e)||(0,t.v)(e,"[role=combobox]");function xr(e){let r=["aria-controls","aria-owns"].flatMap(
n=>(0,t.r)(e,n)?.split(" ")??[]);return[(0,t.w)(e,"[role=listbox]"),...r.map(n=>(0,t.y)(e).getElementById(n))].find(n=>n&&(0,t.A)(n)&&(0,t.t)(n).height>8)??null}
var qe=(e,r)=>!!ut(e,r);function Sr(e,r){let n=(0,t.Db)(e);if(!n)return[];let l=(0,t.t)(n);return r.filter(i=>{let o=(0,t.Db)(i),a=o&&ut(o,n)?.getBoundingClientRect();
return!!a&&Math.max(a.top-l.bottom,l.top-a.bottom,a.left-l.right,l.left-a.right)<hr})}function Cr(e){let r=(0,t.Db)(e);if(!r?.isConnected||!(0,t.A)(r))return null;
let n=(0,t.w)(r,"[aria-selected]")??r,l=p((0,t.y)(r),"[aria-activedescendant]").map(o=>(0,t.r)(o,"aria-activedescendant")),i=(n.parentElement?p(n.parentElement,
":scope > [aria-selected=true]"):[]).length>1||!!(0,t.w)(r,"[aria-multiselectable=true]");return[(0,t.r)(n,"aria-selected")==="true",i,!!n.id&&l.includes(n.id)]}
function Mr(e){let r=(0,t.Db)(e),n=r&&(0,t.y)(r).activeElement;return!r||!I(e,j)||!(0,t.G)(n,(0,t.Pa)(r))?!1:(n.blur(),!0)}function Wr(e){let r=(0,t.Db)(e),n=I(
e,"[role=treeitem]"),l=n??I(e,"[aria-expanded],[aria-haspopup],li")??r?.parentElement;if(!r||!l||(0,t.v)(l,"[aria-expanded=true],[aria-haspopup=false]"))return null;
let i=Ft(r),o=s=>{let u=(0,t.t)(s),c=u.width>4&&Math.max(u.width,u.height)<=pr&&!nt(s),d=(0,t.v)(s,"svg,i,button,:has(svg,i)")&&!(0,t.w)(s,"[role=checkbox],labe\
l");return c&&d&&i&&(0,t.ka)(u,i)},a=p(l).find(o);return a?(0,t.Bb)(a):!n&&(0,t.v)(l,"[aria-expanded],[aria-haspopup]")?(0,t.Bb)(r):null}function Er(e){let r=(0,t.Db)(
e),n=r&&Ft(r);return n?(0,t.t)(r).bottom-n.bottom<.7*(0,t.ca)(n)?(0,t.X)(k(r)):(0,t.X)(k(r).trim().split(`
`)[0]):null}function $r(e,r){let[n,l]=[(0,t.Db)(e),(0,t.Db)(r)];return!n||!l?!1:(0,t.G)(n,(0,t.Pa)(l))||(0,t.G)(l,(0,t.Pa)(n))}async function Hr(e){let r=l=>l.scrollHeight>
l.clientHeight+1&&getComputedStyle(l).overflowY!=="visible",n=g((0,t.Db)(e)).filter(l=>!(0,t.v)(l,"body,html"));return n.some(r)?!0:(await Pt(n),n.some(t.M))}var Ar=7,
zt=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,Tr=/\p{Lo}$/u,Yt="button,a,[role=button]",Nr=e=>e>=2500?e-543:e,Xt=null;function Lr(e,r){let n=(0,t.Db)(e)??document.documentElement;
return[(0,t.tb)(r,n),(0,t.ub)(n),$t(r,n)]}function Or(e,r,n,l){let i=(0,t.Db)(e),o=i?gt(i):[],a=o.find(f=>f.year===r&&f.month===n);if(i&&a){let f=ut(a.panel,i)??
a.panel;Xt={field:new WeakRef(i),popup:new WeakRef(f)}}if(a)return a.days[l-1]?{key:(0,t.Bb)(a.days[l-1]),does:"day"}:null;let[s]=o;if(!s)return null;let u=12*(r-
s.year)+n-s.month,c=p(s.panel,"select,input").find(f=>(0,t.A)(f)&&M(f)===String(s.year));if(c&&Math.abs(u)>12){let f=(0,t.f)(c)==="select"?"choose":"type";return{
key:(0,t.Bb)(c),does:f,value:String(r)}}let d=Yr(s,u);return d?{key:(0,t.Bb)(d),does:"turn"}:null}function Rr(e,r,n){let l=ht(),i=l?gt(l,null).map(({days:o})=>Ke(
o)):[];return l?Dn(l,i,e,r,n):null}function Dr(){let e=ht(),r=e?p(e,`${Yt},input[type=button],[class*=confirm],[class*=apply]`):[];return r.filter(n=>!r.some(l=>l!==
n&&n.contains(l))).filter(n=>(0,t.A)(n)&&!(0,t.Zb)(n)).map(n=>[(0,t.Bb)(n),k(n)||M(n)])}function Ir(e){let[r,n,l]=[(0,t.Db)(e),Xt?.field.deref(),ht()];if(!r||!n||
!l||gt(l,null).filter(({panel:c})=>l.contains(c)).length<2)return null;let i=c=>(0,t.A)(c)&&!l.contains(c)&&(0,t.ka)((0,t.t)(c),(0,t.t)(n)),o=g(n,5).map(c=>p(c,
(0,t.f)(n)).filter(i)),[a,s,u]=o.find(c=>c.length>1)??[];return a!==n||u?null:r===a?"start":r===s?"end":null}function Fr(e){let[r,n]=[(0,t.Db)(e),ht()];return!!r&&
!!n&&!!ut(n,r)&&!(0,t.w)(r,j)}function Br(e){let[r,n]=[Ye(e),(0,t.Db)(e)];return!n||(0,t.f)(n)==="input"||/\p{N}/u.test(String(r))?r:g(n,4).map(l=>p(l,"input").
filter(t.A)).find(l=>l.length)?.map(l=>(0,t.xa)(l)??"")??r}function jr(e){let r=(0,t.qb)(k(e)||Je(e));return!zt.test(r)&&!(0,t.tb)(r.toLowerCase(),e).length?!1:
gt(e,null).some(({panel:n})=>n.contains(e))}function ht(){let e=Xt?.popup.deref();return e&&p(e,":not(:has(*))").some(t.A)?e:void 0}function Ke(e){return g(e[0]).
find(r=>(0,t.G)(e.at(-1),r))}function Pr(e){let r=[];for(let n of(0,t.B)(e,"td,span,div,a,button,abbr,time")){let l=(0,t.g)(n)?"":(0,t.qb)((0,t.d)(n)?.trim()??"").
replace(Tr,"");if(!/^\d\d?$/.test(l)||!(0,t.A)(n))continue;let i=r.at(-1);i?.[0]?.[1]===Number(l)+1?i.unshift([n,Number(l)]):r.push([[n,Number(l)]])}return r.flat()}
function gt(e,r=e){let n=[];for(let a of new Set([(0,t.y)(e),(0,t.e)(e)]))for(let[s,u]of Pr(a))u===1?n.push([s]):u===(n.at(-1)?.length??0)+1&&n.at(-1)?.push(s);
let[l,i]=(0,t.fa)((0,t.t)(e)),o=({panel:a})=>{let s=(0,t.t)(a);return Math.max(s.left-l,l-s.right,0)+Math.max(s.top-i,i-s.bottom,0)};return n.filter(a=>a.length>=
28&&a.length<=31).flatMap(a=>zr(a,r)??[]).sort((a,s)=>o(a)-o(s))}function zr(e,r){let n=Ke(e);for(let l=0;n&&l<Ar&&!n.contains(r);n=n.parentElement,l++){let i=(0,t.qb)(
Je(n)),o=zt.exec(i)?.[0],a=o&&(0,t.tb)(i,n)[0];if(a)return{days:e,panel:n,year:Nr(Number(o)),month:a}}return null}function Je(e){let r=n=>(0,t.v)(n,"select,inpu\
t")?M(n):[...n.childNodes].map(l=>l.data??"").join("");return p(e,":not(option,style)").filter(t.A).map(r).join(" ").toLowerCase()}function Yr({panel:e,days:r},n){
let l=o=>(0,t.t)(o).bottom<=(0,t.t)(r[0]).top&&(0,t.A)(o),i=o=>Math.abs((0,t.fa)((0,t.t)(o))[0]-(0,t.fa)((0,t.t)(e))[0]);for(let o of g(e,4)){let a=p(o).filter(
l),s=me(a,n),u=o===e&&!s.length&&!me(a,-n).length?Xr(a,n):s;if(u.length)return u.sort((c,d)=>i(c)-i(d)).at(Math.abs(n)<12?0:-1)}}function me(e,r){let n=r>0?/next|forward|right|[›»>→]/i:
/prev|back(?!g)|left|[‹«<←]/i,l=e.filter(i=>{let[{width:o},a]=[(0,t.t)(i),(0,t.d)(i)??""],s=["aria-label","title","class","data-action","name"].map(u=>(0,t.r)(
i,u));return o>4&&o<100&&p(i,Yt).length<2&&!zt.test(a)&&n.test(`${s} ${(0,t.g)(i)?"":a}`)});return l.filter(i=>!l.some(o=>o!==i&&o.contains(i)))}function Xr(e,r){
let n=e.filter(l=>(0,t.v)(l,Yt)&&!/[\p{L}\p{N}×✕]/u.test((0,t.d)(l)??""));return n.length!==2&&n.length!==4?[]:r>0?n.slice(n.length/2):n.slice(0,n.length/2)}
var Gr=2e3,qr=4,Kr=[...[1,2,3,4,5,6].map(e=>[`h${e}`,`a heading of level ${e}`]),["li","a list item"],["blockquote","a quotation"],["pre,code","code"],["a[href]",
"a link"],["sub","subscript"],["sup","superscript"]],he,Jr=class{constructor(e){this.selected=xt(),this.editor=ge(e)??ge(mt())??he?.deref(),he=this.editor&&new WeakRef(
this.editor),this.letters=this.editor?ve(this.editor):[],this.atCaret=be(this.editor)}selection(){let e=xt();return e===this.selected?"":e}formatting(){if(!this.
editor||!(0,t.c)(this.editor))return[];let[e,r]=[this.letters,ve(this.editor)],[n,l]=[0,0],i=Math.min(e.length,r.length);for(;n<i&&e[n]?.letter===r[n]?.letter;)
n++;for(;n+l<i&&e.at(-1-l)?.letter===r.at(-1-l)?.letter;)l++;let o=[],[a,s]=[r[0],""],u=kt([],[]),c;r.forEach((f,m)=>{let v=(m<n?e[m]:m>=r.length-l?e.at(m-r.length):
void 0)?.formats;(!m||v!==c||f.formats!==a?.formats)&&(u=kt(v??[],f.formats));let b=u.gained.length+u.lost.length?`${u.gained} ${u.lost}`:"",y=o.at(-1);b&&b===s&&
y?y.words+=(f.spaced?" ":"")+f.letter:b&&o.push({...u,words:f.letter}),[a,s,c]=[f,b,v]});let d=kt(this.atCaret,be(this.editor));return!o.length&&n===r.length&&n===
e.length&&!xt()&&d.gained.length+d.lost.length?[d]:o.slice(0,qr)}},kt=(e,r)=>({words:"",gained:r.filter(n=>!e.includes(n)),lost:e.filter(n=>!r.includes(n))});function ge(e){
let r=g(e).findLast(n=>n.isContentEditable===!0);return r&&!/monospace$/.test(getComputedStyle(r).fontFamily)?r:void 0}function xt(){let e=mt();if(!e||(0,t.wa)(
e))return"";let{value:r,selectionStart:n,selectionEnd:l}=e,i=(0,t.v)(e,"input,textarea"),o=Document.prototype.getSelection.call((0,t.e)(e));return(0,t.H)(i?r.slice(
n??0,l??0):o?.toString())}function be(e){let r=n=>!!e&&Document.prototype.queryCommandState.call((0,t.e)(e),n);return["bold","italic","underline"].filter(r).map(
n=>n.replace("line","lined"))}function ve(e){let r=Document.prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.SHOW_TEXT),n=[],[l,i]=[!1,void 0];for(let o=0;o<
Gr&&r.nextNode();o++){let a=r.currentNode,s=g(a.parentElement),u=s.slice(0,s.indexOf(e)),c=u.find(f=>getComputedStyle(f).display!=="inline"),d=Ur(u,e);l||=c!==i,
i=c;for(let f of a.data.replaceAll("\u200B","")){let m=/\s/.test(f);m||n.push({letter:f,formats:d,spaced:l}),l=m}}return n}function Ur(e,r){let n=e.map(c=>getComputedStyle(
c)),[l,i]=[n[0],getComputedStyle(r)];if(!l)return[];let o=Kr.filter(([c])=>e.some(d=>(0,t.v)(d,c))),a=n.map(c=>c.textDecorationLine).join(),s=n.find(c=>(0,t.Ga)(
c.backgroundColor))?.backgroundColor,u=n.reduce((c,d)=>c+(0,t.Fa)(d.paddingInlineStart)+(0,t.Fa)(d.marginInlineStart),0);return[...o.map(([,c])=>c),Number(l.fontWeight)>=
600&&"bold",l.fontStyle!=="normal"&&"italic",a.includes("underline")&&"underlined",a.includes("line-through")&&"struck out",l.textAlign!==i.textAlign&&`aligned ${l.
textAlign.replace("-webkit-","")}`,l.color!==i.color&&`coloured ${ye(l.color)}`,s&&`highlighted in ${ye(s)}`,l.fontSize!==i.fontSize&&`of size ${Math.round((0,t.Fa)(
l.fontSize))} px`,l.fontFamily!==i.fontFamily&&"in another font",u>0&&`indented ${Math.round(u)} px`].filter(c=>typeof c=="string")}var ye=e=>`#${(0,t.Da)(e).slice(
0,3).map(r=>Math.round(r).toString(16).padStart(2,"0")).join("")}`,_r=5,Vr=2,Zr=class{constructor(e){this.target=e,this.places=new Map;for(let r of g(e,_r)){if((0,t.v)(
r,"body,html"))break;for(let n of[r,(0,t.i)(r),(0,t.h)(r)])n&&this.places.set(n,St(n))}}shift(){let[e,r]=[this.places.get(this.target),St(this.target)],n=g(this.
target).some(l=>getComputedStyle(l).position==="sticky");return!e||!we(e)||!we(r)||n?[0,0]:[Math.round(r[0]-e[0]),Math.round(r[1]-e[1])]}resized(){let e=[];for(let[
r,n]of this.places){let[l=[],i=[]]=[n,St(r)].map(o=>o.slice(2).map(Math.round));!e.some(([o])=>(0,t.G)(o,r))&&![...l,...i].includes(0)&&l.join()!==i.join()&&e.push(
[r,l,i])}return e.slice(0,Vr)}},we=([,,e,r])=>e>0&&r>0;function St(e){let{left:r,top:n,width:l,height:i}=(0,t.t)(e);for(let o of g(e))if(o!==e&&([r,n]=[r+o.scrollLeft,
n+o.scrollTop]),Rt(o))break;return[r,n,l,i]}var Qr=class{constructor(){this.count=0,this.countWhileIdle=0,this.wasInAction=!1,this.lastAt=-1/0,this.longestGapMs=
0,this.earlierWords=[],this.recentWords=[]}},tl=12,el=1100,tt=300,nl=1500,rl=300,Ht=12,ll=150,At="[role=alert],[role=status],[aria-live=polite],[aria-live=asser\
tive],output",ke="[role=tooltip],[role=menu],[role=listbox],[role=option],[role=dialog],dialog,input",xe="[role=slider],input[type=range]",O=null,Ue=0,H=new Map,
C=new Map,rt=new Set,G=new Set,w=null,lt=null;function il(e){if(!O)return;_e(O.takeRecords());let r=e===null?null:(0,t.Db)(e);w={timers:(0,t.ra)(),busyBefore:new Set(
Le()),target:r,rewritten:new Set};let n=mt(),l=r??(n&&(0,t.f)(n)!=="body"?n:lt?.target??null);lt={target:l,movement:l&&new Zr(l),editing:new Jr(r)}}function ol(e){
O&&rt.size<tt&&rt.add(e)}function al(e,r){let n=/\p{N}/u.test(e)&&e.split(" ").length<3;return[...rt].some(l=>n&&((0,t.v)(l,xe)||!!(0,t.x)(l,xe))||(0,t.G)(l,r)&&
!((0,t.c)(l)&&(0,t.A)(l)))}function sl(){if(!w||!lt)return;let{target:e,movement:r,editing:n}=lt,l=i=>i===e?null:(0,t.y)(i)===document?qt(i):"";return{shift:r?.
shift()??[0,0],resized:r?.resized().map(([i,o,a])=>[l(i),o,a])??[],selection:n.selection(),formatting:n.formatting()}}var ul=()=>O?performance.now()-Ue:null;function cl(e){
if(!O){O=new MutationObserver(_e);let l=["class","style","hidden"];O.observe(document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:l}),Ue=performance.
now()}let r=ml().flatMap(([l,i])=>{let[o,a]=[i.earlierWords,[...Gt([l]),...i.recentWords]];return e&&([i.earlierWords,i.recentWords]=[a,[]]),[...o,...a]});for(let[
l,i]of e?C:[])al(l,i)&&C.delete(l);let n={isAfterAction:w!==null,isBusy:document.readyState==="loading"||Le().some(l=>!w?.busyBefore.has(l)),hasTimers:!!w&&(0,t.ra)()>
w.timers,mayFill:(0,t.B)(document,"script").length>0&&!(0,t.B)(document,"canvas,video,embed,object").length,tickerWords:r,offScreen:fl(),notices:e?[...C.keys()]:
[],goneNotices:e?[...C.keys()].filter(dl):[],effects:e?sl():void 0};return e&&(w=null,C.clear(),rt.clear()),n}function dl(e){let r=C.get(e),n=l=>(0,t.c)(l)&&qt(
l).includes(e);return!n(r)&&![...G].some(n)}function fl(){let e=r=>(0,t.c)(r)&&(0,t.A)(r)&&!Oe(r);return[...w?.rewritten??[]].filter(e).map(r=>Gt([r]).join(`
`)).join(`
`)}var Gt=e=>(0,t.wb)(e).map(r=>r.raw);function _e(e){let r=performance.now();for(let{target:n,type:l,addedNodes:i,removedNodes:o}of e.slice(0,tt)){let a=l==="c\
haracterData"?(0,t.b)(n):n;if(!a||(0,t.a)(a)!==t.p)continue;let s=H.get(a);s&&Ve(s,r)&&H.delete(a);let u=(0,t.Z)(H,a,()=>new Qr);r-u.lastAt>tl&&(u.count++&&(u.longestGapMs=
Math.max(u.longestGapMs,r-u.lastAt)),!w&&(u.countWhileIdle||!u.wasInAction)&&u.countWhileIdle++,u.wasInAction=!!w,u.lastAt=r),w&&l!=="attributes"&&!u.countWhileIdle&&
w.rewritten.size<Ht&&w.rewritten.add(a),u.countWhileIdle&&(u.recentWords.push(...Gt([...o,a]).slice(0,20)),u.recentWords.splice(20,u.recentWords.length-tt));let c=[
...i].filter(d=>(0,t.a)(d)===t.p);for(let d of c.length?c.slice(0,3):[a])gl(d)}for(let n of H.keys())(H.size>tt||!(0,t.c)(n))&&H.delete(n)}var pl=({count:e,countWhileIdle:r,
longestGapMs:n})=>r>1||r>0&&e>2&&n<el,Ve=({count:e,lastAt:r,longestGapMs:n},l)=>e>1&&l-r>2*n+100;function ml(){let e=performance.now(),r=n=>((0,t.d)(n)?.length??
0)<nl;return[...H].filter(([n,l])=>pl(l)&&!Ve(l,e)&&!hl(n)&&r(n))}function hl(e){let[r,n]=[w?.target??null,(0,t.F)(e)];return(0,t.G)(r,e)?!0:!(0,t.g)(e)&&/\p{Nd}/u.
test((0,t.d)(e)??"")||!n||(0,t.v)(n,"body,main")||!(0,t.G)(r,n)?!1:(0,t.t)(n).height<1.5*(0,t.t)(e).height}function gl(e){G.size>=Ht||C.size>=Ht||G.add(e).size>
1||(0,t.qa)(()=>{for(let r of[...G].flatMap(vl).filter(bl))C.set(qt(r),r);C.delete(""),G.clear()},ll)}function bl(e){let r=(0,t.w)(e,At)??e;return!((0,t.v)(r,j)&&
p(r,"input,button").some(t.A))&&!(0,t.v)(e,"[role=listbox],[role=menu],[role=option],:has([role=option])")&&!jr(e)}function vl(e){let r=(0,t.H)((0,t.d)(e)).length;
if(!r||r>rl||!(0,t.c)(e)||(0,t.y)(e)!==document)return[];if((0,t.w)(e,"[role=listbox],[role=dialog] [role=button],button"))return[];let n=(0,t.w)(e,At)?[e]:p(e,
At);return n.length||(0,t.w)(e,`${ke},header,nav`)||(0,t.x)(e,ke)?n:g(e,3).some(Rt)&&!H.get(e)?.longestGapMs?[e]:[]}function qt(e){let r=[(0,t.ob)(e)],n=new t.bc(
document,{viewportOnly:!0,tagText:!1,tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:r,placement:null,window:null,scrolls:!0,
blocked:!1}),l=o=>o.kind==="phrase"?o.parts.filter(a=>typeof a=="string").join(""):o.children.map(l).join(" "),i=[n.run()??[],...n.layers.map(([,o])=>o)].flat();
return(0,t.H)(i.map(l).join(" "))}function yl(e,r,n,l){let i=(0,t.Hb)(e);if((0,t.mb)(i))return i;let o=Ct(i,n,l);if(!r&&!(0,t.mb)(o))return o;U(i,"center");for(let a=(0,t.F)(
i);a&&(0,t.mb)(Ct(i,n,l));a=(0,t.F)(a)){let s=a===(0,t.o)((0,t.e)(a));if(!s&&!Dt(a))continue;let[u,c]=Ze(i,n),{left:d,top:f}=s?{left:0,top:0}:(0,t.t)(a);a.scrollBy(
{left:u-d-a.clientWidth/2,top:c-f-a.clientHeight/2,behavior:"instant"})}return Ct(i,n,[0,0])}function Ze(e,[r,n]){let{left:l,top:i,width:o,height:a}=(0,t.t)(e);
return[l+r*o,i+n*a]}function Ct(e,r,[n,l]){let{innerWidth:i,innerHeight:o}=S(e),a=Ze(e,r),s={left:n/2,top:l/2,right:i-n/2,bottom:o-l/2},u=(0,t.ja)(s,a)?(0,t.Ta)(
e,a):null;return dt(u,e)?N((0,t.e)(e),a):jt(u,e)}function wl([e,r]){let[n,l]=[e/devicePixelRatio,r/devicePixelRatio],i=(0,t.C)(document,n,l);for(let c=i&&(0,t.E)(
i);c;){let d=(0,t.C)(c,n,l);c=d&&d!==i?(0,t.E)(d):null,i=d??i}if(!i)return[-1,innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:o,top:a,width:s,
height:u}=(0,t.t)(i);return[(0,t.Bb)(i),(n-o)/(s||1),(l-a)/(u||1)]}var kl=()=>[innerWidth,innerHeight];function xl(e){let r=(0,t.Hb)(e);if((0,t.mb)(r))return;let n=(0,t.e)(
r);n.activeElement!==r&&n.activeElement?.blur?.(),(0,t.n)(n).focus(),r.focus({preventScroll:!0})}var Sl=([e,r,n])=>new File([Uint8Array.from(atob(n),l=>l.charCodeAt(
0))],e,{type:r}),Se=40,Cl=6,Ml=2e3,Wl=.15,El=.35,Tt=e=>/grab|move/.test(getComputedStyle(e).cursor);function $l(e){let r=(0,t.Db)(e);if(!r||/grab|move|resize/.test(
getComputedStyle(r).cursor)||(0,t.w)(r,"[draggable=true],[role=slider]"))return null;let n=o=>Tt(o)&&(0,t.t)(o).width>0&&!Tt(o.parentElement??o),[l,i]=p(Qe(r,null)).
slice(0,200).filter(n);return l&&!i?(0,t.Bb)(l):null}function Hl(e){let r=(0,t.Db)(e);if(!r)return!1;let n=new ct(Ml);return n.add(S(r),["click"],Bt),n.add(S(r),
["pointerdown"],n.remove),!!(0,t.w)(r,"[draggable=true]")}function Qe(e,r){let n=g(e,Cl).filter(a=>!(0,t.G)(r,a)),l=(a,s)=>!!s&&(0,t.f)(a)===(0,t.f)(s)&&a.classList[0]===
s.classList[0],i=a=>(0,t.yb)(a)||(0,t.v)(a,"[draggable=true],[role=tab],[role=columnheader],th"),o=a=>l(a,(0,t.i)(a))||l(a,(0,t.h)(a));return n.find(i)??n.findLast(
Tt)??n.find(o)??e}function Al(e,r,n,l){let i=(0,t.Db)(e),o=i?.isConnected&&r!==null&&(0,t.G)((0,t.Db)(r),i)?i:(0,t.Hb)(e);if((0,t.mb)(o))return o;let a=n==="ont\
o"?o:Qe(o,r===null?null:(0,t.Db)(r)),[,s]=(0,t.fa)((0,t.t)(a));U(a,s<Se||s>S(a).innerHeight-Se?"center":"nearest","nearest");let u=n==="onto"?(0,t.Eb)(e):void 0,
c=u?.isConnected&&It(u)[0]||(0,t.t)(a),d=[...(0,t.fa)(c)];if(n!=="onto"){let f=Tl(a)?0:1,m=f?(0,t.ca)(c):(0,t.ba)(c),v=m/2+Math.min(m,60)*(l?El:-Wl),b=!f&&getComputedStyle(
a).direction==="rtl";d[f]+=n==="after"!==b?v:-v}return N((0,t.e)(a),d,!1)}function Tl(e){let r=(0,t.t)(e),n=({width:l,top:i,left:o})=>l>0&&Math.abs(i-r.top)<4&&
Math.abs(o-r.left)>r.width/3;return[(0,t.i)(e),(0,t.h)(e)].some(l=>l&&n((0,t.t)(l)))}function Nl(e,r){let n=P(e);if((0,t.mb)(n))return n;let l=new DataTransfer;
for(let u of r)l.items.add(Sl(u));let[i,o]=(0,t.fa)((0,t.t)(n)),a=u=>!n.dispatchEvent(new DragEvent(u,{dataTransfer:l,clientX:i,clientY:o,bubbles:!0,cancelable:!0,
composed:!0}));a("dragenter");let s=a("dragover");return a(s?"drop":"dragleave"),s}var tn=new Set(["date","time","month","week","datetime-local","color","range"]),
Ll=72,Ol=2e3,Rl={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};function Dl(e){let r=(0,t.Db)(e);if(!r||!(0,t.I)(r))return{refused:"gone"};let n=pt(e)??r,l=en(r),i=(0,t.Oa)(
n),o=!i&&(0,t.Na)(n)?.kind==="editor"?(0,t._b)((0,t.Pa)(n)):null,a=l.length?"boxes":o?"code":Il(n),s=l.slice(0,3).map(Fl).join("");return{kind:a,text:o?.text??(l.
length?l.map(Nt).join(""):Nt(n)),isPart:!!o?.undrawn||a==="code"&&n.scrollHeight>innerHeight,isRelay:i,isSecret:(0,t.wa)(n),isReadOnly:(0,t.v)(n,"input[readonly\
],textarea[readonly],[aria-readonly=true]")&&!o,format:s||((0,t.r)(n,"placeholder")??""),decimalMark:(0,t.v)(n,"input[type=number],input[type=range]")?".":(0,t.rb)(
n),mostCharacters:l.length?-1:n.maxLength??-1}}function Il(e){return(0,t.f)(e)==="input"?tn.has(e.type)?"picker":"line":(0,t.f)(e)==="textarea"?"lines":(0,t.Qa)(
e)?"code":"rich"}var Fl=e=>Rl[(0,t.r)(e,"aria-valuemax")??""]??((0,t.v)(e,"[role=spinbutton]")?"yyyy":""),Nt=e=>e.value??k(e);function en(e){let r=s=>(0,t.t)(s).
width<=Ll||s.maxLength===1;if(!r(e)||(0,t.v)(e,"[type=number],textarea")||(0,t.Na)(e))return[];let n=s=>p(s,"input:not([type=hidden],[aria-hidden=true]),[role=s\
pinbutton]"),l=g(e.parentElement,3).find(s=>n(s).length>1);if(!l||(0,t.x)(l,"td"))return[];let i=n(l),o=i.every(s=>r(s)&&(0,t.ka)((0,t.t)(s),(0,t.t)(e))),a=(0,t.f)(
e)!=="input"||!/\p{L}/u.test((0,t.d)(l)??"");return o&&a&&i.length>2&&i.includes(e)?i.slice(i.indexOf(e)):[]}function Bl(e,r,n,l){let i=P(e);if((0,t.mb)(i))return i;
let o=ft(e,i)?pt(e):void 0;if(!o)return!1;let a=o;return a.type==="number"&&r.trim()&&!Number.isFinite(Number(r))?{refused:"value",detail:"a number"}:((0,t.zb)(
i,l?Nt(o)+r:r),(0,t.sa)(o,r,n,l),(0,t.f)(o)==="input"&&tn.has(a.type)?Yl(a,r.trim())??!0:(!l&&(0,t.oa)((0,t.f)(o))&&(0,t.Na)(o)?.kind!=="editor"&&a.select(),!0))}
function jl(e,r,n){let l=(0,t.Db)(e);l&&(0,t.sa)(l,r,n,!0)}function Pl(e){let r=P(e);if((0,t.mb)(r))return r;let n=(0,t.e)(r),l=(0,t.m)(n);return/^https?:/.test(
l)?new URL(l).origin:(0,t.n)(n).origin}var zl={color:"a colour such as #ff8800",date:"a date such as 2030-12-31"};function Yl(e,r){let n=Object.getOwnPropertyDescriptor(
HTMLInputElement.prototype,"value")?.set,l=e.value;n.call(e,r);let i=e.type==="range";if(i?Number(e.value)!==Number(r):e.value.toLowerCase()!==r.toLowerCase()){
n.call(e,l);let o=`a number from ${e.min||0} to ${e.max||100} in steps of ${e.step||1}`;return{refused:"value",detail:i?o:zl[e.type]??`an ISO 8601 ${e.type}`}}return nn(
e),null}function nn(e){e.dispatchEvent(new Event("input",{bubbles:!0,composed:!0})),e.dispatchEvent(new Event("change",{bubbles:!0}))}function Xl(e,r){let n=new DataTransfer;
n.setData("text/plain",r);let l=new ClipboardEvent("paste",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return l.clipboardData?.setData("text/plain",
r),ft(e)&&pt(e)?.dispatchEvent(l)===!1}var Mt;function Gl(e,r){Mt?.remove();let n=(0,t.Db)(e);!r||!n||(Mt=new ct(Ol),Mt.add(S(n),["submit"],Bt))}function ql(e){
pt(e)?.blur?.()}function Kl(e,r){let n=P(e);if((0,t.mb)(n))return n;let l=n;if(r.length!==1&&!l.multiple)return{missing:null,options:[]};let i=[...l.options].filter(
a=>!(0,t.v)(a,":disabled,[hidden]")),o=new Set;for(let a of r){let s=i.find(u=>(0,t.za)(u)===a)??i.find(u=>et((0,t.za)(u))===et(a))??i.find(u=>u.value===a)??Jl(
et(a),i);if(!s)return{missing:a,options:i.map(t.za)};o.add(s)}for(let a of l.options)(l.multiple||o.has(a))&&(a.selected=o.has(a));return(0,t.zb)(l,(0,t.xa)(l)??
""),nn(l),null}var et=e=>(0,t.X)(e).normalize().toLowerCase();function Jl(e,r){let n=i=>/.…$/.test(e)?i.startsWith(e.slice(0,-1)):i.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,
"")===e,l=r.filter(i=>n(et((0,t.za)(i))));return e&&l.length===1?l[0]:void 0}function rn(e){let r=(0,t.Db)(e);if(!r?.isConnected)return null;let n=D(r);if((0,t.f)(
n)==="input"&&/checkbox|radio/.test(n.type))return(0,t.Ca)(n);let l=/checkbox|radio|switch/.test((0,t.r)(n,"role")??"")?"false":null,i=(0,t.r)(n,"aria-checked")??
(0,t.r)(n,"aria-pressed")??l,o=(0,t.f)(r)==="label"?r.previousElementSibling:r.firstElementChild;return!i&&o&&(0,t.v)(o,"input[type=checkbox]:only-of-type")?(0,t.Ca)(
o):i??new t.Nb(new t.Lb(r.ownerDocument)).of(r)?.isOn.toString()??null}function Ul(e,r){let n=(0,t.Db)(e);if(!n)return null;let l=D(n),i=(0,t.v)(l,"input[type=f\
ile]")?[l]:p(n,"input[type=file]"),o=i.filter(u=>u.webkitdirectory===r),[a,s]=o.length?o:i;return a&&!s?[(0,t.Bb)(a),a.webkitdirectory,a.multiple]:null}var R="i\
nput[type=radio],[role=radio]",Ce={least:3,most:10},_l=72,Vl=3,Lt=4;function Zl(e){let r=(0,t.Db)(e);if(!r||(0,t.w)(r,"[aria-haspopup]:not([aria-haspopup=false]\
)"))return[];let n=Ql(D(r)),l=(n.length?n:ti(r)).map(a=>({member:a,shown:ri(a)}));if(!l.every(({shown:a})=>(0,t.A)(a))&&!(0,t.v)(D(r),R))return[];let i=a=>(0,t.t)(
a?.shown??r),o=(0,t.v)(r,":dir(rtl)")?-1:1;return(0,t.ka)(i(l[0]),i(l.at(-1)))&&l.sort((a,s)=>o*(i(a).left-i(s).left)),l.map(({member:a,shown:s})=>({key:(0,t.Cb)(
s)??(0,t.Bb)(s),label:li(a),isChecked:rn((0,t.Bb)(a))==="true",isSign:ln(s)&&(0,t.f)(s)!=="input"}))}function Ql(e){if(!(0,t.v)(e,R))return(0,t.v)(e,"[aria-expa\
nded]")?[]:p(e,R);let{name:r,form:n}=e,l=o=>o.name===r&&o.form===n;if(r)return p((0,t.y)(e),R).filter(l);let i=g(e,Lt).find(o=>p(o,R).length>1);return i?p(i,R):
[e]}function ti(e){return[...g(e,Lt),...p(e).slice(0,Lt)].map(r=>[...r.children].filter(ln)).find(ei(e))??[]}var ei=e=>r=>r.length>=Ce.least&&r.length<=Ce.most&&
r.some(n=>(0,t.G)(e,n)||(0,t.G)(n,e))&&!r.some(n=>/[\p{L}\p{N}]/u.test(k(n)))&&new Set(r.map(ni)).size<=Math.min(Vl,r.length-1);function ni(e){let r=[e,...p(e)].
flatMap(n=>["class","d","src","href"].map(l=>(0,t.r)(n,l)));return`${(0,t.d)(e)} ${r}`.replace(/\d/g,"")}function ln(e){let{width:r,height:n}=(0,t.t)(e);return Math.
min(r,n)>4&&Math.max(r,n)<=_l&&r<1.6*n}function ri(e){let r=[e,...e.labels??[],...p(e)].filter(n=>(0,t.A)(n)&&(0,t.t)(n).width>4);return r.find(n=>(0,t.Cb)(n)!==
void 0)??r[0]??e}function li(e){let r=e.labels?.[0]??e;return[(0,t.r)(e,"aria-label"),k(r),(0,t.r)(r,"title")].map(t.X).find(n=>/[\p{L}\p{N}]/u.test(n))??""}var on=[
"click","dblclick","auxclick","contextmenu"],ii=["pointerdown","mousedown","pointerup","mouseup",...on],an=["keydown","keypress","beforeinput","keyup"],oi=5e3,x="\
passed",it="passed",sn;function ai(e,r){un();let n=new ct(oi);sn=n;let l=e===null?null:(0,t.Db)(e);l&&ol(l);let i=null,o=s=>{if(!(!s.isTrusted||r==="typing"&&s.
type==="keyup")){if(x==="passed")try{!l||e===null?x="blocked":i&&r==="typing"?x=ui(e,l)?"passed":"interrupted":i?x=ci(s,e,l,i):si(s,e,l)?i={box:(0,t.t)(l),outlasted:!1}:
x="blocked"}catch{x=i?"broken":"blocked"}x!=="passed"?Bt(s):(on.includes(s.type)||r==="keyboard"||r==="press")&&(e!==null&&(0,t.Jb)(e),n.remove())}},a=()=>{i&&l&&
(i.outlasted||=(0,t.c)(l))};for(let s of cn(l))n.add(s,["change","blur"],a),n.add(s,r==="keyboard"||r==="typing"?an:ii,o)}function un(){sn?.remove();let e=x==="\
passed"?it:x;return[x,it]=["passed","passed"],e}function cn(e){let r=[window];for(let n=e;n&&(0,t.e)(n)!==document;){let l=S(n);l&&r.push(l),n=l?.frameElement??
null}return r}function si(e,r,n){return(0,t.Hb)(r)!==n?!1:an.includes(e.type)?ft(r,n):dt(Ot(e,n),n)}function ui(e,r){let n=en(r).includes(T(r));return(ft(e)||n)&&
(0,t.Ib)(e)}function ci(e,r,n,l){if(dt(Ot(e,n),n))return(0,t.Ib)(r)?"passed":"broken";let i=(0,t.t)(n);return(0,t.c)(n)?i.width>0&&(i.left!==l.box.left||i.top!==
l.box.top)?"blocked":"passed":(it=l.outlasted?"blocked":"vanished",(0,t.Cb)(Ot(e,n))===void 0&&e.type!=="click"?"passed":it)}function Ot(e,r){let n=e.composedPath()[0];
return t.D.has(n)?(0,t.Ta)(r,[e.clientX,e.clientY]):n}var di=1e4,Kt=null,X;function Wt(){Kt=null}function fi(e){X?.remove(),X=new ct(di),Wt();for(let r of cn(e===
null?null:(0,t.Db)(e))){let{navigation:n}=r;X.add(n,["navigate"],l=>{let{destination:i,downloadRequest:o}=l;!i.sameDocument&&o===null&&(Kt=r)}),X.add(n,["naviga\
teerror","navigatesuccess"],Wt),r!==window&&X.add(r,["pagehide"],Wt)}}function pi(){return new Promise(e=>{let{port1:r,port2:n}=new MessageChannel;r.onmessage=()=>e(
Kt!==null),n.postMessage(null)})}function mi(e){let r=(0,t.Db)(e),n=r&&(0,t.w)(r,"button,input,a");if(!n)return!1;let l=/^(submit|image)$/.test(n.type)?n.form:null,
i=(0,t.s)(n).find(a=>a.endsWith(l?"formmethod":"-method")),o=i?(0,t.r)(n,i):l&&(0,t.r)(l,"method");return/^(post|put|patch|delete)$/i.test(o??"")}var Et;function hi(){
if(Et)return Et.splice(0);let e=[];return Et=e,new PerformanceObserver(r=>{for(let{name:n,initiatorType:l,responseStatus:i}of r.getEntries())i&&/^(fetch|xmlhttprequest)$/.
test(l)&&e.push([n,i,"",!1])}).observe({type:"resource"}),[[location.href,dn(),"",!0]]}function dn(){let[e]=performance.getEntriesByType("navigation");return e?.
responseStatus||200}function gi(){location.hash?location.reload():location.replace(location.href)}function bi(){return p(document,"a[href],button:enabled,[role=\
button]").filter(vi).map(e=>(0,t.H)((0,t.r)(e,"aria-label")??(0,t.d)(e)))}function vi(e){let r=(0,t.t)(e),n=(0,t.ea)(r)>0&&getComputedStyle(e).visibility==="vis\
ible"&&g((0,t.C)(document,...(0,t.fa)(r))).find(Rt);return!!n&&!(0,t.G)(e,n)}var yi=400,fn=6,Q=new Map;async function wi(e,r,n){let l=e===null?null:(0,t.Hb)(e),
i=e===null?void 0:Q.get(e)?.deref();if((0,t.mb)(l))return i?.isConnected?ot(i):l;let o=l&&(0,t.Na)(l)?.kind==="editor"?(0,t.Pa)(l):null,a=g(l),s=()=>l?Jt(a.find(
t.c)??null,r,n):$i(r,n);if(r&&!o){let c=s(),d=a.filter(f=>!c||!(0,t.G)(c,f));await Pt(l||c?d:p(document))}let u=o??s();return Q.size>fn&&Q.clear(),u&&e!==null&&
Q.set(e,new WeakRef(u)),u&&ot(u)}async function ki(){let e=p(document);for(let n of e){let l=(0,t.E)(n)??((0,t.f)(n)==="iframe"?(0,t.ib)(n):null);for(let i of l?
p(l):[])e.push(i)}await Pt(e);let r=[];for(let n of e){let l=B(n,0,1)&&!r.some(i=>(0,t.G)(n,i));(_(n)||(l||B(n,1,0))&&(0,t.$b)(n).length)&&r.push(n)}return r.filter(
n=>!r.some(l=>l!==n&&(0,t.G)(l,n))).sort((n,l)=>(0,t.ea)(F(l))-(0,t.ea)(F(n))).slice(0,fn).map(ot)}function xi(e){let r=(0,t.Db)(e),n=i=>(0,t.$b)(i).some(o=>o===
"left"||o==="right"),l=r&&[r,...p(r)].find(i=>B(i,0,1)&&n(i));return l?ot(l):null}function ot(e){let r=(0,t.e)(e),n=e===(0,t.o)(r),l=Math.min((0,t.ea)((0,t.t)(e)),
innerWidth*innerHeight/2);!n&&(0,t.ea)(F(e))<.9*l&&U(e,"nearest");let i=N(r,(0,t.fa)(F(e)),!1),o=!n&&(!Dt(e)||_(e));return{key:(0,t.Bb)(e),takesWheel:o,point:i.
point,screen:at(e)}}function F(e){let r=(0,t.e)(e),n=(0,t.o)(r)??e,l={left:0,top:0,right:n.clientWidth,bottom:n.clientHeight};if(e===n)return l;let i=(0,t.t)(e),
[o,a]=[i.left+e.clientLeft,i.top+e.clientTop];return(0,t.ga)(l,{left:o,top:a,right:o+e.clientWidth,bottom:a+e.clientHeight})}function at(e){let r=F(e),[n,l]=(0,t.fa)(
r),i=(s,u,c)=>{let d=s?(0,t.ca)(r):(0,t.ba)(r),f=0;for(let m=0;m<4;m++){let v=u+c*(f+2),b=Si(e,s?[n,v]:[v,l]),y=b&&c*((s?c>0?b.bottom:b.top:c>0?b.right:b.left)-
u);if(!y||y<=f||y>.45*d)break;f=y}return f},o=(0,t.ba)(r)-i(0,r.left,1)-i(0,r.right,-1),a=(0,t.ca)(r)-i(1,r.top,1)-i(1,r.bottom,-1);return[Math.max(o,20),Math.max(
a,20)]}function Si(e,r){let n=(0,t.Ta)(e,r);if(n&&!(0,t.G)(n,e)&&!(0,t.G)(e,n))return(0,t.t)(n);for(let l=n;l&&l!==e&&!(0,t.G)(e,l);l=(0,t.F)(l))if(/fixed|sticky/.
test(getComputedStyle(l).position))return(0,t.t)(l);return null}function Ci(e,r,n){let l=(0,t.Db)(e);if(!l||r>0&&_(l)&&(0,t.R)(l))return;let{scrollLeft:i,scrollTop:o}=l,
a=([c,d])=>l.scrollTo({left:i+n*c,top:o+r*d,behavior:"instant"}),s=at(l);a(s);let u=at(l);(u[0]<s[0]||u[1]<s[1])&&a([Math.min(s[0],u[0]),Math.min(s[1],u[1])])}function Mi(e,r){
let[n,l]=[(0,t.Db)(e),(0,t.Db)(r)];if(!n?.isConnected||!l)return 0;let[i,o]=[F(l),at(l)[1]],a=[0,(0,t.t)(n).top],s=(0,t.e)(n);return((s===(0,t.e)(l)?a[1]:N(s,a,
!1).point[1])-(i.bottom-o))/o}async function Wi(e,r,n){let l=(0,t.Db)(e);if(!l?.isConnected)return{refused:"gone"};let i=_(l),o=()=>i?Math.round((0,t.P)(l)[0]):
l.scrollTop,a=()=>(i?`${o()} `:"")+Me(l),s=()=>a()!==n&&(!!a()||n==="");for(let d=performance.now()+yi;n!==null&&performance.now()<d;){let f=o();if(await J(),s()&&
(!i||o()===f))break}let u=Me(l),c=(0,t.Y)(r,u)>=0||u.includes(r)&&Ei(r,l);return{position:[l.scrollLeft,o()],content:a(),hasWords:c}}var Ei=(e,r)=>p(r,":not(:ha\
s(*))").some(n=>(0,t.Y)(e,(0,t.H)((0,t.d)(n)).toLowerCase())>=0),Me=e=>(0,t.H)(k(e)).toLowerCase().slice(-2e5),_=e=>(0,t.M)(e)&&Pe(e)&&!(0,t.v)(e,"html,body");function Jt(e,r,n){
for(let l of g(e)){if(B(l,r,n))return l;let i=(0,t.v)(l,"[role=grid],[role=treegrid],[role=table]")&&pn(l,r,n);if(i)return i}return e&&(0,t.e)(e)!==document?Jt(
S(e).frameElement,r,n):null}function pn(e,r,n){return p(e).filter(l=>B(l,r,n)).sort((l,i)=>i.clientWidth*i.clientHeight-l.clientWidth*l.clientHeight)[0]??null}function $i(e,r){
let n=(0,t.C)(document,innerWidth/2,innerHeight/2),l=Jt(n,e,r),i=(0,t.o)(document);return!(n&&(0,t.w)(n,j))&&i&&B(i,e,r)?i:l||n&&(0,t.f)(n)==="iframe"?l:pn(document,
e,r)}function B(e,r,n){let l=r!==0&&e.scrollHeight>e.clientHeight+1,i=n!==0&&e.scrollWidth>e.clientWidth+1;if((r||i)&&_(e))return!0;if(!l&&!i)return!1;let o=(0,t.e)(
e);if(e===(0,t.o)(o))return!0;if(e===(0,t.k)(o)&&getComputedStyle(o.documentElement).overflow==="visible")return!1;let{overflowX:a,overflowY:s}=getComputedStyle(
e);return l&&/auto|scroll/.test(s)||i&&/auto|scroll/.test(a)?!0:l&&s==="hidden"&&(0,t.$b)(e).some(u=>u==="above"||u==="below")}var Hi=2e3;function Ai(){let e=(0,t.j)(
document);Element.prototype.animate.call(e,{overscrollBehaviorX:["none","none"]},Hi)}var mn=5,Ti=24;async function Ni(e){await J();let r=(0,t.Db)(e);if(!r?.isConnected)
return{refused:"gone"};let n=(0,t.f)(r)==="input"?r.value:(0,t.r)(r,"aria-valuenow"),l=g(r,3).map(a=>p(a,"output").filter(s=>Li(s,r,a))),i=(0,t.r)(r,"aria-value\
text")??l.flat().map(k)[0]??"",o=g(r,mn).map(a=>We(Oi(a,r),r));return{own:n===null?null:Number(n),ends:(0,t.ya)(r)?.map(Number)??[],words:i,named:We(i,r),around:o.
find(a=>a.length)??[],decimalMark:(0,t.rb)(r)}}function Li(e,r,n){let l=(0,t.r)(e,"for");return l?l===(0,t.r)(r,"id"):p(n,"input,[role=slider]").length===1}function Oi(e,r){
let n=p(e,"input:not([type=password],[type=range])").filter(l=>l!==r);return[k(e),...n.map(l=>l.value)].join(`
`)}function We(e,r){return(0,t.qb)(e).replaceAll("\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3}| 000(?!\d))*/g)?.slice(0,Ti).map(
n=>(0,t.sb)(n,(0,t.rb)(r)))??[]}function hn(e){for(let r of g((0,t.Db)(e),mn)){let n=(0,t.t)(r),l=n.height>n.width,[i,o]=l?[n.height,n.width]:[n.width,n.height];
if(i>=50&&o<=70&&i>=2.5*o)return[i,l]}return null}function Ri(e){let r=(0,t.Db)(e);if(!r||getComputedStyle(r).position!=="absolute")return!1;let{width:n,height:l}=(0,t.t)(
r);return Math.max(n,l)<=48&&!!hn(e)}var Di={viewportOnly:!1,tagText:!1,tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:null,
placement:null,window:null,scrolls:!0,blocked:!1},Ii="img,video,canvas,svg,svg *,iframe,object,embed",Fi=5,Bi=.55,ji=class{constructor(){this.walk=new t.bc(document,
Di),this.start=[scrollX,scrollY],this.walk.run();for(let e of this.walk.allRendered)e.rect,this.walk.clipping.ofContent(e);this.controls=this.walk.controls.filter(
({rendered:e})=>e.style.visibility==="visible"),this.lines=this.walk.allRendered.flatMap(Pi).sort((e,r)=>e.ink.top-r.ink.top)}stackAt(e,[r,n]){if(!(0,t.ja)(this.
walk.clipping.ofContent(e).drawn,[r,n]))return null;let l=!!e.pinned,i=n+this.start[1]-scrollY;l?this.scrollBack():Math.abs(i-innerHeight/2)>innerHeight/6&&scrollTo(
{top:scrollY+i-innerHeight/2,behavior:"instant"});let o=(0,t.y)(e.element).elementsFromPoint(r,n+this.start[1]-scrollY);return o.length?o:null}beneath({at:e,ink:r},n=(0,t.fa)(
r)){let l=this.stackAt(e,n)??[],i=l.indexOf(e.element);return i<0||l.slice(0,i).some(Ee)?null:l.slice(i)}hasAnIntangibleBackdrop({at:e,ink:r}){return this.intangible??=
this.walk.allRendered.filter(({style:n,element:l})=>n.pointerEvents==="none"&&Ee(l)),this.intangible.some(n=>!n.within(e)&&(0,t.ja)(n.rect,(0,t.fa)(r)))}scrollBack(){
scrollY!==this.start[1]&&scrollTo({top:this.start[1],behavior:"instant"})}};function Pi(e){let r=e.children.filter(i=>(0,t.a)(i)===t.q&&/[\p{L}\p{N}]/u.test(i.data)),
n=r.length&&Number.parseFloat(e.style.fontSize);if(n<Fi||(0,t.Ka)(e)==="invisible")return[];let l=document.createRange();return r.flatMap(i=>(l.selectNodeContents(
i),[...l.getClientRects()].map(t.aa).filter(o=>(0,t.ba)(o)>2&&(0,t.ca)(o)<2*n).map(o=>{let a=((0,t.ca)(o)-Bi*Math.min(n,(0,t.ca)(o)))/2;return{at:e,node:i,ink:{
...o,top:o.top+a,bottom:o.bottom-a}}})))}function Ut(e){let{backgroundImage:r,boxShadow:n,filter:l,mixBlendMode:i}=getComputedStyle(e),o=l!=="none"&&!l.startsWith(
"drop-shadow")||i!=="normal",a=s=>s.backgroundImage!=="none"||s.position==="absolute"&&(0,t.Da)(s.backgroundColor)[3]>0;return(0,t.v)(e,Ii)||r!=="none"||n.includes(
"inset")||o||(0,t.Ia)(e).some(a)}var Ee=e=>(0,t.A)(e)&&((0,t.Da)(getComputedStyle(e).backgroundColor)[3]>.3||Ut(e));function st({node:e,at:r}){return(0,t.Ka)(r)===
"visible"?(0,t.H)(e.data):""}function _t(e){let r=(0,t.r)(e,"id"),[n]=((0,t.r)(e,"class")??"").trim().split(/\s+/),l=r?`#${r}`:n?`.${n}`:"";return(0,t.f)(e)+(/^[#.][\w-]{1,40}$/.
test(l)?l:"")}var gn=8,zi="[aria-hidden=true],[inert],[tabindex='-1']:is(a,button,input)",$e="dialog,:popover-open,[aria-modal=true],[role$=dialog],[role=menu],\
[role=listbox],[role=tooltip]";function Vt(e){return e.controls.filter(({usable:r,transparent:n,box:l,element:i,reason:o})=>r&&!n&&(o==="native"||o==="role")&&Math.
min((0,t.ba)(l),(0,t.ca)(l))>=gn&&!(0,t.w)(i,zi))}function Zt(e,r,n,l){let i=r.text||n.given(r.subject)||n.implied(r.element);return{kind:e,at:r.rendered,box:r.
box,words:(0,t.H)(i),detail:l}}function*Yi(e,r){let{positioned:n,clipping:l}=e.walk;for(let i of Vt(e).sort((o,a)=>o.box.top-a.box.top)){let{element:o,rendered:a,
content:s,box:u,text:c}=i,d=a.level==="inline"&&(0,t.u)(o).length!==1,f=(0,t.ia)(l.ofBox(a).drawn,u,gn);if(!c&&a.name==="a"||d||i.inner.length||!f)continue;let m=(0,t.fa)(
s??u),v=m[1]<l.page.top+innerHeight||m[1]>l.page.bottom-innerHeight,b=E=>(0,t.ja)(E.rect,m)&&!a.within(E)&&!E.within(a);if(!v&&!n.some(b))continue;let y=e.stackAt(
a,m),W=y?.[0];!W||!y.includes(o)||(0,t.Ua)(W,o)||Xi(W,i)||(yield Zt("covered",i,r,`is covered by ${_t(W)}, which takes its clicks`))}}function Xi(e,{element:r,text:n,
rendered:l}){let i=(0,t.w)(e,"a[href],button");if(i&&(!n||i.href&&i.href===r.href)||(0,t.w)(e,$e))return!0;let o=e;for(let d=e;d&&!(0,t.G)(r,d);d=(0,t.F)(d)){let{
position:f}=getComputedStyle(d),m=(0,t.t)(d),v=(0,t.ea)(m)>.5*innerWidth*innerHeight&&!!(0,t.x)(document.documentElement,$e),b=!l.pinned&&scrollY>0&&scrollY+innerHeight<
document.body.scrollHeight-1;if(/fixed|sticky/.test(f)&&(v||b))return!0;o=d}let a=(0,t.F)(o),s=r;for(;(0,t.F)(s)&&(0,t.F)(s)!==a;)s=(0,t.F)(s);let[u,c]=[(0,t.t)(
s),(0,t.t)(o)];return(0,t.xb)(s)===(0,t.xb)(o)&&(0,t.ea)((0,t.ga)(u,c))>.8*Math.max((0,t.ea)(u),(0,t.ea)(c))}function*Gi(e,r){let{clipping:n}=e.walk;for(let l of Vt(
e)){let{rendered:i,box:o}=l,a=i.pinned?.position==="fixed"?n.viewport:n.page,s=(0,t.ea)((0,t.ga)(o,a))/(0,t.ea)(o);if(s>.5||(0,t.ha)(n.ofBox(i).reach,o)!==s>0)continue;
let u=i.parent,c=i.outOfFlow;for(;u&&!(0,t.ha)(u.rect,a);u=u.parent)c||=u.outOfFlow||u.style.transform!=="none"||u.position==="relative";let d=!1;for(let m=i.parent;m?.
parent?.parent;m=m.parent)d||=m.style.overflow!=="visible"&&!(m.position==="fixed"&&m.style.overflow==="hidden");if(!u||d||!s&&(c||i.style.transform!=="none"))continue;
let f=e.stackAt(u,(0,t.fa)((0,t.ga)(u.rect,a)))?.[0];f&&(0,t.G)(f,u.element)&&(yield Zt("off-screen",l,r,"lies off the screen, where no scrolling reaches it"))}}
function*qi(e,r){let n=({text:a,subject:s,element:u})=>!!(a||r.given(s)||r.implied(u)||(0,t.r)(u,"placeholder"))||(0,t.v)(u,"input:is([type=submit],[type=reset]\
,[type=button][value]),[role=option],[role$=cell]"),l=({element:a})=>a.href,i=Vt(e).filter(({placed:a})=>a),o=new Set(e.controls.filter(n).map(l));for(let a of i){
let s=/^[^#]+$/.test(l(a)??"")&&o.has(l(a));!n(a)&&!s&&(yield Zt("no-name",a,r,"has no name for a screen reader"))}}var He=2,Ki=5;function*Ji(e){for(let r of(0,t._)(
e.lines,n=>n.node)){let n=r[0],{reach:l}=e.walk.clipping.ofContent(n.at),i=r.find(({ink:s})=>(0,t.ba)((0,t.ga)(s,l))>12&&(0,t.ha)(s,l)),o=i&&r.find(({ink:s})=>Ui(
s,l));if(!i||!o||_i(n.at,o.ink))continue;let a=(0,t.ga)(i.ink,l);e.beneath(i,(0,t.fa)(a))&&(yield{kind:"cut-off",at:n.at,box:a,words:st(n),detail:"is cut off by\
 the edge of its box"})}}function Ui(e,r){let n=(0,t.ga)(e,r);return(0,t.ba)(e)-(0,t.ba)(n)>Ki||(0,t.ca)(n)<.7*(0,t.ca)(e)}function _i(e,r){for(let n=e,l=0;n;n=
n.parent,l++){let{style:i}=n;if(i.textOverflow==="ellipsis"||i.webkitLineClamp!=="none"||i.maskImage!=="none"||i.animationName!=="none")return!0;if(i.overflow!==
"visible"&&!(0,t.ia)(n.rect,r)){let o=r.right>n.rect.right||r.left<n.rect.left;return!!(o&&l>0&&n.element.scrollWidth>1.3*(0,t.ba)(n.rect)&&n.parent?.parent)||!o&&
(i.maxHeight!=="none"||Ut(n.element))&&!n.control}if(i.transform!=="none"&&Math.abs(new DOMMatrixReadOnly(i.transform).e)>(0,t.ba)(r))return!0}return!1}function*Vi(e){
let{lines:r,walk:n}=e,l=new Set;for(let[i,o]of r.entries())for(let a=i+1;!l.has(o.node)&&(r[a]?.ink.top??1/0)<o.ink.bottom;a++){let s=r[a];if(s.node===o.node||s.
at.pinned!==o.at.pinned||!(0,t.ha)(o.ink,s.ink))continue;let u=[o,s].map(m=>n.clipping.ofContent(m.at).drawn).reduce(t.ga,(0,t.ga)(o.ink,s.ink)),c=Math.min((0,t.ca)(
o.ink),(0,t.ca)(s.ink));if((0,t.da)(u)||(0,t.ba)(u)<c||(0,t.ca)(u)<.4*c)continue;let[d,f]=[st(o),st(s)];!d||!f||d.includes(f)&&(0,t.ia)(o.ink,s.ink,3)||[o,s].some(
m=>m.at.opacity<.3||!e.beneath(m,(0,t.fa)(u)))||(l.add(o.node).add(s.node),yield{kind:"overlap",at:o.at,box:u,words:d,detail:`overlaps the text of ${_t(s.at.element)}`})}}
function*Zi(e){for(let[r]of(0,t._)(e.lines,n=>n.at)){let{at:n,ink:l}=r;if(n.control?.disabled||n.ariaDisabled||(0,t.w)(n.element,"svg,:disabled,[aria-hidden=tru\
e]")||(0,t.La)(n.style)||(0,t.Da)(n.style.webkitTextFillColor)[3]<.05)continue;let i=[];for(let u=n;u;u=u.parent)i.push(u.element);if(Ae(n,i)>=He)continue;let o=[
.2,.8].map(u=>[l.left+u*(0,t.ba)(l),(0,t.fa)(l)[1]]),a=Math.max(...o.map(u=>Ae(n,e.beneath(r,u))));if(a>=He||e.hasAnIntangibleBackdrop(r))continue;let s=`has a \
contrast of only ${a.toFixed(1)} to 1`;yield{kind:"contrast",at:n,box:l,words:st(r),detail:s}}}function Ae(e,r){let n=[];for(let s of r??[]){if(Ut(s))return 1/0;
if(n.push((0,t.Da)(getComputedStyle(s).backgroundColor))&&n.at(-1)?.[3]===1)break}let l=n.reduceRight((s,u)=>Te(u,u[3],s),(0,t.Da)((0,t.Ja)(e))),i=(0,t.Da)(e.style.
webkitTextFillColor),[o,a]=[Te(i,i[3]*e.opacity,l),l].map(Qi);return r?(Math.max(o,a)+.05)/(Math.min(o,a)+.05):1/0}function Te(e,r,n){let l=i=>r*e[i]+(1-r)*n[i];
return[l(0),l(1),l(2),1]}function Qi([e,r,n]){let l=i=>i<=10?i/255/12.92:((i/255+.055)/1.055)**2.4;return .2126*l(e)+.7152*l(r)+.0722*l(n)}var to=2**30,bn=60,eo=8;
function no(){let[e,r,n]=[new ji,new t.$,new t.nb],l=[ro,Yi,Gi,Ji,Vi,Zi],i;try{i=[...l,lo,qi].flatMap(u=>[...u(e,r)])}finally{e.scrollBack()}let o=[...new Set(i.
map(({at:u})=>u))],a=(0,t.Ab)(o.map(u=>({element:u.element,shown:u.element,rendered:u,identifiedByAddress:!1,part:to})),0,r),s=new Map(o.map((u,c)=>[u,a[c]]));return i.
map(({kind:u,at:c,box:d,words:f,detail:m})=>({kind:u,detail:m,words:f.slice(0,4*bn),selector:_t(c.element),box:(0,t.gb)([scrollX,scrollY,1,1],d),key:s.get(c),controlKey:(c.
control&&(0,t.Cb)(c.control.element))??null,path:n.of(c.element)}))}function*ro({walk:{clipping:e,allRendered:r}}){let{clientWidth:n}=(0,t.o)(document)??document.
documentElement,{page:l}=e,i=Math.round((0,t.ba)(l)-Math.max(n,Math.min(innerWidth,outerWidth||innerWidth)));if(i<=2)return;let o=getComputedStyle(document.documentElement).
direction==="rtl",a=r.filter(c=>{let{reach:d}=e.ofBox(c);return(o?Math.max(c.rect.left,d.left)-l.left:l.right-Math.min(c.rect.right,d.right))<2&&c.pinned?.position!==
"fixed"}),s=r.findLast(c=>c.textCount&&c.element.scrollWidth>=i+(0,t.ba)(c.rect)),u=a[0]??s??r[0];u&&(yield{kind:"sideways",at:u,box:u.rect,words:"",detail:`mak\
es the page scroll sideways by ${i} px`})}function*lo({walk:e}){for(let r of e.allRendered.filter(({name:n})=>n==="img")){let{complete:n,naturalWidth:l,currentSrc:i,
alt:o}=r.element,a=r.style.visibility==="visible"&&(0,t.ha)(r.rect,e.clipping.ofBox(r).reach);if(!n||l||!i||!a)continue;let s=/^http/.test(i)?` (${new URL(i).pathname.
slice(-bn)})`:"";Math.min((0,t.ba)(r.rect),(0,t.ca)(r.rect))>=eo&&(yield{kind:"broken-picture",at:r,box:r.rect,words:(0,t.H)(o),detail:`did not load${s}`})}}return En(io);})();
Object.assign(reading, exported, { canAct: true });
})
