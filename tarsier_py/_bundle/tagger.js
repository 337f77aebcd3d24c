(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";var exported=(()=>{var $o=Object.defineProperty;var iu=Object.getOwnPropertyDescriptor;var su=Object.getOwnPropertyNames;var lu=Object.prototype.hasOwnProperty;var au=(e,t)=>{for(var n in t)$o(e,n,{get:t[n],enumerable:!0})},cu=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of su(t))!lu.call(e,r)&&
r!==n&&$o(e,r,{get:()=>t[r],enumerable:!(o=iu(t,r))||o.enumerable});return e};var uu=e=>cu($o({},"__esModule",{value:!0}),e);var Cb={};au(Cb,{abandonDrag:()=>zc,activity:()=>Wc,addClosedRoots:()=>Tb,addressesTo:()=>ac,aim:()=>Pa,aimAround:()=>Aa,aimInto:()=>Da,areaOf:()=>wc,areaState:()=>vc,
arm:()=>ic,askForPageAgain:()=>gc,blur:()=>Za,calendarStep:()=>Fc,capture:()=>Ob,checkedState:()=>ec,coveredLabels:()=>bc,dateReading:()=>$c,disarm:()=>ri,dropFiles:()=>jc,
dropPoint:()=>Uc,elementAtPixel:()=>Fa,elementOf:()=>L,expanderOf:()=>qc,fieldState:()=>Xa,fileInputOf:()=>nc,focus:()=>Ga,focusedElement:()=>za,giveKeysTo:()=>Ba,
gripOf:()=>Gc,headlineOf:()=>Qc,holdHistory:()=>Tc,holdSubmits:()=>Qa,innerFileInput:()=>oc,insertText:()=>Ua,isExpanded:()=>Kc,isHandle:()=>ru,isInATree:()=>Jc,
isLeaving:()=>dc,isLoading:()=>fc,isMac:()=>Va,isPartOf:()=>tu,leaveInDialog:()=>Yc,listAround:()=>eu,newReplies:()=>hc,noteAction:()=>Pc,noteSecret:()=>Ya,originOf:()=>qa,
pageStatus:()=>li,paste:()=>Ja,pathsTo:()=>lc,prepareToFill:()=>Ka,regionAround:()=>cc,removeOverlay:()=>Xe,screensBelow:()=>Rc,scrollByScreens:()=>Sc,selectOptions:()=>tc,
sendsChanges:()=>pc,showOverlay:()=>Ei,shownChoices:()=>Xc,sidewaysPartOf:()=>Ec,sliderReadings:()=>ou,staleness:()=>Is,takeSuspectHosts:()=>kb,throughFrame:()=>Ia,
trackOf:()=>pi,viewportSize:()=>Ha,virtualAreas:()=>xc,watchDeparture:()=>mc,watchedMs:()=>Ac});function nt(e,t){let n=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(n)}var M=nt(Node.prototype,"nodeType"),ut=nt(Node.prototype,
"firstChild"),dt=nt(Node.prototype,"nextSibling"),hi=nt(Node.prototype,"previousSibling"),ft=nt(Node.prototype,"parentNode"),Et=nt(Node.prototype,"isConnected"),
k=nt(Node.prototype,"textContent"),T=nt(Node.prototype,"ownerDocument"),b=nt(Element.prototype,"localName"),we=nt(Element.prototype,"namespaceURI"),ot=nt(Element.
prototype,"firstElementChild"),pt=nt(Element.prototype,"nextElementSibling"),_t=nt(Element.prototype,"previousElementSibling"),mu=nt(Element.prototype,"shadowRo\
ot"),St=nt(Document.prototype,"documentElement"),Sn=nt(Document.prototype,"body"),Ue=nt(Document.prototype,"title"),Ut=nt(Document.prototype,"URL"),H=nt(Document.
prototype,"defaultView"),Nt=nt(Document.prototype,"scrollingElement"),du=nt(Element.prototype,"assignedSlot"),_=1,mt=3,gi=4,bi=9,jt=11,Qt="http://www.w3.org/199\
9/xhtml",Zt=Element.prototype,f=(e,t)=>Zt.getAttribute.call(e,t),te=e=>Zt.getAttributeNames.call(e),y=e=>Zt.getBoundingClientRect.call(e),xe=e=>Zt.getClientRects.
call(e),S=(e,t)=>Zt.matches.call(e,t),W=(e,t)=>Zt.closest.call(e,t),Y=(e,t)=>Zt.querySelector.call(e,t),U=e=>Node.prototype.getRootNode.call(e),wt=(e,t)=>Zt.checkVisibility.
call(e,t),it=e=>wt(e,{visibilityProperty:!0,opacityProperty:!0});function R(e,t){let n=M(e);return(n===_?Element:n===jt?DocumentFragment:Document).prototype.querySelectorAll.
call(e,t)}function Xt(e,t,n){return(M(e)===jt?ShadowRoot:Document).prototype.elementFromPoint.call(e,t,n)}var ee=new WeakMap;function j(e){return mu(e)??ee.get(
e)??null}function O(e){let t=ft(e);return t?M(t)===jt?t.host??null:M(t)!==_?null:du(e)??fu(e,t)??t:null}function fu(e,t){let n=ee.get(t);if(n)return[...R(n,"slo\
t")].find(o=>o.assignedNodes().includes(e))}function P(e,t){for(let n=e;n;n=O(n))if(n===t)return!0;return!1}function Ee(e){return/[^\S ]| {2}/.test(e)?e.replace(
/\s+/g," "):e}function I(e){return e?Ee(e).trim():""}function Se(e,t,n){let o=t==="slot"?e.assignedNodes?.():null;if(o?.length)return o;if(t==="details"&&!e.open)
return[...R(e,":scope > summary")].slice(0,1);let r=[];for(let i=ut(n??e);i;i=dt(i))r.push(i);return r}function Re(e){let t=T(e);if(!Et(e)||t===document)return Et(
e);let n=H(t);return!!n&&Object.getPrototypeOf(n)!==null&&n.document===t}function ve(e){for(let t=ut(e);t;t=dt(t))if(M(t)===mt&&/\S/.test(t.data))return!0;return!1}var Fo=new Map,je=new Set;function Ho(e){for(let t=U(e);M(t)===jt;t=U(t.host)){let n=t;if(!n.host)return;n.mode==="closed"&&ee.set(n.host,n)}}function yi(e,t,n){
t.forEach((r,i)=>{Fo.set(e[e.length-t.length+i],new WeakRef(r)),Ho(r)});let o=new Set(e);for(let[r,i]of Fo){let s=o.has(r)?i.deref():void 0;s?M(s)===_&&je.add(s):
Fo.delete(r)}try{return n()}finally{je.clear()}}var pu=Object.entries({all:"initial",display:"block",position:"absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),Rn=null,xi=e=>e===Rn;
function Ei(e,t,n){Xe();let o=Bo("");for(let[i,s]of pu)o.style.setProperty(i,s,"important");o.setAttribute("aria-hidden","true");let r=o.attachShadow({mode:"clo\
sed"});for(let{outline:i,colour:s}of e)r.append(Bo(`${wi(i)};border:${n}px solid ${s}`));for(let{label:i,colour:s,ink:l,text:a}of e){let c=`font:${t}px/${i[3]-i[1]}\
px sans-serif;text-align:center;white-space:nowrap`;r.appendChild(Bo(`${wi(i)};${c};overflow:hidden;background:${s};color:${l}`)).append(a)}Rn=o,St(document)?.append(
o),o.popover="manual",o.showPopover?.()}function Xe(){Rn?.remove(),Rn=null}function Bo(e){let t=Document.prototype.createElementNS.call(document,Qt,"tarsier-tag\
s");return t.style.cssText=e,t}function wi([e,t,n,o]){let r=`width:${n-e}px;height:${o-t}px`;return`position:absolute;box-sizing:border-box;left:${e}px;top:${t}\
px;${r}`}var hu=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function Pt(e){return/[^\t\n -~]/.test(e)?e.replace(hu,"$1"):e}function Go(e){let t=Pt(e),n=t.trim();return n.length===t.length?{lead:"",body:n,trail:""}:{lead:t.
slice(0,t.length-t.trimStart().length),body:n,trail:t.slice(t.trimEnd().length)}}var D=e=>e?I(Pt(e)):"";function Ke(e,t){let n=o=>/\d/.test(o??"");for(let o=t.indexOf(
e);o>=0;o=t.indexOf(e,o+1))if(!(n(e[0])&&n(t[o-1]))&&!(n(e.at(-1))&&n(t[o+e.length])))return o;return-1}var Si=60,gu=new Set(["script","style","noscript","template","select","textarea","desc","defs"]),Oe=class{constructor(){this.labelsByRoot=new Map}given(t){let n=()=>this.
labelsOf(t).map(zo).join(" ");return D(bu(t))||D(f(t,"aria-label"))||D(n())}implied(t){return D(f(t,"alt"))||D(zo(t))||D(f(t,"title"))}labelsOf(t){if(!/^(input|select|textarea|button)$/.
test(b(t)))return[];let n=U(t),o=this.labelsByRoot.get(n);if(!o){o=new Map;for(let r of R(n,"label")){let{control:i}=r;i&&o.set(i,[...o.get(i)??[],r])}this.labelsByRoot.
set(n,o)}return o.get(t)??[]}};function bu(e){let t=f(e,"aria-labelledby");if(!t)return"";let n=U(e);return t.split(/\s+/).map(r=>r?R(n,`#${CSS.escape(r)}`)[0]:
void 0).map(r=>r?f(r,"aria-label")||zo(r):"").join(" ")}function*Vo(e){let t=[e];for(let n=0;t.length&&n<Si;n++){let o=t.pop();if(o!==e&&M(o)===_&&yu(o,e)||(yield o,
M(o)!==_||gu.has(b(o)))||o!==e&&Ri(o))continue;let r=[];for(let i of[j(o),o])for(let s=i&&ut(i);s;s=dt(s))r.push(s);t.push(...r.slice(0,Si).reverse())}}function yu(e,t){
let{display:n,visibility:o}=getComputedStyle(e);return n==="none"?b(e)!=="title":o==="hidden"&&getComputedStyle(t).visibility!=="hidden"}var Ri=e=>f(e,"aria-lab\
el")||f(e,"alt")||f(e,"title");function zo(e){let t=[];for(let o of Vo(e))if(M(o)===mt){let r=I(o.data);r&&t.push([r,!!o.parentElement&&!!W(o.parentElement,"tit\
le,[aria-hidden=true]")])}else o!==e&&M(o)===_&&t.push([I(Ri(o)),!0]);let n=(o,r)=>t.some(([i,s],l)=>i===o&&(!s||l<r));return t.flatMap(([o,r],i)=>r&&n(o,i)?[]:
o).join(" ")}var vn={left:0,top:0,right:0,bottom:0};function q(e){return{left:e.left,top:e.top,right:e.right,bottom:e.bottom}}var E=e=>e.right-e.left,w=e=>e.bottom-e.top,z=e=>e.right<=e.left||e.bottom<=e.top,A=e=>z(
e)?0:E(e)*w(e),X=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function N(e,t){return{left:Math.max(e.left,t.left),top:Math.max(e.top,t.top),right:Math.min(e.right,
t.right),bottom:Math.min(e.bottom,t.bottom)}}function lt(e,t){return{left:Math.min(e.left,t.left),top:Math.min(e.top,t.top),right:Math.max(e.right,t.right),bottom:Math.
max(e.bottom,t.bottom)}}function J(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function at(e,t,n=1){return t.left>=e.left-n&&t.top>=
e.top-n&&t.right<=e.right+n&&t.bottom<=e.bottom+n}function Rt(e,[t,n]){return t>=e.left&&t<e.right&&n>=e.top&&n<e.bottom}function Q(e,t){return Math.min(e.bottom,
t.bottom)-Math.max(e.top,t.top)>.45*Math.min(w(e),w(t))}function On(e){let t=[];for(let n of vi)for(let o of vi)t.push([e.left+o*E(e),e.top+n*w(e)]);return t}var vi=[
.5,.1,.9];function kn(e,t,n,o,r){let i=[0,e.a*o,e.c*r,e.a*o+e.c*r],s=[0,e.b*o,e.d*r,e.b*o+e.d*r],[l,a]=[e.a*t+e.c*n+e.e,e.b*t+e.d*n+e.f];return{left:l+Math.min(
...i),top:a+Math.min(...s),right:l+Math.max(...i),bottom:a+Math.max(...s)}}var Oi=new Set(["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","de\
sc","metadata","filter"]),ke=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),Tn=new Set(["svg",
"g","path","rect","circle","ellipse","line","polygon","polyline","use"]),ki=new Set(["progress","progressbar","meter"]),xu=new Set(["div","span","section","arti\
cle","aside","header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),Ye=e=>xu.has(e)||e.includes("-");function Ti(e,t){return w(e)<
Math.min(12,.4*w(t))||E(e)<Math.min(12,.4*E(t))}function Ci({name:e}){return ke.has(e)||e==="object"||e==="svg"||e==="text"||e==="foreignObject"}function Li(e){
if(e.type!=="submit"&&e.type!=="reset"&&e.type!=="button")return"";let t=e.type==="submit"?"Submit":e.type==="reset"?"Reset":"";return I(e.hasAttribute("value")?
e.value:t)}function Mi(e){return e.contentVisibility==="auto"&&e.display!=="table-row"&&e.role!=="row"}function Ni({position:e,name:t,role:n}){return e==="fixed"||
(t==="dialog"||n==="dialog"||n==="alertdialog")&&e==="absolute"}function Pi({scrollTop:e,scrollHeight:t,clientHeight:n}){let o=e<0?t-n+e:e;return[o/n,(t-n-o)/n]}
function Cn({parent:e,style:t}){let n=e;for(;n?.display==="contents";)n=n.parent;return!!n&&/flex|grid/.test(n.display)&&t.zIndex!=="auto"}var Eu=new Set(["inpu\
t","select","textarea"]),ht=e=>Eu.has(e);function gt(e){return f(e,"href")??f(e,"xlink:href")}var Ai=0;function kt(e,t){return Ai++,setTimeout(e,t)}function Uo(){let e=kt(()=>{},0);return clearTimeout(e),e-Ai}var Su=3e3,Ln=new WeakMap,Kt=null;function Xo(e,t,n,o){if(jo(),Kt=null,o||Ln.delete(e),n===null)return;/^(input|textarea)$/.test(b(e))&&Ln.set(e,n);let r=[U(e),
T(e)].flatMap(s=>[...R(s,"input,textarea")]),i={before:new Map(r.map(s=>[s,s.value])),secret:Wi(t),written:n};Kt=i,kt(()=>{Kt===i&&(jo(),Kt=null)},Su)}function jo(){
if(Kt)for(let[e,t]of Kt.before){let n=e.value===t?"":Wi(e.value);n&&Kt.secret.includes(n)&&Ln.set(e,Kt.written)}}var Wi=e=>e.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();
function Te(e){return Kt?.before.has(e)&&jo(),e.value?Ln.get(e):void 0}var Ru={button:"button",submit:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbut\
ton",search:"searchbox"},vu={button:"button",summary:"button",textarea:"textbox",video:"video",audio:"audio"},Yo=new Set(["button","submit","reset","image","che\
ckbox","radio","range","file","color"]),Ou="\u2022\u2022\u2022\u2022",Ko=new WeakSet;function se(e){let t=f(e,"role");return t?t.trim().toLowerCase().split(" ")[0]??
null:null}function le(e){let t=se(e);if(t&&t!=="presentation"&&t!=="none")return t;let n=b(e);return n==="input"?Ru[e.type]??"textbox":n==="select"?ku(e)?"listb\
ox":"combobox":(n==="a"||n==="area")&&gt(e)!==null?"link":vu[n]??(bt(e)?"textbox":"generic")}var ku=e=>e.multiple||e.size>1;function bt(e){let t=b(e);if(t==="in\
put")return!Yo.has(e.type);if(t==="textarea")return!0;let n=se(e);return e.isContentEditable===!0||n==="textbox"||n==="searchbox"}function ae(e){if(b(e)!=="inpu\
t"&&b(e)!=="textarea")return!1;if(Ko.has(e))return!0;if(Yo.has(e.type))return!1;let t=getComputedStyle(e).getPropertyValue("-webkit-text-security");return(S(e,"\
[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(t))&&Ko.add(e),Ko.has(e)}function It(e){let t=b(e);if(t==="select")return[...e.selectedOptions].
map(ce).join(", ");if(t!=="input"&&t!=="textarea")return f(e,"aria-valuetext")??f(e,"aria-valuenow")??void 0;let{type:n,value:o,files:r}=e;if(n==="file")return[
...r??[]].map(s=>s.name).join(", ");if(Yo.has(n)&&n!=="range"&&n!=="color")return;let i=!!o&&ae(e);return Te(e)??(i?Ou:o)}function _i(e){let t=(...i)=>Number.parseFloat(
i.map(s=>f(e,s)).find(Boolean)??""),n=t("min","aria-valuemin")||0,o=t("max","aria-valuemax")||(f(e,"role")?100:1),r=(t("value","aria-valuenow")-n)/(o-n);return Number.
isFinite(r)?`${Math.round(100*r)}%`:""}function Ii(e){if(b(e)==="input")return[f(e,"min")||"0",f(e,"max")||"100"];let[t,n]=[f(e,"aria-valuemin"),f(e,"aria-value\
max")];return t&&n?[t,n]:void 0}var ce=e=>I(e.label||e.text);function Di(e){return b(e)!=="select"?void 0:[...e.options].filter(n=>!S(n,":disabled,[hidden]")).map(
ce)}function $i(e){let t=b(e),n=e,o=[],i=t==="input"&&(n.type==="checkbox"||n.type==="radio")?qo(n):f(e,"aria-checked");i==="true"?o.push("checked"):i==="mixed"&&
o.push("mixed");let s=t==="summary"?ft(e):null,l=s?String(s.open):f(e,"aria-expanded");if(l==="true"?o.push("expanded"):l==="false"&&o.push("collapsed"),!S(e,Tu))
return o;for(let[a,c]of Fi)S(e,c)&&o.push(a);return o}var qo=e=>se(e)==="switch"&&f(e,"aria-checked")||(e.indeterminate&&e.type==="checkbox"?"mixed":String(e.checked)),
Fi=[["selected","[aria-selected=true]"],["pressed","[aria-pressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["multiline",
"textarea:not([role=combobox],[aria-multiline=false]),[aria-multiline=true]"],["required",":required,[aria-required=true]"],["readonly","input[readonly],textare\
a[readonly],[aria-readonly=true]"],["invalid","[aria-invalid=true],:user-invalid"],["multiple","select[multiple],input[type=file][multiple]"]],Tu=Fi.map(([,e])=>e).
join(",");var Cu=new Set(["face","cursor","listener","cross","toggle","focusable"]),Lt=class{constructor(t,n,o,r){this.element=t;this.rendered=n;this.reason=o;this.outer=
r;this.slot=null;this.text="";this.content=null;this.inner=[];this.usable=!0;this.disabled=!1;this.transparent=!1;this.labelled=!1;this.pictured=!1;this.followsText=
!1;this.stretch=0;this.subject=t,this.box=n.rect}get weak(){return this.reason!=="native"&&Cu.has(this.reason)}get placed(){return this.slot!==null}addPicture(t){
this.pictured=!0,this.rendered.level==="inline"&&!z(this.box)&&!z(t)&&(this.box=lt(this.box,t))}place(){return this.slot={control:this},this.slot}drop(){this.slot&&
(this.slot.control=null),this.slot=null}takeOver(t){this.slot=t.slot,this.slot&&(this.slot.control=this),this.text=t.text,t.slot=null}};var Mn=new Map,Ce;function $(e){let t=Mn.get(e);return t||(Mn.size>2e3&&Mn.clear(),t=Lu(e),Mn.set(e,t)),t}function Lu(e){if(e.startsWith("rgb")){let[i=0,s=0,l=0,
a=1]=e.match(/[\d.]+/g)?.map(Number)??[];return[i,s,l,a]}if(Ce??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!Ce)return[0,0,0,1];Ce.
clearRect(0,0,1,1),Ce.fillStyle=e,Ce.fillRect(0,0,1,1);let[t=0,n=0,o=0,r=0]=Ce.getImageData(0,0,1,1).data;return[t,n,o,r/255]}var qe=([e,t,n])=>Math.max(e,t,n)-
Math.min(e,t,n);var Hi={least:11,most:28},Mu=8,Nu=64,Pu=40;function Nn(e){for(let t of Bi(e)){let n=Gi(t);if(n==="empty"||n==="ticked")return{role:"checkbox",isOn:n==="ticked"};
if(n==="filled"&&Au(e))return{role:"checkbox",isOn:!0};let o=_u(t);if(o)return{role:"switch",isOn:o==="right"!=(getComputedStyle(t).direction==="rtl")}}return null}
function Bi(e){let t=Element.prototype.getElementsByTagName.call(e,"*");return t.length>Mu||y(e).height>Nu?[]:[e,...t].filter(n=>/^(span|div|i|b)$/.test(b(n))&&
!/[^\s✓✔]/.test(k(n)??""))}function Gi(e){let{width:t,height:n}=y(e);if(Math.abs(t-n)>1||t<Hi.least||t>Hi.most)return null;let o=getComputedStyle(e),r=zi(o),
i=$(o.backgroundColor),[s,l,a,c]=i,u=c>.5&&qe(i)>Pu;if(r<4&&!u||o.backgroundImage!=="none"||o.animationName!=="none"||Number.parseFloat(o.borderRadius)>t/3)return null;
let m=Vi(e);return m.some(Wu)||/[✓✔]/.test(k(e)??"")?"ticked":u?"filled":!m.length&&(c<.1||Math.min(s,l,a)>235)?"empty":null}function Au(e){return[_t(e),pt(
e)].some(n=>n&&b(n)===b(e)&&Bi(n).some(o=>Gi(o)==="empty"))}function zi(e){let t=["top","right","bottom","left"],n=o=>Number.parseFloat(e.getPropertyValue(`bord\
er-${o}-width`))>0&&$(e.getPropertyValue(`border-${o}-color`))[3]>.1;return t.filter(n).length}function Vi(e){let t=["::before","::after"].map(o=>getComputedStyle(
e,o)).filter(o=>o.content!=="none"),n=[...R(e,":scope > *")].map(o=>getComputedStyle(o));return[...t,...n].filter(o=>o.display!=="none"&&o.visibility==="visible"&&
Number(o.opacity)>.5&&!o.transform.startsWith("matrix(0, 0, 0, 0"))}function Wu(e){return/[✓✔]/.test(e.content)||zi(e)===2&&Math.abs(new DOMMatrixReadOnly(e.
transform).b)>.3}function _u(e){let{left:t,width:n,height:o}=y(e);if(o<12||o>36||n<1.5*o||n>2.6*o)return null;let r=getComputedStyle(e),i=Number.parseFloat(r.borderRadius)>=
.4*o?Vi(e):[],s=i.length===1?i[0]:null,l=Number.parseFloat(s?.width??"");if(!s||!(l>.55*o&&l<1.2*o)||$(s.backgroundColor)[3]<.5)return null;let a=ot(e),u=((a?y(
a).left-t:Number.parseFloat(s.left)+new DOMMatrixReadOnly(s.transform).e)+l/2)/n-.5;return u>.1?"right":u<-.1?"left":null}var Iu=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,Du=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
$u=3,Fu=400,Jo=e=>[...Vo(e)].filter(t=>M(t)===_);function Qo(e){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
n=>D(f(e,n))).find(n=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(n))??""}function Pn(e){return Jo(e).filter(t=>b(t)==="use"||t===e||it(t)).map(t=>tr(Hu(t).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function Ui(e){let t=Jo(e).filter(o=>/^(img|input)$/.test(b(o))),n=[f(e,"name"),Bu(gt(e)),...t.map(o=>Zo(f(o,"src")))];return ht(b(e))&&
n.push(f(e,"id")),n.map(o=>tr(o)).find(Boolean)??(b(e)==="canvas"?"canvas":"")}function ji(e){let t=["data-testid","data-action","id"].map(i=>f(e,i)),n=e.parentElement,
o=n&&b(n)==="g"&&n.childElementCount===1?[n]:[],r=[...Jo(e).slice(0,4),...o].map(i=>f(i,"class"));return[...t,...r].filter(Boolean).join(" ").slice(0,Fu)}function Hu(e){
if(b(e)==="use")return gt(e)?.split("#").at(-1)??"";let t=f(e,"data-icon")??f(e,"icon"),n=[...(f(e,"class")??"").matchAll(Iu)].map(o=>o[1]).join(" ");return t??
(n||/^(svg|.*-icon)$/.test(b(e))&&(f(e,"data-testid")??f(e,"name"))||"")}function Zo(e){return!e||/^(data|blob):/.test(e)?"":e.split(/[?#]/)[0]?.split("/").at(-1)??
""}function Bu(e){if(!e||/^\s*javascript:/i.test(e))return"";if(/^(mailto|tel):/i.test(e))return/^m/i.test(e)?"email":"phone";let[,t="",n=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(e)??[],o=n.split("/").findLast(r=>tr(r))??"";return t&&t!==location.host?`${t} ${o}`:o||(n==="/"||t&&!n?"home":"")}function tr(e,t=$u){let o=(e??"").split(
/[^\p{L}\d]+/u).filter(i=>!/\d/.test(i)).flatMap(i=>i.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),r=i=>i.length>1&&!Du.test(i)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
i);return[...new Set(o.filter(r).map(i=>i.toLowerCase()))].slice(0,t).join(" ")}var Gu=300;function Xi(e,t,n,o){let{element:r,subject:i}=e,s=zu(e,t,n,o);return s!==null?{name:s.slice(0,Gu)}:/checkbox|radio/.test(le(i))&&ht(b(i))?{name:"",unnamed:i===
r?void 0:{}}:{name:"",unnamed:{hint:Pn(r),purpose:Ui(r),markup:ji(r)}}}function zu({subject:e,element:t,reason:n},o,r,i){let s=r.given(e);return s||(n==="cross"&&
!o?"remove":n==="cursor"&&!o&&getComputedStyle(t).cursor.endsWith("resize")?"resize":b(e)==="canvas"?D(f(e,"title"))||"canvas":n==="editor"?"editor":n==="editab\
le"?D(f(e,"title")):/\p{L}/u.test(o)?o:o?D(f(e,"title"))||o:ht(b(e))?D(f(e,"alt")??f(e,"title"))||(i&&!/button|checkbox|radio/.test(le(e))?"":Qo(t)||null):r.implied(
t)||Qo(t)||null)}var Vu=200,Uu={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"},Ki=new Set(["checked","selected","pressed","c\
urrent"]);function Yi(e,t,n){let{subject:o,element:r,reason:i}=e,s=I(e.text),l=Xu(r,te(r));if(i==="text")return{symbol:"",role:"text",name:s,text:s,html:l,reason:i,
state:n,textNodeIndex:e.textNodeIndex};let a=le(o),c=a==="generic"&&!e.inner.length?Nn(r):null,u=c?.role??(i==="face"&&a!=="slider"?"combobox":a),m=$i(o);c?.isOn&&
m.push("checked");let d=m.some(v=>Ki.has(v));for(let v of n??[])d&&Ki.has(v)||m.push(v);e.disabled&&m.push("disabled"),i==="hover"&&m.push("on hover");let p=i===
"editable"?void 0:e.lines?.text??It(o),h=ju(o),g=u==="combobox"&&m.includes("readonly");g&&m.splice(m.indexOf("readonly"),1);let x=bt(o)&&!g?"#":u==="link"?"@":
"$";return x==="#"&&U(o).activeElement===o&&m.push("focused"),{symbol:x,role:u,...c&&!s?{name:t.given(o)}:Xi(e,s,t,!!(p||h)||e.followsText||i==="face"),text:s,labelled:e.
labelled||void 0,value:p&&Pt(p),placeholder:h,state:m.length?m:void 0,href:ue(o),options:Di(o)?.map(Pt),range:u==="slider"?Ii(o):void 0,html:l,reason:i,undrawnLines:e.
lines?.undrawn||void 0}}function ju(e){if(!bt(e))return;let t=b(e)==="input"?Uu[e.type]:void 0,n=["placeholder","aria-placeholder","data-placeholder"].map(o=>f(
e,o));return t??(D(n.find(Boolean))||void 0)}function ue(e){let t=b(e),n=t==="a"||t==="area"?gt(e):null;if(n===null)return;let{href:o}=e;return typeof o=="strin\
g"?o:URL.canParse(n,e.baseURI)?new URL(n,e.baseURI).href:n}function Xu(e,t){let n=ae(e)||ht(b(e))&&!!Te(e),o=`<${b(e)}`;for(let r of t){if(n&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.
test(r))continue;let i=(f(e,r)??"").slice(0,Vu);o+=` ${r}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${o}>`}var Ku=130,Yu=.4,qi=4;function Ji(e,t){if(e.reason==="face"||e.reason==="editor"||!e.inner.length&&e.reason!=="listener")return!0;if(e.weak)for(let i of e.inner)
qu(i,e)&&i.drop();let n=e.inner.filter(i=>i.placed&&i.reason!=="hover"),o=/[\p{L}\p{N}]/u.test(e.text),r=n.length===1?n[0]:void 0;return e.reason==="label"||e.reason===
"editable"?!0:e.rendered.role==="combobox"&&r?.rendered.style.pointerEvents==="none"?(r.drop(),!0):r&&!o&&Qu(e,r)?(e.drop(),e.takeOver(r),!0):e.pictured&&r&&!r.
weak&&r.rendered.name!=="a"&&!er(r,e)?!0:n.length&&!o&&(e.weak||e.reason==="role"||r)?e.reason==="native"&&!er(r,e):e.reason==="role"&&r&&bt(r.subject)&&e.rendered.
role==="combobox"?!1:e.reason==="cursor"?!n.length||A(e.box)<.9*A(t):e.reason==="cross"?!1:e.reason==="toggle"||e.reason==="focusable"?!n.length:e.reason!=="lis\
tener"?!0:n.length?Ju(e,n):e.rendered.name==="canvas"||A(e.box)<=Yu*A(t)}function qu(e,{content:t}){return e.weak&&!e.text&&Tn.has(e.rendered.name)&&!!t&&Rt(e.box,
X(t))}function Ju({box:e,content:t},n){let o=r=>!!t&&r.box.top<t.bottom&&t.top<r.box.bottom;return w(e)<=Ku&&n.length<=8&&n.some(o)}function Qu(e,t){return t.weak?
!e.weak:e.reason==="native"&&!bt(t.subject)&&er(t,e)&&t.reason==="role"}function er(e,t){return A(t.box)<=4*A(e.box)}function Qi(e){let t=new Map;for(let n of e)
n.reason!=="label"||!n.placed||t.set(n.subject,[...t.get(n.subject)??[],n]);for(let n of e){let o=n.reason==="native"&&n.placed?t.get(n.element):void 0;if(!o)continue;
let r=o.some(i=>i.usable);if(n.transparent?r||!n.usable:r&&!n.usable)n.drop();else{for(let i of o)i.drop();t.delete(n.element)}}for(let n of t.values()){let o=n.
filter(i=>i.usable),r=o.find(i=>i.text)??o[0]??n[0];for(let i of n)i!==r&&i.drop()}}function Zi(e){let t=e.filter(o=>o.usable&&o.placed),n=({element:o,rendered:r})=>r.
name==="a"?o.href:"";t.forEach((o,r)=>{let i=o.text?"":n(o);if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let s=t.slice(Math.max(0,r-qi),r+qi+1);!(o.rendered.
role!==null&&o.rendered.role!=="link"&&o.rendered.role!=="presentation")&&s.some(a=>/\p{L}/u.test(a.text)&&n(a)===i)&&o.drop()})}function Wn(e,t){let{offsetWidth:n,offsetHeight:o,clientLeft:r,clientTop:i}=e,s=getComputedStyle(e),l=n?E(t)/n:1,a=o?w(t)/o:1,c=t.left+(r+Number.parseFloat(s.paddingLeft))*
l,u=t.top+(i+Number.parseFloat(s.paddingTop))*a;return[c,u,l,a]}function ts([e,t,n,o],r){return[e+r[0]*n,t+r[1]*o,n*r[2],o*r[3]]}function st(e,t){return[An(e[0]+
t.left*e[2]),An(e[1]+t.top*e[3]),An(e[0]+t.right*e[2]),An(e[1]+t.bottom*e[3])]}var An=e=>Math.round(e*10)/10;function es([e,t,n,o],r){return[(r.left-e)/n,(r.top-
t)/o,(r.right-e)/n,(r.bottom-t)/o]}function me(e){return e.contentDocument??null}var ne={wrapped:1,heading:2,item:4,undrawn:8,rtl:16,landmark:32},[Le,_n]=["\uE000","\uE001"],[ns,nr]=["tarsier-canvas-question","tarsier-canvas-answer"],K=e=>typeof e==
"object"&&e!==null&&Object.hasOwn(e,"refused")&&!("nodeType"in e);var Me=class{constructor(){this.steps=new Map;this.paths=new Map}of(t){let n=this.paths.get(t);if(n)return n;let o=[],r=t;for(;r&&M(r)===_&&!this.paths.has(r);){
o.push(r);let s=ft(r);r=s&&M(s)===jt?s.host:s}let i=r&&this.paths.get(r)||{trees:[],closed:!1};for(let s of o.reverse())i=this.extended(i,s),this.paths.set(s,i);
return i}extended({trees:t,closed:n},o){let r=ft(o);if(M(r)===bi)return{trees:[Zu(r)],closed:n};this.steps.has(o)||this.numberChildren(r);let i=this.steps.get(o);
if(M(r)===_)return{trees:[...t.slice(0,-1),`${t.at(-1)}/${i}`],closed:n};let s=ee.has(r.host);return{trees:[...t,i],closed:n||s}}numberChildren(t){let n=new Map,
o=T(t).contentType==="text/html",r=M(t)===jt,i=0;for(let s=ut(t);s;s=dt(s)){if(M(s)!==_)continue;i++;let l=b(s);o&&!r&&we(s)===Qt&&tm.test(l)?n.has(l)?n.get(l)?.
push(s):n.set(l,[s]):this.steps.set(s,`*[${i}]`)}for(let[s,l]of n)l.forEach((a,c)=>{this.steps.set(a,s==="body"&&l.length===1?s:`${s}[${c+1}]`)})}};function Zu(e){
let t=Document.prototype.getElementsByTagName.call(e,"html");return e.contentType==="text/html"&&t.length===1&&ft(t[0])===e?"html":"*[not(parent::*)]"}var tm=/^[a-z][a-z\d_-]*$/;
function rs(e,t){let n=e;for(let o of t){if(!n)break;if(o===-1)n=j(n);else{n=ut(n);for(let r=0;n&&r<o;r++)n=dt(n)}}return n&&M(n)===_?n:null}function In(e){let t=[],
n=e;for(let r=ft(n);r;r=ft(n)){let i=0;for(let s=ut(r);s&&s!==n;s=dt(s))i++;t[t.length]=i,n=r,M(r)===jt&&(t[t.length]=-1,n=r.host)}let o=[];for(let r=t.length;r--;)
o[o.length]=t[r];return o}var em="input:is([role=combobox],[aria-autocomplete],[aria-haspopup=listbox]),[role=combobox] input",nm="textarea,[role=textbox]:empty:not(input,[contenteditabl\
e])",rr=`${em},${nm},input[type=range]`,om=5,rm=160,or={width:80,height:14};function Yt(e){if(!S(e,rr)||!wt(e))return null;let n=S(e,"input[type=range]")?"slide\
r":b(e)==="input"?"combobox":"editor",o=n==="slider"?im(e):n==="editor"?lm(e):sm(e);return o&&{field:e,box:o,kind:n}}function*Dn(e){let t=O(e);for(let n=0;t&&n<
om&&b(t)!=="body";t=O(t),n++)yield t}function im(e){let{clip:t,clipPath:n}=getComputedStyle(e),o=O(e);return(t!=="auto"||n!=="none")&&o&&y(o).width<=48?o:null}function sm(e){
if(is(e)&&getComputedStyle(e).opacity!=="0")return null;for(let n of Dn(e)){let o=[...R(n,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];
if(y(n).height>rm||o.some(r=>r!==e&&wt(r)))break;if(is(n))return n}return(y(e).width<12?[...Dn(e)].find(n=>y(n).width>40):null)??null}function is(e){let{borderBottomWidth:t,
boxShadow:n}=getComputedStyle(e);return Number.parseFloat(t)>0||n!=="none"}function lm(e){if(S(e,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label]\
)")||!ls(e))return null;for(let t of Dn(e)){let{width:n,height:o}=y(t);if(n<or.width||o<or.height)continue;let r=s=>s!==e&&(ir(s)||getComputedStyle(s).cursor===
"text");return getComputedStyle(t).position!=="static"&&[t,...R(t,":scope > *, :scope > * > *")].some(r)?t:null}return null}function ss(e){if(b(e)!=="textarea"||
!ls(e))return!1;let t=[...Dn(e)].find(n=>y(n).height>=or.height);return f(e,"aria-multiline")==="false"||!!t&&!!Y(t,":scope > canvas")}function ls(e){let{opacity:t,
zIndex:n,position:o,color:r}=getComputedStyle(e),i=({width:c,height:u})=>c<12||u<4,s=t==="0"||n.startsWith("-")||r==="rgba(0, 0, 0, 0)",[l,a]=[y(e),y(O(e)??e)];
return o!=="static"&&(i(l)||i(a)||s&&l.height<40&&!e.value?.includes(`
`))}var yt=e=>Yt(e)?.box??e,ir=e=>/mono|courier|consolas|menlo/i.test(getComputedStyle(e).fontFamily);function Z(e,t,n){let o=e.get(t);return o===void 0&&(o=n(),e.set(t,o)),o}function Je(e,t){let n=new Map;for(let o of e)Z(n,t(o),()=>[]).push(o);return[...n.values()]}var am="en es de ja fr ru pt it nl pl tr zh fa vi cs id ko uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms",cm=[1,2,3,5,11,21],um=["second",
"minute","hour"];function Qe(e){let t=f(W(e,"[lang]")??T(e).documentElement,"lang");try{return Intl.getCanonicalLocales(t?.replace("_","-")??"")[0]}catch{return navigator.
language.split("@")[0]}}function Dt(e){return/[\u0660-\uFF19]/.test(e)?e.replace(/[^\P{Nd}0-9]/gu,n=>{let o=0;for(;/\p{Nd}/u.test(String.fromCodePoint(n.codePointAt(
0)-o-1));)o++;return String(o%10)}).replaceAll("\u066B",".").replaceAll("\u066C",","):e}var $n=e=>Dt(1.5.toLocaleString(Qe(e)))[1]??".";function as(e,t){let[,n=e,
o="",r=""]=/^(.*)([.,])(\d+)$/.exec(e)??[],i=!n.includes(o)&&(r.length!==3||o===t||/[.,]|^-?0/.test(n));return+`${n.replace(/[^\d-]/g,"")}${i?".":""}${r}`}var cs=e=>e.
replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&"),sr=e=>Dt(e).toLowerCase().replace(/\.|\u0307/g,"").replace(/\s+/g," "),mm="\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}",
lr=`(?:(?<=[${mm}])|(?![\\p{L}\\p{M}]))`,dm=new Map;function fm(e,t){return Z(dm,`${e} ${t}`,()=>{let[n,o]=[void 0,"numeric"].map(r=>new Intl.DateTimeFormat(e,{
month:t,day:r,calendar:"gregory"}));return[...Array(12).keys()].map(r=>{let i=new Date(2001,r,15),s=o.formatToParts(i).find(u=>u.type==="month")?.value??"",l=[n.
format(i),s].map(sr).filter(u=>/\p{L}/u.test(u));t==="short"&&e==="en"&&l.push(sr(i.toLocaleString("en-GB",{month:t})));let a=l.map(u=>cs(u).replace(/(?<=\d)(?=\p{L})/u,
" ?").replace(/(?<= )(?=\d)/,"0?")),c="(?:(?<![\\p{L}\\p{M}\\d])0?|(?<=[\u5E74\uB144])0?|(?<=\\s)\u05D1)";return new RegExp(`${c}(?:${a.join("|")||"(?!)"})(?!(?\
<=\\d)\\d)${lr}`,"u")})})}function ar(e,t){let n=sr(e.replaceAll(".",". "));if(!/\p{L}/u.test(n))return[];let o=(r,i)=>fm(r,i).map((s,l)=>[n.search(s),l+1]).filter(
([s])=>s>=0).sort(([s],[l])=>s-l).map(([,s])=>s);for(let r of[[Qe(t),"en"],am.split(" ")])for(let i of["long","short"]){let s=r.map(a=>o(a,i)).filter(a=>a.length),
l=r.length>2&&s.some(([a])=>a!==s[0]?.[0]);if(s[0])return l?[]:s[0]}return[]}function us(e){let t=new Intl.DateTimeFormat(Qe(e)).formatToParts(0).map(n=>n.type);
return t.indexOf("day")<t.indexOf("month")}function ms(e){let[t,n]=[new Set,new Set];for(let r of["long","short"]){let i=new Intl.RelativeTimeFormat(e,{style:r});
for(let s of um){let l=new Intl.NumberFormat(e,{style:"unit",unit:s,unitDisplay:r});for(let a of cm){for(let{type:c,value:u}of l.formatToParts(a))c==="unit"&&t.
add(u);n.add(Dt(i.format(-a,s)))}}}let o=r=>[...r].sort((i,s)=>s.length-i.length).map(i=>cs(i).replace(/\d+/,"\\d+").replace(/\s/g," ?"));return{units:o(t),ages:[
...new Set(o(n))]}}var vt="",Ze={units:"ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",states:"left|remaining|new|unread|onli\
ne",counted:"of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s"};function pm(){let e=/^en\b|^$/i.test(document.documentElement.lang)?null:Qe(document.
documentElement),{units:t,ages:n}=e?ms(e):{units:[],ages:[]},o=`(?:${[...t,Ze.units].join("|")})`,r=`(?:about |less than )?(?:\\d+|an?|a few) ?(?:${Ze.units}) a\
go|just now|^now$`;return{age:new RegExp([...n,r].join("|"),"giu"),isTime:new RegExp(`^${o}$`,"iu"),number:new RegExp(`[([\uFF08]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d+)*)(\
?: ?([%\u066A]|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${o})${lr}))?[)\\]\uFF09]?( \\p{L}+)?`,"giu"),counted:new RegExp(`^[ ${vt}]*(?:/|%|(?:${Ze.states}|${Ze.counted}\
|${o})(?!\\p{L}))`,"u")}}var ds,de=`[ ${vt}]*`,hm=/^\d+([./-])\d+\1\d+/,gm=new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${vt}?)$`,"u"),bm=/[\p{L}\p{M}]\.? $/u,
ym=new RegExp(`^${vt}[\\p{L}\\p{M}]+ $`,"u"),wm=new RegExp(`\\p{L}(?:: ?${vt}?| ${vt})$`,"u"),fs={before:new RegExp(`\\p{Sc}${de}$`,"u"),after:new RegExp(`^${de}\
\\p{Sc}`,"u")},cr={before:new RegExp(`[\\p{L}\\p{M}]${de}$`,"u"),after:new RegExp(`^(?: \\d{3})*${de}\\p{L}`,"u")},xm=new RegExp(`^(?:\\p{L}|${de}[\\p{L}\\p{M}]+[\
 ${vt}]+\\p{L}|${de}\\p{Lo}{3})`,"u"),Em=new RegExp(`^${de}(?:${Ze.states})(?!\\p{L})`,"u"),Sm=2,ur=e=>/\p{Nd}|ago|now/iu.test(e);function tn(e,t={}){if(!ur(e))
return e;ds??=pm();let{age:n,number:o,isTime:r,counted:i}=ds,l=Dt(e).replace(n,"");return l.replace(o,(c,u,m="",d="",p)=>{let h=p+c.indexOf(u),g=`${t.before??""}${vt}${l.
slice(0,h)}`,x=`${l.slice(h+u.length)}${vt}${t.after??""}`;if(hm.test(u)||gm.test(g))return c;let v=fs.before.test(g)||fs.after.test(x);if(!u.includes(":")&&!r.
test(m)&&(/[?？؟]/.test(x)||(v?t.command==="acts"||t.command&&/\p{L}/u.test(e):!m&&Rm(u,g,x,t))||!m&&!i.test(x)&&vm(u,g,x,t)))return c;let C=v?"money":!m&&cr.
before.test(g)&&!g.endsWith(vt)?"bare":"marked";return u.includes(":")||t.onMeasure?.(Number.parseInt(u.replace(/[.,](?=\d{3})/g,""),10),C),d.replace(/(ies|e?s|y|e)$/,
"")}).replace(/ +/g," ").trim()}function Rm(e,t,n,{command:o}){return!o||Em.test(n)&&(t.endsWith(vt)||!/\p{L}[ ]+\p{L}/u.test(n))?!1:o==="acts"&&/[.,]\d\d$/.test(
e)?!0:/\p{L}/u.test(t)?!(o==="leads"&&t.endsWith(vt)&&!n.startsWith(vt))&&cr.before.test(t)&&cr.after.test(n):o==="acts"&&xm.test(n)}function vm(e,t,n,o){if(/[.,/]/.
test(e)||/(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(t))return!1;let r=e.length>Sm;return bm.test(t)?r||!(o.isLabel||o.command&&ym.test(t)):o.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.
test(n):r&&(wm.test(t)||t===vt&&!/^ \p{Ll}/u.test(n))}var Fn="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",Om=new Set(["script","style","select","output","svg","noscript","template"]),km=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,
Tm=/^(button|switch|checkbox|menuitem)$/,Cm=/^data-(?!test|react)([\w-]+-)?(id|key)$/,Lm=400,mr=300;function $t(e){let t=[],n=Lm,o=(i,s,l)=>l&&t.push({node:i,kind:s,
raw:l,name:""}),r=(i,s,l)=>{let a=M(i);if(a===mt){let{data:h}=i,g=t.at(-1);g&&M(g.node)===mt&&g.node===Nm(i)?t[t.length-1]={...g,node:i,raw:g.raw+h}:/\S/.test(h)&&
o(i,s,h.slice(0,mr))}if(a!==_)return;let c=i,u=b(c),m=f(c,"role")??"";if(Om.has(u)||m==="slider"||!l&&(km.test(m)||Pm(c)))return;if(l)for(let h of Am(c))o(i,"ke\
y",h);if(u==="input"||u==="textarea"||u==="img"){let[h,g]=_m(c,u);o(i,s==="button"?s:h,g);return}u==="a"&&!t.some(h=>h.kind==="key")&&o(i,"key",Wm(c));let d=m===
"heading"||/^(h[1-6]|legend|caption)$/.test(u),p=s!=="words"?s:d?"heading":u==="button"||Tm.test(m)?"button":s;for(let h of[j(c),c])for(let g=h&&ut(h);g&&n-- >0;g=
dt(g))r(g,p,!1)};for(let i of e)r(i,"words",!0);return Mm(t)}function Mm(e){let t="";return e.forEach((n,o)=>{let r=Ee(n.raw),{kind:i}=n;if(n.raw=r.trim(),i==="\
key"||i==="value")n.name=n.raw;else{let s=e[o+1]?.raw.slice(0,20);n.name=tn(n.raw,{before:t,after:s,isHeading:i==="heading",isLabel:i==="button"}),t=r.slice(-20)}}),
e}function Nm(e){let t=e.previousSibling;return t&&M(t)===Node.COMMENT_NODE?t.previousSibling:t}var Pm=e=>f(e,"contenteditable")!==null;function Am(e){return te(
e).filter(n=>Cm.test(n)).map(n=>`${n}=${f(e,n)}`)}function Wm(e){let t=gt(e)??"";return/^(#?|javascript:.*)$/.test(t)?"":t.slice(0,mr)}function _m(e,t){if(t==="\
img"){let o=f(e,"alt");return o?["words",o]:["value",(f(e,"src")??"").slice(-80)]}return["value",!bt(e)||ae(e)||Te(e)||S(e,"[type=hidden],[tabindex='-1'][name]")?
"":e.value.slice(0,mr)]}var Tt=e=>(e.kind==="words"||e.kind==="heading")&&/[\p{L}\p{N}]/u.test(e.name);var Hn="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[role=alertdialog],[role=banner],body>header,body>footer",Im=`section,article,fie\
ldset,table,form,${Hn.replace(",body>header","")}`,Dm=120,$m=4,Fm=[],Bn=class{constructor(t){this.records=t;this.heads=new Map;this.indexedRoots=new Set;this.chains=
new Map;this.known=new Map}over(t){let n=this.chainOf(t),o=this.laterOne(t,n[0]);return o?[o,...n]:n}chainOf(t){let n=[],o=t;for(;o&&!this.chains.has(o);o=S(o,Hn)?
null:O(o))n.push(o);let r=o&&this.chains.get(o)||Fm,i=o;for(let s of n.reverse())i&&!this.chains.has(s)&&this.numberChildren(i,r),r=this.chains.get(s)??r,this.chains.
set(s,r),i=s;return r}numberChildren(t,n){let o=this.headsOf(t),r=n;for(let i=o&&(j(t)?.firstElementChild??ot(t));i;i=pt(i)){S(i,Hn)||this.chains.set(i,r);let s=o?.
get(i),l=s&&this.described(s);l?.name&&(r=[l,...r.filter(a=>a.rank<l.rank||n.includes(a))])}}headsOf(t){let n=j(t)??U(t);if(!this.indexedRoots.has(n)){this.indexedRoots.
add(n);for(let o of R(n,Fn))wt(o)&&this.index(o)}return this.heads.get(t)}index(t){let n=I(k(t)).length;for(let o=t,r=O(o);r;o=r,r=O(o)){let i=Z(this.heads,r,()=>new Map);
if(i.has(o)||(i.set(o,t),i.size>1||S(r,Im)||this.records.isRecord(r))||I(k(r)).length>n+Dm)return}}laterOne(t,n){let o=t;for(let r=0;r<$m&&!S(o,Hn);r++){let i=O(
o);if(!i||n&&P(n.element,i))return;let[s,l]=this.headsOf(i)?.entries().next().value??[];if(s&&l&&s!==o){let[a,c]=[y(o),y(s)];return a.height<c.height+100||a.bottom<=
c.top?this.described(l):void 0}o=i}}described(t){return Z(this.known,t,()=>{let n=f(t,"aria-level")??b(t)[1],o=$t([t]).filter(Tt).map(r=>r.name).join(" ");return{
element:t,name:o,rank:Number(n)||6}})}};var ps=400;function dr(e,t){let n=b(e),o=f(e,"role")??"",r=n==="th"||o==="columnheader"?"":f(e,"aria-label")??"";if(ht(n)){let u=/checkbox|radio|submit|button/.
test(e.type),m=t.labelsOf(e)[0],d=m&&$t([m]).find(Tt)?.raw;return{kind:`${n}|${o}|${f(e,"name")}|${u?f(e,"value"):""}`,words:`${r}
${d??""}`}}let i=`${n}|${o}|${gt(e)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(o)||bt(e)))return{kind:i,words:o==="combobox"?"":r};let s=/treeitem|menuitem/.
test(o)&&Hm(e)||e,l=ot(s)?Bm(s):k(s),a=I(l?.slice(0,4*ps)).slice(0,ps),c=/\p{L}/u.test(a)||r?"":Gm(e);return{kind:i,words:`${r}
${a}
${c}`}}function Hm(e){let[t,...n]=[...e.children].filter(r=>!S(r,"ul,[role=group],[role=menu]")),o=!n.some(r=>k(r)?.trim());return t&&k(t)?.trim()&&o&&!ve(e)?t:
void 0}function Bm(e){let t=k(e)??"";return ur(t)?$t([e]).flatMap(n=>n.kind==="key"||n.kind==="value"?[]:n.raw).join(" | "):t}function Gm(e){let n=te(e).filter(
r=>/(^|-)title$/.test(r)).map(r=>f(e,r)).find(Boolean),o=b(e)==="img"?e:Y(e,"img");return n||o&&(f(o,"alt")||f(o,"src")?.slice(-80))||""}var zm=new Set(["li","tr","article"]),Vm="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",fr=3,hs=16,Um=12,jm=12,Xm=2,
gs=new WeakSet,Gn=class{constructor(){this.contents=new Map;this.names=new Map;this.spanContents=new Map;this.repeats=new Map}fragmentsIn(t){return t.before||t.
after?Z(this.spanContents,t,()=>$t(Jm(t))):Z(this.contents,t.holder,()=>$t([t.holder]))}isRecord(t){return Z(this.repeats,t,()=>{let n=gs.has(t)||Pe(t)||Zm(t)&&
!en(t);return n&&gs.add(t),n})}nameOf(t,n,o){let r=this.fragmentsIn(t);return Z(this.names,r,()=>{let s=n?.slice(Math.max(0,o-fr),o+fr+1)?.filter(l=>l!==t)??Qm(
t.holder);return Km(r,s.map(l=>this.fragmentsIn(l)))})}};function Km(e,t){let n=e.filter(Tt),o=n.length?n:e.filter(u=>u.kind==="button"&&u.name),r=u=>!t.some(m=>m.
some(d=>d.name===u.name)),i=e.filter(u=>u.kind==="key").map(u=>u.name),s=o.findIndex(r);if(s<0){let u=[...i,...o.map(d=>d.name)],m=t.some(d=>Ne(d)===Ne(e));return{
start:u,whole:u,needs:m||!o.length?"numbers":"all"}}let l=[...i,...o.slice(0,s+1).map(u=>u.name)],a=o.length>jm,c=n.length?o.slice(s+1,a?s+Xm:void 0).filter(r):
[];return{start:l,whole:[...l,...c.map(u=>u.name)],needs:"some"}}var Ne=e=>e.filter(Tt).map(t=>t.name).join("	"),Pe=e=>zm.has(b(e))||S(e,Vm);function en(e){return/^(header|footer|main|nav|aside)$/.
test(b(e))||y(e).height>innerHeight}function ys(e){let t=Ym(e),n=new Map;for(let r of t)Z(n,ft(r),()=>new Set).add(r);let o=new Map;for(let[r,i]of n){let s=r&&i.
size>1?qm(r,i):[...i].map(l=>({holder:l,before:0,after:0}));s.forEach((l,a)=>{o.set(l.holder,[s,a])})}return t.map(r=>o.get(r))}function Ym(e){let t=new Map;for(let n of e)
for(let o=O(n);o&&(t.get(o)??0)<2;o=O(o))t.set(o,(t.get(o)??0)+1);return e.map(n=>{let o=n;for(let r=0;r<Um;r++){let i=O(o);if(!i||t.get(i)!==1)break;o=i}return o})}
function qm(e,t){let n=[],o=[0];for(let d=ut(e);d;d=dt(d))t.has(d)?o[n.push(d)]=0:ws(d)&&(o[n.length]=o[n.length]+1);let r=o.slice(1,-1),[i=0,s=0,l]=[o[0],o.at(
-1),r.reduce((d,p)=>Math.min(d,p))],a=n.every(d=>b(d)==="li"),c=l>hs||a?0:l,u=s<c?s:i<c?c-i:c,m=s>=c&&i>=c;return n.map((d,p)=>{let h=p?o[p]:Math.min(i,c+u),g=m?
c:Math.min(p?h-u:Math.min(h,c-u),hs);return{holder:d,before:c?g:0,after:u}})}var ws=e=>M(e)===_||M(e)===mt&&/\S/.test(e.data);function Jm({holder:e,before:t,after:n}){
let o=(r,i)=>{let s=[];for(let l=i(e);l&&s.length<r;l=i(l))ws(l)&&s.push(l);return s};return[...o(t,hi).reverse(),e,...o(n,dt)]}function Qm(e){let t=[];for(let n of[
_t,pt])for(let o=n(e),r=0;o&&r<fr;o=n(o),r++)b(o)===b(e)&&t.push({holder:o,before:0,after:0});return t}function Zm(e){let t=b(e);if(t==="td"||t==="th")return!1;
let n=o=>!!o&&b(o)===t&&bs(o)===bs(e);return n(_t(e))||n(pt(e))}function bs(e){let t="",n=ot(e);for(let o=0;n&&o<6;n=pt(n),o++){let r=ot(n);t+=`${b(n)}>${r?b(r):
""},`}return t}var Os="[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",td=14,ed=3,ks=64,nd=4,xs=16,od=5,rd=100,[id,sd,ld]=[3,3,10],
hr=new WeakMap;function Ts(e,t){hr.set(e,[t.trim(),...hr.get(e)??[]].slice(0,2))}var Cs=(e,t)=>!!hr.get(e)?.some(n=>n.startsWith(t)),Ae=class{constructor(){this.
records=new Gn;this.headings=new Bn(this.records);this.names=new Oe;this.dialogs=new Map}takeAll(t){let n=t.map(({element:s})=>dr(s,this.names)),o=[],r=[...t.keys()].
filter(s=>{if(!t[s]?.identifiedByAddress)return!0;let{kind:l,words:a}=n[s],c=pr("long",a,"leads");return o[s]={kind:l,...c,numbers:"long",contexts:[],headings:[],
signature:l+c.label},!1}),i=s=>`${n[s]?.kind}${n[s]?.words.replace(/\p{Nd}+/gu,"")}`;for(let s of Je(r,i)){let l=s.map(u=>t[u].element),a=s.length>1?ys(l):[],c=(u,m)=>{
let d=s[u];return o[d]=this.take(t[d],n[d],a[u],m||!!t[d]?.node&&!/\p{L}/u.test(n[d]?.words??"")),o[d].signature};for(let u of Je([...s.keys()],m=>c(m,!1)))if(u.
length>1)for(let m of u)c(m,!0)}return o}take(t,{kind:n,words:o},r,i){let{element:s}=t,l=[],a=yt(s),c=this.recordsAround(a,a!==s,r,i,l),u=c.length>0,m=this.headings.
over(s),d=this.dialogAround(a)??(u?null:this.beside(a,m.length>0));d&&(!u||d.says.length)&&c.push(u?{...d,says:d.says.slice(0,1)}:d);let p=i||r&&!u?"all":u&&r?"\
long":"naming",h=pr(p,o,ad(t)),g=c.length||m.length||S(s,Os)?void 0:vs(s);l.push(n,h.label,...d?c.at(-1)?.says??[]:[],...m.map(v=>v.name),g?.[0]??"");let x=m.map(
v=>[new WeakRef(v.element),v.name]);return{kind:n,...h,numbers:p,contexts:c,headings:x,view:g,signature:l.join(`
`)}}recordsAround(t,n,o,r,i){let s=[],l=o?.[0][o[1]],[a,c]=[!1,!1],u=null,m=t;for(let d=0;m&&d<td&&b(m)!=="body";m=O(m),d++){let p=m===l?.holder&&(m===t?l.before+
l.after>0:!en(m));if(!p&&(m===t||!this.records.isRecord(m)))continue;let h=p&&l?l:{holder:m,before:0,after:0},g=this.records.fragmentsIn(h),x=Pe(m);if(a&&(c||!x)){
let v=g.find(Tt),C=u&&O(u),G=v&&(v.kind==="heading"||!C||!Node.prototype.contains.call(C,v.node));G&&s.push(zn(h,"record",[v.name])),G&&i.push(v.name)}else{let v=g.
filter(ct=>!Node.prototype.contains.call(t,ct.node));if(!v.some(ct=>ct.kind!=="button"||x||p))continue;let C=this.records.nameOf(h,p?o?.[0]:void 0,o?.[1]??0),G=bt(
t)||n,V=ct=>!G||v.some(En=>En.name===ct),rt=r?"numbers":C.needs,tt=rt==="numbers"?Es(v).map(ct=>ct.raw):void 0,Mt=rt!=="some"&&!G?Ne(g):void 0;s.push({...zn(h,"\
record",G?C.start.filter(V):C.whole),allWords:Mt,allNumbers:tt}),i.push(...g.filter(ct=>ct.kind==="key").map(ct=>ct.name),Ne(G?v:g),...tt??[]),a||=v.some(Tt),c||=
x&&a}u=m}return s}dialogAround(t){let n=this.floatingAround(O(t));if(!n)return null;let o={holder:n,before:0,after:0},r=s=>W(s.node.parentElement??n,"[role=opti\
on],[role=grid],[role=menuitem],a,label"),i=Ss(this.records.fragmentsIn(o),t,!0).slice(0,nd);return zn(o,"dialog",i.filter(s=>!r(s)).map(s=>s.name))}floatingAround(t){
let n=[],o;for(let r=t;r&&o===void 0;r=O(r))o=this.dialogs.get(r),o===void 0&&n.push(r)&&ud(r)&&(o=r);for(let r of n)this.dialogs.set(r,o??null);return o??null}beside(t,n){
let o=O(t);for(let r=0;o&&r<ed&&b(o)!=="body";r++){let i={holder:o,before:0,after:0},s=y(o).height<=ks;if(!s&&(n||en(o)))return null;let l=this.records.fragmentsIn(
i),a=Ss(l,t,s&&!/\p{L}/u.test(k(t)??"")).filter(c=>l.length>xs||!cd(i.holder,c.node)).map(c=>c.name);if(a.length)return l.length>xs?null:zn(i,"beside",s?a:a.slice(
0,1));o=O(o)}return null}lostBy(t,n){let{kind:o,words:r}=dr(n,this.names),i=pr(t.numbers,r,t.does);return o!==t.kind||i.label!==t.label||Vn(t,i)||(t.view&&vs(n))?.
every((l,a)=>l!==t.view?.[a])?"":this.lostAround(t,n,!1)}lostAround({contexts:t,headings:n},o,r){for(let l of t){let a=r&&l.of==="beside"?null:this.lostIn(l,o,r);
if(a!==null)return a}let i=n.length?this.headings.over(o):[],s=i.some(l=>Rs(l.name,o));for(let[l,a]of s?[]:n){let c=l.deref();if(!(!!c&&Et(c)&&wt(c)&&this.headings.
described(c).name===a)&&!i.some(m=>m.name===a))return a}return null}lostIn({holder:t,before:n,after:o,of:r,says:i,allWords:s,allNumbers:l},a,c){let u=t.deref();
if(!u||!P(a,u))return i.at(-1)??"";let m=this.records.fragmentsIn({holder:u,before:n,after:o});if(r!=="record"&&m.some(V=>Tt(V)&&Rs(V.raw,a)))return null;let d=yt(
a),p=m.filter(V=>!Node.prototype.contains.call(d,V.node)),h=new Set(m.map(V=>V.name)),g=i.find(V=>!h.has(V));if(g!==void 0)return c&&!p.some(Tt)?null:g;if(s!==void 0&&
s!==Ne(m)&&!S(u,":hover"))return s;let x=V=>Cs(V.node,V.raw),v=Es(p),C=l?.filter(V=>!v.some(rt=>rt.raw===V))??[],G=!!l&&!C.length&&v.length===l.length&&v.some((V,rt)=>V.
raw!==l[rt]);return C.length>v.filter(x).length||G?C[0]??"":null}};function pr(e,t,n){let o={label:t.trim(),does:n,count:0,mostCount:1/0};if(e==="all")return o;
let r=(l,a)=>{if(n==="leads"&&a!=="money")return;o.count=Math.max(o.count,l);let c=a==="bare"&&e==="naming";o.mostCount=c?o.count+id:sd*o.count+ld},i=e==="long"||
n==="leads",s=t.split(`
`).flatMap(l=>{let a=l.split(" | ").map(m=>m.trim()),u=n&&a.length<=od&&l.length<=rd?{isLabel:i,command:n,onMeasure:r}:{isLabel:i};return a.map((m,d)=>tn(m,{...u,
before:a[d-1],after:a[d+1]}))});return o.label=s.filter(Boolean).join(" "),o}var Vn=(e,t)=>t.count>e.mostCount;function ad({element:e,node:t,identifiedByAddress:n}){
if(!(t||S(e,"tr,[role=row],[role=gridcell]")))return n||S(e,`${Os},[role=treeitem],nav *`)?"leads":"acts"}var zn=({holder:e,before:t,after:n},o,r)=>({holder:new WeakRef(
e),before:t,after:n,of:o,says:r}),Es=e=>e.filter(t=>t.kind==="value"||t.kind!=="button"&&/\p{Nd}/u.test(t.raw));function Ss(e,t,n){let o=Node.DOCUMENT_POSITION_PRECEDING|
(n&&!bt(t)?Node.DOCUMENT_POSITION_FOLLOWING:0);return e.filter(r=>{let i=Tt(r)&&!/(…|\.\.\.)$/.test(r.raw)?t.compareDocumentPosition(r.node):0;return i&o&&!(i&
Node.DOCUMENT_POSITION_CONTAINED_BY)})}function cd(e,t){for(let n=t.parentElement;n&&n!==e;n=O(n))if(/absolute|fixed/.test(getComputedStyle(n).position))return X(
y(n))[1]>y(e).bottom;return!1}function Rs(e,t){let n=t.value?.trim?.();return!!n&&Cs(t,n)&&(e.includes(n)||e.includes(tn(n)||n))}function ud(e){if(S(e,"dialog,[\
role=dialog],[role=alertdialog]"))return!0;if(!/fixed|absolute/.test(getComputedStyle(e).position)||en(e))return!1;let{width:t,height:n}=y(e);return n>ks&&n<.6*
innerHeight&&t<.9*innerWidth&&!Pe(e)}function vs(e){let t=T(e);return[Ut(t).replace(/#(?![/!]).*/,""),Ue(t)]}var Ls=5e3,Ft=new Map,oe=new WeakMap,nn=new Map,gr=new WeakMap,md=0,Ms=0;function Ns(e,t){let n=new Ae,o=n.takeAll(e),r=o.map((u,m)=>`${t} ${e[m]?.part} ${u.signature}`),
i=new Map;for(let u of r)i.set(u,(i.get(u)??0)+1);let s=r.map(u=>i.get(u)===1?u:null),l=e.map((u,m)=>dd(u,o[m],s[m]??null,n)),a=new Set(l),c=e.map(({element:u,part:m,
node:d},p)=>{let[h,g]=[o[p],s[p]??null],x=l[p];if(!x){let v=g===null?void 0:nn.get(g);x=v&&!a.has(v)&&!Vn(v.print,h)&&!Ps(v,n)?v:As(u,h),x.element=new WeakRef(u),
oe.set(u,(oe.get(u)??new Map).set(m,x))}return x.print=h,x.node=d&&new WeakRef(d),x});return c.forEach((u,m)=>{Ws(u,s[m]??null),s[m]===null&&nn.delete(r[m])}),fd(),
c.map(u=>u.key)}function dd({element:e,part:t},n,o,r){let i=oe.get(e)?.get(t);return i?.element.deref()!==e?void 0:o!==null&&i.signature===o&&!Vn(i.print,n)||Ps(
i,r)?i:void 0}function Ps(e,t){let n=e.element.deref();return!!n&&Re(n)&&t.lostBy(e.print,n)===null}function As(e,t){let n={key:++md,element:new WeakRef(e),print:t,
signature:null};return Ft.set(n.key,n),n}function Ws(e,t){e.signature!==t&&e.signature!==null&&nn.get(e.signature)===e&&nn.delete(e.signature),e.signature=t,t!==
null&&nn.set(t,e)}function fd(){if(Ft.size<2*Ms+Ls)return;let e=[...Ft.values()].filter(t=>{let n=t.element.deref();return!(n&&[...oe.get(n)?.values()??[]].includes(
t))||!Re(n)});for(let t of e.slice(0,-Ls/2))Ws(t,null),Ft.delete(t.key);Ms=Ft.size}function et(e){let t=gr.get(e);if(t===void 0||!Ft.has(t)){let n=As(e,{kind:"",
label:"",count:0,mostCount:0,numbers:"all",contexts:[],headings:[],signature:""});oe.set(e,(oe.get(e)??new Map).set(-1,n)),t=n.key,gr.set(e,t)}return t}function L(e){
return Ft.get(e)?.element.deref()??null}function Un(e){return Ft.get(e)?.node?.deref()}var _s=e=>At(e)===void 0&&[...oe.get(e)?.keys()??[]].some(t=>t>0);function At(e){
return oe.get(e)?.get(0)?.key}function Ot(e){let t=Ft.get(e),n=t?.element.deref();if(!t||!n||!Re(n))return{refused:"gone"};let o=gr.get(n)===e?null:new Ae().lostBy(
t.print,n);if(o===null)return n;let r=At(n);return{refused:"changed",detail:o.replaceAll("	"," "),keyNow:r===e?void 0:r}}function br(e){let t=Ft.get(e),n=t?.element.
deref();return!!t&&!!n&&new Ae().lostAround(t.print,n,!0)===null}function Is(e){let t=Ot(e);return K(t)?t:null}var Fs="rgba(0, 0, 0, 0)",Hs="rgb(255, 255, 255)",pd=8,hd=new Set(["img","video","canvas","svg","iframe","object","embed"]),gd=4;function Bs(e){let t=e;for(;!t.
background;t=t.parent){let n=t.style.backgroundColor;if(n!==Fs&&$(n)[3]>.1?t.background=n:t.parent||(t.background=bd(t)?"rgb(18, 18, 18)":Hs),t.background)break}
for(let n=e;n!==t;n=n.parent)n.background=t.background;return t.background}function bd(e){return e.style.color===Hs&&(e.style.colorScheme!=="normal"||!!document.
querySelector(yd))}var yd='meta[name="color-scheme"][content*="dark"]';function Gs(e){let{style:t}=e;if(t.visibility!=="visible")return"invisible";if(e.name==="\
text"||e.name==="tspan"||e.name==="textPath")return wd(e);let n=$(t.webkitTextFillColor),o=n[3]*e.opacity;if(o<.05)return Ds(t)||xd(e)?"visible":"invisible";let r=$(
Bs(e));return Math.max(Math.abs(n[0]-r[0]),Math.abs(n[1]-r[1]),Math.abs(n[2]-r[2]))*o>=pd||r[3]<.9||Ds(t)?"visible":"camouflaged"}function wd({element:e,style:t}){
return we(e)===Qt||t.stroke!=="none"?"visible":t.fill==="none"||t.fill===Fs||t.fillOpacity==="0"?"invisible":"visible"}function Ds(e){return e.textShadow!=="non\
e"||Number.parseFloat(e.webkitTextStrokeWidth)>0}function xd(e){for(let t=e;t;t=t.parent)if(t.style.backgroundClip.includes("text"))return!0;return!1}var jn=class{constructor(){
this.boxes=new Map}liesBehind(t,n){let o=X(n),r=Bs(t),i=t;for(;;i=i.parent){if($s(i.element,r))return!0;if(!i.parent||i.style.backgroundColor===r)break}let s=([
c,u])=>Rt(u,o)&&$s(c,r),l=t;for(let c=0;c<gd&&l!==i;c++)l=l.parent;if(l!==i&&this.boxesIn(l.element).some(s))return!0;let a=Rt(i.rect,o)?i.element:St(T(i.element));
return!!a&&this.boxesIn(a).some(s)}boxesIn(t){let n=this.boxes.get(t);if(!n){n=[];let o=[t,j(t)];for(let r of o)for(let i of r?R(r,"*"):[]){n.push([i,q(y(i))]);
let s=j(i);s&&o.push(s)}this.boxes.set(t,n)}return n}};function $s(e,t){if(!it(e))return!1;if(hd.has(b(e)))return!0;let n=i=>i.backgroundImage!=="none"||i.backgroundColor!==
t&&$(i.backgroundColor)[3]>.1,o=i=>i.content!=="none"&&n(i),r=getComputedStyle(e);return n(r)||r.boxShadow.includes("inset")?!0:o(getComputedStyle(e,"::before"))||
o(getComputedStyle(e,"::after"))}function on(e){if($(getComputedStyle(e).backgroundColor)[3]<.95)return!1;for(let t=e;t;t=O(t))if(Number(getComputedStyle(t).opacity)<
.95)return!1;return!0}function Xn(e){let{opacity:t,filter:n}=e;return t==="1"&&n==="none"?1:Number(t)*(n==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(n)?.[1]??1))}
function zs(e){if(!e.outOfFlow||e.style.backfaceVisibility!=="hidden")return!1;let t=new DOMMatrixReadOnly(e.style.transform).m33;for(let n=e.parent;n?.style.transformStyle===
"preserve-3d";n=n.parent)t*=new DOMMatrixReadOnly(n.style.transform).m33;return t<0}function yr(e,t){let n=f(e,"usemap")?.replace(/^#/,"");if(!n)return[];let o=s=>f(s,"name")===n||f(s,"id")===n,r=[...R(U(e),"map")].find(o);return(r?[...R(r,"are\
a[href],area[onclick]")]:[]).map(s=>[s,wr(s,t)]).filter(([,s])=>!z(s))}function wr(e,t){let n=f(e,"shape")?.toLowerCase()??"rect";if(n==="default")return t;let o=js(
e);if(n.startsWith("circ")){let[s=0,l=0,a=0]=o;o=[s-a,l-a,s+a,l+a]}let r=o.filter((s,l)=>l%2===0),i=o.filter((s,l)=>l%2===1);return N(t,{left:t.left+Math.min(...r),
top:t.top+Math.min(...i),right:t.left+Math.max(...r),bottom:t.top+Math.max(...i)})}function Vs(e){let t=W(e,"map"),n=t?[f(t,"name"),f(t,"id")]:[],o=r=>n.includes(
f(r,"usemap")?.replace(/^#/,"")??"");return[...R(U(e),"img[usemap]")].find(r=>o(r)&&wt(r))}function Us(e,t){let n=y(e),o=[t[0]-n.left,t[1]-n.top];return yr(e,n).
find(([r,i])=>Rt(i,t)&&Ed(r,o))?.[0]}function Ed(e,[t,n]){let o=f(e,"shape")?.toLowerCase()??"",r=js(e),i=l=>r[l%r.length];if(o.startsWith("circ"))return Math.hypot(
t-i(0),n-i(1))<=i(2);if(!o.startsWith("poly"))return!0;let s=!1;for(let l=0;l+1<r.length;l+=2){let[a,c,u,m]=[i(l),i(l+1),i(l+2),i(l+3)];c>n!=m>n&&t<a+(n-c)*(u-a)/
(m-c)&&(s=!s)}return s}var js=e=>(f(e,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function Ct(e,[t,n]){let o=Xt(U(e),t,n);return o&&b(e)==="area"&&b(o)==="img"?Us(o,[t,n])??o:o}function Kn(e,t){return e?P(e,t)||P(e,yt(t))||W(e,"label")?.control===
t||b(t)==="label"&&t.control===e?!0:e===U(t).host&&Y(t,"slot")!==null:!1}var rn=e=>e.pointerEvents!=="none"&&e.visibility==="visible";var Xs=/hidden|clip/,Ks=/auto|scroll|overlay/,xr=3,Yn=class{constructor(t,n,{placement:o,scrolls:r}){let i=H(t),s=St(t),l=Sn(t),a=getComputedStyle(s).overflow!==
"visible";this.propagated=a?[s]:[s,l];let{overflowX:c,overflowY:u}=getComputedStyle(a?s:l??s),m=Nt(t)??s,d=getComputedStyle(l??s).direction==="rtl";this.viewport=
{left:0,top:0,right:i.innerWidth,bottom:i.innerHeight};let p=[r&&!Xs.test(c),!o||r&&!Xs.test(u)];this.page=Ys(this.viewport,m,d,p,this.viewport);let h=n?N(this.
viewport,n):this.viewport;this.pageClip={shown:h,drawn:o?this.viewport:this.page,reach:this.page},this.fixedClip={shown:h,drawn:this.viewport,reach:this.viewport}}ofBox(t){
let n=qs(t);return n?this.ofContent(n):this.outermost(t)}ofContent(t){if(t.contentClip)return t.contentClip;let n=t.outOfFlow?null:t.parent?.contentClip;if(n)return t.
contentClip=this.narrowed(n,t),t.contentClip;let o=[],r=t;for(;r&&!r.contentClip;r=qs(r))o.push(r);let i=r?.contentClip??this.outermost(o.at(-1));for(let s=o.pop();s;s=
o.pop())i=this.narrowed(i,s),s.contentClip=i;return i}outermost(t){return t.position==="fixed"?this.fixedClip:this.pageClip}narrowed(t,n){if(!Sd(n))return t;let o=n.
style.overflow;if(o==="visible"||this.propagated.includes(n.element))return t;let[r="",i=r]=o.split(" "),s={left:r==="visible"?-1/0:n.rect.left,right:r==="visib\
le"?1/0:n.rect.right,top:i==="visible"?-1/0:n.rect.top,bottom:i==="visible"?1/0:n.rect.bottom},l=N(t.shown,s),a=N(t.drawn,s),c=N(t.reach,s);if(Math.min(E(c),w(c))<
xr)return{shown:vn,drawn:vn,reach:vn};let u=[Ks.test(r),Ks.test(i)];if(!u[0]&&!u[1])return{shown:l,drawn:a,reach:c};let{scrollWidth:m,clientWidth:d,scrollHeight:p,
clientHeight:h}=n.element,g=[u[0]&&m>d+1,u[1]&&p>h+1];return n.scrolls=g[0]||g[1],{shown:l,drawn:a,reach:Ys(n.rect,n.element,n.style.direction==="rtl",g,c)}}};function Ys(e,t,n,o,r){
let{scrollLeft:i,scrollTop:s,scrollWidth:l,scrollHeight:a,clientHeight:c}=t,u=Math.max(l,E(e)),m=n?e.right-i-u:e.left-i,d=getComputedStyle(t).flexDirection==="c\
olumn-reverse",p=e.top-s-(d?a-c:0);return{left:o[0]?m:r.left,right:o[0]?m+u:r.right,top:o[1]?p:r.top,bottom:o[1]?p+Math.max(a,w(e)):r.bottom}}function Sd(e){return e.
level==="inline"?e.name==="svg":e.display!=="table-row"&&!e.display.endsWith("-group")}function qs(e){return e.outOfFlow?(e.container===void 0&&(e.container=Er(
e)?null:Rd(e)),e.container):e.parent}function Rd(e){let t=e.parent;for(;t&&!(e.position==="absolute"&&t.position!=="static"||vd(t.style));)t=t.parent;return t}function Er(e){
return e.outOfFlow&&S(e.element,":modal,:popover-open")}function vd(e){return e.transform!=="none"||e.translate!=="none"||e.filter!=="none"||/transform/.test(e.
willChange)||/paint|layout|strict|content/.test(e.contain)}function Js(e){let t=e.style.clipPath;if(t!=="none"&&Od(t,e.rect))return!0;if(!e.outOfFlow)return!1;let n=/^rect\((.*)\)$/.
exec(e.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!n)return!1;let[o,r,i,s]=n;return r-s<xr||i-o<xr}function Od(e,t){let[,n,o=""]=/^(\w+)\(([^()]*)\)/.
exec(e)??[],r=(l,a)=>Number.parseFloat(l)*(l.endsWith("%")?a/100:1),i=o.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(n==="circle"||n==="ellipse")return i.some(
l=>Number.parseFloat(l)===0);if(n==="inset"){let[l="0",a=l,c=l,u=a]=i,[m,d]=[E(t),w(t)];return z(t)?i.every(p=>Number.parseFloat(p)>=0):r(u,m)+r(a,m)>=m||r(l,d)+
r(c,d)>=d}if(n!=="polygon")return!1;let s=l=>new Set(i.filter((a,c)=>c%2===l).map(Number.parseFloat)).size===1;return s(0)||s(1)}var kd=Number.MAX_SAFE_INTEGER,Qs=[-.5,0];function Td(e,t){let n=(i,s)=>[...i,[s,t.order]],o=t.position==="static"&&!Cn(t)?Number.NaN:Number.parseInt(t.style.zIndex,
10),r;return Er(t)?r=n([],kd):Number.isNaN(o)?(t.pinned===t||t.style.transform!=="none")&&(r=n(e.contexts,0)):r=n(e.contexts,o),r?{contexts:r,layers:r}:t.position===
"static"?e:{contexts:e.contexts,layers:n(e.contexts,0)}}function Zs(e){if(e.stacking)return e.stacking.layers;let t=[],n=e;for(;n.parent&&!n.stacking;n=n.parent)
t.push(n);let o=n.stacking??{contexts:[],layers:[]};for(let r of t.reverse())o=Td(o,r),r.stacking=o;return o.layers}function sn(e,t){let n=Zs(e),o=Zs(t);for(let r=0;r<
Math.max(n.length,o.length);r++){let i=n[r]??Qs,s=o[r]??Qs;if(i[0]!==s[0])return i[0]>s[0];if(i[1]!==s[1])return i[1]>s[1]}return e.order>t.order}var Cd=300,Ld=8,Md=.2,qn=class{constructor(t,n,o){this.allRendered=t;this.clipping=o;this.opaqueParts=new Map;this.level=Nd(o.viewport,n),this.onScreen=this.level.
filter(r=>J(r.rect,o.viewport)),this.sunken=this.onScreen.filter(r=>r.style.zIndex.startsWith("-"))}mayHide(t,n){let o=r=>at(r.rect,n)&&!t.within(r)&&sn(r,t)&&(this.
opaquePartsOf(r).some(i=>at(i,n))||Pd(r,t,n));return this.isSunken(t)||this.onScreen.some(o)}mayTakePointer(t,n){this.solidParts??=this.findSolidParts();let o=({
cover:r,extent:i})=>J(i,n)&&!t.within(r)&&!r.within(t)&&(Rt(i,X(n))||A(N(i,n))>Md*A(n))&&sn(r,t);return this.isSunken(t)||this.solidParts.some(o)}isSunken(t){return this.
sunken.length>0&&this.sunken.some(n=>t.within(n))}opaquePartsOf(t){return Z(this.opaqueParts,t,()=>this.outermost(t,tl)??[t.rect])}findSolidParts(){return this.
level.flatMap(t=>{let{shown:n}=this.clipping.ofBox(t),o=Sr(t)?[t.rect]:this.outermost(t,Sr)??[t.rect];return t.outOfFlow&&(!t.inScope||!t.lastChild||Sr(t))&&Ad(
t,o),o.map(r=>({cover:t,extent:N(r,n)}))})}outermost(t,n){if(!t.inScope)return null;let o=[],r;for(let i=t.order;this.allRendered[i]?.within(t);i++){let s=this.
allRendered[i];if(i-t.order===Cd)return null;r&&s.within(r)&&!s.outOfFlow||!n(s)||(r=s,o.push(s.rect))}return o}};function Nd(e,t){let n;return t.filter(o=>{let r=!!n&&
o.within(n);if(r&&o.position==="relative")return!1;let{top:i,bottom:s}=o.rect;return(!r||i<e.bottom)&&(n=i>e.bottom+300?o:void 0),i<e.bottom&&s>=0})}var tl=e=>$(
e.style.backgroundColor)[3]>0&&on(e.element);function Pd(e,t,n){for(let o=e.parent;o&&!t.within(o);o=o.parent)if(tl(o)&&at(o.rect,n))return!0;return!1}var Sr=e=>rn(
e.style)&&A(e.rect)>0;function Ad({element:e},t){let n=ot(e);for(let o=0;n&&o<Ld;n=pt(n),o++)rn(getComputedStyle(n))&&t.push(q(y(n)))}var Qn=class{constructor(t,n){this.covers=t;this.samples=new Map;this.controlCounts=new Map;this.isSampling=n.length>12;for(let{rendered:o}of this.isSampling?n:
[])for(let r=Jn(o);r;r=Jn(r))this.controlCounts.set(r,(this.controlCounts.get(r)??0)+1)}passes(t,n){let{rendered:o,box:r}=t;if(!this.isSampling||o.outOfFlow||o.
style.pointerEvents==="none"||this.covers.mayTakePointer(o,r))return n();let i=Jn(o);for(;i&&this.controlCounts.get(i)===1&&!Wd(i);)i=Jn(i);let s=this.samples.get(
i)??{skipped:[],sinceLastTest:7,hasFailed:!1};if(this.samples.set(i,s),!s.hasFailed&&s.sinceLastTest++<7)return s.skipped.push(t)>0;s.sinceLastTest=0;let l=n();
return s.hasFailed||=!l,l}finish(t){this.isSampling=!1;for(let{skipped:n,sinceLastTest:o,hasFailed:r}of this.samples.values()){let i=o?n.at(-1):void 0;if(r||i&&
!t(i))for(let s of n)s.usable=t(s)}}};function Wd({element:e}){let t=n=>n.content!=="none"&&/absolute|fixed/.test(n.position);return t(getComputedStyle(e,"::aft\
er"))||t(getComputedStyle(e,"::before"))}function Jn(e){let t=e.parent;for(;t&&t.position==="static";)t=t.parent;return t}var el=.95,_d=4,Zn=class{constructor(t,n,o,r){this.modal=!1;this.pinned=new Map;this.clipping=r;for(let s of n)s.pinned===s&&this.pinned.set(s.element,s);this.covers=
new qn(t,n,r);let i=o.filter(s=>J(s.box,r.viewport));this.sampling=new Qn(this.covers,i),this.dialog=Dd(this.covers.onScreen),this.backdrops=this.covers.onScreen.
filter(s=>this.isBackdrop(s)),this.opaqueBackdrops=this.backdrops.filter(s=>on(s.element))}isBackdrop(t){if(!t.outOfFlow||A(t.rect)<el*A(this.clipping.viewport))
return!1;let n=N(t.rect,this.clipping.ofBox(t).shown);return A(n)<el*A(this.clipping.viewport)?!1:rn(t.style)}barrierOf(t,n){if(this.dialog&&!t.within(this.dialog))
return this.dialog;if(this.backdrops.length)return this.backdrops.find(o=>nl(o,t,n))}reaches(t){let{rendered:n,box:o,content:r}=t,{shown:i}=this.clipping.ofBox(
n),s=this.barrierOf(n,o),l="uncoverable",a=at(i,o);if(!a&&!s&&n.style.pointerEvents!=="none")return!0;if(J(o,i)||r&&J(r,i)){let c=()=>(l=this.tried(t,i,!!s),l===
"hit");if(!s&&!this.dialog&&t.reason!=="area"&&a?this.sampling.passes(t,c):c())return!0}return s&&(this.modal=!0),!s&&l==="uncoverable"&&n.style.pointerEvents!==
"none"}finish(){this.sampling.finish(t=>this.reaches(t))}tried({element:t,rendered:n,box:o,content:r},i,s){let l=n.level==="inline"&&t===n.element?Id(t):[o];r&&
l.push(r);let a=!1,c=!1;for(let u of l){let m=N(u,i);if(!(E(m)<2||w(m)<2)){a=!0;for(let d of On(m)){let p=Ct(t,d);if(Kn(p,t))return"hit";if(c||=this.scrollingUncovers(
n,d,p),s)break}}}return c||!a?"uncoverable":"covered"}scrollingUncovers(t,[,n],o){let r;for(let c=o;c&&!r;c=O(c))r=this.pinned.get(c);if(!r||t.within(r))return!1;
let{shown:i,reach:s}=this.clipping.ofBox(t);if(t.pinned?.position==="sticky"&&at(i,t.pinned.rect))return!1;let l=r.rect.top>i.top&&s.bottom-i.bottom>n-r.rect.top,
a=r.rect.bottom<i.bottom&&i.top-s.top>r.rect.bottom-n;return l||a}hides(t,n,o,r){if(this.opaqueBackdrops.length&&this.opaqueBackdrops.some(l=>nl(l,t,n)))return!0;
if(this.modal&&!r||!J(n,this.clipping.viewport)||!this.covers.mayHide(t,n)||t.style.pointerEvents==="none")return!1;let i=X(o),s=Rt(this.clipping.ofContent(t).shown,
i)?Ct(t.element,i):null;for(let l=s;l&&!P(t.element,l);l=O(l))if(on(l)&&at(y(l),n))return!this.scrollingUncovers(t,i,s);return!1}};function nl(e,t,n){return(e.position===
"fixed"||Rt(e.rect,X(n)))&&!t.within(e)&&!e.within(t)&&sn(e,t)}function Id(e){let t=xe(e),n=Math.min(t.length,_d);return Array.from({length:n},(o,r)=>q(t[r]))}function Dd(e){
let t=e.filter(o=>o.name==="dialog"&&S(o.element,":modal")),n=({element:o,rect:r})=>P(Ct(o,X(r)),o);return t.findLast(n)??t.at(-1)}var vr={widthPx:80,heightPx:24,areaPx:6e3},$d=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,Fd="script,style,template,[hidden]\
,[aria-hidden=true],[style*='display:none'],[style*='display: none']",Hd=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function ol(e,t){let{name:n,element:o}=e;if(n!=="canvas"&&!(t&&/^(img|embed|object)$/.test(n))||n==="img"&&!o.naturalWidth)return!1;let[r,i]=[E(e.rect),w(e.rect)];
return r>=vr.widthPx&&i>=vr.heightPx&&r*i>=vr.areaPx}function rl(e,t){return e.name==="canvas"?{fallback:Bd(e.element),words:Gd(e,t)}:{}}function Bd(e){let t=[[
f(e,"aria-label")??f(e,"title")??""],[""]],n=(r,i)=>{let s=t.at(-1);if(M(r)===mt&&(s[Math.max(s.length-1,0)]=(s.at(-1)??"")+k(r)),M(r)!==_||r!==e&&S(r,Fd))return;
let l=b(r),a=!i&&S(r,"tr,[role=row]"),c=!i&&S(r,"td,th,[role$=cell],[role$=header]"),u=!i&&$d.test(l);(a||u)&&t.push([]),c&&s.push("");for(let m=ut(r);m;m=dt(m))
(!a||M(m)===_)&&n(m,i||c);(a||u)&&t.push([])};n(e,!1);let o=t.map(r=>r.map(D)).filter(r=>r.some(Boolean)&&!Hd.test(r.join(" ")));return o.length?o:void 0}function Gd({
element:e,rect:t,style:n},o){let r,i=h=>{r=h.detail};e.addEventListener(nr,i),e.dispatchEvent(new Event(ns)),e.removeEventListener(nr,i);let s=e,l=E(t)/(s.offsetWidth||
1),[a,c]=[Number.parseFloat(n.paddingLeft),Number.parseFloat(n.paddingTop)],[u,m]=[t.left+l*(s.clientLeft+a),t.top+l*(s.clientTop+c)],d=l*(s.clientWidth-a-Number.
parseFloat(n.paddingRight))/s.width,p=l*(s.clientHeight-c-Number.parseFloat(n.paddingBottom))/s.height;try{return JSON.parse(r).map(([g,x,v,C,G])=>({text:D(String(
g)),box:st(o,{left:u+x*d,top:m+v*p,right:u+C*d,bottom:m+G*p})})).filter(({text:g,box:x})=>g&&x.every(Number.isFinite))}catch{return}}var il=25e4,Or=500,sl=2e7,fe=class extends Error{constructor(t,n){super(`The page has more than ${t.toLocaleString("en")} ${n}, which is the limit. Pass scope="\
viewport" and scroll, or a Locator for a part of it.`)}};function ll(e,{viewportOnly:t,scope:n}){if(t||n)return;if(Document.prototype.getElementsByTagName.call(
e,"*")[il])throw new fe(il,"elements");if(H(e).length>Or&&R(e,"iframe,frame").length>Or)throw new fe(Or,"frames")}function kr(e){if(e>sl)throw new fe(sl,"charac\
ters of text")}var al=4,zd=300,Vd=300;function ln(e,t,n){return t==="none"?e:t==="uppercase"?e.toUpperCase():t==="lowercase"?e.toLowerCase():t!=="capitalize"?e:e.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,
(o,r)=>r>0||n?o.toUpperCase():o)}function qt(e,t){return/^\s*[a-z][a-z\d_]+\s*$/.test(e)&&/^[^,]*(icon|symbols)/i.test(t.fontFamily)}function ml(e,t){return e.struck??=
Ud(e).includes("line-through"),e.struck||!jd.test(t)?e.struck:cl(e)||!!e.parent&&cl(e.parent)}function Ud(e){let t=e.style.webkitTextDecorationsInEffect;if(t)return t;
t="";for(let n=e,o=0;n&&o<4;n=n.parent,o++)t+=n.style.textDecorationLine;return t}var jd=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function cl(e){return["::before","::after"].
some(t=>{let n=getComputedStyle(e.element,t);if(n.content!=='""'||n.position!=="absolute")return!1;let[o=0,r=0,i=0]=[n.top,n.height,n.width].map(Number.parseFloat),
{rect:s}=e;return r<=3&&i>.8*E(s)&&Math.abs(o/w(s)-.5)<.2})}var eo=class{constructor(t){this.range=Document.prototype.createRange.call(t)}run(t,n,o,r,i){let s=o+
n.length,l=this.lines(t,o,s),a=l[0];if(!a)return null;let c=l.length===1?a:l.reduce(lt);if(at(r,c))return{text:n,first:a,last:l[l.length-1],box:c};let u=l.filter(
d=>to(d,r)).map(d=>N(d,r));return u.length?{text:l.length===1&&Xd(n,i)?n:this.visibleText(t,o,s,l,r),first:u[0],last:u.at(-1),box:u.reduce(lt)}:null}preformatted(t,n,o,r){
if(n.length>zd)return this.interpolated(t,n,o);let i=0;return n.map(s=>{let l=s.trim()?this.run(t,s,i,o,r):null;return i+=s.length+1,l})}interpolated(t,n,o){this.
range.selectNodeContents(t);let r=q(this.range.getBoundingClientRect()),i=w(r)/n.length;return n.map((s,l)=>{let a={...r,top:r.top+l*i,bottom:r.top+(l+1)*i};return i>=
al&&s.trim()&&to(a,o)?{text:s,first:a,last:a,box:a}:null})}lines(t,n,o){n===0&&o===t.length?this.range.selectNodeContents(t):(this.range.setStart(t,n),this.range.
setEnd(t,o));let r=this.range.getClientRects(),i=[];for(let s=0,l=r.length;s<l;s++){let a=q(r.item(s));E(a)>=1&&w(a)>=al&&i.push(a)}return i}visibleText(t,n,o,r,i){
let s=(h,g)=>this.lines(t,h,g).some(x=>to(x,i)),l=h=>to(h,i)&&h.left>=i.left&&h.right<=i.right,a=l(r[0])?n:ul(n,o,h=>s(n,h+1)),c=l(r.at(-1))?o:ul(a,o,h=>!s(h,o)),
{data:u}=t,m=h=>/[^\s\u3000-\u9FFF]/.test(u.charAt(h));for(let h=30;a>n&&h&&m(a-1);h--)a--;for(let h=30;c<o&&h&&m(c)&&m(c-1);h--)c++;let d=u.slice(n,a).trim()?"\
\u2026":"",p=u.slice(c,o).trim()?"\u2026":"";return d+(p?u.slice(a,c).trimEnd():u.slice(a,c))+p}};function to(e,t){let n=N(e,t);return E(n)>=Math.min(2,E(e))&&w(
n)>=Math.min(.4*w(e),12)}function Xd(e,t){let n=t;for(;n.level==="inline"&&n.parent;)n=n.parent;return e.length<=Vd&&n.style.textOverflow==="ellipsis"}function ul(e,t,n){
let[o,r]=[e,t];for(;o<r;){let i=o+r>>1;n(i)?r=i:o=i+1}return o}var Kd=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;function oo(e,t){let n=getComputedStyle(e.element,t),o=n.content;if(o===
"none"||o==='""'||o==="normal")return null;let r=Pt(Tr(o,e.element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(r)||/^\s*\p{L}\s*$/u.test(r)||!qd(n)||qt(r,n))
return null;let i=t==="::before"?[n.marginRight,n.paddingRight]:[n.marginLeft,n.paddingLeft],s=n.display!=="inline"||i.some(l=>Number.parseFloat(l)>1);return{text:ln(
r,n.textTransform,!0),apart:s}}function Tr(e,t){let n="";for(let[,o,r,i]of e.matchAll(Kd)){if(i)break;n+=o?f(t,o)??"":Yd(r??"")}return n}function Yd(e){return e.
replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(t,n,o)=>n?String.fromCodePoint(Number.parseInt(n,16)):o)}function qd(e){let t=Number.parseFloat,n=e.overflow!=="visible"&&
(t(e.width)<3||t(e.height)<3),o=t(e.left)<-999||t(e.top)<-999||t(e.textIndent)<-999;return e.display!=="none"&&e.visibility==="visible"&&Number(e.opacity)*$(e.color)[3]>
.05&&t(e.fontSize)>=4&&!e.transform.startsWith("matrix(0, 0, 0,")&&!n&&!o}var no=class{constructor(){this.numbers=new Map}markerOf(t){if(t.name!=="li"||t.display!==
"list-item"||t.parent?.name!=="ol")return"";let n=ft(t.element),o=t.style.listStyleType;if(!/decimal|alpha|latin/.test(o))return"";this.numbers.has(n)||this.numbers.
set(n,Jd(n));let r=this.numbers.get(n)?.get(t.element)??0;return o.includes("decimal")||r<1||r>26?`${r}.`:`${String.fromCharCode((o.startsWith("upper")?64:96)+r)}\
.`}};function Jd(e){let t=[...e.children].filter(r=>b(r)==="li"),n=e.reversed?-1:1,o=(e.reversed&&!e.hasAttribute("start")?t.length:e.start)-n;return new Map(t.
map(r=>(o=r.hasAttribute("value")?r.value:o+n,[r,o])))}var Qd=5,F=e=>Number.parseFloat(e??"")||0;function Cr(e){let t=new DOMMatrix;return e.display==="inline"?t:(/^\S+deg$/.test(e.rotate)&&t.rotateSelf(F(e.rotate)),
e.scale!=="none"&&t.scaleSelf(...e.scale.split(" ").map(F)),e.transform==="none"?t:t.multiplySelf(new DOMMatrix(e.transform)))}function Lr(e,t,n){let o=new DOMMatrix,
r=e;for(let i=0;r&&i<=Qd;i++,r=O(r))o.preMultiplySelf(Cr(getComputedStyle(r)));return[o.e,o.f]=X(y(e)),o.translateSelf(-t/2,-n/2)}function We(e,t,n,o,r){let i=Math.
min(r,n/2,o/2),[s,l]=[n-2*i,o-2*i],a=(c,u)=>`a${i} ${i} 0 0 1 ${c} ${u}`;return`M${e+i} ${t}h${s}${a(i,i)}v${l}${a(-i,i)}h${-s}${a(-i,-i)}v${-l}${a(i,-i)}z`}var Mr=["top","right","bottom","left"],ro=e=>$(e)[3]>.1;function dl(e){let[t=0,n=0,o=0,r=0]=Mr.map(i=>F(e.getPropertyValue(`border-${i}-width`))+F(e.getPropertyValue(
`padding-${i}`)));return e.boxSizing==="border-box"?[Math.max(F(e.width),r+n),Math.max(F(e.height),t+o)]:[F(e.width)+r+n,F(e.height)+t+o]}function Nr(e,t,n,o){let[
r=0,i=0]=n,s=t.maskImage||"none",l=[s,t.content,t.backgroundImage].find(tt=>tt.includes("url("));if(l){let tt=tf(e,l,l===s),Mt=l===s?t.backgroundColor:void 0,ct=tt?
ef(tt,l===t.backgroundImage?t:null,r,i):void 0;return[{kind:"image",data:l,opacity:o,fill:Mt,image:tt,place:ct}]}let a=t.backgroundColor;if(!ro(a)&&t.borderWidth===
"0px")return[];let c=F(t.borderRadius)*(t.borderRadius.endsWith("%")?r/100:1),u=Zd(t,r,i)??We(0,0,r,i,c),m=ro(a)?[{kind:"box",data:u,opacity:o,fill:a}]:[],d=Mr.
map(tt=>F(t.getPropertyValue(`border-${tt}-width`))),p=Mr.map(tt=>t.getPropertyValue(`border-${tt}-color`)),[h=0,g=0,x=0,v=0]=d;if(d.every(Boolean)&&p.every(ro)){
let tt=We(h/2,h/2,r-h,i-h,c);return[...m,{kind:"box",data:tt,opacity:o,stroke:p[0],lineWidth:h}]}let C=["0 0",`${r} 0`,`${r} ${i}`,`0 ${i}`],[G,V]=[r-g,i-x],rt=[
`${v} ${h}`,`${G} ${h}`,`${G} ${V}`,`${v} ${V}`];return p.forEach((tt,Mt)=>{let ct=`M${C[Mt]} ${C[(Mt+1)%4]} ${rt[(Mt+1)%4]} ${rt[Mt]}z`;d[Mt]&&ro(tt)&&m.push({
kind:"box",data:ct,opacity:o,fill:tt})}),m}function Zd({clipPath:e},t,n){let o=/^polygon\(([^a-z(]|px)*\)$/.test(e)?e.match(/-?[\d.]+%?/g):null,r=(i,s)=>F(i)*(i.
endsWith("%")?(s%2?n:t)/100:1);return o&&`M${o.map(r).join(" ")}z`}function tf(e,t,n){let o=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.exec(t)?.[1];if(!o)return;let r=new(H(
T(e))).Image;return n&&(r.crossOrigin="anonymous"),r.src=o.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,s)=>s??" "),r.complete&&r.naturalWidth?r:void 0}function ef(e,t,n,o){
let{naturalWidth:r,naturalHeight:i}=e,s=t&&/^(auto|.*px)/.test(t.backgroundSize)&&/-\d/.test(t.backgroundPosition),l=s?F(t.backgroundSize)/r||1:Math.min(n/r,o/i),
[a,c]=[r*l,i*l];return s?[F(t.backgroundPositionX),F(t.backgroundPositionY),a,c]:[(n-a)/2,(o-c)/2,a,c]}var nf=60,of=["fill","stroke","stroke-width","fill-rule","color"];function fl(e,t){let n=[],o=q(y(e)),r=nf,i=(s,l,a,c)=>{let[u,m]=[b(s),getComputedStyle(s)];if(--r<
0||m.display==="none"&&!(c&&/^s/.test(u)))return;let d=sf(s,m,c),p=a*Number(m.opacity||1),h=c?af(l,s):DOMMatrix.fromMatrix(rf(s)??l),g=uf(s,u);if(u==="use"){let x=pl(
s,gt(s));x&&i(x,cf(h,s,x),p,d)}else if(/^(svg|g|a)$/.test(u)||c&&u==="symbol")for(let x of s.children)i(x,h,p,c&&d);else if(g&&(c||m.visibility==="visible")){let[
x,v]=[d.fill,d.stroke].map(G=>lf(s,G,d.color)),C={kind:u==="circle"?"disc":"path",data:g,opacity:p*(v?1:Number(m.fillOpacity||1)),fill:m.fillOpacity==="0"?void 0:
x,rule:d["fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:v,lineWidth:F(d["stroke-width"])};n.push({source:e,matrix:h,box:o,figure:C})}};return i(e,new DOMMatrix,
t/Number(getComputedStyle(e).opacity),null),r<0?[]:n}var rf=e=>e.getScreenCTM?.();function sf(e,t,n){let o=s=>e.style?.getPropertyValue(s)||f(e,s),r=n&&e.parentElement&&
getComputedStyle(e.parentElement),i=s=>{let l=t.getPropertyValue(s);return n?/^currentcolor$/i.test(o(s)??"")?n.color:(o(s)??"inherit")!=="inherit"||l!==r?.getPropertyValue(
s)?l:n[s]:l};return Object.fromEntries(of.map(s=>[s,i(s)]))}function lf(e,t,n){if(!t.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(t)?void 0:t.replace(/^c.*r$/i,
n);let o=pl(e,/#[^")]+/.exec(t)?.[0]),r=[...o?R(o,"stop"):[]],i=({stopOpacity:s,stopColor:l})=>s==="0"?"#0000":l;return r.length?r.map(s=>[s.offset.baseVal,i(getComputedStyle(
s))]):n}var pl=(e,t)=>t?.startsWith("#")?U(e).getElementById(t.slice(1)):null;function af(e,t){return[...t.transform?.baseVal??[]].reduce((o,r)=>o.multiply(r.matrix),
e)}function cf(e,t,n){let o=e.translate(t.x.baseVal.value,t.y.baseVal.value),r=n.viewBox?.baseVal,i=t.ownerSVGElement;if(!r?.width||!r.height||!i)return o;let s=i.
viewBox.baseVal,l=t.width.baseVal.value||s?.width||i.clientWidth,a=t.height.baseVal.value||s?.height||i.clientHeight;return o.translate(l/2,a/2).scale(Math.min(
l/r.width,a/r.height)).translate(-r.x-r.width/2,-r.y-r.height/2)}function uf(e,t){if(t==="path")return f(e,"d");if(t.startsWith("poly"))return`M${f(e,"points")}${t===
"polygon"?"z":""}`;let n=e,o=r=>n[r]?.baseVal.value??0;try{if(t==="line")return`M${o("x1")} ${o("y1")}L${o("x2")} ${o("y2")}`;if(t==="rect")return We(o("x"),o("\
y"),o("width"),o("height"),o("rx"));if(t!=="circle"&&t!=="ellipse")return null;let[r,i]=[o("r")||o("rx"),o("r")||o("ry")];return We(o("cx")-r,o("cy")-i,2*r,2*i,
r)}catch{return null}}var mf=24,df=512,Pr=96,so=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function Ht(e,t=1){let n=[],o=mf,r=(i,s)=>{let[l,a]=[b(i),getComputedStyle(i)],c=s*Number(a.opacity);
if(--o<0||a.display==="none"||!(c>.05))return;if(l==="svg")return void n.push(...fl(i,c));if(we(i)!==Qt)return;let u=new io(i,a,c);n.push(...u.own(),...u.generated(
"::before"),...u.generated("::after"));for(let m of Se(i,l,j(i)))M(m)===_?r(m,c):M(m)===mt&&n.push(...u.text(m))};return r(e,t),n.filter(({box:i})=>Math.min(E(i),
w(i))<=Pr)}function hl(e,t){let n=new io(e,getComputedStyle(e),1);return t.flatMap(o=>n.generated(o))}var io=class{constructor(t,n,o){this.element=t;this.style=
n;this.opacity=o;this.flowBottom=0}get matrix(){return this.knownMatrix??=Lr(this.element,this.element.offsetWidth,this.element.offsetHeight),this.knownMatrix}own(){
let{element:t,style:n,opacity:o}=this;if(n.visibility!=="visible")return[];let r=[t.offsetWidth,t.offsetHeight],i=t;return(b(t)==="img"?[{kind:"image",data:i.currentSrc,
opacity:o,image:ff(i)?i:void 0,place:[0,0,...r]}]:Nr(t,n,[...r],o)).map(l=>{let a=kn(this.matrix,0,0,...r);return{source:t,matrix:this.matrix,box:a,clip:l.image&&
a,figure:l}})}text(t){if(!so.test(t.data)&&!qt(t.data,this.style))return[];let n=new Range;return n.selectNode(t),this.glyph(I(t.data),this.style,this.opacity,this.
matrix,n.getBoundingClientRect())}generated(t){let{element:n}=this,o=getComputedStyle(n,t);if(o.content.startsWith("no"))return[];let r=this.opacity*Number(o.opacity);
if(o.display==="none"||o.visibility!=="visible"||r<=.05)return[];let i=dl(o),[s=0,l=0]=o.transformOrigin.split(" ").map(F),a=this.cornerOf(o,i[1]).translate(s,l).
multiply(Cr(o)).translate(-s,-l),c=kn(a,0,0,...i),u=Tr(o.content,n).trim();if(!u)return Nr(n,o,i,r).map(p=>({source:n,pseudo:t,matrix:a,box:c,figure:p}));if(/[\p{L}\p{N}]{2}/u.
test(u)&&!qt(u,o))return[];let m=i[0]&&i[1]?c:y(n),d=o.overflowX==="visible"||o.display==="inline"?void 0:c;return this.glyph(u,o,r,a,m).map(p=>({...p,pseudo:t,
clip:d}))}cornerOf(t,n){let{element:o}=this,[r,i]=[F(t.left)+F(t.marginLeft),F(t.top)+F(t.marginTop)];if(t.position!=="absolute"){let a=this.flowBottom;this.flowBottom+=
F(t.marginTop)+n+F(t.marginBottom);for(let c of o.children)this.flowBottom+=y(c).height;return this.matrix.translate(o.clientLeft+F(this.style.paddingLeft)+r,F(
this.style.paddingTop)+a+i)}let l=this.style.position!=="static"||this.style.transform!=="none"?o:o.offsetParent??o;return Lr(l,l.offsetWidth,l.offsetHeight).translate(
l.clientLeft+r,l.clientTop+i)}glyph(t,n,o,r,i){let s=/[\p{Co}\p{L}]/u.test(t);if(n.visibility!=="visible")return[];let l=F(n.fontSize),a=/\p{L}/u.test(t)?1:[...t].
length,c=new DOMMatrix([r.a,r.b,r.c,r.d,i.left+l/2,(i.top+i.bottom)/2]),u=kn(c,-.7*l,-.7*l,(1.25*a+.35)*l,1.4*l),m={kind:"glyph",data:s&&!pf(this.element,n)?"":
t,opacity:o,fill:n.webkitTextFillColor,font:`${n.fontStyle} ${n.fontWeight} ${l}px ${n.fontFamily}`,spacing:`${F(n.letterSpacing)}px`};return[{source:this.element,
matrix:c.translate(-l/2,0),box:u,figure:m}]}};function ff({complete:e,currentSrc:t,crossOrigin:n,naturalWidth:o,naturalHeight:r}){let i=n!==null||!/^http/.test(
t)||t.startsWith(`${origin}/`);return e&&i&&(Math.max(o,r)<=df||t.includes("svg"))}function pf(e,{fontFamily:t}){let n=t.toLowerCase(),o=r=>n.includes(r.family.
replaceAll('"',"").toLowerCase());return[...T(e).fonts].some(r=>r.status==="loaded"&&o(r))}function gl(e,t){return e.map(n=>({...n,clip:n.clip?N(n.clip,t):q(t)}))}var bl={least:3,most:36},Ar={least:8,most:48},wl=48,hf=4;function xl({rendered:e},t){let n=e;for(let o=0;n&&o<=hf;o++,n=n.parent)if(t(n))return n;return null}function El(e,t){
let n=[],o=({pseudo:r,figure:i})=>`${r} ${i.fill??i.stroke} ${i.opacity}`;for(let r of e){let i=[E(r.box),w(r.box)];if(Math.min(...i)<bl.least||Math.max(...i)>bl.
most)continue;let s=n.find(([l])=>l?.source===r.source&&o(l)===o(r));s?s.push(r):n.push([r])}return n.flatMap(r=>t.of(r)??[])}var gf=({name:e,role:t})=>e==="th"||
t==="columnheader",bf=e=>e.childElementCount>1&&!Y(e,":scope > th:only-of-type");function Sl(e,t){let n=new Map,o=new Set;return e.forEach((r,i)=>{let s=r.text&&
r.reason!=="text"?xl(r,gf):null;if(!s?.parent||o.has(s)||!bf(s.parent.element))return;o.add(s);let l=El(Ht(s.element),t);n.set(s.parent,[...n.get(s.parent)??[],
{control:i,arrows:l}])}),[...n.values()].filter(r=>r.some(({arrows:i})=>i.length))}function Rl(e,t){let n=e.flatMap((l,a)=>{let c=l.reason==="text"?null:l.content;
return c&&l.text&&f(l.element,"aria-expanded")===null?[{control:l,index:a,words:c}]:[]}),o=({control:l,words:a})=>El(xf(l,a),t),r=[],i=[];n.forEach((l,a)=>{let c=wf(
l.control),u=!!c||l.control.rendered.role==="treeitem",m=c?y(c).height>4&&wt(c,{visibilityProperty:!0}):yf(n[a+1]?.words,l.words),d=u||m?o(l):null;d?d.length&&r.
push({control:l.index,arrows:d,showsChildren:m,kind:u?"":yl(l.control)}):i.push(l)});let s=new Set(r.map(({kind:l})=>l).filter(Boolean));for(let l of s.size?i:[]){
let a=yl(l.control);s.has(a)&&r.push({control:l.index,arrows:o(l),showsChildren:!1,kind:a})}return r}function yf(e,t){if(!e||w(t)>wl||Math.abs(w(e)-w(t))>4)return!1;
let[n,o]=[e.left-t.left,e.top-t.bottom];return n>=Ar.least&&n<=Ar.most&&o>-4&&o<1.5*w(t)}var yl=({rendered:e,element:t})=>`${e.name} ${f(t,"class")?.split(" ")[0]}`;
function wf(e){let n=xl(e,({name:o})=>o==="li")?.element.lastElementChild;return n&&S(n,"ul,ol,[role=group]")&&!n.contains(e.element)?n:null}function xf({element:e,
rendered:t},n){let o={...n,bottom:Math.min(n.bottom,n.top+wl/2)},r=({box:l})=>Q(l,o)&&l.left+l.right<2*n.left&&l.right>n.left-1.5*Ar.most,i=Ht(e).filter(r),s=i.
length||!t.parent||t.parent.element.childElementCount>5?null:t.parent.element;return s?Ht(s).filter(r):i}function vl({data:e,width:t},n){let o=[],[r,i]=[t,0];for(let C=0;C<e.length/4;C++)e[4*C+3]<12||(o.push(C),r=Math.min(r,C%t),i=Math.max(i,C%t+1));if(!o.length)return null;
let[s=0,l=0]=[o[0],o.at(-1)].map(C=>Math.floor(C/t)),a=(i-r)*(l+1-s),c=(C,G)=>e[4*C+G],u=(C,[G=0,V=0,rt=0])=>Math.max(Math.abs(c(C,0)-G),Math.abs(c(C,1)-V),Math.
abs(c(C,2)-rt)),m=o.length>.7*a?Ef(e,o):null,p=(m?o.filter(C=>c(C,3)*u(C,m)>16320):[]).length>.02*a?m:null,h=new Float32Array(e.length/4),g=[0,0],x=0;for(let C of o){
let[G,V,rt,tt]=[c(C,0),c(C,1),c(C,2),c(C,3)];h[C]=p?tt*Math.min(u(C,p),128):tt,x=Math.max(x,h[C]);let Mt=Math.max(G,V,rt)-Math.min(G,V,rt),ct=tt*(u(C,n)+2*Mt)/255/
a,En=Math.sign(2*(C%t)+1-r-i);g[0]+=ct*(1-En)/2,g[1]+=ct*(1+En)/2}let v="";for(let C=s;C<=l;C++,v+=" ")for(let G=r;G<i;G++)v+="0123456789abcdef"[Math.round(15*h[C*
t+G]/x)];return{rows:v,weights:[Math.round(g[0]),Math.round(g[1])]}}function Ef(e,t){let n=new Uint16Array(512),[o,r]=[0,0];for(let i of t){let s=a=>e[4*i+a]>>5,
l=++n[s(0)<<6|s(1)<<3|s(2)];l>r&&s(3)>3&&([o,r]=[i,l])}return e.subarray(4*o,4*o+3)}var pe=40,Sf=200,lo=class{constructor(t){this.document=t;this.wire=[];this.indexes=new Map;this.papers=new Map;this.pen=null}of(t,n){let[o]=t;if(!o||t.every(Rf))
return;let r=n??t.map(a=>a.box).reduce(lt),i=this.paperUnder(o.source),s=JSON.stringify([i,Ol(r,r),t.map(a=>vf(a,r))]),l=Z(this.indexes,s,()=>{let a=this.indexes.
size<Sf?this.pixelsOf(t,r,pe,pe):null,c=a&&vl(a,i);return c?this.wire.push(c)-1:-1});return l<0?void 0:l}inkedPart(t,n){let o=5*pe,r=this.pixelsOf(t,n,o,pe)?.data??
[],[i,s]=[o,-1];for(let a=0;a<r.length/4;a++)r[4*a+3]<24||([i,s]=[Math.min(i,a%o),Math.max(s,a%o)]);let l=Math.max(E(n)/o,w(n)/pe);return s<0?null:{...n,left:n.
left+i*l,right:n.left+(s+1)*l}}pixelsOf(t,n,o,r){let{OffscreenCanvas:i}=H(this.document);this.pen??=new i(5*pe,pe).getContext("2d",{willReadFrequently:!0});let{
pen:s}=this,l=Math.min(o/E(n),r/w(n));if(!s||!(l>0&&l<Number.POSITIVE_INFINITY))return null;try{s.reset(),s.setTransform(l,0,0,l,-n.left*l,-n.top*l);for(let a of t)
Of(s,a,n);return s.getImageData(0,0,o,r)}catch{return this.pen=null,null}}paperUnder(t){let n=O(t)??t;return Z(this.papers,n,()=>{for(let o=n;o;o=O(o)){let r=$(
getComputedStyle(o).backgroundColor);if(r[3]>.5)return r}return[255,255,255,1]})}},Rf=({figure:e})=>e.kind==="image"?!e.image:!e.data,Ol=({left:e,top:t,right:n,
bottom:o},r)=>[e-r.left,t-r.top,n-r.left,o-r.top].map(Math.round);function vf({figure:e,clip:t,matrix:{a:n,b:o,c:r,d:i,e:s,f:l}},a){let c=[n,o,r,i].map(u=>u.toPrecision(
2));return[e,c,Math.round(s-a.left),Math.round(l-a.top),t&&Ol(N(t,a),a)]}function Of(e,{figure:t,matrix:n,box:o,clip:r},i){let{kind:s,data:l,fill:a,stroke:c,image:u,
place:m}=t,d=h=>{if(typeof h=="string")return h;let g=e.createLinearGradient(o.left,0,o.right,0);for(let[x,v]of h)g.addColorStop(Math.min(1,Math.max(0,x)),v);return g},
p=r?N(r,i):i;if(e.save(),e.beginPath(),e.rect(p.left,p.top,Math.max(0,E(p)),Math.max(0,w(p))),e.clip(),e.globalAlpha=t.opacity,a&&(e.fillStyle=d(a)),(s==="glyph"||
s==="image")&&e.transform(n.a,n.b,n.c,n.d,n.e,n.f),s==="glyph")Object.assign(e,{font:t.font,letterSpacing:t.spacing,textBaseline:"middle"}),e.fillText(l,0,0);else if(u&&
m)e.drawImage(u,...m),e.globalCompositeOperation="source-atop",a&&e.fillRect(...m);else if(s!=="image"){let h=new Path2D;h.addPath(new Path2D(l),n),a&&e.fill(h,
t.rule);let g=(t.lineWidth??0)*Math.hypot(n.a,n.b);c&&g&&(Object.assign(e,{strokeStyle:d(c),lineWidth:g,lineCap:"round",lineJoin:"round"}),e.stroke(h))}e.restore()}var Tl=6,kl=4.4,Jt=5,Wr=({figure:e})=>e.kind==="box"||e.kind==="disc";function an(e,t){let n=ao(e);return n?{colour:n}:{drawing:t.of(kf(e))}}function cn(e){return e.
flatMap(({figure:n})=>n.kind==="image"?n.data.replace(/^url\("|"\).*/g,""):[]).map(n=>Zo(n).replace(/\.\w+$/,"")).join(" ").trim()}function ao(e){let t=e.findLast(
({figure:m})=>m.fill);if(!t||typeof t.figure.fill!="string"||!e.every(Wr))return;let[n,o]=[E(t.box),w(t.box)],r=t.figure.data.includes("a")&&Math.abs(t.matrix.b)<
.1&&Math.min(n,o)>=Math.max(Tl,n/2,o/2),i=e.some(({box:m})=>!at(m,t.box,3)),s=e.filter(({figure:m})=>m.kind==="disc").length>1,[l,a,c,u]=$(t.figure.fill);return r&&
!i&&!s&&u*t.figure.opacity>.6?[l,a,c]:void 0}function kf(e){let t=e.filter(({box:r})=>Math.max(E(r),w(r))<=2*Pr),n=t.filter(({figure:r})=>r.kind!=="box");if(n.length)
return n;let o=r=>Math.min(E(r.box),w(r.box))>2*Tl&&t.some(({box:i})=>at(r.box,i)&&!at(i,r.box));return t.filter(r=>!o(r))}function Cl(e,t){let n=e.every(Wr)?e:
e.filter(({figure:a})=>a.kind!=="box");if(!n.length)return;let o=n.map(({box:a})=>a).reduce(lt),r=({figure:a,box:c})=>a.font?a.data.length>=Jt:E(c)>=kl*w(c);if(n.
length<Jt&&!n.some(r)||E(o)<kl*w(o)&&!n.some(({figure:a})=>a.font))return;let s=new Set(n.map(({source:a})=>a)).size>=Jt&&n.every(({figure:a})=>!a.font)?o:t.inkedPart(
n,o);if(!s)return;let l=Array.from({length:Jt},(a,c)=>{let u=s.left+c*E(s)/Jt,m={...s,left:u,right:u+E(s)/Jt};return t.of(n.filter(d=>J(d.box,m)),m)});return l.
every(a=>a!==void 0)?l:void 0}var Ll=e=>e.every(Wr);var Tf=e=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(le(e));function Ml(e,t,n,o){let r=new lo(e);return o.forEach(({unnamed:i},s)=>{let{element:l}=n[s];
if(!i||Tf(l))return;let a=Ht(l);Object.assign(i,an(a,r)),i.markup!==void 0&&(i.markup+=` ${cn(a)}`)}),{signs:t.wire(r),headers:Sl(n,r),treeNodes:Rl(n,r),drawings:r.
wire}}var Cf=4e3;function Nl(e,t,n){for(let o of e)!o.placed||o.text||o.pictured||(o.transparent&&o.rendered.name==="select"?Mf(o,t):o.usable&&o.rendered.outOfFlow&&Lf(
o)&&Nf(o,t,n))}var Lf=({rendered:e,box:t,inner:n})=>(e.name==="a"||e.name==="button")&&!n.length&&A(t)>=Cf;function Mf(e,t){let n=It(e.subject)?.toLowerCase();for(let{
box:o,parts:r}of n?t:[]){let i=J(o,e.box)?r.findIndex(s=>typeof s=="string"&&s.toLowerCase()===n):-1;i>=0&&(r[i]="")}}function Nf(e,t,n){let o=(n.given(e.element)||
n.implied(e.element)).toLowerCase(),r=({parts:a})=>a.filter(c=>typeof c=="string").join(""),i=t.filter(({box:a,parts:c,hidden:u,rendered:m})=>!u&&at(e.box,a,4)&&
m.pinned===e.rendered.pinned&&c.every(d=>typeof d!="object"||!d.control)),s=a=>o.includes(r(a).toLowerCase()),l=i.findLast(a=>r(a).toLowerCase()===o)??i.find(a=>a.
heading&&a.holder?.level==="block"&&(o?s(a):e.rendered.name==="a"));!l||t.some(a=>a!==l&&Pf(l,a))||(e.drop(),e.text=r(l),l.parts.unshift(e.place()))}var Pf=(e,t)=>t.
parts!==e.parts&&at(t.box,e.box)&&e.parts.every(n=>t.parts.includes(n));var co=class{constructor(t){this.placement=t;this.controls=[];this.untaggedLinks=[]}node(t,n){return t.kind==="phrase"?this.phrase(t,n):this.group(t,n)}group(t,n){
let{kind:o,rendered:r,frame:i,region:s,unread:l,undrawn:a}=t,c=[];for(let h=0;h<t.children.length;h++){let g=this.node(t.children[h],n);g&&c.push(g)}let u=i!==void 0||
s!==void 0;if(!c.length&&!(u&&n(r,r.rect)))return null;let m=(t.item?ne.item:0)|(t.landmark?ne.landmark:0)|(r.style.direction==="rtl"?ne.rtl:0),d=o==="area"||o===
"row"?st(this.placement,t.box??r.rect):0,p=[o,m,d,st(this.placement,t.holder.rect),c];return(u||l||a)&&p.push({frame:i,region:s,unread:l,undrawn:a}),p}phrase(t,n){
let{box:o,first:r,holder:i}=t;if(!n(t.rendered,o))return null;Wf(t,this.untaggedLinks);let s=this.parts(t);if(!s.some(Af))return null;let l=(t.wrapped?ne.wrapped:
0)|(t.heading?ne.heading:0)|(t.item?ne.item:0)|(t.undrawn?ne.undrawn:0);return[r.bottom<o.bottom-12?st(this.placement,r)[3]:0,l,st(this.placement,o),i?st(this.placement,
i.rect):0,s]}parts({parts:t,hidden:n}){let o=[],r=!1;for(let i=0;i<t.length;i++){let s=Pl(t[i]),l=o.length?o[o.length-1]:void 0;if(typeof s=="object"){if(s.cell!==
void 0)continue;let{control:a}=s;r=!a||n&&!a.usable,a&&!r&&o.push(this.controls.push(a)-1)}else{if(n||s==="")continue;if(s===-1)l===-1?o.pop():o.push(s);else{let a=r&&
(l===void 0||String(l).endsWith(" "))?s.trimStart():s;r=!1,typeof l=="string"?o[o.length-1]=l+a:a&&o.push(a)}}}return o}},Pl=e=>typeof e=="object"&&e.sign!==void 0?
Le+e.sign+_n:e,Af=e=>typeof e=="string"?e.trim()!=="":e!==-1;function Wf({parts:e,rendered:t,hidden:n},o){if(n)return;let{cell:r}=t;r?.write(" ");for(let i=0;i<
e.length;i++){let s=Pl(e[i]);if(typeof s=="string")r?.write(s);else{if(typeof s!="object")continue;s.cell!==void 0?(r=s.cell,r?.write(" ")):s.href?(o.push(s.href),
r?.link(s.href)):r&&s.control&&(r.write(_f(s.control)),s.control.reason!=="text"&&r.link(ue(s.control.subject)))}}}function _f({reason:e,subject:t,text:n}){let o=e===
"text"||e==="editable"||n?"":It(t);return o?` ${Pt(o)} `:""}var If=["Top","Right","Bottom","Left"],Df=6,Wl=30,$f=90,_l=600,uo=e=>$(e)[3]>.02,Al=([e,t,n])=>.3*e+.59*t+.11*n;function _r(e){let[t,n,o]=$(e);return t-n>80&&t-
o>80}function Il(e){let[t,n,o]=$(e);return o-t>=8&&o>=n&&uo(e)}function Wt({chain:e,label:t,control:n}){let o=[],[r,i]=["",""];for(let{style:c,element:u}of e){uo(
c.backgroundColor)&&(r=c.backgroundColor),c.backgroundImage.includes("gradient")&&(r||=c.color),o.push(...Ff(c),...Hf(u)),c.textDecorationLine.includes("underli\
ne")&&o.push("underline"),/ 0px 0px inset/.test(c.boxShadow)&&o.push("inset"),i+=c.boxShadow+c.outlineStyle;for(let m of["::before","::after"]){let d=getComputedStyle(
u,m);d.content==="none"||d.display==="none"||(i+=`${m}${d.backgroundColor}${d.opacity}`,Dl(d,...Bf(d))&&o.push(`${m} ${d.backgroundColor}`))}}let{style:s}=t,l=(n?.
rendered??t).style,a=`${s.fontSize} ${l.paddingTop} ${l.paddingRight}`;return{fill:r,ink:s.color,opacity:t.opacity,weight:Number(s.fontWeight),lines:o,rest:i,size:a}}
function Ff(e){return e.borderWidth==="0px"?[]:If.flatMap(t=>{let[n,o]=[Number.parseFloat(e[`border${t}Width`]),e[`border${t}Color`]];return(n>1.5||n>0&&qe($(o))>
Wl)&&uo(o)?[`${t} ${o}`]:[]})}function Hf(e){let t=[];for(let n=ot(e),o=0;n&&o<4;n=pt(n),o++){if(ot(n)||k(n))continue;let{width:r,height:i}=y(n),s=getComputedStyle(
n);Dl(s,r,i)&&t.push(`strip ${s.backgroundColor}`)}return t}function Bf({width:e,height:t,transform:n}){let{a:o,d:r}=new DOMMatrixReadOnly(n);return[Number.parseFloat(
e)*o,Number.parseFloat(t)*r]}function Dl(e,t,n){let[o,r]=[Math.min(t,n),Math.max(t,n)];return o>1.5&&o<=Df&&r>=12?uo(e.backgroundColor)&&Number(e.opacity)>.5&&e.
visibility==="visible":!1}function Ir(e,t){let n=({fill:o,ink:r,opacity:i,weight:s,lines:l,rest:a})=>[o,r,i,s,l,a].join();return n(e)===n(t)}function mo(e,t){let n=e.
lines.filter(i=>!t.lines.includes(i)).length,r=Math.abs(Al($(e.ink))-Al($(t.ink)))>$f||$(e.fill||"transparent")[3]>.8&&qe($(e.fill))>3*Wl;return{bar:n>0&&n<3,outline:n>=
3,fill:e.fill&&e.fill!==t.fill?r?"solid":"tint":null,bold:e.weight>=t.weight+100&&e.weight>=500}}var Gf=7,zf=4,Vf=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,Uf=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,
Dr=class e{constructor(t,n,o){this.root=t;this.label=n;this.all=o;this.chain=[];for(let r=n;r&&r!==t.parent;r=r.parent)this.chain.unshift(r)}get control(){let{control:t}=this.
label;return t?.placed&&t.rendered.order>=this.root.order?t:null}get marks(){return this.knownMarks??=this.chain.map(jf).join(" ").replace(Uf,""),this.knownMarks}get eachMark(){
return this.knownList??=this.marks.split(/\s+/).filter(Boolean),this.knownList}byLastText(){return new e(this.root,this.texts().at(-1)??this.label,this.all)}texts(){
let t=[];for(let n=this.root.order;t.length<zf&&this.all[n]?.within(this.root);n++)this.all[n]?.textCount&&t.push(this.all[n]);return t}};function fo(e){return Je(
e,t=>t.marks)}function jf({element:e,name:t}){let n=`<${t}>`;for(let o of te(e)){if(Vf.test(o))continue;let r=f(e,o)??"";o==="class"?n+=` ${r}`:o==="style"?n+=`\
 style:${r.replaceAll(" ","")}`:n+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.test(r)?` ${o}=${r}`:` ${o}`}return n}function $l(e){let t=new Array(
e.length),n=o=>{for(let r=o;r&&!t[r.order];r=r.parent)t[r.order]=o};for(let o of e)o.textCount&&n(o);for(let o of e)o.control?.rendered===o&&o.control.placed&&n(
o);return t}function Fl(e,t){let n=new Map;for(let r of e){if(!r.parent||!t[r.order])continue;let i=n.get(r.parent);i?i.push(r):n.set(r.parent,[r])}let o=[];for(let[
r,i]of n){if(i.length<2||i.length===2&&!i.every(l=>t[l.order]?.control)||r.name==="p"||!i.some((l,a)=>l.name===i[a+1]?.name||l.name===i[a+2]?.name))continue;let s=i.
map(l=>new Dr(l,t[l.order],e)).filter(l=>l.chain.length<=Gf);s.length>1&&o.push(s)}return o}var Xf=3,Kf=120;function Hl(e){let t=e.at(-1)?.root.name,n=e.filter(({root:c,label:u})=>c.name===t&&!u.heading&&u.name!=="th"),o=fo(n),[r,i]=n;if(n.length<Xf||o.
length<2||o.length>4||o.length===n.length)return[];if(Q(r.root.rect,i.root.rect)||n.some(({root:c})=>w(c.rect)>Kf))return[];let s=o.map(c=>c[0].texts()),l=s[0]?.
length??0,a=n.some(c=>/unread|unseen/i.test(c.marks));if(s.some(c=>c.length!==l)||l<2&&!a)return[];for(let c=0;c<l;c++){let u=s.map(p=>p[c]),m=u.map(p=>Number(p.
style.fontWeight)>=_l);if(!m.includes(!0)||!m.includes(!1))continue;let{fontSize:d}=u[0].style;return u.every(p=>p.style.fontSize===d&&Yf(p))?new Set(u.map(qf)).
size>1?[]:o.flatMap((p,h)=>m[h]?p.flatMap(g=>g.texts()[c]??[]):[]):[]}return[]}var Yf=({element:e,parent:t})=>!t?.textCount&&/\p{L}.*\p{L}/u.test(k(e)??"");function qf(e){
let t=[];for(let n=e;n&&t.length<3;n=n.parent)n.name!=="b"&&n.name!=="strong"&&t.push(n.name);return t.join()}var Bl=120,Jf=4,Qf=8,Zf=/aria-(current|selected|checked|pressed)/,tp=/aria-current=(?!false)|aria-selected=true/,po=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
ep=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,np=/hover|focus|highlight|odd|even|stripe/i,
Gl=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;function zl(e){let t=e[0];if(e.every(i=>i.marks===t.marks))return[];if(e.some(i=>Zf.test(i.marks)))
return op(e);let o=e.filter(Vl);return o.length<2?[]:(sp(o)??ap(o)??mp(o)??pp(o)??[]).filter(i=>!cp(i)).map(i=>[i,rp(i)?"selected":"current"])}function op(e){return e.
filter(n=>tp.test(n.marks)&&Vl(n)).map(n=>[n,n.marks.includes("aria-selected=true")?"selected":"current"])}function Vl({root:e,control:t,label:n}){return n.name===
"input"||n.name==="textarea"||n.name==="select"?!1:w(e.rect)<=Bl?!0:e.name==="li"&&!!t&&w(t.rendered.rect)<=Bl&&!!Y(e.element,"ul,ol")}var Bt=({root:e})=>e.name===
"tr"&&e.element.childElementCount>1||e.role==="row";function rp(e){return Bt(e)||e.chain.some(({role:t})=>t==="tab"||t==="option"||t==="treeitem")?!0:e.control?.
rendered.name!=="a"&&!un(e)&&Xl(e).some(t=>/selected|chosen/i.test(t))}var ho=({chain:e})=>e.map(t=>t.name).join();function ip(e,t){if(t.control&&!e.control&&e.
chain.length<=t.chain.length)return e.root.name===t.root.name||e.chain.length===1;if(!e.label.textCount&&Math.abs(w(e.root.rect)-w(t.root.rect))>w(t.root.rect)/
2)return!1;let n=e.eachMark.filter(s=>!po.test(s)),o=n.filter(s=>t.eachMark.includes(s)).length,r=e.root.name===t.root.name&&Math.abs(e.chain.length-t.chain.length)<=
1,i=Math.max(n.length,t.eachMark.length)-o;return r&&e.control?.rendered.name===t.control?.rendered.name&&(i<=o||(e.chain.length<=2||e.root.name==="li")&&!!e.control)}
function Ul(e,t){let n=Wt(e);return t.length>0&&[t[0],t.at(-1)].some(o=>!Ir(n,Wt(o)))}function jl(e,{label:t}){let n=r=>r.toLowerCase().replace(/\P{L}/gu,""),o=n(
k(t.element)??"");return o.length>3&&n(e).includes(o)&&!po.test(`-${o}-`)}function sp(e){let t=Ut(T(e[0].root.element)),n=({control:l})=>{let a=l?.rendered.name===
"a"?l.element:null;return!!a&&(a.href===t||a.href===t.split("#")[0])&&!/^#?$/.test(gt(a)??"")},[o,r]=e.filter(n);if(!o?.label.textCount||r)return null;let{fontSize:i}=o.
label.style,s=e.filter(l=>l!==o&&ho(l)===ho(o));return s.length>1&&s[0]?.label.style.fontSize===i&&Ul(o,s)?[o]:null}function Xl(e){return po.test(e.marks)?e.eachMark.
filter(t=>po.test(t)&&!ep.test(t)&&!jl(t,e)&&lp(t,e)):[]}function lp(e,{root:t}){let n=`.${CSS.escape(e)}`;return S(t.element,n)||!Y(t.element,`${n} ~ ${n}`)}function ap(e){
let t=new Map;for(let a of e)for(let c of new Set(Xl(a)))t.set(c,[...t.get(c)??[],a]);let[n,o]=[...t].sort((a,c)=>a[1].length-c[1].length)[0]??[];if(!n||!o)return null;
let r=e.filter(a=>!o.includes(a)),i=o[0],s=/selected|chosen/i.test(n)||!!i.control&&!Bt(i)&&o.length<=r.length;if(o.length>1&&!s||!i.control&&!un(i)&&!r.some(a=>a.
control)&&!up(i,r))return null;let l=r.filter(a=>ip(i,a));return(l.length>1||2*l.length>=r.length)&&Ul(i,l)?o:null}function cp({control:e}){return!e||e.rendered.
name==="a"||/^(tab|treeitem)$/.test(e.rendered.role??"")?!1:e.rendered.name==="summary"||f(e.element,"aria-expanded")==="true"}var un=({label:e})=>/^\s*\d{1,4}\s*$/.
test(k(e.element)??"");function up(e,t){let n=t.findLast(l=>l.root.name===e.root.name);if(!n)return!1;let{bar:o,outline:r,fill:i,bold:s}=mo(Wt(e),Wt(n));return o||
r||!!i||!Bt(e)&&(s||Q(e.root.rect,n.root.rect))}function mp(e){let t=e.filter(u=>un(u)&&u.texts().length===1),n=t.length>2&&t.length>=e.length-6&&dp(t)&&!Bt(e[0]),
o=n?t:e,r=fo(o).reduce((u,m)=>m.length>u.length?m:u),i=o.filter(u=>u.marks!==r[0]?.marks);if(r.length<2||i.length>=r.length||i.length>Jf)return null;let[s,l]=r.
filter(u=>!S(u.root.element,":hover"));if(!s||!s.control&&!Bt(s))return null;let a=Wt(s);if(l&&!Bt(s)&&Wt(l).fill!==a.fill)return null;let c=i.filter(u=>{let m=u.
eachMark.filter(g=>!s.eachMark.includes(g));if(m.some(g=>np.test(g)&&!g.includes(":")||jl(g,u))||!n&&(ho(u)!==ho(s)||!u.control!=!s.control))return!1;let d=Wt(u),
p=mo(d,a);return p.fill==="tint"&&!p.bar&&!p.bold&&d.ink===a.ink&&S(u.root.element,":hover")&&!Bt(u)?!1:n?p.bar||p.outline||p.bold||!!p.fill||!u.control:Bt(u)?Il(
d.fill)&&!!p.fill&&!p.bold&&u.label.name!=="th":d.size===a.size&&fp(p,d,u,o,m.join())});return c.length===1||c[0]&&Bt(c[0])?c:null}function dp(e){let t=e.map(({
label:i})=>Number(k(i.element))),[{root:n},o]=[e[0],e.at(-1)];return!(!Q(n.rect,o.root.rect)||n.name==="td"||n.role==="gridcell")&&t.every((i,s)=>!s||i>t[s-1])}
function fp({bar:e,fill:t,bold:n},o,r,i,s){let l=i.indexOf(r),[a,c]=[l===0,l===i.length-1],[u,m]=[r.root.rect,i[a?1:l-1].root.rect],d=Q(u,m);if(r.label.heading||
un(r))return!1;if(r.control?.rendered.role==="tab")return e||n||!!t;if(t==="solid"){let p=d&&Math.max(u.left-m.right,m.left-u.right)<=2,h=!c&&(d?!a&&i.length>3:
r.control?.rendered.name==="a");return!_r(o.fill)&&(p||h)&&(n||!Gl.test(s)||p)}return e?!0:_r(o.ink)||Gl.test(s.replace(/\b(text|bg)-\w+/g,""))?!1:t==="tint"||n&&
!a&&!c&&i.length>3&&r.texts().length===1}function pp(e){let[t,n]=e,o=e.at(-1);if(e.length<3||e.length>Qf||e.some(u=>u.root.name!==t.root.name)||!((k(o.root.element)??
"").trim().match(/^\d(?!\d)/)?.[0]===String(e.length))||o.root.name==="td"||Bt(o)||e.every(un)&&o.texts().length===1||!Q(t.root.rect,n.root.rect)&&o.root.parent?.
name!=="ol")return null;let i=e.map(u=>u.marks),s=i.findLastIndex(u=>u!==o.marks),l=s===e.length-2&&i.slice(0,-1).every(u=>u===t.marks),a=l?o:e[s];if(!l&&i.slice(
0,s).some(u=>u!==t.marks||u===a.marks))return null;let c=u=>{let m=Wt(u(a)),{bar:d,outline:p,fill:h,bold:g}=mo(m,Wt(u(l?t:o)));return(d||p||!!h||g)&&(a===t||!Ir(
m,Wt(u(t))))};return c(u=>u)||c(u=>u.byLastText())?[a]:null}function Kl(e,t){let n=new Map,o=new Map,r=(s,l,a)=>{let c=a??o.get(s)??hp(s,t);a||o.set(s,c),n.set(c,[...n.get(c)??[],l])},i=$l(e);for(let s of Fl(e,i)){let l=zl(
s);for(let[{label:a,control:c},u]of l)r(a,u,c);for(let a of Hl(s))l.some(([c])=>a.within(c.root))||r(a,"bold",null)}for(let s of e){let l=s.marked?f(s.element,"\
aria-sort"):null,a=i[s.order];!a||l!=="ascending"&&l!=="descending"||r(a,l,a.control?.placed&&a.control.rendered.within(s)?a.control:null)}return n}function hp(e,t){
let n=new Lt(e.element,e,"text",null);n.usable=!1;let o=n.place(),r=I(k(e.element)).toLowerCase(),i=l=>typeof l=="string"&&!!l.trim()&&`${r} `.startsWith(`${l.toLowerCase()}\
 `),s=t.findLast(({box:l,parts:a})=>J(l,e.rect)&&a.some(i));return s?.parts.splice(s.parts.findIndex(i),0,o),n}var gp=28,Yl=2e3,bp=160,yp='[itemprop],[data-label],[data-title],[data-th],[style*="url("]';function ql(e,t,n,o){let r=new Map(n.map((p,h)=>[p,h])),i=Ep(e,t,n),
s=e.writer.written.filter(({phrase:p})=>!p?.hidden),l=new Uint8Array(e.allRendered.length),a=p=>{for(let h=p;h&&!l[h.order];h=h.parent)l[h.order]=1};for(let{rendered:p}of s)
a(p);for(let[p,{itemprop:h,label:g,...x}]of i)Object.keys(x).length&&a(p);let c=[],u=new Int32Array(e.allRendered.length),m=0,d=p=>{for(let h=s[m];h&&h.elementsBefore<=
p;h=s[++m]){let g=(h.tag&&r.get(h.tag))??-1;c.push([u[h.rendered.order],st(o,h.box),...wp(h),g])}};for(let p of e.allRendered)d(p.order),l[p.order]&&(u[p.order]=
c.length,c.push(xp(p,p.parent?u[p.parent.order]:-1,i,o)));return d(e.allRendered.length),JSON.stringify(c)}var wp=({text:e,joint:t,isStruck:n})=>[e,t,Number(n)];
function xp(e,t,n,o){let{element:r,name:i,role:s,level:l,position:a}=e,c=n.get(e)??{},u=i==="a"?ue(r):void 0;u&&u.length<=Yl&&(c.href=u),s&&(c.role=s),a==="fixe\
d"&&(c.floats=!0);let{rowSpan:m}=r;(i==="td"||i==="th")&&m>1&&(c.rowSpan=m);let d=f(r,"id"),p=(f(r,"class")??"").slice(0,bp)+(d?` #${d}`:""),h=l!=="inline"||!e.
hasWords?st(o,e.rect):0;return[t,h,i,p,c]}function Ep(e,t,n){let o=new Map,r=(s,l)=>o.set(s,{...o.get(s),...l}),i=new Set(R(t,yp));n.forEach(({rendered:s,reason:l},a)=>{
l!=="text"&&r(s,{controls:[...o.get(s)?.controls??[],a]})}),e.frames.forEach((s,l)=>{r(s,{frame:l})}),e.signs.all.forEach(({rendered:s},l)=>{r(s,{sign:Le+l+_n})});
for(let s of e.allRendered){let l=i.size>0&&i.has(s.element);if(!s.inScope||!l&&s.name!=="img")continue;let{element:a}=s,c=Sp(s,e)?Rp(s):"";if(c&&r(s,{image:c}),
!l)continue;let u=f(a,"data-label")??f(a,"data-title")??f(a,"data-th");r(s,{itemprop:f(a,"itemprop")??void 0,label:u??void 0})}return o}function Sp(e,{clipping:t}){
let{rect:n,element:o,style:r}=e,s=e.name==="img"&&!o.naturalWidth?Math.max(E(n),w(n))||1/0:Math.min(E(n),w(n)),l={...n,right:n.right+1,bottom:n.bottom+1};return s>=
gp&&r.visibility==="visible"&&J(l,t.ofBox(e).reach)}function Rp({element:e,name:t,style:n}){let r=(t==="img"?[f(e,"data-src"),e.currentSrc,f(e,"src")]:[/url\("([^"]+)"/.
exec(n.backgroundImage)?.[1]]).find(i=>i&&!i.startsWith("data:")&&i.length<=Yl);return r&&URL.canParse(r,e.baseURI)?new URL(r,e.baseURI).href:""}var Jl="button,a[href],[role=button],[onclick]",vp=5,Op=400,kp=["visibility","opacity","display"],Tp=/:hover[^,]*[ >]/,go=class{constructor(t){this.document=t}buttonsOf(t,n){
let o=S(t,Jl)?[t]:[...R(t,Jl)];return!o.length||o.length>vp||w(n.rect)>Op||Y(t,"li")?[]:S(t,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().
join(),this.selector&&S(t,this.selector)?o:[])}revealed(){let t=[],n=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(Cp);for(let o of n){
for(let l of o.cssRules??[])n.push(l);if(!kp.some(l=>o.styleMap?.has(l)??o.style?.getPropertyValue(l)))continue;let{selectorText:r="",style:i}=o;if(!r.includes(
":hover")||i.display==="none"||i.opacity==="0"||i.visibility==="hidden")continue;let s=r.split(/,(?![^(]*\))/).filter(l=>Tp.test(l)&&!l.includes("::")&&!l.includes(
"&"));t.push(...s.map(l=>l.replaceAll(":hover",":is(*)")).filter(l=>CSS.supports(`selector(${l})`)))}return t}};function Cp(e){try{return[...e.cssRules]}catch{return[]}}var Lp=new Set(["button","link","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox",
"searchbox","spinbutton"]),Mp=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),Np=new Set(["ul","ol","tbody","table",
"menu"]),Ql=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,Pp=32,Ap=10,Wp=new Set(["row","listitem"]),_p=11,Ip=new Set(["toolbar","menubar","tablist"]),
Dp=.4,$p=new Set(["pointer","grab","move","zoom-in","zoom-out","col-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),Zl="[onclick],[onmo\
usedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggable=true]",ta="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-\
bs-toggle]",ea=`[role],[inert],[aria-sort],[aria-disabled],[contenteditable],[tabindex],${Zl},${ta}`,Fr=80,Fp="input:is([type=checkbox i],[type=radio i],[type=f\
ile i],[type=submit i],[type=color i]),button";function na(e){return e.control&&e.control.reason!=="native"||e.marked||e.pointer||Mp.has(e.name)||je.has(e.element)?
Hp(e)?"native":Bp(e)?"editable":Xp(e)?null:Vp(e)?"role":Up(e)?"label":Gp(e)?"cross":e.control?.reason==="face"&&/\p{L}{2}/u.test(k(e.element)??"")||E(e.rect)<Ap&&
S(e.element,"[role=gridcell] + :empty:not([role])")?null:jp(e)||zp(e)?"cursor":Yp(e)?"listener":Hr(e)&&w(e.rect)<_p?null:Kp(e)?"listener":qp(e)?"toggle":Jp(e)?"\
focusable":null:null}var oa=e=>$p.has(e.cursor);function Hp({name:e,element:t,parent:n}){return e==="a"?gt(t)!==null:e==="summary"?n?.name==="details":e==="vide\
o"||e==="audio"?f(t,"controls")!==null:e==="button"||ht(e)}function Bp({element:e,name:t,parent:n}){if(t!=="body"&&f(e,"contenteditable")===null)return!1;let o=t!==
"body"&&n?.element?.isContentEditable;return e.isContentEditable===!0&&!o}function Gp(e){let{name:t,element:n,control:o}=e;if(!o||o.reason==="cross"||mn(e)||!/^(svg|span|i|div)$/.
test(t)||o.reason==="native"&&o.rendered.role!=="tab")return!1;let r=ot(n)?"":(k(n)??"").trim(),i=r?"":["class","aria-label","title","data-icon","data-testid"].
map(a=>f(n,a)).join(),s=()=>/\p{L}/u.test(k(n.parentElement?.lastElementChild??n)??"");if(!/^[×✕✖⨯]$/.test(r)&&!(o.text&&Ql.test(i)&&!s()))return!1;let l=k(
o.rendered.element)??"";return Math.max(E(e.rect),w(e.rect))<=Pp&&/\p{L}/u.test(l)&&!Ql.test(l)}var zp=({marked:e,element:t,control:n})=>e&&!n&&f(t,"aria-sort")!==
null;function Vp({role:e,element:t,control:n}){return e==="textbox"&&n?.rendered.role==="combobox"&&f(t,"aria-readonly")==="true"?!1:e==="gridcell"?f(t,"tabinde\
x")!==null:e!==null&&Lp.has(e)}function Up({name:e,element:t}){let n=e==="label"?t.control:null;return!!n&&S(n,Fp)}function mn({name:e,inLabel:t,control:n}){let o=n?.
rendered.name==="button"||n?.reason==="editable"||n?.reason==="editor";return e==="html"||e==="body"||e==="iframe"||t||o}function jp(e){let{parent:t,control:n}=e;
return!e.pointer||mn(e)||n&&!n.weak?!1:e.style.cursor.endsWith("resize")&&!t?.style.cursor.endsWith("resize")?!0:!t?.pointer||n?.reason==="cursor"&&(Np.has(t.name)||
ra(t))}var Hr=({name:e,role:t})=>e==="li"||e==="tr"||Wp.has(t??"");function Xp({control:e,element:t,name:n,marked:o}){if(!o||e?.reason!=="listener"||e.placed||!Hr(
e.rendered))return!1;let r=pt(e.element)??_t(e.element);if(!r||f(t,"tabindex")!=="0"||!/\S/.test(k(t)??""))return!1;let i=[...R(r,CSS.escape(n))].find(s=>s.classList[0]===
t.classList[0]);return!!i&&f(i,"tabindex")!=="0"}function Kp(e){let{parent:t,control:n}=e;if(!t||!n?.weak||n.reason==="toggle"||n.reason==="face"||e.level==="in\
line"||mn(e)||!Hr(e)&&!ra(t))return!1;let o=[t,t.parent,t.parent?.parent].some(s=>s===n.rendered)&&!n.text,r=n.rendered!==t&&A(n.box)>Dp*innerWidth*innerHeight;
return(f(t.element,"tabindex")==="0"||o&&!r)&&t.element.childElementCount>1&&w(e.rect)<Fr}var $r=new WeakMap;function ra(e){if(e.control?.rendered!==e||e.name!==
"div")return!1;if(!$r.has(e)){let t=[...e.element.children].map(n=>`${b(n)} ${n.classList[0]}`);$r.set(e,t.length>=3&&t.every(n=>n===t[0]&&n.startsWith("div ")))}
return $r.get(e)===!0}function Yp(e){return(je.has(e.element)||S(e.element,Zl))&&!mn(e)&&!Ip.has(e.role??"")}function qp(e){return!e.control&&S(e.element,ta)&&!mn(
e)&&w(e.rect)<Fr}function Jp(e){return e.control?.reason!=="listener"?!1:f(e.element,"tabindex")==="0"&&w(e.rect)<Fr}function dn(e){if(S(e,":disabled,[aria-disa\
bled=true],[aria-disabled=true] *"))return!0;let t=O(e);return!!t&&b(t).includes("-")&&f(t,"aria-disabled")==="true"}var Qp="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button",Zp=9e5;function bo(e){let t=th(e),n=[...t.values()].
filter(c=>D(c.text)).sort((c,u)=>Math.round(c.box.top-u.box.top)||c.box.left-u.box.left),o=c=>/^\s*\d+\s*$/.test(c.text),r=n.filter(c=>!o(c)).map(c=>c.box.left),
i=c=>o(c)&&E(c.box)<80&&c.box.left<Math.min(...r)-2,s=n.filter(c=>!i(c)),l=s.length?Math.min(...s.map(c=>w(c.box))):0,a="";return s.forEach((c,u)=>{let m=s[u-1],
d=m?Math.max(0,Math.round((c.box.top-m.box.bottom)/l)+1):0;a+=`
`.repeat(Math.min(d,50))+c.text}),{text:Pt(a.replaceAll("\xA0"," ")),blocks:new Set(t.keys()),undrawn:eh(e,s,l)}}function th(e){let t=new Map,n=Document.prototype.
createTreeWalker.call(T(e),e,NodeFilter.SHOW_TEXT),o=y(e);for(;n.nextNode();){let r=n.currentNode.parentElement,i=r&&W(r,Qp);if(!r||i&&e.contains(i)||!it(r))continue;
for(;r!==e&&r.parentElement&&getComputedStyle(r).display.startsWith("inline");)r=r.parentElement;let s=q(y(r)),l=s.right<=o.left||s.left>=o.right;w(s)>=4&&!l&&(Z(
t,r,()=>({box:s,text:""})).text+=n.currentNode.data)}return t}function eh(e,t,n){let o=(t.at(-1)?.box.bottom??0)-(t[0]?.box.top??0);if(!n||o<y(e).height-4*n)return 0;
let r=[...R(e,"div")].map(s=>y(s).height),i=Math.max(0,...r.filter(s=>s<Zp));return i>Math.max(o,y(e).height)+4*n?Math.round((i-o)/n):0}var nh=/::?(?:before|after)/g,oh=4,rh=400;function ia(e,t){let n=t?rh:Document.prototype.getElementsByTagName.call(e,"*").length;try{let o=[...e.styleSheets,...e.
adoptedStyleSheets].map(i=>i.cssRules);if(o.reduce((i,s)=>i+s.length,0)>oh*n)return null;let r=[];return o.every(i=>sa(i,r,!1))?new Set(r.length?R(e,r.join()):[]):
null}catch{return null}}function sa(e,t,n){for(let o=0,r=e.length;o<r;o++){let i=e[o],{styleMap:s,cssRules:l=i.styleSheet?.cssRules}=i;if((s?.has("content")??!0)&&
ih(i.style?.content)){if(n)return!1;let a=i.selectorText?.replace(nh,":is(*)");a!==i.selectorText&&t.push(a)}if(l?.length&&!sa(l,t,n||"selectorText"in i||"start"in
i))return!1}return!0}function ih(e){return!!e&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(e)}var la=120,sh=40,ca=new WeakMap,yo=class{constructor(){this.likely=[];this.unlikely=[]}consider(t){let n=t.name.includes("-"),o=!t.lastChild&&!t.textCount;n||o&&
(!z(t.rect)||t.parent?.name==="body")?this.likely.push(t):this.unlikely.length<=la&&(t.lastChild||ut(t.element))&&this.unlikely.push(t)}take(){let t=this.unlikely.
length>la?[]:this.unlikely,o=[...this.likely.length>sh?this.likely.filter(aa):this.likely,...t.filter(aa)];for(let r of o)ca.set(r.element,ua(r));return o.map(({
element:r})=>r)}},ua=({rect:e})=>Math.round(E(e))*1e5+Math.round(w(e)),aa=e=>ca.get(e.element)!==ua(e);var ma=/^[-−–+]?\p{Nd}/u,lh=/^[-−–]?(?![aeo])\p{Ll}$/u,ah=/^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;function da(e,t){return Q(e,t)?e.bottom<
t.bottom-.2*w(t)?"^":e.bottom>t.bottom+.05*w(t)&&e.top>t.top+.2*w(t)?"_":"":""}var wo=e=>typeof e=="string"?e:"";function fa(e,t){let[n,o]=[e[t-1],e[t]],r=da(o.
first,n.last);if(!r)return null;let i=t+1;for(;i<e.length&&da(e[i].first,n.last)===r;)i++;let s=e.slice(t,i),l=s.at(-1),a=s.every(({parts:v})=>v.length===1)?s.map(
({parts:v})=>wo(v[0])).join(""):wo(o.parts[0]),[c,u]=[wo(n.parts.at(-1)),e[i]?.space?"":wo(e[i]?.parts[0])],[m,d]=[/\p{Nd}$/u.test(c),/^\p{Nd}/u.test(u)],p=d&&!/\p{Sc}$/u.
test(a)?" ":"";if(m&&ma.test(a)&&/^[/⁄]$/.test(u))return{mark:" ",after:p,last:l};let h=ah.test(a);return!(h||ma.test(a)||lh.test(a))||!(r==="^"||m||d||h)||!/[\p{L}\p{Nd})]$/u.
test(c)?{mark:"",after:p,last:l}:h?(l.parts.push(")"),l.words&&(l.words.text+=")"),{mark:`${r}(`,after:p,last:l}):{mark:r,after:r==="^"&&/^[a-z]/i.test(u)?" ":p,
last:l}}var pa=.18,ch=1.1,uh=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,Ie=class{constructor(t){this.phrases=t;this.nodes=[];this.space="";this.verbatim=!1;this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(t){this.isOpen?
t.space=this.space:this.verbatim&&this.space&&t.parts.unshift(this.space),this.pieces.push(t),this.space="",this.verbatim=!1}append(t,n){let o=this.pieces.at(-1);
return!o||!Q(o.last,n)?!1:(o.parts.push(t),!0)}prepend(t){let n=this.nodes[0];for(;n&&n.kind!=="phrase";)n=n.children[0];let o=n??this.pieces[0];return o?.parts.
unshift(...t),!!o}close(){let{pieces:t}=this;if(this.space="",this.verbatim=!1,!!t.length)if(this.pieces=[],t.length===1||mh(t))this.addPhrase(t);else for(let n of dh(
t))this.addPhrase(n)}addPhrase(t){let n=gh(t);for(let{words:o}of t)o&&(o.phrase??=n);this.nodes.push(n),this.phrases.push(n)}};function mh(e){return e.some((t,n)=>{
let o=e[n-1];return t.first!==t.last&&!Q(t.first,t.last)?!0:!!o&&!(t.atom&&o.atom)&&!Q(o.last,t.first)})}function dh(e){let t=e.some(({parts:o})=>o.some(r=>typeof r==
"string"&&uh.test(r))),n=[];return e.forEach((o,r)=>{let i=e[r-1],s=i&&(!t||o.atom||i.atom),l=!i||!Q(i.last,o.first)||s&&fh(i,o);l&&i?.atom&&o.space.length>1&&o.
parts.unshift(o.space),l?n.push([o]):n.at(-1)?.push(o)}),n}function fh(e,t){let n=e.atom&&t.atom&&E(e.rendered.rect)===E(t.rendered.rect);return ha(e,t)>(n?pa:ch)}
function ha({last:e},{first:t}){return Math.max(t.left-e.right,e.left-t.right)/Math.min(w(t),w(e),24)}function ph(e,t){return t.space?t.space:Q(e.last,t.first)?
ha(e,t)>pa?" ":"":e.atom||t.atom?" ":""}function hh(e){return typeof e=="object"&&e.cell!==void 0}function gh(e){let t=e[0],n=t.parts,{box:o}=t,r=t.rendered.heading,
i=null;for(let m=1;m<e.length;m++){let d=e[m],p=e[m-1],h=ph(p,d);i?.last===p?(h||=i.after,i=null):!h&&!i&&(i=fa(e,m),h=i?.mark??""),n.push(h),d.words&&(d.words.
joint=h);let{cell:g}=d.rendered;(g!==p.rendered.cell||p.atom&&p.parts.some(hh))&&n.push({control:null,cell:g});for(let x of d.parts)n.push(x);o=lt(o,d.box),r&&=
d.rendered.heading}let{first:s,rendered:l,words:a}=t,{last:c}=e[e.length-1],u=s!==c&&!Q(s,c);return{kind:"phrase",words:a,parts:n,box:o,first:s,wrapped:u,rendered:l,
heading:r,holder:null,item:!1,hidden:!1}}var bh=3,ga=1500,Br=150;function he(e){let{scrollHeight:t,clientHeight:n,scrollWidth:o,clientWidth:r,scrollTop:i,scrollLeft:s}=e,[l,a]=[t>1.8*n&&n>50,o>1.8*r&&r>
150],c=l||a?yh(e):[];if(c.length<bh)return[];let u=e===Nt(T(e)),{left:m,top:d}=u?{left:0,top:0}:y(e),p=[],h=(g,x,v,C,G)=>{let V=wh(g,x,x+v).filter(([rt,tt])=>tt-
rt>Math.max(Br,.75*C[1]));V.some(([rt])=>rt<C[0]-Br)&&p.push(G[0]),V.some(([,rt])=>rt>C[0]+C[1]+Br)&&p.push(G[1])};return l&&h(c.map(g=>[g.top,g.bottom]),d-i,t,
[d,n],["above","below"]),a&&s>=0&&h(c.map(g=>[g.left,g.right]),m-s,o,[m,r],["left","right"]),p}function yh(e){let t=Element.prototype.getElementsByTagName.call(
e,"*");if(t.length>6*ga)return[];let n=r=>/^(img|svg|canvas|video|iframe|input)$/.test(b(r))||j(r)||ve(r),o=[...t].filter(n);return o.length>ga?[]:o.map(r=>q(y(
r))).filter(r=>!z(r))}function wh(e,t,n){let o=[],r=t;for(let[i=0,s=0]of[...e.sort((l,a)=>(l[0]??0)-(a[0]??0)),[n,n]])i>r&&o.push([r,i]),r=Math.max(r,s);return o}var xh=48,Eh=8,Sh=new Set(["li","ul","ol","dd","blockquote","article","tr"]),Rh=new Set(["listitem","treeitem","group","article","comment"]),vh=new Set(["main",
"nav","navigation","aside","complementary"]),Oh=new Set(["table","grid","treegrid"]);function xo(e,t,n){let o=0;for(let i of n)i.kind!=="phrase"&&(o=Math.max(o,
i.depth));let r=o>=xh;return{kind:t,children:r?n.flatMap(i=>i.kind==="phrase"?[i]:i.children):n,rendered:e,box:null,holder:e,item:ba(e),landmark:ya(e),depth:r?o:
o+1}}function ba(e){return Sh.has(e.name)||e.role!==null&&Rh.has(e.role)}function ya(e){return vh.has(e.role??e.name)}function kh(e){return e.scrolls?"area":e.display===
"table-row"||e.role==="row"?"row":e.display==="table"||e.display==="inline-table"||e.role!==null&&Oh.has(e.role)?"table":"block"}function wa(e,t){let{nodes:n}=e.
flow,o=t?"area":kh(e);if(!n.length||o==="block"&&(e.display.endsWith("-group")||e.role==="rowgroup"))return n;if(o!=="block"||n.length>1)return[xo(e,o,n)];let r=n[0];
return r.holder&&Th(r.holder,e)||(r.holder=e),r.item||=ba(e),r.kind!=="phrase"&&(r.landmark||=ya(e)),n}function Th(e,t){return e.outOfFlow&&E(e.rect)>E(t.rect)+
1}function xa(e){let t=e.length===1?e[0]:void 0;if(t?.kind==="phrase")return t.wrapped||!(w(t.box)>0)?null:[t];let n=[],o=i=>i.kind!=="phrase"?i.kind==="block"&&
i.children.every(o):(n.push(i),!i.wrapped&&n.length<=Eh&&Q(n[0].box,i.box));if(!e.every(o))return null;let r=n.length>1&&n[0]?.rendered.style.direction==="rtl"?
-1:1;return n.sort((i,s)=>r*(i.box.left-s.box.left))}function Ea(e){let{parent:t,style:n}=e;if(!t||e.position!=="sticky"||n.top==="auto")return null;let{rect:o}=e,
r=t.lastChild?.rect,s=r&&r.left<o.right&&o.left<r.right?r.bottom:t.rect.top-t.element.scrollTop*+!!t.scrolls;return o.top-s>w(o)/2+24?{...o,top:s,bottom:s+w(o)}:
null}var Eo=class{constructor(t,n,o){this.phrases=t;this.layers=n;this.viewportOnly=o;this.lazy=!1}open(t){let n=t.flow;(t.level!=="inline"||Ci(t)||!t.parent)&&(t.flow=
new Ie(this.phrases)),t.level==="block"&&n.isOpen&&!t.outOfFlow&&t.style.float==="none"&&n.close()}close(t,n){if(t.flow.close(),!t.flow.nodes.length)return;let o=t.
level!=="block"||Lh(t)?xa(t.flow.nodes):null;if(o&&!t.scrolls){for(let c of o){let{words:u,parts:m,box:d,first:p}=c;n.add({words:u,parts:m,box:d,first:p,last:p,
rendered:c.rendered,atom:!0,space:""})}return}let r=this.viewportOnly?null:Ea(t),i=Mi(t),s=Ch(t),l=wa(t,r!==null||i||s.length>0);this.lazy||=i;let a=l[0];if(r&&
(a.box=r),s.length&&a.kind==="area"&&(a.undrawn=s),t.scrolls&&this.viewportOnly&&a.kind==="area"&&(a.unread=Pi(t.element)),t.parent&&Ni(t)&&l.length===1)this.layers.
push([t,a]);else{t.level!=="block"&&n.close();for(let c of l)n.nodes.push(c)}}};function Ch(e){return e.parent&&e.contentClip&&e.contentClip!==e.parent.contentClip&&
!e.control?.lines&&e.name!=="body"?he(e.element):[]}function Lh(e){let t=e.flow.nodes[0],n=e.flow.nodes.length===1&&t?.kind==="phrase"&&t.parts.length===1&&t.parts[0];
return typeof n=="string"&&/^\p{Lu}$/u.test(n)&&e.name==="span"&&e.style.float!=="none"}var So=class{constructor(t,n,o,r,i,s,l){this.element=t;this.name=n;this.style=o;this.display=r;this.knownRect=i;this.order=l;this.role=null;this.contentVisibility=
"";this.textCount=0;this.lastChild=null;this.contentClip=null;this.container=void 0;this.scrolls=!1;this.ink=null;this.background="";this.struck=null;this.whiteSpace=
"";this.textTransform="";this.stacking=null;this.parent=s,this.position=o.position,this.outOfFlow=this.position==="absolute"||this.position==="fixed",this.level=
Mh(r),this.pinned=this.position==="fixed"||this.position==="sticky"?this:s?.pinned??null,this.inScope=s?.inScope??!1,this.opacity=s?.opacity??1}get rect(){return this.
knownRect??=q(y(this.element)),this.knownRect}within(t){let n=this;for(;n&&n.order>t.order;)n=n.parent;return n===t}};function Mh(e){return e==="block"||e==="fl\
ex"||e==="list-item"?"block":e==="inline"||e==="contents"||e.startsWith("ruby")?"inline":e.includes("inline")||e==="math"?"atom":"block"}var Nh=64,De=class extends So{constructor(){super(...arguments);this.control=null;this.cell=null;this.grid=null;this.pointer=!1;this.marked=!1;this.heading=!1;this.
inert=!1;this.inLabel=!1;this.ariaDisabled=!1;this.shadowRoot=null;this.inShadow=!1;this.generates=!1;this.childrenGoUnmeasured=!1;this.hasWords=!1;this.children=
Ph;this.nextChild=0}inheritFrom(n){this.control=n.control,this.cell=n.cell,this.grid=n.grid,this.flow=n.flow,this.heading=n.heading,this.inert=n.inert,this.inLabel=
n.inLabel,this.ariaDisabled=n.ariaDisabled,this.inShadow=n.inShadow}listChildren(){let n=Se(this.element,this.name,this.shadowRoot);n.length&&this.level!=="inli\
ne"&&(this.contentVisibility=this.style.contentVisibility),this.contentVisibility!=="hidden"&&(this.children=n)}get isListItem(){return this.display==="list-ite\
m"||this.name==="li"}get isPlainIcon(){let{name:n,element:o,control:r}=this;return n!=="svg"||Math.max(E(this.rect),w(this.rect))>Nh?!1:!!r&&!r.weak&&!Y(o,"text\
,a,foreignObject")}},Ph=[];var Ah=60,Wh=.03,_h=/^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u,Ro=/^[=≠≈<>≤≥]$/,Gr=({name:e,element:t})=>e==="math"&&!Y(t,"a,input,button,select");function zr(e,t,n=0){
let o=[],r=[];for(let i=ut(e.element);i&&n<Ah;i=dt(i))if(M(i)===mt&&/\S/.test(i.data))o.push(""),r.push(t(i,e));else if(M(i)===_){let[s,l]=[b(i),getComputedStyle(
i)],a=new De(i,s,l,l.display,null,e,e.order);a.opacity*=Xn(l),o.push(s),r.push(l.display==="none"||a.opacity<Wh?"":zr(a,t,n+1))}return r.some(Boolean)?Ih(e,r,o):
""}var ge=e=>_h.test(e)?e:`(${e})`,fn=(e,t="")=>!t||/^[′″‴°]$/.test(t)?t:e+(/^[-−+][\p{Nd}.]+$/u.test(t)?t:ge(t));function Ih({name:e,element:t},n,o){let[
r="",i="",s=""]=n,l=o[0]==="mi"||o[0]==="mo"||!r?r:ge(r);switch(e){case"mfrac":return Number.parseFloat(f(t,"linethickness")??"")===0?`${r}; ${i}`:`${ge(r)}/${ge(
i)}`;case"msqrt":return`\u221A${ge(Sa(n,o))}`;case"mroot":return`${ge(r)}^(1/${ge(i)})`;case"msup":case"mover":return l+fn("^",i);case"msub":case"munder":return l+
fn("_",i);case"msubsup":case"munderover":return l+fn("_",i)+fn("^",s);case"mmultiscripts":{let a=o.includes("mprescripts")?o.indexOf("mprescripts"):n.length,c=u=>u.
map((m,d)=>fn(d%2?"^":"_",m)).join("");return`${c(n.slice(a+1))} ${l}${c(n.slice(1,a))}`.trim()}case"mtable":return n.join("; ");case"mtr":return n.filter(Boolean).
reduce((a,c)=>a+(Ro.test(c[0])?" ":", ")+c);default:return Sa(n,o)}}function Sa(e,t){let[n,o]=["",!1];return e.forEach((r,i)=>{if(!r)return;let s=t[i]==="mtext"||
/^\p{L}{2,}/u.test(r)||Ro.test(r),l=t[i]==="mfrac"&&(/[/÷]$/.test(n)||/^[\p{L}\p{N}(√]/u.test(e[i+1]??"")),c=/[\p{L}\p{N})]$/u.test(n)&&/^[\p{L}\p{N}(√]/u.
test(r)&&(o||s||/^\p{N}/u.test(r)),u=n&&(c||Ro.test(r)||Ro.test(n.at(-1)));n+=(u?" ":"")+(l?`(${r})`:r),o=s||/[_^√/]/.test(r)}),n}var Dh=3;function Ra(e,t,n,o){let r=n.bottom+300,i=[],s=(l,a,c)=>{let u=b(l.element);if(ke.has(u)||c&&u==="svg")return;let m=Ye(u)?j(l.element):null,d=Se(l.element,
u,m).filter(p=>M(p)===_);if(!(!d.length||(a??getComputedStyle(l.element)).display==="none"))for(let p of d)i.push({element:p,parent:l,depth:c})};s({element:e,parent:null,
depth:0},null,t.top>r?1:0);for(let l=i.pop();l;l=i.pop()){let{element:a,depth:c}=l,u=c?getComputedStyle(a):null;if(u&&!$h(u,c)){s(l,u,c+1);continue}let m=q(y(a));
for(let p=J(m,n)?l:null;p&&!o.has(p.element);p=p.parent)o.add(p.element);let d=m.right===0&&m.bottom===0;s(l,u,m.top>r||c&&d?c+1:0)}}function $h(e,t){let{position:n}=e;
return t<=Dh?n!=="static"||e.transform!=="none":n!=="static"&&n!=="relative"}var vo=class{constructor(t,n,o){this.window=o;this.ancestors=new Set;this.reachingIn=new Set;let r=n.scope?.[0];this.root=r?rs(t,r):St(t);for(let i=this.root;i;i=
O(i))this.ancestors.add(i)}startsAt(t){return t===this.root}showsWhole(t){return!z(t)&&w(t)<w(this.window)/2&&at(this.window,t)}admits(t,n,o){return o.inScope?!n||
J(n,this.window)||this.reachingIn.has(t)?!0:this.reachingIn.has(o.element)&&!J(o.rect,this.window)&&!z(n)?!1:n.right===0&&n.bottom===0&&z(n)&&!wt(t)?!0:(Ra(t,n,
this.window,this.reachingIn),this.reachingIn.has(t)):this.ancestors.has(t)||o.parent===null||o.name==="body"}};var Oo=class{constructor(){this.waiting=[]}add(t,n,o){let r=ko(n);for(let i=n;i;i=i===r?null:i.parent)if(!this.waiting.length&&i.flow.append(t,o))return;this.waiting.
push({marker:t,rendered:n,line:o,holder:r})}take(){return this.waiting.length?this.waiting.splice(0).map(({marker:t})=>t):[]}leave(t){if(!(!this.waiting.length||
!this.waiting.some(({holder:n})=>n===t)))for(let{marker:n,rendered:o,line:r}of this.waiting.splice(0))t.flow.add({parts:[n],first:r,last:r,box:r,rendered:o,atom:!0,
space:""})}};function ko(e){let{cell:t,rect:n}=e,o=i=>!t&&E(i.rect)>2*E(n)+16,r=e;for(;r.parent&&r.element!==t?.element&&!o(r);)r=r.parent;return r}var Ur={least:6,most:40},Fh=20,To={least:2.8,most:9},Hh=4,Bh=40,Gh=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,Co=class{constructor(t,n){this.clipping=t;this.viewportOnly=
n;this.places=new Oo;this.all=[];this.mixedLists=new Map;this.run=null}leave(t){t.name==="td"?this.considerEmptyCell(t):zh(t)&&this.consider(t),this.places.leave(
t)}consider(t){let{rect:n,control:o}=t,[r,i]=[E(n),w(n)];if(Math.min(r,i)<Ur.least||i>Ur.most||r>To.most*i||o?.rendered===t||t.style.visibility!=="visible"||Vh(
t))return;let s=N(n,this.clipOf(t));if(z(s)||o&&!/[\p{L}\p{N}]/u.test(k(o.element)??""))return;let l=this.joinRun(t),a=Uh(t,l);a&&(l.hasRating||=a==="rating",this.
places.add({control:null,sign:this.all.push({rendered:t,run:l,kind:a})-1},t,s))}bulletOf(t){let n=f(t.element,"class"),o=s=>f(s,"class")!==n,r=t.parent?.element;
return!!r&&Z(this.mixedLists,r,()=>[...r.children].some(o))&&Vr(t,"::before")?[this.generated(t)]:[]}considerEmptyCell(t){if(t.children.length||t.hasWords||!t.inScope||
!f(t.element,"class"))return;let n=N(t.rect,this.clipOf(t));z(n)||!(Vr(t,"::before")||Vr(t,"::after"))||this.places.add(this.generated(t),t,n)}generated(t){let n={
members:[t],box:t.rect,hasRating:!1};return{control:null,sign:this.all.push({rendered:t,run:n,kind:"generated"})-1}}clipOf(t){let n=this.clipping.ofContent(t);return this.
viewportOnly?n.shown:n.reach}joinRun(t){let{rect:n,cell:o}=t,{run:r}=this,i=r?Math.max(n.left-r.box.right,r.box.left-n.right):0;return r&&r.members[0]?.cell===o&&
Q(r.box,n)&&i<=w(n)?(r.members.push(t),r.box=lt(r.box,n),r):(this.run={members:[t],box:n,hasRating:!1},this.run)}wire(t){let n=Xh(this.all.flatMap(({kind:r,rendered:i})=>r===
"icon"?i:[])),o=new Map;return this.all.map(({rendered:r,run:i,kind:s})=>{if(s==="rating")return this.rating(i,t);if(s==="generated")return Yh(r,t);let l=n.has(
r)?Kh(r,t,o):qh(r),a={size:Math.round(w(r.rect)),inCell:!!r.cell,alone:Oa(r)};return l&&{...l,...a,name:Qh(r),run:i.members[0]?.order??0}})}rating({members:t,box:n},o){
let r=t.length===1&&t[0]?.textCount,i=new Set(t.map(({rect:a})=>Math.round(a.left/4))).size;if(r||i>Jt||E(n)>To.most*w(n))return null;let s=t.flatMap(a=>gl(Ht(a.
element,a.parent?.opacity),this.clipping.ofContent(a).reach)),l=Cl(s,o);return l?{fifths:l,plain:Ll(s),run:t[0]?.order??0}:null}};function zh({name:e,children:t,
element:n,style:o,inScope:r,hasWords:i}){if(!r||e!=="svg"&&t.length>1||!Gh.test(e))return!1;let[s]=t;if(e==="svg"||!s)return!i||e!=="img"&&e!=="svg"&&!f(n,"role");
if(M(s)!==mt)return!1;let{data:l}=s;return i?so.test(l):!l.trim()&&(l===" "||o.display!=="inline")||so.test(l)||qt(l,o)}function Vh(e){let t=e.parent;for(let n=0;t&&
n<3;n++,t=t.parent)if(t.role==="img"&&t.hasWords)return!0;return!1}function Uh(e,t){let{rect:n,control:o,cell:r,name:i}=e;return t.hasRating?null:E(n)>To.least*
w(n)||t.members.length===Jt?E(t.box)>To.least*w(t.box)&&(t.members.length>1||i!=="div")?"rating":null:e.hasWords||E(n)>Ur.most?null:(!o||!!r&&r.element!==o.element&&
o.element.contains(r.element))&&(r||!ko(e).hasWords)?"icon":va(e)?"dot":null}function va(e){let{rect:t,name:n,style:o}=e;return Math.abs(E(t)-w(t))<1&&E(t)<=Fh?
(n==="svg"?!!Y(e.element,":scope > circle:only-child"):F(o.borderRadius)>=2)&&!jh(e):!1}function jh({parent:e,rect:t}){return!!e&&E(e.rect)<3*E(t)&&F(e.style.borderRadius)>
0}var Oa=e=>!ko(e).hasWords;function Xh(e){let t=new Map;for(let s of e){let{left:l,right:a}=s.rect;s.cell||Z(t,`${Math.round((l+a)/8)} ${Math.round(w(s.rect)/8)}`,
()=>[]).push(s)}let n=({element:s,parent:l})=>s.outerHTML+l?.element.className,o=[...t.values()].filter(s=>s.length>1),r=o.map(s=>new Set(s.map(n))).filter(({size:s})=>s>
1&&s<=Hh),i=s=>Oa(s)||r.some(l=>l.has(n(s)));return new Set([...e.filter(s=>s.cell),...o.flat().filter(i)])}function Kh(e,t,n){let o=()=>{let r=Ht(e.element);return{
...an(r,t),hint:r.length?Pn(e.element)||cn(r):""}};return e.name==="svg"?Z(n,Jh(e),o):o()}function Yh(e,t){let{element:n,name:o,cell:r,order:i}=e,s=o==="td",l=hl(
n,s?["::before","::after"]:["::before"]);return{...s||!ao(l)?an(l,t):{},hint:cn(l),size:0,inCell:!!r,alone:s,run:i}}function Vr(e,t){return!getComputedStyle(e.element,
t).content.startsWith("no")&&!oo(e,t)}function qh(e){let t=va(e)?ao(Ht(e.element)):void 0;return t?{colour:t}:null}function Jh({element:e,style:t,parent:n}){return[
e.outerHTML,t.color,t.fill,t.stroke,t.transform,n?.style.transform].join()}function Qh({element:e,name:t}){let n=t==="svg"?Y(e,"title"):null,o=D(f(e,"aria-label")??
f(e,"title")??n?.textContent);return o&&o.length<=Bh?o:void 0}var Zh=new Set(["table","grid","treegrid"]),tg=new Set(["cell","gridcell","columnheader","rowheader"]),eg=65534,Lo=class{constructor(t,n,o){this.element=t;this.
table=n;this.outer=o;this.text="";this.links=[]}write(t){this.table.hasOwnText||=/\S/.test(t)&&!t.startsWith(Le);for(let n=this;n;n=n.outer)n.text+=t}link(t){for(let n=this;n&&
t;n=n.outer)n.links.push(t)}},Mo=class{constructor(){this.found=[]}enter(t){let{name:n,role:o,grid:r}=t;if(o?Zh.has(o):n==="table")t.grid=this.openTable();else if(r){
if(r.row){if(!t.parent?.inScope||!Ta(n,o))return;t.cell=new Lo(t.element,r.table,t.cell),t.grid=null,r.row.push(t.cell)}else if(ka(n,o)){let i=[];r.section.rows.
push(i),t.grid={...r,row:i}}else if(o==="rowgroup"||n==="tbody"||n==="thead"||n==="tfoot"){let i={rows:[],rank:n==="thead"?-1:n==="tfoot"?1:0};r.table.sections.
push(i),t.grid={...r,section:i}}}else return}skip(t,n,{grid:o}){if(!o||!wt(t))return;let r=se(t);o.row&&Ta(n,r)?o.row.push(new Lo(t,o.table,null)):!o.row&&ka(n,
r)&&o.section.rows.push([])}addFrame(t){this.found.push(t)}wire(){return this.found.flatMap(t=>typeof t=="number"?t:t.hasOwnText?ng(t):[])}openTable(){let t={rows:[],
rank:0},n={sections:[t],hasOwnText:!1};return this.found.push(n),{table:n,section:t,row:null}}};function ka(e,t){return e==="tr"||t==="row"}function Ta(e,t){return e===
"td"||e==="th"||t!==null&&tg.has(t)}function ng({sections:e}){let t={rows:[],spans:[],links:[]};for(let{rows:n}of e.sort((o,r)=>o.rank-r.rank))n.forEach((o,r)=>{
let i=n.length-r;o.forEach(({element:s,links:l},a)=>{for(let m of l)t.links.push([t.rows.length,a,m]);let c=Ca(s,"colspan")||1,u=Math.min(Ca(s,"rowspan")||i,i);
(c>1||u>1)&&t.spans.push([t.rows.length,a,c,u])}),t.rows.push(o.map(s=>I(s.text)))});return t}function Ca(e,t){let n=f(e,t)??f(e,t==="colspan"?"aria-colspan":"a\
ria-rowspan"),o=n===null?1:Number.parseInt(n,10);return o>=0?Math.min(o,eg):1}var og=300,rg=64,La=18,jr={widthPx:160,heightPx:40,characters:40},No=class{constructor(t,n,o,r,i,s){this.clipping=n;this.options=o;this.controls=r;this.signs=i;
this.entered=s;this.labelled=new Set;this.afterPlainText=!1;this.written=[];this.listNumbers=new no;this.linesTagged=new Map;this.characters=0;this.marker=[];this.
taggedText=null;this.meter=new eo(t),this.backdrops=new jn}clipOf(t){let n=this.clipping.ofContent(t);return this.options.viewportOnly?n.shown:n.reach}text(t,n){
let{data:o}=t,r=!/\S/.test(o),{flow:i}=n;if(this.characters+=o.length,kr(this.characters),!(r&&!i.isOpen&&(o.length<2||o.includes(`
`))&&!ig(n)))if(/[\n\t]| {2}/.test(o)&&sg(n))this.preformatted(t,n);else if(r)i.space||=o?" ":"";else{let s=this.meter.run(t,o,0,this.clipOf(n),n);s?this.words(
s,Go(Ee(s.text)),t,n):/^\s|\s$/.test(o)&&(i.space||=" ")}}preformatted(t,n){let{flow:o}=n,r=t.data.split(`
`),i=n.whiteSpace!=="preserve-breaks";this.meter.preformatted(t,r,this.clipOf(n),n).forEach((s,l)=>{l&&o.close();let a=s?.text??r[l],c=i?a.replace(/\t/g,"    ").
replace(/\s/g," "):Ee(a);o.verbatim=i,s?this.words(s,Go(c),t,n):c.trim()||(o.space+=c)})}words(t,{lead:n,body:o,trail:r},i,s){let{flow:l}=s;s.textCount++,l.space=
l.verbatim?l.space+n:l.space||n,!(!o||!this.shows(s,t.first)||qt(o,s.style))&&(s.textTransform||=s.style.textTransform,this.write(ln(o,s.textTransform,l.atWordStart),
t,s,i),l.space=r)}shows(t,n){return t.ink??=Gs(t),t.ink==="camouflaged"&&(t.ink=this.backdrops.liesBehind(t,n)?"visible":"invisible"),t.ink==="visible"}write(t,{
first:n,last:o,box:r},i,s){let{control:l,flow:a}=i,c=[...this.marker,...this.signs.take()];this.marker=[],i.hasWords=!0;let u=s&&this.isWanted(t,s,l)?this.textTag(
t,r,i,s):null;u&&c.push(u.place()),l?(l.placed||c.push(l.place()),l.text.length<og&&(l.text+=l.text&&a.atWordStart?` ${t}`:t),l.content=l.content?lt(l.content,r):
r):this.options.tagText&&s&&!(this.taggedText&&a.isOpen)?(this.taggedText=this.textTag(t,r,i,s),c.push(this.taggedText.place())):this.taggedText&&(this.taggedText.
text+=a.atWordStart?` ${t}`:t,this.taggedText.box=lt(this.taggedText.box,r)),l&&(this.taggedText=null),this.afterPlainText=!l,i.inLabel&&this.noteLabel(i);let m=ml(
i,t);m?c.push(-1,t,-1):c.push(t);let d=this.options.structure?this.kept(t,i,r,m,u??this.taggedText):void 0;a.add({words:d,parts:c,first:n,last:o,box:r,rendered:i,
atom:!1,space:""})}kept(t,n,o,r,i){let s={text:t,rendered:n,box:o,isStruck:r,elementsBefore:this.entered.length,tag:i,joint:null,phrase:null};return this.written.
push(s),s}isWanted(t,n,o){if(!this.options.tagWords.length||this.options.tagText&&!o)return!1;let r=o?.weak||/^(row|gridcell)$/.test(o?.rendered.role??"");if(o&&
(!o.placed||!r))return!1;let i=t.toLowerCase(),s=()=>I(k(n.parentElement?.parentElement??n)).toLowerCase(),l=a=>i.split(" ").some((c,u,m)=>a.startsWith(m.slice(
u).join(" ")))&&s().includes(a);return this.options.tagWords.some(a=>Ke(a,i)>=0||l(a))}textTag(t,n,o,r){let i=ft(r),s=new Lt(i.host?.nodeType===1?i.host:i,o,"te\
xt",null);s.text=t,s.node=r,s.box=n,s.textNodeIndex=1;for(let a=r.previousSibling;a;a=a.previousSibling)a.nodeType===3&&s.textNodeIndex++;let l=this.linesTagged.
get(r)??0;return this.linesTagged.set(r,l+1),s.stretch=s.textNodeIndex+l/(l+1),this.controls.push(s),s}noteLabel(t){let n=t;for(;n&&n.name!=="label";)n=n.parent;
let o=n?.element?.control;o&&this.labelled.add(o)}generated(t,n){let o=oo(t,n),r=o&&N(t.rect,this.clipOf(t));if(!o||!r||z(r))return;let{flow:i}=t;(o.apart||/^\s/.
test(o.text))&&(i.space||=" ");let s=n==="::after"?i.lastLine??Xr(r):Xr(r);this.write(I(o.text),{first:s,last:s,box:s},t,null),(o.apart||/\s$/.test(o.text))&&(i.
space=" ")}startListItem(t,n){let o=this.listNumbers.markerOf(t);this.marker=o?[`${o} `]:n}endListItem(){this.marker=[]}caption(t,n){let o=N(n.rect,this.clipOf(
n));!t||z(o)||!this.shows(n,o)||(n.flow.space||=" ",this.write(ln(t,n.style.textTransform,!0),{first:o,last:o,box:o},n,null))}picture(t){let{element:n,rect:o}=t,
r=E(o)<=jr.widthPx&&w(o)<=jr.heightPx;if(t.control||!r||Math.min(E(o),w(o))<8)return;let i=D(f(n,"aria-label")??f(n,"alt")),s=N(o,this.clipOf(t));!i||i.length>jr.
characters||z(s)||t.style.visibility!=="visible"||(t.flow.space||=" ",this.write(/[\p{L}\p{N}]/u.test(i)?`(${i})`:i,{first:s,last:s,box:s},t,null),t.flow.space=
" ")}formula(t){let n=null,o=null,r=zr(t,(i,s)=>{this.characters+=i.length,kr(this.characters);let l=this.meter.run(i,i.data,0,this.clipOf(s),s);return!l||!this.
shows(s,l.first)?"":(n=n?lt(n,l.box):l.box,o??=i,D(l.text))});n&&r&&this.write(r,{first:n,last:n,box:n},t,o)}gauge(t){let n=N(t.rect,this.clipOf(t)),o=_i(t.element),
r=t.role!==null&&/\d/.test(k(t.element)??"");!o||r||z(n)||t.style.visibility!=="visible"||(t.flow.space||=" ",this.write(`(${o})`,{first:n,last:n,box:n},t,null))}aside(t,n){
let o=n.flow.lastLine;o&&this.write(t,{first:o,last:o,box:o},n,null)}atom(t,n,o){let r=w(o)>rg?Xr(o):o,i=n.outOfFlow?r:o,s={parts:[t.place()],first:r,last:r,box:i,
rendered:n,atom:!0,space:""};t.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=!1,(!(t.inner.length>0&&n.flow!==n.parent?.flow)||!n.flow.
prepend(s.parts))&&n.flow.add(s)}};function Xr(e){return w(e)>2*La?{...e,bottom:e.top+La}:e}var ig=e=>e.name==="pre"||e.name==="code";function sg(e){return e.whiteSpace||=
e.style.whiteSpaceCollapse,e.whiteSpace!=="collapse"}var lg=.03,ag=3,$e=class{constructor(t,n){this.document=t;this.options=n;this.controls=[];this.phrases=[];this.allRendered=[];this.positioned=[];this.frames=[];
this.regions=[];this.layers=[];this.suspects=new yo;this.tables=new Mo;this.top=new Ie(this.phrases);this.faces=new Map;let[o,r,i,s]=n.window??[],l=n.window&&{left:o,
top:r,right:i,bottom:s};this.clipping=new Yn(t,l,n),this.generating=ia(t,n.viewportOnly),this.onHover=n.onHover?new go(t):null,this.findFaces(t),this.scope=new vo(
t,n,l??this.clipping.viewport),this.flows=new Eo(this.phrases,this.layers,n.viewportOnly),this.signs=new Co(this.clipping,n.viewportOnly),this.writer=new No(t,this.
clipping,n,this.controls,this.signs.places,this.allRendered)}run(){let t=this.enter(St(this.document),null);for(;t;){if(t.nextChild===t.children.length){this.leave(
t),t=t.parent;continue}let n=t.children[t.nextChild++],o=M(n);o===_?t=this.enter(n,t)??t:t.inScope&&(o===mt||o===gi)&&this.writer.text(n,t)}return this.top.close(),
this.top.nodes[0]??null}enter(t,n){let o=b(t);if(Oi.has(o)||xi(t))return null;let r=getComputedStyle(t);if(o==="br")return r.display!=="none"&&n?.flow.close(),null;
let i=r.display;if(i==="none"||i==="")return this.noteHidden(t,n);if(n?.control?.lines?.blocks.has(t))return null;let l=this.options.viewportOnly&&!n?.childrenGoUnmeasured?
q(y(t)):null;if(n&&!this.scope.admits(t,l,n))return this.skip(t,o,n);let a=new De(t,o,r,i,l,n,this.allRendered.length);n?a.inheritFrom(n):a.flow=this.top,this.allRendered.
push(a),(a.position!=="static"||Cn(a))&&this.positioned.push(a),a.opacity*=Xn(r);let c=a.opacity<lg,u=c&&!ht(o);return u||Js(a)||zs(a)?(u&&this.noteHidden(t,n),
this.skip(t,o,n)):(this.onHover&&r.visibility==="hidden"&&n?.style.visibility==="visible"&&this.noteHidden(t,n),this.classify(a),this.tables.enter(a),this.flows.
open(a),a.inScope&&(this.openControl(a,c),this.writeOwnContent(a)),!ke.has(o)&&!a.isPlainIcon&&!Gr(a)&&a.listChildren(),this.options.viewportOnly&&a.children.length&&
(a.childrenGoUnmeasured=this.holdsOnlyWhatShows(a,l)),a)}findFaces(t){for(let n of R(t,rr)){let o=Yt(n);o&&!this.faces.has(o.box)&&this.faces.set(o.box,o).set(n,
o)}}noteHidden(t,n){let o=n?.inScope?this.onHover?.buttonsOf(t,n):void 0,r=n&&o?.length?this.visiblePart(n,n.rect):null;for(let i of n&&r?o??[]:[]){let s=new Lt(
i,n,"hover",n?.control??null);s.usable=!n?.inert&&!dn(i),this.controls.push(s);let l=n?.flow.lastLine??r;this.writer.atom(s,n,{...l,left:l.right-1})}return null}holdsOnlyWhatShows(t,n){
return(n?this.scope.showsWhole(n):!t.outOfFlow)&&t.inScope&&this.clipping.ofContent(t)===this.clipping.ofBox(t)}skip(t,n,o){return o?.grid&&this.tables.skip(t,n,
o),null}mayGenerateWords({name:t,element:n,inShadow:o}){return ke.has(t)||Tn.has(t)?!1:!this.generating||o||this.generating.has(n)}classify(t){let{element:n,name:o}=t;
t.inScope||=this.scope.startsAt(n);let r=S(n,ea);t.marked=r,t.role=r?se(n):null,t.ariaDisabled||=r&&f(n,"aria-disabled")==="true",t.pointer=!(t.control&&!t.control.
weak)&&oa(t.style),t.shadowRoot=Ye(o)?j(n):null,t.inShadow||=t.shadowRoot!==null,t.shadowRoot&&this.findFaces(t.shadowRoot),t.generates=t.inScope&&this.mayGenerateWords(
t),t.heading||=t.role==="heading"||o.length===2&&/h[1-6]/.test(o),t.inert=r&&f(n,"inert")!==null||t.inert&&o!=="dialog",t.inLabel||=o==="label"&&n.control!==null}openControl(t,n){
let o=this.faces.size?this.faces.get(t.element):void 0;if(o&&o.field===t.control?.element)return;let r=o?.box===t.element,i=r?o.kind==="editor"?"editor":"face":
na(t);if(!i)return;let s=new Lt(r?o.field:t.element,t,i,t.control);if(s.weak&&!r&&!this.options.weakControls)return;i==="editor"&&(s.lines=bo(t.element)),i==="l\
abel"&&(s.subject=t.element.control),s.transparent=n,s.disabled=(t.ariaDisabled||t.name!=="a")&&dn(s.subject),s.usable=!s.disabled&&!t.inert,t.control=s,this.controls.
push(s);let l=r?this.visiblePart(t,t.rect):null;l&&this.writer.atom(s,t,o?.kind==="combobox"?{...l,right:l.left+1}:l)}writeOwnContent(t){let{name:n,element:o}=t;
t.isListItem&&this.writer.startListItem(t,this.signs.bulletOf(t)),t.control&&(n==="img"||n==="svg"||n==="canvas")&&t.control.addPicture(t.rect),ol(t,this.options.
pixels)&&this.openRegion(t),n==="input"?this.writer.caption(Li(o),t):n==="img"?this.writeImage(t):n==="iframe"||n==="frame"?this.openFrame(t):ki.has(t.role??n)?
this.writer.gauge(t):Gr(t)?this.writer.formula(t):n==="rt"?this.writer.aside("(",t):t.role==="img"?this.writer.picture(t):t.generates&&this.writer.generated(t,"\
::before")}writeImage(t){this.writer.picture(t);for(let[n,o]of yr(t.element,t.rect)){let r=new Lt(n,t,"area",null);r.box=o,r.usable=!t.inert,this.visiblePart(t,
o)&&(this.controls.push(r),this.writer.atom(r,t,o),t.flow.close())}}openFrame(t){this.visiblePart(t,t.rect)&&(t.flow.nodes.push({...xo(t,"area",[]),frame:this.frames.
length}),this.tables.addFrame(this.frames.length),this.frames.push(t))}openRegion(t){this.visiblePart(t,t.rect)&&(t.flow.nodes.push({...xo(t,"area",[]),region:this.
regions.length}),this.regions.push(t))}visiblePart(t,n){let o=this.clipping.ofBox(t),r=N(n,this.options.viewportOnly?o.shown:o.reach);return Math.min(E(r),w(r))>=
ag&&t.style.visibility==="visible"?r:null}leave(t){let{parent:n,control:o}=t;t.generates&&this.writer.generated(t,"::after"),t.isListItem&&this.writer.endListItem(),
t.name==="rt"&&t.inScope&&this.writer.aside(")",t),this.signs.leave(t),n&&(n.hasWords||=t.hasWords),o?.rendered===t?this.closeControl(o,t):o&&!o.placed&&z(o.box)&&
!z(t.rect)&&(o.content=o.content?lt(o.content,t.rect):t.rect),t.inScope&&!t.shadowRoot&&Ye(t.name)&&this.suspects.consider(t);let r=n?.flow??this.top;t.flow!==r&&
this.flows.close(t,r),n&&(!t.outOfFlow||!n.lastChild)&&(n.lastChild=t)}closeControl(t,n){let{outer:o}=t;if(z(t.box)&&t.content&&(t.box=t.content),!Ji(t,this.clipping.
viewport))t.drop();else if(!t.placed){let i=this.visiblePart(n,t.box);i&&!Ti(i,t.box)&&this.writer.atom(t,n,i)}if(o)if(t.placed)o.inner.push(t);else{for(let i of t.
inner)o.inner.push(i);o.text+=t.text}}};var cg="A document was still loading. Read again for the rest of it.";function qr(e,t,n){return St(e)?new Yr(e,t,n).capture():mg(e)}function ug({readyState:e,contentType:t}){
return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(t)?[`The document is a file of type ${t}, which has no text in its DOM. Read it by OCR, or downl\
oad it.`]:e==="loading"?[cg]:[]}function mg(e){let[t,n]=[Ut(e),Ue(e)];return{url:t,title:n,viewport:[0,0,0,0],page:[0,0,0,0],...{content:null,layers:[],modal:!1,
dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],covered:[],pixelRatio:1,lazy:!1,warnings:[]}}}var Yr=class{constructor(t,n,o){this.document=
t;this.options=n;this.leads=o;this.paths=new Me;this.names=new Oe;this.states=new Map;let r=H(t);this.placement=n.placement??[r.scrollX,r.scrollY,1,1],this.walk=
new $e(t,n)}capture(){let{walk:t,placement:n}=this;ll(this.document,this.options);let o=t.run();for(let g of t.suspects.take())this.leads.hosts.push(g);let r=new Zn(
t.allRendered,t.positioned,t.controls.filter(g=>g.placed),t.clipping);this.settleControls(r);for(let g of t.phrases)g.hidden=r.hides(g.rendered,g.box,g.first,this.
options.viewportOnly);for(let g of this.options.pixels?t.phrases:[])g.undrawn=!J(g.box,t.clipping.ofContent(g.rendered).drawn);Nl(t.controls,t.phrases,this.names),
this.states=Kl(t.allRendered,t.phrases);let i=t.frames.map(g=>this.frame(g,r)),s=this.options.scope?.length===1?t.scope.root:null,l=new co(n),{modal:a}=r,c=(g,x)=>a&&
!r.barrierOf(g,x),u=(g,x)=>!c(g,x),m=[...t.layers.map(([,g])=>g),...o?[o]:[]],d=a?m.map(g=>l.node(g,c)).filter(g=>g!==null):[],p=t.layers.flatMap(([g,x])=>{let v=l.
node(x,u);return v?[{node:v,place:g.rect.top<w(t.clipping.viewport)/2?"before":"after"}]:[]}),h={url:Ut(this.document),title:Ue(this.document),viewport:st(n,t.clipping.
viewport),page:st(n,t.clipping.page),content:o&&l.node(o,u),layers:p,modal:a,dialog:d,controls:this.describeAll(l.controls),structure:this.options.structure?ql(
t,this.document,l.controls,n):void 0,frames:i,regions:t.regions.map(g=>this.region(g,r)),tables:t.tables.wire(),untaggedLinks:l.untaggedLinks,covered:this.covered(),
pixelRatio:devicePixelRatio,lazy:t.flows.lazy,scope:s?st(n,y(s)):void 0,warnings:ug(this.document)};return{...h,looks:Ml(this.document,t.signs,l.controls,h.controls)}}settleControls(t){
let{controls:n,writer:o}=this.walk;for(let r of n)!r.placed||r.reason==="text"||(r.labelled=o.labelled.has(r.subject),r.usable&&=!this.options.blocked&&(r.reason===
"hover"?!t.barrierOf(r.rendered,r.box):t.reaches(r)));t.finish(),Qi(n),Zi(n);for(let r of n)r.usable||pg(r)||(r.slot&&(r.slot.href=ue(r.subject)),r.drop())}covered(){
let{controls:t,phrases:n}=this.walk,o=t.flatMap(i=>i.usable||i.disabled?[]:At(i.element)??[]),r=n.flatMap(i=>i.hidden?i.parts.filter(s=>typeof s=="string"):[]);
return[...o,...r]}describeAll(t){let n=t.map(i=>this.control(i)),o=new Map;for(let{href:i}of n)o.set(i,(o.get(i)??0)+1);let r=[];return n.forEach((i,s)=>{let l=t[s];
if(!l.usable)return;let a=o.get(i.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.test(i.href??"");r.push({wire:i,element:l.element,identifiedByAddress:a,part:l.stretch,
node:l.node})}),Ns(r,String(fg(this.document))).forEach((i,s)=>{r[s].wire.key=i}),n}control(t){let{trees:n,closed:o}=this.paths.of(t.element),r=Yi(t,this.names,
this.states.get(t));return r.box=st(this.placement,t.box),this.options.pixels&&this.addDrawn(r,t),r.path=n,r.closed=o||void 0,r}addDrawn(t,{element:n,rendered:o,
box:r,content:i,reason:s}){let l=(s==="text"?this.walk.clipping.ofContent(o):this.walk.clipping.ofBox(o)).drawn,a=o.level==="inline"&&i&&s!=="text"?[...xe(n)]:[],
c=a.length>1?a.find(m=>m.width>2&&J(m,l)):void 0,u=N(c??r,l);z(u)||(t.drawn=st(this.placement,u),t.words=i?st(this.placement,N(i,u)):void 0)}drawnPart(t){return st(
this.placement,N(t.rect,this.walk.clipping.ofBox(t).drawn))}isReachable(t,n){return!this.options.blocked&&!t.inert&&n.reaches(new Lt(t.element,t,"native",null))}region(t,n){
return{key:et(t.element),kind:t.name,box:st(this.placement,t.rect),drawn:this.drawnPart(t),usable:!n.barrierOf(t,t.rect)&&!this.options.blocked&&!t.inert,...rl(
t,this.placement)}}frame(t,n){let{element:o,rect:r}=t,i=Wn(o,r),s={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(
1):null,placement:ts(this.placement,i),window:this.options.viewportOnly?es(i,N(r,this.walk.clipping.ofBox(t).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(f(
o,"scrolling")??""),blocked:!this.isReachable(t,n)},{trees:l,closed:a}=this.paths.of(o),c=me(o);return{key:et(o),path:l,closed:a||void 0,source:(f(o,"src")??"").
slice(0,200),drawn:this.drawnPart(t),options:s,capture:c&&qr(c,s,this.leads)}}},Kr=new WeakMap,dg=0;function fg(e){return Kr.has(e)||Kr.set(e,++dg),Kr.get(e)}function pg(e){
return e.reason==="face"?e.disabled||!!It(e.subject):e.weak||e.transparent&&!e.disabled?!1:e.disabled||ht(e.rendered.name)&&!e.text}var hg=.35,gg="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function Ma(e,t){if(!e)return!1;let n=A(y(e))<A(y(t))/2;
if(b(e)!=="canvas"&&(ve(e)||n&&At(e)!==void 0))return!1;for(let o=e;o&&!P(t,o);o=O(o)){let{position:r,backgroundColor:i}=getComputedStyle(o);if(r==="fixed"||$(i)[3]>=
hg||S(o,gg))return!1}return!0}function pn(e,t){if(!e)return{refused:"hidden"};if(P(t,e))return{refused:"covered",detail:"a layer that is drawn over its containe\
r"};let n=W(e,"dialog,[role=dialog],[role=alertdialog]")??e,o=D(f(n,"aria-label")??n.innerText);return{refused:"covered",detail:`<${b(n)}>${o?` "${o.slice(0,1e3)}\
"`:""}`}}var Na=[null,"center","end","start"],gn=12,bg=64,hn=9;function Gt(e){let t=Ot(e);return K(t)?t:dn(bn(t))?{refused:"disabled"}:t}function bn(e){return b(e)==="la\
bel"&&e.control||e}function Pa(e,t){let n=Gt(e);if(K(n))return n;let o={refused:"hidden"};for(let r of t?[Na[1+t%3],"center"]:Na)if(r&&Element.prototype.scrollIntoView.
call(Wa(n),{block:r,inline:"center",behavior:"instant"}),o=yg(n,Un(e)),!K(o))break;return o}function Aa(e){let t=L(e),n=r=>it(r)&&A(y(r))>0,o=t&&!n(t)?O(t):null;
for(;o&&!n(o);)o=O(o);return!o||w(y(o))>innerHeight*.6?{refused:"hidden"}:(Element.prototype.scrollIntoView.call(o,{block:"nearest",inline:"nearest",behavior:"i\
nstant"}),zt(T(o),X(y(o))))}var Wa=e=>b(e)==="area"&&Vs(e)||yt(e);function yg(e,t){let n=T(e),{innerWidth:o,innerHeight:r}=H(n),i={left:0,top:0,right:o,bottom:r},
l=(t?.isConnected?He(t):Eg(e)).map(c=>N(c,i)).filter(c=>E(c)>=1&&w(c)>=1),a;for(let c of[On,Rg])for(let u of l.flatMap(c)){let m=Ct(e,u),d=Fe(m,e)?zt(n,u):pn(a?
null:m,e);if(!K(d))return d;a??=d}return a??{refused:"hidden"}}function Fe(e,t){if(!Kn(e,t))return b(t)==="canvas"?Ma(e,t):wg(e,t);let n=yt(t);if(!P(e,n))return!0;
for(let o=e;o&&o!==n;o=O(o))if(o!==bn(t)&&(At(o)!==void 0||xg(o,n)))return!1;return!0}function wg(e,t){return!e||!_s(t)?!1:P(t,e)?getComputedStyle(t).pointerEvents===
"none":!k(e)?.trim()&&$(getComputedStyle(e).backgroundColor)[3]===0&&At(e)===void 0&&P(t,O(e)??e)&&A(y(e))<.5*innerWidth*innerHeight}function He(e){let t=new Range;
return t.selectNodeContents(e),[...t.getClientRects()].slice(0,gn).map(q)}function xg(e,t){return S(e,"a[href],button,input,select,[role=button],[role=link]")&&
A(y(e))<.8*A(y(t))}function Eg(e){let t=Wa(e);if(b(e)==="area")return[wr(e,y(t))];if(t!==e)return[e,t].map(i=>N(y(i),y(t))).filter(i=>E(i)>8);let n=[...xe(e)].slice(
0,gn),o=[...R(e,"*")].slice(0,gn),r=[...e.labels??[]];return[...Sg(e,n),...n,...[...o,...r].map(y)].map(q)}function Sg(e,t){if(!t[0]||w(t[0])<=bg||S(e,"a,button\
,textarea,[contenteditable]"))return[];let n=Document.prototype.createTreeWalker.call(T(e),e,NodeFilter.SHOW_TEXT);for(let o=0;o<gn*gn&&n.nextNode();o++){let r=n.
currentNode,i=/\S/.test(r.data)?He(r)[0]:void 0;if(i)return[i]}return[]}function Rg(e){let t=n=>(n+.5)/hn;return Array.from({length:hn*hn},(n,o)=>[e.left+t(o%hn)*
E(e),e.top+t(Math.floor(o/hn))*w(e)])}function zt(e,t,n=!0){let o=e===document?null:H(e).frameElement;return o?_a(o,t,n):{point:t}}function _a(e,[t,n],o=!0){let[
r,i,s,l]=Wn(e,y(e)),a=[r+t*s,i+n*l],c=Ct(e,a);return c===e||!o?zt(T(e),a,o):pn(c,e)}function Ia(e,t){let n=L(e);return n&&Et(n)?_a(n,t):{refused:"gone"}}function Da(e,t,n,o){let r=Ot(e);if(K(r))return r;let i=Jr(r,n,o);if(!t&&!K(i))return i;Element.prototype.scrollIntoView.call(r,{block:"center",inline:"center",
behavior:"instant"});for(let s=O(r);s&&K(Jr(r,n,o));s=O(s)){let l=s===Nt(T(s));if(!l&&!/auto|scroll/.test(getComputedStyle(s).overflow))continue;let[a,c]=$a(r,n),
{left:u,top:m}=l?{left:0,top:0}:y(s);s.scrollBy({left:a-u-s.clientWidth/2,top:c-m-s.clientHeight/2,behavior:"instant"})}return Jr(r,n,[0,0])}function $a(e,[t,n]){
let{left:o,top:r,width:i,height:s}=y(e);return[o+t*i,r+n*s]}function Jr(e,t,[n,o]){let r=T(e),{innerWidth:i,innerHeight:s}=H(r),l=$a(e,t),a={left:n/2,top:o/2,right:i-
n/2,bottom:s-o/2},c=Rt(a,l)?Ct(e,l):null;return Fe(c,e)?zt(r,l):pn(c,e)}function Fa([e,t]){let[n,o]=[e/devicePixelRatio,t/devicePixelRatio],r=Xt(document,n,o);for(let c=r&&
j(r);c;){let u=Xt(c,n,o);c=u&&u!==r?j(u):null,r=u??r}if(!r)return[-1,innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:i,top:s,width:l,height:a}=y(
r);return[et(r),(n-i)/(l||1),(o-s)/(a||1)]}function Ha(){return[innerWidth,innerHeight]}function Ba(e){let t=Ot(e);if(K(t))return;let n=T(t);n.activeElement!==t&&
n.activeElement?.blur?.(),H(n).focus(),t.focus({preventScroll:!0})}var re=null;function be(e){let t=T(e).activeElement,n=U(e);for(n.activeElement&&(t=n.activeElement);t&&j(t)?.activeElement;)t=j(t)?.activeElement??null;return t}
function Be(e,t){if(t&&re?.[2].deref()!==t)return!1;let n=re?.[0]===e?re[1].deref():void 0;return!!n&&be(n)===n}function vg(e,t){let n=be(t);H(T(t)).focus(),t.focus?.(
{preventScroll:!0});let o=be(t),r=!!o&&(P(o,t)||t.control===o);return!o||!(r||o!==n&&bt(o))?{refused:"unfocused"}:(re=[e,new WeakRef(o),new WeakRef(t)],o)}function Ga(e){
let t=Gt(e),n=K(t)?t:vg(e,t);return K(n)?n:null}var yn=e=>re?.[0]===e&&re[2].deref()===L(e)?re[1].deref():void 0;function za(){let e=be(document.documentElement);
for(let n=e&&me(e);n?.documentElement;n=e&&me(e))e=be(n.documentElement);let t=!!e&&bt(e)&&!S(e,"[readonly]");return!e||!t&&b(e)==="body"?null:[et(e),b(e)==="if\
rame"?"frame":t?"field":"other"]}var Va=()=>/^(Mac|iP)/.test(navigator.platform);function Ua(e){let t=re?.[1].deref();t&&Document.prototype.execCommand.call(T(t),
"insertText",!1,e)}var ja=new Set(["date","time","month","week","datetime-local","color","range"]),Og=72,kg={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};function Xa(e){let t=L(e);if(!t||
!Re(t))return{refused:"gone"};let n=yn(e)??t,o=b(n)==="input"?n:null,r=ti(t),i=ss(n),s=!i&&Yt(n)?.kind==="editor"?bo(yt(n)):null,l=!!o||b(n)==="textarea",a=!!s||
!l&&ir(n),c=r.length?"boxes":a?"code":l?o?ja.has(o.type)?"picker":"line":"lines":"rich",u=r.map(m=>kg[f(m,"aria-valuemax")??""]??(f(m,"role")==="spinbutton"?"yy\
yy":"")).slice(0,3).join("");return{kind:c,text:s?.text??(r.length?r.map(Zr).join(""):Zr(n)),isPart:!!s?.undrawn||c==="code"&&n.scrollHeight>innerHeight,isRelay:i,
isSecret:ae(n),isReadOnly:S(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!s,format:u||(f(n,"placeholder")??""),decimalMark:o?.type==="number"||
o?.type==="range"?".":$n(n),mostCharacters:r.length?-1:n.maxLength??-1}}var Zr=e=>e.value??e.innerText??"";function ti(e){let t=o=>y(o).width<=Og||o.maxLength===
1;if(!t(e)||S(e,"[type=number],textarea")||Yt(e))return[];let n=e.parentElement;for(let o=0;n&&o<3;n=n.parentElement,o++){let r=[...R(n,"input:not([type=hidden]\
,[aria-hidden=true]),[role=spinbutton]")];if(r.length<2)continue;let i=r.every(l=>t(l)&&Q(y(l),y(e))),s=b(e)!=="input"||!/\p{L}/u.test(k(n)??"");return i&&s&&r.
length>2&&!Y(n,"td")?r.slice(r.indexOf(e)):[]}return[]}function Ka(e,t,n,o){let r=Gt(e);if(K(r))return r;let i=Be(e,r)?yn(e):void 0;if(!i)return!1;let s=i;return s.
type==="number"&&t.trim()&&!Number.isFinite(Number(t))?{refused:"value",detail:"a number"}:(Ts(r,o?Zr(i)+t:t),Xo(i,t,n,o),b(i)==="input"&&ja.has(s.type)?Cg(s,t.
trim())??!0:(!o&&ht(b(i))&&Yt(i)?.kind!=="editor"&&s.select(),!0))}function Ya(e,t,n){let o=L(e);o&&Xo(o,t,n,!0)}function qa(e){let t=Gt(e);if(K(t))return t;let n=T(
t),o=Ut(n);return/^https?:/.test(o)?new URL(o).origin:H(n).origin}var Tg={color:"a colour such as #ff8800",date:"a date such as 2030-12-31"};function Cg(e,t){let n=Object.
getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,o=e.value;if(n.call(e,t),e.type==="range"?Number(e.value)!==Number(t):e.value.toLowerCase()!==
t.toLowerCase()){n.call(e,o);let r=`a number from ${e.min||0} to ${e.max||100} in steps of ${e.step||1}`;return{refused:"value",detail:e.type==="range"?r:Tg[e.type]??
`an ISO 8601 ${e.type}`}}return ei(e),null}function ei(e){e.dispatchEvent(new Event("input",{bubbles:!0,composed:!0})),e.dispatchEvent(new Event("change",{bubbles:!0}))}
function Ja(e,t){let n=new DataTransfer;n.setData("text/plain",t);let o=new ClipboardEvent("paste",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return o.
clipboardData?.setData("text/plain",t),Be(e)&&yn(e)?.dispatchEvent(o)===!1}var Qr=null;function Qa(e,t){Qr?.abort();let n=L(e);if(!t||!n)return;Qr=new AbortController;
let o=i=>{i.preventDefault(),i.stopImmediatePropagation()},r=AbortSignal.any([Qr.signal,AbortSignal.timeout(2e3)]);H(T(n)).addEventListener("submit",o,{capture:!0,
signal:r})}function Za(e){yn(e)?.blur?.()}function tc(e,t){let n=Gt(e);if(K(n))return n;let o=n;if(t.length!==1&&!o.multiple)return{single:!0};let r=[...o.options].filter(s=>!S(s,":disabled,[hidden]")),
i=new Set;for(let s of t){let l=r.find(a=>ce(a)===s)??r.find(a=>Po(ce(a))===Po(s))??r.find(a=>a.value===s)??Lg(Po(s),r);if(!l)return{missing:s,options:r.map(ce)};
i.add(l)}for(let s of o.options)(o.multiple||i.has(s))&&(s.selected=i.has(s));return ei(o),null}var Po=e=>D(e).normalize().toLowerCase();function Lg(e,t){let n=r=>/.…$/.
test(e)?r.startsWith(e.slice(0,-1)):r.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,"")===e,o=t.filter(r=>n(Po(ce(r))));return e&&o.length===1?o[0]:void 0}function ec(e){let t=L(
e);if(!t?.isConnected)return null;let n=bn(t);if(b(n)==="input"&&/checkbox|radio/.test(n.type))return qo(n);let o=/checkbox|radio|switch/.test(f(n,"role")??"")?
"false":null;return f(n,"aria-checked")??f(n,"aria-pressed")??o??Nn(t)?.isOn.toString()??null}function nc(e){let t=L(e);return t&&bn(t)}function oc(e){let t=L(e),
n=t?R(t,"input[type=file]:not([webkitdirectory])"):[];return n.length===1?et(n[0]):null}var Mg=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","auxclick","contextmenu"],rc=["keydown","keypress","beforeinput","keyup"],Ng=5e3,Vt="\
passed",Ao="passed",ni=null;function ic(e,t){ri();let n=new AbortController;ni=n,kt(()=>n.abort(),Ng);let o=e===null?null:L(e),r=null,i=l=>{if(!(!l.isTrusted||t===
"typing"&&l.type==="keyup")){if(Vt==="passed")try{!o||e===null?Vt="blocked":r&&t==="typing"?Vt=Ag(e,o)?"passed":"interrupted":r?Vt=Wg(l,e,o,r):Pg(l,e,o)?r={box:y(
o),outlasted:!1}:Vt="blocked"}catch{Vt=r?"broken":"blocked"}Vt!=="passed"?(l.preventDefault(),l.stopImmediatePropagation()):(/click|contextmenu/.test(l.type)||t===
"keyboard"||t==="press")&&n.abort()}},s=()=>{r&&o&&(r.outlasted||=Et(o))};for(let l of ii(o)){for(let a of["change","blur"])l.addEventListener(a,s,{capture:!0,signal:n.
signal});for(let a of t==="keyboard"||t==="typing"?rc:Mg)l.addEventListener(a,i,{capture:!0,signal:n.signal})}}function ri(){ni?.abort(),ni=null;let e=Vt==="pas\
sed"?Ao:Vt;return[Vt,Ao]=["passed","passed"],e}function ii(e){let t=[window];for(let n=e;n&&T(n)!==document;){let o=H(T(n));o&&t.push(o),n=o?.frameElement??null}
return t}function Pg(e,t,n){return Ot(t)!==n?!1:rc.includes(e.type)?Be(t,n):Fe(oi(e,n),n)}function Ag(e,t){let n=ti(t).includes(be(t));return(Be(e)||n)&&br(e)}function Wg(e,t,n,o){
if(Fe(oi(e,n),n))return br(t)?"passed":"broken";let r=y(n);return Et(n)?r.width>0&&(r.left!==o.box.left||r.top!==o.box.top)?"blocked":"passed":(Ao=o.outlasted?"\
blocked":"vanished",At(oi(e,n))===void 0&&e.type!=="click"?"passed":Ao)}function oi(e,t){let n=e.composedPath()[0];return ee.has(n)?Ct(t,[e.clientX,e.clientY]):
n}function sc(e){let t=[];for(let n=L(e);n?.isConnected;){if(t.unshift(n),T(n)===document)return t;n=H(T(n))?.frameElement??null}return[]}function lc(e){let t=new Me;
return sc(e).map(n=>t.of(n))}function ac(e){return sc(e).map(In)}var _g=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog","grid","tre\
egrid","table","listbox","tree","menu","tabpanel","region","list"].map(e=>`[role=${e}]`).join()}`;function cc(e){let t=Ot(e);if(K(t))return t;let n=k(t)?.length??
0,o=t;for(let r=O(t);r&&b(r)!=="html";r=O(r)){o=r;let i=r.scrollHeight>r.clientHeight+1&&/auto|scroll/.test(getComputedStyle(r).overflowY),s=!!W(t,Fn)&&(k(r)?.length??
0)>n+40;if(i||s||S(r,_g))break}return et(o)}var Ig=1e4,Wo=null,uc=null;function mc(e){uc?.abort(),Wo=null;let t=new AbortController;uc=t,kt(()=>t.abort(),Ig);let n={signal:t.signal};for(let o of ii(e===null?
null:L(e))){let r=o.navigation,i=l=>{let{destination:a,downloadRequest:c}=l;!a.sameDocument&&c===null&&(Wo=o)},s=()=>{Wo=null};r?.addEventListener("navigate",i,
n);for(let l of["navigateerror","navigatesuccess"])r?.addEventListener(l,s,n);o!==window&&o.addEventListener("pagehide",s,n)}}function dc(){return new Promise(e=>{
let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>e(Wo!==null),n.postMessage(null)})}function fc(){return document.readyState==="loading"}function pc(e){let t=L(e),n=t&&W(t,"button,input,a");if(!n)return!1;let o=/^(submit|image)$/.test(n.type)?n.form:null,r=o?f(n,"formmethod")??f(o,"method"):f(n,"\
data-method")??f(n,"data-turbo-method");return/^(post|put|patch|delete)$/i.test(r??"")}var si;function hc(){if(si)return si.splice(0);let e=[];return si=e,new PerformanceObserver(
t=>{for(let{name:n,initiatorType:o,responseStatus:r}of t.getEntries())r&&/^(fetch|xmlhttprequest)$/.test(o)&&e.push([n,r,"",!1])}).observe({type:"resource"}),[[
location.href,li(),"",!0]]}function li(){let[e]=performance.getEntriesByType("navigation");return e?.responseStatus||200}function gc(){location.hash?location.reload():
location.replace(location.href)}function bc(){return[...R(document,"a[href],button:enabled,[role=button]")].filter(Dg).map(e=>I(f(e,"aria-label")??k(e)))}function Dg(e){
let t=y(e),n=A(t)>0&&getComputedStyle(e).visibility==="visible"&&$g(X(t));return!!n&&!P(e,n)}function $g([e,t]){for(let n=Xt(document,e,t);n;n=O(n))if(getComputedStyle(
n).position==="fixed")return n;return null}var Fg=400,yc=6,_o=new Map;function wc(e,t,n){let o=e===null?null:Ot(e),r=e===null?void 0:_o.get(e)?.deref();if(K(o))return r?.isConnected?Io(r):o;let s=(o&&Yt(
o)?.kind==="editor"?yt(o):null)??(o?Oc(o,t,n):Vg(t,n));return _o.size>yc&&_o.clear(),s&&e!==null&&_o.set(e,new WeakRef(s)),s&&Io(s)}function xc(){let e=[],t=[document];
for(let o of t)for(let r of R(o,"*")){let i=j(r)??(b(r)==="iframe"?me(r):null);i&&t.push(i),(ye(r,1,0)&&he(r).length||ye(r,0,1)&&he(r).length&&!e.some(s=>P(r,s)))&&
e.push(r)}return e.filter(o=>!e.some(r=>r!==o&&P(r,o))).sort((o,r)=>A(Ge(r))-A(Ge(o))).slice(0,yc).map(Io)}function Ec(e){let t=L(e),n=t&&[t,...R(t,"*")].find(o=>ye(
o,0,1)&&he(o).some(r=>r==="left"||r==="right"));return n?Io(n):null}function Io(e){let t=T(e),n=e===Nt(t);!n&&A(Ge(e))<.9*Math.min(A(y(e)),innerWidth*innerHeight/
2)&&Element.prototype.scrollIntoView.call(e,{block:"nearest",inline:"nearest",behavior:"instant"});let o=zt(t,X(Ge(e)),!1),r=!n&&!/auto|scroll/.test(getComputedStyle(
e).overflow);return{key:et(e),takesWheel:r,point:o.point,screen:Do(e)}}function Ge(e){let t=T(e),n=Nt(t)??e,o={left:0,top:0,right:n.clientWidth,bottom:n.clientHeight};
if(e===n)return o;let r=y(e),[i,s]=[r.left+e.clientLeft,r.top+e.clientTop];return N(o,{left:i,top:s,right:i+e.clientWidth,bottom:s+e.clientHeight})}function Do(e){
let t=Ge(e),[n,o]=X(t),r=(l,a,c)=>{let u=l?w(t):E(t),m=0;for(let d=0;d<4;d++){let p=a+c*(m+2),h=Hg(e,l?[n,p]:[p,o]),g=h&&c*((l?c>0?h.bottom:h.top:c>0?h.right:h.
left)-a);if(!g||g<=m||g>.45*u)break;m=g}return m},i=E(t)-r(0,t.left,1)-r(0,t.right,-1),s=w(t)-r(1,t.top,1)-r(1,t.bottom,-1);return[Math.max(i,20),Math.max(s,20)]}
function Hg(e,t){let n=Ct(e,t);if(n&&!P(n,e)&&!P(e,n))return y(n);for(let o=n;o&&o!==e&&!P(e,o);o=O(o))if(/fixed|sticky/.test(getComputedStyle(o).position))return y(
o);return null}function Sc(e,t,n){let o=L(e);if(!o)return;let{scrollLeft:r,scrollTop:i}=o,s=([c,u])=>o.scrollTo({left:r+n*c,top:i+t*u,behavior:"instant"}),l=Do(
o);s(l);let a=Do(o);(a[0]<l[0]||a[1]<l[1])&&s([Math.min(l[0],a[0]),Math.min(l[1],a[1])])}function Rc(e,t){let[n,o]=[L(e),L(t)];if(!n?.isConnected||!o)return 0;let[
r,i]=[Ge(o),Do(o)[1]],s=[0,y(n).top],l=T(n);return((l===T(o)?s[1]:zt(l,s,!1).point[1])-(r.bottom-i))/i}async function vc(e,t,n){let o=L(e);if(!o?.isConnected)return{
refused:"gone"};let r=()=>Gg(o),i=()=>r()!==n&&(!!r()||n==="");for(let a=performance.now()+Fg;n!==null&&performance.now()<a&&(await ai(),!i()););let s=r(),l=Ke(
t,s)>=0||s.includes(t)&&Bg(t,o);return{position:[o.scrollLeft,o.scrollTop],content:s,hasWords:l}}var Bg=(e,t)=>[...R(t,":not(:has(*))")].some(n=>Ke(e,I(k(n)).toLowerCase())>=
0);function Gg(e){let t=e.innerText;return I(t).toLowerCase().slice(-2e5)}var ai=()=>new Promise(e=>{requestAnimationFrame(e),kt(()=>e(0),50)});function Oc(e,t,n){
let o=e;for(;o&&!ye(o,t,n);){let r=T(o);o=zg(o,t,n)??O(o)??(r===document?null:H(r).frameElement)}return o}function zg(e,t,n){if(S(e,"[role=grid],[role=treegrid]\
,[role=table]"))return kc([...R(e,"*")].filter(o=>ye(o,t,n)))}var kc=e=>e.sort((t,n)=>n.clientWidth*n.clientHeight-t.clientWidth*t.clientHeight)[0];function Vg(e,t){
let n=Xt(document,innerWidth/2,innerHeight/2),o=Oc(n,e,t),r=Nt(document);return!(n&&W(n,"dialog,[role=dialog],[aria-modal=true]"))&&r&&ye(r,e,t)?r:o||n&&b(n)===
"iframe"?o:kc([...R(document,"*")].filter(s=>ye(s,e,t)))??null}function ye(e,t,n){let o=t!==0&&e.scrollHeight>e.clientHeight+1,r=n!==0&&e.scrollWidth>e.clientWidth+
1;if(!o&&!r)return!1;let i=T(e);if(e===Nt(i))return!0;if(e===Sn(i)&&getComputedStyle(i.documentElement).overflow==="visible")return!1;let{overflowX:s,overflowY:l}=getComputedStyle(
e);return o&&/auto|scroll/.test(l)||r&&/auto|scroll/.test(s)?!0:o&&l==="hidden"&&he(e).some(a=>a==="above"||a==="below")}var Ug=2e3;function Tc(){let e=St(document);
Element.prototype.animate.call(e,{overscrollBehaviorX:["none","none"]},Ug)}var jg="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",Xg=160,Kg=1e3,Yg=2e3,qg=["opacity","visibility","transform","height","ma\
xHeight"];function ci(){return[...[...R(document,jg)].filter(t=>S(t,"[aria-busy=true]")?it(t):ui(t)),...Document.prototype.getAnimations.call(document).filter(Jg)]}
function Jg({effect:e,playState:t}){let n=e instanceof KeyframeEffect&&t==="running"?e.target:null;if(!n||!Cc(n))return!1;let o=e.getKeyframes(),r=/\S/.test(k(n)??
""),i=Number(e?.getComputedTiming().endTime);if(i!==1/0){let c=e?.getComputedTiming().delay??0;return o.some(m=>qg.some(d=>d in m))&&r&&c<=Yg&&i-c<=Kg}if(!it(n))
return!1;let{width:s,height:l}=y(n);return o.some(c=>"rotate"in c||/rotate/.test(String(c.transform)))?Math.max(s,l)<=Xg:!r&&s>3*l&&l>6&&l<48}var ui=e=>Cc(e)&&it(
e);function Cc(e){let t={left:0,top:0,right:innerWidth,bottom:innerHeight},{left:n,top:o,right:r,bottom:i}=y(e),s={left:n,top:o,right:r+1,bottom:i+1};return J(s,
t)}var Qg=12,Zg=1100,mi=300,tb=1500,eb=300,di=12,nb=150,Lc="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",Mc="[role=tooltip],[role=me\
nu],[role=listbox],[role=option],[role=dialog],dialog,input",ze=null,Nc=0,ie=new Map,Ve=new Map,wn=new Set,xt=null;function Pc(e){ze&&(_c(ze.takeRecords()),xt={
timers:Uo(),busyBefore:new Set(ci()),target:e===null?null:L(e),rewritten:new Set})}var Ac=()=>ze?performance.now()-Nc:null;function Wc(e){ze||(ze=new MutationObserver(
_c),ze.observe(document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:["class","style","hidden"]}),Nc=performance.now());let t=sb().flatMap(([o,r])=>{
let[i,s]=[r.earlierWords,[...fi([o]),...r.recentWords]];return e&&([r.earlierWords,r.recentWords]=[s,[]]),[...i,...s]}),n={isAfterAction:xt!==null,isBusy:document.
readyState==="loading"||ci().some(o=>!xt?.busyBefore.has(o)),hasTimers:!!xt&&Uo()>xt.timers,mayFill:R(document,"script").length>0&&!R(document,"canvas,video,emb\
ed,object").length,restless:t,offScreen:rb(),notices:e?[...Ve.keys()]:[],goneNotices:e?[...Ve.keys()].filter(ob):[]};return e&&(xt=null,Ve.clear()),n}function ob(e){
let t=Ve.get(e),n=o=>Et(o)&&Dc(o).includes(e);return!n(t)&&![...wn].some(n)}function rb(){let e=n=>Et(n)&&it(n)&&!ui(n);return[...xt?.rewritten??[]].filter(e).map(
n=>fi([n]).join(`
`)).join(`
`)}var fi=e=>$t(e).map(t=>t.raw);function _c(e){let t=performance.now();for(let{target:n,type:o,addedNodes:r,removedNodes:i}of e.slice(0,mi)){let s=o==="charact\
erData"?ft(n):n;if(!s||M(s)!==_)continue;let l=ie.get(s);l&&Ic(l,t)&&ie.delete(s);let a=Z(ie,s,()=>({idle:0,all:0,lastAt:-1/0,longestGapMs:0,earlierWords:[],recentWords:[]}));
t-a.lastAt>Qg&&(a.all++&&(a.longestGapMs=Math.max(a.longestGapMs,t-a.lastAt)),!xt&&(a.idle||!a.wasInAction)&&a.idle++,a.wasInAction=!!xt,a.lastAt=t),xt&&o!=="at\
tributes"&&!a.idle&&xt.rewritten.size<di&&xt.rewritten.add(s),a.idle&&(a.recentWords.push(...fi([...i,s]).slice(0,20)),a.recentWords.splice(20,a.recentWords.length-
mi));let c=[...r].filter(u=>M(u)===_);for(let u of c.length?c.slice(0,3):[s])ab(u)}for(let n of ie.keys())(ie.size>mi||!Et(n))&&ie.delete(n)}var ib=({idle:e,all:t,
longestGapMs:n})=>e>1||e>0&&t>2&&n<Zg,Ic=({all:e,lastAt:t,longestGapMs:n},o)=>e>1&&o-t>2*n+100;function sb(){let e=performance.now();return[...ie].filter(([t,n])=>{
let o=ib(n)&&!Ic(n,e),r=P(xt?.target??null,t)||!!xt?.target&&lb(xt.target,t);return o&&!r&&(k(t)?.length??0)<tb})}function lb(e,t){let n=O(t);return!(!ot(t)&&/\p{Nd}/u.
test(k(t)??""))&&!!n&&!/^(body|main)$/.test(b(n))&&P(e,n)&&y(n).height<1.5*y(t).height}function ab(e){wn.size>=di||Ve.size>=di||wn.add(e).size>1||kt(()=>{for(let t of wn)
for(let n of cb(t)){let o=Dc(n);o&&Ve.set(o,n)}wn.clear()},nb)}function cb(e){let t=I(k(e)).length;if(!t||t>eb||!Et(e)||U(e)!==document)return[];if(W(e,"[role=l\
istbox],[role=dialog] [role=button],button"))return[];let n=W(e,Lc)?[e]:[...R(e,Lc)];if(n.length||W(e,`${Mc},header,nav`)||Y(e,Mc))return n;let o=e;for(let r=0;o&&
r<3;o=O(o),r++)if(getComputedStyle(o).position==="fixed")return ie.get(e)?.longestGapMs?[]:[e];return[]}function Dc(e){let t=[In(e)],n=new $e(document,{viewportOnly:!0,
tagText:!1,tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:t,placement:null,window:null,scrolls:!0,blocked:!1}),o=i=>i.kind===
"phrase"?i.parts.filter(s=>typeof s=="string").join(""):i.children.map(o).join(" "),r=[n.run()??[],...n.layers.map(([,i])=>i)].flat();return I(r.map(o).join(" "))}var ub=7,mb=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,db=e=>e>=2500?e-543:e;function $c(e,t){let n=L(e)??document.documentElement;return[ar(t,n).at(-1)??null,us(n)]}function Fc(e,t,n,o){
let r=L(e),i=r?fb(r):[],s=i.find(m=>m.year===t&&m.month===n);if(s)return s.days[o-1]?{key:et(s.days[o-1]),does:"day"}:null;let[l]=i;if(!l)return null;let a=12*(t-
l.year)+n-l.month,c=[...R(l.panel,"select,input")].find(m=>it(m)&&Hc(m)===String(l.year));if(c&&Math.abs(a)>12)return{key:et(c),does:b(c)==="select"?"choose":"t\
ype",value:String(t)};let u=gb(l,a);return u?{key:et(u),does:"turn"}:null}var Hc=e=>(b(e)==="select"?e.selectedOptions[0]?.text:e.value)??"";function fb(e){let t=[];
for(let s of new Set([U(e),T(e)]))for(let l of R(s,"td,span,div,a,button,abbr,time")){let a=ot(l)?"":Dt(k(l)?.trim()??"").replace(/[日일]$/,"");!/^\d\d?$/.test(
a)||!it(l)||(Number(a)===1?t.push([l]):Number(a)===(t.at(-1)?.length??0)+1&&t.at(-1)?.push(l))}let[n,o]=X(y(e)),r=({panel:s})=>{let l=y(s);return Math.max(l.left-
n,n-l.right,0)+Math.max(l.top-o,o-l.bottom,0)};return t.filter(s=>s.length>=28&&s.length<=31).flatMap(s=>pb(s,e)??[]).sort((s,l)=>r(s)-r(l))}function pb(e,t){let n=e[0];
for(;n&&!n.contains(e.at(-1));)n=n.parentElement;for(let o=0;n&&o<ub&&!n.contains(t);n=n.parentElement,o++){let r=Dt(hb(n)),i=mb.exec(r)?.[0],s=i&&ar(r,n)[0];if(s)
return{days:e,panel:n,year:db(Number(i)),month:s}}return null}function hb(e){let t=n=>S(n,"select,input")?Hc(n):[...n.childNodes].map(o=>o.data??"").join("");return[
...R(e,":not(option,style)")].filter(it).map(t).join(" ").toLowerCase()}function gb({panel:e,days:t},n){let o=y(t[0]).top;for(let r=e,i=0;r&&i<4;r=r.parentElement,
i++){let s=x=>["aria-label","title","class","data-action","name"].map(v=>f(x,v)).join(" ")+(ot(x)?"":k(x)),l=n>0?/next|forward|right|[›»>→]/i:/prev|back|left|[‹«<←]/i,
a=x=>{let v=y(x);return v.bottom<=o&&v.width>4&&v.width<100&&l.test(s(x))&&it(x)},c=x=>R(x,"button,a,[role=button]").length>1,u=[...R(r,"*")].filter(x=>a(x)&&!c(
x)),m=u.filter(x=>!u.some(v=>v!==x&&v.contains(x))),d=x=>/year|super|double|\bd-|[«»]/i.test(s(x)),[p,h]=[m.find(d),m.find(x=>!d(x))];if(m.length)return h&&p&&
Math.abs(n)>=12?p:h??p;let g=i?void 0:bb(r,o,n);if(g)return g}}function bb(e,t,n){let o=[...R(e,"button,a,[role=button]")].filter(i=>it(i)&&y(i).bottom<=t&&!/[\p{L}\p{N}×✕]/u.
test(k(i)??""));if(o.length!==2&&o.length!==4)return;let r=o.length===4&&Math.abs(n)<12?1:0;return o.at(n>0?-1-r:r)}var Bc=40,yb=6,wb=2e3,xb=.15,Eb=.35;function Gc(e){let t=L(e),n=r=>/grab|move/.test(getComputedStyle(r).cursor);if(!t||n(t)||/resize/.test(getComputedStyle(t).cursor)||
W(t,"[draggable=true],[role=slider]"))return null;let o=[...R(Vc(t,null),"*")].slice(0,200).filter(r=>n(r)&&y(r).width>0&&!n(r.parentElement??r));return o.length===
1?et(o[0]):null}function zc(e){let t=L(e);if(!t)return!1;let n=H(T(t)),o=new AbortController,r={capture:!0,signal:o.signal},i=s=>{s.preventDefault(),s.stopImmediatePropagation()};
return n.addEventListener("click",i,r),n.addEventListener("pointerdown",()=>o.abort(),r),kt(()=>o.abort(),wb),!!W(t,"[draggable=true]")}function Vc(e,t){let n=[];
for(let s=e;s&&n.length<yb&&!P(t,s);s=O(s))n.push(s);let o=(s,l)=>!!l&&b(s)===b(l)&&s.classList[0]===l.classList[0],r=n.find(s=>Pe(s)||S(s,"[draggable=true],[ro\
le=tab],[role=columnheader],th")),i=n.findLast(s=>/grab|move/.test(getComputedStyle(s).cursor));return r??i??n.find(s=>o(s,_t(s))||o(s,pt(s)))??e}function Uc(e,t,n,o){
let r=L(e),i=r?.isConnected&&t!==null&&P(L(t),r)?r:Ot(e);if(K(i))return i;let s=n==="onto"?i:Vc(i,t===null?null:L(t)),l=H(T(s)),[,a]=X(y(s)),c=a<Bc||a>l.innerHeight-
Bc?"center":"nearest";Element.prototype.scrollIntoView.call(s,{block:c,inline:"nearest",behavior:"instant"});let u=n==="onto"?Un(e):void 0,m=u?.isConnected&&He(
u)[0]||y(s),d=[...X(m)];if(n!=="onto"){let p=Sb(s)?0:1,h=p?w(m):E(m),g=h/2+Math.min(h,60)*(o?Eb:-xb),x=!p&&getComputedStyle(s).direction==="rtl";d[p]+=n==="afte\
r"!==x?g:-g}return zt(T(s),d,!1)}function Sb(e){let t=y(e);return[_t(e),pt(e)].some(n=>{let o=n&&y(n);return!!o&&o.width>0&&Math.abs(o.top-t.top)<4&&Math.abs(o.
left-t.left)>t.width/3})}function jc(e,t){let n=Gt(e);if(K(n))return n;let o=new DataTransfer;for(let[a,c,u]of t)o.items.add(new File([Uint8Array.from(atob(u),m=>m.
charCodeAt(0))],a,{type:c}));let[r,i]=X(y(n)),s=a=>!n.dispatchEvent(new DragEvent(a,{dataTransfer:o,clientX:r,clientY:i,bubbles:!0,cancelable:!0,composed:!0}));
s("dragenter");let l=s("dragover");return s(l?"drop":"dragleave"),l}var Rb=36;function Xc(e){let t=L(e);if(!t?.isConnected)return null;let o=(yt(t).innerText??"").split(`
`),r=b(t)==="input"?It(t):"";return[...o,r].map(i=>D(i).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,40)}function Kc(e){let t=L(e),n=t&&W(t,"[a\
ria-expanded]");return!!n&&f(n,"aria-expanded")==="true"&&(n===t||f(n,"role")==="combobox")}function Yc(e){let t=L(e),n=t&&U(t).activeElement;return!t||!W(t,"di\
alog,[role=dialog]")||!P(n,yt(t))?!1:(n.blur(),!0)}function qc(e){let t=L(e),n=t&&(W(t,"[role=treeitem]")??W(t,"[aria-expanded],[aria-haspopup],li")??t.parentElement);
if(!t||!n||S(n,"[aria-expanded=true],[aria-haspopup=false]"))return null;let o=Zc(t),r=s=>{let l=y(s);return l.width>4&&Math.max(l.width,l.height)<=Rb&&!k(s)?.trim()&&
!!o&&Q(l,o)&&!W(s,"[role=checkbox],label")&&(S(s,"svg,i,button")||!!Y(s,"svg,i"))},i=[...R(n,"*")].find(r);return i?et(i):S(n,"[aria-expanded],[aria-haspopup]")&&
!S(n,"[role=treeitem]")?et(t):null}function Jc(e){let t=L(e);return!!t&&!!W(t,"[role=treeitem]")}function Qc(e){let t=L(e),n=t&&Zc(t);return!n||y(t).bottom-n.bottom<
.7*(n.bottom-n.top)?null:D(t.innerText?.trim().split(`
`)[0])}function Zc(e){let t=Document.prototype.createTreeWalker.call(T(e),e,NodeFilter.SHOW_TEXT);for(;t.nextNode();)if(/\S/.test(t.currentNode.textContent??""))
return He(t.currentNode)[0]}function tu(e,t){let[n,o]=[L(e),L(t)];return!!n&&!!o&&(P(n,yt(o))||P(o,yt(n)))}function eu(e){for(let t=L(e);t&&b(t)!=="body";t=O(t))
if(t.scrollHeight>t.clientHeight+1&&getComputedStyle(t).overflowY!=="visible")return!0;return!1}var nu=4,vb=24;async function ou(e){await ai();let t=L(e);if(!t?.isConnected)return{refused:"gone"};let n=b(t)==="input"?t.value:f(t,"aria-valuenow");if(n!==null)
return[Number(n)];let o=t;for(let r=0;o&&r<=nu;o=O(o),r++){let i=[...R(o,"input:not([type=password])")].map(l=>l.value),s=Dt([o.innerText,...i].join(" ")).replaceAll(
"\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3})*/g);if(s)return s.slice(0,vb).map(l=>as(l,$n(t)))}return[]}function pi(e){let t=L(
e);for(let n=t,o=0;n&&o<=nu;n=O(n),o++){let r=y(n),i=r.height>r.width,[s,l]=i?[r.height,r.width]:[r.width,r.height];if(s>=50&&l<=70&&s>=2.5*l)return[s,i]}return null}
function ru(e){let t=L(e),n=t&&y(t);return!!n&&Math.max(n.width,n.height)<=48&&getComputedStyle(t).position==="absolute"&&!!pi(e)}var xn={hosts:[]};function Ob(e,t,...n){e.clearOverlay&&Xe(),xn={hosts:[]};try{let o=JSON.stringify(yi(t??[],n,()=>qr(document,e,xn)));return o.includes("\\ud")?
o.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):o}catch(o){if(o instanceof fe)return JSON.stringify(o.message);throw o}finally{t||(xn.hosts=[])}}function kb(){return xn.
hosts.length?xn.hosts.splice(0):null}function Tb(...e){e.forEach(Ho)}return uu(Cb);})();
return exported;
})
