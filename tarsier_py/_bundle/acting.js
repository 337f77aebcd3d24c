((reading) => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict"; if (reading.canAct) return;
var exported=(()=>{var ie=Object.create;var F=Object.defineProperty;var ae=Object.getOwnPropertyDescriptor;var se=Object.getOwnPropertyNames;var ue=Object.getPrototypeOf,ce=Object.prototype.hasOwnProperty;var fe=(e,r)=>()=>{try{return r||e((r={exports:{}}).exports,r),r.exports}catch(n){throw r=0,n}},de=(e,r)=>{for(var n in r)F(e,n,{get:r[n],enumerable:!0})},gt=(e,r,n,o)=>{
if(r&&typeof r=="object"||typeof r=="function")for(let l of se(r))!ce.call(e,l)&&l!==n&&F(e,l,{get:()=>r[l],enumerable:!(o=ae(r,l))||o.enumerable});return e};var pe=(e,r,n)=>(n=e!=null?ie(ue(e)):{},gt(r||!e||!e.__esModule?F(n,"default",{value:e,enumerable:!0}):n,e)),me=e=>gt(F({},"__esModule",{value:!0}),e);var vt=fe((Pr,bt)=>{bt.exports=reading.shared});var Dr={};de(Dr,{abandonDrag:()=>bn,activity:()=>Ae,aim:()=>Be,aimAtCanvas:()=>sn,aimAtContainer:()=>ze,askForPageAgain:()=>fr,blockSubmits:()=>jn,blockSwipeNavigation:()=>$r,
blur:()=>Rn,blurInDialog:()=>er,calendarStep:()=>tn,checkedState:()=>zn,coveredLabels:()=>dr,dateReading:()=>Ze,dropFiles:()=>wn,dropPoint:()=>vn,elementAtPixel:()=>un,
endGuard:()=>Ut,expanderOf:()=>nr,fieldState:()=>An,fileInputOf:()=>Gn,focus:()=>kn,focusCanvas:()=>fn,focusedElement:()=>Sn,gripOf:()=>gn,headlineOf:()=>rr,holdSurroundingsStill:()=>vr,
insertText:()=>Mn,isExpanded:()=>Zn,isFieldOf:()=>or,isInAScrollingList:()=>lr,isInATree:()=>tr,isLeaving:()=>sr,isMac:()=>Cn,isSliderHandle:()=>Nr,layoutAt:()=>yr,
newReplies:()=>cr,noteAction:()=>We,noteSecret:()=>On,originOf:()=>Nn,pageStatus:()=>_t,paste:()=>Pn,prepareToFill:()=>Tn,screensBelow:()=>Er,scrollByScreens:()=>Mr,
scrollerOf:()=>xr,scrollerState:()=>Wr,selectOptions:()=>Fn,sendsChanges:()=>ur,shownChoices:()=>_n,sidewaysPartOf:()=>Sr,sliderReadings:()=>Or,startGuard:()=>qn,
throughFrame:()=>Qe,trackOf:()=>le,viewportSize:()=>cn,virtualScrollers:()=>kr,watchNavigation:()=>ar,watchedMs:()=>He});var t=pe(vt()),st="dialog,[role=dialog],[role=alertdialog],[aria-modal=true]",N=12,p=(e,r="*")=>[...(0,t.A)(e,r)],b=e=>(0,t.n)((0,t.e)(e)),G=e=>/\S/.test((0,t.d)(
e)??""),Wt=e=>getComputedStyle(e).position==="fixed",Ht=e=>/auto|scroll/.test(getComputedStyle(e).overflow),w=e=>e.innerText??"";function h(e,r=1/0){let n=[];for(let o=e;o&&
n.length<r;o=(0,t.E)(o))n.push(o);return n}function At(e){let{innerWidth:r,innerHeight:n}=b(e);return{left:0,top:0,right:r,bottom:n}}function P(e,r,n=r){Element.
prototype.scrollIntoView.call(e,{block:r,inline:n,behavior:"instant"})}function ut(e){let r=new Range;return r.selectNodeContents(e),[...r.getClientRects()].slice(
0,N).map(t.$)}function ct(e){let r=Document.prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.SHOW_TEXT);for(let n=0;n<N*N&&r.nextNode();n++){let o=r.currentNode,
l=/\S/.test(o.data)&&ut(o)[0];if(l)return l}}function ft(e){e.preventDefault(),e.stopImmediatePropagation()}var K=class{constructor(e){this.controller=new AbortController,
this.remove=()=>this.controller.abort(),(0,t.pa)(this.remove,e)}add(e,r,n){for(let o of r)e?.addEventListener(o,n,{capture:!0,signal:this.controller.signal})}},
he="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",ge=160,be=1e3,ve=2e3,ye=["opacity","visibility","transform","height","maxHei\
ght"];function Lt(){return[...p(document,he).filter(e=>(0,t.u)(e,"[aria-busy=true]")?(0,t.z)(e):$t(e)),...Document.prototype.getAnimations.call(document).filter(
we)]}function we({effect:e,playState:r}){let n=e instanceof KeyframeEffect&&r==="running"?e.target:null;if(!n||!Tt(n))return!1;let o=e.getKeyframes(),l=Number(e?.
getComputedTiming().endTime);if(l!==1/0){let s=e?.getComputedTiming().delay??0;return o.some(u=>ye.some(c=>c in u))&&G(n)&&s<=ve&&l-s<=be}if(!(0,t.z)(n))return!1;
let{width:a,height:i}=(0,t.s)(n);return o.some(s=>"rotate"in s||/rotate/.test(String(s.transform)))?Math.max(a,i)<=ge:!G(n)&&a>3*i&&i>6&&i<48}var $t=e=>Tt(e)&&(0,t.z)(
e);function Tt(e){let{left:r,top:n,right:o,bottom:l}=(0,t.s)(e);return(0,t.ha)({left:r,top:n,right:o+1,bottom:l+1},At(e))}var xe=class{constructor(){this.count=
0,this.countWhileIdle=0,this.wasInAction=!1,this.lastAt=-1/0,this.longestGapMs=0,this.earlierWords=[],this.recentWords=[]}},ke=12,Se=1100,_=300,Ce=1500,Me=300,ot=12,
Ee=150,yt="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",wt="[role=tooltip],[role=menu],[role=listbox],[role=option],[role=dialog]\
,dialog,input",C=null,Ot=0,v=new Map,k=new Map,O=new Set,m=null;function We(e){if(!C)return;Nt(C.takeRecords());let r=e===null?null:(0,t.pb)(e);m={timers:(0,t.qa)(),
busyBefore:new Set(Lt()),target:r,rewritten:new Set}}var He=()=>C?performance.now()-Ot:null;function Ae(e){if(!C){C=new MutationObserver(Nt);let o=["class","sty\
le","hidden"];C.observe(document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:o}),Ot=performance.now()}let r=Oe().flatMap(([o,l])=>{let[a,i]=[l.earlierWords,
[...dt([o]),...l.recentWords]];return e&&([l.earlierWords,l.recentWords]=[i,[]]),[...a,...i]}),n={isAfterAction:m!==null,isBusy:document.readyState==="loading"||
Lt().some(o=>!m?.busyBefore.has(o)),hasTimers:!!m&&(0,t.qa)()>m.timers,mayFill:(0,t.A)(document,"script").length>0&&!(0,t.A)(document,"canvas,video,embed,object").
length,tickerWords:r,offScreen:$e(),notices:e?[...k.keys()]:[],goneNotices:e?[...k.keys()].filter(Le):[]};return e&&(m=null,k.clear()),n}function Le(e){let r=k.
get(e),n=o=>(0,t.c)(o)&&It(o).includes(e);return!n(r)&&![...O].some(n)}function $e(){let e=r=>(0,t.c)(r)&&(0,t.z)(r)&&!$t(r);return[...m?.rewritten??[]].filter(
e).map(r=>dt([r]).join(`
`)).join(`
`)}var dt=e=>(0,t.fb)(e).map(r=>r.raw);function Nt(e){let r=performance.now();for(let{target:n,type:o,addedNodes:l,removedNodes:a}of e.slice(0,_)){let i=o==="ch\
aracterData"?(0,t.b)(n):n;if(!i||(0,t.a)(i)!==t.p)continue;let s=v.get(i);s&&Dt(s,r)&&v.delete(i);let u=(0,t.Y)(v,i,()=>new xe);r-u.lastAt>ke&&(u.count++&&(u.longestGapMs=
Math.max(u.longestGapMs,r-u.lastAt)),!m&&(u.countWhileIdle||!u.wasInAction)&&u.countWhileIdle++,u.wasInAction=!!m,u.lastAt=r),m&&o!=="attributes"&&!u.countWhileIdle&&
m.rewritten.size<ot&&m.rewritten.add(i),u.countWhileIdle&&(u.recentWords.push(...dt([...a,i]).slice(0,20)),u.recentWords.splice(20,u.recentWords.length-_));let c=[
...l].filter(f=>(0,t.a)(f)===t.p);for(let f of c.length?c.slice(0,3):[i])De(f)}for(let n of v.keys())(v.size>_||!(0,t.c)(n))&&v.delete(n)}var Te=({count:e,countWhileIdle:r,
longestGapMs:n})=>r>1||r>0&&e>2&&n<Se,Dt=({count:e,lastAt:r,longestGapMs:n},o)=>e>1&&o-r>2*n+100;function Oe(){let e=performance.now(),r=n=>((0,t.d)(n)?.length??
0)<Ce;return[...v].filter(([n,o])=>Te(o)&&!Dt(o,e)&&!Ne(n)&&r(n))}function Ne(e){let[r,n]=[m?.target??null,(0,t.E)(e)];return(0,t.F)(r,e)?!0:!(0,t.g)(e)&&/\p{Nd}/u.
test((0,t.d)(e)??"")||!n||(0,t.u)(n,"body,main")||!(0,t.F)(r,n)?!1:(0,t.s)(n).height<1.5*(0,t.s)(e).height}function De(e){O.size>=ot||k.size>=ot||O.add(e).size>
1||(0,t.pa)(()=>{for(let r of[...O].flatMap(Ie))k.set(It(r),r);k.delete(""),O.clear()},Ee)}function Ie(e){let r=(0,t.G)((0,t.d)(e)).length;if(!r||r>Me||!(0,t.c)(
e)||(0,t.x)(e)!==document)return[];if((0,t.v)(e,"[role=listbox],[role=dialog] [role=button],button"))return[];let n=(0,t.v)(e,yt)?[e]:p(e,yt);return n.length||(0,t.v)(
e,`${wt},header,nav`)||(0,t.w)(e,wt)?n:h(e,3).some(Wt)&&!v.get(e)?.longestGapMs?[e]:[]}function It(e){let r=[(0,t._a)(e)],n=new t.Mb(document,{viewportOnly:!0,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:r,placement:null,window:null,scrolls:!0,blocked:!1}),o=a=>a.kind==="phrase"?
a.parts.filter(i=>typeof i=="string").join(""):a.children.map(o).join(" "),l=[n.run()??[],...n.layers.map(([,a])=>a)].flat();return(0,t.G)(l.map(o).join(" "))}var Pe=.35,
je="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function Re(e,r){if(!e)return!1;let n=(0,t.da)((0,t.s)(e))<(0,t.da)(
(0,t.s)(r))/2;if((0,t.f)(e)!=="canvas"&&((0,t.I)(e)||n&&(0,t.ob)(e)!==void 0))return!1;for(let o=e;o&&!(0,t.F)(r,o);o=(0,t.E)(o)){let{position:l,backgroundColor:a}=getComputedStyle(
o);if(l==="fixed"||(0,t.Da)(a)[3]>=Pe||(0,t.u)(o,je))return!1}return!0}function pt(e,r){if(!e)return{refused:"hidden"};if((0,t.F)(r,e))return{refused:"covered",
detail:"a layer that is drawn over its container"};let n=(0,t.v)(e,st)??e,o=(0,t.W)((0,t.q)(n,"aria-label")??w(n));return{refused:"covered",detail:`<${(0,t.f)(n)}\
>${o?` "${o.slice(0,1e3)}"`:""}`}}var xt=[null,"center","end","start"],Fe=64,$=9;function H(e){let r=(0,t.sb)(e);return(0,t.Ya)(r)?r:(0,t.Jb)(J(r))?{refused:"di\
sabled"}:r}var J=e=>(0,t.f)(e)==="label"&&e.control||e;function Be(e,r){let n=H(e);if((0,t.Ya)(n))return n;let o={refused:"hidden"},l=r?[xt[1+r%3]??null,"center"]:
xt;for(let a of l)if(a&&P(Pt(n),a,"center"),o=Ge(n,(0,t.qb)(e)),!(0,t.Ya)(o))break;return o}function ze(e){let r=(0,t.pb)(e),n=h(r).find(o=>(0,t.z)(o)&&(0,t.da)(
(0,t.s)(o))>0);return!n||n===r||(0,t.ba)((0,t.s)(n))>innerHeight*.6?{refused:"hidden"}:(P(n,"nearest"),S((0,t.e)(n),(0,t.ea)((0,t.s)(n))))}var Pt=e=>(0,t.f)(e)===
"area"&&(0,t.yb)(e)||(0,t.kb)(e);function Ge(e,r){let n=(0,t.e)(e),o=At(e),l=(r?.isConnected?ut(r):qe(e)).map(i=>(0,t.fa)(i,o)).filter(i=>(0,t.aa)(i)>=1&&(0,t.ba)(
i)>=1),a;for(let i of[t.la,Je])for(let s of l.flatMap(i)){let u=(0,t.zb)(e,s),c=Q(u,e)?S(n,s):pt(a?null:u,e);if(!(0,t.Ya)(c))return c;a??=c}return a??{refused:"\
hidden"}}function Q(e,r){if(!(0,t.Ab)(e,r))return(0,t.f)(r)==="canvas"?Re(e,r):Ye(e,r);let n=(0,t.kb)(r);if(!(0,t.F)(e,n))return!0;for(let o=e;o&&o!==n;o=(0,t.E)(
o))if(o!==J(r)&&((0,t.ob)(o)!==void 0||Xe(o,n)))return!1;return!0}function Ye(e,r){if(!e||!(0,t.rb)(r))return!1;if((0,t.F)(r,e))return getComputedStyle(r).pointerEvents===
"none";let n=!G(e)&&(0,t.Da)(getComputedStyle(e).backgroundColor)[3]===0,o=(0,t.da)((0,t.s)(e))<.5*innerWidth*innerHeight;return n&&o&&(0,t.ob)(e)===void 0&&(0,t.F)(
r,(0,t.E)(e)??e)}function Xe(e,r){return(0,t.u)(e,"a[href],button,input,select,[role=button],[role=link]")&&(0,t.da)((0,t.s)(e))<.8*(0,t.da)((0,t.s)(r))}function qe(e){
let r=Pt(e);if((0,t.f)(e)==="area")return[(0,t.xb)(e,(0,t.s)(r))];if(r!==e)return[e,r].map(a=>(0,t.fa)((0,t.s)(a),(0,t.s)(r))).filter(a=>(0,t.aa)(a)>8);let n=[...(0,t.t)(
e)].slice(0,N),o=p(e).slice(0,N),l=[...e.labels??[]];return[...Ke(e,n),...n,...[...o,...l].map(t.s)].map(t.$)}function Ke(e,[r]){let n=r&&(0,t.ba)(r)>Fe&&!(0,t.u)(
e,"a,button,textarea,[contenteditable]")&&ct(e);return n?[n]:[]}function Je(e){let r=n=>(n+.5)/$;return Array.from({length:$*$},(n,o)=>[e.left+r(o%$)*(0,t.aa)(e),
e.top+r(Math.floor(o/$))*(0,t.ba)(e)])}function S(e,r,n=!0){let o=e===document?null:(0,t.n)(e).frameElement;return o?jt(o,r,n):{point:r}}function jt(e,[r,n],o=!0){
let[l,a,i,s]=(0,t.Qa)(e,(0,t.s)(e)),u=[l+r*i,a+n*s],c=(0,t.zb)(e,u);return c===e||!o?S((0,t.e)(e),u,o):pt(c,e)}function Qe(e,r){let n=(0,t.pb)(e);return n&&(0,t.c)(
n)?jt(n,r):{refused:"gone"}}var Ue=7,Rt=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,Ve=/\p{Lo}$/u,Ft="button,a,[role=button]",_e=e=>e>=2500?e-543:e;function Ze(e,r){let n=(0,t.pb)(
e)??document.documentElement;return[(0,t.cb)(r,n).at(-1)??null,(0,t.db)(n)]}function tn(e,r,n,o){let l=(0,t.pb)(e),a=l?en(l):[],i=a.find(d=>d.year===r&&d.month===
n);if(i)return i.days[o-1]?{key:(0,t.nb)(i.days[o-1]),does:"day"}:null;let[s]=a;if(!s)return null;let u=12*(r-s.year)+n-s.month,c=p(s.panel,"select,input").find(
d=>(0,t.z)(d)&&Bt(d)===String(s.year));if(c&&Math.abs(u)>12){let d=(0,t.f)(c)==="select"?"choose":"type";return{key:(0,t.nb)(c),does:d,value:String(r)}}let f=on(
s,u);return f?{key:(0,t.nb)(f),does:"turn"}:null}var Bt=e=>((0,t.f)(e)==="select"?e.selectedOptions[0]?.text:e.value)??"";function en(e){let r=[];for(let a of new Set(
[(0,t.x)(e),(0,t.e)(e)]))for(let i of(0,t.A)(a,"td,span,div,a,button,abbr,time")){let s=(0,t.g)(i)?"":(0,t.$a)((0,t.d)(i)?.trim()??"").replace(Ve,"");!/^\d\d?$/.
test(s)||!(0,t.z)(i)||(Number(s)===1?r.push([i]):Number(s)===(r.at(-1)?.length??0)+1&&r.at(-1)?.push(i))}let[n,o]=(0,t.ea)((0,t.s)(e)),l=({panel:a})=>{let i=(0,t.s)(
a);return Math.max(i.left-n,n-i.right,0)+Math.max(i.top-o,o-i.bottom,0)};return r.filter(a=>a.length>=28&&a.length<=31).flatMap(a=>nn(a,e)??[]).sort((a,i)=>l(a)-
l(i))}function nn(e,r){let n=e[0];for(;n&&!n.contains(e.at(-1));)n=n.parentElement;for(let o=0;n&&o<Ue&&!n.contains(r);n=n.parentElement,o++){let l=(0,t.$a)(rn(
n)),a=Rt.exec(l)?.[0],i=a&&(0,t.cb)(l,n)[0];if(i)return{days:e,panel:n,year:_e(Number(a)),month:i}}return null}function rn(e){let r=n=>(0,t.u)(n,"select,input")?
Bt(n):[...n.childNodes].map(o=>o.data??"").join("");return p(e,":not(option,style)").filter(t.z).map(r).join(" ").toLowerCase()}function on({panel:e,days:r},n){
let o=a=>(0,t.s)(a).bottom<=(0,t.s)(r[0]).top&&(0,t.z)(a),l=a=>Math.abs((0,t.ea)((0,t.s)(a))[0]-(0,t.ea)((0,t.s)(e))[0]);for(let a of h(e,4)){let i=p(a).filter(
o),s=ln(i,n),u=s.length||a!==e?s:an(i,n);if(u.length)return u.sort((c,f)=>l(c)-l(f)).at(Math.abs(n)<12?0:-1)}}function ln(e,r){let n=r>0?/next|forward|right|[›»>→]/i:
/prev|back(?!g)|left|[‹«<←]/i,o=e.filter(l=>{let[{width:a},i]=[(0,t.s)(l),(0,t.d)(l)??""],s=["aria-label","title","class","data-action","name"].map(u=>(0,t.q)(
l,u));return a>4&&a<100&&p(l,Ft).length<2&&!Rt.test(i)&&n.test(`${s} ${(0,t.g)(l)?"":i}`)});return o.filter(l=>!o.some(a=>a!==l&&a.contains(l)))}function an(e,r){
let n=e.filter(o=>(0,t.u)(o,Ft)&&!/[\p{L}\p{N}×✕]/u.test((0,t.d)(o)??""));return n.length!==2&&n.length!==4?[]:r>0?n.slice(n.length/2):n.slice(0,n.length/2)}
function sn(e,r,n,o){let l=(0,t.sb)(e);if((0,t.Ya)(l))return l;let a=Z(l,n,o);if(!r&&!(0,t.Ya)(a))return a;P(l,"center");for(let i=(0,t.E)(l);i&&(0,t.Ya)(Z(l,n,
o));i=(0,t.E)(i)){let s=i===(0,t.o)((0,t.e)(i));if(!s&&!Ht(i))continue;let[u,c]=zt(l,n),{left:f,top:d}=s?{left:0,top:0}:(0,t.s)(i);i.scrollBy({left:u-f-i.clientWidth/
2,top:c-d-i.clientHeight/2,behavior:"instant"})}return Z(l,n,[0,0])}function zt(e,[r,n]){let{left:o,top:l,width:a,height:i}=(0,t.s)(e);return[o+r*a,l+n*i]}function Z(e,r,[
n,o]){let{innerWidth:l,innerHeight:a}=b(e),i=zt(e,r),s={left:n/2,top:o/2,right:l-n/2,bottom:a-o/2},u=(0,t.ja)(s,i)?(0,t.zb)(e,i):null;return Q(u,e)?S((0,t.e)(e),
i):pt(u,e)}function un([e,r]){let[n,o]=[e/devicePixelRatio,r/devicePixelRatio],l=(0,t.B)(document,n,o);for(let c=l&&(0,t.D)(l);c;){let f=(0,t.B)(c,n,o);c=f&&f!==
l?(0,t.D)(f):null,l=f??l}if(!l)return[-1,innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:a,top:i,width:s,height:u}=(0,t.s)(l);return[(0,t.nb)(
l),(n-a)/(s||1),(o-i)/(u||1)]}var cn=()=>[innerWidth,innerHeight];function fn(e){let r=(0,t.sb)(e);if((0,t.Ya)(r))return;let n=(0,t.e)(r);n.activeElement!==r&&n.
activeElement?.blur?.(),(0,t.n)(n).focus(),r.focus({preventScroll:!0})}var kt=40,dn=6,pn=2e3,mn=.15,hn=.35,lt=e=>/grab|move/.test(getComputedStyle(e).cursor);function gn(e){
let r=(0,t.pb)(e);if(!r||/grab|move|resize/.test(getComputedStyle(r).cursor)||(0,t.v)(r,"[draggable=true],[role=slider]"))return null;let n=a=>lt(a)&&(0,t.s)(a).
width>0&&!lt(a.parentElement??a),[o,l]=p(Gt(r,null)).slice(0,200).filter(n);return o&&!l?(0,t.nb)(o):null}function bn(e){let r=(0,t.pb)(e);if(!r)return!1;let n=new K(
pn);return n.add(b(r),["click"],ft),n.add(b(r),["pointerdown"],n.remove),!!(0,t.v)(r,"[draggable=true]")}function Gt(e,r){let n=h(e,dn).filter(i=>!(0,t.F)(r,i)),
o=(i,s)=>!!s&&(0,t.f)(i)===(0,t.f)(s)&&i.classList[0]===s.classList[0],l=i=>(0,t.gb)(i)||(0,t.u)(i,"[draggable=true],[role=tab],[role=columnheader],th"),a=i=>o(
i,(0,t.i)(i))||o(i,(0,t.h)(i));return n.find(l)??n.findLast(lt)??n.find(a)??e}function vn(e,r,n,o){let l=(0,t.pb)(e),a=l?.isConnected&&r!==null&&(0,t.F)((0,t.pb)(
r),l)?l:(0,t.sb)(e);if((0,t.Ya)(a))return a;let i=n==="onto"?a:Gt(a,r===null?null:(0,t.pb)(r)),[,s]=(0,t.ea)((0,t.s)(i));P(i,s<kt||s>b(i).innerHeight-kt?"center":
"nearest","nearest");let u=n==="onto"?(0,t.qb)(e):void 0,c=u?.isConnected&&ut(u)[0]||(0,t.s)(i),f=[...(0,t.ea)(c)];if(n!=="onto"){let d=yn(i)?0:1,A=d?(0,t.ba)(c):
(0,t.aa)(c),L=A/2+Math.min(A,60)*(o?hn:-mn),x=!d&&getComputedStyle(i).direction==="rtl";f[d]+=n==="after"!==x?L:-L}return S((0,t.e)(i),f,!1)}function yn(e){let r=(0,t.s)(
e),n=({width:o,top:l,left:a})=>o>0&&Math.abs(l-r.top)<4&&Math.abs(a-r.left)>r.width/3;return[(0,t.i)(e),(0,t.h)(e)].some(o=>o&&n((0,t.s)(o)))}function wn(e,r){let n=H(
e);if((0,t.Ya)(n))return n;let o=new DataTransfer;for(let[u,c,f]of r)o.items.add(new File([Uint8Array.from(atob(f),d=>d.charCodeAt(0))],u,{type:c}));let[l,a]=(0,t.ea)(
(0,t.s)(n)),i=u=>!n.dispatchEvent(new DragEvent(u,{dataTransfer:o,clientX:l,clientY:a,bubbles:!0,cancelable:!0,composed:!0}));i("dragenter");let s=i("dragover");
return i(s?"drop":"dragleave"),s}var y=null;function M(e){let r=(0,t.e)(e).activeElement,n=(0,t.x)(e);for(n.activeElement&&(r=n.activeElement);r&&(0,t.D)(r)?.activeElement;)
r=(0,t.D)(r)?.activeElement??null;return r}function U(e,r){if(r&&y?.[2].deref()!==r)return!1;let n=y?.[0]===e?y[1].deref():void 0;return!!n&&M(n)===n}function xn(e,r){
let n=M(r);b(r).focus(),r.focus?.({preventScroll:!0});let o=M(r),l=!!o&&((0,t.F)(o,r)||r.control===o);return!o||!(l||o!==n&&(0,t.ua)(o))?{refused:"unfocused"}:(y=
[e,new WeakRef(o),new WeakRef(r)],o)}function kn(e){let r=H(e),n=(0,t.Ya)(r)?r:xn(e,r);return(0,t.Ya)(n)?n:null}var V=e=>y?.[0]===e&&y[2].deref()===(0,t.pb)(e)?
y[1].deref():void 0;function Sn(){let e=M(document.documentElement),r=o=>o&&(0,t.Ua)(o)?.documentElement;for(let o=r(e);o;o=r(e))e=M(o);let n=!!e&&(0,t.ua)(e)&&
!(0,t.u)(e,"[readonly]");return!e||!n&&(0,t.f)(e)==="body"?null:[(0,t.nb)(e),(0,t.f)(e)==="iframe"?"frame":n?"field":"other"]}var Cn=()=>/^(Mac|iP)/.test(navigator.
platform);function Mn(e){let r=y?.[1].deref();r&&Document.prototype.execCommand.call((0,t.e)(r),"insertText",!1,e)}var Yt=new Set(["date","time","month","week",
"datetime-local","color","range"]),En=72,Wn=2e3,Hn={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};function An(e){let r=(0,t.pb)(e);if(!r||!(0,t.H)(r))return{refused:"\
gone"};let n=V(e)??r,o=Xt(r),l=(0,t.jb)(n),a=!l&&(0,t.ib)(n)?.kind==="editor"?(0,t.Kb)((0,t.kb)(n)):null,i=o.length?"boxes":a?"code":Ln(n),s=o.slice(0,3).map($n).
join("");return{kind:i,text:a?.text??(o.length?o.map(it).join(""):it(n)),isPart:!!a?.undrawn||i==="code"&&n.scrollHeight>innerHeight,isRelay:l,isSecret:(0,t.va)(
n),isReadOnly:(0,t.u)(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!a,format:s||((0,t.q)(n,"placeholder")??""),decimalMark:(0,t.u)(n,"input[typ\
e=number],input[type=range]")?".":(0,t.ab)(n),mostCharacters:o.length?-1:n.maxLength??-1}}function Ln(e){return(0,t.f)(e)==="input"?Yt.has(e.type)?"picker":"lin\
e":(0,t.f)(e)==="textarea"?"lines":(0,t.lb)(e)?"code":"rich"}var $n=e=>Hn[(0,t.q)(e,"aria-valuemax")??""]??((0,t.u)(e,"[role=spinbutton]")?"yyyy":""),it=e=>e.value??
w(e);function Xt(e){let r=s=>(0,t.s)(s).width<=En||s.maxLength===1;if(!r(e)||(0,t.u)(e,"[type=number],textarea")||(0,t.ib)(e))return[];let n=s=>p(s,"input:not([\
type=hidden],[aria-hidden=true]),[role=spinbutton]"),o=h(e.parentElement,3).find(s=>n(s).length>1);if(!o||(0,t.w)(o,"td"))return[];let l=n(o),a=l.every(s=>r(s)&&
(0,t.ka)((0,t.s)(s),(0,t.s)(e))),i=(0,t.f)(e)!=="input"||!/\p{L}/u.test((0,t.d)(o)??"");return a&&i&&l.length>2&&l.includes(e)?l.slice(l.indexOf(e)):[]}function Tn(e,r,n,o){
let l=H(e);if((0,t.Ya)(l))return l;let a=U(e,l)?V(e):void 0;if(!a)return!1;let i=a;return i.type==="number"&&r.trim()&&!Number.isFinite(Number(r))?{refused:"val\
ue",detail:"a number"}:((0,t.hb)(l,o?it(a)+r:r),(0,t.ra)(a,r,n,o),(0,t.f)(a)==="input"&&Yt.has(i.type)?In(i,r.trim())??!0:(!o&&(0,t.na)((0,t.f)(a))&&(0,t.ib)(a)?.
kind!=="editor"&&i.select(),!0))}function On(e,r,n){let o=(0,t.pb)(e);o&&(0,t.ra)(o,r,n,!0)}function Nn(e){let r=H(e);if((0,t.Ya)(r))return r;let n=(0,t.e)(r),o=(0,t.m)(
n);return/^https?:/.test(o)?new URL(o).origin:(0,t.n)(n).origin}var Dn={color:"a colour such as #ff8800",date:"a date such as 2030-12-31"};function In(e,r){let n=Object.
getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,o=e.value;n.call(e,r);let l=e.type==="range";if(l?Number(e.value)!==Number(r):e.value.toLowerCase()!==
r.toLowerCase()){n.call(e,o);let a=`a number from ${e.min||0} to ${e.max||100} in steps of ${e.step||1}`;return{refused:"value",detail:l?a:Dn[e.type]??`an ISO 8\
601 ${e.type}`}}return qt(e),null}function qt(e){e.dispatchEvent(new Event("input",{bubbles:!0,composed:!0})),e.dispatchEvent(new Event("change",{bubbles:!0}))}
function Pn(e,r){let n=new DataTransfer;n.setData("text/plain",r);let o=new ClipboardEvent("paste",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return o.
clipboardData?.setData("text/plain",r),U(e)&&V(e)?.dispatchEvent(o)===!1}var tt;function jn(e,r){tt?.remove();let n=(0,t.pb)(e);!r||!n||(tt=new K(Wn),tt.add(b(n),
["submit"],ft))}function Rn(e){V(e)?.blur?.()}function Fn(e,r){let n=H(e);if((0,t.Ya)(n))return n;let o=n;if(r.length!==1&&!o.multiple)return{missing:null,options:[]};
let l=[...o.options].filter(i=>!(0,t.u)(i,":disabled,[hidden]")),a=new Set;for(let i of r){let s=l.find(u=>(0,t.ya)(u)===i)??l.find(u=>z((0,t.ya)(u))===z(i))??l.
find(u=>u.value===i)??Bn(z(i),l);if(!s)return{missing:i,options:l.map(t.ya)};a.add(s)}for(let i of o.options)(o.multiple||a.has(i))&&(i.selected=a.has(i));return(0,t.hb)(
o,(0,t.wa)(o)??""),qt(o),null}var z=e=>(0,t.W)(e).normalize().toLowerCase();function Bn(e,r){let n=l=>/.…$/.test(e)?l.startsWith(e.slice(0,-1)):l.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,
"")===e,o=r.filter(l=>n(z((0,t.ya)(l))));return e&&o.length===1?o[0]:void 0}function zn(e){let r=(0,t.pb)(e);if(!r?.isConnected)return null;let n=J(r);if((0,t.f)(
n)==="input"&&/checkbox|radio/.test(n.type))return(0,t.Ba)(n);let o=/checkbox|radio|switch/.test((0,t.q)(n,"role")??"")?"false":null;return(0,t.q)(n,"aria-check\
ed")??(0,t.q)(n,"aria-pressed")??o??(0,t.Ja)(r)?.isOn.toString()??null}function Gn(e){let r=(0,t.pb)(e);if(!r)return null;let n=J(r),o=(0,t.u)(n,"input[type=fil\
e]")?[n]:(0,t.A)(r,"input[type=file]:not([webkitdirectory])");return o.length===1?(0,t.nb)(o[0]):null}var Kt=["click","dblclick","auxclick","contextmenu"],Yn=["\
pointerdown","mousedown","pointerup","mouseup",...Kt],Jt=["keydown","keypress","beforeinput","keyup"],Xn=5e3,g="passed",Y="passed",Qt;function qn(e,r){Ut();let n=new K(
Xn);Qt=n;let o=e===null?null:(0,t.pb)(e),l=null,a=s=>{if(!(!s.isTrusted||r==="typing"&&s.type==="keyup")){if(g==="passed")try{!o||e===null?g="blocked":l&&r==="t\
yping"?g=Jn(e,o)?"passed":"interrupted":l?g=Qn(s,e,o,l):Kn(s,e,o)?l={box:(0,t.s)(o),outlasted:!1}:g="blocked"}catch{g=l?"broken":"blocked"}g!=="passed"?ft(s):(Kt.
includes(s.type)||r==="keyboard"||r==="press")&&(e!==null&&(0,t.ub)(e),n.remove())}},i=()=>{l&&o&&(l.outlasted||=(0,t.c)(o))};for(let s of Vt(o))n.add(s,["chang\
e","blur"],i),n.add(s,r==="keyboard"||r==="typing"?Jt:Yn,a)}function Ut(){Qt?.remove();let e=g==="passed"?Y:g;return[g,Y]=["passed","passed"],e}function Vt(e){let r=[
window];for(let n=e;n&&(0,t.e)(n)!==document;){let o=b(n);o&&r.push(o),n=o?.frameElement??null}return r}function Kn(e,r,n){return(0,t.sb)(r)!==n?!1:Jt.includes(
e.type)?U(r,n):Q(at(e,n),n)}function Jn(e,r){let n=Xt(r).includes(M(r));return(U(e)||n)&&(0,t.tb)(e)}function Qn(e,r,n,o){if(Q(at(e,n),n))return(0,t.tb)(r)?"pas\
sed":"broken";let l=(0,t.s)(n);return(0,t.c)(n)?l.width>0&&(l.left!==o.box.left||l.top!==o.box.top)?"blocked":"passed":(Y=o.outlasted?"blocked":"vanished",(0,t.ob)(
at(e,n))===void 0&&e.type!=="click"?"passed":Y)}function at(e,r){let n=e.composedPath()[0];return t.C.has(n)?(0,t.zb)(r,[e.clientX,e.clientY]):n}var Un=36,Vn=40;
function _n(e){let r=(0,t.pb)(e);if(!r?.isConnected)return null;let n=(0,t.f)(r)==="input"?(0,t.wa)(r):"";return[...w((0,t.kb)(r)).split(`
`),n].map(o=>(0,t.W)(o).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,Vn)}function D(e,r){let n=(0,t.pb)(e);return n&&(0,t.v)(n,r)}function Zn(e){
let r=D(e,"[aria-expanded]");return!!(r&&(r===(0,t.pb)(e)||(0,t.u)(r,"[role=combobox]")))&&(0,t.q)(r,"aria-expanded")==="true"}var tr=e=>!!D(e,"[role=treeitem]");
function er(e){let r=(0,t.pb)(e),n=r&&(0,t.x)(r).activeElement;return!r||!D(e,st)||!(0,t.F)(n,(0,t.kb)(r))?!1:(n.blur(),!0)}function nr(e){let r=(0,t.pb)(e),n=D(
e,"[role=treeitem]"),o=n??D(e,"[aria-expanded],[aria-haspopup],li")??r?.parentElement;if(!r||!o||(0,t.u)(o,"[aria-expanded=true],[aria-haspopup=false]"))return null;
let l=ct(r),a=s=>{let u=(0,t.s)(s),c=u.width>4&&Math.max(u.width,u.height)<=Un&&!G(s),f=(0,t.u)(s,"svg,i,button,:has(svg,i)")&&!(0,t.v)(s,"[role=checkbox],label");
return c&&f&&l&&(0,t.ka)(u,l)},i=p(o).find(a);return i?(0,t.nb)(i):!n&&(0,t.u)(o,"[aria-expanded],[aria-haspopup]")?(0,t.nb)(r):null}function rr(e){let r=(0,t.pb)(
e),n=r&&ct(r);return!n||(0,t.s)(r).bottom-n.bottom<.7*(0,t.ba)(n)?null:(0,t.W)(w(r).trim().split(`
`)[0])}function or(e,r){let[n,o]=[(0,t.pb)(e),(0,t.pb)(r)];return!n||!o?!1:(0,t.F)(n,(0,t.kb)(o))||(0,t.F)(o,(0,t.kb)(n))}function lr(e){let r=n=>n.scrollHeight>
n.clientHeight+1&&getComputedStyle(n).overflowY!=="visible";return h((0,t.pb)(e)).some(n=>!(0,t.u)(n,"body,html")&&r(n))}var ir=1e4,mt=null,T;function et(){mt=null}
function ar(e){T?.remove(),T=new K(ir),et();for(let r of Vt(e===null?null:(0,t.pb)(e))){let{navigation:n}=r;T.add(n,["navigate"],o=>{let{destination:l,downloadRequest:a}=o;
!l.sameDocument&&a===null&&(mt=r)}),T.add(n,["navigateerror","navigatesuccess"],et),r!==window&&T.add(r,["pagehide"],et)}}function sr(){return new Promise(e=>{let{
port1:r,port2:n}=new MessageChannel;r.onmessage=()=>e(mt!==null),n.postMessage(null)})}function ur(e){let r=(0,t.pb)(e),n=r&&(0,t.v)(r,"button,input,a");if(!n)return!1;
let o=/^(submit|image)$/.test(n.type)?n.form:null,l=(0,t.r)(n).find(i=>i.endsWith(o?"formmethod":"-method")),a=l?(0,t.q)(n,l):o&&(0,t.q)(o,"method");return/^(post|put|patch|delete)$/i.
test(a??"")}var nt;function cr(){if(nt)return nt.splice(0);let e=[];return nt=e,new PerformanceObserver(r=>{for(let{name:n,initiatorType:o,responseStatus:l}of r.
getEntries())l&&/^(fetch|xmlhttprequest)$/.test(o)&&e.push([n,l,"",!1])}).observe({type:"resource"}),[[location.href,_t(),"",!0]]}function _t(){let[e]=performance.
getEntriesByType("navigation");return e?.responseStatus||200}function fr(){location.hash?location.reload():location.replace(location.href)}function dr(){return p(
document,"a[href],button:enabled,[role=button]").filter(pr).map(e=>(0,t.G)((0,t.q)(e,"aria-label")??(0,t.d)(e)))}function pr(e){let r=(0,t.s)(e),n=(0,t.da)(r)>0&&
getComputedStyle(e).visibility==="visible"&&h((0,t.B)(document,...(0,t.ea)(r))).find(Wt);return!!n&&!(0,t.F)(e,n)}var mr=100,hr=4,St=4,gr=6,Ct=2e3,Zt=e=>/hidden|clip/.
test(getComputedStyle(e).overflowY),I=()=>new Promise(e=>{requestAnimationFrame(e),(0,t.pa)(()=>e(0),50)});async function te(e){let r=l=>h(l).length,n=e.filter(
br).sort((l,a)=>a.clientHeight-l.clientHeight||r(l)-r(a)).slice(0,gr),o=[];for(let l of n.reverse()){if(o.some(s=>(0,t.F)(s,l)))continue;let[a,i]=[await rt(l,1),
await rt(l,-1)];i&&(a||await rt(l,1))&&o.push(l)}for(let l of o)t.J.add(l)}function br(e){if(e.clientHeight<t.K||(0,t.u)(e,"html,body")||!Zt(e)||(0,t.L)(e)||(0,t.w)(
e,"canvas"))return!1;if((0,t.M)(e))return!0;let r=ee(e),n=r.reduce((o,l)=>o+(0,t.s)(l).height,0)>.8*e.clientHeight;return r.length>0&&(n||(0,t.P)(e).length>0)}function ee(e){
for(let r of[e,...p(e).slice(0,40)]){let n=(0,t.N)(r,100),o=n[n.length>>1];if(!o||n.length<St||!/\S/.test((0,t.d)(r)??""))continue;let{left:l,top:a}=(0,t.s)(o),
i=u=>(0,t.s)(u).left===l&&(0,t.s)(u).top!==a,s=n.filter(u=>u===o||i(u));if(s.length>=St)return s}return[]}async function rt(e,r){let n=()=>`${Math.round((0,t.O)(
e)[0])} ${w(e)}`,[o,[l,a]]=[n(),(0,t.ea)((0,t.s)(e))],i={deltaY:r*mr,clientX:l,clientY:a,bubbles:!0,cancelable:!0,composed:!0};(ee(e)[0]??e).dispatchEvent(new WheelEvent(
"wheel",i));for(let s=0;s<hr&&n()===o;s++)await I();return n()!==o}var Mt=new WeakMap;async function vr(e){let r=(0,t.pb)(e);if(!r||!(0,t.L)(r)||performance.now()<
(Mt.get(r)??0))return;Mt.set(r,performance.now()+Ct/2);let n=o=>o.composedPath().includes(r)&&o.preventDefault();b(r).addEventListener("wheel",n,{passive:!1,signal:AbortSignal.
timeout(Ct)}),await I(),await I()}function yr([e,r]){let n=(0,t.B)(document,e,r),o=p(document,"canvas,iframe,embed,object").map(t.s);return!n||(0,t.D)(n)||o.some(
l=>l.left<=e&&e<=l.right&&l.top<=r&&r<=l.bottom)?null:`${[n,...p(n).slice(0,200)].map(t.s).map(l=>[l.top,l.left,l.height])} ${w((0,t.E)(n)??n).replace(/\d+:[\d:]+/g,
"").slice(0,2e3)}`}var wr=400,ne=6,B=new Map;async function xr(e,r,n){let o=e===null?null:(0,t.sb)(e),l=e===null?void 0:B.get(e)?.deref();if((0,t.Ya)(o))return l?.
isConnected?X(l):o;let a=o&&(0,t.ib)(o)?.kind==="editor"?(0,t.kb)(o):null,i=()=>o?ht(o,r,n):Ar(r,n);if(r&&!a){let[u,c]=[h(o),i()],f=u.filter(d=>!c||!(0,t.F)(c,d));
await te(o||c?f:p(document))}let s=a??i();return B.size>ne&&B.clear(),s&&e!==null&&B.set(e,new WeakRef(s)),s&&X(s)}async function kr(){let e=p(document);for(let n of e){
let o=(0,t.D)(n)??((0,t.f)(n)==="iframe"?(0,t.Ua)(n):null);for(let l of o?p(o):[])e.push(l)}await te(e);let r=[];for(let n of e){let o=W(n,0,1)&&!r.some(l=>(0,t.F)(
n,l));(j(n)||(o||W(n,1,0))&&(0,t.Lb)(n).length)&&r.push(n)}return r.filter(n=>!r.some(o=>o!==n&&(0,t.F)(o,n))).sort((n,o)=>(0,t.da)(E(o))-(0,t.da)(E(n))).slice(
0,ne).map(X)}function Sr(e){let r=(0,t.pb)(e),n=l=>(0,t.Lb)(l).some(a=>a==="left"||a==="right"),o=r&&[r,...p(r)].find(l=>W(l,0,1)&&n(l));return o?X(o):null}function X(e){
let r=(0,t.e)(e),n=e===(0,t.o)(r),o=Math.min((0,t.da)((0,t.s)(e)),innerWidth*innerHeight/2);!n&&(0,t.da)(E(e))<.9*o&&P(e,"nearest");let l=S(r,(0,t.ea)(E(e)),!1),
a=!n&&(!Ht(e)||j(e));return{key:(0,t.nb)(e),takesWheel:a,point:l.point,screen:q(e)}}function E(e){let r=(0,t.e)(e),n=(0,t.o)(r)??e,o={left:0,top:0,right:n.clientWidth,
bottom:n.clientHeight};if(e===n)return o;let l=(0,t.s)(e),[a,i]=[l.left+e.clientLeft,l.top+e.clientTop];return(0,t.fa)(o,{left:a,top:i,right:a+e.clientWidth,bottom:i+
e.clientHeight})}function q(e){let r=E(e),[n,o]=(0,t.ea)(r),l=(s,u,c)=>{let f=s?(0,t.ba)(r):(0,t.aa)(r),d=0;for(let A=0;A<4;A++){let L=u+c*(d+2),x=Cr(e,s?[n,L]:
[L,o]),R=x&&c*((s?c>0?x.bottom:x.top:c>0?x.right:x.left)-u);if(!R||R<=d||R>.45*f)break;d=R}return d},a=(0,t.aa)(r)-l(0,r.left,1)-l(0,r.right,-1),i=(0,t.ba)(r)-l(
1,r.top,1)-l(1,r.bottom,-1);return[Math.max(a,20),Math.max(i,20)]}function Cr(e,r){let n=(0,t.zb)(e,r);if(n&&!(0,t.F)(n,e)&&!(0,t.F)(e,n))return(0,t.s)(n);for(let o=n;o&&
o!==e&&!(0,t.F)(e,o);o=(0,t.E)(o))if(/fixed|sticky/.test(getComputedStyle(o).position))return(0,t.s)(o);return null}function Mr(e,r,n){let o=(0,t.pb)(e);if(!o||
r>0&&j(o)&&(0,t.Q)(o))return;let{scrollLeft:l,scrollTop:a}=o,i=([c,f])=>o.scrollTo({left:l+n*c,top:a+r*f,behavior:"instant"}),s=q(o);i(s);let u=q(o);(u[0]<s[0]||
u[1]<s[1])&&i([Math.min(s[0],u[0]),Math.min(s[1],u[1])])}function Er(e,r){let[n,o]=[(0,t.pb)(e),(0,t.pb)(r)];if(!n?.isConnected||!o)return 0;let[l,a]=[E(o),q(o)[1]],
i=[0,(0,t.s)(n).top],s=(0,t.e)(n);return((s===(0,t.e)(o)?i[1]:S(s,i,!1).point[1])-(l.bottom-a))/a}async function Wr(e,r,n){let o=(0,t.pb)(e);if(!o?.isConnected)
return{refused:"gone"};let l=j(o),a=()=>l?Math.round((0,t.O)(o)[0]):o.scrollTop,i=()=>(l?`${a()} `:"")+Et(o),s=()=>i()!==n&&(!!i()||n==="");for(let f=performance.
now()+wr;n!==null&&performance.now()<f;){let d=a();if(await I(),s()&&(!l||a()===d))break}let u=Et(o),c=(0,t.X)(r,u)>=0||u.includes(r)&&Hr(r,o);return{position:[
o.scrollLeft,a()],content:i(),hasWords:c}}var Hr=(e,r)=>p(r,":not(:has(*))").some(n=>(0,t.X)(e,(0,t.G)((0,t.d)(n)).toLowerCase())>=0),Et=e=>(0,t.G)(w(e)).toLowerCase().
slice(-2e5),j=e=>(0,t.L)(e)&&Zt(e)&&!(0,t.u)(e,"html,body");function ht(e,r,n){for(let o of h(e)){if(W(o,r,n))return o;let l=(0,t.u)(o,"[role=grid],[role=treegr\
id],[role=table]")&&re(o,r,n);if(l)return l}return e&&(0,t.e)(e)!==document?ht(b(e).frameElement,r,n):null}function re(e,r,n){return p(e).filter(o=>W(o,r,n)).sort(
(o,l)=>l.clientWidth*l.clientHeight-o.clientWidth*o.clientHeight)[0]??null}function Ar(e,r){let n=(0,t.B)(document,innerWidth/2,innerHeight/2),o=ht(n,e,r),l=(0,t.o)(
document);return!(n&&(0,t.v)(n,st))&&l&&W(l,e,r)?l:o||n&&(0,t.f)(n)==="iframe"?o:re(document,e,r)}function W(e,r,n){let o=r!==0&&e.scrollHeight>e.clientHeight+1,
l=n!==0&&e.scrollWidth>e.clientWidth+1;if((r||l)&&j(e))return!0;if(!o&&!l)return!1;let a=(0,t.e)(e);if(e===(0,t.o)(a))return!0;if(e===(0,t.k)(a)&&getComputedStyle(
a.documentElement).overflow==="visible")return!1;let{overflowX:i,overflowY:s}=getComputedStyle(e);return o&&/auto|scroll/.test(s)||l&&/auto|scroll/.test(i)?!0:o&&
s==="hidden"&&(0,t.Lb)(e).some(u=>u==="above"||u==="below")}var Lr=2e3;function $r(){let e=(0,t.j)(document);Element.prototype.animate.call(e,{overscrollBehaviorX:[
"none","none"]},Lr)}var oe=5,Tr=24;async function Or(e){await I();let r=(0,t.pb)(e);if(!r?.isConnected)return{refused:"gone"};let n=(0,t.f)(r)==="input"?r.value:
(0,t.q)(r,"aria-valuenow");if(n!==null)return[Number(n)];for(let o of h(r,oe)){let l=p(o,"input:not([type=password])").map(i=>i.value),a=(0,t.$a)([w(o),...l].join(
" ")).replaceAll("\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3})*/g);if(a)return a.slice(0,Tr).map(i=>(0,t.bb)(i,(0,t.ab)(r)))}return[]}
function le(e){for(let r of h((0,t.pb)(e),oe)){let n=(0,t.s)(r),o=n.height>n.width,[l,a]=o?[n.height,n.width]:[n.width,n.height];if(l>=50&&a<=70&&l>=2.5*a)return[
l,o]}return null}function Nr(e){let r=(0,t.pb)(e);if(!r||getComputedStyle(r).position!=="absolute")return!1;let{width:n,height:o}=(0,t.s)(r);return Math.max(n,o)<=
48&&!!le(e)}return me(Dr);})();
Object.assign(reading, exported, { canAct: true });
})
