((reading) => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict"; if (reading.canAct) return;
var exported=(()=>{var rn=Object.create;var U=Object.defineProperty;var ln=Object.getOwnPropertyDescriptor;var on=Object.getOwnPropertyNames;var an=Object.getPrototypeOf,sn=Object.prototype.hasOwnProperty;var un=(e,r)=>()=>{try{return r||e((r={exports:{}}).exports,r),r.exports}catch(n){throw r=0,n}},cn=(e,r)=>{for(var n in r)U(e,n,{get:r[n],enumerable:!0})},Qt=(e,r,n,l)=>{
if(r&&typeof r=="object"||typeof r=="function")for(let i of on(r))!sn.call(e,i)&&i!==n&&U(e,i,{get:()=>r[i],enumerable:!(l=ln(r,i))||l.enumerable});return e};var fn=(e,r,n)=>(n=e!=null?rn(an(e)):{},Qt(r||!e||!e.__esModule?U(n,"default",{value:e,enumerable:!0}):n,e)),dn=e=>Qt(U({},"__esModule",{value:!0}),e);var Vt=un((bi,Ut)=>{Ut.exports=reading.shared});var hi={};cn(hi,{abandonDrag:()=>nl,activity:()=>lr,aim:()=>Sn,aimAtCanvas:()=>Gr,aimAtContainer:()=>Cn,askForPageAgain:()=>ql,blockSubmits:()=>vl,blockSwipeNavigation:()=>ui,
blur:()=>yl,blurInDialog:()=>Er,calendarButtons:()=>Pr,calendarStep:()=>Ir,checkedState:()=>ze,choicesAround:()=>Ml,clockStep:()=>Rr,coveredLabels:()=>Xl,dateReading:()=>Dr,
dropFiles:()=>il,dropPoint:()=>rl,editorOf:()=>In,elementAtPixel:()=>Kr,endGuard:()=>Ge,expanderOf:()=>Nr,fieldState:()=>ul,fileInputOf:()=>kl,floatingAmong:()=>Mr,
focus:()=>Hn,focusCanvas:()=>Qr,focusedElement:()=>Ce,gripOf:()=>el,hasLostFocus:()=>Pn,headlineOf:()=>$r,holdSurroundingsStill:()=>Ul,insertText:()=>jn,isCalendarInTheWay:()=>jr,
isExpanded:()=>yr,isFieldOf:()=>Ar,isInACell:()=>Dn,isInAScrollingList:()=>Lr,isInATree:()=>wr,isLeaving:()=>jl,isMac:()=>Fn,isSliderHandle:()=>mi,layoutAt:()=>Vl,
newReplies:()=>Bl,noteAction:()=>er,noteSecret:()=>pl,originOf:()=>ml,ownerOf:()=>xr,pageStatus:()=>Je,paste:()=>bl,prepareToFill:()=>dl,screensBelow:()=>li,scrollByScreens:()=>ri,
scrollerOf:()=>_l,scrollerState:()=>ii,selectOptions:()=>wl,selectionOf:()=>Wr,sendsChanges:()=>zl,shownChoices:()=>Ae,shownDate:()=>zr,sideOfRange:()=>Fr,sidewaysPartOf:()=>ei,
sliderState:()=>fi,startGuard:()=>Hl,strangersAmong:()=>kr,tagKeyOf:()=>Rn,throughFrame:()=>Ln,trackOf:()=>en,viewportSize:()=>Jr,virtualScrollers:()=>ti,watchNavigation:()=>Fl,
watchedMs:()=>rr});var t=fn(Vt()),G="dialog,[role=dialog],[role=alertdialog],[aria-modal=true]",q=12,p=(e,r="*")=>[...(0,t.A)(e,r)],S=e=>(0,t.n)((0,t.e)(e)),tt=e=>/\S/.test((0,t.d)(
e)??""),Lt=e=>getComputedStyle(e).position==="fixed",be=e=>/auto|scroll/.test(getComputedStyle(e).overflow),w=e=>e.innerText??"",C=e=>((0,t.f)(e)==="select"?e.selectedOptions[0]?.
text:e.value)??"";function h(e,r=1/0){let n=[];for(let l=e;l&&n.length<r;l=(0,t.E)(l))n.push(l);return n}function it(e,r){let n=l=>(0,t.u)(l,G)||/absolute|fixed/.
test(getComputedStyle(l).position);return h(e).findLast(l=>n(l)&&!(0,t.F)(r,l))}function ve(e){let{innerWidth:r,innerHeight:n}=S(e);return{left:0,top:0,right:r,
bottom:n}}function K(e,r,n=r){Element.prototype.scrollIntoView.call(e,{block:r,inline:n,behavior:"instant"})}function Tt(e){let r=e instanceof Range?e:new Range;
return r!==e&&r.selectNodeContents(e),[...r.getClientRects()].slice(0,q).map(t.$)}function Ot(e){let r=Document.prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.
SHOW_TEXT);for(let n=0;n<q*q&&r.nextNode();n++){let l=r.currentNode,i=/\S/.test(l.data)&&Tt(l)[0];if(i)return i}}function Ht(e){e.preventDefault(),e.stopImmediatePropagation()}
var ot=class{constructor(e){this.controller=new AbortController,this.remove=()=>this.controller.abort(),(0,t.pa)(this.remove,e)}add(e,r,n){for(let l of r)e?.addEventListener(
l,n,{capture:!0,signal:this.controller.signal})}},pn="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",mn=160,hn=1e3,gn=2e3,bn=["\
opacity","visibility","transform","height","maxHeight"];function ye(){return[...p(document,pn).filter(e=>(0,t.u)(e,"[aria-busy=true]")?(0,t.z)(e):we(e)),...Document.
prototype.getAnimations.call(document).filter(vn)]}function vn({effect:e,playState:r}){let n=e instanceof KeyframeEffect&&r==="running"?e.target:null;if(!n||!xe(
n))return!1;let l=e.getKeyframes(),i=Number(e?.getComputedTiming().endTime);if(i!==1/0){let s=e?.getComputedTiming().delay??0;return l.some(u=>bn.some(c=>c in u))&&
tt(n)&&s<=gn&&i-s<=hn}if(!(0,t.z)(n))return!1;let{width:a,height:o}=(0,t.s)(n);return l.some(s=>"rotate"in s||/rotate/.test(String(s.transform)))?Math.max(a,o)<=
mn:!tt(n)&&a>3*o&&o>6&&o<48}var we=e=>xe(e)&&(0,t.z)(e);function xe(e){let{left:r,top:n,right:l,bottom:i}=(0,t.s)(e);return(0,t.ga)({left:r,top:n,right:l+1,bottom:i+
1},ve(e))}var yn=.35,wn="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function xn(e,r){if(!e)return!1;let n=(0,t.da)(
(0,t.s)(e))<(0,t.da)((0,t.s)(r))/2;if((0,t.f)(e)!=="canvas"&&((0,t.I)(e)||n&&(0,t.yb)(e)!==void 0))return!1;for(let l=e;l&&!(0,t.F)(r,l);l=(0,t.E)(l)){let{position:i,
backgroundColor:a}=getComputedStyle(l);if(i==="fixed"||(0,t.Ca)(a)[3]>=yn||(0,t.u)(l,wn))return!1}return!0}function Dt(e,r){if(!e)return{refused:"hidden"};if((0,t.F)(
r,e))return{refused:"covered",detail:"a layer that is drawn over its container"};let n=(0,t.v)(e,G)??e,l=(0,t.W)((0,t.q)(n,"aria-label")??w(n));return{refused:"\
covered",detail:`<${(0,t.f)(n)}>${l?` "${l.slice(0,1e3)}"`:""}`}}var Zt=[null,"center","end","start"],kn=64,j=9;function P(e){let r=(0,t.Db)(e);return(0,t.ib)(r)?
r:(0,t.Vb)(H(r))?{refused:"disabled"}:r}var H=e=>(0,t.f)(e)==="label"&&e.control||e;function Sn(e,r){let n=P(e);if((0,t.ib)(n))return n;if(t.Sa.has(n)&&!(0,t.Ab)(
e)){let u=(0,t.Ta)(n);return u?$((0,t.e)(n),u):{refused:"hidden"}}let[l,i]=[(0,t.Ab)(e),(0,t.Bb)(e)],a=l&&i?(0,t.Yb)(l,i):l?.isConnected?l:void 0;if(a===null)return{
refused:"gone"};let o={refused:"hidden"},s=r?[Zt[1+r%3]??null,"center"]:Zt;for(let u of s)if(u&&K(ke(n),u,"center"),o=Mn(n,a),!(0,t.ib)(o))break;return o}function Cn(e){
let r=(0,t.zb)(e),n=h(r).find(l=>(0,t.z)(l)&&(0,t.da)((0,t.s)(l))>0);return!n||n===r||(0,t.ba)((0,t.s)(n))>innerHeight*.6?{refused:"hidden"}:(K(n,"nearest"),$((0,t.e)(
n),(0,t.ea)((0,t.s)(n))))}var ke=e=>(0,t.f)(e)==="area"&&(0,t.Oa)(e)||(0,t.La)(e);function Mn(e,r){let n=(0,t.e)(e),l=ve(e),i=(r?Tt(r):Nn(e)).map(o=>(0,t.fa)(o,
l)).filter(o=>(0,t.aa)(o)>=1&&(0,t.ba)(o)>=1),a;for(let o of[t.ka,An])for(let s of i.flatMap(o)){let u=(0,t.Pa)(e,s),c=at(u,e)?$(n,s):Dt(a?null:u,e);if(!(0,t.ib)(
c))return c;a??=c}return a??{refused:"hidden"}}function at(e,r){if(!(0,t.Qa)(e,r))return(0,t.f)(r)==="canvas"?xn(e,r):Wn(e,r);let n=(0,t.La)(r);if(!(0,t.F)(e,n))
return!0;for(let l=e;l&&l!==n;l=(0,t.E)(l))if(l!==H(r)&&((0,t.yb)(l)!==void 0||En(l,n)))return!1;return!0}function Wn(e,r){if(!e||!(0,t.Cb)(r))return!1;if((0,t.F)(
r,e))return getComputedStyle(r).pointerEvents==="none";let n=!tt(e)&&(0,t.Ca)(getComputedStyle(e).backgroundColor)[3]===0,l=(0,t.da)((0,t.s)(e))<.5*innerWidth*innerHeight;
return n&&l&&(0,t.yb)(e)===void 0&&(0,t.F)(r,(0,t.E)(e)??e)}function En(e,r){return(0,t.u)(e,"a[href],button,input,select,[role=button],[role=link]")&&(0,t.da)(
(0,t.s)(e))<.8*(0,t.da)((0,t.s)(r))}function Nn(e){let r=ke(e);if((0,t.f)(e)==="area")return[(0,t.Na)(e,(0,t.s)(r))];if(r!==e)return[e,r].map(a=>(0,t.fa)((0,t.s)(
a),(0,t.s)(r))).filter(a=>(0,t.aa)(a)>8);let n=[...(0,t.t)(e)].slice(0,q),l=p(e).slice(0,q),i=[...e.labels??[]];return[...$n(e,n),...n,...[...l,...i].map(t.s)].
map(t.$)}function $n(e,[r]){let n=r&&(0,t.ba)(r)>kn&&!(0,t.u)(e,"a,button,textarea,[contenteditable]"),l=(0,t.u)(e,"tr,li,[role=row],[role=treeitem]")&&!!(0,t.g)(
e),i=(n||l)&&Ot(e);return i?[i]:[]}function An(e){let r=n=>(n+.5)/j;return Array.from({length:j*j},(n,l)=>[e.left+r(l%j)*(0,t.aa)(e),e.top+r(Math.floor(l/j))*(0,t.ba)(
e)])}function $(e,r,n=!0){let l=e===document?null:(0,t.n)(e).frameElement;return l?Se(l,r,n):{point:r}}function Se(e,[r,n],l=!0){let[i,a,o,s]=(0,t.ab)(e,(0,t.s)(
e)),u=[i+r*o,a+n*s],c=(0,t.Pa)(e,u);return c===e||!l?$((0,t.e)(e),u,l):Dt(c,e)}function Ln(e,r){let n=(0,t.zb)(e);return n&&(0,t.c)(n)?Se(n,r):{refused:"gone"}}
var Tn=64,E=null;function N(e){let r=(0,t.e)(e).activeElement,n=(0,t.x)(e);for(n.activeElement&&(r=n.activeElement);r&&(0,t.D)(r)?.activeElement;)r=(0,t.D)(r)?.
activeElement??null;return r}function st(e,r){if(r&&E?.[2].deref()!==r)return!1;let n=E?.[0]===e?E[1].deref():void 0;return!!n&&N(n)===n}function On(e,r){let n=N(
r);S(r).focus(),r.focus?.({preventScroll:!0});let l=N(r),i=!!l&&((0,t.F)(l,r)||r.control===l);return!l||!(i||l!==n&&(0,t.ua)(l))?{refused:"unfocused"}:(E=[e,new WeakRef(
l),new WeakRef(r)],l)}function Hn(e){let r=P(e),n=(0,t.ib)(r)?r:On(e,r);return(0,t.ib)(n)?n:null}var ut=e=>E?.[0]===e&&E[2].deref()===(0,t.zb)(e)?E[1].deref():void 0;
function ct(){let e=N(document.documentElement),r=n=>n&&(0,t.eb)(n)?.documentElement;for(let n=r(e);n;n=r(e))e=N(n);return e}function Ce(){let e=ct(),r=!!e&&(0,t.ua)(
e)&&!(0,t.u)(e,"[readonly]");return!e||!r&&(0,t.f)(e)==="body"?null:[(0,t.xb)(e),(0,t.f)(e)==="iframe"?"frame":r?"field":"other"]}var pt="select,input[readonly]\
,[role=combobox]:not(input)",Me="td,[role=gridcell],[role=cell]";function Dn(e){let r=(0,t.zb)(e);return!!r&&!!(0,t.v)(r,Me)}var V=null;function In(e){let r=(0,t.zb)(
e),n=r?.isConnected?(0,t.v)(r,Me)??r:null;if(n&&(0,t.da)((0,t.s)(n))&&(V=[e,new WeakRef(n),(0,t.s)(n)]),V?.[0]!==e)return null;let[l,i]=[V[1].deref(),V[2]],a=[N(
l??document.documentElement),...l?p(l,`input,textarea,${pt}`):[]],o=u=>!!u&&((0,t.ua)(u)||(0,t.u)(u,pt))&&(0,t.z)(u)&&(0,t.da)((0,t.fa)((0,t.s)(u),i))>Tn,s=a.find(
o);return s?[(0,t.xb)(s),(0,t.f)(s),(0,t.u)(s,pt)]:null}var Rn=e=>(0,t.yb)((0,t.zb)(e))??null;function Pn(e){let r=(0,t.zb)(e);if(r?.isConnected&&!(0,t.u)(r,":d\
isabled"))return!1;let n=Ce();return!n||n[1]==="other"&&!(0,t.u)((0,t.zb)(n[0]),":enabled,a,[role],[tabindex='0']")}var Fn=()=>/^(Mac|iP)/.test(navigator.platform);
function jn(e){let r=E?.[1].deref();r&&Document.prototype.execCommand.call((0,t.e)(r),"insertText",!1,e)}var zn=2e3,Bn=4,qn=[...[1,2,3,4,5,6].map(e=>[`h${e}`,`a\
 heading of level ${e}`]),["li","a list item"],["blockquote","a quotation"],["pre,code","code"],["a[href]","a link"],["sub","subscript"],["sup","superscript"]],
