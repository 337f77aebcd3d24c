(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var f=Object.defineProperty;var D=Object.getOwnPropertyDescriptor;var C=Object.getOwnPropertyNames;var L=Object.prototype.hasOwnProperty;var A=(e,t)=>{for(var r in t)f(e,r,{get:t[r],enumerable:!0})},P=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of C(t))!L.call(e,o)&&o!==r&&
f(e,o,{get:()=>t[o],enumerable:!(n=D(t,o))||n.enumerable});return e};var F=e=>P(f({},"__esModule",{value:!0}),e);var z={};A(z,{settings:()=>V,watch:()=>K});function l(e,t){let r=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(r)}var Z=l(Node.prototype,"nodeType"),Q=l(Node.prototype,"fi\
rstChild"),$=l(Node.prototype,"nextSibling"),tt=l(Node.prototype,"previousSibling"),et=l(Node.prototype,"parentNode"),ot=l(Node.prototype,"isConnected"),k=l(Node.
prototype,"textContent"),I=l(Node.prototype,"ownerDocument"),W=l(Element.prototype,"localName"),nt=l(Element.prototype,"namespaceURI"),rt=l(Element.prototype,"f\
irstElementChild"),it=l(Element.prototype,"nextElementSibling"),st=l(Element.prototype,"previousElementSibling"),lt=l(Element.prototype,"shadowRoot"),at=l(Document.
prototype,"documentElement"),ct=l(Document.prototype,"body"),pt=l(Document.prototype,"title"),ut=l(Document.prototype,"URL"),H=l(Document.prototype,"defaultView"),
dt=l(Document.prototype,"scrollingElement"),mt=l(Element.prototype,"assignedSlot");var ft=Element.prototype;var[y,b]=["tarsier-ask","tarsier-tell"];var R=e=>e.innerText??"";var B=[[20,["MessagePort.postMessage"]],[100,["fetch","XMLHttpRequest.send"]],[400,["WebSocket.send","RTCDataChannel.send","Worker.postMessage","ServiceWorker.p\
ostMessage","BroadcastChannel.postMessage","IDBFactory.open","IDBDatabase.transaction","CacheStorage.open","FileReader.readAsText","FileReader.readAsDataURL","F\
ileReader.readAsArrayBuffer","Blob.text","Blob.arrayBuffer","HTMLCanvasElement.toBlob","Geolocation.getCurrentPosition","Scheduler.postTask","requestIdleCallbac\
k","open","HTMLElement.click","HTMLFormElement.submit","History.back","History.go","Document.startViewTransition","Clipboard.write","Clipboard.writeText","Clipb\
oard.readText"]]],d=new Map,w=new Set,[v,g]=[0,0],p=!1;function T(){E("setTimeout",1),E("setInterval",1),E("requestAnimationFrame",-1);for(let e of["clearTimeou\
t","clearInterval"])x(e,t=>d.delete(Number(t)));x("cancelAnimationFrame",e=>d.delete(-Number(e)));for(let[e,t]of B){let r=()=>{p&&(g=Math.max(g,performance.now()+
e))};for(let n of t)x(n,r)}addEventListener(y,e=>{if(p=e.detail,!p)for(let o of d.keys())(o<0||w.delete(o))&&d.delete(o);let t=performance.now(),r=[...d.values()].
reduce((o,i)=>Math.min(o,i),g>t?t:t+1e6),n={started:v,nextMs:Math.max(1,r-t)};dispatchEvent(new CustomEvent(b,{detail:JSON.stringify(n)}))})}function E(e,t){S(e,
(r,n,[o,i,...s])=>{if(typeof o!="function")return Reflect.apply(r,n,[o,i,...s]);let c=()=>d.set(m,performance.now()+(t>0&&Number(i)||0));function u(...M){let[N,
h]=[p,d.delete(m)];h&&w.has(m)&&c(),p&&=h;try{return Reflect.apply(o,this,M)}finally{p=N}}let a=Reflect.apply(r,n,[u,i,...s]),m=t*Number(a);return v++,p&&c(),p&&
e==="setInterval"&&w.add(m),a})}function x(e,t){S(e,(r,n,o)=>(t(o[0]),Reflect.apply(r,n,o)))}function S(e,t){let[r="",n]=e.split("."),o=window,i=n?o[r]?.prototype:
o,s=i?.[n??r];typeof s=="function"&&(i[n??r]=new Proxy(s,{apply:t}))}var O=5e3;function K(e){let t=async(r,n="",o="")=>{let i=window[e];return!!await i?.(r,n.slice(0,O),o.slice(0,O)).catch(()=>!1)};q(t),U(t),j(t),T()}function V(){
return{width:innerWidth,height:innerHeight,scale:devicePixelRatio,locale:navigator.language,timezone:Intl.DateTimeFormat().resolvedOptions().timeZone,userAgent:navigator.
userAgent,hasTouch:navigator.maxTouchPoints>0,isMobile:"orientation"in window||navigator.maxTouchPoints>0&&/Mobi|Android/.test(navigator.userAgent)}}function q(e){
window.print=new Proxy(window.print,{apply(t){e("print").then(r=>{if(!r)return t.call(window);for(let n of["beforeprint","afterprint"])dispatchEvent(new Event(n))})}})}
function U(e){for(let n of["copy","cut"])addEventListener(n,o=>{if(!o.isTrusted)return;let i=X(),s="",c=()=>{s=o.clipboardData?.getData("text/plain")??""},u=new AbortController;
for(let a of o.composedPath())a.addEventListener(n,c,{signal:u.signal});setTimeout(()=>{u.abort();let a=o.defaultPrevented?s:i;a&&e("copy",a)})},!0);if(!window.
Clipboard)return;let{prototype:t}=Clipboard,r=(n,o)=>{t[n]=new Proxy(t[n],{async apply(i,s,[c]){let u=o(c).catch(()=>"");try{await Reflect.apply(i,s,[c])}catch(a){
if(a.name==="NotAllowedError"&&G(await u))return;throw a}u.then(a=>e("copy",a))}})};r("writeText",async n=>String(n)),r("write",async([n])=>(await n?.getType("t\
ext/plain"))?.text()??"")}function X(){let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;let{type:t,value:r,selectionStart:n,
selectionEnd:o}=e??{};return t==="password"?"":r?.slice?.(n??0,o??0)||String(getSelection()??"")}function G(e){let{featurePolicy:t}=document;if(!e||t?.allowsFeature(
"clipboard-write")===!1)return!1;let r=o=>{o.clipboardData?.setData("text/plain",e),o.preventDefault()};addEventListener("copy",r,!0);let n=document.execCommand(
"copy");return removeEventListener("copy",r,!0),n}function j(e){let t=!1,r=i=>{let s=i.target;!i.isTrusted||t||setTimeout(()=>{if(i.defaultPrevented||!s.validationMessage||
!s.matches(":focus"))return;let c=s.labels?.[0]&&R(s.labels[0]).split(`
`)[0]||s.ariaLabel||s.placeholder;e("invalid",s.validationMessage,c??"")})},n=()=>{t=!0,setTimeout(()=>{t=!1})},o=i=>{t=!1;for(let s of i.composedPath())s instanceof
ShadowRoot&&s.addEventListener("invalid",r,!0)};addEventListener("invalid",r,!0),addEventListener("input",n,!0);for(let i of["click","keydown"])addEventListener(
i,o,!0)}return F(z);})();
return exported;
})
