(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
var exported=(()=>{var ar=Object.defineProperty;var Zo=Object.getOwnPropertyDescriptor;var Qo=Object.getOwnPropertyNames;var es=Object.prototype.hasOwnProperty;var Gn=(e,t)=>{for(var r in t)ar(e,r,{get:t[r],enumerable:!0})},ts=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let l of Qo(t))!es.call(e,l)&&
l!==r&&ar(e,l,{get:()=>t[l],enumerable:!(n=Zo(t,l))||n.enumerable});return e};var rs=e=>ts(ar({},"__esModule",{value:!0}),e);var mm={};Gn(mm,{addClosedRoots:()=>pm,addressesTo:()=>am,capture:()=>dm,elementOf:()=>Pe,isLoading:()=>fm,pathsTo:()=>sm,regionAround:()=>cm,removeOverlay:()=>tt,
shared:()=>Bn,showOverlay:()=>Gr,staleness:()=>fn,takeSuspectHosts:()=>hm});var Bn={};Gn(Bn,{$:()=>_,$a:()=>Rn,A:()=>O,Aa:()=>tn,Ab:()=>du,B:()=>ql,Ba:()=>li,Bb:()=>hu,C:()=>et,Ca:()=>P,Cb:()=>pu,D:()=>re,Da:()=>dt,Db:()=>Qt,E:()=>L,Ea:()=>M,
Eb:()=>fu,F:()=>ve,Fa:()=>Ce,Fb:()=>mu,G:()=>D,Ga:()=>pt,Gb:()=>fn,H:()=>Bt,Ha:()=>Ye,Hb:()=>tr,I:()=>Ht,Ia:()=>Ge,Ib:()=>Ln,J:()=>Yl,Ja:()=>dn,Jb:()=>ft,K:()=>Gl,
Ka:()=>ou,Kb:()=>Be,L:()=>Ur,La:()=>hn,Lb:()=>mn,M:()=>Xl,Ma:()=>ki,Mb:()=>Se,N:()=>Vt,Na:()=>Ei,Nb:()=>mt,O:()=>_r,Oa:()=>bu,Ob:()=>gt,P:()=>qr,Pa:()=>je,Pb:()=>bt,
Q:()=>Kl,Qa:()=>gn,Qb:()=>zn,R:()=>Ut,Ra:()=>ht,Rb:()=>Dn,S:()=>Yr,Sa:()=>bn,Sb:()=>Rr,T:()=>Gr,Ta:()=>wn,Tb:()=>Ki,U:()=>tt,Ua:()=>yn,Ub:()=>Zi,V:()=>ke,Va:()=>xe,
Vb:()=>Qi,W:()=>E,Wa:()=>ut,Wb:()=>An,X:()=>Jr,Xa:()=>xn,Y:()=>W,Ya:()=>En,Z:()=>Le,Za:()=>rr,_:()=>rt,_a:()=>Tn,a:()=>S,aa:()=>v,ab:()=>vn,b:()=>te,ba:()=>b,bb:()=>kn,
c:()=>kr,ca:()=>I,cb:()=>$n,d:()=>C,da:()=>z,db:()=>Sn,e:()=>A,ea:()=>me,eb:()=>B,f:()=>y,fa:()=>N,fb:()=>Mn,g:()=>Y,ga:()=>J,gb:()=>Cn,h:()=>he,ha:()=>V,hb:()=>$e,
i:()=>Br,ia:()=>q,ib:()=>nt,j:()=>pe,ja:()=>de,jb:()=>_t,k:()=>_l,ka:()=>U,kb:()=>qt,l:()=>Qe,la:()=>Xr,lb:()=>Kt,m:()=>He,ma:()=>Yt,mb:()=>Zt,n:()=>se,na:()=>K,
nb:()=>Ue,o:()=>Hr,oa:()=>ue,ob:()=>zs,p:()=>F,pa:()=>Gt,pb:()=>Ds,q:()=>m,qa:()=>Ls,qb:()=>Vs,r:()=>Re,ra:()=>Ns,rb:()=>Us,s:()=>k,sa:()=>lt,sb:()=>st,t:()=>Dt,
ta:()=>Ve,tb:()=>at,u:()=>$,ua:()=>Z,ub:()=>Xt,v:()=>fe,va:()=>ot,vb:()=>_a,w:()=>X,wa:()=>Fe,wb:()=>pn,x:()=>G,xa:()=>Zr,xb:()=>qe,y:()=>ae,ya:()=>Qr,yb:()=>ct,
z:()=>At,za:()=>en,zb:()=>Pe});function T(e,t){let r=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(r)}var S=T(Node.prototype,"no\
deType"),ie=T(Node.prototype,"firstChild"),oe=T(Node.prototype,"nextSibling"),ns=T(Node.prototype,"previousSibling"),te=T(Node.prototype,"parentNode"),kr=T(Node.
prototype,"isConnected"),C=T(Node.prototype,"textContent"),A=T(Node.prototype,"ownerDocument"),y=T(Element.prototype,"localName"),Ar=T(Element.prototype,"namesp\
aceURI"),Y=T(Element.prototype,"firstElementChild"),he=T(Element.prototype,"nextElementSibling"),Br=T(Element.prototype,"previousElementSibling"),ls=T(Element.prototype,
"shadowRoot"),pe=T(Document.prototype,"documentElement"),_l=T(Document.prototype,"body"),Qe=T(Document.prototype,"title"),He=T(Document.prototype,"URL"),se=T(Document.
prototype,"defaultView"),Hr=T(Document.prototype,"scrollingElement"),is=T(Element.prototype,"assignedSlot"),F=1,ce=3,os=4,ss=9,Ee=11,zt="http://www.w3.org/1999/\
xhtml",Ne=Element.prototype,m=(e,t)=>Ne.getAttribute.call(e,t),Re=e=>Ne.getAttributeNames.call(e),k=e=>Ne.getBoundingClientRect.call(e),Dt=e=>Ne.getClientRects.
call(e),$=(e,t)=>Ne.matches.call(e,t),fe=(e,t)=>Ne.closest.call(e,t),X=(e,t)=>Ne.querySelector.call(e,t),$r=(e,t)=>Node.prototype.contains.call(e,t),G=e=>Node.prototype.
getRootNode.call(e),ae=(e,t)=>Ne.checkVisibility.call(e,t),At=e=>ae(e,{visibilityProperty:!0,opacityProperty:!0});function O(e,t){let r=S(e);return(r===F?Element:
r===Ee?DocumentFragment:Document).prototype.querySelectorAll.call(e,t)}function ql(e,t,r){return(S(e)===Ee?ShadowRoot:Document).prototype.elementFromPoint.call(
e,t,r)}var et=new WeakMap;function re(e){return ls(e)??et.get(e)??null}function L(e){let t=te(e);return t?S(t)===Ee?t.host??null:S(t)!==F?null:is(e)??as(e,t)??t:
null}function as(e,t){let r=et.get(t);if(r)return[...O(r,"slot")].find(n=>n.assignedNodes().includes(e))}function ve(e,t){for(let r=e;r;r=L(r))if(r===t)return!0;
return!1}function Ot(e){return/[^\S ]| {2}/.test(e)?e.replace(/\s+/g," "):e}function D(e){return e?Ot(e).trim():""}function Vr(e,t,r){let n=t==="slot"?e.assignedNodes?.():
null;if(n?.length)return n;if(t==="details"&&!e.open)return[...O(e,":scope > summary")].slice(0,1);let l=[];for(let i=ie(r??e);i;i=oe(i))l.push(i);return l}function Bt(e){
let t=A(e);if(!kr(e)||t===document)return kr(e);let r=se(t);return!!r&&Object.getPrototypeOf(r)!==null&&r.document===t}function Ht(e){for(let t=ie(e);t;t=oe(t))
if(S(t)===ce&&/\S/.test(t.data))return!0;return!1}var Sr=new WeakSet,Yl=new WeakSet,Gl=50,Jl=4,us=3;function Ur(e){return Yl.has(e)?!0:(Sr.has(e)||Sr.has(L(e)??
e))&&Xl(e)}function Xl(e){let t=r=>!/absolute|fixed/.test(getComputedStyle(r).position);return e.clientHeight>=Gl&&qr(e).length>0&&Vt(e).some(r=>t(r)&&k(r).height>
0)}function Vt(e,t=5){let r=[];for(let n=Y(e);n&&r.length<t;n=he(n))r.push(n);return r}function _r(e){let{top:t,bottom:r,height:n}=k(e),l=e;for(let i=0;l&&i<us;i++){
l=Vt(l).find(s=>k(s).height>.9*n);let o=l&&k(l);if(o&&t-o.top>e.scrollTop+Jl)return[t-o.top,o.bottom-r]}return[e.scrollTop,e.scrollHeight-e.clientHeight-e.scrollTop]}
function qr(e){let t=_r(e);return["above","below"].filter((r,n)=>t[n]>Jl)}var Kl=e=>_r(e)[0]!==e.scrollTop||Vt(e).some(t=>k(t).height>e.clientHeight&&getComputedStyle(
t).transform!=="none"),ur=new Map,Te=new Set;function Ut(e){for(let t=G(e);S(t)===Ee;t=G(t.host)){let r=t;if(!r.host)return;r.mode==="closed"&&et.set(r.host,r)}}
function Yr(e,t,r){t.forEach((l,i)=>{ur.set(e[e.length-t.length+i],new WeakRef(l)),Ut(l)});let n=new Set(e);for(let[l,i]of ur){let o=n.has(l)?i.deref():void 0;o?
S(o)===F&&(l<0?Sr:Te).add(o):ur.delete(l)}try{return r()}finally{Te.clear()}}var cs=Object.entries({all:"initial",display:"block",position:"absolute",left:"0",top:"\
0","z-index":"2147483647","pointer-events":"none"}),Nt=null,ds=e=>e===Nt;function Gr(e,t,r){tt();let n=cr("");for(let[i,o]of cs)n.style.setProperty(i,o,"importa\
nt");n.setAttribute("aria-hidden","true");let l=n.attachShadow({mode:"closed"});for(let{outline:i,colour:o}of e)l.append(cr(`${Jn(i)};border:${r}px solid ${o}`));
for(let{label:i,colour:o,ink:s,text:a}of e){let u=`font:${t}px/${i[3]-i[1]}px sans-serif;text-align:center;white-space:nowrap`;l.appendChild(cr(`${Jn(i)};${u};o\
verflow:hidden;background:${o};color:${s}`)).append(a)}Nt=n,pe(document)?.append(n),n.popover="manual",n.showPopover?.()}function tt(){Nt?.remove(),Nt=null}function cr(e){
let t=Document.prototype.createElementNS.call(document,zt,"tarsier-tags");return t.style.cssText=e,t}function Jn([e,t,r,n]){let l=`width:${r-e}px;height:${n-t}p\
x`;return`position:absolute;box-sizing:border-box;left:${e}px;top:${t}px;${l}`}var hs=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function ke(e){return/[^\t\n -~]/.test(e)?e.replace(hs,"$1"):e}function Xn(e){let t=ke(e),r=t.trim();return r.length===t.length?{lead:"",body:r,trail:""}:{lead:t.
slice(0,t.length-t.trimStart().length),body:r,trail:t.slice(t.trimEnd().length)}}var E=e=>e?D(ke(e)):"";function Jr(e,t){let r=n=>/\d/.test(n??"");for(let n=t.indexOf(
e);n>=0;n=t.indexOf(e,n+1))if(!(r(e[0])&&r(t[n-1]))&&!(r(e.at(-1))&&r(t[n+e.length])))return n;return-1}function W(e,t,r){let n=e.get(t);return n===void 0&&(n=r(),
e.set(t,n)),n}function Le(e,t){let r=new Map;for(let n of e)W(r,t(n),()=>[]).push(n);return[...r.values()]}var Kn=60,ps=new Set(["script","style","noscript","te\
mplate","select","textarea","desc","defs"]),rt=class{constructor(){this.labelsByRoot=new Map}given(e){let t=()=>this.labelsOf(e).map(Mr).join(" ");return E(fs(e))||
E(m(e,"aria-label"))||E(t())}implied(e){return E(m(e,"alt"))||E(Mr(e))||E(m(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.test(y(e)))return[];let t=G(
e);return W(this.labelsByRoot,t,()=>{let r=new Map;for(let n of O(t,"label")){let{control:l}=n;l&&W(r,l,()=>[]).push(n)}return r}).get(e)??[]}};function fs(e){let t=m(
e,"aria-labelledby");if(!t)return"";let r=G(e);return t.split(/\s+/).map(n=>n?O(r,`#${CSS.escape(n)}`)[0]:void 0).map(n=>n?m(n,"aria-label")||Mr(n):"").join(" ")}
function*Zl(e){let t=[e];for(let r=0;t.length&&r<Kn;r++){let n=t.pop();if(n!==e&&S(n)===F&&ms(n,e)||(yield n,S(n)!==F||ps.has(y(n)))||n!==e&&Ql(n))continue;let l=[];
for(let i of[re(n),n])for(let o=i&&ie(i);o;o=oe(o))l.push(o);t.push(...l.slice(0,Kn).reverse())}}function ms(e,t){let{display:r,visibility:n}=getComputedStyle(e);
return r==="none"?y(e)!=="title":n==="hidden"&&getComputedStyle(t).visibility!=="hidden"}var Ql=e=>m(e,"aria-label")||m(e,"alt")||m(e,"title");function Mr(e){let t=[];
for(let n of Zl(e))if(S(n)===ce){let l=D(n.data);l&&t.push([l,!!n.parentElement&&!!fe(n.parentElement,"title,[aria-hidden=true]")])}else n!==e&&S(n)===F&&t.push(
[D(Ql(n)),!0]);let r=(n,l)=>t.some(([i,o],s)=>i===n&&(!o||s<l));return t.flatMap(([n,l],i)=>l&&r(n,i)?[]:n).join(" ")}var $e={wrapped:1,heading:2,item:4,undrawn:8,
rtl:16,landmark:32},[nt,_t]=["\uE000","\uE001"],[gs,Zn]=["tarsier-canvas-question","tarsier-canvas-answer"],qt=e=>typeof e=="object"&&e!==null&&Object.hasOwn(e,
"refused")&&!("nodeType"in e),dr={left:0,top:0,right:0,bottom:0};function _(e){return{left:e.left,top:e.top,right:e.right,bottom:e.bottom}}var v=e=>e.right-e.left,
b=e=>e.bottom-e.top,I=e=>e.right<=e.left||e.bottom<=e.top,z=e=>I(e)?0:v(e)*b(e),me=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function N(e,t){return{left:Math.max(
e.left,t.left),top:Math.max(e.top,t.top),right:Math.min(e.right,t.right),bottom:Math.min(e.bottom,t.bottom)}}function J(e,t){return{left:Math.min(e.left,t.left),
top:Math.min(e.top,t.top),right:Math.max(e.right,t.right),bottom:Math.max(e.bottom,t.bottom)}}function V(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&
t.top<e.bottom}function q(e,t,r=1){return t.left>=e.left-r&&t.top>=e.top-r&&t.right<=e.right+r&&t.bottom<=e.bottom+r}function de(e,[t,r]){return t>=e.left&&t<e.
right&&r>=e.top&&r<e.bottom}function U(e,t){return Math.min(e.bottom,t.bottom)-Math.max(e.top,t.top)>.45*Math.min(b(e),b(t))}function Xr(e){let t=[];for(let r of Qn)
for(let n of Qn)t.push([e.left+n*v(e),e.top+r*b(e)]);return t}var Qn=[.5,.1,.9];function hr(e,t,r,n,l){let i=[0,e.a*n,e.c*l,e.a*n+e.c*l],o=[0,e.b*n,e.d*l,e.b*n+
e.d*l],[s,a]=[e.a*t+e.c*r+e.e,e.b*t+e.d*r+e.f];return{left:s+Math.min(...i),top:a+Math.min(...o),right:s+Math.max(...i),bottom:a+Math.max(...o)}}var bs=new Set(
["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","desc","metadata",
"filter"]),Wt=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),ei=new Set(["svg","g","path","re\
ct","circle","ellipse","line","polygon","polyline","use"]),ws=new Set(["progress","progressbar","meter"]),ys=new Set(["div","span","section","article","aside","\
header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),Cr=e=>ys.has(e)||e.includes("-");function xs(e,t){return b(e)<Math.min(12,
.4*b(t))||v(e)<Math.min(12,.4*v(t))}function vs({name:e}){return Wt.has(e)||e==="object"||e==="svg"||e==="text"||e==="foreignObject"}function ks(e){if(e.type!==
"submit"&&e.type!=="reset"&&e.type!=="button")return"";let t=e.type==="submit"?"Submit":e.type==="reset"?"Reset":"";return D(e.hasAttribute("value")?e.value:t)}
function $s(e){return e.contentVisibility==="auto"&&e.display!=="table-row"&&e.role!=="row"}var Ss=e=>e.position==="fixed"||e.position==="absolute"&&e.isDeclaredDialog,
ti=(e,t)=>t==="heading"||e.length===2&&/h[1-6]/.test(e);function Ms({scrollTop:e,scrollHeight:t,clientHeight:r}){let n=e<0?t-r+e:e;return[n/r,(t-r-n)/r]}function Yt({
parent:e,style:t}){let r=e;for(;r?.display==="contents";)r=r.parent;return!!r&&/flex|grid/.test(r.display)&&t.zIndex!=="auto"}var Cs=new Set(["input","select","\
textarea"]),K=e=>Cs.has(e);function ue(e){return m(e,"href")??m(e,"xlink:href")}var ri=0;function Gt(e,t){return ri++,setTimeout(e,t)}function Ls(){let e=Gt(()=>{},
0);return clearTimeout(e),e-ri}var Os=3e3,Et=new WeakMap,ye=null;function Ns(e,t,r,n){if(Lr(),ye=null,n||Et.delete(e),r===null)return;/^(input|textarea)$/.test(
y(e))&&Et.set(e,r);let l=[G(e),A(e)].flatMap(o=>[...O(o,"input,textarea")]),i={before:new Map(l.map(o=>[o,o.value])),secret:ni(t),written:r};ye=i,Gt(()=>{ye===i&&
(Lr(),ye=null)},Os)}function Lr(){if(ye)for(let[e,t]of ye.before){let r=e.value===t?"":ni(e.value);r&&ye.secret.includes(r)&&Et.set(e,ye.written)}}var ni=e=>e.replace(
/[^\p{L}\p{N}]/gu,"").toLowerCase();function lt(e){return ye?.before.has(e)&&Lr(),e.value?Et.get(e):void 0}var Ws={button:"button",submit:"button",reset:"button",
image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbutton",search:"searchbox"},Es={button:"button",summary:"b\
utton",textarea:"textbox",video:"video",audio:"audio"},Kr=new Set(["button","submit","reset","image","checkbox","radio","range","file","color"]),Ts="\u2022\u2022\u2022\u2022",
pr=new WeakSet;function it(e){let t=m(e,"role");return t?t.trim().toLowerCase().split(" ")[0]??null:null}function Ve(e){let t=it(e);if(t&&t!=="presentation"&&t!==
"none")return t;let r=y(e);return r==="input"?Ws[e.type]??"textbox":r==="select"?Rs(e)?"listbox":"combobox":(r==="a"||r==="area")&&ue(e)!==null?"link":Es[r]??(Z(
e)?"textbox":"generic")}var Rs=e=>e.multiple||e.size>1;function Z(e){let t=y(e);if(t==="input")return!Kr.has(e.type);if(t==="textarea")return!0;let r=it(e);return e.
isContentEditable===!0||r==="textbox"||r==="searchbox"}function ot(e){if(y(e)!=="input"&&y(e)!=="textarea")return!1;if(pr.has(e))return!0;if(Kr.has(e.type))return!1;
let t=getComputedStyle(e).getPropertyValue("-webkit-text-security");return($(e,"[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(t))&&
pr.add(e),pr.has(e)}function Fe(e){let t=y(e);if(t==="select")return[...e.selectedOptions].map(Qr).join(", ");if(t!=="input"&&t!=="textarea")return m(e,"aria-va\
luetext")??m(e,"aria-valuenow")??void 0;let{type:r,value:n,files:l}=e;if(r==="file")return[...l??[]].map(o=>o.name).join(", ");if(Kr.has(r)&&r!=="range"&&r!=="c\
olor")return;let i=!!n&&ot(e);return lt(e)??(i?Ts:n)}function Fs(e){let t=(...i)=>Number.parseFloat(i.map(o=>m(e,o)).find(Boolean)??""),r=t("min","aria-valuemin")||
0,n=t("max","aria-valuemax")||(m(e,"role")?100:1),l=(t("value","aria-valuenow")-r)/(n-r);return Number.isFinite(l)?`${Math.round(100*l)}%`:""}function Zr(e){if(y(
e)==="input")return[m(e,"min")||"0",m(e,"max")||"100"];let[t,r]=[m(e,"aria-valuemin"),m(e,"aria-valuemax")];return t&&r?[t,r]:void 0}var Qr=e=>D(e.label||e.text);
function en(e){return y(e)!=="select"?void 0:[...e.options].filter(t=>!$(t,":disabled,[hidden]")).map(Qr)}function tn(e){let t=y(e),r=e,n=[],l=t==="input"&&(r.type===
"checkbox"||r.type==="radio")?li(r):m(e,"aria-checked");l==="true"?n.push("checked"):l==="mixed"&&n.push("mixed");let i=t==="summary"?te(e):null,o=i?String(i.open):
m(e,"aria-expanded");if(o==="true"?n.push("expanded"):o==="false"&&n.push("collapsed"),!$(e,Ps))return n;for(let[s,a]of ii)$(e,a)&&n.push(s);return n}var li=e=>it(
e)==="switch"&&m(e,"aria-checked")||(e.indeterminate&&e.type==="checkbox"?"mixed":String(e.checked)),ii=[["selected","[aria-selected=true]"],["pressed","[aria-p\
ressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["multiline","textarea:not([role=combobox],[aria-multiline=false]),[aria\
-multiline=true]"],["required",":required,[aria-required=true]"],["readonly","input[readonly],textarea[readonly],[aria-readonly=true]"],["invalid","[aria-invali\
d=true],:user-invalid"],["multiple","select[multiple],input[type=file][multiple]"]],Ps=ii.map(([,e])=>e).join(","),js="en es de ja fr ru pt it nl pl tr zh fa vi\
 cs id ko uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms",Is=[1,2,3,5,11,21];function Jt(e){let t=m(fe(e,"[lang]")??A(e).documentElement,"\
lang");try{return Intl.getCanonicalLocales(t?.replace("_","-")??"")[0]}catch{return navigator.language.split("@")[0]}}function Ue(e){return/[\u0660-\uFF19]/.test(
e)?e.replace(/[^\P{Nd}0-9]/gu,t=>{let r=0;for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-r-1));)r++;return String(r%10)}).replaceAll("\u066B",".").replaceAll(
"\u066C",","):e}var zs=e=>Ue(1.5.toLocaleString(Jt(e)))[1]??".";function Ds(e,t){let[,r=e,n="",l=""]=/^(.*)([.,])(\d+)$/.exec(e)??[],i=!r.includes(n)&&(l.length!==
3||n===t||/[.,]|^-?0/.test(r));return+`${r.replace(/[^\d-]/g,"")}${i?".":""}${l}`}var oi=e=>e.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&"),Or=e=>Ue(e).toLowerCase().replace(
/\.|\u0307/g,"").replace(/\s+/g," "),As="\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}",Nr=`(?:(?<=[${As}])|(?![\\p{L}\\p{M}]))`,Bs=new Map;function Hs(e,t){
return W(Bs,`${e} ${t}`,()=>{let[r,n]=[void 0,"numeric"].map(l=>new Intl.DateTimeFormat(e,{month:t,day:l,calendar:"gregory"}));return[...Array(12).keys()].map(l=>{
let i=new Date(2001,l,15),o=n.formatToParts(i).find(c=>c.type==="month")?.value??"",s=[r.format(i),o].map(Or).filter(c=>/\p{L}/u.test(c));t==="short"&&e==="en"&&
s.push(Or(i.toLocaleString("en-GB",{month:t})));let a=s.map(c=>oi(c).replace(/(?<=\d)(?=\p{L})/u," ?").replace(/(?<= )(?=\d)/,"0?")),u="(?:(?<![\\p{L}\\p{M}\\d])0?\
|(?<=[\u5E74\uB144])0?|(?<=\\s)\u05D1)";return new RegExp(`${u}(?:${a.join("|")||"(?!)"})(?!(?<=\\d)\\d)${Nr}`,"u")})})}function Vs(e,t){let r=Or(e.replaceAll("\
.",". "));if(!/\p{L}/u.test(r))return[];let n=(l,i)=>Hs(l,i).map((o,s)=>[r.search(o),s+1]).filter(([o])=>o>=0).sort(([o],[s])=>o-s).map(([,o])=>o);for(let l of[
[Jt(t),"en"],js.split(" ")])for(let i of["long","short"]){let o=l.map(a=>n(a,i)).filter(a=>a.length),s=l.length>2&&o.some(([a])=>a!==o[0]?.[0]);if(o[0])return s?
[]:o[0]}return[]}function Us(e){let t=new Intl.DateTimeFormat(Jt(e)).formatToParts(0).map(r=>r.type);return t.indexOf("day")<t.indexOf("month")}function el(e,t){
let[r,n]=[new Set,new Set];if(!e)return{units:[],ages:[]};for(let i of["long","short"]){let o=new Intl.RelativeTimeFormat(e,{style:i});for(let s of t){let a=new Intl.
NumberFormat(e,{style:"unit",unit:s,unitDisplay:i});for(let u of Is){for(let{type:c,value:d}of a.formatToParts(u))c==="unit"&&r.add(d);n.add(Ue(o.format(-u,s)))}}}
let l=i=>[...i].sort((o,s)=>s.length-o.length).map(o=>oi(o).replace(/\d+/,"\\d+").replace(/\s/g," ?"));return{units:l(r),ages:[...new Set(l(n))]}}var Oe="",Ae={
seconds:"s|secs?|seconds?",units:"ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",states:"left|remaining|new\
|unread|online",counted:"of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s"};function si(){let e=/^en\b|^$/i.test(document.documentElement.lang)?null:
Jt(document.documentElement),{units:t,ages:r}=el(e,["second","minute","hour"]),n=[...el(e,["second"]).units,Ae.seconds].join("|"),l=`(?:${[...t,Ae.units].join("\
|")})`,i=`(?:about |less than )?(?:\\d+|an?|a few) ?(?:${Ae.units}) ago|just now|^now$`;return{age:new RegExp([...r,i].join("|"),"giu"),countdown:new RegExp(`(?\
<![\\d.,:])(?:(\\d+)[ |]*(?:${n})${Nr}|\\d\\d?(?::\\d\\d){1,2})`,"giu"),isTime:new RegExp(`^${l}$`,"iu"),number:new RegExp(`[([\uFF08]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d\
+)*)(?: ?([%\u066A]|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${l})${Nr}))?[)\\]\uFF09]?( \\p{L}+)?`,"giu"),counted:new RegExp(`^[ ${Oe}]*(?:/|%|(?:${Ae.states}|${Ae.counted}\
|${l})(?!\\p{L}))`,"u")}}var Tt,_s=/^\d+([./-])\d+\1\d+/,qs=new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${Oe}?)$`,"u"),Ys=/[\p{L}\p{M}]\.? $/u,Gs=new RegExp(
`\\p{L}(?:: ?${Oe}?| ${Oe})$`,"u"),Js=2,rn=e=>/\p{Nd}|ago|now/iu.test(e);function nn(e,t={}){if(!rn(e))return e;Tt??=si();let{age:r,number:n,isTime:l,counted:i}=Tt,
o=Ue(e).replace(r,"");return o.replace(n,(s,a,u="",c="",d)=>{let h=d+s.indexOf(a),p=`${t.before??""}${Oe}${o.slice(0,h)}`,f=`${o.slice(h+a.length)}${Oe}${t.after??
""}`;return _s.test(a)||qs.test(p)||!a.includes(":")&&!l.test(u)&&(/[?？؟]/.test(f)||!u&&!i.test(f)&&Xs(a,p,f,t))?s:ai(c)}).replace(/ +/g," ").trim()}var ai=e=>e.
replace(/(ies|e?s|y|e)$/,"");function Xs(e,t,r,n){if(/[.,/]/.test(e)||/(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(t))return!1;let l=e.length>Js;return Ys.test(t)?l||
!n.isLabel:n.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(r):l&&(Gs.test(t)||t===Oe&&!/^ \p{Ll}/u.test(r))}var Ks=`(?= (?:${Ae.states})\\)?$)`,Zs=[["bracketed",/(?<=.)[([（][ |]*(\d{1,3})\+?[ |]*[)\]）]$/u],
["bracketed",new RegExp(`(?<=^|[,:(|] ?)(\\d+)${Ks}`,"u")],["bare",/(?<=\| |^[\p{L}\p{M}]+ )(\d\d?)\+?$/u]],Qs=[/(?<=^|\| )(\d+)( \p{L}+)$/u,/^(\d\d?)(?= \|)/];
function ea(e,t,r){if(!rn(e))return e.replaceAll(" | "," ");Tt??=si();let{age:n,countdown:l}=Tt,i=Ue(e).split(" | "),o=i.filter(c=>i.length===1&&!t||c.replace(n,
"")).join(" | ");o=o.replace(l,(c,d)=>{let h=Number(d??c.split(":").reduce((p,f)=>60*p+Number(f),0));return r.push({value:h,form:d?"seconds":"clock"}),Oe});let s=t?
Qs.map(c=>["ofALink",c]):[],[a,u]=[...Zs,...s].find(([,c])=>c.test(o))??[];if(a&&u){let[,c,d=""]=u.exec(o);r.push({value:Number(c),form:t&&a==="bracketed"?"ofAL\
ink":a}),o=o.replace(u,ai(d))}return o.replace(/[ |]+/g," ").trim()}function ta(e,t,r){return(e.length<t.length?t:e).every(({form:n},l)=>{let[i,o]=[e[l]?.value??
0,t[l]?.value??0],s=Math.abs(o-i);return n==="clock"?!s||s<=r+2&&(i%5>0||o%5>0):n==="seconds"?s<=r+5:n==="ofALink"?o<=3*i+10:n==="bare"?s<=3:s<=10||Math.abs(i-o-
r)<=2})}var ra=/\b(un)?sav(ed|ing)\b|\bsync(ed|ing)\b|gespeichert|enregistr[ée]|guarda(do|ndo)|salva(to|ndo)|\bsalvo\b|opgeslagen|zapisano|сохран[её]н|збережен|kaydedil|[已未]保存|保存(中|済|し)|저장(됨| 중)|تم الحفظ|נשמר|सहेजा गया|tersimpan|đã lưu/iu,
na=3,la=class{constructor(e,t,r){this.node=e,this.kind=t,this.raw=r,this.before=""}get name(){let{kind:e,raw:t,before:r,after:n}=this;if(e==="key"||e==="value")
return t;let l=e==="button";return this.knownName??=nn(t,{before:r,after:n,isHeading:e==="heading",isLabel:l}),this.knownName}get isWording(){return this.knownIsWording??=
(this.kind==="words"||this.kind==="heading")&&/[\p{L}\p{N}]/u.test(this.name),this.knownIsWording}get isProgressNote(){let{raw:e,kind:t}=this,r=t==="words"&&e.split(
" ").length<=na;return/(…|\.\.\.)$/.test(e)||r&&ra.test(e)&&!/[:"“]|.\p{Lu}/u.test(e)}},st="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",ia=new Set(["sc\
ript","style","output","svg","noscript","template"]),oa=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,sa=/^(legend|caption)$/,aa=/^(button|switch|checkbox|menuitem)$/,
ua=/^data-(?!test|react)([\w-]+-)?(id|key)$/,ca=400,ln=300;function at(e){let t=[],r=ca,n=(o,s,a)=>a&&t.push(new la(o,s,a)),l=(o,s,a)=>{let u=S(o);if(u===ce){let{
data:g}=o,w=t.at(-1);w&&S(w.node)===ce&&w.node===da(o)?[w.node,w.raw]=[o,w.raw+g]:/\S/.test(g)&&n(o,s,g.slice(0,ln))}if(u!==F)return;let c=o,d=y(c),h=m(c,"role")??
"";if(ia.has(d)||h==="slider"||!a&&(oa.test(h)||ha(c)))return;if(a)for(let g of pa(c))n(o,"key",g);if(K(d)||d==="img"){let[g,w]=ma(c,d);n(o,s==="button"?s:g,w);
return}d==="a"&&!t.some(g=>g.kind==="key")&&n(o,"key",fa(c));let p=d==="button"||aa.test(h),f=s!=="words"?s:ti(d,h)||sa.test(d)?"heading":p?"button":s;for(let g of[
re(c),c])for(let w=g&&ie(g);w&&r-- >0;w=oe(w))l(w,f,!1)};for(let o of e)l(o,"words",!0);let i="";return t.forEach((o,s)=>{let a=Ot(o.raw);o.raw=a.trim(),o.before=
i,o.after=t[s+1]?.raw.slice(0,20),o.kind!=="key"&&o.kind!=="value"&&(i=a.slice(-20))}),t}function da(e){let t=e.previousSibling;return t&&S(t)===Node.COMMENT_NODE?
t.previousSibling:t}var ha=e=>m(e,"contenteditable")!==null;function pa(e){return Re(e).filter(t=>ua.test(t)).map(t=>`${t}=${m(e,t)}`)}function fa(e){let t=ue(e)??
"";return/^(#?|javascript:.*)$/.test(t)?"":t.slice(0,ln)}function ma(e,t){if(t==="img"){let r=m(e,"alt");return r?["words",r]:["value",(m(e,"src")??"").slice(-80)]}
return t==="select"?["value",Fe(e)??""]:["value",!Z(e)||ot(e)||lt(e)||$(e,"[type=hidden],[tabindex='-1'][name]")?"":e.value.slice(0,ln)]}var ui=e=>e.flatMap(({kind:t,
raw:r})=>t==="value"||t!=="button"&&/\p{Nd}/u.test(r)?r:[]),ci=e=>e.flatMap(({kind:t,raw:r,node:n})=>t==="value"&&K(y(n))&&/\p{L}/u.test(r)?r:[]),ga=6;function on(e,t){
let r=[];for(let n of[Br,he])for(let l=n(e),i=0;l&&i<t;l=n(l),i++)y(l)===y(e)&&r.push(l);return r}var ut=e=>`${y(e)} ${m(e,"class")?.trim().split(/\s/)[0]}`;function ba(e){
return on(e,1).some(t=>tl(t)===tl(e))}function tl(e){let t="",r=Y(e);for(let n=0;r&&n<ga;r=he(r),n++){let l=Y(r);t+=`${y(r)}>${l?y(l):""},`}return t}var Xe=e=>({
holder:e,before:0,after:0}),wa=new Set(["li","tr","article"]),ya="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",
rl=/\p{Nd}+|(?<!\p{L})\p{Lu}(?!\p{L})/gu,fr=3,nl=16,xa=12,va=12,ka=2,ll=new WeakSet,$a=class{constructor(e){this.fragments=at(Wa(e)),this.isRow=Xt(e.holder)}get names(){
return this.knownNames??=new Set(this.fragments.map(({name:e})=>e)),this.knownNames}get words(){return this.knownWords??=sn(this.fragments),this.knownWords}get keys(){
return this.fragments.filter(({kind:e})=>e==="key").map(({name:e})=>e)}},Sa=class{constructor(){this.passages=new Map,this.repeats=new Map}read(e){return W(this.
passages,e.before||e.after?e:e.holder,()=>new $a(e))}isRecord(e){return W(this.repeats,e,()=>{let t=()=>!/^t[dh]$/.test(y(e))&&ba(e)&&!Rt(e),r=ll.has(e)||Xt(e)||
t();return r&&ll.add(e),r})}nameOf(e,[t,r=0]=[]){let n=this.read(e);if(n.name)return n.name;let l=(t?.slice(Math.max(0,r-fr),r+fr+1)?.filter(i=>i!==e)??on(e.holder,
fr).map(Xe)).map(i=>this.read(i));return n.name=Ma(n,l),n.name}};function Ma(e,t){let r=e.fragments.filter(h=>h.isWording),n=r.length?r:e.fragments.filter(({kind:h,
name:p})=>h==="button"&&p),l=({name:h})=>!t.some(p=>p.names.has(h)),i=n.findIndex(l),o=[...e.keys,...n.slice(0,i+1||void 0).map(({name:h})=>h)],s=[h=>h.words,Ca].
some(h=>{let[p,f]=[h(e),h(e).replace(rl,"")];return p!==f&&t.some(g=>h(g).replace(rl,"")===f)}),a=i<0&&(!n.length||t.some(h=>h.words===e.words));if(i<0)return{start:o,
whole:o,isNumbered:s,needs:a?"figures":"allWords"};let u=n.length>va?i+ka:void 0,c=h=>h.isProgressNote&&!/(…|\.\.\.)$/.test(h.raw),d=r.slice(i+1,u).filter(h=>l(
h)&&!c(h));return{start:o,whole:[...o,...d.map(({name:h})=>h)],isNumbered:s,needs:"ownWords"}}var Ca=({fragments:e})=>e.find(({kind:t})=>t==="words")?.raw??"",sn=e=>e.
flatMap(t=>t.isWording?t.name:[]).join("	"),Xt=e=>wa.has(y(e))||$(e,ya);function Rt(e,t=k(e)){return/^(header|footer|main|nav|aside)$/.test(y(e))||b(t)>innerHeight}
function La(e){let t=Oa(e),r=new Map;for(let n of Le([...new Set(t)],te)){let l=n.length>1?Na(te(n[0]),new Set(n)):n.map(Xe);for(let[i,{holder:o}]of l.entries())
r.set(o,[l,i])}return t.map(n=>r.get(n))}function Oa(e){let t=new Map;for(let r of e)for(let n=L(r);n&&(t.get(n)??0)<2;n=L(n))t.set(n,(t.get(n)??0)+1);return e.
map(r=>{let n=r;for(let l=0;l<xa;l++){let i=L(n);if(!i||t.get(i)!==1)break;n=i}return n})}function Na(e,t){let r=[],n=[0];for(let h=ie(e);h;h=oe(h))t.has(h)?n[r.
push(h)]=0:di(h)&&(n[r.length]=n[r.length]+1);let l=n.slice(1,-1),[i=0,o=0,s]=[n[0],n.at(-1),l.reduce((h,p)=>Math.min(h,p))],a=r.every(h=>y(h)==="li"),u=s>nl||a?
0:s,c=o<u?o:i<u?u-i:u,d=o>=u&&i>=u;return r.map((h,p)=>{let f=p?n[p]:Math.min(i,u+c),g=d?u:Math.min(p?f-c:Math.min(f,u-c),nl);return{holder:h,before:u?g:0,after:c}})}
var di=e=>S(e)===F||S(e)===ce&&/\S/.test(e.data);function Wa({holder:e,before:t,after:r}){if(!t&&!r)return[e];let n=(l,i)=>{let o=[];for(let s=i(e);s&&o.length<
l;s=i(s))di(s)&&o.push(s);return o};return[...n(t,ns).reverse(),e,...n(r,oe)]}var Ct="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[ro\
le=alertdialog],[role=banner],body>header,body>footer",Ea=`section,article,fieldset,table,form,${Ct.replace(",body>header","")}`,Ta=120,Ra=4,Fa=[],Pa=class{constructor(e){
this.records=e,this.heads=new Map,this.indexedRoots=new Set,this.chains=new Map,this.known=new Map}over(e){let t=this.chainOf(e),r=this.laterOne(e,t[0]);return r?
[r,...t]:t}chainOf(e){let t=[],r=e;for(;r&&!this.chains.has(r);r=$(r,Ct)?null:L(r))t.push(r);let n=r&&this.chains.get(r)||Fa,l=r;for(let i of t.reverse())l&&!this.
chains.has(i)&&this.numberChildren(l,n),n=this.chains.get(i)??n,this.chains.set(i,n),l=i;return n}numberChildren(e,t){let r=this.headsOf(e),n=t;for(let l=r&&(re(
e)?.firstElementChild??Y(e));l;l=he(l)){$(l,Ct)||this.chains.set(l,n);let i=r?.get(l),o=i&&this.described(i);o?.name&&(n=[o,...n.filter(s=>s.rank<o.rank||t.includes(
s))])}}headsOf(e){let t=re(e)??G(e);if(!this.indexedRoots.has(t)){this.indexedRoots.add(t);for(let r of O(t,st))ae(r)&&this.index(r)}return this.heads.get(e)}index(e){
let t=D(C(e)).length;for(let r=e,n=L(r);n;r=n,n=L(r)){let l=W(this.heads,n,()=>new Map);if(l.has(r)||(l.set(r,e),l.size>1||$(n,Ea)||this.records.isRecord(n))||D(
C(n)).length>t+Ta)return}}laterOne(e,t){let r=e;for(let n=0;n<Ra&&!$(r,Ct);n++){let l=L(r);if(!l||t&&ve(t.element.deref()??null,l))return;let[i,o]=this.headsOf(
l)?.entries().next().value??[];if(i&&o&&i!==r){let[s,a]=[k(r),k(i)];return s.height<a.height+100||s.bottom<=a.top?this.described(o):void 0}r=l}}described(e){let t=()=>Number(
m(e,"aria-level")??y(e)[1])||6;return W(this.known,e,()=>({element:new WeakRef(e),name:Ft(e),rank:t()}))}};function Ft(e){return e&&$(e,st)?sn(at([e])).replaceAll(
"	"," "):""}var hi="[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",ja=5,Ia=100,il=400;function pi(e,t,r,n){if(e.
kind!==t.kind)return!1;if(e.words===t.words||r==="exact")return e.words===t.words;let l=r==="link"||$(n,`${hi},[role=treeitem],nav *`),i=r==="text"||$(n,"tr,[ro\
le=row],[role=gridcell]"),o=({words:u},c)=>{let d=u.split(`
`).map(h=>{let p=h.split(" | ");return i||p.length>ja||p.length>1&&h.length>Ia?p.map((f,g)=>nn(f,{before:p[g-1],after:p[g+1]})).join(" "):ea(/^\d+$/.test(h)&&/\p{L}/u.
test(u)?`| ${h}`:h,l,c)});return D(d.join(" "))},[s,a]=[[],[]];return o(e,s)===o(t,a)&&ta(s,a,(t.takenAt-e.takenAt)/1e3)}function fi(e,t){let r=performance.now(),
n=y(e),l=m(e,"role")??"",i=n==="th"||l==="columnheader"?"":m(e,"aria-label")??"";if(K(n)){let d=/checkbox|radio|submit|button/.test(e.type),h=t.labelsOf(e)[0],p=h?
at([h]).filter(g=>g.kind==="words"||g.kind==="heading"):[],f=d&&p.some(g=>/\p{Nd}/u.test(g.raw))?p.map(g=>g.raw).join(" | "):p.find(g=>g.isWording)?.raw??"";return{
kind:`${n}|${l}|${m(e,"name")}|${d?m(e,"value"):""}`,takenAt:r,words:`${i}
${f}`}}let o=`${n}|${l}|${ue(e)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(l)||Z(e)))return{kind:o,takenAt:r,words:l==="combobox"?"":i};let s=/treeitem|menuitem/.
test(l)&&za(e)||e,a=Y(s)?Da(s):C(s),u=D(a?.slice(0,4*il)).slice(0,il),c=/\p{L}/u.test(u)||i?"":Aa(e);return{kind:o,takenAt:r,words:`${i}
${u}
${c}`}}function za(e){let[t,...r]=[...e.children].filter(l=>!$(l,"ul,[role=group],[role=menu]")),n=!r.some(l=>C(l)?.trim());return t&&C(t)?.trim()&&n&&!Ht(e)?t:
void 0}function Da(e){let t=C(e)??"";return rn(t)?at([e]).flatMap(r=>r.kind==="key"||r.kind==="value"?[]:r.raw).join(" | "):t}function Aa(e){let t=Re(e).filter(
n=>/(^|-)title$/.test(n)).map(n=>m(e,n)).find(Boolean),r=y(e)==="img"?e:X(e,"img");return t||r&&(m(r,"alt")||m(r,"src")?.slice(-80))||""}var Kt=class{constructor(){
this.steps=new Map,this.paths=new Map}of(e){let t=this.paths.get(e);if(t)return t;let r=[],n=e;for(;n&&S(n)===F&&!this.paths.has(n);){r.push(n);let i=te(n);n=i&&
S(i)===Ee?i.host:i}let l=n&&this.paths.get(n)||{trees:[],closed:!1};for(let i of r.reverse())l=this.extended(l,i),this.paths.set(i,l);return l}extended({trees:e,
closed:t},r){let n=te(r);if(S(n)===ss)return{trees:[Ba(n)],closed:t};this.steps.has(r)||this.numberChildren(n);let l=this.steps.get(r);if(S(n)===F)return{trees:[
...e.slice(0,-1),`${e.at(-1)}/${l}`],closed:t};let i=et.has(n.host);return{trees:[...e,l],closed:t||i}}numberChildren(e){let t=new Map,r=A(e).contentType==="tex\
t/html",n=S(e)===Ee,l=0;for(let i=ie(e);i;i=oe(i)){if(S(i)!==F)continue;l++;let o=y(i);r&&!n&&Ar(i)===zt&&Ha.test(o)?W(t,o,()=>[]).push(i):this.steps.set(i,`*[${l}\
]`)}for(let[i,o]of t)o.forEach((s,a)=>{this.steps.set(s,i==="body"&&o.length===1?i:`${i}[${a+1}]`)})}};function Ba(e){let t=Document.prototype.getElementsByTagName.
call(e,"html");return e.contentType==="text/html"&&t.length===1&&te(t[0])===e?"html":"*[not(parent::*)]"}var Ha=/^[a-z][a-z\d_-]*$/;function mi(e,t){let r=e;for(let n of t){
if(!r)break;if(n===-1)r=re(r);else{r=ie(r);for(let l=0;r&&l<n;l++)r=oe(r)}}return r&&S(r)===F?r:null}function Zt(e){let t=[],r=e;for(let l=te(r);l;l=te(r)){let i=0;
for(let o=ie(l);o&&o!==r;o=oe(o))i++;t[t.length]=i,r=l,S(l)===Ee&&(t[t.length]=-1,r=l.host)}let n=[];for(let l=t.length;l--;)n[n.length]=t[l];return n}var Va=20,
Ua=500,Wr=new WeakMap,mr=new Map,ne=null;function _a(e,t){ne=null;let r={text:t.trim(),at:performance.now()};for(let n=e;n;n=L(n))Wr.set(n,[r,...Wr.get(n)??[]].
slice(0,Va))}var gi=(e,t)=>t&&Wr.get(t)?.flatMap(({text:r,at:n})=>n>=e?r:[])||[];function an(e,t){let r=n=>n.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();return e.
some(n=>r(n).startsWith(r(t)))}function bi(e,t){let r=t.value?.trim?.();return!r||!an(gi(0,t),r)?!1:e.includes(r)||e.includes(nn(r)||r)}function qa(e){if(ne=null,
!e)return;let[t,r]=[A(e),Zt(e)],n={title:Ft(e),titleNow:()=>Ft(mi(t,r))};ne=n,Gt(()=>{ne===n&&(un(n.title),ne=null)},Ua)}function un(e){let t=ne?.titleNow();return ne&&
t&&t!==ne.title&&(mr.set(t,mr.get(ne.title)??ne.title),ne=null),mr.get(e)??e}var Ya=14,Ga=3,wi=64,Ja=4,ol=16,cn=class{constructor(e){this.names=e,this.records=new Sa,
this.headings=new Pa(this.records),this.dialogs=new Map}takeAll(e){let t=e.map(({element:n})=>{let l=fi(n,this.names),i=l.kind+l.words.replace(/\p{Nd}+/gu,"");return{
label:l,use:"link",contexts:[],headings:[],signature:i}}),r=[...e.keys()].filter(n=>!e[n]?.identifiedByAddress);for(let n of Le(r,l=>t[l]?.signature)){let l=n.map(
s=>[s,e[s],t[s]]),i=n.length>1?La(l.map(([,{element:s}])=>s)):[],o=(s,a)=>{let[u,c,d]=l[s],h=!!c.node&&!/\p{L}/u.test(d.label.words);return t[u]=this.placed(c,d,
i[s],a||h),t[u].signature};for(let s of Le([...n.keys()],a=>o(a,!1)))if(s.length>1)for(let a of s)o(a,!0)}return t}placed(e,t,r,n){let{element:l,shown:i}=e,o=[t.
signature],s=Xa(e),a=this.recordsAround(e,s,r,n,o),u=a.length>0,c=this.headings.over(l),d=this.dialogAround(i,s,u)??(u?null:this.beside(i,s,c));d&&a.push(d);let h=n||
r&&!u?"exact":e.node?"text":"control",p=a.length||c.length||$(l,hi)?void 0:yi(l);return o.push(h==="exact"?t.label.words:"",...d?.required??[],...c.map(({name:f})=>u?
un(f):f),p?.[0]??""),{label:t.label,use:h,contexts:a,headings:c,view:p,signature:o.join(`
`)}}recordsAround({element:e,shown:t},r,n,l,i){let o=n?.[0][n[1]],s=o?.holder===t&&o.before+o.after>0?[o]:[];for(let p=r,f=1;p&&f<Ya&&p.name!=="body";p=p.parent,
f++)p.element===o?.holder&&!Rt(p.element,p.rect)?s.push(o):this.records.isRecord(p.element)&&s.push(Xe(p.element));let a=s.length>0&&(t!==e||Z(e)),u=[],[c,d]=[!1,
!1],h=null;for(let p of s){let f=this.records.read(p),{fragments:g}=f;if(c&&(d||!f.isRow)){let w=g.find(x=>x.isWording);w&&(w.kind==="heading"||!h||!$r(h,w.node))&&
(u.push(xt(p,"record",[w.name])),i.push(w.name))}else{let w=g.filter(H=>!$r(t,H.node));if(!w.some(H=>H.kind!=="button"||f.isRow||p===o))continue;let{start:x,whole:j,
needs:Q,isNumbered:we}=this.records.nameOf(p,p===o?n:void 0),R=a?x.filter(H=>w.some(ze=>ze.name===H)):j,ee=xt(p,"record",R);(l||Q==="figures")&&(ee.figures=ui(w)),
we&&(ee.values=ci(g)),(l||Q!=="ownWords")&&!a&&(ee.allWords=f.words),u.push(ee),i.push(...f.keys,a?sn(w):f.words,...ee.figures??[]),c||=w.some(H=>H.isWording),d||=
f.isRow&&c}h=L(p.holder)}return u}dialogAround(e,t,r){let n=[],l;for(let a=t;a&&l===void 0;a=a.parent)l=this.dialogs.get(a),l===void 0&&n.push(a)&&Za(a)&&(l=a);
for(let a of n)this.dialogs.set(a,l??null);if(!l)return null;let i=Xe(l.element),o=({node:a})=>fe(a.parentElement??i.holder,"[role=option],[role=grid],[role=men\
uitem],a,label"),s=sl(this.records.read(i).fragments,e,!0,Ja).flatMap(a=>o(a)?[]:a.name);return r&&!s.length?null:xt(i,"dialog",r?s.slice(0,1):s)}beside(e,t,r){
for(let n=t,l=0;n&&l<Ga&&n.name!=="body";n=n.parent,l++){let i=b(n.rect)<=wi;if(!i&&(r.length||Rt(n.element,n.rect)))return null;let o=Xe(n.element),{fragments:s}=this.
records.read(o),a=i&&!/\p{L}/u.test(C(e)??""),u=sl(s,e,a,ol);if(u.length&&s.length>ol)return null;let c=u.flatMap(({node:d,name:h})=>Ka(o.holder,d)?[]:h);if(c.length)
return xt(o,"beside",i?c:c.slice(0,1))}return null}};function Xa({shown:e,rendered:t}){let r=t;for(;r.parent&&!ve(e,r.element);)r=r.parent;return r.element===e?
r.parent:r}function xt({holder:e,before:t,after:r},n,l){return{holder:new WeakRef(e),before:t,after:r,of:n,required:l}}function sl(e,t,r,n){let l=Node.DOCUMENT_POSITION_PRECEDING|
(r&&!Z(t)?Node.DOCUMENT_POSITION_FOLLOWING:0),i=[];for(let o of e){let s=o.isWording&&!o.isProgressNote?t.compareDocumentPosition(o.node):0;if(s&l&&!(s&Node.DOCUMENT_POSITION_CONTAINED_BY)&&
i.push(o)===n)break}return i}function Ka(e,t){for(let r=t.parentElement;r&&r!==e;r=L(r))if(/absolute|fixed/.test(getComputedStyle(r).position))return me(k(r))[1]>
k(e).bottom;return!1}function Za(e){if(e.isDeclaredDialog||!e.outOfFlow)return e.isDeclaredDialog;let{element:t,rect:r}=e;return b(r)>wi&&b(r)<.6*innerHeight&&v(
r)<.9*innerWidth&&!Rt(t,r)&&!Xt(t)}function yi(e){let t=A(e);return[He(t).replace(/#(?![/!]).*/,""),Qe(t)]}var Qa="input:is([role=combobox],[aria-autocomplete],\
[aria-haspopup=listbox]),[role=combobox] input",eu="textarea,[role=textbox]:empty:not(input,[contenteditable])",xi=`${Qa},${eu},input[type=range]`,tu=5,ru=160,Er={
width:80,height:14};function dn(e){if(!$(e,xi)||!ae(e))return null;let t=$(e,"input[type=range]")?"slider":y(e)==="input"?"combobox":"editor",r=t==="slider"?nu(
e):t==="editor"?iu(e):lu(e);return r&&{field:e,box:r,kind:t}}function*Pt(e){let t=L(e);for(let r=0;t&&r<tu&&y(t)!=="body";t=L(t),r++)yield t}function nu(e){let{
clip:t,clipPath:r}=getComputedStyle(e),n=L(e);return(t!=="auto"||r!=="none")&&n&&k(n).width<=48?n:null}function lu(e){if(al(e)&&getComputedStyle(e).opacity!=="0")
return null;for(let t of Pt(e)){let r=[...O(t,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];if(k(t).height>ru||r.some(n=>n!==e&&ae(n)))
break;if(al(t))return t}return(k(e).width<12?[...Pt(e)].find(t=>k(t).width>40):null)??null}function al(e){let{borderBottomWidth:t,boxShadow:r}=getComputedStyle(
e);return Number.parseFloat(t)>0||r!=="none"}function iu(e){if($(e,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label])")||!vi(e))return null;for(let t of Pt(
e)){let{width:r,height:n}=k(t);if(r<Er.width||n<Er.height)continue;let l=i=>i!==e&&(ki(i)||getComputedStyle(i).cursor==="text");return getComputedStyle(t).position!==
"static"&&[t,...O(t,":scope > *, :scope > * > *")].some(l)?t:null}return null}function ou(e){if(y(e)!=="textarea"||!vi(e))return!1;let t=[...Pt(e)].find(r=>k(r).
height>=Er.height);return m(e,"aria-multiline")==="false"||!!t&&!!X(t,":scope > canvas")}function vi(e){let{opacity:t,zIndex:r,position:n,color:l}=getComputedStyle(
e),i=({width:u,height:c})=>u<12||c<4,o=t==="0"||r.startsWith("-")||l==="rgba(0, 0, 0, 0)",[s,a]=[k(e),k(L(e)??e)];return n!=="static"&&(i(s)||i(a)||o&&s.height<
40&&!e.value?.includes(`
`))}var hn=e=>dn(e)?.box??e,ki=e=>/mono|courier|consolas|menlo/i.test(getComputedStyle(e).fontFamily);function $i(e,t,r){return!pi(e.label,fi(t,r.names),e.use,t)||
e.view&&yi(t).every((n,l)=>n!==e.view?.[l])?"":Si(e,t,r,!1)}function su(e,t,r){let n=(l,i)=>Mi(e,l,t.contexts[i]?.values??[],r)===null;return pi(e.label,t.label,
e.use,r)&&e.contexts.every(n)}function Si(e,t,r,n){for(let o of e.contexts){let s=n&&o.of==="beside"?null:au(e,o,t,r,n);if(s!==null)return s}let l=e.contexts[0]?.
of==="record"?un:o=>o,i=e.headings.length?r.headings.over(t):[];return i.some(({name:o})=>bi(o,t))?null:e.headings.find(({element:o,name:s})=>{let a=o.deref();return!(a&&
ae(a)&&Ft(a)===s)&&!i.some(u=>l(u.name)===l(s))})?.name??null}function au(e,t,r,n,l){let{of:i,required:o,allWords:s,figures:a}=t,u=t.holder.deref();if(!u||!ve(r,
u))return o.at(-1)??"";let{fragments:c,names:d,words:h}=n.records.read({...t,holder:u});if(i!=="record"&&c.some(w=>w.isWording&&bi(w.raw,r)))return null;let p=hn(
r),f=c.filter(w=>!$r(p,w.node)),g=o.find(w=>!d.has(w));return g!==void 0?l&&!f.some(w=>w.isWording)?null:g:s!==void 0&&s!==h&&!$(u,":hover")?s:(a?Li(a,ui(f),Ci(
e,t)):null)??(l&&Z(r)?null:Mi(e,t,ci(c),r))}function Mi(e,t,r,n){if(!t.values)return null;let l=Ci(e,t);return t.values.length?Li(t.values,r,l):Z(n)||r.every(i=>an(
l,i))?null:""}function Ci({label:e},{holder:t,before:r,after:n}){let l=t.deref();return gi(e.takenAt,l&&r+n?L(l):l)}function Li(e,t,r){let n=e.filter(o=>!t.includes(
o)),l=t.filter(o=>an(r,o)).length+r.filter(o=>!o).length,i=!n.length&&t.length===e.length&&t.some((o,s)=>o!==e[s]);return n.length>l||i?n[0]??"":null}var ul=5e3,
cl=-1,le=new Map,_e=new WeakMap,Ke=new Map,uu=0,dl=0;function pn(e,t,r){let n=new cn(r),l=n.takeAll(e),i=new Map,o=e.map((d,h)=>{let p=l[h],f=`${t} ${d.part} ${p.
signature}`;return i.set(f,(i.get(f)??0)+1),{each:d,print:p,signature:f,entry:void 0}}),s=({print:d,element:h})=>{let p=h?.deref();return!!d&&!!p&&Bt(p)&&$i(d,p,
n)===null},a=(d,{each:h,print:p,signature:f})=>d.signature===f&&i.get(f)===1&&su(d.print,p,h.element);for(let d of o){let h=_e.get(d.each.element)?.get(d.each.part);
h?.element?.deref()===d.each.element&&(a(h,d)||s(h))&&(d.entry=h)}let u=new Set(o.map(({entry:d})=>d));for(let d of o){if(d.entry)continue;let h=Ke.get(d.signature),
p=h&&!u.has(h)&&a(h,d)&&!s(h);d.entry=Oi(d.each.element,d.each.part,p?h:void 0)}let c=o.map(({each:d,print:h,signature:p,entry:f})=>{let g=f;return g.print=h,g.
node=d.node&&new WeakRef(d.node),g.span=d.span,Ni(g,i.get(p)===1?p:void 0),g.signature||Ke.delete(p),g.key});return cu(),c}function Oi(e,t,r={key:++uu}){return r.
element=new WeakRef(e),le.set(r.key,r),W(_e,e,()=>new Map).set(t,r),r}function Ni(e,t){e.signature&&Ke.get(e.signature)===e&&Ke.delete(e.signature),e.signature=
t,t&&Ke.set(t,e)}function cu(){if(le.size<2*dl+ul)return;let e=[...le.values()].filter(t=>{let r=t.element?.deref();return!r||![..._e.get(r)?.values()??[]].includes(
t)||!Bt(r)});for(let t of e.slice(0,-ul/2))Ni(t,void 0),le.delete(t.key);dl=le.size}function qe(e){return Oi(e,cl,_e.get(e)?.get(cl)).key}var ct=e=>_e.get(e)?.get(
0)?.key,Pe=e=>le.get(e)?.element?.deref()??null,du=e=>le.get(e)?.node?.deref(),hu=e=>le.get(e)?.span,pu=e=>ct(e)===void 0&&[..._e.get(e)?.keys()??[]].some(t=>t>
0);function Qt(e){let[t,r]=[Pe(e),le.get(e)?.print];if(!t||!Bt(t))return{refused:"gone"};let n=r?$i(r,t,new cn(new rt)):null;if(n===null)return t;let l=ct(t);return{
refused:"changed",detail:n.replaceAll("	"," "),keyNow:l===e?void 0:l}}function fu(e){let[t,r]=[Pe(e),le.get(e)?.print];return!!t&&(!r||Si(r,t,new cn(new rt),!0)===
null)}function mu(e){let[t,r]=[Pe(e),le.get(e)?.print],n=t?.control??t,l=r?.contexts[0]?.of==="record"&&n&&$(n,"[type=checkbox],[role=checkbox]");qa(l?r.headings[0]?.
element.deref():null)}function fn(e){let t=Qt(e);return qt(t)?t:null}var hl=25e4,gr=500,pl=2e7,Be=class extends Error{constructor(e,t){super(`The page has more \
than ${e.toLocaleString("en")} ${t}, which is the limit. Pass scope="viewport" and scroll, or a Locator for a part of it.`)}};function mn(e,{viewportOnly:t,scope:r}){
if(!(t||r)){if(Document.prototype.getElementsByTagName.call(e,"*")[hl])throw new Be(hl,"elements");if(se(e).length>gr&&O(e,"iframe,frame").length>gr)throw new Be(
gr,"frames")}}function fl(e){if(e>pl)throw new Be(pl,"characters of text")}var vt=new Map,De;function P(e){let t=vt.get(e);return t||(vt.size>2e3&&vt.clear(),t=
gu(e),vt.set(e,t)),t}function gu(e){if(e.startsWith("rgb")){let[i=0,o=0,s=0,a=1]=e.match(/[\d.]+/g)?.map(Number)??[];return[i,o,s,a]}if(De??=new OffscreenCanvas(
1,1).getContext("2d",{willReadFrequently:!0})??void 0,!De)return[0,0,0,1];De.clearRect(0,0,1,1),De.fillStyle=e,De.fillRect(0,0,1,1);let[t=0,r=0,n=0,l=0]=De.getImageData(
0,0,1,1).data;return[t,r,n,l/255]}var dt=([e,t,r])=>Math.max(e,t,r)-Math.min(e,t,r);function Wi(e,t){let r=m(e,"usemap")?.replace(/^#/,"");if(!r)return[];let n=i=>m(
i,"name")===r||m(i,"id")===r,l=[...O(G(e),"map")].find(n);return(l?[...O(l,"area[href],area[onclick]")]:[]).map(i=>[i,Ei(i,t)]).filter(([,i])=>!I(i))}function Ei(e,t){
let r=m(e,"shape")?.toLowerCase()??"rect";if(r==="default")return t;let n=Ti(e);if(r.startsWith("circ")){let[o=0,s=0,a=0]=n;n=[o-a,s-a,o+a,s+a]}let l=n.filter((o,s)=>s%
2===0),i=n.filter((o,s)=>s%2===1);return N(t,{left:t.left+Math.min(...l),top:t.top+Math.min(...i),right:t.left+Math.max(...l),bottom:t.top+Math.max(...i)})}function bu(e){
let t=fe(e,"map"),r=t?[m(t,"name"),m(t,"id")]:[],n=l=>r.includes(m(l,"usemap")?.replace(/^#/,"")??"");return[...O(G(e),"img[usemap]")].find(l=>n(l)&&ae(l))}function wu(e,t){
let r=k(e),n=[t[0]-r.left,t[1]-r.top];return Wi(e,r).find(([l,i])=>de(i,t)&&yu(l,n))?.[0]}function yu(e,[t,r]){let n=m(e,"shape")?.toLowerCase()??"",l=Ti(e),i=s=>l[s%
l.length];if(n.startsWith("circ"))return Math.hypot(t-i(0),r-i(1))<=i(2);if(!n.startsWith("poly"))return!0;let o=!1;for(let s=0;s+1<l.length;s+=2){let[a,u,c,d]=[
i(s),i(s+1),i(s+2),i(s+3)];u>r!=d>r&&t<a+(r-u)*(c-a)/(d-u)&&(o=!o)}return o}var Ti=e=>(m(e,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function je(e,[t,r]){let n=ql(
G(e),t,r);return n&&y(e)==="area"&&y(n)==="img"?wu(n,[t,r])??n:n}function gn(e,t){return e?ve(e,t)||ve(e,hn(t))||fe(e,"label")?.control===t||y(t)==="label"&&t.control===
e?!0:e===G(t).host&&X(t,"slot")!==null:!1}var ht=e=>e.pointerEvents!=="none"&&e.visibility==="visible",M=e=>Number.parseFloat(e??"")||0,Ce=e=>P(e)[3]>.1,Ri=["to\
p","right","bottom","left"];function pt(e){let t=(r,n)=>e.getPropertyValue(`border-${r}-${n}`);return Ri.map(r=>({side:r,width:M(t(r,"width")),colour:t(r,"color")}))}
function Ye(e){return["::before","::after"].map(t=>getComputedStyle(e,t)).filter(t=>t.content!=="none")}var Fi="rgba(0, 0, 0, 0)",Pi="rgb(255, 255, 255)",xu=8,vu=new Set(
["img","video","canvas","svg","iframe","object","embed"]),ji=.03,ku=4;function Ii(e){let t=e;for(;!t.background;t=t.parent){let r=t.style.backgroundColor;if(r!==
Fi&&Ce(r)?t.background=r:t.parent||(t.background=$u(t)?"rgb(18, 18, 18)":Pi),t.background)break}for(let r=e;r!==t;r=r.parent)r.background=t.background;return t.
background}function $u(e){return e.style.color===Pi&&(e.style.colorScheme!=="normal"||!!document.querySelector(Su))}var Su='meta[name="color-scheme"][content*="\
dark"]';function Mu(e){let{style:t}=e;if(t.visibility!=="visible")return"invisible";if(e.name==="text"||e.name==="tspan"||e.name==="textPath")return Cu(e);let r=P(
t.webkitTextFillColor),n=r[3]*e.opacity;if(n<.05)return ml(t)||Lu(e)?"visible":"invisible";let l=P(Ii(e));return Math.max(Math.abs(r[0]-l[0]),Math.abs(r[1]-l[1]),
Math.abs(r[2]-l[2]))*n>=xu||l[3]<.9||ml(t)?"visible":"camouflaged"}function Cu({element:e,style:t}){return Ar(e)===zt||t.stroke!=="none"?"visible":t.fill==="non\
e"||t.fill===Fi||t.fillOpacity==="0"?"invisible":"visible"}function ml(e){return e.textShadow!=="none"||Number.parseFloat(e.webkitTextStrokeWidth)>0}function Lu(e){
for(let t=e;t;t=t.parent)if(t.style.backgroundClip.includes("text"))return!0;return!1}var Ou=class{constructor(){this.boxes=new Map}liesBehind(e,t){let r=me(t),
n=Ii(e),l=e;for(;;l=l.parent){if(gl(l.element,n))return!0;if(!l.parent||l.style.backgroundColor===n)break}let i=([a,u])=>de(u,r)&&gl(a,n),o=e;for(let a=0;a<ku&&
o!==l;a++)o=o.parent;if(o!==l&&this.boxesIn(o.element).some(i))return!0;let s=de(l.rect,r)?l.element:pe(A(l.element));return!!s&&this.boxesIn(s).some(i)}boxesIn(e){
return W(this.boxes,e,()=>{let t=[],r=[e,re(e)];for(let n of r)for(let l of n?O(n,"*"):[]){t.push([l,_(k(l))]);let i=re(l);i&&r.push(i)}return t})}};function gl(e,t){
if(!At(e))return!1;if(vu.has(y(e)))return!0;let r=l=>l.backgroundImage!=="none"||l.backgroundColor!==t&&Ce(l.backgroundColor),n=getComputedStyle(e);return r(n)||
n.boxShadow.includes("inset")||Ye(e).some(r)}function Ge(e){if(P(getComputedStyle(e).backgroundColor)[3]<.95)return!1;for(let t=e;t;t=L(t))if(Number(getComputedStyle(
t).opacity)<.95)return!1;return!0}function zi(e){let{opacity:t,filter:r}=e;return t==="1"&&r==="none"?1:Number(t)*(r==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(
r)?.[1]??1))}function Nu(e){if(!e.outOfFlow||e.style.backfaceVisibility!=="hidden")return!1;let t=new DOMMatrixReadOnly(e.style.transform).m33;for(let r=e.parent;r?.
style.transformStyle==="preserve-3d";r=r.parent)t*=new DOMMatrixReadOnly(r.style.transform).m33;return t<0}var bn=new WeakSet,kt=24,Wu=.9;function Di(e){let{innerWidth:t,
innerHeight:r}=se(A(e));return[r/2,r-kt,kt].flatMap(n=>[kt,t-kt].map(l=>[l,n]))}var Ai=(e,t)=>!$(e,":modal")||!de(k(e),t),wn=e=>Di(e).find(t=>je(e,t)===e&&Ai(e,
t));function yn(e){let{innerWidth:t,innerHeight:r}=se(A(e));for(let n of Di(e)){let l=je(e,n);if(!(!l||$(l,"html,body,iframe,canvas,video")||!Ai(l,n))){if($(l,"\
:modal"))return Te.has(l)||$(l,"[closedby=any]")?l:null;if(z(k(l))>Wu*t*r&&(Te.has(l)||!Ge(l)))return l}}return null}var Eu=new Set(["hidden-field","cursor","li\
stener","cross","toggle","focusable"]),xe=class{constructor(e,t,r,n){this.element=e,this.rendered=t,this.reason=r,this.outer=n,this.slot=null,this.text="",this.
content=null,this.inner=[],this.usable=!0,this.disabled=!1,this.transparent=!1,this.labelled=!1,this.pictured=!1,this.followsText=!1,this.stretch=0,this.subject=
e,this.box=t.rect}get weak(){return this.reason!=="native"&&Eu.has(this.reason)}get placed(){return this.slot!==null}addPicture(e){this.pictured=!0,this.rendered.
level==="inline"&&!I(this.box)&&!I(e)&&(this.box=J(this.box,e))}place(){return this.slot={control:this},this.slot}drop(){this.slot&&(this.slot.control=null),this.
slot=null}takeOver(e){this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}},bl={least:11,most:28},Tu=8,Ru=64,Fu=40;function xn(e){
for(let t of Bi(e)){let r=Hi(t);if(r==="empty"||r==="ticked")return{role:"checkbox",isOn:r==="ticked"};if(r==="filled"&&Pu(e))return{role:"checkbox",isOn:!0};let n=Iu(
t);if(n)return{role:"switch",isOn:n==="right"!=(getComputedStyle(t).direction==="rtl")}}return null}function Bi(e){let t=Element.prototype.getElementsByTagName.
call(e,"*");return t.length>Tu||k(e).height>Ru?[]:[e,...t].filter(r=>/^(span|div|i|b)$/.test(y(r))&&!/[^\s✓✔]/.test(C(r)??""))}function Hi(e){let{width:t,height:r}=k(
e);if(Math.abs(t-r)>1||t<bl.least||t>bl.most)return null;let n=getComputedStyle(e),l=Vi(n),i=P(n.backgroundColor),[o,s,a,u]=i,c=u>.5&&dt(i)>Fu;if(l<4&&!c||n.backgroundImage!==
"none"||n.animationName!=="none"||M(n.borderRadius)>t/3)return null;let d=Ui(e);return d.some(ju)||/[✓✔]/.test(C(e)??"")?"ticked":c?"filled":!d.length&&(u<.1||
Math.min(o,s,a)>235)?"empty":null}function Pu(e){return on(e,1).some(t=>Bi(t).some(r=>Hi(r)==="empty"))}var Vi=e=>pt(e).filter(({width:t,colour:r})=>t&&Ce(r)).length;
function Ui(e){let t=[...O(e,":scope > *")].map(r=>getComputedStyle(r));return[...Ye(e),...t].filter(r=>r.display!=="none"&&r.visibility==="visible"&&Number(r.opacity)>
.5&&!r.transform.startsWith("matrix(0, 0, 0, 0"))}function ju(e){return/[✓✔]/.test(e.content)||Vi(e)===2&&Math.abs(new DOMMatrixReadOnly(e.transform).b)>.3}
function Iu(e){let{left:t,width:r,height:n}=k(e);if(n<12||n>36||r<1.5*n||r>2.6*n)return null;let l=getComputedStyle(e),i=M(l.borderRadius)>=.4*n?Ui(e):[],o=i.length===
1?i[0]:null,s=Number.parseFloat(o?.width??"");if(!o||!(s>.55*n&&s<1.2*n)||P(o.backgroundColor)[3]<.5)return null;let a=Y(e),u=((a?k(a).left-t:Number.parseFloat(
o.left)+new DOMMatrixReadOnly(o.transform).e)+s/2)/r-.5;return u>.1?"right":u<-.1?"left":null}var zu=130,Du=.4,wl=4;function Au(e,t){if(e.reason==="hidden-field"||
e.reason==="editor"||!e.inner.length&&e.reason!=="listener")return!0;if(e.weak)for(let i of e.inner)Bu(i,e)&&i.drop();let r=e.inner.filter(i=>i.placed&&i.reason!==
"hover"),n=/[\p{L}\p{N}]/u.test(e.text),l=r.length===1?r[0]:void 0;return e.reason==="label"||e.reason==="editable"?!0:e.rendered.role==="combobox"&&l?.rendered.
style.pointerEvents==="none"?(l.drop(),!0):l&&!n&&Vu(e,l)?(e.drop(),e.takeOver(l),!0):e.pictured&&l&&!l.weak&&l.rendered.name!=="a"&&!Tr(l,e)?!0:r.length&&!n&&(e.
weak||e.reason==="role"||l)?e.reason==="native"&&!Tr(l,e):e.reason==="role"&&l&&Z(l.subject)&&e.rendered.role==="combobox"?!1:e.reason==="cursor"?!r.length||z(e.
box)<.9*z(t):e.reason==="cross"?!1:e.reason==="toggle"||e.reason==="focusable"?!r.length:e.reason!=="listener"?!0:r.length?Hu(e,r):e.rendered.name==="canvas"||z(
e.box)<=Du*z(t)}function Bu(e,{content:t}){return e.weak&&!e.text&&ei.has(e.rendered.name)&&!!t&&de(e.box,me(t))}function Hu({box:e,content:t},r){let n=l=>!!t&&
l.box.top<t.bottom&&t.top<l.box.bottom;return b(e)<=zu&&r.length<=8&&r.some(n)}function Vu(e,t){return t.weak?!e.weak:e.reason==="native"&&!Z(t.subject)&&Tr(t,e)&&
t.reason==="role"}function Tr(e,t){return z(t.box)<=4*z(e.box)}function vn(e){let t=new Map;for(let r of e)r.reason==="label"&&r.placed&&W(t,r.subject,()=>[]).push(
r);for(let r of e){let n=r.reason==="native"&&r.placed?t.get(r.element):void 0;if(!n)continue;let l=n.some(i=>i.usable);if(r.transparent?l||!r.usable:l&&!r.usable)
r.drop();else{for(let i of n)i.drop();t.delete(r.element)}}for(let r of t.values()){let n=r.filter(i=>i.usable),l=n.find(i=>i.text)??n[0]??r[0];for(let i of r)i!==
l&&i.drop()}}function kn(e){let t=e.filter(n=>n.usable&&n.placed),r=({element:n,rendered:l})=>l.name==="a"?n.href:"";t.forEach((n,l)=>{let i=n.text?"":r(n);if(typeof i!=
"string"||!/^https?:[^#]*$/.test(i))return;let o=t.slice(Math.max(0,l-wl),l+wl+1);!(n.rendered.role!==null&&n.rendered.role!=="link"&&n.rendered.role!=="present\
ation")&&o.some(s=>/\p{L}/u.test(s.text)&&r(s)===i)&&n.drop()})}function $n(e,t){let{offsetWidth:r,offsetHeight:n,clientLeft:l,clientTop:i}=e,o=getComputedStyle(
e),s=r?v(t)/r:1,a=n?b(t)/n:1,u=t.left+(l+Number.parseFloat(o.paddingLeft))*s,c=t.top+(i+Number.parseFloat(o.paddingTop))*a;return[u,c,s,a]}function Sn([e,t,r,n],l){
return[e+l[0]*r,t+l[1]*n,r*l[2],n*l[3]]}function B(e,t){return[$t(e[0]+t.left*e[2]),$t(e[1]+t.top*e[3]),$t(e[0]+t.right*e[2]),$t(e[1]+t.bottom*e[3])]}var $t=e=>Math.
round(e*10)/10;function Mn([e,t,r,n],l){return[(l.left-e)/r,(l.top-t)/n,(l.right-e)/r,(l.bottom-t)/n]}function Cn(e){return e.contentDocument??null}var br={widthPx:80,
heightPx:24,areaPx:6e3},Uu=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,_u="script,style,template,[hidden],[aria-hidden=true]\
,[style*='display:none'],[style*='display: none']",qu=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;function Yu(e,t){
let{name:r,element:n}=e;if(r!=="canvas"&&!(t&&/^(img|embed|object)$/.test(r))||r==="img"&&!n.naturalWidth)return!1;let[l,i]=[v(e.rect),b(e.rect)];return l>=br.widthPx&&
i>=br.heightPx&&l*i>=br.areaPx}function Ln(e,t){return e.name==="canvas"?{fallback:Gu(e.element),words:Ju(e,t)}:{}}function Gu(e){let t=[[m(e,"aria-label")??m(e,
"title")??""],[""]],r=(l,i)=>{let o=t.at(-1);if(S(l)===ce&&(o[Math.max(o.length-1,0)]=(o.at(-1)??"")+C(l)),S(l)!==F||l!==e&&$(l,_u))return;let s=y(l),a=!i&&$(l,
"tr,[role=row]"),u=!i&&$(l,"td,th,[role$=cell],[role$=header]"),c=!i&&Uu.test(s);(a||c)&&t.push([]),u&&o.push("");for(let d=ie(l);d;d=oe(d))(!a||S(d)===F)&&r(d,
i||u);(a||c)&&t.push([])};r(e,!1);let n=t.map(l=>l.map(E)).filter(l=>l.some(Boolean)&&!qu.test(l.join(" ")));return n.length?n:void 0}function Ju({element:e,rect:t,
style:r},n){let l,i=f=>{l=f.detail};e.addEventListener(Zn,i),e.dispatchEvent(new Event(gs)),e.removeEventListener(Zn,i);let o=e,s=v(t)/(o.offsetWidth||1),[a,u]=[
Number.parseFloat(r.paddingLeft),Number.parseFloat(r.paddingTop)],[c,d]=[t.left+s*(o.clientLeft+a),t.top+s*(o.clientTop+u)],h=s*(o.clientWidth-a-Number.parseFloat(
r.paddingRight))/o.width,p=s*(o.clientHeight-u-Number.parseFloat(r.paddingBottom))/o.height;try{return JSON.parse(l).map(([f,g,w,x,j])=>({text:E(String(f)),box:B(
n,{left:c+g*h,top:d+w*p,right:c+x*h,bottom:d+j*p})})).filter(({text:f,box:g})=>f&&g.every(Number.isFinite))}catch{return}}var yl=/^[-−–+]?\p{Nd}/u,Xu=/^[-−–]?(?![aeo])\p{Ll}$/u,
Ku=/^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;function xl(e,t){return U(e,t)?e.bottom<t.bottom-.2*b(t)?"^":e.bottom>t.bottom+.05*b(t)&&e.top>t.top+
.2*b(t)?"_":"":""}var St=e=>typeof e=="string"?e:"";function Zu(e,t){let[r,n]=[e[t-1],e[t]],l=xl(n.first,r.last);if(!l)return null;let i=t+1;for(;i<e.length&&xl(
e[i].first,r.last)===l;)i++;let o=e.slice(t,i),s=o.at(-1),a=o.every(({parts:g})=>g.length===1)?o.map(({parts:g})=>St(g[0])).join(""):St(n.parts[0]),[u,c]=[St(r.
parts.at(-1)),e[i]?.space?"":St(e[i]?.parts[0])],[d,h]=[/\p{Nd}$/u.test(u),/^\p{Nd}/u.test(c)],p=h&&!/\p{Sc}$/u.test(a)?" ":"";if(d&&yl.test(a)&&/^[/⁄]$/.test(
c))return{mark:" ",after:p,last:s};let f=Ku.test(a);return!(f||yl.test(a)||Xu.test(a))||!(l==="^"||d||h||f)||!/[\p{L}\p{Nd})]$/u.test(u)?{mark:"",after:p,last:s}:
f?(s.parts.push(")"),s.words&&(s.words.text+=")"),{mark:`${l}(`,after:p,last:s}):{mark:l,after:l==="^"&&/^[a-z]/i.test(c)?" ":p,last:s}}var _i=.18,Qu=1.1,ec=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,
ft=class{constructor(e){this.phrases=e,this.nodes=[],this.space="",this.verbatim=!1,this.pieces=[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.
pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(e){this.isOpen?e.space=this.space:this.verbatim&&this.space&&(e.parts.unshift(this.
space),e.words&&(e.words.indent=this.space)),this.pieces.push(e),this.space="",this.verbatim=!1}append(e,t){let r=this.pieces.at(-1);return!r||!U(r.last,t)?!1:(r.
parts.push(e),!0)}prepend(e){let t=this.nodes[0];for(;t&&t.kind!=="phrase";)t=t.children[0];let r=t??this.pieces[0];return r?.parts.unshift(...e),!!r}close(){let{
pieces:e}=this;if(this.space="",this.verbatim=!1,!!e.length)if(this.pieces=[],e.length===1||tc(e))this.addPhrase(e);else for(let t of rc(e))this.addPhrase(t)}addPhrase(e){
let t=oc(e);for(let{words:r}of e)r&&(r.phrase??=t);this.nodes.push(t),this.phrases.push(t)}};function tc(e){return e.some((t,r)=>{let n=e[r-1];return t.first!==
t.last&&!U(t.first,t.last)?!0:!!n&&!(t.atom&&n.atom)&&!U(n.last,t.first)})}function rc(e){let t=e.some(({parts:n})=>n.some(l=>typeof l=="string"&&ec.test(l))),r=[];
return e.forEach((n,l)=>{let i=e[l-1],o=i&&(!t||n.atom||i.atom),s=!i||!U(i.last,n.first)||o&&nc(i,n);s&&i?.atom&&n.space.length>1&&n.parts.unshift(n.space),s?r.
push([n]):r.at(-1)?.push(n)}),r}function nc(e,t){let r=e.atom&&t.atom&&v(e.rendered.rect)===v(t.rendered.rect);return qi(e,t)>(r?_i:Qu)}function qi({last:e},{first:t}){
return Math.max(t.left-e.right,e.left-t.right)/Math.min(b(t),b(e),24)}function lc(e,t){return t.space?t.space:U(e.last,t.first)?qi(e,t)>_i?" ":"":e.atom||t.atom?
" ":""}function ic(e){return typeof e=="object"&&e.cell!==void 0}function oc(e){let t=e[0],r=t.parts,{box:n}=t,l=t.rendered.heading,i=null;for(let d=1;d<e.length;d++){
let h=e[d],p=e[d-1],f=lc(p,h);i?.last===p?(f||=i.after,i=null):!f&&!i&&(i=Zu(e,d),f=i?.mark??""),r.push(f),h.words&&(h.words.joint=f);let{cell:g}=h.rendered;(g!==
p.rendered.cell||p.atom&&p.parts.some(ic))&&r.push({control:null,cell:g});for(let w of h.parts)r.push(w);n=J(n,h.box),l&&=h.rendered.heading}let{first:o,rendered:s,
words:a}=t,{last:u}=e[e.length-1],c=o!==u&&!U(o,u);return{kind:"phrase",words:a,parts:r,box:n,first:o,wrapped:c,rendered:s,heading:l,holder:null,item:!1,hidden:!1}}
var vl=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,sc=/^[×✕✖⨯╳✗]$/,ac=32,uc=["class","aria-label","title","data-icon","data-testid"];function cc(e){
let{name:t,element:r,control:n}=e;if(!n||!/^(svg|span|i|div|b|a)$/.test(t)||/^(cross|editable|editor)$/.test(n.reason))return!1;let l=e.inLabel||n.reason==="nat\
ive"&&n.rendered.role!=="tab";if(l&&!Te.has(r))return!1;let i=Y(r)?"":(C(r)??"").trim();if(i?!sc.test(i):!n.text)return!1;let o=()=>/\p{L}/u.test(C(r.parentElement?.
lastElementChild??r)??""),s=()=>vl.test(uc.map(c=>m(r,c)).join()),a=()=>Math.max(v(e.rect),b(e.rect))<=ac;if(!i&&!l&&!((s()||t==="svg"&&a()&&dc(r))&&!o()))return!1;
let u=C(n.rendered.element)??"";return a()&&/\p{L}/u.test(u)&&!vl.test(u)}function dc(e){let t=[...O(e,"path,line,polygon")].slice(0,3),{x:r,y:n,width:l,height:i}=e.
getBBox();if(!t.length||!l||Math.abs(l-i)>.1*l)return!1;let o=(c,d)=>{let{fill:h,stroke:p,fillOpacity:f}=getComputedStyle(c),g=h!=="none"&&f!=="0"&&c.localName!==
"line";return p!=="none"?c.isPointInStroke(d):g&&c.isPointInFill(d)},s=(c,d)=>t.some(h=>o(h,new DOMPoint(r+(.5+c)*l,n+(.5+d)*i))),a=s(0,0),u=(c,d)=>[-1,1].every(
h=>s(h*c,c)===a&&s(h*c,-c)===a&&s(h*d,0)!==a&&s(0,h*d)!==a);return u(.15,.3)&&(!a||u(.3,.3)||u(.15,.22))}var hc=new Set(["button","link","checkbox","radio","swi\
tch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox","searchbox","spinbutton"]),pc=new Set(["input","selec\
t","textarea","a","button","summary","video","audio","label","body"]),fc=new Set(["ul","ol","tbody","table","menu"]),Yi=new Set(["row","gridcell","treeitem","op\
tion"]),mc=new Set(["row","listitem"]),gc=11,bc=new Set(["toolbar","menubar","tablist"]),wc=.4,yc=new Set(["pointer","grab","move","zoom-in","zoom-out","col-res\
ize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),Gi="[onclick],[onmousedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggable=t\
rue]",Ji="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]",xc=`[role],[inert],[aria-sort],[aria-disabled],[contentedit\
able],[tabindex],${Gi},${Ji}`,On=80,vc="input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),button";function kc(e){return e.
control&&e.control.reason!=="native"||e.marked||e.pointer||pc.has(e.name)||Te.has(e.element)?Sc(e)?"native":Mc(e)?"editable":Ec(e)?null:Oc(e)?"role":Nc(e)?"labe\
l":cc(e)?"cross":e.control?.reason==="hidden-field"&&/\p{L}{2}/u.test(C(e.element)??"")?null:Wc(e)||Lc(e)||Cc(e)?"cursor":Fc(e)?"listener":Nn(e)&&b(e.rect)<gc?null:
Tc(e)?"listener":Pc(e)?"toggle":jc(e)?"focusable":null:null}var $c=e=>yc.has(e.cursor);function Sc({name:e,element:t,parent:r}){return e==="a"?ue(t)!==null:e===
"summary"?r?.name==="details":e==="video"||e==="audio"?m(t,"controls")!==null:e==="button"||K(e)}function Mc({element:e,name:t,parent:r}){if(t!=="body"&&m(e,"co\
ntenteditable")===null)return!1;let n=t!=="body"&&r?.element?.isContentEditable;return e.isContentEditable===!0&&!n}function Cc({name:e,style:t,control:r,element:n}){
return!r||e!=="a"&&e!=="span"||!(r.weak||Yi.has(r.rendered.role??""))||!r.text&&r.rendered.name!=="tr"&&r.rendered.role!=="row"?!1:(t.textDecorationLine==="unde\
rline"||e==="a"&&t.color!==r.rendered.style.color)&&r.rendered.name!=="a"&&Ht(n)}var Lc=({marked:e,element:t,control:r})=>e&&!r&&m(t,"aria-sort")!==null;function Oc({
role:e,element:t,control:r}){return e==="textbox"&&r?.rendered.role==="combobox"&&m(t,"aria-readonly")==="true"?!1:e==="gridcell"?m(t,"tabindex")!==null:e!==null&&
hc.has(e)}function Nc({name:e,element:t}){let r=e==="label"?t.control:null;return!!r&&$(r,vc)}function er({name:e,inLabel:t,control:r}){let n=r?.rendered.name===
"button"||r?.reason==="editable"||r?.reason==="editor";return e==="html"||e==="body"||e==="iframe"||t||n}function Wc(e){let{parent:t,control:r}=e;return!e.pointer||
er(e)||r&&!r.weak?!1:e.style.cursor.endsWith("resize")&&!t?.style.cursor.endsWith("resize")?!0:!t?.pointer||r?.reason==="cursor"&&(fc.has(t.name)||Xi(t))}var Nn=({
name:e,role:t})=>e==="li"||e==="tr"||mc.has(t??"");function Ec({control:e,element:t,name:r,marked:n}){if(!n||e?.reason!=="listener"||e.placed||!Nn(e.rendered))return!1;
let l=he(e.element)??Br(e.element);if(!l||m(t,"tabindex")!=="0"||!/\S/.test(C(t)??""))return!1;let i=[...O(l,CSS.escape(r))].find(o=>o.classList[0]===t.classList[0]);
return!!i&&m(i,"tabindex")!=="0"}function Tc(e){let{parent:t,control:r}=e;if(!t||!r?.weak||r.reason==="toggle"||r.reason==="hidden-field"||e.level==="inline"||er(
e)||!Nn(e)&&!Xi(t))return!1;let n=[t,t.parent,t.parent?.parent].some(i=>i===r.rendered)&&!r.text,l=r.rendered!==t&&z(r.box)>wc*innerWidth*innerHeight;return(m(t.
element,"tabindex")==="0"||n&&!l)&&t.element.childElementCount>1&&b(e.rect)<On}var Rc=new WeakMap;function Xi(e){return e.control?.rendered!==e||e.name!=="div"?
!1:W(Rc,e,()=>{let t=[...e.element.children].map(ut);return t.length>=3&&t.every(r=>r===t[0]&&r.startsWith("div "))})}function Fc(e){return(Te.has(e.element)||$(
e.element,Gi))&&!er(e)&&!bc.has(e.role??"")}function Pc(e){return!e.control&&$(e.element,Ji)&&!er(e)&&b(e.rect)<On}function jc(e){return e.control?.reason!=="li\
stener"?!1:m(e.element,"tabindex")==="0"&&b(e.rect)<On}function Rr(e){if($(e,":disabled,[aria-disabled=true],[aria-disabled=true] *"))return!0;let t=L(e);return!!t&&
y(t).includes("-")&&m(t,"aria-disabled")==="true"}var Ic="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],butt\
on",zc=9e5;function Ki(e){let t=Dc(e),r=[...t.values()].filter(u=>E(u.text)).sort((u,c)=>Math.round(u.box.top-c.box.top)||u.box.left-c.box.left),n=u=>/^\s*\d+\s*$/.
test(u.text),l=r.filter(u=>!n(u)).map(u=>u.box.left),i=u=>n(u)&&v(u.box)<80&&u.box.left<Math.min(...l)-2,o=r.filter(u=>!i(u)),s=o.length?Math.min(...o.map(u=>b(
u.box))):0,a="";return o.forEach((u,c)=>{let d=o[c-1],h=d?Math.max(0,Math.round((u.box.top-d.box.bottom)/s)+1):0;a+=`
`.repeat(Math.min(h,50))+u.text}),{text:ke(a.replaceAll("\xA0"," ")),blocks:new Set(t.keys()),undrawn:Ac(e,o,s)}}function Dc(e){let t=new Map,r=Document.prototype.
createTreeWalker.call(A(e),e,NodeFilter.SHOW_TEXT),n=k(e);for(;r.nextNode();){let l=r.currentNode.parentElement,i=l&&fe(l,Ic);if(!l||i&&e.contains(i)||!At(l))continue;
for(;l!==e&&l.parentElement&&getComputedStyle(l).display.startsWith("inline");)l=l.parentElement;let o=_(k(l)),s=o.right<=n.left||o.left>=n.right;b(o)>=4&&!s&&(W(
t,l,()=>({box:o,text:""})).text+=r.currentNode.data)}return t}function Ac(e,t,r){let n=(t.at(-1)?.box.bottom??0)-(t[0]?.box.top??0);if(!r||n<k(e).height-4*r)return 0;
let l=[...O(e,"div")].map(o=>k(o).height),i=Math.max(0,...l.filter(o=>o<zc));return i>Math.max(n,k(e).height)+4*r?Math.round((i-n)/r):0}var Bc=3,kl=1500,wr=150;
function Zi(e){let{scrollHeight:t,clientHeight:r,scrollWidth:n,clientWidth:l,scrollTop:i,scrollLeft:o}=e,[s,a]=[t>1.8*r&&r>50,n>1.8*l&&l>150],u=s||a?Hc(e):[];if(u.
length<Bc)return[];let c=e===Hr(A(e)),{left:d,top:h}=c?{left:0,top:0}:k(e),p=s?$l(u.map(w=>[w.top,w.bottom]),h,r,i,t):[],f=u.map(w=>[w.left,w.right]),g=a&&o>=0?
$l(f,d,l,o,n):[];return["above","below","left","right"].filter((w,x)=>x<2?p[x]:g[x-2])}function $l(e,t,r,n,l){let[i,o]=[[!1,!1],t-n+l],s=t-n;for(let[a=0,u=0]of[
...e.sort(([c=0],[d=0])=>c-d),[o,o]])a-s>Math.max(wr,.75*r)&&(i[0]||=s<t-wr,i[1]||=a>t+r+wr),s=Math.max(s,u);return i}function Hc(e){let t=Element.prototype.getElementsByTagName.
call(e,"*");if(t.length>6*kl)return[];let r=l=>/^(img|svg|canvas|video|iframe|input)$/.test(y(l))||re(l)||Ht(l),n=[...t].filter(r);return n.length>kl?[]:n.map(l=>_(
k(l))).filter(l=>!I(l))}var Vc=10,Uc=40,_c=/[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]*$/u,Sl=e=>e.replace(/[$()*+.?[\\\]^{|}]/g,
"\\$&").replace(/\s+/g,"\\s+");function qc(e,t,r,n){let[l,i]=[t.toLowerCase(),new Map];for(let o of e)for(let s=0,a=0;s<Vc;s++){let u=Jr(o,l.slice(a));if(u<0)break;
let c=a+u,d=t.slice(Math.max(0,c-Uc),c),h=new RegExp(`(?<=${Sl(d)})${Sl(o)}`,"gi");h.lastIndex=n;let p=h.exec(r.data),f=p?c-(_c.exec(d)?.[0].length??0):0;(p||!i.
has(f))&&i.set(f,{at:f,span:p?{start:p.index,data:p[0]}:void 0}),a=c+o.length,a+=/^\d*/.exec(l.slice(a))?.[0].length??0}return[...i.values()].sort((o,s)=>o.at-s.
at)}function Qi(e,{start:t,data:r}){if(!e.isConnected||!e.data.startsWith(r,t))return null;let n=new Range;return n.setStart(e,t),n.setEnd(e,t+r.length),n}var Ml="\
button,a[href],[role=button],[onclick]",Yc=5,Gc=400,Jc=["visibility","opacity","display"],Xc=/:hover[^,]*[ >]/,Kc=class{constructor(e){this.document=e}buttonsOf(e,t){
let r=$(e,Ml)?[e]:[...O(e,Ml)];return!r.length||r.length>Yc||b(t.rect)>Gc||X(e,"li")?[]:$(e,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().
join(),this.selector&&$(e,this.selector)?r:[])}revealed(){let e=[],t=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(Zc);for(let r of t){
for(let o of r.cssRules??[])t.push(o);if(!Jc.some(o=>r.styleMap?.has(o)??r.style?.getPropertyValue(o)))continue;let{selectorText:n="",style:l}=r;if(!n.includes(
":hover")||l.display==="none"||l.opacity==="0"||l.visibility==="hidden")continue;let i=n.split(/,(?![^(]*\))/).filter(o=>Xc.test(o)&&!o.includes("::")&&!o.includes(
"&"));e.push(...i.map(o=>o.replaceAll(":hover",":is(*)")).filter(o=>CSS.supports(`selector(${o})`)))}return e}};function Zc(e){try{return[...e.cssRules]}catch{return[]}}
var Qc=/::?(?:before|after)/g,ed=4,td=400;function rd(e,t){let r=t?td:Document.prototype.getElementsByTagName.call(e,"*").length;try{let n=[...e.styleSheets,...e.
adoptedStyleSheets].map(i=>i.cssRules);if(n.reduce((i,o)=>i+o.length,0)>ed*r)return null;let l=[];return n.every(i=>eo(i,l,!1))?new Set(l.length?O(e,l.join()):[]):
null}catch{return null}}function eo(e,t,r){for(let n=0,l=e.length;n<l;n++){let i=e[n],{styleMap:o,cssRules:s=i.styleSheet?.cssRules}=i;if((o?.has("content")??!0)&&
nd(i.style?.content)){if(r)return!1;let a=i.selectorText?.replace(Qc,":is(*)");a!==i.selectorText&&t.push(a)}if(s?.length&&!eo(s,t,r||"selectorText"in i||"start"in
i))return!1}return!0}function nd(e){return!!e&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(e)}var Cl=/hidden|clip/,Ll=/auto|scroll|overlay/,Fr=3,
ld=class{constructor(e,t,{placement:r,scrolls:n,viewportOnly:l}){this.wanted=l?"shown":"reach";let i=se(e),o=pe(e),s=_l(e),a=getComputedStyle(o).overflow!=="vis\
ible";this.propagated=a?[o]:[o,s];let{overflowX:u,overflowY:c}=getComputedStyle(a?o:s??o),d=Hr(e)??o,h=getComputedStyle(s??o).direction==="rtl";this.viewport={left:0,
top:0,right:i.innerWidth,bottom:i.innerHeight};let p=[n&&!Cl.test(u),!r||n&&!Cl.test(c)];this.page=Ol(this.viewport,d,h,p,this.viewport);let f=t?N(this.viewport,
t):this.viewport;this.pageClip={shown:f,drawn:r?this.viewport:this.page,reach:this.page},this.fixedClip={shown:f,drawn:this.viewport,reach:this.viewport}}windowOf(e){
return this.ofContent(e)[this.wanted]}ofBox(e){let t=Nl(e);return t?this.ofContent(t):this.outermost(e)}ofContent(e){if(e.contentClip)return e.contentClip;let t=e.
outOfFlow?null:e.parent?.contentClip;if(t)return e.contentClip=this.narrowed(t,e),e.contentClip;let r=[],n=e;for(;n&&!n.contentClip;n=Nl(n))r.push(n);let l=n?.contentClip??
this.outermost(r.at(-1));for(let i=r.pop();i;i=r.pop())l=this.narrowed(l,i),i.contentClip=l;return l}outermost(e){return e.position==="fixed"?this.fixedClip:this.
pageClip}narrowed(e,t){if(!id(t))return e;let r=t.style.overflow;if(r==="visible"||this.propagated.includes(t.element))return e;let[n="",l=n]=r.split(" "),i={left:n===
"visible"?-1/0:t.rect.left,right:n==="visible"?1/0:t.rect.right,top:l==="visible"?-1/0:t.rect.top,bottom:l==="visible"?1/0:t.rect.bottom},o=N(e.shown,i),s=N(e.drawn,
i),a=N(e.reach,i);if(Math.min(v(a),b(a))<Fr)return{shown:dr,drawn:dr,reach:dr};let u=l==="hidden"&&Ur(t.element)&&!Kl(t.element),c=[Ll.test(n),Ll.test(l)||u];if(!c[0]&&
!c[1])return{shown:o,drawn:s,reach:a};let{scrollWidth:d,clientWidth:h,scrollHeight:p,clientHeight:f}=t.element,g=[c[0]&&d>h+1,c[1]&&p>f+1];return t.scrolls=g[0]||
g[1],{shown:o,drawn:s,reach:Ol(t.rect,t.element,t.style.direction==="rtl",g,a)}}};function Ol(e,t,r,n,l){let{scrollLeft:i,scrollTop:o,scrollWidth:s,scrollHeight:a,
clientHeight:u}=t,c=Math.max(s,v(e)),d=r?e.right-i-c:e.left-i,h=getComputedStyle(t).flexDirection==="column-reverse",p=e.top-o-(h?a-u:0);return{left:n[0]?d:l.left,
right:n[0]?d+c:l.right,top:n[1]?p:l.top,bottom:n[1]?p+Math.max(a,b(e)):l.bottom}}function id(e){return e.level==="inline"?e.name==="svg":e.display!=="table-row"&&
!e.display.endsWith("-group")}function Nl(e){return e.outOfFlow?(e.container===void 0&&(e.container=tr(e)?null:od(e)),e.container):e.parent}function od(e){let t=e.
parent;for(;t&&!(e.position==="absolute"&&t.position!=="static"||sd(t.style));)t=t.parent;return t}function tr(e){return e.outOfFlow&&$(e.element,":modal,:popov\
er-open")}function sd(e){return e.transform!=="none"||e.translate!=="none"||e.filter!=="none"||/transform/.test(e.willChange)||/paint|layout|strict|content/.test(
e.contain)}function ad(e){let t=e.style.clipPath;if(t!=="none"&&ud(t,e.rect))return!0;if(!e.outOfFlow)return!1;let r=/^rect\((.*)\)$/.exec(e.style.getPropertyValue(
"clip"))?.[1]?.split(",").map(Number.parseFloat);if(!r)return!1;let[n,l,i,o]=r;return l-o<Fr||i-n<Fr}function ud(e,t){let[,r,n=""]=/^(\w+)\(([^()]*)\)/.exec(e)??
[],l=(s,a)=>Number.parseFloat(s)*(s.endsWith("%")?a/100:1),i=n.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(r==="circle"||r==="ellipse")return i.some(s=>Number.
parseFloat(s)===0);if(r==="inset"){let[s="0",a=s,u=s,c=a]=i,[d,h]=[v(t),b(t)];return I(t)?i.every(p=>Number.parseFloat(p)>=0):l(c,d)+l(a,d)>=d||l(s,h)+l(u,h)>=h}
if(r!=="polygon")return!1;let o=s=>new Set(i.filter((a,u)=>u%2===s).map(Number.parseFloat)).size===1;return o(0)||o(1)}var Wl=120,cd=40,to=new WeakMap,dd=class{constructor(){
this.likely=[],this.unlikely=[]}consider(e){let t=e.name.includes("-"),r=!e.lastChild&&!e.textCount;t||r&&(!I(e.rect)||e.parent?.name==="body")?this.likely.push(
e):this.unlikely.length<=Wl&&(e.lastChild||ie(e.element))&&this.unlikely.push(e)}take(){let e=this.unlikely.length>Wl?[]:this.unlikely,t=[...this.likely.length>
cd?this.likely.filter(El):this.likely,...e.filter(El)];for(let r of t)to.set(r.element,ro(r));return t.map(({element:r})=>r)}},ro=({rect:e})=>Math.round(v(e))*1e5+
Math.round(b(e)),El=e=>to.get(e.element)!==ro(e),no=new Set(["table","grid","treegrid"]),hd=new Set(["cell","gridcell","columnheader","rowheader"]),pd=65534,Tl=class{constructor(e,t,r){
this.element=e,this.table=t,this.outer=r,this.text="",this.links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(nt);for(let t=this;t;t=t.outer)
t.text+=e}link(e){for(let t=this;t&&e;t=t.outer)t.links.push(e)}},fd=class{constructor(){this.found=[]}enter(e){let{name:t,role:r,grid:n}=e;if(r?no.has(r):t==="\
table")e.grid=this.openTable();else if(n){if(n.row){if(!e.parent?.inScope||!Fl(t,r))return;e.cell=new Tl(e.element,n.table,e.cell),e.grid=null,n.row.push(e.cell)}else if(Rl(
t,r)){let l=[];n.section.rows.push(l),e.grid={...n,row:l}}else if(r==="rowgroup"||t==="tbody"||t==="thead"||t==="tfoot"){let l={rows:[],rank:t==="thead"?-1:t===
"tfoot"?1:0};n.table.sections.push(l),e.grid={...n,section:l}}}else return}skip(e,t,{grid:r}){if(!r||!ae(e))return;let n=it(e);r.row&&Fl(t,n)?r.row.push(new Tl(
e,r.table,null)):!r.row&&Rl(t,n)&&r.section.rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.found.flatMap(e=>typeof e=="number"?e:e.hasOwnText?md(
e):[])}openTable(){let e={rows:[],rank:0},t={sections:[e],hasOwnText:!1};return this.found.push(t),{table:t,section:e,row:null}}};function Rl(e,t){return e==="t\
r"||t==="row"}function Fl(e,t){return e==="td"||e==="th"||t!==null&&hd.has(t)}function md({sections:e}){let t={rows:[],spans:[],links:[]};for(let{rows:r}of e.sort(
(n,l)=>n.rank-l.rank))r.forEach((n,l)=>{let i=r.length-l;n.forEach(({element:o,links:s},a)=>{for(let d of s)t.links.push([t.rows.length,a,d]);let u=Pl(o,"colspa\
n")||1,c=Math.min(Pl(o,"rowspan")||i,i);(u>1||c>1)&&t.spans.push([t.rows.length,a,u,c])}),t.rows.push(n.map(o=>D(o.text)))});return t}function Pl(e,t){let r=m(e,
t)??m(e,t==="colspan"?"aria-colspan":"aria-rowspan"),n=r===null?1:Number.parseInt(r,10);return n>=0?Math.min(n,pd):1}var gd=48,bd=8,wd=new Set(["li","ul","ol","\
dd","blockquote","article","tr"]),yd=new Set(["listitem","treeitem","group","article","comment"]),xd=new Set(["main","nav","navigation","aside","complementary"]);
function Pr(e,t,r){let n=0;for(let i of r)i.kind!=="phrase"&&(n=Math.max(n,i.depth));let l=n>=gd;return{kind:t,children:l?r.flatMap(i=>i.kind==="phrase"?[i]:i.children):
r,rendered:e,box:null,holder:e,item:lo(e),landmark:io(e),depth:l?n:n+1}}function lo(e){return wd.has(e.name)||e.role!==null&&yd.has(e.role)}function io(e){return xd.
has(e.role??e.name)}function vd(e){return e.scrolls?"area":e.display==="table-row"||e.role==="row"?"row":e.display==="table"||e.display==="inline-table"||e.role!==
null&&no.has(e.role)?"table":"block"}function kd(e,t){let{nodes:r}=e.flow,n=t?"area":vd(e);if(!r.length||n==="block"&&(e.display.endsWith("-group")||e.role==="r\
owgroup"))return r;if(n!=="block"||r.length>1)return[Pr(e,n,r)];let l=r[0];return l.holder&&$d(l.holder,e)||(l.holder=e),l.item||=lo(e),l.kind!=="phrase"&&(l.landmark||=
io(e)),r}function $d(e,t){return e.outOfFlow&&v(e.rect)>v(t.rect)+1}function Sd(e){let t=e.length===1?e[0]:void 0;if(t?.kind==="phrase")return t.wrapped||!(b(t.
box)>0)?null:[t];let r=[],n=i=>i.kind!=="phrase"?i.kind==="block"&&i.children.every(n):(r.push(i),!i.wrapped&&r.length<=bd&&U(r[0].box,i.box));if(!e.every(n))return null;
let l=r.length>1&&r[0]?.rendered.style.direction==="rtl"?-1:1;return r.sort((i,o)=>l*(i.box.left-o.box.left))}function Md(e){let{parent:t,style:r}=e;if(!t||e.position!==
"sticky"||r.top==="auto")return null;let{rect:n}=e,l=t.lastChild?.rect,i=l&&l.left<n.right&&n.left<l.right?l.bottom:t.rect.top-t.element.scrollTop*+!!t.scrolls;
return n.top-i>b(n)/2+24?{...n,top:i,bottom:i+b(n)}:null}var Cd=class{constructor(e,t,r){this.phrases=e,this.layers=t,this.viewportOnly=r,this.lazy=!1}open(e){let t=e.
flow;(e.level!=="inline"||vs(e)||!e.parent)&&(e.flow=new ft(this.phrases)),e.level==="block"&&t.isOpen&&!e.outOfFlow&&e.style.float==="none"&&t.close()}close(e,t){
if(e.flow.close(),!e.flow.nodes.length)return;let r=e.level!=="block"||Od(e)?Sd(e.flow.nodes):null;if(r&&!e.scrolls){for(let a of r){let{words:u,parts:c,box:d,first:h}=a;
t.add({words:u,parts:c,box:d,first:h,last:h,rendered:a.rendered,atom:!0,space:""})}return}let n=this.viewportOnly?null:Md(e),l=$s(e),i=Ld(e),o=kd(e,n!==null||l||
i.length>0);this.lazy||=l;let s=o[0];if(n&&(s.box=n),i.length&&s.kind==="area"&&(s.undrawn=i),e.scrolls&&this.viewportOnly&&s.kind==="area"&&(s.unread=Ms(e.element)),
e.parent&&Ss(e)&&o.length===1)this.layers.push([e,s]);else{e.level!=="block"&&t.close();for(let a of o)t.nodes.push(a)}}};function Ld(e){return!(e.parent&&e.contentClip&&
e.contentClip!==e.parent.contentClip)||e.control?.lines||e.name==="body"?[]:!e.scrolls&&Ur(e.element)?qr(e.element):Zi(e.element)}function Od(e){let t=e.flow.nodes[0],
r=e.flow.nodes.length===1&&t?.kind==="phrase"&&t.parts.length===1&&t.parts[0];return typeof r=="string"&&/^\p{Lu}$/u.test(r)&&e.name==="span"&&e.style.float!=="\
none"}var Nd=class{constructor(e,t,r,n,l,i,o){this.element=e,this.name=t,this.style=r,this.display=n,this.knownRect=l,this.order=o,this.role=null,this.contentVisibility=
"",this.textCount=0,this.lastChild=null,this.contentClip=null,this.container=void 0,this.scrolls=!1,this.ink=null,this.background="",this.struck=null,this.markup=
"",this.whiteSpace="",this.textTransform="",this.stacking=null,this.parent=i,this.position=r.position,this.outOfFlow=this.position==="absolute"||this.position===
"fixed",this.level=Wd(n),this.pinned=this.position==="fixed"||this.position==="sticky"?this:i?.pinned??null,this.inScope=i?.inScope??!1,this.opacity=i?.opacity??
1}get rect(){return this.knownRect??=_(k(this.element)),this.knownRect}get isDeclaredDialog(){return this.name==="dialog"||this.role==="dialog"||this.role==="al\
ertdialog"}within(e){let t=this;for(;t&&t.order>e.order;)t=t.parent;return t===e}};function Wd(e){return e==="block"||e==="flex"||e==="list-item"?"block":e==="i\
nline"||e==="contents"||e.startsWith("ruby")?"inline":e.includes("inline")||e==="math"?"atom":"block"}var Ed=64,oo=class extends Nd{constructor(){super(...arguments),
this.control=null,this.cell=null,this.grid=null,this.pointer=!1,this.marked=!1,this.heading=!1,this.inert=!1,this.inLabel=!1,this.ariaDisabled=!1,this.shadowRoot=
null,this.inShadow=!1,this.generates=!1,this.childrenGoUnmeasured=!1,this.hasWords=!1,this.children=Td,this.nextChild=0}inheritFrom(e){this.control=e.control,this.
cell=e.cell,this.grid=e.grid,this.flow=e.flow,this.heading=e.heading,this.inert=e.inert,this.inLabel=e.inLabel,this.ariaDisabled=e.ariaDisabled,this.inShadow=e.
inShadow}listChildren(){let e=Vr(this.element,this.name,this.shadowRoot);e.length&&this.level!=="inline"&&(this.contentVisibility=this.style.contentVisibility),
this.contentVisibility!=="hidden"&&(this.children=e)}get isListItem(){return this.display==="list-item"||this.name==="li"}get isPlainIcon(){let{name:e,element:t,
control:r}=this;return e!=="svg"||Math.max(v(this.rect),b(this.rect))>Ed?!1:!!r&&!r.weak&&!X(t,"text,a,foreignObject")}},Td=[],Rd=60,Fd=/^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u,
Lt=/^[=≠≈<>≤≥]$/,jl=({name:e,element:t})=>e==="math"&&!X(t,"a,input,button,select");function so(e,t,r=0){let n=[],l=[];for(let i=ie(e.element);i&&r<Rd;i=
oe(i))if(S(i)===ce&&/\S/.test(i.data))n.push(""),l.push(t(i,e));else if(S(i)===F){let[o,s]=[y(i),getComputedStyle(i)],a=new oo(i,o,s,s.display,null,e,e.order);a.
opacity*=zi(s),n.push(o),l.push(s.display==="none"||a.opacity<ji?"":so(a,t,r+1))}return l.some(Boolean)?Pd(e,l,n):""}var We=e=>Fd.test(e)?e:`(${e})`,Je=(e,t="")=>!t||
/^[′″‴°]$/.test(t)?t:e+(/^[-−+][\p{Nd}.]+$/u.test(t)?t:We(t));function Pd({name:e,element:t},r,n){let[l="",i="",o=""]=r,s=n[0]==="mi"||n[0]==="mo"||!l?
l:We(l);switch(e){case"mfrac":return Number.parseFloat(m(t,"linethickness")??"")===0?`${l}; ${i}`:`${We(l)}/${We(i)}`;case"msqrt":return`\u221A${We(Il(r,n))}`;case"\
mroot":return`${We(l)}^(1/${We(i)})`;case"msup":case"mover":return s+Je("^",i);case"msub":case"munder":return s+Je("_",i);case"msubsup":case"munderover":return s+
Je("_",i)+Je("^",o);case"mmultiscripts":{let a=n.includes("mprescripts")?n.indexOf("mprescripts"):r.length,u=c=>c.map((d,h)=>Je(h%2?"^":"_",d)).join("");return`${u(
r.slice(a+1))} ${s}${u(r.slice(1,a))}`.trim()}case"mtable":return r.join("; ");case"mtr":return r.filter(Boolean).reduce((a,u)=>a+(Lt.test(u[0])?" ":", ")+u);default:
return Il(r,n)}}function Il(e,t){let[r,n]=["",!1];return e.forEach((l,i)=>{if(!l)return;let o=t[i]==="mtext"||/^\p{L}{2,}/u.test(l)||Lt.test(l),s=t[i]==="mfrac"&&
(/[/÷]$/.test(r)||/^[\p{L}\p{N}(√]/u.test(e[i+1]??"")),a=/[\p{L}\p{N})]$/u.test(r)&&/^[\p{L}\p{N}(√]/u.test(l)&&(n||o||/^\p{N}/u.test(l)),u=r&&(a||Lt.test(
l)||Lt.test(r.at(-1)));r+=(u?" ":"")+(s?`(${l})`:l),n=o||/[_^√/]/.test(l)}),r}var jd=3;function Id(e,t,r,n){let l=r.bottom+300,i=[],o=(s,a,u)=>{let c=y(s.element);
if(Wt.has(c)||u&&c==="svg")return;let d=Cr(c)?re(s.element):null,h=Vr(s.element,c,d).filter(p=>S(p)===F);if(!(!h.length||(a??getComputedStyle(s.element)).display===
"none"))for(let p of h)i.push({element:p,parent:s,depth:u})};o({element:e,parent:null,depth:0},null,t.top>l?1:0);for(let s=i.pop();s;s=i.pop()){let{element:a,depth:u}=s,
c=u?getComputedStyle(a):null;if(c&&!zd(c,u)){o(s,c,u+1);continue}let d=_(k(a));for(let p=V(d,r)?s:null;p&&!n.has(p.element);p=p.parent)n.add(p.element);let h=d.
right===0&&d.bottom===0;o(s,c,d.top>l||u&&h?u+1:0)}}function zd(e,t){let{position:r}=e;return t<=jd?r!=="static"||e.transform!=="none":r!=="static"&&r!=="relati\
ve"}var Dd=class{constructor(e,t,r){this.window=r,this.ancestors=new Set,this.reachingIn=new Set;let n=t.scope?.[0];this.root=n?mi(e,n):pe(e);for(let l=this.root;l;l=
L(l))this.ancestors.add(l)}startsAt(e){return e===this.root}showsWhole(e){return!I(e)&&b(e)<b(this.window)/2&&q(this.window,e)}admits(e,t,r){return r.inScope?!t||
V(t,this.window)||this.reachingIn.has(e)?!0:this.reachingIn.has(r.element)&&!V(r.rect,this.window)&&!I(t)?!1:t.right===0&&t.bottom===0&&I(t)&&!ae(e)?!0:(Id(e,t,
this.window,this.reachingIn),this.reachingIn.has(e)):this.ancestors.has(e)||r.parent===null||r.name==="body"}},Ad=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,
Bd=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
Hd=3,Vd=400,Wn=e=>[...Zl(e)].filter(t=>S(t)===F);function En(e){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
t=>E(m(e,t))).find(t=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(t))??""}function rr(e){return Wn(e).filter(t=>y(t)==="use"||t===e||At(t)).map(t=>Fn(Ud(t).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function Tn(e){let t=Wn(e).filter(n=>/^(img|input)$/.test(y(n))),r=[m(e,"name"),_d(ue(e)),...t.map(n=>ao(m(n,"src")))];return K(y(e))&&
r.push(m(e,"id")),r.map(n=>Fn(n)).find(Boolean)??(y(e)==="canvas"?"canvas":"")}function Rn(e){let t=["data-testid","data-action","id"].map(i=>m(e,i)),r=e.parentElement,
n=r&&y(r)==="g"&&r.childElementCount===1?[r]:[],l=[...Wn(e).slice(0,4),...n].map(i=>m(i,"class"));return[...t,...l].filter(Boolean).join(" ").slice(0,Vd)}function Ud(e){
if(y(e)==="use")return ue(e)?.split("#").at(-1)??"";let t=m(e,"data-icon")??m(e,"icon"),r=[...(m(e,"class")??"").matchAll(Ad)].map(n=>n[1]).join(" ");return t??
(r||/^(svg|.*-icon)$/.test(y(e))&&(m(e,"data-testid")??m(e,"name"))||"")}function ao(e){return!e||/^(data|blob):/.test(e)?"":e.split(/[?#]/)[0]?.split("/").at(-1)??
""}function _d(e){if(!e||/^\s*javascript:/i.test(e))return"";if(/^(mailto|tel):/i.test(e))return/^m/i.test(e)?"email":"phone";let[,t="",r=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(e)??[],n=r.split("/").findLast(l=>Fn(l))??"";return t&&t!==location.host?`${t} ${n}`:n||(r==="/"||t&&!r?"home":"")}function Fn(e,t=Hd){let r=(e??"").split(
/[^\p{L}\d]+/u).filter(l=>!/\d/.test(l)).flatMap(l=>l.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),n=l=>l.length>1&&!Bd.test(l)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
l);return[...new Set(r.filter(n).map(l=>l.toLowerCase()))].slice(0,t).join(" ")}var zl=4,qd=300,Yd=300;function jr(e,t,r){return t==="none"?e:t==="uppercase"?e.
toUpperCase():t==="lowercase"?e.toLowerCase():t!=="capitalize"?e:e.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,(n,l)=>l>0||r?n.toUpperCase():n)}function Ze(e,t){
return/^\s*[a-z][a-z\d_]+\s*$/.test(e)&&/^[^,]*(icon|symbols)/i.test(t.fontFamily)}function Gd(e,t){return e.struck??=Jd(e).includes("line-through"),e.struck||!Xd.
test(t)?e.struck:Dl(e)||!!e.parent&&Dl(e.parent)}function Jd(e){let t=e.style.webkitTextDecorationsInEffect;if(t)return t;t="";for(let r=e,n=0;r&&n<4;r=r.parent,
n++)t+=r.style.textDecorationLine;return t}var Xd=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function Dl(e){return Ye(e.element).some(t=>{if(t.content!=='""'||t.position!=="abs\
olute")return!1;let[r=0,n=0,l=0]=[t.top,t.height,t.width].map(Number.parseFloat),{rect:i}=e;return n<=3&&l>.8*v(i)&&Math.abs(r/b(i)-.5)<.2})}var Kd=class{constructor(e){
this.range=Document.prototype.createRange.call(e)}run(e,t,r,n,l){let i=r+t.length,o=this.lines(e,r,i),s=o[0];if(!s)return null;let a=o.length===1?s:o.reduce(J);
if(q(n,a))return{text:t,first:s,last:o[o.length-1],box:a};let u=o.filter(c=>Mt(c,n)).map(c=>N(c,n));return u.length?{text:o.length===1&&Zd(t,l)?t:this.visibleText(
e,r,i,o,n),first:u[0],last:u.at(-1),box:u.reduce(J)}:null}preformatted(e,t,r,n){if(t.length>qd)return this.interpolated(e,t,r);let l=0;return t.map(i=>{let o=i.
trim()?this.run(e,i,l,r,n):null;return l+=i.length+1,o})}interpolated(e,t,r){this.range.selectNodeContents(e);let n=_(this.range.getBoundingClientRect()),l=b(n)/
t.length;return t.map((i,o)=>{let s={...n,top:n.top+o*l,bottom:n.top+(o+1)*l};return l>=zl&&i.trim()&&Mt(s,r)?{text:i,first:s,last:s,box:s}:null})}lines(e,t,r){
t===0&&r===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,t),this.range.setEnd(e,r));let n=this.range.getClientRects(),l=[];for(let i=0,o=n.length;i<
o;i++){let s=_(n.item(i));v(s)>=1&&b(s)>=zl&&l.push(s)}return l}visibleText(e,t,r,n,l){let i=(p,f)=>this.lines(e,p,f).some(g=>Mt(g,l)),o=p=>Mt(p,l)&&p.left>=l.left&&
p.right<=l.right,s=o(n[0])?t:Al(t,r,p=>i(t,p+1)),a=o(n.at(-1))?r:Al(s,r,p=>!i(p,r)),{data:u}=e,c=p=>/[^\s\u3000-\u9FFF]/.test(u.charAt(p));for(let p=30;s>t&&p&&
c(s-1);p--)s--;for(let p=30;a<r&&p&&c(a)&&c(a-1);p--)a++;let d=u.slice(t,s).trim()?"\u2026":"",h=u.slice(a,r).trim()?"\u2026":"";return d+(h?u.slice(s,a).trimEnd():
u.slice(s,a))+h}};function Mt(e,t){let r=N(e,t);return v(r)>=Math.min(2,v(e))&&b(r)>=Math.min(.4*b(e),12)}function Zd(e,t){let r=t;for(;r.level==="inline"&&r.parent;)
r=r.parent;return e.length<=Yd&&r.style.textOverflow==="ellipsis"}function Al(e,t,r){let[n,l]=[e,t];for(;n<l;){let i=n+l>>1;r(i)?l=i:n=i+1}return n}var Qd=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;
function uo(e,t){let r=getComputedStyle(e.element,t),n=r.content;if(n==="none"||n==='""'||n==="normal")return null;let l=ke(co(n,e.element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.
test(l)||/^\s*\p{L}\s*$/u.test(l)||!th(r)||Ze(l,r))return null;let i=t==="::before"?[r.marginRight,r.paddingRight]:[r.marginLeft,r.paddingLeft],o=r.display!=="i\
nline"||i.some(s=>Number.parseFloat(s)>1);return{text:jr(l,r.textTransform,!0),apart:o}}function co(e,t){let r="";for(let[,n,l,i]of e.matchAll(Qd)){if(i)break;r+=
n?m(t,n)??"":eh(l??"")}return r}function eh(e){return e.replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(t,r,n)=>r?String.fromCodePoint(Number.parseInt(r,16)):n)}function th(e){
let t=Number.parseFloat,r=e.overflow!=="visible"&&(t(e.width)<3||t(e.height)<3),n=t(e.left)<-999||t(e.top)<-999||t(e.textIndent)<-999;return e.display!=="none"&&
e.visibility==="visible"&&Number(e.opacity)*P(e.color)[3]>.05&&t(e.fontSize)>=4&&!e.transform.startsWith("matrix(0, 0, 0,")&&!r&&!n}var rh=class{constructor(){this.
numbers=new Map}markerOf(e){if(e.name!=="li"||e.display!=="list-item"||e.parent?.name!=="ol")return"";let t=te(e.element),r=e.style.listStyleType;if(!/decimal|alpha|latin/.
test(r))return"";let n=W(this.numbers,t,()=>nh(t)).get(e.element)??0;return r.includes("decimal")||n<1||n>26?`${n}.`:`${String.fromCharCode((r.startsWith("upper")?
64:96)+n)}.`}};function nh(e){let t=[...e.children].filter(l=>y(l)==="li"),r=e.reversed?-1:1,n=(e.reversed&&!e.hasAttribute("start")?t.length:e.start)-r;return new Map(
t.map(l=>(n=l.hasAttribute("value")?l.value:n+r,[l,n])))}var lh=5;function ho(e){let t=new DOMMatrix;return e.display==="inline"?t:(/^\S+deg$/.test(e.rotate)&&t.
rotateSelf(M(e.rotate)),e.scale!=="none"&&t.scaleSelf(...e.scale.split(" ").map(M)),e.transform==="none"?t:t.multiplySelf(new DOMMatrix(e.transform)))}function Bl(e,t,r){
let n=new DOMMatrix,l=e;for(let i=0;l&&i<=lh;i++,l=L(l))n.preMultiplySelf(ho(getComputedStyle(l)));return[n.e,n.f]=me(k(e)),n.translateSelf(-t/2,-r/2)}function jt(e,t,r,n,l){
let i=Math.min(l,r/2,n/2),[o,s]=[r-2*i,n-2*i],a=(u,c)=>`a${i} ${i} 0 0 1 ${u} ${c}`;return`M${e+i} ${t}h${o}${a(i,i)}v${s}${a(-i,i)}h${-o}${a(-i,-i)}v${-s}${a(i,
-i)}z`}function ih(e){let[t=0,r=0,n=0,l=0]=Ri.map(i=>M(e.getPropertyValue(`border-${i}-width`))+M(e.getPropertyValue(`padding-${i}`)));return e.boxSizing==="bor\
der-box"?[Math.max(M(e.width),l+r),Math.max(M(e.height),t+n)]:[M(e.width)+l+r,M(e.height)+t+n]}function Hl(e,t,r,n){let[l=0,i=0]=r,o=t.maskImage||"none",s=[o,t.
content,t.backgroundImage].find(R=>R.includes("url("));if(s){let R=sh(e,s,s===o),ee=s===o?t.backgroundColor:void 0,H=R?ah(R,s===t.backgroundImage?t:null,l,i):void 0;
return[{kind:"image",data:s,opacity:n,fill:ee,image:R,place:H}]}let a=t.backgroundColor;if(!Ce(a)&&t.borderWidth==="0px")return[];let u=M(t.borderRadius)*(t.borderRadius.
endsWith("%")?l/100:1),c=oh(t,l,i)??jt(0,0,l,i,u),d=Ce(a)?[{kind:"box",data:c,opacity:n,fill:a}]:[],h=pt(t),[p=0,f=0,g=0,w=0]=h.map(R=>R.width);if(h.every(R=>R.
width&&Ce(R.colour))){let R=jt(p/2,p/2,l-p,i-p,u);return[...d,{kind:"box",data:R,opacity:n,stroke:h[0]?.colour,lineWidth:p}]}let x=["0 0",`${l} 0`,`${l} ${i}`,`\
0 ${i}`],[j,Q]=[l-f,i-g],we=[`${w} ${p}`,`${j} ${p}`,`${j} ${Q}`,`${w} ${Q}`];return h.forEach(({width:R,colour:ee},H)=>{let ze=`M${x[H]} ${x[(H+1)%4]} ${we[(H+
1)%4]} ${we[H]}z`;R&&Ce(ee)&&d.push({kind:"box",data:ze,opacity:n,fill:ee})}),d}function oh({clipPath:e},t,r){let n=/^polygon\(([^a-z(]|px)*\)$/.test(e)?e.match(
/-?[\d.]+%?/g):null,l=(i,o)=>M(i)*(i.endsWith("%")?(o%2?r:t)/100:1);return n&&`M${n.map(l).join(" ")}z`}function sh(e,t,r){let n=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.
exec(t)?.[1];if(!n)return;let l=new(se(A(e))).Image;return r&&(l.crossOrigin="anonymous"),l.src=n.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,o)=>o??" "),l.complete&&
l.naturalWidth?l:void 0}function ah(e,t,r,n){let{naturalWidth:l,naturalHeight:i}=e,o=t&&/^(auto|.*px)/.test(t.backgroundSize)&&/-\d/.test(t.backgroundPosition),
s=o?M(t.backgroundSize)/l||1:Math.min(r/l,n/i),[a,u]=[l*s,i*s];return o?[M(t.backgroundPositionX),M(t.backgroundPositionY),a,u]:[(r-a)/2,(n-u)/2,a,u]}var uh=60,
ch=["fill","stroke","stroke-width","fill-rule","color"];function dh(e,t){let r=[],n=_(k(e)),l=uh,i=(o,s,a,u)=>{let[c,d]=[y(o),getComputedStyle(o)];if(--l<0||d.display===
"none"&&!(u&&/^s/.test(c)))return;let h=ph(o,d,u),p=a*Number(d.opacity||1),f=u?mh(s,o):DOMMatrix.fromMatrix(hh(o)??s),g=bh(o,c);if(c==="use"){let w=po(o,ue(o));
w&&i(w,gh(f,o,w),p,h)}else if(/^(svg|g|a)$/.test(c)||u&&c==="symbol")for(let w of o.children)i(w,f,p,u&&h);else if(g&&(u||d.visibility==="visible")){let[w,x]=[h.
fill,h.stroke].map(Q=>fh(o,Q,h.color)),j={kind:c==="circle"?"disc":"path",data:g,opacity:p*(x?1:Number(d.fillOpacity||1)),fill:d.fillOpacity==="0"?void 0:w,rule:h["\
fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:x,lineWidth:M(h["stroke-width"])};r.push({source:e,matrix:f,box:n,figure:j})}};return i(e,new DOMMatrix,t/Number(
getComputedStyle(e).opacity),null),l<0?[]:r}var hh=e=>e.getScreenCTM?.();function ph(e,t,r){let n=o=>e.style?.getPropertyValue(o)||m(e,o),l=r&&e.parentElement&&
getComputedStyle(e.parentElement),i=o=>{let s=t.getPropertyValue(o);return r?/^currentcolor$/i.test(n(o)??"")?r.color:(n(o)??"inherit")!=="inherit"||s!==l?.getPropertyValue(
o)?s:r[o]:s};return Object.fromEntries(ch.map(o=>[o,i(o)]))}function fh(e,t,r){if(!t.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(t)?void 0:t.replace(/^c.*r$/i,
r);let n=po(e,/#[^")]+/.exec(t)?.[0]),l=[...n?O(n,"stop"):[]],i=({stopOpacity:o,stopColor:s})=>o==="0"?"#0000":s;return l.length?l.map(o=>[o.offset.baseVal,i(getComputedStyle(
o))]):r}var po=(e,t)=>t?.startsWith("#")?G(e).getElementById(t.slice(1)):null;function mh(e,t){return[...t.transform?.baseVal??[]].reduce((r,n)=>r.multiply(n.matrix),
e)}function gh(e,t,r){let n=e.translate(t.x.baseVal.value,t.y.baseVal.value),l=r.viewBox?.baseVal,i=t.ownerSVGElement;if(!l?.width||!l.height||!i)return n;let o=i.
viewBox.baseVal,s=t.width.baseVal.value||o?.width||i.clientWidth,a=t.height.baseVal.value||o?.height||i.clientHeight;return n.translate(s/2,a/2).scale(Math.min(
s/l.width,a/l.height)).translate(-l.x-l.width/2,-l.y-l.height/2)}function bh(e,t){if(t==="path")return m(e,"d");if(t.startsWith("poly"))return`M${m(e,"points")}${t===
"polygon"?"z":""}`;let r=e,n=l=>r[l]?.baseVal.value??0;try{if(t==="line")return`M${n("x1")} ${n("y1")}L${n("x2")} ${n("y2")}`;if(t==="rect")return jt(n("x"),n("\
y"),n("width"),n("height"),n("rx"));if(t!=="circle"&&t!=="ellipse")return null;let[l,i]=[n("r")||n("rx"),n("r")||n("ry")];return jt(n("cx")-l,n("cy")-i,2*l,2*i,
l)}catch{return null}}var wh=24,yh=512,fo=96,Ir=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function Se(e,t=1){let r=[],n=wh,l=(i,o)=>{let[s,a]=[y(i),getComputedStyle(
i)],u=o*Number(a.opacity);if(--n<0||a.display==="none"||!(u>.05))return;if(s==="svg")return void r.push(...dh(i,u));if(Ar(i)!==zt)return;let c=new mo(i,a,u);r.push(
...c.own(),...c.generated("::before"),...c.generated("::after"));for(let d of Vr(i,s,re(i)))S(d)===F?l(d,u):S(d)===ce&&r.push(...c.text(d))};return l(e,t),r.filter(
({box:i})=>Math.min(v(i),b(i))<=fo)}function xh(e,t){let r=new mo(e,getComputedStyle(e),1);return t.flatMap(n=>r.generated(n))}var mo=class{constructor(e,t,r){this.
element=e,this.style=t,this.opacity=r,this.flowBottom=0}get matrix(){return this.knownMatrix??=Bl(this.element,this.element.offsetWidth,this.element.offsetHeight),
this.knownMatrix}own(){let{element:e,style:t,opacity:r}=this;if(t.visibility!=="visible")return[];let n=[e.offsetWidth,e.offsetHeight],l=e;return(y(e)==="img"?[
{kind:"image",data:l.currentSrc,opacity:r,image:vh(l)?l:void 0,place:[0,0,...n]}]:Hl(e,t,[...n],r)).map(i=>{let o=hr(this.matrix,0,0,...n);return{source:e,matrix:this.
matrix,box:o,clip:i.image&&o,figure:i}})}text(e){if(!Ir.test(e.data)&&!Ze(e.data,this.style))return[];let t=new Range;return t.selectNode(e),this.glyph(D(e.data),
this.style,this.opacity,this.matrix,t.getBoundingClientRect())}generated(e){let{element:t}=this,r=getComputedStyle(t,e);if(r.content.startsWith("no"))return[];let n=this.
opacity*Number(r.opacity);if(r.display==="none"||r.visibility!=="visible"||n<=.05)return[];let l=ih(r),[i=0,o=0]=r.transformOrigin.split(" ").map(M),s=this.cornerOf(
r,l[1]).translate(i,o).multiply(ho(r)).translate(-i,-o),a=hr(s,0,0,...l),u=co(r.content,t).trim();if(!u)return Hl(t,r,l,n).map(h=>({source:t,pseudo:e,matrix:s,box:a,
figure:h}));if(/[\p{L}\p{N}]{2}/u.test(u)&&!Ze(u,r))return[];let c=l[0]&&l[1]?a:k(t),d=r.overflowX==="visible"||r.display==="inline"?void 0:a;return this.glyph(
u,r,n,s,c).map(h=>({...h,pseudo:e,clip:d}))}cornerOf(e,t){let{element:r}=this,[n,l]=[M(e.left)+M(e.marginLeft),M(e.top)+M(e.marginTop)];if(e.position!=="absolut\
e"){let o=this.flowBottom;this.flowBottom+=M(e.marginTop)+t+M(e.marginBottom);for(let s of r.children)this.flowBottom+=k(s).height;return this.matrix.translate(
r.clientLeft+M(this.style.paddingLeft)+n,M(this.style.paddingTop)+o+l)}let i=this.style.position!=="static"||this.style.transform!=="none"?r:r.offsetParent??r;return Bl(
i,i.offsetWidth,i.offsetHeight).translate(i.clientLeft+n,i.clientTop+l)}glyph(e,t,r,n,l){let i=/[\p{Co}\p{L}]/u.test(e);if(t.visibility!=="visible")return[];let o=M(
t.fontSize),s=/\p{L}/u.test(e)?1:[...e].length,a=new DOMMatrix([n.a,n.b,n.c,n.d,l.left+o/2,(l.top+l.bottom)/2]),u=hr(a,-.7*o,-.7*o,(1.25*s+.35)*o,1.4*o),c={kind:"\
glyph",data:i&&!kh(this.element,t)?"":e,opacity:r,fill:t.webkitTextFillColor,font:`${t.fontStyle} ${t.fontWeight} ${o}px ${t.fontFamily}`,spacing:`${M(t.letterSpacing)}\
px`};return[{source:this.element,matrix:a.translate(-o/2,0),box:u,figure:c}]}};function vh({complete:e,currentSrc:t,crossOrigin:r,naturalWidth:n,naturalHeight:l}){
let i=r!==null||!/^http/.test(t)||t.startsWith(`${origin}/`);return e&&i&&(Math.max(n,l)<=yh||t.includes("svg"))}function kh(e,{fontFamily:t}){let r=t.toLowerCase(),
n=l=>r.includes(l.family.replaceAll('"',"").toLowerCase());return[...A(e).fonts].some(l=>l.status==="loaded"&&n(l))}function $h(e,t){return e.map(r=>({...r,clip:r.
clip?N(r.clip,t):_(t)}))}var go=6,Vl=4.4,Me=5,Pn=({figure:e})=>e.kind==="box"||e.kind==="disc";function mt(e,t){let r=jn(e);return r?{colour:r}:{drawing:t.of(Sh(
e))}}function gt(e){return e.flatMap(({figure:t})=>t.kind==="image"?t.data.replace(/^url\("|"\).*/g,""):[]).map(t=>ao(t).replace(/\.\w+$/,"")).join(" ").trim()}
function jn(e){let t=e.findLast(({figure:d})=>d.fill);if(!t||typeof t.figure.fill!="string"||!e.every(Pn))return;let[r,n]=[v(t.box),b(t.box)],l=t.figure.data.includes(
"a")&&Math.abs(t.matrix.b)<.1&&Math.min(r,n)>=Math.max(go,r/2,n/2),i=e.some(({box:d})=>!q(d,t.box,3)),o=e.filter(({figure:d})=>d.kind==="disc").length>1,[s,a,u,
c]=P(t.figure.fill);return l&&!i&&!o&&c*t.figure.opacity>.6?[s,a,u]:void 0}function Sh(e){let t=e.filter(({box:l})=>Math.max(v(l),b(l))<=2*fo),r=t.filter(({figure:l})=>l.
kind!=="box");if(r.length)return r;let n=l=>Math.min(v(l.box),b(l.box))>2*go&&t.some(({box:i})=>q(l.box,i)&&!q(i,l.box));return t.filter(l=>!n(l))}function Mh(e,t){
let r=e.every(Pn)?e:e.filter(({figure:s})=>s.kind!=="box");if(!r.length)return;let n=r.map(({box:s})=>s).reduce(J),l=({figure:s,box:a})=>s.font?s.data.length>=Me:
v(a)>=Vl*b(a);if(r.length<Me&&!r.some(l)||v(n)<Vl*b(n)&&!r.some(({figure:s})=>s.font))return;let i=new Set(r.map(({source:s})=>s)).size>=Me&&r.every(({figure:s})=>!s.
font)?n:t.inkedPart(r,n);if(!i)return;let o=Array.from({length:Me},(s,a)=>{let u=i.left+a*v(i)/Me,c={...i,left:u,right:u+v(i)/Me};return t.of(r.filter(d=>V(d.box,
c)),c)});return o.every(s=>s!==void 0)?o:void 0}var Ch=e=>e.every(Pn),Lh=class{constructor(){this.waiting=[]}add(e,t,r){let n=In(t);for(let l=t;l;l=l===n?null:l.
parent)if(!this.waiting.length&&l.flow.append(e,r))return;this.waiting.push({marker:e,rendered:t,line:r,holder:n})}take(){return this.waiting.length?this.waiting.
splice(0).map(({marker:e})=>e):[]}leave(e){if(!(!this.waiting.length||!this.waiting.some(({holder:t})=>t===e)))for(let{marker:t,rendered:r,line:n}of this.waiting.
splice(0))e.flow.add({parts:[t],first:n,last:n,box:n,rendered:r,atom:!0,space:""})}};function In(e){let{cell:t,rect:r}=e,n=i=>!t&&v(i.rect)>2*v(r)+16,l=e;for(;l.
parent&&l.element!==t?.element&&!n(l);)l=l.parent;return l}var zr={least:6,most:40},Oh=20,It={least:2.8,most:9},Nh=4,Wh=40,Eh=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,
Th=class{constructor(e){this.clipping=e,this.places=new Lh,this.all=[],this.mixedLists=new Map,this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(e):Rh(
e)&&this.consider(e),this.places.leave(e)}consider(e){let{rect:t,control:r}=e,[n,l]=[v(t),b(t)];if(Math.min(n,l)<zr.least||l>zr.most||n>It.most*l||r?.rendered===
e||e.style.visibility!=="visible"||Fh(e))return;let i=N(t,this.clipping.windowOf(e));if(I(i)||r&&!/[\p{L}\p{N}]/u.test(C(r.element)??""))return;let o=this.joinRun(
e),s=Ph(e,o);s&&(o.hasRating||=s==="rating",this.places.add({control:null,sign:this.all.push({rendered:e,run:o,kind:s})-1},e,i))}bulletOf(e){let t=m(e.element,"\
class"),r=l=>m(l,"class")!==t,n=e.parent?.element;return n&&W(this.mixedLists,n,()=>[...n.children].some(r))&&yr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){
if(e.children.length||e.hasWords||!e.inScope||!m(e.element,"class"))return;let t=N(e.rect,this.clipping.windowOf(e));I(t)||!(yr(e,"::before")||yr(e,"::after"))||
this.places.add(this.generated(e),e,t)}generated(e){let t={members:[e],box:e.rect,hasRating:!1};return{control:null,sign:this.all.push({rendered:e,run:t,kind:"g\
enerated"})-1}}joinRun(e){let{rect:t,cell:r}=e,{run:n}=this,l=n?Math.max(t.left-n.box.right,n.box.left-t.right):0;return n&&n.members[0]?.cell===r&&U(n.box,t)&&
l<=b(t)?(n.members.push(e),n.box=J(n.box,t),n):(this.run={members:[e],box:t,hasRating:!1},this.run)}wire(e){let t=Ih(this.all.flatMap(({kind:n,rendered:l})=>n===
"icon"?l:[])),r=new Map;return this.all.map(({rendered:n,run:l,kind:i})=>{if(i==="rating")return this.rating(l,e);if(i==="generated")return Dh(n,e);let o=t.has(
n)?zh(n,e,r):Ah(n),s={size:Math.round(b(n.rect)),inCell:!!n.cell,alone:wo(n)};return o&&{...o,...s,name:Hh(n),run:l.members[0]?.order??0}})}rating({members:e,box:t},r){
let n=e.length===1&&e[0]?.textCount,l=new Set(e.map(({rect:s})=>Math.round(s.left/4))).size;if(n||l>Me||v(t)>It.most*b(t))return null;let i=e.flatMap(s=>$h(Se(s.
element,s.parent?.opacity),this.clipping.ofContent(s).reach)),o=Mh(i,r);return o?{fifths:o,plain:Ch(i),run:e[0]?.order??0}:null}};function Rh({name:e,children:t,
element:r,style:n,inScope:l,hasWords:i}){if(!l||e!=="svg"&&t.length>1||!Eh.test(e))return!1;let[o]=t;if(e==="svg"||!o)return!i||e!=="img"&&e!=="svg"&&!m(r,"role");
if(S(o)!==ce)return!1;let{data:s}=o;return i?Ir.test(s):!s.trim()&&(s===" "||n.display!=="inline")||Ir.test(s)||Ze(s,n)}function Fh(e){let t=e.parent;for(let r=0;t&&
r<3;r++,t=t.parent)if(t.role==="img"&&t.hasWords)return!0;return!1}function Ph(e,t){let{rect:r,control:n,cell:l,name:i}=e;return t.hasRating?null:v(r)>It.least*
b(r)||t.members.length===Me?v(t.box)>It.least*b(t.box)&&(t.members.length>1||i!=="div")?"rating":null:e.hasWords||v(r)>zr.most?null:(!n||l&&l.element!==n.element&&
n.element.contains(l.element))&&(l||!In(e).hasWords)?"icon":bo(e)?"dot":null}function bo(e){let{rect:t,name:r,style:n}=e;return Math.abs(v(t)-b(t))<1&&v(t)<=Oh?
(r==="svg"?!!X(e.element,":scope > circle:only-child"):M(n.borderRadius)>=2)&&!jh(e):!1}function jh({parent:e,rect:t}){return!!e&&v(e.rect)<3*v(t)&&M(e.style.borderRadius)>
0}var wo=e=>!In(e).hasWords;function Ih(e){let t=({rect:s})=>`${Math.round((s.left+s.right)/8)} ${Math.round(b(s)/8)}`,r=e.filter(s=>!s.cell),n=({element:s,parent:a})=>s.
outerHTML+a?.element.className,l=Le(r,t).filter(s=>s.length>1),i=l.map(s=>new Set(s.map(n))).filter(({size:s})=>s>1&&s<=Nh),o=s=>wo(s)||i.some(a=>a.has(n(s)));return new Set(
[...e.filter(s=>s.cell),...l.flat().filter(o)])}function zh(e,t,r){let n=()=>{let l=Se(e.element);return{...mt(l,t),hint:l.length?rr(e.element)||gt(l):""}};return e.
name==="svg"?W(r,Bh(e),n):n()}function Dh(e,t){let{element:r,name:n,cell:l,order:i}=e,o=n==="td",s=xh(r,o?["::before","::after"]:["::before"]);return{...o||!jn(
s)?mt(s,t):{},hint:gt(s),size:0,inCell:!!l,alone:o,run:i}}function yr(e,t){return!getComputedStyle(e.element,t).content.startsWith("no")&&!uo(e,t)}function Ah(e){
let t=bo(e)?jn(Se(e.element)):void 0;return t?{colour:t}:null}function Bh({element:e,style:t,parent:r}){return[e.outerHTML,t.color,t.fill,t.stroke,t.transform,r?.
style.transform].join()}function Hh({element:e,name:t}){let r=t==="svg"?X(e,"title"):null,n=E(m(e,"aria-label")??m(e,"title")??r?.textContent);return n&&n.length<=
Wh?n:void 0}var bt=2e3,zn='[style*="url("],[data-bg],[data-background],[data-background-image],[data-src]',Vh=/^data-(?:(?:lazy|original)(?:-src)?|src|bg|background(?:-image)?)$/,
Uh=/^data-(?:lazy-)?srcset$/;function Dn({element:e,name:t,style:r}){let n=e.parentElement,l=t==="img"&&n&&y(n)==="picture"?[...O(n,"source")]:[],i=[e,...l].flatMap(
a=>Re(a).flatMap(u=>{let c=m(a,u)??"";return Uh.test(u)?_h(c):Vh.test(u)?Ul(c)??c:[]})),o=t==="img"?[e.currentSrc,m(e,"src")]:[Ul(r.backgroundImage)],s=[...i.filter(
a=>/[./]/.test(a)),...o].find(a=>a&&!a.startsWith("data:")&&a.length<=bt);return s&&URL.canParse(s,e.baseURI)?new URL(s,e.baseURI).href:""}var Ul=e=>/url\(["']?([^"')]+)/.
exec(e)?.[1];function _h(e){return[...e.matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx])?\s*(?:,\s|,?$|(?<=[wx]),)/g)].sort((t,r)=>Number(r[2]??1)-Number(t[2]??1))[0]?.[1]??
""}var qh=300,Yh=64,Dr=18,xr={widthPx:160,heightPx:40,characters:40},Gh=class{constructor(e,t,r,n,l,i){this.clipping=t,this.options=r,this.controls=n,this.signs=
l,this.entered=i,this.labelled=new Set,this.afterPlainText=!1,this.written=[],this.backdrops=new Ou,this.listNumbers=new rh,this.linesTagged=new Map,this.spansEnd=
new Map,this.characters=0,this.marker=[],this.taggedText=null,this.meter=new Kd(e)}lineOf(e){let t=N(e.rect,this.clipping.windowOf(e));return I(t)?null:t}text(e,t){
let{data:r}=e,n=!/\S/.test(r),{flow:l}=t;if(this.characters+=r.length,fl(this.characters),!(n&&!l.isOpen&&(r.length<2||r.includes(`
`))&&!Jh(t)))if(/[\n\t]| {2}/.test(r)&&Xh(t))this.preformatted(e,t);else if(n)l.space||=r?" ":"";else{let i=this.meter.run(e,r,0,this.clipping.windowOf(t),t);i?
this.words(i,Xn(Ot(i.text)),e,t):/^\s|\s$/.test(r)&&(l.space||=" ")}}preformatted(e,t){let{flow:r}=t,n=e.data.split(`
`),l=t.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,n,this.clipping.windowOf(t),t).forEach((i,o)=>{o&&r.close();let s=i?.text??n[o],a=l?s.replace(/\t/g,
"    ").replace(/\s/g," "):Ot(s);r.verbatim=l,i?this.words(i,Xn(a),e,t):a.trim()||(r.space+=a)})}words(e,{lead:t,body:r,trail:n},l,i){let{flow:o}=i;i.textCount++,
o.space=o.verbatim?o.space+t:o.space||t,!(!r||!this.shows(i,e.first)||Ze(r,i.style))&&(i.textTransform||=i.style.textTransform,this.write(jr(r,i.textTransform,o.
atWordStart),e,i,l),o.space=n)}shows(e,t){return e.ink??=Mu(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,t)?"visible":"invisible"),e.ink==="visi\
ble"}write(e,{first:t,last:r,box:n},l,i){let{control:o,flow:s}=l,a=[...this.marker,...this.signs.take()];this.marker=[],l.hasWords=!0;let u=Gd(l,e),c=i&&this.isWanted(
e,i,o)?this.withTagsOnWords(e,n,l,i,u):null;o?(o.placed||a.push(o.place()),o.text.length<qh&&(o.text+=o.text&&s.atWordStart?` ${e}`:e),o.content=o.content?J(o.content,
n):n):this.options.tagText&&i&&!(this.taggedText&&s.isOpen)?(this.taggedText=this.textTag(e,n,l,i),a.push(this.taggedText.place())):this.taggedText&&(this.taggedText.
text+=s.atWordStart?` ${e}`:e,this.taggedText.box=J(this.taggedText.box,n)),o&&(this.taggedText=null),this.afterPlainText=!o,l.inLabel&&this.noteLabel(l),c?a.push(
...c.parts):u?a.push(-1,e,-1):a.push(e);let d={words:void 0,parts:a,first:t,last:r,box:n,rendered:l,atom:!1,space:""};if(this.options.structure){let[h,p]=[c?.first??
this.taggedText,this.entered.length];d.words={text:e,rendered:l,box:n,isStruck:u,elementsBefore:p,tag:h,joint:null,phrase:null},this.written.push(d.words)}s.add(
d)}writeLine(e,t,r,n=" "){r.flow.space||=n,this.write(e,{first:t,last:t,box:t},r,null)}isWanted(e,t,r){if(!this.options.tagWords.length||this.options.tagText&&!r)
return!1;let n=r?.weak||Yi.has(r?.rendered.role??"");if(r&&r.reason!=="editable"&&(!r.placed||!n))return!1;let l=e.toLowerCase(),i=()=>D(C(t.parentElement?.parentElement??
t)).toLowerCase(),o=s=>l.split(" ").some((a,u,c)=>s.startsWith(c.slice(u).join(" ")))&&i().includes(s);return this.options.tagWords.some(s=>Jr(s,l)>=0||o(s))}withTagsOnWords(e,t,r,n,l){
let i=l?[]:qc(this.options.tagWords,e,n,this.spansEnd.get(n)??0),o=i.length?i:[{at:0}],s=[e.slice(0,o[0]?.at)],a=o.map(({at:u,span:c},d)=>{let[h,p]=[e.slice(u,o[d+
1]?.at),c&&Qi(n,c)],f=this.textTag(h,p&&h!==e?_(p.getBoundingClientRect()):t,r,n);return c&&(f.span=c,f.stretch=f.textNodeIndex+c.start/(c.start+1),this.spansEnd.
set(n,c.start+1)),s.push(f.place(),...l?[-1,h,-1]:[h]),f});return{parts:s,first:a[0]}}textTag(e,t,r,n){let l=te(n),i=new xe(l.host?.nodeType===1?l.host:l,r,"tex\
t",null);i.text=e,i.node=n,i.box=t,i.textNodeIndex=1;for(let s=n.previousSibling;s;s=s.previousSibling)s.nodeType===3&&i.textNodeIndex++;let o=this.linesTagged.
get(n)??0;return this.linesTagged.set(n,o+1),i.stretch=i.textNodeIndex+o/(o+1),this.controls.push(i),i}noteLabel(e){let t=e;for(;t&&t.name!=="label";)t=t.parent;
let r=t?.element?.control;r&&this.labelled.add(r)}generated(e,t){let r=uo(e,t),n=r&&this.lineOf(e);if(!r||!n)return;let{flow:l}=e,i=t==="::after"&&l.lastLine||vr(
n);this.writeLine(D(r.text),i,e,r.apart||/^\s/.test(r.text)?" ":""),(r.apart||/\s$/.test(r.text))&&(l.space=" ")}startListItem(e,t){let r=this.listNumbers.markerOf(
e);this.marker=r?[`${r} `]:t}endListItem(){this.marker=[]}caption(e,t){let r=e&&this.lineOf(t);r&&this.shows(t,r)&&this.writeLine(jr(e,t.style.textTransform,!0),
r,t)}picture(e){let{element:t,rect:r}=e,n=v(r)<=xr.widthPx&&b(r)<=xr.heightPx;if(e.control||!n||Math.min(v(r),b(r))<8)return;let l=E(m(t,"aria-label")??m(t,"alt")),
i=l&&l.length<=xr.characters&&this.lineOf(e);!i||e.style.visibility!=="visible"||(this.writeLine(/[\p{L}\p{N}]/u.test(l)?`(${l})`:l,i,e),e.flow.space=" ")}embeddedFile(e){
let{src:t,data:r,type:n,contentDocument:l}=e.element,i=t||r||"",o=/pdf/i.test(`${n} ${l?.contentType}`)||/^data:application\/pdf|\.pdf([?#]|$)/i.test(i),s=e.name!==
"iframe"&&!n&&/\/[^./]*$/.test(i.replace(/[?#].*/,"")),a=(o||s)&&e.style.visibility==="visible"&&this.lineOf(e);if(!a||Math.min(v(a),b(a))<Dr)return;let u=/^https?:|^file:/.
test(i)?`: ${i.slice(0,bt)}`:"";this.writeLine(`(embedded ${o?"PDF":"file"}${u})`,vr(a),e)}formula(e){let t=null,r=null,n=so(e,(l,i)=>{this.characters+=l.length,
fl(this.characters);let o=this.meter.run(l,l.data,0,this.clipping.windowOf(i),i);return!o||!this.shows(i,o.first)?"":(t=t?J(t,o.box):o.box,r??=l,E(o.text))});t&&
n&&this.write(n,{first:t,last:t,box:t},e,r)}gauge(e){let t=this.lineOf(e),r=Fs(e.element),n=e.role!==null&&/\d/.test(C(e.element)??"");r&&!n&&t&&e.style.visibility===
"visible"&&this.writeLine(`(${r})`,t,e)}aside(e,t){let r=t.flow.lastLine;r&&this.writeLine(e,r,t,"")}atom(e,t,r){let n=b(r)>Yh?vr(r):r,l=t.outOfFlow?n:r,i={parts:[
e.place()],first:n,last:n,box:l,rendered:t,atom:!0,space:""};e.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=!1,(!(e.inner.length>0&&
t.flow!==t.parent?.flow)||!t.flow.prepend(i.parts))&&t.flow.add(i)}};function vr(e){return b(e)>2*Dr?{...e,bottom:e.top+Dr}:e}var Jh=e=>e.name==="pre"||e.name===
"code";function Xh(e){return e.whiteSpace||=e.style.whiteSpaceCollapse,e.whiteSpace!=="collapse"}var Kh=3,An=class{constructor(e,t){this.document=e,this.options=
t,this.controls=[],this.phrases=[],this.allRendered=[],this.positioned=[],this.frames=[],this.regions=[],this.layers=[],this.suspects=new dd,this.tables=new fd,
this.top=new ft(this.phrases),this.hiddenFields=new Map;let[r,n,l,i]=t.window??[],o=t.window&&{left:r,top:n,right:l,bottom:i};this.clipping=new ld(e,o,t),this.generating=
rd(e,t.viewportOnly),this.onHover=t.onHover?new Kc(e):null,this.findHiddenFields(e),this.scope=new Dd(e,t,o??this.clipping.viewport),this.flows=new Cd(this.phrases,
this.layers,t.viewportOnly),this.signs=new Th(this.clipping),this.writer=new Gh(e,this.clipping,t,this.controls,this.signs.places,this.allRendered)}run(){let e=this.
enter(pe(this.document),null);for(;e;){if(e.nextChild===e.children.length){this.leave(e),e=e.parent;continue}let t=e.children[e.nextChild++],r=S(t);r===F?e=this.
enter(t,e)??e:e.inScope&&(r===ce||r===os)&&this.writer.text(t,e)}return this.top.close(),this.top.nodes[0]??null}enter(e,t){let r=y(e);if(bs.has(r)||ds(e))return null;
let n=getComputedStyle(e);if(r==="br")return n.display!=="none"&&t?.flow.close(),null;let l=n.display;if(l==="none"||l==="")return this.noteHidden(e,t);if(t?.control?.
lines?.blocks.has(e))return null;let i=this.options.viewportOnly&&!t?.childrenGoUnmeasured?_(k(e)):null;if(t&&!this.scope.admits(e,i,t))return this.skip(e,r,t);
let o=new oo(e,r,n,l,i,t,this.allRendered.length);t?o.inheritFrom(t):o.flow=this.top,this.allRendered.push(o),(o.position!=="static"||Yt(o))&&this.positioned.push(
o),o.opacity*=zi(n);let s=o.opacity<ji,a=s&&!K(r);return a||ad(o)||Nu(o)?(a&&this.noteHidden(e,t),this.skip(e,r,t)):(this.onHover&&n.visibility==="hidden"&&t?.style.
visibility==="visible"&&this.noteHidden(e,t),this.classify(o),this.tables.enter(o),this.flows.open(o),o.inScope&&(this.openControl(o,s),this.writeOwnContent(o)),
!Wt.has(r)&&!o.isPlainIcon&&!jl(o)&&o.listChildren(),this.options.viewportOnly&&o.children.length&&(o.childrenGoUnmeasured=this.holdsOnlyWhatShows(o,i)),o)}findHiddenFields(e){
for(let t of O(e,xi)){let r=dn(t);r&&!this.hiddenFields.has(r.box)&&this.hiddenFields.set(r.box,r).set(t,r)}}noteHidden(e,t){let r=t?.inScope?this.onHover?.buttonsOf(
e,t):void 0,n=t&&r?.length?this.visiblePart(t,t.rect):null;for(let l of t&&n?r??[]:[]){let i=new xe(l,t,"hover",t?.control??null);i.usable=!t?.inert&&!Rr(l),this.
controls.push(i);let o=t?.flow.lastLine??n;this.writer.atom(i,t,{...o,left:o.right-1})}return null}holdsOnlyWhatShows(e,t){return(t?this.scope.showsWhole(t):!e.
outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.ofBox(e)}skip(e,t,r){return r?.grid&&this.tables.skip(e,t,r),null}mayGenerateWords({name:e,element:t,
inShadow:r}){return Wt.has(e)||ei.has(e)?!1:!this.generating||r||this.generating.has(t)}classify(e){let{element:t,name:r}=e;e.inScope||=this.scope.startsAt(t);let n=$(
t,xc);e.marked=n,e.role=n?it(t):null,e.ariaDisabled||=n&&m(t,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.weak)&&$c(e.style),e.shadowRoot=Cr(r)?re(
t):null,e.inShadow||=e.shadowRoot!==null,e.shadowRoot&&this.findHiddenFields(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(e),e.heading||=ti(r,e.role),
e.inert=n&&m(t,"inert")!==null||e.inert&&r!=="dialog",e.inLabel||=r==="label"&&t.control!==null}openControl(e,t){let r=this.hiddenFields.size?this.hiddenFields.
get(e.element):void 0;if(r&&r.field===e.control?.element)return;let n=r?.box===e.element,l=n?r.kind==="editor"?"editor":"hidden-field":kc(e);if(!l)return;let i=new xe(
n?r.field:e.element,e,l,e.control);if(i.weak&&!n&&!this.options.weakControls)return;l==="editor"&&(i.lines=Ki(e.element)),l==="label"&&(i.subject=e.element.control),
i.transparent=t,i.disabled=(e.ariaDisabled||e.name!=="a")&&Rr(i.subject),i.usable=!i.disabled&&!e.inert,e.control=i,this.controls.push(i);let o=n?this.visiblePart(
e,e.rect):null;o&&this.writer.atom(i,e,r?.kind==="combobox"?{...o,right:o.left+1}:o)}writeOwnContent(e){let{name:t,element:r}=e;e.isListItem&&this.writer.startListItem(
e,this.signs.bulletOf(e)),e.control&&(t==="img"||t==="svg"||t==="canvas")&&e.control.addPicture(e.rect),Yu(e,this.options.pixels)&&this.openRegion(e),(t==="embe\
d"||t==="object"||t==="iframe")&&this.writer.embeddedFile(e),t==="input"?this.writer.caption(ks(r),e):t==="img"?this.writeImage(e):t==="iframe"||t==="frame"?this.
openFrame(e):ws.has(e.role??t)?this.writer.gauge(e):jl(e)?this.writer.formula(e):t==="rt"?this.writer.aside("(",e):e.role==="img"?this.writer.picture(e):e.generates&&
this.writer.generated(e,"::before")}writeImage(e){this.writer.picture(e);for(let[t,r]of Wi(e.element,e.rect)){let n=new xe(t,e,"area",null);n.box=r,n.usable=!e.
inert,this.visiblePart(e,r)&&(this.controls.push(n),this.writer.atom(n,e,r),e.flow.close())}}openFrame(e){this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...Pr(
e,"area",[]),frame:this.frames.length}),this.tables.addFrame(this.frames.length),this.frames.push(e))}openRegion(e){this.visiblePart(e,e.rect)&&(e.flow.nodes.push(
{...Pr(e,"area",[]),region:this.regions.length}),this.regions.push(e))}visiblePart(e,t){let r=this.clipping.ofBox(e),n=N(t,this.options.viewportOnly?r.shown:r.reach);
return Math.min(v(n),b(n))>=Kh&&e.style.visibility==="visible"?n:null}leave(e){let{parent:t,control:r}=e;e.generates&&this.writer.generated(e,"::after"),e.isListItem&&
this.writer.endListItem(),e.name==="rt"&&e.inScope&&this.writer.aside(")",e),this.signs.leave(e),t&&(t.hasWords||=e.hasWords),r?.rendered===e?this.closeControl(
r,e):r&&!r.placed&&I(r.box)&&!I(e.rect)&&(r.content=r.content?J(r.content,e.rect):e.rect),e.inScope&&!e.shadowRoot&&Cr(e.name)&&this.suspects.consider(e);let n=t?.
flow??this.top;e.flow!==n&&this.flows.close(e,n),t&&(!e.outOfFlow||!t.lastChild)&&(t.lastChild=e)}closeControl(e,t){let{outer:r}=e;if(I(e.box)&&e.content&&(e.box=
e.content),!Au(e,this.clipping.viewport))e.drop();else if(!e.placed){let n=this.visiblePart(t,e.box);n&&!xs(n,e.box)&&this.writer.atom(e,t,n)}if(r)if(e.placed)r.
inner.push(e);else{for(let n of e.inner)r.inner.push(n);r.text+=e.text}}};var Zh=300;function Qh(e,t,r,n){let{element:l,subject:i}=e,o=ep(e,t,r,n);return o!==null?{name:o.slice(0,Zh)}:/checkbox|radio/.test(Ve(i))&&K(y(i))?{name:"",unnamed:i===
l?void 0:{}}:{name:"",unnamed:{hint:rr(l),purpose:Tn(l),markup:Rn(l)}}}function ep({subject:e,element:t,reason:r},n,l,i){let o=l.given(e);if(o)return o;let s=K(
y(e)),a=()=>E(m(e,"title")??m(t,"title"));return y(e)==="canvas"?a()||"canvas":r==="editor"?a()||"editor":r==="editable"?a():r==="hidden-field"&&n?a()||Hn(t,l)||
n:n?/\p{L}/u.test(n)&&!/^\p{LC}$/u.test(n)||!a()?n:a():(s?E(m(e,"alt"))||a():l.implied(t))||(s&&i&&!/button|checkbox|radio/.test(Ve(e))?r==="hidden-field"?Hn(t,
l):"":En(t)||Hn(t,l)||tp(t,r))}function Hn(e,t){let r=e.parentElement,n=r?.childNodes.length===1&&$(r,"div:not([role]),span:not([role])"),l=(r&&fe(r,"[role=comb\
obox]"))??(n?r:null);return!l||!n&&!K(y(e))?"":t.given(l)||E(m(l,"title"))}function tp(e,t){return t==="cross"?"remove":t==="cursor"&&getComputedStyle(e).cursor.
endsWith("resize")?"resize":null}var rp=200,np={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"},yo=new Set([
"checked","selected","pressed","current"]);function lp(e,t,r){let{subject:n,element:l,reason:i}=e,o=D(e.text),s=op(l,Re(l));if(i==="backdrop")return{symbol:"$",
role:"generic",name:"backdrop",text:o,html:s,reason:i};if(i==="text")return{symbol:"",role:"text",name:o,text:o,html:s,reason:i,state:r,textNodeIndex:e.textNodeIndex};
let a=Ve(n),u=a==="generic"&&!e.inner.length?xn(l):null,c=u?.role??(i==="hidden-field"&&a!=="slider"?"combobox":a),d=tn(n);u?.isOn&&d.push("checked");let h=d.some(
x=>yo.has(x));for(let x of r??[])h&&yo.has(x)||d.push(x);e.disabled&&d.push("disabled"),i==="hover"&&d.push("on hover");let p=i==="editable"?void 0:e.lines?.text??
Fe(n),f=ip(n),g=c==="combobox"&&d.includes("readonly");g&&d.splice(d.indexOf("readonly"),1);let w=Z(n)&&!g?"#":c==="link"?"@":"$";return w==="#"&&G(n).activeElement===
n&&d.push("focused"),{symbol:w,role:c,...u&&!o?{name:t.given(n)||t.implied(l)}:Qh(e,o,t,!!(p||f)||e.followsText||i==="hidden-field"),text:o,labelled:e.labelled||
void 0,value:p&&ke(p),placeholder:f,state:d.length?d:void 0,href:or(n),options:en(n)?.map(ke),range:c==="slider"?Zr(n):void 0,html:s,reason:i,undrawnLines:e.lines?.
undrawn||void 0}}function ip(e){if(!Z(e))return;let t=y(e)==="input"?np[e.type]:void 0,r=["placeholder","aria-placeholder","data-placeholder"].map(n=>m(e,n));return t??
(E(r.find(Boolean))||void 0)}function or(e){let t=y(e),r=t==="a"||t==="area"?ue(e):null;if(r===null)return;let{href:n}=e;return typeof n=="string"?n:URL.canParse(
r,e.baseURI)?new URL(r,e.baseURI).href:r}function op(e,t){let r=ot(e)||K(y(e))&&!!lt(e),n=`<${y(e)}`;for(let l of t){if(r&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.
test(l))continue;let i=(m(e,l)??"").slice(0,rp);n+=` ${l}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${n}>`}var sp=Number.
MAX_SAFE_INTEGER,xo=[-.5,0];function ap(e,t){let r=(i,o)=>[...i,[o,t.order]],n=t.position==="static"&&!Yt(t)?Number.NaN:Number.parseInt(t.style.zIndex,10),l;return tr(
t)?l=r([],sp):Number.isNaN(n)?(t.pinned===t||t.style.transform!=="none")&&(l=r(e.contexts,0)):l=r(e.contexts,n),l?{contexts:l,layers:l}:t.position==="static"?e:
{contexts:e.contexts,layers:r(e.contexts,0)}}function vo(e){if(e.stacking)return e.stacking.layers;let t=[],r=e;for(;r.parent&&!r.stacking;r=r.parent)t.push(r);
let n=r.stacking??{contexts:[],layers:[]};for(let l of t.reverse())n=ap(n,l),l.stacking=n;return n.layers}function Un(e,t){let r=vo(e),n=vo(t);for(let l=0;l<Math.
max(r.length,n.length);l++){let i=r[l]??xo,o=n[l]??xo;if(i[0]!==o[0])return i[0]>o[0];if(i[1]!==o[1])return i[1]>o[1]}return e.order>t.order}var up=300,cp=8,dp=.2,
hp=class{constructor(e,t,r){this.allRendered=e,this.clipping=r,this.opaqueParts=new Map,this.level=pp(r.viewport,t),this.onScreen=this.level.filter(n=>V(n.rect,
r.viewport)),this.sunken=this.onScreen.filter(n=>n.style.zIndex.startsWith("-"))}mayHide(e,t){let r=n=>q(n.rect,t)&&!e.within(n)&&Un(n,e)&&(this.opaquePartsOf(n).
some(l=>q(l,t))||fp(n,e,t));return this.isSunken(e)||this.onScreen.some(r)}mayTakePointer(e,t){this.solidParts??=this.findSolidParts();let r=({cover:n,extent:l})=>V(
l,t)&&!e.within(n)&&!n.within(e)&&(de(l,me(t))||z(N(l,t))>dp*z(t))&&Un(n,e);return this.isSunken(e)||this.solidParts.some(r)}isSunken(e){return this.sunken.length>
0&&this.sunken.some(t=>e.within(t))}opaquePartsOf(e){return W(this.opaqueParts,e,()=>this.outermost(e,Ro)??[e.rect])}findSolidParts(){return this.level.flatMap(
e=>{let{shown:t}=this.clipping.ofBox(e),r=Vn(e)?[e.rect]:this.outermost(e,Vn)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||Vn(e))&&mp(e,r),r.map(n=>({
cover:e,extent:N(n,t)}))})}outermost(e,t){if(!e.inScope)return null;let r=[],n;for(let l=e.order;this.allRendered[l]?.within(e);l++){let i=this.allRendered[l];if(l-
e.order===up)return null;n&&i.within(n)&&!i.outOfFlow||!t(i)||(n=i,r.push(i.rect))}return r}};function pp(e,t){let r;return t.filter(n=>{let l=!!r&&n.within(r);
if(l&&n.position==="relative")return!1;let{top:i,bottom:o}=n.rect;return(!l||i<e.bottom)&&(r=i>e.bottom+300?n:void 0),i<e.bottom&&o>=0})}var Ro=e=>P(e.style.backgroundColor)[3]>
0&&Ge(e.element);function fp(e,t,r){for(let n=e.parent;n&&!t.within(n);n=n.parent)if(Ro(n)&&q(n.rect,r))return!0;return!1}var Vn=e=>ht(e.style)&&z(e.rect)>0;function mp({
element:e},t){let r=Y(e);for(let n=0;r&&n<cp;r=he(r),n++)ht(getComputedStyle(r))&&t.push(_(k(r)))}var gp=12,ko=7,bp=class{constructor(e,t){this.covers=e,this.samples=
new Map,this.controlCounts=new Map,this.isSampling=t.length>gp;for(let{rendered:r}of this.isSampling?t:[])for(let n=nr(r);n;n=nr(n))this.controlCounts.set(n,(this.
controlCounts.get(n)??0)+1)}passes(e,t){let{rendered:r,box:n}=e;if(!this.isSampling||r.outOfFlow||r.style.pointerEvents==="none"||this.covers.mayTakePointer(r,n))
return t();let l=nr(r);for(;l&&this.controlCounts.get(l)===1&&!wp(l);)l=nr(l);let i=this.samples.get(l)??{skipped:[],sinceLastTest:ko,hasFailed:!1};if(this.samples.
set(l,i),!i.hasFailed&&i.sinceLastTest++<ko)return i.skipped.push(e)>0;i.sinceLastTest=0;let o=t();return i.hasFailed||=!o,o}finish(e){this.isSampling=!1;for(let{
skipped:t,sinceLastTest:r,hasFailed:n}of this.samples.values()){let l=r?t.at(-1):void 0;if(n||l&&!e(l))for(let i of t)i.usable=e(i)}}};function wp({element:e}){
return Ye(e).some(t=>/absolute|fixed/.test(t.position))}function nr(e){let t=e.parent;for(;t&&t.position==="static";)t=t.parent;return t}var $o=.95,yp=4,xp=class{constructor(e,t,r,n){
this.modal=!1,this.pinned=new Map,this.clipping=n;for(let i of t)i.pinned===i&&this.pinned.set(i.element,i);this.covers=new hp(e,t,n);let l=r.filter(i=>V(i.box,
n.viewport));this.sampling=new bp(this.covers,l),this.dialog=kp(this.covers.onScreen),this.backdrops=this.covers.onScreen.filter(i=>this.isBackdrop(i)),this.opaqueBackdrops=
this.backdrops.filter(i=>Ge(i.element))}isBackdrop(e){if(!e.outOfFlow||z(e.rect)<$o*z(this.clipping.viewport))return!1;let t=N(e.rect,this.clipping.ofBox(e).shown);
return z(t)<$o*z(this.clipping.viewport)?!1:ht(e.style)}barrierOf(e,t){if(this.dialog&&!e.within(this.dialog))return this.dialog;if(this.backdrops.length)return this.
backdrops.find(r=>So(r,e,t))}reaches(e){let{rendered:t,box:r,content:n}=e,{shown:l}=this.clipping.ofBox(t),i=this.barrierOf(t,r),o="uncoverable",s=q(l,r);if(!s&&
!i&&t.style.pointerEvents!=="none")return!0;if(V(r,l)||n&&V(n,l)){let a=()=>(o=this.tried(e,l,!!i),o==="hit");if(!i&&!this.dialog&&e.reason!=="area"&&s?this.sampling.
passes(e,a):a())return!0}return i&&(this.modal=!0),!i&&o==="uncoverable"&&t.style.pointerEvents!=="none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({
element:e,rendered:t,box:r,content:n},l,i){let o=t.level==="inline"&&e===t.element?vp(e):[r];n&&o.push(n);let s=!1,a=!1;for(let u of o){let c=N(u,l);if(!(v(c)<2||
b(c)<2)){s=!0;for(let d of Xr(c)){let h=je(e,d);if(gn(h,e))return"hit";if(a||=this.scrollingUncovers(t,d,h),i)break}}}return a||!s?"uncoverable":"covered"}scrollingUncovers(e,[
,t],r){let n;for(let a=r;a&&!n;a=L(a))n=this.pinned.get(a);if(!n||e.within(n))return!1;let{shown:l,reach:i}=this.clipping.ofBox(e);if(e.pinned?.position==="stic\
ky"&&q(l,e.pinned.rect))return!1;let o=n.rect.top>l.top&&i.bottom-l.bottom>t-n.rect.top,s=n.rect.bottom<l.bottom&&l.top-i.top>n.rect.bottom-t;return o||s}hides(e,t,r,n){
if(this.opaqueBackdrops.length&&this.opaqueBackdrops.some(o=>So(o,e,t)))return!0;if(this.modal&&!n||!V(t,this.clipping.viewport)||!this.covers.mayHide(e,t)||e.style.
pointerEvents==="none")return!1;let l=me(r),i=de(this.clipping.ofContent(e).shown,l)?je(e.element,l):null;for(let o=i;o&&!ve(e.element,o);o=L(o))if(Ge(o)&&q(k(o),
t))return!this.scrollingUncovers(e,l,i);return!1}};function So(e,t,r){return(e.position==="fixed"||de(e.rect,me(r)))&&!t.within(e)&&!e.within(t)&&Un(e,t)}function vp(e){
let t=Dt(e),r=Math.min(t.length,yp);return Array.from({length:r},(n,l)=>_(t[l]))}function kp(e){let t=e.filter(n=>n.name==="dialog"&&$(n.element,":modal")),r=({
element:n,rect:l})=>ve(je(n,me(l)),n);return t.findLast(r)??t.at(-1)}var $p=/^(?:(?:og|article|product|book|profile|music|video|place|business):|(?:description|author|keywords|twitter:(?:title|description|image))$)/i,
Mo=5e3,Sp=1e6,Mp=200,Cp={scope:"itemscope",type:"itemtype",property:"itemprop"},Lp={scope:"typeof",type:"typeof",property:"property"};function Op(e){let t=[...O(
e,"meta[content]")].flatMap(n=>{let l=m(n,"property")??m(n,"name")??"";return $p.test(l)?[[l.toLowerCase(),Po(m(n,"content"))]]:[]}),r=[...O(e,'script[type="app\
lication/ld+json" i]')];return{language:m(pe(e),"lang")??"",meta:t,jsonLd:r.map(n=>(C(n)??"").slice(0,Sp)),microdata:Co(e,Cp),rdfa:Co(e,Lp)}}function Co(e,t){let r=new Set,
n=[];for(let l of O(e,`[${t.scope}]`))r.has(l)||n.push(Fo(l,t,r,0));return n}function Fo(e,t,r,n){let l=[],i=(o,s)=>{for(let a=Y(o);a&&s<Mp;a=he(a)){let u=m(a,t.
property)?.match(/\S+/g),c=m(a,t.scope)!==null;u&&c&&r.add(a);let d=u&&(c?Fo(a,t,r,s+1):Np(a));for(let h of u??[])l.push([h,d??""]);c||i(a,s+1)}};return i(e,n),
[m(e,t.type)??"",l]}function Np(e){let t=y(e),r=/^(a|area|link)$/.test(t)?"href":/^(img|audio|video|source|iframe)$/.test(t)?"src":"",n=r?m(e,r)&&String(e[r]):m(
e,/^(data|meter)$/.test(t)?"value":"datetime");return Po(m(e,"content")??n??m(e,"resource")??C(e))}var Po=e=>D(e?.slice(0,4*Mo)).slice(0,Mo),Lo={least:3,most:36},
_n={least:8,most:48},jo=48,Wp=4;function Io({rendered:e},t){let r=e;for(let n=0;r&&n<=Wp;n++,r=r.parent)if(t(r))return r;return null}function zo(e,t){let r=[],n=({
pseudo:l,figure:i})=>`${l} ${i.fill??i.stroke} ${i.opacity}`;for(let l of e){let i=[v(l.box),b(l.box)];if(Math.min(...i)<Lo.least||Math.max(...i)>Lo.most)continue;
let o=r.find(([s])=>s?.source===l.source&&n(s)===n(l));o?o.push(l):r.push([l])}return r.flatMap(l=>t.of(l)??[])}var Ep=({name:e,role:t})=>e==="th"||t==="columnh\
eader",Tp=e=>e.childElementCount>1&&!X(e,":scope > th:only-of-type");function Rp(e,t){let r=new Map,n=new Set;return e.forEach((l,i)=>{let o=l.text&&l.reason!==
"text"?Io(l,Ep):null;if(!o?.parent||n.has(o)||!Tp(o.parent.element))return;n.add(o);let s=zo(Se(o.element),t);r.set(o.parent,[...r.get(o.parent)??[],{control:i,
arrows:s}])}),[...r.values()].filter(l=>l.some(({arrows:i})=>i.length))}function Fp(e,t){let r=e.flatMap((s,a)=>{let u=s.reason==="text"?null:s.content;return u&&
s.text&&m(s.element,"aria-expanded")===null?[{control:s,index:a,words:u}]:[]}),n=({control:s,words:a})=>zo(Ip(s,a),t),l=[],i=[];r.forEach((s,a)=>{let u=jp(s.control),
c=!!u||s.control.rendered.role==="treeitem",d=u?k(u).height>4&&ae(u,{visibilityProperty:!0}):Pp(r[a+1]?.words,s.words),h=c||d?n(s):null;h?h.length&&l.push({control:s.
index,arrows:h,showsChildren:d,kind:c?"":ut(s.control.element)}):i.push(s)});let o=new Set(l.map(({kind:s})=>s).filter(Boolean));for(let s of o.size?i:[]){let a=ut(
s.control.element);o.has(a)&&l.push({control:s.index,arrows:n(s),showsChildren:!1,kind:a})}return l}function Pp(e,t){if(!e||b(t)>jo||Math.abs(b(e)-b(t))>4)return!1;
let[r,n]=[e.left-t.left,e.top-t.bottom];return r>=_n.least&&r<=_n.most&&n>-4&&n<1.5*b(t)}function jp(e){let t=Io(e,({name:r})=>r==="li")?.element.lastElementChild;
return t&&$(t,"ul,ol,[role=group]")&&!t.contains(e.element)?t:null}function Ip({element:e,rendered:t},r){let n={...r,bottom:Math.min(r.bottom,r.top+jo/2)},l=({box:s})=>U(
s,n)&&s.left+s.right<2*r.left&&s.right>r.left-1.5*_n.most,i=Se(e).filter(l),o=i.length||!t.parent||t.parent.element.childElementCount>5?null:t.parent.element;return o?
Se(o).filter(l):i}function zp({data:e,width:t},r){let n=[],[l,i]=[t,0];for(let x=0;x<e.length/4;x++)e[4*x+3]<12||(n.push(x),l=Math.min(l,x%t),i=Math.max(i,x%t+1));
if(!n.length)return null;let[o=0,s=0]=[n[0],n.at(-1)].map(x=>Math.floor(x/t)),a=(i-l)*(s+1-o),u=(x,j)=>e[4*x+j],c=(x,[j=0,Q=0,we=0])=>Math.max(Math.abs(u(x,0)-j),
Math.abs(u(x,1)-Q),Math.abs(u(x,2)-we)),d=n.length>.7*a?Dp(e,n):null,h=(d?n.filter(x=>u(x,3)*c(x,d)>16320):[]).length>.02*a?d:null,p=new Float32Array(e.length/4),
f=[0,0],g=0;for(let x of n){let[j,Q,we,R]=[u(x,0),u(x,1),u(x,2),u(x,3)];p[x]=h?R*Math.min(c(x,h),128):R,g=Math.max(g,p[x]);let ee=Math.max(j,Q,we)-Math.min(j,Q,
we),H=R*(c(x,r)+2*ee)/255/a,ze=Math.sign(2*(x%t)+1-l-i);f[0]+=H*(1-ze)/2,f[1]+=H*(1+ze)/2}let w="";for(let x=o;x<=s;x++,w+=" ")for(let j=l;j<i;j++)w+="012345678\
9abcdef"[Math.round(15*p[x*t+j]/g)];return{rows:w,weights:[Math.round(f[0]),Math.round(f[1])]}}function Dp(e,t){let r=new Uint16Array(512),[n,l]=[0,0];for(let i of t){
let o=a=>e[4*i+a]>>5,s=++r[o(0)<<6|o(1)<<3|o(2)];s>l&&o(3)>3&&([n,l]=[i,s])}return e.subarray(4*n,4*n+3)}var Ie=40,Ap=200,Bp=class{constructor(e){this.document=
e,this.wire=[],this.indexes=new Map,this.papers=new Map,this.pen=null}of(e,t){let[r]=e;if(!r||e.every(Hp))return;let n=t??e.map(s=>s.box).reduce(J),l=this.paperUnder(
r.source),i=JSON.stringify([l,Do(n,n),e.map(s=>Vp(s,n))]),o=W(this.indexes,i,()=>{let s=this.indexes.size<Ap?this.pixelsOf(e,n,Ie,Ie):null,a=s&&zp(s,l);return a?
this.wire.push(a)-1:-1});return o<0?void 0:o}inkedPart(e,t){let r=5*Ie,n=this.pixelsOf(e,t,r,Ie)?.data??[],[l,i]=[r,-1];for(let s=0;s<n.length/4;s++)n[4*s+3]<24||
([l,i]=[Math.min(l,s%r),Math.max(i,s%r)]);let o=Math.max(v(t)/r,b(t)/Ie);return i<0?null:{...t,left:t.left+l*o,right:t.left+(i+1)*o}}pixelsOf(e,t,r,n){let{OffscreenCanvas:l}=se(
this.document);this.pen??=new l(5*Ie,Ie).getContext("2d",{willReadFrequently:!0});let{pen:i}=this,o=Math.min(r/v(t),n/b(t));if(!i||!(o>0&&o<Number.POSITIVE_INFINITY))
return null;try{i.reset(),i.setTransform(o,0,0,o,-t.left*o,-t.top*o);for(let s of e)Up(i,s,t);return i.getImageData(0,0,r,n)}catch{return this.pen=null,null}}paperUnder(e){
let t=L(e)??e;return W(this.papers,t,()=>{for(let r=t;r;r=L(r)){let n=P(getComputedStyle(r).backgroundColor);if(n[3]>.5)return n}return[255,255,255,1]})}},Hp=({
figure:e})=>e.kind==="image"?!e.image:!e.data,Do=({left:e,top:t,right:r,bottom:n},l)=>[e-l.left,t-l.top,r-l.left,n-l.top].map(Math.round);function Vp({figure:e,
clip:t,matrix:{a:r,b:n,c:l,d:i,e:o,f:s}},a){let u=[r,n,l,i].map(c=>c.toPrecision(2));return[e,u,Math.round(o-a.left),Math.round(s-a.top),t&&Do(N(t,a),a)]}function Up(e,{
figure:t,matrix:r,box:n,clip:l},i){let{kind:o,data:s,fill:a,stroke:u,image:c,place:d}=t,h=f=>{if(typeof f=="string")return f;let g=e.createLinearGradient(n.left,
0,n.right,0);for(let[w,x]of f)g.addColorStop(Math.min(1,Math.max(0,w)),x);return g},p=l?N(l,i):i;if(e.save(),e.beginPath(),e.rect(p.left,p.top,Math.max(0,v(p)),
Math.max(0,b(p))),e.clip(),e.globalAlpha=t.opacity,a&&(e.fillStyle=h(a)),(o==="glyph"||o==="image")&&e.transform(r.a,r.b,r.c,r.d,r.e,r.f),o==="glyph")Object.assign(
e,{font:t.font,letterSpacing:t.spacing,textBaseline:"middle"}),e.fillText(s,0,0);else if(c&&d)e.drawImage(c,...d),e.globalCompositeOperation="source-atop",a&&e.
fillRect(...d);else if(o!=="image"){let f=new Path2D;f.addPath(new Path2D(s),r),a&&e.fill(f,t.rule);let g=(t.lineWidth??0)*Math.hypot(r.a,r.b);u&&g&&(Object.assign(
e,{strokeStyle:h(u),lineWidth:g,lineCap:"round",lineJoin:"round"}),e.stroke(f))}e.restore()}var _p=e=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.
test(Ve(e));function qp(e,t,r,n){let l=new Bp(e);return n.forEach(({unnamed:i},o)=>{let{element:s}=r[o];if(!i||_p(s))return;let a=Se(s);Object.assign(i,mt(a,l)),
i.markup!==void 0&&(i.markup+=` ${gt(a)}`)}),{signs:t.wire(l),headers:Rp(r,l),treeNodes:Fp(r,l),drawings:l.wire}}var Yp=4e3;function Gp(e,t,r){for(let n of e)!n.
placed||n.text||n.pictured||(n.transparent&&n.rendered.name==="select"?Xp(n,t):n.usable&&n.rendered.outOfFlow&&Jp(n)&&Kp(n,t,r))}var Jp=({rendered:e,box:t,inner:r})=>(e.
name==="a"||e.name==="button")&&!r.length&&z(t)>=Yp;function Xp(e,t){let r=Fe(e.subject)?.toLowerCase();for(let{box:n,parts:l}of r?t:[]){let i=V(n,e.box)?l.findIndex(
o=>typeof o=="string"&&o.toLowerCase()===r):-1;i>=0&&(l[i]="")}}function Kp(e,t,r){let n=(r.given(e.element)||r.implied(e.element)).toLowerCase(),l=({parts:a})=>a.
filter(u=>typeof u=="string").join(""),i=t.filter(({box:a,parts:u,hidden:c,rendered:d})=>!c&&q(e.box,a,4)&&d.pinned===e.rendered.pinned&&u.every(h=>typeof h!="o\
bject"||!h.control)),o=a=>n.includes(l(a).toLowerCase()),s=i.findLast(a=>l(a).toLowerCase()===n)??i.find(a=>a.heading&&a.holder?.level==="block"&&(n?o(a):e.rendered.
name==="a"));!s||t.some(a=>a!==s&&Zp(s,a))||(e.drop(),e.text=l(s),s.parts.unshift(e.place()))}var Zp=(e,t)=>t.parts!==e.parts&&q(t.box,e.box)&&e.parts.every(r=>t.
parts.includes(r)),Qp=class{constructor(e){this.placement=e,this.controls=[],this.untaggedLinks=[]}node(e,t){return e.kind==="phrase"?this.phrase(e,t):this.group(
e,t)}group(e,t){let{kind:r,rendered:n,frame:l,region:i,unread:o,undrawn:s}=e,a=[];for(let p=0;p<e.children.length;p++){let f=this.node(e.children[p],t);f&&a.push(
f)}let u=l!==void 0||i!==void 0;if(!a.length&&!(u&&t(n,n.rect)))return null;let c=(e.item?$e.item:0)|(e.landmark?$e.landmark:0)|(n.style.direction==="rtl"?$e.rtl:
0),d=r==="area"||r==="row"?B(this.placement,e.box??n.rect):0,h=[r,c,d,B(this.placement,e.holder.rect),a];return(u||o||s)&&h.push({frame:l,region:i,unread:o,undrawn:s}),
h}phrase(e,t){let{box:r,first:n,holder:l}=e;if(!t(e.rendered,r))return null;tf(e,this.untaggedLinks);let i=this.parts(e);if(!i.some(ef))return null;let o=(e.wrapped?
$e.wrapped:0)|(e.heading?$e.heading:0)|(e.item?$e.item:0)|(e.undrawn?$e.undrawn:0);return[n.bottom<r.bottom-12?B(this.placement,n)[3]:0,o,B(this.placement,r),l?
B(this.placement,l.rect):0,i]}parts({parts:e,hidden:t}){let r=[],n=!1;for(let l=0;l<e.length;l++){let i=Ao(e[l]),o=r.length?r[r.length-1]:void 0;if(typeof i=="o\
bject"){if(i.cell!==void 0)continue;let{control:s}=i;n=!s||t&&!s.usable,s&&!n&&r.push(this.controls.push(s)-1)}else{if(t||i==="")continue;if(i===-1)o===-1?r.pop():
r.push(i);else{let s=n&&(o===void 0||String(o).endsWith(" "))?i.trimStart():i;n=!1,typeof o=="string"?r[r.length-1]=o+s:s&&r.push(s)}}}return r}},Ao=e=>typeof e==
"object"&&e.sign!==void 0?nt+e.sign+_t:e,ef=e=>typeof e=="string"?e.trim()!=="":e!==-1;function tf({parts:e,rendered:t,hidden:r},n){if(r)return;let{cell:l}=t;l?.
write(" ");for(let i=0;i<e.length;i++){let o=Ao(e[i]);if(typeof o=="string")l?.write(o);else{if(typeof o!="object")continue;o.cell!==void 0?(l=o.cell,l?.write("\
 ")):o.href?(n.push(o.href),l?.link(o.href)):l&&o.control&&(l.write(rf(o.control)),o.control.reason!=="text"&&l.link(or(o.control.subject)))}}}function rf({reason:e,
subject:t,text:r}){let n=e==="text"||e==="editable"||r?"":Fe(t);return n?` ${ke(n)} `:""}var nf=6,Bo=30,lf=90,of=600,sr=e=>P(e)[3]>.02,Oo=([e,t,r])=>.3*e+.59*t+
.11*r;function No(e){let[t,r,n]=P(e);return t-r>80&&t-n>80}function sf(e){let[t,r,n]=P(e);return n-t>=8&&n>=r&&sr(e)}function be({chain:e,label:t,control:r}){let n=[],
[l,i]=["",""];for(let{style:u,element:c}of e){sr(u.backgroundColor)&&(l=u.backgroundColor),u.backgroundImage.includes("gradient")&&(l||=u.color),n.push(...af(u),
...uf(c)),u.textDecorationLine.includes("underline")&&n.push("underline"),/ 0px 0px inset/.test(u.boxShadow)&&n.push("inset"),i+=u.boxShadow+u.outlineStyle;for(let d of[
"::before","::after"]){let h=getComputedStyle(c,d);h.content==="none"||h.display==="none"||(i+=`${d}${h.backgroundColor}${h.opacity}`,Ho(h,...cf(h))&&n.push(`${d}\
 ${h.backgroundColor}`))}}let{style:o}=t,s=(r?.rendered??t).style,a=`${o.fontSize} ${s.paddingTop} ${s.paddingRight}`;return{fill:l,ink:o.color,opacity:t.opacity,
weight:Number(o.fontWeight),lines:n,rest:i,size:a}}function af(e){return e.borderWidth==="0px"?[]:pt(e).flatMap(({side:t,width:r,colour:n})=>(r>1.5||r>0&&dt(P(n))>
Bo)&&sr(n)?[`${t} ${n}`]:[])}function uf(e){let t=[];for(let r=Y(e),n=0;r&&n<4;r=he(r),n++){if(Y(r)||C(r))continue;let{width:l,height:i}=k(r),o=getComputedStyle(
r);Ho(o,l,i)&&t.push(`strip ${o.backgroundColor}`)}return t}function cf({width:e,height:t,transform:r}){let{a:n,d:l}=new DOMMatrixReadOnly(r);return[M(e)*n,M(t)*
l]}function Ho(e,t,r){let[n,l]=[Math.min(t,r),Math.max(t,r)];return n>1.5&&n<=nf&&l>=12?sr(e.backgroundColor)&&Number(e.opacity)>.5&&e.visibility==="visible":!1}
function Vo(e,t){let r=({fill:n,ink:l,opacity:i,weight:o,lines:s,rest:a})=>[n,l,i,o,s,a].join();return r(e)===r(t)}function Yn(e,t){let r=e.lines.filter(l=>!t.lines.
includes(l)).length,n=Math.abs(Oo(P(e.ink))-Oo(P(t.ink)))>lf||P(e.fill||"transparent")[3]>.8&&dt(P(e.fill))>3*Bo;return{bar:r>0&&r<3,outline:r>=3,fill:e.fill&&e.
fill!==t.fill?n?"solid":"tint":null,bold:e.weight>=t.weight+100&&e.weight>=500}}var df=7,hf=4,pf=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,
ff=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,mf=class Uo{constructor(t,r,n){this.root=t,this.label=r,this.all=n,this.chain=[];for(let l=r;l&&l!==t.parent;l=l.parent)
this.chain.unshift(l)}get control(){let{control:t}=this.label;return t?.placed&&t.rendered.order>=this.root.order?t:null}get markup(){return this.knownMarkup??=
this.chain.map(gf).join(" "),this.knownMarkup}get tokens(){return this.knownList??=this.markup.split(/\s+/).filter(Boolean),this.knownList}byLastText(){return new Uo(
this.root,this.texts().at(-1)??this.label,this.all)}texts(){let t=[];for(let r=this.root.order;t.length<hf&&this.all[r]?.within(this.root);r++)this.all[r]?.textCount&&
t.push(this.all[r]);return t}};function _o(e){return Le(e,t=>t.markup)}function gf(e){if(e.markup)return e.markup;let{element:t,name:r}=e,n=`<${r}>`;for(let l of Re(
t)){if(pf.test(l))continue;let i=m(t,l)??"";l==="class"?n+=` ${i}`:l==="style"?n+=` style:${i.replaceAll(" ","")}`:n+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.
test(i)?` ${l}=${i}`:` ${l}`}return e.markup=n.replace(ff,""),e.markup}function bf(e){let t=new Array(e.length),r=n=>{for(let l=n;l&&!t[l.order];l=l.parent)t[l.
order]=n};for(let n of e)n.textCount&&r(n);for(let n of e)n.control?.rendered===n&&n.control.placed&&r(n);return t}function wf(e,t){let r=[],n=e.filter(l=>l.parent&&
t[l.order]);for(let l of Le(n,i=>i.parent)){if(l.length<2||l.length===2&&!l.every(o=>t[o.order]?.control)||l[0]?.parent?.name==="p"||!l.some((o,s)=>o.name===l[s+
1]?.name||o.name===l[s+2]?.name))continue;let i=l.map(o=>new mf(o,t[o.order],e)).filter(o=>o.chain.length<=df);i.length>1&&r.push(i)}return r}var yf=3,xf=120;function vf(e){
let t=e.at(-1)?.root.name,r=e.filter(({root:u,label:c})=>u.name===t&&!c.heading&&c.name!=="th"),n=_o(r),[l,i]=r;if(r.length<yf||n.length<2||n.length>4||n.length===
r.length)return[];if(U(l.root.rect,i.root.rect)||r.some(({root:u})=>b(u.rect)>xf))return[];let o=n.map(u=>u[0].texts()),s=o[0]?.length??0,a=r.some(u=>/unread|unseen/i.
test(u.markup));if(o.some(u=>u.length!==s)||s<2&&!a)return[];for(let u=0;u<s;u++){let c=o.map(p=>p[u]),d=c.map(p=>Number(p.style.fontWeight)>=of);if(!d.includes(
!0)||!d.includes(!1))continue;let{fontSize:h}=c[0].style;return c.every(p=>p.style.fontSize===h&&kf(p))?new Set(c.map($f)).size>1?[]:n.flatMap((p,f)=>d[f]?p.flatMap(
g=>g.texts()[u]??[]):[]):[]}return[]}var kf=({element:e,parent:t})=>!t?.textCount&&/\p{L}.*\p{L}/u.test(C(e)??"");function $f(e){let t=[];for(let r=e;r&&t.length<
3;r=r.parent)r.name!=="b"&&r.name!=="strong"&&t.push(r.name);return t.join()}var Wo=120,Sf=4,Mf=8,Cf=/aria-(current|selected|checked|pressed)/,Lf=/aria-current=(?!false)|aria-selected=true/,
lr=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,Of=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,
Nf=/hover|focus|highlight|odd|even|stripe/i,Eo=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;function Wf(e){let t=e[0];if(e.every(n=>n.markup===
t.markup))return[];if(e.some(n=>Cf.test(n.markup)))return Ef(e);let r=e.filter(qo);return r.length<2?[]:(Ff(r)??jf(r)??Df(r)??Hf(r)??[]).filter(n=>!If(n)).map(n=>[
n,Tf(n)?"selected":"current"])}function Ef(e){return e.filter(t=>Lf.test(t.markup)&&qo(t)).map(t=>[t,t.markup.includes("aria-selected=true")?"selected":"current"])}
function qo({root:e,control:t,label:r}){return r.name==="input"||r.name==="textarea"||r.name==="select"?!1:b(e.rect)<=Wo?!0:e.name==="li"&&!!t&&b(t.rendered.rect)<=
Wo&&!!X(e.element,"ul,ol")}var ge=({root:e})=>e.name==="tr"&&e.element.childElementCount>1||e.role==="row";function Tf(e){return ge(e)||e.chain.some(({role:t})=>t===
"tab"||t==="option"||t==="treeitem")?!0:e.control?.rendered.name!=="a"&&!yt(e)&&Jo(e).some(t=>/selected|chosen/i.test(t))}var ir=({chain:e})=>e.map(t=>t.name).join();
function Rf(e,t){if(t.control&&!e.control&&e.chain.length<=t.chain.length)return e.root.name===t.root.name||e.chain.length===1;if(!e.label.textCount&&Math.abs(b(
e.root.rect)-b(t.root.rect))>b(t.root.rect)/2)return!1;let r=e.tokens.filter(o=>!lr.test(o)),n=r.filter(o=>t.tokens.includes(o)).length,l=e.root.name===t.root.name&&
Math.abs(e.chain.length-t.chain.length)<=1,i=Math.max(r.length,t.tokens.length)-n;return l&&e.control?.rendered.name===t.control?.rendered.name&&(i<=n||(e.chain.
length<=2||e.root.name==="li")&&!!e.control)}function Yo(e,t){let r=be(e);return t.length>0&&[t[0],t.at(-1)].some(n=>!Vo(r,be(n)))}function Go(e,{label:t}){let r=l=>l.
toLowerCase().replace(/\P{L}/gu,""),n=r(C(t.element)??"");return n.length>3&&r(e).includes(n)&&!lr.test(`-${n}-`)}function Ff(e){let t=He(A(e[0].root.element)),
r=({control:s})=>{let a=s?.rendered.name==="a"?s.element:null;return!!a&&(a.href===t||a.href===t.split("#")[0])&&!/^#?$/.test(ue(a)??"")},[n,l]=e.filter(r);if(!n?.
label.textCount||l)return null;let{fontSize:i}=n.label.style,o=e.filter(s=>s!==n&&ir(s)===ir(n));return o.length>1&&o[0]?.label.style.fontSize===i&&Yo(n,o)?[n]:
null}function Jo(e){return lr.test(e.markup)?e.tokens.filter(t=>lr.test(t)&&!Of.test(t)&&!Go(t,e)&&Pf(t,e)):[]}function Pf(e,{root:t}){let r=`.${CSS.escape(e)}`;
return $(t.element,r)||!X(t.element,`${r} ~ ${r}`)}function jf(e){let t=new Map;for(let a of e)for(let u of new Set(Jo(a)))t.set(u,[...t.get(u)??[],a]);let[r,n]=[
...t].sort((a,u)=>a[1].length-u[1].length)[0]??[];if(!r||!n)return null;let l=e.filter(a=>!n.includes(a)),i=n[0],o=/selected|chosen/i.test(r)||!!i.control&&!ge(
i)&&n.length<=l.length;if(n.length>1&&!o||!i.control&&!yt(i)&&!l.some(a=>a.control)&&!zf(i,l))return null;let s=l.filter(a=>Rf(i,a));return(s.length>1||2*s.length>=
l.length)&&Yo(i,s)?n:null}function If({control:e}){return!e||e.rendered.name==="a"||/^(tab|treeitem)$/.test(e.rendered.role??"")?!1:e.rendered.name==="summary"||
m(e.element,"aria-expanded")==="true"}var yt=({label:e})=>/^\s*\d{1,4}\s*$/.test(C(e.element)??"");function zf(e,t){let r=t.findLast(s=>s.root.name===e.root.name);
if(!r)return!1;let{bar:n,outline:l,fill:i,bold:o}=Yn(be(e),be(r));return n||l||!!i||!ge(e)&&(o||U(e.root.rect,r.root.rect))}function Df(e){let t=e.filter(c=>yt(
c)&&c.texts().length===1),r=t.length>2&&t.length>=e.length-6&&Af(t)&&!ge(e[0]),n=r?t:e,l=_o(n).reduce((c,d)=>d.length>c.length?d:c),i=n.filter(c=>c.markup!==l[0]?.
markup);if(l.length<2||i.length>=l.length||i.length>Sf)return null;let[o,s]=l.filter(c=>!$(c.root.element,":hover"));if(!o||!o.control&&!ge(o))return null;let a=be(
o);if(s&&!ge(o)&&be(s).fill!==a.fill)return null;let u=i.filter(c=>{let d=c.tokens.filter(f=>!o.tokens.includes(f));if(d.some(f=>Nf.test(f)&&!f.includes(":")||Go(
f,c))||!r&&(ir(c)!==ir(o)||!c.control!=!o.control))return!1;let h=be(c),p=Yn(h,a);return p.fill==="tint"&&!p.bar&&!p.bold&&h.ink===a.ink&&$(c.root.element,":hov\
er")&&!ge(c)?!1:r?p.bar||p.outline||p.bold||!!p.fill||!c.control:ge(c)?sf(h.fill)&&!!p.fill&&!p.bold&&c.label.name!=="th":h.size===a.size&&Bf(p,h,c,n,d.join())});
return u.length===1||u[0]&&ge(u[0])?u:null}function Af(e){let t=e.map(({label:l})=>Number(C(l.element))),[{root:r},n]=[e[0],e.at(-1)];return!(!U(r.rect,n.root.rect)||
r.name==="td"||r.role==="gridcell")&&t.every((l,i)=>!i||l>t[i-1])}function Bf({bar:e,fill:t,bold:r},n,l,i,o){let s=i.indexOf(l),[a,u]=[s===0,s===i.length-1],[c,
d]=[l.root.rect,i[a?1:s-1].root.rect],h=U(c,d);if(l.label.heading||yt(l))return!1;if(l.control?.rendered.role==="tab")return e||r||!!t;if(t==="solid"){let p=h&&
Math.max(c.left-d.right,d.left-c.right)<=2,f=!u&&(h?!a&&i.length>3:l.control?.rendered.name==="a");return!No(n.fill)&&(p||f)&&(r||!Eo.test(o)||p)}return e?!0:No(
n.ink)||Eo.test(o.replace(/\b(text|bg)-\w+/g,""))?!1:t==="tint"||r&&!a&&!u&&i.length>3&&l.texts().length===1}function Hf(e){let[t,r]=e,n=e.at(-1);if(e.length<3||
e.length>Mf||e.some(u=>u.root.name!==t.root.name)||(C(n.root.element)??"").trim().match(/^\d(?!\d)/)?.[0]!==String(e.length)||n.root.name==="td"||ge(n)||e.every(
yt)&&n.texts().length===1||!U(t.root.rect,r.root.rect)&&n.root.parent?.name!=="ol")return null;let l=e.map(u=>u.markup),i=l.findLastIndex(u=>u!==n.markup),o=i===
e.length-2&&l.slice(0,-1).every(u=>u===t.markup),s=o?n:e[i];if(!o&&l.slice(0,i).some(u=>u!==t.markup||u===s.markup))return null;let a=u=>{let c=be(u(s)),{bar:d,
outline:h,fill:p,bold:f}=Yn(c,be(u(o?t:n)));return(d||h||!!p||f)&&(s===t||!Vo(c,be(u(t))))};return a(u=>u)||a(u=>u.byLastText())?[s]:null}function Vf(e,t){let r=new Map,
n=new Map,l=(o,s,a)=>{let u=a??n.get(o)??Uf(o,t);a||n.set(o,u),r.set(u,[...r.get(u)??[],s])},i=bf(e);for(let o of wf(e,i)){let s=Wf(o);for(let[{label:a,control:u},
c]of s)l(a,c,u);for(let a of vf(o))s.some(([u])=>a.within(u.root))||l(a,"bold",null)}for(let o of e){let s=o.marked?m(o.element,"aria-sort"):null,a=i[o.order];!a||
s!=="ascending"&&s!=="descending"||l(a,s,a.control?.placed&&a.control.rendered.within(o)?a.control:null)}return r}function Uf(e,t){let r=new xe(e.element,e,"tex\
t",null);r.usable=!1;let n=r.place(),l=D(C(e.element)).toLowerCase(),i=s=>typeof s=="string"&&!!s.trim()&&`${l} `.startsWith(`${s.toLowerCase()} `),o=t.findLast(
({box:s,parts:a})=>V(s,e.rect)&&a.some(i));return o?.parts.splice(o.parts.findIndex(i),0,n),r}var _f=28,qf=160,qn=300,Yf=`[itemprop],[typeof] [property],[data-l\
abel],[data-title],[data-th],${zn}`,To={time:"datetime",data:"value",ol:"start"};function Gf(e,t,r,n){let l=new Map(r.map((p,f)=>[p,f])),i=Zf(e,t,r),o=e.writer.
written.filter(({phrase:p})=>!p?.hidden),s=new Uint8Array(e.allRendered.length),a=p=>{for(let f=p;f&&!s[f.order];f=f.parent)s[f.order]=1};for(let{rendered:p,text:f}of o){
a(p);let g=/(…|\.\.\.)$/.test(f)&&Jf(p,f);g&&i.set(p,{...i.get(p),title:g})}for(let[p,{itemprop:f,label:g,...w}]of i)Object.keys(w).length&&a(p);let u=[],c=new Int32Array(
e.allRendered.length),d=0,h=p=>{for(let f=o[d];f&&f.elementsBefore<=p;f=o[++d]){let g=(f.tag&&l.get(f.tag))??-1;u.push([c[f.rendered.order],B(n,f.box),...Xf(f),
g])}};for(let p of e.allRendered)h(p.order),s[p.order]&&(c[p.order]=u.length,u.push(Kf(p,p.parent?c[p.parent.order]:-1,i,n)));return h(e.allRendered.length),JSON.
stringify(u)}function Jf(e,t){let r=t.replace(/\s*(…|\.\.\.)$/,"").toLowerCase(),n=[e,e.parent,e.parent?.parent].flatMap(i=>i?.element??[]).flatMap(i=>[m(i,"t\
itle"),m(i,"aria-label")]),l=Y(e.element)?null:C(e.element);return[...n,l].map(i=>E(i)).find(i=>i.length<=qn&&i.toLowerCase().startsWith(r)&&!/(…|\.\.\.)$/.test(
i))}var Xf=({text:e,joint:t,indent:r,isStruck:n})=>[t===null&&r?r+e:e,t,Number(n)];function Kf(e,t,r,n){let{element:l,name:i,role:o,level:s,position:a}=e,u=r.get(
e)??{},c=i==="a"?or(l):void 0;c&&c.length<=bt&&(u.href=c),o&&(u.role=o),a==="fixed"&&(u.floats=!0);let{rowSpan:d}=l;(i==="td"||i==="th")&&d>1&&(u.rowSpan=d);let h=o===
"heading"?"aria-level":Object.hasOwn(To,i)&&To[i];u.value=h&&m(l,h)?.slice(0,qn)||void 0,u.image&&(u.title=E(m(l,"alt")).slice(0,qn)||void 0),e.textCount&&(u.size=
Number.parseFloat(e.style.fontSize),u.bold=Number(e.style.fontWeight)>500||void 0);let p=m(l,"id"),f=(m(l,"class")??"").slice(0,qf)+(p?` #${p}`:""),g=s!=="inlin\
e"||!e.hasWords?B(n,e.rect):0;return[t,g,i,f,u]}function Zf(e,t,r){let n=new Map,l=(o,s)=>n.set(o,{...n.get(o),...s}),i=new Set(O(t,Yf));r.forEach(({rendered:o,
reason:s},a)=>{s!=="text"&&l(o,{controls:[...n.get(o)?.controls??[],a]})}),e.frames.forEach((o,s)=>{l(o,{frame:s})}),e.signs.all.forEach(({rendered:o},s)=>{l(o,
{sign:nt+s+_t})});for(let o of e.allRendered){let s=i.size>0&&i.has(o.element);if(!o.inScope||!s&&o.name!=="img")continue;let{element:a}=o,u=Qf(o,e)?Dn(o):"";if(u&&
l(o,{image:u}),!s)continue;let c=m(a,"data-label")??m(a,"data-title")??m(a,"data-th"),d=m(a,"itemprop")??m(a,"property")??void 0;l(o,{itemprop:d,label:c??void 0})}
return n}function Qf(e,{clipping:t}){let{rect:r,element:n,style:l}=e,i=e.name==="img"&&!n.naturalWidth?Math.max(v(r),b(r))||1/0:Math.min(v(r),b(r)),o={...r,right:r.
right+1,bottom:r.bottom+1};return i>=_f&&l.visibility==="visible"&&V(o,t.ofBox(e).reach)}var em="A document was still loading. Read again for the rest of it.";function Xo(e,t,r){
return pe(e)?new nm(e,t,r).capture():rm(e)}function tm({readyState:e,contentType:t}){return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(t)?[`The do\
cument is a file of type ${t}, which has no text in its DOM. Read it by OCR, or download it.`]:e==="loading"?[em]:[]}function rm(e){let[t,r]=[He(e),Qe(e)];return{
url:t,title:r,viewport:[0,0,0,0],page:[0,0,0,0],content:null,layers:[],modal:!1,dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],covered:[],
pixelRatio:1,lazy:!1,warnings:[]}}var nm=class{constructor(e,t,r){this.document=e,this.options=t,this.leads=r,this.paths=new Kt,this.names=new rt,this.states=new Map;
let n=se(e);this.placement=t.placement??[n.scrollX,n.scrollY,1,1],this.walk=new An(e,t)}capture(){let{walk:e,placement:t}=this;mn(this.document,this.options);let r=e.
run();for(let g of e.suspects.take())this.leads.hosts.push(g);let n=new xp(e.allRendered,e.positioned,e.controls.filter(g=>g.placed),e.clipping);this.settleControls(
n);let l=n.modal&&this.options.onHover&&!this.options.blocked?this.backdrop():null;for(let g of e.phrases)g.hidden=n.hides(g.rendered,g.box,g.first,this.options.
viewportOnly);for(let g of this.options.pixels?e.phrases:[])g.undrawn=!V(g.box,e.clipping.ofContent(g.rendered).drawn);Gp(e.controls,e.phrases,this.names),this.
states=Vf(e.allRendered,e.phrases);let i=e.frames.map(g=>this.frame(g,n)),o=this.options.scope?.length===1?e.scope.root:null,s=new Qp(t),{modal:a}=n,u=(g,w)=>a&&
!n.barrierOf(g,w),c=(g,w)=>!u(g,w),d=[...e.layers.map(([,g])=>g),...r?[r]:[]],h=a?d.map(g=>s.node(g,u)).filter(g=>g!==null):[];l&&h.length&&h.push(s.node(l,()=>!0));
let p=e.layers.flatMap(([g,w])=>{let x=s.node(w,c);return x?[{node:x,place:g.rect.top<b(e.clipping.viewport)/2?"before":"after"}]:[]}),f={url:He(this.document),
title:Qe(this.document),viewport:B(t,e.clipping.viewport),page:B(t,e.clipping.page),content:r&&s.node(r,c),layers:p,modal:a,dialog:h,controls:this.describeAll(s.
controls),structure:this.options.structure?Gf(e,this.document,s.controls,t):void 0,declared:this.options.structure&&!this.options.placement?JSON.stringify(Op(this.
document)):void 0,frames:i,regions:e.regions.map(g=>this.region(g,n)),tables:e.tables.wire(),untaggedLinks:s.untaggedLinks,covered:this.covered(),pixelRatio:devicePixelRatio,
lazy:e.flows.lazy,scope:o?B(t,k(o)):void 0,warnings:tm(this.document)};return{...f,looks:qp(this.document,e.signs,s.controls,f.controls)}}settleControls(e){let{
controls:t,writer:r}=this.walk;for(let n of t)!n.placed||n.reason==="text"||(n.labelled=r.labelled.has(n.subject),n.usable&&=!this.options.blocked&&(n.reason===
"hover"?!e.barrierOf(n.rendered,n.box):e.reaches(n)));e.finish(),vn(t),kn(t);for(let n of t)n.usable||om(n)||(n.slot&&(n.slot.href=or(n.subject)),n.drop())}backdrop(){
let e=yn(pe(this.document)),t=this.walk.allRendered.find(s=>s.element===e),r=e&&wn(e),n=this.walk.controls.find(s=>s.element===e&&s.placed);if(!t?.inScope||!r||
n&&!n.weak)return null;n?.drop(),bn.add(t.element);let[l,i]=[new xe(t.element,t,"backdrop",null),new ft([])];l.box={left:r[0]-8,top:r[1]-8,right:r[0]+8,bottom:r[1]+
8};let o={...l.box,top:this.walk.clipping.viewport.bottom-1,bottom:this.walk.clipping.viewport.bottom};return i.add({parts:[l.place()],first:o,last:o,box:o,rendered:t,
atom:!0,space:""}),i.close(),i.nodes[0]??null}covered(){let{controls:e,phrases:t}=this.walk,r=e.flatMap(l=>l.usable||l.disabled?[]:ct(l.element)??[]),n=t.flatMap(
l=>l.hidden?l.parts.filter(i=>typeof i=="string"):[]);return[...r,...n]}describeAll(e){let t=e.map(i=>this.control(i)),r=new Map;for(let{href:i}of t)r.set(i,(r.
get(i)??0)+1);let n=[];t.forEach((i,o)=>{let s=e[o];if(s.reason==="backdrop"&&(i.key=qe(s.element)),!s.usable||s.reason==="backdrop")return;let a=r.get(i.href)===
1&&/^(?!javascript:)[^#]+(#.+)?$/.test(i.href??""),{element:u,rendered:c,reason:d,stretch:h,node:p,span:f}=s,g=d==="hidden-field"||d==="editor"?c.element:u;n.push(
{wire:i,element:u,shown:g,rendered:c,identifiedByAddress:a,part:h,node:p,span:f})});let l=W(lm,this.document,()=>++im);return pn(n,l,this.names).forEach((i,o)=>{
n[o].wire.key=i}),t}control(e){let{trees:t,closed:r}=this.paths.of(e.element),n=lp(e,this.names,this.states.get(e));return n.box=B(this.placement,e.box),this.options.
pixels&&this.addDrawn(n,e),n.path=t,n.closed=r||void 0,n}addDrawn(e,{element:t,rendered:r,box:n,content:l,reason:i}){let o=(i==="text"?this.walk.clipping.ofContent(
r):this.walk.clipping.ofBox(r)).drawn,s=r.level==="inline"&&l&&i!=="text"?[...Dt(t)]:[],a=s.length>1?s.find(c=>c.width>2&&V(c,o)):void 0,u=N(a??n,o);I(u)||(e.drawn=
B(this.placement,u),e.words=l?B(this.placement,N(l,u)):void 0)}drawnPart(e){return B(this.placement,N(e.rect,this.walk.clipping.ofBox(e).drawn))}isReachable(e,t){
return!this.options.blocked&&!e.inert&&t.reaches(new xe(e.element,e,"native",null))}region(e,t){return{key:qe(e.element),kind:e.name,box:B(this.placement,e.rect),
drawn:this.drawnPart(e),usable:!t.barrierOf(e,e.rect)&&!this.options.blocked&&!e.inert,...Ln(e,this.placement)}}frame(e,t){let{element:r,rect:n}=e,l=$n(r,n),i={
...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(1):null,placement:Sn(this.placement,l),window:this.options.viewportOnly?
Mn(l,N(n,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(m(r,"scrolling")??""),blocked:!this.isReachable(e,t)},{trees:o,closed:s}=this.
paths.of(r),a=Cn(r);return{key:qe(r),path:o,closed:s||void 0,source:(m(r,"src")??"").slice(0,200),drawn:this.drawnPart(e),options:i,capture:a&&Xo(a,i,this.leads)}}},
lm=new WeakMap,im=0;function om(e){return e.reason==="hidden-field"?e.disabled||!!Fe(e.subject):e.weak||e.transparent&&!e.disabled?!1:e.disabled||K(e.rendered.name)&&
!e.text}function Ko(e){let t=[];for(let r=Pe(e);r?.isConnected;){if(t.unshift(r),A(r)===document)return t;r=se(A(r))?.frameElement??null}return[]}function sm(e){
let t=new Kt;return Ko(e).map(r=>t.of(r))}function am(e){return Ko(e).map(Zt)}var um=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog",
"grid","treegrid","table","listbox","tree","menu","tabpanel","region","list"].map(e=>`[role=${e}]`).join()}`;function cm(e){let t=Qt(e);if(qt(t))return t;let r=C(
t)?.length??0,n=t;for(let l=L(t);l&&y(l)!=="html";l=L(l)){n=l;let i=l.scrollHeight>l.clientHeight+1&&/auto|scroll/.test(getComputedStyle(l).overflowY),o=!!fe(t,
st)&&(C(l)?.length??0)>r+40;if(i||o||$(l,um))break}return qe(n)}var wt={hosts:[]};function dm(e,t,...r){e.clearOverlay&&tt(),wt={hosts:[]};try{let n=JSON.stringify(
Yr(t??[],r,()=>Xo(document,e,wt)));return n.includes("\\ud")?n.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):n}catch(n){if(n instanceof Be)return JSON.stringify(n.message);
throw n}finally{t||(wt.hosts=[])}}function hm(){return wt.hosts.length?wt.hosts.splice(0):null}function pm(...e){e.forEach(Ut)}function fm(){return document.readyState===
"loading"}return rs(mm);})();
return exported;
})
