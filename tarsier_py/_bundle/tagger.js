(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";var exported=(()=>{var Ho=Object.defineProperty;var su=Object.getOwnPropertyDescriptor;var lu=Object.getOwnPropertyNames;var au=Object.prototype.hasOwnProperty;var cu=(e,t)=>{for(var n in t)Ho(e,n,{get:t[n],enumerable:!0})},uu=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of lu(t))!au.call(e,r)&&
r!==n&&Ho(e,r,{get:()=>t[r],enumerable:!(o=su(t,r))||o.enumerable});return e};var mu=e=>uu(Ho({},"__esModule",{value:!0}),e);var Rb={};cu(Rb,{abandonDrag:()=>Vc,activity:()=>_c,addClosedRoots:()=>Sb,addressesTo:()=>cc,aim:()=>Aa,aimAround:()=>Wa,aimInto:()=>Fa,areaOf:()=>xc,areaState:()=>kc,
arm:()=>sc,askForPageAgain:()=>bc,blur:()=>tc,calendarStep:()=>Hc,capture:()=>xb,checkedState:()=>nc,coveredLabels:()=>yc,dateReading:()=>$c,disarm:()=>ri,dropFiles:()=>Xc,
dropPoint:()=>Uc,elementAtPixel:()=>Ha,elementOf:()=>L,expanderOf:()=>Jc,fieldState:()=>Ka,fileInputOf:()=>oc,focus:()=>za,focusedElement:()=>Va,giveKeysTo:()=>Ga,
gripOf:()=>zc,headlineOf:()=>Zc,holdHistory:()=>Cc,holdSubmits:()=>Za,innerFileInput:()=>rc,insertText:()=>Ua,isExpanded:()=>Yc,isHandle:()=>iu,isInATree:()=>Qc,
isLeaving:()=>fc,isLoading:()=>pc,isMac:()=>ja,isPartOf:()=>eu,leaveInDialog:()=>qc,listAround:()=>nu,newReplies:()=>gc,noteAction:()=>Ac,noteSecret:()=>qa,originOf:()=>Ja,
pageStatus:()=>li,paste:()=>Qa,pathsTo:()=>ac,prepareToFill:()=>Ya,regionAround:()=>uc,removeOverlay:()=>Xe,screensBelow:()=>vc,scrollByScreens:()=>Rc,selectOptions:()=>ec,
sendsChanges:()=>hc,showOverlay:()=>Ei,shownChoices:()=>Kc,sidewaysPartOf:()=>Sc,sliderReadings:()=>ru,staleness:()=>Ds,takeSuspectHosts:()=>Eb,throughFrame:()=>Da,
trackOf:()=>pi,viewportSize:()=>Ba,virtualAreas:()=>Ec,watchDeparture:()=>dc,watchedMs:()=>Wc});function nt(e,t){let n=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(n)}var M=nt(Node.prototype,"nodeType"),ut=nt(Node.prototype,
"firstChild"),dt=nt(Node.prototype,"nextSibling"),hi=nt(Node.prototype,"previousSibling"),ft=nt(Node.prototype,"parentNode"),Et=nt(Node.prototype,"isConnected"),
O=nt(Node.prototype,"textContent"),T=nt(Node.prototype,"ownerDocument"),b=nt(Element.prototype,"localName"),ye=nt(Element.prototype,"namespaceURI"),ot=nt(Element.
prototype,"firstElementChild"),pt=nt(Element.prototype,"nextElementSibling"),_t=nt(Element.prototype,"previousElementSibling"),du=nt(Element.prototype,"shadowRo\
ot"),St=nt(Document.prototype,"documentElement"),En=nt(Document.prototype,"body"),je=nt(Document.prototype,"title"),Vt=nt(Document.prototype,"URL"),H=nt(Document.
prototype,"defaultView"),Mt=nt(Document.prototype,"scrollingElement"),fu=nt(Element.prototype,"assignedSlot"),I=1,mt=3,gi=4,bi=9,jt=11,Jt="http://www.w3.org/199\
9/xhtml",Qt=Element.prototype,p=(e,t)=>Qt.getAttribute.call(e,t),Zt=e=>Qt.getAttributeNames.call(e),y=e=>Qt.getBoundingClientRect.call(e),we=e=>Qt.getClientRects.
call(e),S=(e,t)=>Qt.matches.call(e,t),_=(e,t)=>Qt.closest.call(e,t),Y=(e,t)=>Qt.querySelector.call(e,t),j=e=>Node.prototype.getRootNode.call(e),wt=(e,t)=>Qt.checkVisibility.
call(e,t),it=e=>wt(e,{visibilityProperty:!0,opacityProperty:!0});function R(e,t){let n=M(e);return(n===I?Element:n===jt?DocumentFragment:Document).prototype.querySelectorAll.
call(e,t)}function Ut(e,t,n){return(M(e)===jt?ShadowRoot:Document).prototype.elementFromPoint.call(e,t,n)}var te=new WeakMap;function U(e){return du(e)??te.get(
e)??null}function v(e){let t=ft(e);return t?M(t)===jt?t.host??null:M(t)!==I?null:fu(e)??pu(e,t)??t:null}function pu(e,t){let n=te.get(t);if(n)return[...R(n,"slo\
t")].find(o=>o.assignedNodes().includes(e))}function P(e,t){for(let n=e;n;n=v(n))if(n===t)return!0;return!1}function xe(e){return/[^\S ]| {2}/.test(e)?e.replace(
/\s+/g," "):e}function A(e){return e?xe(e).trim():""}function Ee(e,t,n){let o=t==="slot"?e.assignedNodes?.():null;if(o?.length)return o;if(t==="details"&&!e.open)
return[...R(e,":scope > summary")].slice(0,1);let r=[];for(let i=ut(n??e);i;i=dt(i))r.push(i);return r}function Se(e){let t=T(e);if(!Et(e)||t===document)return Et(
e);let n=H(t);return!!n&&Object.getPrototypeOf(n)!==null&&n.document===t}function Re(e){for(let t=ut(e);t;t=dt(t))if(M(t)===mt&&/\S/.test(t.data))return!0;return!1}var Bo=new Map,Ue=new Set;function Go(e){for(let t=j(e);M(t)===jt;t=j(t.host)){let n=t;if(!n.host)return;n.mode==="closed"&&te.set(n.host,n)}}function yi(e,t,n){
t.forEach((r,i)=>{Bo.set(e[e.length-t.length+i],new WeakRef(r)),Go(r)});let o=new Set(e);for(let[r,i]of Bo){let s=o.has(r)?i.deref():void 0;s?M(s)===I&&Ue.add(s):
Bo.delete(r)}try{return n()}finally{Ue.clear()}}var hu=Object.entries({all:"initial",display:"block",position:"absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),Sn=null,xi=e=>e===Sn;
function Ei(e,t,n){Xe();let o=zo("");for(let[i,s]of hu)o.style.setProperty(i,s,"important");o.setAttribute("aria-hidden","true");let r=o.attachShadow({mode:"clo\
sed"});for(let{outline:i,colour:s}of e)r.append(zo(`${wi(i)};border:${n}px solid ${s}`));for(let{label:i,colour:s,ink:l,text:a}of e){let c=`font:${t}px/${i[3]-i[1]}\
px sans-serif;text-align:center;white-space:nowrap`;r.appendChild(zo(`${wi(i)};${c};overflow:hidden;background:${s};color:${l}`)).append(a)}Sn=o,St(document)?.append(
o),o.popover="manual",o.showPopover?.()}function Xe(){Sn?.remove(),Sn=null}function zo(e){let t=Document.prototype.createElementNS.call(document,Jt,"tarsier-tag\
s");return t.style.cssText=e,t}function wi([e,t,n,o]){let r=`width:${n-e}px;height:${o-t}px`;return`position:absolute;box-sizing:border-box;left:${e}px;top:${t}\
px;${r}`}var gu=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function Nt(e){return/[^\t\n -~]/.test(e)?e.replace(gu,"$1"):e}function Vo(e){let t=Nt(e),n=t.trim();return n.length===t.length?{lead:"",body:n,trail:""}:{lead:t.
slice(0,t.length-t.trimStart().length),body:n,trail:t.slice(t.trimEnd().length)}}var D=e=>e?A(Nt(e)):"";function Ke(e,t){let n=o=>/\d/.test(o??"");for(let o=t.indexOf(
e);o>=0;o=t.indexOf(e,o+1))if(!(n(e[0])&&n(t[o-1]))&&!(n(e.at(-1))&&n(t[o+e.length])))return o;return-1}var Si=60,bu=new Set(["script","style","noscript","template","select","textarea","desc","defs"]),ve=class{constructor(){this.labelsByRoot=new Map}given(t){let n=()=>this.
labelsOf(t).map(jo).join(" ");return D(yu(t))||D(p(t,"aria-label"))||D(n())}implied(t){return D(p(t,"alt"))||D(jo(t))||D(p(t,"title"))}labelsOf(t){if(!/^(input|select|textarea|button)$/.
test(b(t)))return[];let n=j(t),o=this.labelsByRoot.get(n);if(!o){o=new Map;for(let r of R(n,"label")){let{control:i}=r;i&&o.set(i,[...o.get(i)??[],r])}this.labelsByRoot.
set(n,o)}return o.get(t)??[]}};function yu(e){let t=p(e,"aria-labelledby");if(!t)return"";let n=j(e);return t.split(/\s+/).map(r=>r?R(n,`#${CSS.escape(r)}`)[0]:
void 0).map(r=>r?p(r,"aria-label")||jo(r):"").join(" ")}function*Uo(e){let t=[e];for(let n=0;t.length&&n<Si;n++){let o=t.pop();if(o!==e&&M(o)===I&&wu(o,e)||(yield o,
M(o)!==I||bu.has(b(o)))||o!==e&&Ri(o))continue;let r=[];for(let i of[U(o),o])for(let s=i&&ut(i);s;s=dt(s))r.push(s);t.push(...r.slice(0,Si).reverse())}}function wu(e,t){
let{display:n,visibility:o}=getComputedStyle(e);return n==="none"?b(e)!=="title":o==="hidden"&&getComputedStyle(t).visibility!=="hidden"}var Ri=e=>p(e,"aria-lab\
el")||p(e,"alt")||p(e,"title");function jo(e){let t=[];for(let o of Uo(e))if(M(o)===mt){let r=A(o.data);r&&t.push([r,!!o.parentElement&&!!_(o.parentElement,"tit\
le,[aria-hidden=true]")])}else o!==e&&M(o)===I&&t.push([A(Ri(o)),!0]);let n=(o,r)=>t.some(([i,s],l)=>i===o&&(!s||l<r));return t.flatMap(([o,r],i)=>r&&n(o,i)?[]:
o).join(" ")}var Rn={left:0,top:0,right:0,bottom:0};function q(e){return{left:e.left,top:e.top,right:e.right,bottom:e.bottom}}var E=e=>e.right-e.left,w=e=>e.bottom-e.top,z=e=>e.right<=e.left||e.bottom<=e.top,W=e=>z(
e)?0:E(e)*w(e),X=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function N(e,t){return{left:Math.max(e.left,t.left),top:Math.max(e.top,t.top),right:Math.min(e.right,
t.right),bottom:Math.min(e.bottom,t.bottom)}}function lt(e,t){return{left:Math.min(e.left,t.left),top:Math.min(e.top,t.top),right:Math.max(e.right,t.right),bottom:Math.
max(e.bottom,t.bottom)}}function J(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function at(e,t,n=1){return t.left>=e.left-n&&t.top>=
e.top-n&&t.right<=e.right+n&&t.bottom<=e.bottom+n}function Rt(e,[t,n]){return t>=e.left&&t<e.right&&n>=e.top&&n<e.bottom}function Q(e,t){return Math.min(e.bottom,
t.bottom)-Math.max(e.top,t.top)>.45*Math.min(w(e),w(t))}function vn(e){let t=[];for(let n of vi)for(let o of vi)t.push([e.left+o*E(e),e.top+n*w(e)]);return t}var vi=[
.5,.1,.9];function kn(e,t,n,o,r){let i=[0,e.a*o,e.c*r,e.a*o+e.c*r],s=[0,e.b*o,e.d*r,e.b*o+e.d*r],[l,a]=[e.a*t+e.c*n+e.e,e.b*t+e.d*n+e.f];return{left:l+Math.min(
...i),top:a+Math.min(...s),right:l+Math.max(...i),bottom:a+Math.max(...s)}}var ki=new Set(["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","de\
sc","metadata","filter"]),ke=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),On=new Set(["svg",
"g","path","rect","circle","ellipse","line","polygon","polyline","use"]),Oi=new Set(["progress","progressbar","meter"]),Eu=new Set(["div","span","section","arti\
cle","aside","header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),Ye=e=>Eu.has(e)||e.includes("-");function Ti(e,t){return w(e)<
Math.min(12,.4*w(t))||E(e)<Math.min(12,.4*E(t))}function Ci({name:e}){return ke.has(e)||e==="object"||e==="svg"||e==="text"||e==="foreignObject"}function Li(e){
if(e.type!=="submit"&&e.type!=="reset"&&e.type!=="button")return"";let t=e.type==="submit"?"Submit":e.type==="reset"?"Reset":"";return A(e.hasAttribute("value")?
e.value:t)}function Mi(e){return e.contentVisibility==="auto"&&e.display!=="table-row"&&e.role!=="row"}function Ni({position:e,name:t,role:n}){return e==="fixed"||
(t==="dialog"||n==="dialog"||n==="alertdialog")&&e==="absolute"}function Pi({scrollTop:e,scrollHeight:t,clientHeight:n}){let o=e<0?t-n+e:e;return[o/n,(t-n-o)/n]}
function Tn({parent:e,style:t}){let n=e;for(;n?.display==="contents";)n=n.parent;return!!n&&/flex|grid/.test(n.display)&&t.zIndex!=="auto"}var Su=new Set(["inpu\
t","select","textarea"]),ht=e=>Su.has(e);function gt(e){return p(e,"href")??p(e,"xlink:href")}var Ai=0;function kt(e,t){return Ai++,setTimeout(e,t)}function Xo(){let e=kt(()=>{},0);return clearTimeout(e),e-Ai}var Ru=3e3,Cn=new WeakMap,Xt=null;function Yo(e,t,n,o){if(Ko(),Xt=null,o||Cn.delete(e),n===null)return;/^(input|textarea)$/.test(b(e))&&Cn.set(e,n);let r=[j(e),
T(e)].flatMap(s=>[...R(s,"input,textarea")]),i={before:new Map(r.map(s=>[s,s.value])),secret:Wi(t),written:n};Xt=i,kt(()=>{Xt===i&&(Ko(),Xt=null)},Ru)}function Ko(){
if(Xt)for(let[e,t]of Xt.before){let n=e.value===t?"":Wi(e.value);n&&Xt.secret.includes(n)&&Cn.set(e,Xt.written)}}var Wi=e=>e.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();
function Oe(e){return Xt?.before.has(e)&&Ko(),e.value?Cn.get(e):void 0}var vu={button:"button",submit:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbut\
ton",search:"searchbox"},ku={button:"button",summary:"button",textarea:"textbox",video:"video",audio:"audio"},Jo=new Set(["button","submit","reset","image","che\
ckbox","radio","range","file","color"]),Ou="\u2022\u2022\u2022\u2022",qo=new WeakSet;function se(e){let t=p(e,"role");return t?t.trim().toLowerCase().split(" ")[0]??
null:null}function le(e){let t=se(e);if(t&&t!=="presentation"&&t!=="none")return t;let n=b(e);return n==="input"?vu[e.type]??"textbox":n==="select"?Tu(e)?"listb\
ox":"combobox":(n==="a"||n==="area")&&gt(e)!==null?"link":ku[n]??(bt(e)?"textbox":"generic")}var Tu=e=>e.multiple||e.size>1;function bt(e){let t=b(e);if(t==="in\
put")return!Jo.has(e.type);if(t==="textarea")return!0;let n=se(e);return e.isContentEditable===!0||n==="textbox"||n==="searchbox"}function ae(e){if(b(e)!=="inpu\
t"&&b(e)!=="textarea")return!1;if(qo.has(e))return!0;if(Jo.has(e.type))return!1;let t=getComputedStyle(e).getPropertyValue("-webkit-text-security");return(S(e,"\
[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(t))&&qo.add(e),qo.has(e)}function It(e){let t=b(e);if(t==="select")return[...e.selectedOptions].
map(ce).join(", ");if(t!=="input"&&t!=="textarea")return p(e,"aria-valuetext")??p(e,"aria-valuenow")??void 0;let{type:n,value:o,files:r}=e;if(n==="file")return[
...r??[]].map(s=>s.name).join(", ");if(Jo.has(n)&&n!=="range"&&n!=="color")return;let i=!!o&&ae(e);return Oe(e)??(i?Ou:o)}function _i(e){let t=(...i)=>Number.parseFloat(
i.map(s=>p(e,s)).find(Boolean)??""),n=t("min","aria-valuemin")||0,o=t("max","aria-valuemax")||(p(e,"role")?100:1),r=(t("value","aria-valuenow")-n)/(o-n);return Number.
isFinite(r)?`${Math.round(100*r)}%`:""}function Ii(e){if(b(e)==="input")return[p(e,"min")||"0",p(e,"max")||"100"];let[t,n]=[p(e,"aria-valuemin"),p(e,"aria-value\
max")];return t&&n?[t,n]:void 0}var ce=e=>A(e.label||e.text);function Di(e){return b(e)!=="select"?void 0:[...e.options].filter(n=>!S(n,":disabled,[hidden]")).map(
ce)}function Fi(e){let t=b(e),n=e,o=[],i=t==="input"&&(n.type==="checkbox"||n.type==="radio")?Qo(n):p(e,"aria-checked");i==="true"?o.push("checked"):i==="mixed"&&
o.push("mixed");let s=t==="summary"?ft(e):null,l=s?String(s.open):p(e,"aria-expanded");if(l==="true"?o.push("expanded"):l==="false"&&o.push("collapsed"),!S(e,Cu))
return o;for(let[a,c]of $i)S(e,c)&&o.push(a);return o}var Qo=e=>se(e)==="switch"&&p(e,"aria-checked")||(e.indeterminate&&e.type==="checkbox"?"mixed":String(e.checked)),
$i=[["selected","[aria-selected=true]"],["pressed","[aria-pressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["multiline",
"textarea:not([role=combobox],[aria-multiline=false]),[aria-multiline=true]"],["required",":required,[aria-required=true]"],["readonly","input[readonly],textare\
a[readonly],[aria-readonly=true]"],["invalid","[aria-invalid=true],:user-invalid"],["multiple","select[multiple],input[type=file][multiple]"]],Cu=$i.map(([,e])=>e).
join(",");var Lu=new Set(["face","cursor","listener","cross","toggle","focusable"]),Ct=class{constructor(t,n,o,r){this.element=t;this.rendered=n;this.reason=o;this.outer=
r;this.slot=null;this.text="";this.content=null;this.inner=[];this.usable=!0;this.disabled=!1;this.transparent=!1;this.labelled=!1;this.pictured=!1;this.followsText=
!1;this.stretch=0;this.subject=t,this.box=n.rect}get weak(){return this.reason!=="native"&&Lu.has(this.reason)}get placed(){return this.slot!==null}addPicture(t){
this.pictured=!0,this.rendered.level==="inline"&&!z(this.box)&&!z(t)&&(this.box=lt(this.box,t))}place(){return this.slot={control:this},this.slot}drop(){this.slot&&
(this.slot.control=null),this.slot=null}takeOver(t){this.slot=t.slot,this.slot&&(this.slot.control=this),this.text=t.text,t.slot=null}};var Ln=new Map,Te;function F(e){let t=Ln.get(e);return t||(Ln.size>2e3&&Ln.clear(),t=Mu(e),Ln.set(e,t)),t}function Mu(e){if(e.startsWith("rgb")){let[i=0,s=0,l=0,
a=1]=e.match(/[\d.]+/g)?.map(Number)??[];return[i,s,l,a]}if(Te??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!Te)return[0,0,0,1];Te.
clearRect(0,0,1,1),Te.fillStyle=e,Te.fillRect(0,0,1,1);let[t=0,n=0,o=0,r=0]=Te.getImageData(0,0,1,1).data;return[t,n,o,r/255]}var qe=([e,t,n])=>Math.max(e,t,n)-
Math.min(e,t,n);var Hi={least:11,most:28},Nu=8,Pu=64,Au=40;function Mn(e){for(let t of Bi(e)){let n=Gi(t);if(n==="empty"||n==="ticked")return{role:"checkbox",isOn:n==="ticked"};
if(n==="filled"&&Wu(e))return{role:"checkbox",isOn:!0};let o=Iu(t);if(o)return{role:"switch",isOn:o==="right"!=(getComputedStyle(t).direction==="rtl")}}return null}
function Bi(e){let t=Element.prototype.getElementsByTagName.call(e,"*");return t.length>Nu||y(e).height>Pu?[]:[e,...t].filter(n=>/^(span|div|i|b)$/.test(b(n))&&
!/[^\s✓✔]/.test(O(n)??""))}function Gi(e){let{width:t,height:n}=y(e);if(Math.abs(t-n)>1||t<Hi.least||t>Hi.most)return null;let o=getComputedStyle(e),r=zi(o),
i=F(o.backgroundColor),[s,l,a,c]=i,u=c>.5&&qe(i)>Au;if(r<4&&!u||o.backgroundImage!=="none"||o.animationName!=="none"||Number.parseFloat(o.borderRadius)>t/3)return null;
let m=Vi(e);return m.some(_u)||/[✓✔]/.test(O(e)??"")?"ticked":u?"filled":!m.length&&(c<.1||Math.min(s,l,a)>235)?"empty":null}function Wu(e){return[_t(e),pt(
e)].some(n=>n&&b(n)===b(e)&&Bi(n).some(o=>Gi(o)==="empty"))}function zi(e){let t=["top","right","bottom","left"],n=o=>Number.parseFloat(e.getPropertyValue(`bord\
er-${o}-width`))>0&&F(e.getPropertyValue(`border-${o}-color`))[3]>.1;return t.filter(n).length}function Vi(e){let t=["::before","::after"].map(o=>getComputedStyle(
e,o)).filter(o=>o.content!=="none"),n=[...R(e,":scope > *")].map(o=>getComputedStyle(o));return[...t,...n].filter(o=>o.display!=="none"&&o.visibility==="visible"&&
Number(o.opacity)>.5&&!o.transform.startsWith("matrix(0, 0, 0, 0"))}function _u(e){return/[✓✔]/.test(e.content)||zi(e)===2&&Math.abs(new DOMMatrixReadOnly(e.
transform).b)>.3}function Iu(e){let{left:t,width:n,height:o}=y(e);if(o<12||o>36||n<1.5*o||n>2.6*o)return null;let r=getComputedStyle(e),i=Number.parseFloat(r.borderRadius)>=
.4*o?Vi(e):[],s=i.length===1?i[0]:null,l=Number.parseFloat(s?.width??"");if(!s||!(l>.55*o&&l<1.2*o)||F(s.backgroundColor)[3]<.5)return null;let a=ot(e),u=((a?y(
a).left-t:Number.parseFloat(s.left)+new DOMMatrixReadOnly(s.transform).e)+l/2)/n-.5;return u>.1?"right":u<-.1?"left":null}var Du=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,Fu=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
$u=3,Hu=400,Zo=e=>[...Uo(e)].filter(t=>M(t)===I);function tr(e){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
n=>D(p(e,n))).find(n=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(n))??""}function Nn(e){return Zo(e).filter(t=>b(t)==="use"||t===e||it(t)).map(t=>nr(Bu(t).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function ji(e){let t=Zo(e).filter(o=>/^(img|input)$/.test(b(o))),n=[p(e,"name"),Gu(gt(e)),...t.map(o=>er(p(o,"src")))];return ht(b(e))&&
n.push(p(e,"id")),n.map(o=>nr(o)).find(Boolean)??(b(e)==="canvas"?"canvas":"")}function Ui(e){let t=["data-testid","data-action","id"].map(i=>p(e,i)),n=e.parentElement,
o=n&&b(n)==="g"&&n.childElementCount===1?[n]:[],r=[...Zo(e).slice(0,4),...o].map(i=>p(i,"class"));return[...t,...r].filter(Boolean).join(" ").slice(0,Hu)}function Bu(e){
if(b(e)==="use")return gt(e)?.split("#").at(-1)??"";let t=p(e,"data-icon")??p(e,"icon"),n=[...(p(e,"class")??"").matchAll(Du)].map(o=>o[1]).join(" ");return t??
(n||/^(svg|.*-icon)$/.test(b(e))&&(p(e,"data-testid")??p(e,"name"))||"")}function er(e){return!e||/^(data|blob):/.test(e)?"":e.split(/[?#]/)[0]?.split("/").at(-1)??
""}function Gu(e){if(!e||/^\s*javascript:/i.test(e))return"";if(/^(mailto|tel):/i.test(e))return/^m/i.test(e)?"email":"phone";let[,t="",n=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(e)??[],o=n.split("/").findLast(r=>nr(r))??"";return t&&t!==location.host?`${t} ${o}`:o||(n==="/"||t&&!n?"home":"")}function nr(e,t=$u){let o=(e??"").split(
/[^\p{L}\d]+/u).filter(i=>!/\d/.test(i)).flatMap(i=>i.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),r=i=>i.length>1&&!Fu.test(i)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
i);return[...new Set(o.filter(r).map(i=>i.toLowerCase()))].slice(0,t).join(" ")}var zu=300;function Xi(e,t,n,o){let{element:r,subject:i}=e,s=Vu(e,t,n,o);return s!==null?{name:s.slice(0,zu)}:/checkbox|radio/.test(le(i))&&ht(b(i))?{name:"",unnamed:i===
r?void 0:{}}:{name:"",unnamed:{hint:Nn(r),purpose:ji(r),markup:Ui(r)}}}function Vu({subject:e,element:t,reason:n},o,r,i){let s=r.given(e);return s||(n==="cross"&&
!o?"remove":n==="cursor"&&!o&&getComputedStyle(t).cursor.endsWith("resize")?"resize":b(e)==="canvas"?D(p(e,"title"))||"canvas":n==="editor"?"editor":n==="editab\
le"?D(p(e,"title")):/\p{L}/u.test(o)?o:o?D(p(e,"title"))||o:ht(b(e))?D(p(e,"alt")??p(e,"title"))||(i&&!/button|checkbox|radio/.test(le(e))?"":tr(t)||null):r.implied(
t)||tr(t)||null)}var ju=200,Uu={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"},Ki=new Set(["checked","selected","pressed","c\
urrent"]);function Yi(e,t,n){let{subject:o,element:r,reason:i}=e,s=A(e.text),l=Ku(r,Zt(r));if(i==="text")return{symbol:"",role:"text",name:s,text:s,html:l,reason:i,
state:n,textNodeIndex:e.textNodeIndex};let a=le(o),c=a==="generic"&&!e.inner.length?Mn(r):null,u=c?.role??(i==="face"&&a!=="slider"?"combobox":a),m=Fi(o);c?.isOn&&
m.push("checked");let d=m.some(k=>Ki.has(k));for(let k of n??[])d&&Ki.has(k)||m.push(k);e.disabled&&m.push("disabled"),i==="hover"&&m.push("on hover");let f=i===
"editable"?void 0:e.lines?.text??It(o),h=Xu(o),g=u==="combobox"&&m.includes("readonly");g&&m.splice(m.indexOf("readonly"),1);let x=bt(o)&&!g?"#":u==="link"?"@":
"$";return x==="#"&&j(o).activeElement===o&&m.push("focused"),{symbol:x,role:u,...c&&!s?{name:t.given(o)}:Xi(e,s,t,!!(f||h)||e.followsText||i==="face"),text:s,labelled:e.
labelled||void 0,value:f&&Nt(f),placeholder:h,state:m.length?m:void 0,href:ue(o),options:Di(o)?.map(Nt),range:u==="slider"?Ii(o):void 0,html:l,reason:i,undrawnLines:e.
lines?.undrawn||void 0}}function Xu(e){if(!bt(e))return;let t=b(e)==="input"?Uu[e.type]:void 0,n=["placeholder","aria-placeholder","data-placeholder"].map(o=>p(
e,o));return t??(D(n.find(Boolean))||void 0)}function ue(e){let t=b(e),n=t==="a"||t==="area"?gt(e):null;if(n===null)return;let{href:o}=e;return typeof o=="strin\
g"?o:URL.canParse(n,e.baseURI)?new URL(n,e.baseURI).href:n}function Ku(e,t){let n=ae(e)||ht(b(e))&&!!Oe(e),o=`<${b(e)}`;for(let r of t){if(n&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.
test(r))continue;let i=(p(e,r)??"").slice(0,ju);o+=` ${r}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${o}>`}var Yu=130,qu=.4,qi=4;function Ji(e,t){if(e.reason==="face"||e.reason==="editor"||!e.inner.length&&e.reason!=="listener")return!0;if(e.weak)for(let i of e.inner)
Ju(i,e)&&i.drop();let n=e.inner.filter(i=>i.placed&&i.reason!=="hover"),o=/[\p{L}\p{N}]/u.test(e.text),r=n.length===1?n[0]:void 0;return e.reason==="label"||e.reason===
"editable"?!0:e.rendered.role==="combobox"&&r?.rendered.style.pointerEvents==="none"?(r.drop(),!0):r&&!o&&Zu(e,r)?(e.drop(),e.takeOver(r),!0):e.pictured&&r&&!r.
weak&&r.rendered.name!=="a"&&!or(r,e)?!0:n.length&&!o&&(e.weak||e.reason==="role"||r)?e.reason==="native"&&!or(r,e):e.reason==="role"&&r&&bt(r.subject)&&e.rendered.
role==="combobox"?!1:e.reason==="cursor"?!n.length||W(e.box)<.9*W(t):e.reason==="cross"?!1:e.reason==="toggle"||e.reason==="focusable"?!n.length:e.reason!=="lis\
tener"?!0:n.length?Qu(e,n):e.rendered.name==="canvas"||W(e.box)<=qu*W(t)}function Ju(e,{content:t}){return e.weak&&!e.text&&On.has(e.rendered.name)&&!!t&&Rt(e.box,
X(t))}function Qu({box:e,content:t},n){let o=r=>!!t&&r.box.top<t.bottom&&t.top<r.box.bottom;return w(e)<=Yu&&n.length<=8&&n.some(o)}function Zu(e,t){return t.weak?
!e.weak:e.reason==="native"&&!bt(t.subject)&&or(t,e)&&t.reason==="role"}function or(e,t){return W(t.box)<=4*W(e.box)}function Qi(e){let t=new Map;for(let n of e)
n.reason!=="label"||!n.placed||t.set(n.subject,[...t.get(n.subject)??[],n]);for(let n of e){let o=n.reason==="native"&&n.placed?t.get(n.element):void 0;if(!o)continue;
let r=o.some(i=>i.usable);if(n.transparent?r||!n.usable:r&&!n.usable)n.drop();else{for(let i of o)i.drop();t.delete(n.element)}}for(let n of t.values()){let o=n.
filter(i=>i.usable),r=o.find(i=>i.text)??o[0]??n[0];for(let i of n)i!==r&&i.drop()}}function Zi(e){let t=e.filter(o=>o.usable&&o.placed),n=({element:o,rendered:r})=>r.
name==="a"?o.href:"";t.forEach((o,r)=>{let i=o.text?"":n(o);if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let s=t.slice(Math.max(0,r-qi),r+qi+1);!(o.rendered.
role!==null&&o.rendered.role!=="link"&&o.rendered.role!=="presentation")&&s.some(a=>/\p{L}/u.test(a.text)&&n(a)===i)&&o.drop()})}function An(e,t){let{offsetWidth:n,offsetHeight:o,clientLeft:r,clientTop:i}=e,s=getComputedStyle(e),l=n?E(t)/n:1,a=o?w(t)/o:1,c=t.left+(r+Number.parseFloat(s.paddingLeft))*
l,u=t.top+(i+Number.parseFloat(s.paddingTop))*a;return[c,u,l,a]}function ts([e,t,n,o],r){return[e+r[0]*n,t+r[1]*o,n*r[2],o*r[3]]}function st(e,t){return[Pn(e[0]+
t.left*e[2]),Pn(e[1]+t.top*e[3]),Pn(e[0]+t.right*e[2]),Pn(e[1]+t.bottom*e[3])]}var Pn=e=>Math.round(e*10)/10;function es([e,t,n,o],r){return[(r.left-e)/n,(r.top-
t)/o,(r.right-e)/n,(r.bottom-t)/o]}function me(e){return e.contentDocument??null}var ee={wrapped:1,heading:2,item:4,undrawn:8,rtl:16,landmark:32},[Ce,Wn]=["\uE000","\uE001"],[ns,rr]=["tarsier-canvas-question","tarsier-canvas-answer"],K=e=>typeof e==
"object"&&e!==null&&Object.hasOwn(e,"refused")&&!("nodeType"in e);var Le=class{constructor(){this.steps=new Map;this.paths=new Map}of(t){let n=this.paths.get(t);if(n)return n;let o=[],r=t;for(;r&&M(r)===I&&!this.paths.has(r);){
o.push(r);let s=ft(r);r=s&&M(s)===jt?s.host:s}let i=r&&this.paths.get(r)||{trees:[],closed:!1};for(let s of o.reverse())i=this.extended(i,s),this.paths.set(s,i);
return i}extended({trees:t,closed:n},o){let r=ft(o);if(M(r)===bi)return{trees:[tm(r)],closed:n};this.steps.has(o)||this.numberChildren(r);let i=this.steps.get(o);
if(M(r)===I)return{trees:[...t.slice(0,-1),`${t.at(-1)}/${i}`],closed:n};let s=te.has(r.host);return{trees:[...t,i],closed:n||s}}numberChildren(t){let n=new Map,
o=T(t).contentType==="text/html",r=M(t)===jt,i=0;for(let s=ut(t);s;s=dt(s)){if(M(s)!==I)continue;i++;let l=b(s);o&&!r&&ye(s)===Jt&&em.test(l)?n.has(l)?n.get(l)?.
push(s):n.set(l,[s]):this.steps.set(s,`*[${i}]`)}for(let[s,l]of n)l.forEach((a,c)=>{this.steps.set(a,s==="body"&&l.length===1?s:`${s}[${c+1}]`)})}};function tm(e){
let t=Document.prototype.getElementsByTagName.call(e,"html");return e.contentType==="text/html"&&t.length===1&&ft(t[0])===e?"html":"*[not(parent::*)]"}var em=/^[a-z][a-z\d_-]*$/;
function rs(e,t){let n=e;for(let o of t){if(!n)break;if(o===-1)n=U(n);else{n=ut(n);for(let r=0;n&&r<o;r++)n=dt(n)}}return n&&M(n)===I?n:null}function _n(e){let t=[],
n=e;for(let r=ft(n);r;r=ft(n)){let i=0;for(let s=ut(r);s&&s!==n;s=dt(s))i++;t[t.length]=i,n=r,M(r)===jt&&(t[t.length]=-1,n=r.host)}let o=[];for(let r=t.length;r--;)
o[o.length]=t[r];return o}var nm="input:is([role=combobox],[aria-autocomplete],[aria-haspopup=listbox]),[role=combobox] input",om="textarea,[role=textbox]:empty:not(input,[contenteditabl\
e])",sr=`${nm},${om},input[type=range]`,rm=5,im=160,ir={width:80,height:14};function Kt(e){if(!S(e,sr)||!wt(e))return null;let n=S(e,"input[type=range]")?"slide\
r":b(e)==="input"?"combobox":"editor",o=n==="slider"?sm(e):n==="editor"?am(e):lm(e);return o&&{field:e,box:o,kind:n}}function*In(e){let t=v(e);for(let n=0;t&&n<
rm&&b(t)!=="body";t=v(t),n++)yield t}function sm(e){let{clip:t,clipPath:n}=getComputedStyle(e),o=v(e);return(t!=="auto"||n!=="none")&&o&&y(o).width<=48?o:null}function lm(e){
if(is(e)&&getComputedStyle(e).opacity!=="0")return null;for(let n of In(e)){let o=[...R(n,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];
if(y(n).height>im||o.some(r=>r!==e&&wt(r)))break;if(is(n))return n}return(y(e).width<12?[...In(e)].find(n=>y(n).width>40):null)??null}function is(e){let{borderBottomWidth:t,
boxShadow:n}=getComputedStyle(e);return Number.parseFloat(t)>0||n!=="none"}function am(e){if(S(e,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label]\
)")||!ls(e))return null;for(let t of In(e)){let{width:n,height:o}=y(t);if(n<ir.width||o<ir.height)continue;let r=s=>s!==e&&(lr(s)||getComputedStyle(s).cursor===
"text");return getComputedStyle(t).position!=="static"&&[t,...R(t,":scope > *, :scope > * > *")].some(r)?t:null}return null}function ss(e){if(b(e)!=="textarea"||
!ls(e))return!1;let t=[...In(e)].find(n=>y(n).height>=ir.height);return p(e,"aria-multiline")==="false"||!!t&&!!Y(t,":scope > canvas")}function ls(e){let{opacity:t,
zIndex:n,position:o,color:r}=getComputedStyle(e),i=({width:c,height:u})=>c<12||u<4,s=t==="0"||n.startsWith("-")||r==="rgba(0, 0, 0, 0)",[l,a]=[y(e),y(v(e)??e)];
return o!=="static"&&(i(l)||i(a)||s&&l.height<40&&!e.value?.includes(`
`))}var yt=e=>Kt(e)?.box??e,lr=e=>/mono|courier|consolas|menlo/i.test(getComputedStyle(e).fontFamily);function Z(e,t,n){let o=e.get(t);return o===void 0&&(o=n(),e.set(t,o)),o}function Je(e,t){let n=new Map;for(let o of e)Z(n,t(o),()=>[]).push(o);return[...n.values()]}var cm="en es de ja fr ru pt it nl pl tr zh fa vi cs id ko uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms",um=[1,2,3,5,11,21];function Qe(e){
let t=p(_(e,"[lang]")??T(e).documentElement,"lang");try{return Intl.getCanonicalLocales(t?.replace("_","-")??"")[0]}catch{return navigator.language.split("@")[0]}}
function Pt(e){return/[\u0660-\uFF19]/.test(e)?e.replace(/[^\P{Nd}0-9]/gu,n=>{let o=0;for(;/\p{Nd}/u.test(String.fromCodePoint(n.codePointAt(0)-o-1));)o++;return String(
o%10)}).replaceAll("\u066B",".").replaceAll("\u066C",","):e}var Dn=e=>Pt(1.5.toLocaleString(Qe(e)))[1]??".";function as(e,t){let[,n=e,o="",r=""]=/^(.*)([.,])(\d+)$/.
exec(e)??[],i=!n.includes(o)&&(r.length!==3||o===t||/[.,]|^-?0/.test(n));return+`${n.replace(/[^\d-]/g,"")}${i?".":""}${r}`}var cs=e=>e.replace(/[\\^$.*+?()[\]{}|/]/g,
"\\$&"),ar=e=>Pt(e).toLowerCase().replace(/\.|\u0307/g,"").replace(/\s+/g," "),mm="\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}",Fn=`(?:(?<=[${mm}])|(?![\\p\
{L}\\p{M}]))`,dm=new Map;function fm(e,t){return Z(dm,`${e} ${t}`,()=>{let[n,o]=[void 0,"numeric"].map(r=>new Intl.DateTimeFormat(e,{month:t,day:r,calendar:"gre\
gory"}));return[...Array(12).keys()].map(r=>{let i=new Date(2001,r,15),s=o.formatToParts(i).find(u=>u.type==="month")?.value??"",l=[n.format(i),s].map(ar).filter(
u=>/\p{L}/u.test(u));t==="short"&&e==="en"&&l.push(ar(i.toLocaleString("en-GB",{month:t})));let a=l.map(u=>cs(u).replace(/(?<=\d)(?=\p{L})/u," ?").replace(/(?<= )(?=\d)/,
"0?")),c="(?:(?<![\\p{L}\\p{M}\\d])0?|(?<=[\u5E74\uB144])0?|(?<=\\s)\u05D1)";return new RegExp(`${c}(?:${a.join("|")||"(?!)"})(?!(?<=\\d)\\d)${Fn}`,"u")})})}function cr(e,t){
let n=ar(e.replaceAll(".",". "));if(!/\p{L}/u.test(n))return[];let o=(r,i)=>fm(r,i).map((s,l)=>[n.search(s),l+1]).filter(([s])=>s>=0).sort(([s],[l])=>s-l).map(([
,s])=>s);for(let r of[[Qe(t),"en"],cm.split(" ")])for(let i of["long","short"]){let s=r.map(a=>o(a,i)).filter(a=>a.length),l=r.length>2&&s.some(([a])=>a!==s[0]?.[0]);
if(s[0])return l?[]:s[0]}return[]}function us(e){let t=new Intl.DateTimeFormat(Qe(e)).formatToParts(0).map(n=>n.type);return t.indexOf("day")<t.indexOf("month")}
function ur(e,t){let[n,o]=[new Set,new Set];if(!e)return{units:[],ages:[]};for(let i of["long","short"]){let s=new Intl.RelativeTimeFormat(e,{style:i});for(let l of t){
let a=new Intl.NumberFormat(e,{style:"unit",unit:l,unitDisplay:i});for(let c of um){for(let{type:u,value:m}of a.formatToParts(c))u==="unit"&&n.add(m);o.add(Pt(s.
format(-c,l)))}}}let r=i=>[...i].sort((s,l)=>l.length-s.length).map(s=>cs(s).replace(/\d+/,"\\d+").replace(/\s/g," ?"));return{units:r(n),ages:[...new Set(r(o))]}}var ne="",Me={seconds:"s|secs?|seconds?",units:"ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",states:"lef\
t|remaining|new|unread|online",counted:"of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s"};function ms(){let e=/^en\b|^$/i.test(document.documentElement.
lang)?null:Qe(document.documentElement),{units:t,ages:n}=ur(e,["second","minute","hour"]),o=[...ur(e,["second"]).units,Me.seconds].join("|"),r=`(?:${[...t,Me.units].
join("|")})`,i=`(?:about |less than )?(?:\\d+|an?|a few) ?(?:${Me.units}) ago|just now|^now$`;return{age:new RegExp([...n,i].join("|"),"giu"),countdown:new RegExp(
`(?<![\\d.,:])(?:(\\d+)[ |]*(?:${o})${Fn}|\\d\\d?(?::\\d\\d){1,2})`,"giu"),isTime:new RegExp(`^${r}$`,"iu"),number:new RegExp(`[([\uFF08]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-\
]\\d+)*)(?: ?([%\u066A]|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${r})${Fn}))?[)\\]\uFF09]?( \\p{L}+)?`,"giu"),counted:new RegExp(`^[ ${ne}]*(?:/|%|(?:${Me.states}|${Me.
counted}|${r})(?!\\p{L}))`,"u")}}var $n,pm=/^\d+([./-])\d+\1\d+/,hm=new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${ne}?)$`,"u"),gm=/[\p{L}\p{M}]\.? $/u,bm=new RegExp(
`\\p{L}(?:: ?${ne}?| ${ne})$`,"u"),ym=2,Hn=e=>/\p{Nd}|ago|now/iu.test(e);function Ze(e,t={}){if(!Hn(e))return e;$n??=ms();let{age:n,number:o,isTime:r,counted:i}=$n,
s=Pt(e).replace(n,"");return s.replace(o,(a,c,u="",m="",d)=>{let f=d+a.indexOf(c),h=`${t.before??""}${ne}${s.slice(0,f)}`,g=`${s.slice(f+c.length)}${ne}${t.after??
""}`;return pm.test(c)||hm.test(h)||!c.includes(":")&&!r.test(u)&&(/[?？؟]/.test(g)||!u&&!i.test(g)&&wm(c,h,g,t))?a:ds(m)}).replace(/ +/g," ").trim()}var ds=e=>e.
replace(/(ies|e?s|y|e)$/,"");function wm(e,t,n,o){if(/[.,/]/.test(e)||/(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(t))return!1;let r=e.length>ym;return gm.test(t)?r||
!o.isLabel:o.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(n):r&&(bm.test(t)||t===ne&&!/^ \p{Ll}/u.test(n))}var xm=`(?= (?:${Me.states})\\)?$)`,Em=[["bracketed",/(?<=.)[([（][ |]*(\d{1,3})\+?[ |]*[)\]）]$/u],
["bracketed",new RegExp(`(?<=^|[,:(|] ?)(\\d+)${xm}`,"u")],["bare",/(?<=\| |^[\p{L}\p{M}]+ )(\d\d?)\+?$/u]],Sm=[/(?<=^|\| )(\d+)( \p{L}+)$/u,/^(\d\d?)(?= \|)/];
function fs(e,t,n){if(!Hn(e))return e.replaceAll(" | "," ");$n??=ms();let{age:o,countdown:r}=$n,i=Pt(e).split(" | "),s=i.filter(u=>i.length===1&&!t||u.replace(o,
"")).join(" | ");s=s.replace(r,(u,m)=>{let d=Number(m??u.split(":").reduce((f,h)=>60*f+Number(h),0));return n.push({value:d,form:m?"seconds":"clock"}),ne});let l=t?
Sm.map(u=>["ofALink",u]):[],[a,c]=[...Em,...l].find(([,u])=>u.test(s))??[];if(a&&c){let[,u,m=""]=c.exec(s);n.push({value:Number(u),form:t&&a==="bracketed"?"ofAL\
ink":a}),s=s.replace(c,ds(m))}return s.replace(/[ |]+/g," ").trim()}function ps(e,t,n){return(e.length<t.length?t:e).every(({form:o},r)=>{let[i,s]=[e[r]?.value??
0,t[r]?.value??0],l=Math.abs(s-i);return o==="clock"?!l||l<=n+2&&(i%5>0||s%5>0):o==="seconds"?l<=n+5:o==="ofALink"?s<=3*i+10:o==="bare"?l<=3:l<=10||Math.abs(i-s-
n)<=2})}var Bn="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",Rm=new Set(["script","style","select","output","svg","noscript","template"]),vm=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,
km=/^(button|switch|checkbox|menuitem)$/,Om=/^data-(?!test|react)([\w-]+-)?(id|key)$/,Tm=400,mr=300;function Dt(e){let t=[],n=Tm,o=(i,s,l)=>l&&t.push({node:i,kind:s,
raw:l,name:""}),r=(i,s,l)=>{let a=M(i);if(a===mt){let{data:h}=i,g=t.at(-1);g&&M(g.node)===mt&&g.node===Lm(i)?t[t.length-1]={...g,node:i,raw:g.raw+h}:/\S/.test(h)&&
o(i,s,h.slice(0,mr))}if(a!==I)return;let c=i,u=b(c),m=p(c,"role")??"";if(Rm.has(u)||m==="slider"||!l&&(vm.test(m)||Mm(c)))return;if(l)for(let h of Nm(c))o(i,"ke\
y",h);if(u==="input"||u==="textarea"||u==="img"){let[h,g]=Am(c,u);o(i,s==="button"?s:h,g);return}u==="a"&&!t.some(h=>h.kind==="key")&&o(i,"key",Pm(c));let d=m===
"heading"||/^(h[1-6]|legend|caption)$/.test(u),f=s!=="words"?s:d?"heading":u==="button"||km.test(m)?"button":s;for(let h of[U(c),c])for(let g=h&&ut(h);g&&n-- >0;g=
dt(g))r(g,f,!1)};for(let i of e)r(i,"words",!0);return Cm(t)}function Cm(e){let t="";return e.forEach((n,o)=>{let r=xe(n.raw),{kind:i}=n;if(n.raw=r.trim(),i==="\
key"||i==="value")n.name=n.raw;else{let s=e[o+1]?.raw.slice(0,20);n.name=Ze(n.raw,{before:t,after:s,isHeading:i==="heading",isLabel:i==="button"}),t=r.slice(-20)}}),
e}function Lm(e){let t=e.previousSibling;return t&&M(t)===Node.COMMENT_NODE?t.previousSibling:t}var Mm=e=>p(e,"contenteditable")!==null;function Nm(e){return Zt(
e).filter(n=>Om.test(n)).map(n=>`${n}=${p(e,n)}`)}function Pm(e){let t=gt(e)??"";return/^(#?|javascript:.*)$/.test(t)?"":t.slice(0,mr)}function Am(e,t){if(t==="\
img"){let o=p(e,"alt");return o?["words",o]:["value",(p(e,"src")??"").slice(-80)]}return["value",!bt(e)||ae(e)||Oe(e)||S(e,"[type=hidden],[tabindex='-1'][name]")?
"":e.value.slice(0,mr)]}var Ot=e=>(e.kind==="words"||e.kind==="heading")&&/[\p{L}\p{N}]/u.test(e.name);var Gn="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[role=alertdialog],[role=banner],body>header,body>footer",Wm=`section,article,fie\
ldset,table,form,${Gn.replace(",body>header","")}`,_m=120,Im=4,Dm=[],zn=class{constructor(t){this.records=t;this.heads=new Map;this.indexedRoots=new Set;this.chains=
new Map;this.known=new Map}over(t){let n=this.chainOf(t),o=this.laterOne(t,n[0]);return o?[o,...n]:n}chainOf(t){let n=[],o=t;for(;o&&!this.chains.has(o);o=S(o,Gn)?
null:v(o))n.push(o);let r=o&&this.chains.get(o)||Dm,i=o;for(let s of n.reverse())i&&!this.chains.has(s)&&this.numberChildren(i,r),r=this.chains.get(s)??r,this.chains.
set(s,r),i=s;return r}numberChildren(t,n){let o=this.headsOf(t),r=n;for(let i=o&&(U(t)?.firstElementChild??ot(t));i;i=pt(i)){S(i,Gn)||this.chains.set(i,r);let s=o?.
get(i),l=s&&this.described(s);l?.name&&(r=[l,...r.filter(a=>a.rank<l.rank||n.includes(a))])}}headsOf(t){let n=U(t)??j(t);if(!this.indexedRoots.has(n)){this.indexedRoots.
add(n);for(let o of R(n,Bn))wt(o)&&this.index(o)}return this.heads.get(t)}index(t){let n=A(O(t)).length;for(let o=t,r=v(o);r;o=r,r=v(o)){let i=Z(this.heads,r,()=>new Map);
if(i.has(o)||(i.set(o,t),i.size>1||S(r,Wm)||this.records.isRecord(r))||A(O(r)).length>n+_m)return}}laterOne(t,n){let o=t;for(let r=0;r<Im&&!S(o,Gn);r++){let i=v(
o);if(!i||n&&P(n.element,i))return;let[s,l]=this.headsOf(i)?.entries().next().value??[];if(s&&l&&s!==o){let[a,c]=[y(o),y(s)];return a.height<c.height+100||a.bottom<=
c.top?this.described(l):void 0}o=i}}described(t){return Z(this.known,t,()=>{let n=p(t,"aria-level")??b(t)[1],o=Dt([t]).filter(Ot).map(r=>r.name).join(" ");return{
element:t,name:o,rank:Number(n)||6}})}};var hs=400;function dr(e,t){let n=b(e),o=p(e,"role")??"",r=n==="th"||o==="columnheader"?"":p(e,"aria-label")??"";if(ht(n)){let u=/checkbox|radio|submit|button/.
test(e.type),m=t.labelsOf(e)[0],d=m?Dt([m]).filter(x=>x.kind==="words"||x.kind==="heading"):[],h=u&&d.some(x=>/\p{Nd}/u.test(x.raw))?d.map(x=>x.raw).join(" | "):
d.find(Ot)?.raw??"";return{kind:`${n}|${o}|${p(e,"name")}|${u?p(e,"value"):""}`,words:`${r}
${h}`}}let i=`${n}|${o}|${gt(e)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(o)||bt(e)))return{kind:i,words:o==="combobox"?"":r};let s=/treeitem|menuitem/.
test(o)&&Fm(e)||e,l=ot(s)?$m(s):O(s),a=A(l?.slice(0,4*hs)).slice(0,hs),c=/\p{L}/u.test(a)||r?"":Hm(e);return{kind:i,words:`${r}
${a}
${c}`}}function Fm(e){let[t,...n]=[...e.children].filter(r=>!S(r,"ul,[role=group],[role=menu]")),o=!n.some(r=>O(r)?.trim());return t&&O(t)?.trim()&&o&&!Re(e)?t:
void 0}function $m(e){let t=O(e)??"";return Hn(t)?Dt([e]).flatMap(n=>n.kind==="key"||n.kind==="value"?[]:n.raw).join(" | "):t}function Hm(e){let n=Zt(e).filter(
r=>/(^|-)title$/.test(r)).map(r=>p(e,r)).find(Boolean),o=b(e)==="img"?e:Y(e,"img");return n||o&&(p(o,"alt")||p(o,"src")?.slice(-80))||""}var Bm=new Set(["li","tr","article"]),Gm="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",fr=3,gs=16,zm=12,Vm=12,jm=2,
bs=new WeakSet,Vn=class{constructor(){this.contents=new Map;this.names=new Map;this.spanContents=new Map;this.repeats=new Map}fragmentsIn(t){return t.before||t.
after?Z(this.spanContents,t,()=>Dt(Ym(t))):Z(this.contents,t.holder,()=>Dt([t.holder]))}isRecord(t){return Z(this.repeats,t,()=>{let n=bs.has(t)||Pe(t)||Jm(t)&&
!tn(t);return n&&bs.add(t),n})}nameOf(t,n,o){let r=this.fragmentsIn(t);return Z(this.names,r,()=>{let s=n?.slice(Math.max(0,o-fr),o+fr+1)?.filter(l=>l!==t)??qm(
t.holder);return Um(r,s.map(l=>this.fragmentsIn(l)))})}};function Um(e,t){let n=e.filter(Ot),o=n.length?n:e.filter(u=>u.kind==="button"&&u.name),r=u=>!t.some(m=>m.
some(d=>d.name===u.name)),i=e.filter(u=>u.kind==="key").map(u=>u.name),s=o.findIndex(r);if(s<0){let u=[...i,...o.map(d=>d.name)],m=t.some(d=>Ne(d)===Ne(e));return{
start:u,whole:u,needs:m||!o.length?"numbers":"all"}}let l=[...i,...o.slice(0,s+1).map(u=>u.name)],a=o.length>Vm,c=n.length?o.slice(s+1,a?s+jm:void 0).filter(r):
[];return{start:l,whole:[...l,...c.map(u=>u.name)],needs:"some"}}var Ne=e=>e.filter(Ot).map(t=>t.name).join("	"),Pe=e=>Bm.has(b(e))||S(e,Gm);function tn(e){return/^(header|footer|main|nav|aside)$/.
test(b(e))||y(e).height>innerHeight}function ws(e){let t=Xm(e),n=new Map;for(let r of t)Z(n,ft(r),()=>new Set).add(r);let o=new Map;for(let[r,i]of n){let s=r&&i.
size>1?Km(r,i):[...i].map(l=>({holder:l,before:0,after:0}));s.forEach((l,a)=>{o.set(l.holder,[s,a])})}return t.map(r=>o.get(r))}function Xm(e){let t=new Map;for(let n of e)
for(let o=v(n);o&&(t.get(o)??0)<2;o=v(o))t.set(o,(t.get(o)??0)+1);return e.map(n=>{let o=n;for(let r=0;r<zm;r++){let i=v(o);if(!i||t.get(i)!==1)break;o=i}return o})}
function Km(e,t){let n=[],o=[0];for(let d=ut(e);d;d=dt(d))t.has(d)?o[n.push(d)]=0:xs(d)&&(o[n.length]=o[n.length]+1);let r=o.slice(1,-1),[i=0,s=0,l]=[o[0],o.at(
-1),r.reduce((d,f)=>Math.min(d,f))],a=n.every(d=>b(d)==="li"),c=l>gs||a?0:l,u=s<c?s:i<c?c-i:c,m=s>=c&&i>=c;return n.map((d,f)=>{let h=f?o[f]:Math.min(i,c+u),g=m?
c:Math.min(f?h-u:Math.min(h,c-u),gs);return{holder:d,before:c?g:0,after:u}})}var xs=e=>M(e)===I||M(e)===mt&&/\S/.test(e.data);function Ym({holder:e,before:t,after:n}){
let o=(r,i)=>{let s=[];for(let l=i(e);l&&s.length<r;l=i(l))xs(l)&&s.push(l);return s};return[...o(t,hi).reverse(),e,...o(n,dt)]}function qm(e){let t=[];for(let n of[
_t,pt])for(let o=n(e),r=0;o&&r<fr;o=n(o),r++)b(o)===b(e)&&t.push({holder:o,before:0,after:0});return t}function Jm(e){let t=b(e);if(t==="td"||t==="th")return!1;
let n=o=>!!o&&b(o)===t&&ys(o)===ys(e);return n(_t(e))||n(pt(e))}function ys(e){let t="",n=ot(e);for(let o=0;n&&o<6;n=pt(n),o++){let r=ot(n);t+=`${b(n)}>${r?b(r):
""},`}return t}var Os="[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",Qm=14,Zm=3,Ts=64,td=4,Es=16,ed=5,nd=100,hr=new WeakMap;function Cs(e,t){
hr.set(e,[t.trim(),...hr.get(e)??[]].slice(0,2))}var Ls=(e,t)=>!!hr.get(e)?.some(n=>n.startsWith(t)),Ae=class{constructor(){this.records=new Vn;this.headings=new zn(
this.records);this.names=new ve;this.dialogs=new Map}takeAll(t){let n=t.map(({element:s})=>dr(s,this.names)),o=[],r=[...t.keys()].filter(s=>{if(!t[s]?.identifiedByAddress)
return!0;let{kind:l,words:a}=n[s],c=pr("long",a,"leads");return o[s]={kind:l,...c,numbers:"long",contexts:[],headings:[],signature:l+c.label},!1}),i=s=>`${n[s]?.
kind}${n[s]?.words.replace(/\p{Nd}+/gu,"")}`;for(let s of Je(r,i)){let l=s.map(u=>t[u].element),a=s.length>1?ws(l):[],c=(u,m)=>{let d=s[u];return o[d]=this.take(
t[d],n[d],a[u],m||!!t[d]?.node&&!/\p{L}/u.test(n[d]?.words??"")),o[d].signature};for(let u of Je([...s.keys()],m=>c(m,!1)))if(u.length>1)for(let m of u)c(m,!0)}
return o}take(t,{kind:n,words:o},r,i){let{element:s}=t,l=[],a=yt(s),c=this.recordsAround(a,a!==s,r,i,l),u=c.length>0,m=this.headings.over(s),d=this.dialogAround(
a)??(u?null:this.beside(a,m.length>0));d&&(!u||d.says.length)&&c.push(u?{...d,says:d.says.slice(0,1)}:d);let f=i||r&&!u?"all":u&&r?"long":"naming",h=pr(f,o,od(t)),
g=c.length||m.length||S(s,Os)?void 0:ks(s);l.push(n,h.label,...d?c.at(-1)?.says??[]:[],...m.map(k=>k.name),g?.[0]??"");let x=m.map(k=>[new WeakRef(k.element),k.
name]);return{kind:n,...h,numbers:f,contexts:c,headings:x,view:g,signature:l.join(`
`)}}recordsAround(t,n,o,r,i){let s=[],l=o?.[0][o[1]],[a,c]=[!1,!1],u=null,m=t;for(let d=0;m&&d<Qm&&b(m)!=="body";m=v(m),d++){let f=m===l?.holder&&(m===t?l.before+
l.after>0:!tn(m));if(!f&&(m===t||!this.records.isRecord(m)))continue;let h=f&&l?l:{holder:m,before:0,after:0},g=this.records.fragmentsIn(h),x=Pe(m);if(a&&(c||!x)){
let k=g.find(Ot),C=u&&v(u),G=k&&(k.kind==="heading"||!C||!Node.prototype.contains.call(C,k.node));G&&s.push(jn(h,"record",[k.name])),G&&i.push(k.name)}else{let k=g.
filter(ct=>!Node.prototype.contains.call(t,ct.node));if(!k.some(ct=>ct.kind!=="button"||x||f))continue;let C=this.records.nameOf(h,f?o?.[0]:void 0,o?.[1]??0),G=bt(
t)||n,V=ct=>!G||k.some(xn=>xn.name===ct),rt=r?"numbers":C.needs,tt=rt==="numbers"?Ss(k).map(ct=>ct.raw):void 0,Lt=rt!=="some"&&!G?Ne(g):void 0;s.push({...jn(h,"\
record",G?C.start.filter(V):C.whole),allWords:Lt,allNumbers:tt}),i.push(...g.filter(ct=>ct.kind==="key").map(ct=>ct.name),Ne(G?k:g),...tt??[]),a||=k.some(Ot),c||=
x&&a}u=m}return s}dialogAround(t){let n=this.floatingAround(v(t));if(!n)return null;let o={holder:n,before:0,after:0},r=s=>_(s.node.parentElement??n,"[role=opti\
on],[role=grid],[role=menuitem],a,label"),i=Rs(this.records.fragmentsIn(o),t,!0).slice(0,td);return jn(o,"dialog",i.filter(s=>!r(s)).map(s=>s.name))}floatingAround(t){
let n=[],o;for(let r=t;r&&o===void 0;r=v(r))o=this.dialogs.get(r),o===void 0&&n.push(r)&&id(r)&&(o=r);for(let r of n)this.dialogs.set(r,o??null);return o??null}beside(t,n){
let o=v(t);for(let r=0;o&&r<Zm&&b(o)!=="body";r++){let i={holder:o,before:0,after:0},s=y(o).height<=Ts;if(!s&&(n||tn(o)))return null;let l=this.records.fragmentsIn(
i),a=Rs(l,t,s&&!/\p{L}/u.test(O(t)??"")).filter(c=>l.length>Es||!rd(i.holder,c.node)).map(c=>c.name);if(a.length)return l.length>Es?null:jn(i,"beside",s?a:a.slice(
0,1));o=v(o)}return null}lostBy(t,n){let{kind:o,words:r}=dr(n,this.names),i=pr(t.numbers,r,t.does);return o!==t.kind||i.label!==t.label||Un(t,i)||(t.view&&ks(n))?.
every((l,a)=>l!==t.view?.[a])?"":this.lostAround(t,n,!1)}lostAround({contexts:t,headings:n},o,r){for(let l of t){let a=r&&l.of==="beside"?null:this.lostIn(l,o,r);
if(a!==null)return a}let i=n.length?this.headings.over(o):[],s=i.some(l=>vs(l.name,o));for(let[l,a]of s?[]:n){let c=l.deref();if(!(!!c&&Et(c)&&wt(c)&&this.headings.
described(c).name===a)&&!i.some(m=>m.name===a))return a}return null}lostIn({holder:t,before:n,after:o,of:r,says:i,allWords:s,allNumbers:l},a,c){let u=t.deref();
if(!u||!P(a,u))return i.at(-1)??"";let m=this.records.fragmentsIn({holder:u,before:n,after:o});if(r!=="record"&&m.some(V=>Ot(V)&&vs(V.raw,a)))return null;let d=yt(
a),f=m.filter(V=>!Node.prototype.contains.call(d,V.node)),h=new Set(m.map(V=>V.name)),g=i.find(V=>!h.has(V));if(g!==void 0)return c&&!f.some(Ot)?null:g;if(s!==void 0&&
s!==Ne(m)&&!S(u,":hover"))return s;let x=V=>Ls(V.node,V.raw),k=Ss(f),C=l?.filter(V=>!k.some(rt=>rt.raw===V))??[],G=!!l&&!C.length&&k.length===l.length&&k.some((V,rt)=>V.
raw!==l[rt]);return C.length>k.filter(x).length||G?C[0]??"":null}};function pr(e,t,n){let o=[],r={label:t.trim(),does:n,counts:o,takenAt:performance.now()};if(e===
"all")return r;let i=t.split(`
`).map(s=>{let l=s.split(" | ");return!n||l.length>ed||l.length>1&&s.length>nd?l.map((a,c)=>Ze(a,{before:l[c-1],after:l[c+1]})).join(" "):fs(/^\d+$/.test(s)&&/\p{L}/u.
test(t)?`| ${s}`:s,n==="leads",o)});return{...r,label:A(i.join(" "))}}var Un=(e,t)=>!ps(e.counts,t.counts,(t.takenAt-e.takenAt)/1e3);function od({element:e,node:t,
identifiedByAddress:n}){if(!(t||S(e,"tr,[role=row],[role=gridcell]")))return n||S(e,`${Os},[role=treeitem],nav *`)?"leads":"acts"}var jn=({holder:e,before:t,after:n},o,r)=>({
holder:new WeakRef(e),before:t,after:n,of:o,says:r}),Ss=e=>e.filter(t=>t.kind==="value"||t.kind!=="button"&&/\p{Nd}/u.test(t.raw));function Rs(e,t,n){let o=Node.
DOCUMENT_POSITION_PRECEDING|(n&&!bt(t)?Node.DOCUMENT_POSITION_FOLLOWING:0);return e.filter(r=>{let i=Ot(r)&&!/(…|\.\.\.)$/.test(r.raw)?t.compareDocumentPosition(
r.node):0;return i&o&&!(i&Node.DOCUMENT_POSITION_CONTAINED_BY)})}function rd(e,t){for(let n=t.parentElement;n&&n!==e;n=v(n))if(/absolute|fixed/.test(getComputedStyle(
n).position))return X(y(n))[1]>y(e).bottom;return!1}function vs(e,t){let n=t.value?.trim?.();return!!n&&Ls(t,n)&&(e.includes(n)||e.includes(Ze(n)||n))}function id(e){
if(S(e,"dialog,[role=dialog],[role=alertdialog]"))return!0;if(!/fixed|absolute/.test(getComputedStyle(e).position)||tn(e))return!1;let{width:t,height:n}=y(e);return n>
Ts&&n<.6*innerHeight&&t<.9*innerWidth&&!Pe(e)}function ks(e){let t=T(e);return[Vt(t).replace(/#(?![/!]).*/,""),je(t)]}var Ms=5e3,Ft=new Map,oe=new WeakMap,en=new Map,gr=new WeakMap,sd=0,Ns=0;function Ps(e,t){let n=new Ae,o=n.takeAll(e),r=o.map((u,m)=>`${t} ${e[m]?.part} ${u.signature}`),
i=new Map;for(let u of r)i.set(u,(i.get(u)??0)+1);let s=r.map(u=>i.get(u)===1?u:null),l=e.map((u,m)=>ld(u,o[m],s[m]??null,n)),a=new Set(l),c=e.map(({element:u,part:m,
node:d},f)=>{let[h,g]=[o[f],s[f]??null],x=l[f];if(!x){let k=g===null?void 0:en.get(g);x=k&&!a.has(k)&&!Un(k.print,h)&&!As(k,n)?k:Ws(u,h),x.element=new WeakRef(u),
oe.set(u,(oe.get(u)??new Map).set(m,x))}return x.print=h,x.node=d&&new WeakRef(d),x});return c.forEach((u,m)=>{_s(u,s[m]??null),s[m]===null&&en.delete(r[m])}),ad(),
c.map(u=>u.key)}function ld({element:e,part:t},n,o,r){let i=oe.get(e)?.get(t);return i?.element.deref()!==e?void 0:o!==null&&i.signature===o&&!Un(i.print,n)||As(
i,r)?i:void 0}function As(e,t){let n=e.element.deref();return!!n&&Se(n)&&t.lostBy(e.print,n)===null}function Ws(e,t){let n={key:++sd,element:new WeakRef(e),print:t,
signature:null};return Ft.set(n.key,n),n}function _s(e,t){e.signature!==t&&e.signature!==null&&en.get(e.signature)===e&&en.delete(e.signature),e.signature=t,t!==
null&&en.set(t,e)}function ad(){if(Ft.size<2*Ns+Ms)return;let e=[...Ft.values()].filter(t=>{let n=t.element.deref();return!(n&&[...oe.get(n)?.values()??[]].includes(
t))||!Se(n)});for(let t of e.slice(0,-Ms/2))_s(t,null),Ft.delete(t.key);Ns=Ft.size}function et(e){let t=gr.get(e);if(t===void 0||!Ft.has(t)){let n=Ws(e,{kind:"",
label:"",counts:[],takenAt:0,numbers:"all",contexts:[],headings:[],signature:""});oe.set(e,(oe.get(e)??new Map).set(-1,n)),t=n.key,gr.set(e,t)}return t}function L(e){
return Ft.get(e)?.element.deref()??null}function Xn(e){return Ft.get(e)?.node?.deref()}var Is=e=>At(e)===void 0&&[...oe.get(e)?.keys()??[]].some(t=>t>0);function At(e){
return oe.get(e)?.get(0)?.key}function vt(e){let t=Ft.get(e),n=t?.element.deref();if(!t||!n||!Se(n))return{refused:"gone"};let o=gr.get(n)===e?null:new Ae().lostBy(
t.print,n);if(o===null)return n;let r=At(n);return{refused:"changed",detail:o.replaceAll("	"," "),keyNow:r===e?void 0:r}}function br(e){let t=Ft.get(e),n=t?.element.
deref();return!!t&&!!n&&new Ae().lostAround(t.print,n,!0)===null}function Ds(e){let t=vt(e);return K(t)?t:null}var Hs="rgba(0, 0, 0, 0)",Bs="rgb(255, 255, 255)",cd=8,ud=new Set(["img","video","canvas","svg","iframe","object","embed"]),md=4;function Gs(e){let t=e;for(;!t.
background;t=t.parent){let n=t.style.backgroundColor;if(n!==Hs&&F(n)[3]>.1?t.background=n:t.parent||(t.background=dd(t)?"rgb(18, 18, 18)":Bs),t.background)break}
for(let n=e;n!==t;n=n.parent)n.background=t.background;return t.background}function dd(e){return e.style.color===Bs&&(e.style.colorScheme!=="normal"||!!document.
querySelector(fd))}var fd='meta[name="color-scheme"][content*="dark"]';function zs(e){let{style:t}=e;if(t.visibility!=="visible")return"invisible";if(e.name==="\
text"||e.name==="tspan"||e.name==="textPath")return pd(e);let n=F(t.webkitTextFillColor),o=n[3]*e.opacity;if(o<.05)return Fs(t)||hd(e)?"visible":"invisible";let r=F(
Gs(e));return Math.max(Math.abs(n[0]-r[0]),Math.abs(n[1]-r[1]),Math.abs(n[2]-r[2]))*o>=cd||r[3]<.9||Fs(t)?"visible":"camouflaged"}function pd({element:e,style:t}){
return ye(e)===Jt||t.stroke!=="none"?"visible":t.fill==="none"||t.fill===Hs||t.fillOpacity==="0"?"invisible":"visible"}function Fs(e){return e.textShadow!=="non\
e"||Number.parseFloat(e.webkitTextStrokeWidth)>0}function hd(e){for(let t=e;t;t=t.parent)if(t.style.backgroundClip.includes("text"))return!0;return!1}var Kn=class{constructor(){
this.boxes=new Map}liesBehind(t,n){let o=X(n),r=Gs(t),i=t;for(;;i=i.parent){if($s(i.element,r))return!0;if(!i.parent||i.style.backgroundColor===r)break}let s=([
c,u])=>Rt(u,o)&&$s(c,r),l=t;for(let c=0;c<md&&l!==i;c++)l=l.parent;if(l!==i&&this.boxesIn(l.element).some(s))return!0;let a=Rt(i.rect,o)?i.element:St(T(i.element));
return!!a&&this.boxesIn(a).some(s)}boxesIn(t){let n=this.boxes.get(t);if(!n){n=[];let o=[t,U(t)];for(let r of o)for(let i of r?R(r,"*"):[]){n.push([i,q(y(i))]);
let s=U(i);s&&o.push(s)}this.boxes.set(t,n)}return n}};function $s(e,t){if(!it(e))return!1;if(ud.has(b(e)))return!0;let n=i=>i.backgroundImage!=="none"||i.backgroundColor!==
t&&F(i.backgroundColor)[3]>.1,o=i=>i.content!=="none"&&n(i),r=getComputedStyle(e);return n(r)||r.boxShadow.includes("inset")?!0:o(getComputedStyle(e,"::before"))||
o(getComputedStyle(e,"::after"))}function nn(e){if(F(getComputedStyle(e).backgroundColor)[3]<.95)return!1;for(let t=e;t;t=v(t))if(Number(getComputedStyle(t).opacity)<
.95)return!1;return!0}function Yn(e){let{opacity:t,filter:n}=e;return t==="1"&&n==="none"?1:Number(t)*(n==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(n)?.[1]??1))}
function Vs(e){if(!e.outOfFlow||e.style.backfaceVisibility!=="hidden")return!1;let t=new DOMMatrixReadOnly(e.style.transform).m33;for(let n=e.parent;n?.style.transformStyle===
"preserve-3d";n=n.parent)t*=new DOMMatrixReadOnly(n.style.transform).m33;return t<0}function yr(e,t){let n=p(e,"usemap")?.replace(/^#/,"");if(!n)return[];let o=s=>p(s,"name")===n||p(s,"id")===n,r=[...R(j(e),"map")].find(o);return(r?[...R(r,"are\
a[href],area[onclick]")]:[]).map(s=>[s,wr(s,t)]).filter(([,s])=>!z(s))}function wr(e,t){let n=p(e,"shape")?.toLowerCase()??"rect";if(n==="default")return t;let o=Xs(
e);if(n.startsWith("circ")){let[s=0,l=0,a=0]=o;o=[s-a,l-a,s+a,l+a]}let r=o.filter((s,l)=>l%2===0),i=o.filter((s,l)=>l%2===1);return N(t,{left:t.left+Math.min(...r),
top:t.top+Math.min(...i),right:t.left+Math.max(...r),bottom:t.top+Math.max(...i)})}function js(e){let t=_(e,"map"),n=t?[p(t,"name"),p(t,"id")]:[],o=r=>n.includes(
p(r,"usemap")?.replace(/^#/,"")??"");return[...R(j(e),"img[usemap]")].find(r=>o(r)&&wt(r))}function Us(e,t){let n=y(e),o=[t[0]-n.left,t[1]-n.top];return yr(e,n).
find(([r,i])=>Rt(i,t)&&gd(r,o))?.[0]}function gd(e,[t,n]){let o=p(e,"shape")?.toLowerCase()??"",r=Xs(e),i=l=>r[l%r.length];if(o.startsWith("circ"))return Math.hypot(
t-i(0),n-i(1))<=i(2);if(!o.startsWith("poly"))return!0;let s=!1;for(let l=0;l+1<r.length;l+=2){let[a,c,u,m]=[i(l),i(l+1),i(l+2),i(l+3)];c>n!=m>n&&t<a+(n-c)*(u-a)/
(m-c)&&(s=!s)}return s}var Xs=e=>(p(e,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function Tt(e,[t,n]){let o=Ut(j(e),t,n);return o&&b(e)==="area"&&b(o)==="img"?Us(o,[t,n])??o:o}function qn(e,t){return e?P(e,t)||P(e,yt(t))||_(e,"label")?.control===
t||b(t)==="label"&&t.control===e?!0:e===j(t).host&&Y(t,"slot")!==null:!1}var on=e=>e.pointerEvents!=="none"&&e.visibility==="visible";var Ks=/hidden|clip/,Ys=/auto|scroll|overlay/,xr=3,Jn=class{constructor(t,n,{placement:o,scrolls:r}){let i=H(t),s=St(t),l=En(t),a=getComputedStyle(s).overflow!==
"visible";this.propagated=a?[s]:[s,l];let{overflowX:c,overflowY:u}=getComputedStyle(a?s:l??s),m=Mt(t)??s,d=getComputedStyle(l??s).direction==="rtl";this.viewport=
{left:0,top:0,right:i.innerWidth,bottom:i.innerHeight};let f=[r&&!Ks.test(c),!o||r&&!Ks.test(u)];this.page=qs(this.viewport,m,d,f,this.viewport);let h=n?N(this.
viewport,n):this.viewport;this.pageClip={shown:h,drawn:o?this.viewport:this.page,reach:this.page},this.fixedClip={shown:h,drawn:this.viewport,reach:this.viewport}}ofBox(t){
let n=Js(t);return n?this.ofContent(n):this.outermost(t)}ofContent(t){if(t.contentClip)return t.contentClip;let n=t.outOfFlow?null:t.parent?.contentClip;if(n)return t.
contentClip=this.narrowed(n,t),t.contentClip;let o=[],r=t;for(;r&&!r.contentClip;r=Js(r))o.push(r);let i=r?.contentClip??this.outermost(o.at(-1));for(let s=o.pop();s;s=
o.pop())i=this.narrowed(i,s),s.contentClip=i;return i}outermost(t){return t.position==="fixed"?this.fixedClip:this.pageClip}narrowed(t,n){if(!bd(n))return t;let o=n.
style.overflow;if(o==="visible"||this.propagated.includes(n.element))return t;let[r="",i=r]=o.split(" "),s={left:r==="visible"?-1/0:n.rect.left,right:r==="visib\
le"?1/0:n.rect.right,top:i==="visible"?-1/0:n.rect.top,bottom:i==="visible"?1/0:n.rect.bottom},l=N(t.shown,s),a=N(t.drawn,s),c=N(t.reach,s);if(Math.min(E(c),w(c))<
xr)return{shown:Rn,drawn:Rn,reach:Rn};let u=[Ys.test(r),Ys.test(i)];if(!u[0]&&!u[1])return{shown:l,drawn:a,reach:c};let{scrollWidth:m,clientWidth:d,scrollHeight:f,
clientHeight:h}=n.element,g=[u[0]&&m>d+1,u[1]&&f>h+1];return n.scrolls=g[0]||g[1],{shown:l,drawn:a,reach:qs(n.rect,n.element,n.style.direction==="rtl",g,c)}}};function qs(e,t,n,o,r){
let{scrollLeft:i,scrollTop:s,scrollWidth:l,scrollHeight:a,clientHeight:c}=t,u=Math.max(l,E(e)),m=n?e.right-i-u:e.left-i,d=getComputedStyle(t).flexDirection==="c\
olumn-reverse",f=e.top-s-(d?a-c:0);return{left:o[0]?m:r.left,right:o[0]?m+u:r.right,top:o[1]?f:r.top,bottom:o[1]?f+Math.max(a,w(e)):r.bottom}}function bd(e){return e.
level==="inline"?e.name==="svg":e.display!=="table-row"&&!e.display.endsWith("-group")}function Js(e){return e.outOfFlow?(e.container===void 0&&(e.container=Er(
e)?null:yd(e)),e.container):e.parent}function yd(e){let t=e.parent;for(;t&&!(e.position==="absolute"&&t.position!=="static"||wd(t.style));)t=t.parent;return t}function Er(e){
return e.outOfFlow&&S(e.element,":modal,:popover-open")}function wd(e){return e.transform!=="none"||e.translate!=="none"||e.filter!=="none"||/transform/.test(e.
willChange)||/paint|layout|strict|content/.test(e.contain)}function Qs(e){let t=e.style.clipPath;if(t!=="none"&&xd(t,e.rect))return!0;if(!e.outOfFlow)return!1;let n=/^rect\((.*)\)$/.
exec(e.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!n)return!1;let[o,r,i,s]=n;return r-s<xr||i-o<xr}function xd(e,t){let[,n,o=""]=/^(\w+)\(([^()]*)\)/.
exec(e)??[],r=(l,a)=>Number.parseFloat(l)*(l.endsWith("%")?a/100:1),i=o.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(n==="circle"||n==="ellipse")return i.some(
l=>Number.parseFloat(l)===0);if(n==="inset"){let[l="0",a=l,c=l,u=a]=i,[m,d]=[E(t),w(t)];return z(t)?i.every(f=>Number.parseFloat(f)>=0):r(u,m)+r(a,m)>=m||r(l,d)+
r(c,d)>=d}if(n!=="polygon")return!1;let s=l=>new Set(i.filter((a,c)=>c%2===l).map(Number.parseFloat)).size===1;return s(0)||s(1)}var Ed=Number.MAX_SAFE_INTEGER,Zs=[-.5,0];function Sd(e,t){let n=(i,s)=>[...i,[s,t.order]],o=t.position==="static"&&!Tn(t)?Number.NaN:Number.parseInt(t.style.zIndex,
10),r;return Er(t)?r=n([],Ed):Number.isNaN(o)?(t.pinned===t||t.style.transform!=="none")&&(r=n(e.contexts,0)):r=n(e.contexts,o),r?{contexts:r,layers:r}:t.position===
"static"?e:{contexts:e.contexts,layers:n(e.contexts,0)}}function tl(e){if(e.stacking)return e.stacking.layers;let t=[],n=e;for(;n.parent&&!n.stacking;n=n.parent)
t.push(n);let o=n.stacking??{contexts:[],layers:[]};for(let r of t.reverse())o=Sd(o,r),r.stacking=o;return o.layers}function rn(e,t){let n=tl(e),o=tl(t);for(let r=0;r<
Math.max(n.length,o.length);r++){let i=n[r]??Zs,s=o[r]??Zs;if(i[0]!==s[0])return i[0]>s[0];if(i[1]!==s[1])return i[1]>s[1]}return e.order>t.order}var Rd=300,vd=8,kd=.2,Qn=class{constructor(t,n,o){this.allRendered=t;this.clipping=o;this.opaqueParts=new Map;this.level=Od(o.viewport,n),this.onScreen=this.level.
filter(r=>J(r.rect,o.viewport)),this.sunken=this.onScreen.filter(r=>r.style.zIndex.startsWith("-"))}mayHide(t,n){let o=r=>at(r.rect,n)&&!t.within(r)&&rn(r,t)&&(this.
opaquePartsOf(r).some(i=>at(i,n))||Td(r,t,n));return this.isSunken(t)||this.onScreen.some(o)}mayTakePointer(t,n){this.solidParts??=this.findSolidParts();let o=({
cover:r,extent:i})=>J(i,n)&&!t.within(r)&&!r.within(t)&&(Rt(i,X(n))||W(N(i,n))>kd*W(n))&&rn(r,t);return this.isSunken(t)||this.solidParts.some(o)}isSunken(t){return this.
sunken.length>0&&this.sunken.some(n=>t.within(n))}opaquePartsOf(t){return Z(this.opaqueParts,t,()=>this.outermost(t,el)??[t.rect])}findSolidParts(){return this.
level.flatMap(t=>{let{shown:n}=this.clipping.ofBox(t),o=Sr(t)?[t.rect]:this.outermost(t,Sr)??[t.rect];return t.outOfFlow&&(!t.inScope||!t.lastChild||Sr(t))&&Cd(
t,o),o.map(r=>({cover:t,extent:N(r,n)}))})}outermost(t,n){if(!t.inScope)return null;let o=[],r;for(let i=t.order;this.allRendered[i]?.within(t);i++){let s=this.
allRendered[i];if(i-t.order===Rd)return null;r&&s.within(r)&&!s.outOfFlow||!n(s)||(r=s,o.push(s.rect))}return o}};function Od(e,t){let n;return t.filter(o=>{let r=!!n&&
o.within(n);if(r&&o.position==="relative")return!1;let{top:i,bottom:s}=o.rect;return(!r||i<e.bottom)&&(n=i>e.bottom+300?o:void 0),i<e.bottom&&s>=0})}var el=e=>F(
e.style.backgroundColor)[3]>0&&nn(e.element);function Td(e,t,n){for(let o=e.parent;o&&!t.within(o);o=o.parent)if(el(o)&&at(o.rect,n))return!0;return!1}var Sr=e=>on(
e.style)&&W(e.rect)>0;function Cd({element:e},t){let n=ot(e);for(let o=0;n&&o<vd;n=pt(n),o++)on(getComputedStyle(n))&&t.push(q(y(n)))}var to=class{constructor(t,n){this.covers=t;this.samples=new Map;this.controlCounts=new Map;this.isSampling=n.length>12;for(let{rendered:o}of this.isSampling?n:
[])for(let r=Zn(o);r;r=Zn(r))this.controlCounts.set(r,(this.controlCounts.get(r)??0)+1)}passes(t,n){let{rendered:o,box:r}=t;if(!this.isSampling||o.outOfFlow||o.
style.pointerEvents==="none"||this.covers.mayTakePointer(o,r))return n();let i=Zn(o);for(;i&&this.controlCounts.get(i)===1&&!Ld(i);)i=Zn(i);let s=this.samples.get(
i)??{skipped:[],sinceLastTest:7,hasFailed:!1};if(this.samples.set(i,s),!s.hasFailed&&s.sinceLastTest++<7)return s.skipped.push(t)>0;s.sinceLastTest=0;let l=n();
return s.hasFailed||=!l,l}finish(t){this.isSampling=!1;for(let{skipped:n,sinceLastTest:o,hasFailed:r}of this.samples.values()){let i=o?n.at(-1):void 0;if(r||i&&
!t(i))for(let s of n)s.usable=t(s)}}};function Ld({element:e}){let t=n=>n.content!=="none"&&/absolute|fixed/.test(n.position);return t(getComputedStyle(e,"::aft\
er"))||t(getComputedStyle(e,"::before"))}function Zn(e){let t=e.parent;for(;t&&t.position==="static";)t=t.parent;return t}var nl=.95,Md=4,eo=class{constructor(t,n,o,r){this.modal=!1;this.pinned=new Map;this.clipping=r;for(let s of n)s.pinned===s&&this.pinned.set(s.element,s);this.covers=
new Qn(t,n,r);let i=o.filter(s=>J(s.box,r.viewport));this.sampling=new to(this.covers,i),this.dialog=Pd(this.covers.onScreen),this.backdrops=this.covers.onScreen.
filter(s=>this.isBackdrop(s)),this.opaqueBackdrops=this.backdrops.filter(s=>nn(s.element))}isBackdrop(t){if(!t.outOfFlow||W(t.rect)<nl*W(this.clipping.viewport))
return!1;let n=N(t.rect,this.clipping.ofBox(t).shown);return W(n)<nl*W(this.clipping.viewport)?!1:on(t.style)}barrierOf(t,n){if(this.dialog&&!t.within(this.dialog))
return this.dialog;if(this.backdrops.length)return this.backdrops.find(o=>ol(o,t,n))}reaches(t){let{rendered:n,box:o,content:r}=t,{shown:i}=this.clipping.ofBox(
n),s=this.barrierOf(n,o),l="uncoverable",a=at(i,o);if(!a&&!s&&n.style.pointerEvents!=="none")return!0;if(J(o,i)||r&&J(r,i)){let c=()=>(l=this.tried(t,i,!!s),l===
"hit");if(!s&&!this.dialog&&t.reason!=="area"&&a?this.sampling.passes(t,c):c())return!0}return s&&(this.modal=!0),!s&&l==="uncoverable"&&n.style.pointerEvents!==
"none"}finish(){this.sampling.finish(t=>this.reaches(t))}tried({element:t,rendered:n,box:o,content:r},i,s){let l=n.level==="inline"&&t===n.element?Nd(t):[o];r&&
l.push(r);let a=!1,c=!1;for(let u of l){let m=N(u,i);if(!(E(m)<2||w(m)<2)){a=!0;for(let d of vn(m)){let f=Tt(t,d);if(qn(f,t))return"hit";if(c||=this.scrollingUncovers(
n,d,f),s)break}}}return c||!a?"uncoverable":"covered"}scrollingUncovers(t,[,n],o){let r;for(let c=o;c&&!r;c=v(c))r=this.pinned.get(c);if(!r||t.within(r))return!1;
let{shown:i,reach:s}=this.clipping.ofBox(t);if(t.pinned?.position==="sticky"&&at(i,t.pinned.rect))return!1;let l=r.rect.top>i.top&&s.bottom-i.bottom>n-r.rect.top,
a=r.rect.bottom<i.bottom&&i.top-s.top>r.rect.bottom-n;return l||a}hides(t,n,o,r){if(this.opaqueBackdrops.length&&this.opaqueBackdrops.some(l=>ol(l,t,n)))return!0;
if(this.modal&&!r||!J(n,this.clipping.viewport)||!this.covers.mayHide(t,n)||t.style.pointerEvents==="none")return!1;let i=X(o),s=Rt(this.clipping.ofContent(t).shown,
i)?Tt(t.element,i):null;for(let l=s;l&&!P(t.element,l);l=v(l))if(nn(l)&&at(y(l),n))return!this.scrollingUncovers(t,i,s);return!1}};function ol(e,t,n){return(e.position===
"fixed"||Rt(e.rect,X(n)))&&!t.within(e)&&!e.within(t)&&rn(e,t)}function Nd(e){let t=we(e),n=Math.min(t.length,Md);return Array.from({length:n},(o,r)=>q(t[r]))}function Pd(e){
let t=e.filter(o=>o.name==="dialog"&&S(o.element,":modal")),n=({element:o,rect:r})=>P(Tt(o,X(r)),o);return t.findLast(n)??t.at(-1)}var vr={widthPx:80,heightPx:24,areaPx:6e3},Ad=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,Wd="script,style,template,[hidden]\
,[aria-hidden=true],[style*='display:none'],[style*='display: none']",_d=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function rl(e,t){let{name:n,element:o}=e;if(n!=="canvas"&&!(t&&/^(img|embed|object)$/.test(n))||n==="img"&&!o.naturalWidth)return!1;let[r,i]=[E(e.rect),w(e.rect)];
return r>=vr.widthPx&&i>=vr.heightPx&&r*i>=vr.areaPx}function il(e,t){return e.name==="canvas"?{fallback:Id(e.element),words:Dd(e,t)}:{}}function Id(e){let t=[[
p(e,"aria-label")??p(e,"title")??""],[""]],n=(r,i)=>{let s=t.at(-1);if(M(r)===mt&&(s[Math.max(s.length-1,0)]=(s.at(-1)??"")+O(r)),M(r)!==I||r!==e&&S(r,Wd))return;
let l=b(r),a=!i&&S(r,"tr,[role=row]"),c=!i&&S(r,"td,th,[role$=cell],[role$=header]"),u=!i&&Ad.test(l);(a||u)&&t.push([]),c&&s.push("");for(let m=ut(r);m;m=dt(m))
(!a||M(m)===I)&&n(m,i||c);(a||u)&&t.push([])};n(e,!1);let o=t.map(r=>r.map(D)).filter(r=>r.some(Boolean)&&!_d.test(r.join(" ")));return o.length?o:void 0}function Dd({
element:e,rect:t,style:n},o){let r,i=h=>{r=h.detail};e.addEventListener(rr,i),e.dispatchEvent(new Event(ns)),e.removeEventListener(rr,i);let s=e,l=E(t)/(s.offsetWidth||
1),[a,c]=[Number.parseFloat(n.paddingLeft),Number.parseFloat(n.paddingTop)],[u,m]=[t.left+l*(s.clientLeft+a),t.top+l*(s.clientTop+c)],d=l*(s.clientWidth-a-Number.
parseFloat(n.paddingRight))/s.width,f=l*(s.clientHeight-c-Number.parseFloat(n.paddingBottom))/s.height;try{return JSON.parse(r).map(([g,x,k,C,G])=>({text:D(String(
g)),box:st(o,{left:u+x*d,top:m+k*f,right:u+C*d,bottom:m+G*f})})).filter(({text:g,box:x})=>g&&x.every(Number.isFinite))}catch{return}}var sl=25e4,kr=500,ll=2e7,de=class extends Error{constructor(t,n){super(`The page has more than ${t.toLocaleString("en")} ${n}, which is the limit. Pass scope="\
viewport" and scroll, or a Locator for a part of it.`)}};function al(e,{viewportOnly:t,scope:n}){if(t||n)return;if(Document.prototype.getElementsByTagName.call(
e,"*")[sl])throw new de(sl,"elements");if(H(e).length>kr&&R(e,"iframe,frame").length>kr)throw new de(kr,"frames")}function Or(e){if(e>ll)throw new de(ll,"charac\
ters of text")}var cl=4,Fd=300,$d=300;function sn(e,t,n){return t==="none"?e:t==="uppercase"?e.toUpperCase():t==="lowercase"?e.toLowerCase():t!=="capitalize"?e:e.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,
(o,r)=>r>0||n?o.toUpperCase():o)}function Yt(e,t){return/^\s*[a-z][a-z\d_]+\s*$/.test(e)&&/^[^,]*(icon|symbols)/i.test(t.fontFamily)}function dl(e,t){return e.struck??=
Hd(e).includes("line-through"),e.struck||!Bd.test(t)?e.struck:ul(e)||!!e.parent&&ul(e.parent)}function Hd(e){let t=e.style.webkitTextDecorationsInEffect;if(t)return t;
t="";for(let n=e,o=0;n&&o<4;n=n.parent,o++)t+=n.style.textDecorationLine;return t}var Bd=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function ul(e){return["::before","::after"].
some(t=>{let n=getComputedStyle(e.element,t);if(n.content!=='""'||n.position!=="absolute")return!1;let[o=0,r=0,i=0]=[n.top,n.height,n.width].map(Number.parseFloat),
{rect:s}=e;return r<=3&&i>.8*E(s)&&Math.abs(o/w(s)-.5)<.2})}var oo=class{constructor(t){this.range=Document.prototype.createRange.call(t)}run(t,n,o,r,i){let s=o+
n.length,l=this.lines(t,o,s),a=l[0];if(!a)return null;let c=l.length===1?a:l.reduce(lt);if(at(r,c))return{text:n,first:a,last:l[l.length-1],box:c};let u=l.filter(
d=>no(d,r)).map(d=>N(d,r));return u.length?{text:l.length===1&&Gd(n,i)?n:this.visibleText(t,o,s,l,r),first:u[0],last:u.at(-1),box:u.reduce(lt)}:null}preformatted(t,n,o,r){
if(n.length>Fd)return this.interpolated(t,n,o);let i=0;return n.map(s=>{let l=s.trim()?this.run(t,s,i,o,r):null;return i+=s.length+1,l})}interpolated(t,n,o){this.
range.selectNodeContents(t);let r=q(this.range.getBoundingClientRect()),i=w(r)/n.length;return n.map((s,l)=>{let a={...r,top:r.top+l*i,bottom:r.top+(l+1)*i};return i>=
cl&&s.trim()&&no(a,o)?{text:s,first:a,last:a,box:a}:null})}lines(t,n,o){n===0&&o===t.length?this.range.selectNodeContents(t):(this.range.setStart(t,n),this.range.
setEnd(t,o));let r=this.range.getClientRects(),i=[];for(let s=0,l=r.length;s<l;s++){let a=q(r.item(s));E(a)>=1&&w(a)>=cl&&i.push(a)}return i}visibleText(t,n,o,r,i){
let s=(h,g)=>this.lines(t,h,g).some(x=>no(x,i)),l=h=>no(h,i)&&h.left>=i.left&&h.right<=i.right,a=l(r[0])?n:ml(n,o,h=>s(n,h+1)),c=l(r.at(-1))?o:ml(a,o,h=>!s(h,o)),
{data:u}=t,m=h=>/[^\s\u3000-\u9FFF]/.test(u.charAt(h));for(let h=30;a>n&&h&&m(a-1);h--)a--;for(let h=30;c<o&&h&&m(c)&&m(c-1);h--)c++;let d=u.slice(n,a).trim()?"\
\u2026":"",f=u.slice(c,o).trim()?"\u2026":"";return d+(f?u.slice(a,c).trimEnd():u.slice(a,c))+f}};function no(e,t){let n=N(e,t);return E(n)>=Math.min(2,E(e))&&w(
n)>=Math.min(.4*w(e),12)}function Gd(e,t){let n=t;for(;n.level==="inline"&&n.parent;)n=n.parent;return e.length<=$d&&n.style.textOverflow==="ellipsis"}function ml(e,t,n){
let[o,r]=[e,t];for(;o<r;){let i=o+r>>1;n(i)?r=i:o=i+1}return o}var zd=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;function io(e,t){let n=getComputedStyle(e.element,t),o=n.content;if(o===
"none"||o==='""'||o==="normal")return null;let r=Nt(Tr(o,e.element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(r)||/^\s*\p{L}\s*$/u.test(r)||!jd(n)||Yt(r,n))
return null;let i=t==="::before"?[n.marginRight,n.paddingRight]:[n.marginLeft,n.paddingLeft],s=n.display!=="inline"||i.some(l=>Number.parseFloat(l)>1);return{text:sn(
r,n.textTransform,!0),apart:s}}function Tr(e,t){let n="";for(let[,o,r,i]of e.matchAll(zd)){if(i)break;n+=o?p(t,o)??"":Vd(r??"")}return n}function Vd(e){return e.
replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(t,n,o)=>n?String.fromCodePoint(Number.parseInt(n,16)):o)}function jd(e){let t=Number.parseFloat,n=e.overflow!=="visible"&&
(t(e.width)<3||t(e.height)<3),o=t(e.left)<-999||t(e.top)<-999||t(e.textIndent)<-999;return e.display!=="none"&&e.visibility==="visible"&&Number(e.opacity)*F(e.color)[3]>
.05&&t(e.fontSize)>=4&&!e.transform.startsWith("matrix(0, 0, 0,")&&!n&&!o}var ro=class{constructor(){this.numbers=new Map}markerOf(t){if(t.name!=="li"||t.display!==
"list-item"||t.parent?.name!=="ol")return"";let n=ft(t.element),o=t.style.listStyleType;if(!/decimal|alpha|latin/.test(o))return"";this.numbers.has(n)||this.numbers.
set(n,Ud(n));let r=this.numbers.get(n)?.get(t.element)??0;return o.includes("decimal")||r<1||r>26?`${r}.`:`${String.fromCharCode((o.startsWith("upper")?64:96)+r)}\
.`}};function Ud(e){let t=[...e.children].filter(r=>b(r)==="li"),n=e.reversed?-1:1,o=(e.reversed&&!e.hasAttribute("start")?t.length:e.start)-n;return new Map(t.
map(r=>(o=r.hasAttribute("value")?r.value:o+n,[r,o])))}var Xd=5,$=e=>Number.parseFloat(e??"")||0;function Cr(e){let t=new DOMMatrix;return e.display==="inline"?t:(/^\S+deg$/.test(e.rotate)&&t.rotateSelf($(e.rotate)),
e.scale!=="none"&&t.scaleSelf(...e.scale.split(" ").map($)),e.transform==="none"?t:t.multiplySelf(new DOMMatrix(e.transform)))}function Lr(e,t,n){let o=new DOMMatrix,
r=e;for(let i=0;r&&i<=Xd;i++,r=v(r))o.preMultiplySelf(Cr(getComputedStyle(r)));return[o.e,o.f]=X(y(e)),o.translateSelf(-t/2,-n/2)}function We(e,t,n,o,r){let i=Math.
min(r,n/2,o/2),[s,l]=[n-2*i,o-2*i],a=(c,u)=>`a${i} ${i} 0 0 1 ${c} ${u}`;return`M${e+i} ${t}h${s}${a(i,i)}v${l}${a(-i,i)}h${-s}${a(-i,-i)}v${-l}${a(i,-i)}z`}var Mr=["top","right","bottom","left"],so=e=>F(e)[3]>.1;function fl(e){let[t=0,n=0,o=0,r=0]=Mr.map(i=>$(e.getPropertyValue(`border-${i}-width`))+$(e.getPropertyValue(
`padding-${i}`)));return e.boxSizing==="border-box"?[Math.max($(e.width),r+n),Math.max($(e.height),t+o)]:[$(e.width)+r+n,$(e.height)+t+o]}function Nr(e,t,n,o){let[
r=0,i=0]=n,s=t.maskImage||"none",l=[s,t.content,t.backgroundImage].find(tt=>tt.includes("url("));if(l){let tt=Yd(e,l,l===s),Lt=l===s?t.backgroundColor:void 0,ct=tt?
qd(tt,l===t.backgroundImage?t:null,r,i):void 0;return[{kind:"image",data:l,opacity:o,fill:Lt,image:tt,place:ct}]}let a=t.backgroundColor;if(!so(a)&&t.borderWidth===
"0px")return[];let c=$(t.borderRadius)*(t.borderRadius.endsWith("%")?r/100:1),u=Kd(t,r,i)??We(0,0,r,i,c),m=so(a)?[{kind:"box",data:u,opacity:o,fill:a}]:[],d=Mr.
map(tt=>$(t.getPropertyValue(`border-${tt}-width`))),f=Mr.map(tt=>t.getPropertyValue(`border-${tt}-color`)),[h=0,g=0,x=0,k=0]=d;if(d.every(Boolean)&&f.every(so)){
let tt=We(h/2,h/2,r-h,i-h,c);return[...m,{kind:"box",data:tt,opacity:o,stroke:f[0],lineWidth:h}]}let C=["0 0",`${r} 0`,`${r} ${i}`,`0 ${i}`],[G,V]=[r-g,i-x],rt=[
`${k} ${h}`,`${G} ${h}`,`${G} ${V}`,`${k} ${V}`];return f.forEach((tt,Lt)=>{let ct=`M${C[Lt]} ${C[(Lt+1)%4]} ${rt[(Lt+1)%4]} ${rt[Lt]}z`;d[Lt]&&so(tt)&&m.push({
kind:"box",data:ct,opacity:o,fill:tt})}),m}function Kd({clipPath:e},t,n){let o=/^polygon\(([^a-z(]|px)*\)$/.test(e)?e.match(/-?[\d.]+%?/g):null,r=(i,s)=>$(i)*(i.
endsWith("%")?(s%2?n:t)/100:1);return o&&`M${o.map(r).join(" ")}z`}function Yd(e,t,n){let o=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.exec(t)?.[1];if(!o)return;let r=new(H(
T(e))).Image;return n&&(r.crossOrigin="anonymous"),r.src=o.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,s)=>s??" "),r.complete&&r.naturalWidth?r:void 0}function qd(e,t,n,o){
let{naturalWidth:r,naturalHeight:i}=e,s=t&&/^(auto|.*px)/.test(t.backgroundSize)&&/-\d/.test(t.backgroundPosition),l=s?$(t.backgroundSize)/r||1:Math.min(n/r,o/i),
[a,c]=[r*l,i*l];return s?[$(t.backgroundPositionX),$(t.backgroundPositionY),a,c]:[(n-a)/2,(o-c)/2,a,c]}var Jd=60,Qd=["fill","stroke","stroke-width","fill-rule","color"];function pl(e,t){let n=[],o=q(y(e)),r=Jd,i=(s,l,a,c)=>{let[u,m]=[b(s),getComputedStyle(s)];if(--r<
0||m.display==="none"&&!(c&&/^s/.test(u)))return;let d=tf(s,m,c),f=a*Number(m.opacity||1),h=c?nf(l,s):DOMMatrix.fromMatrix(Zd(s)??l),g=rf(s,u);if(u==="use"){let x=hl(
s,gt(s));x&&i(x,of(h,s,x),f,d)}else if(/^(svg|g|a)$/.test(u)||c&&u==="symbol")for(let x of s.children)i(x,h,f,c&&d);else if(g&&(c||m.visibility==="visible")){let[
x,k]=[d.fill,d.stroke].map(G=>ef(s,G,d.color)),C={kind:u==="circle"?"disc":"path",data:g,opacity:f*(k?1:Number(m.fillOpacity||1)),fill:m.fillOpacity==="0"?void 0:
x,rule:d["fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:k,lineWidth:$(d["stroke-width"])};n.push({source:e,matrix:h,box:o,figure:C})}};return i(e,new DOMMatrix,
t/Number(getComputedStyle(e).opacity),null),r<0?[]:n}var Zd=e=>e.getScreenCTM?.();function tf(e,t,n){let o=s=>e.style?.getPropertyValue(s)||p(e,s),r=n&&e.parentElement&&
getComputedStyle(e.parentElement),i=s=>{let l=t.getPropertyValue(s);return n?/^currentcolor$/i.test(o(s)??"")?n.color:(o(s)??"inherit")!=="inherit"||l!==r?.getPropertyValue(
s)?l:n[s]:l};return Object.fromEntries(Qd.map(s=>[s,i(s)]))}function ef(e,t,n){if(!t.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(t)?void 0:t.replace(/^c.*r$/i,
n);let o=hl(e,/#[^")]+/.exec(t)?.[0]),r=[...o?R(o,"stop"):[]],i=({stopOpacity:s,stopColor:l})=>s==="0"?"#0000":l;return r.length?r.map(s=>[s.offset.baseVal,i(getComputedStyle(
s))]):n}var hl=(e,t)=>t?.startsWith("#")?j(e).getElementById(t.slice(1)):null;function nf(e,t){return[...t.transform?.baseVal??[]].reduce((o,r)=>o.multiply(r.matrix),
e)}function of(e,t,n){let o=e.translate(t.x.baseVal.value,t.y.baseVal.value),r=n.viewBox?.baseVal,i=t.ownerSVGElement;if(!r?.width||!r.height||!i)return o;let s=i.
viewBox.baseVal,l=t.width.baseVal.value||s?.width||i.clientWidth,a=t.height.baseVal.value||s?.height||i.clientHeight;return o.translate(l/2,a/2).scale(Math.min(
l/r.width,a/r.height)).translate(-r.x-r.width/2,-r.y-r.height/2)}function rf(e,t){if(t==="path")return p(e,"d");if(t.startsWith("poly"))return`M${p(e,"points")}${t===
"polygon"?"z":""}`;let n=e,o=r=>n[r]?.baseVal.value??0;try{if(t==="line")return`M${o("x1")} ${o("y1")}L${o("x2")} ${o("y2")}`;if(t==="rect")return We(o("x"),o("\
y"),o("width"),o("height"),o("rx"));if(t!=="circle"&&t!=="ellipse")return null;let[r,i]=[o("r")||o("rx"),o("r")||o("ry")];return We(o("cx")-r,o("cy")-i,2*r,2*i,
r)}catch{return null}}var sf=24,lf=512,Pr=96,ao=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function $t(e,t=1){let n=[],o=sf,r=(i,s)=>{let[l,a]=[b(i),getComputedStyle(i)],c=s*Number(a.opacity);
if(--o<0||a.display==="none"||!(c>.05))return;if(l==="svg")return void n.push(...pl(i,c));if(ye(i)!==Jt)return;let u=new lo(i,a,c);n.push(...u.own(),...u.generated(
"::before"),...u.generated("::after"));for(let m of Ee(i,l,U(i)))M(m)===I?r(m,c):M(m)===mt&&n.push(...u.text(m))};return r(e,t),n.filter(({box:i})=>Math.min(E(i),
w(i))<=Pr)}function gl(e,t){let n=new lo(e,getComputedStyle(e),1);return t.flatMap(o=>n.generated(o))}var lo=class{constructor(t,n,o){this.element=t;this.style=
n;this.opacity=o;this.flowBottom=0}get matrix(){return this.knownMatrix??=Lr(this.element,this.element.offsetWidth,this.element.offsetHeight),this.knownMatrix}own(){
let{element:t,style:n,opacity:o}=this;if(n.visibility!=="visible")return[];let r=[t.offsetWidth,t.offsetHeight],i=t;return(b(t)==="img"?[{kind:"image",data:i.currentSrc,
opacity:o,image:af(i)?i:void 0,place:[0,0,...r]}]:Nr(t,n,[...r],o)).map(l=>{let a=kn(this.matrix,0,0,...r);return{source:t,matrix:this.matrix,box:a,clip:l.image&&
a,figure:l}})}text(t){if(!ao.test(t.data)&&!Yt(t.data,this.style))return[];let n=new Range;return n.selectNode(t),this.glyph(A(t.data),this.style,this.opacity,this.
matrix,n.getBoundingClientRect())}generated(t){let{element:n}=this,o=getComputedStyle(n,t);if(o.content.startsWith("no"))return[];let r=this.opacity*Number(o.opacity);
if(o.display==="none"||o.visibility!=="visible"||r<=.05)return[];let i=fl(o),[s=0,l=0]=o.transformOrigin.split(" ").map($),a=this.cornerOf(o,i[1]).translate(s,l).
multiply(Cr(o)).translate(-s,-l),c=kn(a,0,0,...i),u=Tr(o.content,n).trim();if(!u)return Nr(n,o,i,r).map(f=>({source:n,pseudo:t,matrix:a,box:c,figure:f}));if(/[\p{L}\p{N}]{2}/u.
test(u)&&!Yt(u,o))return[];let m=i[0]&&i[1]?c:y(n),d=o.overflowX==="visible"||o.display==="inline"?void 0:c;return this.glyph(u,o,r,a,m).map(f=>({...f,pseudo:t,
clip:d}))}cornerOf(t,n){let{element:o}=this,[r,i]=[$(t.left)+$(t.marginLeft),$(t.top)+$(t.marginTop)];if(t.position!=="absolute"){let a=this.flowBottom;this.flowBottom+=
$(t.marginTop)+n+$(t.marginBottom);for(let c of o.children)this.flowBottom+=y(c).height;return this.matrix.translate(o.clientLeft+$(this.style.paddingLeft)+r,$(
this.style.paddingTop)+a+i)}let l=this.style.position!=="static"||this.style.transform!=="none"?o:o.offsetParent??o;return Lr(l,l.offsetWidth,l.offsetHeight).translate(
l.clientLeft+r,l.clientTop+i)}glyph(t,n,o,r,i){let s=/[\p{Co}\p{L}]/u.test(t);if(n.visibility!=="visible")return[];let l=$(n.fontSize),a=/\p{L}/u.test(t)?1:[...t].
length,c=new DOMMatrix([r.a,r.b,r.c,r.d,i.left+l/2,(i.top+i.bottom)/2]),u=kn(c,-.7*l,-.7*l,(1.25*a+.35)*l,1.4*l),m={kind:"glyph",data:s&&!cf(this.element,n)?"":
t,opacity:o,fill:n.webkitTextFillColor,font:`${n.fontStyle} ${n.fontWeight} ${l}px ${n.fontFamily}`,spacing:`${$(n.letterSpacing)}px`};return[{source:this.element,
matrix:c.translate(-l/2,0),box:u,figure:m}]}};function af({complete:e,currentSrc:t,crossOrigin:n,naturalWidth:o,naturalHeight:r}){let i=n!==null||!/^http/.test(
t)||t.startsWith(`${origin}/`);return e&&i&&(Math.max(o,r)<=lf||t.includes("svg"))}function cf(e,{fontFamily:t}){let n=t.toLowerCase(),o=r=>n.includes(r.family.
replaceAll('"',"").toLowerCase());return[...T(e).fonts].some(r=>r.status==="loaded"&&o(r))}function bl(e,t){return e.map(n=>({...n,clip:n.clip?N(n.clip,t):q(t)}))}var yl={least:3,most:36},Ar={least:8,most:48},xl=48,uf=4;function El({rendered:e},t){let n=e;for(let o=0;n&&o<=uf;o++,n=n.parent)if(t(n))return n;return null}function Sl(e,t){
let n=[],o=({pseudo:r,figure:i})=>`${r} ${i.fill??i.stroke} ${i.opacity}`;for(let r of e){let i=[E(r.box),w(r.box)];if(Math.min(...i)<yl.least||Math.max(...i)>yl.
most)continue;let s=n.find(([l])=>l?.source===r.source&&o(l)===o(r));s?s.push(r):n.push([r])}return n.flatMap(r=>t.of(r)??[])}var mf=({name:e,role:t})=>e==="th"||
t==="columnheader",df=e=>e.childElementCount>1&&!Y(e,":scope > th:only-of-type");function Rl(e,t){let n=new Map,o=new Set;return e.forEach((r,i)=>{let s=r.text&&
r.reason!=="text"?El(r,mf):null;if(!s?.parent||o.has(s)||!df(s.parent.element))return;o.add(s);let l=Sl($t(s.element),t);n.set(s.parent,[...n.get(s.parent)??[],
{control:i,arrows:l}])}),[...n.values()].filter(r=>r.some(({arrows:i})=>i.length))}function vl(e,t){let n=e.flatMap((l,a)=>{let c=l.reason==="text"?null:l.content;
return c&&l.text&&p(l.element,"aria-expanded")===null?[{control:l,index:a,words:c}]:[]}),o=({control:l,words:a})=>Sl(hf(l,a),t),r=[],i=[];n.forEach((l,a)=>{let c=pf(
l.control),u=!!c||l.control.rendered.role==="treeitem",m=c?y(c).height>4&&wt(c,{visibilityProperty:!0}):ff(n[a+1]?.words,l.words),d=u||m?o(l):null;d?d.length&&r.
push({control:l.index,arrows:d,showsChildren:m,kind:u?"":wl(l.control)}):i.push(l)});let s=new Set(r.map(({kind:l})=>l).filter(Boolean));for(let l of s.size?i:[]){
let a=wl(l.control);s.has(a)&&r.push({control:l.index,arrows:o(l),showsChildren:!1,kind:a})}return r}function ff(e,t){if(!e||w(t)>xl||Math.abs(w(e)-w(t))>4)return!1;
let[n,o]=[e.left-t.left,e.top-t.bottom];return n>=Ar.least&&n<=Ar.most&&o>-4&&o<1.5*w(t)}var wl=({rendered:e,element:t})=>`${e.name} ${p(t,"class")?.split(" ")[0]}`;
function pf(e){let n=El(e,({name:o})=>o==="li")?.element.lastElementChild;return n&&S(n,"ul,ol,[role=group]")&&!n.contains(e.element)?n:null}function hf({element:e,
rendered:t},n){let o={...n,bottom:Math.min(n.bottom,n.top+xl/2)},r=({box:l})=>Q(l,o)&&l.left+l.right<2*n.left&&l.right>n.left-1.5*Ar.most,i=$t(e).filter(r),s=i.
length||!t.parent||t.parent.element.childElementCount>5?null:t.parent.element;return s?$t(s).filter(r):i}function kl({data:e,width:t},n){let o=[],[r,i]=[t,0];for(let C=0;C<e.length/4;C++)e[4*C+3]<12||(o.push(C),r=Math.min(r,C%t),i=Math.max(i,C%t+1));if(!o.length)return null;
let[s=0,l=0]=[o[0],o.at(-1)].map(C=>Math.floor(C/t)),a=(i-r)*(l+1-s),c=(C,G)=>e[4*C+G],u=(C,[G=0,V=0,rt=0])=>Math.max(Math.abs(c(C,0)-G),Math.abs(c(C,1)-V),Math.
abs(c(C,2)-rt)),m=o.length>.7*a?gf(e,o):null,f=(m?o.filter(C=>c(C,3)*u(C,m)>16320):[]).length>.02*a?m:null,h=new Float32Array(e.length/4),g=[0,0],x=0;for(let C of o){
let[G,V,rt,tt]=[c(C,0),c(C,1),c(C,2),c(C,3)];h[C]=f?tt*Math.min(u(C,f),128):tt,x=Math.max(x,h[C]);let Lt=Math.max(G,V,rt)-Math.min(G,V,rt),ct=tt*(u(C,n)+2*Lt)/255/
a,xn=Math.sign(2*(C%t)+1-r-i);g[0]+=ct*(1-xn)/2,g[1]+=ct*(1+xn)/2}let k="";for(let C=s;C<=l;C++,k+=" ")for(let G=r;G<i;G++)k+="0123456789abcdef"[Math.round(15*h[C*
t+G]/x)];return{rows:k,weights:[Math.round(g[0]),Math.round(g[1])]}}function gf(e,t){let n=new Uint16Array(512),[o,r]=[0,0];for(let i of t){let s=a=>e[4*i+a]>>5,
l=++n[s(0)<<6|s(1)<<3|s(2)];l>r&&s(3)>3&&([o,r]=[i,l])}return e.subarray(4*o,4*o+3)}var fe=40,bf=200,co=class{constructor(t){this.document=t;this.wire=[];this.indexes=new Map;this.papers=new Map;this.pen=null}of(t,n){let[o]=t;if(!o||t.every(yf))
return;let r=n??t.map(a=>a.box).reduce(lt),i=this.paperUnder(o.source),s=JSON.stringify([i,Ol(r,r),t.map(a=>wf(a,r))]),l=Z(this.indexes,s,()=>{let a=this.indexes.
size<bf?this.pixelsOf(t,r,fe,fe):null,c=a&&kl(a,i);return c?this.wire.push(c)-1:-1});return l<0?void 0:l}inkedPart(t,n){let o=5*fe,r=this.pixelsOf(t,n,o,fe)?.data??
[],[i,s]=[o,-1];for(let a=0;a<r.length/4;a++)r[4*a+3]<24||([i,s]=[Math.min(i,a%o),Math.max(s,a%o)]);let l=Math.max(E(n)/o,w(n)/fe);return s<0?null:{...n,left:n.
left+i*l,right:n.left+(s+1)*l}}pixelsOf(t,n,o,r){let{OffscreenCanvas:i}=H(this.document);this.pen??=new i(5*fe,fe).getContext("2d",{willReadFrequently:!0});let{
pen:s}=this,l=Math.min(o/E(n),r/w(n));if(!s||!(l>0&&l<Number.POSITIVE_INFINITY))return null;try{s.reset(),s.setTransform(l,0,0,l,-n.left*l,-n.top*l);for(let a of t)
xf(s,a,n);return s.getImageData(0,0,o,r)}catch{return this.pen=null,null}}paperUnder(t){let n=v(t)??t;return Z(this.papers,n,()=>{for(let o=n;o;o=v(o)){let r=F(
getComputedStyle(o).backgroundColor);if(r[3]>.5)return r}return[255,255,255,1]})}},yf=({figure:e})=>e.kind==="image"?!e.image:!e.data,Ol=({left:e,top:t,right:n,
bottom:o},r)=>[e-r.left,t-r.top,n-r.left,o-r.top].map(Math.round);function wf({figure:e,clip:t,matrix:{a:n,b:o,c:r,d:i,e:s,f:l}},a){let c=[n,o,r,i].map(u=>u.toPrecision(
2));return[e,c,Math.round(s-a.left),Math.round(l-a.top),t&&Ol(N(t,a),a)]}function xf(e,{figure:t,matrix:n,box:o,clip:r},i){let{kind:s,data:l,fill:a,stroke:c,image:u,
place:m}=t,d=h=>{if(typeof h=="string")return h;let g=e.createLinearGradient(o.left,0,o.right,0);for(let[x,k]of h)g.addColorStop(Math.min(1,Math.max(0,x)),k);return g},
f=r?N(r,i):i;if(e.save(),e.beginPath(),e.rect(f.left,f.top,Math.max(0,E(f)),Math.max(0,w(f))),e.clip(),e.globalAlpha=t.opacity,a&&(e.fillStyle=d(a)),(s==="glyph"||
s==="image")&&e.transform(n.a,n.b,n.c,n.d,n.e,n.f),s==="glyph")Object.assign(e,{font:t.font,letterSpacing:t.spacing,textBaseline:"middle"}),e.fillText(l,0,0);else if(u&&
m)e.drawImage(u,...m),e.globalCompositeOperation="source-atop",a&&e.fillRect(...m);else if(s!=="image"){let h=new Path2D;h.addPath(new Path2D(l),n),a&&e.fill(h,
t.rule);let g=(t.lineWidth??0)*Math.hypot(n.a,n.b);c&&g&&(Object.assign(e,{strokeStyle:d(c),lineWidth:g,lineCap:"round",lineJoin:"round"}),e.stroke(h))}e.restore()}var Cl=6,Tl=4.4,qt=5,Wr=({figure:e})=>e.kind==="box"||e.kind==="disc";function ln(e,t){let n=uo(e);return n?{colour:n}:{drawing:t.of(Ef(e))}}function an(e){return e.
flatMap(({figure:n})=>n.kind==="image"?n.data.replace(/^url\("|"\).*/g,""):[]).map(n=>er(n).replace(/\.\w+$/,"")).join(" ").trim()}function uo(e){let t=e.findLast(
({figure:m})=>m.fill);if(!t||typeof t.figure.fill!="string"||!e.every(Wr))return;let[n,o]=[E(t.box),w(t.box)],r=t.figure.data.includes("a")&&Math.abs(t.matrix.b)<
.1&&Math.min(n,o)>=Math.max(Cl,n/2,o/2),i=e.some(({box:m})=>!at(m,t.box,3)),s=e.filter(({figure:m})=>m.kind==="disc").length>1,[l,a,c,u]=F(t.figure.fill);return r&&
!i&&!s&&u*t.figure.opacity>.6?[l,a,c]:void 0}function Ef(e){let t=e.filter(({box:r})=>Math.max(E(r),w(r))<=2*Pr),n=t.filter(({figure:r})=>r.kind!=="box");if(n.length)
return n;let o=r=>Math.min(E(r.box),w(r.box))>2*Cl&&t.some(({box:i})=>at(r.box,i)&&!at(i,r.box));return t.filter(r=>!o(r))}function Ll(e,t){let n=e.every(Wr)?e:
e.filter(({figure:a})=>a.kind!=="box");if(!n.length)return;let o=n.map(({box:a})=>a).reduce(lt),r=({figure:a,box:c})=>a.font?a.data.length>=qt:E(c)>=Tl*w(c);if(n.
length<qt&&!n.some(r)||E(o)<Tl*w(o)&&!n.some(({figure:a})=>a.font))return;let s=new Set(n.map(({source:a})=>a)).size>=qt&&n.every(({figure:a})=>!a.font)?o:t.inkedPart(
n,o);if(!s)return;let l=Array.from({length:qt},(a,c)=>{let u=s.left+c*E(s)/qt,m={...s,left:u,right:u+E(s)/qt};return t.of(n.filter(d=>J(d.box,m)),m)});return l.
every(a=>a!==void 0)?l:void 0}var Ml=e=>e.every(Wr);var Sf=e=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(le(e));function Nl(e,t,n,o){let r=new co(e);return o.forEach(({unnamed:i},s)=>{let{element:l}=n[s];
if(!i||Sf(l))return;let a=$t(l);Object.assign(i,ln(a,r)),i.markup!==void 0&&(i.markup+=` ${an(a)}`)}),{signs:t.wire(r),headers:Rl(n,r),treeNodes:vl(n,r),drawings:r.
wire}}var Rf=4e3;function Pl(e,t,n){for(let o of e)!o.placed||o.text||o.pictured||(o.transparent&&o.rendered.name==="select"?kf(o,t):o.usable&&o.rendered.outOfFlow&&vf(
o)&&Of(o,t,n))}var vf=({rendered:e,box:t,inner:n})=>(e.name==="a"||e.name==="button")&&!n.length&&W(t)>=Rf;function kf(e,t){let n=It(e.subject)?.toLowerCase();for(let{
box:o,parts:r}of n?t:[]){let i=J(o,e.box)?r.findIndex(s=>typeof s=="string"&&s.toLowerCase()===n):-1;i>=0&&(r[i]="")}}function Of(e,t,n){let o=(n.given(e.element)||
n.implied(e.element)).toLowerCase(),r=({parts:a})=>a.filter(c=>typeof c=="string").join(""),i=t.filter(({box:a,parts:c,hidden:u,rendered:m})=>!u&&at(e.box,a,4)&&
m.pinned===e.rendered.pinned&&c.every(d=>typeof d!="object"||!d.control)),s=a=>o.includes(r(a).toLowerCase()),l=i.findLast(a=>r(a).toLowerCase()===o)??i.find(a=>a.
heading&&a.holder?.level==="block"&&(o?s(a):e.rendered.name==="a"));!l||t.some(a=>a!==l&&Tf(l,a))||(e.drop(),e.text=r(l),l.parts.unshift(e.place()))}var Tf=(e,t)=>t.
parts!==e.parts&&at(t.box,e.box)&&e.parts.every(n=>t.parts.includes(n));var mo=class{constructor(t){this.placement=t;this.controls=[];this.untaggedLinks=[]}node(t,n){return t.kind==="phrase"?this.phrase(t,n):this.group(t,n)}group(t,n){
let{kind:o,rendered:r,frame:i,region:s,unread:l,undrawn:a}=t,c=[];for(let h=0;h<t.children.length;h++){let g=this.node(t.children[h],n);g&&c.push(g)}let u=i!==void 0||
s!==void 0;if(!c.length&&!(u&&n(r,r.rect)))return null;let m=(t.item?ee.item:0)|(t.landmark?ee.landmark:0)|(r.style.direction==="rtl"?ee.rtl:0),d=o==="area"||o===
"row"?st(this.placement,t.box??r.rect):0,f=[o,m,d,st(this.placement,t.holder.rect),c];return(u||l||a)&&f.push({frame:i,region:s,unread:l,undrawn:a}),f}phrase(t,n){
let{box:o,first:r,holder:i}=t;if(!n(t.rendered,o))return null;Lf(t,this.untaggedLinks);let s=this.parts(t);if(!s.some(Cf))return null;let l=(t.wrapped?ee.wrapped:
0)|(t.heading?ee.heading:0)|(t.item?ee.item:0)|(t.undrawn?ee.undrawn:0);return[r.bottom<o.bottom-12?st(this.placement,r)[3]:0,l,st(this.placement,o),i?st(this.placement,
i.rect):0,s]}parts({parts:t,hidden:n}){let o=[],r=!1;for(let i=0;i<t.length;i++){let s=Al(t[i]),l=o.length?o[o.length-1]:void 0;if(typeof s=="object"){if(s.cell!==
void 0)continue;let{control:a}=s;r=!a||n&&!a.usable,a&&!r&&o.push(this.controls.push(a)-1)}else{if(n||s==="")continue;if(s===-1)l===-1?o.pop():o.push(s);else{let a=r&&
(l===void 0||String(l).endsWith(" "))?s.trimStart():s;r=!1,typeof l=="string"?o[o.length-1]=l+a:a&&o.push(a)}}}return o}},Al=e=>typeof e=="object"&&e.sign!==void 0?
Ce+e.sign+Wn:e,Cf=e=>typeof e=="string"?e.trim()!=="":e!==-1;function Lf({parts:e,rendered:t,hidden:n},o){if(n)return;let{cell:r}=t;r?.write(" ");for(let i=0;i<
e.length;i++){let s=Al(e[i]);if(typeof s=="string")r?.write(s);else{if(typeof s!="object")continue;s.cell!==void 0?(r=s.cell,r?.write(" ")):s.href?(o.push(s.href),
r?.link(s.href)):r&&s.control&&(r.write(Mf(s.control)),s.control.reason!=="text"&&r.link(ue(s.control.subject)))}}}function Mf({reason:e,subject:t,text:n}){let o=e===
"text"||e==="editable"||n?"":It(t);return o?` ${Nt(o)} `:""}var Nf=["Top","Right","Bottom","Left"],Pf=6,_l=30,Af=90,Il=600,fo=e=>F(e)[3]>.02,Wl=([e,t,n])=>.3*e+.59*t+.11*n;function _r(e){let[t,n,o]=F(e);return t-n>80&&t-
o>80}function Dl(e){let[t,n,o]=F(e);return o-t>=8&&o>=n&&fo(e)}function Wt({chain:e,label:t,control:n}){let o=[],[r,i]=["",""];for(let{style:c,element:u}of e){fo(
c.backgroundColor)&&(r=c.backgroundColor),c.backgroundImage.includes("gradient")&&(r||=c.color),o.push(...Wf(c),..._f(u)),c.textDecorationLine.includes("underli\
ne")&&o.push("underline"),/ 0px 0px inset/.test(c.boxShadow)&&o.push("inset"),i+=c.boxShadow+c.outlineStyle;for(let m of["::before","::after"]){let d=getComputedStyle(
u,m);d.content==="none"||d.display==="none"||(i+=`${m}${d.backgroundColor}${d.opacity}`,Fl(d,...If(d))&&o.push(`${m} ${d.backgroundColor}`))}}let{style:s}=t,l=(n?.
rendered??t).style,a=`${s.fontSize} ${l.paddingTop} ${l.paddingRight}`;return{fill:r,ink:s.color,opacity:t.opacity,weight:Number(s.fontWeight),lines:o,rest:i,size:a}}
function Wf(e){return e.borderWidth==="0px"?[]:Nf.flatMap(t=>{let[n,o]=[Number.parseFloat(e[`border${t}Width`]),e[`border${t}Color`]];return(n>1.5||n>0&&qe(F(o))>
_l)&&fo(o)?[`${t} ${o}`]:[]})}function _f(e){let t=[];for(let n=ot(e),o=0;n&&o<4;n=pt(n),o++){if(ot(n)||O(n))continue;let{width:r,height:i}=y(n),s=getComputedStyle(
n);Fl(s,r,i)&&t.push(`strip ${s.backgroundColor}`)}return t}function If({width:e,height:t,transform:n}){let{a:o,d:r}=new DOMMatrixReadOnly(n);return[Number.parseFloat(
e)*o,Number.parseFloat(t)*r]}function Fl(e,t,n){let[o,r]=[Math.min(t,n),Math.max(t,n)];return o>1.5&&o<=Pf&&r>=12?fo(e.backgroundColor)&&Number(e.opacity)>.5&&e.
visibility==="visible":!1}function Ir(e,t){let n=({fill:o,ink:r,opacity:i,weight:s,lines:l,rest:a})=>[o,r,i,s,l,a].join();return n(e)===n(t)}function po(e,t){let n=e.
lines.filter(i=>!t.lines.includes(i)).length,r=Math.abs(Wl(F(e.ink))-Wl(F(t.ink)))>Af||F(e.fill||"transparent")[3]>.8&&qe(F(e.fill))>3*_l;return{bar:n>0&&n<3,outline:n>=
3,fill:e.fill&&e.fill!==t.fill?r?"solid":"tint":null,bold:e.weight>=t.weight+100&&e.weight>=500}}var Df=7,Ff=4,$f=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,Hf=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,
Dr=class e{constructor(t,n,o){this.root=t;this.label=n;this.all=o;this.chain=[];for(let r=n;r&&r!==t.parent;r=r.parent)this.chain.unshift(r)}get control(){let{control:t}=this.
label;return t?.placed&&t.rendered.order>=this.root.order?t:null}get marks(){return this.knownMarks??=this.chain.map(Bf).join(" ").replace(Hf,""),this.knownMarks}get eachMark(){
return this.knownList??=this.marks.split(/\s+/).filter(Boolean),this.knownList}byLastText(){return new e(this.root,this.texts().at(-1)??this.label,this.all)}texts(){
let t=[];for(let n=this.root.order;t.length<Ff&&this.all[n]?.within(this.root);n++)this.all[n]?.textCount&&t.push(this.all[n]);return t}};function ho(e){return Je(
e,t=>t.marks)}function Bf({element:e,name:t}){let n=`<${t}>`;for(let o of Zt(e)){if($f.test(o))continue;let r=p(e,o)??"";o==="class"?n+=` ${r}`:o==="style"?n+=`\
 style:${r.replaceAll(" ","")}`:n+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.test(r)?` ${o}=${r}`:` ${o}`}return n}function $l(e){let t=new Array(
e.length),n=o=>{for(let r=o;r&&!t[r.order];r=r.parent)t[r.order]=o};for(let o of e)o.textCount&&n(o);for(let o of e)o.control?.rendered===o&&o.control.placed&&n(
o);return t}function Hl(e,t){let n=new Map;for(let r of e){if(!r.parent||!t[r.order])continue;let i=n.get(r.parent);i?i.push(r):n.set(r.parent,[r])}let o=[];for(let[
r,i]of n){if(i.length<2||i.length===2&&!i.every(l=>t[l.order]?.control)||r.name==="p"||!i.some((l,a)=>l.name===i[a+1]?.name||l.name===i[a+2]?.name))continue;let s=i.
map(l=>new Dr(l,t[l.order],e)).filter(l=>l.chain.length<=Df);s.length>1&&o.push(s)}return o}var Gf=3,zf=120;function Bl(e){let t=e.at(-1)?.root.name,n=e.filter(({root:c,label:u})=>c.name===t&&!u.heading&&u.name!=="th"),o=ho(n),[r,i]=n;if(n.length<Gf||o.
length<2||o.length>4||o.length===n.length)return[];if(Q(r.root.rect,i.root.rect)||n.some(({root:c})=>w(c.rect)>zf))return[];let s=o.map(c=>c[0].texts()),l=s[0]?.
length??0,a=n.some(c=>/unread|unseen/i.test(c.marks));if(s.some(c=>c.length!==l)||l<2&&!a)return[];for(let c=0;c<l;c++){let u=s.map(f=>f[c]),m=u.map(f=>Number(f.
style.fontWeight)>=Il);if(!m.includes(!0)||!m.includes(!1))continue;let{fontSize:d}=u[0].style;return u.every(f=>f.style.fontSize===d&&Vf(f))?new Set(u.map(jf)).
size>1?[]:o.flatMap((f,h)=>m[h]?f.flatMap(g=>g.texts()[c]??[]):[]):[]}return[]}var Vf=({element:e,parent:t})=>!t?.textCount&&/\p{L}.*\p{L}/u.test(O(e)??"");function jf(e){
let t=[];for(let n=e;n&&t.length<3;n=n.parent)n.name!=="b"&&n.name!=="strong"&&t.push(n.name);return t.join()}var Gl=120,Uf=4,Xf=8,Kf=/aria-(current|selected|checked|pressed)/,Yf=/aria-current=(?!false)|aria-selected=true/,go=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
qf=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,Jf=/hover|focus|highlight|odd|even|stripe/i,
zl=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;function Vl(e){let t=e[0];if(e.every(i=>i.marks===t.marks))return[];if(e.some(i=>Kf.test(i.marks)))
return Qf(e);let o=e.filter(jl);return o.length<2?[]:(ep(o)??op(o)??sp(o)??cp(o)??[]).filter(i=>!rp(i)).map(i=>[i,Zf(i)?"selected":"current"])}function Qf(e){return e.
filter(n=>Yf.test(n.marks)&&jl(n)).map(n=>[n,n.marks.includes("aria-selected=true")?"selected":"current"])}function jl({root:e,control:t,label:n}){return n.name===
"input"||n.name==="textarea"||n.name==="select"?!1:w(e.rect)<=Gl?!0:e.name==="li"&&!!t&&w(t.rendered.rect)<=Gl&&!!Y(e.element,"ul,ol")}var Ht=({root:e})=>e.name===
"tr"&&e.element.childElementCount>1||e.role==="row";function Zf(e){return Ht(e)||e.chain.some(({role:t})=>t==="tab"||t==="option"||t==="treeitem")?!0:e.control?.
rendered.name!=="a"&&!cn(e)&&Kl(e).some(t=>/selected|chosen/i.test(t))}var bo=({chain:e})=>e.map(t=>t.name).join();function tp(e,t){if(t.control&&!e.control&&e.
chain.length<=t.chain.length)return e.root.name===t.root.name||e.chain.length===1;if(!e.label.textCount&&Math.abs(w(e.root.rect)-w(t.root.rect))>w(t.root.rect)/
2)return!1;let n=e.eachMark.filter(s=>!go.test(s)),o=n.filter(s=>t.eachMark.includes(s)).length,r=e.root.name===t.root.name&&Math.abs(e.chain.length-t.chain.length)<=
1,i=Math.max(n.length,t.eachMark.length)-o;return r&&e.control?.rendered.name===t.control?.rendered.name&&(i<=o||(e.chain.length<=2||e.root.name==="li")&&!!e.control)}
function Ul(e,t){let n=Wt(e);return t.length>0&&[t[0],t.at(-1)].some(o=>!Ir(n,Wt(o)))}function Xl(e,{label:t}){let n=r=>r.toLowerCase().replace(/\P{L}/gu,""),o=n(
O(t.element)??"");return o.length>3&&n(e).includes(o)&&!go.test(`-${o}-`)}function ep(e){let t=Vt(T(e[0].root.element)),n=({control:l})=>{let a=l?.rendered.name===
"a"?l.element:null;return!!a&&(a.href===t||a.href===t.split("#")[0])&&!/^#?$/.test(gt(a)??"")},[o,r]=e.filter(n);if(!o?.label.textCount||r)return null;let{fontSize:i}=o.
label.style,s=e.filter(l=>l!==o&&bo(l)===bo(o));return s.length>1&&s[0]?.label.style.fontSize===i&&Ul(o,s)?[o]:null}function Kl(e){return go.test(e.marks)?e.eachMark.
filter(t=>go.test(t)&&!qf.test(t)&&!Xl(t,e)&&np(t,e)):[]}function np(e,{root:t}){let n=`.${CSS.escape(e)}`;return S(t.element,n)||!Y(t.element,`${n} ~ ${n}`)}function op(e){
let t=new Map;for(let a of e)for(let c of new Set(Kl(a)))t.set(c,[...t.get(c)??[],a]);let[n,o]=[...t].sort((a,c)=>a[1].length-c[1].length)[0]??[];if(!n||!o)return null;
let r=e.filter(a=>!o.includes(a)),i=o[0],s=/selected|chosen/i.test(n)||!!i.control&&!Ht(i)&&o.length<=r.length;if(o.length>1&&!s||!i.control&&!cn(i)&&!r.some(a=>a.
control)&&!ip(i,r))return null;let l=r.filter(a=>tp(i,a));return(l.length>1||2*l.length>=r.length)&&Ul(i,l)?o:null}function rp({control:e}){return!e||e.rendered.
name==="a"||/^(tab|treeitem)$/.test(e.rendered.role??"")?!1:e.rendered.name==="summary"||p(e.element,"aria-expanded")==="true"}var cn=({label:e})=>/^\s*\d{1,4}\s*$/.
test(O(e.element)??"");function ip(e,t){let n=t.findLast(l=>l.root.name===e.root.name);if(!n)return!1;let{bar:o,outline:r,fill:i,bold:s}=po(Wt(e),Wt(n));return o||
r||!!i||!Ht(e)&&(s||Q(e.root.rect,n.root.rect))}function sp(e){let t=e.filter(u=>cn(u)&&u.texts().length===1),n=t.length>2&&t.length>=e.length-6&&lp(t)&&!Ht(e[0]),
o=n?t:e,r=ho(o).reduce((u,m)=>m.length>u.length?m:u),i=o.filter(u=>u.marks!==r[0]?.marks);if(r.length<2||i.length>=r.length||i.length>Uf)return null;let[s,l]=r.
filter(u=>!S(u.root.element,":hover"));if(!s||!s.control&&!Ht(s))return null;let a=Wt(s);if(l&&!Ht(s)&&Wt(l).fill!==a.fill)return null;let c=i.filter(u=>{let m=u.
eachMark.filter(g=>!s.eachMark.includes(g));if(m.some(g=>Jf.test(g)&&!g.includes(":")||Xl(g,u))||!n&&(bo(u)!==bo(s)||!u.control!=!s.control))return!1;let d=Wt(u),
f=po(d,a);return f.fill==="tint"&&!f.bar&&!f.bold&&d.ink===a.ink&&S(u.root.element,":hover")&&!Ht(u)?!1:n?f.bar||f.outline||f.bold||!!f.fill||!u.control:Ht(u)?Dl(
d.fill)&&!!f.fill&&!f.bold&&u.label.name!=="th":d.size===a.size&&ap(f,d,u,o,m.join())});return c.length===1||c[0]&&Ht(c[0])?c:null}function lp(e){let t=e.map(({
label:i})=>Number(O(i.element))),[{root:n},o]=[e[0],e.at(-1)];return!(!Q(n.rect,o.root.rect)||n.name==="td"||n.role==="gridcell")&&t.every((i,s)=>!s||i>t[s-1])}
function ap({bar:e,fill:t,bold:n},o,r,i,s){let l=i.indexOf(r),[a,c]=[l===0,l===i.length-1],[u,m]=[r.root.rect,i[a?1:l-1].root.rect],d=Q(u,m);if(r.label.heading||
cn(r))return!1;if(r.control?.rendered.role==="tab")return e||n||!!t;if(t==="solid"){let f=d&&Math.max(u.left-m.right,m.left-u.right)<=2,h=!c&&(d?!a&&i.length>3:
r.control?.rendered.name==="a");return!_r(o.fill)&&(f||h)&&(n||!zl.test(s)||f)}return e?!0:_r(o.ink)||zl.test(s.replace(/\b(text|bg)-\w+/g,""))?!1:t==="tint"||n&&
!a&&!c&&i.length>3&&r.texts().length===1}function cp(e){let[t,n]=e,o=e.at(-1);if(e.length<3||e.length>Xf||e.some(u=>u.root.name!==t.root.name)||!((O(o.root.element)??
"").trim().match(/^\d(?!\d)/)?.[0]===String(e.length))||o.root.name==="td"||Ht(o)||e.every(cn)&&o.texts().length===1||!Q(t.root.rect,n.root.rect)&&o.root.parent?.
name!=="ol")return null;let i=e.map(u=>u.marks),s=i.findLastIndex(u=>u!==o.marks),l=s===e.length-2&&i.slice(0,-1).every(u=>u===t.marks),a=l?o:e[s];if(!l&&i.slice(
0,s).some(u=>u!==t.marks||u===a.marks))return null;let c=u=>{let m=Wt(u(a)),{bar:d,outline:f,fill:h,bold:g}=po(m,Wt(u(l?t:o)));return(d||f||!!h||g)&&(a===t||!Ir(
m,Wt(u(t))))};return c(u=>u)||c(u=>u.byLastText())?[a]:null}function Yl(e,t){let n=new Map,o=new Map,r=(s,l,a)=>{let c=a??o.get(s)??up(s,t);a||o.set(s,c),n.set(c,[...n.get(c)??[],l])},i=$l(e);for(let s of Hl(e,i)){let l=Vl(
s);for(let[{label:a,control:c},u]of l)r(a,u,c);for(let a of Bl(s))l.some(([c])=>a.within(c.root))||r(a,"bold",null)}for(let s of e){let l=s.marked?p(s.element,"\
aria-sort"):null,a=i[s.order];!a||l!=="ascending"&&l!=="descending"||r(a,l,a.control?.placed&&a.control.rendered.within(s)?a.control:null)}return n}function up(e,t){
let n=new Ct(e.element,e,"text",null);n.usable=!1;let o=n.place(),r=A(O(e.element)).toLowerCase(),i=l=>typeof l=="string"&&!!l.trim()&&`${r} `.startsWith(`${l.toLowerCase()}\
 `),s=t.findLast(({box:l,parts:a})=>J(l,e.rect)&&a.some(i));return s?.parts.splice(s.parts.findIndex(i),0,o),n}var mp=28,ql=2e3,dp=160,fp='[itemprop],[data-label],[data-title],[data-th],[style*="url("]';function Jl(e,t,n,o){let r=new Map(n.map((f,h)=>[f,h])),i=gp(e,t,n),
s=e.writer.written.filter(({phrase:f})=>!f?.hidden),l=new Uint8Array(e.allRendered.length),a=f=>{for(let h=f;h&&!l[h.order];h=h.parent)l[h.order]=1};for(let{rendered:f}of s)
a(f);for(let[f,{itemprop:h,label:g,...x}]of i)Object.keys(x).length&&a(f);let c=[],u=new Int32Array(e.allRendered.length),m=0,d=f=>{for(let h=s[m];h&&h.elementsBefore<=
f;h=s[++m]){let g=(h.tag&&r.get(h.tag))??-1;c.push([u[h.rendered.order],st(o,h.box),...pp(h),g])}};for(let f of e.allRendered)d(f.order),l[f.order]&&(u[f.order]=
c.length,c.push(hp(f,f.parent?u[f.parent.order]:-1,i,o)));return d(e.allRendered.length),JSON.stringify(c)}var pp=({text:e,joint:t,isStruck:n})=>[e,t,Number(n)];
function hp(e,t,n,o){let{element:r,name:i,role:s,level:l,position:a}=e,c=n.get(e)??{},u=i==="a"?ue(r):void 0;u&&u.length<=ql&&(c.href=u),s&&(c.role=s),a==="fixe\
d"&&(c.floats=!0);let{rowSpan:m}=r;(i==="td"||i==="th")&&m>1&&(c.rowSpan=m);let d=p(r,"id"),f=(p(r,"class")??"").slice(0,dp)+(d?` #${d}`:""),h=l!=="inline"||!e.
hasWords?st(o,e.rect):0;return[t,h,i,f,c]}function gp(e,t,n){let o=new Map,r=(s,l)=>o.set(s,{...o.get(s),...l}),i=new Set(R(t,fp));n.forEach(({rendered:s,reason:l},a)=>{
l!=="text"&&r(s,{controls:[...o.get(s)?.controls??[],a]})}),e.frames.forEach((s,l)=>{r(s,{frame:l})}),e.signs.all.forEach(({rendered:s},l)=>{r(s,{sign:Ce+l+Wn})});
for(let s of e.allRendered){let l=i.size>0&&i.has(s.element);if(!s.inScope||!l&&s.name!=="img")continue;let{element:a}=s,c=bp(s,e)?yp(s):"";if(c&&r(s,{image:c}),
!l)continue;let u=p(a,"data-label")??p(a,"data-title")??p(a,"data-th");r(s,{itemprop:p(a,"itemprop")??void 0,label:u??void 0})}return o}function bp(e,{clipping:t}){
let{rect:n,element:o,style:r}=e,s=e.name==="img"&&!o.naturalWidth?Math.max(E(n),w(n))||1/0:Math.min(E(n),w(n)),l={...n,right:n.right+1,bottom:n.bottom+1};return s>=
mp&&r.visibility==="visible"&&J(l,t.ofBox(e).reach)}function yp({element:e,name:t,style:n}){let r=(t==="img"?[p(e,"data-src"),e.currentSrc,p(e,"src")]:[/url\("([^"]+)"/.
exec(n.backgroundImage)?.[1]]).find(i=>i&&!i.startsWith("data:")&&i.length<=ql);return r&&URL.canParse(r,e.baseURI)?new URL(r,e.baseURI).href:""}var Ql="button,a[href],[role=button],[onclick]",wp=5,xp=400,Ep=["visibility","opacity","display"],Sp=/:hover[^,]*[ >]/,yo=class{constructor(t){this.document=t}buttonsOf(t,n){
let o=S(t,Ql)?[t]:[...R(t,Ql)];return!o.length||o.length>wp||w(n.rect)>xp||Y(t,"li")?[]:S(t,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().
join(),this.selector&&S(t,this.selector)?o:[])}revealed(){let t=[],n=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(Rp);for(let o of n){
for(let l of o.cssRules??[])n.push(l);if(!Ep.some(l=>o.styleMap?.has(l)??o.style?.getPropertyValue(l)))continue;let{selectorText:r="",style:i}=o;if(!r.includes(
":hover")||i.display==="none"||i.opacity==="0"||i.visibility==="hidden")continue;let s=r.split(/,(?![^(]*\))/).filter(l=>Sp.test(l)&&!l.includes("::")&&!l.includes(
"&"));t.push(...s.map(l=>l.replaceAll(":hover",":is(*)")).filter(l=>CSS.supports(`selector(${l})`)))}return t}};function Rp(e){try{return[...e.cssRules]}catch{return[]}}var vp=new Set(["button","link","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox",
"searchbox","spinbutton"]),kp=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),Op=new Set(["ul","ol","tbody","table",
"menu"]),Zl=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,Tp=32,Cp=10,Lp=new Set(["row","listitem"]),Mp=11,Np=new Set(["toolbar","menubar","tablist"]),
Pp=.4,Ap=new Set(["pointer","grab","move","zoom-in","zoom-out","col-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),ta="[onclick],[onmo\
usedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggable=true]",ea="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-\
bs-toggle]",na=`[role],[inert],[aria-sort],[aria-disabled],[contenteditable],[tabindex],${ta},${ea}`,$r=80,Wp="input:is([type=checkbox i],[type=radio i],[type=f\
ile i],[type=submit i],[type=color i]),button";function oa(e){return e.control&&e.control.reason!=="native"||e.marked||e.pointer||kp.has(e.name)||Ue.has(e.element)?
_p(e)?"native":Ip(e)?"editable":Gp(e)?null:$p(e)?"role":Hp(e)?"label":Dp(e)?"cross":e.control?.reason==="face"&&/\p{L}{2}/u.test(O(e.element)??"")||E(e.rect)<Cp&&
S(e.element,"[role=gridcell] + :empty:not([role])")?null:Bp(e)||Fp(e)?"cursor":Vp(e)?"listener":Hr(e)&&w(e.rect)<Mp?null:zp(e)?"listener":jp(e)?"toggle":Up(e)?"\
focusable":null:null}var ra=e=>Ap.has(e.cursor);function _p({name:e,element:t,parent:n}){return e==="a"?gt(t)!==null:e==="summary"?n?.name==="details":e==="vide\
o"||e==="audio"?p(t,"controls")!==null:e==="button"||ht(e)}function Ip({element:e,name:t,parent:n}){if(t!=="body"&&p(e,"contenteditable")===null)return!1;let o=t!==
"body"&&n?.element?.isContentEditable;return e.isContentEditable===!0&&!o}function Dp(e){let{name:t,element:n,control:o}=e;if(!o||o.reason==="cross"||un(e)||!/^(svg|span|i|div)$/.
test(t)||o.reason==="native"&&o.rendered.role!=="tab")return!1;let r=ot(n)?"":(O(n)??"").trim(),i=r?"":["class","aria-label","title","data-icon","data-testid"].
map(a=>p(n,a)).join(),s=()=>/\p{L}/u.test(O(n.parentElement?.lastElementChild??n)??"");if(!/^[×✕✖⨯]$/.test(r)&&!(o.text&&Zl.test(i)&&!s()))return!1;let l=O(
o.rendered.element)??"";return Math.max(E(e.rect),w(e.rect))<=Tp&&/\p{L}/u.test(l)&&!Zl.test(l)}var Fp=({marked:e,element:t,control:n})=>e&&!n&&p(t,"aria-sort")!==
null;function $p({role:e,element:t,control:n}){return e==="textbox"&&n?.rendered.role==="combobox"&&p(t,"aria-readonly")==="true"?!1:e==="gridcell"?p(t,"tabinde\
x")!==null:e!==null&&vp.has(e)}function Hp({name:e,element:t}){let n=e==="label"?t.control:null;return!!n&&S(n,Wp)}function un({name:e,inLabel:t,control:n}){let o=n?.
rendered.name==="button"||n?.reason==="editable"||n?.reason==="editor";return e==="html"||e==="body"||e==="iframe"||t||o}function Bp(e){let{parent:t,control:n}=e;
return!e.pointer||un(e)||n&&!n.weak?!1:e.style.cursor.endsWith("resize")&&!t?.style.cursor.endsWith("resize")?!0:!t?.pointer||n?.reason==="cursor"&&(Op.has(t.name)||
ia(t))}var Hr=({name:e,role:t})=>e==="li"||e==="tr"||Lp.has(t??"");function Gp({control:e,element:t,name:n,marked:o}){if(!o||e?.reason!=="listener"||e.placed||!Hr(
e.rendered))return!1;let r=pt(e.element)??_t(e.element);if(!r||p(t,"tabindex")!=="0"||!/\S/.test(O(t)??""))return!1;let i=[...R(r,CSS.escape(n))].find(s=>s.classList[0]===
t.classList[0]);return!!i&&p(i,"tabindex")!=="0"}function zp(e){let{parent:t,control:n}=e;if(!t||!n?.weak||n.reason==="toggle"||n.reason==="face"||e.level==="in\
line"||un(e)||!Hr(e)&&!ia(t))return!1;let o=[t,t.parent,t.parent?.parent].some(s=>s===n.rendered)&&!n.text,r=n.rendered!==t&&W(n.box)>Pp*innerWidth*innerHeight;
return(p(t.element,"tabindex")==="0"||o&&!r)&&t.element.childElementCount>1&&w(e.rect)<$r}var Fr=new WeakMap;function ia(e){if(e.control?.rendered!==e||e.name!==
"div")return!1;if(!Fr.has(e)){let t=[...e.element.children].map(n=>`${b(n)} ${n.classList[0]}`);Fr.set(e,t.length>=3&&t.every(n=>n===t[0]&&n.startsWith("div ")))}
return Fr.get(e)===!0}function Vp(e){return(Ue.has(e.element)||S(e.element,ta))&&!un(e)&&!Np.has(e.role??"")}function jp(e){return!e.control&&S(e.element,ea)&&!un(
e)&&w(e.rect)<$r}function Up(e){return e.control?.reason!=="listener"?!1:p(e.element,"tabindex")==="0"&&w(e.rect)<$r}function mn(e){if(S(e,":disabled,[aria-disa\
bled=true],[aria-disabled=true] *"))return!0;let t=v(e);return!!t&&b(t).includes("-")&&p(t,"aria-disabled")==="true"}var Xp="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button",Kp=9e5;function wo(e){let t=Yp(e),n=[...t.values()].
filter(c=>D(c.text)).sort((c,u)=>Math.round(c.box.top-u.box.top)||c.box.left-u.box.left),o=c=>/^\s*\d+\s*$/.test(c.text),r=n.filter(c=>!o(c)).map(c=>c.box.left),
i=c=>o(c)&&E(c.box)<80&&c.box.left<Math.min(...r)-2,s=n.filter(c=>!i(c)),l=s.length?Math.min(...s.map(c=>w(c.box))):0,a="";return s.forEach((c,u)=>{let m=s[u-1],
d=m?Math.max(0,Math.round((c.box.top-m.box.bottom)/l)+1):0;a+=`
`.repeat(Math.min(d,50))+c.text}),{text:Nt(a.replaceAll("\xA0"," ")),blocks:new Set(t.keys()),undrawn:qp(e,s,l)}}function Yp(e){let t=new Map,n=Document.prototype.
createTreeWalker.call(T(e),e,NodeFilter.SHOW_TEXT),o=y(e);for(;n.nextNode();){let r=n.currentNode.parentElement,i=r&&_(r,Xp);if(!r||i&&e.contains(i)||!it(r))continue;
for(;r!==e&&r.parentElement&&getComputedStyle(r).display.startsWith("inline");)r=r.parentElement;let s=q(y(r)),l=s.right<=o.left||s.left>=o.right;w(s)>=4&&!l&&(Z(
t,r,()=>({box:s,text:""})).text+=n.currentNode.data)}return t}function qp(e,t,n){let o=(t.at(-1)?.box.bottom??0)-(t[0]?.box.top??0);if(!n||o<y(e).height-4*n)return 0;
let r=[...R(e,"div")].map(s=>y(s).height),i=Math.max(0,...r.filter(s=>s<Kp));return i>Math.max(o,y(e).height)+4*n?Math.round((i-o)/n):0}var Jp=/::?(?:before|after)/g,Qp=4,Zp=400;function sa(e,t){let n=t?Zp:Document.prototype.getElementsByTagName.call(e,"*").length;try{let o=[...e.styleSheets,...e.
adoptedStyleSheets].map(i=>i.cssRules);if(o.reduce((i,s)=>i+s.length,0)>Qp*n)return null;let r=[];return o.every(i=>la(i,r,!1))?new Set(r.length?R(e,r.join()):[]):
null}catch{return null}}function la(e,t,n){for(let o=0,r=e.length;o<r;o++){let i=e[o],{styleMap:s,cssRules:l=i.styleSheet?.cssRules}=i;if((s?.has("content")??!0)&&
th(i.style?.content)){if(n)return!1;let a=i.selectorText?.replace(Jp,":is(*)");a!==i.selectorText&&t.push(a)}if(l?.length&&!la(l,t,n||"selectorText"in i||"start"in
i))return!1}return!0}function th(e){return!!e&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(e)}var aa=120,eh=40,ua=new WeakMap,xo=class{constructor(){this.likely=[];this.unlikely=[]}consider(t){let n=t.name.includes("-"),o=!t.lastChild&&!t.textCount;n||o&&
(!z(t.rect)||t.parent?.name==="body")?this.likely.push(t):this.unlikely.length<=aa&&(t.lastChild||ut(t.element))&&this.unlikely.push(t)}take(){let t=this.unlikely.
length>aa?[]:this.unlikely,o=[...this.likely.length>eh?this.likely.filter(ca):this.likely,...t.filter(ca)];for(let r of o)ua.set(r.element,ma(r));return o.map(({
element:r})=>r)}},ma=({rect:e})=>Math.round(E(e))*1e5+Math.round(w(e)),ca=e=>ua.get(e.element)!==ma(e);var da=/^[-−–+]?\p{Nd}/u,nh=/^[-−–]?(?![aeo])\p{Ll}$/u,oh=/^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;function fa(e,t){return Q(e,t)?e.bottom<
t.bottom-.2*w(t)?"^":e.bottom>t.bottom+.05*w(t)&&e.top>t.top+.2*w(t)?"_":"":""}var Eo=e=>typeof e=="string"?e:"";function pa(e,t){let[n,o]=[e[t-1],e[t]],r=fa(o.
first,n.last);if(!r)return null;let i=t+1;for(;i<e.length&&fa(e[i].first,n.last)===r;)i++;let s=e.slice(t,i),l=s.at(-1),a=s.every(({parts:k})=>k.length===1)?s.map(
({parts:k})=>Eo(k[0])).join(""):Eo(o.parts[0]),[c,u]=[Eo(n.parts.at(-1)),e[i]?.space?"":Eo(e[i]?.parts[0])],[m,d]=[/\p{Nd}$/u.test(c),/^\p{Nd}/u.test(u)],f=d&&!/\p{Sc}$/u.
test(a)?" ":"";if(m&&da.test(a)&&/^[/⁄]$/.test(u))return{mark:" ",after:f,last:l};let h=oh.test(a);return!(h||da.test(a)||nh.test(a))||!(r==="^"||m||d||h)||!/[\p{L}\p{Nd})]$/u.
test(c)?{mark:"",after:f,last:l}:h?(l.parts.push(")"),l.words&&(l.words.text+=")"),{mark:`${r}(`,after:f,last:l}):{mark:r,after:r==="^"&&/^[a-z]/i.test(u)?" ":f,
last:l}}var ha=.18,rh=1.1,ih=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,Ie=class{constructor(t){this.phrases=t;this.nodes=[];this.space="";this.verbatim=!1;this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(t){this.isOpen?
t.space=this.space:this.verbatim&&this.space&&t.parts.unshift(this.space),this.pieces.push(t),this.space="",this.verbatim=!1}append(t,n){let o=this.pieces.at(-1);
return!o||!Q(o.last,n)?!1:(o.parts.push(t),!0)}prepend(t){let n=this.nodes[0];for(;n&&n.kind!=="phrase";)n=n.children[0];let o=n??this.pieces[0];return o?.parts.
unshift(...t),!!o}close(){let{pieces:t}=this;if(this.space="",this.verbatim=!1,!!t.length)if(this.pieces=[],t.length===1||sh(t))this.addPhrase(t);else for(let n of lh(
t))this.addPhrase(n)}addPhrase(t){let n=mh(t);for(let{words:o}of t)o&&(o.phrase??=n);this.nodes.push(n),this.phrases.push(n)}};function sh(e){return e.some((t,n)=>{
let o=e[n-1];return t.first!==t.last&&!Q(t.first,t.last)?!0:!!o&&!(t.atom&&o.atom)&&!Q(o.last,t.first)})}function lh(e){let t=e.some(({parts:o})=>o.some(r=>typeof r==
"string"&&ih.test(r))),n=[];return e.forEach((o,r)=>{let i=e[r-1],s=i&&(!t||o.atom||i.atom),l=!i||!Q(i.last,o.first)||s&&ah(i,o);l&&i?.atom&&o.space.length>1&&o.
parts.unshift(o.space),l?n.push([o]):n.at(-1)?.push(o)}),n}function ah(e,t){let n=e.atom&&t.atom&&E(e.rendered.rect)===E(t.rendered.rect);return ga(e,t)>(n?ha:rh)}
function ga({last:e},{first:t}){return Math.max(t.left-e.right,e.left-t.right)/Math.min(w(t),w(e),24)}function ch(e,t){return t.space?t.space:Q(e.last,t.first)?
ga(e,t)>ha?" ":"":e.atom||t.atom?" ":""}function uh(e){return typeof e=="object"&&e.cell!==void 0}function mh(e){let t=e[0],n=t.parts,{box:o}=t,r=t.rendered.heading,
i=null;for(let m=1;m<e.length;m++){let d=e[m],f=e[m-1],h=ch(f,d);i?.last===f?(h||=i.after,i=null):!h&&!i&&(i=pa(e,m),h=i?.mark??""),n.push(h),d.words&&(d.words.
joint=h);let{cell:g}=d.rendered;(g!==f.rendered.cell||f.atom&&f.parts.some(uh))&&n.push({control:null,cell:g});for(let x of d.parts)n.push(x);o=lt(o,d.box),r&&=
d.rendered.heading}let{first:s,rendered:l,words:a}=t,{last:c}=e[e.length-1],u=s!==c&&!Q(s,c);return{kind:"phrase",words:a,parts:n,box:o,first:s,wrapped:u,rendered:l,
heading:r,holder:null,item:!1,hidden:!1}}var dh=3,ba=1500,Br=150;function pe(e){let{scrollHeight:t,clientHeight:n,scrollWidth:o,clientWidth:r,scrollTop:i,scrollLeft:s}=e,[l,a]=[t>1.8*n&&n>50,o>1.8*r&&r>
150],c=l||a?fh(e):[];if(c.length<dh)return[];let u=e===Mt(T(e)),{left:m,top:d}=u?{left:0,top:0}:y(e),f=[],h=(g,x,k,C,G)=>{let V=ph(g,x,x+k).filter(([rt,tt])=>tt-
rt>Math.max(Br,.75*C[1]));V.some(([rt])=>rt<C[0]-Br)&&f.push(G[0]),V.some(([,rt])=>rt>C[0]+C[1]+Br)&&f.push(G[1])};return l&&h(c.map(g=>[g.top,g.bottom]),d-i,t,
[d,n],["above","below"]),a&&s>=0&&h(c.map(g=>[g.left,g.right]),m-s,o,[m,r],["left","right"]),f}function fh(e){let t=Element.prototype.getElementsByTagName.call(
e,"*");if(t.length>6*ba)return[];let n=r=>/^(img|svg|canvas|video|iframe|input)$/.test(b(r))||U(r)||Re(r),o=[...t].filter(n);return o.length>ba?[]:o.map(r=>q(y(
r))).filter(r=>!z(r))}function ph(e,t,n){let o=[],r=t;for(let[i=0,s=0]of[...e.sort((l,a)=>(l[0]??0)-(a[0]??0)),[n,n]])i>r&&o.push([r,i]),r=Math.max(r,s);return o}var hh=48,gh=8,bh=new Set(["li","ul","ol","dd","blockquote","article","tr"]),yh=new Set(["listitem","treeitem","group","article","comment"]),wh=new Set(["main",
"nav","navigation","aside","complementary"]),xh=new Set(["table","grid","treegrid"]);function So(e,t,n){let o=0;for(let i of n)i.kind!=="phrase"&&(o=Math.max(o,
i.depth));let r=o>=hh;return{kind:t,children:r?n.flatMap(i=>i.kind==="phrase"?[i]:i.children):n,rendered:e,box:null,holder:e,item:ya(e),landmark:wa(e),depth:r?o:
o+1}}function ya(e){return bh.has(e.name)||e.role!==null&&yh.has(e.role)}function wa(e){return wh.has(e.role??e.name)}function Eh(e){return e.scrolls?"area":e.display===
"table-row"||e.role==="row"?"row":e.display==="table"||e.display==="inline-table"||e.role!==null&&xh.has(e.role)?"table":"block"}function xa(e,t){let{nodes:n}=e.
flow,o=t?"area":Eh(e);if(!n.length||o==="block"&&(e.display.endsWith("-group")||e.role==="rowgroup"))return n;if(o!=="block"||n.length>1)return[So(e,o,n)];let r=n[0];
return r.holder&&Sh(r.holder,e)||(r.holder=e),r.item||=ya(e),r.kind!=="phrase"&&(r.landmark||=wa(e)),n}function Sh(e,t){return e.outOfFlow&&E(e.rect)>E(t.rect)+
1}function Ea(e){let t=e.length===1?e[0]:void 0;if(t?.kind==="phrase")return t.wrapped||!(w(t.box)>0)?null:[t];let n=[],o=i=>i.kind!=="phrase"?i.kind==="block"&&
i.children.every(o):(n.push(i),!i.wrapped&&n.length<=gh&&Q(n[0].box,i.box));if(!e.every(o))return null;let r=n.length>1&&n[0]?.rendered.style.direction==="rtl"?
-1:1;return n.sort((i,s)=>r*(i.box.left-s.box.left))}function Sa(e){let{parent:t,style:n}=e;if(!t||e.position!=="sticky"||n.top==="auto")return null;let{rect:o}=e,
r=t.lastChild?.rect,s=r&&r.left<o.right&&o.left<r.right?r.bottom:t.rect.top-t.element.scrollTop*+!!t.scrolls;return o.top-s>w(o)/2+24?{...o,top:s,bottom:s+w(o)}:
null}var Ro=class{constructor(t,n,o){this.phrases=t;this.layers=n;this.viewportOnly=o;this.lazy=!1}open(t){let n=t.flow;(t.level!=="inline"||Ci(t)||!t.parent)&&(t.flow=
new Ie(this.phrases)),t.level==="block"&&n.isOpen&&!t.outOfFlow&&t.style.float==="none"&&n.close()}close(t,n){if(t.flow.close(),!t.flow.nodes.length)return;let o=t.
level!=="block"||vh(t)?Ea(t.flow.nodes):null;if(o&&!t.scrolls){for(let c of o){let{words:u,parts:m,box:d,first:f}=c;n.add({words:u,parts:m,box:d,first:f,last:f,
rendered:c.rendered,atom:!0,space:""})}return}let r=this.viewportOnly?null:Sa(t),i=Mi(t),s=Rh(t),l=xa(t,r!==null||i||s.length>0);this.lazy||=i;let a=l[0];if(r&&
(a.box=r),s.length&&a.kind==="area"&&(a.undrawn=s),t.scrolls&&this.viewportOnly&&a.kind==="area"&&(a.unread=Pi(t.element)),t.parent&&Ni(t)&&l.length===1)this.layers.
push([t,a]);else{t.level!=="block"&&n.close();for(let c of l)n.nodes.push(c)}}};function Rh(e){return e.parent&&e.contentClip&&e.contentClip!==e.parent.contentClip&&
!e.control?.lines&&e.name!=="body"?pe(e.element):[]}function vh(e){let t=e.flow.nodes[0],n=e.flow.nodes.length===1&&t?.kind==="phrase"&&t.parts.length===1&&t.parts[0];
return typeof n=="string"&&/^\p{Lu}$/u.test(n)&&e.name==="span"&&e.style.float!=="none"}var vo=class{constructor(t,n,o,r,i,s,l){this.element=t;this.name=n;this.style=o;this.display=r;this.knownRect=i;this.order=l;this.role=null;this.contentVisibility=
"";this.textCount=0;this.lastChild=null;this.contentClip=null;this.container=void 0;this.scrolls=!1;this.ink=null;this.background="";this.struck=null;this.whiteSpace=
"";this.textTransform="";this.stacking=null;this.parent=s,this.position=o.position,this.outOfFlow=this.position==="absolute"||this.position==="fixed",this.level=
kh(r),this.pinned=this.position==="fixed"||this.position==="sticky"?this:s?.pinned??null,this.inScope=s?.inScope??!1,this.opacity=s?.opacity??1}get rect(){return this.
knownRect??=q(y(this.element)),this.knownRect}within(t){let n=this;for(;n&&n.order>t.order;)n=n.parent;return n===t}};function kh(e){return e==="block"||e==="fl\
ex"||e==="list-item"?"block":e==="inline"||e==="contents"||e.startsWith("ruby")?"inline":e.includes("inline")||e==="math"?"atom":"block"}var Oh=64,De=class extends vo{constructor(){super(...arguments);this.control=null;this.cell=null;this.grid=null;this.pointer=!1;this.marked=!1;this.heading=!1;this.
inert=!1;this.inLabel=!1;this.ariaDisabled=!1;this.shadowRoot=null;this.inShadow=!1;this.generates=!1;this.childrenGoUnmeasured=!1;this.hasWords=!1;this.children=
Th;this.nextChild=0}inheritFrom(n){this.control=n.control,this.cell=n.cell,this.grid=n.grid,this.flow=n.flow,this.heading=n.heading,this.inert=n.inert,this.inLabel=
n.inLabel,this.ariaDisabled=n.ariaDisabled,this.inShadow=n.inShadow}listChildren(){let n=Ee(this.element,this.name,this.shadowRoot);n.length&&this.level!=="inli\
ne"&&(this.contentVisibility=this.style.contentVisibility),this.contentVisibility!=="hidden"&&(this.children=n)}get isListItem(){return this.display==="list-ite\
m"||this.name==="li"}get isPlainIcon(){let{name:n,element:o,control:r}=this;return n!=="svg"||Math.max(E(this.rect),w(this.rect))>Oh?!1:!!r&&!r.weak&&!Y(o,"text\
,a,foreignObject")}},Th=[];var Ch=60,Lh=.03,Mh=/^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u,ko=/^[=≠≈<>≤≥]$/,Gr=({name:e,element:t})=>e==="math"&&!Y(t,"a,input,button,select");function zr(e,t,n=0){
let o=[],r=[];for(let i=ut(e.element);i&&n<Ch;i=dt(i))if(M(i)===mt&&/\S/.test(i.data))o.push(""),r.push(t(i,e));else if(M(i)===I){let[s,l]=[b(i),getComputedStyle(
i)],a=new De(i,s,l,l.display,null,e,e.order);a.opacity*=Yn(l),o.push(s),r.push(l.display==="none"||a.opacity<Lh?"":zr(a,t,n+1))}return r.some(Boolean)?Nh(e,r,o):
""}var he=e=>Mh.test(e)?e:`(${e})`,dn=(e,t="")=>!t||/^[′″‴°]$/.test(t)?t:e+(/^[-−+][\p{Nd}.]+$/u.test(t)?t:he(t));function Nh({name:e,element:t},n,o){let[
r="",i="",s=""]=n,l=o[0]==="mi"||o[0]==="mo"||!r?r:he(r);switch(e){case"mfrac":return Number.parseFloat(p(t,"linethickness")??"")===0?`${r}; ${i}`:`${he(r)}/${he(
i)}`;case"msqrt":return`\u221A${he(Ra(n,o))}`;case"mroot":return`${he(r)}^(1/${he(i)})`;case"msup":case"mover":return l+dn("^",i);case"msub":case"munder":return l+
dn("_",i);case"msubsup":case"munderover":return l+dn("_",i)+dn("^",s);case"mmultiscripts":{let a=o.includes("mprescripts")?o.indexOf("mprescripts"):n.length,c=u=>u.
map((m,d)=>dn(d%2?"^":"_",m)).join("");return`${c(n.slice(a+1))} ${l}${c(n.slice(1,a))}`.trim()}case"mtable":return n.join("; ");case"mtr":return n.filter(Boolean).
reduce((a,c)=>a+(ko.test(c[0])?" ":", ")+c);default:return Ra(n,o)}}function Ra(e,t){let[n,o]=["",!1];return e.forEach((r,i)=>{if(!r)return;let s=t[i]==="mtext"||
/^\p{L}{2,}/u.test(r)||ko.test(r),l=t[i]==="mfrac"&&(/[/÷]$/.test(n)||/^[\p{L}\p{N}(√]/u.test(e[i+1]??"")),c=/[\p{L}\p{N})]$/u.test(n)&&/^[\p{L}\p{N}(√]/u.
test(r)&&(o||s||/^\p{N}/u.test(r)),u=n&&(c||ko.test(r)||ko.test(n.at(-1)));n+=(u?" ":"")+(l?`(${r})`:r),o=s||/[_^√/]/.test(r)}),n}var Ph=3;function va(e,t,n,o){let r=n.bottom+300,i=[],s=(l,a,c)=>{let u=b(l.element);if(ke.has(u)||c&&u==="svg")return;let m=Ye(u)?U(l.element):null,d=Ee(l.element,
u,m).filter(f=>M(f)===I);if(!(!d.length||(a??getComputedStyle(l.element)).display==="none"))for(let f of d)i.push({element:f,parent:l,depth:c})};s({element:e,parent:null,
depth:0},null,t.top>r?1:0);for(let l=i.pop();l;l=i.pop()){let{element:a,depth:c}=l,u=c?getComputedStyle(a):null;if(u&&!Ah(u,c)){s(l,u,c+1);continue}let m=q(y(a));
for(let f=J(m,n)?l:null;f&&!o.has(f.element);f=f.parent)o.add(f.element);let d=m.right===0&&m.bottom===0;s(l,u,m.top>r||c&&d?c+1:0)}}function Ah(e,t){let{position:n}=e;
return t<=Ph?n!=="static"||e.transform!=="none":n!=="static"&&n!=="relative"}var Oo=class{constructor(t,n,o){this.window=o;this.ancestors=new Set;this.reachingIn=new Set;let r=n.scope?.[0];this.root=r?rs(t,r):St(t);for(let i=this.root;i;i=
v(i))this.ancestors.add(i)}startsAt(t){return t===this.root}showsWhole(t){return!z(t)&&w(t)<w(this.window)/2&&at(this.window,t)}admits(t,n,o){return o.inScope?!n||
J(n,this.window)||this.reachingIn.has(t)?!0:this.reachingIn.has(o.element)&&!J(o.rect,this.window)&&!z(n)?!1:n.right===0&&n.bottom===0&&z(n)&&!wt(t)?!0:(va(t,n,
this.window,this.reachingIn),this.reachingIn.has(t)):this.ancestors.has(t)||o.parent===null||o.name==="body"}};var To=class{constructor(){this.waiting=[]}add(t,n,o){let r=Co(n);for(let i=n;i;i=i===r?null:i.parent)if(!this.waiting.length&&i.flow.append(t,o))return;this.waiting.
push({marker:t,rendered:n,line:o,holder:r})}take(){return this.waiting.length?this.waiting.splice(0).map(({marker:t})=>t):[]}leave(t){if(!(!this.waiting.length||
!this.waiting.some(({holder:n})=>n===t)))for(let{marker:n,rendered:o,line:r}of this.waiting.splice(0))t.flow.add({parts:[n],first:r,last:r,box:r,rendered:o,atom:!0,
space:""})}};function Co(e){let{cell:t,rect:n}=e,o=i=>!t&&E(i.rect)>2*E(n)+16,r=e;for(;r.parent&&r.element!==t?.element&&!o(r);)r=r.parent;return r}var jr={least:6,most:40},Wh=20,Lo={least:2.8,most:9},_h=4,Ih=40,Dh=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,Mo=class{constructor(t,n){this.clipping=t;this.viewportOnly=
n;this.places=new To;this.all=[];this.mixedLists=new Map;this.run=null}leave(t){t.name==="td"?this.considerEmptyCell(t):Fh(t)&&this.consider(t),this.places.leave(
t)}consider(t){let{rect:n,control:o}=t,[r,i]=[E(n),w(n)];if(Math.min(r,i)<jr.least||i>jr.most||r>Lo.most*i||o?.rendered===t||t.style.visibility!=="visible"||$h(
t))return;let s=N(n,this.clipOf(t));if(z(s)||o&&!/[\p{L}\p{N}]/u.test(O(o.element)??""))return;let l=this.joinRun(t),a=Hh(t,l);a&&(l.hasRating||=a==="rating",this.
places.add({control:null,sign:this.all.push({rendered:t,run:l,kind:a})-1},t,s))}bulletOf(t){let n=p(t.element,"class"),o=s=>p(s,"class")!==n,r=t.parent?.element;
return!!r&&Z(this.mixedLists,r,()=>[...r.children].some(o))&&Vr(t,"::before")?[this.generated(t)]:[]}considerEmptyCell(t){if(t.children.length||t.hasWords||!t.inScope||
!p(t.element,"class"))return;let n=N(t.rect,this.clipOf(t));z(n)||!(Vr(t,"::before")||Vr(t,"::after"))||this.places.add(this.generated(t),t,n)}generated(t){let n={
members:[t],box:t.rect,hasRating:!1};return{control:null,sign:this.all.push({rendered:t,run:n,kind:"generated"})-1}}clipOf(t){let n=this.clipping.ofContent(t);return this.
viewportOnly?n.shown:n.reach}joinRun(t){let{rect:n,cell:o}=t,{run:r}=this,i=r?Math.max(n.left-r.box.right,r.box.left-n.right):0;return r&&r.members[0]?.cell===o&&
Q(r.box,n)&&i<=w(n)?(r.members.push(t),r.box=lt(r.box,n),r):(this.run={members:[t],box:n,hasRating:!1},this.run)}wire(t){let n=Gh(this.all.flatMap(({kind:r,rendered:i})=>r===
"icon"?i:[])),o=new Map;return this.all.map(({rendered:r,run:i,kind:s})=>{if(s==="rating")return this.rating(i,t);if(s==="generated")return Vh(r,t);let l=n.has(
r)?zh(r,t,o):jh(r),a={size:Math.round(w(r.rect)),inCell:!!r.cell,alone:Oa(r)};return l&&{...l,...a,name:Xh(r),run:i.members[0]?.order??0}})}rating({members:t,box:n},o){
let r=t.length===1&&t[0]?.textCount,i=new Set(t.map(({rect:a})=>Math.round(a.left/4))).size;if(r||i>qt||E(n)>Lo.most*w(n))return null;let s=t.flatMap(a=>bl($t(a.
element,a.parent?.opacity),this.clipping.ofContent(a).reach)),l=Ll(s,o);return l?{fifths:l,plain:Ml(s),run:t[0]?.order??0}:null}};function Fh({name:e,children:t,
element:n,style:o,inScope:r,hasWords:i}){if(!r||e!=="svg"&&t.length>1||!Dh.test(e))return!1;let[s]=t;if(e==="svg"||!s)return!i||e!=="img"&&e!=="svg"&&!p(n,"role");
if(M(s)!==mt)return!1;let{data:l}=s;return i?ao.test(l):!l.trim()&&(l===" "||o.display!=="inline")||ao.test(l)||Yt(l,o)}function $h(e){let t=e.parent;for(let n=0;t&&
n<3;n++,t=t.parent)if(t.role==="img"&&t.hasWords)return!0;return!1}function Hh(e,t){let{rect:n,control:o,cell:r,name:i}=e;return t.hasRating?null:E(n)>Lo.least*
w(n)||t.members.length===qt?E(t.box)>Lo.least*w(t.box)&&(t.members.length>1||i!=="div")?"rating":null:e.hasWords||E(n)>jr.most?null:(!o||!!r&&r.element!==o.element&&
o.element.contains(r.element))&&(r||!Co(e).hasWords)?"icon":ka(e)?"dot":null}function ka(e){let{rect:t,name:n,style:o}=e;return Math.abs(E(t)-w(t))<1&&E(t)<=Wh?
(n==="svg"?!!Y(e.element,":scope > circle:only-child"):$(o.borderRadius)>=2)&&!Bh(e):!1}function Bh({parent:e,rect:t}){return!!e&&E(e.rect)<3*E(t)&&$(e.style.borderRadius)>
0}var Oa=e=>!Co(e).hasWords;function Gh(e){let t=new Map;for(let s of e){let{left:l,right:a}=s.rect;s.cell||Z(t,`${Math.round((l+a)/8)} ${Math.round(w(s.rect)/8)}`,
()=>[]).push(s)}let n=({element:s,parent:l})=>s.outerHTML+l?.element.className,o=[...t.values()].filter(s=>s.length>1),r=o.map(s=>new Set(s.map(n))).filter(({size:s})=>s>
1&&s<=_h),i=s=>Oa(s)||r.some(l=>l.has(n(s)));return new Set([...e.filter(s=>s.cell),...o.flat().filter(i)])}function zh(e,t,n){let o=()=>{let r=$t(e.element);return{
...ln(r,t),hint:r.length?Nn(e.element)||an(r):""}};return e.name==="svg"?Z(n,Uh(e),o):o()}function Vh(e,t){let{element:n,name:o,cell:r,order:i}=e,s=o==="td",l=gl(
n,s?["::before","::after"]:["::before"]);return{...s||!uo(l)?ln(l,t):{},hint:an(l),size:0,inCell:!!r,alone:s,run:i}}function Vr(e,t){return!getComputedStyle(e.element,
t).content.startsWith("no")&&!io(e,t)}function jh(e){let t=ka(e)?uo($t(e.element)):void 0;return t?{colour:t}:null}function Uh({element:e,style:t,parent:n}){return[
e.outerHTML,t.color,t.fill,t.stroke,t.transform,n?.style.transform].join()}function Xh({element:e,name:t}){let n=t==="svg"?Y(e,"title"):null,o=D(p(e,"aria-label")??
p(e,"title")??n?.textContent);return o&&o.length<=Ih?o:void 0}var Kh=new Set(["table","grid","treegrid"]),Yh=new Set(["cell","gridcell","columnheader","rowheader"]),qh=65534,No=class{constructor(t,n,o){this.element=t;this.
table=n;this.outer=o;this.text="";this.links=[]}write(t){this.table.hasOwnText||=/\S/.test(t)&&!t.startsWith(Ce);for(let n=this;n;n=n.outer)n.text+=t}link(t){for(let n=this;n&&
t;n=n.outer)n.links.push(t)}},Po=class{constructor(){this.found=[]}enter(t){let{name:n,role:o,grid:r}=t;if(o?Kh.has(o):n==="table")t.grid=this.openTable();else if(r){
if(r.row){if(!t.parent?.inScope||!Ca(n,o))return;t.cell=new No(t.element,r.table,t.cell),t.grid=null,r.row.push(t.cell)}else if(Ta(n,o)){let i=[];r.section.rows.
push(i),t.grid={...r,row:i}}else if(o==="rowgroup"||n==="tbody"||n==="thead"||n==="tfoot"){let i={rows:[],rank:n==="thead"?-1:n==="tfoot"?1:0};r.table.sections.
push(i),t.grid={...r,section:i}}}else return}skip(t,n,{grid:o}){if(!o||!wt(t))return;let r=se(t);o.row&&Ca(n,r)?o.row.push(new No(t,o.table,null)):!o.row&&Ta(n,
r)&&o.section.rows.push([])}addFrame(t){this.found.push(t)}wire(){return this.found.flatMap(t=>typeof t=="number"?t:t.hasOwnText?Jh(t):[])}openTable(){let t={rows:[],
rank:0},n={sections:[t],hasOwnText:!1};return this.found.push(n),{table:n,section:t,row:null}}};function Ta(e,t){return e==="tr"||t==="row"}function Ca(e,t){return e===
"td"||e==="th"||t!==null&&Yh.has(t)}function Jh({sections:e}){let t={rows:[],spans:[],links:[]};for(let{rows:n}of e.sort((o,r)=>o.rank-r.rank))n.forEach((o,r)=>{
let i=n.length-r;o.forEach(({element:s,links:l},a)=>{for(let m of l)t.links.push([t.rows.length,a,m]);let c=La(s,"colspan")||1,u=Math.min(La(s,"rowspan")||i,i);
(c>1||u>1)&&t.spans.push([t.rows.length,a,c,u])}),t.rows.push(o.map(s=>A(s.text)))});return t}function La(e,t){let n=p(e,t)??p(e,t==="colspan"?"aria-colspan":"a\
ria-rowspan"),o=n===null?1:Number.parseInt(n,10);return o>=0?Math.min(o,qh):1}var Qh=300,Zh=64,Ma=18,Ur={widthPx:160,heightPx:40,characters:40},Ao=class{constructor(t,n,o,r,i,s){this.clipping=n;this.options=o;this.controls=r;this.signs=i;
this.entered=s;this.labelled=new Set;this.afterPlainText=!1;this.written=[];this.listNumbers=new ro;this.linesTagged=new Map;this.characters=0;this.marker=[];this.
taggedText=null;this.meter=new oo(t),this.backdrops=new Kn}clipOf(t){let n=this.clipping.ofContent(t);return this.options.viewportOnly?n.shown:n.reach}text(t,n){
let{data:o}=t,r=!/\S/.test(o),{flow:i}=n;if(this.characters+=o.length,Or(this.characters),!(r&&!i.isOpen&&(o.length<2||o.includes(`
`))&&!tg(n)))if(/[\n\t]| {2}/.test(o)&&eg(n))this.preformatted(t,n);else if(r)i.space||=o?" ":"";else{let s=this.meter.run(t,o,0,this.clipOf(n),n);s?this.words(
s,Vo(xe(s.text)),t,n):/^\s|\s$/.test(o)&&(i.space||=" ")}}preformatted(t,n){let{flow:o}=n,r=t.data.split(`
`),i=n.whiteSpace!=="preserve-breaks";this.meter.preformatted(t,r,this.clipOf(n),n).forEach((s,l)=>{l&&o.close();let a=s?.text??r[l],c=i?a.replace(/\t/g,"    ").
replace(/\s/g," "):xe(a);o.verbatim=i,s?this.words(s,Vo(c),t,n):c.trim()||(o.space+=c)})}words(t,{lead:n,body:o,trail:r},i,s){let{flow:l}=s;s.textCount++,l.space=
l.verbatim?l.space+n:l.space||n,!(!o||!this.shows(s,t.first)||Yt(o,s.style))&&(s.textTransform||=s.style.textTransform,this.write(sn(o,s.textTransform,l.atWordStart),
t,s,i),l.space=r)}shows(t,n){return t.ink??=zs(t),t.ink==="camouflaged"&&(t.ink=this.backdrops.liesBehind(t,n)?"visible":"invisible"),t.ink==="visible"}write(t,{
first:n,last:o,box:r},i,s){let{control:l,flow:a}=i,c=[...this.marker,...this.signs.take()];this.marker=[],i.hasWords=!0;let u=s&&this.isWanted(t,s,l)?this.textTag(
t,r,i,s):null;u&&c.push(u.place()),l?(l.placed||c.push(l.place()),l.text.length<Qh&&(l.text+=l.text&&a.atWordStart?` ${t}`:t),l.content=l.content?lt(l.content,r):
r):this.options.tagText&&s&&!(this.taggedText&&a.isOpen)?(this.taggedText=this.textTag(t,r,i,s),c.push(this.taggedText.place())):this.taggedText&&(this.taggedText.
text+=a.atWordStart?` ${t}`:t,this.taggedText.box=lt(this.taggedText.box,r)),l&&(this.taggedText=null),this.afterPlainText=!l,i.inLabel&&this.noteLabel(i);let m=dl(
i,t);m?c.push(-1,t,-1):c.push(t);let d=this.options.structure?this.kept(t,i,r,m,u??this.taggedText):void 0;a.add({words:d,parts:c,first:n,last:o,box:r,rendered:i,
atom:!1,space:""})}kept(t,n,o,r,i){let s={text:t,rendered:n,box:o,isStruck:r,elementsBefore:this.entered.length,tag:i,joint:null,phrase:null};return this.written.
push(s),s}isWanted(t,n,o){if(!this.options.tagWords.length||this.options.tagText&&!o)return!1;let r=o?.weak||/^(row|gridcell)$/.test(o?.rendered.role??"");if(o&&
(!o.placed||!r))return!1;let i=t.toLowerCase(),s=()=>A(O(n.parentElement?.parentElement??n)).toLowerCase(),l=a=>i.split(" ").some((c,u,m)=>a.startsWith(m.slice(
u).join(" ")))&&s().includes(a);return this.options.tagWords.some(a=>Ke(a,i)>=0||l(a))}textTag(t,n,o,r){let i=ft(r),s=new Ct(i.host?.nodeType===1?i.host:i,o,"te\
xt",null);s.text=t,s.node=r,s.box=n,s.textNodeIndex=1;for(let a=r.previousSibling;a;a=a.previousSibling)a.nodeType===3&&s.textNodeIndex++;let l=this.linesTagged.
get(r)??0;return this.linesTagged.set(r,l+1),s.stretch=s.textNodeIndex+l/(l+1),this.controls.push(s),s}noteLabel(t){let n=t;for(;n&&n.name!=="label";)n=n.parent;
let o=n?.element?.control;o&&this.labelled.add(o)}generated(t,n){let o=io(t,n),r=o&&N(t.rect,this.clipOf(t));if(!o||!r||z(r))return;let{flow:i}=t;(o.apart||/^\s/.
test(o.text))&&(i.space||=" ");let s=n==="::after"?i.lastLine??Xr(r):Xr(r);this.write(A(o.text),{first:s,last:s,box:s},t,null),(o.apart||/\s$/.test(o.text))&&(i.
space=" ")}startListItem(t,n){let o=this.listNumbers.markerOf(t);this.marker=o?[`${o} `]:n}endListItem(){this.marker=[]}caption(t,n){let o=N(n.rect,this.clipOf(
n));!t||z(o)||!this.shows(n,o)||(n.flow.space||=" ",this.write(sn(t,n.style.textTransform,!0),{first:o,last:o,box:o},n,null))}picture(t){let{element:n,rect:o}=t,
r=E(o)<=Ur.widthPx&&w(o)<=Ur.heightPx;if(t.control||!r||Math.min(E(o),w(o))<8)return;let i=D(p(n,"aria-label")??p(n,"alt")),s=N(o,this.clipOf(t));!i||i.length>Ur.
characters||z(s)||t.style.visibility!=="visible"||(t.flow.space||=" ",this.write(/[\p{L}\p{N}]/u.test(i)?`(${i})`:i,{first:s,last:s,box:s},t,null),t.flow.space=
" ")}formula(t){let n=null,o=null,r=zr(t,(i,s)=>{this.characters+=i.length,Or(this.characters);let l=this.meter.run(i,i.data,0,this.clipOf(s),s);return!l||!this.
shows(s,l.first)?"":(n=n?lt(n,l.box):l.box,o??=i,D(l.text))});n&&r&&this.write(r,{first:n,last:n,box:n},t,o)}gauge(t){let n=N(t.rect,this.clipOf(t)),o=_i(t.element),
r=t.role!==null&&/\d/.test(O(t.element)??"");!o||r||z(n)||t.style.visibility!=="visible"||(t.flow.space||=" ",this.write(`(${o})`,{first:n,last:n,box:n},t,null))}aside(t,n){
let o=n.flow.lastLine;o&&this.write(t,{first:o,last:o,box:o},n,null)}atom(t,n,o){let r=w(o)>Zh?Xr(o):o,i=n.outOfFlow?r:o,s={parts:[t.place()],first:r,last:r,box:i,
rendered:n,atom:!0,space:""};t.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=!1,(!(t.inner.length>0&&n.flow!==n.parent?.flow)||!n.flow.
prepend(s.parts))&&n.flow.add(s)}};function Xr(e){return w(e)>2*Ma?{...e,bottom:e.top+Ma}:e}var tg=e=>e.name==="pre"||e.name==="code";function eg(e){return e.whiteSpace||=
e.style.whiteSpaceCollapse,e.whiteSpace!=="collapse"}var ng=.03,og=3,Fe=class{constructor(t,n){this.document=t;this.options=n;this.controls=[];this.phrases=[];this.allRendered=[];this.positioned=[];this.frames=[];
this.regions=[];this.layers=[];this.suspects=new xo;this.tables=new Po;this.top=new Ie(this.phrases);this.faces=new Map;let[o,r,i,s]=n.window??[],l=n.window&&{left:o,
top:r,right:i,bottom:s};this.clipping=new Jn(t,l,n),this.generating=sa(t,n.viewportOnly),this.onHover=n.onHover?new yo(t):null,this.findFaces(t),this.scope=new Oo(
t,n,l??this.clipping.viewport),this.flows=new Ro(this.phrases,this.layers,n.viewportOnly),this.signs=new Mo(this.clipping,n.viewportOnly),this.writer=new Ao(t,this.
clipping,n,this.controls,this.signs.places,this.allRendered)}run(){let t=this.enter(St(this.document),null);for(;t;){if(t.nextChild===t.children.length){this.leave(
t),t=t.parent;continue}let n=t.children[t.nextChild++],o=M(n);o===I?t=this.enter(n,t)??t:t.inScope&&(o===mt||o===gi)&&this.writer.text(n,t)}return this.top.close(),
this.top.nodes[0]??null}enter(t,n){let o=b(t);if(ki.has(o)||xi(t))return null;let r=getComputedStyle(t);if(o==="br")return r.display!=="none"&&n?.flow.close(),null;
let i=r.display;if(i==="none"||i==="")return this.noteHidden(t,n);if(n?.control?.lines?.blocks.has(t))return null;let l=this.options.viewportOnly&&!n?.childrenGoUnmeasured?
q(y(t)):null;if(n&&!this.scope.admits(t,l,n))return this.skip(t,o,n);let a=new De(t,o,r,i,l,n,this.allRendered.length);n?a.inheritFrom(n):a.flow=this.top,this.allRendered.
push(a),(a.position!=="static"||Tn(a))&&this.positioned.push(a),a.opacity*=Yn(r);let c=a.opacity<ng,u=c&&!ht(o);return u||Qs(a)||Vs(a)?(u&&this.noteHidden(t,n),
this.skip(t,o,n)):(this.onHover&&r.visibility==="hidden"&&n?.style.visibility==="visible"&&this.noteHidden(t,n),this.classify(a),this.tables.enter(a),this.flows.
open(a),a.inScope&&(this.openControl(a,c),this.writeOwnContent(a)),!ke.has(o)&&!a.isPlainIcon&&!Gr(a)&&a.listChildren(),this.options.viewportOnly&&a.children.length&&
(a.childrenGoUnmeasured=this.holdsOnlyWhatShows(a,l)),a)}findFaces(t){for(let n of R(t,sr)){let o=Kt(n);o&&!this.faces.has(o.box)&&this.faces.set(o.box,o).set(n,
o)}}noteHidden(t,n){let o=n?.inScope?this.onHover?.buttonsOf(t,n):void 0,r=n&&o?.length?this.visiblePart(n,n.rect):null;for(let i of n&&r?o??[]:[]){let s=new Ct(
i,n,"hover",n?.control??null);s.usable=!n?.inert&&!mn(i),this.controls.push(s);let l=n?.flow.lastLine??r;this.writer.atom(s,n,{...l,left:l.right-1})}return null}holdsOnlyWhatShows(t,n){
return(n?this.scope.showsWhole(n):!t.outOfFlow)&&t.inScope&&this.clipping.ofContent(t)===this.clipping.ofBox(t)}skip(t,n,o){return o?.grid&&this.tables.skip(t,n,
o),null}mayGenerateWords({name:t,element:n,inShadow:o}){return ke.has(t)||On.has(t)?!1:!this.generating||o||this.generating.has(n)}classify(t){let{element:n,name:o}=t;
t.inScope||=this.scope.startsAt(n);let r=S(n,na);t.marked=r,t.role=r?se(n):null,t.ariaDisabled||=r&&p(n,"aria-disabled")==="true",t.pointer=!(t.control&&!t.control.
weak)&&ra(t.style),t.shadowRoot=Ye(o)?U(n):null,t.inShadow||=t.shadowRoot!==null,t.shadowRoot&&this.findFaces(t.shadowRoot),t.generates=t.inScope&&this.mayGenerateWords(
t),t.heading||=t.role==="heading"||o.length===2&&/h[1-6]/.test(o),t.inert=r&&p(n,"inert")!==null||t.inert&&o!=="dialog",t.inLabel||=o==="label"&&n.control!==null}openControl(t,n){
let o=this.faces.size?this.faces.get(t.element):void 0;if(o&&o.field===t.control?.element)return;let r=o?.box===t.element,i=r?o.kind==="editor"?"editor":"face":
oa(t);if(!i)return;let s=new Ct(r?o.field:t.element,t,i,t.control);if(s.weak&&!r&&!this.options.weakControls)return;i==="editor"&&(s.lines=wo(t.element)),i==="l\
abel"&&(s.subject=t.element.control),s.transparent=n,s.disabled=(t.ariaDisabled||t.name!=="a")&&mn(s.subject),s.usable=!s.disabled&&!t.inert,t.control=s,this.controls.
push(s);let l=r?this.visiblePart(t,t.rect):null;l&&this.writer.atom(s,t,o?.kind==="combobox"?{...l,right:l.left+1}:l)}writeOwnContent(t){let{name:n,element:o}=t;
t.isListItem&&this.writer.startListItem(t,this.signs.bulletOf(t)),t.control&&(n==="img"||n==="svg"||n==="canvas")&&t.control.addPicture(t.rect),rl(t,this.options.
pixels)&&this.openRegion(t),n==="input"?this.writer.caption(Li(o),t):n==="img"?this.writeImage(t):n==="iframe"||n==="frame"?this.openFrame(t):Oi.has(t.role??n)?
this.writer.gauge(t):Gr(t)?this.writer.formula(t):n==="rt"?this.writer.aside("(",t):t.role==="img"?this.writer.picture(t):t.generates&&this.writer.generated(t,"\
::before")}writeImage(t){this.writer.picture(t);for(let[n,o]of yr(t.element,t.rect)){let r=new Ct(n,t,"area",null);r.box=o,r.usable=!t.inert,this.visiblePart(t,
o)&&(this.controls.push(r),this.writer.atom(r,t,o),t.flow.close())}}openFrame(t){this.visiblePart(t,t.rect)&&(t.flow.nodes.push({...So(t,"area",[]),frame:this.frames.
length}),this.tables.addFrame(this.frames.length),this.frames.push(t))}openRegion(t){this.visiblePart(t,t.rect)&&(t.flow.nodes.push({...So(t,"area",[]),region:this.
regions.length}),this.regions.push(t))}visiblePart(t,n){let o=this.clipping.ofBox(t),r=N(n,this.options.viewportOnly?o.shown:o.reach);return Math.min(E(r),w(r))>=
og&&t.style.visibility==="visible"?r:null}leave(t){let{parent:n,control:o}=t;t.generates&&this.writer.generated(t,"::after"),t.isListItem&&this.writer.endListItem(),
t.name==="rt"&&t.inScope&&this.writer.aside(")",t),this.signs.leave(t),n&&(n.hasWords||=t.hasWords),o?.rendered===t?this.closeControl(o,t):o&&!o.placed&&z(o.box)&&
!z(t.rect)&&(o.content=o.content?lt(o.content,t.rect):t.rect),t.inScope&&!t.shadowRoot&&Ye(t.name)&&this.suspects.consider(t);let r=n?.flow??this.top;t.flow!==r&&
this.flows.close(t,r),n&&(!t.outOfFlow||!n.lastChild)&&(n.lastChild=t)}closeControl(t,n){let{outer:o}=t;if(z(t.box)&&t.content&&(t.box=t.content),!Ji(t,this.clipping.
viewport))t.drop();else if(!t.placed){let i=this.visiblePart(n,t.box);i&&!Ti(i,t.box)&&this.writer.atom(t,n,i)}if(o)if(t.placed)o.inner.push(t);else{for(let i of t.
inner)o.inner.push(i);o.text+=t.text}}};var rg="A document was still loading. Read again for the rest of it.";function qr(e,t,n){return St(e)?new Yr(e,t,n).capture():sg(e)}function ig({readyState:e,contentType:t}){
return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(t)?[`The document is a file of type ${t}, which has no text in its DOM. Read it by OCR, or downl\
oad it.`]:e==="loading"?[rg]:[]}function sg(e){let[t,n]=[Vt(e),je(e)];return{url:t,title:n,viewport:[0,0,0,0],page:[0,0,0,0],...{content:null,layers:[],modal:!1,
dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],covered:[],pixelRatio:1,lazy:!1,warnings:[]}}}var Yr=class{constructor(t,n,o){this.document=
t;this.options=n;this.leads=o;this.paths=new Le;this.names=new ve;this.states=new Map;let r=H(t);this.placement=n.placement??[r.scrollX,r.scrollY,1,1],this.walk=
new Fe(t,n)}capture(){let{walk:t,placement:n}=this;al(this.document,this.options);let o=t.run();for(let g of t.suspects.take())this.leads.hosts.push(g);let r=new eo(
t.allRendered,t.positioned,t.controls.filter(g=>g.placed),t.clipping);this.settleControls(r);for(let g of t.phrases)g.hidden=r.hides(g.rendered,g.box,g.first,this.
options.viewportOnly);for(let g of this.options.pixels?t.phrases:[])g.undrawn=!J(g.box,t.clipping.ofContent(g.rendered).drawn);Pl(t.controls,t.phrases,this.names),
this.states=Yl(t.allRendered,t.phrases);let i=t.frames.map(g=>this.frame(g,r)),s=this.options.scope?.length===1?t.scope.root:null,l=new mo(n),{modal:a}=r,c=(g,x)=>a&&
!r.barrierOf(g,x),u=(g,x)=>!c(g,x),m=[...t.layers.map(([,g])=>g),...o?[o]:[]],d=a?m.map(g=>l.node(g,c)).filter(g=>g!==null):[],f=t.layers.flatMap(([g,x])=>{let k=l.
node(x,u);return k?[{node:k,place:g.rect.top<w(t.clipping.viewport)/2?"before":"after"}]:[]}),h={url:Vt(this.document),title:je(this.document),viewport:st(n,t.clipping.
viewport),page:st(n,t.clipping.page),content:o&&l.node(o,u),layers:f,modal:a,dialog:d,controls:this.describeAll(l.controls),structure:this.options.structure?Jl(
t,this.document,l.controls,n):void 0,frames:i,regions:t.regions.map(g=>this.region(g,r)),tables:t.tables.wire(),untaggedLinks:l.untaggedLinks,covered:this.covered(),
pixelRatio:devicePixelRatio,lazy:t.flows.lazy,scope:s?st(n,y(s)):void 0,warnings:ig(this.document)};return{...h,looks:Nl(this.document,t.signs,l.controls,h.controls)}}settleControls(t){
let{controls:n,writer:o}=this.walk;for(let r of n)!r.placed||r.reason==="text"||(r.labelled=o.labelled.has(r.subject),r.usable&&=!this.options.blocked&&(r.reason===
"hover"?!t.barrierOf(r.rendered,r.box):t.reaches(r)));t.finish(),Qi(n),Zi(n);for(let r of n)r.usable||cg(r)||(r.slot&&(r.slot.href=ue(r.subject)),r.drop())}covered(){
let{controls:t,phrases:n}=this.walk,o=t.flatMap(i=>i.usable||i.disabled?[]:At(i.element)??[]),r=n.flatMap(i=>i.hidden?i.parts.filter(s=>typeof s=="string"):[]);
return[...o,...r]}describeAll(t){let n=t.map(i=>this.control(i)),o=new Map;for(let{href:i}of n)o.set(i,(o.get(i)??0)+1);let r=[];return n.forEach((i,s)=>{let l=t[s];
if(!l.usable)return;let a=o.get(i.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.test(i.href??"");r.push({wire:i,element:l.element,identifiedByAddress:a,part:l.stretch,
node:l.node})}),Ps(r,String(ag(this.document))).forEach((i,s)=>{r[s].wire.key=i}),n}control(t){let{trees:n,closed:o}=this.paths.of(t.element),r=Yi(t,this.names,
this.states.get(t));return r.box=st(this.placement,t.box),this.options.pixels&&this.addDrawn(r,t),r.path=n,r.closed=o||void 0,r}addDrawn(t,{element:n,rendered:o,
box:r,content:i,reason:s}){let l=(s==="text"?this.walk.clipping.ofContent(o):this.walk.clipping.ofBox(o)).drawn,a=o.level==="inline"&&i&&s!=="text"?[...we(n)]:[],
c=a.length>1?a.find(m=>m.width>2&&J(m,l)):void 0,u=N(c??r,l);z(u)||(t.drawn=st(this.placement,u),t.words=i?st(this.placement,N(i,u)):void 0)}drawnPart(t){return st(
this.placement,N(t.rect,this.walk.clipping.ofBox(t).drawn))}isReachable(t,n){return!this.options.blocked&&!t.inert&&n.reaches(new Ct(t.element,t,"native",null))}region(t,n){
return{key:et(t.element),kind:t.name,box:st(this.placement,t.rect),drawn:this.drawnPart(t),usable:!n.barrierOf(t,t.rect)&&!this.options.blocked&&!t.inert,...il(
t,this.placement)}}frame(t,n){let{element:o,rect:r}=t,i=An(o,r),s={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(
1):null,placement:ts(this.placement,i),window:this.options.viewportOnly?es(i,N(r,this.walk.clipping.ofBox(t).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(p(
o,"scrolling")??""),blocked:!this.isReachable(t,n)},{trees:l,closed:a}=this.paths.of(o),c=me(o);return{key:et(o),path:l,closed:a||void 0,source:(p(o,"src")??"").
slice(0,200),drawn:this.drawnPart(t),options:s,capture:c&&qr(c,s,this.leads)}}},Kr=new WeakMap,lg=0;function ag(e){return Kr.has(e)||Kr.set(e,++lg),Kr.get(e)}function cg(e){
return e.reason==="face"?e.disabled||!!It(e.subject):e.weak||e.transparent&&!e.disabled?!1:e.disabled||ht(e.rendered.name)&&!e.text}var ug=.35,mg="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function Na(e,t){if(!e)return!1;let n=W(y(e))<W(y(t))/2;
if(b(e)!=="canvas"&&(Re(e)||n&&At(e)!==void 0))return!1;for(let o=e;o&&!P(t,o);o=v(o)){let{position:r,backgroundColor:i}=getComputedStyle(o);if(r==="fixed"||F(i)[3]>=
ug||S(o,mg))return!1}return!0}function fn(e,t){if(!e)return{refused:"hidden"};if(P(t,e))return{refused:"covered",detail:"a layer that is drawn over its containe\
r"};let n=_(e,"dialog,[role=dialog],[role=alertdialog]")??e,o=D(p(n,"aria-label")??n.innerText);return{refused:"covered",detail:`<${b(n)}>${o?` "${o.slice(0,1e3)}\
"`:""}`}}var Pa=[null,"center","end","start"],hn=12,dg=64,pn=9;function Bt(e){let t=vt(e);return K(t)?t:mn(gn(t))?{refused:"disabled"}:t}function gn(e){return b(e)==="la\
bel"&&e.control||e}function Aa(e,t){let n=Bt(e);if(K(n))return n;let o={refused:"hidden"};for(let r of t?[Pa[1+t%3],"center"]:Pa)if(r&&Element.prototype.scrollIntoView.
call(_a(n),{block:r,inline:"center",behavior:"instant"}),o=fg(n,Xn(e)),!K(o))break;return o}function Wa(e){let t=L(e),n=r=>it(r)&&W(y(r))>0,o=t&&!n(t)?v(t):null;
for(;o&&!n(o);)o=v(o);return!o||w(y(o))>innerHeight*.6?{refused:"hidden"}:(Element.prototype.scrollIntoView.call(o,{block:"nearest",inline:"nearest",behavior:"i\
nstant"}),Gt(T(o),X(y(o))))}var _a=e=>b(e)==="area"&&js(e)||yt(e);function fg(e,t){let n=T(e),{innerWidth:o,innerHeight:r}=H(n),i={left:0,top:0,right:o,bottom:r},
l=(t?.isConnected?He(t):gg(e)).map(c=>N(c,i)).filter(c=>E(c)>=1&&w(c)>=1),a;for(let c of[vn,yg])for(let u of l.flatMap(c)){let m=Tt(e,u),d=$e(m,e)?Gt(n,u):fn(a?
null:m,e);if(!K(d))return d;a??=d}return a??{refused:"hidden"}}function $e(e,t){if(!qn(e,t))return b(t)==="canvas"?Na(e,t):pg(e,t);let n=yt(t);if(!P(e,n))return!0;
for(let o=e;o&&o!==n;o=v(o))if(o!==gn(t)&&(At(o)!==void 0||hg(o,n)))return!1;return!0}function pg(e,t){return!e||!Is(t)?!1:P(t,e)?getComputedStyle(t).pointerEvents===
"none":!O(e)?.trim()&&F(getComputedStyle(e).backgroundColor)[3]===0&&At(e)===void 0&&P(t,v(e)??e)&&W(y(e))<.5*innerWidth*innerHeight}function He(e){let t=new Range;
return t.selectNodeContents(e),[...t.getClientRects()].slice(0,hn).map(q)}function hg(e,t){return S(e,"a[href],button,input,select,[role=button],[role=link]")&&
W(y(e))<.8*W(y(t))}function gg(e){let t=_a(e);if(b(e)==="area")return[wr(e,y(t))];if(t!==e)return[e,t].map(i=>N(y(i),y(t))).filter(i=>E(i)>8);let n=[...we(e)].slice(
0,hn),o=[...R(e,"*")].slice(0,hn),r=[...e.labels??[]];return[...bg(e,n),...n,...[...o,...r].map(y)].map(q)}function bg(e,t){if(!t[0]||w(t[0])<=dg||S(e,"a,button\
,textarea,[contenteditable]"))return[];let n=Document.prototype.createTreeWalker.call(T(e),e,NodeFilter.SHOW_TEXT);for(let o=0;o<hn*hn&&n.nextNode();o++){let r=n.
currentNode,i=/\S/.test(r.data)?He(r)[0]:void 0;if(i)return[i]}return[]}function yg(e){let t=n=>(n+.5)/pn;return Array.from({length:pn*pn},(n,o)=>[e.left+t(o%pn)*
E(e),e.top+t(Math.floor(o/pn))*w(e)])}function Gt(e,t,n=!0){let o=e===document?null:H(e).frameElement;return o?Ia(o,t,n):{point:t}}function Ia(e,[t,n],o=!0){let[
r,i,s,l]=An(e,y(e)),a=[r+t*s,i+n*l],c=Tt(e,a);return c===e||!o?Gt(T(e),a,o):fn(c,e)}function Da(e,t){let n=L(e);return n&&Et(n)?Ia(n,t):{refused:"gone"}}function Fa(e,t,n,o){let r=vt(e);if(K(r))return r;let i=Jr(r,n,o);if(!t&&!K(i))return i;Element.prototype.scrollIntoView.call(r,{block:"center",inline:"center",
behavior:"instant"});for(let s=v(r);s&&K(Jr(r,n,o));s=v(s)){let l=s===Mt(T(s));if(!l&&!/auto|scroll/.test(getComputedStyle(s).overflow))continue;let[a,c]=$a(r,n),
{left:u,top:m}=l?{left:0,top:0}:y(s);s.scrollBy({left:a-u-s.clientWidth/2,top:c-m-s.clientHeight/2,behavior:"instant"})}return Jr(r,n,[0,0])}function $a(e,[t,n]){
let{left:o,top:r,width:i,height:s}=y(e);return[o+t*i,r+n*s]}function Jr(e,t,[n,o]){let r=T(e),{innerWidth:i,innerHeight:s}=H(r),l=$a(e,t),a={left:n/2,top:o/2,right:i-
n/2,bottom:s-o/2},c=Rt(a,l)?Tt(e,l):null;return $e(c,e)?Gt(r,l):fn(c,e)}function Ha([e,t]){let[n,o]=[e/devicePixelRatio,t/devicePixelRatio],r=Ut(document,n,o);for(let c=r&&
U(r);c;){let u=Ut(c,n,o);c=u&&u!==r?U(u):null,r=u??r}if(!r)return[-1,innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:i,top:s,width:l,height:a}=y(
r);return[et(r),(n-i)/(l||1),(o-s)/(a||1)]}function Ba(){return[innerWidth,innerHeight]}function Ga(e){let t=vt(e);if(K(t))return;let n=T(t);n.activeElement!==t&&
n.activeElement?.blur?.(),H(n).focus(),t.focus({preventScroll:!0})}var re=null;function ge(e){let t=T(e).activeElement,n=j(e);for(n.activeElement&&(t=n.activeElement);t&&U(t)?.activeElement;)t=U(t)?.activeElement??null;return t}
function Be(e,t){if(t&&re?.[2].deref()!==t)return!1;let n=re?.[0]===e?re[1].deref():void 0;return!!n&&ge(n)===n}function wg(e,t){let n=ge(t);H(T(t)).focus(),t.focus?.(
{preventScroll:!0});let o=ge(t),r=!!o&&(P(o,t)||t.control===o);return!o||!(r||o!==n&&bt(o))?{refused:"unfocused"}:(re=[e,new WeakRef(o),new WeakRef(t)],o)}function za(e){
let t=Bt(e),n=K(t)?t:wg(e,t);return K(n)?n:null}var bn=e=>re?.[0]===e&&re[2].deref()===L(e)?re[1].deref():void 0;function Va(){let e=ge(document.documentElement);
for(let n=e&&me(e);n?.documentElement;n=e&&me(e))e=ge(n.documentElement);let t=!!e&&bt(e)&&!S(e,"[readonly]");return!e||!t&&b(e)==="body"?null:[et(e),b(e)==="if\
rame"?"frame":t?"field":"other"]}var ja=()=>/^(Mac|iP)/.test(navigator.platform);function Ua(e){let t=re?.[1].deref();t&&Document.prototype.execCommand.call(T(t),
"insertText",!1,e)}var Xa=new Set(["date","time","month","week","datetime-local","color","range"]),xg=72,Eg={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};function Ka(e){let t=L(e);if(!t||
!Se(t))return{refused:"gone"};let n=bn(e)??t,o=b(n)==="input"?n:null,r=ti(t),i=ss(n),s=!i&&Kt(n)?.kind==="editor"?wo(yt(n)):null,l=!!o||b(n)==="textarea",a=!!s||
!l&&lr(n),c=r.length?"boxes":a?"code":l?o?Xa.has(o.type)?"picker":"line":"lines":"rich",u=r.map(m=>Eg[p(m,"aria-valuemax")??""]??(p(m,"role")==="spinbutton"?"yy\
yy":"")).slice(0,3).join("");return{kind:c,text:s?.text??(r.length?r.map(Zr).join(""):Zr(n)),isPart:!!s?.undrawn||c==="code"&&n.scrollHeight>innerHeight,isRelay:i,
isSecret:ae(n),isReadOnly:S(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!s,format:u||(p(n,"placeholder")??""),decimalMark:o?.type==="number"||
o?.type==="range"?".":Dn(n),mostCharacters:r.length?-1:n.maxLength??-1}}var Zr=e=>e.value??e.innerText??"";function ti(e){let t=o=>y(o).width<=xg||o.maxLength===
1;if(!t(e)||S(e,"[type=number],textarea")||Kt(e))return[];let n=e.parentElement;for(let o=0;n&&o<3;n=n.parentElement,o++){let r=[...R(n,"input:not([type=hidden]\
,[aria-hidden=true]),[role=spinbutton]")];if(r.length<2)continue;let i=r.every(l=>t(l)&&Q(y(l),y(e))),s=b(e)!=="input"||!/\p{L}/u.test(O(n)??"");return i&&s&&r.
length>2&&!Y(n,"td")?r.slice(r.indexOf(e)):[]}return[]}function Ya(e,t,n,o){let r=Bt(e);if(K(r))return r;let i=Be(e,r)?bn(e):void 0;if(!i)return!1;let s=i;return s.
type==="number"&&t.trim()&&!Number.isFinite(Number(t))?{refused:"value",detail:"a number"}:(Cs(r,o?Zr(i)+t:t),Yo(i,t,n,o),b(i)==="input"&&Xa.has(s.type)?Rg(s,t.
trim())??!0:(!o&&ht(b(i))&&Kt(i)?.kind!=="editor"&&s.select(),!0))}function qa(e,t,n){let o=L(e);o&&Yo(o,t,n,!0)}function Ja(e){let t=Bt(e);if(K(t))return t;let n=T(
t),o=Vt(n);return/^https?:/.test(o)?new URL(o).origin:H(n).origin}var Sg={color:"a colour such as #ff8800",date:"a date such as 2030-12-31"};function Rg(e,t){let n=Object.
getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,o=e.value;if(n.call(e,t),e.type==="range"?Number(e.value)!==Number(t):e.value.toLowerCase()!==
t.toLowerCase()){n.call(e,o);let r=`a number from ${e.min||0} to ${e.max||100} in steps of ${e.step||1}`;return{refused:"value",detail:e.type==="range"?r:Sg[e.type]??
`an ISO 8601 ${e.type}`}}return ei(e),null}function ei(e){e.dispatchEvent(new Event("input",{bubbles:!0,composed:!0})),e.dispatchEvent(new Event("change",{bubbles:!0}))}
function Qa(e,t){let n=new DataTransfer;n.setData("text/plain",t);let o=new ClipboardEvent("paste",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return o.
clipboardData?.setData("text/plain",t),Be(e)&&bn(e)?.dispatchEvent(o)===!1}var Qr=null;function Za(e,t){Qr?.abort();let n=L(e);if(!t||!n)return;Qr=new AbortController;
let o=i=>{i.preventDefault(),i.stopImmediatePropagation()},r=AbortSignal.any([Qr.signal,AbortSignal.timeout(2e3)]);H(T(n)).addEventListener("submit",o,{capture:!0,
signal:r})}function tc(e){bn(e)?.blur?.()}function ec(e,t){let n=Bt(e);if(K(n))return n;let o=n;if(t.length!==1&&!o.multiple)return{single:!0};let r=[...o.options].filter(s=>!S(s,":disabled,[hidden]")),
i=new Set;for(let s of t){let l=r.find(a=>ce(a)===s)??r.find(a=>Wo(ce(a))===Wo(s))??r.find(a=>a.value===s)??vg(Wo(s),r);if(!l)return{missing:s,options:r.map(ce)};
i.add(l)}for(let s of o.options)(o.multiple||i.has(s))&&(s.selected=i.has(s));return ei(o),null}var Wo=e=>D(e).normalize().toLowerCase();function vg(e,t){let n=r=>/.…$/.
test(e)?r.startsWith(e.slice(0,-1)):r.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,"")===e,o=t.filter(r=>n(Wo(ce(r))));return e&&o.length===1?o[0]:void 0}function nc(e){let t=L(
e);if(!t?.isConnected)return null;let n=gn(t);if(b(n)==="input"&&/checkbox|radio/.test(n.type))return Qo(n);let o=/checkbox|radio|switch/.test(p(n,"role")??"")?
"false":null;return p(n,"aria-checked")??p(n,"aria-pressed")??o??Mn(t)?.isOn.toString()??null}function oc(e){let t=L(e);return t&&gn(t)}function rc(e){let t=L(e),
n=t?R(t,"input[type=file]:not([webkitdirectory])"):[];return n.length===1?et(n[0]):null}var kg=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","auxclick","contextmenu"],ic=["keydown","keypress","beforeinput","keyup"],Og=5e3,zt="\
passed",_o="passed",ni=null;function sc(e,t){ri();let n=new AbortController;ni=n,kt(()=>n.abort(),Og);let o=e===null?null:L(e),r=null,i=l=>{if(!(!l.isTrusted||t===
"typing"&&l.type==="keyup")){if(zt==="passed")try{!o||e===null?zt="blocked":r&&t==="typing"?zt=Cg(e,o)?"passed":"interrupted":r?zt=Lg(l,e,o,r):Tg(l,e,o)?r={box:y(
o),outlasted:!1}:zt="blocked"}catch{zt=r?"broken":"blocked"}zt!=="passed"?(l.preventDefault(),l.stopImmediatePropagation()):(/click|contextmenu/.test(l.type)||t===
"keyboard"||t==="press")&&n.abort()}},s=()=>{r&&o&&(r.outlasted||=Et(o))};for(let l of ii(o)){for(let a of["change","blur"])l.addEventListener(a,s,{capture:!0,signal:n.
signal});for(let a of t==="keyboard"||t==="typing"?ic:kg)l.addEventListener(a,i,{capture:!0,signal:n.signal})}}function ri(){ni?.abort(),ni=null;let e=zt==="pas\
sed"?_o:zt;return[zt,_o]=["passed","passed"],e}function ii(e){let t=[window];for(let n=e;n&&T(n)!==document;){let o=H(T(n));o&&t.push(o),n=o?.frameElement??null}
return t}function Tg(e,t,n){return vt(t)!==n?!1:ic.includes(e.type)?Be(t,n):$e(oi(e,n),n)}function Cg(e,t){let n=ti(t).includes(ge(t));return(Be(e)||n)&&br(e)}function Lg(e,t,n,o){
if($e(oi(e,n),n))return br(t)?"passed":"broken";let r=y(n);return Et(n)?r.width>0&&(r.left!==o.box.left||r.top!==o.box.top)?"blocked":"passed":(_o=o.outlasted?"\
blocked":"vanished",At(oi(e,n))===void 0&&e.type!=="click"?"passed":_o)}function oi(e,t){let n=e.composedPath()[0];return te.has(n)?Tt(t,[e.clientX,e.clientY]):
n}function lc(e){let t=[];for(let n=L(e);n?.isConnected;){if(t.unshift(n),T(n)===document)return t;n=H(T(n))?.frameElement??null}return[]}function ac(e){let t=new Le;
return lc(e).map(n=>t.of(n))}function cc(e){return lc(e).map(_n)}var Mg=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog","grid","tre\
egrid","table","listbox","tree","menu","tabpanel","region","list"].map(e=>`[role=${e}]`).join()}`;function uc(e){let t=vt(e);if(K(t))return t;let n=O(t)?.length??
0,o=t;for(let r=v(t);r&&b(r)!=="html";r=v(r)){o=r;let i=r.scrollHeight>r.clientHeight+1&&/auto|scroll/.test(getComputedStyle(r).overflowY),s=!!_(t,Bn)&&(O(r)?.length??
0)>n+40;if(i||s||S(r,Mg))break}return et(o)}var Ng=1e4,Io=null,mc=null;function dc(e){mc?.abort(),Io=null;let t=new AbortController;mc=t,kt(()=>t.abort(),Ng);let n={signal:t.signal};for(let o of ii(e===null?
null:L(e))){let r=o.navigation,i=l=>{let{destination:a,downloadRequest:c}=l;!a.sameDocument&&c===null&&(Io=o)},s=()=>{Io=null};r?.addEventListener("navigate",i,
n);for(let l of["navigateerror","navigatesuccess"])r?.addEventListener(l,s,n);o!==window&&o.addEventListener("pagehide",s,n)}}function fc(){return new Promise(e=>{
let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>e(Io!==null),n.postMessage(null)})}function pc(){return document.readyState==="loading"}function hc(e){let t=L(e),n=t&&_(t,"button,input,a");if(!n)return!1;let o=/^(submit|image)$/.test(n.type)?n.form:null,r=o?p(n,"formmethod")??p(o,"method"):p(n,"\
data-method")??p(n,"data-turbo-method");return/^(post|put|patch|delete)$/i.test(r??"")}var si;function gc(){if(si)return si.splice(0);let e=[];return si=e,new PerformanceObserver(
t=>{for(let{name:n,initiatorType:o,responseStatus:r}of t.getEntries())r&&/^(fetch|xmlhttprequest)$/.test(o)&&e.push([n,r,"",!1])}).observe({type:"resource"}),[[
location.href,li(),"",!0]]}function li(){let[e]=performance.getEntriesByType("navigation");return e?.responseStatus||200}function bc(){location.hash?location.reload():
location.replace(location.href)}function yc(){return[...R(document,"a[href],button:enabled,[role=button]")].filter(Pg).map(e=>A(p(e,"aria-label")??O(e)))}function Pg(e){
let t=y(e),n=W(t)>0&&getComputedStyle(e).visibility==="visible"&&Ag(X(t));return!!n&&!P(e,n)}function Ag([e,t]){for(let n=Ut(document,e,t);n;n=v(n))if(getComputedStyle(
n).position==="fixed")return n;return null}var Wg=400,wc=6,Do=new Map;function xc(e,t,n){let o=e===null?null:vt(e),r=e===null?void 0:Do.get(e)?.deref();if(K(o))return r?.isConnected?Fo(r):o;let s=(o&&Kt(
o)?.kind==="editor"?yt(o):null)??(o?Oc(o,t,n):$g(t,n));return Do.size>wc&&Do.clear(),s&&e!==null&&Do.set(e,new WeakRef(s)),s&&Fo(s)}function Ec(){let e=[],t=[document];
for(let o of t)for(let r of R(o,"*")){let i=U(r)??(b(r)==="iframe"?me(r):null);i&&t.push(i),(be(r,1,0)&&pe(r).length||be(r,0,1)&&pe(r).length&&!e.some(s=>P(r,s)))&&
e.push(r)}return e.filter(o=>!e.some(r=>r!==o&&P(r,o))).sort((o,r)=>W(Ge(r))-W(Ge(o))).slice(0,wc).map(Fo)}function Sc(e){let t=L(e),n=t&&[t,...R(t,"*")].find(o=>be(
o,0,1)&&pe(o).some(r=>r==="left"||r==="right"));return n?Fo(n):null}function Fo(e){let t=T(e),n=e===Mt(t);!n&&W(Ge(e))<.9*Math.min(W(y(e)),innerWidth*innerHeight/
2)&&Element.prototype.scrollIntoView.call(e,{block:"nearest",inline:"nearest",behavior:"instant"});let o=Gt(t,X(Ge(e)),!1),r=!n&&!/auto|scroll/.test(getComputedStyle(
e).overflow);return{key:et(e),takesWheel:r,point:o.point,screen:$o(e)}}function Ge(e){let t=T(e),n=Mt(t)??e,o={left:0,top:0,right:n.clientWidth,bottom:n.clientHeight};
if(e===n)return o;let r=y(e),[i,s]=[r.left+e.clientLeft,r.top+e.clientTop];return N(o,{left:i,top:s,right:i+e.clientWidth,bottom:s+e.clientHeight})}function $o(e){
let t=Ge(e),[n,o]=X(t),r=(l,a,c)=>{let u=l?w(t):E(t),m=0;for(let d=0;d<4;d++){let f=a+c*(m+2),h=_g(e,l?[n,f]:[f,o]),g=h&&c*((l?c>0?h.bottom:h.top:c>0?h.right:h.
left)-a);if(!g||g<=m||g>.45*u)break;m=g}return m},i=E(t)-r(0,t.left,1)-r(0,t.right,-1),s=w(t)-r(1,t.top,1)-r(1,t.bottom,-1);return[Math.max(i,20),Math.max(s,20)]}
function _g(e,t){let n=Tt(e,t);if(n&&!P(n,e)&&!P(e,n))return y(n);for(let o=n;o&&o!==e&&!P(e,o);o=v(o))if(/fixed|sticky/.test(getComputedStyle(o).position))return y(
o);return null}function Rc(e,t,n){let o=L(e);if(!o)return;let{scrollLeft:r,scrollTop:i}=o,s=([c,u])=>o.scrollTo({left:r+n*c,top:i+t*u,behavior:"instant"}),l=$o(
o);s(l);let a=$o(o);(a[0]<l[0]||a[1]<l[1])&&s([Math.min(l[0],a[0]),Math.min(l[1],a[1])])}function vc(e,t){let[n,o]=[L(e),L(t)];if(!n?.isConnected||!o)return 0;let[
r,i]=[Ge(o),$o(o)[1]],s=[0,y(n).top],l=T(n);return((l===T(o)?s[1]:Gt(l,s,!1).point[1])-(r.bottom-i))/i}async function kc(e,t,n){let o=L(e);if(!o?.isConnected)return{
refused:"gone"};let r=()=>Dg(o),i=()=>r()!==n&&(!!r()||n==="");for(let a=performance.now()+Wg;n!==null&&performance.now()<a&&(await ai(),!i()););let s=r(),l=Ke(
t,s)>=0||s.includes(t)&&Ig(t,o);return{position:[o.scrollLeft,o.scrollTop],content:s,hasWords:l}}var Ig=(e,t)=>[...R(t,":not(:has(*))")].some(n=>Ke(e,A(O(n)).toLowerCase())>=
0);function Dg(e){let t=e.innerText;return A(t).toLowerCase().slice(-2e5)}var ai=()=>new Promise(e=>{requestAnimationFrame(e),kt(()=>e(0),50)});function Oc(e,t,n){
let o=e;for(;o&&!be(o,t,n);){let r=T(o);o=Fg(o,t,n)??v(o)??(r===document?null:H(r).frameElement)}return o}function Fg(e,t,n){if(S(e,"[role=grid],[role=treegrid]\
,[role=table]"))return Tc([...R(e,"*")].filter(o=>be(o,t,n)))}var Tc=e=>e.sort((t,n)=>n.clientWidth*n.clientHeight-t.clientWidth*t.clientHeight)[0];function $g(e,t){
let n=Ut(document,innerWidth/2,innerHeight/2),o=Oc(n,e,t),r=Mt(document);return!(n&&_(n,"dialog,[role=dialog],[aria-modal=true]"))&&r&&be(r,e,t)?r:o||n&&b(n)===
"iframe"?o:Tc([...R(document,"*")].filter(s=>be(s,e,t)))??null}function be(e,t,n){let o=t!==0&&e.scrollHeight>e.clientHeight+1,r=n!==0&&e.scrollWidth>e.clientWidth+
1;if(!o&&!r)return!1;let i=T(e);if(e===Mt(i))return!0;if(e===En(i)&&getComputedStyle(i.documentElement).overflow==="visible")return!1;let{overflowX:s,overflowY:l}=getComputedStyle(
e);return o&&/auto|scroll/.test(l)||r&&/auto|scroll/.test(s)?!0:o&&l==="hidden"&&pe(e).some(a=>a==="above"||a==="below")}var Hg=2e3;function Cc(){let e=St(document);
Element.prototype.animate.call(e,{overscrollBehaviorX:["none","none"]},Hg)}var Bg="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",Gg=160,zg=1e3,Vg=2e3,jg=["opacity","visibility","transform","height","ma\
xHeight"];function ci(){return[...[...R(document,Bg)].filter(t=>S(t,"[aria-busy=true]")?it(t):ui(t)),...Document.prototype.getAnimations.call(document).filter(Ug)]}
function Ug({effect:e,playState:t}){let n=e instanceof KeyframeEffect&&t==="running"?e.target:null;if(!n||!Lc(n))return!1;let o=e.getKeyframes(),r=/\S/.test(O(n)??
""),i=Number(e?.getComputedTiming().endTime);if(i!==1/0){let c=e?.getComputedTiming().delay??0;return o.some(m=>jg.some(d=>d in m))&&r&&c<=Vg&&i-c<=zg}if(!it(n))
return!1;let{width:s,height:l}=y(n);return o.some(c=>"rotate"in c||/rotate/.test(String(c.transform)))?Math.max(s,l)<=Gg:!r&&s>3*l&&l>6&&l<48}var ui=e=>Lc(e)&&it(
e);function Lc(e){let t={left:0,top:0,right:innerWidth,bottom:innerHeight},{left:n,top:o,right:r,bottom:i}=y(e),s={left:n,top:o,right:r+1,bottom:i+1};return J(s,
t)}var Xg=12,Kg=1100,mi=300,Yg=1500,qg=300,di=12,Jg=150,Mc="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",Nc="[role=tooltip],[role=me\
nu],[role=listbox],[role=option],[role=dialog],dialog,input",ze=null,Pc=0,ie=new Map,Ve=new Map,yn=new Set,xt=null;function Ac(e){ze&&(Ic(ze.takeRecords()),xt={
timers:Xo(),busyBefore:new Set(ci()),target:e===null?null:L(e),rewritten:new Set})}var Wc=()=>ze?performance.now()-Pc:null;function _c(e){ze||(ze=new MutationObserver(
Ic),ze.observe(document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:["class","style","hidden"]}),Pc=performance.now());let t=eb().flatMap(([o,r])=>{
let[i,s]=[r.earlierWords,[...fi([o]),...r.recentWords]];return e&&([r.earlierWords,r.recentWords]=[s,[]]),[...i,...s]}),n={isAfterAction:xt!==null,isBusy:document.
readyState==="loading"||ci().some(o=>!xt?.busyBefore.has(o)),hasTimers:!!xt&&Xo()>xt.timers,mayFill:R(document,"script").length>0&&!R(document,"canvas,video,emb\
ed,object").length,restless:t,offScreen:Zg(),notices:e?[...Ve.keys()]:[],goneNotices:e?[...Ve.keys()].filter(Qg):[]};return e&&(xt=null,Ve.clear()),n}function Qg(e){
let t=Ve.get(e),n=o=>Et(o)&&Fc(o).includes(e);return!n(t)&&![...yn].some(n)}function Zg(){let e=n=>Et(n)&&it(n)&&!ui(n);return[...xt?.rewritten??[]].filter(e).map(
n=>fi([n]).join(`
`)).join(`
`)}var fi=e=>Dt(e).map(t=>t.raw);function Ic(e){let t=performance.now();for(let{target:n,type:o,addedNodes:r,removedNodes:i}of e.slice(0,mi)){let s=o==="charact\
erData"?ft(n):n;if(!s||M(s)!==I)continue;let l=ie.get(s);l&&Dc(l,t)&&ie.delete(s);let a=Z(ie,s,()=>({idle:0,all:0,lastAt:-1/0,longestGapMs:0,earlierWords:[],recentWords:[]}));
t-a.lastAt>Xg&&(a.all++&&(a.longestGapMs=Math.max(a.longestGapMs,t-a.lastAt)),!xt&&(a.idle||!a.wasInAction)&&a.idle++,a.wasInAction=!!xt,a.lastAt=t),xt&&o!=="at\
tributes"&&!a.idle&&xt.rewritten.size<di&&xt.rewritten.add(s),a.idle&&(a.recentWords.push(...fi([...i,s]).slice(0,20)),a.recentWords.splice(20,a.recentWords.length-
mi));let c=[...r].filter(u=>M(u)===I);for(let u of c.length?c.slice(0,3):[s])ob(u)}for(let n of ie.keys())(ie.size>mi||!Et(n))&&ie.delete(n)}var tb=({idle:e,all:t,
longestGapMs:n})=>e>1||e>0&&t>2&&n<Kg,Dc=({all:e,lastAt:t,longestGapMs:n},o)=>e>1&&o-t>2*n+100;function eb(){let e=performance.now();return[...ie].filter(([t,n])=>{
let o=tb(n)&&!Dc(n,e),r=P(xt?.target??null,t)||!!xt?.target&&nb(xt.target,t);return o&&!r&&(O(t)?.length??0)<Yg})}function nb(e,t){let n=v(t);return!(!ot(t)&&/\p{Nd}/u.
test(O(t)??""))&&!!n&&!/^(body|main)$/.test(b(n))&&P(e,n)&&y(n).height<1.5*y(t).height}function ob(e){yn.size>=di||Ve.size>=di||yn.add(e).size>1||kt(()=>{for(let t of yn)
for(let n of rb(t)){let o=Fc(n);o&&Ve.set(o,n)}yn.clear()},Jg)}function rb(e){let t=A(O(e)).length;if(!t||t>qg||!Et(e)||j(e)!==document)return[];if(_(e,"[role=l\
istbox],[role=dialog] [role=button],button"))return[];let n=_(e,Mc)?[e]:[...R(e,Mc)];if(n.length||_(e,`${Nc},header,nav`)||Y(e,Nc))return n;let o=e;for(let r=0;o&&
r<3;o=v(o),r++)if(getComputedStyle(o).position==="fixed")return ie.get(e)?.longestGapMs?[]:[e];return[]}function Fc(e){let t=[_n(e)],n=new Fe(document,{viewportOnly:!0,
tagText:!1,tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:t,placement:null,window:null,scrolls:!0,blocked:!1}),o=i=>i.kind===
"phrase"?i.parts.filter(s=>typeof s=="string").join(""):i.children.map(o).join(" "),r=[n.run()??[],...n.layers.map(([,i])=>i)].flat();return A(r.map(o).join(" "))}var ib=7,sb=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,lb=e=>e>=2500?e-543:e;function $c(e,t){let n=L(e)??document.documentElement;return[cr(t,n).at(-1)??null,us(n)]}function Hc(e,t,n,o){
let r=L(e),i=r?ab(r):[],s=i.find(m=>m.year===t&&m.month===n);if(s)return s.days[o-1]?{key:et(s.days[o-1]),does:"day"}:null;let[l]=i;if(!l)return null;let a=12*(t-
l.year)+n-l.month,c=[...R(l.panel,"select,input")].find(m=>it(m)&&Bc(m)===String(l.year));if(c&&Math.abs(a)>12)return{key:et(c),does:b(c)==="select"?"choose":"t\
ype",value:String(t)};let u=mb(l,a);return u?{key:et(u),does:"turn"}:null}var Bc=e=>(b(e)==="select"?e.selectedOptions[0]?.text:e.value)??"";function ab(e){let t=[];
for(let s of new Set([j(e),T(e)]))for(let l of R(s,"td,span,div,a,button,abbr,time")){let a=ot(l)?"":Pt(O(l)?.trim()??"").replace(/[日일]$/,"");!/^\d\d?$/.test(
a)||!it(l)||(Number(a)===1?t.push([l]):Number(a)===(t.at(-1)?.length??0)+1&&t.at(-1)?.push(l))}let[n,o]=X(y(e)),r=({panel:s})=>{let l=y(s);return Math.max(l.left-
n,n-l.right,0)+Math.max(l.top-o,o-l.bottom,0)};return t.filter(s=>s.length>=28&&s.length<=31).flatMap(s=>cb(s,e)??[]).sort((s,l)=>r(s)-r(l))}function cb(e,t){let n=e[0];
for(;n&&!n.contains(e.at(-1));)n=n.parentElement;for(let o=0;n&&o<ib&&!n.contains(t);n=n.parentElement,o++){let r=Pt(ub(n)),i=sb.exec(r)?.[0],s=i&&cr(r,n)[0];if(s)
return{days:e,panel:n,year:lb(Number(i)),month:s}}return null}function ub(e){let t=n=>S(n,"select,input")?Bc(n):[...n.childNodes].map(o=>o.data??"").join("");return[
...R(e,":not(option,style)")].filter(it).map(t).join(" ").toLowerCase()}function mb({panel:e,days:t},n){let o=y(t[0]).top;for(let r=e,i=0;r&&i<4;r=r.parentElement,
i++){let s=x=>["aria-label","title","class","data-action","name"].map(k=>p(x,k)).join(" ")+(ot(x)?"":O(x)),l=n>0?/next|forward|right|[›»>→]/i:/prev|back|left|[‹«<←]/i,
a=x=>{let k=y(x);return k.bottom<=o&&k.width>4&&k.width<100&&l.test(s(x))&&it(x)},c=x=>R(x,"button,a,[role=button]").length>1,u=[...R(r,"*")].filter(x=>a(x)&&!c(
x)),m=u.filter(x=>!u.some(k=>k!==x&&k.contains(x))),d=x=>/year|super|double|\bd-|[«»]/i.test(s(x)),[f,h]=[m.find(d),m.find(x=>!d(x))];if(m.length)return h&&f&&
Math.abs(n)>=12?f:h??f;let g=i?void 0:db(r,o,n);if(g)return g}}function db(e,t,n){let o=[...R(e,"button,a,[role=button]")].filter(i=>it(i)&&y(i).bottom<=t&&!/[\p{L}\p{N}×✕]/u.
test(O(i)??""));if(o.length!==2&&o.length!==4)return;let r=o.length===4&&Math.abs(n)<12?1:0;return o.at(n>0?-1-r:r)}var Gc=40,fb=6,pb=2e3,hb=.15,gb=.35;function zc(e){let t=L(e),n=r=>/grab|move/.test(getComputedStyle(r).cursor);if(!t||n(t)||/resize/.test(getComputedStyle(t).cursor)||
_(t,"[draggable=true],[role=slider]"))return null;let o=[...R(jc(t,null),"*")].slice(0,200).filter(r=>n(r)&&y(r).width>0&&!n(r.parentElement??r));return o.length===
1?et(o[0]):null}function Vc(e){let t=L(e);if(!t)return!1;let n=H(T(t)),o=new AbortController,r={capture:!0,signal:o.signal},i=s=>{s.preventDefault(),s.stopImmediatePropagation()};
return n.addEventListener("click",i,r),n.addEventListener("pointerdown",()=>o.abort(),r),kt(()=>o.abort(),pb),!!_(t,"[draggable=true]")}function jc(e,t){let n=[];
for(let s=e;s&&n.length<fb&&!P(t,s);s=v(s))n.push(s);let o=(s,l)=>!!l&&b(s)===b(l)&&s.classList[0]===l.classList[0],r=n.find(s=>Pe(s)||S(s,"[draggable=true],[ro\
le=tab],[role=columnheader],th")),i=n.findLast(s=>/grab|move/.test(getComputedStyle(s).cursor));return r??i??n.find(s=>o(s,_t(s))||o(s,pt(s)))??e}function Uc(e,t,n,o){
let r=L(e),i=r?.isConnected&&t!==null&&P(L(t),r)?r:vt(e);if(K(i))return i;let s=n==="onto"?i:jc(i,t===null?null:L(t)),l=H(T(s)),[,a]=X(y(s)),c=a<Gc||a>l.innerHeight-
Gc?"center":"nearest";Element.prototype.scrollIntoView.call(s,{block:c,inline:"nearest",behavior:"instant"});let u=n==="onto"?Xn(e):void 0,m=u?.isConnected&&He(
u)[0]||y(s),d=[...X(m)];if(n!=="onto"){let f=bb(s)?0:1,h=f?w(m):E(m),g=h/2+Math.min(h,60)*(o?gb:-hb),x=!f&&getComputedStyle(s).direction==="rtl";d[f]+=n==="afte\
r"!==x?g:-g}return Gt(T(s),d,!1)}function bb(e){let t=y(e);return[_t(e),pt(e)].some(n=>{let o=n&&y(n);return!!o&&o.width>0&&Math.abs(o.top-t.top)<4&&Math.abs(o.
left-t.left)>t.width/3})}function Xc(e,t){let n=Bt(e);if(K(n))return n;let o=new DataTransfer;for(let[a,c,u]of t)o.items.add(new File([Uint8Array.from(atob(u),m=>m.
charCodeAt(0))],a,{type:c}));let[r,i]=X(y(n)),s=a=>!n.dispatchEvent(new DragEvent(a,{dataTransfer:o,clientX:r,clientY:i,bubbles:!0,cancelable:!0,composed:!0}));
s("dragenter");let l=s("dragover");return s(l?"drop":"dragleave"),l}var yb=36;function Kc(e){let t=L(e);if(!t?.isConnected)return null;let o=(yt(t).innerText??"").split(`
`),r=b(t)==="input"?It(t):"";return[...o,r].map(i=>D(i).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,40)}function Yc(e){let t=L(e),n=t&&_(t,"[a\
ria-expanded]");return!!n&&p(n,"aria-expanded")==="true"&&(n===t||p(n,"role")==="combobox")}function qc(e){let t=L(e),n=t&&j(t).activeElement;return!t||!_(t,"di\
alog,[role=dialog]")||!P(n,yt(t))?!1:(n.blur(),!0)}function Jc(e){let t=L(e),n=t&&(_(t,"[role=treeitem]")??_(t,"[aria-expanded],[aria-haspopup],li")??t.parentElement);
if(!t||!n||S(n,"[aria-expanded=true],[aria-haspopup=false]"))return null;let o=tu(t),r=s=>{let l=y(s);return l.width>4&&Math.max(l.width,l.height)<=yb&&!O(s)?.trim()&&
!!o&&Q(l,o)&&!_(s,"[role=checkbox],label")&&(S(s,"svg,i,button")||!!Y(s,"svg,i"))},i=[...R(n,"*")].find(r);return i?et(i):S(n,"[aria-expanded],[aria-haspopup]")&&
!S(n,"[role=treeitem]")?et(t):null}function Qc(e){let t=L(e);return!!t&&!!_(t,"[role=treeitem]")}function Zc(e){let t=L(e),n=t&&tu(t);return!n||y(t).bottom-n.bottom<
.7*(n.bottom-n.top)?null:D(t.innerText?.trim().split(`
`)[0])}function tu(e){let t=Document.prototype.createTreeWalker.call(T(e),e,NodeFilter.SHOW_TEXT);for(;t.nextNode();)if(/\S/.test(t.currentNode.textContent??""))
return He(t.currentNode)[0]}function eu(e,t){let[n,o]=[L(e),L(t)];return!!n&&!!o&&(P(n,yt(o))||P(o,yt(n)))}function nu(e){for(let t=L(e);t&&b(t)!=="body";t=v(t))
if(t.scrollHeight>t.clientHeight+1&&getComputedStyle(t).overflowY!=="visible")return!0;return!1}var ou=4,wb=24;async function ru(e){await ai();let t=L(e);if(!t?.isConnected)return{refused:"gone"};let n=b(t)==="input"?t.value:p(t,"aria-valuenow");if(n!==null)
return[Number(n)];let o=t;for(let r=0;o&&r<=ou;o=v(o),r++){let i=[...R(o,"input:not([type=password])")].map(l=>l.value),s=Pt([o.innerText,...i].join(" ")).replaceAll(
"\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3})*/g);if(s)return s.slice(0,wb).map(l=>as(l,Dn(t)))}return[]}function pi(e){let t=L(
e);for(let n=t,o=0;n&&o<=ou;n=v(n),o++){let r=y(n),i=r.height>r.width,[s,l]=i?[r.height,r.width]:[r.width,r.height];if(s>=50&&l<=70&&s>=2.5*l)return[s,i]}return null}
function iu(e){let t=L(e),n=t&&y(t);return!!n&&Math.max(n.width,n.height)<=48&&getComputedStyle(t).position==="absolute"&&!!pi(e)}var wn={hosts:[]};function xb(e,t,...n){e.clearOverlay&&Xe(),wn={hosts:[]};try{let o=JSON.stringify(yi(t??[],n,()=>qr(document,e,wn)));return o.includes("\\ud")?
o.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):o}catch(o){if(o instanceof de)return JSON.stringify(o.message);throw o}finally{t||(wn.hosts=[])}}function Eb(){return wn.
hosts.length?wn.hosts.splice(0):null}function Sb(...e){e.forEach(Go)}return mu(Rb);})();
return exported;
})
