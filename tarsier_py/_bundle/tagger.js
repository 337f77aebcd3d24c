(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";var exported=(()=>{var Yt=Object.defineProperty;var Ri=Object.getOwnPropertyDescriptor;var Ti=Object.getOwnPropertyNames;var Oi=Object.prototype.hasOwnProperty;var ki=(t,e)=>{for(var n in e)Yt(t,n,{get:e[n],enumerable:!0})},Ci=(t,e,n,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of Ti(e))!Oi.call(t,r)&&
r!==n&&Yt(t,r,{get:()=>e[r],enumerable:!(o=Ri(e,r))||o.enumerable});return t};var Li=t=>Ci(Yt({},"__esModule",{value:!0}),t);var _a={};ki(_a,{addClosedRoots:()=>Wa,addListeners:()=>Da,addressesTo:()=>Si,aim:()=>qr,aimInto:()=>fi,arm:()=>ai,capture:()=>Aa,centreOf:()=>Qr,checkedState:()=>ii,
disarm:()=>Wn,elementOf:()=>G,fileInputOf:()=>si,focus:()=>ti,giveKeysTo:()=>gi,insertText:()=>oi,isLeaving:()=>pi,isLoading:()=>di,ownDocument:()=>Ia,pathsTo:()=>xi,
prepareToFill:()=>ni,removeOverlay:()=>Ze,scrollByScreens:()=>bi,selectOptions:()=>ri,showOverlay:()=>Pr,staleness:()=>Er,takeSuspectHosts:()=>Va,throughFrame:()=>Jr,
viewportSize:()=>hi,watchDeparture:()=>ui});var st={left:0,top:0,right:0,bottom:0};function M(t){return{left:t.left,top:t.top,right:t.right,bottom:t.bottom}}var w=t=>t.right-t.left,h=t=>t.bottom-t.top,O=t=>t.
right<=t.left||t.bottom<=t.top,v=t=>O(t)?0:w(t)*h(t),X=t=>[(t.left+t.right)/2,(t.top+t.bottom)/2];function x(t,e){return{left:Math.max(t.left,e.left),top:Math.max(
t.top,e.top),right:Math.min(t.right,e.right),bottom:Math.min(t.bottom,e.bottom)}}function J(t,e){return{left:Math.min(t.left,e.left),top:Math.min(t.top,e.top),right:Math.
max(t.right,e.right),bottom:Math.max(t.bottom,e.bottom)}}function D(t,e){return t.left<e.right&&e.left<t.right&&t.top<e.bottom&&e.top<t.bottom}function z(t,e,n=1){
return e.left>=t.left-n&&e.top>=t.top-n&&e.right<=t.right+n&&e.bottom<=t.bottom+n}function j(t,[e,n]){return e>=t.left&&e<t.right&&n>=t.top&&n<t.bottom}function le(t,e){
return Math.min(t.bottom,e.bottom)-Math.max(t.top,e.top)>.45*Math.min(h(t),h(e))}function lt(t){let e=[];for(let n of Hn)for(let o of Hn)e.push([t.left+o*w(t),t.
top+n*h(t)]);return e}var Hn=[.5,.1,.9];var Ni=new Set(["cursor","listener","toggle","focusable"]),re=class{constructor(e,n,o,r){this.element=e;this.visit=n;this.reason=o;this.outer=r;this.slot=null;this.
text="";this.content=null;this.inner=[];this.usable=!0;this.disabled=!1;this.transparent=!1;this.labelled=!1;this.pictured=!1;this.followsText=!1;this.subject=e,
this.box=n.rect}get weak(){return this.reason!=="native"&&Ni.has(this.reason)}get placed(){return this.slot!==null}addPicture(e){this.pictured=!0,this.visit.level===
"inline"&&!O(this.box)&&!O(e)&&(this.box=J(this.box,e))}place(){return this.slot={control:this},this.slot}drop(){this.slot&&(this.slot.control=null),this.slot=null}takeOver(e){
this.slot=e.slot,this.slot&&(this.slot.control=this),this.text=e.text,e.slot=null}};function L(t,e){let n=Object.getOwnPropertyDescriptor(t,e)?.get;return o=>n.call(o)}var S=L(Node.prototype,"nodeType"),W=L(Node.prototype,"firstChild"),Q=L(Node.
prototype,"nextSibling"),I=L(Node.prototype,"parentNode"),ae=L(Node.prototype,"isConnected"),Bn=L(Node.prototype,"baseURI"),Oe=L(Node.prototype,"textContent"),b=L(
Node.prototype,"ownerDocument"),d=L(Element.prototype,"localName"),at=L(Element.prototype,"namespaceURI"),me=L(Element.prototype,"firstElementChild"),he=L(Element.
prototype,"nextElementSibling"),He=L(Element.prototype,"previousElementSibling"),Pi=L(Element.prototype,"shadowRoot"),K=L(Document.prototype,"documentElement"),
ct=L(Document.prototype,"body"),Be=L(Document.prototype,"title"),ge=L(Document.prototype,"URL"),k=L(Document.prototype,"defaultView"),be=L(Document.prototype,"s\
crollingElement"),Mi=L(Element.prototype,"assignedSlot"),A=1,ce=3,$n=4,Gn=9,q=11,ke="http://www.w3.org/1999/xhtml",ue=Element.prototype,p=(t,e)=>ue.getAttribute.
call(t,e),$e=t=>ue.getAttributeNames.call(t),y=t=>ue.getBoundingClientRect.call(t),Ce=t=>ue.getClientRects.call(t),R=(t,e)=>ue.matches.call(t,e),Z=(t,e)=>ue.closest.
call(t,e),Le=(t,e)=>ue.querySelector.call(t,e),_=t=>Node.prototype.getRootNode.call(t),pe=(t,e)=>ue.checkVisibility.call(t,e);function C(t,e){let n=S(t);return(n===
A?Element:n===q?DocumentFragment:Document).prototype.querySelectorAll.call(t,e)}function ut(t,e,n){return(S(t)===q?ShadowRoot:Document).prototype.elementFromPoint.
call(t,e,n)}var de=new WeakMap;function V(t){return Pi(t)??de.get(t)??null}function T(t){let e=I(t);return e?S(e)===q?e.host??null:S(e)!==A?null:Mi(t)??Ai(t,e)??
e:null}function Ai(t,e){let n=de.get(e);if(n)return[...C(n,"slot")].find(o=>o.assignedNodes().includes(t))}function $(t,e){for(let n=t;n;n=T(n))if(n===e)return!0;
return!1}function ve(t){return/[^\S ]| {2}/.test(t)?t.replace(/\s+/g," "):t}function P(t){return t?ve(t).trim():""}var Xt=new Map,Ge=new Set;function Un(t,e){e.forEach((n,o)=>{Xt.set(t[o],new WeakRef(n)),Jt(n)})}function Jt(t){for(let e=_(t);S(e)===q;e=_(e.host)){let n=e;if(!n.
host)return;n.mode==="closed"&&de.set(n.host,n)}}function zn(t,e){let n=new Set(t);for(let[o,r]of Xt){let i=n.has(o)?r.deref():void 0;i?S(i)===A&&Ge.add(i):Xt.delete(
o)}try{return e()}finally{Ge.clear()}}var Vi=new Set(["button","link","checkbox","radio","switch","tab","option","treeitem","slider","menuitem","menuitemcheckbox","menuitemradio","combobox","textbox",
"searchbox","spinbutton"]),Zt=new Set(["input","select","textarea"]),Di=new Set([...Zt,"a","button","summary","video","audio","label","body"]),Wi=new Set(["ul",
"ol","tbody","table","menu"]),Ii=new Set(["pointer","grab","move","zoom-in","zoom-out"]),jn="[onclick],[onmousedown],[onmouseup],[onpointerdown],[ondblclick],[o\
ndrop],[draggable=true]",Kn="[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]",qn=`[role],[inert],[aria-disabled],[cont\
enteditable],[tabindex],${jn},${Kn}`,Yn=80,_i="input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),button";function Xn(t){return t.
marked||t.pointer||Di.has(t.name)||Ge.has(t.element)?Fi(t)?"native":Hi(t)?"editable":Bi(t)?"role":$i(t)?"label":Gi(t)?"cursor":zi(t)?"listener":ji(t)?"toggle":Ki(
t)?"focusable":null:null}var Ne=t=>Zt.has(t),Jn=t=>Ii.has(t.cursor);function ee(t){return p(t,"href")??p(t,"xlink:href")}function Fi({name:t,element:e,parent:n,
replica:o}){return t==="a"?o.attributes.href!==null:t==="summary"?n?.name==="details":t==="video"||t==="audio"?p(e,"controls")!==null:t==="button"||Zt.has(t)}function Hi({
element:t,name:e,parent:n}){if(e!=="body"&&p(t,"contenteditable")===null)return!1;let o=e!=="body"&&n?.element?.isContentEditable;return t.isContentEditable===!0&&
!o}function Bi({role:t,element:e}){return t==="gridcell"?p(e,"tabindex")!==null:t!==null&&Vi.has(t)}function $i({name:t,element:e}){let n=t==="label"?e.control:
null;return!!n&&R(n,_i)}function en({name:t,inLabel:e,control:n}){let o=n?.visit.name==="button"||n?.reason==="editable";return t==="html"||t==="body"||t==="ifr\
ame"||e||o}function Gi(t){let{parent:e,control:n}=t;return!t.pointer||en(t)||n&&!n.weak?!1:!e?.pointer||n?.reason==="cursor"&&(Wi.has(e.name)||Ui(e))}var Qt=new WeakMap;
function Ui(t){if(t.control?.visit!==t||t.name!=="div")return!1;if(!Qt.has(t)){let e=[...t.element.children].map(n=>`${d(n)} ${n.classList[0]}`);Qt.set(t,e.length>=
3&&e.every(n=>n===e[0]&&n.startsWith("div ")))}return Qt.get(t)===!0}function zi(t){return(Ge.has(t.element)||R(t.element,jn))&&!en(t)}function ji(t){return!t.control&&
R(t.element,Kn)&&!en(t)&&h(t.rect)<Yn}function Ki(t){return t.control?.reason!=="listener"?!1:p(t.element,"tabindex")==="0"&&h(t.rect)<Yn}function pt(t){if(R(t,
":disabled,[aria-disabled=true],[aria-disabled=true] *"))return!0;let e=T(t);return!!e&&d(e).includes("-")&&p(e,"aria-disabled")==="true"}var Qn=4,qi=300,Yi=300,Xi=/(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
function oe(t){return/[^\t\n -~]/.test(t)?t.replace(Xi,"$1"):t}function Ue(t){let e=oe(t),n=e.trim();return n.length===e.length?{lead:"",body:n,trail:""}:{lead:e.
slice(0,e.length-e.trimStart().length),body:n,trail:e.slice(e.trimEnd().length)}}function ze(t,e,n){return e==="none"?t:e==="uppercase"?t.toUpperCase():e==="low\
ercase"?t.toLowerCase():e!=="capitalize"?t:t.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,(o,r)=>r>0||n?o.toUpperCase():o)}function mt(t,e){return/^\s*[a-z][a-z\d_]+\s*$/.
test(t)&&/^[^,]*(icon|symbols)/i.test(e.fontFamily)}function to(t,e){return t.struck??=Ji(t).includes("line-through"),t.struck||!Qi.test(e)?t.struck:Zn(t)||!!t.
parent&&Zn(t.parent)}function Ji(t){let e=t.style.webkitTextDecorationsInEffect;if(e)return e;e="";for(let n=t,o=0;n&&o<4;n=n.parent,o++)e+=n.style.textDecorationLine;
return e}var Qi=/\p{Sc}\s?\d|\d\s?\p{Sc}/u;function Zn(t){return[t.replica.styleBefore,t.replica.styleAfter].some(e=>{if(e.content!=='""'||e.position!=="absolut\
e")return!1;let[n=0,o=0,r=0]=[e.top,e.height,e.width].map(Number.parseFloat),{rect:i}=t;return o<=3&&r>.8*w(i)&&Math.abs(n/h(i)-.5)<.2})}var ft=class{constructor(e){
this.range=Document.prototype.createRange.call(e)}run(e,n,o,r,i){let s=o+n.length,l=this.lines(e,o,s),a=l[0];if(!a)return null;let c=l.length===1?a:l.reduce(J);
if(z(r,c))return{text:n,first:a,last:l[l.length-1],box:c};let u=l.filter(g=>dt(g,r)).map(g=>x(g,r));return u.length?{text:l.length===1&&Zi(n,i)?n:this.visibleText(
e,o,s,l,r),first:u[0],last:u.at(-1),box:u.reduce(J)}:null}preformatted(e,n,o,r){if(n.length>qi)return this.interpolated(e,n,o);let i=0;return n.map(s=>{let l=s.
trim()?this.run(e,s,i,o,r):null;return i+=s.length+1,l})}interpolated(e,n,o){this.range.selectNodeContents(e);let r=M(this.range.getBoundingClientRect()),i=h(r)/
n.length;return n.map((s,l)=>{let a={...r,top:r.top+l*i,bottom:r.top+(l+1)*i};return i>=Qn&&s.trim()&&dt(a,o)?{text:s,first:a,last:a,box:a}:null})}lines(e,n,o){
n===0&&o===e.length?this.range.selectNodeContents(e):(this.range.setStart(e,n),this.range.setEnd(e,o));let r=this.range.getClientRects(),i=[];for(let s=0,l=r.length;s<
l;s++){let a=M(r.item(s));w(a)>=1&&h(a)>=Qn&&i.push(a)}return i}visibleText(e,n,o,r,i){let s=(m,U)=>this.lines(e,m,U).some(it=>dt(it,i)),l=m=>dt(m,i)&&m.left>=i.
left&&m.right<=i.right,a=l(r[0])?n:eo(n,o,m=>s(n,m+1)),c=l(r.at(-1))?o:eo(a,o,m=>!s(m,o)),{data:u}=e,f=m=>/[^\s\u3000-\u9FFF]/.test(u.charAt(m));for(let m=30;a>
n&&m&&f(a-1);m--)a--;for(let m=30;c<o&&m&&f(c)&&f(c-1);m--)c++;let g=u.slice(n,a).trim()?"\u2026":"",E=u.slice(c,o).trim()?"\u2026":"";return g+(E?u.slice(a,c).
trimEnd():u.slice(a,c))+E}};function dt(t,e){let n=x(t,e);return w(n)>=Math.min(2,w(t))&&h(n)>=Math.min(.4*h(t),12)}function Zi(t,e){let n=e;for(;n.level==="inl\
ine"&&n.parent;)n=n.parent;return t.length<=Yi&&n.style.textOverflow==="ellipsis"}function eo(t,e,n){let[o,r]=[t,e];for(;o<r;){let i=o+r>>1;n(i)?r=i:o=i+1}return o}var no=60,es=new Set(["script","style","noscript","template","select","textarea","desc","defs"]),ts=/(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi,
ns=/^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify)$/i,
Pe=class{constructor(){this.labelsByRoot=new Map}given(e){let n=()=>this.labelsOf(e).map(tn).join(" ");return F(os(e))||F(p(e,"aria-label"))||F(n())}implied(e){
return F(p(e,"alt"))||F(tn(e))||F(p(e,"title"))}labelsOf(e){if(!/^(input|select|textarea|button)$/.test(d(e)))return[];let n=_(e),o=this.labelsByRoot.get(n);if(!o){
o=new Map;for(let r of C(n,"label")){let{control:i}=r;i&&o.set(i,[...o.get(i)??[],r])}this.labelsByRoot.set(n,o)}return o.get(e)??[]}},F=t=>t?P(oe(t)):"";function os(t){
let e=p(t,"aria-labelledby");if(!e)return"";let n=_(t);return e.split(/\s+/).map(r=>r?C(n,`#${CSS.escape(r)}`)[0]:void 0).map(r=>r?p(r,"aria-label")||tn(r):"").
join(" ")}function*oo(t){let e=[t];for(let n=0;e.length&&n<no;n++){let o=e.pop();if(yield o,S(o)!==A||es.has(d(o))||o!==t&&ro(o))continue;let r=[];for(let i of[
V(o),o])for(let s=i&&W(i);s;s=Q(s))r.push(s);e.push(...r.slice(0,no).reverse())}}var ro=t=>p(t,"aria-label")||p(t,"alt")||p(t,"title");function tn(t){let e=new Set;
for(let n of oo(t))S(n)===ce?e.add(P(n.data)):n!==t&&S(n)===A&&e.add(P(ro(n)));return[...e].join(" ")}function ht(t){let e=[...oo(t)].filter(o=>S(o)===A),n=[()=>e.
map(rs),()=>["data-tooltip","data-original-title","data-title","name"].map(o=>p(t,o)),()=>[ss(ee(t))],()=>e.map(o=>/^(img|input)$/.test(d(o))?is(p(o,"src")):""),
()=>["data-testid","data-action","id"].map(o=>p(t,o)),()=>e.slice(0,3).map(o=>p(o,"class"))];for(let o of n){let r=o().map(io).find(Boolean);if(r)return r}return d(
t)==="canvas"?"canvas":""}function rs(t){return d(t)==="use"?ee(t)?.split("#").at(-1)??"":p(t,"data-icon")??p(t,"icon")??[...(p(t,"class")??"").matchAll(ts)].map(
n=>n[1]).join(" ")}function is(t){return!t||/^(data|blob):/.test(t)?"":t.split(/[?#]/)[0]?.split("/").at(-1)??""}function ss(t){if(!t||/^\s*javascript:/i.test(t))
return"";let[,e="",n=""]=/^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.exec(t)??[],o=n.split("/").findLast(io)??"";return e&&e!==location.host?`${e} ${o}`:o||(n==="/"||
e&&!n?"home":"")}function io(t){let n=(t??"").split(/[^\p{L}\d]+/u).filter(r=>!/\d/.test(r)).flatMap(r=>r.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u)),o=r=>r.length>
1&&!ns.test(r)&&!/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(r);return[...new Set(n.filter(o).map(r=>r.toLowerCase()))].slice(0,4).join(" ")}var ls={button:"button",submit:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"slider",file:"file",color:"color",number:"spinbut\
ton",search:"searchbox"},as={button:"button",summary:"button",textarea:"textbox",video:"video",audio:"audio"},on=new Set(["button","submit","reset","image","che\
ckbox","radio","range","file","color"]),cs="\u2022\u2022\u2022\u2022",nn=new WeakSet;function Me(t){let e=p(t,"role");return e?e.trim().toLowerCase().split(" ")[0]??
null:null}function gt(t){let e=Me(t);if(e&&e!=="presentation"&&e!=="none")return e;let n=d(t);return n==="input"?ls[t.type]??"textbox":n==="select"?us(t)?"listb\
ox":"combobox":(n==="a"||n==="area")&&ee(t)!==null?"link":as[n]??(N(t)?"textbox":"generic")}var us=t=>t.multiple||t.size>1;function N(t){let e=d(t);if(e==="inpu\
t")return!on.has(t.type);if(e==="textarea")return!0;let n=Me(t);return t.isContentEditable===!0||n==="textbox"||n==="searchbox"}function je(t){if(d(t)!=="input"&&
d(t)!=="textarea")return!1;if(nn.has(t))return!0;if(on.has(t.type))return!1;let e=getComputedStyle(t).getPropertyValue("-webkit-text-security");return(R(t,"[typ\
e=password i],[autocomplete*=-password i]")||/disc|circle|square/.test(e))&&nn.add(t),nn.has(t)}function bt(t){let e=d(t);if(e==="select")return[...t.selectedOptions].
map(ye).join(", ");if(e!=="input"&&e!=="textarea")return p(t,"aria-valuetext")??p(t,"aria-valuenow")??void 0;let{type:n,value:o,files:r}=t;if(n==="file")return[
...r??[]].map(i=>i.name).join(", ");if(!(on.has(n)&&n!=="range"&&n!=="color"))return o&&je(t)?cs:o}function so(t){let e=(...i)=>Number.parseFloat(i.map(s=>p(t,s)).
find(Boolean)??""),n=e("min","aria-valuemin")||0,o=e("max","aria-valuemax")||(p(t,"role")?100:1),r=(e("value","aria-valuenow")-n)/(o-n);return Number.isFinite(r)?
`${Math.round(100*r)}%`:""}var ye=t=>P(t.label||t.text);function lo(t){return d(t)!=="select"?void 0:[...t.options].filter(n=>!R(n,":disabled,[hidden]")).map(ye)}
function ao(t){let e=d(t),n=t,o=[],i=e==="input"&&(n.type==="checkbox"||n.type==="radio")?ps(n):p(t,"aria-checked");i==="true"?o.push("checked"):i==="mixed"&&o.
push("mixed");let s=e==="summary"?I(t):null,l=s?String(s.open):p(t,"aria-expanded");if(l==="true"?o.push("expanded"):l==="false"&&o.push("collapsed"),!R(t,ds))return o;
for(let[a,c]of co)R(t,c)&&o.push(a);return o}var ps=t=>t.indeterminate&&t.type==="checkbox"?"mixed":String(t.checked),co=[["selected","[aria-selected=true]"],["\
pressed","[aria-pressed=true]"],["current","[aria-current]:not([aria-current=false],[aria-current=''])"],["required",":required,[aria-required=true]"],["readonl\
y","input[readonly],textarea[readonly],[aria-readonly=true]"],["invalid","[aria-invalid=true],:user-invalid"],["multiple","select[multiple],input[type=file][mul\
tiple]"]],ds=co.map(([,t])=>t).join(",");var fs=200,uo=300,ms={date:"YYYY-MM-DD",time:"HH:MM",month:"YYYY-MM",week:"YYYY-Www","datetime-local":"YYYY-MM-DDTHH:MM"};function po(t,e,n){let{subject:o,element:r,
reason:i,visit:s}=t,l=P(t.text),a=i==="native"&&s.name==="a"?hs(s,n):null,c=a?.html??fo(r,$e(r));if(i==="text")return{symbol:"",role:"text",name:l,text:l,html:c,
reason:i,textNodeIndex:t.textNodeIndex};if(a&&!a.hasAria&&gs(t))return{symbol:"@",role:"link",name:l.slice(0,uo),text:l,href:a.address,html:c,reason:i};let u=gt(
o),f=ao(o);t.disabled&&f.push("disabled");let g=i==="editable"?void 0:bt(o),E=ys(o),m=u==="combobox"&&f.includes("readonly");return{symbol:N(o)&&!m?"#":u==="lin\
k"?"@":"$",role:u,name:bs(t,l,e,!!(g||E)||t.followsText).slice(0,uo),text:l,labelled:t.labelled||void 0,value:g&&oe(g),placeholder:E,state:f.length?f:void 0,href:yt(
o),options:lo(o)?.map(oe),html:c,reason:i}}function hs({element:t,replica:{attributes:e}},n){if(e.link?.base!==n){let o=$e(t),r=o.some(i=>i.startsWith("aria-"));
e.link={html:fo(t,o),address:yt(t),base:n,hasAria:r}}return e.link}function gs({visit:t,element:e,text:n,disabled:o}){return o||t.role!==null||!/\p{L}/u.test(n)?
!1:!t.mayBeEdited||!e.isContentEditable}function bs({subject:t,element:e,reason:n},o,r,i){let s=r.given(t);if(s)return s;if(n==="editable")return F(p(t,"title"));
if(/\p{L}/u.test(o))return o;if(o)return F(p(t,"title"))||o;if(!Ne(d(t)))return r.implied(e)||ht(e);let l=F(p(t,"alt")??p(t,"title"));return gt(t)==="button"?l||
ht(e):l||(i||/checkbox|radio/.test(gt(t))?"":ht(e))}function ys(t){if(!N(t))return;let e=d(t)==="input"?ms[t.type]:void 0,n=["placeholder","aria-placeholder","d\
ata-placeholder"].map(o=>p(t,o));return e??(F(n.find(Boolean))||void 0)}function yt(t){let e=d(t),n=e==="a"||e==="area"?ee(t):null;if(n===null)return;let{href:o}=t;
return typeof o=="string"?o:URL.canParse(n,t.baseURI)?new URL(n,t.baseURI).href:n}function fo(t,e){let n=je(t),o=`<${d(t)}`;for(let r of e){if(n&&!/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.
test(r))continue;let i=(p(t,r)??"").slice(0,fs);o+=` ${r}="${/[&"]/.test(i)?i.replaceAll("&","&amp;").replaceAll('"',"&quot;"):i}"`}return`${o}>`}function Et(t,e){let{offsetWidth:n,offsetHeight:o,clientLeft:r,clientTop:i}=t,s=getComputedStyle(t),l=n?w(e)/n:1,a=o?h(e)/o:1,c=e.left+(r+Number.parseFloat(s.paddingLeft))*
l,u=e.top+(i+Number.parseFloat(s.paddingTop))*a;return[c,u,l,a]}function mo([t,e,n,o],r){return[t+r[0]*n,e+r[1]*o,n*r[2],o*r[3]]}function H(t,e){return[wt(t[0]+
e.left*t[2]),wt(t[1]+e.top*t[3]),wt(t[0]+e.right*t[2]),wt(t[1]+e.bottom*t[3])]}var wt=t=>Math.round(t*10)/10;function ho([t,e,n,o],r){return[(r.left-t)/n,(r.top-
e)/o,(r.right-t)/n,(r.bottom-e)/o]}function go(t){return t.contentDocument??null}var bo=25e4,rn=500,yo=2e7,we=class extends Error{constructor(e,n){super(`The page has more than ${e.toLocaleString("en")} ${n}, which is the limit. Pass scope="\
viewport" and scroll, or a Locator for a part of it.`)}};function wo(t,{viewportOnly:e,scope:n}){if(e||n)return;if(Document.prototype.getElementsByTagName.call(
t,"*")[bo])throw new we(bo,"elements");if(k(t).length>rn&&C(t,"iframe,frame").length>rn)throw new we(rn,"frames")}function Eo(t){if(t>yo)throw new we(yo,"charac\
ters of text")}function Ee(t,e,n){let o=t.get(e);return o===void 0&&(o=n(),t.set(e,o)),o}var ws="li,tr,article,dialog,[data-id],[data-key],"+["row","listitem","article","option","treeitem","dialog","alertdialog"].map(t=>`[role=${t}]`).join(),ln="scr\
ipt,style,select,textarea,output,[contenteditable],[role=timer],[role=listbox],[role=menu],[role=tooltip]",Es=/^(.{1,20} ago|just now)$/i,xs=/^data-(?!test|react)([\w-]+-)?(id|key)$/,
Ss=12,Rs=400,Ts=64,sn=new WeakSet,xt=class{constructor(){this.contents=new Map;this.twins=new Map}of(e,n){let o=null,r=T(e),i=!!n&&n!==e;for(let s=0;r&&s<Ss&&d(
r)!=="body";r=T(r),s++){let l=r===n&&!Os(r),a=(i||!n)&&(l||this.isRepeated(r)),c=R(r,ws);if(i&&=r!==n,!a&&!c&&(o||s>2||!ks(r)))continue;let u=this.wordsIn(r,e);
if(a&&(u.length||l))return sn.add(r),{element:r,repeated:a,words:u};let f=c?u:u.filter(g=>/\p{L}/u.test(g));if(f.length&&(o??={element:r,repeated:!1,words:f}),c&&
u.length)break}return o}wordsIn(e,n){let o=this.contents.get(e);o||(o=Ls(e),this.contents.set(e,o));let r=o.filter(([a])=>!Node.prototype.contains.call(n,a));if(!N(
n))return r.map(([,a])=>a);let i=a=>n.compareDocumentPosition(a)&Node.DOCUMENT_POSITION_PRECEDING,s=r.filter(([a])=>i(a));return(s.length||!this.isRepeated(e)?s:
r.slice(0,1)).map(([,a])=>a)}isRepeated(e){let n=this.twins.get(e);return n===void 0&&(n=sn.has(e)||Cs(e),this.twins.set(e,n),n&&sn.add(e)),n}};function Os(t){return/^(header|footer|main|nav|aside)$/.
test(d(t))||y(t).height>innerHeight}function ks(t){return y(t).height<=Ts}function Cs(t){let e=d(t);if(e==="td"||e==="th")return!1;let o=[He(t),he(t)].filter(r=>!!r&&
d(r)===e);return e==="tr"?o.length>0:o.some(r=>xo(r)===xo(t))}function xo(t){let e="",n=me(t);for(let o=0;n&&o<6;n=he(n),o++){let r=me(n);e+=`${d(n)}>${r?d(r):""}\
,`}return e}function Ls(t){let e=[];for(let o of $e(t))xs.test(o)&&e.push([t,`${o}=${p(t,o)}`]);let n=[W(t),V(t)?.firstChild??null];for(let o=0;n.length&&o<Rs;o++){
let r=n.pop();if(!r)continue;n.push(Q(r));let i=S(r),s=i===ce?r.data.trim():"";if(s&&!Es.test(s)&&e.push([r,s]),i!==A||R(r,ln))continue;let l=vs(r);l&&e.push([r,
l]),n.push(W(r));let a=V(r);a&&n.push(a.firstChild)}return e}function vs(t){let e=d(t);return e==="img"?p(t,"alt")||(p(t,"src")??"").slice(-80):e==="input"&&R(t,
"[readonly]:not([type=password i])")?t.value:null}var So=/^(h[1-6]|legend|caption)$/,Ns=8,Ps=8,Ms=4,As=60,St=class{constructor(){this.before=new Map}over(e){let n=e;for(let o=0;n&&o<Ns;n=T(n),o++){this.before.has(
n)||this.before.set(n,Vs(n));let r=this.before.get(n);if(r)return r}return null}};function Vs(t){let e=He(t);for(let n=0;e&&n<Ps;e=He(e),n++){let o=d(e);if(So.test(
o))return e;let r=me(e);if(r&&So.test(d(r))&&(o==="header"||!he(r)))return r}return null}var Ke=t=>t?P(Oe(t)).replace(/\(\d+\)/g,""):"";function Ro(t,e){let n=Document.
prototype.createTreeWalker.call(b(t),_(t)),o=i=>{let s=[];n.currentNode=t;for(let l=0,a=i();a&&l<As;a=i(),l++){if(Node.prototype.contains.call(t,a)||S(a)!==ce)continue;
let c=a.parentElement,u=c&&Z(c,CSS.escape(d(t)));if(u&&e(u))break;let f=!c||Z(c,ln)?"":a.data.trim();if(f&&s.push(f)===Ms)break}return s},r=o(()=>n.previousNode());
return(r.length||N(t)?r:o(()=>n.nextNode())).join("	")}var To=400,Ds=12,an=new WeakMap,xe=class{constructor(){this.rows=new xt;this.headings=new St;this.names=new Pe;this.views=new Map;this.meanings=new Map;this.places=
new Map;this.leads=new Map}takeAll(e){let n=e.map(({element:r})=>this.placeless(r)),o=[...e.keys()].filter(r=>!e[r]?.identifiedByAddress);for(let r of Oo(o,i=>n[i].
own)){let i=this.printsOf(r.map(s=>e[s].element));r.forEach((s,l)=>{n[s]=i[l]})}return n}placeless(e){return Ee(this.meanings,e,()=>({own:this.newMeaning(e),place:null}))}printsOf(e){
if(e.length===1)return[this.placed(e[0],void 0).print];let n=Ws(e),o=e.map((i,s)=>this.placed(i,n[s])),r=o.map(({print:i})=>i);for(let i of Oo([...e.keys()],s=>o[s].
surroundings))for(let s of i.length>1?i:[]){let[l,{own:a,place:c}]=[e[s],o[s].print],u=N(l)?[]:Is(c.row?.deref());r[s]={own:a,place:{...c,values:u,lead:u.length?
void 0:this.leadOf(l)}}}return r}placed(e,n){let o=this.places.get(e);if(!o||o.record!==n){let r=this.newPlace(e,n),i=`${r.headingText}
${r.words.join("	")}`;o={record:n,print:{own:this.ownMeaning(e),place:r},surroundings:i},this.places.set(e,o)}return o}newPlace(e,n){let o=this.rows.of(e,n),r=N(
e)&&!n?null:this.headings.over(e);return{row:o&&new WeakRef(o.element),repeated:!!o?.repeated,words:o?.words??[],heading:r&&new WeakRef(r),headingText:Ke(r),view:this.
viewOf(e)}}leadOf(e){let n=this.ownMeaning(e);return Ee(this.leads,e,()=>Ro(e,o=>this.ownMeaning(o)===n))}stillFits({own:e,place:n},o){return Rt(o)&&e===this.ownMeaning(
o)&&(!n||this.isAt(n,o,!0))}isAt(e,n,o){let r=this.viewOf(n);if(r.route!==e.view.route&&r.title!==e.view.title||!this.isUnderItsHeading(e,n)||!(e.values??[]).every(
_s)||e.lead!==void 0&&o&&e.lead!==this.leadOf(n))return!1;if(!e.row)return!0;let i=e.row.deref();if(!i||!$(n,i))return!1;let s=this.rows.wordsIn(i,n);if(o&&e.repeated&&
!N(n)&&!R(i,":hover"))return s.length===e.words.length&&s.every((a,c)=>a===e.words[c]);let l=new Set(s);return e.words.every(a=>l.has(a))}isUnderItsHeading(e,n){
if(!e.heading||Ke(this.headings.over(n))===e.headingText)return!0;let o=e.heading.deref();return!!o&&ae(o)&&Ke(o)===e.headingText&&!e.repeated}viewOf(e){let n=b(
e),o=this.views.get(n);if(!o){let r=ge(n).replace(/#(?![/!]).*/,""),i=[...C(n,"h1,h2")].slice(0,3).map(Ke);o={route:r,title:`${Be(n)} ${i.join()}`},this.views.set(
n,o)}return o}ownMeaning(e){return this.placeless(e).own}newMeaning(e){let n=d(e),o=p(e,"role")??"",r=`${n}|${o}|${p(e,"aria-label")??""}`;if(Ne(n)){let s=/checkbox|radio|submit|button/.
test(e.type),l=this.names.labelsOf(e)[0],a=l?this.rows.wordsIn(l,e)[0]:"";return`${r}|${p(e,"name")}|${a}|${s?p(e,"value"):""}`}if(n!=="a"&&(/combobox|slider|spinbutton/.
test(o)||N(e)))return r;let i=P(Oe(e)?.slice(0,4*To)).slice(0,To);return`${r}|${ee(e)??""}|${i||Fs(e)}`}};function Oo(t,e){let n=new Map;for(let o of t){let r=e(
o);n.get(r)?.push(o)||n.set(r,[o])}return[...n.values()]}function Ws(t){let e=new Map;for(let n of t)for(let o=T(n);o&&(e.get(o)??0)<2;o=T(o))e.set(o,(e.get(o)??
0)+1);return t.map(n=>{let o=n;for(let r=0;r<Ds;r++){let i=T(o);if(!i||e.get(i)!==1)break;o=i}return o})}function Is(t){return(t?[...C(t,"input,textarea")]:[]).
filter(n=>N(n)&&!je(n)).map(n=>[new WeakRef(n),n.value])}function _s([t,e]){let n=t.deref();return!!n&&(n.value===e||n.value===an.get(n))}function Rt(t){let e=b(
t);if(!ae(t)||e===document)return ae(t);let n=k(e);return!!n&&Object.getPrototypeOf(n)!==null&&n.document===e}function ko({own:t,place:e}){if(!e)return t;let n=e.
values?.map(([,o])=>o);return[t,e.words.join("	"),e.headingText,e.lead,n,e.view.route].join(`
`)}function Fs(t){let e=d(t)==="img"?t:Le(t,"img");return e&&(p(e,"alt")||p(e,"src")?.slice(-80))||""}var Se={wrapped:1,heading:2,item:4,undrawn:8,rtl:16};var Ae=class{constructor(){this.steps=new Map;this.paths=new Map}of(e){let n=this.paths.get(e);if(n)return n;let o=[],r=e;for(;r&&S(r)===A&&!this.paths.has(r);){
o.push(r);let s=I(r);r=s&&S(s)===q?s.host:s}let i=r&&this.paths.get(r)||{trees:[],closed:!1};for(let s of o.reverse())i=this.extended(i,s),this.paths.set(s,i);return i}extended({
trees:e,closed:n},o){let r=I(o);if(S(r)===Gn)return{trees:[Hs(r)],closed:n};this.steps.has(o)||this.numberChildren(r);let i=this.steps.get(o);if(S(r)===A)return{
trees:[...e.slice(0,-1),`${e.at(-1)}/${i}`],closed:n};let s=de.has(r.host);return{trees:[...e,i],closed:n||s}}numberChildren(e){let n=new Map,o=b(e).contentType===
"text/html",r=S(e)===q,i=0;for(let s=W(e);s;s=Q(s)){if(S(s)!==A)continue;i++;let l=d(s);o&&!r&&at(s)===ke&&Bs.test(l)?n.has(l)?n.get(l)?.push(s):n.set(l,[s]):this.
steps.set(s,`*[${i}]`)}for(let[s,l]of n)l.forEach((a,c)=>{this.steps.set(a,s==="body"&&l.length===1?s:`${s}[${c+1}]`)})}};function Hs(t){let e=Document.prototype.
getElementsByTagName.call(t,"html");return t.contentType==="text/html"&&e.length===1&&I(e[0])===t?"html":"*[not(parent::*)]"}var Bs=/^[a-z][a-z\d_-]*$/;function un(t,e){
let n=t;for(let o of e){if(!n)break;if(o===-1)n=V(n);else{n=W(n);for(let r=0;n&&r<o;r++)n=Q(n)}}return n&&S(n)===A?n:null}var Co=new Set(["head","script","style","noscript","template","noframes","link","meta","source","title","defs","symbol","clipPath","mask","marker","pattern","de\
sc","metadata","filter"]),Ve=new Set(["input","select","textarea","img","iframe","frame","canvas","video","audio","embed","progress","meter"]),Lo=new Set(["svg",
"g","path","rect","circle","ellipse","line","polygon","polyline","use"]),vo=new Set(["progress","progressbar","meter"]),No=new Set(["div","span","section","arti\
cle","aside","header","footer","main","nav","p","blockquote","body","h1","h2","h3","h4","h5","h6"]),$s=64;function Po(t,e){return h(t)<Math.min(12,.4*h(e))||w(t)<
Math.min(12,.4*w(e))}function Mo({name:t}){return Ve.has(t)||t==="object"||t==="svg"||t==="text"||t==="foreignObject"}function Ao(t){let{name:e,element:n,control:o}=t;
return e!=="svg"||Math.max(w(t.rect),h(t.rect))>$s?!1:!!o&&!o.weak&&!Le(n,"text,a,foreignObject")}function Vo(t){if(t.type!=="submit"&&t.type!=="reset"&&t.type!==
"button")return"";let e=t.type==="submit"?"Submit":t.type==="reset"?"Reset":"";return P(t.hasAttribute("value")?t.value:e)}function Do(t){let e=t.flow.nodes[0],
n=t.flow.nodes.length===1&&e?.kind==="phrase"&&e.parts.length===1&&e.parts[0];return typeof n=="string"&&/^\p{Lu}$/u.test(n)&&t.name==="span"&&t.style.float!=="\
none"}function Wo(t){return t.contentVisibility==="auto"&&t.display!=="table-row"&&t.role!=="row"}function Io({position:t,name:e,role:n}){return t==="fixed"||(e===
"dialog"||n==="dialog"||n==="alertdialog")&&t==="absolute"}function _o({scrollTop:t,scrollHeight:e,clientHeight:n}){let o=t<0?e-n+t:t;return[o/n,(e-n-o)/n]}function Tt({
parent:t,style:e}){return t?.display==="grid"&&e.zIndex!=="auto"}var Ot=class{constructor(e){this.node=e;this.whole=null;this.data=e.data,this.isBlank=!/\S/.test(this.data),this.hasBreaks=/[\n\t]| {2}/.test(this.data)}words(e){
return e!==this.data?Ue(ve(e)):(this.whole??=Ue(ve(e)),this.whole)}},pn=class{constructor(e,n){this.link=null;let o=R(e,qn);this.marked=o,this.role=o?Me(e):null,
this.isInert=o&&p(e,"inert")!==null,this.isAriaDisabled=o&&p(e,"aria-disabled")==="true",this.saysEditable=o&&p(e,"contenteditable")!==null,this.classes=p(e,"cl\
ass"),this.href=n==="a"?ee(e):null}},fe=class{constructor(e,n,o){this.element=e;this.name=n;this.parent=o;this.knownAttributes=null;this.knownChildren=null;this.
shadowRoot=null;this.before=null;this.after=null;this.mayBeHost=No.has(n)||n.includes("-"),this.style=getComputedStyle(e)}get attributes(){return this.knownAttributes??=
new pn(this.element,this.name),this.knownAttributes}get styleBefore(){return this.before??=getComputedStyle(this.element,"::before"),this.before}get styleAfter(){
return this.after??=getComputedStyle(this.element,"::after"),this.after}};var Gs=5e3,Fo={subtree:!0,childList:!0,characterData:!0,attributes:!0},fn=class{constructor(e){this.document=e;this.memory=null;this.known=new WeakMap;this.observer=
new MutationObserver(e=>this.outdate(e));this.mutations=0}root(){this.catchUp(),this.mutations=0,this.observer.observe(this.document,Fo);let e=K(this.document),
n=this.known.get(e);return n?.parent===null?n:this.added(e,d(e),null)}catchUp(){return this.outdate(this.observer.takeRecords()),this}childrenOf(e){let{element:n,
name:o}=e,r=o==="slot"?n.assignedNodes?.():null;if(r?.length)return this.listed(r,e);if(o==="details"&&!n.open)return this.listed([...C(n,":scope > summary")].slice(
0,1),e);let i=e.mayBeHost?V(n):null;if(!e.knownChildren||i!==e.shadowRoot){i&&this.observer.observe(i,Fo);let s=[];for(let l=W(i??n);l;l=Q(l))s.push(l);e.shadowRoot=
i,e.knownChildren=this.listed(s,e)}return e.knownChildren}listed(e,n){let o=[];for(let r=0;r<e.length;r++){let i=e[r],s=S(i);if((s===ce||s===$n)&&o.push(new Ot(
i)),s!==A)continue;let l=this.known.get(i),a=l?.name??d(i);Co.has(a)||o.push(l?.parent===n?l:this.added(i,a,n))}return o}added(e,n,o){let r=new fe(e,n,o);return this.
known.set(e,r),r}outdate(e){if(this.mutations+=e.length,this.mutations>Gs){this.observer.disconnect(),this.known=new WeakMap,this.memory=null;return}for(let{type:n,
target:o,attributeName:r,removedNodes:i}of e){r!=="style"&&r!=="class"&&(this.memory=null);let s=n==="characterData"?I(o):o,l=s&&S(s)===q,a=s&&this.known.get(l?
s.host:s);a&&n==="attributes"?a.knownAttributes=null:a&&(a.knownChildren=null);for(let c of i)this.known.delete(c)}}},dn=new WeakMap;function De(t){return dn.has(
t)||dn.set(t,new fn(t)),dn.get(t)}function Ho(t){return De(t).catchUp().memory!==null}function Bo(t){De(t).memory=null}function $o(t,e){let[n,o]=[De(t).catchUp(),ge(t)];return(e||n.memory?.url!==
o)&&(n.memory={url:o,paths:new Ae,look:new xe}),n.memory}var Us=130,zs=.4,Go=4;function Uo(t,e){if(!t.inner.length&&t.reason!=="listener")return!0;let n=t.inner.filter(i=>i.placed),o=/[\p{L}\p{N}]/u.test(t.text),r=n.length===
1?n[0]:void 0;return t.reason==="label"||t.reason==="editable"?!0:r&&!o&&Ks(t,r)?(t.drop(),t.takeOver(r),!0):t.pictured&&r&&!r.weak&&r.visit.name!=="a"&&!mn(r,t)?
!0:n.length&&!o&&(t.weak||t.reason==="role"||r)?t.reason==="native"&&!mn(r,t):t.reason==="role"&&r&&N(r.subject)&&t.visit.role==="combobox"?!1:t.reason==="curso\
r"?!n.length||v(t.box)<.9*v(e):t.reason==="toggle"||t.reason==="focusable"?!n.length:t.reason!=="listener"?!0:n.length?js(t,n):t.visit.name==="canvas"||v(t.box)<=
zs*v(e)}function js({box:t,content:e},n){let o=r=>!!e&&r.box.top<e.bottom&&e.top<r.box.bottom;return h(t)<=Us&&n.length<=8&&n.some(o)}function Ks(t,e){return e.
weak?!t.weak:t.reason==="native"&&!N(e.subject)&&mn(e,t)&&e.reason==="role"}function mn(t,e){return v(e.box)<=4*v(t.box)}function zo(t){let e=new Map;for(let n of t)
n.reason!=="label"||!n.placed||e.set(n.subject,[...e.get(n.subject)??[],n]);for(let n of t){let o=n.reason==="native"&&n.placed?e.get(n.element):void 0;if(!o)continue;
let r=o.some(i=>i.usable);if(n.transparent?r||!n.usable:r&&!n.usable)n.drop();else{for(let i of o)i.drop();e.delete(n.element)}}for(let n of e.values()){let o=n.
filter(i=>i.usable),r=o.find(i=>i.text)??o[0]??n[0];for(let i of n)i!==r&&i.drop()}}function jo(t){let e=t.filter(o=>o.usable&&o.placed),n=({element:o,visit:r})=>r.
name==="a"?o.href:"";e.forEach((o,r)=>{let i=o.text?"":n(o);if(typeof i!="string"||!/^https?:[^#]*$/.test(i))return;let s=e.slice(Math.max(0,r-Go),r+Go+1);!(o.visit.
role!==null&&o.visit.role!=="link"&&o.visit.role!=="presentation")&&s.some(a=>/\p{L}/u.test(a.text)&&n(a)===i)&&o.drop()})}function hn(t,e){let n=p(t,"usemap")?.replace(/^#/,"");if(!n)return[];let o=s=>p(s,"name")===n||p(s,"id")===n,r=[...C(_(t),"map")].find(o);return(r?[...C(r,"are\
a[href],area[onclick]")]:[]).map(s=>[s,gn(s,e)]).filter(([,s])=>!O(s))}function gn(t,e){let n=p(t,"shape")?.toLowerCase()??"rect";if(n==="default")return e;let o=Yo(
t);if(n.startsWith("circ")){let[s=0,l=0,a=0]=o;o=[s-a,l-a,s+a,l+a]}let r=o.filter((s,l)=>l%2===0),i=o.filter((s,l)=>l%2===1);return x(e,{left:e.left+Math.min(...r),
top:e.top+Math.min(...i),right:e.left+Math.max(...r),bottom:e.top+Math.max(...i)})}function Ko(t){let e=Z(t,"map"),n=e?[p(e,"name"),p(e,"id")]:[],o=r=>n.includes(
p(r,"usemap")?.replace(/^#/,"")??"");return[...C(_(t),"img[usemap]")].find(r=>o(r)&&pe(r))}function qo(t,e){let n=y(t),o=[e[0]-n.left,e[1]-n.top];return hn(t,n).
find(([r,i])=>j(i,e)&&qs(r,o))?.[0]}function qs(t,[e,n]){let o=p(t,"shape")?.toLowerCase()??"",r=Yo(t),i=l=>r[l%r.length];if(o.startsWith("circ"))return Math.hypot(
e-i(0),n-i(1))<=i(2);if(!o.startsWith("poly"))return!0;let s=!1;for(let l=0;l+1<r.length;l+=2){let[a,c,u,f]=[i(l),i(l+1),i(l+2),i(l+3)];c>n!=f>n&&e<a+(n-c)*(u-a)/
(f-c)&&(s=!s)}return s}var Yo=t=>(p(t,"coords")?.match(/-?[\d.]+/g)??[]).map(Number);function te(t,[e,n]){let o=ut(_(t),e,n);return o&&d(t)==="area"&&d(o)==="img"?qo(o,[e,n])??o:o}function kt(t,e){return t?$(t,e)||Z(t,"label")?.control===e||d(e)===
"label"&&e.control===t?!0:t===_(e).host&&Le(e,"slot")!==null:!1}var qe=t=>t.pointerEvents!=="none"&&t.visibility==="visible";var Qo="rgba(0, 0, 0, 0)",Zo="rgb(255, 255, 255)",Ys=8,Xs=new Set(["img","video","canvas","svg","iframe","object","embed"]),Js=4,Qs=2e3,Ct=new Map,We;function ie(t){
let e=Ct.get(t);return e||(Ct.size>Qs&&Ct.clear(),e=Zs(t),Ct.set(t,e)),e}function Zs(t){if(t.startsWith("rgb")){let[i=0,s=0,l=0,a=1]=t.match(/[\d.]+/g)?.map(Number)??
[];return[i,s,l,a]}if(We??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!We)return[0,0,0,1];We.clearRect(0,0,1,1),We.fillStyle=t,We.
fillRect(0,0,1,1);let[e=0,n=0,o=0,r=0]=We.getImageData(0,0,1,1).data;return[e,n,o,r/255]}function er(t){let e=t;for(;!e.background;e=e.parent){let n=e.style.backgroundColor;
if(n!==Qo&&ie(n)[3]>.1?e.background=n:e.parent||(e.background=el(e)?"rgb(18, 18, 18)":Zo),e.background)break}for(let n=t;n!==e;n=n.parent)n.background=e.background;
return e.background}function el(t){return t.style.color===Zo&&(t.style.colorScheme!=="normal"||!!document.querySelector(tl))}var tl='meta[name="color-scheme"][c\
ontent*="dark"]';function tr(t){let{style:e}=t;if(e.visibility!=="visible")return"invisible";if(t.name==="text"||t.name==="tspan"||t.name==="textPath")return nl(
t);let n=ie(e.webkitTextFillColor),o=n[3]*t.opacity;if(o<.05)return Xo(e)||ol(t)?"visible":"invisible";let r=ie(er(t));return Math.max(Math.abs(n[0]-r[0]),Math.
abs(n[1]-r[1]),Math.abs(n[2]-r[2]))*o>=Ys||r[3]<.9||Xo(e)?"visible":"camouflaged"}function nl({element:t,style:e}){return at(t)===ke||e.stroke!=="none"?"visible":
e.fill==="none"||e.fill===Qo||e.fillOpacity==="0"?"invisible":"visible"}function Xo(t){return t.textShadow!=="none"||Number.parseFloat(t.webkitTextStrokeWidth)>
0}function ol(t){for(let e=t;e;e=e.parent)if(e.style.backgroundClip.includes("text"))return!0;return!1}var Lt=class{constructor(){this.boxes=new Map}liesBehind(e,n){
let o=X(n),r=er(e),i=e;for(;;i=i.parent){if(Jo(i.element,r))return!0;if(!i.parent||i.style.backgroundColor===r)break}let s=([c,u])=>j(u,o)&&Jo(c,r),l=e;for(let c=0;c<
Js&&l!==i;c++)l=l.parent;if(l!==i&&this.boxesIn(l.element).some(s))return!0;let a=j(i.rect,o)?i.element:K(b(i.element));return!!a&&this.boxesIn(a).some(s)}boxesIn(e){
let n=this.boxes.get(e);if(!n){n=[];let o=[e,V(e)];for(let r of o)for(let i of r?C(r,"*"):[]){n.push([i,M(y(i))]);let s=V(i);s&&o.push(s)}this.boxes.set(e,n)}return n}};
function Jo(t,e){if(!pe(t,{opacityProperty:!0,visibilityProperty:!0}))return!1;if(Xs.has(d(t)))return!0;let n=i=>i.backgroundImage!=="none"||i.backgroundColor!==
e&&ie(i.backgroundColor)[3]>.1,o=i=>i.content!=="none"&&n(i),r=getComputedStyle(t);return n(r)||r.boxShadow.includes("inset")?!0:o(getComputedStyle(t,"::before"))||
o(getComputedStyle(t,"::after"))}function Ye(t){if(ie(getComputedStyle(t).backgroundColor)[3]<.95)return!1;for(let e=t;e;e=T(e))if(Number(getComputedStyle(e).opacity)<
.95)return!1;return!0}function nr(t){let{opacity:e,filter:n}=t;return e==="1"&&n==="none"?1:Number(e)*(n==="none"?1:Number(/opacity\(([\d.]+)\)/.exec(n)?.[1]??1))}
function or(t){if(!t.outOfFlow||t.style.backfaceVisibility!=="hidden")return!1;let e=new DOMMatrixReadOnly(t.style.transform).m33;for(let n=t.parent;n?.style.transformStyle===
"preserve-3d";n=n.parent)e*=new DOMMatrixReadOnly(n.style.transform).m33;return e<0}var rr=/hidden|clip/,ir=/auto|scroll|overlay/,bn=3,vt=class{constructor(e,n,{placement:o,scrolls:r}){let i=k(e),s=K(e),l=ct(e),a=getComputedStyle(s).overflow!==
"visible";this.propagated=a?[s]:[s,l];let{overflowX:c,overflowY:u}=getComputedStyle(a?s:l??s),f=be(e)??s,g=getComputedStyle(l??s).direction==="rtl";this.viewport=
{left:0,top:0,right:i.innerWidth,bottom:i.innerHeight};let E=[r&&!rr.test(c),!o||r&&!rr.test(u)];this.page=sr(this.viewport,f,g,E,this.viewport);let m=n?x(this.
viewport,n):this.viewport;this.pageClip={shown:m,drawn:o?this.viewport:this.page,reach:this.page},this.fixedClip={shown:m,drawn:this.viewport,reach:this.viewport}}ofBox(e){
let n=lr(e);return n?this.ofContent(n):this.outermost(e)}ofContent(e){if(e.contentClip)return e.contentClip;let n=e.outOfFlow?null:e.parent?.contentClip;if(n)return e.
contentClip=this.narrowed(n,e),e.contentClip;let o=[],r=e;for(;r&&!r.contentClip;r=lr(r))o.push(r);let i=r?.contentClip??this.outermost(o.at(-1));for(let s=o.pop();s;s=
o.pop())i=this.narrowed(i,s),s.contentClip=i;return i}outermost(e){return e.position==="fixed"?this.fixedClip:this.pageClip}narrowed(e,n){if(!rl(n))return e;let o=n.
style.overflow;if(o==="visible"||this.propagated.includes(n.element))return e;let[r="",i=r]=o.split(" "),s={left:r==="visible"?-1/0:n.rect.left,right:r==="visib\
le"?1/0:n.rect.right,top:i==="visible"?-1/0:n.rect.top,bottom:i==="visible"?1/0:n.rect.bottom},l=x(e.shown,s),a=x(e.drawn,s),c=x(e.reach,s);if(Math.min(w(c),h(c))<
bn)return{shown:st,drawn:st,reach:st};let u=[ir.test(r),ir.test(i)];if(!u[0]&&!u[1])return{shown:l,drawn:a,reach:c};let{scrollWidth:f,clientWidth:g,scrollHeight:E,
clientHeight:m}=n.element,U=[u[0]&&f>g+1,u[1]&&E>m+1];return n.scrolls=U[0]||U[1],{shown:l,drawn:a,reach:sr(n.rect,n.element,n.style.direction==="rtl",U,c)}}};function sr(t,e,n,o,r){
let{scrollLeft:i,scrollTop:s,scrollWidth:l,scrollHeight:a,clientHeight:c}=e,u=Math.max(l,w(t)),f=n?t.right-i-u:t.left-i,g=getComputedStyle(e).flexDirection==="c\
olumn-reverse",E=t.top-s-(g?a-c:0);return{left:o[0]?f:r.left,right:o[0]?f+u:r.right,top:o[1]?E:r.top,bottom:o[1]?E+Math.max(a,h(t)):r.bottom}}function rl(t){return t.
level==="inline"?t.name==="svg":t.display!=="table-row"&&!t.display.endsWith("-group")}function lr(t){return t.outOfFlow?(t.container===void 0&&(t.container=yn(
t)?null:il(t)),t.container):t.parent}function il(t){let e=t.parent;for(;e&&!(t.position==="absolute"&&e.position!=="static"||sl(e.style));)e=e.parent;return e}function yn(t){
return t.outOfFlow&&R(t.element,":modal,:popover-open")}function sl(t){return t.transform!=="none"||t.translate!=="none"||t.filter!=="none"||/transform/.test(t.
willChange)||/paint|layout|strict|content/.test(t.contain)}function ar(t){let e=t.style.clipPath;if(e!=="none"&&ll(e,t.rect))return!0;if(!t.outOfFlow)return!1;let n=/^rect\((.*)\)$/.
exec(t.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);if(!n)return!1;let[o,r,i,s]=n;return r-s<bn||i-o<bn}function ll(t,e){let[,n,o=""]=/^(\w+)\(([^()]*)\)/.
exec(t)??[],r=(l,a)=>Number.parseFloat(l)*(l.endsWith("%")?a/100:1),i=o.split(/ round | at /)[0]?.split(/[ ,]+/)??[];if(n==="circle"||n==="ellipse")return i.some(
l=>Number.parseFloat(l)===0);if(n==="inset"){let[l="0",a=l,c=l,u=a]=i,[f,g]=[w(e),h(e)];return O(e)?i.every(E=>Number.parseFloat(E)>=0):r(u,f)+r(a,f)>=f||r(l,g)+
r(c,g)>=g}if(n!=="polygon")return!1;let s=l=>new Set(i.filter((a,c)=>c%2===l).map(Number.parseFloat)).size===1;return s(0)||s(1)}var al=Number.MAX_SAFE_INTEGER,cr=[-.5,0];function cl(t,e){let n=(i,s)=>[...i,[s,e.order]],o=e.position==="static"&&!Tt(e)?Number.NaN:Number.parseInt(e.style.zIndex,
10),r;return yn(e)?r=n([],al):Number.isNaN(o)?(e.pinned===e||e.style.transform!=="none")&&(r=n(t.contexts,0)):r=n(t.contexts,o),r?{contexts:r,layers:r}:e.position===
"static"?t:{contexts:t.contexts,layers:n(t.contexts,0)}}function ur(t){if(t.stacking)return t.stacking.layers;let e=[],n=t;for(;n.parent&&!n.stacking;n=n.parent)
e.push(n);let o=n.stacking??{contexts:[],layers:[]};for(let r of e.reverse())o=cl(o,r),r.stacking=o;return o.layers}function Xe(t,e){let n=ur(t),o=ur(e);for(let r=0;r<
Math.max(n.length,o.length);r++){let i=n[r]??cr,s=o[r]??cr;if(i[0]!==s[0])return i[0]>s[0];if(i[1]!==s[1])return i[1]>s[1]}return t.order>e.order}var ul=300,pl=8,dl=.2,Nt=class{constructor(e,n,o){this.visits=e;this.clipping=o;this.opaqueParts=new Map;this.level=fl(o.viewport,n),this.onScreen=this.level.filter(
r=>D(r.rect,o.viewport)),this.sunken=this.onScreen.filter(r=>r.style.zIndex.startsWith("-"))}mayHide(e,n){let o=r=>z(r.rect,n)&&!e.within(r)&&Xe(r,e)&&(this.opaquePartsOf(
r).some(i=>z(i,n))||ml(r,e,n));return this.isSunken(e)||this.onScreen.some(o)}mayTakePointer(e,n){this.solidParts??=this.findSolidParts();let o=({cover:r,extent:i})=>D(
i,n)&&!e.within(r)&&!r.within(e)&&(j(i,X(n))||v(x(i,n))>dl*v(n))&&Xe(r,e);return this.isSunken(e)||this.solidParts.some(o)}isSunken(e){return this.sunken.length>
0&&this.sunken.some(n=>e.within(n))}opaquePartsOf(e){return Ee(this.opaqueParts,e,()=>this.outermost(e,pr)??[e.rect])}findSolidParts(){return this.level.flatMap(
e=>{let{shown:n}=this.clipping.ofBox(e),o=wn(e)?[e.rect]:this.outermost(e,wn)??[e.rect];return e.outOfFlow&&(!e.inScope||!e.lastChild||wn(e))&&hl(e,o),o.map(r=>({
cover:e,extent:x(r,n)}))})}outermost(e,n){if(!e.inScope)return null;let o=[],r;for(let i=e.order;this.visits[i]?.within(e);i++){let s=this.visits[i];if(i-e.order===
ul)return null;r&&s.within(r)&&!s.outOfFlow||!n(s)||(r=s,o.push(s.rect))}return o}};function fl(t,e){let n;return e.filter(o=>{let r=!!n&&o.within(n);if(r&&o.position===
"relative")return!1;let{top:i,bottom:s}=o.rect;return(!r||i<t.bottom)&&(n=i>t.bottom+300?o:void 0),i<t.bottom&&s>=0})}var pr=t=>ie(t.style.backgroundColor)[3]>0&&
Ye(t.element);function ml(t,e,n){for(let o=t.parent;o&&!e.within(o);o=o.parent)if(pr(o)&&z(o.rect,n))return!0;return!1}var wn=t=>qe(t.style)&&v(t.rect)>0;function hl({
element:t},e){let n=me(t);for(let o=0;n&&o<pl;n=he(n),o++)qe(getComputedStyle(n))&&e.push(M(y(n)))}var Mt=class{constructor(e,n){this.covers=e;this.samples=new Map;this.controlCounts=new Map;this.isSampling=n.length>12;for(let{visit:o}of this.isSampling?n:[])
for(let r=Pt(o);r;r=Pt(r))this.controlCounts.set(r,(this.controlCounts.get(r)??0)+1)}passes(e,n){let{visit:o,box:r}=e;if(!this.isSampling||o.outOfFlow||o.style.
pointerEvents==="none"||this.covers.mayTakePointer(o,r))return n();let i=Pt(o);for(;i&&this.controlCounts.get(i)===1&&!gl(i);)i=Pt(i);let s=this.samples.get(i)??
{skipped:[],sinceLastTest:7,hasFailed:!1};if(this.samples.set(i,s),!s.hasFailed&&s.sinceLastTest++<7)return s.skipped.push(e)>0;s.sinceLastTest=0;let l=n();return s.
hasFailed||=!l,l}finish(e){this.isSampling=!1;for(let{skipped:n,sinceLastTest:o,hasFailed:r}of this.samples.values()){let i=o?n.at(-1):void 0;if(r||i&&!e(i))for(let s of n)
s.usable=e(s)}}};function gl({replica:t}){let e=n=>n.content!=="none"&&/absolute|fixed/.test(n.position);return e(t.styleAfter)||e(t.styleBefore)}function Pt(t){
let e=t.parent;for(;e&&e.position==="static";)e=e.parent;return e}var dr=.95,bl=4,At=class{constructor({visits:e,positioned:n,controls:o,clipping:r}){this.modal=!1;this.pinned=new Map;this.clipping=r;for(let s of n)s.pinned===
s&&this.pinned.set(s.element,s);this.covers=new Nt(e,n,r);let i=o.filter(s=>s.placed&&D(s.box,r.viewport));this.spotChecks=new Mt(this.covers,i),this.dialog=wl(
this.covers.onScreen),this.backdrops=this.covers.onScreen.filter(s=>this.isBackdrop(s)),this.opaqueBackdrops=this.backdrops.filter(s=>Ye(s.element))}isBackdrop(e){
if(!e.outOfFlow||v(e.rect)<dr*v(this.clipping.viewport))return!1;let n=x(e.rect,this.clipping.ofBox(e).shown);return v(n)<dr*v(this.clipping.viewport)?!1:qe(e.style)}barrierOf(e,n){
if(this.dialog&&!e.within(this.dialog))return this.dialog;if(this.backdrops.length)return this.backdrops.find(o=>fr(o,e,n))}reaches(e){let{visit:n,box:o,content:r}=e,
{shown:i}=this.clipping.ofBox(n),s=this.barrierOf(n,o),l="uncoverable",a=z(i,o);if(!a&&!s&&n.style.pointerEvents!=="none")return!0;if(D(o,i)||r&&D(r,i)){let c=()=>(l=
this.tried(e,i,!!s),l==="hit");if(!s&&!this.dialog&&e.reason!=="area"&&a?this.spotChecks.passes(e,c):c())return!0}return s&&(this.modal=!0),!s&&l==="uncoverable"&&
n.style.pointerEvents!=="none"}finish(){this.spotChecks.finish(e=>this.reaches(e))}tried({element:e,visit:n,box:o,content:r,reason:i},s,l){let a=n.level==="inli\
ne"&&i!=="area"?yl(e):[o];r&&a.push(r);let c=!1,u=!1;for(let f of a){let g=x(f,s);if(!(w(g)<2||h(g)<2)){c=!0;for(let E of lt(g)){let m=te(e,E);if(kt(m,e))return"\
hit";if(u||=this.scrollingUncovers(n,E,m),l)break}}}return u||!c?"uncoverable":"covered"}scrollingUncovers(e,[,n],o){let r;for(let c=o;c&&!r;c=T(c))r=this.pinned.
get(c);if(!r||e.within(r))return!1;let{shown:i,reach:s}=this.clipping.ofBox(e);if(e.pinned?.position==="sticky"&&z(i,e.pinned.rect))return!1;let l=r.rect.top>i.
top&&s.bottom-i.bottom>n-r.rect.top,a=r.rect.bottom<i.bottom&&i.top-s.top>r.rect.bottom-n;return l||a}hides({visit:e,box:n,first:o},r){if(this.opaqueBackdrops.length&&
this.opaqueBackdrops.some(l=>fr(l,e,n)))return!0;if(this.modal&&!r||!D(n,this.clipping.viewport)||!this.covers.mayHide(e,n)||e.style.pointerEvents==="none")return!1;
let i=X(o),s=j(this.clipping.ofContent(e).shown,i)?te(e.element,i):null;for(let l=s;l&&!$(e.element,l);l=T(l))if(Ye(l)&&z(y(l),n))return!this.scrollingUncovers(
e,i,s);return!1}};function fr(t,e,n){return(t.position==="fixed"||j(t.rect,X(n)))&&!e.within(t)&&!t.within(e)&&Xe(t,e)}function yl(t){let e=Ce(t),n=Math.min(e.length,
bl);return Array.from({length:n},(o,r)=>M(e[r]))}function wl(t){let e=t.filter(o=>o.name==="dialog"&&R(o.element,":modal")),n=({element:o,rect:r})=>$(te(o,X(r)),
o);return e.findLast(n)??e.at(-1)}var mr=5e3,se=new Map,Re=new WeakMap,Je=new Map,xn=new WeakMap,El=0,hr=0;function gr(t,e,n){let o=n.takeAll(t),r=o.map((l,a)=>{l.signature??=`${e} ${ko(l)}`;let{
part:c}=t[a];return c?`${c}:${l.signature}`:l.signature}),i=new Map;for(let l of r)i.set(l,(i.get(l)??0)+1);let s=t.map((l,a)=>{let c=r[a],u=i.get(c)===1,f=xl(l,
o[a],u?c:null,n);return yr(f,u?c:null),u||Je.delete(c),f.key});return Rl(),s}function xl({element:t,part:e},n,o,r){let i=Re.get(t)?.get(e);if(i?.print===n)return i;
let s=o!==null&&i?.signature===o;if(i?.element.deref()===t&&(s||r.stillFits(i.print,t))){let[a,c]=[i.print.place,n.place];return(!(a?.row&&c&&a.repeated===c.repeated&&
a.row.deref()===c.row?.deref())||c.values||c.lead!==void 0)&&(i.print=n),i}let l=(o===null?void 0:Sl(o,r))??br(t,n);return l.print=n,l.element=new WeakRef(t),Re.
set(t,(Re.get(t)??new Map).set(e,l)),l}function Sl(t,e){let n=Je.get(t),o=n?.element.deref();return n&&!(o&&e.stillFits(n.print,o))?n:void 0}function br(t,e){let n={
key:++El,element:new WeakRef(t),print:e,signature:null};return se.set(n.key,n),n}function yr(t,e){t.signature!==e&&t.signature!==null&&Je.get(t.signature)===t&&
Je.delete(t.signature),t.signature=e,e!==null&&Je.set(e,t)}function Rl(){if(se.size<2*hr+mr)return;let t=[...se.values()].filter(e=>{let n=e.element.deref();return!(n&&
[...Re.get(n)?.values()??[]].includes(e))||!Rt(n)});for(let e of t.slice(0,-mr/2))yr(e,null),se.delete(e.key);hr=se.size}function Sn(t){let e=xn.get(t);if(e===void 0||
!se.has(e)){let n=br(t,{own:"",place:null});Re.set(t,(Re.get(t)??new Map).set(-1,n)),e=n.key,xn.set(t,e)}return e}function G(t){return se.get(t)?.element.deref()??
null}function Vt(t){return Re.get(t)?.has(0)??!1}function ne(t){let e=se.get(t),n=e?.element.deref();return!e||!n||!Rt(n)?"gone":xn.get(n)===t||new xe().stillFits(
e.print,n)?n:(Bo(b(n)),"changed")}function wr(t){let e=se.get(t),n=e?.element.deref(),o=e?.print.place;return!!n&&(!o?.repeated||new xe().isAt(o,n,!1))}function Er(t){
let e=ne(t);return typeof e=="string"?{refused:e}:null}function xr({parts:t,visit:e,hidden:n},o){if(n)return;let{cell:r}=e;r?.write(" ");for(let i=0;i<t.length;i++){let s=t[i];if(typeof s=="string")r?.write(s);else{
if(typeof s!="object")continue;s.cell!==void 0?(r=s.cell,r?.write(" ")):s.href?o.push(s.href):r&&s.control&&r.write(Tl(s.control))}}}function Tl({reason:t,subject:e,
text:n}){let o=t==="text"||t==="editable"||n?"":bt(e);return o?` ${oe(o)} `:""}var Dt=class{constructor(e){this.placement=e;this.controls=[];this.untaggedLinks=[]}node(e,n){return e.kind==="phrase"?this.phrase(e,n):this.group(e,n)}group(e,n){
let{kind:o,visit:r,frame:i,region:s,unread:l}=e,a=[];for(let E=0;E<e.children.length;E++){let m=this.node(e.children[E],n);m&&a.push(m)}let c=i!==void 0||s!==void 0;
if(!a.length&&!(c&&n(r,r.rect)))return null;let u=(e.item?Se.item:0)|(r.style.direction==="rtl"?Se.rtl:0),f=o==="area"||o==="row"?H(this.placement,e.box??r.rect):
0,g=[o,u,f,H(this.placement,e.holder.rect),a];return(c||l)&&g.push({frame:i,region:s,unread:l}),g}phrase(e,n){let{box:o,first:r,holder:i}=e;if(!n(e.visit,o))return null;
xr(e,this.untaggedLinks);let s=this.parts(e);if(!s.some(Ol))return null;let l=(e.wrapped?Se.wrapped:0)|(e.heading?Se.heading:0)|(e.item?Se.item:0)|(e.undrawn?Se.
undrawn:0);return[r.bottom<o.bottom-12?H(this.placement,r)[3]:0,l,H(this.placement,o),i?H(this.placement,i.rect):0,s]}parts({parts:e,hidden:n}){let o=[],r=!1;for(let i=0;i<
e.length;i++){let s=e[i],l=o.length?o[o.length-1]:void 0;if(typeof s=="object"){if(s.cell!==void 0)continue;let{control:a}=s;r=!a||n&&!a.usable,a&&!r&&o.push(this.
controls.push(a)-1)}else{if(n||s==="")continue;if(s===-1)l===-1?o.pop():o.push(s);else{let a=r&&(l===void 0||String(l).endsWith(" "))?s.trimStart():s;r=!1,typeof l==
"string"?o[o.length-1]=l+a:a&&o.push(a)}}}return o}},Ol=t=>typeof t=="string"?t.trim()!=="":t!==-1;var kl=.18,Cl=1.1,Ll=/[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/,Qe=class{constructor(e){this.phrases=e;this.nodes=[];this.space="";this.verbatim=!1;this.pieces=
[]}get isOpen(){return this.pieces.length>0}get lastLine(){return this.pieces.at(-1)?.last}get atWordStart(){return!this.isOpen||this.space!==""}add(e){this.isOpen?
e.space=this.space:this.verbatim&&this.space&&e.parts.unshift(this.space),this.pieces.push(e),this.space="",this.verbatim=!1}prepend(e){let n=this.nodes[0];for(;n&&
n.kind!=="phrase";)n=n.children[0];let o=n??this.pieces[0];return o?.parts.unshift(...e),!!o}close(){let{pieces:e}=this;if(this.space="",this.verbatim=!1,!!e.length)
if(this.pieces=[],e.length===1||vl(e))this.addPhrase(e);else for(let n of Nl(e))this.addPhrase(n)}addPhrase(e){let n=Al(e);this.nodes.push(n),this.phrases.push(
n)}};function vl(t){return t.some((e,n)=>{let o=t[n-1];return e.first!==e.last&&!le(e.first,e.last)?!0:!!o&&!(e.atom&&o.atom)&&!le(o.last,e.first)})}function Nl(t){
let e=t.some(({parts:o})=>o.some(r=>typeof r=="string"&&Ll.test(r))),n=[];return t.forEach((o,r)=>{let i=t[r-1],s=i&&(!e||o.atom||i.atom);!i||!le(i.last,o.first)||
s&&Sr(i,o)>Cl?n.push([o]):n.at(-1)?.push(o)}),n}function Sr({last:t},{first:e}){return Math.max(e.left-t.right,t.left-e.right)/Math.min(h(e),h(t),24)}function Pl(t,e){
if(e.space)return e.space;if(!le(t.last,e.first))return t.atom||e.atom?" ":"";if(Sr(t,e)>kl)return" ";let n=e.first.bottom<t.last.bottom-.2*h(t.last),[o,r]=[t.parts.
at(-1),e.parts[0]],i=typeof o=="string"&&typeof r=="string"&&/[\da-z]$/i.test(o)&&/^[-−+]?\d/.test(r);return n&&i?"^":""}function Ml(t){return typeof t=="obje\
ct"&&t.cell!==void 0}function Al(t){let e=t[0],n=e.parts,{box:o}=e,r=e.visit.heading;for(let c=1;c<t.length;c++){let u=t[c],f=t[c-1];n.push(Pl(f,u));let{cell:g}=u.
visit;(g!==f.visit.cell||f.atom&&f.parts.some(Ml))&&n.push({control:null,cell:g});for(let E of u.parts)n.push(E);o=J(o,u.box),r&&=u.visit.heading}let{first:i,visit:s}=e,
{last:l}=t[t.length-1],a=i!==l&&!le(i,l);return{kind:"phrase",parts:n,box:o,first:i,wrapped:a,visit:s,heading:r,holder:null,item:!1,hidden:!1}}var Vl=48,Dl=8,Wl=new Set(["li","ul","ol","dd","blockquote","article","tr"]),Il=new Set(["listitem","treeitem","group","article","comment"]),_l=new Set(["table",
"grid","treegrid"]);function Wt(t,e,n){let o=0;for(let i of n)i.kind!=="phrase"&&(o=Math.max(o,i.depth));let r=o>=Vl;return{kind:e,children:r?n.flatMap(i=>i.kind===
"phrase"?[i]:i.children):n,visit:t,box:null,holder:t,item:Rr(t),depth:r?o:o+1}}function Rr(t){return Wl.has(t.name)||t.role!==null&&Il.has(t.role)}function Fl(t){
return t.scrolls?"area":t.display==="table-row"||t.role==="row"?"row":t.display==="table"||t.display==="inline-table"||t.role!==null&&_l.has(t.role)?"table":"bl\
ock"}function Tr(t,e){let{nodes:n}=t.flow,o=e?"area":Fl(t);if(!n.length||o==="block"&&(t.display.endsWith("-group")||t.role==="rowgroup"))return n;if(o!=="block"||
n.length>1)return[Wt(t,o,n)];let r=n[0];return r.holder=t,r.item||=Rr(t),n}function Or(t){let e=t.length===1?t[0]:void 0;if(e?.kind==="phrase")return e.wrapped||
!(h(e.box)>0)?null:[e];let n=[],o=i=>i.kind!=="phrase"?i.kind==="block"&&i.children.every(o):(n.push(i),!i.wrapped&&n.length<=Dl&&le(n[0].box,i.box));if(!t.every(
o))return null;let r=n.length>1&&n[0]?.visit.style.direction==="rtl"?-1:1;return n.sort((i,s)=>r*(i.box.left-s.box.left))}function kr(t){let{parent:e,style:n}=t;
if(!e||t.position!=="sticky"||n.top==="auto")return null;let{rect:o}=t,r=e.lastChild?.rect,s=r&&r.left<o.right&&o.left<r.right?r.bottom:e.rect.top-e.element.scrollTop*
+!!e.scrolls;return o.top-s>h(o)/2+24?{...o,top:s,bottom:s+h(o)}:null}var Cr=120,Rn=new WeakMap,It=class{constructor(){this.likely=[];this.unlikely=[]}consider(e){let n=e.name.includes("-"),o=!e.lastChild&&!e.textCount;n||o&&(!O(e.
rect)||e.parent?.name==="body")?Rn.get(e.element)!==Lr(e)&&this.likely.push(e):this.unlikely.length<=Cr&&(e.lastChild||W(e.element))&&this.unlikely.push(e)}take(){
let e=this.unlikely.length>Cr?[]:this.unlikely,n=[...this.likely,...e.filter(({element:o})=>!Rn.has(o))];for(let o of n)Rn.set(o.element,Lr(o));return n.map(({element:o})=>o)}},
Lr=({rect:t})=>Math.round(w(t))*1e5+Math.round(h(t));var Hl=Object.entries({all:"initial",display:"block",position:"absolute",left:"0",top:"0","z-index":"2147483647","pointer-events":"none"}),_t=null,Nr=t=>t===_t;
function Pr(t,e,n){Ze();let o=Tn("");for(let[i,s]of Hl)o.style.setProperty(i,s,"important");o.setAttribute("aria-hidden","true");let r=o.attachShadow({mode:"clo\
sed"});for(let{outline:i,colour:s}of t)r.append(Tn(`${vr(i)};border:${n}px solid ${s}`));for(let{label:i,colour:s,ink:l,text:a}of t){let c=`font:${e}px/${i[3]-i[1]}\
px sans-serif;text-align:center;white-space:nowrap`;r.appendChild(Tn(`${vr(i)};${c};overflow:hidden;background:${s};color:${l}`)).append(a)}_t=o,K(document)?.append(
o),o.popover="manual",o.showPopover?.()}function Ze(){_t?.remove(),_t=null}function Tn(t){let e=Document.prototype.createElementNS.call(document,ke,"tarsier-tag\
s");return e.style.cssText=t,e}function vr([t,e,n,o]){let r=`width:${n-t}px;height:${o-e}px`;return`position:absolute;box-sizing:border-box;left:${t}px;top:${e}\
px;${r}`}var On={widthPx:80,heightPx:24,areaPx:6e3};function Mr(t,e){let{name:n,element:o}=t;if(n!=="canvas"&&!(e&&/^(img|embed|object)$/.test(n))||n==="img"&&!o.naturalWidth)
return!1;let[r,i]=[w(t.rect),h(t.rect)];return r>=On.widthPx&&i>=On.heightPx&&r*i>=On.areaPx}var Bl=3;function Ar(t,e,n,o,r){let i=o.bottom+300,s=[],l=[],a=(c,u)=>{if(Ve.has(c.name)||u&&c.name==="svg")return;let f=t.childrenOf(c);for(let g=0,E=!0;g<f.length;g++){
let m=f[g];if(m instanceof fe){if(E&&c.style.display==="none")return;E=!1,l[s.push(m)-1]=u}}};a(e,n.top>i?1:0);for(let c=s.pop();c;c=s.pop()){let u=l[s.length];
if(u&&!$l(c.style,u)){a(c,u+1);continue}let f=M(y(c.element)),g=D(f,o)?c:null;for(;g&&!r.has(g);g=g===e?null:g.parent)r.add(g);let E=f.right===0&&f.bottom===0;a(
c,f.top>i||u&&E?u+1:0)}}function $l(t,e){let{position:n}=t;return e<=Bl?n!=="static"||t.transform!=="none":n!=="static"&&n!=="relative"}var Ft=class{constructor(e,n,o,r){this.replicas=n;this.window=r;this.ancestors=new Set;this.skimmed=new Set;let i=o.scope?.[0];this.root=i?un(e,i):K(e);for(let s=this.
root;s;s=T(s))this.ancestors.add(s)}startsAt(e){return e===this.root}showsWhole(e){return!O(e)&&h(e)<h(this.window)/2&&z(this.window,e)}admits(e,n,o){let{element:r}=e;
return o.inScope?!n||D(n,this.window)||this.skimmed.has(e)?!0:this.skimmed.has(o.replica)&&!D(o.rect,this.window)&&!O(n)?!1:n.right===0&&n.bottom===0&&O(n)&&!pe(
r)?!0:(Ar(this.replicas,e,n,this.window,this.skimmed),this.skimmed.has(e)):this.ancestors.has(r)||o.parent===null||o.name==="body"}};var Vr=/::?(?:before|after)/,Gl=/^[\w\s.#>+~-]*\.([\w-]+):is\(\*\)$/,Dr=new WeakMap;function Wr(t){let e=[...t.styleSheets,...t.adoptedStyleSheets],n=[],o=[];for(let r of e){
let i=zl(r,t.compatMode==="CSS1Compat");if(!i?.isWhole)return null;i.classes.size&&n.push(i.classes),i.selectors.length&&o.push(i.selectors.join());for(let{styleSheet:s}of i.
imports)s&&e.push(s)}try{let r=new Set(o.length?C(t,o.join()):[]),i=n.length?Ul(n):null;return s=>r.has(s.element)||!!i&&i(s.attributes.classes)}catch{return null}}
function Ul(t){let e=new Map,n=o=>t.some(r=>r.has(o));return o=>o!==null&&Ee(e,o,()=>o.split(/\s+/).some(n))}function zl(t,e){let n;try{n=t.cssRules}catch{return null}
let o=Dr.get(t);if(o?.lists.every(([i,s,l])=>i.length===s&&i[s-1]===l))return o;let r={lists:[],imports:[],classes:new Set,selectors:[],isWhole:!0};return Ir(n,
r,!1),r.selectors=r.selectors.filter(i=>{let s=e&&Gl.exec(i)?.[1];return s&&r.classes.add(s),!s}),Dr.set(t,r),r}function Ir(t,e,n){let o=t.length;e.lists.push([
t,o,t[o-1]]);for(let r=0;r<o&&e.isWhole;r++){let i=t.item(r),{selectorText:s,cssRules:l}=i;if(!s&&"styleSheet"in i&&e.imports.push(i),(!!s&&Vr.test(s)||n)&&jl(i.
style?.content)){e.isWhole=!n;let c=n?[]:/[(["\\]/.test(s)?[s]:s.split(", ");for(let u of c)e.selectors.push(u.replace(new RegExp(Vr,"g"),":is(*)"))}l&&(l.length>
0||!s)&&Ir(l,e,n||!!s||"start"in i)}}function jl(t){return!!t&&!/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(t)}var Kl=new Set(["table","grid","treegrid"]),ql=new Set(["cell","gridcell","columnheader","rowheader"]),Yl=65534,Ht=class{constructor(e,n,o){this.element=e;this.
table=n;this.outer=o;this.text=""}write(e){this.table.hasOwnText||=/\S/.test(e);for(let n=this;n;n=n.outer)n.text+=e}},Bt=class{constructor(){this.found=[]}enter(e){
let{name:n,role:o,grid:r}=e;if(o?Kl.has(o):n==="table")e.grid=this.openTable();else if(r){if(r.row){if(!e.parent?.inScope||!Fr(n,o))return;e.cell=new Ht(e.element,
r.table,e.cell),e.grid=null,r.row.push(e.cell)}else if(_r(n,o)){let i=[];r.section.rows.push(i),e.grid={...r,row:i}}else if(o==="rowgroup"||n==="tbody"||n==="th\
ead"||n==="tfoot"){let i={rows:[],rank:n==="thead"?-1:n==="tfoot"?1:0};r.table.sections.push(i),e.grid={...r,section:i}}}else return}skip(e,n,{grid:o}){if(!o||!pe(
e))return;let r=Me(e);o.row&&Fr(n,r)?o.row.push(new Ht(e,o.table,null)):!o.row&&_r(n,r)&&o.section.rows.push([])}addFrame(e){this.found.push(e)}wire(){return this.
found.flatMap(e=>typeof e=="number"?e:e.hasOwnText?Xl(e):[])}openTable(){let e={rows:[],rank:0},n={sections:[e],hasOwnText:!1};return this.found.push(n),{table:n,
section:e,row:null}}};function _r(t,e){return t==="tr"||e==="row"}function Fr(t,e){return t==="td"||t==="th"||e!==null&&ql.has(e)}function Xl({sections:t}){let e={
rows:[],spans:[]};for(let{rows:n}of t.sort((o,r)=>o.rank-r.rank))n.forEach((o,r)=>{let i=n.length-r;o.forEach(({element:s},l)=>{let a=Hr(s,"colspan")||1,c=Math.
min(Hr(s,"rowspan")||i,i);(a>1||c>1)&&e.spans.push([e.rows.length,l,a,c])}),e.rows.push(o.map(s=>P(s.text)))});return e}function Hr(t,e){let n=p(t,e)??p(t,e==="\
colspan"?"aria-colspan":"aria-rowspan"),o=n===null?1:Number.parseInt(n,10);return o>=0?Math.min(o,Yl):1}var Jl=[],$t=class{constructor(e,n,o,r,i,s){this.replica=e;this.parent=n;this.display=o;this.knownRect=r;this.order=i;this.isHost=!1;this.generates=!1;this.childrenGoUnmeasured=
!1;this.pointer=!1;this.marked=!1;this.role=null;this.contentVisibility="";this.textCount=0;this.lastChild=null;this.children=Jl;this.walked=0;this.contentClip=
null;this.container=void 0;this.scrolls=!1;this.ink=null;this.background="";this.struck=null;this.whiteSpace="";this.textTransform="";this.stacking=null;this.element=
e.element,this.name=e.name,this.style=e.style,this.flow=s,this.position=e.style.position,this.outOfFlow=this.position==="absolute"||this.position==="fixed",this.
level=Ql(o),this.pinned=this.position==="fixed"||this.position==="sticky"?this:n?.pinned??null,this.control=n?.control??null,this.cell=n?.cell??null,this.grid=n?.
grid??null,this.heading=n?.heading??!1,this.inert=n?.inert??!1,this.ariaDisabled=n?.ariaDisabled??!1,this.mayBeEdited=n?.mayBeEdited??e.element.isContentEditable===
!0,this.inScope=n?.inScope??!1,this.inLabel=n?.inLabel??!1,this.inShadow=n?.inShadow??!1,this.opacity=n?.opacity??1}get rect(){return this.knownRect??=M(y(this.
element)),this.knownRect}within(e){let n=this;for(;n&&n.order>e.order;)n=n.parent;return n===e}};function Ql(t){return t==="block"||t==="flex"||t==="list-item"?
"block":t==="inline"||t==="contents"||t.startsWith("ruby")?"inline":t.includes("inline")||t==="math"?"atom":"block"}var Zl=/attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;function Br(t,e){let n=e==="::before"?t.replica.styleBefore:t.replica.
styleAfter,o=n.content;if(o==="none"||o==='""'||o==="normal")return null;let r=oe(ea(o,t.element));if(!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(r)||/^\s*\p{L}\s*$/u.
test(r)||!na(n)||mt(r,n))return null;let i=e==="::before"?[n.marginRight,n.paddingRight]:[n.marginLeft,n.paddingLeft],s=n.display!=="inline"||i.some(l=>Number.parseFloat(
l)>1);return{text:ze(r,n.textTransform,!0),apart:s}}function ea(t,e){let n="";for(let[,o,r,i]of t.matchAll(Zl)){if(i)break;n+=o?p(e,o)??"":ta(r??"")}return n}function ta(t){
return t.replace(/\\([\da-f]{1,6}) ?|\\(.)/gi,(e,n,o)=>n?String.fromCodePoint(Number.parseInt(n,16)):o)}function na(t){let e=Number.parseFloat,n=t.overflow!=="v\
isible"&&(e(t.width)<3||e(t.height)<3),o=e(t.left)<-999||e(t.top)<-999||e(t.textIndent)<-999;return t.display!=="none"&&t.visibility==="visible"&&Number(t.opacity)*
ie(t.color)[3]>.05&&e(t.fontSize)>=4&&!t.transform.startsWith("matrix(0, 0, 0,")&&!n&&!o}var Gt=class{constructor(){this.numbers=new Map}markerOf(e){if(e.name!==
"li"||e.parent?.name!=="ol")return"";let n=I(e.element),o=e.style.listStyleType;if(!/decimal|alpha|latin/.test(o))return"";this.numbers.has(n)||this.numbers.set(
n,oa(n));let r=this.numbers.get(n)?.get(e.element)??0;return o.includes("decimal")||r<1||r>26?`${r}.`:`${String.fromCharCode((o.startsWith("upper")?64:96)+r)}.`}};
function oa(t){let e=[...t.children].filter(r=>d(r)==="li"),n=t.reversed?-1:1,o=(t.reversed&&!t.hasAttribute("start")?e.length:t.start)-n;return new Map(e.map(r=>(o=
r.hasAttribute("value")?r.value:o+n,[r,o])))}var ra=300,ia=64,$r=18,kn={widthPx:160,heightPx:40,characters:40},Ut=class{constructor(e,n,o,r){this.clipping=n;this.options=o;this.controls=r;this.labelled=new Set;
this.afterPlainText=!1;this.listNumbers=new Gt;this.characters=0;this.marker="";this.lastWasTaggedText=!1;this.meter=new ft(e),this.backdrops=new Lt}clipOf(e){let n=this.
clipping.ofContent(e);return this.options.viewportOnly?n.shown:n.reach}text(e,n){let{node:o,data:r,isBlank:i}=e,{flow:s}=n;if(this.characters+=r.length,Eo(this.
characters),!(i&&!s.isOpen&&(r.length<2||r.includes(`
`))&&!sa(n)))if(e.hasBreaks&&la(n))this.preformatted(o,n);else if(i)s.space||=r?" ":"";else{let l=this.meter.run(o,r,0,this.clipOf(n),n);l?this.words(l,e.words(
l.text),o,n):/^\s|\s$/.test(r)&&(s.space||=" ")}}preformatted(e,n){let{flow:o}=n,r=e.data.split(`
`),i=n.whiteSpace!=="preserve-breaks";this.meter.preformatted(e,r,this.clipOf(n),n).forEach((s,l)=>{l&&o.close();let a=s?.text??r[l],c=i?a.replace(/\t/g,"    ").
replace(/\s/g," "):ve(a);o.verbatim=i,s?this.words(s,Ue(c),e,n):c.trim()||(o.space+=c)})}words(e,{lead:n,body:o,trail:r},i,s){let{flow:l}=s;s.textCount++,l.space=
l.verbatim?l.space+n:l.space||n,!(!o||!this.shows(s,e.first)||mt(o,s.style))&&(s.textTransform||=s.style.textTransform,this.write(ze(o,s.textTransform,l.atWordStart),
e,s,i),l.space=r)}shows(e,n){return e.ink??=tr(e),e.ink==="camouflaged"&&(e.ink=this.backdrops.liesBehind(e,n)?"visible":"invisible"),e.ink==="visible"}write(e,{
first:n,last:o,box:r},i,s){let{control:l,flow:a}=i,c=this.marker?[`${this.marker} `]:[];this.marker="",l?(l.placed||c.push(l.place()),l.text.length<ra&&(l.text+=
l.text&&a.atWordStart?` ${e}`:e),l.content=l.content?J(l.content,r):r):this.options.tagText&&s&&!(this.lastWasTaggedText&&a.isOpen)&&c.push(this.textTag(e,r,i,s).
place()),(s||l)&&(this.lastWasTaggedText=!l),this.afterPlainText=!l,i.inLabel&&this.noteLabel(i),to(i,e)?c.push(-1,e,-1):c.push(e),a.add({parts:c,first:n,last:o,
box:r,visit:i,atom:!1,space:""})}textTag(e,n,o,r){let i=I(r),s=new re(i.host?.nodeType===1?i.host:i,o,"text",null);s.text=e,s.box=n,s.textNodeIndex=1;for(let l=r.
previousSibling;l;l=l.previousSibling)l.nodeType===3&&s.textNodeIndex++;return this.controls.push(s),s}noteLabel(e){let n=e;for(;n&&n.name!=="label";)n=n.parent;
let o=n?.element?.control;o&&this.labelled.add(o)}generated(e,n){let o=Br(e,n),r=o&&x(e.rect,this.clipOf(e));if(!o||!r||O(r))return;let{flow:i}=e;(o.apart||/^\s/.
test(o.text))&&(i.space||=" ");let s=n==="::after"?i.lastLine??Cn(r):Cn(r);this.write(P(o.text),{first:s,last:s,box:s},e,null),(o.apart||/\s$/.test(o.text))&&(i.
space=" ")}startListItem(e){this.marker=this.listNumbers.markerOf(e)}endListItem(){this.marker=""}caption(e,n){let o=x(n.rect,this.clipOf(n));!e||O(o)||!this.shows(
n,o)||(n.flow.space||=" ",this.write(ze(e,n.style.textTransform,!0),{first:o,last:o,box:o},n,null))}picture(e){let{element:n,rect:o}=e,r=w(o)<=kn.widthPx&&h(o)<=
kn.heightPx;if(e.control||!r||Math.min(w(o),h(o))<8)return;let i=F(p(n,"aria-label")??p(n,"alt")),s=x(o,this.clipOf(e));!i||i.length>kn.characters||O(s)||e.style.
visibility!=="visible"||(e.flow.space||=" ",this.write(/[\p{L}\p{N}]/u.test(i)?`(${i})`:i,{first:s,last:s,box:s},e,null),e.flow.space=" ")}gauge(e){let n=x(e.rect,
this.clipOf(e)),o=so(e.element),r=e.role!==null&&/\d/.test(Oe(e.element)??"");!o||r||O(n)||e.style.visibility!=="visible"||(e.flow.space||=" ",this.write(`(${o}\
)`,{first:n,last:n,box:n},e,null))}aside(e,n){let o=n.flow.lastLine;o&&this.write(e,{first:o,last:o,box:o},n,null)}atom(e,n,o){let r=h(o)>ia?Cn(o):o,i=n.outOfFlow?
r:o,s={parts:[e.place()],first:r,last:r,box:i,visit:n,atom:!0,space:""};e.followsText=this.afterPlainText,this.lastWasTaggedText=!1,this.afterPlainText=!1,(!(e.
inner.length>0&&n.flow!==n.parent?.flow)||!n.flow.prepend(s.parts))&&n.flow.add(s)}};function Cn(t){return h(t)>2*$r?{...t,bottom:t.top+$r}:t}var sa=t=>t.name===
"pre"||t.name==="code";function la(t){return t.whiteSpace||=t.style.whiteSpaceCollapse,t.whiteSpace!=="collapse"}var aa=.03,ca=3,zt=class{constructor(e,n){this.options=n;this.controls=[];this.phrases=[];this.visits=[];this.positioned=[];this.frames=[];this.regions=[];this.
lazy=!1;this.hasShadowRoots=!1;this.layers=[];this.hosts=new It;this.tables=new Bt;this.top=new Qe(this.phrases);let[o,r,i,s]=n.window??[],l=n.window&&{left:o,top:r,
right:i,bottom:s};this.clipping=new vt(e,l,n),this.generating=Wr(e),this.replicas=De(e),this.selection=new Ft(e,this.replicas,n,l??this.clipping.viewport),this.
writer=new Ut(e,this.clipping,n,this.controls)}run(){let e=this.enter(this.replicas.root(),null);for(;e;){if(e.walked===e.children.length){this.leave(e),e=e.parent;
continue}let n=e.children[e.walked++];n instanceof fe?e=this.enter(n,e)??e:e.inScope&&this.writer.text(n,e)}return this.top.close(),this.top.nodes[0]??null}enter(e,n){
let{element:o,name:r,style:i}=e;if(Nr(o))return null;if(r==="br")return i.display!=="none"&&n?.flow.close(),null;let s=i.display;if(s==="none"||s==="")return null;
let a=this.options.viewportOnly&&!n?.childrenGoUnmeasured?M(y(o)):null;if(n&&!this.selection.admits(e,a,n))return this.skip(o,r,n);let c=new $t(e,n,s,a,this.visits.
length,n?.flow??this.top);this.visits.push(c),(c.position!=="static"||Tt(c))&&this.positioned.push(c),c.opacity*=nr(i);let u=c.opacity<aa;return u&&!Ne(r)||ar(c)||
or(c)?this.skip(o,r,n):(this.classify(c),this.tables.enter(c),this.openFlow(c),c.inScope&&(this.openControl(c,u),this.writeOwnContent(c)),!Ve.has(r)&&!Ao(c)&&this.
listChildren(c),this.options.viewportOnly&&c.children.length&&(c.childrenGoUnmeasured=this.holdsOnlyWhatShows(c,a)),c)}listChildren(e){let n=this.replicas.childrenOf(
e.replica);n.length&&e.level!=="inline"&&(e.contentVisibility=e.style.contentVisibility),e.contentVisibility!=="hidden"&&(e.children=n)}holdsOnlyWhatShows(e,n){
return(n?this.selection.showsWhole(n):!e.outOfFlow)&&e.inScope&&this.clipping.ofContent(e)===this.clipping.ofBox(e)}skip(e,n,o){return o?.grid&&this.tables.skip(
e,n,o),null}mayGenerateWords({name:e,replica:n,inShadow:o}){return Ve.has(e)||Lo.has(e)?!1:!this.generating||o||this.generating(n)}classify(e){let{element:n,name:o}=e;
e.inScope||=this.selection.startsAt(n);let{marked:r,role:i,isInert:s,isAriaDisabled:l,saysEditable:a}=e.replica.attributes;e.marked=r,e.role=i,e.mayBeEdited||=a,
e.ariaDisabled||=l,e.pointer=!(e.control&&!e.control.weak)&&Jn(e.style),e.isHost=e.replica.mayBeHost&&V(n)!==null,e.inShadow||=e.isHost,e.generates=e.inScope&&this.
mayGenerateWords(e),this.hasShadowRoots||=e.inShadow,e.heading||=e.role==="heading"||o.length===2&&/h[1-6]/.test(o),e.inert=s||e.inert&&o!=="dialog",e.inLabel||=
o==="label"&&n.control!==null}openFlow(e){let n=e.flow;(e.level!=="inline"||Mo(e)||!e.parent)&&(e.flow=new Qe(this.phrases)),e.level==="block"&&n.isOpen&&!e.outOfFlow&&
e.style.float==="none"&&n.close()}openControl(e,n){let o=Xn(e);if(!o)return;let r=new re(e.element,e,o,e.control);o==="label"&&(r.subject=e.element.control),r.transparent=
n,r.disabled=(e.ariaDisabled||e.name!=="a")&&pt(r.subject),r.usable=!r.disabled&&!e.inert,e.control=r,this.controls.push(r)}writeOwnContent(e){let{name:n,element:o}=e;
e.display==="list-item"&&this.writer.startListItem(e),e.control&&(n==="img"||n==="svg"||n==="canvas")&&e.control.addPicture(e.rect),Mr(e,this.options.pixels)&&this.
openRegion(e),n==="input"?this.writer.caption(Vo(o),e):n==="img"?this.writeImage(e):n==="iframe"||n==="frame"?this.openFrame(e):vo.has(e.role??n)?this.writer.gauge(
e):n==="rt"?this.writer.aside("(",e):e.role==="img"?this.writer.picture(e):e.generates&&this.writer.generated(e,"::before")}writeImage(e){this.writer.picture(e);
for(let[n,o]of hn(e.element,e.rect)){let r=new re(n,e,"area",null);r.box=o,r.usable=!e.inert,this.visiblePart(e,o)&&(this.controls.push(r),this.writer.atom(r,e,
o),e.flow.close())}}openFrame(e){this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...Wt(e,"area",[]),frame:this.frames.length}),this.tables.addFrame(this.frames.
length),this.frames.push(e))}openRegion(e){this.visiblePart(e,e.rect)&&(e.flow.nodes.push({...Wt(e,"area",[]),region:this.regions.length}),this.regions.push(e))}visiblePart(e,n){
let o=this.clipping.ofBox(e),r=x(n,this.options.viewportOnly?o.shown:o.reach);return Math.min(w(r),h(r))>=ca&&e.style.visibility==="visible"?r:null}leave(e){let{
parent:n,control:o}=e;e.generates&&this.writer.generated(e,"::after"),e.display==="list-item"&&this.writer.endListItem(),e.name==="rt"&&e.inScope&&this.writer.aside(
")",e),o?.visit===e?this.closeControl(o):o&&!o.placed&&O(o.box)&&!O(e.rect)&&(o.content=o.content?J(o.content,e.rect):e.rect),e.inScope&&e.replica.mayBeHost&&!e.
isHost&&this.hosts.consider(e);let r=n?.flow??this.top;e.flow!==r&&this.closeFlow(e,r),n&&(!e.outOfFlow||!n.lastChild)&&(n.lastChild=e)}closeControl(e){let{visit:n,
outer:o}=e;if(O(e.box)&&e.content&&(e.box=e.content),!Uo(e,this.clipping.viewport))e.drop();else if(!e.placed){let i=this.visiblePart(n,e.box);i&&!Po(i,e.box)&&
this.writer.atom(e,n,i)}if(o)if(e.placed)o.inner.push(e);else{for(let i of e.inner)o.inner.push(i);o.text+=e.text}}closeFlow(e,n){if(e.flow.close(),!e.flow.nodes.
length)return;let o=e.level!=="block"||Do(e)?Or(e.flow.nodes):null;if(o&&!e.scrolls){for(let a of o){let{parts:c,box:u,first:f}=a;n.add({parts:c,box:u,first:f,last:f,
visit:a.visit,atom:!0,space:""})}return}let r=this.options.viewportOnly?null:kr(e),i=Wo(e),s=Tr(e,r!==null||i);this.lazy||=i;let l=s[0];if(r&&(l.box=r),e.scrolls&&
this.options.viewportOnly&&l.kind==="area"&&(l.unread=_o(e.element)),e.parent&&Io(e)&&s.length===1)this.layers.push([e,l]);else{e.level!=="block"&&n.close();for(let a of s)
n.nodes.push(a)}}};var ua="A document was still loading. Read again for the rest of it.";function Nn(t,e,n){return K(t)?new vn(t,e,n).capture():da(t)}function pa({readyState:t,contentType:e}){
return/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(e)?[`The document is a file of type ${e}, which has no text in its DOM. Read it by OCR, or downl\
oad it.`]:t==="loading"?[ua]:[]}function da(t){let[e,n]=[ge(t),Be(t)];return{url:e,title:n,viewport:[0,0,0,0],page:[0,0,0,0],...{content:null,layers:[],modal:!1,
dialog:[],controls:[],frames:[],regions:[],tables:[],untaggedLinks:[],pixelRatio:1,lazy:!1,warnings:[]}}}var vn=class{constructor(e,n,o){this.document=e;this.options=
n;this.leads=o;this.names=new Pe;let r=k(e);this.placement=n.placement??[r.scrollX,r.scrollY,1,1],this.base=Bn(e),this.walk=new zt(e,n)}capture(){let{walk:e,placement:n}=this;
wo(this.document,this.options);let o=e.run();this.memory=$o(this.document,e.hasShadowRoots);for(let m of e.hosts.take())this.leads.hosts.push(m);let r=new At(e);
this.settleControls(r);for(let m of e.phrases)m.hidden=r.hides(m,this.options.viewportOnly);for(let m of this.options.pixels?e.phrases:[])m.undrawn=!D(m.box,e.clipping.
ofContent(m.visit).drawn);let i=e.frames.map(m=>this.frame(m,r)),s=this.options.scope?.length===1?e.selection.root:null,l=new Dt(n),{modal:a}=r,c=(m,U)=>a&&!r.barrierOf(
m,U),u=(m,U)=>!c(m,U),f=[...e.layers.map(([,m])=>m),...o?[o]:[]],g=a?f.map(m=>l.node(m,c)).filter(m=>m!==null):[],E=e.layers.flatMap(([m,U])=>{let it=l.node(U,u);
return it?[{node:it,place:m.rect.top<h(e.clipping.viewport)/2?"before":"after"}]:[]});return{url:ge(this.document),title:Be(this.document),viewport:H(n,e.clipping.
viewport),page:H(n,e.clipping.page),content:o&&l.node(o,u),layers:E,modal:a,dialog:g,controls:this.describeAll(l.controls),frames:i,regions:e.regions.map(m=>this.
region(m,r)),tables:e.tables.wire(),untaggedLinks:l.untaggedLinks,pixelRatio:devicePixelRatio,lazy:e.lazy,scope:s?H(n,y(s)):void 0,warnings:pa(this.document)}}settleControls(e){
let{controls:n,writer:o}=this.walk;for(let r of n)!r.placed||r.reason==="text"||(r.labelled=o.labelled.has(r.subject),r.usable&&=!this.options.blocked&&e.reaches(
r));e.finish(),zo(n),jo(n);for(let r of n)r.usable||ha(r)||(r.slot&&(r.slot.href=yt(r.subject)),r.drop())}describeAll(e){let n=e.map(i=>this.control(i)),o=new Map;
for(let{href:i}of n)o.set(i,(o.get(i)??0)+1);let r=[];return n.forEach((i,s)=>{let l=e[s];if(!l.usable)return;let a=o.get(i.href)===1&&/^(?!javascript:)[^#]+(#.+)?$/.
test(i.href??"");r.push({wire:i,element:l.element,identifiedByAddress:a,part:l.textNodeIndex??0})}),gr(r,String(ma(this.document)),this.memory.look).forEach((i,s)=>{
r[s].wire.key=i}),n}control(e){let{trees:n,closed:o}=this.memory.paths.of(e.element),r=po(e,this.names,this.base);return r.box=H(this.placement,e.box),this.options.
pixels&&this.addDrawn(r,e),r.path=n,r.closed=o||void 0,r}addDrawn(e,{element:n,visit:o,box:r,content:i,reason:s}){let l=(s==="text"?this.walk.clipping.ofContent(
o):this.walk.clipping.ofBox(o)).drawn,a=o.level==="inline"&&i&&s!=="text"?[...Ce(n)]:[],c=a.length>1?a.find(f=>f.width>2&&D(f,l)):void 0,u=x(c??r,l);O(u)||(e.drawn=
H(this.placement,u),e.words=i?H(this.placement,x(i,u)):void 0)}drawnPart(e){return H(this.placement,x(e.rect,this.walk.clipping.ofBox(e).drawn))}isReachable(e,n){
return!this.options.blocked&&!e.inert&&n.reaches(new re(e.element,e,"native",null))}region(e,n){return{key:Sn(e.element),kind:e.name,box:H(this.placement,e.rect),
drawn:this.drawnPart(e),usable:this.options.pixels&&!n.barrierOf(e,e.rect)&&!this.options.blocked&&!e.inert}}frame(e,n){let{element:o,rect:r}=e,i=Et(o,r),s={...this.
options,scope:this.options.scope&&this.options.scope.length>1?this.options.scope.slice(1):null,placement:mo(this.placement,i),window:this.options.viewportOnly?ho(
i,x(r,this.walk.clipping.ofBox(e).shown)):null,scrolls:!/^(no|off|noscroll)$/i.test(p(o,"scrolling")??""),blocked:!this.isReachable(e,n)},{trees:l,closed:a}=this.
memory.paths.of(o),c=go(o);return{key:Sn(o),path:l,closed:a||void 0,source:(p(o,"src")??"").slice(0,200),drawn:this.drawnPart(e),options:s,capture:c&&Nn(c,s,this.
leads)}}},Ln=new WeakMap,fa=0;function ma(t){return Ln.has(t)||Ln.set(t,++fa),Ln.get(t)}function ha(t){return t.weak||t.transparent&&!t.disabled?!1:t.disabled||
/^(input|select|textarea)$/.test(t.visit.name)&&!t.text}var jt=new Map,Gr=0;function Ur(t,e){let n=e!==Gr||jt.size>1e5;n&&jt.clear();let o=[t];for(let r of o){r.controls=r.controls.map(ga);for(let i of r.frames)i.capture&&
o.push(i.capture)}return{serial:++Gr,afresh:n}}function ga(t){if(t.key===void 0||t.drawn)return t;let e=jt.get(t.key);return e&&ba(e,t)?[t.key,t.box]:(jt.set(t.
key,t),t)}function ba(t,e){return t.html===e.html&&t.text===e.text&&t.name===e.name&&t.href===e.href&&t.role===e.role&&t.symbol===e.symbol&&t.reason===e.reason&&
t.labelled===e.labelled&&t.value===e.value&&t.placeholder===e.placeholder&&t.closed===e.closed&&t.textNodeIndex===e.textNodeIndex&&Pn(t.path,e.path)&&Pn(t.state,
e.state)&&Pn(t.options,e.options)}function Pn(t,e){return t===e||!!t&&t.length===e?.length&&t.every((n,o)=>n===e[o])}var B=t=>typeof t=="object"&&t!==null&&Object.hasOwn(t,"refused")&&!("nodeType"in t);function et(t,e){if(!t)return{refused:"hidden"};if($(e,t))return{refused:"c\
overed",detail:"a layer that is drawn over its container"};let n=Z(t,"dialog,[role=dialog],[role=alertdialog]")??t,o=F(p(n,"aria-label")??n.innerText);return{refused:"\
covered",detail:`<${d(n)}>${o?` "${o.slice(0,80)}"`:""}`}}var zr=[null,"center","end","start"],jr=12,Kr=40,tt=9;function _e(t){let e=ne(t);return typeof e=="string"?{refused:e}:pt(nt(e))?{refused:"disabled"}:e}function nt(t){
return d(t)==="label"&&t.control||t}function qr(t,e){let n=_e(t);if(B(n))return n;let o={refused:"hidden"};for(let r of e?[zr[1+e%3],"center"]:zr)if(r&&Element.
prototype.scrollIntoView.call(Yr(n),{block:r,inline:"center",behavior:"instant"}),o=ya(n),!B(o))break;return o}var Yr=t=>d(t)==="area"&&Ko(t)||t;function ya(t){
let e=b(t),{innerWidth:n,innerHeight:o}=k(e),r={left:0,top:0,right:n,bottom:o},s=xa(t).map(a=>x(a,r)).filter(a=>w(a)>=1&&h(a)>=1),l;for(let a of[lt,Sa])for(let c of s.
flatMap(a)){let u=te(t,c),f=Fe(u,t)?ot(e,c):et(l?null:u,t);if(!B(f))return f;l??=f}return l??{refused:"hidden"}}function Fe(t,e){if(!kt(t,e))return wa(t,e);if(!$(
t,e))return!0;for(let n=t;n&&n!==e;n=T(n))if(n!==nt(e)&&(Vt(n)||Ea(n,e)))return!1;return!0}function wa(t,e){return!t||d(e)!=="canvas"||T(t)!==T(e)?!1:!W(t)&&getComputedStyle(
t).backgroundColor==="rgba(0, 0, 0, 0)"&&/^(canvas|div)$/.test(d(t))}function Ea(t,e){return R(t,"a[href],button,input,select,[role=button],[role=link]")&&v(y(t))<
.8*v(y(e))}function xa(t){let e=Yr(t);if(e!==t)return[gn(t,y(e))];let n=[...Ce(t)].slice(0,jr),o=[...C(t,"*")].slice(0,jr),r=[...t.labels??[]];return[...n,...[...o,
...r].map(y)].map(M)}function Sa(t){let e=n=>(n+.5)/tt;return Array.from({length:tt*tt},(n,o)=>[t.left+e(o%tt)*w(t),t.top+e(Math.floor(o/tt))*h(t)])}function ot(t,e){
let n=t===document?null:k(t).frameElement;return n?Xr(n,e):{point:e}}function Xr(t,[e,n]){let[o,r,i,s]=Et(t,y(t)),l=[o+e*i,r+n*s],a=te(t,l);return a===t?ot(b(t),
l):et(a,t)}function Jr(t,e){let n=G(t);return n&&ae(n)?Xr(n,e):{refused:"gone"}}function Qr(t){let e=ne(t);if(typeof e=="string")return{refused:e};let n=k(b(e)),
[,o]=X(y(e)),r=o<Kr||o>n.innerHeight-Kr?"center":"nearest";return Element.prototype.scrollIntoView.call(e,{block:r,inline:"nearest",behavior:"instant"}),ot(b(e),
X(y(e)))}var Ra=new Set(["date","time","month","week","datetime-local","color","range"]),Kt=null;function Mn(t){let e=b(t).activeElement,n=_(t);for(n.activeElement&&(e=n.
activeElement);e&&V(e)?.activeElement;)e=V(e)?.activeElement??null;return e}function Zr(t){let e=Kt?.[0]===t?Kt[1].deref():void 0;return!!e&&Mn(e)===e}function ei(t,e){
let n=Mn(e);k(b(e)).focus(),e.focus?.({preventScroll:!0});let o=Mn(e),r=!!o&&($(o,e)||e.control===o);return!o||!(r||o!==n&&N(o))?{refused:"unfocused"}:(Kt=[t,new WeakRef(
o)],o)}function ti(t){let e=_e(t),n=B(e)?e:ei(t,e);return B(n)?n:null}function ni(t,e){let n=_e(t);if(B(n))return n;if(R(n,"input[readonly],textarea[readonly],[\
aria-readonly=true]"))return{refused:"readonly"};let o=d(n)==="input"?n:null;if(o?.type==="number"&&e.trim()&&!Number.isFinite(Number(e)))return{refused:"value",
detail:"a number"};let r=ei(t,n);return B(r)?r:(an.set(n,e),o&&Ra.has(o.type)?Oa(o,e.trim())??{typing:"none"}:(/^(input|textarea)$/.test(d(r))?r.select():k(b(r)).
getSelection()?.selectAllChildren(r),o?.maxLength===1?{typing:"keys"}:{typing:d(r)==="input"?"line":"lines"}))}var Ta={color:"a colour such as #ff8800",date:"a \
date such as 2030-12-31"};function Oa(t,e){let n=Object.getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,o=t.value;if(n.call(t,e),t.type==="ran\
ge"?Number(t.value)!==Number(e):t.value.toLowerCase()!==e.toLowerCase()){n.call(t,o);let r=`a number from ${t.min||0} to ${t.max||100} in steps of ${t.step||1}`;
return{refused:"value",detail:t.type==="range"?r:Ta[t.type]??`an ISO 8601 ${t.type}`}}return An(t),null}function An(t){t.dispatchEvent(new Event("input",{bubbles:!0,
composed:!0})),t.dispatchEvent(new Event("change",{bubbles:!0}))}function oi(t){let e=Kt?.[1].deref();e&&Document.prototype.execCommand.call(b(e),"insertText",!1,
t)}function ri(t,e){let n=_e(t);if(B(n))return n;let o=n;if(e.length!==1&&!o.multiple)return{single:!0};let r=[...o.options].filter(s=>!R(s,":disabled,[hidden]")),
i=new Set;for(let s of e){let l=s.replace(/\s+/g," ").trim().toLowerCase(),a=r.find(c=>ye(c)===s)??r.find(c=>c.value===s)??r.find(c=>ye(c).toLowerCase()===l)??ka(
l,r);if(!a)return{missing:s,options:r.map(ye)};i.add(a)}o.focus({preventScroll:!0});for(let s of o.options)(o.multiple||i.has(s))&&(s.selected=i.has(s));return An(
o),null}function ka(t,e){if(!t.endsWith("\u2026"))return;let n=e.filter(o=>ye(o).toLowerCase().startsWith(t.slice(0,-1)));return n.length===1?n[0]:void 0}function ii(t){
let e=G(t);if(!e?.isConnected)return null;let n=nt(e);if(d(n)==="input"&&/checkbox|radio/.test(n.type))return n.indeterminate&&n.type==="checkbox"?"mixed":String(
n.checked);let o=/checkbox|radio|switch/.test(p(n,"role")??"")?"false":null;return p(n,"aria-checked")??p(n,"aria-pressed")??o}function si(t){let e=G(t);return e&&
nt(e)}var Ca=["pointerdown","mousedown","pointerup","mouseup","click","dblclick"],li=["keydown","keypress","beforeinput","keyup"],La=5e3,Te="passed",Vn=null;function ai(t,e){
Wn();let n=new AbortController;Vn=n,setTimeout(()=>n.abort(),La);let o=t===null?null:G(t),r=null,i=s=>{s.isTrusted&&(Te==="passed"&&(!o||t===null?Te="blocked":r?
Te=Na(s,t,o,r):va(s,t,o)?r=y(o):Te="blocked"),Te!=="passed"?(s.preventDefault(),s.stopImmediatePropagation()):(s.type==="click"||e!=="pointer")&&n.abort())};for(let s of In(
o))for(let l of e==="keyboard"?li:Ca)s.addEventListener(l,i,{capture:!0,signal:n.signal})}function Wn(){Vn?.abort(),Vn=null;let t=Te;return Te="passed",t}function In(t){
let e=[window];for(let n=t;n&&b(n)!==document;){let o=k(b(n));o&&e.push(o),n=o?.frameElement??null}return e}function va(t,e,n){return ne(e)!==n?!1:li.includes(t.
type)?Zr(e):Fe(Dn(t,n),n)}function Na(t,e,n,o){if(Fe(Dn(t,n),n))return wr(e)?"passed":"broken";let r=y(n);return r.width>0&&(r.left!==o.left||r.top!==o.top)?"bl\
ocked":!ae(n)&&Vt(Dn(t,n))&&t.type!=="click"?"broken":"passed"}function Dn(t,e){let n=t.composedPath()[0];return de.has(n)?te(e,[t.clientX,t.clientY]):n}var Pa=1e4,qt=null,ci=null;function ui(t){ci?.abort(),qt=null;let e=new AbortController;ci=e,setTimeout(()=>e.abort(),Pa);let n={signal:e.signal};for(let o of In(
t===null?null:G(t))){let r=o.navigation,i=l=>{let{destination:a,downloadRequest:c}=l;!a.sameDocument&&c===null&&(qt=o)},s=()=>{qt=null};r?.addEventListener("nav\
igate",i,n);for(let l of["navigateerror","navigatesuccess"])r?.addEventListener(l,s,n);o!==window&&o.addEventListener("pagehide",s,n)}}function pi(){return new Promise(
t=>{let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>t(qt!==null),n.postMessage(null)})}function di(){return document.readyState==="loading"}function fi(t,e,n,o){let r=ne(t);if(typeof r=="string")return{refused:r};let i=_n(r,n,o);if(!e&&!B(i))return i;Element.prototype.scrollIntoView.call(r,{block:"c\
enter",inline:"center",behavior:"instant"});for(let s=T(r);s&&B(_n(r,n,o));s=T(s)){let l=s===be(b(s));if(!l&&!/auto|scroll/.test(getComputedStyle(s).overflow))continue;
let[a,c]=mi(r,n),{left:u,top:f}=l?{left:0,top:0}:y(s);s.scrollBy({left:a-u-s.clientWidth/2,top:c-f-s.clientHeight/2,behavior:"instant"})}return _n(r,n,[0,0])}function mi(t,[
e,n]){let{left:o,top:r,width:i,height:s}=y(t);return[o+e*i,r+n*s]}function _n(t,e,[n,o]){let r=b(t),{innerWidth:i,innerHeight:s}=k(r),l=mi(t,e),a={left:n/2,top:o/
2,right:i-n/2,bottom:s-o/2},c=j(a,l)?te(t,l):null;return Fe(c,t)?ot(r,l):et(c,t)}function hi(){return[innerWidth,innerHeight]}function gi(t){let e=ne(t);if(typeof e==
"string")return;let n=b(e);n.activeElement!==e&&n.activeElement?.blur?.(),k(n).focus(),e.focus({preventScroll:!0})}function bi(t,e,n){let o=t===null?null:ne(t);if(typeof o=="string")return{refused:o};let r=o?yi(o,e,n):Ma(e,n);return r?(r.scrollBy({top:e*r.clientHeight,left:n*
r.clientWidth,behavior:"instant"}),{}):{wheel:{point:[innerWidth/2,innerHeight/2],screen:[innerWidth,innerHeight]}}}function yi(t,e,n){let o=t;for(;o&&!Fn(o,e,n);){
let r=b(o);o=T(o)??(r===document?null:k(r).frameElement)}return o}function Ma(t,e){let n=ut(document,innerWidth/2,innerHeight/2),o=yi(n,t,e),r=be(document);return!(n&&
Z(n,"dialog,[role=dialog],[aria-modal=true]"))&&r&&Fn(r,t,e)?r:o||n&&d(n)==="iframe"?o:[...C(document,"*")].filter(l=>Fn(l,t,e)).sort((l,a)=>a.clientWidth*a.clientHeight-
l.clientWidth*l.clientHeight)[0]??null}function Fn(t,e,n){let o=e!==0&&t.scrollHeight>t.clientHeight+1,r=n!==0&&t.scrollWidth>t.clientWidth+1;if(!o&&!r)return!1;
let i=b(t);if(t===be(i))return!0;if(t===ct(i)&&getComputedStyle(i.documentElement).overflow==="visible")return!1;let{overflowX:s,overflowY:l}=getComputedStyle(t);
return o&&/auto|scroll/.test(l)||r&&/auto|scroll/.test(s)}function wi(t){let e=[],n=t;for(let r=I(n);r;r=I(n)){let i=0;for(let s=W(r);s&&s!==n;s=Q(s))i++;e[e.length]=i,n=r,S(r)===q&&(e[e.length]=-1,n=r.host)}let o=[];for(let r=e.
length;r--;)o[o.length]=e[r];return o}function Ei(t){let e=[];for(let n=G(t);n?.isConnected;){if(e.unshift(n),b(n)===document)return e;n=k(b(n))?.frameElement??null}return[]}function xi(t){let e=new Ae;
return Ei(t).map(n=>e.of(n))}function Si(t){return Ei(t).map(wi)}var rt={hosts:[]};function Aa(t,e){if(e?.onlyIfStill&&!Ho(document))return"null";t.clearOverlay&&Ze(),rt={hosts:[]};let n;try{n=zn(e?.listeners??[],()=>Nn(document,
t,rt))}catch(i){if(i instanceof we)return JSON.stringify({refusal:i.message});throw i}e||(rt.hosts=[]);let o=e&&Ur(n,e.received),r=JSON.stringify({...n,...o,suspectHosts:rt.
hosts.length});return r.includes("\\ud")?r.replace(/(\\\\)|\\ud[89a-f]../g,"$1"):r}function Va(){return rt.hosts.splice(0)}function Da(t,...e){Un(t,e)}function Wa(...t){
t.forEach(Jt)}function Ia(){return document}return Li(_a);})();
return exported;
})
