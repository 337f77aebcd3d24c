((reading) => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict"; if (reading.canAct) return;
var exported=(()=>{var Qt=Object.create;var P=Object.defineProperty;var Zt=Object.getOwnPropertyDescriptor;var Jt=Object.getOwnPropertyNames;var te=Object.getPrototypeOf,ee=Object.prototype.hasOwnProperty;var ne=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(r){throw n=0,r}},re=(e,n)=>{for(var r in n)P(e,r,{get:n[r],enumerable:!0})},pt=(e,n,r,o)=>{
if(n&&typeof n=="object"||typeof n=="function")for(let l of Jt(n))!ee.call(e,l)&&l!==r&&P(e,l,{get:()=>n[l],enumerable:!(o=Zt(n,l))||o.enumerable});return e};var oe=(e,n,r)=>(r=e!=null?Qt(te(e)):{},pt(n||!e||!e.__esModule?P(r,"default",{value:e,enumerable:!0}):r,e)),le=e=>pt(P({},"__esModule",{value:!0}),e);var ht=ne((Sr,mt)=>{mt.exports=reading.shared});var xr={};re(xr,{abandonDrag:()=>sn,activity:()=>we,aim:()=>Le,aimAtCanvas:()=>Ze,aimAtContainer:()=>Ne,askForPageAgain:()=>nr,blockSubmits:()=>Tn,blockSwipeNavigation:()=>br,
blur:()=>Hn,blurInDialog:()=>Yn,calendarStep:()=>qe,checkedState:()=>Nn,coveredLabels:()=>rr,dateReading:()=>Xe,dropFiles:()=>dn,dropPoint:()=>un,elementAtPixel:()=>Je,
endGuard:()=>Gt,expanderOf:()=>Un,fieldState:()=>wn,fileInputOf:()=>Dn,focus:()=>pn,focusCanvas:()=>en,focusedElement:()=>mn,gripOf:()=>an,headlineOf:()=>Vn,insertText:()=>gn,
isExpanded:()=>Xn,isFieldOf:()=>_n,isInAScrollingList:()=>Kn,isInATree:()=>qn,isLeaving:()=>Jn,isMac:()=>hn,isSliderHandle:()=>wr,newReplies:()=>er,noteAction:()=>ve,
noteSecret:()=>Cn,originOf:()=>En,pageStatus:()=>qt,paste:()=>An,prepareToFill:()=>Sn,screensBelow:()=>dr,scrollByScreens:()=>cr,scrollerOf:()=>ir,scrollerState:()=>fr,
selectOptions:()=>On,sendsChanges:()=>tr,shownChoices:()=>Gn,sidewaysPartOf:()=>sr,sliderReadings:()=>yr,startGuard:()=>Rn,throughFrame:()=>Fe,trackOf:()=>Kt,viewportSize:()=>tn,
virtualScrollers:()=>ar,watchNavigation:()=>Zn,watchedMs:()=>ye});var t=oe(ht()),lt="dialog,[role=dialog],[role=alertdialog],[aria-modal=true]",D=12,p=(e,n="*")=>[...(0,t.A)(e,n)],b=e=>(0,t.n)((0,t.e)(e)),B=e=>/\S/.test((0,t.d)(
e)??""),wt=e=>getComputedStyle(e).position==="fixed",xt=e=>/auto|scroll/.test(getComputedStyle(e).overflow),M=e=>e.innerText??"";function g(e,n=1/0){let r=[];for(let o=e;o&&
r.length<n;o=(0,t.E)(o))r.push(o);return r}function kt(e){let{innerWidth:n,innerHeight:r}=b(e);return{left:0,top:0,right:n,bottom:r}}function I(e,n,r=n){Element.
prototype.scrollIntoView.call(e,{block:n,inline:r,behavior:"instant"})}function it(e){let n=new Range;return n.selectNodeContents(e),[...n.getClientRects()].slice(
0,D).map(t.T)}function at(e){let n=Document.prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.SHOW_TEXT);for(let r=0;r<D*D&&n.nextNode();r++){let o=n.currentNode,
l=/\S/.test(o.data)&&it(o)[0];if(l)return l}}function st(e){e.preventDefault(),e.stopImmediatePropagation()}var q=class{constructor(e){this.controller=new AbortController,
this.remove=()=>this.controller.abort(),(0,t.ha)(this.remove,e)}add(e,n,r){for(let o of n)e?.addEventListener(o,r,{capture:!0,signal:this.controller.signal})}},
ie="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",ae=160,se=1e3,ue=2e3,ce=["opacity","visibility","transform","height","maxHei\
ght"];function St(){return[...p(document,ie).filter(e=>(0,t.u)(e,"[aria-busy=true]")?(0,t.z)(e):Ct(e)),...Document.prototype.getAnimations.call(document).filter(
de)]}function de({effect:e,playState:n}){let r=e instanceof KeyframeEffect&&n==="running"?e.target:null;if(!r||!Et(r))return!1;let o=e.getKeyframes(),l=Number(e?.
getComputedTiming().endTime);if(l!==1/0){let s=e?.getComputedTiming().delay??0;return o.some(u=>ce.some(c=>c in u))&&B(r)&&s<=ue&&l-s<=se}if(!(0,t.z)(r))return!1;
let{width:a,height:i}=(0,t.s)(r);return o.some(s=>"rotate"in s||/rotate/.test(String(s.transform)))?Math.max(a,i)<=ae:!B(r)&&a>3*i&&i>6&&i<48}var Ct=e=>Et(e)&&(0,t.z)(
e);function Et(e){let{left:n,top:r,right:o,bottom:l}=(0,t.s)(e);return(0,t.$)({left:n,top:r,right:o+1,bottom:l+1},kt(e))}var fe=class{constructor(){this.count=0,
this.countWhileIdle=0,this.wasInAction=!1,this.lastAt=-1/0,this.longestGapMs=0,this.earlierWords=[],this.recentWords=[]}},pe=12,me=1100,K=300,he=1500,ge=300,et=12,
be=150,gt="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",bt="[role=tooltip],[role=menu],[role=listbox],[role=option],[role=dialog]\
,dialog,input",S=null,Wt=0,v=new Map,x=new Map,N=new Set,m=null;function ve(e){if(!S)return;Mt(S.takeRecords());let n=e===null?null:(0,t.hb)(e);m={timers:(0,t.ia)(),
busyBefore:new Set(St()),target:n,rewritten:new Set}}var ye=()=>S?performance.now()-Wt:null;function we(e){if(!S){S=new MutationObserver(Mt);let o=["class","sty\
le","hidden"];S.observe(document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:o}),Wt=performance.now()}let n=Ce().flatMap(([o,l])=>{let[a,i]=[l.earlierWords,
[...ut([o]),...l.recentWords]];return e&&([l.earlierWords,l.recentWords]=[i,[]]),[...a,...i]}),r={isAfterAction:m!==null,isBusy:document.readyState==="loading"||
St().some(o=>!m?.busyBefore.has(o)),hasTimers:!!m&&(0,t.ia)()>m.timers,mayFill:(0,t.A)(document,"script").length>0&&!(0,t.A)(document,"canvas,video,embed,object").
length,tickerWords:n,offScreen:ke(),notices:e?[...x.keys()]:[],goneNotices:e?[...x.keys()].filter(xe):[]};return e&&(m=null,x.clear()),r}function xe(e){let n=x.
get(e),r=o=>(0,t.c)(o)&&Tt(o).includes(e);return!r(n)&&![...N].some(r)}function ke(){let e=n=>(0,t.c)(n)&&(0,t.z)(n)&&!Ct(n);return[...m?.rewritten??[]].filter(
e).map(n=>ut([n]).join(`
`)).join(`
`)}var ut=e=>(0,t.Za)(e).map(n=>n.raw);function Mt(e){let n=performance.now();for(let{target:r,type:o,addedNodes:l,removedNodes:a}of e.slice(0,K)){let i=o==="ch\
aracterData"?(0,t.b)(r):r;if(!i||(0,t.a)(i)!==t.p)continue;let s=v.get(i);s&&At(s,n)&&v.delete(i);let u=(0,t.Q)(v,i,()=>new fe);n-u.lastAt>pe&&(u.count++&&(u.longestGapMs=
Math.max(u.longestGapMs,n-u.lastAt)),!m&&(u.countWhileIdle||!u.wasInAction)&&u.countWhileIdle++,u.wasInAction=!!m,u.lastAt=n),m&&o!=="attributes"&&!u.countWhileIdle&&
m.rewritten.size<et&&m.rewritten.add(i),u.countWhileIdle&&(u.recentWords.push(...ut([...a,i]).slice(0,20)),u.recentWords.splice(20,u.recentWords.length-K));let c=[
...l].filter(d=>(0,t.a)(d)===t.p);for(let d of c.length?c.slice(0,3):[i])We(d)}for(let r of v.keys())(v.size>K||!(0,t.c)(r))&&v.delete(r)}var Se=({count:e,countWhileIdle:n,
longestGapMs:r})=>n>1||n>0&&e>2&&r<me,At=({count:e,lastAt:n,longestGapMs:r},o)=>e>1&&o-n>2*r+100;function Ce(){let e=performance.now(),n=r=>((0,t.d)(r)?.length??
0)<he;return[...v].filter(([r,o])=>Se(o)&&!At(o,e)&&!Ee(r)&&n(r))}function Ee(e){let[n,r]=[m?.target??null,(0,t.E)(e)];return(0,t.F)(n,e)?!0:!(0,t.g)(e)&&/\p{Nd}/u.
test((0,t.d)(e)??"")||!r||(0,t.u)(r,"body,main")||!(0,t.F)(n,r)?!1:(0,t.s)(r).height<1.5*(0,t.s)(e).height}function We(e){N.size>=et||x.size>=et||N.add(e).size>
1||(0,t.ha)(()=>{for(let n of[...N].flatMap(Me))x.set(Tt(n),n);x.delete(""),N.clear()},be)}function Me(e){let n=(0,t.G)((0,t.d)(e)).length;if(!n||n>ge||!(0,t.c)(
e)||(0,t.x)(e)!==document)return[];if((0,t.v)(e,"[role=listbox],[role=dialog] [role=button],button"))return[];let r=(0,t.v)(e,gt)?[e]:p(e,gt);return r.length||(0,t.v)(
e,`${bt},header,nav`)||(0,t.w)(e,bt)?r:g(e,3).some(wt)&&!v.get(e)?.longestGapMs?[e]:[]}function Tt(e){let n=[(0,t.Sa)(e)],r=new t.Eb(document,{viewportOnly:!0,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:n,placement:null,window:null,scrolls:!0,blocked:!1}),o=a=>a.kind==="phrase"?
a.parts.filter(i=>typeof i=="string").join(""):a.children.map(o).join(" "),l=[r.run()??[],...r.layers.map(([,a])=>a)].flat();return(0,t.G)(l.map(o).join(" "))}var Ae=.35,
Te="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function He(e,n){if(!e)return!1;let r=(0,t.X)((0,t.s)(e))<(0,t.X)((0,t.s)(
n))/2;if((0,t.f)(e)!=="canvas"&&((0,t.I)(e)||r&&(0,t.gb)(e)!==void 0))return!1;for(let o=e;o&&!(0,t.F)(n,o);o=(0,t.E)(o)){let{position:l,backgroundColor:a}=getComputedStyle(
o);if(l==="fixed"||(0,t.va)(a)[3]>=Ae||(0,t.u)(o,Te))return!1}return!0}function ct(e,n){if(!e)return{refused:"hidden"};if((0,t.F)(n,e))return{refused:"covered",
detail:"a layer that is drawn over its container"};let r=(0,t.v)(e,lt)??e,o=(0,t.O)((0,t.q)(r,"aria-label")??M(r));return{refused:"covered",detail:`<${(0,t.f)(r)}\
>${o?` "${o.slice(0,1e3)}"`:""}`}}var vt=[null,"center","end","start"],Oe=64,O=9;function A(e){let n=(0,t.kb)(e);return(0,t.Qa)(n)?n:(0,t.Bb)(Y(n))?{refused:"di\
sabled"}:n}var Y=e=>(0,t.f)(e)==="label"&&e.control||e;function Le(e,n){let r=A(e);if((0,t.Qa)(r))return r;let o={refused:"hidden"},l=n?[vt[1+n%3]??null,"center"]:
vt;for(let a of l)if(a&&I(Ht(r),a,"center"),o=De(r,(0,t.ib)(e)),!(0,t.Qa)(o))break;return o}function Ne(e){let n=(0,t.hb)(e),r=g(n).find(o=>(0,t.z)(o)&&(0,t.X)(
(0,t.s)(o))>0);return!r||r===n||(0,t.V)((0,t.s)(r))>innerHeight*.6?{refused:"hidden"}:(I(r,"nearest"),k((0,t.e)(r),(0,t.Y)((0,t.s)(r))))}var Ht=e=>(0,t.f)(e)===
"area"&&(0,t.qb)(e)||(0,t.cb)(e);function De(e,n){let r=(0,t.e)(e),o=kt(e),l=(n?.isConnected?it(n):Re(e)).map(i=>(0,t.Z)(i,o)).filter(i=>(0,t.U)(i)>=1&&(0,t.V)(
i)>=1),a;for(let i of[t.da,je])for(let s of l.flatMap(i)){let u=(0,t.rb)(e,s),c=U(u,e)?k(r,s):ct(a?null:u,e);if(!(0,t.Qa)(c))return c;a??=c}return a??{refused:"\
hidden"}}function U(e,n){if(!(0,t.sb)(e,n))return(0,t.f)(n)==="canvas"?He(e,n):$e(e,n);let r=(0,t.cb)(n);if(!(0,t.F)(e,r))return!0;for(let o=e;o&&o!==r;o=(0,t.E)(
o))if(o!==Y(n)&&((0,t.gb)(o)!==void 0||Ie(o,r)))return!1;return!0}function $e(e,n){if(!e||!(0,t.jb)(n))return!1;if((0,t.F)(n,e))return getComputedStyle(n).pointerEvents===
"none";let r=!B(e)&&(0,t.va)(getComputedStyle(e).backgroundColor)[3]===0,o=(0,t.X)((0,t.s)(e))<.5*innerWidth*innerHeight;return r&&o&&(0,t.gb)(e)===void 0&&(0,t.F)(
n,(0,t.E)(e)??e)}function Ie(e,n){return(0,t.u)(e,"a[href],button,input,select,[role=button],[role=link]")&&(0,t.X)((0,t.s)(e))<.8*(0,t.X)((0,t.s)(n))}function Re(e){
let n=Ht(e);if((0,t.f)(e)==="area")return[(0,t.pb)(e,(0,t.s)(n))];if(n!==e)return[e,n].map(a=>(0,t.Z)((0,t.s)(a),(0,t.s)(n))).filter(a=>(0,t.U)(a)>8);let r=[...(0,t.t)(
e)].slice(0,D),o=p(e).slice(0,D),l=[...e.labels??[]];return[...Pe(e,r),...r,...[...o,...l].map(t.s)].map(t.T)}function Pe(e,[n]){let r=n&&(0,t.V)(n)>Oe&&!(0,t.u)(
e,"a,button,textarea,[contenteditable]")&&at(e);return r?[r]:[]}function je(e){let n=r=>(r+.5)/O;return Array.from({length:O*O},(r,o)=>[e.left+n(o%O)*(0,t.U)(e),
e.top+n(Math.floor(o/O))*(0,t.V)(e)])}function k(e,n,r=!0){let o=e===document?null:(0,t.n)(e).frameElement;return o?Ot(o,n,r):{point:n}}function Ot(e,[n,r],o=!0){
let[l,a,i,s]=(0,t.Ia)(e,(0,t.s)(e)),u=[l+n*i,a+r*s],c=(0,t.rb)(e,u);return c===e||!o?k((0,t.e)(e),u,o):ct(c,e)}function Fe(e,n){let r=(0,t.hb)(e);return r&&(0,t.c)(
r)?Ot(r,n):{refused:"gone"}}var Be=7,Lt=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,ze=/\p{Lo}$/u,Nt="button,a,[role=button]",Ge=e=>e>=2500?e-543:e;function Xe(e,n){let r=(0,t.hb)(
e)??document.documentElement;return[(0,t.Wa)(n,r).at(-1)??null,(0,t.Xa)(r)]}function qe(e,n,r,o){let l=(0,t.hb)(e),a=l?Ye(l):[],i=a.find(f=>f.year===n&&f.month===
r);if(i)return i.days[o-1]?{key:(0,t.fb)(i.days[o-1]),does:"day"}:null;let[s]=a;if(!s)return null;let u=12*(n-s.year)+r-s.month,c=p(s.panel,"select,input").find(
f=>(0,t.z)(f)&&Dt(f)===String(s.year));if(c&&Math.abs(u)>12){let f=(0,t.f)(c)==="select"?"choose":"type";return{key:(0,t.fb)(c),does:f,value:String(n)}}let d=_e(
s,u);return d?{key:(0,t.fb)(d),does:"turn"}:null}var Dt=e=>((0,t.f)(e)==="select"?e.selectedOptions[0]?.text:e.value)??"";function Ye(e){let n=[];for(let a of new Set(
[(0,t.x)(e),(0,t.e)(e)]))for(let i of(0,t.A)(a,"td,span,div,a,button,abbr,time")){let s=(0,t.g)(i)?"":(0,t.Ta)((0,t.d)(i)?.trim()??"").replace(ze,"");!/^\d\d?$/.
test(s)||!(0,t.z)(i)||(Number(s)===1?n.push([i]):Number(s)===(n.at(-1)?.length??0)+1&&n.at(-1)?.push(i))}let[r,o]=(0,t.Y)((0,t.s)(e)),l=({panel:a})=>{let i=(0,t.s)(
a);return Math.max(i.left-r,r-i.right,0)+Math.max(i.top-o,o-i.bottom,0)};return n.filter(a=>a.length>=28&&a.length<=31).flatMap(a=>Ue(a,e)??[]).sort((a,i)=>l(a)-
l(i))}function Ue(e,n){let r=e[0];for(;r&&!r.contains(e.at(-1));)r=r.parentElement;for(let o=0;r&&o<Be&&!r.contains(n);r=r.parentElement,o++){let l=(0,t.Ta)(Ve(
r)),a=Lt.exec(l)?.[0],i=a&&(0,t.Wa)(l,r)[0];if(i)return{days:e,panel:r,year:Ge(Number(a)),month:i}}return null}function Ve(e){let n=r=>(0,t.u)(r,"select,input")?
Dt(r):[...r.childNodes].map(o=>o.data??"").join("");return p(e,":not(option,style)").filter(t.z).map(n).join(" ").toLowerCase()}function _e({panel:e,days:n},r){
let o=a=>(0,t.s)(a).bottom<=(0,t.s)(n[0]).top&&(0,t.z)(a),l=a=>Math.abs((0,t.Y)((0,t.s)(a))[0]-(0,t.Y)((0,t.s)(e))[0]);for(let a of g(e,4)){let i=p(a).filter(o),
s=Ke(i,r),u=s.length||a!==e?s:Qe(i,r);if(u.length)return u.sort((c,d)=>l(c)-l(d)).at(Math.abs(r)<12?0:-1)}}function Ke(e,n){let r=n>0?/next|forward|right|[›»>→]/i:
/prev|back(?!g)|left|[‹«<←]/i,o=e.filter(l=>{let[{width:a},i]=[(0,t.s)(l),(0,t.d)(l)??""],s=["aria-label","title","class","data-action","name"].map(u=>(0,t.q)(
l,u));return a>4&&a<100&&p(l,Nt).length<2&&!Lt.test(i)&&r.test(`${s} ${(0,t.g)(l)?"":i}`)});return o.filter(l=>!o.some(a=>a!==l&&a.contains(l)))}function Qe(e,n){
let r=e.filter(o=>(0,t.u)(o,Nt)&&!/[\p{L}\p{N}×✕]/u.test((0,t.d)(o)??""));return r.length!==2&&r.length!==4?[]:n>0?r.slice(r.length/2):r.slice(0,r.length/2)}
function Ze(e,n,r,o){let l=(0,t.kb)(e);if((0,t.Qa)(l))return l;let a=Q(l,r,o);if(!n&&!(0,t.Qa)(a))return a;I(l,"center");for(let i=(0,t.E)(l);i&&(0,t.Qa)(Q(l,r,
o));i=(0,t.E)(i)){let s=i===(0,t.o)((0,t.e)(i));if(!s&&!xt(i))continue;let[u,c]=$t(l,r),{left:d,top:f}=s?{left:0,top:0}:(0,t.s)(i);i.scrollBy({left:u-d-i.clientWidth/
2,top:c-f-i.clientHeight/2,behavior:"instant"})}return Q(l,r,[0,0])}function $t(e,[n,r]){let{left:o,top:l,width:a,height:i}=(0,t.s)(e);return[o+n*a,l+r*i]}function Q(e,n,[
r,o]){let{innerWidth:l,innerHeight:a}=b(e),i=$t(e,n),s={left:r/2,top:o/2,right:l-r/2,bottom:a-o/2},u=(0,t.ba)(s,i)?(0,t.rb)(e,i):null;return U(u,e)?k((0,t.e)(e),
i):ct(u,e)}function Je([e,n]){let[r,o]=[e/devicePixelRatio,n/devicePixelRatio],l=(0,t.B)(document,r,o);for(let c=l&&(0,t.D)(l);c;){let d=(0,t.B)(c,r,o);c=d&&d!==
l?(0,t.D)(d):null,l=d??l}if(!l)return[-1,innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:a,top:i,width:s,height:u}=(0,t.s)(l);return[(0,t.fb)(
l),(r-a)/(s||1),(o-i)/(u||1)]}var tn=()=>[innerWidth,innerHeight];function en(e){let n=(0,t.kb)(e);if((0,t.Qa)(n))return;let r=(0,t.e)(n);r.activeElement!==n&&r.
activeElement?.blur?.(),(0,t.n)(r).focus(),n.focus({preventScroll:!0})}var yt=40,nn=6,rn=2e3,on=.15,ln=.35,nt=e=>/grab|move/.test(getComputedStyle(e).cursor);function an(e){
let n=(0,t.hb)(e);if(!n||/grab|move|resize/.test(getComputedStyle(n).cursor)||(0,t.v)(n,"[draggable=true],[role=slider]"))return null;let r=a=>nt(a)&&(0,t.s)(a).
width>0&&!nt(a.parentElement??a),[o,l]=p(It(n,null)).slice(0,200).filter(r);return o&&!l?(0,t.fb)(o):null}function sn(e){let n=(0,t.hb)(e);if(!n)return!1;let r=new q(
rn);return r.add(b(n),["click"],st),r.add(b(n),["pointerdown"],r.remove),!!(0,t.v)(n,"[draggable=true]")}function It(e,n){let r=g(e,nn).filter(i=>!(0,t.F)(n,i)),
o=(i,s)=>!!s&&(0,t.f)(i)===(0,t.f)(s)&&i.classList[0]===s.classList[0],l=i=>(0,t._a)(i)||(0,t.u)(i,"[draggable=true],[role=tab],[role=columnheader],th"),a=i=>o(
i,(0,t.i)(i))||o(i,(0,t.h)(i));return r.find(l)??r.findLast(nt)??r.find(a)??e}function un(e,n,r,o){let l=(0,t.hb)(e),a=l?.isConnected&&n!==null&&(0,t.F)((0,t.hb)(
n),l)?l:(0,t.kb)(e);if((0,t.Qa)(a))return a;let i=r==="onto"?a:It(a,n===null?null:(0,t.hb)(n)),[,s]=(0,t.Y)((0,t.s)(i));I(i,s<yt||s>b(i).innerHeight-yt?"center":
"nearest","nearest");let u=r==="onto"?(0,t.ib)(e):void 0,c=u?.isConnected&&it(u)[0]||(0,t.s)(i),d=[...(0,t.Y)(c)];if(r!=="onto"){let f=cn(i)?0:1,T=f?(0,t.V)(c):
(0,t.U)(c),H=T/2+Math.min(T,60)*(o?ln:-on),w=!f&&getComputedStyle(i).direction==="rtl";d[f]+=r==="after"!==w?H:-H}return k((0,t.e)(i),d,!1)}function cn(e){let n=(0,t.s)(
e),r=({width:o,top:l,left:a})=>o>0&&Math.abs(l-n.top)<4&&Math.abs(a-n.left)>n.width/3;return[(0,t.i)(e),(0,t.h)(e)].some(o=>o&&r((0,t.s)(o)))}function dn(e,n){let r=A(
e);if((0,t.Qa)(r))return r;let o=new DataTransfer;for(let[u,c,d]of n)o.items.add(new File([Uint8Array.from(atob(d),f=>f.charCodeAt(0))],u,{type:c}));let[l,a]=(0,t.Y)(
(0,t.s)(r)),i=u=>!r.dispatchEvent(new DragEvent(u,{dataTransfer:o,clientX:l,clientY:a,bubbles:!0,cancelable:!0,composed:!0}));i("dragenter");let s=i("dragover");
return i(s?"drop":"dragleave"),s}var y=null;function C(e){let n=(0,t.e)(e).activeElement,r=(0,t.x)(e);for(r.activeElement&&(n=r.activeElement);n&&(0,t.D)(n)?.activeElement;)
n=(0,t.D)(n)?.activeElement??null;return n}function V(e,n){if(n&&y?.[2].deref()!==n)return!1;let r=y?.[0]===e?y[1].deref():void 0;return!!r&&C(r)===r}function fn(e,n){
let r=C(n);b(n).focus(),n.focus?.({preventScroll:!0});let o=C(n),l=!!o&&((0,t.F)(o,n)||n.control===o);return!o||!(l||o!==r&&(0,t.ma)(o))?{refused:"unfocused"}:(y=
[e,new WeakRef(o),new WeakRef(n)],o)}function pn(e){let n=A(e),r=(0,t.Qa)(n)?n:fn(e,n);return(0,t.Qa)(r)?r:null}var _=e=>y?.[0]===e&&y[2].deref()===(0,t.hb)(e)?
y[1].deref():void 0;function mn(){let e=C(document.documentElement),n=o=>o&&(0,t.Ma)(o)?.documentElement;for(let o=n(e);o;o=n(e))e=C(o);let r=!!e&&(0,t.ma)(e)&&
!(0,t.u)(e,"[readonly]");return!e||!r&&(0,t.f)(e)==="body"?null:[(0,t.fb)(e),(0,t.f)(e)==="iframe"?"frame":r?"field":"other"]}var hn=()=>/^(Mac|iP)/.test(navigator.
platform);function gn(e){let n=y?.[1].deref();n&&Document.prototype.execCommand.call((0,t.e)(n),"insertText",!1,e)}var Rt=new Set(["date","time","month","week",
"datetime-local","color","range"]),bn=72,vn=2e3,yn={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};function wn(e){let n=(0,t.hb)(e);if(!n||!(0,t.H)(n))return{refused:"\
gone"};let r=_(e)??n,o=Pt(n),l=(0,t.bb)(r),a=!l&&(0,t.ab)(r)?.kind==="editor"?(0,t.Cb)((0,t.cb)(r)):null,i=o.length?"boxes":a?"code":xn(r),s=o.slice(0,3).map(kn).
join("");return{kind:i,text:a?.text??(o.length?o.map(rt).join(""):rt(r)),isPart:!!a?.undrawn||i==="code"&&r.scrollHeight>innerHeight,isRelay:l,isSecret:(0,t.na)(
r),isReadOnly:(0,t.u)(r,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!a,format:s||((0,t.q)(r,"placeholder")??""),decimalMark:(0,t.u)(r,"input[typ\
e=number],input[type=range]")?".":(0,t.Ua)(r),mostCharacters:o.length?-1:r.maxLength??-1}}function xn(e){return(0,t.f)(e)==="input"?Rt.has(e.type)?"picker":"lin\
e":(0,t.f)(e)==="textarea"?"lines":(0,t.db)(e)?"code":"rich"}var kn=e=>yn[(0,t.q)(e,"aria-valuemax")??""]??((0,t.u)(e,"[role=spinbutton]")?"yyyy":""),rt=e=>e.value??
M(e);function Pt(e){let n=s=>(0,t.s)(s).width<=bn||s.maxLength===1;if(!n(e)||(0,t.u)(e,"[type=number],textarea")||(0,t.ab)(e))return[];let r=s=>p(s,"input:not([\
type=hidden],[aria-hidden=true]),[role=spinbutton]"),o=g(e.parentElement,3).find(s=>r(s).length>1);if(!o||(0,t.w)(o,"td"))return[];let l=r(o),a=l.every(s=>n(s)&&
(0,t.ca)((0,t.s)(s),(0,t.s)(e))),i=(0,t.f)(e)!=="input"||!/\p{L}/u.test((0,t.d)(o)??"");return a&&i&&l.length>2&&l.includes(e)?l.slice(l.indexOf(e)):[]}function Sn(e,n,r,o){
let l=A(e);if((0,t.Qa)(l))return l;let a=V(e,l)?_(e):void 0;if(!a)return!1;let i=a;return i.type==="number"&&n.trim()&&!Number.isFinite(Number(n))?{refused:"val\
ue",detail:"a number"}:((0,t.$a)(l,o?rt(a)+n:n),(0,t.ja)(a,n,r,o),(0,t.f)(a)==="input"&&Rt.has(i.type)?Mn(i,n.trim())??!0:(!o&&(0,t.fa)((0,t.f)(a))&&(0,t.ab)(a)?.
kind!=="editor"&&i.select(),!0))}function Cn(e,n,r){let o=(0,t.hb)(e);o&&(0,t.ja)(o,n,r,!0)}function En(e){let n=A(e);if((0,t.Qa)(n))return n;let r=(0,t.e)(n),o=(0,t.m)(
r);return/^https?:/.test(o)?new URL(o).origin:(0,t.n)(r).origin}var Wn={color:"a colour such as #ff8800",date:"a date such as 2030-12-31"};function Mn(e,n){let r=Object.
getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,o=e.value;r.call(e,n);let l=e.type==="range";if(l?Number(e.value)!==Number(n):e.value.toLowerCase()!==
n.toLowerCase()){r.call(e,o);let a=`a number from ${e.min||0} to ${e.max||100} in steps of ${e.step||1}`;return{refused:"value",detail:l?a:Wn[e.type]??`an ISO 8\
601 ${e.type}`}}return jt(e),null}function jt(e){e.dispatchEvent(new Event("input",{bubbles:!0,composed:!0})),e.dispatchEvent(new Event("change",{bubbles:!0}))}
function An(e,n){let r=new DataTransfer;r.setData("text/plain",n);let o=new ClipboardEvent("paste",{clipboardData:r,bubbles:!0,cancelable:!0,composed:!0});return o.
clipboardData?.setData("text/plain",n),V(e)&&_(e)?.dispatchEvent(o)===!1}var Z;function Tn(e,n){Z?.remove();let r=(0,t.hb)(e);!n||!r||(Z=new q(vn),Z.add(b(r),["\
submit"],st))}function Hn(e){_(e)?.blur?.()}function On(e,n){let r=A(e);if((0,t.Qa)(r))return r;let o=r;if(n.length!==1&&!o.multiple)return{missing:null,options:[]};
let l=[...o.options].filter(i=>!(0,t.u)(i,":disabled,[hidden]")),a=new Set;for(let i of n){let s=l.find(u=>(0,t.qa)(u)===i)??l.find(u=>F((0,t.qa)(u))===F(i))??l.
find(u=>u.value===i)??Ln(F(i),l);if(!s)return{missing:i,options:l.map(t.qa)};a.add(s)}for(let i of o.options)(o.multiple||a.has(i))&&(i.selected=a.has(i));return(0,t.$a)(
o,(0,t.oa)(o)??""),jt(o),null}var F=e=>(0,t.O)(e).normalize().toLowerCase();function Ln(e,n){let r=l=>/.…$/.test(e)?l.startsWith(e.slice(0,-1)):l.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,
"")===e,o=n.filter(l=>r(F((0,t.qa)(l))));return e&&o.length===1?o[0]:void 0}function Nn(e){let n=(0,t.hb)(e);if(!n?.isConnected)return null;let r=Y(n);if((0,t.f)(
r)==="input"&&/checkbox|radio/.test(r.type))return(0,t.ta)(r);let o=/checkbox|radio|switch/.test((0,t.q)(r,"role")??"")?"false":null;return(0,t.q)(r,"aria-check\
ed")??(0,t.q)(r,"aria-pressed")??o??(0,t.Ba)(n)?.isOn.toString()??null}function Dn(e){let n=(0,t.hb)(e);if(!n)return null;let r=Y(n),o=(0,t.u)(r,"input[type=fil\
e]")?[r]:(0,t.A)(n,"input[type=file]:not([webkitdirectory])");return o.length===1?(0,t.fb)(o[0]):null}var Ft=["click","dblclick","auxclick","contextmenu"],$n=["\
pointerdown","mousedown","pointerup","mouseup",...Ft],Bt=["keydown","keypress","beforeinput","keyup"],In=5e3,h="passed",z="passed",zt;function Rn(e,n){Gt();let r=new q(
In);zt=r;let o=e===null?null:(0,t.hb)(e),l=null,a=s=>{if(!(!s.isTrusted||n==="typing"&&s.type==="keyup")){if(h==="passed")try{!o||e===null?h="blocked":l&&n==="t\
yping"?h=jn(e,o)?"passed":"interrupted":l?h=Fn(s,e,o,l):Pn(s,e,o)?l={box:(0,t.s)(o),outlasted:!1}:h="blocked"}catch{h=l?"broken":"blocked"}h!=="passed"?st(s):(Ft.
includes(s.type)||n==="keyboard"||n==="press")&&(e!==null&&(0,t.mb)(e),r.remove())}},i=()=>{l&&o&&(l.outlasted||=(0,t.c)(o))};for(let s of Xt(o))r.add(s,["chang\
e","blur"],i),r.add(s,n==="keyboard"||n==="typing"?Bt:$n,a)}function Gt(){zt?.remove();let e=h==="passed"?z:h;return[h,z]=["passed","passed"],e}function Xt(e){let n=[
window];for(let r=e;r&&(0,t.e)(r)!==document;){let o=b(r);o&&n.push(o),r=o?.frameElement??null}return n}function Pn(e,n,r){return(0,t.kb)(n)!==r?!1:Bt.includes(
e.type)?V(n,r):U(ot(e,r),r)}function jn(e,n){let r=Pt(n).includes(C(n));return(V(e)||r)&&(0,t.lb)(e)}function Fn(e,n,r,o){if(U(ot(e,r),r))return(0,t.lb)(n)?"pas\
sed":"broken";let l=(0,t.s)(r);return(0,t.c)(r)?l.width>0&&(l.left!==o.box.left||l.top!==o.box.top)?"blocked":"passed":(z=o.outlasted?"blocked":"vanished",(0,t.gb)(
ot(e,r))===void 0&&e.type!=="click"?"passed":z)}function ot(e,n){let r=e.composedPath()[0];return t.C.has(r)?(0,t.rb)(n,[e.clientX,e.clientY]):r}var Bn=36,zn=40;
function Gn(e){let n=(0,t.hb)(e);if(!n?.isConnected)return null;let r=(0,t.f)(n)==="input"?(0,t.oa)(n):"";return[...M((0,t.cb)(n)).split(`
`),r].map(o=>(0,t.O)(o).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,zn)}function $(e,n){let r=(0,t.hb)(e);return r&&(0,t.v)(r,n)}function Xn(e){
let n=$(e,"[aria-expanded]");return!!(n&&(n===(0,t.hb)(e)||(0,t.u)(n,"[role=combobox]")))&&(0,t.q)(n,"aria-expanded")==="true"}var qn=e=>!!$(e,"[role=treeitem]");
function Yn(e){let n=(0,t.hb)(e),r=n&&(0,t.x)(n).activeElement;return!n||!$(e,lt)||!(0,t.F)(r,(0,t.cb)(n))?!1:(r.blur(),!0)}function Un(e){let n=(0,t.hb)(e),r=$(
e,"[role=treeitem]"),o=r??$(e,"[aria-expanded],[aria-haspopup],li")??n?.parentElement;if(!n||!o||(0,t.u)(o,"[aria-expanded=true],[aria-haspopup=false]"))return null;
let l=at(n),a=s=>{let u=(0,t.s)(s),c=u.width>4&&Math.max(u.width,u.height)<=Bn&&!B(s),d=(0,t.u)(s,"svg,i,button,:has(svg,i)")&&!(0,t.v)(s,"[role=checkbox],label");
return c&&d&&l&&(0,t.ca)(u,l)},i=p(o).find(a);return i?(0,t.fb)(i):!r&&(0,t.u)(o,"[aria-expanded],[aria-haspopup]")?(0,t.fb)(n):null}function Vn(e){let n=(0,t.hb)(
e),r=n&&at(n);return!r||(0,t.s)(n).bottom-r.bottom<.7*(0,t.V)(r)?null:(0,t.O)(M(n).trim().split(`
`)[0])}function _n(e,n){let[r,o]=[(0,t.hb)(e),(0,t.hb)(n)];return!r||!o?!1:(0,t.F)(r,(0,t.cb)(o))||(0,t.F)(o,(0,t.cb)(r))}function Kn(e){let n=r=>r.scrollHeight>
r.clientHeight+1&&getComputedStyle(r).overflowY!=="visible";return g((0,t.hb)(e)).some(r=>!(0,t.u)(r,"body,html")&&n(r))}var Qn=1e4,dt=null,L;function J(){dt=null}
function Zn(e){L?.remove(),L=new q(Qn),J();for(let n of Xt(e===null?null:(0,t.hb)(e))){let{navigation:r}=n;L.add(r,["navigate"],o=>{let{destination:l,downloadRequest:a}=o;
!l.sameDocument&&a===null&&(dt=n)}),L.add(r,["navigateerror","navigatesuccess"],J),n!==window&&L.add(n,["pagehide"],J)}}function Jn(){return new Promise(e=>{let{
port1:n,port2:r}=new MessageChannel;n.onmessage=()=>e(dt!==null),r.postMessage(null)})}function tr(e){let n=(0,t.hb)(e),r=n&&(0,t.v)(n,"button,input,a");if(!r)return!1;
let o=/^(submit|image)$/.test(r.type)?r.form:null,l=(0,t.r)(r).find(i=>i.endsWith(o?"formmethod":"-method")),a=l?(0,t.q)(r,l):o&&(0,t.q)(o,"method");return/^(post|put|patch|delete)$/i.
test(a??"")}var tt;function er(){if(tt)return tt.splice(0);let e=[];return tt=e,new PerformanceObserver(n=>{for(let{name:r,initiatorType:o,responseStatus:l}of n.
getEntries())l&&/^(fetch|xmlhttprequest)$/.test(o)&&e.push([r,l,"",!1])}).observe({type:"resource"}),[[location.href,qt(),"",!0]]}function qt(){let[e]=performance.
getEntriesByType("navigation");return e?.responseStatus||200}function nr(){location.hash?location.reload():location.replace(location.href)}function rr(){return p(
document,"a[href],button:enabled,[role=button]").filter(or).map(e=>(0,t.G)((0,t.q)(e,"aria-label")??(0,t.d)(e)))}function or(e){let n=(0,t.s)(e),r=(0,t.X)(n)>0&&
getComputedStyle(e).visibility==="visible"&&g((0,t.B)(document,...(0,t.Y)(n))).find(wt);return!!r&&!(0,t.F)(e,r)}var lr=400,Yt=6,j=new Map;function ir(e,n,r){let o=e===
null?null:(0,t.kb)(e),l=e===null?void 0:j.get(e)?.deref();if((0,t.Qa)(o))return l?.isConnected?G(l):o;let a=(o&&(0,t.ab)(o)?.kind==="editor"?(0,t.cb)(o):null)??
(o?ft(o,n,r):hr(n,r));return j.size>Yt&&j.clear(),a&&e!==null&&j.set(e,new WeakRef(a)),a&&G(a)}function ar(){let e=[],n=[document];for(let r of n)for(let o of(0,t.A)(
r,"*")){let l=(0,t.D)(o)??((0,t.f)(o)==="iframe"?(0,t.Ma)(o):null);l&&n.push(l),(W(o,0,1)&&!e.some(a=>(0,t.F)(o,a))||W(o,1,0))&&(0,t.Db)(o).length&&e.push(o)}return e.
filter(r=>!e.some(o=>o!==r&&(0,t.F)(o,r))).sort((r,o)=>(0,t.X)(E(o))-(0,t.X)(E(r))).slice(0,Yt).map(G)}function sr(e){let n=(0,t.hb)(e),r=l=>(0,t.Db)(l).some(a=>a===
"left"||a==="right"),o=n&&[n,...p(n)].find(l=>W(l,0,1)&&r(l));return o?G(o):null}function G(e){let n=(0,t.e)(e),r=e===(0,t.o)(n),o=Math.min((0,t.X)((0,t.s)(e)),
innerWidth*innerHeight/2);!r&&(0,t.X)(E(e))<.9*o&&I(e,"nearest");let l=k(n,(0,t.Y)(E(e)),!1),a=!r&&!xt(e);return{key:(0,t.fb)(e),takesWheel:a,point:l.point,screen:X(
e)}}function E(e){let n=(0,t.e)(e),r=(0,t.o)(n)??e,o={left:0,top:0,right:r.clientWidth,bottom:r.clientHeight};if(e===r)return o;let l=(0,t.s)(e),[a,i]=[l.left+e.
clientLeft,l.top+e.clientTop];return(0,t.Z)(o,{left:a,top:i,right:a+e.clientWidth,bottom:i+e.clientHeight})}function X(e){let n=E(e),[r,o]=(0,t.Y)(n),l=(s,u,c)=>{
let d=s?(0,t.V)(n):(0,t.U)(n),f=0;for(let T=0;T<4;T++){let H=u+c*(f+2),w=ur(e,s?[r,H]:[H,o]),R=w&&c*((s?c>0?w.bottom:w.top:c>0?w.right:w.left)-u);if(!R||R<=f||R>
.45*d)break;f=R}return f},a=(0,t.U)(n)-l(0,n.left,1)-l(0,n.right,-1),i=(0,t.V)(n)-l(1,n.top,1)-l(1,n.bottom,-1);return[Math.max(a,20),Math.max(i,20)]}function ur(e,n){
let r=(0,t.rb)(e,n);if(r&&!(0,t.F)(r,e)&&!(0,t.F)(e,r))return(0,t.s)(r);for(let o=r;o&&o!==e&&!(0,t.F)(e,o);o=(0,t.E)(o))if(/fixed|sticky/.test(getComputedStyle(
o).position))return(0,t.s)(o);return null}function cr(e,n,r){let o=(0,t.hb)(e);if(!o)return;let{scrollLeft:l,scrollTop:a}=o,i=([c,d])=>o.scrollTo({left:l+r*c,top:a+
n*d,behavior:"instant"}),s=X(o);i(s);let u=X(o);(u[0]<s[0]||u[1]<s[1])&&i([Math.min(s[0],u[0]),Math.min(s[1],u[1])])}function dr(e,n){let[r,o]=[(0,t.hb)(e),(0,t.hb)(
n)];if(!r?.isConnected||!o)return 0;let[l,a]=[E(o),X(o)[1]],i=[0,(0,t.s)(r).top],s=(0,t.e)(r);return((s===(0,t.e)(o)?i[1]:k(s,i,!1).point[1])-(l.bottom-a))/a}async function fr(e,n,r){
let o=(0,t.hb)(e);if(!o?.isConnected)return{refused:"gone"};let l=()=>mr(o),a=()=>l()!==r&&(!!l()||r==="");for(let u=performance.now()+lr;r!==null&&performance.
now()<u&&(await Ut(),!a()););let i=l(),s=(0,t.P)(n,i)>=0||i.includes(n)&&pr(n,o);return{position:[o.scrollLeft,o.scrollTop],content:i,hasWords:s}}var pr=(e,n)=>p(
n,":not(:has(*))").some(r=>(0,t.P)(e,(0,t.G)((0,t.d)(r)).toLowerCase())>=0),mr=e=>(0,t.G)(M(e)).toLowerCase().slice(-2e5),Ut=()=>new Promise(e=>{requestAnimationFrame(
e),(0,t.ha)(()=>e(0),50)});function ft(e,n,r){for(let o of g(e)){if(W(o,n,r))return o;let l=(0,t.u)(o,"[role=grid],[role=treegrid],[role=table]")&&Vt(o,n,r);if(l)
return l}return e&&(0,t.e)(e)!==document?ft(b(e).frameElement,n,r):null}function Vt(e,n,r){return p(e).filter(o=>W(o,n,r)).sort((o,l)=>l.clientWidth*l.clientHeight-
o.clientWidth*o.clientHeight)[0]??null}function hr(e,n){let r=(0,t.B)(document,innerWidth/2,innerHeight/2),o=ft(r,e,n),l=(0,t.o)(document);return!(r&&(0,t.v)(r,
lt))&&l&&W(l,e,n)?l:o||r&&(0,t.f)(r)==="iframe"?o:Vt(document,e,n)}function W(e,n,r){let o=n!==0&&e.scrollHeight>e.clientHeight+1,l=r!==0&&e.scrollWidth>e.clientWidth+
1;if(!o&&!l)return!1;let a=(0,t.e)(e);if(e===(0,t.o)(a))return!0;if(e===(0,t.k)(a)&&getComputedStyle(a.documentElement).overflow==="visible")return!1;let{overflowX:i,
overflowY:s}=getComputedStyle(e);return o&&/auto|scroll/.test(s)||l&&/auto|scroll/.test(i)?!0:o&&s==="hidden"&&(0,t.Db)(e).some(u=>u==="above"||u==="below")}var gr=2e3;
function br(){let e=(0,t.j)(document);Element.prototype.animate.call(e,{overscrollBehaviorX:["none","none"]},gr)}var _t=5,vr=24;async function yr(e){await Ut();
let n=(0,t.hb)(e);if(!n?.isConnected)return{refused:"gone"};let r=(0,t.f)(n)==="input"?n.value:(0,t.q)(n,"aria-valuenow");if(r!==null)return[Number(r)];for(let o of g(
n,_t)){let l=p(o,"input:not([type=password])").map(i=>i.value),a=(0,t.Ta)([M(o),...l].join(" ")).replaceAll("\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3})*/g);
if(a)return a.slice(0,vr).map(i=>(0,t.Va)(i,(0,t.Ua)(n)))}return[]}function Kt(e){for(let n of g((0,t.hb)(e),_t)){let r=(0,t.s)(n),o=r.height>r.width,[l,a]=o?[r.
height,r.width]:[r.width,r.height];if(l>=50&&a<=70&&l>=2.5*a)return[l,o]}return null}function wr(e){let n=(0,t.hb)(e);if(!n||getComputedStyle(n).position!=="abs\
olute")return!1;let{width:r,height:o}=(0,t.s)(n);return Math.max(r,o)<=48&&!!Kt(e)}return le(xr);})();
Object.assign(reading, exported, { canAct: true });
})
