(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
var exported=(()=>{var rr=Object.defineProperty;var wo=Object.getOwnPropertyDescriptor;var xo=Object.getOwnPropertyNames;var yo=Object.prototype.hasOwnProperty;var Nn=(e,t)=>{for(var r in t)rr(e,r,{get:t[r],enumerable:!0})},vo=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let l of xo(t))!yo.call(e,l)&&
l!==r&&rr(e,l,{get:()=>t[l],enumerable:!(n=wo(t,l))||n.enumerable});return e};var ko=e=>vo(rr({},"__esModule",{value:!0}),e);var wf={};Nn(wf,{addClosedRoots:()=>gf,addressesTo:()=>hf,capture:()=>ff,elementOf:()=>Re,isLoading:()=>bf,pathsTo:()=>cf,regionAround:()=>pf,removeOverlay:()=>Je,
shared:()=>Mn,showOverlay:()=>Dr,staleness:()=>sn,takeSuspectHosts:()=>mf});var Mn={};Nn(Mn,{$:()=>ge,$a:()=>Ql,A:()=>W,Aa:()=>cn,Ab:()=>$n,B:()=>Sl,Ba:()=>hn,C:()=>Ge,Ca:()=>dn,D:()=>te,Da:()=>pn,E:()=>L,Ea:()=>I,F:()=>me,Fa:()=>fn,G:()=>A,
Ga:()=>mn,H:()=>It,Ha:()=>B,I:()=>zr,Ia:()=>je,J:()=>Dt,Ja:()=>ve,K:()=>Ir,Ka:()=>Ke,L:()=>Dr,La:()=>At,M:()=>Je,Ma:()=>Bt,N:()=>ye,Na:()=>Yt,O:()=>P,Oa:()=>Gt,
P:()=>Cl,Pa:()=>Ae,Q:()=>Xe,Qa:()=>ns,R:()=>J,Ra:()=>ls,S:()=>y,Sa:()=>as,T:()=>b,Ta:()=>us,U:()=>T,Ua:()=>tt,V:()=>D,Va:()=>rt,W:()=>he,Wa:()=>Ut,X:()=>O,Xa:()=>ga,
Y:()=>X,Ya:()=>nn,Z:()=>H,Za:()=>Wa,_:()=>_,_a:()=>ln,a:()=>M,aa:()=>V,ab:()=>on,b:()=>ee,ba:()=>Ar,bb:()=>lt,c:()=>br,ca:()=>Ht,cb:()=>it,d:()=>S,da:()=>re,db:()=>Re,
e:()=>q,ea:()=>ae,eb:()=>ja,f:()=>x,fa:()=>Vt,fb:()=>za,g:()=>le,ga:()=>_o,gb:()=>Jt,h:()=>be,ha:()=>Go,hb:()=>Ia,i:()=>Ft,ia:()=>Ze,ib:()=>Da,j:()=>Le,ja:()=>De,
jb:()=>sn,k:()=>Ml,ka:()=>Z,kb:()=>ct,l:()=>_e,la:()=>et,lb:()=>di,m:()=>Ie,ma:()=>We,mb:()=>eu,n:()=>we,na:()=>Hr,nb:()=>st,o:()=>Pr,oa:()=>Vr,ob:()=>gn,p:()=>j,
pa:()=>qr,pb:()=>at,q:()=>m,qa:()=>Ur,qb:()=>Xt,r:()=>Ye,ra:()=>Tl,rb:()=>bn,s:()=>$,sa:()=>Se,sb:()=>ze,t:()=>jt,ta:()=>R,tb:()=>an,u:()=>k,ua:()=>ot,ub:()=>ke,
v:()=>xe,va:()=>un,vb:()=>ht,w:()=>K,wa:()=>nt,wb:()=>dt,x:()=>G,xa:()=>_t,xb:()=>Lr,y:()=>se,ya:()=>Kr,yb:()=>bi,z:()=>zt,za:()=>Zr,zb:()=>wi});function F(e,t){
let r=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(r)}var M=F(Node.prototype,"nodeType"),ie=F(Node.prototype,"firstChild"),oe=F(
Node.prototype,"nextSibling"),$o=F(Node.prototype,"previousSibling"),ee=F(Node.prototype,"parentNode"),br=F(Node.prototype,"isConnected"),S=F(Node.prototype,"te\
xtContent"),q=F(Node.prototype,"ownerDocument"),x=F(Element.prototype,"localName"),Fr=F(Element.prototype,"namespaceURI"),le=F(Element.prototype,"firstElementCh\
ild"),be=F(Element.prototype,"nextElementSibling"),Ft=F(Element.prototype,"previousElementSibling"),Mo=F(Element.prototype,"shadowRoot"),Le=F(Document.prototype,
"documentElement"),Ml=F(Document.prototype,"body"),_e=F(Document.prototype,"title"),Ie=F(Document.prototype,"URL"),we=F(Document.prototype,"defaultView"),Pr=F(Document.
prototype,"scrollingElement"),So=F(Element.prototype,"assignedSlot"),j=1,ce=3,Co=4,Lo=9,Ee=11,Pt="http://www.w3.org/1999/xhtml",Oe=Element.prototype,m=(e,t)=>Oe.
getAttribute.call(e,t),Ye=e=>Oe.getAttributeNames.call(e),$=e=>Oe.getBoundingClientRect.call(e),jt=e=>Oe.getClientRects.call(e),k=(e,t)=>Oe.matches.call(e,t),xe=(e,t)=>Oe.
closest.call(e,t),K=(e,t)=>Oe.querySelector.call(e,t),wr=(e,t)=>Node.prototype.contains.call(e,t),G=e=>Node.prototype.getRootNode.call(e),se=(e,t)=>Oe.checkVisibility.
call(e,t),zt=e=>se(e,{visibilityProperty:!0,opacityProperty:!0});function W(e,t){let r=M(e);return(r===j?Element:r===Ee?DocumentFragment:Document).prototype.querySelectorAll.
call(e,t)}function Sl(e,t,r){return(M(e)===Ee?ShadowRoot:Document).prototype.elementFromPoint.call(e,t,r)}var Ge=new WeakMap;function te(e){return Mo(e)??Ge.get(
e)??null}function L(e){let t=ee(e);return t?M(t)===Ee?t.host??null:M(t)!==j?null:So(e)??Oo(e,t)??t:null}function Oo(e,t){let r=Ge.get(t);if(r)return[...W(r,"slo\
t")].find(n=>n.assignedNodes().includes(e))}function me(e,t){for(let r=e;r;r=L(r))if(r===t)return!0;return!1}function $t(e){return/[^\S ]| {2}/.test(e)?e.replace(
/\s+/g," "):e}function A(e){return e?$t(e).trim():""}function jr(e,t,r){let n=t==="slot"?e.assignedNodes?.():null;if(n?.length)return n;if(t==="details"&&!e.open)
return[...W(e,":scope > summary")].slice(0,1);let l=[];for(let i=ie(r??e);i;i=oe(i))l.push(i);return l}function It(e){let t=q(e);if(!br(e)||t===document)return br(
e);let r=we(t);return!!r&&Object.getPrototypeOf(r)!==null&&r.document===t}function zr(e){for(let t=ie(e);t;t=oe(t))if(M(t)===ce&&/\S/.test(t.data))return!0;return!1}
var nr=new Map,Mt=new Set;function Dt(e){for(let t=G(e);M(t)===Ee;t=G(t.host)){let r=t;if(!r.host)return;r.mode==="closed"&&Ge.set(r.host,r)}}function Ir(e,t,r){
t.forEach((l,i)=>{nr.set(e[e.length-t.length+i],new WeakRef(l)),Dt(l)});let n=new Set(e);for(let[l,i]of nr){let o=n.has(l)?i.deref():void 0;o?M(o)===j&&Mt.add(o):
nr.delete(l)}try{return r()}finally{Mt.clear()}}var No=Object.entries({all:"initial",display:"block",position:"absolute",left:"0",top:"0","z-index":"2147483647",
"pointer-events":"none"}),St=null,Eo=e=>e===St;function Dr(e,t,r){Je();let n=lr("");for(let[i,o]of No)n.style.setProperty(i,o,"important");n.setAttribute("aria-\
hidden","true");let l=n.attachShadow({mode:"closed"});for(let{outline:i,colour:o}of e)l.append(lr(`${En(i)};border:${r}px solid ${o}`));for(let{label:i,colour:o,
ink:s,text:a}of e){let u=`font:${t}px/${i[3]-i[1]}px sans-serif;text-align:center;white-space:nowrap`;l.appendChild(lr(`${En(i)};${u};overflow:hidden;background\
:${o};color:${s}`)).append(a)}St=n,Le(document)?.append(n),n.popover="manual",n.showPopover?.()}function Je(){St?.remove(),St=null}function lr(e){let t=Document.
prototype.createElementNS.call(document,Pt,"tarsier-tags");return t.style.cssText=e,t}function En([e,t,r,n]){let l=`width:${r-e}px;height:${n-t}px`;return`posit\
ion:absolute;box-sizing:border-box;left:${e}px;top:${t}px;${l}`}var Wo=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function ye(e){return/[^\t\n -~]/.test(e)?e.replace(Wo,"$1"):e}function Wn(e){let t=ye(e),r=t.trim();return r.length===t.length?{lead:"",body:r,trail:""}:{lead:t.
slice(0,t.length-t.trimStart().length),body:r,trail:t.slice(t.trimEnd().length)}}var P=e=>e?A(ye(e)):"";function Cl(e,t){let r=n=>/\d/.test(n??"");for(let n=t.indexOf(
e);n>=0;n=t.indexOf(e,n+1))if(!(r(e[0])&&r(t[n-1]))&&!(r(e.at(-1))&&r(t[n+e.length])))return n;return-1}var Rn=60,Ro=new Set(["script","style","noscript","templ\
ate","select","textarea","desc","defs"]),Xe=class{constructor(){this.labelsByRoot=new Map}given(e){let t=()=>this.labelsOf(e).map(xr).join(" ");return P(To(e))||
P(m(e,"aria-label"))||P(t())}implied(e){return P(m(e,"alt"))||P(xr(e))||P(m(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.test(x(e)))return[];let t=G(
e),r=this.labelsByRoot.get(t);if(!r){r=new Map;for(let n of W(t,"label")){let{control:l}=n;l&&r.set(l,[...r.get(l)??[],n])}this.labelsByRoot.set(t,r)}return r.get(
e)??[]}};function To(e){let t=m(e,"aria-labelledby");if(!t)return"";let r=G(e);return t.split(/\s+/).map(n=>n?W(r,`#${CSS.escape(n)}`)[0]:void 0).map(n=>n?m(n,"\
aria-label")||xr(n):"").join(" ")}function*Ll(e){let t=[e];for(let r=0;t.length&&r<Rn;r++){let n=t.pop();if(n!==e&&M(n)===j&&Fo(n,e)||(yield n,M(n)!==j||Ro.has(
x(n)))||n!==e&&Ol(n))continue;let l=[];for(let i of[te(n),n])for(let o=i&&ie(i);o;o=oe(o))l.push(o);t.push(...l.slice(0,Rn).reverse())}}function Fo(e,t){let{display:r,
visibility:n}=getComputedStyle(e);return r==="none"?x(e)!=="title":n==="hidden"&&getComputedStyle(t).visibility!=="hidden"}var Ol=e=>m(e,"aria-label")||m(e,"alt")||
m(e,"title");function xr(e){let t=[];for(let n of Ll(e))if(M(n)===ce){let l=A(n.data);l&&t.push([l,!!n.parentElement&&!!xe(n.parentElement,"title,[aria-hidden=t\
rue]")])}else n!==e&&M(n)===j&&t.push([A(Ol(n)),!0]);let r=(n,l)=>t.some(([i,o],s)=>i===n&&(!o||s<l));return t.flatMap(([n,l],i)=>l&&r(n,i)?[]:n).join(" ")}function B(e,t,r){
let n=e.get(t);return n===void 0&&(n=r(),e.set(t,n)),n}function je(e,t){let r=new Map;for(let n of e)B(r,t(n),()=>[]).push(n);return[...r.values()]}var ve={wrapped:1,
heading:2,item:4,undrawn:8,rtl:16,landmark:32},[Ke,At]=["\uE000","\uE001"],[Po,Tn]=["tarsier-canvas-question","tarsier-canvas-answer"],Bt=e=>typeof e=="object"&&
e!==null&&Object.hasOwn(e,"refused")&&!("nodeType"in e),ir={left:0,top:0,right:0,bottom:0};function J(e){return{left:e.left,top:e.top,right:e.right,bottom:e.bottom}}
var y=e=>e.right-e.left,b=e=>e.bottom-e.top,T=e=>e.right<=e.left||e.bottom<=e.top,D=e=>T(e)?0:y(e)*b(e),he=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function O(e,t){
return{left:Math.max(e.left,t.left),top:Math.max(e.top,t.top),right:Math.min(e.right,t.right),bottom:Math.min(e.bottom,t.bottom)}}function X(e,t){return{left:Math.
min(e.left,t.left),top:Math.min(e.top,t.top),right:Math.max(e.right,t.right),bottom:Math.max(e.bottom,t.bottom)}}function H(e,t){return e.left<t.right&&t.left<e.
right&&e.top<t.bottom&&t.top<e.bottom}function _(e,t,r=1){return t.left>=e.left-r&&t.top>=e.top-r&&t.right<=e.right+r&&t.bottom<=e.bottom+r}function ge(e,[t,r]){
return t>=e.left&&t<e.right&&r>=e.top&&r<e.bottom}function V(e,t){return Math.min(e.bottom,t.bottom)-Math.max(e.top,t.top)>.45*Math.min(b(e),b(t))}function Ar(e){
let t=[];for(let r of Fn)for(let n of Fn)t.push([e.left+n*y(e),e.top+r*b(e)]);return t}var Fn=[.5,.1,.9];function or(e,t,r,n,l){let i=[0,e.a*n,e.c*l,e.a*n+e.c*l],
o=[0,e.b*n,e.d*l,e.b*n+e.d*l],[s,a]=[e.a*t+e.c*r+e.e,e.b*t+e.d*r+e.f];return{left:s+Math.min(...i),top:a+Math.min(...o),right:s+Math.max(...i),bottom:a+Math.max(
...o)}}var jo=new Set(["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","patte\
rn","desc","metadata","filter"]),Ct=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),Nl=new Set(
["svg","g","path","rect","circle","ellipse","line","polygon","polyline","use"]),zo=new Set(["progress","progressbar","meter"]),Io=new Set(["div","span","section",
"article","aside","header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),yr=e=>Io.has(e)||e.includes("-");function Do(e,t){return b(
e)<Math.min(12,.4*b(t))||y(e)<Math.min(12,.4*y(t))}function Ao({name:e}){return Ct.has(e)||e==="object"||e==="svg"||e==="text"||e==="foreignObject"}function Bo(e){
if(e.type!=="submit"&&e.type!=="reset"&&e.type!=="button")return"";let t=e.type==="submit"?"Submit":e.type==="reset"?"Reset":"";return A(e.hasAttribute("value")?
e.value:t)}function Ho(e){return e.contentVisibility==="auto"&&e.display!=="table-row"&&e.role!=="row"}var Vo=e=>e.position==="fixed"||e.position==="absolute"&&
e.isDeclaredDialog,El=(e,t)=>t==="heading"||e.length===2&&/h[1-6]/.test(e);function qo({scrollTop:e,scrollHeight:t,clientHeight:r}){let n=e<0?t-r+e:e;return[n/r,
(t-r-n)/r]}function Ht({parent:e,style:t}){let r=e;for(;r?.display==="contents";)r=r.parent;return!!r&&/flex|grid/.test(r.display)&&t.zIndex!=="auto"}var Uo=new Set(
["input","select","textarea"]),re=e=>Uo.has(e);function ae(e){return m(e,"href")??m(e,"xlink:href")}var Wl=0;function Vt(e,t){return Wl++,setTimeout(e,t)}function _o(){
let e=Vt(()=>{},0);return clearTimeout(e),e-Wl}var Yo=3e3,Lt=new WeakMap,fe=null;function Go(e,t,r,n){if(vr(),fe=null,n||Lt.delete(e),r===null)return;/^(input|textarea)$/.
test(x(e))&&Lt.set(e,r);let l=[G(e),q(e)].flatMap(o=>[...W(o,"input,textarea")]),i={before:new Map(l.map(o=>[o,o.value])),secret:Rl(t),written:r};fe=i,Vt(()=>{fe===
i&&(vr(),fe=null)},Yo)}function vr(){if(fe)for(let[e,t]of fe.before){let r=e.value===t?"":Rl(e.value);r&&fe.secret.includes(r)&&Lt.set(e,fe.written)}}var Rl=e=>e.
replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();function Ze(e){return fe?.before.has(e)&&vr(),e.value?Lt.get(e):void 0}var Jo={button:"button",submit:"button",reset:"\
button",image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbutton",search:"searchbox"},Xo={button:"button",summary:"\
button",textarea:"textbox",video:"video",audio:"audio"},Br=new Set(["button","submit","reset","image","checkbox","radio","range","file","color"]),Ko="\u2022\u2022\u2022\u2022",
sr=new WeakSet;function Qe(e){let t=m(e,"role");return t?t.trim().toLowerCase().split(" ")[0]??null:null}function De(e){let t=Qe(e);if(t&&t!=="presentation"&&t!==
"none")return t;let r=x(e);return r==="input"?Jo[e.type]??"textbox":r==="select"?Zo(e)?"listbox":"combobox":(r==="a"||r==="area")&&ae(e)!==null?"link":Xo[r]??(Z(
e)?"textbox":"generic")}var Zo=e=>e.multiple||e.size>1;function Z(e){let t=x(e);if(t==="input")return!Br.has(e.type);if(t==="textarea")return!0;let r=Qe(e);return e.
isContentEditable===!0||r==="textbox"||r==="searchbox"}function et(e){if(x(e)!=="input"&&x(e)!=="textarea")return!1;if(sr.has(e))return!0;if(Br.has(e.type))return!1;
let t=getComputedStyle(e).getPropertyValue("-webkit-text-security");return(k(e,"[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(t))&&
sr.add(e),sr.has(e)}function We(e){let t=x(e);if(t==="select")return[...e.selectedOptions].map(Vr).join(", ");if(t!=="input"&&t!=="textarea")return m(e,"aria-va\
luetext")??m(e,"aria-valuenow")??void 0;let{type:r,value:n,files:l}=e;if(r==="file")return[...l??[]].map(o=>o.name).join(", ");if(Br.has(r)&&r!=="range"&&r!=="c\
olor")return;let i=!!n&&et(e);return Ze(e)??(i?Ko:n)}function Qo(e){let t=(...i)=>Number.parseFloat(i.map(o=>m(e,o)).find(Boolean)??""),r=t("min","aria-valuemin")||
0,n=t("max","aria-valuemax")||(m(e,"role")?100:1),l=(t("value","aria-valuenow")-r)/(n-r);return Number.isFinite(l)?`${Math.round(100*l)}%`:""}function Hr(e){if(x(
e)==="input")return[m(e,"min")||"0",m(e,"max")||"100"];let[t,r]=[m(e,"aria-valuemin"),m(e,"aria-valuemax")];return t&&r?[t,r]:void 0}var Vr=e=>A(e.label||e.text);
function qr(e){return x(e)!=="select"?void 0:[...e.options].filter(t=>!k(t,":disabled,[hidden]")).map(Vr)}function Ur(e){let t=x(e),r=e,n=[],l=t==="input"&&(r.type===
"checkbox"||r.type==="radio")?Tl(r):m(e,"aria-checked");l==="true"?n.push("checked"):l==="mixed"&&n.push("mixed");let i=t==="summary"?ee(e):null,o=i?String(i.open):
m(e,"aria-expanded");if(o==="true"?n.push("expanded"):o==="false"&&n.push("collapsed"),!k(e,es))return n;for(let[s,a]of Fl)k(e,a)&&n.push(s);return n}var Tl=e=>Qe(
e)==="switch"&&m(e,"aria-checked")||(e.indeterminate&&e.type==="checkbox"?"mixed":String(e.checked)),Fl=[["selected","[aria-selected=true]"],["pressed","[aria-p\
ressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["multiline","textarea:not([role=combobox],[aria-multiline=false]),[aria\
-multiline=true]"],["required",":required,[aria-required=true]"],["readonly","input[readonly],textarea[readonly],[aria-readonly=true]"],["invalid","[aria-invali\
d=true],:user-invalid"],["multiple","select[multiple],input[type=file][multiple]"]],es=Fl.map(([,e])=>e).join(","),ts="en es de ja fr ru pt it nl pl tr zh fa vi\
 cs id ko uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms",rs=[1,2,3,5,11,21];function qt(e){let t=m(xe(e,"[lang]")??q(e).documentElement,"\
lang");try{return Intl.getCanonicalLocales(t?.replace("_","-")??"")[0]}catch{return navigator.language.split("@")[0]}}function Ae(e){return/[\u0660-\uFF19]/.test(
e)?e.replace(/[^\P{Nd}0-9]/gu,t=>{let r=0;for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-r-1));)r++;return String(r%10)}).replaceAll("\u066B",".").replaceAll(
"\u066C",","):e}var ns=e=>Ae(1.5.toLocaleString(qt(e)))[1]??".";function ls(e,t){let[,r=e,n="",l=""]=/^(.*)([.,])(\d+)$/.exec(e)??[],i=!r.includes(n)&&(l.length!==
3||n===t||/[.,]|^-?0/.test(r));return+`${r.replace(/[^\d-]/g,"")}${i?".":""}${l}`}var Pl=e=>e.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&"),kr=e=>Ae(e).toLowerCase().replace(
/\.|\u0307/g,"").replace(/\s+/g," "),is="\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}",$r=`(?:(?<=[${is}])|(?![\\p{L}\\p{M}]))`,os=new Map;function ss(e,t){
return B(os,`${e} ${t}`,()=>{let[r,n]=[void 0,"numeric"].map(l=>new Intl.DateTimeFormat(e,{month:t,day:l,calendar:"gregory"}));return[...Array(12).keys()].map(l=>{
let i=new Date(2001,l,15),o=n.formatToParts(i).find(c=>c.type==="month")?.value??"",s=[r.format(i),o].map(kr).filter(c=>/\p{L}/u.test(c));t==="short"&&e==="en"&&
s.push(kr(i.toLocaleString("en-GB",{month:t})));let a=s.map(c=>Pl(c).replace(/(?<=\d)(?=\p{L})/u," ?").replace(/(?<= )(?=\d)/,"0?")),u="(?:(?<![\\p{L}\\p{M}\\d])0?\
|(?<=[\u5E74\uB144])0?|(?<=\\s)\u05D1)";return new RegExp(`${u}(?:${a.join("|")||"(?!)"})(?!(?<=\\d)\\d)${$r}`,"u")})})}function as(e,t){let r=kr(e.replaceAll("\
.",". "));if(!/\p{L}/u.test(r))return[];let n=(l,i)=>ss(l,i).map((o,s)=>[r.search(o),s+1]).filter(([o])=>o>=0).sort(([o],[s])=>o-s).map(([,o])=>o);for(let l of[
[qt(t),"en"],ts.split(" ")])for(let i of["long","short"]){let o=l.map(a=>n(a,i)).filter(a=>a.length),s=l.length>2&&o.some(([a])=>a!==o[0]?.[0]);if(o[0])return s?
[]:o[0]}return[]}function us(e){let t=new Intl.DateTimeFormat(qt(e)).formatToParts(0).map(r=>r.type);return t.indexOf("day")<t.indexOf("month")}function Pn(e,t){
let[r,n]=[new Set,new Set];if(!e)return{units:[],ages:[]};for(let i of["long","short"]){let o=new Intl.RelativeTimeFormat(e,{style:i});for(let s of t){let a=new Intl.
NumberFormat(e,{style:"unit",unit:s,unitDisplay:i});for(let u of rs){for(let{type:c,value:h}of a.formatToParts(u))c==="unit"&&r.add(h);n.add(Ae(o.format(-u,s)))}}}
let l=i=>[...i].sort((o,s)=>s.length-o.length).map(o=>Pl(o).replace(/\d+/,"\\d+").replace(/\s/g," ?"));return{units:l(r),ages:[...new Set(l(n))]}}var Ce="",Pe={
seconds:"s|secs?|seconds?",units:"ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",states:"left|remaining|new\
|unread|online",counted:"of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s"};function jl(){let e=/^en\b|^$/i.test(document.documentElement.lang)?null:
qt(document.documentElement),{units:t,ages:r}=Pn(e,["second","minute","hour"]),n=[...Pn(e,["second"]).units,Pe.seconds].join("|"),l=`(?:${[...t,Pe.units].join("\
|")})`,i=`(?:about |less than )?(?:\\d+|an?|a few) ?(?:${Pe.units}) ago|just now|^now$`;return{age:new RegExp([...r,i].join("|"),"giu"),countdown:new RegExp(`(?\
<![\\d.,:])(?:(\\d+)[ |]*(?:${n})${$r}|\\d\\d?(?::\\d\\d){1,2})`,"giu"),isTime:new RegExp(`^${l}$`,"iu"),number:new RegExp(`[([\uFF08]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d\
+)*)(?: ?([%\u066A]|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${l})${$r}))?[)\\]\uFF09]?( \\p{L}+)?`,"giu"),counted:new RegExp(`^[ ${Ce}]*(?:/|%|(?:${Pe.states}|${Pe.counted}\
|${l})(?!\\p{L}))`,"u")}}var Ot,cs=/^\d+([./-])\d+\1\d+/,hs=new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${Ce}?)$`,"u"),ds=/[\p{L}\p{M}]\.? $/u,ps=new RegExp(
`\\p{L}(?:: ?${Ce}?| ${Ce})$`,"u"),fs=2,_r=e=>/\p{Nd}|ago|now/iu.test(e);function Yr(e,t={}){if(!_r(e))return e;Ot??=jl();let{age:r,number:n,isTime:l,counted:i}=Ot,
o=Ae(e).replace(r,"");return o.replace(n,(s,a,u="",c="",h)=>{let p=h+s.indexOf(a),d=`${t.before??""}${Ce}${o.slice(0,p)}`,f=`${o.slice(p+a.length)}${Ce}${t.after??
""}`;return cs.test(a)||hs.test(d)||!a.includes(":")&&!l.test(u)&&(/[?？؟]/.test(f)||!u&&!i.test(f)&&ms(a,d,f,t))?s:zl(c)}).replace(/ +/g," ").trim()}var zl=e=>e.
replace(/(ies|e?s|y|e)$/,"");function ms(e,t,r,n){if(/[.,/]/.test(e)||/(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(t))return!1;let l=e.length>fs;return ds.test(t)?l||
!n.isLabel:n.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(r):l&&(ps.test(t)||t===Ce&&!/^ \p{Ll}/u.test(r))}var gs=`(?= (?:${Pe.states})\\)?$)`,bs=[["bracketed",/(?<=.)[([（][ |]*(\d{1,3})\+?[ |]*[)\]）]$/u],
["bracketed",new RegExp(`(?<=^|[,:(|] ?)(\\d+)${gs}`,"u")],["bare",/(?<=\| |^[\p{L}\p{M}]+ )(\d\d?)\+?$/u]],ws=[/(?<=^|\| )(\d+)( \p{L}+)$/u,/^(\d\d?)(?= \|)/];
function xs(e,t,r){if(!_r(e))return e.replaceAll(" | "," ");Ot??=jl();let{age:n,countdown:l}=Ot,i=Ae(e).split(" | "),o=i.filter(c=>i.length===1&&!t||c.replace(n,
"")).join(" | ");o=o.replace(l,(c,h)=>{let p=Number(h??c.split(":").reduce((d,f)=>60*d+Number(f),0));return r.push({value:p,form:h?"seconds":"clock"}),Ce});let s=t?
ws.map(c=>["ofALink",c]):[],[a,u]=[...bs,...s].find(([,c])=>c.test(o))??[];if(a&&u){let[,c,h=""]=u.exec(o);r.push({value:Number(c),form:t&&a==="bracketed"?"ofAL\
ink":a}),o=o.replace(u,zl(h))}return o.replace(/[ |]+/g," ").trim()}function ys(e,t,r){return(e.length<t.length?t:e).every(({form:n},l)=>{let[i,o]=[e[l]?.value??
0,t[l]?.value??0],s=Math.abs(o-i);return n==="clock"?!s||s<=r+2&&(i%5>0||o%5>0):n==="seconds"?s<=r+5:n==="ofALink"?o<=3*i+10:n==="bare"?s<=3:s<=10||Math.abs(i-o-
r)<=2})}var vs=/\b(un)?sav(ed|ing)\b|\bsync(ed|ing)\b|gespeichert|enregistr[ée]|guarda(do|ndo)|salva(to|ndo)|\bsalvo\b|opgeslagen|zapisano|сохран[её]н|збережен|kaydedil|[已未]保存|保存(中|済|し)|저장(됨| 중)|تم الحفظ|נשמר|सहेजा गया|tersimpan|đã lưu/iu,
ks=3,$s=class{constructor(e,t,r){this.node=e,this.kind=t,this.raw=r,this.before=""}get name(){let{kind:e,raw:t,before:r,after:n}=this;if(e==="key"||e==="value")
return t;let l=e==="button";return this.knownName??=Yr(t,{before:r,after:n,isHeading:e==="heading",isLabel:l}),this.knownName}get isWording(){return this.knownIsWording??=
(this.kind==="words"||this.kind==="heading")&&/[\p{L}\p{N}]/u.test(this.name),this.knownIsWording}get isProgressNote(){let{raw:e,kind:t}=this,r=t==="words"&&e.split(
" ").length<=ks;return/(…|\.\.\.)$/.test(e)||r&&vs.test(e)&&!/[:"“]|.\p{Lu}/u.test(e)}},tt="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",Ms=new Set(["sc\
ript","style","output","svg","noscript","template"]),Ss=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,Cs=/^(legend|caption)$/,Ls=/^(button|switch|checkbox|menuitem)$/,
Os=/^data-(?!test|react)([\w-]+-)?(id|key)$/,Ns=400,Gr=300;function rt(e){let t=[],r=Ns,n=(o,s,a)=>a&&t.push(new $s(o,s,a)),l=(o,s,a)=>{let u=M(o);if(u===ce){let{
data:g}=o,w=t.at(-1);w&&M(w.node)===ce&&w.node===Es(o)?[w.node,w.raw]=[o,w.raw+g]:/\S/.test(g)&&n(o,s,g.slice(0,Gr))}if(u!==j)return;let c=o,h=x(c),p=m(c,"role")??
"";if(Ms.has(h)||p==="slider"||!a&&(Ss.test(p)||Ws(c)))return;if(a)for(let g of Rs(c))n(o,"key",g);if(re(h)||h==="img"){let[g,w]=Fs(c,h);n(o,s==="button"?s:g,w);
return}h==="a"&&!t.some(g=>g.kind==="key")&&n(o,"key",Ts(c));let d=h==="button"||Ls.test(p),f=s!=="words"?s:El(h,p)||Cs.test(h)?"heading":d?"button":s;for(let g of[
te(c),c])for(let w=g&&ie(g);w&&r-- >0;w=oe(w))l(w,f,!1)};for(let o of e)l(o,"words",!0);let i="";return t.forEach((o,s)=>{let a=$t(o.raw);o.raw=a.trim(),o.before=
i,o.after=t[s+1]?.raw.slice(0,20),o.kind!=="key"&&o.kind!=="value"&&(i=a.slice(-20))}),t}function Es(e){let t=e.previousSibling;return t&&M(t)===Node.COMMENT_NODE?
t.previousSibling:t}var Ws=e=>m(e,"contenteditable")!==null;function Rs(e){return Ye(e).filter(t=>Os.test(t)).map(t=>`${t}=${m(e,t)}`)}function Ts(e){let t=ae(e)??
"";return/^(#?|javascript:.*)$/.test(t)?"":t.slice(0,Gr)}function Fs(e,t){if(t==="img"){let r=m(e,"alt");return r?["words",r]:["value",(m(e,"src")??"").slice(-80)]}
return t==="select"?["value",We(e)??""]:["value",!Z(e)||et(e)||Ze(e)||k(e,"[type=hidden],[tabindex='-1'][name]")?"":e.value.slice(0,Gr)]}var Il=e=>e.flatMap(({kind:t,
raw:r})=>t==="value"||t!=="button"&&/\p{Nd}/u.test(r)?r:[]),Dl=e=>e.flatMap(({kind:t,raw:r,node:n})=>t==="value"&&re(x(n))&&/\p{L}/u.test(r)?r:[]),Ps=6;function Al(e,t){
let r=[];for(let n of[Ft,be])for(let l=n(e),i=0;l&&i<t;l=n(l),i++)x(l)===x(e)&&r.push(l);return r}function js(e){return Al(e,1).some(t=>jn(t)===jn(e))}function jn(e){
let t="",r=le(e);for(let n=0;r&&n<Ps;r=be(r),n++){let l=le(r);t+=`${x(r)}>${l?x(l):""},`}return t}var Ve=e=>({holder:e,before:0,after:0}),zs=new Set(["li","tr",
"article"]),Is="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",zn=/\p{Nd}+|(?<!\p{L})\p{Lu}(?!\p{L})/gu,ar=3,In=16,
Ds=12,As=12,Bs=2,Dn=new WeakSet,Hs=class{constructor(e){this.fragments=rt(Js(e)),this.isRow=Ut(e.holder)}get names(){return this.knownNames??=new Set(this.fragments.
map(({name:e})=>e)),this.knownNames}get words(){return this.knownWords??=Jr(this.fragments),this.knownWords}get keys(){return this.fragments.filter(({kind:e})=>e===
"key").map(({name:e})=>e)}},Vs=class{constructor(){this.passages=new Map,this.repeats=new Map}read(e){return B(this.passages,e.before||e.after?e:e.holder,()=>new Hs(
e))}isRecord(e){return B(this.repeats,e,()=>{let t=()=>!/^t[dh]$/.test(x(e))&&js(e)&&!Nt(e),r=Dn.has(e)||Ut(e)||t();return r&&Dn.add(e),r})}nameOf(e,[t,r=0]=[]){
let n=this.read(e);if(n.name)return n.name;let l=(t?.slice(Math.max(0,r-ar),r+ar+1)?.filter(i=>i!==e)??Al(e.holder,ar).map(Ve)).map(i=>this.read(i));return n.name=
qs(n,l),n.name}};function qs(e,t){let r=e.fragments.filter(p=>p.isWording),n=r.length?r:e.fragments.filter(({kind:p,name:d})=>p==="button"&&d),l=({name:p})=>!t.
some(d=>d.names.has(p)),i=n.findIndex(l),o=[...e.keys,...n.slice(0,i+1||void 0).map(({name:p})=>p)],s=[p=>p.words,Us].some(p=>{let[d,f]=[p(e),p(e).replace(zn,"")];
return d!==f&&t.some(g=>p(g).replace(zn,"")===f)}),a=i<0&&(!n.length||t.some(p=>p.words===e.words));if(i<0)return{start:o,whole:o,isNumbered:s,needs:a?"figures":
"allWords"};let u=n.length>As?i+Bs:void 0,c=p=>p.isProgressNote&&!/(…|\.\.\.)$/.test(p.raw),h=r.slice(i+1,u).filter(p=>l(p)&&!c(p));return{start:o,whole:[...o,
...h.map(({name:p})=>p)],isNumbered:s,needs:"ownWords"}}var Us=({fragments:e})=>e.find(({kind:t})=>t==="words")?.raw??"",Jr=e=>e.flatMap(t=>t.isWording?t.name:[]).
join("	"),Ut=e=>zs.has(x(e))||k(e,Is);function Nt(e,t=$(e)){return/^(header|footer|main|nav|aside)$/.test(x(e))||b(t)>innerHeight}function _s(e){let t=Ys(e),r=new Map;
for(let n of je([...new Set(t)],ee)){let l=n.length>1?Gs(ee(n[0]),new Set(n)):n.map(Ve);for(let[i,{holder:o}]of l.entries())r.set(o,[l,i])}return t.map(n=>r.get(
n))}function Ys(e){let t=new Map;for(let r of e)for(let n=L(r);n&&(t.get(n)??0)<2;n=L(n))t.set(n,(t.get(n)??0)+1);return e.map(r=>{let n=r;for(let l=0;l<Ds;l++){
let i=L(n);if(!i||t.get(i)!==1)break;n=i}return n})}function Gs(e,t){let r=[],n=[0];for(let p=ie(e);p;p=oe(p))t.has(p)?n[r.push(p)]=0:Bl(p)&&(n[r.length]=n[r.length]+
1);let l=n.slice(1,-1),[i=0,o=0,s]=[n[0],n.at(-1),l.reduce((p,d)=>Math.min(p,d))],a=r.every(p=>x(p)==="li"),u=s>In||a?0:s,c=o<u?o:i<u?u-i:u,h=o>=u&&i>=u;return r.
map((p,d)=>{let f=d?n[d]:Math.min(i,u+c),g=h?u:Math.min(d?f-c:Math.min(f,u-c),In);return{holder:p,before:u?g:0,after:c}})}var Bl=e=>M(e)===j||M(e)===ce&&/\S/.test(
e.data);function Js({holder:e,before:t,after:r}){if(!t&&!r)return[e];let n=(l,i)=>{let o=[];for(let s=i(e);s&&o.length<l;s=i(s))Bl(s)&&o.push(s);return o};return[
...n(t,$o).reverse(),e,...n(r,oe)]}var vt="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[role=alertdialog],[role=banner],body>header,b\
ody>footer",Xs=`section,article,fieldset,table,form,${vt.replace(",body>header","")}`,Ks=120,Zs=4,Qs=[],ea=class{constructor(e){this.records=e,this.heads=new Map,
this.indexedRoots=new Set,this.chains=new Map,this.known=new Map}over(e){let t=this.chainOf(e),r=this.laterOne(e,t[0]);return r?[r,...t]:t}chainOf(e){let t=[],r=e;
for(;r&&!this.chains.has(r);r=k(r,vt)?null:L(r))t.push(r);let n=r&&this.chains.get(r)||Qs,l=r;for(let i of t.reverse())l&&!this.chains.has(i)&&this.numberChildren(
l,n),n=this.chains.get(i)??n,this.chains.set(i,n),l=i;return n}numberChildren(e,t){let r=this.headsOf(e),n=t;for(let l=r&&(te(e)?.firstElementChild??le(e));l;l=
be(l)){k(l,vt)||this.chains.set(l,n);let i=r?.get(l),o=i&&this.described(i);o?.name&&(n=[o,...n.filter(s=>s.rank<o.rank||t.includes(s))])}}headsOf(e){let t=te(e)??
G(e);if(!this.indexedRoots.has(t)){this.indexedRoots.add(t);for(let r of W(t,tt))se(r)&&this.index(r)}return this.heads.get(e)}index(e){let t=A(S(e)).length;for(let r=e,
n=L(r);n;r=n,n=L(r)){let l=B(this.heads,n,()=>new Map);if(l.has(r)||(l.set(r,e),l.size>1||k(n,Xs)||this.records.isRecord(n))||A(S(n)).length>t+Ks)return}}laterOne(e,t){
let r=e;for(let n=0;n<Zs&&!k(r,vt);n++){let l=L(r);if(!l||t&&me(t.element.deref()??null,l))return;let[i,o]=this.headsOf(l)?.entries().next().value??[];if(i&&o&&
i!==r){let[s,a]=[$(r),$(i)];return s.height<a.height+100||s.bottom<=a.top?this.described(o):void 0}r=l}}described(e){let t=()=>Number(m(e,"aria-level")??x(e)[1])||
6;return B(this.known,e,()=>({element:new WeakRef(e),name:Et(e),rank:t()}))}};function Et(e){return e&&k(e,tt)?Jr(rt([e])).replaceAll("	"," "):""}var ta=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,
ra=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
na=3,la=400,Xr=e=>[...Ll(e)].filter(t=>M(t)===j);function nt(e){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
t=>P(m(e,t))).find(t=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(t))??""}function _t(e){return Xr(e).filter(t=>x(t)==="use"||t===e||zt(t)).map(t=>Qr(ia(t).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function Kr(e){let t=Xr(e).filter(n=>/^(img|input)$/.test(x(n))),r=[m(e,"name"),oa(ae(e)),...t.map(n=>Hl(m(n,"src")))];return re(x(e))&&
r.push(m(e,"id")),r.map(n=>Qr(n)).find(Boolean)??(x(e)==="canvas"?"canvas":"")}function Zr(e){let t=["data-testid","data-action","id"].map(i=>m(e,i)),r=e.parentElement,
n=r&&x(r)==="g"&&r.childElementCount===1?[r]:[],l=[...Xr(e).slice(0,4),...n].map(i=>m(i,"class"));return[...t,...l].filter(Boolean).join(" ").slice(0,la)}function ia(e){
if(x(e)==="use")return ae(e)?.split("#").at(-1)??"";let t=m(e,"data-icon")??m(e,"icon"),r=[...(m(e,"class")??"").matchAll(ta)].map(n=>n[1]).join(" ");return t??
(r||/^(svg|.*-icon)$/.test(x(e))&&(m(e,"data-testid")??m(e,"name"))||"")}function Hl(e){return!e||/^(data|blob):/.test(e)?"":e.split(/[?#]/)[0]?.split("/").at(-1)??
""}function oa(e){if(!e||/^\s*javascript:/i.test(e))return"";if(/^(mailto|tel):/i.test(e))return/^m/i.test(e)?"email":"phone";let[,t="",r=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(e)??[],n=r.split("/").findLast(l=>Qr(l))??"";return t&&t!==location.host?`${t} ${n}`:n||(r==="/"||t&&!r?"home":"")}function Qr(e,t=na){let r=(e??"").split(
/[^\p{L}\d]+/u).filter(l=>!/\d/.test(l)).flatMap(l=>l.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),n=l=>l.length>1&&!ra.test(l)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
l);return[...new Set(r.filter(n).map(l=>l.toLowerCase()))].slice(0,t).join(" ")}var Vl="[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[ar\
ia-haspopup=listbox])",sa=5,aa=100,An=400;function ql(e,t,r,n){if(e.kind!==t.kind)return!1;if(e.words===t.words||r==="exact")return e.words===t.words;let l=r===
"link"||k(n,`${Vl},[role=treeitem],nav *`),i=r==="text"||k(n,"tr,[role=row],[role=gridcell]"),o=({words:u},c)=>{let h=u.split(`
`).map(p=>{let d=p.split(" | ");return i||d.length>sa||d.length>1&&p.length>aa?d.map((f,g)=>Yr(f,{before:d[g-1],after:d[g+1]})).join(" "):xs(/^\d+$/.test(p)&&/\p{L}/u.
test(u)?`| ${p}`:p,l,c)});return A(h.join(" "))},[s,a]=[[],[]];return o(e,s)===o(t,a)&&ys(s,a,(t.takenAt-e.takenAt)/1e3)}function Ul(e,t){let r=performance.now(),
n=x(e),l=m(e,"role")??"",i=n==="th"||l==="columnheader"?"":m(e,"aria-label")??"";if(re(n)){let h=/checkbox|radio|submit|button/.test(e.type),p=t.labelsOf(e)[0],
d=p?rt([p]).filter(g=>g.kind==="words"||g.kind==="heading"):[],f=h&&d.some(g=>/\p{Nd}/u.test(g.raw))?d.map(g=>g.raw).join(" | "):d.find(g=>g.isWording)?.raw??"";
return{kind:`${n}|${l}|${m(e,"name")}|${h?m(e,"value"):""}`,takenAt:r,words:`${i}
${f}`}}let o=`${n}|${l}|${ae(e)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(l)||Z(e)))return{kind:o,takenAt:r,words:l==="combobox"?"":i};let s=/treeitem|menuitem/.
test(l)&&ua(e)||e,a=le(s)?ca(s):S(s),u=A(a?.slice(0,4*An)).slice(0,An),c=/\p{L}/u.test(u)||i?"":ha(e);return{kind:o,takenAt:r,words:`${i}
${u}
${c}`}}function ua(e){let[t,...r]=[...e.children].filter(l=>!k(l,"ul,[role=group],[role=menu]")),n=!r.some(l=>S(l)?.trim());return t&&S(t)?.trim()&&n&&!zr(e)?t:
void 0}function ca(e){let t=S(e)??"";return _r(t)?rt([e]).flatMap(r=>r.kind==="key"||r.kind==="value"?[]:r.raw).join(" | "):t}function ha(e){let t=m(e,"title")||
nt(e),r=x(e)==="img"?e:K(e,"img");return t||r&&(m(r,"alt")||m(r,"src")?.slice(-80))||""}var Yt=class{constructor(){this.steps=new Map,this.paths=new Map}of(e){let t=this.
paths.get(e);if(t)return t;let r=[],n=e;for(;n&&M(n)===j&&!this.paths.has(n);){r.push(n);let i=ee(n);n=i&&M(i)===Ee?i.host:i}let l=n&&this.paths.get(n)||{trees:[],
closed:!1};for(let i of r.reverse())l=this.extended(l,i),this.paths.set(i,l);return l}extended({trees:e,closed:t},r){let n=ee(r);if(M(n)===Lo)return{trees:[da(n)],
closed:t};this.steps.has(r)||this.numberChildren(n);let l=this.steps.get(r);if(M(n)===j)return{trees:[...e.slice(0,-1),`${e.at(-1)}/${l}`],closed:t};let i=Ge.has(
n.host);return{trees:[...e,l],closed:t||i}}numberChildren(e){let t=new Map,r=q(e).contentType==="text/html",n=M(e)===Ee,l=0;for(let i=ie(e);i;i=oe(i)){if(M(i)!==
j)continue;l++;let o=x(i);r&&!n&&Fr(i)===Pt&&pa.test(o)?t.has(o)?t.get(o)?.push(i):t.set(o,[i]):this.steps.set(i,`*[${l}]`)}for(let[i,o]of t)o.forEach((s,a)=>{this.
steps.set(s,i==="body"&&o.length===1?i:`${i}[${a+1}]`)})}};function da(e){let t=Document.prototype.getElementsByTagName.call(e,"html");return e.contentType==="t\
ext/html"&&t.length===1&&ee(t[0])===e?"html":"*[not(parent::*)]"}var pa=/^[a-z][a-z\d_-]*$/;function _l(e,t){let r=e;for(let n of t){if(!r)break;if(n===-1)r=te(
r);else{r=ie(r);for(let l=0;r&&l<n;l++)r=oe(r)}}return r&&M(r)===j?r:null}function Gt(e){let t=[],r=e;for(let l=ee(r);l;l=ee(r)){let i=0;for(let o=ie(l);o&&o!==
r;o=oe(o))i++;t[t.length]=i,r=l,M(l)===Ee&&(t[t.length]=-1,r=l.host)}let n=[];for(let l=t.length;l--;)n[n.length]=t[l];return n}var fa=20,ma=500,Mr=new WeakMap,
ur=new Map,ne=null;function ga(e,t){ne=null;let r={text:t.trim(),at:performance.now()};for(let n=e;n;n=L(n))Mr.set(n,[r,...Mr.get(n)??[]].slice(0,fa))}var Yl=(e,t)=>t&&
Mr.get(t)?.flatMap(({text:r,at:n})=>n>=e?r:[])||[];function en(e,t){let r=n=>n.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();return e.some(n=>r(n).startsWith(r(t)))}
function Gl(e,t){let r=t.value?.trim?.();return!r||!en(Yl(0,t),r)?!1:e.includes(r)||e.includes(Yr(r)||r)}function ba(e){if(ne=null,!e)return;let[t,r]=[q(e),Gt(e)],
n={title:Et(e),titleNow:()=>Et(_l(t,r))};ne=n,Vt(()=>{ne===n&&(tn(n.title),ne=null)},ma)}function tn(e){let t=ne?.titleNow();return ne&&t&&t!==ne.title&&(ur.set(
t,ur.get(ne.title)??ne.title),ne=null),ur.get(e)??e}var wa=14,xa=3,Jl=64,ya=4,Bn=16,rn=class{constructor(e){this.names=e,this.records=new Vs,this.headings=new ea(
this.records),this.dialogs=new Map}takeAll(e){let t=e.map(({element:n})=>{let l=Ul(n,this.names),i=l.kind+l.words.replace(/\p{Nd}+/gu,"");return{label:l,use:"li\
nk",contexts:[],headings:[],signature:i}}),r=[...e.keys()].filter(n=>!e[n]?.identifiedByAddress);for(let n of je(r,l=>t[l]?.signature)){let l=n.map(s=>[s,e[s],t[s]]),
i=n.length>1?_s(l.map(([,{element:s}])=>s)):[],o=(s,a)=>{let[u,c,h]=l[s],p=!!c.node&&!/\p{L}/u.test(h.label.words);return t[u]=this.placed(c,h,i[s],a||p),t[u].signature};
for(let s of je([...n.keys()],a=>o(a,!1)))if(s.length>1)for(let a of s)o(a,!0)}return t}placed(e,t,r,n){let{element:l,shown:i}=e,o=[t.signature],s=va(e),a=this.
recordsAround(e,s,r,n,o),u=a.length>0,c=this.headings.over(l),h=this.dialogAround(i,s,u)??(u?null:this.beside(i,s,c));h&&a.push(h);let p=n||r&&!u?"exact":e.node?
"text":"control",d=a.length||c.length||k(l,Vl)?void 0:Xl(l);return o.push(p==="exact"?t.label.words:"",...h?.required??[],...c.map(({name:f})=>u?tn(f):f),d?.[0]??
""),{label:t.label,use:p,contexts:a,headings:c,view:d,signature:o.join(`
`)}}recordsAround({element:e,shown:t},r,n,l,i){let o=n?.[0][n[1]],s=o?.holder===t&&o.before+o.after>0?[o]:[];for(let d=r,f=1;d&&f<wa&&d.name!=="body";d=d.parent,
f++)d.element===o?.holder&&!Nt(d.element,d.rect)?s.push(o):this.records.isRecord(d.element)&&s.push(Ve(d.element));let a=s.length>0&&(t!==e||Z(e)),u=[],[c,h]=[!1,
!1],p=null;for(let d of s){let f=this.records.read(d),{fragments:g}=f;if(c&&(h||!f.isRow)){let w=g.find(v=>v.isWording);w&&(w.kind==="heading"||!p||!wr(p,w.node))&&
(u.push(mt(d,"record",[w.name])),i.push(w.name))}else{let w=g.filter(z=>!wr(t,z.node));if(!w.some(z=>z.kind!=="button"||f.isRow||d===o))continue;let{start:v,whole:N,
needs:U,isNumbered:Q}=this.records.nameOf(d,d===o?n:void 0),Y=a?v.filter(z=>w.some($e=>$e.name===z)):N,E=mt(d,"record",Y);(l||U==="figures")&&(E.figures=Il(w)),
Q&&(E.values=Dl(g)),(l||U!=="ownWords")&&!a&&(E.allWords=f.words),u.push(E),i.push(...f.keys,a?Jr(w):f.words,...E.figures??[]),c||=w.some(z=>z.isWording),h||=f.
isRow&&c}p=L(d.holder)}return u}dialogAround(e,t,r){let n=[],l;for(let a=t;a&&l===void 0;a=a.parent)l=this.dialogs.get(a),l===void 0&&n.push(a)&&$a(a)&&(l=a);for(let a of n)
this.dialogs.set(a,l??null);if(!l)return null;let i=Ve(l.element),o=({node:a})=>xe(a.parentElement??i.holder,"[role=option],[role=grid],[role=menuitem],a,label"),
s=Hn(this.records.read(i).fragments,e,!0,ya).flatMap(a=>o(a)?[]:a.name);return r&&!s.length?null:mt(i,"dialog",r?s.slice(0,1):s)}beside(e,t,r){for(let n=t,l=0;n&&
l<xa&&n.name!=="body";n=n.parent,l++){let i=b(n.rect)<=Jl;if(!i&&(r.length||Nt(n.element,n.rect)))return null;let o=Ve(n.element),{fragments:s}=this.records.read(
o),a=i&&!/\p{L}/u.test(S(e)??""),u=Hn(s,e,a,Bn);if(u.length&&s.length>Bn)return null;let c=u.flatMap(({node:h,name:p})=>ka(o.holder,h)?[]:p);if(c.length)return mt(
o,"beside",i?c:c.slice(0,1))}return null}};function va({shown:e,rendered:t}){let r=t;for(;r.parent&&!me(e,r.element);)r=r.parent;return r.element===e?r.parent:r}
function mt({holder:e,before:t,after:r},n,l){return{holder:new WeakRef(e),before:t,after:r,of:n,required:l}}function Hn(e,t,r,n){let l=Node.DOCUMENT_POSITION_PRECEDING|
(r&&!Z(t)?Node.DOCUMENT_POSITION_FOLLOWING:0),i=[];for(let o of e){let s=o.isWording&&!o.isProgressNote?t.compareDocumentPosition(o.node):0;if(s&l&&!(s&Node.DOCUMENT_POSITION_CONTAINED_BY)&&
i.push(o)===n)break}return i}function ka(e,t){for(let r=t.parentElement;r&&r!==e;r=L(r))if(/absolute|fixed/.test(getComputedStyle(r).position))return he($(r))[1]>
$(e).bottom;return!1}function $a(e){if(e.isDeclaredDialog||!e.outOfFlow)return e.isDeclaredDialog;let{element:t,rect:r}=e;return b(r)>Jl&&b(r)<.6*innerHeight&&y(
r)<.9*innerWidth&&!Nt(t,r)&&!Ut(t)}function Xl(e){let t=q(e);return[Ie(t).replace(/#(?![/!]).*/,""),_e(t)]}var Ma="input:is([role=combobox],[aria-autocomplete],\
[aria-haspopup=listbox]),[role=combobox] input",Sa="textarea,[role=textbox]:empty:not(input,[contenteditable])",Kl=`${Ma},${Sa},input[type=range]`,Ca=5,La=160,Sr={
width:80,height:14};function nn(e){if(!k(e,Kl)||!se(e))return null;let t=k(e,"input[type=range]")?"slider":x(e)==="input"?"combobox":"editor",r=t==="slider"?Oa(
e):t==="editor"?Ea(e):Na(e);return r&&{field:e,box:r,kind:t}}function*Wt(e){let t=L(e);for(let r=0;t&&r<Ca&&x(t)!=="body";t=L(t),r++)yield t}function Oa(e){let{
clip:t,clipPath:r}=getComputedStyle(e),n=L(e);return(t!=="auto"||r!=="none")&&n&&$(n).width<=48?n:null}function Na(e){if(Vn(e)&&getComputedStyle(e).opacity!=="0")
return null;for(let t of Wt(e)){let r=[...W(t,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];if($(t).height>La||r.some(n=>n!==e&&se(n)))
break;if(Vn(t))return t}return($(e).width<12?[...Wt(e)].find(t=>$(t).width>40):null)??null}function Vn(e){let{borderBottomWidth:t,boxShadow:r}=getComputedStyle(
e);return Number.parseFloat(t)>0||r!=="none"}function Ea(e){if(k(e,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label])")||!Zl(e))return null;for(let t of Wt(
e)){let{width:r,height:n}=$(t);if(r<Sr.width||n<Sr.height)continue;let l=i=>i!==e&&(Ql(i)||getComputedStyle(i).cursor==="text");return getComputedStyle(t).position!==
"static"&&[t,...W(t,":scope > *, :scope > * > *")].some(l)?t:null}return null}function Wa(e){if(x(e)!=="textarea"||!Zl(e))return!1;let t=[...Wt(e)].find(r=>$(r).
height>=Sr.height);return m(e,"aria-multiline")==="false"||!!t&&!!K(t,":scope > canvas")}function Zl(e){let{opacity:t,zIndex:r,position:n,color:l}=getComputedStyle(
e),i=({width:u,height:c})=>u<12||c<4,o=t==="0"||r.startsWith("-")||l==="rgba(0, 0, 0, 0)",[s,a]=[$(e),$(L(e)??e)];return n!=="static"&&(i(s)||i(a)||o&&s.height<
40&&!e.value?.includes(`
`))}var ln=e=>nn(e)?.box??e,Ql=e=>/mono|courier|consolas|menlo/i.test(getComputedStyle(e).fontFamily);function ei(e,t,r){return!ql(e.label,Ul(t,r.names),e.use,t)||
e.view&&Xl(t).every((n,l)=>n!==e.view?.[l])?"":ti(e,t,r,!1)}function Ra(e,t,r){let n=(l,i)=>ri(e,l,t.contexts[i]?.values??[],r)===null;return ql(e.label,t.label,
e.use,r)&&e.contexts.every(n)}function ti(e,t,r,n){for(let o of e.contexts){let s=n&&o.of==="beside"?null:Ta(e,o,t,r,n);if(s!==null)return s}let l=e.contexts[0]?.
of==="record"?tn:o=>o,i=e.headings.length?r.headings.over(t):[];return i.some(({name:o})=>Gl(o,t))?null:e.headings.find(({element:o,name:s})=>{let a=o.deref();return!(a&&
se(a)&&Et(a)===s)&&!i.some(u=>l(u.name)===l(s))})?.name??null}function Ta(e,t,r,n,l){let{of:i,required:o,allWords:s,figures:a}=t,u=t.holder.deref();if(!u||!me(r,
u))return o.at(-1)??"";let{fragments:c,names:h,words:p}=n.records.read({...t,holder:u});if(i!=="record"&&c.some(w=>w.isWording&&Gl(w.raw,r)))return null;let d=ln(
r),f=c.filter(w=>!wr(d,w.node)),g=o.find(w=>!h.has(w));return g!==void 0?l&&!f.some(w=>w.isWording)?null:g:s!==void 0&&s!==p&&!k(u,":hover")?s:(a?li(a,Il(f),ni(
e,t)):null)??(l&&Z(r)?null:ri(e,t,Dl(c),r))}function ri(e,t,r,n){if(!t.values)return null;let l=ni(e,t);return t.values.length?li(t.values,r,l):Z(n)||r.every(i=>en(
l,i))?null:""}function ni({label:e},{holder:t,before:r,after:n}){let l=t.deref();return Yl(e.takenAt,l&&r+n?L(l):l)}function li(e,t,r){let n=e.filter(o=>!t.includes(
o)),l=t.filter(o=>en(r,o)).length+r.filter(o=>!o).length,i=!n.length&&t.length===e.length&&t.some((o,s)=>o!==e[s]);return n.length>l||i?n[0]??"":null}var qn=5e3,
Un=-1,ue=new Map,Be=new WeakMap,qe=new Map,Fa=0,_n=0;function on(e,t,r){let n=new rn(r),l=n.takeAll(e),i=new Map,o=e.map((h,p)=>{let d=l[p],f=`${t} ${h.part} ${d.
signature}`;return i.set(f,(i.get(f)??0)+1),{each:h,print:d,signature:f,entry:void 0}}),s=({print:h,element:p})=>{let d=p?.deref();return!!h&&!!d&&It(d)&&ei(h,d,
n)===null},a=(h,{each:p,print:d,signature:f})=>h.signature===f&&i.get(f)===1&&Ra(h.print,d,p.element);for(let h of o){let p=Be.get(h.each.element)?.get(h.each.part);
p?.element?.deref()===h.each.element&&(a(p,h)||s(p))&&(h.entry=p)}let u=new Set(o.map(({entry:h})=>h));for(let h of o){if(h.entry)continue;let p=qe.get(h.signature),
d=p&&!u.has(p)&&a(p,h)&&!s(p);h.entry=ii(h.each.element,h.each.part,d?p:void 0)}let c=o.map(({each:h,print:p,signature:d,entry:f})=>{let g=f;return g.print=p,g.
node=h.node&&new WeakRef(h.node),oi(g,i.get(d)===1?d:void 0),g.signature||qe.delete(d),g.key});return Pa(),c}function ii(e,t,r={key:++Fa}){return r.element=new WeakRef(
e),ue.set(r.key,r),B(Be,e,()=>new Map).set(t,r),r}function oi(e,t){e.signature&&qe.get(e.signature)===e&&qe.delete(e.signature),e.signature=t,t&&qe.set(t,e)}function Pa(){
if(ue.size<2*_n+qn)return;let e=[...ue.values()].filter(t=>{let r=t.element?.deref();return!r||![...Be.get(r)?.values()??[]].includes(t)||!It(r)});for(let t of e.
slice(0,-qn/2))oi(t,void 0),ue.delete(t.key);_n=ue.size}function lt(e){return ii(e,Un,Be.get(e)?.get(Un)).key}var it=e=>Be.get(e)?.get(0)?.key,Re=e=>ue.get(e)?.
element?.deref()??null,ja=e=>ue.get(e)?.node?.deref(),za=e=>it(e)===void 0&&[...Be.get(e)?.keys()??[]].some(t=>t>0);function Jt(e){let[t,r]=[Re(e),ue.get(e)?.print];
if(!t||!It(t))return{refused:"gone"};let n=r?ei(r,t,new rn(new Xe)):null;if(n===null)return t;let l=it(t);return{refused:"changed",detail:n.replaceAll("	"," "),
keyNow:l===e?void 0:l}}function Ia(e){let[t,r]=[Re(e),ue.get(e)?.print];return!!t&&(!r||ti(r,t,new rn(new Xe),!0)===null)}function Da(e){let[t,r]=[Re(e),ue.get(
e)?.print],n=t?.control??t,l=r?.contexts[0]?.of==="record"&&n&&k(n,"[type=checkbox],[role=checkbox]");ba(l?r.headings[0]?.element.deref():null)}function sn(e){let t=Jt(
e);return Bt(t)?t:null}var Yn=25e4,cr=500,Gn=2e7,ze=class extends Error{constructor(e,t){super(`The page has more than ${e.toLocaleString("en")} ${t}, which is \
the limit. Pass scope="viewport" and scroll, or a Locator for a part of it.`)}};function an(e,{viewportOnly:t,scope:r}){if(!(t||r)){if(Document.prototype.getElementsByTagName.
call(e,"*")[Yn])throw new ze(Yn,"elements");if(we(e).length>cr&&W(e,"iframe,frame").length>cr)throw new ze(cr,"frames")}}function Jn(e){if(e>Gn)throw new ze(Gn,
"characters of text")}var Aa=new Set(["face","cursor","listener","cross","toggle","focusable"]),Se=class{constructor(e,t,r,n){this.element=e,this.rendered=t,this.
reason=r,this.outer=n,this.slot=null,this.text="",this.content=null,this.inner=[],this.usable=!0,this.disabled=!1,this.transparent=!1,this.labelled=!1,this.pictured=
!1,this.followsText=!1,this.stretch=0,this.subject=e,this.box=t.rect}get weak(){return this.reason!=="native"&&Aa.has(this.reason)}get placed(){return this.slot!==
null}addPicture(e){this.pictured=!0,this.rendered.level==="inline"&&!T(this.box)&&!T(e)&&(this.box=X(this.box,e))}place(){return this.slot={control:this},this.slot}drop(){
this.slot&&(this.slot.control=null),this.slot=null}takeOver(e){this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}},gt=new Map,Fe;
function R(e){let t=gt.get(e);return t||(gt.size>2e3&&gt.clear(),t=Ba(e),gt.set(e,t)),t}function Ba(e){if(e.startsWith("rgb")){let[i=0,o=0,s=0,a=1]=e.match(/[\d.]+/g)?.
map(Number)??[];return[i,o,s,a]}if(Fe??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!Fe)return[0,0,0,1];Fe.clearRect(0,0,1,1),Fe.fillStyle=
e,Fe.fillRect(0,0,1,1);let[t=0,r=0,n=0,l=0]=Fe.getImageData(0,0,1,1).data;return[t,r,n,l/255]}var ot=([e,t,r])=>Math.max(e,t,r)-Math.min(e,t,r),Xn={least:11,most:28},
Ha=8,Va=64,qa=40;function un(e){for(let t of si(e)){let r=ai(t);if(r==="empty"||r==="ticked")return{role:"checkbox",isOn:r==="ticked"};if(r==="filled"&&Ua(e))return{
role:"checkbox",isOn:!0};let n=Ya(t);if(n)return{role:"switch",isOn:n==="right"!=(getComputedStyle(t).direction==="rtl")}}return null}function si(e){let t=Element.
prototype.getElementsByTagName.call(e,"*");return t.length>Ha||$(e).height>Va?[]:[e,...t].filter(r=>/^(span|div|i|b)$/.test(x(r))&&!/[^\s✓✔]/.test(S(r)??""))}
function ai(e){let{width:t,height:r}=$(e);if(Math.abs(t-r)>1||t<Xn.least||t>Xn.most)return null;let n=getComputedStyle(e),l=ui(n),i=R(n.backgroundColor),[o,s,a,
u]=i,c=u>.5&&ot(i)>qa;if(l<4&&!c||n.backgroundImage!=="none"||n.animationName!=="none"||Number.parseFloat(n.borderRadius)>t/3)return null;let h=ci(e);return h.some(
_a)||/[✓✔]/.test(S(e)??"")?"ticked":c?"filled":!h.length&&(u<.1||Math.min(o,s,a)>235)?"empty":null}function Ua(e){return[Ft(e),be(e)].some(t=>t&&x(t)===x(e)&&
si(t).some(r=>ai(r)==="empty"))}function ui(e){let t=["top","right","bottom","left"],r=n=>Number.parseFloat(e.getPropertyValue(`border-${n}-width`))>0&&R(e.getPropertyValue(
`border-${n}-color`))[3]>.1;return t.filter(r).length}function ci(e){let t=["::before","::after"].map(n=>getComputedStyle(e,n)).filter(n=>n.content!=="none"),r=[
...W(e,":scope > *")].map(n=>getComputedStyle(n));return[...t,...r].filter(n=>n.display!=="none"&&n.visibility==="visible"&&Number(n.opacity)>.5&&!n.transform.startsWith(
"matrix(0, 0, 0, 0"))}function _a(e){return/[✓✔]/.test(e.content)||ui(e)===2&&Math.abs(new DOMMatrixReadOnly(e.transform).b)>.3}function Ya(e){let{left:t,width:r,
height:n}=$(e);if(n<12||n>36||r<1.5*n||r>2.6*n)return null;let l=getComputedStyle(e),i=Number.parseFloat(l.borderRadius)>=.4*n?ci(e):[],o=i.length===1?i[0]:null,
s=Number.parseFloat(o?.width??"");if(!o||!(s>.55*n&&s<1.2*n)||R(o.backgroundColor)[3]<.5)return null;let a=le(e),u=((a?$(a).left-t:Number.parseFloat(o.left)+new DOMMatrixReadOnly(
o.transform).e)+s/2)/r-.5;return u>.1?"right":u<-.1?"left":null}var Ga=130,Ja=.4,Kn=4;function Xa(e,t){if(e.reason==="face"||e.reason==="editor"||!e.inner.length&&
e.reason!=="listener")return!0;if(e.weak)for(let i of e.inner)Ka(i,e)&&i.drop();let r=e.inner.filter(i=>i.placed&&i.reason!=="hover"),n=/[\p{L}\p{N}]/u.test(e.text),
l=r.length===1?r[0]:void 0;return e.reason==="label"||e.reason==="editable"?!0:e.rendered.role==="combobox"&&l?.rendered.style.pointerEvents==="none"?(l.drop(),
!0):l&&!n&&Qa(e,l)?(e.drop(),e.takeOver(l),!0):e.pictured&&l&&!l.weak&&l.rendered.name!=="a"&&!Cr(l,e)?!0:r.length&&!n&&(e.weak||e.reason==="role"||l)?e.reason===
"native"&&!Cr(l,e):e.reason==="role"&&l&&Z(l.subject)&&e.rendered.role==="combobox"?!1:e.reason==="cursor"?!r.length||D(e.box)<.9*D(t):e.reason==="cross"?!1:e.reason===
"toggle"||e.reason==="focusable"?!r.length:e.reason!=="listener"?!0:r.length?Za(e,r):e.rendered.name==="canvas"||D(e.box)<=Ja*D(t)}function Ka(e,{content:t}){return e.
weak&&!e.text&&Nl.has(e.rendered.name)&&!!t&&ge(e.box,he(t))}function Za({box:e,content:t},r){let n=l=>!!t&&l.box.top<t.bottom&&t.top<l.box.bottom;return b(e)<=
Ga&&r.length<=8&&r.some(n)}function Qa(e,t){return t.weak?!e.weak:e.reason==="native"&&!Z(t.subject)&&Cr(t,e)&&t.reason==="role"}function Cr(e,t){return D(t.box)<=
4*D(e.box)}function cn(e){let t=new Map;for(let r of e)r.reason!=="label"||!r.placed||t.set(r.subject,[...t.get(r.subject)??[],r]);for(let r of e){let n=r.reason===
"native"&&r.placed?t.get(r.element):void 0;if(!n)continue;let l=n.some(i=>i.usable);if(r.transparent?l||!r.usable:l&&!r.usable)r.drop();else{for(let i of n)i.drop();
t.delete(r.element)}}for(let r of t.values()){let n=r.filter(i=>i.usable),l=n.find(i=>i.text)??n[0]??r[0];for(let i of r)i!==l&&i.drop()}}function hn(e){let t=e.
filter(n=>n.usable&&n.placed),r=({element:n,rendered:l})=>l.name==="a"?n.href:"";t.forEach((n,l)=>{let i=n.text?"":r(n);if(typeof i!="string"||!/^https?:[^#]*$/.
test(i))return;let o=t.slice(Math.max(0,l-Kn),l+Kn+1);!(n.rendered.role!==null&&n.rendered.role!=="link"&&n.rendered.role!=="presentation")&&o.some(s=>/\p{L}/u.
test(s.text)&&r(s)===i)&&n.drop()})}function dn(e,t){let{offsetWidth:r,offsetHeight:n,clientLeft:l,clientTop:i}=e,o=getComputedStyle(e),s=r?y(t)/r:1,a=n?b(t)/n:
1,u=t.left+(l+Number.parseFloat(o.paddingLeft))*s,c=t.top+(i+Number.parseFloat(o.paddingTop))*a;return[u,c,s,a]}function pn([e,t,r,n],l){return[e+l[0]*r,t+l[1]*
n,r*l[2],n*l[3]]}function I(e,t){return[bt(e[0]+t.left*e[2]),bt(e[1]+t.top*e[3]),bt(e[0]+t.right*e[2]),bt(e[1]+t.bottom*e[3])]}var bt=e=>Math.round(e*10)/10;function fn([
e,t,r,n],l){return[(l.left-e)/r,(l.top-t)/n,(l.right-e)/r,(l.bottom-t)/n]}function mn(e){return e.contentDocument??null}function hi(e,t){let r=m(e,"usemap")?.replace(
/^#/,"");if(!r)return[];let n=i=>m(i,"name")===r||m(i,"id")===r,l=[...W(G(e),"map")].find(n);return(l?[...W(l,"area[href],area[onclick]")]:[]).map(i=>[i,di(i,t)]).
filter(([,i])=>!T(i))}function di(e,t){let r=m(e,"shape")?.toLowerCase()??"rect";if(r==="default")return t;let n=pi(e);if(r.startsWith("circ")){let[o=0,s=0,a=0]=n;
n=[o-a,s-a,o+a,s+a]}let l=n.filter((o,s)=>s%2===0),i=n.filter((o,s)=>s%2===1);return O(t,{left:t.left+Math.min(...l),top:t.top+Math.min(...i),right:t.left+Math.
max(...l),bottom:t.top+Math.max(...i)})}function eu(e){let t=xe(e,"map"),r=t?[m(t,"name"),m(t,"id")]:[],n=l=>r.includes(m(l,"usemap")?.replace(/^#/,"")??"");return[
...W(G(e),"img[usemap]")].find(l=>n(l)&&se(l))}function tu(e,t){let r=$(e),n=[t[0]-r.left,t[1]-r.top];return hi(e,r).find(([l,i])=>ge(i,t)&&ru(l,n))?.[0]}function ru(e,[
t,r]){let n=m(e,"shape")?.toLowerCase()??"",l=pi(e),i=s=>l[s%l.length];if(n.startsWith("circ"))return Math.hypot(t-i(0),r-i(1))<=i(2);if(!n.startsWith("poly"))return!0;
let o=!1;for(let s=0;s+1<l.length;s+=2){let[a,u,c,h]=[i(s),i(s+1),i(s+2),i(s+3)];u>r!=h>r&&t<a+(r-u)*(c-a)/(h-u)&&(o=!o)}return o}var pi=e=>(m(e,"coords")?.match(
/-?[\d.]+/g)??[]).map(Number);function st(e,[t,r]){let n=Sl(G(e),t,r);return n&&x(e)==="area"&&x(n)==="img"?tu(n,[t,r])??n:n}function gn(e,t){return e?me(e,t)||
me(e,ln(t))||xe(e,"label")?.control===t||x(t)==="label"&&t.control===e?!0:e===G(t).host&&K(t,"slot")!==null:!1}var at=e=>e.pointerEvents!=="none"&&e.visibility===
"visible",hr={widthPx:80,heightPx:24,areaPx:6e3},nu=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,lu="script,style,template,[h\
idden],[aria-hidden=true],[style*='display:none'],[style*='display: none']",iu=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function ou(e,t){let{name:r,element:n}=e;if(r!=="canvas"&&!(t&&/^(img|embed|object)$/.test(r))||r==="img"&&!n.naturalWidth)return!1;let[l,i]=[y(e.rect),b(e.rect)];
return l>=hr.widthPx&&i>=hr.heightPx&&l*i>=hr.areaPx}function bn(e,t){return e.name==="canvas"?{fallback:su(e.element),words:au(e,t)}:{}}function su(e){let t=[[
m(e,"aria-label")??m(e,"title")??""],[""]],r=(l,i)=>{let o=t.at(-1);if(M(l)===ce&&(o[Math.max(o.length-1,0)]=(o.at(-1)??"")+S(l)),M(l)!==j||l!==e&&k(l,lu))return;
let s=x(l),a=!i&&k(l,"tr,[role=row]"),u=!i&&k(l,"td,th,[role$=cell],[role$=header]"),c=!i&&nu.test(s);(a||c)&&t.push([]),u&&o.push("");for(let h=ie(l);h;h=oe(h))
(!a||M(h)===j)&&r(h,i||u);(a||c)&&t.push([])};r(e,!1);let n=t.map(l=>l.map(P)).filter(l=>l.some(Boolean)&&!iu.test(l.join(" ")));return n.length?n:void 0}function au({
element:e,rect:t,style:r},n){let l,i=f=>{l=f.detail};e.addEventListener(Tn,i),e.dispatchEvent(new Event(Po)),e.removeEventListener(Tn,i);let o=e,s=y(t)/(o.offsetWidth||
1),[a,u]=[Number.parseFloat(r.paddingLeft),Number.parseFloat(r.paddingTop)],[c,h]=[t.left+s*(o.clientLeft+a),t.top+s*(o.clientTop+u)],p=s*(o.clientWidth-a-Number.
parseFloat(r.paddingRight))/o.width,d=s*(o.clientHeight-u-Number.parseFloat(r.paddingBottom))/o.height;try{return JSON.parse(l).map(([f,g,w,v,N])=>({text:P(String(
f)),box:I(n,{left:c+g*p,top:h+w*d,right:c+v*p,bottom:h+N*d})})).filter(({text:f,box:g})=>f&&g.every(Number.isFinite))}catch{return}}var uu=new Set(["button","li\
nk","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox","searchbox","spinbutton"]),
cu=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),hu=new Set(["ul","ol","tbody","table","menu"]),Zn=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,
du=32,pu=10,fu=new Set(["row","listitem"]),mu=11,gu=new Set(["toolbar","menubar","tablist"]),bu=.4,wu=new Set(["pointer","grab","move","zoom-in","zoom-out","col\
-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),fi="[onclick],[onmousedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggab\
le=true]",mi="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]",xu=`[role],[inert],[aria-sort],[aria-disabled],[content\
editable],[tabindex],${fi},${mi}`,wn=80,yu="input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),button";function vu(e){return e.
control&&e.control.reason!=="native"||e.marked||e.pointer||cu.has(e.name)||Mt.has(e.element)?$u(e)?"native":Mu(e)?"editable":Eu(e)?null:Lu(e)?"role":Ou(e)?"labe\
l":Su(e)?"cross":e.control?.reason==="face"&&/\p{L}{2}/u.test(S(e.element)??"")||y(e.rect)<pu&&k(e.element,"[role=gridcell] + :empty:not([role])")?null:Nu(e)||Cu(
e)?"cursor":Ru(e)?"listener":xn(e)&&b(e.rect)<mu?null:Wu(e)?"listener":Tu(e)?"toggle":Fu(e)?"focusable":null:null}var ku=e=>wu.has(e.cursor);function $u({name:e,
element:t,parent:r}){return e==="a"?ae(t)!==null:e==="summary"?r?.name==="details":e==="video"||e==="audio"?m(t,"controls")!==null:e==="button"||re(e)}function Mu({
element:e,name:t,parent:r}){if(t!=="body"&&m(e,"contenteditable")===null)return!1;let n=t!=="body"&&r?.element?.isContentEditable;return e.isContentEditable===!0&&
!n}function Su(e){let{name:t,element:r,control:n}=e;if(!n||n.reason==="cross"||ut(e)||!/^(svg|span|i|div)$/.test(t)||n.reason==="native"&&n.rendered.role!=="tab")
return!1;let l=le(r)?"":(S(r)??"").trim(),i=l?"":["class","aria-label","title","data-icon","data-testid"].map(a=>m(r,a)).join(),o=()=>/\p{L}/u.test(S(r.parentElement?.
lastElementChild??r)??"");if(!/^[×✕✖⨯]$/.test(l)&&!(n.text&&Zn.test(i)&&!o()))return!1;let s=S(n.rendered.element)??"";return Math.max(y(e.rect),b(e.rect))<=
du&&/\p{L}/u.test(s)&&!Zn.test(s)}var Cu=({marked:e,element:t,control:r})=>e&&!r&&m(t,"aria-sort")!==null;function Lu({role:e,element:t,control:r}){return e==="\
textbox"&&r?.rendered.role==="combobox"&&m(t,"aria-readonly")==="true"?!1:e==="gridcell"?m(t,"tabindex")!==null:e!==null&&uu.has(e)}function Ou({name:e,element:t}){
let r=e==="label"?t.control:null;return!!r&&k(r,yu)}function ut({name:e,inLabel:t,control:r}){let n=r?.rendered.name==="button"||r?.reason==="editable"||r?.reason===
"editor";return e==="html"||e==="body"||e==="iframe"||t||n}function Nu(e){let{parent:t,control:r}=e;return!e.pointer||ut(e)||r&&!r.weak?!1:e.style.cursor.endsWith(
"resize")&&!t?.style.cursor.endsWith("resize")?!0:!t?.pointer||r?.reason==="cursor"&&(hu.has(t.name)||gi(t))}var xn=({name:e,role:t})=>e==="li"||e==="tr"||fu.has(
t??"");function Eu({control:e,element:t,name:r,marked:n}){if(!n||e?.reason!=="listener"||e.placed||!xn(e.rendered))return!1;let l=be(e.element)??Ft(e.element);if(!l||
m(t,"tabindex")!=="0"||!/\S/.test(S(t)??""))return!1;let i=[...W(l,CSS.escape(r))].find(o=>o.classList[0]===t.classList[0]);return!!i&&m(i,"tabindex")!=="0"}function Wu(e){
let{parent:t,control:r}=e;if(!t||!r?.weak||r.reason==="toggle"||r.reason==="face"||e.level==="inline"||ut(e)||!xn(e)&&!gi(t))return!1;let n=[t,t.parent,t.parent?.
parent].some(i=>i===r.rendered)&&!r.text,l=r.rendered!==t&&D(r.box)>bu*innerWidth*innerHeight;return(m(t.element,"tabindex")==="0"||n&&!l)&&t.element.childElementCount>
1&&b(e.rect)<wn}var dr=new WeakMap;function gi(e){if(e.control?.rendered!==e||e.name!=="div")return!1;if(!dr.has(e)){let t=[...e.element.children].map(r=>`${x(r)}\
 ${r.classList[0]}`);dr.set(e,t.length>=3&&t.every(r=>r===t[0]&&r.startsWith("div ")))}return dr.get(e)===!0}function Ru(e){return(Mt.has(e.element)||k(e.element,
fi))&&!ut(e)&&!gu.has(e.role??"")}function Tu(e){return!e.control&&k(e.element,mi)&&!ut(e)&&b(e.rect)<wn}function Fu(e){return e.control?.reason!=="listener"?!1:
m(e.element,"tabindex")==="0"&&b(e.rect)<wn}function Lr(e){if(k(e,":disabled,[aria-disabled=true],[aria-disabled=true] *"))return!0;let t=L(e);return!!t&&x(t).includes(
"-")&&m(t,"aria-disabled")==="true"}var Pu="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button",ju=9e5;function bi(e){
let t=zu(e),r=[...t.values()].filter(u=>P(u.text)).sort((u,c)=>Math.round(u.box.top-c.box.top)||u.box.left-c.box.left),n=u=>/^\s*\d+\s*$/.test(u.text),l=r.filter(
u=>!n(u)).map(u=>u.box.left),i=u=>n(u)&&y(u.box)<80&&u.box.left<Math.min(...l)-2,o=r.filter(u=>!i(u)),s=o.length?Math.min(...o.map(u=>b(u.box))):0,a="";return o.
forEach((u,c)=>{let h=o[c-1],p=h?Math.max(0,Math.round((u.box.top-h.box.bottom)/s)+1):0;a+=`
`.repeat(Math.min(p,50))+u.text}),{text:ye(a.replaceAll("\xA0"," ")),blocks:new Set(t.keys()),undrawn:Iu(e,o,s)}}function zu(e){let t=new Map,r=Document.prototype.
createTreeWalker.call(q(e),e,NodeFilter.SHOW_TEXT),n=$(e);for(;r.nextNode();){let l=r.currentNode.parentElement,i=l&&xe(l,Pu);if(!l||i&&e.contains(i)||!zt(l))continue;
for(;l!==e&&l.parentElement&&getComputedStyle(l).display.startsWith("inline");)l=l.parentElement;let o=J($(l)),s=o.right<=n.left||o.left>=n.right;b(o)>=4&&!s&&(B(
t,l,()=>({box:o,text:""})).text+=r.currentNode.data)}return t}function Iu(e,t,r){let n=(t.at(-1)?.box.bottom??0)-(t[0]?.box.top??0);if(!r||n<$(e).height-4*r)return 0;
let l=[...W(e,"div")].map(o=>$(o).height),i=Math.max(0,...l.filter(o=>o<ju));return i>Math.max(n,$(e).height)+4*r?Math.round((i-n)/r):0}var Du=3,Qn=1500,pr=150;
function wi(e){let{scrollHeight:t,clientHeight:r,scrollWidth:n,clientWidth:l,scrollTop:i,scrollLeft:o}=e,[s,a]=[t>1.8*r&&r>50,n>1.8*l&&l>150],u=s||a?Au(e):[];if(u.
length<Du)return[];let c=e===Pr(q(e)),{left:h,top:p}=c?{left:0,top:0}:$(e),d=[],f=(g,w,v,N,U)=>{let Q=Bu(g,w,w+v).filter(([Y,E])=>E-Y>Math.max(pr,.75*N[1]));Q.some(
([Y])=>Y<N[0]-pr)&&d.push(U[0]),Q.some(([,Y])=>Y>N[0]+N[1]+pr)&&d.push(U[1])};return s&&f(u.map(g=>[g.top,g.bottom]),p-i,t,[p,r],["above","below"]),a&&o>=0&&f(u.
map(g=>[g.left,g.right]),h-o,n,[h,l],["left","right"]),d}function Au(e){let t=Element.prototype.getElementsByTagName.call(e,"*");if(t.length>6*Qn)return[];let r=l=>/^(img|svg|canvas|video|iframe|input)$/.
test(x(l))||te(l)||zr(l),n=[...t].filter(r);return n.length>Qn?[]:n.map(l=>J($(l))).filter(l=>!T(l))}function Bu(e,t,r){let n=[],l=t;for(let[i=0,o=0]of[...e.sort(
(s,a)=>(s[0]??0)-(a[0]??0)),[r,r]])i>l&&n.push([l,i]),l=Math.max(l,o);return n}var el="button,a[href],[role=button],[onclick]",Hu=5,Vu=400,qu=["visibility","opa\
city","display"],Uu=/:hover[^,]*[ >]/,_u=class{constructor(e){this.document=e}buttonsOf(e,t){let r=k(e,el)?[e]:[...W(e,el)];return!r.length||r.length>Hu||b(t.rect)>
Vu||K(e,"li")?[]:k(e,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().join(),this.selector&&k(e,this.selector)?r:[])}revealed(){let e=[],
t=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(Yu);for(let r of t){for(let o of r.cssRules??[])t.push(o);if(!qu.some(o=>r.styleMap?.
has(o)??r.style?.getPropertyValue(o)))continue;let{selectorText:n="",style:l}=r;if(!n.includes(":hover")||l.display==="none"||l.opacity==="0"||l.visibility==="h\
idden")continue;let i=n.split(/,(?![^(]*\))/).filter(o=>Uu.test(o)&&!o.includes("::")&&!o.includes("&"));e.push(...i.map(o=>o.replaceAll(":hover",":is(*)")).filter(
o=>CSS.supports(`selector(${o})`)))}return e}};function Yu(e){try{return[...e.cssRules]}catch{return[]}}var Gu=/::?(?:before|after)/g,Ju=4,Xu=400;function Ku(e,t){
let r=t?Xu:Document.prototype.getElementsByTagName.call(e,"*").length;try{let n=[...e.styleSheets,...e.adoptedStyleSheets].map(i=>i.cssRules);if(n.reduce((i,o)=>i+
o.length,0)>Ju*r)return null;let l=[];return n.every(i=>xi(i,l,!1))?new Set(l.length?W(e,l.join()):[]):null}catch{return null}}function xi(e,t,r){for(let n=0,l=e.
length;n<l;n++){let i=e[n],{styleMap:o,cssRules:s=i.styleSheet?.cssRules}=i;if((o?.has("content")??!0)&&Zu(i.style?.content)){if(r)return!1;let a=i.selectorText?.
replace(Gu,":is(*)");a!==i.selectorText&&t.push(a)}if(s?.length&&!xi(s,t,r||"selectorText"in i||"start"in i))return!1}return!0}function Zu(e){return!!e&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.
test(e)}var tl=/hidden|clip/,rl=/auto|scroll|overlay/,Or=3,Qu=class{constructor(e,t,{placement:r,scrolls:n}){let l=we(e),i=Le(e),o=Ml(e),s=getComputedStyle(i).overflow!==
"visible";this.propagated=s?[i]:[i,o];let{overflowX:a,overflowY:u}=getComputedStyle(s?i:o??i),c=Pr(e)??i,h=getComputedStyle(o??i).direction==="rtl";this.viewport=
{left:0,top:0,right:l.innerWidth,bottom:l.innerHeight};let p=[n&&!tl.test(a),!r||n&&!tl.test(u)];this.page=nl(this.viewport,c,h,p,this.viewport);let d=t?O(this.
viewport,t):this.viewport;this.pageClip={shown:d,drawn:r?this.viewport:this.page,reach:this.page},this.fixedClip={shown:d,drawn:this.viewport,reach:this.viewport}}ofBox(e){
let t=ll(e);return t?this.ofContent(t):this.outermost(e)}ofContent(e){if(e.contentClip)return e.contentClip;let t=e.outOfFlow?null:e.parent?.contentClip;if(t)return e.
contentClip=this.narrowed(t,e),e.contentClip;let r=[],n=e;for(;n&&!n.contentClip;n=ll(n))r.push(n);let l=n?.contentClip??this.outermost(r.at(-1));for(let i=r.pop();i;i=
r.pop())l=this.narrowed(l,i),i.contentClip=l;return l}outermost(e){return e.position==="fixed"?this.fixedClip:this.pageClip}narrowed(e,t){if(!ec(t))return e;let r=t.
style.overflow;if(r==="visible"||this.propagated.includes(t.element))return e;let[n="",l=n]=r.split(" "),i={left:n==="visible"?-1/0:t.rect.left,right:n==="visib\
le"?1/0:t.rect.right,top:l==="visible"?-1/0:t.rect.top,bottom:l==="visible"?1/0:t.rect.bottom},o=O(e.shown,i),s=O(e.drawn,i),a=O(e.reach,i);if(Math.min(y(a),b(a))<
Or)return{shown:ir,drawn:ir,reach:ir};let u=[rl.test(n),rl.test(l)];if(!u[0]&&!u[1])return{shown:o,drawn:s,reach:a};let{scrollWidth:c,clientWidth:h,scrollHeight:p,
clientHeight:d}=t.element,f=[u[0]&&c>h+1,u[1]&&p>d+1];return t.scrolls=f[0]||f[1],{shown:o,drawn:s,reach:nl(t.rect,t.element,t.style.direction==="rtl",f,a)}}};function nl(e,t,r,n,l){
let{scrollLeft:i,scrollTop:o,scrollWidth:s,scrollHeight:a,clientHeight:u}=t,c=Math.max(s,y(e)),h=r?e.right-i-c:e.left-i,p=getComputedStyle(t).flexDirection==="c\
olumn-reverse",d=e.top-o-(p?a-u:0);return{left:n[0]?h:l.left,right:n[0]?h+c:l.right,top:n[1]?d:l.top,bottom:n[1]?d+Math.max(a,b(e)):l.bottom}}function ec(e){return e.
level==="inline"?e.name==="svg":e.display!=="table-row"&&!e.display.endsWith("-group")}function ll(e){return e.outOfFlow?(e.container===void 0&&(e.container=Xt(
e)?null:tc(e)),e.container):e.parent}function tc(e){let t=e.parent;for(;t&&!(e.position==="absolute"&&t.position!=="static"||rc(t.style));)t=t.parent;return t}function Xt(e){
return e.outOfFlow&&k(e.element,":modal,:popover-open")}function rc(e){return e.transform!=="none"||e.translate!=="none"||e.filter!=="none"||/transform/.test(e.
willChange)||/paint|layout|strict|content/.test(e.contain)}function nc(e){let t=e.style.clipPath;if(t!=="none"&&lc(t,e.rect))return!0;if(!e.outOfFlow)return!1;let r=/^rect\((.*)\)$/.
exec(e.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!r)return!1;let[n,l,i,o]=r;return l-o<Or||i-n<Or}function lc(e,t){let[,r,n=""]=/^(\w+)\(([^()]*)\)/.
exec(e)??[],l=(s,a)=>Number.parseFloat(s)*(s.endsWith("%")?a/100:1),i=n.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(r==="circle"||r==="ellipse")return i.some(
s=>Number.parseFloat(s)===0);if(r==="inset"){let[s="0",a=s,u=s,c=a]=i,[h,p]=[y(t),b(t)];return T(t)?i.every(d=>Number.parseFloat(d)>=0):l(c,h)+l(a,h)>=h||l(s,p)+
l(u,p)>=p}if(r!=="polygon")return!1;let o=s=>new Set(i.filter((a,u)=>u%2===s).map(Number.parseFloat)).size===1;return o(0)||o(1)}var yi="rgba(0, 0, 0, 0)",vi="r\
gb(255, 255, 255)",ic=8,oc=new Set(["img","video","canvas","svg","iframe","object","embed"]),sc=4;function ki(e){let t=e;for(;!t.background;t=t.parent){let r=t.
style.backgroundColor;if(r!==yi&&R(r)[3]>.1?t.background=r:t.parent||(t.background=ac(t)?"rgb(18, 18, 18)":vi),t.background)break}for(let r=e;r!==t;r=r.parent)r.
background=t.background;return t.background}function ac(e){return e.style.color===vi&&(e.style.colorScheme!=="normal"||!!document.querySelector(uc))}var uc='met\
a[name="color-scheme"][content*="dark"]';function cc(e){let{style:t}=e;if(t.visibility!=="visible")return"invisible";if(e.name==="text"||e.name==="tspan"||e.name===
"textPath")return hc(e);let r=R(t.webkitTextFillColor),n=r[3]*e.opacity;if(n<.05)return il(t)||dc(e)?"visible":"invisible";let l=R(ki(e));return Math.max(Math.abs(
r[0]-l[0]),Math.abs(r[1]-l[1]),Math.abs(r[2]-l[2]))*n>=ic||l[3]<.9||il(t)?"visible":"camouflaged"}function hc({element:e,style:t}){return Fr(e)===Pt||t.stroke!==
"none"?"visible":t.fill==="none"||t.fill===yi||t.fillOpacity==="0"?"invisible":"visible"}function il(e){return e.textShadow!=="none"||Number.parseFloat(e.webkitTextStrokeWidth)>
0}function dc(e){for(let t=e;t;t=t.parent)if(t.style.backgroundClip.includes("text"))return!0;return!1}var pc=class{constructor(){this.boxes=new Map}liesBehind(e,t){
let r=he(t),n=ki(e),l=e;for(;;l=l.parent){if(ol(l.element,n))return!0;if(!l.parent||l.style.backgroundColor===n)break}let i=([a,u])=>ge(u,r)&&ol(a,n),o=e;for(let a=0;a<
sc&&o!==l;a++)o=o.parent;if(o!==l&&this.boxesIn(o.element).some(i))return!0;let s=ge(l.rect,r)?l.element:Le(q(l.element));return!!s&&this.boxesIn(s).some(i)}boxesIn(e){
let t=this.boxes.get(e);if(!t){t=[];let r=[e,te(e)];for(let n of r)for(let l of n?W(n,"*"):[]){t.push([l,J($(l))]);let i=te(l);i&&r.push(i)}this.boxes.set(e,t)}
return t}};function ol(e,t){if(!zt(e))return!1;if(oc.has(x(e)))return!0;let r=i=>i.backgroundImage!=="none"||i.backgroundColor!==t&&R(i.backgroundColor)[3]>.1,n=i=>i.
content!=="none"&&r(i),l=getComputedStyle(e);return r(l)||l.boxShadow.includes("inset")?!0:n(getComputedStyle(e,"::before"))||n(getComputedStyle(e,"::after"))}function ct(e){
if(R(getComputedStyle(e).backgroundColor)[3]<.95)return!1;for(let t=e;t;t=L(t))if(Number(getComputedStyle(t).opacity)<.95)return!1;return!0}function $i(e){let{opacity:t,
filter:r}=e;return t==="1"&&r==="none"?1:Number(t)*(r==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(r)?.[1]??1))}function fc(e){if(!e.outOfFlow||e.style.backfaceVisibility!==
"hidden")return!1;let t=new DOMMatrixReadOnly(e.style.transform).m33;for(let r=e.parent;r?.style.transformStyle==="preserve-3d";r=r.parent)t*=new DOMMatrixReadOnly(
r.style.transform).m33;return t<0}var sl=120,mc=40,Mi=new WeakMap,gc=class{constructor(){this.likely=[],this.unlikely=[]}consider(e){let t=e.name.includes("-"),
r=!e.lastChild&&!e.textCount;t||r&&(!T(e.rect)||e.parent?.name==="body")?this.likely.push(e):this.unlikely.length<=sl&&(e.lastChild||ie(e.element))&&this.unlikely.
push(e)}take(){let e=this.unlikely.length>sl?[]:this.unlikely,t=[...this.likely.length>mc?this.likely.filter(al):this.likely,...e.filter(al)];for(let r of t)Mi.
set(r.element,Si(r));return t.map(({element:r})=>r)}},Si=({rect:e})=>Math.round(y(e))*1e5+Math.round(b(e)),al=e=>Mi.get(e.element)!==Si(e),ul=/^[-−–+]?\p{Nd}/u,
bc=/^[-−–]?(?![aeo])\p{Ll}$/u,wc=/^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;function cl(e,t){return V(e,t)?e.bottom<t.bottom-.2*b(t)?"^":e.bottom>
t.bottom+.05*b(t)&&e.top>t.top+.2*b(t)?"_":"":""}var wt=e=>typeof e=="string"?e:"";function xc(e,t){let[r,n]=[e[t-1],e[t]],l=cl(n.first,r.last);if(!l)return null;
let i=t+1;for(;i<e.length&&cl(e[i].first,r.last)===l;)i++;let o=e.slice(t,i),s=o.at(-1),a=o.every(({parts:g})=>g.length===1)?o.map(({parts:g})=>wt(g[0])).join(""):
wt(n.parts[0]),[u,c]=[wt(r.parts.at(-1)),e[i]?.space?"":wt(e[i]?.parts[0])],[h,p]=[/\p{Nd}$/u.test(u),/^\p{Nd}/u.test(c)],d=p&&!/\p{Sc}$/u.test(a)?" ":"";if(h&&
ul.test(a)&&/^[/⁄]$/.test(c))return{mark:" ",after:d,last:s};let f=wc.test(a);return!(f||ul.test(a)||bc.test(a))||!(l==="^"||h||p||f)||!/[\p{L}\p{Nd})]$/u.test(
u)?{mark:"",after:d,last:s}:f?(s.parts.push(")"),s.words&&(s.words.text+=")"),{mark:`${l}(`,after:d,last:s}):{mark:l,after:l==="^"&&/^[a-z]/i.test(c)?" ":d,last:s}}
var Ci=.18,yc=1.1,vc=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,Li=class{constructor(e){this.phrases=e,this.nodes=[],this.space="",this.verbatim=!1,this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(e){this.isOpen?
e.space=this.space:this.verbatim&&this.space&&e.parts.unshift(this.space),this.pieces.push(e),this.space="",this.verbatim=!1}append(e,t){let r=this.pieces.at(-1);
return!r||!V(r.last,t)?!1:(r.parts.push(e),!0)}prepend(e){let t=this.nodes[0];for(;t&&t.kind!=="phrase";)t=t.children[0];let r=t??this.pieces[0];return r?.parts.
unshift(...e),!!r}close(){let{pieces:e}=this;if(this.space="",this.verbatim=!1,!!e.length)if(this.pieces=[],e.length===1||kc(e))this.addPhrase(e);else for(let t of $c(
e))this.addPhrase(t)}addPhrase(e){let t=Lc(e);for(let{words:r}of e)r&&(r.phrase??=t);this.nodes.push(t),this.phrases.push(t)}};function kc(e){return e.some((t,r)=>{
let n=e[r-1];return t.first!==t.last&&!V(t.first,t.last)?!0:!!n&&!(t.atom&&n.atom)&&!V(n.last,t.first)})}function $c(e){let t=e.some(({parts:n})=>n.some(l=>typeof l==
"string"&&vc.test(l))),r=[];return e.forEach((n,l)=>{let i=e[l-1],o=i&&(!t||n.atom||i.atom),s=!i||!V(i.last,n.first)||o&&Mc(i,n);s&&i?.atom&&n.space.length>1&&n.
parts.unshift(n.space),s?r.push([n]):r.at(-1)?.push(n)}),r}function Mc(e,t){let r=e.atom&&t.atom&&y(e.rendered.rect)===y(t.rendered.rect);return Oi(e,t)>(r?Ci:yc)}
function Oi({last:e},{first:t}){return Math.max(t.left-e.right,e.left-t.right)/Math.min(b(t),b(e),24)}function Sc(e,t){return t.space?t.space:V(e.last,t.first)?
Oi(e,t)>Ci?" ":"":e.atom||t.atom?" ":""}function Cc(e){return typeof e=="object"&&e.cell!==void 0}function Lc(e){let t=e[0],r=t.parts,{box:n}=t,l=t.rendered.heading,
i=null;for(let h=1;h<e.length;h++){let p=e[h],d=e[h-1],f=Sc(d,p);i?.last===d?(f||=i.after,i=null):!f&&!i&&(i=xc(e,h),f=i?.mark??""),r.push(f),p.words&&(p.words.
joint=f);let{cell:g}=p.rendered;(g!==d.rendered.cell||d.atom&&d.parts.some(Cc))&&r.push({control:null,cell:g});for(let w of p.parts)r.push(w);n=X(n,p.box),l&&=p.
rendered.heading}let{first:o,rendered:s,words:a}=t,{last:u}=e[e.length-1],c=o!==u&&!V(o,u);return{kind:"phrase",words:a,parts:r,box:n,first:o,wrapped:c,rendered:s,
heading:l,holder:null,item:!1,hidden:!1}}var Oc=48,Nc=8,Ec=new Set(["li","ul","ol","dd","blockquote","article","tr"]),Wc=new Set(["listitem","treeitem","group",
"article","comment"]),Rc=new Set(["main","nav","navigation","aside","complementary"]),Tc=new Set(["table","grid","treegrid"]);function Nr(e,t,r){let n=0;for(let i of r)
i.kind!=="phrase"&&(n=Math.max(n,i.depth));let l=n>=Oc;return{kind:t,children:l?r.flatMap(i=>i.kind==="phrase"?[i]:i.children):r,rendered:e,box:null,holder:e,item:Ni(
e),landmark:Ei(e),depth:l?n:n+1}}function Ni(e){return Ec.has(e.name)||e.role!==null&&Wc.has(e.role)}function Ei(e){return Rc.has(e.role??e.name)}function Fc(e){
return e.scrolls?"area":e.display==="table-row"||e.role==="row"?"row":e.display==="table"||e.display==="inline-table"||e.role!==null&&Tc.has(e.role)?"table":"bl\
ock"}function Pc(e,t){let{nodes:r}=e.flow,n=t?"area":Fc(e);if(!r.length||n==="block"&&(e.display.endsWith("-group")||e.role==="rowgroup"))return r;if(n!=="block"||
r.length>1)return[Nr(e,n,r)];let l=r[0];return l.holder&&jc(l.holder,e)||(l.holder=e),l.item||=Ni(e),l.kind!=="phrase"&&(l.landmark||=Ei(e)),r}function jc(e,t){
return e.outOfFlow&&y(e.rect)>y(t.rect)+1}function zc(e){let t=e.length===1?e[0]:void 0;if(t?.kind==="phrase")return t.wrapped||!(b(t.box)>0)?null:[t];let r=[],
n=i=>i.kind!=="phrase"?i.kind==="block"&&i.children.every(n):(r.push(i),!i.wrapped&&r.length<=Nc&&V(r[0].box,i.box));if(!e.every(n))return null;let l=r.length>1&&
r[0]?.rendered.style.direction==="rtl"?-1:1;return r.sort((i,o)=>l*(i.box.left-o.box.left))}function Ic(e){let{parent:t,style:r}=e;if(!t||e.position!=="sticky"||
r.top==="auto")return null;let{rect:n}=e,l=t.lastChild?.rect,i=l&&l.left<n.right&&n.left<l.right?l.bottom:t.rect.top-t.element.scrollTop*+!!t.scrolls;return n.top-
i>b(n)/2+24?{...n,top:i,bottom:i+b(n)}:null}var Dc=class{constructor(e,t,r){this.phrases=e,this.layers=t,this.viewportOnly=r,this.lazy=!1}open(e){let t=e.flow;(e.
level!=="inline"||Ao(e)||!e.parent)&&(e.flow=new Li(this.phrases)),e.level==="block"&&t.isOpen&&!e.outOfFlow&&e.style.float==="none"&&t.close()}close(e,t){if(e.
flow.close(),!e.flow.nodes.length)return;let r=e.level!=="block"||Bc(e)?zc(e.flow.nodes):null;if(r&&!e.scrolls){for(let a of r){let{words:u,parts:c,box:h,first:p}=a;
t.add({words:u,parts:c,box:h,first:p,last:p,rendered:a.rendered,atom:!0,space:""})}return}let n=this.viewportOnly?null:Ic(e),l=Ho(e),i=Ac(e),o=Pc(e,n!==null||l||
i.length>0);this.lazy||=l;let s=o[0];if(n&&(s.box=n),i.length&&s.kind==="area"&&(s.undrawn=i),e.scrolls&&this.viewportOnly&&s.kind==="area"&&(s.unread=qo(e.element)),
e.parent&&Vo(e)&&o.length===1)this.layers.push([e,s]);else{e.level!=="block"&&t.close();for(let a of o)t.nodes.push(a)}}};function Ac(e){return e.parent&&e.contentClip&&
e.contentClip!==e.parent.contentClip&&!e.control?.lines&&e.name!=="body"?wi(e.element):[]}function Bc(e){let t=e.flow.nodes[0],r=e.flow.nodes.length===1&&t?.kind===
"phrase"&&t.parts.length===1&&t.parts[0];return typeof r=="string"&&/^\p{Lu}$/u.test(r)&&e.name==="span"&&e.style.float!=="none"}var Hc=class{constructor(e,t,r,n,l,i,o){
this.element=e,this.name=t,this.style=r,this.display=n,this.knownRect=l,this.order=o,this.role=null,this.contentVisibility="",this.textCount=0,this.lastChild=null,
this.contentClip=null,this.container=void 0,this.scrolls=!1,this.ink=null,this.background="",this.struck=null,this.whiteSpace="",this.textTransform="",this.stacking=
null,this.parent=i,this.position=r.position,this.outOfFlow=this.position==="absolute"||this.position==="fixed",this.level=Vc(n),this.pinned=this.position==="fix\
ed"||this.position==="sticky"?this:i?.pinned??null,this.inScope=i?.inScope??!1,this.opacity=i?.opacity??1}get rect(){return this.knownRect??=J($(this.element)),
this.knownRect}get isDeclaredDialog(){return this.name==="dialog"||this.role==="dialog"||this.role==="alertdialog"}within(e){let t=this;for(;t&&t.order>e.order;)
t=t.parent;return t===e}};function Vc(e){return e==="block"||e==="flex"||e==="list-item"?"block":e==="inline"||e==="contents"||e.startsWith("ruby")?"inline":e.includes(
"inline")||e==="math"?"atom":"block"}var qc=64,Wi=class extends Hc{constructor(){super(...arguments),this.control=null,this.cell=null,this.grid=null,this.pointer=
!1,this.marked=!1,this.heading=!1,this.inert=!1,this.inLabel=!1,this.ariaDisabled=!1,this.shadowRoot=null,this.inShadow=!1,this.generates=!1,this.childrenGoUnmeasured=
!1,this.hasWords=!1,this.children=Uc,this.nextChild=0}inheritFrom(e){this.control=e.control,this.cell=e.cell,this.grid=e.grid,this.flow=e.flow,this.heading=e.heading,
this.inert=e.inert,this.inLabel=e.inLabel,this.ariaDisabled=e.ariaDisabled,this.inShadow=e.inShadow}listChildren(){let e=jr(this.element,this.name,this.shadowRoot);
e.length&&this.level!=="inline"&&(this.contentVisibility=this.style.contentVisibility),this.contentVisibility!=="hidden"&&(this.children=e)}get isListItem(){return this.
display==="list-item"||this.name==="li"}get isPlainIcon(){let{name:e,element:t,control:r}=this;return e!=="svg"||Math.max(y(this.rect),b(this.rect))>qc?!1:!!r&&
!r.weak&&!K(t,"text,a,foreignObject")}},Uc=[],_c=60,Yc=.03,Gc=/^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u,kt=/^[=≠≈<>≤≥]$/,hl=({name:e,element:t})=>e===
"math"&&!K(t,"a,input,button,select");function Ri(e,t,r=0){let n=[],l=[];for(let i=ie(e.element);i&&r<_c;i=oe(i))if(M(i)===ce&&/\S/.test(i.data))n.push(""),l.push(
t(i,e));else if(M(i)===j){let[o,s]=[x(i),getComputedStyle(i)],a=new Wi(i,o,s,s.display,null,e,e.order);a.opacity*=$i(s),n.push(o),l.push(s.display==="none"||a.opacity<
Yc?"":Ri(a,t,r+1))}return l.some(Boolean)?Jc(e,l,n):""}var Ne=e=>Gc.test(e)?e:`(${e})`,He=(e,t="")=>!t||/^[′″‴°]$/.test(t)?t:e+(/^[-−+][\p{Nd}.]+$/u.test(
t)?t:Ne(t));function Jc({name:e,element:t},r,n){let[l="",i="",o=""]=r,s=n[0]==="mi"||n[0]==="mo"||!l?l:Ne(l);switch(e){case"mfrac":return Number.parseFloat(m(t,
"linethickness")??"")===0?`${l}; ${i}`:`${Ne(l)}/${Ne(i)}`;case"msqrt":return`\u221A${Ne(dl(r,n))}`;case"mroot":return`${Ne(l)}^(1/${Ne(i)})`;case"msup":case"mo\
ver":return s+He("^",i);case"msub":case"munder":return s+He("_",i);case"msubsup":case"munderover":return s+He("_",i)+He("^",o);case"mmultiscripts":{let a=n.includes(
"mprescripts")?n.indexOf("mprescripts"):r.length,u=c=>c.map((h,p)=>He(p%2?"^":"_",h)).join("");return`${u(r.slice(a+1))} ${s}${u(r.slice(1,a))}`.trim()}case"mta\
ble":return r.join("; ");case"mtr":return r.filter(Boolean).reduce((a,u)=>a+(kt.test(u[0])?" ":", ")+u);default:return dl(r,n)}}function dl(e,t){let[r,n]=["",!1];
return e.forEach((l,i)=>{if(!l)return;let o=t[i]==="mtext"||/^\p{L}{2,}/u.test(l)||kt.test(l),s=t[i]==="mfrac"&&(/[/÷]$/.test(r)||/^[\p{L}\p{N}(√]/u.test(e[i+
1]??"")),a=/[\p{L}\p{N})]$/u.test(r)&&/^[\p{L}\p{N}(√]/u.test(l)&&(n||o||/^\p{N}/u.test(l)),u=r&&(a||kt.test(l)||kt.test(r.at(-1)));r+=(u?" ":"")+(s?`(${l})`:
l),n=o||/[_^√/]/.test(l)}),r}var Xc=3;function Kc(e,t,r,n){let l=r.bottom+300,i=[],o=(s,a,u)=>{let c=x(s.element);if(Ct.has(c)||u&&c==="svg")return;let h=yr(c)?
te(s.element):null,p=jr(s.element,c,h).filter(d=>M(d)===j);if(!(!p.length||(a??getComputedStyle(s.element)).display==="none"))for(let d of p)i.push({element:d,parent:s,
depth:u})};o({element:e,parent:null,depth:0},null,t.top>l?1:0);for(let s=i.pop();s;s=i.pop()){let{element:a,depth:u}=s,c=u?getComputedStyle(a):null;if(c&&!Zc(c,
u)){o(s,c,u+1);continue}let h=J($(a));for(let d=H(h,r)?s:null;d&&!n.has(d.element);d=d.parent)n.add(d.element);let p=h.right===0&&h.bottom===0;o(s,c,h.top>l||u&&
p?u+1:0)}}function Zc(e,t){let{position:r}=e;return t<=Xc?r!=="static"||e.transform!=="none":r!=="static"&&r!=="relative"}var Qc=class{constructor(e,t,r){this.window=
r,this.ancestors=new Set,this.reachingIn=new Set;let n=t.scope?.[0];this.root=n?_l(e,n):Le(e);for(let l=this.root;l;l=L(l))this.ancestors.add(l)}startsAt(e){return e===
this.root}showsWhole(e){return!T(e)&&b(e)<b(this.window)/2&&_(this.window,e)}admits(e,t,r){return r.inScope?!t||H(t,this.window)||this.reachingIn.has(e)?!0:this.
reachingIn.has(r.element)&&!H(r.rect,this.window)&&!T(t)?!1:t.right===0&&t.bottom===0&&T(t)&&!se(e)?!0:(Kc(e,t,this.window,this.reachingIn),this.reachingIn.has(
e)):this.ancestors.has(e)||r.parent===null||r.name==="body"}},pl=4,eh=300,th=300;function Er(e,t,r){return t==="none"?e:t==="uppercase"?e.toUpperCase():t==="low\
ercase"?e.toLowerCase():t!=="capitalize"?e:e.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,(n,l)=>l>0||r?n.toUpperCase():n)}function Ue(e,t){return/^\s*[a-z][a-z\d_]+\s*$/.
test(e)&&/^[^,]*(icon|symbols)/i.test(t.fontFamily)}function rh(e,t){return e.struck??=nh(e).includes("line-through"),e.struck||!lh.test(t)?e.struck:fl(e)||!!e.
parent&&fl(e.parent)}function nh(e){let t=e.style.webkitTextDecorationsInEffect;if(t)return t;t="";for(let r=e,n=0;r&&n<4;r=r.parent,n++)t+=r.style.textDecorationLine;
return t}var lh=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function fl(e){return["::before","::after"].some(t=>{let r=getComputedStyle(e.element,t);if(r.content!=='""'||r.position!==
"absolute")return!1;let[n=0,l=0,i=0]=[r.top,r.height,r.width].map(Number.parseFloat),{rect:o}=e;return l<=3&&i>.8*y(o)&&Math.abs(n/b(o)-.5)<.2})}var ih=class{constructor(e){
this.range=Document.prototype.createRange.call(e)}run(e,t,r,n,l){let i=r+t.length,o=this.lines(e,r,i),s=o[0];if(!s)return null;let a=o.length===1?s:o.reduce(X);
if(_(n,a))return{text:t,first:s,last:o[o.length-1],box:a};let u=o.filter(c=>xt(c,n)).map(c=>O(c,n));return u.length?{text:o.length===1&&oh(t,l)?t:this.visibleText(
e,r,i,o,n),first:u[0],last:u.at(-1),box:u.reduce(X)}:null}preformatted(e,t,r,n){if(t.length>eh)return this.interpolated(e,t,r);let l=0;return t.map(i=>{let o=i.
trim()?this.run(e,i,l,r,n):null;return l+=i.length+1,o})}interpolated(e,t,r){this.range.selectNodeContents(e);let n=J(this.range.getBoundingClientRect()),l=b(n)/
t.length;return t.map((i,o)=>{let s={...n,top:n.top+o*l,bottom:n.top+(o+1)*l};return l>=pl&&i.trim()&&xt(s,r)?{text:i,first:s,last:s,box:s}:null})}lines(e,t,r){
t===0&&r===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,t),this.range.setEnd(e,r));let n=this.range.getClientRects(),l=[];for(let i=0,o=n.length;i<
o;i++){let s=J(n.item(i));y(s)>=1&&b(s)>=pl&&l.push(s)}return l}visibleText(e,t,r,n,l){let i=(d,f)=>this.lines(e,d,f).some(g=>xt(g,l)),o=d=>xt(d,l)&&d.left>=l.left&&
d.right<=l.right,s=o(n[0])?t:ml(t,r,d=>i(t,d+1)),a=o(n.at(-1))?r:ml(s,r,d=>!i(d,r)),{data:u}=e,c=d=>/[^\s\u3000-\u9FFF]/.test(u.charAt(d));for(let d=30;s>t&&d&&
c(s-1);d--)s--;for(let d=30;a<r&&d&&c(a)&&c(a-1);d--)a++;let h=u.slice(t,s).trim()?"\u2026":"",p=u.slice(a,r).trim()?"\u2026":"";return h+(p?u.slice(s,a).trimEnd():
u.slice(s,a))+p}};function xt(e,t){let r=O(e,t);return y(r)>=Math.min(2,y(e))&&b(r)>=Math.min(.4*b(e),12)}function oh(e,t){let r=t;for(;r.level==="inline"&&r.parent;)
r=r.parent;return e.length<=th&&r.style.textOverflow==="ellipsis"}function ml(e,t,r){let[n,l]=[e,t];for(;n<l;){let i=n+l>>1;r(i)?l=i:n=i+1}return n}var sh=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;
function Ti(e,t){let r=getComputedStyle(e.element,t),n=r.content;if(n==="none"||n==='""'||n==="normal")return null;let l=ye(Fi(n,e.element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.
test(l)||/^\s*\p{L}\s*$/u.test(l)||!uh(r)||Ue(l,r))return null;let i=t==="::before"?[r.marginRight,r.paddingRight]:[r.marginLeft,r.paddingLeft],o=r.display!=="i\
nline"||i.some(s=>Number.parseFloat(s)>1);return{text:Er(l,r.textTransform,!0),apart:o}}function Fi(e,t){let r="";for(let[,n,l,i]of e.matchAll(sh)){if(i)break;r+=
n?m(t,n)??"":ah(l??"")}return r}function ah(e){return e.replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(t,r,n)=>r?String.fromCodePoint(Number.parseInt(r,16)):n)}function uh(e){
let t=Number.parseFloat,r=e.overflow!=="visible"&&(t(e.width)<3||t(e.height)<3),n=t(e.left)<-999||t(e.top)<-999||t(e.textIndent)<-999;return e.display!=="none"&&
e.visibility==="visible"&&Number(e.opacity)*R(e.color)[3]>.05&&t(e.fontSize)>=4&&!e.transform.startsWith("matrix(0, 0, 0,")&&!r&&!n}var ch=class{constructor(){this.
numbers=new Map}markerOf(e){if(e.name!=="li"||e.display!=="list-item"||e.parent?.name!=="ol")return"";let t=ee(e.element),r=e.style.listStyleType;if(!/decimal|alpha|latin/.
test(r))return"";this.numbers.has(t)||this.numbers.set(t,hh(t));let n=this.numbers.get(t)?.get(e.element)??0;return r.includes("decimal")||n<1||n>26?`${n}.`:`${String.
fromCharCode((r.startsWith("upper")?64:96)+n)}.`}};function hh(e){let t=[...e.children].filter(l=>x(l)==="li"),r=e.reversed?-1:1,n=(e.reversed&&!e.hasAttribute(
"start")?t.length:e.start)-r;return new Map(t.map(l=>(n=l.hasAttribute("value")?l.value:n+r,[l,n])))}var dh=5,C=e=>Number.parseFloat(e??"")||0;function Pi(e){let t=new DOMMatrix;
return e.display==="inline"?t:(/^\S+deg$/.test(e.rotate)&&t.rotateSelf(C(e.rotate)),e.scale!=="none"&&t.scaleSelf(...e.scale.split(" ").map(C)),e.transform==="n\
one"?t:t.multiplySelf(new DOMMatrix(e.transform)))}function gl(e,t,r){let n=new DOMMatrix,l=e;for(let i=0;l&&i<=dh;i++,l=L(l))n.preMultiplySelf(Pi(getComputedStyle(
l)));return[n.e,n.f]=he($(e)),n.translateSelf(-t/2,-r/2)}function Rt(e,t,r,n,l){let i=Math.min(l,r/2,n/2),[o,s]=[r-2*i,n-2*i],a=(u,c)=>`a${i} ${i} 0 0 1 ${u} ${c}`;
return`M${e+i} ${t}h${o}${a(i,i)}v${s}${a(-i,i)}h${-o}${a(-i,-i)}v${-s}${a(i,-i)}z`}var Wr=["top","right","bottom","left"],yt=e=>R(e)[3]>.1;function ph(e){let[t=0,
r=0,n=0,l=0]=Wr.map(i=>C(e.getPropertyValue(`border-${i}-width`))+C(e.getPropertyValue(`padding-${i}`)));return e.boxSizing==="border-box"?[Math.max(C(e.width),
l+r),Math.max(C(e.height),t+n)]:[C(e.width)+l+r,C(e.height)+t+n]}function bl(e,t,r,n){let[l=0,i=0]=r,o=t.maskImage||"none",s=[o,t.content,t.backgroundImage].find(
E=>E.includes("url("));if(s){let E=mh(e,s,s===o),z=s===o?t.backgroundColor:void 0,$e=E?gh(E,s===t.backgroundImage?t:null,l,i):void 0;return[{kind:"image",data:s,
opacity:n,fill:z,image:E,place:$e}]}let a=t.backgroundColor;if(!yt(a)&&t.borderWidth==="0px")return[];let u=C(t.borderRadius)*(t.borderRadius.endsWith("%")?l/100:
1),c=fh(t,l,i)??Rt(0,0,l,i,u),h=yt(a)?[{kind:"box",data:c,opacity:n,fill:a}]:[],p=Wr.map(E=>C(t.getPropertyValue(`border-${E}-width`))),d=Wr.map(E=>t.getPropertyValue(
`border-${E}-color`)),[f=0,g=0,w=0,v=0]=p;if(p.every(Boolean)&&d.every(yt)){let E=Rt(f/2,f/2,l-f,i-f,u);return[...h,{kind:"box",data:E,opacity:n,stroke:d[0],lineWidth:f}]}
let N=["0 0",`${l} 0`,`${l} ${i}`,`0 ${i}`],[U,Q]=[l-g,i-w],Y=[`${v} ${f}`,`${U} ${f}`,`${U} ${Q}`,`${v} ${Q}`];return d.forEach((E,z)=>{let $e=`M${N[z]} ${N[(z+
1)%4]} ${Y[(z+1)%4]} ${Y[z]}z`;p[z]&&yt(E)&&h.push({kind:"box",data:$e,opacity:n,fill:E})}),h}function fh({clipPath:e},t,r){let n=/^polygon\(([^a-z(]|px)*\)$/.test(
e)?e.match(/-?[\d.]+%?/g):null,l=(i,o)=>C(i)*(i.endsWith("%")?(o%2?r:t)/100:1);return n&&`M${n.map(l).join(" ")}z`}function mh(e,t,r){let n=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.
exec(t)?.[1];if(!n)return;let l=new(we(q(e))).Image;return r&&(l.crossOrigin="anonymous"),l.src=n.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,o)=>o??" "),l.complete&&
l.naturalWidth?l:void 0}function gh(e,t,r,n){let{naturalWidth:l,naturalHeight:i}=e,o=t&&/^(auto|.*px)/.test(t.backgroundSize)&&/-\d/.test(t.backgroundPosition),
s=o?C(t.backgroundSize)/l||1:Math.min(r/l,n/i),[a,u]=[l*s,i*s];return o?[C(t.backgroundPositionX),C(t.backgroundPositionY),a,u]:[(r-a)/2,(n-u)/2,a,u]}var bh=60,
wh=["fill","stroke","stroke-width","fill-rule","color"];function xh(e,t){let r=[],n=J($(e)),l=bh,i=(o,s,a,u)=>{let[c,h]=[x(o),getComputedStyle(o)];if(--l<0||h.display===
"none"&&!(u&&/^s/.test(c)))return;let p=vh(o,h,u),d=a*Number(h.opacity||1),f=u?$h(s,o):DOMMatrix.fromMatrix(yh(o)??s),g=Sh(o,c);if(c==="use"){let w=ji(o,ae(o));
w&&i(w,Mh(f,o,w),d,p)}else if(/^(svg|g|a)$/.test(c)||u&&c==="symbol")for(let w of o.children)i(w,f,d,u&&p);else if(g&&(u||h.visibility==="visible")){let[w,v]=[p.
fill,p.stroke].map(U=>kh(o,U,p.color)),N={kind:c==="circle"?"disc":"path",data:g,opacity:d*(v?1:Number(h.fillOpacity||1)),fill:h.fillOpacity==="0"?void 0:w,rule:p["\
fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:v,lineWidth:C(p["stroke-width"])};r.push({source:e,matrix:f,box:n,figure:N})}};return i(e,new DOMMatrix,t/Number(
getComputedStyle(e).opacity),null),l<0?[]:r}var yh=e=>e.getScreenCTM?.();function vh(e,t,r){let n=o=>e.style?.getPropertyValue(o)||m(e,o),l=r&&e.parentElement&&
getComputedStyle(e.parentElement),i=o=>{let s=t.getPropertyValue(o);return r?/^currentcolor$/i.test(n(o)??"")?r.color:(n(o)??"inherit")!=="inherit"||s!==l?.getPropertyValue(
o)?s:r[o]:s};return Object.fromEntries(wh.map(o=>[o,i(o)]))}function kh(e,t,r){if(!t.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(t)?void 0:t.replace(/^c.*r$/i,
r);let n=ji(e,/#[^")]+/.exec(t)?.[0]),l=[...n?W(n,"stop"):[]],i=({stopOpacity:o,stopColor:s})=>o==="0"?"#0000":s;return l.length?l.map(o=>[o.offset.baseVal,i(getComputedStyle(
o))]):r}var ji=(e,t)=>t?.startsWith("#")?G(e).getElementById(t.slice(1)):null;function $h(e,t){return[...t.transform?.baseVal??[]].reduce((r,n)=>r.multiply(n.matrix),
e)}function Mh(e,t,r){let n=e.translate(t.x.baseVal.value,t.y.baseVal.value),l=r.viewBox?.baseVal,i=t.ownerSVGElement;if(!l?.width||!l.height||!i)return n;let o=i.
viewBox.baseVal,s=t.width.baseVal.value||o?.width||i.clientWidth,a=t.height.baseVal.value||o?.height||i.clientHeight;return n.translate(s/2,a/2).scale(Math.min(
s/l.width,a/l.height)).translate(-l.x-l.width/2,-l.y-l.height/2)}function Sh(e,t){if(t==="path")return m(e,"d");if(t.startsWith("poly"))return`M${m(e,"points")}${t===
"polygon"?"z":""}`;let r=e,n=l=>r[l]?.baseVal.value??0;try{if(t==="line")return`M${n("x1")} ${n("y1")}L${n("x2")} ${n("y2")}`;if(t==="rect")return Rt(n("x"),n("\
y"),n("width"),n("height"),n("rx"));if(t!=="circle"&&t!=="ellipse")return null;let[l,i]=[n("r")||n("rx"),n("r")||n("ry")];return Rt(n("cx")-l,n("cy")-i,2*l,2*i,
l)}catch{return null}}var Ch=24,Lh=512,zi=96,Rr=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function ke(e,t=1){let r=[],n=Ch,l=(i,o)=>{let[s,a]=[x(i),getComputedStyle(
i)],u=o*Number(a.opacity);if(--n<0||a.display==="none"||!(u>.05))return;if(s==="svg")return void r.push(...xh(i,u));if(Fr(i)!==Pt)return;let c=new Ii(i,a,u);r.push(
...c.own(),...c.generated("::before"),...c.generated("::after"));for(let h of jr(i,s,te(i)))M(h)===j?l(h,u):M(h)===ce&&r.push(...c.text(h))};return l(e,t),r.filter(
({box:i})=>Math.min(y(i),b(i))<=zi)}function Oh(e,t){let r=new Ii(e,getComputedStyle(e),1);return t.flatMap(n=>r.generated(n))}var Ii=class{constructor(e,t,r){this.
element=e,this.style=t,this.opacity=r,this.flowBottom=0}get matrix(){return this.knownMatrix??=gl(this.element,this.element.offsetWidth,this.element.offsetHeight),
this.knownMatrix}own(){let{element:e,style:t,opacity:r}=this;if(t.visibility!=="visible")return[];let n=[e.offsetWidth,e.offsetHeight],l=e;return(x(e)==="img"?[
{kind:"image",data:l.currentSrc,opacity:r,image:Nh(l)?l:void 0,place:[0,0,...n]}]:bl(e,t,[...n],r)).map(i=>{let o=or(this.matrix,0,0,...n);return{source:e,matrix:this.
matrix,box:o,clip:i.image&&o,figure:i}})}text(e){if(!Rr.test(e.data)&&!Ue(e.data,this.style))return[];let t=new Range;return t.selectNode(e),this.glyph(A(e.data),
this.style,this.opacity,this.matrix,t.getBoundingClientRect())}generated(e){let{element:t}=this,r=getComputedStyle(t,e);if(r.content.startsWith("no"))return[];let n=this.
opacity*Number(r.opacity);if(r.display==="none"||r.visibility!=="visible"||n<=.05)return[];let l=ph(r),[i=0,o=0]=r.transformOrigin.split(" ").map(C),s=this.cornerOf(
r,l[1]).translate(i,o).multiply(Pi(r)).translate(-i,-o),a=or(s,0,0,...l),u=Fi(r.content,t).trim();if(!u)return bl(t,r,l,n).map(p=>({source:t,pseudo:e,matrix:s,box:a,
figure:p}));if(/[\p{L}\p{N}]{2}/u.test(u)&&!Ue(u,r))return[];let c=l[0]&&l[1]?a:$(t),h=r.overflowX==="visible"||r.display==="inline"?void 0:a;return this.glyph(
u,r,n,s,c).map(p=>({...p,pseudo:e,clip:h}))}cornerOf(e,t){let{element:r}=this,[n,l]=[C(e.left)+C(e.marginLeft),C(e.top)+C(e.marginTop)];if(e.position!=="absolut\
e"){let o=this.flowBottom;this.flowBottom+=C(e.marginTop)+t+C(e.marginBottom);for(let s of r.children)this.flowBottom+=$(s).height;return this.matrix.translate(
r.clientLeft+C(this.style.paddingLeft)+n,C(this.style.paddingTop)+o+l)}let i=this.style.position!=="static"||this.style.transform!=="none"?r:r.offsetParent??r;return gl(
i,i.offsetWidth,i.offsetHeight).translate(i.clientLeft+n,i.clientTop+l)}glyph(e,t,r,n,l){let i=/[\p{Co}\p{L}]/u.test(e);if(t.visibility!=="visible")return[];let o=C(
t.fontSize),s=/\p{L}/u.test(e)?1:[...e].length,a=new DOMMatrix([n.a,n.b,n.c,n.d,l.left+o/2,(l.top+l.bottom)/2]),u=or(a,-.7*o,-.7*o,(1.25*s+.35)*o,1.4*o),c={kind:"\
glyph",data:i&&!Eh(this.element,t)?"":e,opacity:r,fill:t.webkitTextFillColor,font:`${t.fontStyle} ${t.fontWeight} ${o}px ${t.fontFamily}`,spacing:`${C(t.letterSpacing)}\
px`};return[{source:this.element,matrix:a.translate(-o/2,0),box:u,figure:c}]}};function Nh({complete:e,currentSrc:t,crossOrigin:r,naturalWidth:n,naturalHeight:l}){
let i=r!==null||!/^http/.test(t)||t.startsWith(`${origin}/`);return e&&i&&(Math.max(n,l)<=Lh||t.includes("svg"))}function Eh(e,{fontFamily:t}){let r=t.toLowerCase(),
n=l=>r.includes(l.family.replaceAll('"',"").toLowerCase());return[...q(e).fonts].some(l=>l.status==="loaded"&&n(l))}function Wh(e,t){return e.map(r=>({...r,clip:r.
clip?O(r.clip,t):J(t)}))}var Di=6,wl=4.4,Me=5,yn=({figure:e})=>e.kind==="box"||e.kind==="disc";function ht(e,t){let r=vn(e);return r?{colour:r}:{drawing:t.of(Rh(
e))}}function dt(e){return e.flatMap(({figure:t})=>t.kind==="image"?t.data.replace(/^url\("|"\).*/g,""):[]).map(t=>Hl(t).replace(/\.\w+$/,"")).join(" ").trim()}
function vn(e){let t=e.findLast(({figure:h})=>h.fill);if(!t||typeof t.figure.fill!="string"||!e.every(yn))return;let[r,n]=[y(t.box),b(t.box)],l=t.figure.data.includes(
"a")&&Math.abs(t.matrix.b)<.1&&Math.min(r,n)>=Math.max(Di,r/2,n/2),i=e.some(({box:h})=>!_(h,t.box,3)),o=e.filter(({figure:h})=>h.kind==="disc").length>1,[s,a,u,
c]=R(t.figure.fill);return l&&!i&&!o&&c*t.figure.opacity>.6?[s,a,u]:void 0}function Rh(e){let t=e.filter(({box:l})=>Math.max(y(l),b(l))<=2*zi),r=t.filter(({figure:l})=>l.
kind!=="box");if(r.length)return r;let n=l=>Math.min(y(l.box),b(l.box))>2*Di&&t.some(({box:i})=>_(l.box,i)&&!_(i,l.box));return t.filter(l=>!n(l))}function Th(e,t){
let r=e.every(yn)?e:e.filter(({figure:s})=>s.kind!=="box");if(!r.length)return;let n=r.map(({box:s})=>s).reduce(X),l=({figure:s,box:a})=>s.font?s.data.length>=Me:
y(a)>=wl*b(a);if(r.length<Me&&!r.some(l)||y(n)<wl*b(n)&&!r.some(({figure:s})=>s.font))return;let i=new Set(r.map(({source:s})=>s)).size>=Me&&r.every(({figure:s})=>!s.
font)?n:t.inkedPart(r,n);if(!i)return;let o=Array.from({length:Me},(s,a)=>{let u=i.left+a*y(i)/Me,c={...i,left:u,right:u+y(i)/Me};return t.of(r.filter(h=>H(h.box,
c)),c)});return o.every(s=>s!==void 0)?o:void 0}var Fh=e=>e.every(yn),Ph=class{constructor(){this.waiting=[]}add(e,t,r){let n=kn(t);for(let l=t;l;l=l===n?null:l.
parent)if(!this.waiting.length&&l.flow.append(e,r))return;this.waiting.push({marker:e,rendered:t,line:r,holder:n})}take(){return this.waiting.length?this.waiting.
splice(0).map(({marker:e})=>e):[]}leave(e){if(!(!this.waiting.length||!this.waiting.some(({holder:t})=>t===e)))for(let{marker:t,rendered:r,line:n}of this.waiting.
splice(0))e.flow.add({parts:[t],first:n,last:n,box:n,rendered:r,atom:!0,space:""})}};function kn(e){let{cell:t,rect:r}=e,n=i=>!t&&y(i.rect)>2*y(r)+16,l=e;for(;l.
parent&&l.element!==t?.element&&!n(l);)l=l.parent;return l}var Tr={least:6,most:40},jh=20,Tt={least:2.8,most:9},zh=4,Ih=40,Dh=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,
Ah=class{constructor(e,t){this.clipping=e,this.viewportOnly=t,this.places=new Ph,this.all=[],this.mixedLists=new Map,this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(
e):Bh(e)&&this.consider(e),this.places.leave(e)}consider(e){let{rect:t,control:r}=e,[n,l]=[y(t),b(t)];if(Math.min(n,l)<Tr.least||l>Tr.most||n>Tt.most*l||r?.rendered===
e||e.style.visibility!=="visible"||Hh(e))return;let i=O(t,this.clipOf(e));if(T(i)||r&&!/[\p{L}\p{N}]/u.test(S(r.element)??""))return;let o=this.joinRun(e),s=Vh(
e,o);s&&(o.hasRating||=s==="rating",this.places.add({control:null,sign:this.all.push({rendered:e,run:o,kind:s})-1},e,i))}bulletOf(e){let t=m(e.element,"class"),
r=l=>m(l,"class")!==t,n=e.parent?.element;return n&&B(this.mixedLists,n,()=>[...n.children].some(r))&&fr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){
if(e.children.length||e.hasWords||!e.inScope||!m(e.element,"class"))return;let t=O(e.rect,this.clipOf(e));T(t)||!(fr(e,"::before")||fr(e,"::after"))||this.places.
add(this.generated(e),e,t)}generated(e){let t={members:[e],box:e.rect,hasRating:!1};return{control:null,sign:this.all.push({rendered:e,run:t,kind:"generated"})-
1}}clipOf(e){let t=this.clipping.ofContent(e);return this.viewportOnly?t.shown:t.reach}joinRun(e){let{rect:t,cell:r}=e,{run:n}=this,l=n?Math.max(t.left-n.box.right,
n.box.left-t.right):0;return n&&n.members[0]?.cell===r&&V(n.box,t)&&l<=b(t)?(n.members.push(e),n.box=X(n.box,t),n):(this.run={members:[e],box:t,hasRating:!1},this.
run)}wire(e){let t=Uh(this.all.flatMap(({kind:n,rendered:l})=>n==="icon"?l:[])),r=new Map;return this.all.map(({rendered:n,run:l,kind:i})=>{if(i==="rating")return this.
rating(l,e);if(i==="generated")return Yh(n,e);let o=t.has(n)?_h(n,e,r):Gh(n),s={size:Math.round(b(n.rect)),inCell:!!n.cell,alone:Bi(n)};return o&&{...o,...s,name:Xh(
n),run:l.members[0]?.order??0}})}rating({members:e,box:t},r){let n=e.length===1&&e[0]?.textCount,l=new Set(e.map(({rect:s})=>Math.round(s.left/4))).size;if(n||l>
Me||y(t)>Tt.most*b(t))return null;let i=e.flatMap(s=>Wh(ke(s.element,s.parent?.opacity),this.clipping.ofContent(s).reach)),o=Th(i,r);return o?{fifths:o,plain:Fh(
i),run:e[0]?.order??0}:null}};function Bh({name:e,children:t,element:r,style:n,inScope:l,hasWords:i}){if(!l||e!=="svg"&&t.length>1||!Dh.test(e))return!1;let[o]=t;
if(e==="svg"||!o)return!i||e!=="img"&&e!=="svg"&&!m(r,"role");if(M(o)!==ce)return!1;let{data:s}=o;return i?Rr.test(s):!s.trim()&&(s===" "||n.display!=="inline")||
Rr.test(s)||Ue(s,n)}function Hh(e){let t=e.parent;for(let r=0;t&&r<3;r++,t=t.parent)if(t.role==="img"&&t.hasWords)return!0;return!1}function Vh(e,t){let{rect:r,
control:n,cell:l,name:i}=e;return t.hasRating?null:y(r)>Tt.least*b(r)||t.members.length===Me?y(t.box)>Tt.least*b(t.box)&&(t.members.length>1||i!=="div")?"rating":
null:e.hasWords||y(r)>Tr.most?null:(!n||l&&l.element!==n.element&&n.element.contains(l.element))&&(l||!kn(e).hasWords)?"icon":Ai(e)?"dot":null}function Ai(e){let{
rect:t,name:r,style:n}=e;return Math.abs(y(t)-b(t))<1&&y(t)<=jh?(r==="svg"?!!K(e.element,":scope > circle:only-child"):C(n.borderRadius)>=2)&&!qh(e):!1}function qh({
parent:e,rect:t}){return!!e&&y(e.rect)<3*y(t)&&C(e.style.borderRadius)>0}var Bi=e=>!kn(e).hasWords;function Uh(e){let t=new Map;for(let o of e){let{left:s,right:a}=o.
rect;o.cell||B(t,`${Math.round((s+a)/8)} ${Math.round(b(o.rect)/8)}`,()=>[]).push(o)}let r=({element:o,parent:s})=>o.outerHTML+s?.element.className,n=[...t.values()].
filter(o=>o.length>1),l=n.map(o=>new Set(o.map(r))).filter(({size:o})=>o>1&&o<=zh),i=o=>Bi(o)||l.some(s=>s.has(r(o)));return new Set([...e.filter(o=>o.cell),...n.
flat().filter(i)])}function _h(e,t,r){let n=()=>{let l=ke(e.element);return{...ht(l,t),hint:l.length?_t(e.element)||dt(l):""}};return e.name==="svg"?B(r,Jh(e),n):
n()}function Yh(e,t){let{element:r,name:n,cell:l,order:i}=e,o=n==="td",s=Oh(r,o?["::before","::after"]:["::before"]);return{...o||!vn(s)?ht(s,t):{},hint:dt(s),size:0,
inCell:!!l,alone:o,run:i}}function fr(e,t){return!getComputedStyle(e.element,t).content.startsWith("no")&&!Ti(e,t)}function Gh(e){let t=Ai(e)?vn(ke(e.element)):
void 0;return t?{colour:t}:null}function Jh({element:e,style:t,parent:r}){return[e.outerHTML,t.color,t.fill,t.stroke,t.transform,r?.style.transform].join()}function Xh({
element:e,name:t}){let r=t==="svg"?K(e,"title"):null,n=P(m(e,"aria-label")??m(e,"title")??r?.textContent);return n&&n.length<=Ih?n:void 0}var Kh=new Set(["table",
"grid","treegrid"]),Zh=new Set(["cell","gridcell","columnheader","rowheader"]),Qh=65534,xl=class{constructor(e,t,r){this.element=e,this.table=t,this.outer=r,this.
text="",this.links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(Ke);for(let t=this;t;t=t.outer)t.text+=e}link(e){for(let t=this;t&&e;t=t.outer)
t.links.push(e)}},ed=class{constructor(){this.found=[]}enter(e){let{name:t,role:r,grid:n}=e;if(r?Kh.has(r):t==="table")e.grid=this.openTable();else if(n){if(n.row){
if(!e.parent?.inScope||!vl(t,r))return;e.cell=new xl(e.element,n.table,e.cell),e.grid=null,n.row.push(e.cell)}else if(yl(t,r)){let l=[];n.section.rows.push(l),e.
grid={...n,row:l}}else if(r==="rowgroup"||t==="tbody"||t==="thead"||t==="tfoot"){let l={rows:[],rank:t==="thead"?-1:t==="tfoot"?1:0};n.table.sections.push(l),e.
grid={...n,section:l}}}else return}skip(e,t,{grid:r}){if(!r||!se(e))return;let n=Qe(e);r.row&&vl(t,n)?r.row.push(new xl(e,r.table,null)):!r.row&&yl(t,n)&&r.section.
rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.found.flatMap(e=>typeof e=="number"?e:e.hasOwnText?td(e):[])}openTable(){let e={rows:[],rank:0},
t={sections:[e],hasOwnText:!1};return this.found.push(t),{table:t,section:e,row:null}}};function yl(e,t){return e==="tr"||t==="row"}function vl(e,t){return e===
"td"||e==="th"||t!==null&&Zh.has(t)}function td({sections:e}){let t={rows:[],spans:[],links:[]};for(let{rows:r}of e.sort((n,l)=>n.rank-l.rank))r.forEach((n,l)=>{
let i=r.length-l;n.forEach(({element:o,links:s},a)=>{for(let h of s)t.links.push([t.rows.length,a,h]);let u=kl(o,"colspan")||1,c=Math.min(kl(o,"rowspan")||i,i);
(u>1||c>1)&&t.spans.push([t.rows.length,a,u,c])}),t.rows.push(n.map(o=>A(o.text)))});return t}function kl(e,t){let r=m(e,t)??m(e,t==="colspan"?"aria-colspan":"a\
ria-rowspan"),n=r===null?1:Number.parseInt(r,10);return n>=0?Math.min(n,Qh):1}var rd=300,nd=64,$l=18,mr={widthPx:160,heightPx:40,characters:40},ld=class{constructor(e,t,r,n,l,i){
this.clipping=t,this.options=r,this.controls=n,this.signs=l,this.entered=i,this.labelled=new Set,this.afterPlainText=!1,this.written=[],this.listNumbers=new ch,
this.linesTagged=new Map,this.characters=0,this.marker=[],this.taggedText=null,this.meter=new ih(e),this.backdrops=new pc}clipOf(e){let t=this.clipping.ofContent(
e);return this.options.viewportOnly?t.shown:t.reach}text(e,t){let{data:r}=e,n=!/\S/.test(r),{flow:l}=t;if(this.characters+=r.length,Jn(this.characters),!(n&&!l.
isOpen&&(r.length<2||r.includes(`
`))&&!id(t)))if(/[\n\t]| {2}/.test(r)&&od(t))this.preformatted(e,t);else if(n)l.space||=r?" ":"";else{let i=this.meter.run(e,r,0,this.clipOf(t),t);i?this.words(
i,Wn($t(i.text)),e,t):/^\s|\s$/.test(r)&&(l.space||=" ")}}preformatted(e,t){let{flow:r}=t,n=e.data.split(`
`),l=t.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,n,this.clipOf(t),t).forEach((i,o)=>{o&&r.close();let s=i?.text??n[o],a=l?s.replace(/\t/g,"    ").
replace(/\s/g," "):$t(s);r.verbatim=l,i?this.words(i,Wn(a),e,t):a.trim()||(r.space+=a)})}words(e,{lead:t,body:r,trail:n},l,i){let{flow:o}=i;i.textCount++,o.space=
o.verbatim?o.space+t:o.space||t,!(!r||!this.shows(i,e.first)||Ue(r,i.style))&&(i.textTransform||=i.style.textTransform,this.write(Er(r,i.textTransform,o.atWordStart),
e,i,l),o.space=n)}shows(e,t){return e.ink??=cc(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,t)?"visible":"invisible"),e.ink==="visible"}write(e,{
first:t,last:r,box:n},l,i){let{control:o,flow:s}=l,a=[...this.marker,...this.signs.take()];this.marker=[],l.hasWords=!0;let u=i&&this.isWanted(e,i,o)?this.textTag(
e,n,l,i):null;u&&a.push(u.place()),o?(o.placed||a.push(o.place()),o.text.length<rd&&(o.text+=o.text&&s.atWordStart?` ${e}`:e),o.content=o.content?X(o.content,n):
n):this.options.tagText&&i&&!(this.taggedText&&s.isOpen)?(this.taggedText=this.textTag(e,n,l,i),a.push(this.taggedText.place())):this.taggedText&&(this.taggedText.
text+=s.atWordStart?` ${e}`:e,this.taggedText.box=X(this.taggedText.box,n)),o&&(this.taggedText=null),this.afterPlainText=!o,l.inLabel&&this.noteLabel(l);let c=rh(
l,e);c?a.push(-1,e,-1):a.push(e);let h=this.options.structure?this.kept(e,l,n,c,u??this.taggedText):void 0;s.add({words:h,parts:a,first:t,last:r,box:n,rendered:l,
atom:!1,space:""})}kept(e,t,r,n,l){let i={text:e,rendered:t,box:r,isStruck:n,elementsBefore:this.entered.length,tag:l,joint:null,phrase:null};return this.written.
push(i),i}isWanted(e,t,r){if(!this.options.tagWords.length||this.options.tagText&&!r)return!1;let n=r?.weak||/^(row|gridcell)$/.test(r?.rendered.role??"");if(r&&
(!r.placed||!n))return!1;let l=e.toLowerCase(),i=()=>A(S(t.parentElement?.parentElement??t)).toLowerCase(),o=s=>l.split(" ").some((a,u,c)=>s.startsWith(c.slice(
u).join(" ")))&&i().includes(s);return this.options.tagWords.some(s=>Cl(s,l)>=0||o(s))}textTag(e,t,r,n){let l=ee(n),i=new Se(l.host?.nodeType===1?l.host:l,r,"te\
xt",null);i.text=e,i.node=n,i.box=t,i.textNodeIndex=1;for(let s=n.previousSibling;s;s=s.previousSibling)s.nodeType===3&&i.textNodeIndex++;let o=this.linesTagged.
get(n)??0;return this.linesTagged.set(n,o+1),i.stretch=i.textNodeIndex+o/(o+1),this.controls.push(i),i}noteLabel(e){let t=e;for(;t&&t.name!=="label";)t=t.parent;
let r=t?.element?.control;r&&this.labelled.add(r)}generated(e,t){let r=Ti(e,t),n=r&&O(e.rect,this.clipOf(e));if(!r||!n||T(n))return;let{flow:l}=e;(r.apart||/^\s/.
test(r.text))&&(l.space||=" ");let i=t==="::after"?l.lastLine??gr(n):gr(n);this.write(A(r.text),{first:i,last:i,box:i},e,null),(r.apart||/\s$/.test(r.text))&&(l.
space=" ")}startListItem(e,t){let r=this.listNumbers.markerOf(e);this.marker=r?[`${r} `]:t}endListItem(){this.marker=[]}caption(e,t){let r=O(t.rect,this.clipOf(
t));!e||T(r)||!this.shows(t,r)||(t.flow.space||=" ",this.write(Er(e,t.style.textTransform,!0),{first:r,last:r,box:r},t,null))}picture(e){let{element:t,rect:r}=e,
n=y(r)<=mr.widthPx&&b(r)<=mr.heightPx;if(e.control||!n||Math.min(y(r),b(r))<8)return;let l=P(m(t,"aria-label")??m(t,"alt")),i=O(r,this.clipOf(e));!l||l.length>mr.
characters||T(i)||e.style.visibility!=="visible"||(e.flow.space||=" ",this.write(/[\p{L}\p{N}]/u.test(l)?`(${l})`:l,{first:i,last:i,box:i},e,null),e.flow.space=
" ")}formula(e){let t=null,r=null,n=Ri(e,(l,i)=>{this.characters+=l.length,Jn(this.characters);let o=this.meter.run(l,l.data,0,this.clipOf(i),i);return!o||!this.
shows(i,o.first)?"":(t=t?X(t,o.box):o.box,r??=l,P(o.text))});t&&n&&this.write(n,{first:t,last:t,box:t},e,r)}gauge(e){let t=O(e.rect,this.clipOf(e)),r=Qo(e.element),
n=e.role!==null&&/\d/.test(S(e.element)??"");!r||n||T(t)||e.style.visibility!=="visible"||(e.flow.space||=" ",this.write(`(${r})`,{first:t,last:t,box:t},e,null))}aside(e,t){
let r=t.flow.lastLine;r&&this.write(e,{first:r,last:r,box:r},t,null)}atom(e,t,r){let n=b(r)>nd?gr(r):r,l=t.outOfFlow?n:r,i={parts:[e.place()],first:n,last:n,box:l,
rendered:t,atom:!0,space:""};e.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=!1,(!(e.inner.length>0&&t.flow!==t.parent?.flow)||!t.flow.
prepend(i.parts))&&t.flow.add(i)}};function gr(e){return b(e)>2*$l?{...e,bottom:e.top+$l}:e}var id=e=>e.name==="pre"||e.name==="code";function od(e){return e.whiteSpace||=
e.style.whiteSpaceCollapse,e.whiteSpace!=="collapse"}var sd=.03,ad=3,$n=class{constructor(e,t){this.document=e,this.options=t,this.controls=[],this.phrases=[],this.
allRendered=[],this.positioned=[],this.frames=[],this.regions=[],this.layers=[],this.suspects=new gc,this.tables=new ed,this.top=new Li(this.phrases),this.faces=
new Map;let[r,n,l,i]=t.window??[],o=t.window&&{left:r,top:n,right:l,bottom:i};this.clipping=new Qu(e,o,t),this.generating=Ku(e,t.viewportOnly),this.onHover=t.onHover?
new _u(e):null,this.findFaces(e),this.scope=new Qc(e,t,o??this.clipping.viewport),this.flows=new Dc(this.phrases,this.layers,t.viewportOnly),this.signs=new Ah(this.
clipping,t.viewportOnly),this.writer=new ld(e,this.clipping,t,this.controls,this.signs.places,this.allRendered)}run(){let e=this.enter(Le(this.document),null);for(;e;){
if(e.nextChild===e.children.length){this.leave(e),e=e.parent;continue}let t=e.children[e.nextChild++],r=M(t);r===j?e=this.enter(t,e)??e:e.inScope&&(r===ce||r===
Co)&&this.writer.text(t,e)}return this.top.close(),this.top.nodes[0]??null}enter(e,t){let r=x(e);if(jo.has(r)||Eo(e))return null;let n=getComputedStyle(e);if(r===
"br")return n.display!=="none"&&t?.flow.close(),null;let l=n.display;if(l==="none"||l==="")return this.noteHidden(e,t);if(t?.control?.lines?.blocks.has(e))return null;
let i=this.options.viewportOnly&&!t?.childrenGoUnmeasured?J($(e)):null;if(t&&!this.scope.admits(e,i,t))return this.skip(e,r,t);let o=new Wi(e,r,n,l,i,t,this.allRendered.
length);t?o.inheritFrom(t):o.flow=this.top,this.allRendered.push(o),(o.position!=="static"||Ht(o))&&this.positioned.push(o),o.opacity*=$i(n);let s=o.opacity<sd,
a=s&&!re(r);return a||nc(o)||fc(o)?(a&&this.noteHidden(e,t),this.skip(e,r,t)):(this.onHover&&n.visibility==="hidden"&&t?.style.visibility==="visible"&&this.noteHidden(
e,t),this.classify(o),this.tables.enter(o),this.flows.open(o),o.inScope&&(this.openControl(o,s),this.writeOwnContent(o)),!Ct.has(r)&&!o.isPlainIcon&&!hl(o)&&o.listChildren(),
this.options.viewportOnly&&o.children.length&&(o.childrenGoUnmeasured=this.holdsOnlyWhatShows(o,i)),o)}findFaces(e){for(let t of W(e,Kl)){let r=nn(t);r&&!this.faces.
has(r.box)&&this.faces.set(r.box,r).set(t,r)}}noteHidden(e,t){let r=t?.inScope?this.onHover?.buttonsOf(e,t):void 0,n=t&&r?.length?this.visiblePart(t,t.rect):null;
for(let l of t&&n?r??[]:[]){let i=new Se(l,t,"hover",t?.control??null);i.usable=!t?.inert&&!Lr(l),this.controls.push(i);let o=t?.flow.lastLine??n;this.writer.atom(
i,t,{...o,left:o.right-1})}return null}holdsOnlyWhatShows(e,t){return(t?this.scope.showsWhole(t):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.
ofBox(e)}skip(e,t,r){return r?.grid&&this.tables.skip(e,t,r),null}mayGenerateWords({name:e,element:t,inShadow:r}){return Ct.has(e)||Nl.has(e)?!1:!this.generating||
r||this.generating.has(t)}classify(e){let{element:t,name:r}=e;e.inScope||=this.scope.startsAt(t);let n=k(t,xu);e.marked=n,e.role=n?Qe(t):null,e.ariaDisabled||=n&&
m(t,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.weak)&&ku(e.style),e.shadowRoot=yr(r)?te(t):null,e.inShadow||=e.shadowRoot!==null,e.shadowRoot&&
this.findFaces(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(e),e.heading||=El(r,e.role),e.inert=n&&m(t,"inert")!==null||e.inert&&r!=="dialog",e.inLabel||=
r==="label"&&t.control!==null}openControl(e,t){let r=this.faces.size?this.faces.get(e.element):void 0;if(r&&r.field===e.control?.element)return;let n=r?.box===e.
element,l=n?r.kind==="editor"?"editor":"face":vu(e);if(!l)return;let i=new Se(n?r.field:e.element,e,l,e.control);if(i.weak&&!n&&!this.options.weakControls)return;
l==="editor"&&(i.lines=bi(e.element)),l==="label"&&(i.subject=e.element.control),i.transparent=t,i.disabled=(e.ariaDisabled||e.name!=="a")&&Lr(i.subject),i.usable=
!i.disabled&&!e.inert,e.control=i,this.controls.push(i);let o=n?this.visiblePart(e,e.rect):null;o&&this.writer.atom(i,e,r?.kind==="combobox"?{...o,right:o.left+
1}:o)}writeOwnContent(e){let{name:t,element:r}=e;e.isListItem&&this.writer.startListItem(e,this.signs.bulletOf(e)),e.control&&(t==="img"||t==="svg"||t==="canvas")&&
e.control.addPicture(e.rect),ou(e,this.options.pixels)&&this.openRegion(e),t==="input"?this.writer.caption(Bo(r),e):t==="img"?this.writeImage(e):t==="iframe"||t===
"frame"?this.openFrame(e):zo.has(e.role??t)?this.writer.gauge(e):hl(e)?this.writer.formula(e):t==="rt"?this.writer.aside("(",e):e.role==="img"?this.writer.picture(
e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.writer.picture(e);for(let[t,r]of hi(e.element,e.rect)){let n=new Se(t,e,"area",null);n.box=
r,n.usable=!e.inert,this.visiblePart(e,r)&&(this.controls.push(n),this.writer.atom(n,e,r),e.flow.close())}}openFrame(e){this.visiblePart(e,e.rect)&&(e.flow.nodes.
push({...Nr(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(this.frames.length),this.frames.push(e))}openRegion(e){this.visiblePart(e,e.rect)&&(e.flow.
nodes.push({...Nr(e,"area",[]),region:this.regions.length}),this.regions.push(e))}visiblePart(e,t){let r=this.clipping.ofBox(e),n=O(t,this.options.viewportOnly?
r.shown:r.reach);return Math.min(y(n),b(n))>=ad&&e.style.visibility==="visible"?n:null}leave(e){let{parent:t,control:r}=e;e.generates&&this.writer.generated(e,"\
::after"),e.isListItem&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&this.writer.aside(")",e),this.signs.leave(e),t&&(t.hasWords||=e.hasWords),r?.rendered===
e?this.closeControl(r,e):r&&!r.placed&&T(r.box)&&!T(e.rect)&&(r.content=r.content?X(r.content,e.rect):e.rect),e.inScope&&!e.shadowRoot&&yr(e.name)&&this.suspects.
consider(e);let n=t?.flow??this.top;e.flow!==n&&this.flows.close(e,n),t&&(!e.outOfFlow||!t.lastChild)&&(t.lastChild=e)}closeControl(e,t){let{outer:r}=e;if(T(e.box)&&
e.content&&(e.box=e.content),!Xa(e,this.clipping.viewport))e.drop();else if(!e.placed){let n=this.visiblePart(t,e.box);n&&!Do(n,e.box)&&this.writer.atom(e,t,n)}
if(r)if(e.placed)r.inner.push(e);else{for(let n of e.inner)r.inner.push(n);r.text+=e.text}}};var ud=300;function cd(e,t,r,n){let{element:l,subject:i}=e,o=hd(e,t,r,n);return o!==null?{name:o.slice(0,ud)}:/checkbox|radio/.test(De(i))&&re(x(i))?{name:"",unnamed:i===
l?void 0:{}}:{name:"",unnamed:{hint:_t(l),purpose:Kr(l),markup:Zr(l)}}}function hd({subject:e,element:t,reason:r},n,l,i){return l.given(e)||(r==="cross"&&!n?"re\
move":r==="cursor"&&!n&&getComputedStyle(t).cursor.endsWith("resize")?"resize":x(e)==="canvas"?P(m(e,"title"))||"canvas":r==="editor"?"editor":r==="editable"?P(
m(e,"title")):/\p{L}/u.test(n)?n:n?P(m(e,"title"))||n:re(x(e))?P(m(e,"alt")??m(e,"title"))||(i&&!/button|checkbox|radio/.test(De(e))?"":nt(t)||null):l.implied(t)||
nt(t)||null)}var dd=200,pd={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"},Hi=new Set(["checked","selected",
"pressed","current"]);function fd(e,t,r){let{subject:n,element:l,reason:i}=e,o=A(e.text),s=gd(l,Ye(l));if(i==="text")return{symbol:"",role:"text",name:o,text:o,
html:s,reason:i,state:r,textNodeIndex:e.textNodeIndex};let a=De(n),u=a==="generic"&&!e.inner.length?un(l):null,c=u?.role??(i==="face"&&a!=="slider"?"combobox":a),
h=Ur(n);u?.isOn&&h.push("checked");let p=h.some(v=>Hi.has(v));for(let v of r??[])p&&Hi.has(v)||h.push(v);e.disabled&&h.push("disabled"),i==="hover"&&h.push("on \
hover");let d=i==="editable"?void 0:e.lines?.text??We(n),f=md(n),g=c==="combobox"&&h.includes("readonly");g&&h.splice(h.indexOf("readonly"),1);let w=Z(n)&&!g?"#":
c==="link"?"@":"$";return w==="#"&&G(n).activeElement===n&&h.push("focused"),{symbol:w,role:c,...u&&!o?{name:t.given(n)}:cd(e,o,t,!!(d||f)||e.followsText||i==="\
face"),text:o,labelled:e.labelled||void 0,value:d&&ye(d),placeholder:f,state:h.length?h:void 0,href:er(n),options:qr(n)?.map(ye),range:c==="slider"?Hr(n):void 0,
html:s,reason:i,undrawnLines:e.lines?.undrawn||void 0}}function md(e){if(!Z(e))return;let t=x(e)==="input"?pd[e.type]:void 0,r=["placeholder","aria-placeholder",
"data-placeholder"].map(n=>m(e,n));return t??(P(r.find(Boolean))||void 0)}function er(e){let t=x(e),r=t==="a"||t==="area"?ae(e):null;if(r===null)return;let{href:n}=e;
return typeof n=="string"?n:URL.canParse(r,e.baseURI)?new URL(r,e.baseURI).href:r}function gd(e,t){let r=et(e)||re(x(e))&&!!Ze(e),n=`<${x(e)}`;for(let l of t){if(r&&
!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.test(l))continue;let i=(m(e,l)??"").slice(0,dd);n+=` ${l}="${/[&"]/.test(i)?i.replaceAll("&","&amp\
;").replaceAll('"',"&quot;"):i}"`}return`${n}>`}var bd=Number.MAX_SAFE_INTEGER,Vi=[-.5,0];function wd(e,t){let r=(i,o)=>[...i,[o,t.order]],n=t.position==="stati\
c"&&!Ht(t)?Number.NaN:Number.parseInt(t.style.zIndex,10),l;return Xt(t)?l=r([],bd):Number.isNaN(n)?(t.pinned===t||t.style.transform!=="none")&&(l=r(e.contexts,0)):
l=r(e.contexts,n),l?{contexts:l,layers:l}:t.position==="static"?e:{contexts:e.contexts,layers:r(e.contexts,0)}}function qi(e){if(e.stacking)return e.stacking.layers;
let t=[],r=e;for(;r.parent&&!r.stacking;r=r.parent)t.push(r);let n=r.stacking??{contexts:[],layers:[]};for(let l of t.reverse())n=wd(n,l),l.stacking=n;return n.
layers}function Cn(e,t){let r=qi(e),n=qi(t);for(let l=0;l<Math.max(r.length,n.length);l++){let i=r[l]??Vi,o=n[l]??Vi;if(i[0]!==o[0])return i[0]>o[0];if(i[1]!==o[1])
return i[1]>o[1]}return e.order>t.order}var xd=300,yd=8,vd=.2,kd=class{constructor(e,t,r){this.allRendered=e,this.clipping=r,this.opaqueParts=new Map,this.level=
$d(r.viewport,t),this.onScreen=this.level.filter(n=>H(n.rect,r.viewport)),this.sunken=this.onScreen.filter(n=>n.style.zIndex.startsWith("-"))}mayHide(e,t){let r=n=>_(
n.rect,t)&&!e.within(n)&&Cn(n,e)&&(this.opaquePartsOf(n).some(l=>_(l,t))||Md(n,e,t));return this.isSunken(e)||this.onScreen.some(r)}mayTakePointer(e,t){this.solidParts??=
this.findSolidParts();let r=({cover:n,extent:l})=>H(l,t)&&!e.within(n)&&!n.within(e)&&(ge(l,he(t))||D(O(l,t))>vd*D(t))&&Cn(n,e);return this.isSunken(e)||this.solidParts.
some(r)}isSunken(e){return this.sunken.length>0&&this.sunken.some(t=>e.within(t))}opaquePartsOf(e){return B(this.opaqueParts,e,()=>this.outermost(e,Qi)??[e.rect])}findSolidParts(){
return this.level.flatMap(e=>{let{shown:t}=this.clipping.ofBox(e),r=Sn(e)?[e.rect]:this.outermost(e,Sn)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||
Sn(e))&&Sd(e,r),r.map(n=>({cover:e,extent:O(n,t)}))})}outermost(e,t){if(!e.inScope)return null;let r=[],n;for(let l=e.order;this.allRendered[l]?.within(e);l++){
let i=this.allRendered[l];if(l-e.order===xd)return null;n&&i.within(n)&&!i.outOfFlow||!t(i)||(n=i,r.push(i.rect))}return r}};function $d(e,t){let r;return t.filter(
n=>{let l=!!r&&n.within(r);if(l&&n.position==="relative")return!1;let{top:i,bottom:o}=n.rect;return(!l||i<e.bottom)&&(r=i>e.bottom+300?n:void 0),i<e.bottom&&o>=
0})}var Qi=e=>R(e.style.backgroundColor)[3]>0&&ct(e.element);function Md(e,t,r){for(let n=e.parent;n&&!t.within(n);n=n.parent)if(Qi(n)&&_(n.rect,r))return!0;return!1}
var Sn=e=>at(e.style)&&D(e.rect)>0;function Sd({element:e},t){let r=le(e);for(let n=0;r&&n<yd;r=be(r),n++)at(getComputedStyle(r))&&t.push(J($(r)))}var Cd=class{constructor(e,t){
this.covers=e,this.samples=new Map,this.controlCounts=new Map,this.isSampling=t.length>12;for(let{rendered:r}of this.isSampling?t:[])for(let n=Kt(r);n;n=Kt(n))this.
controlCounts.set(n,(this.controlCounts.get(n)??0)+1)}passes(e,t){let{rendered:r,box:n}=e;if(!this.isSampling||r.outOfFlow||r.style.pointerEvents==="none"||this.
covers.mayTakePointer(r,n))return t();let l=Kt(r);for(;l&&this.controlCounts.get(l)===1&&!Ld(l);)l=Kt(l);let i=this.samples.get(l)??{skipped:[],sinceLastTest:7,
hasFailed:!1};if(this.samples.set(l,i),!i.hasFailed&&i.sinceLastTest++<7)return i.skipped.push(e)>0;i.sinceLastTest=0;let o=t();return i.hasFailed||=!o,o}finish(e){
this.isSampling=!1;for(let{skipped:t,sinceLastTest:r,hasFailed:n}of this.samples.values()){let l=r?t.at(-1):void 0;if(n||l&&!e(l))for(let i of t)i.usable=e(i)}}};
function Ld({element:e}){let t=r=>r.content!=="none"&&/absolute|fixed/.test(r.position);return t(getComputedStyle(e,"::after"))||t(getComputedStyle(e,"::before"))}
function Kt(e){let t=e.parent;for(;t&&t.position==="static";)t=t.parent;return t}var Ui=.95,Od=4,Nd=class{constructor(e,t,r,n){this.modal=!1,this.pinned=new Map,
this.clipping=n;for(let i of t)i.pinned===i&&this.pinned.set(i.element,i);this.covers=new kd(e,t,n);let l=r.filter(i=>H(i.box,n.viewport));this.sampling=new Cd(
this.covers,l),this.dialog=Wd(this.covers.onScreen),this.backdrops=this.covers.onScreen.filter(i=>this.isBackdrop(i)),this.opaqueBackdrops=this.backdrops.filter(
i=>ct(i.element))}isBackdrop(e){if(!e.outOfFlow||D(e.rect)<Ui*D(this.clipping.viewport))return!1;let t=O(e.rect,this.clipping.ofBox(e).shown);return D(t)<Ui*D(this.
clipping.viewport)?!1:at(e.style)}barrierOf(e,t){if(this.dialog&&!e.within(this.dialog))return this.dialog;if(this.backdrops.length)return this.backdrops.find(r=>_i(
r,e,t))}reaches(e){let{rendered:t,box:r,content:n}=e,{shown:l}=this.clipping.ofBox(t),i=this.barrierOf(t,r),o="uncoverable",s=_(l,r);if(!s&&!i&&t.style.pointerEvents!==
"none")return!0;if(H(r,l)||n&&H(n,l)){let a=()=>(o=this.tried(e,l,!!i),o==="hit");if(!i&&!this.dialog&&e.reason!=="area"&&s?this.sampling.passes(e,a):a())return!0}
return i&&(this.modal=!0),!i&&o==="uncoverable"&&t.style.pointerEvents!=="none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({element:e,rendered:t,box:r,
content:n},l,i){let o=t.level==="inline"&&e===t.element?Ed(e):[r];n&&o.push(n);let s=!1,a=!1;for(let u of o){let c=O(u,l);if(!(y(c)<2||b(c)<2)){s=!0;for(let h of Ar(
c)){let p=st(e,h);if(gn(p,e))return"hit";if(a||=this.scrollingUncovers(t,h,p),i)break}}}return a||!s?"uncoverable":"covered"}scrollingUncovers(e,[,t],r){let n;for(let a=r;a&&
!n;a=L(a))n=this.pinned.get(a);if(!n||e.within(n))return!1;let{shown:l,reach:i}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&_(l,e.pinned.rect))return!1;
let o=n.rect.top>l.top&&i.bottom-l.bottom>t-n.rect.top,s=n.rect.bottom<l.bottom&&l.top-i.top>n.rect.bottom-t;return o||s}hides(e,t,r,n){if(this.opaqueBackdrops.
length&&this.opaqueBackdrops.some(o=>_i(o,e,t)))return!0;if(this.modal&&!n||!H(t,this.clipping.viewport)||!this.covers.mayHide(e,t)||e.style.pointerEvents==="no\
ne")return!1;let l=he(r),i=ge(this.clipping.ofContent(e).shown,l)?st(e.element,l):null;for(let o=i;o&&!me(e.element,o);o=L(o))if(ct(o)&&_($(o),t))return!this.scrollingUncovers(
e,l,i);return!1}};function _i(e,t,r){return(e.position==="fixed"||ge(e.rect,he(r)))&&!t.within(e)&&!e.within(t)&&Cn(e,t)}function Ed(e){let t=jt(e),r=Math.min(t.
length,Od);return Array.from({length:r},(n,l)=>J(t[l]))}function Wd(e){let t=e.filter(n=>n.name==="dialog"&&k(n.element,":modal")),r=({element:n,rect:l})=>me(st(
n,he(l)),n);return t.findLast(r)??t.at(-1)}var Yi={least:3,most:36},Ln={least:8,most:48},eo=48,Rd=4;function to({rendered:e},t){let r=e;for(let n=0;r&&n<=Rd;n++,
r=r.parent)if(t(r))return r;return null}function ro(e,t){let r=[],n=({pseudo:l,figure:i})=>`${l} ${i.fill??i.stroke} ${i.opacity}`;for(let l of e){let i=[y(l.box),
b(l.box)];if(Math.min(...i)<Yi.least||Math.max(...i)>Yi.most)continue;let o=r.find(([s])=>s?.source===l.source&&n(s)===n(l));o?o.push(l):r.push([l])}return r.flatMap(
l=>t.of(l)??[])}var Td=({name:e,role:t})=>e==="th"||t==="columnheader",Fd=e=>e.childElementCount>1&&!K(e,":scope > th:only-of-type");function Pd(e,t){let r=new Map,
n=new Set;return e.forEach((l,i)=>{let o=l.text&&l.reason!=="text"?to(l,Td):null;if(!o?.parent||n.has(o)||!Fd(o.parent.element))return;n.add(o);let s=ro(ke(o.element),
t);r.set(o.parent,[...r.get(o.parent)??[],{control:i,arrows:s}])}),[...r.values()].filter(l=>l.some(({arrows:i})=>i.length))}function jd(e,t){let r=e.flatMap((s,a)=>{
let u=s.reason==="text"?null:s.content;return u&&s.text&&m(s.element,"aria-expanded")===null?[{control:s,index:a,words:u}]:[]}),n=({control:s,words:a})=>ro(Dd(s,
a),t),l=[],i=[];r.forEach((s,a)=>{let u=Id(s.control),c=!!u||s.control.rendered.role==="treeitem",h=u?$(u).height>4&&se(u,{visibilityProperty:!0}):zd(r[a+1]?.words,
s.words),p=c||h?n(s):null;p?p.length&&l.push({control:s.index,arrows:p,showsChildren:h,kind:c?"":Gi(s.control)}):i.push(s)});let o=new Set(l.map(({kind:s})=>s).
filter(Boolean));for(let s of o.size?i:[]){let a=Gi(s.control);o.has(a)&&l.push({control:s.index,arrows:n(s),showsChildren:!1,kind:a})}return l}function zd(e,t){
if(!e||b(t)>eo||Math.abs(b(e)-b(t))>4)return!1;let[r,n]=[e.left-t.left,e.top-t.bottom];return r>=Ln.least&&r<=Ln.most&&n>-4&&n<1.5*b(t)}var Gi=({rendered:e,element:t})=>`${e.
name} ${m(t,"class")?.split(" ")[0]}`;function Id(e){let t=to(e,({name:r})=>r==="li")?.element.lastElementChild;return t&&k(t,"ul,ol,[role=group]")&&!t.contains(
e.element)?t:null}function Dd({element:e,rendered:t},r){let n={...r,bottom:Math.min(r.bottom,r.top+eo/2)},l=({box:s})=>V(s,n)&&s.left+s.right<2*r.left&&s.right>
r.left-1.5*Ln.most,i=ke(e).filter(l),o=i.length||!t.parent||t.parent.element.childElementCount>5?null:t.parent.element;return o?ke(o).filter(l):i}function Ad({data:e,
width:t},r){let n=[],[l,i]=[t,0];for(let v=0;v<e.length/4;v++)e[4*v+3]<12||(n.push(v),l=Math.min(l,v%t),i=Math.max(i,v%t+1));if(!n.length)return null;let[o=0,s=0]=[
n[0],n.at(-1)].map(v=>Math.floor(v/t)),a=(i-l)*(s+1-o),u=(v,N)=>e[4*v+N],c=(v,[N=0,U=0,Q=0])=>Math.max(Math.abs(u(v,0)-N),Math.abs(u(v,1)-U),Math.abs(u(v,2)-Q)),
h=n.length>.7*a?Bd(e,n):null,p=(h?n.filter(v=>u(v,3)*c(v,h)>16320):[]).length>.02*a?h:null,d=new Float32Array(e.length/4),f=[0,0],g=0;for(let v of n){let[N,U,Q,
Y]=[u(v,0),u(v,1),u(v,2),u(v,3)];d[v]=p?Y*Math.min(c(v,p),128):Y,g=Math.max(g,d[v]);let E=Math.max(N,U,Q)-Math.min(N,U,Q),z=Y*(c(v,r)+2*E)/255/a,$e=Math.sign(2*
(v%t)+1-l-i);f[0]+=z*(1-$e)/2,f[1]+=z*(1+$e)/2}let w="";for(let v=o;v<=s;v++,w+=" ")for(let N=l;N<i;N++)w+="0123456789abcdef"[Math.round(15*d[v*t+N]/g)];return{
rows:w,weights:[Math.round(f[0]),Math.round(f[1])]}}function Bd(e,t){let r=new Uint16Array(512),[n,l]=[0,0];for(let i of t){let o=a=>e[4*i+a]>>5,s=++r[o(0)<<6|o(
1)<<3|o(2)];s>l&&o(3)>3&&([n,l]=[i,s])}return e.subarray(4*n,4*n+3)}var Te=40,Hd=200,Vd=class{constructor(e){this.document=e,this.wire=[],this.indexes=new Map,this.
papers=new Map,this.pen=null}of(e,t){let[r]=e;if(!r||e.every(qd))return;let n=t??e.map(s=>s.box).reduce(X),l=this.paperUnder(r.source),i=JSON.stringify([l,no(n,
n),e.map(s=>Ud(s,n))]),o=B(this.indexes,i,()=>{let s=this.indexes.size<Hd?this.pixelsOf(e,n,Te,Te):null,a=s&&Ad(s,l);return a?this.wire.push(a)-1:-1});return o<
0?void 0:o}inkedPart(e,t){let r=5*Te,n=this.pixelsOf(e,t,r,Te)?.data??[],[l,i]=[r,-1];for(let s=0;s<n.length/4;s++)n[4*s+3]<24||([l,i]=[Math.min(l,s%r),Math.max(
i,s%r)]);let o=Math.max(y(t)/r,b(t)/Te);return i<0?null:{...t,left:t.left+l*o,right:t.left+(i+1)*o}}pixelsOf(e,t,r,n){let{OffscreenCanvas:l}=we(this.document);this.
pen??=new l(5*Te,Te).getContext("2d",{willReadFrequently:!0});let{pen:i}=this,o=Math.min(r/y(t),n/b(t));if(!i||!(o>0&&o<Number.POSITIVE_INFINITY))return null;try{
i.reset(),i.setTransform(o,0,0,o,-t.left*o,-t.top*o);for(let s of e)_d(i,s,t);return i.getImageData(0,0,r,n)}catch{return this.pen=null,null}}paperUnder(e){let t=L(
e)??e;return B(this.papers,t,()=>{for(let r=t;r;r=L(r)){let n=R(getComputedStyle(r).backgroundColor);if(n[3]>.5)return n}return[255,255,255,1]})}},qd=({figure:e})=>e.
kind==="image"?!e.image:!e.data,no=({left:e,top:t,right:r,bottom:n},l)=>[e-l.left,t-l.top,r-l.left,n-l.top].map(Math.round);function Ud({figure:e,clip:t,matrix:{
a:r,b:n,c:l,d:i,e:o,f:s}},a){let u=[r,n,l,i].map(c=>c.toPrecision(2));return[e,u,Math.round(o-a.left),Math.round(s-a.top),t&&no(O(t,a),a)]}function _d(e,{figure:t,
matrix:r,box:n,clip:l},i){let{kind:o,data:s,fill:a,stroke:u,image:c,place:h}=t,p=f=>{if(typeof f=="string")return f;let g=e.createLinearGradient(n.left,0,n.right,
0);for(let[w,v]of f)g.addColorStop(Math.min(1,Math.max(0,w)),v);return g},d=l?O(l,i):i;if(e.save(),e.beginPath(),e.rect(d.left,d.top,Math.max(0,y(d)),Math.max(0,
b(d))),e.clip(),e.globalAlpha=t.opacity,a&&(e.fillStyle=p(a)),(o==="glyph"||o==="image")&&e.transform(r.a,r.b,r.c,r.d,r.e,r.f),o==="glyph")Object.assign(e,{font:t.
font,letterSpacing:t.spacing,textBaseline:"middle"}),e.fillText(s,0,0);else if(c&&h)e.drawImage(c,...h),e.globalCompositeOperation="source-atop",a&&e.fillRect(...h);else if(o!==
"image"){let f=new Path2D;f.addPath(new Path2D(s),r),a&&e.fill(f,t.rule);let g=(t.lineWidth??0)*Math.hypot(r.a,r.b);u&&g&&(Object.assign(e,{strokeStyle:p(u),lineWidth:g,
lineCap:"round",lineJoin:"round"}),e.stroke(f))}e.restore()}var Yd=e=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(De(e));function Gd(e,t,r,n){
let l=new Vd(e);return n.forEach(({unnamed:i},o)=>{let{element:s}=r[o];if(!i||Yd(s))return;let a=ke(s);Object.assign(i,ht(a,l)),i.markup!==void 0&&(i.markup+=` ${dt(
a)}`)}),{signs:t.wire(l),headers:Pd(r,l),treeNodes:jd(r,l),drawings:l.wire}}var Jd=4e3;function Xd(e,t,r){for(let n of e)!n.placed||n.text||n.pictured||(n.transparent&&
n.rendered.name==="select"?Zd(n,t):n.usable&&n.rendered.outOfFlow&&Kd(n)&&Qd(n,t,r))}var Kd=({rendered:e,box:t,inner:r})=>(e.name==="a"||e.name==="button")&&!r.
length&&D(t)>=Jd;function Zd(e,t){let r=We(e.subject)?.toLowerCase();for(let{box:n,parts:l}of r?t:[]){let i=H(n,e.box)?l.findIndex(o=>typeof o=="string"&&o.toLowerCase()===
r):-1;i>=0&&(l[i]="")}}function Qd(e,t,r){let n=(r.given(e.element)||r.implied(e.element)).toLowerCase(),l=({parts:a})=>a.filter(u=>typeof u=="string").join(""),
i=t.filter(({box:a,parts:u,hidden:c,rendered:h})=>!c&&_(e.box,a,4)&&h.pinned===e.rendered.pinned&&u.every(p=>typeof p!="object"||!p.control)),o=a=>n.includes(l(
a).toLowerCase()),s=i.findLast(a=>l(a).toLowerCase()===n)??i.find(a=>a.heading&&a.holder?.level==="block"&&(n?o(a):e.rendered.name==="a"));!s||t.some(a=>a!==s&&
ep(s,a))||(e.drop(),e.text=l(s),s.parts.unshift(e.place()))}var ep=(e,t)=>t.parts!==e.parts&&_(t.box,e.box)&&e.parts.every(r=>t.parts.includes(r)),tp=class{constructor(e){
this.placement=e,this.controls=[],this.untaggedLinks=[]}node(e,t){return e.kind==="phrase"?this.phrase(e,t):this.group(e,t)}group(e,t){let{kind:r,rendered:n,frame:l,
region:i,unread:o,undrawn:s}=e,a=[];for(let d=0;d<e.children.length;d++){let f=this.node(e.children[d],t);f&&a.push(f)}let u=l!==void 0||i!==void 0;if(!a.length&&
!(u&&t(n,n.rect)))return null;let c=(e.item?ve.item:0)|(e.landmark?ve.landmark:0)|(n.style.direction==="rtl"?ve.rtl:0),h=r==="area"||r==="row"?I(this.placement,
e.box??n.rect):0,p=[r,c,h,I(this.placement,e.holder.rect),a];return(u||o||s)&&p.push({frame:l,region:i,unread:o,undrawn:s}),p}phrase(e,t){let{box:r,first:n,holder:l}=e;
if(!t(e.rendered,r))return null;np(e,this.untaggedLinks);let i=this.parts(e);if(!i.some(rp))return null;let o=(e.wrapped?ve.wrapped:0)|(e.heading?ve.heading:0)|
(e.item?ve.item:0)|(e.undrawn?ve.undrawn:0);return[n.bottom<r.bottom-12?I(this.placement,n)[3]:0,o,I(this.placement,r),l?I(this.placement,l.rect):0,i]}parts({parts:e,
hidden:t}){let r=[],n=!1;for(let l=0;l<e.length;l++){let i=lo(e[l]),o=r.length?r[r.length-1]:void 0;if(typeof i=="object"){if(i.cell!==void 0)continue;let{control:s}=i;
n=!s||t&&!s.usable,s&&!n&&r.push(this.controls.push(s)-1)}else{if(t||i==="")continue;if(i===-1)o===-1?r.pop():r.push(i);else{let s=n&&(o===void 0||String(o).endsWith(
" "))?i.trimStart():i;n=!1,typeof o=="string"?r[r.length-1]=o+s:s&&r.push(s)}}}return r}},lo=e=>typeof e=="object"&&e.sign!==void 0?Ke+e.sign+At:e,rp=e=>typeof e==
"string"?e.trim()!=="":e!==-1;function np({parts:e,rendered:t,hidden:r},n){if(r)return;let{cell:l}=t;l?.write(" ");for(let i=0;i<e.length;i++){let o=lo(e[i]);if(typeof o==
"string")l?.write(o);else{if(typeof o!="object")continue;o.cell!==void 0?(l=o.cell,l?.write(" ")):o.href?(n.push(o.href),l?.link(o.href)):l&&o.control&&(l.write(
lp(o.control)),o.control.reason!=="text"&&l.link(er(o.control.subject)))}}}function lp({reason:e,subject:t,text:r}){let n=e==="text"||e==="editable"||r?"":We(t);
return n?` ${ye(n)} `:""}var ip=["Top","Right","Bottom","Left"],op=6,io=30,sp=90,ap=600,tr=e=>R(e)[3]>.02,Ji=([e,t,r])=>.3*e+.59*t+.11*r;function Xi(e){let[t,r,
n]=R(e);return t-r>80&&t-n>80}function up(e){let[t,r,n]=R(e);return n-t>=8&&n>=r&&tr(e)}function pe({chain:e,label:t,control:r}){let n=[],[l,i]=["",""];for(let{
style:u,element:c}of e){tr(u.backgroundColor)&&(l=u.backgroundColor),u.backgroundImage.includes("gradient")&&(l||=u.color),n.push(...cp(u),...hp(c)),u.textDecorationLine.
includes("underline")&&n.push("underline"),/ 0px 0px inset/.test(u.boxShadow)&&n.push("inset"),i+=u.boxShadow+u.outlineStyle;for(let h of["::before","::after"]){
let p=getComputedStyle(c,h);p.content==="none"||p.display==="none"||(i+=`${h}${p.backgroundColor}${p.opacity}`,oo(p,...dp(p))&&n.push(`${h} ${p.backgroundColor}`))}}
let{style:o}=t,s=(r?.rendered??t).style,a=`${o.fontSize} ${s.paddingTop} ${s.paddingRight}`;return{fill:l,ink:o.color,opacity:t.opacity,weight:Number(o.fontWeight),
lines:n,rest:i,size:a}}function cp(e){return e.borderWidth==="0px"?[]:ip.flatMap(t=>{let[r,n]=[Number.parseFloat(e[`border${t}Width`]),e[`border${t}Color`]];return(r>
1.5||r>0&&ot(R(n))>io)&&tr(n)?[`${t} ${n}`]:[]})}function hp(e){let t=[];for(let r=le(e),n=0;r&&n<4;r=be(r),n++){if(le(r)||S(r))continue;let{width:l,height:i}=$(
r),o=getComputedStyle(r);oo(o,l,i)&&t.push(`strip ${o.backgroundColor}`)}return t}function dp({width:e,height:t,transform:r}){let{a:n,d:l}=new DOMMatrixReadOnly(
r);return[Number.parseFloat(e)*n,Number.parseFloat(t)*l]}function oo(e,t,r){let[n,l]=[Math.min(t,r),Math.max(t,r)];return n>1.5&&n<=op&&l>=12?tr(e.backgroundColor)&&
Number(e.opacity)>.5&&e.visibility==="visible":!1}function so(e,t){let r=({fill:n,ink:l,opacity:i,weight:o,lines:s,rest:a})=>[n,l,i,o,s,a].join();return r(e)===
r(t)}function On(e,t){let r=e.lines.filter(l=>!t.lines.includes(l)).length,n=Math.abs(Ji(R(e.ink))-Ji(R(t.ink)))>sp||R(e.fill||"transparent")[3]>.8&&ot(R(e.fill))>
3*io;return{bar:r>0&&r<3,outline:r>=3,fill:e.fill&&e.fill!==t.fill?n?"solid":"tint":null,bold:e.weight>=t.weight+100&&e.weight>=500}}var pp=7,fp=4,mp=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,
gp=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,bp=class ao{constructor(t,r,n){this.root=t,this.label=r,this.all=n,this.chain=[];for(let l=r;l&&l!==t.parent;l=l.parent)
this.chain.unshift(l)}get control(){let{control:t}=this.label;return t?.placed&&t.rendered.order>=this.root.order?t:null}get marks(){return this.knownMarks??=this.
chain.map(wp).join(" ").replace(gp,""),this.knownMarks}get eachMark(){return this.knownList??=this.marks.split(/\s+/).filter(Boolean),this.knownList}byLastText(){
return new ao(this.root,this.texts().at(-1)??this.label,this.all)}texts(){let t=[];for(let r=this.root.order;t.length<fp&&this.all[r]?.within(this.root);r++)this.
all[r]?.textCount&&t.push(this.all[r]);return t}};function uo(e){return je(e,t=>t.marks)}function wp({element:e,name:t}){let r=`<${t}>`;for(let n of Ye(e)){if(mp.
test(n))continue;let l=m(e,n)??"";n==="class"?r+=` ${l}`:n==="style"?r+=` style:${l.replaceAll(" ","")}`:r+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.
test(l)?` ${n}=${l}`:` ${n}`}return r}function xp(e){let t=new Array(e.length),r=n=>{for(let l=n;l&&!t[l.order];l=l.parent)t[l.order]=n};for(let n of e)n.textCount&&
r(n);for(let n of e)n.control?.rendered===n&&n.control.placed&&r(n);return t}function yp(e,t){let r=new Map;for(let l of e){if(!l.parent||!t[l.order])continue;let i=r.
get(l.parent);i?i.push(l):r.set(l.parent,[l])}let n=[];for(let[l,i]of r){if(i.length<2||i.length===2&&!i.every(s=>t[s.order]?.control)||l.name==="p"||!i.some((s,a)=>s.
name===i[a+1]?.name||s.name===i[a+2]?.name))continue;let o=i.map(s=>new bp(s,t[s.order],e)).filter(s=>s.chain.length<=pp);o.length>1&&n.push(o)}return n}var vp=3,
kp=120;function $p(e){let t=e.at(-1)?.root.name,r=e.filter(({root:u,label:c})=>u.name===t&&!c.heading&&c.name!=="th"),n=uo(r),[l,i]=r;if(r.length<vp||n.length<2||
n.length>4||n.length===r.length)return[];if(V(l.root.rect,i.root.rect)||r.some(({root:u})=>b(u.rect)>kp))return[];let o=n.map(u=>u[0].texts()),s=o[0]?.length??0,
a=r.some(u=>/unread|unseen/i.test(u.marks));if(o.some(u=>u.length!==s)||s<2&&!a)return[];for(let u=0;u<s;u++){let c=o.map(d=>d[u]),h=c.map(d=>Number(d.style.fontWeight)>=
ap);if(!h.includes(!0)||!h.includes(!1))continue;let{fontSize:p}=c[0].style;return c.every(d=>d.style.fontSize===p&&Mp(d))?new Set(c.map(Sp)).size>1?[]:n.flatMap(
(d,f)=>h[f]?d.flatMap(g=>g.texts()[u]??[]):[]):[]}return[]}var Mp=({element:e,parent:t})=>!t?.textCount&&/\p{L}.*\p{L}/u.test(S(e)??"");function Sp(e){let t=[];
for(let r=e;r&&t.length<3;r=r.parent)r.name!=="b"&&r.name!=="strong"&&t.push(r.name);return t.join()}var Ki=120,Cp=4,Lp=8,Op=/aria-(current|selected|checked|pressed)/,
Np=/aria-current=(?!false)|aria-selected=true/,Zt=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
Ep=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,Wp=/hover|focus|highlight|odd|even|stripe/i,
Zi=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;function Rp(e){let t=e[0];if(e.every(n=>n.marks===t.marks))return[];if(e.some(n=>Op.test(n.marks)))
return Tp(e);let r=e.filter(co);return r.length<2?[]:(jp(r)??Ip(r)??Bp(r)??qp(r)??[]).filter(n=>!Dp(n)).map(n=>[n,Fp(n)?"selected":"current"])}function Tp(e){return e.
filter(t=>Np.test(t.marks)&&co(t)).map(t=>[t,t.marks.includes("aria-selected=true")?"selected":"current"])}function co({root:e,control:t,label:r}){return r.name===
"input"||r.name==="textarea"||r.name==="select"?!1:b(e.rect)<=Ki?!0:e.name==="li"&&!!t&&b(t.rendered.rect)<=Ki&&!!K(e.element,"ul,ol")}var de=({root:e})=>e.name===
"tr"&&e.element.childElementCount>1||e.role==="row";function Fp(e){return de(e)||e.chain.some(({role:t})=>t==="tab"||t==="option"||t==="treeitem")?!0:e.control?.
rendered.name!=="a"&&!ft(e)&&fo(e).some(t=>/selected|chosen/i.test(t))}var Qt=({chain:e})=>e.map(t=>t.name).join();function Pp(e,t){if(t.control&&!e.control&&e.
chain.length<=t.chain.length)return e.root.name===t.root.name||e.chain.length===1;if(!e.label.textCount&&Math.abs(b(e.root.rect)-b(t.root.rect))>b(t.root.rect)/
2)return!1;let r=e.eachMark.filter(o=>!Zt.test(o)),n=r.filter(o=>t.eachMark.includes(o)).length,l=e.root.name===t.root.name&&Math.abs(e.chain.length-t.chain.length)<=
1,i=Math.max(r.length,t.eachMark.length)-n;return l&&e.control?.rendered.name===t.control?.rendered.name&&(i<=n||(e.chain.length<=2||e.root.name==="li")&&!!e.control)}
function ho(e,t){let r=pe(e);return t.length>0&&[t[0],t.at(-1)].some(n=>!so(r,pe(n)))}function po(e,{label:t}){let r=l=>l.toLowerCase().replace(/\P{L}/gu,""),n=r(
S(t.element)??"");return n.length>3&&r(e).includes(n)&&!Zt.test(`-${n}-`)}function jp(e){let t=Ie(q(e[0].root.element)),r=({control:s})=>{let a=s?.rendered.name===
"a"?s.element:null;return!!a&&(a.href===t||a.href===t.split("#")[0])&&!/^#?$/.test(ae(a)??"")},[n,l]=e.filter(r);if(!n?.label.textCount||l)return null;let{fontSize:i}=n.
label.style,o=e.filter(s=>s!==n&&Qt(s)===Qt(n));return o.length>1&&o[0]?.label.style.fontSize===i&&ho(n,o)?[n]:null}function fo(e){return Zt.test(e.marks)?e.eachMark.
filter(t=>Zt.test(t)&&!Ep.test(t)&&!po(t,e)&&zp(t,e)):[]}function zp(e,{root:t}){let r=`.${CSS.escape(e)}`;return k(t.element,r)||!K(t.element,`${r} ~ ${r}`)}function Ip(e){
let t=new Map;for(let a of e)for(let u of new Set(fo(a)))t.set(u,[...t.get(u)??[],a]);let[r,n]=[...t].sort((a,u)=>a[1].length-u[1].length)[0]??[];if(!r||!n)return null;
let l=e.filter(a=>!n.includes(a)),i=n[0],o=/selected|chosen/i.test(r)||!!i.control&&!de(i)&&n.length<=l.length;if(n.length>1&&!o||!i.control&&!ft(i)&&!l.some(a=>a.
control)&&!Ap(i,l))return null;let s=l.filter(a=>Pp(i,a));return(s.length>1||2*s.length>=l.length)&&ho(i,s)?n:null}function Dp({control:e}){return!e||e.rendered.
name==="a"||/^(tab|treeitem)$/.test(e.rendered.role??"")?!1:e.rendered.name==="summary"||m(e.element,"aria-expanded")==="true"}var ft=({label:e})=>/^\s*\d{1,4}\s*$/.
test(S(e.element)??"");function Ap(e,t){let r=t.findLast(s=>s.root.name===e.root.name);if(!r)return!1;let{bar:n,outline:l,fill:i,bold:o}=On(pe(e),pe(r));return n||
l||!!i||!de(e)&&(o||V(e.root.rect,r.root.rect))}function Bp(e){let t=e.filter(c=>ft(c)&&c.texts().length===1),r=t.length>2&&t.length>=e.length-6&&Hp(t)&&!de(e[0]),
n=r?t:e,l=uo(n).reduce((c,h)=>h.length>c.length?h:c),i=n.filter(c=>c.marks!==l[0]?.marks);if(l.length<2||i.length>=l.length||i.length>Cp)return null;let[o,s]=l.
filter(c=>!k(c.root.element,":hover"));if(!o||!o.control&&!de(o))return null;let a=pe(o);if(s&&!de(o)&&pe(s).fill!==a.fill)return null;let u=i.filter(c=>{let h=c.
eachMark.filter(f=>!o.eachMark.includes(f));if(h.some(f=>Wp.test(f)&&!f.includes(":")||po(f,c))||!r&&(Qt(c)!==Qt(o)||!c.control!=!o.control))return!1;let p=pe(c),
d=On(p,a);return d.fill==="tint"&&!d.bar&&!d.bold&&p.ink===a.ink&&k(c.root.element,":hover")&&!de(c)?!1:r?d.bar||d.outline||d.bold||!!d.fill||!c.control:de(c)?up(
p.fill)&&!!d.fill&&!d.bold&&c.label.name!=="th":p.size===a.size&&Vp(d,p,c,n,h.join())});return u.length===1||u[0]&&de(u[0])?u:null}function Hp(e){let t=e.map(({
label:l})=>Number(S(l.element))),[{root:r},n]=[e[0],e.at(-1)];return!(!V(r.rect,n.root.rect)||r.name==="td"||r.role==="gridcell")&&t.every((l,i)=>!i||l>t[i-1])}
function Vp({bar:e,fill:t,bold:r},n,l,i,o){let s=i.indexOf(l),[a,u]=[s===0,s===i.length-1],[c,h]=[l.root.rect,i[a?1:s-1].root.rect],p=V(c,h);if(l.label.heading||
ft(l))return!1;if(l.control?.rendered.role==="tab")return e||r||!!t;if(t==="solid"){let d=p&&Math.max(c.left-h.right,h.left-c.right)<=2,f=!u&&(p?!a&&i.length>3:
l.control?.rendered.name==="a");return!Xi(n.fill)&&(d||f)&&(r||!Zi.test(o)||d)}return e?!0:Xi(n.ink)||Zi.test(o.replace(/\b(text|bg)-\w+/g,""))?!1:t==="tint"||r&&
!a&&!u&&i.length>3&&l.texts().length===1}function qp(e){let[t,r]=e,n=e.at(-1);if(e.length<3||e.length>Lp||e.some(u=>u.root.name!==t.root.name)||(S(n.root.element)??
"").trim().match(/^\d(?!\d)/)?.[0]!==String(e.length)||n.root.name==="td"||de(n)||e.every(ft)&&n.texts().length===1||!V(t.root.rect,r.root.rect)&&n.root.parent?.
name!=="ol")return null;let l=e.map(u=>u.marks),i=l.findLastIndex(u=>u!==n.marks),o=i===e.length-2&&l.slice(0,-1).every(u=>u===t.marks),s=o?n:e[i];if(!o&&l.slice(
0,i).some(u=>u!==t.marks||u===s.marks))return null;let a=u=>{let c=pe(u(s)),{bar:h,outline:p,fill:d,bold:f}=On(c,pe(u(o?t:n)));return(h||p||!!d||f)&&(s===t||!so(
c,pe(u(t))))};return a(u=>u)||a(u=>u.byLastText())?[s]:null}function Up(e,t){let r=new Map,n=new Map,l=(o,s,a)=>{let u=a??n.get(o)??_p(o,t);a||n.set(o,u),r.set(
u,[...r.get(u)??[],s])},i=xp(e);for(let o of yp(e,i)){let s=Rp(o);for(let[{label:a,control:u},c]of s)l(a,c,u);for(let a of $p(o))s.some(([u])=>a.within(u.root))||
l(a,"bold",null)}for(let o of e){let s=o.marked?m(o.element,"aria-sort"):null,a=i[o.order];!a||s!=="ascending"&&s!=="descending"||l(a,s,a.control?.placed&&a.control.
rendered.within(o)?a.control:null)}return r}function _p(e,t){let r=new Se(e.element,e,"text",null);r.usable=!1;let n=r.place(),l=A(S(e.element)).toLowerCase(),i=s=>typeof s==
"string"&&!!s.trim()&&`${l} `.startsWith(`${s.toLowerCase()} `),o=t.findLast(({box:s,parts:a})=>H(s,e.rect)&&a.some(i));return o?.parts.splice(o.parts.findIndex(
i),0,n),r}var Yp=28,mo=2e3,Gp=160,Jp='[itemprop],[data-label],[data-title],[data-th],[style*="url("]';function Xp(e,t,r,n){let l=new Map(r.map((d,f)=>[d,f])),i=Qp(
e,t,r),o=e.writer.written.filter(({phrase:d})=>!d?.hidden),s=new Uint8Array(e.allRendered.length),a=d=>{for(let f=d;f&&!s[f.order];f=f.parent)s[f.order]=1};for(let{
rendered:d}of o)a(d);for(let[d,{itemprop:f,label:g,...w}]of i)Object.keys(w).length&&a(d);let u=[],c=new Int32Array(e.allRendered.length),h=0,p=d=>{for(let f=o[h];f&&
f.elementsBefore<=d;f=o[++h]){let g=(f.tag&&l.get(f.tag))??-1;u.push([c[f.rendered.order],I(n,f.box),...Kp(f),g])}};for(let d of e.allRendered)p(d.order),s[d.order]&&
(c[d.order]=u.length,u.push(Zp(d,d.parent?c[d.parent.order]:-1,i,n)));return p(e.allRendered.length),JSON.stringify(u)}var Kp=({text:e,joint:t,isStruck:r})=>[e,
t,Number(r)];function Zp(e,t,r,n){let{element:l,name:i,role:o,level:s,position:a}=e,u=r.get(e)??{},c=i==="a"?er(l):void 0;c&&c.length<=mo&&(u.href=c),o&&(u.role=
o),a==="fixed"&&(u.floats=!0);let{rowSpan:h}=l;(i==="td"||i==="th")&&h>1&&(u.rowSpan=h);let p=m(l,"id"),d=(m(l,"class")??"").slice(0,Gp)+(p?` #${p}`:""),f=s!=="\
inline"||!e.hasWords?I(n,e.rect):0;return[t,f,i,d,u]}function Qp(e,t,r){let n=new Map,l=(o,s)=>n.set(o,{...n.get(o),...s}),i=new Set(W(t,Jp));r.forEach(({rendered:o,
reason:s},a)=>{s!=="text"&&l(o,{controls:[...n.get(o)?.controls??[],a]})}),e.frames.forEach((o,s)=>{l(o,{frame:s})}),e.signs.all.forEach(({rendered:o},s)=>{l(o,
{sign:Ke+s+At})});for(let o of e.allRendered){let s=i.size>0&&i.has(o.element);if(!o.inScope||!s&&o.name!=="img")continue;let{element:a}=o,u=ef(o,e)?tf(o):"";if(u&&
l(o,{image:u}),!s)continue;let c=m(a,"data-label")??m(a,"data-title")??m(a,"data-th");l(o,{itemprop:m(a,"itemprop")??void 0,label:c??void 0})}return n}function ef(e,{
clipping:t}){let{rect:r,element:n,style:l}=e,i=e.name==="img"&&!n.naturalWidth?Math.max(y(r),b(r))||1/0:Math.min(y(r),b(r)),o={...r,right:r.right+1,bottom:r.bottom+
1};return i>=Yp&&l.visibility==="visible"&&H(o,t.ofBox(e).reach)}function tf({element:e,name:t,style:r}){let n=(t==="img"?[m(e,"data-src"),e.currentSrc,m(e,"src")]:
[/url\("([^"]+)"/.exec(r.backgroundImage)?.[1]]).find(l=>l&&!l.startsWith("data:")&&l.length<=mo);return n&&URL.canParse(n,e.baseURI)?new URL(n,e.baseURI).href:
""}var rf="A document was still loading. Read again for the rest of it.";function go(e,t,r){return Le(e)?new of(e,t,r).capture():lf(e)}function nf({readyState:e,
contentType:t}){return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(t)?[`The document is a file of type ${t}, which has no text in its DOM. Read it \
by OCR, or download it.`]:e==="loading"?[rf]:[]}function lf(e){let[t,r]=[Ie(e),_e(e)];return{url:t,title:r,viewport:[0,0,0,0],page:[0,0,0,0],content:null,layers:[],
modal:!1,dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],covered:[],pixelRatio:1,lazy:!1,warnings:[]}}var of=class{constructor(e,t,r){this.
document=e,this.options=t,this.leads=r,this.paths=new Yt,this.names=new Xe,this.states=new Map;let n=we(e);this.placement=t.placement??[n.scrollX,n.scrollY,1,1],
this.walk=new $n(e,t)}capture(){let{walk:e,placement:t}=this;an(this.document,this.options);let r=e.run();for(let f of e.suspects.take())this.leads.hosts.push(f);
let n=new Nd(e.allRendered,e.positioned,e.controls.filter(f=>f.placed),e.clipping);this.settleControls(n);for(let f of e.phrases)f.hidden=n.hides(f.rendered,f.box,
f.first,this.options.viewportOnly);for(let f of this.options.pixels?e.phrases:[])f.undrawn=!H(f.box,e.clipping.ofContent(f.rendered).drawn);Xd(e.controls,e.phrases,
this.names),this.states=Up(e.allRendered,e.phrases);let l=e.frames.map(f=>this.frame(f,n)),i=this.options.scope?.length===1?e.scope.root:null,o=new tp(t),{modal:s}=n,
a=(f,g)=>s&&!n.barrierOf(f,g),u=(f,g)=>!a(f,g),c=[...e.layers.map(([,f])=>f),...r?[r]:[]],h=s?c.map(f=>o.node(f,a)).filter(f=>f!==null):[],p=e.layers.flatMap(([
f,g])=>{let w=o.node(g,u);return w?[{node:w,place:f.rect.top<b(e.clipping.viewport)/2?"before":"after"}]:[]}),d={url:Ie(this.document),title:_e(this.document),viewport:I(
t,e.clipping.viewport),page:I(t,e.clipping.page),content:r&&o.node(r,u),layers:p,modal:s,dialog:h,controls:this.describeAll(o.controls),structure:this.options.structure?
Xp(e,this.document,o.controls,t):void 0,frames:l,regions:e.regions.map(f=>this.region(f,n)),tables:e.tables.wire(),untaggedLinks:o.untaggedLinks,covered:this.covered(),
pixelRatio:devicePixelRatio,lazy:e.flows.lazy,scope:i?I(t,$(i)):void 0,warnings:nf(this.document)};return{...d,looks:Gd(this.document,e.signs,o.controls,d.controls)}}settleControls(e){
let{controls:t,writer:r}=this.walk;for(let n of t)!n.placed||n.reason==="text"||(n.labelled=r.labelled.has(n.subject),n.usable&&=!this.options.blocked&&(n.reason===
"hover"?!e.barrierOf(n.rendered,n.box):e.reaches(n)));e.finish(),cn(t),hn(t);for(let n of t)n.usable||uf(n)||(n.slot&&(n.slot.href=er(n.subject)),n.drop())}covered(){
let{controls:e,phrases:t}=this.walk,r=e.flatMap(l=>l.usable||l.disabled?[]:it(l.element)??[]),n=t.flatMap(l=>l.hidden?l.parts.filter(i=>typeof i=="string"):[]);
return[...r,...n]}describeAll(e){let t=e.map(i=>this.control(i)),r=new Map;for(let{href:i}of t)r.set(i,(r.get(i)??0)+1);let n=[];t.forEach((i,o)=>{let s=e[o];if(!s.
usable)return;let a=r.get(i.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.test(i.href??""),{element:u,rendered:c,reason:h,stretch:p,node:d}=s,f=h==="face"||h==="edi\
tor"?c.element:u;n.push({wire:i,element:u,shown:f,rendered:c,identifiedByAddress:a,part:p,node:d})});let l=B(sf,this.document,()=>++af);return on(n,l,this.names).
forEach((i,o)=>{n[o].wire.key=i}),t}control(e){let{trees:t,closed:r}=this.paths.of(e.element),n=fd(e,this.names,this.states.get(e));return n.box=I(this.placement,
e.box),this.options.pixels&&this.addDrawn(n,e),n.path=t,n.closed=r||void 0,n}addDrawn(e,{element:t,rendered:r,box:n,content:l,reason:i}){let o=(i==="text"?this.
walk.clipping.ofContent(r):this.walk.clipping.ofBox(r)).drawn,s=r.level==="inline"&&l&&i!=="text"?[...jt(t)]:[],a=s.length>1?s.find(c=>c.width>2&&H(c,o)):void 0,
u=O(a??n,o);T(u)||(e.drawn=I(this.placement,u),e.words=l?I(this.placement,O(l,u)):void 0)}drawnPart(e){return I(this.placement,O(e.rect,this.walk.clipping.ofBox(
e).drawn))}isReachable(e,t){return!this.options.blocked&&!e.inert&&t.reaches(new Se(e.element,e,"native",null))}region(e,t){return{key:lt(e.element),kind:e.name,
box:I(this.placement,e.rect),drawn:this.drawnPart(e),usable:!t.barrierOf(e,e.rect)&&!this.options.blocked&&!e.inert,...bn(e,this.placement)}}frame(e,t){let{element:r,
rect:n}=e,l=dn(r,n),i={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(1):null,placement:pn(this.placement,l),window:this.
options.viewportOnly?fn(l,O(n,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(m(r,"scrolling")??""),blocked:!this.isReachable(e,t)},
{trees:o,closed:s}=this.paths.of(r),a=mn(r);return{key:lt(r),path:o,closed:s||void 0,source:(m(r,"src")??"").slice(0,200),drawn:this.drawnPart(e),options:i,capture:a&&
go(a,i,this.leads)}}},sf=new WeakMap,af=0;function uf(e){return e.reason==="face"?e.disabled||!!We(e.subject):e.weak||e.transparent&&!e.disabled?!1:e.disabled||
re(e.rendered.name)&&!e.text}function bo(e){let t=[];for(let r=Re(e);r?.isConnected;){if(t.unshift(r),q(r)===document)return t;r=we(q(r))?.frameElement??null}return[]}
function cf(e){let t=new Yt;return bo(e).map(r=>t.of(r))}function hf(e){return bo(e).map(Gt)}var df=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,\
main,${["dialog","grid","treegrid","table","listbox","tree","menu","tabpanel","region","list"].map(e=>`[role=${e}]`).join()}`;function pf(e){let t=Jt(e);if(Bt(t))
return t;let r=S(t)?.length??0,n=t;for(let l=L(t);l&&x(l)!=="html";l=L(l)){n=l;let i=l.scrollHeight>l.clientHeight+1&&/auto|scroll/.test(getComputedStyle(l).overflowY),
o=!!xe(t,tt)&&(S(l)?.length??0)>r+40;if(i||o||k(l,df))break}return lt(n)}var pt={hosts:[]};function ff(e,t,...r){e.clearOverlay&&Je(),pt={hosts:[]};try{let n=JSON.
stringify(Ir(t??[],r,()=>go(document,e,pt)));return n.includes("\\ud")?n.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):n}catch(n){if(n instanceof ze)return JSON.stringify(
n.message);throw n}finally{t||(pt.hosts=[])}}function mf(){return pt.hosts.length?pt.hosts.splice(0):null}function gf(...e){e.forEach(Dt)}function bf(){return document.
readyState==="loading"}return ko(wf);})();
return exported;
})