_t,Xn=class{constructor(e){this.selected=ht(),this.editor=te(e)??te(ct())??_t?.deref(),_t=this.editor&&new WeakRef(this.editor),this.letters=this.editor?ne(this.
editor):[],this.atCaret=ee(this.editor)}selection(){let e=ht();return e===this.selected?"":e}formatting(){if(!this.editor||!(0,t.c)(this.editor))return[];let[e,
r]=[this.letters,ne(this.editor)],[n,l]=[0,0],i=Math.min(e.length,r.length);for(;n<i&&e[n]?.letter===r[n]?.letter;)n++;for(;n+l<i&&e.at(-1-l)?.letter===r.at(-1-
l)?.letter;)l++;let a=[],[o,s]=[r[0],""],u=mt([],[]),c;r.forEach((d,b)=>{let v=(b<n?e[b]:b>=r.length-l?e.at(b-r.length):void 0)?.formats;(!b||v!==c||d.formats!==
o?.formats)&&(u=mt(v??[],d.formats));let g=u.gained.length+u.lost.length?`${u.gained} ${u.lost}`:"",x=a.at(-1);g&&g===s&&x?x.words+=(d.spaced?" ":"")+d.letter:g&&
a.push({...u,words:d.letter}),[o,s,c]=[d,g,v]});let f=mt(this.atCaret,ee(this.editor));return!a.length&&n===r.length&&n===e.length&&!ht()&&f.gained.length+f.lost.
length?[f]:a.slice(0,Bn)}},mt=(e,r)=>({words:"",gained:r.filter(n=>!e.includes(n)),lost:e.filter(n=>!r.includes(n))});function te(e){let r=h(e).findLast(n=>n.isContentEditable===
!0);return r&&!/monospace$/.test(getComputedStyle(r).fontFamily)?r:void 0}function ht(){let e=ct();if(!e||(0,t.va)(e))return"";let{value:r,selectionStart:n,selectionEnd:l}=e,
i=(0,t.u)(e,"input,textarea"),a=Document.prototype.getSelection.call((0,t.e)(e));return(0,t.G)(i?r.slice(n??0,l??0):a?.toString())}function ee(e){let r=n=>!!e&&
Document.prototype.queryCommandState.call((0,t.e)(e),n);return["bold","italic","underline"].filter(r).map(n=>n.replace("line","lined"))}function ne(e){let r=Document.
prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.SHOW_TEXT),n=[],[l,i]=[!1,void 0];for(let a=0;a<zn&&r.nextNode();a++){let o=r.currentNode,s=h(o.parentElement),
u=s.slice(0,s.indexOf(e)),c=u.find(d=>getComputedStyle(d).display!=="inline"),f=Yn(u,e);l||=c!==i,i=c;for(let d of o.data.replaceAll("\u200B","")){let b=/\s/.test(
d);b||n.push({letter:d,formats:f,spaced:l}),l=b}}return n}function Yn(e,r){let n=e.map(c=>getComputedStyle(c)),[l,i]=[n[0],getComputedStyle(r)];if(!l)return[];let a=qn.
filter(([c])=>e.some(f=>(0,t.u)(f,c))),o=n.map(c=>c.textDecorationLine).join(),s=n.find(c=>(0,t.Fa)(c.backgroundColor))?.backgroundColor,u=n.reduce((c,f)=>c+(0,t.Ea)(
f.paddingInlineStart)+(0,t.Ea)(f.marginInlineStart),0);return[...a.map(([,c])=>c),Number(l.fontWeight)>=600&&"bold",l.fontStyle!=="normal"&&"italic",o.includes(
"underline")&&"underlined",o.includes("line-through")&&"struck out",l.textAlign!==i.textAlign&&`aligned ${l.textAlign.replace("-webkit-","")}`,l.color!==i.color&&
`coloured ${re(l.color)}`,s&&`highlighted in ${re(s)}`,l.fontSize!==i.fontSize&&`of size ${Math.round((0,t.Ea)(l.fontSize))} px`,l.fontFamily!==i.fontFamily&&"i\
n another font",u>0&&`indented ${Math.round(u)} px`].filter(c=>typeof c=="string")}var re=e=>`#${(0,t.Ca)(e).slice(0,3).map(r=>Math.round(r).toString(16).padStart(
2,"0")).join("")}`,Gn=5,Kn=2,Jn=class{constructor(e){this.target=e,this.places=new Map;for(let r of h(e,Gn)){if((0,t.u)(r,"body,html"))break;for(let n of[r,(0,t.i)(
r),(0,t.h)(r)])n&&this.places.set(n,gt(n))}}shift(){let[e,r]=[this.places.get(this.target),gt(this.target)],n=h(this.target).some(l=>getComputedStyle(l).position===
"sticky");return!e||!le(e)||!le(r)||n?[0,0]:[Math.round(r[0]-e[0]),Math.round(r[1]-e[1])]}resized(){let e=[];for(let[r,n]of this.places){let[l=[],i=[]]=[n,gt(r)].
map(a=>a.slice(2).map(Math.round));!e.some(([a])=>(0,t.F)(a,r))&&![...l,...i].includes(0)&&l.join()!==i.join()&&e.push([r,l,i])}return e.slice(0,Kn)}},le=([,,e,
r])=>e>0&&r>0;function gt(e){let{left:r,top:n,width:l,height:i}=(0,t.s)(e);for(let a of h(e))if(a!==e&&([r,n]=[r+a.scrollLeft,n+a.scrollTop]),Lt(a))break;return[
r,n,l,i]}var Qn=class{constructor(){this.count=0,this.countWhileIdle=0,this.wasInAction=!1,this.lastAt=-1/0,this.longestGapMs=0,this.earlierWords=[],this.recentWords=
[]}},Un=12,Vn=1100,bt=300,Zn=1500,_n=300,Mt=12,tr=150,ie="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",oe="[role=tooltip],[role=m\
enu],[role=listbox],[role=option],[role=dialog],dialog,input",O=null,We=0,W=new Map,L=new Map,B=new Set,y=null,et=null;function er(e){if(!O)return;Ee(O.takeRecords());
let r=e===null?null:(0,t.zb)(e);y={timers:(0,t.qa)(),busyBefore:new Set(ye()),target:r,rewritten:new Set};let n=ct(),l=r??(n&&(0,t.f)(n)!=="body"?n:et?.target??
null);et={target:l,movement:l&&new Jn(l),editing:new Xn(r)}}function nr(){if(!y||!et)return;let{target:e,movement:r,editing:n}=et,l=i=>i===e?null:(0,t.x)(i)===document?
Rt(i):"";return{shift:r?.shift()??[0,0],resized:r?.resized().map(([i,a,o])=>[l(i),a,o])??[],selection:n.selection(),formatting:n.formatting()}}var rr=()=>O?performance.
now()-We:null;function lr(e){if(!O){O=new MutationObserver(Ee);let l=["class","style","hidden"];O.observe(document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:l}),
We=performance.now()}let r=sr().flatMap(([l,i])=>{let[a,o]=[i.earlierWords,[...It([l]),...i.recentWords]];return e&&([i.earlierWords,i.recentWords]=[o,[]]),[...a,
...o]}),n={isAfterAction:y!==null,isBusy:document.readyState==="loading"||ye().some(l=>!y?.busyBefore.has(l)),hasTimers:!!y&&(0,t.qa)()>y.timers,mayFill:(0,t.A)(
document,"script").length>0&&!(0,t.A)(document,"canvas,video,embed,object").length,tickerWords:r,offScreen:or(),notices:e?[...L.keys()]:[],goneNotices:e?[...L.keys()].
filter(ir):[],effects:e?nr():void 0};return e&&(y=null,L.clear()),n}function ir(e){let r=L.get(e),n=l=>(0,t.c)(l)&&Rt(l).includes(e);return!n(r)&&![...B].some(n)}
function or(){let e=r=>(0,t.c)(r)&&(0,t.z)(r)&&!we(r);return[...y?.rewritten??[]].filter(e).map(r=>It([r]).join(`
`)).join(`
`)}var It=e=>(0,t.sb)(e).map(r=>r.raw);function Ee(e){let r=performance.now();for(let{target:n,type:l,addedNodes:i,removedNodes:a}of e.slice(0,bt)){let o=l==="c\
haracterData"?(0,t.b)(n):n;if(!o||(0,t.a)(o)!==t.p)continue;let s=W.get(o);s&&Ne(s,r)&&W.delete(o);let u=(0,t.Y)(W,o,()=>new Qn);r-u.lastAt>Un&&(u.count++&&(u.longestGapMs=
Math.max(u.longestGapMs,r-u.lastAt)),!y&&(u.countWhileIdle||!u.wasInAction)&&u.countWhileIdle++,u.wasInAction=!!y,u.lastAt=r),y&&l!=="attributes"&&!u.countWhileIdle&&
y.rewritten.size<Mt&&y.rewritten.add(o),u.countWhileIdle&&(u.recentWords.push(...It([...a,o]).slice(0,20)),u.recentWords.splice(20,u.recentWords.length-bt));let c=[
...i].filter(f=>(0,t.a)(f)===t.p);for(let f of c.length?c.slice(0,3):[o])cr(f)}for(let n of W.keys())(W.size>bt||!(0,t.c)(n))&&W.delete(n)}var ar=({count:e,countWhileIdle:r,
longestGapMs:n})=>r>1||r>0&&e>2&&n<Vn,Ne=({count:e,lastAt:r,longestGapMs:n},l)=>e>1&&l-r>2*n+100;function sr(){let e=performance.now(),r=n=>((0,t.d)(n)?.length??
0)<Zn;return[...W].filter(([n,l])=>ar(l)&&!Ne(l,e)&&!ur(n)&&r(n))}function ur(e){let[r,n]=[y?.target??null,(0,t.E)(e)];return(0,t.F)(r,e)?!0:!(0,t.g)(e)&&/\p{Nd}/u.
test((0,t.d)(e)??"")||!n||(0,t.u)(n,"body,main")||!(0,t.F)(r,n)?!1:(0,t.s)(n).height<1.5*(0,t.s)(e).height}function cr(e){B.size>=Mt||L.size>=Mt||B.add(e).size>
1||(0,t.pa)(()=>{for(let r of[...B].flatMap(fr))L.set(Rt(r),r);L.delete(""),B.clear()},tr)}function fr(e){let r=(0,t.G)((0,t.d)(e)).length;if(!r||r>_n||!(0,t.c)(
e)||(0,t.x)(e)!==document)return[];if((0,t.v)(e,"[role=listbox],[role=dialog] [role=button],button"))return[];let n=(0,t.v)(e,ie)?[e]:p(e,ie);return n.length||(0,t.v)(
e,`${oe},header,nav`)||(0,t.w)(e,oe)?n:h(e,3).some(Lt)&&!W.get(e)?.longestGapMs?[e]:[]}function Rt(e){let r=[(0,t.kb)(e)],n=new t.Zb(document,{viewportOnly:!0,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:r,placement:null,window:null,scrolls:!0,blocked:!1}),l=a=>a.kind==="phrase"?
a.parts.filter(o=>typeof o=="string").join(""):a.children.map(l).join(" "),i=[n.run()??[],...n.layers.map(([,a])=>a)].flat();return(0,t.G)(i.map(l).join(" "))}var dr=/(?<![\d.:])(\d\d?)(?::|h|時|시 )(\d\d)(?::\d\d)?(?![\d.]\d)/g,
ae=/^\d\d?$/,se=4,pr=7,M=e=>(0,t.mb)((0,t.G)((0,t.d)(e))),X=e=>e.toLowerCase().replace(/[.\s]/g,"");function $e(e){let r=new Intl.DateTimeFormat((0,t.lb)(e),{hour:"\
numeric",hour12:!0}),n=l=>r.formatToParts(new Date(2001,0,1,l)).find(({type:i})=>i==="dayPeriod")?.value;return[["am",X(n(9)??"am")],["pm",X(n(15)??"pm")]]}function Wt(e,r){
let[n,l]=[(0,t.mb)(e),$e(r)];return[...n.matchAll(dr)].map(({0:i,1:a,2:o,index:s})=>{let[u,c]=[n.slice(0,s),n.slice(s+i.length).slice(0,pr)],f=l.findIndex(v=>v.
some(g=>X(c).startsWith(g))),d=l.findIndex(([v,g=""])=>g!==v&&X(u).endsWith(g)),b=f<0?d:f;return 60*(b<0||Number(a)>12?Number(a):Number(a)%12+12*b)+Number(o)})}
function mr(e,r,n,l,i){let a=m=>(0,t.z)(m)&&!r.some(A=>A.contains(m)),o=p(e,":not(:has(*),option,input,style)").filter(a),s=p(e,"input,select").filter(a),u=(m,A)=>i&&
m.length>A?m.slice(m.length/2):m,c=Math.floor(l/60),f=u(s.filter(m=>hr(m)),1)[0],d=o.filter(m=>/\d\D{1,2}\d\d/.test(M(m))&&Wt(M(m),e).length===1);if(f||d.length>=
se){let m=F=>Wt(F,e)[0]===l,A=[c,l%60].map(F=>String(F).padStart(2,"0")).join(":");return n!=="hour"?null:f?yt(f,A+(/:\d\d:/.test(C(f))?":00":""),m):vt(d.find(F=>m(
M(F))))}let b=$e(e),v=m=>b.findIndex(A=>A.includes(X(m))),g=m=>v(m)===Math.floor(c/12),x=u(s.filter(m=>v(C(m))>=0),1)[0],dt=o.filter(m=>v(M(m))>=0),Q=u(s.filter(
m=>ae.test((0,t.mb)(C(m)))),3),qt=(0,t.Z)(o.filter(m=>ae.test(M(m))),m=>Math.round((0,t.ea)((0,t.s)(m))[0]/4)).filter(m=>m.length>=se),nn=Q[0]?p(Q[0],"option"):
qt[0]??[],Xt=Math.max(Number(Q[0]?.max)||0,...nn.map(m=>+M(m)))<=12&&(!!x||dt.length>0);if(n==="half")return Xt?x?yt(x,c<12?"AM":"PM",g):vt(dt.find(m=>g(M(m))===
dt.length>1)):null;let[Yt,Gt]=n==="hour"?[0,Xt?c%12||12:c]:[1,l%60],Kt=m=>Number((0,t.mb)(m))===Gt,Jt=Q[Yt];return Jt?yt(Jt,String(Gt),Kt):vt(qt[Yt]?.find(m=>Kt(
M(m))))}var hr=e=>(0,t.u)(e,"[type=time]")||/^\d\d?:\d\d/.test(C(e)),vt=e=>e?{key:(0,t.xb)(e),does:"turn"}:null;function yt(e,r,n){if(C(e)&&n(C(e)))return null;
if((0,t.f)(e)!=="select")return{key:(0,t.xb)(e),does:"type",value:r};let l=[...e.options].find(i=>n(i.text))?.text;return l?{key:(0,t.xb)(e),does:"choose",value:l}:
null}var gr=36,br=40,vr=60;function Ae(e){let r=(0,t.zb)(e);if(!r?.isConnected)return null;let n=(0,t.f)(r)==="input"?(0,t.wa)(r):"";return[...w((0,t.La)(r)).split(
`
`),n].map(l=>(0,t.W)(l).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,br)}function D(e,r){let n=(0,t.zb)(e);return n&&(0,t.v)(n,r)}function yr(e){
let r=D(e,"[aria-expanded]");return!!(r&&(r===(0,t.zb)(e)||(0,t.u)(r,"[role=combobox]")))&&(0,t.q)(r,"aria-expanded")==="true"}var wr=e=>!!D(e,"[role=treeitem]"),
Le="[role=combobox],[role=listbox][aria-haspopup]";function xr(e){let[r,n]=[(0,t.zb)(e),D(e,Le)];return r&&n&&Te(r,n)?(0,t.yb)(n)??(0,t.xb)(n):null}function Te(e,r){
if(!(0,t.u)(e,"[role=option]")||!(0,t.u)(r,Le))return!1;let[n,l]=[(0,t.s)(e),(0,t.s)(r)];if(!(0,t.ia)(l,(0,t.ea)(n))||!(0,t.F)(e,r)||Oe(e,r))return!1;let i=(0,t.w)(
r,"input");return(0,t.q)(r,"aria-expanded")==="false"||l.height<2*n.height||!!i&&n.top<(0,t.s)(i).bottom}function kr(e,r){let n=(0,t.zb)(e);if(!n)return[];let[l,
i]=[Cr(n),N(n)],a=c=>!(0,t.F)(n,c)&&!(0,t.F)(c,n)&&!(0,t.F)(i,c)&&!(0,t.F)(l,c),o=new Set(p((0,t.x)(n),"input,[role=combobox]").filter(Sr).map(t.La).filter(a)),
s=new Map,u=c=>c&&(0,t.Y)(s,c,()=>o.has(c)?c:u((0,t.E)(c)));return r.filter(c=>{let f=(0,t.zb)(c);if(!f||Te(f,n))return!0;if(l&&(0,t.u)(f,"[role=option]"))return!(0,t.F)(
f,l)&&!Oe(f,n);let d=u(f);return!!d&&(0,t.ia)((0,t.s)(d),(0,t.ea)((0,t.s)(f)))})}var Sr=e=>(0,t.ua)(e)||(0,t.u)(e,"[role=combobox]");function Cr(e){let r=["aria\
-controls","aria-owns"].flatMap(n=>(0,t.q)(e,n)?.split(" ")??[]);return[(0,t.v)(e,"[role=listbox]"),...r.map(n=>(0,t.x)(e).getElementById(n))].find(n=>n&&(0,t.z)(
n)&&(0,t.s)(n).height>8)??null}var Oe=(e,r)=>!!it(e,r);function Mr(e,r){let n=(0,t.zb)(e);if(!n)return[];let l=(0,t.s)(n);return r.filter(i=>{let a=(0,t.zb)(i),
o=a&&it(a,n)?.getBoundingClientRect();return!!o&&Math.max(o.top-l.bottom,l.top-o.bottom,o.left-l.right,l.left-o.right)<vr})}function Wr(e){let r=(0,t.zb)(e);if(!r?.
isConnected||!(0,t.z)(r))return null;let n=(0,t.v)(r,"[aria-selected]")??r,l=p((0,t.x)(r),"[aria-activedescendant]").map(a=>(0,t.q)(a,"aria-activedescendant")),
i=(n.parentElement?p(n.parentElement,":scope > [aria-selected=true]"):[]).length>1||!!(0,t.v)(r,"[aria-multiselectable=true]");return[(0,t.q)(n,"aria-selected")===
"true",i,!!n.id&&l.includes(n.id)]}function Er(e){let r=(0,t.zb)(e),n=r&&(0,t.x)(r).activeElement;return!r||!D(e,G)||!(0,t.F)(n,(0,t.La)(r))?!1:(n.blur(),!0)}function Nr(e){
let r=(0,t.zb)(e),n=D(e,"[role=treeitem]"),l=n??D(e,"[aria-expanded],[aria-haspopup],li")??r?.parentElement;if(!r||!l||(0,t.u)(l,"[aria-expanded=true],[aria-has\
popup=false]"))return null;let i=Ot(r),a=s=>{let u=(0,t.s)(s),c=u.width>4&&Math.max(u.width,u.height)<=gr&&!tt(s),f=(0,t.u)(s,"svg,i,button,:has(svg,i)")&&!(0,t.v)(
s,"[role=checkbox],label");return c&&f&&i&&(0,t.ja)(u,i)},o=p(l).find(a);return o?(0,t.xb)(o):!n&&(0,t.u)(l,"[aria-expanded],[aria-haspopup]")?(0,t.xb)(r):null}
function $r(e){let r=(0,t.zb)(e),n=r&&Ot(r);return n?(0,t.s)(r).bottom-n.bottom<.7*(0,t.ba)(n)?(0,t.W)(w(r)):(0,t.W)(w(r).trim().split(`
`)[0]):null}function Ar(e,r){let[n,l]=[(0,t.zb)(e),(0,t.zb)(r)];return!n||!l?!1:(0,t.F)(n,(0,t.La)(l))||(0,t.F)(l,(0,t.La)(n))}function Lr(e){let r=n=>n.scrollHeight>
n.clientHeight+1&&getComputedStyle(n).overflowY!=="visible";return h((0,t.zb)(e)).some(n=>!(0,t.u)(n,"body,html")&&r(n))}var Tr=7,He=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,
Or=/\p{Lo}$/u,Pt="button,a,[role=button]",Hr=e=>e>=2500?e-543:e,Ft=null;function Dr(e,r){let n=(0,t.zb)(e)??document.documentElement;return[(0,t.pb)(r,n),(0,t.qb)(
n),Wt(r,n)]}function Ir(e,r,n,l){let i=(0,t.zb)(e),a=i?jt(i):[],o=a.find(d=>d.year===r&&d.month===n);if(i&&o){let d=it(o.panel,i)??o.panel;Ft={field:new WeakRef(
i),popup:new WeakRef(d)}}if(o)return o.days[l-1]?{key:(0,t.xb)(o.days[l-1]),does:"day"}:null;let[s]=a;if(!s)return null;let u=12*(r-s.year)+n-s.month,c=p(s.panel,
"select,input").find(d=>(0,t.z)(d)&&C(d)===String(s.year));if(c&&Math.abs(u)>12){let d=(0,t.f)(c)==="select"?"choose":"type";return{key:(0,t.xb)(c),does:d,value:String(
r)}}let f=Xr(s,u);return f?{key:(0,t.xb)(f),does:"turn"}:null}function Rr(e,r,n){let l=ft(),i=l?jt(l,null).map(({days:a})=>De(a)):[];return l?mr(l,i,e,r,n):null}
function Pr(){let e=ft(),r=e?p(e,`${Pt},input[type=button],[class*=confirm],[class*=apply]`):[];return r.filter(n=>!r.some(l=>l!==n&&n.contains(l))).filter(n=>(0,t.z)(
n)&&!(0,t.Vb)(n)).map(n=>[(0,t.xb)(n),w(n)||C(n)])}function Fr(e){let[r,n,l]=[(0,t.zb)(e),Ft?.field.deref(),ft()];if(!r||!n||!l||jt(l,null).filter(({panel:c})=>l.
contains(c)).length<2)return null;let i=c=>(0,t.z)(c)&&!l.contains(c)&&(0,t.ja)((0,t.s)(c),(0,t.s)(n)),a=h(n,5).map(c=>p(c,(0,t.f)(n)).filter(i)),[o,s,u]=a.find(
c=>c.length>1)??[];return o!==n||u?null:r===o?"start":r===s?"end":null}function jr(e){let[r,n]=[(0,t.zb)(e),ft()];return!!r&&!!n&&!!it(n,r)&&!(0,t.v)(r,G)}function zr(e){
let[r,n]=[Ae(e),(0,t.zb)(e)];return!n||(0,t.f)(n)==="input"||/\p{N}/u.test(String(r))?r:h(n,4).map(l=>p(l,"input").filter(t.z)).find(l=>l.length)?.map(l=>(0,t.wa)(
l)??"")??r}function ft(){let e=Ft?.popup.deref();return e&&p(e,":not(:has(*))").some(t.z)?e:void 0}function De(e){return h(e[0]).find(r=>(0,t.F)(e.at(-1),r))}function jt(e,r=e){
let n=[];for(let o of new Set([(0,t.x)(e),(0,t.e)(e)]))for(let s of(0,t.A)(o,"td,span,div,a,button,abbr,time")){let u=(0,t.g)(s)?"":(0,t.mb)((0,t.d)(s)?.trim()??
"").replace(Or,"");!/^\d\d?$/.test(u)||!(0,t.z)(s)||(Number(u)===1?n.push([s]):Number(u)===(n.at(-1)?.length??0)+1&&n.at(-1)?.push(s))}let[l,i]=(0,t.ea)((0,t.s)(
e)),a=({panel:o})=>{let s=(0,t.s)(o);return Math.max(s.left-l,l-s.right,0)+Math.max(s.top-i,i-s.bottom,0)};return n.filter(o=>o.length>=28&&o.length<=31).flatMap(
o=>Br(o,r)??[]).sort((o,s)=>a(o)-a(s))}function Br(e,r){let n=De(e);for(let l=0;n&&l<Tr&&!n.contains(r);n=n.parentElement,l++){let i=(0,t.mb)(qr(n)),a=He.exec(i)?.[0],
o=a&&(0,t.pb)(i,n)[0];if(o)return{days:e,panel:n,year:Hr(Number(a)),month:o}}return null}function qr(e){let r=n=>(0,t.u)(n,"select,input")?C(n):[...n.childNodes].
map(l=>l.data??"").join("");return p(e,":not(option,style)").filter(t.z).map(r).join(" ").toLowerCase()}function Xr({panel:e,days:r},n){let l=a=>(0,t.s)(a).bottom<=
(0,t.s)(r[0]).top&&(0,t.z)(a),i=a=>Math.abs((0,t.ea)((0,t.s)(a))[0]-(0,t.ea)((0,t.s)(e))[0]);for(let a of h(e,4)){let o=p(a).filter(l),s=ue(o,n),u=a===e&&!s.length&&
!ue(o,-n).length?Yr(o,n):s;if(u.length)return u.sort((c,f)=>i(c)-i(f)).at(Math.abs(n)<12?0:-1)}}function ue(e,r){let n=r>0?/next|forward|right|[›»>→]/i:/prev|back(?!g)|left|[‹«<←]/i,
l=e.filter(i=>{let[{width:a},o]=[(0,t.s)(i),(0,t.d)(i)??""],s=["aria-label","title","class","data-action","name"].map(u=>(0,t.q)(i,u));return a>4&&a<100&&p(i,Pt).
length<2&&!He.test(o)&&n.test(`${s} ${(0,t.g)(i)?"":o}`)});return l.filter(i=>!l.some(a=>a!==i&&a.contains(i)))}function Yr(e,r){let n=e.filter(l=>(0,t.u)(l,Pt)&&
!/[\p{L}\p{N}×✕]/u.test((0,t.d)(l)??""));return n.length!==2&&n.length!==4?[]:r>0?n.slice(n.length/2):n.slice(0,n.length/2)}function Gr(e,r,n,l){let i=(0,t.Db)(
e);if((0,t.ib)(i))return i;let a=wt(i,n,l);if(!r&&!(0,t.ib)(a))return a;K(i,"center");for(let o=(0,t.E)(i);o&&(0,t.ib)(wt(i,n,l));o=(0,t.E)(o)){let s=o===(0,t.o)(
(0,t.e)(o));if(!s&&!be(o))continue;let[u,c]=Ie(i,n),{left:f,top:d}=s?{left:0,top:0}:(0,t.s)(o);o.scrollBy({left:u-f-o.clientWidth/2,top:c-d-o.clientHeight/2,behavior:"\
instant"})}return wt(i,n,[0,0])}function Ie(e,[r,n]){let{left:l,top:i,width:a,height:o}=(0,t.s)(e);return[l+r*a,i+n*o]}function wt(e,r,[n,l]){let{innerWidth:i,innerHeight:a}=S(
e),o=Ie(e,r),s={left:n/2,top:l/2,right:i-n/2,bottom:a-l/2},u=(0,t.ia)(s,o)?(0,t.Pa)(e,o):null;return at(u,e)?$((0,t.e)(e),o):Dt(u,e)}function Kr([e,r]){let[n,l]=[
e/devicePixelRatio,r/devicePixelRatio],i=(0,t.B)(document,n,l);for(let c=i&&(0,t.D)(i);c;){let f=(0,t.B)(c,n,l);c=f&&f!==i?(0,t.D)(f):null,i=f??i}if(!i)return[-1,
innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:a,top:o,width:s,height:u}=(0,t.s)(i);return[(0,t.xb)(i),(n-a)/(s||1),(l-o)/(u||1)]}var Jr=()=>[
innerWidth,innerHeight];function Qr(e){let r=(0,t.Db)(e);if((0,t.ib)(r))return;let n=(0,t.e)(r);n.activeElement!==r&&n.activeElement?.blur?.(),(0,t.n)(n).focus(),
r.focus({preventScroll:!0})}var Ur=([e,r,n])=>new File([Uint8Array.from(atob(n),l=>l.charCodeAt(0))],e,{type:r}),ce=40,Vr=6,Zr=2e3,_r=.15,tl=.35,Et=e=>/grab|move/.
test(getComputedStyle(e).cursor);function el(e){let r=(0,t.zb)(e);if(!r||/grab|move|resize/.test(getComputedStyle(r).cursor)||(0,t.v)(r,"[draggable=true],[role=\
slider]"))return null;let n=a=>Et(a)&&(0,t.s)(a).width>0&&!Et(a.parentElement??a),[l,i]=p(Re(r,null)).slice(0,200).filter(n);return l&&!i?(0,t.xb)(l):null}function nl(e){
let r=(0,t.zb)(e);if(!r)return!1;let n=new ot(Zr);return n.add(S(r),["click"],Ht),n.add(S(r),["pointerdown"],n.remove),!!(0,t.v)(r,"[draggable=true]")}function Re(e,r){
let n=h(e,Vr).filter(o=>!(0,t.F)(r,o)),l=(o,s)=>!!s&&(0,t.f)(o)===(0,t.f)(s)&&o.classList[0]===s.classList[0],i=o=>(0,t.ub)(o)||(0,t.u)(o,"[draggable=true],[rol\
e=tab],[role=columnheader],th"),a=o=>l(o,(0,t.i)(o))||l(o,(0,t.h)(o));return n.find(i)??n.findLast(Et)??n.find(a)??e}function rl(e,r,n,l){let i=(0,t.zb)(e),a=i?.
isConnected&&r!==null&&(0,t.F)((0,t.zb)(r),i)?i:(0,t.Db)(e);if((0,t.ib)(a))return a;let o=n==="onto"?a:Re(a,r===null?null:(0,t.zb)(r)),[,s]=(0,t.ea)((0,t.s)(o));
K(o,s<ce||s>S(o).innerHeight-ce?"center":"nearest","nearest");let u=n==="onto"?(0,t.Ab)(e):void 0,c=u?.isConnected&&Tt(u)[0]||(0,t.s)(o),f=[...(0,t.ea)(c)];if(n!==
"onto"){let d=ll(o)?0:1,b=d?(0,t.ba)(c):(0,t.aa)(c),v=b/2+Math.min(b,60)*(l?tl:-_r),g=!d&&getComputedStyle(o).direction==="rtl";f[d]+=n==="after"!==g?v:-v}return $(
(0,t.e)(o),f,!1)}function ll(e){let r=(0,t.s)(e),n=({width:l,top:i,left:a})=>l>0&&Math.abs(i-r.top)<4&&Math.abs(a-r.left)>r.width/3;return[(0,t.i)(e),(0,t.h)(e)].
some(l=>l&&n((0,t.s)(l)))}function il(e,r){let n=P(e);if((0,t.ib)(n))return n;let l=new DataTransfer;for(let u of r)l.items.add(Ur(u));let[i,a]=(0,t.ea)((0,t.s)(
n)),o=u=>!n.dispatchEvent(new DragEvent(u,{dataTransfer:l,clientX:i,clientY:a,bubbles:!0,cancelable:!0,composed:!0}));o("dragenter");let s=o("dragover");return o(
s?"drop":"dragleave"),s}var Pe=new Set(["date","time","month","week","datetime-local","color","range"]),ol=72,al=2e3,sl={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};
function ul(e){let r=(0,t.zb)(e);if(!r||!(0,t.H)(r))return{refused:"gone"};let n=ut(e)??r,l=Fe(r),i=(0,t.Ka)(n),a=!i&&(0,t.Ja)(n)?.kind==="editor"?(0,t.Wb)((0,t.La)(
n)):null,o=l.length?"boxes":a?"code":cl(n),s=l.slice(0,3).map(fl).join("");return{kind:o,text:a?.text??(l.length?l.map(Nt).join(""):Nt(n)),isPart:!!a?.undrawn||
o==="code"&&n.scrollHeight>innerHeight,isRelay:i,isSecret:(0,t.va)(n),isReadOnly:(0,t.u)(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!a,format:s||
((0,t.q)(n,"placeholder")??""),decimalMark:(0,t.u)(n,"input[type=number],input[type=range]")?".":(0,t.nb)(n),mostCharacters:l.length?-1:n.maxLength??-1}}function cl(e){
return(0,t.f)(e)==="input"?Pe.has(e.type)?"picker":"line":(0,t.f)(e)==="textarea"?"lines":(0,t.Ma)(e)?"code":"rich"}var fl=e=>sl[(0,t.q)(e,"aria-valuemax")??""]??
((0,t.u)(e,"[role=spinbutton]")?"yyyy":""),Nt=e=>e.value??w(e);function Fe(e){let r=s=>(0,t.s)(s).width<=ol||s.maxLength===1;if(!r(e)||(0,t.u)(e,"[type=number],\
textarea")||(0,t.Ja)(e))return[];let n=s=>p(s,"input:not([type=hidden],[aria-hidden=true]),[role=spinbutton]"),l=h(e.parentElement,3).find(s=>n(s).length>1);if(!l||
(0,t.w)(l,"td"))return[];let i=n(l),a=i.every(s=>r(s)&&(0,t.ja)((0,t.s)(s),(0,t.s)(e))),o=(0,t.f)(e)!=="input"||!/\p{L}/u.test((0,t.d)(l)??"");return a&&o&&i.length>
2&&i.includes(e)?i.slice(i.indexOf(e)):[]}function dl(e,r,n,l){let i=P(e);if((0,t.ib)(i))return i;let a=st(e,i)?ut(e):void 0;if(!a)return!1;let o=a;return o.type===
"number"&&r.trim()&&!Number.isFinite(Number(r))?{refused:"value",detail:"a number"}:((0,t.vb)(i,l?Nt(a)+r:r),(0,t.ra)(a,r,n,l),(0,t.f)(a)==="input"&&Pe.has(o.type)?
gl(o,r.trim())??!0:(!l&&(0,t.na)((0,t.f)(a))&&(0,t.Ja)(a)?.kind!=="editor"&&o.select(),!0))}function pl(e,r,n){let l=(0,t.zb)(e);l&&(0,t.ra)(l,r,n,!0)}function ml(e){
let r=P(e);if((0,t.ib)(r))return r;let n=(0,t.e)(r),l=(0,t.m)(n);return/^https?:/.test(l)?new URL(l).origin:(0,t.n)(n).origin}var hl={color:"a colour such as #f\
f8800",date:"a date such as 2030-12-31"};function gl(e,r){let n=Object.getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,l=e.value;n.call(e,r);let i=e.
type==="range";if(i?Number(e.value)!==Number(r):e.value.toLowerCase()!==r.toLowerCase()){n.call(e,l);let a=`a number from ${e.min||0} to ${e.max||100} in steps \
of ${e.step||1}`;return{refused:"value",detail:i?a:hl[e.type]??`an ISO 8601 ${e.type}`}}return je(e),null}function je(e){e.dispatchEvent(new Event("input",{bubbles:!0,
composed:!0})),e.dispatchEvent(new Event("change",{bubbles:!0}))}function bl(e,r){let n=new DataTransfer;n.setData("text/plain",r);let l=new ClipboardEvent("pas\
te",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return l.clipboardData?.setData("text/plain",r),st(e)&&ut(e)?.dispatchEvent(l)===!1}var xt;function vl(e,r){
xt?.remove();let n=(0,t.zb)(e);!r||!n||(xt=new ot(al),xt.add(S(n),["submit"],Ht))}function yl(e){ut(e)?.blur?.()}function wl(e,r){let n=P(e);if((0,t.ib)(n))return n;
let l=n;if(r.length!==1&&!l.multiple)return{missing:null,options:[]};let i=[...l.options].filter(o=>!(0,t.u)(o,":disabled,[hidden]")),a=new Set;for(let o of r){
let s=i.find(u=>(0,t.ya)(u)===o)??i.find(u=>_((0,t.ya)(u))===_(o))??i.find(u=>u.value===o)??xl(_(o),i);if(!s)return{missing:o,options:i.map(t.ya)};a.add(s)}for(let o of l.
options)(l.multiple||a.has(o))&&(o.selected=a.has(o));return(0,t.vb)(l,(0,t.wa)(l)??""),je(l),null}var _=e=>(0,t.W)(e).normalize().toLowerCase();function xl(e,r){
let n=i=>/.…$/.test(e)?i.startsWith(e.slice(0,-1)):i.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,"")===e,l=r.filter(i=>n(_((0,t.ya)(i))));return e&&l.length===1?l[0]:void 0}
function ze(e){let r=(0,t.zb)(e);if(!r?.isConnected)return null;let n=H(r);if((0,t.f)(n)==="input"&&/checkbox|radio/.test(n.type))return(0,t.Ba)(n);let l=/checkbox|radio|switch/.
test((0,t.q)(n,"role")??"")?"false":null;return(0,t.q)(n,"aria-checked")??(0,t.q)(n,"aria-pressed")??l??new t.Jb(new t.Hb(r.ownerDocument)).of(r)?.isOn.toString()??
null}function kl(e,r){let n=(0,t.zb)(e);if(!n)return null;let l=H(n),i=(0,t.u)(l,"input[type=file]")?[l]:p(n,"input[type=file]"),a=i.filter(u=>u.webkitdirectory===
r),[o,s]=a.length?a:i;return o&&!s?[(0,t.xb)(o),o.webkitdirectory,o.multiple]:null}var T="input[type=radio],[role=radio]",fe={least:3,most:10},Sl=72,Cl=3,$t=4;function Ml(e){
let r=(0,t.zb)(e);if(!r||(0,t.v)(r,"[aria-haspopup]:not([aria-haspopup=false])"))return[];let n=Wl(H(r)),l=(n.length?n:El(r)).map(o=>({member:o,shown:Al(o)}));if(!l.
every(({shown:o})=>(0,t.z)(o))&&!(0,t.u)(H(r),T))return[];let i=o=>(0,t.s)(o?.shown??r),a=(0,t.u)(r,":dir(rtl)")?-1:1;return(0,t.ja)(i(l[0]),i(l.at(-1)))&&l.sort(
(o,s)=>a*(i(o).left-i(s).left)),l.map(({member:o,shown:s})=>({key:(0,t.yb)(s)??(0,t.xb)(s),label:Ll(o),isChecked:ze((0,t.xb)(o))==="true",isSign:Be(s)&&(0,t.f)(
s)!=="input"}))}function Wl(e){if(!(0,t.u)(e,T))return(0,t.u)(e,"[aria-expanded]")?[]:p(e,T);let{name:r,form:n}=e,l=a=>a.name===r&&a.form===n;if(r)return p((0,t.x)(
e),T).filter(l);let i=h(e,$t).find(a=>p(a,T).length>1);return i?p(i,T):[e]}function El(e){return[...h(e,$t),...p(e).slice(0,$t)].map(r=>[...r.children].filter(Be)).
find(Nl(e))??[]}var Nl=e=>r=>r.length>=fe.least&&r.length<=fe.most&&r.some(n=>(0,t.F)(e,n)||(0,t.F)(n,e))&&!r.some(n=>/[\p{L}\p{N}]/u.test(w(n)))&&new Set(r.map(
$l)).size<=Math.min(Cl,r.length-1);function $l(e){let r=[e,...p(e)].flatMap(n=>["class","d","src","href"].map(l=>(0,t.q)(n,l)));return`${(0,t.d)(e)} ${r}`.replace(
/\d/g,"")}function Be(e){let{width:r,height:n}=(0,t.s)(e);return Math.min(r,n)>4&&Math.max(r,n)<=Sl&&r<1.6*n}function Al(e){let r=[e,...e.labels??[],...p(e)].filter(
n=>(0,t.z)(n)&&(0,t.s)(n).width>4);return r.find(n=>(0,t.yb)(n)!==void 0)??r[0]??e}function Ll(e){let r=e.labels?.[0]??e;return[(0,t.q)(e,"aria-label"),w(r),(0,t.q)(
r,"title")].map(t.W).find(n=>/[\p{L}\p{N}]/u.test(n))??""}var qe=["click","dblclick","auxclick","contextmenu"],Tl=["pointerdown","mousedown","pointerup","mouseu\
p",...qe],Xe=["keydown","keypress","beforeinput","keyup"],Ol=5e3,k="passed",nt="passed",Ye;function Hl(e,r){Ge();let n=new ot(Ol);Ye=n;let l=e===null?null:(0,t.zb)(
e),i=null,a=s=>{if(!(!s.isTrusted||r==="typing"&&s.type==="keyup")){if(k==="passed")try{!l||e===null?k="blocked":i&&r==="typing"?k=Il(e,l)?"passed":"interrupted":
i?k=Rl(s,e,l,i):Dl(s,e,l)?i={box:(0,t.s)(l),outlasted:!1}:k="blocked"}catch{k=i?"broken":"blocked"}k!=="passed"?Ht(s):(qe.includes(s.type)||r==="keyboard"||r===
"press")&&(e!==null&&(0,t.Fb)(e),n.remove())}},o=()=>{i&&l&&(i.outlasted||=(0,t.c)(l))};for(let s of Ke(l))n.add(s,["change","blur"],o),n.add(s,r==="keyboard"||
r==="typing"?Xe:Tl,a)}function Ge(){Ye?.remove();let e=k==="passed"?nt:k;return[k,nt]=["passed","passed"],e}function Ke(e){let r=[window];for(let n=e;n&&(0,t.e)(
n)!==document;){let l=S(n);l&&r.push(l),n=l?.frameElement??null}return r}function Dl(e,r,n){return(0,t.Db)(r)!==n?!1:Xe.includes(e.type)?st(r,n):at(At(e,n),n)}function Il(e,r){
let n=Fe(r).includes(N(r));return(st(e)||n)&&(0,t.Eb)(e)}function Rl(e,r,n,l){if(at(At(e,n),n))return(0,t.Eb)(r)?"passed":"broken";let i=(0,t.s)(n);return(0,t.c)(
n)?i.width>0&&(i.left!==l.box.left||i.top!==l.box.top)?"blocked":"passed":(nt=l.outlasted?"blocked":"vanished",(0,t.yb)(At(e,n))===void 0&&e.type!=="click"?"pas\
sed":nt)}function At(e,r){let n=e.composedPath()[0];return t.C.has(n)?(0,t.Pa)(r,[e.clientX,e.clientY]):n}var Pl=1e4,zt=null,z;function kt(){zt=null}function Fl(e){
z?.remove(),z=new ot(Pl),kt();for(let r of Ke(e===null?null:(0,t.zb)(e))){let{navigation:n}=r;z.add(n,["navigate"],l=>{let{destination:i,downloadRequest:a}=l;!i.
sameDocument&&a===null&&(zt=r)}),z.add(n,["navigateerror","navigatesuccess"],kt),r!==window&&z.add(r,["pagehide"],kt)}}function jl(){return new Promise(e=>{let{
port1:r,port2:n}=new MessageChannel;r.onmessage=()=>e(zt!==null),n.postMessage(null)})}function zl(e){let r=(0,t.zb)(e),n=r&&(0,t.v)(r,"button,input,a");if(!n)return!1;
let l=/^(submit|image)$/.test(n.type)?n.form:null,i=(0,t.r)(n).find(o=>o.endsWith(l?"formmethod":"-method")),a=i?(0,t.q)(n,i):l&&(0,t.q)(l,"method");return/^(post|put|patch|delete)$/i.
test(a??"")}var St;function Bl(){if(St)return St.splice(0);let e=[];return St=e,new PerformanceObserver(r=>{for(let{name:n,initiatorType:l,responseStatus:i}of r.
getEntries())i&&/^(fetch|xmlhttprequest)$/.test(l)&&e.push([n,i,"",!1])}).observe({type:"resource"}),[[location.href,Je(),"",!0]]}function Je(){let[e]=performance.
getEntriesByType("navigation");return e?.responseStatus||200}function ql(){location.hash?location.reload():location.replace(location.href)}function Xl(){return p(
document,"a[href],button:enabled,[role=button]").filter(Yl).map(e=>(0,t.G)((0,t.q)(e,"aria-label")??(0,t.d)(e)))}function Yl(e){let r=(0,t.s)(e),n=(0,t.da)(r)>0&&
getComputedStyle(e).visibility==="visible"&&h((0,t.B)(document,...(0,t.ea)(r))).find(Lt);return!!n&&!(0,t.F)(e,n)}var Gl=100,Kl=4,de=4,Jl=6,pe=2e3,Qe=e=>/hidden|clip/.
test(getComputedStyle(e).overflowY),Y=()=>new Promise(e=>{requestAnimationFrame(e),(0,t.pa)(()=>e(0),50)});async function Ue(e){let r=i=>h(i).length,n=e.filter(
Ql).sort((i,a)=>a.clientHeight-i.clientHeight||r(i)-r(a)).slice(0,Jl),l=[];for(let i of n.reverse()){if(l.some(s=>(0,t.F)(s,i)))continue;let[a,o]=[await Ct(i,1),
await Ct(i,-1)];o&&(a||await Ct(i,1))&&l.push(i)}for(let i of l)t.J.add(i)}function Ql(e){if(e.clientHeight<t.K||(0,t.u)(e,"html,body")||!Qe(e)||(0,t.L)(e)||(0,t.w)(
e,"canvas"))return!1;if((0,t.M)(e))return!0;let r=Ve(e),n=r.reduce((l,i)=>l+(0,t.s)(i).height,0)>.8*e.clientHeight;return r.length>0&&(n||(0,t.P)(e).length>0)}function Ve(e){
for(let r of[e,...p(e).slice(0,40)]){let n=(0,t.N)(r,100),l=n[n.length>>1];if(!l||n.length<de||!/\S/.test((0,t.d)(r)??""))continue;let{left:i,top:a}=(0,t.s)(l),
o=u=>(0,t.s)(u).left===i&&(0,t.s)(u).top!==a,s=n.filter(u=>u===l||o(u));if(s.length>=de)return s}return[]}async function Ct(e,r){let n=()=>`${Math.round((0,t.O)(
e)[0])} ${w(e)}`,[l,[i,a]]=[n(),(0,t.ea)((0,t.s)(e))],o={deltaY:r*Gl,clientX:i,clientY:a,bubbles:!0,cancelable:!0,composed:!0};(Ve(e)[0]??e).dispatchEvent(new WheelEvent(
"wheel",o));for(let s=0;s<Kl&&n()===l;s++)await Y();return n()!==l}var me=new WeakMap;async function Ul(e){let r=(0,t.zb)(e);if(!r||!(0,t.L)(r)||performance.now()<
(me.get(r)??0))return;me.set(r,performance.now()+pe/2);let n=l=>l.composedPath().includes(r)&&l.preventDefault();S(r).addEventListener("wheel",n,{passive:!1,signal:AbortSignal.
timeout(pe)}),await Y(),await Y()}function Vl([e,r]){let n=(0,t.B)(document,e,r),l=p(document,"canvas,iframe,embed,object").map(t.s);return!n||(0,t.D)(n)||l.some(
i=>i.left<=e&&e<=i.right&&i.top<=r&&r<=i.bottom)?null:`${[n,...p(n).slice(0,200)].map(t.s).map(i=>[i.top,i.left,i.height])} ${w((0,t.E)(n)??n).replace(/\d+:[\d:]+/g,
"").slice(0,2e3)}`}var Zl=400,Ze=6,Z=new Map;async function _l(e,r,n){let l=e===null?null:(0,t.Db)(e),i=e===null?void 0:Z.get(e)?.deref();if((0,t.ib)(l))return i?.
isConnected?rt(i):l;let a=l&&(0,t.Ja)(l)?.kind==="editor"?(0,t.La)(l):null,o=()=>l?Bt(l,r,n):ai(r,n);if(r&&!a){let[u,c]=[h(l),o()],f=u.filter(d=>!c||!(0,t.F)(c,
d));await Ue(l||c?f:p(document))}let s=a??o();return Z.size>Ze&&Z.clear(),s&&e!==null&&Z.set(e,new WeakRef(s)),s&&rt(s)}async function ti(){let e=p(document);for(let n of e){
let l=(0,t.D)(n)??((0,t.f)(n)==="iframe"?(0,t.eb)(n):null);for(let i of l?p(l):[])e.push(i)}await Ue(e);let r=[];for(let n of e){let l=R(n,0,1)&&!r.some(i=>(0,t.F)(
n,i));(J(n)||(l||R(n,1,0))&&(0,t.Xb)(n).length)&&r.push(n)}return r.filter(n=>!r.some(l=>l!==n&&(0,t.F)(l,n))).sort((n,l)=>(0,t.da)(I(l))-(0,t.da)(I(n))).slice(
0,Ze).map(rt)}function ei(e){let r=(0,t.zb)(e),n=i=>(0,t.Xb)(i).some(a=>a==="left"||a==="right"),l=r&&[r,...p(r)].find(i=>R(i,0,1)&&n(i));return l?rt(l):null}function rt(e){
let r=(0,t.e)(e),n=e===(0,t.o)(r),l=Math.min((0,t.da)((0,t.s)(e)),innerWidth*innerHeight/2);!n&&(0,t.da)(I(e))<.9*l&&K(e,"nearest");let i=$(r,(0,t.ea)(I(e)),!1),
a=!n&&(!be(e)||J(e));return{key:(0,t.xb)(e),takesWheel:a,point:i.point,screen:lt(e)}}function I(e){let r=(0,t.e)(e),n=(0,t.o)(r)??e,l={left:0,top:0,right:n.clientWidth,
bottom:n.clientHeight};if(e===n)return l;let i=(0,t.s)(e),[a,o]=[i.left+e.clientLeft,i.top+e.clientTop];return(0,t.fa)(l,{left:a,top:o,right:a+e.clientWidth,bottom:o+
e.clientHeight})}function lt(e){let r=I(e),[n,l]=(0,t.ea)(r),i=(s,u,c)=>{let f=s?(0,t.ba)(r):(0,t.aa)(r),d=0;for(let b=0;b<4;b++){let v=u+c*(d+2),g=ni(e,s?[n,v]:
[v,l]),x=g&&c*((s?c>0?g.bottom:g.top:c>0?g.right:g.left)-u);if(!x||x<=d||x>.45*f)break;d=x}return d},a=(0,t.aa)(r)-i(0,r.left,1)-i(0,r.right,-1),o=(0,t.ba)(r)-i(
1,r.top,1)-i(1,r.bottom,-1);return[Math.max(a,20),Math.max(o,20)]}function ni(e,r){let n=(0,t.Pa)(e,r);if(n&&!(0,t.F)(n,e)&&!(0,t.F)(e,n))return(0,t.s)(n);for(let l=n;l&&
l!==e&&!(0,t.F)(e,l);l=(0,t.E)(l))if(/fixed|sticky/.test(getComputedStyle(l).position))return(0,t.s)(l);return null}function ri(e,r,n){let l=(0,t.zb)(e);if(!l||
r>0&&J(l)&&(0,t.Q)(l))return;let{scrollLeft:i,scrollTop:a}=l,o=([c,f])=>l.scrollTo({left:i+n*c,top:a+r*f,behavior:"instant"}),s=lt(l);o(s);let u=lt(l);(u[0]<s[0]||
u[1]<s[1])&&o([Math.min(s[0],u[0]),Math.min(s[1],u[1])])}function li(e,r){let[n,l]=[(0,t.zb)(e),(0,t.zb)(r)];if(!n?.isConnected||!l)return 0;let[i,a]=[I(l),lt(l)[1]],
o=[0,(0,t.s)(n).top],s=(0,t.e)(n);return((s===(0,t.e)(l)?o[1]:$(s,o,!1).point[1])-(i.bottom-a))/a}async function ii(e,r,n){let l=(0,t.zb)(e);if(!l?.isConnected)
return{refused:"gone"};let i=J(l),a=()=>i?Math.round((0,t.O)(l)[0]):l.scrollTop,o=()=>(i?`${a()} `:"")+he(l),s=()=>o()!==n&&(!!o()||n==="");for(let f=performance.
now()+Zl;n!==null&&performance.now()<f;){let d=a();if(await Y(),s()&&(!i||a()===d))break}let u=he(l),c=(0,t.X)(r,u)>=0||u.includes(r)&&oi(r,l);return{position:[
l.scrollLeft,a()],content:o(),hasWords:c}}var oi=(e,r)=>p(r,":not(:has(*))").some(n=>(0,t.X)(e,(0,t.G)((0,t.d)(n)).toLowerCase())>=0),he=e=>(0,t.G)(w(e)).toLowerCase().
slice(-2e5),J=e=>(0,t.L)(e)&&Qe(e)&&!(0,t.u)(e,"html,body");function Bt(e,r,n){for(let l of h(e)){if(R(l,r,n))return l;let i=(0,t.u)(l,"[role=grid],[role=treegr\
id],[role=table]")&&_e(l,r,n);if(i)return i}return e&&(0,t.e)(e)!==document?Bt(S(e).frameElement,r,n):null}function _e(e,r,n){return p(e).filter(l=>R(l,r,n)).sort(
(l,i)=>i.clientWidth*i.clientHeight-l.clientWidth*l.clientHeight)[0]??null}function ai(e,r){let n=(0,t.B)(document,innerWidth/2,innerHeight/2),l=Bt(n,e,r),i=(0,t.o)(
document);return!(n&&(0,t.v)(n,G))&&i&&R(i,e,r)?i:l||n&&(0,t.f)(n)==="iframe"?l:_e(document,e,r)}function R(e,r,n){let l=r!==0&&e.scrollHeight>e.clientHeight+1,
i=n!==0&&e.scrollWidth>e.clientWidth+1;if((r||i)&&J(e))return!0;if(!l&&!i)return!1;let a=(0,t.e)(e);if(e===(0,t.o)(a))return!0;if(e===(0,t.k)(a)&&getComputedStyle(
a.documentElement).overflow==="visible")return!1;let{overflowX:o,overflowY:s}=getComputedStyle(e);return l&&/auto|scroll/.test(s)||i&&/auto|scroll/.test(o)?!0:l&&
s==="hidden"&&(0,t.Xb)(e).some(u=>u==="above"||u==="below")}var si=2e3;function ui(){let e=(0,t.j)(document);Element.prototype.animate.call(e,{overscrollBehaviorX:[
"none","none"]},si)}var tn=5,ci=24;async function fi(e){await Y();let r=(0,t.zb)(e);if(!r?.isConnected)return{refused:"gone"};let n=(0,t.f)(r)==="input"?r.value:
(0,t.q)(r,"aria-valuenow"),l=h(r,3).map(o=>p(o,"output").filter(s=>di(s,r,o))),i=(0,t.q)(r,"aria-valuetext")??l.flat().map(w)[0]??"",a=h(r,tn).map(o=>ge(pi(o,r),
r));return{own:n===null?null:Number(n),ends:(0,t.xa)(r)?.map(Number)??[],words:i,named:ge(i,r),around:a.find(o=>o.length)??[],decimalMark:(0,t.nb)(r)}}function di(e,r,n){
let l=(0,t.q)(e,"for");return l?l===(0,t.q)(r,"id"):p(n,"input,[role=slider]").length===1}function pi(e,r){let n=p(e,"input:not([type=password],[type=range])").
filter(l=>l!==r);return[w(e),...n.map(l=>l.value)].join(`
`)}function ge(e,r){return(0,t.mb)(e).replaceAll("\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3}| 000(?!\d))*/g)?.slice(0,ci).map(
n=>(0,t.ob)(n,(0,t.nb)(r)))??[]}function en(e){for(let r of h((0,t.zb)(e),tn)){let n=(0,t.s)(r),l=n.height>n.width,[i,a]=l?[n.height,n.width]:[n.width,n.height];
if(i>=50&&a<=70&&i>=2.5*a)return[i,l]}return null}function mi(e){let r=(0,t.zb)(e);if(!r||getComputedStyle(r).position!=="absolute")return!1;let{width:n,height:l}=(0,t.s)(
r);return Math.max(n,l)<=48&&!!en(e)}return dn(hi);})();
Object.assign(reading, exported, { canAct: true });
})
