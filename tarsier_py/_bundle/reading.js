(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
var exported=(()=>{var kr=Object.defineProperty;var Sa=Object.getOwnPropertyDescriptor;var Ca=Object.getOwnPropertyNames;var La=Object.prototype.hasOwnProperty;var hl=(e,t)=>{for(var r in t)kr(e,r,{get:t[r],enumerable:!0})},Oa=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let l of Ca(t))!La.call(e,l)&&
l!==r&&kr(e,l,{get:()=>t[l],enumerable:!(n=Sa(t,l))||n.enumerable});return e};var Na=e=>Oa(kr({},"__esModule",{value:!0}),e);var dg={};hl(dg,{addClosedRoots:()=>ug,addressesTo:()=>lg,capture:()=>ag,elementOf:()=>De,isLoading:()=>cg,pathsTo:()=>ng,regionAround:()=>og,removeOverlay:()=>ut,
shared:()=>il,showOverlay:()=>cn,staleness:()=>On,takeSuspectHosts:()=>sg});var il={};hl(il,{$:()=>ct,$a:()=>fr,$b:()=>Eo,A:()=>at,Aa:()=>gn,Ab:()=>Ln,B:()=>E,Ba:()=>bn,Bb:()=>Xe,C:()=>bi,Ca:()=>Ni,Cb:()=>yt,D:()=>st,Da:()=>O,Db:()=>De,
E:()=>le,Ea:()=>ce,Eb:()=>Iu,F:()=>N,Fa:()=>M,Fb:()=>Du,G:()=>$e,Ga:()=>Z,Gb:()=>Au,H:()=>B,Ha:()=>cr,Hb:()=>sr,I:()=>Kt,Ia:()=>Je,Ib:()=>Bu,J:()=>Zt,Ja:()=>so,
Jb:()=>Hu,K:()=>wi,Ka:()=>uo,Kb:()=>On,L:()=>xi,La:()=>qr,Lb:()=>An,M:()=>on,Ma:()=>Ke,Mb:()=>Q,N:()=>vi,Na:()=>Sn,Nb:()=>Vn,O:()=>Qt,Oa:()=>Ru,Ob:()=>pr,P:()=>an,
Pa:()=>Cn,Pb:()=>Un,Q:()=>sn,Qa:()=>Yi,Qb:()=>kt,R:()=>ki,Ra:()=>ro,Rb:()=>_e,S:()=>er,Sa:()=>_u,Sb:()=>Nn,T:()=>un,Ta:()=>Ae,Tb:()=>Mt,U:()=>cn,Ua:()=>En,Ub:()=>$t,
V:()=>ut,Va:()=>vt,Vb:()=>Ze,W:()=>Ce,Wa:()=>Wn,Wb:()=>St,X:()=>F,Xa:()=>Tn,Xb:()=>rl,Y:()=>dn,Ya:()=>Rn,Yb:()=>nl,Z:()=>W,Za:()=>Me,Zb:()=>Zr,_:()=>Se,_a:()=>Xn,
_b:()=>No,a:()=>L,aa:()=>X,ab:()=>Jn,ac:()=>Wo,b:()=>ne,ba:()=>y,bb:()=>Kn,bc:()=>ll,c:()=>jr,ca:()=>b,cb:()=>Fn,d:()=>C,da:()=>A,db:()=>Pn,e:()=>H,ea:()=>j,eb:()=>jn,
f:()=>x,fa:()=>Y,fb:()=>zn,g:()=>q,ga:()=>R,gb:()=>V,h:()=>ee,ha:()=>_,hb:()=>In,i:()=>Fe,ia:()=>G,ib:()=>Dn,j:()=>ye,ja:()=>xe,jb:()=>Le,k:()=>gi,ka:()=>I,kb:()=>dt,
l:()=>it,la:()=>hn,lb:()=>tr,m:()=>qe,ma:()=>Ve,mb:()=>rr,n:()=>fe,na:()=>nr,nb:()=>or,o:()=>nn,oa:()=>K,ob:()=>ar,p:()=>z,pa:()=>be,pb:()=>mt,q:()=>de,qa:()=>lr,
qb:()=>We,r:()=>g,ra:()=>es,rb:()=>ds,s:()=>ze,sa:()=>rs,sb:()=>hs,t:()=>k,ta:()=>ht,tb:()=>gs,u:()=>Jt,ua:()=>Ye,ub:()=>bs,v:()=>$,va:()=>te,vb:()=>gt,w:()=>me,
wa:()=>ft,wb:()=>bt,x:()=>U,xa:()=>Ie,xb:()=>xt,y:()=>J,ya:()=>fn,yb:()=>ir,z:()=>ge,za:()=>mn,zb:()=>wu});function P(e,t){let r=Object.getOwnPropertyDescriptor(
e,t)?.get;return Function.prototype.call.bind(r)}var L=P(Node.prototype,"nodeType"),he=P(Node.prototype,"firstChild"),pe=P(Node.prototype,"nextSibling"),Ea=P(Node.
prototype,"previousSibling"),ne=P(Node.prototype,"parentNode"),jr=P(Node.prototype,"isConnected"),C=P(Node.prototype,"textContent"),H=P(Node.prototype,"ownerDoc\
ument"),x=P(Element.prototype,"localName"),Xt=P(Element.prototype,"namespaceURI"),q=P(Element.prototype,"firstElementChild"),ee=P(Element.prototype,"nextElement\
Sibling"),Fe=P(Element.prototype,"previousElementSibling"),Wa=P(Element.prototype,"shadowRoot"),ye=P(Document.prototype,"documentElement"),gi=P(Document.prototype,
"body"),it=P(Document.prototype,"title"),qe=P(Document.prototype,"URL"),fe=P(Document.prototype,"defaultView"),nn=P(Document.prototype,"scrollingElement"),Ta=P(
Element.prototype,"assignedSlot"),z=1,de=3,Ra=4,Fa=9,Pe=11,ot="http://www.w3.org/1999/xhtml",Ee=Element.prototype,g=(e,t)=>Ee.getAttribute.call(e,t),ze=e=>Ee.getAttributeNames.
call(e),k=e=>Ee.getBoundingClientRect.call(e),Jt=e=>Ee.getClientRects.call(e),$=(e,t)=>Ee.matches.call(e,t),me=(e,t)=>Ee.closest.call(e,t),U=(e,t)=>Ee.querySelector.
call(e,t),zr=(e,t)=>Node.prototype.contains.call(e,t),J=e=>Node.prototype.getRootNode.call(e),ge=(e,t)=>Ee.checkVisibility.call(e,t),at=e=>ge(e,{visibilityProperty:!0,
opacityProperty:!0});function E(e,t){let r=L(e);return(r===z?Element:r===Pe?DocumentFragment:Document).prototype.querySelectorAll.call(e,t)}function bi(e,t,r){return(L(
e)===Pe?ShadowRoot:Document).prototype.elementFromPoint.call(e,t,r)}var st=new WeakMap;function le(e){return Wa(e)??st.get(e)??null}function N(e){let t=ne(e);return t?
L(t)===Pe?t.host??null:L(t)!==z?null:Ta(e)??Pa(e,t)??t:null}function Pa(e,t){let r=st.get(t);if(r)return[...E(r,"slot")].find(n=>n.assignedNodes().includes(e))}
function $e(e,t){for(let r=e;r;r=N(r))if(r===t)return!0;return!1}function It(e){return/[^\S ]| {2}/.test(e)?e.replace(/\s+/g," "):e}function B(e){return e?It(e).
trim():""}function ln(e,t,r){let n=t==="slot"?e.assignedNodes?.():null;if(n?.length)return n;if(t==="details"&&!e.open)return[...E(e,":scope > summary")].slice(
0,1);let l=[];for(let i=he(r??e);i;i=pe(i))l.push(i);return l}function Kt(e){let t=H(e);if(!jr(e)||t===document)return jr(e);let r=fe(t);return!!r&&Object.getPrototypeOf(
r)!==null&&r.document===t}function Zt(e){for(let t=he(e);t;t=pe(t))if(L(t)===de&&/\S/.test(t.data))return!0;return!1}var Ir=new WeakSet,wi=new WeakSet,xi=50,yi=4,
ja=3;function on(e){return wi.has(e)?!0:(Ir.has(e)||Ir.has(N(e)??e))&&vi(e)}function vi(e){let t=r=>!/absolute|fixed/.test(getComputedStyle(r).position);return e.
clientHeight>=xi&&sn(e).length>0&&Qt(e).some(r=>t(r)&&k(r).height>0)}function Qt(e,t=5){let r=[];for(let n=q(e);n&&r.length<t;n=ee(n))r.push(n);return r}function an(e){
let{top:t,bottom:r,height:n}=k(e),l=e;for(let i=0;l&&i<ja;i++){l=Qt(l).find(a=>k(a).height>.9*n);let o=l&&k(l);if(o&&t-o.top>e.scrollTop+yi)return[t-o.top,o.bottom-
r]}return[e.scrollTop,e.scrollHeight-e.clientHeight-e.scrollTop]}function sn(e){let t=an(e);return["above","below"].filter((r,n)=>t[n]>yi)}var ki=e=>an(e)[0]!==
e.scrollTop||Qt(e).some(t=>k(t).height>e.clientHeight&&getComputedStyle(t).transform!=="none"),Mr=new Map,je=new Set;function er(e){for(let t=J(e);L(t)===Pe;t=J(
t.host)){let r=t;if(!r.host)return;r.mode==="closed"&&st.set(r.host,r)}}function un(e,t,r){t.forEach((l,i)=>{Mr.set(e[e.length-t.length+i],new WeakRef(l)),er(l)});
let n=new Set(e);for(let[l,i]of Mr){let o=n.has(l)?i.deref():void 0;o?L(o)===z&&(l<0?Ir:je).add(o):Mr.delete(l)}try{return r()}finally{je.clear()}}var za=Object.
entries({all:"initial",display:"block",position:"absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),Dt=null,Ia=e=>e===Dt;function cn(e,t,r){
ut();let n=$r("");for(let[i,o]of za)n.style.setProperty(i,o,"important");n.setAttribute("aria-hidden","true");let l=n.attachShadow({mode:"closed"});for(let{outline:i,
colour:o}of e)l.append($r(`${pl(i)};border:${r}px solid ${o}`));for(let{label:i,colour:o,ink:a,text:s}of e){let u=`font:${t}px/${i[3]-i[1]}px sans-serif;text-al\
ign:center;white-space:nowrap`;l.appendChild($r(`${pl(i)};${u};overflow:hidden;background:${o};color:${a}`)).append(s)}Dt=n,ye(document)?.append(n),n.popover="m\
anual",n.showPopover?.()}function ut(){Dt?.remove(),Dt=null}function $r(e){let t=Document.prototype.createElementNS.call(document,ot,"tarsier-tags");return t.style.
cssText=e,t}function pl([e,t,r,n]){let l=`width:${r-e}px;height:${n-t}px`;return`position:absolute;box-sizing:border-box;left:${e}px;top:${t}px;${l}`}var Da=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function Ce(e){return/[^\t\n -~]/.test(e)?e.replace(Da,"$1"):e}function fl(e){let t=Ce(e),r=t.trim();return r.length===t.length?{lead:"",body:r,trail:""}:{lead:t.
slice(0,t.length-t.trimStart().length),body:r,trail:t.slice(t.trimEnd().length)}}var F=e=>e?B(Ce(e)):"";function dn(e,t){let r=n=>/\d/.test(n??"");for(let n=t.indexOf(
e);n>=0;n=t.indexOf(e,n+1))if(!(r(e[0])&&r(t[n-1]))&&!(r(e.at(-1))&&r(t[n+e.length])))return n;return-1}function W(e,t,r){let n=e.get(t);return n===void 0&&(n=r(),
e.set(t,n)),n}function Se(e,t){let r=new Map;for(let n of e)W(r,t(n),()=>[]).push(n);return[...r.values()]}var ml=60,Aa=new Set(["script","style","noscript","te\
mplate","select","textarea","desc","defs"]),ct=class{constructor(){this.labelsByRoot=new Map}given(e){let t=()=>this.labelsOf(e).map(Dr).join(" ");return F(Ba(e))||
F(g(e,"aria-label"))||F(t())}implied(e){return F(g(e,"alt"))||F(Dr(e))||F(g(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.test(x(e)))return[];let t=J(
e);return W(this.labelsByRoot,t,()=>{let r=new Map;for(let n of E(t,"label")){let{control:l}=n;l&&W(r,l,()=>[]).push(n)}return r}).get(e)??[]}};function Ba(e){let t=g(
e,"aria-labelledby");if(!t)return"";let r=J(e);return t.split(/\s+/).map(n=>n?E(r,`#${CSS.escape(n)}`)[0]:void 0).map(n=>n?g(n,"aria-label")||Dr(n):"").join(" ")}
function*Mi(e){let t=[e];for(let r=0;t.length&&r<ml;r++){let n=t.pop();if(n!==e&&L(n)===z&&Ha(n,e)||(yield n,L(n)!==z||Aa.has(x(n)))||n!==e&&$i(n))continue;let l=[];
for(let i of[le(n),n])for(let o=i&&he(i);o;o=pe(o))l.push(o);t.push(...l.slice(0,ml).reverse())}}function Ha(e,t){let{display:r,visibility:n}=getComputedStyle(e);
return r==="none"?x(e)!=="title":n==="hidden"&&getComputedStyle(t).visibility!=="hidden"}var $i=e=>g(e,"aria-label")||g(e,"alt")||g(e,"title");function Dr(e){let t=[];
for(let n of Mi(e))if(L(n)===de){let l=B(n.data);l&&t.push([l,!!n.parentElement&&!!me(n.parentElement,"title,[aria-hidden=true]")])}else n!==e&&L(n)===z&&t.push(
[B($i(n)),!0]);let r=(n,l)=>t.some(([i,o],a)=>i===n&&(!o||a<l));return t.flatMap(([n,l],i)=>l&&r(n,i)?[]:n).join(" ")}var Le={wrapped:1,heading:2,item:4,undrawn:8,
rtl:16,landmark:32},[dt,tr]=["\uE000","\uE001"],[Va,gl]=["tarsier-canvas-question","tarsier-canvas-answer"],rr=e=>typeof e=="object"&&e!==null&&Object.hasOwn(e,
"refused")&&!("nodeType"in e),Sr={left:0,top:0,right:0,bottom:0};function X(e){return{left:e.left,top:e.top,right:e.right,bottom:e.bottom}}var y=e=>e.right-e.left,
b=e=>e.bottom-e.top,A=e=>e.right<=e.left||e.bottom<=e.top,j=e=>A(e)?0:y(e)*b(e),Y=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function R(e,t){return{left:Math.max(
e.left,t.left),top:Math.max(e.top,t.top),right:Math.min(e.right,t.right),bottom:Math.min(e.bottom,t.bottom)}}function ue(e,t){return{left:Math.min(e.left,t.left),
top:Math.min(e.top,t.top),right:Math.max(e.right,t.right),bottom:Math.max(e.bottom,t.bottom)}}function _(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&
t.top<e.bottom}function G(e,t,r=1){return t.left>=e.left-r&&t.top>=e.top-r&&t.right<=e.right+r&&t.bottom<=e.bottom+r}function xe(e,[t,r]){return t>=e.left&&t<e.
right&&r>=e.top&&r<e.bottom}function I(e,t){return Math.min(e.bottom,t.bottom)-Math.max(e.top,t.top)>.45*Math.min(b(e),b(t))}function hn(e){let t=[];for(let r of bl)
for(let n of bl)t.push([e.left+n*y(e),e.top+r*b(e)]);return t}var bl=[.5,.1,.9];function Ve(e,t,r,n,l){let i=[0,e.a*n,e.c*l,e.a*n+e.c*l],o=[0,e.b*n,e.d*l,e.b*n+
e.d*l],[a,s]=[e.a*t+e.c*r+e.e,e.b*t+e.d*r+e.f];return{left:a+Math.min(...i),top:s+Math.min(...o),right:a+Math.max(...i),bottom:s+Math.max(...o)}}var _a=new Set(
["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","desc","metadata",
"filter"]),At=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),Si=new Set(["svg","g","path","re\
ct","circle","ellipse","line","polygon","polyline","use"]),Ua=new Set(["progress","progressbar","meter"]),qa=new Set(["div","span","section","article","aside","\
header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),Ar=e=>qa.has(e)||e.includes("-");function Ya(e,t){return b(e)<Math.min(12,
.4*b(t))||y(e)<Math.min(12,.4*y(t))}function Ga({name:e}){return At.has(e)||e==="object"||e==="svg"||e==="text"||e==="foreignObject"}function Xa(e){if(e.type!==
"submit"&&e.type!=="reset"&&e.type!=="button")return"";let t=e.type==="submit"?"Submit":e.type==="reset"?"Reset":"";return B(e.hasAttribute("value")?e.value:t)}
function Ja(e){return e.contentVisibility==="auto"&&e.display!=="table-row"&&e.role!=="row"}var Ka=e=>e.position==="fixed"||e.position==="absolute"&&e.isDeclaredDialog,
Ci=(e,t)=>t==="heading"||e.length===2&&/h[1-6]/.test(e);function Za({scrollTop:e,scrollHeight:t,clientHeight:r}){let n=e<0?t-r+e:e;return[n/r,(t-r-n)/r]}function nr({
parent:e,style:t}){let r=e;for(;r?.display==="contents";)r=r.parent;return!!r&&/flex|grid/.test(r.display)&&t.zIndex!=="auto"}var Qa=new Set(["input","select","\
textarea"]),K=e=>Qa.has(e);function be(e){return g(e,"href")??g(e,"xlink:href")}var Li=0;function lr(e,t){return Li++,setTimeout(e,t)}function es(){let e=lr(()=>{},
0);return clearTimeout(e),e-Li}var ts=3e3,Bt=new WeakMap,ke=null;function rs(e,t,r,n){if(Br(),ke=null,n||Bt.delete(e),r===null)return;/^(input|textarea)$/.test(
x(e))&&Bt.set(e,r);let l=[J(e),H(e)].flatMap(o=>[...E(o,"input,textarea")]),i={before:new Map(l.map(o=>[o,o.value])),secret:Oi(t),written:r};ke=i,lr(()=>{ke===i&&
(Br(),ke=null)},ts)}function Br(){if(ke)for(let[e,t]of ke.before){let r=e.value===t?"":Oi(e.value);r&&ke.secret.includes(r)&&Bt.set(e,ke.written)}}var Oi=e=>e.replace(
/[^\p{L}\p{N}]/gu,"").toLowerCase();function ht(e){return ke?.before.has(e)&&Br(),e.value?Bt.get(e):void 0}var ns={button:"button",submit:"button",reset:"button",
image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbutton",search:"searchbox"},ls={button:"button",summary:"b\
utton",textarea:"textbox",video:"video",audio:"audio"},pn=new Set(["button","submit","reset","image","checkbox","radio","range","file","color"]),is="\u2022\u2022\u2022\u2022",
Cr=new WeakSet;function pt(e){let t=g(e,"role");return t?t.trim().toLowerCase().split(" ")[0]??null:null}function Ye(e){let t=pt(e);if(t&&t!=="presentation"&&t!==
"none")return t;let r=x(e);return r==="input"?ns[e.type]??"textbox":r==="select"?os(e)?"listbox":"combobox":(r==="a"||r==="area")&&be(e)!==null?"link":ls[r]??(te(
e)?"textbox":"generic")}var os=e=>e.multiple||e.size>1;function te(e){let t=x(e);if(t==="input")return!pn.has(e.type);if(t==="textarea")return!0;let r=pt(e);return e.
isContentEditable===!0||r==="textbox"||r==="searchbox"}function ft(e){if(x(e)!=="input"&&x(e)!=="textarea")return!1;if(Cr.has(e))return!0;if(pn.has(e.type))return!1;
let t=getComputedStyle(e).getPropertyValue("-webkit-text-security");return($(e,"[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(t))&&
Cr.add(e),Cr.has(e)}function Ie(e){let t=x(e);if(t==="select")return[...e.selectedOptions].map(mn).join(", ");if(t!=="input"&&t!=="textarea")return g(e,"aria-va\
luetext")??g(e,"aria-valuenow")??void 0;let{type:r,value:n,files:l}=e;if(r==="file")return[...l??[]].map(o=>o.name).join(", ");if(pn.has(r)&&r!=="range"&&r!=="c\
olor")return;let i=!!n&&ft(e);return ht(e)??(i?is:n)}function as(e){let t=(...i)=>Number.parseFloat(i.map(o=>g(e,o)).find(Boolean)??""),r=t("min","aria-valuemin")||
0,n=t("max","aria-valuemax")||(g(e,"role")?100:1),l=(t("value","aria-valuenow")-r)/(n-r);return Number.isFinite(l)?`${Math.round(100*l)}%`:""}function fn(e){if(x(
e)==="input")return[g(e,"min")||"0",g(e,"max")||"100"];let[t,r]=[g(e,"aria-valuemin"),g(e,"aria-valuemax")];return t&&r?[t,r]:void 0}var mn=e=>B(e.label||e.text);
function gn(e){return x(e)!=="select"?void 0:[...e.options].filter(t=>!$(t,":disabled,[hidden]")).map(mn)}function bn(e){let t=x(e),r=e,n=[],l=t==="input"&&(r.type===
"checkbox"||r.type==="radio")?Ni(r):g(e,"aria-checked");l==="true"?n.push("checked"):l==="mixed"&&n.push("mixed");let i=t==="summary"?ne(e):null,o=i?String(i.open):
g(e,"aria-expanded");if(o==="true"?n.push("expanded"):o==="false"&&n.push("collapsed"),!$(e,ss))return n;for(let[a,s]of Ei)$(e,s)&&n.push(a);return n}var Ni=e=>pt(
e)==="switch"&&g(e,"aria-checked")||(e.indeterminate&&e.type==="checkbox"?"mixed":String(e.checked)),Ei=[["selected","[aria-selected=true]"],["pressed","[aria-p\
ressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["multiline","textarea:not([role=combobox],[aria-multiline=false]),[aria\
-multiline=true]"],["required",":required,[aria-required=true]"],["readonly","input[readonly],textarea[readonly],[aria-readonly=true]"],["invalid","[aria-invali\
d=true],:user-invalid"],["multiple","select[multiple],input[type=file][multiple]"]],ss=Ei.map(([,e])=>e).join(","),us="en es de ja fr ru pt it nl pl tr zh fa vi\
 cs id ko uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms",cs=[1,2,3,5,11,21];function mt(e){let t=g(me(e,"[lang]")??H(e).documentElement,"\
lang");try{return Intl.getCanonicalLocales(t?.replace("_","-")??"")[0]}catch{return navigator.language.split("@")[0]}}function We(e){return/[\u0660-\uFF19]/.test(
e)?e.replace(/[^\P{Nd}0-9]/gu,t=>{let r=0;for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-r-1));)r++;return String(r%10)}).replaceAll("\u066B",".").replaceAll(
"\u066C",","):e}var ds=e=>We(1.5.toLocaleString(mt(e)))[1]??".";function hs(e,t){let[,r=e,n="",l=""]=/^(.*)([.,])(\d+)$/.exec(e)??[],i=!r.includes(n)&&(l.length!==
3||n===t||/[.,]|^-?0/.test(r));return+`${r.replace(/[^\d-]/g,"")}${i?".":""}${l}`}var Wi=e=>e.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&"),Hr=e=>We(e).toLowerCase().replace(
/\.|\u0307/g,"").replace(/\s+/g," "),ps="\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}",Vr=`(?:(?<=[${ps}])|(?![\\p{L}\\p{M}]))`,fs=new Map;function ms(e,t){
return W(fs,`${e} ${t}`,()=>{let[r,n]=[void 0,"numeric"].map(l=>new Intl.DateTimeFormat(e,{month:t,day:l,calendar:"gregory"}));return[...Array(12).keys()].map(l=>{
let i=new Date(2001,l,15),o=n.formatToParts(i).find(c=>c.type==="month")?.value??"",a=[r.format(i),o].map(Hr).filter(c=>/\p{L}/u.test(c));t==="short"&&e==="en"&&
a.push(Hr(i.toLocaleString("en-GB",{month:t})));let s=a.map(c=>Wi(c).replace(/(?<=\d)(?=\p{L})/u," ?").replace(/(?<= )(?=\d)/,"0?")),u="(?:(?<![\\p{L}\\p{M}\\d])0?\
|(?<=[\u5E74\uB144])0?|(?<=\\s)\u05D1)";return new RegExp(`${u}(?:${s.join("|")||"(?!)"})(?!(?<=\\d)\\d)${Vr}`,"u")})})}function gs(e,t){let r=Hr(e.replaceAll("\
.",". "));if(!/\p{L}/u.test(r))return[];let n=(l,i)=>ms(l,i).map((o,a)=>[r.search(o),a+1]).filter(([o])=>o>=0).sort(([o],[a])=>o-a).map(([,o])=>o);for(let l of[
[mt(t),"en"],us.split(" ")])for(let i of["long","short"]){let o=l.map(s=>n(s,i)).filter(s=>s.length),a=l.length>2&&o.some(([s])=>s!==o[0]?.[0]);if(o[0])return a?
[]:o[0]}return[]}function bs(e){let t=new Intl.DateTimeFormat(mt(e)).formatToParts(0).map(r=>r.type);return t.indexOf("day")<t.indexOf("month")}function wl(e,t){
let[r,n]=[new Set,new Set];if(!e)return{units:[],ages:[]};for(let i of["long","short"]){let o=new Intl.RelativeTimeFormat(e,{style:i});for(let a of t){let s=new Intl.
NumberFormat(e,{style:"unit",unit:a,unitDisplay:i});for(let u of cs){for(let{type:c,value:d}of s.formatToParts(u))c==="unit"&&r.add(d);n.add(We(o.format(-u,a)))}}}
let l=i=>[...i].sort((o,a)=>a.length-o.length).map(o=>Wi(o).replace(/\d+/,"\\d+").replace(/\s/g," ?"));return{units:l(r),ages:[...new Set(l(n))]}}var Ne="",He={
seconds:"s|secs?|seconds?",units:"ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",states:"left|remaining|new\
|unread|online",counted:"of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s"};function Ti(){let e=/^en\b|^$/i.test(document.documentElement.lang)?null:
mt(document.documentElement),{units:t,ages:r}=wl(e,["second","minute","hour"]),n=[...wl(e,["second"]).units,He.seconds].join("|"),l=`(?:${[...t,He.units].join("\
|")})`,i=`(?:about |less than )?(?:\\d+|an?|a few) ?(?:${He.units}) ago|just now|^now$`;return{age:new RegExp([...r,i].join("|"),"giu"),countdown:new RegExp(`(?\
<![\\d.,:])(?:(\\d+)[ |]*(?:${n})${Vr}|\\d\\d?(?::\\d\\d){1,2})`,"giu"),isTime:new RegExp(`^${l}$`,"iu"),number:new RegExp(`[([\uFF08]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d\
+)*)(?: ?([%\u066A]|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${l})${Vr}))?[)\\]\uFF09]?( \\p{L}+)?`,"giu"),counted:new RegExp(`^[ ${Ne}]*(?:/|%|(?:${He.states}|${He.counted}\
|${l})(?!\\p{L}))`,"u")}}var Ht,ws=/^\d+([./-])\d+\1\d+/,xs=new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${Ne}?)$`,"u"),ys=/[\p{L}\p{M}]\.? $/u,vs=new RegExp(
`\\p{L}(?:: ?${Ne}?| ${Ne})$`,"u"),ks=2,wn=e=>/\p{Nd}|ago|now/iu.test(e);function xn(e,t={}){if(!wn(e))return e;Ht??=Ti();let{age:r,number:n,isTime:l,counted:i}=Ht,
o=We(e).replace(r,"");return o.replace(n,(a,s,u="",c="",d)=>{let h=d+a.indexOf(s),p=`${t.before??""}${Ne}${o.slice(0,h)}`,f=`${o.slice(h+s.length)}${Ne}${t.after??
""}`;return ws.test(s)||xs.test(p)||!s.includes(":")&&!l.test(u)&&(/[?？؟]/.test(f)||!u&&!i.test(f)&&Ms(s,p,f,t))?a:Ri(c)}).replace(/ +/g," ").trim()}var Ri=e=>e.
replace(/(ies|e?s|y|e)$/,"");function Ms(e,t,r,n){if(/[.,/]/.test(e)||/(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(t))return!1;let l=e.length>ks;return ys.test(t)?l||
!n.isLabel:n.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(r):l&&(vs.test(t)||t===Ne&&!/^ \p{Ll}/u.test(r))}var $s=`(?= (?:${He.states})\\)?$)`,Ss=[["bracketed",/(?<=.)[([（][ |]*(\d{1,3})\+?[ |]*[)\]）]$/u],
["bracketed",new RegExp(`(?<=^|[,:(|] ?)(\\d+)${$s}`,"u")],["bare",/(?<=\| |^[\p{L}\p{M}]+ )(\d\d?)\+?$/u]],Cs=[/(?<=^|\| )(\d+)( \p{L}+)$/u,/^(\d\d?)(?= \|)/];
function Ls(e,t,r){if(!wn(e))return e.replaceAll(" | "," ");Ht??=Ti();let{age:n,countdown:l}=Ht,i=We(e).split(" | "),o=i.filter(c=>i.length===1&&!t||c.replace(n,
"")).join(" | ");o=o.replace(l,(c,d)=>{let h=Number(d??c.split(":").reduce((p,f)=>60*p+Number(f),0));return r.push({value:h,form:d?"seconds":"clock"}),Ne});let a=t?
Cs.map(c=>["ofALink",c]):[],[s,u]=[...Ss,...a].find(([,c])=>c.test(o))??[];if(s&&u){let[,c,d=""]=u.exec(o);r.push({value:Number(c),form:t&&s==="bracketed"?"ofAL\
ink":s}),o=o.replace(u,Ri(d))}return o.replace(/[ |]+/g," ").trim()}function Os(e,t,r){return(e.length<t.length?t:e).every(({form:n},l)=>{let[i,o]=[e[l]?.value??
0,t[l]?.value??0],a=Math.abs(o-i);return n==="clock"?!a||a<=r+2&&(i%5>0||o%5>0):n==="seconds"?a<=r+5:n==="ofALink"?o<=3*i+10:n==="bare"?a<=3:a<=10||Math.abs(i-o-
r)<=2})}var Ns=/\b(un)?sav(ed|ing)\b|\bsync(ed|ing)\b|gespeichert|enregistr[ée]|guarda(do|ndo)|salva(to|ndo)|\bsalvo\b|opgeslagen|zapisano|сохран[её]н|збережен|kaydedil|[已未]保存|保存(中|済|し)|저장(됨| 중)|تم الحفظ|נשמר|सहेजा गया|tersimpan|đã lưu/iu,
Es=3,Ws=class{constructor(e,t,r){this.node=e,this.kind=t,this.raw=r,this.before=""}get name(){let{kind:e,raw:t,before:r,after:n}=this;if(e==="key"||e==="value")
return t;let l=e==="button";return this.knownName??=xn(t,{before:r,after:n,isHeading:e==="heading",isLabel:l}),this.knownName}get isWording(){return this.knownIsWording??=
(this.kind==="words"||this.kind==="heading")&&/[\p{L}\p{N}]/u.test(this.name),this.knownIsWording}get isProgressNote(){let{raw:e,kind:t}=this,r=t==="words"&&e.split(
" ").length<=Es;return/(…|\.\.\.)$/.test(e)||r&&Ns.test(e)&&!/[:"“]|.\p{Lu}/u.test(e)}},gt="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",Ts=new Set(["sc\
ript","style","output","svg","noscript","template"]),Rs=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,Fs=/^(legend|caption)$/,Ps=/^(button|switch|checkbox|menuitem)$/,
js=/^data-(?!test|react)([\w-]+-)?(id|key)$/,zs=400,yn=300;function bt(e){let t=[],r=zs,n=(o,a,s)=>s&&t.push(new Ws(o,a,s)),l=(o,a,s)=>{let u=L(o);if(u===de){let{
data:m}=o,w=t.at(-1);w&&L(w.node)===de&&w.node===Is(o)?[w.node,w.raw]=[o,w.raw+m]:/\S/.test(m)&&n(o,a,m.slice(0,yn))}if(u!==z)return;let c=o,d=x(c),h=g(c,"role")??
"";if(Ts.has(d)||h==="slider"||!s&&(Rs.test(h)||Ds(c)))return;if(s)for(let m of As(c))n(o,"key",m);if(K(d)||d==="img"){let[m,w]=Hs(c,d);n(o,a==="button"?a:m,w);
return}d==="a"&&!t.some(m=>m.kind==="key")&&n(o,"key",Bs(c));let p=d==="button"||Ps.test(h),f=a!=="words"?a:Ci(d,h)||Fs.test(d)?"heading":p?"button":a;for(let m of[
le(c),c])for(let w=m&&he(m);w&&r-- >0;w=pe(w))l(w,f,!1)};for(let o of e)l(o,"words",!0);let i="";return t.forEach((o,a)=>{let s=It(o.raw);o.raw=s.trim(),o.before=
i,o.after=t[a+1]?.raw.slice(0,20),o.kind!=="key"&&o.kind!=="value"&&(i=s.slice(-20))}),t}function Is(e){let t=e.previousSibling;return t&&L(t)===Node.COMMENT_NODE?
t.previousSibling:t}var Ds=e=>g(e,"contenteditable")!==null;function As(e){return ze(e).filter(t=>js.test(t)).map(t=>`${t}=${g(e,t)}`)}function Bs(e){let t=be(e)??
"";return/^(#?|javascript:.*)$/.test(t)?"":t.slice(0,yn)}function Hs(e,t){if(t==="img"){let r=g(e,"alt");return r?["words",r]:["value",(g(e,"src")??"").slice(-80)]}
return t==="select"?["value",Ie(e)??""]:["value",!te(e)||ft(e)||ht(e)||$(e,"[type=hidden],[tabindex='-1'][name]")?"":e.value.slice(0,yn)]}var Fi=e=>e.flatMap(({
kind:t,raw:r})=>t==="value"||t!=="button"&&/\p{Nd}/u.test(r)?r:[]),Pi=e=>e.flatMap(({kind:t,raw:r,node:n})=>t==="value"&&K(x(n))&&/\p{L}/u.test(r)?r:[]),Vs=6;function wt(e,t){
let r=[];for(let n of[Fe,ee])for(let l=n(e),i=0;l&&i<t;l=n(l),i++)x(l)===x(e)&&r.push(l);return r}var xt=e=>`${x(e)} ${g(e,"class")?.trim().split(/\s/)[0]}`;function _s(e){
return wt(e,1).some(t=>xl(t)===xl(e))}function xl(e){let t="",r=q(e);for(let n=0;r&&n<Vs;r=ee(r),n++){let l=q(r);t+=`${x(r)}>${l?x(l):""},`}return t}var rt=e=>({
holder:e,before:0,after:0}),Us=new Set(["li","tr","article"]),qs="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",
yl=/\p{Nd}+|(?<!\p{L})\p{Lu}(?!\p{L})/gu,Lr=3,vl=16,Ys=12,Gs=12,Xs=2,kl=new WeakSet,Js=class{constructor(e){this.fragments=bt(nu(e)),this.isRow=ir(e.holder)}get names(){
return this.knownNames??=new Set(this.fragments.map(({name:e})=>e)),this.knownNames}get words(){return this.knownWords??=vn(this.fragments),this.knownWords}get keys(){
return this.fragments.filter(({kind:e})=>e==="key").map(({name:e})=>e)}},Ks=class{constructor(){this.passages=new Map,this.repeats=new Map}read(e){return W(this.
passages,e.before||e.after?e:e.holder,()=>new Js(e))}isRecord(e){return W(this.repeats,e,()=>{let t=()=>!/^t[dh]$/.test(x(e))&&_s(e)&&!Vt(e),r=kl.has(e)||ir(e)||
t();return r&&kl.add(e),r})}nameOf(e,[t,r=0]=[]){let n=this.read(e);if(n.name)return n.name;let l=(t?.slice(Math.max(0,r-Lr),r+Lr+1)?.filter(i=>i!==e)??wt(e.holder,
Lr).map(rt)).map(i=>this.read(i));return n.name=Zs(n,l),n.name}};function Zs(e,t){let r=e.fragments.filter(h=>h.isWording),n=r.length?r:e.fragments.filter(({kind:h,
name:p})=>h==="button"&&p),l=({name:h})=>!t.some(p=>p.names.has(h)),i=n.findIndex(l),o=[...e.keys,...n.slice(0,i+1||void 0).map(({name:h})=>h)],a=[h=>h.words,Qs].
some(h=>{let[p,f]=[h(e),h(e).replace(yl,"")];return p!==f&&t.some(m=>h(m).replace(yl,"")===f)}),s=i<0&&(!n.length||t.some(h=>h.words===e.words));if(i<0)return{start:o,
whole:o,isNumbered:a,needs:s?"figures":"allWords"};let u=n.length>Gs?i+Xs:void 0,c=h=>h.isProgressNote&&!/(…|\.\.\.)$/.test(h.raw),d=r.slice(i+1,u).filter(h=>l(
h)&&!c(h));return{start:o,whole:[...o,...d.map(({name:h})=>h)],isNumbered:a,needs:"ownWords"}}var Qs=({fragments:e})=>e.find(({kind:t})=>t==="words")?.raw??"",vn=e=>e.
flatMap(t=>t.isWording?t.name:[]).join("	"),ir=e=>Us.has(x(e))||$(e,qs);function Vt(e,t=k(e)){return/^(header|footer|main|nav|aside)$/.test(x(e))||b(t)>innerHeight}
function eu(e){let t=tu(e),r=new Map;for(let n of Se([...new Set(t)],ne)){let l=n.length>1?ru(ne(n[0]),new Set(n)):n.map(rt);for(let[i,{holder:o}]of l.entries())
r.set(o,[l,i])}return t.map(n=>r.get(n))}function tu(e){let t=new Map;for(let r of e)for(let n=N(r);n&&(t.get(n)??0)<2;n=N(n))t.set(n,(t.get(n)??0)+1);return e.
map(r=>{let n=r;for(let l=0;l<Ys;l++){let i=N(n);if(!i||t.get(i)!==1)break;n=i}return n})}function ru(e,t){let r=[],n=[0];for(let h=he(e);h;h=pe(h))t.has(h)?n[r.
push(h)]=0:ji(h)&&(n[r.length]=n[r.length]+1);let l=n.slice(1,-1),[i=0,o=0,a]=[n[0],n.at(-1),l.reduce((h,p)=>Math.min(h,p))],s=r.every(h=>x(h)==="li"),u=a>vl||s?
0:a,c=o<u?o:i<u?u-i:u,d=o>=u&&i>=u;return r.map((h,p)=>{let f=p?n[p]:Math.min(i,u+c),m=d?u:Math.min(p?f-c:Math.min(f,u-c),vl);return{holder:h,before:u?m:0,after:c}})}
var ji=e=>L(e)===z||L(e)===de&&/\S/.test(e.data);function nu({holder:e,before:t,after:r}){if(!t&&!r)return[e];let n=(l,i)=>{let o=[];for(let a=i(e);a&&o.length<
l;a=i(a))ji(a)&&o.push(a);return o};return[...n(t,Ea).reverse(),e,...n(r,pe)]}var Pt="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[ro\
le=alertdialog],[role=banner],body>header,body>footer",lu=`section,article,fieldset,table,form,${Pt.replace(",body>header","")}`,iu=120,ou=4,au=[],su=class{constructor(e){
this.records=e,this.heads=new Map,this.indexedRoots=new Set,this.chains=new Map,this.known=new Map}over(e){let t=this.chainOf(e),r=this.laterOne(e,t[0]);return r?
[r,...t]:t}chainOf(e){let t=[],r=e;for(;r&&!this.chains.has(r);r=$(r,Pt)?null:N(r))t.push(r);let n=r&&this.chains.get(r)||au,l=r;for(let i of t.reverse())l&&!this.
chains.has(i)&&this.numberChildren(l,n),n=this.chains.get(i)??n,this.chains.set(i,n),l=i;return n}numberChildren(e,t){let r=this.headsOf(e),n=t;for(let l=r&&(le(
e)?.firstElementChild??q(e));l;l=ee(l)){$(l,Pt)||this.chains.set(l,n);let i=r?.get(l),o=i&&this.described(i);o?.name&&(n=[o,...n.filter(a=>a.rank<o.rank||t.includes(
a))])}}headsOf(e){let t=le(e)??J(e);if(!this.indexedRoots.has(t)){this.indexedRoots.add(t);for(let r of E(t,gt))ge(r)&&this.index(r)}return this.heads.get(e)}index(e){
let t=B(C(e)).length;for(let r=e,n=N(r);n;r=n,n=N(r)){let l=W(this.heads,n,()=>new Map);if(l.has(r)||(l.set(r,e),l.size>1||$(n,lu)||this.records.isRecord(n))||B(
C(n)).length>t+iu)return}}laterOne(e,t){let r=e;for(let n=0;n<ou&&!$(r,Pt);n++){let l=N(r);if(!l||t&&$e(t.element.deref()??null,l))return;let[i,o]=this.headsOf(
l)?.entries().next().value??[];if(i&&o&&i!==r){let[a,s]=[k(r),k(i)];return a.height<s.height+100||a.bottom<=s.top?this.described(o):void 0}r=l}}described(e){let t=()=>Number(
g(e,"aria-level")??x(e)[1])||6;return W(this.known,e,()=>({element:new WeakRef(e),name:_t(e),rank:t()}))}};function _t(e){return e&&$(e,gt)?vn(bt([e])).replaceAll(
"	"," "):""}var zi="[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",uu=5,cu=100,Ml=400;function Ii(e,t,r,n){if(e.
kind!==t.kind)return!1;if(e.words===t.words||r==="exact")return e.words===t.words;let l=r==="link"||$(n,`${zi},[role=treeitem],nav *`),i=r==="text"||$(n,"tr,[ro\
le=row],[role=gridcell]"),o=({words:u},c)=>{let d=u.split(`
`).map(h=>{let p=h.split(" | ");return i||p.length>uu||p.length>1&&h.length>cu?p.map((f,m)=>xn(f,{before:p[m-1],after:p[m+1]})).join(" "):Ls(/^\d+$/.test(h)&&/\p{L}/u.
test(u)?`| ${h}`:h,l,c)});return B(d.join(" "))},[a,s]=[[],[]];return o(e,a)===o(t,s)&&Os(a,s,(t.takenAt-e.takenAt)/1e3)}function Di(e,t){let r=performance.now(),
n=x(e),l=g(e,"role")??"",i=n==="th"||l==="columnheader"?"":g(e,"aria-label")??"";if(K(n)){let d=/checkbox|radio|submit|button/.test(e.type),h=t.labelsOf(e)[0],p=h?
bt([h]).filter(m=>m.kind==="words"||m.kind==="heading"):[],f=d&&p.some(m=>/\p{Nd}/u.test(m.raw))?p.map(m=>m.raw).join(" | "):p.find(m=>m.isWording)?.raw??"";return{
kind:`${n}|${l}|${g(e,"name")}|${d?g(e,"value"):""}`,takenAt:r,words:`${i}
${f}`}}let o=`${n}|${l}|${be(e)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(l)||te(e)))return{kind:o,takenAt:r,words:l==="combobox"?"":i};let a=/treeitem|menuitem/.
test(l)&&du(e)||e,s=q(a)?hu(a):C(a),u=B(s?.slice(0,4*Ml)).slice(0,Ml),c=/\p{L}/u.test(u)||i?"":pu(e);return{kind:o,takenAt:r,words:`${i}
${u}
${c}`}}function du(e){let[t,...r]=[...e.children].filter(l=>!$(l,"ul,[role=group],[role=menu]")),n=!r.some(l=>C(l)?.trim());return t&&C(t)?.trim()&&n&&!Zt(e)?t:
void 0}function hu(e){let t=C(e)??"";return wn(t)?bt([e]).flatMap(r=>r.kind==="key"||r.kind==="value"?[]:r.raw).join(" | "):t}function pu(e){let t=ze(e).filter(
n=>/(^|-)title$/.test(n)).map(n=>g(e,n)).find(Boolean),r=x(e)==="img"?e:U(e,"img");return t||r&&(g(r,"alt")||g(r,"src")?.slice(-80))||""}var or=class{constructor(){
this.steps=new Map,this.paths=new Map}of(e){let t=this.paths.get(e);if(t)return t;let r=[],n=e;for(;n&&L(n)===z&&!this.paths.has(n);){r.push(n);let i=ne(n);n=i&&
L(i)===Pe?i.host:i}let l=n&&this.paths.get(n)||{trees:[],closed:!1};for(let i of r.reverse())l=this.extended(l,i),this.paths.set(i,l);return l}extended({trees:e,
closed:t},r){let n=ne(r);if(L(n)===Fa)return{trees:[fu(n)],closed:t};this.steps.has(r)||this.numberChildren(n);let l=this.steps.get(r);if(L(n)===z)return{trees:[
...e.slice(0,-1),`${e.at(-1)}/${l}`],closed:t};let i=st.has(n.host);return{trees:[...e,l],closed:t||i}}numberChildren(e){let t=new Map,r=H(e).contentType==="tex\
t/html",n=L(e)===Pe,l=0;for(let i=he(e);i;i=pe(i)){if(L(i)!==z)continue;l++;let o=x(i);r&&!n&&Xt(i)===ot&&mu.test(o)?W(t,o,()=>[]).push(i):this.steps.set(i,`*[${l}\
]`)}for(let[i,o]of t)o.forEach((a,s)=>{this.steps.set(a,i==="body"&&o.length===1?i:`${i}[${s+1}]`)})}};function fu(e){let t=Document.prototype.getElementsByTagName.
call(e,"html");return e.contentType==="text/html"&&t.length===1&&ne(t[0])===e?"html":"*[not(parent::*)]"}var mu=/^[a-z][a-z\d_-]*$/;function Ai(e,t){let r=e;for(let n of t){
if(!r)break;if(n===-1)r=le(r);else{r=he(r);for(let l=0;r&&l<n;l++)r=pe(r)}}return r&&L(r)===z?r:null}function ar(e){let t=[],r=e;for(let l=ne(r);l;l=ne(r)){let i=0;
for(let o=he(l);o&&o!==r;o=pe(o))i++;t[t.length]=i,r=l,L(l)===Pe&&(t[t.length]=-1,r=l.host)}let n=[];for(let l=t.length;l--;)n[n.length]=t[l];return n}var gu=20,
bu=500,_r=new WeakMap,Or=new Map,ae=null;function wu(e,t){ae=null;let r={text:t.trim(),at:performance.now()};for(let n=e;n;n=N(n))_r.set(n,[r,..._r.get(n)??[]].
slice(0,gu))}var Bi=(e,t)=>t&&_r.get(t)?.flatMap(({text:r,at:n})=>n>=e?r:[])||[];function kn(e,t){let r=n=>n.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();return e.
some(n=>r(n).startsWith(r(t)))}function Hi(e,t){let r=t.value?.trim?.();return!r||!kn(Bi(0,t),r)?!1:e.includes(r)||e.includes(xn(r)||r)}function xu(e){if(ae=null,
!e)return;let[t,r]=[H(e),ar(e)],n={title:_t(e),titleNow:()=>_t(Ai(t,r))};ae=n,lr(()=>{ae===n&&(Mn(n.title),ae=null)},bu)}function Mn(e){let t=ae?.titleNow();return ae&&
t&&t!==ae.title&&(Or.set(t,Or.get(ae.title)??ae.title),ae=null),Or.get(e)??e}var yu=14,vu=3,Vi=64,ku=4,$l=16,$n=class{constructor(e){this.names=e,this.records=new Ks,
this.headings=new su(this.records),this.dialogs=new Map}takeAll(e){let t=e.map(({element:n})=>{let l=Di(n,this.names),i=l.kind+l.words.replace(/\p{Nd}+/gu,"");return{
label:l,use:"link",contexts:[],headings:[],signature:i}}),r=[...e.keys()].filter(n=>!e[n]?.identifiedByAddress);for(let n of Se(r,l=>t[l]?.signature)){let l=n.map(
a=>[a,e[a],t[a]]),i=n.length>1?eu(l.map(([,{element:a}])=>a)):[],o=(a,s)=>{let[u,c,d]=l[a],h=!!c.node&&!/\p{L}/u.test(d.label.words);return t[u]=this.placed(c,d,
i[a],s||h),t[u].signature};for(let a of Se([...n.keys()],s=>o(s,!1)))if(a.length>1)for(let s of a)o(s,!0)}return t}placed(e,t,r,n){let{element:l,shown:i}=e,o=[t.
signature],a=Mu(e),s=this.recordsAround(e,a,r,n,o),u=s.length>0,c=this.headings.over(l),d=this.dialogAround(i,a,u)??(u?null:this.beside(i,a,c));d&&s.push(d);let h=n||
r&&!u?"exact":e.node?"text":"control",p=s.length||c.length||$(l,zi)?void 0:_i(l);return o.push(h==="exact"?t.label.words:"",...d?.required??[],...c.map(({name:f})=>u?
Mn(f):f),p?.[0]??""),{label:t.label,use:h,contexts:s,headings:c,view:p,signature:o.join(`
`)}}recordsAround({element:e,shown:t},r,n,l,i){let o=n?.[0][n[1]],a=o?.holder===t&&o.before+o.after>0?[o]:[];for(let p=r,f=1;p&&f<yu&&p.name!=="body";p=p.parent,
f++)p.element===o?.holder&&!Vt(p.element,p.rect)?a.push(o):this.records.isRecord(p.element)&&a.push(rt(p.element));let s=a.length>0&&(t!==e||te(e)),u=[],[c,d]=[
!1,!1],h=null;for(let p of a){let f=this.records.read(p),{fragments:m}=f;if(c&&(d||!f.isRow)){let w=m.find(v=>v.isWording);w&&(w.kind==="heading"||!h||!zr(h,w.node))&&
(u.push(Nt(p,"record",[w.name])),i.push(w.name))}else{let w=m.filter(we=>!zr(t,we.node));if(!w.some(we=>we.kind!=="button"||f.isRow||p===o))continue;let{start:v,
whole:T,needs:S,isNumbered:D}=this.records.nameOf(p,p===o?n:void 0),re=s?v.filter(we=>w.some(Ot=>Ot.name===we)):T,ve=Nt(p,"record",re);(l||S==="figures")&&(ve.figures=
Fi(w)),D&&(ve.values=Pi(m)),(l||S!=="ownWords")&&!s&&(ve.allWords=f.words),u.push(ve),i.push(...f.keys,s?vn(w):f.words,...ve.figures??[]),c||=w.some(we=>we.isWording),
d||=f.isRow&&c}h=N(p.holder)}return u}dialogAround(e,t,r){let n=[],l;for(let s=t;s&&l===void 0;s=s.parent)l=this.dialogs.get(s),l===void 0&&n.push(s)&&Su(s)&&(l=
s);for(let s of n)this.dialogs.set(s,l??null);if(!l)return null;let i=rt(l.element),o=({node:s})=>me(s.parentElement??i.holder,"[role=option],[role=grid],[role=\
menuitem],a,label"),a=Sl(this.records.read(i).fragments,e,!0,ku).flatMap(s=>o(s)?[]:s.name);return r&&!a.length?null:Nt(i,"dialog",r?a.slice(0,1):a)}beside(e,t,r){
for(let n=t,l=0;n&&l<vu&&n.name!=="body";n=n.parent,l++){let i=b(n.rect)<=Vi;if(!i&&(r.length||Vt(n.element,n.rect)))return null;let o=rt(n.element),{fragments:a}=this.
records.read(o),s=i&&!/\p{L}/u.test(C(e)??""),u=Sl(a,e,s,$l);if(u.length&&a.length>$l)return null;let c=u.flatMap(({node:d,name:h})=>$u(o.holder,d)?[]:h);if(c.length)
return Nt(o,"beside",i?c:c.slice(0,1))}return null}};function Mu({shown:e,rendered:t}){let r=t;for(;r.parent&&!$e(e,r.element);)r=r.parent;return r.element===e?
r.parent:r}function Nt({holder:e,before:t,after:r},n,l){return{holder:new WeakRef(e),before:t,after:r,of:n,required:l}}function Sl(e,t,r,n){let l=Node.DOCUMENT_POSITION_PRECEDING|
(r&&!te(t)?Node.DOCUMENT_POSITION_FOLLOWING:0),i=[];for(let o of e){let a=o.isWording&&!o.isProgressNote?t.compareDocumentPosition(o.node):0;if(a&l&&!(a&Node.DOCUMENT_POSITION_CONTAINED_BY)&&
i.push(o)===n)break}return i}function $u(e,t){for(let r=t.parentElement;r&&r!==e;r=N(r))if(/absolute|fixed/.test(getComputedStyle(r).position))return Y(k(r))[1]>
k(e).bottom;return!1}function Su(e){if(e.isDeclaredDialog||!e.outOfFlow)return e.isDeclaredDialog;let{element:t,rect:r}=e;return b(r)>Vi&&b(r)<.6*innerHeight&&y(
r)<.9*innerWidth&&!Vt(t,r)&&!ir(t)}function _i(e){let t=H(e);return[qe(t).replace(/#(?![/!]).*/,""),it(t)]}var Cu="input:is([role=combobox],[aria-autocomplete],\
[aria-haspopup=listbox]),[role=combobox] input",Lu="textarea,[role=textbox]:empty:not(input,[contenteditable])",Ui=`${Cu},${Lu},input[type=range]`,Ou=5,Nu=160,Ur={
width:80,height:14};function Sn(e){if(!$(e,Ui)||!ge(e))return null;let t=$(e,"input[type=range]")?"slider":x(e)==="input"?"combobox":"editor",r=t==="slider"?Eu(
e):t==="editor"?Tu(e):Wu(e);return r&&{field:e,box:r,kind:t}}function*Ut(e){let t=N(e);for(let r=0;t&&r<Ou&&x(t)!=="body";t=N(t),r++)yield t}function Eu(e){let{
clip:t,clipPath:r}=getComputedStyle(e),n=N(e);return(t!=="auto"||r!=="none")&&n&&k(n).width<=48?n:null}function Wu(e){if(Cl(e)&&getComputedStyle(e).opacity!=="0")
return null;for(let t of Ut(e)){let r=[...E(t,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];if(k(t).height>Nu||r.some(n=>n!==e&&ge(n)))
break;if(Cl(t))return t}return(k(e).width<12?[...Ut(e)].find(t=>k(t).width>40):null)??null}function Cl(e){let{borderBottomWidth:t,boxShadow:r}=getComputedStyle(
e);return Number.parseFloat(t)>0||r!=="none"}function Tu(e){if($(e,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label])")||!qi(e))return null;for(let t of Ut(
e)){let{width:r,height:n}=k(t);if(r<Ur.width||n<Ur.height)continue;let l=i=>i!==e&&(Yi(i)||getComputedStyle(i).cursor==="text");return getComputedStyle(t).position!==
"static"&&[t,...E(t,":scope > *, :scope > * > *")].some(l)?t:null}return null}function Ru(e){if(x(e)!=="textarea"||!qi(e))return!1;let t=[...Ut(e)].find(r=>k(r).
height>=Ur.height);return g(e,"aria-multiline")==="false"||!!t&&!!U(t,":scope > canvas")}function qi(e){let{opacity:t,zIndex:r,position:n,color:l}=getComputedStyle(
e),i=({width:u,height:c})=>u<12||c<4,o=t==="0"||r.startsWith("-")||l==="rgba(0, 0, 0, 0)",[a,s]=[k(e),k(N(e)??e)];return n!=="static"&&(i(a)||i(s)||o&&a.height<
40&&!e.value?.includes(`
`))}var Cn=e=>Sn(e)?.box??e,Yi=e=>/mono|courier|consolas|menlo/i.test(getComputedStyle(e).fontFamily);function Gi(e,t,r){return!Ii(e.label,Di(t,r.names),e.use,t)||
e.view&&_i(t).every((n,l)=>n!==e.view?.[l])?"":Xi(e,t,r,!1)}function Fu(e,t,r){let n=(l,i)=>Ji(e,l,t.contexts[i]?.values??[],r)===null;return Ii(e.label,t.label,
e.use,r)&&e.contexts.every(n)}function Xi(e,t,r,n){for(let o of e.contexts){let a=n&&o.of==="beside"?null:Pu(e,o,t,r,n);if(a!==null)return a}let l=e.contexts[0]?.
of==="record"?Mn:o=>o,i=e.headings.length?r.headings.over(t):[];return i.some(({name:o})=>Hi(o,t))?null:e.headings.find(({element:o,name:a})=>{let s=o.deref();return!(s&&
ge(s)&&_t(s)===a)&&!i.some(u=>l(u.name)===l(a))})?.name??null}function Pu(e,t,r,n,l){let{of:i,required:o,allWords:a,figures:s}=t,u=t.holder.deref();if(!u||!$e(r,
u))return o.at(-1)??"";let{fragments:c,names:d,words:h}=n.records.read({...t,holder:u});if(i!=="record"&&c.some(w=>w.isWording&&Hi(w.raw,r)))return null;let p=Cn(
r),f=c.filter(w=>!zr(p,w.node)),m=o.find(w=>!d.has(w));return m!==void 0?l&&!f.some(w=>w.isWording)?null:m:a!==void 0&&a!==h&&!$(u,":hover")?a:(s?Zi(s,Fi(f),Ki(
e,t)):null)??(l&&te(r)?null:Ji(e,t,Pi(c),r))}function Ji(e,t,r,n){if(!t.values)return null;let l=Ki(e,t);return t.values.length?Zi(t.values,r,l):te(n)||r.every(
i=>kn(l,i))?null:""}function Ki({label:e},{holder:t,before:r,after:n}){let l=t.deref();return Bi(e.takenAt,l&&r+n?N(l):l)}function Zi(e,t,r){let n=e.filter(o=>!t.
includes(o)),l=t.filter(o=>kn(r,o)).length+r.filter(o=>!o).length,i=!n.length&&t.length===e.length&&t.some((o,a)=>o!==e[a]);return n.length>l||i?n[0]??"":null}var Ll=5e3,
Ol=-1,se=new Map,Ge=new WeakMap,nt=new Map,ju=0,Nl=0;function Ln(e,t,r){let n=new $n(r),l=n.takeAll(e),i=new Map,o=e.map((d,h)=>{let p=l[h],f=`${t} ${d.part} ${p.
signature}`;return i.set(f,(i.get(f)??0)+1),{each:d,print:p,signature:f,entry:void 0}}),a=({print:d,element:h})=>{let p=h?.deref();return!!d&&!!p&&Kt(p)&&Gi(d,p,
n)===null},s=(d,{each:h,print:p,signature:f})=>d.signature===f&&i.get(f)===1&&Fu(d.print,p,h.element);for(let d of o){let h=Ge.get(d.each.element)?.get(d.each.part);
h?.element?.deref()===d.each.element&&(s(h,d)||a(h))&&(d.entry=h)}let u=new Set(o.map(({entry:d})=>d));for(let d of o){if(d.entry)continue;let h=nt.get(d.signature),
p=h&&!u.has(h)&&s(h,d)&&!a(h);d.entry=Qi(d.each.element,d.each.part,p?h:void 0)}let c=o.map(({each:d,print:h,signature:p,entry:f})=>{let m=f;return m.print=h,m.
node=d.node&&new WeakRef(d.node),m.span=d.span,eo(m,i.get(p)===1?p:void 0),m.signature||nt.delete(p),m.key});return zu(),c}function Qi(e,t,r={key:++ju}){return r.
element=new WeakRef(e),se.set(r.key,r),W(Ge,e,()=>new Map).set(t,r),r}function eo(e,t){e.signature&&nt.get(e.signature)===e&&nt.delete(e.signature),e.signature=
t,t&&nt.set(t,e)}function zu(){if(se.size<2*Nl+Ll)return;let e=[...se.values()].filter(t=>{let r=t.element?.deref();return!r||![...Ge.get(r)?.values()??[]].includes(
t)||!Kt(r)});for(let t of e.slice(0,-Ll/2))eo(t,void 0),se.delete(t.key);Nl=se.size}function Xe(e){return Qi(e,Ol,Ge.get(e)?.get(Ol)).key}var yt=e=>Ge.get(e)?.get(
0)?.key,De=e=>se.get(e)?.element?.deref()??null,Iu=e=>se.get(e)?.node?.deref(),Du=e=>se.get(e)?.span,Au=e=>yt(e)===void 0&&[...Ge.get(e)?.keys()??[]].some(t=>t>
0);function sr(e){let[t,r]=[De(e),se.get(e)?.print];if(!t||!Kt(t))return{refused:"gone"};let n=r?Gi(r,t,new $n(new ct)):null;if(n===null)return t;let l=yt(t);return{
refused:"changed",detail:n.replaceAll("	"," "),keyNow:l===e?void 0:l}}function Bu(e){let[t,r]=[De(e),se.get(e)?.print];return!!t&&(!r||Xi(r,t,new $n(new ct),!0)===
null)}function Hu(e){let[t,r]=[De(e),se.get(e)?.print],n=t?.control??t,l=r?.contexts[0]?.of==="record"&&n&&$(n,"[type=checkbox],[role=checkbox]");xu(l?r.headings[0]?.
element.deref():null)}function On(e){let t=sr(e);return rr(t)?t:null}var El=25e4,Nr=500,Wl=2e7,_e=class extends Error{constructor(e,t){super(`The page has more \
than ${e.toLocaleString("en")} ${t}, which is the limit. Pass scope="viewport" and scroll, or a Locator for a part of it.`)}};function Nn(e,{viewportOnly:t,scope:r}){
if(!(t||r)){if(Document.prototype.getElementsByTagName.call(e,"*")[El])throw new _e(El,"elements");if(fe(e).length>Nr&&E(e,"iframe,frame").length>Nr)throw new _e(
Nr,"frames")}}function Tl(e){if(e>Wl)throw new _e(Wl,"characters of text")}var Et=new Map,Be;function O(e){let t=Et.get(e);return t||(Et.size>2e3&&Et.clear(),t=
Vu(e),Et.set(e,t)),t}function Vu(e){if(e.startsWith("rgb")){let[i=0,o=0,a=0,s=1]=e.match(/[\d.]+/g)?.map(Number)??[];return[i,o,a,s]}if(Be??=new OffscreenCanvas(
1,1).getContext("2d",{willReadFrequently:!0})??void 0,!Be)return[0,0,0,1];Be.clearRect(0,0,1,1),Be.fillStyle=e,Be.fillRect(0,0,1,1);let[t=0,r=0,n=0,l=0]=Be.getImageData(
0,0,1,1).data;return[t,r,n,l/255]}var ce=([e,t,r])=>Math.max(e,t,r)-Math.min(e,t,r),ur=(e,t)=>Math.max(Math.abs(e[0]-t[0]),Math.abs(e[1]-t[1]),Math.abs(e[2]-t[2]));
function to(e,t){let r=g(e,"usemap")?.replace(/^#/,"");if(!r)return[];let n=i=>g(i,"name")===r||g(i,"id")===r,l=[...E(J(e),"map")].find(n);return(l?[...E(l,"are\
a[href],area[onclick]")]:[]).map(i=>[i,ro(i,t)]).filter(([,i])=>!A(i))}function ro(e,t){let r=g(e,"shape")?.toLowerCase()??"rect";if(r==="default")return t;let n=no(
e);if(r.startsWith("circ")){let[o=0,a=0,s=0]=n;n=[o-s,a-s,o+s,a+s]}let l=n.filter((o,a)=>a%2===0),i=n.filter((o,a)=>a%2===1);return R(t,{left:t.left+Math.min(...l),
top:t.top+Math.min(...i),right:t.left+Math.max(...l),bottom:t.top+Math.max(...i)})}function _u(e){let t=me(e,"map"),r=t?[g(t,"name"),g(t,"id")]:[],n=l=>r.includes(
g(l,"usemap")?.replace(/^#/,"")??"");return[...E(J(e),"img[usemap]")].find(l=>n(l)&&ge(l))}function Uu(e,t){let r=k(e),n=[t[0]-r.left,t[1]-r.top];return to(e,r).
find(([l,i])=>xe(i,t)&&qu(l,n))?.[0]}function qu(e,[t,r]){let n=g(e,"shape")?.toLowerCase()??"",l=no(e),i=a=>l[a%l.length];if(n.startsWith("circ"))return Math.hypot(
t-i(0),r-i(1))<=i(2);if(!n.startsWith("poly"))return!0;let o=!1;for(let a=0;a+1<l.length;a+=2){let[s,u,c,d]=[i(a),i(a+1),i(a+2),i(a+3)];u>r!=d>r&&t<s+(r-u)*(c-s)/
(d-u)&&(o=!o)}return o}var no=e=>(g(e,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function Ae(e,[t,r]){let n=bi(J(e),t,r);return n&&x(e)==="area"&&x(n)==="im\
g"?Uu(n,[t,r])??n:n}function En(e,t){return e?$e(e,t)||$e(e,Cn(t))||me(e,"label")?.control===t||x(t)==="label"&&t.control===e?!0:e===J(t).host&&U(t,"slot")!==null:
!1}var vt=e=>e.pointerEvents!=="none"&&e.visibility==="visible",M=e=>Number.parseFloat(e??"")||0,Z=e=>O(e)[3]>.1,lo=["top","right","bottom","left"];function cr(e){
let t=(r,n)=>e.getPropertyValue(`border-${r}-${n}`);return lo.map(r=>({side:r,width:M(t(r,"width")),colour:t(r,"color")}))}function Je(e){return["::before","::a\
fter"].map(t=>getComputedStyle(e,t)).filter(t=>t.content!=="none")}var io="rgba(0, 0, 0, 0)",Rl="rgb(255, 255, 255)",Yu=8,Gu=new Set(["img","video","canvas","sv\
g","iframe","object","embed"]),oo=.03,Xu=4;function ao(e){let t=e;for(;!t.background;t=t.parent){let r=t.style.backgroundColor;if(r!==io&&Z(r)?t.background=r:t.
parent||(t.background=so(t)),t.background)break}for(let r=e;r!==t;r=r.parent)r.background=t.background;return t.background}function so(e){let t=e;for(;t.parent;)
t=t.parent;return t.style.color===Rl&&(t.style.colorScheme!=="normal"||document.querySelector(Ju))?"rgb(18, 18, 18)":Rl}var Ju='meta[name="color-scheme"][conten\
t*="dark"]';function uo(e){let{style:t}=e;if(t.visibility!=="visible")return"invisible";if(e.name==="text"||e.name==="tspan"||e.name==="textPath")return Ku(e);let r=O(
t.webkitTextFillColor),n=r[3]*e.opacity;if(n<.05)return qr(t)||Zu(e)?"visible":"invisible";let l=O(ao(e));return Math.max(Math.abs(r[0]-l[0]),Math.abs(r[1]-l[1]),
Math.abs(r[2]-l[2]))*n>=Yu||l[3]<.9||qr(t)?"visible":"camouflaged"}function Ku({element:e,style:t}){return Xt(e)===ot||t.stroke!=="none"?"visible":t.fill==="non\
e"||t.fill===io||t.fillOpacity==="0"?"invisible":"visible"}function qr(e){return e.textShadow!=="none"||Number.parseFloat(e.webkitTextStrokeWidth)>0}function Zu(e){
for(let t=e;t;t=t.parent)if(t.style.backgroundClip.includes("text"))return!0;return!1}var Qu=class{constructor(){this.boxes=new Map}liesBehind(e,t){let r=Y(t),n=ao(
e),l=e;for(;;l=l.parent){if(Fl(l.element,n))return!0;if(!l.parent||l.style.backgroundColor===n)break}let i=([s,u])=>xe(u,r)&&Fl(s,n),o=e;for(let s=0;s<Xu&&o!==l;s++)
o=o.parent;if(o!==l&&this.boxesIn(o.element).some(i))return!0;let a=xe(l.rect,r)?l.element:ye(H(l.element));return!!a&&this.boxesIn(a).some(i)}boxesIn(e){return W(
this.boxes,e,()=>{let t=[],r=[e,le(e)];for(let n of r)for(let l of n?E(n,"*"):[]){t.push([l,X(k(l))]);let i=le(l);i&&r.push(i)}return t})}};function Fl(e,t){if(!at(
e))return!1;if(Gu.has(x(e)))return!0;let r=l=>l.backgroundImage!=="none"||l.backgroundColor!==t&&Z(l.backgroundColor),n=getComputedStyle(e);return r(n)||n.boxShadow.
includes("inset")||Je(e).some(r)}function Ke(e){if(O(getComputedStyle(e).backgroundColor)[3]<.95)return!1;for(let t=e;t;t=N(t))if(Number(getComputedStyle(t).opacity)<
.95)return!1;return!0}function co(e){let{opacity:t,filter:r}=e;return t==="1"&&r==="none"?1:Number(t)*(r==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(r)?.[1]??1))}
function ec(e){if(!e.outOfFlow||e.style.backfaceVisibility!=="hidden")return!1;let t=new DOMMatrixReadOnly(e.style.transform).m33;for(let r=e.parent;r?.style.transformStyle===
"preserve-3d";r=r.parent)t*=new DOMMatrixReadOnly(r.style.transform).m33;return t<0}var Wn=new WeakSet,Wt=24,tc=.9;function ho(e){let{innerWidth:t,innerHeight:r}=fe(
H(e));return[r/2,r-Wt,Wt].flatMap(n=>[Wt,t-Wt].map(l=>[l,n]))}var po=(e,t)=>!$(e,":modal")||!xe(k(e),t),Tn=e=>ho(e).find(t=>Ae(e,t)===e&&po(e,t));function Rn(e){
let{innerWidth:t,innerHeight:r}=fe(H(e));for(let n of ho(e)){let l=Ae(e,n);if(!(!l||$(l,"html,body,iframe,canvas,video")||!po(l,n))){if($(l,":modal"))return je.
has(l)||$(l,"[closedby=any]")?l:null;if(j(k(l))>tc*t*r&&(je.has(l)||!Ke(l)))return l}}return null}var rc=new Set(["hidden-field","cursor","listener","cross","to\
ggle","focusable"]),Me=class{constructor(e,t,r,n){this.element=e,this.rendered=t,this.reason=r,this.outer=n,this.slot=null,this.text="",this.content=null,this.inner=
[],this.usable=!0,this.disabled=!1,this.transparent=!1,this.labelled=!1,this.pictured=!1,this.mayToggle=!1,this.followsText=!1,this.stretch=0,this.subject=e,this.
box=t.rect}get weak(){return this.reason!=="native"&&rc.has(this.reason)}get placed(){return this.slot!==null}addPicture(e){this.pictured=!0,this.rendered.level===
"inline"&&!A(this.box)&&!A(e)&&(this.box=ue(this.box,e))}place(){return this.slot={control:this},this.slot}drop(){this.slot&&(this.slot.control=null),this.slot=
null}takeOver(e){this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}},nc=130,lc=.4,Pl=4;function ic(e,t){if(e.reason==="hidden-fi\
eld"||e.reason==="editor"||!e.inner.length&&e.reason!=="listener")return!0;if(e.weak)for(let i of e.inner)oc(i,e)&&i.drop();let r=e.inner.filter(i=>i.placed&&i.
reason!=="hover"),n=/[\p{L}\p{N}]/u.test(e.text),l=r.length===1?r[0]:void 0;return e.reason==="label"||e.reason==="editable"?!0:e.rendered.role==="combobox"&&l?.
rendered.style.pointerEvents==="none"?(l.drop(),!0):l&&!n&&sc(e,l)?(e.drop(),e.takeOver(l),!0):e.pictured&&l&&!l.weak&&l.rendered.name!=="a"&&!Yr(l,e)?!0:r.length&&
!n&&(e.weak||e.reason==="role"||l)?e.reason==="native"&&!Yr(l,e):e.reason==="role"&&l&&te(l.subject)&&e.rendered.role==="combobox"?!1:e.reason==="cursor"?!r.length||
j(e.box)<.9*j(t):e.reason==="cross"?!1:e.reason==="toggle"||e.reason==="focusable"?!r.length:e.reason!=="listener"?!0:r.length?ac(e,r):e.rendered.name==="canvas"||
j(e.box)<=lc*j(t)}function oc(e,{content:t}){return e.weak&&!e.text&&Si.has(e.rendered.name)&&!!t&&xe(e.box,Y(t))}function ac({box:e,content:t},r){let n=l=>!!t&&
l.box.top<t.bottom&&t.top<l.box.bottom;return b(e)<=nc&&r.length<=8&&r.some(n)}function sc(e,t){return t.weak?!e.weak:e.reason==="native"&&!te(t.subject)&&Yr(t,
e)&&t.reason==="role"}function Yr(e,t){return j(t.box)<=4*j(e.box)}function Fn(e){let t=new Map;for(let r of e)r.reason==="label"&&r.placed&&W(t,r.subject,()=>[]).
push(r);for(let r of e){let n=r.reason==="native"&&r.placed?t.get(r.element):void 0;if(!n)continue;let l=n.some(i=>i.usable);if(r.transparent?l||!r.usable:l&&!r.
usable)r.drop();else{for(let i of n)i.drop();t.delete(r.element)}}for(let r of t.values()){let n=r.filter(i=>i.usable),l=n.find(i=>i.text)??n[0]??r[0];for(let i of r)
i!==l&&i.drop()}}function Pn(e){let t=e.filter(n=>n.usable&&n.placed),r=({element:n,rendered:l})=>l.name==="a"?n.href:"";t.forEach((n,l)=>{let i=n.text?"":r(n);
if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let o=t.slice(Math.max(0,l-Pl),l+Pl+1);!(n.rendered.role!==null&&n.rendered.role!=="link"&&n.rendered.role!==
"presentation")&&o.some(a=>/\p{L}/u.test(a.text)&&r(a)===i)&&n.drop()})}function jn(e,t){let{offsetWidth:r,offsetHeight:n,clientLeft:l,clientTop:i}=e,o=getComputedStyle(
e),a=r?y(t)/r:1,s=n?b(t)/n:1,u=t.left+(l+Number.parseFloat(o.paddingLeft))*a,c=t.top+(i+Number.parseFloat(o.paddingTop))*s;return[u,c,a,s]}function zn([e,t,r,n],l){
return[e+l[0]*r,t+l[1]*n,r*l[2],n*l[3]]}function V(e,t){return[Tt(e[0]+t.left*e[2]),Tt(e[1]+t.top*e[3]),Tt(e[0]+t.right*e[2]),Tt(e[1]+t.bottom*e[3])]}var Tt=e=>Math.
round(e*10)/10;function In([e,t,r,n],l){return[(l.left-e)/r,(l.top-t)/n,(l.right-e)/r,(l.bottom-t)/n]}function Dn(e){return e.contentDocument??null}function uc({
data:e,width:t},r){let n=[],[l,i]=[t,0];for(let v=0;v<e.length/4;v++)e[4*v+3]<12||(n.push(v),l=Math.min(l,v%t),i=Math.max(i,v%t+1));if(!n.length)return null;let[
o=0,a=0]=[n[0],n.at(-1)].map(v=>Math.floor(v/t)),s=(i-l)*(a+1-o),u=(v,T)=>e[4*v+T],c=(v,[T=0,S=0,D=0])=>Math.max(Math.abs(u(v,0)-T),Math.abs(u(v,1)-S),Math.abs(
u(v,2)-D)),d=n.length>.7*s?cc(e,n):null,h=(d?n.filter(v=>u(v,3)*c(v,d)>16320):[]).length>.02*s?d:null,p=new Float32Array(e.length/4),f=[0,0],m=0;for(let v of n){
let[T,S,D,re]=[u(v,0),u(v,1),u(v,2),u(v,3)];p[v]=h?re*Math.min(c(v,h),128):re,m=Math.max(m,p[v]);let ve=Math.max(T,S,D)-Math.min(T,S,D),we=re*(c(v,r)+2*ve)/255/
s,Ot=Math.sign(2*(v%t)+1-l-i);f[0]+=we*(1-Ot)/2,f[1]+=we*(1+Ot)/2}let w="";for(let v=o;v<=a;v++,w+=" ")for(let T=l;T<i;T++)w+="0123456789abcdef"[Math.round(15*p[v*
t+T]/m)];return{rows:w,weights:[Math.round(f[0]),Math.round(f[1])]}}function cc(e,t){let r=new Uint16Array(512),[n,l]=[0,0];for(let i of t){let o=s=>e[4*i+s]>>5,
a=++r[o(0)<<6|o(1)<<3|o(2)];a>l&&o(3)>3&&([n,l]=[i,a])}return e.subarray(4*n,4*n+3)}var Te=40,dc=200,An=class{constructor(e){this.document=e,this.wire=[],this.indexes=
new Map,this.papers=new Map,this.squares=new Map,this.pen=null}of(e,t){let[r]=e;if(!r||e.every(hc))return;let n=t??e.map(a=>a.box).reduce(ue),l=this.paperUnder(
r.source),i=JSON.stringify([l,Gr(n,n),e.map(a=>jl(a,n))]),o=W(this.indexes,i,()=>{let a=this.indexes.size<dc?this.pixelsOf(e,n,Te,Te):null,s=a&&uc(a,l);return s?
this.wire.push(s)-1:-1});return o<0?void 0:o}pixels(e,t,r){let n=JSON.stringify([r,Gr(t,t),e.map(l=>jl(l,t))]);return W(this.squares,n,()=>this.pixelsOf(e,t,r,r))}inkedPart(e,t){
let r=5*Te,n=this.pixelsOf(e,t,r,Te)?.data??[],[l,i]=[r,-1];for(let a=0;a<n.length/4;a++)n[4*a+3]<24||([l,i]=[Math.min(l,a%r),Math.max(i,a%r)]);let o=Math.max(y(
t)/r,b(t)/Te);return i<0?null:{...t,left:t.left+l*o,right:t.left+(i+1)*o}}pixelsOf(e,t,r,n){let{OffscreenCanvas:l}=fe(this.document);this.pen??=new l(5*Te,Te).getContext(
"2d",{willReadFrequently:!0});let{pen:i}=this,o=Math.min(r/y(t),n/b(t));if(!i||!(o>0&&o<Number.POSITIVE_INFINITY))return null;try{i.reset(),i.setTransform(o,0,0,
o,-t.left*o,-t.top*o);for(let a of e)pc(i,a,t);return i.getImageData(0,0,r,n)}catch{return this.pen=null,null}}paperUnder(e){let t=N(e)??e;return W(this.papers,
t,()=>{for(let r=t;r;r=N(r)){let n=O(getComputedStyle(r).backgroundColor);if(n[3]>.5)return n}return[255,255,255,1]})}},hc=({figure:e})=>e.kind==="image"?!e.image:
!e.data,Gr=({left:e,top:t,right:r,bottom:n},l)=>[e-l.left,t-l.top,r-l.left,n-l.top].map(Math.round);function jl({figure:e,clip:t,matrix:{a:r,b:n,c:l,d:i,e:o,f:a}},s){
let u=[r,n,l,i].map(c=>c.toPrecision(2));return[e,u,Math.round(o-s.left),Math.round(a-s.top),t&&Gr(R(t,s),s)]}function pc(e,{figure:t,matrix:r,box:n,clip:l},i){
let{kind:o,data:a,fill:s,stroke:u,image:c,place:d}=t,h=f=>{if(typeof f=="string")return f;let m=e.createLinearGradient(n.left,0,n.right,0);for(let[w,v]of f)m.addColorStop(
Math.min(1,Math.max(0,w)),v);return m},p=l?R(l,i):i;if(e.save(),e.beginPath(),e.rect(p.left,p.top,Math.max(0,y(p)),Math.max(0,b(p))),e.clip(),e.globalAlpha=t.opacity,
s&&(e.fillStyle=h(s)),(o==="glyph"||o==="image")&&e.transform(r.a,r.b,r.c,r.d,r.e,r.f),o==="glyph")Object.assign(e,{font:t.font,letterSpacing:t.spacing,textBaseline:"\
middle"}),e.fillText(a,0,0);else if(c&&d)e.drawImage(c,...d),e.globalCompositeOperation="source-atop",s&&e.fillRect(...d);else if(o!=="image"){let f=new Path2D;
f.addPath(new Path2D(a),r),s&&e.fill(f,t.rule);let m=(t.lineWidth??0)*Math.hypot(r.a,r.b);u&&m&&(Object.assign(e,{strokeStyle:h(u),lineWidth:m,lineCap:"round",lineJoin:"\
round"}),e.stroke(f))}e.restore()}var fc=5,Bn=({part:e,box:t})=>e?k(e):t;function Xr({figure:{fill:e,kind:t}}){return typeof e=="string"&&t!=="image"&&t!=="glyp\
h"&&O(e)[3]>.3?O(e):void 0}function fo(e){let t=new DOMMatrix;return e.display==="inline"?t:(/^[^%]*px$/.test(e.translate)&&t.translateSelf(...e.translate.split(
" ").map(M)),/^\S+deg$/.test(e.rotate)&&t.rotateSelf(M(e.rotate)),e.scale!=="none"&&t.scaleSelf(...e.scale.split(" ").map(M)),e.transform==="none"?t:t.multiplySelf(
new DOMMatrix(e.transform)))}function zl(e,t,r){let n=new DOMMatrix,l=e;for(let i=0;l&&i<=fc;i++,l=N(l))n.preMultiplySelf(fo(getComputedStyle(l)));return[n.e,n.
f]=Y(k(e)),n.translateSelf(-t/2,-r/2)}function qt(e,t,r,n,l){let i=Math.min(l,r/2,n/2),[o,a]=[r-2*i,n-2*i],s=(u,c)=>`a${i} ${i} 0 0 1 ${u} ${c}`;return`M${e+i} ${t}\
h${o}${s(i,i)}v${a}${s(-i,i)}h${-o}${s(-i,-i)}v${-a}${s(i,-i)}z`}var Il={least:11,most:32},et=24,mo=45,mc=32;function Hn(e){return Math.abs(y(e)-b(e))<=1.5&&y(e)>=
Il.least&&y(e)<=Il.most}function Dl(e,t,r){let n=e.find(({figure:w})=>w.kind!=="image"),l=n&&Bn(n);if(!n||!l||!Hn(l)||!n.figure.data.includes("a")||Math.abs(n.matrix.
b)>.1||getComputedStyle(n.source,n.pseudo).animationName!=="none")return null;let i=e.filter(w=>w.source===n.source&&w.pseudo===n.pseudo),o=r.paperUnder(n.source),
a=Xr(n)??o,s=e.filter(w=>w!==n&&(w.figure.kind!=="box"||!i.includes(w))),u=i.some(({figure:w})=>w.stroke),c=gc(s,l,a,t,r),d=ur(a,o)<=mc||Math.min(...a.slice(0,3))>
240,h=n.figure.kind!=="box",p=M(/a([\d.]+)/.exec(n.figure.data)?.[1])*(h?n.matrix.a:1),f={fill:Xr(n)&&String(n.figure.fill),size:y(l),isPicture:h},m=p>y(l)/2.8;
return c==="tick"?{...f,isRound:m,content:"ticked"}:c==="other"?null:d?u?{...f,isRound:m,content:"empty"}:null:ce(a)>40?{...f,isRound:m,content:"filled"}:null}function gc(e,t,r,n,l){
if(n){let u=n.firstElementChild??n,{color:c,fontSize:d}=getComputedStyle(u);return Al(c,r)&&at(u)&&M(d)&&k(u).width?"tick":"none"}if(!e.length)return"none";if(e.
some(({figure:u})=>u.kind==="glyph"&&/^[✓✔]$/.test(u.data)&&Al(u.fill,r)))return"tick";if(e.some(({figure:u})=>u.kind==="image"?!u.image:!u.data))return"oth\
er";let i=y(t)/4,o={left:t.left-i,top:t.top-i,right:t.right+i,bottom:t.bottom+i},a=l.pixels(e,o,et);if(!a)return"other";let s=Array.from({length:et},(u,c)=>Array.
from({length:et},(d,h)=>h).filter(d=>{let[h=0,p=0,f=0,m=0]=a.data.subarray(4*(d*et+c),4*(d*et+c+1));return m/255*ur([h,p,f,1],r)>mo})).filter(u=>u.length);return s.
length?bc(s)?"tick":"other":"none"}var Al=(e,t)=>typeof e=="string"&&O(e)[3]>.3&&ur(O(e),t)>mo;function bc(e){if(e.length<5||e.some(o=>o.at(-1)-o[0]>o.length))return!1;
let t=e.map(o=>o.at(-1)),r=Math.max(...t),n=(t.indexOf(r)+t.lastIndexOf(r))/2/(e.length-1),[l,i]=[e[0]?.[0],e.at(-1)?.[0]];return n>.15&&n<.48&&l-i>=2&&r>l}var Bl=4,
wc=300,xc=300;function Jr(e,t,r){return t==="none"?e:t==="uppercase"?e.toUpperCase():t==="lowercase"?e.toLowerCase():t!=="capitalize"?e:e.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,
(n,l)=>l>0||r?n.toUpperCase():n)}function lt(e,t){return/^\s*[a-z][a-z\d_]+\s*$/.test(e)&&/^[^,]*(icon|symbols)/i.test(t.fontFamily)}function yc(e,t){return e.struck??=
vc(e).includes("line-through"),e.struck||!kc.test(t)?e.struck:Hl(e)||!!e.parent&&Hl(e.parent)}function vc(e){let t=e.style.webkitTextDecorationsInEffect;if(t)return t;
t="";for(let r=e,n=0;r&&n<4;r=r.parent,n++)t+=r.style.textDecorationLine;return t}var kc=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function Hl(e){return Je(e.element).some(t=>{
if(t.content!=='""'||t.position!=="absolute")return!1;let[r=0,n=0,l=0]=[t.top,t.height,t.width].map(Number.parseFloat),{rect:i}=e;return n<=3&&l>.8*y(i)&&Math.abs(
r/b(i)-.5)<.2})}var Mc=class{constructor(e){this.range=Document.prototype.createRange.call(e)}run(e,t,r,n,l){let i=r+t.length,o=this.lines(e,r,i),a=o[0];if(!a)return null;
let s=o.length===1?a:o.reduce(ue);if(G(n,s))return{text:t,first:a,last:o[o.length-1],box:s};let u=o.filter(c=>Rt(c,n)).map(c=>R(c,n));return u.length?{text:o.length===
1&&$c(t,l)?t:this.visibleText(e,r,i,o,n),first:u[0],last:u.at(-1),box:u.reduce(ue)}:null}preformatted(e,t,r,n){if(t.length>wc)return this.interpolated(e,t,r);let l=0;
return t.map(i=>{let o=i.trim()?this.run(e,i,l,r,n):null;return l+=i.length+1,o})}interpolated(e,t,r){this.range.selectNodeContents(e);let n=X(this.range.getBoundingClientRect()),
l=b(n)/t.length;return t.map((i,o)=>{let a={...n,top:n.top+o*l,bottom:n.top+(o+1)*l};return l>=Bl&&i.trim()&&Rt(a,r)?{text:i,first:a,last:a,box:a}:null})}lines(e,t,r){
t===0&&r===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,t),this.range.setEnd(e,r));let n=this.range.getClientRects(),l=[];for(let i=0,o=n.length;i<
o;i++){let a=X(n.item(i));y(a)>=1&&b(a)>=Bl&&l.push(a)}return l}visibleText(e,t,r,n,l){let i=(p,f)=>this.lines(e,p,f).some(m=>Rt(m,l)),o=p=>Rt(p,l)&&p.left>=l.left&&
p.right<=l.right,a=o(n[0])?t:Vl(t,r,p=>i(t,p+1)),s=o(n.at(-1))?r:Vl(a,r,p=>!i(p,r)),{data:u}=e,c=p=>/[^\s\u3000-\u9FFF]/.test(u.charAt(p));for(let p=30;a>t&&p&&
c(a-1);p--)a--;for(let p=30;s<r&&p&&c(s)&&c(s-1);p--)s++;let d=u.slice(t,a).trim()?"\u2026":"",h=u.slice(s,r).trim()?"\u2026":"";return d+(h?u.slice(a,s).trimEnd():
u.slice(a,s))+h}};function Rt(e,t){let r=R(e,t);return y(r)>=Math.min(2,y(e))&&b(r)>=Math.min(.4*b(e),12)}function $c(e,t){let r=t;for(;r.level==="inline"&&r.parent;)
r=r.parent;return e.length<=xc&&r.style.textOverflow==="ellipsis"}function Vl(e,t,r){let[n,l]=[e,t];for(;n<l;){let i=n+l>>1;r(i)?l=i:n=i+1}return n}var Sc=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;
function go(e,t){let r=getComputedStyle(e.element,t),n=r.content;if(n==='""'&&(e.blankPseudo||=t),n==="none"||n==='""'||n==="normal")return null;let l=Ce(bo(n,e.
element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(l)||/^\s*\p{L}\s*$/u.test(l)||!Lc(r)||lt(l,r))return null;let i=t==="::before"?[r.marginRight,r.paddingRight]:
[r.marginLeft,r.paddingLeft],o=r.display!=="inline"||i.some(a=>Number.parseFloat(a)>1);return{text:Jr(l,r.textTransform,!0),apart:o}}function bo(e,t){let r="";for(let[
,n,l,i]of e.matchAll(Sc)){if(i)break;r+=n?g(t,n)??"":Cc(l??"")}return r}function Cc(e){return e.replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(t,r,n)=>r?String.fromCodePoint(
Number.parseInt(r,16)):n)}function Lc(e){let t=Number.parseFloat,r=e.overflow!=="visible"&&(t(e.width)<3||t(e.height)<3),n=t(e.left)<-999||t(e.top)<-999||t(e.textIndent)<
-999;return e.display!=="none"&&e.visibility==="visible"&&Number(e.opacity)*O(e.color)[3]>.05&&t(e.fontSize)>=4&&!e.transform.startsWith("matrix(0, 0, 0,")&&!r&&
!n}var Oc=class{constructor(){this.numbers=new Map}markerOf(e){if(e.name!=="li"||e.display!=="list-item"||e.parent?.name!=="ol")return"";let t=ne(e.element),r=e.
style.listStyleType;if(!/decimal|alpha|latin/.test(r))return"";let n=W(this.numbers,t,()=>Nc(t)).get(e.element)??0;return r.includes("decimal")||n<1||n>26?`${n}\
.`:`${String.fromCharCode((r.startsWith("upper")?64:96)+n)}.`}};function Nc(e){let t=[...e.children].filter(l=>x(l)==="li"),r=e.reversed?-1:1,n=(e.reversed&&!e.
hasAttribute("start")?t.length:e.start)-r;return new Map(t.map(l=>(n=l.hasAttribute("value")?l.value:n+r,[l,n])))}function Ec(e){let[t=0,r=0,n=0,l=0]=lo.map(i=>M(
e.getPropertyValue(`border-${i}-width`))+M(e.getPropertyValue(`padding-${i}`)));return e.boxSizing==="border-box"?[Math.max(M(e.width),l+r),Math.max(M(e.height),
t+n)]:[M(e.width)+l+r,M(e.height)+t+n]}function _l(e,t,r,n){let[l=0,i=0]=r,o=t.maskImage||"none",a=[o,t.content,t.backgroundImage].find(s=>s.includes("url("));if(a){
let s=Rc(e,a,a===o),u=a===o?t.backgroundColor:void 0,c=s?Fc(s,a===t.backgroundImage?t:null,l,i):void 0;return[...a===t.backgroundImage?Ul(t,l,i,n):[],{kind:"ima\
ge",data:a,opacity:n,fill:u,image:s,place:c}]}return Ul(t,l,i,n)}function Wc({backgroundColor:e,backgroundImage:t,backgroundSize:r}){let n=t!=="none"&&r==="auto"&&
t.match(/rgba?\([^)]*\)/g);return n&&!t.includes("url(")&&n.every(Z)?n[0]:e}function Ul(e,t,r,n){let l=Wc(e),[,i,o]=/(rgba?\([^)]*\)) 0px 0px 0px ([1-3][\d.]*)px/.
exec(e.boxShadow)??[];if(!Z(l)&&e.borderWidth==="0px"&&!i)return[];let a=M(e.borderRadius)*(e.borderRadius.endsWith("%")?t/100:1),s=Tc(e,t,r)??qt(0,0,t,r,a),u=Z(
l)?[{kind:"box",data:s,opacity:n,fill:l}]:[],c=cr(e),[d=0,h=0,p=0,f=0]=c.map(S=>S.width);if(c.every(S=>S.width&&Z(S.colour))){let S=qt(d/2,d/2,t-d,r-d,a),D=c[0]?.
colour;return 2*d>=t&&c.every(({colour:re})=>re===D)?[{kind:"box",data:s,opacity:n,fill:D}]:[...u,{kind:"box",data:S,opacity:n,stroke:D,lineWidth:d}]}if(i&&Z(i)&&
e.borderWidth==="0px")return[...u,{kind:"box",data:s,opacity:n,stroke:i,lineWidth:M(o)}];let m=["0 0",`${t} 0`,`${t} ${r}`,`0 ${r}`],[w,v]=[t-h,r-p],T=[`${f} ${d}`,
`${w} ${d}`,`${w} ${v}`,`${f} ${v}`];return c.forEach(({width:S,colour:D},re)=>{let ve=`M${m[re]} ${m[(re+1)%4]} ${T[(re+1)%4]} ${T[re]}z`;S&&Z(D)&&u.push({kind:"\
box",data:ve,opacity:n,fill:D})}),u}function Tc({clipPath:e},t,r){let n=/^polygon\(([^a-z(]|px)*\)$/.test(e)?e.match(/-?[\d.]+%?/g):null,l=(i,o)=>M(i)*(i.endsWith(
"%")?(o%2?r:t)/100:1);return n&&`M${n.map(l).join(" ")}z`}function Rc(e,t,r){let n=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.exec(t)?.[1];if(!n)return;let l=new(fe(H(e))).
Image;return r&&(l.crossOrigin="anonymous"),l.src=n.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,o)=>o??" "),l.complete&&l.naturalWidth?l:void 0}function Fc(e,t,r,n){let{
naturalWidth:l,naturalHeight:i}=e,o=t&&/^(auto|.*px)/.test(t.backgroundSize)&&/-\d/.test(t.backgroundPosition),a=o?M(t.backgroundSize)/l||1:Math.min(r/l,n/i),[s,
u]=[l*a,i*a];return o?[M(t.backgroundPositionX),M(t.backgroundPositionY),s,u]:[(r-s)/2,(n-u)/2,s,u]}var Pc=60,jc=["fill","stroke","stroke-width","fill-rule","co\
lor"];function zc(e,t){let r=[],n=X(k(e)),l=Pc,i=(o,a,s,u)=>{let[c,d]=[x(o),getComputedStyle(o)];if(--l<0||d.display==="none"&&!(u&&/^s/.test(c)))return;let h=Ac(
o,d,u),p=s*Number(d.opacity||1),f=u?Hc(a,o):DOMMatrix.fromMatrix(Dc(o)??a),m=_c(o,c);if(c==="use"){let w=wo(o,be(o));w&&i(w,Vc(f,o,w),p,h)}else if(/^(svg|g|a)$/.
test(c)||u&&c==="symbol")for(let w of o.children)i(w,f,p,u&&h);else if(m&&(u||d.visibility==="visible")){let[w,v]=[h.fill,h.stroke].map(S=>Bc(o,S,h.color)),T={kind:c===
"circle"?"disc":"path",data:m,opacity:p*(v?1:Number(d.fillOpacity||1)),fill:d.fillOpacity==="0"?void 0:w,rule:h["fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:v,
lineWidth:M(h["stroke-width"])};(w||!Ic(o,d))&&r.push({source:e,part:u?void 0:o,matrix:f,box:n,figure:T})}};return i(e,new DOMMatrix,t/Number(getComputedStyle(e).
opacity),null),l<0?[]:r}function Ic(e,{strokeDasharray:t,strokeDashoffset:r}){let[n,l]=[M(t),Math.abs(M(r))],i=()=>M(g(e,"pathLength")??"")||e.getTotalLength();
return n>0&&Math.abs(l-n)<=.15*n&&n>=.8*i()}var Dc=e=>e.getScreenCTM?.();function Ac(e,t,r){let n=o=>e.style?.getPropertyValue(o)||g(e,o),l=r&&e.parentElement&&
getComputedStyle(e.parentElement),i=o=>{let a=t.getPropertyValue(o);return r?/^currentcolor$/i.test(n(o)??"")?r.color:(n(o)??"inherit")!=="inherit"||a!==l?.getPropertyValue(
o)?a:r[o]:a};return Object.fromEntries(jc.map(o=>[o,i(o)]))}function Bc(e,t,r){if(!t.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(t)?void 0:t.replace(/^c.*r$/i,
r);let n=wo(e,/#[^")]+/.exec(t)?.[0]),l=[...n?E(n,"stop"):[]],i=({stopOpacity:o,stopColor:a})=>o==="0"?"#0000":a;return l.length?l.map(o=>[o.offset.baseVal,i(getComputedStyle(
o))]):r}var wo=(e,t)=>t?.startsWith("#")?J(e).getElementById(t.slice(1)):null;function Hc(e,t){return[...t.transform?.baseVal??[]].reduce((r,n)=>r.multiply(n.matrix),
e)}function Vc(e,t,r){let n=e.translate(t.x.baseVal.value,t.y.baseVal.value),l=r.viewBox?.baseVal,i=t.ownerSVGElement;if(!l?.width||!l.height||!i)return n;let o=i.
viewBox.baseVal,a=t.width.baseVal.value||o?.width||i.clientWidth,s=t.height.baseVal.value||o?.height||i.clientHeight;return n.translate(a/2,s/2).scale(Math.min(
a/l.width,s/l.height)).translate(-l.x-l.width/2,-l.y-l.height/2)}function _c(e,t){if(t==="path")return g(e,"d");if(t.startsWith("poly"))return`M${g(e,"points")}${t===
"polygon"?"z":""}`;let r=e,n=l=>r[l]?.baseVal.value??0;try{if(t==="line")return`M${n("x1")} ${n("y1")}L${n("x2")} ${n("y2")}`;if(t==="rect")return qt(n("x"),n("\
y"),n("width"),n("height"),n("rx"));if(t!=="circle"&&t!=="ellipse")return null;let[l,i]=[n("r")||n("rx"),n("r")||n("ry")];return qt(n("cx")-l,n("cy")-i,2*l,2*i,
l)}catch{return null}}var Uc=24,qc=512,xo=96,Kr=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function Q(e,t=1){let r=[],n=Uc,l=(i,o)=>{let[a,s]=[x(i),getComputedStyle(
i)],u=o*Number(s.opacity);if(--n<0||s.display==="none"||!(u>.05))return;if(a==="svg")return void r.push(...zc(i,u));if(Xt(i)!==ot)return;let c=new yo(i,s,u);r.push(
...c.own(),...c.generated("::before"),...c.generated("::after"));for(let d of ln(i,a,le(i)))L(d)===z?l(d,u):L(d)===de&&r.push(...c.text(d))};return l(e,t),r.filter(
({box:i})=>Math.min(y(i),b(i))<=xo)}function Yt(e,t){let r=new yo(e,getComputedStyle(e),1);return t.flatMap(n=>r.generated(n))}var yo=class{constructor(e,t,r){this.
element=e,this.style=t,this.opacity=r,this.flowBottom=0}get matrix(){return this.knownMatrix??=zl(this.element,this.element.offsetWidth,this.element.offsetHeight),
this.knownMatrix}own(){let{element:e,style:t,opacity:r}=this;if(t.visibility!=="visible")return[];let n=[e.offsetWidth,e.offsetHeight],l=e;return(x(e)==="img"?[
{kind:"image",data:l.currentSrc,opacity:r,image:Yc(l)?l:void 0,place:[0,0,...n]}]:_l(e,t,[...n],r)).map(i=>{let o=Ve(this.matrix,0,0,...n);return{source:e,matrix:this.
matrix,box:o,clip:i.image&&o,figure:i}})}text(e){if(!Kr.test(e.data)&&!lt(e.data,this.style))return[];let t=new Range;return t.selectNode(e),this.glyph(B(e.data),
this.style,this.opacity,this.matrix,t.getBoundingClientRect())}generated(e){let{element:t}=this,r=getComputedStyle(t,e);if(r.content.startsWith("no"))return[];let n=this.
opacity*Number(r.opacity);if(r.display==="none"||r.visibility!=="visible"||n<=.05)return[];let l=Ec(r),[i=0,o=0]=r.transformOrigin.split(" ").map(M),a=this.cornerOf(
r,...l).translate(i,o).multiply(fo(r)).translate(-i,-o),s=Ve(a,0,0,...l),u=bo(r.content,t).trim();if(!u)return _l(t,r,l,n).map(h=>({source:t,pseudo:e,matrix:a,box:s,
figure:h}));if(/[\p{L}\p{N}]{2}/u.test(u)&&!lt(u,r))return[];let c=l[0]&&l[1]?s:k(t),d=r.overflowX==="visible"||r.display==="inline"?void 0:s;return this.glyph(
u,r,n,a,c).map(h=>({...h,pseudo:e,clip:d}))}cornerOf(e,t,r){let{element:n}=this,[l,i]=[M(e.left)+M(e.marginLeft),M(e.top)+M(e.marginTop)];if(e.position!=="absol\
ute"){let a=this.flowBottom;this.flowBottom+=M(e.marginTop)+r+M(e.marginBottom);for(let s of n.children)this.flowBottom+=k(s).height;return this.matrix.translate(
n.clientLeft+M(this.style.paddingLeft)+l+this.indentOf(e,t),M(this.style.paddingTop)+a+i)}let o=this.style.position!=="static"||this.style.transform!=="none"?n:
n.offsetParent??n;return zl(o,o.offsetWidth,o.offsetHeight).translate(o.clientLeft+l,o.clientTop+i)}indentOf(e,t){let{element:r,style:n}=this;if(r.firstChild)return 0;
let l=M(e.marginLeft)+M(e.marginRight),i=r.clientWidth-M(n.paddingLeft)-M(n.paddingRight)-t-l,o=e.float!=="none"?e.float:e.display==="block"?"start":n.textAlign,
a=/flex|grid/.test(n.display)?n.justifyContent:o,s=a.endsWith("end")!==(n.flexDirection==="row-reverse"),u=a==="right"||a!=="left"&&s!==(n.direction==="rtl");return Math.
max(i,0)*(a==="center"?.5:Number(u))}glyph(e,t,r,n,l){let i=/[\p{Co}\p{L}]/u.test(e);if(t.visibility!=="visible")return[];let o=M(t.fontSize),a=/\p{L}/u.test(e)?
1:[...e].length,s=new DOMMatrix([n.a,n.b,n.c,n.d,l.left+o/2,(l.top+l.bottom)/2]),u=Ve(s,-.7*o,-.7*o,(1.25*a+.35)*o,1.4*o),c={kind:"glyph",data:i&&!Gc(this.element,
t)?"":e,opacity:r,fill:t.webkitTextFillColor,font:`${t.fontStyle} ${t.fontWeight} ${o}px ${t.fontFamily}`,spacing:`${M(t.letterSpacing)}px`};return[{source:this.
element,matrix:s.translate(-o/2,0),box:u,figure:c}]}};function Yc({complete:e,currentSrc:t,crossOrigin:r,naturalWidth:n,naturalHeight:l}){let i=r!==null||!/^http/.
test(t)||t.startsWith(`${origin}/`);return e&&i&&(Math.max(n,l)<=qc||t.includes("svg"))}function Gc(e,{fontFamily:t}){let r=t.toLowerCase(),n=l=>r.includes(l.family.
replaceAll('"',"").toLowerCase());return[...H(e).fonts].some(l=>l.status==="loaded"&&n(l))}function Xc(e,t){return e.map(r=>({...r,clip:r.clip?R(r.clip,t):X(t)}))}
var ql=50,Jc=130;function dr(e){let[t,r]=[y(e),b(e)];return r>=10&&r<=44&&t>=1.4*r&&t<=3*r}function vo(e,t,r,n){if(e.length<2||e.some(({figure:S})=>S.kind==="im\
age"))return null;let l=e.map(S=>({shape:S,box:Bn(S),fill:Xr(S)}));l.sort((S,D)=>y(D.box)-y(S.box));let i=l[0];if(!i||!dr(i.box)||!i.shape.figure.data.includes(
"a"))return null;let o=l.filter(({box:S,fill:D})=>D&&Kc(S,i.box)),a=o.sort((S,D)=>j(D.box)-j(S.box))[0],s=S=>(Y(S)[0]-Y(i.box)[0])/y(i.box);if(!a?.fill||o.some(
({box:S})=>s(S)*s(a.box)<0))return null;let{source:u,pseudo:c}=a.shape;if(c&&u.firstChild&&getComputedStyle(u,c).position!=="absolute")return null;let d=s(a.box),
h=getComputedStyle(t).direction==="rtl",p=d>0!==h,f=Math.min(...a.fill.slice(0,3))>220,m=Math.abs(b(a.box)-b(i.box))<1,w=!p&&(ce(a.fill)>ql||m)&&!(f&&ce(a.fill)<
10);if(Math.abs(d)<.1||w||r&&!f)return null;if(!h)return p;let v=n.paperUnder(i.shape.source),T=i.fill??O(String(i.shape.figure.stroke));return(ce(T)>ql||ur(T,v)>
Jc&&(p||!!i.fill))===p?p:null}function Kc(e,t){let[r,n]=[y(e),b(e)],l=Math.abs(Y(e)[1]-Y(t)[1])<=2.5,i=Math.min(Math.abs(e.left-t.left),Math.abs(t.right-e.right))<
.35*b(t),o=n>=.45*b(t)&&n<=1.7*b(t)&&r<.7*y(t);return l&&i&&o&&Math.abs(r-n)<=.15*n}var Zc=12,Qc=130,ed=3,td=3,Yl=["::before","::after"],Vn=class{constructor(e){
this.drawings=e,this.found=new Set,this.boxes=new Map}of(e){let t=this.switchOf(e)??this.checkboxOf(e);return t&&this.found.add(e),t}switchOf(e){let t=Gl(e).find(
l=>dr(k(l))&&nd(l)),r=t?Q(t):Er(e)?[]:Yt(e,Yl),n=vo(r,t??e,!!t&&!Ue(t),this.drawings);return n===null?null:{role:"switch",isOn:n}}checkboxOf(e){let t=this.boxOf(
e);if(!t)return null;let r=ld(e).flatMap(u=>this.boxOf(u)??[]),n=[t,...r.filter(({size:u})=>Math.abs(u-t.size)<=2)],l=u=>n.some(c=>c.content===u),i=new Set(n.flatMap(
({fill:u})=>u&&ce(O(u))>40?u:[]));if(l("filled")&&i.size>1)return null;let o=!t.isRound&&!t.isPicture,a=o&&(!Er(e)||n.length>1&&t.content==="empty"),s=t.content!==
"empty";return(t.content==="filled"?o&&l("empty")&&!l("ticked"):a||l(s?"empty":"ticked"))?{role:"checkbox",isOn:s}:null}boxOf(e){return W(this.boxes,e,()=>{for(let t of Gl(
e)){if(!Hn(k(t))||!Ue(t)||!_n(t))continue;let r=Dl(Q(t),C(t)?.trim()?t:null,this.drawings);if(r)return r}return Er(e)?null:Dl(Yt(e,Yl),null,this.drawings)})}};function rd(e){
return/^(span|div|i|b|em|a|button|svg)$/.test(e.name)&&(Hn(e.rect)||dr(e.rect))&&_n(e.element)}var Er=e=>/^(a|button)$/.test(x(e)),Ue=e=>!/[^\s✓✔]/.test(C(e)??
"");function _n(e){if(x(e)==="svg")return x(q(e)??e)==="rect";let{borderTopWidth:t,backgroundColor:r,boxShadow:n}=getComputedStyle(e);return t!=="0px"||O(r)[3]>
0||n!=="none"}function nd(e){return Ue(e)?!0:!!q(e)&&!/\p{N}/u.test(C(e)??"")&&_n(e)}function Gl(e){let t=Element.prototype.getElementsByTagName.call(e,"*");if(t.
length>Zc||!t.length&&!Ue(e))return[];let r=k(e);if(b(r)>Qc||!y(r))return[];let n=l=>x(l)==="svg"||Xt(l)===ot&&!$(l,"img,input");return[e,...t].filter(n)}function ld(e){
let t=[];for(let r=e;r.parentElement&&t.length<=ed;r=r.parentElement){let n=a=>t.reduce((s,u)=>s?.children[u],a),l=a=>!!a&&x(a)===x(e)&&Ue(a)===Ue(e),i=wt(r,td).
map(n).filter(l);if(i.length)return i;let o=0;for(let a=Fe(r);a;a=Fe(a))o++;t.unshift(o)}return[]}var Wr={widthPx:80,heightPx:24,areaPx:6e3},id=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,
od="script,style,template,[hidden],[aria-hidden=true],[style*='display:none'],[style*='display: none']",ad=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function sd(e,t){let{name:r,element:n}=e;if(r!=="canvas"&&!(t&&/^(img|embed|object)$/.test(r))||r==="img"&&!n.naturalWidth)return!1;let[l,i]=[y(e.rect),b(e.rect)];
return l>=Wr.widthPx&&i>=Wr.heightPx&&l*i>=Wr.areaPx}function Un(e,t){return e.name==="canvas"?{fallback:ud(e.element),words:cd(e,t)}:{}}function ud(e){let t=[[
g(e,"aria-label")??g(e,"title")??""],[""]],r=(l,i)=>{let o=t.at(-1);if(L(l)===de&&(o[Math.max(o.length-1,0)]=(o.at(-1)??"")+C(l)),L(l)!==z||l!==e&&$(l,od))return;
let a=x(l),s=!i&&$(l,"tr,[role=row]"),u=!i&&$(l,"td,th,[role$=cell],[role$=header]"),c=!i&&id.test(a);(s||c)&&t.push([]),u&&o.push("");for(let d=he(l);d;d=pe(d))
(!s||L(d)===z)&&r(d,i||u);(s||c)&&t.push([])};r(e,!1);let n=t.map(l=>l.map(F)).filter(l=>l.some(Boolean)&&!ad.test(l.join(" ")));return n.length?n:void 0}function cd({
element:e,rect:t,style:r},n){let l,i=f=>{l=f.detail};e.addEventListener(gl,i),e.dispatchEvent(new Event(Va)),e.removeEventListener(gl,i);let o=e,a=y(t)/(o.offsetWidth||
1),[s,u]=[Number.parseFloat(r.paddingLeft),Number.parseFloat(r.paddingTop)],[c,d]=[t.left+a*(o.clientLeft+s),t.top+a*(o.clientTop+u)],h=a*(o.clientWidth-s-Number.
parseFloat(r.paddingRight))/o.width,p=a*(o.clientHeight-u-Number.parseFloat(r.paddingBottom))/o.height;try{return JSON.parse(l).map(([f,m,w,v,T])=>({text:F(String(
f)),box:V(n,{left:c+m*h,top:d+w*p,right:c+v*h,bottom:d+T*p})})).filter(({text:f,box:m})=>f&&m.every(Number.isFinite))}catch{return}}var Xl=/^[-−–+]?\p{Nd}/u,
dd=/^[-−–]?(?![aeo])\p{Ll}$/u,hd=/^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;function Jl(e,t){return I(e,t)?e.bottom<t.bottom-.2*b(t)?"^":e.bottom>
t.bottom+.05*b(t)&&e.top>t.top+.2*b(t)?"_":"":""}var Ft=e=>typeof e=="string"?e:"";function pd(e,t){let[r,n]=[e[t-1],e[t]],l=Jl(n.first,r.last);if(!l)return null;
let i=t+1;for(;i<e.length&&Jl(e[i].first,r.last)===l;)i++;let o=e.slice(t,i),a=o.at(-1),s=o.every(({parts:m})=>m.length===1)?o.map(({parts:m})=>Ft(m[0])).join(""):
Ft(n.parts[0]),[u,c]=[Ft(r.parts.at(-1)),e[i]?.space?"":Ft(e[i]?.parts[0])],[d,h]=[/\p{Nd}$/u.test(u),/^\p{Nd}/u.test(c)],p=h&&!/\p{Sc}$/u.test(s)?" ":"";if(d&&
Xl.test(s)&&/^[/⁄]$/.test(c))return{mark:" ",after:p,last:a};let f=hd.test(s);return!(f||Xl.test(s)||dd.test(s))||!(l==="^"||d||h||f)||!/[\p{L}\p{Nd})]$/u.test(
u)?{mark:"",after:p,last:a}:f?(a.parts.push(")"),a.words&&(a.words.text+=")"),{mark:`${l}(`,after:p,last:a}):{mark:l,after:l==="^"&&/^[a-z]/i.test(c)?" ":p,last:a}}
var ko=.18,fd=1.1,md=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,kt=class{constructor(e){this.phrases=e,this.nodes=[],this.space="",this.verbatim=!1,this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(e){this.isOpen?
e.space=this.space:this.verbatim&&this.space&&(e.parts.unshift(this.space),e.words&&(e.words.indent=this.space)),this.pieces.push(e),this.space="",this.verbatim=
!1}append(e,t){let r=this.pieces.at(-1);return!r||!I(r.last,t)?!1:(r.parts.push(e),!0)}prepend(e){let t=this.nodes[0];for(;t&&t.kind!=="phrase";)t=t.children[0];
let r=t??this.pieces[0];return r?.parts.unshift(...e),!!r}close(){let{pieces:e}=this;if(this.space="",this.verbatim=!1,!!e.length)if(this.pieces=[],e.length===1||
gd(e))this.addPhrase(e);else for(let t of bd(e))this.addPhrase(t)}addPhrase(e){let t=vd(e);for(let{words:r}of e)r&&(r.phrase??=t);this.nodes.push(t),this.phrases.
push(t)}};function gd(e){return e.some((t,r)=>{let n=e[r-1];return t.first!==t.last&&!I(t.first,t.last)?!0:!!n&&!(t.atom&&n.atom)&&!I(n.last,t.first)})}function bd(e){
let t=e.some(({parts:n})=>n.some(l=>typeof l=="string"&&md.test(l))),r=[];return e.forEach((n,l)=>{let i=e[l-1],o=i&&(!t||n.atom||i.atom),a=!i||!I(i.last,n.first)||
o&&wd(i,n);a&&i?.atom&&n.space.length>1&&n.parts.unshift(n.space),a?r.push([n]):r.at(-1)?.push(n)}),r}function wd(e,t){let r=e.atom&&t.atom&&y(e.rendered.rect)===
y(t.rendered.rect);return Mo(e,t)>(r?ko:fd)}function Mo({last:e},{first:t}){return Math.max(t.left-e.right,e.left-t.right)/Math.min(b(t),b(e),24)}function xd(e,t){
return t.space?t.space:I(e.last,t.first)?Mo(e,t)>ko?" ":"":e.atom||t.atom?" ":""}function yd(e){return typeof e=="object"&&e.cell!==void 0}function vd(e){let t=e[0],
r=t.parts,{box:n}=t,l=t.rendered.heading,i=null;for(let d=1;d<e.length;d++){let h=e[d],p=e[d-1],f=xd(p,h);i?.last===p?(f||=i.after,i=null):!f&&!i&&(i=pd(e,d),f=
i?.mark??""),r.push(f),h.words&&(h.words.joint=f);let{cell:m}=h.rendered;(m!==p.rendered.cell||p.atom&&p.parts.some(yd))&&r.push({control:null,cell:m});for(let w of h.
parts)r.push(w);n=ue(n,h.box),l&&=h.rendered.heading}let{first:o,rendered:a,words:s}=t,{last:u}=e[e.length-1],c=o!==u&&!I(o,u);return{kind:"phrase",words:s,parts:r,
box:n,first:o,wrapped:c,rendered:a,heading:l,holder:null,item:!1,hidden:!1}}var Kl=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,kd=/^[×✕✖⨯╳✗]$/,
Md=32,$d=["class","aria-label","title","data-icon","data-testid"];function Sd(e){let{name:t,element:r,control:n}=e;if(!n||!/^(svg|span|i|div|b|a)$/.test(t)||/^(cross|editable|editor)$/.
test(n.reason))return!1;let l=e.inLabel||n.reason==="native"&&n.rendered.role!=="tab";if(l&&!je.has(r))return!1;let i=q(r)?"":(C(r)??"").trim();if(i?!kd.test(i):
!n.text)return!1;let o=()=>/\p{L}/u.test(C(r.parentElement?.lastElementChild??r)??""),a=()=>Kl.test($d.map(c=>g(r,c)).join()),s=()=>Math.max(y(e.rect),b(e.rect))<=
Md;if(!i&&!l&&!((a()||t==="svg"&&s()&&Cd(r))&&!o()))return!1;let u=C(n.rendered.element)??"";return s()&&/\p{L}/u.test(u)&&!Kl.test(u)}function Cd(e){let t=[...E(
e,"path,line,polygon")].slice(0,3),{x:r,y:n,width:l,height:i}=e.getBBox();if(!t.length||!l||Math.abs(l-i)>.1*l)return!1;let o=(c,d)=>{let{fill:h,stroke:p,fillOpacity:f}=getComputedStyle(
c),m=h!=="none"&&f!=="0"&&c.localName!=="line";return p!=="none"?c.isPointInStroke(d):m&&c.isPointInFill(d)},a=(c,d)=>t.some(h=>o(h,new DOMPoint(r+(.5+c)*l,n+(.5+
d)*i))),s=a(0,0),u=(c,d)=>[-1,1].every(h=>a(h*c,c)===s&&a(h*c,-c)===s&&a(h*d,0)!==s&&a(0,h*d)!==s);return u(.15,.3)&&(!s||u(.3,.3)||u(.15,.22))}var Ld=new Set([
"button","link","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox","searchbox","s\
pinbutton"]),Od=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),Nd=new Set(["ul","ol","tbody","table","menu"]),$o=new Set(
["row","gridcell","treeitem","option"]),Ed=new Set(["row","listitem"]),Wd=11,Td=new Set(["toolbar","menubar","tablist"]),Rd=.4,Fd=new Set(["pointer","grab","mov\
e","zoom-in","zoom-out","col-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),So="[onclick],[onmousedown],[onmouseup],[onpointerdown],[o\
ndblclick],[ondrop],[draggable=true]",Co="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]",Pd=`[role],[inert],[aria-so\
rt],[aria-disabled],[contenteditable],[tabindex],${So},${Co}`,qn=80,Lo="input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),\
button";function jd(e){return e.control&&e.control.reason!=="native"||e.marked||e.pointer||Od.has(e.name)||je.has(e.element)?Id(e)?"native":Dd(e)?"editable":qd(
e)?null:Hd(e)?"role":Vd(e)?"label":Sd(e)?"cross":e.control?.reason==="hidden-field"&&/\p{L}{2}/u.test(C(e.element)??"")?null:Ud(e)||Bd(e)||Ad(e)?"cursor":Xd(e)?
"listener":Yn(e)&&b(e.rect)<Wd?null:Yd(e)?"listener":Jd(e)?"toggle":Kd(e)?"focusable":null:null}var zd=e=>Fd.has(e.cursor);function Id({name:e,element:t,parent:r}){
return e==="a"?be(t)!==null:e==="summary"?r?.name==="details":e==="video"||e==="audio"?g(t,"controls")!==null:e==="button"||K(e)}function Dd({element:e,name:t,parent:r}){
if(t!=="body"&&g(e,"contenteditable")===null)return!1;let n=t!=="body"&&r?.element?.isContentEditable;return e.isContentEditable===!0&&!n}function Ad({name:e,style:t,
control:r,element:n}){return!r||e!=="a"&&e!=="span"||!(r.weak||$o.has(r.rendered.role??""))||!r.text&&r.rendered.name!=="tr"&&r.rendered.role!=="row"?!1:(t.textDecorationLine===
"underline"||e==="a"&&t.color!==r.rendered.style.color)&&r.rendered.name!=="a"&&Zt(n)}var Bd=({marked:e,element:t,control:r})=>e&&!r&&g(t,"aria-sort")!==null;function Hd({
role:e,element:t,control:r}){return e==="textbox"&&r?.rendered.role==="combobox"&&g(t,"aria-readonly")==="true"?!1:e==="gridcell"?g(t,"tabindex")!==null:e!==null&&
Ld.has(e)}function Vd({name:e,element:t}){let r=e==="label"?t.control:null;return!!r&&$(r,Lo)}function hr({name:e,inLabel:t,control:r}){let n=r?.rendered.name===
"button"||r?.reason==="editable"||r?.reason==="editor";return e==="html"||e==="body"||e==="iframe"||t||n}function _d({inLabel:e,element:t,control:r}){if(!e||r||
!$(t,"i,svg"))return!1;let n=me(t,"label")?.control;return!!n&&!$(n,Lo)}function Ud(e){let{parent:t,control:r}=e;return!e.pointer||r&&!r.weak||hr(e)&&!_d(e)?!1:
e.style.cursor.endsWith("resize")&&!t?.style.cursor.endsWith("resize")?!0:!t?.pointer||r?.reason==="cursor"&&(Nd.has(t.name)||Oo(t))}var Yn=({name:e,role:t})=>e===
"li"||e==="tr"||Ed.has(t??"");function qd({control:e,element:t,name:r,marked:n}){if(!n||e?.reason!=="listener"||e.placed||!Yn(e.rendered))return!1;let l=ee(e.element)??
Fe(e.element);if(!l||g(t,"tabindex")!=="0"||!/\S/.test(C(t)??""))return!1;let i=[...E(l,CSS.escape(r))].find(o=>o.classList[0]===t.classList[0]);return!!i&&g(i,
"tabindex")!=="0"}function Yd(e){let{parent:t,control:r}=e;if(!t||!r?.weak||r.reason==="toggle"||r.reason==="hidden-field"||e.level==="inline"||hr(e)||!Yn(e)&&!Oo(
t))return!1;let n=[t,t.parent,t.parent?.parent].some(i=>i===r.rendered)&&!r.text,l=r.rendered!==t&&j(r.box)>Rd*innerWidth*innerHeight;return(g(t.element,"tabind\
ex")==="0"||n&&!l)&&t.element.childElementCount>1&&b(e.rect)<qn}var Gd=new WeakMap;function Oo(e){return e.control?.rendered!==e||e.name!=="div"?!1:W(Gd,e,()=>{
let t=[...e.element.children].map(xt);return t.length>=3&&t.every(r=>r===t[0]&&r.startsWith("div "))})}function Xd(e){return(je.has(e.element)||$(e.element,So))&&
!hr(e)&&!Td.has(e.role??"")}function Jd(e){return!e.control&&$(e.element,Co)&&!hr(e)&&b(e.rect)<qn}function Kd(e){return e.control?.reason!=="listener"?!1:g(e.element,
"tabindex")==="0"&&b(e.rect)<qn}function Zr(e){if($(e,":disabled,[aria-disabled=true],[aria-disabled=true] *"))return!0;let t=N(e);return!!t&&x(t).includes("-")&&
g(t,"aria-disabled")==="true"}var Zd="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button",Qd=9e5;function No(e){
let t=eh(e),r=[...t.values()].filter(u=>F(u.text)).sort((u,c)=>Math.round(u.box.top-c.box.top)||u.box.left-c.box.left),n=u=>/^\s*\d+\s*$/.test(u.text),l=r.filter(
u=>!n(u)).map(u=>u.box.left),i=u=>n(u)&&y(u.box)<80&&u.box.left<Math.min(...l)-2,o=r.filter(u=>!i(u)),a=o.length?Math.min(...o.map(u=>b(u.box))):0,s="";return o.
forEach((u,c)=>{let d=o[c-1],h=d?Math.max(0,Math.round((u.box.top-d.box.bottom)/a)+1):0;s+=`
`.repeat(Math.min(h,50))+u.text}),{text:Ce(s.replaceAll("\xA0"," ")),blocks:new Set(t.keys()),undrawn:th(e,o,a)}}function eh(e){let t=new Map,r=Document.prototype.
createTreeWalker.call(H(e),e,NodeFilter.SHOW_TEXT),n=k(e);for(;r.nextNode();){let l=r.currentNode.parentElement,i=l&&me(l,Zd);if(!l||i&&e.contains(i)||!at(l))continue;
for(;l!==e&&l.parentElement&&getComputedStyle(l).display.startsWith("inline");)l=l.parentElement;let o=X(k(l)),a=o.right<=n.left||o.left>=n.right;b(o)>=4&&!a&&(W(
t,l,()=>({box:o,text:""})).text+=r.currentNode.data)}return t}function th(e,t,r){let n=(t.at(-1)?.box.bottom??0)-(t[0]?.box.top??0);if(!r||n<k(e).height-4*r)return 0;
let l=[...E(e,"div")].map(o=>k(o).height),i=Math.max(0,...l.filter(o=>o<Qd));return i>Math.max(n,k(e).height)+4*r?Math.round((i-n)/r):0}var rh=3,Zl=1500,Tr=150;
function Eo(e){let{scrollHeight:t,clientHeight:r,scrollWidth:n,clientWidth:l,scrollTop:i,scrollLeft:o}=e,[a,s]=[t>1.8*r&&r>50,n>1.8*l&&l>150],u=a||s?nh(e):[];if(u.
length<rh)return[];let c=e===nn(H(e)),{left:d,top:h}=c?{left:0,top:0}:k(e),p=a?Ql(u.map(w=>[w.top,w.bottom]),h,r,i,t):[],f=u.map(w=>[w.left,w.right]),m=s&&o>=0?
Ql(f,d,l,o,n):[];return["above","below","left","right"].filter((w,v)=>v<2?p[v]:m[v-2])}function Ql(e,t,r,n,l){let[i,o]=[[!1,!1],t-n+l],a=t-n;for(let[s=0,u=0]of[
...e.sort(([c=0],[d=0])=>c-d),[o,o]])s-a>Math.max(Tr,.75*r)&&(i[0]||=a<t-Tr,i[1]||=s>t+r+Tr),a=Math.max(a,u);return i}function nh(e){let t=Element.prototype.getElementsByTagName.
call(e,"*");if(t.length>6*Zl)return[];let r=l=>/^(img|svg|canvas|video|iframe|input)$/.test(x(l))||le(l)||Zt(l),n=[...t].filter(r);return n.length>Zl?[]:n.map(l=>X(
k(l))).filter(l=>!A(l))}var lh=10,ih=40,oh=/[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]*$/u,ei=e=>e.replace(/[$()*+.?[\\\]^{|}]/g,
"\\$&").replace(/\s+/g,"\\s+");function ah(e,t,r,n){let[l,i]=[t.toLowerCase(),new Map];for(let o of e)for(let a=0,s=0;a<lh;a++){let u=dn(o,l.slice(s));if(u<0)break;
let c=s+u,d=t.slice(Math.max(0,c-ih),c),h=new RegExp(`(?<=${ei(d)})${ei(o)}`,"gi");h.lastIndex=n;let p=h.exec(r.data),f=p?c-(oh.exec(d)?.[0].length??0):0;(p||!i.
has(f))&&i.set(f,{at:f,span:p?{start:p.index,data:p[0]}:void 0}),s=c+o.length,s+=/^\d*/.exec(l.slice(s))?.[0].length??0}return[...i.values()].sort((o,a)=>o.at-a.
at)}function Wo(e,{start:t,data:r}){if(!e.isConnected||!e.data.startsWith(r,t))return null;let n=new Range;return n.setStart(e,t),n.setEnd(e,t+r.length),n}var ti="\
button,a[href],[role=button],[onclick]",sh=5,uh=400,ch=["visibility","opacity","display"],dh=/:hover[^,]*[ >]/,hh=class{constructor(e){this.document=e}buttonsOf(e,t){
let r=$(e,ti)?[e]:[...E(e,ti)];return!r.length||r.length>sh||b(t.rect)>uh||U(e,"li")?[]:$(e,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().
join(),this.selector&&$(e,this.selector)?r:[])}revealed(){let e=[],t=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(ph);for(let r of t){
for(let o of r.cssRules??[])t.push(o);if(!ch.some(o=>r.styleMap?.has(o)??r.style?.getPropertyValue(o)))continue;let{selectorText:n="",style:l}=r;if(!n.includes(
":hover")||l.display==="none"||l.opacity==="0"||l.visibility==="hidden")continue;let i=n.split(/,(?![^(]*\))/).filter(o=>dh.test(o)&&!o.includes("::")&&!o.includes(
"&"));e.push(...i.map(o=>o.replaceAll(":hover",":is(*)")).filter(o=>CSS.supports(`selector(${o})`)))}return e}};function ph(e){try{return[...e.cssRules]}catch{return[]}}
var fh=/::?(?:before|after)/g,mh=4,gh=400;function bh(e,t){let r=t?gh:Document.prototype.getElementsByTagName.call(e,"*").length;try{let n=[...e.styleSheets,...e.
adoptedStyleSheets].map(i=>i.cssRules);if(n.reduce((i,o)=>i+o.length,0)>mh*r)return null;let l=[];return n.every(i=>To(i,l,!1))?new Set(l.length?E(e,l.join()):[]):
null}catch{return null}}function To(e,t,r){for(let n=0,l=e.length;n<l;n++){let i=e[n],{styleMap:o,cssRules:a=i.styleSheet?.cssRules}=i,s=()=>!r&&i.style?.content===
'""'&&!!i.style.borderRadius;if((o?.has("content")??!0)&&(wh(i.style?.content)||s())){if(r)return!1;let u=i.selectorText?.replace(fh,":is(*)");u!==i.selectorText&&
t.push(u)}if(a?.length&&!To(a,t,r||"selectorText"in i||"start"in i))return!1}return!0}function wh(e){return!!e&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.
test(e)}var ri=/hidden|clip/,ni=/auto|scroll|overlay/,Qr=3,xh=class{constructor(e,t,{placement:r,scrolls:n,viewportOnly:l}){this.wanted=l?"shown":"reach";let i=fe(
e),o=ye(e),a=gi(e),s=getComputedStyle(o).overflow!=="visible";this.propagated=s?[o]:[o,a];let{overflowX:u,overflowY:c}=getComputedStyle(s?o:a??o),d=nn(e)??o,h=getComputedStyle(
a??o).direction==="rtl";this.viewport={left:0,top:0,right:i.innerWidth,bottom:i.innerHeight};let p=[n&&!ri.test(u),!r||n&&!ri.test(c)];this.page=li(this.viewport,
d,h,p,this.viewport);let f=t?R(this.viewport,t):this.viewport;this.pageClip={shown:f,drawn:r?this.viewport:this.page,reach:this.page},this.fixedClip={shown:f,drawn:this.
viewport,reach:this.viewport}}windowOf(e){return this.ofContent(e)[this.wanted]}ofBox(e){let t=ii(e);return t?this.ofContent(t):this.outermost(e)}ofContent(e){if(e.
contentClip)return e.contentClip;let t=e.outOfFlow?null:e.parent?.contentClip;if(t)return e.contentClip=this.narrowed(t,e),e.contentClip;let r=[],n=e;for(;n&&!n.
contentClip;n=ii(n))r.push(n);let l=n?.contentClip??this.outermost(r.at(-1));for(let i=r.pop();i;i=r.pop())l=this.narrowed(l,i),i.contentClip=l;return l}outermost(e){
return e.position==="fixed"?this.fixedClip:this.pageClip}narrowed(e,t){if(!yh(t))return e;let r=t.style.overflow;if(r==="visible"||this.propagated.includes(t.element))
return e;let[n="",l=n]=r.split(" "),i={left:n==="visible"?-1/0:t.rect.left,right:n==="visible"?1/0:t.rect.right,top:l==="visible"?-1/0:t.rect.top,bottom:l==="vi\
sible"?1/0:t.rect.bottom},o=R(e.shown,i),a=R(e.drawn,i),s=R(e.reach,i);if(Math.min(y(s),b(s))<Qr)return{shown:Sr,drawn:Sr,reach:Sr};let u=l==="hidden"&&on(t.element)&&
!ki(t.element),c=[ni.test(n),ni.test(l)||u];if(!c[0]&&!c[1])return{shown:o,drawn:a,reach:s};let{scrollWidth:d,clientWidth:h,scrollHeight:p,clientHeight:f}=t.element,
m=[c[0]&&d>h+1,c[1]&&p>f+1];return t.scrolls=m[0]||m[1],{shown:o,drawn:a,reach:li(t.rect,t.element,t.style.direction==="rtl",m,s)}}};function li(e,t,r,n,l){let{
scrollLeft:i,scrollTop:o,scrollWidth:a,scrollHeight:s,clientHeight:u}=t,c=Math.max(a,y(e)),d=r?e.right-i-c:e.left-i,h=getComputedStyle(t).flexDirection==="colum\
n-reverse",p=e.top-o-(h?s-u:0);return{left:n[0]?d:l.left,right:n[0]?d+c:l.right,top:n[1]?p:l.top,bottom:n[1]?p+Math.max(s,b(e)):l.bottom}}function yh(e){return e.
level==="inline"?e.name==="svg":e.display!=="table-row"&&!e.display.endsWith("-group")}function ii(e){return e.outOfFlow?(e.container===void 0&&(e.container=pr(
e)?null:vh(e)),e.container):e.parent}function vh(e){let t=e.parent;for(;t&&!(e.position==="absolute"&&t.position!=="static"||kh(t.style));)t=t.parent;return t}function pr(e){
return e.outOfFlow&&$(e.element,":modal,:popover-open")}function kh(e){return e.transform!=="none"||e.translate!=="none"||e.filter!=="none"||/transform/.test(e.
willChange)||/paint|layout|strict|content/.test(e.contain)}function Mh(e){let t=e.style.clipPath;if(t!=="none"&&$h(t,e.rect))return!0;if(!e.outOfFlow)return!1;let r=/^rect\((.*)\)$/.
exec(e.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!r)return!1;let[n,l,i,o]=r;return l-o<Qr||i-n<Qr}function $h(e,t){let[,r,n=""]=/^(\w+)\(([^()]*)\)/.
exec(e)??[],l=(a,s)=>Number.parseFloat(a)*(a.endsWith("%")?s/100:1),i=n.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(r==="circle"||r==="ellipse")return i.some(
a=>Number.parseFloat(a)===0);if(r==="inset"){let[a="0",s=a,u=a,c=s]=i,[d,h]=[y(t),b(t)];return A(t)?i.every(p=>Number.parseFloat(p)>=0):l(c,d)+l(s,d)>=d||l(a,h)+
l(u,h)>=h}if(r!=="polygon")return!1;let o=a=>new Set(i.filter((s,u)=>u%2===a).map(Number.parseFloat)).size===1;return o(0)||o(1)}var oi=120,Sh=40,Ro=new WeakMap,
Ch=class{constructor(){this.likely=[],this.unlikely=[]}consider(e){let t=e.name.includes("-"),r=!e.lastChild&&!e.textCount;t||r&&(!A(e.rect)||e.parent?.name==="\
body")?this.likely.push(e):this.unlikely.length<=oi&&(e.lastChild||he(e.element))&&this.unlikely.push(e)}take(){let e=this.unlikely.length>oi?[]:this.unlikely,t=[
...this.likely.length>Sh?this.likely.filter(ai):this.likely,...e.filter(ai)];for(let r of t)Ro.set(r.element,Fo(r));return t.map(({element:r})=>r)}},Fo=({rect:e})=>Math.
round(y(e))*1e5+Math.round(b(e)),ai=e=>Ro.get(e.element)!==Fo(e),Po=new Set(["table","grid","treegrid"]),Lh=new Set(["cell","gridcell","columnheader","rowheader"]),
Oh=65534,si=class{constructor(e,t,r){this.element=e,this.table=t,this.outer=r,this.text="",this.links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(
dt);for(let t=this;t;t=t.outer)t.text+=e}link(e){for(let t=this;t&&e;t=t.outer)t.links.push(e)}},Nh=class{constructor(){this.found=[]}enter(e){let{name:t,role:r,
grid:n}=e;if(r?Po.has(r):t==="table")e.grid=this.openTable();else if(n){if(n.row){if(!e.parent?.inScope||!ci(t,r))return;e.cell=new si(e.element,n.table,e.cell),
e.grid=null,n.row.push(e.cell)}else if(ui(t,r)){let l=[];n.section.rows.push(l),e.grid={...n,row:l}}else if(r==="rowgroup"||t==="tbody"||t==="thead"||t==="tfoot"){
let l={rows:[],rank:t==="thead"?-1:t==="tfoot"?1:0};n.table.sections.push(l),e.grid={...n,section:l}}}else return}skip(e,t,{grid:r}){if(!r||!ge(e))return;let n=pt(
e);r.row&&ci(t,n)?r.row.push(new si(e,r.table,null)):!r.row&&ui(t,n)&&r.section.rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.found.flatMap(e=>typeof e==
"number"?e:e.hasOwnText?Eh(e):[])}openTable(){let e={rows:[],rank:0},t={sections:[e],hasOwnText:!1};return this.found.push(t),{table:t,section:e,row:null}}};function ui(e,t){
return e==="tr"||t==="row"}function ci(e,t){return e==="td"||e==="th"||t!==null&&Lh.has(t)}function Eh({sections:e}){let t={rows:[],spans:[],links:[]};for(let{rows:r}of e.
sort((n,l)=>n.rank-l.rank))r.forEach((n,l)=>{let i=r.length-l;n.forEach(({element:o,links:a},s)=>{for(let d of a)t.links.push([t.rows.length,s,d]);let u=di(o,"c\
olspan")||1,c=Math.min(di(o,"rowspan")||i,i);(u>1||c>1)&&t.spans.push([t.rows.length,s,u,c])}),t.rows.push(n.map(o=>B(o.text)))});return t}function di(e,t){let r=g(
e,t)??g(e,t==="colspan"?"aria-colspan":"aria-rowspan"),n=r===null?1:Number.parseInt(r,10);return n>=0?Math.min(n,Oh):1}var Wh=48,Th=8,Rh=new Set(["li","ul","ol",
"dd","blockquote","article","tr"]),Fh=new Set(["listitem","treeitem","group","article","comment"]),Ph=new Set(["main","nav","navigation","aside","complementary"]);
function en(e,t,r){let n=0;for(let i of r)i.kind!=="phrase"&&(n=Math.max(n,i.depth));let l=n>=Wh;return{kind:t,children:l?r.flatMap(i=>i.kind==="phrase"?[i]:i.children):
r,rendered:e,box:null,holder:e,item:jo(e),landmark:zo(e),depth:l?n:n+1}}function jo(e){return Rh.has(e.name)||e.role!==null&&Fh.has(e.role)}function zo(e){return Ph.
has(e.role??e.name)}function jh(e){return e.scrolls?"area":e.display==="table-row"||e.role==="row"?"row":e.display==="table"||e.display==="inline-table"||e.role!==
null&&Po.has(e.role)?"table":"block"}function zh(e,t){let{nodes:r}=e.flow,n=t?"area":jh(e);if(!r.length||n==="block"&&(e.display.endsWith("-group")||e.role==="r\
owgroup"))return r;if(n!=="block"||r.length>1)return[en(e,n,r)];let l=r[0];return l.holder&&Ih(l.holder,e)||(l.holder=e),l.item||=jo(e),l.kind!=="phrase"&&(l.landmark||=
zo(e)),r}function Ih(e,t){return e.outOfFlow&&y(e.rect)>y(t.rect)+1}function Dh(e){let t=e.length===1?e[0]:void 0;if(t?.kind==="phrase")return t.wrapped||!(b(t.
box)>0)?null:[t];let r=[],n=i=>i.kind!=="phrase"?i.kind==="block"&&i.children.every(n):(r.push(i),!i.wrapped&&r.length<=Th&&I(r[0].box,i.box));if(!e.every(n))return null;
let l=r.length>1&&r[0]?.rendered.style.direction==="rtl"?-1:1;return r.sort((i,o)=>l*(i.box.left-o.box.left))}function Ah(e){let{parent:t,style:r}=e;if(!t||e.position!==
"sticky"||r.top==="auto")return null;let{rect:n}=e,l=t.lastChild?.rect,i=l&&l.left<n.right&&n.left<l.right?l.bottom:t.rect.top-t.element.scrollTop*+!!t.scrolls;
return n.top-i>b(n)/2+24?{...n,top:i,bottom:i+b(n)}:null}var Bh=class{constructor(e,t,r){this.phrases=e,this.layers=t,this.viewportOnly=r,this.lazy=!1}open(e){let t=e.
flow;(e.level!=="inline"||Ga(e)||!e.parent)&&(e.flow=new kt(this.phrases)),e.level==="block"&&t.isOpen&&!e.outOfFlow&&e.style.float==="none"&&t.close()}close(e,t){
if(e.flow.close(),!e.flow.nodes.length)return;let r=e.level!=="block"||Vh(e)?Dh(e.flow.nodes):null;if(r&&!e.scrolls){for(let s of r){let{words:u,parts:c,box:d,first:h}=s;
t.add({words:u,parts:c,box:d,first:h,last:h,rendered:s.rendered,atom:!0,space:""})}return}let n=this.viewportOnly?null:Ah(e),l=Ja(e),i=Hh(e),o=zh(e,n!==null||l||
i.length>0);this.lazy||=l;let a=o[0];if(n&&(a.box=n),i.length&&a.kind==="area"&&(a.undrawn=i),e.scrolls&&this.viewportOnly&&a.kind==="area"&&(a.unread=Za(e.element)),
e.parent&&Ka(e)&&o.length===1)this.layers.push([e,a]);else{e.level!=="block"&&t.close();for(let s of o)t.nodes.push(s)}}};function Hh(e){return!(e.parent&&e.contentClip&&
e.contentClip!==e.parent.contentClip)||e.control?.lines||e.name==="body"?[]:!e.scrolls&&on(e.element)?sn(e.element):Eo(e.element)}function Vh(e){let t=e.flow.nodes[0],
r=e.flow.nodes.length===1&&t?.kind==="phrase"&&t.parts.length===1&&t.parts[0];return typeof r=="string"&&/^\p{Lu}$/u.test(r)&&e.name==="span"&&e.style.float!=="\
none"}var _h=class{constructor(e,t,r,n,l,i,o){this.element=e,this.name=t,this.style=r,this.display=n,this.knownRect=l,this.order=o,this.role=null,this.contentVisibility=
"",this.textCount=0,this.blankPseudo="",this.lastChild=null,this.contentClip=null,this.container=void 0,this.scrolls=!1,this.ink=null,this.background="",this.struck=
null,this.markup="",this.whiteSpace="",this.textTransform="",this.stacking=null,this.parent=i,this.position=r.position,this.outOfFlow=this.position==="absolute"||
this.position==="fixed",this.level=Uh(n),this.pinned=this.position==="fixed"||this.position==="sticky"?this:i?.pinned??null,this.inScope=i?.inScope??!1,this.opacity=
i?.opacity??1}get rect(){return this.knownRect??=X(k(this.element)),this.knownRect}get isDeclaredDialog(){return this.name==="dialog"||this.role==="dialog"||this.
role==="alertdialog"}within(e){let t=this;for(;t&&t.order>e.order;)t=t.parent;return t===e}};function Uh(e){return e==="block"||e==="flex"||e==="list-item"?"blo\
ck":e==="inline"||e==="contents"||e.startsWith("ruby")?"inline":e.includes("inline")||e==="math"?"atom":"block"}var qh=64,Io=class extends _h{constructor(){super(
...arguments),this.control=null,this.cell=null,this.grid=null,this.pointer=!1,this.marked=!1,this.heading=!1,this.inert=!1,this.inLabel=!1,this.ariaDisabled=!1,
this.shadowRoot=null,this.inShadow=!1,this.generates=!1,this.childrenGoUnmeasured=!1,this.hasWords=!1,this.children=Yh,this.nextChild=0}inheritFrom(e){this.control=
e.control,this.cell=e.cell,this.grid=e.grid,this.flow=e.flow,this.heading=e.heading,this.inert=e.inert,this.inLabel=e.inLabel,this.ariaDisabled=e.ariaDisabled,this.
inShadow=e.inShadow}listChildren(){let e=ln(this.element,this.name,this.shadowRoot);e.length&&this.level!=="inline"&&(this.contentVisibility=this.style.contentVisibility),
this.contentVisibility!=="hidden"&&(this.children=e)}get isListItem(){return this.display==="list-item"||this.name==="li"}get isPlainIcon(){let{name:e,element:t,
control:r}=this;return e!=="svg"||Math.max(y(this.rect),b(this.rect))>qh?!1:!!r&&!r.weak&&!U(t,"text,a,foreignObject")}},Yh=[],Gh=60,Xh=/^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u,
jt=/^[=≠≈<>≤≥]$/,hi=({name:e,element:t})=>e==="math"&&!U(t,"a,input,button,select");function Do(e,t,r=0){let n=[],l=[];for(let i=he(e.element);i&&r<Gh;i=
pe(i))if(L(i)===de&&/\S/.test(i.data))n.push(""),l.push(t(i,e));else if(L(i)===z){let[o,a]=[x(i),getComputedStyle(i)],s=new Io(i,o,a,a.display,null,e,e.order);s.
opacity*=co(a),n.push(o),l.push(a.display==="none"||s.opacity<oo?"":Do(s,t,r+1))}return l.some(Boolean)?Jh(e,l,n):""}var Re=e=>Xh.test(e)?e:`(${e})`,tt=(e,t="")=>!t||
/^[′″‴°]$/.test(t)?t:e+(/^[-−+][\p{Nd}.]+$/u.test(t)?t:Re(t));function Jh({name:e,element:t},r,n){let[l="",i="",o=""]=r,a=n[0]==="mi"||n[0]==="mo"||!l?
l:Re(l);switch(e){case"mfrac":return Number.parseFloat(g(t,"linethickness")??"")===0?`${l}; ${i}`:`${Re(l)}/${Re(i)}`;case"msqrt":return`\u221A${Re(pi(r,n))}`;case"\
mroot":return`${Re(l)}^(1/${Re(i)})`;case"msup":case"mover":return a+tt("^",i);case"msub":case"munder":return a+tt("_",i);case"msubsup":case"munderover":return a+
tt("_",i)+tt("^",o);case"mmultiscripts":{let s=n.includes("mprescripts")?n.indexOf("mprescripts"):r.length,u=c=>c.map((d,h)=>tt(h%2?"^":"_",d)).join("");return`${u(
r.slice(s+1))} ${a}${u(r.slice(1,s))}`.trim()}case"mtable":return r.join("; ");case"mtr":return r.filter(Boolean).reduce((s,u)=>s+(jt.test(u[0])?" ":", ")+u);default:
return pi(r,n)}}function pi(e,t){let[r,n]=["",!1];return e.forEach((l,i)=>{if(!l)return;let o=t[i]==="mtext"||/^\p{L}{2,}/u.test(l)||jt.test(l),a=t[i]==="mfrac"&&
(/[/÷]$/.test(r)||/^[\p{L}\p{N}(√]/u.test(e[i+1]??"")),s=/[\p{L}\p{N})]$/u.test(r)&&/^[\p{L}\p{N}(√]/u.test(l)&&(n||o||/^\p{N}/u.test(l)),u=r&&(s||jt.test(
l)||jt.test(r.at(-1)));r+=(u?" ":"")+(a?`(${l})`:l),n=o||/[_^√/]/.test(l)}),r}var Kh=3;function Zh(e,t,r,n){let l=r.bottom+300,i=[],o=(a,s,u)=>{let c=x(a.element);
if(At.has(c)||u&&c==="svg")return;let d=Ar(c)?le(a.element):null,h=ln(a.element,c,d).filter(p=>L(p)===z);if(!(!h.length||(s??getComputedStyle(a.element)).display===
"none"))for(let p of h)i.push({element:p,parent:a,depth:u})};o({element:e,parent:null,depth:0},null,t.top>l?1:0);for(let a=i.pop();a;a=i.pop()){let{element:s,depth:u}=a,
c=u?getComputedStyle(s):null;if(c&&!Qh(c,u)){o(a,c,u+1);continue}let d=X(k(s));for(let p=_(d,r)?a:null;p&&!n.has(p.element);p=p.parent)n.add(p.element);let h=d.
right===0&&d.bottom===0;o(a,c,d.top>l||u&&h?u+1:0)}}function Qh(e,t){let{position:r}=e;return t<=Kh?r!=="static"||e.transform!=="none":r!=="static"&&r!=="relati\
ve"}var ep=class{constructor(e,t,r){this.window=r,this.ancestors=new Set,this.reachingIn=new Set;let n=t.scope?.[0];this.root=n?Ai(e,n):ye(e);for(let l=this.root;l;l=
N(l))this.ancestors.add(l)}startsAt(e){return e===this.root}showsWhole(e){return!A(e)&&b(e)<b(this.window)/2&&G(this.window,e)}admits(e,t,r){return r.inScope?!t||
_(t,this.window)||this.reachingIn.has(e)?!0:this.reachingIn.has(r.element)&&!_(r.rect,this.window)&&!A(t)?!1:t.right===0&&t.bottom===0&&A(t)&&!ge(e)?!0:(Zh(e,t,
this.window,this.reachingIn),this.reachingIn.has(e)):this.ancestors.has(e)||r.parent===null||r.name==="body"}},tp=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,
rp=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
np=3,lp=400,Gn=e=>[...Mi(e)].filter(t=>L(t)===z);function Xn(e){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
t=>F(g(e,t))).find(t=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(t))??""}function fr(e){return Gn(e).filter(t=>x(t)==="use"||t===e||at(t)).map(t=>Zn(ip(t).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function Jn(e){let t=Gn(e).filter(n=>/^(img|input)$/.test(x(n))),r=[g(e,"name"),op(be(e)),...t.map(n=>Ao(g(n,"src")))];return K(x(e))&&
r.push(g(e,"id")),r.map(n=>Zn(n)).find(Boolean)??(x(e)==="canvas"?"canvas":"")}function Kn(e){let t=["data-testid","data-action","id"].map(i=>g(e,i)),r=e.parentElement,
n=r&&x(r)==="g"&&r.childElementCount===1?[r]:[],l=[...Gn(e).slice(0,4),...n].map(i=>g(i,"class"));return[...t,...l].filter(Boolean).join(" ").slice(0,lp)}function ip(e){
if(x(e)==="use")return be(e)?.split("#").at(-1)??"";let t=g(e,"data-icon")??g(e,"icon"),r=[...(g(e,"class")??"").matchAll(tp)].map(n=>n[1]).join(" ");return t??
(r||/^(svg|.*-icon)$/.test(x(e))&&(g(e,"data-testid")??g(e,"name"))||"")}function Ao(e){return!e||/^(data|blob):/.test(e)?"":e.split(/[?#]/)[0]?.split("/").at(-1)??
""}function op(e){if(!e||/^\s*javascript:/i.test(e))return"";if(/^(mailto|tel):/i.test(e))return/^m/i.test(e)?"email":"phone";let[,t="",r=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(e)??[],n=r.split("/").findLast(l=>Zn(l))??"";return t&&t!==location.host?`${t} ${n}`:n||(r==="/"||t&&!r?"home":"")}function Zn(e,t=np){let r=(e??"").split(
/[^\p{L}\d]+/u).filter(l=>!/\d/.test(l)).flatMap(l=>l.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),n=l=>l.length>1&&!rp.test(l)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
l);return[...new Set(r.filter(n).map(l=>l.toLowerCase()))].slice(0,t).join(" ")}var Bo=6,fi=4.4,Oe=5,Qn=({figure:e})=>e.kind==="box"||e.kind==="disc";function Mt(e,t){
let r=Ze(e);return r?{colour:r}:{drawing:t.of(ap(e))}}function $t(e){return e.flatMap(({figure:t})=>t.kind==="image"?t.data.replace(/^url\("|"\).*/g,""):[]).map(
t=>Ao(t).replace(/\.\w+$/,"")).join(" ").trim()}function Ze(e){let t=e.findLast(({figure:p})=>p.fill),r=e.length===1&&t?.part?.localName==="rect";if(!t||typeof t.
figure.fill!="string"||!(r||e.every(Qn)))return;let[n,l]=[y,b].map(p=>p(r?Bn(t):t.box)),i=t.figure.data.includes("a")&&Math.abs(t.matrix.b)<.1&&Math.min(n,l)>=Math.
max(Bo,n/5,l/2),o=e.some(({box:p})=>!G(p,t.box,3)),a=e.filter(({figure:p})=>p.kind==="disc").length>1,[s,u,c,d]=O(t.figure.fill),h=d>.6&&t.figure.opacity>=.5;return i&&
!o&&!a&&h?[s,u,c]:void 0}function ap(e){let t=e.filter(({box:l})=>Math.max(y(l),b(l))<=2*xo),r=t.filter(({figure:l})=>l.kind!=="box");if(r.length)return r;let n=l=>Math.
min(y(l.box),b(l.box))>2*Bo&&t.some(({box:i})=>G(l.box,i)&&!G(i,l.box));return t.filter(l=>!n(l))}function sp(e,t){let r=e.every(Qn)?e:e.filter(({figure:a})=>a.
kind!=="box");if(!r.length)return;let n=r.map(({box:a})=>a).reduce(ue),l=({figure:a,box:s})=>a.font?a.data.length>=Oe:y(s)>=fi*b(s);if(r.length<Oe&&!r.some(l)||
y(n)<fi*b(n)&&!r.some(({figure:a})=>a.font))return;let i=new Set(r.map(({source:a})=>a)).size>=Oe&&r.every(({figure:a})=>!a.font)?n:t.inkedPart(r,n);if(!i)return;
let o=Array.from({length:Oe},(a,s)=>{let u=i.left+s*y(i)/Oe,c={...i,left:u,right:u+y(i)/Oe};return t.of(r.filter(d=>_(d.box,c)),c)});return o.every(a=>a!==void 0)?
o:void 0}var up=e=>e.every(Qn),cp=4,dp=4,hp=130;function pp(e){let t=!1;for(let r=e.parent,n=0;r&&n<cp;r=r.parent,n++){t||=r.hasWords;let{element:l,name:i,rect:o}=r;
if(b(o)>hp)break;let a=s=>i==="li"||i==="tr"||s.classList[0]===l.classList[0]&&!!C(s);if(i!=="td"&&C(l)?.trim()&&wt(l,1).some(a))return t||!fp(r)?{icon:e,item:r,
followsWords:t}:null}return null}var fp=({element:e,rect:t})=>wt(e,1).some(r=>I(t,k(r)));function mp(e){let t=new Map;return Se(e,({item:r,icon:n,followsWords:l})=>`${r.
parent?.order} ${r.name} ${l} ${n.cell?.element?.cellIndex}`).forEach((r,n)=>{let{item:l}=r[0],i=u=>x(u)===l.name&&!U(u,":scope > th"),o=[...l.parent?.element.children??
[]].filter(i).length,a=new Set(r.map(u=>u.item)).size<o,s=new Set(r.map(({icon:u})=>u.element.outerHTML+u.parent?.element.className)).size;if(s<=dp&&(a||s>1))for(let{
icon:u}of r)t.set(u,{listId:n,rare:a})}),t}var gp=class{constructor(){this.waiting=[]}add(e,t,r){let n=el(t);for(let l=t;l;l=l===n?null:l.parent)if(!this.waiting.
length&&l.flow.append(e,r))return;this.waiting.push({marker:e,rendered:t,line:r,holder:n})}take(){return this.waiting.length?this.waiting.splice(0).map(({marker:e})=>e):
[]}leave(e){if(!(!this.waiting.length||!this.waiting.some(({holder:t})=>t===e)))for(let{marker:t,rendered:r,line:n}of this.waiting.splice(0))e.flow.add({parts:[
t],first:n,last:n,box:n,rendered:r,atom:!0,space:""})}};function el(e){let{cell:t,rect:r}=e,n=i=>!t&&y(i.rect)>2*y(r)+16,l=e;for(;l.parent&&l.element!==t?.element&&
!n(l);)l=l.parent;return l}var zt={least:6,most:40},tl=24,Ho=48,Vo=/^\s*[●⬤■◼▪]\s*$/,Gt={least:2.8,most:9},bp=4,wp=40,xp=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,
yp=class{constructor(e){this.clipping=e,this.places=new gp,this.all=[],this.mixedLists=new Map,this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(e):vp(
e)&&this.consider(e),e.blankPseudo&&e.hasWords&&this.considerGeneratedDot(e),this.places.leave(e)}consider(e){let{rect:t,control:r}=e,[n,l]=[y(t),b(t)];if(Math.
min(n,l)<zt.least||l>zt.most||n>Gt.most*l||r?.rendered===e||e.style.visibility!=="visible"||kp(e))return;let i=R(t,this.clipping.windowOf(e));if(A(i)||r&&!/[\p{L}\p{N}]/u.
test(C(r.element)??""))return;let o=this.joinRun(e),a=Mp(e,o);if(!a)return;o.hasRating||=a==="rating";let s={rendered:e,run:o,kind:a,listed:a==="listed"||a==="i\
con"?pp(e):null};(a!=="listed"||s.listed)&&this.places.add({control:null,sign:this.all.push(s)-1},e,i)}considerGeneratedDot(e){let t=getComputedStyle(e.element,
e.blankPseudo),r=M(t.width);if(r<zt.least||r>tl||M(t.height)!==r||!M(t.borderRadius))return;let n=e.flow.lastLine;n&&e.inScope&&this.places.add(this.generated(e,
"generated dot"),e,n)}bulletOf(e){let t=g(e.element,"class"),r=l=>g(l,"class")!==t,n=e.parent?.element;return n&&W(this.mixedLists,n,()=>[...n.children].some(r))&&
Rr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){if(e.children.length||e.hasWords||!e.inScope||!g(e.element,"class"))return;let t=R(e.rect,this.clipping.
windowOf(e));A(t)||!(Rr(e,"::before")||Rr(e,"::after"))||this.places.add(this.generated(e),e,t)}generated(e,t="generated"){let r={members:[e],box:e.rect,hasRating:!1};
return{control:null,sign:this.all.push({rendered:e,run:r,kind:t})-1}}joinRun(e){let{rect:t,cell:r}=e,{run:n}=this,l=n?Math.max(t.left-n.box.right,n.box.left-t.right):
0;return n&&n.members[0]?.cell===r&&I(n.box,t)&&l<=b(t)?(n.members.push(e),n.box=ue(n.box,t),n):(this.run={members:[e],box:t,hasRating:!1},this.run)}wire(e,t){let r=Np(
this.all.flatMap(({kind:i,rendered:o})=>i==="icon"?o:[])),n=new Map,l=mp(this.all.flatMap(i=>i.run.members.length<3&&i.listed||[]));return this.all.map(({rendered:i,
run:o,kind:a})=>{if(i.control&&t.has(i.control.element))return null;let s=a==="rating"?this.rating(o,e):null;if(s||a==="rating"&&o.members.length>1)return s;if(a===
"generated")return Wp(i,e);if(a==="knob")return Lp(i,e);let u=l.get(i),c=r.has(i)||u?Ep(i,e,n):Tp(i,a);if(!c)return null;let d={size:Math.round(a==="generated d\
ot"?0:b(i.rect)),inCell:!!i.cell,alone:_o(i),run:o.members[0]?.order??0},h=c.colour&&!$p(i)?`${a} ${a.endsWith(" dot")||Math.round(y(i.rect))}`:void 0;return{...c,
...d,...u,name:Fp(i),shape:h,header:Op(i),onlyListed:!r.has(i)||void 0}})}rating({members:e,box:t},r){let n=e.length===1&&e[0]?.textCount,l=new Set(e.map(({rect:a})=>Math.
round(a.left/4))).size;if(n||l>Oe||y(t)>Gt.most*b(t))return null;let i=e.flatMap(a=>Xc(Q(a.element,a.parent?.opacity),this.clipping.ofContent(a).reach)),o=sp(i,
r);return o?{fifths:o,plain:up(i),run:e[0]?.order??0}:null}};function vp({name:e,children:t,element:r,style:n,inScope:l,hasWords:i}){if(!l||e!=="svg"&&t.length>
1||!xp.test(e))return!1;let[o]=t;if(e==="svg"||!o)return!i||e!=="img"&&e!=="svg"&&!g(r,"role");if(L(o)!==de)return!1;let{data:a}=o;return i?Kr.test(a)||Vo.test(
a):!a.trim()&&(a===" "||n.display!=="inline")||Kr.test(a)||lt(a,n)}function kp(e){let t=e.parent;for(let r=0;t&&r<3;r++,t=t.parent)if(t.role==="img"&&t.hasWords)
return!0;return!1}function Mp(e,t){let{rect:r,control:n,cell:l,name:i}=e;return t.hasRating?null:e.hasWords&&Vo.test(C(e.element)??"")?"written dot":Cp(e)?n?null:
"knob":y(r)>Gt.least*b(r)||t.members.length===Oe?y(t.box)>Gt.least*b(t.box)&&(t.members.length>1||i!=="div")?"rating":tn(e)?"dot":null:e.hasWords||y(r)>Ho?null:
(!n||l&&l.element!==n.element&&n.element.contains(l.element))&&y(r)<=zt.most&&(l||!el(e).hasWords)?"icon":tn(e)?"dot":i==="img"||b(r)>tl?null:"listed"}function tn(e){
let{rect:t,name:r,style:n,element:l}=e;return b(t)>tl||y(t)>Ho||y(t)<b(t)-1?!1:(r==="svg"?!!U(l,":scope > :is(circle,rect):only-child"):Z(n.backgroundColor)||M(
n.borderRadius)>=2)&&!Sp(e)}function $p({rect:e,name:t,style:r,element:n,hasWords:l}){return(t==="svg"?!!U(n,"circle"):M(r.borderRadius)>=2)&&!l&&Math.abs(y(e)-
b(e))<1}function Sp({parent:e,rect:t}){return!e||y(e.rect)>=3*y(t)||!M(e.style.borderRadius)?!1:Math.abs(Y(e.rect)[1]-Y(t)[1])<2&&(M(e.style.borderWidth)>0||O(e.
style.backgroundColor)[3]>.5)}function Cp({parent:e,rect:t,style:r,name:n}){return!e||n==="svg"||!dr(e.rect)||b(t)<.45*b(e.rect)?!1:Z(r.backgroundColor)&&!C(e.element)?.
trim()&&M(e.style.borderRadius)>0}function Lp({parent:e,order:t},r){let n=e&&vo(Q(e.element),e.element,!1,r);return n===null?null:{state:n?"checked":"unchecked",
run:t}}function Op({cell:e,control:t}){let r=e&&!t&&x(e.element)==="th"?e.element.parentElement:null;return r&&C(e?.element??r)?.trim()&&!U(r,"td,a,button,[aria\
-sort]")?Math.round(k(r).top):void 0}var _o=e=>!el(e).hasWords;function Np(e){let t=({rect:a})=>`${Math.round((a.left+a.right)/8)} ${Math.round(b(a)/8)}`,r=e.filter(
a=>!a.cell),n=({element:a,parent:s})=>a.outerHTML+s?.element.className,l=Se(r,t).filter(a=>a.length>1),i=l.map(a=>new Set(a.map(n))).filter(({size:a})=>a>1&&a<=
bp),o=a=>_o(a)||i.some(s=>s.has(n(a)));return new Set([...e.filter(a=>a.cell),...l.flat().filter(o)])}function Ep(e,t,r){let n=()=>{let l=Q(e.element);return{...Mt(
l,t),hint:l.length?fr(e.element)||$t(l):""}};return e.name==="svg"?W(r,Rp(e),n):n()}function Wp(e,t){let{element:r,name:n,cell:l,order:i}=e,o=n==="td",a=Yt(r,o?
["::before","::after"]:["::before"]);return{...o||!Ze(a)?Mt(a,t):{},hint:$t(a),size:0,inCell:!!l,alone:o,run:i}}function Rr(e,t){return!getComputedStyle(e.element,
t).content.startsWith("no")&&!go(e,t)}function Tp(e,t){let{element:r,blankPseudo:n,style:l}=e;if(t==="written dot")return{colour:O(l.color).slice(0,3)};let i=t===
"generated dot"?Yt(r,[n]):tn(e)?Q(r):[],o=Ze(i);return o?{colour:o}:null}function Rp({element:e,style:t,parent:r}){return[e.outerHTML,t.color,t.fill,t.stroke,t.
transform,r?.style.transform].join()}function Fp({element:e,name:t}){let r=t==="svg"?U(e,"title"):null,n=F(g(e,"aria-label")??g(e,"title")??r?.textContent);return n&&
n.length<=wp?n:void 0}var St=2e3,rl='[style*="url("],[data-bg],[data-background],[data-background-image],[data-src]',Pp=/^data-(?:(?:lazy|original)(?:-src)?|src|bg|background(?:-image)?)$/,
jp=/^data-(?:lazy-)?srcset$/;function nl({element:e,name:t,style:r}){let n=e.parentElement,l=t==="img"&&n&&x(n)==="picture"?[...E(n,"source")]:[],i=[e,...l].flatMap(
s=>ze(s).flatMap(u=>{let c=g(s,u)??"";return jp.test(u)?zp(c):Pp.test(u)?mi(c)??c:[]})),o=t==="img"?[e.currentSrc,g(e,"src")]:[mi(r.backgroundImage)],a=[...i.filter(
s=>/[./]/.test(s)),...o].find(s=>s&&!s.startsWith("data:")&&s.length<=St);return a&&URL.canParse(a,e.baseURI)?new URL(a,e.baseURI).href:""}var mi=e=>/url\(["']?([^"')]+)/.
exec(e)?.[1];function zp(e){return[...e.matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx])?\s*(?:,\s|,?$|(?<=[wx]),)/g)].sort((t,r)=>Number(r[2]??1)-Number(t[2]??1))[0]?.[1]??
""}var Ip=300,Dp=64,rn=18,Fr={widthPx:160,heightPx:40,characters:40},Ap=class{constructor(e,t,r,n,l,i){this.clipping=t,this.options=r,this.controls=n,this.signs=
l,this.entered=i,this.labelled=new Set,this.afterPlainText=!1,this.written=[],this.backdrops=new Qu,this.listNumbers=new Oc,this.linesTagged=new Map,this.spansEnd=
new Map,this.characters=0,this.marker=[],this.taggedText=null,this.meter=new Mc(e)}lineOf(e){let t=R(e.rect,this.clipping.windowOf(e));return A(t)?null:t}text(e,t){
let{data:r}=e,n=!/\S/.test(r),{flow:l}=t;if(this.characters+=r.length,Tl(this.characters),!(n&&!l.isOpen&&(r.length<2||r.includes(`
`))&&!Bp(t)))if(/[\n\t]| {2}/.test(r)&&Hp(t))this.preformatted(e,t);else if(n)l.space||=r?" ":"";else{let i=this.meter.run(e,r,0,this.clipping.windowOf(t),t);i?
this.words(i,fl(It(i.text)),e,t):/^\s|\s$/.test(r)&&(l.space||=" ")}}preformatted(e,t){let{flow:r}=t,n=e.data.split(`
`),l=t.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,n,this.clipping.windowOf(t),t).forEach((i,o)=>{o&&r.close();let a=i?.text??n[o],s=l?a.replace(/\t/g,
"    ").replace(/\s/g," "):It(a);r.verbatim=l,i?this.words(i,fl(s),e,t):s.trim()||(r.space+=s)})}words(e,{lead:t,body:r,trail:n},l,i){let{flow:o}=i;i.textCount++,
o.space=o.verbatim?o.space+t:o.space||t,!(!r||!this.shows(i,e.first)||lt(r,i.style))&&(i.textTransform||=i.style.textTransform,this.write(Jr(r,i.textTransform,o.
atWordStart),e,i,l),o.space=n)}shows(e,t){return e.ink??=uo(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,t)?"visible":"invisible"),e.ink==="visi\
ble"}write(e,{first:t,last:r,box:n},l,i){let{control:o,flow:a}=l,s=[...this.marker,...this.signs.take()];this.marker=[],l.hasWords=!0;let u=yc(l,e),c=i&&this.isWanted(
e,i,o)?this.withTagsOnWords(e,n,l,i,u):null;o?(o.placed||s.push(o.place()),o.text.length<Ip&&(o.text+=o.text&&a.atWordStart?` ${e}`:e),o.content=o.content?ue(o.
content,n):n):this.options.tagText&&i&&!(this.taggedText&&a.isOpen)?(this.taggedText=this.textTag(e,n,l,i),s.push(this.taggedText.place())):this.taggedText&&(this.
taggedText.text+=a.atWordStart?` ${e}`:e,this.taggedText.box=ue(this.taggedText.box,n)),o&&(this.taggedText=null),this.afterPlainText=!o,l.inLabel&&this.noteLabel(
l),c?s.push(...c.parts):u?s.push(-1,e,-1):s.push(e);let d={words:void 0,parts:s,first:t,last:r,box:n,rendered:l,atom:!1,space:""};if(this.options.structure){let[
h,p]=[c?.first??this.taggedText,this.entered.length];d.words={text:e,rendered:l,box:n,isStruck:u,elementsBefore:p,tag:h,joint:null,phrase:null},this.written.push(
d.words)}a.add(d)}writeLine(e,t,r,n=" "){r.flow.space||=n,this.write(e,{first:t,last:t,box:t},r,null)}isWanted(e,t,r){if(!this.options.tagWords.length||this.options.
tagText&&!r)return!1;let n=r?.weak||$o.has(r?.rendered.role??"");if(r&&r.reason!=="editable"&&(!r.placed||!n))return!1;let l=e.toLowerCase(),i=()=>B(C(t.parentElement?.
parentElement??t)).toLowerCase(),o=a=>l.split(" ").some((s,u,c)=>a.startsWith(c.slice(u).join(" ")))&&i().includes(a);return this.options.tagWords.some(a=>dn(a,
l)>=0||o(a))}withTagsOnWords(e,t,r,n,l){let i=l?[]:ah(this.options.tagWords,e,n,this.spansEnd.get(n)??0),o=i.length?i:[{at:0}],a=[e.slice(0,o[0]?.at)],s=o.map(({
at:u,span:c},d)=>{let[h,p]=[e.slice(u,o[d+1]?.at),c&&Wo(n,c)],f=this.textTag(h,p&&h!==e?X(p.getBoundingClientRect()):t,r,n);return c&&(f.span=c,f.stretch=f.textNodeIndex+
c.start/(c.start+1),this.spansEnd.set(n,c.start+1)),a.push(f.place(),...l?[-1,h,-1]:[h]),f});return{parts:a,first:s[0]}}textTag(e,t,r,n){let l=ne(n),i=new Me(l.
host?.nodeType===1?l.host:l,r,"text",null);i.text=e,i.node=n,i.box=t,i.textNodeIndex=1;for(let a=n.previousSibling;a;a=a.previousSibling)a.nodeType===3&&i.textNodeIndex++;
let o=this.linesTagged.get(n)??0;return this.linesTagged.set(n,o+1),i.stretch=i.textNodeIndex+o/(o+1),this.controls.push(i),i}noteLabel(e){let t=e;for(;t&&t.name!==
"label";)t=t.parent;let r=t?.element?.control;r&&this.labelled.add(r)}generated(e,t){let r=go(e,t),n=r&&this.lineOf(e);if(!r||!n)return;let{flow:l}=e,i=t==="::a\
fter"&&l.lastLine||Pr(n);this.writeLine(B(r.text),i,e,r.apart||/^\s/.test(r.text)?" ":""),(r.apart||/\s$/.test(r.text))&&(l.space=" ")}startListItem(e,t){let r=this.
listNumbers.markerOf(e);this.marker=r?[`${r} `]:t}endListItem(){this.marker=[]}caption(e,t){let r=e&&this.lineOf(t);r&&this.shows(t,r)&&this.writeLine(Jr(e,t.style.
textTransform,!0),r,t)}picture(e){let{element:t,rect:r}=e,n=y(r)<=Fr.widthPx&&b(r)<=Fr.heightPx;if(e.control||!n||Math.min(y(r),b(r))<8)return;let l=F(g(t,"aria\
-label")??g(t,"alt")),i=l&&l.length<=Fr.characters&&this.lineOf(e);!i||e.style.visibility!=="visible"||(this.writeLine(/[\p{L}\p{N}]/u.test(l)?`(${l})`:l,i,e),e.
flow.space=" ")}embeddedFile(e){let{src:t,data:r,type:n,contentDocument:l}=e.element,i=t||r||"",o=/pdf/i.test(`${n} ${l?.contentType}`)||/^data:application\/pdf|\.pdf([?#]|$)/i.
test(i),a=e.name!=="iframe"&&!n&&/\/[^./]*$/.test(i.replace(/[?#].*/,"")),s=(o||a)&&e.style.visibility==="visible"&&this.lineOf(e);if(!s||Math.min(y(s),b(s))<rn)
return;let u=/^https?:|^file:/.test(i)?`: ${i.slice(0,St)}`:"";this.writeLine(`(embedded ${o?"PDF":"file"}${u})`,Pr(s),e)}formula(e){let t=null,r=null,n=Do(e,(l,i)=>{
this.characters+=l.length,Tl(this.characters);let o=this.meter.run(l,l.data,0,this.clipping.windowOf(i),i);return!o||!this.shows(i,o.first)?"":(t=t?ue(t,o.box):
o.box,r??=l,F(o.text))});t&&n&&this.write(n,{first:t,last:t,box:t},e,r)}gauge(e){let t=this.lineOf(e),r=as(e.element),n=e.role!==null&&/\d/.test(C(e.element)??"");
r&&!n&&t&&e.style.visibility==="visible"&&this.writeLine(`(${r})`,t,e)}aside(e,t){let r=t.flow.lastLine;r&&this.writeLine(e,r,t,"")}atom(e,t,r){let n=b(r)>Dp?Pr(
r):r,l=t.outOfFlow?n:r,i={parts:[e.place()],first:n,last:n,box:l,rendered:t,atom:!0,space:""};e.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=
!1,(!(e.inner.length>0&&t.flow!==t.parent?.flow)||!t.flow.prepend(i.parts))&&t.flow.add(i)}};function Pr(e){return b(e)>2*rn?{...e,bottom:e.top+rn}:e}var Bp=e=>e.
name==="pre"||e.name==="code";function Hp(e){return e.whiteSpace||=e.style.whiteSpaceCollapse,e.whiteSpace!=="collapse"}var Vp=3,ll=class{constructor(e,t){this.
document=e,this.options=t,this.controls=[],this.phrases=[],this.allRendered=[],this.positioned=[],this.frames=[],this.regions=[],this.layers=[],this.suspects=new Ch,
this.tables=new Nh,this.top=new kt(this.phrases),this.hiddenFields=new Map;let[r,n,l,i]=t.window??[],o=t.window&&{left:r,top:n,right:l,bottom:i};this.clipping=new xh(
e,o,t),this.generating=bh(e,t.viewportOnly),this.onHover=t.onHover?new hh(e):null,this.findHiddenFields(e),this.scope=new ep(e,t,o??this.clipping.viewport),this.
flows=new Bh(this.phrases,this.layers,t.viewportOnly),this.signs=new yp(this.clipping),this.writer=new Ap(e,this.clipping,t,this.controls,this.signs.places,this.
allRendered)}run(){let e=this.enter(ye(this.document),null);for(;e;){if(e.nextChild===e.children.length){this.leave(e),e=e.parent;continue}let t=e.children[e.nextChild++],
r=L(t);r===z?e=this.enter(t,e)??e:e.inScope&&(r===de||r===Ra)&&this.writer.text(t,e)}return this.top.close(),this.top.nodes[0]??null}enter(e,t){let r=x(e);if(_a.
has(r)||Ia(e))return null;let n=getComputedStyle(e);if(r==="br")return n.display!=="none"&&t?.flow.close(),null;let l=n.display;if(l==="none"||l==="")return this.
noteHidden(e,t);if(t?.control?.lines?.blocks.has(e))return null;let i=this.options.viewportOnly&&!t?.childrenGoUnmeasured?X(k(e)):null;if(t&&!this.scope.admits(
e,i,t))return this.skip(e,r,t);let o=new Io(e,r,n,l,i,t,this.allRendered.length);t?o.inheritFrom(t):o.flow=this.top,this.allRendered.push(o),(o.position!=="stat\
ic"||nr(o))&&this.positioned.push(o),o.opacity*=co(n);let a=o.opacity<oo,s=a&&!K(r);return s||Mh(o)||ec(o)?(s&&this.noteHidden(e,t),this.skip(e,r,t)):(this.onHover&&
n.visibility==="hidden"&&t?.style.visibility==="visible"&&this.noteHidden(e,t),this.classify(o),this.tables.enter(o),this.flows.open(o),o.inScope&&(this.openControl(
o,a),this.writeOwnContent(o)),!At.has(r)&&!o.isPlainIcon&&!hi(o)&&o.listChildren(),this.options.viewportOnly&&o.children.length&&(o.childrenGoUnmeasured=this.holdsOnlyWhatShows(
o,i)),o)}findHiddenFields(e){for(let t of E(e,Ui)){let r=Sn(t);r&&!this.hiddenFields.has(r.box)&&this.hiddenFields.set(r.box,r).set(t,r)}}noteHidden(e,t){let r=t?.
inScope?this.onHover?.buttonsOf(e,t):void 0,n=t&&r?.length?this.visiblePart(t,t.rect):null;for(let l of t&&n?r??[]:[]){let i=new Me(l,t,"hover",t?.control??null);
i.usable=!t?.inert&&!Zr(l),this.controls.push(i);let o=t?.flow.lastLine??n;this.writer.atom(i,t,{...o,left:o.right-1})}return null}holdsOnlyWhatShows(e,t){return(t?
this.scope.showsWhole(t):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.ofBox(e)}skip(e,t,r){return r?.grid&&this.tables.skip(e,t,r),null}mayGenerateWords({
name:e,element:t,inShadow:r}){return At.has(e)||Si.has(e)?!1:!this.generating||r||this.generating.has(t)}classify(e){let{element:t,name:r}=e;e.inScope||=this.scope.
startsAt(t);let n=$(t,Pd);e.marked=n,e.role=n?pt(t):null,e.ariaDisabled||=n&&g(t,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.weak)&&zd(e.style),
e.shadowRoot=Ar(r)?le(t):null,e.inShadow||=e.shadowRoot!==null,e.shadowRoot&&this.findHiddenFields(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(e),
e.heading||=Ci(r,e.role),e.inert=n&&g(t,"inert")!==null||e.inert&&r!=="dialog",e.inLabel||=r==="label"&&t.control!==null}openControl(e,t){let r=this.hiddenFields.
size?this.hiddenFields.get(e.element):void 0;if(r&&r.field===e.control?.element)return;let n=r?.box===e.element,l=n?r.kind==="editor"?"editor":"hidden-field":jd(
e);if(!l)return;let i=new Me(n?r.field:e.element,e,l,e.control);if(i.weak&&!n&&!this.options.weakControls)return;l==="editor"&&(i.lines=No(e.element)),l==="labe\
l"&&(i.subject=e.element.control),i.transparent=t,i.disabled=(e.ariaDisabled||e.name!=="a")&&Zr(i.subject),i.usable=!i.disabled&&!e.inert,e.control=i,this.controls.
push(i);let o=n?this.visiblePart(e,e.rect):null;o&&this.writer.atom(i,e,r?.kind==="combobox"?{...o,right:o.left+1}:o)}writeOwnContent(e){let{name:t,element:r}=e;
e.isListItem&&this.writer.startListItem(e,this.signs.bulletOf(e)),e.control&&(t==="img"||t==="svg"||t==="canvas")&&e.control.addPicture(e.rect),sd(e,this.options.
pixels)&&this.openRegion(e),(t==="embed"||t==="object"||t==="iframe")&&this.writer.embeddedFile(e),t==="input"?this.writer.caption(Xa(r),e):t==="img"?this.writeImage(
e):t==="iframe"||t==="frame"?this.openFrame(e):Ua.has(e.role??t)?this.writer.gauge(e):hi(e)?this.writer.formula(e):t==="rt"?this.writer.aside("(",e):e.role==="i\
mg"?this.writer.picture(e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.writer.picture(e);for(let[t,r]of to(e.element,e.rect)){let n=new Me(
t,e,"area",null);n.box=r,n.usable=!e.inert,this.visiblePart(e,r)&&(this.controls.push(n),this.writer.atom(n,e,r),e.flow.close())}}openFrame(e){this.visiblePart(
e,e.rect)&&(e.flow.nodes.push({...en(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(this.frames.length),this.frames.push(e))}openRegion(e){this.visiblePart(
e,e.rect)&&(e.flow.nodes.push({...en(e,"area",[]),region:this.regions.length}),this.regions.push(e))}visiblePart(e,t){let r=this.clipping.ofBox(e),n=R(t,this.options.
viewportOnly?r.shown:r.reach);return Math.min(y(n),b(n))>=Vp&&e.style.visibility==="visible"?n:null}leave(e){let{parent:t,control:r}=e;e.generates&&this.writer.
generated(e,"::after"),e.isListItem&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&this.writer.aside(")",e),this.signs.leave(e),r&&!e.hasWords&&(r.mayToggle||=
rd(e)),t&&(t.hasWords||=e.hasWords),r?.rendered===e?this.closeControl(r,e):r&&!r.placed&&A(r.box)&&!A(e.rect)&&(r.content=r.content?ue(r.content,e.rect):e.rect),
e.inScope&&!e.shadowRoot&&Ar(e.name)&&this.suspects.consider(e);let n=t?.flow??this.top;e.flow!==n&&this.flows.close(e,n),t&&(!e.outOfFlow||!t.lastChild)&&(t.lastChild=
e)}closeControl(e,t){let{outer:r}=e;if(A(e.box)&&e.content&&(e.box=e.content),!ic(e,this.clipping.viewport))e.drop();else if(!e.placed){let n=this.visiblePart(t,
e.box);n&&!Ya(n,e.box)&&this.writer.atom(e,t,n)}if(r)if(e.placed)r.inner.push(e);else{for(let n of e.inner)r.inner.push(n);r.text+=e.text}}};var _p=300;function Up(e,t,r,n){let{element:l,subject:i}=e,o=qp(e,t,r,n);return o!==null?{name:o.slice(0,_p)}:/checkbox|radio/.test(Ye(i))&&K(x(i))?{name:"",unnamed:i===
l?void 0:{}}:{name:"",unnamed:{hint:fr(l),purpose:Jn(l),markup:Kn(l)}}}function qp({subject:e,element:t,reason:r},n,l,i){let o=l.given(e);if(o)return o;let a=K(
x(e)),s=()=>F(g(e,"title")??g(t,"title"));if(x(e)==="canvas")return s()||"canvas";if(r==="editor")return s()||"editor";if(r==="editable")return s();if(r==="hidd\
en-field"&&n)return s()||ol(t,l)||n;let u=!/\p{L}/u.test(n)||/^\p{LC}$/u.test(n)&&x(e)!=="a";return n?u&&s()||n:(a?F(g(e,"alt"))||s():l.implied(t))||(a&&i&&!/button|checkbox|radio/.
test(Ye(e))?r==="hidden-field"?ol(t,l):"":Xn(t)||ol(t,l)||Yp(t,r))}function ol(e,t){let r=e.parentElement,n=r?.childNodes.length===1&&$(r,"div:not([role]),span:\
not([role])"),l=(r&&me(r,"[role=combobox]"))??(n?r:null);return!l||!n&&!K(x(e))?"":t.given(l)||F(g(l,"title"))}function Yp(e,t){return t==="cross"?"remove":t===
"cursor"&&getComputedStyle(e).cursor.endsWith("resize")?"resize":null}var Gp=200,Xp={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-lo\
cal":"YYYY-MM-DDTHH:MM"},Uo=new Set(["checked","selected","pressed","current"]);function Jp(e,t,r,n){let{subject:l,element:i,reason:o}=e,a=B(e.text),s=Zp(i,ze(i));
if(o==="backdrop")return{symbol:"$",role:"generic",name:"backdrop",text:a,html:s,reason:o};if(o==="text")return{symbol:"",role:"text",name:a,text:a,html:s,reason:o,
state:n,textNodeIndex:e.textNodeIndex};let u=Ye(l),c=bn(l),d=(u==="generic"||e.mayToggle&&/^(link|button)$/.test(u)&&!c.length&&!K(x(l)))&&!e.inner.length&&o!==
"hover"?r.of(i):null,h=d&&u==="generic"?d.role:o==="hidden-field"&&u!=="slider"?"combobox":u;d?.isOn?c.push("checked"):d&&h===u&&c.push("unchecked");let p=!!d||
h==="combobox"||c.some(S=>Uo.has(S));for(let S of n??[])p&&Uo.has(S)||c.push(S);e.disabled&&c.push("disabled"),o==="hover"&&c.push("on hover");let f=h==="combob\
ox"?e.inner.find(S=>S.reason==="hidden-field"&&!S.placed):null,m=o==="editable"?void 0:e.lines?.text??Ie(f?.subject??l),w=Kp(l),v=h==="combobox"&&c.includes("re\
adonly");v&&c.splice(c.indexOf("readonly"),1);let T=te(l)&&!v?"#":h==="link"?"@":"$";return T==="#"&&J(l).activeElement===l&&c.push("focused"),{symbol:T,role:h,
...d&&!a?{name:t.given(l)||t.implied(i)}:Up(e,a,t,!!(m||w)||e.followsText||o==="hidden-field"),text:a,labelled:e.labelled||void 0,value:m&&Ce(m),placeholder:w,state:c.
length?c:void 0,href:xr(l),options:gn(l)?.map(Ce),range:h==="slider"?fn(l):void 0,html:s,reason:o,undrawnLines:e.lines?.undrawn||void 0}}function Kp(e){if(!te(e))
return;let t=x(e)==="input"?Xp[e.type]:void 0,r=["placeholder","aria-placeholder","data-placeholder"].map(n=>g(e,n));return t??(F(r.find(Boolean))||void 0)}function xr(e){
let t=x(e),r=t==="a"||t==="area"?be(e):null;if(r===null)return;let{href:n}=e;return typeof n=="string"?n:URL.canParse(r,e.baseURI)?new URL(r,e.baseURI).href:r}function Zp(e,t){
let r=ft(e)||K(x(e))&&!!ht(e),n=`<${x(e)}`;for(let l of t){if(r&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.test(l))continue;let i=(g(e,l)??"").
slice(0,Gp);n+=` ${l}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${n}>`}var Qp=Number.MAX_SAFE_INTEGER,qo=[-.5,0];function ef(e,t){
let r=(i,o)=>[...i,[o,t.order]],n=t.position==="static"&&!nr(t)?Number.NaN:Number.parseInt(t.style.zIndex,10),l;return pr(t)?l=r([],Qp):Number.isNaN(n)?(t.pinned===
t||t.style.transform!=="none")&&(l=r(e.contexts,0)):l=r(e.contexts,n),l?{contexts:l,layers:l}:t.position==="static"?e:{contexts:e.contexts,layers:r(e.contexts,0)}}
function Yo(e){if(e.stacking)return e.stacking.layers;let t=[],r=e;for(;r.parent&&!r.stacking;r=r.parent)t.push(r);let n=r.stacking??{contexts:[],layers:[]};for(let l of t.
reverse())n=ef(n,l),l.stacking=n;return n.layers}function sl(e,t){let r=Yo(e),n=Yo(t);for(let l=0;l<Math.max(r.length,n.length);l++){let i=r[l]??qo,o=n[l]??qo;if(i[0]!==
o[0])return i[0]>o[0];if(i[1]!==o[1])return i[1]>o[1]}return e.order>t.order}var tf=300,rf=8,nf=.2,lf=class{constructor(e,t,r){this.allRendered=e,this.clipping=
r,this.opaqueParts=new Map,this.level=of(r.viewport,t),this.onScreen=this.level.filter(n=>_(n.rect,r.viewport)),this.sunken=this.onScreen.filter(n=>n.style.zIndex.
startsWith("-"))}mayHide(e,t){let r=n=>G(n.rect,t)&&!e.within(n)&&sl(n,e)&&(this.opaquePartsOf(n).some(l=>G(l,t))||af(n,e,t));return this.isSunken(e)||this.onScreen.
some(r)}mayTakePointer(e,t){this.solidParts??=this.findSolidParts();let r=({cover:n,extent:l})=>_(l,t)&&!e.within(n)&&!n.within(e)&&(xe(l,Y(t))||j(R(l,t))>nf*j(
t))&&sl(n,e);return this.isSunken(e)||this.solidParts.some(r)}isSunken(e){return this.sunken.length>0&&this.sunken.some(t=>e.within(t))}opaquePartsOf(e){return W(
this.opaqueParts,e,()=>this.outermost(e,ia)??[e.rect])}findSolidParts(){return this.level.flatMap(e=>{let{shown:t}=this.clipping.ofBox(e),r=al(e)?[e.rect]:this.
outermost(e,al)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||al(e))&&sf(e,r),r.map(n=>({cover:e,extent:R(n,t)}))})}outermost(e,t){if(!e.inScope)return null;
let r=[],n;for(let l=e.order;this.allRendered[l]?.within(e);l++){let i=this.allRendered[l];if(l-e.order===tf)return null;n&&i.within(n)&&!i.outOfFlow||!t(i)||(n=
i,r.push(i.rect))}return r}};function of(e,t){let r;return t.filter(n=>{let l=!!r&&n.within(r);if(l&&n.position==="relative")return!1;let{top:i,bottom:o}=n.rect;
return(!l||i<e.bottom)&&(r=i>e.bottom+300?n:void 0),i<e.bottom&&o>=0})}var ia=e=>O(e.style.backgroundColor)[3]>0&&Ke(e.element);function af(e,t,r){for(let n=e.parent;n&&
!t.within(n);n=n.parent)if(ia(n)&&G(n.rect,r))return!0;return!1}var al=e=>vt(e.style)&&j(e.rect)>0;function sf({element:e},t){let r=q(e);for(let n=0;r&&n<rf;r=ee(
r),n++)vt(getComputedStyle(r))&&t.push(X(k(r)))}var uf=12,Go=7,cf=class{constructor(e,t){this.covers=e,this.samples=new Map,this.controlCounts=new Map,this.isSampling=
t.length>uf;for(let{rendered:r}of this.isSampling?t:[])for(let n=mr(r);n;n=mr(n))this.controlCounts.set(n,(this.controlCounts.get(n)??0)+1)}passes(e,t){let{rendered:r,
box:n}=e;if(!this.isSampling||r.outOfFlow||r.style.pointerEvents==="none"||this.covers.mayTakePointer(r,n))return t();let l=mr(r);for(;l&&this.controlCounts.get(
l)===1&&!df(l);)l=mr(l);let i=this.samples.get(l)??{skipped:[],sinceLastTest:Go,hasFailed:!1};if(this.samples.set(l,i),!i.hasFailed&&i.sinceLastTest++<Go)return i.
skipped.push(e)>0;i.sinceLastTest=0;let o=t();return i.hasFailed||=!o,o}finish(e){this.isSampling=!1;for(let{skipped:t,sinceLastTest:r,hasFailed:n}of this.samples.
values()){let l=r?t.at(-1):void 0;if(n||l&&!e(l))for(let i of t)i.usable=e(i)}}};function df({element:e}){return Je(e).some(t=>/absolute|fixed/.test(t.position))}
function mr(e){let t=e.parent;for(;t&&t.position==="static";)t=t.parent;return t}var Xo=.95,hf=4,pf=class{constructor(e,t,r,n){this.modal=!1,this.pinned=new Map,
this.clipping=n;for(let i of t)i.pinned===i&&this.pinned.set(i.element,i);this.covers=new lf(e,t,n);let l=r.filter(i=>_(i.box,n.viewport));this.sampling=new cf(
this.covers,l),this.dialog=mf(this.covers.onScreen),this.backdrops=this.covers.onScreen.filter(i=>this.isBackdrop(i)),this.opaqueBackdrops=this.backdrops.filter(
i=>Ke(i.element))}isBackdrop(e){if(!e.outOfFlow||j(e.rect)<Xo*j(this.clipping.viewport))return!1;let t=R(e.rect,this.clipping.ofBox(e).shown);return j(t)<Xo*j(this.
clipping.viewport)?!1:vt(e.style)}barrierOf(e,t){if(this.dialog&&!e.within(this.dialog))return this.dialog;if(this.backdrops.length)return this.backdrops.find(r=>Jo(
r,e,t))}reaches(e){let{rendered:t,box:r,content:n}=e,{shown:l}=this.clipping.ofBox(t),i=this.barrierOf(t,r),o="uncoverable",a=G(l,r);if(!a&&!i&&t.style.pointerEvents!==
"none")return!0;if(_(r,l)||n&&_(n,l)){let s=()=>(o=this.tried(e,l,!!i),o==="hit");if(!i&&!this.dialog&&e.reason!=="area"&&a?this.sampling.passes(e,s):s())return!0}
return i&&(this.modal=!0),!i&&o==="uncoverable"&&t.style.pointerEvents!=="none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({element:e,rendered:t,box:r,
content:n},l,i){let o=t.level==="inline"&&e===t.element?ff(e):[r];n&&o.push(n);let a=!1,s=!1;for(let u of o){let c=R(u,l);if(!(y(c)<2||b(c)<2)){a=!0;for(let d of hn(
c)){let h=Ae(e,d);if(En(h,e))return"hit";if(s||=this.scrollingUncovers(t,d,h),i)break}}}return s||!a?"uncoverable":"covered"}scrollingUncovers(e,[,t],r){let n;for(let s=r;s&&
!n;s=N(s))n=this.pinned.get(s);if(!n||e.within(n))return!1;let{shown:l,reach:i}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&G(l,e.pinned.rect))return!1;
let o=n.rect.top>l.top&&i.bottom-l.bottom>t-n.rect.top,a=n.rect.bottom<l.bottom&&l.top-i.top>n.rect.bottom-t;return o||a}hides(e,t,r,n){if(this.opaqueBackdrops.
length&&this.opaqueBackdrops.some(o=>Jo(o,e,t)))return!0;if(this.modal&&!n||!_(t,this.clipping.viewport)||!this.covers.mayHide(e,t)||e.style.pointerEvents==="no\
ne")return!1;let l=Y(r),i=xe(this.clipping.ofContent(e).shown,l)?Ae(e.element,l):null;for(let o=i;o&&!$e(e.element,o);o=N(o))if(Ke(o)&&G(k(o),t))return!this.scrollingUncovers(
e,l,i);return!1}};function Jo(e,t,r){return(e.position==="fixed"||xe(e.rect,Y(r)))&&!t.within(e)&&!e.within(t)&&sl(e,t)}function ff(e){let t=Jt(e),r=Math.min(t.
length,hf);return Array.from({length:r},(n,l)=>X(t[l]))}function mf(e){let t=e.filter(n=>n.name==="dialog"&&$(n.element,":modal")),r=({element:n,rect:l})=>$e(Ae(
n,Y(l)),n);return t.findLast(r)??t.at(-1)}var gf=/^(?:(?:og|article|product|book|profile|music|video|place|business):|(?:description|author|keywords|twitter:(?:title|description|image))$)/i,
Ko=5e3,bf=1e6,wf=200,xf={scope:"itemscope",type:"itemtype",property:"itemprop"},yf={scope:"typeof",type:"typeof",property:"property"};function vf(e){let t=[...E(
e,"meta[content]")].flatMap(n=>{let l=g(n,"property")??g(n,"name")??"";return gf.test(l)?[[l.toLowerCase(),aa(g(n,"content"))]]:[]}),r=[...E(e,'script[type="app\
lication/ld+json" i]')];return{language:g(ye(e),"lang")??"",meta:t,jsonLd:r.map(n=>(C(n)??"").slice(0,bf)),microdata:Zo(e,xf),rdfa:Zo(e,yf)}}function Zo(e,t){let r=new Set,
n=[];for(let l of E(e,`[${t.scope}]`))r.has(l)||n.push(oa(l,t,r,0));return n}function oa(e,t,r,n){let l=[],i=(o,a)=>{for(let s=q(o);s&&a<wf;s=ee(s)){let u=g(s,t.
property)?.match(/\S+/g),c=g(s,t.scope)!==null;u&&c&&r.add(s);let d=u&&(c?oa(s,t,r,a+1):kf(s));for(let h of u??[])l.push([h,d??""]);c||i(s,a+1)}};return i(e,n),
[g(e,t.type)??"",l]}function kf(e){let t=x(e),r=/^(a|area|link)$/.test(t)?"href":/^(img|audio|video|source|iframe)$/.test(t)?"src":"",n=r?g(e,r)&&String(e[r]):g(
e,/^(data|meter)$/.test(t)?"value":"datetime");return aa(g(e,"content")??n??g(e,"resource")??C(e))}var aa=e=>B(e?.slice(0,4*Ko)).slice(0,Ko),gr={least:3,most:36},
ul={least:8,most:48},sa=48,Mf=4,$f=20;function ua({rendered:e},t){let r=e;for(let n=0;r&&n<=Mf;n++,r=r.parent)if(t(r))return r;return null}function Sf(e){let{place:t}=e.
figure;if(!t||y(e.box)<=gr.most)return e;let{left:r,top:n,right:l,bottom:i}=Ve(e.matrix,...t),[o,a]=[l-r,i-n],s=Math.min(1,gr.most/Math.max(o,a)),u=new DOMMatrix().
scale(s,s,1,r,n).multiply(e.matrix);return{...e,matrix:u,clip:void 0,box:{left:r,top:n,right:r+s*o,bottom:n+s*a}}}function ca(e,t){let r=[],n=({pseudo:l,figure:i})=>`${l}\
 ${i.fill??i.stroke} ${i.opacity}`;for(let l of e.map(Sf)){let i=[y(l.box),b(l.box)];if(Math.min(...i)<gr.least||Math.max(...i)>gr.most)continue;let o=r.find(([
a])=>a?.source===l.source&&n(a)===n(l));o?o.push(l):r.push([l])}return r.flatMap(l=>t.of(l)??[])}var Cf=({name:e,role:t,parent:r})=>e==="th"||t==="columnheader"||
e==="td"&&r?.parent?.name==="thead";function Lf({element:e}){let t=e.childElementCount;if(t<2||t>$f||Fe(e)?.childElementCount===t)return!1;let r=({children:i})=>[
0,1].map(o=>k(i[o])),n=i=>{if(!i||i.childElementCount<2||i.childElementCount>t+1)return!1;let[o,a]=[r(e),r(i)],s=({left:u,right:c,bottom:d},h)=>Math.abs(u-h.left)<
2&&Math.abs(c-h.right)<2&&h.top>=d-1;return I(...o)&&o.every((u,c)=>s(u,a[c]))},l=ee(e);return[l,l&&q(l)].some(i=>i&&n(ee(i))&&n(i))}var Of=e=>e.childElementCount>
1&&!U(e,":scope > th:only-of-type");function Nf(e,t){let r=new Map,n=new Set,l=new Map,i=({parent:s})=>!!s&&s.name==="div"&&W(l,s,()=>Lf(s)),o=({rendered:s})=>[
s,s.parent].find(u=>u&&i(u));e.forEach((s,u)=>{let c=s.text&&s.reason!=="text"?ua(s,Cf)??o(s):null;if(!c?.parent||n.has(c)||!Of(c.parent.element))return;n.add(c);
let d=ca(Q(c.element),t);r.set(c.parent,[...r.get(c.parent)??[],{control:u,arrows:d}])});let a=(s,{length:u})=>!l.get(s)||u>1&&!U(ee(s.element),"svg");return[...r].
flatMap(([s,u])=>u.some(({arrows:c})=>c.length)&&a(s,u)?[u]:[])}function Ef(e,t){let r=e.flatMap((a,s)=>{let u=a.reason==="text"?null:a.content;return u&&a.text&&
!$(a.element,"[aria-expanded],[download]")?[{control:a,index:s,words:u}]:[]}),n=({control:a,words:s})=>ca(Rf(a,s),t),l=[],i=[];r.forEach((a,s)=>{let u=Tf(a.control),
c=!!u||a.control.rendered.role==="treeitem",d=u?k(u).height>4&&ge(u,{visibilityProperty:!0}):Wf(r[s+1]?.words,a.words),h=c||d?n(a):null;h?h.length&&l.push({control:a.
index,arrows:h,showsChildren:d,kind:c?"":xt(a.control.element)}):i.push(a)});let o=new Set(l.map(({kind:a})=>a).filter(Boolean));for(let a of o.size?i:[]){let s=xt(
a.control.element);o.has(s)&&l.push({control:a.index,arrows:n(a),showsChildren:!1,kind:s})}return l}function Wf(e,t){if(!e||b(t)>sa||Math.abs(b(e)-b(t))>4)return!1;
let[r,n]=[e.left-t.left,e.top-t.bottom];return r>=ul.least&&r<=ul.most&&n>-4&&n<1.5*b(t)}function Tf(e){let t=ua(e,({name:r})=>r==="li")?.element.lastElementChild;
return t&&$(t,"ul,ol,[role=group]")&&!t.contains(e.element)?t:null}function Rf({element:e,rendered:t},r){let n={...r,bottom:Math.min(r.bottom,r.top+sa/2)},l=({box:a})=>I(
a,n)&&a.left+a.right<2*r.left&&a.right>r.left-1.5*ul.most,i=Q(e).filter(l),o=i.length||!t.parent||t.parent.element.childElementCount>5?null:t.parent.element;return o?
Q(o).filter(l):i}var Ff=e=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(Ye(e));function Pf(e,t,r,n,l){return l.forEach(({unnamed:i},o)=>{let{
element:a}=n[o];if(!i||Ff(a))return;let s=Q(a);Object.assign(i,Mt(s,e)),i.markup!==void 0&&(i.markup+=` ${$t(s)}`)}),{signs:r.wire(e,t),headers:Nf(n,e),treeNodes:Ef(
n,e),drawings:e.wire}}var jf=4e3;function zf(e,t,r){for(let n of e)!n.placed||n.text||n.pictured||(n.rendered.name==="select"&&Df(n)?Af(n,t):n.usable&&n.rendered.
outOfFlow&&If(n)&&Bf(n,t,r))}var If=({rendered:e,box:t,inner:r})=>(e.name==="a"||e.name==="button")&&!r.length&&j(t)>=jf,Df=({transparent:e,rendered:t})=>e||t.outOfFlow||
!Z(t.style.color);function Af(e,t){let r=Ie(e.subject)?.toLowerCase()??"";for(let{box:n,parts:l}of r?t:[]){if(!_(n,e.box))continue;let i=s=>G(e.box,n,8)||s.length===
r.length?` ${s.toLowerCase()} `.indexOf(` ${r} `):-1,o=l.findIndex(s=>typeof s=="string"&&i(s)>=0),a=l[o];typeof a=="string"&&(l[o]=(a.slice(0,i(a))+a.slice(i(a)+
r.length+1)).trim())}}function Bf(e,t,r){let n=(r.given(e.element)||r.implied(e.element)).toLowerCase(),l=({parts:s})=>s.filter(u=>typeof u=="string").join(""),
i=t.filter(({box:s,parts:u,hidden:c,rendered:d})=>!c&&G(e.box,s,4)&&d.pinned===e.rendered.pinned&&u.every(h=>typeof h!="object"||!h.control)),o=s=>n.includes(l(
s).toLowerCase()),a=i.findLast(s=>l(s).toLowerCase()===n)??i.find(s=>s.heading&&s.holder?.level==="block"&&(n?o(s):e.rendered.name==="a"));!a||t.some(s=>s!==a&&
Hf(a,s))||(e.drop(),e.text=l(a),a.parts.unshift(e.place()))}var Hf=(e,t)=>t.parts!==e.parts&&G(t.box,e.box)&&e.parts.every(r=>t.parts.includes(r)),Vf=class{constructor(e){
this.placement=e,this.controls=[],this.untaggedLinks=[]}node(e,t){return e.kind==="phrase"?this.phrase(e,t):this.group(e,t)}group(e,t){let{kind:r,rendered:n,frame:l,
region:i,unread:o,undrawn:a}=e,s=[];for(let p=0;p<e.children.length;p++){let f=this.node(e.children[p],t);f&&s.push(f)}let u=l!==void 0||i!==void 0;if(!s.length&&
!(u&&t(n,n.rect)))return null;let c=(e.item?Le.item:0)|(e.landmark?Le.landmark:0)|(n.style.direction==="rtl"?Le.rtl:0),d=r==="area"||r==="row"?V(this.placement,
e.box??n.rect):0,h=[r,c,d,V(this.placement,e.holder.rect),s];return(u||o||a)&&h.push({frame:l,region:i,unread:o,undrawn:a}),h}phrase(e,t){let{box:r,first:n,holder:l}=e;
if(!t(e.rendered,r))return null;Uf(e,this.untaggedLinks);let i=this.parts(e);if(!i.some(_f))return null;let o=(e.wrapped?Le.wrapped:0)|(e.heading?Le.heading:0)|
(e.item?Le.item:0)|(e.undrawn?Le.undrawn:0);return[n.bottom<r.bottom-12?V(this.placement,n)[3]:0,o,V(this.placement,r),l?V(this.placement,l.rect):0,i]}parts({parts:e,
hidden:t}){let r=[],n=!1;for(let l=0;l<e.length;l++){let i=da(e[l]),o=r.length?r[r.length-1]:void 0;if(typeof i=="object"){if(i.cell!==void 0)continue;let{control:a}=i;
n=!a||t&&!a.usable,a&&!n&&r.push(this.controls.push(a)-1)}else{if(t||i==="")continue;if(i===-1)o===-1?r.pop():r.push(i);else{let a=n&&(o===void 0||String(o).endsWith(
" "))?i.trimStart():i;n=!1,typeof o=="string"?r[r.length-1]=o+a:a&&r.push(a)}}}return r}},da=e=>typeof e=="object"&&e.sign!==void 0?dt+e.sign+tr:e,_f=e=>typeof e==
"string"?e.trim()!=="":e!==-1;function Uf({parts:e,rendered:t,hidden:r},n){if(r)return;let{cell:l}=t;l?.write(" ");for(let i=0;i<e.length;i++){let o=da(e[i]);if(typeof o==
"string")l?.write(o);else{if(typeof o!="object")continue;o.cell!==void 0?(l=o.cell,l?.write(" ")):o.href?(n.push(o.href),l?.link(o.href)):l&&o.control&&(l.write(
qf(o.control)),o.control.reason!=="text"&&l.link(xr(o.control.subject)))}}}function qf({reason:e,subject:t,text:r}){let n=e==="text"||e==="editable"||r?"":Ie(t);
return n?` ${Ce(n)} `:""}var Yf=6,ha=30,Gf=90,Xf=600,yr=e=>O(e)[3]>.02,Qo=([e,t,r])=>.3*e+.59*t+.11*r;function ea(e){let[t,r,n]=O(e);return t-r>80&&t-n>80}function Jf(e){
let[t,r,n]=O(e);return n-t>=8&&n>=r&&yr(e)}function oe({chain:e,label:t,control:r}){let n=[],[l,i]=["",""];for(let{style:u,element:c}of e){yr(u.backgroundColor)&&
(l=u.backgroundColor),u.backgroundImage.includes("gradient")&&(l||=u.color),n.push(...Kf(u),...Zf(c)),u.textDecorationLine.includes("underline")&&n.push("underl\
ine"),/ 0px 0px inset/.test(u.boxShadow)&&n.push("inset"),i+=u.boxShadow+u.outlineStyle;for(let d of["::before","::after"]){let h=getComputedStyle(c,d);h.content===
"none"||h.display==="none"||(i+=`${d}${h.backgroundColor}${h.opacity}`,pa(h,...Qf(h))&&n.push(`${d} ${h.backgroundColor}`))}}let{style:o}=t,a=(r?.rendered??t).style,
s=`${o.fontSize} ${a.paddingTop} ${a.paddingRight}`;return{fill:l,ink:o.color,opacity:t.opacity,weight:Number(o.fontWeight),lines:n,rest:i,size:s}}function Kf(e){
return e.borderWidth==="0px"?[]:cr(e).flatMap(({side:t,width:r,colour:n})=>(r>1.5||r>0&&ce(O(n))>ha)&&yr(n)?[`${t} ${n}`]:[])}function Zf(e){let t=[];for(let r=q(
e),n=0;r&&n<4;r=ee(r),n++){if(q(r)||C(r))continue;let{width:l,height:i}=k(r),o=getComputedStyle(r);pa(o,l,i)&&t.push(`strip ${o.backgroundColor}`)}return t}function Qf({
width:e,height:t,transform:r}){let{a:n,d:l}=new DOMMatrixReadOnly(r);return[M(e)*n,M(t)*l]}function pa(e,t,r){let[n,l]=[Math.min(t,r),Math.max(t,r)];return n>1.5&&
n<=Yf&&l>=12?yr(e.backgroundColor)&&Number(e.opacity)>.5&&e.visibility==="visible":!1}function fa(e,t){let r=({fill:n,ink:l,opacity:i,weight:o,lines:a,rest:s})=>[
n,l,i,o,a,s].join();return r(e)===r(t)}function vr(e,t){let r=e.lines.filter(l=>!t.lines.includes(l)).length,n=Math.abs(Qo(O(e.ink))-Qo(O(t.ink)))>Gf||O(e.fill||
"transparent")[3]>.8&&ce(O(e.fill))>3*ha;return{bar:r>0&&r<3,outline:r>=3,fill:e.fill&&e.fill!==t.fill?n?"solid":"tint":null,bold:e.weight>=t.weight+100&&e.weight>=
500}}var em=7,tm=4,rm=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,nm=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,
lm=class ma{constructor(t,r,n){this.root=t,this.label=r,this.all=n,this.chain=[];for(let l=r;l&&l!==t.parent;l=l.parent)this.chain.unshift(l)}get control(){let{
control:t}=this.label;return t?.placed&&t.rendered.order>=this.root.order?t:null}get markup(){return this.knownMarkup??=this.chain.map(im).join(" "),this.knownMarkup}get tokens(){
return this.knownList??=this.markup.split(/\s+/).filter(Boolean),this.knownList}byLastText(){return new ma(this.root,this.texts().at(-1)??this.label,this.all)}texts(){
let t=[];for(let r=this.root.order;t.length<tm&&this.all[r]?.within(this.root);r++)this.all[r]?.textCount&&t.push(this.all[r]);return t}};function ga(e){return Se(
e,t=>t.markup)}function im(e){if(e.markup)return e.markup;let{element:t,name:r}=e,n=`<${r}>`;for(let l of ze(t)){if(rm.test(l))continue;let i=g(t,l)??"";l==="cl\
ass"?n+=` ${i}`:l==="style"?n+=` style:${i.replaceAll(" ","")}`:n+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.test(i)?` ${l}=${i}`:` ${l}`}
return e.markup=n.replace(nm,""),e.markup}function om(e){let t=new Array(e.length),r=n=>{for(let l=n;l&&!t[l.order];l=l.parent)t[l.order]=n};for(let n of e)n.textCount&&
r(n);for(let n of e)n.control?.rendered===n&&n.control.placed&&r(n);return t}function am(e,t){let r=[],n=e.filter(l=>l.parent&&t[l.order]);for(let l of Se(n,i=>i.
parent)){if(l.length<2||l.length===2&&!l.every(o=>t[o.order]?.control)||l[0]?.parent?.name==="p"||!l.some((o,a)=>o.name===l[a+1]?.name||o.name===l[a+2]?.name))continue;
let i=l.map(o=>new lm(o,t[o.order],e)).filter(o=>o.chain.length<=em);i.length>1&&r.push(i)}return r}var sm=3,um=120;function cm(e){let t=e.at(-1)?.root.name,r=e.
filter(({root:u,label:c})=>u.name===t&&!c.heading&&c.name!=="th"),n=ga(r),[l,i]=r;if(r.length<sm||n.length<2||n.length>4||n.length===r.length)return[];if(I(l.root.
rect,i.root.rect)||r.some(({root:u})=>b(u.rect)>um))return[];let o=n.map(u=>u[0].texts()),a=o[0]?.length??0,s=r.some(u=>/unread|unseen/i.test(u.markup));if(o.some(
u=>u.length!==a)||a<2&&!s)return[];for(let u=0;u<a;u++){let c=o.map(p=>p[u]),d=c.map(p=>Number(p.style.fontWeight)>=Xf);if(!d.includes(!0)||!d.includes(!1))continue;
let{fontSize:h}=c[0].style;return c.every(p=>p.style.fontSize===h&&dm(p))?new Set(c.map(hm)).size>1?[]:n.flatMap((p,f)=>d[f]?p.flatMap(m=>m.texts()[u]??[]):[]):
[]}return[]}var dm=({element:e,parent:t})=>!t?.textCount&&/\p{L}.*\p{L}/u.test(C(e)??"");function hm(e){let t=[];for(let r=e;r&&t.length<3;r=r.parent)r.name!=="\
b"&&r.name!=="strong"&&t.push(r.name);return t.join()}var pm=160,fm=4,Qe=e=>/^\s*\p{Nd}{1,4}\s*$/u.test(e??"")?Number(We(e??"")):null;function ba({element:e}){let t=r=>[
...r?.children??[]].filter(n=>Qe(C(n)));return[e.previousElementSibling,e.nextElementSibling].some(r=>t(r).length>1&&r?.childElementCount===e.childElementCount)}
function mm(e,t){let r=[];for(let n of e){let l=r.at(-1)?.at(-1);l&&cl(n)>cl(l)&&I(l.rect,n.rect)?r.at(-1)?.push(n):r.push([n])}return r.flatMap(n=>n.length>1?gm(
n,t):[])}var cl=({element:e})=>Qe(C(e))??Number.NaN;function gm(e,t){let[r,n]=[e[0],e.at(-1)],l=r.parent;for(let s=0;l&&!n.within(l);s++)l=s<fm?l.parent:null;if(!l||
B(C(l.element)).length>pm||ba(l))return[];let i=e.map(cl),o=[];for(let s=l.order;t[s]?.within(l);s++){let u=t[s];if(!(!u.textCount||u.control?.placed&&u.control.
rendered.order>l.order))for(let c of u.element.childNodes){let d=c.nodeType===3?/^[^\p{L}\p{N}]*(\p{Nd}+)[^\p{L}\p{N}]*$/u.exec(c.data)?.[1]:"",h=d?Qe(d):null,p=e.
filter(({element:m})=>m.compareDocumentPosition(c)&4).length,f=h!==null&&(i[p-1]??h-1)===h-1&&(i[p]??h+1)===h+1;d&&f&&o.push([u,d])}}let a=([{style:s,opacity:u}])=>s.
textDecorationLine.includes("line-through")||s.cursor==="not-allowed"||u<.9*r.opacity;return o.length===1&&!o.some(a)?o:[]}var ta=120,bm=4,wm=8,xm=/aria-(current|selected|checked|pressed)/,
ym=/aria-current=(?!false)|aria-selected=true/,br=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
vm=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,km=/hover|focus|highlight|odd|even|stripe/i,
Mm=/(^|[-_])(info|notice|note|new|unread|unseen|warning|error|pinned|sticky)($|[-_])|(table|row)-primary/i,ra=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;
function $m(e){let t=e[0];if(e.every(n=>n.markup===t.markup))return[];if(e.some(n=>xm.test(n.markup)))return Sm(e);let r=e.filter(wa);return r.length<2?[]:(Om(r)??
Em(r)??Pm(r)??Dm(r)??[]).filter(n=>!Rm(n)).map(n=>[n,Cm(n)?"selected":"current"])}function Sm(e){return e.filter(t=>ym.test(t.markup)&&wa(t)).map(t=>[t,t.markup.
includes("aria-selected=true")?"selected":"current"])}function wa({root:e,control:t,label:r}){return r.name==="input"||r.name==="textarea"||r.name==="select"?!1:
b(e.rect)<=ta?!0:e.name==="li"&&!!t&&b(t.rendered.rect)<=ta&&!!U(e.element,"ul,ol")}var ie=({root:e})=>e.name==="tr"&&e.element.childElementCount>1||e.role==="r\
ow";function Cm(e){return ie(e)||e.chain.some(({role:t})=>t==="tab"||t==="option"||t==="treeitem")?!0:e.control?.rendered.name!=="a"&&!Lt(e)&&va(e).some(t=>/selected|chosen/i.
test(t))}var wr=({chain:e})=>e.map(t=>t.name).join();function Lm(e,t){if(t.control&&!e.control&&e.chain.length<=t.chain.length)return e.root.name===t.root.name||
e.chain.length===1;if(!e.label.textCount&&Math.abs(b(e.root.rect)-b(t.root.rect))>b(t.root.rect)/2)return!1;let r=e.tokens.filter(o=>!br.test(o)),n=r.filter(o=>t.
tokens.includes(o)).length,l=e.root.name===t.root.name&&Math.abs(e.chain.length-t.chain.length)<=1,i=Math.max(r.length,t.tokens.length)-n;return l&&e.control?.rendered.
name===t.control?.rendered.name&&(i<=n||(e.chain.length<=2||e.root.name==="li")&&!!e.control)}function xa(e,t){let r=oe(e);return t.length>0&&[t[0],t.at(-1)].some(
n=>!fa(r,oe(n)))}function ya(e,{label:t}){let r=l=>l.toLowerCase().replace(/\P{L}/gu,""),n=r(C(t.element)??"");return n.length>3&&r(e).includes(n)&&!br.test(`-${n}\
-`)}function Om(e){let t=qe(H(e[0].root.element)),r=({control:a})=>{let s=a?.rendered.name==="a"?a.element:null;return!!s&&(s.href===t||s.href===t.split("#")[0])&&
!/^#?$/.test(be(s)??"")},[n,l]=e.filter(r);if(!n?.label.textCount||l)return null;let{fontSize:i}=n.label.style,o=e.filter(a=>a!==n&&wr(a)===wr(n));return o.length>
1&&o[0]?.label.style.fontSize===i&&xa(n,o)?[n]:null}function va(e){return br.test(e.markup)?e.tokens.filter(t=>br.test(t)&&!vm.test(t)&&!ya(t,e)&&Nm(t,e)):[]}function Nm(e,{
root:t}){let r=`.${CSS.escape(e)}`;return $(t.element,r)||!U(t.element,`${r} ~ ${r}`)}function Em(e){let t=new Map;for(let s of e)for(let u of new Set(va(s)))t.
set(u,[...t.get(u)??[],s]);let[r,n]=[...t].sort((s,u)=>s[1].length-u[1].length)[0]??[];if(!r||!n)return null;let l=e.filter(s=>!n.includes(s)),i=n[0],o=/selected|chosen/i.
test(r)||!!i.control&&!ie(i)&&n.length<=l.length;if(n.length>1&&!o||!i.control&&!Lt(i)&&!l.some(s=>s.control)&&!Fm(i,l)||/active|on/i.test(r)&&(Tm(i,l)||l.every(
Wm)))return null;let a=l.filter(s=>Lm(i,s));return(a.length>1||2*a.length>=l.length)&&xa(i,a)?n:null}var Wm=({control:e})=>e?.rendered.name==="a"&&/default|not-allowed/.
test(e.rendered.style.cursor);function Tm(e,t){let r=t.at(-1);if(!r)return!1;let{bar:n,outline:l,fill:i,bold:o}=vr(oe(e),oe(r));if(n||l||i||o)return!1;let a=({chain:c})=>c.
some(({element:d})=>Je(d).some(({content:h})=>/^"[^"]*\p{L}{2}/u.test(h))),s=([c=0,d=0,h=0]=[])=>d>c+40&&d>h+20,u=({root:c})=>Q(c.element).some(d=>s(Ze([d])));return ie(
e)||[a,u].some(c=>c(e)&&!c(r))}function Rm({control:e}){return!e||e.rendered.name==="a"||/^(tab|treeitem)$/.test(e.rendered.role??"")?!1:e.rendered.name==="summ\
ary"||g(e.element,"aria-expanded")==="true"}var Lt=({label:e})=>Qe(C(e.element))!==null;function Fm(e,t){let r=t.findLast(a=>a.root.name===e.root.name);if(!r)return!1;
let{bar:n,outline:l,fill:i,bold:o}=vr(oe(e),oe(r));return n||l||!!i||!ie(e)&&(o||I(e.root.rect,r.root.rect))}function Pm(e){let t=e.filter(c=>Lt(c)&&c.texts().length===
1),r=t.length>2&&t.length>=e.length-6&&zm(t)&&!ie(e[0]),n=r?t:e,l=ga(n).reduce((c,d)=>d.length>c.length?d:c),i=n.filter(c=>c.markup!==l[0]?.markup);if(l.length<
2||i.length>=l.length||i.length>bm)return null;let[o,a]=l.filter(c=>!$(c.root.element,":hover"));if(!o||!o.control&&!r||ie(o)&&o.control?.rendered.name==="a")return null;
let s=oe(o);if(a&&!ie(o)&&oe(a).fill!==s.fill)return null;let u=i.filter(c=>{let d=c.tokens.filter(f=>!o.tokens.includes(f));if(!r&&d.some(f=>km.test(f)&&!f.includes(
":")||ya(f,c))||!r&&(wr(c)!==wr(o)||!c.control!=!o.control))return!1;let h=oe(c),p=vr(h,s);return p.fill==="tint"&&!p.bar&&!p.bold&&h.ink===s.ink&&$(c.root.element,
":hover")&&!ie(c)?!1:r?jm(p,h,s)||!c.control&&!!o.control&&!ka(h,s):d.some(f=>Mm.test(f)&&!f.includes(":"))&&(ie(c)||!p.bar)?!1:ie(c)?Jf(h.fill)&&!!p.fill&&!p.bold&&
c.label.name!=="th":h.size===s.size&&Im(p,h,c,n,d.join())});return u.length===1||u[0]&&ie(u[0])?u:null}var ka=(e,t)=>e.opacity<.9*t.opacity||O(e.ink)[3]<.5;function jm({
bar:e,outline:t,bold:r,fill:n},l,i){let o=ce(O(l.ink))>ce(O(i.ink))+40,a=Number.parseFloat(l.size)>Number.parseFloat(i.size),s=o||a||l.opacity>i.opacity||l.rest.
length>i.rest.length;return(e||t||r||!!n||s)&&!ka(l,i)}function zm(e){let t=e.map(({label:l})=>Qe(C(l.element))),[{root:r},n]=[e[0],e.at(-1)];return!(!I(r.rect,
n.root.rect)||r.role==="gridcell"||r.parent&&ba(r.parent))&&t.every((l,i)=>!i||l>t[i-1])}function Im({bar:e,fill:t,bold:r},n,l,i,o){let a=i.indexOf(l),[s,u]=[a===
0,a===i.length-1],[c,d]=[l.root.rect,i[s?1:a-1].root.rect],h=I(c,d);if(l.label.heading||Lt(l))return!1;if(l.control?.rendered.role==="tab")return e||r||!!t;if(t===
"solid"){let f=h&&Math.max(c.left-d.right,d.left-c.right)<=2,m=!u&&(h?!s&&i.length>3:l.control?.rendered.name==="a");return!ea(n.fill)&&(f||m)&&(r||!ra.test(o)||
f)}if(e)return!0;if(ea(n.ink)||ra.test(o.replace(/\b(text|bg)-\w+/g,"")))return!1;let p=l.texts().filter(({element:f})=>/\p{L}/u.test(C(f)??"")).length>1;return t===
"tint"&&(h||!p)||r&&!s&&!u&&i.length>3&&l.texts().length===1}function Dm(e){let[t,r]=e,n=e.at(-1);if(e.length<3||e.length>wm||e.some(u=>u.root.name!==t.root.name)||
(C(n.root.element)??"").trim().match(/^\d(?!\d)/)?.[0]!==String(e.length)||n.root.name==="td"||ie(n)||e.every(Lt)&&n.texts().length===1||!I(t.root.rect,r.root.rect)&&
n.root.parent?.name!=="ol")return null;let l=e.map(u=>u.markup),i=l.findLastIndex(u=>u!==n.markup),o=i===e.length-2&&l.slice(0,-1).every(u=>u===t.markup),a=o?n:
e[i];if(!o&&l.slice(0,i).some(u=>u!==t.markup||u===a.markup))return null;let s=u=>{let c=oe(u(a)),{bar:d,outline:h,fill:p,bold:f}=vr(c,oe(u(o?t:n)));return(d||h||
!!p||f)&&(a===t||!fa(c,oe(u(t))))};return s(u=>u)||s(u=>u.byLastText())?[a]:null}function Am(e,t,r){let n=new Map,l=new Map,i=(s,u,c)=>{let d=c??l.get(s)??na(s,
t);c||l.set(s,d),n.set(d,[...n.get(d)??[],u])},o=om(e);for(let s of am(e,o)){let u=$m(s);for(let[{label:c,control:d},h]of u)i(c,h,d);for(let c of cm(s))u.some(([
d])=>c.within(d.root))||i(c,"bold",null)}let a=r.filter(({text:s,placed:u,rendered:c})=>u&&c.name==="a"&&Qe(s));for(let[s,u]of mm(a.map(({rendered:c})=>c),e))[...n.
keys()].some(({rendered:c})=>c.within(s.parent??s)||s.within(c))||n.set(na(s,t,u),["current"]);for(let s of e){let u=s.marked?g(s.element,"aria-sort"):null,c=o[s.
order];!c||u!=="ascending"&&u!=="descending"||i(c,u,c.control?.placed&&c.control.rendered.within(s)?c.control:null)}return n}function na(e,t,r=C(e.element)){let n=new Me(
e.element,e,"text",null);n.usable=!1;let l=n.place(),i=B(r).toLowerCase(),o=d=>typeof d=="string"&&!!d.trim()&&(`${i} `.startsWith(`${d.toLowerCase()} `)||d.replace(
/[^\p{L}\p{N}]/gu,"")===i),a=t.findLast(({box:d,parts:h})=>_(d,e.rect)&&h.some(o)),s=a?.parts.findIndex(o)??-1,[,u="",c]=/^([|·•,[]\s*)(.+)$/s.exec(String(a?.
parts[s]))??[];return c?a?.parts.splice(s,1,u,l,c):a?.parts.splice(s,0,l),n}var Bm=28,Hm=160,dl=300,Vm=`[itemprop],[typeof] [property],[data-label],[data-title]\
,[data-th],${rl}`,la={time:"datetime",data:"value",ol:"start"};function _m(e,t,r,n){let l=new Map(r.map((p,f)=>[p,f])),i=Gm(e,t,r),o=e.writer.written.filter(({phrase:p})=>!p?.
hidden),a=new Uint8Array(e.allRendered.length),s=p=>{for(let f=p;f&&!a[f.order];f=f.parent)a[f.order]=1};for(let{rendered:p,text:f}of o){s(p);let m=/(…|\.\.\.)$/.
test(f)&&Um(p,f);m&&i.set(p,{...i.get(p),title:m})}for(let[p,{itemprop:f,label:m,...w}]of i)Object.keys(w).length&&s(p);let u=[],c=new Int32Array(e.allRendered.
length),d=0,h=p=>{for(let f=o[d];f&&f.elementsBefore<=p;f=o[++d]){let m=(f.tag&&l.get(f.tag))??-1;u.push([c[f.rendered.order],V(n,f.box),...qm(f),m])}};for(let p of e.
allRendered)h(p.order),a[p.order]&&(c[p.order]=u.length,u.push(Ym(p,p.parent?c[p.parent.order]:-1,i,n)));return h(e.allRendered.length),JSON.stringify(u)}function Um(e,t){
let r=t.replace(/\s*(…|\.\.\.)$/,"").toLowerCase(),n=[e,e.parent,e.parent?.parent].flatMap(i=>i?.element??[]).flatMap(i=>[g(i,"title"),g(i,"aria-label")]),l=q(
e.element)?null:C(e.element);return[...n,l].map(i=>F(i)).find(i=>i.length<=dl&&i.toLowerCase().startsWith(r)&&!/(…|\.\.\.)$/.test(i))}var qm=({text:e,joint:t,
indent:r,isStruck:n})=>[t===null&&r?r+e:e,t,Number(n)];function Ym(e,t,r,n){let{element:l,name:i,role:o,level:a,position:s}=e,u=r.get(e)??{},c=i==="a"?xr(l):void 0;
c&&c.length<=St&&(u.href=c),o&&(u.role=o),s==="fixed"&&(u.floats=!0);let{rowSpan:d}=l;(i==="td"||i==="th")&&d>1&&(u.rowSpan=d);let h=o==="heading"?"aria-level":
Object.hasOwn(la,i)&&la[i];u.value=h&&g(l,h)?.slice(0,dl)||void 0,u.image&&(u.title=F(g(l,"alt")).slice(0,dl)||void 0),e.textCount&&(u.size=Number.parseFloat(e.
style.fontSize),u.bold=Number(e.style.fontWeight)>500||void 0);let p=g(l,"id"),f=(g(l,"class")??"").slice(0,Hm)+(p?` #${p}`:""),m=a!=="inline"||!e.hasWords?V(n,
e.rect):0;return[t,m,i,f,u]}function Gm(e,t,r){let n=new Map,l=(o,a)=>n.set(o,{...n.get(o),...a}),i=new Set(E(t,Vm));r.forEach(({rendered:o,reason:a},s)=>{a!=="\
text"&&l(o,{controls:[...n.get(o)?.controls??[],s]})}),e.frames.forEach((o,a)=>{l(o,{frame:a})}),e.signs.all.forEach(({rendered:o,kind:a},s)=>{a!=="listed"&&a!==
"generated dot"&&a!=="written dot"&&l(o,{sign:dt+s+tr})});for(let o of e.allRendered){let a=i.size>0&&i.has(o.element);if(!o.inScope||!a&&o.name!=="img")continue;
let{element:s}=o,u=Xm(o,e)?nl(o):"";if(u&&l(o,{image:u}),!a)continue;let c=g(s,"data-label")??g(s,"data-title")??g(s,"data-th"),d=g(s,"itemprop")??g(s,"property")??
void 0;l(o,{itemprop:d,label:c??void 0})}return n}function Xm(e,{clipping:t}){let{rect:r,element:n,style:l}=e,i=e.name==="img"&&!n.naturalWidth?Math.max(y(r),b(
r))||1/0:Math.min(y(r),b(r)),o={...r,right:r.right+1,bottom:r.bottom+1};return i>=Bm&&l.visibility==="visible"&&_(o,t.ofBox(e).reach)}var Jm="A document was sti\
ll loading. Read again for the rest of it.";function Ma(e,t,r){return ye(e)?new Qm(e,t,r).capture():Zm(e)}function Km({readyState:e,contentType:t}){return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.
test(t)?[`The document is a file of type ${t}, which has no text in its DOM. Read it by OCR, or download it.`]:e==="loading"?[Jm]:[]}function Zm(e){let[t,r]=[qe(
e),it(e)];return{url:t,title:r,viewport:[0,0,0,0],page:[0,0,0,0],content:null,layers:[],modal:!1,dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],
covered:[],pixelRatio:1,lazy:!1,warnings:[]}}var Qm=class{constructor(e,t,r){this.document=e,this.options=t,this.leads=r,this.paths=new or,this.names=new ct,this.
states=new Map;let n=fe(e);this.placement=t.placement??[n.scrollX,n.scrollY,1,1],this.walk=new ll(e,t),this.drawings=new An(e),this.toggles=new Vn(this.drawings)}capture(){
let{walk:e,placement:t}=this;Nn(this.document,this.options);let r=e.run();for(let m of e.suspects.take())this.leads.hosts.push(m);let n=new pf(e.allRendered,e.positioned,
e.controls.filter(m=>m.placed),e.clipping);this.settleControls(n);let l=n.modal&&this.options.onHover&&!this.options.blocked?this.backdrop():null;for(let m of e.
phrases)m.hidden=n.hides(m.rendered,m.box,m.first,this.options.viewportOnly);for(let m of this.options.pixels?e.phrases:[])m.undrawn=!_(m.box,e.clipping.ofContent(
m.rendered).drawn);zf(e.controls,e.phrases,this.names),this.states=Am(e.allRendered,e.phrases,e.controls);let i=e.frames.map(m=>this.frame(m,n)),o=this.options.
scope?.length===1?e.scope.root:null,a=new Vf(t),{modal:s}=n,u=(m,w)=>s&&!n.barrierOf(m,w),c=(m,w)=>!u(m,w),d=[...e.layers.map(([,m])=>m),...r?[r]:[]],h=s?d.map(
m=>a.node(m,u)).filter(m=>m!==null):[];l&&h.length&&h.push(a.node(l,()=>!0));let p=e.layers.flatMap(([m,w])=>{let v=a.node(w,c);return v?[{node:v,place:m.rect.top<
b(e.clipping.viewport)/2?"before":"after"}]:[]}),f={url:qe(this.document),title:it(this.document),viewport:V(t,e.clipping.viewport),page:V(t,e.clipping.page),content:r&&
a.node(r,c),layers:p,modal:s,dialog:h,controls:this.describeAll(a.controls),structure:this.options.structure?_m(e,this.document,a.controls,t):void 0,declared:this.
options.structure&&!this.options.placement?JSON.stringify(vf(this.document)):void 0,frames:i,regions:e.regions.map(m=>this.region(m,n)),tables:e.tables.wire(),untaggedLinks:a.
untaggedLinks,covered:this.covered(),pixelRatio:devicePixelRatio,lazy:e.flows.lazy,scope:o?V(t,k(o)):void 0,warnings:Km(this.document)};return{...f,looks:Pf(this.
drawings,this.toggles.found,e.signs,a.controls,f.controls)}}settleControls(e){let{controls:t,writer:r}=this.walk;for(let n of t)!n.placed||n.reason==="text"||(n.
labelled=r.labelled.has(n.subject),n.usable&&=!this.options.blocked&&(n.reason==="hover"?!e.barrierOf(n.rendered,n.box):e.reaches(n)));e.finish(),Fn(t),Pn(t);for(let n of t)
n.usable||rg(n)||(n.slot&&(n.slot.href=xr(n.subject)),n.drop())}backdrop(){let e=Rn(ye(this.document)),t=this.walk.allRendered.find(a=>a.element===e),r=e&&Tn(e),
n=this.walk.controls.find(a=>a.element===e&&a.placed);if(!t?.inScope||!r||n&&!n.weak)return null;n?.drop(),Wn.add(t.element);let[l,i]=[new Me(t.element,t,"backd\
rop",null),new kt([])];l.box={left:r[0]-8,top:r[1]-8,right:r[0]+8,bottom:r[1]+8};let o={...l.box,top:this.walk.clipping.viewport.bottom-1,bottom:this.walk.clipping.
viewport.bottom};return i.add({parts:[l.place()],first:o,last:o,box:o,rendered:t,atom:!0,space:""}),i.close(),i.nodes[0]??null}covered(){let{controls:e,phrases:t}=this.
walk,r=e.flatMap(l=>l.usable||l.disabled?[]:yt(l.element)??[]),n=t.flatMap(l=>l.hidden?l.parts.filter(i=>typeof i=="string"):[]);return[...r,...n]}describeAll(e){
let t=e.map(i=>this.control(i)),r=new Map;for(let{href:i}of t)r.set(i,(r.get(i)??0)+1);let n=[];t.forEach((i,o)=>{let a=e[o];if(a.reason==="backdrop"&&(i.key=Xe(
a.element)),!a.usable||a.reason==="backdrop")return;let s=r.get(i.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.test(i.href??""),{element:u,rendered:c,reason:d,stretch:h,
node:p,span:f}=a,m=d==="hidden-field"||d==="editor"?c.element:u;n.push({wire:i,element:u,shown:m,rendered:c,identifiedByAddress:s,part:h,node:p,span:f})});let l=W(
eg,this.document,()=>++tg);return Ln(n,l,this.names).forEach((i,o)=>{n[o].wire.key=i}),t}control(e){let{trees:t,closed:r}=this.paths.of(e.element),n=Jp(e,this.names,
this.toggles,this.states.get(e));return n.box=V(this.placement,e.box),this.options.pixels&&this.addDrawn(n,e),n.path=t,n.closed=r||void 0,n}addDrawn(e,{element:t,
rendered:r,box:n,content:l,reason:i}){let o=(i==="text"?this.walk.clipping.ofContent(r):this.walk.clipping.ofBox(r)).drawn,a=r.level==="inline"&&l&&i!=="text"?[
...Jt(t)]:[],s=a.length>1?a.find(c=>c.width>2&&_(c,o)):void 0,u=R(s??n,o);A(u)||(e.drawn=V(this.placement,u),e.words=l?V(this.placement,R(l,u)):void 0)}drawnPart(e){
return V(this.placement,R(e.rect,this.walk.clipping.ofBox(e).drawn))}isReachable(e,t){return!this.options.blocked&&!e.inert&&t.reaches(new Me(e.element,e,"nativ\
e",null))}region(e,t){return{key:Xe(e.element),kind:e.name,box:V(this.placement,e.rect),drawn:this.drawnPart(e),usable:!t.barrierOf(e,e.rect)&&!this.options.blocked&&
!e.inert,...Un(e,this.placement)}}frame(e,t){let{element:r,rect:n}=e,l=jn(r,n),i={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.
scope.slice(1):null,placement:zn(this.placement,l),window:this.options.viewportOnly?In(l,R(n,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.
test(g(r,"scrolling")??""),blocked:!this.isReachable(e,t)},{trees:o,closed:a}=this.paths.of(r),s=Dn(r);return{key:Xe(r),path:o,closed:a||void 0,source:(g(r,"src")??
"").slice(0,200),drawn:this.drawnPart(e),options:i,capture:s&&Ma(s,i,this.leads)}}},eg=new WeakMap,tg=0;function rg(e){return e.reason==="hidden-field"?e.disabled||
!!Ie(e.subject):e.weak||e.transparent&&!e.disabled?!1:e.disabled||K(e.rendered.name)&&!e.text}function $a(e){let t=[];for(let r=De(e);r?.isConnected;){if(t.unshift(
r),H(r)===document)return t;r=fe(H(r))?.frameElement??null}return[]}function ng(e){let t=new or;return $a(e).map(r=>t.of(r))}function lg(e){return $a(e).map(ar)}
var ig=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog","grid","treegrid","table","listbox","tree","menu","tabpanel","region","list"].
map(e=>`[role=${e}]`).join()}`;function og(e){let t=sr(e);if(rr(t))return t;let r=C(t)?.length??0,n=t;for(let l=N(t);l&&x(l)!=="html";l=N(l)){n=l;let i=l.scrollHeight>
l.clientHeight+1&&/auto|scroll/.test(getComputedStyle(l).overflowY),o=!!me(t,gt)&&(C(l)?.length??0)>r+40;if(i||o||$(l,ig))break}return Xe(n)}var Ct={hosts:[]};function ag(e,t,...r){
e.clearOverlay&&ut(),Ct={hosts:[]};try{let n=JSON.stringify(un(t??[],r,()=>Ma(document,e,Ct)));return n.includes("\\ud")?n.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):
n}catch(n){if(n instanceof _e)return JSON.stringify(n.message);throw n}finally{t||(Ct.hosts=[])}}function sg(){return Ct.hosts.length?Ct.hosts.splice(0):null}function ug(...e){
e.forEach(er)}function cg(){return document.readyState==="loading"}return Na(dg);})();
return exported;
})
