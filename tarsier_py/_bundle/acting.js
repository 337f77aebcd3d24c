((reading) => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict"; if (reading.canAct) return;
var exported=(()=>{var se=Object.create;var F=Object.defineProperty;var ue=Object.getOwnPropertyDescriptor;var ce=Object.getOwnPropertyNames;var fe=Object.getPrototypeOf,de=Object.prototype.hasOwnProperty;var pe=(e,r)=>()=>{try{return r||e((r={exports:{}}).exports,r),r.exports}catch(n){throw r=0,n}},me=(e,r)=>{for(var n in r)F(e,n,{get:r[n],enumerable:!0})},bt=(e,r,n,l)=>{
if(r&&typeof r=="object"||typeof r=="function")for(let o of ce(r))!de.call(e,o)&&o!==n&&F(e,o,{get:()=>r[o],enumerable:!(l=ue(r,o))||l.enumerable});return e};var he=(e,r,n)=>(n=e!=null?se(fe(e)):{},bt(r||!e||!e.__esModule?F(n,"default",{value:e,enumerable:!0}):n,e)),ge=e=>bt(F({},"__esModule",{value:!0}),e);var wt=pe((Gr,vt)=>{vt.exports=reading.shared});var zr={};me(zr,{abandonDrag:()=>yn,activity:()=>$e,aim:()=>Ge,aimAtCanvas:()=>cn,aimAtContainer:()=>Ye,askForPageAgain:()=>br,blockSubmits:()=>Yn,blockSwipeNavigation:()=>Pr,
blur:()=>qn,blurInDialog:()=>ar,calendarStep:()=>nn,checkedState:()=>Kn,coveredLabels:()=>vr,dateReading:()=>en,dropFiles:()=>Sn,dropPoint:()=>kn,editorOf:()=>Hn,
elementAtPixel:()=>fn,endGuard:()=>_t,expanderOf:()=>sr,fieldState:()=>Dn,fileInputOf:()=>Qn,focus:()=>Mn,focusCanvas:()=>pn,focusedElement:()=>Wn,gripOf:()=>wn,
headlineOf:()=>ur,holdSurroundingsStill:()=>Cr,insertText:()=>$n,isExpanded:()=>or,isFieldOf:()=>cr,isInACell:()=>An,isInAScrollingList:()=>fr,isInATree:()=>ir,
isLeaving:()=>mr,isMac:()=>Ln,isSliderHandle:()=>Fr,layoutAt:()=>Er,newReplies:()=>gr,noteAction:()=>He,noteSecret:()=>jn,originOf:()=>Fn,pageStatus:()=>te,paste:()=>Gn,
prepareToFill:()=>Rn,screensBelow:()=>Or,scrollByScreens:()=>$r,scrollerOf:()=>Wr,scrollerState:()=>Tr,selectOptions:()=>Xn,sendsChanges:()=>hr,shownChoices:()=>lr,
sidewaysPartOf:()=>Hr,sliderReadings:()=>jr,startGuard:()=>_n,throughFrame:()=>Ve,trackOf:()=>ae,viewportSize:()=>dn,virtualScrollers:()=>Ar,watchNavigation:()=>pr,
watchedMs:()=>Le});var t=he(wt()),ut="dialog,[role=dialog],[role=alertdialog],[aria-modal=true]",N=12,d=(e,r="*")=>[...(0,t.A)(e,r)],b=e=>(0,t.n)((0,t.e)(e)),Y=e=>/\S/.test((0,t.d)(
e)??""),At=e=>getComputedStyle(e).position==="fixed",Ht=e=>/auto|scroll/.test(getComputedStyle(e).overflow),y=e=>e.innerText??"";function h(e,r=1/0){let n=[];for(let l=e;l&&
n.length<r;l=(0,t.E)(l))n.push(l);return n}function Lt(e){let{innerWidth:r,innerHeight:n}=b(e);return{left:0,top:0,right:r,bottom:n}}function P(e,r,n=r){Element.
prototype.scrollIntoView.call(e,{block:r,inline:n,behavior:"instant"})}function ct(e){let r=new Range;return r.selectNodeContents(e),[...r.getClientRects()].slice(
0,N).map(t.$)}function ft(e){let r=Document.prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.SHOW_TEXT);for(let n=0;n<N*N&&r.nextNode();n++){let l=r.currentNode,
o=/\S/.test(l.data)&&ct(l)[0];if(o)return o}}function dt(e){e.preventDefault(),e.stopImmediatePropagation()}var K=class{constructor(e){this.controller=new AbortController,
this.remove=()=>this.controller.abort(),(0,t.pa)(this.remove,e)}add(e,r,n){for(let l of r)e?.addEventListener(l,n,{capture:!0,signal:this.controller.signal})}},
be="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",ve=160,we=1e3,ye=2e3,ke=["opacity","visibility","transform","height","maxHei\
ght"];function $t(){return[...d(document,be).filter(e=>(0,t.u)(e,"[aria-busy=true]")?(0,t.z)(e):Ot(e)),...Document.prototype.getAnimations.call(document).filter(
xe)]}function xe({effect:e,playState:r}){let n=e instanceof KeyframeEffect&&r==="running"?e.target:null;if(!n||!Tt(n))return!1;let l=e.getKeyframes(),o=Number(e?.
getComputedTiming().endTime);if(o!==1/0){let s=e?.getComputedTiming().delay??0;return l.some(u=>ke.some(c=>c in u))&&Y(n)&&s<=ye&&o-s<=we}if(!(0,t.z)(n))return!1;
let{width:a,height:i}=(0,t.s)(n);return l.some(s=>"rotate"in s||/rotate/.test(String(s.transform)))?Math.max(a,i)<=ve:!Y(n)&&a>3*i&&i>6&&i<48}var Ot=e=>Tt(e)&&(0,t.z)(
e);function Tt(e){let{left:r,top:n,right:l,bottom:o}=(0,t.s)(e);return(0,t.ha)({left:r,top:n,right:l+1,bottom:o+1},Lt(e))}var Se=class{constructor(){this.count=
0,this.countWhileIdle=0,this.wasInAction=!1,this.lastAt=-1/0,this.longestGapMs=0,this.earlierWords=[],this.recentWords=[]}},Ce=12,Ee=1100,Z=300,Me=1500,We=300,ot=12,
Ae=150,yt="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",kt="[role=tooltip],[role=menu],[role=listbox],[role=option],[role=dialog]\
,dialog,input",E=null,Nt=0,v=new Map,x=new Map,T=new Set,m=null;function He(e){if(!E)return;Dt(E.takeRecords());let r=e===null?null:(0,t.pb)(e);m={timers:(0,t.qa)(),
busyBefore:new Set($t()),target:r,rewritten:new Set}}var Le=()=>E?performance.now()-Nt:null;function $e(e){if(!E){E=new MutationObserver(Dt);let l=["class","sty\
le","hidden"];E.observe(document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:l}),Nt=performance.now()}let r=De().flatMap(([l,o])=>{let[a,i]=[o.earlierWords,
[...pt([l]),...o.recentWords]];return e&&([o.earlierWords,o.recentWords]=[i,[]]),[...a,...i]}),n={isAfterAction:m!==null,isBusy:document.readyState==="loading"||
$t().some(l=>!m?.busyBefore.has(l)),hasTimers:!!m&&(0,t.qa)()>m.timers,mayFill:(0,t.A)(document,"script").length>0&&!(0,t.A)(document,"canvas,video,embed,object").
length,tickerWords:r,offScreen:Te(),notices:e?[...x.keys()]:[],goneNotices:e?[...x.keys()].filter(Oe):[]};return e&&(m=null,x.clear()),n}function Oe(e){let r=x.
get(e),n=l=>(0,t.c)(l)&&Pt(l).includes(e);return!n(r)&&![...T].some(n)}function Te(){let e=r=>(0,t.c)(r)&&(0,t.z)(r)&&!Ot(r);return[...m?.rewritten??[]].filter(
e).map(r=>pt([r]).join(`
`)).join(`
`)}var pt=e=>(0,t.fb)(e).map(r=>r.raw);function Dt(e){let r=performance.now();for(let{target:n,type:l,addedNodes:o,removedNodes:a}of e.slice(0,Z)){let i=l==="ch\
aracterData"?(0,t.b)(n):n;if(!i||(0,t.a)(i)!==t.p)continue;let s=v.get(i);s&&It(s,r)&&v.delete(i);let u=(0,t.Y)(v,i,()=>new Se);r-u.lastAt>Ce&&(u.count++&&(u.longestGapMs=
Math.max(u.longestGapMs,r-u.lastAt)),!m&&(u.countWhileIdle||!u.wasInAction)&&u.countWhileIdle++,u.wasInAction=!!m,u.lastAt=r),m&&l!=="attributes"&&!u.countWhileIdle&&
m.rewritten.size<ot&&m.rewritten.add(i),u.countWhileIdle&&(u.recentWords.push(...pt([...a,i]).slice(0,20)),u.recentWords.splice(20,u.recentWords.length-Z));let c=[
...o].filter(f=>(0,t.a)(f)===t.p);for(let f of c.length?c.slice(0,3):[i])Pe(f)}for(let n of v.keys())(v.size>Z||!(0,t.c)(n))&&v.delete(n)}var Ne=({count:e,countWhileIdle:r,
longestGapMs:n})=>r>1||r>0&&e>2&&n<Ee,It=({count:e,lastAt:r,longestGapMs:n},l)=>e>1&&l-r>2*n+100;function De(){let e=performance.now(),r=n=>((0,t.d)(n)?.length??
0)<Me;return[...v].filter(([n,l])=>Ne(l)&&!It(l,e)&&!Ie(n)&&r(n))}function Ie(e){let[r,n]=[m?.target??null,(0,t.E)(e)];return(0,t.F)(r,e)?!0:!(0,t.g)(e)&&/\p{Nd}/u.
test((0,t.d)(e)??"")||!n||(0,t.u)(n,"body,main")||!(0,t.F)(r,n)?!1:(0,t.s)(n).height<1.5*(0,t.s)(e).height}function Pe(e){T.size>=ot||x.size>=ot||T.add(e).size>
1||(0,t.pa)(()=>{for(let r of[...T].flatMap(Re))x.set(Pt(r),r);x.delete(""),T.clear()},Ae)}function Re(e){let r=(0,t.G)((0,t.d)(e)).length;if(!r||r>We||!(0,t.c)(
e)||(0,t.x)(e)!==document)return[];if((0,t.v)(e,"[role=listbox],[role=dialog] [role=button],button"))return[];let n=(0,t.v)(e,yt)?[e]:d(e,yt);return n.length||(0,t.v)(
e,`${kt},header,nav`)||(0,t.w)(e,kt)?n:h(e,3).some(At)&&!v.get(e)?.longestGapMs?[e]:[]}function Pt(e){let r=[(0,t._a)(e)],n=new t.Mb(document,{viewportOnly:!0,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:r,placement:null,window:null,scrolls:!0,blocked:!1}),l=a=>a.kind==="phrase"?
a.parts.filter(i=>typeof i=="string").join(""):a.children.map(l).join(" "),o=[n.run()??[],...n.layers.map(([,a])=>a)].flat();return(0,t.G)(o.map(l).join(" "))}var je=.35,
Fe="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function ze(e,r){if(!e)return!1;let n=(0,t.da)((0,t.s)(e))<(0,t.da)(
(0,t.s)(r))/2;if((0,t.f)(e)!=="canvas"&&((0,t.I)(e)||n&&(0,t.ob)(e)!==void 0))return!1;for(let l=e;l&&!(0,t.F)(r,l);l=(0,t.E)(l)){let{position:o,backgroundColor:a}=getComputedStyle(
l);if(o==="fixed"||(0,t.Da)(a)[3]>=je||(0,t.u)(l,Fe))return!1}return!0}function mt(e,r){if(!e)return{refused:"hidden"};if((0,t.F)(r,e))return{refused:"covered",
detail:"a layer that is drawn over its container"};let n=(0,t.v)(e,ut)??e,l=(0,t.W)((0,t.q)(n,"aria-label")??y(n));return{refused:"covered",detail:`<${(0,t.f)(n)}\
>${l?` "${l.slice(0,1e3)}"`:""}`}}var xt=[null,"center","end","start"],Be=64,$=9;function A(e){let r=(0,t.sb)(e);return(0,t.Ya)(r)?r:(0,t.Jb)(Q(r))?{refused:"di\
sabled"}:r}var Q=e=>(0,t.f)(e)==="label"&&e.control||e;function Ge(e,r){let n=A(e);if((0,t.Ya)(n))return n;let l={refused:"hidden"},o=r?[xt[1+r%3]??null,"center"]:
xt;for(let a of o)if(a&&P(Rt(n),a,"center"),l=qe(n,(0,t.qb)(e)),!(0,t.Ya)(l))break;return l}function Ye(e){let r=(0,t.pb)(e),n=h(r).find(l=>(0,t.z)(l)&&(0,t.da)(
(0,t.s)(l))>0);return!n||n===r||(0,t.ba)((0,t.s)(n))>innerHeight*.6?{refused:"hidden"}:(P(n,"nearest"),C((0,t.e)(n),(0,t.ea)((0,t.s)(n))))}var Rt=e=>(0,t.f)(e)===
"area"&&(0,t.yb)(e)||(0,t.kb)(e);function qe(e,r){let n=(0,t.e)(e),l=Lt(e),o=(r?.isConnected?ct(r):Ke(e)).map(i=>(0,t.fa)(i,l)).filter(i=>(0,t.aa)(i)>=1&&(0,t.ba)(
i)>=1),a;for(let i of[t.la,Ue])for(let s of o.flatMap(i)){let u=(0,t.zb)(e,s),c=U(u,e)?C(n,s):mt(a?null:u,e);if(!(0,t.Ya)(c))return c;a??=c}return a??{refused:"\
hidden"}}function U(e,r){if(!(0,t.Ab)(e,r))return(0,t.f)(r)==="canvas"?ze(e,r):Xe(e,r);let n=(0,t.kb)(r);if(!(0,t.F)(e,n))return!0;for(let l=e;l&&l!==n;l=(0,t.E)(
l))if(l!==Q(r)&&((0,t.ob)(l)!==void 0||Je(l,n)))return!1;return!0}function Xe(e,r){if(!e||!(0,t.rb)(r))return!1;if((0,t.F)(r,e))return getComputedStyle(r).pointerEvents===
"none";let n=!Y(e)&&(0,t.Da)(getComputedStyle(e).backgroundColor)[3]===0,l=(0,t.da)((0,t.s)(e))<.5*innerWidth*innerHeight;return n&&l&&(0,t.ob)(e)===void 0&&(0,t.F)(
r,(0,t.E)(e)??e)}function Je(e,r){return(0,t.u)(e,"a[href],button,input,select,[role=button],[role=link]")&&(0,t.da)((0,t.s)(e))<.8*(0,t.da)((0,t.s)(r))}function Ke(e){
let r=Rt(e);if((0,t.f)(e)==="area")return[(0,t.xb)(e,(0,t.s)(r))];if(r!==e)return[e,r].map(a=>(0,t.fa)((0,t.s)(a),(0,t.s)(r))).filter(a=>(0,t.aa)(a)>8);let n=[...(0,t.t)(
e)].slice(0,N),l=d(e).slice(0,N),o=[...e.labels??[]];return[...Qe(e,n),...n,...[...l,...o].map(t.s)].map(t.$)}function Qe(e,[r]){let n=r&&(0,t.ba)(r)>Be&&!(0,t.u)(
e,"a,button,textarea,[contenteditable]")&&ft(e);return n?[n]:[]}function Ue(e){let r=n=>(n+.5)/$;return Array.from({length:$*$},(n,l)=>[e.left+r(l%$)*(0,t.aa)(e),
e.top+r(Math.floor(l/$))*(0,t.ba)(e)])}function C(e,r,n=!0){let l=e===document?null:(0,t.n)(e).frameElement;return l?jt(l,r,n):{point:r}}function jt(e,[r,n],l=!0){
let[o,a,i,s]=(0,t.Qa)(e,(0,t.s)(e)),u=[o+r*i,a+n*s],c=(0,t.zb)(e,u);return c===e||!l?C((0,t.e)(e),u,l):mt(c,e)}function Ve(e,r){let n=(0,t.pb)(e);return n&&(0,t.c)(
n)?jt(n,r):{refused:"gone"}}var _e=7,Ft=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,Ze=/\p{Lo}$/u,zt="button,a,[role=button]",tn=e=>e>=2500?e-543:e;function en(e,r){let n=(0,t.pb)(
e)??document.documentElement;return[(0,t.cb)(r,n).at(-1)??null,(0,t.db)(n)]}function nn(e,r,n,l){let o=(0,t.pb)(e),a=o?rn(o):[],i=a.find(p=>p.year===r&&p.month===
n);if(i)return i.days[l-1]?{key:(0,t.nb)(i.days[l-1]),does:"day"}:null;let[s]=a;if(!s)return null;let u=12*(r-s.year)+n-s.month,c=d(s.panel,"select,input").find(
p=>(0,t.z)(p)&&Bt(p)===String(s.year));if(c&&Math.abs(u)>12){let p=(0,t.f)(c)==="select"?"choose":"type";return{key:(0,t.nb)(c),does:p,value:String(r)}}let f=an(
s,u);return f?{key:(0,t.nb)(f),does:"turn"}:null}var Bt=e=>((0,t.f)(e)==="select"?e.selectedOptions[0]?.text:e.value)??"";function rn(e){let r=[];for(let a of new Set(
[(0,t.x)(e),(0,t.e)(e)]))for(let i of(0,t.A)(a,"td,span,div,a,button,abbr,time")){let s=(0,t.g)(i)?"":(0,t.$a)((0,t.d)(i)?.trim()??"").replace(Ze,"");!/^\d\d?$/.
test(s)||!(0,t.z)(i)||(Number(s)===1?r.push([i]):Number(s)===(r.at(-1)?.length??0)+1&&r.at(-1)?.push(i))}let[n,l]=(0,t.ea)((0,t.s)(e)),o=({panel:a})=>{let i=(0,t.s)(
a);return Math.max(i.left-n,n-i.right,0)+Math.max(i.top-l,l-i.bottom,0)};return r.filter(a=>a.length>=28&&a.length<=31).flatMap(a=>ln(a,e)??[]).sort((a,i)=>o(a)-
o(i))}function ln(e,r){let n=e[0];for(;n&&!n.contains(e.at(-1));)n=n.parentElement;for(let l=0;n&&l<_e&&!n.contains(r);n=n.parentElement,l++){let o=(0,t.$a)(on(
n)),a=Ft.exec(o)?.[0],i=a&&(0,t.cb)(o,n)[0];if(i)return{days:e,panel:n,year:tn(Number(a)),month:i}}return null}function on(e){let r=n=>(0,t.u)(n,"select,input")?
Bt(n):[...n.childNodes].map(l=>l.data??"").join("");return d(e,":not(option,style)").filter(t.z).map(r).join(" ").toLowerCase()}function an({panel:e,days:r},n){
let l=a=>(0,t.s)(a).bottom<=(0,t.s)(r[0]).top&&(0,t.z)(a),o=a=>Math.abs((0,t.ea)((0,t.s)(a))[0]-(0,t.ea)((0,t.s)(e))[0]);for(let a of h(e,4)){let i=d(a).filter(
l),s=sn(i,n),u=s.length||a!==e?s:un(i,n);if(u.length)return u.sort((c,f)=>o(c)-o(f)).at(Math.abs(n)<12?0:-1)}}function sn(e,r){let n=r>0?/next|forward|right|[›»>→]/i:
/prev|back(?!g)|left|[‹«<←]/i,l=e.filter(o=>{let[{width:a},i]=[(0,t.s)(o),(0,t.d)(o)??""],s=["aria-label","title","class","data-action","name"].map(u=>(0,t.q)(
o,u));return a>4&&a<100&&d(o,zt).length<2&&!Ft.test(i)&&n.test(`${s} ${(0,t.g)(o)?"":i}`)});return l.filter(o=>!l.some(a=>a!==o&&a.contains(o)))}function un(e,r){
let n=e.filter(l=>(0,t.u)(l,zt)&&!/[\p{L}\p{N}×✕]/u.test((0,t.d)(l)??""));return n.length!==2&&n.length!==4?[]:r>0?n.slice(n.length/2):n.slice(0,n.length/2)}
function cn(e,r,n,l){let o=(0,t.sb)(e);if((0,t.Ya)(o))return o;let a=tt(o,n,l);if(!r&&!(0,t.Ya)(a))return a;P(o,"center");for(let i=(0,t.E)(o);i&&(0,t.Ya)(tt(o,
n,l));i=(0,t.E)(i)){let s=i===(0,t.o)((0,t.e)(i));if(!s&&!Ht(i))continue;let[u,c]=Gt(o,n),{left:f,top:p}=s?{left:0,top:0}:(0,t.s)(i);i.scrollBy({left:u-f-i.clientWidth/
2,top:c-p-i.clientHeight/2,behavior:"instant"})}return tt(o,n,[0,0])}function Gt(e,[r,n]){let{left:l,top:o,width:a,height:i}=(0,t.s)(e);return[l+r*a,o+n*i]}function tt(e,r,[
n,l]){let{innerWidth:o,innerHeight:a}=b(e),i=Gt(e,r),s={left:n/2,top:l/2,right:o-n/2,bottom:a-l/2},u=(0,t.ja)(s,i)?(0,t.zb)(e,i):null;return U(u,e)?C((0,t.e)(e),
i):mt(u,e)}function fn([e,r]){let[n,l]=[e/devicePixelRatio,r/devicePixelRatio],o=(0,t.B)(document,n,l);for(let c=o&&(0,t.D)(o);c;){let f=(0,t.B)(c,n,l);c=f&&f!==
o?(0,t.D)(f):null,o=f??o}if(!o)return[-1,innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:a,top:i,width:s,height:u}=(0,t.s)(o);return[(0,t.nb)(
o),(n-a)/(s||1),(l-i)/(u||1)]}var dn=()=>[innerWidth,innerHeight];function pn(e){let r=(0,t.sb)(e);if((0,t.Ya)(r))return;let n=(0,t.e)(r);n.activeElement!==r&&n.
activeElement?.blur?.(),(0,t.n)(n).focus(),r.focus({preventScroll:!0})}var mn=([e,r,n])=>new File([Uint8Array.from(atob(n),l=>l.charCodeAt(0))],e,{type:r}),St=40,
hn=6,gn=2e3,bn=.15,vn=.35,it=e=>/grab|move/.test(getComputedStyle(e).cursor);function wn(e){let r=(0,t.pb)(e);if(!r||/grab|move|resize/.test(getComputedStyle(r).
cursor)||(0,t.v)(r,"[draggable=true],[role=slider]"))return null;let n=a=>it(a)&&(0,t.s)(a).width>0&&!it(a.parentElement??a),[l,o]=d(Yt(r,null)).slice(0,200).filter(
n);return l&&!o?(0,t.nb)(l):null}function yn(e){let r=(0,t.pb)(e);if(!r)return!1;let n=new K(gn);return n.add(b(r),["click"],dt),n.add(b(r),["pointerdown"],n.remove),
!!(0,t.v)(r,"[draggable=true]")}function Yt(e,r){let n=h(e,hn).filter(i=>!(0,t.F)(r,i)),l=(i,s)=>!!s&&(0,t.f)(i)===(0,t.f)(s)&&i.classList[0]===s.classList[0],o=i=>(0,t.gb)(
i)||(0,t.u)(i,"[draggable=true],[role=tab],[role=columnheader],th"),a=i=>l(i,(0,t.i)(i))||l(i,(0,t.h)(i));return n.find(o)??n.findLast(it)??n.find(a)??e}function kn(e,r,n,l){
let o=(0,t.pb)(e),a=o?.isConnected&&r!==null&&(0,t.F)((0,t.pb)(r),o)?o:(0,t.sb)(e);if((0,t.Ya)(a))return a;let i=n==="onto"?a:Yt(a,r===null?null:(0,t.pb)(r)),[,
s]=(0,t.ea)((0,t.s)(i));P(i,s<St||s>b(i).innerHeight-St?"center":"nearest","nearest");let u=n==="onto"?(0,t.qb)(e):void 0,c=u?.isConnected&&ct(u)[0]||(0,t.s)(i),
f=[...(0,t.ea)(c)];if(n!=="onto"){let p=xn(i)?0:1,H=p?(0,t.ba)(c):(0,t.aa)(c),L=H/2+Math.min(H,60)*(l?vn:-bn),k=!p&&getComputedStyle(i).direction==="rtl";f[p]+=
n==="after"!==k?L:-L}return C((0,t.e)(i),f,!1)}function xn(e){let r=(0,t.s)(e),n=({width:l,top:o,left:a})=>l>0&&Math.abs(o-r.top)<4&&Math.abs(a-r.left)>r.width/
3;return[(0,t.i)(e),(0,t.h)(e)].some(l=>l&&n((0,t.s)(l)))}function Sn(e,r){let n=A(e);if((0,t.Ya)(n))return n;let l=new DataTransfer;for(let u of r)l.items.add(
mn(u));let[o,a]=(0,t.ea)((0,t.s)(n)),i=u=>!n.dispatchEvent(new DragEvent(u,{dataTransfer:l,clientX:o,clientY:a,bubbles:!0,cancelable:!0,composed:!0}));i("dragen\
ter");let s=i("dragover");return i(s?"drop":"dragleave"),s}var Cn=64,w=null;function S(e){let r=(0,t.e)(e).activeElement,n=(0,t.x)(e);for(n.activeElement&&(r=n.
activeElement);r&&(0,t.D)(r)?.activeElement;)r=(0,t.D)(r)?.activeElement??null;return r}function V(e,r){if(r&&w?.[2].deref()!==r)return!1;let n=w?.[0]===e?w[1].
deref():void 0;return!!n&&S(n)===n}function En(e,r){let n=S(r);b(r).focus(),r.focus?.({preventScroll:!0});let l=S(r),o=!!l&&((0,t.F)(l,r)||r.control===l);return!l||
!(o||l!==n&&(0,t.ua)(l))?{refused:"unfocused"}:(w=[e,new WeakRef(l),new WeakRef(r)],l)}function Mn(e){let r=A(e),n=(0,t.Ya)(r)?r:En(e,r);return(0,t.Ya)(n)?n:null}
var _=e=>w?.[0]===e&&w[2].deref()===(0,t.pb)(e)?w[1].deref():void 0;function Wn(){let e=S(document.documentElement),r=l=>l&&(0,t.Ua)(l)?.documentElement;for(let l=r(
e);l;l=r(e))e=S(l);let n=!!e&&(0,t.ua)(e)&&!(0,t.u)(e,"[readonly]");return!e||!n&&(0,t.f)(e)==="body"?null:[(0,t.nb)(e),(0,t.f)(e)==="iframe"?"frame":n?"field":
"other"]}var qt="td,[role=gridcell],[role=cell]";function An(e){let r=(0,t.pb)(e);return!!r&&!!(0,t.v)(r,qt)}var z=null;function Hn(e){let r=(0,t.pb)(e),n=r?.isConnected?
(0,t.v)(r,qt)??r:null;if(n&&(0,t.da)((0,t.s)(n))&&(z=[e,new WeakRef(n),(0,t.s)(n)]),z?.[0]!==e)return null;let[l,o]=[z[1].deref(),z[2]],a=[S(l??document.documentElement),
...l?d(l,"input,textarea,select"):[]],i=u=>!!u&&((0,t.ua)(u)||(0,t.f)(u)==="select")&&(0,t.z)(u)&&(0,t.da)((0,t.fa)((0,t.s)(u),o))>Cn,s=a.find(i);return s?[(0,t.nb)(
s),(0,t.f)(s)]:null}var Ln=()=>/^(Mac|iP)/.test(navigator.platform);function $n(e){let r=w?.[1].deref();r&&Document.prototype.execCommand.call((0,t.e)(r),"inser\
tText",!1,e)}var Xt=new Set(["date","time","month","week","datetime-local","color","range"]),On=72,Tn=2e3,Nn={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};function Dn(e){
let r=(0,t.pb)(e);if(!r||!(0,t.H)(r))return{refused:"gone"};let n=_(e)??r,l=Jt(r),o=(0,t.jb)(n),a=!o&&(0,t.ib)(n)?.kind==="editor"?(0,t.Kb)((0,t.kb)(n)):null,i=l.
length?"boxes":a?"code":In(n),s=l.slice(0,3).map(Pn).join("");return{kind:i,text:a?.text??(l.length?l.map(at).join(""):at(n)),isPart:!!a?.undrawn||i==="code"&&n.
scrollHeight>innerHeight,isRelay:o,isSecret:(0,t.va)(n),isReadOnly:(0,t.u)(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!a,format:s||((0,t.q)(n,
"placeholder")??""),decimalMark:(0,t.u)(n,"input[type=number],input[type=range]")?".":(0,t.ab)(n),mostCharacters:l.length?-1:n.maxLength??-1}}function In(e){return(0,t.f)(
e)==="input"?Xt.has(e.type)?"picker":"line":(0,t.f)(e)==="textarea"?"lines":(0,t.lb)(e)?"code":"rich"}var Pn=e=>Nn[(0,t.q)(e,"aria-valuemax")??""]??((0,t.u)(e,"\
[role=spinbutton]")?"yyyy":""),at=e=>e.value??y(e);function Jt(e){let r=s=>(0,t.s)(s).width<=On||s.maxLength===1;if(!r(e)||(0,t.u)(e,"[type=number],textarea")||
(0,t.ib)(e))return[];let n=s=>d(s,"input:not([type=hidden],[aria-hidden=true]),[role=spinbutton]"),l=h(e.parentElement,3).find(s=>n(s).length>1);if(!l||(0,t.w)(
l,"td"))return[];let o=n(l),a=o.every(s=>r(s)&&(0,t.ka)((0,t.s)(s),(0,t.s)(e))),i=(0,t.f)(e)!=="input"||!/\p{L}/u.test((0,t.d)(l)??"");return a&&i&&o.length>2&&
o.includes(e)?o.slice(o.indexOf(e)):[]}function Rn(e,r,n,l){let o=A(e);if((0,t.Ya)(o))return o;let a=V(e,o)?_(e):void 0;if(!a)return!1;let i=a;return i.type==="\
number"&&r.trim()&&!Number.isFinite(Number(r))?{refused:"value",detail:"a number"}:((0,t.hb)(o,l?at(a)+r:r),(0,t.ra)(a,r,n,l),(0,t.f)(a)==="input"&&Xt.has(i.type)?
Bn(i,r.trim())??!0:(!l&&(0,t.na)((0,t.f)(a))&&(0,t.ib)(a)?.kind!=="editor"&&i.select(),!0))}function jn(e,r,n){let l=(0,t.pb)(e);l&&(0,t.ra)(l,r,n,!0)}function Fn(e){
let r=A(e);if((0,t.Ya)(r))return r;let n=(0,t.e)(r),l=(0,t.m)(n);return/^https?:/.test(l)?new URL(l).origin:(0,t.n)(n).origin}var zn={color:"a colour such as #f\
f8800",date:"a date such as 2030-12-31"};function Bn(e,r){let n=Object.getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,l=e.value;n.call(e,r);let o=e.
type==="range";if(o?Number(e.value)!==Number(r):e.value.toLowerCase()!==r.toLowerCase()){n.call(e,l);let a=`a number from ${e.min||0} to ${e.max||100} in steps \
of ${e.step||1}`;return{refused:"value",detail:o?a:zn[e.type]??`an ISO 8601 ${e.type}`}}return Kt(e),null}function Kt(e){e.dispatchEvent(new Event("input",{bubbles:!0,
composed:!0})),e.dispatchEvent(new Event("change",{bubbles:!0}))}function Gn(e,r){let n=new DataTransfer;n.setData("text/plain",r);let l=new ClipboardEvent("pas\
te",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return l.clipboardData?.setData("text/plain",r),V(e)&&_(e)?.dispatchEvent(l)===!1}var et;function Yn(e,r){
et?.remove();let n=(0,t.pb)(e);!r||!n||(et=new K(Tn),et.add(b(n),["submit"],dt))}function qn(e){_(e)?.blur?.()}function Xn(e,r){let n=A(e);if((0,t.Ya)(n))return n;
let l=n;if(r.length!==1&&!l.multiple)return{missing:null,options:[]};let o=[...l.options].filter(i=>!(0,t.u)(i,":disabled,[hidden]")),a=new Set;for(let i of r){
let s=o.find(u=>(0,t.ya)(u)===i)??o.find(u=>G((0,t.ya)(u))===G(i))??o.find(u=>u.value===i)??Jn(G(i),o);if(!s)return{missing:i,options:o.map(t.ya)};a.add(s)}for(let i of l.
options)(l.multiple||a.has(i))&&(i.selected=a.has(i));return(0,t.hb)(l,(0,t.wa)(l)??""),Kt(l),null}var G=e=>(0,t.W)(e).normalize().toLowerCase();function Jn(e,r){
let n=o=>/.…$/.test(e)?o.startsWith(e.slice(0,-1)):o.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,"")===e,l=r.filter(o=>n(G((0,t.ya)(o))));return e&&l.length===1?l[0]:void 0}
function Kn(e){let r=(0,t.pb)(e);if(!r?.isConnected)return null;let n=Q(r);if((0,t.f)(n)==="input"&&/checkbox|radio/.test(n.type))return(0,t.Ba)(n);let l=/checkbox|radio|switch/.
test((0,t.q)(n,"role")??"")?"false":null;return(0,t.q)(n,"aria-checked")??(0,t.q)(n,"aria-pressed")??l??(0,t.Ja)(r)?.isOn.toString()??null}function Qn(e,r){let n=(0,t.pb)(
e);if(!n)return null;let l=Q(n),o=(0,t.u)(l,"input[type=file]")?[l]:d(n,"input[type=file]"),a=o.filter(u=>u.webkitdirectory===r),[i,s]=a.length?a:o;return i&&!s?
[(0,t.nb)(i),i.webkitdirectory,i.multiple]:null}var Qt=["click","dblclick","auxclick","contextmenu"],Un=["pointerdown","mousedown","pointerup","mouseup",...Qt],
Ut=["keydown","keypress","beforeinput","keyup"],Vn=5e3,g="passed",q="passed",Vt;function _n(e,r){_t();let n=new K(Vn);Vt=n;let l=e===null?null:(0,t.pb)(e),o=null,
a=s=>{if(!(!s.isTrusted||r==="typing"&&s.type==="keyup")){if(g==="passed")try{!l||e===null?g="blocked":o&&r==="typing"?g=tr(e,l)?"passed":"interrupted":o?g=er(s,
e,l,o):Zn(s,e,l)?o={box:(0,t.s)(l),outlasted:!1}:g="blocked"}catch{g=o?"broken":"blocked"}g!=="passed"?dt(s):(Qt.includes(s.type)||r==="keyboard"||r==="press")&&
(e!==null&&(0,t.ub)(e),n.remove())}},i=()=>{o&&l&&(o.outlasted||=(0,t.c)(l))};for(let s of Zt(l))n.add(s,["change","blur"],i),n.add(s,r==="keyboard"||r==="typin\
g"?Ut:Un,a)}function _t(){Vt?.remove();let e=g==="passed"?q:g;return[g,q]=["passed","passed"],e}function Zt(e){let r=[window];for(let n=e;n&&(0,t.e)(n)!==document;){
let l=b(n);l&&r.push(l),n=l?.frameElement??null}return r}function Zn(e,r,n){return(0,t.sb)(r)!==n?!1:Ut.includes(e.type)?V(r,n):U(st(e,n),n)}function tr(e,r){let n=Jt(
r).includes(S(r));return(V(e)||n)&&(0,t.tb)(e)}function er(e,r,n,l){if(U(st(e,n),n))return(0,t.tb)(r)?"passed":"broken";let o=(0,t.s)(n);return(0,t.c)(n)?o.width>
0&&(o.left!==l.box.left||o.top!==l.box.top)?"blocked":"passed":(q=l.outlasted?"blocked":"vanished",(0,t.ob)(st(e,n))===void 0&&e.type!=="click"?"passed":q)}function st(e,r){
let n=e.composedPath()[0];return t.C.has(n)?(0,t.zb)(r,[e.clientX,e.clientY]):n}var nr=36,rr=40;function lr(e){let r=(0,t.pb)(e);if(!r?.isConnected)return null;
let n=(0,t.f)(r)==="input"?(0,t.wa)(r):"";return[...y((0,t.kb)(r)).split(`
`),n].map(l=>(0,t.W)(l).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,rr)}function D(e,r){let n=(0,t.pb)(e);return n&&(0,t.v)(n,r)}function or(e){
let r=D(e,"[aria-expanded]");return!!(r&&(r===(0,t.pb)(e)||(0,t.u)(r,"[role=combobox]")))&&(0,t.q)(r,"aria-expanded")==="true"}var ir=e=>!!D(e,"[role=treeitem]");
function ar(e){let r=(0,t.pb)(e),n=r&&(0,t.x)(r).activeElement;return!r||!D(e,ut)||!(0,t.F)(n,(0,t.kb)(r))?!1:(n.blur(),!0)}function sr(e){let r=(0,t.pb)(e),n=D(
e,"[role=treeitem]"),l=n??D(e,"[aria-expanded],[aria-haspopup],li")??r?.parentElement;if(!r||!l||(0,t.u)(l,"[aria-expanded=true],[aria-haspopup=false]"))return null;
let o=ft(r),a=s=>{let u=(0,t.s)(s),c=u.width>4&&Math.max(u.width,u.height)<=nr&&!Y(s),f=(0,t.u)(s,"svg,i,button,:has(svg,i)")&&!(0,t.v)(s,"[role=checkbox],label");
return c&&f&&o&&(0,t.ka)(u,o)},i=d(l).find(a);return i?(0,t.nb)(i):!n&&(0,t.u)(l,"[aria-expanded],[aria-haspopup]")?(0,t.nb)(r):null}function ur(e){let r=(0,t.pb)(
e),n=r&&ft(r);return!n||(0,t.s)(r).bottom-n.bottom<.7*(0,t.ba)(n)?null:(0,t.W)(y(r).trim().split(`
`)[0])}function cr(e,r){let[n,l]=[(0,t.pb)(e),(0,t.pb)(r)];return!n||!l?!1:(0,t.F)(n,(0,t.kb)(l))||(0,t.F)(l,(0,t.kb)(n))}function fr(e){let r=n=>n.scrollHeight>
n.clientHeight+1&&getComputedStyle(n).overflowY!=="visible";return h((0,t.pb)(e)).some(n=>!(0,t.u)(n,"body,html")&&r(n))}var dr=1e4,ht=null,O;function nt(){ht=null}
function pr(e){O?.remove(),O=new K(dr),nt();for(let r of Zt(e===null?null:(0,t.pb)(e))){let{navigation:n}=r;O.add(n,["navigate"],l=>{let{destination:o,downloadRequest:a}=l;
!o.sameDocument&&a===null&&(ht=r)}),O.add(n,["navigateerror","navigatesuccess"],nt),r!==window&&O.add(r,["pagehide"],nt)}}function mr(){return new Promise(e=>{let{
port1:r,port2:n}=new MessageChannel;r.onmessage=()=>e(ht!==null),n.postMessage(null)})}function hr(e){let r=(0,t.pb)(e),n=r&&(0,t.v)(r,"button,input,a");if(!n)return!1;
let l=/^(submit|image)$/.test(n.type)?n.form:null,o=(0,t.r)(n).find(i=>i.endsWith(l?"formmethod":"-method")),a=o?(0,t.q)(n,o):l&&(0,t.q)(l,"method");return/^(post|put|patch|delete)$/i.
test(a??"")}var rt;function gr(){if(rt)return rt.splice(0);let e=[];return rt=e,new PerformanceObserver(r=>{for(let{name:n,initiatorType:l,responseStatus:o}of r.
getEntries())o&&/^(fetch|xmlhttprequest)$/.test(l)&&e.push([n,o,"",!1])}).observe({type:"resource"}),[[location.href,te(),"",!0]]}function te(){let[e]=performance.
getEntriesByType("navigation");return e?.responseStatus||200}function br(){location.hash?location.reload():location.replace(location.href)}function vr(){return d(
document,"a[href],button:enabled,[role=button]").filter(wr).map(e=>(0,t.G)((0,t.q)(e,"aria-label")??(0,t.d)(e)))}function wr(e){let r=(0,t.s)(e),n=(0,t.da)(r)>0&&
getComputedStyle(e).visibility==="visible"&&h((0,t.B)(document,...(0,t.ea)(r))).find(At);return!!n&&!(0,t.F)(e,n)}var yr=100,kr=4,Ct=4,xr=6,Et=2e3,ee=e=>/hidden|clip/.
test(getComputedStyle(e).overflowY),I=()=>new Promise(e=>{requestAnimationFrame(e),(0,t.pa)(()=>e(0),50)});async function ne(e){let r=o=>h(o).length,n=e.filter(
Sr).sort((o,a)=>a.clientHeight-o.clientHeight||r(o)-r(a)).slice(0,xr),l=[];for(let o of n.reverse()){if(l.some(s=>(0,t.F)(s,o)))continue;let[a,i]=[await lt(o,1),
await lt(o,-1)];i&&(a||await lt(o,1))&&l.push(o)}for(let o of l)t.J.add(o)}function Sr(e){if(e.clientHeight<t.K||(0,t.u)(e,"html,body")||!ee(e)||(0,t.L)(e)||(0,t.w)(
e,"canvas"))return!1;if((0,t.M)(e))return!0;let r=re(e),n=r.reduce((l,o)=>l+(0,t.s)(o).height,0)>.8*e.clientHeight;return r.length>0&&(n||(0,t.P)(e).length>0)}function re(e){
for(let r of[e,...d(e).slice(0,40)]){let n=(0,t.N)(r,100),l=n[n.length>>1];if(!l||n.length<Ct||!/\S/.test((0,t.d)(r)??""))continue;let{left:o,top:a}=(0,t.s)(l),
i=u=>(0,t.s)(u).left===o&&(0,t.s)(u).top!==a,s=n.filter(u=>u===l||i(u));if(s.length>=Ct)return s}return[]}async function lt(e,r){let n=()=>`${Math.round((0,t.O)(
e)[0])} ${y(e)}`,[l,[o,a]]=[n(),(0,t.ea)((0,t.s)(e))],i={deltaY:r*yr,clientX:o,clientY:a,bubbles:!0,cancelable:!0,composed:!0};(re(e)[0]??e).dispatchEvent(new WheelEvent(
"wheel",i));for(let s=0;s<kr&&n()===l;s++)await I();return n()!==l}var Mt=new WeakMap;async function Cr(e){let r=(0,t.pb)(e);if(!r||!(0,t.L)(r)||performance.now()<
(Mt.get(r)??0))return;Mt.set(r,performance.now()+Et/2);let n=l=>l.composedPath().includes(r)&&l.preventDefault();b(r).addEventListener("wheel",n,{passive:!1,signal:AbortSignal.
timeout(Et)}),await I(),await I()}function Er([e,r]){let n=(0,t.B)(document,e,r),l=d(document,"canvas,iframe,embed,object").map(t.s);return!n||(0,t.D)(n)||l.some(
o=>o.left<=e&&e<=o.right&&o.top<=r&&r<=o.bottom)?null:`${[n,...d(n).slice(0,200)].map(t.s).map(o=>[o.top,o.left,o.height])} ${y((0,t.E)(n)??n).replace(/\d+:[\d:]+/g,
"").slice(0,2e3)}`}var Mr=400,le=6,B=new Map;async function Wr(e,r,n){let l=e===null?null:(0,t.sb)(e),o=e===null?void 0:B.get(e)?.deref();if((0,t.Ya)(l))return o?.
isConnected?X(o):l;let a=l&&(0,t.ib)(l)?.kind==="editor"?(0,t.kb)(l):null,i=()=>l?gt(l,r,n):Dr(r,n);if(r&&!a){let[u,c]=[h(l),i()],f=u.filter(p=>!c||!(0,t.F)(c,p));
await ne(l||c?f:d(document))}let s=a??i();return B.size>le&&B.clear(),s&&e!==null&&B.set(e,new WeakRef(s)),s&&X(s)}async function Ar(){let e=d(document);for(let n of e){
let l=(0,t.D)(n)??((0,t.f)(n)==="iframe"?(0,t.Ua)(n):null);for(let o of l?d(l):[])e.push(o)}await ne(e);let r=[];for(let n of e){let l=W(n,0,1)&&!r.some(o=>(0,t.F)(
n,o));(R(n)||(l||W(n,1,0))&&(0,t.Lb)(n).length)&&r.push(n)}return r.filter(n=>!r.some(l=>l!==n&&(0,t.F)(l,n))).sort((n,l)=>(0,t.da)(M(l))-(0,t.da)(M(n))).slice(
0,le).map(X)}function Hr(e){let r=(0,t.pb)(e),n=o=>(0,t.Lb)(o).some(a=>a==="left"||a==="right"),l=r&&[r,...d(r)].find(o=>W(o,0,1)&&n(o));return l?X(l):null}function X(e){
let r=(0,t.e)(e),n=e===(0,t.o)(r),l=Math.min((0,t.da)((0,t.s)(e)),innerWidth*innerHeight/2);!n&&(0,t.da)(M(e))<.9*l&&P(e,"nearest");let o=C(r,(0,t.ea)(M(e)),!1),
a=!n&&(!Ht(e)||R(e));return{key:(0,t.nb)(e),takesWheel:a,point:o.point,screen:J(e)}}function M(e){let r=(0,t.e)(e),n=(0,t.o)(r)??e,l={left:0,top:0,right:n.clientWidth,
bottom:n.clientHeight};if(e===n)return l;let o=(0,t.s)(e),[a,i]=[o.left+e.clientLeft,o.top+e.clientTop];return(0,t.fa)(l,{left:a,top:i,right:a+e.clientWidth,bottom:i+
e.clientHeight})}function J(e){let r=M(e),[n,l]=(0,t.ea)(r),o=(s,u,c)=>{let f=s?(0,t.ba)(r):(0,t.aa)(r),p=0;for(let H=0;H<4;H++){let L=u+c*(p+2),k=Lr(e,s?[n,L]:
[L,l]),j=k&&c*((s?c>0?k.bottom:k.top:c>0?k.right:k.left)-u);if(!j||j<=p||j>.45*f)break;p=j}return p},a=(0,t.aa)(r)-o(0,r.left,1)-o(0,r.right,-1),i=(0,t.ba)(r)-o(
1,r.top,1)-o(1,r.bottom,-1);return[Math.max(a,20),Math.max(i,20)]}function Lr(e,r){let n=(0,t.zb)(e,r);if(n&&!(0,t.F)(n,e)&&!(0,t.F)(e,n))return(0,t.s)(n);for(let l=n;l&&
l!==e&&!(0,t.F)(e,l);l=(0,t.E)(l))if(/fixed|sticky/.test(getComputedStyle(l).position))return(0,t.s)(l);return null}function $r(e,r,n){let l=(0,t.pb)(e);if(!l||
r>0&&R(l)&&(0,t.Q)(l))return;let{scrollLeft:o,scrollTop:a}=l,i=([c,f])=>l.scrollTo({left:o+n*c,top:a+r*f,behavior:"instant"}),s=J(l);i(s);let u=J(l);(u[0]<s[0]||
u[1]<s[1])&&i([Math.min(s[0],u[0]),Math.min(s[1],u[1])])}function Or(e,r){let[n,l]=[(0,t.pb)(e),(0,t.pb)(r)];if(!n?.isConnected||!l)return 0;let[o,a]=[M(l),J(l)[1]],
i=[0,(0,t.s)(n).top],s=(0,t.e)(n);return((s===(0,t.e)(l)?i[1]:C(s,i,!1).point[1])-(o.bottom-a))/a}async function Tr(e,r,n){let l=(0,t.pb)(e);if(!l?.isConnected)
return{refused:"gone"};let o=R(l),a=()=>o?Math.round((0,t.O)(l)[0]):l.scrollTop,i=()=>(o?`${a()} `:"")+Wt(l),s=()=>i()!==n&&(!!i()||n==="");for(let f=performance.
now()+Mr;n!==null&&performance.now()<f;){let p=a();if(await I(),s()&&(!o||a()===p))break}let u=Wt(l),c=(0,t.X)(r,u)>=0||u.includes(r)&&Nr(r,l);return{position:[
l.scrollLeft,a()],content:i(),hasWords:c}}var Nr=(e,r)=>d(r,":not(:has(*))").some(n=>(0,t.X)(e,(0,t.G)((0,t.d)(n)).toLowerCase())>=0),Wt=e=>(0,t.G)(y(e)).toLowerCase().
slice(-2e5),R=e=>(0,t.L)(e)&&ee(e)&&!(0,t.u)(e,"html,body");function gt(e,r,n){for(let l of h(e)){if(W(l,r,n))return l;let o=(0,t.u)(l,"[role=grid],[role=treegr\
id],[role=table]")&&oe(l,r,n);if(o)return o}return e&&(0,t.e)(e)!==document?gt(b(e).frameElement,r,n):null}function oe(e,r,n){return d(e).filter(l=>W(l,r,n)).sort(
(l,o)=>o.clientWidth*o.clientHeight-l.clientWidth*l.clientHeight)[0]??null}function Dr(e,r){let n=(0,t.B)(document,innerWidth/2,innerHeight/2),l=gt(n,e,r),o=(0,t.o)(
document);return!(n&&(0,t.v)(n,ut))&&o&&W(o,e,r)?o:l||n&&(0,t.f)(n)==="iframe"?l:oe(document,e,r)}function W(e,r,n){let l=r!==0&&e.scrollHeight>e.clientHeight+1,
o=n!==0&&e.scrollWidth>e.clientWidth+1;if((r||o)&&R(e))return!0;if(!l&&!o)return!1;let a=(0,t.e)(e);if(e===(0,t.o)(a))return!0;if(e===(0,t.k)(a)&&getComputedStyle(
a.documentElement).overflow==="visible")return!1;let{overflowX:i,overflowY:s}=getComputedStyle(e);return l&&/auto|scroll/.test(s)||o&&/auto|scroll/.test(i)?!0:l&&
s==="hidden"&&(0,t.Lb)(e).some(u=>u==="above"||u==="below")}var Ir=2e3;function Pr(){let e=(0,t.j)(document);Element.prototype.animate.call(e,{overscrollBehaviorX:[
"none","none"]},Ir)}var ie=5,Rr=24;async function jr(e){await I();let r=(0,t.pb)(e);if(!r?.isConnected)return{refused:"gone"};let n=(0,t.f)(r)==="input"?r.value:
(0,t.q)(r,"aria-valuenow");if(n!==null)return[Number(n)];for(let l of h(r,ie)){let o=d(l,"input:not([type=password])").map(i=>i.value),a=(0,t.$a)([y(l),...o].join(
" ")).replaceAll("\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3})*/g);if(a)return a.slice(0,Rr).map(i=>(0,t.bb)(i,(0,t.ab)(r)))}return[]}
function ae(e){for(let r of h((0,t.pb)(e),ie)){let n=(0,t.s)(r),l=n.height>n.width,[o,a]=l?[n.height,n.width]:[n.width,n.height];if(o>=50&&a<=70&&o>=2.5*a)return[
o,l]}return null}function Fr(e){let r=(0,t.pb)(e);if(!r||getComputedStyle(r).position!=="absolute")return!1;let{width:n,height:l}=(0,t.s)(r);return Math.max(n,l)<=
48&&!!ae(e)}return ge(zr);})();
Object.assign(reading, exported, { canAct: true });
})
