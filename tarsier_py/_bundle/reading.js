(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
var exported=(()=>{var $r=Object.defineProperty;var Ts=Object.getOwnPropertyDescriptor;var Rs=Object.getOwnPropertyNames;var Fs=Object.prototype.hasOwnProperty;var xl=(e,t)=>{for(var r in t)$r(e,r,{get:t[r],enumerable:!0})},Ps=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let l of Rs(t))!Fs.call(e,l)&&
l!==r&&$r(e,l,{get:()=>t[l],enumerable:!(n=Ts(t,l))||n.enumerable});return e};var js=e=>Ps($r({},"__esModule",{value:!0}),e);var Og={};xl(Og,{addClosedRoots:()=>Sg,addressesTo:()=>xg,capture:()=>Mg,elementOf:()=>Ae,isLoading:()=>Lg,pathsTo:()=>wg,regionAround:()=>vg,rehearse:()=>Cg,removeOverlay:()=>pt,
shared:()=>dl,showOverlay:()=>wn,staleness:()=>Rn,takeSuspectHosts:()=>$g});var dl={};xl(dl,{$:()=>ea,$a:()=>On,$b:()=>Fn,A:()=>de,Aa:()=>wn,Ab:()=>mo,B:()=>on,Ba:()=>pt,Bb:()=>qc,C:()=>A,Ca:()=>T,Cb:()=>Be,D:()=>ye,Da:()=>Se,Db:()=>ol,
E:()=>m,Ea:()=>ft,Eb:()=>Lt,F:()=>ze,Fa:()=>Ee,Fb:()=>sl,G:()=>k,Ga:()=>ba,Gb:()=>al,H:()=>Qt,Ha:()=>wa,Hb:()=>ul,I:()=>$,Ia:()=>ka,Ib:()=>Me,J:()=>he,Ja:()=>Ma,
Jb:()=>Jn,K:()=>_,Ka:()=>mt,Kb:()=>gr,L:()=>K,La:()=>bt,Lb:()=>Xn,M:()=>pe,Ma:()=>wt,Mb:()=>Kn,N:()=>st,Na:()=>xt,Nb:()=>Pn,O:()=>E,Oa:()=>kn,Ob:()=>jn,P:()=>Mi,
Pa:()=>ir,Pb:()=>Un,Q:()=>at,Qa:()=>Ce,Qb:()=>Vn,R:()=>ie,Ra:()=>F,Rb:()=>V,S:()=>W,Sa:()=>$n,Sb:()=>qn,T:()=>$e,Ta:()=>yt,Tb:()=>_n,U:()=>B,Ua:()=>Le,Ub:()=>cl,
V:()=>er,Va:()=>vt,Vb:()=>te,W:()=>tr,Wa:()=>or,Wb:()=>Bn,X:()=>rr,Xa:()=>sr,Xb:()=>mr,Y:()=>Z,Ya:()=>ar,Yb:()=>Yn,Z:()=>fe,Za:()=>ur,Zb:()=>Mt,_:()=>Qs,_a:()=>Eu,
_b:()=>_e,a:()=>J,aa:()=>ut,ab:()=>_u,ac:()=>$t,b:()=>y,ba:()=>ta,bb:()=>Nn,bc:()=>St,c:()=>b,ca:()=>ra,cb:()=>eo,cc:()=>Qe,d:()=>D,da:()=>na,db:()=>Wn,dc:()=>Ct,
e:()=>j,ea:()=>ia,eb:()=>En,ec:()=>rl,f:()=>Y,fa:()=>ct,fb:()=>Tn,fc:()=>nl,g:()=>R,ga:()=>un,gb:()=>Xe,gc:()=>Gr,h:()=>q,ha:()=>Je,hb:()=>kt,hc:()=>Co,i:()=>G,
ia:()=>re,ib:()=>Ae,ic:()=>Io,j:()=>ge,ja:()=>ht,jb:()=>Ku,jc:()=>Jo,k:()=>z,ka:()=>Ie,kb:()=>Zu,kc:()=>ll,l:()=>ln,la:()=>cn,lb:()=>Qu,lc:()=>il,m:()=>Ve,ma:()=>dn,
mb:()=>cr,n:()=>O,na:()=>hn,nb:()=>ec,o:()=>le,oa:()=>pn,ob:()=>tc,p:()=>zr,pa:()=>Wi,pb:()=>Rn,q:()=>C,qa:()=>Ti,qb:()=>N,r:()=>U,ra:()=>Ri,rb:()=>ce,s:()=>x,sa:()=>fn,
sb:()=>M,t:()=>H,ta:()=>Pi,tb:()=>Q,u:()=>X,ua:()=>nr,ub:()=>pr,v:()=>Fe,va:()=>mn,vb:()=>Ke,w:()=>xe,wa:()=>gn,wb:()=>Eo,x:()=>ki,xa:()=>ji,xb:()=>To,y:()=>it,
ya:()=>lr,yb:()=>Qr,z:()=>Ge,za:()=>bn,zb:()=>Ze});var Sr={left:0,top:0,right:0,bottom:0};function J(e){return{left:e.left,top:e.top,right:e.right,bottom:e.bottom}}
var y=e=>e.right-e.left,b=e=>e.bottom-e.top,D=e=>e.right<=e.left||e.bottom<=e.top,j=e=>D(e)?0:y(e)*b(e),Y=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function R(e,t){
return{left:Math.max(e.left,t.left),top:Math.max(e.top,t.top),right:Math.min(e.right,t.right),bottom:Math.min(e.bottom,t.bottom)}}function ue(e,t){return{left:Math.
min(e.left,t.left),top:Math.min(e.top,t.top),right:Math.max(e.right,t.right),bottom:Math.max(e.bottom,t.bottom)}}function q(e,t){return e.left<t.right&&t.left<e.
right&&e.top<t.bottom&&t.top<e.bottom}function G(e,t,r=1){return t.left>=e.left-r&&t.top>=e.top-r&&t.right<=e.right+r&&t.bottom<=e.bottom+r}function ge(e,[t,r]){
return t>=e.left&&t<e.right&&r>=e.top&&r<e.bottom}function z(e,t){return Math.min(e.bottom,t.bottom)-Math.max(e.top,t.top)>.45*Math.min(b(e),b(t))}function ln(e){
let t=[];for(let r of yl)for(let n of yl)t.push([e.left+n*y(e),e.top+r*b(e)]);return t}var yl=[.5,.1,.9];function Ve(e,t,r,n,l){let i=[0,e.a*n,e.c*l,e.a*n+e.c*l],
o=[0,e.b*n,e.d*l,e.b*n+e.d*l],[s,a]=[e.a*t+e.c*r+e.e,e.b*t+e.d*r+e.f];return{left:s+Math.min(...i),top:a+Math.min(...o),right:s+Math.max(...i),bottom:a+Math.max(
...o)}}function P(e,t){let r=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(r)}var O=P(Node.prototype,"nodeType"),be=P(Node.prototype,
"firstChild"),we=P(Node.prototype,"nextSibling"),zs=P(Node.prototype,"previousSibling"),le=P(Node.prototype,"parentNode"),zr=P(Node.prototype,"isConnected"),C=P(
Node.prototype,"textContent"),U=P(Node.prototype,"ownerDocument"),x=P(Element.prototype,"localName"),Zt=P(Element.prototype,"namespaceURI"),H=P(Element.prototype,
"firstElementChild"),X=P(Element.prototype,"nextElementSibling"),Fe=P(Element.prototype,"previousElementSibling"),Is=P(Element.prototype,"shadowRoot"),xe=P(Document.
prototype,"documentElement"),ki=P(Document.prototype,"body"),it=P(Document.prototype,"title"),Ge=P(Document.prototype,"URL"),de=P(Document.prototype,"defaultVie\
w"),on=P(Document.prototype,"scrollingElement"),Ds=P(Element.prototype,"assignedSlot"),A=1,ye=3,As=4,Bs=9,Pe=11,ot="http://www.w3.org/1999/xhtml",We=Element.prototype,
m=(e,t)=>We.getAttribute.call(e,t),ze=e=>We.getAttributeNames.call(e),k=e=>We.getBoundingClientRect.call(e),Qt=e=>We.getClientRects.call(e),$=(e,t)=>We.matches.
call(e,t),he=(e,t)=>We.closest.call(e,t),_=(e,t)=>We.querySelector.call(e,t),Ir=(e,t)=>Node.prototype.contains.call(e,t),K=e=>Node.prototype.getRootNode.call(e),
pe=(e,t)=>We.checkVisibility.call(e,t),st=e=>pe(e,{visibilityProperty:!0,opacityProperty:!0});function E(e,t){let r=O(e);return(r===A?Element:r===Pe?DocumentFragment:
Document).prototype.querySelectorAll.call(e,t)}function Mi(e,t,r){return(O(e)===Pe?ShadowRoot:Document).prototype.elementFromPoint.call(e,t,r)}var at=new WeakMap;
function ie(e){return Is(e)??at.get(e)??null}function W(e){let t=le(e);return t?O(t)===Pe?t.host??null:O(t)!==A?null:Ds(e)??Hs(e,t)??t:null}function Hs(e,t){let r=at.
get(t);if(r)return[...E(r,"slot")].find(n=>n.assignedNodes().includes(e))}function $e(e,t){for(let r=e;r;r=W(r))if(r===t)return!0;return!1}function Bt(e){return/[^\S ]| {2}/.
test(e)?e.replace(/\s+/g," "):e}function B(e){return e?Bt(e).trim():""}function sn(e,t,r){let n=t==="slot"?e.assignedNodes?.():null;if(n?.length)return n;if(t===
"details"&&!e.open)return[...E(e,":scope > summary")].slice(0,1);let l=[];for(let i=be(r??e);i;i=we(i))l.push(i);return l}function er(e){let t=U(e);if(!zr(e)||t===
document)return zr(e);let r=de(t);return!!r&&Object.getPrototypeOf(r)!==null&&r.document===t}function tr(e){for(let t=be(e);t;t=we(t))if(O(t)===ye&&/\S/.test(t.
data))return!0;return!1}var Us=new Set(["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask",
"marker","pattern","desc","metadata","filter"]),Ht=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","mete\
r"]),$i=new Set(["svg","g","path","rect","circle","ellipse","line","polygon","polyline","use"]),Vs=new Set(["progress","progressbar","meter"]),qs=new Set(["div",
"span","section","article","aside","header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),Ut=e=>qs.has(e)||e.includes("-");function _s(e,t){
return b(e)<Math.min(12,.4*b(t))||y(e)<Math.min(12,.4*y(t))}function Ys({name:e}){return Ht.has(e)||e==="object"||e==="svg"||e==="text"||e==="foreignObject"}function Gs(e){
if(e.type!=="submit"&&e.type!=="reset"&&e.type!=="button")return"";let t=e.type==="submit"?"Submit":e.type==="reset"?"Reset":"";return B(e.hasAttribute("value")?
e.value:t)}function Js(e){return e.contentVisibility==="auto"&&e.display!=="table-row"&&e.role!=="row"}var Xs=e=>e.position==="fixed"||e.position==="absolute"&&
e.isDeclaredDialog,Si=(e,t)=>t==="heading"||e.length===2&&/h[1-6]/.test(e);function Ks({scrollTop:e,scrollHeight:t,clientHeight:r}){let n=e<0?t-r+e:e;return[n/r,
(t-r-n)/r]}function rr({parent:e,style:t}){let r=e;for(;r?.display==="contents";)r=r.parent;return!!r&&/flex|grid/.test(r.display)&&t.zIndex!=="auto"}var Zs=new Set(
["input","select","textarea"]),Z=e=>Zs.has(e);function fe(e){return m(e,"href")??m(e,"xlink:href")}var[Qs,ea]=["tarsier-ask","tarsier-tell"],[Ci,Li]=[0,0];function ut(e,t){
return Ci++,setTimeout(e,t)}function Oi(e){return Li++,requestAnimationFrame(e)}function ta(){return new Promise(e=>{Oi(e),ut(e,50)})}function ra(){let e=ut(()=>{},
0);return clearTimeout(e),e-Ci}function na(){let e=Oi(()=>{});return cancelAnimationFrame(e),e-Li}var la=3e3,Vt=new WeakMap,ke=null;function ia(e,t,r,n){if(Dr(),
ke=null,n||Vt.delete(e),r===null)return;/^(input|textarea)$/.test(x(e))&&Vt.set(e,r);let l=[K(e),U(e)].flatMap(o=>[...E(o,"input,textarea")]),i={before:new Map(
l.map(o=>[o,o.value])),secret:Ni(t),written:r};ke=i,ut(()=>{ke===i&&(Dr(),ke=null)},la)}function Dr(){if(ke)for(let[e,t]of ke.before){let r=e.value===t?"":Ni(e.
value);r&&ke.secret.includes(r)&&Vt.set(e,ke.written)}}var Ni=e=>e.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();function ct(e){return ke?.before.has(e)&&Dr(),e.value?
Vt.get(e):void 0}var oa={button:"button",submit:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",
number:"spinbutton",search:"searchbox"},sa={button:"button",summary:"button",textarea:"textbox",video:"video",audio:"audio"},an=new Set(["button","submit","rese\
t","image","checkbox","radio","range","file","color"]),aa="\u2022\u2022\u2022\u2022",zt=new WeakSet;function un(){zt=new WeakSet}function dt(e){let t=m(e,"role");
return t?t.trim().toLowerCase().split(" ")[0]??null:null}function Je(e){let t=dt(e);if(t&&t!=="presentation"&&t!=="none")return t;let r=x(e);return r==="input"?
oa[e.type]??"textbox":r==="select"?ua(e)?"listbox":"combobox":(r==="a"||r==="area")&&fe(e)!==null?"link":sa[r]??(re(e)?"textbox":"generic")}var ua=e=>e.multiple||
e.size>1;function re(e){let t=x(e);if(t==="input")return!an.has(e.type);if(t==="textarea")return!0;let r=dt(e);return e.isContentEditable===!0||r==="textbox"||r===
"searchbox"}function ht(e){if(x(e)!=="input"&&x(e)!=="textarea")return!1;if(zt.has(e))return!0;if(an.has(e.type))return!1;let t=getComputedStyle(e).getPropertyValue(
"-webkit-text-security");return($(e,"[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(t))&&zt.add(e),zt.has(e)}function Ie(e){let t=x(
e);if(t==="select")return[...e.selectedOptions].map(dn).join(", ");if(t!=="input"&&t!=="textarea")return m(e,"aria-valuetext")??m(e,"aria-valuenow")??void 0;let{
type:r,value:n,files:l}=e;if(r==="file")return[...l??[]].map(o=>o.name).join(", ");if(an.has(r)&&r!=="range"&&r!=="color")return;let i=!!n&&ht(e);return ct(e)??
(i?aa:n)}function ca(e){let t=(...i)=>Number.parseFloat(i.map(o=>m(e,o)).find(Boolean)??""),r=t("min","aria-valuemin")||0,n=t("max","aria-valuemax")||(m(e,"role")?
100:1),l=(t("value","aria-valuenow")-r)/(n-r);return Number.isFinite(l)?`${Math.round(100*l)}%`:""}function cn(e){if(x(e)==="input")return[m(e,"min")||"0",m(e,"\
max")||"100"];let[t,r]=[m(e,"aria-valuemin"),m(e,"aria-valuemax")];return t&&r?[t,r]:void 0}var dn=e=>B(e.label||e.text);function hn(e){return x(e)!=="select"?void 0:
[...e.options].filter(t=>!$(t,":disabled,[hidden]")).map(dn)}function pn(e){let t=x(e),r=e,n=[],l=t==="input"&&(r.type==="checkbox"||r.type==="radio")?Wi(r):m(e,
"aria-checked");l==="true"?n.push("checked"):l==="mixed"&&n.push("mixed");let i=t==="summary"?le(e):null,o=i?String(i.open):m(e,"aria-expanded");if(o==="true"?n.
push("expanded"):o==="false"&&n.push("collapsed"),!$(e,da))return n;for(let[s,a]of Ei)$(e,a)&&n.push(s);return n}var Wi=e=>dt(e)==="switch"&&m(e,"aria-checked")||
(e.indeterminate&&e.type==="checkbox"?"mixed":String(e.checked)),Ei=[["selected","[aria-selected=true]"],["pressed","[aria-pressed=true]"],["current","[aria-cur\
rent]:not([aria-current=false],[aria-current=''])"],["multiline","textarea:not([role=combobox],[aria-multiline=false]),[aria-multiline=true]"],["required",":req\
uired,[aria-required=true]"],["readonly","input[readonly],textarea[readonly],[aria-readonly=true]"],["invalid","[aria-invalid=true],:user-invalid"],["multiple",
"select[multiple],input[type=file][multiple]"]],da=Ei.map(([,e])=>e).join(","),Ar=new WeakSet,Ti=new WeakSet,Ri=50,Fi=4,ha=3;function fn(e){return Ti.has(e)?!0:
(Ar.has(e)||Ar.has(W(e)??e))&&Pi(e)}function Pi(e){let t=r=>!/absolute|fixed/.test(getComputedStyle(r).position);return e.clientHeight>=Ri&&gn(e).length>0&&nr(e).
some(r=>t(r)&&k(r).height>0)}function nr(e,t=5){let r=[];for(let n=H(e);n&&r.length<t;n=X(n))r.push(n);return r}function mn(e){let{top:t,bottom:r,height:n}=k(e),
l=e;for(let i=0;l&&i<ha;i++){l=nr(l).find(s=>k(s).height>.9*n);let o=l&&k(l);if(o&&t-o.top>e.scrollTop+Fi)return[t-o.top,o.bottom-r]}return[e.scrollTop,e.scrollHeight-
e.clientHeight-e.scrollTop]}function gn(e){let t=mn(e);return["above","below"].filter((r,n)=>t[n]>Fi)}var ji=e=>mn(e)[0]!==e.scrollTop||nr(e).some(t=>k(t).height>
e.clientHeight&&getComputedStyle(t).transform!=="none"),Cr=new Map,je=new Set;function lr(e){for(let t=K(e);O(t)===Pe;t=K(t.host)){let r=t;if(!r.host)return;r.mode===
"closed"&&at.set(r.host,r)}}function bn(e,t,r){t.forEach((l,i)=>{Cr.set(e[e.length-t.length+i],new WeakRef(l)),lr(l)});let n=new Set(e);for(let[l,i]of Cr){let o=n.
has(l)?i.deref():void 0;o?O(o)===A&&(l<0?Ar:je).add(o):Cr.delete(l)}try{return r()}finally{je.clear()}}var pa=Object.entries({all:"initial",display:"block",position:"\
absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),qt=null,fa=e=>e===qt;function wn(e,t,r){pt();let n=Lr("");for(let[i,o]of pa)n.style.
setProperty(i,o,"important");n.setAttribute("aria-hidden","true");let l=n.attachShadow({mode:"closed"});for(let{outline:i,colour:o}of e)l.append(Lr(`${vl(i)};bo\
rder:${r}px solid ${o}`));for(let{label:i,colour:o,ink:s,text:a}of e){let u=`font:${t}px/${i[3]-i[1]}px sans-serif;text-align:center;white-space:nowrap`;l.appendChild(
Lr(`${vl(i)};${u};overflow:hidden;background:${o};color:${s}`)).append(a)}qt=n,xe(document)?.append(n),n.popover="manual",n.showPopover?.()}function pt(){qt?.remove(),
qt=null}function Lr(e){let t=Document.prototype.createElementNS.call(document,ot,"tarsier-tags");return t.style.cssText=e,t}function vl([e,t,r,n]){let l=`width:${r-
e}px;height:${n-t}px`;return`position:absolute;box-sizing:border-box;left:${e}px;top:${t}px;${l}`}function T(e,t,r){let n=e.get(t);return n===void 0&&(n=r(),e.set(
t,n)),n}function Se(e,t){let r=new Map;for(let n of e)T(r,t(n),()=>[]).push(n);return[...r.values()]}var ma="en es de ja fr ru pt it nl pl tr zh fa vi cs id ko \
uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms",ga=[1,2,3,5,11,21];function ft(e){let t=m(he(e,"[lang]")??U(e).documentElement,"lang");try{
return Intl.getCanonicalLocales(t?.replace("_","-")??"")[0]}catch{return navigator.language.split("@")[0]}}function Ee(e){return/[\u0660-\uFF19]/.test(e)?e.replace(
/[^\P{Nd}0-9]/gu,t=>{let r=0;for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-r-1));)r++;return String(r%10)}).replaceAll("\u066B",".").replaceAll("\u066C",
","):e}var ba=e=>Ee(1.5.toLocaleString(ft(e)))[1]??".";function wa(e,t){let[,r=e,n="",l=""]=/^(.*)([.,])(\d+)$/.exec(e)??[],i=!r.includes(n)&&(l.length!==3||n===
t||/[.,]|^-?0/.test(r));return+`${r.replace(/[^\d-]/g,"")}${i?".":""}${l}`}var zi=e=>e.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&"),Br=e=>Ee(e).toLowerCase().replace(
/\.|\u0307/g,"").replace(/\s+/g," "),xa="\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}",Hr=`(?:(?<=[${xa}])|(?![\\p{L}\\p{M}]))`,ya=new Map;function va(e,t){
return T(ya,`${e} ${t}`,()=>{let[r,n]=[void 0,"numeric"].map(l=>new Intl.DateTimeFormat(e,{month:t,day:l,calendar:"gregory"}));return[...Array(12).keys()].map(l=>{
let i=new Date(2001,l,15),o=n.formatToParts(i).find(c=>c.type==="month")?.value??"",s=[r.format(i),o].map(Br).filter(c=>/\p{L}/u.test(c));t==="short"&&e==="en"&&
s.push(Br(i.toLocaleString("en-GB",{month:t})));let a=s.map(c=>zi(c).replace(/(?<=\d)(?=\p{L})/u," ?").replace(/(?<= )(?=\d)/,"0?")),u="(?:(?<![\\p{L}\\p{M}\\d])0?\
|(?<=[\u5E74\uB144])0?|(?<=\\s)\u05D1)";return new RegExp(`${u}(?:${a.join("|")||"(?!)"})(?!(?<=\\d)\\d)${Hr}`,"u")})})}function ka(e,t){let r=Br(e.replaceAll("\
.",". "));if(!/\p{L}/u.test(r))return[];let n=(l,i)=>va(l,i).map((o,s)=>[r.search(o),s+1]).filter(([o])=>o>=0).sort(([o],[s])=>o-s).map(([,o])=>o);for(let l of[
[ft(t),"en"],ma.split(" ")])for(let i of["long","short"]){let o=l.map(a=>n(a,i)).filter(a=>a.length),s=l.length>2&&o.some(([a])=>a!==o[0]?.[0]);if(o[0])return s?
[]:o[0]}return[]}function Ma(e){let t=new Intl.DateTimeFormat(ft(e)).formatToParts(0).map(r=>r.type);return t.indexOf("day")<t.indexOf("month")}function kl(e,t){
let[r,n]=[new Set,new Set];if(!e)return{units:[],ages:[]};for(let i of["long","short"]){let o=new Intl.RelativeTimeFormat(e,{style:i});for(let s of t){let a=new Intl.
NumberFormat(e,{style:"unit",unit:s,unitDisplay:i});for(let u of ga){for(let{type:c,value:d}of a.formatToParts(u))c==="unit"&&r.add(d);n.add(Ee(o.format(-u,s)))}}}
let l=i=>[...i].sort((o,s)=>s.length-o.length).map(o=>zi(o).replace(/\d+/,"\\d+").replace(/\s/g," ?"));return{units:l(r),ages:[...new Set(l(n))]}}var Ne="",Ue={
seconds:"s|secs?|seconds?",units:"ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",states:"left|remaining|new\
|unread|online",counted:"of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s"};function $a(){let e=/^en\b|^$/i.test(document.documentElement.lang)?null:
ft(document.documentElement),{units:t,ages:r}=kl(e,["second","minute","hour"]),n=[...kl(e,["second"]).units,Ue.seconds].join("|"),l=`(?:${[...t,Ue.units].join("\
|")})`,i=`(?:about |less than )?(?:\\d+|an?|a few) ?(?:${Ue.units}) ago|just now|^now$`;return{age:new RegExp([...r,i].join("|"),"giu"),countdown:new RegExp(`(?\
<![\\d.,:])(?:(\\d+)[ |]*(?:${n})${Hr}|\\d\\d?(?::\\d\\d){1,2})`,"giu"),isTime:new RegExp(`^${l}$`,"iu"),number:new RegExp(`[([\uFF08]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d\
+)*)(?: ?([%\u066A]|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${l})${Hr}))?[)\\]\uFF09]?( \\p{L}+)?`,"giu"),counted:new RegExp(`^[ ${Ne}]*(?:/|%|(?:${Ue.states}|${Ue.counted}\
|${l})(?!\\p{L}))`,"u")}}var Sa=new Map,mt=()=>T(Sa,document.documentElement.lang,$a),Ca=/^\d+([./-])\d+\1\d+/,La=new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${Ne}\
?)$`,"u"),Oa=/[\p{L}\p{M}]\.? $/u,Na=new RegExp(`\\p{L}(?:: ?${Ne}?| ${Ne})$`,"u"),Wa=2,xn=e=>/\p{Nd}|ago|now/iu.test(e);function yn(e,t={}){if(!xn(e))return e;
let{age:r,number:n,isTime:l,counted:i}=mt(),o=Ee(e).replace(r,"");return o.replace(n,(s,a,u="",c="",d)=>{let h=d+s.indexOf(a),p=`${t.before??""}${Ne}${o.slice(0,
h)}`,f=`${o.slice(h+a.length)}${Ne}${t.after??""}`;return Ca.test(a)||La.test(p)||!a.includes(":")&&!l.test(u)&&(/[?？؟]/.test(f)||!u&&!i.test(f)&&Ea(a,p,f,t))?
s:Ii(c)}).replace(/ +/g," ").trim()}var Ii=e=>e.replace(/(ies|e?s|y|e)$/,"");function Ea(e,t,r,n){if(/[.,/]/.test(e)||/(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(t))
return!1;let l=e.length>Wa;return Oa.test(t)?l||!n.isLabel:n.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(r):l&&(Na.test(t)||t===Ne&&!/^ \p{Ll}/u.test(r))}var Ta=`\
(?= (?:${Ue.states})\\)?$)`,Ra=[["bracketed",/(?<=.)[([（][ |]*(\d{1,3})\+?[ |]*[)\]）]$/u],["bracketed",new RegExp(`(?<=^|[,:(|] ?)(\\d+)${Ta}`,"u")],["bare",
/(?<=\| |^[\p{L}\p{M}]+ )(\d\d?)\+?$/u]],Fa=[/(?<=^|\| )(\d+)( \p{L}+)$/u,/^(\d\d?)(?= \|)/];function Pa(e,t,r){if(!xn(e))return e.replaceAll(" | "," ");let{age:n,
countdown:l}=mt(),i=Ee(e).split(" | "),o=i.filter(c=>i.length===1&&!t||c.replace(n,"")).join(" | ");o=o.replace(l,(c,d)=>{let h=Number(d??c.split(":").reduce((p,f)=>60*
p+Number(f),0));return r.push({value:h,form:d?"seconds":"clock"}),Ne});let s=t?Fa.map(c=>["ofALink",c]):[],[a,u]=[...Ra,...s].find(([,c])=>c.test(o))??[];if(a&&
u){let[,c,d=""]=u.exec(o);r.push({value:Number(c),form:t&&a==="bracketed"?"ofALink":a}),o=o.replace(u,Ii(d))}return o.replace(/[ |]+/g," ").trim()}function ja(e,t,r){
return(e.length<t.length?t:e).every(({form:n},l)=>{let[i,o]=[e[l]?.value??0,t[l]?.value??0],s=Math.abs(o-i);return n==="clock"?!s||s<=r+2&&(i%5>0||o%5>0):n==="s\
econds"?s<=r+5:n==="ofALink"?o<=3*i+10:n==="bare"?s<=3:s<=10||Math.abs(i-o-r)<=2})}var za=6;function gt(e,t){let r=[];for(let n of[Fe,X])for(let l=n(e),i=0;l&&i<
t;l=n(l),i++)x(l)===x(e)&&r.push(l);return r}var bt=e=>`${x(e)} ${m(e,"class")?.trim().split(/\s/)[0]}`;function Ia(e){return gt(e,1).some(t=>Ml(t)===Ml(e))}function Ml(e){
let t="",r=H(e);for(let n=0;r&&n<za;r=X(r),n++){let l=H(r);t+=`${x(r)}>${l?x(l):""},`}return t}var Da=/\b(un)?sav(ed|ing)\b|\bsync(ed|ing)\b|gespeichert|enregistr[ée]|guarda(do|ndo)|salva(to|ndo)|\bsalvo\b|opgeslagen|zapisano|сохран[её]н|збережен|kaydedil|[已未]保存|保存(中|済|し)|저장(됨| 중)|تم الحفظ|נשמר|सहेजा गया|tersimpan|đã lưu/iu,
Aa=3,Ba=class{constructor(e,t,r){this.node=e,this.kind=t,this.raw=r,this.before=""}get name(){let{kind:e,raw:t,before:r,after:n}=this;if(e==="key"||e==="value")
return t;let l=e==="button";return this.knownName??=yn(t,{before:r,after:n,isHeading:e==="heading",isLabel:l}),this.knownName}get isWording(){return this.knownIsWording??=
(this.kind==="words"||this.kind==="heading")&&/[\p{L}\p{N}]/u.test(this.name),this.knownIsWording}get isProgressNote(){let{raw:e,kind:t}=this,r=t==="words"&&e.split(
" ").length<=Aa;return/(…|\.\.\.)$/.test(e)||r&&Da.test(e)&&!/[:"“]|.\p{Lu}/u.test(e)}},wt="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",Ha=new Set(["sc\
ript","style","output","svg","noscript","template"]),Ua=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,Va=/^(legend|caption)$/,qa=/^(button|switch|checkbox|menuitem)$/,
_a=/^data-(?!test|react)([\w-]+-)?(id|key)$/,Ya=400,vn=300;function xt(e){let t=[],r=Ya,n,l=(a,u,c)=>c&&t.push(new Ba(a,u,c)),i=(a,u,c)=>{let d=O(a);if(d===ye){
let{data:L}=a;n&&n===t.at(-1)&&n.node===Ga(a)?[n.node,n.raw]=[a,n.raw+L]:/\S/.test(L)&&l(a,u,L.slice(0,vn))&&(n=t.at(-1))}if(d!==A)return;let h=a,p=x(h),f=m(h,"\
role")??"";if(Ha.has(p)||f==="slider"||!c&&(Ua.test(f)||Ja(h)))return;if(c)for(let L of Xa(h))l(a,"key",L);if(Z(p)||p==="img"){let[L,S]=Za(h,p);l(a,u==="button"?
u:L,S);return}p==="a"&&!t.some(L=>L.kind==="key")&&l(a,"key",Ka(h));let g=p==="button"||!!f&&qa.test(f),w=u!=="words"?u:Si(p,f)||Va.test(p)?"heading":g?"button":
u,v=Ut(p)&&ie(h);v&&o(v,w),o(h,w)},o=(a,u)=>{for(let c=be(a);c&&r-- >0;c=we(c))i(c,u,!1)};for(let a of e)i(a,"words",!0);let s="";return t.forEach((a,u)=>{let c=Bt(
a.raw);a.raw=c.trim(),a.before=s,a.after=t[u+1]?.raw.slice(0,20),a.kind!=="key"&&a.kind!=="value"&&(s=c.slice(-20))}),t}function Ga(e){let t=e.previousSibling;return t&&
O(t)===Node.COMMENT_NODE?t.previousSibling:t}var Ja=e=>m(e,"contenteditable")!==null;function Xa(e){return ze(e).filter(t=>_a.test(t)).map(t=>`${t}=${m(e,t)}`)}
function Ka(e){let t=fe(e)??"";return/^(#?|javascript:.*)$/.test(t)?"":t.slice(0,vn)}function Za(e,t){if(t==="img"){let r=m(e,"alt");return r?["words",r]:["valu\
e",(m(e,"src")??"").slice(-80)]}return t==="select"?["value",Ie(e)??""]:["value",!re(e)||ht(e)||ct(e)||$(e,"[type=hidden],[tabindex='-1'][name]")?"":e.value.slice(
0,vn)]}var Di=e=>e.flatMap(({kind:t,raw:r})=>t==="value"||t!=="button"&&/\p{Nd}/u.test(r)?r:[]),Ai=e=>e.flatMap(({kind:t,raw:r,node:n})=>t==="value"&&Z(x(n))&&/\p{L}/u.
test(r)?r:[]),nt=e=>({holder:e,before:0,after:0}),Qa=new Set(["li","tr","article"]),eu="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=opt\
ion],[role=treeitem]",$l=/\p{Nd}+|(?<!\p{L})\p{Lu}(?!\p{L})/gu,Or=3,Sl=16,tu=12,ru=12,nu=2,Ur=new WeakSet;function kn(){Ur=new WeakSet}var lu=class{constructor(e){
this.fragments=xt(du(e)),this.isRow=ir(e.holder)}get names(){return this.knownNames??=new Set(this.fragments.map(({name:e})=>e)),this.knownNames}get words(){return this.
knownWords??=Mn(this.fragments),this.knownWords}get keys(){return this.fragments.filter(({kind:e})=>e==="key").map(({name:e})=>e)}},iu=class{constructor(){this.
passages=new Map,this.repeats=new Map}read(e){return T(this.passages,e.before||e.after?e:e.holder,()=>new lu(e))}isRecord(e){return T(this.repeats,e,()=>{let t=()=>!/^t[dh]$/.
test(x(e))&&Ia(e)&&!_t(e),r=Ur.has(e)||ir(e)||t();return r&&Ur.add(e),r})}nameOf(e,[t,r=0]=[]){let n=this.read(e);if(n.name)return n.name;let l=(t?.slice(Math.max(
0,r-Or),r+Or+1)?.filter(i=>i!==e)??gt(e.holder,Or).map(nt)).map(i=>this.read(i));return n.name=ou(n,l),n.name}};function ou(e,t){let r=e.fragments.filter(h=>h.isWording),
n=r.length?r:e.fragments.filter(({kind:h,name:p})=>h==="button"&&p),l=({name:h})=>!t.some(p=>p.names.has(h)),i=n.findIndex(l),o=[...e.keys,...n.slice(0,i+1||void 0).
map(({name:h})=>h)],s=[h=>h.words,su].some(h=>{let[p,f]=[h(e),h(e).replace($l,"")];return p!==f&&t.some(g=>h(g).replace($l,"")===f)}),a=i<0&&(!n.length||t.some(
h=>h.words===e.words));if(i<0)return{start:o,whole:o,isNumbered:s,needs:a?"figures":"allWords"};let u=n.length>ru?i+nu:void 0,c=h=>h.isProgressNote&&!/(…|\.\.\.)$/.
test(h.raw),d=r.slice(i+1,u).filter(h=>l(h)&&!c(h));return{start:o,whole:[...o,...d.map(({name:h})=>h)],isNumbered:s,needs:"ownWords"}}var su=({fragments:e})=>e.
find(({kind:t})=>t==="words")?.raw??"",Mn=e=>e.flatMap(t=>t.isWording?t.name:[]).join("	"),ir=e=>Qa.has(x(e))||$(e,eu);function _t(e,t=k(e)){return/^(header|footer|main|nav|aside)$/.
test(x(e))||b(t)>innerHeight}function au(e){let t=uu(e),r=new Map;for(let n of Se([...new Set(t)],le)){let l=n.length>1?cu(le(n[0]),new Set(n)):n.map(nt);for(let[
i,{holder:o}]of l.entries())r.set(o,[l,i])}return t.map(n=>r.get(n))}function uu(e){let t=new Map;for(let r of e)for(let n=W(r);n&&(t.get(n)??0)<2;n=W(n))t.set(
n,(t.get(n)??0)+1);return e.map(r=>{let n=r;for(let l=0;l<tu;l++){let i=W(n);if(!i||t.get(i)!==1)break;n=i}return n})}function cu(e,t){let r=[],n=[0];for(let h=be(
e);h;h=we(h))t.has(h)?n[r.push(h)]=0:Bi(h)&&(n[r.length]=n[r.length]+1);let l=n.slice(1,-1),[i=0,o=0,s]=[n[0],n.at(-1),l.reduce((h,p)=>Math.min(h,p))],a=r.every(
h=>x(h)==="li"),u=s>Sl||a?0:s,c=o<u?o:i<u?u-i:u,d=o>=u&&i>=u;return r.map((h,p)=>{let f=p?n[p]:Math.min(i,u+c),g=d?u:Math.min(p?f-c:Math.min(f,u-c),Sl);return{holder:h,
before:u?g:0,after:c}})}var Bi=e=>O(e)===A||O(e)===ye&&/\S/.test(e.data);function du({holder:e,before:t,after:r}){if(!t&&!r)return[e];let n=(l,i)=>{let o=[];for(let s=i(
e);s&&o.length<l;s=i(s))Bi(s)&&o.push(s);return o};return[...n(t,zs).reverse(),e,...n(r,we)]}var hu=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function Ce(e){return/[^\t\n -~]/.test(e)?e.replace(hu,"$1"):e}function Cl(e){let t=Ce(e),r=t.trim();return r.length===t.length?{lead:"",body:r,trail:""}:{lead:t.
slice(0,t.length-t.trimStart().length),body:r,trail:t.slice(t.trimEnd().length)}}var F=e=>e?B(Ce(e)):"";function $n(e,t){let r=n=>/\d/.test(n??"");for(let n=t.indexOf(
e);n>=0;n=t.indexOf(e,n+1))if(!(r(e[0])&&r(t[n-1]))&&!(r(e.at(-1))&&r(t[n+e.length])))return n;return-1}var Ll=60,pu=new Set(["script","style","noscript","templ\
ate","select","textarea","desc","defs"]),yt=class{constructor(){this.labelsByRoot=new Map}given(e){let t=()=>this.labelsOf(e).map(Vr).join(" ");return F(fu(e))||
F(m(e,"aria-label"))||F(t())}implied(e){return F(m(e,"alt"))||F(Vr(e))||F(m(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.test(x(e)))return[];let t=K(
e);return T(this.labelsByRoot,t,()=>{let r=new Map;for(let n of E(t,"label")){let{control:l}=n;l&&T(r,l,()=>[]).push(n)}return r}).get(e)??[]}};function fu(e){let t=m(
e,"aria-labelledby");if(!t)return"";let r=K(e);return t.split(/\s+/).map(n=>n?E(r,`#${CSS.escape(n)}`)[0]:void 0).map(n=>n?m(n,"aria-label")||Vr(n):"").join(" ")}
function*Hi(e){let t=[e];for(let r=0;t.length&&r<Ll;r++){let n=t.pop();if(n!==e&&O(n)===A&&mu(n,e)||(yield n,O(n)!==A||pu.has(x(n)))||n!==e&&Ui(n))continue;let l=[];
for(let i of[ie(n),n])for(let o=i&&be(i);o;o=we(o))l.push(o);t.push(...l.slice(0,Ll).reverse())}}function mu(e,t){let{display:r,visibility:n}=getComputedStyle(e);
return r==="none"?x(e)!=="title":n==="hidden"&&getComputedStyle(t).visibility!=="hidden"}var Ui=e=>m(e,"aria-label")||m(e,"alt")||m(e,"title");function Vr(e){let t=[];
for(let n of Hi(e))if(O(n)===ye){let l=B(n.data);l&&t.push([l,!!n.parentElement&&!!he(n.parentElement,"title,[aria-hidden=true]")])}else n!==e&&O(n)===A&&t.push(
[B(Ui(n)),!0]);let r=(n,l)=>t.some(([i,o],s)=>i===n&&(!o||s<l));return t.flatMap(([n,l],i)=>l&&r(n,i)?[]:n).join(" ")}var Le={wrapped:1,heading:2,item:4,undrawn:8,
rtl:16,landmark:32},[vt,or]=["\uE000","\uE001"],[gu,Ol]=["tarsier-canvas-question","tarsier-canvas-answer"],sr=e=>typeof e=="object"&&e!==null&&Object.hasOwn(e,
"refused")&&!("nodeType"in e),It="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[role=alertdialog],[role=banner],body>header,body>foote\
r",bu=`section,article,fieldset,table,form,${It.replace(",body>header","")}`,wu=120,xu=4,yu=[],vu=class{constructor(e){this.records=e,this.heads=new Map,this.indexedRoots=
new Set,this.chains=new Map,this.known=new Map}over(e){let t=this.chainOf(e),r=this.laterOne(e,t[0]);return r?[r,...t]:t}chainOf(e){let t=[],r=e;for(;r&&!this.chains.
has(r);r=$(r,It)?null:W(r))t.push(r);let n=r&&this.chains.get(r)||yu,l=r;for(let i of t.reverse())l&&!this.chains.has(i)&&this.numberChildren(l,n),n=this.chains.
get(i)??n,this.chains.set(i,n),l=i;return n}numberChildren(e,t){let r=this.headsOf(e),n=t;for(let l=r&&(ie(e)?.firstElementChild??H(e));l;l=X(l)){$(l,It)||this.
chains.set(l,n);let i=r?.get(l),o=i&&this.described(i);o?.name&&(n=[o,...n.filter(s=>s.rank<o.rank||t.includes(s))])}}headsOf(e){let t=ie(e)??K(e);if(!this.indexedRoots.
has(t)){this.indexedRoots.add(t);for(let r of E(t,wt))pe(r)&&this.index(r)}return this.heads.get(e)}index(e){let t=B(C(e)).length;for(let r=e,n=W(r);n;r=n,n=W(r)){
let l=T(this.heads,n,()=>new Map);if(l.has(r)||(l.set(r,e),l.size>1||$(n,bu)||this.records.isRecord(n))||B(C(n)).length>t+wu)return}}laterOne(e,t){let r=e;for(let n=0;n<
xu&&!$(r,It);n++){let l=W(r);if(!l||t&&$e(t.element.deref()??null,l))return;let[i,o]=this.headsOf(l)?.entries().next().value??[];if(i&&o&&i!==r){let[s,a]=[k(r),
k(i)];return s.height<a.height+100||s.bottom<=a.top?this.described(o):void 0}r=l}}described(e){let t=()=>Number(m(e,"aria-level")??x(e)[1])||6;return T(this.known,
e,()=>({element:new WeakRef(e),name:Yt(e),rank:t()}))}};function Yt(e){return e&&$(e,wt)?Mn(xt([e])).replaceAll("	"," "):""}var Vi="[role=tab],[aria-haspopup]:n\
ot([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",ku=5,Mu=100,Nl=400;function qi(e,t,r,n){if(e.kind!==t.kind)return!1;if(e.words===t.words||r===
"exact")return e.words===t.words;let l=r==="link"||$(n,`${Vi},[role=treeitem],nav *`),i=r==="text"||$(n,"tr,[role=row],[role=gridcell]"),o=({words:u},c)=>{let d=u.
split(`
`).map(h=>{let p=h.split(" | ");return i||p.length>ku||p.length>1&&h.length>Mu?p.map((f,g)=>yn(f,{before:p[g-1],after:p[g+1]})).join(" "):Pa(/^\d+$/.test(h)&&/\p{L}/u.
test(u)?`| ${h}`:h,l,c)});return B(d.join(" "))},[s,a]=[[],[]];return o(e,s)===o(t,a)&&ja(s,a,(t.takenAt-e.takenAt)/1e3)}function _i(e,t){let r=performance.now(),
n=x(e),l=m(e,"role")??"",i=n==="th"||l==="columnheader"?"":m(e,"aria-label")??"";if(Z(n)){let d=/checkbox|radio|submit|button/.test(e.type),h=t.labelsOf(e)[0],p=h?
xt([h]).filter(g=>g.kind==="words"||g.kind==="heading"):[],f=d&&p.some(g=>/\p{Nd}/u.test(g.raw))?p.map(g=>g.raw).join(" | "):p.find(g=>g.isWording)?.raw??"";return{
kind:`${n}|${l}|${m(e,"name")}|${d?m(e,"value"):""}`,takenAt:r,words:`${i}
${f}`}}let o=`${n}|${l}|${fe(e)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(l)||re(e)))return{kind:o,takenAt:r,words:l==="combobox"?"":i};let s=/treeitem|menuitem/.
test(l)&&$u(e)||e,a=H(s)?Su(s):C(s),u=B(a?.slice(0,4*Nl)).slice(0,Nl),c=/\p{L}/u.test(u)||i?"":Cu(e);return{kind:o,takenAt:r,words:`${i}
${u}
${c}`}}function $u(e){let[t,...r]=[...e.children].filter(l=>!$(l,"ul,[role=group],[role=menu]")),n=!r.some(l=>C(l)?.trim());return t&&C(t)?.trim()&&n&&!tr(e)?t:
void 0}function Su(e){let t=C(e)??"";return xn(t)?xt([e]).flatMap(r=>r.kind==="key"||r.kind==="value"?[]:r.raw).join(" | "):t}function Cu(e){let t=ze(e).filter(
n=>/(^|-)title$/.test(n)).map(n=>m(e,n)).find(Boolean),r=x(e)==="img"?e:_(e,"img");return t||r&&(m(r,"alt")||m(r,"src")?.slice(-80))||""}var ar=class{constructor(){
this.steps=new Map,this.paths=new Map}of(e){let t=this.paths.get(e);if(t)return t;let r=[],n=e;for(;n&&O(n)===A&&!this.paths.has(n);){r.push(n);let i=le(n);n=i&&
O(i)===Pe?i.host:i}let l=n&&this.paths.get(n)||{trees:[],closed:!1};for(let i of r.reverse())l=this.extended(l,i),this.paths.set(i,l);return l}extended({trees:e,
closed:t},r){let n=le(r);if(O(n)===Bs)return{trees:[Lu(n)],closed:t};this.steps.has(r)||this.numberChildren(n);let l=this.steps.get(r);if(O(n)===A)return{trees:[
...e.slice(0,-1),`${e.at(-1)}/${l}`],closed:t};let i=at.has(n.host);return{trees:[...e,l],closed:t||i}}numberChildren(e){let t=new Map,r=O(e)===Pe,n=!r&&U(e).contentType===
"text/html",l,i=r?e.firstElementChild:H(e);for(let o=1;i;i=X(i),o++){let s=x(i),a=n&&Zt(i)===ot&&Ou.test(s);a&&t.set(s,(t.get(s)??0)+1),a&&s==="body"&&(l=i),this.
steps.set(i,a?`${s}[${t.get(s)}]`:`*[${o}]`)}l&&t.get("body")===1&&this.steps.set(l,"body")}};function Lu(e){let t=Document.prototype.getElementsByTagName.call(
e,"html");return e.contentType==="text/html"&&t.length===1&&le(t[0])===e?"html":"*[not(parent::*)]"}var Ou=/^[a-z][a-z\d_-]*$/;function Yi(e,t){let r=e;for(let n of t){
if(!r)break;if(n===-1)r=ie(r);else{r=be(r);for(let l=0;r&&l<n;l++)r=we(r)}}return r&&O(r)===A?r:null}function ur(e){let t=[],r=e;for(let l=le(r);l;l=le(r)){let i=0;
for(let o=be(l);o&&o!==r;o=we(o))i++;t[t.length]=i,r=l,O(l)===Pe&&(t[t.length]=-1,r=l.host)}let n=[];for(let l=t.length;l--;)n[n.length]=t[l];return n}var Nu=20,
Wu=500,qr=new WeakMap,Nr=new Map,ae=null;function Eu(e,t){ae=null;let r={text:t.trim(),at:performance.now()};for(let n=e;n;n=W(n))qr.set(n,[r,...qr.get(n)??[]].
slice(0,Nu))}var Gi=(e,t)=>t&&qr.get(t)?.flatMap(({text:r,at:n})=>n>=e?r:[])||[];function Sn(e,t){let r=n=>n.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();return e.
some(n=>r(n).startsWith(r(t)))}function Ji(e,t){let r=t.value?.trim?.();return!r||!Sn(Gi(0,t),r)?!1:e.includes(r)||e.includes(yn(r)||r)}function Tu(e){if(ae=null,
!e)return;let[t,r]=[U(e),ur(e)],n={title:Yt(e),titleNow:()=>Yt(Yi(t,r))};ae=n,ut(()=>{ae===n&&(Cn(n.title),ae=null)},Wu)}function Cn(e){let t=ae?.titleNow();return ae&&
t&&t!==ae.title&&(Nr.set(t,Nr.get(ae.title)??ae.title),ae=null),Nr.get(e)??e}var Ru=14,Fu=3,Xi=64,Pu=4,Wl=16,Ln=class{constructor(e){this.names=e,this.records=new iu,
this.headings=new vu(this.records),this.dialogs=new Map}takeAll(e){let t=e.map(({element:n})=>{let l=_i(n,this.names),i=l.kind+l.words.replace(/\p{Nd}+/gu,"");return{
label:l,use:"link",contexts:[],headings:[],signature:i}}),r=[...e.keys()].filter(n=>!e[n]?.identifiedByAddress);for(let n of Se(r,l=>t[l]?.signature)){let l=n.map(
s=>[s,e[s],t[s]]),i=n.length>1?au(l.map(([,{element:s}])=>s)):[],o=(s,a)=>{let[u,c,d]=l[s],h=!!c.node&&!/\p{L}/u.test(d.label.words);return t[u]=this.placed(c,d,
i[s],a||h),t[u].signature};for(let s of Se([...n.keys()],a=>o(a,!1)))if(s.length>1)for(let a of s)o(a,!0)}return t}placed(e,t,r,n){let{element:l,shown:i}=e,o=[t.
signature],s=ju(e),a=this.recordsAround(e,s,r,n,o),u=a.length>0,c=this.headings.over(l),d=this.dialogAround(i,s,u)??(u?null:this.beside(i,s,c));d&&a.push(d);let h=n||
r&&!u?"exact":e.node?"text":"control",p=a.length||c.length||$(l,Vi)?void 0:Ki(l);return o.push(h==="exact"?t.label.words:"",...d?.required??[],...c.map(({name:f})=>u?
Cn(f):f),p?.[0]??""),{label:t.label,use:h,contexts:a,headings:c,view:p,signature:o.join(`
`)}}recordsAround({element:e,shown:t},r,n,l,i){let o=n?.[0][n[1]],s=o?.holder===t&&o.before+o.after>0?[o]:[];for(let p=r,f=1;p&&f<Ru&&p.name!=="body";p=p.parent,
f++)p.element===o?.holder&&!_t(p.element,p.rect)?s.push(o):this.records.isRecord(p.element)&&s.push(nt(p.element));let a=s.length>0&&(t!==e||re(e)),u=[],[c,d]=[
!1,!1],h=null;for(let p of s){let f=this.records.read(p),{fragments:g}=f;if(c&&(d||!f.isRow)){let w=g.find(v=>v.isWording);w&&(w.kind==="heading"||!h||!Ir(h,w.node))&&
(u.push(Et(p,"record",[w.name])),i.push(w.name))}else{let w=g.filter(me=>!Ir(t,me.node));if(!w.some(me=>me.kind!=="button"||f.isRow||p===o))continue;let{start:v,
whole:L,needs:S,isNumbered:I}=this.records.nameOf(p,p===o?n:void 0),ne=a?v.filter(me=>w.some(Wt=>Wt.name===me)):L,ve=Et(p,"record",ne);(l||S==="figures")&&(ve.figures=
Di(w)),I&&(ve.values=Ai(g)),(l||S!=="ownWords")&&!a&&(ve.allWords=f.words),u.push(ve),i.push(...f.keys,a?Mn(w):f.words,...ve.figures??[]),c||=w.some(me=>me.isWording),
d||=f.isRow&&c}h=W(p.holder)}return u}dialogAround(e,t,r){let n=[],l;for(let a=t;a&&l===void 0;a=a.parent)l=this.dialogs.get(a),l===void 0&&n.push(a)&&Iu(a)&&(l=
a);for(let a of n)this.dialogs.set(a,l??null);if(!l)return null;let i=nt(l.element),o=({node:a})=>he(a.parentElement??i.holder,"[role=option],[role=grid],[role=\
menuitem],a,label"),s=El(this.records.read(i).fragments,e,!0,Pu).flatMap(a=>o(a)?[]:a.name);return r&&!s.length?null:Et(i,"dialog",r?s.slice(0,1):s)}beside(e,t,r){
for(let n=t,l=0;n&&l<Fu&&n.name!=="body";n=n.parent,l++){let i=b(n.rect)<=Xi;if(!i&&(r.length||_t(n.element,n.rect)))return null;let o=nt(n.element),{fragments:s}=this.
records.read(o),a=i&&!/\p{L}/u.test(C(e)??""),u=El(s,e,a,Wl);if(u.length&&s.length>Wl)return null;let c=u.flatMap(({node:d,name:h})=>zu(o.holder,d)?[]:h);if(c.length)
return Et(o,"beside",i?c:c.slice(0,1))}return null}};function ju({shown:e,rendered:t}){let r=t;for(;r.parent&&!$e(e,r.element);)r=r.parent;return r.element===e?
r.parent:r}function Et({holder:e,before:t,after:r},n,l){return{holder:new WeakRef(e),before:t,after:r,of:n,required:l}}function El(e,t,r,n){let l=Node.DOCUMENT_POSITION_PRECEDING|
(r&&!re(t)?Node.DOCUMENT_POSITION_FOLLOWING:0),i=[];for(let o of e){let s=o.isWording&&!o.isProgressNote?t.compareDocumentPosition(o.node):0;if(s&l&&!(s&Node.DOCUMENT_POSITION_CONTAINED_BY)&&
i.push(o)===n)break}return i}function zu(e,t){for(let r=t.parentElement;r&&r!==e;r=W(r))if(/absolute|fixed/.test(getComputedStyle(r).position))return Y(k(r))[1]>
k(e).bottom;return!1}function Iu(e){if(e.isDeclaredDialog||!e.outOfFlow)return e.isDeclaredDialog;let{element:t,rect:r}=e;return b(r)>Xi&&b(r)<.6*innerHeight&&y(
r)<.9*innerWidth&&!_t(t,r)&&!ir(t)}function Ki(e){let t=U(e);return[Ge(t).replace(/#(?![/!]).*/,""),it(t)]}var Du="input:is([role=combobox],[aria-autocomplete],\
[aria-haspopup=listbox]),[role=combobox] input",Au="textarea,[role=textbox]:empty:not(input,[contenteditable])",Zi=`${Du},${Au},input[type=range]`,Bu=5,Hu=160,_r={
width:80,height:14};function On(e){if(!$(e,Zi)||!pe(e))return null;let t=$(e,"input[type=range]")?"slider":x(e)==="input"?"combobox":"editor",r=t==="slider"?Uu(
e):t==="editor"?qu(e):Vu(e);return r&&{field:e,box:r,kind:t}}function*Gt(e){let t=W(e);for(let r=0;t&&r<Bu&&x(t)!=="body";t=W(t),r++)yield t}function Uu(e){let{
clip:t,clipPath:r}=getComputedStyle(e),n=W(e);return(t!=="auto"||r!=="none")&&n&&k(n).width<=48?n:null}function Vu(e){if(Tl(e)&&getComputedStyle(e).opacity!=="0")
return null;for(let t of Gt(e)){let r=[...E(t,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];if(k(t).height>Hu||r.some(n=>n!==e&&pe(n)))
break;if(Tl(t))return t}return(k(e).width<12?[...Gt(e)].find(t=>k(t).width>40):null)??null}function Tl(e){let{borderBottomWidth:t,boxShadow:r}=getComputedStyle(
e);return Number.parseFloat(t)>0||r!=="none"}function qu(e){if($(e,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label])")||!Qi(e))return null;for(let t of Gt(
e)){let{width:r,height:n}=k(t);if(r<_r.width||n<_r.height)continue;let l=i=>i!==e&&(eo(i)||getComputedStyle(i).cursor==="text");return getComputedStyle(t).position!==
"static"&&[t,...E(t,":scope > *, :scope > * > *")].some(l)?t:null}return null}function _u(e){if(x(e)!=="textarea"||!Qi(e))return!1;let t=[...Gt(e)].find(r=>k(r).
height>=_r.height);return m(e,"aria-multiline")==="false"||!!t&&!!_(t,":scope > canvas")}function Qi(e){let{opacity:t,zIndex:r,position:n,color:l}=getComputedStyle(
e),i=({width:u,height:c})=>u<12||c<4,o=t==="0"||r.startsWith("-")||l==="rgba(0, 0, 0, 0)",[s,a]=[k(e),k(W(e)??e)];return n!=="static"&&(i(s)||i(a)||o&&s.height<
40&&!e.value?.includes(`
`))}var Nn=e=>On(e)?.box??e,eo=e=>/mono|courier|consolas|menlo/i.test(getComputedStyle(e).fontFamily);function to(e,t,r){return!qi(e.label,_i(t,r.names),e.use,t)||
e.view&&Ki(t).every((n,l)=>n!==e.view?.[l])?"":ro(e,t,r,!1)}function Yu(e,t,r){let n=(l,i)=>no(e,l,t.contexts[i]?.values??[],r)===null;return qi(e.label,t.label,
e.use,r)&&e.contexts.every(n)}function ro(e,t,r,n){for(let o of e.contexts){let s=n&&o.of==="beside"?null:Gu(e,o,t,r,n);if(s!==null)return s}let l=e.contexts[0]?.
of==="record"?Cn:o=>o,i=e.headings.length?r.headings.over(t):[];return i.some(({name:o})=>Ji(o,t))?null:e.headings.find(({element:o,name:s})=>{let a=o.deref();return!(a&&
pe(a)&&Yt(a)===s)&&!i.some(u=>l(u.name)===l(s))})?.name??null}function Gu(e,t,r,n,l){let{of:i,required:o,allWords:s,figures:a}=t,u=t.holder.deref();if(!u||!$e(r,
u))return o.at(-1)??"";let{fragments:c,names:d,words:h}=n.records.read({...t,holder:u});if(i!=="record"&&c.some(w=>w.isWording&&Ji(w.raw,r)))return null;let p=Nn(
r),f=c.filter(w=>!Ir(p,w.node)),g=o.find(w=>!d.has(w));return g!==void 0?l&&!f.some(w=>w.isWording)?null:g:s!==void 0&&s!==h&&!$(u,":hover")?s:(a?io(a,Di(f),lo(
e,t)):null)??(l&&re(r)?null:no(e,t,Ai(c),r))}function no(e,t,r,n){if(!t.values)return null;let l=lo(e,t);return t.values.length?io(t.values,r,l):re(n)||r.every(
i=>Sn(l,i))?null:""}function lo({label:e},{holder:t,before:r,after:n}){let l=t.deref();return Gi(e.takenAt,l&&r+n?W(l):l)}function io(e,t,r){let n=e.filter(o=>!t.
includes(o)),l=t.filter(o=>Sn(r,o)).length+r.filter(o=>!o).length,i=!n.length&&t.length===e.length&&t.some((o,s)=>o!==e[s]);return n.length>l||i?n[0]??"":null}var Rl=5e3,
Fl=-1,ee=new Map,De=new WeakMap,qe=new Map,Ju=0,Pl=0,Wn=()=>ee.size>0;function En(){ee.clear(),qe.clear(),De=new WeakMap}function Tn(e,t,r){let n=new Ln(r),l=n.
takeAll(e),i=new Map,o=e.map((d,h)=>{let p=l[h],f=`${t} ${d.part} ${p.signature}`;return i.set(f,(i.get(f)??0)+1),{each:d,print:p,signature:f,entry:void 0}}),s=({
print:d,element:h})=>{let p=h?.deref();return!!d&&!!p&&er(p)&&to(d,p,n)===null},a=(d,{each:h,print:p,signature:f})=>d.signature===f&&i.get(f)===1&&Yu(d.print,p,
h.element);for(let d of o){let h=De.get(d.each.element)?.get(d.each.part);h?.element?.deref()===d.each.element&&(a(h,d)||s(h))&&(d.entry=h)}let u=new Set(o.map(
({entry:d})=>d));for(let d of o){if(d.entry)continue;let h=qe.get(d.signature),p=h&&!u.has(h)&&a(h,d)&&!s(h);d.entry=oo(d.each.element,d.each.part,p?h:void 0)}let c=o.
map(({each:d,print:h,signature:p,entry:f})=>{let g=f;return g.print=h,g.node=d.node&&new WeakRef(d.node),g.span=d.span,so(g,i.get(p)===1?p:void 0),g.signature||
qe.delete(p),g.key});return Xu(),c}function oo(e,t,r={key:++Ju}){return r.element=new WeakRef(e),ee.set(r.key,r),T(De,e,()=>new Map).set(t,r),r}function so(e,t){
e.signature&&qe.get(e.signature)===e&&qe.delete(e.signature),e.signature=t,t&&qe.set(t,e)}function Xu(){if(ee.size<2*Pl+Rl)return;let e=[...ee.values()].filter(
t=>{let r=t.element?.deref();return!r||![...De.get(r)?.values()??[]].includes(t)||!er(r)});for(let t of e.slice(0,-Rl/2))so(t,void 0),ee.delete(t.key);Pl=ee.size}
function Xe(e){return oo(e,Fl,De.get(e)?.get(Fl)).key}var kt=e=>De.get(e)?.get(0)?.key,Ae=e=>ee.get(e)?.element?.deref()??null,Ku=e=>ee.get(e)?.node?.deref(),Zu=e=>ee.
get(e)?.span,Qu=e=>kt(e)===void 0&&[...De.get(e)?.keys()??[]].some(t=>t>0);function cr(e){let[t,r]=[Ae(e),ee.get(e)?.print];if(!t||!er(t))return{refused:"gone"};
let n=r?to(r,t,new Ln(new yt)):null;if(n===null)return t;let l=kt(t);return{refused:"changed",detail:n.replaceAll("	"," "),keyNow:l===e?void 0:l}}function ec(e){
let[t,r]=[Ae(e),ee.get(e)?.print];return!!t&&(!r||ro(r,t,new Ln(new yt),!0)===null)}function tc(e){let[t,r]=[Ae(e),ee.get(e)?.print],n=t?.control??t,l=r?.contexts[0]?.
of==="record"&&n&&$(n,"[type=checkbox],[role=checkbox]");Tu(l?r.headings[0]?.element.deref():null)}function Rn(e){let t=cr(e);return sr(t)?t:null}var jl=25e4,Wr=500,
zl=2e7,_e=class extends Error{constructor(e,t){super(`The page has more than ${e.toLocaleString("en")} ${t}, which is the limit. Pass scope="viewport" and scrol\
l, or a Locator for a part of it.`)}};function Fn(e,{viewportOnly:t,scope:r}){if(!(t||r)){if(Document.prototype.getElementsByTagName.call(e,"*")[jl])throw new _e(
jl,"elements");if(de(e).length>Wr&&E(e,"iframe,frame").length>Wr)throw new _e(Wr,"frames")}}function Il(e){if(e>zl)throw new _e(zl,"characters of text")}var rc=new Set(
["hidden-field","cursor","listener","cross","toggle","focusable"]),Me=class{constructor(e,t,r,n){this.element=e,this.rendered=t,this.reason=r,this.outer=n,this.
slot=null,this.text="",this.content=null,this.inner=[],this.usable=!0,this.disabled=!1,this.transparent=!1,this.labelled=!1,this.pictured=!1,this.mayToggle=!1,this.
followsText=!1,this.stretch=0,this.subject=e,this.box=t.rect}get weak(){return this.reason!=="native"&&rc.has(this.reason)}get placed(){return this.slot!==null}addPicture(e){
this.pictured=!0,this.rendered.level==="inline"&&!D(this.box)&&!D(e)&&(this.box=ue(this.box,e))}place(){return this.slot={control:this},this.slot}drop(){this.slot&&
(this.slot.control=null),this.slot=null}takeOver(e){this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}},nc=130,lc=.4,Dl=4;function ic(e,t){
if(e.reason==="hidden-field"||e.reason==="editor"||!e.inner.length&&e.reason!=="listener")return!0;if(e.weak)for(let i of e.inner)oc(i,e)&&i.drop();let r=e.inner.
filter(i=>i.placed&&i.reason!=="hover"),n=/[\p{L}\p{N}]/u.test(e.text),l=r.length===1?r[0]:void 0;return e.reason==="label"||e.reason==="editable"?!0:e.rendered.
role==="combobox"&&l?.rendered.style.pointerEvents==="none"?(l.drop(),!0):l&&!n&&ac(e,l)?(e.drop(),e.takeOver(l),!0):e.pictured&&l&&!l.weak&&l.rendered.name!=="\
a"&&!Yr(l,e)?!0:r.length&&!n&&(e.weak||e.reason==="role"||l)?e.reason==="native"&&!Yr(l,e):e.reason==="role"&&l&&re(l.subject)&&e.rendered.role==="combobox"?!1:
e.reason==="cursor"?!r.length||j(e.box)<.9*j(t):e.reason==="cross"?!1:e.reason==="toggle"||e.reason==="focusable"?!r.length:e.reason!=="listener"?!0:r.length?sc(
e,r):e.rendered.name==="canvas"||j(e.box)<=lc*j(t)}function oc(e,{content:t}){return e.weak&&!e.text&&$i.has(e.rendered.name)&&!!t&&ge(e.box,Y(t))}function sc({
box:e,content:t},r){let n=l=>!!t&&l.box.top<t.bottom&&t.top<l.box.bottom;return b(e)<=nc&&r.length<=8&&r.some(n)}function ac(e,t){return t.weak?!e.weak:e.reason===
"native"&&!re(t.subject)&&Yr(t,e)&&t.reason==="role"}function Yr(e,t){return j(t.box)<=4*j(e.box)}function Pn(e){let t=new Map;for(let r of e)r.reason==="label"&&
r.placed&&T(t,r.subject,()=>[]).push(r);for(let r of e){let n=r.reason==="native"&&r.placed?t.get(r.element):void 0;if(!n)continue;let l=n.some(i=>i.usable);if(r.
transparent?l||!r.usable:l&&!r.usable)r.drop();else{for(let i of n)i.drop();t.delete(r.element)}}for(let r of t.values()){let n=r.filter(i=>i.usable),l=n.find(i=>i.
text)??n[0]??r[0];for(let i of r)i!==l&&i.drop()}}function jn(e){let t=e.filter(n=>n.usable&&n.placed),r=({element:n,rendered:l})=>l.name==="a"?n.href:"";t.forEach(
(n,l)=>{let i=n.text?"":r(n);if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let o=t.slice(Math.max(0,l-Dl),l+Dl+1);!(n.rendered.role!==null&&n.rendered.
role!=="link"&&n.rendered.role!=="presentation")&&o.some(s=>/\p{L}/u.test(s.text)&&r(s)===i)&&n.drop()})}var Al="button,a[href],[role=button],[onclick]",uc=5,cc=400,
dc=["visibility","opacity","display"],hc=/:hover[^,]*[ >]/,pc=class{constructor(e){this.document=e}buttonsOf(e,t){let r=$(e,Al)?[e]:[...E(e,Al)];return!r.length||
r.length>uc||b(t.rect)>cc||_(e,"li")?[]:$(e,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().join(),this.selector&&$(e,this.selector)?r:
[])}revealed(){let e=[],t=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(fc);for(let r of t){for(let o of r.cssRules??[])t.push(o);if(!dc.
some(o=>r.styleMap?.has(o)??r.style?.getPropertyValue(o)))continue;let{selectorText:n="",style:l}=r;if(!n.includes(":hover")||l.display==="none"||l.opacity==="0"||
l.visibility==="hidden")continue;let i=n.split(/,(?![^(]*\))/).filter(o=>hc.test(o)&&!o.includes("::")&&!o.includes("&"));e.push(...i.map(o=>o.replaceAll(":hove\
r",":is(*)")).filter(o=>CSS.supports(`selector(${o})`)))}return e}};function fc(e){try{return[...e.cssRules]}catch{return[]}}var Bl=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,
mc=/^[×✕✖⨯╳✗]$/,gc=32,bc=["class","aria-label","title","data-icon","data-testid"];function wc(e){let{name:t,element:r,control:n}=e;if(!n||!/^(svg|span|i|div|b|a)$/.
test(t)||/^(cross|editable|editor)$/.test(n.reason))return!1;let l=e.inLabel||n.reason==="native"&&n.rendered.role!=="tab";if(l&&!je.has(r))return!1;let i=H(r)?
"":(C(r)??"").trim();if(i?!mc.test(i):!n.text)return!1;let o=()=>/\p{L}/u.test(C(r.parentElement?.lastElementChild??r)??""),s=()=>Bl.test(bc.map(c=>m(r,c)).join()),
a=()=>Math.max(y(e.rect),b(e.rect))<=gc;if(!i&&!l&&!((s()||t==="svg"&&a()&&xc(r))&&!o()))return!1;let u=C(n.rendered.element)??"";return a()&&/\p{L}/u.test(u)&&
!Bl.test(u)}function xc(e){let t=[...E(e,"path,line,polygon")].slice(0,3),{x:r,y:n,width:l,height:i}=e.getBBox();if(!t.length||!l||Math.abs(l-i)>.1*l)return!1;let o=(c,d)=>{
let{fill:h,stroke:p,fillOpacity:f}=getComputedStyle(c),g=h!=="none"&&f!=="0"&&c.localName!=="line";return p!=="none"?c.isPointInStroke(d):g&&c.isPointInFill(d)},
s=(c,d)=>t.some(h=>o(h,new DOMPoint(r+(.5+c)*l,n+(.5+d)*i))),a=s(0,0),u=(c,d)=>[-1,1].every(h=>s(h*c,c)===a&&s(h*c,-c)===a&&s(h*d,0)!==a&&s(0,h*d)!==a);return u(
.15,.3)&&(!a||u(.3,.3)||u(.15,.22))}var yc=new Set(["button","link","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox",
"menuitemradio","combobox","textbox","searchbox","spinbutton"]),vc=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),
kc=new Set(["ul","ol","tbody","table","menu"]),ao=new Set(["row","gridcell","treeitem","option"]),Mc=new Set(["row","listitem"]),$c=11,Sc=new Set(["toolbar","me\
nubar","tablist"]),Cc=.4,Lc=new Set(["pointer","grab","move","zoom-in","zoom-out","col-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),
uo="[onclick],[onmousedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggable=true]",co="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[\
data-toggle],[data-bs-toggle]",Oc=`[role],[inert],[aria-sort],[aria-disabled],[contenteditable],[tabindex],${uo},${co}`,zn=80,ho="input:is([type=checkbox i],[ty\
pe=radio i],[type=file i],[type=submit i],[type=color i]),button";function Nc(e){return e.control&&e.control.reason!=="native"||e.marked||e.pointer||vc.has(e.name)||
je.has(e.element)?Ec(e)?"native":Tc(e)?"editable":Dc(e)?null:Pc(e)?"role":jc(e)?"label":wc(e)?"cross":e.control?.reason==="hidden-field"&&/\p{L}{2}/u.test(C(e.element)??
"")?null:Ic(e)||Fc(e)||Rc(e)?"cursor":Hc(e)?"listener":In(e)&&b(e.rect)<$c?null:Ac(e)?"listener":Uc(e)?"toggle":Vc(e)?"focusable":null:null}var Wc=e=>Lc.has(e.cursor);
function Ec({name:e,element:t,parent:r}){return e==="a"?fe(t)!==null:e==="summary"?r?.name==="details":e==="video"||e==="audio"?m(t,"controls")!==null:e==="butt\
on"||Z(e)}function Tc({element:e,name:t,parent:r}){if(t!=="body"&&m(e,"contenteditable")===null)return!1;let n=t!=="body"&&r?.element?.isContentEditable;return e.
isContentEditable===!0&&!n}function Rc({name:e,style:t,control:r,element:n}){return!r||e!=="a"&&e!=="span"||!(r.weak||ao.has(r.rendered.role??""))||!r.text&&r.rendered.
name!=="tr"&&r.rendered.role!=="row"?!1:(t.textDecorationLine==="underline"||e==="a"&&t.color!==r.rendered.style.color)&&r.rendered.name!=="a"&&tr(n)}var Fc=({marked:e,
element:t,control:r})=>e&&!r&&m(t,"aria-sort")!==null;function Pc({role:e,element:t,control:r}){return e==="textbox"&&r?.rendered.role==="combobox"&&m(t,"aria-r\
eadonly")==="true"?!1:e==="gridcell"?m(t,"tabindex")!==null:e!==null&&yc.has(e)}function jc({name:e,element:t}){let r=e==="label"?t.control:null;return!!r&&$(r,
ho)}function dr({name:e,inLabel:t,control:r}){let n=r?.rendered.name==="button"||r?.reason==="editable"||r?.reason==="editor";return e==="html"||e==="body"||e===
"iframe"||t||n}function zc({inLabel:e,element:t,control:r}){if(!e||r||!$(t,"i,svg"))return!1;let n=he(t,"label")?.control;return!!n&&!$(n,ho)}function Ic(e){let{
parent:t,control:r}=e;return!e.pointer||r&&!r.weak||dr(e)&&!zc(e)?!1:e.style.cursor.endsWith("resize")&&!t?.style.cursor.endsWith("resize")?!0:!t?.pointer||r?.reason===
"cursor"&&(kc.has(t.name)||po(t))}var In=({name:e,role:t})=>e==="li"||e==="tr"||Mc.has(t??"");function Dc({control:e,element:t,name:r,marked:n}){if(!n||e?.reason!==
"listener"||e.placed||!In(e.rendered))return!1;let l=X(e.element)??Fe(e.element);if(!l||m(t,"tabindex")!=="0"||!/\S/.test(C(t)??""))return!1;let i=[...E(l,CSS.escape(
r))].find(o=>o.classList[0]===t.classList[0]);return!!i&&m(i,"tabindex")!=="0"}function Ac(e){let{parent:t,control:r}=e;if(!t||!r?.weak||r.reason==="toggle"||r.
reason==="hidden-field"||e.level==="inline"||dr(e)||!In(e)&&!po(t))return!1;let n=[t,t.parent,t.parent?.parent].some(i=>i===r.rendered)&&!r.text,l=r.rendered!==
t&&j(r.box)>Cc*innerWidth*innerHeight;return(m(t.element,"tabindex")==="0"||n&&!l)&&t.element.childElementCount>1&&b(e.rect)<zn}var Bc=new WeakMap;function po(e){
return e.control?.rendered!==e||e.name!=="div"?!1:T(Bc,e,()=>{let t=[...e.element.children].map(bt);return t.length>=3&&t.every(r=>r===t[0]&&r.startsWith("div "))})}
function Hc(e){return(je.has(e.element)||$(e.element,uo))&&!dr(e)&&!Sc.has(e.role??"")}function Uc(e){return!e.control&&$(e.element,co)&&!dr(e)&&b(e.rect)<zn}function Vc(e){
return e.control?.reason!=="listener"?!1:m(e.element,"tabindex")==="0"&&b(e.rect)<zn}function Gr(e){if($(e,":disabled,[aria-disabled=true],[aria-disabled=true] \
*"))return!0;let t=W(e);return!!t&&x(t).includes("-")&&m(t,"aria-disabled")==="true"}function fo(e,t){let r=m(e,"usemap")?.replace(/^#/,"");if(!r)return[];let n=i=>m(
i,"name")===r||m(i,"id")===r,l=[...E(K(e),"map")].find(n);return(l?[...E(l,"area[href],area[onclick]")]:[]).map(i=>[i,mo(i,t)]).filter(([,i])=>!D(i))}function mo(e,t){
let r=m(e,"shape")?.toLowerCase()??"rect";if(r==="default")return t;let n=go(e);if(r.startsWith("circ")){let[o=0,s=0,a=0]=n;n=[o-a,s-a,o+a,s+a]}let l=n.filter((o,s)=>s%
2===0),i=n.filter((o,s)=>s%2===1);return R(t,{left:t.left+Math.min(...l),top:t.top+Math.min(...i),right:t.left+Math.max(...l),bottom:t.top+Math.max(...i)})}function qc(e){
let t=he(e,"map"),r=t?[m(t,"name"),m(t,"id")]:[],n=l=>r.includes(m(l,"usemap")?.replace(/^#/,"")??"");return[...E(K(e),"img[usemap]")].find(l=>n(l)&&pe(l))}function _c(e,t){
let r=k(e),n=[t[0]-r.left,t[1]-r.top];return fo(e,r).find(([l,i])=>ge(i,t)&&Yc(l,n))?.[0]}function Yc(e,[t,r]){let n=m(e,"shape")?.toLowerCase()??"",l=go(e),i=s=>l[s%
l.length];if(n.startsWith("circ"))return Math.hypot(t-i(0),r-i(1))<=i(2);if(!n.startsWith("poly"))return!0;let o=!1;for(let s=0;s+1<l.length;s+=2){let[a,u,c,d]=[
i(s),i(s+1),i(s+2),i(s+3)];u>r!=d>r&&t<a+(r-u)*(c-a)/(d-u)&&(o=!o)}return o}var go=e=>(m(e,"coords")?.match(/-?[\d.]+/g)??[]).map(Number),Tt=new Map,He;function N(e){
let t=Tt.get(e);return t||(Tt.size>2e3&&Tt.clear(),t=Gc(e),Tt.set(e,t)),t}function Gc(e){if(e.startsWith("rgb")){let[i=0,o=0,s=0,a=1]=e.match(/[\d.]+/g)?.map(Number)??
[];return[i,o,s,a]}if(He??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!He)return[0,0,0,1];He.clearRect(0,0,1,1),He.fillStyle=e,He.
fillRect(0,0,1,1);let[t=0,r=0,n=0,l=0]=He.getImageData(0,0,1,1).data;return[t,r,n,l/255]}var ce=([e,t,r])=>Math.max(e,t,r)-Math.min(e,t,r),hr=(e,t)=>Math.max(Math.
abs(e[0]-t[0]),Math.abs(e[1]-t[1]),Math.abs(e[2]-t[2])),M=e=>Number.parseFloat(e??"")||0,Q=e=>N(e)[3]>.1,bo=["top","right","bottom","left"];function pr(e){let t=(r,n)=>e.
getPropertyValue(`border-${r}-${n}`);return bo.map(r=>({side:r,width:M(t(r,"width")),colour:t(r,"color")}))}function Ke(e){return["::before","::after"].map(t=>getComputedStyle(
e,t)).filter(t=>t.content!=="none")}var Jc=5,Dn=({part:e,box:t})=>e?k(e):t;function Jr({figure:{fill:e,kind:t}}){return typeof e=="string"&&t!=="image"&&t!=="gl\
yph"&&N(e)[3]>.3?N(e):void 0}function wo(e){if(e.display==="inline")return null;let{translate:t,rotate:r,scale:n,transform:l}=e;if(t==="none"&&r==="none"&&n==="\
none"&&l==="none")return null;let i=new DOMMatrix;return/^[^%]*px$/.test(t)&&i.translateSelf(...t.split(" ").map(M)),/^\S+deg$/.test(r)&&i.rotateSelf(M(r)),n!==
"none"&&i.scaleSelf(...n.split(" ").map(M)),l==="none"?i:i.multiplySelf(new DOMMatrix(l))}function Hl(e,t,r){let n=new DOMMatrix,l=e;for(let i=0;l&&i<=Jc;i++,l=
W(l)){let o=wo(getComputedStyle(l));o&&n.preMultiplySelf(o)}return[n.e,n.f]=Y(k(e)),n.translateSelf(-t/2,-r/2)}function Jt(e,t,r,n,l){let i=Math.min(l,r/2,n/2),
[o,s]=[r-2*i,n-2*i],a=(u,c)=>`a${i} ${i} 0 0 1 ${u} ${c}`;return`M${e+i} ${t}h${o}${a(i,i)}v${s}${a(-i,i)}h${-o}${a(-i,-i)}v${-s}${a(i,-i)}z`}var Ul={least:11,most:32},
tt=24,xo=45,Xc=32;function An(e){return Math.abs(y(e)-b(e))<=1.5&&y(e)>=Ul.least&&y(e)<=Ul.most}function Vl(e,t,r){let n=e.find(({figure:w})=>w.kind!=="image"),
l=n&&Dn(n);if(!n||!l||!An(l)||!n.figure.data.includes("a")||Math.abs(n.matrix.b)>.1||getComputedStyle(n.source,n.pseudo).animationName!=="none")return null;let i=e.
filter(w=>w.source===n.source&&w.pseudo===n.pseudo),o=r.paperUnder(n.source),s=Jr(n)??o,a=e.filter(w=>w!==n&&(w.figure.kind!=="box"||!i.includes(w))),u=i.some(({
figure:w})=>w.stroke),c=Kc(a,l,s,t,r),d=hr(s,o)<=Xc||Math.min(...s.slice(0,3))>240,h=n.figure.kind!=="box",p=M(/a([\d.]+)/.exec(n.figure.data)?.[1])*(h?n.matrix.
a:1),f={fill:Jr(n)&&String(n.figure.fill),size:y(l),isPicture:h},g=p>y(l)/2.8;return c==="tick"?{...f,isRound:g,content:"ticked"}:c==="other"?null:d?u?{...f,isRound:g,
content:"empty"}:null:ce(s)>40?{...f,isRound:g,content:"filled"}:null}function Kc(e,t,r,n,l){if(n){let u=n.firstElementChild??n,{color:c,fontSize:d}=getComputedStyle(
u);return ql(c,r)&&st(u)&&M(d)&&k(u).width?"tick":"none"}if(!e.length)return"none";if(e.some(({figure:u})=>u.kind==="glyph"&&/^[✓✔]$/.test(u.data)&&ql(u.fill,
r)))return"tick";if(e.some(({figure:u})=>u.kind==="image"?!u.image:!u.data))return"other";let i=y(t)/4,o={left:t.left-i,top:t.top-i,right:t.right+i,bottom:t.bottom+
i},s=l.pixels(e,o,tt);if(!s)return"other";let a=Array.from({length:tt},(u,c)=>Array.from({length:tt},(d,h)=>h).filter(d=>{let[h=0,p=0,f=0,g=0]=s.data.subarray(4*
(d*tt+c),4*(d*tt+c+1));return g/255*hr([h,p,f,1],r)>xo})).filter(u=>u.length);return a.length?Zc(a)?"tick":"other":"none"}var ql=(e,t)=>typeof e=="string"&&N(e)[3]>
.3&&hr(N(e),t)>xo;function Zc(e){if(e.length<5||e.some(o=>o.at(-1)-o[0]>o.length))return!1;let t=e.map(o=>o.at(-1)),r=Math.max(...t),n=(t.indexOf(r)+t.lastIndexOf(
r))/2/(e.length-1),[l,i]=[e[0]?.[0],e.at(-1)?.[0]];return n>.15&&n<.48&&l-i>=2&&r>l}var _l=4,Qc=300,ed=300;function Xr(e,t,r){return t==="none"?e:t==="uppercase"?
e.toUpperCase():t==="lowercase"?e.toLowerCase():t!=="capitalize"?e:e.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,(n,l)=>l>0||r?n.toUpperCase():n)}function lt(e,t){
return/^\s*[a-z][a-z\d_]+\s*$/.test(e)&&/^[^,]*(icon|symbols)/i.test(t.fontFamily)}function td(e,t){return e.struck??=rd(e).includes("line-through"),e.struck||!nd.
test(t)?e.struck:Yl(e)||!!e.parent&&Yl(e.parent)}function rd(e){let t=e.style.webkitTextDecorationsInEffect;if(t)return t;t="";for(let r=e,n=0;r&&n<4;r=r.parent,
n++)t+=r.style.textDecorationLine;return t}var nd=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function Yl(e){return Ke(e.element).some(t=>{if(t.content!=='""'||t.position!=="abs\
olute")return!1;let[r=0,n=0,l=0]=[t.top,t.height,t.width].map(Number.parseFloat),{rect:i}=e;return n<=3&&l>.8*y(i)&&Math.abs(r/b(i)-.5)<.2})}var ld=class{constructor(e){
this.range=Document.prototype.createRange.call(e)}run(e,t,r,n,l){let i=r+t.length,o=this.lines(e,r,i),s=o[0];if(!s)return null;let a=o.length===1?s:o.reduce(ue);
if(G(n,a))return{text:t,first:s,last:o[o.length-1],box:a};let u=o.filter(c=>Rt(c,n)).map(c=>R(c,n));return u.length?{text:o.length===1&&id(t,l)?t:this.visibleText(
e,r,i,o,n),first:u[0],last:u.at(-1),box:u.reduce(ue)}:null}preformatted(e,t,r,n){if(t.length>Qc)return this.interpolated(e,t,r);let l=0;return t.map(i=>{let o=i.
trim()?this.run(e,i,l,r,n):null;return l+=i.length+1,o})}interpolated(e,t,r){this.range.selectNodeContents(e);let n=J(this.range.getBoundingClientRect()),l=b(n)/
t.length;return t.map((i,o)=>{let s={...n,top:n.top+o*l,bottom:n.top+(o+1)*l};return l>=_l&&i.trim()&&Rt(s,r)?{text:i,first:s,last:s,box:s}:null})}lines(e,t,r){
t===0&&r===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,t),this.range.setEnd(e,r));let n=this.range.getClientRects(),l=[];for(let i=0,o=n.length;i<
o;i++){let s=J(n.item(i));y(s)>=1&&b(s)>=_l&&l.push(s)}return l}visibleText(e,t,r,n,l){let i=(p,f)=>this.lines(e,p,f).some(g=>Rt(g,l)),o=p=>Rt(p,l)&&p.left>=l.left&&
p.right<=l.right,s=o(n[0])?t:Gl(t,r,p=>i(t,p+1)),a=o(n.at(-1))?r:Gl(s,r,p=>!i(p,r)),{data:u}=e,c=p=>/[^\s\u3000-\u9FFF]/.test(u.charAt(p));for(let p=30;s>t&&p&&
c(s-1);p--)s--;for(let p=30;a<r&&p&&c(a)&&c(a-1);p--)a++;let d=u.slice(t,s).trim()?"\u2026":"",h=u.slice(a,r).trim()?"\u2026":"";return d+(h?u.slice(s,a).trimEnd():
u.slice(s,a))+h}};function Rt(e,t){let r=R(e,t);return y(r)>=Math.min(2,y(e))&&b(r)>=Math.min(.4*b(e),12)}function id(e,t){let r=t;for(;r.level==="inline"&&r.parent;)
r=r.parent;return e.length<=ed&&r.style.textOverflow==="ellipsis"}function Gl(e,t,r){let[n,l]=[e,t];for(;n<l;){let i=n+l>>1;r(i)?l=i:n=i+1}return n}var od=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;
function yo(e,t){let r=getComputedStyle(e.element,t),n=r.content;if(n==='""'&&(e.blankPseudo||=t),n==="none"||n==='""'||n==="normal")return null;let l=Ce(vo(n,e.
element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(l)||/^\s*\p{L}\s*$/u.test(l)||!ad(r)||lt(l,r))return null;let i=t==="::before"?[r.marginRight,r.paddingRight]:
[r.marginLeft,r.paddingLeft],o=r.display!=="inline"||i.some(s=>Number.parseFloat(s)>1);return{text:Xr(l,r.textTransform,!0),apart:o}}function vo(e,t){let r="";for(let[
,n,l,i]of e.matchAll(od)){if(i)break;r+=n?m(t,n)??"":sd(l??"")}return r}function sd(e){return e.replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(t,r,n)=>r?String.fromCodePoint(
Number.parseInt(r,16)):n)}function ad(e){let t=Number.parseFloat,r=e.overflow!=="visible"&&(t(e.width)<3||t(e.height)<3),n=t(e.left)<-999||t(e.top)<-999||t(e.textIndent)<
-999;return e.display!=="none"&&e.visibility==="visible"&&Number(e.opacity)*N(e.color)[3]>.05&&t(e.fontSize)>=4&&!e.transform.startsWith("matrix(0, 0, 0,")&&!r&&
!n}var ud=class{constructor(){this.numbers=new Map}markerOf(e){if(e.name!=="li"||e.display!=="list-item"||e.parent?.name!=="ol")return"";let t=le(e.element),r=e.
style.listStyleType;if(!/decimal|alpha|latin/.test(r))return"";let n=T(this.numbers,t,()=>cd(t)).get(e.element)??0;return r.includes("decimal")||n<1||n>26?`${n}\
.`:`${String.fromCharCode((r.startsWith("upper")?64:96)+n)}.`}};function cd(e){let t=[...e.children].filter(l=>x(l)==="li"),r=e.reversed?-1:1,n=(e.reversed&&!e.
hasAttribute("start")?t.length:e.start)-r;return new Map(t.map(l=>(n=l.hasAttribute("value")?l.value:n+r,[l,n])))}function dd(e){let[t=0,r=0,n=0,l=0]=bo.map(i=>M(
e.getPropertyValue(`border-${i}-width`))+M(e.getPropertyValue(`padding-${i}`)));return e.boxSizing==="border-box"?[Math.max(M(e.width),l+r),Math.max(M(e.height),
t+n)]:[M(e.width)+l+r,M(e.height)+t+n]}function Jl(e,t,r,n){let[l=0,i=0]=r,o=t.maskImage||"none",s=[o,t.content,t.backgroundImage].find(a=>a.includes("url("));if(s){
let a=fd(e,s,s===o),u=s===o?t.backgroundColor:void 0,c=a?md(a,s===t.backgroundImage?t:null,l,i):void 0;return[...s===t.backgroundImage?Xl(t,l,i,n):[],{kind:"ima\
ge",data:s,opacity:n,fill:u,image:a,place:c}]}return Xl(t,l,i,n)}function hd({backgroundColor:e,backgroundImage:t,backgroundSize:r}){let n=t!=="none"&&r==="auto"&&
t.match(/rgba?\([^)]*\)/g);return n&&!t.includes("url(")&&n.every(Q)?n[0]:e}function Xl(e,t,r,n){let l=hd(e),[,i,o]=/(rgba?\([^)]*\)) 0px 0px 0px ([1-3][\d.]*)px/.
exec(e.boxShadow)??[];if(!Q(l)&&e.borderWidth==="0px"&&!i)return[];let s=M(e.borderRadius)*(e.borderRadius.endsWith("%")?t/100:1),a=pd(e,t,r)??Jt(0,0,t,r,s),u=Q(
l)?[{kind:"box",data:a,opacity:n,fill:l}]:[],c=pr(e),[d=0,h=0,p=0,f=0]=c.map(S=>S.width);if(c.every(S=>S.width&&Q(S.colour))){let S=Jt(d/2,d/2,t-d,r-d,s),I=c[0]?.
colour;return 2*d>=t&&c.every(({colour:ne})=>ne===I)?[{kind:"box",data:a,opacity:n,fill:I}]:[...u,{kind:"box",data:S,opacity:n,stroke:I,lineWidth:d}]}if(i&&Q(i)&&
e.borderWidth==="0px")return[...u,{kind:"box",data:a,opacity:n,stroke:i,lineWidth:M(o)}];let g=["0 0",`${t} 0`,`${t} ${r}`,`0 ${r}`],[w,v]=[t-h,r-p],L=[`${f} ${d}`,
`${w} ${d}`,`${w} ${v}`,`${f} ${v}`];return c.forEach(({width:S,colour:I},ne)=>{let ve=`M${g[ne]} ${g[(ne+1)%4]} ${L[(ne+1)%4]} ${L[ne]}z`;S&&Q(I)&&u.push({kind:"\
box",data:ve,opacity:n,fill:I})}),u}function pd({clipPath:e},t,r){let n=/^polygon\(([^a-z(]|px)*\)$/.test(e)?e.match(/-?[\d.]+%?/g):null,l=(i,o)=>M(i)*(i.endsWith(
"%")?(o%2?r:t)/100:1);return n&&`M${n.map(l).join(" ")}z`}function fd(e,t,r){let n=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.exec(t)?.[1];if(!n)return;let l=new(de(U(e))).
Image;return r&&(l.crossOrigin="anonymous"),l.src=n.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,o)=>o??" "),l.complete&&l.naturalWidth?l:void 0}function md(e,t,r,n){let{
naturalWidth:l,naturalHeight:i}=e,o=t&&/^(auto|.*px)/.test(t.backgroundSize)&&/-\d/.test(t.backgroundPosition),s=o?M(t.backgroundSize)/l||1:Math.min(r/l,n/i),[a,
u]=[l*s,i*s];return o?[M(t.backgroundPositionX),M(t.backgroundPositionY),a,u]:[(r-a)/2,(n-u)/2,a,u]}var gd=60,bd=["fill","stroke","stroke-width","fill-rule","co\
lor"];function wd(e,t){let r=[],n=J(k(e)),l=gd,i=(o,s,a,u)=>{let[c,d]=[x(o),getComputedStyle(o)];if(--l<0||d.display==="none"&&!(u&&/^s/.test(c)))return;let h=vd(
o,d,u),p=a*Number(d.opacity||1),f=u?Md(s,o):DOMMatrix.fromMatrix(yd(o)??s),g=Sd(o,c);if(c==="use"){let w=ko(o,fe(o));w&&i(w,$d(f,o,w),p,h)}else if(/^(svg|g|a)$/.
test(c)||u&&c==="symbol")for(let w of o.children)i(w,f,p,u&&h);else if(g&&(u||d.visibility==="visible")){let[w,v]=[h.fill,h.stroke].map(S=>kd(o,S,h.color)),L={kind:c===
"circle"?"disc":"path",data:g,opacity:p*(v?1:Number(d.fillOpacity||1)),fill:d.fillOpacity==="0"?void 0:w,rule:h["fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:v,
lineWidth:M(h["stroke-width"])};(w||!xd(o,d))&&r.push({source:e,part:u?void 0:o,matrix:f,box:n,figure:L})}};return i(e,new DOMMatrix,t/Number(getComputedStyle(e).
opacity),null),l<0?[]:r}function xd(e,{strokeDasharray:t,strokeDashoffset:r}){let[n,l]=[M(t),Math.abs(M(r))],i=()=>M(m(e,"pathLength")??"")||e.getTotalLength();
return n>0&&Math.abs(l-n)<=.15*n&&n>=.8*i()}var yd=e=>e.getScreenCTM?.();function vd(e,t,r){let n=o=>e.style?.getPropertyValue(o)||m(e,o),l=r&&e.parentElement&&
getComputedStyle(e.parentElement),i=o=>{let s=t.getPropertyValue(o);return r?/^currentcolor$/i.test(n(o)??"")?r.color:(n(o)??"inherit")!=="inherit"||s!==l?.getPropertyValue(
o)?s:r[o]:s};return Object.fromEntries(bd.map(o=>[o,i(o)]))}function kd(e,t,r){if(!t.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(t)?void 0:t.replace(/^c.*r$/i,
r);let n=ko(e,/#[^")]+/.exec(t)?.[0]),l=[...n?E(n,"stop"):[]],i=({stopOpacity:o,stopColor:s})=>o==="0"?"#0000":s;return l.length?l.map(o=>[o.offset.baseVal,i(getComputedStyle(
o))]):r}var ko=(e,t)=>t?.startsWith("#")?K(e).getElementById(t.slice(1)):null;function Md(e,t){return[...t.transform?.baseVal??[]].reduce((r,n)=>r.multiply(n.matrix),
e)}function $d(e,t,r){let n=e.translate(t.x.baseVal.value,t.y.baseVal.value),l=r.viewBox?.baseVal,i=t.ownerSVGElement;if(!l?.width||!l.height||!i)return n;let o=i.
viewBox.baseVal,s=t.width.baseVal.value||o?.width||i.clientWidth,a=t.height.baseVal.value||o?.height||i.clientHeight;return n.translate(s/2,a/2).scale(Math.min(
s/l.width,a/l.height)).translate(-l.x-l.width/2,-l.y-l.height/2)}function Sd(e,t){if(t==="path")return m(e,"d");if(t.startsWith("poly"))return`M${m(e,"points")}${t===
"polygon"?"z":""}`;let r=e,n=l=>r[l]?.baseVal.value??0;try{if(t==="line")return`M${n("x1")} ${n("y1")}L${n("x2")} ${n("y2")}`;if(t==="rect")return Jt(n("x"),n("\
y"),n("width"),n("height"),n("rx"));if(t!=="circle"&&t!=="ellipse")return null;let[l,i]=[n("r")||n("rx"),n("r")||n("ry")];return Jt(n("cx")-l,n("cy")-i,2*l,2*i,
l)}catch{return null}}var Cd=24,Ld=512,Mo=96,Kr=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function te(e,t=1){let r=[],n=Cd,l=(i,o)=>{let[s,a]=[x(i),getComputedStyle(
i)],u=o*Number(a.opacity);if(--n<0||a.display==="none"||!(u>.05))return;if(s==="svg")return void r.push(...wd(i,u));if(Zt(i)!==ot)return;let c=new $o(i,a,u);r.push(
...c.own(),...c.generated("::before"),...c.generated("::after"));for(let d of sn(i,s,ie(i)))O(d)===A?l(d,u):O(d)===ye&&r.push(...c.text(d))};return l(e,t),r.filter(
({box:i})=>Math.min(y(i),b(i))<=Mo)}function Xt(e,t){let r=new $o(e,getComputedStyle(e),1);return t.flatMap(n=>r.generated(n))}var $o=class{constructor(e,t,r){this.
element=e,this.style=t,this.opacity=r,this.flowBottom=0}get matrix(){return this.knownMatrix??=Hl(this.element,this.element.offsetWidth,this.element.offsetHeight),
this.knownMatrix}own(){let{element:e,style:t,opacity:r}=this;if(t.visibility!=="visible")return[];let n=[e.offsetWidth,e.offsetHeight],l=e;return(x(e)==="img"?[
{kind:"image",data:l.currentSrc,opacity:r,image:Od(l)?l:void 0,place:[0,0,...n]}]:Jl(e,t,[...n],r)).map(i=>{let o=Ve(this.matrix,0,0,...n);return{source:e,matrix:this.
matrix,box:o,clip:i.image&&o,figure:i}})}text(e){if(!Kr.test(e.data)&&!lt(e.data,this.style))return[];let t=new Range;return t.selectNode(e),this.glyph(B(e.data),
this.style,this.opacity,this.matrix,t.getBoundingClientRect())}generated(e){let{element:t}=this,r=getComputedStyle(t,e);if(r.content.startsWith("no"))return[];let n=this.
opacity*Number(r.opacity);if(r.display==="none"||r.visibility!=="visible"||n<=.05)return[];let l=dd(r),i=vo(r.content,t).trim(),o=i?[]:Jl(t,r,l,n),s=this.flowBottom;
if(r.position!=="absolute"&&e==="::before"){this.flowBottom+=M(r.marginTop)+l[1]+M(r.marginBottom);for(let f of t.children)this.flowBottom+=k(f).height}if(i?/[\p{L}\p{N}]{2}/u.
test(i)&&!lt(i,r):!o.length)return[];let[a=0,u=0]=r.transformOrigin.split(" ").map(M),c=this.cornerOf(r,l[0],s).translate(a,u).multiply(wo(r)??void 0).translate(
-a,-u),d=Ve(c,0,0,...l);if(!i)return o.map(f=>({source:t,pseudo:e,matrix:c,box:d,figure:f}));let h=l[0]&&l[1]?d:k(t),p=r.overflowX==="visible"||r.display==="inl\
ine"?void 0:d;return this.glyph(i,r,n,c,h).map(f=>({...f,pseudo:e,clip:p}))}cornerOf(e,t,r){let{element:n}=this,[l,i]=[M(e.left)+M(e.marginLeft),M(e.top)+M(e.marginTop)];
if(e.position!=="absolute")return this.matrix.translate(n.clientLeft+M(this.style.paddingLeft)+l+this.indentOf(e,t),M(this.style.paddingTop)+r+i);let o=this.style.
position!=="static"||this.style.transform!=="none"?n:n.offsetParent??n;return Hl(o,o.offsetWidth,o.offsetHeight).translate(o.clientLeft+l,o.clientTop+i)}indentOf(e,t){
let{element:r,style:n}=this;if(r.firstChild)return 0;let l=M(e.marginLeft)+M(e.marginRight),i=r.clientWidth-M(n.paddingLeft)-M(n.paddingRight)-t-l,o=e.float!=="\
none"?e.float:e.display==="block"?"start":n.textAlign,s=/flex|grid/.test(n.display)?n.justifyContent:o,a=s.endsWith("end")!==(n.flexDirection==="row-reverse"),u=s===
"right"||s!=="left"&&a!==(n.direction==="rtl");return Math.max(i,0)*(s==="center"?.5:Number(u))}glyph(e,t,r,n,l){let i=/[\p{Co}\p{L}]/u.test(e);if(t.visibility!==
"visible")return[];let o=M(t.fontSize),s=/\p{L}/u.test(e)?1:[...e].length,a=new DOMMatrix([n.a,n.b,n.c,n.d,l.left+o/2,(l.top+l.bottom)/2]),u=Ve(a,-.7*o,-.7*o,(1.25*
s+.35)*o,1.4*o),c={kind:"glyph",data:i&&!Nd(this.element,t)?"":e,opacity:r,fill:t.webkitTextFillColor,font:`${t.fontStyle} ${t.fontWeight} ${o}px ${t.fontFamily}`,
spacing:`${M(t.letterSpacing)}px`};return[{source:this.element,matrix:a.translate(-o/2,0),box:u,figure:c}]}};function Od({complete:e,currentSrc:t,crossOrigin:r,
naturalWidth:n,naturalHeight:l}){let i=r!==null||!/^http/.test(t)||t.startsWith(`${origin}/`);return e&&i&&(Math.max(n,l)<=Ld||t.includes("svg"))}function Nd(e,{
fontFamily:t}){let r=t.toLowerCase(),n=l=>r.includes(l.family.replaceAll('"',"").toLowerCase());return[...U(e).fonts].some(l=>l.status==="loaded"&&n(l))}function Wd(e,t){
return e.map(r=>({...r,clip:r.clip?R(r.clip,t):J(t)}))}var Kl=50,Ed=130;function fr(e){let[t,r]=[y(e),b(e)];return r>=10&&r<=44&&t>=1.4*r&&t<=3*r}function So(e,t,r,n){
if(e.length<2||e.some(({figure:S})=>S.kind==="image"))return null;let l=e.map(S=>({shape:S,box:Dn(S),fill:Jr(S)}));l.sort((S,I)=>y(I.box)-y(S.box));let i=l[0];if(!i||
!fr(i.box)||!i.shape.figure.data.includes("a"))return null;let o=l.filter(({box:S,fill:I})=>I&&Td(S,i.box)),s=o.sort((S,I)=>j(I.box)-j(S.box))[0],a=S=>(Y(S)[0]-
Y(i.box)[0])/y(i.box);if(!s?.fill||o.some(({box:S})=>a(S)*a(s.box)<0))return null;let{source:u,pseudo:c}=s.shape;if(c&&u.firstChild&&getComputedStyle(u,c).position!==
"absolute")return null;let d=a(s.box),h=getComputedStyle(t).direction==="rtl",p=d>0!==h,f=Math.min(...s.fill.slice(0,3))>220,g=Math.abs(b(s.box)-b(i.box))<1,w=!p&&
(ce(s.fill)>Kl||g)&&!(f&&ce(s.fill)<10);if(Math.abs(d)<.1||w||r&&!f)return null;if(!h)return p;let v=n.paperUnder(i.shape.source),L=i.fill??N(String(i.shape.figure.
stroke));return(ce(L)>Kl||hr(L,v)>Ed&&(p||!!i.fill))===p?p:null}function Td(e,t){let[r,n]=[y(e),b(e)],l=Math.abs(Y(e)[1]-Y(t)[1])<=2.5,i=Math.min(Math.abs(e.left-
t.left),Math.abs(t.right-e.right))<.35*b(t),o=n>=.45*b(t)&&n<=1.7*b(t)&&r<.7*y(t);return l&&i&&o&&Math.abs(r-n)<=.15*n}var Rd=12,Fd=130,Pd=3,jd=3,Zl=["::before",
"::after"],Bn=class{constructor(e){this.drawings=e,this.found=new Set,this.boxes=new Map}of(e){let t=this.switchOf(e)??this.checkboxOf(e);return t&&this.found.add(
e),t}switchOf(e){let t=Ql(e).find(l=>fr(k(l))&&Id(l)),r=t?te(t):Er(e)?[]:Xt(e,Zl),n=So(r,t??e,!!t&&!Ye(t),this.drawings);return n===null?null:{role:"switch",isOn:n}}checkboxOf(e){
let t=this.boxOf(e);if(!t)return null;let r=Dd(e).flatMap(u=>this.boxOf(u)??[]),n=[t,...r.filter(({size:u})=>Math.abs(u-t.size)<=2)],l=u=>n.some(c=>c.content===
u),i=new Set(n.flatMap(({fill:u})=>u&&ce(N(u))>40?u:[]));if(l("filled")&&i.size>1)return null;let o=!t.isRound&&!t.isPicture,s=o&&(!Er(e)||n.length>1&&t.content===
"empty"),a=t.content!=="empty";return(t.content==="filled"?o&&l("empty")&&!l("ticked"):s||l(a?"empty":"ticked"))?{role:"checkbox",isOn:a}:null}boxOf(e){return T(
this.boxes,e,()=>{for(let t of Ql(e)){if(!An(k(t))||!Ye(t)||!Hn(t))continue;let r=Vl(te(t),C(t)?.trim()?t:null,this.drawings);if(r)return r}return Er(e)?null:Vl(
Xt(e,Zl),null,this.drawings)})}};function zd(e){return/^(span|div|i|b|em|a|button|svg)$/.test(e.name)&&(An(e.rect)||fr(e.rect))&&Hn(e.element)}var Er=e=>/^(a|button)$/.
test(x(e)),Ye=e=>!/[^\s✓✔]/.test(C(e)??"");function Hn(e){if(x(e)==="svg")return x(H(e)??e)==="rect";let{borderTopWidth:t,backgroundColor:r,boxShadow:n}=getComputedStyle(
e);return t!=="0px"||N(r)[3]>0||n!=="none"}function Id(e){return Ye(e)?!0:!!H(e)&&!/\p{N}/u.test(C(e)??"")&&Hn(e)}function Ql(e){let t=Element.prototype.getElementsByTagName.
call(e,"*");if(t.length>Rd||!t.length&&!Ye(e))return[];let r=k(e);if(b(r)>Fd||!y(r))return[];let n=l=>x(l)==="svg"||Zt(l)===ot&&!$(l,"img,input");return[e,...t].
filter(n)}function Dd(e){let t=[];for(let r=e;r.parentElement&&t.length<=Pd;r=r.parentElement){let n=s=>t.reduce((a,u)=>a?.children[u],s),l=s=>!!s&&x(s)===x(e)&&
Ye(s)===Ye(e),i=gt(r,jd).map(n).filter(l);if(i.length)return i;let o=0;for(let s=Fe(r);s;s=Fe(s))o++;t.unshift(o)}return[]}var Ad="textarea,style,[role=listbox]\
,[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button",Bd=9e5;function Co(e){let t=Hd(e),r=[...t.values()].filter(u=>F(u.text)).sort((u,c)=>Math.
round(u.box.top-c.box.top)||u.box.left-c.box.left),n=u=>/^\s*\d+\s*$/.test(u.text),l=r.filter(u=>!n(u)).map(u=>u.box.left),i=u=>n(u)&&y(u.box)<80&&u.box.left<Math.
min(...l)-2,o=r.filter(u=>!i(u)),s=o.length?Math.min(...o.map(u=>b(u.box))):0,a="";return o.forEach((u,c)=>{let d=o[c-1],h=d?Math.max(0,Math.round((u.box.top-d.
box.bottom)/s)+1):0;a+=`
`.repeat(Math.min(h,50))+u.text}),{text:Ce(a.replaceAll("\xA0"," ")),blocks:new Set(t.keys()),undrawn:Ud(e,o,s)}}function Hd(e){let t=new Map,r=Document.prototype.
createTreeWalker.call(U(e),e,NodeFilter.SHOW_TEXT),n=k(e);for(;r.nextNode();){let l=r.currentNode.parentElement,i=l&&he(l,Ad);if(!l||i&&e.contains(i)||!st(l))continue;
for(;l!==e&&l.parentElement&&getComputedStyle(l).display.startsWith("inline");)l=l.parentElement;let o=J(k(l)),s=o.right<=n.left||o.left>=n.right;b(o)>=4&&!s&&(T(
t,l,()=>({box:o,text:""})).text+=r.currentNode.data)}return t}function Ud(e,t,r){let n=(t.at(-1)?.box.bottom??0)-(t[0]?.box.top??0);if(!r||n<k(e).height-4*r)return 0;
let l=[...E(e,"div")].map(o=>k(o).height),i=Math.max(0,...l.filter(o=>o<Bd));return i>Math.max(n,k(e).height)+4*r?Math.round((i-n)/r):0}var Vd=/::?(?:before|after)/g,
qd=4,_d=400;function Yd(e,t){let r=t?_d:Document.prototype.getElementsByTagName.call(e,"*").length;try{let n=[...e.styleSheets,...e.adoptedStyleSheets].map(i=>i.
cssRules);if(n.reduce((i,o)=>i+o.length,0)>qd*r)return null;let l=[];return n.every(i=>Lo(i,l,!1))?new Set(l.length?E(e,l.join()):[]):null}catch{return null}}function Lo(e,t,r){
for(let n=0,l=e.length;n<l;n++){let i=e[n],{styleMap:o,cssRules:s=i.styleSheet?.cssRules}=i,a=()=>!r&&i.style?.content==='""'&&!!i.style.borderRadius;if((o?.has(
"content")??!0)&&(Gd(i.style?.content)||a())){if(r)return!1;let u=i.selectorText?.replace(Vd,":is(*)");u!==i.selectorText&&t.push(u)}if(s?.length&&!Lo(s,t,r||"s\
electorText"in i||"start"in i))return!1}return!0}function Gd(e){return!!e&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(e)}var ei=/hidden|clip/,
ti=/auto|scroll|overlay/,Zr=3,Jd=class{constructor(e,t,{placement:r,scrolls:n,viewportOnly:l}){this.wanted=l?"shown":"reach";let i=de(e),o=xe(e),s=ki(e),a=getComputedStyle(
o).overflow!=="visible";this.propagated=a?[o]:[o,s];let{overflowX:u,overflowY:c}=getComputedStyle(a?o:s??o),d=on(e)??o,h=getComputedStyle(s??o).direction==="rtl";
this.viewport={left:0,top:0,right:i.innerWidth,bottom:i.innerHeight};let p=[n&&!ei.test(u),!r||n&&!ei.test(c)];this.page=ri(this.viewport,d,h,p,this.viewport);let f=t?
R(this.viewport,t):this.viewport;this.pageClip={shown:f,drawn:r?this.viewport:this.page,reach:this.page},this.fixedClip={shown:f,drawn:this.viewport,reach:this.
viewport}}windowOf(e){return this.ofContent(e)[this.wanted]}ofBox(e){let t=ni(e);return t?this.ofContent(t):this.outermost(e)}ofContent(e){if(e.contentClip)return e.
contentClip;let t=e.outOfFlow?null:e.parent?.contentClip;if(t)return e.contentClip=this.narrowed(t,e),e.contentClip;let r=[],n=e;for(;n&&!n.contentClip;n=ni(n))
r.push(n);let l=n?.contentClip??this.outermost(r.at(-1));for(let i=r.pop();i;i=r.pop())l=this.narrowed(l,i),i.contentClip=l;return l}outermost(e){return e.position===
"fixed"?this.fixedClip:this.pageClip}narrowed(e,t){if(!Xd(t))return e;let r=t.style.overflow;if(r==="visible"||this.propagated.includes(t.element))return e;let[
n="",l=n]=r.split(" "),i={left:n==="visible"?-1/0:t.rect.left,right:n==="visible"?1/0:t.rect.right,top:l==="visible"?-1/0:t.rect.top,bottom:l==="visible"?1/0:t.
rect.bottom},o=R(e.shown,i),s=R(e.drawn,i),a=R(e.reach,i);if(Math.min(y(a),b(a))<Zr)return{shown:Sr,drawn:Sr,reach:Sr};let u=l==="hidden"&&fn(t.element)&&!ji(t.
element),c=[ti.test(n),ti.test(l)||u];if(!c[0]&&!c[1])return{shown:o,drawn:s,reach:a};let{scrollWidth:d,clientWidth:h,scrollHeight:p,clientHeight:f}=t.element,g=[
c[0]&&d>h+1,c[1]&&p>f+1];return t.scrolls=g[0]||g[1],{shown:o,drawn:s,reach:ri(t.rect,t.element,t.style.direction==="rtl",g,a)}}};function ri(e,t,r,n,l){let{scrollLeft:i,
scrollTop:o,scrollWidth:s,scrollHeight:a,clientHeight:u}=t,c=Math.max(s,y(e)),d=r?e.right-i-c:e.left-i,h=getComputedStyle(t).flexDirection==="column-reverse",p=e.
top-o-(h?a-u:0);return{left:n[0]?d:l.left,right:n[0]?d+c:l.right,top:n[1]?p:l.top,bottom:n[1]?p+Math.max(a,b(e)):l.bottom}}function Xd(e){return e.level==="inli\
ne"?e.name==="svg":e.display!=="table-row"&&!e.display.endsWith("-group")}function ni(e){return e.outOfFlow?(e.container===void 0&&(e.container=mr(e)?null:Kd(e)),
e.container):e.parent}function Kd(e){let t=e.parent;for(;t&&!(e.position==="absolute"&&t.position!=="static"||Zd(t.style));)t=t.parent;return t}function mr(e){return e.
outOfFlow&&$(e.element,":modal,:popover-open")}function Zd(e){return e.transform!=="none"||e.translate!=="none"||e.filter!=="none"||/transform/.test(e.willChange)||
/paint|layout|strict|content/.test(e.contain)}function Qd(e){let t=e.style.clipPath;if(t!=="none"&&eh(t,e.rect))return!0;if(!e.outOfFlow)return!1;let r=/^rect\((.*)\)$/.
exec(e.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!r)return!1;let[n,l,i,o]=r;return l-o<Zr||i-n<Zr}function eh(e,t){let[,r,n=""]=/^(\w+)\(([^()]*)\)/.
exec(e)??[],l=(s,a)=>Number.parseFloat(s)*(s.endsWith("%")?a/100:1),i=n.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(r==="circle"||r==="ellipse")return i.some(
s=>Number.parseFloat(s)===0);if(r==="inset"){let[s="0",a=s,u=s,c=a]=i,[d,h]=[y(t),b(t)];return D(t)?i.every(p=>Number.parseFloat(p)>=0):l(c,d)+l(a,d)>=d||l(s,h)+
l(u,h)>=h}if(r!=="polygon")return!1;let o=s=>new Set(i.filter((a,u)=>u%2===s).map(Number.parseFloat)).size===1;return o(0)||o(1)}var Oo="rgba(0, 0, 0, 0)",li="r\
gb(255, 255, 255)",th=8,rh=new Set(["img","video","canvas","svg","iframe","object","embed"]),No=.03,nh=4;function Wo(e){let t=e;for(;!t.background;t=t.parent){let r=t.
style.backgroundColor;if(r!==Oo&&Q(r)?t.background=r:t.parent||(t.background=Eo(t)),t.background)break}for(let r=e;r!==t;r=r.parent)r.background=t.background;return t.
background}function Eo(e){let t=e;for(;t.parent;)t=t.parent;return t.style.color===li&&(t.style.colorScheme!=="normal"||document.querySelector(lh))?"rgb(18, 18,\
 18)":li}var lh='meta[name="color-scheme"][content*="dark"]';function To(e){let{style:t}=e;if(t.visibility!=="visible")return"invisible";if(e.name==="text"||e.name===
"tspan"||e.name==="textPath")return ih(e);let r=N(t.webkitTextFillColor),n=r[3]*e.opacity;if(n<.05)return Qr(t)||oh(e)?"visible":"invisible";let l=N(Wo(e));return Math.
max(Math.abs(r[0]-l[0]),Math.abs(r[1]-l[1]),Math.abs(r[2]-l[2]))*n>=th||l[3]<.9||Qr(t)?"visible":"camouflaged"}function ih({element:e,style:t}){return Zt(e)===ot||
t.stroke!=="none"?"visible":t.fill==="none"||t.fill===Oo||t.fillOpacity==="0"?"invisible":"visible"}function Qr(e){return e.textShadow!=="none"||Number.parseFloat(
e.webkitTextStrokeWidth)>0}function oh(e){for(let t=e;t;t=t.parent)if(t.style.backgroundClip.includes("text"))return!0;return!1}var sh=class{constructor(){this.
boxes=new Map}liesBehind(e,t){let r=Y(t),n=Wo(e),l=e;for(;;l=l.parent){if(ii(l.element,n))return!0;if(!l.parent||l.style.backgroundColor===n)break}let i=([a,u])=>ge(
u,r)&&ii(a,n),o=e;for(let a=0;a<nh&&o!==l;a++)o=o.parent;if(o!==l&&this.boxesIn(o.element).some(i))return!0;let s=ge(l.rect,r)?l.element:xe(U(l.element));return!!s&&
this.boxesIn(s).some(i)}boxesIn(e){return T(this.boxes,e,()=>{let t=[],r=[e,ie(e)];for(let n of r)for(let l of n?E(n,"*"):[]){t.push([l,J(k(l))]);let i=ie(l);i&&
r.push(i)}return t})}};function ii(e,t){if(!st(e))return!1;if(rh.has(x(e)))return!0;let r=l=>l.backgroundImage!=="none"||l.backgroundColor!==t&&Q(l.backgroundColor),
n=getComputedStyle(e);return r(n)||n.boxShadow.includes("inset")||Ke(e).some(r)}function Ze(e){if(N(getComputedStyle(e).backgroundColor)[3]<.95)return!1;for(let t=e;t;t=
W(t))if(Number(getComputedStyle(t).opacity)<.95)return!1;return!0}function Ro(e){let{opacity:t,filter:r}=e;return t==="1"&&r==="none"?1:Number(t)*(r==="none"?1:
Number(/opacity\(([\d.]+)\)/.exec(r)?.[1]??1))}function ah(e){if(!e.outOfFlow||e.style.backfaceVisibility!=="hidden")return!1;let t=new DOMMatrixReadOnly(e.style.
transform).m33;for(let r=e.parent;r?.style.transformStyle==="preserve-3d";r=r.parent)t*=new DOMMatrixReadOnly(r.style.transform).m33;return t<0}function Un(e,t){
let{offsetWidth:r,offsetHeight:n,clientLeft:l,clientTop:i}=e,o=getComputedStyle(e),s=r?y(t)/r:1,a=n?b(t)/n:1,u=t.left+(l+Number.parseFloat(o.paddingLeft))*s,c=t.
top+(i+Number.parseFloat(o.paddingTop))*a;return[u,c,s,a]}function Vn([e,t,r,n],l){return[e+l[0]*r,t+l[1]*n,r*l[2],n*l[3]]}function V(e,t){return[Ft(e[0]+t.left*
e[2]),Ft(e[1]+t.top*e[3]),Ft(e[0]+t.right*e[2]),Ft(e[1]+t.bottom*e[3])]}var Ft=e=>Math.round(e*10)/10;function qn([e,t,r,n],l){return[(l.left-e)/r,(l.top-t)/n,(l.
right-e)/r,(l.bottom-t)/n]}function _n(e){return e.contentDocument??null}var Tr={widthPx:80,heightPx:24,areaPx:6e3},uh=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,
ch="script,style,template,[hidden],[aria-hidden=true],[style*='display:none'],[style*='display: none']",dh=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function hh(e,t){let{name:r,element:n}=e;if(r!=="canvas"&&!(t&&/^(img|embed|object)$/.test(r))||r==="img"&&!n.naturalWidth)return!1;let[l,i]=[y(e.rect),b(e.rect)];
return l>=Tr.widthPx&&i>=Tr.heightPx&&l*i>=Tr.areaPx}function Yn(e,t){return e.name==="canvas"?{fallback:ph(e.element),words:fh(e,t)}:{}}function ph(e){let t=[[
m(e,"aria-label")??m(e,"title")??""],[""]],r=(l,i)=>{let o=t.at(-1);if(O(l)===ye&&(o[Math.max(o.length-1,0)]=(o.at(-1)??"")+C(l)),O(l)!==A||l!==e&&$(l,ch))return;
let s=x(l),a=!i&&$(l,"tr,[role=row]"),u=!i&&$(l,"td,th,[role$=cell],[role$=header]"),c=!i&&uh.test(s);(a||c)&&t.push([]),u&&o.push("");for(let d=be(l);d;d=we(d))
(!a||O(d)===A)&&r(d,i||u);(a||c)&&t.push([])};r(e,!1);let n=t.map(l=>l.map(F)).filter(l=>l.some(Boolean)&&!dh.test(l.join(" ")));return n.length?n:void 0}function fh({
element:e,rect:t,style:r},n){let l,i=f=>{l=f.detail};e.addEventListener(Ol,i),e.dispatchEvent(new Event(gu)),e.removeEventListener(Ol,i);let o=e,s=y(t)/(o.offsetWidth||
1),[a,u]=[Number.parseFloat(r.paddingLeft),Number.parseFloat(r.paddingTop)],[c,d]=[t.left+s*(o.clientLeft+a),t.top+s*(o.clientTop+u)],h=s*(o.clientWidth-a-Number.
parseFloat(r.paddingRight))/o.width,p=s*(o.clientHeight-u-Number.parseFloat(r.paddingBottom))/o.height;try{return JSON.parse(l).map(([f,g,w,v,L])=>({text:F(String(
f)),box:V(n,{left:c+g*h,top:d+w*p,right:c+v*h,bottom:d+L*p})})).filter(({text:f,box:g})=>f&&g.every(Number.isFinite))}catch{return}}var oi=120,mh=40,Fo=new WeakMap,
gh=class{constructor(){this.likely=[],this.unlikely=[]}consider(e){let t=e.name.includes("-"),r=!e.lastChild&&!e.textCount;t||r&&(!D(e.rect)||e.parent?.name==="\
body")?this.likely.push(e):this.unlikely.length<=oi&&(e.lastChild||be(e.element))&&this.unlikely.push(e)}take(){let e=this.unlikely.length>oi?[]:this.unlikely,t=[
...this.likely.length>mh?this.likely.filter(si):this.likely,...e.filter(si)];for(let r of t)Fo.set(r.element,Po(r));return t.map(({element:r})=>r)}},Po=({rect:e})=>Math.
round(y(e))*1e5+Math.round(b(e)),si=e=>Fo.get(e.element)!==Po(e),ai=/^[-−–+]?\p{Nd}/u,bh=/^[-−–]?(?![aeo])\p{Ll}$/u,wh=/^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;
function ui(e,t){return z(e,t)?e.bottom<t.bottom-.2*b(t)?"^":e.bottom>t.bottom+.05*b(t)&&e.top>t.top+.2*b(t)?"_":"":""}var Pt=e=>typeof e=="string"?e:"";function xh(e,t){
let[r,n]=[e[t-1],e[t]],l=ui(n.first,r.last);if(!l)return null;let i=t+1;for(;i<e.length&&ui(e[i].first,r.last)===l;)i++;let o=e.slice(t,i),s=o.at(-1),a=o.every(
({parts:g})=>g.length===1)?o.map(({parts:g})=>Pt(g[0])).join(""):Pt(n.parts[0]),[u,c]=[Pt(r.parts.at(-1)),e[i]?.space?"":Pt(e[i]?.parts[0])],[d,h]=[/\p{Nd}$/u.test(
u),/^\p{Nd}/u.test(c)],p=h&&!/\p{Sc}$/u.test(a)?" ":"";if(d&&ai.test(a)&&/^[/⁄]$/.test(c))return{mark:" ",after:p,last:s};let f=wh.test(a);return!(f||ai.test(
a)||bh.test(a))||!(l==="^"||d||h||f)||!/[\p{L}\p{Nd})]$/u.test(u)?{mark:"",after:p,last:s}:f?(s.parts.push(")"),s.words&&(s.words.text+=")"),{mark:`${l}(`,after:p,
last:s}):{mark:l,after:l==="^"&&/^[a-z]/i.test(c)?" ":p,last:s}}var jo=.18,yh=1.1,vh=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,Mt=class{constructor(e){this.phrases=
e,this.nodes=[],this.space="",this.verbatim=!1,this.pieces=[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){
return!this.isOpen||this.space!==""}add(e){this.isOpen?e.space=this.space:this.verbatim&&this.space&&(e.parts.unshift(this.space),e.words&&(e.words.indent=this.
space)),this.pieces.push(e),this.space="",this.verbatim=!1}append(e,t){let r=this.pieces.at(-1);return!r||!z(r.last,t)?!1:(r.parts.push(e),!0)}prepend(e){let t=this.
nodes[0];for(;t&&t.kind!=="phrase";)t=t.children[0];let r=t??this.pieces[0];return r?.parts.unshift(...e),!!r}close(){let{pieces:e}=this;if(this.space="",this.verbatim=
!1,!!e.length)if(this.pieces=[],e.length===1||kh(e))this.addPhrase(e);else for(let t of Mh(e))this.addPhrase(t)}addPhrase(e){let t=Lh(e);for(let{words:r}of e)r&&
(r.phrase??=t);this.nodes.push(t),this.phrases.push(t)}};function kh(e){return e.some((t,r)=>{let n=e[r-1];return t.first!==t.last&&!z(t.first,t.last)?!0:!!n&&!(t.
atom&&n.atom)&&!z(n.last,t.first)})}function Mh(e){let t=e.some(({parts:n})=>n.some(l=>typeof l=="string"&&vh.test(l))),r=[];return e.forEach((n,l)=>{let i=e[l-
1],o=i&&(!t||n.atom||i.atom),s=!i||!z(i.last,n.first)||o&&$h(i,n);s&&i?.atom&&n.space.length>1&&n.parts.unshift(n.space),s?r.push([n]):r.at(-1)?.push(n)}),r}function $h(e,t){
let r=e.atom&&t.atom&&y(e.rendered.rect)===y(t.rendered.rect);return zo(e,t)>(r?jo:yh)}function zo({last:e},{first:t}){return Math.max(t.left-e.right,e.left-t.right)/
Math.min(b(t),b(e),24)}function Sh(e,t){return t.space?t.space:z(e.last,t.first)?zo(e,t)>jo?" ":"":e.atom||t.atom?" ":""}function Ch(e){return typeof e=="object"&&
e.cell!==void 0}function Lh(e){let t=e[0],r=t.parts,{box:n}=t,l=t.rendered.heading,i=null;for(let d=1;d<e.length;d++){let h=e[d],p=e[d-1],f=Sh(p,h);i?.last===p?
(f||=i.after,i=null):!f&&!i&&(i=xh(e,d),f=i?.mark??""),r.push(f),h.words&&(h.words.joint=f);let{cell:g}=h.rendered;(g!==p.rendered.cell||p.atom&&p.parts.some(Ch))&&
r.push({control:null,cell:g});for(let w of h.parts)r.push(w);n=ue(n,h.box),l&&=h.rendered.heading}let{first:o,rendered:s,words:a}=t,{last:u}=e[e.length-1],c=o!==
u&&!z(o,u);return{kind:"phrase",words:a,parts:r,box:n,first:o,wrapped:c,rendered:s,heading:l,holder:null,item:!1,hidden:!1}}var Oh=3,ci=1500,Rr=150;function Io(e){
let{scrollHeight:t,clientHeight:r,scrollWidth:n,clientWidth:l,scrollTop:i,scrollLeft:o}=e,[s,a]=[t>1.8*r&&r>50,n>1.8*l&&l>150],u=s||a?Nh(e):[];if(u.length<Oh)return[];
let c=e===on(U(e)),{left:d,top:h}=c?{left:0,top:0}:k(e),p=s?di(u.map(w=>[w.top,w.bottom]),h,r,i,t):[],f=u.map(w=>[w.left,w.right]),g=a&&o>=0?di(f,d,l,o,n):[];return[
"above","below","left","right"].filter((w,v)=>v<2?p[v]:g[v-2])}function di(e,t,r,n,l){let[i,o]=[[!1,!1],t-n+l],s=t-n;for(let[a=0,u=0]of[...e.sort(([c=0],[d=0])=>c-
d),[o,o]])a-s>Math.max(Rr,.75*r)&&(i[0]||=s<t-Rr,i[1]||=a>t+r+Rr),s=Math.max(s,u);return i}function Nh(e){let t=Element.prototype.getElementsByTagName.call(e,"*");
if(t.length>6*ci)return[];let r=l=>/^(img|svg|canvas|video|iframe|input)$/.test(x(l))||ie(l)||tr(l),n=[...t].filter(r);return n.length>ci?[]:n.map(l=>J(k(l))).filter(
l=>!D(l))}var Do=new Set(["table","grid","treegrid"]),Wh=new Set(["cell","gridcell","columnheader","rowheader"]),Eh=65534,hi=class{constructor(e,t,r){this.element=
e,this.table=t,this.outer=r,this.text="",this.links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(vt);for(let t=this;t;t=t.outer)t.text+=e}link(e){
for(let t=this;t&&e;t=t.outer)t.links.push(e)}},Th=class{constructor(){this.found=[]}enter(e){let{name:t,role:r,grid:n}=e;if(r?Do.has(r):t==="table")e.grid=this.
openTable();else if(n){if(n.row){if(!e.parent?.inScope||!fi(t,r))return;e.cell=new hi(e.element,n.table,e.cell),e.grid=null,n.row.push(e.cell)}else if(pi(t,r)){
let l=[];n.section.rows.push(l),e.grid={...n,row:l}}else if(r==="rowgroup"||t==="tbody"||t==="thead"||t==="tfoot"){let l={rows:[],rank:t==="thead"?-1:t==="tfoot"?
1:0};n.table.sections.push(l),e.grid={...n,section:l}}}else return}skip(e,t,{grid:r}){if(!r||!pe(e))return;let n=dt(e);r.row&&fi(t,n)?r.row.push(new hi(e,r.table,
null)):!r.row&&pi(t,n)&&r.section.rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.found.flatMap(e=>typeof e=="number"?e:e.hasOwnText?Rh(e):[])}openTable(){
let e={rows:[],rank:0},t={sections:[e],hasOwnText:!1};return this.found.push(t),{table:t,section:e,row:null}}};function pi(e,t){return e==="tr"||t==="row"}function fi(e,t){
return e==="td"||e==="th"||t!==null&&Wh.has(t)}function Rh({sections:e}){let t={rows:[],spans:[],links:[]};for(let{rows:r}of e.sort((n,l)=>n.rank-l.rank))r.forEach(
(n,l)=>{let i=r.length-l;n.forEach(({element:o,links:s},a)=>{for(let d of s)t.links.push([t.rows.length,a,d]);let u=mi(o,"colspan")||1,c=Math.min(mi(o,"rowspan")||
i,i);(u>1||c>1)&&t.spans.push([t.rows.length,a,u,c])}),t.rows.push(n.map(o=>B(o.text)))});return t}function mi(e,t){let r=m(e,t)??m(e,t==="colspan"?"aria-colspa\
n":"aria-rowspan"),n=r===null?1:Number.parseInt(r,10);return n>=0?Math.min(n,Eh):1}var Fh=48,Ph=8,jh=new Set(["li","ul","ol","dd","blockquote","article","tr"]),
zh=new Set(["listitem","treeitem","group","article","comment"]),Ih=new Set(["main","nav","navigation","aside","complementary"]);function en(e,t,r){let n=0;for(let i of r)
i.kind!=="phrase"&&(n=Math.max(n,i.depth));let l=n>=Fh;return{kind:t,children:l?r.flatMap(i=>i.kind==="phrase"?[i]:i.children):r,rendered:e,box:null,holder:e,item:Ao(
e),landmark:Bo(e),depth:l?n:n+1}}function Ao(e){return jh.has(e.name)||e.role!==null&&zh.has(e.role)}function Bo(e){return Ih.has(e.role??e.name)}function Dh(e){
return e.scrolls?"area":e.display==="table-row"||e.role==="row"?"row":e.display==="table"||e.display==="inline-table"||e.role!==null&&Do.has(e.role)?"table":"bl\
ock"}function Ah(e,t){let{nodes:r}=e.flow,n=t?"area":Dh(e);if(!r.length||n==="block"&&(e.display.endsWith("-group")||e.role==="rowgroup"))return r;if(n!=="block"||
r.length>1)return[en(e,n,r)];let l=r[0];return l.holder&&Bh(l.holder,e)||(l.holder=e),l.item||=Ao(e),l.kind!=="phrase"&&(l.landmark||=Bo(e)),r}function Bh(e,t){
return e.outOfFlow&&y(e.rect)>y(t.rect)+1}function Hh(e){let t=e.length===1?e[0]:void 0;if(t?.kind==="phrase")return t.wrapped||!(b(t.box)>0)?null:[t];let r=[],
n=i=>i.kind!=="phrase"?i.kind==="block"&&i.children.every(n):(r.push(i),!i.wrapped&&r.length<=Ph&&z(r[0].box,i.box));if(!e.every(n))return null;let l=r.length>1&&
r[0]?.rendered.style.direction==="rtl"?-1:1;return r.sort((i,o)=>l*(i.box.left-o.box.left))}function Uh(e){let{parent:t,style:r}=e;if(!t||e.position!=="sticky"||
r.top==="auto")return null;let{rect:n}=e,l=t.lastChild?.rect,i=l&&l.left<n.right&&n.left<l.right?l.bottom:t.rect.top-t.element.scrollTop*+!!t.scrolls;return n.top-
i>b(n)/2+24?{...n,top:i,bottom:i+b(n)}:null}var Vh=class{constructor(e,t,r){this.phrases=e,this.layers=t,this.viewportOnly=r,this.lazy=!1}open(e){let t=e.flow;(e.
level!=="inline"||Ys(e)||!e.parent)&&(e.flow=new Mt(this.phrases)),e.level==="block"&&t.isOpen&&!e.outOfFlow&&e.style.float==="none"&&t.close()}close(e,t){if(e.
flow.close(),!e.flow.nodes.length)return;let r=e.level!=="block"||_h(e)?Hh(e.flow.nodes):null;if(r&&!e.scrolls){for(let a of r){let{words:u,parts:c,box:d,first:h}=a;
t.add({words:u,parts:c,box:d,first:h,last:h,rendered:a.rendered,atom:!0,space:""})}return}let n=this.viewportOnly?null:Uh(e),l=Js(e),i=qh(e),o=Ah(e,n!==null||l||
i.length>0);this.lazy||=l;let s=o[0];if(n&&(s.box=n),i.length&&s.kind==="area"&&(s.undrawn=i),e.scrolls&&this.viewportOnly&&s.kind==="area"&&(s.unread=Ks(e.element)),
e.parent&&Xs(e)&&o.length===1)this.layers.push([e,s]);else{e.level!=="block"&&t.close();for(let a of o)t.nodes.push(a)}}};function qh(e){return!(e.parent&&e.contentClip&&
e.contentClip!==e.parent.contentClip)||e.control?.lines||e.name==="body"?[]:!e.scrolls&&fn(e.element)?gn(e.element):Io(e.element)}function _h(e){let t=e.flow.nodes[0],
r=e.flow.nodes.length===1&&t?.kind==="phrase"&&t.parts.length===1&&t.parts[0];return typeof r=="string"&&/^\p{Lu}$/u.test(r)&&e.name==="span"&&e.style.float!=="\
none"}var Yh=class{constructor(e,t,r,n,l,i,o){this.element=e,this.name=t,this.style=r,this.display=n,this.knownRect=l,this.order=o,this.role=null,this.contentVisibility=
"",this.textCount=0,this.blankPseudo="",this.lastChild=null,this.contentClip=null,this.container=void 0,this.scrolls=!1,this.ink=null,this.background="",this.struck=
null,this.markup="",this.whiteSpace="",this.textTransform="",this.stacking=null,this.parent=i,this.position=r.position,this.outOfFlow=this.position==="absolute"||
this.position==="fixed",this.level=Gh(n),this.pinned=this.position==="fixed"||this.position==="sticky"?this:i?.pinned??null,this.inScope=i?.inScope??!1,this.opacity=
i?.opacity??1}get rect(){return this.knownRect??=J(k(this.element)),this.knownRect}get isDeclaredDialog(){return this.name==="dialog"||this.role==="dialog"||this.
role==="alertdialog"}within(e){let t=this;for(;t&&t.order>e.order;)t=t.parent;return t===e}};function Gh(e){return e==="block"||e==="flex"||e==="list-item"?"blo\
ck":e==="inline"||e==="contents"||e.startsWith("ruby")?"inline":e.includes("inline")||e==="math"?"atom":"block"}var Jh=64,Ho=class extends Yh{constructor(){super(
...arguments),this.control=null,this.cell=null,this.grid=null,this.pointer=!1,this.marked=!1,this.heading=!1,this.inert=!1,this.inLabel=!1,this.ariaDisabled=!1,
this.shadowRoot=null,this.inShadow=!1,this.generates=!1,this.childrenGoUnmeasured=!1,this.hasWords=!1,this.children=Xh,this.nextChild=0}inheritFrom(e){this.control=
e.control,this.cell=e.cell,this.grid=e.grid,this.flow=e.flow,this.heading=e.heading,this.inert=e.inert,this.inLabel=e.inLabel,this.ariaDisabled=e.ariaDisabled,this.
inShadow=e.inShadow}listChildren(){let e=sn(this.element,this.name,this.shadowRoot);e.length&&this.level!=="inline"&&(this.contentVisibility=this.style.contentVisibility),
this.contentVisibility!=="hidden"&&(this.children=e)}get isListItem(){return this.display==="list-item"||this.name==="li"}get isPlainIcon(){let{name:e,element:t,
control:r}=this;return e!=="svg"||Math.max(y(this.rect),b(this.rect))>Jh?!1:!!r&&!r.weak&&!_(t,"text,a,foreignObject")}},Xh=[],Kh=60,Zh=/^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u,
Dt=/^[=≠≈<>≤≥]$/,gi=({name:e,element:t})=>e==="math"&&!_(t,"a,input,button,select");function Uo(e,t,r=0){let n=[],l=[];for(let i=be(e.element);i&&r<Kh;i=
we(i))if(O(i)===ye&&/\S/.test(i.data))n.push(""),l.push(t(i,e));else if(O(i)===A){let[o,s]=[x(i),getComputedStyle(i)],a=new Ho(i,o,s,s.display,null,e,e.order);a.
opacity*=Ro(s),n.push(o),l.push(s.display==="none"||a.opacity<No?"":Uo(a,t,r+1))}return l.some(Boolean)?Qh(e,l,n):""}var Re=e=>Zh.test(e)?e:`(${e})`,rt=(e,t="")=>!t||
/^[′″‴°]$/.test(t)?t:e+(/^[-−+][\p{Nd}.]+$/u.test(t)?t:Re(t));function Qh({name:e,element:t},r,n){let[l="",i="",o=""]=r,s=n[0]==="mi"||n[0]==="mo"||!l?
l:Re(l);switch(e){case"mfrac":return Number.parseFloat(m(t,"linethickness")??"")===0?`${l}; ${i}`:`${Re(l)}/${Re(i)}`;case"msqrt":return`\u221A${Re(bi(r,n))}`;case"\
mroot":return`${Re(l)}^(1/${Re(i)})`;case"msup":case"mover":return s+rt("^",i);case"msub":case"munder":return s+rt("_",i);case"msubsup":case"munderover":return s+
rt("_",i)+rt("^",o);case"mmultiscripts":{let a=n.includes("mprescripts")?n.indexOf("mprescripts"):r.length,u=c=>c.map((d,h)=>rt(h%2?"^":"_",d)).join("");return`${u(
r.slice(a+1))} ${s}${u(r.slice(1,a))}`.trim()}case"mtable":return r.join("; ");case"mtr":return r.filter(Boolean).reduce((a,u)=>a+(Dt.test(u[0])?" ":", ")+u);default:
return bi(r,n)}}function bi(e,t){let[r,n]=["",!1];return e.forEach((l,i)=>{if(!l)return;let o=t[i]==="mtext"||/^\p{L}{2,}/u.test(l)||Dt.test(l),s=t[i]==="mfrac"&&
(/[/÷]$/.test(r)||/^[\p{L}\p{N}(√]/u.test(e[i+1]??"")),a=/[\p{L}\p{N})]$/u.test(r)&&/^[\p{L}\p{N}(√]/u.test(l)&&(n||o||/^\p{N}/u.test(l)),u=r&&(a||Dt.test(
l)||Dt.test(r.at(-1)));r+=(u?" ":"")+(s?`(${l})`:l),n=o||/[_^√/]/.test(l)}),r}var ep=3;function tp(e,t,r,n){let l=r.bottom+300,i=[],o=(s,a,u)=>{let c=x(s.element);
if(Ht.has(c)||u&&c==="svg")return;let d=rp(s.element,c);if(!(!d.length||(a??getComputedStyle(s.element)).display==="none"))for(let h of d)i.push({element:h,parent:s,
depth:u})};o({element:e,parent:null,depth:0},null,t.top>l?1:0);for(let s=i.pop();s;s=i.pop()){let{element:a,depth:u}=s,c=u?getComputedStyle(a):null;if(c&&!np(c,
u)){o(s,c,u+1);continue}let d=J(k(a));for(let p=q(d,r)?s:null;p&&!n.has(p.element);p=p.parent)n.add(p.element);let h=d.right===0&&d.bottom===0;o(s,c,d.top>l||u&&
h?u+1:0)}}function rp(e,t){let r=Ut(t)?ie(e):null;if(r||t==="slot"||t==="details")return sn(e,t,r).filter(l=>O(l)===A);let n=[];for(let l=H(e);l;l=X(l))n.push(l);
return n}function np(e,t){let{position:r}=e;return t<=ep?r!=="static"||e.transform!=="none":r!=="static"&&r!=="relative"}var lp=class{constructor(e,t,r){this.window=
r,this.ancestors=new Set,this.reachingIn=new Set;let n=t.scope?.[0];this.root=n?Yi(e,n):xe(e);for(let l=this.root;l;l=W(l))this.ancestors.add(l)}startsAt(e){return e===
this.root}showsWhole(e){return!D(e)&&b(e)<b(this.window)/2&&G(this.window,e)}admits(e,t,r){return r.inScope?!t||q(t,this.window)||this.reachingIn.has(e)?!0:this.
reachingIn.has(r.element)&&!q(r.rect,this.window)&&!D(t)?!1:t.right===0&&t.bottom===0&&D(t)&&!pe(e)?!0:(tp(e,t,this.window,this.reachingIn),this.reachingIn.has(
e)):this.ancestors.has(e)||r.parent===null||r.name==="body"}},ip=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,
op=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
sp=3,ap=400,Gn=e=>[...Hi(e)].filter(t=>O(t)===A);function Jn(e){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
t=>F(m(e,t))).find(t=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(t))??""}function gr(e){return Gn(e).filter(t=>x(t)==="use"||t===e||st(t)).map(t=>Zn(up(t).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function Xn(e){let t=Gn(e).filter(n=>/^(img|input)$/.test(x(n))),r=[m(e,"name"),cp(fe(e)),...t.map(n=>Vo(m(n,"src")))];return Z(x(e))&&
r.push(m(e,"id")),r.map(n=>Zn(n)).find(Boolean)??(x(e)==="canvas"?"canvas":"")}function Kn(e){let t=["data-testid","data-action","id"].map(i=>m(e,i)),r=e.parentElement,
n=r&&x(r)==="g"&&r.childElementCount===1?[r]:[],l=[...Gn(e).slice(0,4),...n].map(i=>m(i,"class"));return[...t,...l].filter(Boolean).join(" ").slice(0,ap)}function up(e){
if(x(e)==="use")return fe(e)?.split("#").at(-1)??"";let t=m(e,"data-icon")??m(e,"icon"),r=[...(m(e,"class")??"").matchAll(ip)].map(n=>n[1]).join(" ");return t??
(r||/^(svg|.*-icon)$/.test(x(e))&&(m(e,"data-testid")??m(e,"name"))||"")}function Vo(e){return!e||/^(data|blob):/.test(e)?"":e.split(/[?#]/)[0]?.split("/").at(-1)??
""}function cp(e){if(!e||/^\s*javascript:/i.test(e))return"";if(/^(mailto|tel):/i.test(e))return/^m/i.test(e)?"email":"phone";let[,t="",r=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(e)??[],n=r.split("/").findLast(l=>Zn(l))??"";return t&&t!==location.host?`${t} ${n}`:n||(r==="/"||t&&!r?"home":"")}function Zn(e,t=sp){let r=(e??"").split(
/[^\p{L}\d]+/u).filter(l=>!/\d/.test(l)).flatMap(l=>l.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),n=l=>l.length>1&&!op.test(l)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
l);return[...new Set(r.filter(n).map(l=>l.toLowerCase()))].slice(0,t).join(" ")}var qo=6,wi=4.4,Oe=5,Qn=({figure:e})=>e.kind==="box"||e.kind==="disc";function $t(e,t){
let r=Qe(e);return r?{colour:r}:{drawing:t.of(dp(e))}}function St(e){return e.flatMap(({figure:t})=>t.kind==="image"?t.data.replace(/^url\("|"\).*/g,""):[]).map(
t=>Vo(t).replace(/\.\w+$/,"")).join(" ").trim()}function Qe(e){let t=e.findLast(({figure:p})=>p.fill),r=e.length===1&&t?.part?.localName==="rect";if(!t||typeof t.
figure.fill!="string"||!(r||e.every(Qn)))return;let[n,l]=[y,b].map(p=>p(r?Dn(t):t.box)),i=t.figure.data.includes("a")&&Math.abs(t.matrix.b)<.1&&Math.min(n,l)>=Math.
max(qo,n/5,l/2),o=e.some(({box:p})=>!G(p,t.box,3)),s=e.filter(({figure:p})=>p.kind==="disc").length>1,[a,u,c,d]=N(t.figure.fill),h=d>.6&&t.figure.opacity>=.5;return i&&
!o&&!s&&h?[a,u,c]:void 0}function dp(e){let t=e.filter(({box:l})=>Math.max(y(l),b(l))<=2*Mo),r=t.filter(({figure:l})=>l.kind!=="box");if(r.length)return r;let n=l=>Math.
min(y(l.box),b(l.box))>2*qo&&t.some(({box:i})=>G(l.box,i)&&!G(i,l.box));return t.filter(l=>!n(l))}function hp(e,t){let r=e.every(Qn)?e:e.filter(({figure:s})=>s.
kind!=="box");if(!r.length)return;let n=r.map(({box:s})=>s).reduce(ue),l=({figure:s,box:a})=>s.font?s.data.length>=Oe:y(a)>=wi*b(a);if(r.length<Oe&&!r.some(l)||
y(n)<wi*b(n)&&!r.some(({figure:s})=>s.font))return;let i=new Set(r.map(({source:s})=>s)).size>=Oe&&r.every(({figure:s})=>!s.font)?n:t.inkedPart(r,n);if(!i)return;
let o=Array.from({length:Oe},(s,a)=>{let u=i.left+a*y(i)/Oe,c={...i,left:u,right:u+y(i)/Oe};return t.of(r.filter(d=>q(d.box,c)),c)});return o.every(s=>s!==void 0)?
o:void 0}var pp=e=>e.every(Qn),fp=4,mp=4,gp=130;function bp(e){let t=!1;for(let r=e.parent,n=0;r&&n<fp;r=r.parent,n++){t||=r.hasWords;let{element:l,name:i,rect:o}=r;
if(b(o)>gp)break;let s=a=>i==="li"||i==="tr"||a.classList[0]===l.classList[0]&&!!C(a);if(i!=="td"&&C(l)?.trim()&&gt(l,1).some(s))return t||!wp(r)?{icon:e,item:r,
followsWords:t}:null}return null}var wp=({element:e,rect:t})=>gt(e,1).some(r=>z(t,k(r)));function xp(e){let t=new Map;return Se(e,({item:r,icon:n,followsWords:l})=>`${r.
parent?.order} ${r.name} ${l} ${n.cell?.element?.cellIndex}`).forEach((r,n)=>{let{item:l}=r[0],i=u=>x(u)===l.name&&!_(u,":scope > th"),o=[...l.parent?.element.children??
[]].filter(i).length,s=new Set(r.map(u=>u.item)).size<o,a=new Set(r.map(({icon:u})=>u.element.outerHTML+u.parent?.element.className)).size;if(a<=mp&&(s||a>1))for(let{
icon:u}of r)t.set(u,{listId:n,rare:s})}),t}var yp=class{constructor(){this.waiting=[]}add(e,t,r){let n=el(t);for(let l=t;l;l=l===n?null:l.parent)if(!this.waiting.
length&&l.flow.append(e,r))return;this.waiting.push({marker:e,rendered:t,line:r,holder:n})}take(){return this.waiting.length?this.waiting.splice(0).map(({marker:e})=>e):
[]}leave(e){if(!(!this.waiting.length||!this.waiting.some(({holder:t})=>t===e)))for(let{marker:t,rendered:r,line:n}of this.waiting.splice(0))e.flow.add({parts:[
t],first:n,last:n,box:n,rendered:r,atom:!0,space:""})}};function el(e){let{cell:t,rect:r}=e,n=i=>!t&&y(i.rect)>2*y(r)+16,l=e;for(;l.parent&&l.element!==t?.element&&
!n(l);)l=l.parent;return l}var At={least:6,most:40},tl=24,_o=48,Yo=/^\s*[●⬤■◼▪]\s*$/,Kt={least:2.8,most:9},vp=4,kp=40,Mp=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,
$p=class{constructor(e){this.clipping=e,this.places=new yp,this.all=[],this.mixedLists=new Map,this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(e):Sp(
e)&&this.consider(e),e.blankPseudo&&e.hasWords&&this.considerGeneratedDot(e),this.places.leave(e)}consider(e){let{rect:t,control:r}=e,[n,l]=[y(t),b(t)];if(Math.
min(n,l)<At.least||l>At.most||n>Kt.most*l||r?.rendered===e||e.style.visibility!=="visible"||Cp(e))return;let i=R(t,this.clipping.windowOf(e));if(D(i)||r&&!/[\p{L}\p{N}]/u.
test(C(r.element)??""))return;let o=this.joinRun(e),s=Lp(e,o);if(!s)return;o.hasRating||=s==="rating";let a={rendered:e,run:o,kind:s,listed:s==="listed"||s==="i\
con"?bp(e):null};(s!=="listed"||a.listed)&&this.places.add({control:null,sign:this.all.push(a)-1},e,i)}considerGeneratedDot(e){let t=getComputedStyle(e.element,
e.blankPseudo),r=M(t.width);if(r<At.least||r>tl||M(t.height)!==r||!M(t.borderRadius))return;let n=e.flow.lastLine;n&&e.inScope&&this.places.add(this.generated(e,
"generated dot"),e,n)}bulletOf(e){let t=m(e.element,"class"),r=l=>m(l,"class")!==t,n=e.parent?.element;return n&&T(this.mixedLists,n,()=>[...n.children].some(r))&&
Fr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){if(e.children.length||e.hasWords||!e.inScope||!m(e.element,"class"))return;let t=R(e.rect,this.clipping.
windowOf(e));D(t)||!(Fr(e,"::before")||Fr(e,"::after"))||this.places.add(this.generated(e),e,t)}generated(e,t="generated"){let r={members:[e],box:e.rect,hasRating:!1};
return{control:null,sign:this.all.push({rendered:e,run:r,kind:t})-1}}joinRun(e){let{rect:t,cell:r}=e,{run:n}=this,l=n?Math.max(t.left-n.box.right,n.box.left-t.right):
0;return n&&n.members[0]?.cell===r&&z(n.box,t)&&l<=b(t)?(n.members.push(e),n.box=ue(n.box,t),n):(this.run={members:[e],box:t,hasRating:!1},this.run)}wire(e,t){let r=Rp(
this.all.flatMap(({kind:i,rendered:o})=>i==="icon"?o:[])),n=new Map,l=xp(this.all.flatMap(i=>i.run.members.length<3&&i.listed||[]));return this.all.map(({rendered:i,
run:o,kind:s})=>{if(i.control&&t.has(i.control.element))return null;let a=s==="rating"?this.rating(o,e):null;if(a||s==="rating"&&o.members.length>1)return a;if(s===
"generated")return Pp(i,e);if(s==="knob")return Ep(i,e);let u=l.get(i),c=r.has(i)||u?Fp(i,e,n):jp(i,s);if(!c)return null;let d={size:Math.round(s==="generated d\
ot"?0:b(i.rect)),inCell:!!i.cell,alone:Go(i),run:o.members[0]?.order??0},h=c.colour&&!Op(i)?`${s} ${s.endsWith(" dot")||Math.round(y(i.rect))}`:void 0;return{...c,
...d,...u,name:Ip(i),shape:h,header:Tp(i),onlyListed:!r.has(i)||void 0}})}rating({members:e,box:t},r){let n=e.length===1&&e[0]?.textCount,l=new Set(e.map(({rect:s})=>Math.
round(s.left/4))).size;if(n||l>Oe||y(t)>Kt.most*b(t))return null;let i=e.flatMap(s=>Wd(te(s.element,s.parent?.opacity),this.clipping.ofContent(s).reach)),o=hp(i,
r);return o?{fifths:o,plain:pp(i),run:e[0]?.order??0}:null}};function Sp({name:e,children:t,element:r,style:n,inScope:l,hasWords:i}){if(!l||e!=="svg"&&t.length>
1||!Mp.test(e))return!1;let[o]=t;if(e==="svg"||!o)return!i||e!=="img"&&e!=="svg"&&!m(r,"role");if(O(o)!==ye)return!1;let{data:s}=o;return i?Kr.test(s)||Yo.test(
s):!s.trim()&&(s===" "||n.display!=="inline")||Kr.test(s)||lt(s,n)}function Cp(e){let t=e.parent;for(let r=0;t&&r<3;r++,t=t.parent)if(t.role==="img"&&t.hasWords)
return!0;return!1}function Lp(e,t){let{rect:r,control:n,cell:l,name:i}=e;return t.hasRating?null:e.hasWords&&Yo.test(C(e.element)??"")?"written dot":Wp(e)?n?null:
"knob":y(r)>Kt.least*b(r)||t.members.length===Oe?y(t.box)>Kt.least*b(t.box)&&(t.members.length>1||i!=="div")?"rating":tn(e)?"dot":null:e.hasWords||y(r)>_o?null:
(!n||l&&l.element!==n.element&&n.element.contains(l.element))&&y(r)<=At.most&&(l||!el(e).hasWords)?"icon":tn(e)?"dot":i==="img"||b(r)>tl?null:"listed"}function tn(e){
let{rect:t,name:r,style:n,element:l}=e;return b(t)>tl||y(t)>_o||y(t)<b(t)-1?!1:(r==="svg"?!!_(l,":scope > :is(circle,rect):only-child"):Q(n.backgroundColor)||M(
n.borderRadius)>=2)&&!Np(e)}function Op({rect:e,name:t,style:r,element:n,hasWords:l}){return(t==="svg"?!!_(n,"circle"):M(r.borderRadius)>=2)&&!l&&Math.abs(y(e)-
b(e))<1}function Np({parent:e,rect:t}){return!e||y(e.rect)>=3*y(t)||!M(e.style.borderRadius)?!1:Math.abs(Y(e.rect)[1]-Y(t)[1])<2&&(M(e.style.borderWidth)>0||N(e.
style.backgroundColor)[3]>.5)}function Wp({parent:e,rect:t,style:r,name:n}){return!e||n==="svg"||!fr(e.rect)||b(t)<.45*b(e.rect)?!1:Q(r.backgroundColor)&&!C(e.element)?.
trim()&&M(e.style.borderRadius)>0}function Ep({parent:e,order:t},r){let n=e&&So(te(e.element),e.element,!1,r);return n===null?null:{state:n?"checked":"unchecked",
run:t}}function Tp({cell:e,control:t}){let r=e&&!t&&x(e.element)==="th"?e.element.parentElement:null;return r&&C(e?.element??r)?.trim()&&!_(r,"td,a,button,[aria\
-sort]")?Math.round(k(r).top):void 0}var Go=e=>!el(e).hasWords;function Rp(e){let t=({rect:s})=>`${Math.round((s.left+s.right)/8)} ${Math.round(b(s)/8)}`,r=e.filter(
s=>!s.cell),n=({element:s,parent:a})=>s.outerHTML+a?.element.className,l=Se(r,t).filter(s=>s.length>1),i=l.map(s=>new Set(s.map(n))).filter(({size:s})=>s>1&&s<=
vp),o=s=>Go(s)||i.some(a=>a.has(n(s)));return new Set([...e.filter(s=>s.cell),...l.flat().filter(o)])}function Fp(e,t,r){let n=()=>{let l=te(e.element);return{...$t(
l,t),hint:l.length?gr(e.element)||St(l):""}};return e.name==="svg"?T(r,zp(e),n):n()}function Pp(e,t){let{element:r,name:n,cell:l,order:i}=e,o=n==="td",s=Xt(r,o?
["::before","::after"]:["::before"]);return{...o||!Qe(s)?$t(s,t):{},hint:St(s),size:0,inCell:!!l,alone:o,run:i}}function Fr(e,t){return!getComputedStyle(e.element,
t).content.startsWith("no")&&!yo(e,t)}function jp(e,t){let{element:r,blankPseudo:n,style:l}=e;if(t==="written dot")return{colour:N(l.color).slice(0,3)};let i=t===
"generated dot"?Xt(r,[n]):tn(e)?te(r):[],o=Qe(i);return o?{colour:o}:null}function zp({element:e,style:t,parent:r}){return[e.outerHTML,t.color,t.fill,t.stroke,t.
transform,r?.style.transform].join()}function Ip({element:e,name:t}){let r=t==="svg"?_(e,"title"):null,n=F(m(e,"aria-label")??m(e,"title")??r?.textContent);return n&&
n.length<=kp?n:void 0}var Dp=10,Ap=40,Bp=/[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]*$/u,xi=e=>e.replace(/[$()*+.?[\\\]^{|}]/g,
"\\$&").replace(/\s+/g,"\\s+");function Hp(e,t,r,n){let[l,i]=[t.toLowerCase(),new Map];for(let o of e)for(let s=0,a=0;s<Dp;s++){let u=$n(o,l.slice(a));if(u<0)break;
let c=a+u,d=t.slice(Math.max(0,c-Ap),c),h=new RegExp(`(?<=${xi(d)})${xi(o)}`,"gi");h.lastIndex=n;let p=h.exec(r.data),f=p?c-(Bp.exec(d)?.[0].length??0):0;(p||!i.
has(f))&&i.set(f,{at:f,span:p?{start:p.index,data:p[0]}:void 0}),a=c+o.length,a+=/^\d*/.exec(l.slice(a))?.[0].length??0}return[...i.values()].sort((o,s)=>o.at-s.
at)}function Jo(e,{start:t,data:r}){if(!e.isConnected||!e.data.startsWith(r,t))return null;let n=new Range;return n.setStart(e,t),n.setEnd(e,t+r.length),n}var Ct=2e3,
rl='[style*="url("],[data-bg],[data-background],[data-background-image],[data-src]',Up=/^data-(?:(?:lazy|original)(?:-src)?|src|bg|background(?:-image)?)$/,Vp=/^data-(?:lazy-)?srcset$/;
function nl({element:e,name:t,style:r}){let n=e.parentElement,l=t==="img"&&n&&x(n)==="picture"?[...E(n,"source")]:[],i=[e,...l].flatMap(a=>ze(a).flatMap(u=>{let c=m(
a,u)??"";return Vp.test(u)?qp(c):Up.test(u)?yi(c)??c:[]})),o=t==="img"?[e.currentSrc,m(e,"src")]:[yi(r.backgroundImage)],s=[...i.filter(a=>/[./]/.test(a)),...o].
find(a=>a&&!a.startsWith("data:")&&a.length<=Ct);return s&&URL.canParse(s,e.baseURI)?new URL(s,e.baseURI).href:""}var yi=e=>/url\(["']?([^"')]+)/.exec(e)?.[1];function qp(e){
return[...e.matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx])?\s*(?:,\s|,?$|(?<=[wx]),)/g)].sort((t,r)=>Number(r[2]??1)-Number(t[2]??1))[0]?.[1]??""}var _p=300,Yp=64,rn=18,
Pr={widthPx:160,heightPx:40,characters:40},Gp=class{constructor(e,t,r,n,l,i){this.clipping=t,this.options=r,this.controls=n,this.signs=l,this.entered=i,this.labelled=
new Set,this.afterPlainText=!1,this.written=[],this.backdrops=new sh,this.listNumbers=new ud,this.linesTagged=new Map,this.spansEnd=new Map,this.characters=0,this.
marker=[],this.taggedText=null,this.meter=new ld(e)}lineOf(e){let t=R(e.rect,this.clipping.windowOf(e));return D(t)?null:t}text(e,t){let{data:r}=e,n=!/\S/.test(
r),{flow:l}=t;if(this.characters+=r.length,Il(this.characters),!(n&&!l.isOpen&&(r.length<2||r.includes(`
`))&&!Jp(t)))if(/[\n\t]| {2}/.test(r)&&Xp(t))this.preformatted(e,t);else if(n)l.space||=r?" ":"";else{let i=this.meter.run(e,r,0,this.clipping.windowOf(t),t);i?
this.words(i,Cl(Bt(i.text)),e,t):/^\s|\s$/.test(r)&&(l.space||=" ")}}preformatted(e,t){let{flow:r}=t,n=e.data.split(`
`),l=t.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,n,this.clipping.windowOf(t),t).forEach((i,o)=>{o&&r.close();let s=i?.text??n[o],a=l?s.replace(/\t/g,
"    ").replace(/\s/g," "):Bt(s);r.verbatim=l,i?this.words(i,Cl(a),e,t):a.trim()||(r.space+=a)})}words(e,{lead:t,body:r,trail:n},l,i){let{flow:o}=i;i.textCount++,
o.space=o.verbatim?o.space+t:o.space||t,!(!r||!this.shows(i,e.first)||lt(r,i.style))&&(i.textTransform||=i.style.textTransform,this.write(Xr(r,i.textTransform,o.
atWordStart),e,i,l),o.space=n)}shows(e,t){return e.ink??=To(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,t)?"visible":"invisible"),e.ink==="visi\
ble"}write(e,{first:t,last:r,box:n},l,i){let{control:o,flow:s}=l,a=[...this.marker,...this.signs.take()];this.marker=[],l.hasWords=!0;let u=td(l,e),c=i&&this.isWanted(
e,i,o)?this.withTagsOnWords(e,n,l,i,u):null;o?(o.placed||a.push(o.place()),o.text.length<_p&&(o.text+=o.text&&s.atWordStart?` ${e}`:e),o.content=o.content?ue(o.
content,n):n):this.options.tagText&&i&&!(this.taggedText&&s.isOpen)?(this.taggedText=this.textTag(e,n,l,i),a.push(this.taggedText.place())):this.taggedText&&(this.
taggedText.text+=s.atWordStart?` ${e}`:e,this.taggedText.box=ue(this.taggedText.box,n)),o&&(this.taggedText=null),this.afterPlainText=!o,l.inLabel&&this.noteLabel(
l),c?a.push(...c.parts):u?a.push(-1,e,-1):a.push(e);let d={words:void 0,parts:a,first:t,last:r,box:n,rendered:l,atom:!1,space:""};if(this.options.structure){let[
h,p]=[c?.first??this.taggedText,this.entered.length];d.words={text:e,rendered:l,box:n,isStruck:u,elementsBefore:p,tag:h,joint:null,phrase:null},this.written.push(
d.words)}s.add(d)}writeLine(e,t,r,n=" "){r.flow.space||=n,this.write(e,{first:t,last:t,box:t},r,null)}isWanted(e,t,r){if(!this.options.tagWords.length||this.options.
tagText&&!r)return!1;let n=r?.weak||ao.has(r?.rendered.role??"");if(r&&r.reason!=="editable"&&(!r.placed||!n))return!1;let l=e.toLowerCase(),i=()=>B(C(t.parentElement?.
parentElement??t)).toLowerCase(),o=s=>l.split(" ").some((a,u,c)=>s.startsWith(c.slice(u).join(" ")))&&i().includes(s);return this.options.tagWords.some(s=>$n(s,
l)>=0||o(s))}withTagsOnWords(e,t,r,n,l){let i=l?[]:Hp(this.options.tagWords,e,n,this.spansEnd.get(n)??0),o=i.length?i:[{at:0}],s=[e.slice(0,o[0]?.at)],a=o.map(({
at:u,span:c},d)=>{let[h,p]=[e.slice(u,o[d+1]?.at),c&&Jo(n,c)],f=this.textTag(h,p&&h!==e?J(p.getBoundingClientRect()):t,r,n);return c&&(f.span=c,f.stretch=f.textNodeIndex+
c.start/(c.start+1),this.spansEnd.set(n,c.start+1)),s.push(f.place(),...l?[-1,h,-1]:[h]),f});return{parts:s,first:a[0]}}textTag(e,t,r,n){let l=le(n),i=new Me(l.
host?.nodeType===1?l.host:l,r,"text",null);i.text=e,i.node=n,i.box=t,i.textNodeIndex=1;for(let s=n.previousSibling;s;s=s.previousSibling)s.nodeType===3&&i.textNodeIndex++;
let o=this.linesTagged.get(n)??0;return this.linesTagged.set(n,o+1),i.stretch=i.textNodeIndex+o/(o+1),this.controls.push(i),i}noteLabel(e){let t=e;for(;t&&t.name!==
"label";)t=t.parent;let r=t?.element?.control;r&&this.labelled.add(r)}generated(e,t){let r=yo(e,t),n=r&&this.lineOf(e);if(!r||!n)return;let{flow:l}=e,i=t==="::a\
fter"&&l.lastLine||jr(n);this.writeLine(B(r.text),i,e,r.apart||/^\s/.test(r.text)?" ":""),(r.apart||/\s$/.test(r.text))&&(l.space=" ")}startListItem(e,t){let r=this.
listNumbers.markerOf(e);this.marker=r?[`${r} `]:t}endListItem(){this.marker=[]}caption(e,t){let r=e&&this.lineOf(t);r&&this.shows(t,r)&&this.writeLine(Xr(e,t.style.
textTransform,!0),r,t)}picture(e){let{element:t,rect:r}=e,n=y(r)<=Pr.widthPx&&b(r)<=Pr.heightPx;if(e.control||!n||Math.min(y(r),b(r))<8)return;let l=F(m(t,"aria\
-label")??m(t,"alt")),i=l&&l.length<=Pr.characters&&this.lineOf(e);!i||e.style.visibility!=="visible"||(this.writeLine(/[\p{L}\p{N}]/u.test(l)?`(${l})`:l,i,e),e.
flow.space=" ")}embeddedFile(e){let{src:t,data:r,type:n,contentDocument:l}=e.element,i=t||r||"",o=/pdf/i.test(`${n} ${l?.contentType}`)||/^data:application\/pdf|\.pdf([?#]|$)/i.
test(i),s=e.name!=="iframe"&&!n&&/\/[^./]*$/.test(i.replace(/[?#].*/,"")),a=(o||s)&&e.style.visibility==="visible"&&this.lineOf(e);if(!a||Math.min(y(a),b(a))<rn)
return;let u=/^https?:|^file:/.test(i)?`: ${i.slice(0,Ct)}`:"";this.writeLine(`(embedded ${o?"PDF":"file"}${u})`,jr(a),e)}formula(e){let t=null,r=null,n=Uo(e,(l,i)=>{
this.characters+=l.length,Il(this.characters);let o=this.meter.run(l,l.data,0,this.clipping.windowOf(i),i);return!o||!this.shows(i,o.first)?"":(t=t?ue(t,o.box):
o.box,r??=l,F(o.text))});t&&n&&this.write(n,{first:t,last:t,box:t},e,r)}gauge(e){let t=this.lineOf(e),r=ca(e.element),n=e.role!==null&&/\d/.test(C(e.element)??"");
r&&!n&&t&&e.style.visibility==="visible"&&this.writeLine(`(${r})`,t,e)}aside(e,t){let r=t.flow.lastLine;r&&this.writeLine(e,r,t,"")}atom(e,t,r){let n=b(r)>Yp?jr(
r):r,l=t.outOfFlow?n:r,i={parts:[e.place()],first:n,last:n,box:l,rendered:t,atom:!0,space:""};e.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=
!1,(!(e.inner.length>0&&t.flow!==t.parent?.flow)||!t.flow.prepend(i.parts))&&t.flow.add(i)}};function jr(e){return b(e)>2*rn?{...e,bottom:e.top+rn}:e}var Jp=e=>e.
name==="pre"||e.name==="code";function Xp(e){return e.whiteSpace||=e.style.whiteSpaceCollapse,e.whiteSpace!=="collapse"}var Kp=3,ll={viewportOnly:!1,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:null,placement:null,window:null,scrolls:!0,blocked:!1},il=class{constructor(e,t){
this.document=e,this.options=t,this.controls=[],this.phrases=[],this.allRendered=[],this.positioned=[],this.frames=[],this.regions=[],this.layers=[],this.suspects=
new gh,this.tables=new Th,this.top=new Mt(this.phrases),this.hiddenFields=new Map;let[r,n,l,i]=t.window??[],o=t.window&&{left:r,top:n,right:l,bottom:i};this.clipping=
new Jd(e,o,t),this.generating=Yd(e,t.viewportOnly),this.onHover=t.onHover?new pc(e):null,this.findHiddenFields(e),this.scope=new lp(e,t,o??this.clipping.viewport),
this.flows=new Vh(this.phrases,this.layers,t.viewportOnly),this.signs=new $p(this.clipping),this.writer=new Gp(e,this.clipping,t,this.controls,this.signs.places,
this.allRendered)}run(){let e=this.enter(xe(this.document),null);for(;e;){if(e.nextChild===e.children.length){this.leave(e),e=e.parent;continue}let t=e.children[e.
nextChild++],r=O(t);r===A?e=this.enter(t,e)??e:e.inScope&&(r===ye||r===As)&&this.writer.text(t,e)}return this.top.close(),this.top.nodes[0]??null}enter(e,t){let r=x(
e);if(Us.has(r)||fa(e))return null;let n=getComputedStyle(e);if(r==="br")return n.display!=="none"&&t?.flow.close(),null;let l=n.display;if(l==="none"||l==="")return this.
noteHidden(e,t);if(t?.control?.lines?.blocks.has(e))return null;let i=this.options.viewportOnly&&!t?.childrenGoUnmeasured?J(k(e)):null;if(t&&!this.scope.admits(
e,i,t))return this.skip(e,r,t);let o=new Ho(e,r,n,l,i,t,this.allRendered.length);t?o.inheritFrom(t):o.flow=this.top,this.allRendered.push(o),(o.position!=="stat\
ic"||rr(o))&&this.positioned.push(o),o.opacity*=Ro(n);let s=o.opacity<No,a=s&&!Z(r);return a||Qd(o)||ah(o)?(a&&this.noteHidden(e,t),this.skip(e,r,t)):(this.onHover&&
n.visibility==="hidden"&&t?.style.visibility==="visible"&&this.noteHidden(e,t),this.classify(o),this.tables.enter(o),this.flows.open(o),o.inScope&&(this.openControl(
o,s),this.writeOwnContent(o)),!Ht.has(r)&&!o.isPlainIcon&&!gi(o)&&o.listChildren(),this.options.viewportOnly&&o.children.length&&(o.childrenGoUnmeasured=this.holdsOnlyWhatShows(
o,i)),o)}findHiddenFields(e){for(let t of E(e,Zi)){let r=On(t);r&&!this.hiddenFields.has(r.box)&&this.hiddenFields.set(r.box,r).set(t,r)}}noteHidden(e,t){let r=t?.
inScope?this.onHover?.buttonsOf(e,t):void 0,n=t&&r?.length?this.visiblePart(t,t.rect):null;for(let l of t&&n?r??[]:[]){let i=new Me(l,t,"hover",t?.control??null);
i.usable=!t?.inert&&!Gr(l),this.controls.push(i);let o=t?.flow.lastLine??n;this.writer.atom(i,t,{...o,left:o.right-1})}return null}holdsOnlyWhatShows(e,t){return(t?
this.scope.showsWhole(t):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.ofBox(e)}skip(e,t,r){return r?.grid&&this.tables.skip(e,t,r),null}mayGenerateWords({
name:e,element:t,inShadow:r}){return Ht.has(e)||$i.has(e)?!1:!this.generating||r||this.generating.has(t)}classify(e){let{element:t,name:r}=e;e.inScope||=this.scope.
startsAt(t);let n=$(t,Oc);e.marked=n,e.role=n?dt(t):null,e.ariaDisabled||=n&&m(t,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.weak)&&Wc(e.style),
e.shadowRoot=Ut(r)?ie(t):null,e.inShadow||=e.shadowRoot!==null,e.shadowRoot&&this.findHiddenFields(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(e),
e.heading||=Si(r,e.role),e.inert=n&&m(t,"inert")!==null||e.inert&&r!=="dialog",e.inLabel||=r==="label"&&t.control!==null}openControl(e,t){let r=this.hiddenFields.
size?this.hiddenFields.get(e.element):void 0;if(r&&r.field===e.control?.element)return;let n=r?.box===e.element,l=n?r.kind==="editor"?"editor":"hidden-field":Nc(
e);if(!l)return;let i=new Me(n?r.field:e.element,e,l,e.control);if(i.weak&&!n&&!this.options.weakControls)return;l==="editor"&&(i.lines=Co(e.element)),l==="labe\
l"&&(i.subject=e.element.control),i.transparent=t,i.disabled=(e.ariaDisabled||e.name!=="a")&&Gr(i.subject),i.usable=!i.disabled&&!e.inert,e.control=i,this.controls.
push(i);let o=n?this.visiblePart(e,e.rect):null;o&&this.writer.atom(i,e,r?.kind==="combobox"?{...o,right:o.left+1}:o)}writeOwnContent(e){let{name:t,element:r}=e;
e.isListItem&&this.writer.startListItem(e,this.signs.bulletOf(e)),e.control&&(t==="img"||t==="svg"||t==="canvas")&&e.control.addPicture(e.rect),hh(e,this.options.
pixels)&&this.openRegion(e),(t==="embed"||t==="object"||t==="iframe")&&this.writer.embeddedFile(e),t==="input"?this.writer.caption(Gs(r),e):t==="img"?this.writeImage(
e):t==="iframe"||t==="frame"?this.openFrame(e):Vs.has(e.role??t)?this.writer.gauge(e):gi(e)?this.writer.formula(e):t==="rt"?this.writer.aside("(",e):e.role==="i\
mg"?this.writer.picture(e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.writer.picture(e);for(let[t,r]of fo(e.element,e.rect)){let n=new Me(
t,e,"area",null);n.box=r,n.usable=!e.inert,this.visiblePart(e,r)&&(this.controls.push(n),this.writer.atom(n,e,r),e.flow.close())}}openFrame(e){this.visiblePart(
e,e.rect)&&(e.flow.nodes.push({...en(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(this.frames.length),this.frames.push(e))}openRegion(e){this.visiblePart(
e,e.rect)&&(e.flow.nodes.push({...en(e,"area",[]),region:this.regions.length}),this.regions.push(e))}visiblePart(e,t){let r=this.clipping.ofBox(e),n=R(t,this.options.
viewportOnly?r.shown:r.reach);return Math.min(y(n),b(n))>=Kp&&e.style.visibility==="visible"?n:null}leave(e){let{parent:t,control:r}=e;e.generates&&this.writer.
generated(e,"::after"),e.isListItem&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&this.writer.aside(")",e),this.signs.leave(e),r&&!e.hasWords&&(r.mayToggle||=
zd(e)),t&&(t.hasWords||=e.hasWords),r?.rendered===e?this.closeControl(r,e):r&&!r.placed&&D(r.box)&&!D(e.rect)&&(r.content=r.content?ue(r.content,e.rect):e.rect),
e.inScope&&!e.shadowRoot&&Ut(e.name)&&this.suspects.consider(e);let n=t?.flow??this.top;e.flow!==n&&this.flows.close(e,n),t&&(!e.outOfFlow||!t.lastChild)&&(t.lastChild=
e)}closeControl(e,t){let{outer:r}=e;if(D(e.box)&&e.content&&(e.box=e.content),!ic(e,this.clipping.viewport))e.drop();else if(!e.placed){let n=this.visiblePart(t,
e.box);n&&!_s(n,e.box)&&this.writer.atom(e,t,n)}if(r)if(e.placed)r.inner.push(e);else{for(let n of e.inner)r.inner.push(n);r.text+=e.text}}};function Be(e,[t,r]){
let n=Mi(K(e),t,r);return n&&x(e)==="area"&&x(n)==="img"?_c(n,[t,r])??n:n}function ol(e,t){return e?$e(e,t)||$e(e,Nn(t))||he(e,"label")?.control===t||x(t)==="la\
bel"&&t.control===e?!0:e===K(t).host&&_(t,"slot")!==null:!1}var Lt=e=>e.pointerEvents!=="none"&&e.visibility==="visible",sl=new WeakSet,jt=24,Zp=.9;function Xo(e){
let{innerWidth:t,innerHeight:r}=de(U(e));return[r/2,r-jt,jt].flatMap(n=>[jt,t-jt].map(l=>[l,n]))}var Ko=(e,t)=>!$(e,":modal")||!ge(k(e),t),al=e=>Xo(e).find(t=>Be(
e,t)===e&&Ko(e,t));function ul(e){let{innerWidth:t,innerHeight:r}=de(U(e));for(let n of Xo(e)){let l=Be(e,n);if(!(!l||$(l,"html,body,iframe,canvas,video")||!Ko(
l,n))){if($(l,":modal"))return je.has(l)||$(l,"[closedby=any]")?l:null;if(j(k(l))>Zp*t*r&&(je.has(l)||!Ze(l)))return l}}return null}function Qp({data:e,width:t},r){
let n=[],[l,i]=[t,0];for(let v=0;v<e.length/4;v++)e[4*v+3]<12||(n.push(v),l=Math.min(l,v%t),i=Math.max(i,v%t+1));if(!n.length)return null;let[o=0,s=0]=[n[0],n.at(
-1)].map(v=>Math.floor(v/t)),a=(i-l)*(s+1-o),u=(v,L)=>e[4*v+L],c=(v,[L=0,S=0,I=0])=>Math.max(Math.abs(u(v,0)-L),Math.abs(u(v,1)-S),Math.abs(u(v,2)-I)),d=n.length>
.7*a?ef(e,n):null,h=(d?n.filter(v=>u(v,3)*c(v,d)>16320):[]).length>.02*a?d:null,p=new Float32Array(e.length/4),f=[0,0],g=0;for(let v of n){let[L,S,I,ne]=[u(v,0),
u(v,1),u(v,2),u(v,3)];p[v]=h?ne*Math.min(c(v,h),128):ne,g=Math.max(g,p[v]);let ve=Math.max(L,S,I)-Math.min(L,S,I),me=ne*(c(v,r)+2*ve)/255/a,Wt=Math.sign(2*(v%t)+
1-l-i);f[0]+=me*(1-Wt)/2,f[1]+=me*(1+Wt)/2}let w="";for(let v=o;v<=s;v++,w+=" ")for(let L=l;L<i;L++)w+="0123456789abcdef"[Math.round(15*p[v*t+L]/g)];return{rows:w,
weights:[Math.round(f[0]),Math.round(f[1])]}}function ef(e,t){let r=new Uint16Array(512),[n,l]=[0,0];for(let i of t){let o=a=>e[4*i+a]>>5,s=++r[o(0)<<6|o(1)<<3|
o(2)];s>l&&o(3)>3&&([n,l]=[i,s])}return e.subarray(4*n,4*n+3)}var Te=40,tf=200,cl=class{constructor(e){this.document=e,this.wire=[],this.indexes=new Map,this.papers=
new Map,this.squares=new Map,this.pen=null}of(e,t){let[r]=e;if(!r||e.every(rf))return;let n=t??e.map(s=>s.box).reduce(ue),l=this.paperUnder(r.source),i=JSON.stringify(
[l,nn(n,n),e.map(s=>vi(s,n))]),o=T(this.indexes,i,()=>{let s=this.indexes.size<tf?this.pixelsOf(e,n,Te,Te):null,a=s&&Qp(s,l);return a?this.wire.push(a)-1:-1});return o<
0?void 0:o}pixels(e,t,r){let n=JSON.stringify([r,nn(t,t),e.map(l=>vi(l,t))]);return T(this.squares,n,()=>this.pixelsOf(e,t,r,r))}inkedPart(e,t){let r=5*Te,n=this.
pixelsOf(e,t,r,Te)?.data??[],[l,i]=[r,-1];for(let s=0;s<n.length/4;s++)n[4*s+3]<24||([l,i]=[Math.min(l,s%r),Math.max(i,s%r)]);let o=Math.max(y(t)/r,b(t)/Te);return i<
0?null:{...t,left:t.left+l*o,right:t.left+(i+1)*o}}pixelsOf(e,t,r,n){let{OffscreenCanvas:l}=de(this.document);this.pen??=new l(5*Te,Te).getContext("2d",{willReadFrequently:!0});
let{pen:i}=this,o=Math.min(r/y(t),n/b(t));if(!i||!(o>0&&o<Number.POSITIVE_INFINITY))return null;try{i.reset(),i.setTransform(o,0,0,o,-t.left*o,-t.top*o);for(let s of e)
nf(i,s,t);return i.getImageData(0,0,r,n)}catch{return this.pen=null,null}}paperUnder(e){let t=W(e)??e;return T(this.papers,t,()=>{for(let r=t;r;r=W(r)){let n=N(
getComputedStyle(r).backgroundColor);if(n[3]>.5)return n}return[255,255,255,1]})}},rf=({figure:e})=>e.kind==="image"?!e.image:!e.data,nn=({left:e,top:t,right:r,
bottom:n},l)=>[e-l.left,t-l.top,r-l.left,n-l.top].map(Math.round);function vi({figure:e,clip:t,matrix:{a:r,b:n,c:l,d:i,e:o,f:s}},a){let u=[r,n,l,i].map(c=>c.toPrecision(
2));return[e,u,Math.round(o-a.left),Math.round(s-a.top),t&&nn(R(t,a),a)]}function nf(e,{figure:t,matrix:r,box:n,clip:l},i){let{kind:o,data:s,fill:a,stroke:u,image:c,
place:d}=t,h=f=>{if(typeof f=="string")return f;let g=e.createLinearGradient(n.left,0,n.right,0);for(let[w,v]of f)g.addColorStop(Math.min(1,Math.max(0,w)),v);return g},
p=l?R(l,i):i;if(e.save(),e.beginPath(),e.rect(p.left,p.top,Math.max(0,y(p)),Math.max(0,b(p))),e.clip(),e.globalAlpha=t.opacity,a&&(e.fillStyle=h(a)),(o==="glyph"||
o==="image")&&e.transform(r.a,r.b,r.c,r.d,r.e,r.f),o==="glyph")Object.assign(e,{font:t.font,letterSpacing:t.spacing,textBaseline:"middle"}),e.fillText(s,0,0);else if(c&&
d)e.drawImage(c,...d),e.globalCompositeOperation="source-atop",a&&e.fillRect(...d);else if(o!=="image"){let f=new Path2D;f.addPath(new Path2D(s),r),a&&e.fill(f,
t.rule);let g=(t.lineWidth??0)*Math.hypot(r.a,r.b);u&&g&&(Object.assign(e,{strokeStyle:h(u),lineWidth:g,lineCap:"round",lineJoin:"round"}),e.stroke(f))}e.restore()}var lf=300;function of(e,t,r,n){let{element:l,subject:i}=e,o=sf(e,t,r,n);return o!==null?{name:o.slice(0,lf)}:/checkbox|radio/.test(Je(i))&&Z(x(i))?{name:"",unnamed:i===
l?void 0:{}}:{name:"",unnamed:{hint:gr(l),purpose:Xn(l),markup:Kn(l)}}}function sf({subject:e,element:t,reason:r},n,l,i){let o=l.given(e);if(o)return o;let s=Z(
x(e)),a=()=>F(m(e,"title")??m(t,"title"));if(x(e)==="canvas")return a()||"canvas";if(r==="editor")return a()||"editor";if(r==="editable")return a();if(r==="hidd\
en-field"&&n)return a()||hl(t,l)||n;let u=!/\p{L}/u.test(n)||/^\p{LC}$/u.test(n)&&x(e)!=="a";return n?u&&a()||n:(s?F(m(e,"alt"))||a():l.implied(t))||(s&&i&&!/button|checkbox|radio/.
test(Je(e))?r==="hidden-field"?hl(t,l):"":Jn(t)||hl(t,l)||af(t,r))}function hl(e,t){let r=e.parentElement,n=r?.childNodes.length===1&&$(r,"div:not([role]),span:\
not([role])"),l=(r&&he(r,"[role=combobox]"))??(n?r:null);return!l||!n&&!Z(x(e))?"":t.given(l)||F(m(l,"title"))}function af(e,t){return t==="cross"?"remove":t===
"cursor"&&getComputedStyle(e).cursor.endsWith("resize")?"resize":null}var uf=200,cf={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-lo\
cal":"YYYY-MM-DDTHH:MM"},Zo=new Set(["checked","selected","pressed","current"]);function df(e,t,r,n){let{subject:l,element:i,reason:o}=e,s=B(e.text),a=pf(i,ze(i));
if(o==="backdrop")return{symbol:"$",role:"generic",name:"backdrop",text:s,html:a,reason:o};if(o==="text")return{symbol:"",role:"text",name:s,text:s,html:a,reason:o,
state:n,textNodeIndex:e.textNodeIndex};let u=Je(l),c=pn(l),d=(u==="generic"||e.mayToggle&&/^(link|button)$/.test(u)&&!c.length&&!Z(x(l)))&&!e.inner.length&&o!==
"hover"?r.of(i):null,h=d&&u==="generic"?d.role:o==="hidden-field"&&u!=="slider"?"combobox":u;d?.isOn?c.push("checked"):d&&h===u&&c.push("unchecked");let p=!!d||
h==="combobox"||c.some(S=>Zo.has(S));for(let S of n??[])p&&Zo.has(S)||c.push(S);e.disabled&&c.push("disabled"),o==="hover"&&c.push("on hover");let f=h==="combob\
ox"?e.inner.find(S=>S.reason==="hidden-field"&&!S.placed):null,g=o==="editable"?void 0:e.lines?.text??Ie(f?.subject??l),w=hf(l),v=h==="combobox"&&c.includes("re\
adonly");v&&c.splice(c.indexOf("readonly"),1);let L=re(l)&&!v?"#":h==="link"?"@":"$";return L==="#"&&K(l).activeElement===l&&c.push("focused"),{symbol:L,role:h,
...d&&!s?{name:t.given(l)||t.implied(i)}:of(e,s,t,!!(g||w)||e.followsText||o==="hidden-field"),text:s,labelled:e.labelled||void 0,value:g&&Ce(g),placeholder:w,state:c.
length?c:void 0,href:vr(l),options:hn(l)?.map(Ce),range:h==="slider"?cn(l):void 0,html:a,reason:o,undrawnLines:e.lines?.undrawn||void 0}}function hf(e){if(!re(e))
return;let t=x(e)==="input"?cf[e.type]:void 0,r=["placeholder","aria-placeholder","data-placeholder"].map(n=>m(e,n));return t??(F(r.find(Boolean))||void 0)}function vr(e){
let t=x(e),r=t==="a"||t==="area"?fe(e):null;if(r===null)return;let{href:n}=e;return typeof n=="string"?n:URL.canParse(r,e.baseURI)?new URL(r,e.baseURI).href:r}function pf(e,t){
let r=ht(e)||Z(x(e))&&!!ct(e),n=`<${x(e)}`;for(let l of t){if(r&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.test(l))continue;let i=(m(e,l)??"").
slice(0,uf);n+=` ${l}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${n}>`}var ff=Number.MAX_SAFE_INTEGER,Qo=[-.5,0];function mf(e,t){
let r=(i,o)=>[...i,[o,t.order]],n=t.position==="static"&&!rr(t)?Number.NaN:Number.parseInt(t.style.zIndex,10),l;return mr(t)?l=r([],ff):Number.isNaN(n)?(t.pinned===
t||t.style.transform!=="none")&&(l=r(e.contexts,0)):l=r(e.contexts,n),l?{contexts:l,layers:l}:t.position==="static"?e:{contexts:e.contexts,layers:r(e.contexts,0)}}
function es(e){if(e.stacking)return e.stacking.layers;let t=[],r=e;for(;r.parent&&!r.stacking;r=r.parent)t.push(r);let n=r.stacking??{contexts:[],layers:[]};for(let l of t.
reverse())n=mf(n,l),l.stacking=n;return n.layers}function fl(e,t){let r=es(e),n=es(t);for(let l=0;l<Math.max(r.length,n.length);l++){let i=r[l]??Qo,o=n[l]??Qo;if(i[0]!==
o[0])return i[0]>o[0];if(i[1]!==o[1])return i[1]>o[1]}return e.order>t.order}var gf=300,bf=8,wf=.2,xf=class{constructor(e,t,r){this.allRendered=e,this.clipping=
r,this.opaqueParts=new Map,this.level=yf(r.viewport,t),this.onScreen=this.level.filter(n=>q(n.rect,r.viewport)),this.sunken=this.onScreen.filter(n=>n.style.zIndex.
startsWith("-"))}mayHide(e,t){let r=n=>G(n.rect,t)&&!e.within(n)&&fl(n,e)&&(this.opaquePartsOf(n).some(l=>G(l,t))||vf(n,e,t));return this.isSunken(e)||this.onScreen.
some(r)}mayTakePointer(e,t){this.solidParts??=this.findSolidParts();let r=({cover:n,extent:l})=>q(l,t)&&!e.within(n)&&!n.within(e)&&(ge(l,Y(t))||j(R(l,t))>wf*j(
t))&&fl(n,e);return this.isSunken(e)||this.solidParts.some(r)}isSunken(e){return this.sunken.length>0&&this.sunken.some(t=>e.within(t))}opaquePartsOf(e){return T(
this.opaqueParts,e,()=>this.outermost(e,hs)??[e.rect])}findSolidParts(){return this.level.flatMap(e=>{let{shown:t}=this.clipping.ofBox(e),r=pl(e)?[e.rect]:this.
outermost(e,pl)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||pl(e))&&kf(e,r),r.map(n=>({cover:e,extent:R(n,t)}))})}outermost(e,t){if(!e.inScope)return null;
let r=[],n;for(let l=e.order;this.allRendered[l]?.within(e);l++){let i=this.allRendered[l];if(l-e.order===gf)return null;n&&i.within(n)&&!i.outOfFlow||!t(i)||(n=
i,r.push(i.rect))}return r}};function yf(e,t){let r;return t.filter(n=>{let l=!!r&&n.within(r);if(l&&n.position==="relative")return!1;let{top:i,bottom:o}=n.rect;
return(!l||i<e.bottom)&&(r=i>e.bottom+300?n:void 0),i<e.bottom&&o>=0})}var hs=e=>N(e.style.backgroundColor)[3]>0&&Ze(e.element);function vf(e,t,r){for(let n=e.parent;n&&
!t.within(n);n=n.parent)if(hs(n)&&G(n.rect,r))return!0;return!1}var pl=e=>Lt(e.style)&&j(e.rect)>0;function kf({element:e},t){let r=H(e);for(let n=0;r&&n<bf;r=X(
r),n++)Lt(getComputedStyle(r))&&t.push(J(k(r)))}var Mf=12,ts=7,$f=class{constructor(e,t){this.covers=e,this.samples=new Map,this.controlCounts=new Map,this.isSampling=
t.length>Mf;for(let{rendered:r}of this.isSampling?t:[])for(let n=br(r);n;n=br(n))this.controlCounts.set(n,(this.controlCounts.get(n)??0)+1)}passes(e,t){let{rendered:r,
box:n}=e;if(!this.isSampling||r.outOfFlow||r.style.pointerEvents==="none"||this.covers.mayTakePointer(r,n))return t();let l=br(r);for(;l&&this.controlCounts.get(
l)===1&&!Sf(l);)l=br(l);let i=this.samples.get(l)??{skipped:[],sinceLastTest:ts,hasFailed:!1};if(this.samples.set(l,i),!i.hasFailed&&i.sinceLastTest++<ts)return i.
skipped.push(e)>0;i.sinceLastTest=0;let o=t();return i.hasFailed||=!o,o}finish(e){this.isSampling=!1;for(let{skipped:t,sinceLastTest:r,hasFailed:n}of this.samples.
values()){let l=r?t.at(-1):void 0;if(n||l&&!e(l))for(let i of t)i.usable=e(i)}}};function Sf({element:e}){return Ke(e).some(t=>/absolute|fixed/.test(t.position))}
function br(e){let t=e.parent;for(;t&&t.position==="static";)t=t.parent;return t}var rs=.95,Cf=4,Lf=class{constructor(e,t,r,n){this.modal=!1,this.pinned=new Map,
this.clipping=n;for(let i of t)i.pinned===i&&this.pinned.set(i.element,i);this.covers=new xf(e,t,n);let l=r.filter(i=>q(i.box,n.viewport));this.sampling=new $f(
this.covers,l),this.dialog=Nf(this.covers.onScreen),this.backdrops=this.covers.onScreen.filter(i=>this.isBackdrop(i)),this.opaqueBackdrops=this.backdrops.filter(
i=>Ze(i.element))}isBackdrop(e){if(!e.outOfFlow||j(e.rect)<rs*j(this.clipping.viewport))return!1;let t=R(e.rect,this.clipping.ofBox(e).shown);return j(t)<rs*j(this.
clipping.viewport)?!1:Lt(e.style)}barrierOf(e,t){if(this.dialog&&!e.within(this.dialog))return this.dialog;if(this.backdrops.length)return this.backdrops.find(r=>ns(
r,e,t))}reaches(e){let{rendered:t,box:r,content:n}=e,{shown:l}=this.clipping.ofBox(t),i=this.barrierOf(t,r),o="uncoverable",s=G(l,r);if(!s&&!i&&t.style.pointerEvents!==
"none")return!0;if(q(r,l)||n&&q(n,l)){let a=()=>(o=this.tried(e,l,!!i),o==="hit");if(!i&&!this.dialog&&e.reason!=="area"&&s?this.sampling.passes(e,a):a())return!0}
return i&&(this.modal=!0),!i&&o==="uncoverable"&&t.style.pointerEvents!=="none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({element:e,rendered:t,box:r,
content:n},l,i){let o=t.level==="inline"&&e===t.element?Of(e):[r];n&&o.push(n);let s=!1,a=!1;for(let u of o){let c=R(u,l);if(!(y(c)<2||b(c)<2)){s=!0;for(let d of ln(
c)){let h=Be(e,d);if(ol(h,e))return"hit";if(a||=this.scrollingUncovers(t,d,h),i)break}}}return a||!s?"uncoverable":"covered"}scrollingUncovers(e,[,t],r){let n;for(let a=r;a&&
!n;a=W(a))n=this.pinned.get(a);if(!n||e.within(n))return!1;let{shown:l,reach:i}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&G(l,e.pinned.rect))return!1;
let o=n.rect.top>l.top&&i.bottom-l.bottom>t-n.rect.top,s=n.rect.bottom<l.bottom&&l.top-i.top>n.rect.bottom-t;return o||s}hides(e,t,r,n){if(this.opaqueBackdrops.
length&&this.opaqueBackdrops.some(o=>ns(o,e,t)))return!0;if(this.modal&&!n||!q(t,this.clipping.viewport)||!this.covers.mayHide(e,t)||e.style.pointerEvents==="no\
ne")return!1;let l=Y(r),i=ge(this.clipping.ofContent(e).shown,l)?Be(e.element,l):null;for(let o=i;o&&!$e(e.element,o);o=W(o))if(Ze(o)&&G(k(o),t))return!this.scrollingUncovers(
e,l,i);return!1}};function ns(e,t,r){return(e.position==="fixed"||ge(e.rect,Y(r)))&&!t.within(e)&&!e.within(t)&&fl(e,t)}function Of(e){let t=Qt(e),r=Math.min(t.
length,Cf);return Array.from({length:r},(n,l)=>J(t[l]))}function Nf(e){let t=e.filter(n=>n.name==="dialog"&&$(n.element,":modal")),r=({element:n,rect:l})=>$e(Be(
n,Y(l)),n);return t.findLast(r)??t.at(-1)}var Wf=/^(?:(?:og|article|product|book|profile|music|video|place|business):|(?:description|author|keywords|twitter:(?:title|description|image))$)/i,
ls=5e3,Ef=1e6,Tf=200,Rf={scope:"itemscope",type:"itemtype",property:"itemprop"},Ff={scope:"typeof",type:"typeof",property:"property"};function Pf(e){let t=[...E(
e,"meta[content]")].flatMap(n=>{let l=m(n,"property")??m(n,"name")??"";return Wf.test(l)?[[l.toLowerCase(),fs(m(n,"content"))]]:[]}),r=[...E(e,'script[type="app\
lication/ld+json" i]')];return{language:m(xe(e),"lang")??"",meta:t,jsonLd:r.map(n=>(C(n)??"").slice(0,Ef)),microdata:is(e,Rf),rdfa:is(e,Ff)}}function is(e,t){let r=new Set,
n=[];for(let l of E(e,`[${t.scope}]`))r.has(l)||n.push(ps(l,t,r,0));return n}function ps(e,t,r,n){let l=[],i=(o,s)=>{for(let a=H(o);a&&s<Tf;a=X(a)){let u=m(a,t.
property)?.match(/\S+/g),c=m(a,t.scope)!==null;u&&c&&r.add(a);let d=u&&(c?ps(a,t,r,s+1):jf(a));for(let h of u??[])l.push([h,d??""]);c||i(a,s+1)}};return i(e,n),
[m(e,t.type)??"",l]}function jf(e){let t=x(e),r=/^(a|area|link)$/.test(t)?"href":/^(img|audio|video|source|iframe)$/.test(t)?"src":"",n=r?m(e,r)&&String(e[r]):m(
e,/^(data|meter)$/.test(t)?"value":"datetime");return fs(m(e,"content")??n??m(e,"resource")??C(e))}var fs=e=>B(e?.slice(0,4*ls)).slice(0,ls),wr={least:3,most:36},
ml={least:8,most:48},ms=48,zf=4,If=20;function gs({rendered:e},t){let r=e;for(let n=0;r&&n<=zf;n++,r=r.parent)if(t(r))return r;return null}function Df(e){let{place:t}=e.
figure;if(!t||y(e.box)<=wr.most)return e;let{left:r,top:n,right:l,bottom:i}=Ve(e.matrix,...t),[o,s]=[l-r,i-n],a=Math.min(1,wr.most/Math.max(o,s)),u=new DOMMatrix().
scale(a,a,1,r,n).multiply(e.matrix);return{...e,matrix:u,clip:void 0,box:{left:r,top:n,right:r+a*o,bottom:n+a*s}}}function bs(e,t){let r=[],n=({pseudo:l,figure:i})=>`${l}\
 ${i.fill??i.stroke} ${i.opacity}`;for(let l of e.map(Df)){let i=[y(l.box),b(l.box)];if(Math.min(...i)<wr.least||Math.max(...i)>wr.most)continue;let o=r.find(([
s])=>s?.source===l.source&&n(s)===n(l));o?o.push(l):r.push([l])}return r.flatMap(l=>Af(l)?[]:t.of(l)??[])}function Af([e,t]){return!e||t||e.figure.kind!=="box"||
!e.figure.fill||e.matrix.b?!1:e.figure.data.includes("a")&&Math.abs(y(e.box)-b(e.box))<1}var Bf=({name:e,role:t,parent:r})=>e==="th"||t==="columnheader"||e==="t\
d"&&r?.parent?.name==="thead";function Hf({element:e}){let t=e.childElementCount;if(t<2||t>If||Fe(e)?.childElementCount===t)return!1;let r=({children:i})=>[0,1].
map(o=>k(i[o])),n=i=>{if(!i||i.childElementCount<2||i.childElementCount>t+1)return!1;let[o,s]=[r(e),r(i)],a=({left:u,right:c,bottom:d},h)=>Math.abs(u-h.left)<2&&
Math.abs(c-h.right)<2&&h.top>=d-1;return z(...o)&&o.every((u,c)=>a(u,s[c]))},l=X(e);return[l,l&&H(l)].some(i=>i&&n(X(i))&&n(i))}var Uf=e=>e.childElementCount>1&&
!_(e,":scope > th:only-of-type");function Vf(e,t){let r=new Map,n=new Set,l=new Map,i=({parent:a})=>!!a&&a.name==="div"&&T(l,a,()=>Hf(a)),o=({rendered:a})=>[a,a.
parent].find(u=>u&&i(u));e.forEach((a,u)=>{let c=a.text&&a.reason!=="text"?gs(a,Bf)??o(a):null;if(!c?.parent||n.has(c)||!Uf(c.parent.element))return;n.add(c);let d=bs(
te(c.element),t);r.set(c.parent,[...r.get(c.parent)??[],{control:u,arrows:d}])});let s=(a,{length:u})=>!l.get(a)||u>1&&!_(X(a.element),"svg");return[...r].flatMap(
([a,u])=>u.some(({arrows:c})=>c.length)&&s(a,u)?[u]:[])}function qf(e,t){let r=e.flatMap((s,a)=>{let u=s.reason==="text"?null:s.content;return u&&s.text&&!$(s.element,
"[aria-expanded],[download]")?[{control:s,index:a,words:u}]:[]}),n=({control:s,words:a})=>bs(Gf(s,a),t),l=[],i=[];r.forEach((s,a)=>{let u=Yf(s.control),c=!!u||s.
control.rendered.role==="treeitem",d=u?k(u).height>4&&pe(u,{visibilityProperty:!0}):_f(r[a+1]?.words,s.words),h=c||d?n(s):null;h?h.length&&l.push({control:s.index,
arrows:h,showsChildren:d,kind:c?"":bt(s.control.element)}):i.push(s)});let o=new Set(l.map(({kind:s})=>s).filter(Boolean));for(let s of o.size?i:[]){let a=bt(s.
control.element);o.has(a)&&l.push({control:s.index,arrows:n(s),showsChildren:!1,kind:a})}return l}function _f(e,t){if(!e||b(t)>ms||Math.abs(b(e)-b(t))>4)return!1;
let[r,n]=[e.left-t.left,e.top-t.bottom];return r>=ml.least&&r<=ml.most&&n>-4&&n<1.5*b(t)}function Yf(e){let t=gs(e,({name:r})=>r==="li")?.element.lastElementChild;
return t&&$(t,"ul,ol,[role=group]")&&!t.contains(e.element)?t:null}function Gf({element:e,rendered:t},r){let n={...r,bottom:Math.min(r.bottom,r.top+ms/2)},l=({box:s})=>z(
s,n)&&s.left+s.right<2*r.left&&s.right>r.left-1.5*ml.most,i=te(e).filter(l),o=i.length||!t.parent||t.parent.element.childElementCount>5?null:t.parent.element;return o?
te(o).filter(l):i}var Jf=e=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(Je(e));function Xf(e,t,r,n,l){return l.forEach(({unnamed:i},o)=>{let{
element:s}=n[o];if(!i||Jf(s))return;let a=te(s);Object.assign(i,$t(a,e)),i.markup!==void 0&&(i.markup+=` ${St(a)}`)}),{signs:r.wire(e,t),headers:Vf(n,e),treeNodes:qf(
n,e),drawings:e.wire}}var Kf=4e3;function Zf(e,t,r){for(let n of e)!n.placed||n.text||n.pictured||(n.rendered.name==="select"&&em(n)?tm(n,t):n.usable&&n.rendered.
outOfFlow&&Qf(n)&&rm(n,t,r))}var Qf=({rendered:e,box:t,inner:r})=>(e.name==="a"||e.name==="button")&&!r.length&&j(t)>=Kf,em=({transparent:e,rendered:t})=>e||t.outOfFlow||
!Q(t.style.color);function tm(e,t){let r=Ie(e.subject)?.toLowerCase()??"";for(let{box:n,parts:l}of r?t:[]){if(!q(n,e.box))continue;let i=a=>G(e.box,n,8)||a.length===
r.length?` ${a.toLowerCase()} `.indexOf(` ${r} `):-1,o=l.findIndex(a=>typeof a=="string"&&i(a)>=0),s=l[o];typeof s=="string"&&(l[o]=(s.slice(0,i(s))+s.slice(i(s)+
r.length+1)).trim())}}function rm(e,t,r){let n=(r.given(e.element)||r.implied(e.element)).toLowerCase(),l=({parts:a})=>a.filter(u=>typeof u=="string").join(""),
i=t.filter(({box:a,parts:u,hidden:c,rendered:d})=>!c&&G(e.box,a,4)&&d.pinned===e.rendered.pinned&&u.every(h=>typeof h!="object"||!h.control)),o=a=>n.includes(l(
a).toLowerCase()),s=i.findLast(a=>l(a).toLowerCase()===n)??i.find(a=>a.heading&&a.holder?.level==="block"&&(n?o(a):e.rendered.name==="a"));!s||t.some(a=>a!==s&&
nm(s,a))||(e.drop(),e.text=l(s),s.parts.unshift(e.place()))}var nm=(e,t)=>t.parts!==e.parts&&G(t.box,e.box)&&e.parts.every(r=>t.parts.includes(r)),lm=class{constructor(e){
this.placement=e,this.controls=[],this.untaggedLinks=[]}node(e,t){return e.kind==="phrase"?this.phrase(e,t):this.group(e,t)}group(e,t){let{kind:r,rendered:n,frame:l,
region:i,unread:o,undrawn:s}=e,a=[];for(let p=0;p<e.children.length;p++){let f=this.node(e.children[p],t);f&&a.push(f)}let u=l!==void 0||i!==void 0;if(!a.length&&
!(u&&t(n,n.rect)))return null;let c=(e.item?Le.item:0)|(e.landmark?Le.landmark:0)|(n.style.direction==="rtl"?Le.rtl:0),d=r==="area"||r==="row"?V(this.placement,
e.box??n.rect):0,h=[r,c,d,V(this.placement,e.holder.rect),a];return(u||o||s)&&h.push({frame:l,region:i,unread:o,undrawn:s}),h}phrase(e,t){let{box:r,first:n,holder:l}=e;
if(!t(e.rendered,r))return null;om(e,this.untaggedLinks);let i=this.parts(e);if(!i.some(im))return null;let o=(e.wrapped?Le.wrapped:0)|(e.heading?Le.heading:0)|
(e.item?Le.item:0)|(e.undrawn?Le.undrawn:0);return[n.bottom<r.bottom-12?V(this.placement,n)[3]:0,o,V(this.placement,r),l?V(this.placement,l.rect):0,i]}parts({parts:e,
hidden:t}){let r=[],n=!1;for(let l=0;l<e.length;l++){let i=ws(e[l]),o=r.length?r[r.length-1]:void 0;if(typeof i=="object"){if(i.cell!==void 0)continue;let{control:s}=i;
n=!s||t&&!s.usable,s&&!n&&r.push(this.controls.push(s)-1)}else{if(t||i==="")continue;if(i===-1)o===-1?r.pop():r.push(i);else{let s=n&&(o===void 0||String(o).endsWith(
" "))?i.trimStart():i;n=!1,typeof o=="string"?r[r.length-1]=o+s:s&&r.push(s)}}}return r}},ws=e=>typeof e=="object"&&e.sign!==void 0?vt+e.sign+or:e,im=e=>typeof e==
"string"?e.trim()!=="":e!==-1;function om({parts:e,rendered:t,hidden:r},n){if(r)return;let{cell:l}=t;l?.write(" ");for(let i=0;i<e.length;i++){let o=ws(e[i]);if(typeof o==
"string")l?.write(o);else{if(typeof o!="object")continue;o.cell!==void 0?(l=o.cell,l?.write(" ")):o.href?(n.push(o.href),l?.link(o.href)):l&&o.control&&(l.write(
sm(o.control)),o.control.reason!=="text"&&l.link(vr(o.control.subject)))}}}function sm({reason:e,subject:t,text:r}){let n=e==="text"||e==="editable"||r?"":Ie(t);
return n?` ${Ce(n)} `:""}var am=6,xs=30,um=90,cm=600,kr=e=>N(e)[3]>.02,os=([e,t,r])=>.3*e+.59*t+.11*r;function ss(e){let[t,r,n]=N(e);return t-r>80&&t-n>80}function dm(e){
let[t,r,n]=N(e);return n-t>=8&&n>=r&&kr(e)}function se({chain:e,label:t,control:r}){let n=[],[l,i]=["",""];for(let{style:u,element:c}of e){kr(u.backgroundColor)&&
(l=u.backgroundColor),u.backgroundImage.includes("gradient")&&(l||=u.color),n.push(...hm(u),...pm(c)),u.textDecorationLine.includes("underline")&&n.push("underl\
ine"),/ 0px 0px inset/.test(u.boxShadow)&&n.push("inset"),i+=u.boxShadow+u.outlineStyle;for(let d of["::before","::after"]){let h=getComputedStyle(c,d);h.content===
"none"||h.display==="none"||(i+=`${d}${h.backgroundColor}${h.opacity}`,ys(h,...fm(h))&&n.push(`${d} ${h.backgroundColor}`))}}let{style:o}=t,s=(r?.rendered??t).style,
a=`${o.fontSize} ${s.paddingTop} ${s.paddingRight}`;return{fill:l,ink:o.color,opacity:t.opacity,weight:Number(o.fontWeight),lines:n,rest:i,size:a}}function hm(e){
return e.borderWidth==="0px"?[]:pr(e).flatMap(({side:t,width:r,colour:n})=>(r>1.5||r>0&&ce(N(n))>xs)&&kr(n)?[`${t} ${n}`]:[])}function pm(e){let t=[];for(let r=H(
e),n=0;r&&n<4;r=X(r),n++){if(H(r)||C(r))continue;let{width:l,height:i}=k(r),o=getComputedStyle(r);ys(o,l,i)&&t.push(`strip ${o.backgroundColor}`)}return t}function fm({
width:e,height:t,transform:r}){let{a:n,d:l}=new DOMMatrixReadOnly(r);return[M(e)*n,M(t)*l]}function ys(e,t,r){let[n,l]=[Math.min(t,r),Math.max(t,r)];return n>1.5&&
n<=am&&l>=12?kr(e.backgroundColor)&&Number(e.opacity)>.5&&e.visibility==="visible":!1}function vs(e,t){let r=({fill:n,ink:l,opacity:i,weight:o,lines:s,rest:a})=>[
n,l,i,o,s,a].join();return r(e)===r(t)}function Mr(e,t){let r=e.lines.filter(l=>!t.lines.includes(l)).length,n=Math.abs(os(N(e.ink))-os(N(t.ink)))>um||N(e.fill||
"transparent")[3]>.8&&ce(N(e.fill))>3*xs;return{bar:r>0&&r<3,outline:r>=3,fill:e.fill&&e.fill!==t.fill?n?"solid":"tint":null,bold:e.weight>=t.weight+100&&e.weight>=
500}}var mm=7,gm=4,bm=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,wm=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,
xm=class ks{constructor(t,r,n){this.root=t,this.label=r,this.all=n,this.chain=[];for(let l=r;l&&l!==t.parent;l=l.parent)this.chain.unshift(l)}get control(){let{
control:t}=this.label;return t?.placed&&t.rendered.order>=this.root.order?t:null}get markup(){return this.knownMarkup??=this.chain.map(ym).join(" "),this.knownMarkup}get tokens(){
return this.knownList??=this.markup.split(/\s+/).filter(Boolean),this.knownList}byLastText(){return new ks(this.root,this.texts().at(-1)??this.label,this.all)}texts(){
let t=[];for(let r=this.root.order;t.length<gm&&this.all[r]?.within(this.root);r++)this.all[r]?.textCount&&t.push(this.all[r]);return t}};function Ms(e){return Se(
e,t=>t.markup)}function ym(e){if(e.markup)return e.markup;let{element:t,name:r}=e,n=`<${r}>`;for(let l of ze(t)){if(bm.test(l))continue;let i=m(t,l)??"";l==="cl\
ass"?n+=` ${i}`:l==="style"?n+=` style:${i.replaceAll(" ","")}`:n+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.test(i)?` ${l}=${i}`:` ${l}`}
return e.markup=n.replace(wm,""),e.markup}function vm(e){let t=new Array(e.length),r=n=>{for(let l=n;l&&!t[l.order];l=l.parent)t[l.order]=n};for(let n of e)n.textCount&&
r(n);for(let n of e)n.control?.rendered===n&&n.control.placed&&r(n);return t}function km(e,t){let r=[],n=e.filter(l=>l.parent&&t[l.order]);for(let l of Se(n,i=>i.
parent)){if(l.length<2||l.length===2&&!l.every(o=>t[o.order]?.control)||l[0]?.parent?.name==="p"||!l.some((o,s)=>o.name===l[s+1]?.name||o.name===l[s+2]?.name))continue;
let i=l.map(o=>new xm(o,t[o.order],e)).filter(o=>o.chain.length<=mm);i.length>1&&r.push(i)}return r}var Mm=3,$m=120;function Sm(e){let t=e.at(-1)?.root.name,r=e.
filter(({root:u,label:c})=>u.name===t&&!c.heading&&c.name!=="th"),n=Ms(r),[l,i]=r;if(r.length<Mm||n.length<2||n.length>4||n.length===r.length)return[];if(z(l.root.
rect,i.root.rect)||r.some(({root:u})=>b(u.rect)>$m))return[];let o=n.map(u=>u[0].texts()),s=o[0]?.length??0,a=r.some(u=>/unread|unseen/i.test(u.markup));if(o.some(
u=>u.length!==s)||s<2&&!a)return[];for(let u=0;u<s;u++){let c=o.map(p=>p[u]),d=c.map(p=>Number(p.style.fontWeight)>=cm);if(!d.includes(!0)||!d.includes(!1))continue;
let{fontSize:h}=c[0].style;return c.every(p=>p.style.fontSize===h&&Cm(p))?new Set(c.map(Lm)).size>1?[]:n.flatMap((p,f)=>d[f]?p.flatMap(g=>g.texts()[u]??[]):[]):
[]}return[]}var Cm=({element:e,parent:t})=>!t?.textCount&&/\p{L}.*\p{L}/u.test(C(e)??"");function Lm(e){let t=[];for(let r=e;r&&t.length<3;r=r.parent)r.name!=="\
b"&&r.name!=="strong"&&t.push(r.name);return t.join()}var Om=160,Nm=4,et=e=>/^\s*\p{Nd}{1,4}\s*$/u.test(e??"")?Number(Ee(e??"")):null;function $s({element:e}){let t=r=>[
...r?.children??[]].filter(n=>et(C(n)));return[e.previousElementSibling,e.nextElementSibling].some(r=>t(r).length>1&&r?.childElementCount===e.childElementCount)}
function Wm(e,t){let r=[];for(let n of e){let l=r.at(-1)?.at(-1);l&&gl(n)>gl(l)&&z(l.rect,n.rect)?r.at(-1)?.push(n):r.push([n])}return r.flatMap(n=>n.length>1?Em(
n,t):[])}var gl=({element:e})=>et(C(e))??Number.NaN;function Em(e,t){let[r,n]=[e[0],e.at(-1)],l=r.parent;for(let a=0;l&&!n.within(l);a++)l=a<Nm?l.parent:null;if(!l||
B(C(l.element)).length>Om||$s(l))return[];let i=e.map(gl),o=[];for(let a=l.order;t[a]?.within(l);a++){let u=t[a];if(!(!u.textCount||u.control?.placed&&u.control.
rendered.order>l.order))for(let c of u.element.childNodes){let d=c.nodeType===3?/^[^\p{L}\p{N}]*(\p{Nd}+)[^\p{L}\p{N}]*$/u.exec(c.data)?.[1]:"",h=d?et(d):null,p=e.
filter(({element:g})=>g.compareDocumentPosition(c)&4).length,f=h!==null&&(i[p-1]??h-1)===h-1&&(i[p]??h+1)===h+1;d&&f&&o.push([u,d])}}let s=([{style:a,opacity:u}])=>a.
textDecorationLine.includes("line-through")||a.cursor==="not-allowed"||u<.9*r.opacity;return o.length===1&&!o.some(s)?o:[]}var as=120,Tm=4,Rm=8,Fm=/aria-(current|selected|checked|pressed)/,
Pm=/aria-current=(?!false)|aria-selected=true/,xr=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
jm=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,zm=/hover|focus|highlight|odd|even|stripe/i,
Im=/(^|[-_])(info|notice|note|new|unread|unseen|warning|error|pinned|sticky)($|[-_])|(table|row)-primary/i,us=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;
function Dm(e){let t=e[0];if(e.every(n=>n.markup===t.markup))return[];if(e.some(n=>Fm.test(n.markup)))return Am(e);let r=e.filter(Ss);return r.length<2?[]:(Um(r)??
qm(r)??Xm(r)??eg(r)??[]).filter(n=>!Gm(n)).map(n=>[n,Bm(n)?"selected":"current"])}function Am(e){return e.filter(t=>Pm.test(t.markup)&&Ss(t)).map(t=>[t,t.markup.
includes("aria-selected=true")?"selected":"current"])}function Ss({root:e,control:t,label:r}){return r.name==="input"||r.name==="textarea"||r.name==="select"?!1:
b(e.rect)<=as?!0:e.name==="li"&&!!t&&b(t.rendered.rect)<=as&&!!_(e.element,"ul,ol")}var oe=({root:e})=>e.name==="tr"&&e.element.childElementCount>1||e.role==="r\
ow";function Bm(e){return oe(e)||e.chain.some(({role:t})=>t==="tab"||t==="option"||t==="treeitem")?!0:e.control?.rendered.name!=="a"&&!Nt(e)&&Os(e).some(t=>/selected|chosen/i.
test(t))}var yr=({chain:e})=>e.map(t=>t.name).join();function Hm(e,t){if(t.control&&!e.control&&e.chain.length<=t.chain.length)return e.root.name===t.root.name||
e.chain.length===1;if(!e.label.textCount&&Math.abs(b(e.root.rect)-b(t.root.rect))>b(t.root.rect)/2)return!1;let r=e.tokens.filter(o=>!xr.test(o)),n=r.filter(o=>t.
tokens.includes(o)).length,l=e.root.name===t.root.name&&Math.abs(e.chain.length-t.chain.length)<=1,i=Math.max(r.length,t.tokens.length)-n;return l&&e.control?.rendered.
name===t.control?.rendered.name&&(i<=n||(e.chain.length<=2||e.root.name==="li")&&!!e.control)}function Cs(e,t){let r=se(e);return t.length>0&&[t[0],t.at(-1)].some(
n=>!vs(r,se(n)))}function Ls(e,{label:t}){let r=l=>l.toLowerCase().replace(/\P{L}/gu,""),n=r(C(t.element)??"");return n.length>3&&r(e).includes(n)&&!xr.test(`-${n}\
-`)}function Um(e){let t=Ge(U(e[0].root.element)),r=({control:s})=>{let a=s?.rendered.name==="a"?s.element:null;return!!a&&(a.href===t||a.href===t.split("#")[0])&&
!/^#?$/.test(fe(a)??"")},[n,l]=e.filter(r);if(!n?.label.textCount||l)return null;let{fontSize:i}=n.label.style,o=e.filter(s=>s!==n&&yr(s)===yr(n));return o.length>
1&&o[0]?.label.style.fontSize===i&&Cs(n,o)?[n]:null}function Os(e){return xr.test(e.markup)?e.tokens.filter(t=>xr.test(t)&&!jm.test(t)&&!Ls(t,e)&&Vm(t,e)):[]}function Vm(e,{
root:t}){let r=`.${CSS.escape(e)}`;return $(t.element,r)||!_(t.element,`${r} ~ ${r}`)}function qm(e){let t=new Map;for(let a of e)for(let u of new Set(Os(a)))t.
set(u,[...t.get(u)??[],a]);let[r,n]=[...t].sort((a,u)=>a[1].length-u[1].length)[0]??[];if(!r||!n)return null;let l=e.filter(a=>!n.includes(a)),i=n[0],o=/selected|chosen/i.
test(r)||!!i.control&&!oe(i)&&n.length<=l.length;if(n.length>1&&!o||!i.control&&!Nt(i)&&!l.some(a=>a.control)&&!Jm(i,l)||/active|on/i.test(r)&&(Ym(i,l)||l.every(
_m)))return null;let s=l.filter(a=>Hm(i,a));return(s.length>1||2*s.length>=l.length)&&Cs(i,s)?n:null}var _m=({control:e})=>e?.rendered.name==="a"&&/default|not-allowed/.
test(e.rendered.style.cursor);function Ym(e,t){let r=t.at(-1);if(!r)return!1;let{bar:n,outline:l,fill:i,bold:o}=Mr(se(e),se(r));if(n||l||i||o)return!1;let s=({chain:c})=>c.
some(({element:d})=>Ke(d).some(({content:h})=>/^"[^"]*\p{L}{2}/u.test(h))),a=([c=0,d=0,h=0]=[])=>d>c+40&&d>h+20,u=({root:c})=>te(c.element).some(d=>a(Qe([d])));
return oe(e)||[s,u].some(c=>c(e)&&!c(r))}function Gm({control:e}){return!e||e.rendered.name==="a"||/^(tab|treeitem)$/.test(e.rendered.role??"")?!1:e.rendered.name===
"summary"||m(e.element,"aria-expanded")==="true"}var Nt=({label:e})=>et(C(e.element))!==null;function Jm(e,t){let r=t.findLast(s=>s.root.name===e.root.name);if(!r)
return!1;let{bar:n,outline:l,fill:i,bold:o}=Mr(se(e),se(r));return n||l||!!i||!oe(e)&&(o||z(e.root.rect,r.root.rect))}function Xm(e){let t=e.filter(c=>Nt(c)&&c.
texts().length===1),r=t.length>2&&t.length>=e.length-6&&Zm(t)&&!oe(e[0]),n=r?t:e,l=Ms(n).reduce((c,d)=>d.length>c.length?d:c),i=n.filter(c=>c.markup!==l[0]?.markup);
if(l.length<2||i.length>=l.length||i.length>Tm)return null;let[o,s]=l.filter(c=>!$(c.root.element,":hover"));if(!o||!o.control&&!r||oe(o)&&o.control?.rendered.name===
"a")return null;let a=se(o);if(s&&!oe(o)&&se(s).fill!==a.fill)return null;let u=i.filter(c=>{let d=c.tokens.filter(f=>!o.tokens.includes(f));if(!r&&d.some(f=>zm.
test(f)&&!f.includes(":")||Ls(f,c))||!r&&(yr(c)!==yr(o)||!c.control!=!o.control))return!1;let h=se(c),p=Mr(h,a);return p.fill==="tint"&&!p.bar&&!p.bold&&h.ink===
a.ink&&$(c.root.element,":hover")&&!oe(c)?!1:r?Km(p,h,a)||!c.control&&!!o.control&&!Ns(h,a):d.some(f=>Im.test(f)&&!f.includes(":"))&&(oe(c)||!p.bar)?!1:oe(c)?dm(
h.fill)&&!!p.fill&&!p.bold&&c.label.name!=="th":h.size===a.size&&Qm(p,h,c,n,d.join())});return u.length===1||u[0]&&oe(u[0])?u:null}var Ns=(e,t)=>e.opacity<.9*t.
opacity||N(e.ink)[3]<.5;function Km({bar:e,outline:t,bold:r,fill:n},l,i){let o=ce(N(l.ink))>ce(N(i.ink))+40,s=Number.parseFloat(l.size)>Number.parseFloat(i.size),
a=o||s||l.opacity>i.opacity||l.rest.length>i.rest.length;return(e||t||r||!!n||a)&&!Ns(l,i)}function Zm(e){let t=e.map(({label:l})=>et(C(l.element))),[{root:r},n]=[
e[0],e.at(-1)];return!(!z(r.rect,n.root.rect)||r.role==="gridcell"||r.parent&&$s(r.parent))&&t.every((l,i)=>!i||l>t[i-1])}function Qm({bar:e,fill:t,bold:r},n,l,i,o){
let s=i.indexOf(l),[a,u]=[s===0,s===i.length-1],[c,d]=[l.root.rect,i[a?1:s-1].root.rect],h=z(c,d);if(l.label.heading||Nt(l))return!1;if(l.control?.rendered.role===
"tab")return e||r||!!t;if(t==="solid"){let f=h&&Math.max(c.left-d.right,d.left-c.right)<=2,g=!u&&(h?!a&&i.length>3:l.control?.rendered.name==="a");return!ss(n.fill)&&
(f||g)&&(r||!us.test(o)||f)}if(e)return!0;if(ss(n.ink)||us.test(o.replace(/\b(text|bg)-\w+/g,"")))return!1;let p=l.texts().filter(({element:f})=>/\p{L}/u.test(C(
f)??"")).length>1;return t==="tint"&&(h||!p)||r&&!a&&!u&&i.length>3&&l.texts().length===1}function eg(e){let[t,r]=e,n=e.at(-1);if(e.length<3||e.length>Rm||e.some(
u=>u.root.name!==t.root.name)||(C(n.root.element)??"").trim().match(/^\d(?!\d)/)?.[0]!==String(e.length)||n.root.name==="td"||oe(n)||e.every(Nt)&&n.texts().length===
1||!z(t.root.rect,r.root.rect)&&n.root.parent?.name!=="ol")return null;let l=e.map(u=>u.markup),i=l.findLastIndex(u=>u!==n.markup),o=i===e.length-2&&l.slice(0,-1).
every(u=>u===t.markup),s=o?n:e[i];if(!o&&l.slice(0,i).some(u=>u!==t.markup||u===s.markup))return null;let a=u=>{let c=se(u(s)),{bar:d,outline:h,fill:p,bold:f}=Mr(
c,se(u(o?t:n)));return(d||h||!!p||f)&&(s===t||!vs(c,se(u(t))))};return a(u=>u)||a(u=>u.byLastText())?[s]:null}function tg(e,t,r){let n=new Map,l=new Map,i=(a,u,c)=>{
let d=c??l.get(a)??cs(a,t);c||l.set(a,d),n.set(d,[...n.get(d)??[],u])},o=vm(e);for(let a of km(e,o)){let u=Dm(a);for(let[{label:c,control:d},h]of u)i(c,h,d);for(let c of Sm(
a))u.some(([d])=>c.within(d.root))||i(c,"bold",null)}let s=r.filter(({text:a,placed:u,rendered:c})=>u&&c.name==="a"&&et(a));for(let[a,u]of Wm(s.map(({rendered:c})=>c),
e))[...n.keys()].some(({rendered:c})=>c.within(a.parent??a)||a.within(c))||n.set(cs(a,t,u),["current"]);for(let a of e){let u=a.marked?m(a.element,"aria-sort"):
null,c=o[a.order];!c||u!=="ascending"&&u!=="descending"||i(c,u,c.control?.placed&&c.control.rendered.within(a)?c.control:null)}return n}function cs(e,t,r=C(e.element)){
let n=new Me(e.element,e,"text",null);n.usable=!1;let l=n.place(),i=B(r).toLowerCase(),o=d=>typeof d=="string"&&!!d.trim()&&(`${i} `.startsWith(`${d.toLowerCase()}\
 `)||d.replace(/[^\p{L}\p{N}]/gu,"")===i),s=t.findLast(({box:d,parts:h})=>q(d,e.rect)&&h.some(o)),a=s?.parts.findIndex(o)??-1,[,u="",c]=/^([|·•,[]\s*)(.+)$/s.
exec(String(s?.parts[a]))??[];return c?s?.parts.splice(a,1,u,l,c):s?.parts.splice(a,0,l),n}var rg=28,ng=160,bl=300,lg=`[itemprop],[typeof] [property],[data-labe\
l],[data-title],[data-th],${rl}`,ds={time:"datetime",data:"value",ol:"start"};function ig(e,t,r,n){let l=new Map(r.map((p,f)=>[p,f])),i=ug(e,t,r),o=e.writer.written.
filter(({phrase:p})=>!p?.hidden),s=new Uint8Array(e.allRendered.length),a=p=>{for(let f=p;f&&!s[f.order];f=f.parent)s[f.order]=1};for(let{rendered:p,text:f}of o){
a(p);let g=/(…|\.\.\.)$/.test(f)&&og(p,f);g&&i.set(p,{...i.get(p),title:g})}for(let[p,{itemprop:f,label:g,...w}]of i)Object.keys(w).length&&a(p);let u=[],c=new Int32Array(
e.allRendered.length),d=0,h=p=>{for(let f=o[d];f&&f.elementsBefore<=p;f=o[++d]){let g=(f.tag&&l.get(f.tag))??-1;u.push([c[f.rendered.order],V(n,f.box),...sg(f),
g])}};for(let p of e.allRendered)h(p.order),s[p.order]&&(c[p.order]=u.length,u.push(ag(p,p.parent?c[p.parent.order]:-1,i,n)));return h(e.allRendered.length),JSON.
stringify(u)}function og(e,t){let r=t.replace(/\s*(…|\.\.\.)$/,"").toLowerCase(),n=[e,e.parent,e.parent?.parent].flatMap(i=>i?.element??[]).flatMap(i=>[m(i,"t\
itle"),m(i,"aria-label")]),l=H(e.element)?null:C(e.element);return[...n,l].map(i=>F(i)).find(i=>i.length<=bl&&i.toLowerCase().startsWith(r)&&!/(…|\.\.\.)$/.test(
i))}var sg=({text:e,joint:t,indent:r,isStruck:n})=>[t===null&&r?r+e:e,t,Number(n)];function ag(e,t,r,n){let{element:l,name:i,role:o,level:s,position:a}=e,u=r.get(
e)??{},c=i==="a"?vr(l):void 0;c&&c.length<=Ct&&(u.href=c),o&&(u.role=o),a==="fixed"&&(u.floats=!0);let{rowSpan:d}=l;(i==="td"||i==="th")&&d>1&&(u.rowSpan=d);let h=o===
"heading"?"aria-level":Object.hasOwn(ds,i)&&ds[i];u.value=h&&m(l,h)?.slice(0,bl)||void 0,u.image&&(u.title=F(m(l,"alt")).slice(0,bl)||void 0),e.textCount&&(u.size=
Number.parseFloat(e.style.fontSize),u.bold=Number(e.style.fontWeight)>500||void 0);let p=m(l,"id"),f=(m(l,"class")??"").slice(0,ng)+(p?` #${p}`:""),g=s!=="inlin\
e"||!e.hasWords?V(n,e.rect):0;return[t,g,i,f,u]}function ug(e,t,r){let n=new Map,l=(o,s)=>n.set(o,{...n.get(o),...s}),i=new Set(E(t,lg));r.forEach(({rendered:o,
reason:s},a)=>{s!=="text"&&l(o,{controls:[...n.get(o)?.controls??[],a]})}),e.frames.forEach((o,s)=>{l(o,{frame:s})}),e.signs.all.forEach(({rendered:o,kind:s},a)=>{
s!=="listed"&&s!=="generated dot"&&s!=="written dot"&&l(o,{sign:vt+a+or})});for(let o of e.allRendered){let s=i.size>0&&i.has(o.element);if(!o.inScope||!s&&o.name!==
"img")continue;let{element:a}=o,u=cg(o,e)?nl(o):"";if(u&&l(o,{image:u}),!s)continue;let c=m(a,"data-label")??m(a,"data-title")??m(a,"data-th"),d=m(a,"itemprop")??
m(a,"property")??void 0;l(o,{itemprop:d,label:c??void 0})}return n}function cg(e,{clipping:t}){let{rect:r,element:n,style:l}=e,i=e.name==="img"&&!n.naturalWidth?
Math.max(y(r),b(r))||1/0:Math.min(y(r),b(r)),o={...r,right:r.right+1,bottom:r.bottom+1};return i>=rg&&l.visibility==="visible"&&q(o,t.ofBox(e).reach)}var dg="A \
document was still loading. Read again for the rest of it.";function wl(e,t,r){return xe(e)?new fg(e,t,r).capture():pg(e)}function hg({readyState:e,contentType:t}){
return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(t)?[`The document is a file of type ${t}, which has no text in its DOM. Read it by OCR, or downl\
oad it.`]:e==="loading"?[dg]:[]}function pg(e){let[t,r]=[Ge(e),it(e)];return{url:t,title:r,viewport:[0,0,0,0],page:[0,0,0,0],content:null,layers:[],modal:!1,dialog:[],
controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],covered:[],pixelRatio:1,lazy:!1,warnings:[]}}var fg=class{constructor(e,t,r){this.document=e,this.options=
t,this.leads=r,this.paths=new ar,this.names=new yt,this.states=new Map;let n=de(e);this.placement=t.placement??[n.scrollX,n.scrollY,1,1],this.walk=new il(e,t),this.
drawings=new cl(e),this.toggles=new Bn(this.drawings)}capture(){let{walk:e,placement:t}=this;Fn(this.document,this.options);let r=e.run();if(this.leads)for(let g of e.
suspects.take())this.leads.hosts.push(g);let n=new Lf(e.allRendered,e.positioned,e.controls.filter(g=>g.placed),e.clipping);this.settleControls(n);let l=n.modal&&
this.options.onHover&&!this.options.blocked?this.backdrop():null;for(let g of e.phrases)g.hidden=n.hides(g.rendered,g.box,g.first,this.options.viewportOnly);for(let g of this.
options.pixels?e.phrases:[])g.undrawn=!q(g.box,e.clipping.ofContent(g.rendered).drawn);Zf(e.controls,e.phrases,this.names),this.states=tg(e.allRendered,e.phrases,
e.controls);let i=e.frames.map(g=>this.frame(g,n)),o=this.options.scope?.length===1?e.scope.root:null,s=new lm(t),{modal:a}=n,u=(g,w)=>a&&!n.barrierOf(g,w),c=(g,w)=>!u(
g,w),d=[...e.layers.map(([,g])=>g),...r?[r]:[]],h=a?d.map(g=>s.node(g,u)).filter(g=>g!==null):[];l&&h.length&&h.push(s.node(l,()=>!0));let p=e.layers.flatMap(([
g,w])=>{let v=s.node(w,c);return v?[{node:v,place:g.rect.top<b(e.clipping.viewport)/2?"before":"after"}]:[]}),f={url:Ge(this.document),title:it(this.document),viewport:V(
t,e.clipping.viewport),page:V(t,e.clipping.page),content:r&&s.node(r,c),layers:p,modal:a,dialog:h,controls:this.describeAll(s.controls),structure:this.options.structure?
ig(e,this.document,s.controls,t):void 0,declared:this.options.structure&&!this.options.placement?JSON.stringify(Pf(this.document)):void 0,frames:i,regions:e.regions.
map(g=>this.region(g,n)),tables:e.tables.wire(),untaggedLinks:s.untaggedLinks,covered:this.covered(),pixelRatio:devicePixelRatio,lazy:e.flows.lazy,scope:o?V(t,k(
o)):void 0,warnings:hg(this.document)};return{...f,looks:Xf(this.drawings,this.toggles.found,e.signs,s.controls,f.controls)}}settleControls(e){let{controls:t,writer:r}=this.
walk;for(let n of t)!n.placed||n.reason==="text"||(n.labelled=r.labelled.has(n.subject),n.usable&&=!this.options.blocked&&(n.reason==="hover"?!e.barrierOf(n.rendered,
n.box):e.reaches(n)));e.finish(),Pn(t),jn(t);for(let n of t)n.usable||bg(n)||(n.slot&&(n.slot.href=vr(n.subject)),n.drop())}backdrop(){let e=ul(xe(this.document)),
t=this.walk.allRendered.find(s=>s.element===e),r=e&&al(e),n=this.walk.controls.find(s=>s.element===e&&s.placed);if(!t?.inScope||!r||n&&!n.weak)return null;n?.drop(),
sl.add(t.element);let[l,i]=[new Me(t.element,t,"backdrop",null),new Mt([])];l.box={left:r[0]-8,top:r[1]-8,right:r[0]+8,bottom:r[1]+8};let o={...l.box,top:this.walk.
clipping.viewport.bottom-1,bottom:this.walk.clipping.viewport.bottom};return i.add({parts:[l.place()],first:o,last:o,box:o,rendered:t,atom:!0,space:""}),i.close(),
i.nodes[0]??null}covered(){let{controls:e,phrases:t}=this.walk,r=e.flatMap(l=>l.usable||l.disabled?[]:kt(l.element)??[]),n=t.flatMap(l=>l.hidden?l.parts.filter(
i=>typeof i=="string"):[]);return[...r,...n]}describeAll(e){let t=e.map(i=>this.control(i)),r=new Map;for(let{href:i}of t)r.set(i,(r.get(i)??0)+1);let n=[];t.forEach(
(i,o)=>{let s=e[o];if(s.reason==="backdrop"&&(i.key=Xe(s.element)),!s.usable||s.reason==="backdrop")return;let a=r.get(i.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.
test(i.href??""),{element:u,rendered:c,reason:d,stretch:h,node:p,span:f}=s,g=d==="hidden-field"||d==="editor"?c.element:u;n.push({wire:i,element:u,shown:g,rendered:c,
identifiedByAddress:a,part:h,node:p,span:f})});let l=T(mg,this.document,()=>++gg);return Tn(n,l,this.names).forEach((i,o)=>{n[o].wire.key=i}),t}control(e){let{trees:t,
closed:r}=this.paths.of(e.element),n=df(e,this.names,this.toggles,this.states.get(e));return n.box=V(this.placement,e.box),this.options.pixels&&this.addDrawn(n,
e),n.path=t,n.closed=r||void 0,n}addDrawn(e,{element:t,rendered:r,box:n,content:l,reason:i}){let o=(i==="text"?this.walk.clipping.ofContent(r):this.walk.clipping.
ofBox(r)).drawn,s=r.level==="inline"&&l&&i!=="text"?[...Qt(t)]:[],a=s.length>1?s.find(c=>c.width>2&&q(c,o)):void 0,u=R(a??n,o);D(u)||(e.drawn=V(this.placement,u),
e.words=l?V(this.placement,R(l,u)):void 0)}drawnPart(e){return V(this.placement,R(e.rect,this.walk.clipping.ofBox(e).drawn))}isReachable(e,t){return!this.options.
blocked&&!e.inert&&t.reaches(new Me(e.element,e,"native",null))}region(e,t){return{key:Xe(e.element),kind:e.name,box:V(this.placement,e.rect),drawn:this.drawnPart(
e),usable:!t.barrierOf(e,e.rect)&&!this.options.blocked&&!e.inert,...Yn(e,this.placement)}}frame(e,t){let{element:r,rect:n}=e,l=Un(r,n),i={...this.options,scope:this.
options.scope&&this.options.scope.length>1?this.options.scope.slice(1):null,placement:Vn(this.placement,l),window:this.options.viewportOnly?qn(l,R(n,this.walk.clipping.
ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(m(r,"scrolling")??""),blocked:!this.isReachable(e,t)},{trees:o,closed:s}=this.paths.of(r),a=_n(r);return{
key:Xe(r),path:o,closed:s||void 0,source:(m(r,"src")??"").slice(0,200),drawn:this.drawnPart(e),options:i,capture:a&&wl(a,i,this.leads)}}},mg=new WeakMap,gg=0;function bg(e){
return e.reason==="hidden-field"?e.disabled||!!Ie(e.subject):e.weak||e.transparent&&!e.disabled?!1:e.disabled||Z(e.rendered.name)&&!e.text}function Ws(e){let t=[];
for(let r=Ae(e);r?.isConnected;){if(t.unshift(r),U(r)===document)return t;r=de(U(r))?.frameElement??null}return[]}function wg(e){let t=new ar;return Ws(e).map(r=>t.
of(r))}function xg(e){return Ws(e).map(ur)}var yg=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog","grid","treegrid","table","listbo\
x","tree","menu","tabpanel","region","list"].map(e=>`[role=${e}]`).join()}`;function vg(e){let t=cr(e);if(sr(t))return t;let r=C(t)?.length??0,n=t;for(let l=W(t);l&&
x(l)!=="html";l=W(l)){n=l;let i=l.scrollHeight>l.clientHeight+1&&/auto|scroll/.test(getComputedStyle(l).overflowY),o=!!he(t,wt)&&(C(l)?.length??0)>r+40;if(i||o||
$(l,yg))break}return Xe(n)}var kg=2e4,Ot={hosts:[]},Es=!1;function Mg(e,t,...r){e.clearOverlay&&pt(),Es=!0,Ot={hosts:[]};try{let n=JSON.stringify(bn(t??[],r,()=>wl(
document,e,Ot)));return n.includes("\\ud")?n.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):n}catch(n){if(n instanceof _e)return JSON.stringify(n.message);throw n}finally{
t||(Ot.hosts=[])}}function $g(){return Ot.hosts.length?Ot.hosts.splice(0):null}function Sg(...e){e.forEach(lr)}function Cg(){if(!(Es||Wn()||Document.prototype.getElementsByTagName.
call(document,"*")[kg]))try{wl(document,{...ll,viewportOnly:!0,weakControls:!0},null),mt()}finally{for(let e of[En,kn,un])e()}}function Lg(){return document.readyState===
"loading"}return js(Og);})();
return exported;
})
