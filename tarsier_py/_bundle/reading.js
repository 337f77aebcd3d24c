(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
var exported=(()=>{var tr=Object.defineProperty;var lo=Object.getOwnPropertyDescriptor;var io=Object.getOwnPropertyNames;var oo=Object.prototype.hasOwnProperty;var Cn=(e,t)=>{for(var r in t)tr(e,r,{get:t[r],enumerable:!0})},so=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let l of io(t))!oo.call(e,l)&&
l!==r&&tr(e,l,{get:()=>t[l],enumerable:!(n=lo(t,l))||n.enumerable});return e};var ao=e=>so(tr({},"__esModule",{value:!0}),e);var ef={};Cn(ef,{addClosedRoots:()=>Qp,addressesTo:()=>Yp,capture:()=>Xp,elementOf:()=>qt,isLoading:()=>Zp,pathsTo:()=>Up,regionAround:()=>Jp,removeOverlay:()=>Xe,
shared:()=>xn,showOverlay:()=>Ir,staleness:()=>Kr,takeSuspectHosts:()=>Kp});var xn={};Cn(xn,{$:()=>be,$a:()=>la,A:()=>R,Aa:()=>en,B:()=>Sl,Ba:()=>tn,C:()=>Je,Ca:()=>rn,D:()=>ee,Da:()=>nn,E:()=>C,Ea:()=>D,F:()=>Ce,Fa:()=>ln,G:()=>_,Ga:()=>on,
H:()=>Pt,Ha:()=>xe,I:()=>Pr,Ia:()=>Ke,J:()=>jt,Ja:()=>It,K:()=>jr,Ka:()=>zt,L:()=>Ir,La:()=>Ut,M:()=>Xe,Ma:()=>sn,N:()=>ve,Na:()=>_r,O:()=>I,Oa:()=>Jo,P:()=>Cl,
Pa:()=>Ot,Q:()=>Bt,Qa:()=>jl,R:()=>K,Ra:()=>B,S:()=>v,Sa:()=>_e,T:()=>b,Ta:()=>tt,U:()=>F,Ua:()=>Zo,V:()=>H,Va:()=>es,W:()=>he,Wa:()=>ls,X:()=>E,Xa:()=>is,Y:()=>Q,
Ya:()=>Ht,Z:()=>V,Za:()=>Pe,_:()=>Y,_a:()=>Vt,a:()=>M,aa:()=>q,ab:()=>Xr,b:()=>te,ba:()=>zr,bb:()=>rt,c:()=>vt,ca:()=>Dt,cb:()=>qt,d:()=>O,da:()=>de,db:()=>ha,e:()=>G,
ea:()=>oe,eb:()=>da,f:()=>w,fa:()=>Br,fb:()=>nt,g:()=>re,ga:()=>Wo,gb:()=>_t,h:()=>ce,ha:()=>Po,hb:()=>pa,i:()=>Ye,ia:()=>Qe,ib:()=>Kr,j:()=>Oe,ja:()=>Be,jb:()=>at,
k:()=>Ml,ka:()=>se,kb:()=>Ql,l:()=>Ge,la:()=>et,lb:()=>Ra,m:()=>Ie,ma:()=>De,mb:()=>it,n:()=>we,na:()=>Ar,nb:()=>an,o:()=>Wr,oa:()=>Hr,ob:()=>ot,p:()=>z,pa:()=>Vr,
pb:()=>Yt,q:()=>m,qa:()=>qr,qb:()=>un,r:()=>ze,ra:()=>Tl,rb:()=>je,s:()=>k,sa:()=>Se,sb:()=>Qr,t:()=>Wt,ta:()=>T,tb:()=>ke,u:()=>$,ua:()=>lt,ub:()=>ut,v:()=>ye,
va:()=>Zr,vb:()=>ct,w:()=>Z,wa:()=>Gt,wb:()=>Sr,x:()=>X,xa:()=>Jt,xb:()=>ni,y:()=>ie,ya:()=>pn,yb:()=>li,z:()=>Ft,za:()=>fn,zb:()=>yn});function P(e,t){let r=Object.
getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(r)}var M=P(Node.prototype,"nodeType"),ne=P(Node.prototype,"firstChild"),le=P(Node.prototype,
"nextSibling"),uo=P(Node.prototype,"previousSibling"),te=P(Node.prototype,"parentNode"),vt=P(Node.prototype,"isConnected"),O=P(Node.prototype,"textContent"),G=P(
Node.prototype,"ownerDocument"),w=P(Element.prototype,"localName"),Tr=P(Element.prototype,"namespaceURI"),re=P(Element.prototype,"firstElementChild"),ce=P(Element.
prototype,"nextElementSibling"),Ye=P(Element.prototype,"previousElementSibling"),co=P(Element.prototype,"shadowRoot"),Oe=P(Document.prototype,"documentElement"),
Ml=P(Document.prototype,"body"),Ge=P(Document.prototype,"title"),Ie=P(Document.prototype,"URL"),we=P(Document.prototype,"defaultView"),Wr=P(Document.prototype,"\
scrollingElement"),ho=P(Element.prototype,"assignedSlot"),z=1,ue=3,po=4,fo=9,Re=11,Tt="http://www.w3.org/1999/xhtml",Ne=Element.prototype,m=(e,t)=>Ne.getAttribute.
call(e,t),ze=e=>Ne.getAttributeNames.call(e),k=e=>Ne.getBoundingClientRect.call(e),Wt=e=>Ne.getClientRects.call(e),$=(e,t)=>Ne.matches.call(e,t),ye=(e,t)=>Ne.closest.
call(e,t),Z=(e,t)=>Ne.querySelector.call(e,t),X=e=>Node.prototype.getRootNode.call(e),ie=(e,t)=>Ne.checkVisibility.call(e,t),Ft=e=>ie(e,{visibilityProperty:!0,opacityProperty:!0});
function R(e,t){let r=M(e);return(r===z?Element:r===Re?DocumentFragment:Document).prototype.querySelectorAll.call(e,t)}function Sl(e,t,r){return(M(e)===Re?ShadowRoot:
Document).prototype.elementFromPoint.call(e,t,r)}var Je=new WeakMap;function ee(e){return co(e)??Je.get(e)??null}function C(e){let t=te(e);return t?M(t)===Re?t.
host??null:M(t)!==z?null:ho(e)??mo(e,t)??t:null}function mo(e,t){let r=Je.get(t);if(r)return[...R(r,"slot")].find(n=>n.assignedNodes().includes(e))}function Ce(e,t){
for(let r=e;r;r=C(r))if(r===t)return!0;return!1}function kt(e){return/[^\S ]| {2}/.test(e)?e.replace(/\s+/g," "):e}function _(e){return e?kt(e).trim():""}function Fr(e,t,r){
let n=t==="slot"?e.assignedNodes?.():null;if(n?.length)return n;if(t==="details"&&!e.open)return[...R(e,":scope > summary")].slice(0,1);let l=[];for(let i=ne(r??
e);i;i=le(i))l.push(i);return l}function Pt(e){let t=G(e);if(!vt(e)||t===document)return vt(e);let r=we(t);return!!r&&Object.getPrototypeOf(r)!==null&&r.document===
t}function Pr(e){for(let t=ne(e);t;t=le(t))if(M(t)===ue&&/\S/.test(t.data))return!0;return!1}var rr=new Map,$t=new Set;function jt(e){for(let t=X(e);M(t)===Re;t=
X(t.host)){let r=t;if(!r.host)return;r.mode==="closed"&&Je.set(r.host,r)}}function jr(e,t,r){t.forEach((l,i)=>{rr.set(e[e.length-t.length+i],new WeakRef(l)),jt(
l)});let n=new Set(e);for(let[l,i]of rr){let o=n.has(l)?i.deref():void 0;o?M(o)===z&&$t.add(o):rr.delete(l)}try{return r()}finally{$t.clear()}}var go=Object.entries(
{all:"initial",display:"block",position:"absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),Mt=null,bo=e=>e===Mt;function Ir(e,t,r){Xe();
let n=nr("");for(let[i,o]of go)n.style.setProperty(i,o,"important");n.setAttribute("aria-hidden","true");let l=n.attachShadow({mode:"closed"});for(let{outline:i,
colour:o}of e)l.append(nr(`${Ln(i)};border:${r}px solid ${o}`));for(let{label:i,colour:o,ink:s,text:a}of e){let u=`font:${t}px/${i[3]-i[1]}px sans-serif;text-al\
ign:center;white-space:nowrap`;l.appendChild(nr(`${Ln(i)};${u};overflow:hidden;background:${o};color:${s}`)).append(a)}Mt=n,Oe(document)?.append(n),n.popover="m\
anual",n.showPopover?.()}function Xe(){Mt?.remove(),Mt=null}function nr(e){let t=Document.prototype.createElementNS.call(document,Tt,"tarsier-tags");return t.style.
cssText=e,t}function Ln([e,t,r,n]){let l=`width:${r-e}px;height:${n-t}px`;return`position:absolute;box-sizing:border-box;left:${e}px;top:${t}px;${l}`}var xe={wrapped:1,
heading:2,item:4,undrawn:8,rtl:16,landmark:32},[Ke,It]=["\uE000","\uE001"],[wo,On]=["tarsier-canvas-question","tarsier-canvas-answer"],zt=e=>typeof e=="object"&&
e!==null&&Object.hasOwn(e,"refused")&&!("nodeType"in e),yo=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function ve(e){return/[^\t\n -~]/.test(e)?e.replace(yo,"$1"):e}function Nn(e){let t=ve(e),r=t.trim();return r.length===t.length?{lead:"",body:r,trail:""}:{lead:t.
slice(0,t.length-t.trimStart().length),body:r,trail:t.slice(t.trimEnd().length)}}var I=e=>e?_(ve(e)):"";function Cl(e,t){let r=n=>/\d/.test(n??"");for(let n=t.indexOf(
e);n>=0;n=t.indexOf(e,n+1))if(!(r(e[0])&&r(t[n-1]))&&!(r(e.at(-1))&&r(t[n+e.length])))return n;return-1}var En=60,xo=new Set(["script","style","noscript","templ\
ate","select","textarea","desc","defs"]),Bt=class{constructor(){this.labelsByRoot=new Map}given(e){let t=()=>this.labelsOf(e).map(mr).join(" ");return I(vo(e))||
I(m(e,"aria-label"))||I(t())}implied(e){return I(m(e,"alt"))||I(mr(e))||I(m(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.test(w(e)))return[];let t=X(
e),r=this.labelsByRoot.get(t);if(!r){r=new Map;for(let n of R(t,"label")){let{control:l}=n;l&&r.set(l,[...r.get(l)??[],n])}this.labelsByRoot.set(t,r)}return r.get(
e)??[]}};function vo(e){let t=m(e,"aria-labelledby");if(!t)return"";let r=X(e);return t.split(/\s+/).map(n=>n?R(r,`#${CSS.escape(n)}`)[0]:void 0).map(n=>n?m(n,"\
aria-label")||mr(n):"").join(" ")}function*Ll(e){let t=[e];for(let r=0;t.length&&r<En;r++){let n=t.pop();if(n!==e&&M(n)===z&&ko(n,e)||(yield n,M(n)!==z||xo.has(
w(n)))||n!==e&&Ol(n))continue;let l=[];for(let i of[ee(n),n])for(let o=i&&ne(i);o;o=le(o))l.push(o);t.push(...l.slice(0,En).reverse())}}function ko(e,t){let{display:r,
visibility:n}=getComputedStyle(e);return r==="none"?w(e)!=="title":n==="hidden"&&getComputedStyle(t).visibility!=="hidden"}var Ol=e=>m(e,"aria-label")||m(e,"alt")||
m(e,"title");function mr(e){let t=[];for(let n of Ll(e))if(M(n)===ue){let l=_(n.data);l&&t.push([l,!!n.parentElement&&!!ye(n.parentElement,"title,[aria-hidden=t\
rue]")])}else n!==e&&M(n)===z&&t.push([_(Ol(n)),!0]);let r=(n,l)=>t.some(([i,o],s)=>i===n&&(!o||s<l));return t.flatMap(([n,l],i)=>l&&r(n,i)?[]:n).join(" ")}var lr={
left:0,top:0,right:0,bottom:0};function K(e){return{left:e.left,top:e.top,right:e.right,bottom:e.bottom}}var v=e=>e.right-e.left,b=e=>e.bottom-e.top,F=e=>e.right<=
e.left||e.bottom<=e.top,H=e=>F(e)?0:v(e)*b(e),he=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function E(e,t){return{left:Math.max(e.left,t.left),top:Math.max(e.top,
t.top),right:Math.min(e.right,t.right),bottom:Math.min(e.bottom,t.bottom)}}function Q(e,t){return{left:Math.min(e.left,t.left),top:Math.min(e.top,t.top),right:Math.
max(e.right,t.right),bottom:Math.max(e.bottom,t.bottom)}}function V(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function Y(e,t,r=1){
return t.left>=e.left-r&&t.top>=e.top-r&&t.right<=e.right+r&&t.bottom<=e.bottom+r}function be(e,[t,r]){return t>=e.left&&t<e.right&&r>=e.top&&r<e.bottom}function q(e,t){
return Math.min(e.bottom,t.bottom)-Math.max(e.top,t.top)>.45*Math.min(b(e),b(t))}function zr(e){let t=[];for(let r of Rn)for(let n of Rn)t.push([e.left+n*v(e),e.
top+r*b(e)]);return t}var Rn=[.5,.1,.9];function ir(e,t,r,n,l){let i=[0,e.a*n,e.c*l,e.a*n+e.c*l],o=[0,e.b*n,e.d*l,e.b*n+e.d*l],[s,a]=[e.a*t+e.c*r+e.e,e.b*t+e.d*
r+e.f];return{left:s+Math.min(...i),top:a+Math.min(...o),right:s+Math.max(...i),bottom:a+Math.max(...o)}}var $o=new Set(["head","script","style","noscript","tem\
plate","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","desc","metadata","filter"]),St=new Set(["input","select",
"textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),Nl=new Set(["svg","g","path","rect","circle","ellipse","line","polygon",
"polyline","use"]),Mo=new Set(["progress","progressbar","meter"]),So=new Set(["div","span","section","article","aside","header","footer","main","nav","p","block\
quote","body","h1","h2","h3","h4","h5","h6"]),gr=e=>So.has(e)||e.includes("-");function Co(e,t){return b(e)<Math.min(12,.4*b(t))||v(e)<Math.min(12,.4*v(t))}function Lo({
name:e}){return St.has(e)||e==="object"||e==="svg"||e==="text"||e==="foreignObject"}function Oo(e){if(e.type!=="submit"&&e.type!=="reset"&&e.type!=="button")return"";
let t=e.type==="submit"?"Submit":e.type==="reset"?"Reset":"";return _(e.hasAttribute("value")?e.value:t)}function No(e){return e.contentVisibility==="auto"&&e.display!==
"table-row"&&e.role!=="row"}function Eo({position:e,name:t,role:r}){return e==="fixed"||(t==="dialog"||r==="dialog"||r==="alertdialog")&&e==="absolute"}function Ro({
scrollTop:e,scrollHeight:t,clientHeight:r}){let n=e<0?t-r+e:e;return[n/r,(t-r-n)/r]}function Dt({parent:e,style:t}){let r=e;for(;r?.display==="contents";)r=r.parent;
return!!r&&/flex|grid/.test(r.display)&&t.zIndex!=="auto"}var To=new Set(["input","select","textarea"]),de=e=>To.has(e);function oe(e){return m(e,"href")??m(e,"\
xlink:href")}var El=0;function Br(e,t){return El++,setTimeout(e,t)}function Wo(){let e=Br(()=>{},0);return clearTimeout(e),e-El}var Fo=3e3,Ct=new WeakMap,me=null;
function Po(e,t,r,n){if(br(),me=null,n||Ct.delete(e),r===null)return;/^(input|textarea)$/.test(w(e))&&Ct.set(e,r);let l=[X(e),G(e)].flatMap(o=>[...R(o,"input,te\
xtarea")]),i={before:new Map(l.map(o=>[o,o.value])),secret:Rl(t),written:r};me=i,Br(()=>{me===i&&(br(),me=null)},Fo)}function br(){if(me)for(let[e,t]of me.before){
let r=e.value===t?"":Rl(e.value);r&&me.secret.includes(r)&&Ct.set(e,me.written)}}var Rl=e=>e.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();function Qe(e){return me?.
before.has(e)&&br(),e.value?Ct.get(e):void 0}var jo={button:"button",submit:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"slid\
er",file:"file",color:"color",number:"spinbutton",search:"searchbox"},Io={button:"button",summary:"button",textarea:"textbox",video:"video",audio:"audio"},Dr=new Set(
["button","submit","reset","image","checkbox","radio","range","file","color"]),zo="\u2022\u2022\u2022\u2022",or=new WeakSet;function Ze(e){let t=m(e,"role");return t?
t.trim().toLowerCase().split(" ")[0]??null:null}function Be(e){let t=Ze(e);if(t&&t!=="presentation"&&t!=="none")return t;let r=w(e);return r==="input"?jo[e.type]??
"textbox":r==="select"?Bo(e)?"listbox":"combobox":(r==="a"||r==="area")&&oe(e)!==null?"link":Io[r]??(se(e)?"textbox":"generic")}var Bo=e=>e.multiple||e.size>1;function se(e){
let t=w(e);if(t==="input")return!Dr.has(e.type);if(t==="textarea")return!0;let r=Ze(e);return e.isContentEditable===!0||r==="textbox"||r==="searchbox"}function et(e){
if(w(e)!=="input"&&w(e)!=="textarea")return!1;if(or.has(e))return!0;if(Dr.has(e.type))return!1;let t=getComputedStyle(e).getPropertyValue("-webkit-text-security");
return($(e,"[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(t))&&or.add(e),or.has(e)}function De(e){let t=w(e);if(t==="select")return[
...e.selectedOptions].map(Hr).join(", ");if(t!=="input"&&t!=="textarea")return m(e,"aria-valuetext")??m(e,"aria-valuenow")??void 0;let{type:r,value:n,files:l}=e;
if(r==="file")return[...l??[]].map(o=>o.name).join(", ");if(Dr.has(r)&&r!=="range"&&r!=="color")return;let i=!!n&&et(e);return Qe(e)??(i?zo:n)}function Do(e){let t=(...i)=>Number.
parseFloat(i.map(o=>m(e,o)).find(Boolean)??""),r=t("min","aria-valuemin")||0,n=t("max","aria-valuemax")||(m(e,"role")?100:1),l=(t("value","aria-valuenow")-r)/(n-
r);return Number.isFinite(l)?`${Math.round(100*l)}%`:""}function Ar(e){if(w(e)==="input")return[m(e,"min")||"0",m(e,"max")||"100"];let[t,r]=[m(e,"aria-valuemin"),
m(e,"aria-valuemax")];return t&&r?[t,r]:void 0}var Hr=e=>_(e.label||e.text);function Vr(e){return w(e)!=="select"?void 0:[...e.options].filter(t=>!$(t,":disable\
d,[hidden]")).map(Hr)}function qr(e){let t=w(e),r=e,n=[],l=t==="input"&&(r.type==="checkbox"||r.type==="radio")?Tl(r):m(e,"aria-checked");l==="true"?n.push("che\
cked"):l==="mixed"&&n.push("mixed");let i=t==="summary"?te(e):null,o=i?String(i.open):m(e,"aria-expanded");if(o==="true"?n.push("expanded"):o==="false"&&n.push(
"collapsed"),!$(e,Ao))return n;for(let[s,a]of Wl)$(e,a)&&n.push(s);return n}var Tl=e=>Ze(e)==="switch"&&m(e,"aria-checked")||(e.indeterminate&&e.type==="checkbo\
x"?"mixed":String(e.checked)),Wl=[["selected","[aria-selected=true]"],["pressed","[aria-pressed=true]"],["current","[aria-current]:not([aria-current=false],[ari\
a-current=''])"],["multiline","textarea:not([role=combobox],[aria-multiline=false]),[aria-multiline=true]"],["required",":required,[aria-required=true]"],["read\
only","input[readonly],textarea[readonly],[aria-readonly=true]"],["invalid","[aria-invalid=true],:user-invalid"],["multiple","select[multiple],input[type=file][\
multiple]"]],Ao=Wl.map(([,e])=>e).join(","),Ho="input:is([role=combobox],[aria-autocomplete],[aria-haspopup=listbox]),[role=combobox] input",Vo="textarea,[role=\
textbox]:empty:not(input,[contenteditable])",Fl=`${Ho},${Vo},input[type=range]`,qo=5,_o=160,wr={width:80,height:14};function _r(e){if(!$(e,Fl)||!ie(e))return null;
let t=$(e,"input[type=range]")?"slider":w(e)==="input"?"combobox":"editor",r=t==="slider"?Uo(e):t==="editor"?Go(e):Yo(e);return r&&{field:e,box:r,kind:t}}function*Lt(e){
let t=C(e);for(let r=0;t&&r<qo&&w(t)!=="body";t=C(t),r++)yield t}function Uo(e){let{clip:t,clipPath:r}=getComputedStyle(e),n=C(e);return(t!=="auto"||r!=="none")&&
n&&k(n).width<=48?n:null}function Yo(e){if(Tn(e)&&getComputedStyle(e).opacity!=="0")return null;for(let t of Lt(e)){let r=[...R(t,"input:not([type=hidden],[aria\
-hidden=true],[tabindex='-1']),textarea")];if(k(t).height>_o||r.some(n=>n!==e&&ie(n)))break;if(Tn(t))return t}return(k(e).width<12?[...Lt(e)].find(t=>k(t).width>
40):null)??null}function Tn(e){let{borderBottomWidth:t,boxShadow:r}=getComputedStyle(e);return Number.parseFloat(t)>0||r!=="none"}function Go(e){if($(e,"[aria-h\
idden=true],[tabindex='-1'],[readonly]:not([aria-label])")||!Pl(e))return null;for(let t of Lt(e)){let{width:r,height:n}=k(t);if(r<wr.width||n<wr.height)continue;
let l=i=>i!==e&&(jl(i)||getComputedStyle(i).cursor==="text");return getComputedStyle(t).position!=="static"&&[t,...R(t,":scope > *, :scope > * > *")].some(l)?t:
null}return null}function Jo(e){if(w(e)!=="textarea"||!Pl(e))return!1;let t=[...Lt(e)].find(r=>k(r).height>=wr.height);return m(e,"aria-multiline")==="false"||!!t&&
!!Z(t,":scope > canvas")}function Pl(e){let{opacity:t,zIndex:r,position:n,color:l}=getComputedStyle(e),i=({width:u,height:c})=>u<12||c<4,o=t==="0"||r.startsWith(
"-")||l==="rgba(0, 0, 0, 0)",[s,a]=[k(e),k(C(e)??e)];return n!=="static"&&(i(s)||i(a)||o&&s.height<40&&!e.value?.includes(`
`))}var Ot=e=>_r(e)?.box??e,jl=e=>/mono|courier|consolas|menlo/i.test(getComputedStyle(e).fontFamily);function B(e,t,r){let n=e.get(t);return n===void 0&&(n=r(),
e.set(t,n)),n}function _e(e,t){let r=new Map;for(let n of e)B(r,t(n),()=>[]).push(n);return[...r.values()]}var Xo="en es de ja fr ru pt it nl pl tr zh fa vi cs \
id ko uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms",Ko=[1,2,3,5,11,21],Qo=["second","minute","hour"];function At(e){let t=m(ye(e,"[lang]")??
G(e).documentElement,"lang");try{return Intl.getCanonicalLocales(t?.replace("_","-")??"")[0]}catch{return navigator.language.split("@")[0]}}function tt(e){return/[\u0660-\uFF19]/.
test(e)?e.replace(/[^\P{Nd}0-9]/gu,t=>{let r=0;for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-r-1));)r++;return String(r%10)}).replaceAll("\u066B",".").
replaceAll("\u066C",","):e}var Zo=e=>tt(1.5.toLocaleString(At(e)))[1]??".";function es(e,t){let[,r=e,n="",l=""]=/^(.*)([.,])(\d+)$/.exec(e)??[],i=!r.includes(n)&&
(l.length!==3||n===t||/[.,]|^-?0/.test(r));return+`${r.replace(/[^\d-]/g,"")}${i?".":""}${l}`}var Il=e=>e.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&"),yr=e=>tt(e).toLowerCase().
replace(/\.|\u0307/g,"").replace(/\s+/g," "),ts="\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}",zl=`(?:(?<=[${ts}])|(?![\\p{L}\\p{M}]))`,rs=new Map;function ns(e,t){
return B(rs,`${e} ${t}`,()=>{let[r,n]=[void 0,"numeric"].map(l=>new Intl.DateTimeFormat(e,{month:t,day:l,calendar:"gregory"}));return[...Array(12).keys()].map(l=>{
let i=new Date(2001,l,15),o=n.formatToParts(i).find(c=>c.type==="month")?.value??"",s=[r.format(i),o].map(yr).filter(c=>/\p{L}/u.test(c));t==="short"&&e==="en"&&
s.push(yr(i.toLocaleString("en-GB",{month:t})));let a=s.map(c=>Il(c).replace(/(?<=\d)(?=\p{L})/u," ?").replace(/(?<= )(?=\d)/,"0?")),u="(?:(?<![\\p{L}\\p{M}\\d])0?\
|(?<=[\u5E74\uB144])0?|(?<=\\s)\u05D1)";return new RegExp(`${u}(?:${a.join("|")||"(?!)"})(?!(?<=\\d)\\d)${zl}`,"u")})})}function ls(e,t){let r=yr(e.replaceAll("\
.",". "));if(!/\p{L}/u.test(r))return[];let n=(l,i)=>ns(l,i).map((o,s)=>[r.search(o),s+1]).filter(([o])=>o>=0).sort(([o],[s])=>o-s).map(([,o])=>o);for(let l of[
[At(t),"en"],Xo.split(" ")])for(let i of["long","short"]){let o=l.map(a=>n(a,i)).filter(a=>a.length),s=l.length>2&&o.some(([a])=>a!==o[0]?.[0]);if(o[0])return s?
[]:o[0]}return[]}function is(e){let t=new Intl.DateTimeFormat(At(e)).formatToParts(0).map(r=>r.type);return t.indexOf("day")<t.indexOf("month")}function os(e){let[
t,r]=[new Set,new Set];for(let l of["long","short"]){let i=new Intl.RelativeTimeFormat(e,{style:l});for(let o of Qo){let s=new Intl.NumberFormat(e,{style:"unit",
unit:o,unitDisplay:l});for(let a of Ko){for(let{type:u,value:c}of s.formatToParts(a))u==="unit"&&t.add(c);r.add(tt(i.format(-a,o)))}}}let n=l=>[...l].sort((i,o)=>o.
length-i.length).map(i=>Il(i).replace(/\d+/,"\\d+").replace(/\s/g," ?"));return{units:n(t),ages:[...new Set(n(r))]}}var J="",He={units:"ms|s|m|h|d|w|y|secs?|mi\
ns?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",states:"left|remaining|new|unread|online",counted:"of|more|selected|done|total|(?!w\
as|has|does|needs)\\p{Ll}{3,}s"};function ss(){let e=/^en\b|^$/i.test(document.documentElement.lang)?null:At(document.documentElement),{units:t,ages:r}=e?os(e):
{units:[],ages:[]},n=`(?:${[...t,He.units].join("|")})`,l=`(?:about |less than )?(?:\\d+|an?|a few) ?(?:${He.units}) ago|just now|^now$`;return{age:new RegExp([
...r,l].join("|"),"giu"),isTime:new RegExp(`^${n}$`,"iu"),number:new RegExp(`[([\uFF08]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d+)*)(?: ?([%\u066A]|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${n}\
)${zl}))?[)\\]\uFF09]?( \\p{L}+)?`,"giu"),counted:new RegExp(`^[ ${J}]*(?:/|%|(?:${He.states}|${He.counted}|${n})(?!\\p{L}))`,"u")}}var Wn,Te=`[ ${J}]*`,as=/^\d+([./-])\d+\1\d+/,
us=new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${J}?)$`,"u"),cs=/[\p{L}\p{M}]\.? $/u,hs=new RegExp(`^${J}[\\p{L}\\p{M}]+ $`,"u"),ds=new RegExp(`\\p{L}(?:: ?${J}\
?| ${J})$`,"u"),Fn={before:new RegExp(`\\p{Sc}${Te}$`,"u"),after:new RegExp(`^${Te}\\p{Sc}`,"u")},xr={before:new RegExp(`[\\p{L}\\p{M}]${Te}$`,"u"),after:new RegExp(
`^(?: \\d{3})*${Te}\\p{L}`,"u")},ps=new RegExp(`^(?:\\p{L}|${Te}[\\p{L}\\p{M}]+[ ${J}]+\\p{L}|${Te}\\p{Lo}{3})`,"u"),fs=new RegExp(`^${Te}(?:${He.states})(?!\\p{\
L})`,"u"),ms=2,Bl=e=>/\p{Nd}|ago|now/iu.test(e);function Ur(e,t={}){if(!Bl(e))return e;Wn??=ss();let{age:r,number:n,isTime:l,counted:i}=Wn,o=tt(e).replace(r,"");
return o.replace(n,(s,a,u="",c="",h)=>{let f=h+s.indexOf(a),d=`${t.before??""}${J}${o.slice(0,f)}`,p=`${o.slice(f+a.length)}${J}${t.after??""}`;if(as.test(a)||us.
test(d))return s;let g=Fn.before.test(d)||Fn.after.test(p);if(!a.includes(":")&&!l.test(u)&&(/[?？؟]/.test(p)||(g?t.command==="acts"||t.command&&/\p{L}/u.test(
e):!u&&gs(a,d,p,t))||!u&&!i.test(p)&&bs(a,d,p,t)))return s;let x=g?"money":!u&&xr.before.test(d)&&!d.endsWith(J)?"bare":"marked";return a.includes(":")||t.onMeasure?.(
Number.parseInt(a.replace(/[.,](?=\d{3})/g,""),10),x),c.replace(/(ies|e?s|y|e)$/,"")}).replace(/ +/g," ").trim()}function gs(e,t,r,{command:n}){return!n||fs.test(
r)&&(t.endsWith(J)||!/\p{L}[ ]+\p{L}/u.test(r))?!1:n==="acts"&&/[.,]\d\d$/.test(e)?!0:/\p{L}/u.test(t)?!(n==="leads"&&t.endsWith(J)&&!r.startsWith(J))&&xr.before.
test(t)&&xr.after.test(r):n==="acts"&&ps.test(r)}function bs(e,t,r,n){if(/[.,/]/.test(e)||/(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(t))return!1;let l=e.length>ms;return cs.
test(t)?l||!(n.isLabel||n.command&&hs.test(t)):n.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(r):l&&(ds.test(t)||t===J&&!/^ \p{Ll}/u.test(r))}var Ht="h1,h2,h3,h4,h\
5,h6,legend,caption,[role=heading]",ws=new Set(["script","style","select","output","svg","noscript","template"]),ys=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,
xs=/^(button|switch|checkbox|menuitem)$/,vs=/^data-(?!test|react)([\w-]+-)?(id|key)$/,ks=400,Yr=300;function Pe(e){let t=[],r=ks,n=(i,o,s)=>s&&t.push({node:i,kind:o,
raw:s,name:""}),l=(i,o,s)=>{let a=M(i);if(a===ue){let{data:p}=i,g=t.at(-1);g&&M(g.node)===ue&&g.node===Ms(i)?t[t.length-1]={...g,node:i,raw:g.raw+p}:/\S/.test(p)&&
n(i,o,p.slice(0,Yr))}if(a!==z)return;let u=i,c=w(u),h=m(u,"role")??"";if(ws.has(c)||h==="slider"||!s&&(ys.test(h)||Ss(u)))return;if(s)for(let p of Cs(u))n(i,"ke\
y",p);if(c==="input"||c==="textarea"||c==="img"){let[p,g]=Os(u,c);n(i,o==="button"?o:p,g);return}c==="a"&&!t.some(p=>p.kind==="key")&&n(i,"key",Ls(u));let f=h===
"heading"||/^(h[1-6]|legend|caption)$/.test(c),d=o!=="words"?o:f?"heading":c==="button"||xs.test(h)?"button":o;for(let p of[ee(u),u])for(let g=p&&ne(p);g&&r-- >
0;g=le(g))l(g,d,!1)};for(let i of e)l(i,"words",!0);return $s(t)}function $s(e){let t="";return e.forEach((r,n)=>{let l=kt(r.raw),{kind:i}=r;if(r.raw=l.trim(),i===
"key"||i==="value")r.name=r.raw;else{let o=e[n+1]?.raw.slice(0,20);r.name=Ur(r.raw,{before:t,after:o,isHeading:i==="heading",isLabel:i==="button"}),t=l.slice(-20)}}),
e}function Ms(e){let t=e.previousSibling;return t&&M(t)===Node.COMMENT_NODE?t.previousSibling:t}var Ss=e=>m(e,"contenteditable")!==null;function Cs(e){return ze(
e).filter(t=>vs.test(t)).map(t=>`${t}=${m(e,t)}`)}function Ls(e){let t=oe(e)??"";return/^(#?|javascript:.*)$/.test(t)?"":t.slice(0,Yr)}function Os(e,t){if(t==="\
img"){let r=m(e,"alt");return r?["words",r]:["value",(m(e,"src")??"").slice(-80)]}return["value",!se(e)||et(e)||Qe(e)||$(e,"[type=hidden],[tabindex='-1'][name]")?
"":e.value.slice(0,Yr)]}var ge=e=>(e.kind==="words"||e.kind==="heading")&&/[\p{L}\p{N}]/u.test(e.name),yt="nav,aside,main,dialog,body,[role=navigation],[role=ma\
in],[role=dialog],[role=alertdialog],[role=banner],body>header,body>footer",Ns=`section,article,fieldset,table,form,${yt.replace(",body>header","")}`,Es=120,Rs=4,
Ts=[],Ws=class{constructor(e){this.records=e,this.heads=new Map,this.indexedRoots=new Set,this.chains=new Map,this.known=new Map}over(e){let t=this.chainOf(e),r=this.
laterOne(e,t[0]);return r?[r,...t]:t}chainOf(e){let t=[],r=e;for(;r&&!this.chains.has(r);r=$(r,yt)?null:C(r))t.push(r);let n=r&&this.chains.get(r)||Ts,l=r;for(let i of t.
reverse())l&&!this.chains.has(i)&&this.numberChildren(l,n),n=this.chains.get(i)??n,this.chains.set(i,n),l=i;return n}numberChildren(e,t){let r=this.headsOf(e),n=t;
for(let l=r&&(ee(e)?.firstElementChild??re(e));l;l=ce(l)){$(l,yt)||this.chains.set(l,n);let i=r?.get(l),o=i&&this.described(i);o?.name&&(n=[o,...n.filter(s=>s.rank<
o.rank||t.includes(s))])}}headsOf(e){let t=ee(e)??X(e);if(!this.indexedRoots.has(t)){this.indexedRoots.add(t);for(let r of R(t,Ht))ie(r)&&this.index(r)}return this.
heads.get(e)}index(e){let t=_(O(e)).length;for(let r=e,n=C(r);n;r=n,n=C(r)){let l=B(this.heads,n,()=>new Map);if(l.has(r)||(l.set(r,e),l.size>1||$(n,Ns)||this.records.
isRecord(n))||_(O(n)).length>t+Es)return}}laterOne(e,t){let r=e;for(let n=0;n<Rs&&!$(r,yt);n++){let l=C(r);if(!l||t&&Ce(t.element,l))return;let[i,o]=this.headsOf(
l)?.entries().next().value??[];if(i&&o&&i!==r){let[s,a]=[k(r),k(i)];return s.height<a.height+100||s.bottom<=a.top?this.described(o):void 0}r=l}}described(e){return B(
this.known,e,()=>{let t=m(e,"aria-level")??w(e)[1],r=Pe([e]).filter(ge).map(n=>n.name).join(" ");return{element:e,name:r,rank:Number(t)||6}})}},Pn=400;function jn(e,t){
let r=w(e),n=m(e,"role")??"",l=r==="th"||n==="columnheader"?"":m(e,"aria-label")??"";if(de(r)){let c=/checkbox|radio|submit|button/.test(e.type),h=t.labelsOf(e)[0],
f=h&&Pe([h]).find(ge)?.raw;return{kind:`${r}|${n}|${m(e,"name")}|${c?m(e,"value"):""}`,words:`${l}
${f??""}`}}let i=`${r}|${n}|${oe(e)??""}`;if(r!=="a"&&(/combobox|slider|spinbutton/.test(n)||se(e)))return{kind:i,words:n==="combobox"?"":l};let o=/treeitem|menuitem/.
test(n)&&Fs(e)||e,s=re(o)?Ps(o):O(o),a=_(s?.slice(0,4*Pn)).slice(0,Pn),u=/\p{L}/u.test(a)||l?"":js(e);return{kind:i,words:`${l}
${a}
${u}`}}function Fs(e){let[t,...r]=[...e.children].filter(l=>!$(l,"ul,[role=group],[role=menu]")),n=!r.some(l=>O(l)?.trim());return t&&O(t)?.trim()&&n&&!Pr(e)?t:
void 0}function Ps(e){let t=O(e)??"";return Bl(t)?Pe([e]).flatMap(r=>r.kind==="key"||r.kind==="value"?[]:r.raw).join(" | "):t}function js(e){let t=ze(e).filter(
n=>/(^|-)title$/.test(n)).map(n=>m(e,n)).find(Boolean),r=w(e)==="img"?e:Z(e,"img");return t||r&&(m(r,"alt")||m(r,"src")?.slice(-80))||""}var Is=new Set(["li","t\
r","article"]),zs="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",vr=3,In=16,Bs=12,Ds=12,As=2,zn=new WeakSet,Hs=class{constructor(){
this.contents=new Map,this.names=new Map,this.spanContents=new Map,this.repeats=new Map}fragmentsIn(e){return e.before||e.after?B(this.spanContents,e,()=>Pe(Ys(
e))):B(this.contents,e.holder,()=>Pe([e.holder]))}isRecord(e){return B(this.repeats,e,()=>{let t=zn.has(e)||Vt(e)||Js(e)&&!Nt(e);return t&&zn.add(e),t})}nameOf(e,t,r){
let n=this.fragmentsIn(e);return B(this.names,n,()=>{let l=t?.slice(Math.max(0,r-vr),r+vr+1)?.filter(i=>i!==e)??Gs(e.holder);return Vs(n,l.map(i=>this.fragmentsIn(
i)))})}};function Vs(e,t){let r=e.filter(ge),n=r.length?r:e.filter(c=>c.kind==="button"&&c.name),l=c=>!t.some(h=>h.some(f=>f.name===c.name)),i=e.filter(c=>c.kind===
"key").map(c=>c.name),o=n.findIndex(l);if(o<0){let c=[...i,...n.map(f=>f.name)],h=t.some(f=>Ve(f)===Ve(e));return{start:c,whole:c,needs:h||!n.length?"numbers":"\
all"}}let s=[...i,...n.slice(0,o+1).map(c=>c.name)],a=n.length>Ds,u=r.length?n.slice(o+1,a?o+As:void 0).filter(l):[];return{start:s,whole:[...s,...u.map(c=>c.name)],
needs:"some"}}var Ve=e=>e.filter(ge).map(t=>t.name).join("	"),Vt=e=>Is.has(w(e))||$(e,zs);function Nt(e){return/^(header|footer|main|nav|aside)$/.test(w(e))||k(
e).height>innerHeight}function qs(e){let t=_s(e),r=new Map;for(let l of t)B(r,te(l),()=>new Set).add(l);let n=new Map;for(let[l,i]of r){let o=l&&i.size>1?Us(l,i):
[...i].map(s=>({holder:s,before:0,after:0}));o.forEach((s,a)=>{n.set(s.holder,[o,a])})}return t.map(l=>n.get(l))}function _s(e){let t=new Map;for(let r of e)for(let n=C(
r);n&&(t.get(n)??0)<2;n=C(n))t.set(n,(t.get(n)??0)+1);return e.map(r=>{let n=r;for(let l=0;l<Bs;l++){let i=C(n);if(!i||t.get(i)!==1)break;n=i}return n})}function Us(e,t){
let r=[],n=[0];for(let f=ne(e);f;f=le(f))t.has(f)?n[r.push(f)]=0:Dl(f)&&(n[r.length]=n[r.length]+1);let l=n.slice(1,-1),[i=0,o=0,s]=[n[0],n.at(-1),l.reduce((f,d)=>Math.
min(f,d))],a=r.every(f=>w(f)==="li"),u=s>In||a?0:s,c=o<u?o:i<u?u-i:u,h=o>=u&&i>=u;return r.map((f,d)=>{let p=d?n[d]:Math.min(i,u+c),g=h?u:Math.min(d?p-c:Math.min(
p,u-c),In);return{holder:f,before:u?g:0,after:c}})}var Dl=e=>M(e)===z||M(e)===ue&&/\S/.test(e.data);function Ys({holder:e,before:t,after:r}){let n=(l,i)=>{let o=[];
for(let s=i(e);s&&o.length<l;s=i(s))Dl(s)&&o.push(s);return o};return[...n(t,uo).reverse(),e,...n(r,le)]}function Gs(e){let t=[];for(let r of[Ye,ce])for(let n=r(
e),l=0;n&&l<vr;n=r(n),l++)w(n)===w(e)&&t.push({holder:n,before:0,after:0});return t}function Js(e){let t=w(e);if(t==="td"||t==="th")return!1;let r=n=>!!n&&w(n)===
t&&Bn(n)===Bn(e);return r(Ye(e))||r(ce(e))}function Bn(e){let t="",r=re(e);for(let n=0;r&&n<6;r=ce(r),n++){let l=re(r);t+=`${w(r)}>${l?w(l):""},`}return t}var Al="\
[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",Xs=14,Ks=3,Hl=64,Qs=4,Dn=16,Zs=5,ea=100,[ta,ra,na]=[3,3,10],kr=new WeakMap;
function la(e,t){kr.set(e,[t.trim(),...kr.get(e)??[]].slice(0,2))}var Vl=(e,t)=>!!kr.get(e)?.some(r=>r.startsWith(t)),Gr=class{constructor(){this.records=new Hs,
this.headings=new Ws(this.records),this.names=new Bt,this.dialogs=new Map}takeAll(e){let t=e.map(({element:i})=>jn(i,this.names)),r=[],n=[...e.keys()].filter(i=>{
if(!e[i]?.identifiedByAddress)return!0;let{kind:o,words:s}=t[i],a=sr("long",s,"leads");return r[i]={kind:o,...a,numbers:"long",contexts:[],headings:[],signature:o+
a.label},!1}),l=i=>`${t[i]?.kind}${t[i]?.words.replace(/\p{Nd}+/gu,"")}`;for(let i of _e(n,l)){let o=i.map(u=>e[u].element),s=i.length>1?qs(o):[],a=(u,c)=>{let h=i[u];
return r[h]=this.take(e[h],t[h],s[u],c||!!e[h]?.node&&!/\p{L}/u.test(t[h]?.words??"")),r[h].signature};for(let u of _e([...i.keys()],c=>a(c,!1)))if(u.length>1)for(let c of u)
a(c,!0)}return r}take(e,{kind:t,words:r},n,l){let{element:i}=e,o=[],s=Ot(i),a=this.recordsAround(s,s!==i,n,l,o),u=a.length>0,c=this.headings.over(i),h=this.dialogAround(
s)??(u?null:this.beside(s,c.length>0));h&&(!u||h.says.length)&&a.push(u?{...h,says:h.says.slice(0,1)}:h);let f=l||n&&!u?"all":u&&n?"long":"naming",d=sr(f,r,ia(e)),
p=a.length||c.length||$(i,Al)?void 0:qn(i);o.push(t,d.label,...h?a.at(-1)?.says??[]:[],...c.map(x=>x.name),p?.[0]??"");let g=c.map(x=>[new WeakRef(x.element),x.
name]);return{kind:t,...d,numbers:f,contexts:a,headings:g,view:p,signature:o.join(`
`)}}recordsAround(e,t,r,n,l){let i=[],o=r?.[0][r[1]],[s,a]=[!1,!1],u=null,c=e;for(let h=0;c&&h<Xs&&w(c)!=="body";c=C(c),h++){let f=c===o?.holder&&(c===e?o.before+
o.after>0:!Nt(c));if(!f&&(c===e||!this.records.isRecord(c)))continue;let d=f&&o?o:{holder:c,before:0,after:0},p=this.records.fragmentsIn(d),g=Vt(c);if(s&&(a||!g)){
let x=p.find(ge),y=u&&C(u),S=x&&(x.kind==="heading"||!y||!Node.prototype.contains.call(y,x.node));S&&i.push(pt(d,"record",[x.name])),S&&l.push(x.name)}else{let x=p.
filter(W=>!Node.prototype.contains.call(e,W.node));if(!x.some(W=>W.kind!=="button"||g||f))continue;let y=this.records.nameOf(d,f?r?.[0]:void 0,r?.[1]??0),S=se(e)||
t,L=W=>!S||x.some($e=>$e.name===W),A=n?"numbers":y.needs,U=A==="numbers"?An(x).map(W=>W.raw):void 0,j=A!=="some"&&!S?Ve(p):void 0;i.push({...pt(d,"record",S?y.start.
filter(L):y.whole),allWords:j,allNumbers:U}),l.push(...p.filter(W=>W.kind==="key").map(W=>W.name),Ve(S?x:p),...U??[]),s||=x.some(ge),a||=g&&s}u=c}return i}dialogAround(e){
let t=this.floatingAround(C(e));if(!t)return null;let r={holder:t,before:0,after:0},n=i=>ye(i.node.parentElement??t,"[role=option],[role=grid],[role=menuitem],a\
,label"),l=Hn(this.records.fragmentsIn(r),e,!0).slice(0,Qs);return pt(r,"dialog",l.filter(i=>!n(i)).map(i=>i.name))}floatingAround(e){let t=[],r;for(let n=e;n&&
r===void 0;n=C(n))r=this.dialogs.get(n),r===void 0&&t.push(n)&&sa(n)&&(r=n);for(let n of t)this.dialogs.set(n,r??null);return r??null}beside(e,t){let r=C(e);for(let n=0;r&&
n<Ks&&w(r)!=="body";n++){let l={holder:r,before:0,after:0},i=k(r).height<=Hl;if(!i&&(t||Nt(r)))return null;let o=this.records.fragmentsIn(l),s=Hn(o,e,i&&!/\p{L}/u.
test(O(e)??"")).filter(a=>o.length>Dn||!oa(l.holder,a.node)).map(a=>a.name);if(s.length)return o.length>Dn?null:pt(l,"beside",i?s:s.slice(0,1));r=C(r)}return null}lostBy(e,t){
let{kind:r,words:n}=jn(t,this.names),l=sr(e.numbers,n,e.does);return r!==e.kind||l.label!==e.label||Jr(e,l)||(e.view&&qn(t))?.every((i,o)=>i!==e.view?.[o])?"":this.
lostAround(e,t,!1)}lostAround({contexts:e,headings:t},r,n){for(let o of e){let s=n&&o.of==="beside"?null:this.lostIn(o,r,n);if(s!==null)return s}let l=t.length?
this.headings.over(r):[],i=l.some(o=>Vn(o.name,r));for(let[o,s]of i?[]:t){let a=o.deref();if(!(a&&vt(a)&&ie(a)&&this.headings.described(a).name===s)&&!l.some(u=>u.
name===s))return s}return null}lostIn({holder:e,before:t,after:r,of:n,says:l,allWords:i,allNumbers:o},s,a){let u=e.deref();if(!u||!Ce(s,u))return l.at(-1)??"";let c=this.
records.fragmentsIn({holder:u,before:t,after:r});if(n!=="record"&&c.some(L=>ge(L)&&Vn(L.raw,s)))return null;let h=Ot(s),f=c.filter(L=>!Node.prototype.contains.call(
h,L.node)),d=new Set(c.map(L=>L.name)),p=l.find(L=>!d.has(L));if(p!==void 0)return a&&!f.some(ge)?null:p;if(i!==void 0&&i!==Ve(c)&&!$(u,":hover"))return i;let g=L=>Vl(
L.node,L.raw),x=An(f),y=o?.filter(L=>!x.some(A=>A.raw===L))??[],S=!!o&&!y.length&&x.length===o.length&&x.some((L,A)=>L.raw!==o[A]);return y.length>x.filter(g).length||
S?y[0]??"":null}};function sr(e,t,r){let n={label:t.trim(),does:r,count:0,mostCount:1/0};if(e==="all")return n;let l=(s,a)=>{if(r==="leads"&&a!=="money")return;
n.count=Math.max(n.count,s);let u=a==="bare"&&e==="naming";n.mostCount=u?n.count+ta:ra*n.count+na},i=e==="long"||r==="leads",o=t.split(`
`).flatMap(s=>{let a=s.split(" | ").map(c=>c.trim()),u=r&&a.length<=Zs&&s.length<=ea?{isLabel:i,command:r,onMeasure:l}:{isLabel:i};return a.map((c,h)=>Ur(c,{...u,
before:a[h-1],after:a[h+1]}))});return n.label=o.filter(Boolean).join(" "),n}var Jr=(e,t)=>t.count>e.mostCount;function ia({element:e,node:t,identifiedByAddress:r}){
if(!(t||$(e,"tr,[role=row],[role=gridcell]")))return r||$(e,`${Al},[role=treeitem],nav *`)?"leads":"acts"}var pt=({holder:e,before:t,after:r},n,l)=>({holder:new WeakRef(
e),before:t,after:r,of:n,says:l}),An=e=>e.filter(t=>t.kind==="value"||t.kind!=="button"&&/\p{Nd}/u.test(t.raw));function Hn(e,t,r){let n=Node.DOCUMENT_POSITION_PRECEDING|
(r&&!se(t)?Node.DOCUMENT_POSITION_FOLLOWING:0);return e.filter(l=>{let i=ge(l)&&!/(…|\.\.\.)$/.test(l.raw)?t.compareDocumentPosition(l.node):0;return i&n&&!(i&
Node.DOCUMENT_POSITION_CONTAINED_BY)})}function oa(e,t){for(let r=t.parentElement;r&&r!==e;r=C(r))if(/absolute|fixed/.test(getComputedStyle(r).position))return he(
k(r))[1]>k(e).bottom;return!1}function Vn(e,t){let r=t.value?.trim?.();return!!r&&Vl(t,r)&&(e.includes(r)||e.includes(Ur(r)||r))}function sa(e){if($(e,"dialog,[\
role=dialog],[role=alertdialog]"))return!0;if(!/fixed|absolute/.test(getComputedStyle(e).position)||Nt(e))return!1;let{width:t,height:r}=k(e);return r>Hl&&r<.6*
innerHeight&&t<.9*innerWidth&&!Vt(e)}function qn(e){let t=G(e);return[Ie(t).replace(/#(?![/!]).*/,""),Ge(t)]}var _n=5e3,ae=new Map,Le=new WeakMap,qe=new Map,$r=new WeakMap,
aa=0,Un=0;function Xr(e,t){let r=new Gr,n=r.takeAll(e),l=n.map((c,h)=>`${t} ${e[h]?.part} ${c.signature}`),i=new Map;for(let c of l)i.set(c,(i.get(c)??0)+1);let o=l.
map(c=>i.get(c)===1?c:null),s=e.map((c,h)=>ua(c,n[h],o[h]??null,r)),a=new Set(s),u=e.map(({element:c,part:h,node:f},d)=>{let[p,g]=[n[d],o[d]??null],x=s[d];if(!x){
let y=g===null?void 0:qe.get(g);x=y&&!a.has(y)&&!Jr(y.print,p)&&!ql(y,r)?y:_l(c,p),x.element=new WeakRef(c),Le.set(c,(Le.get(c)??new Map).set(h,x))}return x.print=
p,x.node=f&&new WeakRef(f),x});return u.forEach((c,h)=>{Ul(c,o[h]??null),o[h]===null&&qe.delete(l[h])}),ca(),u.map(c=>c.key)}function ua({element:e,part:t},r,n,l){
let i=Le.get(e)?.get(t);return i?.element.deref()!==e?void 0:n!==null&&i.signature===n&&!Jr(i.print,r)||ql(i,l)?i:void 0}function ql(e,t){let r=e.element.deref();
return!!r&&Pt(r)&&t.lostBy(e.print,r)===null}function _l(e,t){let r={key:++aa,element:new WeakRef(e),print:t,signature:null};return ae.set(r.key,r),r}function Ul(e,t){
e.signature!==t&&e.signature!==null&&qe.get(e.signature)===e&&qe.delete(e.signature),e.signature=t,t!==null&&qe.set(t,e)}function ca(){if(ae.size<2*Un+_n)return;
let e=[...ae.values()].filter(t=>{let r=t.element.deref();return!(r&&[...Le.get(r)?.values()??[]].includes(t))||!Pt(r)});for(let t of e.slice(0,-_n/2))Ul(t,null),
ae.delete(t.key);Un=ae.size}function rt(e){let t=$r.get(e);if(t===void 0||!ae.has(t)){let r=_l(e,{kind:"",label:"",count:0,mostCount:0,numbers:"all",contexts:[],
headings:[],signature:""});Le.set(e,(Le.get(e)??new Map).set(-1,r)),t=r.key,$r.set(e,t)}return t}function qt(e){return ae.get(e)?.element.deref()??null}function ha(e){
return ae.get(e)?.node?.deref()}var da=e=>nt(e)===void 0&&[...Le.get(e)?.keys()??[]].some(t=>t>0);function nt(e){return Le.get(e)?.get(0)?.key}function _t(e){let t=ae.
get(e),r=t?.element.deref();if(!t||!r||!Pt(r))return{refused:"gone"};let n=$r.get(r)===e?null:new Gr().lostBy(t.print,r);if(n===null)return r;let l=nt(r);return{
refused:"changed",detail:n.replaceAll("	"," "),keyNow:l===e?void 0:l}}function pa(e){let t=ae.get(e),r=t?.element.deref();return!!t&&!!r&&new Gr().lostAround(t.
print,r,!0)===null}function Kr(e){let t=_t(e);return zt(t)?t:null}var Yn=25e4,ar=500,Gn=2e7,je=class extends Error{constructor(e,t){super(`The page has more tha\
n ${e.toLocaleString("en")} ${t}, which is the limit. Pass scope="viewport" and scroll, or a Locator for a part of it.`)}};function Qr(e,{viewportOnly:t,scope:r}){
if(!(t||r)){if(Document.prototype.getElementsByTagName.call(e,"*")[Yn])throw new je(Yn,"elements");if(we(e).length>ar&&R(e,"iframe,frame").length>ar)throw new je(
ar,"frames")}}function Jn(e){if(e>Gn)throw new je(Gn,"characters of text")}var fa=new Set(["face","cursor","listener","cross","toggle","focusable"]),Se=class{constructor(e,t,r,n){
this.element=e,this.rendered=t,this.reason=r,this.outer=n,this.slot=null,this.text="",this.content=null,this.inner=[],this.usable=!0,this.disabled=!1,this.transparent=
!1,this.labelled=!1,this.pictured=!1,this.followsText=!1,this.stretch=0,this.subject=e,this.box=t.rect}get weak(){return this.reason!=="native"&&fa.has(this.reason)}get placed(){
return this.slot!==null}addPicture(e){this.pictured=!0,this.rendered.level==="inline"&&!F(this.box)&&!F(e)&&(this.box=Q(this.box,e))}place(){return this.slot={control:this},
this.slot}drop(){this.slot&&(this.slot.control=null),this.slot=null}takeOver(e){this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}},
ft=new Map,Fe;function T(e){let t=ft.get(e);return t||(ft.size>2e3&&ft.clear(),t=ma(e),ft.set(e,t)),t}function ma(e){if(e.startsWith("rgb")){let[i=0,o=0,s=0,a=1]=e.
match(/[\d.]+/g)?.map(Number)??[];return[i,o,s,a]}if(Fe??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!Fe)return[0,0,0,1];Fe.clearRect(
0,0,1,1),Fe.fillStyle=e,Fe.fillRect(0,0,1,1);let[t=0,r=0,n=0,l=0]=Fe.getImageData(0,0,1,1).data;return[t,r,n,l/255]}var lt=([e,t,r])=>Math.max(e,t,r)-Math.min(e,
t,r),Xn={least:11,most:28},ga=8,ba=64,wa=40;function Zr(e){for(let t of Yl(e)){let r=Gl(t);if(r==="empty"||r==="ticked")return{role:"checkbox",isOn:r==="ticked"};
if(r==="filled"&&ya(e))return{role:"checkbox",isOn:!0};let n=va(t);if(n)return{role:"switch",isOn:n==="right"!=(getComputedStyle(t).direction==="rtl")}}return null}
function Yl(e){let t=Element.prototype.getElementsByTagName.call(e,"*");return t.length>ga||k(e).height>ba?[]:[e,...t].filter(r=>/^(span|div|i|b)$/.test(w(r))&&
!/[^\s✓✔]/.test(O(r)??""))}function Gl(e){let{width:t,height:r}=k(e);if(Math.abs(t-r)>1||t<Xn.least||t>Xn.most)return null;let n=getComputedStyle(e),l=Jl(n),
i=T(n.backgroundColor),[o,s,a,u]=i,c=u>.5&&lt(i)>wa;if(l<4&&!c||n.backgroundImage!=="none"||n.animationName!=="none"||Number.parseFloat(n.borderRadius)>t/3)return null;
let h=Xl(e);return h.some(xa)||/[✓✔]/.test(O(e)??"")?"ticked":c?"filled":!h.length&&(u<.1||Math.min(o,s,a)>235)?"empty":null}function ya(e){return[Ye(e),ce(
e)].some(t=>t&&w(t)===w(e)&&Yl(t).some(r=>Gl(r)==="empty"))}function Jl(e){let t=["top","right","bottom","left"],r=n=>Number.parseFloat(e.getPropertyValue(`bord\
er-${n}-width`))>0&&T(e.getPropertyValue(`border-${n}-color`))[3]>.1;return t.filter(r).length}function Xl(e){let t=["::before","::after"].map(n=>getComputedStyle(
e,n)).filter(n=>n.content!=="none"),r=[...R(e,":scope > *")].map(n=>getComputedStyle(n));return[...t,...r].filter(n=>n.display!=="none"&&n.visibility==="visible"&&
Number(n.opacity)>.5&&!n.transform.startsWith("matrix(0, 0, 0, 0"))}function xa(e){return/[✓✔]/.test(e.content)||Jl(e)===2&&Math.abs(new DOMMatrixReadOnly(e.
transform).b)>.3}function va(e){let{left:t,width:r,height:n}=k(e);if(n<12||n>36||r<1.5*n||r>2.6*n)return null;let l=getComputedStyle(e),i=Number.parseFloat(l.borderRadius)>=
.4*n?Xl(e):[],o=i.length===1?i[0]:null,s=Number.parseFloat(o?.width??"");if(!o||!(s>.55*n&&s<1.2*n)||T(o.backgroundColor)[3]<.5)return null;let a=re(e),u=((a?k(
a).left-t:Number.parseFloat(o.left)+new DOMMatrixReadOnly(o.transform).e)+s/2)/r-.5;return u>.1?"right":u<-.1?"left":null}var ka=130,$a=.4,Kn=4;function Ma(e,t){
if(e.reason==="face"||e.reason==="editor"||!e.inner.length&&e.reason!=="listener")return!0;if(e.weak)for(let i of e.inner)Sa(i,e)&&i.drop();let r=e.inner.filter(
i=>i.placed&&i.reason!=="hover"),n=/[\p{L}\p{N}]/u.test(e.text),l=r.length===1?r[0]:void 0;return e.reason==="label"||e.reason==="editable"?!0:e.rendered.role===
"combobox"&&l?.rendered.style.pointerEvents==="none"?(l.drop(),!0):l&&!n&&La(e,l)?(e.drop(),e.takeOver(l),!0):e.pictured&&l&&!l.weak&&l.rendered.name!=="a"&&!Mr(
l,e)?!0:r.length&&!n&&(e.weak||e.reason==="role"||l)?e.reason==="native"&&!Mr(l,e):e.reason==="role"&&l&&se(l.subject)&&e.rendered.role==="combobox"?!1:e.reason===
"cursor"?!r.length||H(e.box)<.9*H(t):e.reason==="cross"?!1:e.reason==="toggle"||e.reason==="focusable"?!r.length:e.reason!=="listener"?!0:r.length?Ca(e,r):e.rendered.
name==="canvas"||H(e.box)<=$a*H(t)}function Sa(e,{content:t}){return e.weak&&!e.text&&Nl.has(e.rendered.name)&&!!t&&be(e.box,he(t))}function Ca({box:e,content:t},r){
let n=l=>!!t&&l.box.top<t.bottom&&t.top<l.box.bottom;return b(e)<=ka&&r.length<=8&&r.some(n)}function La(e,t){return t.weak?!e.weak:e.reason==="native"&&!se(t.subject)&&
Mr(t,e)&&t.reason==="role"}function Mr(e,t){return H(t.box)<=4*H(e.box)}function en(e){let t=new Map;for(let r of e)r.reason!=="label"||!r.placed||t.set(r.subject,
[...t.get(r.subject)??[],r]);for(let r of e){let n=r.reason==="native"&&r.placed?t.get(r.element):void 0;if(!n)continue;let l=n.some(i=>i.usable);if(r.transparent?
l||!r.usable:l&&!r.usable)r.drop();else{for(let i of n)i.drop();t.delete(r.element)}}for(let r of t.values()){let n=r.filter(i=>i.usable),l=n.find(i=>i.text)??n[0]??
r[0];for(let i of r)i!==l&&i.drop()}}function tn(e){let t=e.filter(n=>n.usable&&n.placed),r=({element:n,rendered:l})=>l.name==="a"?n.href:"";t.forEach((n,l)=>{let i=n.
text?"":r(n);if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let o=t.slice(Math.max(0,l-Kn),l+Kn+1);!(n.rendered.role!==null&&n.rendered.role!=="link"&&
n.rendered.role!=="presentation")&&o.some(s=>/\p{L}/u.test(s.text)&&r(s)===i)&&n.drop()})}function rn(e,t){let{offsetWidth:r,offsetHeight:n,clientLeft:l,clientTop:i}=e,
o=getComputedStyle(e),s=r?v(t)/r:1,a=n?b(t)/n:1,u=t.left+(l+Number.parseFloat(o.paddingLeft))*s,c=t.top+(i+Number.parseFloat(o.paddingTop))*a;return[u,c,s,a]}function nn([
e,t,r,n],l){return[e+l[0]*r,t+l[1]*n,r*l[2],n*l[3]]}function D(e,t){return[mt(e[0]+t.left*e[2]),mt(e[1]+t.top*e[3]),mt(e[0]+t.right*e[2]),mt(e[1]+t.bottom*e[3])]}
var mt=e=>Math.round(e*10)/10;function ln([e,t,r,n],l){return[(l.left-e)/r,(l.top-t)/n,(l.right-e)/r,(l.bottom-t)/n]}function on(e){return e.contentDocument??null}
var Ut=class{constructor(){this.steps=new Map,this.paths=new Map}of(e){let t=this.paths.get(e);if(t)return t;let r=[],n=e;for(;n&&M(n)===z&&!this.paths.has(n);){
r.push(n);let i=te(n);n=i&&M(i)===Re?i.host:i}let l=n&&this.paths.get(n)||{trees:[],closed:!1};for(let i of r.reverse())l=this.extended(l,i),this.paths.set(i,l);
return l}extended({trees:e,closed:t},r){let n=te(r);if(M(n)===fo)return{trees:[Oa(n)],closed:t};this.steps.has(r)||this.numberChildren(n);let l=this.steps.get(r);
if(M(n)===z)return{trees:[...e.slice(0,-1),`${e.at(-1)}/${l}`],closed:t};let i=Je.has(n.host);return{trees:[...e,l],closed:t||i}}numberChildren(e){let t=new Map,
r=G(e).contentType==="text/html",n=M(e)===Re,l=0;for(let i=ne(e);i;i=le(i)){if(M(i)!==z)continue;l++;let o=w(i);r&&!n&&Tr(i)===Tt&&Na.test(o)?t.has(o)?t.get(o)?.
push(i):t.set(o,[i]):this.steps.set(i,`*[${l}]`)}for(let[i,o]of t)o.forEach((s,a)=>{this.steps.set(s,i==="body"&&o.length===1?i:`${i}[${a+1}]`)})}};function Oa(e){
let t=Document.prototype.getElementsByTagName.call(e,"html");return e.contentType==="text/html"&&t.length===1&&te(t[0])===e?"html":"*[not(parent::*)]"}var Na=/^[a-z][a-z\d_-]*$/;
function Ea(e,t){let r=e;for(let n of t){if(!r)break;if(n===-1)r=ee(r);else{r=ne(r);for(let l=0;r&&l<n;l++)r=le(r)}}return r&&M(r)===z?r:null}function sn(e){let t=[],
r=e;for(let l=te(r);l;l=te(r)){let i=0;for(let o=ne(l);o&&o!==r;o=le(o))i++;t[t.length]=i,r=l,M(l)===Re&&(t[t.length]=-1,r=l.host)}let n=[];for(let l=t.length;l--;)
n[n.length]=t[l];return n}function Kl(e,t){let r=m(e,"usemap")?.replace(/^#/,"");if(!r)return[];let n=i=>m(i,"name")===r||m(i,"id")===r,l=[...R(X(e),"map")].find(
n);return(l?[...R(l,"area[href],area[onclick]")]:[]).map(i=>[i,Ql(i,t)]).filter(([,i])=>!F(i))}function Ql(e,t){let r=m(e,"shape")?.toLowerCase()??"rect";if(r===
"default")return t;let n=Zl(e);if(r.startsWith("circ")){let[o=0,s=0,a=0]=n;n=[o-a,s-a,o+a,s+a]}let l=n.filter((o,s)=>s%2===0),i=n.filter((o,s)=>s%2===1);return E(
t,{left:t.left+Math.min(...l),top:t.top+Math.min(...i),right:t.left+Math.max(...l),bottom:t.top+Math.max(...i)})}function Ra(e){let t=ye(e,"map"),r=t?[m(t,"name"),
m(t,"id")]:[],n=l=>r.includes(m(l,"usemap")?.replace(/^#/,"")??"");return[...R(X(e),"img[usemap]")].find(l=>n(l)&&ie(l))}function Ta(e,t){let r=k(e),n=[t[0]-r.left,
t[1]-r.top];return Kl(e,r).find(([l,i])=>be(i,t)&&Wa(l,n))?.[0]}function Wa(e,[t,r]){let n=m(e,"shape")?.toLowerCase()??"",l=Zl(e),i=s=>l[s%l.length];if(n.startsWith(
"circ"))return Math.hypot(t-i(0),r-i(1))<=i(2);if(!n.startsWith("poly"))return!0;let o=!1;for(let s=0;s+1<l.length;s+=2){let[a,u,c,h]=[i(s),i(s+1),i(s+2),i(s+3)];
u>r!=h>r&&t<a+(r-u)*(c-a)/(h-u)&&(o=!o)}return o}var Zl=e=>(m(e,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function it(e,[t,r]){let n=Sl(X(e),t,r);return n&&
w(e)==="area"&&w(n)==="img"?Ta(n,[t,r])??n:n}function an(e,t){return e?Ce(e,t)||Ce(e,Ot(t))||ye(e,"label")?.control===t||w(t)==="label"&&t.control===e?!0:e===X(
t).host&&Z(t,"slot")!==null:!1}var ot=e=>e.pointerEvents!=="none"&&e.visibility==="visible",ur={widthPx:80,heightPx:24,areaPx:6e3},Fa=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,
Pa="script,style,template,[hidden],[aria-hidden=true],[style*='display:none'],[style*='display: none']",ja=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function Ia(e,t){let{name:r,element:n}=e;if(r!=="canvas"&&!(t&&/^(img|embed|object)$/.test(r))||r==="img"&&!n.naturalWidth)return!1;let[l,i]=[v(e.rect),b(e.rect)];
return l>=ur.widthPx&&i>=ur.heightPx&&l*i>=ur.areaPx}function un(e,t){return e.name==="canvas"?{fallback:za(e.element),words:Ba(e,t)}:{}}function za(e){let t=[[
m(e,"aria-label")??m(e,"title")??""],[""]],r=(l,i)=>{let o=t.at(-1);if(M(l)===ue&&(o[Math.max(o.length-1,0)]=(o.at(-1)??"")+O(l)),M(l)!==z||l!==e&&$(l,Pa))return;
let s=w(l),a=!i&&$(l,"tr,[role=row]"),u=!i&&$(l,"td,th,[role$=cell],[role$=header]"),c=!i&&Fa.test(s);(a||c)&&t.push([]),u&&o.push("");for(let h=ne(l);h;h=le(h))
(!a||M(h)===z)&&r(h,i||u);(a||c)&&t.push([])};r(e,!1);let n=t.map(l=>l.map(I)).filter(l=>l.some(Boolean)&&!ja.test(l.join(" ")));return n.length?n:void 0}function Ba({
element:e,rect:t,style:r},n){let l,i=p=>{l=p.detail};e.addEventListener(On,i),e.dispatchEvent(new Event(wo)),e.removeEventListener(On,i);let o=e,s=v(t)/(o.offsetWidth||
1),[a,u]=[Number.parseFloat(r.paddingLeft),Number.parseFloat(r.paddingTop)],[c,h]=[t.left+s*(o.clientLeft+a),t.top+s*(o.clientTop+u)],f=s*(o.clientWidth-a-Number.
parseFloat(r.paddingRight))/o.width,d=s*(o.clientHeight-u-Number.parseFloat(r.paddingBottom))/o.height;try{return JSON.parse(l).map(([p,g,x,y,S])=>({text:I(String(
p)),box:D(n,{left:c+g*f,top:h+x*d,right:c+y*f,bottom:h+S*d})})).filter(({text:p,box:g})=>p&&g.every(Number.isFinite))}catch{return}}var Da=new Set(["button","li\
nk","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox","searchbox","spinbutton"]),
Aa=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),Ha=new Set(["ul","ol","tbody","table","menu"]),Qn=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,
Va=32,qa=10,_a=new Set(["row","listitem"]),Ua=11,Ya=new Set(["toolbar","menubar","tablist"]),Ga=.4,Ja=new Set(["pointer","grab","move","zoom-in","zoom-out","col\
-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),ei="[onclick],[onmousedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggab\
le=true]",ti="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]",Xa=`[role],[inert],[aria-sort],[aria-disabled],[content\
editable],[tabindex],${ei},${ti}`,cn=80,Ka="input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),button";function Qa(e){return e.
control&&e.control.reason!=="native"||e.marked||e.pointer||Aa.has(e.name)||$t.has(e.element)?eu(e)?"native":tu(e)?"editable":su(e)?null:lu(e)?"role":iu(e)?"labe\
l":ru(e)?"cross":e.control?.reason==="face"&&/\p{L}{2}/u.test(O(e.element)??"")||v(e.rect)<qa&&$(e.element,"[role=gridcell] + :empty:not([role])")?null:ou(e)||nu(
e)?"cursor":uu(e)?"listener":hn(e)&&b(e.rect)<Ua?null:au(e)?"listener":cu(e)?"toggle":hu(e)?"focusable":null:null}var Za=e=>Ja.has(e.cursor);function eu({name:e,
element:t,parent:r}){return e==="a"?oe(t)!==null:e==="summary"?r?.name==="details":e==="video"||e==="audio"?m(t,"controls")!==null:e==="button"||de(e)}function tu({
element:e,name:t,parent:r}){if(t!=="body"&&m(e,"contenteditable")===null)return!1;let n=t!=="body"&&r?.element?.isContentEditable;return e.isContentEditable===!0&&
!n}function ru(e){let{name:t,element:r,control:n}=e;if(!n||n.reason==="cross"||st(e)||!/^(svg|span|i|div)$/.test(t)||n.reason==="native"&&n.rendered.role!=="tab")
return!1;let l=re(r)?"":(O(r)??"").trim(),i=l?"":["class","aria-label","title","data-icon","data-testid"].map(a=>m(r,a)).join(),o=()=>/\p{L}/u.test(O(r.parentElement?.
lastElementChild??r)??"");if(!/^[×✕✖⨯]$/.test(l)&&!(n.text&&Qn.test(i)&&!o()))return!1;let s=O(n.rendered.element)??"";return Math.max(v(e.rect),b(e.rect))<=
Va&&/\p{L}/u.test(s)&&!Qn.test(s)}var nu=({marked:e,element:t,control:r})=>e&&!r&&m(t,"aria-sort")!==null;function lu({role:e,element:t,control:r}){return e==="\
textbox"&&r?.rendered.role==="combobox"&&m(t,"aria-readonly")==="true"?!1:e==="gridcell"?m(t,"tabindex")!==null:e!==null&&Da.has(e)}function iu({name:e,element:t}){
let r=e==="label"?t.control:null;return!!r&&$(r,Ka)}function st({name:e,inLabel:t,control:r}){let n=r?.rendered.name==="button"||r?.reason==="editable"||r?.reason===
"editor";return e==="html"||e==="body"||e==="iframe"||t||n}function ou(e){let{parent:t,control:r}=e;return!e.pointer||st(e)||r&&!r.weak?!1:e.style.cursor.endsWith(
"resize")&&!t?.style.cursor.endsWith("resize")?!0:!t?.pointer||r?.reason==="cursor"&&(Ha.has(t.name)||ri(t))}var hn=({name:e,role:t})=>e==="li"||e==="tr"||_a.has(
t??"");function su({control:e,element:t,name:r,marked:n}){if(!n||e?.reason!=="listener"||e.placed||!hn(e.rendered))return!1;let l=ce(e.element)??Ye(e.element);if(!l||
m(t,"tabindex")!=="0"||!/\S/.test(O(t)??""))return!1;let i=[...R(l,CSS.escape(r))].find(o=>o.classList[0]===t.classList[0]);return!!i&&m(i,"tabindex")!=="0"}function au(e){
let{parent:t,control:r}=e;if(!t||!r?.weak||r.reason==="toggle"||r.reason==="face"||e.level==="inline"||st(e)||!hn(e)&&!ri(t))return!1;let n=[t,t.parent,t.parent?.
parent].some(i=>i===r.rendered)&&!r.text,l=r.rendered!==t&&H(r.box)>Ga*innerWidth*innerHeight;return(m(t.element,"tabindex")==="0"||n&&!l)&&t.element.childElementCount>
1&&b(e.rect)<cn}var cr=new WeakMap;function ri(e){if(e.control?.rendered!==e||e.name!=="div")return!1;if(!cr.has(e)){let t=[...e.element.children].map(r=>`${w(r)}\
 ${r.classList[0]}`);cr.set(e,t.length>=3&&t.every(r=>r===t[0]&&r.startsWith("div ")))}return cr.get(e)===!0}function uu(e){return($t.has(e.element)||$(e.element,
ei))&&!st(e)&&!Ya.has(e.role??"")}function cu(e){return!e.control&&$(e.element,ti)&&!st(e)&&b(e.rect)<cn}function hu(e){return e.control?.reason!=="listener"?!1:
m(e.element,"tabindex")==="0"&&b(e.rect)<cn}function Sr(e){if($(e,":disabled,[aria-disabled=true],[aria-disabled=true] *"))return!0;let t=C(e);return!!t&&w(t).includes(
"-")&&m(t,"aria-disabled")==="true"}var du="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button",pu=9e5;function ni(e){
let t=fu(e),r=[...t.values()].filter(u=>I(u.text)).sort((u,c)=>Math.round(u.box.top-c.box.top)||u.box.left-c.box.left),n=u=>/^\s*\d+\s*$/.test(u.text),l=r.filter(
u=>!n(u)).map(u=>u.box.left),i=u=>n(u)&&v(u.box)<80&&u.box.left<Math.min(...l)-2,o=r.filter(u=>!i(u)),s=o.length?Math.min(...o.map(u=>b(u.box))):0,a="";return o.
forEach((u,c)=>{let h=o[c-1],f=h?Math.max(0,Math.round((u.box.top-h.box.bottom)/s)+1):0;a+=`
`.repeat(Math.min(f,50))+u.text}),{text:ve(a.replaceAll("\xA0"," ")),blocks:new Set(t.keys()),undrawn:mu(e,o,s)}}function fu(e){let t=new Map,r=Document.prototype.
createTreeWalker.call(G(e),e,NodeFilter.SHOW_TEXT),n=k(e);for(;r.nextNode();){let l=r.currentNode.parentElement,i=l&&ye(l,du);if(!l||i&&e.contains(i)||!Ft(l))continue;
for(;l!==e&&l.parentElement&&getComputedStyle(l).display.startsWith("inline");)l=l.parentElement;let o=K(k(l)),s=o.right<=n.left||o.left>=n.right;b(o)>=4&&!s&&(B(
t,l,()=>({box:o,text:""})).text+=r.currentNode.data)}return t}function mu(e,t,r){let n=(t.at(-1)?.box.bottom??0)-(t[0]?.box.top??0);if(!r||n<k(e).height-4*r)return 0;
let l=[...R(e,"div")].map(o=>k(o).height),i=Math.max(0,...l.filter(o=>o<pu));return i>Math.max(n,k(e).height)+4*r?Math.round((i-n)/r):0}var gu=3,Zn=1500,hr=150;
function li(e){let{scrollHeight:t,clientHeight:r,scrollWidth:n,clientWidth:l,scrollTop:i,scrollLeft:o}=e,[s,a]=[t>1.8*r&&r>50,n>1.8*l&&l>150],u=s||a?bu(e):[];if(u.
length<gu)return[];let c=e===Wr(G(e)),{left:h,top:f}=c?{left:0,top:0}:k(e),d=[],p=(g,x,y,S,L)=>{let A=wu(g,x,x+y).filter(([U,j])=>j-U>Math.max(hr,.75*S[1]));A.some(
([U])=>U<S[0]-hr)&&d.push(L[0]),A.some(([,U])=>U>S[0]+S[1]+hr)&&d.push(L[1])};return s&&p(u.map(g=>[g.top,g.bottom]),f-i,t,[f,r],["above","below"]),a&&o>=0&&p(u.
map(g=>[g.left,g.right]),h-o,n,[h,l],["left","right"]),d}function bu(e){let t=Element.prototype.getElementsByTagName.call(e,"*");if(t.length>6*Zn)return[];let r=l=>/^(img|svg|canvas|video|iframe|input)$/.
test(w(l))||ee(l)||Pr(l),n=[...t].filter(r);return n.length>Zn?[]:n.map(l=>K(k(l))).filter(l=>!F(l))}function wu(e,t,r){let n=[],l=t;for(let[i=0,o=0]of[...e.sort(
(s,a)=>(s[0]??0)-(a[0]??0)),[r,r]])i>l&&n.push([l,i]),l=Math.max(l,o);return n}var el="button,a[href],[role=button],[onclick]",yu=5,xu=400,vu=["visibility","opa\
city","display"],ku=/:hover[^,]*[ >]/,$u=class{constructor(e){this.document=e}buttonsOf(e,t){let r=$(e,el)?[e]:[...R(e,el)];return!r.length||r.length>yu||b(t.rect)>
xu||Z(e,"li")?[]:$(e,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().join(),this.selector&&$(e,this.selector)?r:[])}revealed(){let e=[],
t=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(Mu);for(let r of t){for(let o of r.cssRules??[])t.push(o);if(!vu.some(o=>r.styleMap?.
has(o)??r.style?.getPropertyValue(o)))continue;let{selectorText:n="",style:l}=r;if(!n.includes(":hover")||l.display==="none"||l.opacity==="0"||l.visibility==="h\
idden")continue;let i=n.split(/,(?![^(]*\))/).filter(o=>ku.test(o)&&!o.includes("::")&&!o.includes("&"));e.push(...i.map(o=>o.replaceAll(":hover",":is(*)")).filter(
o=>CSS.supports(`selector(${o})`)))}return e}};function Mu(e){try{return[...e.cssRules]}catch{return[]}}var Su=/::?(?:before|after)/g,Cu=4,Lu=400;function Ou(e,t){
let r=t?Lu:Document.prototype.getElementsByTagName.call(e,"*").length;try{let n=[...e.styleSheets,...e.adoptedStyleSheets].map(i=>i.cssRules);if(n.reduce((i,o)=>i+
o.length,0)>Cu*r)return null;let l=[];return n.every(i=>ii(i,l,!1))?new Set(l.length?R(e,l.join()):[]):null}catch{return null}}function ii(e,t,r){for(let n=0,l=e.
length;n<l;n++){let i=e[n],{styleMap:o,cssRules:s=i.styleSheet?.cssRules}=i;if((o?.has("content")??!0)&&Nu(i.style?.content)){if(r)return!1;let a=i.selectorText?.
replace(Su,":is(*)");a!==i.selectorText&&t.push(a)}if(s?.length&&!ii(s,t,r||"selectorText"in i||"start"in i))return!1}return!0}function Nu(e){return!!e&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.
test(e)}var tl=/hidden|clip/,rl=/auto|scroll|overlay/,Cr=3,Eu=class{constructor(e,t,{placement:r,scrolls:n}){let l=we(e),i=Oe(e),o=Ml(e),s=getComputedStyle(i).overflow!==
"visible";this.propagated=s?[i]:[i,o];let{overflowX:a,overflowY:u}=getComputedStyle(s?i:o??i),c=Wr(e)??i,h=getComputedStyle(o??i).direction==="rtl";this.viewport=
{left:0,top:0,right:l.innerWidth,bottom:l.innerHeight};let f=[n&&!tl.test(a),!r||n&&!tl.test(u)];this.page=nl(this.viewport,c,h,f,this.viewport);let d=t?E(this.
viewport,t):this.viewport;this.pageClip={shown:d,drawn:r?this.viewport:this.page,reach:this.page},this.fixedClip={shown:d,drawn:this.viewport,reach:this.viewport}}ofBox(e){
let t=ll(e);return t?this.ofContent(t):this.outermost(e)}ofContent(e){if(e.contentClip)return e.contentClip;let t=e.outOfFlow?null:e.parent?.contentClip;if(t)return e.
contentClip=this.narrowed(t,e),e.contentClip;let r=[],n=e;for(;n&&!n.contentClip;n=ll(n))r.push(n);let l=n?.contentClip??this.outermost(r.at(-1));for(let i=r.pop();i;i=
r.pop())l=this.narrowed(l,i),i.contentClip=l;return l}outermost(e){return e.position==="fixed"?this.fixedClip:this.pageClip}narrowed(e,t){if(!Ru(t))return e;let r=t.
style.overflow;if(r==="visible"||this.propagated.includes(t.element))return e;let[n="",l=n]=r.split(" "),i={left:n==="visible"?-1/0:t.rect.left,right:n==="visib\
le"?1/0:t.rect.right,top:l==="visible"?-1/0:t.rect.top,bottom:l==="visible"?1/0:t.rect.bottom},o=E(e.shown,i),s=E(e.drawn,i),a=E(e.reach,i);if(Math.min(v(a),b(a))<
Cr)return{shown:lr,drawn:lr,reach:lr};let u=[rl.test(n),rl.test(l)];if(!u[0]&&!u[1])return{shown:o,drawn:s,reach:a};let{scrollWidth:c,clientWidth:h,scrollHeight:f,
clientHeight:d}=t.element,p=[u[0]&&c>h+1,u[1]&&f>d+1];return t.scrolls=p[0]||p[1],{shown:o,drawn:s,reach:nl(t.rect,t.element,t.style.direction==="rtl",p,a)}}};function nl(e,t,r,n,l){
let{scrollLeft:i,scrollTop:o,scrollWidth:s,scrollHeight:a,clientHeight:u}=t,c=Math.max(s,v(e)),h=r?e.right-i-c:e.left-i,f=getComputedStyle(t).flexDirection==="c\
olumn-reverse",d=e.top-o-(f?a-u:0);return{left:n[0]?h:l.left,right:n[0]?h+c:l.right,top:n[1]?d:l.top,bottom:n[1]?d+Math.max(a,b(e)):l.bottom}}function Ru(e){return e.
level==="inline"?e.name==="svg":e.display!=="table-row"&&!e.display.endsWith("-group")}function ll(e){return e.outOfFlow?(e.container===void 0&&(e.container=Yt(
e)?null:Tu(e)),e.container):e.parent}function Tu(e){let t=e.parent;for(;t&&!(e.position==="absolute"&&t.position!=="static"||Wu(t.style));)t=t.parent;return t}function Yt(e){
return e.outOfFlow&&$(e.element,":modal,:popover-open")}function Wu(e){return e.transform!=="none"||e.translate!=="none"||e.filter!=="none"||/transform/.test(e.
willChange)||/paint|layout|strict|content/.test(e.contain)}function Fu(e){let t=e.style.clipPath;if(t!=="none"&&Pu(t,e.rect))return!0;if(!e.outOfFlow)return!1;let r=/^rect\((.*)\)$/.
exec(e.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!r)return!1;let[n,l,i,o]=r;return l-o<Cr||i-n<Cr}function Pu(e,t){let[,r,n=""]=/^(\w+)\(([^()]*)\)/.
exec(e)??[],l=(s,a)=>Number.parseFloat(s)*(s.endsWith("%")?a/100:1),i=n.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(r==="circle"||r==="ellipse")return i.some(
s=>Number.parseFloat(s)===0);if(r==="inset"){let[s="0",a=s,u=s,c=a]=i,[h,f]=[v(t),b(t)];return F(t)?i.every(d=>Number.parseFloat(d)>=0):l(c,h)+l(a,h)>=h||l(s,f)+
l(u,f)>=f}if(r!=="polygon")return!1;let o=s=>new Set(i.filter((a,u)=>u%2===s).map(Number.parseFloat)).size===1;return o(0)||o(1)}var oi="rgba(0, 0, 0, 0)",si="r\
gb(255, 255, 255)",ju=8,Iu=new Set(["img","video","canvas","svg","iframe","object","embed"]),zu=4;function ai(e){let t=e;for(;!t.background;t=t.parent){let r=t.
style.backgroundColor;if(r!==oi&&T(r)[3]>.1?t.background=r:t.parent||(t.background=Bu(t)?"rgb(18, 18, 18)":si),t.background)break}for(let r=e;r!==t;r=r.parent)r.
background=t.background;return t.background}function Bu(e){return e.style.color===si&&(e.style.colorScheme!=="normal"||!!document.querySelector(Du))}var Du='met\
a[name="color-scheme"][content*="dark"]';function Au(e){let{style:t}=e;if(t.visibility!=="visible")return"invisible";if(e.name==="text"||e.name==="tspan"||e.name===
"textPath")return Hu(e);let r=T(t.webkitTextFillColor),n=r[3]*e.opacity;if(n<.05)return il(t)||Vu(e)?"visible":"invisible";let l=T(ai(e));return Math.max(Math.abs(
r[0]-l[0]),Math.abs(r[1]-l[1]),Math.abs(r[2]-l[2]))*n>=ju||l[3]<.9||il(t)?"visible":"camouflaged"}function Hu({element:e,style:t}){return Tr(e)===Tt||t.stroke!==
"none"?"visible":t.fill==="none"||t.fill===oi||t.fillOpacity==="0"?"invisible":"visible"}function il(e){return e.textShadow!=="none"||Number.parseFloat(e.webkitTextStrokeWidth)>
0}function Vu(e){for(let t=e;t;t=t.parent)if(t.style.backgroundClip.includes("text"))return!0;return!1}var qu=class{constructor(){this.boxes=new Map}liesBehind(e,t){
let r=he(t),n=ai(e),l=e;for(;;l=l.parent){if(ol(l.element,n))return!0;if(!l.parent||l.style.backgroundColor===n)break}let i=([a,u])=>be(u,r)&&ol(a,n),o=e;for(let a=0;a<
zu&&o!==l;a++)o=o.parent;if(o!==l&&this.boxesIn(o.element).some(i))return!0;let s=be(l.rect,r)?l.element:Oe(G(l.element));return!!s&&this.boxesIn(s).some(i)}boxesIn(e){
let t=this.boxes.get(e);if(!t){t=[];let r=[e,ee(e)];for(let n of r)for(let l of n?R(n,"*"):[]){t.push([l,K(k(l))]);let i=ee(l);i&&r.push(i)}this.boxes.set(e,t)}
return t}};function ol(e,t){if(!Ft(e))return!1;if(Iu.has(w(e)))return!0;let r=i=>i.backgroundImage!=="none"||i.backgroundColor!==t&&T(i.backgroundColor)[3]>.1,n=i=>i.
content!=="none"&&r(i),l=getComputedStyle(e);return r(l)||l.boxShadow.includes("inset")?!0:n(getComputedStyle(e,"::before"))||n(getComputedStyle(e,"::after"))}function at(e){
if(T(getComputedStyle(e).backgroundColor)[3]<.95)return!1;for(let t=e;t;t=C(t))if(Number(getComputedStyle(t).opacity)<.95)return!1;return!0}function ui(e){let{opacity:t,
filter:r}=e;return t==="1"&&r==="none"?1:Number(t)*(r==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(r)?.[1]??1))}function _u(e){if(!e.outOfFlow||e.style.backfaceVisibility!==
"hidden")return!1;let t=new DOMMatrixReadOnly(e.style.transform).m33;for(let r=e.parent;r?.style.transformStyle==="preserve-3d";r=r.parent)t*=new DOMMatrixReadOnly(
r.style.transform).m33;return t<0}var sl=120,Uu=40,ci=new WeakMap,Yu=class{constructor(){this.likely=[],this.unlikely=[]}consider(e){let t=e.name.includes("-"),
r=!e.lastChild&&!e.textCount;t||r&&(!F(e.rect)||e.parent?.name==="body")?this.likely.push(e):this.unlikely.length<=sl&&(e.lastChild||ne(e.element))&&this.unlikely.
push(e)}take(){let e=this.unlikely.length>sl?[]:this.unlikely,t=[...this.likely.length>Uu?this.likely.filter(al):this.likely,...e.filter(al)];for(let r of t)ci.
set(r.element,hi(r));return t.map(({element:r})=>r)}},hi=({rect:e})=>Math.round(v(e))*1e5+Math.round(b(e)),al=e=>ci.get(e.element)!==hi(e),ul=/^[-−–+]?\p{Nd}/u,
Gu=/^[-−–]?(?![aeo])\p{Ll}$/u,Ju=/^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;function cl(e,t){return q(e,t)?e.bottom<t.bottom-.2*b(t)?"^":e.bottom>
t.bottom+.05*b(t)&&e.top>t.top+.2*b(t)?"_":"":""}var gt=e=>typeof e=="string"?e:"";function Xu(e,t){let[r,n]=[e[t-1],e[t]],l=cl(n.first,r.last);if(!l)return null;
let i=t+1;for(;i<e.length&&cl(e[i].first,r.last)===l;)i++;let o=e.slice(t,i),s=o.at(-1),a=o.every(({parts:g})=>g.length===1)?o.map(({parts:g})=>gt(g[0])).join(""):
gt(n.parts[0]),[u,c]=[gt(r.parts.at(-1)),e[i]?.space?"":gt(e[i]?.parts[0])],[h,f]=[/\p{Nd}$/u.test(u),/^\p{Nd}/u.test(c)],d=f&&!/\p{Sc}$/u.test(a)?" ":"";if(h&&
ul.test(a)&&/^[/⁄]$/.test(c))return{mark:" ",after:d,last:s};let p=Ju.test(a);return!(p||ul.test(a)||Gu.test(a))||!(l==="^"||h||f||p)||!/[\p{L}\p{Nd})]$/u.test(
u)?{mark:"",after:d,last:s}:p?(s.parts.push(")"),s.words&&(s.words.text+=")"),{mark:`${l}(`,after:d,last:s}):{mark:l,after:l==="^"&&/^[a-z]/i.test(c)?" ":d,last:s}}
var di=.18,Ku=1.1,Qu=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,pi=class{constructor(e){this.phrases=e,this.nodes=[],this.space="",this.verbatim=!1,this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(e){this.isOpen?
e.space=this.space:this.verbatim&&this.space&&e.parts.unshift(this.space),this.pieces.push(e),this.space="",this.verbatim=!1}append(e,t){let r=this.pieces.at(-1);
return!r||!q(r.last,t)?!1:(r.parts.push(e),!0)}prepend(e){let t=this.nodes[0];for(;t&&t.kind!=="phrase";)t=t.children[0];let r=t??this.pieces[0];return r?.parts.
unshift(...e),!!r}close(){let{pieces:e}=this;if(this.space="",this.verbatim=!1,!!e.length)if(this.pieces=[],e.length===1||Zu(e))this.addPhrase(e);else for(let t of ec(
e))this.addPhrase(t)}addPhrase(e){let t=lc(e);for(let{words:r}of e)r&&(r.phrase??=t);this.nodes.push(t),this.phrases.push(t)}};function Zu(e){return e.some((t,r)=>{
let n=e[r-1];return t.first!==t.last&&!q(t.first,t.last)?!0:!!n&&!(t.atom&&n.atom)&&!q(n.last,t.first)})}function ec(e){let t=e.some(({parts:n})=>n.some(l=>typeof l==
"string"&&Qu.test(l))),r=[];return e.forEach((n,l)=>{let i=e[l-1],o=i&&(!t||n.atom||i.atom),s=!i||!q(i.last,n.first)||o&&tc(i,n);s&&i?.atom&&n.space.length>1&&n.
parts.unshift(n.space),s?r.push([n]):r.at(-1)?.push(n)}),r}function tc(e,t){let r=e.atom&&t.atom&&v(e.rendered.rect)===v(t.rendered.rect);return fi(e,t)>(r?di:Ku)}
function fi({last:e},{first:t}){return Math.max(t.left-e.right,e.left-t.right)/Math.min(b(t),b(e),24)}function rc(e,t){return t.space?t.space:q(e.last,t.first)?
fi(e,t)>di?" ":"":e.atom||t.atom?" ":""}function nc(e){return typeof e=="object"&&e.cell!==void 0}function lc(e){let t=e[0],r=t.parts,{box:n}=t,l=t.rendered.heading,
i=null;for(let h=1;h<e.length;h++){let f=e[h],d=e[h-1],p=rc(d,f);i?.last===d?(p||=i.after,i=null):!p&&!i&&(i=Xu(e,h),p=i?.mark??""),r.push(p),f.words&&(f.words.
joint=p);let{cell:g}=f.rendered;(g!==d.rendered.cell||d.atom&&d.parts.some(nc))&&r.push({control:null,cell:g});for(let x of f.parts)r.push(x);n=Q(n,f.box),l&&=f.
rendered.heading}let{first:o,rendered:s,words:a}=t,{last:u}=e[e.length-1],c=o!==u&&!q(o,u);return{kind:"phrase",words:a,parts:r,box:n,first:o,wrapped:c,rendered:s,
heading:l,holder:null,item:!1,hidden:!1}}var ic=48,oc=8,sc=new Set(["li","ul","ol","dd","blockquote","article","tr"]),ac=new Set(["listitem","treeitem","group",
"article","comment"]),uc=new Set(["main","nav","navigation","aside","complementary"]),cc=new Set(["table","grid","treegrid"]);function Lr(e,t,r){let n=0;for(let i of r)
i.kind!=="phrase"&&(n=Math.max(n,i.depth));let l=n>=ic;return{kind:t,children:l?r.flatMap(i=>i.kind==="phrase"?[i]:i.children):r,rendered:e,box:null,holder:e,item:mi(
e),landmark:gi(e),depth:l?n:n+1}}function mi(e){return sc.has(e.name)||e.role!==null&&ac.has(e.role)}function gi(e){return uc.has(e.role??e.name)}function hc(e){
return e.scrolls?"area":e.display==="table-row"||e.role==="row"?"row":e.display==="table"||e.display==="inline-table"||e.role!==null&&cc.has(e.role)?"table":"bl\
ock"}function dc(e,t){let{nodes:r}=e.flow,n=t?"area":hc(e);if(!r.length||n==="block"&&(e.display.endsWith("-group")||e.role==="rowgroup"))return r;if(n!=="block"||
r.length>1)return[Lr(e,n,r)];let l=r[0];return l.holder&&pc(l.holder,e)||(l.holder=e),l.item||=mi(e),l.kind!=="phrase"&&(l.landmark||=gi(e)),r}function pc(e,t){
return e.outOfFlow&&v(e.rect)>v(t.rect)+1}function fc(e){let t=e.length===1?e[0]:void 0;if(t?.kind==="phrase")return t.wrapped||!(b(t.box)>0)?null:[t];let r=[],
n=i=>i.kind!=="phrase"?i.kind==="block"&&i.children.every(n):(r.push(i),!i.wrapped&&r.length<=oc&&q(r[0].box,i.box));if(!e.every(n))return null;let l=r.length>1&&
r[0]?.rendered.style.direction==="rtl"?-1:1;return r.sort((i,o)=>l*(i.box.left-o.box.left))}function mc(e){let{parent:t,style:r}=e;if(!t||e.position!=="sticky"||
r.top==="auto")return null;let{rect:n}=e,l=t.lastChild?.rect,i=l&&l.left<n.right&&n.left<l.right?l.bottom:t.rect.top-t.element.scrollTop*+!!t.scrolls;return n.top-
i>b(n)/2+24?{...n,top:i,bottom:i+b(n)}:null}var gc=class{constructor(e,t,r){this.phrases=e,this.layers=t,this.viewportOnly=r,this.lazy=!1}open(e){let t=e.flow;(e.
level!=="inline"||Lo(e)||!e.parent)&&(e.flow=new pi(this.phrases)),e.level==="block"&&t.isOpen&&!e.outOfFlow&&e.style.float==="none"&&t.close()}close(e,t){if(e.
flow.close(),!e.flow.nodes.length)return;let r=e.level!=="block"||wc(e)?fc(e.flow.nodes):null;if(r&&!e.scrolls){for(let a of r){let{words:u,parts:c,box:h,first:f}=a;
t.add({words:u,parts:c,box:h,first:f,last:f,rendered:a.rendered,atom:!0,space:""})}return}let n=this.viewportOnly?null:mc(e),l=No(e),i=bc(e),o=dc(e,n!==null||l||
i.length>0);this.lazy||=l;let s=o[0];if(n&&(s.box=n),i.length&&s.kind==="area"&&(s.undrawn=i),e.scrolls&&this.viewportOnly&&s.kind==="area"&&(s.unread=Ro(e.element)),
e.parent&&Eo(e)&&o.length===1)this.layers.push([e,s]);else{e.level!=="block"&&t.close();for(let a of o)t.nodes.push(a)}}};function bc(e){return e.parent&&e.contentClip&&
e.contentClip!==e.parent.contentClip&&!e.control?.lines&&e.name!=="body"?li(e.element):[]}function wc(e){let t=e.flow.nodes[0],r=e.flow.nodes.length===1&&t?.kind===
"phrase"&&t.parts.length===1&&t.parts[0];return typeof r=="string"&&/^\p{Lu}$/u.test(r)&&e.name==="span"&&e.style.float!=="none"}var yc=class{constructor(e,t,r,n,l,i,o){
this.element=e,this.name=t,this.style=r,this.display=n,this.knownRect=l,this.order=o,this.role=null,this.contentVisibility="",this.textCount=0,this.lastChild=null,
this.contentClip=null,this.container=void 0,this.scrolls=!1,this.ink=null,this.background="",this.struck=null,this.whiteSpace="",this.textTransform="",this.stacking=
null,this.parent=i,this.position=r.position,this.outOfFlow=this.position==="absolute"||this.position==="fixed",this.level=xc(n),this.pinned=this.position==="fix\
ed"||this.position==="sticky"?this:i?.pinned??null,this.inScope=i?.inScope??!1,this.opacity=i?.opacity??1}get rect(){return this.knownRect??=K(k(this.element)),
this.knownRect}within(e){let t=this;for(;t&&t.order>e.order;)t=t.parent;return t===e}};function xc(e){return e==="block"||e==="flex"||e==="list-item"?"block":e===
"inline"||e==="contents"||e.startsWith("ruby")?"inline":e.includes("inline")||e==="math"?"atom":"block"}var vc=64,bi=class extends yc{constructor(){super(...arguments),
this.control=null,this.cell=null,this.grid=null,this.pointer=!1,this.marked=!1,this.heading=!1,this.inert=!1,this.inLabel=!1,this.ariaDisabled=!1,this.shadowRoot=
null,this.inShadow=!1,this.generates=!1,this.childrenGoUnmeasured=!1,this.hasWords=!1,this.children=kc,this.nextChild=0}inheritFrom(e){this.control=e.control,this.
cell=e.cell,this.grid=e.grid,this.flow=e.flow,this.heading=e.heading,this.inert=e.inert,this.inLabel=e.inLabel,this.ariaDisabled=e.ariaDisabled,this.inShadow=e.
inShadow}listChildren(){let e=Fr(this.element,this.name,this.shadowRoot);e.length&&this.level!=="inline"&&(this.contentVisibility=this.style.contentVisibility),
this.contentVisibility!=="hidden"&&(this.children=e)}get isListItem(){return this.display==="list-item"||this.name==="li"}get isPlainIcon(){let{name:e,element:t,
control:r}=this;return e!=="svg"||Math.max(v(this.rect),b(this.rect))>vc?!1:!!r&&!r.weak&&!Z(t,"text,a,foreignObject")}},kc=[],$c=60,Mc=.03,Sc=/^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u,
xt=/^[=≠≈<>≤≥]$/,hl=({name:e,element:t})=>e==="math"&&!Z(t,"a,input,button,select");function wi(e,t,r=0){let n=[],l=[];for(let i=ne(e.element);i&&r<$c;i=
le(i))if(M(i)===ue&&/\S/.test(i.data))n.push(""),l.push(t(i,e));else if(M(i)===z){let[o,s]=[w(i),getComputedStyle(i)],a=new bi(i,o,s,s.display,null,e,e.order);a.
opacity*=ui(s),n.push(o),l.push(s.display==="none"||a.opacity<Mc?"":wi(a,t,r+1))}return l.some(Boolean)?Cc(e,l,n):""}var Ee=e=>Sc.test(e)?e:`(${e})`,Ae=(e,t="")=>!t||
/^[′″‴°]$/.test(t)?t:e+(/^[-−+][\p{Nd}.]+$/u.test(t)?t:Ee(t));function Cc({name:e,element:t},r,n){let[l="",i="",o=""]=r,s=n[0]==="mi"||n[0]==="mo"||!l?
l:Ee(l);switch(e){case"mfrac":return Number.parseFloat(m(t,"linethickness")??"")===0?`${l}; ${i}`:`${Ee(l)}/${Ee(i)}`;case"msqrt":return`\u221A${Ee(dl(r,n))}`;case"\
mroot":return`${Ee(l)}^(1/${Ee(i)})`;case"msup":case"mover":return s+Ae("^",i);case"msub":case"munder":return s+Ae("_",i);case"msubsup":case"munderover":return s+
Ae("_",i)+Ae("^",o);case"mmultiscripts":{let a=n.includes("mprescripts")?n.indexOf("mprescripts"):r.length,u=c=>c.map((h,f)=>Ae(f%2?"^":"_",h)).join("");return`${u(
r.slice(a+1))} ${s}${u(r.slice(1,a))}`.trim()}case"mtable":return r.join("; ");case"mtr":return r.filter(Boolean).reduce((a,u)=>a+(xt.test(u[0])?" ":", ")+u);default:
return dl(r,n)}}function dl(e,t){let[r,n]=["",!1];return e.forEach((l,i)=>{if(!l)return;let o=t[i]==="mtext"||/^\p{L}{2,}/u.test(l)||xt.test(l),s=t[i]==="mfrac"&&
(/[/÷]$/.test(r)||/^[\p{L}\p{N}(√]/u.test(e[i+1]??"")),a=/[\p{L}\p{N})]$/u.test(r)&&/^[\p{L}\p{N}(√]/u.test(l)&&(n||o||/^\p{N}/u.test(l)),u=r&&(a||xt.test(
l)||xt.test(r.at(-1)));r+=(u?" ":"")+(s?`(${l})`:l),n=o||/[_^√/]/.test(l)}),r}var Lc=3;function Oc(e,t,r,n){let l=r.bottom+300,i=[],o=(s,a,u)=>{let c=w(s.element);
if(St.has(c)||u&&c==="svg")return;let h=gr(c)?ee(s.element):null,f=Fr(s.element,c,h).filter(d=>M(d)===z);if(!(!f.length||(a??getComputedStyle(s.element)).display===
"none"))for(let d of f)i.push({element:d,parent:s,depth:u})};o({element:e,parent:null,depth:0},null,t.top>l?1:0);for(let s=i.pop();s;s=i.pop()){let{element:a,depth:u}=s,
c=u?getComputedStyle(a):null;if(c&&!Nc(c,u)){o(s,c,u+1);continue}let h=K(k(a));for(let d=V(h,r)?s:null;d&&!n.has(d.element);d=d.parent)n.add(d.element);let f=h.
right===0&&h.bottom===0;o(s,c,h.top>l||u&&f?u+1:0)}}function Nc(e,t){let{position:r}=e;return t<=Lc?r!=="static"||e.transform!=="none":r!=="static"&&r!=="relati\
ve"}var Ec=class{constructor(e,t,r){this.window=r,this.ancestors=new Set,this.reachingIn=new Set;let n=t.scope?.[0];this.root=n?Ea(e,n):Oe(e);for(let l=this.root;l;l=
C(l))this.ancestors.add(l)}startsAt(e){return e===this.root}showsWhole(e){return!F(e)&&b(e)<b(this.window)/2&&Y(this.window,e)}admits(e,t,r){return r.inScope?!t||
V(t,this.window)||this.reachingIn.has(e)?!0:this.reachingIn.has(r.element)&&!V(r.rect,this.window)&&!F(t)?!1:t.right===0&&t.bottom===0&&F(t)&&!ie(e)?!0:(Oc(e,t,
this.window,this.reachingIn),this.reachingIn.has(e)):this.ancestors.has(e)||r.parent===null||r.name==="body"}},Rc=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,
Tc=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
Wc=3,Fc=400,dn=e=>[...Ll(e)].filter(t=>M(t)===z);function Gt(e){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
t=>I(m(e,t))).find(t=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(t))??""}function Jt(e){return dn(e).filter(t=>w(t)==="use"||t===e||Ft(t)).map(t=>mn(Pc(t).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function pn(e){let t=dn(e).filter(n=>/^(img|input)$/.test(w(n))),r=[m(e,"name"),jc(oe(e)),...t.map(n=>yi(m(n,"src")))];return de(w(e))&&
r.push(m(e,"id")),r.map(n=>mn(n)).find(Boolean)??(w(e)==="canvas"?"canvas":"")}function fn(e){let t=["data-testid","data-action","id"].map(i=>m(e,i)),r=e.parentElement,
n=r&&w(r)==="g"&&r.childElementCount===1?[r]:[],l=[...dn(e).slice(0,4),...n].map(i=>m(i,"class"));return[...t,...l].filter(Boolean).join(" ").slice(0,Fc)}function Pc(e){
if(w(e)==="use")return oe(e)?.split("#").at(-1)??"";let t=m(e,"data-icon")??m(e,"icon"),r=[...(m(e,"class")??"").matchAll(Rc)].map(n=>n[1]).join(" ");return t??
(r||/^(svg|.*-icon)$/.test(w(e))&&(m(e,"data-testid")??m(e,"name"))||"")}function yi(e){return!e||/^(data|blob):/.test(e)?"":e.split(/[?#]/)[0]?.split("/").at(-1)??
""}function jc(e){if(!e||/^\s*javascript:/i.test(e))return"";if(/^(mailto|tel):/i.test(e))return/^m/i.test(e)?"email":"phone";let[,t="",r=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(e)??[],n=r.split("/").findLast(l=>mn(l))??"";return t&&t!==location.host?`${t} ${n}`:n||(r==="/"||t&&!r?"home":"")}function mn(e,t=Wc){let r=(e??"").split(
/[^\p{L}\d]+/u).filter(l=>!/\d/.test(l)).flatMap(l=>l.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),n=l=>l.length>1&&!Tc.test(l)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
l);return[...new Set(r.filter(n).map(l=>l.toLowerCase()))].slice(0,t).join(" ")}var pl=4,Ic=300,zc=300;function Or(e,t,r){return t==="none"?e:t==="uppercase"?e.
toUpperCase():t==="lowercase"?e.toLowerCase():t!=="capitalize"?e:e.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,(n,l)=>l>0||r?n.toUpperCase():n)}function Ue(e,t){
return/^\s*[a-z][a-z\d_]+\s*$/.test(e)&&/^[^,]*(icon|symbols)/i.test(t.fontFamily)}function Bc(e,t){return e.struck??=Dc(e).includes("line-through"),e.struck||!Ac.
test(t)?e.struck:fl(e)||!!e.parent&&fl(e.parent)}function Dc(e){let t=e.style.webkitTextDecorationsInEffect;if(t)return t;t="";for(let r=e,n=0;r&&n<4;r=r.parent,
n++)t+=r.style.textDecorationLine;return t}var Ac=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function fl(e){return["::before","::after"].some(t=>{let r=getComputedStyle(e.element,
t);if(r.content!=='""'||r.position!=="absolute")return!1;let[n=0,l=0,i=0]=[r.top,r.height,r.width].map(Number.parseFloat),{rect:o}=e;return l<=3&&i>.8*v(o)&&Math.
abs(n/b(o)-.5)<.2})}var Hc=class{constructor(e){this.range=Document.prototype.createRange.call(e)}run(e,t,r,n,l){let i=r+t.length,o=this.lines(e,r,i),s=o[0];if(!s)
return null;let a=o.length===1?s:o.reduce(Q);if(Y(n,a))return{text:t,first:s,last:o[o.length-1],box:a};let u=o.filter(c=>bt(c,n)).map(c=>E(c,n));return u.length?
{text:o.length===1&&Vc(t,l)?t:this.visibleText(e,r,i,o,n),first:u[0],last:u.at(-1),box:u.reduce(Q)}:null}preformatted(e,t,r,n){if(t.length>Ic)return this.interpolated(
e,t,r);let l=0;return t.map(i=>{let o=i.trim()?this.run(e,i,l,r,n):null;return l+=i.length+1,o})}interpolated(e,t,r){this.range.selectNodeContents(e);let n=K(this.
range.getBoundingClientRect()),l=b(n)/t.length;return t.map((i,o)=>{let s={...n,top:n.top+o*l,bottom:n.top+(o+1)*l};return l>=pl&&i.trim()&&bt(s,r)?{text:i,first:s,
last:s,box:s}:null})}lines(e,t,r){t===0&&r===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,t),this.range.setEnd(e,r));let n=this.range.getClientRects(),
l=[];for(let i=0,o=n.length;i<o;i++){let s=K(n.item(i));v(s)>=1&&b(s)>=pl&&l.push(s)}return l}visibleText(e,t,r,n,l){let i=(d,p)=>this.lines(e,d,p).some(g=>bt(g,
l)),o=d=>bt(d,l)&&d.left>=l.left&&d.right<=l.right,s=o(n[0])?t:ml(t,r,d=>i(t,d+1)),a=o(n.at(-1))?r:ml(s,r,d=>!i(d,r)),{data:u}=e,c=d=>/[^\s\u3000-\u9FFF]/.test(
u.charAt(d));for(let d=30;s>t&&d&&c(s-1);d--)s--;for(let d=30;a<r&&d&&c(a)&&c(a-1);d--)a++;let h=u.slice(t,s).trim()?"\u2026":"",f=u.slice(a,r).trim()?"\u2026":
"";return h+(f?u.slice(s,a).trimEnd():u.slice(s,a))+f}};function bt(e,t){let r=E(e,t);return v(r)>=Math.min(2,v(e))&&b(r)>=Math.min(.4*b(e),12)}function Vc(e,t){
let r=t;for(;r.level==="inline"&&r.parent;)r=r.parent;return e.length<=zc&&r.style.textOverflow==="ellipsis"}function ml(e,t,r){let[n,l]=[e,t];for(;n<l;){let i=n+
l>>1;r(i)?l=i:n=i+1}return n}var qc=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;function xi(e,t){let r=getComputedStyle(
e.element,t),n=r.content;if(n==="none"||n==='""'||n==="normal")return null;let l=ve(vi(n,e.element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(l)||/^\s*\p{L}\s*$/u.
test(l)||!Uc(r)||Ue(l,r))return null;let i=t==="::before"?[r.marginRight,r.paddingRight]:[r.marginLeft,r.paddingLeft],o=r.display!=="inline"||i.some(s=>Number.parseFloat(
s)>1);return{text:Or(l,r.textTransform,!0),apart:o}}function vi(e,t){let r="";for(let[,n,l,i]of e.matchAll(qc)){if(i)break;r+=n?m(t,n)??"":_c(l??"")}return r}function _c(e){
return e.replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(t,r,n)=>r?String.fromCodePoint(Number.parseInt(r,16)):n)}function Uc(e){let t=Number.parseFloat,r=e.overflow!=="v\
isible"&&(t(e.width)<3||t(e.height)<3),n=t(e.left)<-999||t(e.top)<-999||t(e.textIndent)<-999;return e.display!=="none"&&e.visibility==="visible"&&Number(e.opacity)*
T(e.color)[3]>.05&&t(e.fontSize)>=4&&!e.transform.startsWith("matrix(0, 0, 0,")&&!r&&!n}var Yc=class{constructor(){this.numbers=new Map}markerOf(e){if(e.name!==
"li"||e.display!=="list-item"||e.parent?.name!=="ol")return"";let t=te(e.element),r=e.style.listStyleType;if(!/decimal|alpha|latin/.test(r))return"";this.numbers.
has(t)||this.numbers.set(t,Gc(t));let n=this.numbers.get(t)?.get(e.element)??0;return r.includes("decimal")||n<1||n>26?`${n}.`:`${String.fromCharCode((r.startsWith(
"upper")?64:96)+n)}.`}};function Gc(e){let t=[...e.children].filter(l=>w(l)==="li"),r=e.reversed?-1:1,n=(e.reversed&&!e.hasAttribute("start")?t.length:e.start)-
r;return new Map(t.map(l=>(n=l.hasAttribute("value")?l.value:n+r,[l,n])))}var Jc=5,N=e=>Number.parseFloat(e??"")||0;function ki(e){let t=new DOMMatrix;return e.
display==="inline"?t:(/^\S+deg$/.test(e.rotate)&&t.rotateSelf(N(e.rotate)),e.scale!=="none"&&t.scaleSelf(...e.scale.split(" ").map(N)),e.transform==="none"?t:t.
multiplySelf(new DOMMatrix(e.transform)))}function gl(e,t,r){let n=new DOMMatrix,l=e;for(let i=0;l&&i<=Jc;i++,l=C(l))n.preMultiplySelf(ki(getComputedStyle(l)));
return[n.e,n.f]=he(k(e)),n.translateSelf(-t/2,-r/2)}function Et(e,t,r,n,l){let i=Math.min(l,r/2,n/2),[o,s]=[r-2*i,n-2*i],a=(u,c)=>`a${i} ${i} 0 0 1 ${u} ${c}`;return`\
M${e+i} ${t}h${o}${a(i,i)}v${s}${a(-i,i)}h${-o}${a(-i,-i)}v${-s}${a(i,-i)}z`}var Nr=["top","right","bottom","left"],wt=e=>T(e)[3]>.1;function Xc(e){let[t=0,r=0,
n=0,l=0]=Nr.map(i=>N(e.getPropertyValue(`border-${i}-width`))+N(e.getPropertyValue(`padding-${i}`)));return e.boxSizing==="border-box"?[Math.max(N(e.width),l+r),
Math.max(N(e.height),t+n)]:[N(e.width)+l+r,N(e.height)+t+n]}function bl(e,t,r,n){let[l=0,i=0]=r,o=t.maskImage||"none",s=[o,t.content,t.backgroundImage].find(j=>j.
includes("url("));if(s){let j=Qc(e,s,s===o),W=s===o?t.backgroundColor:void 0,$e=j?Zc(j,s===t.backgroundImage?t:null,l,i):void 0;return[{kind:"image",data:s,opacity:n,
fill:W,image:j,place:$e}]}let a=t.backgroundColor;if(!wt(a)&&t.borderWidth==="0px")return[];let u=N(t.borderRadius)*(t.borderRadius.endsWith("%")?l/100:1),c=Kc(
t,l,i)??Et(0,0,l,i,u),h=wt(a)?[{kind:"box",data:c,opacity:n,fill:a}]:[],f=Nr.map(j=>N(t.getPropertyValue(`border-${j}-width`))),d=Nr.map(j=>t.getPropertyValue(`\
border-${j}-color`)),[p=0,g=0,x=0,y=0]=f;if(f.every(Boolean)&&d.every(wt)){let j=Et(p/2,p/2,l-p,i-p,u);return[...h,{kind:"box",data:j,opacity:n,stroke:d[0],lineWidth:p}]}
let S=["0 0",`${l} 0`,`${l} ${i}`,`0 ${i}`],[L,A]=[l-g,i-x],U=[`${y} ${p}`,`${L} ${p}`,`${L} ${A}`,`${y} ${A}`];return d.forEach((j,W)=>{let $e=`M${S[W]} ${S[(W+
1)%4]} ${U[(W+1)%4]} ${U[W]}z`;f[W]&&wt(j)&&h.push({kind:"box",data:$e,opacity:n,fill:j})}),h}function Kc({clipPath:e},t,r){let n=/^polygon\(([^a-z(]|px)*\)$/.test(
e)?e.match(/-?[\d.]+%?/g):null,l=(i,o)=>N(i)*(i.endsWith("%")?(o%2?r:t)/100:1);return n&&`M${n.map(l).join(" ")}z`}function Qc(e,t,r){let n=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.
exec(t)?.[1];if(!n)return;let l=new(we(G(e))).Image;return r&&(l.crossOrigin="anonymous"),l.src=n.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,o)=>o??" "),l.complete&&
l.naturalWidth?l:void 0}function Zc(e,t,r,n){let{naturalWidth:l,naturalHeight:i}=e,o=t&&/^(auto|.*px)/.test(t.backgroundSize)&&/-\d/.test(t.backgroundPosition),
s=o?N(t.backgroundSize)/l||1:Math.min(r/l,n/i),[a,u]=[l*s,i*s];return o?[N(t.backgroundPositionX),N(t.backgroundPositionY),a,u]:[(r-a)/2,(n-u)/2,a,u]}var eh=60,
th=["fill","stroke","stroke-width","fill-rule","color"];function rh(e,t){let r=[],n=K(k(e)),l=eh,i=(o,s,a,u)=>{let[c,h]=[w(o),getComputedStyle(o)];if(--l<0||h.display===
"none"&&!(u&&/^s/.test(c)))return;let f=lh(o,h,u),d=a*Number(h.opacity||1),p=u?oh(s,o):DOMMatrix.fromMatrix(nh(o)??s),g=ah(o,c);if(c==="use"){let x=$i(o,oe(o));
x&&i(x,sh(p,o,x),d,f)}else if(/^(svg|g|a)$/.test(c)||u&&c==="symbol")for(let x of o.children)i(x,p,d,u&&f);else if(g&&(u||h.visibility==="visible")){let[x,y]=[f.
fill,f.stroke].map(L=>ih(o,L,f.color)),S={kind:c==="circle"?"disc":"path",data:g,opacity:d*(y?1:Number(h.fillOpacity||1)),fill:h.fillOpacity==="0"?void 0:x,rule:f["\
fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:y,lineWidth:N(f["stroke-width"])};r.push({source:e,matrix:p,box:n,figure:S})}};return i(e,new DOMMatrix,t/Number(
getComputedStyle(e).opacity),null),l<0?[]:r}var nh=e=>e.getScreenCTM?.();function lh(e,t,r){let n=o=>e.style?.getPropertyValue(o)||m(e,o),l=r&&e.parentElement&&
getComputedStyle(e.parentElement),i=o=>{let s=t.getPropertyValue(o);return r?/^currentcolor$/i.test(n(o)??"")?r.color:(n(o)??"inherit")!=="inherit"||s!==l?.getPropertyValue(
o)?s:r[o]:s};return Object.fromEntries(th.map(o=>[o,i(o)]))}function ih(e,t,r){if(!t.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(t)?void 0:t.replace(/^c.*r$/i,
r);let n=$i(e,/#[^")]+/.exec(t)?.[0]),l=[...n?R(n,"stop"):[]],i=({stopOpacity:o,stopColor:s})=>o==="0"?"#0000":s;return l.length?l.map(o=>[o.offset.baseVal,i(getComputedStyle(
o))]):r}var $i=(e,t)=>t?.startsWith("#")?X(e).getElementById(t.slice(1)):null;function oh(e,t){return[...t.transform?.baseVal??[]].reduce((r,n)=>r.multiply(n.matrix),
e)}function sh(e,t,r){let n=e.translate(t.x.baseVal.value,t.y.baseVal.value),l=r.viewBox?.baseVal,i=t.ownerSVGElement;if(!l?.width||!l.height||!i)return n;let o=i.
viewBox.baseVal,s=t.width.baseVal.value||o?.width||i.clientWidth,a=t.height.baseVal.value||o?.height||i.clientHeight;return n.translate(s/2,a/2).scale(Math.min(
s/l.width,a/l.height)).translate(-l.x-l.width/2,-l.y-l.height/2)}function ah(e,t){if(t==="path")return m(e,"d");if(t.startsWith("poly"))return`M${m(e,"points")}${t===
"polygon"?"z":""}`;let r=e,n=l=>r[l]?.baseVal.value??0;try{if(t==="line")return`M${n("x1")} ${n("y1")}L${n("x2")} ${n("y2")}`;if(t==="rect")return Et(n("x"),n("\
y"),n("width"),n("height"),n("rx"));if(t!=="circle"&&t!=="ellipse")return null;let[l,i]=[n("r")||n("rx"),n("r")||n("ry")];return Et(n("cx")-l,n("cy")-i,2*l,2*i,
l)}catch{return null}}var uh=24,ch=512,Mi=96,Er=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function ke(e,t=1){let r=[],n=uh,l=(i,o)=>{let[s,a]=[w(i),getComputedStyle(
i)],u=o*Number(a.opacity);if(--n<0||a.display==="none"||!(u>.05))return;if(s==="svg")return void r.push(...rh(i,u));if(Tr(i)!==Tt)return;let c=new Si(i,a,u);r.push(
...c.own(),...c.generated("::before"),...c.generated("::after"));for(let h of Fr(i,s,ee(i)))M(h)===z?l(h,u):M(h)===ue&&r.push(...c.text(h))};return l(e,t),r.filter(
({box:i})=>Math.min(v(i),b(i))<=Mi)}function hh(e,t){let r=new Si(e,getComputedStyle(e),1);return t.flatMap(n=>r.generated(n))}var Si=class{constructor(e,t,r){this.
element=e,this.style=t,this.opacity=r,this.flowBottom=0}get matrix(){return this.knownMatrix??=gl(this.element,this.element.offsetWidth,this.element.offsetHeight),
this.knownMatrix}own(){let{element:e,style:t,opacity:r}=this;if(t.visibility!=="visible")return[];let n=[e.offsetWidth,e.offsetHeight],l=e;return(w(e)==="img"?[
{kind:"image",data:l.currentSrc,opacity:r,image:dh(l)?l:void 0,place:[0,0,...n]}]:bl(e,t,[...n],r)).map(i=>{let o=ir(this.matrix,0,0,...n);return{source:e,matrix:this.
matrix,box:o,clip:i.image&&o,figure:i}})}text(e){if(!Er.test(e.data)&&!Ue(e.data,this.style))return[];let t=new Range;return t.selectNode(e),this.glyph(_(e.data),
this.style,this.opacity,this.matrix,t.getBoundingClientRect())}generated(e){let{element:t}=this,r=getComputedStyle(t,e);if(r.content.startsWith("no"))return[];let n=this.
opacity*Number(r.opacity);if(r.display==="none"||r.visibility!=="visible"||n<=.05)return[];let l=Xc(r),[i=0,o=0]=r.transformOrigin.split(" ").map(N),s=this.cornerOf(
r,l[1]).translate(i,o).multiply(ki(r)).translate(-i,-o),a=ir(s,0,0,...l),u=vi(r.content,t).trim();if(!u)return bl(t,r,l,n).map(f=>({source:t,pseudo:e,matrix:s,box:a,
figure:f}));if(/[\p{L}\p{N}]{2}/u.test(u)&&!Ue(u,r))return[];let c=l[0]&&l[1]?a:k(t),h=r.overflowX==="visible"||r.display==="inline"?void 0:a;return this.glyph(
u,r,n,s,c).map(f=>({...f,pseudo:e,clip:h}))}cornerOf(e,t){let{element:r}=this,[n,l]=[N(e.left)+N(e.marginLeft),N(e.top)+N(e.marginTop)];if(e.position!=="absolut\
e"){let o=this.flowBottom;this.flowBottom+=N(e.marginTop)+t+N(e.marginBottom);for(let s of r.children)this.flowBottom+=k(s).height;return this.matrix.translate(
r.clientLeft+N(this.style.paddingLeft)+n,N(this.style.paddingTop)+o+l)}let i=this.style.position!=="static"||this.style.transform!=="none"?r:r.offsetParent??r;return gl(
i,i.offsetWidth,i.offsetHeight).translate(i.clientLeft+n,i.clientTop+l)}glyph(e,t,r,n,l){let i=/[\p{Co}\p{L}]/u.test(e);if(t.visibility!=="visible")return[];let o=N(
t.fontSize),s=/\p{L}/u.test(e)?1:[...e].length,a=new DOMMatrix([n.a,n.b,n.c,n.d,l.left+o/2,(l.top+l.bottom)/2]),u=ir(a,-.7*o,-.7*o,(1.25*s+.35)*o,1.4*o),c={kind:"\
glyph",data:i&&!ph(this.element,t)?"":e,opacity:r,fill:t.webkitTextFillColor,font:`${t.fontStyle} ${t.fontWeight} ${o}px ${t.fontFamily}`,spacing:`${N(t.letterSpacing)}\
px`};return[{source:this.element,matrix:a.translate(-o/2,0),box:u,figure:c}]}};function dh({complete:e,currentSrc:t,crossOrigin:r,naturalWidth:n,naturalHeight:l}){
let i=r!==null||!/^http/.test(t)||t.startsWith(`${origin}/`);return e&&i&&(Math.max(n,l)<=ch||t.includes("svg"))}function ph(e,{fontFamily:t}){let r=t.toLowerCase(),
n=l=>r.includes(l.family.replaceAll('"',"").toLowerCase());return[...G(e).fonts].some(l=>l.status==="loaded"&&n(l))}function fh(e,t){return e.map(r=>({...r,clip:r.
clip?E(r.clip,t):K(t)}))}var Ci=6,wl=4.4,Me=5,gn=({figure:e})=>e.kind==="box"||e.kind==="disc";function ut(e,t){let r=bn(e);return r?{colour:r}:{drawing:t.of(mh(
e))}}function ct(e){return e.flatMap(({figure:t})=>t.kind==="image"?t.data.replace(/^url\("|"\).*/g,""):[]).map(t=>yi(t).replace(/\.\w+$/,"")).join(" ").trim()}
function bn(e){let t=e.findLast(({figure:h})=>h.fill);if(!t||typeof t.figure.fill!="string"||!e.every(gn))return;let[r,n]=[v(t.box),b(t.box)],l=t.figure.data.includes(
"a")&&Math.abs(t.matrix.b)<.1&&Math.min(r,n)>=Math.max(Ci,r/2,n/2),i=e.some(({box:h})=>!Y(h,t.box,3)),o=e.filter(({figure:h})=>h.kind==="disc").length>1,[s,a,u,
c]=T(t.figure.fill);return l&&!i&&!o&&c*t.figure.opacity>.6?[s,a,u]:void 0}function mh(e){let t=e.filter(({box:l})=>Math.max(v(l),b(l))<=2*Mi),r=t.filter(({figure:l})=>l.
kind!=="box");if(r.length)return r;let n=l=>Math.min(v(l.box),b(l.box))>2*Ci&&t.some(({box:i})=>Y(l.box,i)&&!Y(i,l.box));return t.filter(l=>!n(l))}function gh(e,t){
let r=e.every(gn)?e:e.filter(({figure:s})=>s.kind!=="box");if(!r.length)return;let n=r.map(({box:s})=>s).reduce(Q),l=({figure:s,box:a})=>s.font?s.data.length>=Me:
v(a)>=wl*b(a);if(r.length<Me&&!r.some(l)||v(n)<wl*b(n)&&!r.some(({figure:s})=>s.font))return;let i=new Set(r.map(({source:s})=>s)).size>=Me&&r.every(({figure:s})=>!s.
font)?n:t.inkedPart(r,n);if(!i)return;let o=Array.from({length:Me},(s,a)=>{let u=i.left+a*v(i)/Me,c={...i,left:u,right:u+v(i)/Me};return t.of(r.filter(h=>V(h.box,
c)),c)});return o.every(s=>s!==void 0)?o:void 0}var bh=e=>e.every(gn),wh=class{constructor(){this.waiting=[]}add(e,t,r){let n=wn(t);for(let l=t;l;l=l===n?null:l.
parent)if(!this.waiting.length&&l.flow.append(e,r))return;this.waiting.push({marker:e,rendered:t,line:r,holder:n})}take(){return this.waiting.length?this.waiting.
splice(0).map(({marker:e})=>e):[]}leave(e){if(!(!this.waiting.length||!this.waiting.some(({holder:t})=>t===e)))for(let{marker:t,rendered:r,line:n}of this.waiting.
splice(0))e.flow.add({parts:[t],first:n,last:n,box:n,rendered:r,atom:!0,space:""})}};function wn(e){let{cell:t,rect:r}=e,n=i=>!t&&v(i.rect)>2*v(r)+16,l=e;for(;l.
parent&&l.element!==t?.element&&!n(l);)l=l.parent;return l}var Rr={least:6,most:40},yh=20,Rt={least:2.8,most:9},xh=4,vh=40,kh=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,
$h=class{constructor(e,t){this.clipping=e,this.viewportOnly=t,this.places=new wh,this.all=[],this.mixedLists=new Map,this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(
e):Mh(e)&&this.consider(e),this.places.leave(e)}consider(e){let{rect:t,control:r}=e,[n,l]=[v(t),b(t)];if(Math.min(n,l)<Rr.least||l>Rr.most||n>Rt.most*l||r?.rendered===
e||e.style.visibility!=="visible"||Sh(e))return;let i=E(t,this.clipOf(e));if(F(i)||r&&!/[\p{L}\p{N}]/u.test(O(r.element)??""))return;let o=this.joinRun(e),s=Ch(
e,o);s&&(o.hasRating||=s==="rating",this.places.add({control:null,sign:this.all.push({rendered:e,run:o,kind:s})-1},e,i))}bulletOf(e){let t=m(e.element,"class"),
r=l=>m(l,"class")!==t,n=e.parent?.element;return n&&B(this.mixedLists,n,()=>[...n.children].some(r))&&dr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){
if(e.children.length||e.hasWords||!e.inScope||!m(e.element,"class"))return;let t=E(e.rect,this.clipOf(e));F(t)||!(dr(e,"::before")||dr(e,"::after"))||this.places.
add(this.generated(e),e,t)}generated(e){let t={members:[e],box:e.rect,hasRating:!1};return{control:null,sign:this.all.push({rendered:e,run:t,kind:"generated"})-
1}}clipOf(e){let t=this.clipping.ofContent(e);return this.viewportOnly?t.shown:t.reach}joinRun(e){let{rect:t,cell:r}=e,{run:n}=this,l=n?Math.max(t.left-n.box.right,
n.box.left-t.right):0;return n&&n.members[0]?.cell===r&&q(n.box,t)&&l<=b(t)?(n.members.push(e),n.box=Q(n.box,t),n):(this.run={members:[e],box:t,hasRating:!1},this.
run)}wire(e){let t=Oh(this.all.flatMap(({kind:n,rendered:l})=>n==="icon"?l:[])),r=new Map;return this.all.map(({rendered:n,run:l,kind:i})=>{if(i==="rating")return this.
rating(l,e);if(i==="generated")return Eh(n,e);let o=t.has(n)?Nh(n,e,r):Rh(n),s={size:Math.round(b(n.rect)),inCell:!!n.cell,alone:Oi(n)};return o&&{...o,...s,name:Wh(
n),run:l.members[0]?.order??0}})}rating({members:e,box:t},r){let n=e.length===1&&e[0]?.textCount,l=new Set(e.map(({rect:s})=>Math.round(s.left/4))).size;if(n||l>
Me||v(t)>Rt.most*b(t))return null;let i=e.flatMap(s=>fh(ke(s.element,s.parent?.opacity),this.clipping.ofContent(s).reach)),o=gh(i,r);return o?{fifths:o,plain:bh(
i),run:e[0]?.order??0}:null}};function Mh({name:e,children:t,element:r,style:n,inScope:l,hasWords:i}){if(!l||e!=="svg"&&t.length>1||!kh.test(e))return!1;let[o]=t;
if(e==="svg"||!o)return!i||e!=="img"&&e!=="svg"&&!m(r,"role");if(M(o)!==ue)return!1;let{data:s}=o;return i?Er.test(s):!s.trim()&&(s===" "||n.display!=="inline")||
Er.test(s)||Ue(s,n)}function Sh(e){let t=e.parent;for(let r=0;t&&r<3;r++,t=t.parent)if(t.role==="img"&&t.hasWords)return!0;return!1}function Ch(e,t){let{rect:r,
control:n,cell:l,name:i}=e;return t.hasRating?null:v(r)>Rt.least*b(r)||t.members.length===Me?v(t.box)>Rt.least*b(t.box)&&(t.members.length>1||i!=="div")?"rating":
null:e.hasWords||v(r)>Rr.most?null:(!n||l&&l.element!==n.element&&n.element.contains(l.element))&&(l||!wn(e).hasWords)?"icon":Li(e)?"dot":null}function Li(e){let{
rect:t,name:r,style:n}=e;return Math.abs(v(t)-b(t))<1&&v(t)<=yh?(r==="svg"?!!Z(e.element,":scope > circle:only-child"):N(n.borderRadius)>=2)&&!Lh(e):!1}function Lh({
parent:e,rect:t}){return!!e&&v(e.rect)<3*v(t)&&N(e.style.borderRadius)>0}var Oi=e=>!wn(e).hasWords;function Oh(e){let t=new Map;for(let o of e){let{left:s,right:a}=o.
rect;o.cell||B(t,`${Math.round((s+a)/8)} ${Math.round(b(o.rect)/8)}`,()=>[]).push(o)}let r=({element:o,parent:s})=>o.outerHTML+s?.element.className,n=[...t.values()].
filter(o=>o.length>1),l=n.map(o=>new Set(o.map(r))).filter(({size:o})=>o>1&&o<=xh),i=o=>Oi(o)||l.some(s=>s.has(r(o)));return new Set([...e.filter(o=>o.cell),...n.
flat().filter(i)])}function Nh(e,t,r){let n=()=>{let l=ke(e.element);return{...ut(l,t),hint:l.length?Jt(e.element)||ct(l):""}};return e.name==="svg"?B(r,Th(e),n):
n()}function Eh(e,t){let{element:r,name:n,cell:l,order:i}=e,o=n==="td",s=hh(r,o?["::before","::after"]:["::before"]);return{...o||!bn(s)?ut(s,t):{},hint:ct(s),size:0,
inCell:!!l,alone:o,run:i}}function dr(e,t){return!getComputedStyle(e.element,t).content.startsWith("no")&&!xi(e,t)}function Rh(e){let t=Li(e)?bn(ke(e.element)):
void 0;return t?{colour:t}:null}function Th({element:e,style:t,parent:r}){return[e.outerHTML,t.color,t.fill,t.stroke,t.transform,r?.style.transform].join()}function Wh({
element:e,name:t}){let r=t==="svg"?Z(e,"title"):null,n=I(m(e,"aria-label")??m(e,"title")??r?.textContent);return n&&n.length<=vh?n:void 0}var Fh=new Set(["table",
"grid","treegrid"]),Ph=new Set(["cell","gridcell","columnheader","rowheader"]),jh=65534,yl=class{constructor(e,t,r){this.element=e,this.table=t,this.outer=r,this.
text="",this.links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(Ke);for(let t=this;t;t=t.outer)t.text+=e}link(e){for(let t=this;t&&e;t=t.outer)
t.links.push(e)}},Ih=class{constructor(){this.found=[]}enter(e){let{name:t,role:r,grid:n}=e;if(r?Fh.has(r):t==="table")e.grid=this.openTable();else if(n){if(n.row){
if(!e.parent?.inScope||!vl(t,r))return;e.cell=new yl(e.element,n.table,e.cell),e.grid=null,n.row.push(e.cell)}else if(xl(t,r)){let l=[];n.section.rows.push(l),e.
grid={...n,row:l}}else if(r==="rowgroup"||t==="tbody"||t==="thead"||t==="tfoot"){let l={rows:[],rank:t==="thead"?-1:t==="tfoot"?1:0};n.table.sections.push(l),e.
grid={...n,section:l}}}else return}skip(e,t,{grid:r}){if(!r||!ie(e))return;let n=Ze(e);r.row&&vl(t,n)?r.row.push(new yl(e,r.table,null)):!r.row&&xl(t,n)&&r.section.
rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.found.flatMap(e=>typeof e=="number"?e:e.hasOwnText?zh(e):[])}openTable(){let e={rows:[],rank:0},
t={sections:[e],hasOwnText:!1};return this.found.push(t),{table:t,section:e,row:null}}};function xl(e,t){return e==="tr"||t==="row"}function vl(e,t){return e===
"td"||e==="th"||t!==null&&Ph.has(t)}function zh({sections:e}){let t={rows:[],spans:[],links:[]};for(let{rows:r}of e.sort((n,l)=>n.rank-l.rank))r.forEach((n,l)=>{
let i=r.length-l;n.forEach(({element:o,links:s},a)=>{for(let h of s)t.links.push([t.rows.length,a,h]);let u=kl(o,"colspan")||1,c=Math.min(kl(o,"rowspan")||i,i);
(u>1||c>1)&&t.spans.push([t.rows.length,a,u,c])}),t.rows.push(n.map(o=>_(o.text)))});return t}function kl(e,t){let r=m(e,t)??m(e,t==="colspan"?"aria-colspan":"a\
ria-rowspan"),n=r===null?1:Number.parseInt(r,10);return n>=0?Math.min(n,jh):1}var Bh=300,Dh=64,$l=18,pr={widthPx:160,heightPx:40,characters:40},Ah=class{constructor(e,t,r,n,l,i){
this.clipping=t,this.options=r,this.controls=n,this.signs=l,this.entered=i,this.labelled=new Set,this.afterPlainText=!1,this.written=[],this.listNumbers=new Yc,
this.linesTagged=new Map,this.characters=0,this.marker=[],this.taggedText=null,this.meter=new Hc(e),this.backdrops=new qu}clipOf(e){let t=this.clipping.ofContent(
e);return this.options.viewportOnly?t.shown:t.reach}text(e,t){let{data:r}=e,n=!/\S/.test(r),{flow:l}=t;if(this.characters+=r.length,Jn(this.characters),!(n&&!l.
isOpen&&(r.length<2||r.includes(`
`))&&!Hh(t)))if(/[\n\t]| {2}/.test(r)&&Vh(t))this.preformatted(e,t);else if(n)l.space||=r?" ":"";else{let i=this.meter.run(e,r,0,this.clipOf(t),t);i?this.words(
i,Nn(kt(i.text)),e,t):/^\s|\s$/.test(r)&&(l.space||=" ")}}preformatted(e,t){let{flow:r}=t,n=e.data.split(`
`),l=t.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,n,this.clipOf(t),t).forEach((i,o)=>{o&&r.close();let s=i?.text??n[o],a=l?s.replace(/\t/g,"    ").
replace(/\s/g," "):kt(s);r.verbatim=l,i?this.words(i,Nn(a),e,t):a.trim()||(r.space+=a)})}words(e,{lead:t,body:r,trail:n},l,i){let{flow:o}=i;i.textCount++,o.space=
o.verbatim?o.space+t:o.space||t,!(!r||!this.shows(i,e.first)||Ue(r,i.style))&&(i.textTransform||=i.style.textTransform,this.write(Or(r,i.textTransform,o.atWordStart),
e,i,l),o.space=n)}shows(e,t){return e.ink??=Au(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,t)?"visible":"invisible"),e.ink==="visible"}write(e,{
first:t,last:r,box:n},l,i){let{control:o,flow:s}=l,a=[...this.marker,...this.signs.take()];this.marker=[],l.hasWords=!0;let u=i&&this.isWanted(e,i,o)?this.textTag(
e,n,l,i):null;u&&a.push(u.place()),o?(o.placed||a.push(o.place()),o.text.length<Bh&&(o.text+=o.text&&s.atWordStart?` ${e}`:e),o.content=o.content?Q(o.content,n):
n):this.options.tagText&&i&&!(this.taggedText&&s.isOpen)?(this.taggedText=this.textTag(e,n,l,i),a.push(this.taggedText.place())):this.taggedText&&(this.taggedText.
text+=s.atWordStart?` ${e}`:e,this.taggedText.box=Q(this.taggedText.box,n)),o&&(this.taggedText=null),this.afterPlainText=!o,l.inLabel&&this.noteLabel(l);let c=Bc(
l,e);c?a.push(-1,e,-1):a.push(e);let h=this.options.structure?this.kept(e,l,n,c,u??this.taggedText):void 0;s.add({words:h,parts:a,first:t,last:r,box:n,rendered:l,
atom:!1,space:""})}kept(e,t,r,n,l){let i={text:e,rendered:t,box:r,isStruck:n,elementsBefore:this.entered.length,tag:l,joint:null,phrase:null};return this.written.
push(i),i}isWanted(e,t,r){if(!this.options.tagWords.length||this.options.tagText&&!r)return!1;let n=r?.weak||/^(row|gridcell)$/.test(r?.rendered.role??"");if(r&&
(!r.placed||!n))return!1;let l=e.toLowerCase(),i=()=>_(O(t.parentElement?.parentElement??t)).toLowerCase(),o=s=>l.split(" ").some((a,u,c)=>s.startsWith(c.slice(
u).join(" ")))&&i().includes(s);return this.options.tagWords.some(s=>Cl(s,l)>=0||o(s))}textTag(e,t,r,n){let l=te(n),i=new Se(l.host?.nodeType===1?l.host:l,r,"te\
xt",null);i.text=e,i.node=n,i.box=t,i.textNodeIndex=1;for(let s=n.previousSibling;s;s=s.previousSibling)s.nodeType===3&&i.textNodeIndex++;let o=this.linesTagged.
get(n)??0;return this.linesTagged.set(n,o+1),i.stretch=i.textNodeIndex+o/(o+1),this.controls.push(i),i}noteLabel(e){let t=e;for(;t&&t.name!=="label";)t=t.parent;
let r=t?.element?.control;r&&this.labelled.add(r)}generated(e,t){let r=xi(e,t),n=r&&E(e.rect,this.clipOf(e));if(!r||!n||F(n))return;let{flow:l}=e;(r.apart||/^\s/.
test(r.text))&&(l.space||=" ");let i=t==="::after"?l.lastLine??fr(n):fr(n);this.write(_(r.text),{first:i,last:i,box:i},e,null),(r.apart||/\s$/.test(r.text))&&(l.
space=" ")}startListItem(e,t){let r=this.listNumbers.markerOf(e);this.marker=r?[`${r} `]:t}endListItem(){this.marker=[]}caption(e,t){let r=E(t.rect,this.clipOf(
t));!e||F(r)||!this.shows(t,r)||(t.flow.space||=" ",this.write(Or(e,t.style.textTransform,!0),{first:r,last:r,box:r},t,null))}picture(e){let{element:t,rect:r}=e,
n=v(r)<=pr.widthPx&&b(r)<=pr.heightPx;if(e.control||!n||Math.min(v(r),b(r))<8)return;let l=I(m(t,"aria-label")??m(t,"alt")),i=E(r,this.clipOf(e));!l||l.length>pr.
characters||F(i)||e.style.visibility!=="visible"||(e.flow.space||=" ",this.write(/[\p{L}\p{N}]/u.test(l)?`(${l})`:l,{first:i,last:i,box:i},e,null),e.flow.space=
" ")}formula(e){let t=null,r=null,n=wi(e,(l,i)=>{this.characters+=l.length,Jn(this.characters);let o=this.meter.run(l,l.data,0,this.clipOf(i),i);return!o||!this.
shows(i,o.first)?"":(t=t?Q(t,o.box):o.box,r??=l,I(o.text))});t&&n&&this.write(n,{first:t,last:t,box:t},e,r)}gauge(e){let t=E(e.rect,this.clipOf(e)),r=Do(e.element),
n=e.role!==null&&/\d/.test(O(e.element)??"");!r||n||F(t)||e.style.visibility!=="visible"||(e.flow.space||=" ",this.write(`(${r})`,{first:t,last:t,box:t},e,null))}aside(e,t){
let r=t.flow.lastLine;r&&this.write(e,{first:r,last:r,box:r},t,null)}atom(e,t,r){let n=b(r)>Dh?fr(r):r,l=t.outOfFlow?n:r,i={parts:[e.place()],first:n,last:n,box:l,
rendered:t,atom:!0,space:""};e.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=!1,(!(e.inner.length>0&&t.flow!==t.parent?.flow)||!t.flow.
prepend(i.parts))&&t.flow.add(i)}};function fr(e){return b(e)>2*$l?{...e,bottom:e.top+$l}:e}var Hh=e=>e.name==="pre"||e.name==="code";function Vh(e){return e.whiteSpace||=
e.style.whiteSpaceCollapse,e.whiteSpace!=="collapse"}var qh=.03,_h=3,yn=class{constructor(e,t){this.document=e,this.options=t,this.controls=[],this.phrases=[],this.
allRendered=[],this.positioned=[],this.frames=[],this.regions=[],this.layers=[],this.suspects=new Yu,this.tables=new Ih,this.top=new pi(this.phrases),this.faces=
new Map;let[r,n,l,i]=t.window??[],o=t.window&&{left:r,top:n,right:l,bottom:i};this.clipping=new Eu(e,o,t),this.generating=Ou(e,t.viewportOnly),this.onHover=t.onHover?
new $u(e):null,this.findFaces(e),this.scope=new Ec(e,t,o??this.clipping.viewport),this.flows=new gc(this.phrases,this.layers,t.viewportOnly),this.signs=new $h(this.
clipping,t.viewportOnly),this.writer=new Ah(e,this.clipping,t,this.controls,this.signs.places,this.allRendered)}run(){let e=this.enter(Oe(this.document),null);for(;e;){
if(e.nextChild===e.children.length){this.leave(e),e=e.parent;continue}let t=e.children[e.nextChild++],r=M(t);r===z?e=this.enter(t,e)??e:e.inScope&&(r===ue||r===
po)&&this.writer.text(t,e)}return this.top.close(),this.top.nodes[0]??null}enter(e,t){let r=w(e);if($o.has(r)||bo(e))return null;let n=getComputedStyle(e);if(r===
"br")return n.display!=="none"&&t?.flow.close(),null;let l=n.display;if(l==="none"||l==="")return this.noteHidden(e,t);if(t?.control?.lines?.blocks.has(e))return null;
let i=this.options.viewportOnly&&!t?.childrenGoUnmeasured?K(k(e)):null;if(t&&!this.scope.admits(e,i,t))return this.skip(e,r,t);let o=new bi(e,r,n,l,i,t,this.allRendered.
length);t?o.inheritFrom(t):o.flow=this.top,this.allRendered.push(o),(o.position!=="static"||Dt(o))&&this.positioned.push(o),o.opacity*=ui(n);let s=o.opacity<qh,
a=s&&!de(r);return a||Fu(o)||_u(o)?(a&&this.noteHidden(e,t),this.skip(e,r,t)):(this.onHover&&n.visibility==="hidden"&&t?.style.visibility==="visible"&&this.noteHidden(
e,t),this.classify(o),this.tables.enter(o),this.flows.open(o),o.inScope&&(this.openControl(o,s),this.writeOwnContent(o)),!St.has(r)&&!o.isPlainIcon&&!hl(o)&&o.listChildren(),
this.options.viewportOnly&&o.children.length&&(o.childrenGoUnmeasured=this.holdsOnlyWhatShows(o,i)),o)}findFaces(e){for(let t of R(e,Fl)){let r=_r(t);r&&!this.faces.
has(r.box)&&this.faces.set(r.box,r).set(t,r)}}noteHidden(e,t){let r=t?.inScope?this.onHover?.buttonsOf(e,t):void 0,n=t&&r?.length?this.visiblePart(t,t.rect):null;
for(let l of t&&n?r??[]:[]){let i=new Se(l,t,"hover",t?.control??null);i.usable=!t?.inert&&!Sr(l),this.controls.push(i);let o=t?.flow.lastLine??n;this.writer.atom(
i,t,{...o,left:o.right-1})}return null}holdsOnlyWhatShows(e,t){return(t?this.scope.showsWhole(t):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.
ofBox(e)}skip(e,t,r){return r?.grid&&this.tables.skip(e,t,r),null}mayGenerateWords({name:e,element:t,inShadow:r}){return St.has(e)||Nl.has(e)?!1:!this.generating||
r||this.generating.has(t)}classify(e){let{element:t,name:r}=e;e.inScope||=this.scope.startsAt(t);let n=$(t,Xa);e.marked=n,e.role=n?Ze(t):null,e.ariaDisabled||=n&&
m(t,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.weak)&&Za(e.style),e.shadowRoot=gr(r)?ee(t):null,e.inShadow||=e.shadowRoot!==null,e.shadowRoot&&
this.findFaces(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(e),e.heading||=e.role==="heading"||r.length===2&&/h[1-6]/.test(r),e.inert=n&&m(t,"iner\
t")!==null||e.inert&&r!=="dialog",e.inLabel||=r==="label"&&t.control!==null}openControl(e,t){let r=this.faces.size?this.faces.get(e.element):void 0;if(r&&r.field===
e.control?.element)return;let n=r?.box===e.element,l=n?r.kind==="editor"?"editor":"face":Qa(e);if(!l)return;let i=new Se(n?r.field:e.element,e,l,e.control);if(i.
weak&&!n&&!this.options.weakControls)return;l==="editor"&&(i.lines=ni(e.element)),l==="label"&&(i.subject=e.element.control),i.transparent=t,i.disabled=(e.ariaDisabled||
e.name!=="a")&&Sr(i.subject),i.usable=!i.disabled&&!e.inert,e.control=i,this.controls.push(i);let o=n?this.visiblePart(e,e.rect):null;o&&this.writer.atom(i,e,r?.
kind==="combobox"?{...o,right:o.left+1}:o)}writeOwnContent(e){let{name:t,element:r}=e;e.isListItem&&this.writer.startListItem(e,this.signs.bulletOf(e)),e.control&&
(t==="img"||t==="svg"||t==="canvas")&&e.control.addPicture(e.rect),Ia(e,this.options.pixels)&&this.openRegion(e),t==="input"?this.writer.caption(Oo(r),e):t==="i\
mg"?this.writeImage(e):t==="iframe"||t==="frame"?this.openFrame(e):Mo.has(e.role??t)?this.writer.gauge(e):hl(e)?this.writer.formula(e):t==="rt"?this.writer.aside(
"(",e):e.role==="img"?this.writer.picture(e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.writer.picture(e);for(let[t,r]of Kl(e.element,e.
rect)){let n=new Se(t,e,"area",null);n.box=r,n.usable=!e.inert,this.visiblePart(e,r)&&(this.controls.push(n),this.writer.atom(n,e,r),e.flow.close())}}openFrame(e){
this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...Lr(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(this.frames.length),this.frames.push(e))}openRegion(e){
this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...Lr(e,"area",[]),region:this.regions.length}),this.regions.push(e))}visiblePart(e,t){let r=this.clipping.ofBox(
e),n=E(t,this.options.viewportOnly?r.shown:r.reach);return Math.min(v(n),b(n))>=_h&&e.style.visibility==="visible"?n:null}leave(e){let{parent:t,control:r}=e;e.generates&&
this.writer.generated(e,"::after"),e.isListItem&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&this.writer.aside(")",e),this.signs.leave(e),t&&(t.hasWords||=
e.hasWords),r?.rendered===e?this.closeControl(r,e):r&&!r.placed&&F(r.box)&&!F(e.rect)&&(r.content=r.content?Q(r.content,e.rect):e.rect),e.inScope&&!e.shadowRoot&&
gr(e.name)&&this.suspects.consider(e);let n=t?.flow??this.top;e.flow!==n&&this.flows.close(e,n),t&&(!e.outOfFlow||!t.lastChild)&&(t.lastChild=e)}closeControl(e,t){
let{outer:r}=e;if(F(e.box)&&e.content&&(e.box=e.content),!Ma(e,this.clipping.viewport))e.drop();else if(!e.placed){let n=this.visiblePart(t,e.box);n&&!Co(n,e.box)&&
this.writer.atom(e,t,n)}if(r)if(e.placed)r.inner.push(e);else{for(let n of e.inner)r.inner.push(n);r.text+=e.text}}};var Uh=300;function Yh(e,t,r,n){let{element:l,subject:i}=e,o=Gh(e,t,r,n);return o!==null?{name:o.slice(0,Uh)}:/checkbox|radio/.test(Be(i))&&de(w(i))?{name:"",unnamed:i===
l?void 0:{}}:{name:"",unnamed:{hint:Jt(l),purpose:pn(l),markup:fn(l)}}}function Gh({subject:e,element:t,reason:r},n,l,i){return l.given(e)||(r==="cross"&&!n?"re\
move":r==="cursor"&&!n&&getComputedStyle(t).cursor.endsWith("resize")?"resize":w(e)==="canvas"?I(m(e,"title"))||"canvas":r==="editor"?"editor":r==="editable"?I(
m(e,"title")):/\p{L}/u.test(n)?n:n?I(m(e,"title"))||n:de(w(e))?I(m(e,"alt")??m(e,"title"))||(i&&!/button|checkbox|radio/.test(Be(e))?"":Gt(t)||null):l.implied(t)||
Gt(t)||null)}var Jh=200,Xh={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"},Ni=new Set(["checked","selected",
"pressed","current"]);function Kh(e,t,r){let{subject:n,element:l,reason:i}=e,o=_(e.text),s=Zh(l,ze(l));if(i==="text")return{symbol:"",role:"text",name:o,text:o,
html:s,reason:i,state:r,textNodeIndex:e.textNodeIndex};let a=Be(n),u=a==="generic"&&!e.inner.length?Zr(l):null,c=u?.role??(i==="face"&&a!=="slider"?"combobox":a),
h=qr(n);u?.isOn&&h.push("checked");let f=h.some(y=>Ni.has(y));for(let y of r??[])f&&Ni.has(y)||h.push(y);e.disabled&&h.push("disabled"),i==="hover"&&h.push("on \
hover");let d=i==="editable"?void 0:e.lines?.text??De(n),p=Qh(n),g=c==="combobox"&&h.includes("readonly");g&&h.splice(h.indexOf("readonly"),1);let x=se(n)&&!g?"\
#":c==="link"?"@":"$";return x==="#"&&X(n).activeElement===n&&h.push("focused"),{symbol:x,role:c,...u&&!o?{name:t.given(n)}:Yh(e,o,t,!!(d||p)||e.followsText||i===
"face"),text:o,labelled:e.labelled||void 0,value:d&&ve(d),placeholder:p,state:h.length?h:void 0,href:Zt(n),options:Vr(n)?.map(ve),range:c==="slider"?Ar(n):void 0,
html:s,reason:i,undrawnLines:e.lines?.undrawn||void 0}}function Qh(e){if(!se(e))return;let t=w(e)==="input"?Xh[e.type]:void 0,r=["placeholder","aria-placeholder",
"data-placeholder"].map(n=>m(e,n));return t??(I(r.find(Boolean))||void 0)}function Zt(e){let t=w(e),r=t==="a"||t==="area"?oe(e):null;if(r===null)return;let{href:n}=e;
return typeof n=="string"?n:URL.canParse(r,e.baseURI)?new URL(r,e.baseURI).href:r}function Zh(e,t){let r=et(e)||de(w(e))&&!!Qe(e),n=`<${w(e)}`;for(let l of t){if(r&&
!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.test(l))continue;let i=(m(e,l)??"").slice(0,Jh);n+=` ${l}="${/[&"]/.test(i)?i.replaceAll("&","&amp\
;").replaceAll('"',"&quot;"):i}"`}return`${n}>`}var ed=Number.MAX_SAFE_INTEGER,Ei=[-.5,0];function td(e,t){let r=(i,o)=>[...i,[o,t.order]],n=t.position==="stati\
c"&&!Dt(t)?Number.NaN:Number.parseInt(t.style.zIndex,10),l;return Yt(t)?l=r([],ed):Number.isNaN(n)?(t.pinned===t||t.style.transform!=="none")&&(l=r(e.contexts,0)):
l=r(e.contexts,n),l?{contexts:l,layers:l}:t.position==="static"?e:{contexts:e.contexts,layers:r(e.contexts,0)}}function Ri(e){if(e.stacking)return e.stacking.layers;
let t=[],r=e;for(;r.parent&&!r.stacking;r=r.parent)t.push(r);let n=r.stacking??{contexts:[],layers:[]};for(let l of t.reverse())n=td(n,l),l.stacking=n;return n.
layers}function $n(e,t){let r=Ri(e),n=Ri(t);for(let l=0;l<Math.max(r.length,n.length);l++){let i=r[l]??Ei,o=n[l]??Ei;if(i[0]!==o[0])return i[0]>o[0];if(i[1]!==o[1])
return i[1]>o[1]}return e.order>t.order}var rd=300,nd=8,ld=.2,id=class{constructor(e,t,r){this.allRendered=e,this.clipping=r,this.opaqueParts=new Map,this.level=
od(r.viewport,t),this.onScreen=this.level.filter(n=>V(n.rect,r.viewport)),this.sunken=this.onScreen.filter(n=>n.style.zIndex.startsWith("-"))}mayHide(e,t){let r=n=>Y(
n.rect,t)&&!e.within(n)&&$n(n,e)&&(this.opaquePartsOf(n).some(l=>Y(l,t))||sd(n,e,t));return this.isSunken(e)||this.onScreen.some(r)}mayTakePointer(e,t){this.solidParts??=
this.findSolidParts();let r=({cover:n,extent:l})=>V(l,t)&&!e.within(n)&&!n.within(e)&&(be(l,he(t))||H(E(l,t))>ld*H(t))&&$n(n,e);return this.isSunken(e)||this.solidParts.
some(r)}isSunken(e){return this.sunken.length>0&&this.sunken.some(t=>e.within(t))}opaquePartsOf(e){return B(this.opaqueParts,e,()=>this.outermost(e,Di)??[e.rect])}findSolidParts(){
return this.level.flatMap(e=>{let{shown:t}=this.clipping.ofBox(e),r=vn(e)?[e.rect]:this.outermost(e,vn)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||
vn(e))&&ad(e,r),r.map(n=>({cover:e,extent:E(n,t)}))})}outermost(e,t){if(!e.inScope)return null;let r=[],n;for(let l=e.order;this.allRendered[l]?.within(e);l++){
let i=this.allRendered[l];if(l-e.order===rd)return null;n&&i.within(n)&&!i.outOfFlow||!t(i)||(n=i,r.push(i.rect))}return r}};function od(e,t){let r;return t.filter(
n=>{let l=!!r&&n.within(r);if(l&&n.position==="relative")return!1;let{top:i,bottom:o}=n.rect;return(!l||i<e.bottom)&&(r=i>e.bottom+300?n:void 0),i<e.bottom&&o>=
0})}var Di=e=>T(e.style.backgroundColor)[3]>0&&at(e.element);function sd(e,t,r){for(let n=e.parent;n&&!t.within(n);n=n.parent)if(Di(n)&&Y(n.rect,r))return!0;return!1}
var vn=e=>ot(e.style)&&H(e.rect)>0;function ad({element:e},t){let r=re(e);for(let n=0;r&&n<nd;r=ce(r),n++)ot(getComputedStyle(r))&&t.push(K(k(r)))}var ud=class{constructor(e,t){
this.covers=e,this.samples=new Map,this.controlCounts=new Map,this.isSampling=t.length>12;for(let{rendered:r}of this.isSampling?t:[])for(let n=Xt(r);n;n=Xt(n))this.
controlCounts.set(n,(this.controlCounts.get(n)??0)+1)}passes(e,t){let{rendered:r,box:n}=e;if(!this.isSampling||r.outOfFlow||r.style.pointerEvents==="none"||this.
covers.mayTakePointer(r,n))return t();let l=Xt(r);for(;l&&this.controlCounts.get(l)===1&&!cd(l);)l=Xt(l);let i=this.samples.get(l)??{skipped:[],sinceLastTest:7,
hasFailed:!1};if(this.samples.set(l,i),!i.hasFailed&&i.sinceLastTest++<7)return i.skipped.push(e)>0;i.sinceLastTest=0;let o=t();return i.hasFailed||=!o,o}finish(e){
this.isSampling=!1;for(let{skipped:t,sinceLastTest:r,hasFailed:n}of this.samples.values()){let l=r?t.at(-1):void 0;if(n||l&&!e(l))for(let i of t)i.usable=e(i)}}};
function cd({element:e}){let t=r=>r.content!=="none"&&/absolute|fixed/.test(r.position);return t(getComputedStyle(e,"::after"))||t(getComputedStyle(e,"::before"))}
function Xt(e){let t=e.parent;for(;t&&t.position==="static";)t=t.parent;return t}var Ti=.95,hd=4,dd=class{constructor(e,t,r,n){this.modal=!1,this.pinned=new Map,
this.clipping=n;for(let i of t)i.pinned===i&&this.pinned.set(i.element,i);this.covers=new id(e,t,n);let l=r.filter(i=>V(i.box,n.viewport));this.sampling=new ud(
this.covers,l),this.dialog=fd(this.covers.onScreen),this.backdrops=this.covers.onScreen.filter(i=>this.isBackdrop(i)),this.opaqueBackdrops=this.backdrops.filter(
i=>at(i.element))}isBackdrop(e){if(!e.outOfFlow||H(e.rect)<Ti*H(this.clipping.viewport))return!1;let t=E(e.rect,this.clipping.ofBox(e).shown);return H(t)<Ti*H(this.
clipping.viewport)?!1:ot(e.style)}barrierOf(e,t){if(this.dialog&&!e.within(this.dialog))return this.dialog;if(this.backdrops.length)return this.backdrops.find(r=>Wi(
r,e,t))}reaches(e){let{rendered:t,box:r,content:n}=e,{shown:l}=this.clipping.ofBox(t),i=this.barrierOf(t,r),o="uncoverable",s=Y(l,r);if(!s&&!i&&t.style.pointerEvents!==
"none")return!0;if(V(r,l)||n&&V(n,l)){let a=()=>(o=this.tried(e,l,!!i),o==="hit");if(!i&&!this.dialog&&e.reason!=="area"&&s?this.sampling.passes(e,a):a())return!0}
return i&&(this.modal=!0),!i&&o==="uncoverable"&&t.style.pointerEvents!=="none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({element:e,rendered:t,box:r,
content:n},l,i){let o=t.level==="inline"&&e===t.element?pd(e):[r];n&&o.push(n);let s=!1,a=!1;for(let u of o){let c=E(u,l);if(!(v(c)<2||b(c)<2)){s=!0;for(let h of zr(
c)){let f=it(e,h);if(an(f,e))return"hit";if(a||=this.scrollingUncovers(t,h,f),i)break}}}return a||!s?"uncoverable":"covered"}scrollingUncovers(e,[,t],r){let n;for(let a=r;a&&
!n;a=C(a))n=this.pinned.get(a);if(!n||e.within(n))return!1;let{shown:l,reach:i}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&Y(l,e.pinned.rect))return!1;
let o=n.rect.top>l.top&&i.bottom-l.bottom>t-n.rect.top,s=n.rect.bottom<l.bottom&&l.top-i.top>n.rect.bottom-t;return o||s}hides(e,t,r,n){if(this.opaqueBackdrops.
length&&this.opaqueBackdrops.some(o=>Wi(o,e,t)))return!0;if(this.modal&&!n||!V(t,this.clipping.viewport)||!this.covers.mayHide(e,t)||e.style.pointerEvents==="no\
ne")return!1;let l=he(r),i=be(this.clipping.ofContent(e).shown,l)?it(e.element,l):null;for(let o=i;o&&!Ce(e.element,o);o=C(o))if(at(o)&&Y(k(o),t))return!this.scrollingUncovers(
e,l,i);return!1}};function Wi(e,t,r){return(e.position==="fixed"||be(e.rect,he(r)))&&!t.within(e)&&!e.within(t)&&$n(e,t)}function pd(e){let t=Wt(e),r=Math.min(t.
length,hd);return Array.from({length:r},(n,l)=>K(t[l]))}function fd(e){let t=e.filter(n=>n.name==="dialog"&&$(n.element,":modal")),r=({element:n,rect:l})=>Ce(it(
n,he(l)),n);return t.findLast(r)??t.at(-1)}var Fi={least:3,most:36},Mn={least:8,most:48},Ai=48,md=4;function Hi({rendered:e},t){let r=e;for(let n=0;r&&n<=md;n++,
r=r.parent)if(t(r))return r;return null}function Vi(e,t){let r=[],n=({pseudo:l,figure:i})=>`${l} ${i.fill??i.stroke} ${i.opacity}`;for(let l of e){let i=[v(l.box),
b(l.box)];if(Math.min(...i)<Fi.least||Math.max(...i)>Fi.most)continue;let o=r.find(([s])=>s?.source===l.source&&n(s)===n(l));o?o.push(l):r.push([l])}return r.flatMap(
l=>t.of(l)??[])}var gd=({name:e,role:t})=>e==="th"||t==="columnheader",bd=e=>e.childElementCount>1&&!Z(e,":scope > th:only-of-type");function wd(e,t){let r=new Map,
n=new Set;return e.forEach((l,i)=>{let o=l.text&&l.reason!=="text"?Hi(l,gd):null;if(!o?.parent||n.has(o)||!bd(o.parent.element))return;n.add(o);let s=Vi(ke(o.element),
t);r.set(o.parent,[...r.get(o.parent)??[],{control:i,arrows:s}])}),[...r.values()].filter(l=>l.some(({arrows:i})=>i.length))}function yd(e,t){let r=e.flatMap((s,a)=>{
let u=s.reason==="text"?null:s.content;return u&&s.text&&m(s.element,"aria-expanded")===null?[{control:s,index:a,words:u}]:[]}),n=({control:s,words:a})=>Vi(kd(s,
a),t),l=[],i=[];r.forEach((s,a)=>{let u=vd(s.control),c=!!u||s.control.rendered.role==="treeitem",h=u?k(u).height>4&&ie(u,{visibilityProperty:!0}):xd(r[a+1]?.words,
s.words),f=c||h?n(s):null;f?f.length&&l.push({control:s.index,arrows:f,showsChildren:h,kind:c?"":Pi(s.control)}):i.push(s)});let o=new Set(l.map(({kind:s})=>s).
filter(Boolean));for(let s of o.size?i:[]){let a=Pi(s.control);o.has(a)&&l.push({control:s.index,arrows:n(s),showsChildren:!1,kind:a})}return l}function xd(e,t){
if(!e||b(t)>Ai||Math.abs(b(e)-b(t))>4)return!1;let[r,n]=[e.left-t.left,e.top-t.bottom];return r>=Mn.least&&r<=Mn.most&&n>-4&&n<1.5*b(t)}var Pi=({rendered:e,element:t})=>`${e.
name} ${m(t,"class")?.split(" ")[0]}`;function vd(e){let t=Hi(e,({name:r})=>r==="li")?.element.lastElementChild;return t&&$(t,"ul,ol,[role=group]")&&!t.contains(
e.element)?t:null}function kd({element:e,rendered:t},r){let n={...r,bottom:Math.min(r.bottom,r.top+Ai/2)},l=({box:s})=>q(s,n)&&s.left+s.right<2*r.left&&s.right>
r.left-1.5*Mn.most,i=ke(e).filter(l),o=i.length||!t.parent||t.parent.element.childElementCount>5?null:t.parent.element;return o?ke(o).filter(l):i}function $d({data:e,
width:t},r){let n=[],[l,i]=[t,0];for(let y=0;y<e.length/4;y++)e[4*y+3]<12||(n.push(y),l=Math.min(l,y%t),i=Math.max(i,y%t+1));if(!n.length)return null;let[o=0,s=0]=[
n[0],n.at(-1)].map(y=>Math.floor(y/t)),a=(i-l)*(s+1-o),u=(y,S)=>e[4*y+S],c=(y,[S=0,L=0,A=0])=>Math.max(Math.abs(u(y,0)-S),Math.abs(u(y,1)-L),Math.abs(u(y,2)-A)),
h=n.length>.7*a?Md(e,n):null,f=(h?n.filter(y=>u(y,3)*c(y,h)>16320):[]).length>.02*a?h:null,d=new Float32Array(e.length/4),p=[0,0],g=0;for(let y of n){let[S,L,A,
U]=[u(y,0),u(y,1),u(y,2),u(y,3)];d[y]=f?U*Math.min(c(y,f),128):U,g=Math.max(g,d[y]);let j=Math.max(S,L,A)-Math.min(S,L,A),W=U*(c(y,r)+2*j)/255/a,$e=Math.sign(2*
(y%t)+1-l-i);p[0]+=W*(1-$e)/2,p[1]+=W*(1+$e)/2}let x="";for(let y=o;y<=s;y++,x+=" ")for(let S=l;S<i;S++)x+="0123456789abcdef"[Math.round(15*d[y*t+S]/g)];return{
rows:x,weights:[Math.round(p[0]),Math.round(p[1])]}}function Md(e,t){let r=new Uint16Array(512),[n,l]=[0,0];for(let i of t){let o=a=>e[4*i+a]>>5,s=++r[o(0)<<6|o(
1)<<3|o(2)];s>l&&o(3)>3&&([n,l]=[i,s])}return e.subarray(4*n,4*n+3)}var We=40,Sd=200,Cd=class{constructor(e){this.document=e,this.wire=[],this.indexes=new Map,this.
papers=new Map,this.pen=null}of(e,t){let[r]=e;if(!r||e.every(Ld))return;let n=t??e.map(s=>s.box).reduce(Q),l=this.paperUnder(r.source),i=JSON.stringify([l,qi(n,
n),e.map(s=>Od(s,n))]),o=B(this.indexes,i,()=>{let s=this.indexes.size<Sd?this.pixelsOf(e,n,We,We):null,a=s&&$d(s,l);return a?this.wire.push(a)-1:-1});return o<
0?void 0:o}inkedPart(e,t){let r=5*We,n=this.pixelsOf(e,t,r,We)?.data??[],[l,i]=[r,-1];for(let s=0;s<n.length/4;s++)n[4*s+3]<24||([l,i]=[Math.min(l,s%r),Math.max(
i,s%r)]);let o=Math.max(v(t)/r,b(t)/We);return i<0?null:{...t,left:t.left+l*o,right:t.left+(i+1)*o}}pixelsOf(e,t,r,n){let{OffscreenCanvas:l}=we(this.document);this.
pen??=new l(5*We,We).getContext("2d",{willReadFrequently:!0});let{pen:i}=this,o=Math.min(r/v(t),n/b(t));if(!i||!(o>0&&o<Number.POSITIVE_INFINITY))return null;try{
i.reset(),i.setTransform(o,0,0,o,-t.left*o,-t.top*o);for(let s of e)Nd(i,s,t);return i.getImageData(0,0,r,n)}catch{return this.pen=null,null}}paperUnder(e){let t=C(
e)??e;return B(this.papers,t,()=>{for(let r=t;r;r=C(r)){let n=T(getComputedStyle(r).backgroundColor);if(n[3]>.5)return n}return[255,255,255,1]})}},Ld=({figure:e})=>e.
kind==="image"?!e.image:!e.data,qi=({left:e,top:t,right:r,bottom:n},l)=>[e-l.left,t-l.top,r-l.left,n-l.top].map(Math.round);function Od({figure:e,clip:t,matrix:{
a:r,b:n,c:l,d:i,e:o,f:s}},a){let u=[r,n,l,i].map(c=>c.toPrecision(2));return[e,u,Math.round(o-a.left),Math.round(s-a.top),t&&qi(E(t,a),a)]}function Nd(e,{figure:t,
matrix:r,box:n,clip:l},i){let{kind:o,data:s,fill:a,stroke:u,image:c,place:h}=t,f=p=>{if(typeof p=="string")return p;let g=e.createLinearGradient(n.left,0,n.right,
0);for(let[x,y]of p)g.addColorStop(Math.min(1,Math.max(0,x)),y);return g},d=l?E(l,i):i;if(e.save(),e.beginPath(),e.rect(d.left,d.top,Math.max(0,v(d)),Math.max(0,
b(d))),e.clip(),e.globalAlpha=t.opacity,a&&(e.fillStyle=f(a)),(o==="glyph"||o==="image")&&e.transform(r.a,r.b,r.c,r.d,r.e,r.f),o==="glyph")Object.assign(e,{font:t.
font,letterSpacing:t.spacing,textBaseline:"middle"}),e.fillText(s,0,0);else if(c&&h)e.drawImage(c,...h),e.globalCompositeOperation="source-atop",a&&e.fillRect(...h);else if(o!==
"image"){let p=new Path2D;p.addPath(new Path2D(s),r),a&&e.fill(p,t.rule);let g=(t.lineWidth??0)*Math.hypot(r.a,r.b);u&&g&&(Object.assign(e,{strokeStyle:f(u),lineWidth:g,
lineCap:"round",lineJoin:"round"}),e.stroke(p))}e.restore()}var Ed=e=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(Be(e));function Rd(e,t,r,n){
let l=new Cd(e);return n.forEach(({unnamed:i},o)=>{let{element:s}=r[o];if(!i||Ed(s))return;let a=ke(s);Object.assign(i,ut(a,l)),i.markup!==void 0&&(i.markup+=` ${ct(
a)}`)}),{signs:t.wire(l),headers:wd(r,l),treeNodes:yd(r,l),drawings:l.wire}}var Td=4e3;function Wd(e,t,r){for(let n of e)!n.placed||n.text||n.pictured||(n.transparent&&
n.rendered.name==="select"?Pd(n,t):n.usable&&n.rendered.outOfFlow&&Fd(n)&&jd(n,t,r))}var Fd=({rendered:e,box:t,inner:r})=>(e.name==="a"||e.name==="button")&&!r.
length&&H(t)>=Td;function Pd(e,t){let r=De(e.subject)?.toLowerCase();for(let{box:n,parts:l}of r?t:[]){let i=V(n,e.box)?l.findIndex(o=>typeof o=="string"&&o.toLowerCase()===
r):-1;i>=0&&(l[i]="")}}function jd(e,t,r){let n=(r.given(e.element)||r.implied(e.element)).toLowerCase(),l=({parts:a})=>a.filter(u=>typeof u=="string").join(""),
i=t.filter(({box:a,parts:u,hidden:c,rendered:h})=>!c&&Y(e.box,a,4)&&h.pinned===e.rendered.pinned&&u.every(f=>typeof f!="object"||!f.control)),o=a=>n.includes(l(
a).toLowerCase()),s=i.findLast(a=>l(a).toLowerCase()===n)??i.find(a=>a.heading&&a.holder?.level==="block"&&(n?o(a):e.rendered.name==="a"));!s||t.some(a=>a!==s&&
Id(s,a))||(e.drop(),e.text=l(s),s.parts.unshift(e.place()))}var Id=(e,t)=>t.parts!==e.parts&&Y(t.box,e.box)&&e.parts.every(r=>t.parts.includes(r)),zd=class{constructor(e){
this.placement=e,this.controls=[],this.untaggedLinks=[]}node(e,t){return e.kind==="phrase"?this.phrase(e,t):this.group(e,t)}group(e,t){let{kind:r,rendered:n,frame:l,
region:i,unread:o,undrawn:s}=e,a=[];for(let d=0;d<e.children.length;d++){let p=this.node(e.children[d],t);p&&a.push(p)}let u=l!==void 0||i!==void 0;if(!a.length&&
!(u&&t(n,n.rect)))return null;let c=(e.item?xe.item:0)|(e.landmark?xe.landmark:0)|(n.style.direction==="rtl"?xe.rtl:0),h=r==="area"||r==="row"?D(this.placement,
e.box??n.rect):0,f=[r,c,h,D(this.placement,e.holder.rect),a];return(u||o||s)&&f.push({frame:l,region:i,unread:o,undrawn:s}),f}phrase(e,t){let{box:r,first:n,holder:l}=e;
if(!t(e.rendered,r))return null;Dd(e,this.untaggedLinks);let i=this.parts(e);if(!i.some(Bd))return null;let o=(e.wrapped?xe.wrapped:0)|(e.heading?xe.heading:0)|
(e.item?xe.item:0)|(e.undrawn?xe.undrawn:0);return[n.bottom<r.bottom-12?D(this.placement,n)[3]:0,o,D(this.placement,r),l?D(this.placement,l.rect):0,i]}parts({parts:e,
hidden:t}){let r=[],n=!1;for(let l=0;l<e.length;l++){let i=_i(e[l]),o=r.length?r[r.length-1]:void 0;if(typeof i=="object"){if(i.cell!==void 0)continue;let{control:s}=i;
n=!s||t&&!s.usable,s&&!n&&r.push(this.controls.push(s)-1)}else{if(t||i==="")continue;if(i===-1)o===-1?r.pop():r.push(i);else{let s=n&&(o===void 0||String(o).endsWith(
" "))?i.trimStart():i;n=!1,typeof o=="string"?r[r.length-1]=o+s:s&&r.push(s)}}}return r}},_i=e=>typeof e=="object"&&e.sign!==void 0?Ke+e.sign+It:e,Bd=e=>typeof e==
"string"?e.trim()!=="":e!==-1;function Dd({parts:e,rendered:t,hidden:r},n){if(r)return;let{cell:l}=t;l?.write(" ");for(let i=0;i<e.length;i++){let o=_i(e[i]);if(typeof o==
"string")l?.write(o);else{if(typeof o!="object")continue;o.cell!==void 0?(l=o.cell,l?.write(" ")):o.href?(n.push(o.href),l?.link(o.href)):l&&o.control&&(l.write(
Ad(o.control)),o.control.reason!=="text"&&l.link(Zt(o.control.subject)))}}}function Ad({reason:e,subject:t,text:r}){let n=e==="text"||e==="editable"||r?"":De(t);
return n?` ${ve(n)} `:""}var Hd=["Top","Right","Bottom","Left"],Vd=6,Ui=30,qd=90,_d=600,er=e=>T(e)[3]>.02,ji=([e,t,r])=>.3*e+.59*t+.11*r;function Ii(e){let[t,r,
n]=T(e);return t-r>80&&t-n>80}function Ud(e){let[t,r,n]=T(e);return n-t>=8&&n>=r&&er(e)}function fe({chain:e,label:t,control:r}){let n=[],[l,i]=["",""];for(let{
style:u,element:c}of e){er(u.backgroundColor)&&(l=u.backgroundColor),u.backgroundImage.includes("gradient")&&(l||=u.color),n.push(...Yd(u),...Gd(c)),u.textDecorationLine.
includes("underline")&&n.push("underline"),/ 0px 0px inset/.test(u.boxShadow)&&n.push("inset"),i+=u.boxShadow+u.outlineStyle;for(let h of["::before","::after"]){
let f=getComputedStyle(c,h);f.content==="none"||f.display==="none"||(i+=`${h}${f.backgroundColor}${f.opacity}`,Yi(f,...Jd(f))&&n.push(`${h} ${f.backgroundColor}`))}}
let{style:o}=t,s=(r?.rendered??t).style,a=`${o.fontSize} ${s.paddingTop} ${s.paddingRight}`;return{fill:l,ink:o.color,opacity:t.opacity,weight:Number(o.fontWeight),
lines:n,rest:i,size:a}}function Yd(e){return e.borderWidth==="0px"?[]:Hd.flatMap(t=>{let[r,n]=[Number.parseFloat(e[`border${t}Width`]),e[`border${t}Color`]];return(r>
1.5||r>0&&lt(T(n))>Ui)&&er(n)?[`${t} ${n}`]:[]})}function Gd(e){let t=[];for(let r=re(e),n=0;r&&n<4;r=ce(r),n++){if(re(r)||O(r))continue;let{width:l,height:i}=k(
r),o=getComputedStyle(r);Yi(o,l,i)&&t.push(`strip ${o.backgroundColor}`)}return t}function Jd({width:e,height:t,transform:r}){let{a:n,d:l}=new DOMMatrixReadOnly(
r);return[Number.parseFloat(e)*n,Number.parseFloat(t)*l]}function Yi(e,t,r){let[n,l]=[Math.min(t,r),Math.max(t,r)];return n>1.5&&n<=Vd&&l>=12?er(e.backgroundColor)&&
Number(e.opacity)>.5&&e.visibility==="visible":!1}function Gi(e,t){let r=({fill:n,ink:l,opacity:i,weight:o,lines:s,rest:a})=>[n,l,i,o,s,a].join();return r(e)===
r(t)}function Sn(e,t){let r=e.lines.filter(l=>!t.lines.includes(l)).length,n=Math.abs(ji(T(e.ink))-ji(T(t.ink)))>qd||T(e.fill||"transparent")[3]>.8&&lt(T(e.fill))>
3*Ui;return{bar:r>0&&r<3,outline:r>=3,fill:e.fill&&e.fill!==t.fill?n?"solid":"tint":null,bold:e.weight>=t.weight+100&&e.weight>=500}}var Xd=7,Kd=4,Qd=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,
Zd=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,ep=class Ji{constructor(t,r,n){this.root=t,this.label=r,this.all=n,this.chain=[];for(let l=r;l&&l!==t.parent;l=l.parent)
this.chain.unshift(l)}get control(){let{control:t}=this.label;return t?.placed&&t.rendered.order>=this.root.order?t:null}get marks(){return this.knownMarks??=this.
chain.map(tp).join(" ").replace(Zd,""),this.knownMarks}get eachMark(){return this.knownList??=this.marks.split(/\s+/).filter(Boolean),this.knownList}byLastText(){
return new Ji(this.root,this.texts().at(-1)??this.label,this.all)}texts(){let t=[];for(let r=this.root.order;t.length<Kd&&this.all[r]?.within(this.root);r++)this.
all[r]?.textCount&&t.push(this.all[r]);return t}};function Xi(e){return _e(e,t=>t.marks)}function tp({element:e,name:t}){let r=`<${t}>`;for(let n of ze(e)){if(Qd.
test(n))continue;let l=m(e,n)??"";n==="class"?r+=` ${l}`:n==="style"?r+=` style:${l.replaceAll(" ","")}`:r+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.
test(l)?` ${n}=${l}`:` ${n}`}return r}function rp(e){let t=new Array(e.length),r=n=>{for(let l=n;l&&!t[l.order];l=l.parent)t[l.order]=n};for(let n of e)n.textCount&&
r(n);for(let n of e)n.control?.rendered===n&&n.control.placed&&r(n);return t}function np(e,t){let r=new Map;for(let l of e){if(!l.parent||!t[l.order])continue;let i=r.
get(l.parent);i?i.push(l):r.set(l.parent,[l])}let n=[];for(let[l,i]of r){if(i.length<2||i.length===2&&!i.every(s=>t[s.order]?.control)||l.name==="p"||!i.some((s,a)=>s.
name===i[a+1]?.name||s.name===i[a+2]?.name))continue;let o=i.map(s=>new ep(s,t[s.order],e)).filter(s=>s.chain.length<=Xd);o.length>1&&n.push(o)}return n}var lp=3,
ip=120;function op(e){let t=e.at(-1)?.root.name,r=e.filter(({root:u,label:c})=>u.name===t&&!c.heading&&c.name!=="th"),n=Xi(r),[l,i]=r;if(r.length<lp||n.length<2||
n.length>4||n.length===r.length)return[];if(q(l.root.rect,i.root.rect)||r.some(({root:u})=>b(u.rect)>ip))return[];let o=n.map(u=>u[0].texts()),s=o[0]?.length??0,
a=r.some(u=>/unread|unseen/i.test(u.marks));if(o.some(u=>u.length!==s)||s<2&&!a)return[];for(let u=0;u<s;u++){let c=o.map(d=>d[u]),h=c.map(d=>Number(d.style.fontWeight)>=
_d);if(!h.includes(!0)||!h.includes(!1))continue;let{fontSize:f}=c[0].style;return c.every(d=>d.style.fontSize===f&&sp(d))?new Set(c.map(ap)).size>1?[]:n.flatMap(
(d,p)=>h[p]?d.flatMap(g=>g.texts()[u]??[]):[]):[]}return[]}var sp=({element:e,parent:t})=>!t?.textCount&&/\p{L}.*\p{L}/u.test(O(e)??"");function ap(e){let t=[];
for(let r=e;r&&t.length<3;r=r.parent)r.name!=="b"&&r.name!=="strong"&&t.push(r.name);return t.join()}var zi=120,up=4,cp=8,hp=/aria-(current|selected|checked|pressed)/,
dp=/aria-current=(?!false)|aria-selected=true/,Kt=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
pp=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,fp=/hover|focus|highlight|odd|even|stripe/i,
Bi=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;function mp(e){let t=e[0];if(e.every(n=>n.marks===t.marks))return[];if(e.some(n=>hp.test(n.marks)))
return gp(e);let r=e.filter(Ki);return r.length<2?[]:(yp(r)??vp(r)??Mp(r)??Lp(r)??[]).filter(n=>!kp(n)).map(n=>[n,bp(n)?"selected":"current"])}function gp(e){return e.
filter(t=>dp.test(t.marks)&&Ki(t)).map(t=>[t,t.marks.includes("aria-selected=true")?"selected":"current"])}function Ki({root:e,control:t,label:r}){return r.name===
"input"||r.name==="textarea"||r.name==="select"?!1:b(e.rect)<=zi?!0:e.name==="li"&&!!t&&b(t.rendered.rect)<=zi&&!!Z(e.element,"ul,ol")}var pe=({root:e})=>e.name===
"tr"&&e.element.childElementCount>1||e.role==="row";function bp(e){return pe(e)||e.chain.some(({role:t})=>t==="tab"||t==="option"||t==="treeitem")?!0:e.control?.
rendered.name!=="a"&&!dt(e)&&eo(e).some(t=>/selected|chosen/i.test(t))}var Qt=({chain:e})=>e.map(t=>t.name).join();function wp(e,t){if(t.control&&!e.control&&e.
chain.length<=t.chain.length)return e.root.name===t.root.name||e.chain.length===1;if(!e.label.textCount&&Math.abs(b(e.root.rect)-b(t.root.rect))>b(t.root.rect)/
2)return!1;let r=e.eachMark.filter(o=>!Kt.test(o)),n=r.filter(o=>t.eachMark.includes(o)).length,l=e.root.name===t.root.name&&Math.abs(e.chain.length-t.chain.length)<=
1,i=Math.max(r.length,t.eachMark.length)-n;return l&&e.control?.rendered.name===t.control?.rendered.name&&(i<=n||(e.chain.length<=2||e.root.name==="li")&&!!e.control)}
function Qi(e,t){let r=fe(e);return t.length>0&&[t[0],t.at(-1)].some(n=>!Gi(r,fe(n)))}function Zi(e,{label:t}){let r=l=>l.toLowerCase().replace(/\P{L}/gu,""),n=r(
O(t.element)??"");return n.length>3&&r(e).includes(n)&&!Kt.test(`-${n}-`)}function yp(e){let t=Ie(G(e[0].root.element)),r=({control:s})=>{let a=s?.rendered.name===
"a"?s.element:null;return!!a&&(a.href===t||a.href===t.split("#")[0])&&!/^#?$/.test(oe(a)??"")},[n,l]=e.filter(r);if(!n?.label.textCount||l)return null;let{fontSize:i}=n.
label.style,o=e.filter(s=>s!==n&&Qt(s)===Qt(n));return o.length>1&&o[0]?.label.style.fontSize===i&&Qi(n,o)?[n]:null}function eo(e){return Kt.test(e.marks)?e.eachMark.
filter(t=>Kt.test(t)&&!pp.test(t)&&!Zi(t,e)&&xp(t,e)):[]}function xp(e,{root:t}){let r=`.${CSS.escape(e)}`;return $(t.element,r)||!Z(t.element,`${r} ~ ${r}`)}function vp(e){
let t=new Map;for(let a of e)for(let u of new Set(eo(a)))t.set(u,[...t.get(u)??[],a]);let[r,n]=[...t].sort((a,u)=>a[1].length-u[1].length)[0]??[];if(!r||!n)return null;
let l=e.filter(a=>!n.includes(a)),i=n[0],o=/selected|chosen/i.test(r)||!!i.control&&!pe(i)&&n.length<=l.length;if(n.length>1&&!o||!i.control&&!dt(i)&&!l.some(a=>a.
control)&&!$p(i,l))return null;let s=l.filter(a=>wp(i,a));return(s.length>1||2*s.length>=l.length)&&Qi(i,s)?n:null}function kp({control:e}){return!e||e.rendered.
name==="a"||/^(tab|treeitem)$/.test(e.rendered.role??"")?!1:e.rendered.name==="summary"||m(e.element,"aria-expanded")==="true"}var dt=({label:e})=>/^\s*\d{1,4}\s*$/.
test(O(e.element)??"");function $p(e,t){let r=t.findLast(s=>s.root.name===e.root.name);if(!r)return!1;let{bar:n,outline:l,fill:i,bold:o}=Sn(fe(e),fe(r));return n||
l||!!i||!pe(e)&&(o||q(e.root.rect,r.root.rect))}function Mp(e){let t=e.filter(c=>dt(c)&&c.texts().length===1),r=t.length>2&&t.length>=e.length-6&&Sp(t)&&!pe(e[0]),
n=r?t:e,l=Xi(n).reduce((c,h)=>h.length>c.length?h:c),i=n.filter(c=>c.marks!==l[0]?.marks);if(l.length<2||i.length>=l.length||i.length>up)return null;let[o,s]=l.
filter(c=>!$(c.root.element,":hover"));if(!o||!o.control&&!pe(o))return null;let a=fe(o);if(s&&!pe(o)&&fe(s).fill!==a.fill)return null;let u=i.filter(c=>{let h=c.
eachMark.filter(p=>!o.eachMark.includes(p));if(h.some(p=>fp.test(p)&&!p.includes(":")||Zi(p,c))||!r&&(Qt(c)!==Qt(o)||!c.control!=!o.control))return!1;let f=fe(c),
d=Sn(f,a);return d.fill==="tint"&&!d.bar&&!d.bold&&f.ink===a.ink&&$(c.root.element,":hover")&&!pe(c)?!1:r?d.bar||d.outline||d.bold||!!d.fill||!c.control:pe(c)?Ud(
f.fill)&&!!d.fill&&!d.bold&&c.label.name!=="th":f.size===a.size&&Cp(d,f,c,n,h.join())});return u.length===1||u[0]&&pe(u[0])?u:null}function Sp(e){let t=e.map(({
label:l})=>Number(O(l.element))),[{root:r},n]=[e[0],e.at(-1)];return!(!q(r.rect,n.root.rect)||r.name==="td"||r.role==="gridcell")&&t.every((l,i)=>!i||l>t[i-1])}
function Cp({bar:e,fill:t,bold:r},n,l,i,o){let s=i.indexOf(l),[a,u]=[s===0,s===i.length-1],[c,h]=[l.root.rect,i[a?1:s-1].root.rect],f=q(c,h);if(l.label.heading||
dt(l))return!1;if(l.control?.rendered.role==="tab")return e||r||!!t;if(t==="solid"){let d=f&&Math.max(c.left-h.right,h.left-c.right)<=2,p=!u&&(f?!a&&i.length>3:
l.control?.rendered.name==="a");return!Ii(n.fill)&&(d||p)&&(r||!Bi.test(o)||d)}return e?!0:Ii(n.ink)||Bi.test(o.replace(/\b(text|bg)-\w+/g,""))?!1:t==="tint"||r&&
!a&&!u&&i.length>3&&l.texts().length===1}function Lp(e){let[t,r]=e,n=e.at(-1);if(e.length<3||e.length>cp||e.some(u=>u.root.name!==t.root.name)||(O(n.root.element)??
"").trim().match(/^\d(?!\d)/)?.[0]!==String(e.length)||n.root.name==="td"||pe(n)||e.every(dt)&&n.texts().length===1||!q(t.root.rect,r.root.rect)&&n.root.parent?.
name!=="ol")return null;let l=e.map(u=>u.marks),i=l.findLastIndex(u=>u!==n.marks),o=i===e.length-2&&l.slice(0,-1).every(u=>u===t.marks),s=o?n:e[i];if(!o&&l.slice(
0,i).some(u=>u!==t.marks||u===s.marks))return null;let a=u=>{let c=fe(u(s)),{bar:h,outline:f,fill:d,bold:p}=Sn(c,fe(u(o?t:n)));return(h||f||!!d||p)&&(s===t||!Gi(
c,fe(u(t))))};return a(u=>u)||a(u=>u.byLastText())?[s]:null}function Op(e,t){let r=new Map,n=new Map,l=(o,s,a)=>{let u=a??n.get(o)??Np(o,t);a||n.set(o,u),r.set(
u,[...r.get(u)??[],s])},i=rp(e);for(let o of np(e,i)){let s=mp(o);for(let[{label:a,control:u},c]of s)l(a,c,u);for(let a of op(o))s.some(([u])=>a.within(u.root))||
l(a,"bold",null)}for(let o of e){let s=o.marked?m(o.element,"aria-sort"):null,a=i[o.order];!a||s!=="ascending"&&s!=="descending"||l(a,s,a.control?.placed&&a.control.
rendered.within(o)?a.control:null)}return r}function Np(e,t){let r=new Se(e.element,e,"text",null);r.usable=!1;let n=r.place(),l=_(O(e.element)).toLowerCase(),i=s=>typeof s==
"string"&&!!s.trim()&&`${l} `.startsWith(`${s.toLowerCase()} `),o=t.findLast(({box:s,parts:a})=>V(s,e.rect)&&a.some(i));return o?.parts.splice(o.parts.findIndex(
i),0,n),r}var Ep=28,to=2e3,Rp=160,Tp='[itemprop],[data-label],[data-title],[data-th],[style*="url("]';function Wp(e,t,r,n){let l=new Map(r.map((d,p)=>[d,p])),i=jp(
e,t,r),o=e.writer.written.filter(({phrase:d})=>!d?.hidden),s=new Uint8Array(e.allRendered.length),a=d=>{for(let p=d;p&&!s[p.order];p=p.parent)s[p.order]=1};for(let{
rendered:d}of o)a(d);for(let[d,{itemprop:p,label:g,...x}]of i)Object.keys(x).length&&a(d);let u=[],c=new Int32Array(e.allRendered.length),h=0,f=d=>{for(let p=o[h];p&&
p.elementsBefore<=d;p=o[++h]){let g=(p.tag&&l.get(p.tag))??-1;u.push([c[p.rendered.order],D(n,p.box),...Fp(p),g])}};for(let d of e.allRendered)f(d.order),s[d.order]&&
(c[d.order]=u.length,u.push(Pp(d,d.parent?c[d.parent.order]:-1,i,n)));return f(e.allRendered.length),JSON.stringify(u)}var Fp=({text:e,joint:t,isStruck:r})=>[e,
t,Number(r)];function Pp(e,t,r,n){let{element:l,name:i,role:o,level:s,position:a}=e,u=r.get(e)??{},c=i==="a"?Zt(l):void 0;c&&c.length<=to&&(u.href=c),o&&(u.role=
o),a==="fixed"&&(u.floats=!0);let{rowSpan:h}=l;(i==="td"||i==="th")&&h>1&&(u.rowSpan=h);let f=m(l,"id"),d=(m(l,"class")??"").slice(0,Rp)+(f?` #${f}`:""),p=s!=="\
inline"||!e.hasWords?D(n,e.rect):0;return[t,p,i,d,u]}function jp(e,t,r){let n=new Map,l=(o,s)=>n.set(o,{...n.get(o),...s}),i=new Set(R(t,Tp));r.forEach(({rendered:o,
reason:s},a)=>{s!=="text"&&l(o,{controls:[...n.get(o)?.controls??[],a]})}),e.frames.forEach((o,s)=>{l(o,{frame:s})}),e.signs.all.forEach(({rendered:o},s)=>{l(o,
{sign:Ke+s+It})});for(let o of e.allRendered){let s=i.size>0&&i.has(o.element);if(!o.inScope||!s&&o.name!=="img")continue;let{element:a}=o,u=Ip(o,e)?zp(o):"";if(u&&
l(o,{image:u}),!s)continue;let c=m(a,"data-label")??m(a,"data-title")??m(a,"data-th");l(o,{itemprop:m(a,"itemprop")??void 0,label:c??void 0})}return n}function Ip(e,{
clipping:t}){let{rect:r,element:n,style:l}=e,i=e.name==="img"&&!n.naturalWidth?Math.max(v(r),b(r))||1/0:Math.min(v(r),b(r)),o={...r,right:r.right+1,bottom:r.bottom+
1};return i>=Ep&&l.visibility==="visible"&&V(o,t.ofBox(e).reach)}function zp({element:e,name:t,style:r}){let n=(t==="img"?[m(e,"data-src"),e.currentSrc,m(e,"src")]:
[/url\("([^"]+)"/.exec(r.backgroundImage)?.[1]]).find(l=>l&&!l.startsWith("data:")&&l.length<=to);return n&&URL.canParse(n,e.baseURI)?new URL(n,e.baseURI).href:
""}var Bp="A document was still loading. Read again for the rest of it.";function ro(e,t,r){return Oe(e)?new Hp(e,t,r).capture():Ap(e)}function Dp({readyState:e,
contentType:t}){return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(t)?[`The document is a file of type ${t}, which has no text in its DOM. Read it \
by OCR, or download it.`]:e==="loading"?[Bp]:[]}function Ap(e){let[t,r]=[Ie(e),Ge(e)];return{url:t,title:r,viewport:[0,0,0,0],page:[0,0,0,0],content:null,layers:[],
modal:!1,dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],covered:[],pixelRatio:1,lazy:!1,warnings:[]}}var Hp=class{constructor(e,t,r){this.
document=e,this.options=t,this.leads=r,this.paths=new Ut,this.names=new Bt,this.states=new Map;let n=we(e);this.placement=t.placement??[n.scrollX,n.scrollY,1,1],
this.walk=new yn(e,t)}capture(){let{walk:e,placement:t}=this;Qr(this.document,this.options);let r=e.run();for(let p of e.suspects.take())this.leads.hosts.push(p);
let n=new dd(e.allRendered,e.positioned,e.controls.filter(p=>p.placed),e.clipping);this.settleControls(n);for(let p of e.phrases)p.hidden=n.hides(p.rendered,p.box,
p.first,this.options.viewportOnly);for(let p of this.options.pixels?e.phrases:[])p.undrawn=!V(p.box,e.clipping.ofContent(p.rendered).drawn);Wd(e.controls,e.phrases,
this.names),this.states=Op(e.allRendered,e.phrases);let l=e.frames.map(p=>this.frame(p,n)),i=this.options.scope?.length===1?e.scope.root:null,o=new zd(t),{modal:s}=n,
a=(p,g)=>s&&!n.barrierOf(p,g),u=(p,g)=>!a(p,g),c=[...e.layers.map(([,p])=>p),...r?[r]:[]],h=s?c.map(p=>o.node(p,a)).filter(p=>p!==null):[],f=e.layers.flatMap(([
p,g])=>{let x=o.node(g,u);return x?[{node:x,place:p.rect.top<b(e.clipping.viewport)/2?"before":"after"}]:[]}),d={url:Ie(this.document),title:Ge(this.document),viewport:D(
t,e.clipping.viewport),page:D(t,e.clipping.page),content:r&&o.node(r,u),layers:f,modal:s,dialog:h,controls:this.describeAll(o.controls),structure:this.options.structure?
Wp(e,this.document,o.controls,t):void 0,frames:l,regions:e.regions.map(p=>this.region(p,n)),tables:e.tables.wire(),untaggedLinks:o.untaggedLinks,covered:this.covered(),
pixelRatio:devicePixelRatio,lazy:e.flows.lazy,scope:i?D(t,k(i)):void 0,warnings:Dp(this.document)};return{...d,looks:Rd(this.document,e.signs,o.controls,d.controls)}}settleControls(e){
let{controls:t,writer:r}=this.walk;for(let n of t)!n.placed||n.reason==="text"||(n.labelled=r.labelled.has(n.subject),n.usable&&=!this.options.blocked&&(n.reason===
"hover"?!e.barrierOf(n.rendered,n.box):e.reaches(n)));e.finish(),en(t),tn(t);for(let n of t)n.usable||_p(n)||(n.slot&&(n.slot.href=Zt(n.subject)),n.drop())}covered(){
let{controls:e,phrases:t}=this.walk,r=e.flatMap(l=>l.usable||l.disabled?[]:nt(l.element)??[]),n=t.flatMap(l=>l.hidden?l.parts.filter(i=>typeof i=="string"):[]);
return[...r,...n]}describeAll(e){let t=e.map(l=>this.control(l)),r=new Map;for(let{href:l}of t)r.set(l,(r.get(l)??0)+1);let n=[];return t.forEach((l,i)=>{let o=e[i];
if(!o.usable)return;let s=r.get(l.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.test(l.href??"");n.push({wire:l,element:o.element,identifiedByAddress:s,part:o.stretch,
node:o.node})}),Xr(n,String(qp(this.document))).forEach((l,i)=>{n[i].wire.key=l}),t}control(e){let{trees:t,closed:r}=this.paths.of(e.element),n=Kh(e,this.names,
this.states.get(e));return n.box=D(this.placement,e.box),this.options.pixels&&this.addDrawn(n,e),n.path=t,n.closed=r||void 0,n}addDrawn(e,{element:t,rendered:r,
box:n,content:l,reason:i}){let o=(i==="text"?this.walk.clipping.ofContent(r):this.walk.clipping.ofBox(r)).drawn,s=r.level==="inline"&&l&&i!=="text"?[...Wt(t)]:[],
a=s.length>1?s.find(c=>c.width>2&&V(c,o)):void 0,u=E(a??n,o);F(u)||(e.drawn=D(this.placement,u),e.words=l?D(this.placement,E(l,u)):void 0)}drawnPart(e){return D(
this.placement,E(e.rect,this.walk.clipping.ofBox(e).drawn))}isReachable(e,t){return!this.options.blocked&&!e.inert&&t.reaches(new Se(e.element,e,"native",null))}region(e,t){
return{key:rt(e.element),kind:e.name,box:D(this.placement,e.rect),drawn:this.drawnPart(e),usable:!t.barrierOf(e,e.rect)&&!this.options.blocked&&!e.inert,...un(e,
this.placement)}}frame(e,t){let{element:r,rect:n}=e,l=rn(r,n),i={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(
1):null,placement:nn(this.placement,l),window:this.options.viewportOnly?ln(l,E(n,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(m(
r,"scrolling")??""),blocked:!this.isReachable(e,t)},{trees:o,closed:s}=this.paths.of(r),a=on(r);return{key:rt(r),path:o,closed:s||void 0,source:(m(r,"src")??"").
slice(0,200),drawn:this.drawnPart(e),options:i,capture:a&&ro(a,i,this.leads)}}},kn=new WeakMap,Vp=0;function qp(e){return kn.has(e)||kn.set(e,++Vp),kn.get(e)}function _p(e){
return e.reason==="face"?e.disabled||!!De(e.subject):e.weak||e.transparent&&!e.disabled?!1:e.disabled||de(e.rendered.name)&&!e.text}function no(e){let t=[];for(let r=qt(
e);r?.isConnected;){if(t.unshift(r),G(r)===document)return t;r=we(G(r))?.frameElement??null}return[]}function Up(e){let t=new Ut;return no(e).map(r=>t.of(r))}function Yp(e){
return no(e).map(sn)}var Gp=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog","grid","treegrid","table","listbox","tree","menu","tabp\
anel","region","list"].map(e=>`[role=${e}]`).join()}`;function Jp(e){let t=_t(e);if(zt(t))return t;let r=O(t)?.length??0,n=t;for(let l=C(t);l&&w(l)!=="html";l=C(
l)){n=l;let i=l.scrollHeight>l.clientHeight+1&&/auto|scroll/.test(getComputedStyle(l).overflowY),o=!!ye(t,Ht)&&(O(l)?.length??0)>r+40;if(i||o||$(l,Gp))break}return rt(
n)}var ht={hosts:[]};function Xp(e,t,...r){e.clearOverlay&&Xe(),ht={hosts:[]};try{let n=JSON.stringify(jr(t??[],r,()=>ro(document,e,ht)));return n.includes("\\ud")?
n.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):n}catch(n){if(n instanceof je)return JSON.stringify(n.message);throw n}finally{t||(ht.hosts=[])}}function Kp(){return ht.
hosts.length?ht.hosts.splice(0):null}function Qp(...e){e.forEach(jt)}function Zp(){return document.readyState==="loading"}return ao(ef);})();
return exported;
})
