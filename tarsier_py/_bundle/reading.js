(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
var exported=(()=>{var lr=Object.defineProperty;var Bo=Object.getOwnPropertyDescriptor;var Ho=Object.getOwnPropertyNames;var Vo=Object.prototype.hasOwnProperty;var In=(e,t)=>{for(var r in t)lr(e,r,{get:t[r],enumerable:!0})},_o=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let l of Ho(t))!Vo.call(e,l)&&
l!==r&&lr(e,l,{get:()=>t[l],enumerable:!(n=Bo(t,l))||n.enumerable});return e};var qo=e=>_o(lr({},"__esModule",{value:!0}),e);var Xf={};In(Xf,{addClosedRoots:()=>Gf,addressesTo:()=>Vf,capture:()=>Uf,elementOf:()=>Fe,isLoading:()=>Jf,pathsTo:()=>Hf,regionAround:()=>qf,removeOverlay:()=>Ze,
shared:()=>En,showOverlay:()=>Vr,staleness:()=>an,takeSuspectHosts:()=>Yf});var En={};In(En,{$:()=>G,$a:()=>Jt,A:()=>O,Aa:()=>Jr,Ab:()=>ct,B:()=>Pl,Ba:()=>Gl,Bb:()=>bn,C:()=>Xe,Ca:()=>Ce,Cb:()=>ht,D:()=>re,Da:()=>P,Db:()=>Zt,E:()=>L,Ea:()=>at,
Eb:()=>wn,F:()=>be,Fa:()=>it,Fb:()=>De,G:()=>z,Ga:()=>M,Gb:()=>un,H:()=>Dt,Ha:()=>Me,Hb:()=>$e,I:()=>zr,Ia:()=>ut,Ib:()=>ft,J:()=>jl,Ja:()=>_e,Jb:()=>mt,K:()=>Il,
Ka:()=>cn,Kb:()=>Or,L:()=>Dr,La:()=>kn,Lb:()=>Wi,M:()=>Dl,Ma:()=>Kt,Mb:()=>Ti,N:()=>At,Na:()=>$n,Nb:()=>Nn,O:()=>Ar,Oa:()=>Sn,P:()=>Br,Pa:()=>hn,Q:()=>Al,Qa:()=>dn,
R:()=>Bt,Ra:()=>pn,S:()=>Hr,Sa:()=>fn,T:()=>Vr,Ta:()=>D,U:()=>Ze,Ua:()=>mn,V:()=>ve,Va:()=>gn,W:()=>W,Wa:()=>ke,X:()=>Bl,Xa:()=>Qe,Y:()=>E,Ya:()=>Ht,Z:()=>Le,Za:()=>Vt,
_:()=>Ke,_a:()=>Gt,a:()=>S,aa:()=>v,ab:()=>He,b:()=>te,ba:()=>b,bb:()=>Ls,c:()=>br,ca:()=>I,cb:()=>Os,d:()=>C,da:()=>B,db:()=>Ts,e:()=>_,ea:()=>de,eb:()=>Rs,f:()=>x,
fa:()=>N,fb:()=>nt,g:()=>U,ga:()=>J,gb:()=>lt,h:()=>ce,ha:()=>H,hb:()=>Yt,i:()=>Pr,ia:()=>q,ib:()=>Fa,j:()=>xe,ja:()=>we,jb:()=>ln,k:()=>Fl,ka:()=>V,kb:()=>Ja,l:()=>Je,
la:()=>_r,lb:()=>on,m:()=>Ae,ma:()=>_t,mb:()=>di,n:()=>ye,na:()=>Z,nb:()=>sn,o:()=>jr,oa:()=>se,ob:()=>ot,p:()=>F,pa:()=>qt,pb:()=>st,q:()=>m,qa:()=>gs,qb:()=>Fe,
r:()=>Te,ra:()=>ws,rb:()=>eu,s:()=>k,sa:()=>et,sb:()=>tu,t:()=>It,ta:()=>Be,tb:()=>Xt,u:()=>$,ua:()=>K,ub:()=>ru,v:()=>he,va:()=>rt,vb:()=>nu,w:()=>X,wa:()=>Re,
wb:()=>an,x:()=>Y,xa:()=>Ur,xb:()=>pt,y:()=>oe,ya:()=>Yr,yb:()=>Ci,z:()=>zt,za:()=>Gr,zb:()=>wu});function T(e,t){let r=Object.getOwnPropertyDescriptor(e,t)?.get;
return Function.prototype.call.bind(r)}var S=T(Node.prototype,"nodeType"),le=T(Node.prototype,"firstChild"),ie=T(Node.prototype,"nextSibling"),Uo=T(Node.prototype,
"previousSibling"),te=T(Node.prototype,"parentNode"),br=T(Node.prototype,"isConnected"),C=T(Node.prototype,"textContent"),_=T(Node.prototype,"ownerDocument"),x=T(
Element.prototype,"localName"),Fr=T(Element.prototype,"namespaceURI"),U=T(Element.prototype,"firstElementChild"),ce=T(Element.prototype,"nextElementSibling"),Pr=T(
Element.prototype,"previousElementSibling"),Yo=T(Element.prototype,"shadowRoot"),xe=T(Document.prototype,"documentElement"),Fl=T(Document.prototype,"body"),Je=T(
Document.prototype,"title"),Ae=T(Document.prototype,"URL"),ye=T(Document.prototype,"defaultView"),jr=T(Document.prototype,"scrollingElement"),Go=T(Element.prototype,
"assignedSlot"),F=1,ue=3,Jo=4,Xo=9,We=11,jt="http://www.w3.org/1999/xhtml",Ne=Element.prototype,m=(e,t)=>Ne.getAttribute.call(e,t),Te=e=>Ne.getAttributeNames.call(
e),k=e=>Ne.getBoundingClientRect.call(e),It=e=>Ne.getClientRects.call(e),$=(e,t)=>Ne.matches.call(e,t),he=(e,t)=>Ne.closest.call(e,t),X=(e,t)=>Ne.querySelector.
call(e,t),wr=(e,t)=>Node.prototype.contains.call(e,t),Y=e=>Node.prototype.getRootNode.call(e),oe=(e,t)=>Ne.checkVisibility.call(e,t),zt=e=>oe(e,{visibilityProperty:!0,
opacityProperty:!0});function O(e,t){let r=S(e);return(r===F?Element:r===We?DocumentFragment:Document).prototype.querySelectorAll.call(e,t)}function Pl(e,t,r){return(S(
e)===We?ShadowRoot:Document).prototype.elementFromPoint.call(e,t,r)}var Xe=new WeakMap;function re(e){return Yo(e)??Xe.get(e)??null}function L(e){let t=te(e);return t?
S(t)===We?t.host??null:S(t)!==F?null:Go(e)??Zo(e,t)??t:null}function Zo(e,t){let r=Xe.get(t);if(r)return[...O(r,"slot")].find(n=>n.assignedNodes().includes(e))}
function be(e,t){for(let r=e;r;r=L(r))if(r===t)return!0;return!1}function Mt(e){return/[^\S ]| {2}/.test(e)?e.replace(/\s+/g," "):e}function z(e){return e?Mt(e).
trim():""}function Ir(e,t,r){let n=t==="slot"?e.assignedNodes?.():null;if(n?.length)return n;if(t==="details"&&!e.open)return[...O(e,":scope > summary")].slice(
0,1);let l=[];for(let i=le(r??e);i;i=ie(i))l.push(i);return l}function Dt(e){let t=_(e);if(!br(e)||t===document)return br(e);let r=ye(t);return!!r&&Object.getPrototypeOf(
r)!==null&&r.document===t}function zr(e){for(let t=le(e);t;t=ie(t))if(S(t)===ue&&/\S/.test(t.data))return!0;return!1}var xr=new WeakSet,jl=new WeakSet,Il=50,zl=4,
Ko=3;function Dr(e){return jl.has(e)?!0:(xr.has(e)||xr.has(L(e)??e))&&Dl(e)}function Dl(e){let t=r=>!/absolute|fixed/.test(getComputedStyle(r).position);return e.
clientHeight>=Il&&Br(e).length>0&&At(e).some(r=>t(r)&&k(r).height>0)}function At(e,t=5){let r=[];for(let n=U(e);n&&r.length<t;n=ce(n))r.push(n);return r}function Ar(e){
let{top:t,bottom:r,height:n}=k(e),l=e;for(let i=0;l&&i<Ko;i++){l=At(l).find(s=>k(s).height>.9*n);let o=l&&k(l);if(o&&t-o.top>e.scrollTop+zl)return[t-o.top,o.bottom-
r]}return[e.scrollTop,e.scrollHeight-e.clientHeight-e.scrollTop]}function Br(e){let t=Ar(e);return["above","below"].filter((r,n)=>t[n]>zl)}var Al=e=>Ar(e)[0]!==
e.scrollTop||At(e).some(t=>k(t).height>e.clientHeight&&getComputedStyle(t).transform!=="none"),ir=new Map,Ct=new Set;function Bt(e){for(let t=Y(e);S(t)===We;t=Y(
t.host)){let r=t;if(!r.host)return;r.mode==="closed"&&Xe.set(r.host,r)}}function Hr(e,t,r){t.forEach((l,i)=>{ir.set(e[e.length-t.length+i],new WeakRef(l)),Bt(l)});
let n=new Set(e);for(let[l,i]of ir){let o=n.has(l)?i.deref():void 0;o?S(o)===F&&(l<0?xr:Ct).add(o):ir.delete(l)}try{return r()}finally{Ct.clear()}}var Qo=Object.
entries({all:"initial",display:"block",position:"absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),Lt=null,es=e=>e===Lt;function Vr(e,t,r){
Ze();let n=or("");for(let[i,o]of Qo)n.style.setProperty(i,o,"important");n.setAttribute("aria-hidden","true");let l=n.attachShadow({mode:"closed"});for(let{outline:i,
colour:o}of e)l.append(or(`${zn(i)};border:${r}px solid ${o}`));for(let{label:i,colour:o,ink:s,text:a}of e){let u=`font:${t}px/${i[3]-i[1]}px sans-serif;text-al\
ign:center;white-space:nowrap`;l.appendChild(or(`${zn(i)};${u};overflow:hidden;background:${o};color:${s}`)).append(a)}Lt=n,xe(document)?.append(n),n.popover="m\
anual",n.showPopover?.()}function Ze(){Lt?.remove(),Lt=null}function or(e){let t=Document.prototype.createElementNS.call(document,jt,"tarsier-tags");return t.style.
cssText=e,t}function zn([e,t,r,n]){let l=`width:${r-e}px;height:${n-t}px`;return`position:absolute;box-sizing:border-box;left:${e}px;top:${t}px;${l}`}var ts=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function ve(e){return/[^\t\n -~]/.test(e)?e.replace(ts,"$1"):e}function Dn(e){let t=ve(e),r=t.trim();return r.length===t.length?{lead:"",body:r,trail:""}:{lead:t.
slice(0,t.length-t.trimStart().length),body:r,trail:t.slice(t.trimEnd().length)}}var W=e=>e?z(ve(e)):"";function Bl(e,t){let r=n=>/\d/.test(n??"");for(let n=t.indexOf(
e);n>=0;n=t.indexOf(e,n+1))if(!(r(e[0])&&r(t[n-1]))&&!(r(e.at(-1))&&r(t[n+e.length])))return n;return-1}function E(e,t,r){let n=e.get(t);return n===void 0&&(n=r(),
e.set(t,n)),n}function Le(e,t){let r=new Map;for(let n of e)E(r,t(n),()=>[]).push(n);return[...r.values()]}var An=60,rs=new Set(["script","style","noscript","te\
mplate","select","textarea","desc","defs"]),Ke=class{constructor(){this.labelsByRoot=new Map}given(e){let t=()=>this.labelsOf(e).map(yr).join(" ");return W(ns(e))||
W(m(e,"aria-label"))||W(t())}implied(e){return W(m(e,"alt"))||W(yr(e))||W(m(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.test(x(e)))return[];let t=Y(
e);return E(this.labelsByRoot,t,()=>{let r=new Map;for(let n of O(t,"label")){let{control:l}=n;l&&E(r,l,()=>[]).push(n)}return r}).get(e)??[]}};function ns(e){let t=m(
e,"aria-labelledby");if(!t)return"";let r=Y(e);return t.split(/\s+/).map(n=>n?O(r,`#${CSS.escape(n)}`)[0]:void 0).map(n=>n?m(n,"aria-label")||yr(n):"").join(" ")}
function*Hl(e){let t=[e];for(let r=0;t.length&&r<An;r++){let n=t.pop();if(n!==e&&S(n)===F&&ls(n,e)||(yield n,S(n)!==F||rs.has(x(n)))||n!==e&&Vl(n))continue;let l=[];
for(let i of[re(n),n])for(let o=i&&le(i);o;o=ie(o))l.push(o);t.push(...l.slice(0,An).reverse())}}function ls(e,t){let{display:r,visibility:n}=getComputedStyle(e);
return r==="none"?x(e)!=="title":n==="hidden"&&getComputedStyle(t).visibility!=="hidden"}var Vl=e=>m(e,"aria-label")||m(e,"alt")||m(e,"title");function yr(e){let t=[];
for(let n of Hl(e))if(S(n)===ue){let l=z(n.data);l&&t.push([l,!!n.parentElement&&!!he(n.parentElement,"title,[aria-hidden=true]")])}else n!==e&&S(n)===F&&t.push(
[z(Vl(n)),!0]);let r=(n,l)=>t.some(([i,o],s)=>i===n&&(!o||s<l));return t.flatMap(([n,l],i)=>l&&r(n,i)?[]:n).join(" ")}var ke={wrapped:1,heading:2,item:4,undrawn:8,
rtl:16,landmark:32},[Qe,Ht]=["\uE000","\uE001"],[is,Bn]=["tarsier-canvas-question","tarsier-canvas-answer"],Vt=e=>typeof e=="object"&&e!==null&&Object.hasOwn(e,
"refused")&&!("nodeType"in e),sr={left:0,top:0,right:0,bottom:0};function G(e){return{left:e.left,top:e.top,right:e.right,bottom:e.bottom}}var v=e=>e.right-e.left,
b=e=>e.bottom-e.top,I=e=>e.right<=e.left||e.bottom<=e.top,B=e=>I(e)?0:v(e)*b(e),de=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function N(e,t){return{left:Math.max(
e.left,t.left),top:Math.max(e.top,t.top),right:Math.min(e.right,t.right),bottom:Math.min(e.bottom,t.bottom)}}function J(e,t){return{left:Math.min(e.left,t.left),
top:Math.min(e.top,t.top),right:Math.max(e.right,t.right),bottom:Math.max(e.bottom,t.bottom)}}function H(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&
t.top<e.bottom}function q(e,t,r=1){return t.left>=e.left-r&&t.top>=e.top-r&&t.right<=e.right+r&&t.bottom<=e.bottom+r}function we(e,[t,r]){return t>=e.left&&t<e.
right&&r>=e.top&&r<e.bottom}function V(e,t){return Math.min(e.bottom,t.bottom)-Math.max(e.top,t.top)>.45*Math.min(b(e),b(t))}function _r(e){let t=[];for(let r of Hn)
for(let n of Hn)t.push([e.left+n*v(e),e.top+r*b(e)]);return t}var Hn=[.5,.1,.9];function ar(e,t,r,n,l){let i=[0,e.a*n,e.c*l,e.a*n+e.c*l],o=[0,e.b*n,e.d*l,e.b*n+
e.d*l],[s,a]=[e.a*t+e.c*r+e.e,e.b*t+e.d*r+e.f];return{left:s+Math.min(...i),top:a+Math.min(...o),right:s+Math.max(...i),bottom:a+Math.max(...o)}}var os=new Set(
["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","desc","metadata",
"filter"]),Ot=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),_l=new Set(["svg","g","path","re\
ct","circle","ellipse","line","polygon","polyline","use"]),ss=new Set(["progress","progressbar","meter"]),as=new Set(["div","span","section","article","aside","\
header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),vr=e=>as.has(e)||e.includes("-");function us(e,t){return b(e)<Math.min(12,
.4*b(t))||v(e)<Math.min(12,.4*v(t))}function cs({name:e}){return Ot.has(e)||e==="object"||e==="svg"||e==="text"||e==="foreignObject"}function hs(e){if(e.type!==
"submit"&&e.type!=="reset"&&e.type!=="button")return"";let t=e.type==="submit"?"Submit":e.type==="reset"?"Reset":"";return z(e.hasAttribute("value")?e.value:t)}
function ds(e){return e.contentVisibility==="auto"&&e.display!=="table-row"&&e.role!=="row"}var ps=e=>e.position==="fixed"||e.position==="absolute"&&e.isDeclaredDialog,
ql=(e,t)=>t==="heading"||e.length===2&&/h[1-6]/.test(e);function fs({scrollTop:e,scrollHeight:t,clientHeight:r}){let n=e<0?t-r+e:e;return[n/r,(t-r-n)/r]}function _t({
parent:e,style:t}){let r=e;for(;r?.display==="contents";)r=r.parent;return!!r&&/flex|grid/.test(r.display)&&t.zIndex!=="auto"}var ms=new Set(["input","select","\
textarea"]),Z=e=>ms.has(e);function se(e){return m(e,"href")??m(e,"xlink:href")}var Ul=0;function qt(e,t){return Ul++,setTimeout(e,t)}function gs(){let e=qt(()=>{},
0);return clearTimeout(e),e-Ul}var bs=3e3,Nt=new WeakMap,ge=null;function ws(e,t,r,n){if(kr(),ge=null,n||Nt.delete(e),r===null)return;/^(input|textarea)$/.test(
x(e))&&Nt.set(e,r);let l=[Y(e),_(e)].flatMap(o=>[...O(o,"input,textarea")]),i={before:new Map(l.map(o=>[o,o.value])),secret:Yl(t),written:r};ge=i,qt(()=>{ge===i&&
(kr(),ge=null)},bs)}function kr(){if(ge)for(let[e,t]of ge.before){let r=e.value===t?"":Yl(e.value);r&&ge.secret.includes(r)&&Nt.set(e,ge.written)}}var Yl=e=>e.replace(
/[^\p{L}\p{N}]/gu,"").toLowerCase();function et(e){return ge?.before.has(e)&&kr(),e.value?Nt.get(e):void 0}var xs={button:"button",submit:"button",reset:"button",
image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbutton",search:"searchbox"},ys={button:"button",summary:"b\
utton",textarea:"textbox",video:"video",audio:"audio"},qr=new Set(["button","submit","reset","image","checkbox","radio","range","file","color"]),vs="\u2022\u2022\u2022\u2022",
ur=new WeakSet;function tt(e){let t=m(e,"role");return t?t.trim().toLowerCase().split(" ")[0]??null:null}function Be(e){let t=tt(e);if(t&&t!=="presentation"&&t!==
"none")return t;let r=x(e);return r==="input"?xs[e.type]??"textbox":r==="select"?ks(e)?"listbox":"combobox":(r==="a"||r==="area")&&se(e)!==null?"link":ys[r]??(K(
e)?"textbox":"generic")}var ks=e=>e.multiple||e.size>1;function K(e){let t=x(e);if(t==="input")return!qr.has(e.type);if(t==="textarea")return!0;let r=tt(e);return e.
isContentEditable===!0||r==="textbox"||r==="searchbox"}function rt(e){if(x(e)!=="input"&&x(e)!=="textarea")return!1;if(ur.has(e))return!0;if(qr.has(e.type))return!1;
let t=getComputedStyle(e).getPropertyValue("-webkit-text-security");return($(e,"[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(t))&&
ur.add(e),ur.has(e)}function Re(e){let t=x(e);if(t==="select")return[...e.selectedOptions].map(Yr).join(", ");if(t!=="input"&&t!=="textarea")return m(e,"aria-va\
luetext")??m(e,"aria-valuenow")??void 0;let{type:r,value:n,files:l}=e;if(r==="file")return[...l??[]].map(o=>o.name).join(", ");if(qr.has(r)&&r!=="range"&&r!=="c\
olor")return;let i=!!n&&rt(e);return et(e)??(i?vs:n)}function $s(e){let t=(...i)=>Number.parseFloat(i.map(o=>m(e,o)).find(Boolean)??""),r=t("min","aria-valuemin")||
0,n=t("max","aria-valuemax")||(m(e,"role")?100:1),l=(t("value","aria-valuenow")-r)/(n-r);return Number.isFinite(l)?`${Math.round(100*l)}%`:""}function Ur(e){if(x(
e)==="input")return[m(e,"min")||"0",m(e,"max")||"100"];let[t,r]=[m(e,"aria-valuemin"),m(e,"aria-valuemax")];return t&&r?[t,r]:void 0}var Yr=e=>z(e.label||e.text);
function Gr(e){return x(e)!=="select"?void 0:[...e.options].filter(t=>!$(t,":disabled,[hidden]")).map(Yr)}function Jr(e){let t=x(e),r=e,n=[],l=t==="input"&&(r.type===
"checkbox"||r.type==="radio")?Gl(r):m(e,"aria-checked");l==="true"?n.push("checked"):l==="mixed"&&n.push("mixed");let i=t==="summary"?te(e):null,o=i?String(i.open):
m(e,"aria-expanded");if(o==="true"?n.push("expanded"):o==="false"&&n.push("collapsed"),!$(e,Ss))return n;for(let[s,a]of Jl)$(e,a)&&n.push(s);return n}var Gl=e=>tt(
e)==="switch"&&m(e,"aria-checked")||(e.indeterminate&&e.type==="checkbox"?"mixed":String(e.checked)),Jl=[["selected","[aria-selected=true]"],["pressed","[aria-p\
ressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["multiline","textarea:not([role=combobox],[aria-multiline=false]),[aria\
-multiline=true]"],["required",":required,[aria-required=true]"],["readonly","input[readonly],textarea[readonly],[aria-readonly=true]"],["invalid","[aria-invali\
d=true],:user-invalid"],["multiple","select[multiple],input[type=file][multiple]"]],Ss=Jl.map(([,e])=>e).join(","),Ms="en es de ja fr ru pt it nl pl tr zh fa vi\
 cs id ko uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms",Cs=[1,2,3,5,11,21];function Ut(e){let t=m(he(e,"[lang]")??_(e).documentElement,"\
lang");try{return Intl.getCanonicalLocales(t?.replace("_","-")??"")[0]}catch{return navigator.language.split("@")[0]}}function He(e){return/[\u0660-\uFF19]/.test(
e)?e.replace(/[^\P{Nd}0-9]/gu,t=>{let r=0;for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-r-1));)r++;return String(r%10)}).replaceAll("\u066B",".").replaceAll(
"\u066C",","):e}var Ls=e=>He(1.5.toLocaleString(Ut(e)))[1]??".";function Os(e,t){let[,r=e,n="",l=""]=/^(.*)([.,])(\d+)$/.exec(e)??[],i=!r.includes(n)&&(l.length!==
3||n===t||/[.,]|^-?0/.test(r));return+`${r.replace(/[^\d-]/g,"")}${i?".":""}${l}`}var Xl=e=>e.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&"),$r=e=>He(e).toLowerCase().replace(
/\.|\u0307/g,"").replace(/\s+/g," "),Ns="\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}",Sr=`(?:(?<=[${Ns}])|(?![\\p{L}\\p{M}]))`,Es=new Map;function Ws(e,t){
return E(Es,`${e} ${t}`,()=>{let[r,n]=[void 0,"numeric"].map(l=>new Intl.DateTimeFormat(e,{month:t,day:l,calendar:"gregory"}));return[...Array(12).keys()].map(l=>{
let i=new Date(2001,l,15),o=n.formatToParts(i).find(c=>c.type==="month")?.value??"",s=[r.format(i),o].map($r).filter(c=>/\p{L}/u.test(c));t==="short"&&e==="en"&&
s.push($r(i.toLocaleString("en-GB",{month:t})));let a=s.map(c=>Xl(c).replace(/(?<=\d)(?=\p{L})/u," ?").replace(/(?<= )(?=\d)/,"0?")),u="(?:(?<![\\p{L}\\p{M}\\d])0?\
|(?<=[\u5E74\uB144])0?|(?<=\\s)\u05D1)";return new RegExp(`${u}(?:${a.join("|")||"(?!)"})(?!(?<=\\d)\\d)${Sr}`,"u")})})}function Ts(e,t){let r=$r(e.replaceAll("\
.",". "));if(!/\p{L}/u.test(r))return[];let n=(l,i)=>Ws(l,i).map((o,s)=>[r.search(o),s+1]).filter(([o])=>o>=0).sort(([o],[s])=>o-s).map(([,o])=>o);for(let l of[
[Ut(t),"en"],Ms.split(" ")])for(let i of["long","short"]){let o=l.map(a=>n(a,i)).filter(a=>a.length),s=l.length>2&&o.some(([a])=>a!==o[0]?.[0]);if(o[0])return s?
[]:o[0]}return[]}function Rs(e){let t=new Intl.DateTimeFormat(Ut(e)).formatToParts(0).map(r=>r.type);return t.indexOf("day")<t.indexOf("month")}function Vn(e,t){
let[r,n]=[new Set,new Set];if(!e)return{units:[],ages:[]};for(let i of["long","short"]){let o=new Intl.RelativeTimeFormat(e,{style:i});for(let s of t){let a=new Intl.
NumberFormat(e,{style:"unit",unit:s,unitDisplay:i});for(let u of Cs){for(let{type:c,value:h}of a.formatToParts(u))c==="unit"&&r.add(h);n.add(He(o.format(-u,s)))}}}
let l=i=>[...i].sort((o,s)=>s.length-o.length).map(o=>Xl(o).replace(/\d+/,"\\d+").replace(/\s/g," ?"));return{units:l(r),ages:[...new Set(l(n))]}}var Oe="",ze={
seconds:"s|secs?|seconds?",units:"ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",states:"left|remaining|new\
|unread|online",counted:"of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s"};function Zl(){let e=/^en\b|^$/i.test(document.documentElement.lang)?null:
Ut(document.documentElement),{units:t,ages:r}=Vn(e,["second","minute","hour"]),n=[...Vn(e,["second"]).units,ze.seconds].join("|"),l=`(?:${[...t,ze.units].join("\
|")})`,i=`(?:about |less than )?(?:\\d+|an?|a few) ?(?:${ze.units}) ago|just now|^now$`;return{age:new RegExp([...r,i].join("|"),"giu"),countdown:new RegExp(`(?\
<![\\d.,:])(?:(\\d+)[ |]*(?:${n})${Sr}|\\d\\d?(?::\\d\\d){1,2})`,"giu"),isTime:new RegExp(`^${l}$`,"iu"),number:new RegExp(`[([\uFF08]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d\
+)*)(?: ?([%\u066A]|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${l})${Sr}))?[)\\]\uFF09]?( \\p{L}+)?`,"giu"),counted:new RegExp(`^[ ${Oe}]*(?:/|%|(?:${ze.states}|${ze.counted}\
|${l})(?!\\p{L}))`,"u")}}var Et,Fs=/^\d+([./-])\d+\1\d+/,Ps=new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${Oe}?)$`,"u"),js=/[\p{L}\p{M}]\.? $/u,Is=new RegExp(
`\\p{L}(?:: ?${Oe}?| ${Oe})$`,"u"),zs=2,Xr=e=>/\p{Nd}|ago|now/iu.test(e);function Zr(e,t={}){if(!Xr(e))return e;Et??=Zl();let{age:r,number:n,isTime:l,counted:i}=Et,
o=He(e).replace(r,"");return o.replace(n,(s,a,u="",c="",h)=>{let p=h+s.indexOf(a),d=`${t.before??""}${Oe}${o.slice(0,p)}`,f=`${o.slice(p+a.length)}${Oe}${t.after??
""}`;return Fs.test(a)||Ps.test(d)||!a.includes(":")&&!l.test(u)&&(/[?？؟]/.test(f)||!u&&!i.test(f)&&Ds(a,d,f,t))?s:Kl(c)}).replace(/ +/g," ").trim()}var Kl=e=>e.
replace(/(ies|e?s|y|e)$/,"");function Ds(e,t,r,n){if(/[.,/]/.test(e)||/(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(t))return!1;let l=e.length>zs;return js.test(t)?l||
!n.isLabel:n.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(r):l&&(Is.test(t)||t===Oe&&!/^ \p{Ll}/u.test(r))}var As=`(?= (?:${ze.states})\\)?$)`,Bs=[["bracketed",/(?<=.)[([（][ |]*(\d{1,3})\+?[ |]*[)\]）]$/u],
["bracketed",new RegExp(`(?<=^|[,:(|] ?)(\\d+)${As}`,"u")],["bare",/(?<=\| |^[\p{L}\p{M}]+ )(\d\d?)\+?$/u]],Hs=[/(?<=^|\| )(\d+)( \p{L}+)$/u,/^(\d\d?)(?= \|)/];
function Vs(e,t,r){if(!Xr(e))return e.replaceAll(" | "," ");Et??=Zl();let{age:n,countdown:l}=Et,i=He(e).split(" | "),o=i.filter(c=>i.length===1&&!t||c.replace(n,
"")).join(" | ");o=o.replace(l,(c,h)=>{let p=Number(h??c.split(":").reduce((d,f)=>60*d+Number(f),0));return r.push({value:p,form:h?"seconds":"clock"}),Oe});let s=t?
Hs.map(c=>["ofALink",c]):[],[a,u]=[...Bs,...s].find(([,c])=>c.test(o))??[];if(a&&u){let[,c,h=""]=u.exec(o);r.push({value:Number(c),form:t&&a==="bracketed"?"ofAL\
ink":a}),o=o.replace(u,Kl(h))}return o.replace(/[ |]+/g," ").trim()}function _s(e,t,r){return(e.length<t.length?t:e).every(({form:n},l)=>{let[i,o]=[e[l]?.value??
0,t[l]?.value??0],s=Math.abs(o-i);return n==="clock"?!s||s<=r+2&&(i%5>0||o%5>0):n==="seconds"?s<=r+5:n==="ofALink"?o<=3*i+10:n==="bare"?s<=3:s<=10||Math.abs(i-o-
r)<=2})}var qs=/\b(un)?sav(ed|ing)\b|\bsync(ed|ing)\b|gespeichert|enregistr[ée]|guarda(do|ndo)|salva(to|ndo)|\bsalvo\b|opgeslagen|zapisano|сохран[её]н|збережен|kaydedil|[已未]保存|保存(中|済|し)|저장(됨| 중)|تم الحفظ|נשמר|सहेजा गया|tersimpan|đã lưu/iu,
Us=3,Ys=class{constructor(e,t,r){this.node=e,this.kind=t,this.raw=r,this.before=""}get name(){let{kind:e,raw:t,before:r,after:n}=this;if(e==="key"||e==="value")
return t;let l=e==="button";return this.knownName??=Zr(t,{before:r,after:n,isHeading:e==="heading",isLabel:l}),this.knownName}get isWording(){return this.knownIsWording??=
(this.kind==="words"||this.kind==="heading")&&/[\p{L}\p{N}]/u.test(this.name),this.knownIsWording}get isProgressNote(){let{raw:e,kind:t}=this,r=t==="words"&&e.split(
" ").length<=Us;return/(…|\.\.\.)$/.test(e)||r&&qs.test(e)&&!/[:"“]|.\p{Lu}/u.test(e)}},nt="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",Gs=new Set(["sc\
ript","style","output","svg","noscript","template"]),Js=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,Xs=/^(legend|caption)$/,Zs=/^(button|switch|checkbox|menuitem)$/,
Ks=/^data-(?!test|react)([\w-]+-)?(id|key)$/,Qs=400,Kr=300;function lt(e){let t=[],r=Qs,n=(o,s,a)=>a&&t.push(new Ys(o,s,a)),l=(o,s,a)=>{let u=S(o);if(u===ue){let{
data:g}=o,w=t.at(-1);w&&S(w.node)===ue&&w.node===ea(o)?[w.node,w.raw]=[o,w.raw+g]:/\S/.test(g)&&n(o,s,g.slice(0,Kr))}if(u!==F)return;let c=o,h=x(c),p=m(c,"role")??
"";if(Gs.has(h)||p==="slider"||!a&&(Js.test(p)||ta(c)))return;if(a)for(let g of ra(c))n(o,"key",g);if(Z(h)||h==="img"){let[g,w]=la(c,h);n(o,s==="button"?s:g,w);
return}h==="a"&&!t.some(g=>g.kind==="key")&&n(o,"key",na(c));let d=h==="button"||Zs.test(p),f=s!=="words"?s:ql(h,p)||Xs.test(h)?"heading":d?"button":s;for(let g of[
re(c),c])for(let w=g&&le(g);w&&r-- >0;w=ie(w))l(w,f,!1)};for(let o of e)l(o,"words",!0);let i="";return t.forEach((o,s)=>{let a=Mt(o.raw);o.raw=a.trim(),o.before=
i,o.after=t[s+1]?.raw.slice(0,20),o.kind!=="key"&&o.kind!=="value"&&(i=a.slice(-20))}),t}function ea(e){let t=e.previousSibling;return t&&S(t)===Node.COMMENT_NODE?
t.previousSibling:t}var ta=e=>m(e,"contenteditable")!==null;function ra(e){return Te(e).filter(t=>Ks.test(t)).map(t=>`${t}=${m(e,t)}`)}function na(e){let t=se(e)??
"";return/^(#?|javascript:.*)$/.test(t)?"":t.slice(0,Kr)}function la(e,t){if(t==="img"){let r=m(e,"alt");return r?["words",r]:["value",(m(e,"src")??"").slice(-80)]}
return t==="select"?["value",Re(e)??""]:["value",!K(e)||rt(e)||et(e)||$(e,"[type=hidden],[tabindex='-1'][name]")?"":e.value.slice(0,Kr)]}var Ql=e=>e.flatMap(({kind:t,
raw:r})=>t==="value"||t!=="button"&&/\p{Nd}/u.test(r)?r:[]),ei=e=>e.flatMap(({kind:t,raw:r,node:n})=>t==="value"&&Z(x(n))&&/\p{L}/u.test(r)?r:[]),ia=6;function Qr(e,t){
let r=[];for(let n of[Pr,ce])for(let l=n(e),i=0;l&&i<t;l=n(l),i++)x(l)===x(e)&&r.push(l);return r}var it=e=>`${x(e)} ${m(e,"class")?.trim().split(/\s/)[0]}`;function oa(e){
return Qr(e,1).some(t=>_n(t)===_n(e))}function _n(e){let t="",r=U(e);for(let n=0;r&&n<ia;r=ce(r),n++){let l=U(r);t+=`${x(r)}>${l?x(l):""},`}return t}var Ue=e=>({
holder:e,before:0,after:0}),sa=new Set(["li","tr","article"]),aa="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",
qn=/\p{Nd}+|(?<!\p{L})\p{Lu}(?!\p{L})/gu,cr=3,Un=16,ua=12,ca=12,ha=2,Yn=new WeakSet,da=class{constructor(e){this.fragments=lt(xa(e)),this.isRow=Yt(e.holder)}get names(){
return this.knownNames??=new Set(this.fragments.map(({name:e})=>e)),this.knownNames}get words(){return this.knownWords??=en(this.fragments),this.knownWords}get keys(){
return this.fragments.filter(({kind:e})=>e==="key").map(({name:e})=>e)}},pa=class{constructor(){this.passages=new Map,this.repeats=new Map}read(e){return E(this.
passages,e.before||e.after?e:e.holder,()=>new da(e))}isRecord(e){return E(this.repeats,e,()=>{let t=()=>!/^t[dh]$/.test(x(e))&&oa(e)&&!Wt(e),r=Yn.has(e)||Yt(e)||
t();return r&&Yn.add(e),r})}nameOf(e,[t,r=0]=[]){let n=this.read(e);if(n.name)return n.name;let l=(t?.slice(Math.max(0,r-cr),r+cr+1)?.filter(i=>i!==e)??Qr(e.holder,
cr).map(Ue)).map(i=>this.read(i));return n.name=fa(n,l),n.name}};function fa(e,t){let r=e.fragments.filter(p=>p.isWording),n=r.length?r:e.fragments.filter(({kind:p,
name:d})=>p==="button"&&d),l=({name:p})=>!t.some(d=>d.names.has(p)),i=n.findIndex(l),o=[...e.keys,...n.slice(0,i+1||void 0).map(({name:p})=>p)],s=[p=>p.words,ma].
some(p=>{let[d,f]=[p(e),p(e).replace(qn,"")];return d!==f&&t.some(g=>p(g).replace(qn,"")===f)}),a=i<0&&(!n.length||t.some(p=>p.words===e.words));if(i<0)return{start:o,
whole:o,isNumbered:s,needs:a?"figures":"allWords"};let u=n.length>ca?i+ha:void 0,c=p=>p.isProgressNote&&!/(…|\.\.\.)$/.test(p.raw),h=r.slice(i+1,u).filter(p=>l(
p)&&!c(p));return{start:o,whole:[...o,...h.map(({name:p})=>p)],isNumbered:s,needs:"ownWords"}}var ma=({fragments:e})=>e.find(({kind:t})=>t==="words")?.raw??"",en=e=>e.
flatMap(t=>t.isWording?t.name:[]).join("	"),Yt=e=>sa.has(x(e))||$(e,aa);function Wt(e,t=k(e)){return/^(header|footer|main|nav|aside)$/.test(x(e))||b(t)>innerHeight}
function ga(e){let t=ba(e),r=new Map;for(let n of Le([...new Set(t)],te)){let l=n.length>1?wa(te(n[0]),new Set(n)):n.map(Ue);for(let[i,{holder:o}]of l.entries())
r.set(o,[l,i])}return t.map(n=>r.get(n))}function ba(e){let t=new Map;for(let r of e)for(let n=L(r);n&&(t.get(n)??0)<2;n=L(n))t.set(n,(t.get(n)??0)+1);return e.
map(r=>{let n=r;for(let l=0;l<ua;l++){let i=L(n);if(!i||t.get(i)!==1)break;n=i}return n})}function wa(e,t){let r=[],n=[0];for(let p=le(e);p;p=ie(p))t.has(p)?n[r.
push(p)]=0:ti(p)&&(n[r.length]=n[r.length]+1);let l=n.slice(1,-1),[i=0,o=0,s]=[n[0],n.at(-1),l.reduce((p,d)=>Math.min(p,d))],a=r.every(p=>x(p)==="li"),u=s>Un||a?
0:s,c=o<u?o:i<u?u-i:u,h=o>=u&&i>=u;return r.map((p,d)=>{let f=d?n[d]:Math.min(i,u+c),g=h?u:Math.min(d?f-c:Math.min(f,u-c),Un);return{holder:p,before:u?g:0,after:c}})}
var ti=e=>S(e)===F||S(e)===ue&&/\S/.test(e.data);function xa({holder:e,before:t,after:r}){if(!t&&!r)return[e];let n=(l,i)=>{let o=[];for(let s=i(e);s&&o.length<
l;s=i(s))ti(s)&&o.push(s);return o};return[...n(t,Uo).reverse(),e,...n(r,ie)]}var $t="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[ro\
le=alertdialog],[role=banner],body>header,body>footer",ya=`section,article,fieldset,table,form,${$t.replace(",body>header","")}`,va=120,ka=4,$a=[],Sa=class{constructor(e){
this.records=e,this.heads=new Map,this.indexedRoots=new Set,this.chains=new Map,this.known=new Map}over(e){let t=this.chainOf(e),r=this.laterOne(e,t[0]);return r?
[r,...t]:t}chainOf(e){let t=[],r=e;for(;r&&!this.chains.has(r);r=$(r,$t)?null:L(r))t.push(r);let n=r&&this.chains.get(r)||$a,l=r;for(let i of t.reverse())l&&!this.
chains.has(i)&&this.numberChildren(l,n),n=this.chains.get(i)??n,this.chains.set(i,n),l=i;return n}numberChildren(e,t){let r=this.headsOf(e),n=t;for(let l=r&&(re(
e)?.firstElementChild??U(e));l;l=ce(l)){$(l,$t)||this.chains.set(l,n);let i=r?.get(l),o=i&&this.described(i);o?.name&&(n=[o,...n.filter(s=>s.rank<o.rank||t.includes(
s))])}}headsOf(e){let t=re(e)??Y(e);if(!this.indexedRoots.has(t)){this.indexedRoots.add(t);for(let r of O(t,nt))oe(r)&&this.index(r)}return this.heads.get(e)}index(e){
let t=z(C(e)).length;for(let r=e,n=L(r);n;r=n,n=L(r)){let l=E(this.heads,n,()=>new Map);if(l.has(r)||(l.set(r,e),l.size>1||$(n,ya)||this.records.isRecord(n))||z(
C(n)).length>t+va)return}}laterOne(e,t){let r=e;for(let n=0;n<ka&&!$(r,$t);n++){let l=L(r);if(!l||t&&be(t.element.deref()??null,l))return;let[i,o]=this.headsOf(
l)?.entries().next().value??[];if(i&&o&&i!==r){let[s,a]=[k(r),k(i)];return s.height<a.height+100||s.bottom<=a.top?this.described(o):void 0}r=l}}described(e){let t=()=>Number(
m(e,"aria-level")??x(e)[1])||6;return E(this.known,e,()=>({element:new WeakRef(e),name:Tt(e),rank:t()}))}};function Tt(e){return e&&$(e,nt)?en(lt([e])).replaceAll(
"	"," "):""}var ri="[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",Ma=5,Ca=100,Gn=400;function ni(e,t,r,n){if(e.
kind!==t.kind)return!1;if(e.words===t.words||r==="exact")return e.words===t.words;let l=r==="link"||$(n,`${ri},[role=treeitem],nav *`),i=r==="text"||$(n,"tr,[ro\
le=row],[role=gridcell]"),o=({words:u},c)=>{let h=u.split(`
`).map(p=>{let d=p.split(" | ");return i||d.length>Ma||d.length>1&&p.length>Ca?d.map((f,g)=>Zr(f,{before:d[g-1],after:d[g+1]})).join(" "):Vs(/^\d+$/.test(p)&&/\p{L}/u.
test(u)?`| ${p}`:p,l,c)});return z(h.join(" "))},[s,a]=[[],[]];return o(e,s)===o(t,a)&&_s(s,a,(t.takenAt-e.takenAt)/1e3)}function li(e,t){let r=performance.now(),
n=x(e),l=m(e,"role")??"",i=n==="th"||l==="columnheader"?"":m(e,"aria-label")??"";if(Z(n)){let h=/checkbox|radio|submit|button/.test(e.type),p=t.labelsOf(e)[0],d=p?
lt([p]).filter(g=>g.kind==="words"||g.kind==="heading"):[],f=h&&d.some(g=>/\p{Nd}/u.test(g.raw))?d.map(g=>g.raw).join(" | "):d.find(g=>g.isWording)?.raw??"";return{
kind:`${n}|${l}|${m(e,"name")}|${h?m(e,"value"):""}`,takenAt:r,words:`${i}
${f}`}}let o=`${n}|${l}|${se(e)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(l)||K(e)))return{kind:o,takenAt:r,words:l==="combobox"?"":i};let s=/treeitem|menuitem/.
test(l)&&La(e)||e,a=U(s)?Oa(s):C(s),u=z(a?.slice(0,4*Gn)).slice(0,Gn),c=/\p{L}/u.test(u)||i?"":Na(e);return{kind:o,takenAt:r,words:`${i}
${u}
${c}`}}function La(e){let[t,...r]=[...e.children].filter(l=>!$(l,"ul,[role=group],[role=menu]")),n=!r.some(l=>C(l)?.trim());return t&&C(t)?.trim()&&n&&!zr(e)?t:
void 0}function Oa(e){let t=C(e)??"";return Xr(t)?lt([e]).flatMap(r=>r.kind==="key"||r.kind==="value"?[]:r.raw).join(" | "):t}function Na(e){let t=Te(e).filter(
n=>/(^|-)title$/.test(n)).map(n=>m(e,n)).find(Boolean),r=x(e)==="img"?e:X(e,"img");return t||r&&(m(r,"alt")||m(r,"src")?.slice(-80))||""}var Gt=class{constructor(){
this.steps=new Map,this.paths=new Map}of(e){let t=this.paths.get(e);if(t)return t;let r=[],n=e;for(;n&&S(n)===F&&!this.paths.has(n);){r.push(n);let i=te(n);n=i&&
S(i)===We?i.host:i}let l=n&&this.paths.get(n)||{trees:[],closed:!1};for(let i of r.reverse())l=this.extended(l,i),this.paths.set(i,l);return l}extended({trees:e,
closed:t},r){let n=te(r);if(S(n)===Xo)return{trees:[Ea(n)],closed:t};this.steps.has(r)||this.numberChildren(n);let l=this.steps.get(r);if(S(n)===F)return{trees:[
...e.slice(0,-1),`${e.at(-1)}/${l}`],closed:t};let i=Xe.has(n.host);return{trees:[...e,l],closed:t||i}}numberChildren(e){let t=new Map,r=_(e).contentType==="tex\
t/html",n=S(e)===We,l=0;for(let i=le(e);i;i=ie(i)){if(S(i)!==F)continue;l++;let o=x(i);r&&!n&&Fr(i)===jt&&Wa.test(o)?E(t,o,()=>[]).push(i):this.steps.set(i,`*[${l}\
]`)}for(let[i,o]of t)o.forEach((s,a)=>{this.steps.set(s,i==="body"&&o.length===1?i:`${i}[${a+1}]`)})}};function Ea(e){let t=Document.prototype.getElementsByTagName.
call(e,"html");return e.contentType==="text/html"&&t.length===1&&te(t[0])===e?"html":"*[not(parent::*)]"}var Wa=/^[a-z][a-z\d_-]*$/;function ii(e,t){let r=e;for(let n of t){
if(!r)break;if(n===-1)r=re(r);else{r=le(r);for(let l=0;r&&l<n;l++)r=ie(r)}}return r&&S(r)===F?r:null}function Jt(e){let t=[],r=e;for(let l=te(r);l;l=te(r)){let i=0;
for(let o=le(l);o&&o!==r;o=ie(o))i++;t[t.length]=i,r=l,S(l)===We&&(t[t.length]=-1,r=l.host)}let n=[];for(let l=t.length;l--;)n[n.length]=t[l];return n}var Ta=20,
Ra=500,Mr=new WeakMap,hr=new Map,ne=null;function Fa(e,t){ne=null;let r={text:t.trim(),at:performance.now()};for(let n=e;n;n=L(n))Mr.set(n,[r,...Mr.get(n)??[]].
slice(0,Ta))}var oi=(e,t)=>t&&Mr.get(t)?.flatMap(({text:r,at:n})=>n>=e?r:[])||[];function tn(e,t){let r=n=>n.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();return e.
some(n=>r(n).startsWith(r(t)))}function si(e,t){let r=t.value?.trim?.();return!r||!tn(oi(0,t),r)?!1:e.includes(r)||e.includes(Zr(r)||r)}function Pa(e){if(ne=null,
!e)return;let[t,r]=[_(e),Jt(e)],n={title:Tt(e),titleNow:()=>Tt(ii(t,r))};ne=n,qt(()=>{ne===n&&(rn(n.title),ne=null)},Ra)}function rn(e){let t=ne?.titleNow();return ne&&
t&&t!==ne.title&&(hr.set(t,hr.get(ne.title)??ne.title),ne=null),hr.get(e)??e}var ja=14,Ia=3,ai=64,za=4,Jn=16,nn=class{constructor(e){this.names=e,this.records=new pa,
this.headings=new Sa(this.records),this.dialogs=new Map}takeAll(e){let t=e.map(({element:n})=>{let l=li(n,this.names),i=l.kind+l.words.replace(/\p{Nd}+/gu,"");return{
label:l,use:"link",contexts:[],headings:[],signature:i}}),r=[...e.keys()].filter(n=>!e[n]?.identifiedByAddress);for(let n of Le(r,l=>t[l]?.signature)){let l=n.map(
s=>[s,e[s],t[s]]),i=n.length>1?ga(l.map(([,{element:s}])=>s)):[],o=(s,a)=>{let[u,c,h]=l[s],p=!!c.node&&!/\p{L}/u.test(h.label.words);return t[u]=this.placed(c,h,
i[s],a||p),t[u].signature};for(let s of Le([...n.keys()],a=>o(a,!1)))if(s.length>1)for(let a of s)o(a,!0)}return t}placed(e,t,r,n){let{element:l,shown:i}=e,o=[t.
signature],s=Da(e),a=this.recordsAround(e,s,r,n,o),u=a.length>0,c=this.headings.over(l),h=this.dialogAround(i,s,u)??(u?null:this.beside(i,s,c));h&&a.push(h);let p=n||
r&&!u?"exact":e.node?"text":"control",d=a.length||c.length||$(l,ri)?void 0:ui(l);return o.push(p==="exact"?t.label.words:"",...h?.required??[],...c.map(({name:f})=>u?
rn(f):f),d?.[0]??""),{label:t.label,use:p,contexts:a,headings:c,view:d,signature:o.join(`
`)}}recordsAround({element:e,shown:t},r,n,l,i){let o=n?.[0][n[1]],s=o?.holder===t&&o.before+o.after>0?[o]:[];for(let d=r,f=1;d&&f<ja&&d.name!=="body";d=d.parent,
f++)d.element===o?.holder&&!Wt(d.element,d.rect)?s.push(o):this.records.isRecord(d.element)&&s.push(Ue(d.element));let a=s.length>0&&(t!==e||K(e)),u=[],[c,h]=[!1,
!1],p=null;for(let d of s){let f=this.records.read(d),{fragments:g}=f;if(c&&(h||!f.isRow)){let w=g.find(y=>y.isWording);w&&(w.kind==="heading"||!p||!wr(p,w.node))&&
(u.push(wt(d,"record",[w.name])),i.push(w.name))}else{let w=g.filter(A=>!wr(t,A.node));if(!w.some(A=>A.kind!=="button"||f.isRow||d===o))continue;let{start:y,whole:j,
needs:Q,isNumbered:me}=this.records.nameOf(d,d===o?n:void 0),R=a?y.filter(A=>w.some(je=>je.name===A)):j,ee=wt(d,"record",R);(l||Q==="figures")&&(ee.figures=Ql(w)),
me&&(ee.values=ei(g)),(l||Q!=="ownWords")&&!a&&(ee.allWords=f.words),u.push(ee),i.push(...f.keys,a?en(w):f.words,...ee.figures??[]),c||=w.some(A=>A.isWording),h||=
f.isRow&&c}p=L(d.holder)}return u}dialogAround(e,t,r){let n=[],l;for(let a=t;a&&l===void 0;a=a.parent)l=this.dialogs.get(a),l===void 0&&n.push(a)&&Ba(a)&&(l=a);
for(let a of n)this.dialogs.set(a,l??null);if(!l)return null;let i=Ue(l.element),o=({node:a})=>he(a.parentElement??i.holder,"[role=option],[role=grid],[role=men\
uitem],a,label"),s=Xn(this.records.read(i).fragments,e,!0,za).flatMap(a=>o(a)?[]:a.name);return r&&!s.length?null:wt(i,"dialog",r?s.slice(0,1):s)}beside(e,t,r){
for(let n=t,l=0;n&&l<Ia&&n.name!=="body";n=n.parent,l++){let i=b(n.rect)<=ai;if(!i&&(r.length||Wt(n.element,n.rect)))return null;let o=Ue(n.element),{fragments:s}=this.
records.read(o),a=i&&!/\p{L}/u.test(C(e)??""),u=Xn(s,e,a,Jn);if(u.length&&s.length>Jn)return null;let c=u.flatMap(({node:h,name:p})=>Aa(o.holder,h)?[]:p);if(c.length)
return wt(o,"beside",i?c:c.slice(0,1))}return null}};function Da({shown:e,rendered:t}){let r=t;for(;r.parent&&!be(e,r.element);)r=r.parent;return r.element===e?
r.parent:r}function wt({holder:e,before:t,after:r},n,l){return{holder:new WeakRef(e),before:t,after:r,of:n,required:l}}function Xn(e,t,r,n){let l=Node.DOCUMENT_POSITION_PRECEDING|
(r&&!K(t)?Node.DOCUMENT_POSITION_FOLLOWING:0),i=[];for(let o of e){let s=o.isWording&&!o.isProgressNote?t.compareDocumentPosition(o.node):0;if(s&l&&!(s&Node.DOCUMENT_POSITION_CONTAINED_BY)&&
i.push(o)===n)break}return i}function Aa(e,t){for(let r=t.parentElement;r&&r!==e;r=L(r))if(/absolute|fixed/.test(getComputedStyle(r).position))return de(k(r))[1]>
k(e).bottom;return!1}function Ba(e){if(e.isDeclaredDialog||!e.outOfFlow)return e.isDeclaredDialog;let{element:t,rect:r}=e;return b(r)>ai&&b(r)<.6*innerHeight&&v(
r)<.9*innerWidth&&!Wt(t,r)&&!Yt(t)}function ui(e){let t=_(e);return[Ae(t).replace(/#(?![/!]).*/,""),Je(t)]}var Ha="input:is([role=combobox],[aria-autocomplete],\
[aria-haspopup=listbox]),[role=combobox] input",Va="textarea,[role=textbox]:empty:not(input,[contenteditable])",ci=`${Ha},${Va},input[type=range]`,_a=5,qa=160,Cr={
width:80,height:14};function ln(e){if(!$(e,ci)||!oe(e))return null;let t=$(e,"input[type=range]")?"slider":x(e)==="input"?"combobox":"editor",r=t==="slider"?Ua(
e):t==="editor"?Ga(e):Ya(e);return r&&{field:e,box:r,kind:t}}function*Rt(e){let t=L(e);for(let r=0;t&&r<_a&&x(t)!=="body";t=L(t),r++)yield t}function Ua(e){let{
clip:t,clipPath:r}=getComputedStyle(e),n=L(e);return(t!=="auto"||r!=="none")&&n&&k(n).width<=48?n:null}function Ya(e){if(Zn(e)&&getComputedStyle(e).opacity!=="0")
return null;for(let t of Rt(e)){let r=[...O(t,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];if(k(t).height>qa||r.some(n=>n!==e&&oe(n)))
break;if(Zn(t))return t}return(k(e).width<12?[...Rt(e)].find(t=>k(t).width>40):null)??null}function Zn(e){let{borderBottomWidth:t,boxShadow:r}=getComputedStyle(
e);return Number.parseFloat(t)>0||r!=="none"}function Ga(e){if($(e,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label])")||!hi(e))return null;for(let t of Rt(
e)){let{width:r,height:n}=k(t);if(r<Cr.width||n<Cr.height)continue;let l=i=>i!==e&&(di(i)||getComputedStyle(i).cursor==="text");return getComputedStyle(t).position!==
"static"&&[t,...O(t,":scope > *, :scope > * > *")].some(l)?t:null}return null}function Ja(e){if(x(e)!=="textarea"||!hi(e))return!1;let t=[...Rt(e)].find(r=>k(r).
height>=Cr.height);return m(e,"aria-multiline")==="false"||!!t&&!!X(t,":scope > canvas")}function hi(e){let{opacity:t,zIndex:r,position:n,color:l}=getComputedStyle(
e),i=({width:u,height:c})=>u<12||c<4,o=t==="0"||r.startsWith("-")||l==="rgba(0, 0, 0, 0)",[s,a]=[k(e),k(L(e)??e)];return n!=="static"&&(i(s)||i(a)||o&&s.height<
40&&!e.value?.includes(`
`))}var on=e=>ln(e)?.box??e,di=e=>/mono|courier|consolas|menlo/i.test(getComputedStyle(e).fontFamily);function pi(e,t,r){return!ni(e.label,li(t,r.names),e.use,t)||
e.view&&ui(t).every((n,l)=>n!==e.view?.[l])?"":fi(e,t,r,!1)}function Xa(e,t,r){let n=(l,i)=>mi(e,l,t.contexts[i]?.values??[],r)===null;return ni(e.label,t.label,
e.use,r)&&e.contexts.every(n)}function fi(e,t,r,n){for(let o of e.contexts){let s=n&&o.of==="beside"?null:Za(e,o,t,r,n);if(s!==null)return s}let l=e.contexts[0]?.
of==="record"?rn:o=>o,i=e.headings.length?r.headings.over(t):[];return i.some(({name:o})=>si(o,t))?null:e.headings.find(({element:o,name:s})=>{let a=o.deref();return!(a&&
oe(a)&&Tt(a)===s)&&!i.some(u=>l(u.name)===l(s))})?.name??null}function Za(e,t,r,n,l){let{of:i,required:o,allWords:s,figures:a}=t,u=t.holder.deref();if(!u||!be(r,
u))return o.at(-1)??"";let{fragments:c,names:h,words:p}=n.records.read({...t,holder:u});if(i!=="record"&&c.some(w=>w.isWording&&si(w.raw,r)))return null;let d=on(
r),f=c.filter(w=>!wr(d,w.node)),g=o.find(w=>!h.has(w));return g!==void 0?l&&!f.some(w=>w.isWording)?null:g:s!==void 0&&s!==p&&!$(u,":hover")?s:(a?bi(a,Ql(f),gi(
e,t)):null)??(l&&K(r)?null:mi(e,t,ei(c),r))}function mi(e,t,r,n){if(!t.values)return null;let l=gi(e,t);return t.values.length?bi(t.values,r,l):K(n)||r.every(i=>tn(
l,i))?null:""}function gi({label:e},{holder:t,before:r,after:n}){let l=t.deref();return oi(e.takenAt,l&&r+n?L(l):l)}function bi(e,t,r){let n=e.filter(o=>!t.includes(
o)),l=t.filter(o=>tn(r,o)).length+r.filter(o=>!o).length,i=!n.length&&t.length===e.length&&t.some((o,s)=>o!==e[s]);return n.length>l||i?n[0]??"":null}var Kn=5e3,
Qn=-1,ae=new Map,Ve=new WeakMap,Ye=new Map,Ka=0,el=0;function sn(e,t,r){let n=new nn(r),l=n.takeAll(e),i=new Map,o=e.map((h,p)=>{let d=l[p],f=`${t} ${h.part} ${d.
signature}`;return i.set(f,(i.get(f)??0)+1),{each:h,print:d,signature:f,entry:void 0}}),s=({print:h,element:p})=>{let d=p?.deref();return!!h&&!!d&&Dt(d)&&pi(h,d,
n)===null},a=(h,{each:p,print:d,signature:f})=>h.signature===f&&i.get(f)===1&&Xa(h.print,d,p.element);for(let h of o){let p=Ve.get(h.each.element)?.get(h.each.part);
p?.element?.deref()===h.each.element&&(a(p,h)||s(p))&&(h.entry=p)}let u=new Set(o.map(({entry:h})=>h));for(let h of o){if(h.entry)continue;let p=Ye.get(h.signature),
d=p&&!u.has(p)&&a(p,h)&&!s(p);h.entry=wi(h.each.element,h.each.part,d?p:void 0)}let c=o.map(({each:h,print:p,signature:d,entry:f})=>{let g=f;return g.print=p,g.
node=h.node&&new WeakRef(h.node),xi(g,i.get(d)===1?d:void 0),g.signature||Ye.delete(d),g.key});return Qa(),c}function wi(e,t,r={key:++Ka}){return r.element=new WeakRef(
e),ae.set(r.key,r),E(Ve,e,()=>new Map).set(t,r),r}function xi(e,t){e.signature&&Ye.get(e.signature)===e&&Ye.delete(e.signature),e.signature=t,t&&Ye.set(t,e)}function Qa(){
if(ae.size<2*el+Kn)return;let e=[...ae.values()].filter(t=>{let r=t.element?.deref();return!r||![...Ve.get(r)?.values()??[]].includes(t)||!Dt(r)});for(let t of e.
slice(0,-Kn/2))xi(t,void 0),ae.delete(t.key);el=ae.size}function ot(e){return wi(e,Qn,Ve.get(e)?.get(Qn)).key}var st=e=>Ve.get(e)?.get(0)?.key,Fe=e=>ae.get(e)?.
element?.deref()??null,eu=e=>ae.get(e)?.node?.deref(),tu=e=>st(e)===void 0&&[...Ve.get(e)?.keys()??[]].some(t=>t>0);function Xt(e){let[t,r]=[Fe(e),ae.get(e)?.print];
if(!t||!Dt(t))return{refused:"gone"};let n=r?pi(r,t,new nn(new Ke)):null;if(n===null)return t;let l=st(t);return{refused:"changed",detail:n.replaceAll("	"," "),
keyNow:l===e?void 0:l}}function ru(e){let[t,r]=[Fe(e),ae.get(e)?.print];return!!t&&(!r||fi(r,t,new nn(new Ke),!0)===null)}function nu(e){let[t,r]=[Fe(e),ae.get(
e)?.print],n=t?.control??t,l=r?.contexts[0]?.of==="record"&&n&&$(n,"[type=checkbox],[role=checkbox]");Pa(l?r.headings[0]?.element.deref():null)}function an(e){let t=Xt(
e);return Vt(t)?t:null}var tl=25e4,dr=500,rl=2e7,De=class extends Error{constructor(e,t){super(`The page has more than ${e.toLocaleString("en")} ${t}, which is \
the limit. Pass scope="viewport" and scroll, or a Locator for a part of it.`)}};function un(e,{viewportOnly:t,scope:r}){if(!(t||r)){if(Document.prototype.getElementsByTagName.
call(e,"*")[tl])throw new De(tl,"elements");if(ye(e).length>dr&&O(e,"iframe,frame").length>dr)throw new De(dr,"frames")}}function nl(e){if(e>rl)throw new De(rl,
"characters of text")}var lu=new Set(["hidden-field","cursor","listener","cross","toggle","focusable"]),Ce=class{constructor(e,t,r,n){this.element=e,this.rendered=
t,this.reason=r,this.outer=n,this.slot=null,this.text="",this.content=null,this.inner=[],this.usable=!0,this.disabled=!1,this.transparent=!1,this.labelled=!1,this.
pictured=!1,this.followsText=!1,this.stretch=0,this.subject=e,this.box=t.rect}get weak(){return this.reason!=="native"&&lu.has(this.reason)}get placed(){return this.
slot!==null}addPicture(e){this.pictured=!0,this.rendered.level==="inline"&&!I(this.box)&&!I(e)&&(this.box=J(this.box,e))}place(){return this.slot={control:this},
this.slot}drop(){this.slot&&(this.slot.control=null),this.slot=null}takeOver(e){this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}},
xt=new Map,Ie;function P(e){let t=xt.get(e);return t||(xt.size>2e3&&xt.clear(),t=iu(e),xt.set(e,t)),t}function iu(e){if(e.startsWith("rgb")){let[i=0,o=0,s=0,a=1]=e.
match(/[\d.]+/g)?.map(Number)??[];return[i,o,s,a]}if(Ie??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!Ie)return[0,0,0,1];Ie.clearRect(
0,0,1,1),Ie.fillStyle=e,Ie.fillRect(0,0,1,1);let[t=0,r=0,n=0,l=0]=Ie.getImageData(0,0,1,1).data;return[t,r,n,l/255]}var at=([e,t,r])=>Math.max(e,t,r)-Math.min(e,
t,r),M=e=>Number.parseFloat(e??"")||0,Me=e=>P(e)[3]>.1,yi=["top","right","bottom","left"];function ut(e){let t=(r,n)=>e.getPropertyValue(`border-${r}-${n}`);return yi.
map(r=>({side:r,width:M(t(r,"width")),colour:t(r,"color")}))}function _e(e){return["::before","::after"].map(t=>getComputedStyle(e,t)).filter(t=>t.content!=="no\
ne")}var ll={least:11,most:28},ou=8,su=64,au=40;function cn(e){for(let t of vi(e)){let r=ki(t);if(r==="empty"||r==="ticked")return{role:"checkbox",isOn:r==="tic\
ked"};if(r==="filled"&&uu(e))return{role:"checkbox",isOn:!0};let n=hu(t);if(n)return{role:"switch",isOn:n==="right"!=(getComputedStyle(t).direction==="rtl")}}return null}
function vi(e){let t=Element.prototype.getElementsByTagName.call(e,"*");return t.length>ou||k(e).height>su?[]:[e,...t].filter(r=>/^(span|div|i|b)$/.test(x(r))&&
!/[^\s✓✔]/.test(C(r)??""))}function ki(e){let{width:t,height:r}=k(e);if(Math.abs(t-r)>1||t<ll.least||t>ll.most)return null;let n=getComputedStyle(e),l=$i(n),
i=P(n.backgroundColor),[o,s,a,u]=i,c=u>.5&&at(i)>au;if(l<4&&!c||n.backgroundImage!=="none"||n.animationName!=="none"||M(n.borderRadius)>t/3)return null;let h=Si(
e);return h.some(cu)||/[✓✔]/.test(C(e)??"")?"ticked":c?"filled":!h.length&&(u<.1||Math.min(o,s,a)>235)?"empty":null}function uu(e){return Qr(e,1).some(t=>vi(
t).some(r=>ki(r)==="empty"))}var $i=e=>ut(e).filter(({width:t,colour:r})=>t&&Me(r)).length;function Si(e){let t=[...O(e,":scope > *")].map(r=>getComputedStyle(r));
return[..._e(e),...t].filter(r=>r.display!=="none"&&r.visibility==="visible"&&Number(r.opacity)>.5&&!r.transform.startsWith("matrix(0, 0, 0, 0"))}function cu(e){
return/[✓✔]/.test(e.content)||$i(e)===2&&Math.abs(new DOMMatrixReadOnly(e.transform).b)>.3}function hu(e){let{left:t,width:r,height:n}=k(e);if(n<12||n>36||r<
1.5*n||r>2.6*n)return null;let l=getComputedStyle(e),i=M(l.borderRadius)>=.4*n?Si(e):[],o=i.length===1?i[0]:null,s=Number.parseFloat(o?.width??"");if(!o||!(s>.55*
n&&s<1.2*n)||P(o.backgroundColor)[3]<.5)return null;let a=U(e),u=((a?k(a).left-t:Number.parseFloat(o.left)+new DOMMatrixReadOnly(o.transform).e)+s/2)/r-.5;return u>
.1?"right":u<-.1?"left":null}var du=130,pu=.4,il=4;function fu(e,t){if(e.reason==="hidden-field"||e.reason==="editor"||!e.inner.length&&e.reason!=="listener")return!0;
if(e.weak)for(let i of e.inner)mu(i,e)&&i.drop();let r=e.inner.filter(i=>i.placed&&i.reason!=="hover"),n=/[\p{L}\p{N}]/u.test(e.text),l=r.length===1?r[0]:void 0;
return e.reason==="label"||e.reason==="editable"?!0:e.rendered.role==="combobox"&&l?.rendered.style.pointerEvents==="none"?(l.drop(),!0):l&&!n&&bu(e,l)?(e.drop(),
e.takeOver(l),!0):e.pictured&&l&&!l.weak&&l.rendered.name!=="a"&&!Lr(l,e)?!0:r.length&&!n&&(e.weak||e.reason==="role"||l)?e.reason==="native"&&!Lr(l,e):e.reason===
"role"&&l&&K(l.subject)&&e.rendered.role==="combobox"?!1:e.reason==="cursor"?!r.length||B(e.box)<.9*B(t):e.reason==="cross"?!1:e.reason==="toggle"||e.reason==="\
focusable"?!r.length:e.reason!=="listener"?!0:r.length?gu(e,r):e.rendered.name==="canvas"||B(e.box)<=pu*B(t)}function mu(e,{content:t}){return e.weak&&!e.text&&
_l.has(e.rendered.name)&&!!t&&we(e.box,de(t))}function gu({box:e,content:t},r){let n=l=>!!t&&l.box.top<t.bottom&&t.top<l.box.bottom;return b(e)<=du&&r.length<=8&&
r.some(n)}function bu(e,t){return t.weak?!e.weak:e.reason==="native"&&!K(t.subject)&&Lr(t,e)&&t.reason==="role"}function Lr(e,t){return B(t.box)<=4*B(e.box)}function hn(e){
let t=new Map;for(let r of e)r.reason==="label"&&r.placed&&E(t,r.subject,()=>[]).push(r);for(let r of e){let n=r.reason==="native"&&r.placed?t.get(r.element):void 0;
if(!n)continue;let l=n.some(i=>i.usable);if(r.transparent?l||!r.usable:l&&!r.usable)r.drop();else{for(let i of n)i.drop();t.delete(r.element)}}for(let r of t.values()){
let n=r.filter(i=>i.usable),l=n.find(i=>i.text)??n[0]??r[0];for(let i of r)i!==l&&i.drop()}}function dn(e){let t=e.filter(n=>n.usable&&n.placed),r=({element:n,rendered:l})=>l.
name==="a"?n.href:"";t.forEach((n,l)=>{let i=n.text?"":r(n);if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let o=t.slice(Math.max(0,l-il),l+il+1);!(n.rendered.
role!==null&&n.rendered.role!=="link"&&n.rendered.role!=="presentation")&&o.some(s=>/\p{L}/u.test(s.text)&&r(s)===i)&&n.drop()})}function pn(e,t){let{offsetWidth:r,
offsetHeight:n,clientLeft:l,clientTop:i}=e,o=getComputedStyle(e),s=r?v(t)/r:1,a=n?b(t)/n:1,u=t.left+(l+Number.parseFloat(o.paddingLeft))*s,c=t.top+(i+Number.parseFloat(
o.paddingTop))*a;return[u,c,s,a]}function fn([e,t,r,n],l){return[e+l[0]*r,t+l[1]*n,r*l[2],n*l[3]]}function D(e,t){return[yt(e[0]+t.left*e[2]),yt(e[1]+t.top*e[3]),
yt(e[0]+t.right*e[2]),yt(e[1]+t.bottom*e[3])]}var yt=e=>Math.round(e*10)/10;function mn([e,t,r,n],l){return[(l.left-e)/r,(l.top-t)/n,(l.right-e)/r,(l.bottom-t)/
n]}function gn(e){return e.contentDocument??null}function Mi(e,t){let r=m(e,"usemap")?.replace(/^#/,"");if(!r)return[];let n=i=>m(i,"name")===r||m(i,"id")===r,l=[
...O(Y(e),"map")].find(n);return(l?[...O(l,"area[href],area[onclick]")]:[]).map(i=>[i,Ci(i,t)]).filter(([,i])=>!I(i))}function Ci(e,t){let r=m(e,"shape")?.toLowerCase()??
"rect";if(r==="default")return t;let n=Li(e);if(r.startsWith("circ")){let[o=0,s=0,a=0]=n;n=[o-a,s-a,o+a,s+a]}let l=n.filter((o,s)=>s%2===0),i=n.filter((o,s)=>s%
2===1);return N(t,{left:t.left+Math.min(...l),top:t.top+Math.min(...i),right:t.left+Math.max(...l),bottom:t.top+Math.max(...i)})}function wu(e){let t=he(e,"map"),
r=t?[m(t,"name"),m(t,"id")]:[],n=l=>r.includes(m(l,"usemap")?.replace(/^#/,"")??"");return[...O(Y(e),"img[usemap]")].find(l=>n(l)&&oe(l))}function xu(e,t){let r=k(
e),n=[t[0]-r.left,t[1]-r.top];return Mi(e,r).find(([l,i])=>we(i,t)&&yu(l,n))?.[0]}function yu(e,[t,r]){let n=m(e,"shape")?.toLowerCase()??"",l=Li(e),i=s=>l[s%l.
length];if(n.startsWith("circ"))return Math.hypot(t-i(0),r-i(1))<=i(2);if(!n.startsWith("poly"))return!0;let o=!1;for(let s=0;s+1<l.length;s+=2){let[a,u,c,h]=[i(
s),i(s+1),i(s+2),i(s+3)];u>r!=h>r&&t<a+(r-u)*(c-a)/(h-u)&&(o=!o)}return o}var Li=e=>(m(e,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function ct(e,[t,r]){let n=Pl(
Y(e),t,r);return n&&x(e)==="area"&&x(n)==="img"?xu(n,[t,r])??n:n}function bn(e,t){return e?be(e,t)||be(e,on(t))||he(e,"label")?.control===t||x(t)==="label"&&t.control===
e?!0:e===Y(t).host&&X(t,"slot")!==null:!1}var ht=e=>e.pointerEvents!=="none"&&e.visibility==="visible",pr={widthPx:80,heightPx:24,areaPx:6e3},vu=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,
ku="script,style,template,[hidden],[aria-hidden=true],[style*='display:none'],[style*='display: none']",$u=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function Su(e,t){let{name:r,element:n}=e;if(r!=="canvas"&&!(t&&/^(img|embed|object)$/.test(r))||r==="img"&&!n.naturalWidth)return!1;let[l,i]=[v(e.rect),b(e.rect)];
return l>=pr.widthPx&&i>=pr.heightPx&&l*i>=pr.areaPx}function wn(e,t){return e.name==="canvas"?{fallback:Mu(e.element),words:Cu(e,t)}:{}}function Mu(e){let t=[[
m(e,"aria-label")??m(e,"title")??""],[""]],r=(l,i)=>{let o=t.at(-1);if(S(l)===ue&&(o[Math.max(o.length-1,0)]=(o.at(-1)??"")+C(l)),S(l)!==F||l!==e&&$(l,ku))return;
let s=x(l),a=!i&&$(l,"tr,[role=row]"),u=!i&&$(l,"td,th,[role$=cell],[role$=header]"),c=!i&&vu.test(s);(a||c)&&t.push([]),u&&o.push("");for(let h=le(l);h;h=ie(h))
(!a||S(h)===F)&&r(h,i||u);(a||c)&&t.push([])};r(e,!1);let n=t.map(l=>l.map(W)).filter(l=>l.some(Boolean)&&!$u.test(l.join(" ")));return n.length?n:void 0}function Cu({
element:e,rect:t,style:r},n){let l,i=f=>{l=f.detail};e.addEventListener(Bn,i),e.dispatchEvent(new Event(is)),e.removeEventListener(Bn,i);let o=e,s=v(t)/(o.offsetWidth||
1),[a,u]=[Number.parseFloat(r.paddingLeft),Number.parseFloat(r.paddingTop)],[c,h]=[t.left+s*(o.clientLeft+a),t.top+s*(o.clientTop+u)],p=s*(o.clientWidth-a-Number.
parseFloat(r.paddingRight))/o.width,d=s*(o.clientHeight-u-Number.parseFloat(r.paddingBottom))/o.height;try{return JSON.parse(l).map(([f,g,w,y,j])=>({text:W(String(
f)),box:D(n,{left:c+g*p,top:h+w*d,right:c+y*p,bottom:h+j*d})})).filter(({text:f,box:g})=>f&&g.every(Number.isFinite))}catch{return}}var Lu=new Set(["button","li\
nk","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox","searchbox","spinbutton"]),
Ou=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),Nu=new Set(["ul","ol","tbody","table","menu"]),ol=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,
Eu=32,Wu=new Set(["row","listitem"]),Tu=11,Ru=new Set(["toolbar","menubar","tablist"]),Fu=.4,Pu=new Set(["pointer","grab","move","zoom-in","zoom-out","col-resiz\
e","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),Oi="[onclick],[onmousedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggable=tru\
e]",Ni="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]",ju=`[role],[inert],[aria-sort],[aria-disabled],[contenteditab\
le],[tabindex],${Oi},${Ni}`,xn=80,Iu="input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),button";function zu(e){return e.control&&
e.control.reason!=="native"||e.marked||e.pointer||Ou.has(e.name)||Ct.has(e.element)?Au(e)?"native":Bu(e)?"editable":Yu(e)?null:_u(e)?"role":qu(e)?"label":Hu(e)?
"cross":e.control?.reason==="hidden-field"&&/\p{L}{2}/u.test(C(e.element)??"")?null:Uu(e)||Vu(e)?"cursor":Xu(e)?"listener":yn(e)&&b(e.rect)<Tu?null:Gu(e)?"liste\
ner":Zu(e)?"toggle":Ku(e)?"focusable":null:null}var Du=e=>Pu.has(e.cursor);function Au({name:e,element:t,parent:r}){return e==="a"?se(t)!==null:e==="summary"?r?.
name==="details":e==="video"||e==="audio"?m(t,"controls")!==null:e==="button"||Z(e)}function Bu({element:e,name:t,parent:r}){if(t!=="body"&&m(e,"contenteditable")===
null)return!1;let n=t!=="body"&&r?.element?.isContentEditable;return e.isContentEditable===!0&&!n}function Hu(e){let{name:t,element:r,control:n}=e;if(!n||n.reason===
"cross"||dt(e)||!/^(svg|span|i|div)$/.test(t)||n.reason==="native"&&n.rendered.role!=="tab")return!1;let l=U(r)?"":(C(r)??"").trim(),i=l?"":["class","aria-label",
"title","data-icon","data-testid"].map(a=>m(r,a)).join(),o=()=>/\p{L}/u.test(C(r.parentElement?.lastElementChild??r)??"");if(!/^[×✕✖⨯]$/.test(l)&&!(n.text&&
ol.test(i)&&!o()))return!1;let s=C(n.rendered.element)??"";return Math.max(v(e.rect),b(e.rect))<=Eu&&/\p{L}/u.test(s)&&!ol.test(s)}var Vu=({marked:e,element:t,control:r})=>e&&
!r&&m(t,"aria-sort")!==null;function _u({role:e,element:t,control:r}){return e==="textbox"&&r?.rendered.role==="combobox"&&m(t,"aria-readonly")==="true"?!1:e===
"gridcell"?m(t,"tabindex")!==null:e!==null&&Lu.has(e)}function qu({name:e,element:t}){let r=e==="label"?t.control:null;return!!r&&$(r,Iu)}function dt({name:e,inLabel:t,
control:r}){let n=r?.rendered.name==="button"||r?.reason==="editable"||r?.reason==="editor";return e==="html"||e==="body"||e==="iframe"||t||n}function Uu(e){let{
parent:t,control:r}=e;return!e.pointer||dt(e)||r&&!r.weak?!1:e.style.cursor.endsWith("resize")&&!t?.style.cursor.endsWith("resize")?!0:!t?.pointer||r?.reason===
"cursor"&&(Nu.has(t.name)||Ei(t))}var yn=({name:e,role:t})=>e==="li"||e==="tr"||Wu.has(t??"");function Yu({control:e,element:t,name:r,marked:n}){if(!n||e?.reason!==
"listener"||e.placed||!yn(e.rendered))return!1;let l=ce(e.element)??Pr(e.element);if(!l||m(t,"tabindex")!=="0"||!/\S/.test(C(t)??""))return!1;let i=[...O(l,CSS.
escape(r))].find(o=>o.classList[0]===t.classList[0]);return!!i&&m(i,"tabindex")!=="0"}function Gu(e){let{parent:t,control:r}=e;if(!t||!r?.weak||r.reason==="togg\
le"||r.reason==="hidden-field"||e.level==="inline"||dt(e)||!yn(e)&&!Ei(t))return!1;let n=[t,t.parent,t.parent?.parent].some(i=>i===r.rendered)&&!r.text,l=r.rendered!==
t&&B(r.box)>Fu*innerWidth*innerHeight;return(m(t.element,"tabindex")==="0"||n&&!l)&&t.element.childElementCount>1&&b(e.rect)<xn}var Ju=new WeakMap;function Ei(e){
return e.control?.rendered!==e||e.name!=="div"?!1:E(Ju,e,()=>{let t=[...e.element.children].map(it);return t.length>=3&&t.every(r=>r===t[0]&&r.startsWith("div "))})}
function Xu(e){return(Ct.has(e.element)||$(e.element,Oi))&&!dt(e)&&!Ru.has(e.role??"")}function Zu(e){return!e.control&&$(e.element,Ni)&&!dt(e)&&b(e.rect)<xn}function Ku(e){
return e.control?.reason!=="listener"?!1:m(e.element,"tabindex")==="0"&&b(e.rect)<xn}function Or(e){if($(e,":disabled,[aria-disabled=true],[aria-disabled=true] \
*"))return!0;let t=L(e);return!!t&&x(t).includes("-")&&m(t,"aria-disabled")==="true"}var Qu="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=toolt\
ip],[role=alert],[role=button],button",ec=9e5;function Wi(e){let t=tc(e),r=[...t.values()].filter(u=>W(u.text)).sort((u,c)=>Math.round(u.box.top-c.box.top)||u.box.
left-c.box.left),n=u=>/^\s*\d+\s*$/.test(u.text),l=r.filter(u=>!n(u)).map(u=>u.box.left),i=u=>n(u)&&v(u.box)<80&&u.box.left<Math.min(...l)-2,o=r.filter(u=>!i(u)),
s=o.length?Math.min(...o.map(u=>b(u.box))):0,a="";return o.forEach((u,c)=>{let h=o[c-1],p=h?Math.max(0,Math.round((u.box.top-h.box.bottom)/s)+1):0;a+=`
`.repeat(Math.min(p,50))+u.text}),{text:ve(a.replaceAll("\xA0"," ")),blocks:new Set(t.keys()),undrawn:rc(e,o,s)}}function tc(e){let t=new Map,r=Document.prototype.
createTreeWalker.call(_(e),e,NodeFilter.SHOW_TEXT),n=k(e);for(;r.nextNode();){let l=r.currentNode.parentElement,i=l&&he(l,Qu);if(!l||i&&e.contains(i)||!zt(l))continue;
for(;l!==e&&l.parentElement&&getComputedStyle(l).display.startsWith("inline");)l=l.parentElement;let o=G(k(l)),s=o.right<=n.left||o.left>=n.right;b(o)>=4&&!s&&(E(
t,l,()=>({box:o,text:""})).text+=r.currentNode.data)}return t}function rc(e,t,r){let n=(t.at(-1)?.box.bottom??0)-(t[0]?.box.top??0);if(!r||n<k(e).height-4*r)return 0;
let l=[...O(e,"div")].map(o=>k(o).height),i=Math.max(0,...l.filter(o=>o<ec));return i>Math.max(n,k(e).height)+4*r?Math.round((i-n)/r):0}var nc=3,sl=1500,fr=150;
function Ti(e){let{scrollHeight:t,clientHeight:r,scrollWidth:n,clientWidth:l,scrollTop:i,scrollLeft:o}=e,[s,a]=[t>1.8*r&&r>50,n>1.8*l&&l>150],u=s||a?lc(e):[];if(u.
length<nc)return[];let c=e===jr(_(e)),{left:h,top:p}=c?{left:0,top:0}:k(e),d=s?al(u.map(w=>[w.top,w.bottom]),p,r,i,t):[],f=u.map(w=>[w.left,w.right]),g=a&&o>=0?
al(f,h,l,o,n):[];return["above","below","left","right"].filter((w,y)=>y<2?d[y]:g[y-2])}function al(e,t,r,n,l){let[i,o]=[[!1,!1],t-n+l],s=t-n;for(let[a=0,u=0]of[
...e.sort(([c=0],[h=0])=>c-h),[o,o]])a-s>Math.max(fr,.75*r)&&(i[0]||=s<t-fr,i[1]||=a>t+r+fr),s=Math.max(s,u);return i}function lc(e){let t=Element.prototype.getElementsByTagName.
call(e,"*");if(t.length>6*sl)return[];let r=l=>/^(img|svg|canvas|video|iframe|input)$/.test(x(l))||re(l)||zr(l),n=[...t].filter(r);return n.length>sl?[]:n.map(l=>G(
k(l))).filter(l=>!I(l))}var ul="button,a[href],[role=button],[onclick]",ic=5,oc=400,sc=["visibility","opacity","display"],ac=/:hover[^,]*[ >]/,uc=class{constructor(e){
this.document=e}buttonsOf(e,t){let r=$(e,ul)?[e]:[...O(e,ul)];return!r.length||r.length>ic||b(t.rect)>oc||X(e,"li")?[]:$(e,"ul,nav,[role=menu],[role=tooltip]")?
[]:(this.selector??=this.revealed().join(),this.selector&&$(e,this.selector)?r:[])}revealed(){let e=[],t=[...this.document.styleSheets,...this.document.adoptedStyleSheets].
flatMap(cc);for(let r of t){for(let o of r.cssRules??[])t.push(o);if(!sc.some(o=>r.styleMap?.has(o)??r.style?.getPropertyValue(o)))continue;let{selectorText:n="",
style:l}=r;if(!n.includes(":hover")||l.display==="none"||l.opacity==="0"||l.visibility==="hidden")continue;let i=n.split(/,(?![^(]*\))/).filter(o=>ac.test(o)&&!o.
includes("::")&&!o.includes("&"));e.push(...i.map(o=>o.replaceAll(":hover",":is(*)")).filter(o=>CSS.supports(`selector(${o})`)))}return e}};function cc(e){try{return[
...e.cssRules]}catch{return[]}}var hc=/::?(?:before|after)/g,dc=4,pc=400;function fc(e,t){let r=t?pc:Document.prototype.getElementsByTagName.call(e,"*").length;
try{let n=[...e.styleSheets,...e.adoptedStyleSheets].map(i=>i.cssRules);if(n.reduce((i,o)=>i+o.length,0)>dc*r)return null;let l=[];return n.every(i=>Ri(i,l,!1))?
new Set(l.length?O(e,l.join()):[]):null}catch{return null}}function Ri(e,t,r){for(let n=0,l=e.length;n<l;n++){let i=e[n],{styleMap:o,cssRules:s=i.styleSheet?.cssRules}=i;
if((o?.has("content")??!0)&&mc(i.style?.content)){if(r)return!1;let a=i.selectorText?.replace(hc,":is(*)");a!==i.selectorText&&t.push(a)}if(s?.length&&!Ri(s,t,r||
"selectorText"in i||"start"in i))return!1}return!0}function mc(e){return!!e&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(e)}var cl=/hidden|clip/,
hl=/auto|scroll|overlay/,Nr=3,gc=class{constructor(e,t,{placement:r,scrolls:n,viewportOnly:l}){this.wanted=l?"shown":"reach";let i=ye(e),o=xe(e),s=Fl(e),a=getComputedStyle(
o).overflow!=="visible";this.propagated=a?[o]:[o,s];let{overflowX:u,overflowY:c}=getComputedStyle(a?o:s??o),h=jr(e)??o,p=getComputedStyle(s??o).direction==="rtl";
this.viewport={left:0,top:0,right:i.innerWidth,bottom:i.innerHeight};let d=[n&&!cl.test(u),!r||n&&!cl.test(c)];this.page=dl(this.viewport,h,p,d,this.viewport);let f=t?
N(this.viewport,t):this.viewport;this.pageClip={shown:f,drawn:r?this.viewport:this.page,reach:this.page},this.fixedClip={shown:f,drawn:this.viewport,reach:this.
viewport}}windowOf(e){return this.ofContent(e)[this.wanted]}ofBox(e){let t=pl(e);return t?this.ofContent(t):this.outermost(e)}ofContent(e){if(e.contentClip)return e.
contentClip;let t=e.outOfFlow?null:e.parent?.contentClip;if(t)return e.contentClip=this.narrowed(t,e),e.contentClip;let r=[],n=e;for(;n&&!n.contentClip;n=pl(n))
r.push(n);let l=n?.contentClip??this.outermost(r.at(-1));for(let i=r.pop();i;i=r.pop())l=this.narrowed(l,i),i.contentClip=l;return l}outermost(e){return e.position===
"fixed"?this.fixedClip:this.pageClip}narrowed(e,t){if(!bc(t))return e;let r=t.style.overflow;if(r==="visible"||this.propagated.includes(t.element))return e;let[
n="",l=n]=r.split(" "),i={left:n==="visible"?-1/0:t.rect.left,right:n==="visible"?1/0:t.rect.right,top:l==="visible"?-1/0:t.rect.top,bottom:l==="visible"?1/0:t.
rect.bottom},o=N(e.shown,i),s=N(e.drawn,i),a=N(e.reach,i);if(Math.min(v(a),b(a))<Nr)return{shown:sr,drawn:sr,reach:sr};let u=l==="hidden"&&Dr(t.element)&&!Al(t.
element),c=[hl.test(n),hl.test(l)||u];if(!c[0]&&!c[1])return{shown:o,drawn:s,reach:a};let{scrollWidth:h,clientWidth:p,scrollHeight:d,clientHeight:f}=t.element,g=[
c[0]&&h>p+1,c[1]&&d>f+1];return t.scrolls=g[0]||g[1],{shown:o,drawn:s,reach:dl(t.rect,t.element,t.style.direction==="rtl",g,a)}}};function dl(e,t,r,n,l){let{scrollLeft:i,
scrollTop:o,scrollWidth:s,scrollHeight:a,clientHeight:u}=t,c=Math.max(s,v(e)),h=r?e.right-i-c:e.left-i,p=getComputedStyle(t).flexDirection==="column-reverse",d=e.
top-o-(p?a-u:0);return{left:n[0]?h:l.left,right:n[0]?h+c:l.right,top:n[1]?d:l.top,bottom:n[1]?d+Math.max(a,b(e)):l.bottom}}function bc(e){return e.level==="inli\
ne"?e.name==="svg":e.display!=="table-row"&&!e.display.endsWith("-group")}function pl(e){return e.outOfFlow?(e.container===void 0&&(e.container=Zt(e)?null:wc(e)),
e.container):e.parent}function wc(e){let t=e.parent;for(;t&&!(e.position==="absolute"&&t.position!=="static"||xc(t.style));)t=t.parent;return t}function Zt(e){return e.
outOfFlow&&$(e.element,":modal,:popover-open")}function xc(e){return e.transform!=="none"||e.translate!=="none"||e.filter!=="none"||/transform/.test(e.willChange)||
/paint|layout|strict|content/.test(e.contain)}function yc(e){let t=e.style.clipPath;if(t!=="none"&&vc(t,e.rect))return!0;if(!e.outOfFlow)return!1;let r=/^rect\((.*)\)$/.
exec(e.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!r)return!1;let[n,l,i,o]=r;return l-o<Nr||i-n<Nr}function vc(e,t){let[,r,n=""]=/^(\w+)\(([^()]*)\)/.
exec(e)??[],l=(s,a)=>Number.parseFloat(s)*(s.endsWith("%")?a/100:1),i=n.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(r==="circle"||r==="ellipse")return i.some(
s=>Number.parseFloat(s)===0);if(r==="inset"){let[s="0",a=s,u=s,c=a]=i,[h,p]=[v(t),b(t)];return I(t)?i.every(d=>Number.parseFloat(d)>=0):l(c,h)+l(a,h)>=h||l(s,p)+
l(u,p)>=p}if(r!=="polygon")return!1;let o=s=>new Set(i.filter((a,u)=>u%2===s).map(Number.parseFloat)).size===1;return o(0)||o(1)}var Fi="rgba(0, 0, 0, 0)",Pi="r\
gb(255, 255, 255)",kc=8,$c=new Set(["img","video","canvas","svg","iframe","object","embed"]),ji=.03,Sc=4;function Ii(e){let t=e;for(;!t.background;t=t.parent){let r=t.
style.backgroundColor;if(r!==Fi&&Me(r)?t.background=r:t.parent||(t.background=Mc(t)?"rgb(18, 18, 18)":Pi),t.background)break}for(let r=e;r!==t;r=r.parent)r.background=
t.background;return t.background}function Mc(e){return e.style.color===Pi&&(e.style.colorScheme!=="normal"||!!document.querySelector(Cc))}var Cc='meta[name="col\
or-scheme"][content*="dark"]';function Lc(e){let{style:t}=e;if(t.visibility!=="visible")return"invisible";if(e.name==="text"||e.name==="tspan"||e.name==="textPa\
th")return Oc(e);let r=P(t.webkitTextFillColor),n=r[3]*e.opacity;if(n<.05)return fl(t)||Nc(e)?"visible":"invisible";let l=P(Ii(e));return Math.max(Math.abs(r[0]-
l[0]),Math.abs(r[1]-l[1]),Math.abs(r[2]-l[2]))*n>=kc||l[3]<.9||fl(t)?"visible":"camouflaged"}function Oc({element:e,style:t}){return Fr(e)===jt||t.stroke!=="non\
e"?"visible":t.fill==="none"||t.fill===Fi||t.fillOpacity==="0"?"invisible":"visible"}function fl(e){return e.textShadow!=="none"||Number.parseFloat(e.webkitTextStrokeWidth)>
0}function Nc(e){for(let t=e;t;t=t.parent)if(t.style.backgroundClip.includes("text"))return!0;return!1}var Ec=class{constructor(){this.boxes=new Map}liesBehind(e,t){
let r=de(t),n=Ii(e),l=e;for(;;l=l.parent){if(ml(l.element,n))return!0;if(!l.parent||l.style.backgroundColor===n)break}let i=([a,u])=>we(u,r)&&ml(a,n),o=e;for(let a=0;a<
Sc&&o!==l;a++)o=o.parent;if(o!==l&&this.boxesIn(o.element).some(i))return!0;let s=we(l.rect,r)?l.element:xe(_(l.element));return!!s&&this.boxesIn(s).some(i)}boxesIn(e){
return E(this.boxes,e,()=>{let t=[],r=[e,re(e)];for(let n of r)for(let l of n?O(n,"*"):[]){t.push([l,G(k(l))]);let i=re(l);i&&r.push(i)}return t})}};function ml(e,t){
if(!zt(e))return!1;if($c.has(x(e)))return!0;let r=l=>l.backgroundImage!=="none"||l.backgroundColor!==t&&Me(l.backgroundColor),n=getComputedStyle(e);return r(n)||
n.boxShadow.includes("inset")||_e(e).some(r)}function pt(e){if(P(getComputedStyle(e).backgroundColor)[3]<.95)return!1;for(let t=e;t;t=L(t))if(Number(getComputedStyle(
t).opacity)<.95)return!1;return!0}function zi(e){let{opacity:t,filter:r}=e;return t==="1"&&r==="none"?1:Number(t)*(r==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(
r)?.[1]??1))}function Wc(e){if(!e.outOfFlow||e.style.backfaceVisibility!=="hidden")return!1;let t=new DOMMatrixReadOnly(e.style.transform).m33;for(let r=e.parent;r?.
style.transformStyle==="preserve-3d";r=r.parent)t*=new DOMMatrixReadOnly(r.style.transform).m33;return t<0}var gl=120,Tc=40,Di=new WeakMap,Rc=class{constructor(){
this.likely=[],this.unlikely=[]}consider(e){let t=e.name.includes("-"),r=!e.lastChild&&!e.textCount;t||r&&(!I(e.rect)||e.parent?.name==="body")?this.likely.push(
e):this.unlikely.length<=gl&&(e.lastChild||le(e.element))&&this.unlikely.push(e)}take(){let e=this.unlikely.length>gl?[]:this.unlikely,t=[...this.likely.length>
Tc?this.likely.filter(bl):this.likely,...e.filter(bl)];for(let r of t)Di.set(r.element,Ai(r));return t.map(({element:r})=>r)}},Ai=({rect:e})=>Math.round(v(e))*1e5+
Math.round(b(e)),bl=e=>Di.get(e.element)!==Ai(e),wl=/^[-−–+]?\p{Nd}/u,Fc=/^[-−–]?(?![aeo])\p{Ll}$/u,Pc=/^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;
function xl(e,t){return V(e,t)?e.bottom<t.bottom-.2*b(t)?"^":e.bottom>t.bottom+.05*b(t)&&e.top>t.top+.2*b(t)?"_":"":""}var vt=e=>typeof e=="string"?e:"";function jc(e,t){
let[r,n]=[e[t-1],e[t]],l=xl(n.first,r.last);if(!l)return null;let i=t+1;for(;i<e.length&&xl(e[i].first,r.last)===l;)i++;let o=e.slice(t,i),s=o.at(-1),a=o.every(
({parts:g})=>g.length===1)?o.map(({parts:g})=>vt(g[0])).join(""):vt(n.parts[0]),[u,c]=[vt(r.parts.at(-1)),e[i]?.space?"":vt(e[i]?.parts[0])],[h,p]=[/\p{Nd}$/u.test(
u),/^\p{Nd}/u.test(c)],d=p&&!/\p{Sc}$/u.test(a)?" ":"";if(h&&wl.test(a)&&/^[/⁄]$/.test(c))return{mark:" ",after:d,last:s};let f=Pc.test(a);return!(f||wl.test(
a)||Fc.test(a))||!(l==="^"||h||p||f)||!/[\p{L}\p{Nd})]$/u.test(u)?{mark:"",after:d,last:s}:f?(s.parts.push(")"),s.words&&(s.words.text+=")"),{mark:`${l}(`,after:d,
last:s}):{mark:l,after:l==="^"&&/^[a-z]/i.test(c)?" ":d,last:s}}var Bi=.18,Ic=1.1,zc=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,Hi=class{constructor(e){this.phrases=
e,this.nodes=[],this.space="",this.verbatim=!1,this.pieces=[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){
return!this.isOpen||this.space!==""}add(e){this.isOpen?e.space=this.space:this.verbatim&&this.space&&(e.parts.unshift(this.space),e.words&&(e.words.indent=this.
space)),this.pieces.push(e),this.space="",this.verbatim=!1}append(e,t){let r=this.pieces.at(-1);return!r||!V(r.last,t)?!1:(r.parts.push(e),!0)}prepend(e){let t=this.
nodes[0];for(;t&&t.kind!=="phrase";)t=t.children[0];let r=t??this.pieces[0];return r?.parts.unshift(...e),!!r}close(){let{pieces:e}=this;if(this.space="",this.verbatim=
!1,!!e.length)if(this.pieces=[],e.length===1||Dc(e))this.addPhrase(e);else for(let t of Ac(e))this.addPhrase(t)}addPhrase(e){let t=_c(e);for(let{words:r}of e)r&&
(r.phrase??=t);this.nodes.push(t),this.phrases.push(t)}};function Dc(e){return e.some((t,r)=>{let n=e[r-1];return t.first!==t.last&&!V(t.first,t.last)?!0:!!n&&!(t.
atom&&n.atom)&&!V(n.last,t.first)})}function Ac(e){let t=e.some(({parts:n})=>n.some(l=>typeof l=="string"&&zc.test(l))),r=[];return e.forEach((n,l)=>{let i=e[l-
1],o=i&&(!t||n.atom||i.atom),s=!i||!V(i.last,n.first)||o&&Bc(i,n);s&&i?.atom&&n.space.length>1&&n.parts.unshift(n.space),s?r.push([n]):r.at(-1)?.push(n)}),r}function Bc(e,t){
let r=e.atom&&t.atom&&v(e.rendered.rect)===v(t.rendered.rect);return Vi(e,t)>(r?Bi:Ic)}function Vi({last:e},{first:t}){return Math.max(t.left-e.right,e.left-t.right)/
Math.min(b(t),b(e),24)}function Hc(e,t){return t.space?t.space:V(e.last,t.first)?Vi(e,t)>Bi?" ":"":e.atom||t.atom?" ":""}function Vc(e){return typeof e=="object"&&
e.cell!==void 0}function _c(e){let t=e[0],r=t.parts,{box:n}=t,l=t.rendered.heading,i=null;for(let h=1;h<e.length;h++){let p=e[h],d=e[h-1],f=Hc(d,p);i?.last===d?
(f||=i.after,i=null):!f&&!i&&(i=jc(e,h),f=i?.mark??""),r.push(f),p.words&&(p.words.joint=f);let{cell:g}=p.rendered;(g!==d.rendered.cell||d.atom&&d.parts.some(Vc))&&
r.push({control:null,cell:g});for(let w of p.parts)r.push(w);n=J(n,p.box),l&&=p.rendered.heading}let{first:o,rendered:s,words:a}=t,{last:u}=e[e.length-1],c=o!==
u&&!V(o,u);return{kind:"phrase",words:a,parts:r,box:n,first:o,wrapped:c,rendered:s,heading:l,holder:null,item:!1,hidden:!1}}var _i=new Set(["table","grid","tree\
grid"]),qc=new Set(["cell","gridcell","columnheader","rowheader"]),Uc=65534,yl=class{constructor(e,t,r){this.element=e,this.table=t,this.outer=r,this.text="",this.
links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(Qe);for(let t=this;t;t=t.outer)t.text+=e}link(e){for(let t=this;t&&e;t=t.outer)t.links.push(
e)}},Yc=class{constructor(){this.found=[]}enter(e){let{name:t,role:r,grid:n}=e;if(r?_i.has(r):t==="table")e.grid=this.openTable();else if(n){if(n.row){if(!e.parent?.
inScope||!kl(t,r))return;e.cell=new yl(e.element,n.table,e.cell),e.grid=null,n.row.push(e.cell)}else if(vl(t,r)){let l=[];n.section.rows.push(l),e.grid={...n,row:l}}else if(r===
"rowgroup"||t==="tbody"||t==="thead"||t==="tfoot"){let l={rows:[],rank:t==="thead"?-1:t==="tfoot"?1:0};n.table.sections.push(l),e.grid={...n,section:l}}}else return}skip(e,t,{
grid:r}){if(!r||!oe(e))return;let n=tt(e);r.row&&kl(t,n)?r.row.push(new yl(e,r.table,null)):!r.row&&vl(t,n)&&r.section.rows.push([])}addFrame(e){this.found.push(
e)}wire(){return this.found.flatMap(e=>typeof e=="number"?e:e.hasOwnText?Gc(e):[])}openTable(){let e={rows:[],rank:0},t={sections:[e],hasOwnText:!1};return this.
found.push(t),{table:t,section:e,row:null}}};function vl(e,t){return e==="tr"||t==="row"}function kl(e,t){return e==="td"||e==="th"||t!==null&&qc.has(t)}function Gc({
sections:e}){let t={rows:[],spans:[],links:[]};for(let{rows:r}of e.sort((n,l)=>n.rank-l.rank))r.forEach((n,l)=>{let i=r.length-l;n.forEach(({element:o,links:s},a)=>{
for(let h of s)t.links.push([t.rows.length,a,h]);let u=$l(o,"colspan")||1,c=Math.min($l(o,"rowspan")||i,i);(u>1||c>1)&&t.spans.push([t.rows.length,a,u,c])}),t.rows.
push(n.map(o=>z(o.text)))});return t}function $l(e,t){let r=m(e,t)??m(e,t==="colspan"?"aria-colspan":"aria-rowspan"),n=r===null?1:Number.parseInt(r,10);return n>=
0?Math.min(n,Uc):1}var Jc=48,Xc=8,Zc=new Set(["li","ul","ol","dd","blockquote","article","tr"]),Kc=new Set(["listitem","treeitem","group","article","comment"]),
Qc=new Set(["main","nav","navigation","aside","complementary"]);function Er(e,t,r){let n=0;for(let i of r)i.kind!=="phrase"&&(n=Math.max(n,i.depth));let l=n>=Jc;
return{kind:t,children:l?r.flatMap(i=>i.kind==="phrase"?[i]:i.children):r,rendered:e,box:null,holder:e,item:qi(e),landmark:Ui(e),depth:l?n:n+1}}function qi(e){return Zc.
has(e.name)||e.role!==null&&Kc.has(e.role)}function Ui(e){return Qc.has(e.role??e.name)}function eh(e){return e.scrolls?"area":e.display==="table-row"||e.role===
"row"?"row":e.display==="table"||e.display==="inline-table"||e.role!==null&&_i.has(e.role)?"table":"block"}function th(e,t){let{nodes:r}=e.flow,n=t?"area":eh(e);
if(!r.length||n==="block"&&(e.display.endsWith("-group")||e.role==="rowgroup"))return r;if(n!=="block"||r.length>1)return[Er(e,n,r)];let l=r[0];return l.holder&&
rh(l.holder,e)||(l.holder=e),l.item||=qi(e),l.kind!=="phrase"&&(l.landmark||=Ui(e)),r}function rh(e,t){return e.outOfFlow&&v(e.rect)>v(t.rect)+1}function nh(e){
let t=e.length===1?e[0]:void 0;if(t?.kind==="phrase")return t.wrapped||!(b(t.box)>0)?null:[t];let r=[],n=i=>i.kind!=="phrase"?i.kind==="block"&&i.children.every(
n):(r.push(i),!i.wrapped&&r.length<=Xc&&V(r[0].box,i.box));if(!e.every(n))return null;let l=r.length>1&&r[0]?.rendered.style.direction==="rtl"?-1:1;return r.sort(
(i,o)=>l*(i.box.left-o.box.left))}function lh(e){let{parent:t,style:r}=e;if(!t||e.position!=="sticky"||r.top==="auto")return null;let{rect:n}=e,l=t.lastChild?.rect,
i=l&&l.left<n.right&&n.left<l.right?l.bottom:t.rect.top-t.element.scrollTop*+!!t.scrolls;return n.top-i>b(n)/2+24?{...n,top:i,bottom:i+b(n)}:null}var ih=class{constructor(e,t,r){
this.phrases=e,this.layers=t,this.viewportOnly=r,this.lazy=!1}open(e){let t=e.flow;(e.level!=="inline"||cs(e)||!e.parent)&&(e.flow=new Hi(this.phrases)),e.level===
"block"&&t.isOpen&&!e.outOfFlow&&e.style.float==="none"&&t.close()}close(e,t){if(e.flow.close(),!e.flow.nodes.length)return;let r=e.level!=="block"||sh(e)?nh(e.
flow.nodes):null;if(r&&!e.scrolls){for(let a of r){let{words:u,parts:c,box:h,first:p}=a;t.add({words:u,parts:c,box:h,first:p,last:p,rendered:a.rendered,atom:!0,
space:""})}return}let n=this.viewportOnly?null:lh(e),l=ds(e),i=oh(e),o=th(e,n!==null||l||i.length>0);this.lazy||=l;let s=o[0];if(n&&(s.box=n),i.length&&s.kind===
"area"&&(s.undrawn=i),e.scrolls&&this.viewportOnly&&s.kind==="area"&&(s.unread=fs(e.element)),e.parent&&ps(e)&&o.length===1)this.layers.push([e,s]);else{e.level!==
"block"&&t.close();for(let a of o)t.nodes.push(a)}}};function oh(e){return!(e.parent&&e.contentClip&&e.contentClip!==e.parent.contentClip)||e.control?.lines||e.
name==="body"?[]:!e.scrolls&&Dr(e.element)?Br(e.element):Ti(e.element)}function sh(e){let t=e.flow.nodes[0],r=e.flow.nodes.length===1&&t?.kind==="phrase"&&t.parts.
length===1&&t.parts[0];return typeof r=="string"&&/^\p{Lu}$/u.test(r)&&e.name==="span"&&e.style.float!=="none"}var ah=class{constructor(e,t,r,n,l,i,o){this.element=
e,this.name=t,this.style=r,this.display=n,this.knownRect=l,this.order=o,this.role=null,this.contentVisibility="",this.textCount=0,this.lastChild=null,this.contentClip=
null,this.container=void 0,this.scrolls=!1,this.ink=null,this.background="",this.struck=null,this.markup="",this.whiteSpace="",this.textTransform="",this.stacking=
null,this.parent=i,this.position=r.position,this.outOfFlow=this.position==="absolute"||this.position==="fixed",this.level=uh(n),this.pinned=this.position==="fix\
ed"||this.position==="sticky"?this:i?.pinned??null,this.inScope=i?.inScope??!1,this.opacity=i?.opacity??1}get rect(){return this.knownRect??=G(k(this.element)),
this.knownRect}get isDeclaredDialog(){return this.name==="dialog"||this.role==="dialog"||this.role==="alertdialog"}within(e){let t=this;for(;t&&t.order>e.order;)
t=t.parent;return t===e}};function uh(e){return e==="block"||e==="flex"||e==="list-item"?"block":e==="inline"||e==="contents"||e.startsWith("ruby")?"inline":e.includes(
"inline")||e==="math"?"atom":"block"}var ch=64,Yi=class extends ah{constructor(){super(...arguments),this.control=null,this.cell=null,this.grid=null,this.pointer=
!1,this.marked=!1,this.heading=!1,this.inert=!1,this.inLabel=!1,this.ariaDisabled=!1,this.shadowRoot=null,this.inShadow=!1,this.generates=!1,this.childrenGoUnmeasured=
!1,this.hasWords=!1,this.children=hh,this.nextChild=0}inheritFrom(e){this.control=e.control,this.cell=e.cell,this.grid=e.grid,this.flow=e.flow,this.heading=e.heading,
this.inert=e.inert,this.inLabel=e.inLabel,this.ariaDisabled=e.ariaDisabled,this.inShadow=e.inShadow}listChildren(){let e=Ir(this.element,this.name,this.shadowRoot);
e.length&&this.level!=="inline"&&(this.contentVisibility=this.style.contentVisibility),this.contentVisibility!=="hidden"&&(this.children=e)}get isListItem(){return this.
display==="list-item"||this.name==="li"}get isPlainIcon(){let{name:e,element:t,control:r}=this;return e!=="svg"||Math.max(v(this.rect),b(this.rect))>ch?!1:!!r&&
!r.weak&&!X(t,"text,a,foreignObject")}},hh=[],dh=60,ph=/^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u,St=/^[=≠≈<>≤≥]$/,Sl=({name:e,element:t})=>e==="math"&&
!X(t,"a,input,button,select");function Gi(e,t,r=0){let n=[],l=[];for(let i=le(e.element);i&&r<dh;i=ie(i))if(S(i)===ue&&/\S/.test(i.data))n.push(""),l.push(t(i,e));else if(S(
i)===F){let[o,s]=[x(i),getComputedStyle(i)],a=new Yi(i,o,s,s.display,null,e,e.order);a.opacity*=zi(s),n.push(o),l.push(s.display==="none"||a.opacity<ji?"":Gi(a,
t,r+1))}return l.some(Boolean)?fh(e,l,n):""}var Ee=e=>ph.test(e)?e:`(${e})`,qe=(e,t="")=>!t||/^[′″‴°]$/.test(t)?t:e+(/^[-−+][\p{Nd}.]+$/u.test(t)?t:Ee(
t));function fh({name:e,element:t},r,n){let[l="",i="",o=""]=r,s=n[0]==="mi"||n[0]==="mo"||!l?l:Ee(l);switch(e){case"mfrac":return Number.parseFloat(m(t,"linethi\
ckness")??"")===0?`${l}; ${i}`:`${Ee(l)}/${Ee(i)}`;case"msqrt":return`\u221A${Ee(Ml(r,n))}`;case"mroot":return`${Ee(l)}^(1/${Ee(i)})`;case"msup":case"mover":return s+
qe("^",i);case"msub":case"munder":return s+qe("_",i);case"msubsup":case"munderover":return s+qe("_",i)+qe("^",o);case"mmultiscripts":{let a=n.includes("mprescri\
pts")?n.indexOf("mprescripts"):r.length,u=c=>c.map((h,p)=>qe(p%2?"^":"_",h)).join("");return`${u(r.slice(a+1))} ${s}${u(r.slice(1,a))}`.trim()}case"mtable":return r.
join("; ");case"mtr":return r.filter(Boolean).reduce((a,u)=>a+(St.test(u[0])?" ":", ")+u);default:return Ml(r,n)}}function Ml(e,t){let[r,n]=["",!1];return e.forEach(
(l,i)=>{if(!l)return;let o=t[i]==="mtext"||/^\p{L}{2,}/u.test(l)||St.test(l),s=t[i]==="mfrac"&&(/[/÷]$/.test(r)||/^[\p{L}\p{N}(√]/u.test(e[i+1]??"")),a=/[\p{L}\p{N})]$/u.
test(r)&&/^[\p{L}\p{N}(√]/u.test(l)&&(n||o||/^\p{N}/u.test(l)),u=r&&(a||St.test(l)||St.test(r.at(-1)));r+=(u?" ":"")+(s?`(${l})`:l),n=o||/[_^√/]/.test(l)}),
r}var mh=3;function gh(e,t,r,n){let l=r.bottom+300,i=[],o=(s,a,u)=>{let c=x(s.element);if(Ot.has(c)||u&&c==="svg")return;let h=vr(c)?re(s.element):null,p=Ir(s.element,
c,h).filter(d=>S(d)===F);if(!(!p.length||(a??getComputedStyle(s.element)).display==="none"))for(let d of p)i.push({element:d,parent:s,depth:u})};o({element:e,parent:null,
depth:0},null,t.top>l?1:0);for(let s=i.pop();s;s=i.pop()){let{element:a,depth:u}=s,c=u?getComputedStyle(a):null;if(c&&!bh(c,u)){o(s,c,u+1);continue}let h=G(k(a));
for(let d=H(h,r)?s:null;d&&!n.has(d.element);d=d.parent)n.add(d.element);let p=h.right===0&&h.bottom===0;o(s,c,h.top>l||u&&p?u+1:0)}}function bh(e,t){let{position:r}=e;
return t<=mh?r!=="static"||e.transform!=="none":r!=="static"&&r!=="relative"}var wh=class{constructor(e,t,r){this.window=r,this.ancestors=new Set,this.reachingIn=
new Set;let n=t.scope?.[0];this.root=n?ii(e,n):xe(e);for(let l=this.root;l;l=L(l))this.ancestors.add(l)}startsAt(e){return e===this.root}showsWhole(e){return!I(
e)&&b(e)<b(this.window)/2&&q(this.window,e)}admits(e,t,r){return r.inScope?!t||H(t,this.window)||this.reachingIn.has(e)?!0:this.reachingIn.has(r.element)&&!H(r.
rect,this.window)&&!I(t)?!1:t.right===0&&t.bottom===0&&I(t)&&!oe(e)?!0:(gh(e,t,this.window,this.reachingIn),this.reachingIn.has(e)):this.ancestors.has(e)||r.parent===
null||r.name==="body"}},xh=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,yh=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
vh=3,kh=400,vn=e=>[...Hl(e)].filter(t=>S(t)===F);function kn(e){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
t=>W(m(e,t))).find(t=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(t))??""}function Kt(e){return vn(e).filter(t=>x(t)==="use"||t===e||zt(t)).map(t=>Mn($h(t).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function $n(e){let t=vn(e).filter(n=>/^(img|input)$/.test(x(n))),r=[m(e,"name"),Sh(se(e)),...t.map(n=>Ji(m(n,"src")))];return Z(x(e))&&
r.push(m(e,"id")),r.map(n=>Mn(n)).find(Boolean)??(x(e)==="canvas"?"canvas":"")}function Sn(e){let t=["data-testid","data-action","id"].map(i=>m(e,i)),r=e.parentElement,
n=r&&x(r)==="g"&&r.childElementCount===1?[r]:[],l=[...vn(e).slice(0,4),...n].map(i=>m(i,"class"));return[...t,...l].filter(Boolean).join(" ").slice(0,kh)}function $h(e){
if(x(e)==="use")return se(e)?.split("#").at(-1)??"";let t=m(e,"data-icon")??m(e,"icon"),r=[...(m(e,"class")??"").matchAll(xh)].map(n=>n[1]).join(" ");return t??
(r||/^(svg|.*-icon)$/.test(x(e))&&(m(e,"data-testid")??m(e,"name"))||"")}function Ji(e){return!e||/^(data|blob):/.test(e)?"":e.split(/[?#]/)[0]?.split("/").at(-1)??
""}function Sh(e){if(!e||/^\s*javascript:/i.test(e))return"";if(/^(mailto|tel):/i.test(e))return/^m/i.test(e)?"email":"phone";let[,t="",r=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(e)??[],n=r.split("/").findLast(l=>Mn(l))??"";return t&&t!==location.host?`${t} ${n}`:n||(r==="/"||t&&!r?"home":"")}function Mn(e,t=vh){let r=(e??"").split(
/[^\p{L}\d]+/u).filter(l=>!/\d/.test(l)).flatMap(l=>l.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),n=l=>l.length>1&&!yh.test(l)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
l);return[...new Set(r.filter(n).map(l=>l.toLowerCase()))].slice(0,t).join(" ")}var Cl=4,Mh=300,Ch=300;function Wr(e,t,r){return t==="none"?e:t==="uppercase"?e.
toUpperCase():t==="lowercase"?e.toLowerCase():t!=="capitalize"?e:e.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,(n,l)=>l>0||r?n.toUpperCase():n)}function Ge(e,t){
return/^\s*[a-z][a-z\d_]+\s*$/.test(e)&&/^[^,]*(icon|symbols)/i.test(t.fontFamily)}function Lh(e,t){return e.struck??=Oh(e).includes("line-through"),e.struck||!Nh.
test(t)?e.struck:Ll(e)||!!e.parent&&Ll(e.parent)}function Oh(e){let t=e.style.webkitTextDecorationsInEffect;if(t)return t;t="";for(let r=e,n=0;r&&n<4;r=r.parent,
n++)t+=r.style.textDecorationLine;return t}var Nh=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function Ll(e){return _e(e.element).some(t=>{if(t.content!=='""'||t.position!=="abs\
olute")return!1;let[r=0,n=0,l=0]=[t.top,t.height,t.width].map(Number.parseFloat),{rect:i}=e;return n<=3&&l>.8*v(i)&&Math.abs(r/b(i)-.5)<.2})}var Eh=class{constructor(e){
this.range=Document.prototype.createRange.call(e)}run(e,t,r,n,l){let i=r+t.length,o=this.lines(e,r,i),s=o[0];if(!s)return null;let a=o.length===1?s:o.reduce(J);
if(q(n,a))return{text:t,first:s,last:o[o.length-1],box:a};let u=o.filter(c=>kt(c,n)).map(c=>N(c,n));return u.length?{text:o.length===1&&Wh(t,l)?t:this.visibleText(
e,r,i,o,n),first:u[0],last:u.at(-1),box:u.reduce(J)}:null}preformatted(e,t,r,n){if(t.length>Mh)return this.interpolated(e,t,r);let l=0;return t.map(i=>{let o=i.
trim()?this.run(e,i,l,r,n):null;return l+=i.length+1,o})}interpolated(e,t,r){this.range.selectNodeContents(e);let n=G(this.range.getBoundingClientRect()),l=b(n)/
t.length;return t.map((i,o)=>{let s={...n,top:n.top+o*l,bottom:n.top+(o+1)*l};return l>=Cl&&i.trim()&&kt(s,r)?{text:i,first:s,last:s,box:s}:null})}lines(e,t,r){
t===0&&r===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,t),this.range.setEnd(e,r));let n=this.range.getClientRects(),l=[];for(let i=0,o=n.length;i<
o;i++){let s=G(n.item(i));v(s)>=1&&b(s)>=Cl&&l.push(s)}return l}visibleText(e,t,r,n,l){let i=(d,f)=>this.lines(e,d,f).some(g=>kt(g,l)),o=d=>kt(d,l)&&d.left>=l.left&&
d.right<=l.right,s=o(n[0])?t:Ol(t,r,d=>i(t,d+1)),a=o(n.at(-1))?r:Ol(s,r,d=>!i(d,r)),{data:u}=e,c=d=>/[^\s\u3000-\u9FFF]/.test(u.charAt(d));for(let d=30;s>t&&d&&
c(s-1);d--)s--;for(let d=30;a<r&&d&&c(a)&&c(a-1);d--)a++;let h=u.slice(t,s).trim()?"\u2026":"",p=u.slice(a,r).trim()?"\u2026":"";return h+(p?u.slice(s,a).trimEnd():
u.slice(s,a))+p}};function kt(e,t){let r=N(e,t);return v(r)>=Math.min(2,v(e))&&b(r)>=Math.min(.4*b(e),12)}function Wh(e,t){let r=t;for(;r.level==="inline"&&r.parent;)
r=r.parent;return e.length<=Ch&&r.style.textOverflow==="ellipsis"}function Ol(e,t,r){let[n,l]=[e,t];for(;n<l;){let i=n+l>>1;r(i)?l=i:n=i+1}return n}var Th=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;
function Xi(e,t){let r=getComputedStyle(e.element,t),n=r.content;if(n==="none"||n==='""'||n==="normal")return null;let l=ve(Zi(n,e.element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.
test(l)||/^\s*\p{L}\s*$/u.test(l)||!Fh(r)||Ge(l,r))return null;let i=t==="::before"?[r.marginRight,r.paddingRight]:[r.marginLeft,r.paddingLeft],o=r.display!=="i\
nline"||i.some(s=>Number.parseFloat(s)>1);return{text:Wr(l,r.textTransform,!0),apart:o}}function Zi(e,t){let r="";for(let[,n,l,i]of e.matchAll(Th)){if(i)break;r+=
n?m(t,n)??"":Rh(l??"")}return r}function Rh(e){return e.replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(t,r,n)=>r?String.fromCodePoint(Number.parseInt(r,16)):n)}function Fh(e){
let t=Number.parseFloat,r=e.overflow!=="visible"&&(t(e.width)<3||t(e.height)<3),n=t(e.left)<-999||t(e.top)<-999||t(e.textIndent)<-999;return e.display!=="none"&&
e.visibility==="visible"&&Number(e.opacity)*P(e.color)[3]>.05&&t(e.fontSize)>=4&&!e.transform.startsWith("matrix(0, 0, 0,")&&!r&&!n}var Ph=class{constructor(){this.
numbers=new Map}markerOf(e){if(e.name!=="li"||e.display!=="list-item"||e.parent?.name!=="ol")return"";let t=te(e.element),r=e.style.listStyleType;if(!/decimal|alpha|latin/.
test(r))return"";let n=E(this.numbers,t,()=>jh(t)).get(e.element)??0;return r.includes("decimal")||n<1||n>26?`${n}.`:`${String.fromCharCode((r.startsWith("upper")?
64:96)+n)}.`}};function jh(e){let t=[...e.children].filter(l=>x(l)==="li"),r=e.reversed?-1:1,n=(e.reversed&&!e.hasAttribute("start")?t.length:e.start)-r;return new Map(
t.map(l=>(n=l.hasAttribute("value")?l.value:n+r,[l,n])))}var Ih=5;function Ki(e){let t=new DOMMatrix;return e.display==="inline"?t:(/^\S+deg$/.test(e.rotate)&&t.
rotateSelf(M(e.rotate)),e.scale!=="none"&&t.scaleSelf(...e.scale.split(" ").map(M)),e.transform==="none"?t:t.multiplySelf(new DOMMatrix(e.transform)))}function Nl(e,t,r){
let n=new DOMMatrix,l=e;for(let i=0;l&&i<=Ih;i++,l=L(l))n.preMultiplySelf(Ki(getComputedStyle(l)));return[n.e,n.f]=de(k(e)),n.translateSelf(-t/2,-r/2)}function Ft(e,t,r,n,l){
let i=Math.min(l,r/2,n/2),[o,s]=[r-2*i,n-2*i],a=(u,c)=>`a${i} ${i} 0 0 1 ${u} ${c}`;return`M${e+i} ${t}h${o}${a(i,i)}v${s}${a(-i,i)}h${-o}${a(-i,-i)}v${-s}${a(i,
-i)}z`}function zh(e){let[t=0,r=0,n=0,l=0]=yi.map(i=>M(e.getPropertyValue(`border-${i}-width`))+M(e.getPropertyValue(`padding-${i}`)));return e.boxSizing==="bor\
der-box"?[Math.max(M(e.width),l+r),Math.max(M(e.height),t+n)]:[M(e.width)+l+r,M(e.height)+t+n]}function El(e,t,r,n){let[l=0,i=0]=r,o=t.maskImage||"none",s=[o,t.
content,t.backgroundImage].find(R=>R.includes("url("));if(s){let R=Ah(e,s,s===o),ee=s===o?t.backgroundColor:void 0,A=R?Bh(R,s===t.backgroundImage?t:null,l,i):void 0;
return[{kind:"image",data:s,opacity:n,fill:ee,image:R,place:A}]}let a=t.backgroundColor;if(!Me(a)&&t.borderWidth==="0px")return[];let u=M(t.borderRadius)*(t.borderRadius.
endsWith("%")?l/100:1),c=Dh(t,l,i)??Ft(0,0,l,i,u),h=Me(a)?[{kind:"box",data:c,opacity:n,fill:a}]:[],p=ut(t),[d=0,f=0,g=0,w=0]=p.map(R=>R.width);if(p.every(R=>R.
width&&Me(R.colour))){let R=Ft(d/2,d/2,l-d,i-d,u);return[...h,{kind:"box",data:R,opacity:n,stroke:p[0]?.colour,lineWidth:d}]}let y=["0 0",`${l} 0`,`${l} ${i}`,`\
0 ${i}`],[j,Q]=[l-f,i-g],me=[`${w} ${d}`,`${j} ${d}`,`${j} ${Q}`,`${w} ${Q}`];return p.forEach(({width:R,colour:ee},A)=>{let je=`M${y[A]} ${y[(A+1)%4]} ${me[(A+
1)%4]} ${me[A]}z`;R&&Me(ee)&&h.push({kind:"box",data:je,opacity:n,fill:ee})}),h}function Dh({clipPath:e},t,r){let n=/^polygon\(([^a-z(]|px)*\)$/.test(e)?e.match(
/-?[\d.]+%?/g):null,l=(i,o)=>M(i)*(i.endsWith("%")?(o%2?r:t)/100:1);return n&&`M${n.map(l).join(" ")}z`}function Ah(e,t,r){let n=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.
exec(t)?.[1];if(!n)return;let l=new(ye(_(e))).Image;return r&&(l.crossOrigin="anonymous"),l.src=n.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,o)=>o??" "),l.complete&&
l.naturalWidth?l:void 0}function Bh(e,t,r,n){let{naturalWidth:l,naturalHeight:i}=e,o=t&&/^(auto|.*px)/.test(t.backgroundSize)&&/-\d/.test(t.backgroundPosition),
s=o?M(t.backgroundSize)/l||1:Math.min(r/l,n/i),[a,u]=[l*s,i*s];return o?[M(t.backgroundPositionX),M(t.backgroundPositionY),a,u]:[(r-a)/2,(n-u)/2,a,u]}var Hh=60,
Vh=["fill","stroke","stroke-width","fill-rule","color"];function _h(e,t){let r=[],n=G(k(e)),l=Hh,i=(o,s,a,u)=>{let[c,h]=[x(o),getComputedStyle(o)];if(--l<0||h.display===
"none"&&!(u&&/^s/.test(c)))return;let p=Uh(o,h,u),d=a*Number(h.opacity||1),f=u?Gh(s,o):DOMMatrix.fromMatrix(qh(o)??s),g=Xh(o,c);if(c==="use"){let w=Qi(o,se(o));
w&&i(w,Jh(f,o,w),d,p)}else if(/^(svg|g|a)$/.test(c)||u&&c==="symbol")for(let w of o.children)i(w,f,d,u&&p);else if(g&&(u||h.visibility==="visible")){let[w,y]=[p.
fill,p.stroke].map(Q=>Yh(o,Q,p.color)),j={kind:c==="circle"?"disc":"path",data:g,opacity:d*(y?1:Number(h.fillOpacity||1)),fill:h.fillOpacity==="0"?void 0:w,rule:p["\
fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:y,lineWidth:M(p["stroke-width"])};r.push({source:e,matrix:f,box:n,figure:j})}};return i(e,new DOMMatrix,t/Number(
getComputedStyle(e).opacity),null),l<0?[]:r}var qh=e=>e.getScreenCTM?.();function Uh(e,t,r){let n=o=>e.style?.getPropertyValue(o)||m(e,o),l=r&&e.parentElement&&
getComputedStyle(e.parentElement),i=o=>{let s=t.getPropertyValue(o);return r?/^currentcolor$/i.test(n(o)??"")?r.color:(n(o)??"inherit")!=="inherit"||s!==l?.getPropertyValue(
o)?s:r[o]:s};return Object.fromEntries(Vh.map(o=>[o,i(o)]))}function Yh(e,t,r){if(!t.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(t)?void 0:t.replace(/^c.*r$/i,
r);let n=Qi(e,/#[^")]+/.exec(t)?.[0]),l=[...n?O(n,"stop"):[]],i=({stopOpacity:o,stopColor:s})=>o==="0"?"#0000":s;return l.length?l.map(o=>[o.offset.baseVal,i(getComputedStyle(
o))]):r}var Qi=(e,t)=>t?.startsWith("#")?Y(e).getElementById(t.slice(1)):null;function Gh(e,t){return[...t.transform?.baseVal??[]].reduce((r,n)=>r.multiply(n.matrix),
e)}function Jh(e,t,r){let n=e.translate(t.x.baseVal.value,t.y.baseVal.value),l=r.viewBox?.baseVal,i=t.ownerSVGElement;if(!l?.width||!l.height||!i)return n;let o=i.
viewBox.baseVal,s=t.width.baseVal.value||o?.width||i.clientWidth,a=t.height.baseVal.value||o?.height||i.clientHeight;return n.translate(s/2,a/2).scale(Math.min(
s/l.width,a/l.height)).translate(-l.x-l.width/2,-l.y-l.height/2)}function Xh(e,t){if(t==="path")return m(e,"d");if(t.startsWith("poly"))return`M${m(e,"points")}${t===
"polygon"?"z":""}`;let r=e,n=l=>r[l]?.baseVal.value??0;try{if(t==="line")return`M${n("x1")} ${n("y1")}L${n("x2")} ${n("y2")}`;if(t==="rect")return Ft(n("x"),n("\
y"),n("width"),n("height"),n("rx"));if(t!=="circle"&&t!=="ellipse")return null;let[l,i]=[n("r")||n("rx"),n("r")||n("ry")];return Ft(n("cx")-l,n("cy")-i,2*l,2*i,
l)}catch{return null}}var Zh=24,Kh=512,eo=96,Tr=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function $e(e,t=1){let r=[],n=Zh,l=(i,o)=>{let[s,a]=[x(i),getComputedStyle(
i)],u=o*Number(a.opacity);if(--n<0||a.display==="none"||!(u>.05))return;if(s==="svg")return void r.push(..._h(i,u));if(Fr(i)!==jt)return;let c=new to(i,a,u);r.push(
...c.own(),...c.generated("::before"),...c.generated("::after"));for(let h of Ir(i,s,re(i)))S(h)===F?l(h,u):S(h)===ue&&r.push(...c.text(h))};return l(e,t),r.filter(
({box:i})=>Math.min(v(i),b(i))<=eo)}function Qh(e,t){let r=new to(e,getComputedStyle(e),1);return t.flatMap(n=>r.generated(n))}var to=class{constructor(e,t,r){this.
element=e,this.style=t,this.opacity=r,this.flowBottom=0}get matrix(){return this.knownMatrix??=Nl(this.element,this.element.offsetWidth,this.element.offsetHeight),
this.knownMatrix}own(){let{element:e,style:t,opacity:r}=this;if(t.visibility!=="visible")return[];let n=[e.offsetWidth,e.offsetHeight],l=e;return(x(e)==="img"?[
{kind:"image",data:l.currentSrc,opacity:r,image:ed(l)?l:void 0,place:[0,0,...n]}]:El(e,t,[...n],r)).map(i=>{let o=ar(this.matrix,0,0,...n);return{source:e,matrix:this.
matrix,box:o,clip:i.image&&o,figure:i}})}text(e){if(!Tr.test(e.data)&&!Ge(e.data,this.style))return[];let t=new Range;return t.selectNode(e),this.glyph(z(e.data),
this.style,this.opacity,this.matrix,t.getBoundingClientRect())}generated(e){let{element:t}=this,r=getComputedStyle(t,e);if(r.content.startsWith("no"))return[];let n=this.
opacity*Number(r.opacity);if(r.display==="none"||r.visibility!=="visible"||n<=.05)return[];let l=zh(r),[i=0,o=0]=r.transformOrigin.split(" ").map(M),s=this.cornerOf(
r,l[1]).translate(i,o).multiply(Ki(r)).translate(-i,-o),a=ar(s,0,0,...l),u=Zi(r.content,t).trim();if(!u)return El(t,r,l,n).map(p=>({source:t,pseudo:e,matrix:s,box:a,
figure:p}));if(/[\p{L}\p{N}]{2}/u.test(u)&&!Ge(u,r))return[];let c=l[0]&&l[1]?a:k(t),h=r.overflowX==="visible"||r.display==="inline"?void 0:a;return this.glyph(
u,r,n,s,c).map(p=>({...p,pseudo:e,clip:h}))}cornerOf(e,t){let{element:r}=this,[n,l]=[M(e.left)+M(e.marginLeft),M(e.top)+M(e.marginTop)];if(e.position!=="absolut\
e"){let o=this.flowBottom;this.flowBottom+=M(e.marginTop)+t+M(e.marginBottom);for(let s of r.children)this.flowBottom+=k(s).height;return this.matrix.translate(
r.clientLeft+M(this.style.paddingLeft)+n,M(this.style.paddingTop)+o+l)}let i=this.style.position!=="static"||this.style.transform!=="none"?r:r.offsetParent??r;return Nl(
i,i.offsetWidth,i.offsetHeight).translate(i.clientLeft+n,i.clientTop+l)}glyph(e,t,r,n,l){let i=/[\p{Co}\p{L}]/u.test(e);if(t.visibility!=="visible")return[];let o=M(
t.fontSize),s=/\p{L}/u.test(e)?1:[...e].length,a=new DOMMatrix([n.a,n.b,n.c,n.d,l.left+o/2,(l.top+l.bottom)/2]),u=ar(a,-.7*o,-.7*o,(1.25*s+.35)*o,1.4*o),c={kind:"\
glyph",data:i&&!td(this.element,t)?"":e,opacity:r,fill:t.webkitTextFillColor,font:`${t.fontStyle} ${t.fontWeight} ${o}px ${t.fontFamily}`,spacing:`${M(t.letterSpacing)}\
px`};return[{source:this.element,matrix:a.translate(-o/2,0),box:u,figure:c}]}};function ed({complete:e,currentSrc:t,crossOrigin:r,naturalWidth:n,naturalHeight:l}){
let i=r!==null||!/^http/.test(t)||t.startsWith(`${origin}/`);return e&&i&&(Math.max(n,l)<=Kh||t.includes("svg"))}function td(e,{fontFamily:t}){let r=t.toLowerCase(),
n=l=>r.includes(l.family.replaceAll('"',"").toLowerCase());return[..._(e).fonts].some(l=>l.status==="loaded"&&n(l))}function rd(e,t){return e.map(r=>({...r,clip:r.
clip?N(r.clip,t):G(t)}))}var ro=6,Wl=4.4,Se=5,Cn=({figure:e})=>e.kind==="box"||e.kind==="disc";function ft(e,t){let r=Ln(e);return r?{colour:r}:{drawing:t.of(nd(
e))}}function mt(e){return e.flatMap(({figure:t})=>t.kind==="image"?t.data.replace(/^url\("|"\).*/g,""):[]).map(t=>Ji(t).replace(/\.\w+$/,"")).join(" ").trim()}
function Ln(e){let t=e.findLast(({figure:h})=>h.fill);if(!t||typeof t.figure.fill!="string"||!e.every(Cn))return;let[r,n]=[v(t.box),b(t.box)],l=t.figure.data.includes(
"a")&&Math.abs(t.matrix.b)<.1&&Math.min(r,n)>=Math.max(ro,r/2,n/2),i=e.some(({box:h})=>!q(h,t.box,3)),o=e.filter(({figure:h})=>h.kind==="disc").length>1,[s,a,u,
c]=P(t.figure.fill);return l&&!i&&!o&&c*t.figure.opacity>.6?[s,a,u]:void 0}function nd(e){let t=e.filter(({box:l})=>Math.max(v(l),b(l))<=2*eo),r=t.filter(({figure:l})=>l.
kind!=="box");if(r.length)return r;let n=l=>Math.min(v(l.box),b(l.box))>2*ro&&t.some(({box:i})=>q(l.box,i)&&!q(i,l.box));return t.filter(l=>!n(l))}function ld(e,t){
let r=e.every(Cn)?e:e.filter(({figure:s})=>s.kind!=="box");if(!r.length)return;let n=r.map(({box:s})=>s).reduce(J),l=({figure:s,box:a})=>s.font?s.data.length>=Se:
v(a)>=Wl*b(a);if(r.length<Se&&!r.some(l)||v(n)<Wl*b(n)&&!r.some(({figure:s})=>s.font))return;let i=new Set(r.map(({source:s})=>s)).size>=Se&&r.every(({figure:s})=>!s.
font)?n:t.inkedPart(r,n);if(!i)return;let o=Array.from({length:Se},(s,a)=>{let u=i.left+a*v(i)/Se,c={...i,left:u,right:u+v(i)/Se};return t.of(r.filter(h=>H(h.box,
c)),c)});return o.every(s=>s!==void 0)?o:void 0}var id=e=>e.every(Cn),od=class{constructor(){this.waiting=[]}add(e,t,r){let n=On(t);for(let l=t;l;l=l===n?null:l.
parent)if(!this.waiting.length&&l.flow.append(e,r))return;this.waiting.push({marker:e,rendered:t,line:r,holder:n})}take(){return this.waiting.length?this.waiting.
splice(0).map(({marker:e})=>e):[]}leave(e){if(!(!this.waiting.length||!this.waiting.some(({holder:t})=>t===e)))for(let{marker:t,rendered:r,line:n}of this.waiting.
splice(0))e.flow.add({parts:[t],first:n,last:n,box:n,rendered:r,atom:!0,space:""})}};function On(e){let{cell:t,rect:r}=e,n=i=>!t&&v(i.rect)>2*v(r)+16,l=e;for(;l.
parent&&l.element!==t?.element&&!n(l);)l=l.parent;return l}var Rr={least:6,most:40},sd=20,Pt={least:2.8,most:9},ad=4,ud=40,cd=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,
hd=class{constructor(e){this.clipping=e,this.places=new od,this.all=[],this.mixedLists=new Map,this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(e):dd(
e)&&this.consider(e),this.places.leave(e)}consider(e){let{rect:t,control:r}=e,[n,l]=[v(t),b(t)];if(Math.min(n,l)<Rr.least||l>Rr.most||n>Pt.most*l||r?.rendered===
e||e.style.visibility!=="visible"||pd(e))return;let i=N(t,this.clipping.windowOf(e));if(I(i)||r&&!/[\p{L}\p{N}]/u.test(C(r.element)??""))return;let o=this.joinRun(
e),s=fd(e,o);s&&(o.hasRating||=s==="rating",this.places.add({control:null,sign:this.all.push({rendered:e,run:o,kind:s})-1},e,i))}bulletOf(e){let t=m(e.element,"\
class"),r=l=>m(l,"class")!==t,n=e.parent?.element;return n&&E(this.mixedLists,n,()=>[...n.children].some(r))&&mr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){
if(e.children.length||e.hasWords||!e.inScope||!m(e.element,"class"))return;let t=N(e.rect,this.clipping.windowOf(e));I(t)||!(mr(e,"::before")||mr(e,"::after"))||
this.places.add(this.generated(e),e,t)}generated(e){let t={members:[e],box:e.rect,hasRating:!1};return{control:null,sign:this.all.push({rendered:e,run:t,kind:"g\
enerated"})-1}}joinRun(e){let{rect:t,cell:r}=e,{run:n}=this,l=n?Math.max(t.left-n.box.right,n.box.left-t.right):0;return n&&n.members[0]?.cell===r&&V(n.box,t)&&
l<=b(t)?(n.members.push(e),n.box=J(n.box,t),n):(this.run={members:[e],box:t,hasRating:!1},this.run)}wire(e){let t=gd(this.all.flatMap(({kind:n,rendered:l})=>n===
"icon"?l:[])),r=new Map;return this.all.map(({rendered:n,run:l,kind:i})=>{if(i==="rating")return this.rating(l,e);if(i==="generated")return wd(n,e);let o=t.has(
n)?bd(n,e,r):xd(n),s={size:Math.round(b(n.rect)),inCell:!!n.cell,alone:lo(n)};return o&&{...o,...s,name:vd(n),run:l.members[0]?.order??0}})}rating({members:e,box:t},r){
let n=e.length===1&&e[0]?.textCount,l=new Set(e.map(({rect:s})=>Math.round(s.left/4))).size;if(n||l>Se||v(t)>Pt.most*b(t))return null;let i=e.flatMap(s=>rd($e(s.
element,s.parent?.opacity),this.clipping.ofContent(s).reach)),o=ld(i,r);return o?{fifths:o,plain:id(i),run:e[0]?.order??0}:null}};function dd({name:e,children:t,
element:r,style:n,inScope:l,hasWords:i}){if(!l||e!=="svg"&&t.length>1||!cd.test(e))return!1;let[o]=t;if(e==="svg"||!o)return!i||e!=="img"&&e!=="svg"&&!m(r,"role");
if(S(o)!==ue)return!1;let{data:s}=o;return i?Tr.test(s):!s.trim()&&(s===" "||n.display!=="inline")||Tr.test(s)||Ge(s,n)}function pd(e){let t=e.parent;for(let r=0;t&&
r<3;r++,t=t.parent)if(t.role==="img"&&t.hasWords)return!0;return!1}function fd(e,t){let{rect:r,control:n,cell:l,name:i}=e;return t.hasRating?null:v(r)>Pt.least*
b(r)||t.members.length===Se?v(t.box)>Pt.least*b(t.box)&&(t.members.length>1||i!=="div")?"rating":null:e.hasWords||v(r)>Rr.most?null:(!n||l&&l.element!==n.element&&
n.element.contains(l.element))&&(l||!On(e).hasWords)?"icon":no(e)?"dot":null}function no(e){let{rect:t,name:r,style:n}=e;return Math.abs(v(t)-b(t))<1&&v(t)<=sd?
(r==="svg"?!!X(e.element,":scope > circle:only-child"):M(n.borderRadius)>=2)&&!md(e):!1}function md({parent:e,rect:t}){return!!e&&v(e.rect)<3*v(t)&&M(e.style.borderRadius)>
0}var lo=e=>!On(e).hasWords;function gd(e){let t=({rect:s})=>`${Math.round((s.left+s.right)/8)} ${Math.round(b(s)/8)}`,r=e.filter(s=>!s.cell),n=({element:s,parent:a})=>s.
outerHTML+a?.element.className,l=Le(r,t).filter(s=>s.length>1),i=l.map(s=>new Set(s.map(n))).filter(({size:s})=>s>1&&s<=ad),o=s=>lo(s)||i.some(a=>a.has(n(s)));return new Set(
[...e.filter(s=>s.cell),...l.flat().filter(o)])}function bd(e,t,r){let n=()=>{let l=$e(e.element);return{...ft(l,t),hint:l.length?Kt(e.element)||mt(l):""}};return e.
name==="svg"?E(r,yd(e),n):n()}function wd(e,t){let{element:r,name:n,cell:l,order:i}=e,o=n==="td",s=Qh(r,o?["::before","::after"]:["::before"]);return{...o||!Ln(
s)?ft(s,t):{},hint:mt(s),size:0,inCell:!!l,alone:o,run:i}}function mr(e,t){return!getComputedStyle(e.element,t).content.startsWith("no")&&!Xi(e,t)}function xd(e){
let t=no(e)?Ln($e(e.element)):void 0;return t?{colour:t}:null}function yd({element:e,style:t,parent:r}){return[e.outerHTML,t.color,t.fill,t.stroke,t.transform,r?.
style.transform].join()}function vd({element:e,name:t}){let r=t==="svg"?X(e,"title"):null,n=W(m(e,"aria-label")??m(e,"title")??r?.textContent);return n&&n.length<=
ud?n:void 0}var kd=300,$d=64,Tl=18,gr={widthPx:160,heightPx:40,characters:40},Sd=class{constructor(e,t,r,n,l,i){this.clipping=t,this.options=r,this.controls=n,this.
signs=l,this.entered=i,this.labelled=new Set,this.afterPlainText=!1,this.written=[],this.backdrops=new Ec,this.listNumbers=new Ph,this.linesTagged=new Map,this.
characters=0,this.marker=[],this.taggedText=null,this.meter=new Eh(e)}lineOf(e){let t=N(e.rect,this.clipping.windowOf(e));return I(t)?null:t}text(e,t){let{data:r}=e,
n=!/\S/.test(r),{flow:l}=t;if(this.characters+=r.length,nl(this.characters),!(n&&!l.isOpen&&(r.length<2||r.includes(`
`))&&!Md(t)))if(/[\n\t]| {2}/.test(r)&&Cd(t))this.preformatted(e,t);else if(n)l.space||=r?" ":"";else{let i=this.meter.run(e,r,0,this.clipping.windowOf(t),t);i?
this.words(i,Dn(Mt(i.text)),e,t):/^\s|\s$/.test(r)&&(l.space||=" ")}}preformatted(e,t){let{flow:r}=t,n=e.data.split(`
`),l=t.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,n,this.clipping.windowOf(t),t).forEach((i,o)=>{o&&r.close();let s=i?.text??n[o],a=l?s.replace(/\t/g,
"    ").replace(/\s/g," "):Mt(s);r.verbatim=l,i?this.words(i,Dn(a),e,t):a.trim()||(r.space+=a)})}words(e,{lead:t,body:r,trail:n},l,i){let{flow:o}=i;i.textCount++,
o.space=o.verbatim?o.space+t:o.space||t,!(!r||!this.shows(i,e.first)||Ge(r,i.style))&&(i.textTransform||=i.style.textTransform,this.write(Wr(r,i.textTransform,o.
atWordStart),e,i,l),o.space=n)}shows(e,t){return e.ink??=Lc(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,t)?"visible":"invisible"),e.ink==="visi\
ble"}write(e,{first:t,last:r,box:n},l,i){let{control:o,flow:s}=l,a=[...this.marker,...this.signs.take()];this.marker=[],l.hasWords=!0;let u=i&&this.isWanted(e,i,
o)?this.textTag(e,n,l,i):null;u&&a.push(u.place()),o?(o.placed||a.push(o.place()),o.text.length<kd&&(o.text+=o.text&&s.atWordStart?` ${e}`:e),o.content=o.content?
J(o.content,n):n):this.options.tagText&&i&&!(this.taggedText&&s.isOpen)?(this.taggedText=this.textTag(e,n,l,i),a.push(this.taggedText.place())):this.taggedText&&
(this.taggedText.text+=s.atWordStart?` ${e}`:e,this.taggedText.box=J(this.taggedText.box,n)),o&&(this.taggedText=null),this.afterPlainText=!o,l.inLabel&&this.noteLabel(
l);let c=Lh(l,e);c?a.push(-1,e,-1):a.push(e);let h={words:void 0,parts:a,first:t,last:r,box:n,rendered:l,atom:!1,space:""};if(this.options.structure){let[p,d]=[
u??this.taggedText,this.entered.length];h.words={text:e,rendered:l,box:n,isStruck:c,elementsBefore:d,tag:p,joint:null,phrase:null},this.written.push(h.words)}s.
add(h)}writeLine(e,t,r,n=" "){r.flow.space||=n,this.write(e,{first:t,last:t,box:t},r,null)}isWanted(e,t,r){if(!this.options.tagWords.length||this.options.tagText&&
!r)return!1;let n=r?.weak||/^(row|gridcell)$/.test(r?.rendered.role??"");if(r&&(!r.placed||!n))return!1;let l=e.toLowerCase(),i=()=>z(C(t.parentElement?.parentElement??
t)).toLowerCase(),o=s=>l.split(" ").some((a,u,c)=>s.startsWith(c.slice(u).join(" ")))&&i().includes(s);return this.options.tagWords.some(s=>Bl(s,l)>=0||o(s))}textTag(e,t,r,n){
let l=te(n),i=new Ce(l.host?.nodeType===1?l.host:l,r,"text",null);i.text=e,i.node=n,i.box=t,i.textNodeIndex=1;for(let s=n.previousSibling;s;s=s.previousSibling)
s.nodeType===3&&i.textNodeIndex++;let o=this.linesTagged.get(n)??0;return this.linesTagged.set(n,o+1),i.stretch=i.textNodeIndex+o/(o+1),this.controls.push(i),i}noteLabel(e){
let t=e;for(;t&&t.name!=="label";)t=t.parent;let r=t?.element?.control;r&&this.labelled.add(r)}generated(e,t){let r=Xi(e,t),n=r&&this.lineOf(e);if(!r||!n)return;
let{flow:l}=e,i=t==="::after"&&l.lastLine||Rl(n);this.writeLine(z(r.text),i,e,r.apart||/^\s/.test(r.text)?" ":""),(r.apart||/\s$/.test(r.text))&&(l.space=" ")}startListItem(e,t){
let r=this.listNumbers.markerOf(e);this.marker=r?[`${r} `]:t}endListItem(){this.marker=[]}caption(e,t){let r=e&&this.lineOf(t);r&&this.shows(t,r)&&this.writeLine(
Wr(e,t.style.textTransform,!0),r,t)}picture(e){let{element:t,rect:r}=e,n=v(r)<=gr.widthPx&&b(r)<=gr.heightPx;if(e.control||!n||Math.min(v(r),b(r))<8)return;let l=W(
m(t,"aria-label")??m(t,"alt")),i=l&&l.length<=gr.characters&&this.lineOf(e);!i||e.style.visibility!=="visible"||(this.writeLine(/[\p{L}\p{N}]/u.test(l)?`(${l})`:
l,i,e),e.flow.space=" ")}formula(e){let t=null,r=null,n=Gi(e,(l,i)=>{this.characters+=l.length,nl(this.characters);let o=this.meter.run(l,l.data,0,this.clipping.
windowOf(i),i);return!o||!this.shows(i,o.first)?"":(t=t?J(t,o.box):o.box,r??=l,W(o.text))});t&&n&&this.write(n,{first:t,last:t,box:t},e,r)}gauge(e){let t=this.lineOf(
e),r=$s(e.element),n=e.role!==null&&/\d/.test(C(e.element)??"");r&&!n&&t&&e.style.visibility==="visible"&&this.writeLine(`(${r})`,t,e)}aside(e,t){let r=t.flow.lastLine;
r&&this.writeLine(e,r,t,"")}atom(e,t,r){let n=b(r)>$d?Rl(r):r,l=t.outOfFlow?n:r,i={parts:[e.place()],first:n,last:n,box:l,rendered:t,atom:!0,space:""};e.followsText=
this.afterPlainText,this.taggedText=null,this.afterPlainText=!1,(!(e.inner.length>0&&t.flow!==t.parent?.flow)||!t.flow.prepend(i.parts))&&t.flow.add(i)}};function Rl(e){
return b(e)>2*Tl?{...e,bottom:e.top+Tl}:e}var Md=e=>e.name==="pre"||e.name==="code";function Cd(e){return e.whiteSpace||=e.style.whiteSpaceCollapse,e.whiteSpace!==
"collapse"}var Ld=3,Nn=class{constructor(e,t){this.document=e,this.options=t,this.controls=[],this.phrases=[],this.allRendered=[],this.positioned=[],this.frames=
[],this.regions=[],this.layers=[],this.suspects=new Rc,this.tables=new Yc,this.top=new Hi(this.phrases),this.hiddenFields=new Map;let[r,n,l,i]=t.window??[],o=t.
window&&{left:r,top:n,right:l,bottom:i};this.clipping=new gc(e,o,t),this.generating=fc(e,t.viewportOnly),this.onHover=t.onHover?new uc(e):null,this.findHiddenFields(
e),this.scope=new wh(e,t,o??this.clipping.viewport),this.flows=new ih(this.phrases,this.layers,t.viewportOnly),this.signs=new hd(this.clipping),this.writer=new Sd(
e,this.clipping,t,this.controls,this.signs.places,this.allRendered)}run(){let e=this.enter(xe(this.document),null);for(;e;){if(e.nextChild===e.children.length){
this.leave(e),e=e.parent;continue}let t=e.children[e.nextChild++],r=S(t);r===F?e=this.enter(t,e)??e:e.inScope&&(r===ue||r===Jo)&&this.writer.text(t,e)}return this.
top.close(),this.top.nodes[0]??null}enter(e,t){let r=x(e);if(os.has(r)||es(e))return null;let n=getComputedStyle(e);if(r==="br")return n.display!=="none"&&t?.flow.
close(),null;let l=n.display;if(l==="none"||l==="")return this.noteHidden(e,t);if(t?.control?.lines?.blocks.has(e))return null;let i=this.options.viewportOnly&&
!t?.childrenGoUnmeasured?G(k(e)):null;if(t&&!this.scope.admits(e,i,t))return this.skip(e,r,t);let o=new Yi(e,r,n,l,i,t,this.allRendered.length);t?o.inheritFrom(
t):o.flow=this.top,this.allRendered.push(o),(o.position!=="static"||_t(o))&&this.positioned.push(o),o.opacity*=zi(n);let s=o.opacity<ji,a=s&&!Z(r);return a||yc(
o)||Wc(o)?(a&&this.noteHidden(e,t),this.skip(e,r,t)):(this.onHover&&n.visibility==="hidden"&&t?.style.visibility==="visible"&&this.noteHidden(e,t),this.classify(
o),this.tables.enter(o),this.flows.open(o),o.inScope&&(this.openControl(o,s),this.writeOwnContent(o)),!Ot.has(r)&&!o.isPlainIcon&&!Sl(o)&&o.listChildren(),this.
options.viewportOnly&&o.children.length&&(o.childrenGoUnmeasured=this.holdsOnlyWhatShows(o,i)),o)}findHiddenFields(e){for(let t of O(e,ci)){let r=ln(t);r&&!this.
hiddenFields.has(r.box)&&this.hiddenFields.set(r.box,r).set(t,r)}}noteHidden(e,t){let r=t?.inScope?this.onHover?.buttonsOf(e,t):void 0,n=t&&r?.length?this.visiblePart(
t,t.rect):null;for(let l of t&&n?r??[]:[]){let i=new Ce(l,t,"hover",t?.control??null);i.usable=!t?.inert&&!Or(l),this.controls.push(i);let o=t?.flow.lastLine??n;
this.writer.atom(i,t,{...o,left:o.right-1})}return null}holdsOnlyWhatShows(e,t){return(t?this.scope.showsWhole(t):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(
e)===this.clipping.ofBox(e)}skip(e,t,r){return r?.grid&&this.tables.skip(e,t,r),null}mayGenerateWords({name:e,element:t,inShadow:r}){return Ot.has(e)||_l.has(e)?
!1:!this.generating||r||this.generating.has(t)}classify(e){let{element:t,name:r}=e;e.inScope||=this.scope.startsAt(t);let n=$(t,ju);e.marked=n,e.role=n?tt(t):null,
e.ariaDisabled||=n&&m(t,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.weak)&&Du(e.style),e.shadowRoot=vr(r)?re(t):null,e.inShadow||=e.shadowRoot!==
null,e.shadowRoot&&this.findHiddenFields(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(e),e.heading||=ql(r,e.role),e.inert=n&&m(t,"inert")!==null||
e.inert&&r!=="dialog",e.inLabel||=r==="label"&&t.control!==null}openControl(e,t){let r=this.hiddenFields.size?this.hiddenFields.get(e.element):void 0;if(r&&r.field===
e.control?.element)return;let n=r?.box===e.element,l=n?r.kind==="editor"?"editor":"hidden-field":zu(e);if(!l)return;let i=new Ce(n?r.field:e.element,e,l,e.control);
if(i.weak&&!n&&!this.options.weakControls)return;l==="editor"&&(i.lines=Wi(e.element)),l==="label"&&(i.subject=e.element.control),i.transparent=t,i.disabled=(e.
ariaDisabled||e.name!=="a")&&Or(i.subject),i.usable=!i.disabled&&!e.inert,e.control=i,this.controls.push(i);let o=n?this.visiblePart(e,e.rect):null;o&&this.writer.
atom(i,e,r?.kind==="combobox"?{...o,right:o.left+1}:o)}writeOwnContent(e){let{name:t,element:r}=e;e.isListItem&&this.writer.startListItem(e,this.signs.bulletOf(
e)),e.control&&(t==="img"||t==="svg"||t==="canvas")&&e.control.addPicture(e.rect),Su(e,this.options.pixels)&&this.openRegion(e),t==="input"?this.writer.caption(
hs(r),e):t==="img"?this.writeImage(e):t==="iframe"||t==="frame"?this.openFrame(e):ss.has(e.role??t)?this.writer.gauge(e):Sl(e)?this.writer.formula(e):t==="rt"?this.
writer.aside("(",e):e.role==="img"?this.writer.picture(e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.writer.picture(e);for(let[t,r]of Mi(
e.element,e.rect)){let n=new Ce(t,e,"area",null);n.box=r,n.usable=!e.inert,this.visiblePart(e,r)&&(this.controls.push(n),this.writer.atom(n,e,r),e.flow.close())}}openFrame(e){
this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...Er(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(this.frames.length),this.frames.push(e))}openRegion(e){
this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...Er(e,"area",[]),region:this.regions.length}),this.regions.push(e))}visiblePart(e,t){let r=this.clipping.ofBox(
e),n=N(t,this.options.viewportOnly?r.shown:r.reach);return Math.min(v(n),b(n))>=Ld&&e.style.visibility==="visible"?n:null}leave(e){let{parent:t,control:r}=e;e.generates&&
this.writer.generated(e,"::after"),e.isListItem&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&this.writer.aside(")",e),this.signs.leave(e),t&&(t.hasWords||=
e.hasWords),r?.rendered===e?this.closeControl(r,e):r&&!r.placed&&I(r.box)&&!I(e.rect)&&(r.content=r.content?J(r.content,e.rect):e.rect),e.inScope&&!e.shadowRoot&&
vr(e.name)&&this.suspects.consider(e);let n=t?.flow??this.top;e.flow!==n&&this.flows.close(e,n),t&&(!e.outOfFlow||!t.lastChild)&&(t.lastChild=e)}closeControl(e,t){
let{outer:r}=e;if(I(e.box)&&e.content&&(e.box=e.content),!fu(e,this.clipping.viewport))e.drop();else if(!e.placed){let n=this.visiblePart(t,e.box);n&&!us(n,e.box)&&
this.writer.atom(e,t,n)}if(r)if(e.placed)r.inner.push(e);else{for(let n of e.inner)r.inner.push(n);r.text+=e.text}}};var Od=300;function Nd(e,t,r,n){let{element:l,subject:i}=e,o=Ed(e,t,r,n);return o!==null?{name:o.slice(0,Od)}:/checkbox|radio/.test(Be(i))&&Z(x(i))?{name:"",unnamed:i===
l?void 0:{}}:{name:"",unnamed:{hint:Kt(l),purpose:$n(l),markup:Sn(l)}}}function Ed({subject:e,element:t,reason:r},n,l,i){let o=l.given(e);if(o)return o;let s=Z(
x(e)),a=()=>W(m(e,"title")??m(t,"title"));return x(e)==="canvas"?a()||"canvas":r==="editor"?a()||"editor":r==="editable"?a():r==="hidden-field"&&n?a()||Wn(t,l)||
n:n?/\p{L}/u.test(n)&&!/^\p{LC}$/u.test(n)||!a()?n:a():(s?W(m(e,"alt"))||a():l.implied(t))||(s&&i&&!/button|checkbox|radio/.test(Be(e))?r==="hidden-field"?Wn(t,
l):"":kn(t)||Wn(t,l)||Wd(t,r))}function Wn(e,t){let r=e.parentElement,n=r?.childNodes.length===1&&$(r,"div:not([role]),span:not([role])"),l=(r&&he(r,"[role=comb\
obox]"))??(n?r:null);return!l||!n&&!Z(x(e))?"":t.given(l)||W(m(l,"title"))}function Wd(e,t){return t==="cross"?"remove":t==="cursor"&&getComputedStyle(e).cursor.
endsWith("resize")?"resize":null}var Td=200,Rd={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"},io=new Set([
"checked","selected","pressed","current"]);function Fd(e,t,r){let{subject:n,element:l,reason:i}=e,o=z(e.text),s=jd(l,Te(l));if(i==="text")return{symbol:"",role:"\
text",name:o,text:o,html:s,reason:i,state:r,textNodeIndex:e.textNodeIndex};let a=Be(n),u=a==="generic"&&!e.inner.length?cn(l):null,c=u?.role??(i==="hidden-field"&&
a!=="slider"?"combobox":a),h=Jr(n);u?.isOn&&h.push("checked");let p=h.some(y=>io.has(y));for(let y of r??[])p&&io.has(y)||h.push(y);e.disabled&&h.push("disabled"),
i==="hover"&&h.push("on hover");let d=i==="editable"?void 0:e.lines?.text??Re(n),f=Pd(n),g=c==="combobox"&&h.includes("readonly");g&&h.splice(h.indexOf("readonl\
y"),1);let w=K(n)&&!g?"#":c==="link"?"@":"$";return w==="#"&&Y(n).activeElement===n&&h.push("focused"),{symbol:w,role:c,...u&&!o?{name:t.given(n)||t.implied(l)}:
Nd(e,o,t,!!(d||f)||e.followsText||i==="hidden-field"),text:o,labelled:e.labelled||void 0,value:d&&ve(d),placeholder:f,state:h.length?h:void 0,href:rr(n),options:Gr(
n)?.map(ve),range:c==="slider"?Ur(n):void 0,html:s,reason:i,undrawnLines:e.lines?.undrawn||void 0}}function Pd(e){if(!K(e))return;let t=x(e)==="input"?Rd[e.type]:
void 0,r=["placeholder","aria-placeholder","data-placeholder"].map(n=>m(e,n));return t??(W(r.find(Boolean))||void 0)}function rr(e){let t=x(e),r=t==="a"||t==="a\
rea"?se(e):null;if(r===null)return;let{href:n}=e;return typeof n=="string"?n:URL.canParse(r,e.baseURI)?new URL(r,e.baseURI).href:r}function jd(e,t){let r=rt(e)||
Z(x(e))&&!!et(e),n=`<${x(e)}`;for(let l of t){if(r&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.test(l))continue;let i=(m(e,l)??"").slice(0,Td);
n+=` ${l}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${n}>`}var Id=Number.MAX_SAFE_INTEGER,oo=[-.5,0];function zd(e,t){let r=(i,o)=>[
...i,[o,t.order]],n=t.position==="static"&&!_t(t)?Number.NaN:Number.parseInt(t.style.zIndex,10),l;return Zt(t)?l=r([],Id):Number.isNaN(n)?(t.pinned===t||t.style.
transform!=="none")&&(l=r(e.contexts,0)):l=r(e.contexts,n),l?{contexts:l,layers:l}:t.position==="static"?e:{contexts:e.contexts,layers:r(e.contexts,0)}}function so(e){
if(e.stacking)return e.stacking.layers;let t=[],r=e;for(;r.parent&&!r.stacking;r=r.parent)t.push(r);let n=r.stacking??{contexts:[],layers:[]};for(let l of t.reverse())
n=zd(n,l),l.stacking=n;return n.layers}function Rn(e,t){let r=so(e),n=so(t);for(let l=0;l<Math.max(r.length,n.length);l++){let i=r[l]??oo,o=n[l]??oo;if(i[0]!==o[0])
return i[0]>o[0];if(i[1]!==o[1])return i[1]>o[1]}return e.order>t.order}var Dd=300,Ad=8,Bd=.2,Hd=class{constructor(e,t,r){this.allRendered=e,this.clipping=r,this.
opaqueParts=new Map,this.level=Vd(r.viewport,t),this.onScreen=this.level.filter(n=>H(n.rect,r.viewport)),this.sunken=this.onScreen.filter(n=>n.style.zIndex.startsWith(
"-"))}mayHide(e,t){let r=n=>q(n.rect,t)&&!e.within(n)&&Rn(n,e)&&(this.opaquePartsOf(n).some(l=>q(l,t))||_d(n,e,t));return this.isSunken(e)||this.onScreen.some(r)}mayTakePointer(e,t){
this.solidParts??=this.findSolidParts();let r=({cover:n,extent:l})=>H(l,t)&&!e.within(n)&&!n.within(e)&&(we(l,de(t))||B(N(l,t))>Bd*B(t))&&Rn(n,e);return this.isSunken(
e)||this.solidParts.some(r)}isSunken(e){return this.sunken.length>0&&this.sunken.some(t=>e.within(t))}opaquePartsOf(e){return E(this.opaqueParts,e,()=>this.outermost(
e,vo)??[e.rect])}findSolidParts(){return this.level.flatMap(e=>{let{shown:t}=this.clipping.ofBox(e),r=Tn(e)?[e.rect]:this.outermost(e,Tn)??[e.rect];return e.outOfFlow&&
(!e.inScope||!e.lastChild||Tn(e))&&qd(e,r),r.map(n=>({cover:e,extent:N(n,t)}))})}outermost(e,t){if(!e.inScope)return null;let r=[],n;for(let l=e.order;this.allRendered[l]?.
within(e);l++){let i=this.allRendered[l];if(l-e.order===Dd)return null;n&&i.within(n)&&!i.outOfFlow||!t(i)||(n=i,r.push(i.rect))}return r}};function Vd(e,t){let r;
return t.filter(n=>{let l=!!r&&n.within(r);if(l&&n.position==="relative")return!1;let{top:i,bottom:o}=n.rect;return(!l||i<e.bottom)&&(r=i>e.bottom+300?n:void 0),
i<e.bottom&&o>=0})}var vo=e=>P(e.style.backgroundColor)[3]>0&&pt(e.element);function _d(e,t,r){for(let n=e.parent;n&&!t.within(n);n=n.parent)if(vo(n)&&q(n.rect,
r))return!0;return!1}var Tn=e=>ht(e.style)&&B(e.rect)>0;function qd({element:e},t){let r=U(e);for(let n=0;r&&n<Ad;r=ce(r),n++)ht(getComputedStyle(r))&&t.push(G(
k(r)))}var Ud=12,ao=7,Yd=class{constructor(e,t){this.covers=e,this.samples=new Map,this.controlCounts=new Map,this.isSampling=t.length>Ud;for(let{rendered:r}of this.
isSampling?t:[])for(let n=Qt(r);n;n=Qt(n))this.controlCounts.set(n,(this.controlCounts.get(n)??0)+1)}passes(e,t){let{rendered:r,box:n}=e;if(!this.isSampling||r.
outOfFlow||r.style.pointerEvents==="none"||this.covers.mayTakePointer(r,n))return t();let l=Qt(r);for(;l&&this.controlCounts.get(l)===1&&!Gd(l);)l=Qt(l);let i=this.
samples.get(l)??{skipped:[],sinceLastTest:ao,hasFailed:!1};if(this.samples.set(l,i),!i.hasFailed&&i.sinceLastTest++<ao)return i.skipped.push(e)>0;i.sinceLastTest=
0;let o=t();return i.hasFailed||=!o,o}finish(e){this.isSampling=!1;for(let{skipped:t,sinceLastTest:r,hasFailed:n}of this.samples.values()){let l=r?t.at(-1):void 0;
if(n||l&&!e(l))for(let i of t)i.usable=e(i)}}};function Gd({element:e}){return _e(e).some(t=>/absolute|fixed/.test(t.position))}function Qt(e){let t=e.parent;for(;t&&
t.position==="static";)t=t.parent;return t}var uo=.95,Jd=4,Xd=class{constructor(e,t,r,n){this.modal=!1,this.pinned=new Map,this.clipping=n;for(let i of t)i.pinned===
i&&this.pinned.set(i.element,i);this.covers=new Hd(e,t,n);let l=r.filter(i=>H(i.box,n.viewport));this.sampling=new Yd(this.covers,l),this.dialog=Kd(this.covers.
onScreen),this.backdrops=this.covers.onScreen.filter(i=>this.isBackdrop(i)),this.opaqueBackdrops=this.backdrops.filter(i=>pt(i.element))}isBackdrop(e){if(!e.outOfFlow||
B(e.rect)<uo*B(this.clipping.viewport))return!1;let t=N(e.rect,this.clipping.ofBox(e).shown);return B(t)<uo*B(this.clipping.viewport)?!1:ht(e.style)}barrierOf(e,t){
if(this.dialog&&!e.within(this.dialog))return this.dialog;if(this.backdrops.length)return this.backdrops.find(r=>co(r,e,t))}reaches(e){let{rendered:t,box:r,content:n}=e,
{shown:l}=this.clipping.ofBox(t),i=this.barrierOf(t,r),o="uncoverable",s=q(l,r);if(!s&&!i&&t.style.pointerEvents!=="none")return!0;if(H(r,l)||n&&H(n,l)){let a=()=>(o=
this.tried(e,l,!!i),o==="hit");if(!i&&!this.dialog&&e.reason!=="area"&&s?this.sampling.passes(e,a):a())return!0}return i&&(this.modal=!0),!i&&o==="uncoverable"&&
t.style.pointerEvents!=="none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({element:e,rendered:t,box:r,content:n},l,i){let o=t.level==="inline"&&e===
t.element?Zd(e):[r];n&&o.push(n);let s=!1,a=!1;for(let u of o){let c=N(u,l);if(!(v(c)<2||b(c)<2)){s=!0;for(let h of _r(c)){let p=ct(e,h);if(bn(p,e))return"hit";
if(a||=this.scrollingUncovers(t,h,p),i)break}}}return a||!s?"uncoverable":"covered"}scrollingUncovers(e,[,t],r){let n;for(let a=r;a&&!n;a=L(a))n=this.pinned.get(
a);if(!n||e.within(n))return!1;let{shown:l,reach:i}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&q(l,e.pinned.rect))return!1;let o=n.rect.top>l.top&&
i.bottom-l.bottom>t-n.rect.top,s=n.rect.bottom<l.bottom&&l.top-i.top>n.rect.bottom-t;return o||s}hides(e,t,r,n){if(this.opaqueBackdrops.length&&this.opaqueBackdrops.
some(o=>co(o,e,t)))return!0;if(this.modal&&!n||!H(t,this.clipping.viewport)||!this.covers.mayHide(e,t)||e.style.pointerEvents==="none")return!1;let l=de(r),i=we(
this.clipping.ofContent(e).shown,l)?ct(e.element,l):null;for(let o=i;o&&!be(e.element,o);o=L(o))if(pt(o)&&q(k(o),t))return!this.scrollingUncovers(e,l,i);return!1}};
function co(e,t,r){return(e.position==="fixed"||we(e.rect,de(r)))&&!t.within(e)&&!e.within(t)&&Rn(e,t)}function Zd(e){let t=It(e),r=Math.min(t.length,Jd);return Array.
from({length:r},(n,l)=>G(t[l]))}function Kd(e){let t=e.filter(n=>n.name==="dialog"&&$(n.element,":modal")),r=({element:n,rect:l})=>be(ct(n,de(l)),n);return t.findLast(
r)??t.at(-1)}var Qd=/^(?:(?:og|article|product|book|profile|music|video|place|business):|(?:description|author|keywords|twitter:(?:title|description|image))$)/i,
ho=5e3,ep=1e6,tp=200,rp={scope:"itemscope",type:"itemtype",property:"itemprop"},np={scope:"typeof",type:"typeof",property:"property"};function lp(e){let t=[...O(
e,"meta[content]")].flatMap(n=>{let l=m(n,"property")??m(n,"name")??"";return Qd.test(l)?[[l.toLowerCase(),$o(m(n,"content"))]]:[]}),r=[...O(e,'script[type="app\
lication/ld+json" i]')];return{language:m(xe(e),"lang")??"",meta:t,jsonLd:r.map(n=>(C(n)??"").slice(0,ep)),microdata:po(e,rp),rdfa:po(e,np)}}function po(e,t){let r=new Set,
n=[];for(let l of O(e,`[${t.scope}]`))r.has(l)||n.push(ko(l,t,r,0));return n}function ko(e,t,r,n){let l=[],i=(o,s)=>{for(let a=U(o);a&&s<tp;a=ce(a)){let u=m(a,t.
property)?.match(/\S+/g),c=m(a,t.scope)!==null;u&&c&&r.add(a);let h=u&&(c?ko(a,t,r,s+1):ip(a));for(let p of u??[])l.push([p,h??""]);c||i(a,s+1)}};return i(e,n),
[m(e,t.type)??"",l]}function ip(e){let t=x(e),r=/^(a|area|link)$/.test(t)?"href":/^(img|audio|video|source|iframe)$/.test(t)?"src":"",n=r?m(e,r)&&String(e[r]):m(
e,/^(data|meter)$/.test(t)?"value":"datetime");return $o(m(e,"content")??n??m(e,"resource")??C(e))}var $o=e=>z(e?.slice(0,4*ho)).slice(0,ho),fo={least:3,most:36},
Fn={least:8,most:48},So=48,op=4;function Mo({rendered:e},t){let r=e;for(let n=0;r&&n<=op;n++,r=r.parent)if(t(r))return r;return null}function Co(e,t){let r=[],n=({
pseudo:l,figure:i})=>`${l} ${i.fill??i.stroke} ${i.opacity}`;for(let l of e){let i=[v(l.box),b(l.box)];if(Math.min(...i)<fo.least||Math.max(...i)>fo.most)continue;
let o=r.find(([s])=>s?.source===l.source&&n(s)===n(l));o?o.push(l):r.push([l])}return r.flatMap(l=>t.of(l)??[])}var sp=({name:e,role:t})=>e==="th"||t==="columnh\
eader",ap=e=>e.childElementCount>1&&!X(e,":scope > th:only-of-type");function up(e,t){let r=new Map,n=new Set;return e.forEach((l,i)=>{let o=l.text&&l.reason!==
"text"?Mo(l,sp):null;if(!o?.parent||n.has(o)||!ap(o.parent.element))return;n.add(o);let s=Co($e(o.element),t);r.set(o.parent,[...r.get(o.parent)??[],{control:i,
arrows:s}])}),[...r.values()].filter(l=>l.some(({arrows:i})=>i.length))}function cp(e,t){let r=e.flatMap((s,a)=>{let u=s.reason==="text"?null:s.content;return u&&
s.text&&m(s.element,"aria-expanded")===null?[{control:s,index:a,words:u}]:[]}),n=({control:s,words:a})=>Co(pp(s,a),t),l=[],i=[];r.forEach((s,a)=>{let u=dp(s.control),
c=!!u||s.control.rendered.role==="treeitem",h=u?k(u).height>4&&oe(u,{visibilityProperty:!0}):hp(r[a+1]?.words,s.words),p=c||h?n(s):null;p?p.length&&l.push({control:s.
index,arrows:p,showsChildren:h,kind:c?"":it(s.control.element)}):i.push(s)});let o=new Set(l.map(({kind:s})=>s).filter(Boolean));for(let s of o.size?i:[]){let a=it(
s.control.element);o.has(a)&&l.push({control:s.index,arrows:n(s),showsChildren:!1,kind:a})}return l}function hp(e,t){if(!e||b(t)>So||Math.abs(b(e)-b(t))>4)return!1;
let[r,n]=[e.left-t.left,e.top-t.bottom];return r>=Fn.least&&r<=Fn.most&&n>-4&&n<1.5*b(t)}function dp(e){let t=Mo(e,({name:r})=>r==="li")?.element.lastElementChild;
return t&&$(t,"ul,ol,[role=group]")&&!t.contains(e.element)?t:null}function pp({element:e,rendered:t},r){let n={...r,bottom:Math.min(r.bottom,r.top+So/2)},l=({box:s})=>V(
s,n)&&s.left+s.right<2*r.left&&s.right>r.left-1.5*Fn.most,i=$e(e).filter(l),o=i.length||!t.parent||t.parent.element.childElementCount>5?null:t.parent.element;return o?
$e(o).filter(l):i}function fp({data:e,width:t},r){let n=[],[l,i]=[t,0];for(let y=0;y<e.length/4;y++)e[4*y+3]<12||(n.push(y),l=Math.min(l,y%t),i=Math.max(i,y%t+1));
if(!n.length)return null;let[o=0,s=0]=[n[0],n.at(-1)].map(y=>Math.floor(y/t)),a=(i-l)*(s+1-o),u=(y,j)=>e[4*y+j],c=(y,[j=0,Q=0,me=0])=>Math.max(Math.abs(u(y,0)-j),
Math.abs(u(y,1)-Q),Math.abs(u(y,2)-me)),h=n.length>.7*a?mp(e,n):null,p=(h?n.filter(y=>u(y,3)*c(y,h)>16320):[]).length>.02*a?h:null,d=new Float32Array(e.length/4),
f=[0,0],g=0;for(let y of n){let[j,Q,me,R]=[u(y,0),u(y,1),u(y,2),u(y,3)];d[y]=p?R*Math.min(c(y,p),128):R,g=Math.max(g,d[y]);let ee=Math.max(j,Q,me)-Math.min(j,Q,
me),A=R*(c(y,r)+2*ee)/255/a,je=Math.sign(2*(y%t)+1-l-i);f[0]+=A*(1-je)/2,f[1]+=A*(1+je)/2}let w="";for(let y=o;y<=s;y++,w+=" ")for(let j=l;j<i;j++)w+="012345678\
9abcdef"[Math.round(15*d[y*t+j]/g)];return{rows:w,weights:[Math.round(f[0]),Math.round(f[1])]}}function mp(e,t){let r=new Uint16Array(512),[n,l]=[0,0];for(let i of t){
let o=a=>e[4*i+a]>>5,s=++r[o(0)<<6|o(1)<<3|o(2)];s>l&&o(3)>3&&([n,l]=[i,s])}return e.subarray(4*n,4*n+3)}var Pe=40,gp=200,bp=class{constructor(e){this.document=
e,this.wire=[],this.indexes=new Map,this.papers=new Map,this.pen=null}of(e,t){let[r]=e;if(!r||e.every(wp))return;let n=t??e.map(s=>s.box).reduce(J),l=this.paperUnder(
r.source),i=JSON.stringify([l,Lo(n,n),e.map(s=>xp(s,n))]),o=E(this.indexes,i,()=>{let s=this.indexes.size<gp?this.pixelsOf(e,n,Pe,Pe):null,a=s&&fp(s,l);return a?
this.wire.push(a)-1:-1});return o<0?void 0:o}inkedPart(e,t){let r=5*Pe,n=this.pixelsOf(e,t,r,Pe)?.data??[],[l,i]=[r,-1];for(let s=0;s<n.length/4;s++)n[4*s+3]<24||
([l,i]=[Math.min(l,s%r),Math.max(i,s%r)]);let o=Math.max(v(t)/r,b(t)/Pe);return i<0?null:{...t,left:t.left+l*o,right:t.left+(i+1)*o}}pixelsOf(e,t,r,n){let{OffscreenCanvas:l}=ye(
this.document);this.pen??=new l(5*Pe,Pe).getContext("2d",{willReadFrequently:!0});let{pen:i}=this,o=Math.min(r/v(t),n/b(t));if(!i||!(o>0&&o<Number.POSITIVE_INFINITY))
return null;try{i.reset(),i.setTransform(o,0,0,o,-t.left*o,-t.top*o);for(let s of e)yp(i,s,t);return i.getImageData(0,0,r,n)}catch{return this.pen=null,null}}paperUnder(e){
let t=L(e)??e;return E(this.papers,t,()=>{for(let r=t;r;r=L(r)){let n=P(getComputedStyle(r).backgroundColor);if(n[3]>.5)return n}return[255,255,255,1]})}},wp=({
figure:e})=>e.kind==="image"?!e.image:!e.data,Lo=({left:e,top:t,right:r,bottom:n},l)=>[e-l.left,t-l.top,r-l.left,n-l.top].map(Math.round);function xp({figure:e,
clip:t,matrix:{a:r,b:n,c:l,d:i,e:o,f:s}},a){let u=[r,n,l,i].map(c=>c.toPrecision(2));return[e,u,Math.round(o-a.left),Math.round(s-a.top),t&&Lo(N(t,a),a)]}function yp(e,{
figure:t,matrix:r,box:n,clip:l},i){let{kind:o,data:s,fill:a,stroke:u,image:c,place:h}=t,p=f=>{if(typeof f=="string")return f;let g=e.createLinearGradient(n.left,
0,n.right,0);for(let[w,y]of f)g.addColorStop(Math.min(1,Math.max(0,w)),y);return g},d=l?N(l,i):i;if(e.save(),e.beginPath(),e.rect(d.left,d.top,Math.max(0,v(d)),
Math.max(0,b(d))),e.clip(),e.globalAlpha=t.opacity,a&&(e.fillStyle=p(a)),(o==="glyph"||o==="image")&&e.transform(r.a,r.b,r.c,r.d,r.e,r.f),o==="glyph")Object.assign(
e,{font:t.font,letterSpacing:t.spacing,textBaseline:"middle"}),e.fillText(s,0,0);else if(c&&h)e.drawImage(c,...h),e.globalCompositeOperation="source-atop",a&&e.
fillRect(...h);else if(o!=="image"){let f=new Path2D;f.addPath(new Path2D(s),r),a&&e.fill(f,t.rule);let g=(t.lineWidth??0)*Math.hypot(r.a,r.b);u&&g&&(Object.assign(
e,{strokeStyle:p(u),lineWidth:g,lineCap:"round",lineJoin:"round"}),e.stroke(f))}e.restore()}var vp=e=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.
test(Be(e));function kp(e,t,r,n){let l=new bp(e);return n.forEach(({unnamed:i},o)=>{let{element:s}=r[o];if(!i||vp(s))return;let a=$e(s);Object.assign(i,ft(a,l)),
i.markup!==void 0&&(i.markup+=` ${mt(a)}`)}),{signs:t.wire(l),headers:up(r,l),treeNodes:cp(r,l),drawings:l.wire}}var $p=4e3;function Sp(e,t,r){for(let n of e)!n.
placed||n.text||n.pictured||(n.transparent&&n.rendered.name==="select"?Cp(n,t):n.usable&&n.rendered.outOfFlow&&Mp(n)&&Lp(n,t,r))}var Mp=({rendered:e,box:t,inner:r})=>(e.
name==="a"||e.name==="button")&&!r.length&&B(t)>=$p;function Cp(e,t){let r=Re(e.subject)?.toLowerCase();for(let{box:n,parts:l}of r?t:[]){let i=H(n,e.box)?l.findIndex(
o=>typeof o=="string"&&o.toLowerCase()===r):-1;i>=0&&(l[i]="")}}function Lp(e,t,r){let n=(r.given(e.element)||r.implied(e.element)).toLowerCase(),l=({parts:a})=>a.
filter(u=>typeof u=="string").join(""),i=t.filter(({box:a,parts:u,hidden:c,rendered:h})=>!c&&q(e.box,a,4)&&h.pinned===e.rendered.pinned&&u.every(p=>typeof p!="o\
bject"||!p.control)),o=a=>n.includes(l(a).toLowerCase()),s=i.findLast(a=>l(a).toLowerCase()===n)??i.find(a=>a.heading&&a.holder?.level==="block"&&(n?o(a):e.rendered.
name==="a"));!s||t.some(a=>a!==s&&Op(s,a))||(e.drop(),e.text=l(s),s.parts.unshift(e.place()))}var Op=(e,t)=>t.parts!==e.parts&&q(t.box,e.box)&&e.parts.every(r=>t.
parts.includes(r)),Np=class{constructor(e){this.placement=e,this.controls=[],this.untaggedLinks=[]}node(e,t){return e.kind==="phrase"?this.phrase(e,t):this.group(
e,t)}group(e,t){let{kind:r,rendered:n,frame:l,region:i,unread:o,undrawn:s}=e,a=[];for(let d=0;d<e.children.length;d++){let f=this.node(e.children[d],t);f&&a.push(
f)}let u=l!==void 0||i!==void 0;if(!a.length&&!(u&&t(n,n.rect)))return null;let c=(e.item?ke.item:0)|(e.landmark?ke.landmark:0)|(n.style.direction==="rtl"?ke.rtl:
0),h=r==="area"||r==="row"?D(this.placement,e.box??n.rect):0,p=[r,c,h,D(this.placement,e.holder.rect),a];return(u||o||s)&&p.push({frame:l,region:i,unread:o,undrawn:s}),
p}phrase(e,t){let{box:r,first:n,holder:l}=e;if(!t(e.rendered,r))return null;Wp(e,this.untaggedLinks);let i=this.parts(e);if(!i.some(Ep))return null;let o=(e.wrapped?
ke.wrapped:0)|(e.heading?ke.heading:0)|(e.item?ke.item:0)|(e.undrawn?ke.undrawn:0);return[n.bottom<r.bottom-12?D(this.placement,n)[3]:0,o,D(this.placement,r),l?
D(this.placement,l.rect):0,i]}parts({parts:e,hidden:t}){let r=[],n=!1;for(let l=0;l<e.length;l++){let i=Oo(e[l]),o=r.length?r[r.length-1]:void 0;if(typeof i=="o\
bject"){if(i.cell!==void 0)continue;let{control:s}=i;n=!s||t&&!s.usable,s&&!n&&r.push(this.controls.push(s)-1)}else{if(t||i==="")continue;if(i===-1)o===-1?r.pop():
r.push(i);else{let s=n&&(o===void 0||String(o).endsWith(" "))?i.trimStart():i;n=!1,typeof o=="string"?r[r.length-1]=o+s:s&&r.push(s)}}}return r}},Oo=e=>typeof e==
"object"&&e.sign!==void 0?Qe+e.sign+Ht:e,Ep=e=>typeof e=="string"?e.trim()!=="":e!==-1;function Wp({parts:e,rendered:t,hidden:r},n){if(r)return;let{cell:l}=t;l?.
write(" ");for(let i=0;i<e.length;i++){let o=Oo(e[i]);if(typeof o=="string")l?.write(o);else{if(typeof o!="object")continue;o.cell!==void 0?(l=o.cell,l?.write("\
 ")):o.href?(n.push(o.href),l?.link(o.href)):l&&o.control&&(l.write(Tp(o.control)),o.control.reason!=="text"&&l.link(rr(o.control.subject)))}}}function Tp({reason:e,
subject:t,text:r}){let n=e==="text"||e==="editable"||r?"":Re(t);return n?` ${ve(n)} `:""}var Rp=6,No=30,Fp=90,Pp=600,nr=e=>P(e)[3]>.02,mo=([e,t,r])=>.3*e+.59*t+
.11*r;function go(e){let[t,r,n]=P(e);return t-r>80&&t-n>80}function jp(e){let[t,r,n]=P(e);return n-t>=8&&n>=r&&nr(e)}function fe({chain:e,label:t,control:r}){let n=[],
[l,i]=["",""];for(let{style:u,element:c}of e){nr(u.backgroundColor)&&(l=u.backgroundColor),u.backgroundImage.includes("gradient")&&(l||=u.color),n.push(...Ip(u),
...zp(c)),u.textDecorationLine.includes("underline")&&n.push("underline"),/ 0px 0px inset/.test(u.boxShadow)&&n.push("inset"),i+=u.boxShadow+u.outlineStyle;for(let h of[
"::before","::after"]){let p=getComputedStyle(c,h);p.content==="none"||p.display==="none"||(i+=`${h}${p.backgroundColor}${p.opacity}`,Eo(p,...Dp(p))&&n.push(`${h}\
 ${p.backgroundColor}`))}}let{style:o}=t,s=(r?.rendered??t).style,a=`${o.fontSize} ${s.paddingTop} ${s.paddingRight}`;return{fill:l,ink:o.color,opacity:t.opacity,
weight:Number(o.fontWeight),lines:n,rest:i,size:a}}function Ip(e){return e.borderWidth==="0px"?[]:ut(e).flatMap(({side:t,width:r,colour:n})=>(r>1.5||r>0&&at(P(n))>
No)&&nr(n)?[`${t} ${n}`]:[])}function zp(e){let t=[];for(let r=U(e),n=0;r&&n<4;r=ce(r),n++){if(U(r)||C(r))continue;let{width:l,height:i}=k(r),o=getComputedStyle(
r);Eo(o,l,i)&&t.push(`strip ${o.backgroundColor}`)}return t}function Dp({width:e,height:t,transform:r}){let{a:n,d:l}=new DOMMatrixReadOnly(r);return[M(e)*n,M(t)*
l]}function Eo(e,t,r){let[n,l]=[Math.min(t,r),Math.max(t,r)];return n>1.5&&n<=Rp&&l>=12?nr(e.backgroundColor)&&Number(e.opacity)>.5&&e.visibility==="visible":!1}
function Wo(e,t){let r=({fill:n,ink:l,opacity:i,weight:o,lines:s,rest:a})=>[n,l,i,o,s,a].join();return r(e)===r(t)}function jn(e,t){let r=e.lines.filter(l=>!t.lines.
includes(l)).length,n=Math.abs(mo(P(e.ink))-mo(P(t.ink)))>Fp||P(e.fill||"transparent")[3]>.8&&at(P(e.fill))>3*No;return{bar:r>0&&r<3,outline:r>=3,fill:e.fill&&e.
fill!==t.fill?n?"solid":"tint":null,bold:e.weight>=t.weight+100&&e.weight>=500}}var Ap=7,Bp=4,Hp=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,
Vp=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,_p=class To{constructor(t,r,n){this.root=t,this.label=r,this.all=n,this.chain=[];for(let l=r;l&&l!==t.parent;l=l.parent)
this.chain.unshift(l)}get control(){let{control:t}=this.label;return t?.placed&&t.rendered.order>=this.root.order?t:null}get markup(){return this.knownMarkup??=
this.chain.map(qp).join(" "),this.knownMarkup}get tokens(){return this.knownList??=this.markup.split(/\s+/).filter(Boolean),this.knownList}byLastText(){return new To(
this.root,this.texts().at(-1)??this.label,this.all)}texts(){let t=[];for(let r=this.root.order;t.length<Bp&&this.all[r]?.within(this.root);r++)this.all[r]?.textCount&&
t.push(this.all[r]);return t}};function Ro(e){return Le(e,t=>t.markup)}function qp(e){if(e.markup)return e.markup;let{element:t,name:r}=e,n=`<${r}>`;for(let l of Te(
t)){if(Hp.test(l))continue;let i=m(t,l)??"";l==="class"?n+=` ${i}`:l==="style"?n+=` style:${i.replaceAll(" ","")}`:n+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.
test(i)?` ${l}=${i}`:` ${l}`}return e.markup=n.replace(Vp,""),e.markup}function Up(e){let t=new Array(e.length),r=n=>{for(let l=n;l&&!t[l.order];l=l.parent)t[l.
order]=n};for(let n of e)n.textCount&&r(n);for(let n of e)n.control?.rendered===n&&n.control.placed&&r(n);return t}function Yp(e,t){let r=[],n=e.filter(l=>l.parent&&
t[l.order]);for(let l of Le(n,i=>i.parent)){if(l.length<2||l.length===2&&!l.every(o=>t[o.order]?.control)||l[0]?.parent?.name==="p"||!l.some((o,s)=>o.name===l[s+
1]?.name||o.name===l[s+2]?.name))continue;let i=l.map(o=>new _p(o,t[o.order],e)).filter(o=>o.chain.length<=Ap);i.length>1&&r.push(i)}return r}var Gp=3,Jp=120;function Xp(e){
let t=e.at(-1)?.root.name,r=e.filter(({root:u,label:c})=>u.name===t&&!c.heading&&c.name!=="th"),n=Ro(r),[l,i]=r;if(r.length<Gp||n.length<2||n.length>4||n.length===
r.length)return[];if(V(l.root.rect,i.root.rect)||r.some(({root:u})=>b(u.rect)>Jp))return[];let o=n.map(u=>u[0].texts()),s=o[0]?.length??0,a=r.some(u=>/unread|unseen/i.
test(u.markup));if(o.some(u=>u.length!==s)||s<2&&!a)return[];for(let u=0;u<s;u++){let c=o.map(d=>d[u]),h=c.map(d=>Number(d.style.fontWeight)>=Pp);if(!h.includes(
!0)||!h.includes(!1))continue;let{fontSize:p}=c[0].style;return c.every(d=>d.style.fontSize===p&&Zp(d))?new Set(c.map(Kp)).size>1?[]:n.flatMap((d,f)=>h[f]?d.flatMap(
g=>g.texts()[u]??[]):[]):[]}return[]}var Zp=({element:e,parent:t})=>!t?.textCount&&/\p{L}.*\p{L}/u.test(C(e)??"");function Kp(e){let t=[];for(let r=e;r&&t.length<
3;r=r.parent)r.name!=="b"&&r.name!=="strong"&&t.push(r.name);return t.join()}var bo=120,Qp=4,ef=8,tf=/aria-(current|selected|checked|pressed)/,rf=/aria-current=(?!false)|aria-selected=true/,
er=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,nf=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,
lf=/hover|focus|highlight|odd|even|stripe/i,wo=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;function of(e){let t=e[0];if(e.every(n=>n.markup===
t.markup))return[];if(e.some(n=>tf.test(n.markup)))return sf(e);let r=e.filter(Fo);return r.length<2?[]:(cf(r)??df(r)??mf(r)??wf(r)??[]).filter(n=>!pf(n)).map(n=>[
n,af(n)?"selected":"current"])}function sf(e){return e.filter(t=>rf.test(t.markup)&&Fo(t)).map(t=>[t,t.markup.includes("aria-selected=true")?"selected":"current"])}
function Fo({root:e,control:t,label:r}){return r.name==="input"||r.name==="textarea"||r.name==="select"?!1:b(e.rect)<=bo?!0:e.name==="li"&&!!t&&b(t.rendered.rect)<=
bo&&!!X(e.element,"ul,ol")}var pe=({root:e})=>e.name==="tr"&&e.element.childElementCount>1||e.role==="row";function af(e){return pe(e)||e.chain.some(({role:t})=>t===
"tab"||t==="option"||t==="treeitem")?!0:e.control?.rendered.name!=="a"&&!bt(e)&&Io(e).some(t=>/selected|chosen/i.test(t))}var tr=({chain:e})=>e.map(t=>t.name).join();
function uf(e,t){if(t.control&&!e.control&&e.chain.length<=t.chain.length)return e.root.name===t.root.name||e.chain.length===1;if(!e.label.textCount&&Math.abs(b(
e.root.rect)-b(t.root.rect))>b(t.root.rect)/2)return!1;let r=e.tokens.filter(o=>!er.test(o)),n=r.filter(o=>t.tokens.includes(o)).length,l=e.root.name===t.root.name&&
Math.abs(e.chain.length-t.chain.length)<=1,i=Math.max(r.length,t.tokens.length)-n;return l&&e.control?.rendered.name===t.control?.rendered.name&&(i<=n||(e.chain.
length<=2||e.root.name==="li")&&!!e.control)}function Po(e,t){let r=fe(e);return t.length>0&&[t[0],t.at(-1)].some(n=>!Wo(r,fe(n)))}function jo(e,{label:t}){let r=l=>l.
toLowerCase().replace(/\P{L}/gu,""),n=r(C(t.element)??"");return n.length>3&&r(e).includes(n)&&!er.test(`-${n}-`)}function cf(e){let t=Ae(_(e[0].root.element)),
r=({control:s})=>{let a=s?.rendered.name==="a"?s.element:null;return!!a&&(a.href===t||a.href===t.split("#")[0])&&!/^#?$/.test(se(a)??"")},[n,l]=e.filter(r);if(!n?.
label.textCount||l)return null;let{fontSize:i}=n.label.style,o=e.filter(s=>s!==n&&tr(s)===tr(n));return o.length>1&&o[0]?.label.style.fontSize===i&&Po(n,o)?[n]:
null}function Io(e){return er.test(e.markup)?e.tokens.filter(t=>er.test(t)&&!nf.test(t)&&!jo(t,e)&&hf(t,e)):[]}function hf(e,{root:t}){let r=`.${CSS.escape(e)}`;
return $(t.element,r)||!X(t.element,`${r} ~ ${r}`)}function df(e){let t=new Map;for(let a of e)for(let u of new Set(Io(a)))t.set(u,[...t.get(u)??[],a]);let[r,n]=[
...t].sort((a,u)=>a[1].length-u[1].length)[0]??[];if(!r||!n)return null;let l=e.filter(a=>!n.includes(a)),i=n[0],o=/selected|chosen/i.test(r)||!!i.control&&!pe(
i)&&n.length<=l.length;if(n.length>1&&!o||!i.control&&!bt(i)&&!l.some(a=>a.control)&&!ff(i,l))return null;let s=l.filter(a=>uf(i,a));return(s.length>1||2*s.length>=
l.length)&&Po(i,s)?n:null}function pf({control:e}){return!e||e.rendered.name==="a"||/^(tab|treeitem)$/.test(e.rendered.role??"")?!1:e.rendered.name==="summary"||
m(e.element,"aria-expanded")==="true"}var bt=({label:e})=>/^\s*\d{1,4}\s*$/.test(C(e.element)??"");function ff(e,t){let r=t.findLast(s=>s.root.name===e.root.name);
if(!r)return!1;let{bar:n,outline:l,fill:i,bold:o}=jn(fe(e),fe(r));return n||l||!!i||!pe(e)&&(o||V(e.root.rect,r.root.rect))}function mf(e){let t=e.filter(c=>bt(
c)&&c.texts().length===1),r=t.length>2&&t.length>=e.length-6&&gf(t)&&!pe(e[0]),n=r?t:e,l=Ro(n).reduce((c,h)=>h.length>c.length?h:c),i=n.filter(c=>c.markup!==l[0]?.
markup);if(l.length<2||i.length>=l.length||i.length>Qp)return null;let[o,s]=l.filter(c=>!$(c.root.element,":hover"));if(!o||!o.control&&!pe(o))return null;let a=fe(
o);if(s&&!pe(o)&&fe(s).fill!==a.fill)return null;let u=i.filter(c=>{let h=c.tokens.filter(f=>!o.tokens.includes(f));if(h.some(f=>lf.test(f)&&!f.includes(":")||jo(
f,c))||!r&&(tr(c)!==tr(o)||!c.control!=!o.control))return!1;let p=fe(c),d=jn(p,a);return d.fill==="tint"&&!d.bar&&!d.bold&&p.ink===a.ink&&$(c.root.element,":hov\
er")&&!pe(c)?!1:r?d.bar||d.outline||d.bold||!!d.fill||!c.control:pe(c)?jp(p.fill)&&!!d.fill&&!d.bold&&c.label.name!=="th":p.size===a.size&&bf(d,p,c,n,h.join())});
return u.length===1||u[0]&&pe(u[0])?u:null}function gf(e){let t=e.map(({label:l})=>Number(C(l.element))),[{root:r},n]=[e[0],e.at(-1)];return!(!V(r.rect,n.root.rect)||
r.name==="td"||r.role==="gridcell")&&t.every((l,i)=>!i||l>t[i-1])}function bf({bar:e,fill:t,bold:r},n,l,i,o){let s=i.indexOf(l),[a,u]=[s===0,s===i.length-1],[c,
h]=[l.root.rect,i[a?1:s-1].root.rect],p=V(c,h);if(l.label.heading||bt(l))return!1;if(l.control?.rendered.role==="tab")return e||r||!!t;if(t==="solid"){let d=p&&
Math.max(c.left-h.right,h.left-c.right)<=2,f=!u&&(p?!a&&i.length>3:l.control?.rendered.name==="a");return!go(n.fill)&&(d||f)&&(r||!wo.test(o)||d)}return e?!0:go(
n.ink)||wo.test(o.replace(/\b(text|bg)-\w+/g,""))?!1:t==="tint"||r&&!a&&!u&&i.length>3&&l.texts().length===1}function wf(e){let[t,r]=e,n=e.at(-1);if(e.length<3||
e.length>ef||e.some(u=>u.root.name!==t.root.name)||(C(n.root.element)??"").trim().match(/^\d(?!\d)/)?.[0]!==String(e.length)||n.root.name==="td"||pe(n)||e.every(
bt)&&n.texts().length===1||!V(t.root.rect,r.root.rect)&&n.root.parent?.name!=="ol")return null;let l=e.map(u=>u.markup),i=l.findLastIndex(u=>u!==n.markup),o=i===
e.length-2&&l.slice(0,-1).every(u=>u===t.markup),s=o?n:e[i];if(!o&&l.slice(0,i).some(u=>u!==t.markup||u===s.markup))return null;let a=u=>{let c=fe(u(s)),{bar:h,
outline:p,fill:d,bold:f}=jn(c,fe(u(o?t:n)));return(h||p||!!d||f)&&(s===t||!Wo(c,fe(u(t))))};return a(u=>u)||a(u=>u.byLastText())?[s]:null}function xf(e,t){let r=new Map,
n=new Map,l=(o,s,a)=>{let u=a??n.get(o)??yf(o,t);a||n.set(o,u),r.set(u,[...r.get(u)??[],s])},i=Up(e);for(let o of Yp(e,i)){let s=of(o);for(let[{label:a,control:u},
c]of s)l(a,c,u);for(let a of Xp(o))s.some(([u])=>a.within(u.root))||l(a,"bold",null)}for(let o of e){let s=o.marked?m(o.element,"aria-sort"):null,a=i[o.order];!a||
s!=="ascending"&&s!=="descending"||l(a,s,a.control?.placed&&a.control.rendered.within(o)?a.control:null)}return r}function yf(e,t){let r=new Ce(e.element,e,"tex\
t",null);r.usable=!1;let n=r.place(),l=z(C(e.element)).toLowerCase(),i=s=>typeof s=="string"&&!!s.trim()&&`${l} `.startsWith(`${s.toLowerCase()} `),o=t.findLast(
({box:s,parts:a})=>H(s,e.rect)&&a.some(i));return o?.parts.splice(o.parts.findIndex(i),0,n),r}var zo=2e3,vf='[style*="url("],[data-bg],[data-background],[data-b\
ackground-image],[data-src]',kf=/^data-(?:(?:lazy|original)(?:-src)?|src|bg|background(?:-image)?)$/,$f=/^data-(?:lazy-)?srcset$/;function Sf({element:e,name:t,
style:r}){let n=e.parentElement,l=t==="img"&&n&&x(n)==="picture"?[...O(n,"source")]:[],i=[e,...l].flatMap(a=>Te(a).flatMap(u=>{let c=m(a,u)??"";return $f.test(u)?
Mf(c):kf.test(u)?xo(c)??c:[]})),o=t==="img"?[e.currentSrc,m(e,"src")]:[xo(r.backgroundImage)],s=[...i.filter(a=>/[./]/.test(a)),...o].find(a=>a&&!a.startsWith("\
data:")&&a.length<=zo);return s&&URL.canParse(s,e.baseURI)?new URL(s,e.baseURI).href:""}var xo=e=>/url\(["']?([^"')]+)/.exec(e)?.[1];function Mf(e){return[...e.
matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx])?\s*(?:,\s|,?$|(?<=[wx]),)/g)].sort((t,r)=>Number(r[2]??1)-Number(t[2]??1))[0]?.[1]??""}var Cf=28,Lf=160,Pn=300,Of=`[it\
emprop],[typeof] [property],[data-label],[data-title],[data-th],${vf}`,yo={time:"datetime",data:"value",ol:"start"};function Nf(e,t,r,n){let l=new Map(r.map((d,f)=>[
d,f])),i=Rf(e,t,r),o=e.writer.written.filter(({phrase:d})=>!d?.hidden),s=new Uint8Array(e.allRendered.length),a=d=>{for(let f=d;f&&!s[f.order];f=f.parent)s[f.order]=
1};for(let{rendered:d,text:f}of o){a(d);let g=/(…|\.\.\.)$/.test(f)&&Ef(d,f);g&&i.set(d,{...i.get(d),title:g})}for(let[d,{itemprop:f,label:g,...w}]of i)Object.
keys(w).length&&a(d);let u=[],c=new Int32Array(e.allRendered.length),h=0,p=d=>{for(let f=o[h];f&&f.elementsBefore<=d;f=o[++h]){let g=(f.tag&&l.get(f.tag))??-1;u.
push([c[f.rendered.order],D(n,f.box),...Wf(f),g])}};for(let d of e.allRendered)p(d.order),s[d.order]&&(c[d.order]=u.length,u.push(Tf(d,d.parent?c[d.parent.order]:
-1,i,n)));return p(e.allRendered.length),JSON.stringify(u)}function Ef(e,t){let r=t.replace(/\s*(…|\.\.\.)$/,"").toLowerCase(),n=[e,e.parent,e.parent?.parent].
flatMap(i=>i?.element??[]).flatMap(i=>[m(i,"title"),m(i,"aria-label")]),l=U(e.element)?null:C(e.element);return[...n,l].map(i=>W(i)).find(i=>i.length<=Pn&&i.toLowerCase().
startsWith(r)&&!/(…|\.\.\.)$/.test(i))}var Wf=({text:e,joint:t,indent:r,isStruck:n})=>[t===null&&r?r+e:e,t,Number(n)];function Tf(e,t,r,n){let{element:l,name:i,
role:o,level:s,position:a}=e,u=r.get(e)??{},c=i==="a"?rr(l):void 0;c&&c.length<=zo&&(u.href=c),o&&(u.role=o),a==="fixed"&&(u.floats=!0);let{rowSpan:h}=l;(i==="t\
d"||i==="th")&&h>1&&(u.rowSpan=h);let p=o==="heading"?"aria-level":Object.hasOwn(yo,i)&&yo[i];u.value=p&&m(l,p)?.slice(0,Pn)||void 0,u.image&&(u.title=W(m(l,"al\
t")).slice(0,Pn)||void 0),e.textCount&&(u.size=Number.parseFloat(e.style.fontSize),u.bold=Number(e.style.fontWeight)>500||void 0);let d=m(l,"id"),f=(m(l,"class")??
"").slice(0,Lf)+(d?` #${d}`:""),g=s!=="inline"||!e.hasWords?D(n,e.rect):0;return[t,g,i,f,u]}function Rf(e,t,r){let n=new Map,l=(o,s)=>n.set(o,{...n.get(o),...s}),
i=new Set(O(t,Of));r.forEach(({rendered:o,reason:s},a)=>{s!=="text"&&l(o,{controls:[...n.get(o)?.controls??[],a]})}),e.frames.forEach((o,s)=>{l(o,{frame:s})}),e.
signs.all.forEach(({rendered:o},s)=>{l(o,{sign:Qe+s+Ht})});for(let o of e.allRendered){let s=i.size>0&&i.has(o.element);if(!o.inScope||!s&&o.name!=="img")continue;
let{element:a}=o,u=Ff(o,e)?Sf(o):"";if(u&&l(o,{image:u}),!s)continue;let c=m(a,"data-label")??m(a,"data-title")??m(a,"data-th"),h=m(a,"itemprop")??m(a,"property")??
void 0;l(o,{itemprop:h,label:c??void 0})}return n}function Ff(e,{clipping:t}){let{rect:r,element:n,style:l}=e,i=e.name==="img"&&!n.naturalWidth?Math.max(v(r),b(
r))||1/0:Math.min(v(r),b(r)),o={...r,right:r.right+1,bottom:r.bottom+1};return i>=Cf&&l.visibility==="visible"&&H(o,t.ofBox(e).reach)}var Pf="A document was sti\
ll loading. Read again for the rest of it.";function Do(e,t,r){return xe(e)?new zf(e,t,r).capture():If(e)}function jf({readyState:e,contentType:t}){return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.
test(t)?[`The document is a file of type ${t}, which has no text in its DOM. Read it by OCR, or download it.`]:e==="loading"?[Pf]:[]}function If(e){let[t,r]=[Ae(
e),Je(e)];return{url:t,title:r,viewport:[0,0,0,0],page:[0,0,0,0],content:null,layers:[],modal:!1,dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],
covered:[],pixelRatio:1,lazy:!1,warnings:[]}}var zf=class{constructor(e,t,r){this.document=e,this.options=t,this.leads=r,this.paths=new Gt,this.names=new Ke,this.
states=new Map;let n=ye(e);this.placement=t.placement??[n.scrollX,n.scrollY,1,1],this.walk=new Nn(e,t)}capture(){let{walk:e,placement:t}=this;un(this.document,this.
options);let r=e.run();for(let f of e.suspects.take())this.leads.hosts.push(f);let n=new Xd(e.allRendered,e.positioned,e.controls.filter(f=>f.placed),e.clipping);
this.settleControls(n);for(let f of e.phrases)f.hidden=n.hides(f.rendered,f.box,f.first,this.options.viewportOnly);for(let f of this.options.pixels?e.phrases:[])
f.undrawn=!H(f.box,e.clipping.ofContent(f.rendered).drawn);Sp(e.controls,e.phrases,this.names),this.states=xf(e.allRendered,e.phrases);let l=e.frames.map(f=>this.
frame(f,n)),i=this.options.scope?.length===1?e.scope.root:null,o=new Np(t),{modal:s}=n,a=(f,g)=>s&&!n.barrierOf(f,g),u=(f,g)=>!a(f,g),c=[...e.layers.map(([,f])=>f),
...r?[r]:[]],h=s?c.map(f=>o.node(f,a)).filter(f=>f!==null):[],p=e.layers.flatMap(([f,g])=>{let w=o.node(g,u);return w?[{node:w,place:f.rect.top<b(e.clipping.viewport)/
2?"before":"after"}]:[]}),d={url:Ae(this.document),title:Je(this.document),viewport:D(t,e.clipping.viewport),page:D(t,e.clipping.page),content:r&&o.node(r,u),layers:p,
modal:s,dialog:h,controls:this.describeAll(o.controls),structure:this.options.structure?Nf(e,this.document,o.controls,t):void 0,declared:this.options.structure&&
!this.options.placement?JSON.stringify(lp(this.document)):void 0,frames:l,regions:e.regions.map(f=>this.region(f,n)),tables:e.tables.wire(),untaggedLinks:o.untaggedLinks,
covered:this.covered(),pixelRatio:devicePixelRatio,lazy:e.flows.lazy,scope:i?D(t,k(i)):void 0,warnings:jf(this.document)};return{...d,looks:kp(this.document,e.signs,
o.controls,d.controls)}}settleControls(e){let{controls:t,writer:r}=this.walk;for(let n of t)!n.placed||n.reason==="text"||(n.labelled=r.labelled.has(n.subject),
n.usable&&=!this.options.blocked&&(n.reason==="hover"?!e.barrierOf(n.rendered,n.box):e.reaches(n)));e.finish(),hn(t),dn(t);for(let n of t)n.usable||Bf(n)||(n.slot&&
(n.slot.href=rr(n.subject)),n.drop())}covered(){let{controls:e,phrases:t}=this.walk,r=e.flatMap(l=>l.usable||l.disabled?[]:st(l.element)??[]),n=t.flatMap(l=>l.hidden?
l.parts.filter(i=>typeof i=="string"):[]);return[...r,...n]}describeAll(e){let t=e.map(i=>this.control(i)),r=new Map;for(let{href:i}of t)r.set(i,(r.get(i)??0)+1);
let n=[];t.forEach((i,o)=>{let s=e[o];if(!s.usable)return;let a=r.get(i.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.test(i.href??""),{element:u,rendered:c,reason:h,
stretch:p,node:d}=s,f=h==="hidden-field"||h==="editor"?c.element:u;n.push({wire:i,element:u,shown:f,rendered:c,identifiedByAddress:a,part:p,node:d})});let l=E(Df,
this.document,()=>++Af);return sn(n,l,this.names).forEach((i,o)=>{n[o].wire.key=i}),t}control(e){let{trees:t,closed:r}=this.paths.of(e.element),n=Fd(e,this.names,
this.states.get(e));return n.box=D(this.placement,e.box),this.options.pixels&&this.addDrawn(n,e),n.path=t,n.closed=r||void 0,n}addDrawn(e,{element:t,rendered:r,
box:n,content:l,reason:i}){let o=(i==="text"?this.walk.clipping.ofContent(r):this.walk.clipping.ofBox(r)).drawn,s=r.level==="inline"&&l&&i!=="text"?[...It(t)]:[],
a=s.length>1?s.find(c=>c.width>2&&H(c,o)):void 0,u=N(a??n,o);I(u)||(e.drawn=D(this.placement,u),e.words=l?D(this.placement,N(l,u)):void 0)}drawnPart(e){return D(
this.placement,N(e.rect,this.walk.clipping.ofBox(e).drawn))}isReachable(e,t){return!this.options.blocked&&!e.inert&&t.reaches(new Ce(e.element,e,"native",null))}region(e,t){
return{key:ot(e.element),kind:e.name,box:D(this.placement,e.rect),drawn:this.drawnPart(e),usable:!t.barrierOf(e,e.rect)&&!this.options.blocked&&!e.inert,...wn(e,
this.placement)}}frame(e,t){let{element:r,rect:n}=e,l=pn(r,n),i={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(
1):null,placement:fn(this.placement,l),window:this.options.viewportOnly?mn(l,N(n,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(m(
r,"scrolling")??""),blocked:!this.isReachable(e,t)},{trees:o,closed:s}=this.paths.of(r),a=gn(r);return{key:ot(r),path:o,closed:s||void 0,source:(m(r,"src")??"").
slice(0,200),drawn:this.drawnPart(e),options:i,capture:a&&Do(a,i,this.leads)}}},Df=new WeakMap,Af=0;function Bf(e){return e.reason==="hidden-field"?e.disabled||
!!Re(e.subject):e.weak||e.transparent&&!e.disabled?!1:e.disabled||Z(e.rendered.name)&&!e.text}function Ao(e){let t=[];for(let r=Fe(e);r?.isConnected;){if(t.unshift(
r),_(r)===document)return t;r=ye(_(r))?.frameElement??null}return[]}function Hf(e){let t=new Gt;return Ao(e).map(r=>t.of(r))}function Vf(e){return Ao(e).map(Jt)}
var _f=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog","grid","treegrid","table","listbox","tree","menu","tabpanel","region","list"].
map(e=>`[role=${e}]`).join()}`;function qf(e){let t=Xt(e);if(Vt(t))return t;let r=C(t)?.length??0,n=t;for(let l=L(t);l&&x(l)!=="html";l=L(l)){n=l;let i=l.scrollHeight>
l.clientHeight+1&&/auto|scroll/.test(getComputedStyle(l).overflowY),o=!!he(t,nt)&&(C(l)?.length??0)>r+40;if(i||o||$(l,_f))break}return ot(n)}var gt={hosts:[]};function Uf(e,t,...r){
e.clearOverlay&&Ze(),gt={hosts:[]};try{let n=JSON.stringify(Hr(t??[],r,()=>Do(document,e,gt)));return n.includes("\\ud")?n.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):
n}catch(n){if(n instanceof De)return JSON.stringify(n.message);throw n}finally{t||(gt.hosts=[])}}function Yf(){return gt.hosts.length?gt.hosts.splice(0):null}function Gf(...e){
e.forEach(Bt)}function Jf(){return document.readyState==="loading"}return qo(Xf);})();
return exported;
})
