(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";var exported=(()=>{var Oo=Object.defineProperty;var bc=Object.getOwnPropertyDescriptor;var wc=Object.getOwnPropertyNames;var yc=Object.prototype.hasOwnProperty;var xc=(t,e)=>{for(var n in e)Oo(t,n,{get:e[n],enumerable:!0})},Ec=(t,e,n,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of wc(e))!yc.call(t,r)&&
r!==n&&Oo(t,r,{get:()=>e[r],enumerable:!(o=bc(e,r))||o.enumerable});return t};var Sc=t=>Ec(Oo({},"__esModule",{value:!0}),t);var hg={};xc(hg,{activity:()=>qa,addClosedRoots:()=>pg,addressesTo:()=>Ta,aim:()=>Ql,aimAround:()=>Zl,aimInto:()=>oa,areaOf:()=>Wa,areaState:()=>Ha,arm:()=>va,blur:()=>wa,
calendarStep:()=>ec,capture:()=>dg,checkedState:()=>xa,disarm:()=>Fr,dropFiles:()=>sc,dropPoint:()=>ic,elementAtPixel:()=>ia,elementOf:()=>C,expanderOf:()=>uc,fieldState:()=>da,
fileInputOf:()=>Ea,focus:()=>aa,focusedElement:()=>ca,giveKeysTo:()=>la,gripOf:()=>oc,holdHistory:()=>Ga,holdSubmits:()=>ba,innerFileInput:()=>Sa,insertText:()=>ua,
isExpanded:()=>ac,isHandle:()=>gc,isInATree:()=>mc,isLeaving:()=>Na,isLoading:()=>Pa,isPartOf:()=>dc,leaveInDialog:()=>cc,listAround:()=>fc,noteAction:()=>Ka,noteSecret:()=>pa,
originOf:()=>ha,paste:()=>ga,pathsTo:()=>Oa,prepareToFill:()=>fa,regionAround:()=>Ca,removeOverlay:()=>Bt,screensBelow:()=>Fa,scrollByScreens:()=>Da,selectOptions:()=>ya,
showOverlay:()=>qr,shownChoices:()=>lc,sidewaysPartOf:()=>Ia,sliderReadings:()=>hc,staleness:()=>rs,takeSuspectHosts:()=>fg,throughFrame:()=>na,trackOf:()=>zr,viewportSize:()=>sa,
virtualAreas:()=>_a,watchDeparture:()=>Ma,watchedMs:()=>Ya});function ne(t,e){let n=Object.getOwnPropertyDescriptor(t,e)?.get;return Function.prototype.call.bind(n)}var L=ne(Node.prototype,"nodeType"),he=ne(Node.prototype,
"firstChild"),we=ne(Node.prototype,"nextSibling"),Vr=ne(Node.prototype,"previousSibling"),ce=ne(Node.prototype,"parentNode"),ke=ne(Node.prototype,"isConnected"),
k=ne(Node.prototype,"textContent"),O=ne(Node.prototype,"ownerDocument"),b=ne(Element.prototype,"localName"),ht=ne(Element.prototype,"namespaceURI"),oe=ne(Element.
prototype,"firstElementChild"),ue=ne(Element.prototype,"nextElementSibling"),We=ne(Element.prototype,"previousElementSibling"),Rc=ne(Element.prototype,"shadowRo\
ot"),xe=ne(Document.prototype,"documentElement"),dn=ne(Document.prototype,"body"),Ht=ne(Document.prototype,"title"),ze=ne(Document.prototype,"URL"),F=ne(Document.
prototype,"defaultView"),Ce=ne(Document.prototype,"scrollingElement"),vc=ne(Element.prototype,"assignedSlot"),H=1,ge=3,Ur=4,jr=9,Ve=11,Ye="http://www.w3.org/199\
9/xhtml",qe=Element.prototype,f=(t,e)=>qe.getAttribute.call(t,e),Je=t=>qe.getAttributeNames.call(t),w=t=>qe.getBoundingClientRect.call(t),gt=t=>qe.getClientRects.
call(t),E=(t,e)=>qe.matches.call(t,e),j=(t,e)=>qe.closest.call(t,e),J=(t,e)=>qe.querySelector.call(t,e),z=t=>Node.prototype.getRootNode.call(t),be=(t,e)=>qe.checkVisibility.
call(t,e),ye=t=>be(t,{visibilityProperty:!0,opacityProperty:!0});function S(t,e){let n=L(t);return(n===H?Element:n===Ve?DocumentFragment:Document).prototype.querySelectorAll.
call(t,e)}function ot(t,e,n){return(L(t)===Ve?ShadowRoot:Document).prototype.elementFromPoint.call(t,e,n)}var Qe=new WeakMap;function V(t){return Rc(t)??Qe.get(
t)??null}function v(t){let e=ce(t);return e?L(e)===Ve?e.host??null:L(e)!==H?null:vc(t)??kc(t,e)??e:null}function kc(t,e){let n=Qe.get(e);if(n)return[...S(n,"slo\
t")].find(o=>o.assignedNodes().includes(t))}function P(t,e){for(let n=t;n;n=v(n))if(n===e)return!0;return!1}function bt(t){return/[^\S ]| {2}/.test(t)?t.replace(
/\s+/g," "):t}function I(t){return t?bt(t).trim():""}function wt(t,e,n){let o=e==="slot"?t.assignedNodes?.():null;if(o?.length)return o;if(e==="details"&&!t.open)
return[...S(t,":scope > summary")].slice(0,1);let r=[];for(let i=he(n??t);i;i=we(i))r.push(i);return r}function yt(t){let e=O(t);if(!ke(t)||e===document)return ke(
t);let n=F(e);return!!n&&Object.getPrototypeOf(n)!==null&&n.document===e}function xt(t){for(let e=he(t);e;e=we(e))if(L(e)===ge&&/\S/.test(e.data))return!0;return!1}var To=new Map,$t=new Set;function Co(t){for(let e=z(t);L(e)===Ve;e=z(e.host)){let n=e;if(!n.host)return;n.mode==="closed"&&Qe.set(n.host,n)}}function Xr(t,e,n){
e.forEach((r,i)=>{To.set(t[t.length-e.length+i],new WeakRef(r)),Co(r)});let o=new Set(t);for(let[r,i]of To){let s=o.has(r)?i.deref():void 0;s?L(s)===H&&$t.add(s):
To.delete(r)}try{return n()}finally{$t.clear()}}var Oc=Object.entries({all:"initial",display:"block",position:"absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),fn=null,Yr=t=>t===fn;
function qr(t,e,n){Bt();let o=Lo("");for(let[i,s]of Oc)o.style.setProperty(i,s,"important");o.setAttribute("aria-hidden","true");let r=o.attachShadow({mode:"clo\
sed"});for(let{outline:i,colour:s}of t)r.append(Lo(`${Kr(i)};border:${n}px solid ${s}`));for(let{label:i,colour:s,ink:l,text:a}of t){let c=`font:${e}px/${i[3]-i[1]}\
px sans-serif;text-align:center;white-space:nowrap`;r.appendChild(Lo(`${Kr(i)};${c};overflow:hidden;background:${s};color:${l}`)).append(a)}fn=o,xe(document)?.append(
o),o.popover="manual",o.showPopover?.()}function Bt(){fn?.remove(),fn=null}function Lo(t){let e=Document.prototype.createElementNS.call(document,Ye,"tarsier-tag\
s");return e.style.cssText=t,e}function Kr([t,e,n,o]){let r=`width:${n-t}px;height:${o-e}px`;return`position:absolute;box-sizing:border-box;left:${t}px;top:${e}\
px;${r}`}var Tc=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function Le(t){return/[^\t\n -~]/.test(t)?t.replace(Tc,"$1"):t}function Mo(t){let e=Le(t),n=e.trim();return n.length===e.length?{lead:"",body:n,trail:""}:{lead:e.
slice(0,e.length-e.trimStart().length),body:n,trail:e.slice(e.trimEnd().length)}}var B=t=>t?I(Le(t)):"";function Gt(t,e){let n=o=>/\d/.test(o??"");for(let o=e.indexOf(
t);o>=0;o=e.indexOf(t,o+1))if(!(n(t[0])&&n(e[o-1]))&&!(n(t.at(-1))&&n(e[o+t.length])))return o;return-1}var Jr=60,Cc=new Set(["script","style","noscript","template","select","textarea","desc","defs"]),Et=class{constructor(){this.labelsByRoot=new Map}given(e){let n=()=>this.
labelsOf(e).map(No).join(" ");return B(Lc(e))||B(f(e,"aria-label"))||B(n())}implied(e){return B(f(e,"alt"))||B(No(e))||B(f(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.
test(b(e)))return[];let n=z(e),o=this.labelsByRoot.get(n);if(!o){o=new Map;for(let r of S(n,"label")){let{control:i}=r;i&&o.set(i,[...o.get(i)??[],r])}this.labelsByRoot.
set(n,o)}return o.get(e)??[]}};function Lc(t){let e=f(t,"aria-labelledby");if(!e)return"";let n=z(t);return e.split(/\s+/).map(r=>r?S(n,`#${CSS.escape(r)}`)[0]:
void 0).map(r=>r?f(r,"aria-label")||No(r):"").join(" ")}function*Po(t){let e=[t];for(let n=0;e.length&&n<Jr;n++){let o=e.pop();if(yield o,L(o)!==H||Cc.has(b(o))||
o!==t&&Qr(o))continue;let r=[];for(let i of[V(o),o])for(let s=i&&he(i);s;s=we(s))r.push(s);e.push(...r.slice(0,Jr).reverse())}}var Qr=t=>f(t,"aria-label")||f(t,
"alt")||f(t,"title");function No(t){let e=new Set;for(let n of Po(t))L(n)===ge?e.add(I(n.data)):n!==t&&L(n)===H&&e.add(I(Qr(n)));return[...e].join(" ")}var pn={left:0,top:0,right:0,bottom:0};function K(t){return{left:t.left,top:t.top,right:t.right,bottom:t.bottom}}var x=t=>t.right-t.left,y=t=>t.bottom-t.top,$=t=>t.right<=t.left||t.bottom<=t.top,A=t=>$(
t)?0:x(t)*y(t),q=t=>[(t.left+t.right)/2,(t.top+t.bottom)/2];function N(t,e){return{left:Math.max(t.left,e.left),top:Math.max(t.top,e.top),right:Math.min(t.right,
e.right),bottom:Math.min(t.bottom,e.bottom)}}function ae(t,e){return{left:Math.min(t.left,e.left),top:Math.min(t.top,e.top),right:Math.max(t.right,e.right),bottom:Math.
max(t.bottom,e.bottom)}}function Y(t,e){return t.left<e.right&&e.left<t.right&&t.top<e.bottom&&e.top<t.bottom}function se(t,e,n=1){return e.left>=t.left-n&&e.top>=
t.top-n&&e.right<=t.right+n&&e.bottom<=t.bottom+n}function Ee(t,[e,n]){return e>=t.left&&e<t.right&&n>=t.top&&n<t.bottom}function Q(t,e){return Math.min(t.bottom,
e.bottom)-Math.max(t.top,e.top)>.45*Math.min(y(t),y(e))}function hn(t){let e=[];for(let n of Zr)for(let o of Zr)e.push([t.left+o*x(t),t.top+n*y(t)]);return e}var Zr=[
.5,.1,.9];function gn(t,e,n,o,r){let i=[0,t.a*o,t.c*r,t.a*o+t.c*r],s=[0,t.b*o,t.d*r,t.b*o+t.d*r],[l,a]=[t.a*e+t.c*n+t.e,t.b*e+t.d*n+t.f];return{left:l+Math.min(
...i),top:a+Math.min(...s),right:l+Math.max(...i),bottom:a+Math.max(...s)}}var ei=new Set(["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","de\
sc","metadata","filter"]),St=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),bn=new Set(["svg",
"g","path","rect","circle","ellipse","line","polygon","polyline","use"]),ti=new Set(["progress","progressbar","meter"]),Nc=new Set(["div","span","section","arti\
cle","aside","header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),zt=t=>Nc.has(t)||t.includes("-");function ni(t,e){return y(t)<
Math.min(12,.4*y(e))||x(t)<Math.min(12,.4*x(e))}function oi({name:t}){return St.has(t)||t==="object"||t==="svg"||t==="text"||t==="foreignObject"}function ri(t){
if(t.type!=="submit"&&t.type!=="reset"&&t.type!=="button")return"";let e=t.type==="submit"?"Submit":t.type==="reset"?"Reset":"";return I(t.hasAttribute("value")?
t.value:e)}function ii(t){return t.contentVisibility==="auto"&&t.display!=="table-row"&&t.role!=="row"}function si({position:t,name:e,role:n}){return t==="fixed"||
(e==="dialog"||n==="dialog"||n==="alertdialog")&&t==="absolute"}function li({scrollTop:t,scrollHeight:e,clientHeight:n}){let o=t<0?e-n+t:t;return[o/n,(e-n-o)/n]}
function wn({parent:t,style:e}){let n=t;for(;n?.display==="contents";)n=n.parent;return!!n&&/flex|grid/.test(n.display)&&e.zIndex!=="auto"}var Pc=new Set(["inpu\
t","select","textarea"]),me=t=>Pc.has(t);function de(t){return f(t,"href")??f(t,"xlink:href")}var ai=0;function Me(t,e){return ai++,setTimeout(t,e)}function Ao(){let t=Me(()=>{},0);return clearTimeout(t),t-ai}var Ac=3e3,yn=new WeakMap,Ue=null;function _o(t,e,n,o){if(Wo(),Ue=null,o||yn.delete(t),n===null)return;/^(input|textarea)$/.test(b(t))&&yn.set(t,n);let r=[z(t),
O(t)].flatMap(s=>[...S(s,"input,textarea")]),i={before:new Map(r.map(s=>[s,s.value])),secret:ci(e),written:n};Ue=i,Me(()=>{Ue===i&&(Wo(),Ue=null)},Ac)}function Wo(){
if(Ue)for(let[t,e]of Ue.before){let n=t.value===e?"":ci(t.value);n&&Ue.secret.includes(n)&&yn.set(t,Ue.written)}}var ci=t=>t.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();
function Rt(t){return Ue?.before.has(t)&&Wo(),t.value?yn.get(t):void 0}var Wc={button:"button",submit:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbut\
ton",search:"searchbox"},_c={button:"button",summary:"button",textarea:"textbox",video:"video",audio:"audio"},Do=new Set(["button","submit","reset","image","che\
ckbox","radio","range","file","color"]),Ic="\u2022\u2022\u2022\u2022",Io=new WeakSet;function rt(t){let e=f(t,"role");return e?e.trim().toLowerCase().split(" ")[0]??
null:null}function it(t){let e=rt(t);if(e&&e!=="presentation"&&e!=="none")return e;let n=b(t);return n==="input"?Wc[t.type]??"textbox":n==="select"?Dc(t)?"listb\
ox":"combobox":(n==="a"||n==="area")&&de(t)!==null?"link":_c[n]??(fe(t)?"textbox":"generic")}var Dc=t=>t.multiple||t.size>1;function fe(t){let e=b(t);if(e==="in\
put")return!Do.has(t.type);if(e==="textarea")return!0;let n=rt(t);return t.isContentEditable===!0||n==="textbox"||n==="searchbox"}function st(t){if(b(t)!=="inpu\
t"&&b(t)!=="textarea")return!1;if(Io.has(t))return!0;if(Do.has(t.type))return!1;let e=getComputedStyle(t).getPropertyValue("-webkit-text-security");return(E(t,"\
[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(e))&&Io.add(t),Io.has(t)}function _e(t){let e=b(t);if(e==="select")return[...t.selectedOptions].
map(lt).join(", ");if(e!=="input"&&e!=="textarea")return f(t,"aria-valuetext")??f(t,"aria-valuenow")??void 0;let{type:n,value:o,files:r}=t;if(n==="file")return[
...r??[]].map(s=>s.name).join(", ");if(Do.has(n)&&n!=="range"&&n!=="color")return;let i=!!o&&st(t);return Rt(t)??(i?Ic:o)}function ui(t){let e=(...i)=>Number.parseFloat(
i.map(s=>f(t,s)).find(Boolean)??""),n=e("min","aria-valuemin")||0,o=e("max","aria-valuemax")||(f(t,"role")?100:1),r=(e("value","aria-valuenow")-n)/(o-n);return Number.
isFinite(r)?`${Math.round(100*r)}%`:""}function mi(t){if(b(t)==="input")return[f(t,"min")||"0",f(t,"max")||"100"];let[e,n]=[f(t,"aria-valuemin"),f(t,"aria-value\
max")];return e&&n?[e,n]:void 0}var lt=t=>I(t.label||t.text);function di(t){return b(t)!=="select"?void 0:[...t.options].filter(n=>!E(n,":disabled,[hidden]")).map(
lt)}function fi(t){let e=b(t),n=t,o=[],i=e==="input"&&(n.type==="checkbox"||n.type==="radio")?Fo(n):f(t,"aria-checked");i==="true"?o.push("checked"):i==="mixed"&&
o.push("mixed");let s=e==="summary"?ce(t):null,l=s?String(s.open):f(t,"aria-expanded");if(l==="true"?o.push("expanded"):l==="false"&&o.push("collapsed"),!E(t,Fc))
return o;for(let[a,c]of pi)E(t,c)&&o.push(a);return o}var Fo=t=>rt(t)==="switch"&&f(t,"aria-checked")||(t.indeterminate&&t.type==="checkbox"?"mixed":String(t.checked)),
pi=[["selected","[aria-selected=true]"],["pressed","[aria-pressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["multiline",
"textarea:not([role=combobox],[aria-multiline=false]),[aria-multiline=true]"],["required",":required,[aria-required=true]"],["readonly","input[readonly],textare\
a[readonly],[aria-readonly=true]"],["invalid","[aria-invalid=true],:user-invalid"],["multiple","select[multiple],input[type=file][multiple]"]],Fc=pi.map(([,t])=>t).
join(",");var Hc=new Set(["face","cursor","listener","cross","toggle","focusable"]),Oe=class{constructor(e,n,o,r){this.element=e;this.rendered=n;this.reason=o;this.outer=
r;this.slot=null;this.text="";this.content=null;this.inner=[];this.usable=!0;this.disabled=!1;this.transparent=!1;this.labelled=!1;this.pictured=!1;this.followsText=
!1;this.stretch=0;this.subject=e,this.box=n.rect}get weak(){return this.reason!=="native"&&Hc.has(this.reason)}get placed(){return this.slot!==null}addPicture(e){
this.pictured=!0,this.rendered.level==="inline"&&!$(this.box)&&!$(e)&&(this.box=ae(this.box,e))}place(){return this.slot={control:this},this.slot}drop(){this.slot&&
(this.slot.control=null),this.slot=null}takeOver(e){this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}};var xn=new Map,vt;function W(t){let e=xn.get(t);return e||(xn.size>2e3&&xn.clear(),e=$c(t),xn.set(t,e)),e}function $c(t){if(t.startsWith("rgb")){let[i=0,s=0,l=0,
a=1]=t.match(/[\d.]+/g)?.map(Number)??[];return[i,s,l,a]}if(vt??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!vt)return[0,0,0,1];vt.
clearRect(0,0,1,1),vt.fillStyle=t,vt.fillRect(0,0,1,1);let[e=0,n=0,o=0,r=0]=vt.getImageData(0,0,1,1).data;return[e,n,o,r/255]}var Vt=([t,e,n])=>Math.max(t,e,n)-
Math.min(t,e,n);var hi={least:11,most:28},Bc=8,Gc=64,zc=40;function En(t){for(let e of gi(t)){let n=bi(e);if(n==="empty"||n==="ticked")return{role:"checkbox",isOn:n==="ticked"};
if(n==="filled"&&Vc(t))return{role:"checkbox",isOn:!0};let o=jc(e);if(o)return{role:"switch",isOn:o==="right"!=(getComputedStyle(e).direction==="rtl")}}return null}
function gi(t){let e=Element.prototype.getElementsByTagName.call(t,"*");return e.length>Bc||w(t).height>Gc?[]:[t,...e].filter(n=>/^(span|div|i|b)$/.test(b(n))&&
!/[^\s✓✔]/.test(k(n)??""))}function bi(t){let{width:e,height:n}=w(t);if(Math.abs(e-n)>1||e<hi.least||e>hi.most)return null;let o=getComputedStyle(t),r=wi(o),
i=W(o.backgroundColor),[s,l,a,c]=i,u=c>.5&&Vt(i)>zc;if(r<4&&!u||o.backgroundImage!=="none"||o.animationName!=="none"||Number.parseFloat(o.borderRadius)>e/3)return null;
let m=yi(t);return m.some(Uc)||/[✓✔]/.test(k(t)??"")?"ticked":u?"filled":!m.length&&(c<.1||Math.min(s,l,a)>235)?"empty":null}function Vc(t){return[We(t),ue(
t)].some(n=>n&&b(n)===b(t)&&gi(n).some(o=>bi(o)==="empty"))}function wi(t){let e=["top","right","bottom","left"],n=o=>Number.parseFloat(t.getPropertyValue(`bord\
er-${o}-width`))>0&&W(t.getPropertyValue(`border-${o}-color`))[3]>.1;return e.filter(n).length}function yi(t){let e=["::before","::after"].map(o=>getComputedStyle(
t,o)).filter(o=>o.content!=="none"),n=[...S(t,":scope > *")].map(o=>getComputedStyle(o));return[...e,...n].filter(o=>o.display!=="none"&&o.visibility==="visible"&&
Number(o.opacity)>.5&&!o.transform.startsWith("matrix(0, 0, 0, 0"))}function Uc(t){return/[✓✔]/.test(t.content)||wi(t)===2&&Math.abs(new DOMMatrixReadOnly(t.
transform).b)>.3}function jc(t){let{left:e,width:n,height:o}=w(t);if(o<12||o>36||n<1.5*o||n>2.6*o)return null;let r=getComputedStyle(t),i=Number.parseFloat(r.borderRadius)>=
.4*o?yi(t):[],s=i.length===1?i[0]:null,l=Number.parseFloat(s?.width??"");if(!s||!(l>.55*o&&l<1.2*o)||W(s.backgroundColor)[3]<.5)return null;let a=oe(t),u=((a?w(
a).left-e:Number.parseFloat(s.left)+new DOMMatrixReadOnly(s.transform).e)+l/2)/n-.5;return u>.1?"right":u<-.1?"left":null}var Xc=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,Kc=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
Yc=3,qc=400,Ho=t=>[...Po(t)].filter(e=>L(e)===H);function $o(t){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
n=>B(f(t,n))).find(n=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(n))??""}function Sn(t){return Ho(t).filter(e=>b(e)==="use"||e===t||ye(e)).map(e=>Go(Jc(e).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function xi(t){let e=Ho(t).filter(o=>/^(img|input)$/.test(b(o))),n=[f(t,"name"),Qc(de(t)),...e.map(o=>Bo(f(o,"src")))];return me(b(t))&&
n.push(f(t,"id")),n.map(o=>Go(o)).find(Boolean)??(b(t)==="canvas"?"canvas":"")}function Ei(t){let e=["data-testid","data-action","id"].map(i=>f(t,i)),n=t.parentElement,
o=n&&b(n)==="g"&&n.childElementCount===1?[n]:[],r=[...Ho(t).slice(0,4),...o].map(i=>f(i,"class"));return[...e,...r].filter(Boolean).join(" ").slice(0,qc)}function Jc(t){
if(b(t)==="use")return de(t)?.split("#").at(-1)??"";let e=f(t,"data-icon")??f(t,"icon"),n=[...(f(t,"class")??"").matchAll(Xc)].map(o=>o[1]).join(" ");return e??
(n||/^(svg|.*-icon)$/.test(b(t))&&(f(t,"data-testid")??f(t,"name"))||"")}function Bo(t){return!t||/^(data|blob):/.test(t)?"":t.split(/[?#]/)[0]?.split("/").at(-1)??
""}function Qc(t){if(!t||/^\s*javascript:/i.test(t))return"";if(/^(mailto|tel):/i.test(t))return/^m/i.test(t)?"email":"phone";let[,e="",n=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(t)??[],o=n.split("/").findLast(r=>Go(r))??"";return e&&e!==location.host?`${e} ${o}`:o||(n==="/"||e&&!n?"home":"")}function Go(t,e=Yc){let o=(t??"").split(
/[^\p{L}\d]+/u).filter(i=>!/\d/.test(i)).flatMap(i=>i.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),r=i=>i.length>1&&!Kc.test(i)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
i);return[...new Set(o.filter(r).map(i=>i.toLowerCase()))].slice(0,e).join(" ")}var Zc=300;function Si(t,e,n,o){let{element:r,subject:i}=t,s=eu(t,e,n,o);return s!==null?{name:s.slice(0,Zc)}:/checkbox|radio/.test(it(i))&&me(b(i))?{name:"",unnamed:i===
r?void 0:{}}:{name:"",unnamed:{hint:Sn(r),purpose:xi(r),markup:Ei(r)}}}function eu({subject:t,element:e,reason:n},o,r,i){let s=r.given(t);return s||(n==="cross"&&
!o?"remove":n==="cursor"&&!o&&getComputedStyle(e).cursor.endsWith("resize")?"resize":b(t)==="canvas"?B(f(t,"title"))||"canvas":n==="editor"?"editor":n==="editab\
le"?B(f(t,"title")):/\p{L}/u.test(o)?o:o?B(f(t,"title"))||o:me(b(t))?B(f(t,"alt")??f(t,"title"))||(i&&!/button|checkbox|radio/.test(it(t))?"":$o(e)||null):r.implied(
e)||$o(e)||null)}var tu=200,nu={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"},Ri=new Set(["checked","selected","pressed","c\
urrent"]);function vi(t,e,n){let{subject:o,element:r,reason:i}=t,s=I(t.text),l=ru(r,Je(r));if(i==="text")return{symbol:"",role:"text",name:s,text:s,html:l,reason:i,
state:n,textNodeIndex:t.textNodeIndex};let a=it(o),c=a==="generic"&&!t.inner.length?En(r):null,u=c?.role??(i==="face"&&a!=="slider"?"combobox":a),m=fi(o);c?.isOn&&
m.push("checked");let d=m.some(M=>Ri.has(M));for(let M of n??[])d&&Ri.has(M)||m.push(M);t.disabled&&m.push("disabled"),i==="hover"&&m.push("on hover");let p=i===
"editable"?void 0:t.lines?.text??_e(o),g=ou(o),h=u==="combobox"&&m.includes("readonly");h&&m.splice(m.indexOf("readonly"),1);let R=fe(o)&&!h?"#":u==="link"?"@":
"$";return R==="#"&&z(o).activeElement===o&&m.push("focused"),{symbol:R,role:u,...c&&!s?{name:e.given(o)}:Si(t,s,e,!!(p||g)||t.followsText||i==="face"),text:s,labelled:t.
labelled||void 0,value:p&&Le(p),placeholder:g,state:m.length?m:void 0,href:at(o),options:di(o)?.map(Le),range:u==="slider"?mi(o):void 0,html:l,reason:i,undrawnLines:t.
lines?.undrawn||void 0}}function ou(t){if(!fe(t))return;let e=b(t)==="input"?nu[t.type]:void 0,n=["placeholder","aria-placeholder","data-placeholder"].map(o=>f(
t,o));return e??(B(n.find(Boolean))||void 0)}function at(t){let e=b(t),n=e==="a"||e==="area"?de(t):null;if(n===null)return;let{href:o}=t;return typeof o=="strin\
g"?o:URL.canParse(n,t.baseURI)?new URL(n,t.baseURI).href:n}function ru(t,e){let n=st(t)||me(b(t))&&!!Rt(t),o=`<${b(t)}`;for(let r of e){if(n&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.
test(r))continue;let i=(f(t,r)??"").slice(0,tu);o+=` ${r}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${o}>`}var iu=130,su=.4,ki=4;function Oi(t,e){if(t.reason==="face"||t.reason==="editor"||!t.inner.length&&t.reason!=="listener")return!0;if(t.weak)for(let i of t.inner)
lu(i,t)&&i.drop();let n=t.inner.filter(i=>i.placed&&i.reason!=="hover"),o=/[\p{L}\p{N}]/u.test(t.text),r=n.length===1?n[0]:void 0;return t.reason==="label"||t.reason===
"editable"?!0:t.rendered.role==="combobox"&&r?.rendered.style.pointerEvents==="none"?(r.drop(),!0):r&&!o&&cu(t,r)?(t.drop(),t.takeOver(r),!0):t.pictured&&r&&!r.
weak&&r.rendered.name!=="a"&&!zo(r,t)?!0:n.length&&!o&&(t.weak||t.reason==="role"||r)?t.reason==="native"&&!zo(r,t):t.reason==="role"&&r&&fe(r.subject)&&t.rendered.
role==="combobox"?!1:t.reason==="cursor"?!n.length||A(t.box)<.9*A(e):t.reason==="cross"?!1:t.reason==="toggle"||t.reason==="focusable"?!n.length:t.reason!=="lis\
tener"?!0:n.length?au(t,n):t.rendered.name==="canvas"||A(t.box)<=su*A(e)}function lu(t,{content:e}){return t.weak&&!t.text&&bn.has(t.rendered.name)&&!!e&&Ee(t.box,
q(e))}function au({box:t,content:e},n){let o=r=>!!e&&r.box.top<e.bottom&&e.top<r.box.bottom;return y(t)<=iu&&n.length<=8&&n.some(o)}function cu(t,e){return e.weak?
!t.weak:t.reason==="native"&&!fe(e.subject)&&zo(e,t)&&e.reason==="role"}function zo(t,e){return A(e.box)<=4*A(t.box)}function Ti(t){let e=new Map;for(let n of t)
n.reason!=="label"||!n.placed||e.set(n.subject,[...e.get(n.subject)??[],n]);for(let n of t){let o=n.reason==="native"&&n.placed?e.get(n.element):void 0;if(!o)continue;
let r=o.some(i=>i.usable);if(n.transparent?r||!n.usable:r&&!n.usable)n.drop();else{for(let i of o)i.drop();e.delete(n.element)}}for(let n of e.values()){let o=n.
filter(i=>i.usable),r=o.find(i=>i.text)??o[0]??n[0];for(let i of n)i!==r&&i.drop()}}function Ci(t){let e=t.filter(o=>o.usable&&o.placed),n=({element:o,rendered:r})=>r.
name==="a"?o.href:"";e.forEach((o,r)=>{let i=o.text?"":n(o);if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let s=e.slice(Math.max(0,r-ki),r+ki+1);!(o.rendered.
role!==null&&o.rendered.role!=="link"&&o.rendered.role!=="presentation")&&s.some(a=>/\p{L}/u.test(a.text)&&n(a)===i)&&o.drop()})}function vn(t,e){let{offsetWidth:n,offsetHeight:o,clientLeft:r,clientTop:i}=t,s=getComputedStyle(t),l=n?x(e)/n:1,a=o?y(e)/o:1,c=e.left+(r+Number.parseFloat(s.paddingLeft))*
l,u=e.top+(i+Number.parseFloat(s.paddingTop))*a;return[c,u,l,a]}function Li([t,e,n,o],r){return[t+r[0]*n,e+r[1]*o,n*r[2],o*r[3]]}function ie(t,e){return[Rn(t[0]+
e.left*t[2]),Rn(t[1]+e.top*t[3]),Rn(t[0]+e.right*t[2]),Rn(t[1]+e.bottom*t[3])]}var Rn=t=>Math.round(t*10)/10;function Mi([t,e,n,o],r){return[(r.left-t)/n,(r.top-
e)/o,(r.right-t)/n,(r.bottom-e)/o]}function ct(t){return t.contentDocument??null}var Ze={wrapped:1,heading:2,item:4,undrawn:8,rtl:16,landmark:32},[kt,kn]=["\uE000","\uE001"],[Ni,Vo]=["tarsier-canvas-question","tarsier-canvas-answer"],X=t=>typeof t==
"object"&&t!==null&&Object.hasOwn(t,"refused")&&!("nodeType"in t);var Ot=class{constructor(){this.steps=new Map;this.paths=new Map}of(e){let n=this.paths.get(e);if(n)return n;let o=[],r=e;for(;r&&L(r)===H&&!this.paths.has(r);){
o.push(r);let s=ce(r);r=s&&L(s)===Ve?s.host:s}let i=r&&this.paths.get(r)||{trees:[],closed:!1};for(let s of o.reverse())i=this.extended(i,s),this.paths.set(s,i);
return i}extended({trees:e,closed:n},o){let r=ce(o);if(L(r)===jr)return{trees:[uu(r)],closed:n};this.steps.has(o)||this.numberChildren(r);let i=this.steps.get(o);
if(L(r)===H)return{trees:[...e.slice(0,-1),`${e.at(-1)}/${i}`],closed:n};let s=Qe.has(r.host);return{trees:[...e,i],closed:n||s}}numberChildren(e){let n=new Map,
o=O(e).contentType==="text/html",r=L(e)===Ve,i=0;for(let s=he(e);s;s=we(s)){if(L(s)!==H)continue;i++;let l=b(s);o&&!r&&ht(s)===Ye&&mu.test(l)?n.has(l)?n.get(l)?.
push(s):n.set(l,[s]):this.steps.set(s,`*[${i}]`)}for(let[s,l]of n)l.forEach((a,c)=>{this.steps.set(a,s==="body"&&l.length===1?s:`${s}[${c+1}]`)})}};function uu(t){
let e=Document.prototype.getElementsByTagName.call(t,"html");return t.contentType==="text/html"&&e.length===1&&ce(e[0])===t?"html":"*[not(parent::*)]"}var mu=/^[a-z][a-z\d_-]*$/;
function Ai(t,e){let n=t;for(let o of e){if(!n)break;if(o===-1)n=V(n);else{n=he(n);for(let r=0;n&&r<o;r++)n=we(n)}}return n&&L(n)===H?n:null}function On(t){let e=[],
n=t;for(let r=ce(n);r;r=ce(n)){let i=0;for(let s=he(r);s&&s!==n;s=we(s))i++;e[e.length]=i,n=r,L(r)===Ve&&(e[e.length]=-1,n=r.host)}let o=[];for(let r=e.length;r--;)
o[o.length]=e[r];return o}var du="input:is([role=combobox],[aria-autocomplete],[aria-haspopup=listbox]),[role=combobox] input",fu="textarea,[role=textbox]:empty:not(input,[contenteditabl\
e])",jo=`${du},${fu},input[type=range]`,pu=5,hu=160,Uo={width:80,height:14};function je(t){if(!E(t,jo)||!be(t))return null;let n=E(t,"input[type=range]")?"slide\
r":b(t)==="input"?"combobox":"editor",o=n==="slider"?gu(t):n==="editor"?wu(t):bu(t);return o&&{field:t,box:o,kind:n}}function*Tn(t){let e=v(t);for(let n=0;e&&n<
pu&&b(e)!=="body";e=v(e),n++)yield e}function gu(t){let{clip:e,clipPath:n}=getComputedStyle(t),o=v(t);return(e!=="auto"||n!=="none")&&o&&w(o).width<=48?o:null}function bu(t){
if(Wi(t)&&getComputedStyle(t).opacity!=="0")return null;for(let n of Tn(t)){let o=[...S(n,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];
if(w(n).height>hu||o.some(r=>r!==t&&be(r)))break;if(Wi(n))return n}return(w(t).width<12?[...Tn(t)].find(n=>w(n).width>40):null)??null}function Wi(t){let{borderBottomWidth:e,
boxShadow:n}=getComputedStyle(t);return Number.parseFloat(e)>0||n!=="none"}function wu(t){if(E(t,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label]\
)")||!Ii(t))return null;for(let e of Tn(t)){let{width:n,height:o}=w(e);if(n<Uo.width||o<Uo.height)continue;let r=s=>s!==t&&(Xo(s)||getComputedStyle(s).cursor===
"text");return getComputedStyle(e).position!=="static"&&[e,...S(e,":scope > *, :scope > * > *")].some(r)?e:null}return null}function _i(t){if(b(t)!=="textarea"||
!Ii(t))return!1;let e=[...Tn(t)].find(n=>w(n).height>=Uo.height);return f(t,"aria-multiline")==="false"||!!e&&!!J(e,":scope > canvas")}function Ii(t){let{opacity:e,
zIndex:n,position:o,color:r}=getComputedStyle(t),i=({width:c,height:u})=>c<12||u<4,s=e==="0"||n.startsWith("-")||r==="rgba(0, 0, 0, 0)",[l,a]=[w(t),w(v(t)??t)];
return o!=="static"&&(i(l)||i(a)||s&&l.height<40&&!t.value?.includes(`
`))}var pe=t=>je(t)?.box??t,Xo=t=>/mono|courier|consolas|menlo/i.test(getComputedStyle(t).fontFamily);function ee(t,e,n){let o=t.get(e);return o===void 0&&(o=n(),t.set(e,o)),o}function Ut(t,e){let n=new Map;for(let o of t)ee(n,e(o),()=>[]).push(o);return[...n.values()]}var Cn="(?:ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?)",yu=new RegExp(`(?:about |less than )?(?:\\d+|an?|\
a few) ?${Cn} ago|just now|^now$`,"giu"),xu=new RegExp(`[([]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d+)*)(?: ?(%|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${Cn}\
)(?!\\p{L})))?[)\\]]?( \\p{L}+)?`,"giu"),Eu=new RegExp(`^${Cn}$`,"i"),Su=new RegExp(`^[ ]*(?:/|%|(?:of|left|remaining|new|unread|more|selected|done|online|tota\
l|${Cn}|(?!was|has|does|needs)\\p{Ll}{3,}s)(?!\\p{L}))`,"u"),Ru=/^\d+([./-])\d+\1\d+/,vu=new RegExp("(?:(?<!\\d)\\p{Script=Latin}[-_]?|#?)$","u"),ku=/\p{L}\.? $/u,
Ou=new RegExp("\\p{L}(?:: ??| )$","u"),Tu=2;function jt(t,e={}){if(!/\d|ago|now/i.test(t))return t;let n=t.replace(yu,"");return n.replace(xu,(r,i,s="",l="",a)=>{
let c=a+r.indexOf(i),u=`${e.before??""}${n.slice(0,c)}`,m=`${n.slice(c+i.length)}${e.after??""}`;return Cu(i,s,u,m,e)?r:l.replace(/(ies|e?s|y|e)$/,"")}).replace(
/ +/g," ").trim()}function Cu(t,e,n,o,r){if(Ru.test(t)||vu.test(n))return!0;if(t.includes(":")||Eu.test(e))return!1;if(o.includes("?"))return!0;if(e||/[.,/]/.test(
t)||/(?:[\p{Sc}([+]|\bof |\/ ?)$/u.test(n)||Su.test(o))return!1;let i=t.length>Tu;return ku.test(n)?i||!r.isLabel:r.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(o):
i&&(Ou.test(n)||n===""&&!/^ \p{Ll}/u.test(o))}var Ln="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",Lu=new Set(["script","style","select","output","svg","noscript","template"]),Mu=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,
Nu=/^(button|switch|checkbox|menuitem)$/,Pu=/^data-(?!test|react)([\w-]+-)?(id|key)$/,Au=400,Ko=300;function Ie(t){let e=[],n=Au,o=(i,s,l)=>l&&e.push({node:i,kind:s,
raw:l,name:""}),r=(i,s,l)=>{let a=L(i);if(a===ge){let{data:g}=i,h=e.at(-1);h&&L(h.node)===ge&&h.node===_u(i)?e[e.length-1]={...h,node:i,raw:h.raw+g}:/\S/.test(g)&&
o(i,s,g.slice(0,Ko))}if(a!==H)return;let c=i,u=b(c),m=f(c,"role")??"";if(Lu.has(u)||m==="slider"||!l&&(Mu.test(m)||Iu(c)))return;if(l)for(let g of Du(c))o(i,"ke\
y",g);if(u==="input"||u==="textarea"||u==="img"){let[g,h]=Hu(c,u);o(i,s==="button"?s:g,h);return}u==="a"&&!e.some(g=>g.kind==="key")&&o(i,"key",Fu(c));let d=m===
"heading"||/^(h[1-6]|legend|caption)$/.test(u),p=s!=="words"?s:d?"heading":u==="button"||Nu.test(m)?"button":s;for(let g of[V(c),c])for(let h=g&&he(g);h&&n-- >0;h=
we(h))r(h,p,!1)};for(let i of t)r(i,"words",!0);return Wu(e)}function Wu(t){let e="";return t.forEach((n,o)=>{let r=bt(n.raw),{kind:i}=n;if(n.raw=r.trim(),i==="\
key"||i==="value")n.name=n.raw;else{let s=t[o+1]?.raw.slice(0,20);n.name=jt(n.raw,{before:e,after:s,isHeading:i==="heading",isLabel:i==="button"}),e=r.slice(-20)}}),
t}function _u(t){let e=t.previousSibling;return e&&L(e)===Node.COMMENT_NODE?e.previousSibling:e}var Iu=t=>f(t,"contenteditable")!==null;function Du(t){return Je(
t).filter(n=>Pu.test(n)).map(n=>`${n}=${f(t,n)}`)}function Fu(t){let e=de(t)??"";return/^(#?|javascript:.*)$/.test(e)?"":e.slice(0,Ko)}function Hu(t,e){if(e==="\
img"){let o=f(t,"alt");return o?["words",o]:["value",(f(t,"src")??"").slice(-80)]}return["value",!fe(t)||st(t)||Rt(t)||E(t,"[type=hidden],[tabindex='-1'][name]")?
"":t.value.slice(0,Ko)]}var Re=t=>(t.kind==="words"||t.kind==="heading")&&/[\p{L}\p{N}]/u.test(t.name);var Mn="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[role=alertdialog],[role=banner],body>header,body>footer",$u=`section,article,fie\
ldset,table,form,${Mn.replace(",body>header","")}`,Bu=120,Gu=4,zu=[],Nn=class{constructor(e){this.records=e;this.heads=new Map;this.indexedRoots=new Set;this.chains=
new Map;this.known=new Map}over(e){let n=this.chainOf(e),o=this.laterOne(e,n[0]);return o?[o,...n]:n}chainOf(e){let n=[],o=e;for(;o&&!this.chains.has(o);o=E(o,Mn)?
null:v(o))n.push(o);let r=o&&this.chains.get(o)||zu,i=o;for(let s of n.reverse())i&&!this.chains.has(s)&&this.numberChildren(i,r),r=this.chains.get(s)??r,this.chains.
set(s,r),i=s;return r}numberChildren(e,n){let o=this.headsOf(e),r=n;for(let i=o&&(V(e)?.firstElementChild??oe(e));i;i=ue(i)){E(i,Mn)||this.chains.set(i,r);let s=o?.
get(i),l=s&&this.described(s);l?.name&&(r=[l,...r.filter(a=>a.rank<l.rank||n.includes(a))])}}headsOf(e){let n=V(e)??z(e);if(!this.indexedRoots.has(n)){this.indexedRoots.
add(n);for(let o of S(n,Ln))be(o)&&this.index(o)}return this.heads.get(e)}index(e){let n=I(k(e)).length;for(let o=e,r=v(o);r;o=r,r=v(o)){let i=ee(this.heads,r,()=>new Map);
if(i.has(o)||(i.set(o,e),i.size>1||E(r,$u)||this.records.isRecord(r))||I(k(r)).length>n+Bu)return}}laterOne(e,n){let o=e;for(let r=0;r<Gu&&!E(o,Mn);r++){let i=v(
o);if(!i||n&&P(n.element,i))return;let[s,l]=this.headsOf(i)?.entries().next().value??[];if(s&&l&&s!==o){let[a,c]=[w(o),w(s)];return a.height<c.height+100||a.bottom<=
c.top?this.described(l):void 0}o=i}}described(e){return ee(this.known,e,()=>{let n=f(e,"aria-level")??b(e)[1],o=Ie([e]).filter(Re).map(r=>r.name).join(" ");return{
element:e,name:o,rank:Number(n)||6}})}};var Di=400;function Yo(t,e){let n=b(t),o=f(t,"role")??"",r=n==="th"||o==="columnheader"?"":f(t,"aria-label")??"";if(me(n)){let u=/checkbox|radio|submit|button/.
test(t.type),m=e.labelsOf(t)[0],d=m&&Ie([m]).find(Re)?.raw;return{kind:`${n}|${o}|${f(t,"name")}|${u?f(t,"value"):""}`,words:`${r} ${d??""}`}}let i=`${n}|${o}|${de(
t)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(o)||fe(t)))return{kind:i,words:o==="combobox"?"":r};let s=/treeitem|menuitem/.test(o)&&Vu(t)||t,l=oe(s)?
Uu(s):k(s),a=I(l?.slice(0,4*Di)).slice(0,Di),c=/\p{L}/u.test(a)||r?"":ju(t);return{kind:i,words:`${r} ${a} ${c}`}}function Vu(t){let[e,...n]=[...t.children].filter(
r=>!E(r,"ul,[role=group],[role=menu]")),o=!n.some(r=>k(r)?.trim());return e&&k(e)?.trim()&&o&&!xt(t)?e:void 0}function Uu(t){let e=k(t)??"";return/\d|ago|now/.test(
e)?Ie([t]).flatMap(n=>n.kind==="key"||n.kind==="value"?[]:n.raw).join(" | "):e}function ju(t){let n=Je(t).filter(r=>/(^|-)title$/.test(r)).map(r=>f(t,r)).find(Boolean),
o=b(t)==="img"?t:J(t,"img");return n||o&&(f(o,"alt")||f(o,"src")?.slice(-80))||""}var Xu=new Set(["li","tr","article"]),Ku="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",qo=3,Fi=16,Yu=12,qu=12,Ju=2,
Hi=new WeakSet,Pn=class{constructor(){this.contents=new Map;this.names=new Map;this.spanContents=new Map;this.repeats=new Map}fragmentsIn(e){return e.before||e.
after?ee(this.spanContents,e,()=>Ie(tm(e))):ee(this.contents,e.holder,()=>Ie([e.holder]))}isRecord(e){return ee(this.repeats,e,()=>{let n=Hi.has(e)||Ct(e)||om(e)&&
!Xt(e);return n&&Hi.add(e),n})}nameOf(e,n,o){let r=this.fragmentsIn(e);return ee(this.names,r,()=>{let s=n?.slice(Math.max(0,o-qo),o+qo+1)?.filter(l=>l!==e)??nm(
e.holder);return Qu(r,s.map(l=>this.fragmentsIn(l)))})}};function Qu(t,e){let n=t.filter(Re),o=n.length?n:t.filter(u=>u.kind==="button"&&u.name),r=u=>!e.some(m=>m.
some(d=>d.name===u.name)),i=t.filter(u=>u.kind==="key").map(u=>u.name),s=o.findIndex(r);if(s<0){let u=[...i,...o.map(d=>d.name)],m=e.some(d=>Tt(d)===Tt(t));return{
start:u,whole:u,needs:m||!o.length?"numbers":"all"}}let l=[...i,...o.slice(0,s+1).map(u=>u.name)],a=o.length>qu,c=n.length?o.slice(s+1,a?s+Ju:void 0).filter(r):
[];return{start:l,whole:[...l,...c.map(u=>u.name)],needs:"some"}}var Tt=t=>t.filter(Re).map(e=>e.name).join("	"),Ct=t=>Xu.has(b(t))||E(t,Ku);function Xt(t){return/^(header|footer|main|nav|aside)$/.
test(b(t))||w(t).height>innerHeight}function Bi(t){let e=Zu(t),n=new Map;for(let r of e)ee(n,ce(r),()=>new Set).add(r);let o=new Map;for(let[r,i]of n){let s=r&&
i.size>1?em(r,i):[...i].map(l=>({holder:l,before:0,after:0}));s.forEach((l,a)=>{o.set(l.holder,[s,a])})}return e.map(r=>o.get(r))}function Zu(t){let e=new Map;for(let n of t)
for(let o=v(n);o&&(e.get(o)??0)<2;o=v(o))e.set(o,(e.get(o)??0)+1);return t.map(n=>{let o=n;for(let r=0;r<Yu;r++){let i=v(o);if(!i||e.get(i)!==1)break;o=i}return o})}
function em(t,e){let n=[],o=[0];for(let d=he(t);d;d=we(d))e.has(d)?o[n.push(d)]=0:Gi(d)&&(o[n.length]=o[n.length]+1);let r=o.slice(1,-1),[i=0,s=0,l]=[o[0],o.at(
-1),r.reduce((d,p)=>Math.min(d,p))],a=n.every(d=>b(d)==="li"),c=l>Fi||a?0:l,u=s<c?s:i<c?c-i:c,m=s>=c&&i>=c;return n.map((d,p)=>{let g=p?o[p]:Math.min(i,c+u),h=m?
c:Math.min(p?g-u:Math.min(g,c-u),Fi);return{holder:d,before:c?h:0,after:u}})}var Gi=t=>L(t)===H||L(t)===ge&&/\S/.test(t.data);function tm({holder:t,before:e,after:n}){
let o=(r,i)=>{let s=[];for(let l=i(t);l&&s.length<r;l=i(l))Gi(l)&&s.push(l);return s};return[...o(e,Vr).reverse(),t,...o(n,we)]}function nm(t){let e=[];for(let n of[
We,ue])for(let o=n(t),r=0;o&&r<qo;o=n(o),r++)b(o)===b(t)&&e.push({holder:o,before:0,after:0});return e}function om(t){let e=b(t);if(e==="td"||e==="th")return!1;
let n=o=>!!o&&b(o)===e&&$i(o)===$i(t);return n(We(t))||n(ue(t))}function $i(t){let e="",n=oe(t);for(let o=0;n&&o<6;n=ue(n),o++){let r=oe(n);e+=`${b(n)}>${r?b(r):
""},`}return e}var rm="[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",im=14,sm=3,Ki=64,lm=4,zi=16,Qo=new WeakMap;function Yi(t,e){
Qo.set(t,[e.trim(),...Qo.get(t)??[]].slice(0,2))}var qi=(t,e)=>!!Qo.get(t)?.some(n=>n.startsWith(e)),Lt=class{constructor(){this.records=new Pn;this.headings=new Nn(
this.records);this.names=new Et;this.dialogs=new Map}takeAll(e){let n=e.map(({element:s})=>Yo(s,this.names)),o=[],r=[...e.keys()].filter(s=>{if(!e[s]?.identifiedByAddress)
return!0;let{kind:l,words:a}=n[s],c=Jo("long",a);return o[s]={kind:l,label:c,numbers:"long",contexts:[],headings:[],signature:l+c},!1}),i=s=>`${n[s]?.kind}${n[s]?.
words.replace(/\d+/g,"")}`;for(let s of Ut(r,i)){let l=s.map(u=>e[u].element),a=s.length>1?Bi(l):[],c=(u,m)=>{let d=s[u];return o[d]=this.take(l[u],n[d],a[u],m||
!!e[d]?.node&&!/\p{L}/u.test(n[d]?.words??"")),o[d].signature};for(let u of Ut([...s.keys()],m=>c(m,!1)))if(u.length>1)for(let m of u)c(m,!0)}return o}take(e,{kind:n,
words:o},r,i){let s=[],l=pe(e),a=this.recordsAround(l,l!==e,r,i,s),c=a.length>0,u=this.headings.over(e),m=this.dialogAround(l)??(c?null:this.beside(l,u.length>0));
m&&(!c||m.says.length)&&a.push(c?{...m,says:m.says.slice(0,1)}:m);let d=i||r&&!c?"all":c&&r?"long":"naming",p=Jo(d,o),g=a.length||u.length||E(e,rm)?void 0:Xi(e);
s.push(n,p,...m?a.at(-1)?.says??[]:[],...u.map(R=>R.name),g?.[0]??"");let h=u.map(R=>[new WeakRef(R.element),R.name]);return{kind:n,label:p,numbers:d,contexts:a,
headings:h,view:g,signature:s.join(`
`)}}recordsAround(e,n,o,r,i){let s=[],l=o?.[0][o[1]],[a,c]=[!1,!1],u=null,m=e;for(let d=0;m&&d<im&&b(m)!=="body";m=v(m),d++){let p=m===l?.holder&&(m===e?l.before+
l.after>0:!Xt(m));if(!p&&(m===e||!this.records.isRecord(m)))continue;let g=p&&l?l:{holder:m,before:0,after:0},h=this.records.fragmentsIn(g),R=Ct(m);if(a&&(c||!R)){
let M=h.find(Re),T=u&&v(u),D=M&&(M.kind==="heading"||!T||!Node.prototype.contains.call(T,M.node));D&&s.push(An(g,"record",[M.name])),D&&i.push(M.name)}else{let M=h.
filter(le=>!Node.prototype.contains.call(e,le.node));if(!M.some(le=>le.kind!=="button"||R||p))continue;let T=this.records.nameOf(g,p?o?.[0]:void 0,o?.[1]??0),D=fe(
e)||n,G=le=>!D||M.some(mn=>mn.name===le),re=r?"numbers":T.needs,Z=re==="numbers"?Vi(M).map(le=>le.raw):void 0,Te=re!=="some"&&!D?Tt(h):void 0;s.push({...An(g,"r\
ecord",D?T.start.filter(G):T.whole),allWords:Te,allNumbers:Z}),i.push(...h.filter(le=>le.kind==="key").map(le=>le.name),Tt(D?M:h),...Z??[]),a||=M.some(Re),c||=R&&
a}u=m}return s}dialogAround(e){let n=this.floatingAround(v(e));if(!n)return null;let o={holder:n,before:0,after:0},r=s=>j(s.node.parentElement??n,"[role=option]\
,[role=grid],[role=menuitem],a,label"),i=Ui(this.records.fragmentsIn(o),e,!0).slice(0,lm);return An(o,"dialog",i.filter(s=>!r(s)).map(s=>s.name))}floatingAround(e){
let n=[],o;for(let r=e;r&&o===void 0;r=v(r))o=this.dialogs.get(r),o===void 0&&n.push(r)&&cm(r)&&(o=r);for(let r of n)this.dialogs.set(r,o??null);return o??null}beside(e,n){
let o=v(e);for(let r=0;o&&r<sm&&b(o)!=="body";r++){let i={holder:o,before:0,after:0},s=w(o).height<=Ki;if(!s&&(n||Xt(o)))return null;let l=this.records.fragmentsIn(
i),a=Ui(l,e,s&&!/\p{L}/u.test(k(e)??"")).filter(c=>l.length>zi||!am(i.holder,c.node)).map(c=>c.name);if(a.length)return l.length>zi?null:An(i,"beside",s?a:a.slice(
0,1));o=v(o)}return null}lostBy(e,n){let{kind:o,words:r}=Yo(n,this.names);return o!==e.kind||Jo(e.numbers,r)!==e.label||(e.view&&Xi(n))?.every((s,l)=>s!==e.view?.[l])?
"":this.lostAround(e,n,!1)}lostAround({contexts:e,headings:n},o,r){for(let l of e){let a=r&&l.of==="beside"?null:this.lostIn(l,o,r);if(a!==null)return a}let i=n.
length?this.headings.over(o):[],s=i.some(l=>ji(l.name,o));for(let[l,a]of s?[]:n){let c=l.deref();if(!(!!c&&ke(c)&&be(c)&&this.headings.described(c).name===a)&&!i.
some(m=>m.name===a))return a}return null}lostIn({holder:e,before:n,after:o,of:r,says:i,allWords:s,allNumbers:l},a,c){let u=e.deref();if(!u||!P(a,u))return i.at(
-1)??"";let m=this.records.fragmentsIn({holder:u,before:n,after:o});if(r!=="record"&&m.some(G=>Re(G)&&ji(G.raw,a)))return null;let d=pe(a),p=m.filter(G=>!Node.prototype.
contains.call(d,G.node)),g=new Set(m.map(G=>G.name)),h=i.find(G=>!g.has(G));if(h!==void 0)return c&&!p.some(Re)?null:h;if(s!==void 0&&s!==Tt(m)&&!E(u,":hover"))
return s;let R=G=>qi(G.node,G.raw),M=Vi(p),T=l?.filter(G=>!M.some(re=>re.raw===G))??[],D=!!l&&!T.length&&M.length===l.length&&M.some((G,re)=>G.raw!==l[re]);return T.
length>M.filter(R).length||D?T[0]??"":null}};function Jo(t,e){return t==="all"?e.trim():e.split(" | ").map((n,o,r)=>jt(n.trim(),{isLabel:t==="long",before:r[o-1],
after:r[o+1]})).filter(Boolean).join(" ")}var An=({holder:t,before:e,after:n},o,r)=>({holder:new WeakRef(t),before:e,after:n,of:o,says:r}),Vi=t=>t.filter(e=>e.kind===
"value"||e.kind!=="button"&&/\d/.test(e.raw));function Ui(t,e,n){let o=Node.DOCUMENT_POSITION_PRECEDING|(n&&!fe(e)?Node.DOCUMENT_POSITION_FOLLOWING:0);return t.
filter(r=>{let i=Re(r)&&!/(…|\.\.\.)$/.test(r.raw)?e.compareDocumentPosition(r.node):0;return i&o&&!(i&Node.DOCUMENT_POSITION_CONTAINED_BY)})}function am(t,e){
for(let n=e.parentElement;n&&n!==t;n=v(n))if(/absolute|fixed/.test(getComputedStyle(n).position))return q(w(n))[1]>w(t).bottom;return!1}function ji(t,e){let n=e.
value?.trim?.();return!!n&&qi(e,n)&&(t.includes(n)||t.includes(jt(n)||n))}function cm(t){if(E(t,"dialog,[role=dialog],[role=alertdialog]"))return!0;if(!/fixed|absolute/.
test(getComputedStyle(t).position)||Xt(t))return!1;let{width:e,height:n}=w(t);return n>Ki&&n<.6*innerHeight&&e<.9*innerWidth&&!Ct(t)}function Xi(t){let e=O(t);return[
ze(e).replace(/#(?![/!]).*/,""),Ht(e)]}var Ji=5e3,De=new Map,et=new WeakMap,Kt=new Map,Zo=new WeakMap,um=0,Qi=0;function Zi(t,e){let n=new Lt,o=n.takeAll(t),r=o.map((u,m)=>`${e} ${t[m]?.part} ${u.signature}`),
i=new Map;for(let u of r)i.set(u,(i.get(u)??0)+1);let s=r.map(u=>i.get(u)===1?u:null),l=t.map((u,m)=>mm(u,s[m]??null,n)),a=new Set(l),c=t.map(({element:u,part:m,
node:d},p)=>{let[g,h]=[o[p],s[p]??null],R=l[p];if(!R){let M=h===null?void 0:Kt.get(h);R=M&&!a.has(M)&&!es(M,n)?M:ts(u,g),R.element=new WeakRef(u),et.set(u,(et.get(
u)??new Map).set(m,R))}return R.print=g,R.node=d&&new WeakRef(d),R});return c.forEach((u,m)=>{ns(u,s[m]??null),s[m]===null&&Kt.delete(r[m])}),dm(),c.map(u=>u.key)}
function mm({element:t,part:e},n,o){let r=et.get(t)?.get(e);return r?.element.deref()!==t?void 0:n!==null&&r.signature===n||es(r,o)?r:void 0}function es(t,e){let n=t.
element.deref();return!!n&&yt(n)&&e.lostBy(t.print,n)===null}function ts(t,e){let n={key:++um,element:new WeakRef(t),print:e,signature:null};return De.set(n.key,
n),n}function ns(t,e){t.signature!==e&&t.signature!==null&&Kt.get(t.signature)===t&&Kt.delete(t.signature),t.signature=e,e!==null&&Kt.set(e,t)}function dm(){if(De.
size<2*Qi+Ji)return;let t=[...De.values()].filter(e=>{let n=e.element.deref();return!(n&&[...et.get(n)?.values()??[]].includes(e))||!yt(n)});for(let e of t.slice(
0,-Ji/2))ns(e,null),De.delete(e.key);Qi=De.size}function te(t){let e=Zo.get(t);if(e===void 0||!De.has(e)){let n=ts(t,{kind:"",label:"",numbers:"all",contexts:[],
headings:[],signature:""});et.set(t,(et.get(t)??new Map).set(-1,n)),e=n.key,Zo.set(t,e)}return e}function C(t){return De.get(t)?.element.deref()??null}function Wn(t){
return De.get(t)?.node?.deref()}var os=t=>Ne(t)===void 0&&[...et.get(t)?.keys()??[]].some(e=>e>0);function Ne(t){return et.get(t)?.get(0)?.key}function Se(t){let e=De.
get(t),n=e?.element.deref();if(!e||!n||!yt(n))return{refused:"gone"};let o=Zo.get(n)===t?null:new Lt().lostBy(e.print,n);if(o===null)return n;let r=Ne(n);return{
refused:"changed",detail:o.replaceAll("	"," "),keyNow:r===t?void 0:r}}function er(t){let e=De.get(t),n=e?.element.deref();return!!e&&!!n&&new Lt().lostAround(e.
print,n,!0)===null}function rs(t){let e=Se(t);return X(e)?e:null}var ls="rgba(0, 0, 0, 0)",as="rgb(255, 255, 255)",fm=8,pm=new Set(["img","video","canvas","svg","iframe","object","embed"]),hm=4;function cs(t){let e=t;for(;!e.
background;e=e.parent){let n=e.style.backgroundColor;if(n!==ls&&W(n)[3]>.1?e.background=n:e.parent||(e.background=gm(e)?"rgb(18, 18, 18)":as),e.background)break}
for(let n=t;n!==e;n=n.parent)n.background=e.background;return e.background}function gm(t){return t.style.color===as&&(t.style.colorScheme!=="normal"||!!document.
querySelector(bm))}var bm='meta[name="color-scheme"][content*="dark"]';function us(t){let{style:e}=t;if(e.visibility!=="visible")return"invisible";if(t.name==="\
text"||t.name==="tspan"||t.name==="textPath")return wm(t);let n=W(e.webkitTextFillColor),o=n[3]*t.opacity;if(o<.05)return is(e)||ym(t)?"visible":"invisible";let r=W(
cs(t));return Math.max(Math.abs(n[0]-r[0]),Math.abs(n[1]-r[1]),Math.abs(n[2]-r[2]))*o>=fm||r[3]<.9||is(e)?"visible":"camouflaged"}function wm({element:t,style:e}){
return ht(t)===Ye||e.stroke!=="none"?"visible":e.fill==="none"||e.fill===ls||e.fillOpacity==="0"?"invisible":"visible"}function is(t){return t.textShadow!=="non\
e"||Number.parseFloat(t.webkitTextStrokeWidth)>0}function ym(t){for(let e=t;e;e=e.parent)if(e.style.backgroundClip.includes("text"))return!0;return!1}var _n=class{constructor(){
this.boxes=new Map}liesBehind(e,n){let o=q(n),r=cs(e),i=e;for(;;i=i.parent){if(ss(i.element,r))return!0;if(!i.parent||i.style.backgroundColor===r)break}let s=([
c,u])=>Ee(u,o)&&ss(c,r),l=e;for(let c=0;c<hm&&l!==i;c++)l=l.parent;if(l!==i&&this.boxesIn(l.element).some(s))return!0;let a=Ee(i.rect,o)?i.element:xe(O(i.element));
return!!a&&this.boxesIn(a).some(s)}boxesIn(e){let n=this.boxes.get(e);if(!n){n=[];let o=[e,V(e)];for(let r of o)for(let i of r?S(r,"*"):[]){n.push([i,K(w(i))]);
let s=V(i);s&&o.push(s)}this.boxes.set(e,n)}return n}};function ss(t,e){if(!ye(t))return!1;if(pm.has(b(t)))return!0;let n=i=>i.backgroundImage!=="none"||i.backgroundColor!==
e&&W(i.backgroundColor)[3]>.1,o=i=>i.content!=="none"&&n(i),r=getComputedStyle(t);return n(r)||r.boxShadow.includes("inset")?!0:o(getComputedStyle(t,"::before"))||
o(getComputedStyle(t,"::after"))}function Yt(t){if(W(getComputedStyle(t).backgroundColor)[3]<.95)return!1;for(let e=t;e;e=v(e))if(Number(getComputedStyle(e).opacity)<
.95)return!1;return!0}function ms(t){let{opacity:e,filter:n}=t;return e==="1"&&n==="none"?1:Number(e)*(n==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(n)?.[1]??1))}
function ds(t){if(!t.outOfFlow||t.style.backfaceVisibility!=="hidden")return!1;let e=new DOMMatrixReadOnly(t.style.transform).m33;for(let n=t.parent;n?.style.transformStyle===
"preserve-3d";n=n.parent)e*=new DOMMatrixReadOnly(n.style.transform).m33;return e<0}function tr(t,e){let n=f(t,"usemap")?.replace(/^#/,"");if(!n)return[];let o=s=>f(s,"name")===n||f(s,"id")===n,r=[...S(z(t),"map")].find(o);return(r?[...S(r,"are\
a[href],area[onclick]")]:[]).map(s=>[s,nr(s,e)]).filter(([,s])=>!$(s))}function nr(t,e){let n=f(t,"shape")?.toLowerCase()??"rect";if(n==="default")return e;let o=hs(
t);if(n.startsWith("circ")){let[s=0,l=0,a=0]=o;o=[s-a,l-a,s+a,l+a]}let r=o.filter((s,l)=>l%2===0),i=o.filter((s,l)=>l%2===1);return N(e,{left:e.left+Math.min(...r),
top:e.top+Math.min(...i),right:e.left+Math.max(...r),bottom:e.top+Math.max(...i)})}function fs(t){let e=j(t,"map"),n=e?[f(e,"name"),f(e,"id")]:[],o=r=>n.includes(
f(r,"usemap")?.replace(/^#/,"")??"");return[...S(z(t),"img[usemap]")].find(r=>o(r)&&be(r))}function ps(t,e){let n=w(t),o=[e[0]-n.left,e[1]-n.top];return tr(t,n).
find(([r,i])=>Ee(i,e)&&xm(r,o))?.[0]}function xm(t,[e,n]){let o=f(t,"shape")?.toLowerCase()??"",r=hs(t),i=l=>r[l%r.length];if(o.startsWith("circ"))return Math.hypot(
e-i(0),n-i(1))<=i(2);if(!o.startsWith("poly"))return!0;let s=!1;for(let l=0;l+1<r.length;l+=2){let[a,c,u,m]=[i(l),i(l+1),i(l+2),i(l+3)];c>n!=m>n&&e<a+(n-c)*(u-a)/
(m-c)&&(s=!s)}return s}var hs=t=>(f(t,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function ve(t,[e,n]){let o=ot(z(t),e,n);return o&&b(t)==="area"&&b(o)==="img"?ps(o,[e,n])??o:o}function In(t,e){return t?P(t,e)||P(t,pe(e))||j(t,"label")?.control===
e||b(e)==="label"&&e.control===t?!0:t===z(e).host&&J(e,"slot")!==null:!1}var qt=t=>t.pointerEvents!=="none"&&t.visibility==="visible";var gs=/hidden|clip/,bs=/auto|scroll|overlay/,or=3,Dn=class{constructor(e,n,{placement:o,scrolls:r}){let i=F(e),s=xe(e),l=dn(e),a=getComputedStyle(s).overflow!==
"visible";this.propagated=a?[s]:[s,l];let{overflowX:c,overflowY:u}=getComputedStyle(a?s:l??s),m=Ce(e)??s,d=getComputedStyle(l??s).direction==="rtl";this.viewport=
{left:0,top:0,right:i.innerWidth,bottom:i.innerHeight};let p=[r&&!gs.test(c),!o||r&&!gs.test(u)];this.page=ws(this.viewport,m,d,p,this.viewport);let g=n?N(this.
viewport,n):this.viewport;this.pageClip={shown:g,drawn:o?this.viewport:this.page,reach:this.page},this.fixedClip={shown:g,drawn:this.viewport,reach:this.viewport}}ofBox(e){
let n=ys(e);return n?this.ofContent(n):this.outermost(e)}ofContent(e){if(e.contentClip)return e.contentClip;let n=e.outOfFlow?null:e.parent?.contentClip;if(n)return e.
contentClip=this.narrowed(n,e),e.contentClip;let o=[],r=e;for(;r&&!r.contentClip;r=ys(r))o.push(r);let i=r?.contentClip??this.outermost(o.at(-1));for(let s=o.pop();s;s=
o.pop())i=this.narrowed(i,s),s.contentClip=i;return i}outermost(e){return e.position==="fixed"?this.fixedClip:this.pageClip}narrowed(e,n){if(!Em(n))return e;let o=n.
style.overflow;if(o==="visible"||this.propagated.includes(n.element))return e;let[r="",i=r]=o.split(" "),s={left:r==="visible"?-1/0:n.rect.left,right:r==="visib\
le"?1/0:n.rect.right,top:i==="visible"?-1/0:n.rect.top,bottom:i==="visible"?1/0:n.rect.bottom},l=N(e.shown,s),a=N(e.drawn,s),c=N(e.reach,s);if(Math.min(x(c),y(c))<
or)return{shown:pn,drawn:pn,reach:pn};let u=[bs.test(r),bs.test(i)];if(!u[0]&&!u[1])return{shown:l,drawn:a,reach:c};let{scrollWidth:m,clientWidth:d,scrollHeight:p,
clientHeight:g}=n.element,h=[u[0]&&m>d+1,u[1]&&p>g+1];return n.scrolls=h[0]||h[1],{shown:l,drawn:a,reach:ws(n.rect,n.element,n.style.direction==="rtl",h,c)}}};function ws(t,e,n,o,r){
let{scrollLeft:i,scrollTop:s,scrollWidth:l,scrollHeight:a,clientHeight:c}=e,u=Math.max(l,x(t)),m=n?t.right-i-u:t.left-i,d=getComputedStyle(e).flexDirection==="c\
olumn-reverse",p=t.top-s-(d?a-c:0);return{left:o[0]?m:r.left,right:o[0]?m+u:r.right,top:o[1]?p:r.top,bottom:o[1]?p+Math.max(a,y(t)):r.bottom}}function Em(t){return t.
level==="inline"?t.name==="svg":t.display!=="table-row"&&!t.display.endsWith("-group")}function ys(t){return t.outOfFlow?(t.container===void 0&&(t.container=rr(
t)?null:Sm(t)),t.container):t.parent}function Sm(t){let e=t.parent;for(;e&&!(t.position==="absolute"&&e.position!=="static"||Rm(e.style));)e=e.parent;return e}function rr(t){
return t.outOfFlow&&E(t.element,":modal,:popover-open")}function Rm(t){return t.transform!=="none"||t.translate!=="none"||t.filter!=="none"||/transform/.test(t.
willChange)||/paint|layout|strict|content/.test(t.contain)}function xs(t){let e=t.style.clipPath;if(e!=="none"&&vm(e,t.rect))return!0;if(!t.outOfFlow)return!1;let n=/^rect\((.*)\)$/.
exec(t.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!n)return!1;let[o,r,i,s]=n;return r-s<or||i-o<or}function vm(t,e){let[,n,o=""]=/^(\w+)\(([^()]*)\)/.
exec(t)??[],r=(l,a)=>Number.parseFloat(l)*(l.endsWith("%")?a/100:1),i=o.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(n==="circle"||n==="ellipse")return i.some(
l=>Number.parseFloat(l)===0);if(n==="inset"){let[l="0",a=l,c=l,u=a]=i,[m,d]=[x(e),y(e)];return $(e)?i.every(p=>Number.parseFloat(p)>=0):r(u,m)+r(a,m)>=m||r(l,d)+
r(c,d)>=d}if(n!=="polygon")return!1;let s=l=>new Set(i.filter((a,c)=>c%2===l).map(Number.parseFloat)).size===1;return s(0)||s(1)}var km=Number.MAX_SAFE_INTEGER,Es=[-.5,0];function Om(t,e){let n=(i,s)=>[...i,[s,e.order]],o=e.position==="static"&&!wn(e)?Number.NaN:Number.parseInt(e.style.zIndex,
10),r;return rr(e)?r=n([],km):Number.isNaN(o)?(e.pinned===e||e.style.transform!=="none")&&(r=n(t.contexts,0)):r=n(t.contexts,o),r?{contexts:r,layers:r}:e.position===
"static"?t:{contexts:t.contexts,layers:n(t.contexts,0)}}function Ss(t){if(t.stacking)return t.stacking.layers;let e=[],n=t;for(;n.parent&&!n.stacking;n=n.parent)
e.push(n);let o=n.stacking??{contexts:[],layers:[]};for(let r of e.reverse())o=Om(o,r),r.stacking=o;return o.layers}function Jt(t,e){let n=Ss(t),o=Ss(e);for(let r=0;r<
Math.max(n.length,o.length);r++){let i=n[r]??Es,s=o[r]??Es;if(i[0]!==s[0])return i[0]>s[0];if(i[1]!==s[1])return i[1]>s[1]}return t.order>e.order}var Tm=300,Cm=8,Lm=.2,Fn=class{constructor(e,n,o){this.allRendered=e;this.clipping=o;this.opaqueParts=new Map;this.level=Mm(o.viewport,n),this.onScreen=this.level.
filter(r=>Y(r.rect,o.viewport)),this.sunken=this.onScreen.filter(r=>r.style.zIndex.startsWith("-"))}mayHide(e,n){let o=r=>se(r.rect,n)&&!e.within(r)&&Jt(r,e)&&(this.
opaquePartsOf(r).some(i=>se(i,n))||Nm(r,e,n));return this.isSunken(e)||this.onScreen.some(o)}mayTakePointer(e,n){this.solidParts??=this.findSolidParts();let o=({
cover:r,extent:i})=>Y(i,n)&&!e.within(r)&&!r.within(e)&&(Ee(i,q(n))||A(N(i,n))>Lm*A(n))&&Jt(r,e);return this.isSunken(e)||this.solidParts.some(o)}isSunken(e){return this.
sunken.length>0&&this.sunken.some(n=>e.within(n))}opaquePartsOf(e){return ee(this.opaqueParts,e,()=>this.outermost(e,Rs)??[e.rect])}findSolidParts(){return this.
level.flatMap(e=>{let{shown:n}=this.clipping.ofBox(e),o=ir(e)?[e.rect]:this.outermost(e,ir)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||ir(e))&&Pm(
e,o),o.map(r=>({cover:e,extent:N(r,n)}))})}outermost(e,n){if(!e.inScope)return null;let o=[],r;for(let i=e.order;this.allRendered[i]?.within(e);i++){let s=this.
allRendered[i];if(i-e.order===Tm)return null;r&&s.within(r)&&!s.outOfFlow||!n(s)||(r=s,o.push(s.rect))}return o}};function Mm(t,e){let n;return e.filter(o=>{let r=!!n&&
o.within(n);if(r&&o.position==="relative")return!1;let{top:i,bottom:s}=o.rect;return(!r||i<t.bottom)&&(n=i>t.bottom+300?o:void 0),i<t.bottom&&s>=0})}var Rs=t=>W(
t.style.backgroundColor)[3]>0&&Yt(t.element);function Nm(t,e,n){for(let o=t.parent;o&&!e.within(o);o=o.parent)if(Rs(o)&&se(o.rect,n))return!0;return!1}var ir=t=>qt(
t.style)&&A(t.rect)>0;function Pm({element:t},e){let n=oe(t);for(let o=0;n&&o<Cm;n=ue(n),o++)qt(getComputedStyle(n))&&e.push(K(w(n)))}var $n=class{constructor(e,n){this.covers=e;this.samples=new Map;this.controlCounts=new Map;this.isSampling=n.length>12;for(let{rendered:o}of this.isSampling?n:
[])for(let r=Hn(o);r;r=Hn(r))this.controlCounts.set(r,(this.controlCounts.get(r)??0)+1)}passes(e,n){let{rendered:o,box:r}=e;if(!this.isSampling||o.outOfFlow||o.
style.pointerEvents==="none"||this.covers.mayTakePointer(o,r))return n();let i=Hn(o);for(;i&&this.controlCounts.get(i)===1&&!Am(i);)i=Hn(i);let s=this.samples.get(
i)??{skipped:[],sinceLastTest:7,hasFailed:!1};if(this.samples.set(i,s),!s.hasFailed&&s.sinceLastTest++<7)return s.skipped.push(e)>0;s.sinceLastTest=0;let l=n();
return s.hasFailed||=!l,l}finish(e){this.isSampling=!1;for(let{skipped:n,sinceLastTest:o,hasFailed:r}of this.samples.values()){let i=o?n.at(-1):void 0;if(r||i&&
!e(i))for(let s of n)s.usable=e(s)}}};function Am({element:t}){let e=n=>n.content!=="none"&&/absolute|fixed/.test(n.position);return e(getComputedStyle(t,"::aft\
er"))||e(getComputedStyle(t,"::before"))}function Hn(t){let e=t.parent;for(;e&&e.position==="static";)e=e.parent;return e}var vs=.95,Wm=4,Bn=class{constructor(e,n,o,r){this.modal=!1;this.pinned=new Map;this.clipping=r;for(let s of n)s.pinned===s&&this.pinned.set(s.element,s);this.covers=
new Fn(e,n,r);let i=o.filter(s=>Y(s.box,r.viewport));this.sampling=new $n(this.covers,i),this.dialog=Im(this.covers.onScreen),this.backdrops=this.covers.onScreen.
filter(s=>this.isBackdrop(s)),this.opaqueBackdrops=this.backdrops.filter(s=>Yt(s.element))}isBackdrop(e){if(!e.outOfFlow||A(e.rect)<vs*A(this.clipping.viewport))
return!1;let n=N(e.rect,this.clipping.ofBox(e).shown);return A(n)<vs*A(this.clipping.viewport)?!1:qt(e.style)}barrierOf(e,n){if(this.dialog&&!e.within(this.dialog))
return this.dialog;if(this.backdrops.length)return this.backdrops.find(o=>ks(o,e,n))}reaches(e){let{rendered:n,box:o,content:r}=e,{shown:i}=this.clipping.ofBox(
n),s=this.barrierOf(n,o),l="uncoverable",a=se(i,o);if(!a&&!s&&n.style.pointerEvents!=="none")return!0;if(Y(o,i)||r&&Y(r,i)){let c=()=>(l=this.tried(e,i,!!s),l===
"hit");if(!s&&!this.dialog&&e.reason!=="area"&&a?this.sampling.passes(e,c):c())return!0}return s&&(this.modal=!0),!s&&l==="uncoverable"&&n.style.pointerEvents!==
"none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({element:e,rendered:n,box:o,content:r},i,s){let l=n.level==="inline"&&e===n.element?_m(e):[o];r&&
l.push(r);let a=!1,c=!1;for(let u of l){let m=N(u,i);if(!(x(m)<2||y(m)<2)){a=!0;for(let d of hn(m)){let p=ve(e,d);if(In(p,e))return"hit";if(c||=this.scrollingUncovers(
n,d,p),s)break}}}return c||!a?"uncoverable":"covered"}scrollingUncovers(e,[,n],o){let r;for(let c=o;c&&!r;c=v(c))r=this.pinned.get(c);if(!r||e.within(r))return!1;
let{shown:i,reach:s}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&se(i,e.pinned.rect))return!1;let l=r.rect.top>i.top&&s.bottom-i.bottom>n-r.rect.top,
a=r.rect.bottom<i.bottom&&i.top-s.top>r.rect.bottom-n;return l||a}hides(e,n,o,r){if(this.opaqueBackdrops.length&&this.opaqueBackdrops.some(l=>ks(l,e,n)))return!0;
if(this.modal&&!r||!Y(n,this.clipping.viewport)||!this.covers.mayHide(e,n)||e.style.pointerEvents==="none")return!1;let i=q(o),s=Ee(this.clipping.ofContent(e).shown,
i)?ve(e.element,i):null;for(let l=s;l&&!P(e.element,l);l=v(l))if(Yt(l)&&se(w(l),n))return!this.scrollingUncovers(e,i,s);return!1}};function ks(t,e,n){return(t.position===
"fixed"||Ee(t.rect,q(n)))&&!e.within(t)&&!t.within(e)&&Jt(t,e)}function _m(t){let e=gt(t),n=Math.min(e.length,Wm);return Array.from({length:n},(o,r)=>K(e[r]))}function Im(t){
let e=t.filter(o=>o.name==="dialog"&&E(o.element,":modal")),n=({element:o,rect:r})=>P(ve(o,q(r)),o);return e.findLast(n)??e.at(-1)}var lr={widthPx:80,heightPx:24,areaPx:6e3},Dm=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,Fm="script,style,template,[hidden]\
,[aria-hidden=true],[style*='display:none'],[style*='display: none']",Hm=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function Os(t,e){let{name:n,element:o}=t;if(n!=="canvas"&&!(e&&/^(img|embed|object)$/.test(n))||n==="img"&&!o.naturalWidth)return!1;let[r,i]=[x(t.rect),y(t.rect)];
return r>=lr.widthPx&&i>=lr.heightPx&&r*i>=lr.areaPx}function Ts(t,e){return t.name==="canvas"?{fallback:$m(t.element),words:Bm(t,e)}:{}}function $m(t){let e=[[
f(t,"aria-label")??f(t,"title")??""],[""]],n=(r,i)=>{let s=e.at(-1);if(L(r)===ge&&(s[Math.max(s.length-1,0)]=(s.at(-1)??"")+k(r)),L(r)!==H||r!==t&&E(r,Fm))return;
let l=b(r),a=!i&&E(r,"tr,[role=row]"),c=!i&&E(r,"td,th,[role$=cell],[role$=header]"),u=!i&&Dm.test(l);(a||u)&&e.push([]),c&&s.push("");for(let m=he(r);m;m=we(m))
(!a||L(m)===H)&&n(m,i||c);(a||u)&&e.push([])};n(t,!1);let o=e.map(r=>r.map(B)).filter(r=>r.some(Boolean)&&!Hm.test(r.join(" ")));return o.length?o:void 0}function Bm({
element:t,rect:e,style:n},o){let r,i=g=>{r=g.detail};t.addEventListener(Vo,i),t.dispatchEvent(new Event(Ni)),t.removeEventListener(Vo,i);let s=t,l=x(e)/(s.offsetWidth||
1),[a,c]=[Number.parseFloat(n.paddingLeft),Number.parseFloat(n.paddingTop)],[u,m]=[e.left+l*(s.clientLeft+a),e.top+l*(s.clientTop+c)],d=l*(s.clientWidth-a-Number.
parseFloat(n.paddingRight))/s.width,p=l*(s.clientHeight-c-Number.parseFloat(n.paddingBottom))/s.height;try{return JSON.parse(r).map(([h,R,M,T,D])=>({text:B(String(
h)),box:ie(o,{left:u+R*d,top:m+M*p,right:u+T*d,bottom:m+D*p})})).filter(({text:h,box:R})=>h&&R.every(Number.isFinite))}catch{return}}var Cs=25e4,ar=500,Ls=2e7,ut=class extends Error{constructor(e,n){super(`The page has more than ${e.toLocaleString("en")} ${n}, which is the limit. Pass scope="\
viewport" and scroll, or a Locator for a part of it.`)}};function Ms(t,{viewportOnly:e,scope:n}){if(e||n)return;if(Document.prototype.getElementsByTagName.call(
t,"*")[Cs])throw new ut(Cs,"elements");if(F(t).length>ar&&S(t,"iframe,frame").length>ar)throw new ut(ar,"frames")}function Ns(t){if(t>Ls)throw new ut(Ls,"charac\
ters of text")}var Ps=4,Gm=300,zm=300;function Qt(t,e,n){return e==="none"?t:e==="uppercase"?t.toUpperCase():e==="lowercase"?t.toLowerCase():e!=="capitalize"?t:t.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,
(o,r)=>r>0||n?o.toUpperCase():o)}function Xe(t,e){return/^\s*[a-z][a-z\d_]+\s*$/.test(t)&&/^[^,]*(icon|symbols)/i.test(e.fontFamily)}function _s(t,e){return t.struck??=
Vm(t).includes("line-through"),t.struck||!Um.test(e)?t.struck:As(t)||!!t.parent&&As(t.parent)}function Vm(t){let e=t.style.webkitTextDecorationsInEffect;if(e)return e;
e="";for(let n=t,o=0;n&&o<4;n=n.parent,o++)e+=n.style.textDecorationLine;return e}var Um=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function As(t){return["::before","::after"].
some(e=>{let n=getComputedStyle(t.element,e);if(n.content!=='""'||n.position!=="absolute")return!1;let[o=0,r=0,i=0]=[n.top,n.height,n.width].map(Number.parseFloat),
{rect:s}=t;return r<=3&&i>.8*x(s)&&Math.abs(o/y(s)-.5)<.2})}var zn=class{constructor(e){this.range=Document.prototype.createRange.call(e)}run(e,n,o,r,i){let s=o+
n.length,l=this.lines(e,o,s),a=l[0];if(!a)return null;let c=l.length===1?a:l.reduce(ae);if(se(r,c))return{text:n,first:a,last:l[l.length-1],box:c};let u=l.filter(
d=>Gn(d,r)).map(d=>N(d,r));return u.length?{text:l.length===1&&jm(n,i)?n:this.visibleText(e,o,s,l,r),first:u[0],last:u.at(-1),box:u.reduce(ae)}:null}preformatted(e,n,o,r){
if(n.length>Gm)return this.interpolated(e,n,o);let i=0;return n.map(s=>{let l=s.trim()?this.run(e,s,i,o,r):null;return i+=s.length+1,l})}interpolated(e,n,o){this.
range.selectNodeContents(e);let r=K(this.range.getBoundingClientRect()),i=y(r)/n.length;return n.map((s,l)=>{let a={...r,top:r.top+l*i,bottom:r.top+(l+1)*i};return i>=
Ps&&s.trim()&&Gn(a,o)?{text:s,first:a,last:a,box:a}:null})}lines(e,n,o){n===0&&o===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,n),this.range.
setEnd(e,o));let r=this.range.getClientRects(),i=[];for(let s=0,l=r.length;s<l;s++){let a=K(r.item(s));x(a)>=1&&y(a)>=Ps&&i.push(a)}return i}visibleText(e,n,o,r,i){
let s=(g,h)=>this.lines(e,g,h).some(R=>Gn(R,i)),l=g=>Gn(g,i)&&g.left>=i.left&&g.right<=i.right,a=l(r[0])?n:Ws(n,o,g=>s(n,g+1)),c=l(r.at(-1))?o:Ws(a,o,g=>!s(g,o)),
{data:u}=e,m=g=>/[^\s\u3000-\u9FFF]/.test(u.charAt(g));for(let g=30;a>n&&g&&m(a-1);g--)a--;for(let g=30;c<o&&g&&m(c)&&m(c-1);g--)c++;let d=u.slice(n,a).trim()?"\
\u2026":"",p=u.slice(c,o).trim()?"\u2026":"";return d+(p?u.slice(a,c).trimEnd():u.slice(a,c))+p}};function Gn(t,e){let n=N(t,e);return x(n)>=Math.min(2,x(t))&&y(
n)>=Math.min(.4*y(t),12)}function jm(t,e){let n=e;for(;n.level==="inline"&&n.parent;)n=n.parent;return t.length<=zm&&n.style.textOverflow==="ellipsis"}function Ws(t,e,n){
let[o,r]=[t,e];for(;o<r;){let i=o+r>>1;n(i)?r=i:o=i+1}return o}var Xm=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;function Un(t,e){let n=getComputedStyle(t.element,e),o=n.content;if(o===
"none"||o==='""'||o==="normal")return null;let r=Le(cr(o,t.element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(r)||/^\s*\p{L}\s*$/u.test(r)||!Ym(n)||Xe(r,n))
return null;let i=e==="::before"?[n.marginRight,n.paddingRight]:[n.marginLeft,n.paddingLeft],s=n.display!=="inline"||i.some(l=>Number.parseFloat(l)>1);return{text:Qt(
r,n.textTransform,!0),apart:s}}function cr(t,e){let n="";for(let[,o,r,i]of t.matchAll(Xm)){if(i)break;n+=o?f(e,o)??"":Km(r??"")}return n}function Km(t){return t.
replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(e,n,o)=>n?String.fromCodePoint(Number.parseInt(n,16)):o)}function Ym(t){let e=Number.parseFloat,n=t.overflow!=="visible"&&
(e(t.width)<3||e(t.height)<3),o=e(t.left)<-999||e(t.top)<-999||e(t.textIndent)<-999;return t.display!=="none"&&t.visibility==="visible"&&Number(t.opacity)*W(t.color)[3]>
.05&&e(t.fontSize)>=4&&!t.transform.startsWith("matrix(0, 0, 0,")&&!n&&!o}var Vn=class{constructor(){this.numbers=new Map}markerOf(e){if(e.name!=="li"||e.display!==
"list-item"||e.parent?.name!=="ol")return"";let n=ce(e.element),o=e.style.listStyleType;if(!/decimal|alpha|latin/.test(o))return"";this.numbers.has(n)||this.numbers.
set(n,qm(n));let r=this.numbers.get(n)?.get(e.element)??0;return o.includes("decimal")||r<1||r>26?`${r}.`:`${String.fromCharCode((o.startsWith("upper")?64:96)+r)}\
.`}};function qm(t){let e=[...t.children].filter(r=>b(r)==="li"),n=t.reversed?-1:1,o=(t.reversed&&!t.hasAttribute("start")?e.length:t.start)-n;return new Map(e.
map(r=>(o=r.hasAttribute("value")?r.value:o+n,[r,o])))}var Jm=5,_=t=>Number.parseFloat(t??"")||0;function ur(t){let e=new DOMMatrix;return t.display==="inline"?e:(/^\S+deg$/.test(t.rotate)&&e.rotateSelf(_(t.rotate)),
t.scale!=="none"&&e.scaleSelf(...t.scale.split(" ").map(_)),t.transform==="none"?e:e.multiplySelf(new DOMMatrix(t.transform)))}function mr(t,e,n){let o=new DOMMatrix,
r=t;for(let i=0;r&&i<=Jm;i++,r=v(r))o.preMultiplySelf(ur(getComputedStyle(r)));return[o.e,o.f]=q(w(t)),o.translateSelf(-e/2,-n/2)}function Mt(t,e,n,o,r){let i=Math.
min(r,n/2,o/2),[s,l]=[n-2*i,o-2*i],a=(c,u)=>`a${i} ${i} 0 0 1 ${c} ${u}`;return`M${t+i} ${e}h${s}${a(i,i)}v${l}${a(-i,i)}h${-s}${a(-i,-i)}v${-l}${a(i,-i)}z`}var dr=["top","right","bottom","left"],jn=t=>W(t)[3]>.1;function Is(t){let[e=0,n=0,o=0,r=0]=dr.map(i=>_(t.getPropertyValue(`border-${i}-width`))+_(t.getPropertyValue(
`padding-${i}`)));return t.boxSizing==="border-box"?[Math.max(_(t.width),r+n),Math.max(_(t.height),e+o)]:[_(t.width)+r+n,_(t.height)+e+o]}function fr(t,e,n,o){let[
r=0,i=0]=n,s=e.maskImage||"none",l=[s,e.content,e.backgroundImage].find(Z=>Z.includes("url("));if(l){let Z=Zm(t,l,l===s),Te=l===s?e.backgroundColor:void 0,le=Z?
ed(Z,l===e.backgroundImage?e:null,r,i):void 0;return[{kind:"image",data:l,opacity:o,fill:Te,image:Z,place:le}]}let a=e.backgroundColor;if(!jn(a)&&e.borderWidth===
"0px")return[];let c=_(e.borderRadius)*(e.borderRadius.endsWith("%")?r/100:1),u=Qm(e,r,i)??Mt(0,0,r,i,c),m=jn(a)?[{kind:"box",data:u,opacity:o,fill:a}]:[],d=dr.
map(Z=>_(e.getPropertyValue(`border-${Z}-width`))),p=dr.map(Z=>e.getPropertyValue(`border-${Z}-color`)),[g=0,h=0,R=0,M=0]=d;if(d.every(Boolean)&&p.every(jn)){let Z=Mt(
g/2,g/2,r-g,i-g,c);return[...m,{kind:"box",data:Z,opacity:o,stroke:p[0],lineWidth:g}]}let T=["0 0",`${r} 0`,`${r} ${i}`,`0 ${i}`],[D,G]=[r-h,i-R],re=[`${M} ${g}`,
`${D} ${g}`,`${D} ${G}`,`${M} ${G}`];return p.forEach((Z,Te)=>{let le=`M${T[Te]} ${T[(Te+1)%4]} ${re[(Te+1)%4]} ${re[Te]}z`;d[Te]&&jn(Z)&&m.push({kind:"box",data:le,
opacity:o,fill:Z})}),m}function Qm({clipPath:t},e,n){let o=/^polygon\(([^a-z(]|px)*\)$/.test(t)?t.match(/-?[\d.]+%?/g):null,r=(i,s)=>_(i)*(i.endsWith("%")?(s%2?
n:e)/100:1);return o&&`M${o.map(r).join(" ")}z`}function Zm(t,e,n){let o=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.exec(e)?.[1];if(!o)return;let r=new(F(O(t))).Image;return n&&
(r.crossOrigin="anonymous"),r.src=o.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,s)=>s??" "),r.complete&&r.naturalWidth?r:void 0}function ed(t,e,n,o){let{naturalWidth:r,
naturalHeight:i}=t,s=e&&/^(auto|.*px)/.test(e.backgroundSize)&&/-\d/.test(e.backgroundPosition),l=s?_(e.backgroundSize)/r||1:Math.min(n/r,o/i),[a,c]=[r*l,i*l];return s?
[_(e.backgroundPositionX),_(e.backgroundPositionY),a,c]:[(n-a)/2,(o-c)/2,a,c]}var td=60,nd=["fill","stroke","stroke-width","fill-rule","color"];function Ds(t,e){let n=[],o=K(w(t)),r=td,i=(s,l,a,c)=>{let[u,m]=[b(s),getComputedStyle(s)];if(--r<
0||m.display==="none"&&!(c&&/^s/.test(u)))return;let d=rd(s,m,c),p=a*Number(m.opacity||1),g=c?sd(l,s):DOMMatrix.fromMatrix(od(s)??l),h=ad(s,u);if(u==="use"){let R=Fs(
s,de(s));R&&i(R,ld(g,s,R),p,d)}else if(/^(svg|g|a)$/.test(u)||c&&u==="symbol")for(let R of s.children)i(R,g,p,c&&d);else if(h&&(c||m.visibility==="visible")){let[
R,M]=[d.fill,d.stroke].map(D=>id(s,D,d.color)),T={kind:u==="circle"?"disc":"path",data:h,opacity:p*(M?1:Number(m.fillOpacity||1)),fill:m.fillOpacity==="0"?void 0:
R,rule:d["fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:M,lineWidth:_(d["stroke-width"])};n.push({source:t,matrix:g,box:o,figure:T})}};return i(t,new DOMMatrix,
e/Number(getComputedStyle(t).opacity),null),r<0?[]:n}var od=t=>t.getScreenCTM?.();function rd(t,e,n){let o=s=>t.style?.getPropertyValue(s)||f(t,s),r=n&&t.parentElement&&
getComputedStyle(t.parentElement),i=s=>{let l=e.getPropertyValue(s);return n?/^currentcolor$/i.test(o(s)??"")?n.color:(o(s)??"inherit")!=="inherit"||l!==r?.getPropertyValue(
s)?l:n[s]:l};return Object.fromEntries(nd.map(s=>[s,i(s)]))}function id(t,e,n){if(!e.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(e)?void 0:e.replace(/^c.*r$/i,
n);let o=Fs(t,/#[^")]+/.exec(e)?.[0]),r=[...o?S(o,"stop"):[]],i=({stopOpacity:s,stopColor:l})=>s==="0"?"#0000":l;return r.length?r.map(s=>[s.offset.baseVal,i(getComputedStyle(
s))]):n}var Fs=(t,e)=>e?.startsWith("#")?z(t).getElementById(e.slice(1)):null;function sd(t,e){return[...e.transform?.baseVal??[]].reduce((o,r)=>o.multiply(r.matrix),
t)}function ld(t,e,n){let o=t.translate(e.x.baseVal.value,e.y.baseVal.value),r=n.viewBox?.baseVal,i=e.ownerSVGElement;if(!r?.width||!r.height||!i)return o;let s=i.
viewBox.baseVal,l=e.width.baseVal.value||s?.width||i.clientWidth,a=e.height.baseVal.value||s?.height||i.clientHeight;return o.translate(l/2,a/2).scale(Math.min(
l/r.width,a/r.height)).translate(-r.x-r.width/2,-r.y-r.height/2)}function ad(t,e){if(e==="path")return f(t,"d");if(e.startsWith("poly"))return`M${f(t,"points")}${e===
"polygon"?"z":""}`;let n=t,o=r=>n[r]?.baseVal.value??0;try{if(e==="line")return`M${o("x1")} ${o("y1")}L${o("x2")} ${o("y2")}`;if(e==="rect")return Mt(o("x"),o("\
y"),o("width"),o("height"),o("rx"));if(e!=="circle"&&e!=="ellipse")return null;let[r,i]=[o("r")||o("rx"),o("r")||o("ry")];return Mt(o("cx")-r,o("cy")-i,2*r,2*i,
r)}catch{return null}}var cd=24,ud=512,pr=96,Kn=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function Fe(t,e=1){let n=[],o=cd,r=(i,s)=>{let[l,a]=[b(i),getComputedStyle(i)],c=s*Number(a.opacity);
if(--o<0||a.display==="none"||!(c>.05))return;if(l==="svg")return void n.push(...Ds(i,c));if(ht(i)!==Ye)return;let u=new Xn(i,a,c);n.push(...u.own(),...u.generated(
"::before"),...u.generated("::after"));for(let m of wt(i,l,V(i)))L(m)===H?r(m,c):L(m)===ge&&n.push(...u.text(m))};return r(t,e),n.filter(({box:i})=>Math.min(x(i),
y(i))<=pr)}function Hs(t,e){let n=new Xn(t,getComputedStyle(t),1);return e.flatMap(o=>n.generated(o))}var Xn=class{constructor(e,n,o){this.element=e;this.style=
n;this.opacity=o;this.flowBottom=0}get matrix(){return this.knownMatrix??=mr(this.element,this.element.offsetWidth,this.element.offsetHeight),this.knownMatrix}own(){
let{element:e,style:n,opacity:o}=this;if(n.visibility!=="visible")return[];let r=[e.offsetWidth,e.offsetHeight],i=e;return(b(e)==="img"?[{kind:"image",data:i.currentSrc,
opacity:o,image:md(i)?i:void 0,place:[0,0,...r]}]:fr(e,n,[...r],o)).map(l=>{let a=gn(this.matrix,0,0,...r);return{source:e,matrix:this.matrix,box:a,clip:l.image&&
a,figure:l}})}text(e){if(!Kn.test(e.data)&&!Xe(e.data,this.style))return[];let n=new Range;return n.selectNode(e),this.glyph(I(e.data),this.style,this.opacity,this.
matrix,n.getBoundingClientRect())}generated(e){let{element:n}=this,o=getComputedStyle(n,e);if(o.content.startsWith("no"))return[];let r=this.opacity*Number(o.opacity);
if(o.display==="none"||o.visibility!=="visible"||r<=.05)return[];let i=Is(o),[s=0,l=0]=o.transformOrigin.split(" ").map(_),a=this.cornerOf(o,i[1]).translate(s,l).
multiply(ur(o)).translate(-s,-l),c=gn(a,0,0,...i),u=cr(o.content,n).trim();if(!u)return fr(n,o,i,r).map(p=>({source:n,pseudo:e,matrix:a,box:c,figure:p}));if(/[\p{L}\p{N}]{2}/u.
test(u)&&!Xe(u,o))return[];let m=i[0]&&i[1]?c:w(n),d=o.overflowX==="visible"||o.display==="inline"?void 0:c;return this.glyph(u,o,r,a,m).map(p=>({...p,pseudo:e,
clip:d}))}cornerOf(e,n){let{element:o}=this,[r,i]=[_(e.left)+_(e.marginLeft),_(e.top)+_(e.marginTop)];if(e.position!=="absolute"){let a=this.flowBottom;this.flowBottom+=
_(e.marginTop)+n+_(e.marginBottom);for(let c of o.children)this.flowBottom+=w(c).height;return this.matrix.translate(o.clientLeft+_(this.style.paddingLeft)+r,_(
this.style.paddingTop)+a+i)}let l=this.style.position!=="static"||this.style.transform!=="none"?o:o.offsetParent??o;return mr(l,l.offsetWidth,l.offsetHeight).translate(
l.clientLeft+r,l.clientTop+i)}glyph(e,n,o,r,i){let s=/[\p{Co}\p{L}]/u.test(e);if(n.visibility!=="visible")return[];let l=_(n.fontSize),a=/\p{L}/u.test(e)?1:[...e].
length,c=new DOMMatrix([r.a,r.b,r.c,r.d,i.left+l/2,(i.top+i.bottom)/2]),u=gn(c,-.7*l,-.7*l,(1.25*a+.35)*l,1.4*l),m={kind:"glyph",data:s&&!dd(this.element,n)?"":
e,opacity:o,fill:n.webkitTextFillColor,font:`${n.fontStyle} ${n.fontWeight} ${l}px ${n.fontFamily}`,spacing:`${_(n.letterSpacing)}px`};return[{source:this.element,
matrix:c.translate(-l/2,0),box:u,figure:m}]}};function md({complete:t,currentSrc:e,crossOrigin:n,naturalWidth:o,naturalHeight:r}){let i=n!==null||!/^http/.test(
e)||e.startsWith(`${origin}/`);return t&&i&&(Math.max(o,r)<=ud||e.includes("svg"))}function dd(t,{fontFamily:e}){let n=e.toLowerCase(),o=r=>n.includes(r.family.
replaceAll('"',"").toLowerCase());return[...O(t).fonts].some(r=>r.status==="loaded"&&o(r))}function $s(t,e){return t.map(n=>({...n,clip:n.clip?N(n.clip,e):K(e)}))}var Bs={least:3,most:36},hr={least:8,most:48},zs=48,fd=4;function Vs({rendered:t},e){let n=t;for(let o=0;n&&o<=fd;o++,n=n.parent)if(e(n))return n;return null}function Us(t,e){
let n=[],o=({pseudo:r,figure:i})=>`${r} ${i.fill??i.stroke} ${i.opacity}`;for(let r of t){let i=[x(r.box),y(r.box)];if(Math.min(...i)<Bs.least||Math.max(...i)>Bs.
most)continue;let s=n.find(([l])=>l?.source===r.source&&o(l)===o(r));s?s.push(r):n.push([r])}return n.flatMap(r=>e.of(r)??[])}var pd=({name:t,role:e})=>t==="th"||
e==="columnheader",hd=t=>t.childElementCount>1&&!J(t,":scope > th:only-of-type");function js(t,e){let n=new Map,o=new Set;return t.forEach((r,i)=>{let s=r.text&&
r.reason!=="text"?Vs(r,pd):null;if(!s?.parent||o.has(s)||!hd(s.parent.element))return;o.add(s);let l=Us(Fe(s.element),e);n.set(s.parent,[...n.get(s.parent)??[],
{control:i,arrows:l}])}),[...n.values()].filter(r=>r.some(({arrows:i})=>i.length))}function Xs(t,e){let n=t.flatMap((l,a)=>{let c=l.reason==="text"?null:l.content;
return c&&l.text&&f(l.element,"aria-expanded")===null?[{control:l,index:a,words:c}]:[]}),o=({control:l,words:a})=>Us(wd(l,a),e),r=[],i=[];n.forEach((l,a)=>{let c=bd(
l.control),u=!!c||l.control.rendered.role==="treeitem",m=c?w(c).height>4&&be(c,{visibilityProperty:!0}):gd(n[a+1]?.words,l.words),d=u||m?o(l):null;d?d.length&&r.
push({control:l.index,arrows:d,showsChildren:m,kind:u?"":Gs(l.control)}):i.push(l)});let s=new Set(r.map(({kind:l})=>l).filter(Boolean));for(let l of s.size?i:[]){
let a=Gs(l.control);s.has(a)&&r.push({control:l.index,arrows:o(l),showsChildren:!1,kind:a})}return r}function gd(t,e){if(!t||y(e)>zs||Math.abs(y(t)-y(e))>4)return!1;
let[n,o]=[t.left-e.left,t.top-e.bottom];return n>=hr.least&&n<=hr.most&&o>-4&&o<1.5*y(e)}var Gs=({rendered:t,element:e})=>`${t.name} ${f(e,"class")?.split(" ")[0]}`;
function bd(t){let n=Vs(t,({name:o})=>o==="li")?.element.lastElementChild;return n&&E(n,"ul,ol,[role=group]")&&!n.contains(t.element)?n:null}function wd({element:t,
rendered:e},n){let o={...n,bottom:Math.min(n.bottom,n.top+zs/2)},r=({box:l})=>Q(l,o)&&l.left+l.right<2*n.left&&l.right>n.left-1.5*hr.most,i=Fe(t).filter(r),s=i.
length||!e.parent||e.parent.element.childElementCount>5?null:e.parent.element;return s?Fe(s).filter(r):i}function Ks({data:t,width:e},n){let o=[],[r,i]=[e,0];for(let T=0;T<t.length/4;T++)t[4*T+3]<12||(o.push(T),r=Math.min(r,T%e),i=Math.max(i,T%e+1));if(!o.length)return null;
let[s=0,l=0]=[o[0],o.at(-1)].map(T=>Math.floor(T/e)),a=(i-r)*(l+1-s),c=(T,D)=>t[4*T+D],u=(T,[D=0,G=0,re=0])=>Math.max(Math.abs(c(T,0)-D),Math.abs(c(T,1)-G),Math.
abs(c(T,2)-re)),m=o.length>.7*a?yd(t,o):null,p=(m?o.filter(T=>c(T,3)*u(T,m)>16320):[]).length>.02*a?m:null,g=new Float32Array(t.length/4),h=[0,0],R=0;for(let T of o){
let[D,G,re,Z]=[c(T,0),c(T,1),c(T,2),c(T,3)];g[T]=p?Z*Math.min(u(T,p),128):Z,R=Math.max(R,g[T]);let Te=Math.max(D,G,re)-Math.min(D,G,re),le=Z*(u(T,n)+2*Te)/255/a,
mn=Math.sign(2*(T%e)+1-r-i);h[0]+=le*(1-mn)/2,h[1]+=le*(1+mn)/2}let M="";for(let T=s;T<=l;T++,M+=" ")for(let D=r;D<i;D++)M+="0123456789abcdef"[Math.round(15*g[T*
e+D]/R)];return{rows:M,weights:[Math.round(h[0]),Math.round(h[1])]}}function yd(t,e){let n=new Uint16Array(512),[o,r]=[0,0];for(let i of e){let s=a=>t[4*i+a]>>5,
l=++n[s(0)<<6|s(1)<<3|s(2)];l>r&&s(3)>3&&([o,r]=[i,l])}return t.subarray(4*o,4*o+3)}var mt=40,xd=200,Yn=class{constructor(e){this.document=e;this.wire=[];this.indexes=new Map;this.papers=new Map;this.pen=null}of(e,n){let[o]=e;if(!o||e.every(Ed))
return;let r=n??e.map(a=>a.box).reduce(ae),i=this.paperUnder(o.source),s=JSON.stringify([i,Ys(r,r),e.map(a=>Sd(a,r))]),l=ee(this.indexes,s,()=>{let a=this.indexes.
size<xd?this.pixelsOf(e,r,mt,mt):null,c=a&&Ks(a,i);return c?this.wire.push(c)-1:-1});return l<0?void 0:l}inkedPart(e,n){let o=5*mt,r=this.pixelsOf(e,n,o,mt)?.data??
[],[i,s]=[o,-1];for(let a=0;a<r.length/4;a++)r[4*a+3]<24||([i,s]=[Math.min(i,a%o),Math.max(s,a%o)]);let l=Math.max(x(n)/o,y(n)/mt);return s<0?null:{...n,left:n.
left+i*l,right:n.left+(s+1)*l}}pixelsOf(e,n,o,r){let{OffscreenCanvas:i}=F(this.document);this.pen??=new i(5*mt,mt).getContext("2d",{willReadFrequently:!0});let{
pen:s}=this,l=Math.min(o/x(n),r/y(n));if(!s||!(l>0&&l<Number.POSITIVE_INFINITY))return null;try{s.reset(),s.setTransform(l,0,0,l,-n.left*l,-n.top*l);for(let a of e)
Rd(s,a,n);return s.getImageData(0,0,o,r)}catch{return this.pen=null,null}}paperUnder(e){let n=v(e)??e;return ee(this.papers,n,()=>{for(let o=n;o;o=v(o)){let r=W(
getComputedStyle(o).backgroundColor);if(r[3]>.5)return r}return[255,255,255,1]})}},Ed=({figure:t})=>t.kind==="image"?!t.image:!t.data,Ys=({left:t,top:e,right:n,
bottom:o},r)=>[t-r.left,e-r.top,n-r.left,o-r.top].map(Math.round);function Sd({figure:t,clip:e,matrix:{a:n,b:o,c:r,d:i,e:s,f:l}},a){let c=[n,o,r,i].map(u=>u.toPrecision(
2));return[t,c,Math.round(s-a.left),Math.round(l-a.top),e&&Ys(N(e,a),a)]}function Rd(t,{figure:e,matrix:n,box:o,clip:r},i){let{kind:s,data:l,fill:a,stroke:c,image:u,
place:m}=e,d=g=>{if(typeof g=="string")return g;let h=t.createLinearGradient(o.left,0,o.right,0);for(let[R,M]of g)h.addColorStop(Math.min(1,Math.max(0,R)),M);return h},
p=r?N(r,i):i;if(t.save(),t.beginPath(),t.rect(p.left,p.top,Math.max(0,x(p)),Math.max(0,y(p))),t.clip(),t.globalAlpha=e.opacity,a&&(t.fillStyle=d(a)),(s==="glyph"||
s==="image")&&t.transform(n.a,n.b,n.c,n.d,n.e,n.f),s==="glyph")Object.assign(t,{font:e.font,letterSpacing:e.spacing,textBaseline:"middle"}),t.fillText(l,0,0);else if(u&&
m)t.drawImage(u,...m),t.globalCompositeOperation="source-atop",a&&t.fillRect(...m);else if(s!=="image"){let g=new Path2D;g.addPath(new Path2D(l),n),a&&t.fill(g,
e.rule);let h=(e.lineWidth??0)*Math.hypot(n.a,n.b);c&&h&&(Object.assign(t,{strokeStyle:d(c),lineWidth:h,lineCap:"round",lineJoin:"round"}),t.stroke(g))}t.restore()}var Js=6,qs=4.4,Ke=5,gr=({figure:t})=>t.kind==="box"||t.kind==="disc";function Zt(t,e){let n=qn(t);return n?{colour:n}:{drawing:e.of(vd(t))}}function en(t){return t.
flatMap(({figure:n})=>n.kind==="image"?n.data.replace(/^url\("|"\).*/g,""):[]).map(n=>Bo(n).replace(/\.\w+$/,"")).join(" ").trim()}function qn(t){let e=t.findLast(
({figure:m})=>m.fill);if(!e||typeof e.figure.fill!="string"||!t.every(gr))return;let[n,o]=[x(e.box),y(e.box)],r=e.figure.data.includes("a")&&Math.abs(e.matrix.b)<
.1&&Math.min(n,o)>=Math.max(Js,n/2,o/2),i=t.some(({box:m})=>!se(m,e.box,3)),s=t.filter(({figure:m})=>m.kind==="disc").length>1,[l,a,c,u]=W(e.figure.fill);return r&&
!i&&!s&&u*e.figure.opacity>.6?[l,a,c]:void 0}function vd(t){let e=t.filter(({box:r})=>Math.max(x(r),y(r))<=2*pr),n=e.filter(({figure:r})=>r.kind!=="box");if(n.length)
return n;let o=r=>Math.min(x(r.box),y(r.box))>2*Js&&e.some(({box:i})=>se(r.box,i)&&!se(i,r.box));return e.filter(r=>!o(r))}function Qs(t,e){let n=t.every(gr)?t:
t.filter(({figure:a})=>a.kind!=="box");if(!n.length)return;let o=n.map(({box:a})=>a).reduce(ae),r=({figure:a,box:c})=>a.font?a.data.length>=Ke:x(c)>=qs*y(c);if(n.
length<Ke&&!n.some(r)||x(o)<qs*y(o)&&!n.some(({figure:a})=>a.font))return;let s=new Set(n.map(({source:a})=>a)).size>=Ke&&n.every(({figure:a})=>!a.font)?o:e.inkedPart(
n,o);if(!s)return;let l=Array.from({length:Ke},(a,c)=>{let u=s.left+c*x(s)/Ke,m={...s,left:u,right:u+x(s)/Ke};return e.of(n.filter(d=>Y(d.box,m)),m)});return l.
every(a=>a!==void 0)?l:void 0}var Zs=t=>t.every(gr);var kd=t=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(it(t));function el(t,e,n,o){let r=new Yn(t);return o.forEach(({unnamed:i},s)=>{let{element:l}=n[s];
if(!i||kd(l))return;let a=Fe(l);Object.assign(i,Zt(a,r)),i.markup!==void 0&&(i.markup+=` ${en(a)}`)}),{signs:e.wire(r),headers:js(n,r),treeNodes:Xs(n,r),drawings:r.
wire}}var Od=4e3;function tl(t,e,n){for(let o of t)!o.placed||o.text||o.pictured||(o.transparent&&o.rendered.name==="select"?Cd(o,e):o.usable&&o.rendered.outOfFlow&&Td(
o)&&Ld(o,e,n))}var Td=({rendered:t,box:e,inner:n})=>(t.name==="a"||t.name==="button")&&!n.length&&A(e)>=Od;function Cd(t,e){let n=_e(t.subject)?.toLowerCase();for(let{
box:o,parts:r}of n?e:[]){let i=Y(o,t.box)?r.findIndex(s=>typeof s=="string"&&s.toLowerCase()===n):-1;i>=0&&(r[i]="")}}function Ld(t,e,n){let o=(n.given(t.element)||
n.implied(t.element)).toLowerCase(),r=({parts:a})=>a.filter(c=>typeof c=="string").join(""),i=e.filter(({box:a,parts:c,hidden:u,rendered:m})=>!u&&se(t.box,a,4)&&
m.pinned===t.rendered.pinned&&c.every(d=>typeof d!="object"||!d.control)),s=a=>o.includes(r(a).toLowerCase()),l=i.findLast(a=>r(a).toLowerCase()===o)??i.find(a=>a.
heading&&a.holder?.level==="block"&&(o?s(a):t.rendered.name==="a"));!l||e.some(a=>a!==l&&Md(l,a))||(t.drop(),t.text=r(l),l.parts.unshift(t.place()))}var Md=(t,e)=>e.
parts!==t.parts&&se(e.box,t.box)&&t.parts.every(n=>e.parts.includes(n));var Jn=class{constructor(e){this.placement=e;this.controls=[];this.untaggedLinks=[]}node(e,n){return e.kind==="phrase"?this.phrase(e,n):this.group(e,n)}group(e,n){
let{kind:o,rendered:r,frame:i,region:s,unread:l,undrawn:a}=e,c=[];for(let g=0;g<e.children.length;g++){let h=this.node(e.children[g],n);h&&c.push(h)}let u=i!==void 0||
s!==void 0;if(!c.length&&!(u&&n(r,r.rect)))return null;let m=(e.item?Ze.item:0)|(e.landmark?Ze.landmark:0)|(r.style.direction==="rtl"?Ze.rtl:0),d=o==="area"||o===
"row"?ie(this.placement,e.box??r.rect):0,p=[o,m,d,ie(this.placement,e.holder.rect),c];return(u||l||a)&&p.push({frame:i,region:s,unread:l,undrawn:a}),p}phrase(e,n){
let{box:o,first:r,holder:i}=e;if(!n(e.rendered,o))return null;Pd(e,this.untaggedLinks);let s=this.parts(e);if(!s.some(Nd))return null;let l=(e.wrapped?Ze.wrapped:
0)|(e.heading?Ze.heading:0)|(e.item?Ze.item:0)|(e.undrawn?Ze.undrawn:0);return[r.bottom<o.bottom-12?ie(this.placement,r)[3]:0,l,ie(this.placement,o),i?ie(this.placement,
i.rect):0,s]}parts({parts:e,hidden:n}){let o=[],r=!1;for(let i=0;i<e.length;i++){let s=nl(e[i]),l=o.length?o[o.length-1]:void 0;if(typeof s=="object"){if(s.cell!==
void 0)continue;let{control:a}=s;r=!a||n&&!a.usable,a&&!r&&o.push(this.controls.push(a)-1)}else{if(n||s==="")continue;if(s===-1)l===-1?o.pop():o.push(s);else{let a=r&&
(l===void 0||String(l).endsWith(" "))?s.trimStart():s;r=!1,typeof l=="string"?o[o.length-1]=l+a:a&&o.push(a)}}}return o}},nl=t=>typeof t=="object"&&t.sign!==void 0?
kt+t.sign+kn:t,Nd=t=>typeof t=="string"?t.trim()!=="":t!==-1;function Pd({parts:t,rendered:e,hidden:n},o){if(n)return;let{cell:r}=e;r?.write(" ");for(let i=0;i<
t.length;i++){let s=nl(t[i]);if(typeof s=="string")r?.write(s);else{if(typeof s!="object")continue;s.cell!==void 0?(r=s.cell,r?.write(" ")):s.href?(o.push(s.href),
r?.link(s.href)):r&&s.control&&(r.write(Ad(s.control)),s.control.reason!=="text"&&r.link(at(s.control.subject)))}}}function Ad({reason:t,subject:e,text:n}){let o=t===
"text"||t==="editable"||n?"":_e(e);return o?` ${Le(o)} `:""}var Wd=["Top","Right","Bottom","Left"],_d=6,rl=30,Id=90,il=600,Qn=t=>W(t)[3]>.02,ol=([t,e,n])=>.3*t+.59*e+.11*n;function br(t){let[e,n,o]=W(t);return e-n>80&&e-
o>80}function sl(t){let[e,n,o]=W(t);return o-e>=8&&o>=n&&Qn(t)}function Pe({chain:t,label:e,control:n}){let o=[],[r,i]=["",""];for(let{style:c,element:u}of t){Qn(
c.backgroundColor)&&(r=c.backgroundColor),c.backgroundImage.includes("gradient")&&(r||=c.color),o.push(...Dd(c),...Fd(u)),c.textDecorationLine.includes("underli\
ne")&&o.push("underline"),/ 0px 0px inset/.test(c.boxShadow)&&o.push("inset"),i+=c.boxShadow+c.outlineStyle;for(let m of["::before","::after"]){let d=getComputedStyle(
u,m);d.content==="none"||d.display==="none"||(i+=`${m}${d.backgroundColor}${d.opacity}`,ll(d,...Hd(d))&&o.push(`${m} ${d.backgroundColor}`))}}let{style:s}=e,l=(n?.
rendered??e).style,a=`${s.fontSize} ${l.paddingTop} ${l.paddingRight}`;return{fill:r,ink:s.color,opacity:e.opacity,weight:Number(s.fontWeight),lines:o,rest:i,size:a}}
function Dd(t){return t.borderWidth==="0px"?[]:Wd.flatMap(e=>{let[n,o]=[Number.parseFloat(t[`border${e}Width`]),t[`border${e}Color`]];return(n>1.5||n>0&&Vt(W(o))>
rl)&&Qn(o)?[`${e} ${o}`]:[]})}function Fd(t){let e=[];for(let n=oe(t),o=0;n&&o<4;n=ue(n),o++){if(oe(n)||k(n))continue;let{width:r,height:i}=w(n),s=getComputedStyle(
n);ll(s,r,i)&&e.push(`strip ${s.backgroundColor}`)}return e}function Hd({width:t,height:e,transform:n}){let{a:o,d:r}=new DOMMatrixReadOnly(n);return[Number.parseFloat(
t)*o,Number.parseFloat(e)*r]}function ll(t,e,n){let[o,r]=[Math.min(e,n),Math.max(e,n)];return o>1.5&&o<=_d&&r>=12?Qn(t.backgroundColor)&&Number(t.opacity)>.5&&t.
visibility==="visible":!1}function wr(t,e){let n=({fill:o,ink:r,opacity:i,weight:s,lines:l,rest:a})=>[o,r,i,s,l,a].join();return n(t)===n(e)}function Zn(t,e){let n=t.
lines.filter(i=>!e.lines.includes(i)).length,r=Math.abs(ol(W(t.ink))-ol(W(e.ink)))>Id||W(t.fill||"transparent")[3]>.8&&Vt(W(t.fill))>3*rl;return{bar:n>0&&n<3,outline:n>=
3,fill:t.fill&&t.fill!==e.fill?r?"solid":"tint":null,bold:t.weight>=e.weight+100&&t.weight>=500}}var $d=7,Bd=4,Gd=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,zd=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,
yr=class t{constructor(e,n,o){this.root=e;this.label=n;this.all=o;this.chain=[];for(let r=n;r&&r!==e.parent;r=r.parent)this.chain.unshift(r)}get control(){let{control:e}=this.
label;return e?.placed&&e.rendered.order>=this.root.order?e:null}get marks(){return this.knownMarks??=this.chain.map(Vd).join(" ").replace(zd,""),this.knownMarks}get eachMark(){
return this.knownList??=this.marks.split(/\s+/).filter(Boolean),this.knownList}byLastText(){return new t(this.root,this.texts().at(-1)??this.label,this.all)}texts(){
let e=[];for(let n=this.root.order;e.length<Bd&&this.all[n]?.within(this.root);n++)this.all[n]?.textCount&&e.push(this.all[n]);return e}};function eo(t){return Ut(
t,e=>e.marks)}function Vd({element:t,name:e}){let n=`<${e}>`;for(let o of Je(t)){if(Gd.test(o))continue;let r=f(t,o)??"";o==="class"?n+=` ${r}`:o==="style"?n+=`\
 style:${r.replaceAll(" ","")}`:n+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.test(r)?` ${o}=${r}`:` ${o}`}return n}function al(t){let e=new Array(
t.length),n=o=>{for(let r=o;r&&!e[r.order];r=r.parent)e[r.order]=o};for(let o of t)o.textCount&&n(o);for(let o of t)o.control?.rendered===o&&o.control.placed&&n(
o);return e}function cl(t,e){let n=new Map;for(let r of t){if(!r.parent||!e[r.order])continue;let i=n.get(r.parent);i?i.push(r):n.set(r.parent,[r])}let o=[];for(let[
r,i]of n){if(i.length<2||i.length===2&&!i.every(l=>e[l.order]?.control)||r.name==="p"||!i.some((l,a)=>l.name===i[a+1]?.name||l.name===i[a+2]?.name))continue;let s=i.
map(l=>new yr(l,e[l.order],t)).filter(l=>l.chain.length<=$d);s.length>1&&o.push(s)}return o}var Ud=3,jd=120;function ul(t){let e=t.at(-1)?.root.name,n=t.filter(({root:c,label:u})=>c.name===e&&!u.heading&&u.name!=="th"),o=eo(n),[r,i]=n;if(n.length<Ud||o.
length<2||o.length>4||o.length===n.length)return[];if(Q(r.root.rect,i.root.rect)||n.some(({root:c})=>y(c.rect)>jd))return[];let s=o.map(c=>c[0].texts()),l=s[0]?.
length??0,a=n.some(c=>/unread|unseen/i.test(c.marks));if(s.some(c=>c.length!==l)||l<2&&!a)return[];for(let c=0;c<l;c++){let u=s.map(p=>p[c]),m=u.map(p=>Number(p.
style.fontWeight)>=il);if(!m.includes(!0)||!m.includes(!1))continue;let{fontSize:d}=u[0].style;return u.every(p=>p.style.fontSize===d&&Xd(p))?new Set(u.map(Kd)).
size>1?[]:o.flatMap((p,g)=>m[g]?p.flatMap(h=>h.texts()[c]??[]):[]):[]}return[]}var Xd=({element:t,parent:e})=>!e?.textCount&&/\p{L}.*\p{L}/u.test(k(t)??"");function Kd(t){
let e=[];for(let n=t;n&&e.length<3;n=n.parent)n.name!=="b"&&n.name!=="strong"&&e.push(n.name);return e.join()}var ml=120,Yd=4,qd=8,Jd=/aria-(current|selected|checked|pressed)/,Qd=/aria-current=(?!false)|aria-selected=true/,to=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
Zd=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,ef=/hover|focus|highlight|odd|even|stripe/i,
dl=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;function fl(t){let e=t[0];if(t.every(i=>i.marks===e.marks))return[];if(t.some(i=>Jd.test(i.marks)))
return tf(t);let o=t.filter(pl);return o.length<2?[]:(rf(o)??lf(o)??uf(o)??ff(o)??[]).filter(i=>!af(i)).map(i=>[i,nf(i)?"selected":"current"])}function tf(t){return t.
filter(n=>Qd.test(n.marks)&&pl(n)).map(n=>[n,n.marks.includes("aria-selected=true")?"selected":"current"])}function pl({root:t,control:e,label:n}){return n.name===
"input"||n.name==="textarea"||n.name==="select"?!1:y(t.rect)<=ml?!0:t.name==="li"&&!!e&&y(e.rendered.rect)<=ml&&!!J(t.element,"ul,ol")}var He=({root:t})=>t.name===
"tr"&&t.element.childElementCount>1||t.role==="row";function nf(t){return He(t)||t.chain.some(({role:e})=>e==="tab"||e==="option"||e==="treeitem")?!0:t.control?.
rendered.name!=="a"&&!tn(t)&&bl(t).some(e=>/selected|chosen/i.test(e))}var no=({chain:t})=>t.map(e=>e.name).join();function of(t,e){if(e.control&&!t.control&&t.
chain.length<=e.chain.length)return t.root.name===e.root.name||t.chain.length===1;if(!t.label.textCount&&Math.abs(y(t.root.rect)-y(e.root.rect))>y(e.root.rect)/
2)return!1;let n=t.eachMark.filter(s=>!to.test(s)),o=n.filter(s=>e.eachMark.includes(s)).length,r=t.root.name===e.root.name&&Math.abs(t.chain.length-e.chain.length)<=
1,i=Math.max(n.length,e.eachMark.length)-o;return r&&t.control?.rendered.name===e.control?.rendered.name&&(i<=o||(t.chain.length<=2||t.root.name==="li")&&!!t.control)}
function hl(t,e){let n=Pe(t);return e.length>0&&[e[0],e.at(-1)].some(o=>!wr(n,Pe(o)))}function gl(t,{label:e}){let n=r=>r.toLowerCase().replace(/\P{L}/gu,""),o=n(
k(e.element)??"");return o.length>3&&n(t).includes(o)&&!to.test(`-${o}-`)}function rf(t){let e=ze(O(t[0].root.element)),n=({control:l})=>{let a=l?.rendered.name===
"a"?l.element:null;return!!a&&(a.href===e||a.href===e.split("#")[0])&&!/^#?$/.test(de(a)??"")},[o,r]=t.filter(n);if(!o?.label.textCount||r)return null;let{fontSize:i}=o.
label.style,s=t.filter(l=>l!==o&&no(l)===no(o));return s.length>1&&s[0]?.label.style.fontSize===i&&hl(o,s)?[o]:null}function bl(t){return to.test(t.marks)?t.eachMark.
filter(e=>to.test(e)&&!Zd.test(e)&&!gl(e,t)&&sf(e,t)):[]}function sf(t,{root:e}){let n=`.${CSS.escape(t)}`;return E(e.element,n)||!J(e.element,`${n} ~ ${n}`)}function lf(t){
let e=new Map;for(let a of t)for(let c of new Set(bl(a)))e.set(c,[...e.get(c)??[],a]);let[n,o]=[...e].sort((a,c)=>a[1].length-c[1].length)[0]??[];if(!n||!o)return null;
let r=t.filter(a=>!o.includes(a)),i=o[0],s=/selected|chosen/i.test(n)||!!i.control&&!He(i)&&o.length<=r.length;if(o.length>1&&!s||!i.control&&!tn(i)&&!r.some(a=>a.
control)&&!cf(i,r))return null;let l=r.filter(a=>of(i,a));return(l.length>1||2*l.length>=r.length)&&hl(i,l)?o:null}function af({control:t}){return!t||t.rendered.
name==="a"||/^(tab|treeitem)$/.test(t.rendered.role??"")?!1:t.rendered.name==="summary"||f(t.element,"aria-expanded")==="true"}var tn=({label:t})=>/^\s*\d{1,4}\s*$/.
test(k(t.element)??"");function cf(t,e){let n=e.findLast(l=>l.root.name===t.root.name);if(!n)return!1;let{bar:o,outline:r,fill:i,bold:s}=Zn(Pe(t),Pe(n));return o||
r||!!i||!He(t)&&(s||Q(t.root.rect,n.root.rect))}function uf(t){let e=t.filter(u=>tn(u)&&u.texts().length===1),n=e.length>2&&e.length>=t.length-6&&mf(e)&&!He(t[0]),
o=n?e:t,r=eo(o).reduce((u,m)=>m.length>u.length?m:u),i=o.filter(u=>u.marks!==r[0]?.marks);if(r.length<2||i.length>=r.length||i.length>Yd)return null;let[s,l]=r.
filter(u=>!E(u.root.element,":hover"));if(!s||!s.control&&!He(s))return null;let a=Pe(s);if(l&&!He(s)&&Pe(l).fill!==a.fill)return null;let c=i.filter(u=>{let m=u.
eachMark.filter(h=>!s.eachMark.includes(h));if(m.some(h=>ef.test(h)&&!h.includes(":")||gl(h,u))||!n&&(no(u)!==no(s)||!u.control!=!s.control))return!1;let d=Pe(u),
p=Zn(d,a);return p.fill==="tint"&&!p.bar&&!p.bold&&d.ink===a.ink&&E(u.root.element,":hover")&&!He(u)?!1:n?p.bar||p.outline||p.bold||!!p.fill||!u.control:He(u)?sl(
d.fill)&&!!p.fill&&!p.bold&&u.label.name!=="th":d.size===a.size&&df(p,d,u,o,m.join())});return c.length===1||c[0]&&He(c[0])?c:null}function mf(t){let e=t.map(({
label:i})=>Number(k(i.element))),[{root:n},o]=[t[0],t.at(-1)];return!(!Q(n.rect,o.root.rect)||n.name==="td"||n.role==="gridcell")&&e.every((i,s)=>!s||i>e[s-1])}
function df({bar:t,fill:e,bold:n},o,r,i,s){let l=i.indexOf(r),[a,c]=[l===0,l===i.length-1],[u,m]=[r.root.rect,i[a?1:l-1].root.rect],d=Q(u,m);if(r.label.heading||
tn(r))return!1;if(r.control?.rendered.role==="tab")return t||n||!!e;if(e==="solid"){let p=d&&Math.max(u.left-m.right,m.left-u.right)<=2,g=!c&&(d?!a&&i.length>3:
r.control?.rendered.name==="a");return!br(o.fill)&&(p||g)&&(n||!dl.test(s)||p)}return t?!0:br(o.ink)||dl.test(s.replace(/\b(text|bg)-\w+/g,""))?!1:e==="tint"||n&&
!a&&!c&&i.length>3&&r.texts().length===1}function ff(t){let[e,n]=t,o=t.at(-1);if(t.length<3||t.length>qd||t.some(u=>u.root.name!==e.root.name)||!((k(o.root.element)??
"").trim().match(/^\d(?!\d)/)?.[0]===String(t.length))||o.root.name==="td"||He(o)||t.every(tn)&&o.texts().length===1||!Q(e.root.rect,n.root.rect)&&o.root.parent?.
name!=="ol")return null;let i=t.map(u=>u.marks),s=i.findLastIndex(u=>u!==o.marks),l=s===t.length-2&&i.slice(0,-1).every(u=>u===e.marks),a=l?o:t[s];if(!l&&i.slice(
0,s).some(u=>u!==e.marks||u===a.marks))return null;let c=u=>{let m=Pe(u(a)),{bar:d,outline:p,fill:g,bold:h}=Zn(m,Pe(u(l?e:o)));return(d||p||!!g||h)&&(a===e||!wr(
m,Pe(u(e))))};return c(u=>u)||c(u=>u.byLastText())?[a]:null}function wl(t,e){let n=new Map,o=new Map,r=(s,l,a)=>{let c=a??o.get(s)??pf(s,e);a||o.set(s,c),n.set(c,[...n.get(c)??[],l])},i=al(t);for(let s of cl(t,i)){let l=fl(
s);for(let[{label:a,control:c},u]of l)r(a,u,c);for(let a of ul(s))l.some(([c])=>a.within(c.root))||r(a,"bold",null)}for(let s of t){let l=s.marked?f(s.element,"\
aria-sort"):null,a=i[s.order];!a||l!=="ascending"&&l!=="descending"||r(a,l,a.control?.placed&&a.control.rendered.within(s)?a.control:null)}return n}function pf(t,e){
let n=new Oe(t.element,t,"text",null);n.usable=!1;let o=n.place(),r=I(k(t.element)).toLowerCase(),i=l=>typeof l=="string"&&!!l.trim()&&`${r} `.startsWith(`${l.toLowerCase()}\
 `),s=e.findLast(({box:l,parts:a})=>Y(l,t.rect)&&a.some(i));return s?.parts.splice(s.parts.findIndex(i),0,o),n}var hf=28,yl=2e3,gf=160,bf='[itemprop],[data-label],[data-title],[data-th],[style*="url("]';function xl(t,e,n,o){let r=new Map(n.map((p,g)=>[p,g])),i=xf(t,e,n),
s=t.writer.written.filter(({phrase:p})=>!p?.hidden),l=new Uint8Array(t.allRendered.length),a=p=>{for(let g=p;g&&!l[g.order];g=g.parent)l[g.order]=1};for(let{rendered:p}of s)
a(p);for(let[p,{itemprop:g,label:h,...R}]of i)Object.keys(R).length&&a(p);let c=[],u=new Int32Array(t.allRendered.length),m=0,d=p=>{for(let g=s[m];g&&g.elementsBefore<=
p;g=s[++m]){let h=(g.tag&&r.get(g.tag))??-1;c.push([u[g.rendered.order],ie(o,g.box),...wf(g),h])}};for(let p of t.allRendered)d(p.order),l[p.order]&&(u[p.order]=
c.length,c.push(yf(p,p.parent?u[p.parent.order]:-1,i,o)));return d(t.allRendered.length),JSON.stringify(c)}var wf=({text:t,joint:e,isStruck:n})=>[t,e,Number(n)];
function yf(t,e,n,o){let{element:r,name:i,role:s,level:l,position:a}=t,c=n.get(t)??{},u=i==="a"?at(r):void 0;u&&u.length<=yl&&(c.href=u),s&&(c.role=s),a==="fixe\
d"&&(c.floats=!0);let{rowSpan:m}=r;(i==="td"||i==="th")&&m>1&&(c.rowSpan=m);let d=f(r,"id"),p=(f(r,"class")??"").slice(0,gf)+(d?` #${d}`:""),g=l!=="inline"||!t.
hasWords?ie(o,t.rect):0;return[e,g,i,p,c]}function xf(t,e,n){let o=new Map,r=(s,l)=>o.set(s,{...o.get(s),...l}),i=new Set(S(e,bf));n.forEach(({rendered:s,reason:l},a)=>{
l!=="text"&&r(s,{controls:[...o.get(s)?.controls??[],a]})}),t.frames.forEach((s,l)=>{r(s,{frame:l})}),t.signs.all.forEach(({rendered:s},l)=>{r(s,{sign:kt+l+kn})});
for(let s of t.allRendered){let l=i.size>0&&i.has(s.element);if(!s.inScope||!l&&s.name!=="img")continue;let{element:a}=s,c=Ef(s,t)?Sf(s):"";if(c&&r(s,{image:c}),
!l)continue;let u=f(a,"data-label")??f(a,"data-title")??f(a,"data-th");r(s,{itemprop:f(a,"itemprop")??void 0,label:u??void 0})}return o}function Ef(t,{clipping:e}){
let{rect:n,element:o,style:r}=t,s=t.name==="img"&&!o.naturalWidth?Math.max(x(n),y(n))||1/0:Math.min(x(n),y(n)),l={...n,right:n.right+1,bottom:n.bottom+1};return s>=
hf&&r.visibility==="visible"&&Y(l,e.ofBox(t).reach)}function Sf({element:t,name:e,style:n}){let r=(e==="img"?[f(t,"data-src"),t.currentSrc,f(t,"src")]:[/url\("([^"]+)"/.
exec(n.backgroundImage)?.[1]]).find(i=>i&&!i.startsWith("data:")&&i.length<=yl);return r&&URL.canParse(r,t.baseURI)?new URL(r,t.baseURI).href:""}var El="button,a[href],[role=button],[onclick]",Rf=5,vf=400,kf=["visibility","opacity","display"],Of=/:hover[^,]*[ >]/,oo=class{constructor(e){this.document=e}buttonsOf(e,n){
let o=E(e,El)?[e]:[...S(e,El)];return!o.length||o.length>Rf||y(n.rect)>vf||J(e,"li")?[]:E(e,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().
join(),this.selector&&E(e,this.selector)?o:[])}revealed(){let e=[],n=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(Tf);for(let o of n){
for(let l of o.cssRules??[])n.push(l);if(!kf.some(l=>o.styleMap?.has(l)??o.style?.getPropertyValue(l)))continue;let{selectorText:r="",style:i}=o;if(!r.includes(
":hover")||i.display==="none"||i.opacity==="0"||i.visibility==="hidden")continue;let s=r.split(/,(?![^(]*\))/).filter(l=>Of.test(l)&&!l.includes("::")&&!l.includes(
"&"));e.push(...s.map(l=>l.replaceAll(":hover",":is(*)")).filter(l=>CSS.supports(`selector(${l})`)))}return e}};function Tf(t){try{return[...t.cssRules]}catch{return[]}}var Cf=new Set(["button","link","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox",
"searchbox","spinbutton"]),Lf=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),Mf=new Set(["ul","ol","tbody","table",
"menu"]),Sl=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,Nf=32,Pf=10,Af=new Set(["row","listitem"]),Wf=11,_f=new Set(["toolbar","menubar","tablist"]),
If=.4,Df=new Set(["pointer","grab","move","zoom-in","zoom-out","col-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),Rl="[onclick],[onmo\
usedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggable=true]",vl="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-\
bs-toggle]",kl=`[role],[inert],[aria-sort],[aria-disabled],[contenteditable],[tabindex],${Rl},${vl}`,Er=80,Ff="input:is([type=checkbox i],[type=radio i],[type=f\
ile i],[type=submit i],[type=color i]),button";function Ol(t){return t.control&&t.control.reason!=="native"||t.marked||t.pointer||Lf.has(t.name)||$t.has(t.element)?
Hf(t)?"native":$f(t)?"editable":jf(t)?null:zf(t)?"role":Vf(t)?"label":Bf(t)?"cross":t.control?.reason==="face"&&/\p{L}{2}/u.test(k(t.element)??"")||x(t.rect)<Pf&&
E(t.element,"[role=gridcell] + :empty:not([role])")?null:Uf(t)||Gf(t)?"cursor":Kf(t)?"listener":Sr(t)&&y(t.rect)<Wf?null:Xf(t)?"listener":Yf(t)?"toggle":qf(t)?"\
focusable":null:null}var Tl=t=>Df.has(t.cursor);function Hf({name:t,element:e,parent:n}){return t==="a"?de(e)!==null:t==="summary"?n?.name==="details":t==="vide\
o"||t==="audio"?f(e,"controls")!==null:t==="button"||me(t)}function $f({element:t,name:e,parent:n}){if(e!=="body"&&f(t,"contenteditable")===null)return!1;let o=e!==
"body"&&n?.element?.isContentEditable;return t.isContentEditable===!0&&!o}function Bf(t){let{name:e,element:n,control:o}=t;if(!o||o.reason==="cross"||nn(t)||!/^(svg|span|i|div)$/.
test(e)||o.reason==="native"&&o.rendered.role!=="tab")return!1;let r=oe(n)?"":(k(n)??"").trim(),i=r?"":["class","aria-label","title","data-icon","data-testid"].
map(a=>f(n,a)).join(),s=()=>/\p{L}/u.test(k(n.parentElement?.lastElementChild??n)??"");if(!/^[×✕✖⨯]$/.test(r)&&!(o.text&&Sl.test(i)&&!s()))return!1;let l=k(
o.rendered.element)??"";return Math.max(x(t.rect),y(t.rect))<=Nf&&/\p{L}/u.test(l)&&!Sl.test(l)}var Gf=({marked:t,element:e,control:n})=>t&&!n&&f(e,"aria-sort")!==
null;function zf({role:t,element:e,control:n}){return t==="textbox"&&n?.rendered.role==="combobox"&&f(e,"aria-readonly")==="true"?!1:t==="gridcell"?f(e,"tabinde\
x")!==null:t!==null&&Cf.has(t)}function Vf({name:t,element:e}){let n=t==="label"?e.control:null;return!!n&&E(n,Ff)}function nn({name:t,inLabel:e,control:n}){let o=n?.
rendered.name==="button"||n?.reason==="editable"||n?.reason==="editor";return t==="html"||t==="body"||t==="iframe"||e||o}function Uf(t){let{parent:e,control:n}=t;
return!t.pointer||nn(t)||n&&!n.weak?!1:t.style.cursor.endsWith("resize")&&!e?.style.cursor.endsWith("resize")?!0:!e?.pointer||n?.reason==="cursor"&&(Mf.has(e.name)||
Cl(e))}var Sr=({name:t,role:e})=>t==="li"||t==="tr"||Af.has(e??"");function jf({control:t,element:e,name:n,marked:o}){if(!o||t?.reason!=="listener"||t.placed||!Sr(
t.rendered))return!1;let r=ue(t.element)??We(t.element);if(!r||f(e,"tabindex")!=="0"||!/\S/.test(k(e)??""))return!1;let i=[...S(r,CSS.escape(n))].find(s=>s.classList[0]===
e.classList[0]);return!!i&&f(i,"tabindex")!=="0"}function Xf(t){let{parent:e,control:n}=t;if(!e||!n?.weak||n.reason==="toggle"||n.reason==="face"||t.level==="in\
line"||nn(t)||!Sr(t)&&!Cl(e))return!1;let o=[e,e.parent,e.parent?.parent].some(s=>s===n.rendered)&&!n.text,r=n.rendered!==e&&A(n.box)>If*innerWidth*innerHeight;
return(f(e.element,"tabindex")==="0"||o&&!r)&&e.element.childElementCount>1&&y(t.rect)<Er}var xr=new WeakMap;function Cl(t){if(t.control?.rendered!==t||t.name!==
"div")return!1;if(!xr.has(t)){let e=[...t.element.children].map(n=>`${b(n)} ${n.classList[0]}`);xr.set(t,e.length>=3&&e.every(n=>n===e[0]&&n.startsWith("div ")))}
return xr.get(t)===!0}function Kf(t){return($t.has(t.element)||E(t.element,Rl))&&!nn(t)&&!_f.has(t.role??"")}function Yf(t){return!t.control&&E(t.element,vl)&&!nn(
t)&&y(t.rect)<Er}function qf(t){return t.control?.reason!=="listener"?!1:f(t.element,"tabindex")==="0"&&y(t.rect)<Er}function on(t){if(E(t,":disabled,[aria-disa\
bled=true],[aria-disabled=true] *"))return!0;let e=v(t);return!!e&&b(e).includes("-")&&f(e,"aria-disabled")==="true"}var Jf="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button",Qf=9e5;function ro(t){let e=Zf(t),n=[...e.values()].
filter(c=>B(c.text)).sort((c,u)=>Math.round(c.box.top-u.box.top)||c.box.left-u.box.left),o=c=>/^\s*\d+\s*$/.test(c.text),r=n.filter(c=>!o(c)).map(c=>c.box.left),
i=c=>o(c)&&x(c.box)<80&&c.box.left<Math.min(...r)-2,s=n.filter(c=>!i(c)),l=s.length?Math.min(...s.map(c=>y(c.box))):0,a="";return s.forEach((c,u)=>{let m=s[u-1],
d=m?Math.max(0,Math.round((c.box.top-m.box.bottom)/l)+1):0;a+=`
`.repeat(Math.min(d,50))+c.text}),{text:Le(a.replaceAll("\xA0"," ")),blocks:new Set(e.keys()),undrawn:ep(t,s,l)}}function Zf(t){let e=new Map,n=Document.prototype.
createTreeWalker.call(O(t),t,NodeFilter.SHOW_TEXT),o=w(t);for(;n.nextNode();){let r=n.currentNode.parentElement,i=r&&j(r,Jf);if(!r||i&&t.contains(i)||!ye(r))continue;
for(;r!==t&&r.parentElement&&getComputedStyle(r).display.startsWith("inline");)r=r.parentElement;let s=K(w(r)),l=s.right<=o.left||s.left>=o.right;y(s)>=4&&!l&&(ee(
e,r,()=>({box:s,text:""})).text+=n.currentNode.data)}return e}function ep(t,e,n){let o=(e.at(-1)?.box.bottom??0)-(e[0]?.box.top??0);if(!n||o<w(t).height-4*n)return 0;
let r=[...S(t,"div")].map(s=>w(s).height),i=Math.max(0,...r.filter(s=>s<Qf));return i>Math.max(o,w(t).height)+4*n?Math.round((i-o)/n):0}var tp=/::?(?:before|after)/g,np=4,op=400;function Ll(t,e){let n=e?op:Document.prototype.getElementsByTagName.call(t,"*").length;try{let o=[...t.styleSheets,...t.
adoptedStyleSheets].map(i=>i.cssRules);if(o.reduce((i,s)=>i+s.length,0)>np*n)return null;let r=[];return o.every(i=>Ml(i,r,!1))?new Set(r.length?S(t,r.join()):[]):
null}catch{return null}}function Ml(t,e,n){for(let o=0,r=t.length;o<r;o++){let i=t[o],{styleMap:s,cssRules:l=i.styleSheet?.cssRules}=i;if((s?.has("content")??!0)&&
rp(i.style?.content)){if(n)return!1;let a=i.selectorText?.replace(tp,":is(*)");a!==i.selectorText&&e.push(a)}if(l?.length&&!Ml(l,e,n||"selectorText"in i||"start"in
i))return!1}return!0}function rp(t){return!!t&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(t)}var Nl=120,ip=40,Al=new WeakMap,io=class{constructor(){this.likely=[];this.unlikely=[]}consider(e){let n=e.name.includes("-"),o=!e.lastChild&&!e.textCount;n||o&&
(!$(e.rect)||e.parent?.name==="body")?this.likely.push(e):this.unlikely.length<=Nl&&(e.lastChild||he(e.element))&&this.unlikely.push(e)}take(){let e=this.unlikely.
length>Nl?[]:this.unlikely,o=[...this.likely.length>ip?this.likely.filter(Pl):this.likely,...e.filter(Pl)];for(let r of o)Al.set(r.element,Wl(r));return o.map(({
element:r})=>r)}},Wl=({rect:t})=>Math.round(x(t))*1e5+Math.round(y(t)),Pl=t=>Al.get(t.element)!==Wl(t);var _l=.18,sp=1.1,lp=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,Pt=class{constructor(e){this.phrases=e;this.nodes=[];this.space="";this.verbatim=!1;this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(e){this.isOpen?
e.space=this.space:this.verbatim&&this.space&&e.parts.unshift(this.space),this.pieces.push(e),this.space="",this.verbatim=!1}append(e,n){let o=this.pieces.at(-1);
return!o||!Q(o.last,n)?!1:(o.parts.push(e),!0)}prepend(e){let n=this.nodes[0];for(;n&&n.kind!=="phrase";)n=n.children[0];let o=n??this.pieces[0];return o?.parts.
unshift(...e),!!o}close(){let{pieces:e}=this;if(this.space="",this.verbatim=!1,!!e.length)if(this.pieces=[],e.length===1||ap(e))this.addPhrase(e);else for(let n of cp(
e))this.addPhrase(n)}addPhrase(e){let n=fp(e);for(let{words:o}of e)o&&(o.phrase??=n);this.nodes.push(n),this.phrases.push(n)}};function ap(t){return t.some((e,n)=>{
let o=t[n-1];return e.first!==e.last&&!Q(e.first,e.last)?!0:!!o&&!(e.atom&&o.atom)&&!Q(o.last,e.first)})}function cp(t){let e=t.some(({parts:o})=>o.some(r=>typeof r==
"string"&&lp.test(r))),n=[];return t.forEach((o,r)=>{let i=t[r-1],s=i&&(!e||o.atom||i.atom),l=!i||!Q(i.last,o.first)||s&&up(i,o);l&&i?.atom&&o.space.length>1&&o.
parts.unshift(o.space),l?n.push([o]):n.at(-1)?.push(o)}),n}function up(t,e){let n=t.atom&&e.atom&&x(t.rendered.rect)===x(e.rendered.rect);return Il(t,e)>(n?_l:sp)}
function Il({last:t},{first:e}){return Math.max(e.left-t.right,t.left-e.right)/Math.min(y(e),y(t),24)}function mp(t,e){if(e.space)return e.space;if(!Q(t.last,e.
first))return t.atom||e.atom?" ":"";if(Il(t,e)>_l)return" ";let n=e.first.bottom<t.last.bottom-.2*y(t.last),[o,r]=[t.parts.at(-1),e.parts[0]],i=typeof o=="strin\
g"&&typeof r=="string"&&/[\da-z]$/i.test(o)&&/^[-−+]?\d/.test(r);return n&&i?"^":""}function dp(t){return typeof t=="object"&&t.cell!==void 0}function fp(t){let e=t[0],
n=e.parts,{box:o}=e,r=e.rendered.heading;for(let u=1;u<t.length;u++){let m=t[u],d=t[u-1],p=mp(d,m);n.push(p),m.words&&(m.words.joint=p);let{cell:g}=m.rendered;(g!==
d.rendered.cell||d.atom&&d.parts.some(dp))&&n.push({control:null,cell:g});for(let h of m.parts)n.push(h);o=ae(o,m.box),r&&=m.rendered.heading}let{first:i,rendered:s,
words:l}=e,{last:a}=t[t.length-1],c=i!==a&&!Q(i,a);return{kind:"phrase",words:l,parts:n,box:o,first:i,wrapped:c,rendered:s,heading:r,holder:null,item:!1,hidden:!1}}var pp=3,Dl=1500,Rr=150;function dt(t){let{scrollHeight:e,clientHeight:n,scrollWidth:o,clientWidth:r,scrollTop:i,scrollLeft:s}=t,[l,a]=[e>1.8*n&&n>50,o>1.8*r&&r>
150],c=l||a?hp(t):[];if(c.length<pp)return[];let u=t===Ce(O(t)),{left:m,top:d}=u?{left:0,top:0}:w(t),p=[],g=(h,R,M,T,D)=>{let G=gp(h,R,R+M).filter(([re,Z])=>Z-re>
Math.max(Rr,.75*T[1]));G.some(([re])=>re<T[0]-Rr)&&p.push(D[0]),G.some(([,re])=>re>T[0]+T[1]+Rr)&&p.push(D[1])};return l&&g(c.map(h=>[h.top,h.bottom]),d-i,e,[d,
n],["above","below"]),a&&s>=0&&g(c.map(h=>[h.left,h.right]),m-s,o,[m,r],["left","right"]),p}function hp(t){let e=Element.prototype.getElementsByTagName.call(t,"\
*");if(e.length>6*Dl)return[];let n=r=>/^(img|svg|canvas|video|iframe|input)$/.test(b(r))||V(r)||xt(r),o=[...e].filter(n);return o.length>Dl?[]:o.map(r=>K(w(r))).
filter(r=>!$(r))}function gp(t,e,n){let o=[],r=e;for(let[i=0,s=0]of[...t.sort((l,a)=>(l[0]??0)-(a[0]??0)),[n,n]])i>r&&o.push([r,i]),r=Math.max(r,s);return o}var bp=48,wp=8,yp=new Set(["li","ul","ol","dd","blockquote","article","tr"]),xp=new Set(["listitem","treeitem","group","article","comment"]),Ep=new Set(["main",
"nav","navigation","aside","complementary"]),Sp=new Set(["table","grid","treegrid"]);function so(t,e,n){let o=0;for(let i of n)i.kind!=="phrase"&&(o=Math.max(o,
i.depth));let r=o>=bp;return{kind:e,children:r?n.flatMap(i=>i.kind==="phrase"?[i]:i.children):n,rendered:t,box:null,holder:t,item:Fl(t),landmark:Hl(t),depth:r?o:
o+1}}function Fl(t){return yp.has(t.name)||t.role!==null&&xp.has(t.role)}function Hl(t){return Ep.has(t.role??t.name)}function Rp(t){return t.scrolls?"area":t.display===
"table-row"||t.role==="row"?"row":t.display==="table"||t.display==="inline-table"||t.role!==null&&Sp.has(t.role)?"table":"block"}function $l(t,e){let{nodes:n}=t.
flow,o=e?"area":Rp(t);if(!n.length||o==="block"&&(t.display.endsWith("-group")||t.role==="rowgroup"))return n;if(o!=="block"||n.length>1)return[so(t,o,n)];let r=n[0];
return r.holder&&vp(r.holder,t)||(r.holder=t),r.item||=Fl(t),r.kind!=="phrase"&&(r.landmark||=Hl(t)),n}function vp(t,e){return t.outOfFlow&&x(t.rect)>x(e.rect)+
1}function Bl(t){let e=t.length===1?t[0]:void 0;if(e?.kind==="phrase")return e.wrapped||!(y(e.box)>0)?null:[e];let n=[],o=i=>i.kind!=="phrase"?i.kind==="block"&&
i.children.every(o):(n.push(i),!i.wrapped&&n.length<=wp&&Q(n[0].box,i.box));if(!t.every(o))return null;let r=n.length>1&&n[0]?.rendered.style.direction==="rtl"?
-1:1;return n.sort((i,s)=>r*(i.box.left-s.box.left))}function Gl(t){let{parent:e,style:n}=t;if(!e||t.position!=="sticky"||n.top==="auto")return null;let{rect:o}=t,
r=e.lastChild?.rect,s=r&&r.left<o.right&&o.left<r.right?r.bottom:e.rect.top-e.element.scrollTop*+!!e.scrolls;return o.top-s>y(o)/2+24?{...o,top:s,bottom:s+y(o)}:
null}var lo=class{constructor(e,n,o){this.phrases=e;this.layers=n;this.viewportOnly=o;this.lazy=!1}open(e){let n=e.flow;(e.level!=="inline"||oi(e)||!e.parent)&&(e.flow=
new Pt(this.phrases)),e.level==="block"&&n.isOpen&&!e.outOfFlow&&e.style.float==="none"&&n.close()}close(e,n){if(e.flow.close(),!e.flow.nodes.length)return;let o=e.
level!=="block"||Op(e)?Bl(e.flow.nodes):null;if(o&&!e.scrolls){for(let c of o){let{words:u,parts:m,box:d,first:p}=c;n.add({words:u,parts:m,box:d,first:p,last:p,
rendered:c.rendered,atom:!0,space:""})}return}let r=this.viewportOnly?null:Gl(e),i=ii(e),s=kp(e),l=$l(e,r!==null||i||s.length>0);this.lazy||=i;let a=l[0];if(r&&
(a.box=r),s.length&&a.kind==="area"&&(a.undrawn=s),e.scrolls&&this.viewportOnly&&a.kind==="area"&&(a.unread=li(e.element)),e.parent&&si(e)&&l.length===1)this.layers.
push([e,a]);else{e.level!=="block"&&n.close();for(let c of l)n.nodes.push(c)}}};function kp(t){return t.parent&&t.contentClip&&t.contentClip!==t.parent.contentClip&&
!t.control?.lines&&t.name!=="body"?dt(t.element):[]}function Op(t){let e=t.flow.nodes[0],n=t.flow.nodes.length===1&&e?.kind==="phrase"&&e.parts.length===1&&e.parts[0];
return typeof n=="string"&&/^\p{Lu}$/u.test(n)&&t.name==="span"&&t.style.float!=="none"}var Tp=3;function zl(t,e,n,o){let r=n.bottom+300,i=[],s=(l,a,c)=>{let u=b(l.element);if(St.has(u)||c&&u==="svg")return;let m=zt(u)?V(l.element):null,d=wt(l.element,
u,m).filter(p=>L(p)===H);if(!(!d.length||(a??getComputedStyle(l.element)).display==="none"))for(let p of d)i.push({element:p,parent:l,depth:c})};s({element:t,parent:null,
depth:0},null,e.top>r?1:0);for(let l=i.pop();l;l=i.pop()){let{element:a,depth:c}=l,u=c?getComputedStyle(a):null;if(u&&!Cp(u,c)){s(l,u,c+1);continue}let m=K(w(a));
for(let p=Y(m,n)?l:null;p&&!o.has(p.element);p=p.parent)o.add(p.element);let d=m.right===0&&m.bottom===0;s(l,u,m.top>r||c&&d?c+1:0)}}function Cp(t,e){let{position:n}=t;
return e<=Tp?n!=="static"||t.transform!=="none":n!=="static"&&n!=="relative"}var ao=class{constructor(e,n,o){this.window=o;this.ancestors=new Set;this.reachingIn=new Set;let r=n.scope?.[0];this.root=r?Ai(e,r):xe(e);for(let i=this.root;i;i=
v(i))this.ancestors.add(i)}startsAt(e){return e===this.root}showsWhole(e){return!$(e)&&y(e)<y(this.window)/2&&se(this.window,e)}admits(e,n,o){return o.inScope?!n||
Y(n,this.window)||this.reachingIn.has(e)?!0:this.reachingIn.has(o.element)&&!Y(o.rect,this.window)&&!$(n)?!1:n.right===0&&n.bottom===0&&$(n)&&!be(e)?!0:(zl(e,n,
this.window,this.reachingIn),this.reachingIn.has(e)):this.ancestors.has(e)||o.parent===null||o.name==="body"}};var co=class{constructor(){this.waiting=[]}add(e,n,o){let r=uo(n);for(let i=n;i;i=i===r?null:i.parent)if(!this.waiting.length&&i.flow.append(e,o))return;this.waiting.
push({marker:e,rendered:n,line:o,holder:r})}take(){return this.waiting.length?this.waiting.splice(0).map(({marker:e})=>e):[]}leave(e){if(!(!this.waiting.length||
!this.waiting.some(({holder:n})=>n===e)))for(let{marker:n,rendered:o,line:r}of this.waiting.splice(0))e.flow.add({parts:[n],first:r,last:r,box:r,rendered:o,atom:!0,
space:""})}};function uo(t){let{cell:e,rect:n}=t,o=i=>!e&&x(i.rect)>2*x(n)+16,r=t;for(;r.parent&&r.element!==e?.element&&!o(r);)r=r.parent;return r}var kr={least:6,most:40},Lp=20,mo={least:2.8,most:9},Mp=4,Np=40,Pp=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,fo=class{constructor(e,n){this.clipping=e;this.viewportOnly=
n;this.places=new co;this.all=[];this.mixedLists=new Map;this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(e):Ap(e)&&this.consider(e),this.places.leave(
e)}consider(e){let{rect:n,control:o}=e,[r,i]=[x(n),y(n)];if(Math.min(r,i)<kr.least||i>kr.most||r>mo.most*i||o?.rendered===e||e.style.visibility!=="visible"||Wp(
e))return;let s=N(n,this.clipOf(e));if($(s)||o&&!/[\p{L}\p{N}]/u.test(k(o.element)??""))return;let l=this.joinRun(e),a=_p(e,l);a&&(l.hasRating||=a==="rating",this.
places.add({control:null,sign:this.all.push({rendered:e,run:l,kind:a})-1},e,s))}bulletOf(e){let n=f(e.element,"class"),o=s=>f(s,"class")!==n,r=e.parent?.element;
return!!r&&ee(this.mixedLists,r,()=>[...r.children].some(o))&&vr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){if(e.children.length||e.hasWords||!e.
inScope||!f(e.element,"class"))return;let n=N(e.rect,this.clipOf(e));$(n)||!(vr(e,"::before")||vr(e,"::after"))||this.places.add(this.generated(e),e,n)}generated(e){
let n={members:[e],box:e.rect,hasRating:!1};return{control:null,sign:this.all.push({rendered:e,run:n,kind:"generated"})-1}}clipOf(e){let n=this.clipping.ofContent(
e);return this.viewportOnly?n.shown:n.reach}joinRun(e){let{rect:n,cell:o}=e,{run:r}=this,i=r?Math.max(n.left-r.box.right,r.box.left-n.right):0;return r&&r.members[0]?.
cell===o&&Q(r.box,n)&&i<=y(n)?(r.members.push(e),r.box=ae(r.box,n),r):(this.run={members:[e],box:n,hasRating:!1},this.run)}wire(e){let n=Dp(this.all.flatMap(({kind:r,
rendered:i})=>r==="icon"?i:[])),o=new Map;return this.all.map(({rendered:r,run:i,kind:s})=>{if(s==="rating")return this.rating(i,e);if(s==="generated")return Hp(
r,e);let l=n.has(r)?Fp(r,e,o):$p(r),a={size:Math.round(y(r.rect)),inCell:!!r.cell,alone:Ul(r)};return l&&{...l,...a,name:Gp(r),run:i.members[0]?.order??0}})}rating({
members:e,box:n},o){let r=e.length===1&&e[0]?.textCount,i=new Set(e.map(({rect:a})=>Math.round(a.left/4))).size;if(r||i>Ke||x(n)>mo.most*y(n))return null;let s=e.
flatMap(a=>$s(Fe(a.element,a.parent?.opacity),this.clipping.ofContent(a).reach)),l=Qs(s,o);return l?{fifths:l,plain:Zs(s),run:e[0]?.order??0}:null}};function Ap({
name:t,children:e,element:n,style:o,inScope:r,hasWords:i}){if(!r||t!=="svg"&&e.length>1||!Pp.test(t))return!1;let[s]=e;if(t==="svg"||!s)return!i||t!=="img"&&t!==
"svg"&&!f(n,"role");if(L(s)!==ge)return!1;let{data:l}=s;return i?Kn.test(l):!l.trim()&&(l===" "||o.display!=="inline")||Kn.test(l)||Xe(l,o)}function Wp(t){let e=t.
parent;for(let n=0;e&&n<3;n++,e=e.parent)if(e.role==="img"&&e.hasWords)return!0;return!1}function _p(t,e){let{rect:n,control:o,cell:r,name:i}=t;return e.hasRating?
null:x(n)>mo.least*y(n)||e.members.length===Ke?x(e.box)>mo.least*y(e.box)&&(e.members.length>1||i!=="div")?"rating":null:t.hasWords||x(n)>kr.most?null:(!o||!!r&&
r.element!==o.element&&o.element.contains(r.element))&&(r||!uo(t).hasWords)?"icon":Vl(t)?"dot":null}function Vl(t){let{rect:e,name:n,style:o}=t;return Math.abs(
x(e)-y(e))<1&&x(e)<=Lp?(n==="svg"?!!J(t.element,":scope > circle:only-child"):_(o.borderRadius)>=2)&&!Ip(t):!1}function Ip({parent:t,rect:e}){return!!t&&x(t.rect)<
3*x(e)&&_(t.style.borderRadius)>0}var Ul=t=>!uo(t).hasWords;function Dp(t){let e=new Map;for(let s of t){let{left:l,right:a}=s.rect;s.cell||ee(e,`${Math.round((l+
a)/8)} ${Math.round(y(s.rect)/8)}`,()=>[]).push(s)}let n=({element:s,parent:l})=>s.outerHTML+l?.element.className,o=[...e.values()].filter(s=>s.length>1),r=o.map(
s=>new Set(s.map(n))).filter(({size:s})=>s>1&&s<=Mp),i=s=>Ul(s)||r.some(l=>l.has(n(s)));return new Set([...t.filter(s=>s.cell),...o.flat().filter(i)])}function Fp(t,e,n){
let o=()=>{let r=Fe(t.element);return{...Zt(r,e),hint:r.length?Sn(t.element)||en(r):""}};return t.name==="svg"?ee(n,Bp(t),o):o()}function Hp(t,e){let{element:n,
name:o,cell:r,order:i}=t,s=o==="td",l=Hs(n,s?["::before","::after"]:["::before"]);return{...s||!qn(l)?Zt(l,e):{},hint:en(l),size:0,inCell:!!r,alone:s,run:i}}function vr(t,e){
return!getComputedStyle(t.element,e).content.startsWith("no")&&!Un(t,e)}function $p(t){let e=Vl(t)?qn(Fe(t.element)):void 0;return e?{colour:e}:null}function Bp({
element:t,style:e,parent:n}){return[t.outerHTML,e.color,e.fill,e.stroke,e.transform,n?.style.transform].join()}function Gp({element:t,name:e}){let n=e==="svg"?J(
t,"title"):null,o=B(f(t,"aria-label")??f(t,"title")??n?.textContent);return o&&o.length<=Np?o:void 0}var zp=new Set(["table","grid","treegrid"]),Vp=new Set(["cell","gridcell","columnheader","rowheader"]),Up=65534,po=class{constructor(e,n,o){this.element=e;this.
table=n;this.outer=o;this.text="";this.links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(kt);for(let n=this;n;n=n.outer)n.text+=e}link(e){for(let n=this;n&&
e;n=n.outer)n.links.push(e)}},ho=class{constructor(){this.found=[]}enter(e){let{name:n,role:o,grid:r}=e;if(o?zp.has(o):n==="table")e.grid=this.openTable();else if(r){
if(r.row){if(!e.parent?.inScope||!Xl(n,o))return;e.cell=new po(e.element,r.table,e.cell),e.grid=null,r.row.push(e.cell)}else if(jl(n,o)){let i=[];r.section.rows.
push(i),e.grid={...r,row:i}}else if(o==="rowgroup"||n==="tbody"||n==="thead"||n==="tfoot"){let i={rows:[],rank:n==="thead"?-1:n==="tfoot"?1:0};r.table.sections.
push(i),e.grid={...r,section:i}}}else return}skip(e,n,{grid:o}){if(!o||!be(e))return;let r=rt(e);o.row&&Xl(n,r)?o.row.push(new po(e,o.table,null)):!o.row&&jl(n,
r)&&o.section.rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.found.flatMap(e=>typeof e=="number"?e:e.hasOwnText?jp(e):[])}openTable(){let e={rows:[],
rank:0},n={sections:[e],hasOwnText:!1};return this.found.push(n),{table:n,section:e,row:null}}};function jl(t,e){return t==="tr"||e==="row"}function Xl(t,e){return t===
"td"||t==="th"||e!==null&&Vp.has(e)}function jp({sections:t}){let e={rows:[],spans:[],links:[]};for(let{rows:n}of t.sort((o,r)=>o.rank-r.rank))n.forEach((o,r)=>{
let i=n.length-r;o.forEach(({element:s,links:l},a)=>{for(let m of l)e.links.push([e.rows.length,a,m]);let c=Kl(s,"colspan")||1,u=Math.min(Kl(s,"rowspan")||i,i);
(c>1||u>1)&&e.spans.push([e.rows.length,a,c,u])}),e.rows.push(o.map(s=>I(s.text)))});return e}function Kl(t,e){let n=f(t,e)??f(t,e==="colspan"?"aria-colspan":"a\
ria-rowspan"),o=n===null?1:Number.parseInt(n,10);return o>=0?Math.min(o,Up):1}var go=class{constructor(e,n,o,r,i,s,l){this.element=e;this.name=n;this.style=o;this.display=r;this.knownRect=i;this.order=l;this.role=null;this.contentVisibility=
"";this.textCount=0;this.lastChild=null;this.contentClip=null;this.container=void 0;this.scrolls=!1;this.ink=null;this.background="";this.struck=null;this.whiteSpace=
"";this.textTransform="";this.stacking=null;this.parent=s,this.position=o.position,this.outOfFlow=this.position==="absolute"||this.position==="fixed",this.level=
Xp(r),this.pinned=this.position==="fixed"||this.position==="sticky"?this:s?.pinned??null,this.inScope=s?.inScope??!1,this.opacity=s?.opacity??1}get rect(){return this.
knownRect??=K(w(this.element)),this.knownRect}within(e){let n=this;for(;n&&n.order>e.order;)n=n.parent;return n===e}};function Xp(t){return t==="block"||t==="fl\
ex"||t==="list-item"?"block":t==="inline"||t==="contents"||t.startsWith("ruby")?"inline":t.includes("inline")||t==="math"?"atom":"block"}var Kp=64,bo=class extends go{constructor(){super(...arguments);this.control=null;this.cell=null;this.grid=null;this.pointer=!1;this.marked=!1;this.heading=!1;this.
inert=!1;this.inLabel=!1;this.ariaDisabled=!1;this.shadowRoot=null;this.inShadow=!1;this.generates=!1;this.childrenGoUnmeasured=!1;this.hasWords=!1;this.children=
Yp;this.nextChild=0}inheritFrom(n){this.control=n.control,this.cell=n.cell,this.grid=n.grid,this.flow=n.flow,this.heading=n.heading,this.inert=n.inert,this.inLabel=
n.inLabel,this.ariaDisabled=n.ariaDisabled,this.inShadow=n.inShadow}listChildren(){let n=wt(this.element,this.name,this.shadowRoot);n.length&&this.level!=="inli\
ne"&&(this.contentVisibility=this.style.contentVisibility),this.contentVisibility!=="hidden"&&(this.children=n)}get isListItem(){return this.display==="list-ite\
m"||this.name==="li"}get isPlainIcon(){let{name:n,element:o,control:r}=this;return n!=="svg"||Math.max(x(this.rect),y(this.rect))>Kp?!1:!!r&&!r.weak&&!J(o,"text\
,a,foreignObject")}},Yp=[];var qp=300,Jp=64,Yl=18,Or={widthPx:160,heightPx:40,characters:40},wo=class{constructor(e,n,o,r,i,s){this.clipping=n;this.options=o;this.controls=r;this.signs=i;
this.entered=s;this.labelled=new Set;this.afterPlainText=!1;this.written=[];this.listNumbers=new Vn;this.linesTagged=new Map;this.characters=0;this.marker=[];this.
taggedText=null;this.meter=new zn(e),this.backdrops=new _n}clipOf(e){let n=this.clipping.ofContent(e);return this.options.viewportOnly?n.shown:n.reach}text(e,n){
let{data:o}=e,r=!/\S/.test(o),{flow:i}=n;if(this.characters+=o.length,Ns(this.characters),!(r&&!i.isOpen&&(o.length<2||o.includes(`
`))&&!Qp(n)))if(/[\n\t]| {2}/.test(o)&&Zp(n))this.preformatted(e,n);else if(r)i.space||=o?" ":"";else{let s=this.meter.run(e,o,0,this.clipOf(n),n);s?this.words(
s,Mo(bt(s.text)),e,n):/^\s|\s$/.test(o)&&(i.space||=" ")}}preformatted(e,n){let{flow:o}=n,r=e.data.split(`
`),i=n.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,r,this.clipOf(n),n).forEach((s,l)=>{l&&o.close();let a=s?.text??r[l],c=i?a.replace(/\t/g,"    ").
replace(/\s/g," "):bt(a);o.verbatim=i,s?this.words(s,Mo(c),e,n):c.trim()||(o.space+=c)})}words(e,{lead:n,body:o,trail:r},i,s){let{flow:l}=s;s.textCount++,l.space=
l.verbatim?l.space+n:l.space||n,!(!o||!this.shows(s,e.first)||Xe(o,s.style))&&(s.textTransform||=s.style.textTransform,this.write(Qt(o,s.textTransform,l.atWordStart),
e,s,i),l.space=r)}shows(e,n){return e.ink??=us(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,n)?"visible":"invisible"),e.ink==="visible"}write(e,{
first:n,last:o,box:r},i,s){let{control:l,flow:a}=i,c=[...this.marker,...this.signs.take()];this.marker=[],i.hasWords=!0;let u=s&&this.isWanted(e,s,l)?this.textTag(
e,r,i,s):null;u&&c.push(u.place()),l?(l.placed||c.push(l.place()),l.text.length<qp&&(l.text+=l.text&&a.atWordStart?` ${e}`:e),l.content=l.content?ae(l.content,r):
r):this.options.tagText&&s&&!(this.taggedText&&a.isOpen)?(this.taggedText=this.textTag(e,r,i,s),c.push(this.taggedText.place())):this.taggedText&&(this.taggedText.
text+=a.atWordStart?` ${e}`:e,this.taggedText.box=ae(this.taggedText.box,r)),l&&(this.taggedText=null),this.afterPlainText=!l,i.inLabel&&this.noteLabel(i);let m=_s(
i,e);m?c.push(-1,e,-1):c.push(e);let d=this.options.structure?this.kept(e,i,r,m,u??this.taggedText):void 0;a.add({words:d,parts:c,first:n,last:o,box:r,rendered:i,
atom:!1,space:""})}kept(e,n,o,r,i){let s={text:e,rendered:n,box:o,isStruck:r,elementsBefore:this.entered.length,tag:i,joint:null,phrase:null};return this.written.
push(s),s}isWanted(e,n,o){if(!this.options.tagWords.length||this.options.tagText&&!o)return!1;let r=o?.weak||/^(row|gridcell)$/.test(o?.rendered.role??"");if(o&&
(!o.placed||!r))return!1;let i=e.toLowerCase(),s=()=>I(k(n.parentElement?.parentElement??n)).toLowerCase(),l=a=>i.split(" ").some((c,u,m)=>a.startsWith(m.slice(
u).join(" ")))&&s().includes(a);return this.options.tagWords.some(a=>Gt(a,i)>=0||l(a))}textTag(e,n,o,r){let i=ce(r),s=new Oe(i.host?.nodeType===1?i.host:i,o,"te\
xt",null);s.text=e,s.node=r,s.box=n,s.textNodeIndex=1;for(let a=r.previousSibling;a;a=a.previousSibling)a.nodeType===3&&s.textNodeIndex++;let l=this.linesTagged.
get(r)??0;return this.linesTagged.set(r,l+1),s.stretch=s.textNodeIndex+l/(l+1),this.controls.push(s),s}noteLabel(e){let n=e;for(;n&&n.name!=="label";)n=n.parent;
let o=n?.element?.control;o&&this.labelled.add(o)}generated(e,n){let o=Un(e,n),r=o&&N(e.rect,this.clipOf(e));if(!o||!r||$(r))return;let{flow:i}=e;(o.apart||/^\s/.
test(o.text))&&(i.space||=" ");let s=n==="::after"?i.lastLine??Tr(r):Tr(r);this.write(I(o.text),{first:s,last:s,box:s},e,null),(o.apart||/\s$/.test(o.text))&&(i.
space=" ")}startListItem(e,n){let o=this.listNumbers.markerOf(e);this.marker=o?[`${o} `]:n}endListItem(){this.marker=[]}caption(e,n){let o=N(n.rect,this.clipOf(
n));!e||$(o)||!this.shows(n,o)||(n.flow.space||=" ",this.write(Qt(e,n.style.textTransform,!0),{first:o,last:o,box:o},n,null))}picture(e){let{element:n,rect:o}=e,
r=x(o)<=Or.widthPx&&y(o)<=Or.heightPx;if(e.control||!r||Math.min(x(o),y(o))<8)return;let i=B(f(n,"aria-label")??f(n,"alt")),s=N(o,this.clipOf(e));!i||i.length>Or.
characters||$(s)||e.style.visibility!=="visible"||(e.flow.space||=" ",this.write(/[\p{L}\p{N}]/u.test(i)?`(${i})`:i,{first:s,last:s,box:s},e,null),e.flow.space=
" ")}gauge(e){let n=N(e.rect,this.clipOf(e)),o=ui(e.element),r=e.role!==null&&/\d/.test(k(e.element)??"");!o||r||$(n)||e.style.visibility!=="visible"||(e.flow.space||=
" ",this.write(`(${o})`,{first:n,last:n,box:n},e,null))}aside(e,n){let o=n.flow.lastLine;o&&this.write(e,{first:o,last:o,box:o},n,null)}atom(e,n,o){let r=y(o)>Jp?
Tr(o):o,i=n.outOfFlow?r:o,s={parts:[e.place()],first:r,last:r,box:i,rendered:n,atom:!0,space:""};e.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=
!1,(!(e.inner.length>0&&n.flow!==n.parent?.flow)||!n.flow.prepend(s.parts))&&n.flow.add(s)}};function Tr(t){return y(t)>2*Yl?{...t,bottom:t.top+Yl}:t}var Qp=t=>t.
name==="pre"||t.name==="code";function Zp(t){return t.whiteSpace||=t.style.whiteSpaceCollapse,t.whiteSpace!=="collapse"}var eh=.03,th=3,At=class{constructor(e,n){this.document=e;this.options=n;this.controls=[];this.phrases=[];this.allRendered=[];this.positioned=[];this.frames=[];
this.regions=[];this.layers=[];this.suspects=new io;this.tables=new ho;this.top=new Pt(this.phrases);this.faces=new Map;let[o,r,i,s]=n.window??[],l=n.window&&{left:o,
top:r,right:i,bottom:s};this.clipping=new Dn(e,l,n),this.generating=Ll(e,n.viewportOnly),this.onHover=n.onHover?new oo(e):null,this.findFaces(e),this.scope=new ao(
e,n,l??this.clipping.viewport),this.flows=new lo(this.phrases,this.layers,n.viewportOnly),this.signs=new fo(this.clipping,n.viewportOnly),this.writer=new wo(e,this.
clipping,n,this.controls,this.signs.places,this.allRendered)}run(){let e=this.enter(xe(this.document),null);for(;e;){if(e.nextChild===e.children.length){this.leave(
e),e=e.parent;continue}let n=e.children[e.nextChild++],o=L(n);o===H?e=this.enter(n,e)??e:e.inScope&&(o===ge||o===Ur)&&this.writer.text(n,e)}return this.top.close(),
this.top.nodes[0]??null}enter(e,n){let o=b(e);if(ei.has(o)||Yr(e))return null;let r=getComputedStyle(e);if(o==="br")return r.display!=="none"&&n?.flow.close(),null;
let i=r.display;if(i==="none"||i==="")return this.noteHidden(e,n);if(n?.control?.lines?.blocks.has(e))return null;let l=this.options.viewportOnly&&!n?.childrenGoUnmeasured?
K(w(e)):null;if(n&&!this.scope.admits(e,l,n))return this.skip(e,o,n);let a=new bo(e,o,r,i,l,n,this.allRendered.length);n?a.inheritFrom(n):a.flow=this.top,this.allRendered.
push(a),(a.position!=="static"||wn(a))&&this.positioned.push(a),a.opacity*=ms(r);let c=a.opacity<eh,u=c&&!me(o);return u||xs(a)||ds(a)?(u&&this.noteHidden(e,n),
this.skip(e,o,n)):(this.onHover&&r.visibility==="hidden"&&n?.style.visibility==="visible"&&this.noteHidden(e,n),this.classify(a),this.tables.enter(a),this.flows.
open(a),a.inScope&&(this.openControl(a,c),this.writeOwnContent(a)),!St.has(o)&&!a.isPlainIcon&&a.listChildren(),this.options.viewportOnly&&a.children.length&&(a.
childrenGoUnmeasured=this.holdsOnlyWhatShows(a,l)),a)}findFaces(e){for(let n of S(e,jo)){let o=je(n);o&&!this.faces.has(o.box)&&this.faces.set(o.box,o).set(n,o)}}noteHidden(e,n){
let o=n?.inScope?this.onHover?.buttonsOf(e,n):void 0,r=n&&o?.length?this.visiblePart(n,n.rect):null;for(let i of n&&r?o??[]:[]){let s=new Oe(i,n,"hover",n?.control??
null);s.usable=!n?.inert&&!on(i),this.controls.push(s);let l=n?.flow.lastLine??r;this.writer.atom(s,n,{...l,left:l.right-1})}return null}holdsOnlyWhatShows(e,n){
return(n?this.scope.showsWhole(n):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.ofBox(e)}skip(e,n,o){return o?.grid&&this.tables.skip(e,n,
o),null}mayGenerateWords({name:e,element:n,inShadow:o}){return St.has(e)||bn.has(e)?!1:!this.generating||o||this.generating.has(n)}classify(e){let{element:n,name:o}=e;
e.inScope||=this.scope.startsAt(n);let r=E(n,kl);e.marked=r,e.role=r?rt(n):null,e.ariaDisabled||=r&&f(n,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.
weak)&&Tl(e.style),e.shadowRoot=zt(o)?V(n):null,e.inShadow||=e.shadowRoot!==null,e.shadowRoot&&this.findFaces(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(
e),e.heading||=e.role==="heading"||o.length===2&&/h[1-6]/.test(o),e.inert=r&&f(n,"inert")!==null||e.inert&&o!=="dialog",e.inLabel||=o==="label"&&n.control!==null}openControl(e,n){
let o=this.faces.size?this.faces.get(e.element):void 0;if(o&&o.field===e.control?.element)return;let r=o?.box===e.element,i=r?o.kind==="editor"?"editor":"face":
Ol(e);if(!i)return;let s=new Oe(r?o.field:e.element,e,i,e.control);if(s.weak&&!r&&!this.options.weakControls)return;i==="editor"&&(s.lines=ro(e.element)),i==="l\
abel"&&(s.subject=e.element.control),s.transparent=n,s.disabled=(e.ariaDisabled||e.name!=="a")&&on(s.subject),s.usable=!s.disabled&&!e.inert,e.control=s,this.controls.
push(s);let l=r?this.visiblePart(e,e.rect):null;l&&this.writer.atom(s,e,o?.kind==="combobox"?{...l,right:l.left+1}:l)}writeOwnContent(e){let{name:n,element:o}=e;
e.isListItem&&this.writer.startListItem(e,this.signs.bulletOf(e)),e.control&&(n==="img"||n==="svg"||n==="canvas")&&e.control.addPicture(e.rect),Os(e,this.options.
pixels)&&this.openRegion(e),n==="input"?this.writer.caption(ri(o),e):n==="img"?this.writeImage(e):n==="iframe"||n==="frame"?this.openFrame(e):ti.has(e.role??n)?
this.writer.gauge(e):n==="rt"?this.writer.aside("(",e):e.role==="img"?this.writer.picture(e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.
writer.picture(e);for(let[n,o]of tr(e.element,e.rect)){let r=new Oe(n,e,"area",null);r.box=o,r.usable=!e.inert,this.visiblePart(e,o)&&(this.controls.push(r),this.
writer.atom(r,e,o),e.flow.close())}}openFrame(e){this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...so(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(
this.frames.length),this.frames.push(e))}openRegion(e){this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...so(e,"area",[]),region:this.regions.length}),this.regions.
push(e))}visiblePart(e,n){let o=this.clipping.ofBox(e),r=N(n,this.options.viewportOnly?o.shown:o.reach);return Math.min(x(r),y(r))>=th&&e.style.visibility==="vi\
sible"?r:null}leave(e){let{parent:n,control:o}=e;e.generates&&this.writer.generated(e,"::after"),e.isListItem&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&
this.writer.aside(")",e),this.signs.leave(e),n&&(n.hasWords||=e.hasWords),o?.rendered===e?this.closeControl(o,e):o&&!o.placed&&$(o.box)&&!$(e.rect)&&(o.content=
o.content?ae(o.content,e.rect):e.rect),e.inScope&&!e.shadowRoot&&zt(e.name)&&this.suspects.consider(e);let r=n?.flow??this.top;e.flow!==r&&this.flows.close(e,r),
n&&(!e.outOfFlow||!n.lastChild)&&(n.lastChild=e)}closeControl(e,n){let{outer:o}=e;if($(e.box)&&e.content&&(e.box=e.content),!Oi(e,this.clipping.viewport))e.drop();else if(!e.
placed){let i=this.visiblePart(n,e.box);i&&!ni(i,e.box)&&this.writer.atom(e,n,i)}if(o)if(e.placed)o.inner.push(e);else{for(let i of e.inner)o.inner.push(i);o.text+=
e.text}}};var nh="A document was still loading. Read again for the rest of it.";function Mr(t,e,n){return xe(t)?new Lr(t,e,n).capture():rh(t)}function oh({readyState:t,contentType:e}){
return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(e)?[`The document is a file of type ${e}, which has no text in its DOM. Read it by OCR, or downl\
oad it.`]:t==="loading"?[nh]:[]}function rh(t){let[e,n]=[ze(t),Ht(t)];return{url:e,title:n,viewport:[0,0,0,0],page:[0,0,0,0],...{content:null,layers:[],modal:!1,
dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],covered:[],pixelRatio:1,lazy:!1,warnings:[]}}}var Lr=class{constructor(e,n,o){this.document=
e;this.options=n;this.leads=o;this.paths=new Ot;this.names=new Et;this.states=new Map;let r=F(e);this.placement=n.placement??[r.scrollX,r.scrollY,1,1],this.walk=
new At(e,n)}capture(){let{walk:e,placement:n}=this;Ms(this.document,this.options);let o=e.run();for(let h of e.suspects.take())this.leads.hosts.push(h);let r=new Bn(
e.allRendered,e.positioned,e.controls.filter(h=>h.placed),e.clipping);this.settleControls(r);for(let h of e.phrases)h.hidden=r.hides(h.rendered,h.box,h.first,this.
options.viewportOnly);for(let h of this.options.pixels?e.phrases:[])h.undrawn=!Y(h.box,e.clipping.ofContent(h.rendered).drawn);tl(e.controls,e.phrases,this.names),
this.states=wl(e.allRendered,e.phrases);let i=e.frames.map(h=>this.frame(h,r)),s=this.options.scope?.length===1?e.scope.root:null,l=new Jn(n),{modal:a}=r,c=(h,R)=>a&&
!r.barrierOf(h,R),u=(h,R)=>!c(h,R),m=[...e.layers.map(([,h])=>h),...o?[o]:[]],d=a?m.map(h=>l.node(h,c)).filter(h=>h!==null):[],p=e.layers.flatMap(([h,R])=>{let M=l.
node(R,u);return M?[{node:M,place:h.rect.top<y(e.clipping.viewport)/2?"before":"after"}]:[]}),g={url:ze(this.document),title:Ht(this.document),viewport:ie(n,e.clipping.
viewport),page:ie(n,e.clipping.page),content:o&&l.node(o,u),layers:p,modal:a,dialog:d,controls:this.describeAll(l.controls),structure:this.options.structure?xl(
e,this.document,l.controls,n):void 0,frames:i,regions:e.regions.map(h=>this.region(h,r)),tables:e.tables.wire(),untaggedLinks:l.untaggedLinks,covered:this.covered(),
pixelRatio:devicePixelRatio,lazy:e.flows.lazy,scope:s?ie(n,w(s)):void 0,warnings:oh(this.document)};return{...g,looks:el(this.document,e.signs,l.controls,g.controls)}}settleControls(e){
let{controls:n,writer:o}=this.walk;for(let r of n)!r.placed||r.reason==="text"||(r.labelled=o.labelled.has(r.subject),r.usable&&=!this.options.blocked&&(r.reason===
"hover"?!e.barrierOf(r.rendered,r.box):e.reaches(r)));e.finish(),Ti(n),Ci(n);for(let r of n)r.usable||lh(r)||(r.slot&&(r.slot.href=at(r.subject)),r.drop())}covered(){
let{controls:e,phrases:n}=this.walk,o=e.flatMap(i=>i.usable||i.disabled?[]:Ne(i.element)??[]),r=n.flatMap(i=>i.hidden?i.parts.filter(s=>typeof s=="string"):[]);
return[...o,...r]}describeAll(e){let n=e.map(i=>this.control(i)),o=new Map;for(let{href:i}of n)o.set(i,(o.get(i)??0)+1);let r=[];return n.forEach((i,s)=>{let l=e[s];
if(!l.usable)return;let a=o.get(i.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.test(i.href??"");r.push({wire:i,element:l.element,identifiedByAddress:a,part:l.stretch,
node:l.node})}),Zi(r,String(sh(this.document))).forEach((i,s)=>{r[s].wire.key=i}),n}control(e){let{trees:n,closed:o}=this.paths.of(e.element),r=vi(e,this.names,
this.states.get(e));return r.box=ie(this.placement,e.box),this.options.pixels&&this.addDrawn(r,e),r.path=n,r.closed=o||void 0,r}addDrawn(e,{element:n,rendered:o,
box:r,content:i,reason:s}){let l=(s==="text"?this.walk.clipping.ofContent(o):this.walk.clipping.ofBox(o)).drawn,a=o.level==="inline"&&i&&s!=="text"?[...gt(n)]:[],
c=a.length>1?a.find(m=>m.width>2&&Y(m,l)):void 0,u=N(c??r,l);$(u)||(e.drawn=ie(this.placement,u),e.words=i?ie(this.placement,N(i,u)):void 0)}drawnPart(e){return ie(
this.placement,N(e.rect,this.walk.clipping.ofBox(e).drawn))}isReachable(e,n){return!this.options.blocked&&!e.inert&&n.reaches(new Oe(e.element,e,"native",null))}region(e,n){
return{key:te(e.element),kind:e.name,box:ie(this.placement,e.rect),drawn:this.drawnPart(e),usable:!n.barrierOf(e,e.rect)&&!this.options.blocked&&!e.inert,...Ts(
e,this.placement)}}frame(e,n){let{element:o,rect:r}=e,i=vn(o,r),s={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(
1):null,placement:Li(this.placement,i),window:this.options.viewportOnly?Mi(i,N(r,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(f(
o,"scrolling")??""),blocked:!this.isReachable(e,n)},{trees:l,closed:a}=this.paths.of(o),c=ct(o);return{key:te(o),path:l,closed:a||void 0,source:(f(o,"src")??"").
slice(0,200),drawn:this.drawnPart(e),options:s,capture:c&&Mr(c,s,this.leads)}}},Cr=new WeakMap,ih=0;function sh(t){return Cr.has(t)||Cr.set(t,++ih),Cr.get(t)}function lh(t){
return t.reason==="face"?t.disabled||!!_e(t.subject):t.weak||t.transparent&&!t.disabled?!1:t.disabled||me(t.rendered.name)&&!t.text}var ah=.35,ch="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function ql(t,e){if(!t)return!1;let n=A(w(t))<A(w(e))/2;
if(b(t)!=="canvas"&&(xt(t)||n&&Ne(t)!==void 0))return!1;for(let o=t;o&&!P(e,o);o=v(o)){let{position:r,backgroundColor:i}=getComputedStyle(o);if(r==="fixed"||W(i)[3]>=
ah||E(o,ch))return!1}return!0}function rn(t,e){if(!t)return{refused:"hidden"};if(P(e,t))return{refused:"covered",detail:"a layer that is drawn over its containe\
r"};let n=j(t,"dialog,[role=dialog],[role=alertdialog]")??t,o=B(f(n,"aria-label")??n.innerText);return{refused:"covered",detail:`<${b(n)}>${o?` "${o.slice(0,1e3)}\
"`:""}`}}var Jl=[null,"center","end","start"],ln=12,uh=64,sn=9;function $e(t){let e=Se(t);return X(e)?e:on(an(e))?{refused:"disabled"}:e}function an(t){return b(t)==="la\
bel"&&t.control||t}function Ql(t,e){let n=$e(t);if(X(n))return n;let o={refused:"hidden"};for(let r of e?[Jl[1+e%3],"center"]:Jl)if(r&&Element.prototype.scrollIntoView.
call(ea(n),{block:r,inline:"center",behavior:"instant"}),o=mh(n,Wn(t)),!X(o))break;return o}function Zl(t){let e=C(t),n=r=>ye(r)&&A(w(r))>0,o=e&&!n(e)?v(e):null;
for(;o&&!n(o);)o=v(o);return!o||y(w(o))>innerHeight*.6?{refused:"hidden"}:(Element.prototype.scrollIntoView.call(o,{block:"nearest",inline:"nearest",behavior:"i\
nstant"}),Be(O(o),q(w(o))))}var ea=t=>b(t)==="area"&&fs(t)||pe(t);function mh(t,e){let n=O(t),{innerWidth:o,innerHeight:r}=F(n),i={left:0,top:0,right:o,bottom:r},
l=(e?.isConnected?_t(e):ph(t)).map(c=>N(c,i)).filter(c=>x(c)>=1&&y(c)>=1),a;for(let c of[hn,gh])for(let u of l.flatMap(c)){let m=ve(t,u),d=Wt(m,t)?Be(n,u):rn(a?
null:m,t);if(!X(d))return d;a??=d}return a??{refused:"hidden"}}function Wt(t,e){if(!In(t,e))return b(e)==="canvas"?ql(t,e):dh(t,e);let n=pe(e);if(!P(t,n))return!0;
for(let o=t;o&&o!==n;o=v(o))if(o!==an(e)&&(Ne(o)!==void 0||fh(o,n)))return!1;return!0}function dh(t,e){return!t||!os(e)?!1:P(e,t)?getComputedStyle(e).pointerEvents===
"none":!k(t)?.trim()&&W(getComputedStyle(t).backgroundColor)[3]===0&&Ne(t)===void 0&&P(e,v(t)??t)&&A(w(t))<.5*innerWidth*innerHeight}function _t(t){let e=new Range;
return e.selectNodeContents(t),[...e.getClientRects()].slice(0,ln).map(K)}function fh(t,e){return E(t,"a[href],button,input,select,[role=button],[role=link]")&&
A(w(t))<.8*A(w(e))}function ph(t){let e=ea(t);if(b(t)==="area")return[nr(t,w(e))];if(e!==t)return[t,e].map(i=>N(w(i),w(e))).filter(i=>x(i)>8);let n=[...gt(t)].slice(
0,ln),o=[...S(t,"*")].slice(0,ln),r=[...t.labels??[]];return[...hh(t,n),...n,...[...o,...r].map(w)].map(K)}function hh(t,e){if(!e[0]||y(e[0])<=uh||E(t,"a,button\
,textarea,[contenteditable]"))return[];let n=Document.prototype.createTreeWalker.call(O(t),t,NodeFilter.SHOW_TEXT);for(let o=0;o<ln*ln&&n.nextNode();o++){let r=n.
currentNode,i=/\S/.test(r.data)?_t(r)[0]:void 0;if(i)return[i]}return[]}function gh(t){let e=n=>(n+.5)/sn;return Array.from({length:sn*sn},(n,o)=>[t.left+e(o%sn)*
x(t),t.top+e(Math.floor(o/sn))*y(t)])}function Be(t,e,n=!0){let o=t===document?null:F(t).frameElement;return o?ta(o,e,n):{point:e}}function ta(t,[e,n],o=!0){let[
r,i,s,l]=vn(t,w(t)),a=[r+e*s,i+n*l],c=ve(t,a);return c===t||!o?Be(O(t),a,o):rn(c,t)}function na(t,e){let n=C(t);return n&&ke(n)?ta(n,e):{refused:"gone"}}function oa(t,e,n,o){let r=Se(t);if(X(r))return r;let i=Nr(r,n,o);if(!e&&!X(i))return i;Element.prototype.scrollIntoView.call(r,{block:"center",inline:"center",
behavior:"instant"});for(let s=v(r);s&&X(Nr(r,n,o));s=v(s)){let l=s===Ce(O(s));if(!l&&!/auto|scroll/.test(getComputedStyle(s).overflow))continue;let[a,c]=ra(r,n),
{left:u,top:m}=l?{left:0,top:0}:w(s);s.scrollBy({left:a-u-s.clientWidth/2,top:c-m-s.clientHeight/2,behavior:"instant"})}return Nr(r,n,[0,0])}function ra(t,[e,n]){
let{left:o,top:r,width:i,height:s}=w(t);return[o+e*i,r+n*s]}function Nr(t,e,[n,o]){let r=O(t),{innerWidth:i,innerHeight:s}=F(r),l=ra(t,e),a={left:n/2,top:o/2,right:i-
n/2,bottom:s-o/2},c=Ee(a,l)?ve(t,l):null;return Wt(c,t)?Be(r,l):rn(c,t)}function ia([t,e]){let[n,o]=[t/devicePixelRatio,e/devicePixelRatio],r=ot(document,n,o);for(let c=r&&
V(r);c;){let u=ot(c,n,o);c=u&&u!==r?V(u):null,r=u??r}if(!r)return[-1,innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:i,top:s,width:l,height:a}=w(
r);return[te(r),(n-i)/(l||1),(o-s)/(a||1)]}function sa(){return[innerWidth,innerHeight]}function la(t){let e=Se(t);if(X(e))return;let n=O(e);n.activeElement!==e&&
n.activeElement?.blur?.(),F(n).focus(),e.focus({preventScroll:!0})}var tt=null;function ft(t){let e=O(t).activeElement,n=z(t);for(n.activeElement&&(e=n.activeElement);e&&V(e)?.activeElement;)e=V(e)?.activeElement??null;return e}
function It(t,e){if(e&&tt?.[2].deref()!==e)return!1;let n=tt?.[0]===t?tt[1].deref():void 0;return!!n&&ft(n)===n}function bh(t,e){let n=ft(e);F(O(e)).focus(),e.focus?.(
{preventScroll:!0});let o=ft(e),r=!!o&&(P(o,e)||e.control===o);return!o||!(r||o!==n&&fe(o))?{refused:"unfocused"}:(tt=[t,new WeakRef(o),new WeakRef(e)],o)}function aa(t){
let e=$e(t),n=X(e)?e:bh(t,e);return X(n)?n:null}var cn=t=>tt?.[0]===t&&tt[2].deref()===C(t)?tt[1].deref():void 0;function ca(){let t=ft(document.documentElement);
for(let n=t&&ct(t);n?.documentElement;n=t&&ct(t))t=ft(n.documentElement);let e=!!t&&fe(t)&&!E(t,"[readonly]");return!t||!e&&b(t)==="body"?null:[te(t),b(t)==="if\
rame"?"frame":e?"field":"other"]}function ua(t){let e=tt?.[1].deref();e&&Document.prototype.execCommand.call(O(e),"insertText",!1,t)}var ma=new Set(["date","time","month","week","datetime-local","color","range"]),wh=72,yh={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};function da(t){let e=C(t);if(!e||
!yt(e))return{refused:"gone"};let n=cn(t)??e,o=b(n)==="input"?n:null,r=Wr(e),i=_i(n),s=!i&&je(n)?.kind==="editor"?ro(pe(n)):null,l=!!o||b(n)==="textarea",a=!!s||
!l&&Xo(n),c=r.length?"boxes":a?"code":l?o?ma.has(o.type)?"picker":"line":"lines":"rich",u=r.map(m=>yh[f(m,"aria-valuemax")??""]??(f(m,"role")==="spinbutton"?"yy\
yy":"")).slice(0,3).join("");return{kind:c,text:s?.text??(r.length?r.map(Ar).join(""):Ar(n)),isPart:!!s?.undrawn||c==="code"&&n.scrollHeight>innerHeight,isRelay:i,
isSecret:st(n),isReadOnly:E(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!s,format:u||(f(n,"placeholder")??""),mostCharacters:r.length?-1:n.maxLength??
-1}}var Ar=t=>t.value??t.innerText??"";function Wr(t){let e=o=>w(o).width<=wh||o.maxLength===1;if(!e(t)||E(t,"[type=number],textarea")||je(t))return[];let n=t.parentElement;
for(let o=0;n&&o<3;n=n.parentElement,o++){let r=[...S(n,"input:not([type=hidden],[aria-hidden=true]),[role=spinbutton]")];if(r.length<2)continue;let i=r.every(l=>e(
l)&&Q(w(l),w(t))),s=b(t)!=="input"||!/\p{L}/u.test(k(n)??"");return i&&s&&r.length>2&&!J(n,"td")?r.slice(r.indexOf(t)):[]}return[]}function fa(t,e,n,o){let r=$e(
t);if(X(r))return r;let i=It(t,r)?cn(t):void 0;if(!i)return!1;let s=i;return s.type==="number"&&e.trim()&&!Number.isFinite(Number(e))?{refused:"value",detail:"a\
 number"}:(Yi(r,o?Ar(i)+e:e),_o(i,e,n,o),b(i)==="input"&&ma.has(s.type)?Eh(s,e.trim())??!0:(!o&&me(b(i))&&je(i)?.kind!=="editor"&&s.select(),!0))}function pa(t,e,n){
let o=C(t);o&&_o(o,e,n,!0)}function ha(t){let e=$e(t);if(X(e))return e;let n=O(e),o=ze(n);return/^https?:/.test(o)?new URL(o).origin:F(n).origin}var xh={color:"\
a colour such as #ff8800",date:"a date such as 2030-12-31"};function Eh(t,e){let n=Object.getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,o=t.
value;if(n.call(t,e),t.type==="range"?Number(t.value)!==Number(e):t.value.toLowerCase()!==e.toLowerCase()){n.call(t,o);let r=`a number from ${t.min||0} to ${t.max||
100} in steps of ${t.step||1}`;return{refused:"value",detail:t.type==="range"?r:xh[t.type]??`an ISO 8601 ${t.type}`}}return _r(t),null}function _r(t){t.dispatchEvent(
new Event("input",{bubbles:!0,composed:!0})),t.dispatchEvent(new Event("change",{bubbles:!0}))}function ga(t,e){let n=new DataTransfer;n.setData("text/plain",e);
let o=new ClipboardEvent("paste",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return o.clipboardData?.setData("text/plain",e),It(t)&&cn(t)?.dispatchEvent(
o)===!1}var Pr=null;function ba(t,e){Pr?.abort();let n=C(t);if(!e||!n)return;Pr=new AbortController;let o=i=>{i.preventDefault(),i.stopImmediatePropagation()},r=AbortSignal.
any([Pr.signal,AbortSignal.timeout(2e3)]);F(O(n)).addEventListener("submit",o,{capture:!0,signal:r})}function wa(t){cn(t)?.blur?.()}function ya(t,e){let n=$e(t);if(X(n))return n;let o=n;if(e.length!==1&&!o.multiple)return{single:!0};let r=[...o.options].filter(s=>!E(s,":disabled,[hidden]")),
i=new Set;for(let s of e){let l=s.replace(/\s+/g," ").trim().toLowerCase(),a=r.find(c=>lt(c)===s)??r.find(c=>c.value===s)??r.find(c=>lt(c).toLowerCase()===l)??Sh(
l,r);if(!a)return{missing:s,options:r.map(lt)};i.add(a)}for(let s of o.options)(o.multiple||i.has(s))&&(s.selected=i.has(s));return _r(o),null}function Sh(t,e){
let n=e.filter(o=>lt(o).toLowerCase().startsWith(t.replace(/…$/,"")));return t&&n.length===1?n[0]:void 0}function xa(t){let e=C(t);if(!e?.isConnected)return null;
let n=an(e);if(b(n)==="input"&&/checkbox|radio/.test(n.type))return Fo(n);let o=/checkbox|radio|switch/.test(f(n,"role")??"")?"false":null;return f(n,"aria-chec\
ked")??f(n,"aria-pressed")??o??En(e)?.isOn.toString()??null}function Ea(t){let e=C(t);return e&&an(e)}function Sa(t){let e=C(t),n=e?S(e,"input[type=file]:not([w\
ebkitdirectory])"):[];return n.length===1?te(n[0]):null}var Rh=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","auxclick","contextmenu"],Ra=["keydown","keypress","beforeinput","keyup"],vh=5e3,Ge="\
passed",yo="passed",Ir=null;function va(t,e){Fr();let n=new AbortController;Ir=n,Me(()=>n.abort(),vh);let o=t===null?null:C(t),r=null,i=l=>{if(!(!l.isTrusted||e===
"typing"&&l.type==="keyup")){if(Ge==="passed")try{!o||t===null?Ge="blocked":r&&e==="typing"?Ge=Oh(t,o)?"passed":"interrupted":r?Ge=Th(l,t,o,r):kh(l,t,o)?r={box:w(
o),outlasted:!1}:Ge="blocked"}catch{Ge=r?"broken":"blocked"}Ge!=="passed"?(l.preventDefault(),l.stopImmediatePropagation()):(/click|contextmenu/.test(l.type)||e===
"keyboard"||e==="press")&&n.abort()}},s=()=>{r&&o&&(r.outlasted||=ke(o))};for(let l of Hr(o)){for(let a of["change","blur"])l.addEventListener(a,s,{capture:!0,signal:n.
signal});for(let a of e==="keyboard"||e==="typing"?Ra:Rh)l.addEventListener(a,i,{capture:!0,signal:n.signal})}}function Fr(){Ir?.abort(),Ir=null;let t=Ge==="pas\
sed"?yo:Ge;return[Ge,yo]=["passed","passed"],t}function Hr(t){let e=[window];for(let n=t;n&&O(n)!==document;){let o=F(O(n));o&&e.push(o),n=o?.frameElement??null}
return e}function kh(t,e,n){return Se(e)!==n?!1:Ra.includes(t.type)?It(e,n):Wt(Dr(t,n),n)}function Oh(t,e){let n=Wr(e).includes(ft(e));return(It(t)||n)&&er(t)}function Th(t,e,n,o){
if(Wt(Dr(t,n),n))return er(e)?"passed":"broken";let r=w(n);return ke(n)?r.width>0&&(r.left!==o.box.left||r.top!==o.box.top)?"blocked":"passed":(yo=o.outlasted?"\
blocked":"vanished",Ne(Dr(t,n))===void 0&&t.type!=="click"?"passed":yo)}function Dr(t,e){let n=t.composedPath()[0];return Qe.has(n)?ve(e,[t.clientX,t.clientY]):
n}function ka(t){let e=[];for(let n=C(t);n?.isConnected;){if(e.unshift(n),O(n)===document)return e;n=F(O(n))?.frameElement??null}return[]}function Oa(t){let e=new Ot;
return ka(t).map(n=>e.of(n))}function Ta(t){return ka(t).map(On)}var Ch=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog","grid","tre\
egrid","table","listbox","tree","menu","tabpanel","region","list"].map(t=>`[role=${t}]`).join()}`;function Ca(t){let e=Se(t);if(X(e))return e;let n=k(e)?.length??
0,o=e;for(let r=v(e);r&&b(r)!=="html";r=v(r)){o=r;let i=r.scrollHeight>r.clientHeight+1&&/auto|scroll/.test(getComputedStyle(r).overflowY),s=!!j(e,Ln)&&(k(r)?.length??
0)>n+40;if(i||s||E(r,Ch))break}return te(o)}var Lh=1e4,xo=null,La=null;function Ma(t){La?.abort(),xo=null;let e=new AbortController;La=e,Me(()=>e.abort(),Lh);let n={signal:e.signal};for(let o of Hr(t===null?
null:C(t))){let r=o.navigation,i=l=>{let{destination:a,downloadRequest:c}=l;!a.sameDocument&&c===null&&(xo=o)},s=()=>{xo=null};r?.addEventListener("navigate",i,
n);for(let l of["navigateerror","navigatesuccess"])r?.addEventListener(l,s,n);o!==window&&o.addEventListener("pagehide",s,n)}}function Na(){return new Promise(t=>{
let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>t(xo!==null),n.postMessage(null)})}function Pa(){return document.readyState==="loading"}var Mh=400,Aa=6,Eo=new Map;function Wa(t,e,n){let o=t===null?null:Se(t),r=t===null?void 0:Eo.get(t)?.deref();if(X(o))return r?.isConnected?So(r):o;let s=(o&&je(
o)?.kind==="editor"?pe(o):null)??(o?$a(o,e,n):_h(e,n));return Eo.size>Aa&&Eo.clear(),s&&t!==null&&Eo.set(t,new WeakRef(s)),s&&So(s)}function _a(){let t=[],e=[document];
for(let o of e)for(let r of S(o,"*")){let i=V(r)??(b(r)==="iframe"?ct(r):null);i&&e.push(i),(pt(r,1,0)&&dt(r).length||pt(r,0,1)&&dt(r).length&&!t.some(s=>P(r,s)))&&
t.push(r)}return t.filter(o=>!t.some(r=>r!==o&&P(r,o))).sort((o,r)=>A(Dt(r))-A(Dt(o))).slice(0,Aa).map(So)}function Ia(t){let e=C(t),n=e&&[e,...S(e,"*")].find(o=>pt(
o,0,1)&&dt(o).some(r=>r==="left"||r==="right"));return n?So(n):null}function So(t){let e=O(t),n=t===Ce(e);!n&&A(Dt(t))<.9*Math.min(A(w(t)),innerWidth*innerHeight/
2)&&Element.prototype.scrollIntoView.call(t,{block:"nearest",inline:"nearest",behavior:"instant"});let o=Be(e,q(Dt(t)),!1),r=!n&&!/auto|scroll/.test(getComputedStyle(
t).overflow);return{key:te(t),takesWheel:r,point:o.point,screen:Ro(t)}}function Dt(t){let e=O(t),n=Ce(e)??t,o={left:0,top:0,right:n.clientWidth,bottom:n.clientHeight};
if(t===n)return o;let r=w(t),[i,s]=[r.left+t.clientLeft,r.top+t.clientTop];return N(o,{left:i,top:s,right:i+t.clientWidth,bottom:s+t.clientHeight})}function Ro(t){
let e=Dt(t),[n,o]=q(e),r=(l,a,c)=>{let u=l?y(e):x(e),m=0;for(let d=0;d<4;d++){let p=a+c*(m+2),g=Nh(t,l?[n,p]:[p,o]),h=g&&c*((l?c>0?g.bottom:g.top:c>0?g.right:g.
left)-a);if(!h||h<=m||h>.45*u)break;m=h}return m},i=x(e)-r(0,e.left,1)-r(0,e.right,-1),s=y(e)-r(1,e.top,1)-r(1,e.bottom,-1);return[Math.max(i,20),Math.max(s,20)]}
function Nh(t,e){let n=ve(t,e);if(n&&!P(n,t)&&!P(t,n))return w(n);for(let o=n;o&&o!==t&&!P(t,o);o=v(o))if(/fixed|sticky/.test(getComputedStyle(o).position))return w(
o);return null}function Da(t,e,n){let o=C(t);if(!o)return;let{scrollLeft:r,scrollTop:i}=o,s=([c,u])=>o.scrollTo({left:r+n*c,top:i+e*u,behavior:"instant"}),l=Ro(
o);s(l);let a=Ro(o);(a[0]<l[0]||a[1]<l[1])&&s([Math.min(l[0],a[0]),Math.min(l[1],a[1])])}function Fa(t,e){let[n,o]=[C(t),C(e)];if(!n?.isConnected||!o)return 0;let[
r,i]=[Dt(o),Ro(o)[1]],s=[0,w(n).top],l=O(n);return((l===O(o)?s[1]:Be(l,s,!1).point[1])-(r.bottom-i))/i}async function Ha(t,e,n){let o=C(t);if(!o?.isConnected)return{
refused:"gone"};let r=()=>Ah(o),i=()=>r()!==n&&(!!r()||n==="");for(let a=performance.now()+Mh;n!==null&&performance.now()<a&&(await $r(),!i()););let s=r(),l=Gt(
e,s)>=0||s.includes(e)&&Ph(e,o);return{position:[o.scrollLeft,o.scrollTop],content:s,hasWords:l}}var Ph=(t,e)=>[...S(e,":not(:has(*))")].some(n=>Gt(t,I(k(n)).toLowerCase())>=
0);function Ah(t){let e=t.innerText;return I(e).toLowerCase().slice(-2e5)}var $r=()=>new Promise(t=>{requestAnimationFrame(t),Me(()=>t(0),50)});function $a(t,e,n){
let o=t;for(;o&&!pt(o,e,n);){let r=O(o);o=Wh(o,e,n)??v(o)??(r===document?null:F(r).frameElement)}return o}function Wh(t,e,n){if(E(t,"[role=grid],[role=treegrid]\
,[role=table]"))return Ba([...S(t,"*")].filter(o=>pt(o,e,n)))}var Ba=t=>t.sort((e,n)=>n.clientWidth*n.clientHeight-e.clientWidth*e.clientHeight)[0];function _h(t,e){
let n=ot(document,innerWidth/2,innerHeight/2),o=$a(n,t,e),r=Ce(document);return!(n&&j(n,"dialog,[role=dialog],[aria-modal=true]"))&&r&&pt(r,t,e)?r:o||n&&b(n)===
"iframe"?o:Ba([...S(document,"*")].filter(s=>pt(s,t,e)))??null}function pt(t,e,n){let o=e!==0&&t.scrollHeight>t.clientHeight+1,r=n!==0&&t.scrollWidth>t.clientWidth+
1;if(!o&&!r)return!1;let i=O(t);if(t===Ce(i))return!0;if(t===dn(i)&&getComputedStyle(i.documentElement).overflow==="visible")return!1;let{overflowX:s,overflowY:l}=getComputedStyle(
t);return o&&/auto|scroll/.test(l)||r&&/auto|scroll/.test(s)?!0:o&&l==="hidden"&&dt(t).some(a=>a==="above"||a==="below")}var Ih=2e3;function Ga(){let t=xe(document);
Element.prototype.animate.call(t,{overscrollBehaviorX:["none","none"]},Ih)}var Dh="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",Fh=160,Hh=1e3;function Br(){return[...[...S(document,Dh)].filter(za),...Document.
prototype.getAnimations.call(document).filter($h)]}function $h({effect:t,playState:e}){let n=t instanceof KeyframeEffect&&e==="running"?t.target:null;if(!n||!za(
n))return!1;let o=t.getKeyframes(),r=/\S/.test(k(n)??""),i=Number(t?.getComputedTiming().endTime);if(i!==1/0)return o.some(u=>["opacity","transform","height","m\
axHeight"].some(m=>m in u))&&r&&i<=Hh;let{width:s,height:l}=w(n);return o.some(c=>"rotate"in c||/rotate/.test(String(c.transform)))?Math.max(s,l)<=Fh:!r&&s>3*l&&
l>6&&l<48}function za(t){let e={left:0,top:0,right:innerWidth,bottom:innerHeight},{left:n,top:o,right:r,bottom:i}=w(t),s={left:n,top:o,right:r+1,bottom:i+1};return Y(
s,e)&&ye(t)}var Bh=12,Gh=1100,Gr=300,zh=1500,Vh=300,Va=12,Uh=150,Ua="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",ja="[role=tooltip],[role=me\
nu],[role=listbox],[role=option],[role=dialog],dialog,input",Ft=null,Xa=0,nt=new Map,ko=new Set,vo=new Set,Ae=null;function Ka(t){Ft&&(Qa(Ft.takeRecords()),Ae={
timers:Ao(),busyBefore:new Set(Br()),target:t===null?null:C(t)})}var Ya=()=>Ft?performance.now()-Xa:null;function qa(t){Ft||(Ft=new MutationObserver(Qa),Ft.observe(
document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:["class","style","hidden"]}),Xa=performance.now());let e=Xh().flatMap(([o,r])=>{let[i,s]=[r.earlierWords,
[...Ja([o]),...r.recentWords]];return t&&([r.earlierWords,r.recentWords]=[s,[]]),[...i,...s]}),n={isAfterAction:Ae!==null,isBusy:document.readyState==="loading"||
Br().some(o=>!Ae?.busyBefore.has(o)),hasTimers:!!Ae&&Ao()>Ae.timers,mayFill:S(document,"script").length>0&&!S(document,"canvas,video,embed,object").length,restless:e,
notices:t?[...ko]:[]};return t&&(Ae=null,ko.clear()),n}var Ja=t=>Ie(t).map(e=>e.raw);function Qa(t){let e=performance.now();for(let{target:n,type:o,addedNodes:r,
removedNodes:i}of t.slice(0,Gr)){let s=o==="characterData"?ce(n):n;if(!s||L(s)!==H)continue;let l=nt.get(s);l&&Za(l,e)&&nt.delete(s);let a=ee(nt,s,()=>({idle:0,
all:0,lastAt:-1/0,longestGapMs:0,earlierWords:[],recentWords:[]}));e-a.lastAt>Bh&&(a.all++&&(a.longestGapMs=Math.max(a.longestGapMs,e-a.lastAt)),!Ae&&(a.idle||!a.
wasInAction)&&a.idle++,a.wasInAction=!!Ae,a.lastAt=e),a.idle&&(a.recentWords.push(...Ja([...i,s]).slice(0,20)),a.recentWords.splice(20,a.recentWords.length-Gr));
let c=[...r].filter(u=>L(u)===H);for(let u of c.length?c.slice(0,3):[s])Yh(u)}for(let n of nt.keys())(nt.size>Gr||!ke(n))&&nt.delete(n)}var jh=({idle:t,all:e,longestGapMs:n})=>t>
1||t>0&&e>2&&n<Gh,Za=({all:t,lastAt:e,longestGapMs:n},o)=>t>1&&o-e>2*n+100;function Xh(){let t=performance.now();return[...nt].filter(([e,n])=>{let o=jh(n)&&!Za(
n,t),r=P(Ae?.target??null,e)||!!Ae?.target&&Kh(Ae.target,e);return o&&!r&&(k(e)?.length??0)<zh})}function Kh(t,e){let n=v(e);return!(!oe(e)&&/\d/.test(k(e)??""))&&
!!n&&!/^(body|main)$/.test(b(n))&&P(t,n)&&w(n).height<1.5*w(e).height}function Yh(t){vo.size>=Va||ko.size>=Va||vo.add(t).size>1||Me(()=>{for(let e of vo)for(let n of qh(
e)){let o=Jh(n);o&&ko.add(o)}vo.clear()},Uh)}function qh(t){let e=I(k(t)).length;if(!e||e>Vh||!ke(t)||z(t)!==document)return[];if(j(t,"[role=listbox],[role=dial\
og] [role=button],button"))return[];let n=j(t,Ua)?[t]:[...S(t,Ua)];if(n.length||j(t,`${ja},header,nav`)||J(t,ja))return n;let o=t;for(let r=0;o&&r<3;o=v(o),r++)
if(getComputedStyle(o).position==="fixed")return nt.get(t)?.longestGapMs?[]:[t];return[]}function Jh(t){let e=[On(t)],n=new At(document,{viewportOnly:!0,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:e,placement:null,window:null,scrolls:!0,blocked:!1}),o=i=>i.kind==="phrase"?
i.parts.filter(s=>typeof s=="string").join(""):i.children.map(o).join(" "),r=[n.run()??[],...n.layers.map(([,i])=>i)].flat();return I(r.map(o).join(" "))}var Qh=7,Zh=/(?<!\d)(1[89]|2[01])\d\d(?!\d)/;function ec(t,e,n,o){let r=C(t),i=r?eg(r):[],s=i.find(m=>m.year===e&&m.month===n);if(s)return s.days[o-1]?{key:te(s.
days[o-1]),does:"day"}:null;let[l]=i;if(!l)return null;let a=12*(e-l.year)+n-l.month,c=[...S(l.panel,"select,input")].find(m=>ye(m)&&tc(m)===String(l.year));if(c&&
Math.abs(a)>12)return{key:te(c),does:b(c)==="select"?"choose":"type",value:String(e)};let u=rg(l,a);return u?{key:te(u),does:"turn"}:null}var tc=t=>(b(t)==="sel\
ect"?t.selectedOptions[0]?.text:t.value)??"";function eg(t){let e=[];for(let s of new Set([z(t),O(t)]))for(let l of S(s,"td,span,div,a,button,abbr,time")){let a=oe(
l)?"":k(l)?.trim()??"";!/^\d\d?$/.test(a)||!ye(l)||(Number(a)===1?e.push([l]):Number(a)===(e.at(-1)?.length??0)+1&&e.at(-1)?.push(l))}let[n,o]=q(w(t)),r=({panel:s})=>{
let l=w(s);return Math.max(l.left-n,n-l.right,0)+Math.max(l.top-o,o-l.bottom,0)};return e.filter(s=>s.length>=28&&s.length<=31).flatMap(s=>tg(s,t)??[]).sort((s,l)=>r(
s)-r(l))}function tg(t,e){let n=t[0];for(;n&&!n.contains(t.at(-1));)n=n.parentElement;for(let o=0;n&&o<Qh&&!n.contains(e);n=n.parentElement,o++){let r=ng(n),[i,
s]=[Zh.exec(r)?.[0],og(r,O(e))];if(i&&s)return{days:t,panel:n,year:Number(i),month:s}}return null}function ng(t){let e=n=>E(n,"select,input")?tc(n):[...n.childNodes].
map(o=>o.data??"").join("");return[...S(t,":not(option,style)")].filter(ye).map(e).join(" ").toLowerCase()}function og(t,e){let n=/(\d\d?)\s*[月월]/.exec(t)?.[1];
if(n)return Number(n);let o=new Set(t.split(/[^\p{L}]+/u)),r=e.documentElement.lang;for(let i of["long","short"])for(let s of[/^[a-z]{2,3}(-[A-Z]{2})?$/.test(r)?
r:"en","en",navigator.language]){let l=c=>new Date(2001,c,15).toLocaleString(s,{month:i}).toLowerCase().replace(".",""),a=[...Array(12).keys()].find(c=>o.has(l(
c))||i==="short"&&o.has(l(c).slice(0,3)));if(a!==void 0)return a+1}return 0}function rg({panel:t,days:e},n){let o=w(e[0]).top;for(let r=t,i=0;r&&i<4;r=r.parentElement,
i++){let s=h=>["aria-label","title","class","data-action","name"].map(R=>f(h,R)).join(" ")+(oe(h)?"":k(h)),l=n>0?/next|forward|right|[›»>→]/i:/prev|back|left|[‹«<←]/i,
a=h=>{let R=w(h);return R.bottom<=o&&R.width>4&&R.width<100&&l.test(s(h))&&ye(h)},c=h=>S(h,"button,a,[role=button]").length>1,u=[...S(r,"*")].filter(h=>a(h)&&!c(
h)),m=u.filter(h=>!u.some(R=>R!==h&&R.contains(h))),d=h=>/year|super|double|\bd-|[«»]/i.test(s(h)),[p,g]=[m.find(d),m.find(h=>!d(h))];if(m.length)return g&&p&&
Math.abs(n)>=12?p:g??p}}var nc=40,ig=6,sg=.15,lg=.35;function oc(t){let e=C(t),n=r=>/grab|move/.test(getComputedStyle(r).cursor);if(!e||n(e)||/resize/.test(getComputedStyle(e).cursor)||
j(e,"[draggable=true],[role=slider]"))return null;let o=[...S(rc(e,null),"*")].slice(0,200).filter(r=>n(r)&&w(r).width>0&&!n(r.parentElement??r));return o.length===
1?te(o[0]):null}function rc(t,e){let n=[];for(let s=t;s&&n.length<ig&&!P(e,s);s=v(s))n.push(s);let o=(s,l)=>!!l&&b(s)===b(l)&&s.classList[0]===l.classList[0],r=n.
find(s=>Ct(s)||E(s,"[draggable=true],[role=tab],[role=columnheader],th")),i=n.findLast(s=>/grab|move/.test(getComputedStyle(s).cursor));return r??i??n.find(s=>o(
s,We(s))||o(s,ue(s)))??t}function ic(t,e,n,o){let r=C(t),i=r?.isConnected&&e!==null&&P(C(e),r)?r:Se(t);if(X(i))return i;let s=n==="onto"?i:rc(i,e===null?null:C(
e)),l=F(O(s)),[,a]=q(w(s)),c=a<nc||a>l.innerHeight-nc?"center":"nearest";Element.prototype.scrollIntoView.call(s,{block:c,inline:"nearest",behavior:"instant"});
let u=n==="onto"?Wn(t):void 0,m=u?.isConnected&&_t(u)[0]||w(s),d=[...q(m)];if(n!=="onto"){let p=ag(s)?0:1,g=p?y(m):x(m),h=g/2+Math.min(g,60)*(o?lg:-sg),R=!p&&getComputedStyle(
s).direction==="rtl";d[p]+=n==="after"!==R?h:-h}return Be(O(s),d,!1)}function ag(t){let e=w(t);return[We(t),ue(t)].some(n=>{let o=n&&w(n);return!!o&&o.width>0&&
Math.abs(o.top-e.top)<4&&Math.abs(o.left-e.left)>e.width/3})}function sc(t,e){let n=$e(t);if(X(n))return n;let o=new DataTransfer;for(let[a,c,u]of e)o.items.add(
new File([Uint8Array.from(atob(u),m=>m.charCodeAt(0))],a,{type:c}));let[r,i]=q(w(n)),s=a=>!n.dispatchEvent(new DragEvent(a,{dataTransfer:o,clientX:r,clientY:i,bubbles:!0,
cancelable:!0,composed:!0}));s("dragenter");let l=s("dragover");return s(l?"drop":"dragleave"),l}var cg=36;function lc(t){let e=C(t);if(!e?.isConnected)return null;let o=(pe(e).innerText??"").split(`
`),r=b(e)==="input"?_e(e):"";return[...o,r].map(i=>B(i).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,40)}function ac(t){let e=C(t),n=e&&j(e,"[a\
ria-expanded]");return!!n&&f(n,"aria-expanded")==="true"&&(n===e||f(n,"role")==="combobox")}function cc(t){let e=C(t),n=e&&z(e).activeElement;return!e||!j(e,"di\
alog,[role=dialog]")||!P(n,pe(e))?!1:(n.blur(),!0)}function uc(t){let e=C(t),n=e&&(j(e,"[role=treeitem]")??j(e,"[aria-expanded],[aria-haspopup],li")??e.parentElement);
if(!e||!n||E(n,"[aria-expanded=true],[aria-haspopup=false]"))return null;let o=ug(e),r=s=>{let l=w(s);return l.width>4&&Math.max(l.width,l.height)<=cg&&!k(s)?.trim()&&
!!o&&Q(l,o)&&!j(s,"[role=checkbox],label")&&(E(s,"svg,i,button")||!!J(s,"svg,i"))},i=[...S(n,"*")].find(r);return i?te(i):E(n,"[aria-expanded],[aria-haspopup]")&&
!E(n,"[role=treeitem]")?te(e):null}function mc(t){let e=C(t);return!!e&&!!j(e,"[role=treeitem]")}function ug(t){let e=Document.prototype.createTreeWalker.call(O(
t),t,NodeFilter.SHOW_TEXT);for(;e.nextNode();)if(/\S/.test(e.currentNode.textContent??""))return _t(e.currentNode)[0]}function dc(t,e){let[n,o]=[C(t),C(e)];return!!n&&
!!o&&(P(n,pe(o))||P(o,pe(n)))}function fc(t){for(let e=C(t);e&&b(e)!=="body";e=v(e))if(e.scrollHeight>e.clientHeight+1&&getComputedStyle(e).overflowY!=="visible")
return!0;return!1}var pc=4,mg=24;async function hc(t){await $r();let e=C(t);if(!e?.isConnected)return{refused:"gone"};let n=b(e)==="input"?e.value:f(e,"aria-valuenow");if(n!==null)
return[Number(n)];let o=e;for(let r=0;o&&r<=pc;o=v(o),r++){let i=[...S(o,"input:not([type=password])")].map(l=>l.value),s=[o.innerText,...i].join(" ").match(/(?<![\d\s]\s?)-?\d[\d,]*(\.\d+)?|\d[\d,]*(\.\d+)?/g);
if(s)return s.slice(0,mg).map(l=>Number(l.replaceAll(",","")))}return[]}function zr(t){let e=C(t);for(let n=e,o=0;n&&o<=pc;n=v(n),o++){let r=w(n),i=r.height>r.width,
[s,l]=i?[r.height,r.width]:[r.width,r.height];if(s>=50&&l<=70&&s>=2.5*l)return[s,i]}return null}function gc(t){let e=C(t),n=e&&w(e);return!!n&&Math.max(n.width,
n.height)<=48&&getComputedStyle(e).position==="absolute"&&!!zr(t)}var un={hosts:[]};function dg(t,e,...n){t.clearOverlay&&Bt(),un={hosts:[]};try{let o=JSON.stringify(Xr(e??[],n,()=>Mr(document,t,un)));return o.includes("\\ud")?
o.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):o}catch(o){if(o instanceof ut)return JSON.stringify(o.message);throw o}finally{e||(un.hosts=[])}}function fg(){return un.
hosts.length?un.hosts.splice(0):null}function pg(...t){t.forEach(Co)}return Sc(hg);})();
return exported;
})
