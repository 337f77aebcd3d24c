(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var u=Object.defineProperty;var f=Object.getOwnPropertyDescriptor;var E=Object.getOwnPropertyNames;var g=Object.prototype.hasOwnProperty;var x=(e,t)=>{for(var n in t)u(e,n,{get:t[n],enumerable:!0})},y=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of E(t))!g.call(e,r)&&r!==n&&
u(e,r,{get:()=>t[r],enumerable:!(o=f(t,r))||o.enumerable});return e};var h=e=>y(u({},"__esModule",{value:!0}),e);var L={};x(L,{settings:()=>S,watch:()=>N});function i(e,t){let n=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(n)}var H=i(Node.prototype,"nodeType"),W=i(Node.prototype,"fi\
rstChild"),F=i(Node.prototype,"nextSibling"),_=i(Node.prototype,"previousSibling"),V=i(Node.prototype,"parentNode"),k=i(Node.prototype,"isConnected"),w=i(Node.prototype,
"textContent"),b=i(Node.prototype,"ownerDocument"),R=i(Element.prototype,"localName"),K=i(Element.prototype,"namespaceURI"),B=i(Element.prototype,"firstElementC\
hild"),X=i(Element.prototype,"nextElementSibling"),j=i(Element.prototype,"previousElementSibling"),q=i(Element.prototype,"shadowRoot"),G=i(Document.prototype,"d\
ocumentElement"),U=i(Document.prototype,"body"),z=i(Document.prototype,"title"),Y=i(Document.prototype,"URL"),v=i(Document.prototype,"defaultView"),Z=i(Document.
prototype,"scrollingElement"),J=i(Element.prototype,"assignedSlot");var Q=Element.prototype;var d=e=>e.innerText??"";var m=5e3;function N(e){let t=async(n,o="",r="")=>{let s=window[e];return!!await s?.(n,o.slice(0,m),r.slice(0,m)).catch(()=>!1)};O(t),D(t),P(t)}function S(){return{
width:innerWidth,height:innerHeight,scale:devicePixelRatio,locale:navigator.language,timezone:Intl.DateTimeFormat().resolvedOptions().timeZone,userAgent:navigator.
userAgent,hasTouch:navigator.maxTouchPoints>0,isMobile:"orientation"in window||navigator.maxTouchPoints>0&&/Mobi|Android/.test(navigator.userAgent)}}function O(e){
window.print=new Proxy(window.print,{apply(t){e("print").then(n=>{if(!n)return t.call(window);for(let o of["beforeprint","afterprint"])dispatchEvent(new Event(o))})}})}
function D(e){for(let o of["copy","cut"])addEventListener(o,r=>{if(!r.isTrusted)return;let s=M(),l="",a=()=>{l=r.clipboardData?.getData("text/plain")??""},p=new AbortController;
for(let c of r.composedPath())c.addEventListener(o,a,{signal:p.signal});setTimeout(()=>{p.abort();let c=r.defaultPrevented?l:s;c&&e("copy",c)})},!0);if(!window.
Clipboard)return;let{prototype:t}=Clipboard,n=(o,r)=>{t[o]=new Proxy(t[o],{async apply(s,l,[a]){let p=r(a).catch(()=>"");try{await Reflect.apply(s,l,[a])}catch(c){
if(c.name==="NotAllowedError"&&C(await p))return;throw c}p.then(c=>e("copy",c))}})};n("writeText",async o=>String(o)),n("write",async([o])=>(await o?.getType("t\
ext/plain"))?.text()??"")}function M(){let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;let{type:t,value:n,selectionStart:o,
selectionEnd:r}=e??{};return t==="password"?"":n?.slice?.(o??0,r??0)||String(getSelection()??"")}function C(e){let{featurePolicy:t}=document;if(!e||t?.allowsFeature(
"clipboard-write")===!1)return!1;let n=r=>{r.clipboardData?.setData("text/plain",e),r.preventDefault()};addEventListener("copy",n,!0);let o=document.execCommand(
"copy");return removeEventListener("copy",n,!0),o}function P(e){let t=!1,n=s=>{let l=s.target;!s.isTrusted||t||setTimeout(()=>{if(s.defaultPrevented||!l.validationMessage||
!l.matches(":focus"))return;let a=l.labels?.[0]&&d(l.labels[0]).split(`
`)[0]||l.ariaLabel||l.placeholder;e("invalid",l.validationMessage,a??"")})},o=()=>{t=!0,setTimeout(()=>{t=!1})},r=s=>{t=!1;for(let l of s.composedPath())l instanceof
ShadowRoot&&l.addEventListener("invalid",n,!0)};addEventListener("invalid",n,!0),addEventListener("input",o,!0);for(let s of["click","keydown"])addEventListener(
s,r,!0)}return h(L);})();
return exported;
})
