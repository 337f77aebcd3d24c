(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";var exported=(()=>{var Ro=Object.defineProperty;var hc=Object.getOwnPropertyDescriptor;var gc=Object.getOwnPropertyNames;var bc=Object.prototype.hasOwnProperty;var yc=(t,e)=>{for(var n in e)Ro(t,n,{get:e[n],enumerable:!0})},wc=(t,e,n,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of gc(e))!bc.call(t,r)&&
r!==n&&Ro(t,r,{get:()=>e[r],enumerable:!(o=hc(e,r))||o.enumerable});return t};var xc=t=>wc(Ro({},"__esModule",{value:!0}),t);var gg={};yc(gg,{activity:()=>Ka,addClosedRoots:()=>hg,addressesTo:()=>ka,aim:()=>ql,aimAround:()=>Jl,aimInto:()=>ta,areaOf:()=>Pa,areaState:()=>Da,arm:()=>Sa,blur:()=>ga,
calendarStep:()=>Qa,capture:()=>fg,checkedState:()=>ya,disarm:()=>Wr,dropFiles:()=>rc,dropPoint:()=>oc,elementAtPixel:()=>oa,elementOf:()=>C,expanderOf:()=>ac,fieldState:()=>ua,
fileInputOf:()=>wa,focus:()=>sa,focusedElement:()=>la,giveKeysTo:()=>ia,gripOf:()=>tc,holdHistory:()=>$a,holdSubmits:()=>ha,innerFileInput:()=>xa,insertText:()=>aa,
isExpanded:()=>sc,isHandle:()=>pc,isInATree:()=>cc,isLeaving:()=>La,isLoading:()=>Ma,isPartOf:()=>uc,leaveInDialog:()=>lc,listAround:()=>mc,noteAction:()=>ja,noteSecret:()=>da,
originOf:()=>fa,paste:()=>pa,pathsTo:()=>va,prepareToFill:()=>ma,regionAround:()=>Oa,removeOverlay:()=>Ht,screensBelow:()=>Ia,scrollByScreens:()=>_a,selectOptions:()=>ba,
showOverlay:()=>jr,shownChoices:()=>ic,sidewaysPartOf:()=>Wa,sliderReadings:()=>fc,staleness:()=>ts,takeSuspectHosts:()=>pg,throughFrame:()=>ea,trackOf:()=>Hr,viewportSize:()=>ra,
virtualAreas:()=>Aa,watchDeparture:()=>Ca,watchedMs:()=>Xa});function oe(t,e){let n=Object.getOwnPropertyDescriptor(t,e)?.get;return Function.prototype.call.bind(n)}var L=oe(Node.prototype,"nodeType"),ue=oe(Node.prototype,
"firstChild"),be=oe(Node.prototype,"nextSibling"),$r=oe(Node.prototype,"previousSibling"),me=oe(Node.prototype,"parentNode"),ve=oe(Node.prototype,"isConnected"),
k=oe(Node.prototype,"textContent"),O=oe(Node.prototype,"ownerDocument"),b=oe(Element.prototype,"localName"),pt=oe(Element.prototype,"namespaceURI"),re=oe(Element.
prototype,"firstElementChild"),de=oe(Element.prototype,"nextElementSibling"),Ae=oe(Element.prototype,"previousElementSibling"),Ec=oe(Element.prototype,"shadowRo\
ot"),ye=oe(Document.prototype,"documentElement"),an=oe(Document.prototype,"body"),Dt=oe(Document.prototype,"title"),Ge=oe(Document.prototype,"URL"),F=oe(Document.
prototype,"defaultView"),Te=oe(Document.prototype,"scrollingElement"),Sc=oe(Element.prototype,"assignedSlot"),H=1,fe=3,Br=4,Gr=9,ze=11,Ke="http://www.w3.org/199\
9/xhtml",Ye=Element.prototype,f=(t,e)=>Ye.getAttribute.call(t,e),qe=t=>Ye.getAttributeNames.call(t),y=t=>Ye.getBoundingClientRect.call(t),ht=t=>Ye.getClientRects.
call(t),E=(t,e)=>Ye.matches.call(t,e),j=(t,e)=>Ye.closest.call(t,e),Q=(t,e)=>Ye.querySelector.call(t,e),z=t=>Node.prototype.getRootNode.call(t),X=(t,e)=>Ye.checkVisibility.
call(t,e);function S(t,e){let n=L(t);return(n===H?Element:n===ze?DocumentFragment:Document).prototype.querySelectorAll.call(t,e)}function nt(t,e,n){return(L(t)===
ze?ShadowRoot:Document).prototype.elementFromPoint.call(t,e,n)}var Je=new WeakMap;function V(t){return Ec(t)??Je.get(t)??null}function v(t){let e=me(t);return e?
L(e)===ze?e.host??null:L(e)!==H?null:Sc(t)??Rc(t,e)??e:null}function Rc(t,e){let n=Je.get(e);if(n)return[...S(n,"slot")].find(o=>o.assignedNodes().includes(t))}
function P(t,e){for(let n=t;n;n=v(n))if(n===e)return!0;return!1}function gt(t){return/[^\S ]| {2}/.test(t)?t.replace(/\s+/g," "):t}function I(t){return t?gt(t).
trim():""}function bt(t,e,n){let o=e==="slot"?t.assignedNodes?.():null;if(o?.length)return o;if(e==="details"&&!t.open)return[...S(t,":scope > summary")].slice(
0,1);let r=[];for(let i=ue(n??t);i;i=be(i))r.push(i);return r}function yt(t){let e=O(t);if(!ve(t)||e===document)return ve(t);let n=F(e);return!!n&&Object.getPrototypeOf(
n)!==null&&n.document===e}var vo=new Map,Ft=new Set;function ko(t){for(let e=z(t);L(e)===ze;e=z(e.host)){let n=e;if(!n.host)return;n.mode==="closed"&&Je.set(n.host,n)}}function zr(t,e,n){
e.forEach((r,i)=>{vo.set(t[t.length-e.length+i],new WeakRef(r)),ko(r)});let o=new Set(t);for(let[r,i]of vo){let s=o.has(r)?i.deref():void 0;s?L(s)===H&&Ft.add(s):
vo.delete(r)}try{return n()}finally{Ft.clear()}}var vc=Object.entries({all:"initial",display:"block",position:"absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),cn=null,Ur=t=>t===cn;
function jr(t,e,n){Ht();let o=Oo("");for(let[i,s]of vc)o.style.setProperty(i,s,"important");o.setAttribute("aria-hidden","true");let r=o.attachShadow({mode:"clo\
sed"});for(let{outline:i,colour:s}of t)r.append(Oo(`${Vr(i)};border:${n}px solid ${s}`));for(let{label:i,colour:s,ink:l,text:a}of t){let c=`font:${e}px/${i[3]-i[1]}\
px sans-serif;text-align:center;white-space:nowrap`;r.appendChild(Oo(`${Vr(i)};${c};overflow:hidden;background:${s};color:${l}`)).append(a)}cn=o,ye(document)?.append(
o),o.popover="manual",o.showPopover?.()}function Ht(){cn?.remove(),cn=null}function Oo(t){let e=Document.prototype.createElementNS.call(document,Ke,"tarsier-tag\
s");return e.style.cssText=t,e}function Vr([t,e,n,o]){let r=`width:${n-t}px;height:${o-e}px`;return`position:absolute;box-sizing:border-box;left:${t}px;top:${e}\
px;${r}`}var kc=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function Ce(t){return/[^\t\n -~]/.test(t)?t.replace(kc,"$1"):t}function To(t){let e=Ce(t),n=e.trim();return n.length===e.length?{lead:"",body:n,trail:""}:{lead:e.
slice(0,e.length-e.trimStart().length),body:n,trail:e.slice(e.trimEnd().length)}}var B=t=>t?I(Ce(t)):"";function $t(t,e){let n=o=>/\d/.test(o??"");for(let o=e.indexOf(
t);o>=0;o=e.indexOf(t,o+1))if(!(n(t[0])&&n(e[o-1]))&&!(n(t.at(-1))&&n(e[o+t.length])))return o;return-1}var Xr=60,Oc=new Set(["script","style","noscript","template","select","textarea","desc","defs"]),wt=class{constructor(){this.labelsByRoot=new Map}given(e){let n=()=>this.
labelsOf(e).map(Co).join(" ");return B(Tc(e))||B(f(e,"aria-label"))||B(n())}implied(e){return B(f(e,"alt"))||B(Co(e))||B(f(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.
test(b(e)))return[];let n=z(e),o=this.labelsByRoot.get(n);if(!o){o=new Map;for(let r of S(n,"label")){let{control:i}=r;i&&o.set(i,[...o.get(i)??[],r])}this.labelsByRoot.
set(n,o)}return o.get(e)??[]}};function Tc(t){let e=f(t,"aria-labelledby");if(!e)return"";let n=z(t);return e.split(/\s+/).map(r=>r?S(n,`#${CSS.escape(r)}`)[0]:
void 0).map(r=>r?f(r,"aria-label")||Co(r):"").join(" ")}function*Lo(t){let e=[t];for(let n=0;e.length&&n<Xr;n++){let o=e.pop();if(yield o,L(o)!==H||Oc.has(b(o))||
o!==t&&Kr(o))continue;let r=[];for(let i of[V(o),o])for(let s=i&&ue(i);s;s=be(s))r.push(s);e.push(...r.slice(0,Xr).reverse())}}var Kr=t=>f(t,"aria-label")||f(t,
"alt")||f(t,"title");function Co(t){let e=new Set;for(let n of Lo(t))L(n)===fe?e.add(I(n.data)):n!==t&&L(n)===H&&e.add(I(Kr(n)));return[...e].join(" ")}var un={left:0,top:0,right:0,bottom:0};function Y(t){return{left:t.left,top:t.top,right:t.right,bottom:t.bottom}}var x=t=>t.right-t.left,w=t=>t.bottom-t.top,$=t=>t.
right<=t.left||t.bottom<=t.top,A=t=>$(t)?0:x(t)*w(t),J=t=>[(t.left+t.right)/2,(t.top+t.bottom)/2];function N(t,e){return{left:Math.max(t.left,e.left),top:Math.max(
t.top,e.top),right:Math.min(t.right,e.right),bottom:Math.min(t.bottom,e.bottom)}}function ce(t,e){return{left:Math.min(t.left,e.left),top:Math.min(t.top,e.top),
right:Math.max(t.right,e.right),bottom:Math.max(t.bottom,e.bottom)}}function q(t,e){return t.left<e.right&&e.left<t.right&&t.top<e.bottom&&e.top<t.bottom}function le(t,e,n=1){
return e.left>=t.left-n&&e.top>=t.top-n&&e.right<=t.right+n&&e.bottom<=t.bottom+n}function we(t,[e,n]){return e>=t.left&&e<t.right&&n>=t.top&&n<t.bottom}function Z(t,e){
return Math.min(t.bottom,e.bottom)-Math.max(t.top,e.top)>.45*Math.min(w(t),w(e))}function mn(t){let e=[];for(let n of Yr)for(let o of Yr)e.push([t.left+o*x(t),t.
top+n*w(t)]);return e}var Yr=[.5,.1,.9];var qr=new Set(["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","de\
sc","metadata","filter"]),xt=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),dn=new Set(["svg",
"g","path","rect","circle","ellipse","line","polygon","polyline","use"]),Jr=new Set(["progress","progressbar","meter"]),Lc=new Set(["div","span","section","arti\
cle","aside","header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),Bt=t=>Lc.has(t)||t.includes("-");function Qr(t,e){return w(t)<
Math.min(12,.4*w(e))||x(t)<Math.min(12,.4*x(e))}function Zr({name:t}){return xt.has(t)||t==="object"||t==="svg"||t==="text"||t==="foreignObject"}function ei(t){
if(t.type!=="submit"&&t.type!=="reset"&&t.type!=="button")return"";let e=t.type==="submit"?"Submit":t.type==="reset"?"Reset":"";return I(t.hasAttribute("value")?
t.value:e)}function ti(t){return t.contentVisibility==="auto"&&t.display!=="table-row"&&t.role!=="row"}function ni({position:t,name:e,role:n}){return t==="fixed"||
(e==="dialog"||n==="dialog"||n==="alertdialog")&&t==="absolute"}function oi({scrollTop:t,scrollHeight:e,clientHeight:n}){let o=t<0?e-n+t:t;return[o/n,(e-n-o)/n]}
function fn({parent:t,style:e}){let n=t;for(;n?.display==="contents";)n=n.parent;return!!n&&/flex|grid/.test(n.display)&&e.zIndex!=="auto"}var Mc=new Set(["inpu\
t","select","textarea"]),Ee=t=>Mc.has(t);function pe(t){return f(t,"href")??f(t,"xlink:href")}var ri=0;function Le(t,e){return ri++,setTimeout(t,e)}function Mo(){let t=Le(()=>{},0);return clearTimeout(t),t-ri}var Nc=3e3,pn=new WeakMap,Ve=null;function Po(t,e,n,o){if(No(),Ve=null,o||pn.delete(t),n===null)return;/^(input|textarea)$/.test(b(t))&&pn.set(t,n);let r=[z(t),
O(t)].flatMap(s=>[...S(s,"input,textarea")]),i={before:new Map(r.map(s=>[s,s.value])),secret:ii(e),written:n};Ve=i,Le(()=>{Ve===i&&(No(),Ve=null)},Nc)}function No(){
if(Ve)for(let[t,e]of Ve.before){let n=t.value===e?"":ii(t.value);n&&Ve.secret.includes(n)&&pn.set(t,Ve.written)}}var ii=t=>t.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();
function Et(t){return Ve?.before.has(t)&&No(),t.value?pn.get(t):void 0}var Pc={button:"button",submit:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbut\
ton",search:"searchbox"},Ac={button:"button",summary:"button",textarea:"textbox",video:"video",audio:"audio"},Wo=new Set(["button","submit","reset","image","che\
ckbox","radio","range","file","color"]),Wc="\u2022\u2022\u2022\u2022",Ao=new WeakSet;function ot(t){let e=f(t,"role");return e?e.trim().toLowerCase().split(" ")[0]??
null:null}function rt(t){let e=ot(t);if(e&&e!=="presentation"&&e!=="none")return e;let n=b(t);return n==="input"?Pc[t.type]??"textbox":n==="select"?_c(t)?"listb\
ox":"combobox":(n==="a"||n==="area")&&pe(t)!==null?"link":Ac[n]??(he(t)?"textbox":"generic")}var _c=t=>t.multiple||t.size>1;function he(t){let e=b(t);if(e==="in\
put")return!Wo.has(t.type);if(e==="textarea")return!0;let n=ot(t);return t.isContentEditable===!0||n==="textbox"||n==="searchbox"}function it(t){if(b(t)!=="inpu\
t"&&b(t)!=="textarea")return!1;if(Ao.has(t))return!0;if(Wo.has(t.type))return!1;let e=getComputedStyle(t).getPropertyValue("-webkit-text-security");return(E(t,"\
[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(e))&&Ao.add(t),Ao.has(t)}function We(t){let e=b(t);if(e==="select")return[...t.selectedOptions].
map(st).join(", ");if(e!=="input"&&e!=="textarea")return f(t,"aria-valuetext")??f(t,"aria-valuenow")??void 0;let{type:n,value:o,files:r}=t;if(n==="file")return[
...r??[]].map(s=>s.name).join(", ");if(Wo.has(n)&&n!=="range"&&n!=="color")return;let i=!!o&&it(t);return Et(t)??(i?Wc:o)}function si(t){let e=(...i)=>Number.parseFloat(
i.map(s=>f(t,s)).find(Boolean)??""),n=e("min","aria-valuemin")||0,o=e("max","aria-valuemax")||(f(t,"role")?100:1),r=(e("value","aria-valuenow")-n)/(o-n);return Number.
isFinite(r)?`${Math.round(100*r)}%`:""}function li(t){if(b(t)==="input")return[f(t,"min")||"0",f(t,"max")||"100"];let[e,n]=[f(t,"aria-valuemin"),f(t,"aria-value\
max")];return e&&n?[e,n]:void 0}var st=t=>I(t.label||t.text);function ai(t){return b(t)!=="select"?void 0:[...t.options].filter(n=>!E(n,":disabled,[hidden]")).map(
st)}function ci(t){let e=b(t),n=t,o=[],i=e==="input"&&(n.type==="checkbox"||n.type==="radio")?_o(n):f(t,"aria-checked");i==="true"?o.push("checked"):i==="mixed"&&
o.push("mixed");let s=e==="summary"?me(t):null,l=s?String(s.open):f(t,"aria-expanded");if(l==="true"?o.push("expanded"):l==="false"&&o.push("collapsed"),!E(t,Ic))
return o;for(let[a,c]of ui)E(t,c)&&o.push(a);return o}var _o=t=>ot(t)==="switch"&&f(t,"aria-checked")||(t.indeterminate&&t.type==="checkbox"?"mixed":String(t.checked)),
ui=[["selected","[aria-selected=true]"],["pressed","[aria-pressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["multiline",
"textarea:not([role=combobox],[aria-multiline=false]),[aria-multiline=true]"],["required",":required,[aria-required=true]"],["readonly","input[readonly],textare\
a[readonly],[aria-readonly=true]"],["invalid","[aria-invalid=true],:user-invalid"],["multiple","select[multiple],input[type=file][multiple]"]],Ic=ui.map(([,t])=>t).
join(",");var Dc=new Set(["face","cursor","listener","cross","toggle","focusable"]),ke=class{constructor(e,n,o,r){this.element=e;this.rendered=n;this.reason=o;this.outer=
r;this.slot=null;this.text="";this.content=null;this.inner=[];this.usable=!0;this.disabled=!1;this.transparent=!1;this.labelled=!1;this.pictured=!1;this.followsText=
!1;this.stretch=0;this.subject=e,this.box=n.rect}get weak(){return this.reason!=="native"&&Dc.has(this.reason)}get placed(){return this.slot!==null}addPicture(e){
this.pictured=!0,this.rendered.level==="inline"&&!$(this.box)&&!$(e)&&(this.box=ce(this.box,e))}place(){return this.slot={control:this},this.slot}drop(){this.slot&&
(this.slot.control=null),this.slot=null}takeOver(e){this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}};var hn=new Map,St;function W(t){let e=hn.get(t);return e||(hn.size>2e3&&hn.clear(),e=Fc(t),hn.set(t,e)),e}function Fc(t){if(t.startsWith("rgb")){let[i=0,s=0,l=0,
a=1]=t.match(/[\d.]+/g)?.map(Number)??[];return[i,s,l,a]}if(St??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!St)return[0,0,0,1];St.
clearRect(0,0,1,1),St.fillStyle=t,St.fillRect(0,0,1,1);let[e=0,n=0,o=0,r=0]=St.getImageData(0,0,1,1).data;return[e,n,o,r/255]}var mi={least:11,most:28},Hc=8,$c=64,Bc=40;function gn(t){for(let e of di(t)){let n=fi(e);if(n==="empty"||n==="ticked")return{role:"checkbox",isOn:n==="ticked"};
if(n==="filled"&&Gc(t))return{role:"checkbox",isOn:!0};let o=Vc(e);if(o)return{role:"switch",isOn:o==="right"!=(getComputedStyle(e).direction==="rtl")}}return null}
function di(t){let e=Element.prototype.getElementsByTagName.call(t,"*");return e.length>Hc||y(t).height>$c?[]:[t,...e].filter(n=>/^(span|div|i|b)$/.test(b(n))&&
!/[^\s✓✔]/.test(k(n)??""))}function fi(t){let{width:e,height:n}=y(t);if(Math.abs(e-n)>1||e<mi.least||e>mi.most)return null;let o=getComputedStyle(t),r=pi(o),
[i,s,l,a]=W(o.backgroundColor),c=a>.5&&Math.max(i,s,l)-Math.min(i,s,l)>Bc;if(r<4&&!c||o.backgroundImage!=="none"||o.animationName!=="none"||Number.parseFloat(o.
borderRadius)>e/3)return null;let u=hi(t);return u.some(zc)||/[✓✔]/.test(k(t)??"")?"ticked":c?"filled":!u.length&&(a<.1||Math.min(i,s,l)>235)?"empty":null}function Gc(t){
return[Ae(t),de(t)].some(n=>n&&b(n)===b(t)&&di(n).some(o=>fi(o)==="empty"))}function pi(t){let e=["top","right","bottom","left"],n=o=>Number.parseFloat(t.getPropertyValue(
`border-${o}-width`))>0&&W(t.getPropertyValue(`border-${o}-color`))[3]>.1;return e.filter(n).length}function hi(t){let e=["::before","::after"].map(o=>getComputedStyle(
t,o)).filter(o=>o.content!=="none"),n=[...S(t,":scope > *")].map(o=>getComputedStyle(o));return[...e,...n].filter(o=>o.display!=="none"&&o.visibility==="visible"&&
Number(o.opacity)>.5&&!o.transform.startsWith("matrix(0, 0, 0, 0"))}function zc(t){return/[✓✔]/.test(t.content)||pi(t)===2&&Math.abs(new DOMMatrixReadOnly(t.
transform).b)>.3}function Vc(t){let{left:e,width:n,height:o}=y(t);if(o<12||o>36||n<1.5*o||n>2.6*o)return null;let r=getComputedStyle(t),i=Number.parseFloat(r.borderRadius)>=
.4*o?hi(t):[],s=i.length===1?i[0]:null,l=Number.parseFloat(s?.width??"");if(!s||!(l>.55*o&&l<1.2*o)||W(s.backgroundColor)[3]<.5)return null;let a=re(t),u=((a?y(
a).left-e:Number.parseFloat(s.left)+new DOMMatrixReadOnly(s.transform).e)+l/2)/n-.5;return u>.1?"right":u<-.1?"left":null}var Uc=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,jc=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
Xc=3,Kc=400,Yc={opacityProperty:!0,visibilityProperty:!0},Io=t=>[...Lo(t)].filter(e=>L(e)===H);function Do(t){return["data-tooltip","data-original-title","data-\
bs-original-title","data-title","data-tip"].map(n=>B(f(t,n))).find(n=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(n))??""}function bn(t){return Io(t).filter(e=>b(e)===
"use"||e===t||X(e,Yc)).map(e=>Ho(qc(e).replace(/(?<=[a-z]{4})\d\b/g,""),6)).find(Boolean)??""}function gi(t){let e=Io(t).filter(o=>/^(img|input)$/.test(b(o))),n=[
f(t,"name"),Jc(pe(t)),...e.map(o=>Fo(f(o,"src")))];return/^(input|select|textarea)$/.test(b(t))&&n.push(f(t,"id")),n.map(o=>Ho(o)).find(Boolean)??(b(t)==="canva\
s"?"canvas":"")}function bi(t){let e=["data-testid","data-action","id"].map(i=>f(t,i)),n=t.parentElement,o=n&&b(n)==="g"&&n.childElementCount===1?[n]:[],r=[...Io(
t).slice(0,4),...o].map(i=>f(i,"class"));return[...e,...r].filter(Boolean).join(" ").slice(0,Kc)}function qc(t){if(b(t)==="use")return pe(t)?.split("#").at(-1)??
"";let e=f(t,"data-icon")??f(t,"icon"),n=[...(f(t,"class")??"").matchAll(Uc)].map(o=>o[1]).join(" ");return e??(n||/^(svg|.*-icon)$/.test(b(t))&&(f(t,"data-test\
id")??f(t,"name"))||"")}function Fo(t){return!t||/^(data|blob):/.test(t)?"":t.split(/[?#]/)[0]?.split("/").at(-1)??""}function Jc(t){if(!t||/^\s*javascript:/i.test(
t))return"";if(/^(mailto|tel):/i.test(t))return/^m/i.test(t)?"email":"phone";let[,e="",n=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.exec(t)??[],o=n.split("/").findLast(
r=>Ho(r))??"";return e&&e!==location.host?`${e} ${o}`:o||(n==="/"||e&&!n?"home":"")}function Ho(t,e=Xc){let o=(t??"").split(/[^\p{L}\d]+/u).filter(i=>!/\d/.test(
i)).flatMap(i=>i.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),r=i=>i.length>1&&!jc.test(i)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(i);return[...new Set(o.filter(r).map(
i=>i.toLowerCase()))].slice(0,e).join(" ")}var Qc=300;function yi(t,e,n,o){let{element:r,subject:i}=t,s=Zc(t,e,n,o);return s!==null?{name:s.slice(0,Qc)}:/checkbox|radio/.test(rt(i))&&Ee(b(i))?{name:"",unnamed:i===
r?void 0:{}}:{name:"",unnamed:{hint:bn(r),purpose:gi(r),markup:bi(r)}}}function Zc({subject:t,element:e,reason:n},o,r,i){let s=r.given(t);return s||(n==="cross"&&
!o?"remove":n==="cursor"&&!o&&getComputedStyle(e).cursor.endsWith("resize")?"resize":b(t)==="canvas"?B(f(t,"title"))||"canvas":n==="editor"?"editor":n==="editab\
le"?B(f(t,"title")):/\p{L}/u.test(o)?o:o?B(f(t,"title"))||o:Ee(b(t))?B(f(t,"alt")??f(t,"title"))||(i&&!/button|checkbox|radio/.test(rt(t))?"":Do(e)||null):r.implied(
e)||Do(e)||null)}var eu=200,tu={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"},wi=new Set(["checked","selected","pressed","c\
urrent"]);function xi(t,e,n){let{subject:o,element:r,reason:i}=t,s=I(t.text),l=ou(r,qe(r));if(i==="text")return{symbol:"",role:"text",name:s,text:s,html:l,reason:i,
state:n,textNodeIndex:t.textNodeIndex};let a=rt(o),c=a==="generic"&&!t.inner.length?gn(r):null,u=c?.role??(i==="face"&&a!=="slider"?"combobox":a),m=ci(o);c?.isOn&&
m.push("checked");let d=m.some(M=>wi.has(M));for(let M of n??[])d&&wi.has(M)||m.push(M);t.disabled&&m.push("disabled"),i==="hover"&&m.push("on hover");let p=i===
"editable"?void 0:t.lines?.text??We(o),g=nu(o),h=u==="combobox"&&m.includes("readonly");h&&m.splice(m.indexOf("readonly"),1);let R=he(o)&&!h?"#":u==="link"?"@":
"$";return R==="#"&&z(o).activeElement===o&&m.push("focused"),{symbol:R,role:u,...c&&!s?{name:e.given(o)}:yi(t,s,e,!!(p||g)||t.followsText||i==="face"),text:s,labelled:t.
labelled||void 0,value:p&&Ce(p),placeholder:g,state:m.length?m:void 0,href:lt(o),options:ai(o)?.map(Ce),range:u==="slider"?li(o):void 0,html:l,reason:i,undrawnLines:t.
lines?.undrawn||void 0}}function nu(t){if(!he(t))return;let e=b(t)==="input"?tu[t.type]:void 0,n=["placeholder","aria-placeholder","data-placeholder"].map(o=>f(
t,o));return e??(B(n.find(Boolean))||void 0)}function lt(t){let e=b(t),n=e==="a"||e==="area"?pe(t):null;if(n===null)return;let{href:o}=t;return typeof o=="strin\
g"?o:URL.canParse(n,t.baseURI)?new URL(n,t.baseURI).href:n}function ou(t,e){let n=it(t)||Ee(b(t))&&!!Et(t),o=`<${b(t)}`;for(let r of e){if(n&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.
test(r))continue;let i=(f(t,r)??"").slice(0,eu);o+=` ${r}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${o}>`}var ru=130,iu=.4,Ei=4;function Si(t,e){if(t.reason==="face"||t.reason==="editor"||!t.inner.length&&t.reason!=="listener")return!0;if(t.weak)for(let i of t.inner)
su(i,t)&&i.drop();let n=t.inner.filter(i=>i.placed&&i.reason!=="hover"),o=/[\p{L}\p{N}]/u.test(t.text),r=n.length===1?n[0]:void 0;return t.reason==="label"||t.reason===
"editable"?!0:t.rendered.role==="combobox"&&r?.rendered.style.pointerEvents==="none"?(r.drop(),!0):r&&!o&&au(t,r)?(t.drop(),t.takeOver(r),!0):t.pictured&&r&&!r.
weak&&r.rendered.name!=="a"&&!$o(r,t)?!0:n.length&&!o&&(t.weak||t.reason==="role"||r)?t.reason==="native"&&!$o(r,t):t.reason==="role"&&r&&he(r.subject)&&t.rendered.
role==="combobox"?!1:t.reason==="cursor"?!n.length||A(t.box)<.9*A(e):t.reason==="cross"?!1:t.reason==="toggle"||t.reason==="focusable"?!n.length:t.reason!=="lis\
tener"?!0:n.length?lu(t,n):t.rendered.name==="canvas"||A(t.box)<=iu*A(e)}function su(t,{content:e}){return t.weak&&!t.text&&dn.has(t.rendered.name)&&!!e&&we(t.box,
J(e))}function lu({box:t,content:e},n){let o=r=>!!e&&r.box.top<e.bottom&&e.top<r.box.bottom;return w(t)<=ru&&n.length<=8&&n.some(o)}function au(t,e){return e.weak?
!t.weak:t.reason==="native"&&!he(e.subject)&&$o(e,t)&&e.reason==="role"}function $o(t,e){return A(e.box)<=4*A(t.box)}function Ri(t){let e=new Map;for(let n of t)
n.reason!=="label"||!n.placed||e.set(n.subject,[...e.get(n.subject)??[],n]);for(let n of t){let o=n.reason==="native"&&n.placed?e.get(n.element):void 0;if(!o)continue;
let r=o.some(i=>i.usable);if(n.transparent?r||!n.usable:r&&!n.usable)n.drop();else{for(let i of o)i.drop();e.delete(n.element)}}for(let n of e.values()){let o=n.
filter(i=>i.usable),r=o.find(i=>i.text)??o[0]??n[0];for(let i of n)i!==r&&i.drop()}}function vi(t){let e=t.filter(o=>o.usable&&o.placed),n=({element:o,rendered:r})=>r.
name==="a"?o.href:"";e.forEach((o,r)=>{let i=o.text?"":n(o);if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let s=e.slice(Math.max(0,r-Ei),r+Ei+1);!(o.rendered.
role!==null&&o.rendered.role!=="link"&&o.rendered.role!=="presentation")&&s.some(a=>/\p{L}/u.test(a.text)&&n(a)===i)&&o.drop()})}function wn(t,e){let{offsetWidth:n,offsetHeight:o,clientLeft:r,clientTop:i}=t,s=getComputedStyle(t),l=n?x(e)/n:1,a=o?w(e)/o:1,c=e.left+(r+Number.parseFloat(s.paddingLeft))*
l,u=e.top+(i+Number.parseFloat(s.paddingTop))*a;return[c,u,l,a]}function ki([t,e,n,o],r){return[t+r[0]*n,e+r[1]*o,n*r[2],o*r[3]]}function se(t,e){return[yn(t[0]+
e.left*t[2]),yn(t[1]+e.top*t[3]),yn(t[0]+e.right*t[2]),yn(t[1]+e.bottom*t[3])]}var yn=t=>Math.round(t*10)/10;function Oi([t,e,n,o],r){return[(r.left-t)/n,(r.top-
e)/o,(r.right-t)/n,(r.bottom-e)/o]}function at(t){return t.contentDocument??null}var Qe={wrapped:1,heading:2,item:4,undrawn:8,rtl:16,landmark:32},[Rt,xn]=["\uE000","\uE001"],[Ti,Bo]=["tarsier-canvas-question","tarsier-canvas-answer"],K=t=>typeof t==
"object"&&t!==null&&Object.hasOwn(t,"refused")&&!("nodeType"in t);var vt=class{constructor(){this.steps=new Map;this.paths=new Map}of(e){let n=this.paths.get(e);if(n)return n;let o=[],r=e;for(;r&&L(r)===H&&!this.paths.has(r);){
o.push(r);let s=me(r);r=s&&L(s)===ze?s.host:s}let i=r&&this.paths.get(r)||{trees:[],closed:!1};for(let s of o.reverse())i=this.extended(i,s),this.paths.set(s,i);
return i}extended({trees:e,closed:n},o){let r=me(o);if(L(r)===Gr)return{trees:[cu(r)],closed:n};this.steps.has(o)||this.numberChildren(r);let i=this.steps.get(o);
if(L(r)===H)return{trees:[...e.slice(0,-1),`${e.at(-1)}/${i}`],closed:n};let s=Je.has(r.host);return{trees:[...e,i],closed:n||s}}numberChildren(e){let n=new Map,
o=O(e).contentType==="text/html",r=L(e)===ze,i=0;for(let s=ue(e);s;s=be(s)){if(L(s)!==H)continue;i++;let l=b(s);o&&!r&&pt(s)===Ke&&uu.test(l)?n.has(l)?n.get(l)?.
push(s):n.set(l,[s]):this.steps.set(s,`*[${i}]`)}for(let[s,l]of n)l.forEach((a,c)=>{this.steps.set(a,s==="body"&&l.length===1?s:`${s}[${c+1}]`)})}};function cu(t){
let e=Document.prototype.getElementsByTagName.call(t,"html");return t.contentType==="text/html"&&e.length===1&&me(e[0])===t?"html":"*[not(parent::*)]"}var uu=/^[a-z][a-z\d_-]*$/;
function Li(t,e){let n=t;for(let o of e){if(!n)break;if(o===-1)n=V(n);else{n=ue(n);for(let r=0;n&&r<o;r++)n=be(n)}}return n&&L(n)===H?n:null}function En(t){let e=[],
n=t;for(let r=me(n);r;r=me(n)){let i=0;for(let s=ue(r);s&&s!==n;s=be(s))i++;e[e.length]=i,n=r,L(r)===ze&&(e[e.length]=-1,n=r.host)}let o=[];for(let r=e.length;r--;)
o[o.length]=e[r];return o}var mu="input:is([role=combobox],[aria-autocomplete],[aria-haspopup=listbox]),[role=combobox] input",du="textarea,[role=textbox]:empty:not(input,[contenteditabl\
e])",zo=`${mu},${du},input[type=range]`,fu=5,pu=160,Go={width:80,height:14};function Ue(t){if(!E(t,zo)||!X(t))return null;let n=E(t,"input[type=range]")?"slider":
b(t)==="input"?"combobox":"editor",o=n==="slider"?hu(t):n==="editor"?bu(t):gu(t);return o&&{field:t,box:o,kind:n}}function*Sn(t){let e=v(t);for(let n=0;e&&n<fu&&
b(e)!=="body";e=v(e),n++)yield e}function hu(t){let{clip:e,clipPath:n}=getComputedStyle(t),o=v(t);return(e!=="auto"||n!=="none")&&o&&y(o).width<=48?o:null}function gu(t){
if(Mi(t)&&getComputedStyle(t).opacity!=="0")return null;for(let n of Sn(t)){let o=[...S(n,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];
if(y(n).height>pu||o.some(r=>r!==t&&X(r)))break;if(Mi(n))return n}return(y(t).width<12?[...Sn(t)].find(n=>y(n).width>40):null)??null}function Mi(t){let{borderBottomWidth:e,
boxShadow:n}=getComputedStyle(t);return Number.parseFloat(e)>0||n!=="none"}function bu(t){if(E(t,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label]\
)")||!Pi(t))return null;for(let e of Sn(t)){let{width:n,height:o}=y(e);if(n<Go.width||o<Go.height)continue;let r=s=>s!==t&&/mono|courier|consolas|menlo/i.test(getComputedStyle(
s).fontFamily)||s!==t&&getComputedStyle(s).cursor==="text";return getComputedStyle(e).position!=="static"&&[e,...S(e,":scope > *, :scope > * > *")].some(r)?e:null}
return null}function Ni(t){if(b(t)!=="textarea"||!Pi(t))return!1;let e=[...Sn(t)].find(n=>y(n).height>=Go.height);return f(t,"aria-multiline")==="false"||!!e&&!!Q(
e,":scope > canvas")}function Pi(t){let{opacity:e,zIndex:n,position:o,color:r}=getComputedStyle(t),i=({width:c,height:u})=>c<12||u<4,s=e==="0"||n.startsWith("-")||
r==="rgba(0, 0, 0, 0)",[l,a]=[y(t),y(v(t)??t)];return o!=="static"&&(i(l)||i(a)||s&&l.height<40&&!t.value?.includes(`
`))}var ge=t=>Ue(t)?.box??t;var Rn="(?:ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?)",yu=new RegExp(`(?:about |less than )?(?:\\d+|an?|\
a few) ?${Rn} ago|just now|^now$`,"giu"),wu=new RegExp(`[([]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d+)*)(?: ?(%|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${Rn}\
)(?!\\p{L})))?[)\\]]?( \\p{L}+)?`,"giu"),xu=new RegExp(`^${Rn}$`,"i"),Eu=new RegExp(`^[ ]*(?:/|%|(?:of|left|remaining|new|unread|more|selected|done|online|tota\
l|${Rn}|(?!was|has|does|needs)\\p{Ll}{3,}s)(?!\\p{L}))`,"u"),Su=/^\d+([./-])\d+\1\d+/,Ru=new RegExp("(?:(?<!\\d)\\p{Script=Latin}[-_]?|#?)$","u"),vu=/\p{L}\.? $/u,
ku=new RegExp("\\p{L}(?:: ??| )$","u"),Ou=2;function Gt(t,e={}){if(!/\d|ago|now/i.test(t))return t;let n=t.replace(yu,"");return n.replace(wu,(r,i,s="",l="",a)=>{
let c=a+r.indexOf(i),u=`${e.before??""}${n.slice(0,c)}`,m=`${n.slice(c+i.length)}${e.after??""}`;return Tu(i,s,u,m,e)?r:l.replace(/(ies|e?s|y|e)$/,"")}).replace(
/ +/g," ").trim()}function Tu(t,e,n,o,r){if(Su.test(t)||Ru.test(n))return!0;if(t.includes(":")||xu.test(e))return!1;if(o.includes("?"))return!0;if(e||/[.,/]/.test(
t)||/(?:[\p{Sc}([+]|\bof |\/ ?)$/u.test(n)||Eu.test(o))return!1;let i=t.length>Ou;return vu.test(n)?i||!r.isLabel:r.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(o):
i&&(ku.test(n)||n===""&&!/^ \p{Ll}/u.test(o))}var vn="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",Cu=new Set(["script","style","select","output","svg","noscript","template"]),Lu=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,
Mu=/^(button|switch|checkbox|menuitem)$/,Nu=/^data-(?!test|react)([\w-]+-)?(id|key)$/,Pu=400,Vo=300;function _e(t){let e=[],n=Pu,o=(i,s,l)=>l&&e.push({node:i,kind:s,
raw:l,name:""}),r=(i,s,l)=>{let a=L(i);if(a===fe){let{data:g}=i,h=e.at(-1);h&&L(h.node)===fe&&h.node===Wu(i)?e[e.length-1]={...h,node:i,raw:h.raw+g}:/\S/.test(g)&&
o(i,s,g.slice(0,Vo))}if(a!==H)return;let c=i,u=b(c),m=f(c,"role")??"";if(Cu.has(u)||m==="slider"||!l&&(Lu.test(m)||_u(c)))return;if(l)for(let g of Iu(c))o(i,"ke\
y",g);if(u==="input"||u==="textarea"||u==="img"){let[g,h]=Fu(c,u);o(i,s==="button"?s:g,h);return}u==="a"&&!e.some(g=>g.kind==="key")&&o(i,"key",Du(c));let d=m===
"heading"||/^(h[1-6]|legend|caption)$/.test(u),p=s!=="words"?s:d?"heading":u==="button"||Mu.test(m)?"button":s;for(let g of[V(c),c])for(let h=g&&ue(g);h&&n-- >0;h=
be(h))r(h,p,!1)};for(let i of t)r(i,"words",!0);return Au(e)}function Au(t){let e="";return t.forEach((n,o)=>{let r=gt(n.raw),{kind:i}=n;if(n.raw=r.trim(),i==="\
key"||i==="value")n.name=n.raw;else{let s=t[o+1]?.raw.slice(0,20);n.name=Gt(n.raw,{before:e,after:s,isHeading:i==="heading",isLabel:i==="button"}),e=r.slice(-20)}}),
t}function Wu(t){let e=t.previousSibling;return e&&L(e)===Node.COMMENT_NODE?e.previousSibling:e}var _u=t=>f(t,"contenteditable")!==null;function Iu(t){return qe(
t).filter(n=>Nu.test(n)).map(n=>`${n}=${f(t,n)}`)}function Du(t){let e=pe(t)??"";return/^(#?|javascript:.*)$/.test(e)?"":e.slice(0,Vo)}function Fu(t,e){if(e==="\
img"){let o=f(t,"alt");return o?["words",o]:["value",(f(t,"src")??"").slice(-80)]}return["value",!he(t)||it(t)||Et(t)||E(t,"[type=hidden],[tabindex='-1'][name]")?
"":t.value.slice(0,Vo)]}var Se=t=>(t.kind==="words"||t.kind==="heading")&&/[\p{L}\p{N}]/u.test(t.name);function ee(t,e,n){let o=t.get(e);return o===void 0&&(o=n(),t.set(e,o)),o}var kn="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[role=alertdialog],[role=banner],body>header,body>footer",Hu=`section,article,fie\
ldset,table,form,${kn.replace(",body>header","")}`,$u=120,Bu=4,Gu=[],On=class{constructor(e){this.records=e;this.heads=new Map;this.indexedRoots=new Set;this.chains=
new Map;this.known=new Map}over(e){let n=this.chainOf(e),o=this.laterOne(e,n[0]);return o?[o,...n]:n}chainOf(e){let n=[],o=e;for(;o&&!this.chains.has(o);o=E(o,kn)?
null:v(o))n.push(o);let r=o&&this.chains.get(o)||Gu,i=o;for(let s of n.reverse())i&&!this.chains.has(s)&&this.numberChildren(i,r),r=this.chains.get(s)??r,this.chains.
set(s,r),i=s;return r}numberChildren(e,n){let o=this.headsOf(e),r=n;for(let i=o&&(V(e)?.firstElementChild??re(e));i;i=de(i)){E(i,kn)||this.chains.set(i,r);let s=o?.
get(i),l=s&&this.described(s);l?.name&&(r=[l,...r.filter(a=>a.rank<l.rank||n.includes(a))])}}headsOf(e){let n=V(e)??z(e);if(!this.indexedRoots.has(n)){this.indexedRoots.
add(n);for(let o of S(n,vn))X(o)&&this.index(o)}return this.heads.get(e)}index(e){let n=I(k(e)).length;for(let o=e,r=v(o);r;o=r,r=v(o)){let i=ee(this.heads,r,()=>new Map);
if(i.has(o)||(i.set(o,e),i.size>1||E(r,Hu)||this.records.isRecord(r))||I(k(r)).length>n+$u)return}}laterOne(e,n){let o=e;for(let r=0;r<Bu&&!E(o,kn);r++){let i=v(
o);if(!i||n&&P(n.element,i))return;let[s,l]=this.headsOf(i)?.entries().next().value??[];if(s&&l&&s!==o){let[a,c]=[y(o),y(s)];return a.height<c.height+100||a.bottom<=
c.top?this.described(l):void 0}o=i}}described(e){return ee(this.known,e,()=>{let n=f(e,"aria-level")??b(e)[1],o=_e([e]).filter(Se).map(r=>r.name).join(" ");return{
element:e,name:o,rank:Number(n)||6}})}};var Ai=400;function Uo(t,e){let n=b(t),o=f(t,"role")??"",r=n==="th"||o==="columnheader"?"":f(t,"aria-label")??"";if(Ee(n)){let u=/checkbox|radio|submit|button/.
test(t.type),m=e.labelsOf(t)[0],d=m&&_e([m]).find(Se)?.raw;return{kind:`${n}|${o}|${f(t,"name")}|${u?f(t,"value"):""}`,words:`${r} ${d??""}`}}let i=`${n}|${o}|${pe(
t)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(o)||he(t)))return{kind:i,words:o==="combobox"?"":r};let s=/treeitem|menuitem/.test(o)&&zu(t)||t,l=re(s)?
Uu(s):k(s),a=I(l?.slice(0,4*Ai)).slice(0,Ai),c=/\p{L}/u.test(a)||r?"":ju(t);return{kind:i,words:`${r} ${a} ${c}`}}function zu(t){let[e,...n]=[...t.children].filter(
r=>!E(r,"ul,[role=group],[role=menu]")),o=!n.some(r=>k(r)?.trim());return e&&k(e)?.trim()&&o&&!Vu(t)?e:void 0}var Vu=t=>[...t.childNodes].some(e=>e.data?.trim()&&
e.nodeType===Node.TEXT_NODE);function Uu(t){let e=k(t)??"";return/\d|ago|now/.test(e)?_e([t]).flatMap(n=>n.kind==="key"||n.kind==="value"?[]:n.raw).join(" | "):
e}function ju(t){let n=qe(t).filter(r=>/(^|-)title$/.test(r)).map(r=>f(t,r)).find(Boolean),o=b(t)==="img"?t:Q(t,"img");return n||o&&(f(o,"alt")||f(o,"src")?.slice(
-80))||""}var Xu=new Set(["li","tr","article"]),Ku="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",jo=3,Wi=16,Yu=12,qu=12,Ju=2,
_i=new WeakSet,Tn=class{constructor(){this.contents=new Map;this.names=new Map;this.spanContents=new Map;this.repeats=new Map}fragmentsIn(e){return e.before||e.
after?ee(this.spanContents,e,()=>_e(tm(e))):ee(this.contents,e.holder,()=>_e([e.holder]))}isRecord(e){return ee(this.repeats,e,()=>{let n=_i.has(e)||Ot(e)||om(e)&&
!zt(e);return n&&_i.add(e),n})}nameOf(e,n,o){let r=this.fragmentsIn(e);return ee(this.names,r,()=>{let s=n?.slice(Math.max(0,o-jo),o+jo+1)?.filter(l=>l!==e)??nm(
e.holder);return Qu(r,s.map(l=>this.fragmentsIn(l)))})}};function Qu(t,e){let n=t.filter(Se),o=n.length?n:t.filter(u=>u.kind==="button"&&u.name),r=u=>!e.some(m=>m.
some(d=>d.name===u.name)),i=t.filter(u=>u.kind==="key").map(u=>u.name),s=o.findIndex(r);if(s<0){let u=[...i,...o.map(d=>d.name)],m=e.some(d=>kt(d)===kt(t));return{
start:u,whole:u,needs:m||!o.length?"numbers":"all"}}let l=[...i,...o.slice(0,s+1).map(u=>u.name)],a=o.length>qu,c=n.length?o.slice(s+1,a?s+Ju:void 0).filter(r):
[];return{start:l,whole:[...l,...c.map(u=>u.name)],needs:"some"}}var kt=t=>t.filter(Se).map(e=>e.name).join("	"),Ot=t=>Xu.has(b(t))||E(t,Ku);function zt(t){return/^(header|footer|main|nav|aside)$/.
test(b(t))||y(t).height>innerHeight}function Di(t){let e=Zu(t),n=new Map;for(let r of e)ee(n,me(r),()=>new Set).add(r);let o=new Map;for(let[r,i]of n){let s=r&&
i.size>1?em(r,i):[...i].map(l=>({holder:l,before:0,after:0}));s.forEach((l,a)=>{o.set(l.holder,[s,a])})}return e.map(r=>o.get(r))}function Zu(t){let e=new Map;for(let n of t)
for(let o=v(n);o&&(e.get(o)??0)<2;o=v(o))e.set(o,(e.get(o)??0)+1);return t.map(n=>{let o=n;for(let r=0;r<Yu;r++){let i=v(o);if(!i||e.get(i)!==1)break;o=i}return o})}
function em(t,e){let n=[],o=[0];for(let d=ue(t);d;d=be(d))e.has(d)?o[n.push(d)]=0:Fi(d)&&(o[n.length]=o[n.length]+1);let r=o.slice(1,-1),[i=0,s=0,l]=[o[0],o.at(
-1),r.reduce((d,p)=>Math.min(d,p))],a=n.every(d=>b(d)==="li"),c=l>Wi||a?0:l,u=s<c?s:i<c?c-i:c,m=s>=c&&i>=c;return n.map((d,p)=>{let g=p?o[p]:Math.min(i,c+u),h=m?
c:Math.min(p?g-u:Math.min(g,c-u),Wi);return{holder:d,before:c?h:0,after:u}})}var Fi=t=>L(t)===H||L(t)===fe&&/\S/.test(t.data);function tm({holder:t,before:e,after:n}){
let o=(r,i)=>{let s=[];for(let l=i(t);l&&s.length<r;l=i(l))Fi(l)&&s.push(l);return s};return[...o(e,$r).reverse(),t,...o(n,be)]}function nm(t){let e=[];for(let n of[
Ae,de])for(let o=n(t),r=0;o&&r<jo;o=n(o),r++)b(o)===b(t)&&e.push({holder:o,before:0,after:0});return e}function om(t){let e=b(t);if(e==="td"||e==="th")return!1;
let n=o=>!!o&&b(o)===e&&Ii(o)===Ii(t);return n(Ae(t))||n(de(t))}function Ii(t){let e="",n=re(t);for(let o=0;n&&o<6;n=de(n),o++){let r=re(n);e+=`${b(n)}>${r?b(r):
""},`}return e}var rm="[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",im=14,sm=3,Ui=64,lm=4,Hi=16,Ko=new WeakMap;function ji(t,e){
Ko.set(t,[e.trim(),...Ko.get(t)??[]].slice(0,2))}var Xi=(t,e)=>!!Ko.get(t)?.some(n=>n.startsWith(e)),Tt=class{constructor(){this.records=new Tn;this.headings=new On(
this.records);this.names=new wt;this.dialogs=new Map}takeAll(e){let n=e.map(({element:s})=>Uo(s,this.names)),o=[],r=[...e.keys()].filter(s=>{if(!e[s]?.identifiedByAddress)
return!0;let{kind:l,words:a}=n[s],c=Xo("long",a);return o[s]={kind:l,label:c,numbers:"long",contexts:[],headings:[],signature:l+c},!1}),i=s=>`${n[s]?.kind}${n[s]?.
words.replace(/\d+/g,"")}`;for(let s of Vi(r,i)){let l=s.map(u=>e[u].element),a=s.length>1?Di(l):[],c=(u,m)=>{let d=s[u];return o[d]=this.take(l[u],n[d],a[u],m||
!!e[d]?.node&&!/\p{L}/u.test(n[d]?.words??"")),o[d].signature};for(let u of Vi([...s.keys()],m=>c(m,!1)))if(u.length>1)for(let m of u)c(m,!0)}return o}take(e,{kind:n,
words:o},r,i){let s=[],l=ge(e),a=this.recordsAround(l,l!==e,r,i,s),c=a.length>0,u=this.headings.over(e),m=this.dialogAround(l)??(c?null:this.beside(l,u.length>0));
m&&(!c||m.says.length)&&a.push(c?{...m,says:m.says.slice(0,1)}:m);let d=i||r&&!c?"all":c&&r?"long":"naming",p=Xo(d,o),g=a.length||u.length||E(e,rm)?void 0:zi(e);
s.push(n,p,...m?a.at(-1)?.says??[]:[],...u.map(R=>R.name),g?.[0]??"");let h=u.map(R=>[new WeakRef(R.element),R.name]);return{kind:n,label:p,numbers:d,contexts:a,
headings:h,view:g,signature:s.join(`
`)}}recordsAround(e,n,o,r,i){let s=[],l=o?.[0][o[1]],[a,c]=[!1,!1],u=null,m=e;for(let d=0;m&&d<im&&b(m)!=="body";m=v(m),d++){let p=m===l?.holder&&(m===e?l.before+
l.after>0:!zt(m));if(!p&&(m===e||!this.records.isRecord(m)))continue;let g=p&&l?l:{holder:m,before:0,after:0},h=this.records.fragmentsIn(g),R=Ot(m);if(a&&(c||!R)){
let M=h.find(Se),T=u&&v(u),D=M&&(M.kind==="heading"||!T||!Node.prototype.contains.call(T,M.node));D&&s.push(Cn(g,"record",[M.name])),D&&i.push(M.name)}else{let M=h.
filter(ae=>!Node.prototype.contains.call(e,ae.node));if(!M.some(ae=>ae.kind!=="button"||R||p))continue;let T=this.records.nameOf(g,p?o?.[0]:void 0,o?.[1]??0),D=he(
e)||n,G=ae=>!D||M.some(ln=>ln.name===ae),ie=r?"numbers":T.needs,te=ie==="numbers"?$i(M).map(ae=>ae.raw):void 0,Oe=ie!=="some"&&!D?kt(h):void 0;s.push({...Cn(g,"\
record",D?T.start.filter(G):T.whole),allWords:Oe,allNumbers:te}),i.push(...h.filter(ae=>ae.kind==="key").map(ae=>ae.name),kt(D?M:h),...te??[]),a||=M.some(Se),c||=
R&&a}u=m}return s}dialogAround(e){let n=this.floatingAround(v(e));if(!n)return null;let o={holder:n,before:0,after:0},r=s=>j(s.node.parentElement??n,"[role=opti\
on],[role=grid],[role=menuitem],a,label"),i=Bi(this.records.fragmentsIn(o),e,!0).slice(0,lm);return Cn(o,"dialog",i.filter(s=>!r(s)).map(s=>s.name))}floatingAround(e){
let n=[],o;for(let r=e;r&&o===void 0;r=v(r))o=this.dialogs.get(r),o===void 0&&n.push(r)&&cm(r)&&(o=r);for(let r of n)this.dialogs.set(r,o??null);return o??null}beside(e,n){
let o=v(e);for(let r=0;o&&r<sm&&b(o)!=="body";r++){let i={holder:o,before:0,after:0},s=y(o).height<=Ui;if(!s&&(n||zt(o)))return null;let l=this.records.fragmentsIn(
i),a=Bi(l,e,s&&!/\p{L}/u.test(k(e)??"")).filter(c=>l.length>Hi||!am(i.holder,c.node)).map(c=>c.name);if(a.length)return l.length>Hi?null:Cn(i,"beside",s?a:a.slice(
0,1));o=v(o)}return null}lostBy(e,n){let{kind:o,words:r}=Uo(n,this.names);return o!==e.kind||Xo(e.numbers,r)!==e.label||(e.view&&zi(n))?.every((s,l)=>s!==e.view?.[l])?
"":this.lostAround(e,n,!1)}lostAround({contexts:e,headings:n},o,r){for(let l of e){let a=r&&l.of==="beside"?null:this.lostIn(l,o,r);if(a!==null)return a}let i=n.
length?this.headings.over(o):[],s=i.some(l=>Gi(l.name,o));for(let[l,a]of s?[]:n){let c=l.deref();if(!(!!c&&ve(c)&&X(c)&&this.headings.described(c).name===a)&&!i.
some(m=>m.name===a))return a}return null}lostIn({holder:e,before:n,after:o,of:r,says:i,allWords:s,allNumbers:l},a,c){let u=e.deref();if(!u||!P(a,u))return i.at(
-1)??"";let m=this.records.fragmentsIn({holder:u,before:n,after:o});if(r!=="record"&&m.some(G=>Se(G)&&Gi(G.raw,a)))return null;let d=ge(a),p=m.filter(G=>!Node.prototype.
contains.call(d,G.node)),g=new Set(m.map(G=>G.name)),h=i.find(G=>!g.has(G));if(h!==void 0)return c&&!p.some(Se)?null:h;if(s!==void 0&&s!==kt(m)&&!E(u,":hover"))
return s;let R=G=>Xi(G.node,G.raw),M=$i(p),T=l?.filter(G=>!M.some(ie=>ie.raw===G))??[],D=!!l&&!T.length&&M.length===l.length&&M.some((G,ie)=>G.raw!==l[ie]);return T.
length>M.filter(R).length||D?T[0]??"":null}};function Xo(t,e){return t==="all"?e.trim():e.split(" | ").map((n,o,r)=>Gt(n.trim(),{isLabel:t==="long",before:r[o-1],
after:r[o+1]})).filter(Boolean).join(" ")}var Cn=({holder:t,before:e,after:n},o,r)=>({holder:new WeakRef(t),before:e,after:n,of:o,says:r}),$i=t=>t.filter(e=>e.kind===
"value"||e.kind!=="button"&&/\d/.test(e.raw));function Bi(t,e,n){let o=Node.DOCUMENT_POSITION_PRECEDING|(n&&!he(e)?Node.DOCUMENT_POSITION_FOLLOWING:0);return t.
filter(r=>{let i=Se(r)&&!/(…|\.\.\.)$/.test(r.raw)?e.compareDocumentPosition(r.node):0;return i&o&&!(i&Node.DOCUMENT_POSITION_CONTAINED_BY)})}function am(t,e){
for(let n=e.parentElement;n&&n!==t;n=v(n))if(/absolute|fixed/.test(getComputedStyle(n).position))return J(y(n))[1]>y(t).bottom;return!1}function Gi(t,e){let n=e.
value?.trim?.();return!!n&&Xi(e,n)&&(t.includes(n)||t.includes(Gt(n)||n))}function cm(t){if(E(t,"dialog,[role=dialog],[role=alertdialog]"))return!0;if(!/fixed|absolute/.
test(getComputedStyle(t).position)||zt(t))return!1;let{width:e,height:n}=y(t);return n>Ui&&n<.6*innerHeight&&e<.9*innerWidth&&!Ot(t)}function zi(t){let e=O(t);return[
Ge(e).replace(/#(?![/!]).*/,""),Dt(e)]}function Vi(t,e){let n=new Map;for(let o of t){let r=e(o);n.get(r)?.push(o)||n.set(r,[o])}return[...n.values()]}var Ki=5e3,Ie=new Map,Ze=new WeakMap,Vt=new Map,Yo=new WeakMap,um=0,Yi=0;function qi(t,e){let n=new Tt,o=n.takeAll(t),r=o.map((u,m)=>`${e} ${t[m]?.part} ${u.signature}`),
i=new Map;for(let u of r)i.set(u,(i.get(u)??0)+1);let s=r.map(u=>i.get(u)===1?u:null),l=t.map((u,m)=>mm(u,s[m]??null,n)),a=new Set(l),c=t.map(({element:u,part:m,
node:d},p)=>{let[g,h]=[o[p],s[p]??null],R=l[p];if(!R){let M=h===null?void 0:Vt.get(h);R=M&&!a.has(M)&&!Ji(M,n)?M:Qi(u,g),R.element=new WeakRef(u),Ze.set(u,(Ze.get(
u)??new Map).set(m,R))}return R.print=g,R.node=d&&new WeakRef(d),R});return c.forEach((u,m)=>{Zi(u,s[m]??null),s[m]===null&&Vt.delete(r[m])}),dm(),c.map(u=>u.key)}
function mm({element:t,part:e},n,o){let r=Ze.get(t)?.get(e);return r?.element.deref()!==t?void 0:n!==null&&r.signature===n||Ji(r,o)?r:void 0}function Ji(t,e){let n=t.
element.deref();return!!n&&yt(n)&&e.lostBy(t.print,n)===null}function Qi(t,e){let n={key:++um,element:new WeakRef(t),print:e,signature:null};return Ie.set(n.key,
n),n}function Zi(t,e){t.signature!==e&&t.signature!==null&&Vt.get(t.signature)===t&&Vt.delete(t.signature),t.signature=e,e!==null&&Vt.set(e,t)}function dm(){if(Ie.
size<2*Yi+Ki)return;let t=[...Ie.values()].filter(e=>{let n=e.element.deref();return!(n&&[...Ze.get(n)?.values()??[]].includes(e))||!yt(n)});for(let e of t.slice(
0,-Ki/2))Zi(e,null),Ie.delete(e.key);Yi=Ie.size}function ne(t){let e=Yo.get(t);if(e===void 0||!Ie.has(e)){let n=Qi(t,{kind:"",label:"",numbers:"all",contexts:[],
headings:[],signature:""});Ze.set(t,(Ze.get(t)??new Map).set(-1,n)),e=n.key,Yo.set(t,e)}return e}function C(t){return Ie.get(t)?.element.deref()??null}function Ln(t){
return Ie.get(t)?.node?.deref()}var es=t=>Me(t)===void 0&&[...Ze.get(t)?.keys()??[]].some(e=>e>0);function Me(t){return Ze.get(t)?.get(0)?.key}function xe(t){let e=Ie.
get(t),n=e?.element.deref();if(!e||!n||!yt(n))return{refused:"gone"};let o=Yo.get(n)===t?null:new Tt().lostBy(e.print,n);if(o===null)return n;let r=Me(n);return{
refused:"changed",detail:o.replaceAll("	"," "),keyNow:r===t?void 0:r}}function qo(t){let e=Ie.get(t),n=e?.element.deref();return!!e&&!!n&&new Tt().lostAround(e.
print,n,!0)===null}function ts(t){let e=xe(t);return K(e)?e:null}var rs="rgba(0, 0, 0, 0)",is="rgb(255, 255, 255)",fm=8,pm=new Set(["img","video","canvas","svg","iframe","object","embed"]),hm=4;function ss(t){let e=t;for(;!e.
background;e=e.parent){let n=e.style.backgroundColor;if(n!==rs&&W(n)[3]>.1?e.background=n:e.parent||(e.background=gm(e)?"rgb(18, 18, 18)":is),e.background)break}
for(let n=t;n!==e;n=n.parent)n.background=e.background;return e.background}function gm(t){return t.style.color===is&&(t.style.colorScheme!=="normal"||!!document.
querySelector(bm))}var bm='meta[name="color-scheme"][content*="dark"]';function ls(t){let{style:e}=t;if(e.visibility!=="visible")return"invisible";if(t.name==="\
text"||t.name==="tspan"||t.name==="textPath")return ym(t);let n=W(e.webkitTextFillColor),o=n[3]*t.opacity;if(o<.05)return ns(e)||wm(t)?"visible":"invisible";let r=W(
ss(t));return Math.max(Math.abs(n[0]-r[0]),Math.abs(n[1]-r[1]),Math.abs(n[2]-r[2]))*o>=fm||r[3]<.9||ns(e)?"visible":"camouflaged"}function ym({element:t,style:e}){
return pt(t)===Ke||e.stroke!=="none"?"visible":e.fill==="none"||e.fill===rs||e.fillOpacity==="0"?"invisible":"visible"}function ns(t){return t.textShadow!=="non\
e"||Number.parseFloat(t.webkitTextStrokeWidth)>0}function wm(t){for(let e=t;e;e=e.parent)if(e.style.backgroundClip.includes("text"))return!0;return!1}var Mn=class{constructor(){
this.boxes=new Map}liesBehind(e,n){let o=J(n),r=ss(e),i=e;for(;;i=i.parent){if(os(i.element,r))return!0;if(!i.parent||i.style.backgroundColor===r)break}let s=([
c,u])=>we(u,o)&&os(c,r),l=e;for(let c=0;c<hm&&l!==i;c++)l=l.parent;if(l!==i&&this.boxesIn(l.element).some(s))return!0;let a=we(i.rect,o)?i.element:ye(O(i.element));
return!!a&&this.boxesIn(a).some(s)}boxesIn(e){let n=this.boxes.get(e);if(!n){n=[];let o=[e,V(e)];for(let r of o)for(let i of r?S(r,"*"):[]){n.push([i,Y(y(i))]);
let s=V(i);s&&o.push(s)}this.boxes.set(e,n)}return n}};function os(t,e){if(!X(t,{opacityProperty:!0,visibilityProperty:!0}))return!1;if(pm.has(b(t)))return!0;let n=i=>i.
backgroundImage!=="none"||i.backgroundColor!==e&&W(i.backgroundColor)[3]>.1,o=i=>i.content!=="none"&&n(i),r=getComputedStyle(t);return n(r)||r.boxShadow.includes(
"inset")?!0:o(getComputedStyle(t,"::before"))||o(getComputedStyle(t,"::after"))}function Ut(t){if(W(getComputedStyle(t).backgroundColor)[3]<.95)return!1;for(let e=t;e;e=
v(e))if(Number(getComputedStyle(e).opacity)<.95)return!1;return!0}function as(t){let{opacity:e,filter:n}=t;return e==="1"&&n==="none"?1:Number(e)*(n==="none"?1:
Number(/opacity\(([\d.]+)\)/.exec(n)?.[1]??1))}function cs(t){if(!t.outOfFlow||t.style.backfaceVisibility!=="hidden")return!1;let e=new DOMMatrixReadOnly(t.style.
transform).m33;for(let n=t.parent;n?.style.transformStyle==="preserve-3d";n=n.parent)e*=new DOMMatrixReadOnly(n.style.transform).m33;return e<0}function Jo(t,e){let n=f(t,"usemap")?.replace(/^#/,"");if(!n)return[];let o=s=>f(s,"name")===n||f(s,"id")===n,r=[...S(z(t),"map")].find(o);return(r?[...S(r,"are\
a[href],area[onclick]")]:[]).map(s=>[s,Qo(s,e)]).filter(([,s])=>!$(s))}function Qo(t,e){let n=f(t,"shape")?.toLowerCase()??"rect";if(n==="default")return e;let o=ds(
t);if(n.startsWith("circ")){let[s=0,l=0,a=0]=o;o=[s-a,l-a,s+a,l+a]}let r=o.filter((s,l)=>l%2===0),i=o.filter((s,l)=>l%2===1);return N(e,{left:e.left+Math.min(...r),
top:e.top+Math.min(...i),right:e.left+Math.max(...r),bottom:e.top+Math.max(...i)})}function us(t){let e=j(t,"map"),n=e?[f(e,"name"),f(e,"id")]:[],o=r=>n.includes(
f(r,"usemap")?.replace(/^#/,"")??"");return[...S(z(t),"img[usemap]")].find(r=>o(r)&&X(r))}function ms(t,e){let n=y(t),o=[e[0]-n.left,e[1]-n.top];return Jo(t,n).
find(([r,i])=>we(i,e)&&xm(r,o))?.[0]}function xm(t,[e,n]){let o=f(t,"shape")?.toLowerCase()??"",r=ds(t),i=l=>r[l%r.length];if(o.startsWith("circ"))return Math.hypot(
e-i(0),n-i(1))<=i(2);if(!o.startsWith("poly"))return!0;let s=!1;for(let l=0;l+1<r.length;l+=2){let[a,c,u,m]=[i(l),i(l+1),i(l+2),i(l+3)];c>n!=m>n&&e<a+(n-c)*(u-a)/
(m-c)&&(s=!s)}return s}var ds=t=>(f(t,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function Re(t,[e,n]){let o=nt(z(t),e,n);return o&&b(t)==="area"&&b(o)==="img"?ms(o,[e,n])??o:o}function Nn(t,e){return t?P(t,e)||P(t,ge(e))||j(t,"label")?.control===
e||b(e)==="label"&&e.control===t?!0:t===z(e).host&&Q(e,"slot")!==null:!1}var jt=t=>t.pointerEvents!=="none"&&t.visibility==="visible";var fs=/hidden|clip/,ps=/auto|scroll|overlay/,Zo=3,Pn=class{constructor(e,n,{placement:o,scrolls:r}){let i=F(e),s=ye(e),l=an(e),a=getComputedStyle(s).overflow!==
"visible";this.propagated=a?[s]:[s,l];let{overflowX:c,overflowY:u}=getComputedStyle(a?s:l??s),m=Te(e)??s,d=getComputedStyle(l??s).direction==="rtl";this.viewport=
{left:0,top:0,right:i.innerWidth,bottom:i.innerHeight};let p=[r&&!fs.test(c),!o||r&&!fs.test(u)];this.page=hs(this.viewport,m,d,p,this.viewport);let g=n?N(this.
viewport,n):this.viewport;this.pageClip={shown:g,drawn:o?this.viewport:this.page,reach:this.page},this.fixedClip={shown:g,drawn:this.viewport,reach:this.viewport}}ofBox(e){
let n=gs(e);return n?this.ofContent(n):this.outermost(e)}ofContent(e){if(e.contentClip)return e.contentClip;let n=e.outOfFlow?null:e.parent?.contentClip;if(n)return e.
contentClip=this.narrowed(n,e),e.contentClip;let o=[],r=e;for(;r&&!r.contentClip;r=gs(r))o.push(r);let i=r?.contentClip??this.outermost(o.at(-1));for(let s=o.pop();s;s=
o.pop())i=this.narrowed(i,s),s.contentClip=i;return i}outermost(e){return e.position==="fixed"?this.fixedClip:this.pageClip}narrowed(e,n){if(!Em(n))return e;let o=n.
style.overflow;if(o==="visible"||this.propagated.includes(n.element))return e;let[r="",i=r]=o.split(" "),s={left:r==="visible"?-1/0:n.rect.left,right:r==="visib\
le"?1/0:n.rect.right,top:i==="visible"?-1/0:n.rect.top,bottom:i==="visible"?1/0:n.rect.bottom},l=N(e.shown,s),a=N(e.drawn,s),c=N(e.reach,s);if(Math.min(x(c),w(c))<
Zo)return{shown:un,drawn:un,reach:un};let u=[ps.test(r),ps.test(i)];if(!u[0]&&!u[1])return{shown:l,drawn:a,reach:c};let{scrollWidth:m,clientWidth:d,scrollHeight:p,
clientHeight:g}=n.element,h=[u[0]&&m>d+1,u[1]&&p>g+1];return n.scrolls=h[0]||h[1],{shown:l,drawn:a,reach:hs(n.rect,n.element,n.style.direction==="rtl",h,c)}}};function hs(t,e,n,o,r){
let{scrollLeft:i,scrollTop:s,scrollWidth:l,scrollHeight:a,clientHeight:c}=e,u=Math.max(l,x(t)),m=n?t.right-i-u:t.left-i,d=getComputedStyle(e).flexDirection==="c\
olumn-reverse",p=t.top-s-(d?a-c:0);return{left:o[0]?m:r.left,right:o[0]?m+u:r.right,top:o[1]?p:r.top,bottom:o[1]?p+Math.max(a,w(t)):r.bottom}}function Em(t){return t.
level==="inline"?t.name==="svg":t.display!=="table-row"&&!t.display.endsWith("-group")}function gs(t){return t.outOfFlow?(t.container===void 0&&(t.container=er(
t)?null:Sm(t)),t.container):t.parent}function Sm(t){let e=t.parent;for(;e&&!(t.position==="absolute"&&e.position!=="static"||Rm(e.style));)e=e.parent;return e}function er(t){
return t.outOfFlow&&E(t.element,":modal,:popover-open")}function Rm(t){return t.transform!=="none"||t.translate!=="none"||t.filter!=="none"||/transform/.test(t.
willChange)||/paint|layout|strict|content/.test(t.contain)}function bs(t){let e=t.style.clipPath;if(e!=="none"&&vm(e,t.rect))return!0;if(!t.outOfFlow)return!1;let n=/^rect\((.*)\)$/.
exec(t.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!n)return!1;let[o,r,i,s]=n;return r-s<Zo||i-o<Zo}function vm(t,e){let[,n,o=""]=/^(\w+)\(([^()]*)\)/.
exec(t)??[],r=(l,a)=>Number.parseFloat(l)*(l.endsWith("%")?a/100:1),i=o.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(n==="circle"||n==="ellipse")return i.some(
l=>Number.parseFloat(l)===0);if(n==="inset"){let[l="0",a=l,c=l,u=a]=i,[m,d]=[x(e),w(e)];return $(e)?i.every(p=>Number.parseFloat(p)>=0):r(u,m)+r(a,m)>=m||r(l,d)+
r(c,d)>=d}if(n!=="polygon")return!1;let s=l=>new Set(i.filter((a,c)=>c%2===l).map(Number.parseFloat)).size===1;return s(0)||s(1)}var km=Number.MAX_SAFE_INTEGER,ys=[-.5,0];function Om(t,e){let n=(i,s)=>[...i,[s,e.order]],o=e.position==="static"&&!fn(e)?Number.NaN:Number.parseInt(e.style.zIndex,
10),r;return er(e)?r=n([],km):Number.isNaN(o)?(e.pinned===e||e.style.transform!=="none")&&(r=n(t.contexts,0)):r=n(t.contexts,o),r?{contexts:r,layers:r}:e.position===
"static"?t:{contexts:t.contexts,layers:n(t.contexts,0)}}function ws(t){if(t.stacking)return t.stacking.layers;let e=[],n=t;for(;n.parent&&!n.stacking;n=n.parent)
e.push(n);let o=n.stacking??{contexts:[],layers:[]};for(let r of e.reverse())o=Om(o,r),r.stacking=o;return o.layers}function Xt(t,e){let n=ws(t),o=ws(e);for(let r=0;r<
Math.max(n.length,o.length);r++){let i=n[r]??ys,s=o[r]??ys;if(i[0]!==s[0])return i[0]>s[0];if(i[1]!==s[1])return i[1]>s[1]}return t.order>e.order}var Tm=300,Cm=8,Lm=.2,An=class{constructor(e,n,o){this.allRendered=e;this.clipping=o;this.opaqueParts=new Map;this.level=Mm(o.viewport,n),this.onScreen=this.level.
filter(r=>q(r.rect,o.viewport)),this.sunken=this.onScreen.filter(r=>r.style.zIndex.startsWith("-"))}mayHide(e,n){let o=r=>le(r.rect,n)&&!e.within(r)&&Xt(r,e)&&(this.
opaquePartsOf(r).some(i=>le(i,n))||Nm(r,e,n));return this.isSunken(e)||this.onScreen.some(o)}mayTakePointer(e,n){this.solidParts??=this.findSolidParts();let o=({
cover:r,extent:i})=>q(i,n)&&!e.within(r)&&!r.within(e)&&(we(i,J(n))||A(N(i,n))>Lm*A(n))&&Xt(r,e);return this.isSunken(e)||this.solidParts.some(o)}isSunken(e){return this.
sunken.length>0&&this.sunken.some(n=>e.within(n))}opaquePartsOf(e){return ee(this.opaqueParts,e,()=>this.outermost(e,xs)??[e.rect])}findSolidParts(){return this.
level.flatMap(e=>{let{shown:n}=this.clipping.ofBox(e),o=tr(e)?[e.rect]:this.outermost(e,tr)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||tr(e))&&Pm(
e,o),o.map(r=>({cover:e,extent:N(r,n)}))})}outermost(e,n){if(!e.inScope)return null;let o=[],r;for(let i=e.order;this.allRendered[i]?.within(e);i++){let s=this.
allRendered[i];if(i-e.order===Tm)return null;r&&s.within(r)&&!s.outOfFlow||!n(s)||(r=s,o.push(s.rect))}return o}};function Mm(t,e){let n;return e.filter(o=>{let r=!!n&&
o.within(n);if(r&&o.position==="relative")return!1;let{top:i,bottom:s}=o.rect;return(!r||i<t.bottom)&&(n=i>t.bottom+300?o:void 0),i<t.bottom&&s>=0})}var xs=t=>W(
t.style.backgroundColor)[3]>0&&Ut(t.element);function Nm(t,e,n){for(let o=t.parent;o&&!e.within(o);o=o.parent)if(xs(o)&&le(o.rect,n))return!0;return!1}var tr=t=>jt(
t.style)&&A(t.rect)>0;function Pm({element:t},e){let n=re(t);for(let o=0;n&&o<Cm;n=de(n),o++)jt(getComputedStyle(n))&&e.push(Y(y(n)))}var _n=class{constructor(e,n){this.covers=e;this.samples=new Map;this.controlCounts=new Map;this.isSampling=n.length>12;for(let{rendered:o}of this.isSampling?n:
[])for(let r=Wn(o);r;r=Wn(r))this.controlCounts.set(r,(this.controlCounts.get(r)??0)+1)}passes(e,n){let{rendered:o,box:r}=e;if(!this.isSampling||o.outOfFlow||o.
style.pointerEvents==="none"||this.covers.mayTakePointer(o,r))return n();let i=Wn(o);for(;i&&this.controlCounts.get(i)===1&&!Am(i);)i=Wn(i);let s=this.samples.get(
i)??{skipped:[],sinceLastTest:7,hasFailed:!1};if(this.samples.set(i,s),!s.hasFailed&&s.sinceLastTest++<7)return s.skipped.push(e)>0;s.sinceLastTest=0;let l=n();
return s.hasFailed||=!l,l}finish(e){this.isSampling=!1;for(let{skipped:n,sinceLastTest:o,hasFailed:r}of this.samples.values()){let i=o?n.at(-1):void 0;if(r||i&&
!e(i))for(let s of n)s.usable=e(s)}}};function Am({element:t}){let e=n=>n.content!=="none"&&/absolute|fixed/.test(n.position);return e(getComputedStyle(t,"::aft\
er"))||e(getComputedStyle(t,"::before"))}function Wn(t){let e=t.parent;for(;e&&e.position==="static";)e=e.parent;return e}var Es=.95,Wm=4,In=class{constructor(e,n,o,r){this.modal=!1;this.pinned=new Map;this.clipping=r;for(let s of n)s.pinned===s&&this.pinned.set(s.element,s);this.covers=
new An(e,n,r);let i=o.filter(s=>q(s.box,r.viewport));this.sampling=new _n(this.covers,i),this.dialog=Im(this.covers.onScreen),this.backdrops=this.covers.onScreen.
filter(s=>this.isBackdrop(s)),this.opaqueBackdrops=this.backdrops.filter(s=>Ut(s.element))}isBackdrop(e){if(!e.outOfFlow||A(e.rect)<Es*A(this.clipping.viewport))
return!1;let n=N(e.rect,this.clipping.ofBox(e).shown);return A(n)<Es*A(this.clipping.viewport)?!1:jt(e.style)}barrierOf(e,n){if(this.dialog&&!e.within(this.dialog))
return this.dialog;if(this.backdrops.length)return this.backdrops.find(o=>Ss(o,e,n))}reaches(e){let{rendered:n,box:o,content:r}=e,{shown:i}=this.clipping.ofBox(
n),s=this.barrierOf(n,o),l="uncoverable",a=le(i,o);if(!a&&!s&&n.style.pointerEvents!=="none")return!0;if(q(o,i)||r&&q(r,i)){let c=()=>(l=this.tried(e,i,!!s),l===
"hit");if(!s&&!this.dialog&&e.reason!=="area"&&a?this.sampling.passes(e,c):c())return!0}return s&&(this.modal=!0),!s&&l==="uncoverable"&&n.style.pointerEvents!==
"none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({element:e,rendered:n,box:o,content:r},i,s){let l=n.level==="inline"&&e===n.element?_m(e):[o];r&&
l.push(r);let a=!1,c=!1;for(let u of l){let m=N(u,i);if(!(x(m)<2||w(m)<2)){a=!0;for(let d of mn(m)){let p=Re(e,d);if(Nn(p,e))return"hit";if(c||=this.scrollingUncovers(
n,d,p),s)break}}}return c||!a?"uncoverable":"covered"}scrollingUncovers(e,[,n],o){let r;for(let c=o;c&&!r;c=v(c))r=this.pinned.get(c);if(!r||e.within(r))return!1;
let{shown:i,reach:s}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&le(i,e.pinned.rect))return!1;let l=r.rect.top>i.top&&s.bottom-i.bottom>n-r.rect.top,
a=r.rect.bottom<i.bottom&&i.top-s.top>r.rect.bottom-n;return l||a}hides(e,n,o,r){if(this.opaqueBackdrops.length&&this.opaqueBackdrops.some(l=>Ss(l,e,n)))return!0;
if(this.modal&&!r||!q(n,this.clipping.viewport)||!this.covers.mayHide(e,n)||e.style.pointerEvents==="none")return!1;let i=J(o),s=we(this.clipping.ofContent(e).shown,
i)?Re(e.element,i):null;for(let l=s;l&&!P(e.element,l);l=v(l))if(Ut(l)&&le(y(l),n))return!this.scrollingUncovers(e,i,s);return!1}};function Ss(t,e,n){return(t.position===
"fixed"||we(t.rect,J(n)))&&!e.within(t)&&!t.within(e)&&Xt(t,e)}function _m(t){let e=ht(t),n=Math.min(e.length,Wm);return Array.from({length:n},(o,r)=>Y(e[r]))}function Im(t){
let e=t.filter(o=>o.name==="dialog"&&E(o.element,":modal")),n=({element:o,rect:r})=>P(Re(o,J(r)),o);return e.findLast(n)??e.at(-1)}var or={widthPx:80,heightPx:24,areaPx:6e3},Dm=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,Fm="script,style,template,[hidden]\
,[aria-hidden=true],[style*='display:none'],[style*='display: none']",Hm=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function Rs(t,e){let{name:n,element:o}=t;if(n!=="canvas"&&!(e&&/^(img|embed|object)$/.test(n))||n==="img"&&!o.naturalWidth)return!1;let[r,i]=[x(t.rect),w(t.rect)];
return r>=or.widthPx&&i>=or.heightPx&&r*i>=or.areaPx}function vs(t,e){return t.name==="canvas"?{fallback:$m(t.element),words:Bm(t,e)}:{}}function $m(t){let e=[[
f(t,"aria-label")??f(t,"title")??""],[""]],n=(r,i)=>{let s=e.at(-1);if(L(r)===fe&&(s[Math.max(s.length-1,0)]=(s.at(-1)??"")+k(r)),L(r)!==H||r!==t&&E(r,Fm))return;
let l=b(r),a=!i&&E(r,"tr,[role=row]"),c=!i&&E(r,"td,th,[role$=cell],[role$=header]"),u=!i&&Dm.test(l);(a||u)&&e.push([]),c&&s.push("");for(let m=ue(r);m;m=be(m))
(!a||L(m)===H)&&n(m,i||c);(a||u)&&e.push([])};n(t,!1);let o=e.map(r=>r.map(B)).filter(r=>r.some(Boolean)&&!Hm.test(r.join(" ")));return o.length?o:void 0}function Bm({
element:t,rect:e,style:n},o){let r,i=g=>{r=g.detail};t.addEventListener(Bo,i),t.dispatchEvent(new Event(Ti)),t.removeEventListener(Bo,i);let s=t,l=x(e)/(s.offsetWidth||
1),[a,c]=[Number.parseFloat(n.paddingLeft),Number.parseFloat(n.paddingTop)],[u,m]=[e.left+l*(s.clientLeft+a),e.top+l*(s.clientTop+c)],d=l*(s.clientWidth-a-Number.
parseFloat(n.paddingRight))/s.width,p=l*(s.clientHeight-c-Number.parseFloat(n.paddingBottom))/s.height;try{return JSON.parse(r).map(([h,R,M,T,D])=>({text:B(String(
h)),box:se(o,{left:u+R*d,top:m+M*p,right:u+T*d,bottom:m+D*p})})).filter(({text:h,box:R})=>h&&R.every(Number.isFinite))}catch{return}}var ks=25e4,rr=500,Os=2e7,ct=class extends Error{constructor(e,n){super(`The page has more than ${e.toLocaleString("en")} ${n}, which is the limit. Pass scope="\
viewport" and scroll, or a Locator for a part of it.`)}};function Ts(t,{viewportOnly:e,scope:n}){if(e||n)return;if(Document.prototype.getElementsByTagName.call(
t,"*")[ks])throw new ct(ks,"elements");if(F(t).length>rr&&S(t,"iframe,frame").length>rr)throw new ct(rr,"frames")}function Cs(t){if(t>Os)throw new ct(Os,"charac\
ters of text")}var Ls=4,Gm=300,zm=300;function Kt(t,e,n){return e==="none"?t:e==="uppercase"?t.toUpperCase():e==="lowercase"?t.toLowerCase():e!=="capitalize"?t:t.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,
(o,r)=>r>0||n?o.toUpperCase():o)}function je(t,e){return/^\s*[a-z][a-z\d_]+\s*$/.test(t)&&/^[^,]*(icon|symbols)/i.test(e.fontFamily)}function Ps(t,e){return t.struck??=
Vm(t).includes("line-through"),t.struck||!Um.test(e)?t.struck:Ms(t)||!!t.parent&&Ms(t.parent)}function Vm(t){let e=t.style.webkitTextDecorationsInEffect;if(e)return e;
e="";for(let n=t,o=0;n&&o<4;n=n.parent,o++)e+=n.style.textDecorationLine;return e}var Um=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function Ms(t){return["::before","::after"].
some(e=>{let n=getComputedStyle(t.element,e);if(n.content!=='""'||n.position!=="absolute")return!1;let[o=0,r=0,i=0]=[n.top,n.height,n.width].map(Number.parseFloat),
{rect:s}=t;return r<=3&&i>.8*x(s)&&Math.abs(o/w(s)-.5)<.2})}var Fn=class{constructor(e){this.range=Document.prototype.createRange.call(e)}run(e,n,o,r,i){let s=o+
n.length,l=this.lines(e,o,s),a=l[0];if(!a)return null;let c=l.length===1?a:l.reduce(ce);if(le(r,c))return{text:n,first:a,last:l[l.length-1],box:c};let u=l.filter(
d=>Dn(d,r)).map(d=>N(d,r));return u.length?{text:l.length===1&&jm(n,i)?n:this.visibleText(e,o,s,l,r),first:u[0],last:u.at(-1),box:u.reduce(ce)}:null}preformatted(e,n,o,r){
if(n.length>Gm)return this.interpolated(e,n,o);let i=0;return n.map(s=>{let l=s.trim()?this.run(e,s,i,o,r):null;return i+=s.length+1,l})}interpolated(e,n,o){this.
range.selectNodeContents(e);let r=Y(this.range.getBoundingClientRect()),i=w(r)/n.length;return n.map((s,l)=>{let a={...r,top:r.top+l*i,bottom:r.top+(l+1)*i};return i>=
Ls&&s.trim()&&Dn(a,o)?{text:s,first:a,last:a,box:a}:null})}lines(e,n,o){n===0&&o===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,n),this.range.
setEnd(e,o));let r=this.range.getClientRects(),i=[];for(let s=0,l=r.length;s<l;s++){let a=Y(r.item(s));x(a)>=1&&w(a)>=Ls&&i.push(a)}return i}visibleText(e,n,o,r,i){
let s=(g,h)=>this.lines(e,g,h).some(R=>Dn(R,i)),l=g=>Dn(g,i)&&g.left>=i.left&&g.right<=i.right,a=l(r[0])?n:Ns(n,o,g=>s(n,g+1)),c=l(r.at(-1))?o:Ns(a,o,g=>!s(g,o)),
{data:u}=e,m=g=>/[^\s\u3000-\u9FFF]/.test(u.charAt(g));for(let g=30;a>n&&g&&m(a-1);g--)a--;for(let g=30;c<o&&g&&m(c)&&m(c-1);g--)c++;let d=u.slice(n,a).trim()?"\
\u2026":"",p=u.slice(c,o).trim()?"\u2026":"";return d+(p?u.slice(a,c).trimEnd():u.slice(a,c))+p}};function Dn(t,e){let n=N(t,e);return x(n)>=Math.min(2,x(t))&&w(
n)>=Math.min(.4*w(t),12)}function jm(t,e){let n=e;for(;n.level==="inline"&&n.parent;)n=n.parent;return t.length<=zm&&n.style.textOverflow==="ellipsis"}function Ns(t,e,n){
let[o,r]=[t,e];for(;o<r;){let i=o+r>>1;n(i)?r=i:o=i+1}return o}var Xm=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;function $n(t,e){let n=getComputedStyle(t.element,e),o=n.content;if(o===
"none"||o==='""'||o==="normal")return null;let r=Ce(ir(o,t.element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(r)||/^\s*\p{L}\s*$/u.test(r)||!Ym(n)||je(r,n))
return null;let i=e==="::before"?[n.marginRight,n.paddingRight]:[n.marginLeft,n.paddingLeft],s=n.display!=="inline"||i.some(l=>Number.parseFloat(l)>1);return{text:Kt(
r,n.textTransform,!0),apart:s}}function ir(t,e){let n="";for(let[,o,r,i]of t.matchAll(Xm)){if(i)break;n+=o?f(e,o)??"":Km(r??"")}return n}function Km(t){return t.
replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(e,n,o)=>n?String.fromCodePoint(Number.parseInt(n,16)):o)}function Ym(t){let e=Number.parseFloat,n=t.overflow!=="visible"&&
(e(t.width)<3||e(t.height)<3),o=e(t.left)<-999||e(t.top)<-999||e(t.textIndent)<-999;return t.display!=="none"&&t.visibility==="visible"&&Number(t.opacity)*W(t.color)[3]>
.05&&e(t.fontSize)>=4&&!t.transform.startsWith("matrix(0, 0, 0,")&&!n&&!o}var Hn=class{constructor(){this.numbers=new Map}markerOf(e){if(e.name!=="li"||e.display!==
"list-item"||e.parent?.name!=="ol")return"";let n=me(e.element),o=e.style.listStyleType;if(!/decimal|alpha|latin/.test(o))return"";this.numbers.has(n)||this.numbers.
set(n,qm(n));let r=this.numbers.get(n)?.get(e.element)??0;return o.includes("decimal")||r<1||r>26?`${r}.`:`${String.fromCharCode((o.startsWith("upper")?64:96)+r)}\
.`}};function qm(t){let e=[...t.children].filter(r=>b(r)==="li"),n=t.reversed?-1:1,o=(t.reversed&&!t.hasAttribute("start")?e.length:t.start)-n;return new Map(e.
map(r=>(o=r.hasAttribute("value")?r.value:o+n,[r,o])))}var Jm=5,_=t=>Number.parseFloat(t??"")||0;function sr(t){let e=new DOMMatrix;return t.display==="inline"?e:(/^\S+deg$/.test(t.rotate)&&e.rotateSelf(_(t.rotate)),
t.scale!=="none"&&e.scaleSelf(...t.scale.split(" ").map(_)),t.transform==="none"?e:e.multiplySelf(new DOMMatrix(t.transform)))}function lr(t,e,n){let o=new DOMMatrix,
r=t;for(let i=0;r&&i<=Jm;i++,r=v(r))o.preMultiplySelf(sr(getComputedStyle(r)));return[o.e,o.f]=J(y(t)),o.translateSelf(-e/2,-n/2)}function Bn({a:t,b:e,c:n,d:o,e:r,
f:i},s,l){let a=[r,r+t*s,r+n*l,r+t*s+n*l],c=[i,i+e*s,i+o*l,i+e*s+o*l];return{left:Math.min(...a),top:Math.min(...c),right:Math.max(...a),bottom:Math.max(...c)}}
function Ct(t,e,n,o,r){let i=Math.min(r,n/2,o/2),[s,l]=[n-2*i,o-2*i],a=(c,u)=>`a${i} ${i} 0 0 1 ${c} ${u}`;return`M${t+i} ${e}h${s}${a(i,i)}v${l}${a(-i,i)}h${-s}${a(
-i,-i)}v${-l}${a(i,-i)}z`}var ar=["top","right","bottom","left"],Gn=t=>W(t)[3]>.1;function As(t){let[e=0,n=0,o=0,r=0]=ar.map(i=>_(t.getPropertyValue(`border-${i}-width`))+_(t.getPropertyValue(
`padding-${i}`)));return t.boxSizing==="border-box"?[Math.max(_(t.width),r+n),Math.max(_(t.height),e+o)]:[_(t.width)+r+n,_(t.height)+e+o]}function cr(t,e,n,o){let[
r=0,i=0]=n,s=e.maskImage||"none",l=[s,e.content,e.backgroundImage].find(te=>te.includes("url("));if(l){let te=Zm(t,l,l===s),Oe=l===s?e.backgroundColor:void 0,ae=te?
ed(te,l===e.backgroundImage?e:null,r,i):void 0;return[{kind:"image",data:l,opacity:o,fill:Oe,image:te,place:ae}]}let a=e.backgroundColor;if(!Gn(a)&&e.borderWidth===
"0px")return[];let c=_(e.borderRadius)*(e.borderRadius.endsWith("%")?r/100:1),u=Qm(e,r,i)??Ct(0,0,r,i,c),m=Gn(a)?[{kind:"box",data:u,opacity:o,fill:a}]:[],d=ar.
map(te=>_(e.getPropertyValue(`border-${te}-width`))),p=ar.map(te=>e.getPropertyValue(`border-${te}-color`)),[g=0,h=0,R=0,M=0]=d;if(d.every(Boolean)&&p.every(Gn)){
let te=Ct(g/2,g/2,r-g,i-g,c);return[...m,{kind:"box",data:te,opacity:o,stroke:p[0],lineWidth:g}]}let T=["0 0",`${r} 0`,`${r} ${i}`,`0 ${i}`],[D,G]=[r-h,i-R],ie=[
`${M} ${g}`,`${D} ${g}`,`${D} ${G}`,`${M} ${G}`];return p.forEach((te,Oe)=>{let ae=`M${T[Oe]} ${T[(Oe+1)%4]} ${ie[(Oe+1)%4]} ${ie[Oe]}z`;d[Oe]&&Gn(te)&&m.push({
kind:"box",data:ae,opacity:o,fill:te})}),m}function Qm({clipPath:t},e,n){let o=/^polygon\(([^a-z(]|px)*\)$/.test(t)?t.match(/-?[\d.]+%?/g):null,r=(i,s)=>_(i)*(i.
endsWith("%")?(s%2?n:e)/100:1);return o&&`M${o.map(r).join(" ")}z`}function Zm(t,e,n){let o=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.exec(e)?.[1];if(!o)return;let r=new(F(
O(t))).Image;return n&&(r.crossOrigin="anonymous"),r.src=o.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,s)=>s??" "),r.complete&&r.naturalWidth?r:void 0}function ed(t,e,n,o){
let{naturalWidth:r,naturalHeight:i}=t,s=e&&/^(auto|.*px)/.test(e.backgroundSize)&&/-\d/.test(e.backgroundPosition),l=s?_(e.backgroundSize)/r||1:Math.min(n/r,o/i),
[a,c]=[r*l,i*l];return s?[_(e.backgroundPositionX),_(e.backgroundPositionY),a,c]:[(n-a)/2,(o-c)/2,a,c]}var td=60,nd=["fill","stroke","stroke-width","fill-rule","color"];function Ws(t,e){let n=[],o=Y(y(t)),r=td,i=(s,l,a,c)=>{let[u,m]=[b(s),getComputedStyle(s)];if(--r<
0||m.display==="none"&&!(c&&/^s/.test(u)))return;let d=rd(s,m,c),p=a*Number(m.opacity||1),g=c?sd(l,s):DOMMatrix.fromMatrix(od(s)??l),h=ad(s,u);if(u==="use"){let R=_s(
s,pe(s));R&&i(R,ld(g,s,R),p,d)}else if(/^(svg|g|a)$/.test(u)||c&&u==="symbol")for(let R of s.children)i(R,g,p,c&&d);else if(h&&(c||m.visibility==="visible")){let[
R,M]=[d.fill,d.stroke].map(D=>id(s,D,d.color)),T={kind:u==="circle"?"disc":"path",data:h,opacity:p*(M?1:Number(m.fillOpacity||1)),fill:m.fillOpacity==="0"?void 0:
R,rule:d["fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:M,lineWidth:_(d["stroke-width"])};n.push({source:t,matrix:g,box:o,figure:T})}};return i(t,new DOMMatrix,
e/Number(getComputedStyle(t).opacity),null),r<0?[]:n}var od=t=>t.getScreenCTM?.();function rd(t,e,n){let o=s=>t.style?.getPropertyValue(s)||f(t,s),r=n&&t.parentElement&&
getComputedStyle(t.parentElement),i=s=>{let l=e.getPropertyValue(s);return n?/^currentcolor$/i.test(o(s)??"")?n.color:(o(s)??"inherit")!=="inherit"||l!==r?.getPropertyValue(
s)?l:n[s]:l};return Object.fromEntries(nd.map(s=>[s,i(s)]))}function id(t,e,n){if(!e.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(e)?void 0:e.replace(/^c.*r$/i,
n);let o=_s(t,/#[^")]+/.exec(e)?.[0]),r=[...o?S(o,"stop"):[]],i=({stopOpacity:s,stopColor:l})=>s==="0"?"#0000":l;return r.length?r.map(s=>[s.offset.baseVal,i(getComputedStyle(
s))]):n}var _s=(t,e)=>e?.startsWith("#")?z(t).getElementById(e.slice(1)):null;function sd(t,e){return[...e.transform?.baseVal??[]].reduce((o,r)=>o.multiply(r.matrix),
t)}function ld(t,e,n){let o=t.translate(e.x.baseVal.value,e.y.baseVal.value),r=n.viewBox?.baseVal,i=e.ownerSVGElement;if(!r?.width||!r.height||!i)return o;let s=i.
viewBox.baseVal,l=e.width.baseVal.value||s?.width||i.clientWidth,a=e.height.baseVal.value||s?.height||i.clientHeight;return o.translate(l/2,a/2).scale(Math.min(
l/r.width,a/r.height)).translate(-r.x-r.width/2,-r.y-r.height/2)}function ad(t,e){if(e==="path")return f(t,"d");if(e.startsWith("poly"))return`M${f(t,"points")}${e===
"polygon"?"z":""}`;let n=t,o=r=>n[r]?.baseVal.value??0;try{if(e==="line")return`M${o("x1")} ${o("y1")}L${o("x2")} ${o("y2")}`;if(e==="rect")return Ct(o("x"),o("\
y"),o("width"),o("height"),o("rx"));if(e!=="circle"&&e!=="ellipse")return null;let[r,i]=[o("r")||o("rx"),o("r")||o("ry")];return Ct(o("cx")-r,o("cy")-i,2*r,2*i,
r)}catch{return null}}var cd=24,ud=512,ur=96,Vn=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function De(t,e=1){let n=[],o=cd,r=(i,s)=>{let[l,a]=[b(i),getComputedStyle(i)],c=s*Number(a.opacity);
if(--o<0||a.display==="none"||!(c>.05))return;if(l==="svg")return void n.push(...Ws(i,c));if(pt(i)!==Ke)return;let u=new zn(i,a,c);n.push(...u.own(),...u.generated(
"::before"),...u.generated("::after"));for(let m of bt(i,l,V(i)))L(m)===H?r(m,c):L(m)===fe&&n.push(...u.text(m))};return r(t,e),n.filter(({box:i})=>Math.min(x(i),
w(i))<=ur)}function Is(t,e){let n=new zn(t,getComputedStyle(t),1);return e.flatMap(o=>n.generated(o))}var zn=class{constructor(e,n,o){this.element=e;this.style=
n;this.opacity=o;this.flowBottom=0}get matrix(){return this.knownMatrix??=lr(this.element,this.element.offsetWidth,this.element.offsetHeight),this.knownMatrix}own(){
let{element:e,style:n,opacity:o}=this;if(n.visibility!=="visible")return[];let r=[e.offsetWidth,e.offsetHeight],i=e;return(b(e)==="img"?[{kind:"image",data:i.currentSrc,
opacity:o,image:md(i)?i:void 0,place:[0,0,...r]}]:cr(e,n,[...r],o)).map(l=>{let a=Bn(this.matrix,...r);return{source:e,matrix:this.matrix,box:a,clip:l.image&&a,
figure:l}})}text(e){if(!Vn.test(e.data)&&!je(e.data,this.style))return[];let n=new Range;return n.selectNode(e),this.glyph(I(e.data),this.style,this.opacity,this.
matrix,n.getBoundingClientRect())}generated(e){let{element:n}=this,o=getComputedStyle(n,e);if(o.content.startsWith("no"))return[];let r=this.opacity*Number(o.opacity);
if(o.display==="none"||o.visibility!=="visible"||r<=.05)return[];let i=As(o),[s=0,l=0]=o.transformOrigin.split(" ").map(_),a=this.cornerOf(o,i[1]).translate(s,l).
multiply(sr(o)).translate(-s,-l),c=Bn(a,...i),u=ir(o.content,n).trim();if(!u)return cr(n,o,i,r).map(p=>({source:n,pseudo:e,matrix:a,box:c,figure:p}));if(/[\p{L}\p{N}]{2}/u.
test(u)&&!je(u,o))return[];let m=i[0]&&i[1]?c:y(n),d=o.overflowX==="visible"||o.display==="inline"?void 0:c;return this.glyph(u,o,r,a,m).map(p=>({...p,pseudo:e,
clip:d}))}cornerOf(e,n){let{element:o}=this,[r,i]=[_(e.left)+_(e.marginLeft),_(e.top)+_(e.marginTop)];if(e.position!=="absolute"){let a=this.flowBottom;this.flowBottom+=
_(e.marginTop)+n+_(e.marginBottom);for(let c of o.children)this.flowBottom+=y(c).height;return this.matrix.translate(o.clientLeft+_(this.style.paddingLeft)+r,_(
this.style.paddingTop)+a+i)}let l=this.style.position!=="static"||this.style.transform!=="none"?o:o.offsetParent??o;return lr(l,l.offsetWidth,l.offsetHeight).translate(
l.clientLeft+r,l.clientTop+i)}glyph(e,n,o,r,i){let s=/[\p{Co}\p{L}]/u.test(e);if(n.visibility!=="visible")return[];let l=_(n.fontSize),a=/\p{L}/u.test(e)?1:[...e].
length,c=new DOMMatrix([r.a,r.b,r.c,r.d,i.left+l/2,(i.top+i.bottom)/2]),u=Bn(c.translate(-.7*l,-.7*l),(1.25*a+.35)*l,1.4*l),m={kind:"glyph",data:s&&!dd(this.element,
n)?"":e,opacity:o,fill:n.webkitTextFillColor,font:`${n.fontStyle} ${n.fontWeight} ${l}px ${n.fontFamily}`,spacing:`${_(n.letterSpacing)}px`};return[{source:this.
element,matrix:c.translate(-l/2,0),box:u,figure:m}]}};function md({complete:t,currentSrc:e,crossOrigin:n,naturalWidth:o,naturalHeight:r}){let i=n!==null||!/^http/.
test(e)||e.startsWith(`${origin}/`);return t&&i&&(Math.max(o,r)<=ud||e.includes("svg"))}function dd(t,{fontFamily:e}){let n=e.toLowerCase(),o=r=>n.includes(r.family.
replaceAll('"',"").toLowerCase());return[...O(t).fonts].some(r=>r.status==="loaded"&&o(r))}function Ds(t,e){return t.map(n=>({...n,clip:n.clip?N(n.clip,e):Y(e)}))}var Fs={least:3,most:36},mr={least:8,most:48},$s=48,fd=4;function Bs({rendered:t},e){let n=t;for(let o=0;n&&o<=fd;o++,n=n.parent)if(e(n))return n;return null}function Gs(t,e){
let n=[],o=({pseudo:r,figure:i})=>`${r} ${i.fill??i.stroke} ${i.opacity}`;for(let r of t){let i=[x(r.box),w(r.box)];if(Math.min(...i)<Fs.least||Math.max(...i)>Fs.
most)continue;let s=n.find(([l])=>l?.source===r.source&&o(l)===o(r));s?s.push(r):n.push([r])}return n.flatMap(r=>e.of(r)??[])}var pd=({name:t,role:e})=>t==="th"||
e==="columnheader",hd=t=>t.childElementCount>1&&!Q(t,":scope > th:only-of-type");function zs(t,e){let n=new Map,o=new Set;return t.forEach((r,i)=>{let s=r.text&&
r.reason!=="text"?Bs(r,pd):null;if(!s?.parent||o.has(s)||!hd(s.parent.element))return;o.add(s);let l=Gs(De(s.element),e);n.set(s.parent,[...n.get(s.parent)??[],
{control:i,arrows:l}])}),[...n.values()].filter(r=>r.some(({arrows:i})=>i.length))}function Vs(t,e){let n=t.flatMap((l,a)=>{let c=l.reason==="text"?null:l.content;
return c&&l.text&&f(l.element,"aria-expanded")===null?[{control:l,index:a,words:c}]:[]}),o=({control:l,words:a})=>Gs(yd(l,a),e),r=[],i=[];n.forEach((l,a)=>{let c=bd(
l.control),u=!!c||l.control.rendered.role==="treeitem",m=c?y(c).height>4&&X(c,{visibilityProperty:!0}):gd(n[a+1]?.words,l.words),d=u||m?o(l):null;d?d.length&&r.
push({control:l.index,arrows:d,showsChildren:m,kind:u?"":Hs(l.control)}):i.push(l)});let s=new Set(r.map(({kind:l})=>l).filter(Boolean));for(let l of s.size?i:[]){
let a=Hs(l.control);s.has(a)&&r.push({control:l.index,arrows:o(l),showsChildren:!1,kind:a})}return r}function gd(t,e){if(!t||w(e)>$s||Math.abs(w(t)-w(e))>4)return!1;
let[n,o]=[t.left-e.left,t.top-e.bottom];return n>=mr.least&&n<=mr.most&&o>-4&&o<1.5*w(e)}var Hs=({rendered:t,element:e})=>`${t.name} ${f(e,"class")?.split(" ")[0]}`;
function bd(t){let n=Bs(t,({name:o})=>o==="li")?.element.lastElementChild;return n&&E(n,"ul,ol,[role=group]")&&!n.contains(t.element)?n:null}function yd({element:t,
rendered:e},n){let o={...n,bottom:Math.min(n.bottom,n.top+$s/2)},r=({box:l})=>Z(l,o)&&l.left+l.right<2*n.left&&l.right>n.left-1.5*mr.most,i=De(t).filter(r),s=i.
length||!e.parent||e.parent.element.childElementCount>5?null:e.parent.element;return s?De(s).filter(r):i}function Us({data:t,width:e},n){let o=[],[r,i]=[e,0];for(let T=0;T<t.length/4;T++)t[4*T+3]<12||(o.push(T),r=Math.min(r,T%e),i=Math.max(i,T%e+1));if(!o.length)return null;
let[s=0,l=0]=[o[0],o.at(-1)].map(T=>Math.floor(T/e)),a=(i-r)*(l+1-s),c=(T,D)=>t[4*T+D],u=(T,[D=0,G=0,ie=0])=>Math.max(Math.abs(c(T,0)-D),Math.abs(c(T,1)-G),Math.
abs(c(T,2)-ie)),m=o.length>.7*a?wd(t,o):null,p=(m?o.filter(T=>c(T,3)*u(T,m)>16320):[]).length>.02*a?m:null,g=new Float32Array(t.length/4),h=[0,0],R=0;for(let T of o){
let[D,G,ie,te]=[c(T,0),c(T,1),c(T,2),c(T,3)];g[T]=p?te*Math.min(u(T,p),128):te,R=Math.max(R,g[T]);let Oe=Math.max(D,G,ie)-Math.min(D,G,ie),ae=te*(u(T,n)+2*Oe)/255/
a,ln=Math.sign(2*(T%e)+1-r-i);h[0]+=ae*(1-ln)/2,h[1]+=ae*(1+ln)/2}let M="";for(let T=s;T<=l;T++,M+=" ")for(let D=r;D<i;D++)M+="0123456789abcdef"[Math.round(15*g[T*
e+D]/R)];return{rows:M,weights:[Math.round(h[0]),Math.round(h[1])]}}function wd(t,e){let n=new Uint16Array(512),[o,r]=[0,0];for(let i of e){let s=a=>t[4*i+a]>>5,
l=++n[s(0)<<6|s(1)<<3|s(2)];l>r&&s(3)>3&&([o,r]=[i,l])}return t.subarray(4*o,4*o+3)}var ut=40,xd=200,Un=class{constructor(e){this.document=e;this.wire=[];this.indexes=new Map;this.papers=new Map;this.pen=null}of(e,n){let[o]=e;if(!o||e.every(Ed))
return;let r=n??e.map(a=>a.box).reduce(ce),i=this.paperUnder(o.source),s=JSON.stringify([i,js(r,r),e.map(a=>Sd(a,r))]),l=ee(this.indexes,s,()=>{let a=this.indexes.
size<xd?this.pixelsOf(e,r,ut,ut):null,c=a&&Us(a,i);return c?this.wire.push(c)-1:-1});return l<0?void 0:l}inkedPart(e,n){let o=5*ut,r=this.pixelsOf(e,n,o,ut)?.data??
[],[i,s]=[o,-1];for(let a=0;a<r.length/4;a++)r[4*a+3]<24||([i,s]=[Math.min(i,a%o),Math.max(s,a%o)]);let l=Math.max(x(n)/o,w(n)/ut);return s<0?null:{...n,left:n.
left+i*l,right:n.left+(s+1)*l}}pixelsOf(e,n,o,r){let{OffscreenCanvas:i}=F(this.document);this.pen??=new i(5*ut,ut).getContext("2d",{willReadFrequently:!0});let{
pen:s}=this,l=Math.min(o/x(n),r/w(n));if(!s||!(l>0&&l<Number.POSITIVE_INFINITY))return null;try{s.reset(),s.setTransform(l,0,0,l,-n.left*l,-n.top*l);for(let a of e)
Rd(s,a,n);return s.getImageData(0,0,o,r)}catch{return this.pen=null,null}}paperUnder(e){let n=v(e)??e;return ee(this.papers,n,()=>{for(let o=n;o;o=v(o)){let r=W(
getComputedStyle(o).backgroundColor);if(r[3]>.5)return r}return[255,255,255,1]})}},Ed=({figure:t})=>t.kind==="image"?!t.image:!t.data,js=({left:t,top:e,right:n,
bottom:o},r)=>[t-r.left,e-r.top,n-r.left,o-r.top].map(Math.round);function Sd({figure:t,clip:e,matrix:{a:n,b:o,c:r,d:i,e:s,f:l}},a){let c=[n,o,r,i].map(u=>u.toPrecision(
2));return[t,c,Math.round(s-a.left),Math.round(l-a.top),e&&js(N(e,a),a)]}function Rd(t,{figure:e,matrix:n,box:o,clip:r},i){let{kind:s,data:l,fill:a,stroke:c,image:u,
place:m}=e,d=g=>{if(typeof g=="string")return g;let h=t.createLinearGradient(o.left,0,o.right,0);for(let[R,M]of g)h.addColorStop(Math.min(1,Math.max(0,R)),M);return h},
p=r?N(r,i):i;if(t.save(),t.beginPath(),t.rect(p.left,p.top,Math.max(0,x(p)),Math.max(0,w(p))),t.clip(),t.globalAlpha=e.opacity,a&&(t.fillStyle=d(a)),(s==="glyph"||
s==="image")&&t.transform(n.a,n.b,n.c,n.d,n.e,n.f),s==="glyph")Object.assign(t,{font:e.font,letterSpacing:e.spacing,textBaseline:"middle"}),t.fillText(l,0,0);else if(u&&
m)t.drawImage(u,...m),t.globalCompositeOperation="source-atop",a&&t.fillRect(...m);else if(s!=="image"){let g=new Path2D;g.addPath(new Path2D(l),n),a&&t.fill(g,
e.rule);let h=(e.lineWidth??0)*Math.hypot(n.a,n.b);c&&h&&(Object.assign(t,{strokeStyle:d(c),lineWidth:h,lineCap:"round",lineJoin:"round"}),t.stroke(g))}t.restore()}var Ks=6,Xs=4.4,Xe=5,dr=({figure:t})=>t.kind==="box"||t.kind==="disc";function Yt(t,e){let n=jn(t);return n?{colour:n}:{drawing:e.of(vd(t))}}function qt(t){return t.
flatMap(({figure:n})=>n.kind==="image"?n.data.replace(/^url\("|"\).*/g,""):[]).map(n=>Fo(n).replace(/\.\w+$/,"")).join(" ").trim()}function jn(t){let e=t.findLast(
({figure:m})=>m.fill);if(!e||typeof e.figure.fill!="string"||!t.every(dr))return;let[n,o]=[x(e.box),w(e.box)],r=e.figure.data.includes("a")&&Math.abs(e.matrix.b)<
.1&&Math.min(n,o)>=Math.max(Ks,n/2,o/2),i=t.some(({box:m})=>!le(m,e.box,3)),s=t.filter(({figure:m})=>m.kind==="disc").length>1,[l,a,c,u]=W(e.figure.fill);return r&&
!i&&!s&&u*e.figure.opacity>.6?[l,a,c]:void 0}function vd(t){let e=t.filter(({box:r})=>Math.max(x(r),w(r))<=2*ur),n=e.filter(({figure:r})=>r.kind!=="box");if(n.length)
return n;let o=r=>Math.min(x(r.box),w(r.box))>2*Ks&&e.some(({box:i})=>le(r.box,i)&&!le(i,r.box));return e.filter(r=>!o(r))}function Ys(t,e){let n=t.every(dr)?t:
t.filter(({figure:a})=>a.kind!=="box");if(!n.length)return;let o=n.map(({box:a})=>a).reduce(ce),r=({figure:a,box:c})=>a.font?a.data.length>=Xe:x(c)>=Xs*w(c);if(n.
length<Xe&&!n.some(r)||x(o)<Xs*w(o)&&!n.some(({figure:a})=>a.font))return;let s=new Set(n.map(({source:a})=>a)).size>=Xe&&n.every(({figure:a})=>!a.font)?o:e.inkedPart(
n,o);if(!s)return;let l=Array.from({length:Xe},(a,c)=>{let u=s.left+c*x(s)/Xe,m={...s,left:u,right:u+x(s)/Xe};return e.of(n.filter(d=>q(d.box,m)),m)});return l.
every(a=>a!==void 0)?l:void 0}var qs=t=>t.every(dr);var kd=t=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(rt(t));function Js(t,e,n,o){let r=new Un(t);return o.forEach(({unnamed:i},s)=>{let{element:l}=n[s];
if(!i||kd(l))return;let a=De(l);Object.assign(i,Yt(a,r)),i.markup!==void 0&&(i.markup+=` ${qt(a)}`)}),{signs:e.wire(r),headers:zs(n,r),treeNodes:Vs(n,r),drawings:r.
wire}}var Od=4e3;function Qs(t,e,n){for(let o of t)!o.placed||o.text||o.pictured||(o.transparent&&o.rendered.name==="select"?Cd(o,e):o.usable&&o.rendered.outOfFlow&&Td(
o)&&Ld(o,e,n))}var Td=({rendered:t,box:e,inner:n})=>(t.name==="a"||t.name==="button")&&!n.length&&A(e)>=Od;function Cd(t,e){let n=We(t.subject)?.toLowerCase();for(let{
box:o,parts:r}of n?e:[]){let i=q(o,t.box)?r.findIndex(s=>typeof s=="string"&&s.toLowerCase()===n):-1;i>=0&&(r[i]="")}}function Ld(t,e,n){let o=(n.given(t.element)||
n.implied(t.element)).toLowerCase(),r=({parts:a})=>a.filter(c=>typeof c=="string").join(""),i=e.filter(({box:a,parts:c,hidden:u,rendered:m})=>!u&&le(t.box,a,4)&&
m.pinned===t.rendered.pinned&&c.every(d=>typeof d!="object"||!d.control)),s=a=>o.includes(r(a).toLowerCase()),l=i.findLast(a=>r(a).toLowerCase()===o)??i.find(a=>a.
heading&&a.holder?.level==="block"&&(o?s(a):t.rendered.name==="a"));!l||e.some(a=>a!==l&&Md(l,a))||(t.drop(),t.text=r(l),l.parts.unshift(t.place()))}var Md=(t,e)=>e.
parts!==t.parts&&le(e.box,t.box)&&t.parts.every(n=>e.parts.includes(n));var Xn=class{constructor(e){this.placement=e;this.controls=[];this.untaggedLinks=[]}node(e,n){return e.kind==="phrase"?this.phrase(e,n):this.group(e,n)}group(e,n){
let{kind:o,rendered:r,frame:i,region:s,unread:l,undrawn:a}=e,c=[];for(let g=0;g<e.children.length;g++){let h=this.node(e.children[g],n);h&&c.push(h)}let u=i!==void 0||
s!==void 0;if(!c.length&&!(u&&n(r,r.rect)))return null;let m=(e.item?Qe.item:0)|(e.landmark?Qe.landmark:0)|(r.style.direction==="rtl"?Qe.rtl:0),d=o==="area"||o===
"row"?se(this.placement,e.box??r.rect):0,p=[o,m,d,se(this.placement,e.holder.rect),c];return(u||l||a)&&p.push({frame:i,region:s,unread:l,undrawn:a}),p}phrase(e,n){
let{box:o,first:r,holder:i}=e;if(!n(e.rendered,o))return null;Pd(e,this.untaggedLinks);let s=this.parts(e);if(!s.some(Nd))return null;let l=(e.wrapped?Qe.wrapped:
0)|(e.heading?Qe.heading:0)|(e.item?Qe.item:0)|(e.undrawn?Qe.undrawn:0);return[r.bottom<o.bottom-12?se(this.placement,r)[3]:0,l,se(this.placement,o),i?se(this.placement,
i.rect):0,s]}parts({parts:e,hidden:n}){let o=[],r=!1;for(let i=0;i<e.length;i++){let s=Zs(e[i]),l=o.length?o[o.length-1]:void 0;if(typeof s=="object"){if(s.cell!==
void 0)continue;let{control:a}=s;r=!a||n&&!a.usable,a&&!r&&o.push(this.controls.push(a)-1)}else{if(n||s==="")continue;if(s===-1)l===-1?o.pop():o.push(s);else{let a=r&&
(l===void 0||String(l).endsWith(" "))?s.trimStart():s;r=!1,typeof l=="string"?o[o.length-1]=l+a:a&&o.push(a)}}}return o}},Zs=t=>typeof t=="object"&&t.sign!==void 0?
Rt+t.sign+xn:t,Nd=t=>typeof t=="string"?t.trim()!=="":t!==-1;function Pd({parts:t,rendered:e,hidden:n},o){if(n)return;let{cell:r}=e;r?.write(" ");for(let i=0;i<
t.length;i++){let s=Zs(t[i]);if(typeof s=="string")r?.write(s);else{if(typeof s!="object")continue;s.cell!==void 0?(r=s.cell,r?.write(" ")):s.href?(o.push(s.href),
r?.link(s.href)):r&&s.control&&(r.write(Ad(s.control)),s.control.reason!=="text"&&r.link(lt(s.control.subject)))}}}function Ad({reason:t,subject:e,text:n}){let o=t===
"text"||t==="editable"||n?"":We(e);return o?` ${Ce(o)} `:""}var Wd=["Top","Right","Bottom","Left"],_d=6,tl=30,Id=90,nl=600,Kn=t=>W(t)[3]>.02,ol=([t,e,n])=>Math.max(t,e,n)-Math.min(t,e,n),el=([t,e,n])=>.3*t+.59*e+.11*n;function fr(t){
let[e,n,o]=W(t);return e-n>80&&e-o>80}function rl(t){let[e,n,o]=W(t);return o-e>=8&&o>=n&&Kn(t)}function Ne({chain:t,label:e,control:n}){let o=[],[r,i]=["",""];
for(let{style:c,element:u}of t){Kn(c.backgroundColor)&&(r=c.backgroundColor),c.backgroundImage.includes("gradient")&&(r||=c.color),o.push(...Dd(c),...Fd(u)),c.textDecorationLine.
includes("underline")&&o.push("underline"),/ 0px 0px inset/.test(c.boxShadow)&&o.push("inset"),i+=c.boxShadow+c.outlineStyle;for(let m of["::before","::after"]){
let d=getComputedStyle(u,m);d.content==="none"||d.display==="none"||(i+=`${m}${d.backgroundColor}${d.opacity}`,il(d,...Hd(d))&&o.push(`${m} ${d.backgroundColor}`))}}
let{style:s}=e,l=(n?.rendered??e).style,a=`${s.fontSize} ${l.paddingTop} ${l.paddingRight}`;return{fill:r,ink:s.color,opacity:e.opacity,weight:Number(s.fontWeight),
lines:o,rest:i,size:a}}function Dd(t){return t.borderWidth==="0px"?[]:Wd.flatMap(e=>{let[n,o]=[Number.parseFloat(t[`border${e}Width`]),t[`border${e}Color`]];return(n>
1.5||n>0&&ol(W(o))>tl)&&Kn(o)?[`${e} ${o}`]:[]})}function Fd(t){let e=[];for(let n=re(t),o=0;n&&o<4;n=de(n),o++){if(re(n)||k(n))continue;let{width:r,height:i}=y(
n),s=getComputedStyle(n);il(s,r,i)&&e.push(`strip ${s.backgroundColor}`)}return e}function Hd({width:t,height:e,transform:n}){let{a:o,d:r}=new DOMMatrixReadOnly(
n);return[Number.parseFloat(t)*o,Number.parseFloat(e)*r]}function il(t,e,n){let[o,r]=[Math.min(e,n),Math.max(e,n)];return o>1.5&&o<=_d&&r>=12?Kn(t.backgroundColor)&&
Number(t.opacity)>.5&&t.visibility==="visible":!1}function pr(t,e){let n=({fill:o,ink:r,opacity:i,weight:s,lines:l,rest:a})=>[o,r,i,s,l,a].join();return n(t)===
n(e)}function Yn(t,e){let n=t.lines.filter(i=>!e.lines.includes(i)).length,r=Math.abs(el(W(t.ink))-el(W(e.ink)))>Id||W(t.fill||"transparent")[3]>.8&&ol(W(t.fill))>
3*tl;return{bar:n>0&&n<3,outline:n>=3,fill:t.fill&&t.fill!==e.fill?r?"solid":"tint":null,bold:t.weight>=e.weight+100&&t.weight>=500}}var $d=7,Bd=4,Gd=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,zd=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,
hr=class t{constructor(e,n,o){this.root=e;this.label=n;this.all=o;this.chain=[];for(let r=n;r&&r!==e.parent;r=r.parent)this.chain.unshift(r)}get control(){let{control:e}=this.
label;return e?.placed&&e.rendered.order>=this.root.order?e:null}get marks(){return this.knownMarks??=this.chain.map(Vd).join(" ").replace(zd,""),this.knownMarks}get eachMark(){
return this.knownList??=this.marks.split(/\s+/).filter(Boolean),this.knownList}byLastText(){return new t(this.root,this.texts().at(-1)??this.label,this.all)}texts(){
let e=[];for(let n=this.root.order;e.length<Bd&&this.all[n]?.within(this.root);n++)this.all[n]?.textCount&&e.push(this.all[n]);return e}};function qn(t){let e=new Map;
for(let n of t)ee(e,n.marks,()=>[]).push(n);return[...e.values()]}function Vd({element:t,name:e}){let n=`<${e}>`;for(let o of qe(t)){if(Gd.test(o))continue;let r=f(
t,o)??"";o==="class"?n+=` ${r}`:o==="style"?n+=` style:${r.replaceAll(" ","")}`:n+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.test(r)?` ${o}\
=${r}`:` ${o}`}return n}function sl(t){let e=new Array(t.length),n=o=>{for(let r=o;r&&!e[r.order];r=r.parent)e[r.order]=o};for(let o of t)o.textCount&&n(o);for(let o of t)
o.control?.rendered===o&&o.control.placed&&n(o);return e}function ll(t,e){let n=new Map;for(let r of t){if(!r.parent||!e[r.order])continue;let i=n.get(r.parent);
i?i.push(r):n.set(r.parent,[r])}let o=[];for(let[r,i]of n){if(i.length<2||i.length===2&&!i.every(l=>e[l.order]?.control)||r.name==="p"||!i.some((l,a)=>l.name===
i[a+1]?.name||l.name===i[a+2]?.name))continue;let s=i.map(l=>new hr(l,e[l.order],t)).filter(l=>l.chain.length<=$d);s.length>1&&o.push(s)}return o}var Ud=3,jd=120;function al(t){let e=t.at(-1)?.root.name,n=t.filter(({root:c,label:u})=>c.name===e&&!u.heading&&u.name!=="th"),o=qn(n),[r,i]=n;if(n.length<Ud||o.
length<2||o.length>4||o.length===n.length)return[];if(Z(r.root.rect,i.root.rect)||n.some(({root:c})=>w(c.rect)>jd))return[];let s=o.map(c=>c[0].texts()),l=s[0]?.
length??0,a=n.some(c=>/unread|unseen/i.test(c.marks));if(s.some(c=>c.length!==l)||l<2&&!a)return[];for(let c=0;c<l;c++){let u=s.map(p=>p[c]),m=u.map(p=>Number(p.
style.fontWeight)>=nl);if(!m.includes(!0)||!m.includes(!1))continue;let{fontSize:d}=u[0].style;return u.every(p=>p.style.fontSize===d&&Xd(p))?new Set(u.map(Kd)).
size>1?[]:o.flatMap((p,g)=>m[g]?p.flatMap(h=>h.texts()[c]??[]):[]):[]}return[]}var Xd=({element:t,parent:e})=>!e?.textCount&&/\p{L}.*\p{L}/u.test(k(t)??"");function Kd(t){
let e=[];for(let n=t;n&&e.length<3;n=n.parent)n.name!=="b"&&n.name!=="strong"&&e.push(n.name);return e.join()}var cl=120,Yd=4,qd=8,Jd=/aria-(current|selected|checked|pressed)/,Qd=/aria-current=(?!false)|aria-selected=true/,Jn=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
Zd=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,ef=/hover|focus|highlight|odd|even|stripe/i,
ul=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;function ml(t){let e=t[0];if(t.every(i=>i.marks===e.marks))return[];if(t.some(i=>Jd.test(i.marks)))
return tf(t);let o=t.filter(dl);return o.length<2?[]:(rf(o)??lf(o)??uf(o)??ff(o)??[]).filter(i=>!af(i)).map(i=>[i,nf(i)?"selected":"current"])}function tf(t){return t.
filter(n=>Qd.test(n.marks)&&dl(n)).map(n=>[n,n.marks.includes("aria-selected=true")?"selected":"current"])}function dl({root:t,control:e,label:n}){return n.name===
"input"||n.name==="textarea"||n.name==="select"?!1:w(t.rect)<=cl?!0:t.name==="li"&&!!e&&w(e.rendered.rect)<=cl&&!!Q(t.element,"ul,ol")}var Fe=({root:t})=>t.name===
"tr"&&t.element.childElementCount>1||t.role==="row";function nf(t){return Fe(t)||t.chain.some(({role:e})=>e==="tab"||e==="option"||e==="treeitem")?!0:t.control?.
rendered.name!=="a"&&!Jt(t)&&hl(t).some(e=>/selected|chosen/i.test(e))}var Qn=({chain:t})=>t.map(e=>e.name).join();function of(t,e){if(e.control&&!t.control&&t.
chain.length<=e.chain.length)return t.root.name===e.root.name||t.chain.length===1;if(!t.label.textCount&&Math.abs(w(t.root.rect)-w(e.root.rect))>w(e.root.rect)/
2)return!1;let n=t.eachMark.filter(s=>!Jn.test(s)),o=n.filter(s=>e.eachMark.includes(s)).length,r=t.root.name===e.root.name&&Math.abs(t.chain.length-e.chain.length)<=
1,i=Math.max(n.length,e.eachMark.length)-o;return r&&t.control?.rendered.name===e.control?.rendered.name&&(i<=o||(t.chain.length<=2||t.root.name==="li")&&!!t.control)}
function fl(t,e){let n=Ne(t);return e.length>0&&[e[0],e.at(-1)].some(o=>!pr(n,Ne(o)))}function pl(t,{label:e}){let n=r=>r.toLowerCase().replace(/\P{L}/gu,""),o=n(
k(e.element)??"");return o.length>3&&n(t).includes(o)&&!Jn.test(`-${o}-`)}function rf(t){let e=Ge(O(t[0].root.element)),n=({control:l})=>{let a=l?.rendered.name===
"a"?l.element:null;return!!a&&(a.href===e||a.href===e.split("#")[0])&&!/^#?$/.test(pe(a)??"")},[o,r]=t.filter(n);if(!o?.label.textCount||r)return null;let{fontSize:i}=o.
label.style,s=t.filter(l=>l!==o&&Qn(l)===Qn(o));return s.length>1&&s[0]?.label.style.fontSize===i&&fl(o,s)?[o]:null}function hl(t){return Jn.test(t.marks)?t.eachMark.
filter(e=>Jn.test(e)&&!Zd.test(e)&&!pl(e,t)&&sf(e,t)):[]}function sf(t,{root:e}){let n=`.${CSS.escape(t)}`;return E(e.element,n)||!Q(e.element,`${n} ~ ${n}`)}function lf(t){
let e=new Map;for(let a of t)for(let c of new Set(hl(a)))e.set(c,[...e.get(c)??[],a]);let[n,o]=[...e].sort((a,c)=>a[1].length-c[1].length)[0]??[];if(!n||!o)return null;
let r=t.filter(a=>!o.includes(a)),i=o[0],s=/selected|chosen/i.test(n)||!!i.control&&!Fe(i)&&o.length<=r.length;if(o.length>1&&!s||!i.control&&!Jt(i)&&!r.some(a=>a.
control)&&!cf(i,r))return null;let l=r.filter(a=>of(i,a));return(l.length>1||2*l.length>=r.length)&&fl(i,l)?o:null}function af({control:t}){return!t||t.rendered.
name==="a"||/^(tab|treeitem)$/.test(t.rendered.role??"")?!1:t.rendered.name==="summary"||f(t.element,"aria-expanded")==="true"}var Jt=({label:t})=>/^\s*\d{1,4}\s*$/.
test(k(t.element)??"");function cf(t,e){let n=e.findLast(l=>l.root.name===t.root.name);if(!n)return!1;let{bar:o,outline:r,fill:i,bold:s}=Yn(Ne(t),Ne(n));return o||
r||!!i||!Fe(t)&&(s||Z(t.root.rect,n.root.rect))}function uf(t){let e=t.filter(u=>Jt(u)&&u.texts().length===1),n=e.length>2&&e.length>=t.length-6&&mf(e)&&!Fe(t[0]),
o=n?e:t,r=qn(o).reduce((u,m)=>m.length>u.length?m:u),i=o.filter(u=>u.marks!==r[0]?.marks);if(r.length<2||i.length>=r.length||i.length>Yd)return null;let[s,l]=r.
filter(u=>!E(u.root.element,":hover"));if(!s||!s.control&&!Fe(s))return null;let a=Ne(s);if(l&&!Fe(s)&&Ne(l).fill!==a.fill)return null;let c=i.filter(u=>{let m=u.
eachMark.filter(h=>!s.eachMark.includes(h));if(m.some(h=>ef.test(h)&&!h.includes(":")||pl(h,u))||!n&&(Qn(u)!==Qn(s)||!u.control!=!s.control))return!1;let d=Ne(u),
p=Yn(d,a);return p.fill==="tint"&&!p.bar&&!p.bold&&d.ink===a.ink&&E(u.root.element,":hover")&&!Fe(u)?!1:n?p.bar||p.outline||p.bold||!!p.fill||!u.control:Fe(u)?rl(
d.fill)&&!!p.fill&&!p.bold&&u.label.name!=="th":d.size===a.size&&df(p,d,u,o,m.join())});return c.length===1||c[0]&&Fe(c[0])?c:null}function mf(t){let e=t.map(({
label:i})=>Number(k(i.element))),[{root:n},o]=[t[0],t.at(-1)];return!(!Z(n.rect,o.root.rect)||n.name==="td"||n.role==="gridcell")&&e.every((i,s)=>!s||i>e[s-1])}
function df({bar:t,fill:e,bold:n},o,r,i,s){let l=i.indexOf(r),[a,c]=[l===0,l===i.length-1],[u,m]=[r.root.rect,i[a?1:l-1].root.rect],d=Z(u,m);if(r.label.heading||
Jt(r))return!1;if(r.control?.rendered.role==="tab")return t||n||!!e;if(e==="solid"){let p=d&&Math.max(u.left-m.right,m.left-u.right)<=2,g=!c&&(d?!a&&i.length>3:
r.control?.rendered.name==="a");return!fr(o.fill)&&(p||g)&&(n||!ul.test(s)||p)}return t?!0:fr(o.ink)||ul.test(s.replace(/\b(text|bg)-\w+/g,""))?!1:e==="tint"||n&&
!a&&!c&&i.length>3&&r.texts().length===1}function ff(t){let[e,n]=t,o=t.at(-1);if(t.length<3||t.length>qd||t.some(u=>u.root.name!==e.root.name)||!((k(o.root.element)??
"").trim().match(/^\d(?!\d)/)?.[0]===String(t.length))||o.root.name==="td"||Fe(o)||t.every(Jt)&&o.texts().length===1||!Z(e.root.rect,n.root.rect)&&o.root.parent?.
name!=="ol")return null;let i=t.map(u=>u.marks),s=i.findLastIndex(u=>u!==o.marks),l=s===t.length-2&&i.slice(0,-1).every(u=>u===e.marks),a=l?o:t[s];if(!l&&i.slice(
0,s).some(u=>u!==e.marks||u===a.marks))return null;let c=u=>{let m=Ne(u(a)),{bar:d,outline:p,fill:g,bold:h}=Yn(m,Ne(u(l?e:o)));return(d||p||!!g||h)&&(a===e||!pr(
m,Ne(u(e))))};return c(u=>u)||c(u=>u.byLastText())?[a]:null}function gl(t,e){let n=new Map,o=new Map,r=(s,l,a)=>{let c=a??o.get(s)??pf(s,e);a||o.set(s,c),n.set(c,[...n.get(c)??[],l])},i=sl(t);for(let s of ll(t,i)){let l=ml(
s);for(let[{label:a,control:c},u]of l)r(a,u,c);for(let a of al(s))l.some(([c])=>a.within(c.root))||r(a,"bold",null)}for(let s of t){let l=s.marked?f(s.element,"\
aria-sort"):null,a=i[s.order];!a||l!=="ascending"&&l!=="descending"||r(a,l,a.control?.placed&&a.control.rendered.within(s)?a.control:null)}return n}function pf(t,e){
let n=new ke(t.element,t,"text",null);n.usable=!1;let o=n.place(),r=I(k(t.element)).toLowerCase(),i=l=>typeof l=="string"&&!!l.trim()&&`${r} `.startsWith(`${l.toLowerCase()}\
 `),s=e.findLast(({box:l,parts:a})=>q(l,t.rect)&&a.some(i));return s?.parts.splice(s.parts.findIndex(i),0,o),n}var hf=28,bl=2e3,gf=160,bf='[itemprop],[data-label],[data-title],[data-th],[style*="url("]';function yl(t,e,n,o){let r=new Map(n.map((p,g)=>[p,g])),i=xf(t,e,n),
s=t.writer.written.filter(({phrase:p})=>!p?.hidden),l=new Uint8Array(t.allRendered.length),a=p=>{for(let g=p;g&&!l[g.order];g=g.parent)l[g.order]=1};for(let{rendered:p}of s)
a(p);for(let[p,{itemprop:g,label:h,...R}]of i)Object.keys(R).length&&a(p);let c=[],u=new Int32Array(t.allRendered.length),m=0,d=p=>{for(let g=s[m];g&&g.elementsBefore<=
p;g=s[++m]){let h=(g.tag&&r.get(g.tag))??-1;c.push([u[g.rendered.order],se(o,g.box),...yf(g),h])}};for(let p of t.allRendered)d(p.order),l[p.order]&&(u[p.order]=
c.length,c.push(wf(p,p.parent?u[p.parent.order]:-1,i,o)));return d(t.allRendered.length),JSON.stringify(c)}var yf=({text:t,joint:e,isStruck:n})=>[t,e,Number(n)];
function wf(t,e,n,o){let{element:r,name:i,role:s,level:l,position:a}=t,c=n.get(t)??{},u=i==="a"?lt(r):void 0;u&&u.length<=bl&&(c.href=u),s&&(c.role=s),a==="fixe\
d"&&(c.floats=!0);let{rowSpan:m}=r;(i==="td"||i==="th")&&m>1&&(c.rowSpan=m);let d=f(r,"id"),p=(f(r,"class")??"").slice(0,gf)+(d?` #${d}`:""),g=l!=="inline"||!t.
hasWords?se(o,t.rect):0;return[e,g,i,p,c]}function xf(t,e,n){let o=new Map,r=(s,l)=>o.set(s,{...o.get(s),...l}),i=new Set(S(e,bf));n.forEach(({rendered:s,reason:l},a)=>{
l!=="text"&&r(s,{controls:[...o.get(s)?.controls??[],a]})}),t.frames.forEach((s,l)=>{r(s,{frame:l})}),t.signs.all.forEach(({rendered:s},l)=>{r(s,{sign:Rt+l+xn})});
for(let s of t.allRendered){let l=i.size>0&&i.has(s.element);if(!s.inScope||!l&&s.name!=="img")continue;let{element:a}=s,c=Ef(s,t)?Sf(s):"";if(c&&r(s,{image:c}),
!l)continue;let u=f(a,"data-label")??f(a,"data-title")??f(a,"data-th");r(s,{itemprop:f(a,"itemprop")??void 0,label:u??void 0})}return o}function Ef(t,{clipping:e}){
let{rect:n,element:o,style:r}=t,s=t.name==="img"&&!o.naturalWidth?Math.max(x(n),w(n))||1/0:Math.min(x(n),w(n)),l={...n,right:n.right+1,bottom:n.bottom+1};return s>=
hf&&r.visibility==="visible"&&q(l,e.ofBox(t).reach)}function Sf({element:t,name:e,style:n}){let r=(e==="img"?[f(t,"data-src"),t.currentSrc,f(t,"src")]:[/url\("([^"]+)"/.
exec(n.backgroundImage)?.[1]]).find(i=>i&&!i.startsWith("data:")&&i.length<=bl);return r&&URL.canParse(r,t.baseURI)?new URL(r,t.baseURI).href:""}var wl="button,a[href],[role=button],[onclick]",Rf=5,vf=400,kf=["visibility","opacity","display"],Of=/:hover[^,]*[ >]/,Zn=class{constructor(e){this.document=e}buttonsOf(e,n){
let o=E(e,wl)?[e]:[...S(e,wl)];return!o.length||o.length>Rf||w(n.rect)>vf||Q(e,"li")?[]:E(e,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().
join(),this.selector&&E(e,this.selector)?o:[])}revealed(){let e=[],n=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(Tf);for(let o of n){
for(let l of o.cssRules??[])n.push(l);if(!kf.some(l=>o.styleMap?.has(l)??o.style?.getPropertyValue(l)))continue;let{selectorText:r="",style:i}=o;if(!r.includes(
":hover")||i.display==="none"||i.opacity==="0"||i.visibility==="hidden")continue;let s=r.split(/,(?![^(]*\))/).filter(l=>Of.test(l)&&!l.includes("::")&&!l.includes(
"&"));e.push(...s.map(l=>l.replaceAll(":hover",":is(*)")).filter(l=>CSS.supports(`selector(${l})`)))}return e}};function Tf(t){try{return[...t.cssRules]}catch{return[]}}var Cf=new Set(["button","link","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox",
"searchbox","spinbutton"]),Lf=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),Mf=new Set(["ul","ol","tbody","table",
"menu"]),xl=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,Nf=32,Pf=10,Af=new Set(["row","listitem"]),Wf=11,_f=new Set(["toolbar","menubar","tablist"]),
If=.4,Df=new Set(["pointer","grab","move","zoom-in","zoom-out","col-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),El="[onclick],[onmo\
usedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggable=true]",Sl="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-\
bs-toggle]",Rl=`[role],[inert],[aria-sort],[aria-disabled],[contenteditable],[tabindex],${El},${Sl}`,br=80,Ff="input:is([type=checkbox i],[type=radio i],[type=f\
ile i],[type=submit i],[type=color i]),button";function vl(t){return t.control&&t.control.reason!=="native"||t.marked||t.pointer||Lf.has(t.name)||Ft.has(t.element)?
Hf(t)?"native":$f(t)?"editable":jf(t)?null:zf(t)?"role":Vf(t)?"label":Bf(t)?"cross":t.control?.reason==="face"&&/\p{L}{2}/u.test(k(t.element)??"")||x(t.rect)<Pf&&
E(t.element,"[role=gridcell] + :empty:not([role])")?null:Uf(t)||Gf(t)?"cursor":Kf(t)?"listener":yr(t)&&w(t.rect)<Wf?null:Xf(t)?"listener":Yf(t)?"toggle":qf(t)?"\
focusable":null:null}var kl=t=>Df.has(t.cursor);function Hf({name:t,element:e,parent:n}){return t==="a"?pe(e)!==null:t==="summary"?n?.name==="details":t==="vide\
o"||t==="audio"?f(e,"controls")!==null:t==="button"||Ee(t)}function $f({element:t,name:e,parent:n}){if(e!=="body"&&f(t,"contenteditable")===null)return!1;let o=e!==
"body"&&n?.element?.isContentEditable;return t.isContentEditable===!0&&!o}function Bf(t){let{name:e,element:n,control:o}=t;if(!o||o.reason==="cross"||Qt(t)||!/^(svg|span|i|div)$/.
test(e)||o.reason==="native"&&o.rendered.role!=="tab")return!1;let r=re(n)?"":(k(n)??"").trim(),i=r?"":["class","aria-label","title","data-icon","data-testid"].
map(a=>f(n,a)).join(),s=()=>/\p{L}/u.test(k(n.parentElement?.lastElementChild??n)??"");if(!/^[×✕✖⨯]$/.test(r)&&!(o.text&&xl.test(i)&&!s()))return!1;let l=k(
o.rendered.element)??"";return Math.max(x(t.rect),w(t.rect))<=Nf&&/\p{L}/u.test(l)&&!xl.test(l)}var Gf=({marked:t,element:e,control:n})=>t&&!n&&f(e,"aria-sort")!==
null;function zf({role:t,element:e,control:n}){return t==="textbox"&&n?.rendered.role==="combobox"&&f(e,"aria-readonly")==="true"?!1:t==="gridcell"?f(e,"tabinde\
x")!==null:t!==null&&Cf.has(t)}function Vf({name:t,element:e}){let n=t==="label"?e.control:null;return!!n&&E(n,Ff)}function Qt({name:t,inLabel:e,control:n}){let o=n?.
rendered.name==="button"||n?.reason==="editable"||n?.reason==="editor";return t==="html"||t==="body"||t==="iframe"||e||o}function Uf(t){let{parent:e,control:n}=t;
return!t.pointer||Qt(t)||n&&!n.weak?!1:t.style.cursor.endsWith("resize")&&!e?.style.cursor.endsWith("resize")?!0:!e?.pointer||n?.reason==="cursor"&&(Mf.has(e.name)||
Ol(e))}var yr=({name:t,role:e})=>t==="li"||t==="tr"||Af.has(e??"");function jf({control:t,element:e,name:n,marked:o}){if(!o||t?.reason!=="listener"||t.placed||!yr(
t.rendered))return!1;let r=de(t.element)??Ae(t.element);if(!r||f(e,"tabindex")!=="0"||!/\S/.test(k(e)??""))return!1;let i=[...S(r,CSS.escape(n))].find(s=>s.classList[0]===
e.classList[0]);return!!i&&f(i,"tabindex")!=="0"}function Xf(t){let{parent:e,control:n}=t;if(!e||!n?.weak||n.reason==="toggle"||n.reason==="face"||t.level==="in\
line"||Qt(t)||!yr(t)&&!Ol(e))return!1;let o=[e,e.parent,e.parent?.parent].some(s=>s===n.rendered)&&!n.text,r=n.rendered!==e&&A(n.box)>If*innerWidth*innerHeight;
return(f(e.element,"tabindex")==="0"||o&&!r)&&e.element.childElementCount>1&&w(t.rect)<br}var gr=new WeakMap;function Ol(t){if(t.control?.rendered!==t||t.name!==
"div")return!1;if(!gr.has(t)){let e=[...t.element.children].map(n=>`${b(n)} ${n.classList[0]}`);gr.set(t,e.length>=3&&e.every(n=>n===e[0]&&n.startsWith("div ")))}
return gr.get(t)===!0}function Kf(t){return(Ft.has(t.element)||E(t.element,El))&&!Qt(t)&&!_f.has(t.role??"")}function Yf(t){return!t.control&&E(t.element,Sl)&&!Qt(
t)&&w(t.rect)<br}function qf(t){return t.control?.reason!=="listener"?!1:f(t.element,"tabindex")==="0"&&w(t.rect)<br}function Zt(t){if(E(t,":disabled,[aria-disa\
bled=true],[aria-disabled=true] *"))return!0;let e=v(t);return!!e&&b(e).includes("-")&&f(e,"aria-disabled")==="true"}var Jf="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button",Qf=9e5;function eo(t){let e=Zf(t),n=[...e.values()].
filter(c=>B(c.text)).sort((c,u)=>Math.round(c.box.top-u.box.top)||c.box.left-u.box.left),o=c=>/^\s*\d+\s*$/.test(c.text),r=n.filter(c=>!o(c)).map(c=>c.box.left),
i=c=>o(c)&&x(c.box)<80&&c.box.left<Math.min(...r)-2,s=n.filter(c=>!i(c)),l=s.length?Math.min(...s.map(c=>w(c.box))):0,a="";return s.forEach((c,u)=>{let m=s[u-1],
d=m?Math.max(0,Math.round((c.box.top-m.box.bottom)/l)+1):0;a+=`
`.repeat(Math.min(d,50))+c.text}),{text:Ce(a.replaceAll("\xA0"," ")),blocks:new Set(e.keys()),undrawn:ep(t,s,l)}}function Zf(t){let e=new Map,n=Document.prototype.
createTreeWalker.call(O(t),t,NodeFilter.SHOW_TEXT),o={visibilityProperty:!0,opacityProperty:!0},r=y(t);for(;n.nextNode();){let i=n.currentNode.parentElement,s=i&&
j(i,Jf);if(!i||s&&t.contains(s)||!X(i,o))continue;for(;i!==t&&i.parentElement&&getComputedStyle(i).display.startsWith("inline");)i=i.parentElement;let l=Y(y(i)),
a=l.right<=r.left||l.left>=r.right;w(l)>=4&&!a&&(ee(e,i,()=>({box:l,text:""})).text+=n.currentNode.data)}return e}function ep(t,e,n){let o=(e.at(-1)?.box.bottom??
0)-(e[0]?.box.top??0);if(!n||o<y(t).height-4*n)return 0;let r=[...S(t,"div")].map(s=>y(s).height),i=Math.max(0,...r.filter(s=>s<Qf));return i>Math.max(o,y(t).height)+
4*n?Math.round((i-o)/n):0}var tp=/::?(?:before|after)/g,np=4,op=400;function Tl(t,e){let n=e?op:Document.prototype.getElementsByTagName.call(t,"*").length;try{let o=[...t.styleSheets,...t.
adoptedStyleSheets].map(i=>i.cssRules);if(o.reduce((i,s)=>i+s.length,0)>np*n)return null;let r=[];return o.every(i=>Cl(i,r,!1))?new Set(r.length?S(t,r.join()):[]):
null}catch{return null}}function Cl(t,e,n){for(let o=0,r=t.length;o<r;o++){let i=t[o],{styleMap:s,cssRules:l=i.styleSheet?.cssRules}=i;if((s?.has("content")??!0)&&
rp(i.style?.content)){if(n)return!1;let a=i.selectorText?.replace(tp,":is(*)");a!==i.selectorText&&e.push(a)}if(l?.length&&!Cl(l,e,n||"selectorText"in i||"start"in
i))return!1}return!0}function rp(t){return!!t&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(t)}var Ll=120,ip=40,Nl=new WeakMap,to=class{constructor(){this.likely=[];this.unlikely=[]}consider(e){let n=e.name.includes("-"),o=!e.lastChild&&!e.textCount;n||o&&
(!$(e.rect)||e.parent?.name==="body")?this.likely.push(e):this.unlikely.length<=Ll&&(e.lastChild||ue(e.element))&&this.unlikely.push(e)}take(){let e=this.unlikely.
length>Ll?[]:this.unlikely,o=[...this.likely.length>ip?this.likely.filter(Ml):this.likely,...e.filter(Ml)];for(let r of o)Nl.set(r.element,Pl(r));return o.map(({
element:r})=>r)}},Pl=({rect:t})=>Math.round(x(t))*1e5+Math.round(w(t)),Ml=t=>Nl.get(t.element)!==Pl(t);var Al=.18,sp=1.1,lp=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,Mt=class{constructor(e){this.phrases=e;this.nodes=[];this.space="";this.verbatim=!1;this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(e){this.isOpen?
e.space=this.space:this.verbatim&&this.space&&e.parts.unshift(this.space),this.pieces.push(e),this.space="",this.verbatim=!1}append(e,n){let o=this.pieces.at(-1);
return!o||!Z(o.last,n)?!1:(o.parts.push(e),!0)}prepend(e){let n=this.nodes[0];for(;n&&n.kind!=="phrase";)n=n.children[0];let o=n??this.pieces[0];return o?.parts.
unshift(...e),!!o}close(){let{pieces:e}=this;if(this.space="",this.verbatim=!1,!!e.length)if(this.pieces=[],e.length===1||ap(e))this.addPhrase(e);else for(let n of cp(
e))this.addPhrase(n)}addPhrase(e){let n=fp(e);for(let{words:o}of e)o&&(o.phrase??=n);this.nodes.push(n),this.phrases.push(n)}};function ap(t){return t.some((e,n)=>{
let o=t[n-1];return e.first!==e.last&&!Z(e.first,e.last)?!0:!!o&&!(e.atom&&o.atom)&&!Z(o.last,e.first)})}function cp(t){let e=t.some(({parts:o})=>o.some(r=>typeof r==
"string"&&lp.test(r))),n=[];return t.forEach((o,r)=>{let i=t[r-1],s=i&&(!e||o.atom||i.atom),l=!i||!Z(i.last,o.first)||s&&up(i,o);l&&i?.atom&&o.space.length>1&&o.
parts.unshift(o.space),l?n.push([o]):n.at(-1)?.push(o)}),n}function up(t,e){let n=t.atom&&e.atom&&x(t.rendered.rect)===x(e.rendered.rect);return Wl(t,e)>(n?Al:sp)}
function Wl({last:t},{first:e}){return Math.max(e.left-t.right,t.left-e.right)/Math.min(w(e),w(t),24)}function mp(t,e){if(e.space)return e.space;if(!Z(t.last,e.
first))return t.atom||e.atom?" ":"";if(Wl(t,e)>Al)return" ";let n=e.first.bottom<t.last.bottom-.2*w(t.last),[o,r]=[t.parts.at(-1),e.parts[0]],i=typeof o=="strin\
g"&&typeof r=="string"&&/[\da-z]$/i.test(o)&&/^[-−+]?\d/.test(r);return n&&i?"^":""}function dp(t){return typeof t=="object"&&t.cell!==void 0}function fp(t){let e=t[0],
n=e.parts,{box:o}=e,r=e.rendered.heading;for(let u=1;u<t.length;u++){let m=t[u],d=t[u-1],p=mp(d,m);n.push(p),m.words&&(m.words.joint=p);let{cell:g}=m.rendered;(g!==
d.rendered.cell||d.atom&&d.parts.some(dp))&&n.push({control:null,cell:g});for(let h of m.parts)n.push(h);o=ce(o,m.box),r&&=m.rendered.heading}let{first:i,rendered:s,
words:l}=e,{last:a}=t[t.length-1],c=i!==a&&!Z(i,a);return{kind:"phrase",words:l,parts:n,box:o,first:i,wrapped:c,rendered:s,heading:r,holder:null,item:!1,hidden:!1}}var pp=3,_l=1500,wr=150;function mt(t){let{scrollHeight:e,clientHeight:n,scrollWidth:o,clientWidth:r,scrollTop:i,scrollLeft:s}=t,[l,a]=[e>1.8*n&&n>50,o>1.8*r&&r>
150],c=l||a?hp(t):[];if(c.length<pp)return[];let u=t===Te(O(t)),{left:m,top:d}=u?{left:0,top:0}:y(t),p=[],g=(h,R,M,T,D)=>{let G=bp(h,R,R+M).filter(([ie,te])=>te-
ie>Math.max(wr,.75*T[1]));G.some(([ie])=>ie<T[0]-wr)&&p.push(D[0]),G.some(([,ie])=>ie>T[0]+T[1]+wr)&&p.push(D[1])};return l&&g(c.map(h=>[h.top,h.bottom]),d-i,e,
[d,n],["above","below"]),a&&s>=0&&g(c.map(h=>[h.left,h.right]),m-s,o,[m,r],["left","right"]),p}function hp(t){let e=Element.prototype.getElementsByTagName.call(
t,"*");if(e.length>6*_l)return[];let n=r=>/^(img|svg|canvas|video|iframe|input)$/.test(b(r))||V(r)||gp(r),o=[...e].filter(n);return o.length>_l?[]:o.map(r=>Y(y(
r))).filter(r=>!$(r))}function gp(t){for(let e=ue(t);e;e=be(e))if(L(e)===fe&&/\S/.test(e.data))return!0;return!1}function bp(t,e,n){let o=[],r=e;for(let[i=0,s=0]of[
...t.sort((l,a)=>(l[0]??0)-(a[0]??0)),[n,n]])i>r&&o.push([r,i]),r=Math.max(r,s);return o}var yp=48,wp=8,xp=new Set(["li","ul","ol","dd","blockquote","article","tr"]),Ep=new Set(["listitem","treeitem","group","article","comment"]),Sp=new Set(["main",
"nav","navigation","aside","complementary"]),Rp=new Set(["table","grid","treegrid"]);function no(t,e,n){let o=0;for(let i of n)i.kind!=="phrase"&&(o=Math.max(o,
i.depth));let r=o>=yp;return{kind:e,children:r?n.flatMap(i=>i.kind==="phrase"?[i]:i.children):n,rendered:t,box:null,holder:t,item:Il(t),landmark:Dl(t),depth:r?o:
o+1}}function Il(t){return xp.has(t.name)||t.role!==null&&Ep.has(t.role)}function Dl(t){return Sp.has(t.role??t.name)}function vp(t){return t.scrolls?"area":t.display===
"table-row"||t.role==="row"?"row":t.display==="table"||t.display==="inline-table"||t.role!==null&&Rp.has(t.role)?"table":"block"}function Fl(t,e){let{nodes:n}=t.
flow,o=e?"area":vp(t);if(!n.length||o==="block"&&(t.display.endsWith("-group")||t.role==="rowgroup"))return n;if(o!=="block"||n.length>1)return[no(t,o,n)];let r=n[0];
return r.holder&&kp(r.holder,t)||(r.holder=t),r.item||=Il(t),r.kind!=="phrase"&&(r.landmark||=Dl(t)),n}function kp(t,e){return t.outOfFlow&&x(t.rect)>x(e.rect)+
1}function Hl(t){let e=t.length===1?t[0]:void 0;if(e?.kind==="phrase")return e.wrapped||!(w(e.box)>0)?null:[e];let n=[],o=i=>i.kind!=="phrase"?i.kind==="block"&&
i.children.every(o):(n.push(i),!i.wrapped&&n.length<=wp&&Z(n[0].box,i.box));if(!t.every(o))return null;let r=n.length>1&&n[0]?.rendered.style.direction==="rtl"?
-1:1;return n.sort((i,s)=>r*(i.box.left-s.box.left))}function $l(t){let{parent:e,style:n}=t;if(!e||t.position!=="sticky"||n.top==="auto")return null;let{rect:o}=t,
r=e.lastChild?.rect,s=r&&r.left<o.right&&o.left<r.right?r.bottom:e.rect.top-e.element.scrollTop*+!!e.scrolls;return o.top-s>w(o)/2+24?{...o,top:s,bottom:s+w(o)}:
null}var oo=class{constructor(e,n,o){this.phrases=e;this.layers=n;this.viewportOnly=o;this.lazy=!1}open(e){let n=e.flow;(e.level!=="inline"||Zr(e)||!e.parent)&&(e.flow=
new Mt(this.phrases)),e.level==="block"&&n.isOpen&&!e.outOfFlow&&e.style.float==="none"&&n.close()}close(e,n){if(e.flow.close(),!e.flow.nodes.length)return;let o=e.
level!=="block"||Tp(e)?Hl(e.flow.nodes):null;if(o&&!e.scrolls){for(let c of o){let{words:u,parts:m,box:d,first:p}=c;n.add({words:u,parts:m,box:d,first:p,last:p,
rendered:c.rendered,atom:!0,space:""})}return}let r=this.viewportOnly?null:$l(e),i=ti(e),s=Op(e),l=Fl(e,r!==null||i||s.length>0);this.lazy||=i;let a=l[0];if(r&&
(a.box=r),s.length&&a.kind==="area"&&(a.undrawn=s),e.scrolls&&this.viewportOnly&&a.kind==="area"&&(a.unread=oi(e.element)),e.parent&&ni(e)&&l.length===1)this.layers.
push([e,a]);else{e.level!=="block"&&n.close();for(let c of l)n.nodes.push(c)}}};function Op(t){return t.parent&&t.contentClip&&t.contentClip!==t.parent.contentClip&&
!t.control?.lines&&t.name!=="body"?mt(t.element):[]}function Tp(t){let e=t.flow.nodes[0],n=t.flow.nodes.length===1&&e?.kind==="phrase"&&e.parts.length===1&&e.parts[0];
return typeof n=="string"&&/^\p{Lu}$/u.test(n)&&t.name==="span"&&t.style.float!=="none"}var Cp=3;function Bl(t,e,n,o){let r=n.bottom+300,i=[],s=(l,a,c)=>{let u=b(l.element);if(xt.has(u)||c&&u==="svg")return;let m=Bt(u)?V(l.element):null,d=bt(l.element,
u,m).filter(p=>L(p)===H);if(!(!d.length||(a??getComputedStyle(l.element)).display==="none"))for(let p of d)i.push({element:p,parent:l,depth:c})};s({element:t,parent:null,
depth:0},null,e.top>r?1:0);for(let l=i.pop();l;l=i.pop()){let{element:a,depth:c}=l,u=c?getComputedStyle(a):null;if(u&&!Lp(u,c)){s(l,u,c+1);continue}let m=Y(y(a));
for(let p=q(m,n)?l:null;p&&!o.has(p.element);p=p.parent)o.add(p.element);let d=m.right===0&&m.bottom===0;s(l,u,m.top>r||c&&d?c+1:0)}}function Lp(t,e){let{position:n}=t;
return e<=Cp?n!=="static"||t.transform!=="none":n!=="static"&&n!=="relative"}var ro=class{constructor(e,n,o){this.window=o;this.ancestors=new Set;this.reachingIn=new Set;let r=n.scope?.[0];this.root=r?Li(e,r):ye(e);for(let i=this.root;i;i=
v(i))this.ancestors.add(i)}startsAt(e){return e===this.root}showsWhole(e){return!$(e)&&w(e)<w(this.window)/2&&le(this.window,e)}admits(e,n,o){return o.inScope?!n||
q(n,this.window)||this.reachingIn.has(e)?!0:this.reachingIn.has(o.element)&&!q(o.rect,this.window)&&!$(n)?!1:n.right===0&&n.bottom===0&&$(n)&&!X(e)?!0:(Bl(e,n,this.
window,this.reachingIn),this.reachingIn.has(e)):this.ancestors.has(e)||o.parent===null||o.name==="body"}};var io=class{constructor(){this.waiting=[]}add(e,n,o){let r=so(n);for(let i=n;i;i=i===r?null:i.parent)if(!this.waiting.length&&i.flow.append(e,o))return;this.waiting.
push({marker:e,rendered:n,line:o,holder:r})}take(){return this.waiting.length?this.waiting.splice(0).map(({marker:e})=>e):[]}leave(e){if(!(!this.waiting.length||
!this.waiting.some(({holder:n})=>n===e)))for(let{marker:n,rendered:o,line:r}of this.waiting.splice(0))e.flow.add({parts:[n],first:r,last:r,box:r,rendered:o,atom:!0,
space:""})}};function so(t){let{cell:e,rect:n}=t,o=i=>!e&&x(i.rect)>2*x(n)+16,r=t;for(;r.parent&&r.element!==e?.element&&!o(r);)r=r.parent;return r}var Er={least:6,most:40},Mp=20,lo={least:2.8,most:9},Np=4,Pp=40,Ap=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,ao=class{constructor(e,n){this.clipping=e;this.viewportOnly=
n;this.places=new io;this.all=[];this.mixedLists=new Map;this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(e):Wp(e)&&this.consider(e),this.places.leave(
e)}consider(e){let{rect:n,control:o}=e,[r,i]=[x(n),w(n)];if(Math.min(r,i)<Er.least||i>Er.most||r>lo.most*i||o?.rendered===e||e.style.visibility!=="visible"||_p(
e))return;let s=N(n,this.clipOf(e));if($(s)||o&&!/[\p{L}\p{N}]/u.test(k(o.element)??""))return;let l=this.joinRun(e),a=Ip(e,l);a&&(l.hasRating||=a==="rating",this.
places.add({control:null,sign:this.all.push({rendered:e,run:l,kind:a})-1},e,s))}bulletOf(e){let n=f(e.element,"class"),o=s=>f(s,"class")!==n,r=e.parent?.element;
return!!r&&ee(this.mixedLists,r,()=>[...r.children].some(o))&&xr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){if(e.children.length||e.hasWords||!e.
inScope||!f(e.element,"class"))return;let n=N(e.rect,this.clipOf(e));$(n)||!(xr(e,"::before")||xr(e,"::after"))||this.places.add(this.generated(e),e,n)}generated(e){
let n={members:[e],box:e.rect,hasRating:!1};return{control:null,sign:this.all.push({rendered:e,run:n,kind:"generated"})-1}}clipOf(e){let n=this.clipping.ofContent(
e);return this.viewportOnly?n.shown:n.reach}joinRun(e){let{rect:n,cell:o}=e,{run:r}=this,i=r?Math.max(n.left-r.box.right,r.box.left-n.right):0;return r&&r.members[0]?.
cell===o&&Z(r.box,n)&&i<=w(n)?(r.members.push(e),r.box=ce(r.box,n),r):(this.run={members:[e],box:n,hasRating:!1},this.run)}wire(e){let n=Fp(this.all.flatMap(({kind:r,
rendered:i})=>r==="icon"?i:[])),o=new Map;return this.all.map(({rendered:r,run:i,kind:s})=>{if(s==="rating")return this.rating(i,e);if(s==="generated")return $p(
r,e);let l=n.has(r)?Hp(r,e,o):Bp(r),a={size:Math.round(w(r.rect)),inCell:!!r.cell,alone:zl(r)};return l&&{...l,...a,name:zp(r),run:i.members[0]?.order??0}})}rating({
members:e,box:n},o){let r=e.length===1&&e[0]?.textCount,i=new Set(e.map(({rect:a})=>Math.round(a.left/4))).size;if(r||i>Xe||x(n)>lo.most*w(n))return null;let s=e.
flatMap(a=>Ds(De(a.element,a.parent?.opacity),this.clipping.ofContent(a).reach)),l=Ys(s,o);return l?{fifths:l,plain:qs(s),run:e[0]?.order??0}:null}};function Wp({
name:t,children:e,element:n,style:o,inScope:r,hasWords:i}){if(!r||t!=="svg"&&e.length>1||!Ap.test(t))return!1;let[s]=e;if(t==="svg"||!s)return!i||t!=="img"&&t!==
"svg"&&!f(n,"role");if(L(s)!==fe)return!1;let{data:l}=s;return i?Vn.test(l):!l.trim()&&(l===" "||o.display!=="inline")||Vn.test(l)||je(l,o)}function _p(t){let e=t.
parent;for(let n=0;e&&n<3;n++,e=e.parent)if(e.role==="img"&&e.hasWords)return!0;return!1}function Ip(t,e){let{rect:n,control:o,cell:r,name:i}=t;return e.hasRating?
null:x(n)>lo.least*w(n)||e.members.length===Xe?x(e.box)>lo.least*w(e.box)&&(e.members.length>1||i!=="div")?"rating":null:t.hasWords||x(n)>Er.most?null:(!o||!!r&&
r.element!==o.element&&o.element.contains(r.element))&&(r||!so(t).hasWords)?"icon":Gl(t)?"dot":null}function Gl(t){let{rect:e,name:n,style:o}=t;return Math.abs(
x(e)-w(e))<1&&x(e)<=Mp?(n==="svg"?!!Q(t.element,":scope > circle:only-child"):_(o.borderRadius)>=2)&&!Dp(t):!1}function Dp({parent:t,rect:e}){return!!t&&x(t.rect)<
3*x(e)&&_(t.style.borderRadius)>0}var zl=t=>!so(t).hasWords;function Fp(t){let e=new Map;for(let s of t){let{left:l,right:a}=s.rect;s.cell||ee(e,`${Math.round((l+
a)/8)} ${Math.round(w(s.rect)/8)}`,()=>[]).push(s)}let n=({element:s,parent:l})=>s.outerHTML+l?.element.className,o=[...e.values()].filter(s=>s.length>1),r=o.map(
s=>new Set(s.map(n))).filter(({size:s})=>s>1&&s<=Np),i=s=>zl(s)||r.some(l=>l.has(n(s)));return new Set([...t.filter(s=>s.cell),...o.flat().filter(i)])}function Hp(t,e,n){
let o=()=>{let r=De(t.element);return{...Yt(r,e),hint:r.length?bn(t.element)||qt(r):""}};return t.name==="svg"?ee(n,Gp(t),o):o()}function $p(t,e){let{element:n,
name:o,cell:r,order:i}=t,s=o==="td",l=Is(n,s?["::before","::after"]:["::before"]);return{...s||!jn(l)?Yt(l,e):{},hint:qt(l),size:0,inCell:!!r,alone:s,run:i}}function xr(t,e){
return!getComputedStyle(t.element,e).content.startsWith("no")&&!$n(t,e)}function Bp(t){let e=Gl(t)?jn(De(t.element)):void 0;return e?{colour:e}:null}function Gp({
element:t,style:e,parent:n}){return[t.outerHTML,e.color,e.fill,e.stroke,e.transform,n?.style.transform].join()}function zp({element:t,name:e}){let n=e==="svg"?Q(
t,"title"):null,o=B(f(t,"aria-label")??f(t,"title")??n?.textContent);return o&&o.length<=Pp?o:void 0}var Vp=new Set(["table","grid","treegrid"]),Up=new Set(["cell","gridcell","columnheader","rowheader"]),jp=65534,co=class{constructor(e,n,o){this.element=e;this.
table=n;this.outer=o;this.text="";this.links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(Rt);for(let n=this;n;n=n.outer)n.text+=e}link(e){for(let n=this;n&&
e;n=n.outer)n.links.push(e)}},uo=class{constructor(){this.found=[]}enter(e){let{name:n,role:o,grid:r}=e;if(o?Vp.has(o):n==="table")e.grid=this.openTable();else if(r){
if(r.row){if(!e.parent?.inScope||!Ul(n,o))return;e.cell=new co(e.element,r.table,e.cell),e.grid=null,r.row.push(e.cell)}else if(Vl(n,o)){let i=[];r.section.rows.
push(i),e.grid={...r,row:i}}else if(o==="rowgroup"||n==="tbody"||n==="thead"||n==="tfoot"){let i={rows:[],rank:n==="thead"?-1:n==="tfoot"?1:0};r.table.sections.
push(i),e.grid={...r,section:i}}}else return}skip(e,n,{grid:o}){if(!o||!X(e))return;let r=ot(e);o.row&&Ul(n,r)?o.row.push(new co(e,o.table,null)):!o.row&&Vl(n,r)&&
o.section.rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.found.flatMap(e=>typeof e=="number"?e:e.hasOwnText?Xp(e):[])}openTable(){let e={rows:[],
rank:0},n={sections:[e],hasOwnText:!1};return this.found.push(n),{table:n,section:e,row:null}}};function Vl(t,e){return t==="tr"||e==="row"}function Ul(t,e){return t===
"td"||t==="th"||e!==null&&Up.has(e)}function Xp({sections:t}){let e={rows:[],spans:[],links:[]};for(let{rows:n}of t.sort((o,r)=>o.rank-r.rank))n.forEach((o,r)=>{
let i=n.length-r;o.forEach(({element:s,links:l},a)=>{for(let m of l)e.links.push([e.rows.length,a,m]);let c=jl(s,"colspan")||1,u=Math.min(jl(s,"rowspan")||i,i);
(c>1||u>1)&&e.spans.push([e.rows.length,a,c,u])}),e.rows.push(o.map(s=>I(s.text)))});return e}function jl(t,e){let n=f(t,e)??f(t,e==="colspan"?"aria-colspan":"a\
ria-rowspan"),o=n===null?1:Number.parseInt(n,10);return o>=0?Math.min(o,jp):1}var mo=class{constructor(e,n,o,r,i,s,l){this.element=e;this.name=n;this.style=o;this.display=r;this.knownRect=i;this.order=l;this.role=null;this.contentVisibility=
"";this.textCount=0;this.lastChild=null;this.contentClip=null;this.container=void 0;this.scrolls=!1;this.ink=null;this.background="";this.struck=null;this.whiteSpace=
"";this.textTransform="";this.stacking=null;this.parent=s,this.position=o.position,this.outOfFlow=this.position==="absolute"||this.position==="fixed",this.level=
Kp(r),this.pinned=this.position==="fixed"||this.position==="sticky"?this:s?.pinned??null,this.inScope=s?.inScope??!1,this.opacity=s?.opacity??1}get rect(){return this.
knownRect??=Y(y(this.element)),this.knownRect}within(e){let n=this;for(;n&&n.order>e.order;)n=n.parent;return n===e}};function Kp(t){return t==="block"||t==="fl\
ex"||t==="list-item"?"block":t==="inline"||t==="contents"||t.startsWith("ruby")?"inline":t.includes("inline")||t==="math"?"atom":"block"}var Yp=64,fo=class extends mo{constructor(){super(...arguments);this.control=null;this.cell=null;this.grid=null;this.pointer=!1;this.marked=!1;this.heading=!1;this.
inert=!1;this.inLabel=!1;this.ariaDisabled=!1;this.shadowRoot=null;this.inShadow=!1;this.generates=!1;this.childrenGoUnmeasured=!1;this.hasWords=!1;this.children=
qp;this.nextChild=0}inheritFrom(n){this.control=n.control,this.cell=n.cell,this.grid=n.grid,this.flow=n.flow,this.heading=n.heading,this.inert=n.inert,this.inLabel=
n.inLabel,this.ariaDisabled=n.ariaDisabled,this.inShadow=n.inShadow}listChildren(){let n=bt(this.element,this.name,this.shadowRoot);n.length&&this.level!=="inli\
ne"&&(this.contentVisibility=this.style.contentVisibility),this.contentVisibility!=="hidden"&&(this.children=n)}get isListItem(){return this.display==="list-ite\
m"||this.name==="li"}get isPlainIcon(){let{name:n,element:o,control:r}=this;return n!=="svg"||Math.max(x(this.rect),w(this.rect))>Yp?!1:!!r&&!r.weak&&!Q(o,"text\
,a,foreignObject")}},qp=[];var Jp=300,Qp=64,Xl=18,Sr={widthPx:160,heightPx:40,characters:40},po=class{constructor(e,n,o,r,i,s){this.clipping=n;this.options=o;this.controls=r;this.signs=i;
this.entered=s;this.labelled=new Set;this.afterPlainText=!1;this.written=[];this.listNumbers=new Hn;this.linesTagged=new Map;this.characters=0;this.marker=[];this.
taggedText=null;this.meter=new Fn(e),this.backdrops=new Mn}clipOf(e){let n=this.clipping.ofContent(e);return this.options.viewportOnly?n.shown:n.reach}text(e,n){
let{data:o}=e,r=!/\S/.test(o),{flow:i}=n;if(this.characters+=o.length,Cs(this.characters),!(r&&!i.isOpen&&(o.length<2||o.includes(`
`))&&!Zp(n)))if(/[\n\t]| {2}/.test(o)&&eh(n))this.preformatted(e,n);else if(r)i.space||=o?" ":"";else{let s=this.meter.run(e,o,0,this.clipOf(n),n);s?this.words(
s,To(gt(s.text)),e,n):/^\s|\s$/.test(o)&&(i.space||=" ")}}preformatted(e,n){let{flow:o}=n,r=e.data.split(`
`),i=n.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,r,this.clipOf(n),n).forEach((s,l)=>{l&&o.close();let a=s?.text??r[l],c=i?a.replace(/\t/g,"    ").
replace(/\s/g," "):gt(a);o.verbatim=i,s?this.words(s,To(c),e,n):c.trim()||(o.space+=c)})}words(e,{lead:n,body:o,trail:r},i,s){let{flow:l}=s;s.textCount++,l.space=
l.verbatim?l.space+n:l.space||n,!(!o||!this.shows(s,e.first)||je(o,s.style))&&(s.textTransform||=s.style.textTransform,this.write(Kt(o,s.textTransform,l.atWordStart),
e,s,i),l.space=r)}shows(e,n){return e.ink??=ls(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,n)?"visible":"invisible"),e.ink==="visible"}write(e,{
first:n,last:o,box:r},i,s){let{control:l,flow:a}=i,c=[...this.marker,...this.signs.take()];this.marker=[],i.hasWords=!0;let u=s&&this.isWanted(e,s,l)?this.textTag(
e,r,i,s):null;u&&c.push(u.place()),l?(l.placed||c.push(l.place()),l.text.length<Jp&&(l.text+=l.text&&a.atWordStart?` ${e}`:e),l.content=l.content?ce(l.content,r):
r):this.options.tagText&&s&&!(this.taggedText&&a.isOpen)?(this.taggedText=this.textTag(e,r,i,s),c.push(this.taggedText.place())):this.taggedText&&(this.taggedText.
text+=a.atWordStart?` ${e}`:e,this.taggedText.box=ce(this.taggedText.box,r)),l&&(this.taggedText=null),this.afterPlainText=!l,i.inLabel&&this.noteLabel(i);let m=Ps(
i,e);m?c.push(-1,e,-1):c.push(e);let d=this.options.structure?this.kept(e,i,r,m,u??this.taggedText):void 0;a.add({words:d,parts:c,first:n,last:o,box:r,rendered:i,
atom:!1,space:""})}kept(e,n,o,r,i){let s={text:e,rendered:n,box:o,isStruck:r,elementsBefore:this.entered.length,tag:i,joint:null,phrase:null};return this.written.
push(s),s}isWanted(e,n,o){if(!this.options.tagWords.length||this.options.tagText&&!o)return!1;let r=o?.weak||/^(row|gridcell)$/.test(o?.rendered.role??"");if(o&&
(!o.placed||!r))return!1;let i=e.toLowerCase(),s=()=>I(k(n.parentElement?.parentElement??n)).toLowerCase(),l=a=>i.split(" ").some((c,u,m)=>a.startsWith(m.slice(
u).join(" ")))&&s().includes(a);return this.options.tagWords.some(a=>$t(a,i)>=0||l(a))}textTag(e,n,o,r){let i=me(r),s=new ke(i.host?.nodeType===1?i.host:i,o,"te\
xt",null);s.text=e,s.node=r,s.box=n,s.textNodeIndex=1;for(let a=r.previousSibling;a;a=a.previousSibling)a.nodeType===3&&s.textNodeIndex++;let l=this.linesTagged.
get(r)??0;return this.linesTagged.set(r,l+1),s.stretch=s.textNodeIndex+l/(l+1),this.controls.push(s),s}noteLabel(e){let n=e;for(;n&&n.name!=="label";)n=n.parent;
let o=n?.element?.control;o&&this.labelled.add(o)}generated(e,n){let o=$n(e,n),r=o&&N(e.rect,this.clipOf(e));if(!o||!r||$(r))return;let{flow:i}=e;(o.apart||/^\s/.
test(o.text))&&(i.space||=" ");let s=n==="::after"?i.lastLine??Rr(r):Rr(r);this.write(I(o.text),{first:s,last:s,box:s},e,null),(o.apart||/\s$/.test(o.text))&&(i.
space=" ")}startListItem(e,n){let o=this.listNumbers.markerOf(e);this.marker=o?[`${o} `]:n}endListItem(){this.marker=[]}caption(e,n){let o=N(n.rect,this.clipOf(
n));!e||$(o)||!this.shows(n,o)||(n.flow.space||=" ",this.write(Kt(e,n.style.textTransform,!0),{first:o,last:o,box:o},n,null))}picture(e){let{element:n,rect:o}=e,
r=x(o)<=Sr.widthPx&&w(o)<=Sr.heightPx;if(e.control||!r||Math.min(x(o),w(o))<8)return;let i=B(f(n,"aria-label")??f(n,"alt")),s=N(o,this.clipOf(e));!i||i.length>Sr.
characters||$(s)||e.style.visibility!=="visible"||(e.flow.space||=" ",this.write(/[\p{L}\p{N}]/u.test(i)?`(${i})`:i,{first:s,last:s,box:s},e,null),e.flow.space=
" ")}gauge(e){let n=N(e.rect,this.clipOf(e)),o=si(e.element),r=e.role!==null&&/\d/.test(k(e.element)??"");!o||r||$(n)||e.style.visibility!=="visible"||(e.flow.space||=
" ",this.write(`(${o})`,{first:n,last:n,box:n},e,null))}aside(e,n){let o=n.flow.lastLine;o&&this.write(e,{first:o,last:o,box:o},n,null)}atom(e,n,o){let r=w(o)>Qp?
Rr(o):o,i=n.outOfFlow?r:o,s={parts:[e.place()],first:r,last:r,box:i,rendered:n,atom:!0,space:""};e.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=
!1,(!(e.inner.length>0&&n.flow!==n.parent?.flow)||!n.flow.prepend(s.parts))&&n.flow.add(s)}};function Rr(t){return w(t)>2*Xl?{...t,bottom:t.top+Xl}:t}var Zp=t=>t.
name==="pre"||t.name==="code";function eh(t){return t.whiteSpace||=t.style.whiteSpaceCollapse,t.whiteSpace!=="collapse"}var th=.03,nh=3,Nt=class{constructor(e,n){this.document=e;this.options=n;this.controls=[];this.phrases=[];this.allRendered=[];this.positioned=[];this.frames=[];
this.regions=[];this.layers=[];this.suspects=new to;this.tables=new uo;this.top=new Mt(this.phrases);this.faces=new Map;let[o,r,i,s]=n.window??[],l=n.window&&{left:o,
top:r,right:i,bottom:s};this.clipping=new Pn(e,l,n),this.generating=Tl(e,n.viewportOnly),this.onHover=n.onHover?new Zn(e):null,this.findFaces(e),this.scope=new ro(
e,n,l??this.clipping.viewport),this.flows=new oo(this.phrases,this.layers,n.viewportOnly),this.signs=new ao(this.clipping,n.viewportOnly),this.writer=new po(e,this.
clipping,n,this.controls,this.signs.places,this.allRendered)}run(){let e=this.enter(ye(this.document),null);for(;e;){if(e.nextChild===e.children.length){this.leave(
e),e=e.parent;continue}let n=e.children[e.nextChild++],o=L(n);o===H?e=this.enter(n,e)??e:e.inScope&&(o===fe||o===Br)&&this.writer.text(n,e)}return this.top.close(),
this.top.nodes[0]??null}enter(e,n){let o=b(e);if(qr.has(o)||Ur(e))return null;let r=getComputedStyle(e);if(o==="br")return r.display!=="none"&&n?.flow.close(),null;
let i=r.display;if(i==="none"||i==="")return this.noteHidden(e,n);if(n?.control?.lines?.blocks.has(e))return null;let l=this.options.viewportOnly&&!n?.childrenGoUnmeasured?
Y(y(e)):null;if(n&&!this.scope.admits(e,l,n))return this.skip(e,o,n);let a=new fo(e,o,r,i,l,n,this.allRendered.length);n?a.inheritFrom(n):a.flow=this.top,this.allRendered.
push(a),(a.position!=="static"||fn(a))&&this.positioned.push(a),a.opacity*=as(r);let c=a.opacity<th,u=c&&!Ee(o);return u||bs(a)||cs(a)?(u&&this.noteHidden(e,n),
this.skip(e,o,n)):(this.onHover&&r.visibility==="hidden"&&n?.style.visibility==="visible"&&this.noteHidden(e,n),this.classify(a),this.tables.enter(a),this.flows.
open(a),a.inScope&&(this.openControl(a,c),this.writeOwnContent(a)),!xt.has(o)&&!a.isPlainIcon&&a.listChildren(),this.options.viewportOnly&&a.children.length&&(a.
childrenGoUnmeasured=this.holdsOnlyWhatShows(a,l)),a)}findFaces(e){for(let n of S(e,zo)){let o=Ue(n);o&&!this.faces.has(o.box)&&this.faces.set(o.box,o).set(n,o)}}noteHidden(e,n){
let o=n?.inScope?this.onHover?.buttonsOf(e,n):void 0,r=n&&o?.length?this.visiblePart(n,n.rect):null;for(let i of n&&r?o??[]:[]){let s=new ke(i,n,"hover",n?.control??
null);s.usable=!n?.inert&&!Zt(i),this.controls.push(s);let l=n?.flow.lastLine??r;this.writer.atom(s,n,{...l,left:l.right-1})}return null}holdsOnlyWhatShows(e,n){
return(n?this.scope.showsWhole(n):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.ofBox(e)}skip(e,n,o){return o?.grid&&this.tables.skip(e,n,
o),null}mayGenerateWords({name:e,element:n,inShadow:o}){return xt.has(e)||dn.has(e)?!1:!this.generating||o||this.generating.has(n)}classify(e){let{element:n,name:o}=e;
e.inScope||=this.scope.startsAt(n);let r=E(n,Rl);e.marked=r,e.role=r?ot(n):null,e.ariaDisabled||=r&&f(n,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.
weak)&&kl(e.style),e.shadowRoot=Bt(o)?V(n):null,e.inShadow||=e.shadowRoot!==null,e.shadowRoot&&this.findFaces(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(
e),e.heading||=e.role==="heading"||o.length===2&&/h[1-6]/.test(o),e.inert=r&&f(n,"inert")!==null||e.inert&&o!=="dialog",e.inLabel||=o==="label"&&n.control!==null}openControl(e,n){
let o=this.faces.size?this.faces.get(e.element):void 0;if(o&&o.field===e.control?.element)return;let r=o?.box===e.element,i=r?o.kind==="editor"?"editor":"face":
vl(e);if(!i)return;let s=new ke(r?o.field:e.element,e,i,e.control);if(s.weak&&!r&&!this.options.weakControls)return;i==="editor"&&(s.lines=eo(e.element)),i==="l\
abel"&&(s.subject=e.element.control),s.transparent=n,s.disabled=(e.ariaDisabled||e.name!=="a")&&Zt(s.subject),s.usable=!s.disabled&&!e.inert,e.control=s,this.controls.
push(s);let l=r?this.visiblePart(e,e.rect):null;l&&this.writer.atom(s,e,o?.kind==="combobox"?{...l,right:l.left+1}:l)}writeOwnContent(e){let{name:n,element:o}=e;
e.isListItem&&this.writer.startListItem(e,this.signs.bulletOf(e)),e.control&&(n==="img"||n==="svg"||n==="canvas")&&e.control.addPicture(e.rect),Rs(e,this.options.
pixels)&&this.openRegion(e),n==="input"?this.writer.caption(ei(o),e):n==="img"?this.writeImage(e):n==="iframe"||n==="frame"?this.openFrame(e):Jr.has(e.role??n)?
this.writer.gauge(e):n==="rt"?this.writer.aside("(",e):e.role==="img"?this.writer.picture(e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.
writer.picture(e);for(let[n,o]of Jo(e.element,e.rect)){let r=new ke(n,e,"area",null);r.box=o,r.usable=!e.inert,this.visiblePart(e,o)&&(this.controls.push(r),this.
writer.atom(r,e,o),e.flow.close())}}openFrame(e){this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...no(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(
this.frames.length),this.frames.push(e))}openRegion(e){this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...no(e,"area",[]),region:this.regions.length}),this.regions.
push(e))}visiblePart(e,n){let o=this.clipping.ofBox(e),r=N(n,this.options.viewportOnly?o.shown:o.reach);return Math.min(x(r),w(r))>=nh&&e.style.visibility==="vi\
sible"?r:null}leave(e){let{parent:n,control:o}=e;e.generates&&this.writer.generated(e,"::after"),e.isListItem&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&
this.writer.aside(")",e),this.signs.leave(e),n&&(n.hasWords||=e.hasWords),o?.rendered===e?this.closeControl(o,e):o&&!o.placed&&$(o.box)&&!$(e.rect)&&(o.content=
o.content?ce(o.content,e.rect):e.rect),e.inScope&&!e.shadowRoot&&Bt(e.name)&&this.suspects.consider(e);let r=n?.flow??this.top;e.flow!==r&&this.flows.close(e,r),
n&&(!e.outOfFlow||!n.lastChild)&&(n.lastChild=e)}closeControl(e,n){let{outer:o}=e;if($(e.box)&&e.content&&(e.box=e.content),!Si(e,this.clipping.viewport))e.drop();else if(!e.
placed){let i=this.visiblePart(n,e.box);i&&!Qr(i,e.box)&&this.writer.atom(e,n,i)}if(o)if(e.placed)o.inner.push(e);else{for(let i of e.inner)o.inner.push(i);o.text+=
e.text}}};var oh="A document was still loading. Read again for the rest of it.";function Or(t,e,n){return ye(t)?new kr(t,e,n).capture():ih(t)}function rh({readyState:t,contentType:e}){
return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(e)?[`The document is a file of type ${e}, which has no text in its DOM. Read it by OCR, or downl\
oad it.`]:t==="loading"?[oh]:[]}function ih(t){let[e,n]=[Ge(t),Dt(t)];return{url:e,title:n,viewport:[0,0,0,0],page:[0,0,0,0],...{content:null,layers:[],modal:!1,
dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],covered:[],pixelRatio:1,lazy:!1,warnings:[]}}}var kr=class{constructor(e,n,o){this.document=
e;this.options=n;this.leads=o;this.paths=new vt;this.names=new wt;this.states=new Map;let r=F(e);this.placement=n.placement??[r.scrollX,r.scrollY,1,1],this.walk=
new Nt(e,n)}capture(){let{walk:e,placement:n}=this;Ts(this.document,this.options);let o=e.run();for(let h of e.suspects.take())this.leads.hosts.push(h);let r=new In(
e.allRendered,e.positioned,e.controls.filter(h=>h.placed),e.clipping);this.settleControls(r);for(let h of e.phrases)h.hidden=r.hides(h.rendered,h.box,h.first,this.
options.viewportOnly);for(let h of this.options.pixels?e.phrases:[])h.undrawn=!q(h.box,e.clipping.ofContent(h.rendered).drawn);Qs(e.controls,e.phrases,this.names),
this.states=gl(e.allRendered,e.phrases);let i=e.frames.map(h=>this.frame(h,r)),s=this.options.scope?.length===1?e.scope.root:null,l=new Xn(n),{modal:a}=r,c=(h,R)=>a&&
!r.barrierOf(h,R),u=(h,R)=>!c(h,R),m=[...e.layers.map(([,h])=>h),...o?[o]:[]],d=a?m.map(h=>l.node(h,c)).filter(h=>h!==null):[],p=e.layers.flatMap(([h,R])=>{let M=l.
node(R,u);return M?[{node:M,place:h.rect.top<w(e.clipping.viewport)/2?"before":"after"}]:[]}),g={url:Ge(this.document),title:Dt(this.document),viewport:se(n,e.clipping.
viewport),page:se(n,e.clipping.page),content:o&&l.node(o,u),layers:p,modal:a,dialog:d,controls:this.describeAll(l.controls),structure:this.options.structure?yl(
e,this.document,l.controls,n):void 0,frames:i,regions:e.regions.map(h=>this.region(h,r)),tables:e.tables.wire(),untaggedLinks:l.untaggedLinks,covered:this.covered(),
pixelRatio:devicePixelRatio,lazy:e.flows.lazy,scope:s?se(n,y(s)):void 0,warnings:rh(this.document)};return{...g,looks:Js(this.document,e.signs,l.controls,g.controls)}}settleControls(e){
let{controls:n,writer:o}=this.walk;for(let r of n)!r.placed||r.reason==="text"||(r.labelled=o.labelled.has(r.subject),r.usable&&=!this.options.blocked&&(r.reason===
"hover"?!e.barrierOf(r.rendered,r.box):e.reaches(r)));e.finish(),Ri(n),vi(n);for(let r of n)r.usable||ah(r)||(r.slot&&(r.slot.href=lt(r.subject)),r.drop())}covered(){
let{controls:e,phrases:n}=this.walk,o=e.flatMap(i=>i.usable||i.disabled?[]:Me(i.element)??[]),r=n.flatMap(i=>i.hidden?i.parts.filter(s=>typeof s=="string"):[]);
return[...o,...r]}describeAll(e){let n=e.map(i=>this.control(i)),o=new Map;for(let{href:i}of n)o.set(i,(o.get(i)??0)+1);let r=[];return n.forEach((i,s)=>{let l=e[s];
if(!l.usable)return;let a=o.get(i.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.test(i.href??"");r.push({wire:i,element:l.element,identifiedByAddress:a,part:l.stretch,
node:l.node})}),qi(r,String(lh(this.document))).forEach((i,s)=>{r[s].wire.key=i}),n}control(e){let{trees:n,closed:o}=this.paths.of(e.element),r=xi(e,this.names,
this.states.get(e));return r.box=se(this.placement,e.box),this.options.pixels&&this.addDrawn(r,e),r.path=n,r.closed=o||void 0,r}addDrawn(e,{element:n,rendered:o,
box:r,content:i,reason:s}){let l=(s==="text"?this.walk.clipping.ofContent(o):this.walk.clipping.ofBox(o)).drawn,a=o.level==="inline"&&i&&s!=="text"?[...ht(n)]:[],
c=a.length>1?a.find(m=>m.width>2&&q(m,l)):void 0,u=N(c??r,l);$(u)||(e.drawn=se(this.placement,u),e.words=i?se(this.placement,N(i,u)):void 0)}drawnPart(e){return se(
this.placement,N(e.rect,this.walk.clipping.ofBox(e).drawn))}isReachable(e,n){return!this.options.blocked&&!e.inert&&n.reaches(new ke(e.element,e,"native",null))}region(e,n){
return{key:ne(e.element),kind:e.name,box:se(this.placement,e.rect),drawn:this.drawnPart(e),usable:!n.barrierOf(e,e.rect)&&!this.options.blocked&&!e.inert,...vs(
e,this.placement)}}frame(e,n){let{element:o,rect:r}=e,i=wn(o,r),s={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(
1):null,placement:ki(this.placement,i),window:this.options.viewportOnly?Oi(i,N(r,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(f(
o,"scrolling")??""),blocked:!this.isReachable(e,n)},{trees:l,closed:a}=this.paths.of(o),c=at(o);return{key:ne(o),path:l,closed:a||void 0,source:(f(o,"src")??"").
slice(0,200),drawn:this.drawnPart(e),options:s,capture:c&&Or(c,s,this.leads)}}},vr=new WeakMap,sh=0;function lh(t){return vr.has(t)||vr.set(t,++sh),vr.get(t)}function ah(t){
return t.reason==="face"?t.disabled||!!We(t.subject):t.weak||t.transparent&&!t.disabled?!1:t.disabled||/^(input|select|textarea)$/.test(t.rendered.name)&&!t.text}var ch=.35,uh="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function Kl(t,e){if(!t)return!1;let n=A(y(t))<A(y(e))/2,
o=[...t.childNodes].some(r=>r.nodeType===3&&r.textContent?.trim());if(b(t)!=="canvas"&&(o||n&&Me(t)!==void 0))return!1;for(let r=t;r&&!P(e,r);r=v(r)){let{position:i,
backgroundColor:s}=getComputedStyle(r);if(i==="fixed"||W(s)[3]>=ch||E(r,uh))return!1}return!0}function en(t,e){if(!t)return{refused:"hidden"};if(P(e,t))return{refused:"\
covered",detail:"a layer that is drawn over its container"};let n=j(t,"dialog,[role=dialog],[role=alertdialog]")??t,o=B(f(n,"aria-label")??n.innerText);return{refused:"\
covered",detail:`<${b(n)}>${o?` "${o.slice(0,1e3)}"`:""}`}}var Yl=[null,"center","end","start"],nn=12,mh=64,tn=9;function He(t){let e=xe(t);return K(e)?e:Zt(on(e))?{refused:"disabled"}:e}function on(t){return b(t)==="la\
bel"&&t.control||t}function ql(t,e){let n=He(t);if(K(n))return n;let o={refused:"hidden"};for(let r of e?[Yl[1+e%3],"center"]:Yl)if(r&&Element.prototype.scrollIntoView.
call(Ql(n),{block:r,inline:"center",behavior:"instant"}),o=dh(n,Ln(t)),!K(o))break;return o}function Jl(t){let e=C(t),n=r=>X(r,{visibilityProperty:!0,opacityProperty:!0})&&
A(y(r))>0,o=e&&!n(e)?v(e):null;for(;o&&!n(o);)o=v(o);return!o||w(y(o))>innerHeight*.6?{refused:"hidden"}:(Element.prototype.scrollIntoView.call(o,{block:"neares\
t",inline:"nearest",behavior:"instant"}),$e(O(o),J(y(o))))}var Ql=t=>b(t)==="area"&&us(t)||ge(t);function dh(t,e){let n=O(t),{innerWidth:o,innerHeight:r}=F(n),i={
left:0,top:0,right:o,bottom:r},l=(e?.isConnected?At(e):hh(t)).map(c=>N(c,i)).filter(c=>x(c)>=1&&w(c)>=1),a;for(let c of[mn,bh])for(let u of l.flatMap(c)){let m=Re(
t,u),d=Pt(m,t)?$e(n,u):en(a?null:m,t);if(!K(d))return d;a??=d}return a??{refused:"hidden"}}function Pt(t,e){if(!Nn(t,e))return b(e)==="canvas"?Kl(t,e):fh(t,e);let n=ge(
e);if(!P(t,n))return!0;for(let o=t;o&&o!==n;o=v(o))if(o!==on(e)&&(Me(o)!==void 0||ph(o,n)))return!1;return!0}function fh(t,e){return!t||!es(e)?!1:P(e,t)?getComputedStyle(
e).pointerEvents==="none":!k(t)?.trim()&&W(getComputedStyle(t).backgroundColor)[3]===0&&Me(t)===void 0&&P(e,v(t)??t)&&A(y(t))<.5*innerWidth*innerHeight}function At(t){
let e=new Range;return e.selectNodeContents(t),[...e.getClientRects()].slice(0,nn).map(Y)}function ph(t,e){return E(t,"a[href],button,input,select,[role=button]\
,[role=link]")&&A(y(t))<.8*A(y(e))}function hh(t){let e=Ql(t);if(b(t)==="area")return[Qo(t,y(e))];if(e!==t)return[t,e].map(i=>N(y(i),y(e))).filter(i=>x(i)>8);let n=[
...ht(t)].slice(0,nn),o=[...S(t,"*")].slice(0,nn),r=[...t.labels??[]];return[...gh(t,n),...n,...[...o,...r].map(y)].map(Y)}function gh(t,e){if(!e[0]||w(e[0])<=mh||
E(t,"a,button,textarea,[contenteditable]"))return[];let n=Document.prototype.createTreeWalker.call(O(t),t,NodeFilter.SHOW_TEXT);for(let o=0;o<nn*nn&&n.nextNode();o++){
let r=n.currentNode,i=/\S/.test(r.data)?At(r)[0]:void 0;if(i)return[i]}return[]}function bh(t){let e=n=>(n+.5)/tn;return Array.from({length:tn*tn},(n,o)=>[t.left+
e(o%tn)*x(t),t.top+e(Math.floor(o/tn))*w(t)])}function $e(t,e,n=!0){let o=t===document?null:F(t).frameElement;return o?Zl(o,e,n):{point:e}}function Zl(t,[e,n],o=!0){
let[r,i,s,l]=wn(t,y(t)),a=[r+e*s,i+n*l],c=Re(t,a);return c===t||!o?$e(O(t),a,o):en(c,t)}function ea(t,e){let n=C(t);return n&&ve(n)?Zl(n,e):{refused:"gone"}}function ta(t,e,n,o){let r=xe(t);if(K(r))return r;let i=Tr(r,n,o);if(!e&&!K(i))return i;Element.prototype.scrollIntoView.call(r,{block:"center",inline:"center",
behavior:"instant"});for(let s=v(r);s&&K(Tr(r,n,o));s=v(s)){let l=s===Te(O(s));if(!l&&!/auto|scroll/.test(getComputedStyle(s).overflow))continue;let[a,c]=na(r,n),
{left:u,top:m}=l?{left:0,top:0}:y(s);s.scrollBy({left:a-u-s.clientWidth/2,top:c-m-s.clientHeight/2,behavior:"instant"})}return Tr(r,n,[0,0])}function na(t,[e,n]){
let{left:o,top:r,width:i,height:s}=y(t);return[o+e*i,r+n*s]}function Tr(t,e,[n,o]){let r=O(t),{innerWidth:i,innerHeight:s}=F(r),l=na(t,e),a={left:n/2,top:o/2,right:i-
n/2,bottom:s-o/2},c=we(a,l)?Re(t,l):null;return Pt(c,t)?$e(r,l):en(c,t)}function oa([t,e]){let[n,o]=[t/devicePixelRatio,e/devicePixelRatio],r=nt(document,n,o);for(let c=r&&
V(r);c;){let u=nt(c,n,o);c=u&&u!==r?V(u):null,r=u??r}if(!r)return[-1,innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:i,top:s,width:l,height:a}=y(
r);return[ne(r),(n-i)/(l||1),(o-s)/(a||1)]}function ra(){return[innerWidth,innerHeight]}function ia(t){let e=xe(t);if(K(e))return;let n=O(e);n.activeElement!==e&&
n.activeElement?.blur?.(),F(n).focus(),e.focus({preventScroll:!0})}var et=null;function dt(t){let e=O(t).activeElement,n=z(t);for(n.activeElement&&(e=n.activeElement);e&&V(e)?.activeElement;)e=V(e)?.activeElement??null;return e}
function Wt(t,e){if(e&&et?.[2].deref()!==e)return!1;let n=et?.[0]===t?et[1].deref():void 0;return!!n&&dt(n)===n}function yh(t,e){let n=dt(e);F(O(e)).focus(),e.focus?.(
{preventScroll:!0});let o=dt(e),r=!!o&&(P(o,e)||e.control===o);return!o||!(r||o!==n&&he(o))?{refused:"unfocused"}:(et=[t,new WeakRef(o),new WeakRef(e)],o)}function sa(t){
let e=He(t),n=K(e)?e:yh(t,e);return K(n)?n:null}var rn=t=>et?.[0]===t&&et[2].deref()===C(t)?et[1].deref():void 0;function la(){let t=dt(document.documentElement);
for(let n=t&&at(t);n?.documentElement;n=t&&at(t))t=dt(n.documentElement);let e=!!t&&he(t)&&!E(t,"[readonly]");return!t||!e&&b(t)==="body"?null:[ne(t),b(t)==="if\
rame"?"frame":e?"field":"other"]}function aa(t){let e=et?.[1].deref();e&&Document.prototype.execCommand.call(O(e),"insertText",!1,t)}var ca=new Set(["date","time","month","week","datetime-local","color","range"]),wh=72,xh={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};function ua(t){let e=C(t);if(!e||
!yt(e))return{refused:"gone"};let n=rn(t)??e,o=b(n)==="input"?n:null,r=Mr(e),i=Ni(n),s=!i&&Ue(n)?.kind==="editor"?eo(ge(n)):null,l=!!o||b(n)==="textarea",a=!!s||
!l&&/mono|courier|consolas|menlo/i.test(getComputedStyle(n).fontFamily),c=r.length?"boxes":a?"code":l?o?ca.has(o.type)?"picker":"line":"lines":"rich",u=r.map(m=>xh[f(
m,"aria-valuemax")??""]??(f(m,"role")==="spinbutton"?"yyyy":"")).slice(0,3).join("");return{kind:c,text:s?.text??(r.length?r.map(Lr).join(""):Lr(n)),isPart:!!s?.
undrawn||c==="code"&&n.scrollHeight>innerHeight,isRelay:i,isSecret:it(n),isReadOnly:E(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!s,format:u||
(f(n,"placeholder")??""),mostCharacters:r.length?-1:n.maxLength??-1}}var Lr=t=>t.value??t.innerText??"";function Mr(t){let e=o=>y(o).width<=wh||o.maxLength===1;
if(!e(t)||E(t,"[type=number],textarea")||Ue(t))return[];let n=t.parentElement;for(let o=0;n&&o<3;n=n.parentElement,o++){let r=[...S(n,"input:not([type=hidden],[\
aria-hidden=true]),[role=spinbutton]")];if(r.length<2)continue;let i=r.every(l=>e(l)&&Z(y(l),y(t))),s=b(t)!=="input"||!/\p{L}/u.test(k(n)??"");return i&&s&&r.length>
2&&!Q(n,"td")?r.slice(r.indexOf(t)):[]}return[]}function ma(t,e,n,o){let r=He(t);if(K(r))return r;let i=Wt(t,r)?rn(t):void 0;if(!i)return!1;let s=i;return s.type===
"number"&&e.trim()&&!Number.isFinite(Number(e))?{refused:"value",detail:"a number"}:(ji(r,o?Lr(i)+e:e),Po(i,e,n,o),b(i)==="input"&&ca.has(s.type)?Sh(s,e.trim())??
!0:(!o&&Ee(b(i))&&Ue(i)?.kind!=="editor"&&s.select(),!0))}function da(t,e,n){let o=C(t);o&&Po(o,e,n,!0)}function fa(t){let e=He(t);if(K(e))return e;let n=O(e),o=Ge(
n);return/^https?:/.test(o)?new URL(o).origin:F(n).origin}var Eh={color:"a colour such as #ff8800",date:"a date such as 2030-12-31"};function Sh(t,e){let n=Object.
getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,o=t.value;if(n.call(t,e),t.type==="range"?Number(t.value)!==Number(e):t.value.toLowerCase()!==
e.toLowerCase()){n.call(t,o);let r=`a number from ${t.min||0} to ${t.max||100} in steps of ${t.step||1}`;return{refused:"value",detail:t.type==="range"?r:Eh[t.type]??
`an ISO 8601 ${t.type}`}}return Nr(t),null}function Nr(t){t.dispatchEvent(new Event("input",{bubbles:!0,composed:!0})),t.dispatchEvent(new Event("change",{bubbles:!0}))}
function pa(t,e){let n=new DataTransfer;n.setData("text/plain",e);let o=new ClipboardEvent("paste",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return o.
clipboardData?.setData("text/plain",e),Wt(t)&&rn(t)?.dispatchEvent(o)===!1}var Cr=null;function ha(t,e){Cr?.abort();let n=C(t);if(!e||!n)return;Cr=new AbortController;
let o=i=>{i.preventDefault(),i.stopImmediatePropagation()},r=AbortSignal.any([Cr.signal,AbortSignal.timeout(2e3)]);F(O(n)).addEventListener("submit",o,{capture:!0,
signal:r})}function ga(t){rn(t)?.blur?.()}function ba(t,e){let n=He(t);if(K(n))return n;let o=n;if(e.length!==1&&!o.multiple)return{single:!0};let r=[...o.options].filter(s=>!E(s,":disabled,[hidden]")),
i=new Set;for(let s of e){let l=s.replace(/\s+/g," ").trim().toLowerCase(),a=r.find(c=>st(c)===s)??r.find(c=>c.value===s)??r.find(c=>st(c).toLowerCase()===l)??Rh(
l,r);if(!a)return{missing:s,options:r.map(st)};i.add(a)}for(let s of o.options)(o.multiple||i.has(s))&&(s.selected=i.has(s));return Nr(o),null}function Rh(t,e){
let n=e.filter(o=>st(o).toLowerCase().startsWith(t.replace(/…$/,"")));return t&&n.length===1?n[0]:void 0}function ya(t){let e=C(t);if(!e?.isConnected)return null;
let n=on(e);if(b(n)==="input"&&/checkbox|radio/.test(n.type))return _o(n);let o=/checkbox|radio|switch/.test(f(n,"role")??"")?"false":null;return f(n,"aria-chec\
ked")??f(n,"aria-pressed")??o??gn(e)?.isOn.toString()??null}function wa(t){let e=C(t);return e&&on(e)}function xa(t){let e=C(t),n=e?S(e,"input[type=file]:not([w\
ebkitdirectory])"):[];return n.length===1?ne(n[0]):null}var vh=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","auxclick","contextmenu"],Ea=["keydown","keypress","beforeinput","keyup"],kh=5e3,Be="\
passed",ho="passed",Pr=null;function Sa(t,e){Wr();let n=new AbortController;Pr=n,Le(()=>n.abort(),kh);let o=t===null?null:C(t),r=null,i=l=>{if(!(!l.isTrusted||e===
"typing"&&l.type==="keyup")){if(Be==="passed")try{!o||t===null?Be="blocked":r&&e==="typing"?Be=Th(t,o)?"passed":"interrupted":r?Be=Ch(l,t,o,r):Oh(l,t,o)?r={box:y(
o),outlasted:!1}:Be="blocked"}catch{Be=r?"broken":"blocked"}Be!=="passed"?(l.preventDefault(),l.stopImmediatePropagation()):(/click|contextmenu/.test(l.type)||e===
"keyboard"||e==="press")&&n.abort()}},s=()=>{r&&o&&(r.outlasted||=ve(o))};for(let l of _r(o)){for(let a of["change","blur"])l.addEventListener(a,s,{capture:!0,signal:n.
signal});for(let a of e==="keyboard"||e==="typing"?Ea:vh)l.addEventListener(a,i,{capture:!0,signal:n.signal})}}function Wr(){Pr?.abort(),Pr=null;let t=Be==="pas\
sed"?ho:Be;return[Be,ho]=["passed","passed"],t}function _r(t){let e=[window];for(let n=t;n&&O(n)!==document;){let o=F(O(n));o&&e.push(o),n=o?.frameElement??null}
return e}function Oh(t,e,n){return xe(e)!==n?!1:Ea.includes(t.type)?Wt(e,n):Pt(Ar(t,n),n)}function Th(t,e){let n=Mr(e).includes(dt(e));return(Wt(t)||n)&&qo(t)}function Ch(t,e,n,o){
if(Pt(Ar(t,n),n))return qo(e)?"passed":"broken";let r=y(n);return ve(n)?r.width>0&&(r.left!==o.box.left||r.top!==o.box.top)?"blocked":"passed":(ho=o.outlasted?"\
blocked":"vanished",Me(Ar(t,n))===void 0&&t.type!=="click"?"passed":ho)}function Ar(t,e){let n=t.composedPath()[0];return Je.has(n)?Re(e,[t.clientX,t.clientY]):
n}function Ra(t){let e=[];for(let n=C(t);n?.isConnected;){if(e.unshift(n),O(n)===document)return e;n=F(O(n))?.frameElement??null}return[]}function va(t){let e=new vt;
return Ra(t).map(n=>e.of(n))}function ka(t){return Ra(t).map(En)}var Lh=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog","grid","tre\
egrid","table","listbox","tree","menu","tabpanel","region","list"].map(t=>`[role=${t}]`).join()}`;function Oa(t){let e=xe(t);if(K(e))return e;let n=k(e)?.length??
0,o=e;for(let r=v(e);r&&b(r)!=="html";r=v(r)){o=r;let i=r.scrollHeight>r.clientHeight+1&&/auto|scroll/.test(getComputedStyle(r).overflowY),s=!!j(e,vn)&&(k(r)?.length??
0)>n+40;if(i||s||E(r,Lh))break}return ne(o)}var Mh=1e4,go=null,Ta=null;function Ca(t){Ta?.abort(),go=null;let e=new AbortController;Ta=e,Le(()=>e.abort(),Mh);let n={signal:e.signal};for(let o of _r(t===null?
null:C(t))){let r=o.navigation,i=l=>{let{destination:a,downloadRequest:c}=l;!a.sameDocument&&c===null&&(go=o)},s=()=>{go=null};r?.addEventListener("navigate",i,
n);for(let l of["navigateerror","navigatesuccess"])r?.addEventListener(l,s,n);o!==window&&o.addEventListener("pagehide",s,n)}}function La(){return new Promise(t=>{
let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>t(go!==null),n.postMessage(null)})}function Ma(){return document.readyState==="loading"}var Nh=400,Na=6,bo=new Map;function Pa(t,e,n){let o=t===null?null:xe(t),r=t===null?void 0:bo.get(t)?.deref();if(K(o))return r?.isConnected?yo(r):o;let s=(o&&Ue(
o)?.kind==="editor"?ge(o):null)??(o?Fa(o,e,n):Ih(e,n));return bo.size>Na&&bo.clear(),s&&t!==null&&bo.set(t,new WeakRef(s)),s&&yo(s)}function Aa(){let t=[],e=[document];
for(let o of e)for(let r of S(o,"*")){let i=V(r)??(b(r)==="iframe"?at(r):null);i&&e.push(i),(ft(r,1,0)&&mt(r).length||ft(r,0,1)&&mt(r).length&&!t.some(s=>P(r,s)))&&
t.push(r)}return t.filter(o=>!t.some(r=>r!==o&&P(r,o))).sort((o,r)=>A(_t(r))-A(_t(o))).slice(0,Na).map(yo)}function Wa(t){let e=C(t),n=e&&[e,...S(e,"*")].find(o=>ft(
o,0,1)&&mt(o).some(r=>r==="left"||r==="right"));return n?yo(n):null}function yo(t){let e=O(t),n=t===Te(e);!n&&A(_t(t))<.9*Math.min(A(y(t)),innerWidth*innerHeight/
2)&&Element.prototype.scrollIntoView.call(t,{block:"nearest",inline:"nearest",behavior:"instant"});let o=$e(e,J(_t(t)),!1),r=!n&&!/auto|scroll/.test(getComputedStyle(
t).overflow);return{key:ne(t),takesWheel:r,point:o.point,screen:wo(t)}}function _t(t){let e=O(t),n=Te(e)??t,o={left:0,top:0,right:n.clientWidth,bottom:n.clientHeight};
if(t===n)return o;let r=y(t),[i,s]=[r.left+t.clientLeft,r.top+t.clientTop];return N(o,{left:i,top:s,right:i+t.clientWidth,bottom:s+t.clientHeight})}function wo(t){
let e=_t(t),[n,o]=J(e),r=(l,a,c)=>{let u=l?w(e):x(e),m=0;for(let d=0;d<4;d++){let p=a+c*(m+2),g=Ph(t,l?[n,p]:[p,o]),h=g&&c*((l?c>0?g.bottom:g.top:c>0?g.right:g.
left)-a);if(!h||h<=m||h>.45*u)break;m=h}return m},i=x(e)-r(0,e.left,1)-r(0,e.right,-1),s=w(e)-r(1,e.top,1)-r(1,e.bottom,-1);return[Math.max(i,20),Math.max(s,20)]}
function Ph(t,e){let n=Re(t,e);if(n&&!P(n,t)&&!P(t,n))return y(n);for(let o=n;o&&o!==t&&!P(t,o);o=v(o))if(/fixed|sticky/.test(getComputedStyle(o).position))return y(
o);return null}function _a(t,e,n){let o=C(t);if(!o)return;let{scrollLeft:r,scrollTop:i}=o,s=([c,u])=>o.scrollTo({left:r+n*c,top:i+e*u,behavior:"instant"}),l=wo(
o);s(l);let a=wo(o);(a[0]<l[0]||a[1]<l[1])&&s([Math.min(l[0],a[0]),Math.min(l[1],a[1])])}function Ia(t,e){let[n,o]=[C(t),C(e)];if(!n?.isConnected||!o)return 0;let[
r,i]=[_t(o),wo(o)[1]],s=[0,y(n).top],l=O(n);return((l===O(o)?s[1]:$e(l,s,!1).point[1])-(r.bottom-i))/i}async function Da(t,e,n){let o=C(t);if(!o?.isConnected)return{
refused:"gone"};let r=()=>Wh(o),i=()=>r()!==n&&(!!r()||n==="");for(let a=performance.now()+Nh;n!==null&&performance.now()<a&&(await Ir(),!i()););let s=r(),l=$t(
e,s)>=0||s.includes(e)&&Ah(e,o);return{position:[o.scrollLeft,o.scrollTop],content:s,hasWords:l}}var Ah=(t,e)=>[...S(e,":not(:has(*))")].some(n=>$t(t,I(k(n)).toLowerCase())>=
0);function Wh(t){let e=t.innerText;return I(e).toLowerCase().slice(-2e5)}var Ir=()=>new Promise(t=>{requestAnimationFrame(t),Le(()=>t(0),50)});function Fa(t,e,n){
let o=t;for(;o&&!ft(o,e,n);){let r=O(o);o=_h(o,e,n)??v(o)??(r===document?null:F(r).frameElement)}return o}function _h(t,e,n){if(E(t,"[role=grid],[role=treegrid]\
,[role=table]"))return Ha([...S(t,"*")].filter(o=>ft(o,e,n)))}var Ha=t=>t.sort((e,n)=>n.clientWidth*n.clientHeight-e.clientWidth*e.clientHeight)[0];function Ih(t,e){
let n=nt(document,innerWidth/2,innerHeight/2),o=Fa(n,t,e),r=Te(document);return!(n&&j(n,"dialog,[role=dialog],[aria-modal=true]"))&&r&&ft(r,t,e)?r:o||n&&b(n)===
"iframe"?o:Ha([...S(document,"*")].filter(s=>ft(s,t,e)))??null}function ft(t,e,n){let o=e!==0&&t.scrollHeight>t.clientHeight+1,r=n!==0&&t.scrollWidth>t.clientWidth+
1;if(!o&&!r)return!1;let i=O(t);if(t===Te(i))return!0;if(t===an(i)&&getComputedStyle(i.documentElement).overflow==="visible")return!1;let{overflowX:s,overflowY:l}=getComputedStyle(
t);return o&&/auto|scroll/.test(l)||r&&/auto|scroll/.test(s)?!0:o&&l==="hidden"&&mt(t).some(a=>a==="above"||a==="below")}var Dh=2e3;function $a(){let t=ye(document);
Element.prototype.animate.call(t,{overscrollBehaviorX:["none","none"]},Dh)}var Fh="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",Hh=160,$h=1e3;function Dr(){return[...[...S(document,Fh)].filter(Ba),...Document.
prototype.getAnimations.call(document).filter(Bh)]}function Bh({effect:t,playState:e}){let n=t instanceof KeyframeEffect&&e==="running"?t.target:null;if(!n||!Ba(
n))return!1;let o=t.getKeyframes(),r=/\S/.test(k(n)??""),i=Number(t?.getComputedTiming().endTime);if(i!==1/0)return o.some(u=>["opacity","transform","height","m\
axHeight"].some(m=>m in u))&&r&&i<=$h;let{width:s,height:l}=y(n);return o.some(c=>"rotate"in c||/rotate/.test(String(c.transform)))?Math.max(s,l)<=Hh:!r&&s>3*l&&
l>6&&l<48}function Ba(t){let e={left:0,top:0,right:innerWidth,bottom:innerHeight},{left:n,top:o,right:r,bottom:i}=y(t),s={left:n,top:o,right:r+1,bottom:i+1};return q(
s,e)&&X(t,{visibilityProperty:!0,opacityProperty:!0})}var Gh=12,zh=1100,Fr=300,Vh=1500,Uh=300,Ga=12,jh=150,za="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",Va="[role=tooltip],[role=me\
nu],[role=listbox],[role=option],[role=dialog],dialog,input",It=null,Ua=0,tt=new Map,Eo=new Set,xo=new Set,Pe=null;function ja(t){It&&(qa(It.takeRecords()),Pe={
timers:Mo(),busyBefore:new Set(Dr()),target:t===null?null:C(t)})}var Xa=()=>It?performance.now()-Ua:null;function Ka(t){It||(It=new MutationObserver(qa),It.observe(
document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:["class","style","hidden"]}),Ua=performance.now());let e=Kh().flatMap(([o,r])=>{let[i,s]=[r.earlierWords,
[...Ya([o]),...r.recentWords]];return t&&([r.earlierWords,r.recentWords]=[s,[]]),[...i,...s]}),n={isAfterAction:Pe!==null,isBusy:document.readyState==="loading"||
Dr().some(o=>!Pe?.busyBefore.has(o)),hasTimers:!!Pe&&Mo()>Pe.timers,mayFill:S(document,"script").length>0&&!S(document,"canvas,video,embed,object").length,restless:e,
notices:t?[...Eo]:[]};return t&&(Pe=null,Eo.clear()),n}var Ya=t=>_e(t).map(e=>e.raw);function qa(t){let e=performance.now();for(let{target:n,type:o,addedNodes:r,
removedNodes:i}of t.slice(0,Fr)){let s=o==="characterData"?me(n):n;if(!s||L(s)!==H)continue;let l=tt.get(s);l&&Ja(l,e)&&tt.delete(s);let a=ee(tt,s,()=>({idle:0,
all:0,lastAt:-1/0,longestGapMs:0,earlierWords:[],recentWords:[]}));e-a.lastAt>Gh&&(a.all++&&(a.longestGapMs=Math.max(a.longestGapMs,e-a.lastAt)),!Pe&&(a.idle||!a.
wasInAction)&&a.idle++,a.wasInAction=!!Pe,a.lastAt=e),a.idle&&(a.recentWords.push(...Ya([...i,s]).slice(0,20)),a.recentWords.splice(20,a.recentWords.length-Fr));
let c=[...r].filter(u=>L(u)===H);for(let u of c.length?c.slice(0,3):[s])qh(u)}for(let n of tt.keys())(tt.size>Fr||!ve(n))&&tt.delete(n)}var Xh=({idle:t,all:e,longestGapMs:n})=>t>
1||t>0&&e>2&&n<zh,Ja=({all:t,lastAt:e,longestGapMs:n},o)=>t>1&&o-e>2*n+100;function Kh(){let t=performance.now();return[...tt].filter(([e,n])=>{let o=Xh(n)&&!Ja(
n,t),r=P(Pe?.target??null,e)||!!Pe?.target&&Yh(Pe.target,e);return o&&!r&&(k(e)?.length??0)<Vh})}function Yh(t,e){let n=v(e);return!(!re(e)&&/\d/.test(k(e)??""))&&
!!n&&!/^(body|main)$/.test(b(n))&&P(t,n)&&y(n).height<1.5*y(e).height}function qh(t){xo.size>=Ga||Eo.size>=Ga||xo.add(t).size>1||Le(()=>{for(let e of xo)for(let n of Jh(
e)){let o=Qh(n);o&&Eo.add(o)}xo.clear()},jh)}function Jh(t){let e=I(k(t)).length;if(!e||e>Uh||!ve(t)||z(t)!==document)return[];if(j(t,"[role=listbox],[role=dial\
og] [role=button],button"))return[];let n=j(t,za)?[t]:[...S(t,za)];if(n.length||j(t,`${Va},header,nav`)||Q(t,Va))return n;let o=t;for(let r=0;o&&r<3;o=v(o),r++)
if(getComputedStyle(o).position==="fixed")return tt.get(t)?.longestGapMs?[]:[t];return[]}function Qh(t){let e=[En(t)],n=new Nt(document,{viewportOnly:!0,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:e,placement:null,window:null,scrolls:!0,blocked:!1}),o=i=>i.kind==="phrase"?
i.parts.filter(s=>typeof s=="string").join(""):i.children.map(o).join(" "),r=[n.run()??[],...n.layers.map(([,i])=>i)].flat();return I(r.map(o).join(" "))}var Zh=7,eg=/(?<!\d)(1[89]|2[01])\d\d(?!\d)/;function Qa(t,e,n,o){let r=C(t),i=r?tg(r):[],s=i.find(m=>m.year===e&&m.month===n);if(s)return s.days[o-1]?{key:ne(s.
days[o-1]),does:"day"}:null;let[l]=i;if(!l)return null;let a=12*(e-l.year)+n-l.month,c=[...S(l.panel,"select,input")].find(m=>So(m)&&Za(m)===String(l.year));if(c&&
Math.abs(a)>12)return{key:ne(c),does:b(c)==="select"?"choose":"type",value:String(e)};let u=ig(l,a);return u?{key:ne(u),does:"turn"}:null}var So=t=>X(t,{visibilityProperty:!0,
opacityProperty:!0}),Za=t=>(b(t)==="select"?t.selectedOptions[0]?.text:t.value)??"";function tg(t){let e=[];for(let s of new Set([z(t),O(t)]))for(let l of S(s,"\
td,span,div,a,button,abbr,time")){let a=re(l)?"":k(l)?.trim()??"";!/^\d\d?$/.test(a)||!So(l)||(Number(a)===1?e.push([l]):Number(a)===(e.at(-1)?.length??0)+1&&e.
at(-1)?.push(l))}let[n,o]=J(y(t)),r=({panel:s})=>{let l=y(s);return Math.max(l.left-n,n-l.right,0)+Math.max(l.top-o,o-l.bottom,0)};return e.filter(s=>s.length>=
28&&s.length<=31).flatMap(s=>ng(s,t)??[]).sort((s,l)=>r(s)-r(l))}function ng(t,e){let n=t[0];for(;n&&!n.contains(t.at(-1));)n=n.parentElement;for(let o=0;n&&o<Zh&&
!n.contains(e);n=n.parentElement,o++){let r=og(n),[i,s]=[eg.exec(r)?.[0],rg(r,O(e))];if(i&&s)return{days:t,panel:n,year:Number(i),month:s}}return null}function og(t){
let e=n=>E(n,"select,input")?Za(n):[...n.childNodes].map(o=>o.data??"").join("");return[...S(t,":not(option,style)")].filter(So).map(e).join(" ").toLowerCase()}
function rg(t,e){let n=/(\d\d?)\s*[月월]/.exec(t)?.[1];if(n)return Number(n);let o=new Set(t.split(/[^\p{L}]+/u)),r=e.documentElement.lang;for(let i of["long",
"short"])for(let s of[/^[a-z]{2,3}(-[A-Z]{2})?$/.test(r)?r:"en","en",navigator.language]){let l=c=>new Date(2001,c,15).toLocaleString(s,{month:i}).toLowerCase().
replace(".",""),a=[...Array(12).keys()].find(c=>o.has(l(c))||i==="short"&&o.has(l(c).slice(0,3)));if(a!==void 0)return a+1}return 0}function ig({panel:t,days:e},n){
let o=y(e[0]).top;for(let r=t,i=0;r&&i<4;r=r.parentElement,i++){let s=h=>["aria-label","title","class","data-action","name"].map(R=>f(h,R)).join(" ")+(re(h)?"":
k(h)),l=n>0?/next|forward|right|[›»>→]/i:/prev|back|left|[‹«<←]/i,a=h=>{let R=y(h);return R.bottom<=o&&R.width>4&&R.width<100&&l.test(s(h))&&So(h)},c=h=>S(
h,"button,a,[role=button]").length>1,u=[...S(r,"*")].filter(h=>a(h)&&!c(h)),m=u.filter(h=>!u.some(R=>R!==h&&R.contains(h))),d=h=>/year|super|double|\bd-|[«»]/i.
test(s(h)),[p,g]=[m.find(d),m.find(h=>!d(h))];if(m.length)return g&&p&&Math.abs(n)>=12?p:g??p}}var ec=40,sg=6,lg=.15,ag=.35;function tc(t){let e=C(t),n=r=>/grab|move/.test(getComputedStyle(r).cursor);if(!e||n(e)||/resize/.test(getComputedStyle(e).cursor)||
j(e,"[draggable=true],[role=slider]"))return null;let o=[...S(nc(e,null),"*")].slice(0,200).filter(r=>n(r)&&y(r).width>0&&!n(r.parentElement??r));return o.length===
1?ne(o[0]):null}function nc(t,e){let n=[];for(let s=t;s&&n.length<sg&&!P(e,s);s=v(s))n.push(s);let o=(s,l)=>!!l&&b(s)===b(l)&&s.classList[0]===l.classList[0],r=n.
find(s=>Ot(s)||E(s,"[draggable=true],[role=tab],[role=columnheader],th")),i=n.findLast(s=>/grab|move/.test(getComputedStyle(s).cursor));return r??i??n.find(s=>o(
s,Ae(s))||o(s,de(s)))??t}function oc(t,e,n,o){let r=C(t),i=r?.isConnected&&e!==null&&P(C(e),r)?r:xe(t);if(K(i))return i;let s=n==="onto"?i:nc(i,e===null?null:C(
e)),l=F(O(s)),[,a]=J(y(s)),c=a<ec||a>l.innerHeight-ec?"center":"nearest";Element.prototype.scrollIntoView.call(s,{block:c,inline:"nearest",behavior:"instant"});
let u=n==="onto"?Ln(t):void 0,m=u?.isConnected&&At(u)[0]||y(s),d=[...J(m)];if(n!=="onto"){let p=cg(s)?0:1,g=p?w(m):x(m),h=g/2+Math.min(g,60)*(o?ag:-lg),R=!p&&getComputedStyle(
s).direction==="rtl";d[p]+=n==="after"!==R?h:-h}return $e(O(s),d,!1)}function cg(t){let e=y(t);return[Ae(t),de(t)].some(n=>{let o=n&&y(n);return!!o&&o.width>0&&
Math.abs(o.top-e.top)<4&&Math.abs(o.left-e.left)>e.width/3})}function rc(t,e){let n=He(t);if(K(n))return n;let o=new DataTransfer;for(let[a,c,u]of e)o.items.add(
new File([Uint8Array.from(atob(u),m=>m.charCodeAt(0))],a,{type:c}));let[r,i]=J(y(n)),s=a=>!n.dispatchEvent(new DragEvent(a,{dataTransfer:o,clientX:r,clientY:i,bubbles:!0,
cancelable:!0,composed:!0}));s("dragenter");let l=s("dragover");return s(l?"drop":"dragleave"),l}var ug=36;function ic(t){let e=C(t);if(!e?.isConnected)return null;let o=(ge(e).innerText??"").split(`
`),r=b(e)==="input"?We(e):"";return[...o,r].map(i=>B(i).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,40)}function sc(t){let e=C(t),n=e&&j(e,"[a\
ria-expanded]");return!!n&&f(n,"aria-expanded")==="true"&&(n===e||f(n,"role")==="combobox")}function lc(t){let e=C(t),n=e&&z(e).activeElement;return!e||!j(e,"di\
alog,[role=dialog]")||!P(n,ge(e))?!1:(n.blur(),!0)}function ac(t){let e=C(t),n=e&&(j(e,"[role=treeitem]")??j(e,"[aria-expanded],[aria-haspopup],li")??e.parentElement);
if(!e||!n||E(n,"[aria-expanded=true],[aria-haspopup=false]"))return null;let o=mg(e),r=s=>{let l=y(s);return l.width>4&&Math.max(l.width,l.height)<=ug&&!k(s)?.trim()&&
!!o&&Z(l,o)&&!j(s,"[role=checkbox],label")&&(E(s,"svg,i,button")||!!Q(s,"svg,i"))},i=[...S(n,"*")].find(r);return i?ne(i):E(n,"[aria-expanded],[aria-haspopup]")&&
!E(n,"[role=treeitem]")?ne(e):null}function cc(t){let e=C(t);return!!e&&!!j(e,"[role=treeitem]")}function mg(t){let e=Document.prototype.createTreeWalker.call(O(
t),t,NodeFilter.SHOW_TEXT);for(;e.nextNode();)if(/\S/.test(e.currentNode.textContent??""))return At(e.currentNode)[0]}function uc(t,e){let[n,o]=[C(t),C(e)];return!!n&&
!!o&&(P(n,ge(o))||P(o,ge(n)))}function mc(t){for(let e=C(t);e&&b(e)!=="body";e=v(e))if(e.scrollHeight>e.clientHeight+1&&getComputedStyle(e).overflowY!=="visible")
return!0;return!1}var dc=4,dg=24;async function fc(t){await Ir();let e=C(t);if(!e?.isConnected)return{refused:"gone"};let n=b(e)==="input"?e.value:f(e,"aria-valuenow");if(n!==null)
return[Number(n)];let o=e;for(let r=0;o&&r<=dc;o=v(o),r++){let i=[...S(o,"input:not([type=password])")].map(l=>l.value),s=[o.innerText,...i].join(" ").match(/(?<![\d\s]\s?)-?\d[\d,]*(\.\d+)?|\d[\d,]*(\.\d+)?/g);
if(s)return s.slice(0,dg).map(l=>Number(l.replaceAll(",","")))}return[]}function Hr(t){let e=C(t);for(let n=e,o=0;n&&o<=dc;n=v(n),o++){let r=y(n),i=r.height>r.width,
[s,l]=i?[r.height,r.width]:[r.width,r.height];if(s>=50&&l<=70&&s>=2.5*l)return[s,i]}return null}function pc(t){let e=C(t),n=e&&y(e);return!!n&&Math.max(n.width,
n.height)<=48&&getComputedStyle(e).position==="absolute"&&!!Hr(t)}var sn={hosts:[]};function fg(t,e,...n){t.clearOverlay&&Ht(),sn={hosts:[]};try{let o=JSON.stringify(zr(e??[],n,()=>Or(document,t,sn)));return o.includes("\\ud")?
o.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):o}catch(o){if(o instanceof ct)return JSON.stringify(o.message);throw o}finally{e||(sn.hosts=[])}}function pg(){return sn.
hosts.length?sn.hosts.splice(0):null}function hg(...t){t.forEach(ko)}return xc(gg);})();
return exported;
})
