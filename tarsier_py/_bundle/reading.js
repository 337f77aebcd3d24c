(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
var exported=(()=>{var kr=Object.defineProperty;var La=Object.getOwnPropertyDescriptor;var Oa=Object.getOwnPropertyNames;var Na=Object.prototype.hasOwnProperty;var hl=(e,t)=>{for(var r in t)kr(e,r,{get:t[r],enumerable:!0})},Ea=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let l of Oa(t))!Na.call(e,l)&&
l!==r&&kr(e,l,{get:()=>t[l],enumerable:!(n=La(t,l))||n.enumerable});return e};var Wa=e=>Ea(kr({},"__esModule",{value:!0}),e);var wg={};hl(wg,{addClosedRoots:()=>gg,addressesTo:()=>dg,capture:()=>fg,elementOf:()=>De,isLoading:()=>bg,pathsTo:()=>cg,regionAround:()=>pg,removeOverlay:()=>ut,
shared:()=>il,showOverlay:()=>cn,staleness:()=>On,takeSuspectHosts:()=>mg});var il={};hl(il,{$:()=>ct,$a:()=>Tn,$b:()=>rl,A:()=>at,Aa:()=>mt,Ab:()=>wt,B:()=>E,Ba:()=>Ie,Bb:()=>yt,C:()=>bi,Ca:()=>fn,Cb:()=>ir,D:()=>st,Da:()=>mn,Db:()=>Mu,
E:()=>le,Ea:()=>gn,Eb:()=>Ln,F:()=>N,Fa:()=>bn,Fb:()=>Je,G:()=>Me,Ga:()=>Wi,Gb:()=>vt,H:()=>B,Ha:()=>O,Hb:()=>De,I:()=>Kt,Ia:()=>ce,Ib:()=>_u,J:()=>Qt,Ja:()=>$,
Jb:()=>qu,K:()=>wi,Ka:()=>K,Kb:()=>Uu,L:()=>xi,La:()=>cr,Lb:()=>sr,M:()=>on,Ma:()=>Xe,Mb:()=>Yu,N:()=>vi,Na:()=>co,Nb:()=>Gu,O:()=>er,Oa:()=>ho,Ob:()=>On,P:()=>an,
Pa:()=>Ur,Pb:()=>An,Q:()=>sn,Qa:()=>Ze,Qb:()=>Q,R:()=>ki,Ra:()=>Sn,Rb:()=>Vn,S:()=>tr,Sa:()=>Du,Sb:()=>pr,T:()=>un,Ta:()=>Cn,Tb:()=>qn,U:()=>cn,Ua:()=>Ji,Ub:()=>$t,
V:()=>ut,Va:()=>lo,Vb:()=>_e,W:()=>Ce,Wa:()=>Xu,Wb:()=>Nn,X:()=>F,Xa:()=>Ae,Xb:()=>Mt,Y:()=>dn,Ya:()=>En,Yb:()=>St,Z:()=>W,Za:()=>kt,Zb:()=>Ke,_:()=>Se,_a:()=>Wn,
_b:()=>Ct,a:()=>L,aa:()=>J,ab:()=>Rn,ac:()=>nl,b:()=>ne,ba:()=>y,bb:()=>$e,bc:()=>Kr,c:()=>jr,ca:()=>b,cb:()=>Jn,cc:()=>Wo,d:()=>C,da:()=>A,db:()=>fr,dc:()=>To,
e:()=>H,ea:()=>j,eb:()=>Xn,ec:()=>Ro,f:()=>x,fa:()=>Y,fb:()=>Zn,fc:()=>Xp,g:()=>U,ga:()=>R,gb:()=>Fn,gc:()=>ll,h:()=>ee,ha:()=>_,hb:()=>Pn,i:()=>Fe,ia:()=>G,ib:()=>jn,
j:()=>ye,ja:()=>xe,jb:()=>zn,k:()=>gi,ka:()=>I,kb:()=>V,l:()=>it,la:()=>hn,lb:()=>In,m:()=>Ue,ma:()=>Ve,mb:()=>Dn,n:()=>fe,na:()=>lr,nb:()=>Le,o:()=>nn,oa:()=>Z,
ob:()=>dt,p:()=>z,pa:()=>be,pb:()=>rr,q:()=>de,qa:()=>rs,qb:()=>nr,r:()=>g,ra:()=>ns,rb:()=>or,s:()=>ze,sa:()=>ht,sb:()=>ar,t:()=>k,ta:()=>ls,tb:()=>gt,u:()=>Zt,
ua:()=>is,ub:()=>We,v:()=>M,va:()=>os,vb:()=>bs,w:()=>me,wa:()=>ss,wb:()=>ws,x:()=>q,xa:()=>pt,xb:()=>ks,y:()=>X,ya:()=>Ye,yb:()=>$s,z:()=>ge,za:()=>te,zb:()=>bt});
function P(e,t){let r=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(r)}var L=P(Node.prototype,"nodeType"),he=P(Node.prototype,"f\
irstChild"),pe=P(Node.prototype,"nextSibling"),Ta=P(Node.prototype,"previousSibling"),ne=P(Node.prototype,"parentNode"),jr=P(Node.prototype,"isConnected"),C=P(Node.
prototype,"textContent"),H=P(Node.prototype,"ownerDocument"),x=P(Element.prototype,"localName"),Xt=P(Element.prototype,"namespaceURI"),U=P(Element.prototype,"fi\
rstElementChild"),ee=P(Element.prototype,"nextElementSibling"),Fe=P(Element.prototype,"previousElementSibling"),Ra=P(Element.prototype,"shadowRoot"),ye=P(Document.
prototype,"documentElement"),gi=P(Document.prototype,"body"),it=P(Document.prototype,"title"),Ue=P(Document.prototype,"URL"),fe=P(Document.prototype,"defaultVie\
w"),nn=P(Document.prototype,"scrollingElement"),Fa=P(Element.prototype,"assignedSlot"),z=1,de=3,Pa=4,ja=9,Pe=11,ot="http://www.w3.org/1999/xhtml",Ee=Element.prototype,
g=(e,t)=>Ee.getAttribute.call(e,t),ze=e=>Ee.getAttributeNames.call(e),k=e=>Ee.getBoundingClientRect.call(e),Zt=e=>Ee.getClientRects.call(e),M=(e,t)=>Ee.matches.
call(e,t),me=(e,t)=>Ee.closest.call(e,t),q=(e,t)=>Ee.querySelector.call(e,t),zr=(e,t)=>Node.prototype.contains.call(e,t),X=e=>Node.prototype.getRootNode.call(e),
ge=(e,t)=>Ee.checkVisibility.call(e,t),at=e=>ge(e,{visibilityProperty:!0,opacityProperty:!0});function E(e,t){let r=L(e);return(r===z?Element:r===Pe?DocumentFragment:
Document).prototype.querySelectorAll.call(e,t)}function bi(e,t,r){return(L(e)===Pe?ShadowRoot:Document).prototype.elementFromPoint.call(e,t,r)}var st=new WeakMap;
function le(e){return Ra(e)??st.get(e)??null}function N(e){let t=ne(e);return t?L(t)===Pe?t.host??null:L(t)!==z?null:Fa(e)??za(e,t)??t:null}function za(e,t){let r=st.
get(t);if(r)return[...E(r,"slot")].find(n=>n.assignedNodes().includes(e))}function Me(e,t){for(let r=e;r;r=N(r))if(r===t)return!0;return!1}function Dt(e){return/[^\S ]| {2}/.
test(e)?e.replace(/\s+/g," "):e}function B(e){return e?Dt(e).trim():""}function ln(e,t,r){let n=t==="slot"?e.assignedNodes?.():null;if(n?.length)return n;if(t===
"details"&&!e.open)return[...E(e,":scope > summary")].slice(0,1);let l=[];for(let i=he(r??e);i;i=pe(i))l.push(i);return l}function Kt(e){let t=H(e);if(!jr(e)||t===
document)return jr(e);let r=fe(t);return!!r&&Object.getPrototypeOf(r)!==null&&r.document===t}function Qt(e){for(let t=he(e);t;t=pe(t))if(L(t)===de&&/\S/.test(t.
data))return!0;return!1}var Ir=new WeakSet,wi=new WeakSet,xi=50,yi=4,Ia=3;function on(e){return wi.has(e)?!0:(Ir.has(e)||Ir.has(N(e)??e))&&vi(e)}function vi(e){
let t=r=>!/absolute|fixed/.test(getComputedStyle(r).position);return e.clientHeight>=xi&&sn(e).length>0&&er(e).some(r=>t(r)&&k(r).height>0)}function er(e,t=5){let r=[];
for(let n=U(e);n&&r.length<t;n=ee(n))r.push(n);return r}function an(e){let{top:t,bottom:r,height:n}=k(e),l=e;for(let i=0;l&&i<Ia;i++){l=er(l).find(a=>k(a).height>
.9*n);let o=l&&k(l);if(o&&t-o.top>e.scrollTop+yi)return[t-o.top,o.bottom-r]}return[e.scrollTop,e.scrollHeight-e.clientHeight-e.scrollTop]}function sn(e){let t=an(
e);return["above","below"].filter((r,n)=>t[n]>yi)}var ki=e=>an(e)[0]!==e.scrollTop||er(e).some(t=>k(t).height>e.clientHeight&&getComputedStyle(t).transform!=="n\
one"),$r=new Map,je=new Set;function tr(e){for(let t=X(e);L(t)===Pe;t=X(t.host)){let r=t;if(!r.host)return;r.mode==="closed"&&st.set(r.host,r)}}function un(e,t,r){
t.forEach((l,i)=>{$r.set(e[e.length-t.length+i],new WeakRef(l)),tr(l)});let n=new Set(e);for(let[l,i]of $r){let o=n.has(l)?i.deref():void 0;o?L(o)===z&&(l<0?Ir:
je).add(o):$r.delete(l)}try{return r()}finally{je.clear()}}var Da=Object.entries({all:"initial",display:"block",position:"absolute",left:"0",top:"0","z-index":"\
2147483647","pointer-events":"none"}),At=null,Aa=e=>e===At;function cn(e,t,r){ut();let n=Mr("");for(let[i,o]of Da)n.style.setProperty(i,o,"important");n.setAttribute(
"aria-hidden","true");let l=n.attachShadow({mode:"closed"});for(let{outline:i,colour:o}of e)l.append(Mr(`${pl(i)};border:${r}px solid ${o}`));for(let{label:i,colour:o,
ink:a,text:s}of e){let u=`font:${t}px/${i[3]-i[1]}px sans-serif;text-align:center;white-space:nowrap`;l.appendChild(Mr(`${pl(i)};${u};overflow:hidden;background\
:${o};color:${a}`)).append(s)}At=n,ye(document)?.append(n),n.popover="manual",n.showPopover?.()}function ut(){At?.remove(),At=null}function Mr(e){let t=Document.
prototype.createElementNS.call(document,ot,"tarsier-tags");return t.style.cssText=e,t}function pl([e,t,r,n]){let l=`width:${r-e}px;height:${n-t}px`;return`posit\
ion:absolute;box-sizing:border-box;left:${e}px;top:${t}px;${l}`}var Ba=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function Ce(e){return/[^\t\n -~]/.test(e)?e.replace(Ba,"$1"):e}function fl(e){let t=Ce(e),r=t.trim();return r.length===t.length?{lead:"",body:r,trail:""}:{lead:t.
slice(0,t.length-t.trimStart().length),body:r,trail:t.slice(t.trimEnd().length)}}var F=e=>e?B(Ce(e)):"";function dn(e,t){let r=n=>/\d/.test(n??"");for(let n=t.indexOf(
e);n>=0;n=t.indexOf(e,n+1))if(!(r(e[0])&&r(t[n-1]))&&!(r(e.at(-1))&&r(t[n+e.length])))return n;return-1}function W(e,t,r){let n=e.get(t);return n===void 0&&(n=r(),
e.set(t,n)),n}function Se(e,t){let r=new Map;for(let n of e)W(r,t(n),()=>[]).push(n);return[...r.values()]}var ml=60,Ha=new Set(["script","style","noscript","te\
mplate","select","textarea","desc","defs"]),ct=class{constructor(){this.labelsByRoot=new Map}given(e){let t=()=>this.labelsOf(e).map(Dr).join(" ");return F(Va(e))||
F(g(e,"aria-label"))||F(t())}implied(e){return F(g(e,"alt"))||F(Dr(e))||F(g(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.test(x(e)))return[];let t=X(
e);return W(this.labelsByRoot,t,()=>{let r=new Map;for(let n of E(t,"label")){let{control:l}=n;l&&W(r,l,()=>[]).push(n)}return r}).get(e)??[]}};function Va(e){let t=g(
e,"aria-labelledby");if(!t)return"";let r=X(e);return t.split(/\s+/).map(n=>n?E(r,`#${CSS.escape(n)}`)[0]:void 0).map(n=>n?g(n,"aria-label")||Dr(n):"").join(" ")}
function*$i(e){let t=[e];for(let r=0;t.length&&r<ml;r++){let n=t.pop();if(n!==e&&L(n)===z&&_a(n,e)||(yield n,L(n)!==z||Ha.has(x(n)))||n!==e&&Mi(n))continue;let l=[];
for(let i of[le(n),n])for(let o=i&&he(i);o;o=pe(o))l.push(o);t.push(...l.slice(0,ml).reverse())}}function _a(e,t){let{display:r,visibility:n}=getComputedStyle(e);
return r==="none"?x(e)!=="title":n==="hidden"&&getComputedStyle(t).visibility!=="hidden"}var Mi=e=>g(e,"aria-label")||g(e,"alt")||g(e,"title");function Dr(e){let t=[];
for(let n of $i(e))if(L(n)===de){let l=B(n.data);l&&t.push([l,!!n.parentElement&&!!me(n.parentElement,"title,[aria-hidden=true]")])}else n!==e&&L(n)===z&&t.push(
[B(Mi(n)),!0]);let r=(n,l)=>t.some(([i,o],a)=>i===n&&(!o||a<l));return t.flatMap(([n,l],i)=>l&&r(n,i)?[]:n).join(" ")}var Le={wrapped:1,heading:2,item:4,undrawn:8,
rtl:16,landmark:32},[dt,rr]=["\uE000","\uE001"],[qa,gl]=["tarsier-canvas-question","tarsier-canvas-answer"],nr=e=>typeof e=="object"&&e!==null&&Object.hasOwn(e,
"refused")&&!("nodeType"in e),Sr={left:0,top:0,right:0,bottom:0};function J(e){return{left:e.left,top:e.top,right:e.right,bottom:e.bottom}}var y=e=>e.right-e.left,
b=e=>e.bottom-e.top,A=e=>e.right<=e.left||e.bottom<=e.top,j=e=>A(e)?0:y(e)*b(e),Y=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function R(e,t){return{left:Math.max(
e.left,t.left),top:Math.max(e.top,t.top),right:Math.min(e.right,t.right),bottom:Math.min(e.bottom,t.bottom)}}function ue(e,t){return{left:Math.min(e.left,t.left),
top:Math.min(e.top,t.top),right:Math.max(e.right,t.right),bottom:Math.max(e.bottom,t.bottom)}}function _(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&
t.top<e.bottom}function G(e,t,r=1){return t.left>=e.left-r&&t.top>=e.top-r&&t.right<=e.right+r&&t.bottom<=e.bottom+r}function xe(e,[t,r]){return t>=e.left&&t<e.
right&&r>=e.top&&r<e.bottom}function I(e,t){return Math.min(e.bottom,t.bottom)-Math.max(e.top,t.top)>.45*Math.min(b(e),b(t))}function hn(e){let t=[];for(let r of bl)
for(let n of bl)t.push([e.left+n*y(e),e.top+r*b(e)]);return t}var bl=[.5,.1,.9];function Ve(e,t,r,n,l){let i=[0,e.a*n,e.c*l,e.a*n+e.c*l],o=[0,e.b*n,e.d*l,e.b*n+
e.d*l],[a,s]=[e.a*t+e.c*r+e.e,e.b*t+e.d*r+e.f];return{left:a+Math.min(...i),top:s+Math.min(...o),right:a+Math.max(...i),bottom:s+Math.max(...o)}}var Ua=new Set(
["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","desc","metadata",
"filter"]),Bt=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),Si=new Set(["svg","g","path","re\
ct","circle","ellipse","line","polygon","polyline","use"]),Ya=new Set(["progress","progressbar","meter"]),Ga=new Set(["div","span","section","article","aside","\
header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),Ar=e=>Ga.has(e)||e.includes("-");function Ja(e,t){return b(e)<Math.min(12,
.4*b(t))||y(e)<Math.min(12,.4*y(t))}function Xa({name:e}){return Bt.has(e)||e==="object"||e==="svg"||e==="text"||e==="foreignObject"}function Za(e){if(e.type!==
"submit"&&e.type!=="reset"&&e.type!=="button")return"";let t=e.type==="submit"?"Submit":e.type==="reset"?"Reset":"";return B(e.hasAttribute("value")?e.value:t)}
function Ka(e){return e.contentVisibility==="auto"&&e.display!=="table-row"&&e.role!=="row"}var Qa=e=>e.position==="fixed"||e.position==="absolute"&&e.isDeclaredDialog,
Ci=(e,t)=>t==="heading"||e.length===2&&/h[1-6]/.test(e);function es({scrollTop:e,scrollHeight:t,clientHeight:r}){let n=e<0?t-r+e:e;return[n/r,(t-r-n)/r]}function lr({
parent:e,style:t}){let r=e;for(;r?.display==="contents";)r=r.parent;return!!r&&/flex|grid/.test(r.display)&&t.zIndex!=="auto"}var ts=new Set(["input","select","\
textarea"]),Z=e=>ts.has(e);function be(e){return g(e,"href")??g(e,"xlink:href")}var[rs,ns]=["tarsier-ask","tarsier-tell"],[Li,Oi]=[0,0];function ht(e,t){return Li++,
setTimeout(e,t)}function Ni(e){return Oi++,requestAnimationFrame(e)}function ls(){return new Promise(e=>{Ni(e),ht(e,50)})}function is(){let e=ht(()=>{},0);return clearTimeout(
e),e-Li}function os(){let e=Ni(()=>{});return cancelAnimationFrame(e),e-Oi}var as=3e3,Ht=new WeakMap,ke=null;function ss(e,t,r,n){if(Br(),ke=null,n||Ht.delete(e),
r===null)return;/^(input|textarea)$/.test(x(e))&&Ht.set(e,r);let l=[X(e),H(e)].flatMap(o=>[...E(o,"input,textarea")]),i={before:new Map(l.map(o=>[o,o.value])),secret:Ei(
t),written:r};ke=i,ht(()=>{ke===i&&(Br(),ke=null)},as)}function Br(){if(ke)for(let[e,t]of ke.before){let r=e.value===t?"":Ei(e.value);r&&ke.secret.includes(r)&&
Ht.set(e,ke.written)}}var Ei=e=>e.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();function pt(e){return ke?.before.has(e)&&Br(),e.value?Ht.get(e):void 0}var us={button:"\
button",submit:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbutton",search:"sea\
rchbox"},cs={button:"button",summary:"button",textarea:"textbox",video:"video",audio:"audio"},pn=new Set(["button","submit","reset","image","checkbox","radio","\
range","file","color"]),ds="\u2022\u2022\u2022\u2022",Cr=new WeakSet;function ft(e){let t=g(e,"role");return t?t.trim().toLowerCase().split(" ")[0]??null:null}function Ye(e){
let t=ft(e);if(t&&t!=="presentation"&&t!=="none")return t;let r=x(e);return r==="input"?us[e.type]??"textbox":r==="select"?hs(e)?"listbox":"combobox":(r==="a"||
r==="area")&&be(e)!==null?"link":cs[r]??(te(e)?"textbox":"generic")}var hs=e=>e.multiple||e.size>1;function te(e){let t=x(e);if(t==="input")return!pn.has(e.type);
if(t==="textarea")return!0;let r=ft(e);return e.isContentEditable===!0||r==="textbox"||r==="searchbox"}function mt(e){if(x(e)!=="input"&&x(e)!=="textarea")return!1;
if(Cr.has(e))return!0;if(pn.has(e.type))return!1;let t=getComputedStyle(e).getPropertyValue("-webkit-text-security");return(M(e,"[type=password i],[autocomplete\
*=-password i]")||/disc|circle|square/.test(t))&&Cr.add(e),Cr.has(e)}function Ie(e){let t=x(e);if(t==="select")return[...e.selectedOptions].map(mn).join(", ");if(t!==
"input"&&t!=="textarea")return g(e,"aria-valuetext")??g(e,"aria-valuenow")??void 0;let{type:r,value:n,files:l}=e;if(r==="file")return[...l??[]].map(o=>o.name).join(
", ");if(pn.has(r)&&r!=="range"&&r!=="color")return;let i=!!n&&mt(e);return pt(e)??(i?ds:n)}function ps(e){let t=(...i)=>Number.parseFloat(i.map(o=>g(e,o)).find(
Boolean)??""),r=t("min","aria-valuemin")||0,n=t("max","aria-valuemax")||(g(e,"role")?100:1),l=(t("value","aria-valuenow")-r)/(n-r);return Number.isFinite(l)?`${Math.
round(100*l)}%`:""}function fn(e){if(x(e)==="input")return[g(e,"min")||"0",g(e,"max")||"100"];let[t,r]=[g(e,"aria-valuemin"),g(e,"aria-valuemax")];return t&&r?[
t,r]:void 0}var mn=e=>B(e.label||e.text);function gn(e){return x(e)!=="select"?void 0:[...e.options].filter(t=>!M(t,":disabled,[hidden]")).map(mn)}function bn(e){
let t=x(e),r=e,n=[],l=t==="input"&&(r.type==="checkbox"||r.type==="radio")?Wi(r):g(e,"aria-checked");l==="true"?n.push("checked"):l==="mixed"&&n.push("mixed");let i=t===
"summary"?ne(e):null,o=i?String(i.open):g(e,"aria-expanded");if(o==="true"?n.push("expanded"):o==="false"&&n.push("collapsed"),!M(e,fs))return n;for(let[a,s]of Ti)
M(e,s)&&n.push(a);return n}var Wi=e=>ft(e)==="switch"&&g(e,"aria-checked")||(e.indeterminate&&e.type==="checkbox"?"mixed":String(e.checked)),Ti=[["selected","[a\
ria-selected=true]"],["pressed","[aria-pressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["multiline","textarea:not([role\
=combobox],[aria-multiline=false]),[aria-multiline=true]"],["required",":required,[aria-required=true]"],["readonly","input[readonly],textarea[readonly],[aria-r\
eadonly=true]"],["invalid","[aria-invalid=true],:user-invalid"],["multiple","select[multiple],input[type=file][multiple]"]],fs=Ti.map(([,e])=>e).join(","),ms="e\
n es de ja fr ru pt it nl pl tr zh fa vi cs id ko uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms",gs=[1,2,3,5,11,21];function gt(e){let t=g(
me(e,"[lang]")??H(e).documentElement,"lang");try{return Intl.getCanonicalLocales(t?.replace("_","-")??"")[0]}catch{return navigator.language.split("@")[0]}}function We(e){
return/[\u0660-\uFF19]/.test(e)?e.replace(/[^\P{Nd}0-9]/gu,t=>{let r=0;for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-r-1));)r++;return String(r%10)}).
replaceAll("\u066B",".").replaceAll("\u066C",","):e}var bs=e=>We(1.5.toLocaleString(gt(e)))[1]??".";function ws(e,t){let[,r=e,n="",l=""]=/^(.*)([.,])(\d+)$/.exec(
e)??[],i=!r.includes(n)&&(l.length!==3||n===t||/[.,]|^-?0/.test(r));return+`${r.replace(/[^\d-]/g,"")}${i?".":""}${l}`}var Ri=e=>e.replace(/[\\^$.*+?()[\]{}|/]/g,
"\\$&"),Hr=e=>We(e).toLowerCase().replace(/\.|\u0307/g,"").replace(/\s+/g," "),xs="\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}",Vr=`(?:(?<=[${xs}])|(?![\\p\
{L}\\p{M}]))`,ys=new Map;function vs(e,t){return W(ys,`${e} ${t}`,()=>{let[r,n]=[void 0,"numeric"].map(l=>new Intl.DateTimeFormat(e,{month:t,day:l,calendar:"gre\
gory"}));return[...Array(12).keys()].map(l=>{let i=new Date(2001,l,15),o=n.formatToParts(i).find(c=>c.type==="month")?.value??"",a=[r.format(i),o].map(Hr).filter(
c=>/\p{L}/u.test(c));t==="short"&&e==="en"&&a.push(Hr(i.toLocaleString("en-GB",{month:t})));let s=a.map(c=>Ri(c).replace(/(?<=\d)(?=\p{L})/u," ?").replace(/(?<= )(?=\d)/,
"0?")),u="(?:(?<![\\p{L}\\p{M}\\d])0?|(?<=[\u5E74\uB144])0?|(?<=\\s)\u05D1)";return new RegExp(`${u}(?:${s.join("|")||"(?!)"})(?!(?<=\\d)\\d)${Vr}`,"u")})})}function ks(e,t){
let r=Hr(e.replaceAll(".",". "));if(!/\p{L}/u.test(r))return[];let n=(l,i)=>vs(l,i).map((o,a)=>[r.search(o),a+1]).filter(([o])=>o>=0).sort(([o],[a])=>o-a).map(([
,o])=>o);for(let l of[[gt(t),"en"],ms.split(" ")])for(let i of["long","short"]){let o=l.map(s=>n(s,i)).filter(s=>s.length),a=l.length>2&&o.some(([s])=>s!==o[0]?.[0]);
if(o[0])return a?[]:o[0]}return[]}function $s(e){let t=new Intl.DateTimeFormat(gt(e)).formatToParts(0).map(r=>r.type);return t.indexOf("day")<t.indexOf("month")}
function wl(e,t){let[r,n]=[new Set,new Set];if(!e)return{units:[],ages:[]};for(let i of["long","short"]){let o=new Intl.RelativeTimeFormat(e,{style:i});for(let a of t){
let s=new Intl.NumberFormat(e,{style:"unit",unit:a,unitDisplay:i});for(let u of gs){for(let{type:c,value:d}of s.formatToParts(u))c==="unit"&&r.add(d);n.add(We(o.
format(-u,a)))}}}let l=i=>[...i].sort((o,a)=>a.length-o.length).map(o=>Ri(o).replace(/\d+/,"\\d+").replace(/\s/g," ?"));return{units:l(r),ages:[...new Set(l(n))]}}
var Ne="",He={seconds:"s|secs?|seconds?",units:"ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",states:"lef\
t|remaining|new|unread|online",counted:"of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s"};function Fi(){let e=/^en\b|^$/i.test(document.documentElement.
lang)?null:gt(document.documentElement),{units:t,ages:r}=wl(e,["second","minute","hour"]),n=[...wl(e,["second"]).units,He.seconds].join("|"),l=`(?:${[...t,He.units].
join("|")})`,i=`(?:about |less than )?(?:\\d+|an?|a few) ?(?:${He.units}) ago|just now|^now$`;return{age:new RegExp([...r,i].join("|"),"giu"),countdown:new RegExp(
`(?<![\\d.,:])(?:(\\d+)[ |]*(?:${n})${Vr}|\\d\\d?(?::\\d\\d){1,2})`,"giu"),isTime:new RegExp(`^${l}$`,"iu"),number:new RegExp(`[([\uFF08]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-\
]\\d+)*)(?: ?([%\u066A]|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${l})${Vr}))?[)\\]\uFF09]?( \\p{L}+)?`,"giu"),counted:new RegExp(`^[ ${Ne}]*(?:/|%|(?:${He.states}|${He.
counted}|${l})(?!\\p{L}))`,"u")}}var Vt,Ms=/^\d+([./-])\d+\1\d+/,Ss=new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${Ne}?)$`,"u"),Cs=/[\p{L}\p{M}]\.? $/u,Ls=new RegExp(
`\\p{L}(?:: ?${Ne}?| ${Ne})$`,"u"),Os=2,wn=e=>/\p{Nd}|ago|now/iu.test(e);function xn(e,t={}){if(!wn(e))return e;Vt??=Fi();let{age:r,number:n,isTime:l,counted:i}=Vt,
o=We(e).replace(r,"");return o.replace(n,(a,s,u="",c="",d)=>{let h=d+a.indexOf(s),p=`${t.before??""}${Ne}${o.slice(0,h)}`,f=`${o.slice(h+s.length)}${Ne}${t.after??
""}`;return Ms.test(s)||Ss.test(p)||!s.includes(":")&&!l.test(u)&&(/[?？؟]/.test(f)||!u&&!i.test(f)&&Ns(s,p,f,t))?a:Pi(c)}).replace(/ +/g," ").trim()}var Pi=e=>e.
replace(/(ies|e?s|y|e)$/,"");function Ns(e,t,r,n){if(/[.,/]/.test(e)||/(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(t))return!1;let l=e.length>Os;return Cs.test(t)?l||
!n.isLabel:n.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(r):l&&(Ls.test(t)||t===Ne&&!/^ \p{Ll}/u.test(r))}var Es=`(?= (?:${He.states})\\)?$)`,Ws=[["bracketed",/(?<=.)[([（][ |]*(\d{1,3})\+?[ |]*[)\]）]$/u],
["bracketed",new RegExp(`(?<=^|[,:(|] ?)(\\d+)${Es}`,"u")],["bare",/(?<=\| |^[\p{L}\p{M}]+ )(\d\d?)\+?$/u]],Ts=[/(?<=^|\| )(\d+)( \p{L}+)$/u,/^(\d\d?)(?= \|)/];
function Rs(e,t,r){if(!wn(e))return e.replaceAll(" | "," ");Vt??=Fi();let{age:n,countdown:l}=Vt,i=We(e).split(" | "),o=i.filter(c=>i.length===1&&!t||c.replace(n,
"")).join(" | ");o=o.replace(l,(c,d)=>{let h=Number(d??c.split(":").reduce((p,f)=>60*p+Number(f),0));return r.push({value:h,form:d?"seconds":"clock"}),Ne});let a=t?
Ts.map(c=>["ofALink",c]):[],[s,u]=[...Ws,...a].find(([,c])=>c.test(o))??[];if(s&&u){let[,c,d=""]=u.exec(o);r.push({value:Number(c),form:t&&s==="bracketed"?"ofAL\
ink":s}),o=o.replace(u,Pi(d))}return o.replace(/[ |]+/g," ").trim()}function Fs(e,t,r){return(e.length<t.length?t:e).every(({form:n},l)=>{let[i,o]=[e[l]?.value??
0,t[l]?.value??0],a=Math.abs(o-i);return n==="clock"?!a||a<=r+2&&(i%5>0||o%5>0):n==="seconds"?a<=r+5:n==="ofALink"?o<=3*i+10:n==="bare"?a<=3:a<=10||Math.abs(i-o-
r)<=2})}var Ps=/\b(un)?sav(ed|ing)\b|\bsync(ed|ing)\b|gespeichert|enregistr[ée]|guarda(do|ndo)|salva(to|ndo)|\bsalvo\b|opgeslagen|zapisano|сохран[её]н|збережен|kaydedil|[已未]保存|保存(中|済|し)|저장(됨| 중)|تم الحفظ|נשמר|सहेजा गया|tersimpan|đã lưu/iu,
js=3,zs=class{constructor(e,t,r){this.node=e,this.kind=t,this.raw=r,this.before=""}get name(){let{kind:e,raw:t,before:r,after:n}=this;if(e==="key"||e==="value")
return t;let l=e==="button";return this.knownName??=xn(t,{before:r,after:n,isHeading:e==="heading",isLabel:l}),this.knownName}get isWording(){return this.knownIsWording??=
(this.kind==="words"||this.kind==="heading")&&/[\p{L}\p{N}]/u.test(this.name),this.knownIsWording}get isProgressNote(){let{raw:e,kind:t}=this,r=t==="words"&&e.split(
" ").length<=js;return/(…|\.\.\.)$/.test(e)||r&&Ps.test(e)&&!/[:"“]|.\p{Lu}/u.test(e)}},bt="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",Is=new Set(["sc\
ript","style","output","svg","noscript","template"]),Ds=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,As=/^(legend|caption)$/,Bs=/^(button|switch|checkbox|menuitem)$/,
Hs=/^data-(?!test|react)([\w-]+-)?(id|key)$/,Vs=400,yn=300;function wt(e){let t=[],r=Vs,n=(o,a,s)=>s&&t.push(new zs(o,a,s)),l=(o,a,s)=>{let u=L(o);if(u===de){let{
data:m}=o,w=t.at(-1);w&&L(w.node)===de&&w.node===_s(o)?[w.node,w.raw]=[o,w.raw+m]:/\S/.test(m)&&n(o,a,m.slice(0,yn))}if(u!==z)return;let c=o,d=x(c),h=g(c,"role")??
"";if(Is.has(d)||h==="slider"||!s&&(Ds.test(h)||qs(c)))return;if(s)for(let m of Us(c))n(o,"key",m);if(Z(d)||d==="img"){let[m,w]=Gs(c,d);n(o,a==="button"?a:m,w);
return}d==="a"&&!t.some(m=>m.kind==="key")&&n(o,"key",Ys(c));let p=d==="button"||Bs.test(h),f=a!=="words"?a:Ci(d,h)||As.test(d)?"heading":p?"button":a;for(let m of[
le(c),c])for(let w=m&&he(m);w&&r-- >0;w=pe(w))l(w,f,!1)};for(let o of e)l(o,"words",!0);let i="";return t.forEach((o,a)=>{let s=Dt(o.raw);o.raw=s.trim(),o.before=
i,o.after=t[a+1]?.raw.slice(0,20),o.kind!=="key"&&o.kind!=="value"&&(i=s.slice(-20))}),t}function _s(e){let t=e.previousSibling;return t&&L(t)===Node.COMMENT_NODE?
t.previousSibling:t}var qs=e=>g(e,"contenteditable")!==null;function Us(e){return ze(e).filter(t=>Hs.test(t)).map(t=>`${t}=${g(e,t)}`)}function Ys(e){let t=be(e)??
"";return/^(#?|javascript:.*)$/.test(t)?"":t.slice(0,yn)}function Gs(e,t){if(t==="img"){let r=g(e,"alt");return r?["words",r]:["value",(g(e,"src")??"").slice(-80)]}
return t==="select"?["value",Ie(e)??""]:["value",!te(e)||mt(e)||pt(e)||M(e,"[type=hidden],[tabindex='-1'][name]")?"":e.value.slice(0,yn)]}var ji=e=>e.flatMap(({
kind:t,raw:r})=>t==="value"||t!=="button"&&/\p{Nd}/u.test(r)?r:[]),zi=e=>e.flatMap(({kind:t,raw:r,node:n})=>t==="value"&&Z(x(n))&&/\p{L}/u.test(r)?r:[]),Js=6;function xt(e,t){
let r=[];for(let n of[Fe,ee])for(let l=n(e),i=0;l&&i<t;l=n(l),i++)x(l)===x(e)&&r.push(l);return r}var yt=e=>`${x(e)} ${g(e,"class")?.trim().split(/\s/)[0]}`;function Xs(e){
return xt(e,1).some(t=>xl(t)===xl(e))}function xl(e){let t="",r=U(e);for(let n=0;r&&n<Js;r=ee(r),n++){let l=U(r);t+=`${x(r)}>${l?x(l):""},`}return t}var rt=e=>({
holder:e,before:0,after:0}),Zs=new Set(["li","tr","article"]),Ks="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",
yl=/\p{Nd}+|(?<!\p{L})\p{Lu}(?!\p{L})/gu,Lr=3,vl=16,Qs=12,eu=12,tu=2,kl=new WeakSet,ru=class{constructor(e){this.fragments=wt(uu(e)),this.isRow=ir(e.holder)}get names(){
return this.knownNames??=new Set(this.fragments.map(({name:e})=>e)),this.knownNames}get words(){return this.knownWords??=vn(this.fragments),this.knownWords}get keys(){
return this.fragments.filter(({kind:e})=>e==="key").map(({name:e})=>e)}},nu=class{constructor(){this.passages=new Map,this.repeats=new Map}read(e){return W(this.
passages,e.before||e.after?e:e.holder,()=>new ru(e))}isRecord(e){return W(this.repeats,e,()=>{let t=()=>!/^t[dh]$/.test(x(e))&&Xs(e)&&!_t(e),r=kl.has(e)||ir(e)||
t();return r&&kl.add(e),r})}nameOf(e,[t,r=0]=[]){let n=this.read(e);if(n.name)return n.name;let l=(t?.slice(Math.max(0,r-Lr),r+Lr+1)?.filter(i=>i!==e)??xt(e.holder,
Lr).map(rt)).map(i=>this.read(i));return n.name=lu(n,l),n.name}};function lu(e,t){let r=e.fragments.filter(h=>h.isWording),n=r.length?r:e.fragments.filter(({kind:h,
name:p})=>h==="button"&&p),l=({name:h})=>!t.some(p=>p.names.has(h)),i=n.findIndex(l),o=[...e.keys,...n.slice(0,i+1||void 0).map(({name:h})=>h)],a=[h=>h.words,iu].
some(h=>{let[p,f]=[h(e),h(e).replace(yl,"")];return p!==f&&t.some(m=>h(m).replace(yl,"")===f)}),s=i<0&&(!n.length||t.some(h=>h.words===e.words));if(i<0)return{start:o,
whole:o,isNumbered:a,needs:s?"figures":"allWords"};let u=n.length>eu?i+tu:void 0,c=h=>h.isProgressNote&&!/(…|\.\.\.)$/.test(h.raw),d=r.slice(i+1,u).filter(h=>l(
h)&&!c(h));return{start:o,whole:[...o,...d.map(({name:h})=>h)],isNumbered:a,needs:"ownWords"}}var iu=({fragments:e})=>e.find(({kind:t})=>t==="words")?.raw??"",vn=e=>e.
flatMap(t=>t.isWording?t.name:[]).join("	"),ir=e=>Zs.has(x(e))||M(e,Ks);function _t(e,t=k(e)){return/^(header|footer|main|nav|aside)$/.test(x(e))||b(t)>innerHeight}
function ou(e){let t=au(e),r=new Map;for(let n of Se([...new Set(t)],ne)){let l=n.length>1?su(ne(n[0]),new Set(n)):n.map(rt);for(let[i,{holder:o}]of l.entries())
r.set(o,[l,i])}return t.map(n=>r.get(n))}function au(e){let t=new Map;for(let r of e)for(let n=N(r);n&&(t.get(n)??0)<2;n=N(n))t.set(n,(t.get(n)??0)+1);return e.
map(r=>{let n=r;for(let l=0;l<Qs;l++){let i=N(n);if(!i||t.get(i)!==1)break;n=i}return n})}function su(e,t){let r=[],n=[0];for(let h=he(e);h;h=pe(h))t.has(h)?n[r.
push(h)]=0:Ii(h)&&(n[r.length]=n[r.length]+1);let l=n.slice(1,-1),[i=0,o=0,a]=[n[0],n.at(-1),l.reduce((h,p)=>Math.min(h,p))],s=r.every(h=>x(h)==="li"),u=a>vl||s?
0:a,c=o<u?o:i<u?u-i:u,d=o>=u&&i>=u;return r.map((h,p)=>{let f=p?n[p]:Math.min(i,u+c),m=d?u:Math.min(p?f-c:Math.min(f,u-c),vl);return{holder:h,before:u?m:0,after:c}})}
var Ii=e=>L(e)===z||L(e)===de&&/\S/.test(e.data);function uu({holder:e,before:t,after:r}){if(!t&&!r)return[e];let n=(l,i)=>{let o=[];for(let a=i(e);a&&o.length<
l;a=i(a))Ii(a)&&o.push(a);return o};return[...n(t,Ta).reverse(),e,...n(r,pe)]}var jt="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[ro\
le=alertdialog],[role=banner],body>header,body>footer",cu=`section,article,fieldset,table,form,${jt.replace(",body>header","")}`,du=120,hu=4,pu=[],fu=class{constructor(e){
this.records=e,this.heads=new Map,this.indexedRoots=new Set,this.chains=new Map,this.known=new Map}over(e){let t=this.chainOf(e),r=this.laterOne(e,t[0]);return r?
[r,...t]:t}chainOf(e){let t=[],r=e;for(;r&&!this.chains.has(r);r=M(r,jt)?null:N(r))t.push(r);let n=r&&this.chains.get(r)||pu,l=r;for(let i of t.reverse())l&&!this.
chains.has(i)&&this.numberChildren(l,n),n=this.chains.get(i)??n,this.chains.set(i,n),l=i;return n}numberChildren(e,t){let r=this.headsOf(e),n=t;for(let l=r&&(le(
e)?.firstElementChild??U(e));l;l=ee(l)){M(l,jt)||this.chains.set(l,n);let i=r?.get(l),o=i&&this.described(i);o?.name&&(n=[o,...n.filter(a=>a.rank<o.rank||t.includes(
a))])}}headsOf(e){let t=le(e)??X(e);if(!this.indexedRoots.has(t)){this.indexedRoots.add(t);for(let r of E(t,bt))ge(r)&&this.index(r)}return this.heads.get(e)}index(e){
let t=B(C(e)).length;for(let r=e,n=N(r);n;r=n,n=N(r)){let l=W(this.heads,n,()=>new Map);if(l.has(r)||(l.set(r,e),l.size>1||M(n,cu)||this.records.isRecord(n))||B(
C(n)).length>t+du)return}}laterOne(e,t){let r=e;for(let n=0;n<hu&&!M(r,jt);n++){let l=N(r);if(!l||t&&Me(t.element.deref()??null,l))return;let[i,o]=this.headsOf(
l)?.entries().next().value??[];if(i&&o&&i!==r){let[a,s]=[k(r),k(i)];return a.height<s.height+100||a.bottom<=s.top?this.described(o):void 0}r=l}}described(e){let t=()=>Number(
g(e,"aria-level")??x(e)[1])||6;return W(this.known,e,()=>({element:new WeakRef(e),name:qt(e),rank:t()}))}};function qt(e){return e&&M(e,bt)?vn(wt([e])).replaceAll(
"	"," "):""}var Di="[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",mu=5,gu=100,$l=400;function Ai(e,t,r,n){if(e.
kind!==t.kind)return!1;if(e.words===t.words||r==="exact")return e.words===t.words;let l=r==="link"||M(n,`${Di},[role=treeitem],nav *`),i=r==="text"||M(n,"tr,[ro\
le=row],[role=gridcell]"),o=({words:u},c)=>{let d=u.split(`
`).map(h=>{let p=h.split(" | ");return i||p.length>mu||p.length>1&&h.length>gu?p.map((f,m)=>xn(f,{before:p[m-1],after:p[m+1]})).join(" "):Rs(/^\d+$/.test(h)&&/\p{L}/u.
test(u)?`| ${h}`:h,l,c)});return B(d.join(" "))},[a,s]=[[],[]];return o(e,a)===o(t,s)&&Fs(a,s,(t.takenAt-e.takenAt)/1e3)}function Bi(e,t){let r=performance.now(),
n=x(e),l=g(e,"role")??"",i=n==="th"||l==="columnheader"?"":g(e,"aria-label")??"";if(Z(n)){let d=/checkbox|radio|submit|button/.test(e.type),h=t.labelsOf(e)[0],p=h?
wt([h]).filter(m=>m.kind==="words"||m.kind==="heading"):[],f=d&&p.some(m=>/\p{Nd}/u.test(m.raw))?p.map(m=>m.raw).join(" | "):p.find(m=>m.isWording)?.raw??"";return{
kind:`${n}|${l}|${g(e,"name")}|${d?g(e,"value"):""}`,takenAt:r,words:`${i}
${f}`}}let o=`${n}|${l}|${be(e)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(l)||te(e)))return{kind:o,takenAt:r,words:l==="combobox"?"":i};let a=/treeitem|menuitem/.
test(l)&&bu(e)||e,s=U(a)?wu(a):C(a),u=B(s?.slice(0,4*$l)).slice(0,$l),c=/\p{L}/u.test(u)||i?"":xu(e);return{kind:o,takenAt:r,words:`${i}
${u}
${c}`}}function bu(e){let[t,...r]=[...e.children].filter(l=>!M(l,"ul,[role=group],[role=menu]")),n=!r.some(l=>C(l)?.trim());return t&&C(t)?.trim()&&n&&!Qt(e)?t:
void 0}function wu(e){let t=C(e)??"";return wn(t)?wt([e]).flatMap(r=>r.kind==="key"||r.kind==="value"?[]:r.raw).join(" | "):t}function xu(e){let t=ze(e).filter(
n=>/(^|-)title$/.test(n)).map(n=>g(e,n)).find(Boolean),r=x(e)==="img"?e:q(e,"img");return t||r&&(g(r,"alt")||g(r,"src")?.slice(-80))||""}var or=class{constructor(){
this.steps=new Map,this.paths=new Map}of(e){let t=this.paths.get(e);if(t)return t;let r=[],n=e;for(;n&&L(n)===z&&!this.paths.has(n);){r.push(n);let i=ne(n);n=i&&
L(i)===Pe?i.host:i}let l=n&&this.paths.get(n)||{trees:[],closed:!1};for(let i of r.reverse())l=this.extended(l,i),this.paths.set(i,l);return l}extended({trees:e,
closed:t},r){let n=ne(r);if(L(n)===ja)return{trees:[yu(n)],closed:t};this.steps.has(r)||this.numberChildren(n);let l=this.steps.get(r);if(L(n)===z)return{trees:[
...e.slice(0,-1),`${e.at(-1)}/${l}`],closed:t};let i=st.has(n.host);return{trees:[...e,l],closed:t||i}}numberChildren(e){let t=new Map,r=H(e).contentType==="tex\
t/html",n=L(e)===Pe,l=0;for(let i=he(e);i;i=pe(i)){if(L(i)!==z)continue;l++;let o=x(i);r&&!n&&Xt(i)===ot&&vu.test(o)?W(t,o,()=>[]).push(i):this.steps.set(i,`*[${l}\
]`)}for(let[i,o]of t)o.forEach((a,s)=>{this.steps.set(a,i==="body"&&o.length===1?i:`${i}[${s+1}]`)})}};function yu(e){let t=Document.prototype.getElementsByTagName.
call(e,"html");return e.contentType==="text/html"&&t.length===1&&ne(t[0])===e?"html":"*[not(parent::*)]"}var vu=/^[a-z][a-z\d_-]*$/;function Hi(e,t){let r=e;for(let n of t){
if(!r)break;if(n===-1)r=le(r);else{r=he(r);for(let l=0;r&&l<n;l++)r=pe(r)}}return r&&L(r)===z?r:null}function ar(e){let t=[],r=e;for(let l=ne(r);l;l=ne(r)){let i=0;
for(let o=he(l);o&&o!==r;o=pe(o))i++;t[t.length]=i,r=l,L(l)===Pe&&(t[t.length]=-1,r=l.host)}let n=[];for(let l=t.length;l--;)n[n.length]=t[l];return n}var ku=20,
$u=500,_r=new WeakMap,Or=new Map,ae=null;function Mu(e,t){ae=null;let r={text:t.trim(),at:performance.now()};for(let n=e;n;n=N(n))_r.set(n,[r,..._r.get(n)??[]].
slice(0,ku))}var Vi=(e,t)=>t&&_r.get(t)?.flatMap(({text:r,at:n})=>n>=e?r:[])||[];function kn(e,t){let r=n=>n.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();return e.
some(n=>r(n).startsWith(r(t)))}function _i(e,t){let r=t.value?.trim?.();return!r||!kn(Vi(0,t),r)?!1:e.includes(r)||e.includes(xn(r)||r)}function Su(e){if(ae=null,
!e)return;let[t,r]=[H(e),ar(e)],n={title:qt(e),titleNow:()=>qt(Hi(t,r))};ae=n,ht(()=>{ae===n&&($n(n.title),ae=null)},$u)}function $n(e){let t=ae?.titleNow();return ae&&
t&&t!==ae.title&&(Or.set(t,Or.get(ae.title)??ae.title),ae=null),Or.get(e)??e}var Cu=14,Lu=3,qi=64,Ou=4,Ml=16,Mn=class{constructor(e){this.names=e,this.records=new nu,
this.headings=new fu(this.records),this.dialogs=new Map}takeAll(e){let t=e.map(({element:n})=>{let l=Bi(n,this.names),i=l.kind+l.words.replace(/\p{Nd}+/gu,"");return{
label:l,use:"link",contexts:[],headings:[],signature:i}}),r=[...e.keys()].filter(n=>!e[n]?.identifiedByAddress);for(let n of Se(r,l=>t[l]?.signature)){let l=n.map(
a=>[a,e[a],t[a]]),i=n.length>1?ou(l.map(([,{element:a}])=>a)):[],o=(a,s)=>{let[u,c,d]=l[a],h=!!c.node&&!/\p{L}/u.test(d.label.words);return t[u]=this.placed(c,d,
i[a],s||h),t[u].signature};for(let a of Se([...n.keys()],s=>o(s,!1)))if(a.length>1)for(let s of a)o(s,!0)}return t}placed(e,t,r,n){let{element:l,shown:i}=e,o=[t.
signature],a=Nu(e),s=this.recordsAround(e,a,r,n,o),u=s.length>0,c=this.headings.over(l),d=this.dialogAround(i,a,u)??(u?null:this.beside(i,a,c));d&&s.push(d);let h=n||
r&&!u?"exact":e.node?"text":"control",p=s.length||c.length||M(l,Di)?void 0:Ui(l);return o.push(h==="exact"?t.label.words:"",...d?.required??[],...c.map(({name:f})=>u?
$n(f):f),p?.[0]??""),{label:t.label,use:h,contexts:s,headings:c,view:p,signature:o.join(`
`)}}recordsAround({element:e,shown:t},r,n,l,i){let o=n?.[0][n[1]],a=o?.holder===t&&o.before+o.after>0?[o]:[];for(let p=r,f=1;p&&f<Cu&&p.name!=="body";p=p.parent,
f++)p.element===o?.holder&&!_t(p.element,p.rect)?a.push(o):this.records.isRecord(p.element)&&a.push(rt(p.element));let s=a.length>0&&(t!==e||te(e)),u=[],[c,d]=[
!1,!1],h=null;for(let p of a){let f=this.records.read(p),{fragments:m}=f;if(c&&(d||!f.isRow)){let w=m.find(v=>v.isWording);w&&(w.kind==="heading"||!h||!zr(h,w.node))&&
(u.push(Et(p,"record",[w.name])),i.push(w.name))}else{let w=m.filter(we=>!zr(t,we.node));if(!w.some(we=>we.kind!=="button"||f.isRow||p===o))continue;let{start:v,
whole:T,needs:S,isNumbered:D}=this.records.nameOf(p,p===o?n:void 0),re=s?v.filter(we=>w.some(Nt=>Nt.name===we)):T,ve=Et(p,"record",re);(l||S==="figures")&&(ve.figures=
ji(w)),D&&(ve.values=zi(m)),(l||S!=="ownWords")&&!s&&(ve.allWords=f.words),u.push(ve),i.push(...f.keys,s?vn(w):f.words,...ve.figures??[]),c||=w.some(we=>we.isWording),
d||=f.isRow&&c}h=N(p.holder)}return u}dialogAround(e,t,r){let n=[],l;for(let s=t;s&&l===void 0;s=s.parent)l=this.dialogs.get(s),l===void 0&&n.push(s)&&Wu(s)&&(l=
s);for(let s of n)this.dialogs.set(s,l??null);if(!l)return null;let i=rt(l.element),o=({node:s})=>me(s.parentElement??i.holder,"[role=option],[role=grid],[role=\
menuitem],a,label"),a=Sl(this.records.read(i).fragments,e,!0,Ou).flatMap(s=>o(s)?[]:s.name);return r&&!a.length?null:Et(i,"dialog",r?a.slice(0,1):a)}beside(e,t,r){
for(let n=t,l=0;n&&l<Lu&&n.name!=="body";n=n.parent,l++){let i=b(n.rect)<=qi;if(!i&&(r.length||_t(n.element,n.rect)))return null;let o=rt(n.element),{fragments:a}=this.
records.read(o),s=i&&!/\p{L}/u.test(C(e)??""),u=Sl(a,e,s,Ml);if(u.length&&a.length>Ml)return null;let c=u.flatMap(({node:d,name:h})=>Eu(o.holder,d)?[]:h);if(c.length)
return Et(o,"beside",i?c:c.slice(0,1))}return null}};function Nu({shown:e,rendered:t}){let r=t;for(;r.parent&&!Me(e,r.element);)r=r.parent;return r.element===e?
r.parent:r}function Et({holder:e,before:t,after:r},n,l){return{holder:new WeakRef(e),before:t,after:r,of:n,required:l}}function Sl(e,t,r,n){let l=Node.DOCUMENT_POSITION_PRECEDING|
(r&&!te(t)?Node.DOCUMENT_POSITION_FOLLOWING:0),i=[];for(let o of e){let a=o.isWording&&!o.isProgressNote?t.compareDocumentPosition(o.node):0;if(a&l&&!(a&Node.DOCUMENT_POSITION_CONTAINED_BY)&&
i.push(o)===n)break}return i}function Eu(e,t){for(let r=t.parentElement;r&&r!==e;r=N(r))if(/absolute|fixed/.test(getComputedStyle(r).position))return Y(k(r))[1]>
k(e).bottom;return!1}function Wu(e){if(e.isDeclaredDialog||!e.outOfFlow)return e.isDeclaredDialog;let{element:t,rect:r}=e;return b(r)>qi&&b(r)<.6*innerHeight&&y(
r)<.9*innerWidth&&!_t(t,r)&&!ir(t)}function Ui(e){let t=H(e);return[Ue(t).replace(/#(?![/!]).*/,""),it(t)]}var Tu="input:is([role=combobox],[aria-autocomplete],\
[aria-haspopup=listbox]),[role=combobox] input",Ru="textarea,[role=textbox]:empty:not(input,[contenteditable])",Yi=`${Tu},${Ru},input[type=range]`,Fu=5,Pu=160,qr={
width:80,height:14};function Sn(e){if(!M(e,Yi)||!ge(e))return null;let t=M(e,"input[type=range]")?"slider":x(e)==="input"?"combobox":"editor",r=t==="slider"?ju(
e):t==="editor"?Iu(e):zu(e);return r&&{field:e,box:r,kind:t}}function*Ut(e){let t=N(e);for(let r=0;t&&r<Fu&&x(t)!=="body";t=N(t),r++)yield t}function ju(e){let{
clip:t,clipPath:r}=getComputedStyle(e),n=N(e);return(t!=="auto"||r!=="none")&&n&&k(n).width<=48?n:null}function zu(e){if(Cl(e)&&getComputedStyle(e).opacity!=="0")
return null;for(let t of Ut(e)){let r=[...E(t,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];if(k(t).height>Pu||r.some(n=>n!==e&&ge(n)))
break;if(Cl(t))return t}return(k(e).width<12?[...Ut(e)].find(t=>k(t).width>40):null)??null}function Cl(e){let{borderBottomWidth:t,boxShadow:r}=getComputedStyle(
e);return Number.parseFloat(t)>0||r!=="none"}function Iu(e){if(M(e,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label])")||!Gi(e))return null;for(let t of Ut(
e)){let{width:r,height:n}=k(t);if(r<qr.width||n<qr.height)continue;let l=i=>i!==e&&(Ji(i)||getComputedStyle(i).cursor==="text");return getComputedStyle(t).position!==
"static"&&[t,...E(t,":scope > *, :scope > * > *")].some(l)?t:null}return null}function Du(e){if(x(e)!=="textarea"||!Gi(e))return!1;let t=[...Ut(e)].find(r=>k(r).
height>=qr.height);return g(e,"aria-multiline")==="false"||!!t&&!!q(t,":scope > canvas")}function Gi(e){let{opacity:t,zIndex:r,position:n,color:l}=getComputedStyle(
e),i=({width:u,height:c})=>u<12||c<4,o=t==="0"||r.startsWith("-")||l==="rgba(0, 0, 0, 0)",[a,s]=[k(e),k(N(e)??e)];return n!=="static"&&(i(a)||i(s)||o&&a.height<
40&&!e.value?.includes(`
`))}var Cn=e=>Sn(e)?.box??e,Ji=e=>/mono|courier|consolas|menlo/i.test(getComputedStyle(e).fontFamily);function Xi(e,t,r){return!Ai(e.label,Bi(t,r.names),e.use,t)||
e.view&&Ui(t).every((n,l)=>n!==e.view?.[l])?"":Zi(e,t,r,!1)}function Au(e,t,r){let n=(l,i)=>Ki(e,l,t.contexts[i]?.values??[],r)===null;return Ai(e.label,t.label,
e.use,r)&&e.contexts.every(n)}function Zi(e,t,r,n){for(let o of e.contexts){let a=n&&o.of==="beside"?null:Bu(e,o,t,r,n);if(a!==null)return a}let l=e.contexts[0]?.
of==="record"?$n:o=>o,i=e.headings.length?r.headings.over(t):[];return i.some(({name:o})=>_i(o,t))?null:e.headings.find(({element:o,name:a})=>{let s=o.deref();return!(s&&
ge(s)&&qt(s)===a)&&!i.some(u=>l(u.name)===l(a))})?.name??null}function Bu(e,t,r,n,l){let{of:i,required:o,allWords:a,figures:s}=t,u=t.holder.deref();if(!u||!Me(r,
u))return o.at(-1)??"";let{fragments:c,names:d,words:h}=n.records.read({...t,holder:u});if(i!=="record"&&c.some(w=>w.isWording&&_i(w.raw,r)))return null;let p=Cn(
r),f=c.filter(w=>!zr(p,w.node)),m=o.find(w=>!d.has(w));return m!==void 0?l&&!f.some(w=>w.isWording)?null:m:a!==void 0&&a!==h&&!M(u,":hover")?a:(s?eo(s,ji(f),Qi(
e,t)):null)??(l&&te(r)?null:Ki(e,t,zi(c),r))}function Ki(e,t,r,n){if(!t.values)return null;let l=Qi(e,t);return t.values.length?eo(t.values,r,l):te(n)||r.every(
i=>kn(l,i))?null:""}function Qi({label:e},{holder:t,before:r,after:n}){let l=t.deref();return Vi(e.takenAt,l&&r+n?N(l):l)}function eo(e,t,r){let n=e.filter(o=>!t.
includes(o)),l=t.filter(o=>kn(r,o)).length+r.filter(o=>!o).length,i=!n.length&&t.length===e.length&&t.some((o,a)=>o!==e[a]);return n.length>l||i?n[0]??"":null}var Ll=5e3,
Ol=-1,se=new Map,Ge=new WeakMap,nt=new Map,Hu=0,Nl=0;function Ln(e,t,r){let n=new Mn(r),l=n.takeAll(e),i=new Map,o=e.map((d,h)=>{let p=l[h],f=`${t} ${d.part} ${p.
signature}`;return i.set(f,(i.get(f)??0)+1),{each:d,print:p,signature:f,entry:void 0}}),a=({print:d,element:h})=>{let p=h?.deref();return!!d&&!!p&&Kt(p)&&Xi(d,p,
n)===null},s=(d,{each:h,print:p,signature:f})=>d.signature===f&&i.get(f)===1&&Au(d.print,p,h.element);for(let d of o){let h=Ge.get(d.each.element)?.get(d.each.part);
h?.element?.deref()===d.each.element&&(s(h,d)||a(h))&&(d.entry=h)}let u=new Set(o.map(({entry:d})=>d));for(let d of o){if(d.entry)continue;let h=nt.get(d.signature),
p=h&&!u.has(h)&&s(h,d)&&!a(h);d.entry=to(d.each.element,d.each.part,p?h:void 0)}let c=o.map(({each:d,print:h,signature:p,entry:f})=>{let m=f;return m.print=h,m.
node=d.node&&new WeakRef(d.node),m.span=d.span,ro(m,i.get(p)===1?p:void 0),m.signature||nt.delete(p),m.key});return Vu(),c}function to(e,t,r={key:++Hu}){return r.
element=new WeakRef(e),se.set(r.key,r),W(Ge,e,()=>new Map).set(t,r),r}function ro(e,t){e.signature&&nt.get(e.signature)===e&&nt.delete(e.signature),e.signature=
t,t&&nt.set(t,e)}function Vu(){if(se.size<2*Nl+Ll)return;let e=[...se.values()].filter(t=>{let r=t.element?.deref();return!r||![...Ge.get(r)?.values()??[]].includes(
t)||!Kt(r)});for(let t of e.slice(0,-Ll/2))ro(t,void 0),se.delete(t.key);Nl=se.size}function Je(e){return to(e,Ol,Ge.get(e)?.get(Ol)).key}var vt=e=>Ge.get(e)?.get(
0)?.key,De=e=>se.get(e)?.element?.deref()??null,_u=e=>se.get(e)?.node?.deref(),qu=e=>se.get(e)?.span,Uu=e=>vt(e)===void 0&&[...Ge.get(e)?.keys()??[]].some(t=>t>
0);function sr(e){let[t,r]=[De(e),se.get(e)?.print];if(!t||!Kt(t))return{refused:"gone"};let n=r?Xi(r,t,new Mn(new ct)):null;if(n===null)return t;let l=vt(t);return{
refused:"changed",detail:n.replaceAll("	"," "),keyNow:l===e?void 0:l}}function Yu(e){let[t,r]=[De(e),se.get(e)?.print];return!!t&&(!r||Zi(r,t,new Mn(new ct),!0)===
null)}function Gu(e){let[t,r]=[De(e),se.get(e)?.print],n=t?.control??t,l=r?.contexts[0]?.of==="record"&&n&&M(n,"[type=checkbox],[role=checkbox]");Su(l?r.headings[0]?.
element.deref():null)}function On(e){let t=sr(e);return nr(t)?t:null}var El=25e4,Nr=500,Wl=2e7,_e=class extends Error{constructor(e,t){super(`The page has more \
than ${e.toLocaleString("en")} ${t}, which is the limit. Pass scope="viewport" and scroll, or a Locator for a part of it.`)}};function Nn(e,{viewportOnly:t,scope:r}){
if(!(t||r)){if(Document.prototype.getElementsByTagName.call(e,"*")[El])throw new _e(El,"elements");if(fe(e).length>Nr&&E(e,"iframe,frame").length>Nr)throw new _e(
Nr,"frames")}}function Tl(e){if(e>Wl)throw new _e(Wl,"characters of text")}var Wt=new Map,Be;function O(e){let t=Wt.get(e);return t||(Wt.size>2e3&&Wt.clear(),t=
Ju(e),Wt.set(e,t)),t}function Ju(e){if(e.startsWith("rgb")){let[i=0,o=0,a=0,s=1]=e.match(/[\d.]+/g)?.map(Number)??[];return[i,o,a,s]}if(Be??=new OffscreenCanvas(
1,1).getContext("2d",{willReadFrequently:!0})??void 0,!Be)return[0,0,0,1];Be.clearRect(0,0,1,1),Be.fillStyle=e,Be.fillRect(0,0,1,1);let[t=0,r=0,n=0,l=0]=Be.getImageData(
0,0,1,1).data;return[t,r,n,l/255]}var ce=([e,t,r])=>Math.max(e,t,r)-Math.min(e,t,r),ur=(e,t)=>Math.max(Math.abs(e[0]-t[0]),Math.abs(e[1]-t[1]),Math.abs(e[2]-t[2]));
function no(e,t){let r=g(e,"usemap")?.replace(/^#/,"");if(!r)return[];let n=i=>g(i,"name")===r||g(i,"id")===r,l=[...E(X(e),"map")].find(n);return(l?[...E(l,"are\
a[href],area[onclick]")]:[]).map(i=>[i,lo(i,t)]).filter(([,i])=>!A(i))}function lo(e,t){let r=g(e,"shape")?.toLowerCase()??"rect";if(r==="default")return t;let n=io(
e);if(r.startsWith("circ")){let[o=0,a=0,s=0]=n;n=[o-s,a-s,o+s,a+s]}let l=n.filter((o,a)=>a%2===0),i=n.filter((o,a)=>a%2===1);return R(t,{left:t.left+Math.min(...l),
top:t.top+Math.min(...i),right:t.left+Math.max(...l),bottom:t.top+Math.max(...i)})}function Xu(e){let t=me(e,"map"),r=t?[g(t,"name"),g(t,"id")]:[],n=l=>r.includes(
g(l,"usemap")?.replace(/^#/,"")??"");return[...E(X(e),"img[usemap]")].find(l=>n(l)&&ge(l))}function Zu(e,t){let r=k(e),n=[t[0]-r.left,t[1]-r.top];return no(e,r).
find(([l,i])=>xe(i,t)&&Ku(l,n))?.[0]}function Ku(e,[t,r]){let n=g(e,"shape")?.toLowerCase()??"",l=io(e),i=a=>l[a%l.length];if(n.startsWith("circ"))return Math.hypot(
t-i(0),r-i(1))<=i(2);if(!n.startsWith("poly"))return!0;let o=!1;for(let a=0;a+1<l.length;a+=2){let[s,u,c,d]=[i(a),i(a+1),i(a+2),i(a+3)];u>r!=d>r&&t<s+(r-u)*(c-s)/
(d-u)&&(o=!o)}return o}var io=e=>(g(e,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function Ae(e,[t,r]){let n=bi(X(e),t,r);return n&&x(e)==="area"&&x(n)==="im\
g"?Zu(n,[t,r])??n:n}function En(e,t){return e?Me(e,t)||Me(e,Cn(t))||me(e,"label")?.control===t||x(t)==="label"&&t.control===e?!0:e===X(t).host&&q(t,"slot")!==null:
!1}var kt=e=>e.pointerEvents!=="none"&&e.visibility==="visible",$=e=>Number.parseFloat(e??"")||0,K=e=>O(e)[3]>.1,oo=["top","right","bottom","left"];function cr(e){
let t=(r,n)=>e.getPropertyValue(`border-${r}-${n}`);return oo.map(r=>({side:r,width:$(t(r,"width")),colour:t(r,"color")}))}function Xe(e){return["::before","::a\
fter"].map(t=>getComputedStyle(e,t)).filter(t=>t.content!=="none")}var ao="rgba(0, 0, 0, 0)",Rl="rgb(255, 255, 255)",Qu=8,ec=new Set(["img","video","canvas","sv\
g","iframe","object","embed"]),so=.03,tc=4;function uo(e){let t=e;for(;!t.background;t=t.parent){let r=t.style.backgroundColor;if(r!==ao&&K(r)?t.background=r:t.
parent||(t.background=co(t)),t.background)break}for(let r=e;r!==t;r=r.parent)r.background=t.background;return t.background}function co(e){let t=e;for(;t.parent;)
t=t.parent;return t.style.color===Rl&&(t.style.colorScheme!=="normal"||document.querySelector(rc))?"rgb(18, 18, 18)":Rl}var rc='meta[name="color-scheme"][conten\
t*="dark"]';function ho(e){let{style:t}=e;if(t.visibility!=="visible")return"invisible";if(e.name==="text"||e.name==="tspan"||e.name==="textPath")return nc(e);let r=O(
t.webkitTextFillColor),n=r[3]*e.opacity;if(n<.05)return Ur(t)||lc(e)?"visible":"invisible";let l=O(uo(e));return Math.max(Math.abs(r[0]-l[0]),Math.abs(r[1]-l[1]),
Math.abs(r[2]-l[2]))*n>=Qu||l[3]<.9||Ur(t)?"visible":"camouflaged"}function nc({element:e,style:t}){return Xt(e)===ot||t.stroke!=="none"?"visible":t.fill==="non\
e"||t.fill===ao||t.fillOpacity==="0"?"invisible":"visible"}function Ur(e){return e.textShadow!=="none"||Number.parseFloat(e.webkitTextStrokeWidth)>0}function lc(e){
for(let t=e;t;t=t.parent)if(t.style.backgroundClip.includes("text"))return!0;return!1}var ic=class{constructor(){this.boxes=new Map}liesBehind(e,t){let r=Y(t),n=uo(
e),l=e;for(;;l=l.parent){if(Fl(l.element,n))return!0;if(!l.parent||l.style.backgroundColor===n)break}let i=([s,u])=>xe(u,r)&&Fl(s,n),o=e;for(let s=0;s<tc&&o!==l;s++)
o=o.parent;if(o!==l&&this.boxesIn(o.element).some(i))return!0;let a=xe(l.rect,r)?l.element:ye(H(l.element));return!!a&&this.boxesIn(a).some(i)}boxesIn(e){return W(
this.boxes,e,()=>{let t=[],r=[e,le(e)];for(let n of r)for(let l of n?E(n,"*"):[]){t.push([l,J(k(l))]);let i=le(l);i&&r.push(i)}return t})}};function Fl(e,t){if(!at(
e))return!1;if(ec.has(x(e)))return!0;let r=l=>l.backgroundImage!=="none"||l.backgroundColor!==t&&K(l.backgroundColor),n=getComputedStyle(e);return r(n)||n.boxShadow.
includes("inset")||Xe(e).some(r)}function Ze(e){if(O(getComputedStyle(e).backgroundColor)[3]<.95)return!1;for(let t=e;t;t=N(t))if(Number(getComputedStyle(t).opacity)<
.95)return!1;return!0}function po(e){let{opacity:t,filter:r}=e;return t==="1"&&r==="none"?1:Number(t)*(r==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(r)?.[1]??1))}
function oc(e){if(!e.outOfFlow||e.style.backfaceVisibility!=="hidden")return!1;let t=new DOMMatrixReadOnly(e.style.transform).m33;for(let r=e.parent;r?.style.transformStyle===
"preserve-3d";r=r.parent)t*=new DOMMatrixReadOnly(r.style.transform).m33;return t<0}var Wn=new WeakSet,Tt=24,ac=.9;function fo(e){let{innerWidth:t,innerHeight:r}=fe(
H(e));return[r/2,r-Tt,Tt].flatMap(n=>[Tt,t-Tt].map(l=>[l,n]))}var mo=(e,t)=>!M(e,":modal")||!xe(k(e),t),Tn=e=>fo(e).find(t=>Ae(e,t)===e&&mo(e,t));function Rn(e){
let{innerWidth:t,innerHeight:r}=fe(H(e));for(let n of fo(e)){let l=Ae(e,n);if(!(!l||M(l,"html,body,iframe,canvas,video")||!mo(l,n))){if(M(l,":modal"))return je.
has(l)||M(l,"[closedby=any]")?l:null;if(j(k(l))>ac*t*r&&(je.has(l)||!Ze(l)))return l}}return null}var sc=new Set(["hidden-field","cursor","listener","cross","to\
ggle","focusable"]),$e=class{constructor(e,t,r,n){this.element=e,this.rendered=t,this.reason=r,this.outer=n,this.slot=null,this.text="",this.content=null,this.inner=
[],this.usable=!0,this.disabled=!1,this.transparent=!1,this.labelled=!1,this.pictured=!1,this.mayToggle=!1,this.followsText=!1,this.stretch=0,this.subject=e,this.
box=t.rect}get weak(){return this.reason!=="native"&&sc.has(this.reason)}get placed(){return this.slot!==null}addPicture(e){this.pictured=!0,this.rendered.level===
"inline"&&!A(this.box)&&!A(e)&&(this.box=ue(this.box,e))}place(){return this.slot={control:this},this.slot}drop(){this.slot&&(this.slot.control=null),this.slot=
null}takeOver(e){this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}},uc=130,cc=.4,Pl=4;function dc(e,t){if(e.reason==="hidden-fi\
eld"||e.reason==="editor"||!e.inner.length&&e.reason!=="listener")return!0;if(e.weak)for(let i of e.inner)hc(i,e)&&i.drop();let r=e.inner.filter(i=>i.placed&&i.
reason!=="hover"),n=/[\p{L}\p{N}]/u.test(e.text),l=r.length===1?r[0]:void 0;return e.reason==="label"||e.reason==="editable"?!0:e.rendered.role==="combobox"&&l?.
rendered.style.pointerEvents==="none"?(l.drop(),!0):l&&!n&&fc(e,l)?(e.drop(),e.takeOver(l),!0):e.pictured&&l&&!l.weak&&l.rendered.name!=="a"&&!Yr(l,e)?!0:r.length&&
!n&&(e.weak||e.reason==="role"||l)?e.reason==="native"&&!Yr(l,e):e.reason==="role"&&l&&te(l.subject)&&e.rendered.role==="combobox"?!1:e.reason==="cursor"?!r.length||
j(e.box)<.9*j(t):e.reason==="cross"?!1:e.reason==="toggle"||e.reason==="focusable"?!r.length:e.reason!=="listener"?!0:r.length?pc(e,r):e.rendered.name==="canvas"||
j(e.box)<=cc*j(t)}function hc(e,{content:t}){return e.weak&&!e.text&&Si.has(e.rendered.name)&&!!t&&xe(e.box,Y(t))}function pc({box:e,content:t},r){let n=l=>!!t&&
l.box.top<t.bottom&&t.top<l.box.bottom;return b(e)<=uc&&r.length<=8&&r.some(n)}function fc(e,t){return t.weak?!e.weak:e.reason==="native"&&!te(t.subject)&&Yr(t,
e)&&t.reason==="role"}function Yr(e,t){return j(t.box)<=4*j(e.box)}function Fn(e){let t=new Map;for(let r of e)r.reason==="label"&&r.placed&&W(t,r.subject,()=>[]).
push(r);for(let r of e){let n=r.reason==="native"&&r.placed?t.get(r.element):void 0;if(!n)continue;let l=n.some(i=>i.usable);if(r.transparent?l||!r.usable:l&&!r.
usable)r.drop();else{for(let i of n)i.drop();t.delete(r.element)}}for(let r of t.values()){let n=r.filter(i=>i.usable),l=n.find(i=>i.text)??n[0]??r[0];for(let i of r)
i!==l&&i.drop()}}function Pn(e){let t=e.filter(n=>n.usable&&n.placed),r=({element:n,rendered:l})=>l.name==="a"?n.href:"";t.forEach((n,l)=>{let i=n.text?"":r(n);
if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let o=t.slice(Math.max(0,l-Pl),l+Pl+1);!(n.rendered.role!==null&&n.rendered.role!=="link"&&n.rendered.role!==
"presentation")&&o.some(a=>/\p{L}/u.test(a.text)&&r(a)===i)&&n.drop()})}function jn(e,t){let{offsetWidth:r,offsetHeight:n,clientLeft:l,clientTop:i}=e,o=getComputedStyle(
e),a=r?y(t)/r:1,s=n?b(t)/n:1,u=t.left+(l+Number.parseFloat(o.paddingLeft))*a,c=t.top+(i+Number.parseFloat(o.paddingTop))*s;return[u,c,a,s]}function zn([e,t,r,n],l){
return[e+l[0]*r,t+l[1]*n,r*l[2],n*l[3]]}function V(e,t){return[Rt(e[0]+t.left*e[2]),Rt(e[1]+t.top*e[3]),Rt(e[0]+t.right*e[2]),Rt(e[1]+t.bottom*e[3])]}var Rt=e=>Math.
round(e*10)/10;function In([e,t,r,n],l){return[(l.left-e)/r,(l.top-t)/n,(l.right-e)/r,(l.bottom-t)/n]}function Dn(e){return e.contentDocument??null}function mc({
data:e,width:t},r){let n=[],[l,i]=[t,0];for(let v=0;v<e.length/4;v++)e[4*v+3]<12||(n.push(v),l=Math.min(l,v%t),i=Math.max(i,v%t+1));if(!n.length)return null;let[
o=0,a=0]=[n[0],n.at(-1)].map(v=>Math.floor(v/t)),s=(i-l)*(a+1-o),u=(v,T)=>e[4*v+T],c=(v,[T=0,S=0,D=0])=>Math.max(Math.abs(u(v,0)-T),Math.abs(u(v,1)-S),Math.abs(
u(v,2)-D)),d=n.length>.7*s?gc(e,n):null,h=(d?n.filter(v=>u(v,3)*c(v,d)>16320):[]).length>.02*s?d:null,p=new Float32Array(e.length/4),f=[0,0],m=0;for(let v of n){
let[T,S,D,re]=[u(v,0),u(v,1),u(v,2),u(v,3)];p[v]=h?re*Math.min(c(v,h),128):re,m=Math.max(m,p[v]);let ve=Math.max(T,S,D)-Math.min(T,S,D),we=re*(c(v,r)+2*ve)/255/
s,Nt=Math.sign(2*(v%t)+1-l-i);f[0]+=we*(1-Nt)/2,f[1]+=we*(1+Nt)/2}let w="";for(let v=o;v<=a;v++,w+=" ")for(let T=l;T<i;T++)w+="0123456789abcdef"[Math.round(15*p[v*
t+T]/m)];return{rows:w,weights:[Math.round(f[0]),Math.round(f[1])]}}function gc(e,t){let r=new Uint16Array(512),[n,l]=[0,0];for(let i of t){let o=s=>e[4*i+s]>>5,
a=++r[o(0)<<6|o(1)<<3|o(2)];a>l&&o(3)>3&&([n,l]=[i,a])}return e.subarray(4*n,4*n+3)}var Te=40,bc=200,An=class{constructor(e){this.document=e,this.wire=[],this.indexes=
new Map,this.papers=new Map,this.squares=new Map,this.pen=null}of(e,t){let[r]=e;if(!r||e.every(wc))return;let n=t??e.map(a=>a.box).reduce(ue),l=this.paperUnder(
r.source),i=JSON.stringify([l,Gr(n,n),e.map(a=>jl(a,n))]),o=W(this.indexes,i,()=>{let a=this.indexes.size<bc?this.pixelsOf(e,n,Te,Te):null,s=a&&mc(a,l);return s?
this.wire.push(s)-1:-1});return o<0?void 0:o}pixels(e,t,r){let n=JSON.stringify([r,Gr(t,t),e.map(l=>jl(l,t))]);return W(this.squares,n,()=>this.pixelsOf(e,t,r,r))}inkedPart(e,t){
let r=5*Te,n=this.pixelsOf(e,t,r,Te)?.data??[],[l,i]=[r,-1];for(let a=0;a<n.length/4;a++)n[4*a+3]<24||([l,i]=[Math.min(l,a%r),Math.max(i,a%r)]);let o=Math.max(y(
t)/r,b(t)/Te);return i<0?null:{...t,left:t.left+l*o,right:t.left+(i+1)*o}}pixelsOf(e,t,r,n){let{OffscreenCanvas:l}=fe(this.document);this.pen??=new l(5*Te,Te).getContext(
"2d",{willReadFrequently:!0});let{pen:i}=this,o=Math.min(r/y(t),n/b(t));if(!i||!(o>0&&o<Number.POSITIVE_INFINITY))return null;try{i.reset(),i.setTransform(o,0,0,
o,-t.left*o,-t.top*o);for(let a of e)xc(i,a,t);return i.getImageData(0,0,r,n)}catch{return this.pen=null,null}}paperUnder(e){let t=N(e)??e;return W(this.papers,
t,()=>{for(let r=t;r;r=N(r)){let n=O(getComputedStyle(r).backgroundColor);if(n[3]>.5)return n}return[255,255,255,1]})}},wc=({figure:e})=>e.kind==="image"?!e.image:
!e.data,Gr=({left:e,top:t,right:r,bottom:n},l)=>[e-l.left,t-l.top,r-l.left,n-l.top].map(Math.round);function jl({figure:e,clip:t,matrix:{a:r,b:n,c:l,d:i,e:o,f:a}},s){
let u=[r,n,l,i].map(c=>c.toPrecision(2));return[e,u,Math.round(o-s.left),Math.round(a-s.top),t&&Gr(R(t,s),s)]}function xc(e,{figure:t,matrix:r,box:n,clip:l},i){
let{kind:o,data:a,fill:s,stroke:u,image:c,place:d}=t,h=f=>{if(typeof f=="string")return f;let m=e.createLinearGradient(n.left,0,n.right,0);for(let[w,v]of f)m.addColorStop(
Math.min(1,Math.max(0,w)),v);return m},p=l?R(l,i):i;if(e.save(),e.beginPath(),e.rect(p.left,p.top,Math.max(0,y(p)),Math.max(0,b(p))),e.clip(),e.globalAlpha=t.opacity,
s&&(e.fillStyle=h(s)),(o==="glyph"||o==="image")&&e.transform(r.a,r.b,r.c,r.d,r.e,r.f),o==="glyph")Object.assign(e,{font:t.font,letterSpacing:t.spacing,textBaseline:"\
middle"}),e.fillText(a,0,0);else if(c&&d)e.drawImage(c,...d),e.globalCompositeOperation="source-atop",s&&e.fillRect(...d);else if(o!=="image"){let f=new Path2D;
f.addPath(new Path2D(a),r),s&&e.fill(f,t.rule);let m=(t.lineWidth??0)*Math.hypot(r.a,r.b);u&&m&&(Object.assign(e,{strokeStyle:h(u),lineWidth:m,lineCap:"round",lineJoin:"\
round"}),e.stroke(f))}e.restore()}var yc=5,Bn=({part:e,box:t})=>e?k(e):t;function Jr({figure:{fill:e,kind:t}}){return typeof e=="string"&&t!=="image"&&t!=="glyp\
h"&&O(e)[3]>.3?O(e):void 0}function go(e){let t=new DOMMatrix;return e.display==="inline"?t:(/^[^%]*px$/.test(e.translate)&&t.translateSelf(...e.translate.split(
" ").map($)),/^\S+deg$/.test(e.rotate)&&t.rotateSelf($(e.rotate)),e.scale!=="none"&&t.scaleSelf(...e.scale.split(" ").map($)),e.transform==="none"?t:t.multiplySelf(
new DOMMatrix(e.transform)))}function zl(e,t,r){let n=new DOMMatrix,l=e;for(let i=0;l&&i<=yc;i++,l=N(l))n.preMultiplySelf(go(getComputedStyle(l)));return[n.e,n.
f]=Y(k(e)),n.translateSelf(-t/2,-r/2)}function Yt(e,t,r,n,l){let i=Math.min(l,r/2,n/2),[o,a]=[r-2*i,n-2*i],s=(u,c)=>`a${i} ${i} 0 0 1 ${u} ${c}`;return`M${e+i} ${t}\
h${o}${s(i,i)}v${a}${s(-i,i)}h${-o}${s(-i,-i)}v${-a}${s(i,-i)}z`}var Il={least:11,most:32},et=24,bo=45,vc=32;function Hn(e){return Math.abs(y(e)-b(e))<=1.5&&y(e)>=
Il.least&&y(e)<=Il.most}function Dl(e,t,r){let n=e.find(({figure:w})=>w.kind!=="image"),l=n&&Bn(n);if(!n||!l||!Hn(l)||!n.figure.data.includes("a")||Math.abs(n.matrix.
b)>.1||getComputedStyle(n.source,n.pseudo).animationName!=="none")return null;let i=e.filter(w=>w.source===n.source&&w.pseudo===n.pseudo),o=r.paperUnder(n.source),
a=Jr(n)??o,s=e.filter(w=>w!==n&&(w.figure.kind!=="box"||!i.includes(w))),u=i.some(({figure:w})=>w.stroke),c=kc(s,l,a,t,r),d=ur(a,o)<=vc||Math.min(...a.slice(0,3))>
240,h=n.figure.kind!=="box",p=$(/a([\d.]+)/.exec(n.figure.data)?.[1])*(h?n.matrix.a:1),f={fill:Jr(n)&&String(n.figure.fill),size:y(l),isPicture:h},m=p>y(l)/2.8;
return c==="tick"?{...f,isRound:m,content:"ticked"}:c==="other"?null:d?u?{...f,isRound:m,content:"empty"}:null:ce(a)>40?{...f,isRound:m,content:"filled"}:null}function kc(e,t,r,n,l){
if(n){let u=n.firstElementChild??n,{color:c,fontSize:d}=getComputedStyle(u);return Al(c,r)&&at(u)&&$(d)&&k(u).width?"tick":"none"}if(!e.length)return"none";if(e.
some(({figure:u})=>u.kind==="glyph"&&/^[✓✔]$/.test(u.data)&&Al(u.fill,r)))return"tick";if(e.some(({figure:u})=>u.kind==="image"?!u.image:!u.data))return"oth\
er";let i=y(t)/4,o={left:t.left-i,top:t.top-i,right:t.right+i,bottom:t.bottom+i},a=l.pixels(e,o,et);if(!a)return"other";let s=Array.from({length:et},(u,c)=>Array.
from({length:et},(d,h)=>h).filter(d=>{let[h=0,p=0,f=0,m=0]=a.data.subarray(4*(d*et+c),4*(d*et+c+1));return m/255*ur([h,p,f,1],r)>bo})).filter(u=>u.length);return s.
length?$c(s)?"tick":"other":"none"}var Al=(e,t)=>typeof e=="string"&&O(e)[3]>.3&&ur(O(e),t)>bo;function $c(e){if(e.length<5||e.some(o=>o.at(-1)-o[0]>o.length))return!1;
let t=e.map(o=>o.at(-1)),r=Math.max(...t),n=(t.indexOf(r)+t.lastIndexOf(r))/2/(e.length-1),[l,i]=[e[0]?.[0],e.at(-1)?.[0]];return n>.15&&n<.48&&l-i>=2&&r>l}var Bl=4,
Mc=300,Sc=300;function Xr(e,t,r){return t==="none"?e:t==="uppercase"?e.toUpperCase():t==="lowercase"?e.toLowerCase():t!=="capitalize"?e:e.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,
(n,l)=>l>0||r?n.toUpperCase():n)}function lt(e,t){return/^\s*[a-z][a-z\d_]+\s*$/.test(e)&&/^[^,]*(icon|symbols)/i.test(t.fontFamily)}function Cc(e,t){return e.struck??=
Lc(e).includes("line-through"),e.struck||!Oc.test(t)?e.struck:Hl(e)||!!e.parent&&Hl(e.parent)}function Lc(e){let t=e.style.webkitTextDecorationsInEffect;if(t)return t;
t="";for(let r=e,n=0;r&&n<4;r=r.parent,n++)t+=r.style.textDecorationLine;return t}var Oc=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function Hl(e){return Xe(e.element).some(t=>{
if(t.content!=='""'||t.position!=="absolute")return!1;let[r=0,n=0,l=0]=[t.top,t.height,t.width].map(Number.parseFloat),{rect:i}=e;return n<=3&&l>.8*y(i)&&Math.abs(
r/b(i)-.5)<.2})}var Nc=class{constructor(e){this.range=Document.prototype.createRange.call(e)}run(e,t,r,n,l){let i=r+t.length,o=this.lines(e,r,i),a=o[0];if(!a)return null;
let s=o.length===1?a:o.reduce(ue);if(G(n,s))return{text:t,first:a,last:o[o.length-1],box:s};let u=o.filter(c=>Ft(c,n)).map(c=>R(c,n));return u.length?{text:o.length===
1&&Ec(t,l)?t:this.visibleText(e,r,i,o,n),first:u[0],last:u.at(-1),box:u.reduce(ue)}:null}preformatted(e,t,r,n){if(t.length>Mc)return this.interpolated(e,t,r);let l=0;
return t.map(i=>{let o=i.trim()?this.run(e,i,l,r,n):null;return l+=i.length+1,o})}interpolated(e,t,r){this.range.selectNodeContents(e);let n=J(this.range.getBoundingClientRect()),
l=b(n)/t.length;return t.map((i,o)=>{let a={...n,top:n.top+o*l,bottom:n.top+(o+1)*l};return l>=Bl&&i.trim()&&Ft(a,r)?{text:i,first:a,last:a,box:a}:null})}lines(e,t,r){
t===0&&r===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,t),this.range.setEnd(e,r));let n=this.range.getClientRects(),l=[];for(let i=0,o=n.length;i<
o;i++){let a=J(n.item(i));y(a)>=1&&b(a)>=Bl&&l.push(a)}return l}visibleText(e,t,r,n,l){let i=(p,f)=>this.lines(e,p,f).some(m=>Ft(m,l)),o=p=>Ft(p,l)&&p.left>=l.left&&
p.right<=l.right,a=o(n[0])?t:Vl(t,r,p=>i(t,p+1)),s=o(n.at(-1))?r:Vl(a,r,p=>!i(p,r)),{data:u}=e,c=p=>/[^\s\u3000-\u9FFF]/.test(u.charAt(p));for(let p=30;a>t&&p&&
c(a-1);p--)a--;for(let p=30;s<r&&p&&c(s)&&c(s-1);p--)s++;let d=u.slice(t,a).trim()?"\u2026":"",h=u.slice(s,r).trim()?"\u2026":"";return d+(h?u.slice(a,s).trimEnd():
u.slice(a,s))+h}};function Ft(e,t){let r=R(e,t);return y(r)>=Math.min(2,y(e))&&b(r)>=Math.min(.4*b(e),12)}function Ec(e,t){let r=t;for(;r.level==="inline"&&r.parent;)
r=r.parent;return e.length<=Sc&&r.style.textOverflow==="ellipsis"}function Vl(e,t,r){let[n,l]=[e,t];for(;n<l;){let i=n+l>>1;r(i)?l=i:n=i+1}return n}var Wc=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;
function wo(e,t){let r=getComputedStyle(e.element,t),n=r.content;if(n==='""'&&(e.blankPseudo||=t),n==="none"||n==='""'||n==="normal")return null;let l=Ce(xo(n,e.
element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(l)||/^\s*\p{L}\s*$/u.test(l)||!Rc(r)||lt(l,r))return null;let i=t==="::before"?[r.marginRight,r.paddingRight]:
[r.marginLeft,r.paddingLeft],o=r.display!=="inline"||i.some(a=>Number.parseFloat(a)>1);return{text:Xr(l,r.textTransform,!0),apart:o}}function xo(e,t){let r="";for(let[
,n,l,i]of e.matchAll(Wc)){if(i)break;r+=n?g(t,n)??"":Tc(l??"")}return r}function Tc(e){return e.replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(t,r,n)=>r?String.fromCodePoint(
Number.parseInt(r,16)):n)}function Rc(e){let t=Number.parseFloat,r=e.overflow!=="visible"&&(t(e.width)<3||t(e.height)<3),n=t(e.left)<-999||t(e.top)<-999||t(e.textIndent)<
-999;return e.display!=="none"&&e.visibility==="visible"&&Number(e.opacity)*O(e.color)[3]>.05&&t(e.fontSize)>=4&&!e.transform.startsWith("matrix(0, 0, 0,")&&!r&&
!n}var Fc=class{constructor(){this.numbers=new Map}markerOf(e){if(e.name!=="li"||e.display!=="list-item"||e.parent?.name!=="ol")return"";let t=ne(e.element),r=e.
style.listStyleType;if(!/decimal|alpha|latin/.test(r))return"";let n=W(this.numbers,t,()=>Pc(t)).get(e.element)??0;return r.includes("decimal")||n<1||n>26?`${n}\
.`:`${String.fromCharCode((r.startsWith("upper")?64:96)+n)}.`}};function Pc(e){let t=[...e.children].filter(l=>x(l)==="li"),r=e.reversed?-1:1,n=(e.reversed&&!e.
hasAttribute("start")?t.length:e.start)-r;return new Map(t.map(l=>(n=l.hasAttribute("value")?l.value:n+r,[l,n])))}function jc(e){let[t=0,r=0,n=0,l=0]=oo.map(i=>$(
e.getPropertyValue(`border-${i}-width`))+$(e.getPropertyValue(`padding-${i}`)));return e.boxSizing==="border-box"?[Math.max($(e.width),l+r),Math.max($(e.height),
t+n)]:[$(e.width)+l+r,$(e.height)+t+n]}function _l(e,t,r,n){let[l=0,i=0]=r,o=t.maskImage||"none",a=[o,t.content,t.backgroundImage].find(s=>s.includes("url("));if(a){
let s=Dc(e,a,a===o),u=a===o?t.backgroundColor:void 0,c=s?Ac(s,a===t.backgroundImage?t:null,l,i):void 0;return[...a===t.backgroundImage?ql(t,l,i,n):[],{kind:"ima\
ge",data:a,opacity:n,fill:u,image:s,place:c}]}return ql(t,l,i,n)}function zc({backgroundColor:e,backgroundImage:t,backgroundSize:r}){let n=t!=="none"&&r==="auto"&&
t.match(/rgba?\([^)]*\)/g);return n&&!t.includes("url(")&&n.every(K)?n[0]:e}function ql(e,t,r,n){let l=zc(e),[,i,o]=/(rgba?\([^)]*\)) 0px 0px 0px ([1-3][\d.]*)px/.
exec(e.boxShadow)??[];if(!K(l)&&e.borderWidth==="0px"&&!i)return[];let a=$(e.borderRadius)*(e.borderRadius.endsWith("%")?t/100:1),s=Ic(e,t,r)??Yt(0,0,t,r,a),u=K(
l)?[{kind:"box",data:s,opacity:n,fill:l}]:[],c=cr(e),[d=0,h=0,p=0,f=0]=c.map(S=>S.width);if(c.every(S=>S.width&&K(S.colour))){let S=Yt(d/2,d/2,t-d,r-d,a),D=c[0]?.
colour;return 2*d>=t&&c.every(({colour:re})=>re===D)?[{kind:"box",data:s,opacity:n,fill:D}]:[...u,{kind:"box",data:S,opacity:n,stroke:D,lineWidth:d}]}if(i&&K(i)&&
e.borderWidth==="0px")return[...u,{kind:"box",data:s,opacity:n,stroke:i,lineWidth:$(o)}];let m=["0 0",`${t} 0`,`${t} ${r}`,`0 ${r}`],[w,v]=[t-h,r-p],T=[`${f} ${d}`,
`${w} ${d}`,`${w} ${v}`,`${f} ${v}`];return c.forEach(({width:S,colour:D},re)=>{let ve=`M${m[re]} ${m[(re+1)%4]} ${T[(re+1)%4]} ${T[re]}z`;S&&K(D)&&u.push({kind:"\
box",data:ve,opacity:n,fill:D})}),u}function Ic({clipPath:e},t,r){let n=/^polygon\(([^a-z(]|px)*\)$/.test(e)?e.match(/-?[\d.]+%?/g):null,l=(i,o)=>$(i)*(i.endsWith(
"%")?(o%2?r:t)/100:1);return n&&`M${n.map(l).join(" ")}z`}function Dc(e,t,r){let n=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.exec(t)?.[1];if(!n)return;let l=new(fe(H(e))).
Image;return r&&(l.crossOrigin="anonymous"),l.src=n.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,o)=>o??" "),l.complete&&l.naturalWidth?l:void 0}function Ac(e,t,r,n){let{
naturalWidth:l,naturalHeight:i}=e,o=t&&/^(auto|.*px)/.test(t.backgroundSize)&&/-\d/.test(t.backgroundPosition),a=o?$(t.backgroundSize)/l||1:Math.min(r/l,n/i),[s,
u]=[l*a,i*a];return o?[$(t.backgroundPositionX),$(t.backgroundPositionY),s,u]:[(r-s)/2,(n-u)/2,s,u]}var Bc=60,Hc=["fill","stroke","stroke-width","fill-rule","co\
lor"];function Vc(e,t){let r=[],n=J(k(e)),l=Bc,i=(o,a,s,u)=>{let[c,d]=[x(o),getComputedStyle(o)];if(--l<0||d.display==="none"&&!(u&&/^s/.test(c)))return;let h=Uc(
o,d,u),p=s*Number(d.opacity||1),f=u?Gc(a,o):DOMMatrix.fromMatrix(qc(o)??a),m=Xc(o,c);if(c==="use"){let w=yo(o,be(o));w&&i(w,Jc(f,o,w),p,h)}else if(/^(svg|g|a)$/.
test(c)||u&&c==="symbol")for(let w of o.children)i(w,f,p,u&&h);else if(m&&(u||d.visibility==="visible")){let[w,v]=[h.fill,h.stroke].map(S=>Yc(o,S,h.color)),T={kind:c===
"circle"?"disc":"path",data:m,opacity:p*(v?1:Number(d.fillOpacity||1)),fill:d.fillOpacity==="0"?void 0:w,rule:h["fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:v,
lineWidth:$(h["stroke-width"])};(w||!_c(o,d))&&r.push({source:e,part:u?void 0:o,matrix:f,box:n,figure:T})}};return i(e,new DOMMatrix,t/Number(getComputedStyle(e).
opacity),null),l<0?[]:r}function _c(e,{strokeDasharray:t,strokeDashoffset:r}){let[n,l]=[$(t),Math.abs($(r))],i=()=>$(g(e,"pathLength")??"")||e.getTotalLength();
return n>0&&Math.abs(l-n)<=.15*n&&n>=.8*i()}var qc=e=>e.getScreenCTM?.();function Uc(e,t,r){let n=o=>e.style?.getPropertyValue(o)||g(e,o),l=r&&e.parentElement&&
getComputedStyle(e.parentElement),i=o=>{let a=t.getPropertyValue(o);return r?/^currentcolor$/i.test(n(o)??"")?r.color:(n(o)??"inherit")!=="inherit"||a!==l?.getPropertyValue(
o)?a:r[o]:a};return Object.fromEntries(Hc.map(o=>[o,i(o)]))}function Yc(e,t,r){if(!t.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(t)?void 0:t.replace(/^c.*r$/i,
r);let n=yo(e,/#[^")]+/.exec(t)?.[0]),l=[...n?E(n,"stop"):[]],i=({stopOpacity:o,stopColor:a})=>o==="0"?"#0000":a;return l.length?l.map(o=>[o.offset.baseVal,i(getComputedStyle(
o))]):r}var yo=(e,t)=>t?.startsWith("#")?X(e).getElementById(t.slice(1)):null;function Gc(e,t){return[...t.transform?.baseVal??[]].reduce((r,n)=>r.multiply(n.matrix),
e)}function Jc(e,t,r){let n=e.translate(t.x.baseVal.value,t.y.baseVal.value),l=r.viewBox?.baseVal,i=t.ownerSVGElement;if(!l?.width||!l.height||!i)return n;let o=i.
viewBox.baseVal,a=t.width.baseVal.value||o?.width||i.clientWidth,s=t.height.baseVal.value||o?.height||i.clientHeight;return n.translate(a/2,s/2).scale(Math.min(
a/l.width,s/l.height)).translate(-l.x-l.width/2,-l.y-l.height/2)}function Xc(e,t){if(t==="path")return g(e,"d");if(t.startsWith("poly"))return`M${g(e,"points")}${t===
"polygon"?"z":""}`;let r=e,n=l=>r[l]?.baseVal.value??0;try{if(t==="line")return`M${n("x1")} ${n("y1")}L${n("x2")} ${n("y2")}`;if(t==="rect")return Yt(n("x"),n("\
y"),n("width"),n("height"),n("rx"));if(t!=="circle"&&t!=="ellipse")return null;let[l,i]=[n("r")||n("rx"),n("r")||n("ry")];return Yt(n("cx")-l,n("cy")-i,2*l,2*i,
l)}catch{return null}}var Zc=24,Kc=512,vo=96,Zr=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function Q(e,t=1){let r=[],n=Zc,l=(i,o)=>{let[a,s]=[x(i),getComputedStyle(
i)],u=o*Number(s.opacity);if(--n<0||s.display==="none"||!(u>.05))return;if(a==="svg")return void r.push(...Vc(i,u));if(Xt(i)!==ot)return;let c=new ko(i,s,u);r.push(
...c.own(),...c.generated("::before"),...c.generated("::after"));for(let d of ln(i,a,le(i)))L(d)===z?l(d,u):L(d)===de&&r.push(...c.text(d))};return l(e,t),r.filter(
({box:i})=>Math.min(y(i),b(i))<=vo)}function Gt(e,t){let r=new ko(e,getComputedStyle(e),1);return t.flatMap(n=>r.generated(n))}var ko=class{constructor(e,t,r){this.
element=e,this.style=t,this.opacity=r,this.flowBottom=0}get matrix(){return this.knownMatrix??=zl(this.element,this.element.offsetWidth,this.element.offsetHeight),
this.knownMatrix}own(){let{element:e,style:t,opacity:r}=this;if(t.visibility!=="visible")return[];let n=[e.offsetWidth,e.offsetHeight],l=e;return(x(e)==="img"?[
{kind:"image",data:l.currentSrc,opacity:r,image:Qc(l)?l:void 0,place:[0,0,...n]}]:_l(e,t,[...n],r)).map(i=>{let o=Ve(this.matrix,0,0,...n);return{source:e,matrix:this.
matrix,box:o,clip:i.image&&o,figure:i}})}text(e){if(!Zr.test(e.data)&&!lt(e.data,this.style))return[];let t=new Range;return t.selectNode(e),this.glyph(B(e.data),
this.style,this.opacity,this.matrix,t.getBoundingClientRect())}generated(e){let{element:t}=this,r=getComputedStyle(t,e);if(r.content.startsWith("no"))return[];let n=this.
opacity*Number(r.opacity);if(r.display==="none"||r.visibility!=="visible"||n<=.05)return[];let l=jc(r),[i=0,o=0]=r.transformOrigin.split(" ").map($),a=this.cornerOf(
r,...l).translate(i,o).multiply(go(r)).translate(-i,-o),s=Ve(a,0,0,...l),u=xo(r.content,t).trim();if(!u)return _l(t,r,l,n).map(h=>({source:t,pseudo:e,matrix:a,box:s,
figure:h}));if(/[\p{L}\p{N}]{2}/u.test(u)&&!lt(u,r))return[];let c=l[0]&&l[1]?s:k(t),d=r.overflowX==="visible"||r.display==="inline"?void 0:s;return this.glyph(
u,r,n,a,c).map(h=>({...h,pseudo:e,clip:d}))}cornerOf(e,t,r){let{element:n}=this,[l,i]=[$(e.left)+$(e.marginLeft),$(e.top)+$(e.marginTop)];if(e.position!=="absol\
ute"){let a=this.flowBottom;this.flowBottom+=$(e.marginTop)+r+$(e.marginBottom);for(let s of n.children)this.flowBottom+=k(s).height;return this.matrix.translate(
n.clientLeft+$(this.style.paddingLeft)+l+this.indentOf(e,t),$(this.style.paddingTop)+a+i)}let o=this.style.position!=="static"||this.style.transform!=="none"?n:
n.offsetParent??n;return zl(o,o.offsetWidth,o.offsetHeight).translate(o.clientLeft+l,o.clientTop+i)}indentOf(e,t){let{element:r,style:n}=this;if(r.firstChild)return 0;
let l=$(e.marginLeft)+$(e.marginRight),i=r.clientWidth-$(n.paddingLeft)-$(n.paddingRight)-t-l,o=e.float!=="none"?e.float:e.display==="block"?"start":n.textAlign,
a=/flex|grid/.test(n.display)?n.justifyContent:o,s=a.endsWith("end")!==(n.flexDirection==="row-reverse"),u=a==="right"||a!=="left"&&s!==(n.direction==="rtl");return Math.
max(i,0)*(a==="center"?.5:Number(u))}glyph(e,t,r,n,l){let i=/[\p{Co}\p{L}]/u.test(e);if(t.visibility!=="visible")return[];let o=$(t.fontSize),a=/\p{L}/u.test(e)?
1:[...e].length,s=new DOMMatrix([n.a,n.b,n.c,n.d,l.left+o/2,(l.top+l.bottom)/2]),u=Ve(s,-.7*o,-.7*o,(1.25*a+.35)*o,1.4*o),c={kind:"glyph",data:i&&!ed(this.element,
t)?"":e,opacity:r,fill:t.webkitTextFillColor,font:`${t.fontStyle} ${t.fontWeight} ${o}px ${t.fontFamily}`,spacing:`${$(t.letterSpacing)}px`};return[{source:this.
element,matrix:s.translate(-o/2,0),box:u,figure:c}]}};function Qc({complete:e,currentSrc:t,crossOrigin:r,naturalWidth:n,naturalHeight:l}){let i=r!==null||!/^http/.
test(t)||t.startsWith(`${origin}/`);return e&&i&&(Math.max(n,l)<=Kc||t.includes("svg"))}function ed(e,{fontFamily:t}){let r=t.toLowerCase(),n=l=>r.includes(l.family.
replaceAll('"',"").toLowerCase());return[...H(e).fonts].some(l=>l.status==="loaded"&&n(l))}function td(e,t){return e.map(r=>({...r,clip:r.clip?R(r.clip,t):J(t)}))}
var Ul=50,rd=130;function dr(e){let[t,r]=[y(e),b(e)];return r>=10&&r<=44&&t>=1.4*r&&t<=3*r}function $o(e,t,r,n){if(e.length<2||e.some(({figure:S})=>S.kind==="im\
age"))return null;let l=e.map(S=>({shape:S,box:Bn(S),fill:Jr(S)}));l.sort((S,D)=>y(D.box)-y(S.box));let i=l[0];if(!i||!dr(i.box)||!i.shape.figure.data.includes(
"a"))return null;let o=l.filter(({box:S,fill:D})=>D&&nd(S,i.box)),a=o.sort((S,D)=>j(D.box)-j(S.box))[0],s=S=>(Y(S)[0]-Y(i.box)[0])/y(i.box);if(!a?.fill||o.some(
({box:S})=>s(S)*s(a.box)<0))return null;let{source:u,pseudo:c}=a.shape;if(c&&u.firstChild&&getComputedStyle(u,c).position!=="absolute")return null;let d=s(a.box),
h=getComputedStyle(t).direction==="rtl",p=d>0!==h,f=Math.min(...a.fill.slice(0,3))>220,m=Math.abs(b(a.box)-b(i.box))<1,w=!p&&(ce(a.fill)>Ul||m)&&!(f&&ce(a.fill)<
10);if(Math.abs(d)<.1||w||r&&!f)return null;if(!h)return p;let v=n.paperUnder(i.shape.source),T=i.fill??O(String(i.shape.figure.stroke));return(ce(T)>Ul||ur(T,v)>
rd&&(p||!!i.fill))===p?p:null}function nd(e,t){let[r,n]=[y(e),b(e)],l=Math.abs(Y(e)[1]-Y(t)[1])<=2.5,i=Math.min(Math.abs(e.left-t.left),Math.abs(t.right-e.right))<
.35*b(t),o=n>=.45*b(t)&&n<=1.7*b(t)&&r<.7*y(t);return l&&i&&o&&Math.abs(r-n)<=.15*n}var ld=12,id=130,od=3,ad=3,Yl=["::before","::after"],Vn=class{constructor(e){
this.drawings=e,this.found=new Set,this.boxes=new Map}of(e){let t=this.switchOf(e)??this.checkboxOf(e);return t&&this.found.add(e),t}switchOf(e){let t=Gl(e).find(
l=>dr(k(l))&&ud(l)),r=t?Q(t):Er(e)?[]:Gt(e,Yl),n=$o(r,t??e,!!t&&!qe(t),this.drawings);return n===null?null:{role:"switch",isOn:n}}checkboxOf(e){let t=this.boxOf(
e);if(!t)return null;let r=cd(e).flatMap(u=>this.boxOf(u)??[]),n=[t,...r.filter(({size:u})=>Math.abs(u-t.size)<=2)],l=u=>n.some(c=>c.content===u),i=new Set(n.flatMap(
({fill:u})=>u&&ce(O(u))>40?u:[]));if(l("filled")&&i.size>1)return null;let o=!t.isRound&&!t.isPicture,a=o&&(!Er(e)||n.length>1&&t.content==="empty"),s=t.content!==
"empty";return(t.content==="filled"?o&&l("empty")&&!l("ticked"):a||l(s?"empty":"ticked"))?{role:"checkbox",isOn:s}:null}boxOf(e){return W(this.boxes,e,()=>{for(let t of Gl(
e)){if(!Hn(k(t))||!qe(t)||!_n(t))continue;let r=Dl(Q(t),C(t)?.trim()?t:null,this.drawings);if(r)return r}return Er(e)?null:Dl(Gt(e,Yl),null,this.drawings)})}};function sd(e){
return/^(span|div|i|b|em|a|button|svg)$/.test(e.name)&&(Hn(e.rect)||dr(e.rect))&&_n(e.element)}var Er=e=>/^(a|button)$/.test(x(e)),qe=e=>!/[^\s✓✔]/.test(C(e)??
"");function _n(e){if(x(e)==="svg")return x(U(e)??e)==="rect";let{borderTopWidth:t,backgroundColor:r,boxShadow:n}=getComputedStyle(e);return t!=="0px"||O(r)[3]>
0||n!=="none"}function ud(e){return qe(e)?!0:!!U(e)&&!/\p{N}/u.test(C(e)??"")&&_n(e)}function Gl(e){let t=Element.prototype.getElementsByTagName.call(e,"*");if(t.
length>ld||!t.length&&!qe(e))return[];let r=k(e);if(b(r)>id||!y(r))return[];let n=l=>x(l)==="svg"||Xt(l)===ot&&!M(l,"img,input");return[e,...t].filter(n)}function cd(e){
let t=[];for(let r=e;r.parentElement&&t.length<=od;r=r.parentElement){let n=a=>t.reduce((s,u)=>s?.children[u],a),l=a=>!!a&&x(a)===x(e)&&qe(a)===qe(e),i=xt(r,ad).
map(n).filter(l);if(i.length)return i;let o=0;for(let a=Fe(r);a;a=Fe(a))o++;t.unshift(o)}return[]}var Wr={widthPx:80,heightPx:24,areaPx:6e3},dd=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,
hd="script,style,template,[hidden],[aria-hidden=true],[style*='display:none'],[style*='display: none']",pd=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function fd(e,t){let{name:r,element:n}=e;if(r!=="canvas"&&!(t&&/^(img|embed|object)$/.test(r))||r==="img"&&!n.naturalWidth)return!1;let[l,i]=[y(e.rect),b(e.rect)];
return l>=Wr.widthPx&&i>=Wr.heightPx&&l*i>=Wr.areaPx}function qn(e,t){return e.name==="canvas"?{fallback:md(e.element),words:gd(e,t)}:{}}function md(e){let t=[[
g(e,"aria-label")??g(e,"title")??""],[""]],r=(l,i)=>{let o=t.at(-1);if(L(l)===de&&(o[Math.max(o.length-1,0)]=(o.at(-1)??"")+C(l)),L(l)!==z||l!==e&&M(l,hd))return;
let a=x(l),s=!i&&M(l,"tr,[role=row]"),u=!i&&M(l,"td,th,[role$=cell],[role$=header]"),c=!i&&dd.test(a);(s||c)&&t.push([]),u&&o.push("");for(let d=he(l);d;d=pe(d))
(!s||L(d)===z)&&r(d,i||u);(s||c)&&t.push([])};r(e,!1);let n=t.map(l=>l.map(F)).filter(l=>l.some(Boolean)&&!pd.test(l.join(" ")));return n.length?n:void 0}function gd({
element:e,rect:t,style:r},n){let l,i=f=>{l=f.detail};e.addEventListener(gl,i),e.dispatchEvent(new Event(qa)),e.removeEventListener(gl,i);let o=e,a=y(t)/(o.offsetWidth||
1),[s,u]=[Number.parseFloat(r.paddingLeft),Number.parseFloat(r.paddingTop)],[c,d]=[t.left+a*(o.clientLeft+s),t.top+a*(o.clientTop+u)],h=a*(o.clientWidth-s-Number.
parseFloat(r.paddingRight))/o.width,p=a*(o.clientHeight-u-Number.parseFloat(r.paddingBottom))/o.height;try{return JSON.parse(l).map(([f,m,w,v,T])=>({text:F(String(
f)),box:V(n,{left:c+m*h,top:d+w*p,right:c+v*h,bottom:d+T*p})})).filter(({text:f,box:m})=>f&&m.every(Number.isFinite))}catch{return}}var Jl=/^[-−–+]?\p{Nd}/u,
bd=/^[-−–]?(?![aeo])\p{Ll}$/u,wd=/^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;function Xl(e,t){return I(e,t)?e.bottom<t.bottom-.2*b(t)?"^":e.bottom>
t.bottom+.05*b(t)&&e.top>t.top+.2*b(t)?"_":"":""}var Pt=e=>typeof e=="string"?e:"";function xd(e,t){let[r,n]=[e[t-1],e[t]],l=Xl(n.first,r.last);if(!l)return null;
let i=t+1;for(;i<e.length&&Xl(e[i].first,r.last)===l;)i++;let o=e.slice(t,i),a=o.at(-1),s=o.every(({parts:m})=>m.length===1)?o.map(({parts:m})=>Pt(m[0])).join(""):
Pt(n.parts[0]),[u,c]=[Pt(r.parts.at(-1)),e[i]?.space?"":Pt(e[i]?.parts[0])],[d,h]=[/\p{Nd}$/u.test(u),/^\p{Nd}/u.test(c)],p=h&&!/\p{Sc}$/u.test(s)?" ":"";if(d&&
Jl.test(s)&&/^[/⁄]$/.test(c))return{mark:" ",after:p,last:a};let f=wd.test(s);return!(f||Jl.test(s)||bd.test(s))||!(l==="^"||d||h||f)||!/[\p{L}\p{Nd})]$/u.test(
u)?{mark:"",after:p,last:a}:f?(a.parts.push(")"),a.words&&(a.words.text+=")"),{mark:`${l}(`,after:p,last:a}):{mark:l,after:l==="^"&&/^[a-z]/i.test(c)?" ":p,last:a}}
var Mo=.18,yd=1.1,vd=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,$t=class{constructor(e){this.phrases=e,this.nodes=[],this.space="",this.verbatim=!1,this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(e){this.isOpen?
e.space=this.space:this.verbatim&&this.space&&(e.parts.unshift(this.space),e.words&&(e.words.indent=this.space)),this.pieces.push(e),this.space="",this.verbatim=
!1}append(e,t){let r=this.pieces.at(-1);return!r||!I(r.last,t)?!1:(r.parts.push(e),!0)}prepend(e){let t=this.nodes[0];for(;t&&t.kind!=="phrase";)t=t.children[0];
let r=t??this.pieces[0];return r?.parts.unshift(...e),!!r}close(){let{pieces:e}=this;if(this.space="",this.verbatim=!1,!!e.length)if(this.pieces=[],e.length===1||
kd(e))this.addPhrase(e);else for(let t of $d(e))this.addPhrase(t)}addPhrase(e){let t=Ld(e);for(let{words:r}of e)r&&(r.phrase??=t);this.nodes.push(t),this.phrases.
push(t)}};function kd(e){return e.some((t,r)=>{let n=e[r-1];return t.first!==t.last&&!I(t.first,t.last)?!0:!!n&&!(t.atom&&n.atom)&&!I(n.last,t.first)})}function $d(e){
let t=e.some(({parts:n})=>n.some(l=>typeof l=="string"&&vd.test(l))),r=[];return e.forEach((n,l)=>{let i=e[l-1],o=i&&(!t||n.atom||i.atom),a=!i||!I(i.last,n.first)||
o&&Md(i,n);a&&i?.atom&&n.space.length>1&&n.parts.unshift(n.space),a?r.push([n]):r.at(-1)?.push(n)}),r}function Md(e,t){let r=e.atom&&t.atom&&y(e.rendered.rect)===
y(t.rendered.rect);return So(e,t)>(r?Mo:yd)}function So({last:e},{first:t}){return Math.max(t.left-e.right,e.left-t.right)/Math.min(b(t),b(e),24)}function Sd(e,t){
return t.space?t.space:I(e.last,t.first)?So(e,t)>Mo?" ":"":e.atom||t.atom?" ":""}function Cd(e){return typeof e=="object"&&e.cell!==void 0}function Ld(e){let t=e[0],
r=t.parts,{box:n}=t,l=t.rendered.heading,i=null;for(let d=1;d<e.length;d++){let h=e[d],p=e[d-1],f=Sd(p,h);i?.last===p?(f||=i.after,i=null):!f&&!i&&(i=xd(e,d),f=
i?.mark??""),r.push(f),h.words&&(h.words.joint=f);let{cell:m}=h.rendered;(m!==p.rendered.cell||p.atom&&p.parts.some(Cd))&&r.push({control:null,cell:m});for(let w of h.
parts)r.push(w);n=ue(n,h.box),l&&=h.rendered.heading}let{first:o,rendered:a,words:s}=t,{last:u}=e[e.length-1],c=o!==u&&!I(o,u);return{kind:"phrase",words:s,parts:r,
box:n,first:o,wrapped:c,rendered:a,heading:l,holder:null,item:!1,hidden:!1}}var Zl=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,Od=/^[×✕✖⨯╳✗]$/,
Nd=32,Ed=["class","aria-label","title","data-icon","data-testid"];function Wd(e){let{name:t,element:r,control:n}=e;if(!n||!/^(svg|span|i|div|b|a)$/.test(t)||/^(cross|editable|editor)$/.
test(n.reason))return!1;let l=e.inLabel||n.reason==="native"&&n.rendered.role!=="tab";if(l&&!je.has(r))return!1;let i=U(r)?"":(C(r)??"").trim();if(i?!Od.test(i):
!n.text)return!1;let o=()=>/\p{L}/u.test(C(r.parentElement?.lastElementChild??r)??""),a=()=>Zl.test(Ed.map(c=>g(r,c)).join()),s=()=>Math.max(y(e.rect),b(e.rect))<=
Nd;if(!i&&!l&&!((a()||t==="svg"&&s()&&Td(r))&&!o()))return!1;let u=C(n.rendered.element)??"";return s()&&/\p{L}/u.test(u)&&!Zl.test(u)}function Td(e){let t=[...E(
e,"path,line,polygon")].slice(0,3),{x:r,y:n,width:l,height:i}=e.getBBox();if(!t.length||!l||Math.abs(l-i)>.1*l)return!1;let o=(c,d)=>{let{fill:h,stroke:p,fillOpacity:f}=getComputedStyle(
c),m=h!=="none"&&f!=="0"&&c.localName!=="line";return p!=="none"?c.isPointInStroke(d):m&&c.isPointInFill(d)},a=(c,d)=>t.some(h=>o(h,new DOMPoint(r+(.5+c)*l,n+(.5+
d)*i))),s=a(0,0),u=(c,d)=>[-1,1].every(h=>a(h*c,c)===s&&a(h*c,-c)===s&&a(h*d,0)!==s&&a(0,h*d)!==s);return u(.15,.3)&&(!s||u(.3,.3)||u(.15,.22))}var Rd=new Set([
"button","link","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox","searchbox","s\
pinbutton"]),Fd=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),Pd=new Set(["ul","ol","tbody","table","menu"]),Co=new Set(
["row","gridcell","treeitem","option"]),jd=new Set(["row","listitem"]),zd=11,Id=new Set(["toolbar","menubar","tablist"]),Dd=.4,Ad=new Set(["pointer","grab","mov\
e","zoom-in","zoom-out","col-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),Lo="[onclick],[onmousedown],[onmouseup],[onpointerdown],[o\
ndblclick],[ondrop],[draggable=true]",Oo="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]",Bd=`[role],[inert],[aria-so\
rt],[aria-disabled],[contenteditable],[tabindex],${Lo},${Oo}`,Un=80,No="input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),\
button";function Hd(e){return e.control&&e.control.reason!=="native"||e.marked||e.pointer||Fd.has(e.name)||je.has(e.element)?_d(e)?"native":qd(e)?"editable":Kd(
e)?null:Gd(e)?"role":Jd(e)?"label":Wd(e)?"cross":e.control?.reason==="hidden-field"&&/\p{L}{2}/u.test(C(e.element)??"")?null:Zd(e)||Yd(e)||Ud(e)?"cursor":th(e)?
"listener":Yn(e)&&b(e.rect)<zd?null:Qd(e)?"listener":rh(e)?"toggle":nh(e)?"focusable":null:null}var Vd=e=>Ad.has(e.cursor);function _d({name:e,element:t,parent:r}){
return e==="a"?be(t)!==null:e==="summary"?r?.name==="details":e==="video"||e==="audio"?g(t,"controls")!==null:e==="button"||Z(e)}function qd({element:e,name:t,parent:r}){
if(t!=="body"&&g(e,"contenteditable")===null)return!1;let n=t!=="body"&&r?.element?.isContentEditable;return e.isContentEditable===!0&&!n}function Ud({name:e,style:t,
control:r,element:n}){return!r||e!=="a"&&e!=="span"||!(r.weak||Co.has(r.rendered.role??""))||!r.text&&r.rendered.name!=="tr"&&r.rendered.role!=="row"?!1:(t.textDecorationLine===
"underline"||e==="a"&&t.color!==r.rendered.style.color)&&r.rendered.name!=="a"&&Qt(n)}var Yd=({marked:e,element:t,control:r})=>e&&!r&&g(t,"aria-sort")!==null;function Gd({
role:e,element:t,control:r}){return e==="textbox"&&r?.rendered.role==="combobox"&&g(t,"aria-readonly")==="true"?!1:e==="gridcell"?g(t,"tabindex")!==null:e!==null&&
Rd.has(e)}function Jd({name:e,element:t}){let r=e==="label"?t.control:null;return!!r&&M(r,No)}function hr({name:e,inLabel:t,control:r}){let n=r?.rendered.name===
"button"||r?.reason==="editable"||r?.reason==="editor";return e==="html"||e==="body"||e==="iframe"||t||n}function Xd({inLabel:e,element:t,control:r}){if(!e||r||
!M(t,"i,svg"))return!1;let n=me(t,"label")?.control;return!!n&&!M(n,No)}function Zd(e){let{parent:t,control:r}=e;return!e.pointer||r&&!r.weak||hr(e)&&!Xd(e)?!1:
e.style.cursor.endsWith("resize")&&!t?.style.cursor.endsWith("resize")?!0:!t?.pointer||r?.reason==="cursor"&&(Pd.has(t.name)||Eo(t))}var Yn=({name:e,role:t})=>e===
"li"||e==="tr"||jd.has(t??"");function Kd({control:e,element:t,name:r,marked:n}){if(!n||e?.reason!=="listener"||e.placed||!Yn(e.rendered))return!1;let l=ee(e.element)??
Fe(e.element);if(!l||g(t,"tabindex")!=="0"||!/\S/.test(C(t)??""))return!1;let i=[...E(l,CSS.escape(r))].find(o=>o.classList[0]===t.classList[0]);return!!i&&g(i,
"tabindex")!=="0"}function Qd(e){let{parent:t,control:r}=e;if(!t||!r?.weak||r.reason==="toggle"||r.reason==="hidden-field"||e.level==="inline"||hr(e)||!Yn(e)&&!Eo(
t))return!1;let n=[t,t.parent,t.parent?.parent].some(i=>i===r.rendered)&&!r.text,l=r.rendered!==t&&j(r.box)>Dd*innerWidth*innerHeight;return(g(t.element,"tabind\
ex")==="0"||n&&!l)&&t.element.childElementCount>1&&b(e.rect)<Un}var eh=new WeakMap;function Eo(e){return e.control?.rendered!==e||e.name!=="div"?!1:W(eh,e,()=>{
let t=[...e.element.children].map(yt);return t.length>=3&&t.every(r=>r===t[0]&&r.startsWith("div "))})}function th(e){return(je.has(e.element)||M(e.element,Lo))&&
!hr(e)&&!Id.has(e.role??"")}function rh(e){return!e.control&&M(e.element,Oo)&&!hr(e)&&b(e.rect)<Un}function nh(e){return e.control?.reason!=="listener"?!1:g(e.element,
"tabindex")==="0"&&b(e.rect)<Un}function Kr(e){if(M(e,":disabled,[aria-disabled=true],[aria-disabled=true] *"))return!0;let t=N(e);return!!t&&x(t).includes("-")&&
g(t,"aria-disabled")==="true"}var lh="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button",ih=9e5;function Wo(e){
let t=oh(e),r=[...t.values()].filter(u=>F(u.text)).sort((u,c)=>Math.round(u.box.top-c.box.top)||u.box.left-c.box.left),n=u=>/^\s*\d+\s*$/.test(u.text),l=r.filter(
u=>!n(u)).map(u=>u.box.left),i=u=>n(u)&&y(u.box)<80&&u.box.left<Math.min(...l)-2,o=r.filter(u=>!i(u)),a=o.length?Math.min(...o.map(u=>b(u.box))):0,s="";return o.
forEach((u,c)=>{let d=o[c-1],h=d?Math.max(0,Math.round((u.box.top-d.box.bottom)/a)+1):0;s+=`
`.repeat(Math.min(h,50))+u.text}),{text:Ce(s.replaceAll("\xA0"," ")),blocks:new Set(t.keys()),undrawn:ah(e,o,a)}}function oh(e){let t=new Map,r=Document.prototype.
createTreeWalker.call(H(e),e,NodeFilter.SHOW_TEXT),n=k(e);for(;r.nextNode();){let l=r.currentNode.parentElement,i=l&&me(l,lh);if(!l||i&&e.contains(i)||!at(l))continue;
for(;l!==e&&l.parentElement&&getComputedStyle(l).display.startsWith("inline");)l=l.parentElement;let o=J(k(l)),a=o.right<=n.left||o.left>=n.right;b(o)>=4&&!a&&(W(
t,l,()=>({box:o,text:""})).text+=r.currentNode.data)}return t}function ah(e,t,r){let n=(t.at(-1)?.box.bottom??0)-(t[0]?.box.top??0);if(!r||n<k(e).height-4*r)return 0;
let l=[...E(e,"div")].map(o=>k(o).height),i=Math.max(0,...l.filter(o=>o<ih));return i>Math.max(n,k(e).height)+4*r?Math.round((i-n)/r):0}var sh=3,Kl=1500,Tr=150;
function To(e){let{scrollHeight:t,clientHeight:r,scrollWidth:n,clientWidth:l,scrollTop:i,scrollLeft:o}=e,[a,s]=[t>1.8*r&&r>50,n>1.8*l&&l>150],u=a||s?uh(e):[];if(u.
length<sh)return[];let c=e===nn(H(e)),{left:d,top:h}=c?{left:0,top:0}:k(e),p=a?Ql(u.map(w=>[w.top,w.bottom]),h,r,i,t):[],f=u.map(w=>[w.left,w.right]),m=s&&o>=0?
Ql(f,d,l,o,n):[];return["above","below","left","right"].filter((w,v)=>v<2?p[v]:m[v-2])}function Ql(e,t,r,n,l){let[i,o]=[[!1,!1],t-n+l],a=t-n;for(let[s=0,u=0]of[
...e.sort(([c=0],[d=0])=>c-d),[o,o]])s-a>Math.max(Tr,.75*r)&&(i[0]||=a<t-Tr,i[1]||=s>t+r+Tr),a=Math.max(a,u);return i}function uh(e){let t=Element.prototype.getElementsByTagName.
call(e,"*");if(t.length>6*Kl)return[];let r=l=>/^(img|svg|canvas|video|iframe|input)$/.test(x(l))||le(l)||Qt(l),n=[...t].filter(r);return n.length>Kl?[]:n.map(l=>J(
k(l))).filter(l=>!A(l))}var ch=10,dh=40,hh=/[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]*$/u,ei=e=>e.replace(/[$()*+.?[\\\]^{|}]/g,
"\\$&").replace(/\s+/g,"\\s+");function ph(e,t,r,n){let[l,i]=[t.toLowerCase(),new Map];for(let o of e)for(let a=0,s=0;a<ch;a++){let u=dn(o,l.slice(s));if(u<0)break;
let c=s+u,d=t.slice(Math.max(0,c-dh),c),h=new RegExp(`(?<=${ei(d)})${ei(o)}`,"gi");h.lastIndex=n;let p=h.exec(r.data),f=p?c-(hh.exec(d)?.[0].length??0):0;(p||!i.
has(f))&&i.set(f,{at:f,span:p?{start:p.index,data:p[0]}:void 0}),s=c+o.length,s+=/^\d*/.exec(l.slice(s))?.[0].length??0}return[...i.values()].sort((o,a)=>o.at-a.
at)}function Ro(e,{start:t,data:r}){if(!e.isConnected||!e.data.startsWith(r,t))return null;let n=new Range;return n.setStart(e,t),n.setEnd(e,t+r.length),n}var ti="\
button,a[href],[role=button],[onclick]",fh=5,mh=400,gh=["visibility","opacity","display"],bh=/:hover[^,]*[ >]/,wh=class{constructor(e){this.document=e}buttonsOf(e,t){
let r=M(e,ti)?[e]:[...E(e,ti)];return!r.length||r.length>fh||b(t.rect)>mh||q(e,"li")?[]:M(e,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().
join(),this.selector&&M(e,this.selector)?r:[])}revealed(){let e=[],t=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(xh);for(let r of t){
for(let o of r.cssRules??[])t.push(o);if(!gh.some(o=>r.styleMap?.has(o)??r.style?.getPropertyValue(o)))continue;let{selectorText:n="",style:l}=r;if(!n.includes(
":hover")||l.display==="none"||l.opacity==="0"||l.visibility==="hidden")continue;let i=n.split(/,(?![^(]*\))/).filter(o=>bh.test(o)&&!o.includes("::")&&!o.includes(
"&"));e.push(...i.map(o=>o.replaceAll(":hover",":is(*)")).filter(o=>CSS.supports(`selector(${o})`)))}return e}};function xh(e){try{return[...e.cssRules]}catch{return[]}}
var yh=/::?(?:before|after)/g,vh=4,kh=400;function $h(e,t){let r=t?kh:Document.prototype.getElementsByTagName.call(e,"*").length;try{let n=[...e.styleSheets,...e.
adoptedStyleSheets].map(i=>i.cssRules);if(n.reduce((i,o)=>i+o.length,0)>vh*r)return null;let l=[];return n.every(i=>Fo(i,l,!1))?new Set(l.length?E(e,l.join()):[]):
null}catch{return null}}function Fo(e,t,r){for(let n=0,l=e.length;n<l;n++){let i=e[n],{styleMap:o,cssRules:a=i.styleSheet?.cssRules}=i,s=()=>!r&&i.style?.content===
'""'&&!!i.style.borderRadius;if((o?.has("content")??!0)&&(Mh(i.style?.content)||s())){if(r)return!1;let u=i.selectorText?.replace(yh,":is(*)");u!==i.selectorText&&
t.push(u)}if(a?.length&&!Fo(a,t,r||"selectorText"in i||"start"in i))return!1}return!0}function Mh(e){return!!e&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.
test(e)}var ri=/hidden|clip/,ni=/auto|scroll|overlay/,Qr=3,Sh=class{constructor(e,t,{placement:r,scrolls:n,viewportOnly:l}){this.wanted=l?"shown":"reach";let i=fe(
e),o=ye(e),a=gi(e),s=getComputedStyle(o).overflow!=="visible";this.propagated=s?[o]:[o,a];let{overflowX:u,overflowY:c}=getComputedStyle(s?o:a??o),d=nn(e)??o,h=getComputedStyle(
a??o).direction==="rtl";this.viewport={left:0,top:0,right:i.innerWidth,bottom:i.innerHeight};let p=[n&&!ri.test(u),!r||n&&!ri.test(c)];this.page=li(this.viewport,
d,h,p,this.viewport);let f=t?R(this.viewport,t):this.viewport;this.pageClip={shown:f,drawn:r?this.viewport:this.page,reach:this.page},this.fixedClip={shown:f,drawn:this.
viewport,reach:this.viewport}}windowOf(e){return this.ofContent(e)[this.wanted]}ofBox(e){let t=ii(e);return t?this.ofContent(t):this.outermost(e)}ofContent(e){if(e.
contentClip)return e.contentClip;let t=e.outOfFlow?null:e.parent?.contentClip;if(t)return e.contentClip=this.narrowed(t,e),e.contentClip;let r=[],n=e;for(;n&&!n.
contentClip;n=ii(n))r.push(n);let l=n?.contentClip??this.outermost(r.at(-1));for(let i=r.pop();i;i=r.pop())l=this.narrowed(l,i),i.contentClip=l;return l}outermost(e){
return e.position==="fixed"?this.fixedClip:this.pageClip}narrowed(e,t){if(!Ch(t))return e;let r=t.style.overflow;if(r==="visible"||this.propagated.includes(t.element))
return e;let[n="",l=n]=r.split(" "),i={left:n==="visible"?-1/0:t.rect.left,right:n==="visible"?1/0:t.rect.right,top:l==="visible"?-1/0:t.rect.top,bottom:l==="vi\
sible"?1/0:t.rect.bottom},o=R(e.shown,i),a=R(e.drawn,i),s=R(e.reach,i);if(Math.min(y(s),b(s))<Qr)return{shown:Sr,drawn:Sr,reach:Sr};let u=l==="hidden"&&on(t.element)&&
!ki(t.element),c=[ni.test(n),ni.test(l)||u];if(!c[0]&&!c[1])return{shown:o,drawn:a,reach:s};let{scrollWidth:d,clientWidth:h,scrollHeight:p,clientHeight:f}=t.element,
m=[c[0]&&d>h+1,c[1]&&p>f+1];return t.scrolls=m[0]||m[1],{shown:o,drawn:a,reach:li(t.rect,t.element,t.style.direction==="rtl",m,s)}}};function li(e,t,r,n,l){let{
scrollLeft:i,scrollTop:o,scrollWidth:a,scrollHeight:s,clientHeight:u}=t,c=Math.max(a,y(e)),d=r?e.right-i-c:e.left-i,h=getComputedStyle(t).flexDirection==="colum\
n-reverse",p=e.top-o-(h?s-u:0);return{left:n[0]?d:l.left,right:n[0]?d+c:l.right,top:n[1]?p:l.top,bottom:n[1]?p+Math.max(s,b(e)):l.bottom}}function Ch(e){return e.
level==="inline"?e.name==="svg":e.display!=="table-row"&&!e.display.endsWith("-group")}function ii(e){return e.outOfFlow?(e.container===void 0&&(e.container=pr(
e)?null:Lh(e)),e.container):e.parent}function Lh(e){let t=e.parent;for(;t&&!(e.position==="absolute"&&t.position!=="static"||Oh(t.style));)t=t.parent;return t}function pr(e){
return e.outOfFlow&&M(e.element,":modal,:popover-open")}function Oh(e){return e.transform!=="none"||e.translate!=="none"||e.filter!=="none"||/transform/.test(e.
willChange)||/paint|layout|strict|content/.test(e.contain)}function Nh(e){let t=e.style.clipPath;if(t!=="none"&&Eh(t,e.rect))return!0;if(!e.outOfFlow)return!1;let r=/^rect\((.*)\)$/.
exec(e.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!r)return!1;let[n,l,i,o]=r;return l-o<Qr||i-n<Qr}function Eh(e,t){let[,r,n=""]=/^(\w+)\(([^()]*)\)/.
exec(e)??[],l=(a,s)=>Number.parseFloat(a)*(a.endsWith("%")?s/100:1),i=n.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(r==="circle"||r==="ellipse")return i.some(
a=>Number.parseFloat(a)===0);if(r==="inset"){let[a="0",s=a,u=a,c=s]=i,[d,h]=[y(t),b(t)];return A(t)?i.every(p=>Number.parseFloat(p)>=0):l(c,d)+l(s,d)>=d||l(a,h)+
l(u,h)>=h}if(r!=="polygon")return!1;let o=a=>new Set(i.filter((s,u)=>u%2===a).map(Number.parseFloat)).size===1;return o(0)||o(1)}var oi=120,Wh=40,Po=new WeakMap,
Th=class{constructor(){this.likely=[],this.unlikely=[]}consider(e){let t=e.name.includes("-"),r=!e.lastChild&&!e.textCount;t||r&&(!A(e.rect)||e.parent?.name==="\
body")?this.likely.push(e):this.unlikely.length<=oi&&(e.lastChild||he(e.element))&&this.unlikely.push(e)}take(){let e=this.unlikely.length>oi?[]:this.unlikely,t=[
...this.likely.length>Wh?this.likely.filter(ai):this.likely,...e.filter(ai)];for(let r of t)Po.set(r.element,jo(r));return t.map(({element:r})=>r)}},jo=({rect:e})=>Math.
round(y(e))*1e5+Math.round(b(e)),ai=e=>Po.get(e.element)!==jo(e),zo=new Set(["table","grid","treegrid"]),Rh=new Set(["cell","gridcell","columnheader","rowheader"]),
Fh=65534,si=class{constructor(e,t,r){this.element=e,this.table=t,this.outer=r,this.text="",this.links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(
dt);for(let t=this;t;t=t.outer)t.text+=e}link(e){for(let t=this;t&&e;t=t.outer)t.links.push(e)}},Ph=class{constructor(){this.found=[]}enter(e){let{name:t,role:r,
grid:n}=e;if(r?zo.has(r):t==="table")e.grid=this.openTable();else if(n){if(n.row){if(!e.parent?.inScope||!ci(t,r))return;e.cell=new si(e.element,n.table,e.cell),
e.grid=null,n.row.push(e.cell)}else if(ui(t,r)){let l=[];n.section.rows.push(l),e.grid={...n,row:l}}else if(r==="rowgroup"||t==="tbody"||t==="thead"||t==="tfoot"){
let l={rows:[],rank:t==="thead"?-1:t==="tfoot"?1:0};n.table.sections.push(l),e.grid={...n,section:l}}}else return}skip(e,t,{grid:r}){if(!r||!ge(e))return;let n=ft(
e);r.row&&ci(t,n)?r.row.push(new si(e,r.table,null)):!r.row&&ui(t,n)&&r.section.rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.found.flatMap(e=>typeof e==
"number"?e:e.hasOwnText?jh(e):[])}openTable(){let e={rows:[],rank:0},t={sections:[e],hasOwnText:!1};return this.found.push(t),{table:t,section:e,row:null}}};function ui(e,t){
return e==="tr"||t==="row"}function ci(e,t){return e==="td"||e==="th"||t!==null&&Rh.has(t)}function jh({sections:e}){let t={rows:[],spans:[],links:[]};for(let{rows:r}of e.
sort((n,l)=>n.rank-l.rank))r.forEach((n,l)=>{let i=r.length-l;n.forEach(({element:o,links:a},s)=>{for(let d of a)t.links.push([t.rows.length,s,d]);let u=di(o,"c\
olspan")||1,c=Math.min(di(o,"rowspan")||i,i);(u>1||c>1)&&t.spans.push([t.rows.length,s,u,c])}),t.rows.push(n.map(o=>B(o.text)))});return t}function di(e,t){let r=g(
e,t)??g(e,t==="colspan"?"aria-colspan":"aria-rowspan"),n=r===null?1:Number.parseInt(r,10);return n>=0?Math.min(n,Fh):1}var zh=48,Ih=8,Dh=new Set(["li","ul","ol",
"dd","blockquote","article","tr"]),Ah=new Set(["listitem","treeitem","group","article","comment"]),Bh=new Set(["main","nav","navigation","aside","complementary"]);
function en(e,t,r){let n=0;for(let i of r)i.kind!=="phrase"&&(n=Math.max(n,i.depth));let l=n>=zh;return{kind:t,children:l?r.flatMap(i=>i.kind==="phrase"?[i]:i.children):
r,rendered:e,box:null,holder:e,item:Io(e),landmark:Do(e),depth:l?n:n+1}}function Io(e){return Dh.has(e.name)||e.role!==null&&Ah.has(e.role)}function Do(e){return Bh.
has(e.role??e.name)}function Hh(e){return e.scrolls?"area":e.display==="table-row"||e.role==="row"?"row":e.display==="table"||e.display==="inline-table"||e.role!==
null&&zo.has(e.role)?"table":"block"}function Vh(e,t){let{nodes:r}=e.flow,n=t?"area":Hh(e);if(!r.length||n==="block"&&(e.display.endsWith("-group")||e.role==="r\
owgroup"))return r;if(n!=="block"||r.length>1)return[en(e,n,r)];let l=r[0];return l.holder&&_h(l.holder,e)||(l.holder=e),l.item||=Io(e),l.kind!=="phrase"&&(l.landmark||=
Do(e)),r}function _h(e,t){return e.outOfFlow&&y(e.rect)>y(t.rect)+1}function qh(e){let t=e.length===1?e[0]:void 0;if(t?.kind==="phrase")return t.wrapped||!(b(t.
box)>0)?null:[t];let r=[],n=i=>i.kind!=="phrase"?i.kind==="block"&&i.children.every(n):(r.push(i),!i.wrapped&&r.length<=Ih&&I(r[0].box,i.box));if(!e.every(n))return null;
let l=r.length>1&&r[0]?.rendered.style.direction==="rtl"?-1:1;return r.sort((i,o)=>l*(i.box.left-o.box.left))}function Uh(e){let{parent:t,style:r}=e;if(!t||e.position!==
"sticky"||r.top==="auto")return null;let{rect:n}=e,l=t.lastChild?.rect,i=l&&l.left<n.right&&n.left<l.right?l.bottom:t.rect.top-t.element.scrollTop*+!!t.scrolls;
return n.top-i>b(n)/2+24?{...n,top:i,bottom:i+b(n)}:null}var Yh=class{constructor(e,t,r){this.phrases=e,this.layers=t,this.viewportOnly=r,this.lazy=!1}open(e){let t=e.
flow;(e.level!=="inline"||Xa(e)||!e.parent)&&(e.flow=new $t(this.phrases)),e.level==="block"&&t.isOpen&&!e.outOfFlow&&e.style.float==="none"&&t.close()}close(e,t){
if(e.flow.close(),!e.flow.nodes.length)return;let r=e.level!=="block"||Jh(e)?qh(e.flow.nodes):null;if(r&&!e.scrolls){for(let s of r){let{words:u,parts:c,box:d,first:h}=s;
t.add({words:u,parts:c,box:d,first:h,last:h,rendered:s.rendered,atom:!0,space:""})}return}let n=this.viewportOnly?null:Uh(e),l=Ka(e),i=Gh(e),o=Vh(e,n!==null||l||
i.length>0);this.lazy||=l;let a=o[0];if(n&&(a.box=n),i.length&&a.kind==="area"&&(a.undrawn=i),e.scrolls&&this.viewportOnly&&a.kind==="area"&&(a.unread=es(e.element)),
e.parent&&Qa(e)&&o.length===1)this.layers.push([e,a]);else{e.level!=="block"&&t.close();for(let s of o)t.nodes.push(s)}}};function Gh(e){return!(e.parent&&e.contentClip&&
e.contentClip!==e.parent.contentClip)||e.control?.lines||e.name==="body"?[]:!e.scrolls&&on(e.element)?sn(e.element):To(e.element)}function Jh(e){let t=e.flow.nodes[0],
r=e.flow.nodes.length===1&&t?.kind==="phrase"&&t.parts.length===1&&t.parts[0];return typeof r=="string"&&/^\p{Lu}$/u.test(r)&&e.name==="span"&&e.style.float!=="\
none"}var Xh=class{constructor(e,t,r,n,l,i,o){this.element=e,this.name=t,this.style=r,this.display=n,this.knownRect=l,this.order=o,this.role=null,this.contentVisibility=
"",this.textCount=0,this.blankPseudo="",this.lastChild=null,this.contentClip=null,this.container=void 0,this.scrolls=!1,this.ink=null,this.background="",this.struck=
null,this.markup="",this.whiteSpace="",this.textTransform="",this.stacking=null,this.parent=i,this.position=r.position,this.outOfFlow=this.position==="absolute"||
this.position==="fixed",this.level=Zh(n),this.pinned=this.position==="fixed"||this.position==="sticky"?this:i?.pinned??null,this.inScope=i?.inScope??!1,this.opacity=
i?.opacity??1}get rect(){return this.knownRect??=J(k(this.element)),this.knownRect}get isDeclaredDialog(){return this.name==="dialog"||this.role==="dialog"||this.
role==="alertdialog"}within(e){let t=this;for(;t&&t.order>e.order;)t=t.parent;return t===e}};function Zh(e){return e==="block"||e==="flex"||e==="list-item"?"blo\
ck":e==="inline"||e==="contents"||e.startsWith("ruby")?"inline":e.includes("inline")||e==="math"?"atom":"block"}var Kh=64,Ao=class extends Xh{constructor(){super(
...arguments),this.control=null,this.cell=null,this.grid=null,this.pointer=!1,this.marked=!1,this.heading=!1,this.inert=!1,this.inLabel=!1,this.ariaDisabled=!1,
this.shadowRoot=null,this.inShadow=!1,this.generates=!1,this.childrenGoUnmeasured=!1,this.hasWords=!1,this.children=Qh,this.nextChild=0}inheritFrom(e){this.control=
e.control,this.cell=e.cell,this.grid=e.grid,this.flow=e.flow,this.heading=e.heading,this.inert=e.inert,this.inLabel=e.inLabel,this.ariaDisabled=e.ariaDisabled,this.
inShadow=e.inShadow}listChildren(){let e=ln(this.element,this.name,this.shadowRoot);e.length&&this.level!=="inline"&&(this.contentVisibility=this.style.contentVisibility),
this.contentVisibility!=="hidden"&&(this.children=e)}get isListItem(){return this.display==="list-item"||this.name==="li"}get isPlainIcon(){let{name:e,element:t,
control:r}=this;return e!=="svg"||Math.max(y(this.rect),b(this.rect))>Kh?!1:!!r&&!r.weak&&!q(t,"text,a,foreignObject")}},Qh=[],ep=60,tp=/^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u,
zt=/^[=≠≈<>≤≥]$/,hi=({name:e,element:t})=>e==="math"&&!q(t,"a,input,button,select");function Bo(e,t,r=0){let n=[],l=[];for(let i=he(e.element);i&&r<ep;i=
pe(i))if(L(i)===de&&/\S/.test(i.data))n.push(""),l.push(t(i,e));else if(L(i)===z){let[o,a]=[x(i),getComputedStyle(i)],s=new Ao(i,o,a,a.display,null,e,e.order);s.
opacity*=po(a),n.push(o),l.push(a.display==="none"||s.opacity<so?"":Bo(s,t,r+1))}return l.some(Boolean)?rp(e,l,n):""}var Re=e=>tp.test(e)?e:`(${e})`,tt=(e,t="")=>!t||
/^[′″‴°]$/.test(t)?t:e+(/^[-−+][\p{Nd}.]+$/u.test(t)?t:Re(t));function rp({name:e,element:t},r,n){let[l="",i="",o=""]=r,a=n[0]==="mi"||n[0]==="mo"||!l?
l:Re(l);switch(e){case"mfrac":return Number.parseFloat(g(t,"linethickness")??"")===0?`${l}; ${i}`:`${Re(l)}/${Re(i)}`;case"msqrt":return`\u221A${Re(pi(r,n))}`;case"\
mroot":return`${Re(l)}^(1/${Re(i)})`;case"msup":case"mover":return a+tt("^",i);case"msub":case"munder":return a+tt("_",i);case"msubsup":case"munderover":return a+
tt("_",i)+tt("^",o);case"mmultiscripts":{let s=n.includes("mprescripts")?n.indexOf("mprescripts"):r.length,u=c=>c.map((d,h)=>tt(h%2?"^":"_",d)).join("");return`${u(
r.slice(s+1))} ${a}${u(r.slice(1,s))}`.trim()}case"mtable":return r.join("; ");case"mtr":return r.filter(Boolean).reduce((s,u)=>s+(zt.test(u[0])?" ":", ")+u);default:
return pi(r,n)}}function pi(e,t){let[r,n]=["",!1];return e.forEach((l,i)=>{if(!l)return;let o=t[i]==="mtext"||/^\p{L}{2,}/u.test(l)||zt.test(l),a=t[i]==="mfrac"&&
(/[/÷]$/.test(r)||/^[\p{L}\p{N}(√]/u.test(e[i+1]??"")),s=/[\p{L}\p{N})]$/u.test(r)&&/^[\p{L}\p{N}(√]/u.test(l)&&(n||o||/^\p{N}/u.test(l)),u=r&&(s||zt.test(
l)||zt.test(r.at(-1)));r+=(u?" ":"")+(a?`(${l})`:l),n=o||/[_^√/]/.test(l)}),r}var np=3;function lp(e,t,r,n){let l=r.bottom+300,i=[],o=(a,s,u)=>{let c=x(a.element);
if(Bt.has(c)||u&&c==="svg")return;let d=Ar(c)?le(a.element):null,h=ln(a.element,c,d).filter(p=>L(p)===z);if(!(!h.length||(s??getComputedStyle(a.element)).display===
"none"))for(let p of h)i.push({element:p,parent:a,depth:u})};o({element:e,parent:null,depth:0},null,t.top>l?1:0);for(let a=i.pop();a;a=i.pop()){let{element:s,depth:u}=a,
c=u?getComputedStyle(s):null;if(c&&!ip(c,u)){o(a,c,u+1);continue}let d=J(k(s));for(let p=_(d,r)?a:null;p&&!n.has(p.element);p=p.parent)n.add(p.element);let h=d.
right===0&&d.bottom===0;o(a,c,d.top>l||u&&h?u+1:0)}}function ip(e,t){let{position:r}=e;return t<=np?r!=="static"||e.transform!=="none":r!=="static"&&r!=="relati\
ve"}var op=class{constructor(e,t,r){this.window=r,this.ancestors=new Set,this.reachingIn=new Set;let n=t.scope?.[0];this.root=n?Hi(e,n):ye(e);for(let l=this.root;l;l=
N(l))this.ancestors.add(l)}startsAt(e){return e===this.root}showsWhole(e){return!A(e)&&b(e)<b(this.window)/2&&G(this.window,e)}admits(e,t,r){return r.inScope?!t||
_(t,this.window)||this.reachingIn.has(e)?!0:this.reachingIn.has(r.element)&&!_(r.rect,this.window)&&!A(t)?!1:t.right===0&&t.bottom===0&&A(t)&&!ge(e)?!0:(lp(e,t,
this.window,this.reachingIn),this.reachingIn.has(e)):this.ancestors.has(e)||r.parent===null||r.name==="body"}},ap=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,
sp=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
up=3,cp=400,Gn=e=>[...$i(e)].filter(t=>L(t)===z);function Jn(e){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
t=>F(g(e,t))).find(t=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(t))??""}function fr(e){return Gn(e).filter(t=>x(t)==="use"||t===e||at(t)).map(t=>Kn(dp(t).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function Xn(e){let t=Gn(e).filter(n=>/^(img|input)$/.test(x(n))),r=[g(e,"name"),hp(be(e)),...t.map(n=>Ho(g(n,"src")))];return Z(x(e))&&
r.push(g(e,"id")),r.map(n=>Kn(n)).find(Boolean)??(x(e)==="canvas"?"canvas":"")}function Zn(e){let t=["data-testid","data-action","id"].map(i=>g(e,i)),r=e.parentElement,
n=r&&x(r)==="g"&&r.childElementCount===1?[r]:[],l=[...Gn(e).slice(0,4),...n].map(i=>g(i,"class"));return[...t,...l].filter(Boolean).join(" ").slice(0,cp)}function dp(e){
if(x(e)==="use")return be(e)?.split("#").at(-1)??"";let t=g(e,"data-icon")??g(e,"icon"),r=[...(g(e,"class")??"").matchAll(ap)].map(n=>n[1]).join(" ");return t??
(r||/^(svg|.*-icon)$/.test(x(e))&&(g(e,"data-testid")??g(e,"name"))||"")}function Ho(e){return!e||/^(data|blob):/.test(e)?"":e.split(/[?#]/)[0]?.split("/").at(-1)??
""}function hp(e){if(!e||/^\s*javascript:/i.test(e))return"";if(/^(mailto|tel):/i.test(e))return/^m/i.test(e)?"email":"phone";let[,t="",r=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(e)??[],n=r.split("/").findLast(l=>Kn(l))??"";return t&&t!==location.host?`${t} ${n}`:n||(r==="/"||t&&!r?"home":"")}function Kn(e,t=up){let r=(e??"").split(
/[^\p{L}\d]+/u).filter(l=>!/\d/.test(l)).flatMap(l=>l.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),n=l=>l.length>1&&!sp.test(l)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
l);return[...new Set(r.filter(n).map(l=>l.toLowerCase()))].slice(0,t).join(" ")}var Vo=6,fi=4.4,Oe=5,Qn=({figure:e})=>e.kind==="box"||e.kind==="disc";function Mt(e,t){
let r=Ke(e);return r?{colour:r}:{drawing:t.of(pp(e))}}function St(e){return e.flatMap(({figure:t})=>t.kind==="image"?t.data.replace(/^url\("|"\).*/g,""):[]).map(
t=>Ho(t).replace(/\.\w+$/,"")).join(" ").trim()}function Ke(e){let t=e.findLast(({figure:p})=>p.fill),r=e.length===1&&t?.part?.localName==="rect";if(!t||typeof t.
figure.fill!="string"||!(r||e.every(Qn)))return;let[n,l]=[y,b].map(p=>p(r?Bn(t):t.box)),i=t.figure.data.includes("a")&&Math.abs(t.matrix.b)<.1&&Math.min(n,l)>=Math.
max(Vo,n/5,l/2),o=e.some(({box:p})=>!G(p,t.box,3)),a=e.filter(({figure:p})=>p.kind==="disc").length>1,[s,u,c,d]=O(t.figure.fill),h=d>.6&&t.figure.opacity>=.5;return i&&
!o&&!a&&h?[s,u,c]:void 0}function pp(e){let t=e.filter(({box:l})=>Math.max(y(l),b(l))<=2*vo),r=t.filter(({figure:l})=>l.kind!=="box");if(r.length)return r;let n=l=>Math.
min(y(l.box),b(l.box))>2*Vo&&t.some(({box:i})=>G(l.box,i)&&!G(i,l.box));return t.filter(l=>!n(l))}function fp(e,t){let r=e.every(Qn)?e:e.filter(({figure:a})=>a.
kind!=="box");if(!r.length)return;let n=r.map(({box:a})=>a).reduce(ue),l=({figure:a,box:s})=>a.font?a.data.length>=Oe:y(s)>=fi*b(s);if(r.length<Oe&&!r.some(l)||
y(n)<fi*b(n)&&!r.some(({figure:a})=>a.font))return;let i=new Set(r.map(({source:a})=>a)).size>=Oe&&r.every(({figure:a})=>!a.font)?n:t.inkedPart(r,n);if(!i)return;
let o=Array.from({length:Oe},(a,s)=>{let u=i.left+s*y(i)/Oe,c={...i,left:u,right:u+y(i)/Oe};return t.of(r.filter(d=>_(d.box,c)),c)});return o.every(a=>a!==void 0)?
o:void 0}var mp=e=>e.every(Qn),gp=4,bp=4,wp=130;function xp(e){let t=!1;for(let r=e.parent,n=0;r&&n<gp;r=r.parent,n++){t||=r.hasWords;let{element:l,name:i,rect:o}=r;
if(b(o)>wp)break;let a=s=>i==="li"||i==="tr"||s.classList[0]===l.classList[0]&&!!C(s);if(i!=="td"&&C(l)?.trim()&&xt(l,1).some(a))return t||!yp(r)?{icon:e,item:r,
followsWords:t}:null}return null}var yp=({element:e,rect:t})=>xt(e,1).some(r=>I(t,k(r)));function vp(e){let t=new Map;return Se(e,({item:r,icon:n,followsWords:l})=>`${r.
parent?.order} ${r.name} ${l} ${n.cell?.element?.cellIndex}`).forEach((r,n)=>{let{item:l}=r[0],i=u=>x(u)===l.name&&!q(u,":scope > th"),o=[...l.parent?.element.children??
[]].filter(i).length,a=new Set(r.map(u=>u.item)).size<o,s=new Set(r.map(({icon:u})=>u.element.outerHTML+u.parent?.element.className)).size;if(s<=bp&&(a||s>1))for(let{
icon:u}of r)t.set(u,{listId:n,rare:a})}),t}var kp=class{constructor(){this.waiting=[]}add(e,t,r){let n=el(t);for(let l=t;l;l=l===n?null:l.parent)if(!this.waiting.
length&&l.flow.append(e,r))return;this.waiting.push({marker:e,rendered:t,line:r,holder:n})}take(){return this.waiting.length?this.waiting.splice(0).map(({marker:e})=>e):
[]}leave(e){if(!(!this.waiting.length||!this.waiting.some(({holder:t})=>t===e)))for(let{marker:t,rendered:r,line:n}of this.waiting.splice(0))e.flow.add({parts:[
t],first:n,last:n,box:n,rendered:r,atom:!0,space:""})}};function el(e){let{cell:t,rect:r}=e,n=i=>!t&&y(i.rect)>2*y(r)+16,l=e;for(;l.parent&&l.element!==t?.element&&
!n(l);)l=l.parent;return l}var It={least:6,most:40},tl=24,_o=48,qo=/^\s*[●⬤■◼▪]\s*$/,Jt={least:2.8,most:9},$p=4,Mp=40,Sp=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,
Cp=class{constructor(e){this.clipping=e,this.places=new kp,this.all=[],this.mixedLists=new Map,this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(e):Lp(
e)&&this.consider(e),e.blankPseudo&&e.hasWords&&this.considerGeneratedDot(e),this.places.leave(e)}consider(e){let{rect:t,control:r}=e,[n,l]=[y(t),b(t)];if(Math.
min(n,l)<It.least||l>It.most||n>Jt.most*l||r?.rendered===e||e.style.visibility!=="visible"||Op(e))return;let i=R(t,this.clipping.windowOf(e));if(A(i)||r&&!/[\p{L}\p{N}]/u.
test(C(r.element)??""))return;let o=this.joinRun(e),a=Np(e,o);if(!a)return;o.hasRating||=a==="rating";let s={rendered:e,run:o,kind:a,listed:a==="listed"||a==="i\
con"?xp(e):null};(a!=="listed"||s.listed)&&this.places.add({control:null,sign:this.all.push(s)-1},e,i)}considerGeneratedDot(e){let t=getComputedStyle(e.element,
e.blankPseudo),r=$(t.width);if(r<It.least||r>tl||$(t.height)!==r||!$(t.borderRadius))return;let n=e.flow.lastLine;n&&e.inScope&&this.places.add(this.generated(e,
"generated dot"),e,n)}bulletOf(e){let t=g(e.element,"class"),r=l=>g(l,"class")!==t,n=e.parent?.element;return n&&W(this.mixedLists,n,()=>[...n.children].some(r))&&
Rr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){if(e.children.length||e.hasWords||!e.inScope||!g(e.element,"class"))return;let t=R(e.rect,this.clipping.
windowOf(e));A(t)||!(Rr(e,"::before")||Rr(e,"::after"))||this.places.add(this.generated(e),e,t)}generated(e,t="generated"){let r={members:[e],box:e.rect,hasRating:!1};
return{control:null,sign:this.all.push({rendered:e,run:r,kind:t})-1}}joinRun(e){let{rect:t,cell:r}=e,{run:n}=this,l=n?Math.max(t.left-n.box.right,n.box.left-t.right):
0;return n&&n.members[0]?.cell===r&&I(n.box,t)&&l<=b(t)?(n.members.push(e),n.box=ue(n.box,t),n):(this.run={members:[e],box:t,hasRating:!1},this.run)}wire(e,t){let r=Pp(
this.all.flatMap(({kind:i,rendered:o})=>i==="icon"?o:[])),n=new Map,l=vp(this.all.flatMap(i=>i.run.members.length<3&&i.listed||[]));return this.all.map(({rendered:i,
run:o,kind:a})=>{if(i.control&&t.has(i.control.element))return null;let s=a==="rating"?this.rating(o,e):null;if(s||a==="rating"&&o.members.length>1)return s;if(a===
"generated")return zp(i,e);if(a==="knob")return Rp(i,e);let u=l.get(i),c=r.has(i)||u?jp(i,e,n):Ip(i,a);if(!c)return null;let d={size:Math.round(a==="generated d\
ot"?0:b(i.rect)),inCell:!!i.cell,alone:Uo(i),run:o.members[0]?.order??0},h=c.colour&&!Ep(i)?`${a} ${a.endsWith(" dot")||Math.round(y(i.rect))}`:void 0;return{...c,
...d,...u,name:Ap(i),shape:h,header:Fp(i),onlyListed:!r.has(i)||void 0}})}rating({members:e,box:t},r){let n=e.length===1&&e[0]?.textCount,l=new Set(e.map(({rect:a})=>Math.
round(a.left/4))).size;if(n||l>Oe||y(t)>Jt.most*b(t))return null;let i=e.flatMap(a=>td(Q(a.element,a.parent?.opacity),this.clipping.ofContent(a).reach)),o=fp(i,
r);return o?{fifths:o,plain:mp(i),run:e[0]?.order??0}:null}};function Lp({name:e,children:t,element:r,style:n,inScope:l,hasWords:i}){if(!l||e!=="svg"&&t.length>
1||!Sp.test(e))return!1;let[o]=t;if(e==="svg"||!o)return!i||e!=="img"&&e!=="svg"&&!g(r,"role");if(L(o)!==de)return!1;let{data:a}=o;return i?Zr.test(a)||qo.test(
a):!a.trim()&&(a===" "||n.display!=="inline")||Zr.test(a)||lt(a,n)}function Op(e){let t=e.parent;for(let r=0;t&&r<3;r++,t=t.parent)if(t.role==="img"&&t.hasWords)
return!0;return!1}function Np(e,t){let{rect:r,control:n,cell:l,name:i}=e;return t.hasRating?null:e.hasWords&&qo.test(C(e.element)??"")?"written dot":Tp(e)?n?null:
"knob":y(r)>Jt.least*b(r)||t.members.length===Oe?y(t.box)>Jt.least*b(t.box)&&(t.members.length>1||i!=="div")?"rating":tn(e)?"dot":null:e.hasWords||y(r)>_o?null:
(!n||l&&l.element!==n.element&&n.element.contains(l.element))&&y(r)<=It.most&&(l||!el(e).hasWords)?"icon":tn(e)?"dot":i==="img"||b(r)>tl?null:"listed"}function tn(e){
let{rect:t,name:r,style:n,element:l}=e;return b(t)>tl||y(t)>_o||y(t)<b(t)-1?!1:(r==="svg"?!!q(l,":scope > :is(circle,rect):only-child"):K(n.backgroundColor)||$(
n.borderRadius)>=2)&&!Wp(e)}function Ep({rect:e,name:t,style:r,element:n,hasWords:l}){return(t==="svg"?!!q(n,"circle"):$(r.borderRadius)>=2)&&!l&&Math.abs(y(e)-
b(e))<1}function Wp({parent:e,rect:t}){return!e||y(e.rect)>=3*y(t)||!$(e.style.borderRadius)?!1:Math.abs(Y(e.rect)[1]-Y(t)[1])<2&&($(e.style.borderWidth)>0||O(e.
style.backgroundColor)[3]>.5)}function Tp({parent:e,rect:t,style:r,name:n}){return!e||n==="svg"||!dr(e.rect)||b(t)<.45*b(e.rect)?!1:K(r.backgroundColor)&&!C(e.element)?.
trim()&&$(e.style.borderRadius)>0}function Rp({parent:e,order:t},r){let n=e&&$o(Q(e.element),e.element,!1,r);return n===null?null:{state:n?"checked":"unchecked",
run:t}}function Fp({cell:e,control:t}){let r=e&&!t&&x(e.element)==="th"?e.element.parentElement:null;return r&&C(e?.element??r)?.trim()&&!q(r,"td,a,button,[aria\
-sort]")?Math.round(k(r).top):void 0}var Uo=e=>!el(e).hasWords;function Pp(e){let t=({rect:a})=>`${Math.round((a.left+a.right)/8)} ${Math.round(b(a)/8)}`,r=e.filter(
a=>!a.cell),n=({element:a,parent:s})=>a.outerHTML+s?.element.className,l=Se(r,t).filter(a=>a.length>1),i=l.map(a=>new Set(a.map(n))).filter(({size:a})=>a>1&&a<=
$p),o=a=>Uo(a)||i.some(s=>s.has(n(a)));return new Set([...e.filter(a=>a.cell),...l.flat().filter(o)])}function jp(e,t,r){let n=()=>{let l=Q(e.element);return{...Mt(
l,t),hint:l.length?fr(e.element)||St(l):""}};return e.name==="svg"?W(r,Dp(e),n):n()}function zp(e,t){let{element:r,name:n,cell:l,order:i}=e,o=n==="td",a=Gt(r,o?
["::before","::after"]:["::before"]);return{...o||!Ke(a)?Mt(a,t):{},hint:St(a),size:0,inCell:!!l,alone:o,run:i}}function Rr(e,t){return!getComputedStyle(e.element,
t).content.startsWith("no")&&!wo(e,t)}function Ip(e,t){let{element:r,blankPseudo:n,style:l}=e;if(t==="written dot")return{colour:O(l.color).slice(0,3)};let i=t===
"generated dot"?Gt(r,[n]):tn(e)?Q(r):[],o=Ke(i);return o?{colour:o}:null}function Dp({element:e,style:t,parent:r}){return[e.outerHTML,t.color,t.fill,t.stroke,t.
transform,r?.style.transform].join()}function Ap({element:e,name:t}){let r=t==="svg"?q(e,"title"):null,n=F(g(e,"aria-label")??g(e,"title")??r?.textContent);return n&&
n.length<=Mp?n:void 0}var Ct=2e3,rl='[style*="url("],[data-bg],[data-background],[data-background-image],[data-src]',Bp=/^data-(?:(?:lazy|original)(?:-src)?|src|bg|background(?:-image)?)$/,
Hp=/^data-(?:lazy-)?srcset$/;function nl({element:e,name:t,style:r}){let n=e.parentElement,l=t==="img"&&n&&x(n)==="picture"?[...E(n,"source")]:[],i=[e,...l].flatMap(
s=>ze(s).flatMap(u=>{let c=g(s,u)??"";return Hp.test(u)?Vp(c):Bp.test(u)?mi(c)??c:[]})),o=t==="img"?[e.currentSrc,g(e,"src")]:[mi(r.backgroundImage)],a=[...i.filter(
s=>/[./]/.test(s)),...o].find(s=>s&&!s.startsWith("data:")&&s.length<=Ct);return a&&URL.canParse(a,e.baseURI)?new URL(a,e.baseURI).href:""}var mi=e=>/url\(["']?([^"')]+)/.
exec(e)?.[1];function Vp(e){return[...e.matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx])?\s*(?:,\s|,?$|(?<=[wx]),)/g)].sort((t,r)=>Number(r[2]??1)-Number(t[2]??1))[0]?.[1]??
""}var _p=300,qp=64,rn=18,Fr={widthPx:160,heightPx:40,characters:40},Up=class{constructor(e,t,r,n,l,i){this.clipping=t,this.options=r,this.controls=n,this.signs=
l,this.entered=i,this.labelled=new Set,this.afterPlainText=!1,this.written=[],this.backdrops=new ic,this.listNumbers=new Fc,this.linesTagged=new Map,this.spansEnd=
new Map,this.characters=0,this.marker=[],this.taggedText=null,this.meter=new Nc(e)}lineOf(e){let t=R(e.rect,this.clipping.windowOf(e));return A(t)?null:t}text(e,t){
let{data:r}=e,n=!/\S/.test(r),{flow:l}=t;if(this.characters+=r.length,Tl(this.characters),!(n&&!l.isOpen&&(r.length<2||r.includes(`
`))&&!Yp(t)))if(/[\n\t]| {2}/.test(r)&&Gp(t))this.preformatted(e,t);else if(n)l.space||=r?" ":"";else{let i=this.meter.run(e,r,0,this.clipping.windowOf(t),t);i?
this.words(i,fl(Dt(i.text)),e,t):/^\s|\s$/.test(r)&&(l.space||=" ")}}preformatted(e,t){let{flow:r}=t,n=e.data.split(`
`),l=t.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,n,this.clipping.windowOf(t),t).forEach((i,o)=>{o&&r.close();let a=i?.text??n[o],s=l?a.replace(/\t/g,
"    ").replace(/\s/g," "):Dt(a);r.verbatim=l,i?this.words(i,fl(s),e,t):s.trim()||(r.space+=s)})}words(e,{lead:t,body:r,trail:n},l,i){let{flow:o}=i;i.textCount++,
o.space=o.verbatim?o.space+t:o.space||t,!(!r||!this.shows(i,e.first)||lt(r,i.style))&&(i.textTransform||=i.style.textTransform,this.write(Xr(r,i.textTransform,o.
atWordStart),e,i,l),o.space=n)}shows(e,t){return e.ink??=ho(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,t)?"visible":"invisible"),e.ink==="visi\
ble"}write(e,{first:t,last:r,box:n},l,i){let{control:o,flow:a}=l,s=[...this.marker,...this.signs.take()];this.marker=[],l.hasWords=!0;let u=Cc(l,e),c=i&&this.isWanted(
e,i,o)?this.withTagsOnWords(e,n,l,i,u):null;o?(o.placed||s.push(o.place()),o.text.length<_p&&(o.text+=o.text&&a.atWordStart?` ${e}`:e),o.content=o.content?ue(o.
content,n):n):this.options.tagText&&i&&!(this.taggedText&&a.isOpen)?(this.taggedText=this.textTag(e,n,l,i),s.push(this.taggedText.place())):this.taggedText&&(this.
taggedText.text+=a.atWordStart?` ${e}`:e,this.taggedText.box=ue(this.taggedText.box,n)),o&&(this.taggedText=null),this.afterPlainText=!o,l.inLabel&&this.noteLabel(
l),c?s.push(...c.parts):u?s.push(-1,e,-1):s.push(e);let d={words:void 0,parts:s,first:t,last:r,box:n,rendered:l,atom:!1,space:""};if(this.options.structure){let[
h,p]=[c?.first??this.taggedText,this.entered.length];d.words={text:e,rendered:l,box:n,isStruck:u,elementsBefore:p,tag:h,joint:null,phrase:null},this.written.push(
d.words)}a.add(d)}writeLine(e,t,r,n=" "){r.flow.space||=n,this.write(e,{first:t,last:t,box:t},r,null)}isWanted(e,t,r){if(!this.options.tagWords.length||this.options.
tagText&&!r)return!1;let n=r?.weak||Co.has(r?.rendered.role??"");if(r&&r.reason!=="editable"&&(!r.placed||!n))return!1;let l=e.toLowerCase(),i=()=>B(C(t.parentElement?.
parentElement??t)).toLowerCase(),o=a=>l.split(" ").some((s,u,c)=>a.startsWith(c.slice(u).join(" ")))&&i().includes(a);return this.options.tagWords.some(a=>dn(a,
l)>=0||o(a))}withTagsOnWords(e,t,r,n,l){let i=l?[]:ph(this.options.tagWords,e,n,this.spansEnd.get(n)??0),o=i.length?i:[{at:0}],a=[e.slice(0,o[0]?.at)],s=o.map(({
at:u,span:c},d)=>{let[h,p]=[e.slice(u,o[d+1]?.at),c&&Ro(n,c)],f=this.textTag(h,p&&h!==e?J(p.getBoundingClientRect()):t,r,n);return c&&(f.span=c,f.stretch=f.textNodeIndex+
c.start/(c.start+1),this.spansEnd.set(n,c.start+1)),a.push(f.place(),...l?[-1,h,-1]:[h]),f});return{parts:a,first:s[0]}}textTag(e,t,r,n){let l=ne(n),i=new $e(l.
host?.nodeType===1?l.host:l,r,"text",null);i.text=e,i.node=n,i.box=t,i.textNodeIndex=1;for(let a=n.previousSibling;a;a=a.previousSibling)a.nodeType===3&&i.textNodeIndex++;
let o=this.linesTagged.get(n)??0;return this.linesTagged.set(n,o+1),i.stretch=i.textNodeIndex+o/(o+1),this.controls.push(i),i}noteLabel(e){let t=e;for(;t&&t.name!==
"label";)t=t.parent;let r=t?.element?.control;r&&this.labelled.add(r)}generated(e,t){let r=wo(e,t),n=r&&this.lineOf(e);if(!r||!n)return;let{flow:l}=e,i=t==="::a\
fter"&&l.lastLine||Pr(n);this.writeLine(B(r.text),i,e,r.apart||/^\s/.test(r.text)?" ":""),(r.apart||/\s$/.test(r.text))&&(l.space=" ")}startListItem(e,t){let r=this.
listNumbers.markerOf(e);this.marker=r?[`${r} `]:t}endListItem(){this.marker=[]}caption(e,t){let r=e&&this.lineOf(t);r&&this.shows(t,r)&&this.writeLine(Xr(e,t.style.
textTransform,!0),r,t)}picture(e){let{element:t,rect:r}=e,n=y(r)<=Fr.widthPx&&b(r)<=Fr.heightPx;if(e.control||!n||Math.min(y(r),b(r))<8)return;let l=F(g(t,"aria\
-label")??g(t,"alt")),i=l&&l.length<=Fr.characters&&this.lineOf(e);!i||e.style.visibility!=="visible"||(this.writeLine(/[\p{L}\p{N}]/u.test(l)?`(${l})`:l,i,e),e.
flow.space=" ")}embeddedFile(e){let{src:t,data:r,type:n,contentDocument:l}=e.element,i=t||r||"",o=/pdf/i.test(`${n} ${l?.contentType}`)||/^data:application\/pdf|\.pdf([?#]|$)/i.
test(i),a=e.name!=="iframe"&&!n&&/\/[^./]*$/.test(i.replace(/[?#].*/,"")),s=(o||a)&&e.style.visibility==="visible"&&this.lineOf(e);if(!s||Math.min(y(s),b(s))<rn)
return;let u=/^https?:|^file:/.test(i)?`: ${i.slice(0,Ct)}`:"";this.writeLine(`(embedded ${o?"PDF":"file"}${u})`,Pr(s),e)}formula(e){let t=null,r=null,n=Bo(e,(l,i)=>{
this.characters+=l.length,Tl(this.characters);let o=this.meter.run(l,l.data,0,this.clipping.windowOf(i),i);return!o||!this.shows(i,o.first)?"":(t=t?ue(t,o.box):
o.box,r??=l,F(o.text))});t&&n&&this.write(n,{first:t,last:t,box:t},e,r)}gauge(e){let t=this.lineOf(e),r=ps(e.element),n=e.role!==null&&/\d/.test(C(e.element)??"");
r&&!n&&t&&e.style.visibility==="visible"&&this.writeLine(`(${r})`,t,e)}aside(e,t){let r=t.flow.lastLine;r&&this.writeLine(e,r,t,"")}atom(e,t,r){let n=b(r)>qp?Pr(
r):r,l=t.outOfFlow?n:r,i={parts:[e.place()],first:n,last:n,box:l,rendered:t,atom:!0,space:""};e.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=
!1,(!(e.inner.length>0&&t.flow!==t.parent?.flow)||!t.flow.prepend(i.parts))&&t.flow.add(i)}};function Pr(e){return b(e)>2*rn?{...e,bottom:e.top+rn}:e}var Yp=e=>e.
name==="pre"||e.name==="code";function Gp(e){return e.whiteSpace||=e.style.whiteSpaceCollapse,e.whiteSpace!=="collapse"}var Jp=3,Xp={viewportOnly:!1,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:null,placement:null,window:null,scrolls:!0,blocked:!1},ll=class{constructor(e,t){
this.document=e,this.options=t,this.controls=[],this.phrases=[],this.allRendered=[],this.positioned=[],this.frames=[],this.regions=[],this.layers=[],this.suspects=
new Th,this.tables=new Ph,this.top=new $t(this.phrases),this.hiddenFields=new Map;let[r,n,l,i]=t.window??[],o=t.window&&{left:r,top:n,right:l,bottom:i};this.clipping=
new Sh(e,o,t),this.generating=$h(e,t.viewportOnly),this.onHover=t.onHover?new wh(e):null,this.findHiddenFields(e),this.scope=new op(e,t,o??this.clipping.viewport),
this.flows=new Yh(this.phrases,this.layers,t.viewportOnly),this.signs=new Cp(this.clipping),this.writer=new Up(e,this.clipping,t,this.controls,this.signs.places,
this.allRendered)}run(){let e=this.enter(ye(this.document),null);for(;e;){if(e.nextChild===e.children.length){this.leave(e),e=e.parent;continue}let t=e.children[e.
nextChild++],r=L(t);r===z?e=this.enter(t,e)??e:e.inScope&&(r===de||r===Pa)&&this.writer.text(t,e)}return this.top.close(),this.top.nodes[0]??null}enter(e,t){let r=x(
e);if(Ua.has(r)||Aa(e))return null;let n=getComputedStyle(e);if(r==="br")return n.display!=="none"&&t?.flow.close(),null;let l=n.display;if(l==="none"||l==="")return this.
noteHidden(e,t);if(t?.control?.lines?.blocks.has(e))return null;let i=this.options.viewportOnly&&!t?.childrenGoUnmeasured?J(k(e)):null;if(t&&!this.scope.admits(
e,i,t))return this.skip(e,r,t);let o=new Ao(e,r,n,l,i,t,this.allRendered.length);t?o.inheritFrom(t):o.flow=this.top,this.allRendered.push(o),(o.position!=="stat\
ic"||lr(o))&&this.positioned.push(o),o.opacity*=po(n);let a=o.opacity<so,s=a&&!Z(r);return s||Nh(o)||oc(o)?(s&&this.noteHidden(e,t),this.skip(e,r,t)):(this.onHover&&
n.visibility==="hidden"&&t?.style.visibility==="visible"&&this.noteHidden(e,t),this.classify(o),this.tables.enter(o),this.flows.open(o),o.inScope&&(this.openControl(
o,a),this.writeOwnContent(o)),!Bt.has(r)&&!o.isPlainIcon&&!hi(o)&&o.listChildren(),this.options.viewportOnly&&o.children.length&&(o.childrenGoUnmeasured=this.holdsOnlyWhatShows(
o,i)),o)}findHiddenFields(e){for(let t of E(e,Yi)){let r=Sn(t);r&&!this.hiddenFields.has(r.box)&&this.hiddenFields.set(r.box,r).set(t,r)}}noteHidden(e,t){let r=t?.
inScope?this.onHover?.buttonsOf(e,t):void 0,n=t&&r?.length?this.visiblePart(t,t.rect):null;for(let l of t&&n?r??[]:[]){let i=new $e(l,t,"hover",t?.control??null);
i.usable=!t?.inert&&!Kr(l),this.controls.push(i);let o=t?.flow.lastLine??n;this.writer.atom(i,t,{...o,left:o.right-1})}return null}holdsOnlyWhatShows(e,t){return(t?
this.scope.showsWhole(t):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.ofBox(e)}skip(e,t,r){return r?.grid&&this.tables.skip(e,t,r),null}mayGenerateWords({
name:e,element:t,inShadow:r}){return Bt.has(e)||Si.has(e)?!1:!this.generating||r||this.generating.has(t)}classify(e){let{element:t,name:r}=e;e.inScope||=this.scope.
startsAt(t);let n=M(t,Bd);e.marked=n,e.role=n?ft(t):null,e.ariaDisabled||=n&&g(t,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.weak)&&Vd(e.style),
e.shadowRoot=Ar(r)?le(t):null,e.inShadow||=e.shadowRoot!==null,e.shadowRoot&&this.findHiddenFields(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(e),
e.heading||=Ci(r,e.role),e.inert=n&&g(t,"inert")!==null||e.inert&&r!=="dialog",e.inLabel||=r==="label"&&t.control!==null}openControl(e,t){let r=this.hiddenFields.
size?this.hiddenFields.get(e.element):void 0;if(r&&r.field===e.control?.element)return;let n=r?.box===e.element,l=n?r.kind==="editor"?"editor":"hidden-field":Hd(
e);if(!l)return;let i=new $e(n?r.field:e.element,e,l,e.control);if(i.weak&&!n&&!this.options.weakControls)return;l==="editor"&&(i.lines=Wo(e.element)),l==="labe\
l"&&(i.subject=e.element.control),i.transparent=t,i.disabled=(e.ariaDisabled||e.name!=="a")&&Kr(i.subject),i.usable=!i.disabled&&!e.inert,e.control=i,this.controls.
push(i);let o=n?this.visiblePart(e,e.rect):null;o&&this.writer.atom(i,e,r?.kind==="combobox"?{...o,right:o.left+1}:o)}writeOwnContent(e){let{name:t,element:r}=e;
e.isListItem&&this.writer.startListItem(e,this.signs.bulletOf(e)),e.control&&(t==="img"||t==="svg"||t==="canvas")&&e.control.addPicture(e.rect),fd(e,this.options.
pixels)&&this.openRegion(e),(t==="embed"||t==="object"||t==="iframe")&&this.writer.embeddedFile(e),t==="input"?this.writer.caption(Za(r),e):t==="img"?this.writeImage(
e):t==="iframe"||t==="frame"?this.openFrame(e):Ya.has(e.role??t)?this.writer.gauge(e):hi(e)?this.writer.formula(e):t==="rt"?this.writer.aside("(",e):e.role==="i\
mg"?this.writer.picture(e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.writer.picture(e);for(let[t,r]of no(e.element,e.rect)){let n=new $e(
t,e,"area",null);n.box=r,n.usable=!e.inert,this.visiblePart(e,r)&&(this.controls.push(n),this.writer.atom(n,e,r),e.flow.close())}}openFrame(e){this.visiblePart(
e,e.rect)&&(e.flow.nodes.push({...en(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(this.frames.length),this.frames.push(e))}openRegion(e){this.visiblePart(
e,e.rect)&&(e.flow.nodes.push({...en(e,"area",[]),region:this.regions.length}),this.regions.push(e))}visiblePart(e,t){let r=this.clipping.ofBox(e),n=R(t,this.options.
viewportOnly?r.shown:r.reach);return Math.min(y(n),b(n))>=Jp&&e.style.visibility==="visible"?n:null}leave(e){let{parent:t,control:r}=e;e.generates&&this.writer.
generated(e,"::after"),e.isListItem&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&this.writer.aside(")",e),this.signs.leave(e),r&&!e.hasWords&&(r.mayToggle||=
sd(e)),t&&(t.hasWords||=e.hasWords),r?.rendered===e?this.closeControl(r,e):r&&!r.placed&&A(r.box)&&!A(e.rect)&&(r.content=r.content?ue(r.content,e.rect):e.rect),
e.inScope&&!e.shadowRoot&&Ar(e.name)&&this.suspects.consider(e);let n=t?.flow??this.top;e.flow!==n&&this.flows.close(e,n),t&&(!e.outOfFlow||!t.lastChild)&&(t.lastChild=
e)}closeControl(e,t){let{outer:r}=e;if(A(e.box)&&e.content&&(e.box=e.content),!dc(e,this.clipping.viewport))e.drop();else if(!e.placed){let n=this.visiblePart(t,
e.box);n&&!Ja(n,e.box)&&this.writer.atom(e,t,n)}if(r)if(e.placed)r.inner.push(e);else{for(let n of e.inner)r.inner.push(n);r.text+=e.text}}};var Zp=300;function Kp(e,t,r,n){let{element:l,subject:i}=e,o=Qp(e,t,r,n);return o!==null?{name:o.slice(0,Zp)}:/checkbox|radio/.test(Ye(i))&&Z(x(i))?{name:"",unnamed:i===
l?void 0:{}}:{name:"",unnamed:{hint:fr(l),purpose:Xn(l),markup:Zn(l)}}}function Qp({subject:e,element:t,reason:r},n,l,i){let o=l.given(e);if(o)return o;let a=Z(
x(e)),s=()=>F(g(e,"title")??g(t,"title"));if(x(e)==="canvas")return s()||"canvas";if(r==="editor")return s()||"editor";if(r==="editable")return s();if(r==="hidd\
en-field"&&n)return s()||ol(t,l)||n;let u=!/\p{L}/u.test(n)||/^\p{LC}$/u.test(n)&&x(e)!=="a";return n?u&&s()||n:(a?F(g(e,"alt"))||s():l.implied(t))||(a&&i&&!/button|checkbox|radio/.
test(Ye(e))?r==="hidden-field"?ol(t,l):"":Jn(t)||ol(t,l)||ef(t,r))}function ol(e,t){let r=e.parentElement,n=r?.childNodes.length===1&&M(r,"div:not([role]),span:\
not([role])"),l=(r&&me(r,"[role=combobox]"))??(n?r:null);return!l||!n&&!Z(x(e))?"":t.given(l)||F(g(l,"title"))}function ef(e,t){return t==="cross"?"remove":t===
"cursor"&&getComputedStyle(e).cursor.endsWith("resize")?"resize":null}var tf=200,rf={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-lo\
cal":"YYYY-MM-DDTHH:MM"},Yo=new Set(["checked","selected","pressed","current"]);function nf(e,t,r,n){let{subject:l,element:i,reason:o}=e,a=B(e.text),s=of(i,ze(i));
if(o==="backdrop")return{symbol:"$",role:"generic",name:"backdrop",text:a,html:s,reason:o};if(o==="text")return{symbol:"",role:"text",name:a,text:a,html:s,reason:o,
state:n,textNodeIndex:e.textNodeIndex};let u=Ye(l),c=bn(l),d=(u==="generic"||e.mayToggle&&/^(link|button)$/.test(u)&&!c.length&&!Z(x(l)))&&!e.inner.length&&o!==
"hover"?r.of(i):null,h=d&&u==="generic"?d.role:o==="hidden-field"&&u!=="slider"?"combobox":u;d?.isOn?c.push("checked"):d&&h===u&&c.push("unchecked");let p=!!d||
h==="combobox"||c.some(S=>Yo.has(S));for(let S of n??[])p&&Yo.has(S)||c.push(S);e.disabled&&c.push("disabled"),o==="hover"&&c.push("on hover");let f=h==="combob\
ox"?e.inner.find(S=>S.reason==="hidden-field"&&!S.placed):null,m=o==="editable"?void 0:e.lines?.text??Ie(f?.subject??l),w=lf(l),v=h==="combobox"&&c.includes("re\
adonly");v&&c.splice(c.indexOf("readonly"),1);let T=te(l)&&!v?"#":h==="link"?"@":"$";return T==="#"&&X(l).activeElement===l&&c.push("focused"),{symbol:T,role:h,
...d&&!a?{name:t.given(l)||t.implied(i)}:Kp(e,a,t,!!(m||w)||e.followsText||o==="hidden-field"),text:a,labelled:e.labelled||void 0,value:m&&Ce(m),placeholder:w,state:c.
length?c:void 0,href:xr(l),options:gn(l)?.map(Ce),range:h==="slider"?fn(l):void 0,html:s,reason:o,undrawnLines:e.lines?.undrawn||void 0}}function lf(e){if(!te(e))
return;let t=x(e)==="input"?rf[e.type]:void 0,r=["placeholder","aria-placeholder","data-placeholder"].map(n=>g(e,n));return t??(F(r.find(Boolean))||void 0)}function xr(e){
let t=x(e),r=t==="a"||t==="area"?be(e):null;if(r===null)return;let{href:n}=e;return typeof n=="string"?n:URL.canParse(r,e.baseURI)?new URL(r,e.baseURI).href:r}function of(e,t){
let r=mt(e)||Z(x(e))&&!!pt(e),n=`<${x(e)}`;for(let l of t){if(r&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.test(l))continue;let i=(g(e,l)??"").
slice(0,tf);n+=` ${l}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${n}>`}var af=Number.MAX_SAFE_INTEGER,Go=[-.5,0];function sf(e,t){
let r=(i,o)=>[...i,[o,t.order]],n=t.position==="static"&&!lr(t)?Number.NaN:Number.parseInt(t.style.zIndex,10),l;return pr(t)?l=r([],af):Number.isNaN(n)?(t.pinned===
t||t.style.transform!=="none")&&(l=r(e.contexts,0)):l=r(e.contexts,n),l?{contexts:l,layers:l}:t.position==="static"?e:{contexts:e.contexts,layers:r(e.contexts,0)}}
function Jo(e){if(e.stacking)return e.stacking.layers;let t=[],r=e;for(;r.parent&&!r.stacking;r=r.parent)t.push(r);let n=r.stacking??{contexts:[],layers:[]};for(let l of t.
reverse())n=sf(n,l),l.stacking=n;return n.layers}function sl(e,t){let r=Jo(e),n=Jo(t);for(let l=0;l<Math.max(r.length,n.length);l++){let i=r[l]??Go,o=n[l]??Go;if(i[0]!==
o[0])return i[0]>o[0];if(i[1]!==o[1])return i[1]>o[1]}return e.order>t.order}var uf=300,cf=8,df=.2,hf=class{constructor(e,t,r){this.allRendered=e,this.clipping=
r,this.opaqueParts=new Map,this.level=pf(r.viewport,t),this.onScreen=this.level.filter(n=>_(n.rect,r.viewport)),this.sunken=this.onScreen.filter(n=>n.style.zIndex.
startsWith("-"))}mayHide(e,t){let r=n=>G(n.rect,t)&&!e.within(n)&&sl(n,e)&&(this.opaquePartsOf(n).some(l=>G(l,t))||ff(n,e,t));return this.isSunken(e)||this.onScreen.
some(r)}mayTakePointer(e,t){this.solidParts??=this.findSolidParts();let r=({cover:n,extent:l})=>_(l,t)&&!e.within(n)&&!n.within(e)&&(xe(l,Y(t))||j(R(l,t))>df*j(
t))&&sl(n,e);return this.isSunken(e)||this.solidParts.some(r)}isSunken(e){return this.sunken.length>0&&this.sunken.some(t=>e.within(t))}opaquePartsOf(e){return W(
this.opaqueParts,e,()=>this.outermost(e,aa)??[e.rect])}findSolidParts(){return this.level.flatMap(e=>{let{shown:t}=this.clipping.ofBox(e),r=al(e)?[e.rect]:this.
outermost(e,al)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||al(e))&&mf(e,r),r.map(n=>({cover:e,extent:R(n,t)}))})}outermost(e,t){if(!e.inScope)return null;
let r=[],n;for(let l=e.order;this.allRendered[l]?.within(e);l++){let i=this.allRendered[l];if(l-e.order===uf)return null;n&&i.within(n)&&!i.outOfFlow||!t(i)||(n=
i,r.push(i.rect))}return r}};function pf(e,t){let r;return t.filter(n=>{let l=!!r&&n.within(r);if(l&&n.position==="relative")return!1;let{top:i,bottom:o}=n.rect;
return(!l||i<e.bottom)&&(r=i>e.bottom+300?n:void 0),i<e.bottom&&o>=0})}var aa=e=>O(e.style.backgroundColor)[3]>0&&Ze(e.element);function ff(e,t,r){for(let n=e.parent;n&&
!t.within(n);n=n.parent)if(aa(n)&&G(n.rect,r))return!0;return!1}var al=e=>kt(e.style)&&j(e.rect)>0;function mf({element:e},t){let r=U(e);for(let n=0;r&&n<cf;r=ee(
r),n++)kt(getComputedStyle(r))&&t.push(J(k(r)))}var gf=12,Xo=7,bf=class{constructor(e,t){this.covers=e,this.samples=new Map,this.controlCounts=new Map,this.isSampling=
t.length>gf;for(let{rendered:r}of this.isSampling?t:[])for(let n=mr(r);n;n=mr(n))this.controlCounts.set(n,(this.controlCounts.get(n)??0)+1)}passes(e,t){let{rendered:r,
box:n}=e;if(!this.isSampling||r.outOfFlow||r.style.pointerEvents==="none"||this.covers.mayTakePointer(r,n))return t();let l=mr(r);for(;l&&this.controlCounts.get(
l)===1&&!wf(l);)l=mr(l);let i=this.samples.get(l)??{skipped:[],sinceLastTest:Xo,hasFailed:!1};if(this.samples.set(l,i),!i.hasFailed&&i.sinceLastTest++<Xo)return i.
skipped.push(e)>0;i.sinceLastTest=0;let o=t();return i.hasFailed||=!o,o}finish(e){this.isSampling=!1;for(let{skipped:t,sinceLastTest:r,hasFailed:n}of this.samples.
values()){let l=r?t.at(-1):void 0;if(n||l&&!e(l))for(let i of t)i.usable=e(i)}}};function wf({element:e}){return Xe(e).some(t=>/absolute|fixed/.test(t.position))}
function mr(e){let t=e.parent;for(;t&&t.position==="static";)t=t.parent;return t}var Zo=.95,xf=4,yf=class{constructor(e,t,r,n){this.modal=!1,this.pinned=new Map,
this.clipping=n;for(let i of t)i.pinned===i&&this.pinned.set(i.element,i);this.covers=new hf(e,t,n);let l=r.filter(i=>_(i.box,n.viewport));this.sampling=new bf(
this.covers,l),this.dialog=kf(this.covers.onScreen),this.backdrops=this.covers.onScreen.filter(i=>this.isBackdrop(i)),this.opaqueBackdrops=this.backdrops.filter(
i=>Ze(i.element))}isBackdrop(e){if(!e.outOfFlow||j(e.rect)<Zo*j(this.clipping.viewport))return!1;let t=R(e.rect,this.clipping.ofBox(e).shown);return j(t)<Zo*j(this.
clipping.viewport)?!1:kt(e.style)}barrierOf(e,t){if(this.dialog&&!e.within(this.dialog))return this.dialog;if(this.backdrops.length)return this.backdrops.find(r=>Ko(
r,e,t))}reaches(e){let{rendered:t,box:r,content:n}=e,{shown:l}=this.clipping.ofBox(t),i=this.barrierOf(t,r),o="uncoverable",a=G(l,r);if(!a&&!i&&t.style.pointerEvents!==
"none")return!0;if(_(r,l)||n&&_(n,l)){let s=()=>(o=this.tried(e,l,!!i),o==="hit");if(!i&&!this.dialog&&e.reason!=="area"&&a?this.sampling.passes(e,s):s())return!0}
return i&&(this.modal=!0),!i&&o==="uncoverable"&&t.style.pointerEvents!=="none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({element:e,rendered:t,box:r,
content:n},l,i){let o=t.level==="inline"&&e===t.element?vf(e):[r];n&&o.push(n);let a=!1,s=!1;for(let u of o){let c=R(u,l);if(!(y(c)<2||b(c)<2)){a=!0;for(let d of hn(
c)){let h=Ae(e,d);if(En(h,e))return"hit";if(s||=this.scrollingUncovers(t,d,h),i)break}}}return s||!a?"uncoverable":"covered"}scrollingUncovers(e,[,t],r){let n;for(let s=r;s&&
!n;s=N(s))n=this.pinned.get(s);if(!n||e.within(n))return!1;let{shown:l,reach:i}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&G(l,e.pinned.rect))return!1;
let o=n.rect.top>l.top&&i.bottom-l.bottom>t-n.rect.top,a=n.rect.bottom<l.bottom&&l.top-i.top>n.rect.bottom-t;return o||a}hides(e,t,r,n){if(this.opaqueBackdrops.
length&&this.opaqueBackdrops.some(o=>Ko(o,e,t)))return!0;if(this.modal&&!n||!_(t,this.clipping.viewport)||!this.covers.mayHide(e,t)||e.style.pointerEvents==="no\
ne")return!1;let l=Y(r),i=xe(this.clipping.ofContent(e).shown,l)?Ae(e.element,l):null;for(let o=i;o&&!Me(e.element,o);o=N(o))if(Ze(o)&&G(k(o),t))return!this.scrollingUncovers(
e,l,i);return!1}};function Ko(e,t,r){return(e.position==="fixed"||xe(e.rect,Y(r)))&&!t.within(e)&&!e.within(t)&&sl(e,t)}function vf(e){let t=Zt(e),r=Math.min(t.
length,xf);return Array.from({length:r},(n,l)=>J(t[l]))}function kf(e){let t=e.filter(n=>n.name==="dialog"&&M(n.element,":modal")),r=({element:n,rect:l})=>Me(Ae(
n,Y(l)),n);return t.findLast(r)??t.at(-1)}var $f=/^(?:(?:og|article|product|book|profile|music|video|place|business):|(?:description|author|keywords|twitter:(?:title|description|image))$)/i,
Qo=5e3,Mf=1e6,Sf=200,Cf={scope:"itemscope",type:"itemtype",property:"itemprop"},Lf={scope:"typeof",type:"typeof",property:"property"};function Of(e){let t=[...E(
e,"meta[content]")].flatMap(n=>{let l=g(n,"property")??g(n,"name")??"";return $f.test(l)?[[l.toLowerCase(),ua(g(n,"content"))]]:[]}),r=[...E(e,'script[type="app\
lication/ld+json" i]')];return{language:g(ye(e),"lang")??"",meta:t,jsonLd:r.map(n=>(C(n)??"").slice(0,Mf)),microdata:ea(e,Cf),rdfa:ea(e,Lf)}}function ea(e,t){let r=new Set,
n=[];for(let l of E(e,`[${t.scope}]`))r.has(l)||n.push(sa(l,t,r,0));return n}function sa(e,t,r,n){let l=[],i=(o,a)=>{for(let s=U(o);s&&a<Sf;s=ee(s)){let u=g(s,t.
property)?.match(/\S+/g),c=g(s,t.scope)!==null;u&&c&&r.add(s);let d=u&&(c?sa(s,t,r,a+1):Nf(s));for(let h of u??[])l.push([h,d??""]);c||i(s,a+1)}};return i(e,n),
[g(e,t.type)??"",l]}function Nf(e){let t=x(e),r=/^(a|area|link)$/.test(t)?"href":/^(img|audio|video|source|iframe)$/.test(t)?"src":"",n=r?g(e,r)&&String(e[r]):g(
e,/^(data|meter)$/.test(t)?"value":"datetime");return ua(g(e,"content")??n??g(e,"resource")??C(e))}var ua=e=>B(e?.slice(0,4*Qo)).slice(0,Qo),gr={least:3,most:36},
ul={least:8,most:48},ca=48,Ef=4,Wf=20;function da({rendered:e},t){let r=e;for(let n=0;r&&n<=Ef;n++,r=r.parent)if(t(r))return r;return null}function Tf(e){let{place:t}=e.
figure;if(!t||y(e.box)<=gr.most)return e;let{left:r,top:n,right:l,bottom:i}=Ve(e.matrix,...t),[o,a]=[l-r,i-n],s=Math.min(1,gr.most/Math.max(o,a)),u=new DOMMatrix().
scale(s,s,1,r,n).multiply(e.matrix);return{...e,matrix:u,clip:void 0,box:{left:r,top:n,right:r+s*o,bottom:n+s*a}}}function ha(e,t){let r=[],n=({pseudo:l,figure:i})=>`${l}\
 ${i.fill??i.stroke} ${i.opacity}`;for(let l of e.map(Tf)){let i=[y(l.box),b(l.box)];if(Math.min(...i)<gr.least||Math.max(...i)>gr.most)continue;let o=r.find(([
a])=>a?.source===l.source&&n(a)===n(l));o?o.push(l):r.push([l])}return r.flatMap(l=>t.of(l)??[])}var Rf=({name:e,role:t,parent:r})=>e==="th"||t==="columnheader"||
e==="td"&&r?.parent?.name==="thead";function Ff({element:e}){let t=e.childElementCount;if(t<2||t>Wf||Fe(e)?.childElementCount===t)return!1;let r=({children:i})=>[
0,1].map(o=>k(i[o])),n=i=>{if(!i||i.childElementCount<2||i.childElementCount>t+1)return!1;let[o,a]=[r(e),r(i)],s=({left:u,right:c,bottom:d},h)=>Math.abs(u-h.left)<
2&&Math.abs(c-h.right)<2&&h.top>=d-1;return I(...o)&&o.every((u,c)=>s(u,a[c]))},l=ee(e);return[l,l&&U(l)].some(i=>i&&n(ee(i))&&n(i))}var Pf=e=>e.childElementCount>
1&&!q(e,":scope > th:only-of-type");function jf(e,t){let r=new Map,n=new Set,l=new Map,i=({parent:s})=>!!s&&s.name==="div"&&W(l,s,()=>Ff(s)),o=({rendered:s})=>[
s,s.parent].find(u=>u&&i(u));e.forEach((s,u)=>{let c=s.text&&s.reason!=="text"?da(s,Rf)??o(s):null;if(!c?.parent||n.has(c)||!Pf(c.parent.element))return;n.add(c);
let d=ha(Q(c.element),t);r.set(c.parent,[...r.get(c.parent)??[],{control:u,arrows:d}])});let a=(s,{length:u})=>!l.get(s)||u>1&&!q(ee(s.element),"svg");return[...r].
flatMap(([s,u])=>u.some(({arrows:c})=>c.length)&&a(s,u)?[u]:[])}function zf(e,t){let r=e.flatMap((a,s)=>{let u=a.reason==="text"?null:a.content;return u&&a.text&&
!M(a.element,"[aria-expanded],[download]")?[{control:a,index:s,words:u}]:[]}),n=({control:a,words:s})=>ha(Af(a,s),t),l=[],i=[];r.forEach((a,s)=>{let u=Df(a.control),
c=!!u||a.control.rendered.role==="treeitem",d=u?k(u).height>4&&ge(u,{visibilityProperty:!0}):If(r[s+1]?.words,a.words),h=c||d?n(a):null;h?h.length&&l.push({control:a.
index,arrows:h,showsChildren:d,kind:c?"":yt(a.control.element)}):i.push(a)});let o=new Set(l.map(({kind:a})=>a).filter(Boolean));for(let a of o.size?i:[]){let s=yt(
a.control.element);o.has(s)&&l.push({control:a.index,arrows:n(a),showsChildren:!1,kind:s})}return l}function If(e,t){if(!e||b(t)>ca||Math.abs(b(e)-b(t))>4)return!1;
let[r,n]=[e.left-t.left,e.top-t.bottom];return r>=ul.least&&r<=ul.most&&n>-4&&n<1.5*b(t)}function Df(e){let t=da(e,({name:r})=>r==="li")?.element.lastElementChild;
return t&&M(t,"ul,ol,[role=group]")&&!t.contains(e.element)?t:null}function Af({element:e,rendered:t},r){let n={...r,bottom:Math.min(r.bottom,r.top+ca/2)},l=({box:a})=>I(
a,n)&&a.left+a.right<2*r.left&&a.right>r.left-1.5*ul.most,i=Q(e).filter(l),o=i.length||!t.parent||t.parent.element.childElementCount>5?null:t.parent.element;return o?
Q(o).filter(l):i}var Bf=e=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(Ye(e));function Hf(e,t,r,n,l){return l.forEach(({unnamed:i},o)=>{let{
element:a}=n[o];if(!i||Bf(a))return;let s=Q(a);Object.assign(i,Mt(s,e)),i.markup!==void 0&&(i.markup+=` ${St(s)}`)}),{signs:r.wire(e,t),headers:jf(n,e),treeNodes:zf(
n,e),drawings:e.wire}}var Vf=4e3;function _f(e,t,r){for(let n of e)!n.placed||n.text||n.pictured||(n.rendered.name==="select"&&Uf(n)?Yf(n,t):n.usable&&n.rendered.
outOfFlow&&qf(n)&&Gf(n,t,r))}var qf=({rendered:e,box:t,inner:r})=>(e.name==="a"||e.name==="button")&&!r.length&&j(t)>=Vf,Uf=({transparent:e,rendered:t})=>e||t.outOfFlow||
!K(t.style.color);function Yf(e,t){let r=Ie(e.subject)?.toLowerCase()??"";for(let{box:n,parts:l}of r?t:[]){if(!_(n,e.box))continue;let i=s=>G(e.box,n,8)||s.length===
r.length?` ${s.toLowerCase()} `.indexOf(` ${r} `):-1,o=l.findIndex(s=>typeof s=="string"&&i(s)>=0),a=l[o];typeof a=="string"&&(l[o]=(a.slice(0,i(a))+a.slice(i(a)+
r.length+1)).trim())}}function Gf(e,t,r){let n=(r.given(e.element)||r.implied(e.element)).toLowerCase(),l=({parts:s})=>s.filter(u=>typeof u=="string").join(""),
i=t.filter(({box:s,parts:u,hidden:c,rendered:d})=>!c&&G(e.box,s,4)&&d.pinned===e.rendered.pinned&&u.every(h=>typeof h!="object"||!h.control)),o=s=>n.includes(l(
s).toLowerCase()),a=i.findLast(s=>l(s).toLowerCase()===n)??i.find(s=>s.heading&&s.holder?.level==="block"&&(n?o(s):e.rendered.name==="a"));!a||t.some(s=>s!==a&&
Jf(a,s))||(e.drop(),e.text=l(a),a.parts.unshift(e.place()))}var Jf=(e,t)=>t.parts!==e.parts&&G(t.box,e.box)&&e.parts.every(r=>t.parts.includes(r)),Xf=class{constructor(e){
this.placement=e,this.controls=[],this.untaggedLinks=[]}node(e,t){return e.kind==="phrase"?this.phrase(e,t):this.group(e,t)}group(e,t){let{kind:r,rendered:n,frame:l,
region:i,unread:o,undrawn:a}=e,s=[];for(let p=0;p<e.children.length;p++){let f=this.node(e.children[p],t);f&&s.push(f)}let u=l!==void 0||i!==void 0;if(!s.length&&
!(u&&t(n,n.rect)))return null;let c=(e.item?Le.item:0)|(e.landmark?Le.landmark:0)|(n.style.direction==="rtl"?Le.rtl:0),d=r==="area"||r==="row"?V(this.placement,
e.box??n.rect):0,h=[r,c,d,V(this.placement,e.holder.rect),s];return(u||o||a)&&h.push({frame:l,region:i,unread:o,undrawn:a}),h}phrase(e,t){let{box:r,first:n,holder:l}=e;
if(!t(e.rendered,r))return null;Kf(e,this.untaggedLinks);let i=this.parts(e);if(!i.some(Zf))return null;let o=(e.wrapped?Le.wrapped:0)|(e.heading?Le.heading:0)|
(e.item?Le.item:0)|(e.undrawn?Le.undrawn:0);return[n.bottom<r.bottom-12?V(this.placement,n)[3]:0,o,V(this.placement,r),l?V(this.placement,l.rect):0,i]}parts({parts:e,
hidden:t}){let r=[],n=!1;for(let l=0;l<e.length;l++){let i=pa(e[l]),o=r.length?r[r.length-1]:void 0;if(typeof i=="object"){if(i.cell!==void 0)continue;let{control:a}=i;
n=!a||t&&!a.usable,a&&!n&&r.push(this.controls.push(a)-1)}else{if(t||i==="")continue;if(i===-1)o===-1?r.pop():r.push(i);else{let a=n&&(o===void 0||String(o).endsWith(
" "))?i.trimStart():i;n=!1,typeof o=="string"?r[r.length-1]=o+a:a&&r.push(a)}}}return r}},pa=e=>typeof e=="object"&&e.sign!==void 0?dt+e.sign+rr:e,Zf=e=>typeof e==
"string"?e.trim()!=="":e!==-1;function Kf({parts:e,rendered:t,hidden:r},n){if(r)return;let{cell:l}=t;l?.write(" ");for(let i=0;i<e.length;i++){let o=pa(e[i]);if(typeof o==
"string")l?.write(o);else{if(typeof o!="object")continue;o.cell!==void 0?(l=o.cell,l?.write(" ")):o.href?(n.push(o.href),l?.link(o.href)):l&&o.control&&(l.write(
Qf(o.control)),o.control.reason!=="text"&&l.link(xr(o.control.subject)))}}}function Qf({reason:e,subject:t,text:r}){let n=e==="text"||e==="editable"||r?"":Ie(t);
return n?` ${Ce(n)} `:""}var em=6,fa=30,tm=90,rm=600,yr=e=>O(e)[3]>.02,ta=([e,t,r])=>.3*e+.59*t+.11*r;function ra(e){let[t,r,n]=O(e);return t-r>80&&t-n>80}function nm(e){
let[t,r,n]=O(e);return n-t>=8&&n>=r&&yr(e)}function oe({chain:e,label:t,control:r}){let n=[],[l,i]=["",""];for(let{style:u,element:c}of e){yr(u.backgroundColor)&&
(l=u.backgroundColor),u.backgroundImage.includes("gradient")&&(l||=u.color),n.push(...lm(u),...im(c)),u.textDecorationLine.includes("underline")&&n.push("underl\
ine"),/ 0px 0px inset/.test(u.boxShadow)&&n.push("inset"),i+=u.boxShadow+u.outlineStyle;for(let d of["::before","::after"]){let h=getComputedStyle(c,d);h.content===
"none"||h.display==="none"||(i+=`${d}${h.backgroundColor}${h.opacity}`,ma(h,...om(h))&&n.push(`${d} ${h.backgroundColor}`))}}let{style:o}=t,a=(r?.rendered??t).style,
s=`${o.fontSize} ${a.paddingTop} ${a.paddingRight}`;return{fill:l,ink:o.color,opacity:t.opacity,weight:Number(o.fontWeight),lines:n,rest:i,size:s}}function lm(e){
return e.borderWidth==="0px"?[]:cr(e).flatMap(({side:t,width:r,colour:n})=>(r>1.5||r>0&&ce(O(n))>fa)&&yr(n)?[`${t} ${n}`]:[])}function im(e){let t=[];for(let r=U(
e),n=0;r&&n<4;r=ee(r),n++){if(U(r)||C(r))continue;let{width:l,height:i}=k(r),o=getComputedStyle(r);ma(o,l,i)&&t.push(`strip ${o.backgroundColor}`)}return t}function om({
width:e,height:t,transform:r}){let{a:n,d:l}=new DOMMatrixReadOnly(r);return[$(e)*n,$(t)*l]}function ma(e,t,r){let[n,l]=[Math.min(t,r),Math.max(t,r)];return n>1.5&&
n<=em&&l>=12?yr(e.backgroundColor)&&Number(e.opacity)>.5&&e.visibility==="visible":!1}function ga(e,t){let r=({fill:n,ink:l,opacity:i,weight:o,lines:a,rest:s})=>[
n,l,i,o,a,s].join();return r(e)===r(t)}function vr(e,t){let r=e.lines.filter(l=>!t.lines.includes(l)).length,n=Math.abs(ta(O(e.ink))-ta(O(t.ink)))>tm||O(e.fill||
"transparent")[3]>.8&&ce(O(e.fill))>3*fa;return{bar:r>0&&r<3,outline:r>=3,fill:e.fill&&e.fill!==t.fill?n?"solid":"tint":null,bold:e.weight>=t.weight+100&&e.weight>=
500}}var am=7,sm=4,um=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,cm=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,
dm=class ba{constructor(t,r,n){this.root=t,this.label=r,this.all=n,this.chain=[];for(let l=r;l&&l!==t.parent;l=l.parent)this.chain.unshift(l)}get control(){let{
control:t}=this.label;return t?.placed&&t.rendered.order>=this.root.order?t:null}get markup(){return this.knownMarkup??=this.chain.map(hm).join(" "),this.knownMarkup}get tokens(){
return this.knownList??=this.markup.split(/\s+/).filter(Boolean),this.knownList}byLastText(){return new ba(this.root,this.texts().at(-1)??this.label,this.all)}texts(){
let t=[];for(let r=this.root.order;t.length<sm&&this.all[r]?.within(this.root);r++)this.all[r]?.textCount&&t.push(this.all[r]);return t}};function wa(e){return Se(
e,t=>t.markup)}function hm(e){if(e.markup)return e.markup;let{element:t,name:r}=e,n=`<${r}>`;for(let l of ze(t)){if(um.test(l))continue;let i=g(t,l)??"";l==="cl\
ass"?n+=` ${i}`:l==="style"?n+=` style:${i.replaceAll(" ","")}`:n+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.test(i)?` ${l}=${i}`:` ${l}`}
return e.markup=n.replace(cm,""),e.markup}function pm(e){let t=new Array(e.length),r=n=>{for(let l=n;l&&!t[l.order];l=l.parent)t[l.order]=n};for(let n of e)n.textCount&&
r(n);for(let n of e)n.control?.rendered===n&&n.control.placed&&r(n);return t}function fm(e,t){let r=[],n=e.filter(l=>l.parent&&t[l.order]);for(let l of Se(n,i=>i.
parent)){if(l.length<2||l.length===2&&!l.every(o=>t[o.order]?.control)||l[0]?.parent?.name==="p"||!l.some((o,a)=>o.name===l[a+1]?.name||o.name===l[a+2]?.name))continue;
let i=l.map(o=>new dm(o,t[o.order],e)).filter(o=>o.chain.length<=am);i.length>1&&r.push(i)}return r}var mm=3,gm=120;function bm(e){let t=e.at(-1)?.root.name,r=e.
filter(({root:u,label:c})=>u.name===t&&!c.heading&&c.name!=="th"),n=wa(r),[l,i]=r;if(r.length<mm||n.length<2||n.length>4||n.length===r.length)return[];if(I(l.root.
rect,i.root.rect)||r.some(({root:u})=>b(u.rect)>gm))return[];let o=n.map(u=>u[0].texts()),a=o[0]?.length??0,s=r.some(u=>/unread|unseen/i.test(u.markup));if(o.some(
u=>u.length!==a)||a<2&&!s)return[];for(let u=0;u<a;u++){let c=o.map(p=>p[u]),d=c.map(p=>Number(p.style.fontWeight)>=rm);if(!d.includes(!0)||!d.includes(!1))continue;
let{fontSize:h}=c[0].style;return c.every(p=>p.style.fontSize===h&&wm(p))?new Set(c.map(xm)).size>1?[]:n.flatMap((p,f)=>d[f]?p.flatMap(m=>m.texts()[u]??[]):[]):
[]}return[]}var wm=({element:e,parent:t})=>!t?.textCount&&/\p{L}.*\p{L}/u.test(C(e)??"");function xm(e){let t=[];for(let r=e;r&&t.length<3;r=r.parent)r.name!=="\
b"&&r.name!=="strong"&&t.push(r.name);return t.join()}var ym=160,vm=4,Qe=e=>/^\s*\p{Nd}{1,4}\s*$/u.test(e??"")?Number(We(e??"")):null;function xa({element:e}){let t=r=>[
...r?.children??[]].filter(n=>Qe(C(n)));return[e.previousElementSibling,e.nextElementSibling].some(r=>t(r).length>1&&r?.childElementCount===e.childElementCount)}
function km(e,t){let r=[];for(let n of e){let l=r.at(-1)?.at(-1);l&&cl(n)>cl(l)&&I(l.rect,n.rect)?r.at(-1)?.push(n):r.push([n])}return r.flatMap(n=>n.length>1?$m(
n,t):[])}var cl=({element:e})=>Qe(C(e))??Number.NaN;function $m(e,t){let[r,n]=[e[0],e.at(-1)],l=r.parent;for(let s=0;l&&!n.within(l);s++)l=s<vm?l.parent:null;if(!l||
B(C(l.element)).length>ym||xa(l))return[];let i=e.map(cl),o=[];for(let s=l.order;t[s]?.within(l);s++){let u=t[s];if(!(!u.textCount||u.control?.placed&&u.control.
rendered.order>l.order))for(let c of u.element.childNodes){let d=c.nodeType===3?/^[^\p{L}\p{N}]*(\p{Nd}+)[^\p{L}\p{N}]*$/u.exec(c.data)?.[1]:"",h=d?Qe(d):null,p=e.
filter(({element:m})=>m.compareDocumentPosition(c)&4).length,f=h!==null&&(i[p-1]??h-1)===h-1&&(i[p]??h+1)===h+1;d&&f&&o.push([u,d])}}let a=([{style:s,opacity:u}])=>s.
textDecorationLine.includes("line-through")||s.cursor==="not-allowed"||u<.9*r.opacity;return o.length===1&&!o.some(a)?o:[]}var na=120,Mm=4,Sm=8,Cm=/aria-(current|selected|checked|pressed)/,
Lm=/aria-current=(?!false)|aria-selected=true/,br=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
Om=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,Nm=/hover|focus|highlight|odd|even|stripe/i,
Em=/(^|[-_])(info|notice|note|new|unread|unseen|warning|error|pinned|sticky)($|[-_])|(table|row)-primary/i,la=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;
function Wm(e){let t=e[0];if(e.every(n=>n.markup===t.markup))return[];if(e.some(n=>Cm.test(n.markup)))return Tm(e);let r=e.filter(ya);return r.length<2?[]:(Pm(r)??
zm(r)??Hm(r)??Um(r)??[]).filter(n=>!Am(n)).map(n=>[n,Rm(n)?"selected":"current"])}function Tm(e){return e.filter(t=>Lm.test(t.markup)&&ya(t)).map(t=>[t,t.markup.
includes("aria-selected=true")?"selected":"current"])}function ya({root:e,control:t,label:r}){return r.name==="input"||r.name==="textarea"||r.name==="select"?!1:
b(e.rect)<=na?!0:e.name==="li"&&!!t&&b(t.rendered.rect)<=na&&!!q(e.element,"ul,ol")}var ie=({root:e})=>e.name==="tr"&&e.element.childElementCount>1||e.role==="r\
ow";function Rm(e){return ie(e)||e.chain.some(({role:t})=>t==="tab"||t==="option"||t==="treeitem")?!0:e.control?.rendered.name!=="a"&&!Ot(e)&&$a(e).some(t=>/selected|chosen/i.
test(t))}var wr=({chain:e})=>e.map(t=>t.name).join();function Fm(e,t){if(t.control&&!e.control&&e.chain.length<=t.chain.length)return e.root.name===t.root.name||
e.chain.length===1;if(!e.label.textCount&&Math.abs(b(e.root.rect)-b(t.root.rect))>b(t.root.rect)/2)return!1;let r=e.tokens.filter(o=>!br.test(o)),n=r.filter(o=>t.
tokens.includes(o)).length,l=e.root.name===t.root.name&&Math.abs(e.chain.length-t.chain.length)<=1,i=Math.max(r.length,t.tokens.length)-n;return l&&e.control?.rendered.
name===t.control?.rendered.name&&(i<=n||(e.chain.length<=2||e.root.name==="li")&&!!e.control)}function va(e,t){let r=oe(e);return t.length>0&&[t[0],t.at(-1)].some(
n=>!ga(r,oe(n)))}function ka(e,{label:t}){let r=l=>l.toLowerCase().replace(/\P{L}/gu,""),n=r(C(t.element)??"");return n.length>3&&r(e).includes(n)&&!br.test(`-${n}\
-`)}function Pm(e){let t=Ue(H(e[0].root.element)),r=({control:a})=>{let s=a?.rendered.name==="a"?a.element:null;return!!s&&(s.href===t||s.href===t.split("#")[0])&&
!/^#?$/.test(be(s)??"")},[n,l]=e.filter(r);if(!n?.label.textCount||l)return null;let{fontSize:i}=n.label.style,o=e.filter(a=>a!==n&&wr(a)===wr(n));return o.length>
1&&o[0]?.label.style.fontSize===i&&va(n,o)?[n]:null}function $a(e){return br.test(e.markup)?e.tokens.filter(t=>br.test(t)&&!Om.test(t)&&!ka(t,e)&&jm(t,e)):[]}function jm(e,{
root:t}){let r=`.${CSS.escape(e)}`;return M(t.element,r)||!q(t.element,`${r} ~ ${r}`)}function zm(e){let t=new Map;for(let s of e)for(let u of new Set($a(s)))t.
set(u,[...t.get(u)??[],s]);let[r,n]=[...t].sort((s,u)=>s[1].length-u[1].length)[0]??[];if(!r||!n)return null;let l=e.filter(s=>!n.includes(s)),i=n[0],o=/selected|chosen/i.
test(r)||!!i.control&&!ie(i)&&n.length<=l.length;if(n.length>1&&!o||!i.control&&!Ot(i)&&!l.some(s=>s.control)&&!Bm(i,l)||/active|on/i.test(r)&&(Dm(i,l)||l.every(
Im)))return null;let a=l.filter(s=>Fm(i,s));return(a.length>1||2*a.length>=l.length)&&va(i,a)?n:null}var Im=({control:e})=>e?.rendered.name==="a"&&/default|not-allowed/.
test(e.rendered.style.cursor);function Dm(e,t){let r=t.at(-1);if(!r)return!1;let{bar:n,outline:l,fill:i,bold:o}=vr(oe(e),oe(r));if(n||l||i||o)return!1;let a=({chain:c})=>c.
some(({element:d})=>Xe(d).some(({content:h})=>/^"[^"]*\p{L}{2}/u.test(h))),s=([c=0,d=0,h=0]=[])=>d>c+40&&d>h+20,u=({root:c})=>Q(c.element).some(d=>s(Ke([d])));return ie(
e)||[a,u].some(c=>c(e)&&!c(r))}function Am({control:e}){return!e||e.rendered.name==="a"||/^(tab|treeitem)$/.test(e.rendered.role??"")?!1:e.rendered.name==="summ\
ary"||g(e.element,"aria-expanded")==="true"}var Ot=({label:e})=>Qe(C(e.element))!==null;function Bm(e,t){let r=t.findLast(a=>a.root.name===e.root.name);if(!r)return!1;
let{bar:n,outline:l,fill:i,bold:o}=vr(oe(e),oe(r));return n||l||!!i||!ie(e)&&(o||I(e.root.rect,r.root.rect))}function Hm(e){let t=e.filter(c=>Ot(c)&&c.texts().length===
1),r=t.length>2&&t.length>=e.length-6&&_m(t)&&!ie(e[0]),n=r?t:e,l=wa(n).reduce((c,d)=>d.length>c.length?d:c),i=n.filter(c=>c.markup!==l[0]?.markup);if(l.length<
2||i.length>=l.length||i.length>Mm)return null;let[o,a]=l.filter(c=>!M(c.root.element,":hover"));if(!o||!o.control&&!r||ie(o)&&o.control?.rendered.name==="a")return null;
let s=oe(o);if(a&&!ie(o)&&oe(a).fill!==s.fill)return null;let u=i.filter(c=>{let d=c.tokens.filter(f=>!o.tokens.includes(f));if(!r&&d.some(f=>Nm.test(f)&&!f.includes(
":")||ka(f,c))||!r&&(wr(c)!==wr(o)||!c.control!=!o.control))return!1;let h=oe(c),p=vr(h,s);return p.fill==="tint"&&!p.bar&&!p.bold&&h.ink===s.ink&&M(c.root.element,
":hover")&&!ie(c)?!1:r?Vm(p,h,s)||!c.control&&!!o.control&&!Ma(h,s):d.some(f=>Em.test(f)&&!f.includes(":"))&&(ie(c)||!p.bar)?!1:ie(c)?nm(h.fill)&&!!p.fill&&!p.bold&&
c.label.name!=="th":h.size===s.size&&qm(p,h,c,n,d.join())});return u.length===1||u[0]&&ie(u[0])?u:null}var Ma=(e,t)=>e.opacity<.9*t.opacity||O(e.ink)[3]<.5;function Vm({
bar:e,outline:t,bold:r,fill:n},l,i){let o=ce(O(l.ink))>ce(O(i.ink))+40,a=Number.parseFloat(l.size)>Number.parseFloat(i.size),s=o||a||l.opacity>i.opacity||l.rest.
length>i.rest.length;return(e||t||r||!!n||s)&&!Ma(l,i)}function _m(e){let t=e.map(({label:l})=>Qe(C(l.element))),[{root:r},n]=[e[0],e.at(-1)];return!(!I(r.rect,
n.root.rect)||r.role==="gridcell"||r.parent&&xa(r.parent))&&t.every((l,i)=>!i||l>t[i-1])}function qm({bar:e,fill:t,bold:r},n,l,i,o){let a=i.indexOf(l),[s,u]=[a===
0,a===i.length-1],[c,d]=[l.root.rect,i[s?1:a-1].root.rect],h=I(c,d);if(l.label.heading||Ot(l))return!1;if(l.control?.rendered.role==="tab")return e||r||!!t;if(t===
"solid"){let f=h&&Math.max(c.left-d.right,d.left-c.right)<=2,m=!u&&(h?!s&&i.length>3:l.control?.rendered.name==="a");return!ra(n.fill)&&(f||m)&&(r||!la.test(o)||
f)}if(e)return!0;if(ra(n.ink)||la.test(o.replace(/\b(text|bg)-\w+/g,"")))return!1;let p=l.texts().filter(({element:f})=>/\p{L}/u.test(C(f)??"")).length>1;return t===
"tint"&&(h||!p)||r&&!s&&!u&&i.length>3&&l.texts().length===1}function Um(e){let[t,r]=e,n=e.at(-1);if(e.length<3||e.length>Sm||e.some(u=>u.root.name!==t.root.name)||
(C(n.root.element)??"").trim().match(/^\d(?!\d)/)?.[0]!==String(e.length)||n.root.name==="td"||ie(n)||e.every(Ot)&&n.texts().length===1||!I(t.root.rect,r.root.rect)&&
n.root.parent?.name!=="ol")return null;let l=e.map(u=>u.markup),i=l.findLastIndex(u=>u!==n.markup),o=i===e.length-2&&l.slice(0,-1).every(u=>u===t.markup),a=o?n:
e[i];if(!o&&l.slice(0,i).some(u=>u!==t.markup||u===a.markup))return null;let s=u=>{let c=oe(u(a)),{bar:d,outline:h,fill:p,bold:f}=vr(c,oe(u(o?t:n)));return(d||h||
!!p||f)&&(a===t||!ga(c,oe(u(t))))};return s(u=>u)||s(u=>u.byLastText())?[a]:null}function Ym(e,t,r){let n=new Map,l=new Map,i=(s,u,c)=>{let d=c??l.get(s)??ia(s,
t);c||l.set(s,d),n.set(d,[...n.get(d)??[],u])},o=pm(e);for(let s of fm(e,o)){let u=Wm(s);for(let[{label:c,control:d},h]of u)i(c,h,d);for(let c of bm(s))u.some(([
d])=>c.within(d.root))||i(c,"bold",null)}let a=r.filter(({text:s,placed:u,rendered:c})=>u&&c.name==="a"&&Qe(s));for(let[s,u]of km(a.map(({rendered:c})=>c),e))[...n.
keys()].some(({rendered:c})=>c.within(s.parent??s)||s.within(c))||n.set(ia(s,t,u),["current"]);for(let s of e){let u=s.marked?g(s.element,"aria-sort"):null,c=o[s.
order];!c||u!=="ascending"&&u!=="descending"||i(c,u,c.control?.placed&&c.control.rendered.within(s)?c.control:null)}return n}function ia(e,t,r=C(e.element)){let n=new $e(
e.element,e,"text",null);n.usable=!1;let l=n.place(),i=B(r).toLowerCase(),o=d=>typeof d=="string"&&!!d.trim()&&(`${i} `.startsWith(`${d.toLowerCase()} `)||d.replace(
/[^\p{L}\p{N}]/gu,"")===i),a=t.findLast(({box:d,parts:h})=>_(d,e.rect)&&h.some(o)),s=a?.parts.findIndex(o)??-1,[,u="",c]=/^([|·•,[]\s*)(.+)$/s.exec(String(a?.
parts[s]))??[];return c?a?.parts.splice(s,1,u,l,c):a?.parts.splice(s,0,l),n}var Gm=28,Jm=160,dl=300,Xm=`[itemprop],[typeof] [property],[data-label],[data-title]\
,[data-th],${rl}`,oa={time:"datetime",data:"value",ol:"start"};function Zm(e,t,r,n){let l=new Map(r.map((p,f)=>[p,f])),i=tg(e,t,r),o=e.writer.written.filter(({phrase:p})=>!p?.
hidden),a=new Uint8Array(e.allRendered.length),s=p=>{for(let f=p;f&&!a[f.order];f=f.parent)a[f.order]=1};for(let{rendered:p,text:f}of o){s(p);let m=/(…|\.\.\.)$/.
test(f)&&Km(p,f);m&&i.set(p,{...i.get(p),title:m})}for(let[p,{itemprop:f,label:m,...w}]of i)Object.keys(w).length&&s(p);let u=[],c=new Int32Array(e.allRendered.
length),d=0,h=p=>{for(let f=o[d];f&&f.elementsBefore<=p;f=o[++d]){let m=(f.tag&&l.get(f.tag))??-1;u.push([c[f.rendered.order],V(n,f.box),...Qm(f),m])}};for(let p of e.
allRendered)h(p.order),a[p.order]&&(c[p.order]=u.length,u.push(eg(p,p.parent?c[p.parent.order]:-1,i,n)));return h(e.allRendered.length),JSON.stringify(u)}function Km(e,t){
let r=t.replace(/\s*(…|\.\.\.)$/,"").toLowerCase(),n=[e,e.parent,e.parent?.parent].flatMap(i=>i?.element??[]).flatMap(i=>[g(i,"title"),g(i,"aria-label")]),l=U(
e.element)?null:C(e.element);return[...n,l].map(i=>F(i)).find(i=>i.length<=dl&&i.toLowerCase().startsWith(r)&&!/(…|\.\.\.)$/.test(i))}var Qm=({text:e,joint:t,
indent:r,isStruck:n})=>[t===null&&r?r+e:e,t,Number(n)];function eg(e,t,r,n){let{element:l,name:i,role:o,level:a,position:s}=e,u=r.get(e)??{},c=i==="a"?xr(l):void 0;
c&&c.length<=Ct&&(u.href=c),o&&(u.role=o),s==="fixed"&&(u.floats=!0);let{rowSpan:d}=l;(i==="td"||i==="th")&&d>1&&(u.rowSpan=d);let h=o==="heading"?"aria-level":
Object.hasOwn(oa,i)&&oa[i];u.value=h&&g(l,h)?.slice(0,dl)||void 0,u.image&&(u.title=F(g(l,"alt")).slice(0,dl)||void 0),e.textCount&&(u.size=Number.parseFloat(e.
style.fontSize),u.bold=Number(e.style.fontWeight)>500||void 0);let p=g(l,"id"),f=(g(l,"class")??"").slice(0,Jm)+(p?` #${p}`:""),m=a!=="inline"||!e.hasWords?V(n,
e.rect):0;return[t,m,i,f,u]}function tg(e,t,r){let n=new Map,l=(o,a)=>n.set(o,{...n.get(o),...a}),i=new Set(E(t,Xm));r.forEach(({rendered:o,reason:a},s)=>{a!=="\
text"&&l(o,{controls:[...n.get(o)?.controls??[],s]})}),e.frames.forEach((o,a)=>{l(o,{frame:a})}),e.signs.all.forEach(({rendered:o,kind:a},s)=>{a!=="listed"&&a!==
"generated dot"&&a!=="written dot"&&l(o,{sign:dt+s+rr})});for(let o of e.allRendered){let a=i.size>0&&i.has(o.element);if(!o.inScope||!a&&o.name!=="img")continue;
let{element:s}=o,u=rg(o,e)?nl(o):"";if(u&&l(o,{image:u}),!a)continue;let c=g(s,"data-label")??g(s,"data-title")??g(s,"data-th"),d=g(s,"itemprop")??g(s,"property")??
void 0;l(o,{itemprop:d,label:c??void 0})}return n}function rg(e,{clipping:t}){let{rect:r,element:n,style:l}=e,i=e.name==="img"&&!n.naturalWidth?Math.max(y(r),b(
r))||1/0:Math.min(y(r),b(r)),o={...r,right:r.right+1,bottom:r.bottom+1};return i>=Gm&&l.visibility==="visible"&&_(o,t.ofBox(e).reach)}var ng="A document was sti\
ll loading. Read again for the rest of it.";function Sa(e,t,r){return ye(e)?new og(e,t,r).capture():ig(e)}function lg({readyState:e,contentType:t}){return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.
test(t)?[`The document is a file of type ${t}, which has no text in its DOM. Read it by OCR, or download it.`]:e==="loading"?[ng]:[]}function ig(e){let[t,r]=[Ue(
e),it(e)];return{url:t,title:r,viewport:[0,0,0,0],page:[0,0,0,0],content:null,layers:[],modal:!1,dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],
covered:[],pixelRatio:1,lazy:!1,warnings:[]}}var og=class{constructor(e,t,r){this.document=e,this.options=t,this.leads=r,this.paths=new or,this.names=new ct,this.
states=new Map;let n=fe(e);this.placement=t.placement??[n.scrollX,n.scrollY,1,1],this.walk=new ll(e,t),this.drawings=new An(e),this.toggles=new Vn(this.drawings)}capture(){
let{walk:e,placement:t}=this;Nn(this.document,this.options);let r=e.run();for(let m of e.suspects.take())this.leads.hosts.push(m);let n=new yf(e.allRendered,e.positioned,
e.controls.filter(m=>m.placed),e.clipping);this.settleControls(n);let l=n.modal&&this.options.onHover&&!this.options.blocked?this.backdrop():null;for(let m of e.
phrases)m.hidden=n.hides(m.rendered,m.box,m.first,this.options.viewportOnly);for(let m of this.options.pixels?e.phrases:[])m.undrawn=!_(m.box,e.clipping.ofContent(
m.rendered).drawn);_f(e.controls,e.phrases,this.names),this.states=Ym(e.allRendered,e.phrases,e.controls);let i=e.frames.map(m=>this.frame(m,n)),o=this.options.
scope?.length===1?e.scope.root:null,a=new Xf(t),{modal:s}=n,u=(m,w)=>s&&!n.barrierOf(m,w),c=(m,w)=>!u(m,w),d=[...e.layers.map(([,m])=>m),...r?[r]:[]],h=s?d.map(
m=>a.node(m,u)).filter(m=>m!==null):[];l&&h.length&&h.push(a.node(l,()=>!0));let p=e.layers.flatMap(([m,w])=>{let v=a.node(w,c);return v?[{node:v,place:m.rect.top<
b(e.clipping.viewport)/2?"before":"after"}]:[]}),f={url:Ue(this.document),title:it(this.document),viewport:V(t,e.clipping.viewport),page:V(t,e.clipping.page),content:r&&
a.node(r,c),layers:p,modal:s,dialog:h,controls:this.describeAll(a.controls),structure:this.options.structure?Zm(e,this.document,a.controls,t):void 0,declared:this.
options.structure&&!this.options.placement?JSON.stringify(Of(this.document)):void 0,frames:i,regions:e.regions.map(m=>this.region(m,n)),tables:e.tables.wire(),untaggedLinks:a.
untaggedLinks,covered:this.covered(),pixelRatio:devicePixelRatio,lazy:e.flows.lazy,scope:o?V(t,k(o)):void 0,warnings:lg(this.document)};return{...f,looks:Hf(this.
drawings,this.toggles.found,e.signs,a.controls,f.controls)}}settleControls(e){let{controls:t,writer:r}=this.walk;for(let n of t)!n.placed||n.reason==="text"||(n.
labelled=r.labelled.has(n.subject),n.usable&&=!this.options.blocked&&(n.reason==="hover"?!e.barrierOf(n.rendered,n.box):e.reaches(n)));e.finish(),Fn(t),Pn(t);for(let n of t)
n.usable||ug(n)||(n.slot&&(n.slot.href=xr(n.subject)),n.drop())}backdrop(){let e=Rn(ye(this.document)),t=this.walk.allRendered.find(a=>a.element===e),r=e&&Tn(e),
n=this.walk.controls.find(a=>a.element===e&&a.placed);if(!t?.inScope||!r||n&&!n.weak)return null;n?.drop(),Wn.add(t.element);let[l,i]=[new $e(t.element,t,"backd\
rop",null),new $t([])];l.box={left:r[0]-8,top:r[1]-8,right:r[0]+8,bottom:r[1]+8};let o={...l.box,top:this.walk.clipping.viewport.bottom-1,bottom:this.walk.clipping.
viewport.bottom};return i.add({parts:[l.place()],first:o,last:o,box:o,rendered:t,atom:!0,space:""}),i.close(),i.nodes[0]??null}covered(){let{controls:e,phrases:t}=this.
walk,r=e.flatMap(l=>l.usable||l.disabled?[]:vt(l.element)??[]),n=t.flatMap(l=>l.hidden?l.parts.filter(i=>typeof i=="string"):[]);return[...r,...n]}describeAll(e){
let t=e.map(i=>this.control(i)),r=new Map;for(let{href:i}of t)r.set(i,(r.get(i)??0)+1);let n=[];t.forEach((i,o)=>{let a=e[o];if(a.reason==="backdrop"&&(i.key=Je(
a.element)),!a.usable||a.reason==="backdrop")return;let s=r.get(i.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.test(i.href??""),{element:u,rendered:c,reason:d,stretch:h,
node:p,span:f}=a,m=d==="hidden-field"||d==="editor"?c.element:u;n.push({wire:i,element:u,shown:m,rendered:c,identifiedByAddress:s,part:h,node:p,span:f})});let l=W(
ag,this.document,()=>++sg);return Ln(n,l,this.names).forEach((i,o)=>{n[o].wire.key=i}),t}control(e){let{trees:t,closed:r}=this.paths.of(e.element),n=nf(e,this.names,
this.toggles,this.states.get(e));return n.box=V(this.placement,e.box),this.options.pixels&&this.addDrawn(n,e),n.path=t,n.closed=r||void 0,n}addDrawn(e,{element:t,
rendered:r,box:n,content:l,reason:i}){let o=(i==="text"?this.walk.clipping.ofContent(r):this.walk.clipping.ofBox(r)).drawn,a=r.level==="inline"&&l&&i!=="text"?[
...Zt(t)]:[],s=a.length>1?a.find(c=>c.width>2&&_(c,o)):void 0,u=R(s??n,o);A(u)||(e.drawn=V(this.placement,u),e.words=l?V(this.placement,R(l,u)):void 0)}drawnPart(e){
return V(this.placement,R(e.rect,this.walk.clipping.ofBox(e).drawn))}isReachable(e,t){return!this.options.blocked&&!e.inert&&t.reaches(new $e(e.element,e,"nativ\
e",null))}region(e,t){return{key:Je(e.element),kind:e.name,box:V(this.placement,e.rect),drawn:this.drawnPart(e),usable:!t.barrierOf(e,e.rect)&&!this.options.blocked&&
!e.inert,...qn(e,this.placement)}}frame(e,t){let{element:r,rect:n}=e,l=jn(r,n),i={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.
scope.slice(1):null,placement:zn(this.placement,l),window:this.options.viewportOnly?In(l,R(n,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.
test(g(r,"scrolling")??""),blocked:!this.isReachable(e,t)},{trees:o,closed:a}=this.paths.of(r),s=Dn(r);return{key:Je(r),path:o,closed:a||void 0,source:(g(r,"src")??
"").slice(0,200),drawn:this.drawnPart(e),options:i,capture:s&&Sa(s,i,this.leads)}}},ag=new WeakMap,sg=0;function ug(e){return e.reason==="hidden-field"?e.disabled||
!!Ie(e.subject):e.weak||e.transparent&&!e.disabled?!1:e.disabled||Z(e.rendered.name)&&!e.text}function Ca(e){let t=[];for(let r=De(e);r?.isConnected;){if(t.unshift(
r),H(r)===document)return t;r=fe(H(r))?.frameElement??null}return[]}function cg(e){let t=new or;return Ca(e).map(r=>t.of(r))}function dg(e){return Ca(e).map(ar)}
var hg=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog","grid","treegrid","table","listbox","tree","menu","tabpanel","region","list"].
map(e=>`[role=${e}]`).join()}`;function pg(e){let t=sr(e);if(nr(t))return t;let r=C(t)?.length??0,n=t;for(let l=N(t);l&&x(l)!=="html";l=N(l)){n=l;let i=l.scrollHeight>
l.clientHeight+1&&/auto|scroll/.test(getComputedStyle(l).overflowY),o=!!me(t,bt)&&(C(l)?.length??0)>r+40;if(i||o||M(l,hg))break}return Je(n)}var Lt={hosts:[]};function fg(e,t,...r){
e.clearOverlay&&ut(),Lt={hosts:[]};try{let n=JSON.stringify(un(t??[],r,()=>Sa(document,e,Lt)));return n.includes("\\ud")?n.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):
n}catch(n){if(n instanceof _e)return JSON.stringify(n.message);throw n}finally{t||(Lt.hosts=[])}}function mg(){return Lt.hosts.length?Lt.hosts.splice(0):null}function gg(...e){
e.forEach(tr)}function bg(){return document.readyState==="loading"}return Wa(wg);})();
return exported;
})
