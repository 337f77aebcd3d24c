((reading) => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict"; if (reading.canAct) return;
var exported=(()=>{var It=Object.create;var O=Object.defineProperty;var $t=Object.getOwnPropertyDescriptor;var Pt=Object.getOwnPropertyNames;var Rt=Object.getPrototypeOf,jt=Object.prototype.hasOwnProperty;var Ft=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(r){throw n=0,r}},Bt=(e,n)=>{for(var r in n)O(e,r,{get:n[r],enumerable:!0})},et=(e,n,r,l)=>{
if(n&&typeof n=="object"||typeof n=="function")for(let o of Pt(n))!jt.call(e,o)&&o!==r&&O(e,o,{get:()=>n[o],enumerable:!(l=$t(n,o))||l.enumerable});return e};var zt=(e,n,r)=>(r=e!=null?It(Rt(e)):{},et(n||!e||!e.__esModule?O(r,"default",{value:e,enumerable:!0}):r,e)),Gt=e=>et(O({},"__esModule",{value:!0}),e);var rt=Ft((rr,nt)=>{nt.exports=reading.shared});var er={};Bt(er,{abandonDrag:()=>Ge,activity:()=>re,aim:()=>he,aimAtCanvas:()=>De,aimAtContainer:()=>ge,askForPageAgain:()=>Dn,blockSubmits:()=>sn,blockSwipeNavigation:()=>_n,
blur:()=>un,blurInDialog:()=>Sn,calendarStep:()=>Te,checkedState:()=>dn,coveredLabels:()=>In,dateReading:()=>We,dropFiles:()=>qe,dropPoint:()=>Xe,elementAtPixel:()=>Ie,
endGuard:()=>Et,expanderOf:()=>Cn,fieldState:()=>tn,fileInputOf:()=>pn,focus:()=>Ue,focusCanvas:()=>Pe,focusedElement:()=>Ke,gripOf:()=>ze,headlineOf:()=>Mn,insertText:()=>_e,
isExpanded:()=>kn,isFieldOf:()=>Wn,isInAScrollingList:()=>Tn,isInATree:()=>En,isLeaving:()=>Ln,isMac:()=>Ze,isSliderHandle:()=>tr,newReplies:()=>On,noteAction:()=>ee,
noteSecret:()=>nn,originOf:()=>rn,pageStatus:()=>Tt,paste:()=>an,prepareToFill:()=>en,screensBelow:()=>Xn,scrollByScreens:()=>Gn,scrollerOf:()=>jn,scrollerState:()=>Vn,
selectOptions:()=>cn,sendsChanges:()=>Nn,shownChoices:()=>xn,sidewaysPartOf:()=>Bn,sliderReadings:()=>Jn,startGuard:()=>gn,throughFrame:()=>Se,trackOf:()=>Dt,viewportSize:()=>$e,
virtualScrollers:()=>Fn,watchNavigation:()=>Hn,watchedMs:()=>ne});var t=zt(rt()),Xt="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",Vt=160,qt=1e3,Yt=2e3,Ut=["opacity","visibility","transform","\
height","maxHeight"];function ut(){return[...[...(0,t.A)(document,Xt)].filter(e=>(0,t.u)(e,"[aria-busy=true]")?(0,t.z)(e):ct(e)),...Document.prototype.getAnimations.
call(document).filter(Kt)]}function Kt({effect:e,playState:n}){let r=e instanceof KeyframeEffect&&n==="running"?e.target:null;if(!r||!ft(r))return!1;let l=e.getKeyframes(),
o=/\S/.test((0,t.d)(r)??""),a=Number(e?.getComputedTiming().endTime);if(a!==1/0){let u=e?.getComputedTiming().delay??0;return l.some(c=>Ut.some(f=>f in c))&&o&&
u<=Yt&&a-u<=qt}if(!(0,t.z)(r))return!1;let{width:i,height:s}=(0,t.s)(r);return l.some(u=>"rotate"in u||/rotate/.test(String(u.transform)))?Math.max(i,s)<=Vt:!o&&
i>3*s&&s>6&&s<48}var ct=e=>ft(e)&&(0,t.z)(e);function ft(e){let n={left:0,top:0,right:innerWidth,bottom:innerHeight},{left:r,top:l,right:o,bottom:a}=(0,t.s)(e),
i={left:r,top:l,right:o+1,bottom:a+1};return(0,t.$)(i,n)}var Zt=12,_t=1100,V=300,Qt=1500,Jt=300,K=12,te=150,lt="[role=alert],[role=status],[aria-live=polite],[a\
ria-live=assertive],output",ot="[role=tooltip],[role=menu],[role=listbox],[role=option],[role=dialog],dialog,input",E=null,dt=0,x=new Map,M=new Map,L=new Set,m=null;
function ee(e){E&&(pt(E.takeRecords()),m={timers:(0,t.ia)(),busyBefore:new Set(ut()),target:e===null?null:(0,t.hb)(e),rewritten:new Set})}var ne=()=>E?performance.
now()-dt:null;function re(e){E||(E=new MutationObserver(pt),E.observe(document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:["class","style","hidde\
n"]}),dt=performance.now());let n=ae().flatMap(([l,o])=>{let[a,i]=[o.earlierWords,[...J([l]),...o.recentWords]];return e&&([o.earlierWords,o.recentWords]=[i,[]]),
[...a,...i]}),r={isAfterAction:m!==null,isBusy:document.readyState==="loading"||ut().some(l=>!m?.busyBefore.has(l)),hasTimers:!!m&&(0,t.ia)()>m.timers,mayFill:(0,t.A)(
document,"script").length>0&&!(0,t.A)(document,"canvas,video,embed,object").length,tickerWords:n,offScreen:oe(),notices:e?[...M.keys()]:[],goneNotices:e?[...M.keys()].
filter(le):[]};return e&&(m=null,M.clear()),r}function le(e){let n=M.get(e),r=l=>(0,t.c)(l)&&ht(l).includes(e);return!r(n)&&![...L].some(r)}function oe(){let e=n=>(0,t.c)(
n)&&(0,t.z)(n)&&!ct(n);return[...m?.rewritten??[]].filter(e).map(n=>J([n]).join(`
`)).join(`
`)}var J=e=>(0,t.Za)(e).map(n=>n.raw);function pt(e){let n=performance.now();for(let{target:r,type:l,addedNodes:o,removedNodes:a}of e.slice(0,V)){let i=l==="cha\
racterData"?(0,t.b)(r):r;if(!i||(0,t.a)(i)!==t.p)continue;let s=x.get(i);s&&mt(s,n)&&x.delete(i);let u=(0,t.Q)(x,i,()=>({idle:0,all:0,lastAt:-1/0,longestGapMs:0,
earlierWords:[],recentWords:[]}));n-u.lastAt>Zt&&(u.all++&&(u.longestGapMs=Math.max(u.longestGapMs,n-u.lastAt)),!m&&(u.idle||!u.wasInAction)&&u.idle++,u.wasInAction=
!!m,u.lastAt=n),m&&l!=="attributes"&&!u.idle&&m.rewritten.size<K&&m.rewritten.add(i),u.idle&&(u.recentWords.push(...J([...a,i]).slice(0,20)),u.recentWords.splice(
20,u.recentWords.length-V));let c=[...o].filter(f=>(0,t.a)(f)===t.p);for(let f of c.length?c.slice(0,3):[i])ue(f)}for(let r of x.keys())(x.size>V||!(0,t.c)(r))&&
x.delete(r)}var ie=({idle:e,all:n,longestGapMs:r})=>e>1||e>0&&n>2&&r<_t,mt=({all:e,lastAt:n,longestGapMs:r},l)=>e>1&&l-n>2*r+100;function ae(){let e=performance.
now();return[...x].filter(([n,r])=>{let l=ie(r)&&!mt(r,e),o=(0,t.F)(m?.target??null,n)||!!m?.target&&se(m.target,n);return l&&!o&&((0,t.d)(n)?.length??0)<Qt})}function se(e,n){
let r=(0,t.E)(n);return!(!(0,t.g)(n)&&/\p{Nd}/u.test((0,t.d)(n)??""))&&!!r&&!/^(body|main)$/.test((0,t.f)(r))&&(0,t.F)(e,r)&&(0,t.s)(r).height<1.5*(0,t.s)(n).height}
function ue(e){L.size>=K||M.size>=K||L.add(e).size>1||(0,t.ha)(()=>{for(let n of L)for(let r of ce(n)){let l=ht(r);l&&M.set(l,r)}L.clear()},te)}function ce(e){let n=(0,t.G)(
(0,t.d)(e)).length;if(!n||n>Jt||!(0,t.c)(e)||(0,t.x)(e)!==document)return[];if((0,t.v)(e,"[role=listbox],[role=dialog] [role=button],button"))return[];let r=(0,t.v)(
e,lt)?[e]:[...(0,t.A)(e,lt)];if(r.length||(0,t.v)(e,`${ot},header,nav`)||(0,t.w)(e,ot))return r;let l=e;for(let o=0;l&&o<3;l=(0,t.E)(l),o++)if(getComputedStyle(
l).position==="fixed")return x.get(e)?.longestGapMs?[]:[e];return[]}function ht(e){let n=[(0,t.Sa)(e)],r=new t.Eb(document,{viewportOnly:!0,tagText:!1,tagWords:[],
onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:n,placement:null,window:null,scrolls:!0,blocked:!1}),l=a=>a.kind==="phrase"?a.parts.filter(
i=>typeof i=="string").join(""):a.children.map(l).join(" "),o=[r.run()??[],...r.layers.map(([,a])=>a)].flat();return(0,t.G)(o.map(l).join(" "))}var fe=.35,de="a\
[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function pe(e,n){if(!e)return!1;let r=(0,t.X)((0,t.s)(e))<(0,t.X)((0,t.s)(
n))/2;if((0,t.f)(e)!=="canvas"&&((0,t.I)(e)||r&&(0,t.gb)(e)!==void 0))return!1;for(let l=e;l&&!(0,t.F)(n,l);l=(0,t.E)(l)){let{position:o,backgroundColor:a}=getComputedStyle(
l);if(o==="fixed"||(0,t.va)(a)[3]>=fe||(0,t.u)(l,de))return!1}return!0}function tt(e,n){if(!e)return{refused:"hidden"};if((0,t.F)(n,e))return{refused:"covered",
detail:"a layer that is drawn over its container"};let r=(0,t.v)(e,"dialog,[role=dialog],[role=alertdialog]")??e,l=(0,t.O)((0,t.q)(r,"aria-label")??r.innerText);
return{refused:"covered",detail:`<${(0,t.f)(r)}>${l?` "${l.slice(0,1e3)}"`:""}`}}var it=[null,"center","end","start"],N=12,me=64,H=9;function A(e){let n=(0,t.kb)(
e);return(0,t.Qa)(n)?n:(0,t.Bb)(F(n))?{refused:"disabled"}:n}function F(e){return(0,t.f)(e)==="label"&&e.control||e}function he(e,n){let r=A(e);if((0,t.Qa)(r))return r;
let l={refused:"hidden"};for(let o of n?[it[1+n%3],"center"]:it)if(o&&Element.prototype.scrollIntoView.call(gt(r),{block:o,inline:"center",behavior:"instant"}),
l=be(r,(0,t.ib)(e)),!(0,t.Qa)(l))break;return l}function ge(e){let n=(0,t.hb)(e),r=o=>(0,t.z)(o)&&(0,t.X)((0,t.s)(o))>0,l=n&&!r(n)?(0,t.E)(n):null;for(;l&&!r(l);)
l=(0,t.E)(l);return!l||(0,t.V)((0,t.s)(l))>innerHeight*.6?{refused:"hidden"}:(Element.prototype.scrollIntoView.call(l,{block:"nearest",inline:"nearest",behavior:"\
instant"}),C((0,t.e)(l),(0,t.Y)((0,t.s)(l))))}var gt=e=>(0,t.f)(e)==="area"&&(0,t.qb)(e)||(0,t.cb)(e);function be(e,n){let r=(0,t.e)(e),{innerWidth:l,innerHeight:o}=(0,t.n)(
r),a={left:0,top:0,right:l,bottom:o},i=(n?.isConnected?z(n):we(e)).map(u=>(0,t.Z)(u,a)).filter(u=>(0,t.U)(u)>=1&&(0,t.V)(u)>=1),s;for(let u of[t.da,ke])for(let c of i.
flatMap(u)){let f=(0,t.rb)(e,c),d=B(f,e)?C(r,c):tt(s?null:f,e);if(!(0,t.Qa)(d))return d;s??=d}return s??{refused:"hidden"}}function B(e,n){if(!(0,t.sb)(e,n))return(0,t.f)(
n)==="canvas"?pe(e,n):ve(e,n);let r=(0,t.cb)(n);if(!(0,t.F)(e,r))return!0;for(let l=e;l&&l!==r;l=(0,t.E)(l))if(l!==F(n)&&((0,t.gb)(l)!==void 0||ye(l,r)))return!1;
return!0}function ve(e,n){return!e||!(0,t.jb)(n)?!1:(0,t.F)(n,e)?getComputedStyle(n).pointerEvents==="none":!(0,t.d)(e)?.trim()&&(0,t.va)(getComputedStyle(e).backgroundColor)[3]===
0&&(0,t.gb)(e)===void 0&&(0,t.F)(n,(0,t.E)(e)??e)&&(0,t.X)((0,t.s)(e))<.5*innerWidth*innerHeight}function z(e){let n=new Range;return n.selectNodeContents(e),[...n.
getClientRects()].slice(0,N).map(t.T)}function ye(e,n){return(0,t.u)(e,"a[href],button,input,select,[role=button],[role=link]")&&(0,t.X)((0,t.s)(e))<.8*(0,t.X)(
(0,t.s)(n))}function we(e){let n=gt(e);if((0,t.f)(e)==="area")return[(0,t.pb)(e,(0,t.s)(n))];if(n!==e)return[e,n].map(a=>(0,t.Z)((0,t.s)(a),(0,t.s)(n))).filter(
a=>(0,t.U)(a)>8);let r=[...(0,t.t)(e)].slice(0,N),l=[...(0,t.A)(e,"*")].slice(0,N),o=[...e.labels??[]];return[...xe(e,r),...r,...[...l,...o].map(t.s)].map(t.T)}
function xe(e,n){if(!n[0]||(0,t.V)(n[0])<=me||(0,t.u)(e,"a,button,textarea,[contenteditable]"))return[];let r=Document.prototype.createTreeWalker.call((0,t.e)(e),
e,NodeFilter.SHOW_TEXT);for(let l=0;l<N*N&&r.nextNode();l++){let o=r.currentNode,a=/\S/.test(o.data)?z(o)[0]:void 0;if(a)return[a]}return[]}function ke(e){let n=r=>(r+
.5)/H;return Array.from({length:H*H},(r,l)=>[e.left+n(l%H)*(0,t.U)(e),e.top+n(Math.floor(l/H))*(0,t.V)(e)])}function C(e,n,r=!0){let l=e===document?null:(0,t.n)(
e).frameElement;return l?bt(l,n,r):{point:n}}function bt(e,[n,r],l=!0){let[o,a,i,s]=(0,t.Ia)(e,(0,t.s)(e)),u=[o+n*i,a+r*s],c=(0,t.rb)(e,u);return c===e||!l?C((0,t.e)(
e),u,l):tt(c,e)}function Se(e,n){let r=(0,t.hb)(e);return r&&(0,t.c)(r)?bt(r,n):{refused:"gone"}}var Ce=7,Ee=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,Me=e=>e>=2500?e-
543:e;function We(e,n){let r=(0,t.hb)(e)??document.documentElement;return[(0,t.Wa)(n,r).at(-1)??null,(0,t.Xa)(r)]}function Te(e,n,r,l){let o=(0,t.hb)(e),a=o?Ae(
o):[],i=a.find(d=>d.year===n&&d.month===r);if(i)return i.days[l-1]?{key:(0,t.fb)(i.days[l-1]),does:"day"}:null;let[s]=a;if(!s)return null;let u=12*(n-s.year)+r-
s.month,c=[...(0,t.A)(s.panel,"select,input")].find(d=>(0,t.z)(d)&&vt(d)===String(s.year));if(c&&Math.abs(u)>12)return{key:(0,t.fb)(c),does:(0,t.f)(c)==="select"?
"choose":"type",value:String(n)};let f=Ne(s,u);return f?{key:(0,t.fb)(f),does:"turn"}:null}var vt=e=>((0,t.f)(e)==="select"?e.selectedOptions[0]?.text:e.value)??
"";function Ae(e){let n=[];for(let a of new Set([(0,t.x)(e),(0,t.e)(e)]))for(let i of(0,t.A)(a,"td,span,div,a,button,abbr,time")){let s=(0,t.g)(i)?"":(0,t.Ta)((0,t.d)(
i)?.trim()??"").replace(/[日일]$/,"");!/^\d\d?$/.test(s)||!(0,t.z)(i)||(Number(s)===1?n.push([i]):Number(s)===(n.at(-1)?.length??0)+1&&n.at(-1)?.push(i))}let[
r,l]=(0,t.Y)((0,t.s)(e)),o=({panel:a})=>{let i=(0,t.s)(a);return Math.max(i.left-r,r-i.right,0)+Math.max(i.top-l,l-i.bottom,0)};return n.filter(a=>a.length>=28&&
a.length<=31).flatMap(a=>He(a,e)??[]).sort((a,i)=>o(a)-o(i))}function He(e,n){let r=e[0];for(;r&&!r.contains(e.at(-1));)r=r.parentElement;for(let l=0;r&&l<Ce&&!r.
contains(n);r=r.parentElement,l++){let o=(0,t.Ta)(Le(r)),a=Ee.exec(o)?.[0],i=a&&(0,t.Wa)(o,r)[0];if(i)return{days:e,panel:r,year:Me(Number(a)),month:i}}return null}
function Le(e){let n=r=>(0,t.u)(r,"select,input")?vt(r):[...r.childNodes].map(l=>l.data??"").join("");return[...(0,t.A)(e,":not(option,style)")].filter(t.z).map(
n).join(" ").toLowerCase()}function Ne({panel:e,days:n},r){let l=(0,t.s)(n[0]).top;for(let o=e,a=0;o&&a<4;o=o.parentElement,a++){let i=p=>["aria-label","title",
"class","data-action","name"].map(w=>(0,t.q)(p,w)).join(" ")+((0,t.g)(p)?"":(0,t.d)(p)),s=r>0?/next|forward|right|[›»>→]/i:/prev|back|left|[‹«<←]/i,u=p=>{
let w=(0,t.s)(p);return w.bottom<=l&&w.width>4&&w.width<100&&s.test(i(p))&&(0,t.z)(p)},c=p=>(0,t.A)(p,"button,a,[role=button]").length>1,f=[...(0,t.A)(o,"*")].filter(
p=>u(p)&&!c(p)),d=f.filter(p=>!f.some(w=>w!==p&&w.contains(p))),y=p=>/year|super|double|\bd-|[«»]/i.test(i(p)),[g,h]=[d.find(y),d.find(p=>!y(p))];if(d.length)
return h&&g&&Math.abs(r)>=12?g:h??g;let b=a?void 0:Oe(o,l,r);if(b)return b}}function Oe(e,n,r){let l=[...(0,t.A)(e,"button,a,[role=button]")].filter(a=>(0,t.z)(
a)&&(0,t.s)(a).bottom<=n&&!/[\p{L}\p{N}×✕]/u.test((0,t.d)(a)??""));if(l.length!==2&&l.length!==4)return;let o=l.length===4&&Math.abs(r)<12?1:0;return l.at(r>
0?-1-o:o)}function De(e,n,r,l){let o=(0,t.kb)(e);if((0,t.Qa)(o))return o;let a=q(o,r,l);if(!n&&!(0,t.Qa)(a))return a;Element.prototype.scrollIntoView.call(o,{block:"\
center",inline:"center",behavior:"instant"});for(let i=(0,t.E)(o);i&&(0,t.Qa)(q(o,r,l));i=(0,t.E)(i)){let s=i===(0,t.o)((0,t.e)(i));if(!s&&!/auto|scroll/.test(getComputedStyle(
i).overflow))continue;let[u,c]=yt(o,r),{left:f,top:d}=s?{left:0,top:0}:(0,t.s)(i);i.scrollBy({left:u-f-i.clientWidth/2,top:c-d-i.clientHeight/2,behavior:"instan\
t"})}return q(o,r,[0,0])}function yt(e,[n,r]){let{left:l,top:o,width:a,height:i}=(0,t.s)(e);return[l+n*a,o+r*i]}function q(e,n,[r,l]){let o=(0,t.e)(e),{innerWidth:a,
innerHeight:i}=(0,t.n)(o),s=yt(e,n),u={left:r/2,top:l/2,right:a-r/2,bottom:i-l/2},c=(0,t.ba)(u,s)?(0,t.rb)(e,s):null;return B(c,e)?C(o,s):tt(c,e)}function Ie([e,
n]){let[r,l]=[e/devicePixelRatio,n/devicePixelRatio],o=(0,t.B)(document,r,l);for(let c=o&&(0,t.D)(o);c;){let f=(0,t.B)(c,r,l);c=f&&f!==o?(0,t.D)(f):null,o=f??o}
if(!o)return[-1,innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:a,top:i,width:s,height:u}=(0,t.s)(o);return[(0,t.fb)(o),(r-a)/(s||1),(l-i)/(u||
1)]}function $e(){return[innerWidth,innerHeight]}function Pe(e){let n=(0,t.kb)(e);if((0,t.Qa)(n))return;let r=(0,t.e)(n);r.activeElement!==n&&r.activeElement?.blur?.(),
(0,t.n)(r).focus(),n.focus({preventScroll:!0})}var at=40,Re=6,je=2e3,Fe=.15,Be=.35;function ze(e){let n=(0,t.hb)(e),r=o=>/grab|move/.test(getComputedStyle(o).cursor);
if(!n||r(n)||/resize/.test(getComputedStyle(n).cursor)||(0,t.v)(n,"[draggable=true],[role=slider]"))return null;let l=[...(0,t.A)(wt(n,null),"*")].slice(0,200).
filter(o=>r(o)&&(0,t.s)(o).width>0&&!r(o.parentElement??o));return l.length===1?(0,t.fb)(l[0]):null}function Ge(e){let n=(0,t.hb)(e);if(!n)return!1;let r=(0,t.n)(
(0,t.e)(n)),l=new AbortController,o={capture:!0,signal:l.signal},a=i=>{i.preventDefault(),i.stopImmediatePropagation()};return r.addEventListener("click",a,o),r.
addEventListener("pointerdown",()=>l.abort(),o),(0,t.ha)(()=>l.abort(),je),!!(0,t.v)(n,"[draggable=true]")}function wt(e,n){let r=[];for(let i=e;i&&r.length<Re&&
!(0,t.F)(n,i);i=(0,t.E)(i))r.push(i);let l=(i,s)=>!!s&&(0,t.f)(i)===(0,t.f)(s)&&i.classList[0]===s.classList[0],o=r.find(i=>(0,t._a)(i)||(0,t.u)(i,"[draggable=t\
rue],[role=tab],[role=columnheader],th")),a=r.findLast(i=>/grab|move/.test(getComputedStyle(i).cursor));return o??a??r.find(i=>l(i,(0,t.i)(i))||l(i,(0,t.h)(i)))??
e}function Xe(e,n,r,l){let o=(0,t.hb)(e),a=o?.isConnected&&n!==null&&(0,t.F)((0,t.hb)(n),o)?o:(0,t.kb)(e);if((0,t.Qa)(a))return a;let i=r==="onto"?a:wt(a,n===null?
null:(0,t.hb)(n)),s=(0,t.n)((0,t.e)(i)),[,u]=(0,t.Y)((0,t.s)(i)),c=u<at||u>s.innerHeight-at?"center":"nearest";Element.prototype.scrollIntoView.call(i,{block:c,
inline:"nearest",behavior:"instant"});let f=r==="onto"?(0,t.ib)(e):void 0,d=f?.isConnected&&z(f)[0]||(0,t.s)(i),y=[...(0,t.Y)(d)];if(r!=="onto"){let g=Ve(i)?0:1,
h=g?(0,t.V)(d):(0,t.U)(d),b=h/2+Math.min(h,60)*(l?Be:-Fe),p=!g&&getComputedStyle(i).direction==="rtl";y[g]+=r==="after"!==p?b:-b}return C((0,t.e)(i),y,!1)}function Ve(e){
let n=(0,t.s)(e);return[(0,t.i)(e),(0,t.h)(e)].some(r=>{let l=r&&(0,t.s)(r);return!!l&&l.width>0&&Math.abs(l.top-n.top)<4&&Math.abs(l.left-n.left)>n.width/3})}function qe(e,n){
let r=A(e);if((0,t.Qa)(r))return r;let l=new DataTransfer;for(let[u,c,f]of n)l.items.add(new File([Uint8Array.from(atob(f),d=>d.charCodeAt(0))],u,{type:c}));let[
o,a]=(0,t.Y)((0,t.s)(r)),i=u=>!r.dispatchEvent(new DragEvent(u,{dataTransfer:l,clientX:o,clientY:a,bubbles:!0,cancelable:!0,composed:!0}));i("dragenter");let s=i(
"dragover");return i(s?"drop":"dragleave"),s}var k=null;function W(e){let n=(0,t.e)(e).activeElement,r=(0,t.x)(e);for(r.activeElement&&(n=r.activeElement);n&&(0,t.D)(
n)?.activeElement;)n=(0,t.D)(n)?.activeElement??null;return n}function G(e,n){if(n&&k?.[2].deref()!==n)return!1;let r=k?.[0]===e?k[1].deref():void 0;return!!r&&
W(r)===r}function Ye(e,n){let r=W(n);(0,t.n)((0,t.e)(n)).focus(),n.focus?.({preventScroll:!0});let l=W(n),o=!!l&&((0,t.F)(l,n)||n.control===l);return!l||!(o||l!==
r&&(0,t.ma)(l))?{refused:"unfocused"}:(k=[e,new WeakRef(l),new WeakRef(n)],l)}function Ue(e){let n=A(e),r=(0,t.Qa)(n)?n:Ye(e,n);return(0,t.Qa)(r)?r:null}var X=e=>k?.[0]===
e&&k[2].deref()===(0,t.hb)(e)?k[1].deref():void 0;function Ke(){let e=W(document.documentElement);for(let r=e&&(0,t.Ma)(e);r?.documentElement;r=e&&(0,t.Ma)(e))e=
W(r.documentElement);let n=!!e&&(0,t.ma)(e)&&!(0,t.u)(e,"[readonly]");return!e||!n&&(0,t.f)(e)==="body"?null:[(0,t.fb)(e),(0,t.f)(e)==="iframe"?"frame":n?"field":
"other"]}var Ze=()=>/^(Mac|iP)/.test(navigator.platform);function _e(e){let n=k?.[1].deref();n&&Document.prototype.execCommand.call((0,t.e)(n),"insertText",!1,e)}
var xt=new Set(["date","time","month","week","datetime-local","color","range"]),Qe=72,Je={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};function tn(e){let n=(0,t.hb)(
e);if(!n||!(0,t.H)(n))return{refused:"gone"};let r=X(e)??n,l=(0,t.f)(r)==="input"?r:null,o=kt(n),a=(0,t.bb)(r),i=!a&&(0,t.ab)(r)?.kind==="editor"?(0,t.Cb)((0,t.cb)(
r)):null,s=!!l||(0,t.f)(r)==="textarea",u=!!i||!s&&(0,t.db)(r),c=o.length?"boxes":u?"code":s?l?xt.has(l.type)?"picker":"line":"lines":"rich",f=o.map(d=>Je[(0,t.q)(
d,"aria-valuemax")??""]??((0,t.q)(d,"role")==="spinbutton"?"yyyy":"")).slice(0,3).join("");return{kind:c,text:i?.text??(o.length?o.map(Z).join(""):Z(r)),isPart:!!i?.
undrawn||c==="code"&&r.scrollHeight>innerHeight,isRelay:a,isSecret:(0,t.na)(r),isReadOnly:(0,t.u)(r,"input[readonly],textarea[readonly],[aria-readonly=true]")&&
!i,format:f||((0,t.q)(r,"placeholder")??""),decimalMark:l?.type==="number"||l?.type==="range"?".":(0,t.Ua)(r),mostCharacters:o.length?-1:r.maxLength??-1}}var Z=e=>e.
value??e.innerText??"";function kt(e){let n=l=>(0,t.s)(l).width<=Qe||l.maxLength===1;if(!n(e)||(0,t.u)(e,"[type=number],textarea")||(0,t.ab)(e))return[];let r=e.
parentElement;for(let l=0;r&&l<3;r=r.parentElement,l++){let o=[...(0,t.A)(r,"input:not([type=hidden],[aria-hidden=true]),[role=spinbutton]")];if(o.length<2)continue;
let a=o.every(s=>n(s)&&(0,t.ca)((0,t.s)(s),(0,t.s)(e))),i=(0,t.f)(e)!=="input"||!/\p{L}/u.test((0,t.d)(r)??"");return a&&i&&o.length>2&&!(0,t.w)(r,"td")?o.slice(
o.indexOf(e)):[]}return[]}function en(e,n,r,l){let o=A(e);if((0,t.Qa)(o))return o;let a=G(e,o)?X(e):void 0;if(!a)return!1;let i=a;return i.type==="number"&&n.trim()&&
!Number.isFinite(Number(n))?{refused:"value",detail:"a number"}:((0,t.$a)(o,l?Z(a)+n:n),(0,t.ja)(a,n,r,l),(0,t.f)(a)==="input"&&xt.has(i.type)?on(i,n.trim())??!0:
(!l&&(0,t.fa)((0,t.f)(a))&&(0,t.ab)(a)?.kind!=="editor"&&i.select(),!0))}function nn(e,n,r){let l=(0,t.hb)(e);l&&(0,t.ja)(l,n,r,!0)}function rn(e){let n=A(e);if((0,t.Qa)(
n))return n;let r=(0,t.e)(n),l=(0,t.m)(r);return/^https?:/.test(l)?new URL(l).origin:(0,t.n)(r).origin}var ln={color:"a colour such as #ff8800",date:"a date suc\
h as 2030-12-31"};function on(e,n){let r=Object.getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,l=e.value;if(r.call(e,n),e.type==="range"?Number(
e.value)!==Number(n):e.value.toLowerCase()!==n.toLowerCase()){r.call(e,l);let o=`a number from ${e.min||0} to ${e.max||100} in steps of ${e.step||1}`;return{refused:"\
value",detail:e.type==="range"?o:ln[e.type]??`an ISO 8601 ${e.type}`}}return St(e),null}function St(e){e.dispatchEvent(new Event("input",{bubbles:!0,composed:!0})),
e.dispatchEvent(new Event("change",{bubbles:!0}))}function an(e,n){let r=new DataTransfer;r.setData("text/plain",n);let l=new ClipboardEvent("paste",{clipboardData:r,
bubbles:!0,cancelable:!0,composed:!0});return l.clipboardData?.setData("text/plain",n),G(e)&&X(e)?.dispatchEvent(l)===!1}var Y=null;function sn(e,n){Y?.abort();
let r=(0,t.hb)(e);if(!n||!r)return;Y=new AbortController;let l=a=>{a.preventDefault(),a.stopImmediatePropagation()},o=AbortSignal.any([Y.signal,AbortSignal.timeout(
2e3)]);(0,t.n)((0,t.e)(r)).addEventListener("submit",l,{capture:!0,signal:o})}function un(e){X(e)?.blur?.()}function cn(e,n){let r=A(e);if((0,t.Qa)(r))return r;
let l=r;if(n.length!==1&&!l.multiple)return{missing:null,options:[]};let o=[...l.options].filter(i=>!(0,t.u)(i,":disabled,[hidden]")),a=new Set;for(let i of n){
let s=o.find(u=>(0,t.qa)(u)===i)??o.find(u=>I((0,t.qa)(u))===I(i))??o.find(u=>u.value===i)??fn(I(i),o);if(!s)return{missing:i,options:o.map(t.qa)};a.add(s)}for(let i of l.
options)(l.multiple||a.has(i))&&(i.selected=a.has(i));return(0,t.$a)(l,(0,t.oa)(l)??""),St(l),null}var I=e=>(0,t.O)(e).normalize().toLowerCase();function fn(e,n){
let r=o=>/.…$/.test(e)?o.startsWith(e.slice(0,-1)):o.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,"")===e,l=n.filter(o=>r(I((0,t.qa)(o))));return e&&l.length===1?l[0]:void 0}
function dn(e){let n=(0,t.hb)(e);if(!n?.isConnected)return null;let r=F(n);if((0,t.f)(r)==="input"&&/checkbox|radio/.test(r.type))return(0,t.ta)(r);let l=/checkbox|radio|switch/.
test((0,t.q)(r,"role")??"")?"false":null;return(0,t.q)(r,"aria-checked")??(0,t.q)(r,"aria-pressed")??l??(0,t.Ba)(n)?.isOn.toString()??null}function pn(e){let n=(0,t.hb)(
e);if(!n)return null;let r=F(n),l=(0,t.u)(r,"input[type=file]")?[r]:(0,t.A)(n,"input[type=file]:not([webkitdirectory])");return l.length===1?(0,t.fb)(l[0]):null}
var mn=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","auxclick","contextmenu"],Ct=["keydown","keypress","beforeinput","keyup"],hn=5e3,v="p\
assed",P="passed",_=null;function gn(e,n){Et();let r=new AbortController;_=r,(0,t.ha)(()=>r.abort(),hn);let l=e===null?null:(0,t.hb)(e),o=null,a=s=>{if(!(!s.isTrusted||
n==="typing"&&s.type==="keyup")){if(v==="passed")try{!l||e===null?v="blocked":o&&n==="typing"?v=vn(e,l)?"passed":"interrupted":o?v=yn(s,e,l,o):bn(s,e,l)?o={box:(0,t.s)(
l),outlasted:!1}:v="blocked"}catch{v=o?"broken":"blocked"}v!=="passed"?(s.preventDefault(),s.stopImmediatePropagation()):(/click|contextmenu/.test(s.type)||n===
"keyboard"||n==="press")&&(e!==null&&(0,t.mb)(e),r.abort())}},i=()=>{o&&l&&(o.outlasted||=(0,t.c)(l))};for(let s of Mt(l)){for(let u of["change","blur"])s.addEventListener(
u,i,{capture:!0,signal:r.signal});for(let u of n==="keyboard"||n==="typing"?Ct:mn)s.addEventListener(u,a,{capture:!0,signal:r.signal})}}function Et(){_?.abort(),
_=null;let e=v==="passed"?P:v;return[v,P]=["passed","passed"],e}function Mt(e){let n=[window];for(let r=e;r&&(0,t.e)(r)!==document;){let l=(0,t.n)((0,t.e)(r));l&&
n.push(l),r=l?.frameElement??null}return n}function bn(e,n,r){return(0,t.kb)(n)!==r?!1:Ct.includes(e.type)?G(n,r):B(Q(e,r),r)}function vn(e,n){let r=kt(n).includes(
W(n));return(G(e)||r)&&(0,t.lb)(e)}function yn(e,n,r,l){if(B(Q(e,r),r))return(0,t.lb)(n)?"passed":"broken";let o=(0,t.s)(r);return(0,t.c)(r)?o.width>0&&(o.left!==
l.box.left||o.top!==l.box.top)?"blocked":"passed":(P=l.outlasted?"blocked":"vanished",(0,t.gb)(Q(e,r))===void 0&&e.type!=="click"?"passed":P)}function Q(e,n){let r=e.
composedPath()[0];return t.C.has(r)?(0,t.rb)(n,[e.clientX,e.clientY]):r}var wn=36;function xn(e){let n=(0,t.hb)(e);if(!n?.isConnected)return null;let r=((0,t.cb)(
n).innerText??"").split(`
`),l=(0,t.f)(n)==="input"?(0,t.oa)(n):"";return[...r,l].map(o=>(0,t.O)(o).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,40)}function kn(e){let n=(0,t.hb)(
e),r=n&&(0,t.v)(n,"[aria-expanded]");return!!r&&(0,t.q)(r,"aria-expanded")==="true"&&(r===n||(0,t.q)(r,"role")==="combobox")}function Sn(e){let n=(0,t.hb)(e),r=n&&
(0,t.x)(n).activeElement;return!n||!(0,t.v)(n,"dialog,[role=dialog]")||!(0,t.F)(r,(0,t.cb)(n))?!1:(r.blur(),!0)}function Cn(e){let n=(0,t.hb)(e),r=n&&((0,t.v)(n,
"[role=treeitem]")??(0,t.v)(n,"[aria-expanded],[aria-haspopup],li")??n.parentElement);if(!n||!r||(0,t.u)(r,"[aria-expanded=true],[aria-haspopup=false]"))return null;
let l=Wt(n),o=i=>{let s=(0,t.s)(i);return s.width>4&&Math.max(s.width,s.height)<=wn&&!(0,t.d)(i)?.trim()&&!!l&&(0,t.ca)(s,l)&&!(0,t.v)(i,"[role=checkbox],label")&&
((0,t.u)(i,"svg,i,button")||!!(0,t.w)(i,"svg,i"))},a=[...(0,t.A)(r,"*")].find(o);return a?(0,t.fb)(a):(0,t.u)(r,"[aria-expanded],[aria-haspopup]")&&!(0,t.u)(r,"\
[role=treeitem]")?(0,t.fb)(n):null}function En(e){let n=(0,t.hb)(e);return!!n&&!!(0,t.v)(n,"[role=treeitem]")}function Mn(e){let n=(0,t.hb)(e),r=n&&Wt(n);return!r||
(0,t.s)(n).bottom-r.bottom<.7*(r.bottom-r.top)?null:(0,t.O)(n.innerText?.trim().split(`
`)[0])}function Wt(e){let n=Document.prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.SHOW_TEXT);for(;n.nextNode();)if(/\S/.test(n.currentNode.textContent??
""))return z(n.currentNode)[0]}function Wn(e,n){let[r,l]=[(0,t.hb)(e),(0,t.hb)(n)];return!!r&&!!l&&((0,t.F)(r,(0,t.cb)(l))||(0,t.F)(l,(0,t.cb)(r)))}function Tn(e){
for(let n=(0,t.hb)(e);n&&(0,t.f)(n)!=="body";n=(0,t.E)(n))if(n.scrollHeight>n.clientHeight+1&&getComputedStyle(n).overflowY!=="visible")return!0;return!1}var An=1e4,
$=null,st=null;function Hn(e){st?.abort(),$=null;let n=new AbortController;st=n,(0,t.ha)(()=>n.abort(),An);let r={signal:n.signal};for(let l of Mt(e===null?null:
(0,t.hb)(e))){let o=l.navigation,a=s=>{let{destination:u,downloadRequest:c}=s;!u.sameDocument&&c===null&&($=l)},i=()=>{$=null};o?.addEventListener("navigate",a,
r);for(let s of["navigateerror","navigatesuccess"])o?.addEventListener(s,i,r);l!==window&&l.addEventListener("pagehide",i,r)}}function Ln(){return new Promise(e=>{
let{port1:n,port2:r}=new MessageChannel;n.onmessage=()=>e($!==null),r.postMessage(null)})}function Nn(e){let n=(0,t.hb)(e),r=n&&(0,t.v)(n,"button,input,a");if(!r)
return!1;let l=/^(submit|image)$/.test(r.type)?r.form:null,o=l?(0,t.q)(r,"formmethod")??(0,t.q)(l,"method"):(0,t.q)(r,"data-method")??(0,t.q)(r,"data-turbo-meth\
od");return/^(post|put|patch|delete)$/i.test(o??"")}var U;function On(){if(U)return U.splice(0);let e=[];return U=e,new PerformanceObserver(n=>{for(let{name:r,initiatorType:l,
responseStatus:o}of n.getEntries())o&&/^(fetch|xmlhttprequest)$/.test(l)&&e.push([r,o,"",!1])}).observe({type:"resource"}),[[location.href,Tt(),"",!0]]}function Tt(){
let[e]=performance.getEntriesByType("navigation");return e?.responseStatus||200}function Dn(){location.hash?location.reload():location.replace(location.href)}function In(){
return[...(0,t.A)(document,"a[href],button:enabled,[role=button]")].filter($n).map(e=>(0,t.G)((0,t.q)(e,"aria-label")??(0,t.d)(e)))}function $n(e){let n=(0,t.s)(
e),r=(0,t.X)(n)>0&&getComputedStyle(e).visibility==="visible"&&Pn((0,t.Y)(n));return!!r&&!(0,t.F)(e,r)}function Pn([e,n]){for(let r=(0,t.B)(document,e,n);r;r=(0,t.E)(
r))if(getComputedStyle(r).position==="fixed")return r;return null}var Rn=400,At=6,D=new Map;function jn(e,n,r){let l=e===null?null:(0,t.kb)(e),o=e===null?void 0:
D.get(e)?.deref();if((0,t.Qa)(l))return o?.isConnected?R(o):l;let a=(l&&(0,t.ab)(l)?.kind==="editor"?(0,t.cb)(l):null)??(l?Lt(l,n,r):Kn(n,r));return D.size>At&&
D.clear(),a&&e!==null&&D.set(e,new WeakRef(a)),a&&R(a)}function Fn(){let e=[],n=[document];for(let r of n)for(let l of(0,t.A)(r,"*")){let o=(0,t.D)(l)??((0,t.f)(
l)==="iframe"?(0,t.Ma)(l):null);o&&n.push(o),(S(l,1,0)&&(0,t.Db)(l).length||S(l,0,1)&&(0,t.Db)(l).length&&!e.some(a=>(0,t.F)(l,a)))&&e.push(l)}return e.filter(r=>!e.
some(l=>l!==r&&(0,t.F)(l,r))).sort((r,l)=>(0,t.X)(T(l))-(0,t.X)(T(r))).slice(0,At).map(R)}function Bn(e){let n=(0,t.hb)(e),r=n&&[n,...(0,t.A)(n,"*")].find(l=>S(
l,0,1)&&(0,t.Db)(l).some(o=>o==="left"||o==="right"));return r?R(r):null}function R(e){let n=(0,t.e)(e),r=e===(0,t.o)(n);!r&&(0,t.X)(T(e))<.9*Math.min((0,t.X)((0,t.s)(
e)),innerWidth*innerHeight/2)&&Element.prototype.scrollIntoView.call(e,{block:"nearest",inline:"nearest",behavior:"instant"});let l=C(n,(0,t.Y)(T(e)),!1),o=!r&&
!/auto|scroll/.test(getComputedStyle(e).overflow);return{key:(0,t.fb)(e),takesWheel:o,point:l.point,screen:j(e)}}function T(e){let n=(0,t.e)(e),r=(0,t.o)(n)??e,
l={left:0,top:0,right:r.clientWidth,bottom:r.clientHeight};if(e===r)return l;let o=(0,t.s)(e),[a,i]=[o.left+e.clientLeft,o.top+e.clientTop];return(0,t.Z)(l,{left:a,
top:i,right:a+e.clientWidth,bottom:i+e.clientHeight})}function j(e){let n=T(e),[r,l]=(0,t.Y)(n),o=(s,u,c)=>{let f=s?(0,t.V)(n):(0,t.U)(n),d=0;for(let y=0;y<4;y++){
let g=u+c*(d+2),h=zn(e,s?[r,g]:[g,l]),b=h&&c*((s?c>0?h.bottom:h.top:c>0?h.right:h.left)-u);if(!b||b<=d||b>.45*f)break;d=b}return d},a=(0,t.U)(n)-o(0,n.left,1)-o(
0,n.right,-1),i=(0,t.V)(n)-o(1,n.top,1)-o(1,n.bottom,-1);return[Math.max(a,20),Math.max(i,20)]}function zn(e,n){let r=(0,t.rb)(e,n);if(r&&!(0,t.F)(r,e)&&!(0,t.F)(
e,r))return(0,t.s)(r);for(let l=r;l&&l!==e&&!(0,t.F)(e,l);l=(0,t.E)(l))if(/fixed|sticky/.test(getComputedStyle(l).position))return(0,t.s)(l);return null}function Gn(e,n,r){
let l=(0,t.hb)(e);if(!l)return;let{scrollLeft:o,scrollTop:a}=l,i=([c,f])=>l.scrollTo({left:o+r*c,top:a+n*f,behavior:"instant"}),s=j(l);i(s);let u=j(l);(u[0]<s[0]||
u[1]<s[1])&&i([Math.min(s[0],u[0]),Math.min(s[1],u[1])])}function Xn(e,n){let[r,l]=[(0,t.hb)(e),(0,t.hb)(n)];if(!r?.isConnected||!l)return 0;let[o,a]=[T(l),j(l)[1]],
i=[0,(0,t.s)(r).top],s=(0,t.e)(r);return((s===(0,t.e)(l)?i[1]:C(s,i,!1).point[1])-(o.bottom-a))/a}async function Vn(e,n,r){let l=(0,t.hb)(e);if(!l?.isConnected)
return{refused:"gone"};let o=()=>Yn(l),a=()=>o()!==r&&(!!o()||r==="");for(let u=performance.now()+Rn;r!==null&&performance.now()<u&&(await Ht(),!a()););let i=o(),
s=(0,t.P)(n,i)>=0||i.includes(n)&&qn(n,l);return{position:[l.scrollLeft,l.scrollTop],content:i,hasWords:s}}var qn=(e,n)=>[...(0,t.A)(n,":not(:has(*))")].some(r=>(0,t.P)(
e,(0,t.G)((0,t.d)(r)).toLowerCase())>=0);function Yn(e){let n=e.innerText;return(0,t.G)(n).toLowerCase().slice(-2e5)}var Ht=()=>new Promise(e=>{requestAnimationFrame(
e),(0,t.ha)(()=>e(0),50)});function Lt(e,n,r){let l=e;for(;l&&!S(l,n,r);){let o=(0,t.e)(l);l=Un(l,n,r)??(0,t.E)(l)??(o===document?null:(0,t.n)(o).frameElement)}
return l}function Un(e,n,r){if((0,t.u)(e,"[role=grid],[role=treegrid],[role=table]"))return Nt([...(0,t.A)(e,"*")].filter(l=>S(l,n,r)))}var Nt=e=>e.sort((n,r)=>r.
clientWidth*r.clientHeight-n.clientWidth*n.clientHeight)[0];function Kn(e,n){let r=(0,t.B)(document,innerWidth/2,innerHeight/2),l=Lt(r,e,n),o=(0,t.o)(document);
return!(r&&(0,t.v)(r,"dialog,[role=dialog],[aria-modal=true]"))&&o&&S(o,e,n)?o:l||r&&(0,t.f)(r)==="iframe"?l:Nt([...(0,t.A)(document,"*")].filter(a=>S(a,e,n)))??
null}function S(e,n,r){let l=n!==0&&e.scrollHeight>e.clientHeight+1,o=r!==0&&e.scrollWidth>e.clientWidth+1;if(!l&&!o)return!1;let a=(0,t.e)(e);if(e===(0,t.o)(a))
return!0;if(e===(0,t.k)(a)&&getComputedStyle(a.documentElement).overflow==="visible")return!1;let{overflowX:i,overflowY:s}=getComputedStyle(e);return l&&/auto|scroll/.
test(s)||o&&/auto|scroll/.test(i)?!0:l&&s==="hidden"&&(0,t.Db)(e).some(u=>u==="above"||u==="below")}var Zn=2e3;function _n(){let e=(0,t.j)(document);Element.prototype.
animate.call(e,{overscrollBehaviorX:["none","none"]},Zn)}var Ot=4,Qn=24;async function Jn(e){await Ht();let n=(0,t.hb)(e);if(!n?.isConnected)return{refused:"gon\
e"};let r=(0,t.f)(n)==="input"?n.value:(0,t.q)(n,"aria-valuenow");if(r!==null)return[Number(r)];let l=n;for(let o=0;l&&o<=Ot;l=(0,t.E)(l),o++){let a=[...(0,t.A)(
l,"input:not([type=password])")].map(s=>s.value),i=(0,t.Ta)([l.innerText,...a].join(" ")).replaceAll("\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3})*/g);
if(i)return i.slice(0,Qn).map(s=>(0,t.Va)(s,(0,t.Ua)(n)))}return[]}function Dt(e){let n=(0,t.hb)(e);for(let r=n,l=0;r&&l<=Ot;r=(0,t.E)(r),l++){let o=(0,t.s)(r),
a=o.height>o.width,[i,s]=a?[o.height,o.width]:[o.width,o.height];if(i>=50&&s<=70&&i>=2.5*s)return[i,a]}return null}function tr(e){let n=(0,t.hb)(e),r=n&&(0,t.s)(
n);return!!r&&Math.max(r.width,r.height)<=48&&getComputedStyle(n).position==="absolute"&&!!Dt(e)}return Gt(er);})();
Object.assign(reading, exported, { canAct: true });
})
