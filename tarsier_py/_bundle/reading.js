(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
var exported=(()=>{var vr=Object.defineProperty;var ks=Object.getOwnPropertyDescriptor;var Ms=Object.getOwnPropertyNames;var $s=Object.prototype.hasOwnProperty;var ul=(e,t)=>{for(var r in t)vr(e,r,{get:t[r],enumerable:!0})},Ss=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let l of Ms(t))!$s.call(e,l)&&
l!==r&&vr(e,l,{get:()=>t[l],enumerable:!(n=ks(t,l))||n.enumerable});return e};var Cs=e=>Ss(vr({},"__esModule",{value:!0}),e);var sg={};ul(sg,{addClosedRoots:()=>ig,addressesTo:()=>eg,capture:()=>ng,elementOf:()=>De,isLoading:()=>og,pathsTo:()=>Zm,regionAround:()=>rg,removeOverlay:()=>ut,
shared:()=>rl,showOverlay:()=>an,staleness:()=>Cn,takeSuspectHosts:()=>lg});var rl={};ul(rl,{$:()=>J,$a:()=>Rn,A:()=>W,Aa:()=>mn,Ab:()=>Pu,B:()=>fi,Ba:()=>Ci,Bb:()=>ju,C:()=>at,Ca:()=>O,Cb:()=>zu,D:()=>le,Da:()=>ce,Db:()=>ar,E:()=>N,Ea:()=>M,
Eb:()=>Iu,F:()=>$e,Fa:()=>Q,Fb:()=>Du,G:()=>A,Ga:()=>cr,Gb:()=>Cn,H:()=>Xt,Ha:()=>Xe,Hb:()=>In,I:()=>Kt,Ia:()=>Ke,Ib:()=>Z,J:()=>mi,Ja:()=>Mn,Jb:()=>Bn,K:()=>gi,
Ka:()=>Eu,Kb:()=>hr,L:()=>nn,La:()=>$n,Lb:()=>Hn,M:()=>wi,Ma:()=>Ui,Mb:()=>vt,N:()=>Qt,Na:()=>Zi,Nb:()=>Ue,O:()=>ln,Oa:()=>Bu,Ob:()=>Ln,P:()=>on,Pa:()=>Ae,Pb:()=>kt,
Q:()=>xi,Qa:()=>On,Qb:()=>Mt,R:()=>Zt,Ra:()=>yt,Rb:()=>Qe,S:()=>sn,Sa:()=>Nn,Sb:()=>$t,T:()=>an,Ta:()=>En,Tb:()=>Zn,U:()=>ut,Ua:()=>Wn,Ub:()=>el,V:()=>Ce,Va:()=>Me,
Vb:()=>Xr,W:()=>F,Wa:()=>qn,Wb:()=>Co,X:()=>un,Xa:()=>pr,Xb:()=>Lo,Y:()=>T,Ya:()=>Yn,Yb:()=>Oo,Z:()=>Se,Za:()=>Gn,Zb:()=>tl,_:()=>ct,_a:()=>Tn,a:()=>C,aa:()=>y,
ab:()=>Fn,b:()=>ne,ba:()=>b,bb:()=>Pn,c:()=>Pr,ca:()=>D,cb:()=>V,d:()=>S,da:()=>j,db:()=>jn,e:()=>H,ea:()=>Y,eb:()=>zn,f:()=>x,fa:()=>R,fb:()=>Le,g:()=>q,ga:()=>U,
gb:()=>dt,h:()=>ee,ha:()=>G,hb:()=>er,i:()=>Fe,ia:()=>we,ib:()=>tr,j:()=>xe,ja:()=>B,jb:()=>or,k:()=>pi,ka:()=>cn,kb:()=>sr,l:()=>it,la:()=>Ve,lb:()=>mt,m:()=>qe,
ma:()=>rr,mb:()=>We,n:()=>pe,na:()=>K,nb:()=>aa,o:()=>tn,oa:()=>me,ob:()=>ua,p:()=>z,pa:()=>nr,pb:()=>pa,q:()=>g,qa:()=>Ks,qb:()=>fa,r:()=>ze,ra:()=>Zs,rb:()=>gt,
s:()=>k,sa:()=>ht,sb:()=>bt,t:()=>Jt,ta:()=>Ye,tb:()=>wt,u:()=>$,ua:()=>te,ub:()=>ir,v:()=>ye,va:()=>ft,vb:()=>mu,w:()=>_,wa:()=>Ie,wb:()=>Sn,x:()=>X,xa:()=>hn,
xb:()=>Je,y:()=>fe,ya:()=>pn,yb:()=>xt,z:()=>st,za:()=>fn,zb:()=>De});function P(e,t){let r=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.
call.bind(r)}var C=P(Node.prototype,"nodeType"),de=P(Node.prototype,"firstChild"),he=P(Node.prototype,"nextSibling"),Ls=P(Node.prototype,"previousSibling"),ne=P(
Node.prototype,"parentNode"),Pr=P(Node.prototype,"isConnected"),S=P(Node.prototype,"textContent"),H=P(Node.prototype,"ownerDocument"),x=P(Element.prototype,"loc\
alName"),Gt=P(Element.prototype,"namespaceURI"),q=P(Element.prototype,"firstElementChild"),ee=P(Element.prototype,"nextElementSibling"),Fe=P(Element.prototype,"\
previousElementSibling"),Os=P(Element.prototype,"shadowRoot"),xe=P(Document.prototype,"documentElement"),pi=P(Document.prototype,"body"),it=P(Document.prototype,
"title"),qe=P(Document.prototype,"URL"),pe=P(Document.prototype,"defaultView"),tn=P(Document.prototype,"scrollingElement"),Ns=P(Element.prototype,"assignedSlot"),
z=1,be=3,Es=4,Ws=9,Pe=11,ot="http://www.w3.org/1999/xhtml",Ee=Element.prototype,g=(e,t)=>Ee.getAttribute.call(e,t),ze=e=>Ee.getAttributeNames.call(e),k=e=>Ee.getBoundingClientRect.
call(e),Jt=e=>Ee.getClientRects.call(e),$=(e,t)=>Ee.matches.call(e,t),ye=(e,t)=>Ee.closest.call(e,t),_=(e,t)=>Ee.querySelector.call(e,t),jr=(e,t)=>Node.prototype.
contains.call(e,t),X=e=>Node.prototype.getRootNode.call(e),fe=(e,t)=>Ee.checkVisibility.call(e,t),st=e=>fe(e,{visibilityProperty:!0,opacityProperty:!0});function W(e,t){
let r=C(e);return(r===z?Element:r===Pe?DocumentFragment:Document).prototype.querySelectorAll.call(e,t)}function fi(e,t,r){return(C(e)===Pe?ShadowRoot:Document).
prototype.elementFromPoint.call(e,t,r)}var at=new WeakMap;function le(e){return Os(e)??at.get(e)??null}function N(e){let t=ne(e);return t?C(t)===Pe?t.host??null:
C(t)!==z?null:Ns(e)??Ts(e,t)??t:null}function Ts(e,t){let r=at.get(t);if(r)return[...W(r,"slot")].find(n=>n.assignedNodes().includes(e))}function $e(e,t){for(let r=e;r;r=
N(r))if(r===t)return!0;return!1}function zt(e){return/[^\S ]| {2}/.test(e)?e.replace(/\s+/g," "):e}function A(e){return e?zt(e).trim():""}function rn(e,t,r){let n=t===
"slot"?e.assignedNodes?.():null;if(n?.length)return n;if(t==="details"&&!e.open)return[...W(e,":scope > summary")].slice(0,1);let l=[];for(let i=de(r??e);i;i=he(
i))l.push(i);return l}function Xt(e){let t=H(e);if(!Pr(e)||t===document)return Pr(e);let r=pe(t);return!!r&&Object.getPrototypeOf(r)!==null&&r.document===t}function Kt(e){
for(let t=de(e);t;t=he(t))if(C(t)===be&&/\S/.test(t.data))return!0;return!1}var zr=new WeakSet,mi=new WeakSet,gi=50,bi=4,Rs=3;function nn(e){return mi.has(e)?!0:
(zr.has(e)||zr.has(N(e)??e))&&wi(e)}function wi(e){let t=r=>!/absolute|fixed/.test(getComputedStyle(r).position);return e.clientHeight>=gi&&on(e).length>0&&Qt(e).
some(r=>t(r)&&k(r).height>0)}function Qt(e,t=5){let r=[];for(let n=q(e);n&&r.length<t;n=ee(n))r.push(n);return r}function ln(e){let{top:t,bottom:r,height:n}=k(e),
l=e;for(let i=0;l&&i<Rs;i++){l=Qt(l).find(s=>k(s).height>.9*n);let o=l&&k(l);if(o&&t-o.top>e.scrollTop+bi)return[t-o.top,o.bottom-r]}return[e.scrollTop,e.scrollHeight-
e.clientHeight-e.scrollTop]}function on(e){let t=ln(e);return["above","below"].filter((r,n)=>t[n]>bi)}var xi=e=>ln(e)[0]!==e.scrollTop||Qt(e).some(t=>k(t).height>
e.clientHeight&&getComputedStyle(t).transform!=="none"),kr=new Map,je=new Set;function Zt(e){for(let t=X(e);C(t)===Pe;t=X(t.host)){let r=t;if(!r.host)return;r.mode===
"closed"&&at.set(r.host,r)}}function sn(e,t,r){t.forEach((l,i)=>{kr.set(e[e.length-t.length+i],new WeakRef(l)),Zt(l)});let n=new Set(e);for(let[l,i]of kr){let o=n.
has(l)?i.deref():void 0;o?C(o)===z&&(l<0?zr:je).add(o):kr.delete(l)}try{return r()}finally{je.clear()}}var Fs=Object.entries({all:"initial",display:"block",position:"\
absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),It=null,Ps=e=>e===It;function an(e,t,r){ut();let n=Mr("");for(let[i,o]of Fs)n.style.
setProperty(i,o,"important");n.setAttribute("aria-hidden","true");let l=n.attachShadow({mode:"closed"});for(let{outline:i,colour:o}of e)l.append(Mr(`${cl(i)};bo\
rder:${r}px solid ${o}`));for(let{label:i,colour:o,ink:s,text:a}of e){let u=`font:${t}px/${i[3]-i[1]}px sans-serif;text-align:center;white-space:nowrap`;l.appendChild(
Mr(`${cl(i)};${u};overflow:hidden;background:${o};color:${s}`)).append(a)}It=n,xe(document)?.append(n),n.popover="manual",n.showPopover?.()}function ut(){It?.remove(),
It=null}function Mr(e){let t=Document.prototype.createElementNS.call(document,ot,"tarsier-tags");return t.style.cssText=e,t}function cl([e,t,r,n]){let l=`width:${r-
e}px;height:${n-t}px`;return`position:absolute;box-sizing:border-box;left:${e}px;top:${t}px;${l}`}var js=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function Ce(e){return/[^\t\n -~]/.test(e)?e.replace(js,"$1"):e}function dl(e){let t=Ce(e),r=t.trim();return r.length===t.length?{lead:"",body:r,trail:""}:{lead:t.
slice(0,t.length-t.trimStart().length),body:r,trail:t.slice(t.trimEnd().length)}}var F=e=>e?A(Ce(e)):"";function un(e,t){let r=n=>/\d/.test(n??"");for(let n=t.indexOf(
e);n>=0;n=t.indexOf(e,n+1))if(!(r(e[0])&&r(t[n-1]))&&!(r(e.at(-1))&&r(t[n+e.length])))return n;return-1}function T(e,t,r){let n=e.get(t);return n===void 0&&(n=r(),
e.set(t,n)),n}function Se(e,t){let r=new Map;for(let n of e)T(r,t(n),()=>[]).push(n);return[...r.values()]}var hl=60,zs=new Set(["script","style","noscript","te\
mplate","select","textarea","desc","defs"]),ct=class{constructor(){this.labelsByRoot=new Map}given(e){let t=()=>this.labelsOf(e).map(Ir).join(" ");return F(Is(e))||
F(g(e,"aria-label"))||F(t())}implied(e){return F(g(e,"alt"))||F(Ir(e))||F(g(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.test(x(e)))return[];let t=X(
e);return T(this.labelsByRoot,t,()=>{let r=new Map;for(let n of W(t,"label")){let{control:l}=n;l&&T(r,l,()=>[]).push(n)}return r}).get(e)??[]}};function Is(e){let t=g(
e,"aria-labelledby");if(!t)return"";let r=X(e);return t.split(/\s+/).map(n=>n?W(r,`#${CSS.escape(n)}`)[0]:void 0).map(n=>n?g(n,"aria-label")||Ir(n):"").join(" ")}
function*yi(e){let t=[e];for(let r=0;t.length&&r<hl;r++){let n=t.pop();if(n!==e&&C(n)===z&&Ds(n,e)||(yield n,C(n)!==z||zs.has(x(n)))||n!==e&&vi(n))continue;let l=[];
for(let i of[le(n),n])for(let o=i&&de(i);o;o=he(o))l.push(o);t.push(...l.slice(0,hl).reverse())}}function Ds(e,t){let{display:r,visibility:n}=getComputedStyle(e);
return r==="none"?x(e)!=="title":n==="hidden"&&getComputedStyle(t).visibility!=="hidden"}var vi=e=>g(e,"aria-label")||g(e,"alt")||g(e,"title");function Ir(e){let t=[];
for(let n of yi(e))if(C(n)===be){let l=A(n.data);l&&t.push([l,!!n.parentElement&&!!ye(n.parentElement,"title,[aria-hidden=true]")])}else n!==e&&C(n)===z&&t.push(
[A(vi(n)),!0]);let r=(n,l)=>t.some(([i,o],s)=>i===n&&(!o||s<l));return t.flatMap(([n,l],i)=>l&&r(n,i)?[]:n).join(" ")}var Le={wrapped:1,heading:2,item:4,undrawn:8,
rtl:16,landmark:32},[dt,er]=["\uE000","\uE001"],[As,pl]=["tarsier-canvas-question","tarsier-canvas-answer"],tr=e=>typeof e=="object"&&e!==null&&Object.hasOwn(e,
"refused")&&!("nodeType"in e),$r={left:0,top:0,right:0,bottom:0};function J(e){return{left:e.left,top:e.top,right:e.right,bottom:e.bottom}}var y=e=>e.right-e.left,
b=e=>e.bottom-e.top,D=e=>e.right<=e.left||e.bottom<=e.top,j=e=>D(e)?0:y(e)*b(e),Y=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function R(e,t){return{left:Math.max(
e.left,t.left),top:Math.max(e.top,t.top),right:Math.min(e.right,t.right),bottom:Math.min(e.bottom,t.bottom)}}function ue(e,t){return{left:Math.min(e.left,t.left),
top:Math.min(e.top,t.top),right:Math.max(e.right,t.right),bottom:Math.max(e.bottom,t.bottom)}}function U(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&
t.top<e.bottom}function G(e,t,r=1){return t.left>=e.left-r&&t.top>=e.top-r&&t.right<=e.right+r&&t.bottom<=e.bottom+r}function we(e,[t,r]){return t>=e.left&&t<e.
right&&r>=e.top&&r<e.bottom}function B(e,t){return Math.min(e.bottom,t.bottom)-Math.max(e.top,t.top)>.45*Math.min(b(e),b(t))}function cn(e){let t=[];for(let r of fl)
for(let n of fl)t.push([e.left+n*y(e),e.top+r*b(e)]);return t}var fl=[.5,.1,.9];function Ve(e,t,r,n,l){let i=[0,e.a*n,e.c*l,e.a*n+e.c*l],o=[0,e.b*n,e.d*l,e.b*n+
e.d*l],[s,a]=[e.a*t+e.c*r+e.e,e.b*t+e.d*r+e.f];return{left:s+Math.min(...i),top:a+Math.min(...o),right:s+Math.max(...i),bottom:a+Math.max(...o)}}var Bs=new Set(
["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","desc","metadata",
"filter"]),Dt=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),ki=new Set(["svg","g","path","re\
ct","circle","ellipse","line","polygon","polyline","use"]),Hs=new Set(["progress","progressbar","meter"]),Vs=new Set(["div","span","section","article","aside","\
header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),Dr=e=>Vs.has(e)||e.includes("-");function Us(e,t){return b(e)<Math.min(12,
.4*b(t))||y(e)<Math.min(12,.4*y(t))}function _s({name:e}){return Dt.has(e)||e==="object"||e==="svg"||e==="text"||e==="foreignObject"}function qs(e){if(e.type!==
"submit"&&e.type!=="reset"&&e.type!=="button")return"";let t=e.type==="submit"?"Submit":e.type==="reset"?"Reset":"";return A(e.hasAttribute("value")?e.value:t)}
function Ys(e){return e.contentVisibility==="auto"&&e.display!=="table-row"&&e.role!=="row"}var Gs=e=>e.position==="fixed"||e.position==="absolute"&&e.isDeclaredDialog,
Mi=(e,t)=>t==="heading"||e.length===2&&/h[1-6]/.test(e);function Js({scrollTop:e,scrollHeight:t,clientHeight:r}){let n=e<0?t-r+e:e;return[n/r,(t-r-n)/r]}function rr({
parent:e,style:t}){let r=e;for(;r?.display==="contents";)r=r.parent;return!!r&&/flex|grid/.test(r.display)&&t.zIndex!=="auto"}var Xs=new Set(["input","select","\
textarea"]),K=e=>Xs.has(e);function me(e){return g(e,"href")??g(e,"xlink:href")}var $i=0;function nr(e,t){return $i++,setTimeout(e,t)}function Ks(){let e=nr(()=>{},
0);return clearTimeout(e),e-$i}var Qs=3e3,At=new WeakMap,ke=null;function Zs(e,t,r,n){if(Ar(),ke=null,n||At.delete(e),r===null)return;/^(input|textarea)$/.test(
x(e))&&At.set(e,r);let l=[X(e),H(e)].flatMap(o=>[...W(o,"input,textarea")]),i={before:new Map(l.map(o=>[o,o.value])),secret:Si(t),written:r};ke=i,nr(()=>{ke===i&&
(Ar(),ke=null)},Qs)}function Ar(){if(ke)for(let[e,t]of ke.before){let r=e.value===t?"":Si(e.value);r&&ke.secret.includes(r)&&At.set(e,ke.written)}}var Si=e=>e.replace(
/[^\p{L}\p{N}]/gu,"").toLowerCase();function ht(e){return ke?.before.has(e)&&Ar(),e.value?At.get(e):void 0}var ea={button:"button",submit:"button",reset:"button",
image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbutton",search:"searchbox"},ta={button:"button",summary:"b\
utton",textarea:"textbox",video:"video",audio:"audio"},dn=new Set(["button","submit","reset","image","checkbox","radio","range","file","color"]),ra="\u2022\u2022\u2022\u2022",
Sr=new WeakSet;function pt(e){let t=g(e,"role");return t?t.trim().toLowerCase().split(" ")[0]??null:null}function Ye(e){let t=pt(e);if(t&&t!=="presentation"&&t!==
"none")return t;let r=x(e);return r==="input"?ea[e.type]??"textbox":r==="select"?na(e)?"listbox":"combobox":(r==="a"||r==="area")&&me(e)!==null?"link":ta[r]??(te(
e)?"textbox":"generic")}var na=e=>e.multiple||e.size>1;function te(e){let t=x(e);if(t==="input")return!dn.has(e.type);if(t==="textarea")return!0;let r=pt(e);return e.
isContentEditable===!0||r==="textbox"||r==="searchbox"}function ft(e){if(x(e)!=="input"&&x(e)!=="textarea")return!1;if(Sr.has(e))return!0;if(dn.has(e.type))return!1;
let t=getComputedStyle(e).getPropertyValue("-webkit-text-security");return($(e,"[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(t))&&
Sr.add(e),Sr.has(e)}function Ie(e){let t=x(e);if(t==="select")return[...e.selectedOptions].map(pn).join(", ");if(t!=="input"&&t!=="textarea")return g(e,"aria-va\
luetext")??g(e,"aria-valuenow")??void 0;let{type:r,value:n,files:l}=e;if(r==="file")return[...l??[]].map(o=>o.name).join(", ");if(dn.has(r)&&r!=="range"&&r!=="c\
olor")return;let i=!!n&&ft(e);return ht(e)??(i?ra:n)}function la(e){let t=(...i)=>Number.parseFloat(i.map(o=>g(e,o)).find(Boolean)??""),r=t("min","aria-valuemin")||
0,n=t("max","aria-valuemax")||(g(e,"role")?100:1),l=(t("value","aria-valuenow")-r)/(n-r);return Number.isFinite(l)?`${Math.round(100*l)}%`:""}function hn(e){if(x(
e)==="input")return[g(e,"min")||"0",g(e,"max")||"100"];let[t,r]=[g(e,"aria-valuemin"),g(e,"aria-valuemax")];return t&&r?[t,r]:void 0}var pn=e=>A(e.label||e.text);
function fn(e){return x(e)!=="select"?void 0:[...e.options].filter(t=>!$(t,":disabled,[hidden]")).map(pn)}function mn(e){let t=x(e),r=e,n=[],l=t==="input"&&(r.type===
"checkbox"||r.type==="radio")?Ci(r):g(e,"aria-checked");l==="true"?n.push("checked"):l==="mixed"&&n.push("mixed");let i=t==="summary"?ne(e):null,o=i?String(i.open):
g(e,"aria-expanded");if(o==="true"?n.push("expanded"):o==="false"&&n.push("collapsed"),!$(e,ia))return n;for(let[s,a]of Li)$(e,a)&&n.push(s);return n}var Ci=e=>pt(
e)==="switch"&&g(e,"aria-checked")||(e.indeterminate&&e.type==="checkbox"?"mixed":String(e.checked)),Li=[["selected","[aria-selected=true]"],["pressed","[aria-p\
ressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["multiline","textarea:not([role=combobox],[aria-multiline=false]),[aria\
-multiline=true]"],["required",":required,[aria-required=true]"],["readonly","input[readonly],textarea[readonly],[aria-readonly=true]"],["invalid","[aria-invali\
d=true],:user-invalid"],["multiple","select[multiple],input[type=file][multiple]"]],ia=Li.map(([,e])=>e).join(","),oa="en es de ja fr ru pt it nl pl tr zh fa vi\
 cs id ko uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms",sa=[1,2,3,5,11,21];function mt(e){let t=g(ye(e,"[lang]")??H(e).documentElement,"\
lang");try{return Intl.getCanonicalLocales(t?.replace("_","-")??"")[0]}catch{return navigator.language.split("@")[0]}}function We(e){return/[\u0660-\uFF19]/.test(
e)?e.replace(/[^\P{Nd}0-9]/gu,t=>{let r=0;for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-r-1));)r++;return String(r%10)}).replaceAll("\u066B",".").replaceAll(
"\u066C",","):e}var aa=e=>We(1.5.toLocaleString(mt(e)))[1]??".";function ua(e,t){let[,r=e,n="",l=""]=/^(.*)([.,])(\d+)$/.exec(e)??[],i=!r.includes(n)&&(l.length!==
3||n===t||/[.,]|^-?0/.test(r));return+`${r.replace(/[^\d-]/g,"")}${i?".":""}${l}`}var Oi=e=>e.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&"),Br=e=>We(e).toLowerCase().replace(
/\.|\u0307/g,"").replace(/\s+/g," "),ca="\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}",Hr=`(?:(?<=[${ca}])|(?![\\p{L}\\p{M}]))`,da=new Map;function ha(e,t){
return T(da,`${e} ${t}`,()=>{let[r,n]=[void 0,"numeric"].map(l=>new Intl.DateTimeFormat(e,{month:t,day:l,calendar:"gregory"}));return[...Array(12).keys()].map(l=>{
let i=new Date(2001,l,15),o=n.formatToParts(i).find(c=>c.type==="month")?.value??"",s=[r.format(i),o].map(Br).filter(c=>/\p{L}/u.test(c));t==="short"&&e==="en"&&
s.push(Br(i.toLocaleString("en-GB",{month:t})));let a=s.map(c=>Oi(c).replace(/(?<=\d)(?=\p{L})/u," ?").replace(/(?<= )(?=\d)/,"0?")),u="(?:(?<![\\p{L}\\p{M}\\d])0?\
|(?<=[\u5E74\uB144])0?|(?<=\\s)\u05D1)";return new RegExp(`${u}(?:${a.join("|")||"(?!)"})(?!(?<=\\d)\\d)${Hr}`,"u")})})}function pa(e,t){let r=Br(e.replaceAll("\
.",". "));if(!/\p{L}/u.test(r))return[];let n=(l,i)=>ha(l,i).map((o,s)=>[r.search(o),s+1]).filter(([o])=>o>=0).sort(([o],[s])=>o-s).map(([,o])=>o);for(let l of[
[mt(t),"en"],oa.split(" ")])for(let i of["long","short"]){let o=l.map(a=>n(a,i)).filter(a=>a.length),s=l.length>2&&o.some(([a])=>a!==o[0]?.[0]);if(o[0])return s?
[]:o[0]}return[]}function fa(e){let t=new Intl.DateTimeFormat(mt(e)).formatToParts(0).map(r=>r.type);return t.indexOf("day")<t.indexOf("month")}function ml(e,t){
let[r,n]=[new Set,new Set];if(!e)return{units:[],ages:[]};for(let i of["long","short"]){let o=new Intl.RelativeTimeFormat(e,{style:i});for(let s of t){let a=new Intl.
NumberFormat(e,{style:"unit",unit:s,unitDisplay:i});for(let u of sa){for(let{type:c,value:d}of a.formatToParts(u))c==="unit"&&r.add(d);n.add(We(o.format(-u,s)))}}}
let l=i=>[...i].sort((o,s)=>s.length-o.length).map(o=>Oi(o).replace(/\d+/,"\\d+").replace(/\s/g," ?"));return{units:l(r),ages:[...new Set(l(n))]}}var Ne="",He={
seconds:"s|secs?|seconds?",units:"ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",states:"left|remaining|new\
|unread|online",counted:"of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s"};function Ni(){let e=/^en\b|^$/i.test(document.documentElement.lang)?null:
mt(document.documentElement),{units:t,ages:r}=ml(e,["second","minute","hour"]),n=[...ml(e,["second"]).units,He.seconds].join("|"),l=`(?:${[...t,He.units].join("\
|")})`,i=`(?:about |less than )?(?:\\d+|an?|a few) ?(?:${He.units}) ago|just now|^now$`;return{age:new RegExp([...r,i].join("|"),"giu"),countdown:new RegExp(`(?\
<![\\d.,:])(?:(\\d+)[ |]*(?:${n})${Hr}|\\d\\d?(?::\\d\\d){1,2})`,"giu"),isTime:new RegExp(`^${l}$`,"iu"),number:new RegExp(`[([\uFF08]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d\
+)*)(?: ?([%\u066A]|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${l})${Hr}))?[)\\]\uFF09]?( \\p{L}+)?`,"giu"),counted:new RegExp(`^[ ${Ne}]*(?:/|%|(?:${He.states}|${He.counted}\
|${l})(?!\\p{L}))`,"u")}}var Bt,ma=/^\d+([./-])\d+\1\d+/,ga=new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${Ne}?)$`,"u"),ba=/[\p{L}\p{M}]\.? $/u,wa=new RegExp(
`\\p{L}(?:: ?${Ne}?| ${Ne})$`,"u"),xa=2,gn=e=>/\p{Nd}|ago|now/iu.test(e);function bn(e,t={}){if(!gn(e))return e;Bt??=Ni();let{age:r,number:n,isTime:l,counted:i}=Bt,
o=We(e).replace(r,"");return o.replace(n,(s,a,u="",c="",d)=>{let h=d+s.indexOf(a),p=`${t.before??""}${Ne}${o.slice(0,h)}`,f=`${o.slice(h+a.length)}${Ne}${t.after??
""}`;return ma.test(a)||ga.test(p)||!a.includes(":")&&!l.test(u)&&(/[?？؟]/.test(f)||!u&&!i.test(f)&&ya(a,p,f,t))?s:Ei(c)}).replace(/ +/g," ").trim()}var Ei=e=>e.
replace(/(ies|e?s|y|e)$/,"");function ya(e,t,r,n){if(/[.,/]/.test(e)||/(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(t))return!1;let l=e.length>xa;return ba.test(t)?l||
!n.isLabel:n.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(r):l&&(wa.test(t)||t===Ne&&!/^ \p{Ll}/u.test(r))}var va=`(?= (?:${He.states})\\)?$)`,ka=[["bracketed",/(?<=.)[([（][ |]*(\d{1,3})\+?[ |]*[)\]）]$/u],
["bracketed",new RegExp(`(?<=^|[,:(|] ?)(\\d+)${va}`,"u")],["bare",/(?<=\| |^[\p{L}\p{M}]+ )(\d\d?)\+?$/u]],Ma=[/(?<=^|\| )(\d+)( \p{L}+)$/u,/^(\d\d?)(?= \|)/];
function $a(e,t,r){if(!gn(e))return e.replaceAll(" | "," ");Bt??=Ni();let{age:n,countdown:l}=Bt,i=We(e).split(" | "),o=i.filter(c=>i.length===1&&!t||c.replace(n,
"")).join(" | ");o=o.replace(l,(c,d)=>{let h=Number(d??c.split(":").reduce((p,f)=>60*p+Number(f),0));return r.push({value:h,form:d?"seconds":"clock"}),Ne});let s=t?
Ma.map(c=>["ofALink",c]):[],[a,u]=[...ka,...s].find(([,c])=>c.test(o))??[];if(a&&u){let[,c,d=""]=u.exec(o);r.push({value:Number(c),form:t&&a==="bracketed"?"ofAL\
ink":a}),o=o.replace(u,Ei(d))}return o.replace(/[ |]+/g," ").trim()}function Sa(e,t,r){return(e.length<t.length?t:e).every(({form:n},l)=>{let[i,o]=[e[l]?.value??
0,t[l]?.value??0],s=Math.abs(o-i);return n==="clock"?!s||s<=r+2&&(i%5>0||o%5>0):n==="seconds"?s<=r+5:n==="ofALink"?o<=3*i+10:n==="bare"?s<=3:s<=10||Math.abs(i-o-
r)<=2})}var Ca=/\b(un)?sav(ed|ing)\b|\bsync(ed|ing)\b|gespeichert|enregistr[ée]|guarda(do|ndo)|salva(to|ndo)|\bsalvo\b|opgeslagen|zapisano|сохран[её]н|збережен|kaydedil|[已未]保存|保存(中|済|し)|저장(됨| 중)|تم الحفظ|נשמר|सहेजा गया|tersimpan|đã lưu/iu,
La=3,Oa=class{constructor(e,t,r){this.node=e,this.kind=t,this.raw=r,this.before=""}get name(){let{kind:e,raw:t,before:r,after:n}=this;if(e==="key"||e==="value")
return t;let l=e==="button";return this.knownName??=bn(t,{before:r,after:n,isHeading:e==="heading",isLabel:l}),this.knownName}get isWording(){return this.knownIsWording??=
(this.kind==="words"||this.kind==="heading")&&/[\p{L}\p{N}]/u.test(this.name),this.knownIsWording}get isProgressNote(){let{raw:e,kind:t}=this,r=t==="words"&&e.split(
" ").length<=La;return/(…|\.\.\.)$/.test(e)||r&&Ca.test(e)&&!/[:"“]|.\p{Lu}/u.test(e)}},gt="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",Na=new Set(["sc\
ript","style","output","svg","noscript","template"]),Ea=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,Wa=/^(legend|caption)$/,Ta=/^(button|switch|checkbox|menuitem)$/,
Ra=/^data-(?!test|react)([\w-]+-)?(id|key)$/,Fa=400,wn=300;function bt(e){let t=[],r=Fa,n=(o,s,a)=>a&&t.push(new Oa(o,s,a)),l=(o,s,a)=>{let u=C(o);if(u===be){let{
data:m}=o,w=t.at(-1);w&&C(w.node)===be&&w.node===Pa(o)?[w.node,w.raw]=[o,w.raw+m]:/\S/.test(m)&&n(o,s,m.slice(0,wn))}if(u!==z)return;let c=o,d=x(c),h=g(c,"role")??
"";if(Na.has(d)||h==="slider"||!a&&(Ea.test(h)||ja(c)))return;if(a)for(let m of za(c))n(o,"key",m);if(K(d)||d==="img"){let[m,w]=Da(c,d);n(o,s==="button"?s:m,w);
return}d==="a"&&!t.some(m=>m.kind==="key")&&n(o,"key",Ia(c));let p=d==="button"||Ta.test(h),f=s!=="words"?s:Mi(d,h)||Wa.test(d)?"heading":p?"button":s;for(let m of[
le(c),c])for(let w=m&&de(m);w&&r-- >0;w=he(w))l(w,f,!1)};for(let o of e)l(o,"words",!0);let i="";return t.forEach((o,s)=>{let a=zt(o.raw);o.raw=a.trim(),o.before=
i,o.after=t[s+1]?.raw.slice(0,20),o.kind!=="key"&&o.kind!=="value"&&(i=a.slice(-20))}),t}function Pa(e){let t=e.previousSibling;return t&&C(t)===Node.COMMENT_NODE?
t.previousSibling:t}var ja=e=>g(e,"contenteditable")!==null;function za(e){return ze(e).filter(t=>Ra.test(t)).map(t=>`${t}=${g(e,t)}`)}function Ia(e){let t=me(e)??
"";return/^(#?|javascript:.*)$/.test(t)?"":t.slice(0,wn)}function Da(e,t){if(t==="img"){let r=g(e,"alt");return r?["words",r]:["value",(g(e,"src")??"").slice(-80)]}
return t==="select"?["value",Ie(e)??""]:["value",!te(e)||ft(e)||ht(e)||$(e,"[type=hidden],[tabindex='-1'][name]")?"":e.value.slice(0,wn)]}var Wi=e=>e.flatMap(({
kind:t,raw:r})=>t==="value"||t!=="button"&&/\p{Nd}/u.test(r)?r:[]),Ti=e=>e.flatMap(({kind:t,raw:r,node:n})=>t==="value"&&K(x(n))&&/\p{L}/u.test(r)?r:[]),Aa=6;function lr(e,t){
let r=[];for(let n of[Fe,ee])for(let l=n(e),i=0;l&&i<t;l=n(l),i++)x(l)===x(e)&&r.push(l);return r}var wt=e=>`${x(e)} ${g(e,"class")?.trim().split(/\s/)[0]}`;function Ba(e){
return lr(e,1).some(t=>gl(t)===gl(e))}function gl(e){let t="",r=q(e);for(let n=0;r&&n<Aa;r=ee(r),n++){let l=q(r);t+=`${x(r)}>${l?x(l):""},`}return t}var rt=e=>({
holder:e,before:0,after:0}),Ha=new Set(["li","tr","article"]),Va="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",
bl=/\p{Nd}+|(?<!\p{L})\p{Lu}(?!\p{L})/gu,Cr=3,wl=16,Ua=12,_a=12,qa=2,xl=new WeakSet,Ya=class{constructor(e){this.fragments=bt(eu(e)),this.isRow=ir(e.holder)}get names(){
return this.knownNames??=new Set(this.fragments.map(({name:e})=>e)),this.knownNames}get words(){return this.knownWords??=xn(this.fragments),this.knownWords}get keys(){
return this.fragments.filter(({kind:e})=>e==="key").map(({name:e})=>e)}},Ga=class{constructor(){this.passages=new Map,this.repeats=new Map}read(e){return T(this.
passages,e.before||e.after?e:e.holder,()=>new Ya(e))}isRecord(e){return T(this.repeats,e,()=>{let t=()=>!/^t[dh]$/.test(x(e))&&Ba(e)&&!Ht(e),r=xl.has(e)||ir(e)||
t();return r&&xl.add(e),r})}nameOf(e,[t,r=0]=[]){let n=this.read(e);if(n.name)return n.name;let l=(t?.slice(Math.max(0,r-Cr),r+Cr+1)?.filter(i=>i!==e)??lr(e.holder,
Cr).map(rt)).map(i=>this.read(i));return n.name=Ja(n,l),n.name}};function Ja(e,t){let r=e.fragments.filter(h=>h.isWording),n=r.length?r:e.fragments.filter(({kind:h,
name:p})=>h==="button"&&p),l=({name:h})=>!t.some(p=>p.names.has(h)),i=n.findIndex(l),o=[...e.keys,...n.slice(0,i+1||void 0).map(({name:h})=>h)],s=[h=>h.words,Xa].
some(h=>{let[p,f]=[h(e),h(e).replace(bl,"")];return p!==f&&t.some(m=>h(m).replace(bl,"")===f)}),a=i<0&&(!n.length||t.some(h=>h.words===e.words));if(i<0)return{start:o,
whole:o,isNumbered:s,needs:a?"figures":"allWords"};let u=n.length>_a?i+qa:void 0,c=h=>h.isProgressNote&&!/(…|\.\.\.)$/.test(h.raw),d=r.slice(i+1,u).filter(h=>l(
h)&&!c(h));return{start:o,whole:[...o,...d.map(({name:h})=>h)],isNumbered:s,needs:"ownWords"}}var Xa=({fragments:e})=>e.find(({kind:t})=>t==="words")?.raw??"",xn=e=>e.
flatMap(t=>t.isWording?t.name:[]).join("	"),ir=e=>Ha.has(x(e))||$(e,Va);function Ht(e,t=k(e)){return/^(header|footer|main|nav|aside)$/.test(x(e))||b(t)>innerHeight}
function Ka(e){let t=Qa(e),r=new Map;for(let n of Se([...new Set(t)],ne)){let l=n.length>1?Za(ne(n[0]),new Set(n)):n.map(rt);for(let[i,{holder:o}]of l.entries())
r.set(o,[l,i])}return t.map(n=>r.get(n))}function Qa(e){let t=new Map;for(let r of e)for(let n=N(r);n&&(t.get(n)??0)<2;n=N(n))t.set(n,(t.get(n)??0)+1);return e.
map(r=>{let n=r;for(let l=0;l<Ua;l++){let i=N(n);if(!i||t.get(i)!==1)break;n=i}return n})}function Za(e,t){let r=[],n=[0];for(let h=de(e);h;h=he(h))t.has(h)?n[r.
push(h)]=0:Ri(h)&&(n[r.length]=n[r.length]+1);let l=n.slice(1,-1),[i=0,o=0,s]=[n[0],n.at(-1),l.reduce((h,p)=>Math.min(h,p))],a=r.every(h=>x(h)==="li"),u=s>wl||a?
0:s,c=o<u?o:i<u?u-i:u,d=o>=u&&i>=u;return r.map((h,p)=>{let f=p?n[p]:Math.min(i,u+c),m=d?u:Math.min(p?f-c:Math.min(f,u-c),wl);return{holder:h,before:u?m:0,after:c}})}
var Ri=e=>C(e)===z||C(e)===be&&/\S/.test(e.data);function eu({holder:e,before:t,after:r}){if(!t&&!r)return[e];let n=(l,i)=>{let o=[];for(let s=i(e);s&&o.length<
l;s=i(s))Ri(s)&&o.push(s);return o};return[...n(t,Ls).reverse(),e,...n(r,he)]}var Ft="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[ro\
le=alertdialog],[role=banner],body>header,body>footer",tu=`section,article,fieldset,table,form,${Ft.replace(",body>header","")}`,ru=120,nu=4,lu=[],iu=class{constructor(e){
this.records=e,this.heads=new Map,this.indexedRoots=new Set,this.chains=new Map,this.known=new Map}over(e){let t=this.chainOf(e),r=this.laterOne(e,t[0]);return r?
[r,...t]:t}chainOf(e){let t=[],r=e;for(;r&&!this.chains.has(r);r=$(r,Ft)?null:N(r))t.push(r);let n=r&&this.chains.get(r)||lu,l=r;for(let i of t.reverse())l&&!this.
chains.has(i)&&this.numberChildren(l,n),n=this.chains.get(i)??n,this.chains.set(i,n),l=i;return n}numberChildren(e,t){let r=this.headsOf(e),n=t;for(let l=r&&(le(
e)?.firstElementChild??q(e));l;l=ee(l)){$(l,Ft)||this.chains.set(l,n);let i=r?.get(l),o=i&&this.described(i);o?.name&&(n=[o,...n.filter(s=>s.rank<o.rank||t.includes(
s))])}}headsOf(e){let t=le(e)??X(e);if(!this.indexedRoots.has(t)){this.indexedRoots.add(t);for(let r of W(t,gt))fe(r)&&this.index(r)}return this.heads.get(e)}index(e){
let t=A(S(e)).length;for(let r=e,n=N(r);n;r=n,n=N(r)){let l=T(this.heads,n,()=>new Map);if(l.has(r)||(l.set(r,e),l.size>1||$(n,tu)||this.records.isRecord(n))||A(
S(n)).length>t+ru)return}}laterOne(e,t){let r=e;for(let n=0;n<nu&&!$(r,Ft);n++){let l=N(r);if(!l||t&&$e(t.element.deref()??null,l))return;let[i,o]=this.headsOf(
l)?.entries().next().value??[];if(i&&o&&i!==r){let[s,a]=[k(r),k(i)];return s.height<a.height+100||s.bottom<=a.top?this.described(o):void 0}r=l}}described(e){let t=()=>Number(
g(e,"aria-level")??x(e)[1])||6;return T(this.known,e,()=>({element:new WeakRef(e),name:Vt(e),rank:t()}))}};function Vt(e){return e&&$(e,gt)?xn(bt([e])).replaceAll(
"	"," "):""}var Fi="[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",ou=5,su=100,yl=400;function Pi(e,t,r,n){if(e.
kind!==t.kind)return!1;if(e.words===t.words||r==="exact")return e.words===t.words;let l=r==="link"||$(n,`${Fi},[role=treeitem],nav *`),i=r==="text"||$(n,"tr,[ro\
le=row],[role=gridcell]"),o=({words:u},c)=>{let d=u.split(`
`).map(h=>{let p=h.split(" | ");return i||p.length>ou||p.length>1&&h.length>su?p.map((f,m)=>bn(f,{before:p[m-1],after:p[m+1]})).join(" "):$a(/^\d+$/.test(h)&&/\p{L}/u.
test(u)?`| ${h}`:h,l,c)});return A(d.join(" "))},[s,a]=[[],[]];return o(e,s)===o(t,a)&&Sa(s,a,(t.takenAt-e.takenAt)/1e3)}function ji(e,t){let r=performance.now(),
n=x(e),l=g(e,"role")??"",i=n==="th"||l==="columnheader"?"":g(e,"aria-label")??"";if(K(n)){let d=/checkbox|radio|submit|button/.test(e.type),h=t.labelsOf(e)[0],p=h?
bt([h]).filter(m=>m.kind==="words"||m.kind==="heading"):[],f=d&&p.some(m=>/\p{Nd}/u.test(m.raw))?p.map(m=>m.raw).join(" | "):p.find(m=>m.isWording)?.raw??"";return{
kind:`${n}|${l}|${g(e,"name")}|${d?g(e,"value"):""}`,takenAt:r,words:`${i}
${f}`}}let o=`${n}|${l}|${me(e)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(l)||te(e)))return{kind:o,takenAt:r,words:l==="combobox"?"":i};let s=/treeitem|menuitem/.
test(l)&&au(e)||e,a=q(s)?uu(s):S(s),u=A(a?.slice(0,4*yl)).slice(0,yl),c=/\p{L}/u.test(u)||i?"":cu(e);return{kind:o,takenAt:r,words:`${i}
${u}
${c}`}}function au(e){let[t,...r]=[...e.children].filter(l=>!$(l,"ul,[role=group],[role=menu]")),n=!r.some(l=>S(l)?.trim());return t&&S(t)?.trim()&&n&&!Kt(e)?t:
void 0}function uu(e){let t=S(e)??"";return gn(t)?bt([e]).flatMap(r=>r.kind==="key"||r.kind==="value"?[]:r.raw).join(" | "):t}function cu(e){let t=ze(e).filter(
n=>/(^|-)title$/.test(n)).map(n=>g(e,n)).find(Boolean),r=x(e)==="img"?e:_(e,"img");return t||r&&(g(r,"alt")||g(r,"src")?.slice(-80))||""}var or=class{constructor(){
this.steps=new Map,this.paths=new Map}of(e){let t=this.paths.get(e);if(t)return t;let r=[],n=e;for(;n&&C(n)===z&&!this.paths.has(n);){r.push(n);let i=ne(n);n=i&&
C(i)===Pe?i.host:i}let l=n&&this.paths.get(n)||{trees:[],closed:!1};for(let i of r.reverse())l=this.extended(l,i),this.paths.set(i,l);return l}extended({trees:e,
closed:t},r){let n=ne(r);if(C(n)===Ws)return{trees:[du(n)],closed:t};this.steps.has(r)||this.numberChildren(n);let l=this.steps.get(r);if(C(n)===z)return{trees:[
...e.slice(0,-1),`${e.at(-1)}/${l}`],closed:t};let i=at.has(n.host);return{trees:[...e,l],closed:t||i}}numberChildren(e){let t=new Map,r=H(e).contentType==="tex\
t/html",n=C(e)===Pe,l=0;for(let i=de(e);i;i=he(i)){if(C(i)!==z)continue;l++;let o=x(i);r&&!n&&Gt(i)===ot&&hu.test(o)?T(t,o,()=>[]).push(i):this.steps.set(i,`*[${l}\
]`)}for(let[i,o]of t)o.forEach((s,a)=>{this.steps.set(s,i==="body"&&o.length===1?i:`${i}[${a+1}]`)})}};function du(e){let t=Document.prototype.getElementsByTagName.
call(e,"html");return e.contentType==="text/html"&&t.length===1&&ne(t[0])===e?"html":"*[not(parent::*)]"}var hu=/^[a-z][a-z\d_-]*$/;function zi(e,t){let r=e;for(let n of t){
if(!r)break;if(n===-1)r=le(r);else{r=de(r);for(let l=0;r&&l<n;l++)r=he(r)}}return r&&C(r)===z?r:null}function sr(e){let t=[],r=e;for(let l=ne(r);l;l=ne(r)){let i=0;
for(let o=de(l);o&&o!==r;o=he(o))i++;t[t.length]=i,r=l,C(l)===Pe&&(t[t.length]=-1,r=l.host)}let n=[];for(let l=t.length;l--;)n[n.length]=t[l];return n}var pu=20,
fu=500,Vr=new WeakMap,Lr=new Map,se=null;function mu(e,t){se=null;let r={text:t.trim(),at:performance.now()};for(let n=e;n;n=N(n))Vr.set(n,[r,...Vr.get(n)??[]].
slice(0,pu))}var Ii=(e,t)=>t&&Vr.get(t)?.flatMap(({text:r,at:n})=>n>=e?r:[])||[];function yn(e,t){let r=n=>n.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();return e.
some(n=>r(n).startsWith(r(t)))}function Di(e,t){let r=t.value?.trim?.();return!r||!yn(Ii(0,t),r)?!1:e.includes(r)||e.includes(bn(r)||r)}function gu(e){if(se=null,
!e)return;let[t,r]=[H(e),sr(e)],n={title:Vt(e),titleNow:()=>Vt(zi(t,r))};se=n,nr(()=>{se===n&&(vn(n.title),se=null)},fu)}function vn(e){let t=se?.titleNow();return se&&
t&&t!==se.title&&(Lr.set(t,Lr.get(se.title)??se.title),se=null),Lr.get(e)??e}var bu=14,wu=3,Ai=64,xu=4,vl=16,kn=class{constructor(e){this.names=e,this.records=new Ga,
this.headings=new iu(this.records),this.dialogs=new Map}takeAll(e){let t=e.map(({element:n})=>{let l=ji(n,this.names),i=l.kind+l.words.replace(/\p{Nd}+/gu,"");return{
label:l,use:"link",contexts:[],headings:[],signature:i}}),r=[...e.keys()].filter(n=>!e[n]?.identifiedByAddress);for(let n of Se(r,l=>t[l]?.signature)){let l=n.map(
s=>[s,e[s],t[s]]),i=n.length>1?Ka(l.map(([,{element:s}])=>s)):[],o=(s,a)=>{let[u,c,d]=l[s],h=!!c.node&&!/\p{L}/u.test(d.label.words);return t[u]=this.placed(c,d,
i[s],a||h),t[u].signature};for(let s of Se([...n.keys()],a=>o(a,!1)))if(s.length>1)for(let a of s)o(a,!0)}return t}placed(e,t,r,n){let{element:l,shown:i}=e,o=[t.
signature],s=yu(e),a=this.recordsAround(e,s,r,n,o),u=a.length>0,c=this.headings.over(l),d=this.dialogAround(i,s,u)??(u?null:this.beside(i,s,c));d&&a.push(d);let h=n||
r&&!u?"exact":e.node?"text":"control",p=a.length||c.length||$(l,Fi)?void 0:Bi(l);return o.push(h==="exact"?t.label.words:"",...d?.required??[],...c.map(({name:f})=>u?
vn(f):f),p?.[0]??""),{label:t.label,use:h,contexts:a,headings:c,view:p,signature:o.join(`
`)}}recordsAround({element:e,shown:t},r,n,l,i){let o=n?.[0][n[1]],s=o?.holder===t&&o.before+o.after>0?[o]:[];for(let p=r,f=1;p&&f<bu&&p.name!=="body";p=p.parent,
f++)p.element===o?.holder&&!Ht(p.element,p.rect)?s.push(o):this.records.isRecord(p.element)&&s.push(rt(p.element));let a=s.length>0&&(t!==e||te(e)),u=[],[c,d]=[
!1,!1],h=null;for(let p of s){let f=this.records.read(p),{fragments:m}=f;if(c&&(d||!f.isRow)){let w=m.find(v=>v.isWording);w&&(w.kind==="heading"||!h||!jr(h,w.node))&&
(u.push(Ot(p,"record",[w.name])),i.push(w.name))}else{let w=m.filter(ge=>!jr(t,ge.node));if(!w.some(ge=>ge.kind!=="button"||f.isRow||p===o))continue;let{start:v,
whole:E,needs:L,isNumbered:I}=this.records.nameOf(p,p===o?n:void 0),re=a?v.filter(ge=>w.some(Lt=>Lt.name===ge)):E,ve=Ot(p,"record",re);(l||L==="figures")&&(ve.figures=
Wi(w)),I&&(ve.values=Ti(m)),(l||L!=="ownWords")&&!a&&(ve.allWords=f.words),u.push(ve),i.push(...f.keys,a?xn(w):f.words,...ve.figures??[]),c||=w.some(ge=>ge.isWording),
d||=f.isRow&&c}h=N(p.holder)}return u}dialogAround(e,t,r){let n=[],l;for(let a=t;a&&l===void 0;a=a.parent)l=this.dialogs.get(a),l===void 0&&n.push(a)&&ku(a)&&(l=
a);for(let a of n)this.dialogs.set(a,l??null);if(!l)return null;let i=rt(l.element),o=({node:a})=>ye(a.parentElement??i.holder,"[role=option],[role=grid],[role=\
menuitem],a,label"),s=kl(this.records.read(i).fragments,e,!0,xu).flatMap(a=>o(a)?[]:a.name);return r&&!s.length?null:Ot(i,"dialog",r?s.slice(0,1):s)}beside(e,t,r){
for(let n=t,l=0;n&&l<wu&&n.name!=="body";n=n.parent,l++){let i=b(n.rect)<=Ai;if(!i&&(r.length||Ht(n.element,n.rect)))return null;let o=rt(n.element),{fragments:s}=this.
records.read(o),a=i&&!/\p{L}/u.test(S(e)??""),u=kl(s,e,a,vl);if(u.length&&s.length>vl)return null;let c=u.flatMap(({node:d,name:h})=>vu(o.holder,d)?[]:h);if(c.length)
return Ot(o,"beside",i?c:c.slice(0,1))}return null}};function yu({shown:e,rendered:t}){let r=t;for(;r.parent&&!$e(e,r.element);)r=r.parent;return r.element===e?
r.parent:r}function Ot({holder:e,before:t,after:r},n,l){return{holder:new WeakRef(e),before:t,after:r,of:n,required:l}}function kl(e,t,r,n){let l=Node.DOCUMENT_POSITION_PRECEDING|
(r&&!te(t)?Node.DOCUMENT_POSITION_FOLLOWING:0),i=[];for(let o of e){let s=o.isWording&&!o.isProgressNote?t.compareDocumentPosition(o.node):0;if(s&l&&!(s&Node.DOCUMENT_POSITION_CONTAINED_BY)&&
i.push(o)===n)break}return i}function vu(e,t){for(let r=t.parentElement;r&&r!==e;r=N(r))if(/absolute|fixed/.test(getComputedStyle(r).position))return Y(k(r))[1]>
k(e).bottom;return!1}function ku(e){if(e.isDeclaredDialog||!e.outOfFlow)return e.isDeclaredDialog;let{element:t,rect:r}=e;return b(r)>Ai&&b(r)<.6*innerHeight&&y(
r)<.9*innerWidth&&!Ht(t,r)&&!ir(t)}function Bi(e){let t=H(e);return[qe(t).replace(/#(?![/!]).*/,""),it(t)]}var Mu="input:is([role=combobox],[aria-autocomplete],\
[aria-haspopup=listbox]),[role=combobox] input",$u="textarea,[role=textbox]:empty:not(input,[contenteditable])",Hi=`${Mu},${$u},input[type=range]`,Su=5,Cu=160,Ur={
width:80,height:14};function Mn(e){if(!$(e,Hi)||!fe(e))return null;let t=$(e,"input[type=range]")?"slider":x(e)==="input"?"combobox":"editor",r=t==="slider"?Lu(
e):t==="editor"?Nu(e):Ou(e);return r&&{field:e,box:r,kind:t}}function*Ut(e){let t=N(e);for(let r=0;t&&r<Su&&x(t)!=="body";t=N(t),r++)yield t}function Lu(e){let{
clip:t,clipPath:r}=getComputedStyle(e),n=N(e);return(t!=="auto"||r!=="none")&&n&&k(n).width<=48?n:null}function Ou(e){if(Ml(e)&&getComputedStyle(e).opacity!=="0")
return null;for(let t of Ut(e)){let r=[...W(t,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];if(k(t).height>Cu||r.some(n=>n!==e&&fe(n)))
break;if(Ml(t))return t}return(k(e).width<12?[...Ut(e)].find(t=>k(t).width>40):null)??null}function Ml(e){let{borderBottomWidth:t,boxShadow:r}=getComputedStyle(
e);return Number.parseFloat(t)>0||r!=="none"}function Nu(e){if($(e,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label])")||!Vi(e))return null;for(let t of Ut(
e)){let{width:r,height:n}=k(t);if(r<Ur.width||n<Ur.height)continue;let l=i=>i!==e&&(Ui(i)||getComputedStyle(i).cursor==="text");return getComputedStyle(t).position!==
"static"&&[t,...W(t,":scope > *, :scope > * > *")].some(l)?t:null}return null}function Eu(e){if(x(e)!=="textarea"||!Vi(e))return!1;let t=[...Ut(e)].find(r=>k(r).
height>=Ur.height);return g(e,"aria-multiline")==="false"||!!t&&!!_(t,":scope > canvas")}function Vi(e){let{opacity:t,zIndex:r,position:n,color:l}=getComputedStyle(
e),i=({width:u,height:c})=>u<12||c<4,o=t==="0"||r.startsWith("-")||l==="rgba(0, 0, 0, 0)",[s,a]=[k(e),k(N(e)??e)];return n!=="static"&&(i(s)||i(a)||o&&s.height<
40&&!e.value?.includes(`
`))}var $n=e=>Mn(e)?.box??e,Ui=e=>/mono|courier|consolas|menlo/i.test(getComputedStyle(e).fontFamily);function _i(e,t,r){return!Pi(e.label,ji(t,r.names),e.use,t)||
e.view&&Bi(t).every((n,l)=>n!==e.view?.[l])?"":qi(e,t,r,!1)}function Wu(e,t,r){let n=(l,i)=>Yi(e,l,t.contexts[i]?.values??[],r)===null;return Pi(e.label,t.label,
e.use,r)&&e.contexts.every(n)}function qi(e,t,r,n){for(let o of e.contexts){let s=n&&o.of==="beside"?null:Tu(e,o,t,r,n);if(s!==null)return s}let l=e.contexts[0]?.
of==="record"?vn:o=>o,i=e.headings.length?r.headings.over(t):[];return i.some(({name:o})=>Di(o,t))?null:e.headings.find(({element:o,name:s})=>{let a=o.deref();return!(a&&
fe(a)&&Vt(a)===s)&&!i.some(u=>l(u.name)===l(s))})?.name??null}function Tu(e,t,r,n,l){let{of:i,required:o,allWords:s,figures:a}=t,u=t.holder.deref();if(!u||!$e(r,
u))return o.at(-1)??"";let{fragments:c,names:d,words:h}=n.records.read({...t,holder:u});if(i!=="record"&&c.some(w=>w.isWording&&Di(w.raw,r)))return null;let p=$n(
r),f=c.filter(w=>!jr(p,w.node)),m=o.find(w=>!d.has(w));return m!==void 0?l&&!f.some(w=>w.isWording)?null:m:s!==void 0&&s!==h&&!$(u,":hover")?s:(a?Ji(a,Wi(f),Gi(
e,t)):null)??(l&&te(r)?null:Yi(e,t,Ti(c),r))}function Yi(e,t,r,n){if(!t.values)return null;let l=Gi(e,t);return t.values.length?Ji(t.values,r,l):te(n)||r.every(
i=>yn(l,i))?null:""}function Gi({label:e},{holder:t,before:r,after:n}){let l=t.deref();return Ii(e.takenAt,l&&r+n?N(l):l)}function Ji(e,t,r){let n=e.filter(o=>!t.
includes(o)),l=t.filter(o=>yn(r,o)).length+r.filter(o=>!o).length,i=!n.length&&t.length===e.length&&t.some((o,s)=>o!==e[s]);return n.length>l||i?n[0]??"":null}var $l=5e3,
Sl=-1,ae=new Map,Ge=new WeakMap,nt=new Map,Ru=0,Cl=0;function Sn(e,t,r){let n=new kn(r),l=n.takeAll(e),i=new Map,o=e.map((d,h)=>{let p=l[h],f=`${t} ${d.part} ${p.
signature}`;return i.set(f,(i.get(f)??0)+1),{each:d,print:p,signature:f,entry:void 0}}),s=({print:d,element:h})=>{let p=h?.deref();return!!d&&!!p&&Xt(p)&&_i(d,p,
n)===null},a=(d,{each:h,print:p,signature:f})=>d.signature===f&&i.get(f)===1&&Wu(d.print,p,h.element);for(let d of o){let h=Ge.get(d.each.element)?.get(d.each.part);
h?.element?.deref()===d.each.element&&(a(h,d)||s(h))&&(d.entry=h)}let u=new Set(o.map(({entry:d})=>d));for(let d of o){if(d.entry)continue;let h=nt.get(d.signature),
p=h&&!u.has(h)&&a(h,d)&&!s(h);d.entry=Xi(d.each.element,d.each.part,p?h:void 0)}let c=o.map(({each:d,print:h,signature:p,entry:f})=>{let m=f;return m.print=h,m.
node=d.node&&new WeakRef(d.node),m.span=d.span,Ki(m,i.get(p)===1?p:void 0),m.signature||nt.delete(p),m.key});return Fu(),c}function Xi(e,t,r={key:++Ru}){return r.
element=new WeakRef(e),ae.set(r.key,r),T(Ge,e,()=>new Map).set(t,r),r}function Ki(e,t){e.signature&&nt.get(e.signature)===e&&nt.delete(e.signature),e.signature=
t,t&&nt.set(t,e)}function Fu(){if(ae.size<2*Cl+$l)return;let e=[...ae.values()].filter(t=>{let r=t.element?.deref();return!r||![...Ge.get(r)?.values()??[]].includes(
t)||!Xt(r)});for(let t of e.slice(0,-$l/2))Ki(t,void 0),ae.delete(t.key);Cl=ae.size}function Je(e){return Xi(e,Sl,Ge.get(e)?.get(Sl)).key}var xt=e=>Ge.get(e)?.get(
0)?.key,De=e=>ae.get(e)?.element?.deref()??null,Pu=e=>ae.get(e)?.node?.deref(),ju=e=>ae.get(e)?.span,zu=e=>xt(e)===void 0&&[...Ge.get(e)?.keys()??[]].some(t=>t>
0);function ar(e){let[t,r]=[De(e),ae.get(e)?.print];if(!t||!Xt(t))return{refused:"gone"};let n=r?_i(r,t,new kn(new ct)):null;if(n===null)return t;let l=xt(t);return{
refused:"changed",detail:n.replaceAll("	"," "),keyNow:l===e?void 0:l}}function Iu(e){let[t,r]=[De(e),ae.get(e)?.print];return!!t&&(!r||qi(r,t,new kn(new ct),!0)===
null)}function Du(e){let[t,r]=[De(e),ae.get(e)?.print],n=t?.control??t,l=r?.contexts[0]?.of==="record"&&n&&$(n,"[type=checkbox],[role=checkbox]");gu(l?r.headings[0]?.
element.deref():null)}function Cn(e){let t=ar(e);return tr(t)?t:null}var Ll=25e4,Or=500,Ol=2e7,Ue=class extends Error{constructor(e,t){super(`The page has more \
than ${e.toLocaleString("en")} ${t}, which is the limit. Pass scope="viewport" and scroll, or a Locator for a part of it.`)}};function Ln(e,{viewportOnly:t,scope:r}){
if(!(t||r)){if(Document.prototype.getElementsByTagName.call(e,"*")[Ll])throw new Ue(Ll,"elements");if(pe(e).length>Or&&W(e,"iframe,frame").length>Or)throw new Ue(
Or,"frames")}}function Nl(e){if(e>Ol)throw new Ue(Ol,"characters of text")}var Nt=new Map,Be;function O(e){let t=Nt.get(e);return t||(Nt.size>2e3&&Nt.clear(),t=
Au(e),Nt.set(e,t)),t}function Au(e){if(e.startsWith("rgb")){let[i=0,o=0,s=0,a=1]=e.match(/[\d.]+/g)?.map(Number)??[];return[i,o,s,a]}if(Be??=new OffscreenCanvas(
1,1).getContext("2d",{willReadFrequently:!0})??void 0,!Be)return[0,0,0,1];Be.clearRect(0,0,1,1),Be.fillStyle=e,Be.fillRect(0,0,1,1);let[t=0,r=0,n=0,l=0]=Be.getImageData(
0,0,1,1).data;return[t,r,n,l/255]}var ce=([e,t,r])=>Math.max(e,t,r)-Math.min(e,t,r),ur=(e,t)=>Math.max(Math.abs(e[0]-t[0]),Math.abs(e[1]-t[1]),Math.abs(e[2]-t[2]));
function Qi(e,t){let r=g(e,"usemap")?.replace(/^#/,"");if(!r)return[];let n=i=>g(i,"name")===r||g(i,"id")===r,l=[...W(X(e),"map")].find(n);return(l?[...W(l,"are\
a[href],area[onclick]")]:[]).map(i=>[i,Zi(i,t)]).filter(([,i])=>!D(i))}function Zi(e,t){let r=g(e,"shape")?.toLowerCase()??"rect";if(r==="default")return t;let n=eo(
e);if(r.startsWith("circ")){let[o=0,s=0,a=0]=n;n=[o-a,s-a,o+a,s+a]}let l=n.filter((o,s)=>s%2===0),i=n.filter((o,s)=>s%2===1);return R(t,{left:t.left+Math.min(...l),
top:t.top+Math.min(...i),right:t.left+Math.max(...l),bottom:t.top+Math.max(...i)})}function Bu(e){let t=ye(e,"map"),r=t?[g(t,"name"),g(t,"id")]:[],n=l=>r.includes(
g(l,"usemap")?.replace(/^#/,"")??"");return[...W(X(e),"img[usemap]")].find(l=>n(l)&&fe(l))}function Hu(e,t){let r=k(e),n=[t[0]-r.left,t[1]-r.top];return Qi(e,r).
find(([l,i])=>we(i,t)&&Vu(l,n))?.[0]}function Vu(e,[t,r]){let n=g(e,"shape")?.toLowerCase()??"",l=eo(e),i=s=>l[s%l.length];if(n.startsWith("circ"))return Math.hypot(
t-i(0),r-i(1))<=i(2);if(!n.startsWith("poly"))return!0;let o=!1;for(let s=0;s+1<l.length;s+=2){let[a,u,c,d]=[i(s),i(s+1),i(s+2),i(s+3)];u>r!=d>r&&t<a+(r-u)*(c-a)/
(d-u)&&(o=!o)}return o}var eo=e=>(g(e,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function Ae(e,[t,r]){let n=fi(X(e),t,r);return n&&x(e)==="area"&&x(n)==="im\
g"?Hu(n,[t,r])??n:n}function On(e,t){return e?$e(e,t)||$e(e,$n(t))||ye(e,"label")?.control===t||x(t)==="label"&&t.control===e?!0:e===X(t).host&&_(t,"slot")!==null:
!1}var yt=e=>e.pointerEvents!=="none"&&e.visibility==="visible",M=e=>Number.parseFloat(e??"")||0,Q=e=>O(e)[3]>.1,to=["top","right","bottom","left"];function cr(e){
let t=(r,n)=>e.getPropertyValue(`border-${r}-${n}`);return to.map(r=>({side:r,width:M(t(r,"width")),colour:t(r,"color")}))}function Xe(e){return["::before","::a\
fter"].map(t=>getComputedStyle(e,t)).filter(t=>t.content!=="none")}var ro="rgba(0, 0, 0, 0)",no="rgb(255, 255, 255)",Uu=8,_u=new Set(["img","video","canvas","sv\
g","iframe","object","embed"]),lo=.03,qu=4;function io(e){let t=e;for(;!t.background;t=t.parent){let r=t.style.backgroundColor;if(r!==ro&&Q(r)?t.background=r:t.
parent||(t.background=Yu(t)?"rgb(18, 18, 18)":no),t.background)break}for(let r=e;r!==t;r=r.parent)r.background=t.background;return t.background}function Yu(e){return e.
style.color===no&&(e.style.colorScheme!=="normal"||!!document.querySelector(Gu))}var Gu='meta[name="color-scheme"][content*="dark"]';function Ju(e){let{style:t}=e;
if(t.visibility!=="visible")return"invisible";if(e.name==="text"||e.name==="tspan"||e.name==="textPath")return Xu(e);let r=O(t.webkitTextFillColor),n=r[3]*e.opacity;
if(n<.05)return El(t)||Ku(e)?"visible":"invisible";let l=O(io(e));return Math.max(Math.abs(r[0]-l[0]),Math.abs(r[1]-l[1]),Math.abs(r[2]-l[2]))*n>=Uu||l[3]<.9||El(
t)?"visible":"camouflaged"}function Xu({element:e,style:t}){return Gt(e)===ot||t.stroke!=="none"?"visible":t.fill==="none"||t.fill===ro||t.fillOpacity==="0"?"in\
visible":"visible"}function El(e){return e.textShadow!=="none"||Number.parseFloat(e.webkitTextStrokeWidth)>0}function Ku(e){for(let t=e;t;t=t.parent)if(t.style.
backgroundClip.includes("text"))return!0;return!1}var Qu=class{constructor(){this.boxes=new Map}liesBehind(e,t){let r=Y(t),n=io(e),l=e;for(;;l=l.parent){if(Wl(l.
element,n))return!0;if(!l.parent||l.style.backgroundColor===n)break}let i=([a,u])=>we(u,r)&&Wl(a,n),o=e;for(let a=0;a<qu&&o!==l;a++)o=o.parent;if(o!==l&&this.boxesIn(
o.element).some(i))return!0;let s=we(l.rect,r)?l.element:xe(H(l.element));return!!s&&this.boxesIn(s).some(i)}boxesIn(e){return T(this.boxes,e,()=>{let t=[],r=[e,
le(e)];for(let n of r)for(let l of n?W(n,"*"):[]){t.push([l,J(k(l))]);let i=le(l);i&&r.push(i)}return t})}};function Wl(e,t){if(!st(e))return!1;if(_u.has(x(e)))
return!0;let r=l=>l.backgroundImage!=="none"||l.backgroundColor!==t&&Q(l.backgroundColor),n=getComputedStyle(e);return r(n)||n.boxShadow.includes("inset")||Xe(e).
some(r)}function Ke(e){if(O(getComputedStyle(e).backgroundColor)[3]<.95)return!1;for(let t=e;t;t=N(t))if(Number(getComputedStyle(t).opacity)<.95)return!1;return!0}
function oo(e){let{opacity:t,filter:r}=e;return t==="1"&&r==="none"?1:Number(t)*(r==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(r)?.[1]??1))}function Zu(e){if(!e.
outOfFlow||e.style.backfaceVisibility!=="hidden")return!1;let t=new DOMMatrixReadOnly(e.style.transform).m33;for(let r=e.parent;r?.style.transformStyle==="prese\
rve-3d";r=r.parent)t*=new DOMMatrixReadOnly(r.style.transform).m33;return t<0}var Nn=new WeakSet,Et=24,ec=.9;function so(e){let{innerWidth:t,innerHeight:r}=pe(H(
e));return[r/2,r-Et,Et].flatMap(n=>[Et,t-Et].map(l=>[l,n]))}var ao=(e,t)=>!$(e,":modal")||!we(k(e),t),En=e=>so(e).find(t=>Ae(e,t)===e&&ao(e,t));function Wn(e){let{
innerWidth:t,innerHeight:r}=pe(H(e));for(let n of so(e)){let l=Ae(e,n);if(!(!l||$(l,"html,body,iframe,canvas,video")||!ao(l,n))){if($(l,":modal"))return je.has(
l)||$(l,"[closedby=any]")?l:null;if(j(k(l))>ec*t*r&&(je.has(l)||!Ke(l)))return l}}return null}var tc=new Set(["hidden-field","cursor","listener","cross","toggle",
"focusable"]),Me=class{constructor(e,t,r,n){this.element=e,this.rendered=t,this.reason=r,this.outer=n,this.slot=null,this.text="",this.content=null,this.inner=[],
this.usable=!0,this.disabled=!1,this.transparent=!1,this.labelled=!1,this.pictured=!1,this.followsText=!1,this.stretch=0,this.subject=e,this.box=t.rect}get weak(){
return this.reason!=="native"&&tc.has(this.reason)}get placed(){return this.slot!==null}addPicture(e){this.pictured=!0,this.rendered.level==="inline"&&!D(this.box)&&
!D(e)&&(this.box=ue(this.box,e))}place(){return this.slot={control:this},this.slot}drop(){this.slot&&(this.slot.control=null),this.slot=null}takeOver(e){this.slot=
e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}},rc=130,nc=.4,Tl=4;function lc(e,t){if(e.reason==="hidden-field"||e.reason==="editor"||
!e.inner.length&&e.reason!=="listener")return!0;if(e.weak)for(let i of e.inner)ic(i,e)&&i.drop();let r=e.inner.filter(i=>i.placed&&i.reason!=="hover"),n=/[\p{L}\p{N}]/u.
test(e.text),l=r.length===1?r[0]:void 0;return e.reason==="label"||e.reason==="editable"?!0:e.rendered.role==="combobox"&&l?.rendered.style.pointerEvents==="non\
e"?(l.drop(),!0):l&&!n&&sc(e,l)?(e.drop(),e.takeOver(l),!0):e.pictured&&l&&!l.weak&&l.rendered.name!=="a"&&!_r(l,e)?!0:r.length&&!n&&(e.weak||e.reason==="role"||
l)?e.reason==="native"&&!_r(l,e):e.reason==="role"&&l&&te(l.subject)&&e.rendered.role==="combobox"?!1:e.reason==="cursor"?!r.length||j(e.box)<.9*j(t):e.reason===
"cross"?!1:e.reason==="toggle"||e.reason==="focusable"?!r.length:e.reason!=="listener"?!0:r.length?oc(e,r):e.rendered.name==="canvas"||j(e.box)<=nc*j(t)}function ic(e,{
content:t}){return e.weak&&!e.text&&ki.has(e.rendered.name)&&!!t&&we(e.box,Y(t))}function oc({box:e,content:t},r){let n=l=>!!t&&l.box.top<t.bottom&&t.top<l.box.
bottom;return b(e)<=rc&&r.length<=8&&r.some(n)}function sc(e,t){return t.weak?!e.weak:e.reason==="native"&&!te(t.subject)&&_r(t,e)&&t.reason==="role"}function _r(e,t){
return j(t.box)<=4*j(e.box)}function Tn(e){let t=new Map;for(let r of e)r.reason==="label"&&r.placed&&T(t,r.subject,()=>[]).push(r);for(let r of e){let n=r.reason===
"native"&&r.placed?t.get(r.element):void 0;if(!n)continue;let l=n.some(i=>i.usable);if(r.transparent?l||!r.usable:l&&!r.usable)r.drop();else{for(let i of n)i.drop();
t.delete(r.element)}}for(let r of t.values()){let n=r.filter(i=>i.usable),l=n.find(i=>i.text)??n[0]??r[0];for(let i of r)i!==l&&i.drop()}}function Rn(e){let t=e.
filter(n=>n.usable&&n.placed),r=({element:n,rendered:l})=>l.name==="a"?n.href:"";t.forEach((n,l)=>{let i=n.text?"":r(n);if(typeof i!="string"||!/^https?:[^#]*$/.
test(i))return;let o=t.slice(Math.max(0,l-Tl),l+Tl+1);!(n.rendered.role!==null&&n.rendered.role!=="link"&&n.rendered.role!=="presentation")&&o.some(s=>/\p{L}/u.
test(s.text)&&r(s)===i)&&n.drop()})}function Fn(e,t){let{offsetWidth:r,offsetHeight:n,clientLeft:l,clientTop:i}=e,o=getComputedStyle(e),s=r?y(t)/r:1,a=n?b(t)/n:
1,u=t.left+(l+Number.parseFloat(o.paddingLeft))*s,c=t.top+(i+Number.parseFloat(o.paddingTop))*a;return[u,c,s,a]}function Pn([e,t,r,n],l){return[e+l[0]*r,t+l[1]*
n,r*l[2],n*l[3]]}function V(e,t){return[Wt(e[0]+t.left*e[2]),Wt(e[1]+t.top*e[3]),Wt(e[0]+t.right*e[2]),Wt(e[1]+t.bottom*e[3])]}var Wt=e=>Math.round(e*10)/10;function jn([
e,t,r,n],l){return[(l.left-e)/r,(l.top-t)/n,(l.right-e)/r,(l.bottom-t)/n]}function zn(e){return e.contentDocument??null}function ac({data:e,width:t},r){let n=[],
[l,i]=[t,0];for(let v=0;v<e.length/4;v++)e[4*v+3]<12||(n.push(v),l=Math.min(l,v%t),i=Math.max(i,v%t+1));if(!n.length)return null;let[o=0,s=0]=[n[0],n.at(-1)].map(
v=>Math.floor(v/t)),a=(i-l)*(s+1-o),u=(v,E)=>e[4*v+E],c=(v,[E=0,L=0,I=0])=>Math.max(Math.abs(u(v,0)-E),Math.abs(u(v,1)-L),Math.abs(u(v,2)-I)),d=n.length>.7*a?uc(
e,n):null,h=(d?n.filter(v=>u(v,3)*c(v,d)>16320):[]).length>.02*a?d:null,p=new Float32Array(e.length/4),f=[0,0],m=0;for(let v of n){let[E,L,I,re]=[u(v,0),u(v,1),
u(v,2),u(v,3)];p[v]=h?re*Math.min(c(v,h),128):re,m=Math.max(m,p[v]);let ve=Math.max(E,L,I)-Math.min(E,L,I),ge=re*(c(v,r)+2*ve)/255/a,Lt=Math.sign(2*(v%t)+1-l-i);
f[0]+=ge*(1-Lt)/2,f[1]+=ge*(1+Lt)/2}let w="";for(let v=o;v<=s;v++,w+=" ")for(let E=l;E<i;E++)w+="0123456789abcdef"[Math.round(15*p[v*t+E]/m)];return{rows:w,weights:[
Math.round(f[0]),Math.round(f[1])]}}function uc(e,t){let r=new Uint16Array(512),[n,l]=[0,0];for(let i of t){let o=a=>e[4*i+a]>>5,s=++r[o(0)<<6|o(1)<<3|o(2)];s>l&&
o(3)>3&&([n,l]=[i,s])}return e.subarray(4*n,4*n+3)}var Te=40,cc=200,In=class{constructor(e){this.document=e,this.wire=[],this.indexes=new Map,this.papers=new Map,
this.squares=new Map,this.pen=null}of(e,t){let[r]=e;if(!r||e.every(dc))return;let n=t??e.map(s=>s.box).reduce(ue),l=this.paperUnder(r.source),i=JSON.stringify([
l,qr(n,n),e.map(s=>Rl(s,n))]),o=T(this.indexes,i,()=>{let s=this.indexes.size<cc?this.pixelsOf(e,n,Te,Te):null,a=s&&ac(s,l);return a?this.wire.push(a)-1:-1});return o<
0?void 0:o}pixels(e,t,r){let n=JSON.stringify([r,qr(t,t),e.map(l=>Rl(l,t))]);return T(this.squares,n,()=>this.pixelsOf(e,t,r,r))}inkedPart(e,t){let r=5*Te,n=this.
pixelsOf(e,t,r,Te)?.data??[],[l,i]=[r,-1];for(let s=0;s<n.length/4;s++)n[4*s+3]<24||([l,i]=[Math.min(l,s%r),Math.max(i,s%r)]);let o=Math.max(y(t)/r,b(t)/Te);return i<
0?null:{...t,left:t.left+l*o,right:t.left+(i+1)*o}}pixelsOf(e,t,r,n){let{OffscreenCanvas:l}=pe(this.document);this.pen??=new l(5*Te,Te).getContext("2d",{willReadFrequently:!0});
let{pen:i}=this,o=Math.min(r/y(t),n/b(t));if(!i||!(o>0&&o<Number.POSITIVE_INFINITY))return null;try{i.reset(),i.setTransform(o,0,0,o,-t.left*o,-t.top*o);for(let s of e)
hc(i,s,t);return i.getImageData(0,0,r,n)}catch{return this.pen=null,null}}paperUnder(e){let t=N(e)??e;return T(this.papers,t,()=>{for(let r=t;r;r=N(r)){let n=O(
getComputedStyle(r).backgroundColor);if(n[3]>.5)return n}return[255,255,255,1]})}},dc=({figure:e})=>e.kind==="image"?!e.image:!e.data,qr=({left:e,top:t,right:r,
bottom:n},l)=>[e-l.left,t-l.top,r-l.left,n-l.top].map(Math.round);function Rl({figure:e,clip:t,matrix:{a:r,b:n,c:l,d:i,e:o,f:s}},a){let u=[r,n,l,i].map(c=>c.toPrecision(
2));return[e,u,Math.round(o-a.left),Math.round(s-a.top),t&&qr(R(t,a),a)]}function hc(e,{figure:t,matrix:r,box:n,clip:l},i){let{kind:o,data:s,fill:a,stroke:u,image:c,
place:d}=t,h=f=>{if(typeof f=="string")return f;let m=e.createLinearGradient(n.left,0,n.right,0);for(let[w,v]of f)m.addColorStop(Math.min(1,Math.max(0,w)),v);return m},
p=l?R(l,i):i;if(e.save(),e.beginPath(),e.rect(p.left,p.top,Math.max(0,y(p)),Math.max(0,b(p))),e.clip(),e.globalAlpha=t.opacity,a&&(e.fillStyle=h(a)),(o==="glyph"||
o==="image")&&e.transform(r.a,r.b,r.c,r.d,r.e,r.f),o==="glyph")Object.assign(e,{font:t.font,letterSpacing:t.spacing,textBaseline:"middle"}),e.fillText(s,0,0);else if(c&&
d)e.drawImage(c,...d),e.globalCompositeOperation="source-atop",a&&e.fillRect(...d);else if(o!=="image"){let f=new Path2D;f.addPath(new Path2D(s),r),a&&e.fill(f,
t.rule);let m=(t.lineWidth??0)*Math.hypot(r.a,r.b);u&&m&&(Object.assign(e,{strokeStyle:h(u),lineWidth:m,lineCap:"round",lineJoin:"round"}),e.stroke(f))}e.restore()}
var pc=5,Dn=({part:e,box:t})=>e?k(e):t;function Yr({figure:{fill:e,kind:t}}){return typeof e=="string"&&t!=="image"&&t!=="glyph"&&O(e)[3]>.3?O(e):void 0}function uo(e){
let t=new DOMMatrix;return e.display==="inline"?t:(/^[^%]*px$/.test(e.translate)&&t.translateSelf(...e.translate.split(" ").map(M)),/^\S+deg$/.test(e.rotate)&&t.
rotateSelf(M(e.rotate)),e.scale!=="none"&&t.scaleSelf(...e.scale.split(" ").map(M)),e.transform==="none"?t:t.multiplySelf(new DOMMatrix(e.transform)))}function Fl(e,t,r){
let n=new DOMMatrix,l=e;for(let i=0;l&&i<=pc;i++,l=N(l))n.preMultiplySelf(uo(getComputedStyle(l)));return[n.e,n.f]=Y(k(e)),n.translateSelf(-t/2,-r/2)}function _t(e,t,r,n,l){
let i=Math.min(l,r/2,n/2),[o,s]=[r-2*i,n-2*i],a=(u,c)=>`a${i} ${i} 0 0 1 ${u} ${c}`;return`M${e+i} ${t}h${o}${a(i,i)}v${s}${a(-i,i)}h${-o}${a(-i,-i)}v${-s}${a(i,
-i)}z`}var Pl={least:11,most:32},et=24,co=45,fc=32;function ho(e){return Math.abs(y(e)-b(e))<=1.5&&y(e)>=Pl.least&&y(e)<=Pl.most}function jl(e,t,r){let n=e.find(
({figure:w})=>w.kind!=="image"),l=n&&Dn(n);if(!n||!l||!ho(l)||!n.figure.data.includes("a")||Math.abs(n.matrix.b)>.1||getComputedStyle(n.source,n.pseudo).animationName!==
"none")return null;let i=e.filter(w=>w.source===n.source&&w.pseudo===n.pseudo),o=r.paperUnder(n.source),s=Yr(n)??o,a=e.filter(w=>w!==n&&(w.figure.kind!=="box"||
!i.includes(w))),u=i.some(({figure:w})=>w.stroke),c=mc(a,l,s,t,r),d=ur(s,o)<=fc||Math.min(...s.slice(0,3))>240,h=n.figure.kind!=="box",p=M(/a([\d.]+)/.exec(n.figure.
data)?.[1])*(h?n.matrix.a:1),f={fill:Yr(n)&&String(n.figure.fill),size:y(l),isPicture:h},m=p>y(l)/2.8;return c==="tick"?{...f,isRound:m,content:"ticked"}:c==="o\
ther"?null:d?u?{...f,isRound:m,content:"empty"}:null:ce(s)>40?{...f,isRound:m,content:"filled"}:null}function mc(e,t,r,n,l){if(n){let u=n.firstElementChild??n,{
color:c,fontSize:d}=getComputedStyle(u);return zl(c,r)&&st(u)&&M(d)&&k(u).width?"tick":"none"}if(!e.length)return"none";if(e.some(({figure:u})=>u.kind==="glyph"&&
/^[✓✔]$/.test(u.data)&&zl(u.fill,r)))return"tick";if(e.some(({figure:u})=>u.kind==="image"?!u.image:!u.data))return"other";let i=y(t)/4,o={left:t.left-i,top:t.
top-i,right:t.right+i,bottom:t.bottom+i},s=l.pixels(e,o,et);if(!s)return"other";let a=Array.from({length:et},(u,c)=>Array.from({length:et},(d,h)=>h).filter(d=>{
let[h=0,p=0,f=0,m=0]=s.data.subarray(4*(d*et+c),4*(d*et+c+1));return m/255*ur([h,p,f,1],r)>co})).filter(u=>u.length);return a.length?gc(a)?"tick":"other":"none"}
var zl=(e,t)=>typeof e=="string"&&O(e)[3]>.3&&ur(O(e),t)>co;function gc(e){if(e.length<5||e.some(o=>o.at(-1)-o[0]>o.length))return!1;let t=e.map(o=>o.at(-1)),r=Math.
max(...t),n=(t.indexOf(r)+t.lastIndexOf(r))/2/(e.length-1),[l,i]=[e[0]?.[0],e.at(-1)?.[0]];return n>.15&&n<.48&&l-i>=2&&r>l}var Il=4,bc=300,wc=300;function Gr(e,t,r){
return t==="none"?e:t==="uppercase"?e.toUpperCase():t==="lowercase"?e.toLowerCase():t!=="capitalize"?e:e.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,(n,l)=>l>0||
r?n.toUpperCase():n)}function lt(e,t){return/^\s*[a-z][a-z\d_]+\s*$/.test(e)&&/^[^,]*(icon|symbols)/i.test(t.fontFamily)}function xc(e,t){return e.struck??=yc(e).
includes("line-through"),e.struck||!vc.test(t)?e.struck:Dl(e)||!!e.parent&&Dl(e.parent)}function yc(e){let t=e.style.webkitTextDecorationsInEffect;if(t)return t;
t="";for(let r=e,n=0;r&&n<4;r=r.parent,n++)t+=r.style.textDecorationLine;return t}var vc=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function Dl(e){return Xe(e.element).some(t=>{
if(t.content!=='""'||t.position!=="absolute")return!1;let[r=0,n=0,l=0]=[t.top,t.height,t.width].map(Number.parseFloat),{rect:i}=e;return n<=3&&l>.8*y(i)&&Math.abs(
r/b(i)-.5)<.2})}var kc=class{constructor(e){this.range=Document.prototype.createRange.call(e)}run(e,t,r,n,l){let i=r+t.length,o=this.lines(e,r,i),s=o[0];if(!s)return null;
let a=o.length===1?s:o.reduce(ue);if(G(n,a))return{text:t,first:s,last:o[o.length-1],box:a};let u=o.filter(c=>Tt(c,n)).map(c=>R(c,n));return u.length?{text:o.length===
1&&Mc(t,l)?t:this.visibleText(e,r,i,o,n),first:u[0],last:u.at(-1),box:u.reduce(ue)}:null}preformatted(e,t,r,n){if(t.length>bc)return this.interpolated(e,t,r);let l=0;
return t.map(i=>{let o=i.trim()?this.run(e,i,l,r,n):null;return l+=i.length+1,o})}interpolated(e,t,r){this.range.selectNodeContents(e);let n=J(this.range.getBoundingClientRect()),
l=b(n)/t.length;return t.map((i,o)=>{let s={...n,top:n.top+o*l,bottom:n.top+(o+1)*l};return l>=Il&&i.trim()&&Tt(s,r)?{text:i,first:s,last:s,box:s}:null})}lines(e,t,r){
t===0&&r===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,t),this.range.setEnd(e,r));let n=this.range.getClientRects(),l=[];for(let i=0,o=n.length;i<
o;i++){let s=J(n.item(i));y(s)>=1&&b(s)>=Il&&l.push(s)}return l}visibleText(e,t,r,n,l){let i=(p,f)=>this.lines(e,p,f).some(m=>Tt(m,l)),o=p=>Tt(p,l)&&p.left>=l.left&&
p.right<=l.right,s=o(n[0])?t:Al(t,r,p=>i(t,p+1)),a=o(n.at(-1))?r:Al(s,r,p=>!i(p,r)),{data:u}=e,c=p=>/[^\s\u3000-\u9FFF]/.test(u.charAt(p));for(let p=30;s>t&&p&&
c(s-1);p--)s--;for(let p=30;a<r&&p&&c(a)&&c(a-1);p--)a++;let d=u.slice(t,s).trim()?"\u2026":"",h=u.slice(a,r).trim()?"\u2026":"";return d+(h?u.slice(s,a).trimEnd():
u.slice(s,a))+h}};function Tt(e,t){let r=R(e,t);return y(r)>=Math.min(2,y(e))&&b(r)>=Math.min(.4*b(e),12)}function Mc(e,t){let r=t;for(;r.level==="inline"&&r.parent;)
r=r.parent;return e.length<=wc&&r.style.textOverflow==="ellipsis"}function Al(e,t,r){let[n,l]=[e,t];for(;n<l;){let i=n+l>>1;r(i)?l=i:n=i+1}return n}var $c=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;
function po(e,t){let r=getComputedStyle(e.element,t),n=r.content;if(n==='""'&&(e.blankPseudo||=t),n==="none"||n==='""'||n==="normal")return null;let l=Ce(fo(n,e.
element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(l)||/^\s*\p{L}\s*$/u.test(l)||!Cc(r)||lt(l,r))return null;let i=t==="::before"?[r.marginRight,r.paddingRight]:
[r.marginLeft,r.paddingLeft],o=r.display!=="inline"||i.some(s=>Number.parseFloat(s)>1);return{text:Gr(l,r.textTransform,!0),apart:o}}function fo(e,t){let r="";for(let[
,n,l,i]of e.matchAll($c)){if(i)break;r+=n?g(t,n)??"":Sc(l??"")}return r}function Sc(e){return e.replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(t,r,n)=>r?String.fromCodePoint(
Number.parseInt(r,16)):n)}function Cc(e){let t=Number.parseFloat,r=e.overflow!=="visible"&&(t(e.width)<3||t(e.height)<3),n=t(e.left)<-999||t(e.top)<-999||t(e.textIndent)<
-999;return e.display!=="none"&&e.visibility==="visible"&&Number(e.opacity)*O(e.color)[3]>.05&&t(e.fontSize)>=4&&!e.transform.startsWith("matrix(0, 0, 0,")&&!r&&
!n}var Lc=class{constructor(){this.numbers=new Map}markerOf(e){if(e.name!=="li"||e.display!=="list-item"||e.parent?.name!=="ol")return"";let t=ne(e.element),r=e.
style.listStyleType;if(!/decimal|alpha|latin/.test(r))return"";let n=T(this.numbers,t,()=>Oc(t)).get(e.element)??0;return r.includes("decimal")||n<1||n>26?`${n}\
.`:`${String.fromCharCode((r.startsWith("upper")?64:96)+n)}.`}};function Oc(e){let t=[...e.children].filter(l=>x(l)==="li"),r=e.reversed?-1:1,n=(e.reversed&&!e.
hasAttribute("start")?t.length:e.start)-r;return new Map(t.map(l=>(n=l.hasAttribute("value")?l.value:n+r,[l,n])))}function Nc(e){let[t=0,r=0,n=0,l=0]=to.map(i=>M(
e.getPropertyValue(`border-${i}-width`))+M(e.getPropertyValue(`padding-${i}`)));return e.boxSizing==="border-box"?[Math.max(M(e.width),l+r),Math.max(M(e.height),
t+n)]:[M(e.width)+l+r,M(e.height)+t+n]}function Bl(e,t,r,n){let[l=0,i=0]=r,o=t.maskImage||"none",s=[o,t.content,t.backgroundImage].find(a=>a.includes("url("));if(s){
let a=Tc(e,s,s===o),u=s===o?t.backgroundColor:void 0,c=a?Rc(a,s===t.backgroundImage?t:null,l,i):void 0;return[...s===t.backgroundImage?Hl(t,l,i,n):[],{kind:"ima\
ge",data:s,opacity:n,fill:u,image:a,place:c}]}return Hl(t,l,i,n)}function Ec({backgroundColor:e,backgroundImage:t,backgroundSize:r}){let n=t!=="none"&&r==="auto"&&
t.match(/rgba?\([^)]*\)/g);return n&&!t.includes("url(")&&n.every(Q)?n[0]:e}function Hl(e,t,r,n){let l=Ec(e),[,i,o]=/^(rgba?\([^)]*\)) 0px 0px 0px ([\d.]+)px/.exec(
e.boxShadow)??[];if(!Q(l)&&e.borderWidth==="0px"&&!i)return[];let s=M(e.borderRadius)*(e.borderRadius.endsWith("%")?t/100:1),a=Wc(e,t,r)??_t(0,0,t,r,s),u=Q(l)?[
{kind:"box",data:a,opacity:n,fill:l}]:[],c=cr(e),[d=0,h=0,p=0,f=0]=c.map(L=>L.width);if(c.every(L=>L.width&&Q(L.colour))){let L=_t(d/2,d/2,t-d,r-d,s),I=c[0]?.colour;
return 2*d>=t&&c.every(({colour:re})=>re===I)?[{kind:"box",data:a,opacity:n,fill:I}]:[...u,{kind:"box",data:L,opacity:n,stroke:I,lineWidth:d}]}if(i&&Q(i)&&e.borderWidth===
"0px")return[...u,{kind:"box",data:a,opacity:n,stroke:i,lineWidth:M(o)}];let m=["0 0",`${t} 0`,`${t} ${r}`,`0 ${r}`],[w,v]=[t-h,r-p],E=[`${f} ${d}`,`${w} ${d}`,
`${w} ${v}`,`${f} ${v}`];return c.forEach(({width:L,colour:I},re)=>{let ve=`M${m[re]} ${m[(re+1)%4]} ${E[(re+1)%4]} ${E[re]}z`;L&&Q(I)&&u.push({kind:"box",data:ve,
opacity:n,fill:I})}),u}function Wc({clipPath:e},t,r){let n=/^polygon\(([^a-z(]|px)*\)$/.test(e)?e.match(/-?[\d.]+%?/g):null,l=(i,o)=>M(i)*(i.endsWith("%")?(o%2?
r:t)/100:1);return n&&`M${n.map(l).join(" ")}z`}function Tc(e,t,r){let n=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.exec(t)?.[1];if(!n)return;let l=new(pe(H(e))).Image;
return r&&(l.crossOrigin="anonymous"),l.src=n.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,o)=>o??" "),l.complete&&l.naturalWidth?l:void 0}function Rc(e,t,r,n){let{naturalWidth:l,
naturalHeight:i}=e,o=t&&/^(auto|.*px)/.test(t.backgroundSize)&&/-\d/.test(t.backgroundPosition),s=o?M(t.backgroundSize)/l||1:Math.min(r/l,n/i),[a,u]=[l*s,i*s];return o?
[M(t.backgroundPositionX),M(t.backgroundPositionY),a,u]:[(r-a)/2,(n-u)/2,a,u]}var Fc=60,Pc=["fill","stroke","stroke-width","fill-rule","color"];function jc(e,t){
let r=[],n=J(k(e)),l=Fc,i=(o,s,a,u)=>{let[c,d]=[x(o),getComputedStyle(o)];if(--l<0||d.display==="none"&&!(u&&/^s/.test(c)))return;let h=Dc(o,d,u),p=a*Number(d.opacity||
1),f=u?Bc(s,o):DOMMatrix.fromMatrix(Ic(o)??s),m=Vc(o,c);if(c==="use"){let w=mo(o,me(o));w&&i(w,Hc(f,o,w),p,h)}else if(/^(svg|g|a)$/.test(c)||u&&c==="symbol")for(let w of o.
children)i(w,f,p,u&&h);else if(m&&(u||d.visibility==="visible")){let[w,v]=[h.fill,h.stroke].map(L=>Ac(o,L,h.color)),E={kind:c==="circle"?"disc":"path",data:m,opacity:p*
(v?1:Number(d.fillOpacity||1)),fill:d.fillOpacity==="0"?void 0:w,rule:h["fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:v,lineWidth:M(h["stroke-width"])};(w||
!zc(o,d))&&r.push({source:e,part:u?void 0:o,matrix:f,box:n,figure:E})}};return i(e,new DOMMatrix,t/Number(getComputedStyle(e).opacity),null),l<0?[]:r}function zc(e,{
strokeDasharray:t,strokeDashoffset:r}){let[n,l]=[M(t),Math.abs(M(r))],i=()=>M(g(e,"pathLength")??"")||e.getTotalLength();return n>0&&Math.abs(l-n)<=.15*n&&n>=.8*
i()}var Ic=e=>e.getScreenCTM?.();function Dc(e,t,r){let n=o=>e.style?.getPropertyValue(o)||g(e,o),l=r&&e.parentElement&&getComputedStyle(e.parentElement),i=o=>{
let s=t.getPropertyValue(o);return r?/^currentcolor$/i.test(n(o)??"")?r.color:(n(o)??"inherit")!=="inherit"||s!==l?.getPropertyValue(o)?s:r[o]:s};return Object.
fromEntries(Pc.map(o=>[o,i(o)]))}function Ac(e,t,r){if(!t.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(t)?void 0:t.replace(/^c.*r$/i,r);let n=mo(e,/#[^")]+/.
exec(t)?.[0]),l=[...n?W(n,"stop"):[]],i=({stopOpacity:o,stopColor:s})=>o==="0"?"#0000":s;return l.length?l.map(o=>[o.offset.baseVal,i(getComputedStyle(o))]):r}var mo=(e,t)=>t?.
startsWith("#")?X(e).getElementById(t.slice(1)):null;function Bc(e,t){return[...t.transform?.baseVal??[]].reduce((r,n)=>r.multiply(n.matrix),e)}function Hc(e,t,r){
let n=e.translate(t.x.baseVal.value,t.y.baseVal.value),l=r.viewBox?.baseVal,i=t.ownerSVGElement;if(!l?.width||!l.height||!i)return n;let o=i.viewBox.baseVal,s=t.
width.baseVal.value||o?.width||i.clientWidth,a=t.height.baseVal.value||o?.height||i.clientHeight;return n.translate(s/2,a/2).scale(Math.min(s/l.width,a/l.height)).
translate(-l.x-l.width/2,-l.y-l.height/2)}function Vc(e,t){if(t==="path")return g(e,"d");if(t.startsWith("poly"))return`M${g(e,"points")}${t==="polygon"?"z":""}`;
let r=e,n=l=>r[l]?.baseVal.value??0;try{if(t==="line")return`M${n("x1")} ${n("y1")}L${n("x2")} ${n("y2")}`;if(t==="rect")return _t(n("x"),n("y"),n("width"),n("h\
eight"),n("rx"));if(t!=="circle"&&t!=="ellipse")return null;let[l,i]=[n("r")||n("rx"),n("r")||n("ry")];return _t(n("cx")-l,n("cy")-i,2*l,2*i,l)}catch{return null}}
var Uc=24,_c=512,go=96,Jr=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function Z(e,t=1){let r=[],n=Uc,l=(i,o)=>{let[s,a]=[x(i),getComputedStyle(i)],u=o*Number(a.opacity);
if(--n<0||a.display==="none"||!(u>.05))return;if(s==="svg")return void r.push(...jc(i,u));if(Gt(i)!==ot)return;let c=new bo(i,a,u);r.push(...c.own(),...c.generated(
"::before"),...c.generated("::after"));for(let d of rn(i,s,le(i)))C(d)===z?l(d,u):C(d)===be&&r.push(...c.text(d))};return l(e,t),r.filter(({box:i})=>Math.min(y(
i),b(i))<=go)}function qt(e,t){let r=new bo(e,getComputedStyle(e),1);return t.flatMap(n=>r.generated(n))}var bo=class{constructor(e,t,r){this.element=e,this.style=
t,this.opacity=r,this.flowBottom=0}get matrix(){return this.knownMatrix??=Fl(this.element,this.element.offsetWidth,this.element.offsetHeight),this.knownMatrix}own(){
let{element:e,style:t,opacity:r}=this;if(t.visibility!=="visible")return[];let n=[e.offsetWidth,e.offsetHeight],l=e;return(x(e)==="img"?[{kind:"image",data:l.currentSrc,
opacity:r,image:qc(l)?l:void 0,place:[0,0,...n]}]:Bl(e,t,[...n],r)).map(i=>{let o=Ve(this.matrix,0,0,...n);return{source:e,matrix:this.matrix,box:o,clip:i.image&&
o,figure:i}})}text(e){if(!Jr.test(e.data)&&!lt(e.data,this.style))return[];let t=new Range;return t.selectNode(e),this.glyph(A(e.data),this.style,this.opacity,this.
matrix,t.getBoundingClientRect())}generated(e){let{element:t}=this,r=getComputedStyle(t,e);if(r.content.startsWith("no"))return[];let n=this.opacity*Number(r.opacity);
if(r.display==="none"||r.visibility!=="visible"||n<=.05)return[];let l=Nc(r),[i=0,o=0]=r.transformOrigin.split(" ").map(M),s=this.cornerOf(r,...l).translate(i,o).
multiply(uo(r)).translate(-i,-o),a=Ve(s,0,0,...l),u=fo(r.content,t).trim();if(!u)return Bl(t,r,l,n).map(h=>({source:t,pseudo:e,matrix:s,box:a,figure:h}));if(/[\p{L}\p{N}]{2}/u.
test(u)&&!lt(u,r))return[];let c=l[0]&&l[1]?a:k(t),d=r.overflowX==="visible"||r.display==="inline"?void 0:a;return this.glyph(u,r,n,s,c).map(h=>({...h,pseudo:e,
clip:d}))}cornerOf(e,t,r){let{element:n}=this,[l,i]=[M(e.left)+M(e.marginLeft),M(e.top)+M(e.marginTop)];if(e.position!=="absolute"){let s=this.flowBottom;this.flowBottom+=
M(e.marginTop)+r+M(e.marginBottom);for(let a of n.children)this.flowBottom+=k(a).height;return this.matrix.translate(n.clientLeft+M(this.style.paddingLeft)+l+this.
indentOf(e,t),M(this.style.paddingTop)+s+i)}let o=this.style.position!=="static"||this.style.transform!=="none"?n:n.offsetParent??n;return Fl(o,o.offsetWidth,o.
offsetHeight).translate(o.clientLeft+l,o.clientTop+i)}indentOf(e,t){let{element:r,style:n}=this;if(r.firstChild)return 0;let l=M(e.marginLeft)+M(e.marginRight),
i=r.clientWidth-M(n.paddingLeft)-M(n.paddingRight)-t-l,o=e.float!=="none"?e.float:e.display==="block"?"start":n.textAlign,s=/flex|grid/.test(n.display)?n.justifyContent:
o,a=s.endsWith("end")!==(n.flexDirection==="row-reverse"),u=s==="right"||s!=="left"&&a!==(n.direction==="rtl");return Math.max(i,0)*(s==="center"?.5:Number(u))}glyph(e,t,r,n,l){
let i=/[\p{Co}\p{L}]/u.test(e);if(t.visibility!=="visible")return[];let o=M(t.fontSize),s=/\p{L}/u.test(e)?1:[...e].length,a=new DOMMatrix([n.a,n.b,n.c,n.d,l.left+
o/2,(l.top+l.bottom)/2]),u=Ve(a,-.7*o,-.7*o,(1.25*s+.35)*o,1.4*o),c={kind:"glyph",data:i&&!Yc(this.element,t)?"":e,opacity:r,fill:t.webkitTextFillColor,font:`${t.
fontStyle} ${t.fontWeight} ${o}px ${t.fontFamily}`,spacing:`${M(t.letterSpacing)}px`};return[{source:this.element,matrix:a.translate(-o/2,0),box:u,figure:c}]}};
function qc({complete:e,currentSrc:t,crossOrigin:r,naturalWidth:n,naturalHeight:l}){let i=r!==null||!/^http/.test(t)||t.startsWith(`${origin}/`);return e&&i&&(Math.
max(n,l)<=_c||t.includes("svg"))}function Yc(e,{fontFamily:t}){let r=t.toLowerCase(),n=l=>r.includes(l.family.replaceAll('"',"").toLowerCase());return[...H(e).fonts].
some(l=>l.status==="loaded"&&n(l))}function Gc(e,t){return e.map(r=>({...r,clip:r.clip?R(r.clip,t):J(t)}))}var Vl=50,Jc=130;function An(e){let[t,r]=[y(e),b(e)];
return r>=10&&r<=44&&t>=1.4*r&&t<=3*r}function wo(e,t,r,n){if(e.length<2||e.some(({figure:L})=>L.kind==="image"))return null;let l=e.map(L=>({shape:L,box:Dn(L),
fill:Yr(L)}));l.sort((L,I)=>y(I.box)-y(L.box));let i=l[0];if(!i||!An(i.box)||!i.shape.figure.data.includes("a"))return null;let o=l.filter(({box:L,fill:I})=>I&&
Xc(L,i.box)),s=o.sort((L,I)=>j(I.box)-j(L.box))[0],a=L=>(Y(L)[0]-Y(i.box)[0])/y(i.box);if(!s?.fill||o.some(({box:L})=>a(L)*a(s.box)<0))return null;let{source:u,
pseudo:c}=s.shape;if(c&&u.firstChild&&getComputedStyle(u,c).position!=="absolute")return null;let d=a(s.box),h=getComputedStyle(t).direction==="rtl",p=d>0!==h,f=Math.
min(...s.fill.slice(0,3))>220,m=Math.abs(b(s.box)-b(i.box))<1,w=!p&&(ce(s.fill)>Vl||m)&&!(f&&ce(s.fill)<10);if(Math.abs(d)<.1||w||r&&!f)return null;if(!h)return p;
let v=n.paperUnder(i.shape.source),E=i.fill??O(String(i.shape.figure.stroke));return(ce(E)>Vl||ur(E,v)>Jc&&(p||!!i.fill))===p?p:null}function Xc(e,t){let[r,n]=[
y(e),b(e)],l=Math.abs(Y(e)[1]-Y(t)[1])<=2.5,i=Math.min(Math.abs(e.left-t.left),Math.abs(t.right-e.right))<.35*b(t),o=n>=.45*b(t)&&n<=1.7*b(t)&&r<.7*y(t);return l&&
i&&o&&Math.abs(r-n)<=.15*n}var Kc=12,Qc=130,Zc=3,ed=3,Ul=["::before","::after"],Bn=class{constructor(e){this.drawings=e,this.found=new Set,this.boxes=new Map}of(e){
let t=this.switchOf(e)??this.checkboxOf(e);return t&&this.found.add(e),t}switchOf(e){let t=_l(e).find(l=>An(k(l))&&td(l)),r=t?Z(t):Nr(e)?[]:qt(e,Ul),n=wo(r,t??e,
!!t&&!_e(t),this.drawings);return n===null?null:{role:"switch",isOn:n}}checkboxOf(e){let t=this.boxOf(e);if(!t)return null;let r=rd(e).flatMap(u=>this.boxOf(u)??
[]),n=[t,...r.filter(({size:u})=>Math.abs(u-t.size)<=2)],l=u=>n.some(c=>c.content===u),i=new Set(n.flatMap(({fill:u})=>u&&ce(O(u))>40?u:[]));if(l("filled")&&i.size>
1)return null;let o=!t.isRound&&!t.isPicture,s=o&&(!Nr(e)||n.length>1&&t.content==="empty"),a=t.content!=="empty";return(t.content==="filled"?o&&l("empty")&&!l(
"ticked"):s||l(a?"empty":"ticked"))?{role:"checkbox",isOn:a}:null}boxOf(e){return T(this.boxes,e,()=>{for(let t of _l(e)){if(!ho(k(t))||!_e(t)||!xo(t))continue;
let r=jl(Z(t),S(t)?.trim()?t:null,this.drawings);if(r)return r}return Nr(e)?null:jl(qt(e,Ul),null,this.drawings)})}},Nr=e=>/^(a|button)$/.test(x(e)),_e=e=>!/[^\s✓✔]/.
test(S(e)??"");function xo(e){if(x(e)==="svg")return x(q(e)??e)==="rect";let{borderTopWidth:t,backgroundColor:r,boxShadow:n}=getComputedStyle(e);return t!=="0px"||
O(r)[3]>0||n!=="none"}function td(e){return _e(e)?!0:!!q(e)&&!/\p{N}/u.test(S(e)??"")&&xo(e)}function _l(e){let t=Element.prototype.getElementsByTagName.call(e,
"*");if(t.length>Kc||!t.length&&!_e(e))return[];let r=k(e);if(b(r)>Qc||!y(r))return[];let n=l=>x(l)==="svg"||Gt(l)===ot&&!$(l,"img,input");return[e,...t].filter(
n)}function rd(e){let t=[];for(let r=e;r.parentElement&&t.length<=Zc;r=r.parentElement){let n=s=>t.reduce((a,u)=>a?.children[u],s),l=s=>!!s&&x(s)===x(e)&&_e(s)===
_e(e),i=lr(r,ed).map(n).filter(l);if(i.length)return i;let o=0;for(let s=Fe(r);s;s=Fe(s))o++;t.unshift(o)}return[]}var Er={widthPx:80,heightPx:24,areaPx:6e3},nd=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,
ld="script,style,template,[hidden],[aria-hidden=true],[style*='display:none'],[style*='display: none']",id=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function od(e,t){let{name:r,element:n}=e;if(r!=="canvas"&&!(t&&/^(img|embed|object)$/.test(r))||r==="img"&&!n.naturalWidth)return!1;let[l,i]=[y(e.rect),b(e.rect)];
return l>=Er.widthPx&&i>=Er.heightPx&&l*i>=Er.areaPx}function Hn(e,t){return e.name==="canvas"?{fallback:sd(e.element),words:ad(e,t)}:{}}function sd(e){let t=[[
g(e,"aria-label")??g(e,"title")??""],[""]],r=(l,i)=>{let o=t.at(-1);if(C(l)===be&&(o[Math.max(o.length-1,0)]=(o.at(-1)??"")+S(l)),C(l)!==z||l!==e&&$(l,ld))return;
let s=x(l),a=!i&&$(l,"tr,[role=row]"),u=!i&&$(l,"td,th,[role$=cell],[role$=header]"),c=!i&&nd.test(s);(a||c)&&t.push([]),u&&o.push("");for(let d=de(l);d;d=he(d))
(!a||C(d)===z)&&r(d,i||u);(a||c)&&t.push([])};r(e,!1);let n=t.map(l=>l.map(F)).filter(l=>l.some(Boolean)&&!id.test(l.join(" ")));return n.length?n:void 0}function ad({
element:e,rect:t,style:r},n){let l,i=f=>{l=f.detail};e.addEventListener(pl,i),e.dispatchEvent(new Event(As)),e.removeEventListener(pl,i);let o=e,s=y(t)/(o.offsetWidth||
1),[a,u]=[Number.parseFloat(r.paddingLeft),Number.parseFloat(r.paddingTop)],[c,d]=[t.left+s*(o.clientLeft+a),t.top+s*(o.clientTop+u)],h=s*(o.clientWidth-a-Number.
parseFloat(r.paddingRight))/o.width,p=s*(o.clientHeight-u-Number.parseFloat(r.paddingBottom))/o.height;try{return JSON.parse(l).map(([f,m,w,v,E])=>({text:F(String(
f)),box:V(n,{left:c+m*h,top:d+w*p,right:c+v*h,bottom:d+E*p})})).filter(({text:f,box:m})=>f&&m.every(Number.isFinite))}catch{return}}var ql=/^[-−–+]?\p{Nd}/u,
ud=/^[-−–]?(?![aeo])\p{Ll}$/u,cd=/^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;function Yl(e,t){return B(e,t)?e.bottom<t.bottom-.2*b(t)?"^":e.bottom>
t.bottom+.05*b(t)&&e.top>t.top+.2*b(t)?"_":"":""}var Rt=e=>typeof e=="string"?e:"";function dd(e,t){let[r,n]=[e[t-1],e[t]],l=Yl(n.first,r.last);if(!l)return null;
let i=t+1;for(;i<e.length&&Yl(e[i].first,r.last)===l;)i++;let o=e.slice(t,i),s=o.at(-1),a=o.every(({parts:m})=>m.length===1)?o.map(({parts:m})=>Rt(m[0])).join(""):
Rt(n.parts[0]),[u,c]=[Rt(r.parts.at(-1)),e[i]?.space?"":Rt(e[i]?.parts[0])],[d,h]=[/\p{Nd}$/u.test(u),/^\p{Nd}/u.test(c)],p=h&&!/\p{Sc}$/u.test(a)?" ":"";if(d&&
ql.test(a)&&/^[/⁄]$/.test(c))return{mark:" ",after:p,last:s};let f=cd.test(a);return!(f||ql.test(a)||ud.test(a))||!(l==="^"||d||h||f)||!/[\p{L}\p{Nd})]$/u.test(
u)?{mark:"",after:p,last:s}:f?(s.parts.push(")"),s.words&&(s.words.text+=")"),{mark:`${l}(`,after:p,last:s}):{mark:l,after:l==="^"&&/^[a-z]/i.test(c)?" ":p,last:s}}
var yo=.18,hd=1.1,pd=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,vt=class{constructor(e){this.phrases=e,this.nodes=[],this.space="",this.verbatim=!1,this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(e){this.isOpen?
e.space=this.space:this.verbatim&&this.space&&(e.parts.unshift(this.space),e.words&&(e.words.indent=this.space)),this.pieces.push(e),this.space="",this.verbatim=
!1}append(e,t){let r=this.pieces.at(-1);return!r||!B(r.last,t)?!1:(r.parts.push(e),!0)}prepend(e){let t=this.nodes[0];for(;t&&t.kind!=="phrase";)t=t.children[0];
let r=t??this.pieces[0];return r?.parts.unshift(...e),!!r}close(){let{pieces:e}=this;if(this.space="",this.verbatim=!1,!!e.length)if(this.pieces=[],e.length===1||
fd(e))this.addPhrase(e);else for(let t of md(e))this.addPhrase(t)}addPhrase(e){let t=xd(e);for(let{words:r}of e)r&&(r.phrase??=t);this.nodes.push(t),this.phrases.
push(t)}};function fd(e){return e.some((t,r)=>{let n=e[r-1];return t.first!==t.last&&!B(t.first,t.last)?!0:!!n&&!(t.atom&&n.atom)&&!B(n.last,t.first)})}function md(e){
let t=e.some(({parts:n})=>n.some(l=>typeof l=="string"&&pd.test(l))),r=[];return e.forEach((n,l)=>{let i=e[l-1],o=i&&(!t||n.atom||i.atom),s=!i||!B(i.last,n.first)||
o&&gd(i,n);s&&i?.atom&&n.space.length>1&&n.parts.unshift(n.space),s?r.push([n]):r.at(-1)?.push(n)}),r}function gd(e,t){let r=e.atom&&t.atom&&y(e.rendered.rect)===
y(t.rendered.rect);return vo(e,t)>(r?yo:hd)}function vo({last:e},{first:t}){return Math.max(t.left-e.right,e.left-t.right)/Math.min(b(t),b(e),24)}function bd(e,t){
return t.space?t.space:B(e.last,t.first)?vo(e,t)>yo?" ":"":e.atom||t.atom?" ":""}function wd(e){return typeof e=="object"&&e.cell!==void 0}function xd(e){let t=e[0],
r=t.parts,{box:n}=t,l=t.rendered.heading,i=null;for(let d=1;d<e.length;d++){let h=e[d],p=e[d-1],f=bd(p,h);i?.last===p?(f||=i.after,i=null):!f&&!i&&(i=dd(e,d),f=
i?.mark??""),r.push(f),h.words&&(h.words.joint=f);let{cell:m}=h.rendered;(m!==p.rendered.cell||p.atom&&p.parts.some(wd))&&r.push({control:null,cell:m});for(let w of h.
parts)r.push(w);n=ue(n,h.box),l&&=h.rendered.heading}let{first:o,rendered:s,words:a}=t,{last:u}=e[e.length-1],c=o!==u&&!B(o,u);return{kind:"phrase",words:a,parts:r,
box:n,first:o,wrapped:c,rendered:s,heading:l,holder:null,item:!1,hidden:!1}}var Gl=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,yd=/^[×✕✖⨯╳✗]$/,
vd=32,kd=["class","aria-label","title","data-icon","data-testid"];function Md(e){let{name:t,element:r,control:n}=e;if(!n||!/^(svg|span|i|div|b|a)$/.test(t)||/^(cross|editable|editor)$/.
test(n.reason))return!1;let l=e.inLabel||n.reason==="native"&&n.rendered.role!=="tab";if(l&&!je.has(r))return!1;let i=q(r)?"":(S(r)??"").trim();if(i?!yd.test(i):
!n.text)return!1;let o=()=>/\p{L}/u.test(S(r.parentElement?.lastElementChild??r)??""),s=()=>Gl.test(kd.map(c=>g(r,c)).join()),a=()=>Math.max(y(e.rect),b(e.rect))<=
vd;if(!i&&!l&&!((s()||t==="svg"&&a()&&$d(r))&&!o()))return!1;let u=S(n.rendered.element)??"";return a()&&/\p{L}/u.test(u)&&!Gl.test(u)}function $d(e){let t=[...W(
e,"path,line,polygon")].slice(0,3),{x:r,y:n,width:l,height:i}=e.getBBox();if(!t.length||!l||Math.abs(l-i)>.1*l)return!1;let o=(c,d)=>{let{fill:h,stroke:p,fillOpacity:f}=getComputedStyle(
c),m=h!=="none"&&f!=="0"&&c.localName!=="line";return p!=="none"?c.isPointInStroke(d):m&&c.isPointInFill(d)},s=(c,d)=>t.some(h=>o(h,new DOMPoint(r+(.5+c)*l,n+(.5+
d)*i))),a=s(0,0),u=(c,d)=>[-1,1].every(h=>s(h*c,c)===a&&s(h*c,-c)===a&&s(h*d,0)!==a&&s(0,h*d)!==a);return u(.15,.3)&&(!a||u(.3,.3)||u(.15,.22))}var Sd=new Set([
"button","link","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox","searchbox","s\
pinbutton"]),Cd=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),Ld=new Set(["ul","ol","tbody","table","menu"]),ko=new Set(
["row","gridcell","treeitem","option"]),Od=new Set(["row","listitem"]),Nd=11,Ed=new Set(["toolbar","menubar","tablist"]),Wd=.4,Td=new Set(["pointer","grab","mov\
e","zoom-in","zoom-out","col-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),Mo="[onclick],[onmousedown],[onmouseup],[onpointerdown],[o\
ndblclick],[ondrop],[draggable=true]",$o="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]",Rd=`[role],[inert],[aria-so\
rt],[aria-disabled],[contenteditable],[tabindex],${Mo},${$o}`,Vn=80,Fd="input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),\
button";function Pd(e){return e.control&&e.control.reason!=="native"||e.marked||e.pointer||Cd.has(e.name)||je.has(e.element)?zd(e)?"native":Id(e)?"editable":Ud(
e)?null:Bd(e)?"role":Hd(e)?"label":Md(e)?"cross":e.control?.reason==="hidden-field"&&/\p{L}{2}/u.test(S(e.element)??"")?null:Vd(e)||Ad(e)||Dd(e)?"cursor":Yd(e)?
"listener":Un(e)&&b(e.rect)<Nd?null:_d(e)?"listener":Gd(e)?"toggle":Jd(e)?"focusable":null:null}var jd=e=>Td.has(e.cursor);function zd({name:e,element:t,parent:r}){
return e==="a"?me(t)!==null:e==="summary"?r?.name==="details":e==="video"||e==="audio"?g(t,"controls")!==null:e==="button"||K(e)}function Id({element:e,name:t,parent:r}){
if(t!=="body"&&g(e,"contenteditable")===null)return!1;let n=t!=="body"&&r?.element?.isContentEditable;return e.isContentEditable===!0&&!n}function Dd({name:e,style:t,
control:r,element:n}){return!r||e!=="a"&&e!=="span"||!(r.weak||ko.has(r.rendered.role??""))||!r.text&&r.rendered.name!=="tr"&&r.rendered.role!=="row"?!1:(t.textDecorationLine===
"underline"||e==="a"&&t.color!==r.rendered.style.color)&&r.rendered.name!=="a"&&Kt(n)}var Ad=({marked:e,element:t,control:r})=>e&&!r&&g(t,"aria-sort")!==null;function Bd({
role:e,element:t,control:r}){return e==="textbox"&&r?.rendered.role==="combobox"&&g(t,"aria-readonly")==="true"?!1:e==="gridcell"?g(t,"tabindex")!==null:e!==null&&
Sd.has(e)}function Hd({name:e,element:t}){let r=e==="label"?t.control:null;return!!r&&$(r,Fd)}function dr({name:e,inLabel:t,control:r}){let n=r?.rendered.name===
"button"||r?.reason==="editable"||r?.reason==="editor";return e==="html"||e==="body"||e==="iframe"||t||n}function Vd(e){let{parent:t,control:r}=e;return!e.pointer||
dr(e)||r&&!r.weak?!1:e.style.cursor.endsWith("resize")&&!t?.style.cursor.endsWith("resize")?!0:!t?.pointer||r?.reason==="cursor"&&(Ld.has(t.name)||So(t))}var Un=({
name:e,role:t})=>e==="li"||e==="tr"||Od.has(t??"");function Ud({control:e,element:t,name:r,marked:n}){if(!n||e?.reason!=="listener"||e.placed||!Un(e.rendered))return!1;
let l=ee(e.element)??Fe(e.element);if(!l||g(t,"tabindex")!=="0"||!/\S/.test(S(t)??""))return!1;let i=[...W(l,CSS.escape(r))].find(o=>o.classList[0]===t.classList[0]);
return!!i&&g(i,"tabindex")!=="0"}function _d(e){let{parent:t,control:r}=e;if(!t||!r?.weak||r.reason==="toggle"||r.reason==="hidden-field"||e.level==="inline"||dr(
e)||!Un(e)&&!So(t))return!1;let n=[t,t.parent,t.parent?.parent].some(i=>i===r.rendered)&&!r.text,l=r.rendered!==t&&j(r.box)>Wd*innerWidth*innerHeight;return(g(t.
element,"tabindex")==="0"||n&&!l)&&t.element.childElementCount>1&&b(e.rect)<Vn}var qd=new WeakMap;function So(e){return e.control?.rendered!==e||e.name!=="div"?
!1:T(qd,e,()=>{let t=[...e.element.children].map(wt);return t.length>=3&&t.every(r=>r===t[0]&&r.startsWith("div "))})}function Yd(e){return(je.has(e.element)||$(
e.element,Mo))&&!dr(e)&&!Ed.has(e.role??"")}function Gd(e){return!e.control&&$(e.element,$o)&&!dr(e)&&b(e.rect)<Vn}function Jd(e){return e.control?.reason!=="li\
stener"?!1:g(e.element,"tabindex")==="0"&&b(e.rect)<Vn}function Xr(e){if($(e,":disabled,[aria-disabled=true],[aria-disabled=true] *"))return!0;let t=N(e);return!!t&&
x(t).includes("-")&&g(t,"aria-disabled")==="true"}var Xd="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],butt\
on",Kd=9e5;function Co(e){let t=Qd(e),r=[...t.values()].filter(u=>F(u.text)).sort((u,c)=>Math.round(u.box.top-c.box.top)||u.box.left-c.box.left),n=u=>/^\s*\d+\s*$/.
test(u.text),l=r.filter(u=>!n(u)).map(u=>u.box.left),i=u=>n(u)&&y(u.box)<80&&u.box.left<Math.min(...l)-2,o=r.filter(u=>!i(u)),s=o.length?Math.min(...o.map(u=>b(
u.box))):0,a="";return o.forEach((u,c)=>{let d=o[c-1],h=d?Math.max(0,Math.round((u.box.top-d.box.bottom)/s)+1):0;a+=`
`.repeat(Math.min(h,50))+u.text}),{text:Ce(a.replaceAll("\xA0"," ")),blocks:new Set(t.keys()),undrawn:Zd(e,o,s)}}function Qd(e){let t=new Map,r=Document.prototype.
createTreeWalker.call(H(e),e,NodeFilter.SHOW_TEXT),n=k(e);for(;r.nextNode();){let l=r.currentNode.parentElement,i=l&&ye(l,Xd);if(!l||i&&e.contains(i)||!st(l))continue;
for(;l!==e&&l.parentElement&&getComputedStyle(l).display.startsWith("inline");)l=l.parentElement;let o=J(k(l)),s=o.right<=n.left||o.left>=n.right;b(o)>=4&&!s&&(T(
t,l,()=>({box:o,text:""})).text+=r.currentNode.data)}return t}function Zd(e,t,r){let n=(t.at(-1)?.box.bottom??0)-(t[0]?.box.top??0);if(!r||n<k(e).height-4*r)return 0;
let l=[...W(e,"div")].map(o=>k(o).height),i=Math.max(0,...l.filter(o=>o<Kd));return i>Math.max(n,k(e).height)+4*r?Math.round((i-n)/r):0}var eh=3,Jl=1500,Wr=150;
function Lo(e){let{scrollHeight:t,clientHeight:r,scrollWidth:n,clientWidth:l,scrollTop:i,scrollLeft:o}=e,[s,a]=[t>1.8*r&&r>50,n>1.8*l&&l>150],u=s||a?th(e):[];if(u.
length<eh)return[];let c=e===tn(H(e)),{left:d,top:h}=c?{left:0,top:0}:k(e),p=s?Xl(u.map(w=>[w.top,w.bottom]),h,r,i,t):[],f=u.map(w=>[w.left,w.right]),m=a&&o>=0?
Xl(f,d,l,o,n):[];return["above","below","left","right"].filter((w,v)=>v<2?p[v]:m[v-2])}function Xl(e,t,r,n,l){let[i,o]=[[!1,!1],t-n+l],s=t-n;for(let[a=0,u=0]of[
...e.sort(([c=0],[d=0])=>c-d),[o,o]])a-s>Math.max(Wr,.75*r)&&(i[0]||=s<t-Wr,i[1]||=a>t+r+Wr),s=Math.max(s,u);return i}function th(e){let t=Element.prototype.getElementsByTagName.
call(e,"*");if(t.length>6*Jl)return[];let r=l=>/^(img|svg|canvas|video|iframe|input)$/.test(x(l))||le(l)||Kt(l),n=[...t].filter(r);return n.length>Jl?[]:n.map(l=>J(
k(l))).filter(l=>!D(l))}var rh=10,nh=40,lh=/[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]*$/u,Kl=e=>e.replace(/[$()*+.?[\\\]^{|}]/g,
"\\$&").replace(/\s+/g,"\\s+");function ih(e,t,r,n){let[l,i]=[t.toLowerCase(),new Map];for(let o of e)for(let s=0,a=0;s<rh;s++){let u=un(o,l.slice(a));if(u<0)break;
let c=a+u,d=t.slice(Math.max(0,c-nh),c),h=new RegExp(`(?<=${Kl(d)})${Kl(o)}`,"gi");h.lastIndex=n;let p=h.exec(r.data),f=p?c-(lh.exec(d)?.[0].length??0):0;(p||!i.
has(f))&&i.set(f,{at:f,span:p?{start:p.index,data:p[0]}:void 0}),a=c+o.length,a+=/^\d*/.exec(l.slice(a))?.[0].length??0}return[...i.values()].sort((o,s)=>o.at-s.
at)}function Oo(e,{start:t,data:r}){if(!e.isConnected||!e.data.startsWith(r,t))return null;let n=new Range;return n.setStart(e,t),n.setEnd(e,t+r.length),n}var Ql="\
button,a[href],[role=button],[onclick]",oh=5,sh=400,ah=["visibility","opacity","display"],uh=/:hover[^,]*[ >]/,ch=class{constructor(e){this.document=e}buttonsOf(e,t){
let r=$(e,Ql)?[e]:[...W(e,Ql)];return!r.length||r.length>oh||b(t.rect)>sh||_(e,"li")?[]:$(e,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().
join(),this.selector&&$(e,this.selector)?r:[])}revealed(){let e=[],t=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(dh);for(let r of t){
for(let o of r.cssRules??[])t.push(o);if(!ah.some(o=>r.styleMap?.has(o)??r.style?.getPropertyValue(o)))continue;let{selectorText:n="",style:l}=r;if(!n.includes(
":hover")||l.display==="none"||l.opacity==="0"||l.visibility==="hidden")continue;let i=n.split(/,(?![^(]*\))/).filter(o=>uh.test(o)&&!o.includes("::")&&!o.includes(
"&"));e.push(...i.map(o=>o.replaceAll(":hover",":is(*)")).filter(o=>CSS.supports(`selector(${o})`)))}return e}};function dh(e){try{return[...e.cssRules]}catch{return[]}}
var hh=/::?(?:before|after)/g,ph=4,fh=400;function mh(e,t){let r=t?fh:Document.prototype.getElementsByTagName.call(e,"*").length;try{let n=[...e.styleSheets,...e.
adoptedStyleSheets].map(i=>i.cssRules);if(n.reduce((i,o)=>i+o.length,0)>ph*r)return null;let l=[];return n.every(i=>No(i,l,!1))?new Set(l.length?W(e,l.join()):[]):
null}catch{return null}}function No(e,t,r){for(let n=0,l=e.length;n<l;n++){let i=e[n],{styleMap:o,cssRules:s=i.styleSheet?.cssRules}=i,a=()=>!r&&i.style?.content===
'""'&&!!i.style.borderRadius;if((o?.has("content")??!0)&&(gh(i.style?.content)||a())){if(r)return!1;let u=i.selectorText?.replace(hh,":is(*)");u!==i.selectorText&&
t.push(u)}if(s?.length&&!No(s,t,r||"selectorText"in i||"start"in i))return!1}return!0}function gh(e){return!!e&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.
test(e)}var Zl=/hidden|clip/,ei=/auto|scroll|overlay/,Kr=3,bh=class{constructor(e,t,{placement:r,scrolls:n,viewportOnly:l}){this.wanted=l?"shown":"reach";let i=pe(
e),o=xe(e),s=pi(e),a=getComputedStyle(o).overflow!=="visible";this.propagated=a?[o]:[o,s];let{overflowX:u,overflowY:c}=getComputedStyle(a?o:s??o),d=tn(e)??o,h=getComputedStyle(
s??o).direction==="rtl";this.viewport={left:0,top:0,right:i.innerWidth,bottom:i.innerHeight};let p=[n&&!Zl.test(u),!r||n&&!Zl.test(c)];this.page=ti(this.viewport,
d,h,p,this.viewport);let f=t?R(this.viewport,t):this.viewport;this.pageClip={shown:f,drawn:r?this.viewport:this.page,reach:this.page},this.fixedClip={shown:f,drawn:this.
viewport,reach:this.viewport}}windowOf(e){return this.ofContent(e)[this.wanted]}ofBox(e){let t=ri(e);return t?this.ofContent(t):this.outermost(e)}ofContent(e){if(e.
contentClip)return e.contentClip;let t=e.outOfFlow?null:e.parent?.contentClip;if(t)return e.contentClip=this.narrowed(t,e),e.contentClip;let r=[],n=e;for(;n&&!n.
contentClip;n=ri(n))r.push(n);let l=n?.contentClip??this.outermost(r.at(-1));for(let i=r.pop();i;i=r.pop())l=this.narrowed(l,i),i.contentClip=l;return l}outermost(e){
return e.position==="fixed"?this.fixedClip:this.pageClip}narrowed(e,t){if(!wh(t))return e;let r=t.style.overflow;if(r==="visible"||this.propagated.includes(t.element))
return e;let[n="",l=n]=r.split(" "),i={left:n==="visible"?-1/0:t.rect.left,right:n==="visible"?1/0:t.rect.right,top:l==="visible"?-1/0:t.rect.top,bottom:l==="vi\
sible"?1/0:t.rect.bottom},o=R(e.shown,i),s=R(e.drawn,i),a=R(e.reach,i);if(Math.min(y(a),b(a))<Kr)return{shown:$r,drawn:$r,reach:$r};let u=l==="hidden"&&nn(t.element)&&
!xi(t.element),c=[ei.test(n),ei.test(l)||u];if(!c[0]&&!c[1])return{shown:o,drawn:s,reach:a};let{scrollWidth:d,clientWidth:h,scrollHeight:p,clientHeight:f}=t.element,
m=[c[0]&&d>h+1,c[1]&&p>f+1];return t.scrolls=m[0]||m[1],{shown:o,drawn:s,reach:ti(t.rect,t.element,t.style.direction==="rtl",m,a)}}};function ti(e,t,r,n,l){let{
scrollLeft:i,scrollTop:o,scrollWidth:s,scrollHeight:a,clientHeight:u}=t,c=Math.max(s,y(e)),d=r?e.right-i-c:e.left-i,h=getComputedStyle(t).flexDirection==="colum\
n-reverse",p=e.top-o-(h?a-u:0);return{left:n[0]?d:l.left,right:n[0]?d+c:l.right,top:n[1]?p:l.top,bottom:n[1]?p+Math.max(a,b(e)):l.bottom}}function wh(e){return e.
level==="inline"?e.name==="svg":e.display!=="table-row"&&!e.display.endsWith("-group")}function ri(e){return e.outOfFlow?(e.container===void 0&&(e.container=hr(
e)?null:xh(e)),e.container):e.parent}function xh(e){let t=e.parent;for(;t&&!(e.position==="absolute"&&t.position!=="static"||yh(t.style));)t=t.parent;return t}function hr(e){
return e.outOfFlow&&$(e.element,":modal,:popover-open")}function yh(e){return e.transform!=="none"||e.translate!=="none"||e.filter!=="none"||/transform/.test(e.
willChange)||/paint|layout|strict|content/.test(e.contain)}function vh(e){let t=e.style.clipPath;if(t!=="none"&&kh(t,e.rect))return!0;if(!e.outOfFlow)return!1;let r=/^rect\((.*)\)$/.
exec(e.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!r)return!1;let[n,l,i,o]=r;return l-o<Kr||i-n<Kr}function kh(e,t){let[,r,n=""]=/^(\w+)\(([^()]*)\)/.
exec(e)??[],l=(s,a)=>Number.parseFloat(s)*(s.endsWith("%")?a/100:1),i=n.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(r==="circle"||r==="ellipse")return i.some(
s=>Number.parseFloat(s)===0);if(r==="inset"){let[s="0",a=s,u=s,c=a]=i,[d,h]=[y(t),b(t)];return D(t)?i.every(p=>Number.parseFloat(p)>=0):l(c,d)+l(a,d)>=d||l(s,h)+
l(u,h)>=h}if(r!=="polygon")return!1;let o=s=>new Set(i.filter((a,u)=>u%2===s).map(Number.parseFloat)).size===1;return o(0)||o(1)}var ni=120,Mh=40,Eo=new WeakMap,
$h=class{constructor(){this.likely=[],this.unlikely=[]}consider(e){let t=e.name.includes("-"),r=!e.lastChild&&!e.textCount;t||r&&(!D(e.rect)||e.parent?.name==="\
body")?this.likely.push(e):this.unlikely.length<=ni&&(e.lastChild||de(e.element))&&this.unlikely.push(e)}take(){let e=this.unlikely.length>ni?[]:this.unlikely,t=[
...this.likely.length>Mh?this.likely.filter(li):this.likely,...e.filter(li)];for(let r of t)Eo.set(r.element,Wo(r));return t.map(({element:r})=>r)}},Wo=({rect:e})=>Math.
round(y(e))*1e5+Math.round(b(e)),li=e=>Eo.get(e.element)!==Wo(e),To=new Set(["table","grid","treegrid"]),Sh=new Set(["cell","gridcell","columnheader","rowheader"]),
Ch=65534,ii=class{constructor(e,t,r){this.element=e,this.table=t,this.outer=r,this.text="",this.links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(
dt);for(let t=this;t;t=t.outer)t.text+=e}link(e){for(let t=this;t&&e;t=t.outer)t.links.push(e)}},Lh=class{constructor(){this.found=[]}enter(e){let{name:t,role:r,
grid:n}=e;if(r?To.has(r):t==="table")e.grid=this.openTable();else if(n){if(n.row){if(!e.parent?.inScope||!si(t,r))return;e.cell=new ii(e.element,n.table,e.cell),
e.grid=null,n.row.push(e.cell)}else if(oi(t,r)){let l=[];n.section.rows.push(l),e.grid={...n,row:l}}else if(r==="rowgroup"||t==="tbody"||t==="thead"||t==="tfoot"){
let l={rows:[],rank:t==="thead"?-1:t==="tfoot"?1:0};n.table.sections.push(l),e.grid={...n,section:l}}}else return}skip(e,t,{grid:r}){if(!r||!fe(e))return;let n=pt(
e);r.row&&si(t,n)?r.row.push(new ii(e,r.table,null)):!r.row&&oi(t,n)&&r.section.rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.found.flatMap(e=>typeof e==
"number"?e:e.hasOwnText?Oh(e):[])}openTable(){let e={rows:[],rank:0},t={sections:[e],hasOwnText:!1};return this.found.push(t),{table:t,section:e,row:null}}};function oi(e,t){
return e==="tr"||t==="row"}function si(e,t){return e==="td"||e==="th"||t!==null&&Sh.has(t)}function Oh({sections:e}){let t={rows:[],spans:[],links:[]};for(let{rows:r}of e.
sort((n,l)=>n.rank-l.rank))r.forEach((n,l)=>{let i=r.length-l;n.forEach(({element:o,links:s},a)=>{for(let d of s)t.links.push([t.rows.length,a,d]);let u=ai(o,"c\
olspan")||1,c=Math.min(ai(o,"rowspan")||i,i);(u>1||c>1)&&t.spans.push([t.rows.length,a,u,c])}),t.rows.push(n.map(o=>A(o.text)))});return t}function ai(e,t){let r=g(
e,t)??g(e,t==="colspan"?"aria-colspan":"aria-rowspan"),n=r===null?1:Number.parseInt(r,10);return n>=0?Math.min(n,Ch):1}var Nh=48,Eh=8,Wh=new Set(["li","ul","ol",
"dd","blockquote","article","tr"]),Th=new Set(["listitem","treeitem","group","article","comment"]),Rh=new Set(["main","nav","navigation","aside","complementary"]);
function Qr(e,t,r){let n=0;for(let i of r)i.kind!=="phrase"&&(n=Math.max(n,i.depth));let l=n>=Nh;return{kind:t,children:l?r.flatMap(i=>i.kind==="phrase"?[i]:i.children):
r,rendered:e,box:null,holder:e,item:Ro(e),landmark:Fo(e),depth:l?n:n+1}}function Ro(e){return Wh.has(e.name)||e.role!==null&&Th.has(e.role)}function Fo(e){return Rh.
has(e.role??e.name)}function Fh(e){return e.scrolls?"area":e.display==="table-row"||e.role==="row"?"row":e.display==="table"||e.display==="inline-table"||e.role!==
null&&To.has(e.role)?"table":"block"}function Ph(e,t){let{nodes:r}=e.flow,n=t?"area":Fh(e);if(!r.length||n==="block"&&(e.display.endsWith("-group")||e.role==="r\
owgroup"))return r;if(n!=="block"||r.length>1)return[Qr(e,n,r)];let l=r[0];return l.holder&&jh(l.holder,e)||(l.holder=e),l.item||=Ro(e),l.kind!=="phrase"&&(l.landmark||=
Fo(e)),r}function jh(e,t){return e.outOfFlow&&y(e.rect)>y(t.rect)+1}function zh(e){let t=e.length===1?e[0]:void 0;if(t?.kind==="phrase")return t.wrapped||!(b(t.
box)>0)?null:[t];let r=[],n=i=>i.kind!=="phrase"?i.kind==="block"&&i.children.every(n):(r.push(i),!i.wrapped&&r.length<=Eh&&B(r[0].box,i.box));if(!e.every(n))return null;
let l=r.length>1&&r[0]?.rendered.style.direction==="rtl"?-1:1;return r.sort((i,o)=>l*(i.box.left-o.box.left))}function Ih(e){let{parent:t,style:r}=e;if(!t||e.position!==
"sticky"||r.top==="auto")return null;let{rect:n}=e,l=t.lastChild?.rect,i=l&&l.left<n.right&&n.left<l.right?l.bottom:t.rect.top-t.element.scrollTop*+!!t.scrolls;
return n.top-i>b(n)/2+24?{...n,top:i,bottom:i+b(n)}:null}var Dh=class{constructor(e,t,r){this.phrases=e,this.layers=t,this.viewportOnly=r,this.lazy=!1}open(e){let t=e.
flow;(e.level!=="inline"||_s(e)||!e.parent)&&(e.flow=new vt(this.phrases)),e.level==="block"&&t.isOpen&&!e.outOfFlow&&e.style.float==="none"&&t.close()}close(e,t){
if(e.flow.close(),!e.flow.nodes.length)return;let r=e.level!=="block"||Bh(e)?zh(e.flow.nodes):null;if(r&&!e.scrolls){for(let a of r){let{words:u,parts:c,box:d,first:h}=a;
t.add({words:u,parts:c,box:d,first:h,last:h,rendered:a.rendered,atom:!0,space:""})}return}let n=this.viewportOnly?null:Ih(e),l=Ys(e),i=Ah(e),o=Ph(e,n!==null||l||
i.length>0);this.lazy||=l;let s=o[0];if(n&&(s.box=n),i.length&&s.kind==="area"&&(s.undrawn=i),e.scrolls&&this.viewportOnly&&s.kind==="area"&&(s.unread=Js(e.element)),
e.parent&&Gs(e)&&o.length===1)this.layers.push([e,s]);else{e.level!=="block"&&t.close();for(let a of o)t.nodes.push(a)}}};function Ah(e){return!(e.parent&&e.contentClip&&
e.contentClip!==e.parent.contentClip)||e.control?.lines||e.name==="body"?[]:!e.scrolls&&nn(e.element)?on(e.element):Lo(e.element)}function Bh(e){let t=e.flow.nodes[0],
r=e.flow.nodes.length===1&&t?.kind==="phrase"&&t.parts.length===1&&t.parts[0];return typeof r=="string"&&/^\p{Lu}$/u.test(r)&&e.name==="span"&&e.style.float!=="\
none"}var Hh=class{constructor(e,t,r,n,l,i,o){this.element=e,this.name=t,this.style=r,this.display=n,this.knownRect=l,this.order=o,this.role=null,this.contentVisibility=
"",this.textCount=0,this.blankPseudo="",this.lastChild=null,this.contentClip=null,this.container=void 0,this.scrolls=!1,this.ink=null,this.background="",this.struck=
null,this.markup="",this.whiteSpace="",this.textTransform="",this.stacking=null,this.parent=i,this.position=r.position,this.outOfFlow=this.position==="absolute"||
this.position==="fixed",this.level=Vh(n),this.pinned=this.position==="fixed"||this.position==="sticky"?this:i?.pinned??null,this.inScope=i?.inScope??!1,this.opacity=
i?.opacity??1}get rect(){return this.knownRect??=J(k(this.element)),this.knownRect}get isDeclaredDialog(){return this.name==="dialog"||this.role==="dialog"||this.
role==="alertdialog"}within(e){let t=this;for(;t&&t.order>e.order;)t=t.parent;return t===e}};function Vh(e){return e==="block"||e==="flex"||e==="list-item"?"blo\
ck":e==="inline"||e==="contents"||e.startsWith("ruby")?"inline":e.includes("inline")||e==="math"?"atom":"block"}var Uh=64,Po=class extends Hh{constructor(){super(
...arguments),this.control=null,this.cell=null,this.grid=null,this.pointer=!1,this.marked=!1,this.heading=!1,this.inert=!1,this.inLabel=!1,this.ariaDisabled=!1,
this.shadowRoot=null,this.inShadow=!1,this.generates=!1,this.childrenGoUnmeasured=!1,this.hasWords=!1,this.children=_h,this.nextChild=0}inheritFrom(e){this.control=
e.control,this.cell=e.cell,this.grid=e.grid,this.flow=e.flow,this.heading=e.heading,this.inert=e.inert,this.inLabel=e.inLabel,this.ariaDisabled=e.ariaDisabled,this.
inShadow=e.inShadow}listChildren(){let e=rn(this.element,this.name,this.shadowRoot);e.length&&this.level!=="inline"&&(this.contentVisibility=this.style.contentVisibility),
this.contentVisibility!=="hidden"&&(this.children=e)}get isListItem(){return this.display==="list-item"||this.name==="li"}get isPlainIcon(){let{name:e,element:t,
control:r}=this;return e!=="svg"||Math.max(y(this.rect),b(this.rect))>Uh?!1:!!r&&!r.weak&&!_(t,"text,a,foreignObject")}},_h=[],qh=60,Yh=/^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u,
Pt=/^[=≠≈<>≤≥]$/,ui=({name:e,element:t})=>e==="math"&&!_(t,"a,input,button,select");function jo(e,t,r=0){let n=[],l=[];for(let i=de(e.element);i&&r<qh;i=
he(i))if(C(i)===be&&/\S/.test(i.data))n.push(""),l.push(t(i,e));else if(C(i)===z){let[o,s]=[x(i),getComputedStyle(i)],a=new Po(i,o,s,s.display,null,e,e.order);a.
opacity*=oo(s),n.push(o),l.push(s.display==="none"||a.opacity<lo?"":jo(a,t,r+1))}return l.some(Boolean)?Gh(e,l,n):""}var Re=e=>Yh.test(e)?e:`(${e})`,tt=(e,t="")=>!t||
/^[′″‴°]$/.test(t)?t:e+(/^[-−+][\p{Nd}.]+$/u.test(t)?t:Re(t));function Gh({name:e,element:t},r,n){let[l="",i="",o=""]=r,s=n[0]==="mi"||n[0]==="mo"||!l?
l:Re(l);switch(e){case"mfrac":return Number.parseFloat(g(t,"linethickness")??"")===0?`${l}; ${i}`:`${Re(l)}/${Re(i)}`;case"msqrt":return`\u221A${Re(ci(r,n))}`;case"\
mroot":return`${Re(l)}^(1/${Re(i)})`;case"msup":case"mover":return s+tt("^",i);case"msub":case"munder":return s+tt("_",i);case"msubsup":case"munderover":return s+
tt("_",i)+tt("^",o);case"mmultiscripts":{let a=n.includes("mprescripts")?n.indexOf("mprescripts"):r.length,u=c=>c.map((d,h)=>tt(h%2?"^":"_",d)).join("");return`${u(
r.slice(a+1))} ${s}${u(r.slice(1,a))}`.trim()}case"mtable":return r.join("; ");case"mtr":return r.filter(Boolean).reduce((a,u)=>a+(Pt.test(u[0])?" ":", ")+u);default:
return ci(r,n)}}function ci(e,t){let[r,n]=["",!1];return e.forEach((l,i)=>{if(!l)return;let o=t[i]==="mtext"||/^\p{L}{2,}/u.test(l)||Pt.test(l),s=t[i]==="mfrac"&&
(/[/÷]$/.test(r)||/^[\p{L}\p{N}(√]/u.test(e[i+1]??"")),a=/[\p{L}\p{N})]$/u.test(r)&&/^[\p{L}\p{N}(√]/u.test(l)&&(n||o||/^\p{N}/u.test(l)),u=r&&(a||Pt.test(
l)||Pt.test(r.at(-1)));r+=(u?" ":"")+(s?`(${l})`:l),n=o||/[_^√/]/.test(l)}),r}var Jh=3;function Xh(e,t,r,n){let l=r.bottom+300,i=[],o=(s,a,u)=>{let c=x(s.element);
if(Dt.has(c)||u&&c==="svg")return;let d=Dr(c)?le(s.element):null,h=rn(s.element,c,d).filter(p=>C(p)===z);if(!(!h.length||(a??getComputedStyle(s.element)).display===
"none"))for(let p of h)i.push({element:p,parent:s,depth:u})};o({element:e,parent:null,depth:0},null,t.top>l?1:0);for(let s=i.pop();s;s=i.pop()){let{element:a,depth:u}=s,
c=u?getComputedStyle(a):null;if(c&&!Kh(c,u)){o(s,c,u+1);continue}let d=J(k(a));for(let p=U(d,r)?s:null;p&&!n.has(p.element);p=p.parent)n.add(p.element);let h=d.
right===0&&d.bottom===0;o(s,c,d.top>l||u&&h?u+1:0)}}function Kh(e,t){let{position:r}=e;return t<=Jh?r!=="static"||e.transform!=="none":r!=="static"&&r!=="relati\
ve"}var Qh=class{constructor(e,t,r){this.window=r,this.ancestors=new Set,this.reachingIn=new Set;let n=t.scope?.[0];this.root=n?zi(e,n):xe(e);for(let l=this.root;l;l=
N(l))this.ancestors.add(l)}startsAt(e){return e===this.root}showsWhole(e){return!D(e)&&b(e)<b(this.window)/2&&G(this.window,e)}admits(e,t,r){return r.inScope?!t||
U(t,this.window)||this.reachingIn.has(e)?!0:this.reachingIn.has(r.element)&&!U(r.rect,this.window)&&!D(t)?!1:t.right===0&&t.bottom===0&&D(t)&&!fe(e)?!0:(Xh(e,t,
this.window,this.reachingIn),this.reachingIn.has(e)):this.ancestors.has(e)||r.parent===null||r.name==="body"}},Zh=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,
ep=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
tp=3,rp=400,_n=e=>[...yi(e)].filter(t=>C(t)===z);function qn(e){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
t=>F(g(e,t))).find(t=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(t))??""}function pr(e){return _n(e).filter(t=>x(t)==="use"||t===e||st(t)).map(t=>Jn(np(t).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function Yn(e){let t=_n(e).filter(n=>/^(img|input)$/.test(x(n))),r=[g(e,"name"),lp(me(e)),...t.map(n=>zo(g(n,"src")))];return K(x(e))&&
r.push(g(e,"id")),r.map(n=>Jn(n)).find(Boolean)??(x(e)==="canvas"?"canvas":"")}function Gn(e){let t=["data-testid","data-action","id"].map(i=>g(e,i)),r=e.parentElement,
n=r&&x(r)==="g"&&r.childElementCount===1?[r]:[],l=[..._n(e).slice(0,4),...n].map(i=>g(i,"class"));return[...t,...l].filter(Boolean).join(" ").slice(0,rp)}function np(e){
if(x(e)==="use")return me(e)?.split("#").at(-1)??"";let t=g(e,"data-icon")??g(e,"icon"),r=[...(g(e,"class")??"").matchAll(Zh)].map(n=>n[1]).join(" ");return t??
(r||/^(svg|.*-icon)$/.test(x(e))&&(g(e,"data-testid")??g(e,"name"))||"")}function zo(e){return!e||/^(data|blob):/.test(e)?"":e.split(/[?#]/)[0]?.split("/").at(-1)??
""}function lp(e){if(!e||/^\s*javascript:/i.test(e))return"";if(/^(mailto|tel):/i.test(e))return/^m/i.test(e)?"email":"phone";let[,t="",r=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(e)??[],n=r.split("/").findLast(l=>Jn(l))??"";return t&&t!==location.host?`${t} ${n}`:n||(r==="/"||t&&!r?"home":"")}function Jn(e,t=tp){let r=(e??"").split(
/[^\p{L}\d]+/u).filter(l=>!/\d/.test(l)).flatMap(l=>l.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),n=l=>l.length>1&&!ep.test(l)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
l);return[...new Set(r.filter(n).map(l=>l.toLowerCase()))].slice(0,t).join(" ")}var Io=6,di=4.4,Oe=5,Xn=({figure:e})=>e.kind==="box"||e.kind==="disc";function kt(e,t){
let r=Qe(e);return r?{colour:r}:{drawing:t.of(ip(e))}}function Mt(e){return e.flatMap(({figure:t})=>t.kind==="image"?t.data.replace(/^url\("|"\).*/g,""):[]).map(
t=>zo(t).replace(/\.\w+$/,"")).join(" ").trim()}function Qe(e){let t=e.findLast(({figure:h})=>h.fill),r=e.length===1&&t?.part?.localName==="rect";if(!t||typeof t.
figure.fill!="string"||!(r||e.every(Xn)))return;let[n,l]=[y,b].map(h=>h(r?Dn(t):t.box)),i=t.figure.data.includes("a")&&Math.abs(t.matrix.b)<.1&&Math.min(n,l)>=Math.
max(Io,n/5,l/2),o=e.some(({box:h})=>!G(h,t.box,3)),s=e.filter(({figure:h})=>h.kind==="disc").length>1,[a,u,c,d]=O(t.figure.fill);return i&&!o&&!s&&d*t.figure.opacity>
.6?[a,u,c]:void 0}function ip(e){let t=e.filter(({box:l})=>Math.max(y(l),b(l))<=2*go),r=t.filter(({figure:l})=>l.kind!=="box");if(r.length)return r;let n=l=>Math.
min(y(l.box),b(l.box))>2*Io&&t.some(({box:i})=>G(l.box,i)&&!G(i,l.box));return t.filter(l=>!n(l))}function op(e,t){let r=e.every(Xn)?e:e.filter(({figure:s})=>s.
kind!=="box");if(!r.length)return;let n=r.map(({box:s})=>s).reduce(ue),l=({figure:s,box:a})=>s.font?s.data.length>=Oe:y(a)>=di*b(a);if(r.length<Oe&&!r.some(l)||
y(n)<di*b(n)&&!r.some(({figure:s})=>s.font))return;let i=new Set(r.map(({source:s})=>s)).size>=Oe&&r.every(({figure:s})=>!s.font)?n:t.inkedPart(r,n);if(!i)return;
let o=Array.from({length:Oe},(s,a)=>{let u=i.left+a*y(i)/Oe,c={...i,left:u,right:u+y(i)/Oe};return t.of(r.filter(d=>U(d.box,c)),c)});return o.every(s=>s!==void 0)?
o:void 0}var sp=e=>e.every(Xn),ap=4,up=4,cp=130;function dp(e){let t=!1;for(let r=e.parent,n=0;r&&n<ap;r=r.parent,n++){t||=r.hasWords;let{element:l,name:i,rect:o}=r,
s=a=>i==="li"||i==="tr"||a.classList[0]===l.classList[0]&&!!S(a);if(i!=="td"&&S(l)?.trim()&&lr(l,1).some(s))return o.bottom-o.top<=cp?{icon:e,item:r,followsWords:t}:
null}return null}function hp(e){let t=new Map;return Se(e,({item:r,icon:n,followsWords:l})=>`${r.parent?.order} ${r.name} ${l} ${n.cell?.element?.cellIndex}`).forEach(
(r,n)=>{let{item:l}=r[0],i=u=>x(u)===l.name&&!_(u,":scope > th"),o=[...l.parent?.element.children??[]].filter(i).length,s=new Set(r.map(u=>u.item)).size<o,a=new Set(
r.map(({icon:u})=>u.element.outerHTML+u.parent?.element.className)).size;if(a<=up&&(s||a>1))for(let{icon:u}of r)t.set(u,{listId:n,rare:s})}),t}var pp=class{constructor(){
this.waiting=[]}add(e,t,r){let n=Kn(t);for(let l=t;l;l=l===n?null:l.parent)if(!this.waiting.length&&l.flow.append(e,r))return;this.waiting.push({marker:e,rendered:t,
line:r,holder:n})}take(){return this.waiting.length?this.waiting.splice(0).map(({marker:e})=>e):[]}leave(e){if(!(!this.waiting.length||!this.waiting.some(({holder:t})=>t===
e)))for(let{marker:t,rendered:r,line:n}of this.waiting.splice(0))e.flow.add({parts:[t],first:n,last:n,box:n,rendered:r,atom:!0,space:""})}};function Kn(e){let{cell:t,
rect:r}=e,n=i=>!t&&y(i.rect)>2*y(r)+16,l=e;for(;l.parent&&l.element!==t?.element&&!n(l);)l=l.parent;return l}var jt={least:6,most:40},Qn=24,Do=48,Ao=/^\s*[●⬤■◼▪]\s*$/,
Yt={least:2.8,most:9},fp=4,mp=40,gp=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,bp=class{constructor(e){this.clipping=e,this.places=new pp,this.all=[],this.mixedLists=
new Map,this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(e):wp(e)&&this.consider(e),e.blankPseudo&&e.hasWords&&this.considerGeneratedDot(e),this.places.
leave(e)}consider(e){let{rect:t,control:r}=e,[n,l]=[y(t),b(t)];if(Math.min(n,l)<jt.least||l>jt.most||n>Yt.most*l||r?.rendered===e||e.style.visibility!=="visible"||
xp(e))return;let i=R(t,this.clipping.windowOf(e));if(D(i)||r&&!/[\p{L}\p{N}]/u.test(S(r.element)??""))return;let o=this.joinRun(e),s=yp(e,o);if(!s)return;o.hasRating||=
s==="rating";let a={rendered:e,run:o,kind:s,listed:s==="listed"||s==="icon"?dp(e):null};(s!=="listed"||a.listed)&&this.places.add({control:null,sign:this.all.push(
a)-1},e,i)}considerGeneratedDot(e){let t=getComputedStyle(e.element,e.blankPseudo),r=M(t.width);if(r<jt.least||r>Qn||M(t.height)!==r||!M(t.borderRadius))return;
let n=e.flow.lastLine;n&&e.inScope&&this.places.add(this.generated(e,"generated dot"),e,n)}bulletOf(e){let t=g(e.element,"class"),r=l=>g(l,"class")!==t,n=e.parent?.
element;return n&&T(this.mixedLists,n,()=>[...n.children].some(r))&&Tr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){if(e.children.length||e.hasWords||
!e.inScope||!g(e.element,"class"))return;let t=R(e.rect,this.clipping.windowOf(e));D(t)||!(Tr(e,"::before")||Tr(e,"::after"))||this.places.add(this.generated(e),
e,t)}generated(e,t="generated"){let r={members:[e],box:e.rect,hasRating:!1};return{control:null,sign:this.all.push({rendered:e,run:r,kind:t})-1}}joinRun(e){let{
rect:t,cell:r}=e,{run:n}=this,l=n?Math.max(t.left-n.box.right,n.box.left-t.right):0;return n&&n.members[0]?.cell===r&&B(n.box,t)&&l<=b(t)?(n.members.push(e),n.box=
ue(n.box,t),n):(this.run={members:[e],box:t,hasRating:!1},this.run)}wire(e,t){let r=Cp(this.all.flatMap(({kind:i,rendered:o})=>i==="icon"?o:[])),n=new Map,l=hp(
this.all.flatMap(i=>i.run.members.length<3&&i.listed||[]));return this.all.map(({rendered:i,run:o,kind:s})=>{if(i.control&&t.has(i.control.element))return null;
let a=s==="rating"?this.rating(o,e):null;if(a||s==="rating"&&o.members.length>1)return a;if(s==="generated")return Op(i,e);if(s==="knob")return $p(i,e);let u=l.
get(i),c=r.has(i)||u?Lp(i,e,n):Np(i,s);if(!c)return null;let d={size:Math.round(s==="generated dot"?0:b(i.rect)),inCell:!!i.cell,alone:Bo(i),run:o.members[0]?.order??
0},h=c.colour&&!vp(i)?`${s} ${s.endsWith(" dot")||Math.round(y(i.rect))}`:void 0;return{...c,...d,...u,name:Wp(i),shape:h,header:Sp(i),onlyListed:!r.has(i)||void 0}})}rating({
members:e,box:t},r){let n=e.length===1&&e[0]?.textCount,l=new Set(e.map(({rect:s})=>Math.round(s.left/4))).size;if(n||l>Oe||y(t)>Yt.most*b(t))return null;let i=e.
flatMap(s=>Gc(Z(s.element,s.parent?.opacity),this.clipping.ofContent(s).reach)),o=op(i,r);return o?{fifths:o,plain:sp(i),run:e[0]?.order??0}:null}};function wp({
name:e,children:t,element:r,style:n,inScope:l,hasWords:i}){if(!l||e!=="svg"&&t.length>1||!gp.test(e))return!1;let[o]=t;if(e==="svg"||!o)return!i||e!=="img"&&e!==
"svg"&&!g(r,"role");if(C(o)!==be)return!1;let{data:s}=o;return i?Jr.test(s)||Ao.test(s):!s.trim()&&(s===" "||n.display!=="inline")||Jr.test(s)||lt(s,n)}function xp(e){
let t=e.parent;for(let r=0;t&&r<3;r++,t=t.parent)if(t.role==="img"&&t.hasWords)return!0;return!1}function yp(e,t){let{rect:r,control:n,cell:l,name:i}=e;return t.
hasRating?null:e.hasWords&&Ao.test(S(e.element)??"")?"written dot":Mp(e)?n?null:"knob":y(r)>Yt.least*b(r)||t.members.length===Oe?y(t.box)>Yt.least*b(t.box)&&(t.
members.length>1||i!=="div")?"rating":Zr(e)?"dot":null:e.hasWords||y(r)>Do?null:(!n||l&&l.element!==n.element&&n.element.contains(l.element))&&y(r)<=jt.most&&(l||
!Kn(e).hasWords)?"icon":Zr(e)?"dot":i==="img"||b(r)>Qn?null:"listed"}function Zr(e){let{rect:t,name:r,style:n,element:l}=e;return b(t)>Qn||y(t)>Do||y(t)<b(t)-1?
!1:(r==="svg"?!!_(l,":scope > :is(circle,rect):only-child"):Q(n.backgroundColor)||M(n.borderRadius)>=2)&&!kp(e)}function vp({rect:e,name:t,style:r,element:n,hasWords:l}){
return(t==="svg"?!!_(n,"circle"):M(r.borderRadius)>=2)&&!l&&Math.abs(y(e)-b(e))<1}function kp({parent:e,rect:t}){return!e||y(e.rect)>=3*y(t)||!M(e.style.borderRadius)?
!1:Math.abs(Y(e.rect)[1]-Y(t)[1])<2&&(M(e.style.borderWidth)>0||O(e.style.backgroundColor)[3]>.5)}function Mp({parent:e,rect:t,style:r,name:n}){return!e||n==="s\
vg"||!An(e.rect)||b(t)<.45*b(e.rect)?!1:Q(r.backgroundColor)&&!S(e.element)?.trim()&&M(e.style.borderRadius)>0}function $p({parent:e,order:t},r){let n=e&&wo(Z(e.
element),e.element,!1,r);return n===null?null:{state:n?"checked":"unchecked",run:t}}function Sp({cell:e,control:t}){let r=e&&!t&&x(e.element)==="th"?e.element.parentElement:
null;return r&&S(e?.element??r)?.trim()&&!_(r,"td,a,button,[aria-sort]")?Math.round(k(r).top):void 0}var Bo=e=>!Kn(e).hasWords;function Cp(e){let t=({rect:s})=>`${Math.
round((s.left+s.right)/8)} ${Math.round(b(s)/8)}`,r=e.filter(s=>!s.cell),n=({element:s,parent:a})=>s.outerHTML+a?.element.className,l=Se(r,t).filter(s=>s.length>
1),i=l.map(s=>new Set(s.map(n))).filter(({size:s})=>s>1&&s<=fp),o=s=>Bo(s)||i.some(a=>a.has(n(s)));return new Set([...e.filter(s=>s.cell),...l.flat().filter(o)])}
function Lp(e,t,r){let n=()=>{let l=Z(e.element);return{...kt(l,t),hint:l.length?pr(e.element)||Mt(l):""}};return e.name==="svg"?T(r,Ep(e),n):n()}function Op(e,t){
let{element:r,name:n,cell:l,order:i}=e,o=n==="td",s=qt(r,o?["::before","::after"]:["::before"]);return{...o||!Qe(s)?kt(s,t):{},hint:Mt(s),size:0,inCell:!!l,alone:o,
run:i}}function Tr(e,t){return!getComputedStyle(e.element,t).content.startsWith("no")&&!po(e,t)}function Np(e,t){let{element:r,blankPseudo:n,style:l}=e;if(t==="\
written dot")return{colour:O(l.color).slice(0,3)};let i=t==="generated dot"?qt(r,[n]):Zr(e)?Z(r):[],o=Qe(i);return o?{colour:o}:null}function Ep({element:e,style:t,
parent:r}){return[e.outerHTML,t.color,t.fill,t.stroke,t.transform,r?.style.transform].join()}function Wp({element:e,name:t}){let r=t==="svg"?_(e,"title"):null,n=F(
g(e,"aria-label")??g(e,"title")??r?.textContent);return n&&n.length<=mp?n:void 0}var $t=2e3,Zn='[style*="url("],[data-bg],[data-background],[data-background-ima\
ge],[data-src]',Tp=/^data-(?:(?:lazy|original)(?:-src)?|src|bg|background(?:-image)?)$/,Rp=/^data-(?:lazy-)?srcset$/;function el({element:e,name:t,style:r}){let n=e.
parentElement,l=t==="img"&&n&&x(n)==="picture"?[...W(n,"source")]:[],i=[e,...l].flatMap(a=>ze(a).flatMap(u=>{let c=g(a,u)??"";return Rp.test(u)?Fp(c):Tp.test(u)?
hi(c)??c:[]})),o=t==="img"?[e.currentSrc,g(e,"src")]:[hi(r.backgroundImage)],s=[...i.filter(a=>/[./]/.test(a)),...o].find(a=>a&&!a.startsWith("data:")&&a.length<=
$t);return s&&URL.canParse(s,e.baseURI)?new URL(s,e.baseURI).href:""}var hi=e=>/url\(["']?([^"')]+)/.exec(e)?.[1];function Fp(e){return[...e.matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx])?\s*(?:,\s|,?$|(?<=[wx]),)/g)].
sort((t,r)=>Number(r[2]??1)-Number(t[2]??1))[0]?.[1]??""}var Pp=300,jp=64,en=18,Rr={widthPx:160,heightPx:40,characters:40},zp=class{constructor(e,t,r,n,l,i){this.
clipping=t,this.options=r,this.controls=n,this.signs=l,this.entered=i,this.labelled=new Set,this.afterPlainText=!1,this.written=[],this.backdrops=new Qu,this.listNumbers=
new Lc,this.linesTagged=new Map,this.spansEnd=new Map,this.characters=0,this.marker=[],this.taggedText=null,this.meter=new kc(e)}lineOf(e){let t=R(e.rect,this.clipping.
windowOf(e));return D(t)?null:t}text(e,t){let{data:r}=e,n=!/\S/.test(r),{flow:l}=t;if(this.characters+=r.length,Nl(this.characters),!(n&&!l.isOpen&&(r.length<2||
r.includes(`
`))&&!Ip(t)))if(/[\n\t]| {2}/.test(r)&&Dp(t))this.preformatted(e,t);else if(n)l.space||=r?" ":"";else{let i=this.meter.run(e,r,0,this.clipping.windowOf(t),t);i?
this.words(i,dl(zt(i.text)),e,t):/^\s|\s$/.test(r)&&(l.space||=" ")}}preformatted(e,t){let{flow:r}=t,n=e.data.split(`
`),l=t.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,n,this.clipping.windowOf(t),t).forEach((i,o)=>{o&&r.close();let s=i?.text??n[o],a=l?s.replace(/\t/g,
"    ").replace(/\s/g," "):zt(s);r.verbatim=l,i?this.words(i,dl(a),e,t):a.trim()||(r.space+=a)})}words(e,{lead:t,body:r,trail:n},l,i){let{flow:o}=i;i.textCount++,
o.space=o.verbatim?o.space+t:o.space||t,!(!r||!this.shows(i,e.first)||lt(r,i.style))&&(i.textTransform||=i.style.textTransform,this.write(Gr(r,i.textTransform,o.
atWordStart),e,i,l),o.space=n)}shows(e,t){return e.ink??=Ju(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,t)?"visible":"invisible"),e.ink==="visi\
ble"}write(e,{first:t,last:r,box:n},l,i){let{control:o,flow:s}=l,a=[...this.marker,...this.signs.take()];this.marker=[],l.hasWords=!0;let u=xc(l,e),c=i&&this.isWanted(
e,i,o)?this.withTagsOnWords(e,n,l,i,u):null;o?(o.placed||a.push(o.place()),o.text.length<Pp&&(o.text+=o.text&&s.atWordStart?` ${e}`:e),o.content=o.content?ue(o.
content,n):n):this.options.tagText&&i&&!(this.taggedText&&s.isOpen)?(this.taggedText=this.textTag(e,n,l,i),a.push(this.taggedText.place())):this.taggedText&&(this.
taggedText.text+=s.atWordStart?` ${e}`:e,this.taggedText.box=ue(this.taggedText.box,n)),o&&(this.taggedText=null),this.afterPlainText=!o,l.inLabel&&this.noteLabel(
l),c?a.push(...c.parts):u?a.push(-1,e,-1):a.push(e);let d={words:void 0,parts:a,first:t,last:r,box:n,rendered:l,atom:!1,space:""};if(this.options.structure){let[
h,p]=[c?.first??this.taggedText,this.entered.length];d.words={text:e,rendered:l,box:n,isStruck:u,elementsBefore:p,tag:h,joint:null,phrase:null},this.written.push(
d.words)}s.add(d)}writeLine(e,t,r,n=" "){r.flow.space||=n,this.write(e,{first:t,last:t,box:t},r,null)}isWanted(e,t,r){if(!this.options.tagWords.length||this.options.
tagText&&!r)return!1;let n=r?.weak||ko.has(r?.rendered.role??"");if(r&&r.reason!=="editable"&&(!r.placed||!n))return!1;let l=e.toLowerCase(),i=()=>A(S(t.parentElement?.
parentElement??t)).toLowerCase(),o=s=>l.split(" ").some((a,u,c)=>s.startsWith(c.slice(u).join(" ")))&&i().includes(s);return this.options.tagWords.some(s=>un(s,
l)>=0||o(s))}withTagsOnWords(e,t,r,n,l){let i=l?[]:ih(this.options.tagWords,e,n,this.spansEnd.get(n)??0),o=i.length?i:[{at:0}],s=[e.slice(0,o[0]?.at)],a=o.map(({
at:u,span:c},d)=>{let[h,p]=[e.slice(u,o[d+1]?.at),c&&Oo(n,c)],f=this.textTag(h,p&&h!==e?J(p.getBoundingClientRect()):t,r,n);return c&&(f.span=c,f.stretch=f.textNodeIndex+
c.start/(c.start+1),this.spansEnd.set(n,c.start+1)),s.push(f.place(),...l?[-1,h,-1]:[h]),f});return{parts:s,first:a[0]}}textTag(e,t,r,n){let l=ne(n),i=new Me(l.
host?.nodeType===1?l.host:l,r,"text",null);i.text=e,i.node=n,i.box=t,i.textNodeIndex=1;for(let s=n.previousSibling;s;s=s.previousSibling)s.nodeType===3&&i.textNodeIndex++;
let o=this.linesTagged.get(n)??0;return this.linesTagged.set(n,o+1),i.stretch=i.textNodeIndex+o/(o+1),this.controls.push(i),i}noteLabel(e){let t=e;for(;t&&t.name!==
"label";)t=t.parent;let r=t?.element?.control;r&&this.labelled.add(r)}generated(e,t){let r=po(e,t),n=r&&this.lineOf(e);if(!r||!n)return;let{flow:l}=e,i=t==="::a\
fter"&&l.lastLine||Fr(n);this.writeLine(A(r.text),i,e,r.apart||/^\s/.test(r.text)?" ":""),(r.apart||/\s$/.test(r.text))&&(l.space=" ")}startListItem(e,t){let r=this.
listNumbers.markerOf(e);this.marker=r?[`${r} `]:t}endListItem(){this.marker=[]}caption(e,t){let r=e&&this.lineOf(t);r&&this.shows(t,r)&&this.writeLine(Gr(e,t.style.
textTransform,!0),r,t)}picture(e){let{element:t,rect:r}=e,n=y(r)<=Rr.widthPx&&b(r)<=Rr.heightPx;if(e.control||!n||Math.min(y(r),b(r))<8)return;let l=F(g(t,"aria\
-label")??g(t,"alt")),i=l&&l.length<=Rr.characters&&this.lineOf(e);!i||e.style.visibility!=="visible"||(this.writeLine(/[\p{L}\p{N}]/u.test(l)?`(${l})`:l,i,e),e.
flow.space=" ")}embeddedFile(e){let{src:t,data:r,type:n,contentDocument:l}=e.element,i=t||r||"",o=/pdf/i.test(`${n} ${l?.contentType}`)||/^data:application\/pdf|\.pdf([?#]|$)/i.
test(i),s=e.name!=="iframe"&&!n&&/\/[^./]*$/.test(i.replace(/[?#].*/,"")),a=(o||s)&&e.style.visibility==="visible"&&this.lineOf(e);if(!a||Math.min(y(a),b(a))<en)
return;let u=/^https?:|^file:/.test(i)?`: ${i.slice(0,$t)}`:"";this.writeLine(`(embedded ${o?"PDF":"file"}${u})`,Fr(a),e)}formula(e){let t=null,r=null,n=jo(e,(l,i)=>{
this.characters+=l.length,Nl(this.characters);let o=this.meter.run(l,l.data,0,this.clipping.windowOf(i),i);return!o||!this.shows(i,o.first)?"":(t=t?ue(t,o.box):
o.box,r??=l,F(o.text))});t&&n&&this.write(n,{first:t,last:t,box:t},e,r)}gauge(e){let t=this.lineOf(e),r=la(e.element),n=e.role!==null&&/\d/.test(S(e.element)??"");
r&&!n&&t&&e.style.visibility==="visible"&&this.writeLine(`(${r})`,t,e)}aside(e,t){let r=t.flow.lastLine;r&&this.writeLine(e,r,t,"")}atom(e,t,r){let n=b(r)>jp?Fr(
r):r,l=t.outOfFlow?n:r,i={parts:[e.place()],first:n,last:n,box:l,rendered:t,atom:!0,space:""};e.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=
!1,(!(e.inner.length>0&&t.flow!==t.parent?.flow)||!t.flow.prepend(i.parts))&&t.flow.add(i)}};function Fr(e){return b(e)>2*en?{...e,bottom:e.top+en}:e}var Ip=e=>e.
name==="pre"||e.name==="code";function Dp(e){return e.whiteSpace||=e.style.whiteSpaceCollapse,e.whiteSpace!=="collapse"}var Ap=3,tl=class{constructor(e,t){this.
document=e,this.options=t,this.controls=[],this.phrases=[],this.allRendered=[],this.positioned=[],this.frames=[],this.regions=[],this.layers=[],this.suspects=new $h,
this.tables=new Lh,this.top=new vt(this.phrases),this.hiddenFields=new Map;let[r,n,l,i]=t.window??[],o=t.window&&{left:r,top:n,right:l,bottom:i};this.clipping=new bh(
e,o,t),this.generating=mh(e,t.viewportOnly),this.onHover=t.onHover?new ch(e):null,this.findHiddenFields(e),this.scope=new Qh(e,t,o??this.clipping.viewport),this.
flows=new Dh(this.phrases,this.layers,t.viewportOnly),this.signs=new bp(this.clipping),this.writer=new zp(e,this.clipping,t,this.controls,this.signs.places,this.
allRendered)}run(){let e=this.enter(xe(this.document),null);for(;e;){if(e.nextChild===e.children.length){this.leave(e),e=e.parent;continue}let t=e.children[e.nextChild++],
r=C(t);r===z?e=this.enter(t,e)??e:e.inScope&&(r===be||r===Es)&&this.writer.text(t,e)}return this.top.close(),this.top.nodes[0]??null}enter(e,t){let r=x(e);if(Bs.
has(r)||Ps(e))return null;let n=getComputedStyle(e);if(r==="br")return n.display!=="none"&&t?.flow.close(),null;let l=n.display;if(l==="none"||l==="")return this.
noteHidden(e,t);if(t?.control?.lines?.blocks.has(e))return null;let i=this.options.viewportOnly&&!t?.childrenGoUnmeasured?J(k(e)):null;if(t&&!this.scope.admits(
e,i,t))return this.skip(e,r,t);let o=new Po(e,r,n,l,i,t,this.allRendered.length);t?o.inheritFrom(t):o.flow=this.top,this.allRendered.push(o),(o.position!=="stat\
ic"||rr(o))&&this.positioned.push(o),o.opacity*=oo(n);let s=o.opacity<lo,a=s&&!K(r);return a||vh(o)||Zu(o)?(a&&this.noteHidden(e,t),this.skip(e,r,t)):(this.onHover&&
n.visibility==="hidden"&&t?.style.visibility==="visible"&&this.noteHidden(e,t),this.classify(o),this.tables.enter(o),this.flows.open(o),o.inScope&&(this.openControl(
o,s),this.writeOwnContent(o)),!Dt.has(r)&&!o.isPlainIcon&&!ui(o)&&o.listChildren(),this.options.viewportOnly&&o.children.length&&(o.childrenGoUnmeasured=this.holdsOnlyWhatShows(
o,i)),o)}findHiddenFields(e){for(let t of W(e,Hi)){let r=Mn(t);r&&!this.hiddenFields.has(r.box)&&this.hiddenFields.set(r.box,r).set(t,r)}}noteHidden(e,t){let r=t?.
inScope?this.onHover?.buttonsOf(e,t):void 0,n=t&&r?.length?this.visiblePart(t,t.rect):null;for(let l of t&&n?r??[]:[]){let i=new Me(l,t,"hover",t?.control??null);
i.usable=!t?.inert&&!Xr(l),this.controls.push(i);let o=t?.flow.lastLine??n;this.writer.atom(i,t,{...o,left:o.right-1})}return null}holdsOnlyWhatShows(e,t){return(t?
this.scope.showsWhole(t):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.ofBox(e)}skip(e,t,r){return r?.grid&&this.tables.skip(e,t,r),null}mayGenerateWords({
name:e,element:t,inShadow:r}){return Dt.has(e)||ki.has(e)?!1:!this.generating||r||this.generating.has(t)}classify(e){let{element:t,name:r}=e;e.inScope||=this.scope.
startsAt(t);let n=$(t,Rd);e.marked=n,e.role=n?pt(t):null,e.ariaDisabled||=n&&g(t,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.weak)&&jd(e.style),
e.shadowRoot=Dr(r)?le(t):null,e.inShadow||=e.shadowRoot!==null,e.shadowRoot&&this.findHiddenFields(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(e),
e.heading||=Mi(r,e.role),e.inert=n&&g(t,"inert")!==null||e.inert&&r!=="dialog",e.inLabel||=r==="label"&&t.control!==null}openControl(e,t){let r=this.hiddenFields.
size?this.hiddenFields.get(e.element):void 0;if(r&&r.field===e.control?.element)return;let n=r?.box===e.element,l=n?r.kind==="editor"?"editor":"hidden-field":Pd(
e);if(!l)return;let i=new Me(n?r.field:e.element,e,l,e.control);if(i.weak&&!n&&!this.options.weakControls)return;l==="editor"&&(i.lines=Co(e.element)),l==="labe\
l"&&(i.subject=e.element.control),i.transparent=t,i.disabled=(e.ariaDisabled||e.name!=="a")&&Xr(i.subject),i.usable=!i.disabled&&!e.inert,e.control=i,this.controls.
push(i);let o=n?this.visiblePart(e,e.rect):null;o&&this.writer.atom(i,e,r?.kind==="combobox"?{...o,right:o.left+1}:o)}writeOwnContent(e){let{name:t,element:r}=e;
e.isListItem&&this.writer.startListItem(e,this.signs.bulletOf(e)),e.control&&(t==="img"||t==="svg"||t==="canvas")&&e.control.addPicture(e.rect),od(e,this.options.
pixels)&&this.openRegion(e),(t==="embed"||t==="object"||t==="iframe")&&this.writer.embeddedFile(e),t==="input"?this.writer.caption(qs(r),e):t==="img"?this.writeImage(
e):t==="iframe"||t==="frame"?this.openFrame(e):Hs.has(e.role??t)?this.writer.gauge(e):ui(e)?this.writer.formula(e):t==="rt"?this.writer.aside("(",e):e.role==="i\
mg"?this.writer.picture(e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.writer.picture(e);for(let[t,r]of Qi(e.element,e.rect)){let n=new Me(
t,e,"area",null);n.box=r,n.usable=!e.inert,this.visiblePart(e,r)&&(this.controls.push(n),this.writer.atom(n,e,r),e.flow.close())}}openFrame(e){this.visiblePart(
e,e.rect)&&(e.flow.nodes.push({...Qr(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(this.frames.length),this.frames.push(e))}openRegion(e){this.visiblePart(
e,e.rect)&&(e.flow.nodes.push({...Qr(e,"area",[]),region:this.regions.length}),this.regions.push(e))}visiblePart(e,t){let r=this.clipping.ofBox(e),n=R(t,this.options.
viewportOnly?r.shown:r.reach);return Math.min(y(n),b(n))>=Ap&&e.style.visibility==="visible"?n:null}leave(e){let{parent:t,control:r}=e;e.generates&&this.writer.
generated(e,"::after"),e.isListItem&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&this.writer.aside(")",e),this.signs.leave(e),t&&(t.hasWords||=e.hasWords),
r?.rendered===e?this.closeControl(r,e):r&&!r.placed&&D(r.box)&&!D(e.rect)&&(r.content=r.content?ue(r.content,e.rect):e.rect),e.inScope&&!e.shadowRoot&&Dr(e.name)&&
this.suspects.consider(e);let n=t?.flow??this.top;e.flow!==n&&this.flows.close(e,n),t&&(!e.outOfFlow||!t.lastChild)&&(t.lastChild=e)}closeControl(e,t){let{outer:r}=e;
if(D(e.box)&&e.content&&(e.box=e.content),!lc(e,this.clipping.viewport))e.drop();else if(!e.placed){let n=this.visiblePart(t,e.box);n&&!Us(n,e.box)&&this.writer.
atom(e,t,n)}if(r)if(e.placed)r.inner.push(e);else{for(let n of e.inner)r.inner.push(n);r.text+=e.text}}};var Bp=300;function Hp(e,t,r,n){let{element:l,subject:i}=e,o=Vp(e,t,r,n);return o!==null?{name:o.slice(0,Bp)}:/checkbox|radio/.test(Ye(i))&&K(x(i))?{name:"",unnamed:i===
l?void 0:{}}:{name:"",unnamed:{hint:pr(l),purpose:Yn(l),markup:Gn(l)}}}function Vp({subject:e,element:t,reason:r},n,l,i){let o=l.given(e);if(o)return o;let s=K(
x(e)),a=()=>F(g(e,"title")??g(t,"title"));return x(e)==="canvas"?a()||"canvas":r==="editor"?a()||"editor":r==="editable"?a():r==="hidden-field"&&n?a()||nl(t,l)||
n:n?/\p{L}/u.test(n)&&!/^\p{LC}$/u.test(n)||!a()?n:a():(s?F(g(e,"alt"))||a():l.implied(t))||(s&&i&&!/button|checkbox|radio/.test(Ye(e))?r==="hidden-field"?nl(t,
l):"":qn(t)||nl(t,l)||Up(t,r))}function nl(e,t){let r=e.parentElement,n=r?.childNodes.length===1&&$(r,"div:not([role]),span:not([role])"),l=(r&&ye(r,"[role=comb\
obox]"))??(n?r:null);return!l||!n&&!K(x(e))?"":t.given(l)||F(g(l,"title"))}function Up(e,t){return t==="cross"?"remove":t==="cursor"&&getComputedStyle(e).cursor.
endsWith("resize")?"resize":null}var _p=200,qp={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"},Ho=new Set([
"checked","selected","pressed","current"]);function Yp(e,t,r,n){let{subject:l,element:i,reason:o}=e,s=A(e.text),a=Jp(i,ze(i));if(o==="backdrop")return{symbol:"$",
role:"generic",name:"backdrop",text:s,html:a,reason:o};if(o==="text")return{symbol:"",role:"text",name:s,text:s,html:a,reason:o,state:n,textNodeIndex:e.textNodeIndex};
let u=Ye(l),c=mn(l),d=(u==="generic"||/^(link|button)$/.test(u)&&!c.length&&!K(x(l)))&&!e.inner.length&&o!=="hover"?r.of(i):null,h=d&&u==="generic"?d.role:o==="\
hidden-field"&&u!=="slider"?"combobox":u;d?.isOn?c.push("checked"):d&&h===u&&c.push("unchecked");let p=!!d||c.some(E=>Ho.has(E));for(let E of n??[])p&&Ho.has(E)||
c.push(E);e.disabled&&c.push("disabled"),o==="hover"&&c.push("on hover");let f=o==="editable"?void 0:e.lines?.text??Ie(l),m=Gp(l),w=h==="combobox"&&c.includes("\
readonly");w&&c.splice(c.indexOf("readonly"),1);let v=te(l)&&!w?"#":h==="link"?"@":"$";return v==="#"&&X(l).activeElement===l&&c.push("focused"),{symbol:v,role:h,
...d&&!s?{name:t.given(l)||t.implied(i)}:Hp(e,s,t,!!(f||m)||e.followsText||o==="hidden-field"),text:s,labelled:e.labelled||void 0,value:f&&Ce(f),placeholder:m,state:c.
length?c:void 0,href:wr(l),options:fn(l)?.map(Ce),range:h==="slider"?hn(l):void 0,html:a,reason:o,undrawnLines:e.lines?.undrawn||void 0}}function Gp(e){if(!te(e))
return;let t=x(e)==="input"?qp[e.type]:void 0,r=["placeholder","aria-placeholder","data-placeholder"].map(n=>g(e,n));return t??(F(r.find(Boolean))||void 0)}function wr(e){
let t=x(e),r=t==="a"||t==="area"?me(e):null;if(r===null)return;let{href:n}=e;return typeof n=="string"?n:URL.canParse(r,e.baseURI)?new URL(r,e.baseURI).href:r}function Jp(e,t){
let r=ft(e)||K(x(e))&&!!ht(e),n=`<${x(e)}`;for(let l of t){if(r&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.test(l))continue;let i=(g(e,l)??"").
slice(0,_p);n+=` ${l}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${n}>`}var Xp=Number.MAX_SAFE_INTEGER,Vo=[-.5,0];function Kp(e,t){
let r=(i,o)=>[...i,[o,t.order]],n=t.position==="static"&&!rr(t)?Number.NaN:Number.parseInt(t.style.zIndex,10),l;return hr(t)?l=r([],Xp):Number.isNaN(n)?(t.pinned===
t||t.style.transform!=="none")&&(l=r(e.contexts,0)):l=r(e.contexts,n),l?{contexts:l,layers:l}:t.position==="static"?e:{contexts:e.contexts,layers:r(e.contexts,0)}}
function Uo(e){if(e.stacking)return e.stacking.layers;let t=[],r=e;for(;r.parent&&!r.stacking;r=r.parent)t.push(r);let n=r.stacking??{contexts:[],layers:[]};for(let l of t.
reverse())n=Kp(n,l),l.stacking=n;return n.layers}function il(e,t){let r=Uo(e),n=Uo(t);for(let l=0;l<Math.max(r.length,n.length);l++){let i=r[l]??Vo,o=n[l]??Vo;if(i[0]!==
o[0])return i[0]>o[0];if(i[1]!==o[1])return i[1]>o[1]}return e.order>t.order}var Qp=300,Zp=8,ef=.2,tf=class{constructor(e,t,r){this.allRendered=e,this.clipping=
r,this.opaqueParts=new Map,this.level=rf(r.viewport,t),this.onScreen=this.level.filter(n=>U(n.rect,r.viewport)),this.sunken=this.onScreen.filter(n=>n.style.zIndex.
startsWith("-"))}mayHide(e,t){let r=n=>G(n.rect,t)&&!e.within(n)&&il(n,e)&&(this.opaquePartsOf(n).some(l=>G(l,t))||nf(n,e,t));return this.isSunken(e)||this.onScreen.
some(r)}mayTakePointer(e,t){this.solidParts??=this.findSolidParts();let r=({cover:n,extent:l})=>U(l,t)&&!e.within(n)&&!n.within(e)&&(we(l,Y(t))||j(R(l,t))>ef*j(
t))&&il(n,e);return this.isSunken(e)||this.solidParts.some(r)}isSunken(e){return this.sunken.length>0&&this.sunken.some(t=>e.within(t))}opaquePartsOf(e){return T(
this.opaqueParts,e,()=>this.outermost(e,rs)??[e.rect])}findSolidParts(){return this.level.flatMap(e=>{let{shown:t}=this.clipping.ofBox(e),r=ll(e)?[e.rect]:this.
outermost(e,ll)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||ll(e))&&lf(e,r),r.map(n=>({cover:e,extent:R(n,t)}))})}outermost(e,t){if(!e.inScope)return null;
let r=[],n;for(let l=e.order;this.allRendered[l]?.within(e);l++){let i=this.allRendered[l];if(l-e.order===Qp)return null;n&&i.within(n)&&!i.outOfFlow||!t(i)||(n=
i,r.push(i.rect))}return r}};function rf(e,t){let r;return t.filter(n=>{let l=!!r&&n.within(r);if(l&&n.position==="relative")return!1;let{top:i,bottom:o}=n.rect;
return(!l||i<e.bottom)&&(r=i>e.bottom+300?n:void 0),i<e.bottom&&o>=0})}var rs=e=>O(e.style.backgroundColor)[3]>0&&Ke(e.element);function nf(e,t,r){for(let n=e.parent;n&&
!t.within(n);n=n.parent)if(rs(n)&&G(n.rect,r))return!0;return!1}var ll=e=>yt(e.style)&&j(e.rect)>0;function lf({element:e},t){let r=q(e);for(let n=0;r&&n<Zp;r=ee(
r),n++)yt(getComputedStyle(r))&&t.push(J(k(r)))}var of=12,_o=7,sf=class{constructor(e,t){this.covers=e,this.samples=new Map,this.controlCounts=new Map,this.isSampling=
t.length>of;for(let{rendered:r}of this.isSampling?t:[])for(let n=fr(r);n;n=fr(n))this.controlCounts.set(n,(this.controlCounts.get(n)??0)+1)}passes(e,t){let{rendered:r,
box:n}=e;if(!this.isSampling||r.outOfFlow||r.style.pointerEvents==="none"||this.covers.mayTakePointer(r,n))return t();let l=fr(r);for(;l&&this.controlCounts.get(
l)===1&&!af(l);)l=fr(l);let i=this.samples.get(l)??{skipped:[],sinceLastTest:_o,hasFailed:!1};if(this.samples.set(l,i),!i.hasFailed&&i.sinceLastTest++<_o)return i.
skipped.push(e)>0;i.sinceLastTest=0;let o=t();return i.hasFailed||=!o,o}finish(e){this.isSampling=!1;for(let{skipped:t,sinceLastTest:r,hasFailed:n}of this.samples.
values()){let l=r?t.at(-1):void 0;if(n||l&&!e(l))for(let i of t)i.usable=e(i)}}};function af({element:e}){return Xe(e).some(t=>/absolute|fixed/.test(t.position))}
function fr(e){let t=e.parent;for(;t&&t.position==="static";)t=t.parent;return t}var qo=.95,uf=4,cf=class{constructor(e,t,r,n){this.modal=!1,this.pinned=new Map,
this.clipping=n;for(let i of t)i.pinned===i&&this.pinned.set(i.element,i);this.covers=new tf(e,t,n);let l=r.filter(i=>U(i.box,n.viewport));this.sampling=new sf(
this.covers,l),this.dialog=hf(this.covers.onScreen),this.backdrops=this.covers.onScreen.filter(i=>this.isBackdrop(i)),this.opaqueBackdrops=this.backdrops.filter(
i=>Ke(i.element))}isBackdrop(e){if(!e.outOfFlow||j(e.rect)<qo*j(this.clipping.viewport))return!1;let t=R(e.rect,this.clipping.ofBox(e).shown);return j(t)<qo*j(this.
clipping.viewport)?!1:yt(e.style)}barrierOf(e,t){if(this.dialog&&!e.within(this.dialog))return this.dialog;if(this.backdrops.length)return this.backdrops.find(r=>Yo(
r,e,t))}reaches(e){let{rendered:t,box:r,content:n}=e,{shown:l}=this.clipping.ofBox(t),i=this.barrierOf(t,r),o="uncoverable",s=G(l,r);if(!s&&!i&&t.style.pointerEvents!==
"none")return!0;if(U(r,l)||n&&U(n,l)){let a=()=>(o=this.tried(e,l,!!i),o==="hit");if(!i&&!this.dialog&&e.reason!=="area"&&s?this.sampling.passes(e,a):a())return!0}
return i&&(this.modal=!0),!i&&o==="uncoverable"&&t.style.pointerEvents!=="none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({element:e,rendered:t,box:r,
content:n},l,i){let o=t.level==="inline"&&e===t.element?df(e):[r];n&&o.push(n);let s=!1,a=!1;for(let u of o){let c=R(u,l);if(!(y(c)<2||b(c)<2)){s=!0;for(let d of cn(
c)){let h=Ae(e,d);if(On(h,e))return"hit";if(a||=this.scrollingUncovers(t,d,h),i)break}}}return a||!s?"uncoverable":"covered"}scrollingUncovers(e,[,t],r){let n;for(let a=r;a&&
!n;a=N(a))n=this.pinned.get(a);if(!n||e.within(n))return!1;let{shown:l,reach:i}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&G(l,e.pinned.rect))return!1;
let o=n.rect.top>l.top&&i.bottom-l.bottom>t-n.rect.top,s=n.rect.bottom<l.bottom&&l.top-i.top>n.rect.bottom-t;return o||s}hides(e,t,r,n){if(this.opaqueBackdrops.
length&&this.opaqueBackdrops.some(o=>Yo(o,e,t)))return!0;if(this.modal&&!n||!U(t,this.clipping.viewport)||!this.covers.mayHide(e,t)||e.style.pointerEvents==="no\
ne")return!1;let l=Y(r),i=we(this.clipping.ofContent(e).shown,l)?Ae(e.element,l):null;for(let o=i;o&&!$e(e.element,o);o=N(o))if(Ke(o)&&G(k(o),t))return!this.scrollingUncovers(
e,l,i);return!1}};function Yo(e,t,r){return(e.position==="fixed"||we(e.rect,Y(r)))&&!t.within(e)&&!e.within(t)&&il(e,t)}function df(e){let t=Jt(e),r=Math.min(t.
length,uf);return Array.from({length:r},(n,l)=>J(t[l]))}function hf(e){let t=e.filter(n=>n.name==="dialog"&&$(n.element,":modal")),r=({element:n,rect:l})=>$e(Ae(
n,Y(l)),n);return t.findLast(r)??t.at(-1)}var pf=/^(?:(?:og|article|product|book|profile|music|video|place|business):|(?:description|author|keywords|twitter:(?:title|description|image))$)/i,
Go=5e3,ff=1e6,mf=200,gf={scope:"itemscope",type:"itemtype",property:"itemprop"},bf={scope:"typeof",type:"typeof",property:"property"};function wf(e){let t=[...W(
e,"meta[content]")].flatMap(n=>{let l=g(n,"property")??g(n,"name")??"";return pf.test(l)?[[l.toLowerCase(),ls(g(n,"content"))]]:[]}),r=[...W(e,'script[type="app\
lication/ld+json" i]')];return{language:g(xe(e),"lang")??"",meta:t,jsonLd:r.map(n=>(S(n)??"").slice(0,ff)),microdata:Jo(e,gf),rdfa:Jo(e,bf)}}function Jo(e,t){let r=new Set,
n=[];for(let l of W(e,`[${t.scope}]`))r.has(l)||n.push(ns(l,t,r,0));return n}function ns(e,t,r,n){let l=[],i=(o,s)=>{for(let a=q(o);a&&s<mf;a=ee(a)){let u=g(a,t.
property)?.match(/\S+/g),c=g(a,t.scope)!==null;u&&c&&r.add(a);let d=u&&(c?ns(a,t,r,s+1):xf(a));for(let h of u??[])l.push([h,d??""]);c||i(a,s+1)}};return i(e,n),
[g(e,t.type)??"",l]}function xf(e){let t=x(e),r=/^(a|area|link)$/.test(t)?"href":/^(img|audio|video|source|iframe)$/.test(t)?"src":"",n=r?g(e,r)&&String(e[r]):g(
e,/^(data|meter)$/.test(t)?"value":"datetime");return ls(g(e,"content")??n??g(e,"resource")??S(e))}var ls=e=>A(e?.slice(0,4*Go)).slice(0,Go),mr={least:3,most:36},
ol={least:8,most:48},is=48,yf=4,vf=20;function os({rendered:e},t){let r=e;for(let n=0;r&&n<=yf;n++,r=r.parent)if(t(r))return r;return null}function kf(e){let{place:t}=e.
figure;if(!t||y(e.box)<=mr.most)return e;let{left:r,top:n,right:l,bottom:i}=Ve(e.matrix,...t),[o,s]=[l-r,i-n],a=Math.min(1,mr.most/Math.max(o,s)),u=new DOMMatrix().
scale(a,a,1,r,n).multiply(e.matrix);return{...e,matrix:u,clip:void 0,box:{left:r,top:n,right:r+a*o,bottom:n+a*s}}}function ss(e,t){let r=[],n=({pseudo:l,figure:i})=>`${l}\
 ${i.fill??i.stroke} ${i.opacity}`;for(let l of e.map(kf)){let i=[y(l.box),b(l.box)];if(Math.min(...i)<mr.least||Math.max(...i)>mr.most)continue;let o=r.find(([
s])=>s?.source===l.source&&n(s)===n(l));o?o.push(l):r.push([l])}return r.flatMap(l=>t.of(l)??[])}var Mf=({name:e,role:t,parent:r})=>e==="th"||t==="columnheader"||
e==="td"&&r?.parent?.name==="thead";function $f({element:e}){let t=e.childElementCount;if(t<2||t>vf||Fe(e)?.childElementCount===t)return!1;let r=({children:i})=>[
0,1].map(o=>k(i[o])),n=i=>{if(!i||i.childElementCount<2||i.childElementCount>t+1)return!1;let[o,s]=[r(e),r(i)],a=({left:u,right:c,bottom:d},h)=>Math.abs(u-h.left)<
2&&Math.abs(c-h.right)<2&&h.top>=d-1;return B(...o)&&o.every((u,c)=>a(u,s[c]))},l=ee(e);return[l,l&&q(l)].some(i=>i&&n(ee(i))&&n(i))}var Sf=e=>e.childElementCount>
1&&!_(e,":scope > th:only-of-type");function Cf(e,t){let r=new Map,n=new Set,l=new Map,i=({parent:a})=>!!a&&a.name==="div"&&T(l,a,()=>$f(a)),o=({rendered:a})=>[
a,a.parent].find(u=>u&&i(u));e.forEach((a,u)=>{let c=a.text&&a.reason!=="text"?os(a,Mf)??o(a):null;if(!c?.parent||n.has(c)||!Sf(c.parent.element))return;n.add(c);
let d=ss(Z(c.element),t);r.set(c.parent,[...r.get(c.parent)??[],{control:u,arrows:d}])});let s=(a,{length:u})=>!l.get(a)||u>1&&!_(ee(a.element),"svg");return[...r].
flatMap(([a,u])=>u.some(({arrows:c})=>c.length)&&s(a,u)?[u]:[])}function Lf(e,t){let r=e.flatMap((s,a)=>{let u=s.reason==="text"?null:s.content;return u&&s.text&&
!$(s.element,"[aria-expanded],[download]")?[{control:s,index:a,words:u}]:[]}),n=({control:s,words:a})=>ss(Ef(s,a),t),l=[],i=[];r.forEach((s,a)=>{let u=Nf(s.control),
c=!!u||s.control.rendered.role==="treeitem",d=u?k(u).height>4&&fe(u,{visibilityProperty:!0}):Of(r[a+1]?.words,s.words),h=c||d?n(s):null;h?h.length&&l.push({control:s.
index,arrows:h,showsChildren:d,kind:c?"":wt(s.control.element)}):i.push(s)});let o=new Set(l.map(({kind:s})=>s).filter(Boolean));for(let s of o.size?i:[]){let a=wt(
s.control.element);o.has(a)&&l.push({control:s.index,arrows:n(s),showsChildren:!1,kind:a})}return l}function Of(e,t){if(!e||b(t)>is||Math.abs(b(e)-b(t))>4)return!1;
let[r,n]=[e.left-t.left,e.top-t.bottom];return r>=ol.least&&r<=ol.most&&n>-4&&n<1.5*b(t)}function Nf(e){let t=os(e,({name:r})=>r==="li")?.element.lastElementChild;
return t&&$(t,"ul,ol,[role=group]")&&!t.contains(e.element)?t:null}function Ef({element:e,rendered:t},r){let n={...r,bottom:Math.min(r.bottom,r.top+is/2)},l=({box:s})=>B(
s,n)&&s.left+s.right<2*r.left&&s.right>r.left-1.5*ol.most,i=Z(e).filter(l),o=i.length||!t.parent||t.parent.element.childElementCount>5?null:t.parent.element;return o?
Z(o).filter(l):i}var Wf=e=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(Ye(e));function Tf(e,t,r,n,l){return l.forEach(({unnamed:i},o)=>{let{
element:s}=n[o];if(!i||Wf(s))return;let a=Z(s);Object.assign(i,kt(a,e)),i.markup!==void 0&&(i.markup+=` ${Mt(a)}`)}),{signs:r.wire(e,t),headers:Cf(n,e),treeNodes:Lf(
n,e),drawings:e.wire}}var Rf=4e3;function Ff(e,t,r){for(let n of e)!n.placed||n.text||n.pictured||(n.rendered.name==="select"&&jf(n)?zf(n,t):n.usable&&n.rendered.
outOfFlow&&Pf(n)&&If(n,t,r))}var Pf=({rendered:e,box:t,inner:r})=>(e.name==="a"||e.name==="button")&&!r.length&&j(t)>=Rf,jf=({transparent:e,rendered:t})=>e||t.outOfFlow||
!Q(t.style.color);function zf(e,t){let r=Ie(e.subject)?.toLowerCase()??"";for(let{box:n,parts:l}of r?t:[]){if(!U(n,e.box))continue;let i=a=>G(e.box,n,8)||a.length===
r.length?` ${a.toLowerCase()} `.indexOf(` ${r} `):-1,o=l.findIndex(a=>typeof a=="string"&&i(a)>=0),s=l[o];typeof s=="string"&&(l[o]=(s.slice(0,i(s))+s.slice(i(s)+
r.length+1)).trim())}}function If(e,t,r){let n=(r.given(e.element)||r.implied(e.element)).toLowerCase(),l=({parts:a})=>a.filter(u=>typeof u=="string").join(""),
i=t.filter(({box:a,parts:u,hidden:c,rendered:d})=>!c&&G(e.box,a,4)&&d.pinned===e.rendered.pinned&&u.every(h=>typeof h!="object"||!h.control)),o=a=>n.includes(l(
a).toLowerCase()),s=i.findLast(a=>l(a).toLowerCase()===n)??i.find(a=>a.heading&&a.holder?.level==="block"&&(n?o(a):e.rendered.name==="a"));!s||t.some(a=>a!==s&&
Df(s,a))||(e.drop(),e.text=l(s),s.parts.unshift(e.place()))}var Df=(e,t)=>t.parts!==e.parts&&G(t.box,e.box)&&e.parts.every(r=>t.parts.includes(r)),Af=class{constructor(e){
this.placement=e,this.controls=[],this.untaggedLinks=[]}node(e,t){return e.kind==="phrase"?this.phrase(e,t):this.group(e,t)}group(e,t){let{kind:r,rendered:n,frame:l,
region:i,unread:o,undrawn:s}=e,a=[];for(let p=0;p<e.children.length;p++){let f=this.node(e.children[p],t);f&&a.push(f)}let u=l!==void 0||i!==void 0;if(!a.length&&
!(u&&t(n,n.rect)))return null;let c=(e.item?Le.item:0)|(e.landmark?Le.landmark:0)|(n.style.direction==="rtl"?Le.rtl:0),d=r==="area"||r==="row"?V(this.placement,
e.box??n.rect):0,h=[r,c,d,V(this.placement,e.holder.rect),a];return(u||o||s)&&h.push({frame:l,region:i,unread:o,undrawn:s}),h}phrase(e,t){let{box:r,first:n,holder:l}=e;
if(!t(e.rendered,r))return null;Hf(e,this.untaggedLinks);let i=this.parts(e);if(!i.some(Bf))return null;let o=(e.wrapped?Le.wrapped:0)|(e.heading?Le.heading:0)|
(e.item?Le.item:0)|(e.undrawn?Le.undrawn:0);return[n.bottom<r.bottom-12?V(this.placement,n)[3]:0,o,V(this.placement,r),l?V(this.placement,l.rect):0,i]}parts({parts:e,
hidden:t}){let r=[],n=!1;for(let l=0;l<e.length;l++){let i=as(e[l]),o=r.length?r[r.length-1]:void 0;if(typeof i=="object"){if(i.cell!==void 0)continue;let{control:s}=i;
n=!s||t&&!s.usable,s&&!n&&r.push(this.controls.push(s)-1)}else{if(t||i==="")continue;if(i===-1)o===-1?r.pop():r.push(i);else{let s=n&&(o===void 0||String(o).endsWith(
" "))?i.trimStart():i;n=!1,typeof o=="string"?r[r.length-1]=o+s:s&&r.push(s)}}}return r}},as=e=>typeof e=="object"&&e.sign!==void 0?dt+e.sign+er:e,Bf=e=>typeof e==
"string"?e.trim()!=="":e!==-1;function Hf({parts:e,rendered:t,hidden:r},n){if(r)return;let{cell:l}=t;l?.write(" ");for(let i=0;i<e.length;i++){let o=as(e[i]);if(typeof o==
"string")l?.write(o);else{if(typeof o!="object")continue;o.cell!==void 0?(l=o.cell,l?.write(" ")):o.href?(n.push(o.href),l?.link(o.href)):l&&o.control&&(l.write(
Vf(o.control)),o.control.reason!=="text"&&l.link(wr(o.control.subject)))}}}function Vf({reason:e,subject:t,text:r}){let n=e==="text"||e==="editable"||r?"":Ie(t);
return n?` ${Ce(n)} `:""}var Uf=6,us=30,_f=90,qf=600,xr=e=>O(e)[3]>.02,Xo=([e,t,r])=>.3*e+.59*t+.11*r;function Ko(e){let[t,r,n]=O(e);return t-r>80&&t-n>80}function Yf(e){
let[t,r,n]=O(e);return n-t>=8&&n>=r&&xr(e)}function oe({chain:e,label:t,control:r}){let n=[],[l,i]=["",""];for(let{style:u,element:c}of e){xr(u.backgroundColor)&&
(l=u.backgroundColor),u.backgroundImage.includes("gradient")&&(l||=u.color),n.push(...Gf(u),...Jf(c)),u.textDecorationLine.includes("underline")&&n.push("underl\
ine"),/ 0px 0px inset/.test(u.boxShadow)&&n.push("inset"),i+=u.boxShadow+u.outlineStyle;for(let d of["::before","::after"]){let h=getComputedStyle(c,d);h.content===
"none"||h.display==="none"||(i+=`${d}${h.backgroundColor}${h.opacity}`,cs(h,...Xf(h))&&n.push(`${d} ${h.backgroundColor}`))}}let{style:o}=t,s=(r?.rendered??t).style,
a=`${o.fontSize} ${s.paddingTop} ${s.paddingRight}`;return{fill:l,ink:o.color,opacity:t.opacity,weight:Number(o.fontWeight),lines:n,rest:i,size:a}}function Gf(e){
return e.borderWidth==="0px"?[]:cr(e).flatMap(({side:t,width:r,colour:n})=>(r>1.5||r>0&&ce(O(n))>us)&&xr(n)?[`${t} ${n}`]:[])}function Jf(e){let t=[];for(let r=q(
e),n=0;r&&n<4;r=ee(r),n++){if(q(r)||S(r))continue;let{width:l,height:i}=k(r),o=getComputedStyle(r);cs(o,l,i)&&t.push(`strip ${o.backgroundColor}`)}return t}function Xf({
width:e,height:t,transform:r}){let{a:n,d:l}=new DOMMatrixReadOnly(r);return[M(e)*n,M(t)*l]}function cs(e,t,r){let[n,l]=[Math.min(t,r),Math.max(t,r)];return n>1.5&&
n<=Uf&&l>=12?xr(e.backgroundColor)&&Number(e.opacity)>.5&&e.visibility==="visible":!1}function ds(e,t){let r=({fill:n,ink:l,opacity:i,weight:o,lines:s,rest:a})=>[
n,l,i,o,s,a].join();return r(e)===r(t)}function yr(e,t){let r=e.lines.filter(l=>!t.lines.includes(l)).length,n=Math.abs(Xo(O(e.ink))-Xo(O(t.ink)))>_f||O(e.fill||
"transparent")[3]>.8&&ce(O(e.fill))>3*us;return{bar:r>0&&r<3,outline:r>=3,fill:e.fill&&e.fill!==t.fill?n?"solid":"tint":null,bold:e.weight>=t.weight+100&&e.weight>=
500}}var Kf=7,Qf=4,Zf=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,em=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,
tm=class hs{constructor(t,r,n){this.root=t,this.label=r,this.all=n,this.chain=[];for(let l=r;l&&l!==t.parent;l=l.parent)this.chain.unshift(l)}get control(){let{
control:t}=this.label;return t?.placed&&t.rendered.order>=this.root.order?t:null}get markup(){return this.knownMarkup??=this.chain.map(rm).join(" "),this.knownMarkup}get tokens(){
return this.knownList??=this.markup.split(/\s+/).filter(Boolean),this.knownList}byLastText(){return new hs(this.root,this.texts().at(-1)??this.label,this.all)}texts(){
let t=[];for(let r=this.root.order;t.length<Qf&&this.all[r]?.within(this.root);r++)this.all[r]?.textCount&&t.push(this.all[r]);return t}};function ps(e){return Se(
e,t=>t.markup)}function rm(e){if(e.markup)return e.markup;let{element:t,name:r}=e,n=`<${r}>`;for(let l of ze(t)){if(Zf.test(l))continue;let i=g(t,l)??"";l==="cl\
ass"?n+=` ${i}`:l==="style"?n+=` style:${i.replaceAll(" ","")}`:n+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.test(i)?` ${l}=${i}`:` ${l}`}
return e.markup=n.replace(em,""),e.markup}function nm(e){let t=new Array(e.length),r=n=>{for(let l=n;l&&!t[l.order];l=l.parent)t[l.order]=n};for(let n of e)n.textCount&&
r(n);for(let n of e)n.control?.rendered===n&&n.control.placed&&r(n);return t}function lm(e,t){let r=[],n=e.filter(l=>l.parent&&t[l.order]);for(let l of Se(n,i=>i.
parent)){if(l.length<2||l.length===2&&!l.every(o=>t[o.order]?.control)||l[0]?.parent?.name==="p"||!l.some((o,s)=>o.name===l[s+1]?.name||o.name===l[s+2]?.name))continue;
let i=l.map(o=>new tm(o,t[o.order],e)).filter(o=>o.chain.length<=Kf);i.length>1&&r.push(i)}return r}var im=3,om=120;function sm(e){let t=e.at(-1)?.root.name,r=e.
filter(({root:u,label:c})=>u.name===t&&!c.heading&&c.name!=="th"),n=ps(r),[l,i]=r;if(r.length<im||n.length<2||n.length>4||n.length===r.length)return[];if(B(l.root.
rect,i.root.rect)||r.some(({root:u})=>b(u.rect)>om))return[];let o=n.map(u=>u[0].texts()),s=o[0]?.length??0,a=r.some(u=>/unread|unseen/i.test(u.markup));if(o.some(
u=>u.length!==s)||s<2&&!a)return[];for(let u=0;u<s;u++){let c=o.map(p=>p[u]),d=c.map(p=>Number(p.style.fontWeight)>=qf);if(!d.includes(!0)||!d.includes(!1))continue;
let{fontSize:h}=c[0].style;return c.every(p=>p.style.fontSize===h&&am(p))?new Set(c.map(um)).size>1?[]:n.flatMap((p,f)=>d[f]?p.flatMap(m=>m.texts()[u]??[]):[]):
[]}return[]}var am=({element:e,parent:t})=>!t?.textCount&&/\p{L}.*\p{L}/u.test(S(e)??"");function um(e){let t=[];for(let r=e;r&&t.length<3;r=r.parent)r.name!=="\
b"&&r.name!=="strong"&&t.push(r.name);return t.join()}var cm=160,dm=4,Ze=e=>/^\s*\p{Nd}{1,4}\s*$/u.test(e??"")?Number(We(e??"")):null;function fs({element:e}){let t=r=>[
...r?.children??[]].filter(n=>Ze(S(n)));return[e.previousElementSibling,e.nextElementSibling].some(r=>t(r).length>1&&r?.childElementCount===e.childElementCount)}
function hm(e,t){let r=[];for(let n of e){let l=r.at(-1)?.at(-1);l&&sl(n)>sl(l)&&B(l.rect,n.rect)?r.at(-1)?.push(n):r.push([n])}return r.flatMap(n=>n.length>1?pm(
n,t):[])}var sl=({element:e})=>Ze(S(e))??Number.NaN;function pm(e,t){let[r,n]=[e[0],e.at(-1)],l=r.parent;for(let a=0;l&&!n.within(l);a++)l=a<dm?l.parent:null;if(!l||
A(S(l.element)).length>cm||fs(l))return[];let i=e.map(sl),o=[];for(let a=l.order;t[a]?.within(l);a++){let u=t[a];if(!(!u.textCount||u.control?.placed&&u.control.
rendered.order>l.order))for(let c of u.element.childNodes){let d=c.nodeType===3?/^[^\p{L}\p{N}]*(\p{Nd}+)[^\p{L}\p{N}]*$/u.exec(c.data)?.[1]:"",h=d?Ze(d):null,p=e.
filter(({element:m})=>m.compareDocumentPosition(c)&4).length,f=h!==null&&(i[p-1]??h-1)===h-1&&(i[p]??h+1)===h+1;d&&f&&o.push([u,d])}}let s=([{style:a,opacity:u}])=>a.
textDecorationLine.includes("line-through")||a.cursor==="not-allowed"||u<.9*r.opacity;return o.length===1&&!o.some(s)?o:[]}var Qo=120,fm=4,mm=8,gm=/aria-(current|selected|checked|pressed)/,
bm=/aria-current=(?!false)|aria-selected=true/,gr=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
wm=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,xm=/hover|focus|highlight|odd|even|stripe/i,
ym=/(^|[-_])(info|notice|note|new|unread|unseen|warning|error|pinned|sticky)($|[-_])|(table|row)-primary/i,Zo=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;
function vm(e){let t=e[0];if(e.every(n=>n.markup===t.markup))return[];if(e.some(n=>gm.test(n.markup)))return km(e);let r=e.filter(ms);return r.length<2?[]:(Sm(r)??
Lm(r)??Wm(r)??Pm(r)??[]).filter(n=>!Nm(n)).map(n=>[n,Mm(n)?"selected":"current"])}function km(e){return e.filter(t=>bm.test(t.markup)&&ms(t)).map(t=>[t,t.markup.
includes("aria-selected=true")?"selected":"current"])}function ms({root:e,control:t,label:r}){return r.name==="input"||r.name==="textarea"||r.name==="select"?!1:
b(e.rect)<=Qo?!0:e.name==="li"&&!!t&&b(t.rendered.rect)<=Qo&&!!_(e.element,"ul,ol")}var ie=({root:e})=>e.name==="tr"&&e.element.childElementCount>1||e.role==="r\
ow";function Mm(e){return ie(e)||e.chain.some(({role:t})=>t==="tab"||t==="option"||t==="treeitem")?!0:e.control?.rendered.name!=="a"&&!Ct(e)&&ws(e).some(t=>/selected|chosen/i.
test(t))}var br=({chain:e})=>e.map(t=>t.name).join();function $m(e,t){if(t.control&&!e.control&&e.chain.length<=t.chain.length)return e.root.name===t.root.name||
e.chain.length===1;if(!e.label.textCount&&Math.abs(b(e.root.rect)-b(t.root.rect))>b(t.root.rect)/2)return!1;let r=e.tokens.filter(o=>!gr.test(o)),n=r.filter(o=>t.
tokens.includes(o)).length,l=e.root.name===t.root.name&&Math.abs(e.chain.length-t.chain.length)<=1,i=Math.max(r.length,t.tokens.length)-n;return l&&e.control?.rendered.
name===t.control?.rendered.name&&(i<=n||(e.chain.length<=2||e.root.name==="li")&&!!e.control)}function gs(e,t){let r=oe(e);return t.length>0&&[t[0],t.at(-1)].some(
n=>!ds(r,oe(n)))}function bs(e,{label:t}){let r=l=>l.toLowerCase().replace(/\P{L}/gu,""),n=r(S(t.element)??"");return n.length>3&&r(e).includes(n)&&!gr.test(`-${n}\
-`)}function Sm(e){let t=qe(H(e[0].root.element)),r=({control:s})=>{let a=s?.rendered.name==="a"?s.element:null;return!!a&&(a.href===t||a.href===t.split("#")[0])&&
!/^#?$/.test(me(a)??"")},[n,l]=e.filter(r);if(!n?.label.textCount||l)return null;let{fontSize:i}=n.label.style,o=e.filter(s=>s!==n&&br(s)===br(n));return o.length>
1&&o[0]?.label.style.fontSize===i&&gs(n,o)?[n]:null}function ws(e){return gr.test(e.markup)?e.tokens.filter(t=>gr.test(t)&&!wm.test(t)&&!bs(t,e)&&Cm(t,e)):[]}function Cm(e,{
root:t}){let r=`.${CSS.escape(e)}`;return $(t.element,r)||!_(t.element,`${r} ~ ${r}`)}function Lm(e){let t=new Map;for(let a of e)for(let u of new Set(ws(a)))t.
set(u,[...t.get(u)??[],a]);let[r,n]=[...t].sort((a,u)=>a[1].length-u[1].length)[0]??[];if(!r||!n)return null;let l=e.filter(a=>!n.includes(a)),i=n[0],o=/selected|chosen/i.
test(r)||!!i.control&&!ie(i)&&n.length<=l.length;if(n.length>1&&!o||!i.control&&!Ct(i)&&!l.some(a=>a.control)&&!Em(i,l)||/active|on/i.test(r)&&Om(i,l))return null;
let s=l.filter(a=>$m(i,a));return(s.length>1||2*s.length>=l.length)&&gs(i,s)?n:null}function Om(e,t){let r=t.at(-1);if(!r)return!1;let{bar:n,outline:l,fill:i,bold:o}=yr(
oe(e),oe(r));if(n||l||i||o)return!1;let s=({chain:c})=>c.some(({element:d})=>Xe(d).some(({content:h})=>/^"[^"]*\p{L}{2}/u.test(h))),a=([c=0,d=0,h=0]=[])=>d>c+40&&
d>h+20,u=({root:c})=>Z(c.element).some(d=>a(Qe([d])));return ie(e)||[s,u].some(c=>c(e)&&!c(r))}function Nm({control:e}){return!e||e.rendered.name==="a"||/^(tab|treeitem)$/.
test(e.rendered.role??"")?!1:e.rendered.name==="summary"||g(e.element,"aria-expanded")==="true"}var Ct=({label:e})=>Ze(S(e.element))!==null;function Em(e,t){let r=t.
findLast(s=>s.root.name===e.root.name);if(!r)return!1;let{bar:n,outline:l,fill:i,bold:o}=yr(oe(e),oe(r));return n||l||!!i||!ie(e)&&(o||B(e.root.rect,r.root.rect))}
function Wm(e){let t=e.filter(c=>Ct(c)&&c.texts().length===1),r=t.length>2&&t.length>=e.length-6&&Rm(t)&&!ie(e[0]),n=r?t:e,l=ps(n).reduce((c,d)=>d.length>c.length?
d:c),i=n.filter(c=>c.markup!==l[0]?.markup);if(l.length<2||i.length>=l.length||i.length>fm)return null;let[o,s]=l.filter(c=>!$(c.root.element,":hover"));if(!o||
!o.control&&!r||ie(o)&&o.control?.rendered.name==="a")return null;let a=oe(o);if(s&&!ie(o)&&oe(s).fill!==a.fill)return null;let u=i.filter(c=>{let d=c.tokens.filter(
f=>!o.tokens.includes(f));if(!r&&d.some(f=>xm.test(f)&&!f.includes(":")||bs(f,c))||!r&&(br(c)!==br(o)||!c.control!=!o.control))return!1;let h=oe(c),p=yr(h,a);return p.
fill==="tint"&&!p.bar&&!p.bold&&h.ink===a.ink&&$(c.root.element,":hover")&&!ie(c)?!1:r?Tm(p,h,a)||!c.control&&!!o.control&&!xs(h,a):d.some(f=>ym.test(f)&&!f.includes(
":"))&&(ie(c)||!p.bar)?!1:ie(c)?Yf(h.fill)&&!!p.fill&&!p.bold&&c.label.name!=="th":h.size===a.size&&Fm(p,h,c,n,d.join())});return u.length===1||u[0]&&ie(u[0])?u:
null}var xs=(e,t)=>e.opacity<.9*t.opacity||O(e.ink)[3]<.5;function Tm({bar:e,outline:t,bold:r,fill:n},l,i){let o=ce(O(l.ink))>ce(O(i.ink))+40,s=Number.parseFloat(
l.size)>Number.parseFloat(i.size),a=o||s||l.opacity>i.opacity||l.rest.length>i.rest.length;return(e||t||r||!!n||a)&&!xs(l,i)}function Rm(e){let t=e.map(({label:l})=>Ze(
S(l.element))),[{root:r},n]=[e[0],e.at(-1)];return!(!B(r.rect,n.root.rect)||r.role==="gridcell"||r.parent&&fs(r.parent))&&t.every((l,i)=>!i||l>t[i-1])}function Fm({
bar:e,fill:t,bold:r},n,l,i,o){let s=i.indexOf(l),[a,u]=[s===0,s===i.length-1],[c,d]=[l.root.rect,i[a?1:s-1].root.rect],h=B(c,d);if(l.label.heading||Ct(l))return!1;
if(l.control?.rendered.role==="tab")return e||r||!!t;if(t==="solid"){let f=h&&Math.max(c.left-d.right,d.left-c.right)<=2,m=!u&&(h?!a&&i.length>3:l.control?.rendered.
name==="a");return!Ko(n.fill)&&(f||m)&&(r||!Zo.test(o)||f)}if(e)return!0;if(Ko(n.ink)||Zo.test(o.replace(/\b(text|bg)-\w+/g,"")))return!1;let p=l.texts().filter(
({element:f})=>/\p{L}/u.test(S(f)??"")).length>1;return t==="tint"&&(h||!p)||r&&!a&&!u&&i.length>3&&l.texts().length===1}function Pm(e){let[t,r]=e,n=e.at(-1);if(e.
length<3||e.length>mm||e.some(u=>u.root.name!==t.root.name)||(S(n.root.element)??"").trim().match(/^\d(?!\d)/)?.[0]!==String(e.length)||n.root.name==="td"||ie(n)||
e.every(Ct)&&n.texts().length===1||!B(t.root.rect,r.root.rect)&&n.root.parent?.name!=="ol")return null;let l=e.map(u=>u.markup),i=l.findLastIndex(u=>u!==n.markup),
o=i===e.length-2&&l.slice(0,-1).every(u=>u===t.markup),s=o?n:e[i];if(!o&&l.slice(0,i).some(u=>u!==t.markup||u===s.markup))return null;let a=u=>{let c=oe(u(s)),{
bar:d,outline:h,fill:p,bold:f}=yr(c,oe(u(o?t:n)));return(d||h||!!p||f)&&(s===t||!ds(c,oe(u(t))))};return a(u=>u)||a(u=>u.byLastText())?[s]:null}function jm(e,t,r){
let n=new Map,l=new Map,i=(a,u,c)=>{let d=c??l.get(a)??es(a,t);c||l.set(a,d),n.set(d,[...n.get(d)??[],u])},o=nm(e);for(let a of lm(e,o)){let u=vm(a);for(let[{label:c,
control:d},h]of u)i(c,h,d);for(let c of sm(a))u.some(([d])=>c.within(d.root))||i(c,"bold",null)}let s=r.filter(({text:a,placed:u,rendered:c})=>u&&c.name==="a"&&
Ze(a));for(let[a,u]of hm(s.map(({rendered:c})=>c),e))[...n.keys()].some(({rendered:c})=>c.within(a.parent??a)||a.within(c))||n.set(es(a,t,u),["current"]);for(let a of e){
let u=a.marked?g(a.element,"aria-sort"):null,c=o[a.order];!c||u!=="ascending"&&u!=="descending"||i(c,u,c.control?.placed&&c.control.rendered.within(a)?c.control:
null)}return n}function es(e,t,r=S(e.element)){let n=new Me(e.element,e,"text",null);n.usable=!1;let l=n.place(),i=A(r).toLowerCase(),o=d=>typeof d=="string"&&!!d.
trim()&&(`${i} `.startsWith(`${d.toLowerCase()} `)||d.replace(/[^\p{L}\p{N}]/gu,"")===i),s=t.findLast(({box:d,parts:h})=>U(d,e.rect)&&h.some(o)),a=s?.parts.findIndex(
o)??-1,[,u="",c]=/^([|·•,[]\s*)(.+)$/s.exec(String(s?.parts[a]))??[];return c?s?.parts.splice(a,1,u,l,c):s?.parts.splice(a,0,l),n}var zm=28,Im=160,al=300,Dm=`\
[itemprop],[typeof] [property],[data-label],[data-title],[data-th],${Zn}`,ts={time:"datetime",data:"value",ol:"start"};function Am(e,t,r,n){let l=new Map(r.map(
(p,f)=>[p,f])),i=Um(e,t,r),o=e.writer.written.filter(({phrase:p})=>!p?.hidden),s=new Uint8Array(e.allRendered.length),a=p=>{for(let f=p;f&&!s[f.order];f=f.parent)
s[f.order]=1};for(let{rendered:p,text:f}of o){a(p);let m=/(…|\.\.\.)$/.test(f)&&Bm(p,f);m&&i.set(p,{...i.get(p),title:m})}for(let[p,{itemprop:f,label:m,...w}]of i)
Object.keys(w).length&&a(p);let u=[],c=new Int32Array(e.allRendered.length),d=0,h=p=>{for(let f=o[d];f&&f.elementsBefore<=p;f=o[++d]){let m=(f.tag&&l.get(f.tag))??
-1;u.push([c[f.rendered.order],V(n,f.box),...Hm(f),m])}};for(let p of e.allRendered)h(p.order),s[p.order]&&(c[p.order]=u.length,u.push(Vm(p,p.parent?c[p.parent.
order]:-1,i,n)));return h(e.allRendered.length),JSON.stringify(u)}function Bm(e,t){let r=t.replace(/\s*(…|\.\.\.)$/,"").toLowerCase(),n=[e,e.parent,e.parent?.
parent].flatMap(i=>i?.element??[]).flatMap(i=>[g(i,"title"),g(i,"aria-label")]),l=q(e.element)?null:S(e.element);return[...n,l].map(i=>F(i)).find(i=>i.length<=al&&
i.toLowerCase().startsWith(r)&&!/(…|\.\.\.)$/.test(i))}var Hm=({text:e,joint:t,indent:r,isStruck:n})=>[t===null&&r?r+e:e,t,Number(n)];function Vm(e,t,r,n){let{
element:l,name:i,role:o,level:s,position:a}=e,u=r.get(e)??{},c=i==="a"?wr(l):void 0;c&&c.length<=$t&&(u.href=c),o&&(u.role=o),a==="fixed"&&(u.floats=!0);let{rowSpan:d}=l;
(i==="td"||i==="th")&&d>1&&(u.rowSpan=d);let h=o==="heading"?"aria-level":Object.hasOwn(ts,i)&&ts[i];u.value=h&&g(l,h)?.slice(0,al)||void 0,u.image&&(u.title=F(
g(l,"alt")).slice(0,al)||void 0),e.textCount&&(u.size=Number.parseFloat(e.style.fontSize),u.bold=Number(e.style.fontWeight)>500||void 0);let p=g(l,"id"),f=(g(l,
"class")??"").slice(0,Im)+(p?` #${p}`:""),m=s!=="inline"||!e.hasWords?V(n,e.rect):0;return[t,m,i,f,u]}function Um(e,t,r){let n=new Map,l=(o,s)=>n.set(o,{...n.get(
o),...s}),i=new Set(W(t,Dm));r.forEach(({rendered:o,reason:s},a)=>{s!=="text"&&l(o,{controls:[...n.get(o)?.controls??[],a]})}),e.frames.forEach((o,s)=>{l(o,{frame:s})}),
e.signs.all.forEach(({rendered:o,kind:s},a)=>{s!=="listed"&&s!=="generated dot"&&s!=="written dot"&&l(o,{sign:dt+a+er})});for(let o of e.allRendered){let s=i.size>
0&&i.has(o.element);if(!o.inScope||!s&&o.name!=="img")continue;let{element:a}=o,u=_m(o,e)?el(o):"";if(u&&l(o,{image:u}),!s)continue;let c=g(a,"data-label")??g(a,
"data-title")??g(a,"data-th"),d=g(a,"itemprop")??g(a,"property")??void 0;l(o,{itemprop:d,label:c??void 0})}return n}function _m(e,{clipping:t}){let{rect:r,element:n,
style:l}=e,i=e.name==="img"&&!n.naturalWidth?Math.max(y(r),b(r))||1/0:Math.min(y(r),b(r)),o={...r,right:r.right+1,bottom:r.bottom+1};return i>=zm&&l.visibility===
"visible"&&U(o,t.ofBox(e).reach)}var qm="A document was still loading. Read again for the rest of it.";function ys(e,t,r){return xe(e)?new Jm(e,t,r).capture():Gm(
e)}function Ym({readyState:e,contentType:t}){return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(t)?[`The document is a file of type ${t}, which has\
 no text in its DOM. Read it by OCR, or download it.`]:e==="loading"?[qm]:[]}function Gm(e){let[t,r]=[qe(e),it(e)];return{url:t,title:r,viewport:[0,0,0,0],page:[
0,0,0,0],content:null,layers:[],modal:!1,dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],covered:[],pixelRatio:1,lazy:!1,warnings:[]}}var Jm=class{constructor(e,t,r){
this.document=e,this.options=t,this.leads=r,this.paths=new or,this.names=new ct,this.states=new Map;let n=pe(e);this.placement=t.placement??[n.scrollX,n.scrollY,
1,1],this.walk=new tl(e,t),this.drawings=new In(e),this.toggles=new Bn(this.drawings)}capture(){let{walk:e,placement:t}=this;Ln(this.document,this.options);let r=e.
run();for(let m of e.suspects.take())this.leads.hosts.push(m);let n=new cf(e.allRendered,e.positioned,e.controls.filter(m=>m.placed),e.clipping);this.settleControls(
n);let l=n.modal&&this.options.onHover&&!this.options.blocked?this.backdrop():null;for(let m of e.phrases)m.hidden=n.hides(m.rendered,m.box,m.first,this.options.
viewportOnly);for(let m of this.options.pixels?e.phrases:[])m.undrawn=!U(m.box,e.clipping.ofContent(m.rendered).drawn);Ff(e.controls,e.phrases,this.names),this.
states=jm(e.allRendered,e.phrases,e.controls);let i=e.frames.map(m=>this.frame(m,n)),o=this.options.scope?.length===1?e.scope.root:null,s=new Af(t),{modal:a}=n,
u=(m,w)=>a&&!n.barrierOf(m,w),c=(m,w)=>!u(m,w),d=[...e.layers.map(([,m])=>m),...r?[r]:[]],h=a?d.map(m=>s.node(m,u)).filter(m=>m!==null):[];l&&h.length&&h.push(s.
node(l,()=>!0));let p=e.layers.flatMap(([m,w])=>{let v=s.node(w,c);return v?[{node:v,place:m.rect.top<b(e.clipping.viewport)/2?"before":"after"}]:[]}),f={url:qe(
this.document),title:it(this.document),viewport:V(t,e.clipping.viewport),page:V(t,e.clipping.page),content:r&&s.node(r,c),layers:p,modal:a,dialog:h,controls:this.
describeAll(s.controls),structure:this.options.structure?Am(e,this.document,s.controls,t):void 0,declared:this.options.structure&&!this.options.placement?JSON.stringify(
wf(this.document)):void 0,frames:i,regions:e.regions.map(m=>this.region(m,n)),tables:e.tables.wire(),untaggedLinks:s.untaggedLinks,covered:this.covered(),pixelRatio:devicePixelRatio,
lazy:e.flows.lazy,scope:o?V(t,k(o)):void 0,warnings:Ym(this.document)};return{...f,looks:Tf(this.drawings,this.toggles.found,e.signs,s.controls,f.controls)}}settleControls(e){
let{controls:t,writer:r}=this.walk;for(let n of t)!n.placed||n.reason==="text"||(n.labelled=r.labelled.has(n.subject),n.usable&&=!this.options.blocked&&(n.reason===
"hover"?!e.barrierOf(n.rendered,n.box):e.reaches(n)));e.finish(),Tn(t),Rn(t);for(let n of t)n.usable||Qm(n)||(n.slot&&(n.slot.href=wr(n.subject)),n.drop())}backdrop(){
let e=Wn(xe(this.document)),t=this.walk.allRendered.find(s=>s.element===e),r=e&&En(e),n=this.walk.controls.find(s=>s.element===e&&s.placed);if(!t?.inScope||!r||
n&&!n.weak)return null;n?.drop(),Nn.add(t.element);let[l,i]=[new Me(t.element,t,"backdrop",null),new vt([])];l.box={left:r[0]-8,top:r[1]-8,right:r[0]+8,bottom:r[1]+
8};let o={...l.box,top:this.walk.clipping.viewport.bottom-1,bottom:this.walk.clipping.viewport.bottom};return i.add({parts:[l.place()],first:o,last:o,box:o,rendered:t,
atom:!0,space:""}),i.close(),i.nodes[0]??null}covered(){let{controls:e,phrases:t}=this.walk,r=e.flatMap(l=>l.usable||l.disabled?[]:xt(l.element)??[]),n=t.flatMap(
l=>l.hidden?l.parts.filter(i=>typeof i=="string"):[]);return[...r,...n]}describeAll(e){let t=e.map(i=>this.control(i)),r=new Map;for(let{href:i}of t)r.set(i,(r.
get(i)??0)+1);let n=[];t.forEach((i,o)=>{let s=e[o];if(s.reason==="backdrop"&&(i.key=Je(s.element)),!s.usable||s.reason==="backdrop")return;let a=r.get(i.href)===
1&&/^(?!javascript:)[^#]+(#.+)?$/.test(i.href??""),{element:u,rendered:c,reason:d,stretch:h,node:p,span:f}=s,m=d==="hidden-field"||d==="editor"?c.element:u;n.push(
{wire:i,element:u,shown:m,rendered:c,identifiedByAddress:a,part:h,node:p,span:f})});let l=T(Xm,this.document,()=>++Km);return Sn(n,l,this.names).forEach((i,o)=>{
n[o].wire.key=i}),t}control(e){let{trees:t,closed:r}=this.paths.of(e.element),n=Yp(e,this.names,this.toggles,this.states.get(e));return n.box=V(this.placement,e.
box),this.options.pixels&&this.addDrawn(n,e),n.path=t,n.closed=r||void 0,n}addDrawn(e,{element:t,rendered:r,box:n,content:l,reason:i}){let o=(i==="text"?this.walk.
clipping.ofContent(r):this.walk.clipping.ofBox(r)).drawn,s=r.level==="inline"&&l&&i!=="text"?[...Jt(t)]:[],a=s.length>1?s.find(c=>c.width>2&&U(c,o)):void 0,u=R(
a??n,o);D(u)||(e.drawn=V(this.placement,u),e.words=l?V(this.placement,R(l,u)):void 0)}drawnPart(e){return V(this.placement,R(e.rect,this.walk.clipping.ofBox(e).
drawn))}isReachable(e,t){return!this.options.blocked&&!e.inert&&t.reaches(new Me(e.element,e,"native",null))}region(e,t){return{key:Je(e.element),kind:e.name,box:V(
this.placement,e.rect),drawn:this.drawnPart(e),usable:!t.barrierOf(e,e.rect)&&!this.options.blocked&&!e.inert,...Hn(e,this.placement)}}frame(e,t){let{element:r,
rect:n}=e,l=Fn(r,n),i={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(1):null,placement:Pn(this.placement,l),window:this.
options.viewportOnly?jn(l,R(n,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(g(r,"scrolling")??""),blocked:!this.isReachable(e,t)},
{trees:o,closed:s}=this.paths.of(r),a=zn(r);return{key:Je(r),path:o,closed:s||void 0,source:(g(r,"src")??"").slice(0,200),drawn:this.drawnPart(e),options:i,capture:a&&
ys(a,i,this.leads)}}},Xm=new WeakMap,Km=0;function Qm(e){return e.reason==="hidden-field"?e.disabled||!!Ie(e.subject):e.weak||e.transparent&&!e.disabled?!1:e.disabled||
K(e.rendered.name)&&!e.text}function vs(e){let t=[];for(let r=De(e);r?.isConnected;){if(t.unshift(r),H(r)===document)return t;r=pe(H(r))?.frameElement??null}return[]}
function Zm(e){let t=new or;return vs(e).map(r=>t.of(r))}function eg(e){return vs(e).map(sr)}var tg=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,\
main,${["dialog","grid","treegrid","table","listbox","tree","menu","tabpanel","region","list"].map(e=>`[role=${e}]`).join()}`;function rg(e){let t=ar(e);if(tr(t))
return t;let r=S(t)?.length??0,n=t;for(let l=N(t);l&&x(l)!=="html";l=N(l)){n=l;let i=l.scrollHeight>l.clientHeight+1&&/auto|scroll/.test(getComputedStyle(l).overflowY),
o=!!ye(t,gt)&&(S(l)?.length??0)>r+40;if(i||o||$(l,tg))break}return Je(n)}var St={hosts:[]};function ng(e,t,...r){e.clearOverlay&&ut(),St={hosts:[]};try{let n=JSON.
stringify(sn(t??[],r,()=>ys(document,e,St)));return n.includes("\\ud")?n.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):n}catch(n){if(n instanceof Ue)return JSON.stringify(
n.message);throw n}finally{t||(St.hosts=[])}}function lg(){return St.hosts.length?St.hosts.splice(0):null}function ig(...e){e.forEach(Zt)}function og(){return document.
readyState==="loading"}return Cs(sg);})();
return exported;
})
