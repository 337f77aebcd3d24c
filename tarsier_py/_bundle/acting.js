((reading) => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict"; if (reading.canAct) return;
var exported=(()=>{var ye=Object.create;var I=Object.defineProperty;var we=Object.getOwnPropertyDescriptor;var ke=Object.getOwnPropertyNames;var xe=Object.getPrototypeOf,Se=Object.prototype.hasOwnProperty;var Ce=(t,r)=>()=>{try{return r||t((r={exports:{}}).exports,r),r.exports}catch(n){throw r=0,n}},Me=(t,r)=>{for(var n in r)I(t,n,{get:r[n],enumerable:!0})},Ct=(t,r,n,l)=>{
if(r&&typeof r=="object"||typeof r=="function")for(let o of ke(r))!Se.call(t,o)&&o!==n&&I(t,o,{get:()=>r[o],enumerable:!(l=we(r,o))||l.enumerable});return t};var Ee=(t,r,n)=>(n=t!=null?ye(xe(t)):{},Ct(r||!t||!t.__esModule?I(n,"default",{value:t,enumerable:!0}):n,t)),We=t=>Ct(I({},"__esModule",{value:!0}),t);var Et=Ce((ul,Mt)=>{Mt.exports=reading.shared});var al={};Me(al,{abandonDrag:()=>Un,activity:()=>yn,aim:()=>ze,aimAtCanvas:()=>zn,aimAtContainer:()=>Fe,askForPageAgain:()=>Rr,blockSubmits:()=>cr,blockSwipeNavigation:()=>rl,
blur:()=>dr,blurInDialog:()=>Wr,calendarStep:()=>Ln,checkedState:()=>mr,coveredLabels:()=>zr,dateReading:()=>Hn,dropFiles:()=>Jn,dropPoint:()=>Vn,editorOf:()=>Qe,
elementAtPixel:()=>Fn,endGuard:()=>ue,expanderOf:()=>$r,fieldState:()=>er,fileInputOf:()=>hr,focus:()=>Ve,focusCanvas:()=>Pn,focusedElement:()=>_e,gripOf:()=>Kn,
headlineOf:()=>Ar,holdSurroundingsStill:()=>Xr,insertText:()=>tn,isExpanded:()=>Mr,isFieldOf:()=>Hr,isInACell:()=>Je,isInAScrollingList:()=>Lr,isInATree:()=>Er,
isLeaving:()=>Nr,isMac:()=>Ze,isSliderHandle:()=>il,layoutAt:()=>Yr,newReplies:()=>jr,noteAction:()=>gn,noteSecret:()=>or,originOf:()=>ir,pageStatus:()=>de,paste:()=>ur,
prepareToFill:()=>lr,screensBelow:()=>Qr,scrollByScreens:()=>Jr,scrollerOf:()=>Kr,scrollerState:()=>Zr,selectOptions:()=>fr,sendsChanges:()=>Dr,shownChoices:()=>Cr,
sidewaysPartOf:()=>Vr,sliderReadings:()=>ol,startGuard:()=>vr,throughFrame:()=>qe,trackOf:()=>ve,viewportSize:()=>In,virtualScrollers:()=>Ur,watchNavigation:()=>Or,
watchedMs:()=>vn});var e=Ee(Et()),mt="dialog,[role=dialog],[role=alertdialog],[aria-modal=true]",D=12,p=(t,r="*")=>[...(0,e.A)(t,r)],y=t=>(0,e.n)((0,e.e)(t)),X=t=>/\S/.test((0,e.d)(
t)??""),ht=t=>getComputedStyle(t).position==="fixed",Pt=t=>/auto|scroll/.test(getComputedStyle(t).overflow),S=t=>t.innerText??"";function m(t,r=1/0){let n=[];for(let l=t;l&&
n.length<r;l=(0,e.E)(l))n.push(l);return n}function Bt(t){let{innerWidth:r,innerHeight:n}=y(t);return{left:0,top:0,right:r,bottom:n}}function z(t,r,n=r){Element.
prototype.scrollIntoView.call(t,{block:r,inline:n,behavior:"instant"})}function gt(t){let r=t instanceof Range?t:new Range;return r!==t&&r.selectNodeContents(t),
[...r.getClientRects()].slice(0,D).map(e.$)}function bt(t){let r=Document.prototype.createTreeWalker.call((0,e.e)(t),t,NodeFilter.SHOW_TEXT);for(let n=0;n<D*D&&
r.nextNode();n++){let l=r.currentNode,o=/\S/.test(l.data)&&gt(l)[0];if(o)return o}}function vt(t){t.preventDefault(),t.stopImmediatePropagation()}var V=class{constructor(t){
this.controller=new AbortController,this.remove=()=>this.controller.abort(),(0,e.pa)(this.remove,t)}add(t,r,n){for(let l of r)t?.addEventListener(l,n,{capture:!0,
signal:this.controller.signal})}},$e="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",Ae=160,He=1e3,Le=2e3,Te=["opacity","visibi\
lity","transform","height","maxHeight"];function Gt(){return[...p(document,$e).filter(t=>(0,e.u)(t,"[aria-busy=true]")?(0,e.z)(t):Xt(t)),...Document.prototype.getAnimations.
call(document).filter(Oe)]}function Oe({effect:t,playState:r}){let n=t instanceof KeyframeEffect&&r==="running"?t.target:null;if(!n||!Yt(n))return!1;let l=t.getKeyframes(),
o=Number(t?.getComputedTiming().endTime);if(o!==1/0){let s=t?.getComputedTiming().delay??0;return l.some(u=>Te.some(c=>c in u))&&X(n)&&s<=Le&&o-s<=He}if(!(0,e.z)(
n))return!1;let{width:i,height:a}=(0,e.s)(n);return l.some(s=>"rotate"in s||/rotate/.test(String(s.transform)))?Math.max(i,a)<=Ae:!X(n)&&i>3*a&&a>6&&a<48}var Xt=t=>Yt(
t)&&(0,e.z)(t);function Yt(t){let{left:r,top:n,right:l,bottom:o}=(0,e.s)(t);return(0,e.ga)({left:r,top:n,right:l+1,bottom:o+1},Bt(t))}var Ne=.35,De="a[href],but\
ton,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function je(t,r){if(!t)return!1;let n=(0,e.da)((0,e.s)(t))<(0,e.da)((0,e.s)(r))/2;
if((0,e.f)(t)!=="canvas"&&((0,e.I)(t)||n&&(0,e.xb)(t)!==void 0))return!1;for(let l=t;l&&!(0,e.F)(r,l);l=(0,e.E)(l)){let{position:o,backgroundColor:i}=getComputedStyle(
l);if(o==="fixed"||(0,e.Ca)(i)[3]>=Ne||(0,e.u)(l,De))return!1}return!0}function yt(t,r){if(!t)return{refused:"hidden"};if((0,e.F)(r,t))return{refused:"covered",
detail:"a layer that is drawn over its container"};let n=(0,e.v)(t,mt)??t,l=(0,e.W)((0,e.q)(n,"aria-label")??S(n));return{refused:"covered",detail:`<${(0,e.f)(n)}\
>${l?` "${l.slice(0,1e3)}"`:""}`}}var Wt=[null,"center","end","start"],Re=64,T=9;function L(t){let r=(0,e.Cb)(t);return(0,e.ib)(r)?r:(0,e.Ub)(_(r))?{refused:"di\
sabled"}:r}var _=t=>(0,e.f)(t)==="label"&&t.control||t;function ze(t,r){let n=L(t);if((0,e.ib)(n))return n;if(e.Sa.has(n)&&!(0,e.zb)(t)){let u=(0,e.Ta)(n);return u?
C((0,e.e)(n),u):{refused:"hidden"}}let[l,o]=[(0,e.zb)(t),(0,e.Ab)(t)],i=l&&o?(0,e.Xb)(l,o):l?.isConnected?l:void 0;if(i===null)return{refused:"gone"};let a={refused:"\
hidden"},s=r?[Wt[1+r%3]??null,"center"]:Wt;for(let u of s)if(u&&z(qt(n),u,"center"),a=Ie(n,i),!(0,e.ib)(a))break;return a}function Fe(t){let r=(0,e.yb)(t),n=m(r).
find(l=>(0,e.z)(l)&&(0,e.da)((0,e.s)(l))>0);return!n||n===r||(0,e.ba)((0,e.s)(n))>innerHeight*.6?{refused:"hidden"}:(z(n,"nearest"),C((0,e.e)(n),(0,e.ea)((0,e.s)(
n))))}var qt=t=>(0,e.f)(t)==="area"&&(0,e.Oa)(t)||(0,e.La)(t);function Ie(t,r){let n=(0,e.e)(t),l=Bt(t),o=(r?gt(r):Ge(t)).map(a=>(0,e.fa)(a,l)).filter(a=>(0,e.aa)(
a)>=1&&(0,e.ba)(a)>=1),i;for(let a of[e.ka,Ye])for(let s of o.flatMap(a)){let u=(0,e.Pa)(t,s),c=J(u,t)?C(n,s):yt(i?null:u,t);if(!(0,e.ib)(c))return c;i??=c}return i??
{refused:"hidden"}}function J(t,r){if(!(0,e.Qa)(t,r))return(0,e.f)(r)==="canvas"?je(t,r):Pe(t,r);let n=(0,e.La)(r);if(!(0,e.F)(t,n))return!0;for(let l=t;l&&l!==
n;l=(0,e.E)(l))if(l!==_(r)&&((0,e.xb)(l)!==void 0||Be(l,n)))return!1;return!0}function Pe(t,r){if(!t||!(0,e.Bb)(r))return!1;if((0,e.F)(r,t))return getComputedStyle(
r).pointerEvents==="none";let n=!X(t)&&(0,e.Ca)(getComputedStyle(t).backgroundColor)[3]===0,l=(0,e.da)((0,e.s)(t))<.5*innerWidth*innerHeight;return n&&l&&(0,e.xb)(
t)===void 0&&(0,e.F)(r,(0,e.E)(t)??t)}function Be(t,r){return(0,e.u)(t,"a[href],button,input,select,[role=button],[role=link]")&&(0,e.da)((0,e.s)(t))<.8*(0,e.da)(
(0,e.s)(r))}function Ge(t){let r=qt(t);if((0,e.f)(t)==="area")return[(0,e.Na)(t,(0,e.s)(r))];if(r!==t)return[t,r].map(i=>(0,e.fa)((0,e.s)(i),(0,e.s)(r))).filter(
i=>(0,e.aa)(i)>8);let n=[...(0,e.t)(t)].slice(0,D),l=p(t).slice(0,D),o=[...t.labels??[]];return[...Xe(t,n),...n,...[...l,...o].map(e.s)].map(e.$)}function Xe(t,[
r]){let n=r&&(0,e.ba)(r)>Re&&!(0,e.u)(t,"a,button,textarea,[contenteditable]"),l=(0,e.u)(t,"tr,li,[role=row],[role=treeitem]")&&!!(0,e.g)(t),o=(n||l)&&bt(t);return o?
[o]:[]}function Ye(t){let r=n=>(n+.5)/T;return Array.from({length:T*T},(n,l)=>[t.left+r(l%T)*(0,e.aa)(t),t.top+r(Math.floor(l/T))*(0,e.ba)(t)])}function C(t,r,n=!0){
let l=t===document?null:(0,e.n)(t).frameElement;return l?Kt(l,r,n):{point:r}}function Kt(t,[r,n],l=!0){let[o,i,a,s]=(0,e.ab)(t,(0,e.s)(t)),u=[o+r*a,i+n*s],c=(0,e.Pa)(
t,u);return c===t||!l?C((0,e.e)(t),u,l):yt(c,t)}function qe(t,r){let n=(0,e.yb)(t);return n&&(0,e.c)(n)?Kt(n,r):{refused:"gone"}}var Ke=64,x=null;function W(t){
let r=(0,e.e)(t).activeElement,n=(0,e.x)(t);for(n.activeElement&&(r=n.activeElement);r&&(0,e.D)(r)?.activeElement;)r=(0,e.D)(r)?.activeElement??null;return r}function Q(t,r){
if(r&&x?.[2].deref()!==r)return!1;let n=x?.[0]===t?x[1].deref():void 0;return!!n&&W(n)===n}function Ue(t,r){let n=W(r);y(r).focus(),r.focus?.({preventScroll:!0});
let l=W(r),o=!!l&&((0,e.F)(l,r)||r.control===l);return!l||!(o||l!==n&&(0,e.ua)(l))?{refused:"unfocused"}:(x=[t,new WeakRef(l),new WeakRef(r)],l)}function Ve(t){
let r=L(t),n=(0,e.ib)(r)?r:Ue(t,r);return(0,e.ib)(n)?n:null}var Z=t=>x?.[0]===t&&x[2].deref()===(0,e.yb)(t)?x[1].deref():void 0;function tt(){let t=W(document.documentElement),
r=n=>n&&(0,e.eb)(n)?.documentElement;for(let n=r(t);n;n=r(t))t=W(n);return t}function _e(){let t=tt(),r=!!t&&(0,e.ua)(t)&&!(0,e.u)(t,"[readonly]");return!t||!r&&
(0,e.f)(t)==="body"?null:[(0,e.wb)(t),(0,e.f)(t)==="iframe"?"frame":r?"field":"other"]}var Ut="td,[role=gridcell],[role=cell]";function Je(t){let r=(0,e.yb)(t);
return!!r&&!!(0,e.v)(r,Ut)}var P=null;function Qe(t){let r=(0,e.yb)(t),n=r?.isConnected?(0,e.v)(r,Ut)??r:null;if(n&&(0,e.da)((0,e.s)(n))&&(P=[t,new WeakRef(n),(0,e.s)(
n)]),P?.[0]!==t)return null;let[l,o]=[P[1].deref(),P[2]],i=[W(l??document.documentElement),...l?p(l,"input,textarea,select"):[]],a=u=>!!u&&((0,e.ua)(u)||(0,e.f)(
u)==="select")&&(0,e.z)(u)&&(0,e.da)((0,e.fa)((0,e.s)(u),o))>Ke,s=i.find(a);return s?[(0,e.wb)(s),(0,e.f)(s)]:null}var Ze=()=>/^(Mac|iP)/.test(navigator.platform);
function tn(t){let r=x?.[1].deref();r&&Document.prototype.execCommand.call((0,e.e)(r),"insertText",!1,t)}var en=2e3,nn=4,rn=[...[1,2,3,4,5,6].map(t=>[`h${t}`,`a\
 heading of level ${t}`]),["li","a list item"],["blockquote","a quotation"],["pre,code","code"],["a[href]","a link"],["sub","subscript"],["sup","superscript"]],
$t,ln=class{constructor(t){this.selected=nt(),this.editor=At(t)??At(tt())??$t?.deref(),$t=this.editor&&new WeakRef(this.editor),this.letters=this.editor?Lt(this.
editor):[],this.atCaret=Ht(this.editor)}selection(){let t=nt();return t===this.selected?"":t}formatting(){if(!this.editor||!(0,e.c)(this.editor))return[];let[t,
r]=[this.letters,Lt(this.editor)],[n,l]=[0,0],o=Math.min(t.length,r.length);for(;n<o&&t[n]?.letter===r[n]?.letter;)n++;for(;n+l<o&&t.at(-1-l)?.letter===r.at(-1-
l)?.letter;)l++;let i=[],[a,s]=[r[0],""],u=et([],[]),c;r.forEach((f,h)=>{let w=(h<n?t[h]:h>=r.length-l?t.at(h-r.length):void 0)?.formats;(!h||w!==c||f.formats!==
a?.formats)&&(u=et(w??[],f.formats));let b=u.gained.length+u.lost.length?`${u.gained} ${u.lost}`:"",M=i.at(-1);b&&b===s&&M?M.words+=(f.spaced?" ":"")+f.letter:b&&
i.push({...u,words:f.letter}),[a,s,c]=[f,b,w]});let d=et(this.atCaret,Ht(this.editor));return!i.length&&n===r.length&&n===t.length&&!nt()&&d.gained.length+d.lost.
length?[d]:i.slice(0,nn)}},et=(t,r)=>({words:"",gained:r.filter(n=>!t.includes(n)),lost:t.filter(n=>!r.includes(n))});function At(t){let r=m(t).findLast(n=>n.isContentEditable===
!0);return r&&!/monospace$/.test(getComputedStyle(r).fontFamily)?r:void 0}function nt(){let t=tt();if(!t||(0,e.va)(t))return"";let{value:r,selectionStart:n,selectionEnd:l}=t,
o=(0,e.u)(t,"input,textarea"),i=Document.prototype.getSelection.call((0,e.e)(t));return(0,e.G)(o?r.slice(n??0,l??0):i?.toString())}function Ht(t){let r=n=>!!t&&
Document.prototype.queryCommandState.call((0,e.e)(t),n);return["bold","italic","underline"].filter(r).map(n=>n.replace("line","lined"))}function Lt(t){let r=Document.
prototype.createTreeWalker.call((0,e.e)(t),t,NodeFilter.SHOW_TEXT),n=[],[l,o]=[!1,void 0];for(let i=0;i<en&&r.nextNode();i++){let a=r.currentNode,s=m(a.parentElement),
u=s.slice(0,s.indexOf(t)),c=u.find(f=>getComputedStyle(f).display!=="inline"),d=on(u,t);l||=c!==o,o=c;for(let f of a.data.replaceAll("\u200B","")){let h=/\s/.test(
f);h||n.push({letter:f,formats:d,spaced:l}),l=h}}return n}function on(t,r){let n=t.map(c=>getComputedStyle(c)),[l,o]=[n[0],getComputedStyle(r)];if(!l)return[];let i=rn.
filter(([c])=>t.some(d=>(0,e.u)(d,c))),a=n.map(c=>c.textDecorationLine).join(),s=n.find(c=>(0,e.Fa)(c.backgroundColor))?.backgroundColor,u=n.reduce((c,d)=>c+(0,e.Ea)(
d.paddingInlineStart)+(0,e.Ea)(d.marginInlineStart),0);return[...i.map(([,c])=>c),Number(l.fontWeight)>=600&&"bold",l.fontStyle!=="normal"&&"italic",a.includes(
"underline")&&"underlined",a.includes("line-through")&&"struck out",l.textAlign!==o.textAlign&&`aligned ${l.textAlign.replace("-webkit-","")}`,l.color!==o.color&&
`coloured ${Tt(l.color)}`,s&&`highlighted in ${Tt(s)}`,l.fontSize!==o.fontSize&&`of size ${Math.round((0,e.Ea)(l.fontSize))} px`,l.fontFamily!==o.fontFamily&&"i\
n another font",u>0&&`indented ${Math.round(u)} px`].filter(c=>typeof c=="string")}var Tt=t=>`#${(0,e.Ca)(t).slice(0,3).map(r=>Math.round(r).toString(16).padStart(
2,"0")).join("")}`,an=5,sn=2,un=class{constructor(t){this.target=t,this.places=new Map;for(let r of m(t,an)){if((0,e.u)(r,"body,html"))break;for(let n of[r,(0,e.i)(
r),(0,e.h)(r)])n&&this.places.set(n,rt(n))}}shift(){let[t,r]=[this.places.get(this.target),rt(this.target)],n=m(this.target).some(l=>getComputedStyle(l).position===
"sticky");return!t||!Ot(t)||!Ot(r)||n?[0,0]:[Math.round(r[0]-t[0]),Math.round(r[1]-t[1])]}resized(){let t=[];for(let[r,n]of this.places){let[l=[],o=[]]=[n,rt(r)].
map(i=>i.slice(2).map(Math.round));!t.some(([i])=>(0,e.F)(i,r))&&![...l,...o].includes(0)&&l.join()!==o.join()&&t.push([r,l,o])}return t.slice(0,sn)}},Ot=([,,t,
r])=>t>0&&r>0;function rt(t){let{left:r,top:n,width:l,height:o}=(0,e.s)(t);for(let i of m(t))if(i!==t&&([r,n]=[r+i.scrollLeft,n+i.scrollTop]),ht(i))break;return[
r,n,l,o]}var cn=class{constructor(){this.count=0,this.countWhileIdle=0,this.wasInAction=!1,this.lastAt=-1/0,this.longestGapMs=0,this.earlierWords=[],this.recentWords=
[]}},dn=12,fn=1100,lt=300,pn=1500,mn=300,ct=12,hn=150,Nt="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",Dt="[role=tooltip],[role=m\
enu],[role=listbox],[role=option],[role=dialog],dialog,input",$=null,Vt=0,k=new Map,E=new Map,N=new Set,g=null,Y=null;function gn(t){if(!$)return;_t($.takeRecords());
let r=t===null?null:(0,e.yb)(t);g={timers:(0,e.qa)(),busyBefore:new Set(Gt()),target:r,rewritten:new Set};let n=tt(),l=r??(n&&(0,e.f)(n)!=="body"?n:Y?.target??null);
Y={target:l,movement:l&&new un(l),editing:new ln(r)}}function bn(){if(!g||!Y)return;let{target:t,movement:r,editing:n}=Y,l=o=>o===t?null:(0,e.x)(o)===document?kt(
o):"";return{shift:r?.shift()??[0,0],resized:r?.resized().map(([o,i,a])=>[l(o),i,a])??[],selection:n.selection(),formatting:n.formatting()}}var vn=()=>$?performance.
now()-Vt:null;function yn(t){if(!$){$=new MutationObserver(_t);let l=["class","style","hidden"];$.observe(document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:l}),
Vt=performance.now()}let r=Sn().flatMap(([l,o])=>{let[i,a]=[o.earlierWords,[...wt([l]),...o.recentWords]];return t&&([o.earlierWords,o.recentWords]=[a,[]]),[...i,
...a]}),n={isAfterAction:g!==null,isBusy:document.readyState==="loading"||Gt().some(l=>!g?.busyBefore.has(l)),hasTimers:!!g&&(0,e.qa)()>g.timers,mayFill:(0,e.A)(
document,"script").length>0&&!(0,e.A)(document,"canvas,video,embed,object").length,tickerWords:r,offScreen:kn(),notices:t?[...E.keys()]:[],goneNotices:t?[...E.keys()].
filter(wn):[],effects:t?bn():void 0};return t&&(g=null,E.clear()),n}function wn(t){let r=E.get(t),n=l=>(0,e.c)(l)&&kt(l).includes(t);return!n(r)&&![...N].some(n)}
function kn(){let t=r=>(0,e.c)(r)&&(0,e.z)(r)&&!Xt(r);return[...g?.rewritten??[]].filter(t).map(r=>wt([r]).join(`
`)).join(`
`)}var wt=t=>(0,e.rb)(t).map(r=>r.raw);function _t(t){let r=performance.now();for(let{target:n,type:l,addedNodes:o,removedNodes:i}of t.slice(0,lt)){let a=l==="c\
haracterData"?(0,e.b)(n):n;if(!a||(0,e.a)(a)!==e.p)continue;let s=k.get(a);s&&Jt(s,r)&&k.delete(a);let u=(0,e.Y)(k,a,()=>new cn);r-u.lastAt>dn&&(u.count++&&(u.longestGapMs=
Math.max(u.longestGapMs,r-u.lastAt)),!g&&(u.countWhileIdle||!u.wasInAction)&&u.countWhileIdle++,u.wasInAction=!!g,u.lastAt=r),g&&l!=="attributes"&&!u.countWhileIdle&&
g.rewritten.size<ct&&g.rewritten.add(a),u.countWhileIdle&&(u.recentWords.push(...wt([...i,a]).slice(0,20)),u.recentWords.splice(20,u.recentWords.length-lt));let c=[
...o].filter(d=>(0,e.a)(d)===e.p);for(let d of c.length?c.slice(0,3):[a])Mn(d)}for(let n of k.keys())(k.size>lt||!(0,e.c)(n))&&k.delete(n)}var xn=({count:t,countWhileIdle:r,
longestGapMs:n})=>r>1||r>0&&t>2&&n<fn,Jt=({count:t,lastAt:r,longestGapMs:n},l)=>t>1&&l-r>2*n+100;function Sn(){let t=performance.now(),r=n=>((0,e.d)(n)?.length??
0)<pn;return[...k].filter(([n,l])=>xn(l)&&!Jt(l,t)&&!Cn(n)&&r(n))}function Cn(t){let[r,n]=[g?.target??null,(0,e.E)(t)];return(0,e.F)(r,t)?!0:!(0,e.g)(t)&&/\p{Nd}/u.
test((0,e.d)(t)??"")||!n||(0,e.u)(n,"body,main")||!(0,e.F)(r,n)?!1:(0,e.s)(n).height<1.5*(0,e.s)(t).height}function Mn(t){N.size>=ct||E.size>=ct||N.add(t).size>
1||(0,e.pa)(()=>{for(let r of[...N].flatMap(En))E.set(kt(r),r);E.delete(""),N.clear()},hn)}function En(t){let r=(0,e.G)((0,e.d)(t)).length;if(!r||r>mn||!(0,e.c)(
t)||(0,e.x)(t)!==document)return[];if((0,e.v)(t,"[role=listbox],[role=dialog] [role=button],button"))return[];let n=(0,e.v)(t,Nt)?[t]:p(t,Nt);return n.length||(0,e.v)(
t,`${Dt},header,nav`)||(0,e.w)(t,Dt)?n:m(t,3).some(ht)&&!k.get(t)?.longestGapMs?[t]:[]}function kt(t){let r=[(0,e.kb)(t)],n=new e.Yb(document,{viewportOnly:!0,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:r,placement:null,window:null,scrolls:!0,blocked:!1}),l=i=>i.kind==="phrase"?
i.parts.filter(a=>typeof a=="string").join(""):i.children.map(l).join(" "),o=[n.run()??[],...n.layers.map(([,i])=>i)].flat();return(0,e.G)(o.map(l).join(" "))}var Wn=7,
Qt=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,$n=/\p{Lo}$/u,Zt="button,a,[role=button]",An=t=>t>=2500?t-543:t;function Hn(t,r){let n=(0,e.yb)(t)??document.documentElement;
return[(0,e.ob)(r,n).at(-1)??null,(0,e.pb)(n)]}function Ln(t,r,n,l){let o=(0,e.yb)(t),i=o?Tn(o):[],a=i.find(f=>f.year===r&&f.month===n);if(a)return a.days[l-1]?
{key:(0,e.wb)(a.days[l-1]),does:"day"}:null;let[s]=i;if(!s)return null;let u=12*(r-s.year)+n-s.month,c=p(s.panel,"select,input").find(f=>(0,e.z)(f)&&te(f)===String(
s.year));if(c&&Math.abs(u)>12){let f=(0,e.f)(c)==="select"?"choose":"type";return{key:(0,e.wb)(c),does:f,value:String(r)}}let d=Dn(s,u);return d?{key:(0,e.wb)(d),
does:"turn"}:null}var te=t=>((0,e.f)(t)==="select"?t.selectedOptions[0]?.text:t.value)??"";function Tn(t){let r=[];for(let i of new Set([(0,e.x)(t),(0,e.e)(t)]))
for(let a of(0,e.A)(i,"td,span,div,a,button,abbr,time")){let s=(0,e.g)(a)?"":(0,e.lb)((0,e.d)(a)?.trim()??"").replace($n,"");!/^\d\d?$/.test(s)||!(0,e.z)(a)||(Number(
s)===1?r.push([a]):Number(s)===(r.at(-1)?.length??0)+1&&r.at(-1)?.push(a))}let[n,l]=(0,e.ea)((0,e.s)(t)),o=({panel:i})=>{let a=(0,e.s)(i);return Math.max(a.left-
n,n-a.right,0)+Math.max(a.top-l,l-a.bottom,0)};return r.filter(i=>i.length>=28&&i.length<=31).flatMap(i=>On(i,t)??[]).sort((i,a)=>o(i)-o(a))}function On(t,r){let n=t[0];
for(;n&&!n.contains(t.at(-1));)n=n.parentElement;for(let l=0;n&&l<Wn&&!n.contains(r);n=n.parentElement,l++){let o=(0,e.lb)(Nn(n)),i=Qt.exec(o)?.[0],a=i&&(0,e.ob)(
o,n)[0];if(a)return{days:t,panel:n,year:An(Number(i)),month:a}}return null}function Nn(t){let r=n=>(0,e.u)(n,"select,input")?te(n):[...n.childNodes].map(l=>l.data??
"").join("");return p(t,":not(option,style)").filter(e.z).map(r).join(" ").toLowerCase()}function Dn({panel:t,days:r},n){let l=i=>(0,e.s)(i).bottom<=(0,e.s)(r[0]).
top&&(0,e.z)(i),o=i=>Math.abs((0,e.ea)((0,e.s)(i))[0]-(0,e.ea)((0,e.s)(t))[0]);for(let i of m(t,4)){let a=p(i).filter(l),s=jn(a,n),u=s.length||i!==t?s:Rn(a,n);if(u.
length)return u.sort((c,d)=>o(c)-o(d)).at(Math.abs(n)<12?0:-1)}}function jn(t,r){let n=r>0?/next|forward|right|[›»>→]/i:/prev|back(?!g)|left|[‹«<←]/i,
l=t.filter(o=>{let[{width:i},a]=[(0,e.s)(o),(0,e.d)(o)??""],s=["aria-label","title","class","data-action","name"].map(u=>(0,e.q)(o,u));return i>4&&i<100&&p(o,Zt).
length<2&&!Qt.test(a)&&n.test(`${s} ${(0,e.g)(o)?"":a}`)});return l.filter(o=>!l.some(i=>i!==o&&i.contains(o)))}function Rn(t,r){let n=t.filter(l=>(0,e.u)(l,Zt)&&
!/[\p{L}\p{N}×✕]/u.test((0,e.d)(l)??""));return n.length!==2&&n.length!==4?[]:r>0?n.slice(n.length/2):n.slice(0,n.length/2)}function zn(t,r,n,l){let o=(0,e.Cb)(
t);if((0,e.ib)(o))return o;let i=ot(o,n,l);if(!r&&!(0,e.ib)(i))return i;z(o,"center");for(let a=(0,e.E)(o);a&&(0,e.ib)(ot(o,n,l));a=(0,e.E)(a)){let s=a===(0,e.o)(
(0,e.e)(a));if(!s&&!Pt(a))continue;let[u,c]=ee(o,n),{left:d,top:f}=s?{left:0,top:0}:(0,e.s)(a);a.scrollBy({left:u-d-a.clientWidth/2,top:c-f-a.clientHeight/2,behavior:"\
instant"})}return ot(o,n,[0,0])}function ee(t,[r,n]){let{left:l,top:o,width:i,height:a}=(0,e.s)(t);return[l+r*i,o+n*a]}function ot(t,r,[n,l]){let{innerWidth:o,innerHeight:i}=y(
t),a=ee(t,r),s={left:n/2,top:l/2,right:o-n/2,bottom:i-l/2},u=(0,e.ia)(s,a)?(0,e.Pa)(t,a):null;return J(u,t)?C((0,e.e)(t),a):yt(u,t)}function Fn([t,r]){let[n,l]=[
t/devicePixelRatio,r/devicePixelRatio],o=(0,e.B)(document,n,l);for(let c=o&&(0,e.D)(o);c;){let d=(0,e.B)(c,n,l);c=d&&d!==o?(0,e.D)(d):null,o=d??o}if(!o)return[-1,
innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:i,top:a,width:s,height:u}=(0,e.s)(o);return[(0,e.wb)(o),(n-i)/(s||1),(l-a)/(u||1)]}var In=()=>[
innerWidth,innerHeight];function Pn(t){let r=(0,e.Cb)(t);if((0,e.ib)(r))return;let n=(0,e.e)(r);n.activeElement!==r&&n.activeElement?.blur?.(),(0,e.n)(n).focus(),
r.focus({preventScroll:!0})}var Bn=([t,r,n])=>new File([Uint8Array.from(atob(n),l=>l.charCodeAt(0))],t,{type:r}),jt=40,Gn=6,Xn=2e3,Yn=.15,qn=.35,dt=t=>/grab|move/.
test(getComputedStyle(t).cursor);function Kn(t){let r=(0,e.yb)(t);if(!r||/grab|move|resize/.test(getComputedStyle(r).cursor)||(0,e.v)(r,"[draggable=true],[role=\
slider]"))return null;let n=i=>dt(i)&&(0,e.s)(i).width>0&&!dt(i.parentElement??i),[l,o]=p(ne(r,null)).slice(0,200).filter(n);return l&&!o?(0,e.wb)(l):null}function Un(t){
let r=(0,e.yb)(t);if(!r)return!1;let n=new V(Xn);return n.add(y(r),["click"],vt),n.add(y(r),["pointerdown"],n.remove),!!(0,e.v)(r,"[draggable=true]")}function ne(t,r){
let n=m(t,Gn).filter(a=>!(0,e.F)(r,a)),l=(a,s)=>!!s&&(0,e.f)(a)===(0,e.f)(s)&&a.classList[0]===s.classList[0],o=a=>(0,e.tb)(a)||(0,e.u)(a,"[draggable=true],[rol\
e=tab],[role=columnheader],th"),i=a=>l(a,(0,e.i)(a))||l(a,(0,e.h)(a));return n.find(o)??n.findLast(dt)??n.find(i)??t}function Vn(t,r,n,l){let o=(0,e.yb)(t),i=o?.
isConnected&&r!==null&&(0,e.F)((0,e.yb)(r),o)?o:(0,e.Cb)(t);if((0,e.ib)(i))return i;let a=n==="onto"?i:ne(i,r===null?null:(0,e.yb)(r)),[,s]=(0,e.ea)((0,e.s)(a));
z(a,s<jt||s>y(a).innerHeight-jt?"center":"nearest","nearest");let u=n==="onto"?(0,e.zb)(t):void 0,c=u?.isConnected&&gt(u)[0]||(0,e.s)(a),d=[...(0,e.ea)(c)];if(n!==
"onto"){let f=_n(a)?0:1,h=f?(0,e.ba)(c):(0,e.aa)(c),w=h/2+Math.min(h,60)*(l?qn:-Yn),b=!f&&getComputedStyle(a).direction==="rtl";d[f]+=n==="after"!==b?w:-w}return C(
(0,e.e)(a),d,!1)}function _n(t){let r=(0,e.s)(t),n=({width:l,top:o,left:i})=>l>0&&Math.abs(o-r.top)<4&&Math.abs(i-r.left)>r.width/3;return[(0,e.i)(t),(0,e.h)(t)].
some(l=>l&&n((0,e.s)(l)))}function Jn(t,r){let n=L(t);if((0,e.ib)(n))return n;let l=new DataTransfer;for(let u of r)l.items.add(Bn(u));let[o,i]=(0,e.ea)((0,e.s)(
n)),a=u=>!n.dispatchEvent(new DragEvent(u,{dataTransfer:l,clientX:o,clientY:i,bubbles:!0,cancelable:!0,composed:!0}));a("dragenter");let s=a("dragover");return a(
s?"drop":"dragleave"),s}var re=new Set(["date","time","month","week","datetime-local","color","range"]),Qn=72,Zn=2e3,tr={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};
function er(t){let r=(0,e.yb)(t);if(!r||!(0,e.H)(r))return{refused:"gone"};let n=Z(t)??r,l=le(r),o=(0,e.Ka)(n),i=!o&&(0,e.Ja)(n)?.kind==="editor"?(0,e.Vb)((0,e.La)(
n)):null,a=l.length?"boxes":i?"code":nr(n),s=l.slice(0,3).map(rr).join("");return{kind:a,text:i?.text??(l.length?l.map(ft).join(""):ft(n)),isPart:!!i?.undrawn||
a==="code"&&n.scrollHeight>innerHeight,isRelay:o,isSecret:(0,e.va)(n),isReadOnly:(0,e.u)(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!i,format:s||
((0,e.q)(n,"placeholder")??""),decimalMark:(0,e.u)(n,"input[type=number],input[type=range]")?".":(0,e.mb)(n),mostCharacters:l.length?-1:n.maxLength??-1}}function nr(t){
return(0,e.f)(t)==="input"?re.has(t.type)?"picker":"line":(0,e.f)(t)==="textarea"?"lines":(0,e.Ma)(t)?"code":"rich"}var rr=t=>tr[(0,e.q)(t,"aria-valuemax")??""]??
((0,e.u)(t,"[role=spinbutton]")?"yyyy":""),ft=t=>t.value??S(t);function le(t){let r=s=>(0,e.s)(s).width<=Qn||s.maxLength===1;if(!r(t)||(0,e.u)(t,"[type=number],\
textarea")||(0,e.Ja)(t))return[];let n=s=>p(s,"input:not([type=hidden],[aria-hidden=true]),[role=spinbutton]"),l=m(t.parentElement,3).find(s=>n(s).length>1);if(!l||
(0,e.w)(l,"td"))return[];let o=n(l),i=o.every(s=>r(s)&&(0,e.ja)((0,e.s)(s),(0,e.s)(t))),a=(0,e.f)(t)!=="input"||!/\p{L}/u.test((0,e.d)(l)??"");return i&&a&&o.length>
2&&o.includes(t)?o.slice(o.indexOf(t)):[]}function lr(t,r,n,l){let o=L(t);if((0,e.ib)(o))return o;let i=Q(t,o)?Z(t):void 0;if(!i)return!1;let a=i;return a.type===
"number"&&r.trim()&&!Number.isFinite(Number(r))?{refused:"value",detail:"a number"}:((0,e.ub)(o,l?ft(i)+r:r),(0,e.ra)(i,r,n,l),(0,e.f)(i)==="input"&&re.has(a.type)?
sr(a,r.trim())??!0:(!l&&(0,e.na)((0,e.f)(i))&&(0,e.Ja)(i)?.kind!=="editor"&&a.select(),!0))}function or(t,r,n){let l=(0,e.yb)(t);l&&(0,e.ra)(l,r,n,!0)}function ir(t){
let r=L(t);if((0,e.ib)(r))return r;let n=(0,e.e)(r),l=(0,e.m)(n);return/^https?:/.test(l)?new URL(l).origin:(0,e.n)(n).origin}var ar={color:"a colour such as #f\
f8800",date:"a date such as 2030-12-31"};function sr(t,r){let n=Object.getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,l=t.value;n.call(t,r);let o=t.
type==="range";if(o?Number(t.value)!==Number(r):t.value.toLowerCase()!==r.toLowerCase()){n.call(t,l);let i=`a number from ${t.min||0} to ${t.max||100} in steps \
of ${t.step||1}`;return{refused:"value",detail:o?i:ar[t.type]??`an ISO 8601 ${t.type}`}}return oe(t),null}function oe(t){t.dispatchEvent(new Event("input",{bubbles:!0,
composed:!0})),t.dispatchEvent(new Event("change",{bubbles:!0}))}function ur(t,r){let n=new DataTransfer;n.setData("text/plain",r);let l=new ClipboardEvent("pas\
te",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return l.clipboardData?.setData("text/plain",r),Q(t)&&Z(t)?.dispatchEvent(l)===!1}var it;function cr(t,r){
it?.remove();let n=(0,e.yb)(t);!r||!n||(it=new V(Zn),it.add(y(n),["submit"],vt))}function dr(t){Z(t)?.blur?.()}function fr(t,r){let n=L(t);if((0,e.ib)(n))return n;
let l=n;if(r.length!==1&&!l.multiple)return{missing:null,options:[]};let o=[...l.options].filter(a=>!(0,e.u)(a,":disabled,[hidden]")),i=new Set;for(let a of r){
let s=o.find(u=>(0,e.ya)(u)===a)??o.find(u=>G((0,e.ya)(u))===G(a))??o.find(u=>u.value===a)??pr(G(a),o);if(!s)return{missing:a,options:o.map(e.ya)};i.add(s)}for(let a of l.
options)(l.multiple||i.has(a))&&(a.selected=i.has(a));return(0,e.ub)(l,(0,e.wa)(l)??""),oe(l),null}var G=t=>(0,e.W)(t).normalize().toLowerCase();function pr(t,r){
let n=o=>/.…$/.test(t)?o.startsWith(t.slice(0,-1)):o.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,"")===t,l=r.filter(o=>n(G((0,e.ya)(o))));return t&&l.length===1?l[0]:void 0}
function mr(t){let r=(0,e.yb)(t);if(!r?.isConnected)return null;let n=_(r);if((0,e.f)(n)==="input"&&/checkbox|radio/.test(n.type))return(0,e.Ba)(n);let l=/checkbox|radio|switch/.
test((0,e.q)(n,"role")??"")?"false":null;return(0,e.q)(n,"aria-checked")??(0,e.q)(n,"aria-pressed")??l??new e.Ib(new e.Gb(r.ownerDocument)).of(r)?.isOn.toString()??
null}function hr(t,r){let n=(0,e.yb)(t);if(!n)return null;let l=_(n),o=(0,e.u)(l,"input[type=file]")?[l]:p(n,"input[type=file]"),i=o.filter(u=>u.webkitdirectory===
r),[a,s]=i.length?i:o;return a&&!s?[(0,e.wb)(a),a.webkitdirectory,a.multiple]:null}var ie=["click","dblclick","auxclick","contextmenu"],gr=["pointerdown","mouse\
down","pointerup","mouseup",...ie],ae=["keydown","keypress","beforeinput","keyup"],br=5e3,v="passed",q="passed",se;function vr(t,r){ue();let n=new V(br);se=n;let l=t===
null?null:(0,e.yb)(t),o=null,i=s=>{if(!(!s.isTrusted||r==="typing"&&s.type==="keyup")){if(v==="passed")try{!l||t===null?v="blocked":o&&r==="typing"?v=wr(t,l)?"p\
assed":"interrupted":o?v=kr(s,t,l,o):yr(s,t,l)?o={box:(0,e.s)(l),outlasted:!1}:v="blocked"}catch{v=o?"broken":"blocked"}v!=="passed"?vt(s):(ie.includes(s.type)||
r==="keyboard"||r==="press")&&(t!==null&&(0,e.Eb)(t),n.remove())}},a=()=>{o&&l&&(o.outlasted||=(0,e.c)(l))};for(let s of ce(l))n.add(s,["change","blur"],a),n.add(
s,r==="keyboard"||r==="typing"?ae:gr,i)}function ue(){se?.remove();let t=v==="passed"?q:v;return[v,q]=["passed","passed"],t}function ce(t){let r=[window];for(let n=t;n&&
(0,e.e)(n)!==document;){let l=y(n);l&&r.push(l),n=l?.frameElement??null}return r}function yr(t,r,n){return(0,e.Cb)(r)!==n?!1:ae.includes(t.type)?Q(r,n):J(pt(t,n),
n)}function wr(t,r){let n=le(r).includes(W(r));return(Q(t)||n)&&(0,e.Db)(t)}function kr(t,r,n,l){if(J(pt(t,n),n))return(0,e.Db)(r)?"passed":"broken";let o=(0,e.s)(
n);return(0,e.c)(n)?o.width>0&&(o.left!==l.box.left||o.top!==l.box.top)?"blocked":"passed":(q=l.outlasted?"blocked":"vanished",(0,e.xb)(pt(t,n))===void 0&&t.type!==
"click"?"passed":q)}function pt(t,r){let n=t.composedPath()[0];return e.C.has(n)?(0,e.Pa)(r,[t.clientX,t.clientY]):n}var xr=36,Sr=40;function Cr(t){let r=(0,e.yb)(
t);if(!r?.isConnected)return null;let n=(0,e.f)(r)==="input"?(0,e.wa)(r):"";return[...S((0,e.La)(r)).split(`
`),n].map(l=>(0,e.W)(l).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,Sr)}function j(t,r){let n=(0,e.yb)(t);return n&&(0,e.v)(n,r)}function Mr(t){
let r=j(t,"[aria-expanded]");return!!(r&&(r===(0,e.yb)(t)||(0,e.u)(r,"[role=combobox]")))&&(0,e.q)(r,"aria-expanded")==="true"}var Er=t=>!!j(t,"[role=treeitem]");
function Wr(t){let r=(0,e.yb)(t),n=r&&(0,e.x)(r).activeElement;return!r||!j(t,mt)||!(0,e.F)(n,(0,e.La)(r))?!1:(n.blur(),!0)}function $r(t){let r=(0,e.yb)(t),n=j(
t,"[role=treeitem]"),l=n??j(t,"[aria-expanded],[aria-haspopup],li")??r?.parentElement;if(!r||!l||(0,e.u)(l,"[aria-expanded=true],[aria-haspopup=false]"))return null;
let o=bt(r),i=s=>{let u=(0,e.s)(s),c=u.width>4&&Math.max(u.width,u.height)<=xr&&!X(s),d=(0,e.u)(s,"svg,i,button,:has(svg,i)")&&!(0,e.v)(s,"[role=checkbox],label");
return c&&d&&o&&(0,e.ja)(u,o)},a=p(l).find(i);return a?(0,e.wb)(a):!n&&(0,e.u)(l,"[aria-expanded],[aria-haspopup]")?(0,e.wb)(r):null}function Ar(t){let r=(0,e.yb)(
t),n=r&&bt(r);return!n||(0,e.s)(r).bottom-n.bottom<.7*(0,e.ba)(n)?null:(0,e.W)(S(r).trim().split(`
`)[0])}function Hr(t,r){let[n,l]=[(0,e.yb)(t),(0,e.yb)(r)];return!n||!l?!1:(0,e.F)(n,(0,e.La)(l))||(0,e.F)(l,(0,e.La)(n))}function Lr(t){let r=n=>n.scrollHeight>
n.clientHeight+1&&getComputedStyle(n).overflowY!=="visible";return m((0,e.yb)(t)).some(n=>!(0,e.u)(n,"body,html")&&r(n))}var Tr=1e4,xt=null,O;function at(){xt=null}
function Or(t){O?.remove(),O=new V(Tr),at();for(let r of ce(t===null?null:(0,e.yb)(t))){let{navigation:n}=r;O.add(n,["navigate"],l=>{let{destination:o,downloadRequest:i}=l;
!o.sameDocument&&i===null&&(xt=r)}),O.add(n,["navigateerror","navigatesuccess"],at),r!==window&&O.add(r,["pagehide"],at)}}function Nr(){return new Promise(t=>{let{
port1:r,port2:n}=new MessageChannel;r.onmessage=()=>t(xt!==null),n.postMessage(null)})}function Dr(t){let r=(0,e.yb)(t),n=r&&(0,e.v)(r,"button,input,a");if(!n)return!1;
let l=/^(submit|image)$/.test(n.type)?n.form:null,o=(0,e.r)(n).find(a=>a.endsWith(l?"formmethod":"-method")),i=o?(0,e.q)(n,o):l&&(0,e.q)(l,"method");return/^(post|put|patch|delete)$/i.
test(i??"")}var st;function jr(){if(st)return st.splice(0);let t=[];return st=t,new PerformanceObserver(r=>{for(let{name:n,initiatorType:l,responseStatus:o}of r.
getEntries())o&&/^(fetch|xmlhttprequest)$/.test(l)&&t.push([n,o,"",!1])}).observe({type:"resource"}),[[location.href,de(),"",!0]]}function de(){let[t]=performance.
getEntriesByType("navigation");return t?.responseStatus||200}function Rr(){location.hash?location.reload():location.replace(location.href)}function zr(){return p(
document,"a[href],button:enabled,[role=button]").filter(Fr).map(t=>(0,e.G)((0,e.q)(t,"aria-label")??(0,e.d)(t)))}function Fr(t){let r=(0,e.s)(t),n=(0,e.da)(r)>0&&
getComputedStyle(t).visibility==="visible"&&m((0,e.B)(document,...(0,e.ea)(r))).find(ht);return!!n&&!(0,e.F)(t,n)}var Ir=100,Pr=4,Rt=4,Br=6,zt=2e3,fe=t=>/hidden|clip/.
test(getComputedStyle(t).overflowY),R=()=>new Promise(t=>{requestAnimationFrame(t),(0,e.pa)(()=>t(0),50)});async function pe(t){let r=o=>m(o).length,n=t.filter(
Gr).sort((o,i)=>i.clientHeight-o.clientHeight||r(o)-r(i)).slice(0,Br),l=[];for(let o of n.reverse()){if(l.some(s=>(0,e.F)(s,o)))continue;let[i,a]=[await ut(o,1),
await ut(o,-1)];a&&(i||await ut(o,1))&&l.push(o)}for(let o of l)e.J.add(o)}function Gr(t){if(t.clientHeight<e.K||(0,e.u)(t,"html,body")||!fe(t)||(0,e.L)(t)||(0,e.w)(
t,"canvas"))return!1;if((0,e.M)(t))return!0;let r=me(t),n=r.reduce((l,o)=>l+(0,e.s)(o).height,0)>.8*t.clientHeight;return r.length>0&&(n||(0,e.P)(t).length>0)}function me(t){
for(let r of[t,...p(t).slice(0,40)]){let n=(0,e.N)(r,100),l=n[n.length>>1];if(!l||n.length<Rt||!/\S/.test((0,e.d)(r)??""))continue;let{left:o,top:i}=(0,e.s)(l),
a=u=>(0,e.s)(u).left===o&&(0,e.s)(u).top!==i,s=n.filter(u=>u===l||a(u));if(s.length>=Rt)return s}return[]}async function ut(t,r){let n=()=>`${Math.round((0,e.O)(
t)[0])} ${S(t)}`,[l,[o,i]]=[n(),(0,e.ea)((0,e.s)(t))],a={deltaY:r*Ir,clientX:o,clientY:i,bubbles:!0,cancelable:!0,composed:!0};(me(t)[0]??t).dispatchEvent(new WheelEvent(
"wheel",a));for(let s=0;s<Pr&&n()===l;s++)await R();return n()!==l}var Ft=new WeakMap;async function Xr(t){let r=(0,e.yb)(t);if(!r||!(0,e.L)(r)||performance.now()<
(Ft.get(r)??0))return;Ft.set(r,performance.now()+zt/2);let n=l=>l.composedPath().includes(r)&&l.preventDefault();y(r).addEventListener("wheel",n,{passive:!1,signal:AbortSignal.
timeout(zt)}),await R(),await R()}function Yr([t,r]){let n=(0,e.B)(document,t,r),l=p(document,"canvas,iframe,embed,object").map(e.s);return!n||(0,e.D)(n)||l.some(
o=>o.left<=t&&t<=o.right&&o.top<=r&&r<=o.bottom)?null:`${[n,...p(n).slice(0,200)].map(e.s).map(o=>[o.top,o.left,o.height])} ${S((0,e.E)(n)??n).replace(/\d+:[\d:]+/g,
"").slice(0,2e3)}`}var qr=400,he=6,B=new Map;async function Kr(t,r,n){let l=t===null?null:(0,e.Cb)(t),o=t===null?void 0:B.get(t)?.deref();if((0,e.ib)(l))return o?.
isConnected?K(o):l;let i=l&&(0,e.Ja)(l)?.kind==="editor"?(0,e.La)(l):null,a=()=>l?St(l,r,n):el(r,n);if(r&&!i){let[u,c]=[m(l),a()],d=u.filter(f=>!c||!(0,e.F)(c,f));
await pe(l||c?d:p(document))}let s=i??a();return B.size>he&&B.clear(),s&&t!==null&&B.set(t,new WeakRef(s)),s&&K(s)}async function Ur(){let t=p(document);for(let n of t){
let l=(0,e.D)(n)??((0,e.f)(n)==="iframe"?(0,e.eb)(n):null);for(let o of l?p(l):[])t.push(o)}await pe(t);let r=[];for(let n of t){let l=H(n,0,1)&&!r.some(o=>(0,e.F)(
n,o));(F(n)||(l||H(n,1,0))&&(0,e.Wb)(n).length)&&r.push(n)}return r.filter(n=>!r.some(l=>l!==n&&(0,e.F)(l,n))).sort((n,l)=>(0,e.da)(A(l))-(0,e.da)(A(n))).slice(
0,he).map(K)}function Vr(t){let r=(0,e.yb)(t),n=o=>(0,e.Wb)(o).some(i=>i==="left"||i==="right"),l=r&&[r,...p(r)].find(o=>H(o,0,1)&&n(o));return l?K(l):null}function K(t){
let r=(0,e.e)(t),n=t===(0,e.o)(r),l=Math.min((0,e.da)((0,e.s)(t)),innerWidth*innerHeight/2);!n&&(0,e.da)(A(t))<.9*l&&z(t,"nearest");let o=C(r,(0,e.ea)(A(t)),!1),
i=!n&&(!Pt(t)||F(t));return{key:(0,e.wb)(t),takesWheel:i,point:o.point,screen:U(t)}}function A(t){let r=(0,e.e)(t),n=(0,e.o)(r)??t,l={left:0,top:0,right:n.clientWidth,
bottom:n.clientHeight};if(t===n)return l;let o=(0,e.s)(t),[i,a]=[o.left+t.clientLeft,o.top+t.clientTop];return(0,e.fa)(l,{left:i,top:a,right:i+t.clientWidth,bottom:a+
t.clientHeight})}function U(t){let r=A(t),[n,l]=(0,e.ea)(r),o=(s,u,c)=>{let d=s?(0,e.ba)(r):(0,e.aa)(r),f=0;for(let h=0;h<4;h++){let w=u+c*(f+2),b=_r(t,s?[n,w]:
[w,l]),M=b&&c*((s?c>0?b.bottom:b.top:c>0?b.right:b.left)-u);if(!M||M<=f||M>.45*d)break;f=M}return f},i=(0,e.aa)(r)-o(0,r.left,1)-o(0,r.right,-1),a=(0,e.ba)(r)-o(
1,r.top,1)-o(1,r.bottom,-1);return[Math.max(i,20),Math.max(a,20)]}function _r(t,r){let n=(0,e.Pa)(t,r);if(n&&!(0,e.F)(n,t)&&!(0,e.F)(t,n))return(0,e.s)(n);for(let l=n;l&&
l!==t&&!(0,e.F)(t,l);l=(0,e.E)(l))if(/fixed|sticky/.test(getComputedStyle(l).position))return(0,e.s)(l);return null}function Jr(t,r,n){let l=(0,e.yb)(t);if(!l||
r>0&&F(l)&&(0,e.Q)(l))return;let{scrollLeft:o,scrollTop:i}=l,a=([c,d])=>l.scrollTo({left:o+n*c,top:i+r*d,behavior:"instant"}),s=U(l);a(s);let u=U(l);(u[0]<s[0]||
u[1]<s[1])&&a([Math.min(s[0],u[0]),Math.min(s[1],u[1])])}function Qr(t,r){let[n,l]=[(0,e.yb)(t),(0,e.yb)(r)];if(!n?.isConnected||!l)return 0;let[o,i]=[A(l),U(l)[1]],
a=[0,(0,e.s)(n).top],s=(0,e.e)(n);return((s===(0,e.e)(l)?a[1]:C(s,a,!1).point[1])-(o.bottom-i))/i}async function Zr(t,r,n){let l=(0,e.yb)(t);if(!l?.isConnected)
return{refused:"gone"};let o=F(l),i=()=>o?Math.round((0,e.O)(l)[0]):l.scrollTop,a=()=>(o?`${i()} `:"")+It(l),s=()=>a()!==n&&(!!a()||n==="");for(let d=performance.
now()+qr;n!==null&&performance.now()<d;){let f=i();if(await R(),s()&&(!o||i()===f))break}let u=It(l),c=(0,e.X)(r,u)>=0||u.includes(r)&&tl(r,l);return{position:[
l.scrollLeft,i()],content:a(),hasWords:c}}var tl=(t,r)=>p(r,":not(:has(*))").some(n=>(0,e.X)(t,(0,e.G)((0,e.d)(n)).toLowerCase())>=0),It=t=>(0,e.G)(S(t)).toLowerCase().
slice(-2e5),F=t=>(0,e.L)(t)&&fe(t)&&!(0,e.u)(t,"html,body");function St(t,r,n){for(let l of m(t)){if(H(l,r,n))return l;let o=(0,e.u)(l,"[role=grid],[role=treegr\
id],[role=table]")&&ge(l,r,n);if(o)return o}return t&&(0,e.e)(t)!==document?St(y(t).frameElement,r,n):null}function ge(t,r,n){return p(t).filter(l=>H(l,r,n)).sort(
(l,o)=>o.clientWidth*o.clientHeight-l.clientWidth*l.clientHeight)[0]??null}function el(t,r){let n=(0,e.B)(document,innerWidth/2,innerHeight/2),l=St(n,t,r),o=(0,e.o)(
document);return!(n&&(0,e.v)(n,mt))&&o&&H(o,t,r)?o:l||n&&(0,e.f)(n)==="iframe"?l:ge(document,t,r)}function H(t,r,n){let l=r!==0&&t.scrollHeight>t.clientHeight+1,
o=n!==0&&t.scrollWidth>t.clientWidth+1;if((r||o)&&F(t))return!0;if(!l&&!o)return!1;let i=(0,e.e)(t);if(t===(0,e.o)(i))return!0;if(t===(0,e.k)(i)&&getComputedStyle(
i.documentElement).overflow==="visible")return!1;let{overflowX:a,overflowY:s}=getComputedStyle(t);return l&&/auto|scroll/.test(s)||o&&/auto|scroll/.test(a)?!0:l&&
s==="hidden"&&(0,e.Wb)(t).some(u=>u==="above"||u==="below")}var nl=2e3;function rl(){let t=(0,e.j)(document);Element.prototype.animate.call(t,{overscrollBehaviorX:[
"none","none"]},nl)}var be=5,ll=24;async function ol(t){await R();let r=(0,e.yb)(t);if(!r?.isConnected)return{refused:"gone"};let n=(0,e.f)(r)==="input"?r.value:
(0,e.q)(r,"aria-valuenow");if(n!==null)return[Number(n)];for(let l of m(r,be)){let o=p(l,"input:not([type=password])").map(a=>a.value),i=(0,e.lb)([S(l),...o].join(
" ")).replaceAll("\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3})*/g);if(i)return i.slice(0,ll).map(a=>(0,e.nb)(a,(0,e.mb)(r)))}return[]}
function ve(t){for(let r of m((0,e.yb)(t),be)){let n=(0,e.s)(r),l=n.height>n.width,[o,i]=l?[n.height,n.width]:[n.width,n.height];if(o>=50&&i<=70&&o>=2.5*i)return[
o,l]}return null}function il(t){let r=(0,e.yb)(t);if(!r||getComputedStyle(r).position!=="absolute")return!1;let{width:n,height:l}=(0,e.s)(r);return Math.max(n,l)<=
48&&!!ve(t)}return We(al);})();
Object.assign(reading, exported, { canAct: true });
})
