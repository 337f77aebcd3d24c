(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var l=Object.defineProperty;var S=Object.getOwnPropertyDescriptor;var k=Object.getOwnPropertyNames;var O=Object.prototype.hasOwnProperty;var T=(t,e)=>{for(var n in e)l(t,n,{get:e[n],enumerable:!0})},R=(t,e,n,s)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of k(e))!O.call(t,r)&&r!==n&&
l(t,r,{get:()=>e[r],enumerable:!(s=S(e,r))||s.enumerable});return t};var A=t=>R(l({},"__esModule",{value:!0}),t);var K={};T(K,{addressOf:()=>h,callOnHandle:()=>B,callOnKept:()=>_,decoding:()=>I,elementWithAddress:()=>M,keep:()=>L,kept:()=>N,muteAlerts:()=>W,scrollToPoint:()=>H,
viewportMeasures:()=>V});function o(t,e){let n=Object.getOwnPropertyDescriptor(t,e)?.get;return Function.prototype.call.bind(n)}var a=o(Node.prototype,"nodeType"),u=o(Node.prototype,"fi\
rstChild"),p=o(Node.prototype,"nextSibling"),G=o(Node.prototype,"previousSibling"),c=o(Node.prototype,"parentNode"),$=o(Node.prototype,"isConnected"),U=o(Node.prototype,
"textContent"),D=o(Node.prototype,"ownerDocument"),v=o(Element.prototype,"localName"),C=o(Element.prototype,"namespaceURI"),z=o(Element.prototype,"firstElementC\
hild"),q=o(Element.prototype,"nextElementSibling"),X=o(Element.prototype,"previousElementSibling"),P=o(Element.prototype,"shadowRoot"),Y=o(Document.prototype,"d\
ocumentElement"),Q=o(Document.prototype,"body"),J=o(Document.prototype,"title"),Z=o(Document.prototype,"URL"),ee=o(Document.prototype,"defaultView"),te=o(Document.
prototype,"scrollingElement"),ne=o(Element.prototype,"assignedSlot"),m=1;var g=11;var oe=Element.prototype;var b=new WeakMap;function x(t){return P(t)??b.get(t)??null}function y(t,e){let n=t;for(let s of e){if(!n)break;if(s===-1)n=x(n);else{n=u(n);for(let r=0;n&&r<s;r++)n=p(n)}}return n&&a(n)===m?n:null}function h(t){let e=[],
n=t;for(let r=c(n);r;r=c(n)){let d=0;for(let i=u(r);i&&i!==n;i=p(i))d++;e[e.length]=d,n=r,a(r)===g&&(e[e.length]=-1,n=r.host)}let s=[];for(let r=e.length;r--;)s[s.
length]=e[r];return s}function B(t,[e,n]){return t[e]?.(...n)}function M(t){return y(document,t)}var E=t=>Symbol.for(`tarsier ${t}`),N=t=>window[E(t)];function L(t,e){Object.defineProperty(
window,E(t),{value:e})}async function _(t,e,n){let s=N(t);return s?[await s[e]?.(...n)??null]:null}function I(){return[document.characterSet,/\ufffd/.test(document.
body?.innerText??"")]}function V(){let{width:t,height:e}=visualViewport;return[scrollX,scrollY,t,e,devicePixelRatio]}function H(t,e){return scrollTo({left:t,top:e,
behavior:"instant"}),[scrollX,scrollY]}var w=Symbol.for("tarsier alert");function W(t,e=window){try{let n=e.alert[w]??e.alert;e.alert=t?Object.assign(()=>{},{[w]:n}):
n}catch{}for(let n=0;n<e.length;n++)W(t,e[n])}return A(K);})();
return exported;
})
