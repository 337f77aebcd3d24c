(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";var exported=(()=>{var Oo=Object.defineProperty;var kc=Object.getOwnPropertyDescriptor;var Oc=Object.getOwnPropertyNames;var Tc=Object.prototype.hasOwnProperty;var Cc=(t,e)=>{for(var n in e)Oo(t,n,{get:e[n],enumerable:!0})},Lc=(t,e,n,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of Oc(e))!Tc.call(t,r)&&
r!==n&&Oo(t,r,{get:()=>e[r],enumerable:!(o=kc(e,r))||o.enumerable});return t};var Mc=t=>Lc(Oo({},"__esModule",{value:!0}),t);var kg={};Cc(kg,{activity:()=>rc,addClosedRoots:()=>vg,addressesTo:()=>La,aim:()=>ea,aimAround:()=>ta,aimInto:()=>ia,areaOf:()=>Ga,areaState:()=>Xa,arm:()=>Oa,askForPageAgain:()=>Da,
blur:()=>xa,calendarStep:()=>ac,capture:()=>Sg,checkedState:()=>Sa,coveredLabels:()=>Ha,disarm:()=>Fr,dropFiles:()=>pc,dropPoint:()=>fc,elementAtPixel:()=>la,elementOf:()=>C,
expanderOf:()=>yc,fieldState:()=>pa,fileInputOf:()=>Ra,focus:()=>ua,focusedElement:()=>ma,giveKeysTo:()=>ca,gripOf:()=>mc,holdHistory:()=>qa,holdSubmits:()=>wa,
innerFileInput:()=>va,insertText:()=>da,isBehindOverlay:()=>Fa,isExpanded:()=>gc,isHandle:()=>vc,isInATree:()=>wc,isLeaving:()=>Aa,isLoading:()=>Wa,isPartOf:()=>xc,
leaveInDialog:()=>bc,listAround:()=>Ec,newReplies:()=>Ia,noteAction:()=>nc,noteSecret:()=>ga,originOf:()=>ba,pageStatus:()=>Br,paste:()=>ya,pathsTo:()=>Ca,prepareToFill:()=>ha,
regionAround:()=>Ma,removeOverlay:()=>Bt,screensBelow:()=>ja,scrollByScreens:()=>Ua,selectOptions:()=>Ea,sendsChanges:()=>_a,showOverlay:()=>Qr,shownChoices:()=>hc,
sidewaysPartOf:()=>Va,sliderReadings:()=>Rc,staleness:()=>ss,takeSuspectHosts:()=>Rg,throughFrame:()=>ra,trackOf:()=>Ur,viewportSize:()=>aa,virtualAreas:()=>za,
watchDeparture:()=>Pa,watchedMs:()=>oc});function ne(t,e){let n=Object.getOwnPropertyDescriptor(t,e)?.get;return Function.prototype.call.bind(n)}var L=ne(Node.prototype,"nodeType"),he=ne(Node.prototype,
"firstChild"),ye=ne(Node.prototype,"nextSibling"),jr=ne(Node.prototype,"previousSibling"),ce=ne(Node.prototype,"parentNode"),ke=ne(Node.prototype,"isConnected"),
k=ne(Node.prototype,"textContent"),O=ne(Node.prototype,"ownerDocument"),b=ne(Element.prototype,"localName"),ht=ne(Element.prototype,"namespaceURI"),oe=ne(Element.
prototype,"firstElementChild"),ue=ne(Element.prototype,"nextElementSibling"),We=ne(Element.prototype,"previousElementSibling"),Nc=ne(Element.prototype,"shadowRo\
ot"),xe=ne(Document.prototype,"documentElement"),dn=ne(Document.prototype,"body"),Ht=ne(Document.prototype,"title"),Ve=ne(Document.prototype,"URL"),F=ne(Document.
prototype,"defaultView"),Ce=ne(Document.prototype,"scrollingElement"),Pc=ne(Element.prototype,"assignedSlot"),H=1,ge=3,Xr=4,Kr=9,Ue=11,qe="http://www.w3.org/199\
9/xhtml",Je=Element.prototype,d=(t,e)=>Je.getAttribute.call(t,e),Qe=t=>Je.getAttributeNames.call(t),y=t=>Je.getBoundingClientRect.call(t),gt=t=>Je.getClientRects.
call(t),E=(t,e)=>Je.matches.call(t,e),B=(t,e)=>Je.closest.call(t,e),J=(t,e)=>Je.querySelector.call(t,e),U=t=>Node.prototype.getRootNode.call(t),be=(t,e)=>Je.checkVisibility.
call(t,e),we=t=>be(t,{visibilityProperty:!0,opacityProperty:!0});function S(t,e){let n=L(t);return(n===H?Element:n===Ue?DocumentFragment:Document).prototype.querySelectorAll.
call(t,e)}function _e(t,e,n){return(L(t)===Ue?ShadowRoot:Document).prototype.elementFromPoint.call(t,e,n)}var Ze=new WeakMap;function j(t){return Nc(t)??Ze.get(
t)??null}function v(t){let e=ce(t);return e?L(e)===Ue?e.host??null:L(e)!==H?null:Pc(t)??Ac(t,e)??e:null}function Ac(t,e){let n=Ze.get(e);if(n)return[...S(n,"slo\
t")].find(o=>o.assignedNodes().includes(t))}function P(t,e){for(let n=t;n;n=v(n))if(n===e)return!0;return!1}function bt(t){return/[^\S ]| {2}/.test(t)?t.replace(
/\s+/g," "):t}function W(t){return t?bt(t).trim():""}function yt(t,e,n){let o=e==="slot"?t.assignedNodes?.():null;if(o?.length)return o;if(e==="details"&&!t.open)
return[...S(t,":scope > summary")].slice(0,1);let r=[];for(let i=he(n??t);i;i=ye(i))r.push(i);return r}function wt(t){let e=O(t);if(!ke(t)||e===document)return ke(
t);let n=F(e);return!!n&&Object.getPrototypeOf(n)!==null&&n.document===e}function xt(t){for(let e=he(t);e;e=ye(e))if(L(e)===ge&&/\S/.test(e.data))return!0;return!1}var To=new Map,$t=new Set;function Co(t){for(let e=U(t);L(e)===Ue;e=U(e.host)){let n=e;if(!n.host)return;n.mode==="closed"&&Ze.set(n.host,n)}}function Yr(t,e,n){
e.forEach((r,i)=>{To.set(t[t.length-e.length+i],new WeakRef(r)),Co(r)});let o=new Set(t);for(let[r,i]of To){let s=o.has(r)?i.deref():void 0;s?L(s)===H&&$t.add(s):
To.delete(r)}try{return n()}finally{$t.clear()}}var Wc=Object.entries({all:"initial",display:"block",position:"absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),fn=null,Jr=t=>t===fn;
function Qr(t,e,n){Bt();let o=Lo("");for(let[i,s]of Wc)o.style.setProperty(i,s,"important");o.setAttribute("aria-hidden","true");let r=o.attachShadow({mode:"clo\
sed"});for(let{outline:i,colour:s}of t)r.append(Lo(`${qr(i)};border:${n}px solid ${s}`));for(let{label:i,colour:s,ink:l,text:a}of t){let c=`font:${e}px/${i[3]-i[1]}\
px sans-serif;text-align:center;white-space:nowrap`;r.appendChild(Lo(`${qr(i)};${c};overflow:hidden;background:${s};color:${l}`)).append(a)}fn=o,xe(document)?.append(
o),o.popover="manual",o.showPopover?.()}function Bt(){fn?.remove(),fn=null}function Lo(t){let e=Document.prototype.createElementNS.call(document,qe,"tarsier-tag\
s");return e.style.cssText=t,e}function qr([t,e,n,o]){let r=`width:${n-t}px;height:${o-e}px`;return`position:absolute;box-sizing:border-box;left:${t}px;top:${e}\
px;${r}`}var _c=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function Le(t){return/[^\t\n -~]/.test(t)?t.replace(_c,"$1"):t}function Mo(t){let e=Le(t),n=e.trim();return n.length===e.length?{lead:"",body:n,trail:""}:{lead:e.
slice(0,e.length-e.trimStart().length),body:n,trail:e.slice(e.trimEnd().length)}}var z=t=>t?W(Le(t)):"";function Gt(t,e){let n=o=>/\d/.test(o??"");for(let o=e.indexOf(
t);o>=0;o=e.indexOf(t,o+1))if(!(n(t[0])&&n(e[o-1]))&&!(n(t.at(-1))&&n(e[o+t.length])))return o;return-1}var Zr=60,Ic=new Set(["script","style","noscript","template","select","textarea","desc","defs"]),Et=class{constructor(){this.labelsByRoot=new Map}given(e){let n=()=>this.
labelsOf(e).map(No).join(" ");return z(Dc(e))||z(d(e,"aria-label"))||z(n())}implied(e){return z(d(e,"alt"))||z(No(e))||z(d(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.
test(b(e)))return[];let n=U(e),o=this.labelsByRoot.get(n);if(!o){o=new Map;for(let r of S(n,"label")){let{control:i}=r;i&&o.set(i,[...o.get(i)??[],r])}this.labelsByRoot.
set(n,o)}return o.get(e)??[]}};function Dc(t){let e=d(t,"aria-labelledby");if(!e)return"";let n=U(t);return e.split(/\s+/).map(r=>r?S(n,`#${CSS.escape(r)}`)[0]:
void 0).map(r=>r?d(r,"aria-label")||No(r):"").join(" ")}function*Po(t){let e=[t];for(let n=0;e.length&&n<Zr;n++){let o=e.pop();if(yield o,L(o)!==H||Ic.has(b(o))||
o!==t&&ei(o))continue;let r=[];for(let i of[j(o),o])for(let s=i&&he(i);s;s=ye(s))r.push(s);e.push(...r.slice(0,Zr).reverse())}}var ei=t=>d(t,"aria-label")||d(t,
"alt")||d(t,"title");function No(t){let e=new Set;for(let n of Po(t))L(n)===ge?e.add(W(n.data)):n!==t&&L(n)===H&&e.add(W(ei(n)));return[...e].join(" ")}var pn={left:0,top:0,right:0,bottom:0};function Y(t){return{left:t.left,top:t.top,right:t.right,bottom:t.bottom}}var x=t=>t.right-t.left,w=t=>t.bottom-t.top,$=t=>t.right<=t.left||t.bottom<=t.top,A=t=>$(
t)?0:x(t)*w(t),X=t=>[(t.left+t.right)/2,(t.top+t.bottom)/2];function N(t,e){return{left:Math.max(t.left,e.left),top:Math.max(t.top,e.top),right:Math.min(t.right,
e.right),bottom:Math.min(t.bottom,e.bottom)}}function ae(t,e){return{left:Math.min(t.left,e.left),top:Math.min(t.top,e.top),right:Math.max(t.right,e.right),bottom:Math.
max(t.bottom,e.bottom)}}function q(t,e){return t.left<e.right&&e.left<t.right&&t.top<e.bottom&&e.top<t.bottom}function se(t,e,n=1){return e.left>=t.left-n&&e.top>=
t.top-n&&e.right<=t.right+n&&e.bottom<=t.bottom+n}function Ee(t,[e,n]){return e>=t.left&&e<t.right&&n>=t.top&&n<t.bottom}function Q(t,e){return Math.min(t.bottom,
e.bottom)-Math.max(t.top,e.top)>.45*Math.min(w(t),w(e))}function hn(t){let e=[];for(let n of ti)for(let o of ti)e.push([t.left+o*x(t),t.top+n*w(t)]);return e}var ti=[
.5,.1,.9];function gn(t,e,n,o,r){let i=[0,t.a*o,t.c*r,t.a*o+t.c*r],s=[0,t.b*o,t.d*r,t.b*o+t.d*r],[l,a]=[t.a*e+t.c*n+t.e,t.b*e+t.d*n+t.f];return{left:l+Math.min(
...i),top:a+Math.min(...s),right:l+Math.max(...i),bottom:a+Math.max(...s)}}var ni=new Set(["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","de\
sc","metadata","filter"]),St=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),bn=new Set(["svg",
"g","path","rect","circle","ellipse","line","polygon","polyline","use"]),oi=new Set(["progress","progressbar","meter"]),Hc=new Set(["div","span","section","arti\
cle","aside","header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),zt=t=>Hc.has(t)||t.includes("-");function ri(t,e){return w(t)<
Math.min(12,.4*w(e))||x(t)<Math.min(12,.4*x(e))}function ii({name:t}){return St.has(t)||t==="object"||t==="svg"||t==="text"||t==="foreignObject"}function si(t){
if(t.type!=="submit"&&t.type!=="reset"&&t.type!=="button")return"";let e=t.type==="submit"?"Submit":t.type==="reset"?"Reset":"";return W(t.hasAttribute("value")?
t.value:e)}function li(t){return t.contentVisibility==="auto"&&t.display!=="table-row"&&t.role!=="row"}function ai({position:t,name:e,role:n}){return t==="fixed"||
(e==="dialog"||n==="dialog"||n==="alertdialog")&&t==="absolute"}function ci({scrollTop:t,scrollHeight:e,clientHeight:n}){let o=t<0?e-n+t:t;return[o/n,(e-n-o)/n]}
function yn({parent:t,style:e}){let n=t;for(;n?.display==="contents";)n=n.parent;return!!n&&/flex|grid/.test(n.display)&&e.zIndex!=="auto"}var $c=new Set(["inpu\
t","select","textarea"]),me=t=>$c.has(t);function de(t){return d(t,"href")??d(t,"xlink:href")}var ui=0;function Me(t,e){return ui++,setTimeout(t,e)}function Ao(){let t=Me(()=>{},0);return clearTimeout(t),t-ui}var Bc=3e3,wn=new WeakMap,je=null;function _o(t,e,n,o){if(Wo(),je=null,o||wn.delete(t),n===null)return;/^(input|textarea)$/.test(b(t))&&wn.set(t,n);let r=[U(t),
O(t)].flatMap(s=>[...S(s,"input,textarea")]),i={before:new Map(r.map(s=>[s,s.value])),secret:mi(e),written:n};je=i,Me(()=>{je===i&&(Wo(),je=null)},Bc)}function Wo(){
if(je)for(let[t,e]of je.before){let n=t.value===e?"":mi(t.value);n&&je.secret.includes(n)&&wn.set(t,je.written)}}var mi=t=>t.replace(/[^\p{L}\p{N}]/gu,"").toLowerCase();
function Rt(t){return je?.before.has(t)&&Wo(),t.value?wn.get(t):void 0}var Gc={button:"button",submit:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbut\
ton",search:"searchbox"},zc={button:"button",summary:"button",textarea:"textbox",video:"video",audio:"audio"},Do=new Set(["button","submit","reset","image","che\
ckbox","radio","range","file","color"]),Vc="\u2022\u2022\u2022\u2022",Io=new WeakSet;function rt(t){let e=d(t,"role");return e?e.trim().toLowerCase().split(" ")[0]??
null:null}function it(t){let e=rt(t);if(e&&e!=="presentation"&&e!=="none")return e;let n=b(t);return n==="input"?Gc[t.type]??"textbox":n==="select"?Uc(t)?"listb\
ox":"combobox":(n==="a"||n==="area")&&de(t)!==null?"link":zc[n]??(fe(t)?"textbox":"generic")}var Uc=t=>t.multiple||t.size>1;function fe(t){let e=b(t);if(e==="in\
put")return!Do.has(t.type);if(e==="textarea")return!0;let n=rt(t);return t.isContentEditable===!0||n==="textbox"||n==="searchbox"}function st(t){if(b(t)!=="inpu\
t"&&b(t)!=="textarea")return!1;if(Io.has(t))return!0;if(Do.has(t.type))return!1;let e=getComputedStyle(t).getPropertyValue("-webkit-text-security");return(E(t,"\
[type=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(e))&&Io.add(t),Io.has(t)}function Ie(t){let e=b(t);if(e==="select")return[...t.selectedOptions].
map(lt).join(", ");if(e!=="input"&&e!=="textarea")return d(t,"aria-valuetext")??d(t,"aria-valuenow")??void 0;let{type:n,value:o,files:r}=t;if(n==="file")return[
...r??[]].map(s=>s.name).join(", ");if(Do.has(n)&&n!=="range"&&n!=="color")return;let i=!!o&&st(t);return Rt(t)??(i?Vc:o)}function di(t){let e=(...i)=>Number.parseFloat(
i.map(s=>d(t,s)).find(Boolean)??""),n=e("min","aria-valuemin")||0,o=e("max","aria-valuemax")||(d(t,"role")?100:1),r=(e("value","aria-valuenow")-n)/(o-n);return Number.
isFinite(r)?`${Math.round(100*r)}%`:""}function fi(t){if(b(t)==="input")return[d(t,"min")||"0",d(t,"max")||"100"];let[e,n]=[d(t,"aria-valuemin"),d(t,"aria-value\
max")];return e&&n?[e,n]:void 0}var lt=t=>W(t.label||t.text);function pi(t){return b(t)!=="select"?void 0:[...t.options].filter(n=>!E(n,":disabled,[hidden]")).map(
lt)}function hi(t){let e=b(t),n=t,o=[],i=e==="input"&&(n.type==="checkbox"||n.type==="radio")?Fo(n):d(t,"aria-checked");i==="true"?o.push("checked"):i==="mixed"&&
o.push("mixed");let s=e==="summary"?ce(t):null,l=s?String(s.open):d(t,"aria-expanded");if(l==="true"?o.push("expanded"):l==="false"&&o.push("collapsed"),!E(t,jc))
return o;for(let[a,c]of gi)E(t,c)&&o.push(a);return o}var Fo=t=>rt(t)==="switch"&&d(t,"aria-checked")||(t.indeterminate&&t.type==="checkbox"?"mixed":String(t.checked)),
gi=[["selected","[aria-selected=true]"],["pressed","[aria-pressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["multiline",
"textarea:not([role=combobox],[aria-multiline=false]),[aria-multiline=true]"],["required",":required,[aria-required=true]"],["readonly","input[readonly],textare\
a[readonly],[aria-readonly=true]"],["invalid","[aria-invalid=true],:user-invalid"],["multiple","select[multiple],input[type=file][multiple]"]],jc=gi.map(([,t])=>t).
join(",");var Xc=new Set(["face","cursor","listener","cross","toggle","focusable"]),Oe=class{constructor(e,n,o,r){this.element=e;this.rendered=n;this.reason=o;this.outer=
r;this.slot=null;this.text="";this.content=null;this.inner=[];this.usable=!0;this.disabled=!1;this.transparent=!1;this.labelled=!1;this.pictured=!1;this.followsText=
!1;this.stretch=0;this.subject=e,this.box=n.rect}get weak(){return this.reason!=="native"&&Xc.has(this.reason)}get placed(){return this.slot!==null}addPicture(e){
this.pictured=!0,this.rendered.level==="inline"&&!$(this.box)&&!$(e)&&(this.box=ae(this.box,e))}place(){return this.slot={control:this},this.slot}drop(){this.slot&&
(this.slot.control=null),this.slot=null}takeOver(e){this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}};var xn=new Map,vt;function _(t){let e=xn.get(t);return e||(xn.size>2e3&&xn.clear(),e=Kc(t),xn.set(t,e)),e}function Kc(t){if(t.startsWith("rgb")){let[i=0,s=0,l=0,
a=1]=t.match(/[\d.]+/g)?.map(Number)??[];return[i,s,l,a]}if(vt??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!vt)return[0,0,0,1];vt.
clearRect(0,0,1,1),vt.fillStyle=t,vt.fillRect(0,0,1,1);let[e=0,n=0,o=0,r=0]=vt.getImageData(0,0,1,1).data;return[e,n,o,r/255]}var Vt=([t,e,n])=>Math.max(t,e,n)-
Math.min(t,e,n);var bi={least:11,most:28},Yc=8,qc=64,Jc=40;function En(t){for(let e of yi(t)){let n=wi(e);if(n==="empty"||n==="ticked")return{role:"checkbox",isOn:n==="ticked"};
if(n==="filled"&&Qc(t))return{role:"checkbox",isOn:!0};let o=eu(e);if(o)return{role:"switch",isOn:o==="right"!=(getComputedStyle(e).direction==="rtl")}}return null}
function yi(t){let e=Element.prototype.getElementsByTagName.call(t,"*");return e.length>Yc||y(t).height>qc?[]:[t,...e].filter(n=>/^(span|div|i|b)$/.test(b(n))&&
!/[^\s✓✔]/.test(k(n)??""))}function wi(t){let{width:e,height:n}=y(t);if(Math.abs(e-n)>1||e<bi.least||e>bi.most)return null;let o=getComputedStyle(t),r=xi(o),
i=_(o.backgroundColor),[s,l,a,c]=i,u=c>.5&&Vt(i)>Jc;if(r<4&&!u||o.backgroundImage!=="none"||o.animationName!=="none"||Number.parseFloat(o.borderRadius)>e/3)return null;
let m=Ei(t);return m.some(Zc)||/[✓✔]/.test(k(t)??"")?"ticked":u?"filled":!m.length&&(c<.1||Math.min(s,l,a)>235)?"empty":null}function Qc(t){return[We(t),ue(
t)].some(n=>n&&b(n)===b(t)&&yi(n).some(o=>wi(o)==="empty"))}function xi(t){let e=["top","right","bottom","left"],n=o=>Number.parseFloat(t.getPropertyValue(`bord\
er-${o}-width`))>0&&_(t.getPropertyValue(`border-${o}-color`))[3]>.1;return e.filter(n).length}function Ei(t){let e=["::before","::after"].map(o=>getComputedStyle(
t,o)).filter(o=>o.content!=="none"),n=[...S(t,":scope > *")].map(o=>getComputedStyle(o));return[...e,...n].filter(o=>o.display!=="none"&&o.visibility==="visible"&&
Number(o.opacity)>.5&&!o.transform.startsWith("matrix(0, 0, 0, 0"))}function Zc(t){return/[✓✔]/.test(t.content)||xi(t)===2&&Math.abs(new DOMMatrixReadOnly(t.
transform).b)>.3}function eu(t){let{left:e,width:n,height:o}=y(t);if(o<12||o>36||n<1.5*o||n>2.6*o)return null;let r=getComputedStyle(t),i=Number.parseFloat(r.borderRadius)>=
.4*o?Ei(t):[],s=i.length===1?i[0]:null,l=Number.parseFloat(s?.width??"");if(!s||!(l>.55*o&&l<1.2*o)||_(s.backgroundColor)[3]<.5)return null;let a=oe(t),u=((a?y(
a).left-e:Number.parseFloat(s.left)+new DOMMatrixReadOnly(s.transform).e)+l/2)/n-.5;return u>.1?"right":u<-.1?"left":null}var tu=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,nu=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i,
ou=3,ru=400,Ho=t=>[...Po(t)].filter(e=>L(e)===H);function $o(t){return["data-tooltip","data-original-title","data-bs-original-title","data-title","data-tip"].map(
n=>z(d(t,n))).find(n=>/^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(n))??""}function Sn(t){return Ho(t).filter(e=>b(e)==="use"||e===t||we(e)).map(e=>Go(iu(e).replace(/(?<=[a-z]{4})\d\b/g,
""),6)).find(Boolean)??""}function Si(t){let e=Ho(t).filter(o=>/^(img|input)$/.test(b(o))),n=[d(t,"name"),su(de(t)),...e.map(o=>Bo(d(o,"src")))];return me(b(t))&&
n.push(d(t,"id")),n.map(o=>Go(o)).find(Boolean)??(b(t)==="canvas"?"canvas":"")}function Ri(t){let e=["data-testid","data-action","id"].map(i=>d(t,i)),n=t.parentElement,
o=n&&b(n)==="g"&&n.childElementCount===1?[n]:[],r=[...Ho(t).slice(0,4),...o].map(i=>d(i,"class"));return[...e,...r].filter(Boolean).join(" ").slice(0,ru)}function iu(t){
if(b(t)==="use")return de(t)?.split("#").at(-1)??"";let e=d(t,"data-icon")??d(t,"icon"),n=[...(d(t,"class")??"").matchAll(tu)].map(o=>o[1]).join(" ");return e??
(n||/^(svg|.*-icon)$/.test(b(t))&&(d(t,"data-testid")??d(t,"name"))||"")}function Bo(t){return!t||/^(data|blob):/.test(t)?"":t.split(/[?#]/)[0]?.split("/").at(-1)??
""}function su(t){if(!t||/^\s*javascript:/i.test(t))return"";if(/^(mailto|tel):/i.test(t))return/^m/i.test(t)?"email":"phone";let[,e="",n=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.
exec(t)??[],o=n.split("/").findLast(r=>Go(r))??"";return e&&e!==location.host?`${e} ${o}`:o||(n==="/"||e&&!n?"home":"")}function Go(t,e=ou){let o=(t??"").split(
/[^\p{L}\d]+/u).filter(i=>!/\d/.test(i)).flatMap(i=>i.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),r=i=>i.length>1&&!nu.test(i)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(
i);return[...new Set(o.filter(r).map(i=>i.toLowerCase()))].slice(0,e).join(" ")}var lu=300;function vi(t,e,n,o){let{element:r,subject:i}=t,s=au(t,e,n,o);return s!==null?{name:s.slice(0,lu)}:/checkbox|radio/.test(it(i))&&me(b(i))?{name:"",unnamed:i===
r?void 0:{}}:{name:"",unnamed:{hint:Sn(r),purpose:Si(r),markup:Ri(r)}}}function au({subject:t,element:e,reason:n},o,r,i){let s=r.given(t);return s||(n==="cross"&&
!o?"remove":n==="cursor"&&!o&&getComputedStyle(e).cursor.endsWith("resize")?"resize":b(t)==="canvas"?z(d(t,"title"))||"canvas":n==="editor"?"editor":n==="editab\
le"?z(d(t,"title")):/\p{L}/u.test(o)?o:o?z(d(t,"title"))||o:me(b(t))?z(d(t,"alt")??d(t,"title"))||(i&&!/button|checkbox|radio/.test(it(t))?"":$o(e)||null):r.implied(
e)||$o(e)||null)}var cu=200,uu={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"},ki=new Set(["checked","selected","pressed","c\
urrent"]);function Oi(t,e,n){let{subject:o,element:r,reason:i}=t,s=W(t.text),l=du(r,Qe(r));if(i==="text")return{symbol:"",role:"text",name:s,text:s,html:l,reason:i,
state:n,textNodeIndex:t.textNodeIndex};let a=it(o),c=a==="generic"&&!t.inner.length?En(r):null,u=c?.role??(i==="face"&&a!=="slider"?"combobox":a),m=hi(o);c?.isOn&&
m.push("checked");let f=m.some(M=>ki.has(M));for(let M of n??[])f&&ki.has(M)||m.push(M);t.disabled&&m.push("disabled"),i==="hover"&&m.push("on hover");let p=i===
"editable"?void 0:t.lines?.text??Ie(o),g=mu(o),h=u==="combobox"&&m.includes("readonly");h&&m.splice(m.indexOf("readonly"),1);let R=fe(o)&&!h?"#":u==="link"?"@":
"$";return R==="#"&&U(o).activeElement===o&&m.push("focused"),{symbol:R,role:u,...c&&!s?{name:e.given(o)}:vi(t,s,e,!!(p||g)||t.followsText||i==="face"),text:s,labelled:t.
labelled||void 0,value:p&&Le(p),placeholder:g,state:m.length?m:void 0,href:at(o),options:pi(o)?.map(Le),range:u==="slider"?fi(o):void 0,html:l,reason:i,undrawnLines:t.
lines?.undrawn||void 0}}function mu(t){if(!fe(t))return;let e=b(t)==="input"?uu[t.type]:void 0,n=["placeholder","aria-placeholder","data-placeholder"].map(o=>d(
t,o));return e??(z(n.find(Boolean))||void 0)}function at(t){let e=b(t),n=e==="a"||e==="area"?de(t):null;if(n===null)return;let{href:o}=t;return typeof o=="strin\
g"?o:URL.canParse(n,t.baseURI)?new URL(n,t.baseURI).href:n}function du(t,e){let n=st(t)||me(b(t))&&!!Rt(t),o=`<${b(t)}`;for(let r of e){if(n&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.
test(r))continue;let i=(d(t,r)??"").slice(0,cu);o+=` ${r}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${o}>`}var fu=130,pu=.4,Ti=4;function Ci(t,e){if(t.reason==="face"||t.reason==="editor"||!t.inner.length&&t.reason!=="listener")return!0;if(t.weak)for(let i of t.inner)
hu(i,t)&&i.drop();let n=t.inner.filter(i=>i.placed&&i.reason!=="hover"),o=/[\p{L}\p{N}]/u.test(t.text),r=n.length===1?n[0]:void 0;return t.reason==="label"||t.reason===
"editable"?!0:t.rendered.role==="combobox"&&r?.rendered.style.pointerEvents==="none"?(r.drop(),!0):r&&!o&&bu(t,r)?(t.drop(),t.takeOver(r),!0):t.pictured&&r&&!r.
weak&&r.rendered.name!=="a"&&!zo(r,t)?!0:n.length&&!o&&(t.weak||t.reason==="role"||r)?t.reason==="native"&&!zo(r,t):t.reason==="role"&&r&&fe(r.subject)&&t.rendered.
role==="combobox"?!1:t.reason==="cursor"?!n.length||A(t.box)<.9*A(e):t.reason==="cross"?!1:t.reason==="toggle"||t.reason==="focusable"?!n.length:t.reason!=="lis\
tener"?!0:n.length?gu(t,n):t.rendered.name==="canvas"||A(t.box)<=pu*A(e)}function hu(t,{content:e}){return t.weak&&!t.text&&bn.has(t.rendered.name)&&!!e&&Ee(t.box,
X(e))}function gu({box:t,content:e},n){let o=r=>!!e&&r.box.top<e.bottom&&e.top<r.box.bottom;return w(t)<=fu&&n.length<=8&&n.some(o)}function bu(t,e){return e.weak?
!t.weak:t.reason==="native"&&!fe(e.subject)&&zo(e,t)&&e.reason==="role"}function zo(t,e){return A(e.box)<=4*A(t.box)}function Li(t){let e=new Map;for(let n of t)
n.reason!=="label"||!n.placed||e.set(n.subject,[...e.get(n.subject)??[],n]);for(let n of t){let o=n.reason==="native"&&n.placed?e.get(n.element):void 0;if(!o)continue;
let r=o.some(i=>i.usable);if(n.transparent?r||!n.usable:r&&!n.usable)n.drop();else{for(let i of o)i.drop();e.delete(n.element)}}for(let n of e.values()){let o=n.
filter(i=>i.usable),r=o.find(i=>i.text)??o[0]??n[0];for(let i of n)i!==r&&i.drop()}}function Mi(t){let e=t.filter(o=>o.usable&&o.placed),n=({element:o,rendered:r})=>r.
name==="a"?o.href:"";e.forEach((o,r)=>{let i=o.text?"":n(o);if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let s=e.slice(Math.max(0,r-Ti),r+Ti+1);!(o.rendered.
role!==null&&o.rendered.role!=="link"&&o.rendered.role!=="presentation")&&s.some(a=>/\p{L}/u.test(a.text)&&n(a)===i)&&o.drop()})}function vn(t,e){let{offsetWidth:n,offsetHeight:o,clientLeft:r,clientTop:i}=t,s=getComputedStyle(t),l=n?x(e)/n:1,a=o?w(e)/o:1,c=e.left+(r+Number.parseFloat(s.paddingLeft))*
l,u=e.top+(i+Number.parseFloat(s.paddingTop))*a;return[c,u,l,a]}function Ni([t,e,n,o],r){return[t+r[0]*n,e+r[1]*o,n*r[2],o*r[3]]}function ie(t,e){return[Rn(t[0]+
e.left*t[2]),Rn(t[1]+e.top*t[3]),Rn(t[0]+e.right*t[2]),Rn(t[1]+e.bottom*t[3])]}var Rn=t=>Math.round(t*10)/10;function Pi([t,e,n,o],r){return[(r.left-t)/n,(r.top-
e)/o,(r.right-t)/n,(r.bottom-e)/o]}function ct(t){return t.contentDocument??null}var et={wrapped:1,heading:2,item:4,undrawn:8,rtl:16,landmark:32},[kt,kn]=["\uE000","\uE001"],[Ai,Vo]=["tarsier-canvas-question","tarsier-canvas-answer"],K=t=>typeof t==
"object"&&t!==null&&Object.hasOwn(t,"refused")&&!("nodeType"in t);var Ot=class{constructor(){this.steps=new Map;this.paths=new Map}of(e){let n=this.paths.get(e);if(n)return n;let o=[],r=e;for(;r&&L(r)===H&&!this.paths.has(r);){
o.push(r);let s=ce(r);r=s&&L(s)===Ue?s.host:s}let i=r&&this.paths.get(r)||{trees:[],closed:!1};for(let s of o.reverse())i=this.extended(i,s),this.paths.set(s,i);
return i}extended({trees:e,closed:n},o){let r=ce(o);if(L(r)===Kr)return{trees:[yu(r)],closed:n};this.steps.has(o)||this.numberChildren(r);let i=this.steps.get(o);
if(L(r)===H)return{trees:[...e.slice(0,-1),`${e.at(-1)}/${i}`],closed:n};let s=Ze.has(r.host);return{trees:[...e,i],closed:n||s}}numberChildren(e){let n=new Map,
o=O(e).contentType==="text/html",r=L(e)===Ue,i=0;for(let s=he(e);s;s=ye(s)){if(L(s)!==H)continue;i++;let l=b(s);o&&!r&&ht(s)===qe&&wu.test(l)?n.has(l)?n.get(l)?.
push(s):n.set(l,[s]):this.steps.set(s,`*[${i}]`)}for(let[s,l]of n)l.forEach((a,c)=>{this.steps.set(a,s==="body"&&l.length===1?s:`${s}[${c+1}]`)})}};function yu(t){
let e=Document.prototype.getElementsByTagName.call(t,"html");return t.contentType==="text/html"&&e.length===1&&ce(e[0])===t?"html":"*[not(parent::*)]"}var wu=/^[a-z][a-z\d_-]*$/;
function _i(t,e){let n=t;for(let o of e){if(!n)break;if(o===-1)n=j(n);else{n=he(n);for(let r=0;n&&r<o;r++)n=ye(n)}}return n&&L(n)===H?n:null}function On(t){let e=[],
n=t;for(let r=ce(n);r;r=ce(n)){let i=0;for(let s=he(r);s&&s!==n;s=ye(s))i++;e[e.length]=i,n=r,L(r)===Ue&&(e[e.length]=-1,n=r.host)}let o=[];for(let r=e.length;r--;)
o[o.length]=e[r];return o}var xu="input:is([role=combobox],[aria-autocomplete],[aria-haspopup=listbox]),[role=combobox] input",Eu="textarea,[role=textbox]:empty:not(input,[contenteditabl\
e])",jo=`${xu},${Eu},input[type=range]`,Su=5,Ru=160,Uo={width:80,height:14};function Xe(t){if(!E(t,jo)||!be(t))return null;let n=E(t,"input[type=range]")?"slide\
r":b(t)==="input"?"combobox":"editor",o=n==="slider"?vu(t):n==="editor"?Ou(t):ku(t);return o&&{field:t,box:o,kind:n}}function*Tn(t){let e=v(t);for(let n=0;e&&n<
Su&&b(e)!=="body";e=v(e),n++)yield e}function vu(t){let{clip:e,clipPath:n}=getComputedStyle(t),o=v(t);return(e!=="auto"||n!=="none")&&o&&y(o).width<=48?o:null}function ku(t){
if(Ii(t)&&getComputedStyle(t).opacity!=="0")return null;for(let n of Tn(t)){let o=[...S(n,"input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];
if(y(n).height>Ru||o.some(r=>r!==t&&be(r)))break;if(Ii(n))return n}return(y(t).width<12?[...Tn(t)].find(n=>y(n).width>40):null)??null}function Ii(t){let{borderBottomWidth:e,
boxShadow:n}=getComputedStyle(t);return Number.parseFloat(e)>0||n!=="none"}function Ou(t){if(E(t,"[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label]\
)")||!Fi(t))return null;for(let e of Tn(t)){let{width:n,height:o}=y(e);if(n<Uo.width||o<Uo.height)continue;let r=s=>s!==t&&(Xo(s)||getComputedStyle(s).cursor===
"text");return getComputedStyle(e).position!=="static"&&[e,...S(e,":scope > *, :scope > * > *")].some(r)?e:null}return null}function Di(t){if(b(t)!=="textarea"||
!Fi(t))return!1;let e=[...Tn(t)].find(n=>y(n).height>=Uo.height);return d(t,"aria-multiline")==="false"||!!e&&!!J(e,":scope > canvas")}function Fi(t){let{opacity:e,
zIndex:n,position:o,color:r}=getComputedStyle(t),i=({width:c,height:u})=>c<12||u<4,s=e==="0"||n.startsWith("-")||r==="rgba(0, 0, 0, 0)",[l,a]=[y(t),y(v(t)??t)];
return o!=="static"&&(i(l)||i(a)||s&&l.height<40&&!t.value?.includes(`
`))}var pe=t=>Xe(t)?.box??t,Xo=t=>/mono|courier|consolas|menlo/i.test(getComputedStyle(t).fontFamily);function ee(t,e,n){let o=t.get(e);return o===void 0&&(o=n(),t.set(e,o)),o}function Ut(t,e){let n=new Map;for(let o of t)ee(n,e(o),()=>[]).push(o);return[...n.values()]}var Cn="(?:ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?)",Tu=new RegExp(`(?:about |less than )?(?:\\d+|an?|\
a few) ?${Cn} ago|just now|^now$`,"giu"),Cu=new RegExp(`[([]?[+\u2212\u25B2\u25BC]?\\p{Sc}?(\\d+(?:[.,:/-]\\d+)*)(?: ?(%|\\p{Sc}|\xB0\\p{L}?|(?:[kmgt]i?b|k|${Cn}\
)(?!\\p{L})))?[)\\]]?( \\p{L}+)?`,"giu"),Lu=new RegExp(`^${Cn}$`,"i"),Mu=new RegExp(`^[ ]*(?:/|%|(?:of|left|remaining|new|unread|more|selected|done|online|tota\
l|${Cn}|(?!was|has|does|needs)\\p{Ll}{3,}s)(?!\\p{L}))`,"u"),Nu=/^\d+([./-])\d+\1\d+/,Pu=new RegExp("(?:(?<!\\d)\\p{Script=Latin}[-_]?|#?)$","u"),Au=/\p{L}\.? $/u,
Wu=new RegExp("\\p{L}(?:: ??| )$","u"),_u=2;function jt(t,e={}){if(!/\d|ago|now/i.test(t))return t;let n=t.replace(Tu,"");return n.replace(Cu,(r,i,s="",l="",a)=>{
let c=a+r.indexOf(i),u=`${e.before??""}${n.slice(0,c)}`,m=`${n.slice(c+i.length)}${e.after??""}`;return Iu(i,s,u,m,e)?r:l.replace(/(ies|e?s|y|e)$/,"")}).replace(
/ +/g," ").trim()}function Iu(t,e,n,o,r){if(Nu.test(t)||Pu.test(n))return!0;if(t.includes(":")||Lu.test(e))return!1;if(o.includes("?"))return!0;if(e||/[.,/]/.test(
t)||/(?:[\p{Sc}([+]|\bof |\/ ?)$/u.test(n)||Mu.test(o))return!1;let i=t.length>_u;return Au.test(n)?i||!r.isLabel:r.isHeading?!/^ (?:\p{Ll}|\p{L}+s\b)/u.test(o):
i&&(Wu.test(n)||n===""&&!/^ \p{Ll}/u.test(o))}var Ln="h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",Du=new Set(["script","style","select","output","svg","noscript","template"]),Fu=/^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/,
Hu=/^(button|switch|checkbox|menuitem)$/,$u=/^data-(?!test|react)([\w-]+-)?(id|key)$/,Bu=400,Ko=300;function De(t){let e=[],n=Bu,o=(i,s,l)=>l&&e.push({node:i,kind:s,
raw:l,name:""}),r=(i,s,l)=>{let a=L(i);if(a===ge){let{data:g}=i,h=e.at(-1);h&&L(h.node)===ge&&h.node===zu(i)?e[e.length-1]={...h,node:i,raw:h.raw+g}:/\S/.test(g)&&
o(i,s,g.slice(0,Ko))}if(a!==H)return;let c=i,u=b(c),m=d(c,"role")??"";if(Du.has(u)||m==="slider"||!l&&(Fu.test(m)||Vu(c)))return;if(l)for(let g of Uu(c))o(i,"ke\
y",g);if(u==="input"||u==="textarea"||u==="img"){let[g,h]=Xu(c,u);o(i,s==="button"?s:g,h);return}u==="a"&&!e.some(g=>g.kind==="key")&&o(i,"key",ju(c));let f=m===
"heading"||/^(h[1-6]|legend|caption)$/.test(u),p=s!=="words"?s:f?"heading":u==="button"||Hu.test(m)?"button":s;for(let g of[j(c),c])for(let h=g&&he(g);h&&n-- >0;h=
ye(h))r(h,p,!1)};for(let i of t)r(i,"words",!0);return Gu(e)}function Gu(t){let e="";return t.forEach((n,o)=>{let r=bt(n.raw),{kind:i}=n;if(n.raw=r.trim(),i==="\
key"||i==="value")n.name=n.raw;else{let s=t[o+1]?.raw.slice(0,20);n.name=jt(n.raw,{before:e,after:s,isHeading:i==="heading",isLabel:i==="button"}),e=r.slice(-20)}}),
t}function zu(t){let e=t.previousSibling;return e&&L(e)===Node.COMMENT_NODE?e.previousSibling:e}var Vu=t=>d(t,"contenteditable")!==null;function Uu(t){return Qe(
t).filter(n=>$u.test(n)).map(n=>`${n}=${d(t,n)}`)}function ju(t){let e=de(t)??"";return/^(#?|javascript:.*)$/.test(e)?"":e.slice(0,Ko)}function Xu(t,e){if(e==="\
img"){let o=d(t,"alt");return o?["words",o]:["value",(d(t,"src")??"").slice(-80)]}return["value",!fe(t)||st(t)||Rt(t)||E(t,"[type=hidden],[tabindex='-1'][name]")?
"":t.value.slice(0,Ko)]}var Re=t=>(t.kind==="words"||t.kind==="heading")&&/[\p{L}\p{N}]/u.test(t.name);var Mn="nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[role=alertdialog],[role=banner],body>header,body>footer",Ku=`section,article,fie\
ldset,table,form,${Mn.replace(",body>header","")}`,Yu=120,qu=4,Ju=[],Nn=class{constructor(e){this.records=e;this.heads=new Map;this.indexedRoots=new Set;this.chains=
new Map;this.known=new Map}over(e){let n=this.chainOf(e),o=this.laterOne(e,n[0]);return o?[o,...n]:n}chainOf(e){let n=[],o=e;for(;o&&!this.chains.has(o);o=E(o,Mn)?
null:v(o))n.push(o);let r=o&&this.chains.get(o)||Ju,i=o;for(let s of n.reverse())i&&!this.chains.has(s)&&this.numberChildren(i,r),r=this.chains.get(s)??r,this.chains.
set(s,r),i=s;return r}numberChildren(e,n){let o=this.headsOf(e),r=n;for(let i=o&&(j(e)?.firstElementChild??oe(e));i;i=ue(i)){E(i,Mn)||this.chains.set(i,r);let s=o?.
get(i),l=s&&this.described(s);l?.name&&(r=[l,...r.filter(a=>a.rank<l.rank||n.includes(a))])}}headsOf(e){let n=j(e)??U(e);if(!this.indexedRoots.has(n)){this.indexedRoots.
add(n);for(let o of S(n,Ln))be(o)&&this.index(o)}return this.heads.get(e)}index(e){let n=W(k(e)).length;for(let o=e,r=v(o);r;o=r,r=v(o)){let i=ee(this.heads,r,()=>new Map);
if(i.has(o)||(i.set(o,e),i.size>1||E(r,Ku)||this.records.isRecord(r))||W(k(r)).length>n+Yu)return}}laterOne(e,n){let o=e;for(let r=0;r<qu&&!E(o,Mn);r++){let i=v(
o);if(!i||n&&P(n.element,i))return;let[s,l]=this.headsOf(i)?.entries().next().value??[];if(s&&l&&s!==o){let[a,c]=[y(o),y(s)];return a.height<c.height+100||a.bottom<=
c.top?this.described(l):void 0}o=i}}described(e){return ee(this.known,e,()=>{let n=d(e,"aria-level")??b(e)[1],o=De([e]).filter(Re).map(r=>r.name).join(" ");return{
element:e,name:o,rank:Number(n)||6}})}};var Hi=400;function Yo(t,e){let n=b(t),o=d(t,"role")??"",r=n==="th"||o==="columnheader"?"":d(t,"aria-label")??"";if(me(n)){let u=/checkbox|radio|submit|button/.
test(t.type),m=e.labelsOf(t)[0],f=m&&De([m]).find(Re)?.raw;return{kind:`${n}|${o}|${d(t,"name")}|${u?d(t,"value"):""}`,words:`${r} ${f??""}`}}let i=`${n}|${o}|${de(
t)??""}`;if(n!=="a"&&(/combobox|slider|spinbutton/.test(o)||fe(t)))return{kind:i,words:o==="combobox"?"":r};let s=/treeitem|menuitem/.test(o)&&Qu(t)||t,l=oe(s)?
Zu(s):k(s),a=W(l?.slice(0,4*Hi)).slice(0,Hi),c=/\p{L}/u.test(a)||r?"":em(t);return{kind:i,words:`${r} ${a} ${c}`}}function Qu(t){let[e,...n]=[...t.children].filter(
r=>!E(r,"ul,[role=group],[role=menu]")),o=!n.some(r=>k(r)?.trim());return e&&k(e)?.trim()&&o&&!xt(t)?e:void 0}function Zu(t){let e=k(t)??"";return/\d|ago|now/.test(
e)?De([t]).flatMap(n=>n.kind==="key"||n.kind==="value"?[]:n.raw).join(" | "):e}function em(t){let n=Qe(t).filter(r=>/(^|-)title$/.test(r)).map(r=>d(t,r)).find(Boolean),
o=b(t)==="img"?t:J(t,"img");return n||o&&(d(o,"alt")||d(o,"src")?.slice(-80))||""}var tm=new Set(["li","tr","article"]),nm="[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]",qo=3,$i=16,om=12,rm=12,im=2,
Bi=new WeakSet,Pn=class{constructor(){this.contents=new Map;this.names=new Map;this.spanContents=new Map;this.repeats=new Map}fragmentsIn(e){return e.before||e.
after?ee(this.spanContents,e,()=>De(cm(e))):ee(this.contents,e.holder,()=>De([e.holder]))}isRecord(e){return ee(this.repeats,e,()=>{let n=Bi.has(e)||Ct(e)||mm(e)&&
!Xt(e);return n&&Bi.add(e),n})}nameOf(e,n,o){let r=this.fragmentsIn(e);return ee(this.names,r,()=>{let s=n?.slice(Math.max(0,o-qo),o+qo+1)?.filter(l=>l!==e)??um(
e.holder);return sm(r,s.map(l=>this.fragmentsIn(l)))})}};function sm(t,e){let n=t.filter(Re),o=n.length?n:t.filter(u=>u.kind==="button"&&u.name),r=u=>!e.some(m=>m.
some(f=>f.name===u.name)),i=t.filter(u=>u.kind==="key").map(u=>u.name),s=o.findIndex(r);if(s<0){let u=[...i,...o.map(f=>f.name)],m=e.some(f=>Tt(f)===Tt(t));return{
start:u,whole:u,needs:m||!o.length?"numbers":"all"}}let l=[...i,...o.slice(0,s+1).map(u=>u.name)],a=o.length>rm,c=n.length?o.slice(s+1,a?s+im:void 0).filter(r):
[];return{start:l,whole:[...l,...c.map(u=>u.name)],needs:"some"}}var Tt=t=>t.filter(Re).map(e=>e.name).join("	"),Ct=t=>tm.has(b(t))||E(t,nm);function Xt(t){return/^(header|footer|main|nav|aside)$/.
test(b(t))||y(t).height>innerHeight}function zi(t){let e=lm(t),n=new Map;for(let r of e)ee(n,ce(r),()=>new Set).add(r);let o=new Map;for(let[r,i]of n){let s=r&&
i.size>1?am(r,i):[...i].map(l=>({holder:l,before:0,after:0}));s.forEach((l,a)=>{o.set(l.holder,[s,a])})}return e.map(r=>o.get(r))}function lm(t){let e=new Map;for(let n of t)
for(let o=v(n);o&&(e.get(o)??0)<2;o=v(o))e.set(o,(e.get(o)??0)+1);return t.map(n=>{let o=n;for(let r=0;r<om;r++){let i=v(o);if(!i||e.get(i)!==1)break;o=i}return o})}
function am(t,e){let n=[],o=[0];for(let f=he(t);f;f=ye(f))e.has(f)?o[n.push(f)]=0:Vi(f)&&(o[n.length]=o[n.length]+1);let r=o.slice(1,-1),[i=0,s=0,l]=[o[0],o.at(
-1),r.reduce((f,p)=>Math.min(f,p))],a=n.every(f=>b(f)==="li"),c=l>$i||a?0:l,u=s<c?s:i<c?c-i:c,m=s>=c&&i>=c;return n.map((f,p)=>{let g=p?o[p]:Math.min(i,c+u),h=m?
c:Math.min(p?g-u:Math.min(g,c-u),$i);return{holder:f,before:c?h:0,after:u}})}var Vi=t=>L(t)===H||L(t)===ge&&/\S/.test(t.data);function cm({holder:t,before:e,after:n}){
let o=(r,i)=>{let s=[];for(let l=i(t);l&&s.length<r;l=i(l))Vi(l)&&s.push(l);return s};return[...o(e,jr).reverse(),t,...o(n,ye)]}function um(t){let e=[];for(let n of[
We,ue])for(let o=n(t),r=0;o&&r<qo;o=n(o),r++)b(o)===b(t)&&e.push({holder:o,before:0,after:0});return e}function mm(t){let e=b(t);if(e==="td"||e==="th")return!1;
let n=o=>!!o&&b(o)===e&&Gi(o)===Gi(t);return n(We(t))||n(ue(t))}function Gi(t){let e="",n=oe(t);for(let o=0;n&&o<6;n=ue(n),o++){let r=oe(n);e+=`${b(n)}>${r?b(r):
""},`}return e}var dm="[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])",fm=14,pm=3,qi=64,hm=4,Ui=16,Qo=new WeakMap;function Ji(t,e){
Qo.set(t,[e.trim(),...Qo.get(t)??[]].slice(0,2))}var Qi=(t,e)=>!!Qo.get(t)?.some(n=>n.startsWith(e)),Lt=class{constructor(){this.records=new Pn;this.headings=new Nn(
this.records);this.names=new Et;this.dialogs=new Map}takeAll(e){let n=e.map(({element:s})=>Yo(s,this.names)),o=[],r=[...e.keys()].filter(s=>{if(!e[s]?.identifiedByAddress)
return!0;let{kind:l,words:a}=n[s],c=Jo("long",a);return o[s]={kind:l,label:c,numbers:"long",contexts:[],headings:[],signature:l+c},!1}),i=s=>`${n[s]?.kind}${n[s]?.
words.replace(/\d+/g,"")}`;for(let s of Ut(r,i)){let l=s.map(u=>e[u].element),a=s.length>1?zi(l):[],c=(u,m)=>{let f=s[u];return o[f]=this.take(l[u],n[f],a[u],m||
!!e[f]?.node&&!/\p{L}/u.test(n[f]?.words??"")),o[f].signature};for(let u of Ut([...s.keys()],m=>c(m,!1)))if(u.length>1)for(let m of u)c(m,!0)}return o}take(e,{kind:n,
words:o},r,i){let s=[],l=pe(e),a=this.recordsAround(l,l!==e,r,i,s),c=a.length>0,u=this.headings.over(e),m=this.dialogAround(l)??(c?null:this.beside(l,u.length>0));
m&&(!c||m.says.length)&&a.push(c?{...m,says:m.says.slice(0,1)}:m);let f=i||r&&!c?"all":c&&r?"long":"naming",p=Jo(f,o),g=a.length||u.length||E(e,dm)?void 0:Yi(e);
s.push(n,p,...m?a.at(-1)?.says??[]:[],...u.map(R=>R.name),g?.[0]??"");let h=u.map(R=>[new WeakRef(R.element),R.name]);return{kind:n,label:p,numbers:f,contexts:a,
headings:h,view:g,signature:s.join(`
`)}}recordsAround(e,n,o,r,i){let s=[],l=o?.[0][o[1]],[a,c]=[!1,!1],u=null,m=e;for(let f=0;m&&f<fm&&b(m)!=="body";m=v(m),f++){let p=m===l?.holder&&(m===e?l.before+
l.after>0:!Xt(m));if(!p&&(m===e||!this.records.isRecord(m)))continue;let g=p&&l?l:{holder:m,before:0,after:0},h=this.records.fragmentsIn(g),R=Ct(m);if(a&&(c||!R)){
let M=h.find(Re),T=u&&v(u),D=M&&(M.kind==="heading"||!T||!Node.prototype.contains.call(T,M.node));D&&s.push(An(g,"record",[M.name])),D&&i.push(M.name)}else{let M=h.
filter(le=>!Node.prototype.contains.call(e,le.node));if(!M.some(le=>le.kind!=="button"||R||p))continue;let T=this.records.nameOf(g,p?o?.[0]:void 0,o?.[1]??0),D=fe(
e)||n,V=le=>!D||M.some(mn=>mn.name===le),re=r?"numbers":T.needs,Z=re==="numbers"?ji(M).map(le=>le.raw):void 0,Te=re!=="some"&&!D?Tt(h):void 0;s.push({...An(g,"r\
ecord",D?T.start.filter(V):T.whole),allWords:Te,allNumbers:Z}),i.push(...h.filter(le=>le.kind==="key").map(le=>le.name),Tt(D?M:h),...Z??[]),a||=M.some(Re),c||=R&&
a}u=m}return s}dialogAround(e){let n=this.floatingAround(v(e));if(!n)return null;let o={holder:n,before:0,after:0},r=s=>B(s.node.parentElement??n,"[role=option]\
,[role=grid],[role=menuitem],a,label"),i=Xi(this.records.fragmentsIn(o),e,!0).slice(0,hm);return An(o,"dialog",i.filter(s=>!r(s)).map(s=>s.name))}floatingAround(e){
let n=[],o;for(let r=e;r&&o===void 0;r=v(r))o=this.dialogs.get(r),o===void 0&&n.push(r)&&bm(r)&&(o=r);for(let r of n)this.dialogs.set(r,o??null);return o??null}beside(e,n){
let o=v(e);for(let r=0;o&&r<pm&&b(o)!=="body";r++){let i={holder:o,before:0,after:0},s=y(o).height<=qi;if(!s&&(n||Xt(o)))return null;let l=this.records.fragmentsIn(
i),a=Xi(l,e,s&&!/\p{L}/u.test(k(e)??"")).filter(c=>l.length>Ui||!gm(i.holder,c.node)).map(c=>c.name);if(a.length)return l.length>Ui?null:An(i,"beside",s?a:a.slice(
0,1));o=v(o)}return null}lostBy(e,n){let{kind:o,words:r}=Yo(n,this.names);return o!==e.kind||Jo(e.numbers,r)!==e.label||(e.view&&Yi(n))?.every((s,l)=>s!==e.view?.[l])?
"":this.lostAround(e,n,!1)}lostAround({contexts:e,headings:n},o,r){for(let l of e){let a=r&&l.of==="beside"?null:this.lostIn(l,o,r);if(a!==null)return a}let i=n.
length?this.headings.over(o):[],s=i.some(l=>Ki(l.name,o));for(let[l,a]of s?[]:n){let c=l.deref();if(!(!!c&&ke(c)&&be(c)&&this.headings.described(c).name===a)&&!i.
some(m=>m.name===a))return a}return null}lostIn({holder:e,before:n,after:o,of:r,says:i,allWords:s,allNumbers:l},a,c){let u=e.deref();if(!u||!P(a,u))return i.at(
-1)??"";let m=this.records.fragmentsIn({holder:u,before:n,after:o});if(r!=="record"&&m.some(V=>Re(V)&&Ki(V.raw,a)))return null;let f=pe(a),p=m.filter(V=>!Node.prototype.
contains.call(f,V.node)),g=new Set(m.map(V=>V.name)),h=i.find(V=>!g.has(V));if(h!==void 0)return c&&!p.some(Re)?null:h;if(s!==void 0&&s!==Tt(m)&&!E(u,":hover"))
return s;let R=V=>Qi(V.node,V.raw),M=ji(p),T=l?.filter(V=>!M.some(re=>re.raw===V))??[],D=!!l&&!T.length&&M.length===l.length&&M.some((V,re)=>V.raw!==l[re]);return T.
length>M.filter(R).length||D?T[0]??"":null}};function Jo(t,e){return t==="all"?e.trim():e.split(" | ").map((n,o,r)=>jt(n.trim(),{isLabel:t==="long",before:r[o-1],
after:r[o+1]})).filter(Boolean).join(" ")}var An=({holder:t,before:e,after:n},o,r)=>({holder:new WeakRef(t),before:e,after:n,of:o,says:r}),ji=t=>t.filter(e=>e.kind===
"value"||e.kind!=="button"&&/\d/.test(e.raw));function Xi(t,e,n){let o=Node.DOCUMENT_POSITION_PRECEDING|(n&&!fe(e)?Node.DOCUMENT_POSITION_FOLLOWING:0);return t.
filter(r=>{let i=Re(r)&&!/(…|\.\.\.)$/.test(r.raw)?e.compareDocumentPosition(r.node):0;return i&o&&!(i&Node.DOCUMENT_POSITION_CONTAINED_BY)})}function gm(t,e){
for(let n=e.parentElement;n&&n!==t;n=v(n))if(/absolute|fixed/.test(getComputedStyle(n).position))return X(y(n))[1]>y(t).bottom;return!1}function Ki(t,e){let n=e.
value?.trim?.();return!!n&&Qi(e,n)&&(t.includes(n)||t.includes(jt(n)||n))}function bm(t){if(E(t,"dialog,[role=dialog],[role=alertdialog]"))return!0;if(!/fixed|absolute/.
test(getComputedStyle(t).position)||Xt(t))return!1;let{width:e,height:n}=y(t);return n>qi&&n<.6*innerHeight&&e<.9*innerWidth&&!Ct(t)}function Yi(t){let e=O(t);return[
Ve(e).replace(/#(?![/!]).*/,""),Ht(e)]}var Zi=5e3,Fe=new Map,tt=new WeakMap,Kt=new Map,Zo=new WeakMap,ym=0,es=0;function ts(t,e){let n=new Lt,o=n.takeAll(t),r=o.map((u,m)=>`${e} ${t[m]?.part} ${u.signature}`),
i=new Map;for(let u of r)i.set(u,(i.get(u)??0)+1);let s=r.map(u=>i.get(u)===1?u:null),l=t.map((u,m)=>wm(u,s[m]??null,n)),a=new Set(l),c=t.map(({element:u,part:m,
node:f},p)=>{let[g,h]=[o[p],s[p]??null],R=l[p];if(!R){let M=h===null?void 0:Kt.get(h);R=M&&!a.has(M)&&!ns(M,n)?M:os(u,g),R.element=new WeakRef(u),tt.set(u,(tt.get(
u)??new Map).set(m,R))}return R.print=g,R.node=f&&new WeakRef(f),R});return c.forEach((u,m)=>{rs(u,s[m]??null),s[m]===null&&Kt.delete(r[m])}),xm(),c.map(u=>u.key)}
function wm({element:t,part:e},n,o){let r=tt.get(t)?.get(e);return r?.element.deref()!==t?void 0:n!==null&&r.signature===n||ns(r,o)?r:void 0}function ns(t,e){let n=t.
element.deref();return!!n&&wt(n)&&e.lostBy(t.print,n)===null}function os(t,e){let n={key:++ym,element:new WeakRef(t),print:e,signature:null};return Fe.set(n.key,
n),n}function rs(t,e){t.signature!==e&&t.signature!==null&&Kt.get(t.signature)===t&&Kt.delete(t.signature),t.signature=e,e!==null&&Kt.set(e,t)}function xm(){if(Fe.
size<2*es+Zi)return;let t=[...Fe.values()].filter(e=>{let n=e.element.deref();return!(n&&[...tt.get(n)?.values()??[]].includes(e))||!wt(n)});for(let e of t.slice(
0,-Zi/2))rs(e,null),Fe.delete(e.key);es=Fe.size}function te(t){let e=Zo.get(t);if(e===void 0||!Fe.has(e)){let n=os(t,{kind:"",label:"",numbers:"all",contexts:[],
headings:[],signature:""});tt.set(t,(tt.get(t)??new Map).set(-1,n)),e=n.key,Zo.set(t,e)}return e}function C(t){return Fe.get(t)?.element.deref()??null}function Wn(t){
return Fe.get(t)?.node?.deref()}var is=t=>Ne(t)===void 0&&[...tt.get(t)?.keys()??[]].some(e=>e>0);function Ne(t){return tt.get(t)?.get(0)?.key}function Se(t){let e=Fe.
get(t),n=e?.element.deref();if(!e||!n||!wt(n))return{refused:"gone"};let o=Zo.get(n)===t?null:new Lt().lostBy(e.print,n);if(o===null)return n;let r=Ne(n);return{
refused:"changed",detail:o.replaceAll("	"," "),keyNow:r===t?void 0:r}}function er(t){let e=Fe.get(t),n=e?.element.deref();return!!e&&!!n&&new Lt().lostAround(e.
print,n,!0)===null}function ss(t){let e=Se(t);return K(e)?e:null}var cs="rgba(0, 0, 0, 0)",us="rgb(255, 255, 255)",Em=8,Sm=new Set(["img","video","canvas","svg","iframe","object","embed"]),Rm=4;function ms(t){let e=t;for(;!e.
background;e=e.parent){let n=e.style.backgroundColor;if(n!==cs&&_(n)[3]>.1?e.background=n:e.parent||(e.background=vm(e)?"rgb(18, 18, 18)":us),e.background)break}
for(let n=t;n!==e;n=n.parent)n.background=e.background;return e.background}function vm(t){return t.style.color===us&&(t.style.colorScheme!=="normal"||!!document.
querySelector(km))}var km='meta[name="color-scheme"][content*="dark"]';function ds(t){let{style:e}=t;if(e.visibility!=="visible")return"invisible";if(t.name==="\
text"||t.name==="tspan"||t.name==="textPath")return Om(t);let n=_(e.webkitTextFillColor),o=n[3]*t.opacity;if(o<.05)return ls(e)||Tm(t)?"visible":"invisible";let r=_(
ms(t));return Math.max(Math.abs(n[0]-r[0]),Math.abs(n[1]-r[1]),Math.abs(n[2]-r[2]))*o>=Em||r[3]<.9||ls(e)?"visible":"camouflaged"}function Om({element:t,style:e}){
return ht(t)===qe||e.stroke!=="none"?"visible":e.fill==="none"||e.fill===cs||e.fillOpacity==="0"?"invisible":"visible"}function ls(t){return t.textShadow!=="non\
e"||Number.parseFloat(t.webkitTextStrokeWidth)>0}function Tm(t){for(let e=t;e;e=e.parent)if(e.style.backgroundClip.includes("text"))return!0;return!1}var _n=class{constructor(){
this.boxes=new Map}liesBehind(e,n){let o=X(n),r=ms(e),i=e;for(;;i=i.parent){if(as(i.element,r))return!0;if(!i.parent||i.style.backgroundColor===r)break}let s=([
c,u])=>Ee(u,o)&&as(c,r),l=e;for(let c=0;c<Rm&&l!==i;c++)l=l.parent;if(l!==i&&this.boxesIn(l.element).some(s))return!0;let a=Ee(i.rect,o)?i.element:xe(O(i.element));
return!!a&&this.boxesIn(a).some(s)}boxesIn(e){let n=this.boxes.get(e);if(!n){n=[];let o=[e,j(e)];for(let r of o)for(let i of r?S(r,"*"):[]){n.push([i,Y(y(i))]);
let s=j(i);s&&o.push(s)}this.boxes.set(e,n)}return n}};function as(t,e){if(!we(t))return!1;if(Sm.has(b(t)))return!0;let n=i=>i.backgroundImage!=="none"||i.backgroundColor!==
e&&_(i.backgroundColor)[3]>.1,o=i=>i.content!=="none"&&n(i),r=getComputedStyle(t);return n(r)||r.boxShadow.includes("inset")?!0:o(getComputedStyle(t,"::before"))||
o(getComputedStyle(t,"::after"))}function Yt(t){if(_(getComputedStyle(t).backgroundColor)[3]<.95)return!1;for(let e=t;e;e=v(e))if(Number(getComputedStyle(e).opacity)<
.95)return!1;return!0}function fs(t){let{opacity:e,filter:n}=t;return e==="1"&&n==="none"?1:Number(e)*(n==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(n)?.[1]??1))}
function ps(t){if(!t.outOfFlow||t.style.backfaceVisibility!=="hidden")return!1;let e=new DOMMatrixReadOnly(t.style.transform).m33;for(let n=t.parent;n?.style.transformStyle===
"preserve-3d";n=n.parent)e*=new DOMMatrixReadOnly(n.style.transform).m33;return e<0}function tr(t,e){let n=d(t,"usemap")?.replace(/^#/,"");if(!n)return[];let o=s=>d(s,"name")===n||d(s,"id")===n,r=[...S(U(t),"map")].find(o);return(r?[...S(r,"are\
a[href],area[onclick]")]:[]).map(s=>[s,nr(s,e)]).filter(([,s])=>!$(s))}function nr(t,e){let n=d(t,"shape")?.toLowerCase()??"rect";if(n==="default")return e;let o=bs(
t);if(n.startsWith("circ")){let[s=0,l=0,a=0]=o;o=[s-a,l-a,s+a,l+a]}let r=o.filter((s,l)=>l%2===0),i=o.filter((s,l)=>l%2===1);return N(e,{left:e.left+Math.min(...r),
top:e.top+Math.min(...i),right:e.left+Math.max(...r),bottom:e.top+Math.max(...i)})}function hs(t){let e=B(t,"map"),n=e?[d(e,"name"),d(e,"id")]:[],o=r=>n.includes(
d(r,"usemap")?.replace(/^#/,"")??"");return[...S(U(t),"img[usemap]")].find(r=>o(r)&&be(r))}function gs(t,e){let n=y(t),o=[e[0]-n.left,e[1]-n.top];return tr(t,n).
find(([r,i])=>Ee(i,e)&&Cm(r,o))?.[0]}function Cm(t,[e,n]){let o=d(t,"shape")?.toLowerCase()??"",r=bs(t),i=l=>r[l%r.length];if(o.startsWith("circ"))return Math.hypot(
e-i(0),n-i(1))<=i(2);if(!o.startsWith("poly"))return!0;let s=!1;for(let l=0;l+1<r.length;l+=2){let[a,c,u,m]=[i(l),i(l+1),i(l+2),i(l+3)];c>n!=m>n&&e<a+(n-c)*(u-a)/
(m-c)&&(s=!s)}return s}var bs=t=>(d(t,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function ve(t,[e,n]){let o=_e(U(t),e,n);return o&&b(t)==="area"&&b(o)==="img"?gs(o,[e,n])??o:o}function In(t,e){return t?P(t,e)||P(t,pe(e))||B(t,"label")?.control===
e||b(e)==="label"&&e.control===t?!0:t===U(e).host&&J(e,"slot")!==null:!1}var qt=t=>t.pointerEvents!=="none"&&t.visibility==="visible";var ys=/hidden|clip/,ws=/auto|scroll|overlay/,or=3,Dn=class{constructor(e,n,{placement:o,scrolls:r}){let i=F(e),s=xe(e),l=dn(e),a=getComputedStyle(s).overflow!==
"visible";this.propagated=a?[s]:[s,l];let{overflowX:c,overflowY:u}=getComputedStyle(a?s:l??s),m=Ce(e)??s,f=getComputedStyle(l??s).direction==="rtl";this.viewport=
{left:0,top:0,right:i.innerWidth,bottom:i.innerHeight};let p=[r&&!ys.test(c),!o||r&&!ys.test(u)];this.page=xs(this.viewport,m,f,p,this.viewport);let g=n?N(this.
viewport,n):this.viewport;this.pageClip={shown:g,drawn:o?this.viewport:this.page,reach:this.page},this.fixedClip={shown:g,drawn:this.viewport,reach:this.viewport}}ofBox(e){
let n=Es(e);return n?this.ofContent(n):this.outermost(e)}ofContent(e){if(e.contentClip)return e.contentClip;let n=e.outOfFlow?null:e.parent?.contentClip;if(n)return e.
contentClip=this.narrowed(n,e),e.contentClip;let o=[],r=e;for(;r&&!r.contentClip;r=Es(r))o.push(r);let i=r?.contentClip??this.outermost(o.at(-1));for(let s=o.pop();s;s=
o.pop())i=this.narrowed(i,s),s.contentClip=i;return i}outermost(e){return e.position==="fixed"?this.fixedClip:this.pageClip}narrowed(e,n){if(!Lm(n))return e;let o=n.
style.overflow;if(o==="visible"||this.propagated.includes(n.element))return e;let[r="",i=r]=o.split(" "),s={left:r==="visible"?-1/0:n.rect.left,right:r==="visib\
le"?1/0:n.rect.right,top:i==="visible"?-1/0:n.rect.top,bottom:i==="visible"?1/0:n.rect.bottom},l=N(e.shown,s),a=N(e.drawn,s),c=N(e.reach,s);if(Math.min(x(c),w(c))<
or)return{shown:pn,drawn:pn,reach:pn};let u=[ws.test(r),ws.test(i)];if(!u[0]&&!u[1])return{shown:l,drawn:a,reach:c};let{scrollWidth:m,clientWidth:f,scrollHeight:p,
clientHeight:g}=n.element,h=[u[0]&&m>f+1,u[1]&&p>g+1];return n.scrolls=h[0]||h[1],{shown:l,drawn:a,reach:xs(n.rect,n.element,n.style.direction==="rtl",h,c)}}};function xs(t,e,n,o,r){
let{scrollLeft:i,scrollTop:s,scrollWidth:l,scrollHeight:a,clientHeight:c}=e,u=Math.max(l,x(t)),m=n?t.right-i-u:t.left-i,f=getComputedStyle(e).flexDirection==="c\
olumn-reverse",p=t.top-s-(f?a-c:0);return{left:o[0]?m:r.left,right:o[0]?m+u:r.right,top:o[1]?p:r.top,bottom:o[1]?p+Math.max(a,w(t)):r.bottom}}function Lm(t){return t.
level==="inline"?t.name==="svg":t.display!=="table-row"&&!t.display.endsWith("-group")}function Es(t){return t.outOfFlow?(t.container===void 0&&(t.container=rr(
t)?null:Mm(t)),t.container):t.parent}function Mm(t){let e=t.parent;for(;e&&!(t.position==="absolute"&&e.position!=="static"||Nm(e.style));)e=e.parent;return e}function rr(t){
return t.outOfFlow&&E(t.element,":modal,:popover-open")}function Nm(t){return t.transform!=="none"||t.translate!=="none"||t.filter!=="none"||/transform/.test(t.
willChange)||/paint|layout|strict|content/.test(t.contain)}function Ss(t){let e=t.style.clipPath;if(e!=="none"&&Pm(e,t.rect))return!0;if(!t.outOfFlow)return!1;let n=/^rect\((.*)\)$/.
exec(t.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!n)return!1;let[o,r,i,s]=n;return r-s<or||i-o<or}function Pm(t,e){let[,n,o=""]=/^(\w+)\(([^()]*)\)/.
exec(t)??[],r=(l,a)=>Number.parseFloat(l)*(l.endsWith("%")?a/100:1),i=o.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(n==="circle"||n==="ellipse")return i.some(
l=>Number.parseFloat(l)===0);if(n==="inset"){let[l="0",a=l,c=l,u=a]=i,[m,f]=[x(e),w(e)];return $(e)?i.every(p=>Number.parseFloat(p)>=0):r(u,m)+r(a,m)>=m||r(l,f)+
r(c,f)>=f}if(n!=="polygon")return!1;let s=l=>new Set(i.filter((a,c)=>c%2===l).map(Number.parseFloat)).size===1;return s(0)||s(1)}var Am=Number.MAX_SAFE_INTEGER,Rs=[-.5,0];function Wm(t,e){let n=(i,s)=>[...i,[s,e.order]],o=e.position==="static"&&!yn(e)?Number.NaN:Number.parseInt(e.style.zIndex,
10),r;return rr(e)?r=n([],Am):Number.isNaN(o)?(e.pinned===e||e.style.transform!=="none")&&(r=n(t.contexts,0)):r=n(t.contexts,o),r?{contexts:r,layers:r}:e.position===
"static"?t:{contexts:t.contexts,layers:n(t.contexts,0)}}function vs(t){if(t.stacking)return t.stacking.layers;let e=[],n=t;for(;n.parent&&!n.stacking;n=n.parent)
e.push(n);let o=n.stacking??{contexts:[],layers:[]};for(let r of e.reverse())o=Wm(o,r),r.stacking=o;return o.layers}function Jt(t,e){let n=vs(t),o=vs(e);for(let r=0;r<
Math.max(n.length,o.length);r++){let i=n[r]??Rs,s=o[r]??Rs;if(i[0]!==s[0])return i[0]>s[0];if(i[1]!==s[1])return i[1]>s[1]}return t.order>e.order}var _m=300,Im=8,Dm=.2,Fn=class{constructor(e,n,o){this.allRendered=e;this.clipping=o;this.opaqueParts=new Map;this.level=Fm(o.viewport,n),this.onScreen=this.level.
filter(r=>q(r.rect,o.viewport)),this.sunken=this.onScreen.filter(r=>r.style.zIndex.startsWith("-"))}mayHide(e,n){let o=r=>se(r.rect,n)&&!e.within(r)&&Jt(r,e)&&(this.
opaquePartsOf(r).some(i=>se(i,n))||Hm(r,e,n));return this.isSunken(e)||this.onScreen.some(o)}mayTakePointer(e,n){this.solidParts??=this.findSolidParts();let o=({
cover:r,extent:i})=>q(i,n)&&!e.within(r)&&!r.within(e)&&(Ee(i,X(n))||A(N(i,n))>Dm*A(n))&&Jt(r,e);return this.isSunken(e)||this.solidParts.some(o)}isSunken(e){return this.
sunken.length>0&&this.sunken.some(n=>e.within(n))}opaquePartsOf(e){return ee(this.opaqueParts,e,()=>this.outermost(e,ks)??[e.rect])}findSolidParts(){return this.
level.flatMap(e=>{let{shown:n}=this.clipping.ofBox(e),o=ir(e)?[e.rect]:this.outermost(e,ir)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||ir(e))&&$m(
e,o),o.map(r=>({cover:e,extent:N(r,n)}))})}outermost(e,n){if(!e.inScope)return null;let o=[],r;for(let i=e.order;this.allRendered[i]?.within(e);i++){let s=this.
allRendered[i];if(i-e.order===_m)return null;r&&s.within(r)&&!s.outOfFlow||!n(s)||(r=s,o.push(s.rect))}return o}};function Fm(t,e){let n;return e.filter(o=>{let r=!!n&&
o.within(n);if(r&&o.position==="relative")return!1;let{top:i,bottom:s}=o.rect;return(!r||i<t.bottom)&&(n=i>t.bottom+300?o:void 0),i<t.bottom&&s>=0})}var ks=t=>_(
t.style.backgroundColor)[3]>0&&Yt(t.element);function Hm(t,e,n){for(let o=t.parent;o&&!e.within(o);o=o.parent)if(ks(o)&&se(o.rect,n))return!0;return!1}var ir=t=>qt(
t.style)&&A(t.rect)>0;function $m({element:t},e){let n=oe(t);for(let o=0;n&&o<Im;n=ue(n),o++)qt(getComputedStyle(n))&&e.push(Y(y(n)))}var $n=class{constructor(e,n){this.covers=e;this.samples=new Map;this.controlCounts=new Map;this.isSampling=n.length>12;for(let{rendered:o}of this.isSampling?n:
[])for(let r=Hn(o);r;r=Hn(r))this.controlCounts.set(r,(this.controlCounts.get(r)??0)+1)}passes(e,n){let{rendered:o,box:r}=e;if(!this.isSampling||o.outOfFlow||o.
style.pointerEvents==="none"||this.covers.mayTakePointer(o,r))return n();let i=Hn(o);for(;i&&this.controlCounts.get(i)===1&&!Bm(i);)i=Hn(i);let s=this.samples.get(
i)??{skipped:[],sinceLastTest:7,hasFailed:!1};if(this.samples.set(i,s),!s.hasFailed&&s.sinceLastTest++<7)return s.skipped.push(e)>0;s.sinceLastTest=0;let l=n();
return s.hasFailed||=!l,l}finish(e){this.isSampling=!1;for(let{skipped:n,sinceLastTest:o,hasFailed:r}of this.samples.values()){let i=o?n.at(-1):void 0;if(r||i&&
!e(i))for(let s of n)s.usable=e(s)}}};function Bm({element:t}){let e=n=>n.content!=="none"&&/absolute|fixed/.test(n.position);return e(getComputedStyle(t,"::aft\
er"))||e(getComputedStyle(t,"::before"))}function Hn(t){let e=t.parent;for(;e&&e.position==="static";)e=e.parent;return e}var Os=.95,Gm=4,Bn=class{constructor(e,n,o,r){this.modal=!1;this.pinned=new Map;this.clipping=r;for(let s of n)s.pinned===s&&this.pinned.set(s.element,s);this.covers=
new Fn(e,n,r);let i=o.filter(s=>q(s.box,r.viewport));this.sampling=new $n(this.covers,i),this.dialog=Vm(this.covers.onScreen),this.backdrops=this.covers.onScreen.
filter(s=>this.isBackdrop(s)),this.opaqueBackdrops=this.backdrops.filter(s=>Yt(s.element))}isBackdrop(e){if(!e.outOfFlow||A(e.rect)<Os*A(this.clipping.viewport))
return!1;let n=N(e.rect,this.clipping.ofBox(e).shown);return A(n)<Os*A(this.clipping.viewport)?!1:qt(e.style)}barrierOf(e,n){if(this.dialog&&!e.within(this.dialog))
return this.dialog;if(this.backdrops.length)return this.backdrops.find(o=>Ts(o,e,n))}reaches(e){let{rendered:n,box:o,content:r}=e,{shown:i}=this.clipping.ofBox(
n),s=this.barrierOf(n,o),l="uncoverable",a=se(i,o);if(!a&&!s&&n.style.pointerEvents!=="none")return!0;if(q(o,i)||r&&q(r,i)){let c=()=>(l=this.tried(e,i,!!s),l===
"hit");if(!s&&!this.dialog&&e.reason!=="area"&&a?this.sampling.passes(e,c):c())return!0}return s&&(this.modal=!0),!s&&l==="uncoverable"&&n.style.pointerEvents!==
"none"}finish(){this.sampling.finish(e=>this.reaches(e))}tried({element:e,rendered:n,box:o,content:r},i,s){let l=n.level==="inline"&&e===n.element?zm(e):[o];r&&
l.push(r);let a=!1,c=!1;for(let u of l){let m=N(u,i);if(!(x(m)<2||w(m)<2)){a=!0;for(let f of hn(m)){let p=ve(e,f);if(In(p,e))return"hit";if(c||=this.scrollingUncovers(
n,f,p),s)break}}}return c||!a?"uncoverable":"covered"}scrollingUncovers(e,[,n],o){let r;for(let c=o;c&&!r;c=v(c))r=this.pinned.get(c);if(!r||e.within(r))return!1;
let{shown:i,reach:s}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&se(i,e.pinned.rect))return!1;let l=r.rect.top>i.top&&s.bottom-i.bottom>n-r.rect.top,
a=r.rect.bottom<i.bottom&&i.top-s.top>r.rect.bottom-n;return l||a}hides(e,n,o,r){if(this.opaqueBackdrops.length&&this.opaqueBackdrops.some(l=>Ts(l,e,n)))return!0;
if(this.modal&&!r||!q(n,this.clipping.viewport)||!this.covers.mayHide(e,n)||e.style.pointerEvents==="none")return!1;let i=X(o),s=Ee(this.clipping.ofContent(e).shown,
i)?ve(e.element,i):null;for(let l=s;l&&!P(e.element,l);l=v(l))if(Yt(l)&&se(y(l),n))return!this.scrollingUncovers(e,i,s);return!1}};function Ts(t,e,n){return(t.position===
"fixed"||Ee(t.rect,X(n)))&&!e.within(t)&&!t.within(e)&&Jt(t,e)}function zm(t){let e=gt(t),n=Math.min(e.length,Gm);return Array.from({length:n},(o,r)=>Y(e[r]))}function Vm(t){
let e=t.filter(o=>o.name==="dialog"&&E(o.element,":modal")),n=({element:o,rect:r})=>P(ve(o,X(r)),o);return e.findLast(n)??e.at(-1)}var lr={widthPx:80,heightPx:24,areaPx:6e3},Um=/^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/,jm="script,style,template,[hidden]\
,[aria-hidden=true],[style*='display:none'],[style*='display: none']",Xm=/browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;
function Cs(t,e){let{name:n,element:o}=t;if(n!=="canvas"&&!(e&&/^(img|embed|object)$/.test(n))||n==="img"&&!o.naturalWidth)return!1;let[r,i]=[x(t.rect),w(t.rect)];
return r>=lr.widthPx&&i>=lr.heightPx&&r*i>=lr.areaPx}function Ls(t,e){return t.name==="canvas"?{fallback:Km(t.element),words:Ym(t,e)}:{}}function Km(t){let e=[[
d(t,"aria-label")??d(t,"title")??""],[""]],n=(r,i)=>{let s=e.at(-1);if(L(r)===ge&&(s[Math.max(s.length-1,0)]=(s.at(-1)??"")+k(r)),L(r)!==H||r!==t&&E(r,jm))return;
let l=b(r),a=!i&&E(r,"tr,[role=row]"),c=!i&&E(r,"td,th,[role$=cell],[role$=header]"),u=!i&&Um.test(l);(a||u)&&e.push([]),c&&s.push("");for(let m=he(r);m;m=ye(m))
(!a||L(m)===H)&&n(m,i||c);(a||u)&&e.push([])};n(t,!1);let o=e.map(r=>r.map(z)).filter(r=>r.some(Boolean)&&!Xm.test(r.join(" ")));return o.length?o:void 0}function Ym({
element:t,rect:e,style:n},o){let r,i=g=>{r=g.detail};t.addEventListener(Vo,i),t.dispatchEvent(new Event(Ai)),t.removeEventListener(Vo,i);let s=t,l=x(e)/(s.offsetWidth||
1),[a,c]=[Number.parseFloat(n.paddingLeft),Number.parseFloat(n.paddingTop)],[u,m]=[e.left+l*(s.clientLeft+a),e.top+l*(s.clientTop+c)],f=l*(s.clientWidth-a-Number.
parseFloat(n.paddingRight))/s.width,p=l*(s.clientHeight-c-Number.parseFloat(n.paddingBottom))/s.height;try{return JSON.parse(r).map(([h,R,M,T,D])=>({text:z(String(
h)),box:ie(o,{left:u+R*f,top:m+M*p,right:u+T*f,bottom:m+D*p})})).filter(({text:h,box:R})=>h&&R.every(Number.isFinite))}catch{return}}var Ms=25e4,ar=500,Ns=2e7,ut=class extends Error{constructor(e,n){super(`The page has more than ${e.toLocaleString("en")} ${n}, which is the limit. Pass scope="\
viewport" and scroll, or a Locator for a part of it.`)}};function Ps(t,{viewportOnly:e,scope:n}){if(e||n)return;if(Document.prototype.getElementsByTagName.call(
t,"*")[Ms])throw new ut(Ms,"elements");if(F(t).length>ar&&S(t,"iframe,frame").length>ar)throw new ut(ar,"frames")}function As(t){if(t>Ns)throw new ut(Ns,"charac\
ters of text")}var Ws=4,qm=300,Jm=300;function Qt(t,e,n){return e==="none"?t:e==="uppercase"?t.toUpperCase():e==="lowercase"?t.toLowerCase():e!=="capitalize"?t:t.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,
(o,r)=>r>0||n?o.toUpperCase():o)}function Ke(t,e){return/^\s*[a-z][a-z\d_]+\s*$/.test(t)&&/^[^,]*(icon|symbols)/i.test(e.fontFamily)}function Ds(t,e){return t.struck??=
Qm(t).includes("line-through"),t.struck||!Zm.test(e)?t.struck:_s(t)||!!t.parent&&_s(t.parent)}function Qm(t){let e=t.style.webkitTextDecorationsInEffect;if(e)return e;
e="";for(let n=t,o=0;n&&o<4;n=n.parent,o++)e+=n.style.textDecorationLine;return e}var Zm=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function _s(t){return["::before","::after"].
some(e=>{let n=getComputedStyle(t.element,e);if(n.content!=='""'||n.position!=="absolute")return!1;let[o=0,r=0,i=0]=[n.top,n.height,n.width].map(Number.parseFloat),
{rect:s}=t;return r<=3&&i>.8*x(s)&&Math.abs(o/w(s)-.5)<.2})}var zn=class{constructor(e){this.range=Document.prototype.createRange.call(e)}run(e,n,o,r,i){let s=o+
n.length,l=this.lines(e,o,s),a=l[0];if(!a)return null;let c=l.length===1?a:l.reduce(ae);if(se(r,c))return{text:n,first:a,last:l[l.length-1],box:c};let u=l.filter(
f=>Gn(f,r)).map(f=>N(f,r));return u.length?{text:l.length===1&&ed(n,i)?n:this.visibleText(e,o,s,l,r),first:u[0],last:u.at(-1),box:u.reduce(ae)}:null}preformatted(e,n,o,r){
if(n.length>qm)return this.interpolated(e,n,o);let i=0;return n.map(s=>{let l=s.trim()?this.run(e,s,i,o,r):null;return i+=s.length+1,l})}interpolated(e,n,o){this.
range.selectNodeContents(e);let r=Y(this.range.getBoundingClientRect()),i=w(r)/n.length;return n.map((s,l)=>{let a={...r,top:r.top+l*i,bottom:r.top+(l+1)*i};return i>=
Ws&&s.trim()&&Gn(a,o)?{text:s,first:a,last:a,box:a}:null})}lines(e,n,o){n===0&&o===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,n),this.range.
setEnd(e,o));let r=this.range.getClientRects(),i=[];for(let s=0,l=r.length;s<l;s++){let a=Y(r.item(s));x(a)>=1&&w(a)>=Ws&&i.push(a)}return i}visibleText(e,n,o,r,i){
let s=(g,h)=>this.lines(e,g,h).some(R=>Gn(R,i)),l=g=>Gn(g,i)&&g.left>=i.left&&g.right<=i.right,a=l(r[0])?n:Is(n,o,g=>s(n,g+1)),c=l(r.at(-1))?o:Is(a,o,g=>!s(g,o)),
{data:u}=e,m=g=>/[^\s\u3000-\u9FFF]/.test(u.charAt(g));for(let g=30;a>n&&g&&m(a-1);g--)a--;for(let g=30;c<o&&g&&m(c)&&m(c-1);g--)c++;let f=u.slice(n,a).trim()?"\
\u2026":"",p=u.slice(c,o).trim()?"\u2026":"";return f+(p?u.slice(a,c).trimEnd():u.slice(a,c))+p}};function Gn(t,e){let n=N(t,e);return x(n)>=Math.min(2,x(t))&&w(
n)>=Math.min(.4*w(t),12)}function ed(t,e){let n=e;for(;n.level==="inline"&&n.parent;)n=n.parent;return t.length<=Jm&&n.style.textOverflow==="ellipsis"}function Is(t,e,n){
let[o,r]=[t,e];for(;o<r;){let i=o+r>>1;n(i)?r=i:o=i+1}return o}var td=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;function Un(t,e){let n=getComputedStyle(t.element,e),o=n.content;if(o===
"none"||o==='""'||o==="normal")return null;let r=Le(cr(o,t.element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(r)||/^\s*\p{L}\s*$/u.test(r)||!od(n)||Ke(r,n))
return null;let i=e==="::before"?[n.marginRight,n.paddingRight]:[n.marginLeft,n.paddingLeft],s=n.display!=="inline"||i.some(l=>Number.parseFloat(l)>1);return{text:Qt(
r,n.textTransform,!0),apart:s}}function cr(t,e){let n="";for(let[,o,r,i]of t.matchAll(td)){if(i)break;n+=o?d(e,o)??"":nd(r??"")}return n}function nd(t){return t.
replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(e,n,o)=>n?String.fromCodePoint(Number.parseInt(n,16)):o)}function od(t){let e=Number.parseFloat,n=t.overflow!=="visible"&&
(e(t.width)<3||e(t.height)<3),o=e(t.left)<-999||e(t.top)<-999||e(t.textIndent)<-999;return t.display!=="none"&&t.visibility==="visible"&&Number(t.opacity)*_(t.color)[3]>
.05&&e(t.fontSize)>=4&&!t.transform.startsWith("matrix(0, 0, 0,")&&!n&&!o}var Vn=class{constructor(){this.numbers=new Map}markerOf(e){if(e.name!=="li"||e.display!==
"list-item"||e.parent?.name!=="ol")return"";let n=ce(e.element),o=e.style.listStyleType;if(!/decimal|alpha|latin/.test(o))return"";this.numbers.has(n)||this.numbers.
set(n,rd(n));let r=this.numbers.get(n)?.get(e.element)??0;return o.includes("decimal")||r<1||r>26?`${r}.`:`${String.fromCharCode((o.startsWith("upper")?64:96)+r)}\
.`}};function rd(t){let e=[...t.children].filter(r=>b(r)==="li"),n=t.reversed?-1:1,o=(t.reversed&&!t.hasAttribute("start")?e.length:t.start)-n;return new Map(e.
map(r=>(o=r.hasAttribute("value")?r.value:o+n,[r,o])))}var id=5,I=t=>Number.parseFloat(t??"")||0;function ur(t){let e=new DOMMatrix;return t.display==="inline"?e:(/^\S+deg$/.test(t.rotate)&&e.rotateSelf(I(t.rotate)),
t.scale!=="none"&&e.scaleSelf(...t.scale.split(" ").map(I)),t.transform==="none"?e:e.multiplySelf(new DOMMatrix(t.transform)))}function mr(t,e,n){let o=new DOMMatrix,
r=t;for(let i=0;r&&i<=id;i++,r=v(r))o.preMultiplySelf(ur(getComputedStyle(r)));return[o.e,o.f]=X(y(t)),o.translateSelf(-e/2,-n/2)}function Mt(t,e,n,o,r){let i=Math.
min(r,n/2,o/2),[s,l]=[n-2*i,o-2*i],a=(c,u)=>`a${i} ${i} 0 0 1 ${c} ${u}`;return`M${t+i} ${e}h${s}${a(i,i)}v${l}${a(-i,i)}h${-s}${a(-i,-i)}v${-l}${a(i,-i)}z`}var dr=["top","right","bottom","left"],jn=t=>_(t)[3]>.1;function Fs(t){let[e=0,n=0,o=0,r=0]=dr.map(i=>I(t.getPropertyValue(`border-${i}-width`))+I(t.getPropertyValue(
`padding-${i}`)));return t.boxSizing==="border-box"?[Math.max(I(t.width),r+n),Math.max(I(t.height),e+o)]:[I(t.width)+r+n,I(t.height)+e+o]}function fr(t,e,n,o){let[
r=0,i=0]=n,s=e.maskImage||"none",l=[s,e.content,e.backgroundImage].find(Z=>Z.includes("url("));if(l){let Z=ld(t,l,l===s),Te=l===s?e.backgroundColor:void 0,le=Z?
ad(Z,l===e.backgroundImage?e:null,r,i):void 0;return[{kind:"image",data:l,opacity:o,fill:Te,image:Z,place:le}]}let a=e.backgroundColor;if(!jn(a)&&e.borderWidth===
"0px")return[];let c=I(e.borderRadius)*(e.borderRadius.endsWith("%")?r/100:1),u=sd(e,r,i)??Mt(0,0,r,i,c),m=jn(a)?[{kind:"box",data:u,opacity:o,fill:a}]:[],f=dr.
map(Z=>I(e.getPropertyValue(`border-${Z}-width`))),p=dr.map(Z=>e.getPropertyValue(`border-${Z}-color`)),[g=0,h=0,R=0,M=0]=f;if(f.every(Boolean)&&p.every(jn)){let Z=Mt(
g/2,g/2,r-g,i-g,c);return[...m,{kind:"box",data:Z,opacity:o,stroke:p[0],lineWidth:g}]}let T=["0 0",`${r} 0`,`${r} ${i}`,`0 ${i}`],[D,V]=[r-h,i-R],re=[`${M} ${g}`,
`${D} ${g}`,`${D} ${V}`,`${M} ${V}`];return p.forEach((Z,Te)=>{let le=`M${T[Te]} ${T[(Te+1)%4]} ${re[(Te+1)%4]} ${re[Te]}z`;f[Te]&&jn(Z)&&m.push({kind:"box",data:le,
opacity:o,fill:Z})}),m}function sd({clipPath:t},e,n){let o=/^polygon\(([^a-z(]|px)*\)$/.test(t)?t.match(/-?[\d.]+%?/g):null,r=(i,s)=>I(i)*(i.endsWith("%")?(s%2?
n:e)/100:1);return o&&`M${o.map(r).join(" ")}z`}function ld(t,e,n){let o=/^url\("(data:(?:[^"\\]|\\.)*)"\)/.exec(e)?.[1];if(!o)return;let r=new(F(O(t))).Image;return n&&
(r.crossOrigin="anonymous"),r.src=o.replace(/\\(?:[\da-f]{1,6} |(.))/g,(i,s)=>s??" "),r.complete&&r.naturalWidth?r:void 0}function ad(t,e,n,o){let{naturalWidth:r,
naturalHeight:i}=t,s=e&&/^(auto|.*px)/.test(e.backgroundSize)&&/-\d/.test(e.backgroundPosition),l=s?I(e.backgroundSize)/r||1:Math.min(n/r,o/i),[a,c]=[r*l,i*l];return s?
[I(e.backgroundPositionX),I(e.backgroundPositionY),a,c]:[(n-a)/2,(o-c)/2,a,c]}var cd=60,ud=["fill","stroke","stroke-width","fill-rule","color"];function Hs(t,e){let n=[],o=Y(y(t)),r=cd,i=(s,l,a,c)=>{let[u,m]=[b(s),getComputedStyle(s)];if(--r<
0||m.display==="none"&&!(c&&/^s/.test(u)))return;let f=dd(s,m,c),p=a*Number(m.opacity||1),g=c?pd(l,s):DOMMatrix.fromMatrix(md(s)??l),h=gd(s,u);if(u==="use"){let R=$s(
s,de(s));R&&i(R,hd(g,s,R),p,f)}else if(/^(svg|g|a)$/.test(u)||c&&u==="symbol")for(let R of s.children)i(R,g,p,c&&f);else if(h&&(c||m.visibility==="visible")){let[
R,M]=[f.fill,f.stroke].map(D=>fd(s,D,f.color)),T={kind:u==="circle"?"disc":"path",data:h,opacity:p*(M?1:Number(m.fillOpacity||1)),fill:m.fillOpacity==="0"?void 0:
R,rule:f["fill-rule"]==="evenodd"?"evenodd":"nonzero",stroke:M,lineWidth:I(f["stroke-width"])};n.push({source:t,matrix:g,box:o,figure:T})}};return i(t,new DOMMatrix,
e/Number(getComputedStyle(t).opacity),null),r<0?[]:n}var md=t=>t.getScreenCTM?.();function dd(t,e,n){let o=s=>t.style?.getPropertyValue(s)||d(t,s),r=n&&t.parentElement&&
getComputedStyle(t.parentElement),i=s=>{let l=e.getPropertyValue(s);return n?/^currentcolor$/i.test(o(s)??"")?n.color:(o(s)??"inherit")!=="inherit"||l!==r?.getPropertyValue(
s)?l:n[s]:l};return Object.fromEntries(ud.map(s=>[s,i(s)]))}function fd(t,e,n){if(!e.startsWith("url"))return/^(none|rgba.*, 0\))?$/.test(e)?void 0:e.replace(/^c.*r$/i,
n);let o=$s(t,/#[^")]+/.exec(e)?.[0]),r=[...o?S(o,"stop"):[]],i=({stopOpacity:s,stopColor:l})=>s==="0"?"#0000":l;return r.length?r.map(s=>[s.offset.baseVal,i(getComputedStyle(
s))]):n}var $s=(t,e)=>e?.startsWith("#")?U(t).getElementById(e.slice(1)):null;function pd(t,e){return[...e.transform?.baseVal??[]].reduce((o,r)=>o.multiply(r.matrix),
t)}function hd(t,e,n){let o=t.translate(e.x.baseVal.value,e.y.baseVal.value),r=n.viewBox?.baseVal,i=e.ownerSVGElement;if(!r?.width||!r.height||!i)return o;let s=i.
viewBox.baseVal,l=e.width.baseVal.value||s?.width||i.clientWidth,a=e.height.baseVal.value||s?.height||i.clientHeight;return o.translate(l/2,a/2).scale(Math.min(
l/r.width,a/r.height)).translate(-r.x-r.width/2,-r.y-r.height/2)}function gd(t,e){if(e==="path")return d(t,"d");if(e.startsWith("poly"))return`M${d(t,"points")}${e===
"polygon"?"z":""}`;let n=t,o=r=>n[r]?.baseVal.value??0;try{if(e==="line")return`M${o("x1")} ${o("y1")}L${o("x2")} ${o("y2")}`;if(e==="rect")return Mt(o("x"),o("\
y"),o("width"),o("height"),o("rx"));if(e!=="circle"&&e!=="ellipse")return null;let[r,i]=[o("r")||o("rx"),o("r")||o("ry")];return Mt(o("cx")-r,o("cy")-i,2*r,2*i,
r)}catch{return null}}var bd=24,yd=512,pr=96,Kn=/^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;function He(t,e=1){let n=[],o=bd,r=(i,s)=>{let[l,a]=[b(i),getComputedStyle(i)],c=s*Number(a.opacity);
if(--o<0||a.display==="none"||!(c>.05))return;if(l==="svg")return void n.push(...Hs(i,c));if(ht(i)!==qe)return;let u=new Xn(i,a,c);n.push(...u.own(),...u.generated(
"::before"),...u.generated("::after"));for(let m of yt(i,l,j(i)))L(m)===H?r(m,c):L(m)===ge&&n.push(...u.text(m))};return r(t,e),n.filter(({box:i})=>Math.min(x(i),
w(i))<=pr)}function Bs(t,e){let n=new Xn(t,getComputedStyle(t),1);return e.flatMap(o=>n.generated(o))}var Xn=class{constructor(e,n,o){this.element=e;this.style=
n;this.opacity=o;this.flowBottom=0}get matrix(){return this.knownMatrix??=mr(this.element,this.element.offsetWidth,this.element.offsetHeight),this.knownMatrix}own(){
let{element:e,style:n,opacity:o}=this;if(n.visibility!=="visible")return[];let r=[e.offsetWidth,e.offsetHeight],i=e;return(b(e)==="img"?[{kind:"image",data:i.currentSrc,
opacity:o,image:wd(i)?i:void 0,place:[0,0,...r]}]:fr(e,n,[...r],o)).map(l=>{let a=gn(this.matrix,0,0,...r);return{source:e,matrix:this.matrix,box:a,clip:l.image&&
a,figure:l}})}text(e){if(!Kn.test(e.data)&&!Ke(e.data,this.style))return[];let n=new Range;return n.selectNode(e),this.glyph(W(e.data),this.style,this.opacity,this.
matrix,n.getBoundingClientRect())}generated(e){let{element:n}=this,o=getComputedStyle(n,e);if(o.content.startsWith("no"))return[];let r=this.opacity*Number(o.opacity);
if(o.display==="none"||o.visibility!=="visible"||r<=.05)return[];let i=Fs(o),[s=0,l=0]=o.transformOrigin.split(" ").map(I),a=this.cornerOf(o,i[1]).translate(s,l).
multiply(ur(o)).translate(-s,-l),c=gn(a,0,0,...i),u=cr(o.content,n).trim();if(!u)return fr(n,o,i,r).map(p=>({source:n,pseudo:e,matrix:a,box:c,figure:p}));if(/[\p{L}\p{N}]{2}/u.
test(u)&&!Ke(u,o))return[];let m=i[0]&&i[1]?c:y(n),f=o.overflowX==="visible"||o.display==="inline"?void 0:c;return this.glyph(u,o,r,a,m).map(p=>({...p,pseudo:e,
clip:f}))}cornerOf(e,n){let{element:o}=this,[r,i]=[I(e.left)+I(e.marginLeft),I(e.top)+I(e.marginTop)];if(e.position!=="absolute"){let a=this.flowBottom;this.flowBottom+=
I(e.marginTop)+n+I(e.marginBottom);for(let c of o.children)this.flowBottom+=y(c).height;return this.matrix.translate(o.clientLeft+I(this.style.paddingLeft)+r,I(
this.style.paddingTop)+a+i)}let l=this.style.position!=="static"||this.style.transform!=="none"?o:o.offsetParent??o;return mr(l,l.offsetWidth,l.offsetHeight).translate(
l.clientLeft+r,l.clientTop+i)}glyph(e,n,o,r,i){let s=/[\p{Co}\p{L}]/u.test(e);if(n.visibility!=="visible")return[];let l=I(n.fontSize),a=/\p{L}/u.test(e)?1:[...e].
length,c=new DOMMatrix([r.a,r.b,r.c,r.d,i.left+l/2,(i.top+i.bottom)/2]),u=gn(c,-.7*l,-.7*l,(1.25*a+.35)*l,1.4*l),m={kind:"glyph",data:s&&!xd(this.element,n)?"":
e,opacity:o,fill:n.webkitTextFillColor,font:`${n.fontStyle} ${n.fontWeight} ${l}px ${n.fontFamily}`,spacing:`${I(n.letterSpacing)}px`};return[{source:this.element,
matrix:c.translate(-l/2,0),box:u,figure:m}]}};function wd({complete:t,currentSrc:e,crossOrigin:n,naturalWidth:o,naturalHeight:r}){let i=n!==null||!/^http/.test(
e)||e.startsWith(`${origin}/`);return t&&i&&(Math.max(o,r)<=yd||e.includes("svg"))}function xd(t,{fontFamily:e}){let n=e.toLowerCase(),o=r=>n.includes(r.family.
replaceAll('"',"").toLowerCase());return[...O(t).fonts].some(r=>r.status==="loaded"&&o(r))}function Gs(t,e){return t.map(n=>({...n,clip:n.clip?N(n.clip,e):Y(e)}))}var zs={least:3,most:36},hr={least:8,most:48},Us=48,Ed=4;function js({rendered:t},e){let n=t;for(let o=0;n&&o<=Ed;o++,n=n.parent)if(e(n))return n;return null}function Xs(t,e){
let n=[],o=({pseudo:r,figure:i})=>`${r} ${i.fill??i.stroke} ${i.opacity}`;for(let r of t){let i=[x(r.box),w(r.box)];if(Math.min(...i)<zs.least||Math.max(...i)>zs.
most)continue;let s=n.find(([l])=>l?.source===r.source&&o(l)===o(r));s?s.push(r):n.push([r])}return n.flatMap(r=>e.of(r)??[])}var Sd=({name:t,role:e})=>t==="th"||
e==="columnheader",Rd=t=>t.childElementCount>1&&!J(t,":scope > th:only-of-type");function Ks(t,e){let n=new Map,o=new Set;return t.forEach((r,i)=>{let s=r.text&&
r.reason!=="text"?js(r,Sd):null;if(!s?.parent||o.has(s)||!Rd(s.parent.element))return;o.add(s);let l=Xs(He(s.element),e);n.set(s.parent,[...n.get(s.parent)??[],
{control:i,arrows:l}])}),[...n.values()].filter(r=>r.some(({arrows:i})=>i.length))}function Ys(t,e){let n=t.flatMap((l,a)=>{let c=l.reason==="text"?null:l.content;
return c&&l.text&&d(l.element,"aria-expanded")===null?[{control:l,index:a,words:c}]:[]}),o=({control:l,words:a})=>Xs(Od(l,a),e),r=[],i=[];n.forEach((l,a)=>{let c=kd(
l.control),u=!!c||l.control.rendered.role==="treeitem",m=c?y(c).height>4&&be(c,{visibilityProperty:!0}):vd(n[a+1]?.words,l.words),f=u||m?o(l):null;f?f.length&&r.
push({control:l.index,arrows:f,showsChildren:m,kind:u?"":Vs(l.control)}):i.push(l)});let s=new Set(r.map(({kind:l})=>l).filter(Boolean));for(let l of s.size?i:[]){
let a=Vs(l.control);s.has(a)&&r.push({control:l.index,arrows:o(l),showsChildren:!1,kind:a})}return r}function vd(t,e){if(!t||w(e)>Us||Math.abs(w(t)-w(e))>4)return!1;
let[n,o]=[t.left-e.left,t.top-e.bottom];return n>=hr.least&&n<=hr.most&&o>-4&&o<1.5*w(e)}var Vs=({rendered:t,element:e})=>`${t.name} ${d(e,"class")?.split(" ")[0]}`;
function kd(t){let n=js(t,({name:o})=>o==="li")?.element.lastElementChild;return n&&E(n,"ul,ol,[role=group]")&&!n.contains(t.element)?n:null}function Od({element:t,
rendered:e},n){let o={...n,bottom:Math.min(n.bottom,n.top+Us/2)},r=({box:l})=>Q(l,o)&&l.left+l.right<2*n.left&&l.right>n.left-1.5*hr.most,i=He(t).filter(r),s=i.
length||!e.parent||e.parent.element.childElementCount>5?null:e.parent.element;return s?He(s).filter(r):i}function qs({data:t,width:e},n){let o=[],[r,i]=[e,0];for(let T=0;T<t.length/4;T++)t[4*T+3]<12||(o.push(T),r=Math.min(r,T%e),i=Math.max(i,T%e+1));if(!o.length)return null;
let[s=0,l=0]=[o[0],o.at(-1)].map(T=>Math.floor(T/e)),a=(i-r)*(l+1-s),c=(T,D)=>t[4*T+D],u=(T,[D=0,V=0,re=0])=>Math.max(Math.abs(c(T,0)-D),Math.abs(c(T,1)-V),Math.
abs(c(T,2)-re)),m=o.length>.7*a?Td(t,o):null,p=(m?o.filter(T=>c(T,3)*u(T,m)>16320):[]).length>.02*a?m:null,g=new Float32Array(t.length/4),h=[0,0],R=0;for(let T of o){
let[D,V,re,Z]=[c(T,0),c(T,1),c(T,2),c(T,3)];g[T]=p?Z*Math.min(u(T,p),128):Z,R=Math.max(R,g[T]);let Te=Math.max(D,V,re)-Math.min(D,V,re),le=Z*(u(T,n)+2*Te)/255/a,
mn=Math.sign(2*(T%e)+1-r-i);h[0]+=le*(1-mn)/2,h[1]+=le*(1+mn)/2}let M="";for(let T=s;T<=l;T++,M+=" ")for(let D=r;D<i;D++)M+="0123456789abcdef"[Math.round(15*g[T*
e+D]/R)];return{rows:M,weights:[Math.round(h[0]),Math.round(h[1])]}}function Td(t,e){let n=new Uint16Array(512),[o,r]=[0,0];for(let i of e){let s=a=>t[4*i+a]>>5,
l=++n[s(0)<<6|s(1)<<3|s(2)];l>r&&s(3)>3&&([o,r]=[i,l])}return t.subarray(4*o,4*o+3)}var mt=40,Cd=200,Yn=class{constructor(e){this.document=e;this.wire=[];this.indexes=new Map;this.papers=new Map;this.pen=null}of(e,n){let[o]=e;if(!o||e.every(Ld))
return;let r=n??e.map(a=>a.box).reduce(ae),i=this.paperUnder(o.source),s=JSON.stringify([i,Js(r,r),e.map(a=>Md(a,r))]),l=ee(this.indexes,s,()=>{let a=this.indexes.
size<Cd?this.pixelsOf(e,r,mt,mt):null,c=a&&qs(a,i);return c?this.wire.push(c)-1:-1});return l<0?void 0:l}inkedPart(e,n){let o=5*mt,r=this.pixelsOf(e,n,o,mt)?.data??
[],[i,s]=[o,-1];for(let a=0;a<r.length/4;a++)r[4*a+3]<24||([i,s]=[Math.min(i,a%o),Math.max(s,a%o)]);let l=Math.max(x(n)/o,w(n)/mt);return s<0?null:{...n,left:n.
left+i*l,right:n.left+(s+1)*l}}pixelsOf(e,n,o,r){let{OffscreenCanvas:i}=F(this.document);this.pen??=new i(5*mt,mt).getContext("2d",{willReadFrequently:!0});let{
pen:s}=this,l=Math.min(o/x(n),r/w(n));if(!s||!(l>0&&l<Number.POSITIVE_INFINITY))return null;try{s.reset(),s.setTransform(l,0,0,l,-n.left*l,-n.top*l);for(let a of e)
Nd(s,a,n);return s.getImageData(0,0,o,r)}catch{return this.pen=null,null}}paperUnder(e){let n=v(e)??e;return ee(this.papers,n,()=>{for(let o=n;o;o=v(o)){let r=_(
getComputedStyle(o).backgroundColor);if(r[3]>.5)return r}return[255,255,255,1]})}},Ld=({figure:t})=>t.kind==="image"?!t.image:!t.data,Js=({left:t,top:e,right:n,
bottom:o},r)=>[t-r.left,e-r.top,n-r.left,o-r.top].map(Math.round);function Md({figure:t,clip:e,matrix:{a:n,b:o,c:r,d:i,e:s,f:l}},a){let c=[n,o,r,i].map(u=>u.toPrecision(
2));return[t,c,Math.round(s-a.left),Math.round(l-a.top),e&&Js(N(e,a),a)]}function Nd(t,{figure:e,matrix:n,box:o,clip:r},i){let{kind:s,data:l,fill:a,stroke:c,image:u,
place:m}=e,f=g=>{if(typeof g=="string")return g;let h=t.createLinearGradient(o.left,0,o.right,0);for(let[R,M]of g)h.addColorStop(Math.min(1,Math.max(0,R)),M);return h},
p=r?N(r,i):i;if(t.save(),t.beginPath(),t.rect(p.left,p.top,Math.max(0,x(p)),Math.max(0,w(p))),t.clip(),t.globalAlpha=e.opacity,a&&(t.fillStyle=f(a)),(s==="glyph"||
s==="image")&&t.transform(n.a,n.b,n.c,n.d,n.e,n.f),s==="glyph")Object.assign(t,{font:e.font,letterSpacing:e.spacing,textBaseline:"middle"}),t.fillText(l,0,0);else if(u&&
m)t.drawImage(u,...m),t.globalCompositeOperation="source-atop",a&&t.fillRect(...m);else if(s!=="image"){let g=new Path2D;g.addPath(new Path2D(l),n),a&&t.fill(g,
e.rule);let h=(e.lineWidth??0)*Math.hypot(n.a,n.b);c&&h&&(Object.assign(t,{strokeStyle:f(c),lineWidth:h,lineCap:"round",lineJoin:"round"}),t.stroke(g))}t.restore()}var Zs=6,Qs=4.4,Ye=5,gr=({figure:t})=>t.kind==="box"||t.kind==="disc";function Zt(t,e){let n=qn(t);return n?{colour:n}:{drawing:e.of(Pd(t))}}function en(t){return t.
flatMap(({figure:n})=>n.kind==="image"?n.data.replace(/^url\("|"\).*/g,""):[]).map(n=>Bo(n).replace(/\.\w+$/,"")).join(" ").trim()}function qn(t){let e=t.findLast(
({figure:m})=>m.fill);if(!e||typeof e.figure.fill!="string"||!t.every(gr))return;let[n,o]=[x(e.box),w(e.box)],r=e.figure.data.includes("a")&&Math.abs(e.matrix.b)<
.1&&Math.min(n,o)>=Math.max(Zs,n/2,o/2),i=t.some(({box:m})=>!se(m,e.box,3)),s=t.filter(({figure:m})=>m.kind==="disc").length>1,[l,a,c,u]=_(e.figure.fill);return r&&
!i&&!s&&u*e.figure.opacity>.6?[l,a,c]:void 0}function Pd(t){let e=t.filter(({box:r})=>Math.max(x(r),w(r))<=2*pr),n=e.filter(({figure:r})=>r.kind!=="box");if(n.length)
return n;let o=r=>Math.min(x(r.box),w(r.box))>2*Zs&&e.some(({box:i})=>se(r.box,i)&&!se(i,r.box));return e.filter(r=>!o(r))}function el(t,e){let n=t.every(gr)?t:
t.filter(({figure:a})=>a.kind!=="box");if(!n.length)return;let o=n.map(({box:a})=>a).reduce(ae),r=({figure:a,box:c})=>a.font?a.data.length>=Ye:x(c)>=Qs*w(c);if(n.
length<Ye&&!n.some(r)||x(o)<Qs*w(o)&&!n.some(({figure:a})=>a.font))return;let s=new Set(n.map(({source:a})=>a)).size>=Ye&&n.every(({figure:a})=>!a.font)?o:e.inkedPart(
n,o);if(!s)return;let l=Array.from({length:Ye},(a,c)=>{let u=s.left+c*x(s)/Ye,m={...s,left:u,right:u+x(s)/Ye};return e.of(n.filter(f=>q(f.box,m)),m)});return l.
every(a=>a!==void 0)?l:void 0}var tl=t=>t.every(gr);var Ad=t=>/^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(it(t));function nl(t,e,n,o){let r=new Yn(t);return o.forEach(({unnamed:i},s)=>{let{element:l}=n[s];
if(!i||Ad(l))return;let a=He(l);Object.assign(i,Zt(a,r)),i.markup!==void 0&&(i.markup+=` ${en(a)}`)}),{signs:e.wire(r),headers:Ks(n,r),treeNodes:Ys(n,r),drawings:r.
wire}}var Wd=4e3;function ol(t,e,n){for(let o of t)!o.placed||o.text||o.pictured||(o.transparent&&o.rendered.name==="select"?Id(o,e):o.usable&&o.rendered.outOfFlow&&_d(
o)&&Dd(o,e,n))}var _d=({rendered:t,box:e,inner:n})=>(t.name==="a"||t.name==="button")&&!n.length&&A(e)>=Wd;function Id(t,e){let n=Ie(t.subject)?.toLowerCase();for(let{
box:o,parts:r}of n?e:[]){let i=q(o,t.box)?r.findIndex(s=>typeof s=="string"&&s.toLowerCase()===n):-1;i>=0&&(r[i]="")}}function Dd(t,e,n){let o=(n.given(t.element)||
n.implied(t.element)).toLowerCase(),r=({parts:a})=>a.filter(c=>typeof c=="string").join(""),i=e.filter(({box:a,parts:c,hidden:u,rendered:m})=>!u&&se(t.box,a,4)&&
m.pinned===t.rendered.pinned&&c.every(f=>typeof f!="object"||!f.control)),s=a=>o.includes(r(a).toLowerCase()),l=i.findLast(a=>r(a).toLowerCase()===o)??i.find(a=>a.
heading&&a.holder?.level==="block"&&(o?s(a):t.rendered.name==="a"));!l||e.some(a=>a!==l&&Fd(l,a))||(t.drop(),t.text=r(l),l.parts.unshift(t.place()))}var Fd=(t,e)=>e.
parts!==t.parts&&se(e.box,t.box)&&t.parts.every(n=>e.parts.includes(n));var Jn=class{constructor(e){this.placement=e;this.controls=[];this.untaggedLinks=[]}node(e,n){return e.kind==="phrase"?this.phrase(e,n):this.group(e,n)}group(e,n){
let{kind:o,rendered:r,frame:i,region:s,unread:l,undrawn:a}=e,c=[];for(let g=0;g<e.children.length;g++){let h=this.node(e.children[g],n);h&&c.push(h)}let u=i!==void 0||
s!==void 0;if(!c.length&&!(u&&n(r,r.rect)))return null;let m=(e.item?et.item:0)|(e.landmark?et.landmark:0)|(r.style.direction==="rtl"?et.rtl:0),f=o==="area"||o===
"row"?ie(this.placement,e.box??r.rect):0,p=[o,m,f,ie(this.placement,e.holder.rect),c];return(u||l||a)&&p.push({frame:i,region:s,unread:l,undrawn:a}),p}phrase(e,n){
let{box:o,first:r,holder:i}=e;if(!n(e.rendered,o))return null;$d(e,this.untaggedLinks);let s=this.parts(e);if(!s.some(Hd))return null;let l=(e.wrapped?et.wrapped:
0)|(e.heading?et.heading:0)|(e.item?et.item:0)|(e.undrawn?et.undrawn:0);return[r.bottom<o.bottom-12?ie(this.placement,r)[3]:0,l,ie(this.placement,o),i?ie(this.placement,
i.rect):0,s]}parts({parts:e,hidden:n}){let o=[],r=!1;for(let i=0;i<e.length;i++){let s=rl(e[i]),l=o.length?o[o.length-1]:void 0;if(typeof s=="object"){if(s.cell!==
void 0)continue;let{control:a}=s;r=!a||n&&!a.usable,a&&!r&&o.push(this.controls.push(a)-1)}else{if(n||s==="")continue;if(s===-1)l===-1?o.pop():o.push(s);else{let a=r&&
(l===void 0||String(l).endsWith(" "))?s.trimStart():s;r=!1,typeof l=="string"?o[o.length-1]=l+a:a&&o.push(a)}}}return o}},rl=t=>typeof t=="object"&&t.sign!==void 0?
kt+t.sign+kn:t,Hd=t=>typeof t=="string"?t.trim()!=="":t!==-1;function $d({parts:t,rendered:e,hidden:n},o){if(n)return;let{cell:r}=e;r?.write(" ");for(let i=0;i<
t.length;i++){let s=rl(t[i]);if(typeof s=="string")r?.write(s);else{if(typeof s!="object")continue;s.cell!==void 0?(r=s.cell,r?.write(" ")):s.href?(o.push(s.href),
r?.link(s.href)):r&&s.control&&(r.write(Bd(s.control)),s.control.reason!=="text"&&r.link(at(s.control.subject)))}}}function Bd({reason:t,subject:e,text:n}){let o=t===
"text"||t==="editable"||n?"":Ie(e);return o?` ${Le(o)} `:""}var Gd=["Top","Right","Bottom","Left"],zd=6,sl=30,Vd=90,ll=600,Qn=t=>_(t)[3]>.02,il=([t,e,n])=>.3*t+.59*e+.11*n;function br(t){let[e,n,o]=_(t);return e-n>80&&e-
o>80}function al(t){let[e,n,o]=_(t);return o-e>=8&&o>=n&&Qn(t)}function Pe({chain:t,label:e,control:n}){let o=[],[r,i]=["",""];for(let{style:c,element:u}of t){Qn(
c.backgroundColor)&&(r=c.backgroundColor),c.backgroundImage.includes("gradient")&&(r||=c.color),o.push(...Ud(c),...jd(u)),c.textDecorationLine.includes("underli\
ne")&&o.push("underline"),/ 0px 0px inset/.test(c.boxShadow)&&o.push("inset"),i+=c.boxShadow+c.outlineStyle;for(let m of["::before","::after"]){let f=getComputedStyle(
u,m);f.content==="none"||f.display==="none"||(i+=`${m}${f.backgroundColor}${f.opacity}`,cl(f,...Xd(f))&&o.push(`${m} ${f.backgroundColor}`))}}let{style:s}=e,l=(n?.
rendered??e).style,a=`${s.fontSize} ${l.paddingTop} ${l.paddingRight}`;return{fill:r,ink:s.color,opacity:e.opacity,weight:Number(s.fontWeight),lines:o,rest:i,size:a}}
function Ud(t){return t.borderWidth==="0px"?[]:Gd.flatMap(e=>{let[n,o]=[Number.parseFloat(t[`border${e}Width`]),t[`border${e}Color`]];return(n>1.5||n>0&&Vt(_(o))>
sl)&&Qn(o)?[`${e} ${o}`]:[]})}function jd(t){let e=[];for(let n=oe(t),o=0;n&&o<4;n=ue(n),o++){if(oe(n)||k(n))continue;let{width:r,height:i}=y(n),s=getComputedStyle(
n);cl(s,r,i)&&e.push(`strip ${s.backgroundColor}`)}return e}function Xd({width:t,height:e,transform:n}){let{a:o,d:r}=new DOMMatrixReadOnly(n);return[Number.parseFloat(
t)*o,Number.parseFloat(e)*r]}function cl(t,e,n){let[o,r]=[Math.min(e,n),Math.max(e,n)];return o>1.5&&o<=zd&&r>=12?Qn(t.backgroundColor)&&Number(t.opacity)>.5&&t.
visibility==="visible":!1}function yr(t,e){let n=({fill:o,ink:r,opacity:i,weight:s,lines:l,rest:a})=>[o,r,i,s,l,a].join();return n(t)===n(e)}function Zn(t,e){let n=t.
lines.filter(i=>!e.lines.includes(i)).length,r=Math.abs(il(_(t.ink))-il(_(e.ink)))>Vd||_(t.fill||"transparent")[3]>.8&&Vt(_(t.fill))>3*sl;return{bar:n>0&&n<3,outline:n>=
3,fill:t.fill&&t.fill!==e.fill?r?"solid":"tint":null,bold:t.weight>=e.weight+100&&t.weight>=500}}var Kd=7,Yd=4,qd=/^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/,Jd=/(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g,
wr=class t{constructor(e,n,o){this.root=e;this.label=n;this.all=o;this.chain=[];for(let r=n;r&&r!==e.parent;r=r.parent)this.chain.unshift(r)}get control(){let{control:e}=this.
label;return e?.placed&&e.rendered.order>=this.root.order?e:null}get marks(){return this.knownMarks??=this.chain.map(Qd).join(" ").replace(Jd,""),this.knownMarks}get eachMark(){
return this.knownList??=this.marks.split(/\s+/).filter(Boolean),this.knownList}byLastText(){return new t(this.root,this.texts().at(-1)??this.label,this.all)}texts(){
let e=[];for(let n=this.root.order;e.length<Yd&&this.all[n]?.within(this.root);n++)this.all[n]?.textCount&&e.push(this.all[n]);return e}};function eo(t){return Ut(
t,e=>e.marks)}function Qd({element:t,name:e}){let n=`<${e}>`;for(let o of Qe(t)){if(qd.test(o))continue;let r=d(t,o)??"";o==="class"?n+=` ${r}`:o==="style"?n+=`\
 style:${r.replaceAll(" ","")}`:n+=/^(true|false|active|inactive|on|off|selected|current|page|step)$/.test(r)?` ${o}=${r}`:` ${o}`}return n}function ul(t){let e=new Array(
t.length),n=o=>{for(let r=o;r&&!e[r.order];r=r.parent)e[r.order]=o};for(let o of t)o.textCount&&n(o);for(let o of t)o.control?.rendered===o&&o.control.placed&&n(
o);return e}function ml(t,e){let n=new Map;for(let r of t){if(!r.parent||!e[r.order])continue;let i=n.get(r.parent);i?i.push(r):n.set(r.parent,[r])}let o=[];for(let[
r,i]of n){if(i.length<2||i.length===2&&!i.every(l=>e[l.order]?.control)||r.name==="p"||!i.some((l,a)=>l.name===i[a+1]?.name||l.name===i[a+2]?.name))continue;let s=i.
map(l=>new wr(l,e[l.order],t)).filter(l=>l.chain.length<=Kd);s.length>1&&o.push(s)}return o}var Zd=3,ef=120;function dl(t){let e=t.at(-1)?.root.name,n=t.filter(({root:c,label:u})=>c.name===e&&!u.heading&&u.name!=="th"),o=eo(n),[r,i]=n;if(n.length<Zd||o.
length<2||o.length>4||o.length===n.length)return[];if(Q(r.root.rect,i.root.rect)||n.some(({root:c})=>w(c.rect)>ef))return[];let s=o.map(c=>c[0].texts()),l=s[0]?.
length??0,a=n.some(c=>/unread|unseen/i.test(c.marks));if(s.some(c=>c.length!==l)||l<2&&!a)return[];for(let c=0;c<l;c++){let u=s.map(p=>p[c]),m=u.map(p=>Number(p.
style.fontWeight)>=ll);if(!m.includes(!0)||!m.includes(!1))continue;let{fontSize:f}=u[0].style;return u.every(p=>p.style.fontSize===f&&tf(p))?new Set(u.map(nf)).
size>1?[]:o.flatMap((p,g)=>m[g]?p.flatMap(h=>h.texts()[c]??[]):[]):[]}return[]}var tf=({element:t,parent:e})=>!e?.textCount&&/\p{L}.*\p{L}/u.test(k(t)??"");function nf(t){
let e=[];for(let n=t;n&&e.length<3;n=n.parent)n.name!=="b"&&n.name!=="strong"&&e.push(n.name);return e.join()}var fl=120,of=4,rf=8,sf=/aria-(current|selected|checked|pressed)/,lf=/aria-current=(?!false)|aria-selected=true/,to=/(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/,
af=/[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i,cf=/hover|focus|highlight|odd|even|stripe/i,
pl=/primary|cta|danger|success|submit|accent|sale|promo|feature/i;function hl(t){let e=t[0];if(t.every(i=>i.marks===e.marks))return[];if(t.some(i=>sf.test(i.marks)))
return uf(t);let o=t.filter(gl);return o.length<2?[]:(ff(o)??hf(o)??yf(o)??Ef(o)??[]).filter(i=>!gf(i)).map(i=>[i,mf(i)?"selected":"current"])}function uf(t){return t.
filter(n=>lf.test(n.marks)&&gl(n)).map(n=>[n,n.marks.includes("aria-selected=true")?"selected":"current"])}function gl({root:t,control:e,label:n}){return n.name===
"input"||n.name==="textarea"||n.name==="select"?!1:w(t.rect)<=fl?!0:t.name==="li"&&!!e&&w(e.rendered.rect)<=fl&&!!J(t.element,"ul,ol")}var $e=({root:t})=>t.name===
"tr"&&t.element.childElementCount>1||t.role==="row";function mf(t){return $e(t)||t.chain.some(({role:e})=>e==="tab"||e==="option"||e==="treeitem")?!0:t.control?.
rendered.name!=="a"&&!tn(t)&&wl(t).some(e=>/selected|chosen/i.test(e))}var no=({chain:t})=>t.map(e=>e.name).join();function df(t,e){if(e.control&&!t.control&&t.
chain.length<=e.chain.length)return t.root.name===e.root.name||t.chain.length===1;if(!t.label.textCount&&Math.abs(w(t.root.rect)-w(e.root.rect))>w(e.root.rect)/
2)return!1;let n=t.eachMark.filter(s=>!to.test(s)),o=n.filter(s=>e.eachMark.includes(s)).length,r=t.root.name===e.root.name&&Math.abs(t.chain.length-e.chain.length)<=
1,i=Math.max(n.length,e.eachMark.length)-o;return r&&t.control?.rendered.name===e.control?.rendered.name&&(i<=o||(t.chain.length<=2||t.root.name==="li")&&!!t.control)}
function bl(t,e){let n=Pe(t);return e.length>0&&[e[0],e.at(-1)].some(o=>!yr(n,Pe(o)))}function yl(t,{label:e}){let n=r=>r.toLowerCase().replace(/\P{L}/gu,""),o=n(
k(e.element)??"");return o.length>3&&n(t).includes(o)&&!to.test(`-${o}-`)}function ff(t){let e=Ve(O(t[0].root.element)),n=({control:l})=>{let a=l?.rendered.name===
"a"?l.element:null;return!!a&&(a.href===e||a.href===e.split("#")[0])&&!/^#?$/.test(de(a)??"")},[o,r]=t.filter(n);if(!o?.label.textCount||r)return null;let{fontSize:i}=o.
label.style,s=t.filter(l=>l!==o&&no(l)===no(o));return s.length>1&&s[0]?.label.style.fontSize===i&&bl(o,s)?[o]:null}function wl(t){return to.test(t.marks)?t.eachMark.
filter(e=>to.test(e)&&!af.test(e)&&!yl(e,t)&&pf(e,t)):[]}function pf(t,{root:e}){let n=`.${CSS.escape(t)}`;return E(e.element,n)||!J(e.element,`${n} ~ ${n}`)}function hf(t){
let e=new Map;for(let a of t)for(let c of new Set(wl(a)))e.set(c,[...e.get(c)??[],a]);let[n,o]=[...e].sort((a,c)=>a[1].length-c[1].length)[0]??[];if(!n||!o)return null;
let r=t.filter(a=>!o.includes(a)),i=o[0],s=/selected|chosen/i.test(n)||!!i.control&&!$e(i)&&o.length<=r.length;if(o.length>1&&!s||!i.control&&!tn(i)&&!r.some(a=>a.
control)&&!bf(i,r))return null;let l=r.filter(a=>df(i,a));return(l.length>1||2*l.length>=r.length)&&bl(i,l)?o:null}function gf({control:t}){return!t||t.rendered.
name==="a"||/^(tab|treeitem)$/.test(t.rendered.role??"")?!1:t.rendered.name==="summary"||d(t.element,"aria-expanded")==="true"}var tn=({label:t})=>/^\s*\d{1,4}\s*$/.
test(k(t.element)??"");function bf(t,e){let n=e.findLast(l=>l.root.name===t.root.name);if(!n)return!1;let{bar:o,outline:r,fill:i,bold:s}=Zn(Pe(t),Pe(n));return o||
r||!!i||!$e(t)&&(s||Q(t.root.rect,n.root.rect))}function yf(t){let e=t.filter(u=>tn(u)&&u.texts().length===1),n=e.length>2&&e.length>=t.length-6&&wf(e)&&!$e(t[0]),
o=n?e:t,r=eo(o).reduce((u,m)=>m.length>u.length?m:u),i=o.filter(u=>u.marks!==r[0]?.marks);if(r.length<2||i.length>=r.length||i.length>of)return null;let[s,l]=r.
filter(u=>!E(u.root.element,":hover"));if(!s||!s.control&&!$e(s))return null;let a=Pe(s);if(l&&!$e(s)&&Pe(l).fill!==a.fill)return null;let c=i.filter(u=>{let m=u.
eachMark.filter(h=>!s.eachMark.includes(h));if(m.some(h=>cf.test(h)&&!h.includes(":")||yl(h,u))||!n&&(no(u)!==no(s)||!u.control!=!s.control))return!1;let f=Pe(u),
p=Zn(f,a);return p.fill==="tint"&&!p.bar&&!p.bold&&f.ink===a.ink&&E(u.root.element,":hover")&&!$e(u)?!1:n?p.bar||p.outline||p.bold||!!p.fill||!u.control:$e(u)?al(
f.fill)&&!!p.fill&&!p.bold&&u.label.name!=="th":f.size===a.size&&xf(p,f,u,o,m.join())});return c.length===1||c[0]&&$e(c[0])?c:null}function wf(t){let e=t.map(({
label:i})=>Number(k(i.element))),[{root:n},o]=[t[0],t.at(-1)];return!(!Q(n.rect,o.root.rect)||n.name==="td"||n.role==="gridcell")&&e.every((i,s)=>!s||i>e[s-1])}
function xf({bar:t,fill:e,bold:n},o,r,i,s){let l=i.indexOf(r),[a,c]=[l===0,l===i.length-1],[u,m]=[r.root.rect,i[a?1:l-1].root.rect],f=Q(u,m);if(r.label.heading||
tn(r))return!1;if(r.control?.rendered.role==="tab")return t||n||!!e;if(e==="solid"){let p=f&&Math.max(u.left-m.right,m.left-u.right)<=2,g=!c&&(f?!a&&i.length>3:
r.control?.rendered.name==="a");return!br(o.fill)&&(p||g)&&(n||!pl.test(s)||p)}return t?!0:br(o.ink)||pl.test(s.replace(/\b(text|bg)-\w+/g,""))?!1:e==="tint"||n&&
!a&&!c&&i.length>3&&r.texts().length===1}function Ef(t){let[e,n]=t,o=t.at(-1);if(t.length<3||t.length>rf||t.some(u=>u.root.name!==e.root.name)||!((k(o.root.element)??
"").trim().match(/^\d(?!\d)/)?.[0]===String(t.length))||o.root.name==="td"||$e(o)||t.every(tn)&&o.texts().length===1||!Q(e.root.rect,n.root.rect)&&o.root.parent?.
name!=="ol")return null;let i=t.map(u=>u.marks),s=i.findLastIndex(u=>u!==o.marks),l=s===t.length-2&&i.slice(0,-1).every(u=>u===e.marks),a=l?o:t[s];if(!l&&i.slice(
0,s).some(u=>u!==e.marks||u===a.marks))return null;let c=u=>{let m=Pe(u(a)),{bar:f,outline:p,fill:g,bold:h}=Zn(m,Pe(u(l?e:o)));return(f||p||!!g||h)&&(a===e||!yr(
m,Pe(u(e))))};return c(u=>u)||c(u=>u.byLastText())?[a]:null}function xl(t,e){let n=new Map,o=new Map,r=(s,l,a)=>{let c=a??o.get(s)??Sf(s,e);a||o.set(s,c),n.set(c,[...n.get(c)??[],l])},i=ul(t);for(let s of ml(t,i)){let l=hl(
s);for(let[{label:a,control:c},u]of l)r(a,u,c);for(let a of dl(s))l.some(([c])=>a.within(c.root))||r(a,"bold",null)}for(let s of t){let l=s.marked?d(s.element,"\
aria-sort"):null,a=i[s.order];!a||l!=="ascending"&&l!=="descending"||r(a,l,a.control?.placed&&a.control.rendered.within(s)?a.control:null)}return n}function Sf(t,e){
let n=new Oe(t.element,t,"text",null);n.usable=!1;let o=n.place(),r=W(k(t.element)).toLowerCase(),i=l=>typeof l=="string"&&!!l.trim()&&`${r} `.startsWith(`${l.toLowerCase()}\
 `),s=e.findLast(({box:l,parts:a})=>q(l,t.rect)&&a.some(i));return s?.parts.splice(s.parts.findIndex(i),0,o),n}var Rf=28,El=2e3,vf=160,kf='[itemprop],[data-label],[data-title],[data-th],[style*="url("]';function Sl(t,e,n,o){let r=new Map(n.map((p,g)=>[p,g])),i=Cf(t,e,n),
s=t.writer.written.filter(({phrase:p})=>!p?.hidden),l=new Uint8Array(t.allRendered.length),a=p=>{for(let g=p;g&&!l[g.order];g=g.parent)l[g.order]=1};for(let{rendered:p}of s)
a(p);for(let[p,{itemprop:g,label:h,...R}]of i)Object.keys(R).length&&a(p);let c=[],u=new Int32Array(t.allRendered.length),m=0,f=p=>{for(let g=s[m];g&&g.elementsBefore<=
p;g=s[++m]){let h=(g.tag&&r.get(g.tag))??-1;c.push([u[g.rendered.order],ie(o,g.box),...Of(g),h])}};for(let p of t.allRendered)f(p.order),l[p.order]&&(u[p.order]=
c.length,c.push(Tf(p,p.parent?u[p.parent.order]:-1,i,o)));return f(t.allRendered.length),JSON.stringify(c)}var Of=({text:t,joint:e,isStruck:n})=>[t,e,Number(n)];
function Tf(t,e,n,o){let{element:r,name:i,role:s,level:l,position:a}=t,c=n.get(t)??{},u=i==="a"?at(r):void 0;u&&u.length<=El&&(c.href=u),s&&(c.role=s),a==="fixe\
d"&&(c.floats=!0);let{rowSpan:m}=r;(i==="td"||i==="th")&&m>1&&(c.rowSpan=m);let f=d(r,"id"),p=(d(r,"class")??"").slice(0,vf)+(f?` #${f}`:""),g=l!=="inline"||!t.
hasWords?ie(o,t.rect):0;return[e,g,i,p,c]}function Cf(t,e,n){let o=new Map,r=(s,l)=>o.set(s,{...o.get(s),...l}),i=new Set(S(e,kf));n.forEach(({rendered:s,reason:l},a)=>{
l!=="text"&&r(s,{controls:[...o.get(s)?.controls??[],a]})}),t.frames.forEach((s,l)=>{r(s,{frame:l})}),t.signs.all.forEach(({rendered:s},l)=>{r(s,{sign:kt+l+kn})});
for(let s of t.allRendered){let l=i.size>0&&i.has(s.element);if(!s.inScope||!l&&s.name!=="img")continue;let{element:a}=s,c=Lf(s,t)?Mf(s):"";if(c&&r(s,{image:c}),
!l)continue;let u=d(a,"data-label")??d(a,"data-title")??d(a,"data-th");r(s,{itemprop:d(a,"itemprop")??void 0,label:u??void 0})}return o}function Lf(t,{clipping:e}){
let{rect:n,element:o,style:r}=t,s=t.name==="img"&&!o.naturalWidth?Math.max(x(n),w(n))||1/0:Math.min(x(n),w(n)),l={...n,right:n.right+1,bottom:n.bottom+1};return s>=
Rf&&r.visibility==="visible"&&q(l,e.ofBox(t).reach)}function Mf({element:t,name:e,style:n}){let r=(e==="img"?[d(t,"data-src"),t.currentSrc,d(t,"src")]:[/url\("([^"]+)"/.
exec(n.backgroundImage)?.[1]]).find(i=>i&&!i.startsWith("data:")&&i.length<=El);return r&&URL.canParse(r,t.baseURI)?new URL(r,t.baseURI).href:""}var Rl="button,a[href],[role=button],[onclick]",Nf=5,Pf=400,Af=["visibility","opacity","display"],Wf=/:hover[^,]*[ >]/,oo=class{constructor(e){this.document=e}buttonsOf(e,n){
let o=E(e,Rl)?[e]:[...S(e,Rl)];return!o.length||o.length>Nf||w(n.rect)>Pf||J(e,"li")?[]:E(e,"ul,nav,[role=menu],[role=tooltip]")?[]:(this.selector??=this.revealed().
join(),this.selector&&E(e,this.selector)?o:[])}revealed(){let e=[],n=[...this.document.styleSheets,...this.document.adoptedStyleSheets].flatMap(_f);for(let o of n){
for(let l of o.cssRules??[])n.push(l);if(!Af.some(l=>o.styleMap?.has(l)??o.style?.getPropertyValue(l)))continue;let{selectorText:r="",style:i}=o;if(!r.includes(
":hover")||i.display==="none"||i.opacity==="0"||i.visibility==="hidden")continue;let s=r.split(/,(?![^(]*\))/).filter(l=>Wf.test(l)&&!l.includes("::")&&!l.includes(
"&"));e.push(...s.map(l=>l.replaceAll(":hover",":is(*)")).filter(l=>CSS.supports(`selector(${l})`)))}return e}};function _f(t){try{return[...t.cssRules]}catch{return[]}}var If=new Set(["button","link","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox",
"searchbox","spinbutton"]),Df=new Set(["input","select","textarea","a","button","summary","video","audio","label","body"]),Ff=new Set(["ul","ol","tbody","table",
"menu"]),vl=/close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i,Hf=32,$f=10,Bf=new Set(["row","listitem"]),Gf=11,zf=new Set(["toolbar","menubar","tablist"]),
Vf=.4,Uf=new Set(["pointer","grab","move","zoom-in","zoom-out","col-resize","row-resize","ew-resize","ns-resize","nwse-resize","se-resize"]),kl="[onclick],[onmo\
usedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggable=true]",Ol="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-\
bs-toggle]",Tl=`[role],[inert],[aria-sort],[aria-disabled],[contenteditable],[tabindex],${kl},${Ol}`,Er=80,jf="input:is([type=checkbox i],[type=radio i],[type=f\
ile i],[type=submit i],[type=color i]),button";function Cl(t){return t.control&&t.control.reason!=="native"||t.marked||t.pointer||Df.has(t.name)||$t.has(t.element)?
Xf(t)?"native":Kf(t)?"editable":ep(t)?null:Jf(t)?"role":Qf(t)?"label":Yf(t)?"cross":t.control?.reason==="face"&&/\p{L}{2}/u.test(k(t.element)??"")||x(t.rect)<$f&&
E(t.element,"[role=gridcell] + :empty:not([role])")?null:Zf(t)||qf(t)?"cursor":np(t)?"listener":Sr(t)&&w(t.rect)<Gf?null:tp(t)?"listener":op(t)?"toggle":rp(t)?"\
focusable":null:null}var Ll=t=>Uf.has(t.cursor);function Xf({name:t,element:e,parent:n}){return t==="a"?de(e)!==null:t==="summary"?n?.name==="details":t==="vide\
o"||t==="audio"?d(e,"controls")!==null:t==="button"||me(t)}function Kf({element:t,name:e,parent:n}){if(e!=="body"&&d(t,"contenteditable")===null)return!1;let o=e!==
"body"&&n?.element?.isContentEditable;return t.isContentEditable===!0&&!o}function Yf(t){let{name:e,element:n,control:o}=t;if(!o||o.reason==="cross"||nn(t)||!/^(svg|span|i|div)$/.
test(e)||o.reason==="native"&&o.rendered.role!=="tab")return!1;let r=oe(n)?"":(k(n)??"").trim(),i=r?"":["class","aria-label","title","data-icon","data-testid"].
map(a=>d(n,a)).join(),s=()=>/\p{L}/u.test(k(n.parentElement?.lastElementChild??n)??"");if(!/^[×✕✖⨯]$/.test(r)&&!(o.text&&vl.test(i)&&!s()))return!1;let l=k(
o.rendered.element)??"";return Math.max(x(t.rect),w(t.rect))<=Hf&&/\p{L}/u.test(l)&&!vl.test(l)}var qf=({marked:t,element:e,control:n})=>t&&!n&&d(e,"aria-sort")!==
null;function Jf({role:t,element:e,control:n}){return t==="textbox"&&n?.rendered.role==="combobox"&&d(e,"aria-readonly")==="true"?!1:t==="gridcell"?d(e,"tabinde\
x")!==null:t!==null&&If.has(t)}function Qf({name:t,element:e}){let n=t==="label"?e.control:null;return!!n&&E(n,jf)}function nn({name:t,inLabel:e,control:n}){let o=n?.
rendered.name==="button"||n?.reason==="editable"||n?.reason==="editor";return t==="html"||t==="body"||t==="iframe"||e||o}function Zf(t){let{parent:e,control:n}=t;
return!t.pointer||nn(t)||n&&!n.weak?!1:t.style.cursor.endsWith("resize")&&!e?.style.cursor.endsWith("resize")?!0:!e?.pointer||n?.reason==="cursor"&&(Ff.has(e.name)||
Ml(e))}var Sr=({name:t,role:e})=>t==="li"||t==="tr"||Bf.has(e??"");function ep({control:t,element:e,name:n,marked:o}){if(!o||t?.reason!=="listener"||t.placed||!Sr(
t.rendered))return!1;let r=ue(t.element)??We(t.element);if(!r||d(e,"tabindex")!=="0"||!/\S/.test(k(e)??""))return!1;let i=[...S(r,CSS.escape(n))].find(s=>s.classList[0]===
e.classList[0]);return!!i&&d(i,"tabindex")!=="0"}function tp(t){let{parent:e,control:n}=t;if(!e||!n?.weak||n.reason==="toggle"||n.reason==="face"||t.level==="in\
line"||nn(t)||!Sr(t)&&!Ml(e))return!1;let o=[e,e.parent,e.parent?.parent].some(s=>s===n.rendered)&&!n.text,r=n.rendered!==e&&A(n.box)>Vf*innerWidth*innerHeight;
return(d(e.element,"tabindex")==="0"||o&&!r)&&e.element.childElementCount>1&&w(t.rect)<Er}var xr=new WeakMap;function Ml(t){if(t.control?.rendered!==t||t.name!==
"div")return!1;if(!xr.has(t)){let e=[...t.element.children].map(n=>`${b(n)} ${n.classList[0]}`);xr.set(t,e.length>=3&&e.every(n=>n===e[0]&&n.startsWith("div ")))}
return xr.get(t)===!0}function np(t){return($t.has(t.element)||E(t.element,kl))&&!nn(t)&&!zf.has(t.role??"")}function op(t){return!t.control&&E(t.element,Ol)&&!nn(
t)&&w(t.rect)<Er}function rp(t){return t.control?.reason!=="listener"?!1:d(t.element,"tabindex")==="0"&&w(t.rect)<Er}function on(t){if(E(t,":disabled,[aria-disa\
bled=true],[aria-disabled=true] *"))return!0;let e=v(t);return!!e&&b(e).includes("-")&&d(e,"aria-disabled")==="true"}var ip="textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button",sp=9e5;function ro(t){let e=lp(t),n=[...e.values()].
filter(c=>z(c.text)).sort((c,u)=>Math.round(c.box.top-u.box.top)||c.box.left-u.box.left),o=c=>/^\s*\d+\s*$/.test(c.text),r=n.filter(c=>!o(c)).map(c=>c.box.left),
i=c=>o(c)&&x(c.box)<80&&c.box.left<Math.min(...r)-2,s=n.filter(c=>!i(c)),l=s.length?Math.min(...s.map(c=>w(c.box))):0,a="";return s.forEach((c,u)=>{let m=s[u-1],
f=m?Math.max(0,Math.round((c.box.top-m.box.bottom)/l)+1):0;a+=`
`.repeat(Math.min(f,50))+c.text}),{text:Le(a.replaceAll("\xA0"," ")),blocks:new Set(e.keys()),undrawn:ap(t,s,l)}}function lp(t){let e=new Map,n=Document.prototype.
createTreeWalker.call(O(t),t,NodeFilter.SHOW_TEXT),o=y(t);for(;n.nextNode();){let r=n.currentNode.parentElement,i=r&&B(r,ip);if(!r||i&&t.contains(i)||!we(r))continue;
for(;r!==t&&r.parentElement&&getComputedStyle(r).display.startsWith("inline");)r=r.parentElement;let s=Y(y(r)),l=s.right<=o.left||s.left>=o.right;w(s)>=4&&!l&&(ee(
e,r,()=>({box:s,text:""})).text+=n.currentNode.data)}return e}function ap(t,e,n){let o=(e.at(-1)?.box.bottom??0)-(e[0]?.box.top??0);if(!n||o<y(t).height-4*n)return 0;
let r=[...S(t,"div")].map(s=>y(s).height),i=Math.max(0,...r.filter(s=>s<sp));return i>Math.max(o,y(t).height)+4*n?Math.round((i-o)/n):0}var cp=/::?(?:before|after)/g,up=4,mp=400;function Nl(t,e){let n=e?mp:Document.prototype.getElementsByTagName.call(t,"*").length;try{let o=[...t.styleSheets,...t.
adoptedStyleSheets].map(i=>i.cssRules);if(o.reduce((i,s)=>i+s.length,0)>up*n)return null;let r=[];return o.every(i=>Pl(i,r,!1))?new Set(r.length?S(t,r.join()):[]):
null}catch{return null}}function Pl(t,e,n){for(let o=0,r=t.length;o<r;o++){let i=t[o],{styleMap:s,cssRules:l=i.styleSheet?.cssRules}=i;if((s?.has("content")??!0)&&
dp(i.style?.content)){if(n)return!1;let a=i.selectorText?.replace(cp,":is(*)");a!==i.selectorText&&e.push(a)}if(l?.length&&!Pl(l,e,n||"selectorText"in i||"start"in
i))return!1}return!0}function dp(t){return!!t&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(t)}var Al=120,fp=40,_l=new WeakMap,io=class{constructor(){this.likely=[];this.unlikely=[]}consider(e){let n=e.name.includes("-"),o=!e.lastChild&&!e.textCount;n||o&&
(!$(e.rect)||e.parent?.name==="body")?this.likely.push(e):this.unlikely.length<=Al&&(e.lastChild||he(e.element))&&this.unlikely.push(e)}take(){let e=this.unlikely.
length>Al?[]:this.unlikely,o=[...this.likely.length>fp?this.likely.filter(Wl):this.likely,...e.filter(Wl)];for(let r of o)_l.set(r.element,Il(r));return o.map(({
element:r})=>r)}},Il=({rect:t})=>Math.round(x(t))*1e5+Math.round(w(t)),Wl=t=>_l.get(t.element)!==Il(t);var Dl=.18,pp=1.1,hp=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,Pt=class{constructor(e){this.phrases=e;this.nodes=[];this.space="";this.verbatim=!1;this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(e){this.isOpen?
e.space=this.space:this.verbatim&&this.space&&e.parts.unshift(this.space),this.pieces.push(e),this.space="",this.verbatim=!1}append(e,n){let o=this.pieces.at(-1);
return!o||!Q(o.last,n)?!1:(o.parts.push(e),!0)}prepend(e){let n=this.nodes[0];for(;n&&n.kind!=="phrase";)n=n.children[0];let o=n??this.pieces[0];return o?.parts.
unshift(...e),!!o}close(){let{pieces:e}=this;if(this.space="",this.verbatim=!1,!!e.length)if(this.pieces=[],e.length===1||gp(e))this.addPhrase(e);else for(let n of bp(
e))this.addPhrase(n)}addPhrase(e){let n=Ep(e);for(let{words:o}of e)o&&(o.phrase??=n);this.nodes.push(n),this.phrases.push(n)}};function gp(t){return t.some((e,n)=>{
let o=t[n-1];return e.first!==e.last&&!Q(e.first,e.last)?!0:!!o&&!(e.atom&&o.atom)&&!Q(o.last,e.first)})}function bp(t){let e=t.some(({parts:o})=>o.some(r=>typeof r==
"string"&&hp.test(r))),n=[];return t.forEach((o,r)=>{let i=t[r-1],s=i&&(!e||o.atom||i.atom),l=!i||!Q(i.last,o.first)||s&&yp(i,o);l&&i?.atom&&o.space.length>1&&o.
parts.unshift(o.space),l?n.push([o]):n.at(-1)?.push(o)}),n}function yp(t,e){let n=t.atom&&e.atom&&x(t.rendered.rect)===x(e.rendered.rect);return Fl(t,e)>(n?Dl:pp)}
function Fl({last:t},{first:e}){return Math.max(e.left-t.right,t.left-e.right)/Math.min(w(e),w(t),24)}function wp(t,e){if(e.space)return e.space;if(!Q(t.last,e.
first))return t.atom||e.atom?" ":"";if(Fl(t,e)>Dl)return" ";let n=e.first.bottom<t.last.bottom-.2*w(t.last),[o,r]=[t.parts.at(-1),e.parts[0]],i=typeof o=="strin\
g"&&typeof r=="string"&&/[\da-z]$/i.test(o)&&/^[-−+]?\d/.test(r);return n&&i?"^":""}function xp(t){return typeof t=="object"&&t.cell!==void 0}function Ep(t){let e=t[0],
n=e.parts,{box:o}=e,r=e.rendered.heading;for(let u=1;u<t.length;u++){let m=t[u],f=t[u-1],p=wp(f,m);n.push(p),m.words&&(m.words.joint=p);let{cell:g}=m.rendered;(g!==
f.rendered.cell||f.atom&&f.parts.some(xp))&&n.push({control:null,cell:g});for(let h of m.parts)n.push(h);o=ae(o,m.box),r&&=m.rendered.heading}let{first:i,rendered:s,
words:l}=e,{last:a}=t[t.length-1],c=i!==a&&!Q(i,a);return{kind:"phrase",words:l,parts:n,box:o,first:i,wrapped:c,rendered:s,heading:r,holder:null,item:!1,hidden:!1}}var Sp=3,Hl=1500,Rr=150;function dt(t){let{scrollHeight:e,clientHeight:n,scrollWidth:o,clientWidth:r,scrollTop:i,scrollLeft:s}=t,[l,a]=[e>1.8*n&&n>50,o>1.8*r&&r>
150],c=l||a?Rp(t):[];if(c.length<Sp)return[];let u=t===Ce(O(t)),{left:m,top:f}=u?{left:0,top:0}:y(t),p=[],g=(h,R,M,T,D)=>{let V=vp(h,R,R+M).filter(([re,Z])=>Z-re>
Math.max(Rr,.75*T[1]));V.some(([re])=>re<T[0]-Rr)&&p.push(D[0]),V.some(([,re])=>re>T[0]+T[1]+Rr)&&p.push(D[1])};return l&&g(c.map(h=>[h.top,h.bottom]),f-i,e,[f,
n],["above","below"]),a&&s>=0&&g(c.map(h=>[h.left,h.right]),m-s,o,[m,r],["left","right"]),p}function Rp(t){let e=Element.prototype.getElementsByTagName.call(t,"\
*");if(e.length>6*Hl)return[];let n=r=>/^(img|svg|canvas|video|iframe|input)$/.test(b(r))||j(r)||xt(r),o=[...e].filter(n);return o.length>Hl?[]:o.map(r=>Y(y(r))).
filter(r=>!$(r))}function vp(t,e,n){let o=[],r=e;for(let[i=0,s=0]of[...t.sort((l,a)=>(l[0]??0)-(a[0]??0)),[n,n]])i>r&&o.push([r,i]),r=Math.max(r,s);return o}var kp=48,Op=8,Tp=new Set(["li","ul","ol","dd","blockquote","article","tr"]),Cp=new Set(["listitem","treeitem","group","article","comment"]),Lp=new Set(["main",
"nav","navigation","aside","complementary"]),Mp=new Set(["table","grid","treegrid"]);function so(t,e,n){let o=0;for(let i of n)i.kind!=="phrase"&&(o=Math.max(o,
i.depth));let r=o>=kp;return{kind:e,children:r?n.flatMap(i=>i.kind==="phrase"?[i]:i.children):n,rendered:t,box:null,holder:t,item:$l(t),landmark:Bl(t),depth:r?o:
o+1}}function $l(t){return Tp.has(t.name)||t.role!==null&&Cp.has(t.role)}function Bl(t){return Lp.has(t.role??t.name)}function Np(t){return t.scrolls?"area":t.display===
"table-row"||t.role==="row"?"row":t.display==="table"||t.display==="inline-table"||t.role!==null&&Mp.has(t.role)?"table":"block"}function Gl(t,e){let{nodes:n}=t.
flow,o=e?"area":Np(t);if(!n.length||o==="block"&&(t.display.endsWith("-group")||t.role==="rowgroup"))return n;if(o!=="block"||n.length>1)return[so(t,o,n)];let r=n[0];
return r.holder&&Pp(r.holder,t)||(r.holder=t),r.item||=$l(t),r.kind!=="phrase"&&(r.landmark||=Bl(t)),n}function Pp(t,e){return t.outOfFlow&&x(t.rect)>x(e.rect)+
1}function zl(t){let e=t.length===1?t[0]:void 0;if(e?.kind==="phrase")return e.wrapped||!(w(e.box)>0)?null:[e];let n=[],o=i=>i.kind!=="phrase"?i.kind==="block"&&
i.children.every(o):(n.push(i),!i.wrapped&&n.length<=Op&&Q(n[0].box,i.box));if(!t.every(o))return null;let r=n.length>1&&n[0]?.rendered.style.direction==="rtl"?
-1:1;return n.sort((i,s)=>r*(i.box.left-s.box.left))}function Vl(t){let{parent:e,style:n}=t;if(!e||t.position!=="sticky"||n.top==="auto")return null;let{rect:o}=t,
r=e.lastChild?.rect,s=r&&r.left<o.right&&o.left<r.right?r.bottom:e.rect.top-e.element.scrollTop*+!!e.scrolls;return o.top-s>w(o)/2+24?{...o,top:s,bottom:s+w(o)}:
null}var lo=class{constructor(e,n,o){this.phrases=e;this.layers=n;this.viewportOnly=o;this.lazy=!1}open(e){let n=e.flow;(e.level!=="inline"||ii(e)||!e.parent)&&(e.flow=
new Pt(this.phrases)),e.level==="block"&&n.isOpen&&!e.outOfFlow&&e.style.float==="none"&&n.close()}close(e,n){if(e.flow.close(),!e.flow.nodes.length)return;let o=e.
level!=="block"||Wp(e)?zl(e.flow.nodes):null;if(o&&!e.scrolls){for(let c of o){let{words:u,parts:m,box:f,first:p}=c;n.add({words:u,parts:m,box:f,first:p,last:p,
rendered:c.rendered,atom:!0,space:""})}return}let r=this.viewportOnly?null:Vl(e),i=li(e),s=Ap(e),l=Gl(e,r!==null||i||s.length>0);this.lazy||=i;let a=l[0];if(r&&
(a.box=r),s.length&&a.kind==="area"&&(a.undrawn=s),e.scrolls&&this.viewportOnly&&a.kind==="area"&&(a.unread=ci(e.element)),e.parent&&ai(e)&&l.length===1)this.layers.
push([e,a]);else{e.level!=="block"&&n.close();for(let c of l)n.nodes.push(c)}}};function Ap(t){return t.parent&&t.contentClip&&t.contentClip!==t.parent.contentClip&&
!t.control?.lines&&t.name!=="body"?dt(t.element):[]}function Wp(t){let e=t.flow.nodes[0],n=t.flow.nodes.length===1&&e?.kind==="phrase"&&e.parts.length===1&&e.parts[0];
return typeof n=="string"&&/^\p{Lu}$/u.test(n)&&t.name==="span"&&t.style.float!=="none"}var _p=3;function Ul(t,e,n,o){let r=n.bottom+300,i=[],s=(l,a,c)=>{let u=b(l.element);if(St.has(u)||c&&u==="svg")return;let m=zt(u)?j(l.element):null,f=yt(l.element,
u,m).filter(p=>L(p)===H);if(!(!f.length||(a??getComputedStyle(l.element)).display==="none"))for(let p of f)i.push({element:p,parent:l,depth:c})};s({element:t,parent:null,
depth:0},null,e.top>r?1:0);for(let l=i.pop();l;l=i.pop()){let{element:a,depth:c}=l,u=c?getComputedStyle(a):null;if(u&&!Ip(u,c)){s(l,u,c+1);continue}let m=Y(y(a));
for(let p=q(m,n)?l:null;p&&!o.has(p.element);p=p.parent)o.add(p.element);let f=m.right===0&&m.bottom===0;s(l,u,m.top>r||c&&f?c+1:0)}}function Ip(t,e){let{position:n}=t;
return e<=_p?n!=="static"||t.transform!=="none":n!=="static"&&n!=="relative"}var ao=class{constructor(e,n,o){this.window=o;this.ancestors=new Set;this.reachingIn=new Set;let r=n.scope?.[0];this.root=r?_i(e,r):xe(e);for(let i=this.root;i;i=
v(i))this.ancestors.add(i)}startsAt(e){return e===this.root}showsWhole(e){return!$(e)&&w(e)<w(this.window)/2&&se(this.window,e)}admits(e,n,o){return o.inScope?!n||
q(n,this.window)||this.reachingIn.has(e)?!0:this.reachingIn.has(o.element)&&!q(o.rect,this.window)&&!$(n)?!1:n.right===0&&n.bottom===0&&$(n)&&!be(e)?!0:(Ul(e,n,
this.window,this.reachingIn),this.reachingIn.has(e)):this.ancestors.has(e)||o.parent===null||o.name==="body"}};var co=class{constructor(){this.waiting=[]}add(e,n,o){let r=uo(n);for(let i=n;i;i=i===r?null:i.parent)if(!this.waiting.length&&i.flow.append(e,o))return;this.waiting.
push({marker:e,rendered:n,line:o,holder:r})}take(){return this.waiting.length?this.waiting.splice(0).map(({marker:e})=>e):[]}leave(e){if(!(!this.waiting.length||
!this.waiting.some(({holder:n})=>n===e)))for(let{marker:n,rendered:o,line:r}of this.waiting.splice(0))e.flow.add({parts:[n],first:r,last:r,box:r,rendered:o,atom:!0,
space:""})}};function uo(t){let{cell:e,rect:n}=t,o=i=>!e&&x(i.rect)>2*x(n)+16,r=t;for(;r.parent&&r.element!==e?.element&&!o(r);)r=r.parent;return r}var kr={least:6,most:40},Dp=20,mo={least:2.8,most:9},Fp=4,Hp=40,$p=/^(svg|img|i|span|div|b|em|li|.*-.*)$/,fo=class{constructor(e,n){this.clipping=e;this.viewportOnly=
n;this.places=new co;this.all=[];this.mixedLists=new Map;this.run=null}leave(e){e.name==="td"?this.considerEmptyCell(e):Bp(e)&&this.consider(e),this.places.leave(
e)}consider(e){let{rect:n,control:o}=e,[r,i]=[x(n),w(n)];if(Math.min(r,i)<kr.least||i>kr.most||r>mo.most*i||o?.rendered===e||e.style.visibility!=="visible"||Gp(
e))return;let s=N(n,this.clipOf(e));if($(s)||o&&!/[\p{L}\p{N}]/u.test(k(o.element)??""))return;let l=this.joinRun(e),a=zp(e,l);a&&(l.hasRating||=a==="rating",this.
places.add({control:null,sign:this.all.push({rendered:e,run:l,kind:a})-1},e,s))}bulletOf(e){let n=d(e.element,"class"),o=s=>d(s,"class")!==n,r=e.parent?.element;
return!!r&&ee(this.mixedLists,r,()=>[...r.children].some(o))&&vr(e,"::before")?[this.generated(e)]:[]}considerEmptyCell(e){if(e.children.length||e.hasWords||!e.
inScope||!d(e.element,"class"))return;let n=N(e.rect,this.clipOf(e));$(n)||!(vr(e,"::before")||vr(e,"::after"))||this.places.add(this.generated(e),e,n)}generated(e){
let n={members:[e],box:e.rect,hasRating:!1};return{control:null,sign:this.all.push({rendered:e,run:n,kind:"generated"})-1}}clipOf(e){let n=this.clipping.ofContent(
e);return this.viewportOnly?n.shown:n.reach}joinRun(e){let{rect:n,cell:o}=e,{run:r}=this,i=r?Math.max(n.left-r.box.right,r.box.left-n.right):0;return r&&r.members[0]?.
cell===o&&Q(r.box,n)&&i<=w(n)?(r.members.push(e),r.box=ae(r.box,n),r):(this.run={members:[e],box:n,hasRating:!1},this.run)}wire(e){let n=Up(this.all.flatMap(({kind:r,
rendered:i})=>r==="icon"?i:[])),o=new Map;return this.all.map(({rendered:r,run:i,kind:s})=>{if(s==="rating")return this.rating(i,e);if(s==="generated")return Xp(
r,e);let l=n.has(r)?jp(r,e,o):Kp(r),a={size:Math.round(w(r.rect)),inCell:!!r.cell,alone:Xl(r)};return l&&{...l,...a,name:qp(r),run:i.members[0]?.order??0}})}rating({
members:e,box:n},o){let r=e.length===1&&e[0]?.textCount,i=new Set(e.map(({rect:a})=>Math.round(a.left/4))).size;if(r||i>Ye||x(n)>mo.most*w(n))return null;let s=e.
flatMap(a=>Gs(He(a.element,a.parent?.opacity),this.clipping.ofContent(a).reach)),l=el(s,o);return l?{fifths:l,plain:tl(s),run:e[0]?.order??0}:null}};function Bp({
name:t,children:e,element:n,style:o,inScope:r,hasWords:i}){if(!r||t!=="svg"&&e.length>1||!$p.test(t))return!1;let[s]=e;if(t==="svg"||!s)return!i||t!=="img"&&t!==
"svg"&&!d(n,"role");if(L(s)!==ge)return!1;let{data:l}=s;return i?Kn.test(l):!l.trim()&&(l===" "||o.display!=="inline")||Kn.test(l)||Ke(l,o)}function Gp(t){let e=t.
parent;for(let n=0;e&&n<3;n++,e=e.parent)if(e.role==="img"&&e.hasWords)return!0;return!1}function zp(t,e){let{rect:n,control:o,cell:r,name:i}=t;return e.hasRating?
null:x(n)>mo.least*w(n)||e.members.length===Ye?x(e.box)>mo.least*w(e.box)&&(e.members.length>1||i!=="div")?"rating":null:t.hasWords||x(n)>kr.most?null:(!o||!!r&&
r.element!==o.element&&o.element.contains(r.element))&&(r||!uo(t).hasWords)?"icon":jl(t)?"dot":null}function jl(t){let{rect:e,name:n,style:o}=t;return Math.abs(
x(e)-w(e))<1&&x(e)<=Dp?(n==="svg"?!!J(t.element,":scope > circle:only-child"):I(o.borderRadius)>=2)&&!Vp(t):!1}function Vp({parent:t,rect:e}){return!!t&&x(t.rect)<
3*x(e)&&I(t.style.borderRadius)>0}var Xl=t=>!uo(t).hasWords;function Up(t){let e=new Map;for(let s of t){let{left:l,right:a}=s.rect;s.cell||ee(e,`${Math.round((l+
a)/8)} ${Math.round(w(s.rect)/8)}`,()=>[]).push(s)}let n=({element:s,parent:l})=>s.outerHTML+l?.element.className,o=[...e.values()].filter(s=>s.length>1),r=o.map(
s=>new Set(s.map(n))).filter(({size:s})=>s>1&&s<=Fp),i=s=>Xl(s)||r.some(l=>l.has(n(s)));return new Set([...t.filter(s=>s.cell),...o.flat().filter(i)])}function jp(t,e,n){
let o=()=>{let r=He(t.element);return{...Zt(r,e),hint:r.length?Sn(t.element)||en(r):""}};return t.name==="svg"?ee(n,Yp(t),o):o()}function Xp(t,e){let{element:n,
name:o,cell:r,order:i}=t,s=o==="td",l=Bs(n,s?["::before","::after"]:["::before"]);return{...s||!qn(l)?Zt(l,e):{},hint:en(l),size:0,inCell:!!r,alone:s,run:i}}function vr(t,e){
return!getComputedStyle(t.element,e).content.startsWith("no")&&!Un(t,e)}function Kp(t){let e=jl(t)?qn(He(t.element)):void 0;return e?{colour:e}:null}function Yp({
element:t,style:e,parent:n}){return[t.outerHTML,e.color,e.fill,e.stroke,e.transform,n?.style.transform].join()}function qp({element:t,name:e}){let n=e==="svg"?J(
t,"title"):null,o=z(d(t,"aria-label")??d(t,"title")??n?.textContent);return o&&o.length<=Hp?o:void 0}var Jp=new Set(["table","grid","treegrid"]),Qp=new Set(["cell","gridcell","columnheader","rowheader"]),Zp=65534,po=class{constructor(e,n,o){this.element=e;this.
table=n;this.outer=o;this.text="";this.links=[]}write(e){this.table.hasOwnText||=/\S/.test(e)&&!e.startsWith(kt);for(let n=this;n;n=n.outer)n.text+=e}link(e){for(let n=this;n&&
e;n=n.outer)n.links.push(e)}},ho=class{constructor(){this.found=[]}enter(e){let{name:n,role:o,grid:r}=e;if(o?Jp.has(o):n==="table")e.grid=this.openTable();else if(r){
if(r.row){if(!e.parent?.inScope||!Yl(n,o))return;e.cell=new po(e.element,r.table,e.cell),e.grid=null,r.row.push(e.cell)}else if(Kl(n,o)){let i=[];r.section.rows.
push(i),e.grid={...r,row:i}}else if(o==="rowgroup"||n==="tbody"||n==="thead"||n==="tfoot"){let i={rows:[],rank:n==="thead"?-1:n==="tfoot"?1:0};r.table.sections.
push(i),e.grid={...r,section:i}}}else return}skip(e,n,{grid:o}){if(!o||!be(e))return;let r=rt(e);o.row&&Yl(n,r)?o.row.push(new po(e,o.table,null)):!o.row&&Kl(n,
r)&&o.section.rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.found.flatMap(e=>typeof e=="number"?e:e.hasOwnText?eh(e):[])}openTable(){let e={rows:[],
rank:0},n={sections:[e],hasOwnText:!1};return this.found.push(n),{table:n,section:e,row:null}}};function Kl(t,e){return t==="tr"||e==="row"}function Yl(t,e){return t===
"td"||t==="th"||e!==null&&Qp.has(e)}function eh({sections:t}){let e={rows:[],spans:[],links:[]};for(let{rows:n}of t.sort((o,r)=>o.rank-r.rank))n.forEach((o,r)=>{
let i=n.length-r;o.forEach(({element:s,links:l},a)=>{for(let m of l)e.links.push([e.rows.length,a,m]);let c=ql(s,"colspan")||1,u=Math.min(ql(s,"rowspan")||i,i);
(c>1||u>1)&&e.spans.push([e.rows.length,a,c,u])}),e.rows.push(o.map(s=>W(s.text)))});return e}function ql(t,e){let n=d(t,e)??d(t,e==="colspan"?"aria-colspan":"a\
ria-rowspan"),o=n===null?1:Number.parseInt(n,10);return o>=0?Math.min(o,Zp):1}var go=class{constructor(e,n,o,r,i,s,l){this.element=e;this.name=n;this.style=o;this.display=r;this.knownRect=i;this.order=l;this.role=null;this.contentVisibility=
"";this.textCount=0;this.lastChild=null;this.contentClip=null;this.container=void 0;this.scrolls=!1;this.ink=null;this.background="";this.struck=null;this.whiteSpace=
"";this.textTransform="";this.stacking=null;this.parent=s,this.position=o.position,this.outOfFlow=this.position==="absolute"||this.position==="fixed",this.level=
th(r),this.pinned=this.position==="fixed"||this.position==="sticky"?this:s?.pinned??null,this.inScope=s?.inScope??!1,this.opacity=s?.opacity??1}get rect(){return this.
knownRect??=Y(y(this.element)),this.knownRect}within(e){let n=this;for(;n&&n.order>e.order;)n=n.parent;return n===e}};function th(t){return t==="block"||t==="fl\
ex"||t==="list-item"?"block":t==="inline"||t==="contents"||t.startsWith("ruby")?"inline":t.includes("inline")||t==="math"?"atom":"block"}var nh=64,bo=class extends go{constructor(){super(...arguments);this.control=null;this.cell=null;this.grid=null;this.pointer=!1;this.marked=!1;this.heading=!1;this.
inert=!1;this.inLabel=!1;this.ariaDisabled=!1;this.shadowRoot=null;this.inShadow=!1;this.generates=!1;this.childrenGoUnmeasured=!1;this.hasWords=!1;this.children=
oh;this.nextChild=0}inheritFrom(n){this.control=n.control,this.cell=n.cell,this.grid=n.grid,this.flow=n.flow,this.heading=n.heading,this.inert=n.inert,this.inLabel=
n.inLabel,this.ariaDisabled=n.ariaDisabled,this.inShadow=n.inShadow}listChildren(){let n=yt(this.element,this.name,this.shadowRoot);n.length&&this.level!=="inli\
ne"&&(this.contentVisibility=this.style.contentVisibility),this.contentVisibility!=="hidden"&&(this.children=n)}get isListItem(){return this.display==="list-ite\
m"||this.name==="li"}get isPlainIcon(){let{name:n,element:o,control:r}=this;return n!=="svg"||Math.max(x(this.rect),w(this.rect))>nh?!1:!!r&&!r.weak&&!J(o,"text\
,a,foreignObject")}},oh=[];var rh=300,ih=64,Jl=18,Or={widthPx:160,heightPx:40,characters:40},yo=class{constructor(e,n,o,r,i,s){this.clipping=n;this.options=o;this.controls=r;this.signs=i;
this.entered=s;this.labelled=new Set;this.afterPlainText=!1;this.written=[];this.listNumbers=new Vn;this.linesTagged=new Map;this.characters=0;this.marker=[];this.
taggedText=null;this.meter=new zn(e),this.backdrops=new _n}clipOf(e){let n=this.clipping.ofContent(e);return this.options.viewportOnly?n.shown:n.reach}text(e,n){
let{data:o}=e,r=!/\S/.test(o),{flow:i}=n;if(this.characters+=o.length,As(this.characters),!(r&&!i.isOpen&&(o.length<2||o.includes(`
`))&&!sh(n)))if(/[\n\t]| {2}/.test(o)&&lh(n))this.preformatted(e,n);else if(r)i.space||=o?" ":"";else{let s=this.meter.run(e,o,0,this.clipOf(n),n);s?this.words(
s,Mo(bt(s.text)),e,n):/^\s|\s$/.test(o)&&(i.space||=" ")}}preformatted(e,n){let{flow:o}=n,r=e.data.split(`
`),i=n.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,r,this.clipOf(n),n).forEach((s,l)=>{l&&o.close();let a=s?.text??r[l],c=i?a.replace(/\t/g,"    ").
replace(/\s/g," "):bt(a);o.verbatim=i,s?this.words(s,Mo(c),e,n):c.trim()||(o.space+=c)})}words(e,{lead:n,body:o,trail:r},i,s){let{flow:l}=s;s.textCount++,l.space=
l.verbatim?l.space+n:l.space||n,!(!o||!this.shows(s,e.first)||Ke(o,s.style))&&(s.textTransform||=s.style.textTransform,this.write(Qt(o,s.textTransform,l.atWordStart),
e,s,i),l.space=r)}shows(e,n){return e.ink??=ds(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,n)?"visible":"invisible"),e.ink==="visible"}write(e,{
first:n,last:o,box:r},i,s){let{control:l,flow:a}=i,c=[...this.marker,...this.signs.take()];this.marker=[],i.hasWords=!0;let u=s&&this.isWanted(e,s,l)?this.textTag(
e,r,i,s):null;u&&c.push(u.place()),l?(l.placed||c.push(l.place()),l.text.length<rh&&(l.text+=l.text&&a.atWordStart?` ${e}`:e),l.content=l.content?ae(l.content,r):
r):this.options.tagText&&s&&!(this.taggedText&&a.isOpen)?(this.taggedText=this.textTag(e,r,i,s),c.push(this.taggedText.place())):this.taggedText&&(this.taggedText.
text+=a.atWordStart?` ${e}`:e,this.taggedText.box=ae(this.taggedText.box,r)),l&&(this.taggedText=null),this.afterPlainText=!l,i.inLabel&&this.noteLabel(i);let m=Ds(
i,e);m?c.push(-1,e,-1):c.push(e);let f=this.options.structure?this.kept(e,i,r,m,u??this.taggedText):void 0;a.add({words:f,parts:c,first:n,last:o,box:r,rendered:i,
atom:!1,space:""})}kept(e,n,o,r,i){let s={text:e,rendered:n,box:o,isStruck:r,elementsBefore:this.entered.length,tag:i,joint:null,phrase:null};return this.written.
push(s),s}isWanted(e,n,o){if(!this.options.tagWords.length||this.options.tagText&&!o)return!1;let r=o?.weak||/^(row|gridcell)$/.test(o?.rendered.role??"");if(o&&
(!o.placed||!r))return!1;let i=e.toLowerCase(),s=()=>W(k(n.parentElement?.parentElement??n)).toLowerCase(),l=a=>i.split(" ").some((c,u,m)=>a.startsWith(m.slice(
u).join(" ")))&&s().includes(a);return this.options.tagWords.some(a=>Gt(a,i)>=0||l(a))}textTag(e,n,o,r){let i=ce(r),s=new Oe(i.host?.nodeType===1?i.host:i,o,"te\
xt",null);s.text=e,s.node=r,s.box=n,s.textNodeIndex=1;for(let a=r.previousSibling;a;a=a.previousSibling)a.nodeType===3&&s.textNodeIndex++;let l=this.linesTagged.
get(r)??0;return this.linesTagged.set(r,l+1),s.stretch=s.textNodeIndex+l/(l+1),this.controls.push(s),s}noteLabel(e){let n=e;for(;n&&n.name!=="label";)n=n.parent;
let o=n?.element?.control;o&&this.labelled.add(o)}generated(e,n){let o=Un(e,n),r=o&&N(e.rect,this.clipOf(e));if(!o||!r||$(r))return;let{flow:i}=e;(o.apart||/^\s/.
test(o.text))&&(i.space||=" ");let s=n==="::after"?i.lastLine??Tr(r):Tr(r);this.write(W(o.text),{first:s,last:s,box:s},e,null),(o.apart||/\s$/.test(o.text))&&(i.
space=" ")}startListItem(e,n){let o=this.listNumbers.markerOf(e);this.marker=o?[`${o} `]:n}endListItem(){this.marker=[]}caption(e,n){let o=N(n.rect,this.clipOf(
n));!e||$(o)||!this.shows(n,o)||(n.flow.space||=" ",this.write(Qt(e,n.style.textTransform,!0),{first:o,last:o,box:o},n,null))}picture(e){let{element:n,rect:o}=e,
r=x(o)<=Or.widthPx&&w(o)<=Or.heightPx;if(e.control||!r||Math.min(x(o),w(o))<8)return;let i=z(d(n,"aria-label")??d(n,"alt")),s=N(o,this.clipOf(e));!i||i.length>Or.
characters||$(s)||e.style.visibility!=="visible"||(e.flow.space||=" ",this.write(/[\p{L}\p{N}]/u.test(i)?`(${i})`:i,{first:s,last:s,box:s},e,null),e.flow.space=
" ")}gauge(e){let n=N(e.rect,this.clipOf(e)),o=di(e.element),r=e.role!==null&&/\d/.test(k(e.element)??"");!o||r||$(n)||e.style.visibility!=="visible"||(e.flow.space||=
" ",this.write(`(${o})`,{first:n,last:n,box:n},e,null))}aside(e,n){let o=n.flow.lastLine;o&&this.write(e,{first:o,last:o,box:o},n,null)}atom(e,n,o){let r=w(o)>ih?
Tr(o):o,i=n.outOfFlow?r:o,s={parts:[e.place()],first:r,last:r,box:i,rendered:n,atom:!0,space:""};e.followsText=this.afterPlainText,this.taggedText=null,this.afterPlainText=
!1,(!(e.inner.length>0&&n.flow!==n.parent?.flow)||!n.flow.prepend(s.parts))&&n.flow.add(s)}};function Tr(t){return w(t)>2*Jl?{...t,bottom:t.top+Jl}:t}var sh=t=>t.
name==="pre"||t.name==="code";function lh(t){return t.whiteSpace||=t.style.whiteSpaceCollapse,t.whiteSpace!=="collapse"}var ah=.03,ch=3,At=class{constructor(e,n){this.document=e;this.options=n;this.controls=[];this.phrases=[];this.allRendered=[];this.positioned=[];this.frames=[];
this.regions=[];this.layers=[];this.suspects=new io;this.tables=new ho;this.top=new Pt(this.phrases);this.faces=new Map;let[o,r,i,s]=n.window??[],l=n.window&&{left:o,
top:r,right:i,bottom:s};this.clipping=new Dn(e,l,n),this.generating=Nl(e,n.viewportOnly),this.onHover=n.onHover?new oo(e):null,this.findFaces(e),this.scope=new ao(
e,n,l??this.clipping.viewport),this.flows=new lo(this.phrases,this.layers,n.viewportOnly),this.signs=new fo(this.clipping,n.viewportOnly),this.writer=new yo(e,this.
clipping,n,this.controls,this.signs.places,this.allRendered)}run(){let e=this.enter(xe(this.document),null);for(;e;){if(e.nextChild===e.children.length){this.leave(
e),e=e.parent;continue}let n=e.children[e.nextChild++],o=L(n);o===H?e=this.enter(n,e)??e:e.inScope&&(o===ge||o===Xr)&&this.writer.text(n,e)}return this.top.close(),
this.top.nodes[0]??null}enter(e,n){let o=b(e);if(ni.has(o)||Jr(e))return null;let r=getComputedStyle(e);if(o==="br")return r.display!=="none"&&n?.flow.close(),null;
let i=r.display;if(i==="none"||i==="")return this.noteHidden(e,n);if(n?.control?.lines?.blocks.has(e))return null;let l=this.options.viewportOnly&&!n?.childrenGoUnmeasured?
Y(y(e)):null;if(n&&!this.scope.admits(e,l,n))return this.skip(e,o,n);let a=new bo(e,o,r,i,l,n,this.allRendered.length);n?a.inheritFrom(n):a.flow=this.top,this.allRendered.
push(a),(a.position!=="static"||yn(a))&&this.positioned.push(a),a.opacity*=fs(r);let c=a.opacity<ah,u=c&&!me(o);return u||Ss(a)||ps(a)?(u&&this.noteHidden(e,n),
this.skip(e,o,n)):(this.onHover&&r.visibility==="hidden"&&n?.style.visibility==="visible"&&this.noteHidden(e,n),this.classify(a),this.tables.enter(a),this.flows.
open(a),a.inScope&&(this.openControl(a,c),this.writeOwnContent(a)),!St.has(o)&&!a.isPlainIcon&&a.listChildren(),this.options.viewportOnly&&a.children.length&&(a.
childrenGoUnmeasured=this.holdsOnlyWhatShows(a,l)),a)}findFaces(e){for(let n of S(e,jo)){let o=Xe(n);o&&!this.faces.has(o.box)&&this.faces.set(o.box,o).set(n,o)}}noteHidden(e,n){
let o=n?.inScope?this.onHover?.buttonsOf(e,n):void 0,r=n&&o?.length?this.visiblePart(n,n.rect):null;for(let i of n&&r?o??[]:[]){let s=new Oe(i,n,"hover",n?.control??
null);s.usable=!n?.inert&&!on(i),this.controls.push(s);let l=n?.flow.lastLine??r;this.writer.atom(s,n,{...l,left:l.right-1})}return null}holdsOnlyWhatShows(e,n){
return(n?this.scope.showsWhole(n):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.ofBox(e)}skip(e,n,o){return o?.grid&&this.tables.skip(e,n,
o),null}mayGenerateWords({name:e,element:n,inShadow:o}){return St.has(e)||bn.has(e)?!1:!this.generating||o||this.generating.has(n)}classify(e){let{element:n,name:o}=e;
e.inScope||=this.scope.startsAt(n);let r=E(n,Tl);e.marked=r,e.role=r?rt(n):null,e.ariaDisabled||=r&&d(n,"aria-disabled")==="true",e.pointer=!(e.control&&!e.control.
weak)&&Ll(e.style),e.shadowRoot=zt(o)?j(n):null,e.inShadow||=e.shadowRoot!==null,e.shadowRoot&&this.findFaces(e.shadowRoot),e.generates=e.inScope&&this.mayGenerateWords(
e),e.heading||=e.role==="heading"||o.length===2&&/h[1-6]/.test(o),e.inert=r&&d(n,"inert")!==null||e.inert&&o!=="dialog",e.inLabel||=o==="label"&&n.control!==null}openControl(e,n){
let o=this.faces.size?this.faces.get(e.element):void 0;if(o&&o.field===e.control?.element)return;let r=o?.box===e.element,i=r?o.kind==="editor"?"editor":"face":
Cl(e);if(!i)return;let s=new Oe(r?o.field:e.element,e,i,e.control);if(s.weak&&!r&&!this.options.weakControls)return;i==="editor"&&(s.lines=ro(e.element)),i==="l\
abel"&&(s.subject=e.element.control),s.transparent=n,s.disabled=(e.ariaDisabled||e.name!=="a")&&on(s.subject),s.usable=!s.disabled&&!e.inert,e.control=s,this.controls.
push(s);let l=r?this.visiblePart(e,e.rect):null;l&&this.writer.atom(s,e,o?.kind==="combobox"?{...l,right:l.left+1}:l)}writeOwnContent(e){let{name:n,element:o}=e;
e.isListItem&&this.writer.startListItem(e,this.signs.bulletOf(e)),e.control&&(n==="img"||n==="svg"||n==="canvas")&&e.control.addPicture(e.rect),Cs(e,this.options.
pixels)&&this.openRegion(e),n==="input"?this.writer.caption(si(o),e):n==="img"?this.writeImage(e):n==="iframe"||n==="frame"?this.openFrame(e):oi.has(e.role??n)?
this.writer.gauge(e):n==="rt"?this.writer.aside("(",e):e.role==="img"?this.writer.picture(e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.
writer.picture(e);for(let[n,o]of tr(e.element,e.rect)){let r=new Oe(n,e,"area",null);r.box=o,r.usable=!e.inert,this.visiblePart(e,o)&&(this.controls.push(r),this.
writer.atom(r,e,o),e.flow.close())}}openFrame(e){this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...so(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(
this.frames.length),this.frames.push(e))}openRegion(e){this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...so(e,"area",[]),region:this.regions.length}),this.regions.
push(e))}visiblePart(e,n){let o=this.clipping.ofBox(e),r=N(n,this.options.viewportOnly?o.shown:o.reach);return Math.min(x(r),w(r))>=ch&&e.style.visibility==="vi\
sible"?r:null}leave(e){let{parent:n,control:o}=e;e.generates&&this.writer.generated(e,"::after"),e.isListItem&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&
this.writer.aside(")",e),this.signs.leave(e),n&&(n.hasWords||=e.hasWords),o?.rendered===e?this.closeControl(o,e):o&&!o.placed&&$(o.box)&&!$(e.rect)&&(o.content=
o.content?ae(o.content,e.rect):e.rect),e.inScope&&!e.shadowRoot&&zt(e.name)&&this.suspects.consider(e);let r=n?.flow??this.top;e.flow!==r&&this.flows.close(e,r),
n&&(!e.outOfFlow||!n.lastChild)&&(n.lastChild=e)}closeControl(e,n){let{outer:o}=e;if($(e.box)&&e.content&&(e.box=e.content),!Ci(e,this.clipping.viewport))e.drop();else if(!e.
placed){let i=this.visiblePart(n,e.box);i&&!ri(i,e.box)&&this.writer.atom(e,n,i)}if(o)if(e.placed)o.inner.push(e);else{for(let i of e.inner)o.inner.push(i);o.text+=
e.text}}};var uh="A document was still loading. Read again for the rest of it.";function Mr(t,e,n){return xe(t)?new Lr(t,e,n).capture():dh(t)}function mh({readyState:t,contentType:e}){
return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(e)?[`The document is a file of type ${e}, which has no text in its DOM. Read it by OCR, or downl\
oad it.`]:t==="loading"?[uh]:[]}function dh(t){let[e,n]=[Ve(t),Ht(t)];return{url:e,title:n,viewport:[0,0,0,0],page:[0,0,0,0],...{content:null,layers:[],modal:!1,
dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],covered:[],pixelRatio:1,lazy:!1,warnings:[]}}}var Lr=class{constructor(e,n,o){this.document=
e;this.options=n;this.leads=o;this.paths=new Ot;this.names=new Et;this.states=new Map;let r=F(e);this.placement=n.placement??[r.scrollX,r.scrollY,1,1],this.walk=
new At(e,n)}capture(){let{walk:e,placement:n}=this;Ps(this.document,this.options);let o=e.run();for(let h of e.suspects.take())this.leads.hosts.push(h);let r=new Bn(
e.allRendered,e.positioned,e.controls.filter(h=>h.placed),e.clipping);this.settleControls(r);for(let h of e.phrases)h.hidden=r.hides(h.rendered,h.box,h.first,this.
options.viewportOnly);for(let h of this.options.pixels?e.phrases:[])h.undrawn=!q(h.box,e.clipping.ofContent(h.rendered).drawn);ol(e.controls,e.phrases,this.names),
this.states=xl(e.allRendered,e.phrases);let i=e.frames.map(h=>this.frame(h,r)),s=this.options.scope?.length===1?e.scope.root:null,l=new Jn(n),{modal:a}=r,c=(h,R)=>a&&
!r.barrierOf(h,R),u=(h,R)=>!c(h,R),m=[...e.layers.map(([,h])=>h),...o?[o]:[]],f=a?m.map(h=>l.node(h,c)).filter(h=>h!==null):[],p=e.layers.flatMap(([h,R])=>{let M=l.
node(R,u);return M?[{node:M,place:h.rect.top<w(e.clipping.viewport)/2?"before":"after"}]:[]}),g={url:Ve(this.document),title:Ht(this.document),viewport:ie(n,e.clipping.
viewport),page:ie(n,e.clipping.page),content:o&&l.node(o,u),layers:p,modal:a,dialog:f,controls:this.describeAll(l.controls),structure:this.options.structure?Sl(
e,this.document,l.controls,n):void 0,frames:i,regions:e.regions.map(h=>this.region(h,r)),tables:e.tables.wire(),untaggedLinks:l.untaggedLinks,covered:this.covered(),
pixelRatio:devicePixelRatio,lazy:e.flows.lazy,scope:s?ie(n,y(s)):void 0,warnings:mh(this.document)};return{...g,looks:nl(this.document,e.signs,l.controls,g.controls)}}settleControls(e){
let{controls:n,writer:o}=this.walk;for(let r of n)!r.placed||r.reason==="text"||(r.labelled=o.labelled.has(r.subject),r.usable&&=!this.options.blocked&&(r.reason===
"hover"?!e.barrierOf(r.rendered,r.box):e.reaches(r)));e.finish(),Li(n),Mi(n);for(let r of n)r.usable||hh(r)||(r.slot&&(r.slot.href=at(r.subject)),r.drop())}covered(){
let{controls:e,phrases:n}=this.walk,o=e.flatMap(i=>i.usable||i.disabled?[]:Ne(i.element)??[]),r=n.flatMap(i=>i.hidden?i.parts.filter(s=>typeof s=="string"):[]);
return[...o,...r]}describeAll(e){let n=e.map(i=>this.control(i)),o=new Map;for(let{href:i}of n)o.set(i,(o.get(i)??0)+1);let r=[];return n.forEach((i,s)=>{let l=e[s];
if(!l.usable)return;let a=o.get(i.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.test(i.href??"");r.push({wire:i,element:l.element,identifiedByAddress:a,part:l.stretch,
node:l.node})}),ts(r,String(ph(this.document))).forEach((i,s)=>{r[s].wire.key=i}),n}control(e){let{trees:n,closed:o}=this.paths.of(e.element),r=Oi(e,this.names,
this.states.get(e));return r.box=ie(this.placement,e.box),this.options.pixels&&this.addDrawn(r,e),r.path=n,r.closed=o||void 0,r}addDrawn(e,{element:n,rendered:o,
box:r,content:i,reason:s}){let l=(s==="text"?this.walk.clipping.ofContent(o):this.walk.clipping.ofBox(o)).drawn,a=o.level==="inline"&&i&&s!=="text"?[...gt(n)]:[],
c=a.length>1?a.find(m=>m.width>2&&q(m,l)):void 0,u=N(c??r,l);$(u)||(e.drawn=ie(this.placement,u),e.words=i?ie(this.placement,N(i,u)):void 0)}drawnPart(e){return ie(
this.placement,N(e.rect,this.walk.clipping.ofBox(e).drawn))}isReachable(e,n){return!this.options.blocked&&!e.inert&&n.reaches(new Oe(e.element,e,"native",null))}region(e,n){
return{key:te(e.element),kind:e.name,box:ie(this.placement,e.rect),drawn:this.drawnPart(e),usable:!n.barrierOf(e,e.rect)&&!this.options.blocked&&!e.inert,...Ls(
e,this.placement)}}frame(e,n){let{element:o,rect:r}=e,i=vn(o,r),s={...this.options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(
1):null,placement:Ni(this.placement,i),window:this.options.viewportOnly?Pi(i,N(r,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(d(
o,"scrolling")??""),blocked:!this.isReachable(e,n)},{trees:l,closed:a}=this.paths.of(o),c=ct(o);return{key:te(o),path:l,closed:a||void 0,source:(d(o,"src")??"").
slice(0,200),drawn:this.drawnPart(e),options:s,capture:c&&Mr(c,s,this.leads)}}},Cr=new WeakMap,fh=0;function ph(t){return Cr.has(t)||Cr.set(t,++fh),Cr.get(t)}function hh(t){
return t.reason==="face"?t.disabled||!!Ie(t.subject):t.weak||t.transparent&&!t.disabled?!1:t.disabled||me(t.rendered.name)&&!t.text}var gh=.35,bh="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function Ql(t,e){if(!t)return!1;let n=A(y(t))<A(y(e))/2;
if(b(t)!=="canvas"&&(xt(t)||n&&Ne(t)!==void 0))return!1;for(let o=t;o&&!P(e,o);o=v(o)){let{position:r,backgroundColor:i}=getComputedStyle(o);if(r==="fixed"||_(i)[3]>=
gh||E(o,bh))return!1}return!0}function rn(t,e){if(!t)return{refused:"hidden"};if(P(e,t))return{refused:"covered",detail:"a layer that is drawn over its containe\
r"};let n=B(t,"dialog,[role=dialog],[role=alertdialog]")??t,o=z(d(n,"aria-label")??n.innerText);return{refused:"covered",detail:`<${b(n)}>${o?` "${o.slice(0,1e3)}\
"`:""}`}}var Zl=[null,"center","end","start"],ln=12,yh=64,sn=9;function Be(t){let e=Se(t);return K(e)?e:on(an(e))?{refused:"disabled"}:e}function an(t){return b(t)==="la\
bel"&&t.control||t}function ea(t,e){let n=Be(t);if(K(n))return n;let o={refused:"hidden"};for(let r of e?[Zl[1+e%3],"center"]:Zl)if(r&&Element.prototype.scrollIntoView.
call(na(n),{block:r,inline:"center",behavior:"instant"}),o=wh(n,Wn(t)),!K(o))break;return o}function ta(t){let e=C(t),n=r=>we(r)&&A(y(r))>0,o=e&&!n(e)?v(e):null;
for(;o&&!n(o);)o=v(o);return!o||w(y(o))>innerHeight*.6?{refused:"hidden"}:(Element.prototype.scrollIntoView.call(o,{block:"nearest",inline:"nearest",behavior:"i\
nstant"}),Ge(O(o),X(y(o))))}var na=t=>b(t)==="area"&&hs(t)||pe(t);function wh(t,e){let n=O(t),{innerWidth:o,innerHeight:r}=F(n),i={left:0,top:0,right:o,bottom:r},
l=(e?.isConnected?_t(e):Sh(t)).map(c=>N(c,i)).filter(c=>x(c)>=1&&w(c)>=1),a;for(let c of[hn,vh])for(let u of l.flatMap(c)){let m=ve(t,u),f=Wt(m,t)?Ge(n,u):rn(a?
null:m,t);if(!K(f))return f;a??=f}return a??{refused:"hidden"}}function Wt(t,e){if(!In(t,e))return b(e)==="canvas"?Ql(t,e):xh(t,e);let n=pe(e);if(!P(t,n))return!0;
for(let o=t;o&&o!==n;o=v(o))if(o!==an(e)&&(Ne(o)!==void 0||Eh(o,n)))return!1;return!0}function xh(t,e){return!t||!is(e)?!1:P(e,t)?getComputedStyle(e).pointerEvents===
"none":!k(t)?.trim()&&_(getComputedStyle(t).backgroundColor)[3]===0&&Ne(t)===void 0&&P(e,v(t)??t)&&A(y(t))<.5*innerWidth*innerHeight}function _t(t){let e=new Range;
return e.selectNodeContents(t),[...e.getClientRects()].slice(0,ln).map(Y)}function Eh(t,e){return E(t,"a[href],button,input,select,[role=button],[role=link]")&&
A(y(t))<.8*A(y(e))}function Sh(t){let e=na(t);if(b(t)==="area")return[nr(t,y(e))];if(e!==t)return[t,e].map(i=>N(y(i),y(e))).filter(i=>x(i)>8);let n=[...gt(t)].slice(
0,ln),o=[...S(t,"*")].slice(0,ln),r=[...t.labels??[]];return[...Rh(t,n),...n,...[...o,...r].map(y)].map(Y)}function Rh(t,e){if(!e[0]||w(e[0])<=yh||E(t,"a,button\
,textarea,[contenteditable]"))return[];let n=Document.prototype.createTreeWalker.call(O(t),t,NodeFilter.SHOW_TEXT);for(let o=0;o<ln*ln&&n.nextNode();o++){let r=n.
currentNode,i=/\S/.test(r.data)?_t(r)[0]:void 0;if(i)return[i]}return[]}function vh(t){let e=n=>(n+.5)/sn;return Array.from({length:sn*sn},(n,o)=>[t.left+e(o%sn)*
x(t),t.top+e(Math.floor(o/sn))*w(t)])}function Ge(t,e,n=!0){let o=t===document?null:F(t).frameElement;return o?oa(o,e,n):{point:e}}function oa(t,[e,n],o=!0){let[
r,i,s,l]=vn(t,y(t)),a=[r+e*s,i+n*l],c=ve(t,a);return c===t||!o?Ge(O(t),a,o):rn(c,t)}function ra(t,e){let n=C(t);return n&&ke(n)?oa(n,e):{refused:"gone"}}function ia(t,e,n,o){let r=Se(t);if(K(r))return r;let i=Nr(r,n,o);if(!e&&!K(i))return i;Element.prototype.scrollIntoView.call(r,{block:"center",inline:"center",
behavior:"instant"});for(let s=v(r);s&&K(Nr(r,n,o));s=v(s)){let l=s===Ce(O(s));if(!l&&!/auto|scroll/.test(getComputedStyle(s).overflow))continue;let[a,c]=sa(r,n),
{left:u,top:m}=l?{left:0,top:0}:y(s);s.scrollBy({left:a-u-s.clientWidth/2,top:c-m-s.clientHeight/2,behavior:"instant"})}return Nr(r,n,[0,0])}function sa(t,[e,n]){
let{left:o,top:r,width:i,height:s}=y(t);return[o+e*i,r+n*s]}function Nr(t,e,[n,o]){let r=O(t),{innerWidth:i,innerHeight:s}=F(r),l=sa(t,e),a={left:n/2,top:o/2,right:i-
n/2,bottom:s-o/2},c=Ee(a,l)?ve(t,l):null;return Wt(c,t)?Ge(r,l):rn(c,t)}function la([t,e]){let[n,o]=[t/devicePixelRatio,e/devicePixelRatio],r=_e(document,n,o);for(let c=r&&
j(r);c;){let u=_e(c,n,o);c=u&&u!==r?j(u):null,r=u??r}if(!r)return[-1,innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:i,top:s,width:l,height:a}=y(
r);return[te(r),(n-i)/(l||1),(o-s)/(a||1)]}function aa(){return[innerWidth,innerHeight]}function ca(t){let e=Se(t);if(K(e))return;let n=O(e);n.activeElement!==e&&
n.activeElement?.blur?.(),F(n).focus(),e.focus({preventScroll:!0})}var nt=null;function ft(t){let e=O(t).activeElement,n=U(t);for(n.activeElement&&(e=n.activeElement);e&&j(e)?.activeElement;)e=j(e)?.activeElement??null;return e}
function It(t,e){if(e&&nt?.[2].deref()!==e)return!1;let n=nt?.[0]===t?nt[1].deref():void 0;return!!n&&ft(n)===n}function kh(t,e){let n=ft(e);F(O(e)).focus(),e.focus?.(
{preventScroll:!0});let o=ft(e),r=!!o&&(P(o,e)||e.control===o);return!o||!(r||o!==n&&fe(o))?{refused:"unfocused"}:(nt=[t,new WeakRef(o),new WeakRef(e)],o)}function ua(t){
let e=Be(t),n=K(e)?e:kh(t,e);return K(n)?n:null}var cn=t=>nt?.[0]===t&&nt[2].deref()===C(t)?nt[1].deref():void 0;function ma(){let t=ft(document.documentElement);
for(let n=t&&ct(t);n?.documentElement;n=t&&ct(t))t=ft(n.documentElement);let e=!!t&&fe(t)&&!E(t,"[readonly]");return!t||!e&&b(t)==="body"?null:[te(t),b(t)==="if\
rame"?"frame":e?"field":"other"]}function da(t){let e=nt?.[1].deref();e&&Document.prototype.execCommand.call(O(e),"insertText",!1,t)}var fa=new Set(["date","time","month","week","datetime-local","color","range"]),Oh=72,Th={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};function pa(t){let e=C(t);if(!e||
!wt(e))return{refused:"gone"};let n=cn(t)??e,o=b(n)==="input"?n:null,r=Wr(e),i=Di(n),s=!i&&Xe(n)?.kind==="editor"?ro(pe(n)):null,l=!!o||b(n)==="textarea",a=!!s||
!l&&Xo(n),c=r.length?"boxes":a?"code":l?o?fa.has(o.type)?"picker":"line":"lines":"rich",u=r.map(m=>Th[d(m,"aria-valuemax")??""]??(d(m,"role")==="spinbutton"?"yy\
yy":"")).slice(0,3).join("");return{kind:c,text:s?.text??(r.length?r.map(Ar).join(""):Ar(n)),isPart:!!s?.undrawn||c==="code"&&n.scrollHeight>innerHeight,isRelay:i,
isSecret:st(n),isReadOnly:E(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!s,format:u||(d(n,"placeholder")??""),mostCharacters:r.length?-1:n.maxLength??
-1}}var Ar=t=>t.value??t.innerText??"";function Wr(t){let e=o=>y(o).width<=Oh||o.maxLength===1;if(!e(t)||E(t,"[type=number],textarea")||Xe(t))return[];let n=t.parentElement;
for(let o=0;n&&o<3;n=n.parentElement,o++){let r=[...S(n,"input:not([type=hidden],[aria-hidden=true]),[role=spinbutton]")];if(r.length<2)continue;let i=r.every(l=>e(
l)&&Q(y(l),y(t))),s=b(t)!=="input"||!/\p{L}/u.test(k(n)??"");return i&&s&&r.length>2&&!J(n,"td")?r.slice(r.indexOf(t)):[]}return[]}function ha(t,e,n,o){let r=Be(
t);if(K(r))return r;let i=It(t,r)?cn(t):void 0;if(!i)return!1;let s=i;return s.type==="number"&&e.trim()&&!Number.isFinite(Number(e))?{refused:"value",detail:"a\
 number"}:(Ji(r,o?Ar(i)+e:e),_o(i,e,n,o),b(i)==="input"&&fa.has(s.type)?Lh(s,e.trim())??!0:(!o&&me(b(i))&&Xe(i)?.kind!=="editor"&&s.select(),!0))}function ga(t,e,n){
let o=C(t);o&&_o(o,e,n,!0)}function ba(t){let e=Be(t);if(K(e))return e;let n=O(e),o=Ve(n);return/^https?:/.test(o)?new URL(o).origin:F(n).origin}var Ch={color:"\
a colour such as #ff8800",date:"a date such as 2030-12-31"};function Lh(t,e){let n=Object.getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,o=t.
value;if(n.call(t,e),t.type==="range"?Number(t.value)!==Number(e):t.value.toLowerCase()!==e.toLowerCase()){n.call(t,o);let r=`a number from ${t.min||0} to ${t.max||
100} in steps of ${t.step||1}`;return{refused:"value",detail:t.type==="range"?r:Ch[t.type]??`an ISO 8601 ${t.type}`}}return _r(t),null}function _r(t){t.dispatchEvent(
new Event("input",{bubbles:!0,composed:!0})),t.dispatchEvent(new Event("change",{bubbles:!0}))}function ya(t,e){let n=new DataTransfer;n.setData("text/plain",e);
let o=new ClipboardEvent("paste",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return o.clipboardData?.setData("text/plain",e),It(t)&&cn(t)?.dispatchEvent(
o)===!1}var Pr=null;function wa(t,e){Pr?.abort();let n=C(t);if(!e||!n)return;Pr=new AbortController;let o=i=>{i.preventDefault(),i.stopImmediatePropagation()},r=AbortSignal.
any([Pr.signal,AbortSignal.timeout(2e3)]);F(O(n)).addEventListener("submit",o,{capture:!0,signal:r})}function xa(t){cn(t)?.blur?.()}function Ea(t,e){let n=Be(t);if(K(n))return n;let o=n;if(e.length!==1&&!o.multiple)return{single:!0};let r=[...o.options].filter(s=>!E(s,":disabled,[hidden]")),
i=new Set;for(let s of e){let l=s.replace(/\s+/g," ").trim().toLowerCase(),a=r.find(c=>lt(c)===s)??r.find(c=>c.value===s)??r.find(c=>lt(c).toLowerCase()===l)??Mh(
l,r);if(!a)return{missing:s,options:r.map(lt)};i.add(a)}for(let s of o.options)(o.multiple||i.has(s))&&(s.selected=i.has(s));return _r(o),null}function Mh(t,e){
let n=e.filter(o=>lt(o).toLowerCase().startsWith(t.replace(/…$/,"")));return t&&n.length===1?n[0]:void 0}function Sa(t){let e=C(t);if(!e?.isConnected)return null;
let n=an(e);if(b(n)==="input"&&/checkbox|radio/.test(n.type))return Fo(n);let o=/checkbox|radio|switch/.test(d(n,"role")??"")?"false":null;return d(n,"aria-chec\
ked")??d(n,"aria-pressed")??o??En(e)?.isOn.toString()??null}function Ra(t){let e=C(t);return e&&an(e)}function va(t){let e=C(t),n=e?S(e,"input[type=file]:not([w\
ebkitdirectory])"):[];return n.length===1?te(n[0]):null}var Nh=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","auxclick","contextmenu"],ka=["keydown","keypress","beforeinput","keyup"],Ph=5e3,ze="\
passed",wo="passed",Ir=null;function Oa(t,e){Fr();let n=new AbortController;Ir=n,Me(()=>n.abort(),Ph);let o=t===null?null:C(t),r=null,i=l=>{if(!(!l.isTrusted||e===
"typing"&&l.type==="keyup")){if(ze==="passed")try{!o||t===null?ze="blocked":r&&e==="typing"?ze=Wh(t,o)?"passed":"interrupted":r?ze=_h(l,t,o,r):Ah(l,t,o)?r={box:y(
o),outlasted:!1}:ze="blocked"}catch{ze=r?"broken":"blocked"}ze!=="passed"?(l.preventDefault(),l.stopImmediatePropagation()):(/click|contextmenu/.test(l.type)||e===
"keyboard"||e==="press")&&n.abort()}},s=()=>{r&&o&&(r.outlasted||=ke(o))};for(let l of Hr(o)){for(let a of["change","blur"])l.addEventListener(a,s,{capture:!0,signal:n.
signal});for(let a of e==="keyboard"||e==="typing"?ka:Nh)l.addEventListener(a,i,{capture:!0,signal:n.signal})}}function Fr(){Ir?.abort(),Ir=null;let t=ze==="pas\
sed"?wo:ze;return[ze,wo]=["passed","passed"],t}function Hr(t){let e=[window];for(let n=t;n&&O(n)!==document;){let o=F(O(n));o&&e.push(o),n=o?.frameElement??null}
return e}function Ah(t,e,n){return Se(e)!==n?!1:ka.includes(t.type)?It(e,n):Wt(Dr(t,n),n)}function Wh(t,e){let n=Wr(e).includes(ft(e));return(It(t)||n)&&er(t)}function _h(t,e,n,o){
if(Wt(Dr(t,n),n))return er(e)?"passed":"broken";let r=y(n);return ke(n)?r.width>0&&(r.left!==o.box.left||r.top!==o.box.top)?"blocked":"passed":(wo=o.outlasted?"\
blocked":"vanished",Ne(Dr(t,n))===void 0&&t.type!=="click"?"passed":wo)}function Dr(t,e){let n=t.composedPath()[0];return Ze.has(n)?ve(e,[t.clientX,t.clientY]):
n}function Ta(t){let e=[];for(let n=C(t);n?.isConnected;){if(e.unshift(n),O(n)===document)return e;n=F(O(n))?.frameElement??null}return[]}function Ca(t){let e=new Ot;
return Ta(t).map(n=>e.of(n))}function La(t){return Ta(t).map(On)}var Ih=`dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog","grid","tre\
egrid","table","listbox","tree","menu","tabpanel","region","list"].map(t=>`[role=${t}]`).join()}`;function Ma(t){let e=Se(t);if(K(e))return e;let n=k(e)?.length??
0,o=e;for(let r=v(e);r&&b(r)!=="html";r=v(r)){o=r;let i=r.scrollHeight>r.clientHeight+1&&/auto|scroll/.test(getComputedStyle(r).overflowY),s=!!B(e,Ln)&&(k(r)?.length??
0)>n+40;if(i||s||E(r,Ih))break}return te(o)}var Dh=1e4,xo=null,Na=null;function Pa(t){Na?.abort(),xo=null;let e=new AbortController;Na=e,Me(()=>e.abort(),Dh);let n={signal:e.signal};for(let o of Hr(t===null?
null:C(t))){let r=o.navigation,i=l=>{let{destination:a,downloadRequest:c}=l;!a.sameDocument&&c===null&&(xo=o)},s=()=>{xo=null};r?.addEventListener("navigate",i,
n);for(let l of["navigateerror","navigatesuccess"])r?.addEventListener(l,s,n);o!==window&&o.addEventListener("pagehide",s,n)}}function Aa(){return new Promise(t=>{
let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>t(xo!==null),n.postMessage(null)})}function Wa(){return document.readyState==="loading"}function _a(t){let e=C(t),n=e&&B(e,"button,input,a");if(!n)return!1;let o=/^(submit|image)$/.test(n.type)?n.form:null,r=o?d(n,"formmethod")??d(o,"method"):d(n,"\
data-method")??d(n,"data-turbo-method");return/^(post|put|patch|delete)$/i.test(r??"")}var $r;function Ia(){if($r)return $r.splice(0);let t=[];return $r=t,new PerformanceObserver(
e=>{for(let{name:n,initiatorType:o,responseStatus:r}of e.getEntries())r&&/^(fetch|xmlhttprequest)$/.test(o)&&t.push([n,r,"",!1])}).observe({type:"resource"}),[[
location.href,Br(),"",!0]]}function Br(){let[t]=performance.getEntriesByType("navigation");return t?.responseStatus||200}function Da(){location.hash?location.reload():
location.replace(location.href)}function Fa(t){let e=C(t),n=e&&O(e)===document?e:null,o=[.01,.5].map(r=>$a([r*innerWidth,innerHeight/2]));return!!n&&o.every(r=>r&&
!P(n,r))&&!Fh(n)}function Ha(){return[...S(document,"a[href],button:enabled,[role=button]")].filter(Hh).map(t=>W(d(t,"aria-label")??k(t)))}function Fh(t){let e=_e(
document,...X(y(t)));return!!e&&P(e,t)}function Hh(t){let e=y(t),n=A(e)>0&&getComputedStyle(t).visibility==="visible"&&$a(X(e));return!!n&&!P(t,n)}function $a([
t,e]){let n=null;for(let o=_e(document,t,e);o;o=v(o))getComputedStyle(o).position==="fixed"&&(n=o);return n}var $h=400,Ba=6,Eo=new Map;function Ga(t,e,n){let o=t===null?null:Se(t),r=t===null?void 0:Eo.get(t)?.deref();if(K(o))return r?.isConnected?So(r):o;let s=(o&&Xe(
o)?.kind==="editor"?pe(o):null)??(o?Ka(o,e,n):Uh(e,n));return Eo.size>Ba&&Eo.clear(),s&&t!==null&&Eo.set(t,new WeakRef(s)),s&&So(s)}function za(){let t=[],e=[document];
for(let o of e)for(let r of S(o,"*")){let i=j(r)??(b(r)==="iframe"?ct(r):null);i&&e.push(i),(pt(r,1,0)&&dt(r).length||pt(r,0,1)&&dt(r).length&&!t.some(s=>P(r,s)))&&
t.push(r)}return t.filter(o=>!t.some(r=>r!==o&&P(r,o))).sort((o,r)=>A(Dt(r))-A(Dt(o))).slice(0,Ba).map(So)}function Va(t){let e=C(t),n=e&&[e,...S(e,"*")].find(o=>pt(
o,0,1)&&dt(o).some(r=>r==="left"||r==="right"));return n?So(n):null}function So(t){let e=O(t),n=t===Ce(e);!n&&A(Dt(t))<.9*Math.min(A(y(t)),innerWidth*innerHeight/
2)&&Element.prototype.scrollIntoView.call(t,{block:"nearest",inline:"nearest",behavior:"instant"});let o=Ge(e,X(Dt(t)),!1),r=!n&&!/auto|scroll/.test(getComputedStyle(
t).overflow);return{key:te(t),takesWheel:r,point:o.point,screen:Ro(t)}}function Dt(t){let e=O(t),n=Ce(e)??t,o={left:0,top:0,right:n.clientWidth,bottom:n.clientHeight};
if(t===n)return o;let r=y(t),[i,s]=[r.left+t.clientLeft,r.top+t.clientTop];return N(o,{left:i,top:s,right:i+t.clientWidth,bottom:s+t.clientHeight})}function Ro(t){
let e=Dt(t),[n,o]=X(e),r=(l,a,c)=>{let u=l?w(e):x(e),m=0;for(let f=0;f<4;f++){let p=a+c*(m+2),g=Bh(t,l?[n,p]:[p,o]),h=g&&c*((l?c>0?g.bottom:g.top:c>0?g.right:g.
left)-a);if(!h||h<=m||h>.45*u)break;m=h}return m},i=x(e)-r(0,e.left,1)-r(0,e.right,-1),s=w(e)-r(1,e.top,1)-r(1,e.bottom,-1);return[Math.max(i,20),Math.max(s,20)]}
function Bh(t,e){let n=ve(t,e);if(n&&!P(n,t)&&!P(t,n))return y(n);for(let o=n;o&&o!==t&&!P(t,o);o=v(o))if(/fixed|sticky/.test(getComputedStyle(o).position))return y(
o);return null}function Ua(t,e,n){let o=C(t);if(!o)return;let{scrollLeft:r,scrollTop:i}=o,s=([c,u])=>o.scrollTo({left:r+n*c,top:i+e*u,behavior:"instant"}),l=Ro(
o);s(l);let a=Ro(o);(a[0]<l[0]||a[1]<l[1])&&s([Math.min(l[0],a[0]),Math.min(l[1],a[1])])}function ja(t,e){let[n,o]=[C(t),C(e)];if(!n?.isConnected||!o)return 0;let[
r,i]=[Dt(o),Ro(o)[1]],s=[0,y(n).top],l=O(n);return((l===O(o)?s[1]:Ge(l,s,!1).point[1])-(r.bottom-i))/i}async function Xa(t,e,n){let o=C(t);if(!o?.isConnected)return{
refused:"gone"};let r=()=>zh(o),i=()=>r()!==n&&(!!r()||n==="");for(let a=performance.now()+$h;n!==null&&performance.now()<a&&(await Gr(),!i()););let s=r(),l=Gt(
e,s)>=0||s.includes(e)&&Gh(e,o);return{position:[o.scrollLeft,o.scrollTop],content:s,hasWords:l}}var Gh=(t,e)=>[...S(e,":not(:has(*))")].some(n=>Gt(t,W(k(n)).toLowerCase())>=
0);function zh(t){let e=t.innerText;return W(e).toLowerCase().slice(-2e5)}var Gr=()=>new Promise(t=>{requestAnimationFrame(t),Me(()=>t(0),50)});function Ka(t,e,n){
let o=t;for(;o&&!pt(o,e,n);){let r=O(o);o=Vh(o,e,n)??v(o)??(r===document?null:F(r).frameElement)}return o}function Vh(t,e,n){if(E(t,"[role=grid],[role=treegrid]\
,[role=table]"))return Ya([...S(t,"*")].filter(o=>pt(o,e,n)))}var Ya=t=>t.sort((e,n)=>n.clientWidth*n.clientHeight-e.clientWidth*e.clientHeight)[0];function Uh(t,e){
let n=_e(document,innerWidth/2,innerHeight/2),o=Ka(n,t,e),r=Ce(document);return!(n&&B(n,"dialog,[role=dialog],[aria-modal=true]"))&&r&&pt(r,t,e)?r:o||n&&b(n)===
"iframe"?o:Ya([...S(document,"*")].filter(s=>pt(s,t,e)))??null}function pt(t,e,n){let o=e!==0&&t.scrollHeight>t.clientHeight+1,r=n!==0&&t.scrollWidth>t.clientWidth+
1;if(!o&&!r)return!1;let i=O(t);if(t===Ce(i))return!0;if(t===dn(i)&&getComputedStyle(i.documentElement).overflow==="visible")return!1;let{overflowX:s,overflowY:l}=getComputedStyle(
t);return o&&/auto|scroll/.test(l)||r&&/auto|scroll/.test(s)?!0:o&&l==="hidden"&&dt(t).some(a=>a==="above"||a==="below")}var jh=2e3;function qa(){let t=xe(document);
Element.prototype.animate.call(t,{overscrollBehaviorX:["none","none"]},jh)}var Xh="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",Kh=160,Yh=1e3;function zr(){return[...[...S(document,Xh)].filter(Ja),...Document.
prototype.getAnimations.call(document).filter(qh)]}function qh({effect:t,playState:e}){let n=t instanceof KeyframeEffect&&e==="running"?t.target:null;if(!n||!Ja(
n))return!1;let o=t.getKeyframes(),r=/\S/.test(k(n)??""),i=Number(t?.getComputedTiming().endTime);if(i!==1/0)return o.some(u=>["opacity","transform","height","m\
axHeight"].some(m=>m in u))&&r&&i<=Yh;let{width:s,height:l}=y(n);return o.some(c=>"rotate"in c||/rotate/.test(String(c.transform)))?Math.max(s,l)<=Kh:!r&&s>3*l&&
l>6&&l<48}function Ja(t){let e={left:0,top:0,right:innerWidth,bottom:innerHeight},{left:n,top:o,right:r,bottom:i}=y(t),s={left:n,top:o,right:r+1,bottom:i+1};return q(
s,e)&&we(t)}var Jh=12,Qh=1100,Vr=300,Zh=1500,eg=300,Qa=12,tg=150,Za="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",ec="[role=tooltip],[role=me\
nu],[role=listbox],[role=option],[role=dialog],dialog,input",Ft=null,tc=0,ot=new Map,ko=new Set,vo=new Set,Ae=null;function nc(t){Ft&&(sc(Ft.takeRecords()),Ae={
timers:Ao(),busyBefore:new Set(zr()),target:t===null?null:C(t)})}var oc=()=>Ft?performance.now()-tc:null;function rc(t){Ft||(Ft=new MutationObserver(sc),Ft.observe(
document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:["class","style","hidden"]}),tc=performance.now());let e=og().flatMap(([o,r])=>{let[i,s]=[r.earlierWords,
[...ic([o]),...r.recentWords]];return t&&([r.earlierWords,r.recentWords]=[s,[]]),[...i,...s]}),n={isAfterAction:Ae!==null,isBusy:document.readyState==="loading"||
zr().some(o=>!Ae?.busyBefore.has(o)),hasTimers:!!Ae&&Ao()>Ae.timers,mayFill:S(document,"script").length>0&&!S(document,"canvas,video,embed,object").length,restless:e,
notices:t?[...ko]:[]};return t&&(Ae=null,ko.clear()),n}var ic=t=>De(t).map(e=>e.raw);function sc(t){let e=performance.now();for(let{target:n,type:o,addedNodes:r,
removedNodes:i}of t.slice(0,Vr)){let s=o==="characterData"?ce(n):n;if(!s||L(s)!==H)continue;let l=ot.get(s);l&&lc(l,e)&&ot.delete(s);let a=ee(ot,s,()=>({idle:0,
all:0,lastAt:-1/0,longestGapMs:0,earlierWords:[],recentWords:[]}));e-a.lastAt>Jh&&(a.all++&&(a.longestGapMs=Math.max(a.longestGapMs,e-a.lastAt)),!Ae&&(a.idle||!a.
wasInAction)&&a.idle++,a.wasInAction=!!Ae,a.lastAt=e),a.idle&&(a.recentWords.push(...ic([...i,s]).slice(0,20)),a.recentWords.splice(20,a.recentWords.length-Vr));
let c=[...r].filter(u=>L(u)===H);for(let u of c.length?c.slice(0,3):[s])ig(u)}for(let n of ot.keys())(ot.size>Vr||!ke(n))&&ot.delete(n)}var ng=({idle:t,all:e,longestGapMs:n})=>t>
1||t>0&&e>2&&n<Qh,lc=({all:t,lastAt:e,longestGapMs:n},o)=>t>1&&o-e>2*n+100;function og(){let t=performance.now();return[...ot].filter(([e,n])=>{let o=ng(n)&&!lc(
n,t),r=P(Ae?.target??null,e)||!!Ae?.target&&rg(Ae.target,e);return o&&!r&&(k(e)?.length??0)<Zh})}function rg(t,e){let n=v(e);return!(!oe(e)&&/\d/.test(k(e)??""))&&
!!n&&!/^(body|main)$/.test(b(n))&&P(t,n)&&y(n).height<1.5*y(e).height}function ig(t){vo.size>=Qa||ko.size>=Qa||vo.add(t).size>1||Me(()=>{for(let e of vo)for(let n of sg(
e)){let o=lg(n);o&&ko.add(o)}vo.clear()},tg)}function sg(t){let e=W(k(t)).length;if(!e||e>eg||!ke(t)||U(t)!==document)return[];if(B(t,"[role=listbox],[role=dial\
og] [role=button],button"))return[];let n=B(t,Za)?[t]:[...S(t,Za)];if(n.length||B(t,`${ec},header,nav`)||J(t,ec))return n;let o=t;for(let r=0;o&&r<3;o=v(o),r++)
if(getComputedStyle(o).position==="fixed")return ot.get(t)?.longestGapMs?[]:[t];return[]}function lg(t){let e=[On(t)],n=new At(document,{viewportOnly:!0,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:e,placement:null,window:null,scrolls:!0,blocked:!1}),o=i=>i.kind==="phrase"?
i.parts.filter(s=>typeof s=="string").join(""):i.children.map(o).join(" "),r=[n.run()??[],...n.layers.map(([,i])=>i)].flat();return W(r.map(o).join(" "))}var ag=7,cg=/(?<!\d)(1[89]|2[01])\d\d(?!\d)/;function ac(t,e,n,o){let r=C(t),i=r?ug(r):[],s=i.find(m=>m.year===e&&m.month===n);if(s)return s.days[o-1]?{key:te(s.
days[o-1]),does:"day"}:null;let[l]=i;if(!l)return null;let a=12*(e-l.year)+n-l.month,c=[...S(l.panel,"select,input")].find(m=>we(m)&&cc(m)===String(l.year));if(c&&
Math.abs(a)>12)return{key:te(c),does:b(c)==="select"?"choose":"type",value:String(e)};let u=pg(l,a);return u?{key:te(u),does:"turn"}:null}var cc=t=>(b(t)==="sel\
ect"?t.selectedOptions[0]?.text:t.value)??"";function ug(t){let e=[];for(let s of new Set([U(t),O(t)]))for(let l of S(s,"td,span,div,a,button,abbr,time")){let a=oe(
l)?"":k(l)?.trim()??"";!/^\d\d?$/.test(a)||!we(l)||(Number(a)===1?e.push([l]):Number(a)===(e.at(-1)?.length??0)+1&&e.at(-1)?.push(l))}let[n,o]=X(y(t)),r=({panel:s})=>{
let l=y(s);return Math.max(l.left-n,n-l.right,0)+Math.max(l.top-o,o-l.bottom,0)};return e.filter(s=>s.length>=28&&s.length<=31).flatMap(s=>mg(s,t)??[]).sort((s,l)=>r(
s)-r(l))}function mg(t,e){let n=t[0];for(;n&&!n.contains(t.at(-1));)n=n.parentElement;for(let o=0;n&&o<ag&&!n.contains(e);n=n.parentElement,o++){let r=dg(n),[i,
s]=[cg.exec(r)?.[0],fg(r,O(e))];if(i&&s)return{days:t,panel:n,year:Number(i),month:s}}return null}function dg(t){let e=n=>E(n,"select,input")?cc(n):[...n.childNodes].
map(o=>o.data??"").join("");return[...S(t,":not(option,style)")].filter(we).map(e).join(" ").toLowerCase()}function fg(t,e){let n=/(\d\d?)\s*[月월]/.exec(t)?.[1];
if(n)return Number(n);let o=new Set(t.split(/[^\p{L}]+/u)),r=e.documentElement.lang;for(let i of["long","short"])for(let s of[/^[a-z]{2,3}(-[A-Z]{2})?$/.test(r)?
r:"en","en",navigator.language]){let l=c=>new Date(2001,c,15).toLocaleString(s,{month:i}).toLowerCase().replace(".",""),a=[...Array(12).keys()].find(c=>o.has(l(
c))||i==="short"&&o.has(l(c).slice(0,3)));if(a!==void 0)return a+1}return 0}function pg({panel:t,days:e},n){let o=y(e[0]).top;for(let r=t,i=0;r&&i<4;r=r.parentElement,
i++){let s=h=>["aria-label","title","class","data-action","name"].map(R=>d(h,R)).join(" ")+(oe(h)?"":k(h)),l=n>0?/next|forward|right|[›»>→]/i:/prev|back|left|[‹«<←]/i,
a=h=>{let R=y(h);return R.bottom<=o&&R.width>4&&R.width<100&&l.test(s(h))&&we(h)},c=h=>S(h,"button,a,[role=button]").length>1,u=[...S(r,"*")].filter(h=>a(h)&&!c(
h)),m=u.filter(h=>!u.some(R=>R!==h&&R.contains(h))),f=h=>/year|super|double|\bd-|[«»]/i.test(s(h)),[p,g]=[m.find(f),m.find(h=>!f(h))];if(m.length)return g&&p&&
Math.abs(n)>=12?p:g??p}}var uc=40,hg=6,gg=.15,bg=.35;function mc(t){let e=C(t),n=r=>/grab|move/.test(getComputedStyle(r).cursor);if(!e||n(e)||/resize/.test(getComputedStyle(e).cursor)||
B(e,"[draggable=true],[role=slider]"))return null;let o=[...S(dc(e,null),"*")].slice(0,200).filter(r=>n(r)&&y(r).width>0&&!n(r.parentElement??r));return o.length===
1?te(o[0]):null}function dc(t,e){let n=[];for(let s=t;s&&n.length<hg&&!P(e,s);s=v(s))n.push(s);let o=(s,l)=>!!l&&b(s)===b(l)&&s.classList[0]===l.classList[0],r=n.
find(s=>Ct(s)||E(s,"[draggable=true],[role=tab],[role=columnheader],th")),i=n.findLast(s=>/grab|move/.test(getComputedStyle(s).cursor));return r??i??n.find(s=>o(
s,We(s))||o(s,ue(s)))??t}function fc(t,e,n,o){let r=C(t),i=r?.isConnected&&e!==null&&P(C(e),r)?r:Se(t);if(K(i))return i;let s=n==="onto"?i:dc(i,e===null?null:C(
e)),l=F(O(s)),[,a]=X(y(s)),c=a<uc||a>l.innerHeight-uc?"center":"nearest";Element.prototype.scrollIntoView.call(s,{block:c,inline:"nearest",behavior:"instant"});
let u=n==="onto"?Wn(t):void 0,m=u?.isConnected&&_t(u)[0]||y(s),f=[...X(m)];if(n!=="onto"){let p=yg(s)?0:1,g=p?w(m):x(m),h=g/2+Math.min(g,60)*(o?bg:-gg),R=!p&&getComputedStyle(
s).direction==="rtl";f[p]+=n==="after"!==R?h:-h}return Ge(O(s),f,!1)}function yg(t){let e=y(t);return[We(t),ue(t)].some(n=>{let o=n&&y(n);return!!o&&o.width>0&&
Math.abs(o.top-e.top)<4&&Math.abs(o.left-e.left)>e.width/3})}function pc(t,e){let n=Be(t);if(K(n))return n;let o=new DataTransfer;for(let[a,c,u]of e)o.items.add(
new File([Uint8Array.from(atob(u),m=>m.charCodeAt(0))],a,{type:c}));let[r,i]=X(y(n)),s=a=>!n.dispatchEvent(new DragEvent(a,{dataTransfer:o,clientX:r,clientY:i,bubbles:!0,
cancelable:!0,composed:!0}));s("dragenter");let l=s("dragover");return s(l?"drop":"dragleave"),l}var wg=36;function hc(t){let e=C(t);if(!e?.isConnected)return null;let o=(pe(e).innerText??"").split(`
`),r=b(e)==="input"?Ie(e):"";return[...o,r].map(i=>z(i).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,40)}function gc(t){let e=C(t),n=e&&B(e,"[a\
ria-expanded]");return!!n&&d(n,"aria-expanded")==="true"&&(n===e||d(n,"role")==="combobox")}function bc(t){let e=C(t),n=e&&U(e).activeElement;return!e||!B(e,"di\
alog,[role=dialog]")||!P(n,pe(e))?!1:(n.blur(),!0)}function yc(t){let e=C(t),n=e&&(B(e,"[role=treeitem]")??B(e,"[aria-expanded],[aria-haspopup],li")??e.parentElement);
if(!e||!n||E(n,"[aria-expanded=true],[aria-haspopup=false]"))return null;let o=xg(e),r=s=>{let l=y(s);return l.width>4&&Math.max(l.width,l.height)<=wg&&!k(s)?.trim()&&
!!o&&Q(l,o)&&!B(s,"[role=checkbox],label")&&(E(s,"svg,i,button")||!!J(s,"svg,i"))},i=[...S(n,"*")].find(r);return i?te(i):E(n,"[aria-expanded],[aria-haspopup]")&&
!E(n,"[role=treeitem]")?te(e):null}function wc(t){let e=C(t);return!!e&&!!B(e,"[role=treeitem]")}function xg(t){let e=Document.prototype.createTreeWalker.call(O(
t),t,NodeFilter.SHOW_TEXT);for(;e.nextNode();)if(/\S/.test(e.currentNode.textContent??""))return _t(e.currentNode)[0]}function xc(t,e){let[n,o]=[C(t),C(e)];return!!n&&
!!o&&(P(n,pe(o))||P(o,pe(n)))}function Ec(t){for(let e=C(t);e&&b(e)!=="body";e=v(e))if(e.scrollHeight>e.clientHeight+1&&getComputedStyle(e).overflowY!=="visible")
return!0;return!1}var Sc=4,Eg=24;async function Rc(t){await Gr();let e=C(t);if(!e?.isConnected)return{refused:"gone"};let n=b(e)==="input"?e.value:d(e,"aria-valuenow");if(n!==null)
return[Number(n)];let o=e;for(let r=0;o&&r<=Sc;o=v(o),r++){let i=[...S(o,"input:not([type=password])")].map(l=>l.value),s=[o.innerText,...i].join(" ").match(/(?<![\d\s]\s?)-?\d[\d,]*(\.\d+)?|\d[\d,]*(\.\d+)?/g);
if(s)return s.slice(0,Eg).map(l=>Number(l.replaceAll(",","")))}return[]}function Ur(t){let e=C(t);for(let n=e,o=0;n&&o<=Sc;n=v(n),o++){let r=y(n),i=r.height>r.width,
[s,l]=i?[r.height,r.width]:[r.width,r.height];if(s>=50&&l<=70&&s>=2.5*l)return[s,i]}return null}function vc(t){let e=C(t),n=e&&y(e);return!!n&&Math.max(n.width,
n.height)<=48&&getComputedStyle(e).position==="absolute"&&!!Ur(t)}var un={hosts:[]};function Sg(t,e,...n){t.clearOverlay&&Bt(),un={hosts:[]};try{let o=JSON.stringify(Yr(e??[],n,()=>Mr(document,t,un)));return o.includes("\\ud")?
o.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):o}catch(o){if(o instanceof ut)return JSON.stringify(o.message);throw o}finally{e||(un.hosts=[])}}function Rg(){return un.
hosts.length?un.hosts.splice(0):null}function vg(...t){t.forEach(Co)}return Mc(kg);})();
return exported;
})
