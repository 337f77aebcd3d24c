(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
var exported=(()=>{var tr=Object.defineProperty;var lo=Object.getOwnPropertyDescriptor;var io=Object.getOwnPropertyNames;var oo=Object.prototype.hasOwnProperty;var On=(e,t)=>{for(var r in t)tr(e,r,{get:t[r],enumerable:!0})},so=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let l of io(t))!oo.call(e,l)&&
l!==r&&tr(e,l,{get:()=>t[l],enumerable:!(n=lo(t,l))||n.enumerable});return e};var ao=e=>so(tr({},"__esModule",{value:!0}),e);var Jp={};On(Jp,{addClosedRoots:()=>Yp,addressesTo:()=>Hp,capture:()=>_p,elementOf:()=>Ut,isLoading:()=>Gp,pathsTo:()=>Dp,regionAround:()=>Up,removeOverlay:()=>Xe,
shared:()=>vn,showOverlay:()=>Ir,staleness:()=>Qr,takeSuspectHosts:()=>qp});var vn={};On(vn,{$:()=>ge,$a:()=>Zs,A:()=>R,Aa:()=>tn,B:()=>Ml,Ba:()=>rn,C:()=>Je,Ca:()=>nn,D:()=>Z,Da:()=>ln,E:()=>C,Ea:()=>B,F:()=>Me,Fa:()=>on,G:()=>V,Ga:()=>sn,
H:()=>Pt,Ha:()=>xe,I:()=>Pr,Ia:()=>Ke,J:()=>jt,Ja:()=>It,K:()=>jr,Ka:()=>zt,L:()=>Ir,La:()=>qt,M:()=>Xe,Ma:()=>an,N:()=>ye,Na:()=>_r,O:()=>I,Oa:()=>Jo,P:()=>Cl,
Pa:()=>Ot,Q:()=>At,Qa:()=>jl,R:()=>X,Ra:()=>A,S:()=>v,Sa:()=>_e,T:()=>g,Ta:()=>De,U:()=>F,Ua:()=>Qo,V:()=>H,Va:()=>Zo,W:()=>ce,Wa:()=>ns,X:()=>E,Xa:()=>ls,Y:()=>K,
Ya:()=>Ht,Z:()=>U,Za:()=>Pe,_:()=>Y,_a:()=>Vt,a:()=>$,aa:()=>_,ab:()=>Kr,b:()=>ee,ba:()=>zr,bb:()=>tt,c:()=>yt,ca:()=>Bt,cb:()=>Ut,d:()=>L,da:()=>he,db:()=>oa,e:()=>G,
ea:()=>ie,eb:()=>sa,f:()=>w,fa:()=>Ar,fb:()=>rt,g:()=>te,ga:()=>Wo,gb:()=>_t,h:()=>ue,ha:()=>Po,hb:()=>aa,i:()=>Ye,ia:()=>Qe,ib:()=>Qr,j:()=>Le,ja:()=>Ae,jb:()=>st,
k:()=>$l,ka:()=>oe,kb:()=>Ql,l:()=>Ge,la:()=>et,lb:()=>Ca,m:()=>Ie,ma:()=>Be,mb:()=>lt,n:()=>be,na:()=>Dr,nb:()=>un,o:()=>Wr,oa:()=>Hr,ob:()=>it,p:()=>z,pa:()=>Vr,
pb:()=>Yt,q:()=>m,qa:()=>Ur,qb:()=>cn,r:()=>ze,ra:()=>Tl,rb:()=>je,s:()=>k,sa:()=>$e,sb:()=>Zr,t:()=>Wt,ta:()=>T,tb:()=>ve,u:()=>S,ua:()=>nt,ub:()=>at,v:()=>we,
va:()=>en,vb:()=>ut,w:()=>Q,wa:()=>Gt,wb:()=>Mr,x:()=>J,xa:()=>Jt,xb:()=>ni,y:()=>le,ya:()=>fn,yb:()=>li,z:()=>Ft,za:()=>mn,zb:()=>yn});function P(e,t){let r=Object.
getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(r)}var $=P(Node.prototype,"nodeType"),re=P(Node.prototype,"firstChild"),ne=P(Node.prototype,
"nextSibling"),uo=P(Node.prototype,"previousSibling"),ee=P(Node.prototype,"parentNode"),yt=P(Node.prototype,"isConnected"),L=P(Node.prototype,"textContent"),G=P(
Node.prototype,"ownerDocument"),w=P(Element.prototype,"localName"),Tr=P(Element.prototype,"namespaceURI"),te=P(Element.prototype,"firstElementChild"),ue=P(Element.
prototype,"nextElementSibling"),Ye=P(Element.prototype,"previousElementSibling"),co=P(Element.prototype,"shadowRoot"),Le=P(Document.prototype,"documentElement"),
$l=P(Document.prototype,"body"),Ge=P(Document.prototype,"title"),Ie=P(Document.prototype,"URL"),be=P(Document.prototype,"defaultView"),Wr=P(Document.prototype,"\
scrollingElement"),ho=P(Element.prototype,"assignedSlot"),z=1,ae=3,po=4,fo=9,Re=11,Tt="http://www.w3.org/1999/xhtml",Ne=Element.prototype,m=(e,t)=>Ne.getAttribute.
call(e,t),ze=e=>Ne.getAttributeNames.call(e),k=e=>Ne.getBoundingClientRect.call(e),Wt=e=>Ne.getClientRects.call(e),S=(e,t)=>Ne.matches.call(e,t),we=(e,t)=>Ne.closest.
call(e,t),Q=(e,t)=>Ne.querySelector.call(e,t),J=e=>Node.prototype.getRootNode.call(e),le=(e,t)=>Ne.checkVisibility.call(e,t),Ft=e=>le(e,{visibilityProperty:!0,opacityProperty:!0});
function R(e,t){let r=$(e);return(r===z?Element:r===Re?DocumentFragment:Document).prototype.querySelectorAll.call(e,t)}function Ml(e,t,r){return($(e)===Re?ShadowRoot:
Document).prototype.elementFromPoint.call(e,t,r)}var Je=new WeakMap;function Z(e){return co(e)??Je.get(e)??null}function C(e){let t=ee(e);return t?$(t)===Re?t.host??
null:$(t)!==z?null:ho(e)??mo(e,t)??t:null}function mo(e,t){let r=Je.get(t);if(r)return[...R(r,"slot")].find(n=>n.assignedNodes().includes(e))}function Me(e,t){for(let r=e;r;r=
C(r))if(r===t)return!0;return!1}function vt(e){return/[^\S ]| {2}/.test(e)?e.replace(/\s+/g," "):e}function V(e){return e?vt(e).trim():""}function Fr(e,t,r){let n=t===
"slot"?e.assignedNodes?.():null;if(n?.length)return n;if(t==="details"&&!e.open)return[...R(e,":scope > summary")].slice(0,1);let l=[];for(let i=re(r??e);i;i=ne(
i))l.push(i);return l}function Pt(e){let t=G(e);if(!yt(e)||t===document)return yt(e);let r=be(t);return!!r&&Object.getPrototypeOf(r)!==null&&r.document===t}function Pr(e){
for(let t=re(e);t;t=ne(t))if($(t)===ae&&/\S/.test(t.data))return!0;return!1}var rr=new Map,kt=new Set;function jt(e){for(let t=J(e);$(t)===Re;t=J(t.host)){let r=t;
if(!r.host)return;r.mode==="closed"&&Je.set(r.host,r)}}function jr(e,t,r){t.forEach((l,i)=>{rr.set(e[e.length-t.length+i],new WeakRef(l)),jt(l)});let n=new Set(
e);for(let[l,i]of rr){let o=n.has(l)?i.deref():void 0;o?$(o)===z&&kt.add(o):rr.delete(l)}try{return r()}finally{kt.clear()}}var go=Object.entries({all:"initial",
display:"block",position:"absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),St=null,bo=e=>e===St;function Ir(e,t,r){Xe();let n=nr("");
for(let[i,o]of go)n.style.setProperty(i,o,"important");n.setAttribute("aria-hidden","true");let l=n.attachShadow({mode:"closed"});for(let{outline:i,colour:o}of e)
l.append(nr(`${Ln(i)};border:${r}px solid ${o}`));for(let{label:i,colour:o,ink:s,text:a}of e){let u=`font:${t}px/${i[3]-i[1]}px sans-serif;text-align:center;whi\
te-space:nowrap`;l.appendChild(nr(`${Ln(i)};${u};overflow:hidden;background:${o};color:${s}`)).append(a)}St=n,Le(document)?.append(n),n.popover="manual",n.showPopover?.()}
function Xe(){St?.remove(),St=null}function nr(e){let t=Document.prototype.createElementNS.call(document,Tt,"tarsier-tags");return t.style.cssText=e,t}function Ln([
e,t,r,n]){let l=`width:${r-e}px;height:${n-t}px`;return`position:absolute;box-sizing:border-box;left:${e}px;top:${t}px;${l}`}var xe={wrapped:1,heading:2,item:4,
undrawn:8,rtl:16,landmark:32},[Ke,It]=["\uE000","\uE001"],[wo,Nn]=["tarsier-canvas-question","tarsier-canvas-answer"],zt=e=>typeof e=="object"&&e!==null&&Object.
hasOwn(e,"refused")&&!("nodeType"in e),xo=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function ye(e){return/[^\t\n -~]/.test(e)?e.replace(xo,"$1"):e}function En(e){let t=ye(e),r=t.trim();return r.length===t.length?{lead:"",body:r,trail:""}:{lead:t.
slice(0,t.length-t.trimStart().length),body:r,trail:t.slice(t.trimEnd().length)}}var I=e=>e?V(ye(e)):"";function Cl(e,t){let r=n=>/\d/.test(n??"");for(let n=t.indexOf(
e);n>=0;n=t.indexOf(e,n+1))if(!(r(e[0])&&r(t[n-1]))&&!(r(e.at(-1))&&r(t[n+e.length])))return n;return-1}var Rn=60,yo=new Set(["script","style","noscript","templ\
ate","select","textarea","desc","defs"]),At=class{constructor(){this.labelsByRoot=new Map}given(e){let t=()=>this.labelsOf(e).map(mr).join(" ");return I(vo(e))||
I(m(e,"aria-label"))||I(t())}implied(e){return I(m(e,"alt"))||I(mr(e))||I(m(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.test(w(e)))return[];let t=J(
e),r=this.labelsByRoot.get(t);if(!r){r=new Map;for(let n of R(t,"label")){let{control:l}=n;l&&r.set(l,[...r.get(l)??[],n])}this.labelsByRoot.set(t,r)}return r.get(
e)??[]}};function vo(e){let t=m(e,"aria-labelledby");if(!t)return"";let r=J(e);return t.split(/\s+/).map(n=>n?R(r,`#${CSS.escape(n)}`)[0]:void 0).map(n=>n?m(n,"\
aria-label")||mr(n):"").join(" ")}function*Ol(e){let t=[e];for(let r=0;t.length&&r<Rn;r++){let n=t.pop();if(n!==e&&$(n)===z&&ko(n,e)||(yield n,$(n)!==z||yo.has(
w(n)))||n!==e&&Ll(n))continue;let l=[];for(let i of[Z(n),n])for(let o=i&&re(i);o;o=ne(o))l.push(o);t.push(...l.slice(0,Rn).reverse())}}function ko(e,t){let{display:r,
visibility:n}=getComputedStyle(e);return r==="none"?w(e)!=="title":n==="hidden"&&getComputedStyle(t).visibility!=="hidden"}var Ll=e=>m(e,"aria-label")||m(e,"alt")||
m(e,"title");function mr(e){let t=[];for(let n of Ol(e))if($(n)===ae){let l=V(n.data);l&&t.push([l,!!n.parentElement&&!!we(n.parentElement,"title,[aria-hidden=t\
rue]")])}else n!==e&&$(n)===z&&t.push([V(Ll(n)),!0]);let r=(n,l)=>t.some(([i,o],s)=>i===n&&(!o||s<l));return t.flatMap(([n,l],i)=>l&&r(n,i)?[]:n).join(" ")}var lr={
left:0,top:0,right:0,bottom:0};function X(e){return{left:e.left,top:e.top,right:e.right,bottom:e.bottom}}var v=e=>e.right-e.left,g=e=>e.bottom-e.top,F=e=>e.right<=
e.left||e.bottom<=e.top,H=e=>F(e)?0:v(e)*g(e),ce=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function E(e,t){return{left:Math.max(e.left,t.left),top:Math.max(e.top,
t.top),right:Math.min(e.right,t.right),bottom:Math.min(e.bottom,t.bottom)}}function K(e,t){return{left:Math.min(e.left,t.left),top:Math.min(e.top,t.top),right:Math.
max(e.right,t.right),bottom:Math.max(e.bottom,t.bottom)}}function U(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function Y(e,t,r=1){
return t.left>=e.left-r&&t.top>=e.top-r&&t.right<=e.right+r&&t.bottom<=e.bottom+r}function ge(e,[t,r]){return t>=e.left&&t<e.right&&r>=e.top&&r<e.bottom}function _(e,t){
return Math.min(e.bottom,t.bottom)-Math.max(e.top,t.top)>.45*Math.min(g(e),g(t))}function zr(e){let t=[];for(let r of Tn)for(let n of Tn)t.push([e.left+n*v(e),e.
top+r*g(e)]);return t}var Tn=[.5,.1,.9];function ir(e,t,r,n,l){let i=[0,e.a*n,e.c*l,e.a*n+e.c*l],o=[0,e.b*n,e.d*l,e.b*n+e.d*l],[s,a]=[e.a*t+e.c*r+e.e,e.b*t+e.d*
r+e.f];return{left:s+Math.min(...i),top:a+Math.min(...o),right:s+Math.max(...i),bottom:a+Math.max(...o)}}var So=new Set(["head","script","style","noscript","tem\
plate","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","desc","metadata","filter"]),$t=new Set(["input","select",
"textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),Nl=new Set(["svg","g","path","rect","circle","ellipse","line","polygon",
"polyline","use"]),$o=new Set(["progress","progressbar","meter"]),Mo=new Set(["div","span","section","article","aside","header","footer","main","nav","p","block\
quote","body","h1","h2","h3","h4","h5","h6"]),gr=e=>Mo.has(e)||e.includes("-");function Co(e,t){return g(e)<Math.min(12,.4*g(t))||v(e)<Math.min(12,.4*v(t))}function Oo({
name:e}){return $t.has(e)||e==="object"||e==="svg"||e==="text"||e==="foreignObject"}function Lo(e){if(e.type!=="submit"&&e.type!=="reset"&&e.type!=="button")return"";
let t=e.type==="submit"?"Submit":e.type==="reset"?"Reset":"";return V(e.hasAttribute("value")?e.value:t)}function No(e){return e.contentVisibility==="auto"&&e.display!==
"table-row"&&e.role!=="row"}function Eo({position:e,name:t,role:r}){return e==="fixed"||(t==="dialog"||r==="dialog"||r==="alertdialog")&&e==="absolute"}function Ro({
scrollTop:e,scrollHeight:t,clientHeight:r}){let n=e<0?t-r+e:e;return[n/r,(t-r-n)/r]}function Bt({parent:e,style:t}){let r=e;for(;r?.display==="contents";)r=r.parent;
return!!r&&/flex|grid/.test(r.display)&&t.zIndex!=="auto"}var To=new Set(["input","select","textarea"]),he=e=>To.has(e);function ie(e){return m(e,"href")??m(e,"\
xlink:href")}var El=0;function Ar(e,t){return El++,setTimeout(e,t)}function Wo(){let e=Ar(()=>{},0);return clearTimeout(e),e-El}var Fo=3e3,Mt=new WeakMap,fe=null;
function Po(e,t,r,n){if(br(),fe=null,n||Mt.delete(e),r===null)return;/^(input|textarea)$/.test(w(e))&&Mt.set(e,r);let l=[J(e),G(e)].flatMap(o=>[...R(o,"input,te\
xtarea")]),i={before:new Map(l.map(o=>[o,o.value])),secret:Rl(t),written:r};fe=i,Ar(()=>{fe===i&&(br(),fe=null)},Fo)}function br(){if(fe)for(let[e,t]of fe.before){
let r=e.value===t?"":Rl(e.value);r&&fe.secret.includes(r)&&Mt.set(e,fe.written)}}var Rl=e=>e.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();function Qe(e){return fe?.
before.has(e)&&br(),e.value?Mt.get(e):void 0}var jo={button:"button",submit:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"slid\
er",file:"file",color:"color",number:"spinbutton",search:"searchbox"},Io={button:"button",summary:"button",textarea:"textbox",video:"video",audio:"audio"},Br=new Set(
["button","submit","reset","image","checkbox","radio","range","file","color"]),zo="\u2022\u2022\u2022\u2022",or=new WeakSet;function Ze(e){let t=m(e,"role");return t?
t.trim().toLowerCase().split(" ")[0]??null:null}function Ae(e){let t=Ze(e);if(t&&t!=="presentation"&&t!=="none")return t;let r=w(e);return r==="input"?jo[e.type]??
"textbox":r==="select"?Ao(e)?"listbox":"combobox":(r==="a"||r==="area")&&ie(e)!==null?"link":Io[r]??(oe(e)?"textbox":"generic")}var Ao=e=>e.multiple||e.size>1;function oe(e){
let t=w(e);if(t==="input")return!Br.has(e.type);if(t==="textarea")return!0;let r=Ze(e);return e.isContentEditable===!0||r==="textbox"||r==="searchbox"}function et(e){
if(w(e)!=="input"&&w(e)!=="textarea")return!1;if(or.has(e))return!0;if(Br.has(e.type))return!1;let t=getComputedStyle(e).getPropertyValue("-webkit-text-security");
return(S(e,"[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(t))&&or.add(e),or.has(e)}function Be(e){let t=w(e);if(t==="select")return[
...e.selectedOptions].map(Hr).join(", ");if(t!=="input"&&t!=="textarea")return m(e,"aria-valuetext")??m(e,"aria-valuenow")??void 0;let{type:r,value:n,files:l}=e;
if(r==="file")return[...l??[]].map(o=>o.name).join(", ");if(Br.has(r)&&r!=="range"&&r!=="color")return;let i=!!n&&et(e);return Qe(e)??(i?zo:n)}function Bo(e){let t=(...i)=>Number.
parseFloat(i.map(o=>m(e,o)).find(Boolean)??""),r=t("min","aria-valuemin")||0,n=t("max","aria-valuemax")||(m(e,"role")?100:1),l=(t("value","aria-valuenow")-r)/(n-
r);return Number.isFinite(l)?`${Math.round(100*l)}%`:""}function Dr(e){if(w(e)==="input")return[m(e,"min")||"0",m(e,"max")||"100"];let[t,r]=[m(e,"aria-valuemin"),
m(e,"aria-valuemax")];return t&&r?[t,r]:void 0}var Hr=e=>V(e.label||e.text);function Vr(e){return w(e)!=="select"?void 0:[...e.options].filter(t=>!S(t,":disable\
d,[hidden]")).map(Hr)}function Ur(e){let t=w(e),r=e,n=[],l=t==="input"&&(r.type==="checkbox"||r.type==="radio")?Tl(r):m(e,"aria-checked");l==="true"?n.push("che\
cked"):l==="mixed"&&n.push("mixed");let i=t==="summary"?ee(e):null,o=i?String(i.open):m(e,"aria-expanded");if(o==="true"?n.push("expanded"):o==="false"&&n.push(
"collapsed"),!S(e,Do))return n;for(let[s,a]of Wl)S(e,a)&&n.push(s);return n}var Tl=e=>Ze(e)==="switch"&&m(e,"aria-checked")||(e.indeterminate&&e.type==="checkbo\
x"?"mixed":String(e.checked)),Wl=[["selected","[aria-selected=true]"],["pressed","[aria-pressed=true]"],["current","[aria-current]:not([aria-current=false],[ari\
a-current=''])"],["multiline","textarea:not([role=combobox],[aria-multiline=false]),[aria-multiline=true]"],["required",":required,[aria-required=true]"],["read\
only","input[readonly],textarea[readonly],[aria-readonly=true]"],["invalid","[aria-invalid=true],:user-invalid"],["multiple","select[multiple],input[type=file][\
multiple]"]],Do=Wl.map(([,e])=>e).join(","),Ho="input:is([role=combobox],[aria-autocomplete],[aria-haspopup=listbox]),[role=combobox] input",Vo="textarea,[role=\
textbox]:empty:not(input,[contenteditable])",Fl=`${Ho},${Vo},input[type=range]`,Uo=5,_o=160,wr={width:80,height:14};function _r(e){if(!S(e,Fl)||!le(e))return null;
let t=S(e,"input[type=range]")?"slider":w(e)==="input"?"combobox":"editor",r=t==="slider"?qo(e):t==="editor"?Go(e):Yo(e);return r&&{field:e,box:r,kind:t}}function*Ct(e){
let t=C(e);for(let r=0;t&&r<Uo&&w(t)!=="body";t=C(t),r++)yield t}function qo(e){let{clip:t,clipPath:r}=getComputedStyle(e),n=C(e);return(t!=="auto"||r!=="none")&&
n&&k(n).width<=48?n:null}function Yo(e){if(Wn(e)&&getComputedStyle(e).opacity!=="0")return null;for(let t of Ct(e)){let r=[...R(t,"input:not([type=hidden],[aria\
-hidden=true],[tabindex='-1']),textarea")];if(k(t).height>_o||r.some(n=>n!==e&&le(n)))break;if(Wn(t))return t}return(k(e).width<12?[...Ct(e)].find(t=>k(t).width>
40):null)??null}function Wn(e){let{borderBottomWidth:t,boxShadow:r}=getComputedStyle(e);return Number.parseFloat(t)>0||r!=="none"}function Go(e){if(S(e,"[aria-h\
idden=true],[tabindex='-1'],[readonly]:not([aria-label])")||!Pl(e))return null;for(let t of Ct(e)){let{width:r,height:n}=k(t);if(r<wr.width||n<wr.height)continue;
let l=i=>i!==e&&(jl(i)||getComputedStyle(i).cursor==="text");return getComputedStyle(t).position!=="static"&&[t,...R(t,":scope > *, :scope > * > *")].some(l)?t:
null}return null}function Jo(e){if(w(e)!=="textarea"||!Pl(e))return!1;let t=[...Ct(e)].find(r=>k(r).height>=wr.height);return m(e,"aria-multiline")==="false"||!!t&&
!!Q(t,":scope > canvas")}function Pl(e){let{opacity:t,zIndex:r,position:n,color:l}=getComputedStyle(e),i=({width:u,height:c})=>u<12||c<4,o=t==="0"||r.startsWith(
"-")||l==="rgba(0, 0, 0, 0)",[s,a]=[k(e),k(C(e)??e)];return n!=="static"&&(i(s)||i(a)||o&&s.height<40&&!e.value?.includes(`
`))}var Ot=e=>_r(e)?.box??e,jl=e=>/mono|courier|consolas|menlo/i.test(getComputedStyle(e).fontFamily);function A(e,t,r){let n=e.get(t);return n===void 0&&(n=r(),
e.set(t,n)),n}function _e(e,t){let r=new Map;for(let n of e)A(r,t(n),()=>[]).push(n);return[...r.values()]}var Xo="en es de ja fr ru pt it nl pl tr zh fa vi cs \
id ko uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms",Ko=[1,2,3,5,11,21];function Dt(e){let t=m(we(e,"[lang]")??G(e).documentElement,"lang");
try{return Intl.getCanonicalLocales(t?.replace("_","-")??"")[0]}catch{return navigator.language.split("@")[0]}}function De(e){return/[\u0660-\uFF19]/.test(e)?e.
replace(/[^\P{Nd}0-9]/gu,t=>{let r=0;for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-r-1));)r++;return String(r%10)}).replaceAll("\u066B",".").replaceAll(
"\u066C",","):e}var Qo=e=>De(1.5.toLocaleString(Dt(e)))[1]??".";function Zo(e,t){let[,r=e,n="",l=""]=/^(.*)([.,])(\d+)$/.exec(e)??[],i=!r.includes(n)&&(l.length!==
3||n===t||/[.,]|^-?0/.test(r));return+`${r.replace(/[^\d-]/g,"")}${i?".":""}${l}`}var Il=e=>e.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&"),xr=e=>De(e).toLowerCase().replace(
/\.|\u0307/g,"").replace(/\s+/g," "),es="\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}",yr=`(?:(?<=[${es}])|(?![\\p{L}\\p{M}]))`,ts=new Map;function rs(e,t){
return A(ts,`${e} ${t}`,()=>{let[r,n]=[void 0,"numeric"].map(l=>new Intl.DateTimeFormat(e,{month:t,day:l,calendar:"gregory"}));return[...Array(12).keys()].map(l=>{
let i=new Date(2001,l,15),o=n.formatToParts(i).find(c=>c.type==="month")?.value??"",s=[r.format(i),o].map(xr).filter(c=>/\p{L}/u.test(c));t==="short"&&e==="en"&&
s.push(xr(i.toLocaleString("en-GB",{month:t})));let a=s.map(c=>Il(c).replace(/(?<=\d)(?=\p{L})/u," ?").replace(/(?<= )(?=\d)/,"0?")),u="(?:(?<![\\p{L}\\p{M}\\d])0?\
|(?<=[\u5E74\uB144])0?|(?<=\\s)\u05D1)";return new RegExp(`${u}(?:${a.join("|")||"(?!)"})(?!(?<=\\d)\\d)${yr}`,"u")})})}function ns(e,t){let r=xr(e.replaceAll("\
.",". "));if(!/\p{L}/u.test(r))return[];let n=(l,i)=>rs(l,i).map((o,s)=>[r.search(o),s+1]).filter(([o])=>o>=0).sort(([o],[s])=>o-s).map(([,o])=>o);for(let l of[
[Dt(t),"en"],Xo.split(" ")])for(let i of["long","short"]){let o=l.map(a=>n(a,i)).filter(a=>a.length),s=l.length>2&&o.some(([a])=>a!==o[0]?.[0]);if(o[0])return s?
[]:o[0]}return[]}function ls(e){let t=new Intl.DateTimeFormat(Dt(e)).formatToParts(0).map(r=>r.type);return t.indexOf("day")<t.indexOf("month")}function Fn(e,t){
let[r,n]=[new Set,new Set];if(!e)return{units:[],ages:[]};for(let i of["long","short"]){let o=new Intl.RelativeTimeFormat(e,{style:i});for(let s of t){let a=new Intl.
NumberFormat(e,{style:"unit",unit:s,unitDisplay:i});for(let u of Ko){for(let{type:c,value:h}of a.formatToParts(u))c==="unit"&&r.add(h);n.add(De(o.format(-u,s)))}}}
let l=i=>[...i].sort((o,s)=>s.length-o.length).map(o=>Il(o).replace(/\d+/,"\\d+").replace(/\s/g," ?"));return{units:l(r),ages:[...new Set(l(n))]}}var Ce="",Fe={
seconds:"s|secs?|seconds?",units:"ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",states:"left|remaining|new\
|unread|online",counted:"of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s"};function zl(){let e=/^en\b|^$/i.test(document.documentElement.lang)?null:
Dt(document.documentElement),{units:t,ages:r}=Fn(e,["second","minute","hour"]),n=[...Fn(e,["second"]).units,Fe.seconds].join("|"),l=`(?:${[...t,Fe.units].join("\
|")})`,i=`(?:about |less than )?(?:\\d+|an?|a few) ?(?:${Fe.units}) ago|just now|^now$`;return{age:new RegExp([...r,i].join("|"),"giu"),countdown:new RegExp(`(?\
<![\\d.,:])(?:(\\d+)[ |]*(?:${n})${yr}|\\d\\d?(?::\\d\\d){1,2})`,"giu"),isTime:new RegExp(`^${l}$`,"iu"),number:new RegExp(`[([\uFF08]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d\
+)*)(?: ?([%\u066A]|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${l})${yr}))?[)\\]\uFF09]?( \\p{L}+)?`,"giu"),counted:new RegExp(`^[ ${Ce}]*(?:/|%|(?:${Fe.states}|${Fe.counted}\
|${l})(?!\\p{L}))`,"u")}}var Lt,is=/^\d+([./-])\d+\1\d+/,os=new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${Ce}?)$`,"u"),ss=/[\p{L}\p{M}]\.? $/u,as=new RegExp(
`\\p{L}(?:: ?${Ce}?| ${Ce})$`,"u"),us=2,qr=e=>/\p{Nd}|ago|now/iu.test(e);function Yr(e,t={}){if(!qr(e))return e;Lt??=zl();let{age:r,number:n,isTime:l,counted:i}=Lt,
o=De(e).replace(r,"");return o.replace(n,(s,a,u="",c="",h)=>{let f=h+s.indexOf(a),p=`${t.before??""}${Ce}${o.slice(0,f)}`,d=`${o.slice(f+a.length)}${Ce}${t.after??
""}`;return is.test(a)||os.test(p)||!a.includes(":")&&!l.test(u)&&(/[?？؟]/.test(d)||!u&&!i.test(d)&&cs(a,p,d,t))?s:Al(c)}).replace(/ +/g," ").trim()}var Al=e=>e.
replace(/(ies|e?s|y|e)$/,"");function cs(e,t,r,n){if(/[.,/]/.test(e)||/(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(t))return!1;let l=e.length>us;return ss.test(t)?l||
!n.isLabel:n.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(r):l&&(as.test(t)||t===Ce&&!/^ \p{Ll}/u.test(r))}var hs=`(?= (?:${Fe.states})\\)?$)`,ds=[["bracketed",/(?<=.)[([（][ |]*(\d{1,3})\+?[ |]*[)\]）]$/u],
["bracketed",new RegExp(`(?<=^|[,:(|] ?)(\\d+)${hs}`,"u")],["bare",/(?<=\| |^[\p{L}\p{M}]+ )(\d\d?)\+?$/u]],ps=[/(?<=^|\| )(\d+)( \p{L}+)$/u,/^(\d\d?)(?= \|)/];
function fs(e,t,r){if(!qr(e))return e.replaceAll(" | "," ");Lt??=zl();let{age:n,countdown:l}=Lt,i=De(e).split(" | "),o=i.filter(c=>i.length===1&&!t||c.replace(n,
"")).join(" | ");o=o.replace(l,(c,h)=>{let f=Number(h??c.split(":").reduce((p,d)=>60*p+Number(d),0));return r.push({value:f,form:h?"seconds":"clock"}),Ce});let s=t?
ps.map(c=>["ofALink",c]):[],[a,u]=[...ds,...s].find(([,c])=>c.test(o))??[];if(a&&u){let[,c,h=""]=u.exec(o);r.push({value:Number(c),form:t&&a==="bracketed"?"ofAL\
ink":a}),o=o.replace(u,Al(h))}return o.replace(/[ |]+/g," ").trim()}function ms(e,t,r){return(e.length<t.length?t:e).every(({form:n},l)=>{let[i,o]=[e[l]?.value??
0,t[l]?.value??0],s=Math.abs(o-i);return n==="clock"?!s||s<=r+2&&(i%5>0||o%5>0):n==="seconds"?s<=r+5:n==="ofALink"?o<=3*i+10:n==="bare"?s<=3:s<=10||Math.abs(i-o-
r)<=2})}var Ht="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",gs=new Set(["script","style","select","output","svg","noscript","template"]),bs=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,
ws=/^(button|switch|checkbox|menuitem)$/,xs=/^data-(?!test|react)([\w-]+-)?(id|key)$/,ys=400,Gr=300;function Pe(e){let t=[],r=ys,n=(i,o,s)=>s&&t.push({node:i,kind:o,
raw:s,name:""}),l=(i,o,s)=>{let a=$(i);if(a===ae){let{data:d}=i,b=t.at(-1);b&&$(b.node)===ae&&b.node===ks(i)?t[t.length-1]={...b,node:i,raw:b.raw+d}:/\S/.test(d)&&
n(i,o,d.slice(0,Gr))}if(a!==z)return;let u=i,c=w(u),h=m(u,"role")??"";if(gs.has(c)||h==="slider"||!s&&(bs.test(h)||Ss(u)))return;if(s)for(let d of $s(u))n(i,"ke\
y",d);if(c==="input"||c==="textarea"||c==="img"){let[d,b]=Cs(u,c);n(i,o==="button"?o:d,b);return}c==="a"&&!t.some(d=>d.kind==="key")&&n(i,"key",Ms(u));let f=h===
"heading"||/^(h[1-6]|legend|caption)$/.test(c),p=o!=="words"?o:f?"heading":c==="button"||ws.test(h)?"button":o;for(let d of[Z(u),u])for(let b=d&&re(d);b&&r-- >0;b=
ne(b))l(b,p,!1)};for(let i of e)l(i,"words",!0);return vs(t)}function vs(e){let t="";return e.forEach((r,n)=>{let l=vt(r.raw),{kind:i}=r;if(r.raw=l.trim(),i==="\
key"||i==="value")r.name=r.raw;else{let o=e[n+1]?.raw.slice(0,20);r.name=Yr(r.raw,{before:t,after:o,isHeading:i==="heading",isLabel:i==="button"}),t=l.slice(-20)}}),
e}function ks(e){let t=e.previousSibling;return t&&$(t)===Node.COMMENT_NODE?t.previousSibling:t}var Ss=e=>m(e,"contenteditable")!==null;function $s(e){return ze(
e).filter(t=>xs.test(t)).map(t=>`${t}=${m(e,t)}`)}function Ms(e){let t=ie(e)??"";return/^(#?|javascript:.*)$/.test(t)?"":t.slice(0,Gr)}function Cs(e,t){if(t==="\
img"){let r=m(e,"alt");return r?["words",r]:["value",(m(e,"src")??"").slice(-80)]}return["value",!oe(e)||et(e)||Qe(e)||S(e,"[type=hidden],[tabindex='-1'][name]")?
"":e.value.slice(0,Gr)]}var me=e=>(e.kind==="words"||e.kind==="heading")&&/[\p{L}\p{N}]/u.test(e.name),wt="nav,aside,main,dialog,body,[role=navigation],[role=ma\
in],[role=dialog],[role=alertdialog],[role=banner],body>header,body>footer",Os=`section,article,fieldset,table,form,${wt.replace(",body>header","")}`,Ls=120,Ns=4,
Es=[],Rs=class{constructor(e){this.records=e,this.heads=new Map,this.indexedRoots=new Set,this.chains=new Map,this.known=new Map}over(e){let t=this.chainOf(e),r=this.
laterOne(e,t[0]);return r?[r,...t]:t}chainOf(e){let t=[],r=e;for(;r&&!this.chains.has(r);r=S(r,wt)?null:C(r))t.push(r);let n=r&&this.chains.get(r)||Es,l=r;for(let i of t.
reverse())l&&!this.chains.has(i)&&this.numberChildren(l,n),n=this.chains.get(i)??n,this.chains.set(i,n),l=i;return n}numberChildren(e,t){let r=this.headsOf(e),n=t;
for(let l=r&&(Z(e)?.firstElementChild??te(e));l;l=ue(l)){S(l,wt)||this.chains.set(l,n);let i=r?.get(l),o=i&&this.described(i);o?.name&&(n=[o,...n.filter(s=>s.rank<
o.rank||t.includes(s))])}}headsOf(e){let t=Z(e)??J(e);if(!this.indexedRoots.has(t)){this.indexedRoots.add(t);for(let r of R(t,Ht))le(r)&&this.index(r)}return this.
heads.get(e)}index(e){let t=V(L(e)).length;for(let r=e,n=C(r);n;r=n,n=C(r)){let l=A(this.heads,n,()=>new Map);if(l.has(r)||(l.set(r,e),l.size>1||S(n,Os)||this.records.
isRecord(n))||V(L(n)).length>t+Ls)return}}laterOne(e,t){let r=e;for(let n=0;n<Ns&&!S(r,wt);n++){let l=C(r);if(!l||t&&Me(t.element,l))return;let[i,o]=this.headsOf(
l)?.entries().next().value??[];if(i&&o&&i!==r){let[s,a]=[k(r),k(i)];return s.height<a.height+100||s.bottom<=a.top?this.described(o):void 0}r=l}}described(e){return A(
this.known,e,()=>{let t=m(e,"aria-level")??w(e)[1],r=Pe([e]).filter(me).map(n=>n.name).join(" ");return{element:e,name:r,rank:Number(t)||6}})}},Pn=400;function jn(e,t){
let r=w(e),n=m(e,"role")??"",l=r==="th"||n==="columnheader"?"":m(e,"aria-label")??"";if(he(r)){let c=/checkbox|radio|submit|button/.test(e.type),h=t.labelsOf(e)[0],
f=h?Pe([h]).filter(d=>d.kind==="words"||d.kind==="heading"):[],p=c&&f.some(d=>/\p{Nd}/u.test(d.raw))?f.map(d=>d.raw).join(" | "):f.find(me)?.raw??"";return{kind:`${r}\
|${n}|${m(e,"name")}|${c?m(e,"value"):""}`,words:`${l}
${p}`}}let i=`${r}|${n}|${ie(e)??""}`;if(r!=="a"&&(/combobox|slider|spinbutton/.test(n)||oe(e)))return{kind:i,words:n==="combobox"?"":l};let o=/treeitem|menuitem/.
test(n)&&Ts(e)||e,s=te(o)?Ws(o):L(o),a=V(s?.slice(0,4*Pn)).slice(0,Pn),u=/\p{L}/u.test(a)||l?"":Fs(e);return{kind:i,words:`${l}
${a}
${u}`}}function Ts(e){let[t,...r]=[...e.children].filter(l=>!S(l,"ul,[role=group],[role=menu]")),n=!r.some(l=>L(l)?.trim());return t&&L(t)?.trim()&&n&&!Pr(e)?t:
void 0}function Ws(e){let t=L(e)??"";return qr(t)?Pe([e]).flatMap(r=>r.kind==="key"||r.kind==="value"?[]:r.raw).join(" | "):t}function Fs(e){let t=ze(e).filter(
n=>/(^|-)title$/.test(n)).map(n=>m(e,n)).find(Boolean),r=w(e)==="img"?e:Q(e,"img");return t||r&&(m(r,"alt")||m(r,"src")?.slice(-80))||""}var Ps=new Set(["li","t\
r","article"]),js="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",vr=3,In=16,Is=12,zs=12,As=2,zn=new WeakSet,Bs=class{constructor(){
this.contents=new Map,this.names=new Map,this.spanContents=new Map,this.repeats=new Map}fragmentsIn(e){return e.before||e.after?A(this.spanContents,e,()=>Pe(_s(
e))):A(this.contents,e.holder,()=>Pe([e.holder]))}isRecord(e){return A(this.repeats,e,()=>{let t=zn.has(e)||Vt(e)||Ys(e)&&!Nt(e);return t&&zn.add(e),t})}nameOf(e,t,r){
let n=this.fragmentsIn(e);return A(this.names,n,()=>{let l=t?.slice(Math.max(0,r-vr),r+vr+1)?.filter(i=>i!==e)??qs(e.holder);return Ds(n,l.map(i=>this.fragmentsIn(
i)))})}};function Ds(e,t){let r=e.filter(me),n=r.length?r:e.filter(c=>c.kind==="button"&&c.name),l=c=>!t.some(h=>h.some(f=>f.name===c.name)),i=e.filter(c=>c.kind===
"key").map(c=>c.name),o=n.findIndex(l);if(o<0){let c=[...i,...n.map(f=>f.name)],h=t.some(f=>Ve(f)===Ve(e));return{start:c,whole:c,needs:h||!n.length?"numbers":"\
all"}}let s=[...i,...n.slice(0,o+1).map(c=>c.name)],a=n.length>zs,u=r.length?n.slice(o+1,a?o+As:void 0).filter(l):[];return{start:s,whole:[...s,...u.map(c=>c.name)],
needs:"some"}}var Ve=e=>e.filter(me).map(t=>t.name).join("	"),Vt=e=>Ps.has(w(e))||S(e,js);function Nt(e){return/^(header|footer|main|nav|aside)$/.test(w(e))||k(
e).height>innerHeight}function Hs(e){let t=Vs(e),r=new Map;for(let l of t)A(r,ee(l),()=>new Set).add(l);let n=new Map;for(let[l,i]of r){let o=l&&i.size>1?Us(l,i):
[...i].map(s=>({holder:s,before:0,after:0}));o.forEach((s,a)=>{n.set(s.holder,[o,a])})}return t.map(l=>n.get(l))}function Vs(e){let t=new Map;for(let r of e)for(let n=C(
r);n&&(t.get(n)??0)<2;n=C(n))t.set(n,(t.get(n)??0)+1);return e.map(r=>{let n=r;for(let l=0;l<Is;l++){let i=C(n);if(!i||t.get(i)!==1)break;n=i}return n})}function Us(e,t){
let r=[],n=[0];for(let f=re(e);f;f=ne(f))t.has(f)?n[r.push(f)]=0:Bl(f)&&(n[r.length]=n[r.length]+1);let l=n.slice(1,-1),[i=0,o=0,s]=[n[0],n.at(-1),l.reduce((f,p)=>Math.
min(f,p))],a=r.every(f=>w(f)==="li"),u=s>In||a?0:s,c=o<u?o:i<u?u-i:u,h=o>=u&&i>=u;return r.map((f,p)=>{let d=p?n[p]:Math.min(i,u+c),b=h?u:Math.min(p?d-c:Math.min(
d,u-c),In);return{holder:f,before:u?b:0,after:c}})}var Bl=e=>$(e)===z||$(e)===ae&&/\S/.test(e.data);function _s({holder:e,before:t,after:r}){let n=(l,i)=>{let o=[];
for(let s=i(e);s&&o.length<l;s=i(s))Bl(s)&&o.push(s);return o};return[...n(t,uo).reverse(),e,...n(r,ne)]}function qs(e){let t=[];for(let r of[Ye,ue])for(let n=r(
e),l=0;n&&l<vr;n=r(n),l++)w(n)===w(e)&&t.push({holder:n,before:0,after:0});return t}function Ys(e){let t=w(e);if(t==="td"||t==="th")return!1;let r=n=>!!n&&w(n)===
t&&An(n)===An(e);return r(Ye(e))||r(ue(e))}function An(e){let t="",r=te(e);for(let n=0;r&&n<6;r=ue(r),n++){let l=te(r);t+=`${w(r)}>${l?w(l):""},`}return t}var Dl="\
[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",Gs=14,Js=3,Hl=64,Xs=4,Bn=16,Ks=5,Qs=100,kr=new WeakMap;function Zs(e,t){
kr.set(e,[t.trim(),...kr.get(e)??[]].slice(0,2))}var Vl=(e,t)=>!!kr.get(e)?.some(r=>r.startsWith(t)),Jr=class{constructor(){this.records=new Bs,this.headings=new Rs(
this.records),this.names=new At,this.dialogs=new Map}takeAll(e){let t=e.map(({element:i})=>jn(i,this.names)),r=[],n=[...e.keys()].filter(i=>{if(!e[i]?.identifiedByAddress)
return!0;let{kind:o,words:s}=t[i],a=sr("long",s,"leads");return r[i]={kind:o,...a,numbers:"long",contexts:[],headings:[],signature:o+a.label},!1}),l=i=>`${t[i]?.
kind}${t[i]?.words.replace(/\p{Nd}+/gu,"")}`;for(let i of _e(n,l)){let o=i.map(u=>e[u].element),s=i.length>1?Hs(o):[],a=(u,c)=>{let h=i[u];return r[h]=this.take(
e[h],t[h],s[u],c||!!e[h]?.node&&!/\p{L}/u.test(t[h]?.words??"")),r[h].signature};for(let u of _e([...i.keys()],c=>a(c,!1)))if(u.length>1)for(let c of u)a(c,!0)}
return r}take(e,{kind:t,words:r},n,l){let{element:i}=e,o=[],s=Ot(i),a=this.recordsAround(s,s!==i,n,l,o),u=a.length>0,c=this.headings.over(i),h=this.dialogAround(
s)??(u?null:this.beside(s,c.length>0));h&&(!u||h.says.length)&&a.push(u?{...h,says:h.says.slice(0,1)}:h);let f=l||n&&!u?"all":u&&n?"long":"naming",p=sr(f,r,ea(e)),
d=a.length||c.length||S(i,Dl)?void 0:Un(i);o.push(t,p.label,...h?a.at(-1)?.says??[]:[],...c.map(y=>y.name),d?.[0]??"");let b=c.map(y=>[new WeakRef(y.element),y.
name]);return{kind:t,...p,numbers:f,contexts:a,headings:b,view:d,signature:o.join(`
`)}}recordsAround(e,t,r,n,l){let i=[],o=r?.[0][r[1]],[s,a]=[!1,!1],u=null,c=e;for(let h=0;c&&h<Gs&&w(c)!=="body";c=C(c),h++){let f=c===o?.holder&&(c===e?o.before+
o.after>0:!Nt(c));if(!f&&(c===e||!this.records.isRecord(c)))continue;let p=f&&o?o:{holder:c,before:0,after:0},d=this.records.fragmentsIn(p),b=Vt(c);if(s&&(a||!b)){
let y=d.find(me),x=u&&C(u),M=y&&(y.kind==="heading"||!x||!Node.prototype.contains.call(x,y.node));M&&i.push(dt(p,"record",[y.name])),M&&l.push(y.name)}else{let y=d.
filter(W=>!Node.prototype.contains.call(e,W.node));if(!y.some(W=>W.kind!=="button"||b||f))continue;let x=this.records.nameOf(p,f?r?.[0]:void 0,r?.[1]??0),M=oe(e)||
t,O=W=>!M||y.some(ke=>ke.name===W),D=n?"numbers":x.needs,q=D==="numbers"?Dn(y).map(W=>W.raw):void 0,j=D!=="some"&&!M?Ve(d):void 0;i.push({...dt(p,"record",M?x.start.
filter(O):x.whole),allWords:j,allNumbers:q}),l.push(...d.filter(W=>W.kind==="key").map(W=>W.name),Ve(M?y:d),...q??[]),s||=y.some(me),a||=b&&s}u=c}return i}dialogAround(e){
let t=this.floatingAround(C(e));if(!t)return null;let r={holder:t,before:0,after:0},n=i=>we(i.node.parentElement??t,"[role=option],[role=grid],[role=menuitem],a\
,label"),l=Hn(this.records.fragmentsIn(r),e,!0).slice(0,Xs);return dt(r,"dialog",l.filter(i=>!n(i)).map(i=>i.name))}floatingAround(e){let t=[],r;for(let n=e;n&&
r===void 0;n=C(n))r=this.dialogs.get(n),r===void 0&&t.push(n)&&ra(n)&&(r=n);for(let n of t)this.dialogs.set(n,r??null);return r??null}beside(e,t){let r=C(e);for(let n=0;r&&
n<Js&&w(r)!=="body";n++){let l={holder:r,before:0,after:0},i=k(r).height<=Hl;if(!i&&(t||Nt(r)))return null;let o=this.records.fragmentsIn(l),s=Hn(o,e,i&&!/\p{L}/u.
test(L(e)??"")).filter(a=>o.length>Bn||!ta(l.holder,a.node)).map(a=>a.name);if(s.length)return o.length>Bn?null:dt(l,"beside",i?s:s.slice(0,1));r=C(r)}return null}lostBy(e,t){
let{kind:r,words:n}=jn(t,this.names),l=sr(e.numbers,n,e.does);return r!==e.kind||l.label!==e.label||Xr(e,l)||(e.view&&Un(t))?.every((i,o)=>i!==e.view?.[o])?"":this.
lostAround(e,t,!1)}lostAround({contexts:e,headings:t},r,n){for(let o of e){let s=n&&o.of==="beside"?null:this.lostIn(o,r,n);if(s!==null)return s}let l=t.length?
this.headings.over(r):[],i=l.some(o=>Vn(o.name,r));for(let[o,s]of i?[]:t){let a=o.deref();if(!(a&&yt(a)&&le(a)&&this.headings.described(a).name===s)&&!l.some(u=>u.
name===s))return s}return null}lostIn({holder:e,before:t,after:r,of:n,says:l,allWords:i,allNumbers:o},s,a){let u=e.deref();if(!u||!Me(s,u))return l.at(-1)??"";let c=this.
records.fragmentsIn({holder:u,before:t,after:r});if(n!=="record"&&c.some(O=>me(O)&&Vn(O.raw,s)))return null;let h=Ot(s),f=c.filter(O=>!Node.prototype.contains.call(
h,O.node)),p=new Set(c.map(O=>O.name)),d=l.find(O=>!p.has(O));if(d!==void 0)return a&&!f.some(me)?null:d;if(i!==void 0&&i!==Ve(c)&&!S(u,":hover"))return i;let b=O=>Vl(
O.node,O.raw),y=Dn(f),x=o?.filter(O=>!y.some(D=>D.raw===O))??[],M=!!o&&!x.length&&y.length===o.length&&y.some((O,D)=>O.raw!==o[D]);return x.length>y.filter(b).length||
M?x[0]??"":null}};function sr(e,t,r){let n=[],l={label:t.trim(),does:r,counts:n,takenAt:performance.now()};if(e==="all")return l;let i=t.split(`
`).map(o=>{let s=o.split(" | ");return!r||s.length>Ks||s.length>1&&o.length>Qs?s.map((a,u)=>Yr(a,{before:s[u-1],after:s[u+1]})).join(" "):fs(/^\d+$/.test(o)&&/\p{L}/u.
test(t)?`| ${o}`:o,r==="leads",n)});return{...l,label:V(i.join(" "))}}var Xr=(e,t)=>!ms(e.counts,t.counts,(t.takenAt-e.takenAt)/1e3);function ea({element:e,node:t,
identifiedByAddress:r}){if(!(t||S(e,"tr,[role=row],[role=gridcell]")))return r||S(e,`${Dl},[role=treeitem],nav *`)?"leads":"acts"}var dt=({holder:e,before:t,after:r},n,l)=>({
holder:new WeakRef(e),before:t,after:r,of:n,says:l}),Dn=e=>e.filter(t=>t.kind==="value"||t.kind!=="button"&&/\p{Nd}/u.test(t.raw));function Hn(e,t,r){let n=Node.
DOCUMENT_POSITION_PRECEDING|(r&&!oe(t)?Node.DOCUMENT_POSITION_FOLLOWING:0);return e.filter(l=>{let i=me(l)&&!/(…|\.\.\.)$/.test(l.raw)?t.compareDocumentPosition(
l.node):0;return i&n&&!(i&Node.DOCUMENT_POSITION_CONTAINED_BY)})}function ta(e,t){for(let r=t.parentElement;r&&r!==e;r=C(r))if(/absolute|fixed/.test(getComputedStyle(
r).position))return ce(k(r))[1]>k(e).bottom;return!1}function Vn(e,t){let r=t.value?.trim?.();return!!r&&Vl(t,r)&&(e.includes(r)||e.includes(Yr(r)||r))}function ra(e){
if(S(e,"dialog,[role=dialog],[role=alertdialog]"))return!0;if(!/fixed|absolute/.test(getComputedStyle(e).position)||Nt(e))return!1;let{width:t,height:r}=k(e);return r>
Hl&&r<.6*innerHeight&&t<.9*innerWidth&&!Vt(e)}function Un(e){let t=G(e);return[Ie(t).replace(/#(?![/!]).*/,""),Ge(t)]}var _n=5e3,se=new Map,Oe=new WeakMap,Ue=new Map,
Sr=new WeakMap,na=0,qn=0;function Kr(e,t){let r=new Jr,n=r.takeAll(e),l=n.map((c,h)=>`${t} ${e[h]?.part} ${c.signature}`),i=new Map;for(let c of l)i.set(c,(i.get(
c)??0)+1);let o=l.map(c=>i.get(c)===1?c:null),s=e.map((c,h)=>la(c,n[h],o[h]??null,r)),a=new Set(s),u=e.map(({element:c,part:h,node:f},p)=>{let[d,b]=[n[p],o[p]??
null],y=s[p];if(!y){let x=b===null?void 0:Ue.get(b);y=x&&!a.has(x)&&!Xr(x.print,d)&&!Ul(x,r)?x:_l(c,d),y.element=new WeakRef(c),Oe.set(c,(Oe.get(c)??new Map).set(
h,y))}return y.print=d,y.node=f&&new WeakRef(f),y});return u.forEach((c,h)=>{ql(c,o[h]??null),o[h]===null&&Ue.delete(l[h])}),ia(),u.map(c=>c.key)}function la({element:e,
part:t},r,n,l){let i=Oe.get(e)?.get(t);return i?.element.deref()!==e?void 0:n!==null&&i.signature===n&&!Xr(i.print,r)||Ul(i,l)?i:void 0}function Ul(e,t){let r=e.
element.deref();return!!r&&Pt(r)&&t.lostBy(e.print,r)===null}function _l(e,t){let r={key:++na,element:new WeakRef(e),print:t,signature:null};return se.set(r.key,
r),r}function ql(e,t){e.signature!==t&&e.signature!==null&&Ue.get(e.signature)===e&&Ue.delete(e.signature),e.signature=t,t!==null&&Ue.set(t,e)}function ia(){if(se.
size<2*qn+_n)return;let e=[...se.values()].filter(t=>{let r=t.element.deref();return!(r&&[...Oe.get(r)?.values()??[]].includes(t))||!Pt(r)});for(let t of e.slice(
0,-_n/2))ql(t,null),se.delete(t.key);qn=se.size}function tt(e){let t=Sr.get(e);if(t===void 0||!se.has(t)){let r=_l(e,{kind:"",label:"",counts:[],takenAt:0,numbers:"\
all",contexts:[],headings:[],signature:""});Oe.set(e,(Oe.get(e)??new Map).set(-1,r)),t=r.key,Sr.set(e,t)}return t}function Ut(e){return se.get(e)?.element.deref()??
null}function oa(e){return se.get(e)?.node?.deref()}var sa=e=>rt(e)===void 0&&[...Oe.get(e)?.keys()??[]].some(t=>t>0);function rt(e){return Oe.get(e)?.get(0)?.key}
function _t(e){let t=se.get(e),r=t?.element.deref();if(!t||!r||!Pt(r))return{refused:"gone"};let n=Sr.get(r)===e?null:new Jr().lostBy(t.print,r);if(n===null)return r;
let l=rt(r);return{refused:"changed",detail:n.replaceAll("	"," "),keyNow:l===e?void 0:l}}function aa(e){let t=se.get(e),r=t?.element.deref();return!!t&&!!r&&new Jr().
lostAround(t.print,r,!0)===null}function Qr(e){let t=_t(e);return zt(t)?t:null}var Yn=25e4,ar=500,Gn=2e7,je=class extends Error{constructor(e,t){super(`The page\
 has more than ${e.toLocaleString("en")} ${t}, which is the limit. Pass scope="viewport" and scroll, or a Locator for a part of it.`)}};function Zr(e,{viewportOnly:t,
scope:r}){if(!(t||r)){if(Document.prototype.getElementsByTagName.call(e,"*")[Yn])throw new je(Yn,"elements");if(be(e).length>ar&&R(e,"iframe,frame").length>ar)throw new je(
ar,"frames")}}function Jn(e){if(e>Gn)throw new je(Gn,"characters of text")}var ua=new Set(["face","cursor","listener","cross","toggle","focusable"]),$e=class{constructor(e,t,r,n){
this.element=e,this.rendered=t,this.reason=r,this.outer=n,this.slot=null,this.text="",this.content=null,this.inner=[],this.usable=!0,this.disabled=!1,this.transparent=
!1,this.labelled=!1,this.pictured=!1,this.followsText=!1,this.stretch=0,this.subject=e,this.box=t.rect}get weak(){return this.reason!=="native"&&ua.has(this.reason)}get placed(){
return this.slot!==null}addPicture(e){this.pictured=!0,this.rendered.level==="inline"&&!F(this.box)&&!F(e)&&(this.box=K(this.box,e))}place(){return this.slot={control:this},
this.slot}drop(){this.slot&&(this.slot.control=null),this.slot=null}takeOver(e){this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}},
pt=new Map,We;function T(e){let t=pt.get(e);return t||(pt.size>2e3&&pt.clear(),t=ca(e),pt.set(e,t)),t}function ca(e){if(e.startsWith("rgb")){let[i=0,o=0,s=0,a=1]=e.
match(/[\d.]+/g)?.map(Number)??[];return[i,o,s,a]}if(We??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!We)return[0,0,0,1];We.clearRect(
0,0,1,1),We.fillStyle=e,We.fillRect(0,0,1,1);let[t=0,r=0,n=0,l=0]=We.getImageData(0,0,1,1).data;return[t,r,n,l/255]}var nt=([e,t,r])=>Math.max(e,t,r)-Math.min(e,
t,r),Xn={least:11,most:28},ha=8,da=64,pa=40;function en(e){for(let t of Yl(e)){let r=Gl(t);if(r==="empty"||r==="ticked")return{role:"checkbox",isOn:r==="ticked"};
if(r==="filled"&&fa(e))return{role:"checkbox",isOn:!0};let n=ga(t);if(n)return{role:"switch",isOn:n==="right"!=(getComputedStyle(t).direction==="rtl")}}return null}
function Yl(e){let t=Element.prototype.getElementsByTagName.call(e,"*");return t.length>ha||k(e).height>da?[]:[e,...t].filter(r=>/^(span|div|i|b)$/.test(w(r))&&
!/[^\s✓✔]/.test(L(r)??""))}function Gl(e){let{width:t,height:r}=k(e);if(Math.abs(t-r)>1||t<Xn.least||t>Xn.most)return null;let n=getComputedStyle(e),l=Jl(n),
i=T(n.backgroundColor),[o,s,a,u]=i,c=u>.5&&nt(i)>pa;if(l<4&&!c||n.backgroundImage!=="none"||n.animationName!=="none"||Number.parseFloat(n.borderRadius)>t/3)return null;
let h=Xl(e);return h.some(ma)||/[✓✔]/.test(L(e)??"")?"ticked":c?"filled":!h.length&&(u<.1||Math.min(o,s,a)>235)?"empty":null}function fa(e){return[Ye(e),ue(
e)].some(t=>t&&w(t)===w(e)&&Yl(t).some(r=>Gl(r)==="empty"))}function Jl(e){let t=["top","right","bottom","left"],r=n=>Number.parseFloat(e.getPropertyValue(`bord\
er-${n}-width`))>0&&T(e.getPropertyValue(`border-${n}-color`))[3]>.1;return t.filter(r).length}function Xl(e){let t=["::before","::after"].map(n=>getComputedStyle(
e,n)).filter(n=>n.content!=="none"),r=[...R(e,":scope > *")].map(n=>getComputedStyle(n));return[...t,...r].filter(n=>n.display!=="none"&&n.visibility==="visible"&&
Number(n.opacity)>.5&&!n.transform.startsWith("matrix(0, 0, 0, 0"))}function ma(e){return/[✓✔]/.test(e.content)||Jl(e)===2&&Math.abs(new DOMMatrixReadOnly(e.
transform).b)>.3}function ga(e){let{left:t,width:r,height:n}=k(e);if(n<12||n>36||r<1.5*n||r>2.6*n)return null;let l=getComputedStyle(e),i=Number.parseFloat(l.borderRadius)>=
.4*n?Xl(e):[],o=i.length===1?i[0]:null,s=Number.parseFloat(o?.width??"");if(!o||!(s>.55*n&&s<1.2*n)||T(o.backgroundColor)[3]<.5)return null;let a=te(e),u=((a?k(
a).left-t:Number.parseFloat(o.left)+new DOMMatrixReadOnly(o.transform).e)+s/2)/r-.5;return u>.1?"right":u<-.1?"left":null}var ba=130,wa=.4,Kn=4;function xa(e,t){
if(e.reason==="face"||e.reason==="editor"||!e.inner.length&&e.reason!=="listener")return!0;if(e.weak)for(let i of e.inner)ya(i,e)&&i.drop();let r=e.inner.filter(
i=>i.placed&&i.reason!=="hover"),n=/[\p{L}\p{N}]/u.test(e.text),l=r.length===1?r[0]:void 0;return e.reason==="label"||e.reason==="editable"?!0:e.rendered.role===
"combobox"&&l?.rendered.style.pointerEvents==="none"?(l.drop(),!0):l&&!n&&ka(e,l)?(e.drop(),e.takeOver(l),!0):e.pictured&&l&&!l.weak&&l.rendered.name!=="a"&&!$r(
l,e)?!0:r.length&&!n&&(e.weak||e.reason==="role"||l)?e.reason==="native"&&!$r(l,e):e.reason==="role"&&l&&oe(l.subject)&&e.rendered.role==="combobox"?!1:e.reason===
"cursor"?!r.length||H(e.box)<.9*H(t):e.reason==="cross"?!1:e.reason==="toggle"||e.reason==="focusable"?!r.length:e.reason!=="listener"?!0:r.length?va(e,r):e.rendered.
name==="canvas"||H(e.box)<=wa*H(t)}function ya(e,{content:t}){return e.weak&&!e.text&&Nl.has(e.rendered.name)&&!!t&&ge(e.box,ce(t))}function va({box:e,content:t},r){
let n=l=>!!t&&l.box.top<t.bottom&&t.top<l.box.bottom;return g(e)<=ba&&r.length<=8&&r.some(n)}function ka(e,t){return t.weak?!e.weak:e.reason==="native"&&!oe(t.subject)&&
$r(t,e)&&t.reason==="role"}function $r(e,t){return H(t.box)<=4*H(e.box)}function tn(e){let t=new Map;for(let r of e)r.reason!=="label"||!r.placed||t.set(r.subject,
[...t.get(r.subject)??[],r]);for(let r of e){let n=r.reason==="native"&&r.placed?t.get(r.element):void 0;if(!n)continue;let l=n.some(i=>i.usable);if(r.transparent?
l||!r.usable:l&&!r.usable)r.drop();else{for(let i of n)i.drop();t.delete(r.element)}}for(let r of t.values()){let n=r.filter(i=>i.usable),l=n.find(i=>i.text)??n[0]??
r[0];for(let i of r)i!==l&&i.drop()}}function rn(e){let t=e.filter(n=>n.usable&&n.placed),r=({element:n,rendered:l})=>l.name==="a"?n.href:"";t.forEach((n,l)=>{let i=n.
text?"":r(n);if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let o=t.slice(Math.max(0,l-Kn),l+Kn+1);!(n.rendered.role!==null&&n.rendered.role!=="link"&&
n.rendered.role!=="presentation")&&o.some(s=>/\p{L}/u.test(s.text)&&r(s)===i)&&n.drop()})}function nn(e,t){let{offsetWidth:r,offsetHeight:n,clientLeft:l,clientTop:i}=e,
o=getComputedStyle(e),s=r?v(t)/r:1,a=n?g(t)/n:1,u=t.left+(l+Number.parseFloat(o.paddingLeft))*s,c=t.top+(i+Number.parseFloat(o.paddingTop))*a;return[u,c,s,a]}function ln([
e,t,r,n],l){return[e+l[0]*r,t+l[1]*n,r*l[2],n*l[3]]}function B(e,t){return[ft(e[0]+t.left*e[2]),ft(e[1]+t.top*e[3]),ft(e[0]+t.right*e[2]),ft(e[1]+t.bottom*e[3])]}
var ft=e=>Math.round(e*10)/10;function on([e,t,r,n],l){return[(l.left-e)/r,(l.top-t)/n,(l.right-e)/r,(l.bottom-t)/n]}function sn(e){return e.contentDocument??null}
var qt=class{constructor(){this.steps=new Map,this.paths=new Map}of(e){let t=this.paths.get(e);if(t)return t;let r=[],n=e;for(;n&&$(n)===z&&!this.paths.has(n);){
r.push(n);let i=ee(n);n=i&&$(i)===Re?i.host:i}let l=n&&this.paths.get(n)||{trees:[],closed:!1};for(let i of r.reverse())l=this.extended(l,i),this.paths.set(i,l);
return l}extended({trees:e,closed:t},r){let n=ee(r);if($(n)===fo)return{trees:[Sa(n)],closed:t};this.steps.has(r)||this.numberChildren(n);let l=this.steps.get(r);
if($(n)===z)return{trees:[...e.slice(0,-1),`${e.at(-1)}/${l}`],closed:t};let i=Je.has(n.host);return{trees:[...e,l],closed:t||i}}numberChildren(e){let t=new Map,
r=G(e).contentType==="text/html",n=$(e)===Re,l=0;for(let i=re(e);i;i=ne(i)){if($(i)!==z)continue;l++;let o=w(i);r&&!n&&Tr(i)===Tt&&$a.test(o)?t.has(o)?t.get(o)?.
push(i):t.set(o,[i]):this.steps.set(i,`*[${l}]`)}for(let[i,o]of t)o.forEach((s,a)=>{this.steps.set(s,i==="body"&&o.length===1?i:`${i}[${a+1}]`)})}};function Sa(e){
let t=Document.prototype.getElementsByTagName.call(e,"html");return e.contentType==="text/html"&&t.length===1&&ee(t[0])===e?"html":"*[not(parent::*)]"}var $a=/^[a-z][a-z\d_-]*$/;
function Ma(e,t){let r=e;for(let n of t){if(!r)break;if(n===-1)r=Z(r);else{r=re(r);for(let l=0;r&&l<n;l++)r=ne(r)}}return r&&$(r)===z?r:null}function an(e){let t=[],
r=e;for(let l=ee(r);l;l=ee(r)){let i=0;for(let o=re(l);o&&o!==r;o=ne(o))i++;t[t.length]=i,r=l,$(l)===Re&&(t[t.length]=-1,r=l.host)}let n=[];for(let l=t.length;l--;)
n[n.length]=t[l];return n}function Kl(e,t){let r=m(e,"usemap")?.replace(/^#/,"");if(!r)return[];let n=i=>m(i,"name")===r||m(i,"id")===r,l=[...R(J(e),"map")].find(
n);return(l?[...R(l,"area[href],area[onclick]")]:[]).map(i=>[i,Ql(i,t)]).filter(([,i])=>!F(i))}function Ql(e,t){let r=m(e,"shape")?.toLowerCase()??"rect";if(r===
"default")return t;let n=Zl(e);if(r.startsWith("circ")){let[o=0,s=0,a=0]=n;n=[o-a,s-a,o+a,s+a]}let l=n.filter((o,s)=>s%2===0),i=n.filter((o,s)=>s%2===1);return E(
t,{left:t.left+Math.min(...l),top:t.top+Math.min(...i),right:t.left+Math.max(...l),bottom:t.top+Math.max(...i)})}function Ca(e){let t=we(e,"map"),r=t?[m(t,"name"),
m(t,"id")]:[],n=l=>r.includes(m(l,"usemap")?.replace(/^#/,"")??"");return[...R(J(e),"img[usemap]")].find(l=>n(l)&&le(l))}function Oa(e,t){let r=k(e),n=[t[0]-r.left,
t[1]-r.top];return Kl(e,r).find(([l,i])=>ge(i,t)&&La(l,n))?.[0]}function La(e,[t,r]){let n=m(e,"shape")?.toLowerCase()??"",l=Zl(e),i=s=>l[s%l.length];if(n.startsWith(
"circ"))return Math.hypot(t-i(0),r-i(1))<=i(2);if(!n.startsWith("poly"))return!0;let o=!1;for(let s=0;s+1<l.length;s+=2){let[a,u,c,h]=[i(s),i(s+1),i(s+2),i(s+3)];
u>r!=h>r&&t<a+(r-u)*(c-a)/(h-u)&&(o=!o)}return o}var Zl=e=>(m(e,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function lt(e,[t,r]){let n=Ml(J(e),t,r);return n&&
w(e)==="area"&&w(n)==="img"?Oa(n,[t,r])??n:n}function un(e,t){return e?Me(e,t)||Me(e,Ot(t))||we(e,"label")?.control===t||w(t)==="label"&&t.control===e?!0:e===J(
t).host&&Q(t,"slot")!==null:!1}var it=e=>e.pointerEvents!=="none"&&e.visibility==="visible",ur={widthPx:80,heightPx:24,areaPx:6e3},Na=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,
Ea="script,style,template,[hidden],[aria-hidden=true],[style*='display:none'],[style*='display: none']",Ra=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function Ta(e,t){let{name:r,element:n}=e;if(r!=="canvas"&&!(t&&/^(img|embed|object)$/.test(r))||r==="img"&&!n.naturalWidth)return!1;let[l,i]=[v(e.rect),g(e.rect)];
return l>=ur.widthPx&&i>=ur.heightPx&&l*i>=ur.areaPx}function cn(e,t){return e.name==="canvas"?{fallback:Wa(e.element),words:Fa(e,t)}:{}}function Wa(e){let t=[[
m(e,"aria-label")??m(e,"title")??""],[""]],r=(l,i)=>{let o=t.at(-1);if($(l)===ae&&(o[Math.max(o.length-1,0)]=(o.at(-1)??"")+L(l)),$(l)!==z||l!==e&&S(l,Ea))return;
let s=w(l),a=!i&&S(l,"tr,[role=row]"),u=!i&&S(l,"td,th,[role$=cell],[role$=header]"),c=!i&&Na.test(s);(a||c)&&t.push([]),u&&o.push("");for(let h=re(l);h;h=ne(h))
(!a||$(h)===z)&&r(h,i||u);(a||c)&&t.push([])};r(e,!1);let n=t.map(l=>l.map(I)).filter(l=>l.some(Boolean)&&!Ra.test(l.join(" ")));return n.length?n:void 0}function Fa({
element:e,rect:t,style:r},n){let l,i=d=>{l=d.detail};e.addEventListener(Nn,i),e.dispatchEvent(new Event(wo)),e.removeEventListener(Nn,i);let o=e,s=v(t)/(o.offsetWidth||
1),[a,u]=[Number.parseFloat(r.paddingLeft),Number.parseFloat(r.paddingTop)],[c,h]=[t.left+s*(o.clientLeft+a),t.top+s*(o.clientTop+u)],f=s*(o.clientWidth-a-Number.
parseFloat(r.paddingRight))/o.width,p=s*(o.clientHeight-u-Number.parseFloat(r.paddingBottom))/o.height;try{return JSON.parse(l).map(([d,b,y,x,M])=>({text:I(String(
d)),box:B(n,{left:c+b*f,top:h+y*p,right:c+x*f,bottom:h+M*p})})).filter(({text:d,box:b})=>d&&b.every(Number.isFinite))}catch{return}}var Pa=new Set(["button","li\
nk","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox","searchbox","spinbutton"]),
ja=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),Ia=new Set(["ul","ol","tbody","table","menu"]),Qn=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,
za=32,Aa=10,Ba=new Set(["row","listitem"]),Da=11,Ha=new Set(["toolbar","menubar","tablist"]),Va=.4,Ua=new Set(["pointer","grab","move","zoom-in","zoom-out","col\
-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),ei="[onclick],[onmousedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggab\
le=true]",ti="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]",_a=`[role],[inert],[aria-sort],[aria-disabled],[content\
editable],[tabindex],${ei},${ti}`,hn=80,qa="input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),button";function Ya(e){return e.
control&&e.control.reason!=="native"||e.marked||e.pointer||ja.has(e.name)||kt.has(e.element)?Ja(e)?"native":Xa(e)?"editable":ru(e)?null:Za(e)?"role":eu(e)?"labe\
l":Ka(e)?"cross":e.control?.reason==="face"&&/\p{L}{2}/u.test(L(e.element)??"")||v(e.rect)<Aa&&S(e.element,"[role=gridcell] + :empty:not([role])")?null:tu(e)||Qa(
e)?"cursor":lu(e)?"listener":dn(e)&&g(e.rect)<Da?null:nu(e)?"listener":iu(e)?"toggle":ou(e)?"focusable":null:null}var Ga=e=>Ua.has(e.cursor);function Ja({name:e,
element:t,parent:r}){return e==="a"?ie(t)!==null:e==="summary"?r?.name==="details":e==="video"||e==="audio"?m(t,"controls")!==null:e==="button"||he(e)}function Xa({
element:e,name:t,parent:r}){if(t!=="body"&&m(e,"contenteditable")===null)return!1;let n=t!=="body"&&r?.element?.isContentEditable;return e.isContentEditable===!0&&
!n}function Ka(e){let{name:t,element:r,control:n}=e;if(!n||n.reason==="cross"||ot(e)||!/^(svg|span|i|div)$/.test(t)||n.reason==="native"&&n.rendered.role!=="tab")
return!1;let l=te(r)?"":(L(r)??"").trim(),i=l?"":["class","aria-label","title","data-icon","data-testid"].map(a=>m(r,a)).join(),o=()=>/\p{L}/u.test(L(r.parentElement?.
lastElementChild??r)??"");if(!/^[×✕✖⨯]$/.test(l)&&!(n.text&&Qn.test(i)&&!o()))return!1;let s=L(n.rendered.element)??"";return Math.max(v(e.rect),g(e.rect))<=
za&&/\p{L}/u.test(s)&&!Qn.test(s)}var Qa=({marked:e,element:t,control:r})=>e&&!r&&m(t,"aria-sort")!==null;function Za({role:e,element:t,control:r}){return e==="\
textbox"&&r?.rendered.role==="combobox"&&m(t,"aria-readonly")==="true"?!1:e==="gridcell"?m(t,"tabindex")!==null:e!==null&&Pa.has(e)}function eu({name:e,element:t}){
let r=e==="label"?t.control:null;return!!r&&S(r,qa)}function ot({name:e,inLabel:t,control:r}){let n=r?.rendered.name==="button"||r?.reason==="editable"||r?.reason===
"editor";return e==="html"||e==="body"||e==="iframe"||t||n}function tu(e){let{parent:t,control:r}=e;return!e.pointer||ot(e)||r&&!r.weak?!1:e.style.cursor.endsWith(
"resize")&&!t?.style.cursor.endsWith("resize")?!0:!t?.pointer||r?.reason==="cursor"&&(Ia.has(t.name)||ri(t))}var dn=({name:e,role:t})=>e==="li"||e==="tr"||Ba.has(
t??"");function ru({control:e,element:t,name:r,marked:n}){if(!n||e?.reason!=="listener"||e.placed||!dn(e.rendered))return!1;let l=ue(e.element)??Ye(e.element);if(!l||
m(t,"tabindex")!=="0"||!/\S/.test(L(t)??""))return!1;let i=[...R(l,CSS.escape(r))].find(o=>o.classList[0]===t.classList[0]);return!!i&&m(i,"tabindex")!=="0"}function nu(e){
let{parent:t,control:r}=e;if(!t||!r?.weak||r.reason==="toggle"||r.reason==="face"||e.level==="inline"||ot(e)||!dn(e)&&!ri(t))return!1;let n=[t,t.parent,t.parent?.
parent].some(i=>i===r.rendered)&&!r.text,l=r.rendered!==t&&H(r.box)>Va*innerWidth*innerHeight;return(m(t.element,"tabindex")==="0"||n&&!l)&&t.element.childElementCount>
1&&g(e.rect)<hn}var cr=new WeakMap;function ri(e){if(e.control?.rendered!==e||e.name!=="div")return!1;if(!cr.has(e)){let t=[...e.element.children].map(r=>`${w(r)}\
 ${r.classList[0]}`);cr.set(e,t.length>=3&&t.every(r=>r===t[0]&&r.startsWith("div ")))}return cr.get(e)===!0}function lu(e){return(kt.has(e.element)||S(e.element,
ei))&&!ot(e)&&!Ha.has(e.role??"")}function iu(e){return!e.control&&S(e.element,ti)&&!ot(e)&&g(e.rect)<hn}function ou(e){return e.control?.reason!=="listener"?!1:
m(e.element,"tabindex")==="0"&&g(e.rect)<hn}function Mr(e){if(S(e,":disabled,[aria-disabled=true],[aria-disabled=true] *"))return!0;let t=C(e);return!!t&&w(t).includes(
"-")&&m(t,"aria-disabled")==="true"}var su="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button",au=9e5;function ni(e){
let t=uu(e),r=[...t.values()].filter(u=>I(u.text)).sort((u,c)=>Math.round(u.box.top-c.box.top)||u.box.left-c.box.left),n=u=>/^\s*\d+\s*$/.test(u.text),l=r.filter(
u=>!n(u)).map(u=>u.box.left),i=u=>n(u)&&v(u.box)<80&&u.box.left<Math.min(...l)-2,o=r.filter(u=>!i(u)),s=o.length?Math.min(...o.map(u=>g(u.box))):0,a="";return o.
forEach((u,c)=>{let h=o[c-1],f=h?Math.max(0,Math.round((u.box.top-h.box.bottom)/s)+1):0;a+=`
`.repeat(Math.min(f,50))+u.text}),{text:ye(a.replaceAll("\xA0"," ")),blocks:new Set(t.keys()),undrawn:cu(e,o,s)}}function uu(e){let t=new Map,r=Document.prototype.
createTreeWalker.call(G(e),e,NodeFilter.SHOW_TEXT),n=k(e);for(;r.nextNode();){let l=r.currentNode.parentElement,i=l&&we(l,su);if(!l||i&&e.contains(i)||!Ft(l))continue;
for(;l!==e&&l.parentElement&&getComputedStyle(l).display.startsWith("inline");)l=l.parentElement;let o=X(k(l)),s=o.right<=n.left||o.left>=n.right;g(o)>=4&&!s&&(A(
t,l,()=>({box:o,text:""})).text+=r.currentNode.data)}return t}function cu(e,t,r){let n=(t.at(-1)?.box.bottom??0)-(t[0]?.box.top??0);if(!r||n<k(e).height-4*r)return 0;
let l=[...R(e,"div")].map(o=>k(o).height),i=Math.max(0,...l.filter(o=>o<au));return i>Math.max(n,k(e).height)+4*r?Math.round((i-n)/r):0}var hu=3,Zn=1500,hr=150;
function li(e){let{scrollHeight:t,clientHeight:r,scrollWidth:n,clientWidth:l,scrollTop:i,scrollLeft:o}=e,[s,a]=[t>1.8*r&&r>50,n>1.8*l&&l>150],u=s||a?du(e):[];if(u.
length<hu)return[];let c=e===Wr(G(e)),{left:h,top:f}=c?{left:0,top:0}:k(e),p=[],d=(b,y,x,M,O)=>{let D=pu(b,y,y+x).filter(([q,j])=>j-q>Math.max(hr,.75*M[1]));D.some(
([q])=>q<M[0]-hr)&&p.push(O[0]),D.some(([,q])=>q>M[0]+M[1]+hr)&&p.push(O[1])};return s&&d(u.map(b=>[b.top,b.bottom]),f-i,t,[f,r],["above","below"]),a&&o>=0&&d(u.
map(b=>[b.left,b.right]),h-o,n,[h,l],["left","right"]),p}function du(e){let t=Element.prototype.getElementsByTagName.call(e,"*");if(t.length>6*Zn)return[];let r=l=>/^(img|svg|canvas|video|iframe|input)$/.
test(w(l))||Z(l)||Pr(l),n=[...t].filter(r);return n.length>Zn?[]:n.map(l=>X(k(l))).filter(l=>!F(l))}function pu(e,t,r){let n=[],l=t;for(let[i=0,o=0]of[...e.sort(
(s,a)=>(s[0]??0)-(a[0]??0)),[r,r]])i>l&&n.push([l,i]),l=Math.max(l,o);return n}var el="button,a[href],[role=button],[onclick]",fu=5,mu=400,gu=["visibility","opa\
city","display"],bu=/:hover[^,]*[ >]/,wu=class{constructor(e){this.document=e}buttonsOf(e,t){let r=S(e,el)?[e]:[...R(e,el)];return!r.length||r.length>fu||g(t.rect)>
mu||Q(e,"li")?[]:S(e,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().join(),this.selector&&S(e,this.selector)?r:[])}revealed(){let e=[],
t=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(xu);for(let r of t){for(let o of r.cssRules??[])t.push(o);if(!gu.some(o=>r.styleMap?.
has(o)??r.style?.getPropertyValue(o)))continue;let{selectorText:n="",style:l}=r;if(!n.includes(":hover")||l.display==="none"||l.opacity==="0"||l.visibility==="h\
idden")continue;let i=n.split(/,(?![^(]*\))/).filter(o=>bu.test(o)&&!o.includes("::")&&!o.includes("&"));e.push(...i.map(o=>o.replaceAll(":hover",":is(*)")).filter(
o=>CSS.supports(`selector(${o})`)))}return e}};function xu(e){try{return[...e.cssRules]}catch{return[]}}var yu=/::?(?:before|after)/g,vu=4,ku=400;function Su(e,t){
let r=t?ku:Document.prototype.getElementsByTagName.call(e,"*").length;try{let n=[...e.styleSheets,...e.adoptedStyleSheets].map(i=>i.cssRules);if(n.reduce((i,o)=>i+
o.length,0)>vu*r)return null;let l=[];return n.every(i=>ii(i,l,!1))?new Set(l.length?R(e,l.join()):[]):null}catch{return null}}function ii(e,t,r){for(let n=0,l=e.
length;n<l;n++){let i=e[n],{styleMap:o,cssRules:s=i.styleSheet?.cssRules}=i;if((o?.has("content")??!0)&&$u(i.style?.content)){if(r)return!1;let a=i.selectorText?.
replace(yu,":is(*)");a!==i.selectorText&&t.push(a)}if(s?.length&&!ii(s,t,r||"selectorText"in i||"start"in i))return!1}return!0}function $u(e){return!!e&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.
test(e)}var tl=/hidden|clip/,rl=/auto|scroll|overlay/,Cr=3,Mu=class{constructor(e,t,{placement:r,scrolls:n}){let l=be(e),i=Le(e),o=$l(e),s=getComputedStyle(i).overflow!==
"visible";this.propagated=s?[i]:[i,o];let{overflowX:a,overflowY:u}=getComputedStyle(s?i:o??i),c=Wr(e)??i,h=getComputedStyle(o??i).direction==="rtl";this.viewport=
{left:0,top:0,right:l.innerWidth,bottom:l.innerHeight};let f=[n&&!tl.test(a),!r||n&&!tl.test(u)];this.page=nl(this.viewport,c,h,f,this.viewport);let p=t?E(this.
viewport,t):this.viewport;this.pageClip={shown:p,drawn:r?this.viewport:this.page,reach:this.page},this.fixedClip={shown:p,drawn:this.viewport,reach:this.viewport}}ofBox(e){
let t=ll(e);return t?this.ofContent(t):this.outermost(e)}ofContent(e){if(e.contentClip)return e.contentClip;let t=e.outOfFlow?null:e.parent?.contentClip;if(t)return e.
contentClip=this.narrowed(t,e),e.contentClip;let r=[],n=e;for(;n&&!n.contentClip;n=ll(n))r.push(n);let l=n?.contentClip??this.outermost(r.at(-1));for(let i=r.pop();i;i=
r.pop())l=this.narrowed(l,i),i.contentClip=l;return l}outermost(e){return e.position==="fixed"?this.fixedClip:this.pageClip}narrowed(e,t){if(!Cu(t))return e;let r=t.
style.overflow;if(r==="visible"||this.propagated.includes(t.element))return e;let[n="",l=n]=r.split(" "),i={left:n==="visible"?-1/0:t.rect.left,right:n==="visib\
le"?1/0:t.rect.right,top:l==="visible"?-1/0:t.rect.top,bottom:l==="visible"?1/0:t.rect.bottom},o=E(e.shown,i),s=E(e.drawn,i),a=E(e.reach,i);if(Math.min(v(a),g(a))<
Cr)return{shown:lr,drawn:lr,reach:lr};let u=[rl.test(n),rl.test(l)];if(!u[0]&&!u[1])return{shown:o,drawn:s,reach:a};let{scrollWidth:c,clientWidth:h,scrollHeight:f,
clientHeight:p}=t.element,d=[u[0]&&c>h+1,u[1]&&f>p+1];return t.scrolls=d[0]||d[1],{shown:o,drawn:s,reach:nl(t.rect,t.element,t.style.direction==="rtl",d,a)}}};function nl(e,t,r,n,l){
let{scrollLeft:i,scrollTop:o,scrollWidth:s,scrollHeight:a,clientHeight:u}=t,c=Math.max(s,v(e)),h=r?e.right-i-c:e.left-i,f=getComputedStyle(t).flexDirection==="c\
olumn-reverse",p=e.top-o-(f?a-u:0);return{left:n[0]?h:l.left,right:n[0]?h+c:l.right,top:n[1]?p:l.top,bottom:n[1]?p+Math.max(a,g(e)):l.bottom}}function Cu(e){return e.
level==="inline"?e.name==="svg":e.display!=="table-row"&&!e.display.endsWith("-group")}function ll(e){return e.outOfFlow?(e.container===void 0&&(e.container=Yt(
e)?null:Ou(e)),e.container):e.parent}function Ou(e){let t=e.parent;for(;t&&!(e.position==="absolute"&&t.position!=="static"||Lu(t.style));)t=t.parent;return t}function Yt(e){
return e.outOfFlow&&S(e.element,":modal,:popover-open")}function Lu(e){return e.transform!=="none"||e.translate!=="none"||e.filter!=="none"||/transform/.test(e.
willChange)||/paint|layout|strict|content/.test(e.contain)}function Nu(e){let t=e.style.clipPath;if(t!=="none"&&Eu(t,e.rect))return!0;if(!e.outOfFlow)return!1;let r=/^rect\((.*)\)$/.
exec(e.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!r)return!1;let[n,l,i,o]=r;return l-o<Cr||i-n<Cr}function Eu(e,t){let[,r,n=""]=/^(\w+)\(([^()]*)\)/.
exec(e)??[],l=(s,a)=>Number.parseFloat(s)*(s.endsWith("%")?a/100:1),i=n.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(r==="circle"||r==="ellipse")return i.some(
s=>Number.parseFloat(s)===0);if(r==="inset"){let[s="0",a=s,u=s,c=a]=i,[h,f]=[v(t),g(t)];return F(t)?i.every(p=>Number.parseFloat(p)>=0):l(c,h)+l(a,h)>=h||l(s,f)+
l(u,f)>=f}if(r!=="polygon")return!1;let o=s=>new Set(i.filter((a,u)=>u%2===s).map(Number.parseFloat)).size===1;return o(0)||o(1)}var oi="rgba(0, 0, 0, 0)",si="r\
gb(255, 255, 255)",Ru=8,Tu=new Set(["img","video","canvas","svg","iframe","object","embed"]),Wu=4;function ai(e){let t=e;for(;!t.background;t=t.parent){let r=t.
style.backgroundColor;if(r!==oi&&T(r)[3]>.1?t.background=r:t.parent||(t.background=Fu(t)?"rgb(18, 18, 18)":si),t.background)break}for(let r=e;r!==t;r=r.parent)r.
background=t.background;return t.background}function Fu(e){return e.style.color===si&&(e.style.colorScheme!=="normal"||!!document.querySelector(Pu))}var Pu='met\
a[name="color-scheme"][content*="dark"]';function ju(e){let{style:t}=e;if(t.visibility!=="visible")return"invisible";if(e.name==="text"||e.name==="tspan"||e.name===
"textPath")return Iu(e);let r=T(t.webkitTextFillColor),n=r[3]*e.opacity;if(n<.05)return il(t)||zu(e)?"visible":"invisible";let l=T(ai(e));return Math.max(Math.abs(
r[0]-l[0]),Math.abs(r[1]-l[1]),Math.abs(r[2]-l[2]))*n>=Ru||l[3]<.9||il(t)?"visible":"camouflaged"}function Iu({element:e,style:t}){return Tr(e)===Tt||t.stroke!==
"none"?"visible":t.fill==="none"||t.fill===oi||t.fillOpacity==="0"?"invisible":"visible"}function il(e){return e.textShadow!=="none"||Number.parseFloat(e.webkitTextStrokeWidth)>
0}function zu(e){for(let t=e;t;t=t.parent)if(t.style.backgroundClip.includes("text"))return!0;return!1}var Au=class{constructor(){this.boxes=new Map}liesBehind(e,t){
let r=ce(t),n=ai(e),l=e;for(;;l=l.parent){if(ol(l.element,n))return!0;if(!l.parent||l.style.backgroundColor===n)break}let i=([a,u])=>ge(u,r)&&ol(a,n),o=e;for(let a=0;a<
Wu&&o!==l;a++)o=o.parent;if(o!==l&&this.boxesIn(o.element).some(i))return!0;let s=ge(l.rect,r)?l.element:Le(G(l.element));return!!s&&this.boxesIn(s).some(i)}boxesIn(e){
let t=this.boxes.get(e);if(!t){t=[];let r=[e,Z(e)];for(let n of r)for(let l of n?R(n,"*"):[]){t.push([l,X(k(l))]);let i=Z(l);i&&r.push(i)}this.boxes.set(e,t)}return t}};
function ol(e,t){if(!Ft(e))return!1;if(Tu.has(w(e)))return!0;let r=i=>i.backgroundImage!=="none"||i.backgroundColor!==t&&T(i.backgroundColor)[3]>.1,n=i=>i.content!==
"none"&&r(i),l=getComputedStyle(e);return r(l)||l.boxShadow.includes("inset")?!0:n(getComputedStyle(e,"::before"))||n(getComputedStyle(e,"::after"))}function st(e){
if(T(getComputedStyle(e).backgroundColor)[3]<.95)return!1;for(let t=e;t;t=C(t))if(Number(getComputedStyle(t).opacity)<.95)return!1;return!0}function ui(e){let{opacity:t,
filter:r}=e;return t==="1"&&r==="none"?1:Number(t)*(r==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(r)?.[1]??1))}function Bu(e){if(!e.outOfFlow||e.style.backfaceVisibility!==
"hidden")return!1;let t=new DOMMatrixReadOnly(e.style.transform).m33;for(let r=e.parent;r?.style.transformStyle==="preserve-3d";r=r.parent)t*=new DOMMatrixReadOnly(
r.style.transform).m33;return t<0}var sl=120,Du=40,ci=new WeakMap,Hu=class{constructor(){this.likely=[],this.unlikely=[]}consider(e){let t=e.name.includes("-"),
r=!e.lastChild&&!e.textCount;t||r&&(!F(e.rect)||e.parent?.name==="body")?this.likely.push(e):this.unlikely.length<=sl&&(e.lastChild||re(e.element))&&this.unlikely.
push(e)}take(){let e=this.unlikely.length>sl?[]:this.unlikely,t=[...this.likely.length>Du?this.likely.filter(al):this.likely,...e.filter(al)];for(let r of t)ci.
set(r.element,hi(r));return t.map(({element:r})=>r)}},hi=({rect:e})=>Math.round(v(e))*1e5+Math.round(g(e)),al=e=>ci.get(e.element)!==hi(e),ul=/^[-−–+]?\p{Nd}/u,
Vu=/^[-−–]?(?![aeo])\p{Ll}$/u,Uu=/^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;function cl(e,t){return _(e,t)?e.bottom<t.bottom-.2*g(t)?"^":e.bottom>
t.bottom+.05*g(t)&&e.top>t.top+.2*g(t)?"_":"":""}var mt=e=>typeof e=="string"?e:"";function _u(e,t){let[r,n]=[e[t-1],e[t]],l=cl(n.first,r.last);if(!l)return null;
let i=t+1;for(;i<e.length&&cl(e[i].first,r.last)===l;)i++;let o=e.slice(t,i),s=o.at(-1),a=o.every(({parts:b})=>b.length===1)?o.map(({parts:b})=>mt(b[0])).join(""):
mt(n.parts[0]),[u,c]=[mt(r.parts.at(-1)),e[i]?.space?"":mt(e[i]?.parts[0])],[h,f]=[/\p{Nd}$/u.test(u),/^\p{Nd}/u.test(c)],p=f&&!/\p{Sc}$/u.test(a)?" ":"";if(h&&
ul.test(a)&&/^[/⁄]$/.test(c))return{mark:" ",after:p,last:s};let d=Uu.test(a);return!(d||ul.test(a)||Vu.test(a))||!(l==="^"||h||f||d)||!/[\p{L}\p{Nd})]$/u.test(
u)?{mark:"",after:p,last:s}:d?(s.parts.push(")"),s.words&&(s.words.text+=")"),{mark:`${l}(`,after:p,last:s}):{mark:l,after:l==="^"&&/^[a-z]/i.test(c)?" ":p,last:s}}
var di=.18,qu=1.1,Yu=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,pi=class{constructor(e){this.phrases=e,this.nodes=[],this.space="",this.verbatim=!1,this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(e){this.isOpen?
e.space=this.space:this.verbatim&&this.space&&e.parts.unshift(this.space),this.pieces.push(e),this.space="",this.verbatim=!1}append(e,t){let r=this.pieces.at(-1);
return!r||!_(r.last,t)?!1:(r.parts.push(e),!0)}prepend(e){let t=this.nodes[0];for(;t&&t.kind!=="phrase";)t=t.children[0];let r=t??this.pieces[0];return r?.parts.
unshift(...e),!!r}close(){let{pieces:e}=this;if(this.space="",this.verbatim=!1,!!e.length)if(this.pieces=[],e.length===1||Gu(e))this.addPhrase(e);else for(let t of Ju(
e))this.addPhrase(t)}addPhrase(e){let t=Zu(e);for(let{words:r}of e)r&&(r.phrase??=t);this.nodes.push(t),this.phrases.push(t)}};function Gu(e){return e.some((t,r)=>{
let n=e[r-1];return t.first!==t.last&&!_(t.first,t.last)?!0:!!n&&!(t.atom&&n.atom)&&!_(n.last,t.first)})}function Ju(e){let t=e.some(({parts:n})=>n.some(l=>typeof l==
"string"&&Yu.test(l))),r=[];return e.forEach((n,l)=>{let i=e[l-1],o=i&&(!t||n.atom||i.atom),s=!i||!_(i.last,n.first)||o&&Xu(i,n);s&&i?.atom&&n.space.length>1&&n.
parts.unshift(n.space),s?r.push([n]):r.at(-1)?.push(n)}),r}function Xu(e,t){let r=e.atom&&t.atom&&v(e.rendered.rect)===v(t.rendered.rect);return fi(e,t)>(r?di:qu)}
function fi({last:e},{first:t}){return Math.max(t.left-e.right,e.left-t.right)/Math.min(g(t),g(e),24)}function Ku(e,t){return t.space?t.space:_(e.last,t.first)?
fi(e,t)>di?" ":"":e.atom||t.atom?" ":""}function Qu(e){return typeof e=="object"&&e.cell!==void 0}function Zu(e){let t=e[0],r=t.parts,{box:n}=t,l=t.rendered.heading,
i=null;for(let h=1;h<e.length;h++){let f=e[h],p=e[h-1],d=Ku(p,f);i?.last===p?(d||=i.after,i=null):!d&&!i&&(i=_u(e,h),d=i?.mark??""),r.push(d),f.words&&(f.words.
joint=d);let{cell:b}=f.rendered;(b!==p.rendered.cell||p.atom&&p.parts.some(Qu))&&r.push({control:null,cell:b});for(let y of f.parts)r.push(y);n=K(n,f.box),l&&=f.
rendered.heading}let{first:o,rendered:s,words:a}=t,{last:u}=e[e.length-1],c=o!==u&&!_(o,u);return{kind:"phrase",words:a,parts:r,box:n,first:o,wrapped:c,rendered:s,
heading:l,holder:null,item:!1,hidden:!1}}var ec=48,tc=8,rc=new Set(["li","ul","ol","dd","blockquote","article","tr"]),nc=new Set(["listitem","treeitem","group",
"article","comment"]),lc=new Set(["main","nav","navigation","aside","complementary"]),ic=new Set(["table","grid","treegrid"]);function Or(e,t,r){let n=0;for(let i of r)
i.kind!=="phrase"&&(n=Math.max(n,i.depth));let l=n>=ec;return{kind:t,children:l?r.flatMap(i=>i.kind==="phrase"?[i]:i.children):r,rendered:e,box:null,holder:e,item:mi(
e),landmark:gi(e),depth:l?n:n+1}}function mi(e){return rc.has(e.name)||e.role!==null&&nc.has(e.role)}function gi(e){return lc.has(e.role??e.name)}function oc(e){
return e.scrolls?"area":e.display==="table-row"||e.role==="row"?"row":e.display==="table"||e.display==="inline-table"||e.role!==null&&ic.has(e.role)?"table":"bl\
ock"}function sc(e,t){let{nodes:r}=e.flow,n=t?"area":oc(e);if(!r.length||n==="block"&&(e.display.endsWith("-group")||e.role==="rowgroup"))return r;if(n!=="block"||
r.length>1)return[Or(e,n,r)];let l=r[0];return l.holder&&ac(l.holder,e)||(l.holder=e),l.item||=mi(e),l.kind!=="phrase"&&(l.landmark||=gi(e)),r}function ac(e,t){
return e.outOfFlow&&v(e.rect)>v(t.rect)+1}function uc(e){let t=e.length===1?e[0]:void 0;if(t?.kind==="phrase")return t.wrapped||!(g(t.box)>0)?null:[t];let r=[],
n=i=>i.kind!=="phrase"?i.kind==="block"&&i.children.every(n):(r.push(i),!i.wrapped&&r.length<=tc&&_(r[0].box,i.box));if(!e.every(n))return null;let l=r.length>1&&
r[0]?.rendered.style.direction==="rtl"?-1:1;return r.sort((i,o)=>l*(i.box.left-o.box.left))}function cc(e){let{parent:t,style:r}=e;if(!t||e.position!=="sticky"||
r.top==="auto")return null;let{rect:n}=e,l=t.lastChild?.rect,i=l&&l.left<n.right&&n.left<l.right?l.bottom:t.rect.top-t.element.scrollTop*+!!t.scrolls;return n.top-
i>g(n)/2+24?{...n,top:i,bottom:i+g(n)}:null}var hc=class{constructor(e,t,r){this.phrases=e,this.layers=t,this.viewportOnly=r,this.lazy=!1}open(e){let t=e.flow;(e.
level!=="inline"||Oo(e)||!e.parent)&&(e.flow=new pi(this.phrases)),e.level==="block"&&t.isOpen&&!e.outOfFlow&&e.style.float==="none"&&t.close()}close(e,t){if(e.
flow.close(),!e.flow.nodes.length)return;let r=e.level!=="block"||pc(e)?uc(e.flow.nodes):null;if(r&&!e.scrolls){for(let a of r){let{words:u,parts:c,box:h,first:f}=a;
t.add({words:u,parts:c,box:h,first:f,last:f,rendered:a.rendered,atom:!0,space:""})}return}let n=this.viewportOnly?null:cc(e),l=No(e),i=dc(e),o=sc(e,n!==null||l||
i.length>0);this.lazy||=l;let s=o[0];if(n&&(s.box=n),i.length&&s.kind==="area"&&(s.undrawn=i),e.scrolls&&this.viewportOnly&&s.kind==="area"&&(s.unread=Ro(e.element)),
e.parent&&Eo(e)&&o.length===1)this.layers.push([e,s]);else{e.level!=="block"&&t.close();for(let a of o)t.nodes.push(a)}}};function dc(e){return e.parent&&e.contentClip&&
e.contentClip!==e.parent.contentClip&&!e.control?.lines&&e.name!=="body"?li(e.element):[]}function pc(e){let t=e.flow.nodes[0],r=e.flow.nodes.length===1&&t?.kind===
"phrase"&&t.parts.length===1&&t.parts[0];return typeof r=="string"&&/^\p{Lu}$/u.test(r)&&e.name==="span"&&e.style.float!=="none"}var fc=class{constructor(e,t,r,n,l,i,o){
this.element=e,this.name=t,this.style=r,this.display=n,this.knownRect=l,this.order=o,this.role=null,this.contentVisibility="",this.textCount=0,this.lastChild=null,
this.contentClip=null,this.container=void 0,this.scrolls=!1,this.ink=null,this.background="",this.struck=null,this.whiteSpace="",this.textTransform="",this.stacking=
null,this.parent=i,this.position=r.position,this.outOfFlow=this.position==="absolute"||this.position==="fixed",this.level=mc(n),this.pinned=this.position==="fix\
ed"||this.position==="sticky"?this:i?.pinned??null,this.inScope=i?.inScope??!1,this.opacity=i?.opacity??1}get rect(){return this.knownRect??=X(k(this.element)),
this.knownRect}within(e){let t=this;for(;t&&t.order>e.order;)t=t.parent;return t===e}};function mc(e){return e==="block"||e==="flex"||e==="list-item"?"block":e===
"inline"||e==="contents"||e.startsWith("ruby")?"inline":e.includes("inline")||e==="math"?"atom":"block"}var gc=64,bi=class extends fc{constructor(){super(...arguments),
this.control=null,this.cell=null,this.grid=null,this.pointer=!1,this.marked=!1,this.heading=!1,this.inert=!1,this.inLabel=!1,this.ariaDisabled=!1,this.shadowRoot=
null,this.inShadow=!1,this.generates=!1,this.childrenGoUnmeasured=!1,this.hasWords=!1,this.children=bc,this.nextChild=0}inheritFrom(e){this.control=e.control,this.
cell=e.cell,this.grid=e.grid,this.flow=e.flow,this.heading=e.heading,this.inert=e.inert,this.inLabel=e.inLabel,this.ariaDisabled=e.ariaDisabled,this.inShadow=e.
inShadow}listChildren(){let e=Fr(this.element,this.name,this.shadowRoot);e.length&&this.level!=="inline"&&(this.contentVisibility=this.style.contentVisibility),
this.contentVisibility!=="hidden"&&(this.children=e)}get isListItem(){return this.display==="list-item"||this.name==="li"}get isPlainIcon(){let{name:e,element:t,
control:r}=this;return e!=="svg"||Math.max(v(this.rect),g(this.rect))>gc?!1:!!r&&!r.weak&&!Q(t,"text,a,foreignObject")}},bc=[],wc=60,xc=.03,yc=/^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u,
xt=/^[=≠≈<>≤≥]$/,hl=({name:e,element:t})=>e==="math"&&!Q(t,"a,input,button,select");function wi(e,t,r=0){let n=[],l=[];for(let i=re(e.element);i&&r<wc;i=
ne(i))if($(i)===ae&&/\S/.test(i.data))n.push(""),l.push(t(i,e));else if($(i)===z){let[o,s]=[w(i),getComputedStyle(i)],a=new bi(i,o,s,s.display,null,e,e.order);a.
opacity*=ui(s),n.push(o),l.push(s.display==="none"||a.opacity<xc?"":wi(a,t,r+1))}return l.some(Boolean)?vc(e,l,n):""}var Ee=e=>yc.test(e)?e:`(${e})`,He=(e,t="")=>!t||
/^[′″‴°]$/.test(t)?t:e+(/^[-−+][\p{Nd}.]+$/u.test(t)?t:Ee(t));function vc({name:e,element:t},r,n){let[l="",i="",o=""]=r,s=n[0]==="mi"||n[0]==="mo"||!l?
l:Ee(l);switch(e){case"mfrac":return Number.parseFloat(m(t,"linethickness")??"")===0?`${l}; ${i}`:`${Ee(l)}/${Ee(i)}`;case"msqrt":return`\u221A${Ee(dl(r,n))}`;case"\
mroot":return`${Ee(l)}^(1/${Ee(i)})`;case"msup":case"mover":return s+He("^",i);case"msub":case"munder":return s+He("_",i);case"msubsup":case"munderover":return s+
He("_",i)+He("^",o);case"mmultiscripts":{let a=n.includes("mprescripts")?n.indexOf("mprescripts"):r.length,u=c=>c.map((h,f)=>He(f%2?"^":"_",h)).join("");return`${u(
r.slice(a+1))} ${s}${u(r.slice(1,a))}`.trim()}case"mtable":return r.join("; ");case"mtr":return r.filter(Boolean).reduce((a,u)=>a+(xt.test(u[0])?" ":", ")+u);default:
return dl(r,n)}}function dl(e,t){let[r,n]=["",!1];return e.forEach((l,i)=>{if(!l)return;let o=t[i]==="mtext"||/^\p{L}{2,}/u.test(l)||xt.test(l),s=t[i]==="mfrac"&&
(/[/÷]$/.test(r)||/^[\p{L}\p{N}(√]/u.test(e[i+1]??"")),a=/[\p{L}\p{N})]$/u.test(r)&&/^[\p{L}\p{N}(√]/u.test(l)&&(n||o||/^\p{N}/u.test(l)),u=r&&(a||xt.test(
l)||xt.test(r.at(-1)));r+=(u?" ":"")+(s?`(${l})`:l),n=o||/[_^√/]/.test(l)}),r}var kc=3;function Sc(e,t,r,n){let l=r.bottom+300,i=[],o=(s,a,u)=>{let c=w(s.element);
if($t.has(c)||u&&c==="svg")return;let h=gr(c)?Z(s.element):null,f=Fr(s.element,c,h).filter(p=>$(p)===z);if(!(!f.length||(a??getComputedStyle(s.element)).display===
"none"))for(let p of f)i.push({element:p,parent:s,depth:u})};o({element:e,parent:null,depth:0},null,t.top>l?1:0);for(let s=i.pop();s;s=i.pop()){let{element:a,depth:u}=s,
c=u?getComputedStyle(a):null;if(c&&!$c(c,u)){o(s,c,u+1);continue}let h=X(k(a));for(let p=U(h,r)?s:null;p&&!n.has(p.element);p=p.parent)n.add(p.element);let f=h.
right===0&&h.bottom===0;o(s,c,h.top>l||u&&f?u+1:0)}}function $c(e,t){let{position:r}=e;return t<=kc?r!=="static"||e.transform!=="none":r!=="static"&&r!=="relati\
ve"}var Mc=class{constructor(e,t,r){this.window=r,this.ancestors=new Set,this.reachingIn=new Set;let n=t.scope?.[0];this.root=n?Ma(e,n):Le(e);for(let l=this.root;l;l=
C(l))this.ancestors.add(l)}startsAt(e){return e===this.root}showsWhole(e){return!F(e)&&g(e)<g(this.window)/2&&Y(this.window,e)}admits(e,t,r){return r.inScope?!t||
U(t,this.window)||this.reachingIn.has(e)?!0:this.reachingIn.has(r.element)&&!U(r.rect,this.window)&&!F(t)?!1:t.right===0&&t.bottom===0&&F(t)&&!le(e)?!0:(Sc(e,t,
this.window,this.reachingIn),this.reachingIn.has(e)):this.ancestors.has(e)||r.parent===null||r.name==="body"}},Cc=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,
Oc=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
Lc=3,Nc=400,pn=e=>[...Ol(e)].filter(t=>$(t)===z);function Gt(e){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
t=>I(m(e,t))).find(t=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(t))??""}function Jt(e){return pn(e).filter(t=>w(t)==="use"||t===e||Ft(t)).map(t=>gn(Ec(t).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function fn(e){let t=pn(e).filter(n=>/^(img|input)$/.test(w(n))),r=[m(e,"name"),Rc(ie(e)),...t.map(n=>xi(m(n,"src")))];return he(w(e))&&
r.push(m(e,"id")),r.map(n=>gn(n)).find(Boolean)??(w(e)==="canvas"?"canvas":"")}function mn(e){let t=["data-testid","data-action","id"].map(i=>m(e,i)),r=e.parentElement,
n=r&&w(r)==="g"&&r.childElementCount===1?[r]:[],l=[...pn(e).slice(0,4),...n].map(i=>m(i,"class"));return[...t,...l].filter(Boolean).join(" ").slice(0,Nc)}function Ec(e){
if(w(e)==="use")return ie(e)?.split("#").at(-1)??"";let t=m(e,"data-icon")??m(e,"icon"),r=[...(m(e,"class")??"").matchAll(Cc)].map(n=>n[1]).join(" ");return t??
(r||/^(svg|.*-icon)$/.test(w(e))&&(m(e,"data-testid")??m(e,"name"))||"")}function xi(e){return!e||/^(data|blob):/.test(e)?"":e.split(/[?#]/)[0]?.split("/").at(-1)??
""}function Rc(e){if(!e||/^\s*javascript:/i.test(e))return"";if(/^(mailto|tel):/i.test(e))return/^m/i.test(e)?"email":"phone";let[,t="",r=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(e)??[],n=r.split("/").findLast(l=>gn(l))??"";return t&&t!==location.host?`${t} ${n}`:n||(r==="/"||t&&!r?"home":"")}function gn(e,t=Lc){let r=(e??"").split(
/[^\p{L}\d]+/u).filter(l=>!/\d/.test(l)).flatMap(l=>l.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),n=l=>l.length>1&&!Oc.test(l)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
l);return[...new Set(r.filter(n).map(l=>l.toLowerCase()))].slice(0,t).join(" ")}var pl=4,Tc=300,Wc=300;function Lr(e,t,r){return t==="none"?e:t==="uppercase"?e.
toUpperCase():t==="lowercase"?e.toLowerCase():t!=="capitalize"?e:e.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,(n,l)=>l>0||r?n.toUpperCase():n)}function qe(e,t){
return/^\s*[a-z][a-z\d_]+\s*$/.test(e)&&/^[^,]*(icon|symbols)/i.test(t.fontFamily)}function Fc(e,t){return e.struck??=Pc(e).includes("line-through"),e.struck||!jc.
test(t)?e.struck:fl(e)||!!e.parent&&fl(e.parent)}function Pc(e){let t=e.style.webkitTextDecorationsInEffect;if(t)return t;t="";for(let r=e,n=0;r&&n<4;r=r.parent,
n++)t+=r.style.textDecorationLine;return t}var jc=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function fl(e){return["::before","::after"].some(t=>{let r=getComputedStyle(e.element,
t);if(r.content!=='""'||r.position!=="absolute")return!1;let[n=0,l=0,i=0]=[r.top,r.height,r.width].map(Number.parseFloat),{rect:o}=e;return l<=3&&i>.8*v(o)&&Math.
abs(n/g(o)-.5)<.2})}var Ic=class{constructor(e){this.range=Document.prototype.createRange.call(e)}run(e,t,r,n,l){let i=r+t.length,o=this.lines(e,r,i),s=o[0];if(!s)
return null;let a=o.length===1?s:o.reduce(K);if(Y(n,a))return{text:t,first:s,last:o[o.length-1],box:a};let u=o.filter(c=>gt(c,n)).map(c=>E(c,n));return u.length?
{text:o.length===1&&zc(t,l)?t:this.visibleText(e,r,i,o,n),first:u[0],last:u.at(-1),box:u.reduce(K)}:null}preformatted(e,t,r,n){if(t.length>Tc)return this.interpolated(
e,t,r);let l=0;return t.map(i=>{let o=i.trim()?this.run(e,i,l,r,n):null;return l+=i.length+1,o})}interpolated(e,t,r){this.range.selectNodeContents(e);let n=X(this.
range.getBoundingClientRect()),l=g(n)/t.length;return t.map((i,o)=>{let s={...n,top:n.top+o*l,bottom:n.top+(o+1)*l};return l>=pl&&i.trim()&&gt(s,r)?{text:i,first:s,
last:s,box:s}:null})}lines(e,t,r){t===0&&r===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,t),this.range.setEnd(e,r));let n=this.range.getClientRects(),
l=[];for(let i=0,o=n.length;i<o;i++){let s=X(n.item(i));v(s)>=1&&g(s)>=pl&&l.push(s)}return l}visibleText(e,t,r,n,l){let i=(p,d)=>this.lines(e,p,d).some(b=>gt(b,
l)),o=p=>gt(p,l)&&p.left>=l.left&&p.right<=l.right,s=o(n[0])?t:ml(t,r,p=>i(t,p+1)),a=o(n.at(-1))?r:ml(s,r,p=>!i(p,r)),{data:u}=e,c=p=>/[^\s\u3000-\u9FFF]/.test(
u.charAt(p));for(let p=30;s>t&&p&&c(s-1);p--)s--;for(let p=30;a<r&&p&&c(a)&&c(a-1);p--)a++;let h=u.slice(t,s).trim()?"\u2026":"",f=u.slice(a,r).trim()?"\u2026":
"";return h+(f?u.slice(s,a).trimEnd():u.slice(s,a))+f}};function gt(e,t){let r=E(e,t);return v(r)>=Math.min(2,v(e))&&g(r)>=Math.min(.4*g(e),12)}function zc(e,t){
let r=t;for(;r.level==="inline"&&r.parent;)r=r.parent;return e.length<=Wc&&r.style.textOverflow==="ellipsis"}function ml(e,t,r){let[n,l]=[e,t];for(;n<l;){let i=n+
l>>1;r(i)?l=i:n=i+1}return n}var Ac=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;function yi(e,t){let r=getComputedStyle(
e.element,t),n=r.content;if(n==="none"||n==='""'||n==="normal")return null;let l=ye(vi(n,e.element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(l)||/^\s*\p{L}\s*$/u.
test(l)||!Dc(r)||qe(l,r))return null;let i=t==="::before"?[r.marginRight,r.paddingRight]:[r.marginLeft,r.paddingLeft],o=r.display!=="inline"||i.some(s=>Number.parseFloat(
s)>1);return{text:Lr(l,r.textTransform,!0),apart:o}}function vi(e,t){let r="";for(let[,n,l,i]of e.matchAll(Ac)){if(i)break;r+=n?m(t,n)??"":Bc(l??"")}return r}function Bc(e){
return e.replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(t,r,n)=>r?String.fromCodePoint(Number.parseInt(r,16)):n)}function Dc(e){let t=Number.parseFloat,r=e.overflow!=="v\
isible"&&(t(e.width)<3||t(e.height)<3),n=t(e.left)<-999||t(e.top)<-999||t(e.textIndent)<-999;return e.display!=="none"&&e.visibility==="visible"&&Number(e.opacity)*
T(e.color)[3]>.05&&t(e.fontSize)>=4&&!e.transform.startsWith("matrix(0, 0, 0,")&&!r&&!n}var Hc=class{constructor(){this.numbers=new Map}markerOf(e){if(e.name!==
"li"||e.display!=="list-item"||e.parent?.name!=="ol")return"";let t=ee(e.element),r=e.style.listStyleType;if(!/decimal|alpha|latin/.test(r))return"";this.numbers.
has(t)||this.numbers.set(t,Vc(t));let n=this.numbers.get(t)?.get(e.element)??0;return r.includes("decimal")||n<1||n>26?`${n}.`:`${String.fromCharCode((r.startsWith(
"upper")?64:96)+n)}.`}};function Vc(e){let t=[...e.children].filter(l=>w(l)==="li"),r=e.reversed?-1:1,n=(e.reversed&&!e.hasAttribute("start")?t.length:e.start)-
r;return new Map(t.map(l=>(n=l.hasAttribute("value")?l.value:n+r,[l,n])))}var Uc=5,N=e=>Number.parseFloat(e??"")||0;function ki(e){let t=new DOMMatrix;return e.
display==="inline"?t:(/^\S+deg$/.test(e.rotate)&&t.rotateSelf(N(e.rotate)),e.scale!=="none"&&t.scaleSelf(...e.scale.split(" ").map(N)),e.transform==="none"?t:t.
multiplySelf(new DOMMatrix(e.transform)))}function gl(e,t,r){let n=new DOMMatrix,l=e;for(let i=0;l&&i<=Uc;i++,l=C(l))n.preMultiplySelf(ki(getComputedStyle(l)));
return[n.e,n.f]=ce(k(e)),n.translateSelf(-t/2,-r/2)}function Et(e,t,r,n,l){let i=Math.min(l,r/2,n/2),[o,s]=[r-2*i,n-2*i],a=(u,c)=>`a${i} ${i} 0 0 1 ${u} ${c}`;return`\
M${e+i} ${t}h${o}${a(i,i)}v${s}${a(-i,i)}h${-o}${a(-i,-i)}v${-s}${a(i,-i)}z`}var Nr=["top","right","bottom","left"],bt=e=>T(e)[3]>.1;function _c(e){let[t=0,r=0,
n=0,l=0]=Nr.map(i=>N(e.getPropertyValue(`border-${i}-width`))+N(e.getPropertyValue(`padding-${i}`)));return e.boxSizing==="border-box"?[Math.max(N(e.width),l+r),
Math.max(N(e.height),t+n)]:[N(e.width)+l+r,N(e.height)+t+n]}function bl(e,t,r,n){let[l=0,i=0]=r,o=t.maskImage||"none",s=[o,t.content,t.backgroundImage].find(j=>j.
includes("url("));if(s){let j=Yc(e,s,s===o),W=s===o?t.backgroundColor:void 0,ke=j?Gc(j,s===t.backgroundImage?t:null,l,i):void 0;return[{kind:"image",data:s,opacity:n,
fill:W,image:j,place:ke}]}let a=t.backgroundColor;if(!bt(a)&&t.borderWidth==="0px")return[];let u=N(t.borderRadius)*(t.borderRadius.endsWith("%")?l/100:1),c=qc(
t,l,i)??Et(0,0,l,i,u),h=bt(a)?[{kind:"box",data:c,opacity:n,fill:a}]:[],f=Nr.map(j=>N(t.getPropertyValue(`border-${j}-width`))),p=Nr.map(j=>t.getPropertyValue(`\
border-${j}-color`)),[d=0,b=0,y=0,x=0]=f;if(f.every(Boolean)&&p.every(bt)){let j=Et(d/2,d/2,l-d,i-d,u);return[...h,{kind:"box",data:j,opacity:n,stroke:p[0],lineWidth:d}]}
let M=["0 0",`${l} 0`,`${l} ${i}`,`0 ${i}`],[O,D]=[l-b,i-y],q=[`${x} ${d}`,`${O} ${d}`,`${O} ${D}`,`${x} ${D}`];return p.forEach((j,W)=>{let ke=`M${M[W]} ${M[(W+
1)%4]} ${q[(W+1)%4]} ${q[W]}z`;f[W]&&bt(j)&&h.push({kind:"box",data:ke,opacity:n,fill:j})}),h}function qc({clipPath:e},t,r){let n=/^polygon\(([^a-z(]|px)*\)$/.test(
e)?e.match(/-?[\d.]+%?/g):null,l=(i,o)=>N(i)*(i.endsWith("%")?(o%2?r:t)/100:1);return n&&`M${n.map(l).join(" ")}z`}function Yc(e,t,r){let n=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.
exec(t)?.[1];if(!n)return;let l=new(be(G(e))).Image;return r&&(l.crossOrigin="anonymous"),l.src=n.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,o)=>o??" "),l.complete&&
l.naturalWidth?l:void 0}function Gc(e,t,r,n){let{naturalWidth:l,naturalHeight:i}=e,o=t&&/^(auto|.*px)/.test(t.backgroundSize)&&/-\d/.test(t.backgroundPosition),
s=o?N(t.backgroundSize)/l||1:Math.min(r/l,n/i),[a,u]=[l*s,i*s];return o?[N(t.backgroundPositionX),N(t.backgroundPositionY),a,u]:[(r-a)/2,(n-u)/2,a,u]}var Jc=60,
Xc=["fill","stroke","stroke-width","fill-rule","color"];function Kc(e,t){let r=[],n=X(k(e)),l=Jc,i=(o,s,a,u)=>{let[c,h]=[w(o),getComputedStyle(o)];if(--l<0||h.display===
"none"&&!(u&&/^s/.test(c)))return;let f=Zc(o,h,u),p=a*Number(h.opacity||1),d=u?th(s,o):DOMMatrix.fromMatrix(Qc(o)??s),b=nh(o,c);if(c==="use"){let y=Si(o,ie(o));
y&&i(y,rh(d,o,y),p,f)}else if(/^(svg|g|a)$/.test(c)||u&&c==="symbol")for(let y of o.children)i(y,d,p,u&&f);else if(b&&(u||h.visibility==="visible")){let[y,x]=[f.
fill,f.stroke].map(O=>eh(o,O,f.color)),M={kind:c==="circle"?"disc":"path",data:b,opacity:p*(x?1:Number(h.fillOpacity||1)),fill:h.fillOpacity==="0"?void 0:y,rule:f["\
fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:x,lineWidth:N(f["stroke-width"])};r.push({source:e,matrix:d,box:n,figure:M})}};return i(e,new DOMMatrix,t/Number(
getComputedStyle(e).opacity),null),l<0?[]:r}var Qc=e=>e.getScreenCTM?.();function Zc(e,t,r){let n=o=>e.style?.getPropertyValue(o)||m(e,o),l=r&&e.parentElement&&
getComputedStyle(e.parentElement),i=o=>{let s=t.getPropertyValue(o);return r?/^currentcolor$/i.test(n(o)??"")?r.color:(n(o)??"inherit")!=="inherit"||s!==l?.getPropertyValue(
o)?s:r[o]:s};return Object.fromEntries(Xc.map(o=>[o,i(o)]))}function eh(e,t,r){if(!t.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(t)?void 0:t.replace(/^c.*r$/i,
r);let n=Si(e,/#[^")]+/.exec(t)?.[0]),l=[...n?R(n,"stop"):[]],i=({stopOpacity:o,stopColor:s})=>o==="0"?"#0000":s;return l.length?l.map(o=>[o.offset.baseVal,i(getComputedStyle(
o))]):r}var Si=(e,t)=>t?.startsWith("#")?J(e).getElementById(t.slice(1)):null;function th(e,t){return[...t.transform?.baseVal??[]].reduce((r,n)=>r.multiply(n.matrix),
e)}function rh(e,t,r){let n=e.translate(t.x.baseVal.value,t.y.baseVal.value),l=r.viewBox?.baseVal,i=t.ownerSVGElement;if(!l?.width||!l.height||!i)return n;let o=i.
viewBox.baseVal,s=t.width.baseVal.value||o?.width||i.clientWidth,a=t.height.baseVal.value||o?.height||i.clientHeight;return n.translate(s/2,a/2).scale(Math.min(
s/l.width,a/l.height)).translate(-l.x-l.width/2,-l.y-l.height/2)}function nh(e,t){if(t==="path")return m(e,"d");if(t.startsWith("poly"))return`M${m(e,"points")}${t===
"polygon"?"z":""}`;let r=e,n=l=>r[l]?.baseVal.value??0;try{if(t==="line")return`M${n("x1")} ${n("y1")}L${n("x2")} ${n("y2")}`;if(t==="rect")return Et(n("x"),n("\
y"),n("width"),n("height"),n("rx"));if(t!=="circle"&&t!=="ellipse")return null;let[l,i]=[n("r")||n("rx"),n("r")||n("ry")];return Et(n("cx")-l,n("cy")-i,2*l,2*i,
l)}catch{return null}}var lh=24,ih=512,$i=96,Er=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function ve(e,t=1){let r=[],n=lh,l=(i,o)=>{let[s,a]=[w(i),getComputedStyle(
i)],u=o*Number(a.opacity);if(--n<0||a.display==="none"||!(u>.05))return;if(s==="svg")return void r.push(...Kc(i,u));if(Tr(i)!==Tt)return;let c=new Mi(i,a,u);r.push(
...c.own(),...c.generated("::before"),...c.generated("::after"));for(let h of Fr(i,s,Z(i)))$(h)===z?l(h,u):$(h)===ae&&r.push(...c.text(h))};return l(e,t),r.filter(
({box:i})=>Math.min(v(i),g(i))<=$i)}function oh(e,t){let r=new Mi(e,getComputedStyle(e),1);return t.flatMap(n=>r.generated(n))}var Mi=class{constructor(e,t,r){this.
element=e,this.style=t,this.opacity=r,this.flowBottom=0}get matrix(){return this.knownMatrix??=gl(this.element,this.element.offsetWidth,this.element.offsetHeight),
this.knownMatrix}own(){let{element:e,style:t,opacity:r}=this;if(t.visibility!=="visible")return[];let n=[e.offsetWidth,e.offsetHeight],l=e;return(w(e)==="img"?[
{kind:"image",data:l.currentSrc,opacity:r,image:sh(l)?l:void 0,place:[0,0,...n]}]:bl(e,t,[...n],r)).map(i=>{let o=ir(this.matrix,0,0,...n);return{source:e,matrix:this.
matrix,box:o,clip:i.image&&o,figure:i}})}text(e){if(!Er.test(e.data)&&!qe(e.data,this.style))return[];let t=new Range;return t.selectNode(e),this.glyph(V(e.data),
this.style,this.opacity,this.matrix,t.getBoundingClientRect())}generated(e){let{element:t}=this,r=getComputedStyle(t,e);if(r.content.startsWith("no"))return[];let n=this.
opacity*Number(r.opacity);if(r.display==="none"||r.visibility!=="visible"||n<=.05)return[];let l=_c(r),[i=0,o=0]=r.transformOrigin.split(" ").map(N),s=this.cornerOf(
r,l[1]).translate(i,o).multiply(ki(r)).translate(-i,-o),a=ir(s,0,0,...l),u=vi(r.content,t).trim();if(!u)return bl(t,r,l,n).map(f=>({source:t,pseudo:e,matrix:s,box:a,
figure:f}));if(/[\p{L}\p{N}]{2}/u.test(u)&&!qe(u,r))return[];let c=l[0]&&l[1]?a:k(t),h=r.overflowX==="visible"||r.display==="inline"?void 0:a;return this.glyph(
u,r,n,s,c).map(f=>({...f,pseudo:e,clip:h}))}cornerOf(e,t){let{element:r}=this,[n,l]=[N(e.left)+N(e.marginLeft),N(e.top)+N(e.marginTop)];if(e.position!=="absolut\
e"){let o=this.flowBottom;this.flowBottom+=N(e.marginTop)+t+N(e.marginBottom);for(let s of r.children)this.flowBottom+=k(s).height;return this.matrix.translate(
r.clientLeft+N(this.style.paddingLeft)+n,N(this.style.paddingTop)+o+l)}let i=this.style.position!=="static"||this.style.transform!=="none"?r:r.offsetParent??r;return gl(
i,i.offsetWidth,i.offsetHeight).translate(i.clientLeft+n,i.clientTop+l)}glyph(e,t,r,n,l){let i=/[\p{Co}\p{L}]/u.test(e);if(t.visibility!=="visible")return[];let o=N(
t.fontSize),s=/\p{L}/u.test(e)?1:[...e].length,a=new DOMMatrix([n.a,n.b,n.c,n.d,l.left+o/2,(l.top+l.bottom)/2]),u=ir(a,-.7*o,-.7*o,(1.25*s+.35)*o,1.4*o),c={kind:"\
glyph",data:i&&!ah(this.element,t)?"":e,opacity:r,fill:t.webkitTextFillColor,font:`${t.fontStyle} ${t.fontWeight} ${o}px ${t.fontFamily}`,spacing:`${N(t.letterSpacing)}\
px`};return[{source:this.element,matrix:a.translate(-o/2,0),box:u,figure:c}]}};function sh({complete:e,currentSrc:t,crossOrigin:r,naturalWidth:n,naturalHeight:l}){
let i=r!==null||!/^http/.test(t)||t.startsWith(`${origin}/`);return e&&i&&(Math.max(n,l)<=ih||t.includes("svg"))}function ah(e,{fontFamily:t}){let r=t.toLowerCase(),
n=l=>r.includes(l.family.replaceAll('"',"").toLowerCase());return[...G(e).fonts].some(l=>l.status==="loaded"&&n(l))}function uh(e,t){return e.map(r=>({...r,clip:r.
clip?E(r.clip,t):X(t)}))}var Ci=6,wl=4.4,Se=5,bn=({figure:e})=>e.kind==="box"||e.kind==="disc";function at(e,t){let r=wn(e);return r?{colour:r}:{drawing:t.of(ch(
e))}}function ut(e){return e.flatMap(({figure:t})=>t.kind==="image"?t.data.replace(/^url\("|"\).*/g,""):[]).map(t=>xi(t).replace(/\.\w+$/,"")).join(" ").trim()}
function wn(e){let t=e.findLast(({figure:h})=>h.fill);if(!t||typeof t.figure.fill!="string"||!e.every(bn))return;let[r,n]=[v(t.box),g(t.box)],l=t.figure.data.includes(
"a")&&Math.abs(t.matrix.b)<.1&&Math.min(r,n)>=Math.max(Ci,r/2,n/2),i=e.some(({box:h})=>!Y(h,t.box,3)),o=e.filter(({figure:h})=>h.kind==="disc").length>1,[s,a,u,
c]=T(t.figure.fill);return l&&!i&&!o&&c*t.figure.opacity>.6?[s,a,u]:void 0}function ch(e){let t=e.filter(({box:l})=>Math.max(v(l),g(l))<=2*$i),r=t.filter(({figure:l})=>l.
kind!=="box");if(r.length)return r;let n=l=>Math.min(v(l.box),g(l.box))>2*Ci&&t.some(({box:i})=>Y(l.box,i)&&!Y(i,l.box));return t.filter(l=>!n(l))}function hh(e,t){
let r=e.every(bn)?e:e.filter(({figure:s})=>s.kind!=="box");if(!r.length)return;let n=r.map(({box:s})=>s).reduce(K),l=({figure:s,box:a})=>s.font?s.data.length>=Se:
v(a)>=wl*g(a);if(r.length<Se&&!r.some(l)||v(n)<wl*g(n)&&!r.some(({figure:s})=>s.font))return;let i=new Set(r.map(({source:s})=>s)).size>=Se&&r.every(({figure:s})=>!s.
font)?n:t.inkedPart(r,n);if(!i)return;let o=Array.from({length:Se},(s,a)=>{let u=i.left+a*v(i)/Se,c={...i,left:u,right:u+v(i)/Se};return t.of(r.filter(h=>U(h.box,
c)),c)});return o.every(s=>s!==void 0)?o:void 0}var dh=e=>e.every(bn),ph=class{constructor(){this.waiting=[]}add(e,t,r){let n=xn(t);for(let l=t;l;l=l===n?null:l.
parent)if(!this.waiting.length&&l.flow.append(e,r))return;this.waiting.push({marker:e,rendered:t,line:r,holder:n})}take(){return this.waiting.length?this.waiting.
splice(0).map(({marker:e})=>e):[]}leave(e){if(!(!this.waiting.length||!this.waiting.some(({holder:t})=>t===e)))for(let{marker:t,rendered:r,line:n}of this.waiting.
splice(0))e.flow.add({parts:[t],first:n,last:n,box:n,rendered:r,atom:!0,space:""})}};function xn(e){let{cell:t,rect:r}=e,n=i=>!t&&v(i.rect)>2*v(r)+16,l=e;for(;l.
parent&&l.element!==t?.element&&!n(l);)l=l.parent;return l}var Rr={least:6,most:40},fh=20,Rt={least:2.8,most:9},mh=4,gh=40,bh=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,
wh=class{constructor(e,t){this.clipping=e,this.viewportOnly=t,this.places=new ph,this.all=[],this.mixedLists=new Map,this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(
e):xh(e)&&this.consider(e),this.places.leave(e)}consider(e){let{rect:t,control:r}=e,[n,l]=[v(t),g(t)];if(Math.min(n,l)<Rr.least||l>Rr.most||n>Rt.most*l||r?.rendered===
e||e.style.visibility!=="visible"||yh(e))return;let i=E(t,this.clipOf(e));if(F(i)||r&&!/[\p{L}\p{N}]/u.test(L(r.element)??""))return;let o=this.joinRun(e),s=vh(
e,o);s&&(o.hasRating||=s==="rating",this.places.add({control:null,sign:this.all.push({rendered:e,run:o,kind:s})-1},e,i))}bulletOf(e){let t=m(e.element,"class"),
r=l=>m(l,"class")!==t,n=e.parent?.element;return n&&A(this.mixedLists,n,()=>[...n.children].some(r))&&dr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){
if(e.children.length||e.hasWords||!e.inScope||!m(e.element,"class"))return;let t=E(e.rect,this.clipOf(e));F(t)||!(dr(e,"::before")||dr(e,"::after"))||this.places.
add(this.generated(e),e,t)}generated(e){let t={members:[e],box:e.rect,hasRating:!1};return{control:null,sign:this.all.push({rendered:e,run:t,kind:"generated"})-
1}}clipOf(e){let t=this.clipping.ofContent(e);return this.viewportOnly?t.shown:t.reach}joinRun(e){let{rect:t,cell:r}=e,{run:n}=this,l=n?Math.max(t.left-n.box.right,
n.box.left-t.right):0;return n&&n.members[0]?.cell===r&&_(n.box,t)&&l<=g(t)?(n.members.push(e),n.box=K(n.box,t),n):(this.run={members:[e],box:t,hasRating:!1},this.
run)}wire(e){let t=Sh(this.all.flatMap(({kind:n,rendered:l})=>n==="icon"?l:[])),r=new Map;return this.all.map(({rendered:n,run:l,kind:i})=>{if(i==="rating")return this.
rating(l,e);if(i==="generated")return Mh(n,e);let o=t.has(n)?$h(n,e,r):Ch(n),s={size:Math.round(g(n.rect)),inCell:!!n.cell,alone:Li(n)};return o&&{...o,...s,name:Lh(
n),run:l.members[0]?.order??0}})}rating({members:e,box:t},r){let n=e.length===1&&e[0]?.textCount,l=new Set(e.map(({rect:s})=>Math.round(s.left/4))).size;if(n||l>
Se||v(t)>Rt.most*g(t))return null;let i=e.flatMap(s=>uh(ve(s.element,s.parent?.opacity),this.clipping.ofContent(s).reach)),o=hh(i,r);return o?{fifths:o,plain:dh(
i),run:e[0]?.order??0}:null}};function xh({name:e,children:t,element:r,style:n,inScope:l,hasWords:i}){if(!l||e!=="svg"&&t.length>1||!bh.test(e))return!1;let[o]=t;
if(e==="svg"||!o)return!i||e!=="img"&&e!=="svg"&&!m(r,"role");if($(o)!==ae)return!1;let{data:s}=o;return i?Er.test(s):!s.trim()&&(s===" "||n.display!=="inline")||
Er.test(s)||qe(s,n)}function yh(e){let t=e.parent;for(let r=0;t&&r<3;r++,t=t.parent)if(t.role==="img"&&t.hasWords)return!0;return!1}function vh(e,t){let{rect:r,
control:n,cell:l,name:i}=e;return t.hasRating?null:v(r)>Rt.least*g(r)||t.members.length===Se?v(t.box)>Rt.least*g(t.box)&&(t.members.length>1||i!=="div")?"rating":
null:e.hasWords||v(r)>Rr.most?null:(!n||l&&l.element!==n.element&&n.element.contains(l.element))&&(l||!xn(e).hasWords)?"icon":Oi(e)?"dot":null}function Oi(e){let{
rect:t,name:r,style:n}=e;return Math.abs(v(t)-g(t))<1&&v(t)<=fh?(r==="svg"?!!Q(e.element,":scope > circle:only-child"):N(n.borderRadius)>=2)&&!kh(e):!1}function kh({
parent:e,rect:t}){return!!e&&v(e.rect)<3*v(t)&&N(e.style.borderRadius)>0}var Li=e=>!xn(e).hasWords;function Sh(e){let t=new Map;for(let o of e){let{left:s,right:a}=o.
rect;o.cell||A(t,`${Math.round((s+a)/8)} ${Math.round(g(o.rect)/8)}`,()=>[]).push(o)}let r=({element:o,parent:s})=>o.outerHTML+s?.element.className,n=[...t.values()].
filter(o=>o.length>1),l=n.map(o=>new Set(o.map(r))).filter(({size:o})=>o>1&&o<=mh),i=o=>Li(o)||l.some(s=>s.has(r(o)));return new Set([...e.filter(o=>o.cell),...n.
flat().filter(i)])}function $h(e,t,r){let n=()=>{let l=ve(e.element);return{...at(l,t),hint:l.length?Jt(e.element)||ut(l):""}};return e.name==="svg"?A(r,Oh(e),n):
n()}function Mh(e,t){let{element:r,name:n,cell:l,order:i}=e,o=n==="td",s=oh(r,o?["::before","::after"]:["::before"]);return{...o||!wn(s)?at(s,t):{},hint:ut(s),size:0,
inCell:!!l,alone:o,run:i}}function dr(e,t){return!getComputedStyle(e.element,t).content.startsWith("no")&&!yi(e,t)}function Ch(e){let t=Oi(e)?wn(ve(e.element)):
void 0;return t?{colour:t}:null}function Oh({element:e,style:t,parent:r}){return[e.outerHTML,t.color,t.fill,t.stroke,t.transform,r?.style.transform].join()}function Lh({
element:e,name:t}){let r=t==="svg"?Q(e,"title"):null,n=I(m(e,"aria-label")??m(e,"title")??r?.textContent);return n&&n.length<=gh?n:void 0}var Nh=new Set(["table",
"grid","treegrid"]),Eh=new Set(["cell","gridcell","columnheader","rowheader"]),Rh=65534,xl=class{constructor(e,t,r){this.element=e,this.table=t,this.outer=r,this.
text="",this.links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(Ke);for(let t=this;t;t=t.outer)t.text+=e}link(e){for(let t=this;t&&e;t=t.outer)
t.links.push(e)}},Th=class{constructor(){this.found=[]}enter(e){let{name:t,role:r,grid:n}=e;if(r?Nh.has(r):t==="table")e.grid=this.openTable();else if(n){if(n.row){
if(!e.parent?.inScope||!vl(t,r))return;e.cell=new xl(e.element,n.table,e.cell),e.grid=null,n.row.push(e.cell)}else if(yl(t,r)){let l=[];n.section.rows.push(l),e.
grid={...n,row:l}}else if(r==="rowgroup"||t==="tbody"||t==="thead"||t==="tfoot"){let l={rows:[],rank:t==="thead"?-1:t==="tfoot"?1:0};n.table.sections.push(l),e.
grid={...n,section:l}}}else return}skip(e,t,{grid:r}){if(!r||!le(e))return;let n=Ze(e);r.row&&vl(t,n)?r.row.push(new xl(e,r.table,null)):!r.row&&yl(t,n)&&r.section.
rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.found.flatMap(e=>typeof e=="number"?e:e.hasOwnText?Wh(e):[])}openTable(){let e={rows:[],rank:0},
t={sections:[e],hasOwnText:!1};return this.found.push(t),{table:t,section:e,row:null}}};function yl(e,t){return e==="tr"||t==="row"}function vl(e,t){return e===
"td"||e==="th"||t!==null&&Eh.has(t)}function Wh({sections:e}){let t={rows:[],spans:[],links:[]};for(let{rows:r}of e.sort((n,l)=>n.rank-l.rank))r.forEach((n,l)=>{
let i=r.length-l;n.forEach(({element:o,links:s},a)=>{for(let h of s)t.links.push([t.rows.length,a,h]);let u=kl(o,"colspan")||1,c=Math.min(kl(o,"rowspan")||i,i);
(u>1||c>1)&&t.spans.push([t.rows.length,a,u,c])}),t.rows.push(n.map(o=>V(o.text)))});return t}function kl(e,t){let r=m(e,t)??m(e,t==="colspan"?"aria-colspan":"a\
ria-rowspan"),n=r===null?1:Number.parseInt(r,10);return n>=0?Math.min(n,Rh):1}var Fh=300,Ph=64,Sl=18,pr={widthPx:160,heightPx:40,characters:40},jh=class{constructor(e,t,r,n,l,i){
this.clipping=t,this.options=r,this.controls=n,this.signs=l,this.entered=i,this.labelled=new Set,this.afterPlainText=!1,this.written=[],this.listNumbers=new Hc,
this.linesTagged=new Map,this.characters=0,this.marker=[],this.taggedText=null,this.meter=new Ic(e),this.backdrops=new Au}clipOf(e){let t=this.clipping.ofContent(
e);return this.options.viewportOnly?t.shown:t.reach}text(e,t){let{data:r}=e,n=!/\S/.test(r),{flow:l}=t;if(this.characters+=r.length,Jn(this.characters),!(n&&!l.
isOpen&&(r.length<2||r.includes(`
`))&&!Ih(t)))if(/[\n\t]| {2}/.test(r)&&zh(t))this.preformatted(e,t);else if(n)l.space||=r?" ":"";else{let i=this.meter.run(e,r,0,this.clipOf(t),t);i?this.words(
i,En(vt(i.text)),e,t):/^\s|\s$/.test(r)&&(l.space||=" ")}}preformatted(e,t){let{flow:r}=t,n=e.data.split(`
`),l=t.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,n,this.clipOf(t),t).forEach((i,o)=>{o&&r.close();let s=i?.text??n[o],a=l?s.replace(/\t/g,"    ").
replace(/\s/g," "):vt(s);r.verbatim=l,i?this.words(i,En(a),e,t):a.trim()||(r.space+=a)})}words(e,{lead:t,body:r,trail:n},l,i){let{flow:o}=i;i.textCount++,o.space=
o.verbatim?o.space+t:o.space||t,!(!r||!this.shows(i,e.first)||qe(r,i.style))&&(i.textTransform||=i.style.textTransform,this.write(Lr(r,i.textTransform,o.atWordStart),
e,i,l),o.space=n)}shows(e,t){return e.ink??=ju(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,t)?"visible":"invisible"),e.ink==="visible"}write(e,{
first:t,last:r,box:n},l,i){let{control:o,flow:s}=l,a=[...this.marker,...this.signs.take()];this.marker=[],l.hasWords=!0;let u=i&&this.isWanted(e,i,o)?this.textTag(
e,n,l,i):null;u&&a.push(u.place()),o?(o.placed||a.push(o.place()),o.text.length<Fh&&(o.text+=o.text&&s.atWordStart?` ${e}`:e),o.content=o.content?K(o.content,n):
n):this.options.tagText&&i&&!(this.taggedText&&s.isOpen)?(this.taggedText=this.textTag(e,n,l,i),a.push(this.taggedText.place())):this.taggedText&&(this.taggedText.
text+=s.atWordStart?` ${e}`:e,this.taggedText.box=K(this.taggedText.box,n)),o&&(this.taggedText=null),this.afterPlainText=!o,l.inLabel&&this.noteLabel(l);let c=Fc(
l,e);c?a.push(-1,e,-1):a.push(e);let h=this.options.structure?this.kept(e,l,n,c,u??this.taggedText):void 0;s.add({words:h,parts:a,first:t,last:r,box:n,rendered:l,
atom:!1,space:""})}kept(e,t,r,n,l){let i={text:e,rendered:t,box:r,isStruck:n,elementsBefore:this.entered.length,tag:l,joint:null,phrase:null};return this.written.
push(i),i}isWanted(e,t,r){if(!this.options.tagWords.length||this.options.tagText&&!r)return!1;let n=r?.weak||/^(row|gridcell)$/.test(r?.rendered.role??"");if(r&&
(!r.placed||!n))return!1;let l=e.toLowerCase(),i=()=>V(L(t.parentElement?.parentElement??t)).toLowerCase(),o=s=>l.split(" ").some((a,u,c)=>s.startsWith(c.slice(
u).join(" ")))&&i().includes(s);return this.options.tagWords.some(s=>Cl(s,l)>=0||o(s))}textTag(e,t,r,n){let l=ee(n),i=new $e(l.host?.nodeType===1?l.host:l,r,"te\
xt",null);i.text=e,i.node=n,i.box=t,i.textNodeIndex=1;for(let s=n.previousSibling;s;s=s.previousSibling)s.nodeType===3&&i.textNodeIndex++;let o=this.linesTagged.
get(n)??0;return this.linesTagged.set(n,o+1),i.stretch=i.textNodeIndex+o/(o+1),this.controls.push(i),i}noteLabel(e){let t=e;for(;t&&t.name!=="label";)t=t.parent;
let r=t?.element?.control;r&&this.labelled.add(r)}generated(e,t){let r=yi(e,t),n=r&&E(e.rect,this.clipOf(e));if(!r||!n||F(n))return;let{flow:l}=e;(r.apart||/^\s/.
test(r.text))&&(l.space||=" ");let i=t==="::after"?l.lastLine??fr(n):fr(n);this.write(V(r.text),{first:i,last:i,box:i},e,null),(r.apart||/\s$/.test(r.text))&&(l.
space=" ")}startListItem(e,t){let r=this.listNumbers.markerOf(e);this.marker=r?[`${r} `]:t}endListItem(){this.marker=[]}caption(e,t){let r=E(t.rect,this.clipOf(
t));!e||F(r)||!this.shows(t,r)||(t.flow.space||=" ",this.write(Lr(e,t.style.textTransform,!0),{first:r,last:r,box:r},t,null))}picture(e){let{element:t,rect:r}=e,
n=v(r)<=pr.widthPx&&g(r)<=pr.heightPx;if(e.control||!n||Math.min(v(r),g(r))<8)return;let l=I(m(t,"aria-label")??m(t,"alt")),i=E(r,this.clipOf(e));!l||l.length>pr.
characters||F(i)||e.style.visibility!=="visible"||(e.flow.space||=" ",this.write(/[\p{L}\p{N}]/u.test(l)?`(${l})`:l,{first:i,last:i,box:i},e,null),e.flow.space=
" ")}formula(e){let t=null,r=null,n=wi(e,(l,i)=>{this.characters+=l.length,Jn(this.characters);let o=this.meter.run(l,l.data,0,this.clipOf(i),i);return!o||!this.
shows(i,o.first)?"":(t=t?K(t,o.box):o.box,r??=l,I(o.text))});t&&n&&this.write(n,{first:t,last:t,box:t},e,r)}gauge(e){let t=E(e.rect,this.clipOf(e)),r=Bo(e.element),
n=e.role!==null&&/\d/.test(L(e.element)??"");!r||n||F(t)||e.style.visibility!=="visible"||(e.flow.space||=" ",this.write(`(${r})`,{first:t,last:t,box:t},e,null))}aside(e,t){
let r=t.flow.lastLine;r&&this.write(e,{first:r,last:r,box:r},t,null)}atom(e,t,r){let n=g(r)>Ph?fr(r):r,l=t.outOfFlow?n:r,i={parts:[e.place()],first:n,last:n,box:l,
rendered:t,atom:!0,space:""};e.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=!1,(!(e.inner.length>0&&t.flow!==t.parent?.flow)||!t.flow.
prepend(i.parts))&&t.flow.add(i)}};function fr(e){return g(e)>2*Sl?{...e,bottom:e.top+Sl}:e}var Ih=e=>e.name==="pre"||e.name==="code";function zh(e){return e.whiteSpace||=
e.style.whiteSpaceCollapse,e.whiteSpace!=="collapse"}var Ah=.03,Bh=3,yn=class{constructor(e,t){this.document=e,this.options=t,this.controls=[],this.phrases=[],this.
allRendered=[],this.positioned=[],this.frames=[],this.regions=[],this.layers=[],this.suspects=new Hu,this.tables=new Th,this.top=new pi(this.phrases),this.faces=
new Map;let[r,n,l,i]=t.window??[],o=t.window&&{left:r,top:n,right:l,bottom:i};this.clipping=new Mu(e,o,t),this.generating=Su(e,t.viewportOnly),this.onHover=t.onHover?
new wu(e):null,this.findFaces(e),this.scope=new Mc(e,t,o??this.clipping.viewport),this.flows=new hc(this.phrases,this.layers,t.viewportOnly),this.signs=new wh(this.
clipping,t.viewportOnly),this.writer=new jh(e,this.clipping,t,this.controls,this.signs.places,this.allRendered)}run(){let e=this.enter(Le(this.document),null);for(;e;){
if(e.nextChild===e.children.length){this.leave(e),e=e.parent;continue}let t=e.children[e.nextChild++],r=$(t);r===z?e=this.enter(t,e)??e:e.inScope&&(r===ae||r===
po)&&this.writer.text(t,e)}return this.top.close(),this.top.nodes[0]??null}enter(e,t){let r=w(e);if(So.has(r)||bo(e))return null;let n=getComputedStyle(e);if(r===
"br")return n.display!=="none"&&t?.flow.close(),null;let l=n.display;if(l==="none"||l==="")return this.noteHidden(e,t);if(t?.control?.lines?.blocks.has(e))return null;
let i=this.options.viewportOnly&&!t?.childrenGoUnmeasured?X(k(e)):null;if(t&&!this.scope.admits(e,i,t))return this.skip(e,r,t);let o=new bi(e,r,n,l,i,t,this.allRendered.
length);t?o.inheritFrom(t):o.flow=this.top,this.allRendered.push(o),(o.position!=="static"||Bt(o))&&this.positioned.push(o),o.opacity*=ui(n);let s=o.opacity<Ah,
a=s&&!he(r);return a||Nu(o)||Bu(o)?(a&&this.noteHidden(e,t),this.skip(e,r,t)):(this.onHover&&n.visibility==="hidden"&&t?.style.visibility==="visible"&&this.noteHidden(
e,t),this.classify(o),this.tables.enter(o),this.flows.open(o),o.inScope&&(this.openControl(o,s),this.writeOwnContent(o)),!$t.has(r)&&!o.isPlainIcon&&!hl(o)&&o.listChildren(),
this.options.viewportOnly&&o.children.length&&(o.childrenGoUnmeasured=this.holdsOnlyWhatShows(o,i)),o)}findFaces(e){for(let t of R(e,Fl)){let r=_r(t);r&&!this.faces.
has(r.box)&&this.faces.set(r.box,r).set(t,r)}}noteHidden(e,t){let r=t?.inScope?this.onHover?.buttonsOf(e,t):void 0,n=t&&r?.length?this.visiblePart(t,t.rect):null;
for(let l of t&&n?r??[]:[]){let i=new $e(l,t,"hover",t?.control??null);i.usable=!t?.inert&&!Mr(l),this.controls.push(i);let o=t?.flow.lastLine??n;this.writer.atom(
i,t,{...o,left:o.right-1})}return null}holdsOnlyWhatShows(e,t){return(t?this.scope.showsWhole(t):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.
ofBox(e)}skip(e,t,r){return r?.grid&&this.tables.skip(e,t,r),null}mayGenerateWords({name:e,element:t,inShadow:r}){return $t.has(e)||Nl.has(e)?!1:!this.generating||
r||this.generating.has(t)}classify(e){let{element:t,name:r}=e;e.inScope||=this.scope.startsAt(t);let n=S(t,_a);e.marked=n,e.role=n?Ze(t):null,e.ariaDisabled||=n&&
m(t,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.weak)&&Ga(e.style),e.shadowRoot=gr(r)?Z(t):null,e.inShadow||=e.shadowRoot!==null,e.shadowRoot&&this.
findFaces(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(e),e.heading||=e.role==="heading"||r.length===2&&/h[1-6]/.test(r),e.inert=n&&m(t,"inert")!==
null||e.inert&&r!=="dialog",e.inLabel||=r==="label"&&t.control!==null}openControl(e,t){let r=this.faces.size?this.faces.get(e.element):void 0;if(r&&r.field===e.
control?.element)return;let n=r?.box===e.element,l=n?r.kind==="editor"?"editor":"face":Ya(e);if(!l)return;let i=new $e(n?r.field:e.element,e,l,e.control);if(i.weak&&
!n&&!this.options.weakControls)return;l==="editor"&&(i.lines=ni(e.element)),l==="label"&&(i.subject=e.element.control),i.transparent=t,i.disabled=(e.ariaDisabled||
e.name!=="a")&&Mr(i.subject),i.usable=!i.disabled&&!e.inert,e.control=i,this.controls.push(i);let o=n?this.visiblePart(e,e.rect):null;o&&this.writer.atom(i,e,r?.
kind==="combobox"?{...o,right:o.left+1}:o)}writeOwnContent(e){let{name:t,element:r}=e;e.isListItem&&this.writer.startListItem(e,this.signs.bulletOf(e)),e.control&&
(t==="img"||t==="svg"||t==="canvas")&&e.control.addPicture(e.rect),Ta(e,this.options.pixels)&&this.openRegion(e),t==="input"?this.writer.caption(Lo(r),e):t==="i\
mg"?this.writeImage(e):t==="iframe"||t==="frame"?this.openFrame(e):$o.has(e.role??t)?this.writer.gauge(e):hl(e)?this.writer.formula(e):t==="rt"?this.writer.aside(
"(",e):e.role==="img"?this.writer.picture(e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.writer.picture(e);for(let[t,r]of Kl(e.element,e.
rect)){let n=new $e(t,e,"area",null);n.box=r,n.usable=!e.inert,this.visiblePart(e,r)&&(this.controls.push(n),this.writer.atom(n,e,r),e.flow.close())}}openFrame(e){
this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...Or(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(this.frames.length),this.frames.push(e))}openRegion(e){
this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...Or(e,"area",[]),region:this.regions.length}),this.regions.push(e))}visiblePart(e,t){let r=this.clipping.ofBox(
e),n=E(t,this.options.viewportOnly?r.shown:r.reach);return Math.min(v(n),g(n))>=Bh&&e.style.visibility==="visible"?n:null}leave(e){let{parent:t,control:r}=e;e.generates&&
this.writer.generated(e,"::after"),e.isListItem&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&this.writer.aside(")",e),this.signs.leave(e),t&&(t.hasWords||=
e.hasWords),r?.rendered===e?this.closeControl(r,e):r&&!r.placed&&F(r.box)&&!F(e.rect)&&(r.content=r.content?K(r.content,e.rect):e.rect),e.inScope&&!e.shadowRoot&&
gr(e.name)&&this.suspects.consider(e);let n=t?.flow??this.top;e.flow!==n&&this.flows.close(e,n),t&&(!e.outOfFlow||!t.lastChild)&&(t.lastChild=e)}closeControl(e,t){
let{outer:r}=e;if(F(e.box)&&e.content&&(e.box=e.content),!xa(e,this.clipping.viewport))e.drop();else if(!e.placed){let n=this.visiblePart(t,e.box);n&&!Co(n,e.box)&&
this.writer.atom(e,t,n)}if(r)if(e.placed)r.inner.push(e);else{for(let n of e.inner)r.inner.push(n);r.text+=e.text}}};var Dh=300;function Hh(e,t,r,n){let{element:l,subject:i}=e,o=Vh(e,t,r,n);return o!==null?{name:o.slice(0,Dh)}:/checkbox|radio/.test(Ae(i))&&he(w(i))?{name:"",unnamed:i===
l?void 0:{}}:{name:"",unnamed:{hint:Jt(l),purpose:fn(l),markup:mn(l)}}}function Vh({subject:e,element:t,reason:r},n,l,i){return l.given(e)||(r==="cross"&&!n?"re\
move":r==="cursor"&&!n&&getComputedStyle(t).cursor.endsWith("resize")?"resize":w(e)==="canvas"?I(m(e,"title"))||"canvas":r==="editor"?"editor":r==="editable"?I(
m(e,"title")):/\p{L}/u.test(n)?n:n?I(m(e,"title"))||n:he(w(e))?I(m(e,"alt")??m(e,"title"))||(i&&!/button|checkbox|radio/.test(Ae(e))?"":Gt(t)||null):l.implied(t)||
Gt(t)||null)}var Uh=200,_h={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"},Ni=new Set(["checked","selected",
"pressed","current"]);function qh(e,t,r){let{subject:n,element:l,reason:i}=e,o=V(e.text),s=Gh(l,ze(l));if(i==="text")return{symbol:"",role:"text",name:o,text:o,
html:s,reason:i,state:r,textNodeIndex:e.textNodeIndex};let a=Ae(n),u=a==="generic"&&!e.inner.length?en(l):null,c=u?.role??(i==="face"&&a!=="slider"?"combobox":a),
h=Ur(n);u?.isOn&&h.push("checked");let f=h.some(x=>Ni.has(x));for(let x of r??[])f&&Ni.has(x)||h.push(x);e.disabled&&h.push("disabled"),i==="hover"&&h.push("on \
hover");let p=i==="editable"?void 0:e.lines?.text??Be(n),d=Yh(n),b=c==="combobox"&&h.includes("readonly");b&&h.splice(h.indexOf("readonly"),1);let y=oe(n)&&!b?"\
#":c==="link"?"@":"$";return y==="#"&&J(n).activeElement===n&&h.push("focused"),{symbol:y,role:c,...u&&!o?{name:t.given(n)}:Hh(e,o,t,!!(p||d)||e.followsText||i===
"face"),text:o,labelled:e.labelled||void 0,value:p&&ye(p),placeholder:d,state:h.length?h:void 0,href:Zt(n),options:Vr(n)?.map(ye),range:c==="slider"?Dr(n):void 0,
html:s,reason:i,undrawnLines:e.lines?.undrawn||void 0}}function Yh(e){if(!oe(e))return;let t=w(e)==="input"?_h[e.type]:void 0,r=["placeholder","aria-placeholder",
"data-placeholder"].map(n=>m(e,n));return t??(I(r.find(Boolean))||void 0)}function Zt(e){let t=w(e),r=t==="a"||t==="area"?ie(e):null;if(r===null)return;let{href:n}=e;
return typeof n=="string"?n:URL.canParse(r,e.baseURI)?new URL(r,e.baseURI).href:r}function Gh(e,t){let r=et(e)||he(w(e))&&!!Qe(e),n=`<${w(e)}`;for(let l of t){if(r&&
!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.test(l))continue;let i=(m(e,l)??"").slice(0,Uh);n+=` ${l}="${/[&"]/.test(i)?i.replaceAll("&","&amp\
;").replaceAll('"',"&quot;"):i}"`}return`${n}>`}var Jh=Number.MAX_SAFE_INTEGER,Ei=[-.5,0];function Xh(e,t){let r=(i,o)=>[...i,[o,t.order]],n=t.position==="stati\
c"&&!Bt(t)?Number.NaN:Number.parseInt(t.style.zIndex,10),l;return Yt(t)?l=r([],Jh):Number.isNaN(n)?(t.pinned===t||t.style.transform!=="none")&&(l=r(e.contexts,0)):
l=r(e.contexts,n),l?{contexts:l,layers:l}:t.position==="static"?e:{contexts:e.contexts,layers:r(e.contexts,0)}}function Ri(e){if(e.stacking)return e.stacking.layers;
let t=[],r=e;for(;r.parent&&!r.stacking;r=r.parent)t.push(r);let n=r.stacking??{contexts:[],layers:[]};for(let l of t.reverse())n=Xh(n,l),l.stacking=n;return n.
layers}function $n(e,t){let r=Ri(e),n=Ri(t);for(let l=0;l<Math.max(r.length,n.length);l++){let i=r[l]??Ei,o=n[l]??Ei;if(i[0]!==o[0])return i[0]>o[0];if(i[1]!==o[1])
return i[1]>o[1]}return e.order>t.order}var Kh=300,Qh=8,Zh=.2,ed=class{constructor(e,t,r){this.allRendered=e,this.clipping=r,this.opaqueParts=new Map,this.level=
td(r.viewport,t),this.onScreen=this.level.filter(n=>U(n.rect,r.viewport)),this.sunken=this.onScreen.filter(n=>n.style.zIndex.startsWith("-"))}mayHide(e,t){let r=n=>Y(
n.rect,t)&&!e.within(n)&&$n(n,e)&&(this.opaquePartsOf(n).some(l=>Y(l,t))||rd(n,e,t));return this.isSunken(e)||this.onScreen.some(r)}mayTakePointer(e,t){this.solidParts??=
this.findSolidParts();let r=({cover:n,extent:l})=>U(l,t)&&!e.within(n)&&!n.within(e)&&(ge(l,ce(t))||H(E(l,t))>Zh*H(t))&&$n(n,e);return this.isSunken(e)||this.solidParts.
some(r)}isSunken(e){return this.sunken.length>0&&this.sunken.some(t=>e.within(t))}opaquePartsOf(e){return A(this.opaqueParts,e,()=>this.outermost(e,Bi)??[e.rect])}findSolidParts(){
return this.level.flatMap(e=>{let{shown:t}=this.clipping.ofBox(e),r=kn(e)?[e.rect]:this.outermost(e,kn)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||
kn(e))&&nd(e,r),r.map(n=>({cover:e,extent:E(n,t)}))})}outermost(e,t){if(!e.inScope)return null;let r=[],n;for(let l=e.order;this.allRendered[l]?.within(e);l++){
let i=this.allRendered[l];if(l-e.order===Kh)return null;n&&i.within(n)&&!i.outOfFlow||!t(i)||(n=i,r.push(i.rect))}return r}};function td(e,t){let r;return t.filter(
n=>{let l=!!r&&n.within(r);if(l&&n.position==="relative")return!1;let{top:i,bottom:o}=n.rect;return(!l||i<e.bottom)&&(r=i>e.bottom+300?n:void 0),i<e.bottom&&o>=
0})}var Bi=e=>T(e.style.backgroundColor)[3]>0&&st(e.element);function rd(e,t,r){for(let n=e.parent;n&&!t.within(n);n=n.parent)if(Bi(n)&&Y(n.rect,r))return!0;return!1}
var kn=e=>it(e.style)&&H(e.rect)>0;function nd({element:e},t){let r=te(e);for(let n=0;r&&n<Qh;r=ue(r),n++)it(getComputedStyle(r))&&t.push(X(k(r)))}var ld=class{constructor(e,t){
this.covers=e,this.samples=new Map,this.controlCounts=new Map,this.isSampling=t.length>12;for(let{rendered:r}of this.isSampling?t:[])for(let n=Xt(r);n;n=Xt(n))this.
controlCounts.set(n,(this.controlCounts.get(n)??0)+1)}passes(e,t){let{rendered:r,box:n}=e;if(!this.isSampling||r.outOfFlow||r.style.pointerEvents==="none"||this.
covers.mayTakePointer(r,n))return t();let l=Xt(r);for(;l&&this.controlCounts.get(l)===1&&!id(l);)l=Xt(l);let i=this.samples.get(l)??{skipped:[],sinceLastTest:7,
hasFailed:!1};if(this.samples.set(l,i),!i.hasFailed&&i.sinceLastTest++<7)return i.skipped.push(e)>0;i.sinceLastTest=0;let o=t();return i.hasFailed||=!o,o}finish(e){
this.isSampling=!1;for(let{skipped:t,sinceLastTest:r,hasFailed:n}of this.samples.values()){let l=r?t.at(-1):void 0;if(n||l&&!e(l))for(let i of t)i.usable=e(i)}}};
function id({element:e}){let t=r=>r.content!=="none"&&/absolute|fixed/.test(r.position);return t(getComputedStyle(e,"::after"))||t(getComputedStyle(e,"::before"))}
function Xt(e){let t=e.parent;for(;t&&t.position==="static";)t=t.parent;return t}var Ti=.95,od=4,sd=class{constructor(e,t,r,n){this.modal=!1,this.pinned=new Map,
this.clipping=n;for(let i of t)i.pinned===i&&this.pinned.set(i.element,i);this.covers=new ed(e,t,n);let l=r.filter(i=>U(i.box,n.viewport));this.sampling=new ld(
this.covers,l),this.dialog=ud(this.covers.onScreen),this.backdrops=this.covers.onScreen.filter(i=>this.isBackdrop(i)),this.opaqueBackdrops=this.backdrops.filter(
i=>st(i.element))}isBackdrop(e){if(!e.outOfFlow||H(e.rect)<Ti*H(this.clipping.viewport))return!1;let t=E(e.rect,this.clipping.ofBox(e).shown);return H(t)<Ti*H(this.
clipping.viewport)?!1:it(e.style)}barrierOf(e,t){if(this.dialog&&!e.within(this.dialog))return this.dialog;if(this.backdrops.length)return this.backdrops.find(r=>Wi(
r,e,t))}reaches(e){let{rendered:t,box:r,content:n}=e,{shown:l}=this.clipping.ofBox(t),i=this.barrierOf(t,r),o="uncoverable",s=Y(l,r);if(!s&&!i&&t.style.pointerEvents!==
"none")return!0;if(U(r,l)||n&&U(n,l)){let a=()=>(o=this.tried(e,l,!!i),o==="hit");if(!i&&!this.dialog&&e.reason!=="area"&&s?this.sampling.passes(e,a):a())return!0}
return i&&(this.modal=!0),!i&&o==="uncoverable"&&t.style.pointerEvents!=="none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({element:e,rendered:t,box:r,
content:n},l,i){let o=t.level==="inline"&&e===t.element?ad(e):[r];n&&o.push(n);let s=!1,a=!1;for(let u of o){let c=E(u,l);if(!(v(c)<2||g(c)<2)){s=!0;for(let h of zr(
c)){let f=lt(e,h);if(un(f,e))return"hit";if(a||=this.scrollingUncovers(t,h,f),i)break}}}return a||!s?"uncoverable":"covered"}scrollingUncovers(e,[,t],r){let n;for(let a=r;a&&
!n;a=C(a))n=this.pinned.get(a);if(!n||e.within(n))return!1;let{shown:l,reach:i}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&Y(l,e.pinned.rect))return!1;
let o=n.rect.top>l.top&&i.bottom-l.bottom>t-n.rect.top,s=n.rect.bottom<l.bottom&&l.top-i.top>n.rect.bottom-t;return o||s}hides(e,t,r,n){if(this.opaqueBackdrops.
length&&this.opaqueBackdrops.some(o=>Wi(o,e,t)))return!0;if(this.modal&&!n||!U(t,this.clipping.viewport)||!this.covers.mayHide(e,t)||e.style.pointerEvents==="no\
ne")return!1;let l=ce(r),i=ge(this.clipping.ofContent(e).shown,l)?lt(e.element,l):null;for(let o=i;o&&!Me(e.element,o);o=C(o))if(st(o)&&Y(k(o),t))return!this.scrollingUncovers(
e,l,i);return!1}};function Wi(e,t,r){return(e.position==="fixed"||ge(e.rect,ce(r)))&&!t.within(e)&&!e.within(t)&&$n(e,t)}function ad(e){let t=Wt(e),r=Math.min(t.
length,od);return Array.from({length:r},(n,l)=>X(t[l]))}function ud(e){let t=e.filter(n=>n.name==="dialog"&&S(n.element,":modal")),r=({element:n,rect:l})=>Me(lt(
n,ce(l)),n);return t.findLast(r)??t.at(-1)}var Fi={least:3,most:36},Mn={least:8,most:48},Di=48,cd=4;function Hi({rendered:e},t){let r=e;for(let n=0;r&&n<=cd;n++,
r=r.parent)if(t(r))return r;return null}function Vi(e,t){let r=[],n=({pseudo:l,figure:i})=>`${l} ${i.fill??i.stroke} ${i.opacity}`;for(let l of e){let i=[v(l.box),
g(l.box)];if(Math.min(...i)<Fi.least||Math.max(...i)>Fi.most)continue;let o=r.find(([s])=>s?.source===l.source&&n(s)===n(l));o?o.push(l):r.push([l])}return r.flatMap(
l=>t.of(l)??[])}var hd=({name:e,role:t})=>e==="th"||t==="columnheader",dd=e=>e.childElementCount>1&&!Q(e,":scope > th:only-of-type");function pd(e,t){let r=new Map,
n=new Set;return e.forEach((l,i)=>{let o=l.text&&l.reason!=="text"?Hi(l,hd):null;if(!o?.parent||n.has(o)||!dd(o.parent.element))return;n.add(o);let s=Vi(ve(o.element),
t);r.set(o.parent,[...r.get(o.parent)??[],{control:i,arrows:s}])}),[...r.values()].filter(l=>l.some(({arrows:i})=>i.length))}function fd(e,t){let r=e.flatMap((s,a)=>{
let u=s.reason==="text"?null:s.content;return u&&s.text&&m(s.element,"aria-expanded")===null?[{control:s,index:a,words:u}]:[]}),n=({control:s,words:a})=>Vi(bd(s,
a),t),l=[],i=[];r.forEach((s,a)=>{let u=gd(s.control),c=!!u||s.control.rendered.role==="treeitem",h=u?k(u).height>4&&le(u,{visibilityProperty:!0}):md(r[a+1]?.words,
s.words),f=c||h?n(s):null;f?f.length&&l.push({control:s.index,arrows:f,showsChildren:h,kind:c?"":Pi(s.control)}):i.push(s)});let o=new Set(l.map(({kind:s})=>s).
filter(Boolean));for(let s of o.size?i:[]){let a=Pi(s.control);o.has(a)&&l.push({control:s.index,arrows:n(s),showsChildren:!1,kind:a})}return l}function md(e,t){
if(!e||g(t)>Di||Math.abs(g(e)-g(t))>4)return!1;let[r,n]=[e.left-t.left,e.top-t.bottom];return r>=Mn.least&&r<=Mn.most&&n>-4&&n<1.5*g(t)}var Pi=({rendered:e,element:t})=>`${e.
name} ${m(t,"class")?.split(" ")[0]}`;function gd(e){let t=Hi(e,({name:r})=>r==="li")?.element.lastElementChild;return t&&S(t,"ul,ol,[role=group]")&&!t.contains(
e.element)?t:null}function bd({element:e,rendered:t},r){let n={...r,bottom:Math.min(r.bottom,r.top+Di/2)},l=({box:s})=>_(s,n)&&s.left+s.right<2*r.left&&s.right>
r.left-1.5*Mn.most,i=ve(e).filter(l),o=i.length||!t.parent||t.parent.element.childElementCount>5?null:t.parent.element;return o?ve(o).filter(l):i}function wd({data:e,
width:t},r){let n=[],[l,i]=[t,0];for(let x=0;x<e.length/4;x++)e[4*x+3]<12||(n.push(x),l=Math.min(l,x%t),i=Math.max(i,x%t+1));if(!n.length)return null;let[o=0,s=0]=[
n[0],n.at(-1)].map(x=>Math.floor(x/t)),a=(i-l)*(s+1-o),u=(x,M)=>e[4*x+M],c=(x,[M=0,O=0,D=0])=>Math.max(Math.abs(u(x,0)-M),Math.abs(u(x,1)-O),Math.abs(u(x,2)-D)),
h=n.length>.7*a?xd(e,n):null,f=(h?n.filter(x=>u(x,3)*c(x,h)>16320):[]).length>.02*a?h:null,p=new Float32Array(e.length/4),d=[0,0],b=0;for(let x of n){let[M,O,D,
q]=[u(x,0),u(x,1),u(x,2),u(x,3)];p[x]=f?q*Math.min(c(x,f),128):q,b=Math.max(b,p[x]);let j=Math.max(M,O,D)-Math.min(M,O,D),W=q*(c(x,r)+2*j)/255/a,ke=Math.sign(2*
(x%t)+1-l-i);d[0]+=W*(1-ke)/2,d[1]+=W*(1+ke)/2}let y="";for(let x=o;x<=s;x++,y+=" ")for(let M=l;M<i;M++)y+="0123456789abcdef"[Math.round(15*p[x*t+M]/b)];return{
rows:y,weights:[Math.round(d[0]),Math.round(d[1])]}}function xd(e,t){let r=new Uint16Array(512),[n,l]=[0,0];for(let i of t){let o=a=>e[4*i+a]>>5,s=++r[o(0)<<6|o(
1)<<3|o(2)];s>l&&o(3)>3&&([n,l]=[i,s])}return e.subarray(4*n,4*n+3)}var Te=40,yd=200,vd=class{constructor(e){this.document=e,this.wire=[],this.indexes=new Map,this.
papers=new Map,this.pen=null}of(e,t){let[r]=e;if(!r||e.every(kd))return;let n=t??e.map(s=>s.box).reduce(K),l=this.paperUnder(r.source),i=JSON.stringify([l,Ui(n,
n),e.map(s=>Sd(s,n))]),o=A(this.indexes,i,()=>{let s=this.indexes.size<yd?this.pixelsOf(e,n,Te,Te):null,a=s&&wd(s,l);return a?this.wire.push(a)-1:-1});return o<
0?void 0:o}inkedPart(e,t){let r=5*Te,n=this.pixelsOf(e,t,r,Te)?.data??[],[l,i]=[r,-1];for(let s=0;s<n.length/4;s++)n[4*s+3]<24||([l,i]=[Math.min(l,s%r),Math.max(
i,s%r)]);let o=Math.max(v(t)/r,g(t)/Te);return i<0?null:{...t,left:t.left+l*o,right:t.left+(i+1)*o}}pixelsOf(e,t,r,n){let{OffscreenCanvas:l}=be(this.document);this.
pen??=new l(5*Te,Te).getContext("2d",{willReadFrequently:!0});let{pen:i}=this,o=Math.min(r/v(t),n/g(t));if(!i||!(o>0&&o<Number.POSITIVE_INFINITY))return null;try{
i.reset(),i.setTransform(o,0,0,o,-t.left*o,-t.top*o);for(let s of e)$d(i,s,t);return i.getImageData(0,0,r,n)}catch{return this.pen=null,null}}paperUnder(e){let t=C(
e)??e;return A(this.papers,t,()=>{for(let r=t;r;r=C(r)){let n=T(getComputedStyle(r).backgroundColor);if(n[3]>.5)return n}return[255,255,255,1]})}},kd=({figure:e})=>e.
kind==="image"?!e.image:!e.data,Ui=({left:e,top:t,right:r,bottom:n},l)=>[e-l.left,t-l.top,r-l.left,n-l.top].map(Math.round);function Sd({figure:e,clip:t,matrix:{
a:r,b:n,c:l,d:i,e:o,f:s}},a){let u=[r,n,l,i].map(c=>c.toPrecision(2));return[e,u,Math.round(o-a.left),Math.round(s-a.top),t&&Ui(E(t,a),a)]}function $d(e,{figure:t,
matrix:r,box:n,clip:l},i){let{kind:o,data:s,fill:a,stroke:u,image:c,place:h}=t,f=d=>{if(typeof d=="string")return d;let b=e.createLinearGradient(n.left,0,n.right,
0);for(let[y,x]of d)b.addColorStop(Math.min(1,Math.max(0,y)),x);return b},p=l?E(l,i):i;if(e.save(),e.beginPath(),e.rect(p.left,p.top,Math.max(0,v(p)),Math.max(0,
g(p))),e.clip(),e.globalAlpha=t.opacity,a&&(e.fillStyle=f(a)),(o==="glyph"||o==="image")&&e.transform(r.a,r.b,r.c,r.d,r.e,r.f),o==="glyph")Object.assign(e,{font:t.
font,letterSpacing:t.spacing,textBaseline:"middle"}),e.fillText(s,0,0);else if(c&&h)e.drawImage(c,...h),e.globalCompositeOperation="source-atop",a&&e.fillRect(...h);else if(o!==
"image"){let d=new Path2D;d.addPath(new Path2D(s),r),a&&e.fill(d,t.rule);let b=(t.lineWidth??0)*Math.hypot(r.a,r.b);u&&b&&(Object.assign(e,{strokeStyle:f(u),lineWidth:b,
lineCap:"round",lineJoin:"round"}),e.stroke(d))}e.restore()}var Md=e=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(Ae(e));function Cd(e,t,r,n){
let l=new vd(e);return n.forEach(({unnamed:i},o)=>{let{element:s}=r[o];if(!i||Md(s))return;let a=ve(s);Object.assign(i,at(a,l)),i.markup!==void 0&&(i.markup+=` ${ut(
a)}`)}),{signs:t.wire(l),headers:pd(r,l),treeNodes:fd(r,l),drawings:l.wire}}var Od=4e3;function Ld(e,t,r){for(let n of e)!n.placed||n.text||n.pictured||(n.transparent&&
n.rendered.name==="select"?Ed(n,t):n.usable&&n.rendered.outOfFlow&&Nd(n)&&Rd(n,t,r))}var Nd=({rendered:e,box:t,inner:r})=>(e.name==="a"||e.name==="button")&&!r.
length&&H(t)>=Od;function Ed(e,t){let r=Be(e.subject)?.toLowerCase();for(let{box:n,parts:l}of r?t:[]){let i=U(n,e.box)?l.findIndex(o=>typeof o=="string"&&o.toLowerCase()===
r):-1;i>=0&&(l[i]="")}}function Rd(e,t,r){let n=(r.given(e.element)||r.implied(e.element)).toLowerCase(),l=({parts:a})=>a.filter(u=>typeof u=="string").join(""),
i=t.filter(({box:a,parts:u,hidden:c,rendered:h})=>!c&&Y(e.box,a,4)&&h.pinned===e.rendered.pinned&&u.every(f=>typeof f!="object"||!f.control)),o=a=>n.includes(l(
a).toLowerCase()),s=i.findLast(a=>l(a).toLowerCase()===n)??i.find(a=>a.heading&&a.holder?.level==="block"&&(n?o(a):e.rendered.name==="a"));!s||t.some(a=>a!==s&&
Td(s,a))||(e.drop(),e.text=l(s),s.parts.unshift(e.place()))}var Td=(e,t)=>t.parts!==e.parts&&Y(t.box,e.box)&&e.parts.every(r=>t.parts.includes(r)),Wd=class{constructor(e){
this.placement=e,this.controls=[],this.untaggedLinks=[]}node(e,t){return e.kind==="phrase"?this.phrase(e,t):this.group(e,t)}group(e,t){let{kind:r,rendered:n,frame:l,
region:i,unread:o,undrawn:s}=e,a=[];for(let p=0;p<e.children.length;p++){let d=this.node(e.children[p],t);d&&a.push(d)}let u=l!==void 0||i!==void 0;if(!a.length&&
!(u&&t(n,n.rect)))return null;let c=(e.item?xe.item:0)|(e.landmark?xe.landmark:0)|(n.style.direction==="rtl"?xe.rtl:0),h=r==="area"||r==="row"?B(this.placement,
e.box??n.rect):0,f=[r,c,h,B(this.placement,e.holder.rect),a];return(u||o||s)&&f.push({frame:l,region:i,unread:o,undrawn:s}),f}phrase(e,t){let{box:r,first:n,holder:l}=e;
if(!t(e.rendered,r))return null;Pd(e,this.untaggedLinks);let i=this.parts(e);if(!i.some(Fd))return null;let o=(e.wrapped?xe.wrapped:0)|(e.heading?xe.heading:0)|
(e.item?xe.item:0)|(e.undrawn?xe.undrawn:0);return[n.bottom<r.bottom-12?B(this.placement,n)[3]:0,o,B(this.placement,r),l?B(this.placement,l.rect):0,i]}parts({parts:e,
hidden:t}){let r=[],n=!1;for(let l=0;l<e.length;l++){let i=_i(e[l]),o=r.length?r[r.length-1]:void 0;if(typeof i=="object"){if(i.cell!==void 0)continue;let{control:s}=i;
n=!s||t&&!s.usable,s&&!n&&r.push(this.controls.push(s)-1)}else{if(t||i==="")continue;if(i===-1)o===-1?r.pop():r.push(i);else{let s=n&&(o===void 0||String(o).endsWith(
" "))?i.trimStart():i;n=!1,typeof o=="string"?r[r.length-1]=o+s:s&&r.push(s)}}}return r}},_i=e=>typeof e=="object"&&e.sign!==void 0?Ke+e.sign+It:e,Fd=e=>typeof e==
"string"?e.trim()!=="":e!==-1;function Pd({parts:e,rendered:t,hidden:r},n){if(r)return;let{cell:l}=t;l?.write(" ");for(let i=0;i<e.length;i++){let o=_i(e[i]);if(typeof o==
"string")l?.write(o);else{if(typeof o!="object")continue;o.cell!==void 0?(l=o.cell,l?.write(" ")):o.href?(n.push(o.href),l?.link(o.href)):l&&o.control&&(l.write(
jd(o.control)),o.control.reason!=="text"&&l.link(Zt(o.control.subject)))}}}function jd({reason:e,subject:t,text:r}){let n=e==="text"||e==="editable"||r?"":Be(t);
return n?` ${ye(n)} `:""}var Id=["Top","Right","Bottom","Left"],zd=6,qi=30,Ad=90,Bd=600,er=e=>T(e)[3]>.02,ji=([e,t,r])=>.3*e+.59*t+.11*r;function Ii(e){let[t,r,
n]=T(e);return t-r>80&&t-n>80}function Dd(e){let[t,r,n]=T(e);return n-t>=8&&n>=r&&er(e)}function pe({chain:e,label:t,control:r}){let n=[],[l,i]=["",""];for(let{
style:u,element:c}of e){er(u.backgroundColor)&&(l=u.backgroundColor),u.backgroundImage.includes("gradient")&&(l||=u.color),n.push(...Hd(u),...Vd(c)),u.textDecorationLine.
includes("underline")&&n.push("underline"),/ 0px 0px inset/.test(u.boxShadow)&&n.push("inset"),i+=u.boxShadow+u.outlineStyle;for(let h of["::before","::after"]){
let f=getComputedStyle(c,h);f.content==="none"||f.display==="none"||(i+=`${h}${f.backgroundColor}${f.opacity}`,Yi(f,...Ud(f))&&n.push(`${h} ${f.backgroundColor}`))}}
let{style:o}=t,s=(r?.rendered??t).style,a=`${o.fontSize} ${s.paddingTop} ${s.paddingRight}`;return{fill:l,ink:o.color,opacity:t.opacity,weight:Number(o.fontWeight),
lines:n,rest:i,size:a}}function Hd(e){return e.borderWidth==="0px"?[]:Id.flatMap(t=>{let[r,n]=[Number.parseFloat(e[`border${t}Width`]),e[`border${t}Color`]];return(r>
1.5||r>0&&nt(T(n))>qi)&&er(n)?[`${t} ${n}`]:[]})}function Vd(e){let t=[];for(let r=te(e),n=0;r&&n<4;r=ue(r),n++){if(te(r)||L(r))continue;let{width:l,height:i}=k(
r),o=getComputedStyle(r);Yi(o,l,i)&&t.push(`strip ${o.backgroundColor}`)}return t}function Ud({width:e,height:t,transform:r}){let{a:n,d:l}=new DOMMatrixReadOnly(
r);return[Number.parseFloat(e)*n,Number.parseFloat(t)*l]}function Yi(e,t,r){let[n,l]=[Math.min(t,r),Math.max(t,r)];return n>1.5&&n<=zd&&l>=12?er(e.backgroundColor)&&
Number(e.opacity)>.5&&e.visibility==="visible":!1}function Gi(e,t){let r=({fill:n,ink:l,opacity:i,weight:o,lines:s,rest:a})=>[n,l,i,o,s,a].join();return r(e)===
r(t)}function Cn(e,t){let r=e.lines.filter(l=>!t.lines.includes(l)).length,n=Math.abs(ji(T(e.ink))-ji(T(t.ink)))>Ad||T(e.fill||"transparent")[3]>.8&&nt(T(e.fill))>
3*qi;return{bar:r>0&&r<3,outline:r>=3,fill:e.fill&&e.fill!==t.fill?n?"solid":"tint":null,bold:e.weight>=t.weight+100&&e.weight>=500}}var _d=7,qd=4,Yd=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,
Gd=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,Jd=class Ji{constructor(t,r,n){this.root=t,this.label=r,this.all=n,this.chain=[];for(let l=r;l&&l!==t.parent;l=l.parent)
this.chain.unshift(l)}get control(){let{control:t}=this.label;return t?.placed&&t.rendered.order>=this.root.order?t:null}get marks(){return this.knownMarks??=this.
chain.map(Xd).join(" ").replace(Gd,""),this.knownMarks}get eachMark(){return this.knownList??=this.marks.split(/\s+/).filter(Boolean),this.knownList}byLastText(){
return new Ji(this.root,this.texts().at(-1)??this.label,this.all)}texts(){let t=[];for(let r=this.root.order;t.length<qd&&this.all[r]?.within(this.root);r++)this.
all[r]?.textCount&&t.push(this.all[r]);return t}};function Xi(e){return _e(e,t=>t.marks)}function Xd({element:e,name:t}){let r=`<${t}>`;for(let n of ze(e)){if(Yd.
test(n))continue;let l=m(e,n)??"";n==="class"?r+=` ${l}`:n==="style"?r+=` style:${l.replaceAll(" ","")}`:r+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.
test(l)?` ${n}=${l}`:` ${n}`}return r}function Kd(e){let t=new Array(e.length),r=n=>{for(let l=n;l&&!t[l.order];l=l.parent)t[l.order]=n};for(let n of e)n.textCount&&
r(n);for(let n of e)n.control?.rendered===n&&n.control.placed&&r(n);return t}function Qd(e,t){let r=new Map;for(let l of e){if(!l.parent||!t[l.order])continue;let i=r.
get(l.parent);i?i.push(l):r.set(l.parent,[l])}let n=[];for(let[l,i]of r){if(i.length<2||i.length===2&&!i.every(s=>t[s.order]?.control)||l.name==="p"||!i.some((s,a)=>s.
name===i[a+1]?.name||s.name===i[a+2]?.name))continue;let o=i.map(s=>new Jd(s,t[s.order],e)).filter(s=>s.chain.length<=_d);o.length>1&&n.push(o)}return n}var Zd=3,
ep=120;function tp(e){let t=e.at(-1)?.root.name,r=e.filter(({root:u,label:c})=>u.name===t&&!c.heading&&c.name!=="th"),n=Xi(r),[l,i]=r;if(r.length<Zd||n.length<2||
n.length>4||n.length===r.length)return[];if(_(l.root.rect,i.root.rect)||r.some(({root:u})=>g(u.rect)>ep))return[];let o=n.map(u=>u[0].texts()),s=o[0]?.length??0,
a=r.some(u=>/unread|unseen/i.test(u.marks));if(o.some(u=>u.length!==s)||s<2&&!a)return[];for(let u=0;u<s;u++){let c=o.map(p=>p[u]),h=c.map(p=>Number(p.style.fontWeight)>=
Bd);if(!h.includes(!0)||!h.includes(!1))continue;let{fontSize:f}=c[0].style;return c.every(p=>p.style.fontSize===f&&rp(p))?new Set(c.map(np)).size>1?[]:n.flatMap(
(p,d)=>h[d]?p.flatMap(b=>b.texts()[u]??[]):[]):[]}return[]}var rp=({element:e,parent:t})=>!t?.textCount&&/\p{L}.*\p{L}/u.test(L(e)??"");function np(e){let t=[];
for(let r=e;r&&t.length<3;r=r.parent)r.name!=="b"&&r.name!=="strong"&&t.push(r.name);return t.join()}var zi=120,lp=4,ip=8,op=/aria-(current|selected|checked|pressed)/,
sp=/aria-current=(?!false)|aria-selected=true/,Kt=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
ap=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,up=/hover|focus|highlight|odd|even|stripe/i,
Ai=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;function cp(e){let t=e[0];if(e.every(n=>n.marks===t.marks))return[];if(e.some(n=>op.test(n.marks)))
return hp(e);let r=e.filter(Ki);return r.length<2?[]:(fp(r)??gp(r)??xp(r)??kp(r)??[]).filter(n=>!bp(n)).map(n=>[n,dp(n)?"selected":"current"])}function hp(e){return e.
filter(t=>sp.test(t.marks)&&Ki(t)).map(t=>[t,t.marks.includes("aria-selected=true")?"selected":"current"])}function Ki({root:e,control:t,label:r}){return r.name===
"input"||r.name==="textarea"||r.name==="select"?!1:g(e.rect)<=zi?!0:e.name==="li"&&!!t&&g(t.rendered.rect)<=zi&&!!Q(e.element,"ul,ol")}var de=({root:e})=>e.name===
"tr"&&e.element.childElementCount>1||e.role==="row";function dp(e){return de(e)||e.chain.some(({role:t})=>t==="tab"||t==="option"||t==="treeitem")?!0:e.control?.
rendered.name!=="a"&&!ht(e)&&eo(e).some(t=>/selected|chosen/i.test(t))}var Qt=({chain:e})=>e.map(t=>t.name).join();function pp(e,t){if(t.control&&!e.control&&e.
chain.length<=t.chain.length)return e.root.name===t.root.name||e.chain.length===1;if(!e.label.textCount&&Math.abs(g(e.root.rect)-g(t.root.rect))>g(t.root.rect)/
2)return!1;let r=e.eachMark.filter(o=>!Kt.test(o)),n=r.filter(o=>t.eachMark.includes(o)).length,l=e.root.name===t.root.name&&Math.abs(e.chain.length-t.chain.length)<=
1,i=Math.max(r.length,t.eachMark.length)-n;return l&&e.control?.rendered.name===t.control?.rendered.name&&(i<=n||(e.chain.length<=2||e.root.name==="li")&&!!e.control)}
function Qi(e,t){let r=pe(e);return t.length>0&&[t[0],t.at(-1)].some(n=>!Gi(r,pe(n)))}function Zi(e,{label:t}){let r=l=>l.toLowerCase().replace(/\P{L}/gu,""),n=r(
L(t.element)??"");return n.length>3&&r(e).includes(n)&&!Kt.test(`-${n}-`)}function fp(e){let t=Ie(G(e[0].root.element)),r=({control:s})=>{let a=s?.rendered.name===
"a"?s.element:null;return!!a&&(a.href===t||a.href===t.split("#")[0])&&!/^#?$/.test(ie(a)??"")},[n,l]=e.filter(r);if(!n?.label.textCount||l)return null;let{fontSize:i}=n.
label.style,o=e.filter(s=>s!==n&&Qt(s)===Qt(n));return o.length>1&&o[0]?.label.style.fontSize===i&&Qi(n,o)?[n]:null}function eo(e){return Kt.test(e.marks)?e.eachMark.
filter(t=>Kt.test(t)&&!ap.test(t)&&!Zi(t,e)&&mp(t,e)):[]}function mp(e,{root:t}){let r=`.${CSS.escape(e)}`;return S(t.element,r)||!Q(t.element,`${r} ~ ${r}`)}function gp(e){
let t=new Map;for(let a of e)for(let u of new Set(eo(a)))t.set(u,[...t.get(u)??[],a]);let[r,n]=[...t].sort((a,u)=>a[1].length-u[1].length)[0]??[];if(!r||!n)return null;
let l=e.filter(a=>!n.includes(a)),i=n[0],o=/selected|chosen/i.test(r)||!!i.control&&!de(i)&&n.length<=l.length;if(n.length>1&&!o||!i.control&&!ht(i)&&!l.some(a=>a.
control)&&!wp(i,l))return null;let s=l.filter(a=>pp(i,a));return(s.length>1||2*s.length>=l.length)&&Qi(i,s)?n:null}function bp({control:e}){return!e||e.rendered.
name==="a"||/^(tab|treeitem)$/.test(e.rendered.role??"")?!1:e.rendered.name==="summary"||m(e.element,"aria-expanded")==="true"}var ht=({label:e})=>/^\s*\d{1,4}\s*$/.
test(L(e.element)??"");function wp(e,t){let r=t.findLast(s=>s.root.name===e.root.name);if(!r)return!1;let{bar:n,outline:l,fill:i,bold:o}=Cn(pe(e),pe(r));return n||
l||!!i||!de(e)&&(o||_(e.root.rect,r.root.rect))}function xp(e){let t=e.filter(c=>ht(c)&&c.texts().length===1),r=t.length>2&&t.length>=e.length-6&&yp(t)&&!de(e[0]),
n=r?t:e,l=Xi(n).reduce((c,h)=>h.length>c.length?h:c),i=n.filter(c=>c.marks!==l[0]?.marks);if(l.length<2||i.length>=l.length||i.length>lp)return null;let[o,s]=l.
filter(c=>!S(c.root.element,":hover"));if(!o||!o.control&&!de(o))return null;let a=pe(o);if(s&&!de(o)&&pe(s).fill!==a.fill)return null;let u=i.filter(c=>{let h=c.
eachMark.filter(d=>!o.eachMark.includes(d));if(h.some(d=>up.test(d)&&!d.includes(":")||Zi(d,c))||!r&&(Qt(c)!==Qt(o)||!c.control!=!o.control))return!1;let f=pe(c),
p=Cn(f,a);return p.fill==="tint"&&!p.bar&&!p.bold&&f.ink===a.ink&&S(c.root.element,":hover")&&!de(c)?!1:r?p.bar||p.outline||p.bold||!!p.fill||!c.control:de(c)?Dd(
f.fill)&&!!p.fill&&!p.bold&&c.label.name!=="th":f.size===a.size&&vp(p,f,c,n,h.join())});return u.length===1||u[0]&&de(u[0])?u:null}function yp(e){let t=e.map(({
label:l})=>Number(L(l.element))),[{root:r},n]=[e[0],e.at(-1)];return!(!_(r.rect,n.root.rect)||r.name==="td"||r.role==="gridcell")&&t.every((l,i)=>!i||l>t[i-1])}
function vp({bar:e,fill:t,bold:r},n,l,i,o){let s=i.indexOf(l),[a,u]=[s===0,s===i.length-1],[c,h]=[l.root.rect,i[a?1:s-1].root.rect],f=_(c,h);if(l.label.heading||
ht(l))return!1;if(l.control?.rendered.role==="tab")return e||r||!!t;if(t==="solid"){let p=f&&Math.max(c.left-h.right,h.left-c.right)<=2,d=!u&&(f?!a&&i.length>3:
l.control?.rendered.name==="a");return!Ii(n.fill)&&(p||d)&&(r||!Ai.test(o)||p)}return e?!0:Ii(n.ink)||Ai.test(o.replace(/\b(text|bg)-\w+/g,""))?!1:t==="tint"||r&&
!a&&!u&&i.length>3&&l.texts().length===1}function kp(e){let[t,r]=e,n=e.at(-1);if(e.length<3||e.length>ip||e.some(u=>u.root.name!==t.root.name)||(L(n.root.element)??
"").trim().match(/^\d(?!\d)/)?.[0]!==String(e.length)||n.root.name==="td"||de(n)||e.every(ht)&&n.texts().length===1||!_(t.root.rect,r.root.rect)&&n.root.parent?.
name!=="ol")return null;let l=e.map(u=>u.marks),i=l.findLastIndex(u=>u!==n.marks),o=i===e.length-2&&l.slice(0,-1).every(u=>u===t.marks),s=o?n:e[i];if(!o&&l.slice(
0,i).some(u=>u!==t.marks||u===s.marks))return null;let a=u=>{let c=pe(u(s)),{bar:h,outline:f,fill:p,bold:d}=Cn(c,pe(u(o?t:n)));return(h||f||!!p||d)&&(s===t||!Gi(
c,pe(u(t))))};return a(u=>u)||a(u=>u.byLastText())?[s]:null}function Sp(e,t){let r=new Map,n=new Map,l=(o,s,a)=>{let u=a??n.get(o)??$p(o,t);a||n.set(o,u),r.set(
u,[...r.get(u)??[],s])},i=Kd(e);for(let o of Qd(e,i)){let s=cp(o);for(let[{label:a,control:u},c]of s)l(a,c,u);for(let a of tp(o))s.some(([u])=>a.within(u.root))||
l(a,"bold",null)}for(let o of e){let s=o.marked?m(o.element,"aria-sort"):null,a=i[o.order];!a||s!=="ascending"&&s!=="descending"||l(a,s,a.control?.placed&&a.control.
rendered.within(o)?a.control:null)}return r}function $p(e,t){let r=new $e(e.element,e,"text",null);r.usable=!1;let n=r.place(),l=V(L(e.element)).toLowerCase(),i=s=>typeof s==
"string"&&!!s.trim()&&`${l} `.startsWith(`${s.toLowerCase()} `),o=t.findLast(({box:s,parts:a})=>U(s,e.rect)&&a.some(i));return o?.parts.splice(o.parts.findIndex(
i),0,n),r}var Mp=28,to=2e3,Cp=160,Op='[itemprop],[data-label],[data-title],[data-th],[style*="url("]';function Lp(e,t,r,n){let l=new Map(r.map((p,d)=>[p,d])),i=Rp(
e,t,r),o=e.writer.written.filter(({phrase:p})=>!p?.hidden),s=new Uint8Array(e.allRendered.length),a=p=>{for(let d=p;d&&!s[d.order];d=d.parent)s[d.order]=1};for(let{
rendered:p}of o)a(p);for(let[p,{itemprop:d,label:b,...y}]of i)Object.keys(y).length&&a(p);let u=[],c=new Int32Array(e.allRendered.length),h=0,f=p=>{for(let d=o[h];d&&
d.elementsBefore<=p;d=o[++h]){let b=(d.tag&&l.get(d.tag))??-1;u.push([c[d.rendered.order],B(n,d.box),...Np(d),b])}};for(let p of e.allRendered)f(p.order),s[p.order]&&
(c[p.order]=u.length,u.push(Ep(p,p.parent?c[p.parent.order]:-1,i,n)));return f(e.allRendered.length),JSON.stringify(u)}var Np=({text:e,joint:t,isStruck:r})=>[e,
t,Number(r)];function Ep(e,t,r,n){let{element:l,name:i,role:o,level:s,position:a}=e,u=r.get(e)??{},c=i==="a"?Zt(l):void 0;c&&c.length<=to&&(u.href=c),o&&(u.role=
o),a==="fixed"&&(u.floats=!0);let{rowSpan:h}=l;(i==="td"||i==="th")&&h>1&&(u.rowSpan=h);let f=m(l,"id"),p=(m(l,"class")??"").slice(0,Cp)+(f?` #${f}`:""),d=s!=="\
inline"||!e.hasWords?B(n,e.rect):0;return[t,d,i,p,u]}function Rp(e,t,r){let n=new Map,l=(o,s)=>n.set(o,{...n.get(o),...s}),i=new Set(R(t,Op));r.forEach(({rendered:o,
reason:s},a)=>{s!=="text"&&l(o,{controls:[...n.get(o)?.controls??[],a]})}),e.frames.forEach((o,s)=>{l(o,{frame:s})}),e.signs.all.forEach(({rendered:o},s)=>{l(o,
{sign:Ke+s+It})});for(let o of e.allRendered){let s=i.size>0&&i.has(o.element);if(!o.inScope||!s&&o.name!=="img")continue;let{element:a}=o,u=Tp(o,e)?Wp(o):"";if(u&&
l(o,{image:u}),!s)continue;let c=m(a,"data-label")??m(a,"data-title")??m(a,"data-th");l(o,{itemprop:m(a,"itemprop")??void 0,label:c??void 0})}return n}function Tp(e,{
clipping:t}){let{rect:r,element:n,style:l}=e,i=e.name==="img"&&!n.naturalWidth?Math.max(v(r),g(r))||1/0:Math.min(v(r),g(r)),o={...r,right:r.right+1,bottom:r.bottom+
1};return i>=Mp&&l.visibility==="visible"&&U(o,t.ofBox(e).reach)}function Wp({element:e,name:t,style:r}){let n=(t==="img"?[m(e,"data-src"),e.currentSrc,m(e,"src")]:
[/url\("([^"]+)"/.exec(r.backgroundImage)?.[1]]).find(l=>l&&!l.startsWith("data:")&&l.length<=to);return n&&URL.canParse(n,e.baseURI)?new URL(n,e.baseURI).href:
""}var Fp="A document was still loading. Read again for the rest of it.";function ro(e,t,r){return Le(e)?new Ip(e,t,r).capture():jp(e)}function Pp({readyState:e,
contentType:t}){return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(t)?[`The document is a file of type ${t}, which has no text in its DOM. Read it \
by OCR, or download it.`]:e==="loading"?[Fp]:[]}function jp(e){let[t,r]=[Ie(e),Ge(e)];return{url:t,title:r,viewport:[0,0,0,0],page:[0,0,0,0],content:null,layers:[],
modal:!1,dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],covered:[],pixelRatio:1,lazy:!1,warnings:[]}}var Ip=class{constructor(e,t,r){this.
document=e,this.options=t,this.leads=r,this.paths=new qt,this.names=new At,this.states=new Map;let n=be(e);this.placement=t.placement??[n.scrollX,n.scrollY,1,1],
this.walk=new yn(e,t)}capture(){let{walk:e,placement:t}=this;Zr(this.document,this.options);let r=e.run();for(let d of e.suspects.take())this.leads.hosts.push(d);
let n=new sd(e.allRendered,e.positioned,e.controls.filter(d=>d.placed),e.clipping);this.settleControls(n);for(let d of e.phrases)d.hidden=n.hides(d.rendered,d.box,
d.first,this.options.viewportOnly);for(let d of this.options.pixels?e.phrases:[])d.undrawn=!U(d.box,e.clipping.ofContent(d.rendered).drawn);Ld(e.controls,e.phrases,
this.names),this.states=Sp(e.allRendered,e.phrases);let l=e.frames.map(d=>this.frame(d,n)),i=this.options.scope?.length===1?e.scope.root:null,o=new Wd(t),{modal:s}=n,
a=(d,b)=>s&&!n.barrierOf(d,b),u=(d,b)=>!a(d,b),c=[...e.layers.map(([,d])=>d),...r?[r]:[]],h=s?c.map(d=>o.node(d,a)).filter(d=>d!==null):[],f=e.layers.flatMap(([
d,b])=>{let y=o.node(b,u);return y?[{node:y,place:d.rect.top<g(e.clipping.viewport)/2?"before":"after"}]:[]}),p={url:Ie(this.document),title:Ge(this.document),viewport:B(
t,e.clipping.viewport),page:B(t,e.clipping.page),content:r&&o.node(r,u),layers:f,modal:s,dialog:h,controls:this.describeAll(o.controls),structure:this.options.structure?
Lp(e,this.document,o.controls,t):void 0,frames:l,regions:e.regions.map(d=>this.region(d,n)),tables:e.tables.wire(),untaggedLinks:o.untaggedLinks,covered:this.covered(),
pixelRatio:devicePixelRatio,lazy:e.flows.lazy,scope:i?B(t,k(i)):void 0,warnings:Pp(this.document)};return{...p,looks:Cd(this.document,e.signs,o.controls,p.controls)}}settleControls(e){
let{controls:t,writer:r}=this.walk;for(let n of t)!n.placed||n.reason==="text"||(n.labelled=r.labelled.has(n.subject),n.usable&&=!this.options.blocked&&(n.reason===
"hover"?!e.barrierOf(n.rendered,n.box):e.reaches(n)));e.finish(),tn(t),rn(t);for(let n of t)n.usable||Bp(n)||(n.slot&&(n.slot.href=Zt(n.subject)),n.drop())}covered(){
let{controls:e,phrases:t}=this.walk,r=e.flatMap(l=>l.usable||l.disabled?[]:rt(l.element)??[]),n=t.flatMap(l=>l.hidden?l.parts.filter(i=>typeof i=="string"):[]);
return[...r,...n]}describeAll(e){let t=e.map(l=>this.control(l)),r=new Map;for(let{href:l}of t)r.set(l,(r.get(l)??0)+1);let n=[];return t.forEach((l,i)=>{let o=e[i];
if(!o.usable)return;let s=r.get(l.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.test(l.href??"");n.push({wire:l,element:o.element,identifiedByAddress:s,part:o.stretch,
node:o.node})}),Kr(n,String(Ap(this.document))).forEach((l,i)=>{n[i].wire.key=l}),t}control(e){let{trees:t,closed:r}=this.paths.of(e.element),n=qh(e,this.names,
this.states.get(e));return n.box=B(this.placement,e.box),this.options.pixels&&this.addDrawn(n,e),n.path=t,n.closed=r||void 0,n}addDrawn(e,{element:t,rendered:r,
box:n,content:l,reason:i}){let o=(i==="text"?this.walk.clipping.ofContent(r):this.walk.clipping.ofBox(r)).drawn,s=r.level==="inline"&&l&&i!=="text"?[...Wt(t)]:[],
a=s.length>1?s.find(c=>c.width>2&&U(c,o)):void 0,u=E(a??n,o);F(u)||(e.drawn=B(this.placement,u),e.words=l?B(this.placement,E(l,u)):void 0)}drawnPart(e){return B(
this.placement,E(e.rect,this.walk.clipping.ofBox(e).drawn))}isReachable(e,t){return!this.options.blocked&&!e.inert&&t.reaches(new $e(e.element,e,"native",null))}region(e,t){
return{key:tt(e.element),kind:e.name,box:B(this.placement,e.rect),drawn:this.drawnPart(e),usable:!t.barrierOf(e,e.rect)&&!this.options.blocked&&!e.inert,...cn(e,
this.placement)}}frame(e,t){let{element:r,rect:n}=e,l=nn(r,n),i={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(
1):null,placement:ln(this.placement,l),window:this.options.viewportOnly?on(l,E(n,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(m(
r,"scrolling")??""),blocked:!this.isReachable(e,t)},{trees:o,closed:s}=this.paths.of(r),a=sn(r);return{key:tt(r),path:o,closed:s||void 0,source:(m(r,"src")??"").
slice(0,200),drawn:this.drawnPart(e),options:i,capture:a&&ro(a,i,this.leads)}}},Sn=new WeakMap,zp=0;function Ap(e){return Sn.has(e)||Sn.set(e,++zp),Sn.get(e)}function Bp(e){
return e.reason==="face"?e.disabled||!!Be(e.subject):e.weak||e.transparent&&!e.disabled?!1:e.disabled||he(e.rendered.name)&&!e.text}function no(e){let t=[];for(let r=Ut(
e);r?.isConnected;){if(t.unshift(r),G(r)===document)return t;r=be(G(r))?.frameElement??null}return[]}function Dp(e){let t=new qt;return no(e).map(r=>t.of(r))}function Hp(e){
return no(e).map(an)}var Vp=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog","grid","treegrid","table","listbox","tree","menu","tabp\
anel","region","list"].map(e=>`[role=${e}]`).join()}`;function Up(e){let t=_t(e);if(zt(t))return t;let r=L(t)?.length??0,n=t;for(let l=C(t);l&&w(l)!=="html";l=C(
l)){n=l;let i=l.scrollHeight>l.clientHeight+1&&/auto|scroll/.test(getComputedStyle(l).overflowY),o=!!we(t,Ht)&&(L(l)?.length??0)>r+40;if(i||o||S(l,Vp))break}return tt(
n)}var ct={hosts:[]};function _p(e,t,...r){e.clearOverlay&&Xe(),ct={hosts:[]};try{let n=JSON.stringify(jr(t??[],r,()=>ro(document,e,ct)));return n.includes("\\ud")?
n.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):n}catch(n){if(n instanceof je)return JSON.stringify(n.message);throw n}finally{t||(ct.hosts=[])}}function qp(){return ct.
hosts.length?ct.hosts.splice(0):null}function Yp(...e){e.forEach(jt)}function Gp(){return document.readyState==="loading"}return ao(Jp);})();
return exported;
})
