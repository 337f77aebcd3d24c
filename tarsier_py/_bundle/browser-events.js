(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var u=Object.defineProperty;var f=Object.getOwnPropertyDescriptor;var E=Object.getOwnPropertyNames;var x=Object.prototype.hasOwnProperty;var g=(e,t)=>{for(var n in t)u(e,n,{get:t[n],enumerable:!0})},y=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of E(t))!x.call(e,r)&&r!==n&&
u(e,r,{get:()=>t[r],enumerable:!(o=f(t,r))||o.enumerable});return e};var w=e=>y(u({},"__esModule",{value:!0}),e);var L={};g(L,{watch:()=>N});function i(e,t){let n=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(n)}var A=i(Node.prototype,"nodeType"),H=i(Node.prototype,"fi\
rstChild"),W=i(Node.prototype,"nextSibling"),_=i(Node.prototype,"previousSibling"),F=i(Node.prototype,"parentNode"),V=i(Node.prototype,"isConnected"),h=i(Node.prototype,
"textContent"),b=i(Node.prototype,"ownerDocument"),R=i(Element.prototype,"localName"),k=i(Element.prototype,"namespaceURI"),K=i(Element.prototype,"firstElementC\
hild"),B=i(Element.prototype,"nextElementSibling"),X=i(Element.prototype,"previousElementSibling"),j=i(Element.prototype,"shadowRoot"),q=i(Document.prototype,"d\
ocumentElement"),G=i(Document.prototype,"body"),U=i(Document.prototype,"title"),z=i(Document.prototype,"URL"),v=i(Document.prototype,"defaultView"),Y=i(Document.
prototype,"scrollingElement"),J=i(Element.prototype,"assignedSlot");var Q=Element.prototype;var d=e=>e.innerText??"";var m=5e3;function N(e){let t=async(n,o="",r="")=>{let s=window[e];return!!await s?.(n,o.slice(0,m),r.slice(0,m)).catch(()=>!1)};S(t),O(t),C(t)}function S(e){window.
print=new Proxy(window.print,{apply(t){e("print").then(n=>{if(!n)return t.call(window);for(let o of["beforeprint","afterprint"])dispatchEvent(new Event(o))})}})}
function O(e){for(let o of["copy","cut"])addEventListener(o,r=>{if(!r.isTrusted)return;let s=D(),l="",p=()=>{l=r.clipboardData?.getData("text/plain")??""},a=new AbortController;
for(let c of r.composedPath())c.addEventListener(o,p,{signal:a.signal});setTimeout(()=>{a.abort();let c=r.defaultPrevented?l:s;c&&e("copy",c)})},!0);if(!window.
Clipboard)return;let{prototype:t}=Clipboard,n=(o,r)=>{t[o]=new Proxy(t[o],{async apply(s,l,[p]){let a=r(p).catch(()=>"");try{await Reflect.apply(s,l,[p])}catch(c){
if(c.name==="NotAllowedError"&&M(await a))return;throw c}a.then(c=>e("copy",c))}})};n("writeText",async o=>String(o)),n("write",async([o])=>(await o?.getType("t\
ext/plain"))?.text()??"")}function D(){let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;let{type:t,value:n,selectionStart:o,
selectionEnd:r}=e??{};return t==="password"?"":n?.slice?.(o??0,r??0)||String(getSelection()??"")}function M(e){let{featurePolicy:t}=document;if(!e||t?.allowsFeature(
"clipboard-write")===!1)return!1;let n=r=>{r.clipboardData?.setData("text/plain",e),r.preventDefault()};addEventListener("copy",n,!0);let o=document.execCommand(
"copy");return removeEventListener("copy",n,!0),o}function C(e){let t=!1,n=s=>{let l=s.target;!s.isTrusted||t||setTimeout(()=>{if(s.defaultPrevented||!l.validationMessage||
!l.matches(":focus"))return;let p=l.labels?.[0]&&d(l.labels[0]).split(`
`)[0]||l.ariaLabel||l.placeholder;e("invalid",l.validationMessage,p??"")})},o=()=>{t=!0,setTimeout(()=>{t=!1})},r=s=>{t=!1;for(let l of s.composedPath())l instanceof
ShadowRoot&&l.addEventListener("invalid",n,!0)};addEventListener("invalid",n,!0),addEventListener("input",o,!0);for(let s of["click","keydown"])addEventListener(
s,r,!0)}return w(L);})();
return exported;
})
